// The Festival page.

import { post } from "./js/api.js";
import { patch } from "./js/dom.js";
import { onSubmit } from "./js/submitting.js";
import { tr, trn } from "./js/tr.js";
import { picturePicker } from "./packs/pictures.js";

const place = /** @type {HTMLElement} */ (document.querySelector("#logo"));

/** @param {string} logo */
async function changeLogo(logo) {
  await post("/api/festival", { logo });
  place.dataset.name = logo;
}

function render() {
  patch(place, picturePicker(place, place.dataset.name, changeLogo, render, tr("Add a logo")));
}

onSubmit("#names", async (names) => {
  await post("/api/festival", names);
  return tr("Saved.");
});

onSubmit("#unused", async () => {
  const { erased } = await post("/api/pictures/erase-unused");
  return trn("{count} picture was erased.", "{count} pictures were erased.", erased);
});

render();
