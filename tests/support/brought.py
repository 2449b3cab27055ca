"""Lists, casts and spreadsheets as people bring them."""

from pathlib import Path

BROUGHT = Path(__file__).parents[1] / "fixtures/brought"


def brought(name):
    return (BROUGHT / name).read_bytes()
