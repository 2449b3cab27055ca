"""Capetown as the audience may know it. Every field is listed here on purpose."""

from msgspec import Struct

from narrator.engine.amendments import AmendableView, with_amendments
from narrator.engine.house_rules import changed_rules
from narrator.games.capetown.rules.commands import Rules
from narrator.games.capetown.rules.content import Event, Team
from narrator.games.capetown.rules.findings import Findings, findings
from narrator.games.capetown.rules.state import Outcome, Score, State
from narrator.games.capetown.rules.story import boasts, last_words, tell, upshot


class ShownEvent(Struct, frozen=True, omit_defaults=True):
    nature: Team
    title: str
    line: str
    picture: str
    motion: str
    photo: str = ""


class Past(Struct, frozen=True):
    """An event that is over, and the side that it went to."""

    event: ShownEvent
    winner: Team


class CastMember(Struct, frozen=True):
    name: str
    team: Team


Formerly = tuple[tuple[str, str], ...]
"""Pairs of a newcomer, by whose name a seat now goes, and the player who sat there at the time."""


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    out: bool
    identity: str | None
    team: Team | None
    predecessors: tuple[str, ...] = ()
    """Those who played in this seat before them."""


class Accusation(Struct, frozen=True, omit_defaults=True):
    accuser: str
    accused: str
    identity: str
    right: bool
    team: Team
    """The team that lost a point."""
    formerly: Formerly = ()


class Chapter(Struct, frozen=True, omit_defaults=True):
    """A revealed round."""

    round: int
    event: ShownEvent
    standing: tuple[str, ...]
    revealed: tuple[str, ...]
    winner: Team
    story: str
    accusations: tuple[Accusation, ...]
    formerly: Formerly = ()


class CapetownView(AmendableView, frozen=True):
    round: int
    event: ShownEvent | None
    score: Score
    cast: tuple[CastMember, ...]
    standing: tuple[str, ...]
    revealed: tuple[str, ...]
    round_winner: Team | None
    players: tuple[Player, ...]

    rules: Rules
    practice: bool
    emblems: dict[str, str]
    """An icon's name for each identity in `cast`."""
    looks: dict[str, str]
    """For those in `cast` whose pack gives them one."""
    photos: dict[str, str]
    """Likewise."""
    city: str
    """Empty unless the festival has named it."""
    ready: tuple[str, ...]
    """Players who have a hand."""
    left: tuple[str, ...]
    story: str | None
    upshot: str | None
    """What became of the event, in one sentence with no names."""
    boasts: dict[str, str]
    """What those in `revealed` say, if anything."""
    last_words: dict[str, str]
    """What those who have been unmasked said, if anything."""
    past: tuple[Past, ...]
    """Every revealed round's event, this one's included."""
    accusations: tuple[Accusation, ...]
    """This round's, oldest first."""
    round_winners: tuple[Team, ...]
    history: tuple[Chapter, ...]
    """Empty until the game is over, unless `show_history` is on: remembering is the game."""
    findings: Findings | None
    """What the detective makes of the game, once it is over."""
    only_patrols: bool = False
    """The revealed pile held Patrols and nothing else, whether or not anyone noted who stood."""


def public_view(state: State) -> CapetownView:
    begun, over = state.phase != "setup", state.phase == "over"
    cast = state.in_play if begun else ()
    pile = state.outcome
    now = _chapter(state, state.round, pile) if pile else None
    view = CapetownView(
        game="capetown",
        phase=state.phase,
        winner=winner(state.score) if over else None,
        house_rules=changed_rules(state.rules),
        round=state.round,
        event=_shown(state.events[state.round - 1]) if begun else None,
        score=state.score,
        cast=tuple(CastMember(identity.name, identity.team) for identity in cast),
        standing=tuple(name for name, up in zip(state.players, state.pile, strict=True) if up),
        revealed=now.revealed if now else (),
        round_winner=now.winner if now else None,
        players=tuple(_player(state, seat) for seat in range(len(state.players))),
        rules=state.rules,
        practice=state.practice,
        emblems={identity.name: identity.emblem for identity in cast},
        looks={identity.name: identity.look for identity in cast if identity.look},
        photos={identity.name: identity.photo for identity in cast if identity.photo},
        city=state.city,
        ready=tuple(name for name, hand in zip(state.players, state.hands, strict=True) if hand),
        left=tuple(state.players[seat] for seat in sorted(state.left)),
        story=now.story if now else None,
        upshot=upshot(state, state.round) if now else None,
        boasts=boasts(state),
        last_words=last_words(state),
        past=tuple(Past(_shown(outcome.event), outcome.winner) for outcome in state.outcomes),
        accusations=now.accusations if now else (),
        round_winners=tuple(outcome.winner for outcome in state.outcomes),
        history=chapters(state) if over or state.rules.show_history else (),
        findings=findings(state) if over else None,
        only_patrols=bool(pile and not pile.revealed and (pile.stood or pile.patrols)),
    )
    return with_amendments(view, state, playing=not over)


def chapters(state: State) -> tuple[Chapter, ...]:
    """Every revealed round, as someone with a perfect memory would recall it."""
    return tuple(_chapter(state, n, outcome) for n, outcome in enumerate(state.outcomes, 1))


def winner(score: Score) -> str:
    return "draw" if score.good == score.evil else "good" if score.good > score.evil else "evil"


def _player(state: State, seat: int) -> Player:
    hand = state.hands[seat]
    known = state.phase == "over" or seat in state.unmasked
    return Player(
        name=state.players[seat],
        out=seat in state.unmasked or seat in state.left,
        identity=hand.identity.name if hand and known else None,
        team=hand.identity.team if hand and (known or seat in state.exposed) else None,
        predecessors=tuple(past.former for past in state.handovers if past.seat == seat),
    )


def _shown(event: Event) -> ShownEvent:
    return ShownEvent(
        event.nature, event.title, event.line, event.picture, event.motion, event.photo
    )


def _chapter(state: State, number: int, outcome: Outcome) -> Chapter:
    names = state.players
    return Chapter(
        round=number,
        event=_shown(outcome.event),
        standing=tuple(names[seat] for seat in outcome.stood),
        revealed=tuple(identity.name for identity in outcome.revealed),
        winner=outcome.winner,
        story=tell(state, number),
        accusations=tuple(
            Accusation(
                names[v.accuser],
                names[v.accused],
                v.identity.name,
                v.right,
                v.team,
                _formerly(state, number, place),
            )
            for place, v in enumerate(outcome.verdicts, 1)
        ),
        formerly=_formerly(state, number, 0),
    )


def _formerly(state: State, number: int, accusation: int) -> Formerly:
    if not state.handovers:
        return ()
    seats = sorted({past.seat for past in state.handovers if (number, accusation) <= past.after})
    return tuple((state.players[s], state.name_at(s, number, accusation)) for s in seats)
