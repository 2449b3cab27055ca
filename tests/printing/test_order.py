import pytest
from click.testing import CliRunner

from narrator.cli import main


def cards(flags, data):
    return CliRunner().invoke(main, ["cards", "--list", "--data", str(data), *flags.split()])


@pytest.mark.parametrize(
    ("flags", "hands"),
    [
        ("--from-hand C --hands 1", "C"),
        ("--from-hand D --hands 1", "D"),
        ("--from-hand A --hands 1", "A"),
        ("--from-hand X --hands 1", "X"),
        ("--from-hand C --hands 3", "CDE"),
        ("--from-hand M --hands 4", "MNOP"),
        ("--hands 5", "ABCDF"),
        ("--only g,C,A", "ACG"),
    ],
)
def test_the_hands_that_were_asked_for_are_printed(tmp_path, flags, hands):
    rows = cards(flags, tmp_path).stdout.splitlines()[1:]
    assert [row.split(",")[1] for row in rows] == [hand for hand in hands for _ in range(5)]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--only Z", "“Capetown” has no hand Z"),
        ("--only A --hands 2", "leave out --hands"),
        ("--only A --game panlids", "has no hand A"),
    ],
)
def test_hands_that_cannot_be_printed_are_refused(tmp_path, flags, cause):
    assert cause in cards(flags, tmp_path).stderr
