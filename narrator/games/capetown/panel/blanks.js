// Blank cards, on which players invent their own identities.

import { field, h } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { counted } from "../../../js/words.js";
import { changing, closeSheets, open, panel, redraw, send } from "../../panel.js";
import { mainButton } from "../../widgets.js";
import { TEAMS } from "./teams.js";

const PRINTED_BLANK = /^(Hero|Villain) \d+$/;

export function isUnnamed(secrets) {
  return handsInPlay(secrets).some((role) => PRINTED_BLANK.test(role.name));
}

/** All of them or none by the deal, so that no hand is tied to a seat. */
function handsInPlay({ in_play, take }) {
  return in_play.length ? in_play : take;
}

export function keepsake({ written }) {
  const names = Object.values(written);
  const hint = `${counted(names.length, "name")} written on the cards.`;
  return names.length > 0 ? { words: "Keep the written names", hint, keys: { written } } : null;
}

export function openNaming() {
  const typed = new Map();
  const verb = panel.state.moment.phase === "setup" ? "name_identity" : "correct_identity";
  const save = async () => {
    for (const [identity, name] of typed) {
      if (name.trim() && !(await send({ do: verb, identity, name }))) return;
      typed.delete(identity);
    }
    closeSheets();
  };
  const nameField = (role) => {
    const input = h("input", {
      key: role.name,
      placeholder: role.name,
      autocomplete: "off",
      autocapitalize: "words",
      oninput: changing((event) => typed.set(role.name, event.currentTarget.value)),
    });
    return field(`Hand ${role.letter}, a ${TEAMS[role.team].one}`, input);
  };
  open(() => ({
    title: "Identities",
    body: [
      h("p", "Type what was written on each hand."),
      handsInPlay(panel.state.private).map(nameField),
    ],
    note: nameWarning([...typed.values()], redraw),
    main: mainButton("Save", "check", save),
  }));
}
