// Says which of a pack's printed cards an edit has left behind.

import { h, icon } from "../../../js/dom.js";
import { tr, trn } from "../../../js/tr.js";

/**
 * @param {string} pack
 * @param {[number, string][]} reprints Each hand's number and letter.
 * @param {(hands: number[]) => void} replaced
 */
export function reprintNote(pack, reprints, replaced) {
  if (!reprints.length) return null;
  const letters = reprints.map(([, letter]) => letter);
  const href = `/print?${new URLSearchParams({ pack, only: letters.join(",") })}`;
  const sentence = trn(
    "If this deck is printed, hand {letters} is out of date or missing.",
    "If this deck is printed, hands {letters} are out of date or missing.",
    letters.length,
    { letters },
  );
  return h(
    "div.stack.tight",
    h("p.note", sentence),
    h("a.button", { href }, icon("print"), tr("Print just those")),
    h(
      "button",
      { onclick: () => replaced(reprints.map(([hand]) => hand)) },
      tr("That is dealt with"),
    ),
  );
}
