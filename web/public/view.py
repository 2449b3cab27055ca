"""The public view, for users' scripts. It does not wait for the show."""

from flask import Blueprint, Response

from web.public.audience import audience

blueprint = Blueprint("view", __name__, url_prefix="/api/public")


@blueprint.get("")
def view() -> Response:
    return Response(audience().streams.view, content_type="application/json")


@blueprint.get("/stream")
def stream() -> Response:
    return audience().streams.views()
