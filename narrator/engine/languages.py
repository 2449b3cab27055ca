"""The languages that narrator speaks: a gettext catalogue of its own, and one of each game's."""

from collections.abc import Sequence
from functools import cache
from gettext import c2py
from importlib.resources import files
from itertools import chain
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import read_po

from narrator.engine.errors import Refusal, quote
from narrator.engine.installed import GAMES
from narrator.engine.words import ENGLISH, Language, key_of, listed

SHARED = Path(str(files("narrator") / "locale"))


def offered() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in SHARED.glob("*.po"))]


def code_of(typed: str) -> str:
    """A language's code, however it is written: “de”, “DE”, “de-AT” and “de_AT” are German."""
    try:
        return Locale.parse(typed[:20].replace("-", "_")).language
    except (ValueError, UnknownLocaleError):
        raise Refusal(
            "{language} is not a language’s code, such as en, de, fr or es.", language=quote(typed)
        ) from None


def named() -> list[tuple[str, str]]:
    """Each language on offer, with its own name for itself."""
    return [(code, (Locale.parse(code).language_name or code).capitalize()) for code in offered()]


def require_offered(code: str) -> None:
    if code not in offered():
        raise Refusal(
            "There is no language {language} here: choose {choices}.",
            language=quote(code),
            choices=listed(offered(), "or"),
        )


@cache
def language(code: str) -> Language:
    """English stands in for one that this box lacks."""
    if code == ENGLISH.code or code not in offered():
        return ENGLISH
    folders = SHARED, *(game.folder / "locale" for game in GAMES.values())
    paths = [path for folder in folders if (path := folder / f"{code}.po").exists()]
    return compiled(code, [_read(path) for path in paths])


def compiled(code: str, catalogues: Sequence[Catalog]) -> Language:
    """The first catalogue gives the rule for plurals. A message marked fuzzy is left in English."""
    messages = {}
    for message in chain.from_iterable(catalogues):
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string,) if isinstance(message.string, str) else message.string or ("",)
        if english and all(forms) and not message.fuzzy:
            messages[key_of(english, message.context)] = tuple(forms)
    form = c2py(catalogues[0].plural_expr)
    return Language(code, Locale.parse(code), messages, tuple(int(form(n)) for n in range(200)))


def _read(path: Path) -> Catalog:
    with path.open("rb") as source:
        return read_po(source)
