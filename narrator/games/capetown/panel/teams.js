// How Capetown's teams, identities and seats are drawn.

import { h, icon } from "../../../js/dom.js";
import { tr, trc, trNodes } from "../../../js/tr.js";
import { off } from "../../off.js";
import { figure } from "./figure.js";

const LONG_WORD = /[^\s-]{12}/;

export const TEAMS = {
  good: { name: tr("Heroes"), one: tr("a hero"), icon: "shield-halved" },
  evil: { name: tr("Villains"), one: tr("a villain"), icon: "skull" },
};

/** Heroes and villains side by side. `tile(identity)` gives the button's properties. */
export function identityGrid(identities, tile) {
  const identityButton = (identity) =>
    h(
      "button.identity",
      { key: identity.name, class: identity.team, ...tile(identity) },
      identity.letter ? h("span.badge", identity.letter) : figure(identity),
      h("bdi", { class: LONG_WORD.test(identity.name) ? "long" : "" }, identity.name),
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
    look: view.looks[member.name],
    photo: view.photos[member.name],
    unmasked: known.includes(member.name),
  }));
}

export function withTeam({ name, team }) {
  const identity = h("bdi", name);
  return team === "good"
    ? trNodes("{identity}, a hero", { identity })
    : trNodes("{identity}, a villain", { identity });
}

export function identityTag(view, name) {
  const { team } = view.cast.find((member) => member.name === name);
  return h("span.tag", { class: team }, icon(TEAMS[team].icon), h("bdi", name));
}

/** What everyone knows of a seat, for `seatGrid`. */
export function publicTile(view, player) {
  const { name, identity } = player;
  if (view.left.includes(name))
    return { picture: "door-open", says: tr("has left"), onclick: off(tr("{name} has left the game.", { name })) };
  if (player.out) {
    const onclick = off(tr("{name} was unmasked as {identity}, and is out.", { name, identity }));
    return { look: "unmasked", picture: "xmark", note: identity, says: tr("unmasked as {identity}", { identity }), onclick };
  }
  const team = player.team && TEAMS[player.team];
  const standing = view.standing.includes(player.name);
  return {
    look: standing ? "up" : null,
    picture: team?.icon ?? (standing && "person"),
    says: [standing && trc("a player’s state", "standing"), team?.one].filter(Boolean).join(", "),
  };
}
