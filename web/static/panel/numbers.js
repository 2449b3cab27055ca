// A whole number that can be typed.

import { h } from "../js/dom.js";
import { tr } from "../js/tr.js";
import { explain } from "./off.js";

/** @typedef {{ least: number, most: number }} Range */

/**
 * @param {string} label
 * @param {Range} range
 */
export function rangeInWords(label, { least, most }) {
  return tr("“{label}” goes from {least} to {most}.", { label, least, most });
}

/**
 * It is set as it is typed, since an iPhone does not leave a field when a button is tapped.
 * @param {string} label
 * @param {number} value
 * @param {Range} range
 * @param {(to: number) => void} set
 */
export function numberField(label, value, range, set) {
  /** @param {Event} event */
  const read = ({ type, currentTarget }) => {
    const input = /** @type {HTMLInputElement} */ (currentTarget);
    const typed = Math.round(input.valueAsNumber);
    const to = Number.isNaN(typed) ? value : Math.min(Math.max(typed, range.least), range.most);
    if (to !== value) set(to);
    // A number that is too small may be half typed.
    if (type === "input" && !(typed > range.most)) return;
    input.value = String(to);
    if (typed !== to) explain(rangeInWords(label, range));
  };
  return h("input.number", {
    type: "number",
    dir: "ltr",
    // The numeric keypad has no minus sign.
    inputmode: range.least < 0 ? null : "numeric",
    min: range.least,
    max: range.most,
    value: String(value),
    "aria-label": label,
    onfocus: (/** @type {any} */ event) => event.currentTarget.select(),
    oninput: read,
    onchange: read,
  });
}

/** A field that is being typed in is not redrawn, so a button that changes it ends the typing. */
export function stopTyping() {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}
