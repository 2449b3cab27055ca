// The form for a kit. It offers only what can be printed, and the browser fetches the PDF.

import { post } from "../js/api.js";
import { h, patch } from "../js/dom.js";
import { tr } from "../js/tr.js";
import { choice } from "./choice.js";

const { games, usualHands, hasFestival, codes } = JSON.parse(document.querySelector("form").dataset.choices);
const query = new URLSearchParams(location.search);
const order = { pack: query.get("pack"), hands: usualHands, codes };
const only = query.get("only");

function ask(label, name, options, hint) {
  const onchange = (value) => {
    order[name] = value;
    // The form carries the choice too, so a Pi that fails to remember it still prints rightly.
    if (name === "codes") post("/api/panel/preferences", { codes: value === "true" }).catch(() => {});
    render();
  };
  return choice(label, { name, value: order[name], options, onchange, hint });
}

function render() {
  const game = games.find(({ name }) => name === order.game) ?? games[0];
  const { packs } = game;
  const pack = packs.find(({ name }) => name === order.pack) ?? packs[0];
  const first = Math.max(0, pack?.letters.indexOf(order.from_hand) ?? 0);
  const hands = game.hands.filter((count) => !pack || count <= pack.letters.length - first);
  const wanted = Math.min(Math.max(Number(order.hands), hands[0]), hands.slice(-1)[0]);
  const onchange = (value) => (order.hands = value);
  const whichCards = [
    ask(
      tr("Game"),
      "game",
      games.map(({ name, title }) => [name, tr(title)]),
    ),
    pack &&
      ask(
        tr("Cast"),
        "pack",
        packs.map(({ name }) => [name, tr(name)]),
      ),
    choice(pack ? tr("Hands") : tr("Players"), {
      name: "hands",
      value: wanted,
      options: hands,
      onchange,
    }),
    pack &&
      ask(tr("From hand"), "from_hand", pack.letters, tr("A later letter adds to a deck that you have.")),
  ];
  const theseCards = () => [
    h("p.note", tr("Just these hands of “{pack}”: {hands}.", { pack: pack.name, hands: only.split(",") })),
    Object.entries({ game: game.name, pack: order.pack, only }).map(([name, value]) =>
      h("input", { type: "hidden", name, value }),
    ),
  ];
  patch(
    document.querySelector("#fields"),
    only ? theseCards() : whichCards,
    game.rules.length > 1 && ask(tr("House rules"), "rules", game.rules.map((name) => [name, tr(name)])),
    ask(tr("Paper"), "paper", [
      ["a4", "A4"],
      ["letter", tr("US Letter")],
    ]),
    ask(tr("Sides"), "backs", [
      ["true", tr("Both sides, with backs")],
      ["false", tr("One side, no backs")],
    ]),
    hasFestival &&
      ask(
        tr("Backs"),
        "festival",
        [
          ["true", tr("The festival’s")],
          ["false", tr("Plain")],
        ],
        tr("Never mix cards that have different backs: they give a hand away."),
      ),
    ask(tr("Card reader"), "codes", [
      ["true", tr("We may use one: print codes")],
      ["false", tr("We have none: no codes")],
    ]),
    !only && ask(tr("Masks"), "masks", [
      ["false", tr("No masks")],
      ["true", tr("A mask for each player")],
    ]),
  );
}

render();
