// A tap must land on what the narrator was aiming at.
//
// A control that has only just appeared, moved or changed its words ignores taps: such a tap is the
// second half of a double tap, or was meant for what was there before. And news from the Pi waits
// while a finger is down.

const SETTLE_MS = 350;
const LONGEST_WAIT_MS = 1500;
/** A phone reports the click a moment after the finger lifts. */
const CLICK_MS = 50;
/** A control that has moved no further than this is still under the finger. */
const NUDGE_PX = 22;
const CONTROLS = "button, a, summary";

const guises = new WeakMap();
let touchedAt = 0;
let lifted = Promise.resolve();
let lift = () => {};

/** Call after each drawing. */
export function noteControls(root) {
  for (const control of root.querySelectorAll(CONTROLS)) {
    const words = control.getAttribute("aria-label") ?? control.textContent;
    const guise = `${words} ${control.getAttribute("aria-pressed")} ${control.getAttribute("aria-checked")}`;
    const { offsetLeft: left, offsetTop: top } = control;
    const was = guises.get(control);
    if (was?.guise !== guise || Math.hypot(left - was.left, top - was.top) > NUDGE_PX)
      guises.set(control, { guise, left, top, since: performance.now() });
  }
}

/** Resolves once no finger is on the glass. */
export function fingerLifted() {
  return lifted;
}

function onTouch() {
  touchedAt = performance.now();
  lift();
  lifted = new Promise((resolve) => {
    lift = resolve;
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}

function onClick(event) {
  const since = guises.get(event.target.closest(CONTROLS))?.since ?? -Infinity;
  // A keyboard or a screen reader acts on the control that it has named, not on a place.
  const aimed = event.detail > 0 && performance.now() - touchedAt < LONGEST_WAIT_MS;
  if (aimed && touchedAt - since < SETTLE_MS) {
    event.preventDefault();
    event.stopPropagation();
  }
}

document.addEventListener("pointerdown", onTouch, true);
document.addEventListener("pointerup", () => setTimeout(lift, CLICK_MS), true);
document.addEventListener("pointercancel", () => lift(), true);
document.addEventListener("click", onClick, true);
