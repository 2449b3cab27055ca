"""From `new_game` to the first state: the cast, the events and their wording."""

from collections.abc import Iterable

from msgspec import structs

from narrator.engine.errors import Refusal
from narrator.engine.house_rules import read_rules
from narrator.engine.names import clean, distinct, fold
from narrator.engine.words import tr
from narrator.games.capetown.rules.commands import NewGame, Rules
from narrator.games.capetown.rules.content import (
    MAX_ENTRIES,
    MAX_LINE,
    MAX_OWN_LINES,
    MAX_SPEECH,
    MAX_TITLE,
    Identity,
    Pack,
    Packs,
    Stories,
)
from narrator.games.capetown.rules.dealing import full_hand
from narrator.games.capetown.rules.deck import hands_for
from narrator.games.capetown.rules.programme import (
    Sources,
    choose_events,
    choose_stories,
    natures,
    remember,
)
from narrator.games.capetown.rules.state import Hand, State

_EMBLEMS = ("star", "bolt", "moon", "sun", "gem", "crown", "feather", "fire", "leaf", "anchor")


def prepare(request: NewGame, packs: Packs, earlier: Iterable[State]) -> NewGame:
    rules = read_rules(Rules, request.rules)
    request = structs.replace(request, rules=structs.asdict(rules))
    if request.cast is None or request.deck is None:
        pack = _chosen(request, packs)
        cast = pack.cast if request.cast is None else _with_cards(request.cast, pack)
        request = structs.replace(request, cast=cast, deck=pack.deck)
    if request.events is None or request.stories is None:
        pack, seed, memory = _chosen(request, packs), request.seed or 0, remember(earlier)
        sources = Sources(pack, packs(None, pack.language or request.language), packs(None, "en"))
        if request.events is None:
            events, spares = choose_events(sources, rules, seed, memory, _city(request))
            request = structs.replace(request, events=events, spares=spares)
        if request.stories is None:
            stories = choose_stories(sources, rules, seed, memory)
            cast = tuple(_with_lines(identity, sources.usual) for identity in request.cast or ())
            request = structs.replace(request, cast=cast, stories=stories, telling=2)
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
        events=tuple(event.set_in(_city(new_game)) for event in new_game.events or ()),
        spares=tuple(event.set_in(_city(new_game)) for event in new_game.spares),
        city=_city(new_game),
        stories=new_game.stories or Stories(),
        telling=new_game.telling,
        players=new_game.players,
        hands=hands,
        pile=(None,) * seats,
    )


def _chosen(request: NewGame, packs: Packs) -> Pack:
    """The usual cards of another language keep their names, and get the room's words."""
    pack, rooms = packs(request.pack, request.language), packs(None, request.language)
    if pack is rooms or pack is not packs(None, pack.language):
        return pack
    printed = {identity.hand: identity.name for identity in pack.cast}
    cast = (
        structs.replace(identity, name=printed[identity.hand], look=f"like={identity.hand}")
        for identity in rooms.cast
    )
    return structs.replace(rooms, cast=tuple(cast))


def _city(new_game: NewGame) -> str:
    return new_game.festival.city if new_game.festival else ""


def _with_cards(cast: tuple[Identity, ...], pack: Pack) -> tuple[Identity, ...]:
    """A cast given by name. Those whom the pack knows keep their emblems and printed cards."""
    known = {(fold(identity.name), identity.team): identity for identity in pack.cast}

    def completed(place: int, identity: Identity) -> Identity:
        printed = known.get((fold(identity.name), identity.team), identity)
        emblem = identity.emblem or printed.emblem or _EMBLEMS[place % len(_EMBLEMS)]
        hand, photo = identity.hand or printed.hand, identity.photo or printed.photo
        return structs.replace(identity, emblem=emblem, hand=hand, photo=photo)

    return tuple(completed(place, identity) for place, identity in enumerate(cast))


def _with_lines(identity: Identity, built_in: Pack) -> Identity:
    """One of the built-in cast keeps its own words in a pack that gives it none."""
    for known in built_in.cast:
        if (known.name, known.team) == (identity.name, identity.team):
            return structs.replace(
                identity,
                deeds=identity.deeds or known.deeds,
                boasts=identity.boasts or known.boasts,
                last_words=identity.last_words or known.last_words,
            )
    return identity


def _checked(request: NewGame, rules: Rules) -> NewGame:
    """Anyone can write a record, so what it brings is held to the same limits as a pack."""
    cast, events = request.cast or (), request.events or ()
    if len(cast) < len(request.players):
        raise Refusal(
            "The cast has {count} identities for {players} players: add more.",
            count=len(cast),
            players=len(request.players),
        )
    if max(len(cast), len(request.spares)) > MAX_ENTRIES:
        raise Refusal("A game can have at most {limit} identities or events.", limit=MAX_ENTRIES)
    if [event.nature for event in events] != natures(rules):
        raise Refusal(
            "The game needs {rounds} events that alternate from {first}.",
            rounds=rules.rounds,
            first=tr(rules.first_event),
        )
    _check_wording(request)
    names = distinct((identity.name for identity in cast), "identity")
    cast = tuple(structs.replace(i, name=name) for i, name in zip(cast, names, strict=True))
    # A pack may have lost a hand since it was written on.
    shown = distinct((request.written.get(name, name) for name in names), "identity")
    written = {name: to for name, to in zip(names, shown, strict=True) if to != name}
    return structs.replace(request, cast=cast, written=written)


def _check_wording(request: NewGame) -> None:
    for event in (*(request.events or ()), *request.spares):
        clean(event.title, tr("event's title"), MAX_TITLE)
        lines = event.line, event.good, event.evil, event.untouched, event.known_as
        for line in filter(None, lines):
            clean(line, tr("event's line"), MAX_LINE)
    for identity in request.cast or ():
        if max(map(len, (identity.deeds, identity.boasts, identity.last_words))) > MAX_OWN_LINES:
            raise Refusal(
                "An identity can have at most {limit} lines of each kind.", limit=MAX_OWN_LINES
            )
        for line in identity.deeds:
            clean(line, tr("identity's deed"), MAX_LINE)
        for line in (*identity.boasts, *identity.last_words):
            clean(line, tr("identity's speech"), MAX_SPEECH)
    for patterns in structs.astuple(request.stories or Stories()):
        for pattern in patterns:
            clean(pattern, tr("story line"), MAX_LINE)
