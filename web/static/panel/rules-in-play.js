// The house rules of the game at the table, and what each one means.

import { h } from "../js/dom.js";
import { gameNamed, loadChoices } from "./choices.js";
import { open, panel } from "./panel.js";
import { item } from "./widgets.js";

/** @typedef {{ title: string, description: string, default: unknown }} Rule */

/** @param {unknown} value */
export function ruleValue(value) {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}

/**
 * For a game's setup page.
 * @param {{ house_rules: string[], players: unknown[], left: string[] }} view
 */
export function houseRules({ house_rules: rules, players, left }) {
  const stayed = players.length - left.length;
  const stale = `The rules were set for ${players.length} players. For those that suit ${stayed}, tap Menu and New game.`;
  return [
    left.length > 0 && h("p.hint", stale),
    rules.length > 0 && item("House rules", "scale-balanced", openRulesInPlay, rules.join(" · ")),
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
        h("p.card.rule", `${title}: ${ruleValue(rules[key])}`, h("small", description)),
      );
    return cards.length > 0 && h("section.stack.tight", h("h2", heading), cards);
  };
  const body = () => [group("House rules", true), group("As written", false)];
  open(() => ({ title: "The rules in play", body: body() }), { lasts: "game" });
}
