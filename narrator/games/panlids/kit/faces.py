"""Panlids' cards and tokens."""

from collections.abc import Callable
from typing import NamedTuple

from narrator.engine.cards import Face
from narrator.engine.words import marked, tr, trc
from narrator.graphics.look import GOLD, INK, TEAM_COLOURS, WHITE, Colour
from narrator.printing import cards
from narrator.printing.lettering import HEADLINE
from narrator.printing.pen import Box, Pen, tint

GREEN: Colour = (16, 88, 72)
TOKEN = (19, 20.5)

_STEEL: Colour = (226, 231, 240)
_WOOD: Colour = (176, 106, 52)


def _machete(pen: Pen) -> None:
    with pen.at(0, 1, turn=-12):
        blade = [(-8, -3), (12, -4.5), (22, -8), (23, 2, 17, 6.5, 9, 5.5), (-8, 2.8)]
        pen.shape(blade, _STEEL, 0.8)
        pen.shape(
            [(-8, 1), (9, 3), (15, 3.4, 20, 0, 21.8, -7), (22.5, 2, 17, 6, 9, 5.3)], WHITE, 0.3
        )
        pen.box(Box(-22, -3, 14, 6), _WOOD, 0.8, 2.4)
        pen.box(Box(-9.5, -5, 2.6, 10), GOLD, 0.8, 1.2)
        for x in (-18, -13.5):
            pen.disc((x, 0), 0.7, INK, 0)


def _shotgun(pen: Pen) -> None:
    """A cartoon blunderbuss."""
    with pen.at(0, 0, turn=-10):
        pen.disc((-6.5, 3.4), 2.7, None, 0.8)
        barrel = [(-8, -3.4), (10, -3.4), (16, -3.4, 19, -5, 22, -7.5), (22, 5.5)]
        pen.shape([*barrel, (19, 3, 16, 1.4, 10, 1.4), (-8, 1.4)], _STEEL, 0.8)
        pen.box(Box(21, -8.2, 2.6, 14.4), GOLD, 0.8, 1.2)
        pen.shape([(-9, -3), (-10.5, -7), (-7.5, -6.4), (-5.5, -3)], GOLD, 0.7)
        stock = [(-24, 0), (-17, 0, -14, -3.4, -9, -3.4), (-3, -3.4), (-3, -0.5), (8, -0.5)]
        pen.shape([*stock, (7, 3), (-9, 3), (-14, 3, -17, 7, -22.5, 9)], _WOOD, 0.8)


def _pan_lid(pen: Pen) -> None:
    with pen.at(0, 1, turn=-9):
        pen.box(Box(-1.8, -9, 3.6, 5), INK)
        pen.box(Box(-5, -12, 10, 4), TEAM_COLOURS["evil"], 0.8, 2)
        pen.shape([(-19, 6), (-16, -10, 16, -10, 19, 6)], _STEEL, 0.8)
        pen.shape([(-14, 3), (-12, -1.5, -8, -3.5, -3, -4), (-7, -2, -10, 0, -11, 3)], WHITE, 0.3)
        pen.box(Box(-21.5, 5.4, 43, 3.4), WHITE, 0.8, 1.7)


def _on_a_disc(icon: str) -> Callable[[Pen], None]:
    def draw(pen: Pen) -> None:
        pen.disc((0, 0), 12.2, WHITE, 0.8)
        pen.icon(icon, (0, 0), 15)

    return draw


def _resurrection(pen: Pen) -> None:
    pen.burst((0, 0), 14.6, GOLD)
    pen.icon("person-rays", (0, 0), 16)


class _Look(NamedTuple):
    name: str
    line: str
    colour: Colour
    draw: Callable[[Pen], None]


_ATTACK, _DEFENCE, _SURPRISE = (
    TEAM_COLOURS["evil"],
    tint(TEAM_COLOURS["good"], 0.7),
    (150, 110, 220),
)
# Both surprises have one colour, so that a glimpse of a hand does not find the holder.
_LOOKS = {
    "machete": _Look(marked("Machete"), marked("A pan lid stops it."), _ATTACK, _machete),
    "shotgun": _Look(marked("Shotgun"), marked("A vest stops it."), _ATTACK, _shotgun),
    "pan_lid": _Look(marked("Pan lid"), marked("Stops a machete."), _DEFENCE, _pan_lid),
    "vest": _Look(marked("Vest"), marked("Stops a shotgun."), _DEFENCE, _on_a_disc("vest")),
    "nothing": _Look(
        marked("Nothing"), marked("Keep them guessing."), _SURPRISE, _on_a_disc("fish")
    ),
    "resurrection": _Look(
        marked("Resurrection"), marked("Dead? Come back, once."), _SURPRISE, _resurrection
    ),
}


def face(pen: Pen, card: Face) -> None:
    look = _LOOKS[card.card]
    with cards.picture(pen, look.colour):
        look.draw(pen)
    cards.caption(pen, tr(look.name), tr(look.line))
    piles = {
        _ATTACK: trc("pile of cards", "Attack"),
        _DEFENCE: trc("pile of cards", "Defence"),
        _SURPRISE: trc("pile of cards", "Surprise"),
    }
    pile = trc("pile of cards", "Spare") if card.pile == "spare pile" else piles[look.colour]
    with pen.at(6.5, cards.CODE.centre[1], turn=-90):
        pen.text(pile, (0, 0), 4.6, HEADLINE, width=cards.CODE.height)
    cards.code(pen, card)


def back(pen: Pen) -> None:
    cards.back(pen, "Panlids", "utensils", GREEN)


def token(pen: Pen, _: int) -> None:
    centre = Box(0, 0, *TOKEN).centre
    pen.disc(centre, 8, GOLD)
    pen.disc(centre, 6.2, tint(GOLD, 0.5), 0.25)
    pen.icon("star", centre, 7.5)
