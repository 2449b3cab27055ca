// Hunt the Thimble on the phone. web/static/panel/games/load.js lists what this must export.

import { h } from "/static/js/dom.js";
import { openNewGame } from "/static/panel/new-game.js";
import { open, panel, send } from "/static/panel/panel.js";
import { peekPage } from "/static/panel/secrets.js";
import { mainButton, seatGrid } from "/static/panel/widgets.js";

export const openCommands = ["search"];

export function face(view) {
  if (view.phase === "over") {
    return {
      title: `${view.hider} had it!`,
      main: mainButton("Play again", "repeat", openNewGame),
    };
  }
  const hiding = view.phase === "setup";
  const pick = (name) =>
    send(hiding ? { do: "hide", player: name } : { do: "search", suspect: name });
  return {
    title: hiding ? "Hide the thimble" : "The hunt",
    controls: seatGrid(hiding ? "Who has it?" : "Whose fist?", view.players, (player) => ({
      onclick: player.searched ? null : () => pick(player.name),
    })),
  };
}

export function scoreboard(view) {
  return h("p.stage.headline", `Tries left: ${view.tries_left}`);
}

export function openPeek() {
  const fist = (seat) => {
    const { view, private: secrets } = panel.state;
    return view.players[seat].name === secrets.hider ? "The thimble" : "An empty fist";
  };
  open(() => peekPage(fist), { private: true });
}
