"""The panel follows the show, and directs it."""

from narrator.show.stage import Preferences
from tests.support.rig import HEROES


def reveal_on_screen(rig):
    rig.capetown()
    rig.stage.set_on_screen(True)
    rig.do("hand_in", player="Ada", card="action")
    rig.do("reveal")


def test_no_result_is_given_before_the_screen_gives_it(rig, panel):
    reveal_on_screen(rig)
    rig.clock.advance(rig.stage.show.act.suspense - 0.1)
    assert panel.title == "Watch the screen"
    assert "Heroes 0" in panel.text
    assert HEROES[0] not in panel.text

    rig.clock.advance(0.2)
    assert panel.title == "Heroes score!"
    assert "Heroes 1" in panel.text


def test_the_narrator_can_pause_skip_and_replay(rig, panel):
    reveal_on_screen(rig)
    panel.tap("Pause")
    rig.clock.advance(60)
    assert panel.title == "Watch the screen"

    panel.tap("Carry on", "Skip")
    assert panel.title == "Heroes score!"
    panel.tap("Show", "Replay")
    assert rig.stage.show.elapsed(rig.clock()) == 0


def test_volume_daylight_and_calm_are_set_from_the_phone(rig, panel):
    panel.tap("Show", "Volume: less", "Volume: less", "Daylight", "Calm")
    assert rig.stage.show.preferences == Preferences(60, "daylight", calm=True)


def test_music_and_effects_have_volumes_of_their_own(rig, panel):
    panel.tap("Show", "Music: less", "Music: less", "Effects: less")
    assert rig.stage.show.preferences == Preferences(music=80, effects=90)


def test_a_blackout_is_said_on_the_phone_until_it_ends(rig, panel):
    panel.tap("Show", "Blackout", "Back")
    rig.capetown()
    assert "The screen is blacked out." in panel.text
    panel.tap("Carry on")
    assert (rig.stage.show.blackout, rig.stage.show.paused_at) == (False, None)


def test_the_cast_is_read_out_while_the_screen_introduces_it(site, rig, panel):
    site.services.board.report("screen", "ok", "The screen is on.")
    rig.capetown()
    assert panel.title == "Meet the cast"
    assert HEROES[0] in panel.text

    rig.clock.advance(rig.stage.show.act.prologue + 0.1)
    assert panel.title == rig.view.event.title


def test_the_main_button_cannot_reveal_an_event_that_nobody_has_seen(site, rig, panel):
    site.services.board.report("screen", "ok", "The screen is on.")
    rig.capetown()
    panel.tap(panel.main)
    assert (rig.view.phase, panel.title) == ("round", rig.view.event.title)


def test_a_fault_is_shown_with_its_cure_and_stays_in_the_menu_once_dismissed(site, panel):
    site.services.board.report("sound", "fault", "Sound is off.", "Plug in a speaker.")
    assert "Sound is off.Plug in a speaker." in panel.text

    panel.tap("Dismiss")
    panel.page.reload()
    assert "Sound is off" not in panel.text
    panel.tap("Menu")
    assert "Plug in a speaker" in panel.text


def test_parts_that_are_absent_are_mentioned_together(site, panel):
    for name in ("screen", "lamps", "reader"):
        site.services.board.report(name, "off", f"There is no {name}.")
    assert "Playing without screen and reader." in panel.text


def test_a_stage_that_fails_does_not_freeze_the_phone(rig, panel, monkeypatch):
    rig.capetown()
    monkeypatch.setattr(rig.stage, "present", lambda view, fresh: 1 / 0)
    rig.do("reveal")
    assert "Next event" in panel.text
