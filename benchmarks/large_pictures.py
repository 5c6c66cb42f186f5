"""Peak memory of the process that decodes a picture, for the largest of each kind that is taken.

Run it on Linux with `python -m benchmarks.large_pictures`.
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image

from benchmarks.memory import run_measured

SHRINKING = Path(__file__).parents[1] / "src/sixgun/files/shrinking.py"
CASES = [
    ("JPEG", (8160, 6144), {}),
    ("JPEG", (12_000, 9000), {}),
    ("JPEG", (16_320, 12_240), {}),
    ("JPEG", (8192, 6144), {"progressive": True}),
    ("PNG", (8400, 6300), {"compress_level": 1}),
    ("PNG", (2000, 20_000), {"compress_level": 1}),
    ("AVIF", (5712, 4284), {"speed": 10}),
    ("WEBP", (4200, 3150), {"method": 0}),
]


def draw(file, format, size, saving):
    Image.new("RGB", size, "sienna").save(file, format, **saving)


def main():
    # Another process draws them, so that this one stays small.
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as drawing:
        file, command = Path(folder) / "picture", [sys.executable, "-P", SHRINKING, "2048"]
        for format, size, saving in CASES:
            drawing.submit(draw, file, format, size, saving).result()
            with file.open("rb") as given:
                status, held = run_measured(command, stdin=given, stdout=subprocess.DEVNULL)
            print(f"{format} {size} {saving}: status {status}, a peak of {held:.0f} MB")


if __name__ == "__main__":
    main()
