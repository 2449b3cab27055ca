"""Chromium at phone size, with only what a phone has over plain HTTP."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
"""The first needs less than half the processor time."""
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# Localhost counts as a secure origin, and so has features that the Pi's address lacks.
PLAIN_HTTP = """
for (const key of ["wakeLock", "serviceWorker", "clipboard", "mediaDevices", "share"]) {
  delete Navigator.prototype[key];
}
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
"""


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, PROGRAMS)), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@contextmanager
def phone(browser, width=390, height=844):
    """A page of its own, which fails the test on any script error."""
    context = browser.new_context(
        viewport={"width": width, "height": height}, is_mobile=True, has_touch=True
    )
    context.add_init_script(PLAIN_HTTP)
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)
    try:
        yield page
    finally:
        context.close()
    assert errors == []
