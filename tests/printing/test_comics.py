"""What a comic tells, and how it is laid out."""

import io
import re

import numpy as np
import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image

from narrator.engine.festival import NO_FESTIVAL, Festival
from narrator.engine.installed import GAMES
from narrator.engine.words import ENGLISH, Language, speaking
from narrator.graphics import album
from narrator.printing import lettering
from narrator.printing.comics import pages
from narrator.printing.comics.issue import Issue
from narrator.printing.comics.story import Panel, Story
from tests.support.http import play
from tests.support.paper import words_in
from tests.support.play import new_table, random_game
from tests.support.rig import HEROES, PLAYERS, VILLAINS

TOLD = [name for name, game in GAMES.items() if game.has("comic")]


def story_of(view):
    return GAMES[view.game].part("comic").story(view)


def issue_of(rig, festival=NO_FESTIVAL):
    return Issue(1, rig.view, rig.state.players, False, festival, ENGLISH, "The result")


def moments(view):
    return {role.player: role.moment.caption for role in story_of(view).roles}


def reveal(rig, **cards):
    for player, card in cards.items():
        rig.do("hand_in", player=player, card=card)
    rig.do("reveal")


@pytest.mark.parametrize("name", TOLD)
def test_in_any_game_everyone_has_a_best_moment_of_their_own_in_plain_words(name):
    for seed in range(4):
        table = new_table()
        for command in random_game(name, seed):
            table.submit(command)
        told = moments(table.snapshot.public)
        assert set(told) == set(table.snapshot.match.state.players)
        for player, caption in told.items():
            assert player in caption
            assert not re.search(r"[%{}]|None|provable|odds", caption)


def test_capetowns_best_moments_are_true(rig):
    rig.capetown(rules={"first_event": "good"})
    reveal(rig, Ada="action", Bo="action", Ed="patrol")
    rig.do("accuse", accuser="Cy", accused="Di", identity=VILLAINS[1])
    rig.do("finish")
    assert moments(rig.view) == {
        "Ada": "In round 1, Ada saved the day single-handed!",
        "Bo": "In round 1, Bo stood up to the other side and went down in style.",
        "Cy": f"Cy unmasked Di as {VILLAINS[1]}!",
        "Di": "Di kept a straight face, and watched everybody.",
        "Ed": "In round 1, Ed slipped out on patrol and kept everyone guessing.",
        "Flo": "Flo kept a straight face, and watched everybody.",
    }


@pytest.mark.parametrize(
    ("nature", "villains", "needed"),
    [("good", ["Bo"], False), ("evil", ["Bo"], True), ("good", ["Bo", "Di"], True)],
)
def test_a_hero_is_called_needed_only_if_the_round_hung_on_them(rig, nature, villains, needed):
    rig.capetown(rules={"first_event": nature})
    reveal(rig, **dict.fromkeys(["Ada", "Cy", *villains], "action"))
    rig.do("finish")
    assert moments(rig.view)["Ada"].startswith("Without Ada") == needed


def test_a_newcomer_is_not_given_the_deeds_of_whoever_had_the_seat(rig):
    rig.capetown()
    reveal(rig, Ada="action")
    rig.do("leave", player="Ada")
    rig.do("rename", player="Ada", to="Zed", newcomer=True)
    rig.do("finish")
    told = moments(rig.view)
    assert ("single-handed" in told["Ada"], "straight face" in told["Zed"]) == (True, True)


def test_capetowns_comic_tells_every_round_and_who_was_who(rig):
    play(rig, "capetown-short")
    words = " ".join(words_in(pages.booklet(issue_of(rig), story_of(rig.view))))
    for chapter in rig.view.history:
        assert chapter.event.title in words
        assert chapter.story.replace("-", "") in re.sub("[-\ufffe] ?", "", words)
    for player in rig.view.players:
        assert f"{player.name} was {player.identity}" in words
    assert "Holly Gramazio" in words


def test_panlids_comic_has_the_resurrection(rig):
    play(rig, "panlids-short")
    story = story_of(rig.view)
    assert "Bo rises from the dead" in " ".join(words_in(pages.booklet(issue_of(rig), story)))
    assert moments(rig.view)["Bo"] == "Everyone thought that Bo was gone. They were wrong!"
    assert [role.billing for role in story.roles].count("held the Resurrection") == 1


def test_a_long_game_keeps_its_weightiest_panels_in_order():
    panels = [Panel((0, 0, 0), str(n), weight=weight) for n, weight in enumerate((2, 0, 1, 0, 2))]
    assert [p.caption for p in Story((0, 0, 0), (), (), panels, ()).highlights(3)] == list("024")


def test_the_festival_and_its_pictures_are_on_the_comic_and_the_keepsakes(rig):
    def photo(colour):
        Image.new("RGB", (40, 40), colour).save(file := io.BytesIO(), "png")
        return album.add(file.getvalue())

    colours = logo, event, hero = (1, 201, 1), (201, 1, 201), (1, 201, 201)
    rig.capetown(PLAYERS[:4])
    reveal(rig, Ada="action")
    view = rig.do("finish")
    (chapter,) = view.history
    chapter = replace(chapter, event=replace(chapter.event, photo=photo(event)))
    story = story_of(replace(view, history=(chapter,), photos={HEROES[0]: photo(hero)}))
    issue = issue_of(rig, Festival("Igfest", photo(logo), "Bristol"))
    for pdf in (pages.booklet(issue, story), pages.keepsakes(issue, story)):
        assert "Igfest · Bristol" in words_in(pdf)[0]
        pixels = np.asarray(pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB"))
        assert [c for c in colours if (abs(pixels - c).max(axis=2) < 8).sum() < 50] == []


def test_a_name_in_another_script_does_not_shrink_a_caption_to_nothing():
    caption = ", ".join(f"{name} as Granny Thunder" for name in (*PLAYERS, "مريم", *PLAYERS))
    assert lettering.fitted(caption, lettering.TEXT, 3.4, 85, 40)[2] > 2.5


def test_a_comic_is_in_the_language_being_spoken(rig):
    rig.capetown()
    view = rig.do("end")
    messages = {"was {identity}": ("war {identity}",)}
    with speaking(Language("de", ENGLISH.locale, messages, ENGLISH.forms)):
        assert story_of(view).roles[0].billing == f"war {HEROES[0]}"
