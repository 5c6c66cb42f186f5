"""Peak memory for the story, an export and an import of a table that is full.

Run it on Linux with `python -m benchmarks.full_table [--pictures MIB] [--journal MIB]`.
Each request goes to a server that has just started.
"""

import argparse
import json
import subprocess
import tempfile
from base64 import b64encode
from pathlib import Path
from random import Random

from benchmarks.memory import peak, run_measured
from sixgun import Table
from sixgun.files.pictures import KEPT_SIDE, made_small
from tests.pictures import noise
from tests.serving import SIXGUN, RemoteTable, Server

WORDS = "we ride for Perdition at first light and the mule stays here with Señora Varga".split()  # noqa: SIM905
LINE = " ".join(Random(0).choices(WORDS, k=80))


def write_full_table(file, pictures_size, journal_size):
    """Writes an export with each picture on a revealed card, and a journal of talk."""
    webp = made_small(noise(0, KEPT_SIDE))
    table, pictures = Table.new("grit"), [f"p{n}" for n in range(pictures_size // len(webp))]
    table.join("p1", "Jo")
    for picture in pictures:
        table.play("house", "add_lore", kind="handout", name=picture)
    table.play("p1", "say", text=LINE)
    save = json.loads(table.dumps())
    said, _ = save.pop("journal")[-1], save.pop("pictures")
    # The database keeps an entry, and its text again for searching.
    count = max(save["seq"], journal_size // (len(json.dumps(said)) + len(said["text"])))
    for card, picture in zip(save["lore"], pictures, strict=True):
        card["picture"] = picture
    uploads = [{"id": picture, "by": "house", "size": len(webp)} for picture in pictures]
    with file.open("w") as out:
        out.write(json.dumps(save | {"seq": count, "uploads": uploads})[:-1] + ', "pictures": {')
        for n, picture in enumerate(pictures):
            out.write(f'{", " if n else ""}"{picture}": "{b64encode(webp).decode()}"')
        out.write('}, "journal": [')
        for n in range(count):
            out.write((", " if n else "") + json.dumps(said | {"seq": n + 1}))
        out.write("]}")
    print(f"{len(pictures)} pictures and {count:,} entries, in {file.stat().st_size / 1e6:.0f} MB")


def by_command(case, *words, to):
    with to.open("wb") as out:
        status, held = run_measured([*SIXGUN, *words], stdout=out, stdin=subprocess.DEVNULL)
    print(f"{case}: status {status}, a peak of {held:.0f} MB", flush=True)


def by_http(case, server, method, route, **request):
    server.restart()
    with server.http.stream(method, route, timeout=None, **request) as answer:
        size = sum(map(len, answer.iter_bytes())) / 1e6
    print(
        f"{case}: {answer.status_code}, {size:.0f} MB, a peak of {peak(server):.0f} MB", flush=True
    )


def main(asked):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        made, exported, links, db = (folder / it for it in ("made", "exported", "links", "db"))
        write_full_table(made, asked.pictures * 2**20, asked.journal * 2**20)
        by_command("sixgun import", "import", made, "--db", db, to=links)
        table_id, token = links.read_text().split()[1].split("/t/")[1].split("#")
        by_command("sixgun export", "export", table_id, "--db", db, to=exported)
        with Server(folder, db=db, env={"SIXGUN_BACKUP_DAYS": "0"}) as server:
            print(f"A server that has just started: {peak(server):.0f} MB")
            table = RemoteTable(server, table_id, "", token)
            host = table.headers("host")
            by_http("Export", server, "POST", f"{table.path}/export", headers=host)
            with exported.open("rb") as file:
                by_http("Import", server, "POST", "/api/v1/imports", content=file)
            by_http("The story", server, "GET", f"{table.path}/story?format=html", headers=host)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=96)
    parser.add_argument("--journal", type=int, default=256)
    main(parser.parse_args())
