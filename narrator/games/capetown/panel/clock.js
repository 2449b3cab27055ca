// The round clock, as on the screen. It never acts by itself.

import { h, icon } from "../../../js/dom.js";
import { tr, trn } from "../../../js/tr.js";
import { panel } from "../../panel.js";

export function roundClock() {
  /** @type {number | null} */
  const left = panel.state.show.seconds_left;
  if (left === null) return null;
  const words = left ? trn("{count} second", "{count} seconds", left) : tr("Time is up.");
  return h("span.tag", { class: !left && "alert", role: "timer" }, icon("hourglass-half"), words);
}
