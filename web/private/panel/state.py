"""All that the panel shows, as one value."""

from typing import Any

from msgspec import Struct

from narrator.engine.commands import NewGame
from narrator.engine.game import PublicView, Summary
from narrator.engine.match import Match
from narrator.engine.requests import Expect
from narrator.engine.table import Snapshot, Table
from narrator.intake.intake import IntakeView
from narrator.show.stage import Lesson, Preferences, Show, Stage
from narrator.status import Part
from web.private.services import Services


class Settings(Struct, frozen=True):
    """What “play again” keeps."""

    game: str
    players: tuple[str, ...]
    rules: dict[str, Any]
    pack: str | None


class ShowState(Struct, frozen=True):
    held: bool
    """Whether the screen has yet to give the result, and `view` is the one from before."""
    paused: bool
    blackout: bool
    in_prologue: bool
    seconds_left: int | None
    """On the screen's countdown, if the act has one."""
    presses: int
    lesson: Lesson | None
    preferences: Preferences


class PanelState(Struct, frozen=True):
    moment: Expect
    view: PublicView | None
    private: Struct | None
    settings: Settings | None
    undo: Summary | None
    can_resume: bool
    minutes: int | None
    """For which the game has run."""
    show: ShowState
    box: IntakeView
    parts: tuple[Part, ...]


def panel_state(services: Services) -> PanelState:
    stage = services.stage
    show, snapshot = _in_step(stage, services.table)
    # A stage that has failed to follow the table must not hold the game up.
    held = show.view == snapshot.public and stage.held_for(show) > 0
    match, now = snapshot.match, stage.clock()
    seconds = services.stopwatch.seconds(snapshot.number)
    return PanelState(
        moment=snapshot.moment(),
        view=show.before if held else snapshot.public,
        private=snapshot.private(),
        settings=settings_of(match) if match else None,
        undo=undoable(match) if match else None,
        can_resume=snapshot.can_resume,
        minutes=None if seconds is None else seconds // 60,
        show=ShowState(
            held=held,
            paused=show.paused_at is not None,
            blackout=show.blackout,
            in_prologue=show.elapsed(now) < show.act.prologue,
            seconds_left=show.seconds_left(now),
            presses=show.presses,
            lesson=show.lesson,
            preferences=show.preferences,
        ),
        box=services.intake.view,
        parts=services.board.all(),
    )


def _in_step(stage: Stage, table: Table) -> tuple[Show, Snapshot]:
    """The stage hears of a command a moment after the table takes it. This waits that out."""
    seen = [(stage.show, table.snapshot)]
    if not seen[0][0].lesson and seen[0][0].view != seen[0][1].public:
        table.act(lambda _: seen.append((stage.show, table.snapshot)))
    return seen[-1]


def settings_of(match: Match) -> Settings:
    opening = next(match.steps()).command
    assert isinstance(opening, NewGame)
    pack = getattr(opening, "pack", None)
    return Settings(opening.game, match.state.players, match.house_rules, pack)


def undoable(match: Match) -> Summary | None:
    last = match.last
    return match.game.summarise(match.state, last.command) if last.previous else None
