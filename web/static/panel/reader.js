// The reader's other uses: sorting cards, checking a deck and teaching it tags. None ever deals.

import { post } from "../js/api.js";
import { h, icon } from "../js/dom.js";
import { tr, trn } from "../js/tr.js";
import { gameChoice, gameNamed, loadChoices, packChoice, packNamed } from "./choices.js";
import { off } from "./off.js";
import { attempt, closeSheets, isUnderWay, open, panel, redraw } from "./panel.js";
import { button, item, mainButton, stepper } from "./widgets.js";

export async function openReaderModes() {
  const choices = await loadChoices();
  if (!choices) return;
  const { settings } = panel.state;
  const game = gameNamed(choices, settings?.game) ?? choices.games[0];
  const deck = {
    game: game.name,
    pack: packNamed(game, settings?.pack),
    hands: settings?.players.length ?? 12,
  };
  open(() => modesPage(choices, deck), { lasts: "always" });
}

function modesPage(choices, deck) {
  const game = gameNamed(choices, deck.game);
  const [least, most] = game.seats;
  const hands = Math.min(deck.hands, most);
  const change = (changes) => {
    Object.assign(deck, changes);
    redraw();
  };
  const { settings } = panel.state;
  const rules = settings?.game === game.name ? settings.rules : {};
  const start = (mode) => async () =>
    (await setMode({ mode, ...deck, hands, rules })) && closeSheets();
  return {
    title: tr("Cards"),
    body: [
      isUnderWay() &&
        h(
          "p.note",
          tr("Stop the players first: a card scanned here does not count, and is shown openly."),
        ),
      item(tr("Sort cards"), "layer-group", start("sort"), tr("Scan any card to learn its pile.")),
      h("h2", tr("A whole deck")),
      gameChoice(choices, deck.game, (name) => change({ game: name, pack: null })),
      game.packs.length > 0 && packChoice(game, deck.pack, (pack) => change({ pack })),
      stepper(tr("Hands"), hands, { least, most }, (to) => change({ hands: to })),
      item(
        tr("Check the deck"),
        "list-check",
        start("check"),
        tr("Scan every card to find what is missing."),
      ),
      item(tr("Teach RFID tags"), "tags", start("teach"), tr("Scan each card’s tag, in print order.")),
    ],
  };
}

function setMode(request) {
  return attempt(() => post("/api/panel/reader", request));
}

/** A mode takes over the panel, so that the reader is never left in one unawares. */
export function readerFace(mode) {
  const pages = { sort: sortPage, check: checkPage, teach: teachPage };
  return {
    ...pages[mode.name](mode),
    main: mainButton(tr("Done"), "check", () => setMode({ mode: null })),
  };
}

function sortPage({ last }) {
  return { title: tr("Sorting cards"), body: pileCard(last) };
}

function checkPage({ last, missing, total, foreign }) {
  const piles = [...new Set(missing.map(pileName))];
  const lacking = (pile) => tally(missing.filter((face) => pileName(face) === pile).map(cardName));
  return {
    title: tr("Checking the deck"),
    body: [
      foreign.map((sentence) => h("p.note.error", sentence)),
      pileCard(last),
      missing.length
        ? h("h2", trn("{count} of {total} still missing", "{count} of {total} still missing", missing.length, { total }))
        : h("p.note.ok", tr("All {total} cards are here.", { total })),
      h(
        "ul.stack.tight",
        piles.map((pile) => h("li", h("span.tag", pile), " ", lacking(pile))),
      ),
    ],
  };
}

function teachPage({ last, missing, total }) {
  const step = (cards) => () => attempt(() => post("/api/panel/reader/step", { cards }));
  const [next] = missing;
  const number = total - missing.length + 1;
  return {
    title: tr("Teaching tags"),
    body: next
      ? [h("p", tr("Scan the tag of card {number} of {total}:", { number, total })), pileCard(next)]
      : h("p.note.ok", trn("That was the last of {count} card.", "That was the last of {count} cards.", total)),
    controls: h(
      "div.row.even",
      button(tr("Previous"), "backward-step", last ? step(-1) : off(tr("This is the first card."))),
      button(tr("Skip"), "forward-step", next ? step(1) : off(tr("No cards are left."))),
    ),
  };
}

function pileCard(face) {
  return h(
    "div.card.centred.pile",
    { role: "status" },
    face
      ? [
          h("p.huge.headline", pileName(face)),
          h("p", [face.identity, cardName(face)].filter(Boolean).join(" · ")),
        ]
      : [h("p.huge", icon("qrcode")), h("p", tr("Scan a card."))],
  );
}

function pileName({ hand, pile }) {
  return hand ? tr("hand {letter}", { letter: hand }) : tr(pile);
}

function cardName(face) {
  return tr(face.card.replaceAll("_", " "));
}

/** “2 × action, 1 × patrol”. */
function tally(names) {
  const count = (name) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => `${count(name)} × ${name}`).join(", ");
}
