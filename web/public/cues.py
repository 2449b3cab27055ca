"""Cues for a theatre's lights and sound. Unlike the public view, they keep time with the screen."""

from flask import Blueprint, Response

from web.public.audience import audience

blueprint = Blueprint("cues", __name__)


@blueprint.get("/api/cues/stream")
def stream() -> Response:
    return audience().streams.cues()
