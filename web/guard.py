"""The one check that stands before every route, and the headers that follow every answer."""

from flask import Response, g, request
from werkzeug.exceptions import Forbidden, Unauthorized

from web.access import Phone
from web.services import services

COOKIE = "narrator"

PUBLIC = frozenset(
    {
        "static",
        "game_static",
        "assets.look",
        "assets.font",
        "api.public",
        "api.public_stream",
        "pairing.page",
        "pairing.log_in",
        "pairing.pair",
        "recap.page",
        "watch.page",
        "watch.scene",
        "watch.scenes",
    }
)
"""The endpoints that anyone may use. Every other needs a narrator's token or cookie."""

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def check_login() -> None:
    if request.routing_exception:
        return
    scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
    by_cookie = scheme.lower() != "bearer"
    token = request.cookies.get(COOKIE, "") if by_cookie else bearer.strip()
    g.phone = services().access.phone(token) if token else None
    public = request.endpoint in PUBLIC
    if g.phone is None and not public:
        raise Unauthorized("This is for the narrator: pair this phone, or enter the PIN.")
    if by_cookie and request.method not in ("GET", "HEAD") and _from_elsewhere(public):
        raise Forbidden("That came from another site, so nothing was done.")


def _from_elsewhere(public: bool) -> bool:
    """A browser adds the cookie to whatever any site sends, but says which site it was."""
    if (origin := request.headers.get("Origin")) is not None:
        return origin.partition("://")[2] != request.headers.get("Host")
    # An old browser names no origin for a form, but a form cannot send JSON.
    return not public and not request.is_json


def add_headers(response: Response) -> Response:
    own = set(response.headers.keys())
    response.headers.extend([header for header in _HEADERS.items() if header[0] not in own])
    return response


def this_phone() -> Phone | None:
    """The narrator's phone that is asking. On a public route there may be none."""
    phone: Phone | None = g.get("phone")
    return phone


def require_pin() -> Phone:
    """For what would show or change the PIN, or shut other phones out."""
    phone = this_phone()
    if phone is None or not phone.by_pin:
        raise Forbidden("This phone came in by the QR code: enter the PIN under “Phones and PIN”.")
    return phone
