"""The kit's files: drawings in `parts`, a folder for each kind, and the data beside them."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar
from xml.etree import ElementTree

import msgspec

T = TypeVar("T")

FOLDER = Path(__file__).parent
STAND_INS = {
    "skin": "#e0a070",
    "locks": "#704020",
    "main": "#3080e0",
    "second": "#e04040",
    "trim": "#f0c020",
}
"""Parts are drawn in these colours, each of which gives way to one of a look's own."""
_ANY_STAND_IN = re.compile("|".join(STAND_INS.values()))


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, *others: "Bounds") -> "Bounds":
        lefts, tops, rights, bottoms = zip(*others, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Drawing(NamedTuple):
    """Some SVG shapes, around the pin that they turn on. They face right."""

    shapes: str
    bounds: Bounds

    @classmethod
    def stacked(cls, *layers: "Drawing | None") -> "Drawing":
        """The first is at the back."""
        drawn = [layer for layer in layers if layer]
        return cls("".join(d.shapes for d in drawn), Bounds.around(*(d.bounds for d in drawn)))

    def placed(self, x: float = 0, y: float = 0, size: float = 1) -> "Drawing":
        left, top, right, bottom = (edge * size for edge in self.bounds)
        return Drawing(
            f'<g transform="translate({x:g} {y:g}) scale({size:.4g})">{self.shapes}</g>',
            Bounds(left + x, top + y, right + x, bottom + y),
        )

    def coloured(self, colours: Mapping[str, str]) -> "Drawing":
        swaps = {STAND_INS[role]: colour for role, colour in colours.items()}
        shapes = _ANY_STAND_IN.sub(lambda found: swaps.get(found[0], found[0]), self.shapes)
        return Drawing(shapes, self.bounds)


@cache
def names(kind: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (FOLDER / "parts" / kind).glob("*.svg")))


def part(kind: str, name: str, layer: str = "front") -> Drawing | None:
    """One layer of a part, if there is such a part and it has that layer."""
    return layers(kind, name).get(layer) if name in names(kind) else None


def data(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode((FOLDER / f"{name}.toml").read_bytes(), type=shape)


@cache
def layers(kind: str, name: str) -> dict[str, Drawing]:
    root = ElementTree.parse(FOLDER / "parts" / kind / f"{name}.svg").getroot()
    left, top, width, height = map(float, root.attrib["viewBox"].split())
    bounds = Bounds(left, top, left + width, top + height)
    return {layer.attrib["id"]: Drawing(_markup(layer), bounds) for layer in root.findall("{*}g")}


def _markup(element: ElementTree.Element) -> str:
    """Without an editor's own attributes, and without ids, which would clash in a page."""
    tag = element.tag.rpartition("}")[2]
    kept = "".join(f' {k}="{v}"' for k, v in element.items() if k != "id" and "{" not in k)
    inside = "".join(map(_markup, element))
    return f"<{tag}{kept}>{inside}</{tag}>" if inside else f"<{tag}{kept}/>"
