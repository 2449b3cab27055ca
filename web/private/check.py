"""The check page: how each part is, setting the box up, and switching the Pi off."""

from collections.abc import Iterable
from typing import Literal

from flask import Response, render_template
from msgspec.structs import replace

from hardware.box_setup import BoxSetup
from narrator.config import ReaderKind
from narrator.engine.errors import Refusal
from narrator.status import Part
from web.messages import json_response
from web.private.guard import follow
from web.private.services import Services, services
from web.routes import Routes

blueprint = Routes("check", __name__)

ORDER = ("screen", "sound", "buttons", "lamps", "reader", "cues", "storage", "network", "power")


def in_order(parts: Iterable[Part]) -> list[Part]:
    places = {name: place for place, name in enumerate(ORDER)}
    return sorted(parts, key=lambda part: places.get(part.name, len(ORDER)))


@blueprint.get("/check")
def page() -> str:
    return render_template("check.html")


@blueprint.get("/api/check")
def state() -> Response:
    return json_response(_state(services()))


@blueprint.get("/api/check/stream")
def stream() -> Response:
    return follow(_state)


@blueprint.action("/api/check/sound")
def test_sound() -> None:
    services().stage.cue("card_taken")


@blueprint.action("/api/check/lamp")
def test_lamp(pin: int) -> None:
    _box_setup().test_lamp(pin)


@blueprint.action("/api/check/lamps")
def wire_lamp(pin: int, wired: bool) -> None:
    _box_setup().wire_lamp(pin, wired)


@blueprint.action("/api/check/output")
def choose_output(device: str | None) -> None:
    _box_setup().choose_output(device)


@blueprint.action("/api/check/desk")
def choose_desk(osc: str | None) -> None:
    _box_setup().choose_desk(osc)


@blueprint.action("/api/check/cue")
def test_cue() -> None:
    services().stage.cue("test")


@blueprint.action("/api/check/reader/speed")
def choose_baud(baud: int) -> None:
    _box_setup().choose_baud(baud)


@blueprint.action("/api/check/buttons/forget")
def forget_buttons(whose: Literal["players", "narrator"]) -> None:
    _box_setup().forget_buttons(whose)


@blueprint.action("/api/check/reader")
def choose_reader(kind: ReaderKind, device: str | None = None) -> None:
    _box_setup().choose_reader(kind, device)
    stage = services().stage
    stage.prefer(replace(stage.show.preferences, codes=kind != "none"))


@blueprint.action("/api/check/buttons/learn")
def start_learning() -> None:
    _box_setup().start_learning()


@blueprint.action("/api/check/buttons/keep")
def keep_learnt(last_is_narrators: bool = False) -> None:
    _box_setup().keep_learnt(last_is_narrators)


@blueprint.action("/api/check/buttons/cancel")
def stop_learning() -> None:
    _box_setup().stop_learning()


@blueprint.action("/api/check/shut-down")
def shut_down() -> None:
    _box_setup().shut_down()


def _state(given: Services) -> dict[str, object]:
    return {"parts": in_order(given.board.all()), "box": given.box_setup and given.box_setup.view()}


def _box_setup() -> BoxSetup:
    if (box_setup := services().box_setup) is None:
        raise Refusal("This narrator was started without a box.")
    return box_setup
