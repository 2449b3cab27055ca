"""An SVG as a PNG, with nothing fetched and no file read on its say-so.

resvg has no network code and runs no scripts, but it opens as a path whatever an `image` or an
`feImage` points to, also in an SVG within the SVG. So it is given only XML that we have written
out again, in which those point to embedded pixels.
"""

import re
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from narrator.graphics.album import MAX_SIDE
from narrator.graphics.fonts import font_for, visible
from narrator.graphics.look import FALLBACK_FONT
from narrator.photos.terms import MAX_SVG, Unusable

_EMBEDDED = re.compile(r"\s*data:image/(?:png|jpe?g|webp|gif);base64,")
_FAMILY = "Noto Sans"


def rasterised(data: bytes) -> bytes:
    if b"<svg" not in data[:MAX_SVG].replace(b"\0", b""):
        raise Unusable("kind")
    if len(data) > MAX_SVG:
        raise Unusable("long")
    # Expat loads no external entity, and bounds how far the others may grow.
    root = ElementTree.fromstring(data.lstrip())
    if _local(root.tag) != "svg":
        raise Unusable("kind")
    for element in root.iter():
        for key, value in element.items():
            if _local(key) == "href":
                element.set(key, _kept_inside(_local(element.tag), value))
    return resvg_py.svg_to_bytes(
        svg_string=ElementTree.tostring(root, "unicode"),
        width=MAX_SIDE,
        height=MAX_SIDE,
        dpi=96,
        skip_system_fonts=True,
        font_files=_fonts_for(root),
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
    )


def _fonts_for(root: ElementTree.Element) -> list[str]:
    """resvg would draw an empty box for a letter that none of them has, and say nothing."""
    texts = (element for element in root.iter() if _local(element.tag) == "text")
    letters = set(visible("".join(part for text in texts for part in text.itertext())))
    fonts = {font_for(letter, FALLBACK_FONT, Path.exists) for letter in letters}
    if None in fonts:
        raise Unusable("letters")
    return sorted(map(str, fonts | {FALLBACK_FONT}))


def _kept_inside(tag: str, link: str) -> str:
    if tag == "a":
        return ""
    if tag not in ("image", "feImage") and link.startswith("#"):
        return link
    if not (start := _EMBEDDED.match(link)):
        raise Unusable("links")
    pixels = b64decode(link[start.end() :])
    # This holds it to the limit on megapixels, and finds what it really is.
    image = Image.open(BytesIO(pixels), formats=("PNG", "JPEG", "WEBP", "GIF"))
    return f"data:{image.get_format_mimetype()};base64,{b64encode(pixels).decode()}"


def _local(name: str) -> str:
    return name.rpartition("}")[2]
