// A round: the event to read out, who stands, and the reveal.

import { h, icon } from "../../../js/dom.js";
import { tr, trn } from "../../../js/tr.js";
import { off } from "../../off.js";
import { finishWith, open, panel, send } from "../../panel.js";
import { isWorking } from "../../parts.js";
import { direct } from "../../show.js";
import { seated } from "../../who.js";
import { button, mainButton, seatGrid, seatTitle, speech } from "../../widgets.js";
import { roundClock } from "./clock.js";
import { openPile, pileGrid, revealPile, tappedActions } from "./pile.js";
import { TEAMS, publicTile } from "./teams.js";

const NATURES = { good: tr("Good event"), evil: tr("Evil event") };

export function roundFace(view) {
  const introducing = panel.state.show.in_prologue && isWorking("screen");
  // With no screen to introduce the cast, the narrator does.
  const castUnseen = view.round === 1 && !isWorking("screen");
  const { title, line } = view.event;
  return {
    key: `round ${view.round}`,
    title: introducing ? tr("Meet the cast") : title,
    body: introducing ? castSpeech(view) : [line && speech(line), pileSoFar(view)],
    controls: [
      castUnseen && button(tr("Read out the cast"), "masks-theater", openCast),
      byHand() && !introducing && pileGrid(),
      seatGrid(byHand() ? tr("Who stands (optional)") : tr("Who stands"), view.players, (player, seat) =>
        seatTile(view, player, seat),
      ),
    ],
    main:
      introducing && (byHand() || !view.standing.length)
        ? mainButton(tr("On to the event"), "forward", () => direct("skip"))
        : revealButton(),
  };
}

export function openCast() {
  open(() => ({ title: tr("The cast"), body: castSpeech(panel.state.view) }));
}

function castSpeech(view) {
  const of = (team) => view.cast.filter((one) => one.team === team).map(({ name }) => name);
  return [
    speech(tr("Heroes: {names}!", { names: of("good") })),
    speech(tr("Villains: {names}!", { names: of("evil") })),
  ];
}

function seatTile(view, player, seat) {
  const tile = publicTile(view, player);
  if (player.out) return tile;
  const sending = (verb) => () => send({ do: verb, player: player.name }, { act: `seat ${seat}` });
  if (!view.standing.includes(player.name)) return { ...tile, onclick: sending("stand") };
  if (byHand()) return { ...tile, onclick: sending("sit") };
  const { waiting } = tally();
  const awaited = waiting.includes(player.name);
  const says = `${tile.says}, ${tr("no card yet")}`;
  const card = awaited ? { look: "up waiting", says } : {};
  return { ...tile, ...card, onclick: () => openCard(seat) };
}

function pileSoFar({ event: { nature }, standing }) {
  const { cards, presses } = tally();
  const figures = Math.max(presses, standing.length);
  // Every press is ahead of its card for a moment, so that alone is no cause for alarm.
  const count =
    cards && cards < figures
      ? trn("{figures} standing, {count} card in", "{figures} standing, {count} cards in", cards, { figures })
      : trn("{count} standing", "{count} standing", figures);
  return h(
    "p.row.wrap",
    h("span.tag", { class: nature }, icon(TEAMS[nature].icon), NATURES[nature]),
    h(
      "span",
      { class: extraCards() ? "tag alert" : "hint", role: "status" },
      extraCards() ? disagreement() : count,
    ),
    roundClock(),
  );
}

/** A press shows that something stands in for a shared button, even if the box has none. */
function extraCards() {
  const { cards, presses } = tally();
  const shared = presses > 0 || (panel.state.box.shared_button && isWorking("buttons"));
  return shared && cards > presses;
}

function disagreement() {
  const { cards, presses } = tally();
  return tr("{presses}, but {cards}", {
    presses: trn("{count} press", "{count} presses", presses),
    cards: trn("{count} card", "{count} cards", cards),
  });
}

function tally() {
  const { view, private: secrets, show } = panel.state;
  const { waiting } = secrets;
  return { waiting, cards: view.standing.length - waiting.length, presses: show.presses };
}

/** A reader that comes back does not take away a pile that is half tapped. */
function byHand() {
  return !tally().cards && (!isWorking("reader") || tappedActions().length > 0);
}

/** A card counts without a press, so only a card that may be missing is worth stopping for. */
function revealButton() {
  const { waiting, cards, presses } = tally();
  const doing = (words, action) => mainButton(words, "wand-magic-sparkles", action);
  if (byHand()) return doing(tr("Reveal"), revealPile);
  if (!cards && (waiting.length || presses)) return doing(tr("Reveal"), openPile);
  if (waiting.length || presses > cards) return doing(tr("Reveal"), () => open(mismatchPage));
  return doing(extraCards() ? tr("Reveal anyway") : tr("Reveal"), () => send({ do: "reveal" }));
}

function mismatchPage() {
  const { waiting, cards, presses } = tally();
  const agreed = !waiting.length && presses <= cards;
  return {
    title: tr("A card is missing"),
    body: [
      agreed && h("p.note.ok", tr("Every card is in now.")),
      waiting.length > 0 && h("p.big", seated(tr("No card has been read for {players}.", { players: waiting }))),
      presses > cards && h("p.big", `${disagreement()}.`),
      !agreed &&
        h(
          "p",
          tr("Scan it again, or go back and tap the player’s seat to enter it. Anyone with no card will count as seated."),
        ),
    ],
    controls: button(tr("Read the pile by hand"), "hand", openPile),
    main: mainButton(agreed ? tr("Reveal") : tr("Reveal anyway"), "wand-magic-sparkles", () =>
      send({ do: "reveal", anyway: true }),
    ),
  };
}

/** A standing player: enter a card that the reader missed, or sit them down. */
function openCard(seat) {
  const page = () => {
    const { player, card } = panel.state.private.seats[seat];
    const handIn = (kind) =>
      card ? off(tr("Their card is in already.")) : () => finishWith({ do: "hand_in", player, card: kind });
    return {
      title: seatTitle(seat, player),
      controls: [
        h(
          "p",
          card
            ? tr("Their card is in. To change it, sit them down and hand it back.")
            : tr("Shield the phone. Which card did they hand in?"),
        ),
        h(
          "div.row.even.tall",
          button(tr("Action"), "bolt", handIn("action")),
          button(tr("Patrol"), "person-walking", handIn("patrol")),
        ),
        button(tr("Sit down"), "chair", () => finishWith({ do: "sit", player })),
      ],
    };
  };
  open(page, { private: true });
}
