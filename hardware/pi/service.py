"""The systemd service, and the user whom it runs as."""

import re
from pathlib import Path

from msgspec import Struct

from hardware.machine import Machine
from narrator.engine.errors import Refusal, quote

UNIT = "/etc/systemd/system/narrator.service"
CACHE = "/var/cache/narrator"
SHUTDOWN_RULE = "/etc/polkit-1/rules.d/50-narrator.rules"
NO_MODEM_RULE = "/etc/udev/rules.d/50-narrator.rules"
NO_MODEM = """\
# ModemManager would try each USB scanner as a modem, and swallow its first codes.
SUBSYSTEM=="tty", KERNEL=="ttyACM*", ENV{ID_MM_DEVICE_IGNORE}="1"
"""
GROUPS = ("gpio", "spi", "i2c", "input", "dialout", "video", "render", "audio")


class Account(Struct, frozen=True):
    name: str
    uid: int
    gid: int
    home: Path

    @property
    def data(self) -> Path:
        """The same folder that this user's own `narrator run` and `narrator check` use."""
        return self.home / ".local/share/narrator"


def find_account(machine: Machine, name: str) -> Account:
    for line in machine.read("/etc/passwd").splitlines():
        fields = line.split(":")
        if fields[0] == name and re.fullmatch(r"[A-Za-z_][\w.-]*", name):
            if int(fields[2]) == 0:
                raise Refusal("The game must not run as root: name an ordinary user with --user.")
            return Account(name, int(fields[2]), int(fields[3]), Path(fields[5]))
    raise Refusal(f"There is no user called {quote(name)}: name one with --user.")


def usual_user(machine: Machine) -> str:
    """Whoever has the games already, or else the user whom Imager made."""
    running = re.findall(r"(?m)^User=(.+)$", machine.read(UNIT))
    first = re.findall(r"(?m)^([^:\n]+):[^:]*:1000:", machine.read("/etc/passwd"))
    if not (users := [*running, *first]):
        raise Refusal("This Pi has no user: write the card again, and name one in Imager.")
    return str(users[0])


def unit(machine: Machine, account: Account, python: str) -> str:
    # systemd refuses to start a service that names a group which does not exist.
    existing = {line.partition(":")[0] for line in machine.read("/etc/group").splitlines()}
    data = _quoted(str(account.data))
    return f"""\
[Unit]
Description=Narrator: the big screen, the box and the panel
# The game has the screen in place of a login prompt, a desktop or the wizard for new users.
Conflicts=getty@tty1.service display-manager.service userconfig.service
StartLimitIntervalSec=0

[Service]
Type=notify
ExecStart={_quoted(python)} -m narrator run --data {data.replace("$", "$$")}
Restart=always
RestartSec=2
WatchdogSec=30
# The watchdog begins at the first frame. A slow start would be as slow when it was restarted.
TimeoutStartSec=infinity
TimeoutStopSec=10

User={account.name}
SupplementaryGroups={" ".join(group for group in GROUPS if group in existing)}
# lgpio makes a pipe in the working directory.
RuntimeDirectory=narrator
WorkingDirectory=%t/narrator
# The sounds, the list of fonts and Mesa's shaders are slow to make, and must outlive a restart.
CacheDirectory={Path(CACHE).name}
Environment=XDG_CACHE_HOME={CACHE} PYTHONUNBUFFERED=1
# For whoever has given the console its screen back: clears it before and after each run.
TTYPath=/dev/tty1
TTYVTDisallocate=yes

NoNewPrivileges=yes
CapabilityBoundingSet=
ProtectSystem=strict
ProtectHome=read-only
ReadWritePaths={data}
PrivateTmp=yes
UMask=0077
LimitCORE=0

[Install]
WantedBy=multi-user.target
"""


def shutdown_rule(account: Account) -> str:
    return f"""\
// Lets the narrator's phone switch the Pi off.
polkit.addRule(function (action, subject) {{
    var powerOff = action.id == "org.freedesktop.login1.power-off" ||
        action.id == "org.freedesktop.login1.power-off-multiple-sessions";
    if (powerOff && subject.user == "{account.name}") {{
        return polkit.Result.YES;
    }}
}});
"""


def _quoted(path: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", path).replace("%", "%%") + '"'
