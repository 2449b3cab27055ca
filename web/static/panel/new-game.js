// The form for a new game. It opens with the last game's settings, so playing again is two taps.

import { h } from "../js/dom.js";
import { nameWarning } from "../js/names.js";
import { listed, spaced } from "../js/words.js";
import { gameChoice, gameNamed, loadChoices, packChoice, packNamed } from "./choices.js";
import { openHouseRules, presetOf, rulesInForce, rulesSetIn, wasQuick } from "./house-rules.js";
import { back, changing, finishWith, isUnderWay, open, panel, redraw } from "./panel.js";
import { openPlayerList } from "./player-list.js";
import { quickToggle } from "./quick.js";
import { ruleChanges } from "./rule-changes.js";
import { button, item, mainButton, medal, speech, stepper, toggle } from "./widgets.js";

const USUAL_TABLE = 8;

/** The form as it was left, which comes back for as long as the table has not changed. */
let unsent;

export function welcomeFace() {
  return {
    title: "Ready when you are",
    body: medal("mask"),
    controls: speech("Roll up, roll up! Who can keep a secret?"),
    main: mainButton("New game", "play", openNewGame),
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
  return {
    game,
    count: last ? Math.max(stayed.length, game.seats[0]) : USUAL_TABLE,
    names: stayed.map((name) => (/^Player \d+$/.test(name) ? "" : name)),
    pack: packNamed(game, last?.pack),
    rules: last ? rulesSetIn(game, last) : {},
    quick: Boolean(last) && wasQuick(game, last),
    practice: false,
    after: panel.state.moment.game,
    rulesByGame: {},
    keeping: true,
  };
}

function numbered(seat) {
  return `Player ${seat + 1}`;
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
    title: "New game",
    body: [
      draft.after !== panel.state.moment.game &&
        h("p.note.error", "Another game has been seated since you opened this form."),
      isUnderWay() &&
        h("p.note", "The game under way will be set aside. Menu can bring it back during setup."),
      gameChoice(choices, game.name, chooseGame),
      stepper("Players", count, { least, most }, (to) => change({ count: to })),
      unseated.length > 0 && h("p.note", `There is no seat for ${listed(unseated)}.`),
      ruleChanges(draft),
      item(
        "Names",
        "signature",
        () => openNames(draft),
        named.join(", ") || "Seat numbers will do.",
      ),
      item(
        "House rules",
        "scale-balanced",
        () => openHouseRules(draft),
        preset?.name ?? "Your own",
      ),
      quickToggle(draft),
      game.packs.length > 0 && packChoice(game, draft.pack, (pack) => change({ pack })),
      kept && toggle(kept.words, draft.keeping, () => change({ keeping: !draft.keeping }), kept.hint),
      game.has_practice &&
        toggle("Practice round", draft.practice, () => change({ practice: !draft.practice })),
      (count < fewestBest || count > mostBest) &&
        h(
          "p.note",
          `${game.title} was made for ${fewestBest} to ${mostBest} players, but it will play.`,
        ),
      preset?.about && h("p.hint", `${preset.name}: ${preset.about}`),
    ],
    main: mainButton("Seat them", "chair", () => finishWith(command(draft))),
  };
}

/** What the last game would hand on, if this one is the same game with the same cards. */
function keepsake({ game, pack }) {
  const { settings, private: secrets } = panel.state;
  const same = settings?.game === game.name && packNamed(game, settings.pack) === pack;
  return same ? panel.game.keepsake?.(secrets) : null;
}

function command(draft) {
  const { game } = draft;
  return {
    do: "new_game",
    expect: { game: panel.state.moment.game },
    game: game.name,
    players: seatNames(draft).map((name, seat) => name || numbered(seat)),
    rules: rulesInForce(draft),
    ...(game.packs.length > 0 && { pack: draft.pack }),
    ...(game.has_practice && { practice: draft.practice }),
    ...(draft.keeping && keepsake(draft)?.keys),
  };
}

function openNames(draft) {
  const nameField = (name, seat) =>
    h(
      "label.row",
      { key: seat },
      h("span.badge", { "aria-hidden": true }, String(seat + 1)),
      h("input", {
        value: name,
        placeholder: numbered(seat),
        "aria-label": `Name for seat ${seat + 1}`,
        autocomplete: "off",
        autocapitalize: "words",
        enterkeyhint: "next",
        oninput: changing((event) => (draft.names[seat] = event.currentTarget.value)),
        onkeydown: toNextField,
      }),
    );
  const page = () => ({
    title: "Names",
    body: [
      h(
        "div.row.even",
        button("Paste a list", "paste", () => openPaste(draft)),
        button(
          "Clear",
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
    main: mainButton("Done", "check", back),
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
