"""On a folder that stands in for the card. tests/boot starts such a card."""

import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
import yaml
from click.testing import CliRunner

from hardware.pi import wheels
from hardware.pi.card import HOOK, read_order
from narrator.cli import main
from narrator.engine.errors import Refusal
from narrator.printing.crew import join_code
from tests.support.imager import FILES, write_as_imager_does
from tests.support.paper import codes_in, words_in


def make_wheel(folder, name, *needs, version="1", tag="py3-none-any"):
    about = f"{name}-{version}.dist-info"
    with ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        lines = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {n}" for n in needs)]
        wheel.writestr(f"{about}/METADATA", "\n".join(["Metadata-Version: 2.1", *lines]))
        wheel.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")


@pytest.fixture
def card(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(wheels, "pack_narrator", lambda folder: make_wheel(folder, "narrator"))
    return write_as_imager_does(tmp_path / "bootfs")


@pytest.fixture
def index(tmp_path, monkeypatch):
    """The real pip looks in this folder, and nowhere else."""
    (index := tmp_path / "index").mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(index))
    return index


def prepare(card, *options):
    return CliRunner().invoke(main, ["prepare-card", str(card), *options], catch_exceptions=False)


def order_on(card):
    return read_order(card / "narrator/order.json")


def boot(card):
    """What a set-up that succeeds does to the card."""
    (card / "narrator/order.json").replace(card / "narrator/installed.json")
    with (card / "cmdline.txt").open("a") as options:
        options.write(" fbcon=map:9")


def files(card):
    return {path: path.read_bytes() for path in card.rglob("*") if path.is_file()}


def test_it_adds_narrator_and_keeps_all_that_imager_wrote(card):
    assert prepare(card, "--country", "gb").exit_code == 0
    user_data = (card / "user-data").read_text()
    assert user_data.startswith(FILES["user-data"])
    assert yaml.safe_load(user_data) == {**yaml.safe_load(FILES["user-data"]), "bootcmd": [HOOK]}
    for name in ("meta-data", "network-config", "config.txt"):
        assert (card / name).read_text() == FILES[name]
    # A new id, in case the card has booted before.
    assert (card / "cmdline.txt").read_text() == FILES["cmdline.txt"] + "-narrator"
    assert (card / HOOK[-1].removeprefix("/boot/firmware/")).is_file()
    assert (card / "narrator/wheels/narrator-1-py3-none-any.whl").is_file()
    assert order_on(card).country == "GB"


def test_the_crew_card_is_written_on_the_laptop_and_matches_the_order(card, tmp_path):
    said = prepare(card, "--country", "GB", "--name", "Street games").output
    order, pdf = order_on(card), (tmp_path / "crew-card.pdf").read_bytes()
    assert join_code("Street games", order.hotspot.password) in codes_in(pdf)
    assert f"PIN {order.pin}" in words_in(pdf)[0]
    assert order.set_pin
    assert order.pin not in said
    assert order.hotspot.password not in said


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"#cloud-config\n# hostname: only an example\n",
        b"#cloud-config\nbootcmd:\n  - echo mine\nhostname: box\n",
        b"#cloud-config\nbootcmd:\nhostname: box\n",
        b"#cloud-config\n{hostname: box}\n",
        b"#cloud-config\n---\nhostname: box\n...\n",
        b"#cloud-config\nwrite_files:\n- content: |\n    last line\n",
        "#cloud-config\r\nuser: {gecos: Zoë}".encode("utf-8-sig"),
        "#cloud-config\r\nuser: {gecos: Zoë}".encode("utf-16"),
    ],
)
def test_user_data_that_was_edited_by_hand_keeps_its_meaning(card, text):
    (card / "user-data").write_bytes(text)
    before = yaml.safe_load(text) or {}
    assert prepare(card, "--country", "GB").exit_code == 0
    after = (card / "user-data").read_text("utf-8")
    assert after.startswith("#cloud-config\n")
    assert yaml.safe_load(after) == {**before, "bootcmd": [*(before.get("bootcmd") or []), HOOK]}


def test_a_used_card_gets_new_wheels_and_keeps_its_crew_card(card, monkeypatch):
    prepare(card, "--country", "GB")
    first, before = order_on(card), files(card)
    boot(card)
    monkeypatch.setattr(wheels, "pack_narrator", lambda to: make_wheel(to, "narrator", version="2"))
    assert "keeps its games" in prepare(card).output
    second = order_on(card)
    assert (second.country, second.hotspot, second.pin) == ("GB", first.hotspot, first.pin)
    assert second.build != first.build
    assert [wheel.name[:10] for wheel in (card / "narrator/wheels").iterdir()] == ["narrator-2"]
    for file in (card / "user-data", card / "cmdline.txt"):
        assert file.read_bytes() == before[file]


def test_a_pin_is_ordered_until_the_box_has_taken_it(card):
    def ordered(*options):
        prepare(card, "--country", "GB", *options)
        return order_on(card).set_pin

    assert [ordered(), ordered()] == [True, True]
    boot(card)
    assert [ordered(), ordered("--pin", "4321"), ordered()] == [False, True, True]
    assert order_on(card).pin == "4321"


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("cmdline.txt", None, (), "name the drive called bootfs"),
        ("user-data", None, (), "older than Trixie"),
        ("kernel7.img", "", (), "32-bit"),
        ("user-data", "#!/bin/sh\n", (), "must begin with the line #cloud-config"),
        ("user-data", "#cloud-config\nuser:\n\tname: zoe", (), "at line 3"),
        ("user-data", "#cloud-config\nbootcmd: echo", (), "must be a list"),
        ("notes.txt", "", ("--country", "UK"), "such as GB"),
        ("notes.txt", "", ("--pin", "1"), "A PIN is"),
        ("notes.txt", "", ("--name", "x" * 33), "cannot name a Wi-Fi"),
        ("notes.txt", "", ("-o", "nowhere/card.pdf"), "card.pdf could not be saved"),
    ],
)
def test_a_wrong_card_or_call_is_refused_untouched(card, name, content, options, message):
    (card / name).unlink() if content is None else (card / name).write_text(content)
    before = files(card)
    result = prepare(card, "--country", "GB", *options)
    assert (result.exit_code, files(card)) == (2, before)
    assert message in result.output


def test_a_new_card_needs_a_country(card):
    assert "add --country" in prepare(card).output


def test_a_full_card_is_refused_untouched(card, monkeypatch):
    before, usage = files(card), shutil.disk_usage(card)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "2 MB more room" in prepare(card, "--country", "GB").output
    assert files(card) == before


def test_the_wheels_are_the_pis_whatever_the_laptop_is(index, tmp_path):
    for tag in ("cp313-cp313-manylinux_2_28_aarch64", "cp311-cp311-manylinux_2_28_x86_64"):
        make_wheel(index, "Fast_Lib", "deep; extra == 'more'", "absent; extra == 'dev'", tag=tag)
    make_wheel(index, "deep")
    (folder := tmp_path / "wheels").mkdir()
    needs = ("fast.lib[more]; platform_machine == 'aarch64'", "absent; python_version < '3.13'")
    make_wheel(folder, "narrator", *needs, "absent; sys_platform == 'win32'")
    wheels.add_dependencies(folder)
    assert {wheel.stem for wheel in folder.iterdir()} == {
        "narrator-1-py3-none-any",
        "Fast_Lib-1-cp313-cp313-manylinux_2_28_aarch64",
        "deep-1-py3-none-any",
    }


def test_a_download_that_fails_says_which(index, tmp_path):
    make_wheel(tmp_path, "narrator", "absent")
    with pytest.raises(Refusal, match=r"found for absent\)\. Check that this computer"):
        wheels.add_dependencies(tmp_path)


def test_the_wheel_made_from_the_installed_files_plays_a_game(tmp_path, request):
    wheels.pack_narrator(tmp_path)
    (wheel,), home = tmp_path.glob("*.whl"), tmp_path / "home"
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--target", home)
    subprocess.run([*pip, wheel], check=True, capture_output=True)
    assert (home / "web/static/style.css").is_file()
    assert "capetown" in next(home.glob("*.dist-info/entry_points.txt")).read_text()
    record = request.config.rootpath / "tests/records/capetown-short.jsonl"
    replay = [sys.executable, "-m", "narrator", "replay", record]
    assert b"Result: draw" in subprocess.run(replay, cwd=home, capture_output=True).stdout
