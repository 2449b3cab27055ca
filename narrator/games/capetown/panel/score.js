// Correcting the score, without wiping out a point that was won or lost meanwhile.

import { h } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { off } from "../../off.js";
import { asShown, finishWith, open, panel, redraw } from "../../panel.js";
import { mainButton, stepper } from "../../widgets.js";
import { TEAMS } from "./teams.js";

const SCORES = { least: -99, most: 99, hint: undefined };

export function openScore() {
  /** @type {Record<string, number>} */
  let from = panel.state.view.score;
  let score = { ...from };
  let overtaken = false;
  /** @param {[string, { name: string }]} team */
  const teamStepper = ([team, { name }]) =>
    stepper(name, score[team], SCORES, (/** @type {number} */ to) => {
      score[team] = to;
      redraw();
    });

  open(() => {
    const { view, show } = panel.state;
    if (view.score.good !== from.good || view.score.evil !== from.evil) {
      [from, score, overtaken] = [view.score, { ...view.score }, true];
    }
    const news = tr(
      "The score has just changed, to heroes {good} and villains {evil}. Does it still need correcting?",
      from,
    );
    return {
      // A new page, so that a tap meant for the old figures does not land.
      key: `${from.good} ${from.evil}`,
      title: tr("The score"),
      body: overtaken && h("p.note", { role: "alert" }, news),
      controls: Object.entries(TEAMS).map(teamStepper),
      main: mainButton(
        tr("Correct it"),
        "check",
        show.held
          ? off(tr("The screen is about to change the score: wait for it."))
          : () => finishWith(asShown({ do: "set_score", ...score })),
      ),
    };
  });
}
