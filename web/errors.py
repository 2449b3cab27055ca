"""Every failure becomes one sentence: as JSON, or as a page for someone who followed a link."""

from flask import Response, redirect, render_template, request, url_for
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as AnyResponse

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.faults import log_fault
from web import pairing
from web.access import Denied, Throttled
from web.messages import json_response

_PLAINER = {
    400: "That request cannot be read: it is malformed, or it was cut short.",
    404: "There is nothing at this address.",
    405: "This address does not take that kind of request.",
    413: "That is too large to take.",
}


def answer_error(error: Exception) -> AnyResponse:
    status, sentence, headers = _describe(error)
    if status == 401 and request.path == "/":
        return redirect(url_for("pairing.page"))
    if request.path.startswith("/api/") or "text/html" not in request.headers.get("Accept", ""):
        response = json_response({"ok": False, "error": sentence}, status)
    elif status == 401:
        response = Response(pairing.pin_form(), status)
    else:
        response = Response(render_template("problem.html", sentence=sentence), status)
    response.headers.update(headers)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _describe(error: Exception) -> tuple[int, str, dict[str, str]]:
    match error:
        case Refusal():
            return 409, str(error), {}
        case Malformed():
            return 400, str(error), {}
        case Throttled():
            return 429, str(error), {"Retry-After": str(error.seconds)}
        case Denied():
            return 401, str(error), {}
        case HTTPException(code=int(status)):
            stock = error.description == type(error).description
            sentence = _PLAINER.get(status, error.description) if stock else error.description
            headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
            return status, str(sentence), headers
    log_fault("A request", error)
    return 500, "Something went wrong with that request. The game is safe: try again.", {}
