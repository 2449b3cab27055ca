// What the panel knows, and the few ways in which that changes.
//
// The panel shows a page: the game's own face, or the top sheet if any is open. A page is
// { title, body, controls, note, main }: things to read, things to tap, a note that stays in sight
// while typing, and the action under the thumb. It is a new page when its `key` or title changes.

import { ApiError } from "../js/api.js";
import { tr } from "../js/tr.js";
import { enquire, isSilence, postCommand } from "./retries.js";
import { dismissLine, inTurn, isBusy } from "./turns.js";

const CATCH_UP_MS = 1500;
const BUZZ_MS = 200;
const AMENDMENTS = ["change_rules", "declare", "strike_out", "last_round", "give", "take", "pay"];
/** The table's own commands, whose refusals hold no secret. */
const OPEN_COMMANDS = ["new_game", "resume", "undo", "rename", "leave", "end", ...AMENDMENTS];

/** @type {Record<string, any>} */
export const panel = {
  /** The latest PanelState from the Pi: see web/private/panel/state.py. */
  state: null,
  /** The module of the game being played: see games/load.js. */
  game: null,
  inTouch: true,
  get busy() {
    return isBusy();
  },
  /** Why the last tap failed: { text, secret }. One that is `passing` goes at the next tap. */
  problem: null,
  sheets: [],
};

let draw = () => {};
let caughtUp = () => {};
let sheetsOpened = 0;

export function drawWith(drawing) {
  draw = drawing;
}

export function redraw() {
  draw();
}

export function isUnderWay() {
  const { view, moment } = panel.state;
  return Boolean(view) && !["setup", "over"].includes(moment.phase);
}

/** A handler that makes a change and then shows it. */
export function changing(change) {
  return (event) => {
    change(event);
    draw();
  };
}

/** Takes in news from the Pi, and closes the sheets that it has overtaken. */
export function update(state, game) {
  const was = panel.state?.moment ?? state.moment;
  const now = state.moment;
  // Nobody watches a phone while the cards go in.
  if (state.box.notices > panel.state?.box.notices) navigator.vibrate?.(BUZZ_MS);
  Object.assign(panel, { state, game });
  if (was.game !== now.game) {
    keepSheets((sheet) => sheet.lasts === "always");
  } else if (was.round !== now.round || was.phase !== now.phase) {
    keepSheets((sheet) => sheet.lasts);
  }
  if (was.game !== now.game || was.command !== now.command) caughtUp();
  enquire();
  draw();
}

/**
 * Opens a sheet, whose page comes from `page()`. It closes when the game moves on, unless it
 * `lasts` for the "game" or "always". A `private` sheet may show secrets: see secrets.js.
 * @param {() => object} page
 * @param {{ lasts?: "game" | "always", private?: boolean }} [how]
 */
export function open(page, { lasts, private: isPrivate } = {}) {
  panel.sheets.push({ page, lasts, private: isPrivate, key: `sheet ${++sheetsOpened}` });
  panel.problem = null;
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
  draw();
}

export function back() {
  panel.sheets.pop();
  panel.problem = null;
  draw();
}

export function closeSheets(which = () => true) {
  panel.sheets = panel.sheets.filter((sheet) => !which(sheet));
  draw();
}

function keepSheets(which) {
  panel.sheets = panel.sheets.filter(which);
  panel.problem = null;
}

// The phone's own Back closes a sheet instead of leaving the panel.
window.addEventListener("popstate", () => {
  back();
  if (panel.sheets.length) history.pushState({ sheet: true }, "");
});

/**
 * Sends a command, meant for the moment on display. It counts once or not at all.
 * Resolves to whether it was accepted, by which time the panel shows what it did.
 * Taps that come quickly wait their turn, unless they are for the same `act`.
 */
export async function send(command, { act = command.do, closes = false } = {}) {
  const { game, round, phase } = panel.state.moment;
  const isOpen = [...OPEN_COMMANDS, ...(panel.game?.openCommands ?? [])].includes(command.do);
  const sheet = panel.sheets.slice(-1)[0];
  const arrived = () => {
    if (closes && panel.sheets.includes(sheet)) panel.sheets = [];
    panel.problem = { text: tr("That did reach the Pi, and counted once."), passing: true };
    draw();
  };
  const sending = async () => {
    if (!panel.inTouch) throw new ApiError(tr("That was not sent. Tap again once in touch."), 0);
    const shown = new Promise((resolve) => (caughtUp = resolve));
    await postCommand({ expect: { game, round, phase }, ...command }, arrived);
    await Promise.race([shown, new Promise((resolve) => setTimeout(resolve, CATCH_UP_MS))]);
    return true;
  };
  const accepted = Boolean(await attempt(sending, { act, refusalIsSecret: !isOpen }));
  if (accepted && closes) closeSheets();
  return accepted;
}

/** Sends a command and, if it is accepted, goes back to the game. */
export function finishWith(command) {
  return send(command, { closes: true });
}

/** For a command that would wipe out another phone's: it is refused if there has been one. */
export function asShown(command) {
  return { ...command, expect: panel.state.moment };
}

/** Makes one call to the Pi at a time. Resolves to its answer, or shows why there is none. */
export async function attempt(calling, { act = "call", refusalIsSecret = false } = {}) {
  if (!panel.busy) panel.problem = null;
  const answer = inTurn(act, async () => {
    try {
      return await calling();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isSilence(error)) dismissLine();
      panel.problem = { text: error.message, secret: refusalIsSecret && error.status === 409 };
      return undefined;
    }
  });
  draw();
  return answer.finally(draw);
}
