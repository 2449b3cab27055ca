// A play takes at most three taps: the target, the weapon and the stake. A scan saves the weapon.

import { h } from "../../../js/dom.js";
import { counted } from "../../../js/words.js";
import { off } from "../../off.js";
import { finishWith, open, panel, redraw, send } from "../../panel.js";
import { seated } from "../../who.js";
import { button, choice, mainButton } from "../../widgets.js";
import { riseButton, scannedRiser } from "./ending.js";
import { stakeGrid } from "./stakes.js";
import { CARDS, WEAPONS, playerGrid, scanned, spoken, telling } from "./table.js";

export function attackFace(view) {
  const { targets } = view.moves;
  const weapon = scanned(WEAPONS);
  const aim = (target) => {
    const { most } = targets.find(({ name }) => name === target);
    const attack = { do: "attack", player: view.turn, target };
    openStake(`Attack on ${target}`, attack, { least: 1, most });
  };
  const heading = weapon ? `With a ${spoken(weapon)}: whom?` : "Whom?";
  return {
    title: `${view.turn} attacks`,
    body: telling(),
    controls: [
      scannedRiser(view),
      playerGrid(
        heading,
        view,
        targets.map(({ name }) => name),
        aim,
      ),
    ],
    main: riseButton(view),
  };
}

export function answerFace(view) {
  const { turn: player, owed, weapon, moves } = view;
  const seat = view.players.find(({ name }) => name === player);
  const attacker = view.duel.slice(-1)[0].player;
  const counter = { do: "counter", player };
  const scannedWeapon = scanned(WEAPONS);
  const counterWith = (card) =>
    button(
      `Counter: ${spoken(card)}`,
      null,
      moves.counter
        ? () => openStake("Counter", counter, moves.counter, card)
        : off(whyNoCounter(seat, view)),
    );
  const die = () => send({ do: "die", player });
  const defend = () => send({ do: "defend", player, card: moves.defence });
  return {
    title: `${player} must answer`,
    body: [
      telling(),
      h(
        "p",
        seated(
          `Against ${attacker}’s ${spoken(weapon)}: ${counted(owed, "token")} to match, with ${seat.tokens} in hand.`,
        ),
        !moves.defence && h("small", whyNoDefence(seat)),
      ),
    ],
    controls: [
      scannedRiser(view),
      scannedWeapon &&
        moves.counter &&
        stakeGrid(`Counter with the ${spoken(scannedWeapon)}, for`, moves.counter, (stake) =>
          send({ ...counter, card: scannedWeapon, tokens: stake }),
        ),
      h("div.row.even.tall", WEAPONS.map(counterWith)),
      h("div.row.even.tall", riseButton(view), moves.defence && button("Die", "ghost", die)),
    ],
    main: moves.defence
      ? mainButton(`Defend: ${spoken(moves.defence)}`, "shield", defend)
      : mainButton("Die", "ghost", die),
  };
}

function whyNoCounter({ name, attacks, tokens }, { owed }) {
  if (!attacks) return `${name} has no weapon left.`;
  if (tokens <= owed) return `A counter takes more than the ${owed} owed, and ${name} has ${tokens}.`;
  return "Stakes are capped, and the attacker has no tokens left to match a counter.";
}

function whyNoDefence({ defences }) {
  return defences ? "That is too few to defend." : "They have no defence left.";
}

export function chooseFace(view) {
  const pick = (next) => send({ do: "choose", player: view.turn, next });
  return {
    title: `${view.turn} picks`,
    body: [telling(), parley()],
    controls: [scannedRiser(view), playerGrid("Who’s next?", view, view.moves.picks, pick)],
    main: riseButton(view),
  };
}

/** The same clock as the screen's. It never acts by itself. */
function parley() {
  const left = panel.state.show.seconds_left;
  if (left === null) return null;
  return h(
    "p.note",
    { role: "timer" },
    left ? `Let them bargain: ${counted(left, "second")}.` : "Time is up.",
  );
}

/** The weapon, unless it is known already, and then the stake, which plays it. */
function openStake(title, command, stakes, chosen = null) {
  const choose = (card) => {
    chosen = card;
    redraw();
  };
  open(() => {
    const card = chosen ?? scanned(WEAPONS);
    const play = card && ((tokens) => finishWith({ ...command, card, tokens }));
    const { owed } = panel.state.view;
    return {
      title,
      controls: [
        choice(
          "Weapon",
          WEAPONS.map((weapon) => [weapon, CARDS[weapon]]),
          card,
          choose,
        ),
        stakeGrid(
          owed ? `Tokens put down: the ${owed} owed, and more` : "Tokens staked",
          stakes,
          play,
        ),
      ],
    };
  });
}
