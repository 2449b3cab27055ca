// Players from a pasted list or a file. The names that were understood show before they are used.

import { post } from "../js/api.js";
import { field, h, icon } from "../js/dom.js";
import { tr, trn } from "../js/tr.js";
import { off } from "./off.js";
import { back, open, panel, redraw } from "./panel.js";
import { mainButton, toggle } from "./widgets.js";

const TYPING_PAUSE_MS = 250;
const LARGEST_FILE = 1024 * 1024;

/** @typedef {{ players: string[], warning?: string }} Reading */
/** @typedef {{ title: string, seats: [number, number] }} Game */

/**
 * @param {Game} game
 * @param {(names: string[]) => void} seat
 */
export function openPlayerList(game, seat) {
  /** @type {Reading} */
  let reading = { players: [] };
  /** @type {Set<number>} */
  const leftOut = new Set();
  let latest = 0;
  let pause = 0;

  /** @param {Reading} shown */
  const show = (shown) => {
    latest += 1;
    clearTimeout(pause);
    reading = shown;
    leftOut.clear();
    Object.assign(panel, { problem: null });
    redraw();
  };
  /** @param {Promise<Reading>} asking */
  const read = async (asking) => {
    const asked = latest;
    const answer = await asking.catch((error) => ({ players: [], warning: error.message }));
    if (asked === latest) show(answer);
  };
  /** @param {{ currentTarget: HTMLTextAreaElement }} event */
  const oninput = ({ currentTarget: { value: text } }) => {
    show({ players: [] });
    if (!text.trim()) return;
    pause = setTimeout(() => read(post("/api/panel/players", { text })), TYPING_PAUSE_MS);
  };
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onchange = async ({ currentTarget: picker }) => {
    const file = picker.files?.[0];
    if (!file) return;
    const tooLarge = file.size > LARGEST_FILE;
    show({
      players: [],
      warning: tooLarge ? tr("That file is larger than the limit of 1 MB.") : "",
    });
    if (!tooLarge) await read(post("/api/panel/players/file", file));
    // Or choosing the same file again, once it is mended, would do nothing.
    picker.value = "";
  };

  const page = () => {
    const names = reading.players.filter((_, place) => !leftOut.has(place));
    return {
      title: tr("Paste a list"),
      body: [
        field(
          tr("Players, in seat order"),
          h("textarea", { rows: 3, dir: "auto", autofocus: true, oninput }),
          tr("One a line, or with commas."),
        ),
        reading.warning && h("p.note", { key: "warning", role: "status" }, reading.warning),
        reading.players.length > 0 && understood(reading.players, leftOut),
        h(
          "label.button",
          icon("folder-open"),
          tr("Bring a file"),
          h("input", { type: "file", onchange }),
        ),
      ],
      main: mainButton(
        tr("Use them"),
        "check",
        names.length ? () => use(names, game, seat) : off(tr("Paste or type the names first.")),
      ),
    };
  };
  open(page, { lasts: "always" });
}

/**
 * @param {string[]} players
 * @param {Set<number>} leftOut
 */
function understood(players, leftOut) {
  const switches = players.map((name, place) => {
    const flip = () => {
      if (!leftOut.delete(place)) leftOut.add(place);
      redraw();
    };
    return toggle(name, !leftOut.has(place), flip, undefined);
  });
  return h(
    "section.stack.tight",
    h("h2", trn("{count} name", "{count} names", players.length - leftOut.size)),
    h("p.hint", tr("Tap any that should not be seated.")),
    switches,
  );
}

/**
 * @param {string[]} names
 * @param {Game} game
 * @param {(names: string[]) => void} seat
 */
function use(names, { title, seats }, seat) {
  if (names.length > seats[1]) {
    const text = tr("That is {count} names, and {game} seats {most}. Tap some to leave them out.", {
      count: names.length,
      game: tr(title),
      most: seats[1],
    });
    Object.assign(panel, { problem: { text } });
    redraw();
  } else {
    seat(names);
    back();
  }
}
