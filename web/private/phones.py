"""The phones that may narrate, and how a spare one takes over."""

from flask import render_template
from msgspec import Struct

from web.messages import read_json
from web.private.guard import require_pin, this_phone
from web.private.services import services
from web.routes import Routes

blueprint = Routes("phones", __name__)


class NewPin(Struct):
    pin: str


@blueprint.get("/phones")
def page() -> str:
    access = services().access
    return render_template(
        "phones.html", me=this_phone(), phones=access.phones(), digits=access.pin.isdecimal()
    )


@blueprint.action("/api/phones/sign-out")
def sign_out() -> None:
    me = this_phone()
    services().access.sign_out(lambda phone: phone == me)


@blueprint.action("/api/phones/sign-out-others")
def sign_out_others() -> None:
    me = require_pin()
    services().access.sign_out(lambda phone: phone != me)


@blueprint.action("/api/phones/pin")
def change_pin() -> None:
    require_pin()
    services().access.change_pin(read_json(NewPin).pin)
