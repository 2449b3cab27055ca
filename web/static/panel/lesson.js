// Teach: an example game on the screen, a step a tap, with the words to say.

import { post } from "../js/api.js";
import { h } from "../js/dom.js";
import { tr } from "../js/tr.js";
import { loadChoices } from "./choices.js";
import { attempt, closeSheets, isUnderWay, open, panel } from "./panel.js";
import { button, item, mainButton, speech } from "./widgets.js";

/** @typedef {{ game: string, step: number, steps: number, caption: string, say: string }} Lesson */

export function teachItem() {
  return !isUnderWay() && item(tr("Teach"), "chalkboard-user", openLessons);
}

/** @param {Lesson} lesson */
export function lessonFace({ game, step, steps, say }) {
  const end = () => attempt(() => post("/api/panel/lesson/end"));
  return {
    key: `lesson ${step}`,
    title: tr("Step {step} of {steps}", { step, steps }),
    // Not a bare string, whose names would be numbered by the seats of the real game.
    body: speech(h("span", say)),
    controls: h(
      "div.row.even",
      step > 1 && button(tr("Previous"), "backward", () => teach(game, step - 1)),
      step < steps && button(tr("Stop teaching"), "xmark", end),
    ),
    main:
      step < steps
        ? mainButton(tr("Next step"), "forward", () => teach(game, step + 1))
        : mainButton(tr("Done"), "check", end),
  };
}

/** The game being set up needs no choosing. */
async function openLessons() {
  const choices = await loadChoices();
  if (!choices) return;
  /** @type {{ name: string, title: string, has_lesson: boolean }[]} */
  const all = choices.games;
  const games = all.filter((game) => game.has_lesson);
  const { view } = panel.state;
  if (view?.phase === "setup" && games.some((game) => game.name === view.game)) {
    await teach(view.game, 1);
    return;
  }
  open(() => ({
    title: tr("Teach"),
    body: h("p.hint", tr("Seat the players first, and the lesson follows their house rules.")),
    controls: games.map(({ name, title }) => item(title, "chalkboard-user", () => teach(name, 1))),
  }));
}

/**
 * @param {string} game
 * @param {number} step
 */
async function teach(game, step) {
  if (await attempt(() => post("/api/panel/lesson", { game, step }))) closeSheets();
}
