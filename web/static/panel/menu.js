// Everything that is not the next move: undo, repairs and the other pages.

import { get } from "../js/api.js";
import { h } from "../js/dom.js";
import { phoneLanguageChoice } from "../js/language.js";
import { tr } from "../js/tr.js";
import { teachItem } from "./lesson.js";
import { amendments } from "./amending.js";
import { openNewGame } from "./new-game.js";
import { off } from "./off.js";
import { attempt, isUnderWay, open, panel } from "./panel.js";
import { missingParts, partNotes } from "./parts.js";
import { openPlayers } from "./players.js";
import { openReaderModes } from "./reader.js";
import { openRulesInPlay } from "./rules-in-play.js";
import { peekByTapToggle } from "./secrets.js";
import { confirm, item } from "./widgets.js";

const PAGES = [
  [tr("The day’s games"), "book-open", "/games"],
  ...JSON.parse(document.querySelector("#panel").dataset.menu).map(([words, ...rest]) => [
    tr(words),
    ...rest,
  ]),
  [tr("Festival"), "flag", "/festival"],
  [tr("Languages"), "language", "/languages"],
  [tr("Print a kit"), "print", "/print"],
  [tr("Audience page"), "tv", "/watch"],
  [tr("Check the box"), "stethoscope", "/check"],
  [tr("Phones and PIN"), "mobile-screen", "/phones"],
];

/** Undo names the very command, so that it cannot catch a card scanned while this is open. */
export function openUndo() {
  const { undo, moment } = panel.state;
  confirm({
    title: tr("Undo"),
    question: tr("Take back {what}?", { what: undo.text }),
    warning: undo.seen && tr("The room has already seen this, and will not forget it."),
    words: tr("Take it back"),
    picture: "rotate-left",
    command: { do: "undo", expect: moment },
  });
}

export function openMenu() {
  open(menuPage, { lasts: "always" });
}

function menuPage() {
  const { view } = panel.state;
  const changes = amendments();
  const missing = partNotes(missingParts());
  const inPlay = [
    view && group(tr("This game"), repairs(view)),
    changes && group(tr("At the table"), changes),
  ];
  const between = group(tr("Between games"), [
    item(tr("New game"), "plus", openNewGame),
    teachItem(),
    item(tr("Draw a crowd"), "bullhorn", isUnderWay() ? off(tr("A game is under way: show this once it is over.")) : "/interval"),
    item(tr("Sort or check cards"), "layer-group", openReaderModes),
    resumeItem(),
  ]);
  return {
    title: tr("Menu"),
    body: [
      isUnderWay() ? [inPlay, between] : [between, inPlay],
      group(
        tr("More"),
        PAGES.map((page) => item(...page)),
      ),
      peekByTapToggle(),
      phoneLanguageChoice(),
      missing.length > 0 && h("section.stack.tight", h("h2", tr("Playing without")), missing),
    ],
  };
}

/** Two abreast, so that what a game needs is within one swipe. */
function group(heading, items) {
  return h("section.group", { key: heading }, h("h2", heading), items);
}

function repairs(view) {
  return [
    item(tr("Players"), "users", openPlayers),
    !panel.state.show.held && panel.game.repairs?.(view),
    item(tr("The rules in play"), "scale-balanced", openRulesInPlay),
    isUnderWay() && item(tr("End now"), "flag-checkered", panel.game.earlyEnd?.(view) ?? confirmEnd),
  ];
}

/** The way back from a new game that was started by mistake. */
function resumeItem() {
  const { can_resume, moment } = panel.state;
  if (!can_resume || moment.phase !== "setup") return null;
  return item(tr("Back to the unfinished game"), "clock-rotate-left", confirmResume);
}

async function confirmResume() {
  const game = await attempt(() => get("/api/panel/unfinished"));
  if (!game) return;
  const stopped = game.last
    ? tr("It stopped after {what}.", { what: game.last })
    : tr("Nothing has happened in it.");
  const players = tr("Its players are {players}. The game being set up is dropped.", game);
  confirm({
    title: tr("Unfinished"),
    question: tr("Go back to game {number}, {title}?", { ...game, title: tr(game.title) }),
    // Not a bare string, whose names would be numbered by the seats of the present game.
    warning: h("span", stopped, " ", players),
    words: tr("Go back to it"),
    picture: "clock-rotate-left",
    command: { do: "resume" },
  });
}

function confirmEnd() {
  confirm({
    title: tr("End now"),
    question: tr("End the game as it stands?"),
    warning: tr("Every secret comes out."),
    words: tr("End the game"),
    picture: "flag-checkered",
    command: { do: "end" },
  });
}
