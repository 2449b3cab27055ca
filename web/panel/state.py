"""All that the panel shows, as one value."""

from typing import Any

from msgspec import Struct

from narrator.box.intake import IntakeView
from narrator.games.base import NewGame, PublicView, Summary
from narrator.match import Match
from narrator.parts import Part
from narrator.requests import Expect
from narrator.show.stage import Preferences
from web.services import Services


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
    presses: int
    preferences: Preferences


class PanelState(Struct, frozen=True):
    whole: bool
    """False if the stage had yet to hear of the table's last command. Another state follows."""
    moment: Expect
    view: PublicView | None
    private: Struct | None
    settings: Settings | None
    undo: Summary | None
    can_resume: bool
    show: ShowState
    box: IntakeView
    parts: tuple[Part, ...]


def panel_state(services: Services) -> PanelState:
    stage = services.stage
    show, snapshot = stage.show, services.table.snapshot
    held, match = stage.held_for(show) > 0, snapshot.match
    return PanelState(
        whole=show.view == snapshot.public,
        moment=snapshot.moment(),
        view=show.before if held else show.view,
        private=snapshot.private(),
        settings=_settings(match) if match else None,
        undo=_undoable(match) if match else None,
        can_resume=snapshot.can_resume,
        show=ShowState(held, show.paused_at is not None, show.presses, show.preferences),
        box=services.intake.view,
        parts=services.parts.all(),
    )


def _settings(match: Match) -> Settings:
    opening = next(match.steps()).command
    assert isinstance(opening, NewGame)
    pack = getattr(opening, "pack", None)
    return Settings(opening.game, match.state.players, opening.rules, pack)


def _undoable(match: Match) -> Summary | None:
    last = match.last
    return match.game.summarise(last.state, last.command) if last.previous else None
