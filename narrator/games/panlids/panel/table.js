// How Panlids' cards and players are drawn and spoken of.

import { h, icon } from "../../../js/dom.js";
import { counted } from "../../../js/words.js";
import { off } from "../../off.js";
import { panel } from "../../panel.js";
import { seated } from "../../who.js";
import { seatGrid, speech } from "../../widgets.js";

export const CARDS = {
  machete: "Machete",
  shotgun: "Shotgun",
  pan_lid: "Pan lid",
  vest: "Vest",
  nothing: "Nothing",
  resurrection: "Resurrection",
};
export const WEAPONS = ["machete", "shotgun"];

export function spoken(card) {
  return CARDS[card].toLowerCase();
}

/** The card on the reader whose play the narrator must finish, if it is one of `cards`. */
export function scanned(cards) {
  const card = panel.state.box.offered?.card;
  return cards.includes(card) ? card : null;
}

/** Everyone, with their tokens and cards. Those named in `allowed` can be picked. */
export function playerGrid(heading, view, allowed, pick) {
  const rising = allowed === view.moves.risers;
  return seatGrid(heading, view.players, (player) => ({
    ...standing(view, player),
    look: player.name === view.turn ? "up" : null,
    onclick: allowed.includes(player.name)
      ? () => pick(player.name)
      : off(whyNot(view, player, rising)),
  }));
}

function whyNot(view, { name, alive, tokens }, rising) {
  if (view.left.includes(name)) return `${name} has left the game.`;
  if (rising) return `${name} is alive: only the dead can rise.`;
  if (!alive) return `${name} is dead.`;
  if (view.phase === "attack") return "Nobody can attack themself.";
  return tokens ? `${name} has no weapon to attack with.` : `${name} has no token to stake.`;
}

function standing(view, { name, alive, tokens, attacks, defences }) {
  if (view.left.includes(name)) return { picture: "door-open", says: "has left" };
  if (!alive) return { picture: "ghost", says: "dead" };
  if (view.phase === "setup")
    return view.ready.includes(name) ? { picture: "check", says: "hand logged" } : {};
  const count = (picture, number) => h("span", icon(picture), String(number));
  return {
    note: h(
      "span.counts",
      count("coins", tokens),
      count("burst", attacks),
      count("shield", defences),
    ),
    says: [
      counted(tokens, "token"),
      counted(attacks, "attack card"),
      counted(defences, "defence"),
    ].join(", "),
  };
}

/** The last play, as the narrator might tell it, and what the table must do about it. */
export function telling() {
  const { told, chores } = panel.state.private;
  const chore = (words) => h("li", seated(words));
  return [told && speech(told), chores.length > 0 && h("ul.note.stack.tight", chores.map(chore))];
}
