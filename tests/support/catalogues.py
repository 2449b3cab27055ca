"""Finds every message in the source. As `make messages`, it updates the catalogues."""

import ast
import io
import json
import re
import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po
from jinja2 import Environment, nodes

from narrator.engine import languages
from narrator.engine.words import key_of

ROOT = Path(__file__).parents[2]
CODES = ("de", "es", "fr")
ONLY_IN_A_TERMINAL = re.compile(
    r"/cli/(?!venue)|/bench|^hardware/pi/|^web/server|files/records|lab/(plan|report|plot)"
)
PLAIN = {"tr", "trNodes", "marked", "Phrase", "Refusal", "Malformed", "NotInstalled", "Damaged"}
PAIRED = {"trn", "Counted", "trc"}
_QUOTED = r"""("(?:[^"\\\n]|\\.)*")"""
_JS_CALL = re.compile(rf"\b(tr|trNodes|trn|trc)\(\s*{_QUOTED}(?:,\s*{_QUOTED})?")


def _in_python(text):
    for call in ast.walk(ast.parse(text)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            yield call.func.id, [a.value for a in call.args[:2] if isinstance(a, ast.Constant)]


def _in_template(text):
    for call in Environment().parse(text).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name):
            yield call.node.name, [a.value for a in call.args[:2] if isinstance(a, nodes.Const)]


def _in_script(text):
    for name, *given in _JS_CALL.findall(text):
        yield name, [json.loads(literal) for literal in given if literal]


def _in_preset(text):
    preset = tomllib.loads(text)
    return [("tr", [preset[key]]) for key in ("name", "about") if key in preset]


READERS = {
    "*.py": _in_python,
    "*.html": _in_template,
    "*.js": _in_script,
    "presets/*.toml": _in_preset,
    "builtin/blank.toml": _in_preset,
}


def _found():
    for package in ("narrator", "web", "hardware", "sounds"):
        for pattern, read in READERS.items():
            for path in sorted((ROOT / package).rglob(pattern)):
                place = path.relative_to(ROOT).as_posix()
                if not ONLY_IN_A_TERMINAL.search(place):
                    yield from ((place, *call) for call in read(path.read_text("utf-8")))


@cache
def messages():
    """Each message as (context, id), and the files that use it."""
    places = defaultdict(dict)
    for place, name, given in _found():
        if name in PLAIN and given:
            message = None, given[0]
        elif name in PAIRED and len(given) == 2:
            message = tuple(given) if name == "trc" else (None, tuple(given))
        else:
            continue
        places[message][place] = None
    return {message: list(files) for message, files in places.items()}


def key(message):
    context, english = message
    return key_of(english if isinstance(english, str) else english[0], context)


def folder_of(files):
    """A game's own messages stay in its folder."""
    games = {"/".join(file.split("/")[:3]) if "/games/" in file[:15] else "" for file in files}
    return ROOT / (min(games) if len(games) == 1 and min(games) else "narrator") / "locale"


def catalogue_files(code, known):
    """What each of a language's files should hold, given the translations that there are."""
    catalogues = defaultdict(lambda: Catalog(code, fuzzy=False))
    for message, files in messages().items():
        catalogue, forms = catalogues[folder_of(files)], known.get(key(message))
        string = forms and (forms[0] if isinstance(message[1], str) else forms)
        catalogue.add(message[1], string, [(file, None) for file in files[:3]], context=message[0])
    return {folder / f"{code}.po": _written(one) for folder, one in catalogues.items()}


def po_file(code, translations):
    catalogue = Catalog(code, fuzzy=False)
    for english, translation in translations.items():
        context, _, english = english.rpartition("\x04") if "\x04" in english else (0, 0, english)
        catalogue.add(english, translation, context=context or None)
    return _written(catalogue)


def _written(catalogue):
    """With a header that holds no date, so that a file changes only when its messages do."""
    for message in catalogue:
        message.flags.clear()
    file = io.BytesIO()
    write_po(file, catalogue, width=100, omit_header=True, include_lineno=False)
    header = (
        f"Language: {catalogue.locale_identifier}",
        "Content-Type: text/plain; charset=utf-8",
        f"Plural-Forms: {catalogue.plural_forms}",
    )
    lines = ['msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header), "", ""]
    return "\n".join(lines).encode() + file.getvalue().rstrip() + b"\n"


def update(code, known):
    for path, data in catalogue_files(code, known).items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
    print(f"{code}: {sum(key(message) not in known for message in messages())} to translate")


if __name__ == "__main__":
    for code in CODES:
        update(code, languages.language(code).messages)
