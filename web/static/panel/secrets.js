// Players stand right beside the phone, so a secret is on the page only while it is asked for:
// while a finger is held down, or in a private sheet, which is covered when it is left alone.

import { h, icon } from "../js/dom.js";
import { tr } from "../js/tr.js";
import { recall, remember } from "./memory.js";
import { changing, panel, redraw } from "./panel.js";
import { nameplate } from "./who.js";
import { mainButton, medal, seatGrid, toggle } from "./widgets.js";

const GLIMPSE_MS = 5000;
const IDLE_MS = 20000;

let peeked = null;
let glimpse;
let idle;

/** Whether the secret of this name may be drawn now. */
export function isPeeked(name) {
  return peeked === name;
}

/** The handlers that make a button show a secret. */
export function peeking(name) {
  return {
    class: isPeeked(name) ? "peeks peeked" : "peeks",
    onpointerdown: () => byTap() || show(name),
    oncontextmenu: (event) => event.preventDefault(),
    onclick(event) {
      const fromKeyboard = event.detail === 0;
      if (!byTap() && !fromKeyboard) return;
      show(isPeeked(name) ? null : name);
      glimpse = setTimeout(conceal, GLIMPSE_MS);
    },
  };
}

export function peekByTapToggle() {
  const flip = changing(() => remember("peek by tap", !byTap()));
  return toggle(tr("Peek without holding"), byTap(), flip);
}

/** Where a peeked secret appears. It is there beforehand, so that a screen reader speaks it. */
export function peekWindow(secret, prompt) {
  return h("div.peephole", { class: secret ? "open" : null, role: "status" }, secret || prompt);
}

export function whyButton(name) {
  return h("button.why", peeking(name), icon("eye"), byTap() ? tr("Tap for why") : tr("Hold for why"));
}

/** A page with a secret behind each seat: `secretOf(seat)`. `another` is shown in their place. */
export function peekPage(secretOf, another) {
  const { players } = panel.state.view;
  const seat = players.findIndex((_, seat) => isPeeked(`seat ${seat}`));
  return {
    title: tr("Peek"),
    body: peekWindow(
      seat < 0 ? another : [nameplate(seat), secretOf(seat)],
      byTap()
        ? tr("Shield the phone. Tap a seat to see its hand.")
        : tr("Shield the phone. Hold a seat to see its hand."),
    ),
    controls: [
      seatGrid(tr("Whose hand"), players, (_, seat) => ({ props: peeking(`seat ${seat}`) })),
      peekByTapToggle(),
    ],
  };
}

function byTap() {
  return recall("peek by tap", false);
}

function show(name) {
  clearTimeout(glimpse);
  peeked = name;
  redraw();
}

function conceal() {
  if (peeked !== null) show(null);
}

function hideEverything() {
  conceal();
  for (const sheet of panel.sheets) sheet.covered = sheet.private;
  if (panel.sheets.some((sheet) => sheet.covered)) redraw();
}

/** A private sheet keeps its place under this, since handing cards out takes a while. */
export function coverPage(sheet) {
  return {
    title: tr("Covered"),
    body: [medal("user-secret"), h("p.centred", tr("Shield the phone, and go on where you were."))],
    main: mainButton(
      tr("Uncover"),
      "eye",
      changing(() => (sheet.covered = false)),
    ),
  };
}

function stillHere() {
  clearTimeout(idle);
  idle = setTimeout(hideEverything, IDLE_MS);
}

for (const event of ["pointerup", "pointercancel"]) {
  document.addEventListener(event, () => byTap() || conceal(), true);
}
for (const event of ["pointerdown", "click", "keydown", "focusin"]) {
  document.addEventListener(event, stillHere, true);
}
document.addEventListener("visibilitychange", hideEverything);
window.addEventListener("blur", hideEverything);
window.addEventListener("pagehide", hideEverything);
