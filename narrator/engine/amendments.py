"""Changing a game at the table: the commands that games share, and what the room is told of them.

A game that takes them keeps `Amendments` in its state, and its view is an `AmendableView`.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from narrator.engine.commands import Command
from narrator.engine.errors import Refusal
from narrator.engine.game import PublicView
from narrator.engine.house_rules import R, read_rules, rules_form
from narrator.engine.names import clean, visible
from narrator.engine.words import Phrase, marked, tr

MAX_DECLARATION = 120
"""Letters, which is two lines of the narrowest screen."""
MOST_DECLARED = 8

S = TypeVar("S", bound=Any)
"""A game's state, with `amendments`."""
V = TypeVar("V", bound="AmendableView")


class ChangeRules(Command, frozen=True):
    rules: dict[str, Any]
    """Those that are left out stay as they are."""


class Declare(Command, frozen=True):
    """A rule of the table's own, or a deal. People enforce it."""

    text: str


class StrikeOut(Command, frozen=True):
    number: int


class LastRound(Command, frozen=True):
    pass


UNDO_NAMES: dict[type[Command], str] = {
    ChangeRules: marked("the change of rules"),
    Declare: marked("the declaration"),
    StrikeOut: marked("the striking out"),
    LastRound: marked("the call of the last round"),
}
REFEREE = Phrase("The referee!")


class Declaration(Struct, frozen=True):
    number: int
    """From 1 in each game. It stays when an earlier one is struck out."""
    text: str


class News(Struct, frozen=True):
    """An announcement, before its language is known."""

    number: int
    moment: tuple[int, str]
    """The round and phase in which it was made. It is stale once they have passed."""
    heading: Phrase
    sentences: tuple[str, ...]


class Amendments(Struct, frozen=True):
    declared: tuple[Declaration, ...] = ()
    ever_declared: int = 0
    last_round: bool = False
    news: News | None = None


class Announcement(Struct, frozen=True):
    number: int
    heading: str
    text: str


class AmendableView(PublicView, frozen=True, kw_only=True):
    declared: tuple[Declaration, ...] = ()
    last_round: bool = False
    """Whether the narrator has called the last round, and it is still to be settled."""
    announcement: Announcement | None = None
    """Of the latest change, until play moves on."""


def with_amendments(view: V, state: Any, playing: bool) -> V:
    """`playing` is false once there is nothing left of the last round."""
    amendments: Amendments = state.amendments
    announcement = None
    if (news := amendments.news) and news.moment == (state.round, state.phase):
        text = " ".join(map(str, news.sentences))
        announcement = Announcement(news.number, str(news.heading), text)
    return replace(
        view,
        declared=amendments.declared,
        last_round=amendments.last_round and playing,
        announcement=announcement,
    )


def on_the_board(view: PublicView | None) -> tuple[str, ...]:
    """What stays in the room's sight while the game goes on."""
    if not isinstance(view, AmendableView) or view.phase == "over":
        return ()
    last = (tr("This is the last round!"),) if view.last_round else ()
    return (*last, *(declaration.text for declaration in view.declared))


def announcement_in(view: PublicView | None) -> Announcement | None:
    return view.announcement if isinstance(view, AmendableView) else None


def announced(state: S, heading: Phrase, *sentences: str) -> S:
    """The last step of any change, since an announcement belongs to the moment that it leads to."""
    earlier = state.amendments.news
    number = earlier.number + 1 if earlier else 1
    return amended(state, news=News(number, (state.round, state.phase), heading, sentences))


def amended(state: S, **changes: Any) -> S:
    return replace(state, amendments=replace(state.amendments, **changes))


def new_rules(rules: R, command: ChangeRules, fixed: Mapping[str, Phrase]) -> R:
    """`fixed` has the reason for each rule that cannot change now."""
    after = read_rules(type(rules), asdict(rules) | command.rules)
    if after == rules:
        raise Refusal("Those are the rules already: change at least one.")
    for key, reason in fixed.items():
        if getattr(after, key) != getattr(rules, key):
            raise Refusal("“{rule}” cannot change now. {why}", rule=_title(rules, key), why=reason)
    return after


def announce_rules(state: S, before: R, *consequences: Phrase) -> S:
    """There is room to explain a rule that comes in alone."""
    changed = {k: value for k, value in asdict(state.rules).items() if value != getattr(before, k)}
    sentences = [_setting(_title(before, key), value) for key, value in changed.items()]
    (key, value), *others = changed.items()
    if value is True and not others:
        sentences.append(Phrase(rules_form(type(before))[key]["description"]))
    return announced(state, Phrase("New rules!"), *sentences, *consequences)


def declare(state: S, command: Declare) -> S:
    declared, number = state.amendments.declared, state.amendments.ever_declared + 1
    text = clean(visible(command.text), tr("declaration"), MAX_DECLARATION)
    if len(declared) == MOST_DECLARED:
        raise Refusal(
            "The screen has room for {most} declarations: strike one out first.", most=MOST_DECLARED
        )
    state = amended(state, declared=(*declared, Declaration(number, text)), ever_declared=number)
    return announced(state, Phrase("Hear this!"), text)


def strike_out(state: S, command: StrikeOut) -> S:
    standing = {one.number: one for one in state.amendments.declared}
    if (struck := standing.pop(command.number, None)) is None:
        raise Refusal("No declaration with that number still stands.")
    state = amended(state, declared=tuple(standing.values()))
    sentence = Phrase("“{declaration}” no longer holds.", declaration=struck.text.rstrip(". "))
    return announced(state, Phrase("Struck out!"), sentence)


def call_last_round(state: S, meaning: Phrase) -> S:
    if state.amendments.last_round:
        raise Refusal("The last round has been called already.")
    return announced(amended(state, last_round=True), Phrase("Last round!"), meaning)


def _title(rules: R, key: str) -> Phrase:
    return Phrase(rules_form(type(rules))[key]["title"])


def _setting(rule: Phrase, value: object) -> Phrase:
    if isinstance(value, bool):
        return Phrase("{rule}: on.", rule=rule) if value else Phrase("{rule}: off.", rule=rule)
    return Phrase("{rule}: {value}.", rule=rule, value=value)
