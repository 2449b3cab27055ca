// The Resurrection, the last call and the result. The last call looks the same whoever is dead.

import { h, icon } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { openNewGame } from "../../new-game.js";
import { finishWith, open, panel, send } from "../../panel.js";
import { button, mainButton, medal, recapLink, speech } from "../../widgets.js";
import { playerGrid, scanned, telling } from "./table.js";

/** It is there for as long as anyone who is dead might be the holder. */
export function riseButton(view) {
  if (!view.moves.risers.length) return null;
  const page = () => ({
    title: tr("Resurrection"),
    controls: riserGrid(tr("Who rises?"), panel.state.view),
  });
  return h("button.rise", { onclick: () => open(page) }, icon("sun"), tr("Someone rises"));
}

/** The Resurrection has been scanned, and more than one of the dead could have played it. */
export function scannedRiser(view) {
  return scanned(["resurrection"]) && riserGrid(tr("The Resurrection! Who rises?"), view);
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
    title: tr("Last call"),
    body: [
      telling(),
      speech(
        view.stalemate && [tr("Nobody can attack."), " "],
        mayRise ? tr("Last call! Does anyone rise from the dead?") : tr("That is the end."),
      ),
    ],
    controls: mayRise && riserGrid(tr("Who rises?"), view),
    main: mainButton(tr("Finish"), "flag-checkered", finish),
  };
}

function openHolder() {
  open(() => {
    const { view } = panel.state;
    const everyone = view.players.map(({ name }) => name);
    return {
      title: tr("The holder"),
      body: speech(tr("Surprises up, everyone! Who has the Resurrection?")),
      controls: playerGrid(tr("Who holds it?"), view, everyone, (holder) =>
        finishWith({ do: "finish", holder }),
      ),
    };
  });
}

export function overFace(view) {
  if (!view.holder) {
    return {
      title: tr("The end"),
      body: [
        medal("flag-checkered"),
        h("p.centred", tr("Who won depends on who holds the Resurrection.")),
      ],
      controls: button(tr("Play again"), "repeat", openNewGame),
      main: mainButton(tr("Name the holder"), "sun", openHolder),
    };
  }
  const player = view.holder;
  const won = view.winner === "holder";
  return {
    key: "result",
    title: won ? tr("{player} wins!", { player }) : tr("Everyone else wins!"),
    body: [
      speech(
        won
          ? tr("{player} had the Resurrection, and is still standing!", { player })
          : tr("{player} had the Resurrection, and is gone for good!", { player }),
      ),
      medal(won ? "sun" : "people-group"),
    ],
    controls: recapLink(),
    main: mainButton(tr("Play again"), "repeat", openNewGame),
  };
}
