"""The manual holds together: its links lead somewhere, and its index leads everywhere."""

import re
from pathlib import Path

TOP = Path(__file__).resolve().parents[1]
INDEX = TOP / "docs/README.md"
PAGES = sorted(INDEX.parent.rglob("*.md"))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def links(page):
    """Each relative link, as a file and an anchor that may be empty."""
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_and_anchor_resolves():
    broken = [
        f"{page.relative_to(TOP)}: {target}#{anchor}"
        for page in [TOP / "README.md", *PAGES]
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_every_page_is_in_the_index():
    assert set(PAGES) - {target for target, _ in links(INDEX)} == {INDEX}
