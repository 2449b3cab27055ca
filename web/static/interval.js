// The words for the screen between games. Once they are up, the screen follows the typing.

import { post } from "./js/api.js";
import { onSubmit } from "./js/submitting.js";
import { tr } from "./js/tr.js";

const PAUSE_MS = 700;

const show = /** @type {HTMLButtonElement} */ (document.querySelector("#show button"));
const end = /** @type {HTMLElement} */ (document.querySelector("#end"));
let timer = 0;

onSubmit("#show", async (words) => {
  clearTimeout(timer);
  await post("/api/interval", words);
  end.hidden = false;
  return tr("It is on the screen, and follows what you type.");
});

onSubmit("#end", async () => {
  clearTimeout(timer);
  await post("/api/interval/end");
  location.assign("/");
  return "";
});

addEventListener("input", () => {
  clearTimeout(timer);
  if (!end.hidden) timer = setTimeout(() => show.click(), PAUSE_MS);
});
