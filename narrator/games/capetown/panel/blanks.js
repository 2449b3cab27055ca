// Blank cards, on which players invent their own identities.

import { field, h } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { tr, trn } from "../../../js/tr.js";
import { changing, closeSheets, open, panel, redraw, send } from "../../panel.js";
import { mainButton } from "../../widgets.js";

/** A blank card goes by a word and its hand's number, as “Hero 1” does. */
export function isUnnamed(secrets) {
  const number = (letter) => letter.charCodeAt(0) - 64;
  return handsInPlay(secrets).some(({ name, letter }) => letter && name.endsWith(` ${number(letter)}`));
}

/** All of them or none by the deal, so that no hand is tied to a seat. */
function handsInPlay({ in_play, take }) {
  return in_play.length ? in_play : take;
}

export function keepsake({ written }) {
  const names = Object.values(written);
  const hint = trn("{count} name written on the cards.", "{count} names written on the cards.", names.length);
  return names.length > 0 ? { words: tr("Keep the written names"), hint, keys: { written } } : null;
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
    const { letter, team } = role;
    return field(
      team === "good" ? tr("Hand {letter}, a hero", { letter }) : tr("Hand {letter}, a villain", { letter }),
      input,
    );
  };
  open(() => ({
    title: tr("Identities"),
    body: [
      h("p", tr("Type what was written on each hand.")),
      handsInPlay(panel.state.private).map(nameField),
    ],
    note: nameWarning([...typed.values()], redraw),
    main: mainButton(tr("Save"), "check", save),
  }));
}
