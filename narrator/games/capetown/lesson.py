"""Capetown in a minute: one round, with a cast that is in no deck."""

from msgspec.structs import asdict

from narrator.engine.lessons import Example, Step, pupils
from narrator.engine.words import spoken, tr, trn
from narrator.games.capetown import wording
from narrator.games.capetown.rules.commands import (
    Accuse,
    Deal,
    HandIn,
    NewGame,
    Reveal,
    Rules,
    StartRound,
)
from narrator.games.capetown.rules.content import Identity


def example(rules: Rules) -> Example:
    """A head start shows only at an odd table. With no Patrols, the third player stays seated."""
    players = pupils(5 if rules.head_start else 4)
    cast = _cast()[: len(players)]
    hero, partner, patroller, villain, *_ = players
    deal = tuple(Deal(player, one.name) for player, one in zip(players, cast, strict=True))
    cards = [HandIn(player, "action") for player in (hero, partner, villain)]
    if rules.patrol_cards:
        cards.append(HandIn(patroller, "patrol"))
    steps = (
        Step(tr("Everyone has a secret identity."), _hands(rules), deal),
        Step(tr("Each round, something happens in the city."), _events(rules), (StartRound(),)),
        Step(tr("Stand up and hand in one card, or sit it out."), _standing(rules), tuple(cards)),
        Step(tr("More Action cards win the point."), _reveal(rules), (Reveal(),)),
        Step(
            tr("Name a player’s identity, if you dare."),
            _accusing(rules, hero, villain, cast[3].name),
            (Accuse(hero, villain, cast[3].name),),
        ),
        Step(tr("The higher score wins. Now for the real thing!"), _winning(rules)),
    )
    opening = NewGame("capetown", players, rules=asdict(rules), cast=cast, language=spoken().code)
    return Example(opening, steps)


def _cast() -> tuple[Identity, ...]:
    return (
        Identity(tr("Captain Example"), "good", "chalkboard-user", look="hat=wings main=blue"),
        Identity(tr("Super Sample"), "good", "flask", look="hair=puffs main=teal"),
        Identity(tr("Doctor Dummy"), "evil", "ghost", look="hat=top-hat main=purple"),
        Identity(tr("Baron Pretend"), "evil", "masks-theater", look="hat=horns main=red"),
        Identity(tr("Mock Menace"), "evil", "crow", look="hat=pirate main=green"),
    )


def _hands(rules: Rules) -> tuple[str, ...]:
    teams = tr("Here is an example. Each of you is secretly a hero or a villain.")
    return teams, wording.actions(rules), wording.patrols(rules)


def _events(rules: Rules) -> tuple[str, ...]:
    return tr("You will all see the cast, but not who is who."), wording.events(rules)


def _standing(rules: Rules) -> tuple[str, ...]:
    card = tr("To join in, stand up and hand me one card, face down. It is gone for good.")
    return card, wording.clock(rules)


def _reveal(rules: Rules) -> tuple[str, ...]:
    return (
        tr("The side with more Actions scores."),
        tr("Patrols only hide you in the crowd.") if rules.patrol_cards else "",
        tr("In a tie, trouble goes to the villains and a celebration to the heroes."),
        tr("The screen keeps track of who stood.")
        if rules.show_history
        else tr("Now remember who is standing!"),
    )


def _accusing(rules: Rules, accuser: str, accused: str, identity: str) -> tuple[str, ...]:
    return (
        tr(
            "{accuser} says: “{accused} is {identity}!”",
            accuser=accuser,
            accused=accused,
            identity=identity,
        ),
        tr("If you are right, they are out and their side loses a point."),
        tr("If you are wrong, your side is exposed and loses one."),
        wording.accusations(rules),
    )


def _winning(rules: Rules) -> tuple[str, ...]:
    ending = trn(
        "After {count} round, the higher score wins, and the masks come off.",
        "After {count} rounds, the higher score wins, and the masks come off.",
        rules.rounds,
    )
    return wording.head_start(rules), ending, tr("Any questions?")
