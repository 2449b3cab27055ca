"""A boot partition's text files, in the forms that Raspberry Pi Imager 2 gives them."""

FILES = {
    "cmdline.txt": (
        "console=serial0,115200 console=tty1 root=PARTUUID=1234abcd-02 rootfstype=ext4 "
        "fsck.repair=yes rootwait cfg80211.ieee80211_regdom=PL "
        "ds=nocloud;i=rpi-imager-1790000000000"
    ),
    "config.txt": "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n\n[all]\n",
    "meta-data": "instance-id: rpi-imager-1790000000000\n",
    "user-data": """\
#cloud-config
manage_resolv_conf: false

hostname: festival
manage_etc_hosts: true
packages:
- avahi-daemon
timezone: Europe/Warsaw
user:
  name: zoe
  shell: /bin/bash
  lock_passwd: false
  passwd: "$y$jB5$example$not.the.hash.of.any.password"
  sudo: null
runcmd:
  - [ touch, /etc/imager-was-obeyed ]
""",
    "network-config": """\
network:
  version: 2
  wifis:
    wlan0:
      dhcp4: true
      regulatory-domain: "PL"
      access-points:
        "At home":
          password: "not a real password"
      optional: true
""",
}


def write_as_imager_does(folder):
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return folder
