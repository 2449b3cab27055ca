"""Coming in: by the code on the big screen, or by the PIN."""

from contextlib import suppress
from datetime import timedelta

from flask import Response, redirect, render_template, request
from werkzeug.wrappers import Response as AnyResponse

from narrator.engine.errors import Refusal
from web.errors import answer_error, wants_a_page
from web.messages import json_response
from web.private.guard import COOKIE, this_phone
from web.private.services import services
from web.routes import Routes

blueprint = Routes("pairing", __name__)

_DEVICES = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


@blueprint.get("/pair")
def page() -> AnyResponse | str:
    return redirect("/") if this_phone() else _pin_form()


def ask_for_the_pin(error: Exception) -> AnyResponse:
    """The answer to whoever has not come in."""
    if request.path == "/":
        return redirect("/pair")
    response = Response(_pin_form(), 401) if wants_a_page() else answer_error(error)
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


@blueprint.action("/api/login")
def log_in(pin: str | int) -> Response:
    access, before = services().access, this_phone()
    token = access.log_in(str(pin), request.remote_addr or "", _device())
    if before and not before.by_pin:
        with suppress(Refusal):
            access.sign_out(lambda phone: phone == before)
    return _welcome(token)


@blueprint.action("/api/pair")
def pair(code: str) -> Response:
    return _welcome(services().access.pair(code, _device()))


def _pin_form() -> str:
    digits = services().access.pin.isdecimal()
    return render_template("pair.html", digits=digits, signed_out=COOKIE in request.cookies)


def _device() -> str:
    agent = request.headers.get("User-Agent", "")
    return next((device for device in _DEVICES if device in agent), "Script")


def _welcome(token: str) -> Response:
    response = json_response({"token": token})
    # A phone would keep a strict cookie to itself when it comes from its camera or from a chat.
    response.set_cookie(COOKIE, token, timedelta(days=400), httponly=True, samesite="Lax")
    return response
