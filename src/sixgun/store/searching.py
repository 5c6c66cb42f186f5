"""Builds the SQL that searches the journal. A seat searches only the wording that it was told."""

from sqlalchemy import ColumnElement, and_, case, true

from sixgun.kernel.wording.folding import folded
from sixgun.store.schema import journal
from sixgun.tables.journal import Record


def search_columns(record: Record) -> dict[str, str | None]:
    """Returns the values of the journal's search columns for this record."""
    secret = record.secret
    # Keep only what could be a seat's id, since an imported journal may name anything.
    seats = (
        [seat for seat in secret.seats if seat.isprintable() and " " not in seat] if secret else []
    )
    return {
        "words": folded(record.text),
        "secret_seats": f" {' '.join(seats)} " if secret else None,
        "secret_words": folded(secret.text) if secret else None,
    }


def let_in(seat: str) -> ColumnElement[bool]:
    """Returns the SQL condition that this seat was told an entry's secret wording."""
    return journal.c.secret_seats.contains(f" {seat} ", autoescape=True)


def mentions(words: str, seat: str | None) -> ColumnElement[bool]:
    """Returns the SQL condition that an entry, as this seat was told it, has all these words."""
    told: ColumnElement[str] = journal.c.words
    if seat:
        told = case((let_in(seat), journal.c.secret_words), else_=told)
    return and_(true(), *(told.contains(folded(it), autoescape=True) for it in words.split()))
