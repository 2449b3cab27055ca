// What the narrator should know now, above whatever page is open.

import { h, icon } from "../js/dom.js";
import { partName } from "../js/part-names.js";
import { tr } from "../js/tr.js";
import { recall, remember } from "./memory.js";
import { changing, panel } from "./panel.js";
import { missingParts } from "./parts.js";
import { isPeeked, whyButton } from "./secrets.js";
import { direct } from "./show.js";
import { seated } from "./who.js";
import { button } from "./widgets.js";

let dismissedBoxNotice;

export function notices() {
  const { state, sheets } = panel;
  // The Pi counts its notices from zero each time it starts.
  if (!state?.box.notice) dismissedBoxNotice = null;
  const onFace = state && !sheets.length;
  return h(
    "div.notices",
    { role: "alert" },
    !panel.inTouch && outOfTouch(),
    panel.problem && problem(panel.problem),
    state?.box.notice && state.box.notices !== dismissedBoxNotice && boxNotice(state),
    onFace && state.show.paused && paused(),
    onFace && panel.inTouch && partNotice(state),
  );
}

function outOfTouch() {
  return h(
    "p.notice.lost",
    { key: "lost" },
    icon("wifi"),
    h(
      "span.grow",
      tr("Out of touch with the Pi."),
      h("small", tr("This is the last that was heard. Check the Wi-Fi.")),
    ),
  );
}

function problem({ text, secret }) {
  const dismiss = changing(() => (panel.problem = null));
  return secret
    ? concealed("problem", tr("That was refused."), text, dismiss)
    : plain("problem", text, dismiss);
}

function boxNotice({ box, view, moment }) {
  const dismiss = changing(() => (dismissedBoxNotice = box.notices));
  // With no game on, or with the reader only sorting cards, there is no secret to keep.
  if (box.mode || !view) return plain("box", box.notice, dismiss);
  // The view lags while the screen builds up to a result, which is just when a late card comes.
  const headline = panel.game.notCounted?.(moment.phase) ?? tr("A card or press did not count.");
  return concealed("box", headline, box.notice, dismiss);
}

function paused() {
  return h(
    "div.notice",
    { key: "paused" },
    h("span.grow", panel.state.show.blackout ? tr("The screen is blacked out.") : tr("The show is paused.")),
    button(tr("Carry on"), "play", () => direct("play")),
  );
}

/** Faults come one at a time, and again in each game. What is simply absent is said once. */
function partNotice({ moment }) {
  const dismissed = recall("dismissed parts", []);
  const name = ({ health, detail }) => (health === "fault" ? `${moment.game} ${detail}` : detail);
  const missing = missingParts();
  const fresh = missing.filter((part) => !dismissed.includes(name(part)));
  const dismissing = (parts) =>
    changing(() => {
      const known = missing.filter((part) => parts.includes(part) || !fresh.includes(part));
      remember("dismissed parts", known.map(name));
    });

  const part = fresh.find(({ health }) => health === "fault") ?? (fresh.length === 1 && fresh[0]);
  if (part) return plain(name(part), [part.detail, h("small", part.cure)], dismissing([part]));
  if (!fresh.length) return null;
  const without = tr("Playing without {parts}.", { parts: fresh.map(partName) });
  return plain("absent", [without, h("small", tr("The menu says why."))], dismissing(fresh));
}

function plain(key, words, dismiss) {
  return h("div.notice", { key }, h("p.grow", seated(words)), dismissButton(dismiss));
}

function concealed(key, headline, secret, dismiss) {
  return h(
    "div.notice",
    { key },
    h("p.grow", headline),
    whyButton(key),
    dismissButton(dismiss),
    isPeeked(key) && h("p.reason", seated(secret)),
  );
}

function dismissButton(onclick) {
  return h("button.dismiss", { onclick, "aria-label": tr("Dismiss") }, icon("xmark"));
}
