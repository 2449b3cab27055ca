// A command with no answer may have been carried out. Tapping again sends it under the same id, so
// that it counts once, and meanwhile the Pi is asked what became of it.

import { ApiError, freshId, get, post } from "../js/api.js";

/** @type {{ act: string, id: string, arrived: () => void } | null} */
let unanswered = null;

/** @param {unknown} error */
export function isSilence(error) {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

/**
 * @param {object} command
 * @param {() => void} arrived Called if it gets no answer, and then proves to have been accepted.
 */
export async function postCommand(command, arrived) {
  const act = JSON.stringify({ ...command, expect: undefined });
  const id = unanswered?.act === act ? unanswered.id : freshId();
  unanswered = null;
  try {
    await post("/api/commands", { id, ...command });
  } catch (error) {
    if (isSilence(error)) {
      unanswered = { act, id, arrived };
      enquire();
    }
    throw error;
  }
}

/** Call whenever the Pi has been heard from. */
export async function enquire() {
  const lost = unanswered;
  if (!lost) return;
  const answer = await get(`/api/panel/accepted?id=${lost.id}`).catch(() => null);
  if (answer?.accepted && unanswered === lost) {
    unanswered = null;
    lost.arrived();
  }
}
