// Capetown's own lines in the menu.

import { field, h } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { tr } from "../../../js/tr.js";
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
    inRound && item(tr("Read the pile by hand"), "hand", openPile),
    inRound && item(tr("Swap the event"), "arrow-right-arrow-left", openSwap),
    swappable && item(tr("Swap two hands"), "right-left", () => openSwapHands()),
    view.phase !== "setup" && [
      item(tr("Correct the score"), "calculator", openScore),
      item(tr("The cast"), "masks-theater", openCast),
    ],
    item(tr("Name the identities"), "pen", openNaming),
  ];
}

function openSwap() {
  const typed = { title: "", line: "" };
  const good = panel.state.view.event.nature === "good";
  const nature = good ? tr("It stays a Good event.") : tr("It stays an Evil event.");
  const input = (key) =>
    h("input", {
      autocomplete: "off",
      oninput: changing((event) => (typed[key] = event.currentTarget.value)),
    });
  open(() => ({
    title: tr("Swap the event"),
    body: [
      button(tr("Draw another event"), "dice", () => finishWith({ do: "swap_event" })),
      field(tr("Or type a title"), input("title"), nature),
      field(tr("A line to read (optional)"), input("line")),
    ],
    note: nameWarning([typed.title], redraw),
    main: mainButton(
      tr("Use mine"),
      "pen",
      typed.title.trim()
        ? () => finishWith({ do: "swap_event", ...typed })
        : off(tr("Type a title first.")),
    ),
  }));
}
