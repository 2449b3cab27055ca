// Players' comings and goings, and their names.

import { field, h } from "../js/dom.js";
import { nameWarning } from "../js/names.js";
import { spaced } from "../js/words.js";
import { off } from "./off.js";
import { finishWith, open, panel, redraw } from "./panel.js";
import { button, confirm, mainButton, seatGrid, seatTitle } from "./widgets.js";

export function openPlayers() {
  const page = () => {
    const { players, left } = panel.state.view;
    /** @type {(player: { name: string }, seat: number) => object} */
    const tile = ({ name }, seat) => ({
      onclick: () => openPlayer(seat),
      ...(left.includes(name) && { picture: "door-open", says: "has left" }),
    });
    return { title: "Players", controls: seatGrid("Which seat?", players, tile) };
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
        : off("Type a name first.");
    const input = h("input", {
      placeholder: player,
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: "done",
      oninput,
      // Enter only puts the keyboard away, since the name may be a correction or a newcomer's.
      onkeydown: (/** @type {any} */ event) => void (event.key === "Enter" && event.target.blur()),
    });
    const hint = "A newcomer takes this seat’s cards, face down. Rename only mends a spelling.";
    const rename = /** @type {const} */ (["Rename", "pen", seating(typed, false)]);
    const newcomer = /** @type {const} */ (["Seat a newcomer", "chair", seating(typed, true)]);
    return {
      title: seatTitle(seat, player),
      body: field("New name", input, playing && hint),
      note: nameWarning([typed], redraw),
      controls: vacant
        ? [button(...rename), button(`${player} is back`, "door-open", seating(player, true))]
        : playing && [
            button(...newcomer),
            button(`${player} is leaving`, "door-open", () => confirmLeave(player)),
          ],
      main: vacant ? mainButton(...newcomer) : mainButton(...rename),
    };
  };
  open(page, { lasts: "game" });
}

/** @param {string} player */
function confirmLeave(player) {
  confirm({
    title: "Leaving",
    question: `Let ${player} go?`,
    warning: "It costs nothing, and their secret is kept. Take their cards back face down.",
    words: "They leave",
    picture: "door-open",
    command: { do: "leave", player },
  });
}
