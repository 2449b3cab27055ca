// Blank cards, on which players invent their own identities.

import { field, h } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { changing, closeSheets, open, panel, redraw, send } from "../../panel.js";
import { mainButton } from "../../widgets.js";
import { TEAMS } from "./teams.js";

const PRINTED_BLANK = /^(Hero|Villain) \d+$/;

export function isUnnamed(secrets) {
  return handsInPlay(secrets).some((role) => PRINTED_BLANK.test(role.name));
}

/** In print order, and all of them or none by the deal, so that no hand is tied to a seat. */
function handsInPlay({ seats, cast, take }) {
  const dealt = cast.filter((role) => seats.some((seat) => seat.role?.name === role.name));
  return dealt.length === take.length ? dealt : take;
}

export function openNaming() {
  const typed = new Map();
  const save = async () => {
    for (const [identity, name] of typed) {
      if (name.trim() && !(await send({ do: "name_identity", identity, name }))) return;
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
