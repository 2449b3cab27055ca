"""The check page: how each part is, setting the box up, and switching the Pi off."""

from collections.abc import Iterable
from typing import Literal

from flask import Blueprint, Response, render_template
from msgspec import Struct

from hardware.box_setup import BoxSetup
from narrator.config import ReaderKind
from narrator.engine.errors import Refusal
from narrator.status import Part
from web.messages import json_response, read_json
from web.private.guard import follow
from web.private.services import Services, services

blueprint = Blueprint("check", __name__)

ORDER = ("screen", "sound", "buttons", "lamps", "reader", "cues", "storage", "network", "power")


class LampTest(Struct):
    pin: int


class LampWiring(Struct):
    pin: int
    wired: bool


class OutputChoice(Struct):
    device: str | None


class DeskChoice(Struct):
    osc: str | None


class Speed(Struct):
    baud: int


class Forgetting(Struct):
    whose: Literal["players", "narrator"]


class ReaderChoice(Struct):
    kind: ReaderKind
    device: str | None = None


class Learnt(Struct):
    last_is_narrators: bool = False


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


@blueprint.post("/api/check/sound")
def test_sound() -> Response:
    services().stage.cue("card_taken")
    return _done()


@blueprint.post("/api/check/lamp")
def test_lamp() -> Response:
    _box_setup().test_lamp(read_json(LampTest).pin)
    return _done()


@blueprint.post("/api/check/lamps")
def wire_lamp() -> Response:
    wiring = read_json(LampWiring)
    _box_setup().wire_lamp(wiring.pin, wiring.wired)
    return _done()


@blueprint.post("/api/check/output")
def choose_output() -> Response:
    _box_setup().choose_output(read_json(OutputChoice).device)
    return _done()


@blueprint.post("/api/check/desk")
def choose_desk() -> Response:
    _box_setup().choose_desk(read_json(DeskChoice).osc)
    return _done()


@blueprint.post("/api/check/cue")
def test_cue() -> Response:
    services().stage.cue("test")
    return _done()


@blueprint.post("/api/check/reader/speed")
def choose_baud() -> Response:
    _box_setup().choose_baud(read_json(Speed).baud)
    return _done()


@blueprint.post("/api/check/buttons/forget")
def forget_buttons() -> Response:
    _box_setup().forget_buttons(read_json(Forgetting).whose)
    return _done()


@blueprint.post("/api/check/reader")
def choose_reader() -> Response:
    choice = read_json(ReaderChoice)
    _box_setup().choose_reader(choice.kind, choice.device)
    return _done()


@blueprint.post("/api/check/buttons/learn")
def start_learning() -> Response:
    _box_setup().start_learning()
    return _done()


@blueprint.post("/api/check/buttons/keep")
def keep_learnt() -> Response:
    _box_setup().keep_learnt(read_json(Learnt).last_is_narrators)
    return _done()


@blueprint.post("/api/check/buttons/cancel")
def stop_learning() -> Response:
    _box_setup().stop_learning()
    return _done()


@blueprint.post("/api/check/shut-down")
def shut_down() -> Response:
    _box_setup().shut_down()
    return _done()


def _state(given: Services) -> dict[str, object]:
    return {"parts": in_order(given.board.all()), "box": given.box_setup and given.box_setup.view()}


def _box_setup() -> BoxSetup:
    if (box_setup := services().box_setup) is None:
        raise Refusal("This narrator was started without a box.")
    return box_setup


def _done() -> Response:
    return json_response({"ok": True})
