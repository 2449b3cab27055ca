// Keeps a page current, and knows when it is not.
//
// The stream is read with fetch, because EventSource hides heartbeats and status codes, and on a
// phone that has slept it can be dead while it still reads as open.

import { noteClock } from "./api.js";

const SILENCE_MS = 4000;
const RETRY_MS = 1000;
const CHECK_MS = 250;
const POLLS_BETWEEN_STREAMS = 10;

/**
 * Calls `onData(value)` with each event of `stream`, or with each answer from `poll` while the
 * stream is refused, and `onTouch(inTouch)` when contact is lost or regained.
 * `onSignedOut()` is called at the first 401 only, or each would start its navigation afresh.
 */
export function follow({ stream, poll, onData, onTouch = () => {}, onSignedOut = () => {} }) {
  let connection;
  let lastSign = 0;
  let lastHeard = Date.now();
  let inTouch = true;
  let signedOut = false;

  function setInTouch(now) {
    if (inTouch !== now) onTouch((inTouch = now));
  }

  function heard() {
    lastHeard = lastSign = Date.now();
    setInTouch(true);
  }

  async function request(url, signal) {
    const response = await fetch(url, { signal, cache: "no-store" });
    noteClock(response);
    if (response.status === 401 && !signedOut) onSignedOut();
    signedOut = response.status === 401;
    return response;
  }

  async function listen(signal) {
    const response = await request(stream, signal);
    if (response.ok) {
      for await (const data of events(response.body)) {
        if (data) deliver(JSON.parse(data));
        heard();
      }
      return;
    }
    for (let polls = 0; polls < POLLS_BETWEEN_STREAMS; polls++) {
      const answer = await request(poll, signal);
      if (!answer.ok) return;
      deliver(await answer.json());
      heard();
      await pause(RETRY_MS);
    }
  }

  // A fault in the page is reported as such, and is not mistaken for a lost connection.
  function deliver(value) {
    queueMicrotask(() => onData(value));
  }

  async function connect() {
    connection?.abort();
    const mine = (connection = new AbortController());
    lastSign = Date.now();
    while (!mine.signal.aborted) {
      await listen(mine.signal).catch(() => {});
      await pause(RETRY_MS);
    }
  }

  // Date.now() keeps running while a phone sleeps, which performance.now() may not.
  function check() {
    if (Date.now() - lastHeard > SILENCE_MS) setInTouch(false);
    if (Date.now() - lastSign > SILENCE_MS) connect();
  }

  function wake() {
    if (document.hidden) return;
    connect();
    check();
  }

  document.addEventListener("visibilitychange", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  window.addEventListener("online", wake);
  setInterval(check, CHECK_MS);
  connect();
}

/** The data of each server-sent event; "" for a heartbeat, which is a comment. */
async function* events(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const blocks = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unread = blocks.pop();
    for (const block of blocks) {
      const lines = block.split("\n").filter((line) => line.startsWith("data:"));
      yield lines.map((line) => line.slice("data:".length)).join("\n");
    }
  }
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
