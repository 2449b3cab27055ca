"""For users' scripts: the public view, which does not wait for the show, and the cues, which do."""

from flask import Blueprint, Response

from web.public.audience import audience

blueprint = Blueprint("view", __name__, url_prefix="/api")


@blueprint.get("/public")
def view() -> Response:
    return Response(audience().streams.view, content_type="application/json")


@blueprint.get("/public/stream")
def stream() -> Response:
    return audience().streams.views()


@blueprint.get("/cues/stream")
def cues() -> Response:
    return audience().streams.cues()
