// Names as they are typed: tidied, and with a warning if the big screen has no letters for them.

import { post } from "./api.js";
import { h } from "./dom.js";
import { tr } from "./tr.js";

const TYPING_PAUSE_MS = 300;
const MOST_ASKED = 100;
const PLAIN = /^[ -~]*$/;

const drawable = new Map();
let pause;

/** `redraw` is called once the Pi has answered for names that are new. */
export function nameWarning(names, redraw) {
  const unknown = names.filter((name) => !PLAIN.test(name) && !drawable.has(name));
  clearTimeout(pause);
  if (unknown.length)
    pause = setTimeout(() => ask(unknown.slice(0, MOST_ASKED), redraw), TYPING_PAUSE_MS);

  const lost = names.filter((name) => drawable.get(name) === false);
  const warning = tr("The big screen cannot draw {names}. Try another spelling, or carry on.", {
    names: lost,
  });
  return h("p.note", { key: "undrawable", role: "status" }, lost.length > 0 && warning);
}

/** Two names that differ only in their spaces look the same on a page. */
export function spaced(text) {
  return text.trim().replace(/\s+/g, " ");
}

async function ask(names, redraw) {
  // With no answer there is no warning, and the next keystroke asks again.
  const answer = await post("/api/panel/names", { names }).catch(() => null);
  if (!answer) return;
  for (const name of names) drawable.set(name, !answer.undrawable.includes(name));
  redraw();
}
