"""The house rules that a table has saved under names of its own."""

import threading
from pathlib import Path
from typing import Any

from narrator.engine.errors import Refusal, quote
from narrator.engine.names import clean, fold, visible
from narrator.engine.words import tr
from narrator.files.rule_sets import RuleSet, presets
from narrator.store.files import Saved

MOST_PRESETS = 30


class OwnPresets:
    def __init__(self, path: Path | None = None) -> None:
        self._saved = Saved(path, list[RuleSet])
        self._lock = threading.Lock()

    def of(self, game: str) -> tuple[RuleSet, ...]:
        return tuple(preset for preset in self._saved.value if preset.game == game)

    def add(self, game: str, name: str, rules: dict[str, Any]) -> None:
        """It is for no head count, and so is never chosen unasked. Adding it twice is harmless."""
        preset = RuleSet(game, clean(visible(name), tr("rule set’s name")), rules=rules)
        with self._lock:
            if preset in self._saved.value:
                return
            if any(fold(one.name) == fold(preset.name) for one in (*presets(game), *self.of(game))):
                raise Refusal(
                    "There is a preset called {name} already: choose another name.",
                    name=quote(preset.name),
                )
            if len(self.of(game)) >= MOST_PRESETS:
                raise Refusal(
                    "A game can have {most} presets of your own: remove one first.",
                    most=MOST_PRESETS,
                )
            self._saved.save([*self._saved.value, preset])

    def remove(self, game: str, name: str) -> None:
        with self._lock:
            self._saved.save([p for p in self._saved.value if (p.game, p.name) != (game, name)])
