// Everything that is not the next move: undo, repairs and the other pages.

import { field, h } from "../js/dom.js";
import { nameWarning } from "../js/names.js";
import { openNewGame } from "./new-game.js";
import { changing, finishWith, isUnderWay, open, panel, redraw } from "./panel.js";
import { missingParts, partNotes } from "./parts.js";
import { openReaderModes } from "./reader.js";
import { peekByTapToggle } from "./secrets.js";
import { button, confirm, item, mainButton, seatGrid } from "./widgets.js";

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
    item(
      "Players",
      "users",
      () => open(playersPage, { lasts: "game" }),
      "Rename, replace or let go.",
    ),
    !panel.state.show.held && panel.game.repairs?.(view),
    isUnderWay() && item("End now", "flag-checkered", confirmEnd),
  ];
}

/** The way back from a new game that was started by mistake. */
function resumeItem() {
  const { can_resume, moment } = panel.state;
  if (!can_resume || moment.phase !== "setup") return null;
  return item("Back to the unfinished game", "clock-rotate-left", () =>
    finishWith({ do: "resume" }),
  );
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

function playersPage() {
  const { players, left } = panel.state.view;
  return {
    title: "Players",
    controls: seatGrid("Which seat?", players, (player, seat) => ({
      onclick: () => openPlayer(seat),
      picture: left.includes(player.name) && "door-open",
      says: left.includes(player.name) && "has left",
    })),
  };
}

function openPlayer(seat) {
  let typed = "";
  const page = () => {
    const { players, left } = panel.state.view;
    const player = players[seat].name;
    const rename = () => finishWith({ do: "rename", player, to: typed });
    const input = h("input", {
      placeholder: player,
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: "done",
      oninput: changing((event) => (typed = event.currentTarget.value)),
      onkeydown: (event) => void (event.key === "Enter" && rename()),
    });
    return {
      title: `Seat ${seat + 1}`,
      body: field("New name", input, "A newcomer takes over this seat’s hand as it is."),
      note: nameWarning([typed], redraw),
      controls:
        panel.state.moment.phase !== "over" &&
        !left.includes(player) &&
        button(`${player} is leaving`, "door-open", () => confirmLeave(player)),
      main: mainButton("Rename", "pen", typed.trim() ? rename : null),
    };
  };
  open(page, { lasts: "game" });
}

function confirmLeave(player) {
  confirm({
    title: "Leaving",
    question: `Let ${player} go?`,
    warning: "It costs nothing, and their secret is kept. Take their cards back face down.",
    words: "They leave",
    picture: "door-open",
    command: { do: "leave", player },
  });
}
