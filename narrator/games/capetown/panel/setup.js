// Before the first event: which hands to take, and who holds which.

import { h } from "../../../js/dom.js";
import { counted, listed } from "../../../js/words.js";
import { off } from "../../off.js";
import { asShown, send } from "../../panel.js";
import { isWorking } from "../../parts.js";
import { houseRules } from "../../rules-in-play.js";
import { isPeeked, peekWindow, whyButton } from "../../secrets.js";
import { seated } from "../../who.js";
import { button, mainButton, seatGrid } from "../../widgets.js";
import { isUnnamed, openNaming } from "./blanks.js";
import { dealAtRandom, openHand, seatsPresent } from "./hands.js";
import { TEAMS, publicTile } from "./teams.js";

export function setupFace(view, secrets) {
  if (view.practice) return practiceFace(view, secrets);
  const next = seatsPresent(view).find((seat) => !secrets.seats[seat].role);
  const dealt = next === undefined;
  const hands = dealt ? secrets.in_play : secrets.take;
  // With a hand gone home and others still to be logged, the teams are anyone's guess.
  const unsure = !dealt && view.left.length > 0 && view.ready.length > 0;
  const obstacle = dealt ? uneven(hands) : `Log a hand for ${view.players[next].name} first.`;
  const suggest = () => dealAtRandom(secrets);
  return {
    key: "setup",
    title: "Mix the hands face down",
    body: [
      h(
        "div.card",
        unsure
          ? h("p", "Log the hands that are still at the table, or deal again.")
          : [
              h("p", dealt ? "In play: hands " : "Take hands ", h("span.big", letters(hands))),
              uneven(hands) ? h("p.note.error", uneven(hands)) : oddOneOut(view, hands),
            ],
      ),
      !dealt && h("p", seated(howToLog(view.players[next].name))),
      secrets.warning && guessable(secrets.warning),
      houseRules(view),
    ],
    controls: [
      seatGrid("Who has a hand", view.players, (player, seat) => {
        if (view.left.includes(player.name)) return publicTile(view, player);
        const ready = view.ready.includes(player.name);
        return {
          onclick: () => openHand(seat),
          look: ready ? "up" : null,
          picture: ready && "check",
          says: ready ? "has a hand" : "no hand yet",
        };
      }),
      h(
        "div.row.even",
        view.ready.length > 0 &&
          button("Deal again", "shuffle", () => send(asShown({ do: "clear_hands" }))),
        !view.ready.length && isWorking("reader") && button("Deal for me", "dice", suggest),
        isUnnamed(secrets) && button("Name them", "pen", openNaming),
      ),
    ],
    main:
      view.ready.length || isWorking("reader")
        ? mainButton("First event", "play", obstacle ? off(obstacle) : () => send({ do: "start_round" }))
        : mainButton("Deal for me", "dice", suggest),
  };
}

function practiceFace(view, secrets) {
  // Comings and goings can leave a seat with no hand, or the teams uneven.
  const ready = secrets.in_play.length > 0 && !uneven(secrets.in_play);
  const identities = secrets.take.map((role) => role.name);
  return {
    title: "A practice round",
    body: h("p", "Give these hands out face up. Collect and mix them before the real game."),
    controls: seatGrid("Who gets which hand", view.players, (_, seat) => {
      const { role } = secrets.seats[seat];
      const note = role && (role.letter ? `Hand ${role.letter}` : role.name);
      return { note, says: note, look: "plain" };
    }),
    main: ready
      ? mainButton("First event", "play", () => send({ do: "start_round" }))
      : mainButton("Deal again", "shuffle", () => send({ do: "deal_all", identities })),
  };
}

function howToLog(player) {
  return isWorking("reader")
    ? `Deal them out, then scan one card from each hand. Next: ${player}.`
    : "Deal them out and tap each seat, or let the panel deal.";
}

/** “A to H”, with any stragglers after it. A hand with no printed cards goes by its name. */
function letters(roles) {
  const all = roles.map((role) => role.letter || role.name);
  const gap = all.findIndex((letter, place) => letter !== String.fromCharCode(65 + place));
  const run = gap < 0 ? all.length : gap;
  return listed(run > 2 ? [`A to ${all[run - 1]}`, ...all.slice(run)] : all);
}

function teamSizes(hands) {
  const heroes = hands.filter((role) => role.team === "good").length;
  return [heroes, hands.length - heroes];
}

function uneven(hands) {
  const [heroes, villains] = teamSizes(hands);
  const teams = `${counted(heroes, "hero", "heroes")} against ${counted(villains, "villain")}`;
  return Math.abs(heroes - villains) > 1 && `The teams are uneven, ${teams}: deal again.`;
}

function oddOneOut(view, take) {
  const [heroes, villains] = teamSizes(take);
  if (heroes === villains) return h("small", `${heroes} heroes and ${villains} villains.`);
  const smaller = TEAMS[heroes < villains ? "good" : "evil"].name;
  const remedy = view.rules.head_start
    ? `${smaller} start ${counted(view.rules.head_start, "point")} ahead.`
    : "With no head start, the larger team will probably win.";
  return h("small", `${heroes} heroes and ${villains} villains. ${remedy}`);
}

/** The reason would tell an onlooker the whole deal. */
function guessable(warning) {
  return h(
    "div.row",
    peekWindow(isPeeked("deal") && warning, "Players could guess this deal."),
    whyButton("deal"),
  );
}
