"""Panlids' scenes in words, timed by its script."""

from narrator.engine.words import marked, tr
from narrator.games.panlids import script
from narrator.games.panlids.rules.public import PanlidsView
from narrator.games.panlids.rules.story import awaited, told
from narrator.games.panlids.words import on_play
from narrator.show.commentary import Lines

_RESULTS = {"holder": marked("The holder wins!"), "others": marked("Everyone else wins!")}


def lines(view: PanlidsView) -> Lines:
    if view.phase == "over":
        yield from _finale(view)
    elif view.last is None:
        yield 0, tr("One of you can come back from the dead. Nobody knows who.")
        yield from ((0, tr("{player} has a hand.", player=player)) for player in view.ready)
    else:
        if view.last.kind == "rise":
            yield 0, tr("A grave stirs…")
        lands = {"defend": script.HIT_AT, "die": script.HIT_AT, "rise": script.RISE_AT}
        yield lands.get(view.last.kind, 0), told(view.last)
        if view.last.kind in ("attack", "counter", "defend", "die", "rise"):
            yield lands.get(view.last.kind, 0), on_play(view, view.last)
        if view.last.kind in ("die", "rise", "leave"):
            alive = [one.name for one in view.players if one.alive and one.name not in view.left]
            yield (
                script.hold_at(view),
                tr("Still standing: {players}.", players=alive) if alive else "",
            )
        yield script.hold_at(view), awaited(view)


def _finale(view: PanlidsView) -> Lines:
    yield 0, tr("Game over!")
    if view.winner and view.holder:
        yield script.HOLDER_AT, tr("{player} held the Resurrection.", player=view.holder)
    if view.winner in _RESULTS:
        yield script.VERDICT_AT, tr(_RESULTS[view.winner])
