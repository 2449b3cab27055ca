// The form for a new game. It opens with the last game's settings, so playing again is two taps.

import { h } from "../js/dom.js";
import { languageChoice } from "../js/language.js";
import { nameWarning, spaced } from "../js/names.js";
import { tr } from "../js/tr.js";
import { gameChoice, gameNamed, loadChoices, packChoice, packNamed } from "./choices.js";
import { openHouseRules, presetOf, rulesInForce, rulesSetIn, wasQuick } from "./house-rules.js";
import { back, changing, finishWith, isUnderWay, open, panel, redraw } from "./panel.js";
import { openPlayerList } from "./player-list.js";
import { prefer } from "./preferences.js";
import { quickToggle } from "./quick.js";
import { ruleChanges } from "./rule-changes.js";
import { button, item, mainButton, medal, speech, stepper, toggle } from "./widgets.js";

const USUAL_TABLE = 8;

/** The form as it was left, which comes back for as long as the table has not changed. */
let unsent;

export function welcomeFace() {
  return {
    title: tr("Ready when you are"),
    body: medal("mask"),
    controls: speech(tr("Roll up, roll up! Who can keep a secret?")),
    main: mainButton(tr("New game"), "play", openNewGame),
  };
}

export async function openNewGame() {
  const choices = await loadChoices();
  if (!choices) return;
  const { moment, settings, view } = panel.state;
  const since = JSON.stringify([moment.game, settings, view?.left]);
  if (unsent?.since !== since) unsent = { since, draft: firstDraft(choices, settings) };
  const { draft } = unsent;
  draft.game = gameNamed(choices, draft.game.name);
  draft.pack = packNamed(draft.game, draft.pack);
  draft.known ??= settings?.rules ?? rulesInForce(draft);
  open(() => formPage(choices, draft), { lasts: "always" });
}

/** `rules` are those that the narrator has set. A blank name stands for the seat's number. */
function firstDraft(choices, last) {
  const game = last ? gameNamed(choices, last.game) : choices.games[0];
  const stayed = last?.players.filter((name) => !panel.state.view.left.includes(name)) ?? [];
  const isNumber = (name) => /^Player \d+$/.test(name) || choices.numbered.includes(name);
  return {
    game,
    count: last ? Math.max(stayed.length, game.seats[0]) : USUAL_TABLE,
    names: stayed.map((name) => (isNumber(name) ? "" : name)),
    pack: packNamed(game, last?.pack),
    rules: last ? rulesSetIn(game, last) : {},
    quick: Boolean(last) && wasQuick(game, last),
    practice: false,
    after: panel.state.moment.game,
    rulesByGame: {},
    keeping: true,
  };
}

/** The title screen follows at once, as do the usual pack and the seats that have no name. */
async function chooseLanguage(choices, draft, language) {
  choices.language = language;
  await prefer({ language });
  Object.assign(choices, await loadChoices());
  draft.game = gameNamed(choices, draft.game.name);
  draft.pack = packNamed(draft.game, draft.pack);
  redraw();
}

function seatNames(draft) {
  return Array.from({ length: draft.count }, (_, seat) => spaced(draft.names[seat] ?? ""));
}

function formPage(choices, draft) {
  const { game, count } = draft;
  const [least, most] = game.seats;
  const [fewestBest, mostBest] = game.made_for;
  const change = (changes) => {
    Object.assign(draft, changes);
    redraw();
  };
  const chooseGame = (name) => {
    const chosen = gameNamed(choices, name);
    const fitting = Math.min(Math.max(count, chosen.seats[0]), chosen.seats[1]);
    draft.rulesByGame[game.name] = draft.rules;
    const next = { game: chosen, count: fitting, rules: draft.rulesByGame[name] ?? {} };
    if (chosen !== game) change({ ...next, known: rulesInForce({ ...draft, ...next }) });
  };
  const named = seatNames(draft).filter(Boolean);
  const preset = presetOf(draft);
  const unseated = draft.names.slice(count).filter((name) => name?.trim());
  const kept = keepsake(draft);
  return {
    title: tr("New game"),
    body: [
      draft.after !== panel.state.moment.game &&
        h("p.note.error", tr("Another game has been seated since you opened this form.")),
      isUnderWay() &&
        h("p.note", tr("The game under way will be set aside. Menu can bring it back during setup.")),
      gameChoice(choices, game.name, chooseGame),
      stepper(tr("Players"), count, { least, most }, (to) => change({ count: to })),
      unseated.length > 0 && h("p.note", tr("There is no seat for {names}.", { names: unseated })),
      ruleChanges(draft),
      item(
        tr("Names"),
        "signature",
        () => openNames(choices, draft),
        named.length ? h("span.clipped", named.join(", ")) : tr("Seat numbers will do."),
      ),
      item(
        tr("House rules"),
        "scale-balanced",
        () => openHouseRules(draft),
        preset ? tr(preset.name) : tr("Your own"),
      ),
      quickToggle(draft),
      languageChoice(tr("The room’s language"), choices.language, (to) =>
        chooseLanguage(choices, draft, to),
      ),
      game.packs.length > 0 && packChoice(game, draft.pack, (pack) => change({ pack })),
      kept && toggle(kept.words, draft.keeping, () => change({ keeping: !draft.keeping }), kept.hint),
      game.has_practice &&
        toggle(tr("Practice round"), draft.practice, () => change({ practice: !draft.practice })),
      (count < fewestBest || count > mostBest) &&
        h(
          "p.note",
          tr("{game} was made for {fewest} to {most} players, but it will play.", {
            game: tr(game.title),
            fewest: fewestBest,
            most: mostBest,
          }),
        ),
      preset?.about &&
        h("p.hint", tr("{preset}: {about}", { preset: tr(preset.name), about: tr(preset.about) })),
    ],
    main: mainButton(tr("Seat them"), "chair", () => finishWith(command(choices, draft))),
  };
}

/** What the last game would hand on, if this one is the same game with the same cards. */
function keepsake({ game, pack }) {
  const { settings, private: secrets } = panel.state;
  const same = settings?.game === game.name && packNamed(game, settings.pack) === pack;
  return same ? panel.game.keepsake?.(secrets) : null;
}

function command(choices, draft) {
  const { game } = draft;
  return {
    do: "new_game",
    expect: { game: panel.state.moment.game },
    game: game.name,
    players: seatNames(draft).map((name, seat) => name || choices.numbered[seat]),
    rules: rulesInForce(draft),
    language: choices.language,
    ...(game.packs.length > 0 && { pack: draft.pack }),
    ...(game.has_practice && { practice: draft.practice }),
    ...(draft.keeping && keepsake(draft)?.keys),
  };
}

function openNames(choices, draft) {
  const nameField = (name, seat) =>
    h(
      "label.row",
      { key: seat },
      h("span.badge", { "aria-hidden": true }, String(seat + 1)),
      h("input", {
        value: name,
        dir: "auto",
        placeholder: choices.numbered[seat],
        "aria-label": tr("Name for seat {seat}", { seat: seat + 1 }),
        autocomplete: "off",
        autocapitalize: "words",
        enterkeyhint: "next",
        oninput: changing((event) => (draft.names[seat] = event.currentTarget.value)),
        onkeydown: toNextField,
      }),
    );
  const page = () => ({
    title: tr("Names"),
    body: [
      h(
        "div.row.even",
        button(tr("Paste a list"), "paste", () => openPaste(draft)),
        button(
          tr("Clear"),
          "eraser",
          changing(() => (draft.names = [])),
        ),
      ),
      h(
        "div.stack.tight",
        seatNames(draft).map((_, seat) => nameField(draft.names[seat] ?? "", seat)),
      ),
    ],
    note: nameWarning(seatNames(draft), redraw),
    main: mainButton(tr("Done"), "check", back),
  });
  open(page, { lasts: "always" });
}

function toNextField(event) {
  if (event.key !== "Enter") return;
  const next = event.currentTarget.closest("label").nextElementSibling?.querySelector("input");
  if (next) next.focus();
  else event.currentTarget.blur();
}

function openPaste(draft) {
  const fewest = draft.game.seats[0];
  openPlayerList(draft.game, (names) =>
    Object.assign(draft, { names, count: Math.max(names.length, fewest) }),
  );
}
