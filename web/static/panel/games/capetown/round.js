// A round: the event to read out, who stands, and the reveal.

import { h, icon } from "../../../js/dom.js";
import { changing, finishWith, isWorking, open, panel, send } from "../../panel.js";
import { button, counted, listed, mainButton, seatGrid, speech } from "../../widgets.js";
import { TEAMS, castOf, identityGrid, publicTile } from "./teams.js";

const NATURES = { good: "Good event", evil: "Evil event" };

export function roundFace(view, secrets) {
  const { nature, title, line } = view.event;
  const { cards, presses } = tally();
  const seatTile = (player, seat) => {
    const tile = publicTile(view, player);
    if (player.out) return tile;
    if (!view.standing.includes(player.name)) {
      return { ...tile, onclick: () => send({ do: "stand", player: player.name }) };
    }
    const waiting = secrets.waiting.includes(player.name);
    const card = waiting ? { look: "up waiting", says: `${tile.says}, no card yet` } : {};
    return { ...tile, ...card, onclick: () => openCard(seat) };
  };
  const counts = [`${view.standing.length} standing`, counted(cards, "card"), presses > 0 && counted(presses, "press", "presses")];
  return {
    title,
    body: [
      line && speech(line),
      h(
        "p.row.wrap",
        h("span.tag", { class: nature }, icon(TEAMS[nature].icon), NATURES[nature]),
        h("span.hint", { role: "status" }, counts.filter(Boolean).join(" · ")),
      ),
    ],
    controls: seatGrid("Who stands", view.players, seatTile),
    main: mainButton("Reveal", "wand-magic-sparkles", reveal),
  };
}

function tally() {
  const { view, private: secrets, show } = panel.state;
  const { waiting } = secrets;
  return { waiting, cards: view.standing.length - waiting.length, presses: show.presses };
}

/** A card counts without a press, so only a card that may be missing is worth stopping for. */
function reveal() {
  const { waiting, cards, presses } = tally();
  if (!cards && !isWorking("reader")) openPile();
  else if (waiting.length || presses > cards) open(mismatchPage);
  else send({ do: "reveal" });
}

function mismatchPage() {
  const { waiting, cards, presses } = tally();
  const agreed = !waiting.length && presses <= cards;
  return {
    title: "A card is missing",
    body: [
      agreed && h("p.note.ok", "Every card is in now."),
      waiting.length > 0 && h("p.big", `No card has been read for ${listed(waiting)}.`),
      presses > cards && h("p.big", `${counted(presses, "press", "presses")}, but ${counted(cards, "card")}.`),
      !agreed && h("p", "Scan it again, or go back and tap the player’s seat to enter it. Anyone with no card will count as seated."),
    ],
    controls: button("Read the pile by hand", "hand", openPile),
    main: mainButton(agreed ? "Reveal" : "Reveal anyway", "wand-magic-sparkles", () => send({ do: "reveal", anyway: true })),
  };
}

/** Play without a reader: the narrator mixes the pile and taps the names on its Action cards. */
export function openPile() {
  const named = new Set();
  let refused = false;
  const revealPile = (anyway) => async () => {
    const accepted = await send({ do: "reveal", actions: [...named], anyway });
    if (!accepted) changing(() => (refused = true))();
  };
  const tile = ({ name, unmasked }) => ({
    disabled: unmasked,
    "aria-pressed": named.has(name),
    onclick: changing(() => named.delete(name) || named.add(name)),
  });
  open(() => ({
    title: "Mix the pile",
    body: h("p", "Set the Patrols aside, and tap the name on each Action card."),
    controls: [
      refused && button("Reveal anyway, with nobody standing", "forward", revealPile(true)),
      identityGrid(castOf(panel.state.view), tile),
    ],
    main: mainButton(named.size ? `Reveal ${named.size}` : "No Actions", "wand-magic-sparkles", revealPile(false)),
  }));
}

/** A standing player: enter a card that the reader missed, or sit them down. */
function openCard(seat) {
  const page = () => {
    const { player, card } = panel.state.private.seats[seat];
    const handIn = (kind) => (card ? null : () => finishWith({ do: "hand_in", player, card: kind }));
    return {
      title: `${seat + 1}. ${player}`,
      body: h("p", card ? "Their card is in. To change it, sit them down and hand it back." : "Shield the phone. Which card did they hand in?"),
      controls: [
        h("div.row.even.tall", button("Action", "bolt", handIn("action")), button("Patrol", "person-walking", handIn("patrol"))),
        button("Sit down", "chair", () => finishWith({ do: "sit", player })),
      ],
    };
  };
  open(page, { private: true });
}
