// The form for a kit. It offers only what can be printed, and the browser fetches the PDF.

import { h, patch } from "../js/dom.js";
import { choice } from "./choice.js";

const { games, usualHands } = JSON.parse(document.querySelector("form").dataset.choices);
const query = new URLSearchParams(location.search);
const order = { pack: query.get("pack"), hands: usualHands };
const only = query.get("only");

function ask(label, name, options, hint) {
  const onchange = (value) => {
    order[name] = value;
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
      "Game",
      "game",
      games.map(({ name, title }) => [name, title]),
    ),
    pack &&
      ask(
        "Cast",
        "pack",
        packs.map(({ name }) => name),
      ),
    choice(pack ? "Hands" : "Players", {
      name: "hands",
      value: wanted,
      options: hands,
      onchange,
    }),
    pack &&
      ask("From hand", "from_hand", pack.letters, "A later letter adds to a deck that you have."),
  ];
  const theseCards = () => [
    h("p.note", `Just these hands of “${pack.name}”: ${only.replaceAll(",", ", ")}.`),
    Object.entries({ game: game.name, pack: order.pack, only }).map(([name, value]) =>
      h("input", { type: "hidden", name, value }),
    ),
  ];
  patch(
    document.querySelector("#fields"),
    only ? theseCards() : whichCards,
    game.rules.length > 1 && ask("House rules", "rules", game.rules),
    ask("Paper", "paper", [
      ["a4", "A4"],
      ["letter", "US Letter"],
    ]),
    ask("Sides", "backs", [
      ["true", "Both sides, with backs"],
      ["false", "One side, no backs"],
    ]),
    !only && ask("Masks", "masks", [
      ["false", "No masks"],
      ["true", "A mask for each player"],
    ]),
  );
}

render();
