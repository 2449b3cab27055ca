// Changes to the show's preferences appear at once, so that each quick tap builds on the last.

import { post } from "../js/api.js";
import { attempt, redraw } from "./panel.js";

/** @type {Record<string, unknown>} */
const wishes = {};
let taps = 0;

/**
 * The preferences, with the changes that the Pi has yet to report.
 * @param {Record<string, unknown>} preferences
 */
export function withWishes(preferences) {
  for (const [key, value] of Object.entries(wishes)) {
    if (preferences[key] === value) delete wishes[key];
  }
  return { ...preferences, ...wishes };
}

/** @param {Record<string, unknown>} change */
export async function prefer(change) {
  Object.assign(wishes, change);
  taps += 1;
  if (await attempt(() => post("/api/panel/preferences", change), { act: `wish ${taps}` })) return;
  for (const key of Object.keys(change)) delete wishes[key];
  redraw();
}
