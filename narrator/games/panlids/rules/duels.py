"""The rules of play: attacks, the answers to them, who goes next, and the Resurrection."""

from msgspec.structs import replace

from narrator.engine.errors import Refusal
from narrator.engine.game import put
from narrator.engine.names import seat_of
from narrator.engine.words import marked
from narrator.games.panlids.rules.commands import (
    CARD_NAMES,
    DEFENCES,
    STOPPED_BY,
    WEAPONS,
    Attack,
    CardKind,
    Choose,
    Counter,
    Defend,
    Die,
    Finish,
    Resurrect,
)
from narrator.games.panlids.rules.state import Play, PlayKind, Seat, State

_CAPPED = marked("Stakes are capped at what {player} can match: stake at most {most}.")
_CAPPED_OUT = marked("Stakes are capped at what {player} can match: defend or die.")
_DOES_NOT_STOP = {
    "machete": marked("A {card} does not stop a machete: only a pan lid does."),
    "shotgun": marked("A {card} does not stop a shotgun: only a vest does."),
}
_LACKS = {
    "machete": marked("{player} has no machete: check the card."),
    "shotgun": marked("{player} has no shotgun: check the card."),
    "pan_lid": marked("{player} has no pan lid: check the card."),
    "vest": marked("{player} has no vest: check the card."),
}


def attack(state: State, command: Attack) -> State:
    number = _on_turn(state, command.player)
    target = seat_of(state.players, command.target)
    if target == number:
        raise Refusal(
            "{player} cannot attack themself: pick another player.", player=state.players[number]
        )
    require_alive(state, target)
    stakes = attack_stakes(state, number, target)
    if command.tokens < 1:
        raise Refusal("An attack stakes at least 1 token.")
    return _strike(state, "attack", number, target, command, stakes)


def counter(state: State, command: Counter) -> State:
    number = _on_turn(state, command.player)
    if command.tokens <= state.owed:
        raise Refusal("A counter must put down more than the {owed} owed.", owed=state.owed)
    return _strike(state, "counter", number, state.duel[-1].seat, command, counter_stakes(state))


def defend(state: State, command: Defend) -> State:
    number, blow = _on_turn(state, command.player), state.duel[-1]
    seat, weapon = state.seats[number], weapon_to_stop(state)
    if command.card != STOPPED_BY[weapon]:
        raise Refusal(_DOES_NOT_STOP[weapon], card=CARD_NAMES[command.card])
    if seat.tokens < state.owed:
        raise Refusal(
            "{player} has {has} of the {owed} tokens owed, and can only die.",
            player=state.players[number],
            has=seat.tokens,
            owed=state.owed,
        )
    cards = _without(state, number, command.card, DEFENCES, seat.defences)
    seat = Seat(seat.tokens + state.pot, seat.attacks, seat.defences - 1, cards)
    play = Play("defend", number, blow.seat, command.card, state.owed, state.pot + state.owed)
    return _settle(state, put(state.seats, number, seat), play, number)


def die(state: State, command: Die) -> State:
    number, blow = _on_turn(state, command.player), state.duel[-1]
    victim, killer = state.seats[number], state.seats[blow.seat]
    won = state.pot + victim.tokens
    looted = victim.attacks if state.rules.loot else 0
    kept, taken = victim.cards, killer.cards
    if looted:
        taken += tuple(card for card in kept if card in WEAPONS)
        kept = tuple(card for card in kept if card not in WEAPONS)
    victim = Seat(0, victim.attacks - looted, victim.defences, kept, alive=False)
    killer = Seat(killer.tokens + won, killer.attacks + looted, killer.defences, taken)
    seats = put(put(state.seats, number, victim), blow.seat, killer)
    return _settle(
        state, seats, Play("die", number, blow.seat, blow.card, 0, won, looted), blow.seat
    )


def choose(state: State, command: Choose) -> State:
    number = _on_turn(state, command.player)
    picked = seat_of(state.players, command.next)
    require_alive(state, picked)
    name, seat, seats = state.players[picked], state.seats[picked], state.seats
    if not seat.tokens:
        raise Refusal("{player} has no token to stake: pick another player.", player=name)
    if not seat.attacks:
        if not state.rules.draw:
            raise Refusal("{player} has no attack card: pick another player.", player=name)
        seats = put(seats, picked, replace(seat, attacks=1))
    play = Play("choose", number, picked, cards_taken=0 if seat.attacks else 1)
    return replace(
        state, phase="attack", turn=picked, seats=seats, duel=(), plays=(*state.plays, play)
    )


def resurrect(state: State, command: Resurrect) -> State:
    number = seat_of(state.players, command.player)
    name, seat, tokens = state.players[number], state.seats[number], state.rules.resurrection_tokens
    if state.risen:
        raise Refusal("The Resurrection has been used, and works only once.")
    if number in state.left:
        raise Refusal("{player} has left the game.", player=name)
    if seat.alive:
        raise Refusal("{player} is alive: only the dead can rise.", player=name)
    if not can_rise_now(state):
        raise Refusal("With a late rise, the Resurrection must wait for the last call.")
    if state.holder not in (None, number):
        raise Refusal("{player} does not hold the Resurrection.", player=name)
    regained = defences_played(state, number) if state.rules.second_wind else ()
    cards = (*(card for card in seat.cards if card != "resurrection"), *regained)
    seat = Seat(tokens, seat.attacks, seat.defences + len(regained), cards)
    play = Play("rise", number, card="resurrection", won=tokens, cards_taken=len(regained))
    state = replace(
        state,
        seats=put(state.seats, number, seat),
        holder=number,
        risen=True,
        plays=(*state.plays, play),
    )
    return who_is_next(state, number) if state.phase == "last_call" else state


def finish(state: State, command: Finish) -> State:
    holder = state.holder
    if holder is None:
        if command.holder is None:
            raise Refusal("Nobody has risen: ask who holds the Resurrection, and name them.")
        holder = seat_of(state.players, command.holder)
    return replace(state, phase="over", holder=holder)


def who_is_next(state: State, picker: int) -> State:
    """Between duels: `picker` chooses, or it is the last call. Only public facts decide which."""
    decided = state.out_of_time or state.holder_is_out
    if decided or not state.attackers or len(state.living) < 2:
        return replace(state, phase="last_call", turn=None)
    return replace(state, phase="choose", turn=picker)


def can_rise_now(state: State) -> bool:
    return not state.risen and (state.phase == "last_call" or not state.rules.late_rise)


def risers(state: State) -> list[int]:
    """The seats that could rise now, for all that the room knows."""
    if not can_rise_now(state):
        return []
    return [n for n, seat in enumerate(state.seats) if not seat.alive and n not in state.left]


def defences_played(state: State, number: int) -> tuple[CardKind, ...]:
    own = (play for play in state.plays if play.seat == number and play.kind == "defend")
    return tuple(play.card for play in own if play.card)


def weapon_to_stop(state: State) -> CardKind:
    weapon = state.duel[-1].card
    assert weapon is not None
    return weapon


def attack_stakes(state: State, attacker: int, target: int) -> range:
    most = state.seats[attacker].tokens
    if state.rules.cap:
        # A target with no tokens must still be open to attack, or the game could not end.
        most = min(most, state.seats[target].tokens or 1)
    return range(1, most + 1)


def counter_stakes(state: State) -> range:
    """What the player who must answer may put down in a counter. It may be empty."""
    blow = state.duel[-1]
    assert blow.other is not None
    most = state.seats[blow.other].tokens
    if state.rules.cap:
        most = min(most, state.owed + state.seats[blow.seat].tokens)
    return range(state.owed + 1, most + 1)


def _strike(
    state: State, kind: PlayKind, number: int, target: int, command: Attack | Counter, stakes: range
) -> State:
    seat, card, tokens = state.seats[number], command.card, command.tokens
    if card not in WEAPONS:
        raise Refusal(
            "A {card} is not a weapon: play a machete or a shotgun.", card=CARD_NAMES[card]
        )
    if tokens > seat.tokens:
        raise Refusal(
            "{player} cannot stake {tokens}, having only {has}.",
            player=state.players[number],
            tokens=tokens,
            has=seat.tokens,
        )
    if tokens not in stakes:
        raise Refusal(
            _CAPPED if stakes else _CAPPED_OUT, player=state.players[target], most=stakes.stop - 1
        )
    cards = _without(state, number, card, WEAPONS, seat.attacks)
    seat = Seat(seat.tokens - tokens, seat.attacks - 1, seat.defences, cards)
    play = Play(kind, number, target, card, tokens)
    return replace(
        state,
        phase="answer",
        turn=target,
        seats=put(state.seats, number, seat),
        pot=state.pot + tokens,
        owed=tokens - state.owed,
        duel=(*state.duel, play),
        plays=(*state.plays, play),
    )


def _settle(state: State, seats: tuple[Seat, ...], play: Play, winner: int) -> State:
    duel, plays = (*state.duel, play), (*state.plays, play)
    last = state.amendments.last_round
    state = replace(state, seats=seats, pot=0, owed=0, duel=duel, plays=plays, out_of_time=last)
    return who_is_next(state, winner)


def _without(
    state: State, number: int, card: CardKind, family: tuple[CardKind, ...], count: int
) -> tuple[CardKind, ...]:
    """The known cards of a player who plays `card`, and holds `count` of its family."""
    name, cards = state.players[number], state.seats[number].cards
    if card in cards:
        place = cards.index(card)
        return cards[:place] + cards[place + 1 :]
    if not count and family is WEAPONS:
        raise Refusal("{player} has no attack cards left.", player=name)
    if not count:
        raise Refusal("{player} has no defence cards left.", player=name)
    if count == sum(known in family for known in cards):
        raise Refusal(_LACKS[card], player=name)
    return cards


def _on_turn(state: State, player: str) -> int:
    number = seat_of(state.players, player)
    if state.turn is not None and number != state.turn:
        raise Refusal(
            "It is {turn}’s turn, not {player}’s.",
            turn=state.players[state.turn],
            player=state.players[number],
        )
    return number


def require_alive(state: State, number: int) -> None:
    name = state.players[number]
    if number in state.left:
        raise Refusal("{player} has left the game: pick another player.", player=name)
    if not state.seats[number].alive:
        raise Refusal("{player} is dead: pick another player.", player=name)
