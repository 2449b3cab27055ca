// The house rules of the game at the table, and what each one means.

import { h } from "../js/dom.js";
import { tr, trc } from "../js/tr.js";
import { gameNamed, loadChoices } from "./choices.js";
import { open, panel } from "./panel.js";
import { item } from "./widgets.js";

/** @typedef {{ title: string, description: string, default: unknown }} Rule */

/** @param {unknown} value */
export function ruleValue(value) {
  if (typeof value !== "boolean") return tr(String(value));
  return value ? trc("a house rule", "on") : trc("a house rule", "off");
}

/**
 * For a game's setup page.
 * @param {{ house_rules: string[], players: unknown[], left: string[] }} view
 */
export function houseRules({ house_rules: rules, players, left }) {
  const stayed = players.length - left.length;
  const stale = tr(
    "The rules were set for {count} players. For those that suit {stayed}, tap Menu and New game.",
    { count: players.length, stayed },
  );
  return [
    left.length > 0 && h("p.hint", stale),
    rules.length > 0 &&
      item(tr("House rules"), "scale-balanced", openRulesInPlay, rules.join(" · ")),
  ];
}

export async function openRulesInPlay() {
  const choices = await loadChoices();
  if (!choices) return;
  const { game, rules } = panel.state.settings;
  /** @type {[string, Rule][]} */
  const form = Object.entries(gameNamed(choices, game).form);
  /** @type {(heading: string, changed: boolean) => unknown} */
  const group = (heading, changed) => {
    const cards = form
      .filter(([key, rule]) => (rules[key] !== rule.default) === changed)
      .map(([key, { title, description }]) =>
        h(
          "p.card.rule",
          tr("{rule}: {value}", { rule: tr(title), value: ruleValue(rules[key]) }),
          h("small", tr(description)),
        ),
      );
    return cards.length > 0 && h("section.stack.tight", h("h2", heading), cards);
  };
  const body = () => [group(tr("House rules"), true), group(tr("As written"), false)];
  open(() => ({ title: tr("The rules in play"), body: body() }), { lasts: "game" });
}
