// A button that is off still takes a tap, and answers with the reason.

import { panel, redraw } from "./panel.js";

/** @typedef {((event?: any) => unknown) & { isOff?: boolean }} Handler */

/**
 * The handler of a button that is off. `why` must be safe for a player to read.
 * @param {string} why
 * @returns {Handler}
 */
export function off(why) {
  return Object.assign(() => explain(why), { isOff: true });
}

/**
 * Shows a notice until the next tap.
 * @param {string} text
 */
export function explain(text) {
  panel.problem = { text, passing: true };
  redraw();
}

/**
 * A button's properties. With no handler at all it is plainly disabled.
 * @param {Handler | null | false | undefined} onclick
 */
export function pressing(onclick) {
  if (!onclick) return { disabled: true };
  return { onclick, "aria-disabled": onclick.isOff };
}

for (const event of ["click", "input"]) {
  const forget = () => {
    if (panel.problem?.passing) panel.problem = null;
  };
  document.addEventListener(event, forget, true);
}
