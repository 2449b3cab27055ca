// Calls to the Pi. Each is sent once: nothing is queued or tried again behind the narrator's back.

import "./loaded.js";
import { tr } from "./tr.js";

const PATIENCE_MS = 6000;
const UPLOAD_PATIENCE_MS = 30000;

let piClockAhead = null;

/** Learns the Pi's clock from any answer that carries it. See web/private/lateness.py. */
export function noteClock(response) {
  const clock = response.headers.get("Narrator-Clock");
  if (clock) piClockAhead = Number(clock) - Date.now();
}

/** `message` is a sentence for the narrator. `status` is 0 when no answer came. */
export class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export function get(url) {
  return call("GET", url);
}

export function post(url, body = {}, patience = undefined) {
  return call("POST", url, body, patience);
}

/** Sends `body` as JSON or, if it is a file, as it is. Returns the JSON answer. */
async function call(method, url, body, patience = undefined) {
  const raw = body instanceof Blob;
  const json = body !== undefined && !raw;
  const abort = new AbortController();
  patience ??= raw ? UPLOAD_PATIENCE_MS : PATIENCE_MS;
  const timer = setTimeout(() => abort.abort(), patience);
  const headers = json ? { "Content-Type": "application/json" } : {};
  if (piClockAhead !== null) headers["Narrator-Deadline"] = Date.now() + piClockAhead + patience;
  let response, answer;
  try {
    response = await fetch(url, {
      method,
      body: json ? JSON.stringify(body) : body,
      headers,
      cache: "no-store",
      signal: abort.signal,
    });
    noteClock(response);
    const isJson = response.headers.get("Content-Type")?.includes("json");
    answer = isJson ? await response.json() : null;
  } catch {
    throw new ApiError(
      tr("The Pi did not answer. Check the Wi-Fi, look again, then try once more."),
      0,
    );
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  throw new ApiError(
    answer?.error ?? tr("The Pi answered with error {number}.", { number: response.status }),
    response.status,
  );
}

/** Plain HTTP has no crypto.randomUUID. */
export function freshId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
