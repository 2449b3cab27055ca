// Before the first event: which hands to take, and who holds which.

import { h } from "../../../js/dom.js";
import { changing, closeSheets, open, panel, redraw, send } from "../../panel.js";
import { isWorking } from "../../parts.js";
import { isPeeked, peekWindow, whyButton } from "../../secrets.js";
import {
  button,
  counted,
  houseRules,
  listed,
  mainButton,
  seatGrid,
  shuffled,
} from "../../widgets.js";
import { isUnnamed, openNaming } from "./blanks.js";
import { TEAMS, identityGrid } from "./teams.js";

export function setupFace(view, secrets) {
  if (view.practice) return practiceFace(view, secrets);
  const next = seatsPresent(view).find((seat) => !secrets.seats[seat].role);
  const dealt = next === undefined;
  const suggest = () => dealAtRandom(secrets);
  return {
    key: "setup",
    title: "Mix the hands face down",
    body: [
      h(
        "div.card",
        h("p", "Take hands ", h("span.big", letters(secrets.take))),
        oddOneOut(view, secrets.take),
      ),
      !dealt && h("p", howToLog(view.players[next].name)),
      secrets.warning && guessable(secrets.warning),
      houseRules(view),
    ],
    controls: [
      seatGrid("Who has a hand", view.players, (player, seat) => {
        if (view.left.includes(player.name)) return { picture: "door-open", says: "has left" };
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
        view.ready.length > 0 && button("Deal again", "shuffle", () => send({ do: "clear_hands" })),
        !view.ready.length && isWorking("reader") && button("Deal for me", "dice", suggest),
        isUnnamed(secrets) && button("Name them", "pen", openNaming),
      ),
    ],
    main:
      view.ready.length || isWorking("reader")
        ? mainButton("First event", "play", dealt ? () => send({ do: "start_round" }) : null)
        : mainButton("Deal for me", "dice", suggest),
  };
}

function practiceFace(view, secrets) {
  return {
    title: "A practice round",
    body: h("p", "Give these hands out face up. Collect and mix them before the real game."),
    controls: seatGrid("Who gets which hand", view.players, (_, seat) => {
      const { role } = secrets.seats[seat];
      const note = role && (role.letter ? `Hand ${role.letter}` : role.name);
      return { note, says: note, look: "plain" };
    }),
    main: mainButton("First event", "play", () => send({ do: "start_round" })),
  };
}

function seatsPresent(view) {
  return view.players.flatMap((player, seat) => (view.left.includes(player.name) ? [] : [seat]));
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

function oddOneOut(view, take) {
  const heroes = take.filter((role) => role.team === "good").length;
  const villains = take.length - heroes;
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

async function dealAtRandom({ take }) {
  let hands;
  const inPrintOrder = (order) => order.every((role, place) => role === take[place]);
  do hands = shuffled(take);
  while (inPrintOrder(hands) || inPrintOrder([...hands].reverse()));
  if (await send({ do: "deal_all", identities: hands.map((role) => role.name) })) {
    openHand(seatsPresent(panel.state.view)[0]);
  }
}

/** One seat at a time: its hand if it has one, or else the hands to choose from. */
function openHand(first) {
  const place = { seat: first, choosing: false, wholeCast: false };
  const goTo = (seat) => {
    if (seat === undefined) return closeSheets();
    Object.assign(place, { seat, choosing: false });
    return redraw();
  };
  const page = () => {
    const { view, private: secrets } = panel.state;
    const { player, role } = secrets.seats[place.seat];
    const later = seatsPresent(view).filter((seat) => seat > place.seat);
    const title = `${place.seat + 1}. ${player}`;
    if (role && !place.choosing) {
      return {
        title,
        body: button(
          "Another hand",
          "arrow-right-arrow-left",
          changing(() => (place.choosing = true)),
        ),
        controls: handCard(player, role),
        main: mainButton(
          later.length ? "Next seat" : "Done",
          later.length ? "arrow-right" : "check",
          () => goTo(later[0]),
        ),
      };
    }
    const deal = async ({ name }) => {
      if (await send({ do: "deal", player, identity: name }))
        goTo(later.find((seat) => !secrets.seats[seat].role));
    };
    // Hands already dealt are not marked: that would show this player the last one's.
    return {
      title,
      key: `choosing ${place.seat}`,
      controls: [
        secrets.cast.length > secrets.take.length &&
          !place.wholeCast &&
          button(
            "Show the whole cast",
            "list",
            changing(() => (place.wholeCast = true)),
          ),
        identityGrid(place.wholeCast ? secrets.cast : secrets.take, (hand) => ({
          onclick: () => deal(hand),
        })),
      ],
    };
  };
  open(page, { private: true });
}

/** Small, and the same for both teams: a colour or a big letter can be read from across a street. */
function handCard(player, role) {
  return h(
    "div.card.centred",
    { role: "status" },
    h("small", `Face down, to ${player}:`),
    role.letter && h("p.big", `Hand ${role.letter}`),
    h("p", h("bdi", role.name), `, a ${TEAMS[role.team].one}`),
  );
}
