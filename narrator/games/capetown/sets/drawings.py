"""Turns a group in an artist's SVG file into plain shapes.

SDL draws neither `use` nor `currentColor`, and a page cannot follow links between these files.
"""

import re
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element, parse

_LINE = 2.3
_EVENNESS = 0.6
"""How far a prop's ink line resists being scaled with it: at 1, all lines would be as thick."""
_PEN = f'stroke="#160e24" stroke-width="{_LINE}" stroke-linejoin="round" stroke-linecap="round"'
_OLD_HREF = "{http://www.w3.org/1999/xlink}href"
_LEFT_OUT = {"id", "display", "href", "color"}


def group(file: Path, name: str) -> str:
    return f"<g {_PEN}>{_shapes(_groups(file)[name], file, '#ffffff', 1)}</g>"


@lru_cache(maxsize=128)
def _groups(file: Path) -> dict[str, Element]:
    return {found.attrib["id"]: found for found in parse(file).iterfind(".//{*}g[@id]")}


def _shapes(element: Element, file: Path, colour: str, size: float) -> str:
    tag, inside = element.tag.rpartition("}")[2], list(element)
    colour = element.get("color", colour)
    # A name with a brace is an editor's own attribute.
    kept = {key: value for key, value in element.items() if key not in _LEFT_OUT and "{" not in key}
    if style := re.sub(r"display:\w+;?", "", kept.pop("style", "")):
        kept["style"] = style
    if scaled := re.search(r"scale\(-?([\d.]+)", element.get("transform", "")):
        size *= float(scaled[1])
        kept.setdefault("stroke-width", f"{_LINE / size**_EVENNESS:.2f}")
    if tag == "use":
        other, _, name = (element.get("href") or element.attrib[_OLD_HREF]).partition("#")
        file = file.parent / other if other else file
        tag, inside = "g", [_groups(file)[name]]
    attributes = "".join(f' {key}="{value}"' for key, value in kept.items())
    children = "".join(_shapes(child, file, colour, size) for child in inside)
    return f"<{tag}{attributes.replace('currentColor', colour)}>{children}</{tag}>"
