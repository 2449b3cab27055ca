"""What Linux says of a Pi 4's sound cards and screens, under a scratch root."""

CARDS = """\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1
                      vc4-hdmi-1
 3 [Webcam         ]: USB-Audio - Acme Webcam
                      Acme Webcam at usb-0000:01:00.0-1.2, high speed
"""
USB_CARD = " 4 [Speaker        ]: USB-Audio - Acme Speaker\n"
STREAMS = """\
00-00: bcm2835 Headphones : bcm2835 Headphones : playback 8
01-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1
02-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1
03-00: USB Audio : USB Audio : capture 1
04-00: USB Audio : USB Audio : playback 1 : capture 1
"""


def plug_in(root, hdmi=None, usb=False):
    files = {"proc/asound/cards": CARDS + USB_CARD * usb, "proc/asound/pcm": STREAMS}
    for port in (0, 1):
        state = "connected\n" if port == hdmi else "disconnected\n"
        files[f"sys/class/drm/card1-HDMI-A-{port + 1}/status"] = state
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "new").write_text(text)
        (root / "new").replace(root / name)
