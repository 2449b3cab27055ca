"""What the narrator can put right while a game goes on."""

from msgspec.structs import replace

from narrator.engine.commands import End, Leave, Rename
from narrator.engine.errors import Refusal
from narrator.engine.game import put
from narrator.engine.names import clean, fold, renamed, seat_of
from narrator.engine.words import tr
from narrator.games.capetown.rules.commands import SetScore, SwapEvent
from narrator.games.capetown.rules.content import MAX_LINE, MAX_TITLE, Event
from narrator.games.capetown.rules.state import Handover, Score, State

FEWEST_PLAYERS = 4
MAX_SCORE = 99


def rename(state: State, command: Rename) -> State:
    players = renamed(state.players, command.player, command.to)
    if not command.newcomer:
        return replace(state, players=players)
    if state.phase == "over":
        raise Refusal("The game is over: seat the newcomer in the next one.")
    seat, handovers = seat_of(state.players, command.player), state.handovers
    # A hand dealt now would join the cast in front of everyone.
    if state.phase != "setup" and state.hands[seat] is None:
        raise Refusal("That seat was empty at the deal: seat the newcomer in the next game.")
    if seat in state.unmasked:
        raise Refusal("That seat has been unmasked and is out: seat the newcomer in the next game.")
    if state.outcomes and fold(players[seat]) != fold(state.players[seat]):
        after = len(state.outcomes), len(state.outcomes[-1].verdicts)
        handovers += (Handover(seat, state.players[seat], after),)
    return replace(state, players=players, left=state.left - {seat}, handovers=handovers)


def leave(state: State, command: Leave) -> State:
    """Once play has begun the identity stays in the cast: dropping it would name its holder."""
    seat = seat_of(state.players, command.player)
    if seat in state.left:
        raise Refusal("{player} has already left.", player=state.players[seat])
    if state.phase == "setup":
        if len(state.players) - len(state.left) <= FEWEST_PLAYERS:
            raise Refusal(
                "A game needs {fewest_players} players: give the seat to a newcomer.",
                fewest_players=FEWEST_PLAYERS,
            )
        state = replace(state, hands=put(state.hands, seat, None))
    elif state.phase == "round":
        state = replace(state, pile=put(state.pile, seat, None))
    return replace(state, left=state.left | {seat})


def set_score(state: State, command: SetScore) -> State:
    if max(abs(command.good), abs(command.evil)) > MAX_SCORE:
        raise Refusal("A score must be between -{limit} and {limit}.", limit=MAX_SCORE)
    return replace(state, score=Score(command.good, command.evil))


def swap_event(state: State, command: SwapEvent) -> State:
    """The nature stays, since it breaks ties and players may have stood because of it."""
    nature, spares = state.events[state.round - 1].nature, state.spares
    if command.title is not None:
        line = command.line.strip() and clean(command.line, tr("event's line"), MAX_LINE)
        event = Event(nature, clean(command.title, tr("event's title"), MAX_TITLE), line)
    elif fitting := [spare for spare in spares if spare.nature == nature]:
        event = fitting[0]
        spares = tuple(spare for spare in spares if spare is not event)
    else:
        raise Refusal("There are no spare events of this kind left: type one of your own.")
    return replace(state, events=put(state.events, state.round - 1, event), spares=spares)


def end(state: State, _: End) -> State:
    """A round that is not yet revealed does not count."""
    pile = (None,) * len(state.pile) if state.phase == "round" else state.pile
    return replace(state, phase="over", pile=pile)
