"""The phones that may narrate, and how a spare one takes over."""

from flask import Blueprint, Response, render_template
from msgspec import Struct

from web.messages import json_response, read_json
from web.private.guard import require_pin, this_phone
from web.private.services import services

blueprint = Blueprint("phones", __name__)


class NewPin(Struct):
    pin: str


@blueprint.get("/phones")
def page() -> str:
    access = services().access
    return render_template(
        "phones.html", me=this_phone(), phones=access.phones(), digits=access.pin.isdecimal()
    )


@blueprint.post("/api/phones/sign-out")
def sign_out() -> Response:
    me = this_phone()
    services().access.sign_out(lambda phone: phone == me)
    return json_response({"ok": True})


@blueprint.post("/api/phones/sign-out-others")
def sign_out_others() -> Response:
    me = require_pin()
    services().access.sign_out(lambda phone: phone != me)
    return json_response({"ok": True})


@blueprint.post("/api/phones/pin")
def change_pin() -> Response:
    require_pin()
    services().access.change_pin(read_json(NewPin).pin)
    return json_response({"ok": True})
