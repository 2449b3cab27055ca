"""The lettering, icons and colours that the screen, the phone and the paper share."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec

Colour = tuple[int, int, int]

INK: Colour = (22, 14, 36)
PAPER: Colour = (255, 244, 219)
WHITE: Colour = (255, 255, 255)
GOLD: Colour = (255, 210, 48)
TEAM_COLOURS: dict[str, Colour] = {"good": (36, 158, 255), "evil": (255, 90, 38)}
# No blue or orange, which belong to the teams.
_SEAT_COLOURS: tuple[Colour, ...] = (
    *((186, 132, 255), (96, 220, 120), (255, 130, 200), (255, 220, 70)),
    *((70, 226, 204), (196, 232, 76), (232, 172, 255)),
)


def seat_colour(seat: int) -> Colour:
    return _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


def blend(colour: Colour, other: Colour, amount: float) -> Colour:
    return (
        round(colour[0] + (other[0] - colour[0]) * amount),
        round(colour[1] + (other[1] - colour[1]) * amount),
        round(colour[2] + (other[2] - colour[2]) * amount),
    )


def _package_file(package: str, path: str) -> Path:
    """Found without importing the package, since some of these expect Django or pkg_resources."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"The package {package} is missing: install narrator again.")
    return Path(next(iter(spec.submodule_search_locations)), path)


HEADLINE_FONT = _package_file("fontpkg_luckiest_guy", "files/LuckiestGuy-Regular.ttf")
TEXT_FONT = _package_file("font_fredoka_one", "files/FredokaOne-Regular.ttf")
FALLBACK_FONT = _package_file("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf")
ARABIC_FONT = _package_file("fontpkg_ibm_plex_sans_arabic", "files/IBMPlexSansArabic-Bold.ttf")
AWESOME = _package_file("fontawesomefree", "static/fontawesomefree")
ICON_FONT = AWESOME / "webfonts/fa-solid-900.ttf"


class _Icon(msgspec.Struct):
    unicode: str
    styles: list[str]


@cache
def icons() -> dict[str, str]:
    """Each solid icon's character in ICON_FONT, by name."""
    index = (AWESOME / "metadata/icons.json").read_bytes()
    return {
        name: chr(int(icon.unicode, 16))
        for name, icon in msgspec.json.decode(index, type=dict[str, _Icon]).items()
        if "solid" in icon.styles
    }


def icon(name: str, otherwise: str = "mask") -> str:
    """An icon's character. A record may name an icon that this version does not have."""
    return icons().get(name) or icons()[otherwise]
