// A form that is sent by a script, and says how that went in its own note.

/**
 * @param {string} selector
 * @param {(values: Record<string, FormDataEntryValue>) => Promise<string>} send Gives what to say.
 */
export function onSubmit(selector, send) {
  const form = /** @type {HTMLFormElement} */ (document.querySelector(selector));
  const note = /** @type {HTMLElement} */ (form.querySelector("[role=status]"));
  form.oninput = () => note.replaceChildren();
  form.onsubmit = async (event) => {
    event.preventDefault();
    note.replaceChildren();
    try {
      note.textContent = await send(Object.fromEntries(new FormData(form)));
      note.className = "note ok";
    } catch (error) {
      note.textContent = /** @type {Error} */ (error).message;
      note.className = "note error";
    }
  };
}
