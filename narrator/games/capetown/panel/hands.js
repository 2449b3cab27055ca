// Dealing from the phone, in private mode and one seat at a time.

import { h } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { asShown, closeSheets, open, panel, redraw, send } from "../../panel.js";
import { seated } from "../../who.js";
import { button, mainButton, seatTitle, shuffled } from "../../widgets.js";
import { identityGrid, withTeam } from "./teams.js";
import { openSwapHands, openWholeDeal } from "./whole-deal.js";

export function seatsPresent(view) {
  return view.players.flatMap((player, seat) => (view.left.includes(player.name) ? [] : [seat]));
}

export async function dealAtRandom({ take }) {
  const inPrintOrder = (order) => order.every((role, place) => role === take[place]);
  let hands = take;
  while (inPrintOrder(hands) || inPrintOrder([...hands].reverse())) hands = shuffled(take);
  const dealt = await send(asShown({ do: "deal_all", identities: hands.map((role) => role.name) }));
  if (dealt) openHand(seatsPresent(panel.state.view)[0]);
}

/** Shows a seat's hand if it has one, or else the hands to choose from. */
export function openHand(seat) {
  const place = { seat, choosing: false, wholeCast: false };
  const page = () => {
    const { player, role } = panel.state.private.seats[place.seat];
    const content =
      role && !place.choosing ? handPage(place, player, role) : choosingPage(place, player);
    return { title: seatTitle(place.seat, player), ...content };
  };
  open(page, { private: true });
}

function change(place, changes) {
  Object.assign(place, changes);
  redraw();
}

function laterSeats(place) {
  return seatsPresent(panel.state.view).filter((seat) => seat > place.seat);
}

function moveOn(place, seat) {
  if (seat === undefined) closeSheets();
  else change(place, { seat, choosing: false });
}

/** Small, and the same for both teams: a colour or a big letter can be read across a street. */
function handPage(place, player, role) {
  const [next] = laterSeats(place);
  const [words, picture] = next === undefined ? [tr("Done"), "check"] : [tr("Next seat"), "arrow-right"];
  return {
    body: [
      h(
        "div.row.even",
        button(tr("Another hand"), null, () => change(place, { choosing: true })),
        button(tr("Swap seats"), null, () => openSwapHands([player])),
      ),
      panel.state.private.in_play.length > 0 && button(tr("The whole deal"), "list", openWholeDeal),
    ],
    controls: h(
      "div.card.centred",
      { role: "status" },
      h("small", seated(tr("Face down, to {player}:", { player }))),
      role.letter && h("p.big", tr("Hand {letter}", { letter: role.letter })),
      h("p", withTeam(role)),
    ),
    main: mainButton(words, picture, () => moveOn(place, next)),
  };
}

/** Hands already dealt are not marked: that would show this player the last one's. */
function choosingPage(place, player) {
  const { seats, cast, take } = panel.state.private;
  const hands = place.wholeCast ? cast : take;
  const deal = async ({ name }) => {
    const next = laterSeats(place).find((seat) => !seats[seat].role);
    if (await send({ do: "deal", player, identity: name })) moveOn(place, next);
  };
  const showAll = () => change(place, { wholeCast: true });
  return {
    key: `choosing ${place.seat}`,
    controls: [
      hands.length < cast.length && button(tr("Show the whole cast"), "list", showAll),
      identityGrid(hands, (hand) => ({ onclick: () => deal(hand) })),
    ],
  };
}
