"""Panlids as the audience may know it. Every field is listed here on purpose."""

from msgspec import Struct

from narrator.engine.amendments import AmendableView, with_amendments
from narrator.engine.game import put
from narrator.engine.house_rules import changed_rules
from narrator.games.panlids.rules import state as secret
from narrator.games.panlids.rules.commands import STOPPED_BY, CardKind, Rules
from narrator.games.panlids.rules.dealing import undealt
from narrator.games.panlids.rules.duels import attack_stakes, counter_stakes, risers, weapon_to_stop
from narrator.games.panlids.rules.state import PlayKind, State


class Player(Struct, frozen=True):
    name: str
    alive: bool
    tokens: int
    attacks: int
    defences: int


class Play(Struct, frozen=True):
    kind: PlayKind
    player: str
    other: str | None
    """Their opponent in a duel, the player whom they picked, or the one whose seat they took."""
    card: CardKind | None
    """The card played or, in a death, the weapon that did it."""
    tokens: int
    """What they put down or, in leaving, took out of the game."""
    won: int
    """The tokens taken by the defender, the killer, the risen holder or a newcomer."""
    cards_taken: int
    """Weapons looted by the killer or drawn by the player picked, or a second wind's defences."""


class Target(Struct, frozen=True):
    name: str
    most: int
    """The highest stake against them. The lowest is 1."""


class Stakes(Struct, frozen=True):
    least: int
    most: int


class Moves(Struct, frozen=True):
    """What public facts allow. A player may still lack the very card."""

    targets: tuple[Target, ...] = ()
    defence: CardKind | None = None
    counter: Stakes | None = None
    picks: tuple[str, ...] = ()
    """Who can be picked to attack: in setup, to go first."""
    risers: tuple[str, ...] = ()
    """The dead, any of whom might be the holder."""


class PanlidsView(AmendableView, frozen=True):
    turn: str | None
    pot: int
    owed: int
    weapon: CardKind | None
    players: tuple[Player, ...]
    holder: str | None

    round: int
    """The number of plays so far."""
    rules: Rules
    ready: tuple[str, ...]
    """In setup, the players whose hands are logged."""
    left: tuple[str, ...]
    risen: bool
    stalemate: bool
    """Whether play has stopped, undecided, because nobody can attack."""
    duel: tuple[Play, ...]
    """An attack and the answers to it, kept until the next attacker is picked."""
    last: Play | None
    moves: Moves
    history: tuple[Play, ...]
    """Every play, once the game is over, under the name of whoever then had the seat."""


def public_view(state: State) -> PanlidsView:
    names, over = state.players, state.phase == "over"
    holder = state.holder if over or state.risen else None
    ready = set(state.living) - set(undealt(state)) if state.phase == "setup" else ()
    view = PanlidsView(
        game="panlids",
        phase=state.phase,
        winner=winner(state) if over else None,
        house_rules=changed_rules(state.rules),
        turn=None if state.turn is None else names[state.turn],
        pot=state.pot,
        owed=state.owed,
        weapon=weapon_to_stop(state) if state.phase == "answer" else None,
        players=tuple(
            Player(name, seat.alive, seat.tokens, seat.attacks, seat.defences)
            for name, seat in zip(names, state.seats, strict=True)
        ),
        holder=None if holder is None else names[holder],
        round=state.round,
        rules=state.rules,
        ready=tuple(names[number] for number in sorted(ready)),
        left=tuple(names[number] for number in sorted(state.left)),
        risen=state.risen,
        stalemate=is_stalemate(state),
        duel=tuple(_play(names, play) for play in state.duel),
        last=_play(names, state.plays[-1]) if state.plays else None,
        moves=_moves(state),
        history=_history(state) if over else (),
    )
    return with_amendments(view, state, playing=state.turn is not None)


def winner(state: State) -> str | None:
    """None only after an early end, until the holder is named."""
    if state.holder is None:
        return None
    return "holder" if state.seats[state.holder].alive else "others"


def is_stalemate(state: State) -> bool:
    stopped = state.phase in ("last_call", "over") and not state.holder_is_out
    return stopped and len(state.living) > 1 and not state.attackers


def _history(state: State) -> tuple[Play, ...]:
    names, plays = state.players, []
    for play in reversed(state.plays):
        plays.append(_play(names, play))
        if play.former is not None:
            names = put(names, play.seat, play.former)
    return tuple(reversed(plays))


def _play(names: tuple[str, ...], play: secret.Play) -> Play:
    other = play.former if play.other is None else names[play.other]
    return Play(
        play.kind, names[play.seat], other, play.card, play.tokens, play.won, play.cards_taken
    )


def _moves(state: State) -> Moves:
    names, turn = state.players, state.turn
    if state.phase == "over":
        return Moves()
    dead = tuple(names[number] for number in risers(state))
    if state.phase in ("setup", "choose"):
        return Moves(picks=tuple(names[number] for number in state.attackers), risers=dead)
    if turn is None:
        return Moves(risers=dead)
    if state.phase == "attack":
        others = (number for number in state.living if number != turn)
        targets = (Target(names[n], attack_stakes(state, turn, n)[-1]) for n in others)
        return Moves(targets=tuple(targets), risers=dead)
    seat, stakes = state.seats[turn], counter_stakes(state)
    can_defend = seat.defences and seat.tokens >= state.owed
    return Moves(
        defence=STOPPED_BY[weapon_to_stop(state)] if can_defend else None,
        counter=Stakes(stakes[0], stakes[-1]) if seat.attacks and stakes else None,
        risers=dead,
    )
