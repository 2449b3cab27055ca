"""Declarations and announcements, from the command to the screen, the disk and the printer."""

from contextlib import closing
from itertools import combinations

import pygame
import pytest

from narrator.engine.amendments import MAX_DECLARATION, MOST_DECLARED
from narrator.engine.errors import Refusal
from narrator.lab.comparison import Comparison, Question
from narrator.screen.notices import TURN
from narrator.screen.painter import paint
from narrator.show.stage import CUE_LIFE
from narrator.status import StatusBoard
from narrator.store.folder import DataFolder
from narrator.store.presets import OwnPresets
from tests.support.play import new_table
from tests.support.screen import words_on
from tests.support.web import eventually

FOUR = ["Ada", "Bo", "Cy", "Di"]
DEAL = "Ada will not attack <b>Bo</b>"
LONGEST = ("Whoever is attacked twice running must stand on one leg and sing " * 2)[
    :MAX_DECLARATION
]


def panlids(rig):
    rig.do("new_game", game="panlids", players=FOUR)
    rig.do("start", player="Ada")


@pytest.fixture(params=["capetown", "panlids"])
def begun(request, rig):
    rig.capetown() if request.param == "capetown" else panlids(rig)
    rig.clock.advance(60)
    return rig


def on_screen(rig, later=0):
    show = rig.stage.show
    return " ".join(words_on(show, show.elapsed(rig.clock()) + later)).casefold()


def test_a_declaration_is_announced_and_stays_until_it_is_struck_out(begun, site):
    begun.do("declare", text=DEAL)
    assert "hear this!" in on_screen(begun, 1)
    assert "hear this!" not in on_screen(begun, CUE_LIFE)
    assert DEAL.casefold() in on_screen(begun, 100)
    assert site.anyone.get("/watch").text.count("attack &lt;b&gt;Bo") == 2
    assert site.anyone.get("/api/watch").json["said"][-1] == f"Hear this! {DEAL}"

    begun.do("strike_out", number=1)
    assert "struck out!" in on_screen(begun, 1)
    assert DEAL.casefold() not in on_screen(begun, CUE_LIFE)
    assert "no longer holds" in site.anyone.get("/watch").text

    begun.do("undo")
    assert DEAL.casefold() in on_screen(begun, 1)
    assert "hear this!" not in on_screen(begun, 1)


def test_each_declaration_has_its_turn_and_the_board_hides_no_word(begun):
    begun.do("last_round")
    begun.do("declare", text=LONGEST)
    seen = set()
    for turn in (1, 2):
        surface = pygame.Surface((800, 600), 0, 32)
        words = paint(surface, begun.stage.show, begun.clock() + turn * TURN).words
        assert not any(one.box.colliderect(other.box) for one, other in combinations(words, 2))
        seen |= {word.text for word in words}
    assert {LONGEST, "This is the last round!"} <= seen


def test_a_parley_clock_that_is_brought_in_late_gives_its_whole_time(rig):
    panlids(rig)
    rig.do("attack", player="Ada", target="Bo", card="machete", tokens=1)
    rig.do("die", player="Bo")
    rig.clock.advance(100)
    rig.do("change_rules", rules={"parley_seconds": 30})
    rig.clock.advance(10)
    assert rig.stage.show.seconds_left(rig.clock()) == 20


def test_declarations_have_limits_and_keep_their_numbers(rig):
    panlids(rig)
    for text, reason in ((" \u2060", "blank"), (LONGEST + "!", "too long"), ("a\nb", "line break")):
        with pytest.raises(Refusal, match=reason):
            rig.do("declare", text=text)
    for _ in range(MOST_DECLARED):
        rig.do("declare", text=DEAL)
    with pytest.raises(Refusal, match="strike one out"):
        rig.do("declare", text=DEAL)
    rig.do("strike_out", number=1)
    with pytest.raises(Refusal, match="still stands"):
        rig.do("strike_out", number=1)
    assert [one.number for one in rig.do("declare", text=DEAL).declared] == [*range(2, 10)]


def test_erasing_names_reaches_a_declaration_in_every_file(tmp_path):
    with closing(DataFolder(tmp_path, StatusBoard())) as folder:
        table = new_table(folder.journal)
        table.submit({"do": "new_game", "game": "panlids", "players": FOUR})
        for text in ("Bo", "Young Wolfeschlegel pays double"):
            table.submit({"do": "declare", "text": text})
        table.submit({"do": "strike_out", "number": 2})
        table.submit({"do": "rename", "player": "Bo", "to": "Bob"})
        folder.back_up()
        assert "Wolfeschlegel" in table.record()[2]["text"]
        table.erase_names(1)
        assert table.snapshot.public.players[1].name == "Player 5"
        assert [one.text for one in table.snapshot.public.declared] == ["…"]
        assert not any(b"Wolfeschlegel" in file.read_bytes() for file in tmp_path.iterdir())


def test_a_saved_preset_outlives_a_restart_and_replaces_nothing(tmp_path):
    OwnPresets(tmp_path / "presets").add("panlids", "Ours", {"cap": True})
    presets = OwnPresets(tmp_path / "presets")
    for name in ("ours", "Fair fight for 6"):
        with pytest.raises(Refusal, match="choose another name"):
            presets.add("panlids", name, {"loot": True})
    assert [(one.name, one.rules) for one in presets.of("panlids")] == [("Ours", {"cap": True})]
    assert presets.of("capetown") == ()


def test_the_lab_drops_an_old_question_for_a_new_one():
    lab, question = Comparison(), Question("panlids", 4, {"draw": True}, games=40)
    lab.ask(Question("capetown", 16, {"rounds": 40}, games=1000))
    eventually(lambda: lab.ask(question).done)
    written, ours = lab.ask(question).figures
    assert (written.games, ours.games, ours.stalemates.value) == (40, 40, 0)
    assert written.stalemates.value > 0.2
