"""A tap does what the narrator meant, once, whatever the network and the players do."""

from playwright.sync_api import expect

from tests.support.panel import Panel
from tests.support.web import Site, eventually
from web.private import lateness

# Streams that are open now stay open, and never say another word.
GO_DEAF = """() => {
  const { read } = ReadableStreamDefaultReader.prototype;
  const fetchNow = window.fetch;
  ReadableStreamDefaultReader.prototype.read = () => ((window.deaf = true), new Promise(() => {}));
  window.fetch = () => new Promise(() => {});
  window.wakeUp = () => {
    ReadableStreamDefaultReader.prototype.read = read;
    window.fetch = fetchNow;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}"""


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def go_deaf(rig, panel):
    panel.stop_time()
    panel.page.evaluate(GO_DEAF)
    rig.intake.press(None)
    eventually(lambda: panel.page.evaluate("window.deaf"))


def test_a_double_tap_does_not_land_on_the_button_that_replaces_the_first(rig, timed, reader):
    rig.capetown()
    timed.stop_time()
    place = middle(timed.aim("Reveal"))

    timed.page.touchscreen.tap(*place)
    timed.page.clock.run_for(100)
    assert "Next event" in timed.text
    timed.page.clock.run_for(150)
    timed.page.touchscreen.tap(*place)

    assert "Next event" in timed.text
    assert (rig.view.round, rig.view.phase) == (1, "revealed")


def test_each_command_has_an_id_of_its_own_and_says_which_moment_it_is_for(rig, panel, reader):
    rig.capetown()
    sent = []
    for tapping in (panel.reveal, panel.undo):
        with panel.page.expect_request("**/api/commands") as request:
            tapping()
        sent.append(request.value.post_data_json)

    assert sent[0]["expect"] == {"game": 1, "round": 1, "phase": "round"}
    assert sent[1]["expect"] == {"game": 1, "round": 1, "phase": "revealed", "command": 9}
    assert sent[0]["id"] != sent[1]["id"]


def test_undo_cannot_catch_a_card_that_was_scanned_a_moment_before(rig, panel):
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action")
    panel.tap("Undo")
    rig.do("hand_in", player="Bo", card="action")
    panel.tap("Take it back")

    assert rig.view.standing == ("Ada", "Bo")
    assert "Something else has happened" in panel.text


def test_nothing_changes_under_a_finger_and_its_tap_is_for_what_it_saw(site, rig, timed, reader):
    rig.capetown()
    timed.stop_time()
    timed.aim("Reveal").hover()
    timed.page.mouse.down()

    with site.narrator().stream("/api/panel/stream") as stream:
        rig.do("reveal")
        rig.do("start_round")
        while stream.data()["moment"]["round"] < 2:
            pass
    assert "Round 1" in timed.page.text_content("header")
    timed.page.mouse.up()
    timed.page.clock.run_for(100)

    assert "Round 2" in timed.text
    assert rig.view.phase == "round"


def test_news_from_the_table_does_not_wipe_what_is_being_typed(rig, panel):
    rig.capetown()
    panel.tap("Menu", "Players", panel.seat("Bo"))
    panel.page.get_by_label("New name").press_sequentially("Bob")

    rig.do("hand_in", player="Ada", card="action")
    rig.scan("noise")
    rig.do("reveal")
    panel.settled().keyboard.type("bie")
    panel.tap("Rename")
    assert rig.state.players[1] == "Bobbie"


def test_the_phones_back_button_closes_a_sheet(rig, panel):
    rig.capetown()
    panel.tap("Menu", "Players")
    for title in ("Menu", rig.view.event.title):
        panel.page.go_back()
        expect(panel.page.locator("h1")).to_have_text(title)


def test_a_silent_line_is_noticed_within_five_seconds_and_the_score_stays(rig, timed):
    rig.capetown()
    go_deaf(rig, timed)
    timed.page.clock.run_for(4999)

    assert "Out of touch" in timed.page.text_content("#panel")
    assert "Round 1 of 9" in timed.page.text_content("header")


def test_after_two_minutes_asleep_it_is_current_with_no_wait_at_all(rig, timed):
    rig.capetown()
    go_deaf(rig, timed)
    rig.do("reveal")
    timed.page.clock.fast_forward(120_000)

    timed.page.evaluate("wakeUp()")
    assert "Next event" in timed.text


def test_a_tap_made_out_of_touch_is_never_replayed(rig, page, tmp_path):
    rig.capetown()
    rig.do("reveal")
    site = Site(rig, tmp_path)
    panel = Panel(site.open(page))
    panel.settled()
    site.close()

    panel.aim("Next event").tap()
    page.get_by_text("did not answer").or_(page.get_by_text("not sent")).wait_for()
    site = Site(rig, tmp_path, port=site.port)
    try:
        rig.do("set_score", good=7, evil=0)
        assert "Heroes 7" in panel.text
        assert rig.view.round == 1
    finally:
        site.close()


def test_a_tap_that_the_network_held_up_does_nothing(rig, panel, monkeypatch):
    rig.capetown()
    rig.do("reveal")
    panel.settled()
    now = lateness._now
    monkeypatch.setattr(lateness, "_now", lambda: now() + 20_000)
    panel.next_event()
    assert rig.view.round == 1
    assert "took too long" in panel.text
    panel.next_event()
    assert rig.view.round == 2


def test_it_polls_when_the_stream_is_refused(site, rig, page):
    page.route("**/stream", lambda route: route.fulfill(status=503))
    panel = Panel(site.open(page))
    assert panel.title == "Ready when you are"
    rig.capetown()
    assert panel.title == rig.view.event.title


def test_a_phone_that_is_signed_out_goes_to_the_pairing_page(panel):
    panel.settled().context.clear_cookies()
    panel.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    panel.page.wait_for_url("**/pair")
    assert panel.page.locator("#panel").count() == 0


def test_a_slow_way_to_the_pairing_page_is_not_started_again_and_again(panel):
    calls = panel.page.evaluate(
        """async () => {
          const { follow } = await import("/static/js/live.js");
          let [asked, signedOut] = [0, 0];
          const real = window.fetch;
          await new Promise((done) => {
            window.fetch = async (url, options) => {
              if (url !== "/gone") return real(url, options);
              if (++asked === 2) setTimeout(done);
              return new Response("", { status: 401 });
            };
            follow({ stream: "/gone", poll: "/gone", onSignedOut: () => signedOut++ });
          });
          return signedOut;
        }"""
    )
    assert calls == 1
