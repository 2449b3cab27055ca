import threading
from concurrent.futures import ThreadPoolExecutor

from narrator.show.stage import Preferences, Stage
from narrator.store.files import Saved


def test_a_replay_does_not_bring_back_erased_names(rig):
    rig.stage.set_on_screen(True)
    rig.capetown()
    rig.do("end")
    rig.table.erase_names(1)
    rig.stage.replay()
    assert rig.stage.held_for(rig.stage.show)
    assert "Ada" not in repr(rig.stage.show)


def test_preferences_sent_together_are_all_taken_and_the_last_is_kept(tmp_path):
    def saved():
        return Saved(tmp_path / "preferences.json", Preferences)

    stage = Stage(preferences=saved())
    taken = []
    stage.changed.add(lambda show: taken.append(show.preferences.volume))
    with ThreadPoolExecutor(8) as phones:
        list(phones.map(stage.prefer, [Preferences(volume=volume) for volume in range(40)]))
    assert sorted(taken) == list(range(40))
    assert saved().value == stage.show.preferences == Preferences(volume=taken[-1])


def test_a_press_does_not_wait_while_preferences_are_saved(monkeypatch):
    stage, pressed_meanwhile = Stage(), []

    def slow_save(_saved, _value):
        press = threading.Thread(target=stage.press, args=[True])
        press.start()
        press.join(30)
        pressed_meanwhile.append(stage.show.presses)

    monkeypatch.setattr(Saved, "save", slow_save)
    stage.prefer(Preferences(calm=True))
    assert pressed_meanwhile == [1]
