"""Debian, made as like a new Raspberry Pi OS Lite as it can be. It is built once, and kept.

The host only unpacks files. Every ARM program runs in the emulator.
"""

import hashlib
import shutil
from pathlib import Path

from tests.boot import archive
from tests.boot.host import CACHE, GUEST, run

ALREADY_ON_A_PI = (
    *("systemd-sysv", "udev", "dbus", "kmod", "sudo", "tzdata", "kbd", "console-setup-linux"),
    *("python3", "python3-venv", "cloud-init", "netplan.io", "polkitd", "alsa-utils"),
    *("network-manager", "wpasupplicant", "dnsmasq-base", "nftables", "iw", "wireless-regdb"),
    *("iproute2", "e2fsprogs", "dosfstools"),
)
FOR_THE_PHONE = ("busybox",)
BOOT_MODULES = ("virtio_pci", "virtio_blk", "crc32c_generic", "ext4", "9pnet_virtio", "9p")
BOARD = ("-M", "virt,acpi=off", "-accel", "tcg", "-cpu", "cortex-a72", "-smp", "1", "-m", "2048")
QEMU = ("qemu-system-aarch64", *BOARD, "-nodefaults", "-nic", "none", "-display", "none")
QUICKER = "mitigations=off nokaslr norandmaps init_on_alloc=0"
"""The guest kernel's hardening makes the emulator forget its translations at every system call."""


def system():
    """The folder that holds its disk, kernel, initrd and device tree."""
    recipe = [Path(__file__), GUEST / "init", GUEST / "bootstrap"]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in recipe)).hexdigest()
    folder = CACHE / f"system-{digest[:12]}"
    if not (folder / "built").exists():
        for old in CACHE.glob("system-*"):
            shutil.rmtree(old)
        folder.mkdir(parents=True)
        _unpack(folder)
        _call_it_a_pi(folder / "board.dtb")
        _let_it_configure_itself(folder)
        (folder / "built").touch()
    return folder


def booting(folder, options):
    """QEMU's arguments. It stops at a reboot, so that the kernel's options are read afresh."""
    kernel = ("-kernel", folder / "vmlinuz", "-append", f"{QUICKER} {options}")
    return (
        *QEMU,
        *kernel,
        "-initrd",
        folder / "initrd",
        "-dtb",
        folder / "board.dtb",
        "-no-reboot",
    )


def shared(folder, tag):
    return ("-virtfs", f"local,path={folder},mount_tag={tag},security_model=none,readonly=on")


def _unpack(folder):
    root, kernel = folder / "root", folder / "kernel"
    archive.fetch("?essential", "apt", *ALREADY_ON_A_PI, *FOR_THE_PHONE)
    archive.add_raspberry_pi_packages()
    essential = archive.fetch("?essential", "apt", "mawk", "mount")
    for package in essential:
        run("dpkg-deb", "--extract", package, root)
    (root / "essential").write_text(" ".join(package.name for package in essential))
    others = (*ALREADY_ON_A_PI, *FOR_THE_PHONE, "python3-lgpio", "raspi-config")
    (root / "others").write_text(" ".join(others))
    shutil.copy(GUEST / "bootstrap", root)

    archive.unpack_kernel(kernel)
    shutil.copy(next(kernel.glob("boot/vmlinuz-*")), folder / "vmlinuz")
    modules = Path(shutil.move(kernel / "usr/lib/modules", root / "usr/lib/modules"))
    version = next(modules.iterdir()).name
    run("depmod", "--basedir", root, version)
    _make_initrd(folder, root, version, kernel / "usr/bin/busybox")
    run("fakeroot", "mke2fs", "-q", "-t", "ext4", "-d", root, folder / "disk.img", "4G")
    for unpacked in (root, kernel):
        shutil.rmtree(unpacked)


def _make_initrd(folder, root, version, busybox):
    """Just enough to mount the disk, whose drivers Debian builds as modules."""
    tree = folder / "kernel/initrd"
    tree.mkdir()
    for file in (busybox, GUEST / "init"):
        shutil.copy(file, tree)
    needs = run("modprobe", "-d", root, "-S", version, "--show-depends", "-a", *BOOT_MODULES)
    lines = dict.fromkeys(tuple(line.split()[:2]) for line in needs.decode().splitlines())
    for number, module in enumerate(path for how, path in lines if how == "insmod"):
        (tree / f"{number:02}.ko").write_bytes(run("xz", "--decompress", "--stdout", module))
    names = "\n".join(file.name for file in tree.iterdir()).encode()
    (folder / "initrd").write_bytes(run("cpio", "-o", "-H", "newc", input=names, cwd=tree))


def _call_it_a_pi(tree):
    run(*QEMU, "-machine", f"dumpdtb={tree}")
    run("fdtput", "-t", "s", tree, "/", "model", "Raspberry Pi 4 Model B Rev 1.4")
    run("fdtput", "-p", "-t", "x", tree, "/system", "linux,revision", "c03114")
    # The board's power key would hold one of its eight GPIO lines.
    run("fdtput", "-r", tree, "/gpio-keys")


def _let_it_configure_itself(folder):
    log = folder / "bootstrap.log"
    run(
        *booting(folder, "console=ttyAMA0 panic=-1 quiet first=/bootstrap"),
        *("-drive", f"file={folder / 'disk.img'},format=raw,if=virtio,cache=unsafe"),
        *shared(archive.ARCHIVE, "archive"),
        *("-serial", f"file:{log}"),
    )
    assert "The system is built." in log.read_text(errors="replace"), f"It failed: see {log}."
