// Players stand right beside the phone, so a secret is on the page only while it is asked for:
// while a finger is held down, or in a private sheet, which closes as soon as it is left alone.

import { h } from "../js/dom.js";
import { recall, remember } from "./memory.js";
import { changing, closeSheets, panel, redraw } from "./panel.js";
import { toggle } from "./widgets.js";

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
    class: isPeeked(name) ? "peeked" : null,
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
export function peekVerb() {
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
  if (panel.sheets.some((sheet) => sheet.private)) closeSheets((sheet) => sheet.private);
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
