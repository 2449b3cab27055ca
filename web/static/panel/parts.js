// Any part of the set-up may be missing. The game goes on, and the panel says what and why.

import { h } from "../js/dom.js";
import { panel } from "./panel.js";

/** Those that players would notice. The others matter only when they go wrong. */
const MISSED = ["screen", "sound", "buttons", "reader"];

export function isWorking(name) {
  return panel.state.parts.some((part) => part.name === name && part.health === "ok");
}

export function missingParts() {
  return panel.state.parts.filter(
    ({ name, health, expected }) =>
      health === "fault" || (health === "off" && expected && MISSED.includes(name)),
  );
}

export function partNotes(parts) {
  return parts.map(({ health, detail, cure }) =>
    h("p.note", { class: health === "fault" ? "error" : null }, detail, h("small", cure)),
  );
}
