// Starts the panel, and keeps it current.

import { follow } from "../js/live.js";
import { loadGame } from "./games/load.js";
import { drawWith, panel, redraw, update } from "./panel.js";
import { drawShell } from "./shell.js";
import { fingerLifted, noteControls } from "./taps.js";

const root = document.getElementById("panel");
let latest;

drawWith(() => {
  drawShell(root);
  noteControls(root);
});

follow({
  stream: "/api/panel/stream",
  poll: "/api/panel",
  async onData(state) {
    latest = state;
    const game = state.view ? await loadGame(state.view.game) : null;
    await fingerLifted();
    if (state === latest) update(state, game);
  },
  onTouch(inTouch) {
    panel.inTouch = inTouch;
    redraw();
  },
  // The same address leads a phone that is not paired to the pairing page.
  onSignedOut: () => location.reload(),
});
