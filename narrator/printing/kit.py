"""The print-and-play kit of any game, in the language being spoken."""

from msgspec.structs import replace

from narrator.engine.errors import Refusal
from narrator.engine.installed import game_named
from narrator.engine.words import tr
from narrator.printing.document import pdf
from narrator.printing.masks import masks
from narrator.printing.order import Order


def kit_pdf(order: Order) -> bytes:
    game, deck = game_named(order.game), order.deck()
    if not game.has("kit"):
        raise Refusal("{game} has nothing to print.", game=game.title)
    if not order.codes:
        deck = tuple(replace(face, code="") for face in deck)
    title = tr("{name}: the print-and-play kit", name=order.name())
    with pdf(title, order.paper, order.backs) as document:
        document.festival = order.festival
        game.part("kit").draw_kit(document, order, deck)
        if order.masks:
            masks(document, order.hands_to_print())
    return document.data
