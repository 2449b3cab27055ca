"""On the narrowest phone, the words that a narrator hunts for are not broken across lines."""

import pytest

from narrator.engine import languages
from narrator.games.capetown.pack.builtin import built_in

BROKEN = r"""(labels) => labels.flatMap((label) => {
  const broken = [];
  const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
})"""


@pytest.mark.parametrize("code", languages.SHIPPED)
def test_the_tools_and_the_built_in_names_keep_their_words_whole(rig, panel, code):
    panel.page.set_viewport_size({"width": 320, "height": 640})
    panel.page.set_extra_http_headers({"Accept-Language": code})
    panel.page.reload()
    assert panel.page.get_attribute("html", "lang").startswith(code)
    cast = built_in(code).cast
    for half in (cast[:12], cast[12:]):
        rig.do("new_game", players=[str(one.hand) for one in half], game="capetown", language=code)
        for identity in half:
            rig.do("deal", player=str(identity.hand), identity=identity.name)
        rig.do("start_round")
        rig.stage.skip()
        panel.identity(half[0].name).wait_for()
        assert panel.page.locator(".identity, .tool").evaluate_all(BROKEN) == []
