"""“Our version”: the rules of the game at the table as they stand, to print, keep and try."""

from math import hypot

from flask import Response
from msgspec import Struct

from narrator.engine.amendments import AmendableView
from narrator.engine.errors import Refusal
from narrator.engine.languages import language
from narrator.engine.match import Match
from narrator.engine.words import speaking, tr
from narrator.lab.comparison import Question
from narrator.lab.results import Measure, measures
from narrator.printing.order import Order
from web.messages import download, json_response
from web.private.services import services
from web.routes import Routes

blueprint = Routes("version", __name__, url_prefix="/api/panel")

GAMES_EACH = 1000


class Row(Struct, frozen=True):
    title: str
    written: float
    ours: float
    is_share: bool


@blueprint.get("/version.pdf")
def printed() -> Response:
    from narrator.printing.version import version_pdf  # reportlab would slow every start-up

    match = _match()
    view, pack = match.public(), services().table.shelves.of(match.game).get(None)
    declared = [one.text for one in view.declared] if isinstance(view, AmendableView) else []
    with speaking(language(match.language)):
        paper = version_pdf(
            Order(game=match.game.name, pack=pack, rules=match.house_rules), declared
        )
        return download(paper, f"{tr('Our version')}.pdf", "application/pdf")


@blueprint.get("/presets")
def own_presets() -> Response:
    return json_response({"presets": services().presets.of(_match().game.name)})


@blueprint.action("/presets")
def save_preset(name: str) -> Response:
    """Declarations stay out of it: they may name players, and a preset outlives the erasing."""
    match = _match()
    services().presets.add(match.game.name, name, match.house_rules)
    return own_presets()


@blueprint.action("/presets/remove")
def remove_preset(name: str) -> Response:
    services().presets.remove(_match().game.name, name)
    return own_presets()


@blueprint.post("/lab")
def lab() -> Response:
    """The bots are told the head count and the house rules, and nothing of the deal."""
    match = _match()
    question = Question(match.game.name, len(match.state.players), match.house_rules, GAMES_EACH)
    answer = services().comparison.ask(question)
    if answer.failed:
        raise Refusal("The lab stopped before it had finished: try again.")
    if not answer.figures:
        return json_response({"games": 0, "done": False, "rows": []})
    written, ours = (measures(question.game, one) for one in answer.figures)
    rows = [
        Row(tr(one.title), one.estimate.value, other.estimate.value, one.unit == "%")
        for one, other in zip(written, ours, strict=True)
    ]
    verdict = _verdict(written, ours) if answer.done else None
    games = answer.figures[0].games
    return json_response({"games": games, "done": answer.done, "rows": rows, "verdict": verdict})


def _verdict(written: list[Measure], ours: list[Measure]) -> str:
    """By the gap between the two sides' wins, where that is more than chance would make it."""
    gaps, doubts = [], []
    for one, other in ([side.estimate for side in rules[:2]] for rules in (written, ours)):
        gaps.append(one.value - other.value)
        doubts.append(one.high - one.low)
    gain, chance = abs(gaps[0]) - abs(gaps[1]), hypot(*doubts)
    if gain > chance:
        return tr("Your version is fairer than the written rules.")
    if gain < -chance:
        return tr("Your version is less fair than the written rules.")
    if gaps[0] * gaps[1] < 0 and min(map(abs, gaps)) > chance:
        return tr("Your version is no fairer than the written rules, but favours the other side.")
    return tr("Your version is about as fair as the written rules.")


def _match() -> Match:
    return services().table.snapshot.playing()
