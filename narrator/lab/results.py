"""A trial's figures, as the terminal, the JSON, the report and the plots all show them."""

from typing import Any

from msgspec import Struct

from narrator.engine.words import marked
from narrator.lab.bots import SLOT, bots_of
from narrator.lab.tally import Estimate, Tally, mean, share
from narrator.lab.trials import Trial

CAVEAT = (
    "These figures come from simulation, not from people. Each ± is a 95 % confidence interval."
)


class Figures(Struct, frozen=True):
    label: str
    players: int
    rules: dict[str, Any]
    bots: str
    holder: str
    games: int
    wins: dict[str, int]
    win_rates: dict[str, Estimate]
    stalemates: Estimate
    never_played: Estimate
    """The share of players."""
    length: Estimate
    """Cards played in a game."""
    minutes: Estimate
    overruns: Estimate
    """The share of games too long for a 12-minute slot."""


class Measure(Struct, frozen=True):
    """One figure, ready to show."""

    title: str
    estimate: Estimate
    unit: str = ""

    def __str__(self) -> str:
        value, low, high = self.estimate.value, self.estimate.low, self.estimate.high
        return f"{value:.1f} ±{max(value - low, high - value):.1f}"

    @property
    def heading(self) -> str:
        return f"{self.title}, {self.unit}" if self.unit else self.title


def figures(trial: Trial, tally: Tally) -> Figures:
    players = len(trial.new_game.players)
    wins = {winner: tally.wins[winner] for winner in bots_of(trial.new_game.game).winners}
    overruns = sum(games for seconds, games in tally.durations.items() if seconds > SLOT)
    return Figures(
        label=trial.label,
        players=players,
        rules=trial.new_game.rules,
        bots=trial.style,
        holder=trial.timing,
        games=tally.games,
        wins=wins,
        win_rates={winner: share(count, tally.games) for winner, count in wins.items()},
        stalemates=share(tally.stalls, tally.games),
        never_played=mean(tally.idlers, per=players),
        length=mean(tally.lengths),
        minutes=mean(tally.durations, per=60),
        overruns=share(overruns, tally.games),
    )


def measures(game: str, row: Figures) -> list[Measure]:
    bots = bots_of(game)
    shares = {title: row.win_rates[winner] for winner, title in bots.winners.items()}
    if bots.can_stall:
        shares[marked("Stalemates")] = row.stalemates
    shares[marked("Never played")] = row.never_played
    percentages = (
        Measure(title, Estimate(100 * part.value, 100 * part.low, 100 * part.high), "%")
        for title, part in shares.items()
    )
    minutes = [Measure(marked("Minutes"), row.minutes)] if row.minutes.value else []
    return [*percentages, Measure(marked("Cards played"), row.length), *minutes]
