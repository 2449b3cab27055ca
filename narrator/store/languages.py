"""The data folder's languages, a `.po` file each."""

import threading
from contextlib import suppress
from pathlib import Path

from narrator.engine import languages
from narrator.engine.errors import Malformed, Refusal
from narrator.engine.words import Language
from narrator.files.catalogue import MAX_BYTES, read_catalogue
from narrator.files.text import read_bytes
from narrator.store.files import write_private

MOST_LANGUAGES = 12


class BroughtLanguages:
    """Whatever it holds, the whole process speaks. With no folder, they last as long as that."""

    def __init__(self, data: Path | None = None) -> None:
        self._folder = data and data / "languages"
        self._lock = threading.Lock()
        self._by_file: dict[str, Language] = {}
        self.damaged: dict[str, str] = {}
        """Files that are not in use, and why. They are left as they are."""
        with suppress(OSError):
            for path in sorted(self._folder.glob("*.po"))[:MOST_LANGUAGES] if self._folder else ():
                try:
                    self._by_file[path.name] = read_catalogue(
                        read_bytes(path, MAX_BYTES), path.name
                    )
                except (Malformed, Refusal) as error:
                    self.damaged[path.name] = error.phrase
        languages.adopt(self._by_file.values())

    def codes(self) -> set[str]:
        return {language.code for language in self._by_file.values()}

    def add(self, data: bytes, file_name: str) -> Language:
        """An earlier file for that language is kept beside it, out of use."""
        language = read_catalogue(data, file_name)
        with self._lock:
            if len(self.codes() | {language.code}) > MOST_LANGUAGES:
                raise Refusal(
                    "The box holds at most {limit} languages of your own: remove one first.",
                    limit=MOST_LANGUAGES,
                )
            file = f"{language.code}.po"
            self._retire(language.code)
            if self._folder:
                write_private(self._folder / file, data)
            self._by_file = {**self._by_file, file: language}
            languages.adopt(self._by_file.values())
        return language

    def remove(self, code: str) -> None:
        with self._lock:
            self._retire(code)
            languages.adopt(self._by_file.values())

    def _retire(self, code: str) -> None:
        files = {file for file, language in self._by_file.items() if language.code == code}
        files |= self.damaged.keys() & {f"{code}.po"}
        try:
            if self._folder:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                for file in files:
                    (self._folder / file).replace(self._folder / f"{file}.before")
        except OSError as error:
            raise Refusal(
                "{path} could not be saved: {reason}.", path=f"{code}.po", reason=error.strerror
            ) from None
        self._by_file = {file: one for file, one in self._by_file.items() if file not in files}
        self.damaged = {file: why for file, why in self.damaged.items() if file not in files}
