"""Searching the journal. A seat's search reads only the wording that the seat was told."""

import unicodedata

from sqlalchemy import ColumnElement, and_, case, true

from sixgun.store.schema import journal
from sixgun.tables.journal import Record


def search_columns(record: Record) -> dict[str, str | None]:
    secret = record.secret
    # Only what could be a seat's id, since an imported journal may name anything.
    seats = (
        [seat for seat in secret.seats if seat.isprintable() and " " not in seat] if secret else []
    )
    return {
        "words": _folded(record.text),
        "secret_seats": f" {' '.join(seats)} " if secret else None,
        "secret_words": _folded(secret.text) if secret else None,
    }


def let_in(seat: str) -> ColumnElement[bool]:
    return journal.c.secret_seats.contains(f" {seat} ", autoescape=True)


def mentions(words: str, seat: str | None) -> ColumnElement[bool]:
    told: ColumnElement[str] = journal.c.words
    if seat:
        told = case((let_in(seat), journal.c.secret_words), else_=told)
    return and_(true(), *(told.contains(_folded(it), autoescape=True) for it in words.split()))


def _folded(text: str) -> str:
    # Done here because SQLite knows the case of ASCII letters only.
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("\0", " ").split())
