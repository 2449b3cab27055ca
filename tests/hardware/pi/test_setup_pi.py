"""Always on a scratch root, whose programs only note their arguments."""

import configparser
import os
import shutil
import stat
import subprocess
import sys
from importlib.util import cache_from_source
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from hardware.pi.card import Order
from hardware.pi.hotspot import PROFILE, Hotspot, choose_hotspot
from hardware.pi.service import NO_MODEM_RULE, SHUTDOWN_RULE, UNIT, usual_user
from hardware.pi.steps import FIRMWARE_SETTINGS, KERNEL_OPTIONS, PACKAGES
from hardware.pi.wheels import OUR_FOLDERS
from narrator.cli import main
from narrator.engine.errors import Refusal
from narrator.printing.crew import join_code
from tests.support.paper import codes_in
from web.private.access import Access

UID = os.getuid() or 1000
DATA = "/home/zoe 100%/.local/share/narrator"
BOOT = "console=serial0,115200 console=tty1 root=PARTUUID=1234abcd-02 rootwait"
SETTINGS = "dtoverlay=vc4-kms-v3d\n[cm4]\notg_mode=1"


def installed(*packages):
    return "".join(f"Package: {name}\nStatus: install ok installed\n\n" for name in packages)


@pytest.fixture
def pi(scratch, monkeypatch):
    monkeypatch.setenv("SUDO_USER", "zoe")
    scratch.become_pi()
    users = f"root:x:0:0::/root:/bin/sh\nzoe:x:{UID}:{os.getgid()}::/home/zoe 100%:/bin/sh\n"
    scratch.write("/etc/passwd", users)
    scratch.write("/etc/group", "gpio:x:993:zoe\ninput:x:102:\nvideo:x:44:\nsudo:x:27:zoe\n")
    scratch.write("/home/zoe 100%/.profile")
    scratch.write(FIRMWARE_SETTINGS, SETTINGS)
    scratch.write("/var/lib/dpkg/status", installed("network-manager", "libdrm2"))
    everything = scratch.write("/everything", installed(*PACKAGES))
    status = scratch.machine.path("/var/lib/dpkg/status")
    scratch.program("apt-get", then=f'[ "$1" = update ] || cp "{everything}" "{status}"')
    options = scratch.write(KERNEL_OPTIONS, BOOT)
    scratch.program("raspi-config", then=f'sed -i "1s/\\( regdom=..\\)*$/ regdom=$3/" "{options}"')
    for name in ("apt-mark", "systemctl"):
        scratch.program(name)
    return scratch


def setup_pi(pi, *arguments):
    return CliRunner().invoke(
        main, ["setup-pi", *arguments], obj=pi.machine, catch_exceptions=False
    )


def files(pi):
    paths = pi.machine.root.rglob("*")
    return {path: path.read_bytes() for path in paths if path.is_file() and path.name != "calls"}


def run_checker(program, *arguments, text=None):
    found = shutil.which(program) or shutil.which(program, path=Path(sys.prefix, "bin"))
    assert found, f"{program} is missing: tests/fetch-programs.sh provides it."
    done = subprocess.run([found, *arguments], input=text, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_one_command_installs_the_packages_the_hotspot_and_the_service(pi):
    assert setup_pi(pi, "--country", "gb").exit_code == 0
    update, install, *rest = pi.calls
    assert update == "apt-get update"
    assert set(install.split()[4:]) == set(PACKAGES) - {"network-manager", "libdrm2"}
    assert rest == [
        "raspi-config nonint do_wifi_country GB",
        "systemctl daemon-reload",
        "systemctl enable narrator.service",
    ]
    unit = pi.machine.read(UNIT).splitlines()
    assert {"User=zoe", "SupplementaryGroups=gpio input video", "WatchdogSec=30"} <= set(unit)
    assert 'subject.user == "zoe"' in pi.machine.read(SHUTDOWN_RULE)
    assert "ID_MM_DEVICE_IGNORE" in pi.machine.read(NO_MODEM_RULE)


@pytest.mark.parametrize("end", ["", "\n", "\n# An old line\n"])
def test_the_console_is_kept_off_the_screen_until_the_set_up_is_removed(pi, end):
    pi.write(KERNEL_OPTIONS, BOOT + end)
    setup_pi(pi, "--country", "GB")
    assert pi.machine.read(KERNEL_OPTIONS) == f"{BOOT} regdom=GB fbcon=map:9{end.rstrip()}"
    assert "Conflicts=getty@tty1.service display-manager.service" in pi.machine.read(UNIT)
    assert "Standard" not in pi.machine.read(UNIT)
    setup_pi(pi, "--remove")
    assert pi.machine.read(KERNEL_OPTIONS) == f"{BOOT} regdom=GB{end.rstrip()}"


def test_a_pi_5_gives_usb_its_full_current_until_the_set_up_is_removed(pi):
    setup_pi(pi, "--country", "GB")
    assert pi.machine.read(FIRMWARE_SETTINGS).endswith("\n[pi5]\nusb_max_current_enable=1\n[all]")
    setup_pi(pi, "--remove")
    assert pi.machine.read(FIRMWARE_SETTINGS) == SETTINGS


def test_a_limit_on_usb_that_the_owner_set_is_kept(pi):
    pi.write(FIRMWARE_SETTINGS, "usb_max_current_enable=0\n")
    setup_pi(pi, "--country", "GB")
    assert pi.machine.read(FIRMWARE_SETTINGS) == "usb_max_current_enable=0"


def test_our_python_is_compiled_since_the_service_cannot_do_it(pi):
    sources = [pi.write(folder / "deep/module.py", "x = 1") for folder in OUR_FOLDERS]
    setup_pi(pi, "--country", "GB")
    assert all(Path(cache_from_source(source)).exists() for source in sources)


def test_no_start_is_too_slow_for_the_service(pi):
    setup_pi(pi, "--country", "GB")
    assert {"Type=notify", "TimeoutStartSec=infinity"} <= set(pi.machine.read(UNIT).splitlines())


def test_the_services_sounds_are_cached_where_a_restart_keeps_them(pi):
    setup_pi(pi, "--country", "GB")
    assert "CacheDirectory=narrator" in pi.machine.read(UNIT).splitlines()
    assert "XDG_CACHE_HOME=/var/cache/narrator " in pi.machine.read(UNIT)


def test_every_hotspot_is_on_a_channel_that_all_phones_see_and_has_no_wps():
    channels = set()
    for number in range(30):
        profile = configparser.ConfigParser()
        profile.read_string(Hotspot(f"narrator-{number}", "password").profile())
        channels.add(profile["wifi"]["channel"])
        assert profile["wifi-security"]["wps-method"] == "1"
    assert channels == {"1", "6", "11"}


def test_a_cards_order_gives_the_box_its_crew_cards_secrets_but_an_update_keeps_a_new_pin(pi):
    def carry_out(set_pin):
        order = Order("PL", Hotspot("Zoë", "abcd-efgh"), "123456", set_pin, "build")
        result = setup_pi(pi, "--order", pi.write("/order", msgspec.json.encode(order).decode()))
        assert result.exit_code == 0
        assert "123456" not in result.output
        assert "abcd-efgh" not in result.output
        assert choose_hotspot(pi.machine, None) == order.hotspot
        return Access(pi.machine.path(DATA)).pin

    pi.write(UNIT, "User=zoe")
    assert carry_out(set_pin=True) == "123456"
    Access(pi.machine.path(DATA)).change_pin("9999")
    assert carry_out(set_pin=False) == "9999"


def test_the_game_stays_with_the_user_who_has_its_games(pi):
    pi.write("/etc/passwd", "root:x:0:0::/root:/bin/sh\n")
    with pytest.raises(Refusal, match="name one in Imager"):
        usual_user(pi.machine)
    pi.write("/etc/passwd", "bo:x:1001:1000::/home/bo:\nada:x:1000:1000::/home/ada:\n")
    assert usual_user(pi.machine) == "ada"
    pi.write(UNIT, "[Service]\nUser=bo\n")
    assert usual_user(pi.machine) == "bo"


def test_kernel_options_that_cannot_be_read_are_never_replaced(pi):
    pi.program("raspi-config")
    pi.machine.path(KERNEL_OPTIONS).unlink()
    result = setup_pi(pi, "--country", "GB")
    assert f"{KERNEL_OPTIONS} cannot be read" in result.output
    assert not pi.machine.path(KERNEL_OPTIONS).exists()
    assert setup_pi(pi, "--remove").exit_code == 0


def test_the_crew_card_has_both_codes_and_secrets_stay_private(pi):
    output = setup_pi(pi, "--country", "GB").output
    hotspot, data = choose_hotspot(pi.machine, None), pi.machine.path(DATA)
    codes = codes_in((data / "crew-card.pdf").read_bytes())
    assert set(codes) == {join_code(hotspot.name, hotspot.password), "http://10.42.0.1:8080"}
    assert hotspot.password not in output + "".join(pi.calls)
    assert Access(data).pin not in output
    for path in (pi.machine.path(PROFILE), data, *data.iterdir()):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0
    assert {path.stat().st_uid for path in (data.parent, data, *data.iterdir())} == {UID}


def test_repeating_it_changes_nothing_and_needs_no_internet(pi):
    setup_pi(pi, "--country", "GB", "--name", "Zoë; 1")
    before, calls = files(pi), len(pi.calls)
    assert setup_pi(pi).exit_code == 0
    assert {path.name for path, data in files(pi).items() if before[path] != data} <= {
        "crew-card.pdf"
    }
    assert not any(call.startswith("apt") for call in pi.calls[calls:])


def test_systemd_accepts_the_unit(pi):
    setup_pi(pi, "--country", "GB")
    status, said = run_checker("systemd-analyze", "verify", "--man=no", pi.machine.path(UNIT))
    assert status == 0
    assert "narrator.service" not in said


@pytest.mark.parametrize(
    ("name", "stored"), [("Street games", "Street games"), ("é;", "195;169;59;")]
)
def test_networkmanager_reads_the_profile_as_a_wpa2_hotspot(pi, name, stored):
    setup_pi(pi, "--country", "GB", "--name", name)
    hotspot, ours = choose_hotspot(pi.machine, None), pi.machine.read(PROFILE)
    status, said = run_checker("nmcli", "--offline", "connection", "modify", text=ours)
    assert status == 0
    theirs = configparser.ConfigParser()
    theirs.read_string(said)
    assert set(ours.replace("ssid=", "#").split()) - set(said.split()) == {
        "#" + "".join(f"{byte};" for byte in name.encode())
    }
    assert (theirs["wifi"]["mode"], theirs["wifi"]["ssid"]) == ("ap", stored)
    pi.write(PROFILE, said)
    assert choose_hotspot(pi.machine, None) == hotspot


def test_removing_it_leaves_only_the_users_own_data(pi):
    before = set(files(pi))
    setup_pi(pi, "--country", "GB")
    pi.write("/var/cache/narrator/narrator/sounds/clash.npz")
    calls = len(pi.calls)
    assert setup_pi(pi, "--remove").exit_code == 0
    assert set(files(pi)) - before == {pi.machine.path(DATA) / "access.json"}
    disable, let_go, _ = pi.calls[calls:]
    assert disable == "systemctl disable --now narrator.service"
    assert set(let_go.split()[2:]) == set(PACKAGES) - {"network-manager", "libdrm2"}
    assert setup_pi(pi, "--remove").exit_code == 0


@pytest.mark.parametrize("model", ["Raspberry Pi 4 Model B", "A laptop"])
def test_a_dry_run_shows_every_step_and_takes_none(pi, model):
    pi.write("/proc/device-tree/model", model)
    before = files(pi)
    output = setup_pi(pi, "--dry-run", "--country", "PL").output
    assert all(
        words in output for words in ("do_wifi_country PL", "Restart=always", "psk=(secret)")
    )
    assert setup_pi(pi, "--dry-run", "--remove").exit_code == 0
    assert (files(pi), pi.calls) == (before, [])


@pytest.mark.parametrize("arguments", [("--country", "GB"), ("--remove",)])
def test_it_refuses_to_change_anything_but_a_pi(pi, arguments):
    pi.write("/proc/device-tree/model", "A laptop")
    before = files(pi)
    result = setup_pi(pi, *arguments)
    assert result.exit_code == 2
    assert "not a Raspberry Pi" in result.output
    assert (files(pi), pi.calls) == (before, [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "add --country"),
        (("--country", "UK"), "“UK” is not a country’s two-letter code, such as GB"),
        (("--country", "GB", "--name", "x" * 33), "cannot name a Wi-Fi"),
        (("--country", "GB", "--user", "root"), "must not run as root"),
        (("--country", "GB", "--user", "nobody here"), "no user called"),
    ],
)
def test_a_wrong_call_is_refused_before_anything_changes(pi, arguments, message):
    result = setup_pi(pi, *arguments)
    assert (result.exit_code, pi.calls) == (2, [])
    assert message in result.output


def test_a_step_that_fails_stops_it_with_the_reason(pi):
    pi.program("apt-get", then="echo 'E: Temporary failure resolving a name' >&2; exit 100")
    result = setup_pi(pi, "--country", "GB")
    assert "failure resolving a name. The Pi needs the internet" in result.output
    assert (result.exit_code, pi.machine.read(UNIT)) == (2, "")
