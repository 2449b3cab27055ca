// Setup, and the hands, which need not be logged at all.

import { h } from "../../../js/dom.js";
import { counted, listed } from "../../../js/words.js";
import { off } from "../../off.js";
import { asShown, back, changing, open, panel, send } from "../../panel.js";
import { houseRules } from "../../rules-in-play.js";
import { peekPage } from "../../secrets.js";
import { seated } from "../../who.js";
import { button, mainButton, shuffled } from "../../widgets.js";
import { CARDS, WEAPONS, playerGrid } from "./table.js";

const DEFENCES = ["pan_lid", "vest"];
const SURPRISES = ["nothing", "resurrection"];

export function setupFace(view, secrets) {
  const { rules, moves } = view;
  const start = (player) => send({ do: "start", player });
  const logging = secrets.seats.some(({ cards }) => cards.length);
  const share = [
    counted(rules.tokens, "token"),
    counted(rules.attack_cards, "weapon"),
    counted(rules.defence_cards, "defence"),
    "1 surprise",
  ];
  return {
    title: "Shuffle and deal",
    body: [
      h(
        "div.card",
        h("p", `Each player gets ${listed(share)}.`),
        h(
          "small",
          `The surprises are the Resurrection and ${counted(moves.picks.length - 1, "Nothing")}.`,
          rules.draw && " Keep the spare pile to hand.",
        ),
      ),
      logging &&
        secrets.dealing &&
        h("p", seated(`The next card scanned joins ${secrets.dealing}’s hand.`)),
    ],
    controls: [
      playerGrid("Who goes first?", view, moves.picks, start),
      h(
        "div.row.even",
        button(logging ? "Log hands" : "Log hands (optional)", "user-secret", () =>
          open(loggingPage),
        ),
        logging && button("Forget them", "eraser", () => send(asShown({ do: "clear_hands" }))),
      ),
      houseRules(view),
    ],
    main: mainButton("Draw lots", "dice", () => start(shuffled(moves.picks)[0])),
  };
}

function loggingPage() {
  const { view } = panel.state;
  return {
    title: "Log hands",
    body: h("p", "Log every hand or none. Logged hands let the Pi check each card that is played."),
    controls: playerGrid("Whose hand?", view, view.moves.picks, openHand),
  };
}

/** A tap for each card. */
function openHand(player) {
  let cards = [];
  const { rules } = panel.state.view;
  const families = [
    [WEAPONS, rules.attack_cards],
    [DEFENCES, rules.defence_cards],
    [SURPRISES, 1],
  ];
  const lacks = ([family, size]) => cards.filter((card) => family.includes(card)).length < size;
  const add = (card) => changing(() => (cards = [...cards, card]));
  const full = off("The hand has all its cards of that kind.");
  const row = (kind) =>
    h(
      "div.row.even.tall",
      kind[0].map((card) => button(CARDS[card], null, lacks(kind) ? add(card) : full)),
    );
  const save = async () => (await send({ do: "deal", player, cards })) && back();
  const page = () => ({
    title: player,
    body: h("p", { role: "status" }, inWords(cards) || "Shield the phone, and tap each card."),
    controls: [
      button(
        "Start over",
        "eraser",
        changing(() => (cards = [])),
      ),
      families.map(row),
    ],
    main: mainButton("Log it", "check", families.some(lacks) ? off("Tap every card first.") : save),
  });
  open(page, { private: true });
}

export function openPeek() {
  const cardsOf = (seat) =>
    inWords(panel.state.private.seats[seat].cards) || "No cards are logged.";
  open(() => peekPage(cardsOf));
}

function inWords(cards) {
  return cards.map((card) => CARDS[card]).join(", ");
}
