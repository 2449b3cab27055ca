// The switch that swaps a new game's rules for those that fit a festival's slot.

import { tr } from "../js/tr.js";
import { presetFor, rulesInForce } from "./house-rules.js";
import { changing } from "./panel.js";
import { toggle } from "./widgets.js";

/**
 * @typedef {object} Draft
 * @property {{ presets: { quick: boolean }[] }} game
 * @property {number} count
 * @property {boolean} quick
 * @property {Record<string, unknown>} rules Those that the narrator has set.
 * @property {Record<string, unknown>} known All of them, as the narrator last saw or played them.
 */

/** @param {Draft} draft */
export function quickToggle(draft) {
  const { game, count, quick } = draft;
  if (!game.presets.some((preset) => preset.quick)) return null;
  const flip = changing(() => {
    Object.assign(draft, { quick: !quick, rules: {} });
    draft.known = rulesInForce(draft);
  });
  const hint = presetFor(game, count, true)
    ? tr("Rules that fit a 12-minute slot.")
    : tr("So many players will not fit a 12-minute slot: the usual rules stand.");
  return toggle(tr("Quick game"), quick, flip, hint);
}
