// Capetown on the panel.

import { h, icon } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { revealedFace } from "./accusing.js";
import { overFace } from "./ending.js";
import { roundFace } from "./round.js";
import { setupFace } from "./setup.js";
import { TEAMS } from "./teams.js";

export { keepsake } from "./blanks.js";
export { openPeek } from "./peek.js";
export { repairs } from "./repairs.js";
export { refereeing, whyRulesMustWait } from "./referee.js";

export const openCommands = ["accuse", "finish", "set_score", "swap_event", "name_identity", "correct_identity", "swap_hands"];

const FACES = { setup: setupFace, round: roundFace, revealed: revealedFace, over: overFace };

export function face(view, secrets) {
  return FACES[view.phase](view, secrets);
}

export function scoreboard(view) {
  const score = (team) =>
    h(
      "p.score",
      { class: team },
      icon(TEAMS[team].icon),
      h("span.unseen", `${TEAMS[team].name} `),
      String(view.score[team]),
    );
  const stages = { setup: "Capetown", over: tr("The end") };
  const round = view.practice ? tr("Practice") : tr("Round {round} of {rounds}", { round: view.round, rounds: view.rules.rounds });
  return [score("good"), h("p.stage.headline", stages[view.phase] ?? round), score("evil")];
}

export function notCounted(phase) {
  return ["revealed", "over"].includes(phase) ? tr("No round is open: hand that card back.") : null;
}
