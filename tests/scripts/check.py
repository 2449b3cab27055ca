"""Lints every script that is not exempt with Biome, and checks the product's types with tsc."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent
PROGRAMS = Path(sys.prefix, "js/node_modules/.bin")
EXEMPT = set((HERE / "exempt.txt").read_text().splitlines())


def scripts():
    folders = ("narrator", "web", "tests")
    return [path.as_posix() for folder in folders for path in Path(folder).rglob("*.js")]


def passes_biome(paths):
    options = ("--error-on-warnings", "--colors=off", f"--config-path={HERE}")
    return subprocess.call([PROGRAMS / "biome", "check", *options, *sys.argv[1:], *paths]) == 0


def as_served(path):
    """Scripts import each other by their addresses, and a game's are not where its files are."""
    return re.sub(r"^narrator/(games/\w+)/panel", r"static/panel/\1", path).removeprefix("web/")


def passes_tsc(paths):
    """tsc follows imports into exempt scripts, and what it says of those is left out."""
    sources = {as_served(path): path for path in paths}
    with TemporaryDirectory() as site:
        for served, path in sources.items():
            Path(site, served).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, Path(site, served))
        shutil.copy(HERE / "tsconfig.json", site)
        tsc = subprocess.run([PROGRAMS / "tsc"], cwd=site, capture_output=True, text=True)
    faults = re.findall(r"(?m)^(\S[^(\n]*)(.*(?:\n .*)*)", tsc.stdout + tsc.stderr)
    ours = [sources.get(at, at) + fault for at, fault in faults if sources.get(at) not in EXEMPT]
    print("\n".join(ours) or "tsc found no fault.")
    return not ours


if __name__ == "__main__":
    linted = passes_biome([path for path in scripts() if path not in EXEMPT])
    typed = passes_tsc([path for path in scripts() if not path.startswith("tests/")])
    sys.exit(0 if linted and typed else 1)
