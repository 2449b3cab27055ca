"""People's own pictures, by name.

A name is a digest of the picture, so it means the same in every pack, game and process, as a font's
does. Whatever is given a name that is not here draws what it would have drawn with none.
"""

import re
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image

from narrator.engine.errors import Refusal
from narrator.engine.festival import PHOTO_NAME

FOLDER = "pictures"
"""In the data folder, and in an export."""
MOST_PICTURES = 1000
MAX_SIDE = 800
MAX_BYTES = 256 * 1024
TYPES = {"jpg": "image/jpeg", "png": "image/png"}

Writer = Callable[[Path, bytes], None]


class _Place:
    folder: Path | None = None
    write: Writer | None = None


_place = _Place()
_unsaved: dict[str, bytes] = {}


def open_in(parent: Path | None, write: Writer | None = None) -> None:
    """With no way to `write`, what is added lasts only as long as the process."""
    _place.folder, _place.write = parent and parent / FOLDER, write
    _unsaved.clear()
    _stored.cache_clear()


def kept_in() -> Path | None:
    """What another process must open to see the same pictures."""
    return _place.folder and _place.folder.parent


def name_of(data: bytes) -> str:
    return f"{sha256(data).hexdigest()[:24]}.{'png' if data[1:4] == b'PNG' else 'jpg'}"


def names_in(text: str) -> set[str]:
    return set(re.findall(PHOTO_NAME, text))


def add(data: bytes) -> str:
    """Only for what `narrator.photos` has converted or checked."""
    name, folder, write = name_of(data), _place.folder, _place.write
    if not (folder and write):
        _unsaved[name] = data
    elif read(name) is None:
        if len(files()) >= MOST_PICTURES:
            raise Refusal(
                "There is room for {count} pictures: erase the unused ones on the Festival page.",
                count=MOST_PICTURES,
            )
        with suppress(OSError):  # Writing will say why.
            folder.mkdir(mode=0o700)
        write(folder / name, data)
    return name


def files() -> list[Path]:
    found = _place.folder.glob("*") if _place.folder else ()
    return [path for path in found if re.fullmatch(PHOTO_NAME, path.name)]


def erase(path: Path) -> None:
    path.unlink(missing_ok=True)
    _stored.cache_clear()


def read(name: str) -> bytes | None:
    """A JPEG or a PNG."""
    if _place.folder and name not in _unsaved and re.fullmatch(PHOTO_NAME, name):
        with suppress(OSError):
            return _stored(_place.folder / name)
    return _unsaved.get(name)


def fitted(name: str, width: float, height: float) -> tuple[float, float]:
    """The size at which a picture just fits in a box."""
    if (data := read(name)) is None:
        return width, height
    across, down = Image.open(BytesIO(data), formats=("JPEG", "PNG")).size
    zoom = min(width / across, height / down)
    return across * zoom, down * zoom


def media_type(name: str) -> str:
    return TYPES[name.rpartition(".")[2]]


def data_uri(name: str) -> str:
    data = read(name)
    return f"data:{media_type(name)};base64,{b64encode(data).decode()}" if data else ""


@lru_cache(maxsize=64)
def _stored(path: Path) -> bytes:
    """It raises for one that is missing or damaged, so that such an answer is not remembered."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES)
    if name_of(data) != path.name:
        raise OSError
    return data
