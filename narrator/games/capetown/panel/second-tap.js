// When a tap moves the page, the second tap of a double one would land on something else.

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 40;

/** @param {MouseEvent} first */
export function ignoreSecondTap(first) {
  // A key press has no place, and cannot land elsewhere.
  if (!first.detail) return;
  const swallow = (/** @type {MouseEvent} */ next) => {
    if (Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) > FINGER_PX) return;
    next.preventDefault();
    next.stopPropagation();
  };
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true), DOUBLE_TAP_MS);
}
