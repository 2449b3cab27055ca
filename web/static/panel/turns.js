// Calls to the Pi go one at a time, in the order of their taps.

/** @type {Set<string>} */
const waiting = new Set();
/** @type {Promise<unknown>} */
let line = Promise.resolve();
let dismissals = 0;

export function isBusy() {
  return waiting.size > 0;
}

/**
 * A tap for an `act` that is waiting already is the second half of a double tap, and does nothing.
 * @template T
 * @param {string} act
 * @param {() => Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
export async function inTurn(act, work) {
  if (waiting.has(act)) return undefined;
  waiting.add(act);
  const joined = dismissals;
  const turn = line.then(() => (joined === dismissals ? work() : undefined));
  line = turn.catch(() => {});
  try {
    return await turn;
  } finally {
    waiting.delete(act);
  }
}

/** Drops the taps that wait behind a call with no answer, which would otherwise act long after. */
export function dismissLine() {
  dismissals += 1;
}
