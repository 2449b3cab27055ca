// Warns, as they are typed, of names that the big screen has no letters for.

import { post } from "./api.js";
import { h } from "./dom.js";
import { listed } from "./words.js";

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
  const warning = `The big screen cannot draw ${listed(lost)}. Try another spelling, or carry on.`;
  return h("p.note", { key: "undrawable", role: "status" }, lost.length > 0 && warning);
}

async function ask(names, redraw) {
  // With no answer there is no warning, and the next keystroke asks again.
  const answer = await post("/api/panel/names", { names }).catch(() => null);
  if (!answer) return;
  for (const name of names) drawable.set(name, !answer.undrawable.includes(name));
  redraw();
}
