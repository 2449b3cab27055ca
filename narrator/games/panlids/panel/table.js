// How Panlids' cards and players are drawn and spoken of.

import { h, icon } from "../../../js/dom.js";
import { tr, trn } from "../../../js/tr.js";
import { off } from "../../off.js";
import { panel } from "../../panel.js";
import { seated } from "../../who.js";
import { seatGrid, speech } from "../../widgets.js";

export const CARDS = {
  machete: tr("Machete"),
  shotgun: tr("Shotgun"),
  pan_lid: tr("Pan lid"),
  vest: tr("Vest"),
  nothing: tr("Nothing"),
  resurrection: tr("Resurrection"),
};
export const WEAPONS = ["machete", "shotgun"];

/** The card on the reader whose play the narrator must finish, if it is one of `cards`. */
export function scanned(cards) {
  const card = panel.state.box.offered?.card;
  return cards.includes(card) ? card : null;
}

/** Everyone, with their tokens and cards. Those named in `allowed` can be picked. */
export function playerGrid(heading, view, allowed, pick, whyOff = whyNot) {
  const rising = allowed === view.moves.risers;
  return seatGrid(heading, view.players, (player) => ({
    ...standing(view, player),
    look: player.name === view.turn ? "up" : null,
    onclick: allowed.includes(player.name)
      ? () => pick(player.name)
      : off((player.alive ? whyOff : whyNot)(view, player, rising)),
  }));
}

function whyNot(view, { name, alive, tokens }, rising) {
  if (view.left.includes(name)) return tr("{player} has left the game.", { player: name });
  if (rising) return tr("{player} is alive: only the dead can rise.", { player: name });
  if (!alive) return tr("{player} is dead.", { player: name });
  if (view.phase === "attack") return tr("Nobody can attack themself.");
  return tokens ? tr("{player} has no weapon to attack with.", { player: name }) : tr("{player} has no token to stake.", { player: name });
}

function standing(view, { name, alive, tokens, attacks, defences }) {
  if (view.left.includes(name)) return { picture: "door-open", says: tr("has left") };
  if (!alive) return { picture: "ghost", says: tr("dead") };
  if (view.phase === "setup")
    return view.ready.includes(name) ? { picture: "check", says: tr("hand logged") } : {};
  const count = (picture, number) => h("span", icon(picture), String(number));
  return {
    note: h(
      "span.counts",
      count("coins", tokens),
      count("burst", attacks),
      count("shield", defences),
    ),
    says: [
      trn("{count} token", "{count} tokens", tokens),
      trn("{count} attack card", "{count} attack cards", attacks),
      trn("{count} defence", "{count} defences", defences),
    ].join(", "),
  };
}

/** The last play, as the narrator might tell it, and what the table must do about it. */
export function telling() {
  const { told, chores } = panel.state.private;
  const chore = (words) => h("li", seated(words));
  return [told && speech(told), chores.length > 0 && h("ul.note.stack.tight", chores.map(chore))];
}
