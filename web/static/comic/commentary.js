// Tells the show to a screen reader and, if asked, in the browser's own voice.

const MOST_LINES = 80;
const log = /** @type {HTMLElement} */ (document.querySelector("#said"));
const aloud = /** @type {HTMLElement} */ (document.querySelector("#aloud"));

/** @typedef {{take: number, said: string[], language: string}} Commentary */

/** @type {Commentary} */
let last = { take: -1, said: [], language: "en" };

function isAloud() {
  return aloud.getAttribute("aria-checked") === "true";
}

/** @param {string[]} lines */
function speak(lines) {
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(line);
    utterance.lang = last.language;
    speechSynthesis.speak(utterance);
  }
}

/**
 * Announces whichever lines are new.
 * @param {Commentary} now
 */
export function tell(now) {
  const newAct = now.take !== last.take;
  const fresh = now.said.filter((line) => newAct || !last.said.includes(line));
  last = now;
  for (const line of fresh) {
    log.append(Object.assign(document.createElement("p"), { textContent: line }));
    if (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
  }
  if (!isAloud()) return;
  // A voice that has fallen behind gives up the old act.
  if (newAct) speechSynthesis.cancel();
  speak(fresh);
}

aloud.addEventListener("click", () => {
  aloud.setAttribute("aria-checked", String(!isAloud()));
  // Two voices at once would drown each other.
  log.setAttribute("aria-live", isAloud() ? "off" : "polite");
  speechSynthesis.cancel();
  // An iPhone speaks later only if it first speaks during a tap.
  if (isAloud()) speak(last.said.length ? last.said : [" "]);
});
