"""The limits on a picture, and what the process that converts one may answer."""

from typing import Literal

from msgspec import Struct

from narrator.engine.words import marked

MAX_UPLOAD = 20 * 2**20
MAX_SVG = 2 * 2**20
MAX_MEGAPIXELS = 52
MAX_SECONDS = 25
MAX_MEMORY = 768 * 2**20
LIMITS = {"megapixels": MAX_MEGAPIXELS, "megabytes": MAX_SVG // 2**20}

Job = Literal["convert", "check"]
Fault = Literal[
    "kind", "damaged", "pixels", "long", "links", "letters", "blank", "intricate", "altered"
]

FAULTS: dict[Fault, str] = {
    "kind": marked("That is not a picture in JPEG, PNG, WebP, HEIC or SVG: save it as one."),
    "damaged": marked("The picture is damaged or cut short: take or save it again."),
    "pixels": marked("The picture has more than {megapixels} megapixels: send a smaller one."),
    "long": marked("An SVG can be at most {megabytes} MB: save this one as a PNG."),
    "links": marked(
        "This SVG points to another file or address, which is never opened: save it as a PNG."
    ),
    "letters": marked("No font here has all the letters in this SVG: save it as a PNG."),
    "blank": marked("Nothing can be seen in the picture: save it again, as a PNG."),
    "intricate": marked("The picture is too intricate to take in: send a smaller or simpler one."),
    "altered": marked("A picture in this file is not as it was exported: export it again."),
}


class Result(Struct):
    picture: bytes = b""
    fault: Fault | None = None


class Unusable(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault
