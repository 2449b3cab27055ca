import pytest
from playwright.sync_api import expect

from tests.support.process import running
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


def test_a_paired_phone_that_comes_by_a_link_elsewhere_is_still_signed_in(site, page):
    page.goto(site.services.access.pairing_url(site.url), wait_until="commit")
    page.wait_for_url(f"{site.url}/")
    page.goto(f"http://localhost:{site.port}/watch")
    page.evaluate("address => { location.href = address }", f"{site.url}/phones")
    expect(page.get_by_text("Who can narrate")).to_be_visible()


def test_a_phone_that_is_signed_out_is_told_and_a_new_one_is_not(site, page):
    site.open(page)
    assert site.narrator().post("/api/phones/sign-out-others").status == 200
    expect(page.get_by_role("status")).to_contain_text("has been signed out")
    assert "has been signed out" in page.request.get(f"{site.url}/api/state").json()["error"]
    assert "signed out" not in site.anyone.get("/pair").text


def test_the_terminal_says_when_it_ignores_the_flag(tmp_path):
    Access(tmp_path, PIN).change_pin("2222")
    with running("run", "--headless", "--data", tmp_path) as program:
        assert "--pin is ignored" in program.said


def test_a_restart_with_the_same_flag_does_not_bring_a_changed_pin_back(tmp_path):
    Access(tmp_path, "1111").change_pin("2222")
    restarted = Access(tmp_path, "1111")
    assert (restarted.pin, restarted.given_pin_is_retired) == ("2222", True)
    assert Access(tmp_path, "3333").pin == "3333"
    restarted.change_pin("1111")
    assert not Access(tmp_path, "1111").given_pin_is_retired
