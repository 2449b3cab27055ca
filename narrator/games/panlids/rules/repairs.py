"""What the narrator can put right. None of it depends on who holds the Resurrection."""

from msgspec.structs import replace

from narrator.engine.commands import End, Leave, Rename
from narrator.engine.errors import Refusal
from narrator.engine.game import put
from narrator.engine.names import renamed, seat_of
from narrator.games.panlids.rules.commands import LastCall
from narrator.games.panlids.rules.dealing import with_hand
from narrator.games.panlids.rules.duels import who_is_next
from narrator.games.panlids.rules.state import Play, Seat, State

FEWEST_PLAYERS = 4


def rename(state: State, command: Rename) -> State:
    seat = seat_of(state.players, command.player)
    after = replace(state, players=renamed(state.players, command.player, command.to))
    return _join(after, seat, state.players[seat]) if command.newcomer else after


def leave(state: State, command: Leave) -> State:
    """Play goes on even if the Resurrection has gone home: stopping would name its holder."""
    number = seat_of(state.players, command.player)
    if number in state.left:
        raise Refusal("{player} has already left.", player=state.players[number])
    if state.phase == "setup":
        if len(state.living) <= FEWEST_PLAYERS:
            raise Refusal(
                "A game needs {fewest} players: give the seat to a newcomer.", fewest=FEWEST_PLAYERS
            )
        return _gone(with_hand(state, number, ()), number)

    called_off: tuple[Play, ...] = ()
    if state.phase == "answer":
        blow = state.duel[-1]
        if number in (blow.seat, blow.other) or (state.risen and number == state.holder):
            stays = blow.other if number == blow.seat else blow.seat
            called_off = state.duel
            state = replace(_call_off(state), phase="choose", turn=stays)
    play = Play("leave", number, tokens=state.seats[number].tokens, called_off=called_off)
    state = replace(_gone(state, number), plays=(*state.plays, play))

    if state.turn is None or state.phase == "answer":
        return state
    if state.turn == number:
        neighbour = min(state.living, key=lambda seat: (seat - number) % len(state.seats))
        return who_is_next(state, neighbour)
    onward = who_is_next(state, state.turn)
    return onward if onward.phase == "last_call" else state


def last_call(state: State, _: LastCall) -> State:
    """A duel that is not yet settled does not count."""
    if state.phase == "answer":
        state = _call_off(state)
    plays = (*state.plays, Play("time", state.turn or 0))
    return replace(state, phase="last_call", turn=None, plays=plays, out_of_time=True)


def end(state: State, _: End) -> State:
    """A duel that is not yet settled does not count. `finish` can still name an unknown holder."""
    if state.phase == "answer":
        state = _call_off(state)
    return replace(state, phase="over", turn=None)


def _join(state: State, number: int, former: str) -> State:
    """A seat that was left is taken up as it was left, with its tokens, alive or dead."""
    if state.phase == "over":
        raise Refusal("The game is over: seat the newcomer in the next one.")
    returned, tokens = number in state.left, 0
    if returned:
        own = [play for play in state.plays if play.seat == number]
        if state.phase != "setup" and not own:
            raise Refusal("That seat was empty at the deal: seat the newcomer in the next game.")
        tokens = next((p.tokens for p in reversed(own) if p.kind == "leave"), state.rules.tokens)
        fate = next((p.kind for p in reversed(own) if p.kind in ("die", "rise")), None)
        seat = replace(state.seats[number], tokens=tokens, alive=fate != "die")
        state = replace(state, seats=put(state.seats, number, seat), left=state.left - {number})
    if state.phase == "setup":
        return state
    state = replace(state, plays=(*state.plays, Play("join", number, won=tokens, former=former)))
    if returned and state.phase == "last_call" and state.seats[number].alive:
        return who_is_next(state, number)
    return state


def _gone(state: State, number: int) -> State:
    seat = replace(state.seats[number], tokens=0, alive=False)
    return replace(state, seats=put(state.seats, number, seat), left=state.left | {number})


def _call_off(state: State) -> State:
    """Both sides take back their stakes and weapons."""
    seats = state.seats
    for play in state.duel:
        seat = seats[play.seat]
        cards = (*seat.cards, play.card) if play.card else seat.cards
        restored = Seat(seat.tokens + play.tokens, seat.attacks + 1, seat.defences, cards)
        seats = put(seats, play.seat, restored)
    return replace(state, seats=seats, duel=(), pot=0, owed=0)
