"""The rules of setup. Logging the hands is optional, but it is all of them or none."""

from msgspec.structs import asdict, replace

from narrator.engine.commands import ClearHands, NewGame
from narrator.engine.errors import Refusal
from narrator.engine.game import put
from narrator.engine.house_rules import read_rules
from narrator.engine.names import seat_of
from narrator.engine.words import Counted
from narrator.games.panlids.rules.commands import (
    DEFENCES,
    SURPRISES,
    WEAPONS,
    CardKind,
    Deal,
    DealCard,
    Rules,
    Start,
)
from narrator.games.panlids.rules.state import Play, Seat, State


def prepare(request: NewGame, _packs: object, _earlier: object) -> NewGame:
    return replace(request, rules=asdict(read_rules(Rules, request.rules)))


def first_state(new_game: NewGame) -> State:
    rules = read_rules(Rules, new_game.rules)
    seat = Seat(rules.tokens, rules.attack_cards, rules.defence_cards)
    players = new_game.players
    return State(
        rules=rules, seed=new_game.seed or 0, players=players, seats=(seat,) * len(players)
    )


def deal(state: State, command: Deal) -> State:
    number = _present(state, command.player)
    if any(_still_to_come(command.cards, state.rules)):
        raise Refusal("A hand is {cards}: check the cards.", cards=_hand_in_words(state.rules))
    return with_hand(state, number, command.cards)


def deal_card(state: State, command: DealCard) -> State:
    number = _present(state, command.player)
    if command.code is not None and is_dealt(state, command.code):
        raise Refusal("That card is in a hand already.")
    cards = (*state.seats[number].cards, command.card)
    if min(_still_to_come(cards, state.rules)) < 0:
        raise Refusal(
            "That card does not fit {player}’s hand, which is {cards}.",
            player=state.players[number],
            cards=_hand_in_words(state.rules),
        )
    code = () if command.code is None else ((number, command.code),)
    seats = put(state.seats, number, replace(state.seats[number], cards=cards))
    return replace(state, seats=seats, dealt_codes=state.dealt_codes + code)


def clear_hands(state: State, _: ClearHands) -> State:
    seats = tuple(replace(seat, cards=()) for seat in state.seats)
    return replace(state, seats=seats, dealt_codes=())


def start(state: State, command: Start) -> State:
    first = _present(state, command.player)
    holder = _logged_holder(state) if any(seat.cards for seat in state.seats) else None
    return replace(state, phase="attack", turn=first, holder=holder, plays=(Play("start", first),))


def with_hand(state: State, number: int, cards: tuple[CardKind, ...]) -> State:
    seats = put(state.seats, number, replace(state.seats[number], cards=cards))
    codes = state.dealt_codes and tuple(pair for pair in state.dealt_codes if pair[0] != number)
    return replace(state, seats=seats, dealt_codes=codes)


def is_dealt(state: State, code: str) -> bool:
    return any(code == dealt for _, dealt in state.dealt_codes)


def undealt(state: State) -> list[int]:
    """The seats whose hands are not yet logged in full."""
    size = state.rules.attack_cards + state.rules.defence_cards + 1
    return [number for number in state.living if len(state.seats[number].cards) < size]


def _present(state: State, player: str) -> int:
    number = seat_of(state.players, player)
    if number in state.left:
        raise Refusal("{player} has left the game.", player=state.players[number])
    return number


def _logged_holder(state: State) -> int:
    if waiting := undealt(state):
        names = [state.players[number] for number in waiting]
        raise Refusal(
            "Log a hand for {players} first, or clear the hands and play with none.", players=names
        )
    holders = [number for number, seat in enumerate(state.seats) if "resurrection" in seat.cards]
    if len(holders) != 1:
        raise Refusal(
            "The hands must hold exactly one Resurrection, not {found}: deal again.",
            found=len(holders),
        )
    return holders[0]


def _still_to_come(cards: tuple[CardKind, ...], rules: Rules) -> tuple[int, int, int]:
    """How many weapons, defences and surprises a hand lacks; below zero if it has too many."""
    weapons, defences, surprises = (
        cards.count(one) + cards.count(other) for one, other in (WEAPONS, DEFENCES, SURPRISES)
    )
    return rules.attack_cards - weapons, rules.defence_cards - defences, 1 - surprises


def _hand_in_words(rules: Rules) -> list[Counted]:
    weapons = Counted("{count} weapon", "{count} weapons", rules.attack_cards)
    defences = Counted("{count} defence", "{count} defences", rules.defence_cards)
    surprise = Counted("{count} surprise", "{count} surprises", 1)
    return [weapons, defences, surprise] if rules.defence_cards else [weapons, surprise]
