// Capetown's own lines in the menu.

import { field, h } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { changing, finishWith, open, panel, redraw } from "../../panel.js";
import { button, item, mainButton, stepper } from "../../widgets.js";
import { openNaming } from "./blanks.js";
import { openCast, openPile } from "./round.js";
import { TEAMS } from "./teams.js";

const SCORES = { least: -99, most: 99 };

export function repairs(view) {
  const inRound = view.phase === "round";
  return [
    inRound && item("Read the pile by hand", "hand", openPile),
    inRound && item("Swap the event", "arrow-right-arrow-left", openSwap),
    view.phase === "setup"
      ? item("Name the identities", "pen", openNaming)
      : [
          item("Correct the score", "calculator", openScore),
          item("The cast", "masks-theater", openCast),
        ],
  ];
}

function openScore() {
  const score = { ...panel.state.view.score };
  const teamStepper = ([team, { name }]) =>
    stepper(name, score[team], SCORES, (to) => {
      score[team] = to;
      redraw();
    });
  open(() => ({
    title: "The score",
    controls: Object.entries(TEAMS).map(teamStepper),
    main: mainButton("Correct it", "check", () => finishWith({ do: "set_score", ...score })),
  }));
}

function openSwap() {
  const typed = { title: "", line: "" };
  const nature = panel.state.view.event.nature === "good" ? "a Good" : "an Evil";
  const input = (key) =>
    h("input", {
      autocomplete: "off",
      oninput: changing((event) => (typed[key] = event.currentTarget.value)),
    });
  open(() => ({
    title: "Swap the event",
    body: [
      button("Draw another event", "dice", () => finishWith({ do: "swap_event" })),
      field("Or type a title", input("title"), `It stays ${nature} event.`),
      field("A line to read (optional)", input("line")),
    ],
    note: nameWarning([typed.title], redraw),
    main: mainButton(
      "Use mine",
      "pen",
      typed.title.trim() ? () => finishWith({ do: "swap_event", ...typed }) : null,
    ),
  }));
}
