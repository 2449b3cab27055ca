"""The process that owns the camera. Its pictures are decoded and dropped, never shown.

For each picture it tells its parent an error number, which is 0 until the last, and the codes.
"""

import errno
import re
import sys
import time

import numpy as np
import pygame.camera
import zxingcpp

from hardware.readers.framing import LONGEST
from narrator.child import end_unless_called_within, tell_parent

SIZE = (640, 480)
PAUSE = 0.05
"""Between pictures, to leave the processor to the show."""


def codes_in(picture: pygame.Surface) -> list[str]:
    green = np.ascontiguousarray(pygame.surfarray.pixels_green(picture).T)
    formats = zxingcpp.barcode_formats_from_str("QRCode")
    return [code.text[:LONGEST] for code in zxingcpp.read_barcodes(green, formats)]


def watch(path: str, patience: float) -> None:
    end_unless_called_within(patience)
    pygame.camera.init()
    try:
        camera = pygame.camera.Camera(path, SIZE, "RGB")
        camera.start()
        while True:
            tell_parent((0, codes_in(camera.get_image())))
            end_unless_called_within(patience)
            time.sleep(PAUSE)
    except (SystemError, MemoryError, OSError) as error:
        # pygame reports the system's errors under other types, with the number in the text.
        found = re.search(r": (\d+), ", f"{error} {error.__cause__}")
        tell_parent(((found and int(found[1])) or errno.EIO, []))


if __name__ == "__main__":
    watch(sys.argv[1], float(sys.argv[2]))
