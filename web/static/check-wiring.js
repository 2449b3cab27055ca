// The check page's choices of what is wired where, each kept at once in the configuration.

import { field, h, icon } from "./js/dom.js";
import { tr } from "./js/tr.js";

/**
 * @typedef {object} Tools
 * @property {(words: string, icon: string, tap: () => void, more?: object) => Node} item
 * @property {(path: string, body: object) => void} send
 * @typedef {{ pin: number, position: number, number: number | null }} LampPin
 */

const SPEEDS = [9600, 19200, 38400, 57600, 115200];

/**
 * @param {{ output: string | null, outputs: { name: string, chosen: boolean }[] }} box
 * @param {Tools} tools
 */
export function outputChoices({ output, outputs }, { item, send }) {
  if (!output && !outputs.length) return null;
  return [
    h("h3", tr("Play through")),
    item(
      tr("Whichever suits best"),
      "wand-magic-sparkles",
      () => send("output", { device: null }),
      {
        "aria-pressed": !output,
      },
    ),
    outputs.map(({ name, chosen }) =>
      item(name, "volume-high", () => send("output", { device: name }), { "aria-pressed": chosen }),
    ),
  ];
}

/**
 * @param {{ lamp_pins: LampPin[] }} box
 * @param {Tools} tools
 */
export function lampChoices({ lamp_pins }, { item, send }) {
  /** @param {LampPin} choice */
  const choice = ({ pin, position, number }) =>
    item(`GPIO ${pin}`, number ? "check" : "plus", () => send("lamps", { pin, wired: !number }), {
      hint: number
        ? tr("Lamp {number}", { number })
        : tr("Position {number}", { number: position }),
      "aria-pressed": Boolean(number),
    });
  return fold(tr("Choose the lamps’ pins"), [
    h(
      "p.hint",
      tr("Tap each lamp’s pin in seat order. Never choose a pin that has a button on it."),
    ),
    h("div.grid", lamp_pins.map(choice)),
  ]);
}

/**
 * @param {{ reader: string, baud: number }} box
 * @param {Tools} tools
 */
export function speedChoices({ reader, baud }, { item, send }) {
  if (reader !== "serial") return null;
  /** @param {number} speed */
  const choice = (speed) =>
    item(tr("{speed} baud", { speed }), "gauge", () => send("reader/speed", { baud: speed }), {
      "aria-pressed": speed === baud,
    });
  return fold(tr("Change the reader’s speed"), [
    h("p.hint", tr("If it beeps and nothing is read, choose the speed that its manual gives.")),
    h("div.grid", SPEEDS.map(choice)),
  ]);
}

/**
 * @param {{ has_players_buttons: boolean, has_narrators_button: boolean }} box
 * @param {Tools} tools
 */
export function buttonRemovals({ has_players_buttons, has_narrators_button }, { item, send }) {
  if (!has_players_buttons && !has_narrators_button) return null;
  /** @param {string} whose */
  const forget = (whose) => () => send("buttons/forget", { whose });
  return fold(tr("Take buttons away"), [
    has_players_buttons && item(tr("Forget the players’ buttons"), "ban", forget("players")),
    has_narrators_button && item(tr("Forget the narrator’s button"), "ban", forget("narrator")),
  ]);
}

/**
 * @param {{ osc: string | null }} box
 * @param {Tools} tools
 */
export function deskChoices({ osc }, { item, send }) {
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send("desk", { osc: new FormData(event.target).get("osc") });
  };
  const address = h("input", {
    name: "osc",
    value: osc ?? "",
    dir: "ltr",
    maxlength: 260,
    autocapitalize: "none",
    spellcheck: "false",
  });
  return [
    osc && item(tr("Send a test cue"), "paper-plane", () => send("cue", {})),
    fold(tr("Choose a lighting or sound desk"), [
      h(
        "form.stack",
        { onsubmit },
        field(
          tr("Its OSC address"),
          address,
          tr("Its host, a colon and its port. Ask the technician."),
        ),
        h("button.item", { type: "submit" }, icon("check"), tr("Send cues there")),
      ),
      osc && item(tr("Stop sending cues"), "ban", () => send("desk", { osc: null })),
    ]),
  ];
}

/**
 * @param {string} title
 * @param {unknown[]} children
 */
function fold(title, children) {
  return h("details", { key: title }, h("summary", title), h("div.stack", children));
}
