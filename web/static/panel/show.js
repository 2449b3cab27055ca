// The narrator's hand on the big screen and the sound.

import { post } from "../js/api.js";
import { h } from "../js/dom.js";
import { tr } from "../js/tr.js";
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
    title: tr("Watch the screen"),
    body: [medal("drum"), h("p.centred", tr("The result comes here as soon as the room has seen it."))],
    controls: h(
      "div.row.even",
      !panel.state.show.paused && button(tr("Pause"), "pause", () => direct("pause")),
      button(tr("Skip"), "forward", () => direct("skip")),
    ),
    main: mainButton(tr("Wait for it…"), "hourglass-half", off(tr("The screen is still building up."))),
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
    title: tr("The show"),
    body: partNotes(missingParts().filter((part) => ["screen", "sound"].includes(part.name))),
    controls: [
      h(
        "div.row.even",
        button(tr("Replay"), "rotate-right", directing("replay")),
        button(tr("Skip"), "forward", directing("skip")),
      ),
      toggle(
        tr("Blackout"),
        blackout,
        () => direct(blackout ? "play" : "blackout"),
        tr("The show waits in the dark."),
      ),
      fader(tr("Volume"), "volume"),
      fader(tr("Music"), "music"),
      fader(tr("Effects"), "effects"),
      toggle(
        tr("Daylight"),
        daylight,
        () => prefer({ theme: daylight ? "night" : "daylight" }),
        tr("For a washed-out projector."),
      ),
      toggle(tr("Calm"), calm, () => prefer({ calm: !calm }), tr("Less movement on the screen.")),
    ],
    main: paused
      ? mainButton(tr("Carry on"), "play", directing("play"))
      : mainButton(tr("Pause"), "pause", directing("pause")),
  };
}
