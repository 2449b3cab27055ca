"""The routes that users' scripts rely on."""

from flask import Blueprint, Response

from narrator.files.records import write_record
from web.messages import json_response, read_object
from web.private.services import services

blueprint = Blueprint("api", __name__, url_prefix="/api")

RECORD_TYPE = "application/x-ndjson; charset=utf-8"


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
