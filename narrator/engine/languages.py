"""The languages that narrator speaks: its own and each game's catalogues, and those brought."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from gettext import c2py
from pathlib import Path
from zlib import crc32

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po
from msgspec.json import decode, encode
from platformdirs import user_cache_path

from narrator.engine.errors import Refusal, quote
from narrator.engine.installed import GAMES
from narrator.engine.words import ENGLISH, Language, key_of, listed

SHARED = Path(__file__).parents[1] / "locale"
SHIPPED = (ENGLISH.code, *sorted(path.stem for path in SHARED.glob("*.po")))

_Cached = tuple[dict[str, tuple[str, ...]], tuple[int, ...]]
_brought: dict[str, Language] = {}


def offered() -> list[str]:
    return [*SHIPPED, *sorted(_brought.keys() - SHIPPED)]


def named() -> list[tuple[str, str]]:
    """Each language on offer, with its own name for itself."""
    names = ((code, Locale.parse(code).language_name or code) for code in offered())
    return [(code, name[0].upper() + name[1:]) for code, name in names]


def code_of(typed: str) -> str:
    """A language's code, however it is written: “de”, “DE”, “de-AT” and “de_AT” are German."""
    try:
        return Locale.parse(typed[:20].replace("-", "_")).language
    except (ValueError, UnknownLocaleError):
        raise Refusal(
            "{language} is not a language’s code, such as en, de, fr or es.", language=quote(typed)
        ) from None


def require_offered(code: str) -> None:
    if code not in offered():
        raise Refusal(
            "There is no language {language} here: choose {choices}.",
            language=quote(code),
            choices=listed(offered(), "or"),
        )


def language(code: str) -> Language:
    """English stands in for one that this box lacks."""
    return _brought.get(code) or _shipped(code if code in SHIPPED else ENGLISH.code)


def adopt(brought: Iterable[Language]) -> None:
    """These take the place of any brought before. One that is shipped too is corrected by it."""
    global _brought
    _brought = {
        one.code: replace(usual, messages={**usual.messages, **one.messages})
        if one.code in SHIPPED and (usual := _shipped(one.code))
        else one
        for one in brought
    }


def shipped_catalogues(code: str) -> list[Catalog]:
    return list(map(_read, _files(code)))


def compiled(code: str, catalogues: list[Catalog]) -> Language:
    """The first catalogue gives the rule for plurals. A message marked fuzzy is left in English."""
    messages = {
        key: forms
        for catalogue in catalogues
        for message in catalogue
        if message.id and not message.fuzzy
        for key, forms in [keyed(message)]
        if all(map(str.strip, forms))
    }
    form = c2py(catalogues[0].plural_expr)
    return Language(code, Locale.parse(code), messages, tuple(int(form(n)) for n in range(200)))


def keyed(message: Message) -> tuple[str, tuple[str, ...]]:
    """What a message is found by, and its translation in each plural form."""
    english = message.id if isinstance(message.id, str) else message.id[0]
    forms = (message.string,) if isinstance(message.string, str) else message.string or ("",)
    return key_of(english, message.context), tuple(forms)


@cache
def _shipped(code: str) -> Language:
    """Reading the catalogues would add a sixth to every start-up, so the result is cached."""
    if code == ENGLISH.code:
        return ENGLISH
    version = crc32(b"".join(path.read_bytes() for path in _files(code)))
    cached = user_cache_path("narrator", appauthor=False) / f"{code}-{version}.json"
    with suppress(OSError, ValueError):
        return Language(code, Locale.parse(code), *decode(cached.read_bytes(), type=_Cached))
    fresh = compiled(code, shipped_catalogues(code))
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(encode((fresh.messages, fresh.forms)))
    return fresh


def _files(code: str) -> list[Path]:
    folders = SHARED, *(game.folder / "locale" for game in GAMES.values())
    return [path for folder in folders if (path := folder / f"{code}.po").exists()]


def _read(path: Path) -> Catalog:
    with path.open("rb") as source:
        return read_po(source)
