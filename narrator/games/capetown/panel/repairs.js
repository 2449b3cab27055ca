// Capetown's own lines in the menu.

import { field, h } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { off } from "../../off.js";
import { changing, finishWith, open, panel, redraw } from "../../panel.js";
import { button, item, mainButton } from "../../widgets.js";
import { openNaming } from "./blanks.js";
import { openPile } from "./pile.js";
import { openCast } from "./round.js";
import { openScore } from "./score.js";
import { openSwapHands } from "./whole-deal.js";

export function repairs(view) {
  const inRound = view.phase === "round";
  const swappable = view.phase !== "over" && !view.round_winners.length && view.ready.length > 0;
  return [
    inRound && item("Read the pile by hand", "hand", openPile),
    inRound && item("Swap the event", "arrow-right-arrow-left", openSwap),
    swappable && item("Swap two hands", "right-left", () => openSwapHands()),
    view.phase !== "setup" && [
      item("Correct the score", "calculator", openScore),
      item("The cast", "masks-theater", openCast),
    ],
    item("Name the identities", "pen", openNaming),
  ];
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
      typed.title.trim()
        ? () => finishWith({ do: "swap_event", ...typed })
        : off("Type a title first."),
    ),
  }));
}
