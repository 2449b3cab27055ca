// The house rules follow the head count, and the form for a new game says so when they do.

import { h } from "../js/dom.js";
import { tr } from "../js/tr.js";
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
    h(
      "small",
      tr("{rule}: {value} (was {before})", {
        rule: tr(game.form[key].title),
        value: ruleValue(now[key]),
        before: ruleValue(known[key]),
      }),
    );
  if (differing(known).length) {
    return note(
      h(
        "p",
        tr("The house rules have changed to suit {count} players.", { count }),
        differing(known).map(change),
      ),
      button(tr("Keep them as they were"), "lock", using(known)),
    );
  }
  const preset = presetOf(draft);
  if (!preset || !differing(rulesInForce({ ...draft, rules: {} })).length) return null;
  return note(
    h(
      "p",
      tr("“{preset}” is not the usual choice for {count} players.", {
        preset: tr(preset.name),
        count,
      }),
    ),
    button(tr("Use the rules for {count}", { count }), "scale-balanced", using({})),
  );
}

/** @param {unknown[]} content */
function note(...content) {
  return h("div.note.stack.tight", { key: "rule changes", role: "status" }, content);
}
