// The house rules follow the head count, and the form for a new game says so when they do.

import { h } from "../js/dom.js";
import { presetOf, rulesInForce } from "./house-rules.js";
import { redraw } from "./panel.js";
import { ruleValue } from "./rules-in-play.js";
import { button } from "./widgets.js";

/**
 * @typedef {Record<string, unknown>} Rules
 * @typedef {object} Draft
 * @property {{ form: Record<string, { title: string }> }} game
 * @property {number} count
 * @property {boolean} quick
 * @property {Rules} rules Those that the narrator has set.
 * @property {Rules} known All of them, as the narrator last saw or played them.
 */

/** @param {Draft} draft */
export function ruleChanges(draft) {
  const { game, count, known } = draft;
  const now = rulesInForce(draft);
  const differing = (/** @type {Rules} */ other) =>
    Object.keys(game.form).filter((key) => other[key] !== now[key]);
  const using = (/** @type {Rules} */ rules) => () => {
    Object.assign(draft, { rules, known: rulesInForce({ ...draft, rules }) });
    redraw();
  };

  const change = (/** @type {string} */ key) =>
    h("small", `${game.form[key].title}: ${ruleValue(now[key])} (was ${ruleValue(known[key])})`);
  if (differing(known).length) {
    return note(
      h(
        "p",
        `The house rules have changed to suit ${count} players.`,
        differing(known).map(change),
      ),
      button("Keep them as they were", "lock", using(known)),
    );
  }
  const preset = presetOf(draft);
  if (!preset || !differing(rulesInForce({ ...draft, rules: {} })).length) return null;
  return note(
    h("p", `“${preset.name}” is not the usual choice for ${count} players.`),
    button(`Use the rules for ${count}`, "scale-balanced", using({})),
  );
}

/** @param {unknown[]} content */
function note(...content) {
  return h("div.note.stack.tight", { key: "rule changes", role: "status" }, content);
}
