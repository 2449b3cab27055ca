"""Panlids' kit."""

from narrator.engine.cards import Face
from narrator.engine.house_rules import read_rules
from narrator.files.rule_sets import presets
from narrator.games.panlids import GAME
from narrator.games.panlids.kit import crib, faces, pages
from narrator.games.panlids.rules.commands import Rules
from narrator.printing import cards, sheets
from narrator.printing.document import Document
from narrator.printing.order import Order


def draw_rules(document: Document, order: Order) -> None:
    sheets.rules_page(document, GAME, faces.GREEN, pages.speech(read_rules(Rules, order.rules)))


def draw_kit(document: Document, order: Order, deck: tuple[Face, ...]) -> None:
    rules = read_rules(Rules, order.rules)
    players = sum(face.pile == "surprises" for face in deck)
    tokens = _tokens_for(players, rules)
    pages.making_page(document, deck, players, tokens, rules)
    draw_rules(document, order)
    document.cut_outs(deck, cards.SIZE, faces.face, faces.back)
    document.cut_outs(range(tokens), faces.TOKEN, faces.token)
    sheets.badges(document, players)
    crib.draw(document, rules)


def _tokens_for(players: int, rules: Rules) -> int:
    """Enough for these rules, and for any preset that the panel may suggest to such a table."""
    suggested = [
        read_rules(Rules, preset.rules)
        for preset in presets("panlids")
        if min(preset.players, default=0) <= players
    ]
    return max(players * each.tokens + each.resurrection_tokens for each in (rules, *suggested))
