// Tokens and cards that change hands outside a duel, and the last round.

import { h } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { off } from "../../off.js";
import { finishWith, open, panel, redraw } from "../../panel.js";
import { seated } from "../../who.js";
import { button, item, mainButton, seatTitle, stepper } from "../../widgets.js";
import { stakeGrid } from "./stakes.js";
import { playerGrid } from "./table.js";

/**
 * @typedef {{ name: string, alive: boolean, tokens: number }} Player
 * @typedef {{ phase: string, last_round: boolean, players: Player[] }} View
 */

/** @param {View} view */
export function whyRulesMustWait({ phase }) {
  return phase === "answer" ? tr("Rules change between duels: settle this one first.") : null;
}

/** @param {View} view */
export function refereeing({ phase, last_round }) {
  if (phase === "setup") return null;
  const lastRound = () => finishWith({ do: "last_round" });
  return [
    item(tr("Hand over tokens"), "handshake", openPaying),
    item(tr("Give or take"), "gavel", openRefereeing),
    phase !== "last_call" &&
      !last_round &&
      item(
        tr("Last round"),
        "hourglass-end",
        lastRound,
        tr("After this duel, it is the last call."),
      ),
  ];
}

/**
 * @param {string} title
 * @param {string} question
 * @param {(player: string) => void} pick
 * @param {(player: Player) => string | null} [whyNot]
 */
function openLiving(title, question, pick, whyNot = () => null) {
  open(() => {
    /** @type {View} */
    const view = panel.state.view;
    const able = view.players.filter((player) => player.alive && !whyNot(player));
    const names = able.map(({ name }) => name);
    const why = (/** @type {View} */ _, /** @type {Player} */ player) => whyNot(player) ?? "";
    return { key: question, title, controls: playerGrid(question, view, names, pick, why) };
  });
}

/** @param {string} name */
function seatOf(name) {
  /** @type {Player[]} */
  const players = panel.state.view.players;
  const seat = players.findIndex((player) => player.name === name);
  return { ...players[seat], seat };
}

function openPaying() {
  const title = tr("Hand over tokens");
  /** @type {(player: string, to: string) => void} */
  const howMany = (player, to) =>
    open(() => ({
      title,
      body: h("p.big", seated(tr("From {player} to {other}", { player, other: to }))),
      controls: stakeGrid(
        tr("How many tokens?"),
        { least: 1, most: seatOf(player).tokens },
        (tokens) => finishWith({ do: "pay", player, to, tokens }),
      ),
    }));
  const toWhom = (/** @type {string} */ player) =>
    openLiving(
      title,
      tr("Who gets them?"),
      (to) => howMany(player, to),
      ({ name }) => (name === player ? tr("Nobody can pay themself.") : null),
    );
  openLiving(title, tr("Who pays?"), toWhom, ({ name, tokens }) =>
    tokens ? null : tr("{player} has no tokens.", { player: name }),
  );
}

function openRefereeing() {
  openLiving(tr("Give or take"), tr("Which player?"), openLot);
}

/** @param {string} player */
function openLot(player) {
  /** @type {Record<string, number>} */
  const lot = { tokens: 0, attacks: 0, defences: 0 };
  /** @type {(key: string, label: string, most: number) => unknown} */
  const counter = (key, label, most) => {
    const held = Reflect.get(seatOf(player), key);
    const hint = tr("They have {held}.", { held });
    return stepper(label, lot[key], { least: 0, most, hint }, (/** @type {number} */ to) => {
      lot[key] = to;
      redraw();
    });
  };
  const sending = (/** @type {string} */ verb) =>
    Object.values(lot).some(Boolean)
      ? () => finishWith({ do: verb, player, ...lot })
      : off(tr("Count out at least one token or card first."));
  open(() => ({
    title: seatTitle(seatOf(player).seat, player),
    body: h("p.hint", tr("Cards go face down, so nobody learns which they are.")),
    controls: [
      counter("tokens", tr("Tokens"), 100),
      counter("attacks", tr("Weapons"), 10),
      counter("defences", tr("Defences"), 10),
      button(tr("Take them away"), "minus", sending("take")),
    ],
    main: mainButton(tr("Give them"), "plus", sending("give")),
  }));
}
