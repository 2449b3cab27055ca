// Says which of a pack's printed cards an edit has left behind.

import { h, icon } from "../../../js/dom.js";
import { listed } from "../../../js/words.js";

/**
 * @param {string} pack
 * @param {[number, string][]} reprints Each hand's number and letter.
 * @param {(hands: number[]) => void} replaced
 */
export function reprintNote(pack, reprints, replaced) {
  if (!reprints.length) return null;
  const letters = reprints.map(([, letter]) => letter);
  const href = `/print?${new URLSearchParams({ pack, only: letters.join(",") })}`;
  const sentence =
    letters.length === 1
      ? `If this deck is printed, hand ${letters[0]} is out of date or missing.`
      : `If this deck is printed, hands ${listed(letters)} are out of date or missing.`;
  return h(
    "div.stack.tight",
    h("p.note", sentence),
    h("a.button", { href }, icon("print"), "Print just those"),
    h("button", { onclick: () => replaced(reprints.map(([hand]) => hand)) }, "That is dealt with"),
  );
}
