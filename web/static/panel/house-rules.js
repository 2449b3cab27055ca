// House rules for a new game: named presets, a form made from the game's own rules, and files.

import { post } from "../js/api.js";
import { field, h, icon } from "../js/dom.js";
import { tr } from "../js/tr.js";
import { attempt, back, open, panel, redraw } from "./panel.js";
import { choice, mainButton, stepper, toggle } from "./widgets.js";

const AS_WRITTEN = { name: tr("As written"), about: "", rules: {} };
/** A rule with a wider range than this goes up in fives. */
const WIDEST_BY_ONES = 100;

/** The preset for the head count, under whatever the narrator has set. */
export function rulesInForce({ game, count, quick, rules }) {
  const suggested = (quick && presetFor(game, count, true)) || presetFor(game, count, false);
  return inFull(game, { ...suggested?.rules, ...rules });
}

export function presetFor(game, count, quick) {
  return game.presets.find((preset) => preset.players.includes(count) && preset.quick === quick);
}

/** Whether an earlier game was played by its quick preset. */
export function wasQuick(game, { rules, players }) {
  const preset = presetFor(game, players.length, true);
  return Boolean(preset) && sameRules(game, preset.rules, rules);
}

/** What the narrator had set in an earlier game: a preset of their choice, or single rules. */
export function rulesSetIn(game, { rules, players }) {
  const quick = wasQuick(game, { rules, players });
  const suggested = rulesInForce({ game, count: players.length, quick, rules: {} });
  const changed = Object.entries(rules).filter(([key, value]) => value !== suggested[key]);
  const isPreset = ruleSets({ game }).some((preset) => sameRules(game, preset.rules, rules));
  return changed.length && isPreset ? rules : Object.fromEntries(changed);
}

function inFull(game, rules) {
  return Object.fromEntries(
    Object.entries(game.form).map(([key, rule]) => [key, rules[key] ?? rule.default]),
  );
}

function sameRules(game, these, those) {
  return JSON.stringify(inFull(game, these)) === JSON.stringify(inFull(game, those));
}

/** The named rule set that a draft's rules amount to, if there is one. */
export function presetOf(draft) {
  const fits = (preset) => preset.players?.includes(draft.count) ?? false;
  const alike = ruleSets(draft).filter((preset) =>
    sameRules(draft.game, preset.rules, rulesInForce(draft)),
  );
  return alike.find(fits) ?? alike[0];
}

function ruleSets({ game, loaded }) {
  return [...(loaded?.game === game.name ? [loaded] : []), AS_WRITTEN, ...game.presets];
}

export function openHouseRules(draft) {
  open(() => rulesPage(draft), { lasts: "always" });
}

function rulesPage(draft) {
  const rules = rulesInForce(draft);
  // What is on this page has been seen, so the form need not point it out.
  draft.known = rules;
  const preset = presetOf(draft);
  const use = (chosen) => {
    draft.rules = chosen;
    redraw();
  };
  const control = ([key, rule]) =>
    ruleControl(rule, rules[key], (to) => use({ ...draft.rules, [key]: to }));
  const sets = ruleSets(draft);
  // The preset for the head count goes on following the head count.
  const isUsual = (set) => draft.game.presets.includes(set) && set.players.includes(draft.count);
  const useSet = (set) => {
    draft.quick = Boolean(set.quick);
    use(isUsual(set) ? {} : inFull(draft.game, set.rules));
  };
  const options = [
    ...sets.map((set, place) =>
      h("option", { key: place, value: place, selected: set === preset }, tr(set.name)),
    ),
    h("option", { value: "", selected: !preset, disabled: true }, tr("Your own")),
  ];
  return {
    title: tr("House rules"),
    body: [
      field(
        tr("Preset"),
        h("select", { onchange: (event) => useSet(sets[event.currentTarget.value]) }, options),
      ),
      Object.entries(draft.game.form).map(control),
      h("div.row.even", loadButton(draft), shareLink(draft.game, preset, rules)),
      preset?.about && h("p.hint", tr(preset.about)),
    ],
    main: mainButton(tr("Done"), "check", back),
  };
}

export function ruleControl(rule, value, set) {
  const [title, description] = [tr(rule.title), tr(rule.description)];
  if (rule.type === "boolean") return toggle(title, value, () => set(!value), description);
  if (rule.enum) {
    const capitalised = (words) => words[0].toUpperCase() + words.slice(1);
    const options = rule.enum.map((option) => [option, capitalised(tr(option))]);
    return h(
      "div.field",
      { key: title },
      h("span", title),
      choice(title, options, value, set),
      h("small", description),
    );
  }
  const step = rule.maximum > WIDEST_BY_ONES ? 5 : 1;
  return stepper(
    title,
    value,
    { least: rule.minimum, most: rule.maximum, step, hint: description },
    set,
  );
}

function loadButton(draft) {
  async function load({ currentTarget: input }) {
    const [file] = input.files;
    if (!file) return;
    const query = new URLSearchParams({ game: draft.game.name, file: file.name });
    const loaded = await attempt(() => post(`/api/panel/rules?${query}`, file));
    input.value = "";
    if (loaded) Object.assign(draft, { loaded, rules: inFull(draft.game, loaded.rules) });
    if (loaded?.warning) panel.problem = { text: loaded.warning };
    redraw();
  }
  return h(
    "label.button",
    icon("folder-open"),
    tr("Load a file"),
    h("input", { type: "file", onchange: load }),
  );
}

function shareLink(game, preset, rules) {
  const query = new URLSearchParams({
    game: game.name,
    name: preset?.name ?? "",
    rules: JSON.stringify(rules),
  });
  return h(
    "a.button",
    { href: `/api/panel/rules?${query}`, download: true },
    icon("download"),
    tr("Save to share"),
  );
}
