// The games, presets and packs that a narrator can choose from.

import { get } from "../js/api.js";
import { field, h } from "../js/dom.js";
import { tr } from "../js/tr.js";
import { attempt } from "./panel.js";
import { choice } from "./widgets.js";

/** Asked for each time, since packs can be added on another page. */
export function loadChoices() {
  return attempt(() => get("/api/panel/choices"));
}

export function gameNamed(choices, name) {
  return choices.games.find((game) => game.name === name);
}

export function gameChoice(choices, chosen, choose) {
  return choice(
    tr("Game"),
    choices.games.map((game) => [game.name, tr(game.title)]),
    chosen,
    choose,
  );
}

/** The room’s usual pack is first, and goes by null. So does a pack that has since been deleted. */
export function packNamed(game, name) {
  return game.packs.slice(1).includes(name) ? name : null;
}

export function packChoice(game, chosen, choose) {
  const options = game.packs.map((name) =>
    h("option", { value: name, selected: name === (chosen ?? game.packs[0]) }, tr(name)),
  );
  const onchange = (event) => choose(packNamed(game, event.currentTarget.value));
  // One deck scans in every language, so only the narrator can see that the names are wrong.
  const [first, second] = game.printed[chosen ?? game.packs[0]];
  const hint = second && tr("The cards must say {first}, {second} and so on.", { first, second });
  return field(tr("Cast and events"), h("select", { onchange }, options), hint);
}
