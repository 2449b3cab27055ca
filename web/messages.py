"""Reading a request's body and making its answer."""

import socket
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import quote as percent_encoded

import msgspec
from flask import Response, request
from werkzeug.exceptions import RequestEntityTooLarge, ServiceUnavailable

from narrator.engine.errors import Malformed, explain
from narrator.engine.requests import MAX_COMMAND_BYTES, decode_object
from web.connection import HAND_OVER
from web.guard import PUBLIC, this_phone
from web.services import Services, services
from web.streams import Channel, Listener

T = TypeVar("T")


def read_body(limit: int = MAX_COMMAND_BYTES) -> bytes:
    """Whatever its Content-Type, and whether or not it comes in chunks."""
    # Werkzeug cuts a chunked body short at its limit without a word, so it is given one byte more.
    request.max_content_length = limit + 1
    try:
        body = request.get_data()
    except RequestEntityTooLarge:
        body = None
    if body is None or len(body) > limit:
        raise RequestEntityTooLarge(f"That is larger than the limit of {limit // 1024:,} KiB.")
    return body


def read_object(limit: int = MAX_COMMAND_BYTES) -> dict[str, Any]:
    try:
        return decode_object(read_body(limit).removeprefix(b"\xef\xbb\xbf"))
    except Malformed as error:
        raise Malformed(f"The request’s body {error}.") from None


def read_json(kind: type[T], limit: int = MAX_COMMAND_BYTES) -> T:
    try:
        return msgspec.convert(read_object(limit), kind)
    except msgspec.ValidationError as error:
        raise Malformed(f"In this request, {explain(error)}.") from None


def json_response(value: object, status: int = 200) -> Response:
    """`value` may hold structs."""
    return Response(msgspec.json.encode(value), status, content_type="application/json")


def download(data: bytes, filename: str, mimetype: str) -> Response:
    """A file to save. Its name may be the user's own text."""
    disposition = f"attachment; filename*=UTF-8''{percent_encoded(filename, safe='')}"
    return Response(data, mimetype=mimetype, headers={"Content-Disposition": disposition})


def follow(render: Callable[[Services], object]) -> Response:
    """Streams what `render` gives, as JSON, at once and whenever it changes.

    It is called on the streams' thread, outside any request, after each change and ten times a
    second while anyone listens.
    """
    given = services()
    name = str(request.endpoint)
    return stream(given.streams.feed(name, lambda: msgspec.json.encode(render(given))))


def stream(channel: Channel) -> Response:
    given = services()
    phone = None if request.endpoint in PUBLIC else this_phone()
    if phone is None and not given.streams.has_room():
        raise ServiceUnavailable("Too many are listening: poll instead.", retry_after=30)

    def take(connection: socket.socket, chunked: bool) -> None:
        given.streams.join(channel, Listener(connection, chunked, phone))
        if phone and not given.access.is_signed_in(phone):
            given.streams.end(phone)

    request.environ[HAND_OVER] = take
    return Response(iter(()), mimetype="text/event-stream", headers={"Connection": "close"})
