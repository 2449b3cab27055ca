// Players stand right beside the phone, so a secret is on the page only while it is asked for:
// while a finger is held down, or in a private sheet, which is covered when it is left alone.

import { h, icon } from "../js/dom.js";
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

/** “Hold” or “Tap”: how this narrator peeks. */
function peekVerb() {
  return byTap() ? "Tap" : "Hold";
}

export function peekByTapToggle() {
  const flip = changing(() => remember("peek by tap", !byTap()));
  return toggle("Peek without holding", byTap(), flip);
}

/** Where a peeked secret appears. It is there beforehand, so that a screen reader speaks it. */
export function peekWindow(secret, prompt) {
  return h("div.peephole", { class: secret ? "open" : null, role: "status" }, secret || prompt);
}

export function whyButton(name) {
  return h("button.why", peeking(name), icon("eye"), `${peekVerb()} for why`);
}

/** A page with a secret behind each seat: `secretOf(seat)`. `another` is shown in their place. */
export function peekPage(secretOf, another) {
  const { players } = panel.state.view;
  const seat = players.findIndex((_, seat) => isPeeked(`seat ${seat}`));
  return {
    title: "Peek",
    body: peekWindow(
      seat < 0 ? another : [nameplate(seat), secretOf(seat)],
      `Shield the phone. ${peekVerb()} a seat to see its hand.`,
    ),
    controls: [
      seatGrid("Whose hand", players, (_, seat) => ({ props: peeking(`seat ${seat}`) })),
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
    title: "Covered",
    body: [medal("user-secret"), h("p.centred", "Shield the phone, and go on where you were.")],
    main: mainButton(
      "Uncover",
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
