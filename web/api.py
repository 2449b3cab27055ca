"""The routes that users' scripts rely on."""

from flask import Blueprint, Response

from narrator.files.records import write_record
from web.messages import json_response, read_object, stream
from web.services import services

blueprint = Blueprint("api", __name__, url_prefix="/api")

RECORD_TYPE = "application/x-ndjson; charset=utf-8"


@blueprint.get("/public")
def public() -> Response:
    return Response(services().table.snapshot.public_json(), content_type="application/json")


@blueprint.get("/public/stream")
def public_stream() -> Response:
    return stream(services().streams.public)


@blueprint.post("/commands")
def commands() -> Response:
    snapshot = services().table.submit(read_object())
    return json_response({"ok": True, "public": snapshot.public})


@blueprint.get("/state")
def state() -> Response:
    snapshot = services().table.snapshot
    return json_response(
        {
            "public": snapshot.public or {"game": None},
            "private": snapshot.private(),
            "expect": snapshot.moment(),
        }
    )


@blueprint.get("/record")
def record() -> Response:
    return Response(write_record(services().table.record()), content_type=RECORD_TYPE)
