"""narrator and all that it needs, as wheels for a Pi, gathered on any kind of computer."""

import base64
import hashlib
import subprocess
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from narrator.engine.errors import Refusal

OUR_FOLDERS = tuple(
    Path(__file__).parents[2] / name for name in ("narrator", "hardware", "sounds", "web")
)

# 64-bit Raspberry Pi OS Trixie, which has Python 3.13 and glibc 2.41.
_PLATFORMS = ("manylinux2014_aarch64", *(f"manylinux_2_{n}_aarch64" for n in range(17, 42)))
_THE_PI = {
    "os_name": "posix",
    "sys_platform": "linux",
    "platform_system": "Linux",
    "platform_machine": "aarch64",
    "implementation_name": "cpython",
    "platform_python_implementation": "CPython",
    "python_version": "3.13",
    "python_full_version": "3.13.5",
}


def pack_narrator(folder: Path) -> None:
    """From the installed files, since pipx keeps no source. The same files give the same bytes."""
    ours = metadata.distribution("narrator")
    files = {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for package in OUR_FOLDERS
        for file in sorted(package.rglob("[!.]*"))
        if file.is_file() and "__pycache__" not in file.parts
    }
    about = f"narrator-{ours.version}.dist-info"
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{about}/{name}"] = (ours.read_text(name) or "").encode()
    files[f"{about}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{about}/RECORD"] = "".join([*record, f"{about}/RECORD,,\n"]).encode()
    with ZipFile(folder / f"narrator-{ours.version}-py3-none-any.whl", "w") as wheel:
        for name, data in files.items():
            wheel.writestr(ZipInfo(name), data, ZIP_DEFLATED)


def add_dependencies(folder: Path) -> None:
    """Downloads all that the wheels in the folder need.

    pip would follow the dependencies that apply to this computer, whatever --platform says, and
    so on Windows or a Mac leave out those that only Linux has.
    """
    asked: set[Requirement] = set()
    while new := _needs(folder, asked) - asked:
        asked |= new
        names = {need.name for need in new}
        _download([need for need in asked if need.name in names], folder)


def _needs(folder: Path, asked: set[Requirement]) -> set[Requirement]:
    needs = set()
    for wheel in metadata.distributions(path=[str(file) for file in folder.glob("*.whl")]):
        name = canonicalize_name(wheel.name)
        extras = {"", *(extra for need in asked if need.name == name for extra in need.extras)}
        for need in map(Requirement, wheel.requires or ()):
            marker, need.marker, need.name = need.marker, None, canonicalize_name(need.name)
            if marker is None or any(marker.evaluate({**_THE_PI, "extra": e}) for e in extras):
                needs.add(need)
    return needs


def _download(needs: Iterable[Requirement], folder: Path) -> None:
    done = subprocess.run(
        [
            *(sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
            *("--no-deps", "--only-binary=:all:", f"--dest={folder}"),
            f"--python-version={_THE_PI['python_full_version']}",
            *(f"--platform={platform}" for platform in _PLATFORMS),
            *sorted(map(str, needs)),
        ],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if done.returncode:
        said = done.stderr.strip().rpartition("\n")[2].removeprefix("ERROR: ").rstrip(".")
        raise Refusal(
            f"The Pi’s libraries could not be downloaded ({said}). "
            "Check that this computer is on the internet. The card is unchanged."
        )


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
