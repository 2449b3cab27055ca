"""Taking in a phone's photograph over loopback, while the screen draws."""

import time
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise

from PIL import Image

from narrator.bench.live import DROPPED
from narrator.bench.served import served
from narrator.bench.targets import Figure

SIZE = (4032, 3024)
PHOTOS = 5
WARM_UP = 3.0


def measure() -> Iterator[Figure]:
    photo = _photograph()
    with served() as server:
        headers = {"Authorization": f"Bearer {server.log_in()}"}
        time.sleep(WARM_UP)
        began = time.monotonic()
        for _ in range(PHOTOS):
            server.web.request("POST", "/api/pictures", photo, headers)
            response = server.web.getresponse()
            answer = response.read()
            if response.status != 200:
                raise RuntimeError(answer)
        took = time.monotonic() - began
        time.sleep(took)
        frames, _ = server.stop()

    def dropped(start: float) -> int:
        return sum(b - a >= DROPPED for a, b in pairwise(frames) if start < b and a < start + took)

    name = f"A 12-megapixel JPEG of {len(photo) / 2**20:.1f} MB"
    yield Figure(f"{name}, taken in", took / PHOTOS, "s", at_most=10)
    yield Figure("Dropped meanwhile", dropped(began), "frames", at_most=0)
    yield Figure("Dropped in as long with no photograph", dropped(began + took), "frames")


def _photograph() -> bytes:
    """Grainy, so as to weigh what a real one does, and on its side."""
    picture = Image.merge("RGB", [Image.effect_noise(SIZE, 14) for _ in "RGB"])
    exif, file = Image.Exif(), BytesIO()
    exif[0x0112] = 6
    picture.save(file, "JPEG", quality=92, exif=exif)
    return file.getvalue()
