"""From `new_game` to the first state: the cast, the events and their wording."""

import random

from msgspec import structs

from narrator.engine.errors import Refusal
from narrator.engine.house_rules import read_rules
from narrator.engine.names import clean, distinct, fold
from narrator.games.capetown.rules.commands import NewGame, Rules
from narrator.games.capetown.rules.content import (
    MAX_ENTRIES,
    MAX_LINE,
    MAX_TITLE,
    Event,
    Identity,
    Pack,
    Packs,
    Stories,
    Team,
)
from narrator.games.capetown.rules.dealing import full_hand
from narrator.games.capetown.rules.deck import hands_for
from narrator.games.capetown.rules.state import Hand, State

SPARES = 4
"""Events of each nature kept in reserve."""
_EMBLEMS = ("star", "bolt", "moon", "sun", "gem", "crown", "feather", "fire", "leaf", "anchor")


def prepare(request: NewGame, packs: Packs) -> NewGame:
    rules = read_rules(Rules, request.rules)
    request = structs.replace(request, rules=structs.asdict(rules))
    if request.cast is None or request.deck is None:
        pack = packs(request.pack)
        cast = pack.cast if request.cast is None else _with_cards(request.cast, pack)
        request = structs.replace(request, cast=cast, deck=pack.deck)
    if request.events is None:
        shuffled = _shuffled_events(packs(request.pack), packs(None), request.seed or 0)
        events, spares = _programme(shuffled, rules)
        request = structs.replace(request, events=events, spares=spares)
    if request.stories is None:
        own, usual = (
            structs.astuple(packs(request.pack).stories),
            structs.astuple(packs(None).stories),
        )
        stories = Stories(*(mine or theirs for mine, theirs in zip(own, usual, strict=True)))
        request = structs.replace(request, stories=stories)
    return _checked(request, rules)


def start(new_game: NewGame) -> State:
    rules = read_rules(Rules, new_game.rules)
    printed, seats = new_game.cast or (), len(new_game.players)
    cast = tuple(structs.replace(i, name=new_game.written.get(i.name, i.name)) for i in printed)
    hands: tuple[Hand | None, ...] = (None,) * seats
    if new_game.practice:
        rules = structs.replace(rules, rounds=1)
        hands = tuple(full_hand(identity, rules) for identity in hands_for(cast, seats))
    return State(
        rules=rules,
        seed=new_game.seed or 0,
        pack=new_game.pack,
        deck=new_game.deck or 0,
        practice=new_game.practice,
        cast=cast,
        printed=tuple(identity.name for identity in printed),
        events=new_game.events or (),
        spares=new_game.spares,
        stories=new_game.stories or Stories(),
        players=new_game.players,
        hands=hands,
        pile=(None,) * seats,
    )


def _with_cards(cast: tuple[Identity, ...], pack: Pack) -> tuple[Identity, ...]:
    """A cast given by name. Those whom the pack knows keep their emblems and printed cards."""
    known = {(fold(identity.name), identity.team): identity for identity in pack.cast}

    def completed(place: int, identity: Identity) -> Identity:
        printed = known.get((fold(identity.name), identity.team), identity)
        emblem = identity.emblem or printed.emblem or _EMBLEMS[place % len(_EMBLEMS)]
        return structs.replace(identity, emblem=emblem, hand=identity.hand or printed.hand)

    return tuple(completed(place, identity) for place, identity in enumerate(cast))


def _shuffled_events(pack: Pack, built_in: Pack, seed: int) -> list[Event]:
    """The pack's own events first; the built-in ones make up for any that it lacks."""
    rng = random.Random(seed)
    by_title: dict[str, Event] = {}
    for events in (pack.events, built_in.events):
        for event in rng.sample(events, len(events)):
            by_title.setdefault(fold(event.title), event)
    return list(by_title.values())


def _natures(rules: Rules) -> list[Team]:
    pair: list[Team] = ["evil", "good"] if rules.first_event == "evil" else ["good", "evil"]
    return [pair[number % 2] for number in range(rules.rounds)]


def _programme(events: list[Event], rules: Rules) -> tuple[tuple[Event, ...], tuple[Event, ...]]:
    """An event for each round, and the spares."""
    piles = {team: [e for e in events if e.nature == team] for team in ("good", "evil")}
    chosen = tuple(piles[nature].pop(0) for nature in _natures(rules) if piles[nature])
    return chosen, (*piles["good"][:SPARES], *piles["evil"][:SPARES])


def _checked(request: NewGame, rules: Rules) -> NewGame:
    """Anyone can write a record, so what it brings is held to the same limits as a pack."""
    cast, events = request.cast or (), request.events or ()
    if len(cast) < len(request.players):
        raise Refusal(
            f"The cast has {len(cast)} identities for {len(request.players)} players: add more."
        )
    if max(len(cast), len(request.spares)) > MAX_ENTRIES:
        raise Refusal(f"A game can have at most {MAX_ENTRIES} identities or events.")
    if [event.nature for event in events] != _natures(rules):
        raise Refusal(
            f"The game needs {rules.rounds} events that alternate from {rules.first_event}."
        )
    for event in (*events, *request.spares):
        clean(event.title, "event's title", MAX_TITLE)
        for line in filter(None, (event.line, event.good, event.evil, event.untouched)):
            clean(line, "event's line", MAX_LINE)
    for patterns in structs.astuple(request.stories or Stories()):
        for pattern in patterns:
            clean(pattern, "story line", MAX_LINE)
    names = distinct((identity.name for identity in cast), "identity")
    cast = tuple(structs.replace(i, name=name) for i, name in zip(cast, names, strict=True))
    # A pack may have lost a hand since it was written on.
    shown = distinct((request.written.get(name, name) for name in names), "identity")
    written = {name: to for name, to in zip(names, shown, strict=True) if to != name}
    return structs.replace(request, cast=cast, written=written)
