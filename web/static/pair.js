// Lets a phone in, by the code in the address's fragment or by the PIN.

import { post } from "./js/api.js";
import { patch } from "./js/dom.js";
import { phoneLanguageChoice } from "./js/language.js";

const form = document.querySelector("#login");
const problem = document.querySelector("#problem");

async function enter(route, body) {
  problem.textContent = "";
  try {
    await post(route, body);
    if (location.pathname === "/pair") location.replace("/");
    else location.reload();
  } catch (error) {
    problem.textContent = error.message;
  }
}

function useCode() {
  const code = location.hash.slice(1);
  if (!code || location.pathname !== "/pair") return;
  history.replaceState(null, "", location.pathname);
  enter("/api/pair", { code });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  enter("/api/login", { pin: form.pin.value });
  form.reset();
});
patch(document.querySelector("#language"), phoneLanguageChoice());
addEventListener("hashchange", useCode);
useCode();
