"""The events' pictures, on stage and in the skyline."""

from io import BytesIO
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from narrator.games.capetown import sets
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.content import MOTIONS
from narrator.games.capetown.rules.public import Past, ShownEvent
from narrator.games.capetown.scenes import landmarks, scenery
from narrator.games.capetown.scenes.motions import motion_for
from narrator.games.capetown.sets.drawings import group
from narrator.graphics.look import TEAM_COLOURS
from narrator.screen.canvas import Canvas
from narrator.screen.shot import Shot
from tests.support.screen import frame, looking

EVENTS = [ShownEvent(e.nature, e.title, e.line, e.picture, e.motion) for e in built_in().events]
STRANGERS = [
    ShownEvent("good", "A bicycle race!", "", "bicycle", "parade"),
    ShownEvent("evil", "Typed <on> the spot", "", "", ""),
    ShownEvent("evil", "From another version", "", "../no-such-icon", "no-such-motion"),
]
FATES = list(sets.FATES.values())


def pixels(event, fate):
    """At a tenth of its size on the screen."""
    return pygame.surfarray.array3d(scenery.picture(0.1, event, fate, 600).surface).astype(int)


def share_that_differs(one, other):
    return (abs(one - other).max(axis=2) > 48).mean()


def is_drawn(event):
    """An event with no drawing of its own is shown on the hoarding."""
    hoarding = group(Path(sets.__file__).with_name("hoarding.svg"), "happening")
    return hoarding not in sets.svg(event, "happening")


def test_every_built_in_event_has_a_drawing_of_its_own():
    assert [event.title for event in EVENTS if not is_drawn(event)] == []
    assert len({sets.svg(event, "happening") for event in EVENTS}) == len(EVENTS)


def test_the_three_fates_of_any_event_differ_even_from_afar():
    for event in EVENTS + STRANGERS:
        for one, other in combinations([pixels(event, fate) for fate in FATES], 2):
            assert share_that_differs(one, other) > 0.1, event.title


def test_a_picture_is_plain_shapes_with_no_words_ids_or_links():
    for event in EVENTS + STRANGERS:
        for fate in FATES:
            for shape in ElementTree.fromstring(sets.svg(event, fate)).iterfind(".//*"):
                assert shape.tag.split("}")[1] in {"g", "path", "circle", "ellipse", "rect"}
                assert not {"id", "href", "display"} & set(shape.attrib)
                assert "currentColor" not in shape.attrib.values()


def test_a_drawing_goes_with_its_picture_and_motion_whatever_the_words():
    volcano = ShownEvent("good", "Our own volcano", "", "volcano", "fire")
    assert sets.svg(volcano, "saved") == sets.svg(replace(volcano, title="Other"), "saved")
    assert is_drawn(volcano)
    assert not is_drawn(replace(volcano, motion="snow"))


def test_a_file_that_an_editor_has_saved_gives_the_same_shapes(tmp_path):
    body = '<defs><g id="dot"><circle r="4" fill="currentColor"/></g></defs><g id="saved" {}/></g>'
    clean, edited = tmp_path / "clean.svg", tmp_path / "edited.svg"
    start = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">'
    clean.write_text(start + body.format('display="none"><use href="#dot" color="red"') + "</svg>")
    layer = 'style="display:none" xlink:title="A layer"><use xlink:href="#dot" color="red"'
    edited.write_text(start + body.format(layer) + "</svg>")
    assert sets.drawings.group(edited, "saved") == sets.drawings.group(clean, "saved")
    assert 'fill="red"' in sets.drawings.group(clean, "saved")


def test_no_drawing_is_cut_off_at_its_top_or_sides():
    for event in EVENTS:
        for fate in FATES:
            wider = sets.svg(event, fate).replace("-12 -18 264 220", "-144 -238 528 440")
            inked = pygame.image.load(BytesIO(wider.encode()), "wider.svg").get_bounding_rect(128)
            assert pygame.Rect(66, 110, 132, 110).contains(inked), (event.title, fate)


def test_every_prop_is_used():
    folder = Path(sets.__file__).parent
    drawings = "".join(path.read_text("utf-8") for path in folder.rglob("*.svg"))
    assert [p.name for p in folder.glob("props/*") if f"{p.name}#{p.stem}" not in drawings] == []


@pytest.mark.parametrize("motion", MOTIONS)
def test_a_motions_sky_is_darker_for_trouble_than_for_joy(motion):
    joy, trouble = (motion_for(ShownEvent(side, "", "", "", motion)) for side in ("good", "evil"))
    assert np.sum(trouble.mood) < np.sum(joy.mood)


def skyline(show, time):
    canvas = Canvas(pygame.Surface((480, 270), 0, 32), 0.25)
    landmarks.draw(Shot(canvas, show, show.view, show.started + time), 900, 0)
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def area_of(team, picture):
    return (abs(picture - TEAM_COLOURS[team]).max(axis=2) < 8).sum()


@pytest.mark.parametrize("calm", [False, True])
def test_a_round_joins_the_skyline_at_its_verdict_and_stays(rig, calm):
    rig.capetown()
    rig.do("reveal")
    show = looking(rig.stage.show, calm=calm)
    assert not skyline(show, show.act.suspense - 0.01).any()
    after = skyline(show, show.act.suspense + 1)
    assert area_of(show.view.round_winner, after) > 100
    rig.do("start_round")
    assert (skyline(looking(rig.stage.show), 0) == after).all()
    rig.do("reveal")
    assert (skyline(looking(rig.stage.show), 0) == after).all()


@pytest.mark.parametrize("rounds", [9, 40])
def test_the_skyline_has_most_of_the_leaders_colour(rig, rounds):
    rig.capetown(rules={"rounds": rounds})
    show = looking(rig.stage.show)
    for leader, other in (("good", "evil"), ("evil", "good")):
        past = tuple(Past(EVENTS[n % 4], leader if n % 3 else other) for n in range(rounds))
        remembering = replace(show, view=replace(show.view, past=past))
        city = skyline(remembering, 20)
        assert area_of(leader, city) > area_of(other, city) > 0
        assert frame(remembering, 20) != frame(show, 20)
