"""Debian 13's packages for 64-bit ARM, in a folder that the guest's apt reads as its archive."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.boot.host import CACHE, GUEST, run

ARCHIVE = CACHE / "archive"
SOURCE = (
    "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] "
    "http://deb.debian.org/debian trixie main\n"
)
_APT = CACHE / "apt"


def fetch(*wanted):
    """Adds these and all that they depend on to the archive, and returns their files."""
    names = [line.split()[1] for line in _apt_get("-s", "install", *wanted) if line[:5] == "Inst "]
    if missing := [name for name in names if not (ARCHIVE / f"{name}.deb").exists()]:
        with TemporaryDirectory() as scratch:
            _apt_get("download", *missing, cwd=scratch)
            for package in Path(scratch).glob("*.deb"):
                _store_uncompressed(package)
        _index()
    return [ARCHIVE / f"{name}.deb" for name in names]


def unpack_kernel(folder):
    """As a package it would build an initramfs, which takes the emulator minutes."""
    simulated = _apt_get("-s", "install", "linux-image-arm64")
    names = [line.split()[1] for line in simulated if line.startswith("Inst linux-")]
    with TemporaryDirectory() as scratch:
        _apt_get("download", *names, "busybox-static", cwd=scratch)
        for package in Path(scratch).glob("*.deb"):
            run("dpkg-deb", "--extract", package, folder)


def add_raspberry_pi_packages():
    """Debian lacks these two. The wheel is a build of the real lgpio; raspi-config is a stub."""
    with TemporaryDirectory() as scratch:
        lgpio, config = Path(scratch, "python3-lgpio"), Path(scratch, "raspi-config")
        run(
            *(sys.executable, "-m", "pip", "install", "adafruit-lgpio", "--no-compile"),
            *("--only-binary", ":all:", "--python-version", "3.13", "--ignore-requires-python"),
            *(f"--platform=manylinux_2_{minor}_aarch64" for minor in range(17, 42)),
            "--platform=manylinux2014_aarch64",
            *("--target", lgpio / "usr/lib/python3/dist-packages"),
        )
        (config / "usr/bin").mkdir(parents=True)
        shutil.copy(GUEST / "raspi-config", config / "usr/bin")
        for tree in (lgpio, config):
            (tree / "DEBIAN").mkdir(mode=0o755)
            (tree / "DEBIAN/control").write_text(
                f"Package: {tree.name}\nVersion: 1\nArchitecture: arm64\n"
                "Maintainer: narrator\nDescription: A stand-in\n"
            )
            run("dpkg-deb", "--root-owner-group", "--build", tree, ARCHIVE / f"{tree.name}.deb")
    _index()


def _apt_get(*arguments, cwd=None):
    """With lists and settings of its own, so that the host's packages are never touched."""
    environment = {**os.environ, "APT_CONFIG": str(_APT / "apt.conf"), "LC_ALL": "C"}
    if not (_APT / "updated").exists():
        for folder in (ARCHIVE, _APT / "state/lists/partial", _APT / "cache", _APT / "empty"):
            folder.mkdir(parents=True, exist_ok=True)
        (_APT / "status").touch()
        (_APT / "sources.list").write_text(SOURCE)
        (_APT / "apt.conf").write_text(
            f'Dir {{ State "{_APT}/state"; State::status "{_APT}/status"; Cache "{_APT}/cache";'
            f' Etc "{_APT}"; Etc::Parts "empty"; Etc::SourceParts "empty"; }};\n'
            'APT { Architecture "arm64"; Architectures "arm64"; Install-Recommends "false"; };\n'
            'Acquire::Languages "none";\n'
        )
        run("apt-get", "update", "--error-on=any", env=environment)
        (_APT / "updated").touch()
    return run("apt-get", *arguments, env=environment, cwd=cwd).decode().splitlines()


def _store_uncompressed(package):
    """The host undoes xz ten times as fast as the emulator."""
    parts = {
        "debian-binary": b"2.0\n",
        "control.tar": run("dpkg-deb", "--ctrl-tarfile", package),
        "data.tar": run("dpkg-deb", "--fsys-tarfile", package),
    }
    for name, content in parts.items():
        package.with_name(name).write_bytes(content)
    plain = f"{package.name.partition('_')[0]}.deb"
    run("ar", "rc", plain, *parts, cwd=package.parent)
    shutil.move(package.with_name(plain), ARCHIVE)


def _index():
    remembering = ("--db", _APT / "index.db", "-o", "APT::FTPArchive::AlwaysStat=true")
    listing = run("apt-ftparchive", *remembering, "packages", ".", cwd=ARCHIVE)
    (ARCHIVE / "Packages").write_bytes(listing)
