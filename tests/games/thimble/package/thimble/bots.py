"""Bots that guess, for the demo, the lab and the tests."""

from random import Random

from narrator.engine.commands import Command
from narrator.lab.bots import Bots, Lineup, Result
from thimble.rules import Hide, Search, State
from thimble.views import public_view


def moves(state: State, _lineup: Lineup, rng: Random) -> list[Command]:
    unsearched = [name for seat, name in enumerate(state.players) if seat not in state.searched]
    return [(Hide if state.phase == "setup" else Search)(rng.choice(unsearched))]


def result(state: State) -> Result:
    return Result(public_view(state).winner or "", stalled=False, length=state.round, idle=0)


BOTS = Bots(
    winners={"hider": "Hider wins", "seekers": "Seekers win"},
    styles=("guessing",),
    moves=moves,
    result=result,
)
