"""Games that differ only in their secrets look the same to anyone without the login."""

import logging
from contextlib import ExitStack, closing

import pytest

from narrator.store.journal import Journal
from tests.support.brawl import brawl
from tests.support.http import routes
from tests.support.rig import HEROES, PLAYERS, VILLAINS, Rig
from tests.support.web import PIN, Site

RESTART = {"do": "restart"}


def masquerade(twin):
    """Ada and Bo trade hands, and so do Di and Ed. The same people stand and the same act."""
    first, second = ("Bo", "Ada") if twin else ("Ada", "Bo")
    third, fourth = ("Ed", "Di") if twin else ("Di", "Ed")
    hands = {
        **{first: HEROES[0], second: VILLAINS[0], third: HEROES[1], fourth: VILLAINS[1]},
        **{"Cy": HEROES[2], "Flo": VILLAINS[2]},
    }
    yield {"do": "new_game", "game": "capetown", "players": PLAYERS, "seed": 4}
    for player in PLAYERS:
        yield {"do": "deal", "player": player, "identity": hands[player]}
        yield {"do": "deal", "player": "Nobody", "identity": hands[player]}
    for actors in ((first, fourth), (second, third)):
        yield {"do": "start_round"}
        for player in ("Bo", "Ed", "Ada", "Di"):
            card = "action" if player in actors else "patrol"
            yield {"do": "hand_in", "player": player, "card": card}
        yield {"do": "hand_in", "player": "Bo", "card": card}
        yield from ({"do": "reveal"}, {"do": "undo"}, RESTART, {"do": "reveal"})
    yield {"do": "accuse", "accuser": "Cy", "accused": "Ada", "identity": VILLAINS[2]}
    yield {"do": "accuse", "accuser": "Ada", "accused": "Flo", "identity": VILLAINS[2]}
    yield {"do": "new_game", "game": "capetown", "players": PLAYERS, "seed": 5}


def fight(twin):
    holder = "Ada" if twin else "Bo"
    yield from brawl(PLAYERS, holder)
    yield from ({"do": "resurrect", "player": "Di"}, {"do": "undo"}, RESTART)
    yield {"do": "new_game", "game": "panlids", "players": PLAYERS}


def whole(answer):
    headers = [header for header in answer.headers.items() if header[0] != "Date"]
    return answer.status, headers, answer.body


def transcript(commands, data):
    """All that a stranger can get, after each command, and the narrator's last secrets."""
    data.mkdir()
    seen, commands = [], list(commands)
    while commands:
        with ExitStack() as running:
            rig = running.enter_context(closing(Rig(Journal(data / "store"))))
            site = running.enter_context(closing(Site(rig, data)))
            rig.stage.set_on_screen(True)
            narrator = site.narrator()
            views = running.enter_context(site.anyone.stream("/api/public/stream"))
            seen.append(views.data())
            while commands and (command := commands.pop(0)) is not RESTART:
                secrets = narrator.get("/api/state").body
                if narrator.post("/api/commands", command).status == 200:
                    seen.append(list(views.data().items()))
                seen.append(whole(site.anyone.get("/api/watch")))
                rig.clock.advance(60)
                seen += [whole(site.anyone.get(path)) for path in ("/api/public", "/watch")]
            seen += every_route(site)
    return seen, secrets


def every_route(site):
    for _, method, path in routes(site):
        if method == "GET" and path.endswith("stream"):
            with site.anyone.stream(path) as stream:
                yield stream.response.status, stream.data()
        else:
            yield whole(site.anyone.request(method, path))


@pytest.mark.parametrize("script", [masquerade, fight])
def test_every_public_byte_is_equal_across_undo_refusals_and_restart(
    script, tmp_path, caplog, capfd
):
    caplog.set_level(logging.DEBUG)
    one, one_secrets = transcript(script(twin=False), tmp_path / "one")
    twin, twin_secrets = transcript(script(twin=True), tmp_path / "twin")
    assert one_secrets != twin_secrets
    assert one == twin
    assert PIN not in repr(one)
    assert (caplog.text, *capfd.readouterr()) == ("", "", "")
