// Setup, and the hands, which need not be logged at all.

import { h } from "../../../js/dom.js";
import { tr, trn } from "../../../js/tr.js";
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
    trn("{count} token", "{count} tokens", rules.tokens),
    trn("{count} weapon", "{count} weapons", rules.attack_cards),
    trn("{count} defence", "{count} defences", rules.defence_cards),
    trn("{count} surprise", "{count} surprises", 1),
  ];
  return {
    title: tr("Shuffle and deal"),
    body: [
      h(
        "div.card",
        h("p", tr("Each player gets {things}.", { things: share })),
        h(
          "small",
          trn(
            "The surprises are the Resurrection and {count} Nothing.",
            "The surprises are the Resurrection and {count} Nothings.",
            moves.picks.length - 1,
          ),
          rules.draw && [" ", tr("Keep the spare pile to hand.")],
        ),
      ),
      logging &&
        secrets.dealing &&
        h("p", seated(tr("The next card scanned joins {player}’s hand.", { player: secrets.dealing }))),
    ],
    controls: [
      playerGrid(tr("Who goes first?"), view, moves.picks, start),
      h(
        "div.row.even",
        button(logging ? tr("Log hands") : tr("Log hands (optional)"), "user-secret", () =>
          open(loggingPage),
        ),
        logging && button(tr("Forget them"), "eraser", () => send(asShown({ do: "clear_hands" }))),
      ),
      houseRules(view),
    ],
    main: mainButton(tr("Draw lots"), "dice", () => start(shuffled(moves.picks)[0])),
  };
}

function loggingPage() {
  const { view } = panel.state;
  return {
    title: tr("Log hands"),
    body: h("p", tr("Log every hand or none. Logged hands let the Pi check each card that is played.")),
    controls: playerGrid(tr("Whose hand?"), view, view.moves.picks, openHand),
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
  const full = off(tr("The hand has all its cards of that kind."));
  const row = (kind) =>
    h(
      "div.row.even.tall",
      kind[0].map((card) => button(CARDS[card], null, lacks(kind) ? add(card) : full)),
    );
  const save = async () => (await send({ do: "deal", player, cards })) && back();
  const page = () => ({
    title: player,
    body: h("p", { role: "status" }, inWords(cards) || tr("Shield the phone, and tap each card.")),
    controls: [
      button(
        tr("Start over"),
        "eraser",
        changing(() => (cards = [])),
      ),
      families.map(row),
    ],
    main: mainButton(tr("Log it"), "check", families.some(lacks) ? off(tr("Tap every card first.")) : save),
  });
  open(page, { private: true });
}

export function openPeek() {
  const cardsOf = (seat) =>
    inWords(panel.state.private.seats[seat].cards) || tr("No cards are logged.");
  open(() => peekPage(cardsOf));
}

function inWords(cards) {
  return cards.map((card) => CARDS[card]).join(", ");
}
