// An identity's own deeds and words, folded away in the pack editor.

import { field, h } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";

/** @typedef {"deeds" | "boasts" | "last_words"} Kind */
/** @typedef {Partial<Record<Kind, string[]>>} Lines */

/** @type {[Kind, string, string][]} */
const KINDS = [
  ["deeds", tr("Deeds"), tr("One on each line, as in “knitted a lightning bolt”")],
  ["boasts", tr("Boasts"), tr("One on each line, as in “Wipe your feet!”")],
  ["last_words", tr("Last words"), tr("One on each line, as in “Who told you?”")],
];

/**
 * @param {Lines} identity
 * @param {(lines: Lines) => void} change
 */
export function ownLines(identity, change) {
  const fields = KINDS.map(([kind, label, hint]) => {
    /** @param {{currentTarget: HTMLTextAreaElement}} event */
    const oninput = (event) => change({ [kind]: event.currentTarget.value.split("\n") });
    const value = (identity[kind] ?? []).join("\n");
    return field(label, h("textarea", { value, oninput, rows: 3 }), hint);
  });
  return h("details", h("summary", tr("What they do and say")), h("div.stack", fields));
}
