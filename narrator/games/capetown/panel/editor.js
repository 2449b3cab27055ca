// Edits a pack. Nothing reaches the Pi until Save, and a refusal leaves all the typing in place.

import { field, h, icon, patch } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { tr } from "../../../js/tr.js";
import { choice } from "../../../packs/choice.js";
import { picturePicker, picturesArrived } from "../../../packs/pictures.js";
import { figure } from "./figure.js";
import { lookEditor } from "./look-editor.js";
import { ownLines } from "./own-lines.js";
import { offerPack, withdrawQuestion } from "./replacing.js";
import { ignoreSecondTap } from "./second-tap.js";

const ROLES = { good: tr("Hero"), evil: tr("Villain") };
const NATURES = { good: tr("Celebration"), evil: tr("Trouble") };
const MOST_ICONS = 40;

const root = document.querySelector("#editor");
const message = document.querySelector("#message");
const saveButton = document.querySelector("#save");
const pack = JSON.parse(root.dataset.pack);
const { emblems, icons, motions, looks, languages, longest, origin, sharing } = JSON.parse(root.dataset.choices);

let lastKey = 0;
let openEvent = null;
let picking = null; // the entry whose icon is being chosen
let dressing = null; // the identity whose figure is being changed
let search = "";
let unsaved = false;

const keyed = (entry) => ({ ...entry, key: ++lastKey });
pack.cast = pack.cast.map(keyed);
pack.events = pack.events.map(keyed);

function change(entry, values) {
  withdrawQuestion();
  message.textContent = "";
  Object.assign(entry, values);
  unsaved = true;
  warn();
}

function warn() {
  const names = [...pack.cast.map(({ name }) => name), ...pack.events.map(({ title }) => title)];
  patch(document.querySelector("#undrawable"), nameWarning(names, warn));
}

/** A figure follows its name. Nothing else is redrawn, or the tap that ended the typing could be lost. */
function showFigures() {
  for (const entry of pack.cast) {
    patch(root.querySelector(`[data-key="${entry.key}"] .portrait`), figure(entry));
  }
}

function changeAndShow(entry, values) {
  change(entry, values);
  render();
}

function text(label, entry, key, maxlength, { tag = "input", hint } = {}) {
  const oninput = (event) => change(entry, { [key]: event.currentTarget.value });
  return field(
    label,
    h(tag, { value: entry[key] ?? "", maxlength, oninput, onchange: key === "name" ? showFigures : null, autocomplete: "off" }),
    hint,
  );
}

function add(list, entry) {
  const added = keyed(entry);
  if (list === "events") openEvent = added;
  changeAndShow(pack, { [list]: [...pack[list], added] });
  root.querySelector(`[data-key="${added.key}"] input`).focus();
}

function removeButton(list, entry, label) {
  const onclick = (event) => {
    ignoreSecondTap(event);
    changeAndShow(pack, { [list]: pack[list].filter((other) => other !== entry) });
  };
  return h("button.danger", { onclick, "aria-label": label }, icon("trash"));
}

function teamButtons(entry, key, words) {
  return Object.entries(words).map(([team, word]) => {
    const onclick = () => changeAndShow(entry, { [key]: team });
    return h("button.grow", { onclick, "aria-pressed": entry[key] === team }, word);
  });
}

function iconButton(entry, key, label) {
  const onclick = () => {
    picking = picking === entry ? null : entry;
    search = "";
    render();
  };
  const props = {
    onclick,
    "aria-expanded": picking === entry,
    "aria-label": `${label}: ${entry[key] || tr("any")}`,
  };
  return h("button.symbol", props, icon(entry[key] || "question"));
}

function figureButton(entry, label) {
  const onclick = () => {
    dressing = dressing === entry ? null : entry;
    render();
  };
  return h("button.portrait", { onclick, "aria-expanded": dressing === entry, "aria-label": label }, figure(entry));
}

function iconPicker(entry, key) {
  const wanted = search.trim().toLowerCase().replaceAll(" ", "-");
  const found = wanted ? icons.filter((name) => name.includes(wanted)) : emblems;
  const oninput = (event) => {
    search = event.currentTarget.value;
    render();
  };
  const pick = (name) => {
    picking = null;
    changeAndShow(entry, { [key]: name });
    root.querySelector(`[data-key="${entry.key}"] .symbol`).focus();
  };
  const buttons = found
    .slice(0, MOST_ICONS)
    .map((name) =>
      h("button", { key: name, onclick: () => pick(name), "aria-label": name }, icon(name)),
    );
  return h(
    "div.stack.tight",
    field(tr("Find a picture"), h("input", { type: "search", oninput, autocapitalize: "none" })),
    buttons.length ? h("div.icons", buttons) : h("p", tr("No picture has that word in its name.")),
  );
}

function ownPicture(entry) {
  return picturePicker(entry, entry.photo, (photo) => changeAndShow(entry, { photo }), render);
}

function identity(entry, place) {
  const blanks = { number: place + 1, letter: entry.letter };
  const printed =
    entry.team === "good"
      ? tr("Identity {number}: hero, hand {letter}", blanks)
      : tr("Identity {number}: villain, hand {letter}", blanks);
  const name = entry.hand ? printed : tr("Identity {number}", blanks);
  return h(
    "li.card.entry",
    { key: entry.key, class: entry.team },
    h(
      "div.row",
      iconButton(entry, "emblem", tr("Emblem of Identity {number}", blanks)),
      h("div.grow", text(name, entry, "name", longest.name)),
      figureButton(entry, tr("Figure of Identity {number}", blanks)),
    ),
    dressing === entry && lookEditor(entry, looks, (look) => changeAndShow(entry, { look })),
    picking === entry && iconPicker(entry, "emblem"),
    ownPicture(entry),
    ownLines(entry, (values) => change(entry, values)),
    !entry.hand &&
      h(
        "div.row",
        teamButtons(entry, "team", ROLES),
        removeButton("cast", entry, tr("Remove Identity {number}", blanks)),
      ),
  );
}

function cityEvent(entry, place) {
  const label = tr("Event {number}", { number: place + 1 });
  const isOpen = openEvent === entry;
  const onclick = () => {
    openEvent = isOpen ? null : entry;
    render();
  };
  const words = h(
    "span",
    isOpen ? label : entry.title || label,
    !isOpen && h("small", `${label} · ${NATURES[entry.nature]}`),
  );
  return h(
    "li.card.entry",
    { key: entry.key, class: entry.nature },
    h(
      "button.item",
      { onclick, "aria-expanded": isOpen },
      icon(isOpen ? "chevron-up" : "chevron-down"),
      words,
    ),
    isOpen && eventFields(entry, place + 1),
  );
}

function eventFields(entry, number) {
  const line = (words, key, hint) =>
    text(words, entry, key, longest.line, { tag: "textarea", hint });
  return [
    h(
      "div.row",
      iconButton(entry, "picture", tr("Picture")),
      h("div.grow", text(tr("Title"), entry, "title", longest.title)),
    ),
    picking === entry && iconPicker(entry, "picture"),
    h("div.row.wrap", teamButtons(entry, "nature", NATURES)),
    h("p", tr("The rest may be left empty.")),
    ownPicture(entry),
    line(tr("Line to read aloud"), "line"),
    line(tr("If the heroes win, they…"), "good", tr("As in “saved every last duck”")),
    line(tr("If the villains win, they…"), "evil", tr("As in “turned the pond into soup”")),
    line(tr("If nobody tips the balance"), "untouched", tr("As in “The lava swallowed the swings.”")),
    line(tr("How a later story mentions it"), "known_as", tr("As in “the volcano”")),
    choice(tr("Motion on the screen"), {
      name: "motion",
      value: entry.motion,
      options: [["", tr("Any")], ...motions],
      onchange: (motion) => change(entry, { motion }),
    }),
    removeButton("events", entry, tr("Remove Event {number}", { number })),
  ];
}

function castHint() {
  if (pack.cast.some((entry) => entry.hand)) {
    return tr("Saved hands may be on printed cards, so they keep their places and teams. To change those, copy the pack.");
  }
  return pack.cast.length
    ? tr("A copied cast keeps its cards while it is unchanged. Any other needs cards of its own.")
    : tr("With no cast of its own, a pack uses the built-in cast and its cards.");
}

function fewerOf(entries, key) {
  const good = entries.filter((entry) => entry[key] === "good").length;
  return 2 * good <= entries.length ? "good" : "evil";
}

function render() {
  const addIdentity = () => add("cast", { name: "", team: fewerOf(pack.cast, "team") });
  const addEvent = () => add("events", { title: "", nature: fewerOf(pack.events, "nature") });
  patch(
    root,
    text(tr("The pack’s name"), pack, "name", longest.name),
    choice(tr("The pack’s language"), {
      name: "language",
      value: pack.language ?? "",
      options: [["", tr("Whatever the room’s is")], ...languages],
      onchange: (language) => change(pack, { language }),
    }),
    h("h2", tr("Cast")),
    h("p.hint", castHint()),
    sharing.length > 0 &&
      h("p.note", tr("A change to the cast is made in {packs} too, as they share cards.", { packs: sharing })),
    h("ol.stack", { key: "cast" }, pack.cast.map(identity)),
    h("button", { key: "identity", onclick: addIdentity }, icon("plus"), tr("Add an identity")),
    h("h2", tr("Events")),
    h(
      "div.row.wrap",
      [[tr("Mine first"), false], [tr("Only my events"), true]].map(([words, only_my_events]) => {
        const onclick = () => changeAndShow(pack, { only_my_events });
        return h("button.grow", { onclick, "aria-pressed": Boolean(pack.only_my_events) === only_my_events }, words);
      }),
    ),
    h(
      "p.hint",
      pack.only_my_events
        ? tr("If a game has more rounds than you have events, some come twice.")
        : tr("Yours come first, and built-in events fill any rounds that are left."),
    ),
    h("ol.stack", { key: "events" }, pack.events.map(cityEvent)),
    h("button", { key: "event", onclick: addEvent }, icon("plus"), tr("Add an event")),
  );
}

saveButton.onclick = async () => {
  await picturesArrived();
  const written = (entry) =>
    entry.hand ||
    entry.name ||
    entry.photo ||
    entry.title ||
    entry.line ||
    entry.good ||
    entry.evil ||
    entry.untouched;
  const bare = ({ key, letter, ...entry }) => entry;
  changeAndShow(pack, { cast: pack.cast.filter(written), events: pack.events.filter(written) });
  const body = JSON.stringify({
    ...pack,
    cast: pack.cast.map(bare),
    events: pack.events.map(bare),
  });
  saveButton.disabled = true;
  message.textContent = "";
  try {
    // As a file, since a big pack needs the longer wait that uploads get.
    const file = new Blob([body], { type: "application/json" });
    const why = tr("It was changed on another phone while you were editing. With your version:");
    if (await offerPack("/api/packs", origin, file, why)) {
      unsaved = false;
      location.replace("/packs");
      return;
    }
  } catch (error) {
    message.textContent = error.message;
  }
  saveButton.disabled = false;
};

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
render();
warn();
