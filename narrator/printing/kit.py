"""The print-and-play kit of any game."""

from narrator.engine.errors import Refusal
from narrator.engine.installed import game_named
from narrator.printing.document import Document, pdf
from narrator.printing.masks import masks
from narrator.printing.order import Order


def kit_pdf(order: Order) -> bytes:
    game, deck = game_named(order.game), order.deck()
    if not game.has("kit"):
        raise Refusal(f"{game.title} has nothing to print.")

    def fill(document: Document) -> None:
        game.part("kit").draw_kit(document, order, deck)
        if order.masks:
            masks(document, order.hands_to_print())

    title = f"{order.name()}: the print-and-play kit"
    return pdf(title, order.paper, order.backs, fill)
