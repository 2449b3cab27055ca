"""Reads pages, frames and PDFs for English, and for text that does not fit."""

import re
from itertools import combinations

import pygame
import pypdfium2
import pytest
from msgspec.structs import replace

from narrator.engine.installed import GAMES
from narrator.screen.painter import paint
from tests.support.measure import MEASURE
from tests.support.pseudo import english_in, legible
from tests.support.screen import crowding

CREDITS = {game.credit for game in GAMES.values()}
SCREENS = (800, 600), (960, 540)

READ = r"""() => {
  const words = [document.title], faults = [], lines = [];
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  for (const element of document.body.querySelectorAll("*")) {
    for (const name of ["aria-label", "placeholder", "alt", "title"]) {
      words.push(element.getAttribute(name) ?? "");
    }
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement, range = new Range();
    if (!text.data.trim() || parent.closest("script, style, textarea")) continue;
    words.push(text.data);
    const shown = parent.checkVisibility({ visibilityProperty: true });
    if (!shown || parent.closest(".unseen")) continue;
    range.selectNodeContents(text);
    for (let { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      [top, bottom] = [top + height * 0.3, bottom - height * 0.3];
      let layer;
      for (let outer = parent; outer !== document.body; outer = outer.parentElement) {
        const { overflowY, position } = getComputedStyle(outer);
        const room = outer.getBoundingClientRect();
        if (/auto|scroll/.test(overflowY) || /fixed|sticky/.test(position)) layer ??= outer;
        if (layer || overflowY === "visible") continue;
        const past = [room.left - left, right - room.right, room.top - top, bottom - room.bottom];
        if (Math.max(...past) > 1) faults.push(`“${text.data}” is clipped`);
      }
      for (const other of lines) {
        const across = Math.min(right, other.right) - Math.max(left, other.left);
        const down = Math.min(bottom, other.bottom) - Math.max(top, other.top);
        if (other.text !== text && other.layer === layer && across > 2 && down > 2) {
          faults.push(`“${text.data}” overlaps “${other.text.data}”`);
        }
      }
      lines.push({ text, layer, left, right, top, bottom });
    }
  }
  faults.push(...(MEASURE)().filter((fault) => !/contrast/.test(fault)));
  return { place: document.querySelector("h1")?.textContent ?? location.pathname, words, faults };
}""".replace("MEASURE", MEASURE)

# Taps whatever has not been tapped on an earlier visit, and follows it into every sheet. Nothing
# may change the game, so commands go out for another one, and come back as real refusals.
EXPLORE = r"""async (tapped) => {
  const { panel, redraw } = await import("/static/panel/panel.js");
  const [realFetch, realNow] = [window.fetch, performance.now.bind(performance)];
  const readings = new Map();
  let waiting = 0;
  window.aimed ??= 0;
  performance.now = window.aimed ? performance.now : () => realNow() + window.aimed;
  window.fetch = async (url, options) => {
    if (url === "/api/commands") {
      const stale = { ...JSON.parse(options.body), expect: { game: 999 } };
      options = { ...options, body: JSON.stringify(stale) };
    } else if (options?.method === "POST" && !/panel\/(players|names|rules|lab)$/.test(url)) {
      url = "/api/nowhere";
    }
    waiting++;
    const response = await realFetch(url, options);
    await response.clone().text();
    waiting--;
    return response;
  };
  const plain = (node) => (node?.ariaLabel ?? node?.textContent ?? "").replace(/\d+/g, "");
  const nameOf = (button) => {
    const place = [...button.parentElement.children].indexOf(button);
    const tile = button.matches(".seat, .identity") && `${Math.min(place, 1)}`;
    const heading = button.closest("section")?.querySelector("h2");
    const title = plain(document.querySelector("h1"));
    const page = panel.sheets.length ? title : panel.state.moment.phase;
    return [page, plain(heading), tile || plain(button)].join("|");
  };
  const explore = async () => {
    const sheets = [...panel.sheets];
    for (;;) {
      const text = document.body.textContent;
      if (!readings.has(text)) readings.set(text, (READ)());
      const buttons = [...document.querySelectorAll("#panel button:not(.back)")];
      const button = buttons.find((one) => !tapped.includes(nameOf(one)));
      if (!button) return;
      tapped.push(nameOf(button));
      window.aimed += 1000;
      button.click();
      do await new Promise((done) => setTimeout(done));
      while (waiting || panel.busy);
      if (panel.sheets.some((sheet) => !sheets.includes(sheet))) await explore();
      panel.sheets = [...sheets];
      redraw();
    }
  };
  await explore();
  window.fetch = realFetch;
  return [tapped, [...readings.values()]];
}""".replace("READ", READ)


class Proofreader:
    """`names` are the words that may stay as they are."""

    def __init__(self, names):
        self.faults = {}
        """Each with the first place in which it was found."""
        self._names = {word.lower() for word in re.findall("[A-Za-z]+", " ".join(names))}
        self._tapped = []

    def page(self, page):
        page.evaluate("document.fonts.ready.then(() => {})")
        self._note(**page.evaluate(READ))

    def sheets(self, panel):
        self.page(panel.settled())
        self._tapped, readings = panel.page.evaluate(EXPLORE, self._tapped)
        for reading in readings:
            self._note(**reading)

    def act(self, show):
        """Its words just after each beat, and its layout once it has settled."""
        show, place = replace(show, cues=()), f"the {show.act.scene} scene"
        for moment in {
            round(beat.at + 0.9) for beat in show.act.beats if beat.at < show.act.length
        }:
            self.frame(show, moment, place)
        self.still(show, show.act.length + 1, place)

    def frame(self, show, elapsed, place, size=SCREENS[1]):
        canvas = paint(pygame.Surface(size, 0, 32), show, show.started + elapsed)
        words = [one.text for one in canvas.words]
        self._note(place, words, [f"“{text}” is cut" for text in words if "…" in text])
        return canvas

    def still(self, show, elapsed, place):
        for size in SCREENS:
            where = f"{place} at {size}"
            self._note(where, [], crowding(self.frame(show, elapsed, where, size)))

    def pdf(self, data, place):
        for number, page in enumerate(pypdfium2.PdfDocument(data), 1):
            text, faults = page.get_textpage(), []
            lines = list(_level_lines(page, text))
            for words, (left, bottom, right, top) in lines:
                if min(left, bottom, page.get_width() - right, page.get_height() - top) < 0:
                    faults.append(f"“{words}” is off the page")
            for (words, one), (other_words, other) in combinations(lines, 2):
                across, down = (
                    min(one[n + 2], other[n + 2]) - max(one[n], other[n]) for n in (0, 1)
                )
                if words != other_words and across > 2 and down > 0.4 * (one[3] - one[1]):
                    faults.append(f"“{words}” overlaps “{other_words}”")
            self._note(f"page {number} of {place}", text.get_text_range().splitlines(), faults)

    def approve(self):
        if self.faults:
            pytest.fail("\n".join(f"{place}: {fault}" for fault, place in self.faults.items()))

    def _note(self, place, words, faults):
        escaped = ((text, english_in(text, self._names)) for text in words if text not in CREDITS)
        english = [f"English {found} in “{legible(text)}”" for text, found in escaped if found]
        for fault in (*english, *map(legible, faults)):
            self.faults.setdefault(fault, legible(place))


def _level_lines(page, text):
    """A tilted line's box is much larger than the line."""
    for line in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], max_depth=1, textpage=text):
        if not line.get_matrix().b and (words := line.extract().strip()):
            yield words, line.get_bounds()
