"""Chromium runs every script, so no browser test would notice what an older iPhone lacks."""

import re

NEWER_THAN_IOS_15_0 = re.compile(
    r"\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|showModal|requestSubmit)\("
    r"|Object\.(hasOwn|groupBy)\(|structuredClone\(|AbortSignal\.(timeout|any)\(|\(\?<[=!]"
)


def test_no_script_needs_a_newer_iphone_than_ios_15(request):
    root = request.config.rootpath
    scripts = [script for folder in ("narrator", "web") for script in (root / folder).rglob("*.js")]
    assert scripts
    found = {script: NEWER_THAN_IOS_15_0.search(script.read_text("utf-8")) for script in scripts}
    assert {script.name: match[0] for script, match in found.items() if match} == {}
