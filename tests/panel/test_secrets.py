"""Players stand right beside the phone."""

from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

import pytest

from narrator.engine.errors import Refusal
from narrator.engine.installed import GAMES
from tests.support.panel import identity_of, scan
from tests.support.rig import HEROES, PLAYERS, VILLAINS
from tests.support.twins import twins

COMMANDS_COMPARED = 45
AS_DRAWN = """[...document.querySelectorAll("#panel *")].map((element) => [
  element.textContent,
  [...element.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
])"""


@pytest.mark.parametrize("game", GAMES)
def test_the_normal_face_is_the_same_for_games_that_differ_only_in_secrets(rig, panel, game, seeds):
    def faces(commands):
        # `resume` is there to be refused, and the second time it would reopen the first game.
        for command in [c for c in commands if c["do"] != "resume"][:COMMANDS_COMPARED]:
            with suppress(Refusal):
                rig.table.submit(command)
            guessable = getattr(rig.table.snapshot.private(), "warning", None)
            yield None if guessable else panel.settled().evaluate(AS_DRAWN)

    for seed in seeds(1, long=20):
        one, other = (list(faces(commands)) for commands in twins(game, seed))
        # The one exception is on purpose: a deal that could be guessed is flagged.
        pairs = [pair for pair in zip(one, other, strict=True) if all(pair)]
        assert len(pairs) > 1
        for face, twin in pairs:
            assert face == twin


def test_a_hand_is_in_the_page_only_while_its_seat_is_held(rig, panel):
    rig.capetown()
    rig.do("hand_in", player="Bo", card="patrol")
    panel.tap("Peek")

    held = panel.peek(panel.seat("Bo"))
    assert VILLAINS[0] in held
    assert "3 Actions and 1 Patrol left" in held
    assert HEROES[0] not in held
    assert VILLAINS[0] not in panel.page.content()


def test_the_detectives_hint_is_a_peek(rig, panel):
    rig.capetown()
    rig.do("hand_in", player="Ada", card="action")
    rig.do("reveal")
    with panel.page.expect_response("**/hint") as hint:
        panel.tap("Peek")
    hint.value.finished()

    assert f"1Ada: {HEROES[0]}, provable" in panel.peek("Detective")
    assert "provable" not in panel.text


@pytest.mark.parametrize("way", ["setting", "keyboard"])
def test_one_can_peek_without_holding_and_it_closes_by_itself(rig, timed, way):
    rig.capetown()
    timed.tap("Peek")
    timed.stop_time()
    if way == "setting":
        timed.tap("Peek without holding", timed.seat("Ada"))
    else:
        timed.seat("Ada").press("Enter")

    assert HEROES[0] in timed.page.content()
    timed.page.clock.run_for(5001)
    assert HEROES[0] not in timed.page.content()


@pytest.mark.parametrize("cause", ["idle", "blur", "hidden", "new round"])
def test_private_mode_hides_when_it_is_left_alone(rig, timed, cause, reader):
    rig.capetown()
    rig.do("undo")
    timed.tap(timed.seat("Ada"))
    assert HEROES[0] in timed.text

    if cause == "idle":
        timed.page.clock.fast_forward(20_001)
    elif cause == "blur":
        timed.page.evaluate("window.dispatchEvent(new Event('blur'))")
    elif cause == "hidden":
        timed.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        rig.do("start_round")
    assert HEROES[0] not in timed.text


def test_why_a_card_did_not_count_is_concealed(rig, panel, reader):
    rig.capetown()
    for copy in (1, 2):
        scan(rig, identity_of(rig, "Ada"), copy=copy)

    assert "did not count" in panel.text
    assert "already handed in" not in panel.text
    assert "Ada has already handed in" in panel.peek("Hold for why")
    panel.tap("Dismiss")
    assert "did not count" not in panel.text


def test_a_refusal_that_names_a_hand_is_concealed(rig, panel):
    rig.do("new_game", game="capetown", players=PLAYERS)
    panel.tap(panel.seat("Ada"), panel.identity(HEROES[0]), panel.identity(HEROES[0]))

    assert "Ada" not in panel.text
    assert "Ada already has that hand" in panel.peek("Hold for why")


def test_the_accusation_form_is_the_same_for_everyone_and_gives_no_verdict_early(rig, panel):
    rig.capetown()
    rig.do("reveal")
    forms = set()
    for accuser, accused in (("Ada", "Bo"), ("Bo", "Ada"), ("Flo", "Di")):
        panel.tap(panel.seat(accuser), panel.seat(accused))
        forms.add(panel.page.inner_html("main"))
        panel.tap(panel.identity(VILLAINS[0]))
        assert rig.view.accusations == ()
        panel.tap("Back", "Back", "Back")
    assert len(forms) == 1


def test_nothing_of_a_game_is_stored_on_the_phone_or_sent_in_an_address(rig, panel):
    panel.new_game(PLAYERS)
    panel.tap("Deal for me", "Back", "First event", "Peek", "Peek without holding")

    addresses = panel.page.evaluate("performance.getEntries().map((entry) => entry.name)")
    assert any("/api/commands" in address for address in addresses)
    # The cast is public, and its figures are fetched all together.
    figures = {address for address in addresses if "/packs/figure.svg?" in address}
    drawn = {parse_qs(urlsplit(address).query)["name"][0] for address in figures}
    assert drawn <= {member.name for member in rig.view.cast}
    assert len(drawn) in (0, len(PLAYERS))
    addresses = set(addresses) - figures
    stored = panel.page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
    for name in (*PLAYERS, *(name.split()[-1] for name in HEROES + VILLAINS)):
        assert name not in stored + " ".join(addresses)
