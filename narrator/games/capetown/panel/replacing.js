// Asks before one version of a pack replaces another.

import { post } from "../../../js/api.js";
import { h, patch } from "../../../js/dom.js";
import { listed, tr } from "../../../js/tr.js";
import { ignoreSecondTap } from "./second-tap.js";

/**
 * @typedef {object} Question
 * @property {string} name
 * @property {string} version
 * @property {string[]} changes
 * @property {boolean} same_cards
 * @property {string[]} sharing
 * @property {string} [refusal]
 */

/** @type {(answer: Record<string, string> | null) => void} */
let settle = () => {};

export function withdrawQuestion() {
  settle(null);
}

/**
 * Sends a pack, and sends it again with the narrator's answer if the Pi has a question.
 * Gives the Pi's last answer, or null if the narrator thought better of it.
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {object} body
 * @param {string} why A sentence on why there is a question.
 * @returns {Promise<object | null>}
 */
export async function offerPack(path, query, body, why) {
  withdrawQuestion();
  const answer = await post(`${path}?${new URLSearchParams(query)}`, body);
  if (!answer.question) return answer;
  const choice = await ask(answer.question, [why, answer.warning]);
  return choice && offerPack(path, { ...query, ...choice }, body, why);
}

/**
 * @param {Question} question
 * @param {(string | undefined)[]} notes
 * @returns {Promise<Record<string, string> | null>}
 */
function ask({ name, version, changes, same_cards, sharing, refusal }, notes) {
  const place = /** @type {HTMLElement} */ (document.querySelector("#question"));
  /** @type {(words: string, choice: Record<string, string> | null) => HTMLElement} */
  const option = (words, choice) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      ignoreSecondTap(event);
      settle(choice);
    };
    return h("button", { onclick }, words);
  };
  const others = listed(sharing.map((name) => tr("“{name}”", { name })));
  const beside = same_cards
    ? tr("If you keep both, they share one deck of cards.")
    : tr("If you keep both, the new one needs cards of its own.");
  patch(
    place,
    h(
      "section.card.stack",
      { role: "alertdialog", "aria-label": tr("Replace {name}?", { name }), tabindex: -1 },
      h("h2", tr("Replace “{name}”?", { name })),
      notes.map((note) => note && h("p", note)),
      h(
        "ul.changes",
        changes.map((change) => h("li", change)),
      ),
      !same_cards && others && h("p", tr("The cast changes in {others} too.", { others })),
      refusal ? h("p.note", refusal) : option(tr("Replace it"), { version }),
      option(tr("Keep both"), { beside: "yes" }),
      option(tr("Change nothing"), null),
      h("p.hint", tr("A replaced pack is kept, as the version before."), " ", beside),
    ),
  );
  place.querySelector("section")?.focus();
  place.scrollIntoView();
  return new Promise((resolve) => {
    settle = (choice) => {
      patch(place);
      resolve(choice);
    };
  });
}
