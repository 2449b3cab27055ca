// Changing the game at the table: its house rules, declarations and the last round.

import { field, h, icon } from "../js/dom.js";
import { nameWarning } from "../js/names.js";
import { tr } from "../js/tr.js";
import { gameNamed, loadChoices } from "./choices.js";
import { ruleControl } from "./house-rules.js";
import { off } from "./off.js";
import { changing, finishWith, open, panel, redraw } from "./panel.js";
import { openVersion } from "./version.js";
import { item, mainButton, speech } from "./widgets.js";

/** @typedef {{ number: number, text: string }} Declaration */

const MAX_DECLARATION = 120;

/** The menu's lines, for a game that takes these commands. */
export function amendments() {
  const { view, show } = panel.state;
  if (!view?.declared || show.held) return null;
  const version = item(tr("Our version"), "flask", openVersion);
  if (view.phase === "over") return [version];
  const notNow = panel.game.whyRulesMustWait(view);
  return [
    item(tr("Change a rule"), "sliders", notNow ? off(notNow) : openRuleChange),
    item(tr("Declare"), "scroll", openDeclaring),
    view.declared.length > 0 && item(tr("Strike out"), "strikethrough", openStrikingOut),
    version,
    panel.game.refereeing(view),
  ];
}

/** What the room has just been told, for the narrator to read aloud. */
export function announcement() {
  const news = !panel.state?.show.held && panel.state?.view?.announcement;
  return news && h("div", { key: "announcement" }, speech(news.heading, " ", news.text));
}

async function openRuleChange() {
  const choices = await loadChoices();
  if (!choices) return;
  const { form } = gameNamed(choices, panel.state.view.game);
  /** @type {Record<string, unknown>} Only these are sent, so that another phone's change stays. */
  const set = {};
  open(() => {
    const { rules } = panel.state.view;
    const fixed = panel.state.private.fixed_rules;
    const changes = Object.entries(set).filter(([key, value]) => value !== rules[key]);
    const control = (/** @type {string} */ key) =>
      ruleControl(form[key], set[key] ?? rules[key], (/** @type {unknown} */ to) => {
        set[key] = to;
        redraw();
      });
    const reason = (/** @type {string} */ key) =>
      h("p.card.rule", tr(form[key].title), h("small", fixed[key]));
    const announce = () => finishWith({ do: "change_rules", rules: Object.fromEntries(changes) });
    const free = Object.keys(form).filter((key) => !fixed[key]);
    return {
      title: tr("Change a rule"),
      body: [
        free.map(control),
        Object.keys(fixed).length > 0 &&
          h(
            "section.stack.tight",
            h("h2", tr("These cannot change now")),
            Object.keys(fixed).map(reason),
          ),
      ],
      main: mainButton(
        tr("Announce it"),
        "bullhorn",
        changes.length ? announce : off(tr("Change a rule first.")),
      ),
    };
  });
}

function openDeclaring() {
  let text = "";
  const typed = (/** @type {any} */ event) => {
    text = event.currentTarget.value.replace(/\s+/g, " ").trim();
  };
  const page = () => ({
    title: tr("Declare"),
    body: field(
      tr("A rule of your own, or a deal"),
      h("textarea", {
        rows: 4,
        maxlength: MAX_DECLARATION,
        autofocus: true,
        oninput: changing(typed),
      }),
      tr("It stays on the screen until it is struck out. The players enforce it."),
    ),
    note: nameWarning([text], redraw),
    main: mainButton(
      tr("Announce it"),
      "bullhorn",
      text ? () => finishWith({ do: "declare", text }) : off(tr("Type it first.")),
    ),
  });
  // Play may move on while the narrator types.
  open(page, { lasts: "game" });
}

function openStrikingOut() {
  /** @param {Declaration} declaration */
  const line = ({ number, text }) =>
    h(
      "button.item.declared",
      { key: number, onclick: () => finishWith({ do: "strike_out", number }) },
      icon("strikethrough"),
      h("bdi", text),
    );
  open(() => ({
    title: tr("Strike out"),
    body: h("p", tr("Tap the one that no longer holds.")),
    controls: panel.state.view.declared.map(line),
  }));
}
