"""A table's own version of a game, on paper."""

from collections.abc import Sequence

from narrator.engine.house_rules import changed_rules, read_rules, rules_form
from narrator.engine.installed import game_named
from narrator.engine.words import tr
from narrator.graphics.look import GOLD
from narrator.printing import sheets
from narrator.printing.document import pdf
from narrator.printing.lettering import printable
from narrator.printing.order import Order
from narrator.printing.sheets import Section


def version_pdf(order: Order, declared: Sequence[str]) -> bytes:
    """What the table changed, and then the whole rules with those changes in them."""
    game = game_named(order.game)
    unprintable = tr("This one has letters that cannot be printed: write it in here.")
    own = [("scroll", tr("Declared at the table"), printable(t) or unprintable) for t in declared]
    parts = [*_house_rules(order), *own] or [
        ("scale-balanced", tr("As written"), tr("This table has changed nothing."))
    ]
    with pdf(tr("{game}: our version", game=game.title), order.paper) as document:
        with document.page() as pen:
            room = sheets.banner(pen, document.area, game.title, tr("Our version"), GOLD)
            sheets.sections(pen, room, parts)
        if game.has("kit"):
            game.part("kit").draw_rules(document, order)
    return document.data


def _house_rules(order: Order) -> list[Section]:
    kind = game_named(order.game).rules
    rules = read_rules(kind, order.rules)
    changed = (r for key, r in rules_form(kind).items() if getattr(rules, key) != r["default"])
    return [
        ("sliders", setting, tr(rule["description"]))
        for setting, rule in zip(changed_rules(rules), changed, strict=True)
    ]
