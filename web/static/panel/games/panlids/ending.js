// The Resurrection, the last call and the result. The last call looks the same whoever is dead.

import { openNewGame } from "../../new-game.js";
import { finishWith, open, panel, send } from "../../panel.js";
import { button, item, mainButton, speech } from "../../widgets.js";
import { playerGrid, scanned, telling } from "./table.js";

/** Offered for as long as anyone who is dead might be the holder. */
export function riseButton(view) {
  if (!view.moves.risers.length) return null;
  if (scanned(["resurrection"])) return riserGrid("The Resurrection! Who rises?", view);
  const page = () => ({ title: "Resurrection", controls: riserGrid("Who rises?", panel.state.view) });
  return button("Someone rises", "sun", () => open(page));
}

function riserGrid(heading, view) {
  return playerGrid(heading, view, view.moves.risers, (player) => finishWith({ do: "resurrect", player }));
}

export function lastCallFace(view, secrets) {
  const mayRise = view.moves.risers.length > 0;
  const finish = secrets.needs_holder ? openHolder : () => send({ do: "finish" });
  return {
    title: "Last call",
    body: [
      telling(view),
      speech(view.stalemate && "Nobody can attack. ", mayRise ? "Last call! Does anyone rise from the dead?" : "That is the end."),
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
      controls: playerGrid("Who holds it?", view, everyone, (holder) => finishWith({ do: "finish", holder })),
    };
  });
}

export function overFace(view) {
  const again = mainButton("Play again", "repeat", openNewGame);
  if (!view.holder) {
    return { title: "The end", controls: button("Name the holder, to settle who won", "sun", openHolder), main: again };
  }
  const won = view.winner === "holder";
  return {
    key: "result",
    title: won ? `${view.holder} wins!` : "Everyone else wins!",
    body: [
      speech(`${view.holder} had the Resurrection, and is ${won ? "still standing" : "gone for good"}!`),
      item("Recaps of the day’s games", "book-open", "/games"),
    ],
    main: again,
  };
}
