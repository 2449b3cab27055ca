"""Whatever arrives as a command, a record, a form or a file gets an answer, never a traceback."""

import json
import random
import unicodedata
from contextlib import closing
from urllib.parse import urlencode

import pygame
import pytest
from click.testing import CliRunner

from narrator.cli import main
from narrator.engine.errors import Malformed, Refusal
from narrator.engine.installed import GAMES
from narrator.engine.requests import decode_object
from narrator.files.records import read_record
from narrator.games.capetown.pack.changes import version_of
from narrator.games.capetown.pack.checking import checked
from narrator.games.capetown.pack.toml_pack import draft_of
from narrator.screen.painter import paint
from narrator.show.stage import Stage
from narrator.store.journal import Journal
from tests.support.play import new_table, random_game
from tests.support.web import PIN, Site

ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 99, 2**63, 10**30, 1.5, 1e308),
    *("", " ", "\0", "\u202e", "e\u0301" * 30, "🦆", "{deed}", "<b>", "W" * 40, "x" * 5000),
    *("Guest A", "Guest B", "good", "evil", "capetown", "panlids", "action", "vest"),
    *([], {}, [[]], [None], ["Guest A"], {"do": "undo"}),
]
ODD_KEYS = [
    *("id", "expect", "actions", "anyway", "code", "title", "line", "holder"),
    *("rules", "text", "number", "tokens", "attacks", "card"),
    *("pack", "practice", "cast", "events", "stories", "deck", "format"),
]
VERBS = sorted({k.__struct_config__.tag for game in GAMES.values() for k in game.commands})

CAST = [{"name": "Ann", "team": "good", "emblem": "star", "hand": 1}, {"name": "Z", "team": "evil"}]
EVENTS = [{"nature": "evil", "title": "Rain", "line": "Wet.", "picture": "sun", "motion": "flood"}]
RULE_SET = b'game = "capetown"\nname = "Ours"\nplayers = [5]\n[rules]\nrounds = 7\n'
KIT = {"game": "capetown", "pack": "Capetown", "hands": 1, "from_hand": "B", "rules": "As written"}
PACK = {"name": "A", "cast": CAST, "events": EVENTS, "stories": {"win": ["B."]}}
REPLACING = {"replacing": "A", "version": version_of(checked(draft_of(PACK), "A"))}
REQUESTS = [
    # A path, its query and its body, all sound. With no body it is a GET.
    ("/api/login", {}, {"pin": PIN}),
    ("/api/phones/pin", {}, {"pin": PIN}),
    ("/api/commands", {}, {"do": "new_game", "game": "capetown", "players": list("ABCD")}),
    ("/api/packs", {}, PACK),
    ("/api/packs", REPLACING, {"name": "A", "cast": CAST, "blank": True}),
    ("/api/packs/restore", {"beside": "yes"}, {"name": "A"}),
    ("/api/packs/replaced", {}, {"name": "A", "hands": [1]}),
    ("/api/panel/players/file", {}, b"Name,Email\nAnn,ann@example.org\n"),
    ("/packs/edit", {"name": "A", "copy": "A"}, None),
    ("/packs/export", {"name": "A", "as": "csv"}, None),
    ("/api/packs/remove", {}, {"name": "A"}),
    ("/api/packs/upload", {"file": "B.csv"}, b"name,team,hand,blank\nAnn,good,1,no\nZ,evil\n"),
    ("/print/kit.pdf", KIT | {"paper": "a4", "backs": "true", "masks": "false"}, None),
    ("/api/festival", {}, {"name": "Igfest", "city": "Bristol", "logo": ""}),
    ("/api/interval", {}, {"notice": "At 14:30, 3 places"}),
    ("/puppet.svg", {"look": "hat=crown", "photo": "0" * 24 + ".png"}, None),
    ("/games", {"before": 5}, None),
    ("/games/results.csv", {"day": "2"}, None),
    ("/api/panel/players", {}, {"text": "Ann, Bo"}),
    ("/api/panel/names", {}, {"names": ["Ann"]}),
    ("/api/panel/rules", {"game": "capetown", "file": "ours.toml"}, RULE_SET),
    ("/api/panel/rules", {"game": "capetown", "name": "Ours", "rules": '{"rounds": 7}'}, None),
    ("/api/panel/reader", {}, {"mode": "check", "pack": None, "hands": 4, "rules": {"rounds": 7}}),
    ("/api/panel/reader", {}, {"mode": "teach", "game": "panlids", "rules": {"tokens": 7}}),
    ("/api/panel/reader/step", {}, {"cards": 1}),
    ("/api/panel/presets", {}, {"name": "Ours"}),
    ("/api/panel/presets/remove", {}, {"name": "Ours"}),
    ("/api/commands", {}, {"do": "declare", "text": "Ann goes first."}),
    ("/api/commands", {}, {"do": "change_rules", "rules": {"rounds": 7}}),
    ("/api/panel/show", {}, {"action": "skip"}),
    ("/api/panel/preferences", {}, {"volume": 5, "theme": "night", "calm": True}),
]
ACCENTS = "a" + "\u0301" * 1000 + "\u0316" * 1000


def mutated(value, rng):
    """The value, with one thing changed somewhere inside it."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    copy, roll = value.copy(), rng.random()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if roll < 0.15:
        del copy[key]
    elif roll < 0.3 and isinstance(copy, dict):
        copy[rng.choice(ODD_KEYS)] = rng.choice(ODD_VALUES)
    else:
        copy[key] = rng.choice(VERBS) if key == "do" else mutated(copy[key], rng)
    return copy


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        data[at : at + rng.choice([0, 1, 1, 30])] = rng.randbytes(rng.choice([0, 1, 1, 5]))
    return bytes(data)


def with_each_text_as(text, value):
    """The value, once for each text inside it."""
    if isinstance(value, str):
        yield text
    elif isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for inner in with_each_text_as(text, value[key]):
                copy = value.copy()
                copy[key] = inner
                yield copy


def filled_in(game, seed):
    table = new_table()
    for command in random_game(game, seed, amendments=seed % 2 / 4):
        table.submit(command)
    return table.record()


@pytest.mark.parametrize("game", GAMES)
def test_what_the_table_accepts_can_be_stored_and_shown(game, seeds):
    surface = pygame.Surface((320, 240), 0, 32)
    for seed in seeds(5, long=600):
        rng, journal = random.Random(seed), Journal()
        table, stage = new_table(journal), Stage(lambda: 0)
        record = filled_in(game, seed)
        openings = [mutated(record[0], rng) for _ in range(40)]
        played = [sent for c in record[1:] for sent in (mutated(c, rng), mutated(c, rng), c)]
        for command in [record[0], *openings, *played]:
            try:
                now = table.submit(decode_object(json.dumps(command)))
            except (Refusal, Malformed):
                continue
            stage.present(now.public, fresh=True)
            now.private()
            if rng.random() < 0.1:
                paint(surface, stage.show, rng.uniform(0, stage.show.act.length))
        assert table.snapshot.public
        assert new_table(journal).snapshot.public == table.snapshot.public


@pytest.mark.parametrize("command", ["replay", "deduce"])
def test_a_record_with_damaged_bytes_gets_an_exit_status(command, seeds, tmp_path):
    whole = "\n".join(map(json.dumps, random_game("capetown", 1))).encode()
    statuses = set()
    for seed in seeds(40, long=2000):
        (tmp_path / "record").write_bytes(damaged(whole, random.Random(seed)))
        result = CliRunner().invoke(
            main, [command, str(tmp_path / "record")], catch_exceptions=False
        )
        statuses.add(result.exit_code)
    assert {2} < statuses <= {0, 1, 2}


def test_an_endless_record_is_refused_without_being_read():
    result = CliRunner().invoke(main, ["replay", "/dev/zero"])
    assert (result.exit_code, "larger than the limit of 16 MB" in result.stderr) == (2, True)


def test_a_records_endless_line_is_refused_without_being_decoded(tmp_path):
    (tmp_path / "record").write_text('\n{"do": "undo"}\n\n{"do": [' + "[]," * 1_000_000 + "1]}")
    lines = read_record(tmp_path / "record")
    assert next(lines) == (2, {"do": "undo"})
    with pytest.raises(Malformed, match="line 4, is longer than the limit of 2 MB"):
        next(lines)


@pytest.fixture
def send(rig, tmp_path, caplog):
    """Sends one of REQUESTS as the narrator. A kit's order is checked, but not drawn."""

    def send(path, query, body):
        method, target = "GET" if body is None else "POST", f"{path}?{urlencode(query)}"
        sent = {"body": body} if isinstance(body, bytes) else {"value": body}
        rig.clock.advance(60)
        return narrator.request(method, target, **sent).status

    with closing(Site(rig, tmp_path)) as site:
        narrator = site.narrator()
        assert [send(*request) for request in REQUESTS] == [200] * len(REQUESTS)
        yield send
        assert narrator.get("/api/panel").status == 200
    assert caplog.get_records("call") == []


def test_every_form_and_file_with_one_thing_wrong(send, seeds):
    for seed in seeds(20, long=1000):
        rng = random.Random(seed)
        for path, query, body in REQUESTS:
            if query and (body is None or rng.random() < 0.3):
                query = {**query, rng.choice(list(query)): rng.choice(ODD_VALUES)}
            else:
                body = damaged(body, rng) if isinstance(body, bytes) else mutated(body, rng)
            assert send(path, query, body) < 500, (path, query, body)


def test_no_long_run_of_accents_is_ever_normalised(send, monkeypatch):
    """That takes quadratic time, with the interpreter held: 64 KiB would freeze the screen."""
    normalize, lengths = unicodedata.normalize, []
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, s: lengths.append(len(s)) or normalize(form, s)
    )
    for path, query, body in REQUESTS:
        for odd in with_each_text_as(ACCENTS, [query, body]):
            assert send(path, *odd) < 500
        assert max(lengths, default=0) < len(ACCENTS), path


def test_a_rule_set_of_one_endless_key_is_refused_without_being_parsed(site):
    answer = site.narrator().post("/api/panel/rules?game=capetown", body=b"a." * 7000 + b"a = 1")
    assert (answer.status, "too deeply nested" in answer.json["error"]) == (400, True)
