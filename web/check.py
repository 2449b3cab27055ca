"""The check page: how each part is, setting the box up, and switching the Pi off."""

from collections.abc import Iterable

from flask import Blueprint, Response, render_template
from msgspec import Struct

from narrator.config import ReaderKind
from narrator.engine.errors import Refusal
from narrator.status import Part
from web.box_setup import Workshop
from web.messages import follow, json_response, read_json
from web.services import Services, services

blueprint = Blueprint("check", __name__)

ORDER = ("screen", "sound", "buttons", "lamps", "reader", "storage", "network", "power")


class LampTest(Struct):
    pin: int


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
    _workshop().test_lamp(read_json(LampTest).pin)
    return _done()


@blueprint.post("/api/check/reader")
def choose_reader() -> Response:
    choice = read_json(ReaderChoice)
    _workshop().choose_reader(choice.kind, choice.device)
    return _done()


@blueprint.post("/api/check/buttons/learn")
def start_learning() -> Response:
    _workshop().start_learning()
    return _done()


@blueprint.post("/api/check/buttons/keep")
def keep_learnt() -> Response:
    _workshop().keep_learnt(read_json(Learnt).last_is_narrators)
    return _done()


@blueprint.post("/api/check/buttons/cancel")
def stop_learning() -> Response:
    _workshop().stop_learning()
    return _done()


@blueprint.post("/api/check/shut-down")
def shut_down() -> Response:
    _workshop().shut_down()
    return _done()


def _state(given: Services) -> dict[str, object]:
    return {"parts": in_order(given.parts.all()), "box": given.workshop and given.workshop.view()}


def _workshop() -> Workshop:
    if (workshop := services().workshop) is None:
        raise Refusal("This narrator was started without a box.")
    return workshop


def _done() -> Response:
    return json_response({"ok": True})
