// What the narrator should know now, above whatever page is open.

import { h, icon } from "../js/dom.js";
import { recall, remember } from "./memory.js";
import { changing, panel } from "./panel.js";
import { isPeeked, peekVerb, peeking } from "./secrets.js";
import { direct } from "./show.js";
import { button } from "./widgets.js";

let dismissedBoxNotice;

export function notices() {
  const { state, sheets } = panel;
  const onFace = state && !sheets.length;
  return h(
    "div.notices",
    { role: "alert" },
    !panel.inTouch && outOfTouch(),
    panel.problem && problem(panel.problem),
    state?.box.notice && state.box.notices !== dismissedBoxNotice && boxNotice(state),
    onFace && state.show.paused && paused(),
    onFace && panel.inTouch && fault(state),
  );
}

function outOfTouch() {
  return h(
    "p.notice.lost",
    { key: "lost" },
    icon("wifi"),
    h("span.grow", "Out of touch with the Pi.", h("small", "This is the last that was heard. Check the Wi-Fi.")),
  );
}

function problem({ text, secret }) {
  const dismiss = changing(() => (panel.problem = null));
  return secret ? concealed("problem", "That was refused.", text, dismiss) : plain("problem", text, dismiss);
}

function boxNotice({ box, view }) {
  const dismiss = changing(() => (dismissedBoxNotice = box.notices));
  // With no game on, or with the reader only sorting cards, there is no secret to keep.
  if (box.mode || !view) return plain("box", box.notice, dismiss);
  const headline = panel.game.notCounted?.(view) ?? "A card or press did not count.";
  return concealed("box", headline, box.notice, dismiss);
}

function paused() {
  return h(
    "div.notice",
    { key: "paused" },
    h("span.grow", "The show is paused."),
    button("Carry on", "play", () => direct("play")),
  );
}

/** One at a time, each until it is dismissed. Parts that are simply absent are listed in the menu. */
function fault({ parts, moment }) {
  const name = (part) => `${moment.game} ${part.name} ${part.detail}`;
  const dismissed = recall("dismissed faults", []);
  const faults = parts.filter((part) => part.health === "fault");
  const part = faults.find((part) => !dismissed.includes(name(part)));
  if (!part) return null;
  const stillTrue = faults.map(name).filter((known) => dismissed.includes(known));
  const dismiss = changing(() => remember("dismissed faults", [...stillTrue, name(part)]));
  return plain(name(part), [part.detail, h("small", part.cure)], dismiss);
}

function plain(key, words, dismiss) {
  return h("div.notice", { key }, h("p.grow", words), dismissButton(dismiss));
}

function concealed(key, headline, secret, dismiss) {
  return h(
    "div.notice",
    { key },
    h("p.grow", headline),
    h("button.why", peeking(key), icon("eye"), `${peekVerb()} for why`),
    dismissButton(dismiss),
    isPeeked(key) && h("p.reason", secret),
  );
}

function dismissButton(onclick) {
  return h("button.dismiss", { onclick, "aria-label": "Dismiss" }, icon("xmark"));
}
