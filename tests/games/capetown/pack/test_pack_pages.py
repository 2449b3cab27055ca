"""The phone's pages for packs and printing, through a real server and browser."""

import tracemalloc

import pytest
from msgspec.structs import replace

from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.pack.files import MAX_BYTES, decode_pack
from narrator.games.capetown.pack.shelf import Shelf
from narrator.games.capetown.rules.content import Event
from narrator.graphics.puppets.looks import choices
from tests.support import measure
from tests.support.brought import brought
from tests.support.browser import phone
from tests.support.paper import codes_in, page_sizes, words_in
from tests.support.rig import PLAYERS, Rig
from tests.support.web import Site

CAST = "name;team\r\nSeñor Frío;hero\r\n<img src=x onerror=boom()>;villain\r\nC;hero\r\nD;evil\r\n"


@pytest.fixture
def site(tmp_path):
    rig = Rig(data=tmp_path)
    site = Site(rig, tmp_path)
    yield site
    site.close()
    rig.close()


def upload(page, name, data):
    page.get_by_label("Bring a file").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": data}
    )


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_file_is_brought_edited_exported_printed_played_and_removed(site, page, tmp_path):
    site.open(page, "/packs")
    upload(page, "Year 5.csv", CAST.encode("utf-16"))
    page.get_by_text("“Year 5” is on the shelf.").wait_for()
    first = site.rig.shelf.get("Year 5")

    page.get_by_role("link", name="Edit Year 5").click()
    page.get_by_label("Identity 1: hero, hand A").fill("Señora Fría")
    assert page.get_by_role("button", name="Remove Identity 1").count() == 0
    page.get_by_text("What they do and say").first.click()
    page.get_by_label("Boasts").first.fill("Brr!\n\nChill out!")
    press(page, "Add an identity")
    page.keyboard.type("Newcomer")
    press(page, "Villain")
    press(page, "Emblem of Identity 5: any")
    page.get_by_label("Find a picture").fill("kiwi")
    press(page, "kiwi-bird")
    press(page, "Add an event")
    page.keyboard.type("Homework storm!")
    press(page, "Trouble")
    page.get_by_label("Motion on the screen").select_option("storm")
    press(page, "Save")
    page.get_by_text("2 heroes, 3 villains, 1 event.").wait_for()

    pack = Shelf(tmp_path / "packs").get("Year 5")
    assert pack.cast[0].boasts == ("Brr!", "Chill out!")
    assert pack.deck == first.deck
    assert [(i.hand, i.name) for i in pack.cast[::4]] == [(1, "Señora Fría"), (5, "Newcomer")]
    assert (pack.cast[4].team, pack.cast[4].emblem) == ("evil", "kiwi-bird")
    assert [(e.title, e.nature, e.motion) for e in pack.events] == [
        ("Homework storm!", "evil", "storm")
    ]
    for kind in ("CSV", "TOML"):
        data = downloaded(page, page.get_by_role("link", name=f"Export Year 5 as {kind}"))
        assert decode_pack(data, f"again.{kind}") == pack

    page.get_by_role("link", name="Print Year 5").click()
    page.get_by_label("From hand").select_option("E")
    codes = codes_in(downloaded(page, page.get_by_role("button", name="Make the PDF")))
    site.rig.do("new_game", game="capetown", players=list(PLAYERS[:4]), pack="Year 5")
    site.rig.scan(codes[0])
    assert len(codes) == 5
    assert site.rig.state.hands[0].identity.name == "Newcomer"

    page.goto(site.url + "/packs")
    press(page, "Remove Year 5")
    press(page, "Remove it")
    page.get_by_text("“Year 5” is removed.").wait_for()
    assert list((tmp_path / "packs").rglob("*.toml")) == []


def test_a_faulty_file_is_answered_line_by_line_and_can_be_brought_again(site, page):
    site.open(page, "/packs")
    upload(page, "x.csv", b"name,team\nA,god\nB,evil\nb,evil\n")
    page.get_by_text("Line 2: The team cannot be “god”").wait_for()
    assert "Line 4: The name “b” is used already" in page.get_by_role("status").inner_text()
    upload(page, "x.csv", b"x" * (1024 * 1024 + 1))
    page.get_by_text("larger than the limit of 1 MB").wait_for()
    upload(page, "x.csv", b"name,team\nA,good\n")
    page.get_by_text("“x” is on the shelf.").wait_for()


def test_a_refused_save_keeps_what_was_typed(site, page):
    site.open(page, "/packs/edit")
    page.get_by_label("The pack’s name").fill("Twins")
    for name in ("Tom", "tom", ""):
        press(page, "Add an identity")
        page.keyboard.type(name)
    press(page, "Save")
    page.get_by_text("Identity 2: The name “tom” is used already (identity 1)").wait_for()
    page.get_by_label("Identity 2", exact=True).fill("Tim")
    press(page, "Save")
    page.get_by_role("heading", name="Twins").wait_for()
    cast = site.rig.shelf.get("Twins").cast
    assert [(i.name, i.team) for i in cast] == [("Tom", "good"), ("Tim", "evil")]


def test_a_copy_of_the_built_in_pack_keeps_its_cards_until_the_cast_changes(site, page):
    site.open(page, "/packs/edit?copy=Capetown")
    page.get_by_label("The pack’s name").fill("Ours")
    press(page, "Save")
    page.get_by_role("link", name="Edit Ours").click()
    copy = site.rig.shelf.get("Ours")
    assert (copy.deck, copy.cast, copy.events) == (1, built_in().cast, built_in().events)
    press(page, "Remove Identity 3")
    press(page, "Save")
    page.get_by_text("11 heroes, 12 villains").wait_for()
    assert site.rig.shelf.get("Ours").deck >= 1000


def test_the_print_page_makes_either_games_kit(site, page):
    site.rig.do("new_game", game="panlids", players=list(PLAYERS), rules={"tokens": 7})
    site.open(page, "/print")
    make = page.get_by_role("button", name="Make the PDF")
    page.get_by_label("Cast").select_option("Blank cards")
    page.get_by_label("Hands").select_option("2")
    page.get_by_label("Masks").select_option("true")
    page.get_by_label("Paper").select_option("letter")
    blank = downloaded(page, make)
    assert "2 hands from deck 2" in words_in(blank)[0]
    assert "tie on elastic" in words_in(blank)[-1]
    assert page_sizes(blank) == {(215.9, 279.4)}

    page.get_by_label("Game").first.select_option("panlids")
    page.get_by_label("House rules").select_option("As in the game on the table")
    making, speech, *_ = words_in(downloaded(page, make))
    assert "for up to 4 players" in making
    assert "You each have 7 tokens" in speech


def test_every_page_suits_a_narrow_phone_and_wet_fingers(site, browser):
    site.rig.shelf.add(decode_pack(CAST.encode(), f"{'W' * 40}.csv"))
    with phone(browser, width=320, height=568) as page:
        site.open(page, "/packs")
        press(page, f"Remove {'W' * 40}")
        assert measure.problems(page) == []
        page.get_by_role("link", name="Edit W").click()
        press(page, "Add an identity")
        press(page, "Add an event")
        press(page, "Picture: any")
        assert measure.problems(page) == []
        page.on("dialog", lambda leaving: leaving.accept())
        page.goto(site.url + "/print")
        page.get_by_label("Paper").wait_for()
        assert measure.problems(page) == []


@pytest.mark.parametrize(
    ("method", "path", "value", "status", "words"),
    [
        ("GET", "/print/kit.pdf?hands=17", None, 409, "from 1 to 16 hands"),
        ("GET", "/print/kit.pdf?hands=lots", None, 400, "“hands” must be a whole number"),
        ("GET", "/print/kit.pdf?game=chess", None, 409, "no game called “chess”"),
        ("GET", "/print/kit.pdf?rules=odd", None, 409, "“odd” are not on offer"),
        ("GET", "/packs/export?name=Nope", None, 409, "no pack called “Nope”"),
        ("GET", "/packs/export?as=exe", None, 400, "toml or csv"),
        ("POST", "/api/packs/remove", {"name": "capetown"}, 409, "is built in"),
        ("POST", "/api/packs", {"name": "x", "cast": [{"name": "A"}]}, 400, "team” is missing"),
        ("POST", "/api/packs", {"name": "x"}, 409, "There is no cast here"),
        ("POST", "/api/packs/restore", {"name": "Capetown"}, 409, "no version before"),
    ],
)
def test_a_bad_request_gets_a_sentence(site, method, path, value, status, words):
    answer = site.narrator().request(method, path, value)
    assert answer.status == status
    assert words in answer.json["error"]


def test_a_pack_larger_than_a_command_can_be_brought(site):
    rows = "".join(f"{'Long event title ' * 3}{n},evil,{'x' * 160}\n" for n in range(1000))
    body = f"title,nature,line\n{rows}".encode()
    answer = site.narrator().post("/api/packs/upload?file=big.csv", body=body)
    assert answer.json["saved"] == "big"
    assert len(site.rig.shelf.get("big").events) == 1000


def test_the_editors_endless_list_is_refused_before_it_fills_the_memory(site):
    endless = {"name": "A", "stories": {"win": ["a"] * 200_000}}
    tracemalloc.start()
    try:
        answer = site.narrator().post("/api/packs", endless)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "Story 1001: A list can have at most 1,000 entries" in answer.json["error"]
    assert peak < 40 * MAX_BYTES


def test_an_identity_that_the_screen_cannot_draw_is_flagged_as_it_is_typed(site, page):
    site.open(page, "/packs/edit")
    for name in ("Мария", "李雷"):
        press(page, "Add an identity")
        page.keyboard.type(name)
    page.get_by_text("cannot draw 李雷.").wait_for()


def test_it_is_flagged_when_a_file_is_brought_too(site, page):
    site.open(page, "/packs")
    upload(page, "Ours.csv", "name,team\nМария,good\n李雷,evil\ntitle,nature\n李!,good".encode())
    page.get_by_text("cannot draw 李雷 and 李!.").wait_for()
    upload(page, "Other.csv", CAST.encode())
    page.get_by_text("cannot draw").wait_for(state="detached")


def shelve(site):
    return site.rig.shelf.add(decode_pack(b"Ant,good\nBee,evil\nCod,good\nDoe,evil", "Ours.csv"))


def test_a_save_after_another_phones_asks_and_can_keep_both(site, page):
    ours = shelve(site)
    site.open(page, "/packs/edit?name=Ours")
    theirs = site.rig.shelf.update(ours, replace(ours, events=(Event("evil", "Rain!"),)))
    press(page, "Add an event")
    page.keyboard.type("Snow!")
    press(page, "Save")
    page.get_by_text("The event “Rain!” is removed.").wait_for()
    press(page, "Keep both")
    page.get_by_text("It shares its cards with Ours 2.").wait_for()
    assert site.rig.shelf.get("Ours") == theirs
    assert [event.title for event in site.rig.shelf.get("Ours 2").events] == ["Snow!"]


def test_a_double_tap_on_a_bin_removes_one_row(site, page):
    site.open(page, "/packs/edit?copy=Blank cards")
    bin_ = page.get_by_role("button", name="Remove Identity 2", exact=True)
    bin_.scroll_into_view_if_needed()
    box = bin_.bounding_box()
    page.mouse.dblclick(box["x"] + 20, box["y"] + 20)
    assert page.get_by_role("button", name="Remove Identity").count() == 15


def test_a_file_asks_before_it_undoes_an_edit_and_can_itself_be_undone(site, browser):
    ours = shelve(site)
    cast = (*ours.cast[:2], replace(ours.cast[2], name="Codfather"), ours.cast[3])
    edited = site.rig.shelf.update(ours, replace(ours, cast=cast, events=(Event("good", "Sun!"),)))
    with phone(browser, width=320, height=568) as page:
        site.open(page, "/packs")
        upload(page, "Ours.csv", b"Ant,good\nBee,evil\nCod,good\nDoe,evil")
        page.get_by_text("Hand C, “Codfather”, becomes “Cod”.").wait_for()
        assert site.rig.shelf.get("Ours") == edited
        assert measure.problems(page) == []
        press(page, "Replace it")
        page.get_by_text("“Ours” is on the shelf.").wait_for()
        assert site.rig.shelf.get("Ours") == replace(edited, cast=ours.cast)
        page.reload()
        press(page, "Version before")
        press(page, "Replace it")
        page.get_by_text("“Ours” is as it was before.").wait_for()
    assert site.rig.shelf.get("Ours") == edited


def test_the_cards_that_an_edit_outdates_are_named_and_printed_alone(site, page):
    shelve(site)
    site.open(page, "/packs/edit?name=Ours")
    page.get_by_label("Identity 3: hero, hand C").fill("Codfather")
    press(page, "Save")
    page.get_by_text("hand C is out of date").wait_for()
    page.get_by_role("link", name="Print just those").click()
    with page.expect_download() as download:
        press(page, "Make the PDF")
    assert download.value.suggested_filename == "Ours C.pdf"
    front, _back = words_in(download.value.path().read_bytes())
    assert front.lower().count("codfather") == 3
    page.goto(site.url + "/packs")
    press(page, "That is dealt with")
    page.get_by_text("out of date").wait_for(state="detached")


def test_a_tap_before_the_form_has_loaded_prints_nothing(site, page):
    shelve(site)
    site.open(page, "/packs")
    late, asked = [], []
    page.route("**/print.js", lambda route: late.append(route))
    page.on("request", lambda request: "kit.pdf" in request.url and asked.append(request.url))
    page.goto(site.url + "/print?pack=Ours&only=C", wait_until="commit")
    while not late:
        page.wait_for_timeout(10)
    page.get_by_role("button", name="Make the PDF").click(force=True, no_wait_after=True)
    late[0].continue_()
    downloaded(page, page.get_by_role("button", name="Make the PDF"))
    assert ["only=C" in url for url in asked] == [True]


@pytest.mark.parametrize(
    "path",
    ["/print", "/packs", "/packs/edit?name=Ours", "/festival", "/languages", "/phones"],
)
def test_a_page_takes_no_tap_unless_its_own_script_has_come(site, page, path):
    shelve(site)
    controls = page.locator("main :is(button, label.button)")
    taps = "(all) => [...new Set(all.map((one) => getComputedStyle(one).pointerEvents))]"
    site.open(page, path)
    assert controls.evaluate_all(taps) == ["auto"]
    script = page.locator("head script[type=module]").get_attribute("src")
    page.route(f"**{script}", lambda route: route.abort())
    page.reload()
    assert controls.evaluate_all(taps) == ["none"]


@pytest.mark.parametrize("path", ["/", "/packs/edit?name=Ours"])
def test_a_page_whose_script_is_lost_soon_says_so_and_offers_another_try(site, page, path):
    shelve(site)
    site.open(page, path)
    offer = page.get_by_text("has not finished loading")
    assert offer.count() == 0
    page.route("**/api.js", lambda route: route.abort())
    page.reload()
    page.evaluate("document.getAnimations().forEach((waiting) => waiting.finish())")
    assert offer.is_visible()
    page.unroute("**/api.js")
    offer.click()
    offer.wait_for(state="detached")
    assert page.url.endswith(path)


def test_a_copy_of_an_edited_pack_keeps_its_cards(site):
    ours = shelve(site)
    cast = (replace(ours.cast[0], name="Aunt"), *ours.cast[1:])
    site.rig.shelf.update(ours, replace(ours, cast=cast))
    copy = [{"name": one.name, "team": one.team, "emblem": one.emblem} for one in cast]
    site.narrator().post("/api/packs?copy=Ours", {"name": "Night", "cast": copy})
    assert site.rig.shelf.get("Night") == replace(ours, name="Night", cast=cast)


def test_a_file_whose_letters_were_guessed_says_so(site, page):
    site.open(page, "/packs")
    upload(page, "Ours.csv", brought("cast-mac-roman.csv"))
    page.get_by_text("as in “Capit‡n Pi–ata”. If that is wrong, save it as UTF-8").wait_for()


def test_the_editor_shows_a_figure_and_changes_it(site, browser):
    shelve(site)
    with phone(browser, width=320, height=568) as page:
        site.open(page, "/packs/edit?name=Ours")
        press(page, "Figure of Identity 1")
        page.get_by_label("Part to change").select_option(label="Main colour")
        press(page, "Choice 3")
        page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
        assert measure.problems(page) == []
        page.get_by_label("The pack’s language").select_option("")
        press(page, "Save")
        page.get_by_text("hand A is out of date").wait_for()
    assert site.rig.shelf.get("Ours").cast[0].look == f"main={choices()['main'][2]}"
