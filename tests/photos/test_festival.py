"""A festival's name, city and pictures, from the phone to the screen, paper and exports."""

import io
import zipfile

import pygame
import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image

from narrator.cli.venue import Venue
from narrator.engine.festival import Festival
from narrator.games.capetown import sets
from narrator.games.capetown.looks import cast_looks
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.content import Event
from narrator.graphics import album
from narrator.graphics.puppets import Look, Pose
from narrator.printing.kit import kit_pdf
from narrator.printing.order import Order
from narrator.screen import puppets
from narrator.screen.canvas import Canvas
from narrator.screen.vector import rasterised
from narrator.store.files import write_private
from tests.support.browser import phone
from tests.support.paper import codes_in, words_in
from tests.support.photos import BLUE, RED, in_album, middle_of, saved, two_tone
from tests.support.rig import PLAYERS
from tests.support.screen import frame, layout_faults, looking, surface_of, words_on
from tests.support.web import PIN, Client

GREEN, PINK = (0, 230, 0), (230, 0, 230)
NOTICE = "Next game at 14:30, 3 places left"


def image_of(surface):
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def from_its_start(show):
    return replace(show, started=show.interval.since)


def pages_of(pdf):
    return [page.render(scale=0.6).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def pictured_pack():
    first, *others = built_in().cast
    event = Event(
        "evil", "{city} is on fire!", evil="toasted {city}", photo=in_album((GREEN, PINK))
    )
    cast = replace(first, photo=in_album()), *others[:5]
    return replace(built_in(), name="Ours", deck=4321, cast=cast, events=(event,))


def play_to_the_end(rig, **keys):
    rig.capetown(**keys)
    rig.do("reveal")
    return rig.do("end")


def test_a_stored_game_keeps_its_festival_its_city_and_its_pictures(site, rig):
    narrator, pack, logo = site.narrator(), rig.shelf.add(pictured_pack()), in_album((PINK, RED))
    narrator.post("/api/festival", {"name": "<b>Igfest", "city": " Bristol", "logo": logo})
    view = play_to_the_end(rig, pack="Ours")
    assert view.history[0].event.title == "Bristol is on fire!"
    assert cast_looks(view)[pack.cast[0].name].photo == pack.cast[0].photo
    narrator.post("/api/festival", {"name": "Playpublik", "city": "", "logo": ""})
    rig.shelf.remove("Ours")
    assert "Capetown" in str(
        play_to_the_end(
            rig, events=[{"nature": "evil", "title": "{city}"}], rules={"rounds": 1}
        ).event
    )

    recap = site.anyone.get("/recap/1").text
    assert "&lt;b&gt;Igfest · Bristol" in recap
    assert album.data_uri(logo) in recap
    assert all(album.data_uri(photo) in recap for photo in pack.photos)
    exported = zipfile.ZipFile(io.BytesIO(narrator.get("/games/records.zip").body)).namelist()
    assert {f"pictures/{name}" for name in (logo, *pack.photos)} < set(exported)


def test_every_built_in_blank_for_the_city_is_filled(rig):
    rig.table.festival = Festival(city="Leipzig")
    rig.capetown(rules={"rounds": 40})
    for _ in range(39):
        rig.do("reveal")
        rig.do("start_round")
    history = rig.do("end").history
    assert any("Leipzig" in chapter.story for chapter in history)
    assert any("Leipzig" in chapter.event.line for chapter in history)
    assert "{" not in repr(history)


@pytest.mark.parametrize(
    "wrong", [{"name": "x" * 61}, {"city": "a\nb"}, {"logo": "../pin"}, {"logo": "0" * 24 + ".png"}]
)
def test_a_wrong_festival_changes_nothing(site, wrong):
    assert site.narrator().post("/api/festival", {"city": "Lyon"} | wrong).status in (400, 409)
    assert site.rig.stage.show.festival == site.rig.table.festival == Festival()


def test_only_pictures_that_nothing_needs_are_erased(site, rig, tmp_path):
    album.open_in(tmp_path, write_private)
    narrator, pack, logo = site.narrator(), rig.shelf.add(pictured_pack()), in_album((PINK, RED))
    narrator.post("/api/festival", {"logo": logo})
    rig.capetown()
    narrator.post("/api/festival", {"logo": ""})
    stray = in_album((RED, GREEN))
    assert site.anyone.get(f"/pictures/{stray}").headers["Content-Type"] == "image/png"
    assert narrator.post("/api/pictures/erase-unused").json["erased"] == 1
    assert {path.name for path in album.files()} == {logo, *pack.photos}
    assert site.anyone.get(f"/pictures/{stray}").status == 404


@pytest.mark.parametrize("kind", ["toml", "csv"])
def test_pictures_travel_with_an_exported_pack(site, rig, kind):
    narrator, pack = site.narrator(), rig.shelf.add(pictured_pack())
    exported = narrator.get(f"/packs/export?name=Ours&as={kind}").body
    rig.shelf.remove("Ours")
    album.open_in(None)
    assert narrator.post("/api/packs/upload?file=Ours.zip", body=exported).json["saved"] == "Ours"
    assert rig.shelf.get("Ours") == pack
    assert all(map(album.read, pack.photos))


@pytest.mark.parametrize("facing", [1, -1])
def test_a_puppet_shows_its_picture_the_right_way_round(facing):
    look, canvas = Look(photo=in_album()), Canvas.blank(0.5, 600, 600)
    puppets.draw(canvas, look, Pose(lean=10), (300, 560), 500, facing)
    for drawn in (canvas, puppets.still(0.5, look, Pose(lean=10), 500, facing)):
        image = image_of(drawn.surface)
        assert middle_of(image, RED) < middle_of(image, BLUE)


def test_an_event_shows_its_picture_and_each_fate_differs(site, rig):
    rig.shelf.add(pictured_pack())
    event = rig.capetown(pack="Ours").event
    fates = [image_of(rasterised(sets.svg(event, fate))) for fate in sets.FATES.values()]
    assert middle_of(fates[0], GREEN) < middle_of(fates[0], PINK)
    assert len({image.tobytes() for image in fates}) == 3
    assert f"/pictures/{event.photo}" in site.anyone.get("/watch").text
    show = rig.stage.show
    assert middle_of(image_of(surface_of(show, show.act.length)), GREEN)


def test_cards_carry_the_picture_backs_the_festival_and_codes_only_if_wanted():
    green_on_top = two_tone(colours=(GREEN, PINK)).transpose(Image.Transpose.TRANSPOSE)
    festival = Festival("Igfest", album.add(saved(green_on_top)), "Bristol")
    order = Order(game="capetown", pack=pictured_pack(), only="A", festival=festival)
    pdf = kit_pdf(order)
    assert len(codes_in(pdf)) == 5
    faces, backs = pages_of(pdf)
    assert middle_of(faces, RED) < middle_of(faces, BLUE)
    backs = backs.transpose(Image.Transpose.TRANSPOSE)
    assert middle_of(backs, GREEN) < middle_of(backs, PINK)
    assert words_in(pdf)[1].count("Igfest") == words_in(pdf)[1].count("Bristol") == 9
    assert codes_in(kit_pdf(replace(order, codes=False))) == []


def test_the_tally_counts_the_games_that_were_finished_and_not_for_practice(site, rig):
    narrator = site.narrator()
    for first in ("good", "evil", "evil"):
        play_to_the_end(rig, rules={"first_event": first})
    rig.do("new_game", game="capetown", players=list(PLAYERS), practice=True)
    rig.do("start_round")
    assert narrator.post("/api/interval", {"notice": NOTICE}).status == 409
    rig.do("reveal")
    rig.do("end")
    assert narrator.post("/api/interval", {"notice": NOTICE}).status == 200
    shown = " ".join(words_on(from_its_start(rig.stage.show), 2)).upper()
    assert "1 HEROES 2 VILLAINS" in shown
    assert "NEXT GAME AT 14:30" in shown
    assert "3 PLACES LEFT" in shown
    assert built_in().cast[0].name.upper() in shown
    assert site.anyone.get("/recap/4").status == 200
    rig.do("undo")
    assert rig.stage.show.interval is None


def test_nothing_of_the_last_game_shows_between_games(site, rig):
    play_to_the_end(rig)
    site.narrator().post("/api/interval", {})
    show = from_its_start(rig.stage.show)
    assert frame(show, 2) == frame(replace(show, view=None), 2)


def test_the_festival_and_its_pictures_outlast_a_restart(tmp_path):
    with Venue(tmp_path, None, "127.0.0.1", 0, PIN) as venue:
        narrator = Client(int(venue.address.rpartition(":")[2]), venue.access.log_in(PIN, "test"))
        logo = narrator.post("/api/pictures", body=saved(two_tone())).json["name"]
        narrator.post("/api/festival", {"name": "Igfest", "logo": logo})
    album.open_in(None)
    with Venue(tmp_path, None, "127.0.0.1", 0, PIN) as venue:
        assert venue.table.festival == Festival("Igfest", logo)
        assert "IGFEST" in words_on(venue.stage.show, 2)
        assert album.read(logo)


@pytest.mark.parametrize("size", [(800, 600), (960, 540)])
def test_the_longest_words_fit_on_the_title_and_between_games(site, rig, size):
    narrator, long = site.narrator(), "Wolfeschlegel Games Week " * 4
    narrator.post("/api/festival", {"name": long[:60], "city": "W" + long[:29], "logo": in_album()})
    assert layout_faults(rig.stage.show, 3, size) == []
    assert any("CC BY" in words or "Gramazio" in words for words in words_on(rig.stage.show, 3))
    play_to_the_end(rig)
    narrator.post("/api/interval", {"notice": f"{long[:39]}, {long[:39]}"})
    for calm in (False, True):
        assert layout_faults(looking(from_its_start(rig.stage.show), calm=calm), 4.5, size) == []


def test_it_is_all_done_from_a_small_phone(site, rig, browser):
    photo = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": saved(two_tone(), "JPEG")}
    with phone(browser, 320, 640) as page:
        site.open(page, "/festival")
        page.get_by_label("The festival’s name").fill("Igfest")
        page.get_by_label("Add a logo").set_input_files(photo | {"buffer": b"words"})
        page.get_by_text("That is not a picture").wait_for()
        page.get_by_label("Add a logo").set_input_files(photo)
        page.get_by_alt_text("Your picture").wait_for()
        page.get_by_role("button", name="Save").click()
        page.get_by_text("Saved.").wait_for()
        assert rig.stage.show.festival.name == "Igfest"
        logo = rig.stage.show.festival.logo
        assert album.read(logo)

        page.goto(f"{site.url}/packs/edit?copy=Capetown")
        page.get_by_label("The pack’s name").fill("Ours")
        page.get_by_label("Use your own picture").first.set_input_files(photo)
        page.get_by_role("button", name="Save").click()
        page.wait_for_url("**/packs")
        assert rig.shelf.get("Ours").cast[0].photo == logo

        page.goto(f"{site.url}/interval")
        page.get_by_role("button", name="Show it").click()
        page.get_by_text("It is on the screen").wait_for()
        with page.expect_response("**/api/interval"):
            page.get_by_label("What comes next").fill(NOTICE)
        assert rig.stage.show.interval.notice == NOTICE
        rig.do("new_game", game="panlids", players=list(PLAYERS))
        assert rig.stage.show.interval is None
