// What the panel knows, and the few ways in which that changes.
//
// The panel shows a page: the game's own face, or the top sheet if any is open. A page is
// { title, body, controls, note, main }: things to read, things to tap, a note that stays in sight
// while typing, and the action under the thumb. It is a new page when its `key` or title changes.

import { ApiError, freshId, post } from "../js/api.js";

const CATCH_UP_MS = 1500;
const BUZZ_MS = 200;
/** The table's own commands, whose refusals hold no secret. */
const OPEN_COMMANDS = ["new_game", "resume", "undo", "rename", "leave", "end"];

export const panel = {
  /** The latest PanelState from the Pi: see web/private/panel/state.py. */
  state: null,
  /** The module of the game being played: see games/load.js. */
  game: null,
  inTouch: true,
  busy: false,
  /** Why the last tap failed: { text, secret }. */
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
  draw();
}

/**
 * Opens a sheet, whose page comes from `page()`. It closes when the game moves on, unless it
 * `lasts` for the "game" or "always". A `private` sheet may show secrets: see secrets.js.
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
 * Sends a command, meant for the moment on display. It is sent once or not at all.
 * Resolves to whether it was accepted, by which time the panel shows what it did.
 */
export async function send(command) {
  const { game, round, phase } = panel.state.moment;
  const isOpen = [...OPEN_COMMANDS, ...(panel.game?.openCommands ?? [])].includes(command.do);
  const accepted = await attempt(async () => {
    if (!panel.inTouch) throw new ApiError("That was not sent. Tap again once in touch.", 0);
    const shown = new Promise((resolve) => (caughtUp = resolve));
    await post("/api/commands", { id: freshId(), expect: { game, round, phase }, ...command });
    await Promise.race([shown, new Promise((resolve) => setTimeout(resolve, CATCH_UP_MS))]);
    return true;
  }, !isOpen);
  return Boolean(accepted);
}

/** Sends a command and, if it is accepted, goes back to the game. */
export async function finishWith(command) {
  const accepted = await send(command);
  if (accepted) closeSheets();
  return accepted;
}

/** Makes one call to the Pi at a time. Resolves to its answer, or shows why there is none. */
export async function attempt(calling, refusalIsSecret = false) {
  if (panel.busy) return undefined;
  Object.assign(panel, { busy: true, problem: null });
  draw();
  try {
    return await calling();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    panel.problem = { text: error.message, secret: refusalIsSecret && error.status === 409 };
    return undefined;
  } finally {
    panel.busy = false;
    draw();
  }
}
