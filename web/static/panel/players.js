// Players' comings and goings, and their names.

import { field, h } from "../js/dom.js";
import { nameWarning, spaced } from "../js/names.js";
import { tr } from "../js/tr.js";
import { off } from "./off.js";
import { finishWith, open, panel, redraw } from "./panel.js";
import { button, confirm, mainButton, seatGrid, seatTitle } from "./widgets.js";

export function openPlayers() {
  const page = () => {
    const { players, left } = panel.state.view;
    /** @type {(player: { name: string }, seat: number) => object} */
    const tile = ({ name }, seat) => ({
      onclick: () => openPlayer(seat),
      ...(left.includes(name) && { picture: "door-open", says: tr("has left") }),
    });
    return { title: tr("Players"), controls: seatGrid(tr("Which seat?"), players, tile) };
  };
  open(page, { lasts: "game" });
}

/** @param {number} seat */
function openPlayer(seat) {
  let typed = "";
  /** @param {any} event */
  const oninput = (event) => {
    typed = event.currentTarget.value;
    redraw();
  };
  const page = () => {
    const { players, left } = panel.state.view;
    const player = players[seat].name;
    const playing = panel.state.moment.phase !== "over";
    const vacant = playing && left.includes(player);
    /** @type {(to: string, newcomer: boolean) => () => unknown} */
    const seating = (to, newcomer) =>
      to.trim()
        ? () => finishWith({ do: "rename", player, to: spaced(to), newcomer })
        : off(tr("Type a name first."));
    const input = h("input", {
      placeholder: player,
      dir: "auto",
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: "done",
      oninput,
      // Enter only puts the keyboard away, since the name may be a correction or a newcomer's.
      onkeydown: (/** @type {any} */ event) => void (event.key === "Enter" && event.target.blur()),
    });
    const hint = tr("A newcomer takes this seat’s cards, face down. Rename only mends a spelling.");
    const rename = /** @type {const} */ ([tr("Rename"), "pen", seating(typed, false)]);
    const newcomer = /** @type {const} */ ([tr("Seat a newcomer"), "chair", seating(typed, true)]);
    return {
      title: seatTitle(seat, player),
      body: field(tr("New name"), input, playing && hint),
      note: nameWarning([typed], redraw),
      controls: vacant
        ? [
            button(...rename),
            button(tr("{player} is back", { player }), "door-open", seating(player, true)),
          ]
        : playing && [
            button(...newcomer),
            button(tr("{player} is leaving", { player }), "door-open", () => confirmLeave(player)),
          ],
      main: vacant ? mainButton(...newcomer) : mainButton(...rename),
    };
  };
  open(page, { lasts: "game" });
}

/** @param {string} player */
function confirmLeave(player) {
  confirm({
    title: tr("Leaving"),
    question: tr("Let {player} go?", { player }),
    warning: tr("It costs nothing, and their secret is kept. Take their cards back face down."),
    words: tr("They leave"),
    picture: "door-open",
    command: { do: "leave", player },
  });
}
