// Everything that is not the next move: undo, repairs and the other pages.

import { get } from "../js/api.js";
import { h } from "../js/dom.js";
import { listed } from "../js/words.js";
import { teachItem } from "./lesson.js";
import { openNewGame } from "./new-game.js";
import { attempt, isUnderWay, open, panel } from "./panel.js";
import { missingParts, partNotes } from "./parts.js";
import { openPlayers } from "./players.js";
import { openReaderModes } from "./reader.js";
import { openRulesInPlay } from "./rules-in-play.js";
import { peekByTapToggle } from "./secrets.js";
import { confirm, item } from "./widgets.js";

const PAGES = [
  ["The day’s games", "book-open", "/games"],
  ...JSON.parse(document.querySelector("#panel").dataset.menu),
  ["Print a kit", "print", "/print"],
  ["Audience page", "tv", "/watch"],
  ["Check the box", "stethoscope", "/check"],
  ["Phones and PIN", "mobile-screen", "/phones"],
];

/** Undo names the very command, so that it cannot catch a card scanned while this is open. */
export function openUndo() {
  const { undo, moment } = panel.state;
  confirm({
    title: "Undo",
    question: `Take back ${undo.text}?`,
    warning: undo.seen && "The room has already seen this, and will not forget it.",
    words: "Take it back",
    picture: "rotate-left",
    command: { do: "undo", expect: moment },
  });
}

export function openMenu() {
  open(menuPage, { lasts: "always" });
}

function menuPage() {
  const { view } = panel.state;
  const missing = partNotes(missingParts());
  return {
    title: "Menu",
    body: [
      view && group("This game", repairs(view)),
      group("Between games", [
        item("New game", "plus", openNewGame),
        teachItem(),
        resumeItem(),
        item("Sort or check cards", "layer-group", openReaderModes),
      ]),
      group("More", [PAGES.map((page) => item(...page)), peekByTapToggle()]),
      missing.length > 0 && group("Playing without", missing),
    ],
  };
}

function group(heading, items) {
  return h("section.group.stack.tight", { key: heading }, h("h2", heading), items);
}

function repairs(view) {
  return [
    item("Players", "users", openPlayers, "Rename, replace or let go."),
    !panel.state.show.held && panel.game.repairs?.(view),
    item("The rules in play", "scale-balanced", openRulesInPlay),
    isUnderWay() && item("End now", "flag-checkered", panel.game.earlyEnd?.(view) ?? confirmEnd),
  ];
}

/** The way back from a new game that was started by mistake. */
function resumeItem() {
  const { can_resume, moment } = panel.state;
  if (!can_resume || moment.phase !== "setup") return null;
  return item("Back to the unfinished game", "clock-rotate-left", confirmResume);
}

async function confirmResume() {
  const game = await attempt(() => get("/api/panel/unfinished"));
  if (!game) return;
  const stopped = game.last ? `It stopped after ${game.last}.` : "Nothing has happened in it.";
  confirm({
    title: "Unfinished",
    question: `Go back to game ${game.number}, ${game.title}?`,
    // Not a bare string, whose names would be numbered by the seats of the present game.
    warning: h("span", `${stopped} Its players are ${listed(game.players)}. The game being set up is dropped.`),
    words: "Go back to it",
    picture: "clock-rotate-left",
    command: { do: "resume" },
  });
}

function confirmEnd() {
  confirm({
    title: "End now",
    question: "End the game as it stands?",
    warning: "Every secret comes out.",
    words: "End the game",
    picture: "flag-checkered",
    command: { do: "end" },
  });
}
