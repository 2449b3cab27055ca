"""Panlids in a minute: a block, a counter, a death and the Resurrection."""

from collections.abc import Iterator

from msgspec.structs import asdict

from narrator.engine.commands import Command, NewGame
from narrator.engine.lessons import Example, Step, pupils
from narrator.engine.words import spoken, tr, trn
from narrator.games.panlids.rules.commands import (
    Attack,
    Choose,
    Counter,
    Defend,
    Die,
    Finish,
    LastCall,
    Resurrect,
    Rules,
    Start,
)


def example(rules: Rules) -> Example:
    players = pupils(4)
    opening = NewGame("panlids", players, rules=asdict(rules), language=spoken().code)
    return Example(opening, tuple(_steps(rules, *players)))


def _steps(rules: Rules, first: str, second: str, third: str, fourth: str) -> Iterator[Step]:
    """What the rules make impossible, such as a counter with one token, is left out."""
    yield Step(tr("One of you holds the Resurrection."), _hands(rules))
    attack = Start(first), Attack(first, second, "machete", 1)
    yield Step(tr("Attack with a weapon, and stake tokens."), _attacking(rules), attack)

    victim, lead_in = second, list[Command]()
    if rules.defence_cards:
        block = Defend(second, "pan_lid")
        yield Step(tr("Defend with the right card, and take the pot."), _defending(), (block,))
        victim, lead_in = fourth, [Choose(second, third), Attack(third, fourth, "shotgun", 1)]
    if rules.tokens > 1:
        say = tr("Or counter: play a weapon and raise the stake. Now your attacker must answer.")
        counter = Counter(victim, "shotgun", 2)
        yield Step(tr("Counter with a weapon, and raise."), (say,), (*lead_in, counter))
        victim, lead_in = third if lead_in else first, []
    yield Step(tr("With no answer, you die."), _dying(rules), (*lead_in, Die(victim)))

    before, after = ((LastCall(),), ()) if rules.late_rise else ((), (LastCall(),))
    yield Step(tr("The holder can rise again, once."), _rising(rules), (*before, Resurrect(victim)))
    ending = (
        tr("When one of you is left, or nobody can attack, I make the last call."),
        tr("If the holder ends alive, they win alone. If not, all the rest of you win."),
    )
    yield Step(tr("The holder wins alone, by ending alive."), ending, (*after, Finish()))


def _hands(rules: Rules) -> tuple[str, ...]:
    return (
        tr("Here is an example."),
        trn(
            "You each have {count} token and a secret hand.",
            "You each have {count} tokens and a secret hand.",
            rules.tokens,
        ),
        tr("One of you holds the Resurrection."),
    )


def _attacking(rules: Rules) -> tuple[str, ...]:
    return (
        tr("To attack, pick a target, play a machete or a shotgun, and stake tokens."),
        tr("Never stake more than they can match.") if rules.cap else "",
        tr("With no weapon, you draw a spare.") if rules.draw else "",
    )


def _defending() -> tuple[str, ...]:
    return (
        tr("A pan lid stops a machete, and a vest stops a shotgun."),
        tr("Match the stake, and the pot is yours."),
    )


def _dying(rules: Rules) -> tuple[str, ...]:
    parley = trn(
        "You get {count} second to bargain.",
        "You get {count} seconds to bargain.",
        rules.parley_seconds,
    )
    return (
        tr("With no answer you die, and your killer takes the pot, your tokens and your weapons.")
        if rules.loot
        else tr("With no answer you die, and your killer takes the pot and your tokens."),
        tr("Whoever wins a duel picks who attacks next."),
        parley if rules.parley_seconds else "",
    )


def _rising(rules: Rules) -> tuple[str, ...]:
    return (
        tr("But a dead holder can come back once, at the last call.")
        if rules.late_rise
        else tr("But a dead holder can come back once, at any moment."),
        trn(
            "They rise with {count} token.",
            "They rise with {count} tokens.",
            rules.resurrection_tokens,
        ),
        tr("They get their defences back, too.") if rules.second_wind else "",
    )
