"""Capetown's kit."""

from narrator.engine.cards import Face
from narrator.engine.house_rules import read_rules
from narrator.games.capetown import GAME
from narrator.games.capetown.kit import crib, faces, pages, score_sheet
from narrator.games.capetown.rules.commands import Rules
from narrator.games.capetown.rules.content import Pack
from narrator.printing import cards, sheets
from narrator.printing.document import Document
from narrator.printing.order import Order


def draw_rules(document: Document, order: Order) -> None:
    assert isinstance(order.pack, Pack)
    speech = pages.speech(order.pack, read_rules(Rules, order.rules))
    sheets.rules_page(document, GAME, faces.PURPLE, speech)


def draw_kit(document: Document, order: Order, deck: tuple[Face, ...]) -> None:
    assert isinstance(order.pack, Pack)
    draw = faces.blank_face if order.pack.blank else faces.face
    if order.only:
        document.cut_outs(deck, cards.SIZE, draw, faces.back)
        return
    rules = read_rules(Rules, order.rules)
    pages.making_page(document, order.pack, deck)
    draw_rules(document, order)
    score_sheet.score_sheets(document, rules, seats=len({face.hand for face in deck}))
    pages.events_page(document, order.pack, rules)
    document.cut_outs(deck, cards.SIZE, draw, faces.back)
    sheets.badges(document, GAME.seats[-1])
    crib.draw(document, rules)
