"""One tap is one act, when answers are lost, taps are quick or another phone is busy."""

from playwright.sync_api import expect

from tests.support.panel import Panel
from tests.support.rig import HEROES, PLAYERS, VILLAINS
from tests.support.web import eventually


def test_a_command_whose_answer_was_lost_counts_once_when_it_is_tapped_again(site, rig, page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    rig.capetown()
    before = rig.do("reveal").score
    panel = Panel(site.open(page))
    panel.tap(panel.seat("Ada"), panel.seat("Bo"), panel.identity(HEROES[1]))
    page.route("**/api/commands", lose_the_answer, times=1)
    page.route("**/accepted?*", lambda route: route.abort())
    panel.tap("Accuse")
    assert "did not answer" in panel.text
    panel.tap("Accuse")
    assert (panel.title, rig.view.score.good) == ("Wrong!", before.good - 1)

    panel.tap(panel.seat("Cy"), panel.seat("Bo"), panel.identity(HEROES[0]))
    page.unroute("**/accepted?*")
    page.route("**/api/commands", lose_the_answer, times=1)
    panel.tap("Accuse")
    expect(page.get_by_role("alert")).to_contain_text("did reach the Pi")
    assert panel.control("Accuse").count() == 0


def test_a_corrected_score_does_not_wipe_out_an_accusation_made_meanwhile(rig, panel):
    def overtake(route):
        rig.do("accuse", accuser="Ada", accused="Bo", identity=HEROES[1])
        route.continue_()

    rig.capetown()
    rig.do("reveal")
    panel.tap("Menu", "Correct the score")
    panel.tap("Villains: more")
    panel.page.route("**/api/commands", overtake, times=1)
    panel.tap("Correct it")
    assert (rig.view.score.good, rig.view.score.evil) == (-1, 1)
    assert "The score has just changed" in panel.text

    panel.page.get_by_role("spinbutton", name="Villains").fill("5")
    panel.tap("Correct it")
    assert (rig.view.score.good, rig.view.score.evil) == (-1, 5)


def test_quick_taps_all_count_while_the_pi_is_slow_to_answer(rig, panel):
    rig.capetown()
    held = []
    panel.settled().route("**/api/commands", lambda route: held.append(route), times=1)
    panel.aim("Reveal")
    for target in (*map(panel.seat, PLAYERS[:3]), *map(panel.identity, (HEROES[0], VILLAINS[0]))):
        target.tap()
    held[0].continue_()
    eventually(lambda: len(panel.settled() and rig.view.standing) == 3)
    panel.reveal()
    assert set(rig.view.revealed) == {HEROES[0], VILLAINS[0]}


def test_a_deal_that_is_left_alone_is_covered_and_keeps_its_place(rig, timed):
    rig.do("new_game", game="capetown", players=PLAYERS)
    timed.tap("Deal for me", "Next seat")
    timed.page.clock.fast_forward(20_001)
    assert "Face down" not in timed.text
    timed.tap("Uncover")
    assert "Face down, to Bo" in timed.text
