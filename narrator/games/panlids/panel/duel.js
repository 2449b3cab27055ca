// A play takes at most three taps: the target, the weapon and the stake. A scan saves the weapon.

import { h } from "../../../js/dom.js";
import { tr, trn } from "../../../js/tr.js";
import { off } from "../../off.js";
import { finishWith, open, panel, redraw, send } from "../../panel.js";
import { seated } from "../../who.js";
import { button, choice, mainButton } from "../../widgets.js";
import { riseButton, scannedRiser } from "./ending.js";
import { stakeGrid } from "./stakes.js";
import { CARDS, WEAPONS, playerGrid, scanned, telling } from "./table.js";

const SAID = {
  machete: {
    whom: tr("With a machete: whom?"),
    counter: tr("Counter: machete"),
    counterFor: tr("Counter with the machete, for"),
    defend: tr("Defend: pan lid"),
    against: (owed, blanks) =>
      trn(
        "Against {attacker}’s machete: {count} token to match, with {held} in hand.",
        "Against {attacker}’s machete: {count} tokens to match, with {held} in hand.",
        owed,
        blanks,
      ),
  },
  shotgun: {
    whom: tr("With a shotgun: whom?"),
    counter: tr("Counter: shotgun"),
    counterFor: tr("Counter with the shotgun, for"),
    defend: tr("Defend: vest"),
    against: (owed, blanks) =>
      trn(
        "Against {attacker}’s shotgun: {count} token to match, with {held} in hand.",
        "Against {attacker}’s shotgun: {count} tokens to match, with {held} in hand.",
        owed,
        blanks,
      ),
  },
};

export function attackFace(view) {
  const { targets } = view.moves;
  const weapon = scanned(WEAPONS);
  const aim = (target) => {
    const { most } = targets.find(({ name }) => name === target);
    const attack = { do: "attack", player: view.turn, target };
    openStake(tr("Attack on {player}", { player: target }), attack, { least: 1, most });
  };
  const heading = weapon ? SAID[weapon].whom : tr("Whom?");
  return {
    title: tr("{player} attacks", { player: view.turn }),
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
      SAID[card].counter,
      null,
      moves.counter
        ? () => openStake(tr("Counter"), counter, moves.counter, card)
        : off(whyNoCounter(seat, view)),
    );
  const die = () => send({ do: "die", player });
  const defend = () => send({ do: "defend", player, card: moves.defence });
  return {
    title: tr("{player} must answer", { player }),
    body: [
      telling(),
      h(
        "p",
        seated(
          SAID[weapon].against(owed, { attacker, held: seat.tokens }),
        ),
        !moves.defence && h("small", whyNoDefence(seat)),
      ),
    ],
    controls: [
      scannedRiser(view),
      scannedWeapon &&
        moves.counter &&
        stakeGrid(SAID[scannedWeapon].counterFor, moves.counter, (stake) =>
          send({ ...counter, card: scannedWeapon, tokens: stake }),
        ),
      h("div.row.even.tall", WEAPONS.map(counterWith)),
      h("div.row.even.tall", riseButton(view), moves.defence && button(tr("Die"), "ghost", die)),
    ],
    main: moves.defence
      ? mainButton(SAID[weapon].defend, "shield", defend)
      : mainButton(tr("Die"), "ghost", die),
  };
}

function whyNoCounter({ name, attacks, tokens }, { owed }) {
  if (!attacks) return tr("{player} has no weapon left.", { player: name });
  if (tokens <= owed) return tr("A counter takes more than the {owed} owed, and {player} has {held}.", { owed, player: name, held: tokens });
  return tr("Stakes are capped, and the attacker has no tokens left to match a counter.");
}

function whyNoDefence({ defences }) {
  return defences ? tr("That is too few to defend.") : tr("They have no defence left.");
}

export function chooseFace(view) {
  const pick = (next) => send({ do: "choose", player: view.turn, next });
  return {
    title: tr("{player} picks", { player: view.turn }),
    body: [telling(), parley()],
    controls: [scannedRiser(view), playerGrid(tr("Who’s next?"), view, view.moves.picks, pick)],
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
    left
      ? trn("Let them bargain: {count} second.", "Let them bargain: {count} seconds.", left)
      : tr("Time is up."),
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
          tr("Weapon"),
          WEAPONS.map((weapon) => [weapon, CARDS[weapon]]),
          card,
          choose,
        ),
        stakeGrid(
          owed ? tr("Tokens put down: the {owed} owed, and more", { owed }) : tr("Tokens staked"),
          stakes,
          play,
        ),
      ],
    };
  });
}
