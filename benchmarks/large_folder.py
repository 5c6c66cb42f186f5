"""Brings a folder of 1,000 notes and 50 pictures, while another table plays on.

Run it on Linux with `python -m benchmarks.large_folder`.
"""

import io
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from PIL import Image

from benchmarks.memory import peak
from benchmarks.much_lore import WORDS
from tests.folders.helpers import bring, download, post, zipped
from tests.pictures import landscape, opened
from tests.serving import Server

NOTES, PICTURES = 1000, 50
PICTURE_SIZE = (2400, 1600)


def a_note(number, chance):
    def section(title):
        links = " ".join(f"[[Note {chance.randrange(NOTES)}]]" for _ in range(2))
        return f"## {title}\n{' '.join(chance.choices(WORDS, k=130))} {links}\n\n"

    picture = f"art: {number}.jpg\n" if number < PICTURES else ""
    head = f"---\naliases: [Alias {number}]\ntags: [npc]\nPronouns: they\n{picture}---\n"
    return head + "".join(map(section, ("Looks", "Past", "Wants", "Secrets")))


def a_picture():
    """Hills with grain, which costs about as much to shrink as a painting does."""
    grain = Image.effect_noise(PICTURE_SIZE, 40).convert("RGB")
    drawn = Image.blend(opened(landscape(PICTURE_SIZE)), grain, 0.15)
    drawn.save(file := io.BytesIO(), "JPEG", quality=88)
    return file.getvalue()


def timed_beside_moves(what, other, work):
    with ThreadPoolExecutor() as thread:
        began, waits = time.perf_counter(), []
        job = thread.submit(work)
        while not job.done():
            asked = time.perf_counter()
            other.play("p1", "say", text="Howdy")
            waits.append((time.perf_counter() - asked) * 1000)
            time.sleep(0.02)
    moves = f"a median of {statistics.median(waits):.0f} ms, and at most {max(waits):.0f} ms"
    print(f"{what}: {time.perf_counter() - began:.1f} s. Another table's moves took {moves}")
    return job.result()


def main():
    chance = Random(0)
    files = {f"NPCs/Note {n}.md": a_note(n, chance) for n in range(NOTES)}
    folder = zipped(files | {f"art/{n}.jpg": a_picture() for n in range(PICTURES)})
    print(f"{sum(map(len, files.values())) / 1e6:.1f} MB of notes, in {len(folder) / 1e6:.0f} MB")
    bomb = zipped({f"{n}.png": b"\0" * 10**7 for n in range(100)})
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        table, other = (server.table("grit", ["house", "p1"]) for _ in range(2))
        with table.live("house"), table.live("p1"):
            for what, work in {
                "A zip that unpacks to 1 GB": lambda: post(table, bomb).status_code,
                "The preview": lambda: bring(table, folder, preview=True),
                "Bringing it": lambda: bring(table, folder),
                "Bringing it again": lambda: bring(table, folder),
                "Downloading it": lambda: download(table),
            }.items():
                timed_beside_moves(what, other, work)
        print(f"The server's peak: {peak(server):.0f} MB")


if __name__ == "__main__":
    main()
