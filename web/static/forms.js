// Sends a page's forms as JSON. A form then says what its `data-done` says, or the page reloads.
// One with a `data-ask` asks that question first. One with a `data-slow` says that as it waits.

import { post } from "./js/api.js";
import { tr } from "./js/tr.js";

const SLOW_PATIENCE_MS = 10 * 60 * 1000;

async function send(form) {
  const { again, ...values } = Object.fromEntries(new FormData(form));
  if (again !== undefined && again !== values.pin) {
    throw new Error(tr("The two PINs differ: type them again."));
  }
  await post(form.action, values, form.dataset.slow && SLOW_PATIENCE_MS);
  if (form.dataset.done) form.querySelector("[role=status]").textContent = form.dataset.done;
  else location.reload();
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  event.preventDefault();
  if (form.dataset.ask && !confirm(form.dataset.ask)) return;
  for (const note of form.querySelectorAll(".note")) note.textContent = "";
  if (form.dataset.slow) form.querySelector("[role=status]").textContent = form.dataset.slow;
  try {
    await send(form);
  } catch (error) {
    for (const note of form.querySelectorAll(".note")) note.textContent = "";
    form.querySelector("[role=alert]").textContent = error.message;
  }
  form.reset();
});
