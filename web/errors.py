"""Every failure becomes one sentence: as JSON, or as a page for someone who followed a link."""

from flask import Response, render_template, request
from werkzeug.exceptions import HTTPException

from narrator.engine.errors import Malformed, Refusal
from narrator.engine.faults import log_fault
from narrator.engine.words import marked, tr
from web.messages import json_response

_PLAINER = {
    404: marked("There is nothing at this address."),
    405: marked("This address does not take that kind of request."),
}


def wants_a_page() -> bool:
    return not request.path.startswith("/api/") and "text/html" in request.headers.get("Accept", "")


def answer_error(error: Exception) -> Response:
    status, sentence, headers = _describe(error)
    if not wants_a_page():
        response = json_response({"ok": False, "error": sentence}, status)
    else:
        response = Response(render_template("problem.html", sentence=sentence), status)
    response.headers.update(headers)
    return response


def _describe(error: Exception) -> tuple[int, str, dict[str, str]]:
    match error:
        case Refusal():
            return 409, str(error), {}
        case Malformed():
            return 400, str(error), {}
        case HTTPException(code=int(status)):
            stock = error.description == type(error).description
            sentence = (
                tr(_PLAINER.get(status, error.description or "")) if stock else error.description
            )
            headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
            return status, str(sentence), headers
    log_fault("A request", error)
    return 500, tr("Something went wrong with that request. The game is safe: try again."), {}
