"""The crew card: how a narrator's phone joins the Pi."""

import re

from narrator.engine.words import tr
from narrator.graphics.look import GOLD, TEAM_COLOURS
from narrator.printing import sheets
from narrator.printing.document import pdf
from narrator.printing.lettering import HEADLINE, PLAIN, printable
from narrator.printing.pen import Box, Pen, tint

_CODE = 50


def join_code(network: str, password: str) -> str:
    """What a phone's camera reads as an offer to join a Wi-Fi network."""
    name, key = (re.sub(r'([\\;,:"])', r"\\\1", text) for text in (network, password))
    return f"WIFI:T:WPA;S:{name};P:{key};;"


def crew_card(*, network: str, password: str, address: str, pin: str) -> bytes:
    with pdf(tr("Crew card")) as document, document.page() as pen:
        title, warning = tr("Crew card"), tr("Keep it from the players")
        room = sheets.banner(pen, document.area, title, warning, TEAM_COLOURS["good"])
        left = Box(room.x, room.y, room.width / 2 - 3, 106)
        right = left._replace(x=room.right - left.width)
        joining = {tr("Network"): network, tr("Password"): password}
        _step(pen, left, tr("1. Join the Wi-Fi"), join_code(network, password), joining)
        _step(
            pen,
            right,
            tr("2. Open the panel"),
            address,
            {tr("Address"): address, tr("PIN"): pin},
        )
        _advice(pen, Box(room.x, left.bottom + 6, room.width, 22))
    return document.data


def _step(pen: Pen, box: Box, heading: str, code: str, facts: dict[str, str]) -> None:
    x = box.centre[0]
    pen.box(box, None, 0.8, 4)
    pen.text(heading, (x, box.y + 8), 7, HEADLINE, width=box.width - 8)
    pen.code(code, Box(x - _CODE / 2, box.y + 18, _CODE, _CODE))
    for number, (label, value) in enumerate(facts.items()):
        y = box.y + 76 + 15 * number
        pen.text(label, (x, y), 3.4)
        shown = printable(value) or tr("(scan the code)")
        # A hyphen would be taken for part of a password or an address.
        pen.fit(shown, Box(box.x + 3, y + 2, box.width - 6, 9), 6, PLAIN, hyphen="")


def _advice(pen: Pen, box: Box) -> None:
    pen.box(box, tint(GOLD, 0.4), 0.8, 4)
    pen.icon("wifi", (box.x + 12, box.centre[1]), 10)
    advice = tr(
        "If the phone says that there is no internet: stay connected, or turn mobile data off."
    )
    pen.fit(advice, Box(box.x + 24, box.y + 2, box.width - 30, box.height - 4), 6)
