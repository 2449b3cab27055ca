"""Reading a request's body and making its answer."""

from typing import Any, TypeVar
from urllib.parse import quote as percent_encoded

import msgspec
from flask import Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from narrator.engine.errors import Malformed, read_as
from narrator.engine.requests import MAX_COMMAND_BYTES, decode_object
from narrator.engine.words import tr

T = TypeVar("T")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def read_body(limit: int = MAX_COMMAND_BYTES) -> bytes:
    """Whatever its Content-Type. The server has all of it by now, and has measured any chunks."""
    if (request.content_length or 0) > limit:
        raise RequestEntityTooLarge(
            tr("That is larger than the limit of {limit} KiB.", limit=f"{limit // 1024:,}")
        )
    return request.get_data()


def read_object(limit: int = MAX_COMMAND_BYTES) -> dict[str, Any]:
    try:
        return decode_object(read_body(limit).removeprefix(b"\xef\xbb\xbf"))
    except Malformed as error:
        raise Malformed("The request’s body {problem}.", problem=error.phrase) from None


def read_json(kind: type[T], limit: int = MAX_COMMAND_BYTES) -> T:
    return read_as(kind, read_object(limit), tr("this request"))


def json_response(value: object, status: int = 200) -> Response:
    return Response(as_json(value), status, content_type="application/json")


def as_json(value: object) -> bytes:
    """`value` may hold structs, and phrases still to be translated."""
    return msgspec.json.encode(value, enc_hook=str)


def download(data: bytes, filename: str, mimetype: str, inline: bool = False) -> Response:
    """A file to save or, `inline`, to show first. Its name may be the user's own text."""
    how, name = "inline" if inline else "attachment", percent_encoded(filename, safe="")
    headers = {"Content-Disposition": f"{how}; filename*=UTF-8''{name}"}
    return Response(data, mimetype=mimetype, headers=headers)


def add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
