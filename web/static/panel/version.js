// “Our version”: the rules as they stand, to print, to keep as a preset and to try in the lab.

import { ApiError, get, post } from "../js/api.js";
import { field, h, icon } from "../js/dom.js";
import { tr, trn } from "../js/tr.js";
import { gameNamed, loadChoices } from "./choices.js";
import { off } from "./off.js";
import { attempt, back, changing, open, panel, redraw } from "./panel.js";
import { ruleValue } from "./rules-in-play.js";
import { button, item, mainButton } from "./widgets.js";

/**
 * @typedef {{ name: string, rules: Record<string, unknown> }} Preset
 * @typedef {{ title: string, written: number, ours: number, is_share: boolean }} Row
 * @typedef {{ games: number, done: boolean, rows: Row[], verdict?: string }} Answer
 */

const ASK_EVERY_MS = 700;

export async function openVersion() {
  const choices = await loadChoices();
  if (!choices) return;
  const { form } = gameNamed(choices, panel.state.view.game);
  const page = () => {
    const { settings, view } = panel.state;
    const changed = Object.keys(form).filter((key) => settings.rules[key] !== form[key].default);
    const setting = (/** @type {string} */ key) =>
      h(
        "li",
        tr("{rule}: {value}", { rule: tr(form[key].title), value: ruleValue(settings.rules[key]) }),
      );
    const declared = (/** @type {{ text: string }} */ { text }) =>
      h("li.declared", icon("scroll"), " ", h("bdi", text));
    const lines = [...changed.map(setting), ...view.declared.map(declared)];
    const same = off(tr("The house rules are as written: change one first."));
    return {
      title: tr("Our version"),
      body: h(
        "ul.card.stack.tight.version",
        lines.length ? lines : h("li", tr("This table has changed nothing.")),
      ),
      controls: [
        item(tr("Print it"), "print", "/api/panel/version.pdf"),
        item(tr("Save it as a preset"), "floppy-disk", openSaving),
      ],
      main: mainButton(tr("Ask the lab"), "flask", changed.length ? openLab : same),
    };
  };
  open(page, { lasts: "game" });
}

async function openSaving() {
  /** @type {Preset[]} */
  let presets = [];
  /** @param {() => Promise<{ presets: Preset[] }>} calling */
  const call = async (calling) => {
    const answer = await attempt(calling);
    presets = answer?.presets ?? presets;
    redraw();
    return answer;
  };
  if (!(await call(() => get("/api/panel/presets")))) return;
  const isTaken = (/** @type {string} */ name) => presets.some((one) => one.name === name);
  let suggested = tr("Our version");
  for (let number = 2; isTaken(suggested); number++)
    suggested = tr("Our version {number}", { number });
  let name = suggested;
  const typed = (/** @type {any} */ event) => {
    name = event.currentTarget.value.trim();
  };
  const remove = (/** @type {Preset} */ preset) => () =>
    open(() => ({
      title: tr("Remove a preset"),
      body: h("p.big.centred", tr("Remove “{name}” for good?", { name: preset.name })),
      main: mainButton(tr("Remove it"), "trash", async () => {
        if (await call(() => post("/api/panel/presets/remove", { name: preset.name }))) back();
      }),
    }));
  const page = () => {
    const rules = JSON.stringify(panel.state.settings.rules);
    const saved = presets.find((one) => JSON.stringify(one.rules) === rules);
    const save = () => call(() => post("/api/panel/presets", { name }));
    return {
      title: tr("Save it as a preset"),
      body: [
        saved
          ? h(
              "p.note.ok",
              { role: "status" },
              tr("It is saved as “{name}”. Choose it under House rules in a new game.", {
                name: saved.name,
              }),
            )
          : field(
              tr("The preset’s name"),
              h("input", { value: suggested, maxlength: 40, oninput: changing(typed) }),
            ),
        h("p.hint", tr("A preset keeps the house rules. To keep declarations, print them.")),
      ],
      controls: presets.map((one) =>
        button(tr("Remove “{name}”", { name: one.name }), "trash", remove(one)),
      ),
      main: saved
        ? mainButton(tr("Done"), "check", back)
        : mainButton(tr("Save it"), "floppy-disk", name ? save : off(tr("Type a name first."))),
    };
  };
  open(page, { lasts: "game" });
}

/** It asks outside the line of taps, so that no command waits behind it. */
async function openLab() {
  /** @type {Answer} */
  let answer = { games: 0, done: false, rows: [] };
  let trouble = "";
  const page = () => ({
    title: tr("The lab"),
    body: [
      h(
        "p.big",
        { role: "status" },
        trouble || answer.verdict || tr("Bots are playing. The show goes on."),
      ),
      answer.games > 0 && figures(answer),
      h(
        "p.hint",
        tr(
          "This is a simulation. Bots do not bargain, and know nothing of declarations or of the referee.",
        ),
      ),
    ],
  });
  open(page, { lasts: "game" });
  while (!answer.done && !trouble && panel.sheets.slice(-1)[0]?.page === page) {
    try {
      answer = await post("/api/panel/lab");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      trouble = error.message;
    }
    redraw();
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
}

/** @param {Answer} answer */
function figures({ games, rows }) {
  /** @type {(figure: number, isShare: boolean) => unknown} */
  const cell = (figure, isShare) =>
    h("td", isShare ? tr("{share} %", { share: Math.round(figure) }) : String(Math.round(figure)));
  const line = (/** @type {Row} */ { title, written, ours, is_share }) =>
    h("tr", h("th", { scope: "row" }, title), cell(written, is_share), cell(ours, is_share));
  const column = (/** @type {string} */ words) => h("th", { scope: "col" }, words);
  return h(
    "table.figures",
    h("caption", trn("After {count} game of each", "After {count} games of each", games)),
    h("thead", h("tr", h("td"), column(tr("As written")), column(tr("Ours")))),
    h("tbody", rows.map(line)),
  );
}
