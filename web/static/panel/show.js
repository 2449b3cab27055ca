// The narrator's hand on the big screen and the sound.

import { post } from "../js/api.js";
import { h } from "../js/dom.js";
import { off } from "./off.js";
import { attempt, closeSheets, open, panel } from "./panel.js";
import { missingParts, partNotes } from "./parts.js";
import { prefer, withWishes } from "./preferences.js";
import { button, mainButton, medal, stepper, toggle } from "./widgets.js";

/** `action` is skip, replay, pause, blackout or play. */
export function direct(action) {
  return attempt(() => post("/api/panel/show", { action }));
}

/** The phone gives no result away before the screen does. */
export function heldFace() {
  return {
    title: "Watch the screen",
    body: [medal("drum"), h("p.centred", "The result comes here as soon as the room has seen it.")],
    controls: h(
      "div.row.even",
      !panel.state.show.paused && button("Pause", "pause", () => direct("pause")),
      button("Skip", "forward", () => direct("skip")),
    ),
    main: mainButton("Wait for it…", "hourglass-half", off("The screen is still building up.")),
  };
}

export function openShow() {
  open(showPage, { lasts: "always" });
}

function showPage() {
  const { paused, blackout, preferences } = panel.state.show;
  const { theme, calm, ...levels } = withWishes(preferences);
  const fader = (label, key) =>
    stepper(label, levels[key], { least: 0, most: 100, step: 10 }, (to) => prefer({ [key]: to }));
  const directing = (action) => async () => (await direct(action)) && closeSheets();
  const daylight = theme === "daylight";
  return {
    title: "The show",
    body: partNotes(missingParts().filter((part) => ["screen", "sound"].includes(part.name))),
    controls: [
      toggle(
        "Daylight",
        daylight,
        () => prefer({ theme: daylight ? "night" : "daylight" }),
        "For a washed-out projector.",
      ),
      toggle("Calm", calm, () => prefer({ calm: !calm }), "Less movement on the screen."),
      fader("Volume", "volume"),
      fader("Music", "music"),
      fader("Effects", "effects"),
      toggle(
        "Blackout",
        blackout,
        () => direct(blackout ? "play" : "blackout"),
        "The show waits, dark and quiet.",
      ),
      h(
        "div.row.even",
        button("Replay", "rotate-right", directing("replay")),
        button("Skip", "forward", directing("skip")),
      ),
    ],
    main: paused
      ? mainButton("Carry on", "play", directing("play"))
      : mainButton("Pause", "pause", directing("pause")),
  };
}
