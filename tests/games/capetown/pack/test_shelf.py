import pytest
from msgspec.structs import replace

from narrator.engine.errors import Refusal
from narrator.games.capetown.pack.builtin import built_in_packs
from narrator.games.capetown.pack.files import decode_pack
from narrator.games.capetown.pack.shelf import MAX_PACKS, Shelf
from narrator.games.capetown.rules.content import Event, Identity
from narrator.printing.order import Order
from tests.support.rig import PLAYERS, Rig


def pack_of(*names, called="Ours"):
    rows = "".join(f"{name},{'evil' if n % 2 else 'good'}\n" for n, name in enumerate(names))
    return replace(decode_pack(rows.encode(), "cast.csv"), name=called)


OURS = pack_of("Ant", "Bee", "Cod", "Doe")
ANT, BEE, COD, DOE = OURS.cast


@pytest.fixture
def shelf(tmp_path):
    shelf = Shelf(tmp_path / "packs")
    shelf.add(OURS)
    return shelf


def own(shelf):
    return shelf.all()[len(built_in_packs()) :]


def names(shelf):
    return [pack.name for pack in own(shelf)]


def test_a_saved_pack_is_there_after_a_restart_until_it_is_removed(shelf, tmp_path):
    again = Shelf(tmp_path / "packs")
    assert names(again) == ["Ours"]
    assert again.get(" OURS ") == again.by_deck(OURS.deck) == OURS
    again.remove("ours")
    assert names(Shelf(tmp_path / "packs")) == names(again) == []


def test_a_pack_may_be_renamed_and_its_hands_renamed_and_added_to(shelf, tmp_path):
    cast = (replace(ANT, name="Aunt"), BEE, COD, DOE, Identity("Eel", "good", "fish", 5))
    edited = replace(OURS, name="../New", cast=cast)
    shelf.update(OURS, edited)
    assert own(Shelf(tmp_path / "packs")) == (edited,)
    assert [path.name for path in tmp_path.glob("*/*.toml")] == [f"deck-{OURS.deck}.toml"]


@pytest.mark.parametrize(
    ("cast", "change"),
    [
        ((ANT, BEE, COD), "be removed"),
        ((replace(ANT, team="evil"), BEE, COD, DOE), "change teams"),
        ((replace(COD, hand=1), BEE, replace(ANT, hand=3), DOE), "move to another hand"),
    ],
)
def test_no_edit_can_make_a_printed_card_lie(shelf, cast, change):
    with pytest.raises(Refusal, match=f"cannot {change}"):
        shelf.update(OURS, replace(OURS, cast=cast))
    assert shelf.get("Ours") == OURS


def test_a_file_never_overwrites_another_deck_of_the_same_name(shelf):
    assert shelf.add(pack_of("Elk", "Fox")).name == "Ours 2"
    assert shelf.add(pack_of("Gnu", "Hen", called="capetown")).name == "capetown 2"
    assert shelf.get("Ours") == OURS


def test_names_are_not_shared_and_built_in_packs_stay(shelf):
    with pytest.raises(Refusal, match="pack called “capetown” already"):
        shelf.update(OURS, replace(OURS, name="capetown"))
    with pytest.raises(Refusal, match="is built in"):
        shelf.update(shelf.get(None), pack_of("Elk", called="Capetown"))


def test_one_deck_serves_several_sets_of_events_and_has_one_cast(shelf, tmp_path):
    wet = shelf.add(replace(OURS, name="Wet", events=(Event("evil", "Rain!"),)))
    assert wet.deck == OURS.deck
    cast = (replace(ANT, name="Aunt"), BEE, COD, DOE)
    shelf.update(OURS, replace(OURS, cast=cast))
    assert Shelf(tmp_path / "packs").get("Wet") == replace(wet, cast=cast)
    assert shelf.add(OURS).deck != OURS.deck


def test_a_save_that_another_has_overtaken_is_refused(shelf):
    first = shelf.update(OURS, replace(OURS, events=(Event("evil", "Rain!"),)))
    with pytest.raises(Refusal, match="another phone"):
        shelf.update(OURS, replace(OURS, events=(Event("evil", "Snow!"),)))
    assert shelf.get("Ours") == first


def test_the_version_before_and_the_hands_to_reprint_outlast_a_restart(shelf, tmp_path):
    cast = (ANT, replace(BEE, emblem="bug"), COD, DOE, Identity("Eel", "good", "fish", 5))
    edited = shelf.update(OURS, replace(OURS, cast=cast))
    again = Shelf(tmp_path / "packs")
    assert (again.before(edited), again.reprints(edited)) == (OURS, [2, 5])
    again.update(edited, OURS)
    assert (again.before(OURS), again.reprints(OURS)) == (edited, [2])
    again.remove("Ours")
    assert list(tmp_path.rglob("*.toml")) == []


def test_the_shelf_has_a_limit():
    shelf = Shelf()
    for number in range(MAX_PACKS):
        shelf.add(pack_of(f"Ant {number}"))
    with pytest.raises(Refusal, match="at most 50 packs"):
        shelf.add(OURS)


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 99, b'name = "Ours"\n[[cast]]\nna', b"a=" + b"[" * 9999]
)
def test_a_damaged_file_is_reported_and_kept_and_never_blocks_start_up(shelf, tmp_path, damage):
    shelf.add(pack_of("Elk", called="Sound"))
    file = tmp_path / "packs" / f"deck-{OURS.deck}.toml"
    file.write_bytes(damage)
    again = Shelf(tmp_path / "packs")
    assert names(again) == ["Sound"]
    assert list(again.damaged) == [file.name]
    again.add(OURS)
    assert file.read_bytes() == damage


def test_a_pack_that_cannot_be_written_is_refused_and_not_shelved(tmp_path):
    (tmp_path / "packs").write_text("a file in the folder's place")
    shelf = Shelf(tmp_path / "packs")
    with pytest.raises(Refusal, match="could not be saved"):
        shelf.add(OURS)
    assert shelf.all() == built_in_packs()


def test_a_card_from_another_casts_deck_is_recognised_as_such(shelf, tmp_path):
    rig = Rig(data=tmp_path)
    rig.do("new_game", game="capetown", players=list(PLAYERS[:4]), pack="Ours")
    rig.scan(Order(game="capetown", pack=shelf.get(None)).deck()[0].code)
    assert "another cast’s deck" in str(rig.intake.view)
    assert rig.state.hands == (None,) * 4
    rig.close()
