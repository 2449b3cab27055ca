// The Languages page.

import { post } from "./js/api.js";

const message = /** @type {HTMLElement} */ (document.querySelector("#message"));
const picker = /** @type {HTMLInputElement} */ (document.querySelector("#file"));

/** @param {Promise<unknown>} request */
function reloadAfter(request) {
  request.then(
    () => location.reload(),
    (error) => {
      message.textContent = error.message;
      // Or choosing the same file again, once it is mended, would do nothing.
      picker.value = "";
    },
  );
}

picker.onchange = () => {
  const file = picker.files?.[0];
  if (file) reloadAfter(post(`/api/languages?${new URLSearchParams({ file: file.name })}`, file));
};

for (const button of document.querySelectorAll("[data-remove]")) {
  const code = button.getAttribute("data-remove");
  button.addEventListener("click", () => reloadAfter(post("/api/languages/remove", { code })));
}
