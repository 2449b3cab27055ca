"""Pictures as phones and drawing programs write them."""

from io import BytesIO

import numpy as np
from PIL import Image

from narrator.graphics import album

RED, BLUE = (230, 0, 0), (0, 0, 230)


def two_tone(size=(60, 40), colours=(RED, BLUE)):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, colours[1])
    image.paste(colours[0], (0, 0, size[0] // 2, size[1]))
    return image


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def in_album(colours=(RED, BLUE)):
    return album.add(saved(two_tone(colours=colours)))


def is_near(pixel, colour):
    return all(abs(a - b) < 24 for a, b in zip(pixel, colour, strict=False))


def middle_of(image, colour):
    """How far across the pixels of a colour are, on average; None if there are hardly any."""
    _, across = np.nonzero((abs(np.asarray(image.convert("RGB"), int) - colour) < 8).all(axis=2))
    return across.mean() if len(across) > 20 else None
