"""Changing Panlids at the table. Cards move face down, so none of it depends on a hand."""

from msgspec.structs import replace

from narrator.engine.amendments import (
    REFEREE,
    ChangeRules,
    LastRound,
    announce_rules,
    announced,
    call_last_round,
    new_rules,
)
from narrator.engine.errors import Refusal
from narrator.engine.game import put
from narrator.engine.names import seat_of
from narrator.engine.words import Counted, Phrase
from narrator.games.panlids.rules.commands import DEFENCES, WEAPONS, Give, Pay, Take
from narrator.games.panlids.rules.duels import require_alive, who_is_next
from narrator.games.panlids.rules.state import Seat, State

MOST_TOKENS = 1500
MOST_CARDS = 120
"""After a gift. It is about what the widest house rules could gather in one hand."""

_SHARED_OUT = Phrase("It was shared out at the start: have the referee give or take instead.")
_LOGGED = Phrase("Hands have been logged: forget them first.")


def fixed_rules(state: State) -> dict[str, Phrase]:
    if state.phase != "setup":
        return dict.fromkeys(("tokens", "attack_cards", "defence_cards"), _SHARED_OUT)
    logged = any(seat.cards for seat in state.seats)
    return dict.fromkeys(("attack_cards", "defence_cards"), _LOGGED) if logged else {}


def change_rules(state: State, command: ChangeRules) -> State:
    rules = new_rules(state.rules, command, fixed_rules(state))
    after = replace(state, rules=rules)
    if state.phase == "setup":
        share = rules.attack_cards, rules.defence_cards
        seats = (Seat(rules.tokens * s.alive, *share, s.cards, s.alive) for s in state.seats)
        after = replace(after, seats=tuple(seats))
    return announce_rules(_resumed(after), state.rules)


def give(state: State, command: Give) -> State:
    number, things = _alive(state, command.player), _things(command)
    name, seat = state.players[number], state.seats[number]
    seat = _plus(seat, command, 1)
    if seat.tokens > MOST_TOKENS or max(seat.attacks, seat.defences) > MOST_CARDS:
        raise Refusal(
            "A player can hold {tokens} tokens, and {cards} cards of each kind: give fewer.",
            tokens=MOST_TOKENS,
            cards=MOST_CARDS,
        )
    news = Phrase("The referee gives {player} {things}.", player=name, things=things)
    return announced(_resumed(_seated(state, number, seat)), REFEREE, news)


def take(state: State, command: Take) -> State:
    """Nobody sees which cards go, so the rest of their kind are believed when played."""
    number, things = _alive(state, command.player), _things(command)
    name, seat = state.players[number], _plus(state.seats[number], command, -1)
    if min(seat.tokens, seat.attacks, seat.defences) < 0:
        raise Refusal("{player} does not have {things}: take fewer.", player=name, things=things)
    unsure = (WEAPONS if command.attacks else ()) + (DEFENCES if command.defences else ())
    seat = replace(seat, cards=tuple(card for card in seat.cards if card not in unsure))
    news = Phrase("The referee takes {things} from {player}.", player=name, things=things)
    return announced(_resumed(_seated(state, number, seat)), REFEREE, news)


def pay(state: State, command: Pay) -> State:
    payer, payee = _alive(state, command.player), _alive(state, command.to)
    name, has = state.players[payer], state.seats[payer].tokens
    if payer == payee:
        raise Refusal("{player} cannot pay themself: pick another player.", player=name)
    if command.tokens < 1:
        raise Refusal("Hand over at least 1 token.")
    if command.tokens > has:
        raise Refusal(
            "{player} cannot hand over {tokens}, having only {has}.",
            player=name,
            tokens=command.tokens,
            has=has,
        )
    for number, change in ((payer, -command.tokens), (payee, command.tokens)):
        seat = state.seats[number]
        state = _seated(state, number, replace(seat, tokens=seat.tokens + change))
    news = Counted(
        "{player} hands {other} {count} token.",
        "{player} hands {other} {count} tokens.",
        command.tokens,
        player=name,
        other=state.players[payee],
    )
    return announced(_resumed(state), Phrase("A deal!"), news)


def last_round(state: State, _: LastRound) -> State:
    return call_last_round(state, Phrase("After this duel, it is the last call."))


def _resumed(state: State) -> State:
    """An attacker who can no longer attack picks another, and a stalemate may begin or end."""
    if state.phase in ("setup", "answer"):
        return state
    if state.turn is None:
        latest = (seat for play in reversed(state.plays) for seat in (play.seat, play.other))
        return who_is_next(
            state, next((s for s in (*latest, *state.living) if s in state.living), 0)
        )
    seat = state.seats[state.turn]
    if state.phase == "attack" and seat.tokens and seat.attacks:
        return state
    return who_is_next(state, state.turn)


def _alive(state: State, player: str) -> int:
    require_alive(state, number := seat_of(state.players, player))
    return number


def _seated(state: State, number: int, seat: Seat) -> State:
    return replace(state, seats=put(state.seats, number, seat))


def _plus(seat: Seat, lot: Give, sign: int) -> Seat:
    return replace(
        seat,
        tokens=seat.tokens + sign * lot.tokens,
        attacks=seat.attacks + sign * lot.attacks,
        defences=seat.defences + sign * lot.defences,
    )


def _things(lot: Give) -> tuple[Counted, ...]:
    counts = lot.tokens, lot.attacks, lot.defences
    if min(counts) < 0 or not any(counts):
        raise Refusal("Name at least 1 token or card, and no number below 0.")
    things = (
        Counted("{count} token", "{count} tokens", lot.tokens),
        Counted("{count} weapon", "{count} weapons", lot.attacks),
        Counted("{count} defence", "{count} defences", lot.defences),
    )
    return tuple(thing for thing, count in zip(things, counts, strict=True) if count)
