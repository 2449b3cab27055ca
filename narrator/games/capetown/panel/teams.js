// How Capetown's teams, identities and seats are drawn.

import { h, icon } from "../../../js/dom.js";
import { off } from "../../off.js";

export const TEAMS = {
  good: { name: "Heroes", one: "hero", icon: "shield-halved" },
  evil: { name: "Villains", one: "villain", icon: "skull" },
};

/** Heroes and villains side by side. `tile(identity)` gives the button's properties. */
export function identityGrid(identities, tile) {
  const identityButton = (identity) =>
    h(
      "button.identity",
      { key: identity.name, class: identity.team, ...tile(identity) },
      identity.letter ? h("span.badge", identity.letter) : icon(identity.emblem),
      h("bdi", identity.name),
    );
  const column = ([team, { name, icon: picture }]) =>
    h(
      "div.identities",
      { role: "group", "aria-label": name },
      h("h2.prompt", icon(picture), name),
      identities.filter((identity) => identity.team === team).map(identityButton),
    );
  return h("div.grid", Object.entries(TEAMS).map(column));
}

/** The identities in play, in the same order for everyone and all game long. */
export function castOf(view) {
  const known = view.players.map((player) => player.identity);
  return view.cast.map((member) => ({
    ...member,
    emblem: view.emblems[member.name],
    unmasked: known.includes(member.name),
  }));
}

export function identityTag(view, name) {
  const { team } = view.cast.find((member) => member.name === name);
  return h("span.tag", { class: team }, icon(TEAMS[team].icon), h("bdi", name));
}

/** What everyone knows of a seat, for `seatGrid`. */
export function publicTile(view, player) {
  const { name, identity } = player;
  if (view.left.includes(name))
    return { picture: "door-open", says: "has left", onclick: off(`${name} has left the game.`) };
  if (player.out) {
    const onclick = off(`${name} was unmasked as ${identity}, and is out.`);
    return { picture: "xmark", note: identity, says: `unmasked as ${identity}`, onclick };
  }
  const team = player.team && TEAMS[player.team];
  const standing = view.standing.includes(player.name);
  return {
    look: standing ? "up" : null,
    picture: team?.icon ?? (standing && "person"),
    says: [standing && "standing", team && `a ${team.one}`].filter(Boolean).join(", "),
  };
}
