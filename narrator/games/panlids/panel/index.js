// Panlids: Resurrection on the panel. Every button comes from the public view's `moves`, so a
// glance at the phone tells nothing about a hand.

import { h, icon } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { answerFace, attackFace, chooseFace } from "./duel.js";
import { lastCallFace, overFace } from "./ending.js";
import { setupFace } from "./hands.js";

export { earlyEnd } from "./early-end.js";
export { openPeek } from "./hands.js";
export { refereeing, whyRulesMustWait } from "./referee.js";

export const openCommands = ["choose", "die", "last_call", "finish", "clear_hands"];

const FACES = {
  setup: setupFace,
  attack: attackFace,
  answer: answerFace,
  choose: chooseFace,
  last_call: lastCallFace,
  over: overFace,
};

export function face(view, secrets) {
  return { key: `${view.phase} ${view.round}`, ...FACES[view.phase](view, secrets) };
}

export function scoreboard(view) {
  const alive = view.players.filter((player) => player.alive).length;
  const count = (picture, words, number) =>
    h("p.score", icon(picture), h("span.unseen", `${words} `), String(number));
  return [
    count("heart", tr("Alive"), alive),
    h("p.stage.headline", "Panlids"),
    count("coins", tr("Pot"), view.pot),
  ];
}
