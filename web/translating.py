"""Which language a page or an answer is in, and `tr` for templates and scripts."""

import re
from collections.abc import Mapping
from functools import lru_cache

import msgspec
from babel.core import negotiate_locale
from babel.dates import format_date, format_time
from flask import Blueprint, Flask, Request, Response, request
from markupsafe import Markup, escape
from werkzeug.wrappers import Response as AnyResponse

from narrator.engine.languages import language, named, offered
from narrator.engine.words import ENGLISH, EUPHONY, Language, filled, spoken

COOKIE = "language"
"""Holds the language that a phone was told to use, in place of its browser's."""

_ENGLISH_SENTENCE = re.compile("[ -~’“”…]+[.!?…:]")
"""On a page that runs leftwards, its stop would go to its start."""

blueprint = Blueprint("translating", __name__)


def asked_for(asked: Request) -> Language:
    told = asked.args.get(COOKIE, ""), asked.cookies.get(COOKIE, "")
    wishes = [*told, *asked.accept_languages.values()]
    return language((negotiate_locale(wishes, offered(), "-", aliases={}) or ENGLISH.code).lower())


def install(app: Flask) -> None:
    app.jinja_env.globals.update(tr=_tr, trn=_trn, trc=_trc, spoken=spoken)
    app.jinja_env.globals.update(format_date=format_date, format_time=format_time)


@blueprint.get("/words.js")
def words() -> AnyResponse:
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}
    names = msgspec.json.encode(dict(named()))
    script = b"%b globalThis.LANGUAGES = %b;" % (_for_scripts(spoken()), names)
    response = Response(script, mimetype="text/javascript", headers=headers)
    response.add_etag()
    return response.make_conditional(request)


@lru_cache(16)
def _for_scripts(language: Language) -> bytes:
    patterns = language.locale.list_patterns["standard"]
    words = {
        "messages": language.messages,
        "forms": language.forms,
        "lists": dict(patterns),
        "euphony": EUPHONY.get(language.locale.language, ()),
    }
    return b"globalThis.WORDS = %b;" % msgspec.json.encode(words)


def _tr(message: str, /, **blanks: object) -> Markup:
    return _markup(spoken().pattern(message), blanks)


def _trn(one: str, many: str, count: int, /, **blanks: object) -> Markup:
    return _markup(spoken().counted_pattern(one, many, count), {"count": count, **blanks})


def _trc(context: str, message: str, /, **blanks: object) -> Markup:
    return _markup(spoken().pattern(message, context), blanks)


def _markup(pattern: str, blanks: Mapping[str, object]) -> Markup:
    """A translation is text. Only a blank that is given markup can hold any."""
    if spoken().leftwards and _ENGLISH_SENTENCE.fullmatch(pattern):
        pattern = f"\N{LEFT-TO-RIGHT ISOLATE}{pattern}\N{POP DIRECTIONAL ISOLATE}"
    return Markup(filled(str(escape(pattern)), blanks, escape))
