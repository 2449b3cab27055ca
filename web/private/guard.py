"""The one check that stands before every route of the narrator's, and who has passed it.

Commands stay behind Flask, since a way round it would be a way round the one login check.
"""

from collections.abc import Callable

from flask import Request, Response, g, request
from msgspec import Raw
from werkzeug.exceptions import Forbidden, Unauthorized

from narrator.engine.words import speaking, spoken, tr
from web.messages import as_json
from web.private.access import Phone
from web.private.services import Services, services

COOKIE = "narrator"

DOORS = frozenset({"pairing.page", "pairing.log_in", "pairing.pair"})
"""The ways in. Every other endpoint needs a narrator's token or cookie."""


def check_login() -> None:
    if request.routing_exception:
        return
    g.phone = services().access.phone(token_in(request))
    by_cookie = _bearer(request) is None
    door = request.endpoint in DOORS
    if g.phone is None and not door:
        if by_cookie and COOKIE in request.cookies:
            raise Unauthorized(
                tr("This phone has been signed out: reload the page to enter the PIN.")
            )
        raise Unauthorized(tr("This is for the narrator: pair this phone, or enter the PIN."))
    if by_cookie and request.method not in ("GET", "HEAD") and _from_elsewhere(door):
        raise Forbidden(tr("That came from another site, so nothing was done."))


def token_in(asked: Request) -> str:
    bearer = _bearer(asked)
    return asked.cookies.get(COOKIE, "") if bearer is None else bearer


def _bearer(asked: Request) -> str | None:
    given = asked.authorization
    return (given.token or "") if given is not None and given.type == "bearer" else None


def _from_elsewhere(door: bool) -> bool:
    """A browser adds the cookie to whatever any site sends, but says which site it was."""
    if (origin := request.headers.get("Origin")) is not None:
        return origin.partition("://")[2] != request.headers.get("Host")
    # An old browser names no origin for a form, but a form cannot send JSON.
    return not door and not request.is_json


def this_phone() -> Phone | None:
    """The narrator's phone that is asking. At a door there may be none."""
    phone: Phone | None = g.get("phone")
    return phone


def require_pin() -> Phone:
    """For what would show or change the PIN, or shut other phones out."""
    phone = this_phone()
    if phone is None or not phone.by_pin:
        raise Forbidden(
            tr("This phone came in by the QR code: enter the PIN under “Phones and PIN”.")
        )
    return phone


def follow(render: Callable[[Services], object]) -> Response:
    """Streams what `render` gives to this phone, for as long as it is signed in."""
    given, phone = services(), g.phone
    language = spoken()

    def rendered() -> Raw:
        with speaking(language):
            return Raw(as_json(render(given)))

    name = f"{request.endpoint} {language.code}"
    return given.streams.feed(name, rendered, lambda: given.access.is_signed_in(phone))
