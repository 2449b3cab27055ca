// The deal as a whole: all of it on one list, and two hands logged for each other's seats.

import { h } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { off } from "../../off.js";
import { finishWith, open, panel, redraw, send } from "../../panel.js";
import { nameplate } from "../../who.js";
import { mainButton, seatGrid } from "../../widgets.js";
import { publicTile } from "./teams.js";

/** @typedef {{ player: string, role: { name: string, letter: string } | null }} Seat */

/** For a narrator who lays the hands out away from the players. */
export function openWholeDeal() {
  const page = () => {
    /** @type {Seat[]} */
    const seats = panel.state.private.seats;
    const rows = seats.map(
      ({ role }, seat) =>
        role && h("li.row.dealt", nameplate(seat), h("span", role.letter || role.name)),
    );
    return {
      title: tr("The whole deal"),
      body: [
        h("p", tr("Turn away from the players, and hand these out face down.")),
        h("ul.stack.tight", rows),
      ],
      main: mainButton(tr("First event"), "play", () => send({ do: "start_round" })),
    };
  };
  open(page, { private: true });
}

/** @param {string[]} chosen */
export function openSwapHands(chosen = []) {
  /** @param {{ name: string, out: boolean }} player */
  const tile = (player) => ({
    onclick() {
      const others = chosen.filter((name) => name !== player.name);
      chosen = others.length < chosen.length ? others : [...others.slice(-1), player.name];
      redraw();
    },
    ...(player.out && publicTile(panel.state.view, player)),
    ...(chosen.includes(player.name) && { look: "up", picture: "right-left", says: tr("chosen") }),
  });
  open(() => ({
    title: tr("Swap two hands"),
    controls: seatGrid(tr("Which two seats?"), panel.state.view.players, tile),
    main: mainButton(
      tr("Swap them"),
      "right-left",
      chosen.length < 2
        ? off(tr("Tap two seats first."))
        : () => finishWith({ do: "swap_hands", players: chosen }),
    ),
  }));
}
