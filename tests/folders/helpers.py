"""Folders of notes, and a seat that brings them to a real server."""

import io
import zipfile


def zipped(files, top="Vault/"):
    with zipfile.ZipFile(made := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(top + path, content)
    return made.getvalue()


def unzipped(data):
    """A download's files, by their paths inside its one top folder. Notes are text."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    return {path: it if path.endswith(".webp") else it.decode() for path, it in files.items()}


def post(table, body, seat="house", **query):
    path, headers = f"{table.path}/prep", table.headers(seat)
    return table.server.http.post(path, content=body, params=query, headers=headers)


def bring(table, files, seat="house", top="Vault/", **query):
    """The names of the cards under each outcome that has any, or the files if they were skipped."""
    body = files if isinstance(files, bytes) else zipped(files, top)
    answer = post(table, body, seat, **query)
    assert answer.status_code == 200, answer.text
    return {
        outcome: [it.get("name") or it["file"] for it in notes]
        for outcome, notes in answer.json().items()
        if notes
    }


def lore(table, seat="house"):
    return table.get(seat, "/lore").raise_for_status().json()["lore"]


def card(table, name, seat="house"):
    (found,) = (it for it in lore(table, seat) if it["name"] == name)
    return found


def sides(table, name, seat="house"):
    found = card(table, name, seat)
    return found["text"], found["secret"]


def download(table, seat="house"):
    return table.get(seat, "/prep").raise_for_status().content


def edit(table, lore, seat="house", **changes):
    table.play(seat, "edit_lore", lore=lore, changes=changes)
