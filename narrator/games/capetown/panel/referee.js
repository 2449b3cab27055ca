// Cards that the referee gives or takes, and the last round.

import { h } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { off } from "../../off.js";
import { finishWith, open, panel, send } from "../../panel.js";
import { button, item, seatGrid, seatTitle } from "../../widgets.js";
import { publicTile } from "./teams.js";

/** @typedef {{ phase: string, round: number, rules: { rounds: number } }} View */

/** @param {View} view */
export function whyRulesMustWait({ phase }) {
  return phase === "round" ? tr("A round is under way: reveal it first.") : null;
}

/** @param {View} view */
export function refereeing(view) {
  if (view.phase === "setup") return null;
  const notNow = whyRulesMustWait(view);
  return [
    item(tr("Give or take"), "gavel", notNow ? off(notNow) : openRefereeing),
    view.round < view.rules.rounds && lastRound(view),
  ];
}

/**
 * Players need warning before their last chance to act, so between rounds it is the next one.
 * @param {View} view
 */
function lastRound({ phase }) {
  const call = () => finishWith({ do: "last_round" });
  if (phase === "round")
    return item(tr("Last round"), "hourglass-end", call, tr("This event is the last."));
  const startAndCall = async () => (await send({ do: "start_round" })) && call();
  return item(
    tr("Last round"),
    "hourglass-end",
    startAndCall,
    tr("Starts the next event, as the last."),
  );
}

function openRefereeing() {
  open(() => {
    const { view } = panel.state;
    /** @type {(player: unknown, seat: number) => object} */
    const tile = (player, seat) => ({
      onclick: () => openCards(seat),
      ...publicTile(view, player),
    });
    return {
      title: tr("Give or take"),
      controls: seatGrid(tr("Which player?"), view.players, tile),
    };
  });
}

/** @param {number} seat */
function openCards(seat) {
  open(() => {
    const player = panel.state.view.players[seat].name;
    /** @type {(words: string, verb: string, card: string) => unknown} */
    const moving = (words, verb, card) =>
      button(words, verb === "give" ? "plus" : "minus", () =>
        finishWith({ do: verb, player, card }),
      );
    return {
      title: seatTitle(seat, player),
      body: h(
        "p.hint",
        tr("Do it out of sight. A card of theirs that has been played will scan again."),
      ),
      controls: [
        moving(tr("Give an Action"), "give", "action"),
        moving(tr("Give a Patrol"), "give", "patrol"),
        moving(tr("Take an Action"), "take", "action"),
        moving(tr("Take a Patrol"), "take", "patrol"),
      ],
    };
  });
}
