// Keeps /watch current. The server draws the scene; this only fits it to the screen.

import { patch } from "../js/dom.js";
import { follow } from "../js/live.js";
import { tell } from "./commentary.js";
import { tr } from "../js/tr.js";

const SMALLEST_FIT = 0.3;
const main = document.querySelector("main");

/** A television cannot scroll, so a crowded scene shrinks. On a phone, --fit has no effect. */
function fit() {
  for (let size = 1; size >= SMALLEST_FIT; size -= 0.05) {
    document.body.style.setProperty("--fit", size);
    if (main.offsetHeight <= innerHeight + 1) return;
  }
}

function show({ html, ...commentary }) {
  tell(commentary);
  const scene = new DOMParser().parseFromString(html, "text/html");
  patch(main, ...scene.body.childNodes);
  fit();
}

follow({
  stream: "/api/watch/stream",
  poll: "/api/watch",
  onData: show,
  onTouch(inTouch) {
    document.querySelector("#touch").textContent = inTouch ? "" : tr("Out of touch. Trying again…");
  },
});
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
