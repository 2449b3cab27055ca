// “End now” gives a dead holder the chance to rise. It is offered whoever the dead may be.

import { h } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { closeSheets, finishWith, open } from "../../panel.js";
import { button, mainButton, medal } from "../../widgets.js";

/** @typedef {{ name: string, alive: boolean }} Player */

/** @param {{ phase: string, risen: boolean, players: Player[], left: string[] }} view */
export function earlyEnd({ phase, risen, players, left }) {
  if (risen || players.every(({ name, alive }) => alive || left.includes(name))) return null;
  const lastCall = () => (phase === "last_call" ? closeSheets() : finishWith({ do: "last_call" }));
  return () =>
    open(() => ({
      title: tr("End now"),
      body: [
        medal("bell"),
        h(
          "p.centred",
          tr("One of the dead may hold the Resurrection, and loses unless they rise."),
        ),
      ],
      controls: button(tr("End with no last call"), "flag-checkered", () =>
        finishWith({ do: "end" }),
      ),
      main: mainButton(tr("Last call"), "bell", lastCall),
    }));
}
