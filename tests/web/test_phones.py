import pytest
from playwright.sync_api import expect

from tests.support.web import PIN, Client
from web.private.access import Access

expect.set_options(timeout=30_000)


def by_code(site):
    return Client(site.port, site.services.access.pair(site.services.access.pairing_code))


def test_the_qr_code_opens_the_panel_and_is_never_sent_in_an_address(site, page):
    code, asked = site.services.access.pairing_code, []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site.services.access.pairing_url(site.url), wait_until="commit")
    page.wait_for_url(f"{site.url}/")
    assert [phone.by_pin for phone in site.services.access.phones()] == [False]
    assert not any(code in url for url in asked)


def test_a_spent_code_asks_for_the_pin(site, page):
    url = site.services.access.pairing_url(site.url)
    by_code(site)
    page.goto(url)
    expect(page.get_by_role("alert")).to_contain_text("enter the PIN instead")


def test_a_spare_phone_takes_over(site, page, tmp_path):
    lost = by_code(site)
    page.goto(f"{site.url}/phones")
    for pin in ("1111", PIN):
        page.get_by_label("PIN").fill(pin)
        page.get_by_role("button").click()
        if pin != PIN:
            expect(page.get_by_role("alert")).to_contain_text("not the PIN")

    with lost.stream("/api/panel/stream") as stream:
        assert stream.data()
        with page.expect_navigation(), page.expect_response("**/sign-out-others"):
            page.get_by_role("button", name="Sign the others out").click()
        assert stream.data() is None
    assert lost.get("/api/state").status == 401

    expect(page.get_by_role("listitem")).to_have_count(1)
    for again, said in (("135797", "The two PINs differ"), ("135790", "The PIN is changed")):
        page.get_by_label("New PIN").fill("135790")
        page.get_by_label("The same again").fill(again)
        page.get_by_role("button", name="Change the PIN").click()
        expect(page.get_by_text(said)).to_be_visible()
    assert site.anyone.post("/api/login", {"pin": PIN}).status == 401
    assert site.anyone.post("/api/login", {"pin": "135790"}).status == 200
    assert Access(tmp_path).pin == "135790"


@pytest.mark.parametrize("path", ["/api/phones/sign-out-others", "/api/phones/pin"])
def test_a_phone_that_came_by_the_code_cannot_shut_the_crew_out(site, path):
    stranger, crew = by_code(site), site.narrator()
    assert stranger.post(path, {"pin": "9999"}).status == 403
    assert crew.get("/api/state").status == 200
    assert site.services.access.pin == PIN
    assert PIN not in stranger.get("/phones").text


def test_a_phone_that_came_by_the_code_can_enter_the_pin_and_is_listed_once(site):
    phone = by_code(site)
    assert phone.post("/api/login", {"pin": PIN}).status == 200
    assert [phone.by_pin for phone in site.services.access.phones()] == [True]


def test_a_phone_can_sign_itself_out(site):
    leaving, staying = site.narrator(), site.narrator()
    assert leaving.post("/api/phones/sign-out").status == 200
    assert (leaving.get("/api/state").status, staying.get("/api/state").status) == (401, 200)
