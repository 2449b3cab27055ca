import json
import os
import pty
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from narrator.cli import COMMANDS, main
from narrator.engine.installed import GAMES
from tests.support.process import LOOPBACK, NARRATOR, narrator, running
from tests.support.web import PIN, eventually

RECORDS = Path(__file__).parents[1] / "records"
NEW_GAME = '{"do": "new_game", "game": "capetown", "players": ["Zoë", "Bo", "Cy", "Di"]}'


def call(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def replay(tmp_path, data, *options):
    path = tmp_path / "game.jsonl"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return call("replay", path, *options)


def contains(actual, expected):
    if isinstance(expected, dict):
        return all(key in actual and contains(actual[key], expected[key]) for key in expected)
    return actual == expected


@pytest.mark.parametrize(
    ("name", "status"), [("capetown-short", 0), ("capetown-mistakes", 1), ("panlids-short", 0)]
)
def test_a_sample_record_gives_its_expected_answers(name, status):
    result = call("replay", RECORDS / f"{name}.jsonl", "--json")
    expected = (RECORDS / f"{name}.expected.jsonl").read_text().splitlines()
    for line, wanted in zip(result.stdout.splitlines(), expected, strict=True):
        answer = json.loads(line)
        assert contains(answer, json.loads(wanted))
        assert ("error" in answer) is not answer["ok"]
    assert result.exit_code == status


def test_replay_names_the_line_of_a_refusal_and_goes_on(tmp_path):
    result = replay(tmp_path, f'{NEW_GAME}\n\n{{"do": "fly"}}\n{{"do": "reveal"}}\n')
    assert "line 3: There is no command “fly”" in result.stderr
    assert "line 4: The game has not begun" in result.stderr
    assert (result.exit_code, result.stdout[:24]) == (1, "Commands: 3. Refused: 2.")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ('{"do": ', "is not valid JSON"),
        ("[1]", "is not a JSON object"),
        ("[" * 99_999, "is nested"),
    ],
    ids=["broken", "a list", "deep"],
)
def test_replay_stops_at_a_line_that_is_no_object(tmp_path, line, why):
    result = replay(tmp_path, f"{NEW_GAME}\n{line}\n{NEW_GAME}\n", "--json")
    assert f"game.jsonl, line 2, {why}" in result.stderr
    assert (result.exit_code, len(result.stdout.splitlines())) == (2, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", " \t\n\n"])
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, encoding, end):
    lines = [NEW_GAME, '{"do": "rename", "player": "zoë", "to": "Renée"}']
    clean = replay(tmp_path, "\n".join(lines), "--json")
    saved = replay(tmp_path, (end.join(lines) + end).encode(encoding), "--json")
    assert (saved.exit_code, saved.stdout) == (0, clean.stdout)
    assert "Renée" in saved.stdout


def test_a_typed_record_may_differ_in_case_spaces_and_how_numbers_are_written(tmp_path):
    typed = NEW_GAME.replace('"new_game"', '" New_Game", "seed": 7.0').replace("cape", "Cape")
    assert replay(tmp_path, typed).exit_code == 0
    assert "“seed” must be a whole number" in replay(tmp_path, typed.replace("7.0", "7.5")).stderr
    assert "holds no commands" in replay(tmp_path, "\n", "--json").stderr


def test_frames_are_the_same_bytes_on_every_run(tmp_path):
    record, runs = RECORDS / "capetown-mistakes.jsonl", []
    for run in ("one", "two"):
        assert (
            narrator("replay", record, "--frames", tmp_path / run, "--size", "640x480").returncode
            == 1
        )
        runs.append({path.name: path.read_bytes() for path in sorted((tmp_path / run).iterdir())})
    assert list(runs[0]) == [f"{number:04}.png" for number in range(1, 30)]
    assert runs[0] == runs[1]
    assert len(set(runs[0].values())) > 15


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_explains_itself(name):
    result = call(name, "--help")
    assert (result.exit_code, result.stdout[:6]) == (0, "Usage:")


def test_an_unusable_call_gets_one_sentence(tmp_path):
    (tmp_path / "box.toml").write_text("[box]\nbutons = [17]\n")
    (tmp_path / "access.json").mkdir()
    run = ("run", "--headless", *LOOPBACK, "--data", tmp_path / "data")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, why in [
            (("replay", tmp_path / "missing.jsonl"), "missing.jsonl: No such file"),
            (("replay", RECORDS / "capetown-short.jsonl", "--size", "big"), "give WxH"),
            (("cards", "-o", "/dev/full"), "No space left on device"),
            ((*run, "--config", tmp_path / "box.toml"), "butons"),
            ((*run, "--port", taken.getsockname()[1]), "is in use"),
            ((*run, "--data", tmp_path / "box.toml"), "it is a file"),
            ((*run, "--pin", "1"), "A PIN is"),
            (("pin", "--data", tmp_path), "neither read nor saved"),
        ]:
            result = call(*arguments)
            assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1), result.stderr
            assert why in result.stderr


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_it_stops_cleanly_with_a_stream_open_and_resumes_the_round(tmp_path, how):
    with running("run", "--data", tmp_path) as program:
        phone = program.narrator()
        for line in (RECORDS / "capetown-short.jsonl").read_text().splitlines()[:10]:
            view = phone.post("/api/commands", json.loads(line)).json["public"]
        second = narrator("run", "--headless", "--data", tmp_path, *LOOPBACK)
        assert (second.returncode, "already using" in second.stderr) == (2, True)
        with program.anyone.stream("/api/public/stream") as stream:
            assert stream.data() == view
            assert program.stop(how) == 0
        assert "Traceback" not in program.said
        assert PIN not in program.said
    with running("run", "--headless", "--data", tmp_path) as program:
        assert program.anyone.get("/api/public").json == view
        assert view["standing"] == ["Ada", "Bo"]


def test_as_a_service_it_starts_without_a_broken_configuration_and_says_so(tmp_path):
    (tmp_path / "config.toml").write_text("[box]\nbutons = [17]\n")
    with running("run", "--data", tmp_path, NOTIFY_SOCKET=str(tmp_path / "nobody")) as program:
        phone = program.narrator()
        assert "butons" in phone.get("/api/panel").text
        assert "butons" in phone.get("/api/check").text


def test_with_no_display_a_terminal_is_told_so_and_how_to_get_in(tmp_path):
    no_display = {k: v for k, v in os.environ.items() if "DISPLAY" not in k}
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        [*NARRATOR, "run", "--data", tmp_path, *LOOPBACK],
        stdout=theirs,
        env=no_display | {"SDL_VIDEODRIVER": "x11"},
    ) as process:
        os.close(theirs)
        said = b""
        try:
            while b"Screen:" not in said or not said.endswith(b"\n"):
                said += os.read(ours, 4096)
        finally:
            process.terminate()
    os.close(ours)
    pin = call("pin", "--data", tmp_path).stdout.strip()
    for wanted in ("headless", "Panel: http://127.0.0.1:", f"PIN: {pin}\r", "█▄▄▄█"):
        assert wanted in said.decode()


@pytest.mark.parametrize("game", GAMES)
def test_the_demo_plays_by_itself_and_leaves_nothing_behind(game, tmp_path):
    scratch = {"TMPDIR": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with running("demo", "--game", game, "--headless", **scratch) as program:
        eventually(lambda: program.anyone.get("/api/public").json.get("phase", "setup") != "setup")
        assert program.anyone.get("/api/public").json["game"] == game
        assert program.stop() == 0
    assert list(tmp_path.iterdir()) == []
