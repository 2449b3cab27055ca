// Before the first event: which hands to take, and who holds which.

import { h } from "../../../js/dom.js";
import { listed, tr, trNodes, trn } from "../../../js/tr.js";
import { off } from "../../off.js";
import { asShown, send } from "../../panel.js";
import { isWorking } from "../../parts.js";
import { houseRules } from "../../rules-in-play.js";
import { isPeeked, peekWindow, whyButton } from "../../secrets.js";
import { seated } from "../../who.js";
import { button, mainButton, seatGrid } from "../../widgets.js";
import { isUnnamed, openNaming } from "./blanks.js";
import { dealAtRandom, openHand, seatsPresent } from "./hands.js";
import { headCounts } from "./head-counts.js";
import { publicTile } from "./teams.js";

export function setupFace(view, secrets) {
  if (view.practice) return practiceFace(view, secrets);
  const next = seatsPresent(view).find((seat) => !secrets.seats[seat].role);
  const dealt = next === undefined;
  const hands = dealt ? secrets.in_play : secrets.take;
  // With a hand gone home and others still to be logged, the teams are anyone's guess.
  const unsure = !dealt && view.left.length > 0 && view.ready.length > 0;
  const obstacle = dealt
    ? uneven(hands)
    : tr("Log a hand for {player} first.", { player: view.players[next].name });
  const big = { letters: h("span.big", letters(hands)) };
  const suggest = () => dealAtRandom(secrets);
  return {
    key: "setup",
    title: tr("Mix the hands face down"),
    body: [
      h(
        "div.card",
        unsure
          ? h("p", tr("Log the hands that are still at the table, or deal again."))
          : [
              h("p", dealt ? trNodes("In play: hands {letters}", big) : trNodes("Take hands {letters}", big)),
              uneven(hands) ? h("p.note.error", uneven(hands)) : oddOneOut(view, hands),
            ],
      ),
      !dealt && h("p", seated(howToLog(view.players[next].name))),
      secrets.warning && guessable(secrets.warning),
      houseRules(view),
    ],
    controls: [
      seatGrid(tr("Who has a hand"), view.players, (player, seat) => {
        if (view.left.includes(player.name)) return publicTile(view, player);
        const ready = view.ready.includes(player.name);
        return {
          onclick: () => openHand(seat),
          look: ready ? "up" : null,
          picture: ready && "check",
          says: ready ? tr("has a hand") : tr("no hand yet"),
        };
      }),
      h(
        "div.row.even",
        view.ready.length > 0 &&
          button(tr("Deal again"), "shuffle", () => send(asShown({ do: "clear_hands" }))),
        !view.ready.length && isWorking("reader") && button(tr("Deal for me"), "dice", suggest),
        isUnnamed(secrets) && button(tr("Name them"), "pen", openNaming),
      ),
    ],
    main:
      view.ready.length || isWorking("reader")
        ? mainButton(tr("First event"), "play", obstacle ? off(obstacle) : () => send({ do: "start_round" }))
        : mainButton(tr("Deal for me"), "dice", suggest),
  };
}

function practiceFace(view, secrets) {
  // Comings and goings can leave a seat with no hand, or the teams uneven.
  const ready = secrets.in_play.length > 0 && !uneven(secrets.in_play);
  const identities = secrets.take.map((role) => role.name);
  return {
    title: tr("A practice round"),
    body: h("p", tr("Give these hands out face up. Collect and mix them before the real game.")),
    controls: seatGrid(tr("Who gets which hand"), view.players, (_, seat) => {
      const { role } = secrets.seats[seat];
      const note = role && (role.letter ? tr("Hand {letter}", { letter: role.letter }) : role.name);
      return { note, says: note, look: "plain" };
    }),
    main: ready
      ? mainButton(tr("First event"), "play", () => send({ do: "start_round" }))
      : mainButton(tr("Deal again"), "shuffle", () => send({ do: "deal_all", identities })),
  };
}

function howToLog(player) {
  return isWorking("reader")
    ? tr("Deal them out, then scan one card from each hand. Next: {player}.", { player })
    : tr("Deal them out and tap each seat, or let the panel deal.");
}

/** “A to H”, with any stragglers after it. A hand with no printed cards goes by its name. */
function letters(roles) {
  const all = roles.map((role) => role.letter || role.name);
  const gap = all.findIndex((letter, place) => letter !== String.fromCharCode(65 + place));
  const run = gap < 0 ? all.length : gap;
  return listed(run > 2 ? [tr("A to {letter}", { letter: all[run - 1] }), ...all.slice(run)] : all);
}

function teamSizes(hands) {
  const heroes = hands.filter((role) => role.team === "good").length;
  return [heroes, hands.length - heroes];
}

function uneven(hands) {
  const [heroes, villains] = teamSizes(hands);
  return (
    Math.abs(heroes - villains) > 1 &&
    tr("The teams are uneven, {heroes} against {villains}: deal again.", headCounts(heroes, villains))
  );
}

function oddOneOut(view, take) {
  const [heroes, villains] = teamSizes(take);
  const teams = tr("{heroes} and {villains}.", headCounts(heroes, villains));
  if (heroes === villains) return h("small", teams);
  const points = view.rules.head_start;
  const ahead =
    heroes < villains
      ? trn("Heroes start {count} point ahead.", "Heroes start {count} points ahead.", points)
      : trn("Villains start {count} point ahead.", "Villains start {count} points ahead.", points);
  const remedy = points ? ahead : tr("With no head start, the larger team will probably win.");
  return h("small", `${teams} ${remedy}`);
}

/** The reason would tell an onlooker the whole deal. */
function guessable(warning) {
  return h(
    "div.row",
    peekWindow(isPeeked("deal") && warning, tr("Players could guess this deal.")),
    whyButton("deal"),
  );
}
