// Play without a reader: the narrator mixes the pile and taps the name on each Action card.

import { h } from "../../../js/dom.js";
import { tr, trn } from "../../../js/tr.js";
import { off, pressing } from "../../off.js";
import { open, panel, redraw, send } from "../../panel.js";
import { button, mainButton, medal } from "../../widgets.js";
import { castOf, identityGrid } from "./teams.js";

let tapped = { round: "", names: /** @type {Set<string>} */ (new Set()) };

/** What has been tapped in this round. It outlasts any sheet, and an undone reveal. */
function named() {
  const { game, round } = panel.state.moment;
  if (tapped.round !== `${game} ${round}`) tapped = { round: `${game} ${round}`, names: new Set() };
  return tapped.names;
}

/** @returns {string[]} */
export function tappedActions() {
  /** @type {{ name: string, unmasked: boolean }[]} */
  const cast = castOf(panel.state.view);
  return cast.filter((one) => !one.unmasked && named().has(one.name)).map(({ name }) => name);
}

export function pileGrid() {
  /** @param {{ name: string, unmasked: boolean }} identity */
  const tile = ({ name, unmasked }) => {
    const flip = () => {
      if (!named().delete(name)) named().add(name);
      redraw();
    };
    return {
      ...pressing(
        unmasked ? off(tr("{name} has been unmasked, and plays no more.", { name })) : flip,
      ),
      "aria-pressed": !unmasked && named().has(name),
    };
  };
  return h(
    "section.seating",
    { key: "pile" },
    h(
      "h2.prompt",
      { role: "status" },
      tr("Mix the pile, and tap each Action: {tapped}", { tapped: tappedActions().length }),
    ),
    identityGrid(castOf(panel.state.view), tile),
  );
}

/** With nothing tapped it asks first, since the pile may not have been read at all. */
export function revealPile() {
  return tappedActions().length ? reveal({}) : openPile();
}

export function openPile() {
  open(() => {
    const any = tappedActions().length > 0;
    const nobodyStands = !panel.state.view.standing.length;
    return {
      title: tr("The pile"),
      controls: [
        pileGrid(),
        nobodyStands &&
          button(
            tr("The pile is empty"),
            "ban",
            any ? off(tr("An Action is tapped, so the pile is not empty.")) : () => reveal({}),
          ),
      ],
      main: mainButton(any ? tr("Reveal") : tr("Only Patrols"), "wand-magic-sparkles", () =>
        reveal({ patrols: !any }),
      ),
    };
  });
}

/** @param {object} keys */
async function reveal(keys) {
  const { round } = panel.state.moment;
  const command = { do: "reveal", actions: tappedActions(), ...keys };
  if (await send(command)) return;
  const { problem, state } = panel;
  if (!problem?.secret || state.moment.round !== round || state.moment.phase !== "round") return;
  open(() => misfitPage(command));
  panel.problem = problem;
  redraw();
}

/** @param {{ do: string, actions: string[] }} command */
function misfitPage(command) {
  const anyway = command.actions.length
    ? trn(
        "Or reveal anyway. {count} Action will count, and who stood in this round is forgotten.",
        "Or reveal anyway. {count} Actions will count, and who stood in this round is forgotten.",
        command.actions.length,
      )
    : tr("Or reveal anyway. The Patrols will count, and who stood in this round is forgotten.");
  return {
    title: tr("Check the pile"),
    body: [
      medal("circle-question"),
      h("p", tr("The pile does not fit the seats or cards logged. Go back to mend a wrong tap.")),
      h("p", anyway),
    ],
    main: mainButton(tr("Reveal anyway"), "wand-magic-sparkles", () =>
      send({ ...command, anyway: true, as_read: true }),
    ),
  };
}
