"""A language that somebody brings as a .po file, well made or not."""

import pytest
from playwright.sync_api import expect

from narrator.engine import languages
from narrator.engine.words import speaking, tr, trn
from narrator.store.languages import MOST_LANGUAGES, BroughtLanguages
from tests.support.catalogues import po_file
from tests.support.panel import Panel

SEAT = 'msgid "Seat {seat}"\nmsgstr "Plaats één: {seat}"\n'
CARDS = 'msgid "{count} card"\nmsgid_plural "{count} cards"\nmsgstr[0] "a"\nmsgstr[1] "b"\n'


def dutch(body=SEAT, plurals="nplurals=2; plural=(n != 1);", charset="utf-8", more=""):
    return (
        f'msgid ""\nmsgstr ""\n"Language: nl\\n"\n{more}'
        f'"Content-Type: text/plain; charset={charset}\\n"\n"Plural-Forms: {plurals}\\n"\n\n{body}'
    )


def seat_as(translation):
    return dutch(f'msgid "Seat {{seat}}"\nmsgstr "{translation}"\n')


def bring(site, data, file="nl.po"):
    body = data.encode() if isinstance(data, str) else data
    return site.narrator().post(f"/api/languages?file={file}", body=body)


def seat_in(code):
    with speaking(languages.language(code)):
        return tr("Seat {seat}", seat=3)


SAVED = {
    "plainly": dutch(),
    "by Notepad": dutch().replace("\n", "\r\n").encode("utf-8-sig"),
    "as UTF-16": dutch().encode("utf-16"),
    "as Windows-1252": dutch(charset="cp1252").encode("cp1252"),
    "with old Mac line ends": dutch().replace("\n", "\r"),
    "with no header": SEAT,
    "with no last line end": dutch().rstrip(),
    "indented": dutch().replace("\n", "  \n  "),
    "for a region": dutch().replace(": nl", ": nl-BE"),
    "with the template's header": dutch(SEAT, "nplurals=INTEGER; plural=EXPRESSION;", "CHARSET"),
    "with a date of its own kind": dutch(more='"PO-Revision-Date: 3 mei 2026\\n"\n'),
    "with an old entry": dutch(f'{SEAT}\n#~ msgid "Gone"\n#~ msgstr "{{weg}}"\n'),
    "with a fuzzy mistake": dutch(f'{SEAT}\n#, fuzzy\nmsgid "Menu"\nmsgstr "{{menu}}"\n'),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_is_read_however_it_was_saved(site, how):
    assert bring(site, SAVED[how]).json == {"ok": True, "code": "nl"}
    assert seat_in("nl") == "Plaats één: 3"


FAULTY = {
    "a translated blank": (seat_as("Plaats {plaats}"), "Line 7 has “{plaats}”"),
    "a lost blank": (seat_as("Plaats"), "Line 7 lacks “{seat}”"),
    "a blank that reaches": (seat_as("{seat} {0.__class__}"), "has “{0.__class__}”"),
    "a blank with an attribute": (seat_as("{seat.__class__}"), "has “{seat.__class__}”"),
    "a blank with a width": (seat_as("{seat:>999999999}"), "has “{seat:>999999999}”"),
    "a line break": (seat_as("Plaats\\n{seat}"), "holds a line break"),
    "a long message": (seat_as("{seat}" + "a" * 2000), "far too long"),
    "only spaces": (dutch('msgid "Menu"\nmsgstr " "\n'), "translates nothing"),
    "a lost quotation mark": (dutch(SEAT.replace('msgstr "', "msgstr ")), "Line 8 is not"),
    "a quotation mark within": (seat_as('Plaats "{seat}'), "Line 8 is not"),
    "curly quotation marks": (dutch('msgid "Menu"\nmsgstr “Kaart”\n'), "Line 8 is not"),
    "a stray line": (dutch(f"{SEAT}hallo\n"), "Line 9 is not"),
    "a lone msgstr": (dutch('msgstr "Kaart"\n'), "translates nothing"),
    "a wordy index": (dutch(CARDS.replace("[1]", "[one]")), "Line 10 is not"),
    "too many forms": (dutch(CARDS.replace("[1]", "[999999999]")), "is not as a .po file"),
    "code for a rule": (dutch(CARDS, "nplurals=2; plural=__import__('os');"), "Plural-Forms"),
    "a rule that divides by 0": (dutch(CARDS, "nplurals=2; plural=1/n;"), "Plural-Forms"),
    "a rule below 0": (dutch(CARDS, "nplurals=2; plural=n-9;"), "Plural-Forms"),
    "a rule past its forms": (dutch(CARDS, "nplurals=2; plural=n*n;"), "Plural-Forms"),
    "a deep rule": (dutch(CARDS, f"nplurals=2; plural={'(' * 400}n{')' * 400};"), "Plural-Forms"),
    "endless forms": (dutch(CARDS, "nplurals=99999999999; plural=n!=1;"), "Plural-Forms"),
    "endless forms, disguised": (dutch(CARDS, 'nplu"\n"rals=9999999; plural=0;'), "Plural-Forms"),
    "no such language": (dutch().replace(": nl", ": ../../x"), "not a language’s code"),
    "nothing": ("", "translates nothing"),
    "a compiled catalogue": (b"\xde\x12\x04\x95" + bytes(60), "nl.po"),
    "too many lines": (dutch() + "#\n" * 30_000, "30,000 lines"),
    "too many bytes": (dutch() + "#" * 2**21, "larger than the limit"),
}


@pytest.mark.parametrize("fault", FAULTY)
def test_a_faulty_file_is_refused_and_the_last_good_one_stays(site, fault):
    bring(site, dutch())
    data, cause = FAULTY[fault]
    answer = bring(site, data)
    assert 400 <= answer.status < 500
    assert cause in answer.json["error"]
    assert seat_in("nl") == "Plaats één: 3"


def test_a_language_has_its_own_plurals_and_english_for_what_it_lacks(site):
    forms = "{count} karta", "{count} karty", "{count} kart"
    bring(site, po_file("pl", {("{count} card", "{count} cards"): forms}))
    with speaking(languages.language("pl")):
        said = [trn("{count} card", "{count} cards", count) for count in (1, 22, 1012)]
        assert [*said, tr("Menu")] == ["1 karta", "22 karty", "1012 kart", "Menu"]


def test_markup_stays_text_in_templates_and_scripts(site, page):
    markup = '</script><img src=x onerror="x.y"> &amp; %s'
    bring(site, po_file("nl", {"Languages": markup, "Ready when you are": markup}))
    site.open(page, "/languages?language=nl")
    assert (page.title().startswith(markup), page.text_content("h1").strip()) == (True, markup)
    page.context.add_cookies([{"name": "language", "value": "nl", "url": site.url}])
    assert Panel(site.open(page)).title == markup


def test_a_file_is_saved_corrected_brought_back_and_removed_on_the_page(site, page):
    def choose(text):
        file = {"name": "de.po", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator("#file").set_input_files(file)

    usual, saved = seat_in("de"), site.narrator().get("/languages/export?code=de").text
    entry = f'msgid "Seat {{seat}}"\nmsgstr "{usual.replace("3", "{seat}")}"'
    site.open(page, "/languages")
    choose(saved.replace(entry, 'msgid "Seat {seat}"\nmsgstr "Hocker"'))
    expect(page.get_by_role("alert")).to_contain_text("lacks “{seat}”")
    with page.expect_navigation():
        choose(saved.replace(entry, 'msgid "Seat {seat}"\nmsgstr "Hocker {seat}"'))
    assert seat_in("de") == "Hocker 3"
    with page.expect_navigation():
        page.get_by_role("button", name="Stop using the file").tap()
    assert seat_in("de") == usual


def test_the_folder_is_read_at_the_start_and_a_damaged_file_is_left_alone(tmp_path):
    BroughtLanguages(tmp_path).add(dutch().encode(), "anything.po")
    damaged = tmp_path / "languages/eu.po"
    damaged.write_text('msgid "Seat {seat}"\nmsgstr "Eserlekua"\n')
    languages.adopt(())
    brought = BroughtLanguages(tmp_path)
    assert (brought.codes(), seat_in("nl")) == ({"nl"}, "Plaats één: 3")
    assert "lacks “{seat}”" in brought.damaged["eu.po"]
    assert "Eserlekua" in damaged.read_text()


def test_the_box_holds_only_so_many(site):
    codes = "af", "be", "ca", "da", "eu", "fi", "ga", "hu", "is", "ja", "ka", "lt", "mt"
    answers = [bring(site, SEAT, f"{code}.po") for code in codes]
    assert [answer.status for answer in answers] == [200] * MOST_LANGUAGES + [409]
    assert bring(site, SEAT, "af.po").status == 200
