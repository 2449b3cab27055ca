// The stake, which is one tap. A rich player's can be typed instead.

import { h } from "../../../js/dom.js";
import { tr, trn } from "../../../js/tr.js";
import { numberField } from "../../numbers.js";
import { off, pressing } from "../../off.js";
import { panel, redraw } from "../../panel.js";
import { button } from "../../widgets.js";

/** With more stakes than this to choose from, the grid needs scrolling. */
const MOST_AT_A_GLANCE = 10;

let typed = { round: "", tokens: 0 };

/**
 * @param {string} heading
 * @param {{ least: number, most: number }} range
 * @param {((tokens: number) => unknown) | null} play Null until the weapon is known.
 */
export function stakeGrid(heading, range, play) {
  const { least, most } = range;
  const stakes = Array.from({ length: most - least + 1 }, (_, extra) => least + extra);
  const staking = (/** @type {number} */ tokens) =>
    play ? () => play(tokens) : off(tr("Tap the weapon first."));
  const stakeButton = (/** @type {number} */ tokens) =>
    h(
      "button.headline",
      {
        key: tokens,
        "aria-label": trn("{count} token", "{count} tokens", tokens),
        ...pressing(staking(tokens)),
      },
      String(tokens),
    );

  const round = `${panel.state.moment.game} ${panel.state.moment.round}`;
  const tokens = typed.round === round ? Math.min(Math.max(typed.tokens, least), most) : least;
  const field = numberField(tr("Stake"), tokens, range, (to) => {
    typed = { round, tokens: to };
    redraw();
  });
  return h(
    "section.seating",
    { key: heading },
    h("h2.prompt", heading),
    stakes.length > MOST_AT_A_GLANCE &&
      h("div.row.typed", field, button(tr("Put that down"), "coins", staking(tokens))),
    h("div.stakes", stakes.map(stakeButton)),
  );
}
