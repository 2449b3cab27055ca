// The Resurrection, the last call and the result. The last call looks the same whoever is dead.

import { h, icon } from "../../../js/dom.js";
import { openNewGame } from "../../new-game.js";
import { finishWith, open, panel, send } from "../../panel.js";
import { button, mainButton, medal, recapLink, speech } from "../../widgets.js";
import { playerGrid, scanned, telling } from "./table.js";

/** It is there for as long as anyone who is dead might be the holder. */
export function riseButton(view) {
  if (!view.moves.risers.length) return null;
  const page = () => ({
    title: "Resurrection",
    controls: riserGrid("Who rises?", panel.state.view),
  });
  return h("button.rise", { onclick: () => open(page) }, icon("sun"), "Someone rises");
}

/** The Resurrection has been scanned, and more than one of the dead could have played it. */
export function scannedRiser(view) {
  return scanned(["resurrection"]) && riserGrid("The Resurrection! Who rises?", view);
}

function riserGrid(heading, view) {
  return playerGrid(heading, view, view.moves.risers, (player) =>
    finishWith({ do: "resurrect", player }),
  );
}

export function lastCallFace(view, secrets) {
  const mayRise = view.moves.risers.length > 0;
  const finish = secrets.needs_holder ? openHolder : () => send({ do: "finish" });
  return {
    title: "Last call",
    body: [
      telling(),
      speech(
        view.stalemate && "Nobody can attack. ",
        mayRise ? "Last call! Does anyone rise from the dead?" : "That is the end.",
      ),
    ],
    controls: mayRise && riserGrid("Who rises?", view),
    main: mainButton("Finish", "flag-checkered", finish),
  };
}

function openHolder() {
  open(() => {
    const { view } = panel.state;
    const everyone = view.players.map(({ name }) => name);
    return {
      title: "The holder",
      body: speech("Surprises up, everyone! Who has the Resurrection?"),
      controls: playerGrid("Who holds it?", view, everyone, (holder) =>
        finishWith({ do: "finish", holder }),
      ),
    };
  });
}

export function overFace(view) {
  if (!view.holder) {
    return {
      title: "The end",
      body: [
        medal("flag-checkered"),
        h("p.centred", "Who won depends on who holds the Resurrection."),
      ],
      controls: button("Play again", "repeat", openNewGame),
      main: mainButton("Name the holder", "sun", openHolder),
    };
  }
  const won = view.winner === "holder";
  return {
    key: "result",
    title: won ? `${view.holder} wins!` : "Everyone else wins!",
    body: [
      speech(
        `${view.holder} had the Resurrection, and is ${won ? "still standing" : "gone for good"}!`,
      ),
      medal(won ? "sun" : "people-group"),
    ],
    controls: recapLink(),
    main: mainButton("Play again", "repeat", openNewGame),
  };
}
