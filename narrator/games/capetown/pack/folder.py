"""A folder of packs, a file each."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from narrator.engine.errors import Malformed, Refusal
from narrator.games.capetown.pack.files import MAX_BYTES, read_pack
from narrator.games.capetown.pack.toml_pack import pack_as_toml
from narrator.games.capetown.rules.content import Pack
from narrator.photos.bundles import MOST_PICTURES
from narrator.store.files import write_private


class Folder:
    """It is read once. With no path, its packs last only as long as the process."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.packs: dict[str, Pack] = {}
        """By file name. It is replaced whole, so reading it needs no lock."""
        self.damaged: dict[str, str] = {}
        """Files that are not in use, and why. They are left as they are."""
        with suppress(OSError):
            for file in sorted(path.glob("*.toml")) if path else ():
                try:
                    self.packs[file.name] = read_pack(file)
                except (Malformed, Refusal) as error:
                    self.damaged[file.name] = error.phrase

    def free_file(self, pack: Pack) -> str:
        """Named by number, since a pack's name may change and may hold anything."""
        files = (f"deck-{pack.deck}{f'-{n}' if n > 1 else ''}.toml" for n in count(1))
        return next(file for file in files if file not in self.packs and file not in self.damaged)

    def write(self, file: str, pack: Pack) -> None:
        data = pack_as_toml(pack)
        if len(data) > MAX_BYTES:
            raise Refusal("The pack is larger than the limit of 1 MB: take some events out.")
        if len(pack.photos) > MOST_PICTURES:
            raise Refusal("A pack can have {count} pictures: take some out.", count=MOST_PICTURES)
        if self._path is not None:
            try:
                self._path.mkdir(mode=0o700, parents=True, exist_ok=True)
            except OSError as error:
                raise Refusal(
                    "The pack could not be saved: {reason}.", reason=error.strerror
                ) from None
            write_private(self._path / file, data)
        self.packs = {**self.packs, file: pack}

    def remove(self, file: str) -> None:
        try:
            if self._path is not None:
                (self._path / file).unlink(missing_ok=True)
        except OSError as error:
            raise Refusal(
                "The pack could not be removed: {reason}.", reason=error.strerror
            ) from None
        self.packs = {other: pack for other, pack in self.packs.items() if other != file}
