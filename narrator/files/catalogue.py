"""A language as a gettext catalogue: one that somebody brings, and one for them to start from."""

import io
import re
from collections.abc import Iterator
from pathlib import PurePath

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from narrator.engine import languages
from narrator.engine.errors import Malformed, Refusal, quote
from narrator.engine.words import Language, Phrase, sentences
from narrator.files.text import MEGABYTE, decode_text

MAX_BYTES = 2 * MEGABYTE
MAX_LINES = 30_000
MAX_MESSAGE = 2000
"""Letters, in one translation."""
MOST_FAULTS = 10

_BRACED = re.compile(r"\{[^{}]*\}")
_LINE = re.compile(r'|#.*|(msg(ctxt|id|id_plural|str|str\[\d\]) +)?"([^"\\]|\\.)*"')
_NEEDLESS = re.compile(r'^ *"(POT?-\w+-Date:|Plural-Forms: nplurals=INTEGER).*\\n" *$', re.M)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f]")


def read_catalogue(data: bytes, file_name: str) -> Language:
    """Its header says which language it is, or else its name does, as “eu.po”."""
    text = decode_text(data, file_name, MAX_BYTES)
    if text.count("\n") > MAX_LINES:
        raise Malformed(
            "The file is longer than the limit of {limit} lines.", limit=f"{MAX_LINES:,}"
        )
    stated = re.search(r'^"Language: *([^"\\ ]+)', text, re.M)
    code = languages.code_of(stated[1] if stated else PurePath(file_name).name.split(".")[0])
    _check_lines(text)
    try:
        catalogue = read_po(io.StringIO(_plain_header(text)), locale=code, abort_invalid=True)
        language = languages.compiled(code, [catalogue])
        if not set(language.forms) <= set(range(catalogue.num_plurals)):
            raise ValueError
    except PoFileError as error:
        raise _bad_line(error.lineno + 1, text.split("\n")[error.lineno]) from None
    except (ValueError, LookupError, ArithmeticError, UnknownLocaleError):
        raise Malformed("The file’s header cannot be used: check its Plural-Forms.") from None
    if not language.messages:
        raise Refusal("The file translates nothing: fill in each msgstr, and save it as .po.")
    if faults := [fault for message in catalogue for fault in _faults(message)]:
        raise Refusal(sentences(*faults[:MOST_FAULTS]))
    return language


def _check_lines(text: str) -> None:
    """Babel would take any first and last letters for quotation marks, and drop them."""
    for number, line in enumerate(text.split("\n"), 1):
        if not _LINE.fullmatch(line.strip()):
            raise _bad_line(number, line)


def _bad_line(number: int, line: str) -> Malformed:
    return Malformed(
        "Line {number} is not as a .po file has it: {line}.", number=number, line=quote(line)
    )


def _plain_header(text: str) -> str:
    """Without what Babel trips on and nothing needs. It makes a list as long as `nplurals`."""
    text = _NEEDLESS.sub('""', text)
    joined = re.sub(r'"\s*\n\s*"', "", text)
    for header in re.findall(r"(?i)nplurals[^;]{0,40}", joined):
        if not re.fullmatch(r"nplurals *= *[1-6] *", header):
            raise ValueError
    return text


def _faults(message: Message) -> Iterator[Phrase]:
    forms = languages.keyed(message)[1]
    if not message.id or message.fuzzy or not all(map(str.strip, forms)):
        return
    english = [message.id] if isinstance(message.id, str) else message.id
    blanks = [set(_BRACED.findall(text)) for text in english]
    # A language may spell a number out, and need one where English has none.
    optional = {"{count}"} if message.pluralizable else set()
    allowed, needed = optional.union(*blanks), set.intersection(*blanks) - optional
    used = [set(_BRACED.findall(form)) for form in forms]
    line = message.lineno
    if wrong := set.union(*used) - allowed:
        blank = quote(min(wrong))
        yield Phrase(
            "Line {number} has {blank}, which its English lacks.", number=line, blank=blank
        )
    elif missing := needed - set.intersection(*used):
        blank = quote(min(missing))
        yield Phrase(
            "Line {number} lacks {blank}, which its English has.", number=line, blank=blank
        )
    elif any(len(form) > MAX_MESSAGE or _UNPRINTABLE.search(form) for form in forms):
        yield Phrase("Line {number} is far too long, or holds a line break.", number=line)


def write_catalogue(code: str) -> bytes:
    """Every message in one file, with whatever this box has for it in that language."""
    catalogue, known = Catalog(code, project="narrator", fuzzy=False), languages.language(code)
    catalogue.header_comment = "# Keep each {blank} as it is. Whatever is left empty stays English."
    for shipped in languages.shipped_catalogues(languages.SHIPPED[-1]):
        for message in filter(lambda message: message.id, shipped):
            count = catalogue.num_plurals if message.pluralizable else 1
            forms = (*known.messages.get(languages.keyed(message)[0], ()), *[""] * count)[:count]
            string = forms if message.pluralizable else forms[0]
            catalogue.add(message.id, string, message.locations, context=message.context)
    file = io.BytesIO()
    write_po(file, catalogue, width=100, include_lineno=False)
    return file.getvalue()
