"""An export that has pictures: a zip file of the text, with a folder of them beside it."""

import re
import zlib
from collections.abc import Iterable
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from narrator.engine.errors import Malformed
from narrator.engine.festival import PHOTO_NAME
from narrator.files.text import MEGABYTE
from narrator.graphics import album
from narrator.photos import take_back

MOST_PICTURES = 120
MAX_BYTES = 32 * MEGABYTE - 1
"""Room for that many, and the most that the server takes."""


def bundled(file_name: str, text: bytes, pictures: Iterable[str]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr(ZipInfo(file_name), text)
        add_pictures(archive, pictures)
    return file.getvalue()


def add_pictures(archive: ZipFile, names: Iterable[str]) -> None:
    for name in sorted(names):
        if data := album.read(name):
            archive.writestr(ZipInfo(f"{album.FOLDER}/{name}"), data)


def unbundled(data: bytes, suffixes: tuple[str, ...], limit: int) -> tuple[str, bytes] | None:
    """The text's name and up to one byte past `limit` of it, once its pictures are in the album.

    None for any other file. A bundle may have been unpacked, edited and zipped again in a folder.
    """
    if not data.startswith(b"PK"):
        return None
    try:
        with ZipFile(BytesIO(data)) as archive:
            files = {PurePosixPath(entry.filename).name: entry for entry in archive.infolist()}
            texts = [name for name in files if name.endswith(suffixes) and name[0] != "."]
            pictures = [name for name in files if re.fullmatch(PHOTO_NAME, name)]
            if not texts:
                return None
            if len(texts) > 1 or len(pictures) > MOST_PICTURES:
                raise Malformed(
                    "A zip file can hold one pack and {count} pictures.", count=MOST_PICTURES
                )
            text = _start_of(archive, files[texts[0]], limit + 1)
            found = {name: _start_of(archive, files[name], album.MAX_BYTES) for name in pictures}
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        return None
    take_back(found)
    return texts[0], text


def _start_of(archive: ZipFile, entry: ZipInfo, limit: int) -> bytes:
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile  # Other kinds are unpacked whole, however little is asked for.
    with archive.open(entry) as file:
        return file.read(limit)
