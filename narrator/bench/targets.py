"""What a benchmark reports."""

from collections.abc import Sequence

from msgspec import Struct


class Figure(Struct, frozen=True):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        too_low = self.at_least is not None and self.value < self.at_least
        return not (too_high or too_low)


def percentile(samples: Sequence[float], percent: float) -> float:
    """The nearest-rank percentile: always a value that was really measured."""
    return sorted(samples)[min(len(samples) - 1, int(len(samples) * percent / 100))]
