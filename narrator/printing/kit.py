"""The print-and-play kit of any game."""

from collections.abc import Callable

from narrator.engine.cards import Face
from narrator.games import game_named
from narrator.games.capetown import kit as capetown
from narrator.games.panlids import kit as panlids
from narrator.printing.document import Document, pdf
from narrator.printing.masks import masks
from narrator.printing.order import Order

_KITS: dict[str, Callable[[Document, Order, tuple[Face, ...]], None]] = {
    "capetown": capetown.draw_kit,
    "panlids": panlids.draw_kit,
}


def kit_pdf(order: Order) -> bytes:
    deck = order.deck()

    def fill(document: Document) -> None:
        _KITS[order.game](document, order, deck)
        if order.masks:
            masks(document, order.hands_to_print())

    title = f"{game_named(order.game).title}: the print-and-play kit"
    return pdf(title, order.paper, order.backs, fill)
