// The list of packs.

import { get, post } from "../../../js/api.js";
import { h, icon, patch } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { counted, listed } from "../../../js/words.js";
import { offerPack } from "./replacing.js";
import { reprintNote } from "./reprints.js";
import { ignoreSecondTap } from "./second-tap.js";

const LARGEST_FILE = 1024 * 1024;

const message = document.querySelector("#message");
let shelf = { packs: [], damaged: {} };
let removing = null;

function say(text, kind) {
  message.textContent = text;
  message.className = `note ${kind}`;
  if (text) message.scrollIntoView({ block: "nearest" });
}

async function load(request, done) {
  try {
    const answer = await request;
    shelf = answer ?? shelf;
    say(answer ? done() : "Nothing has changed.", "ok");
  } catch (error) {
    say(error.message, "error");
  }
  removing = null;
  render();
}

function link(words, symbol, path, query, label) {
  const href = `${path}?${new URLSearchParams(query)}`;
  return h("a.button", { href, "aria-label": label }, icon(symbol), words);
}

function askToRemove(name) {
  removing = name;
  render();
  document.querySelector("#keep")?.focus();
}

function removal(name) {
  const remove = (event) => {
    ignoreSecondTap(event);
    load(post("/api/packs/remove", { name }), () => `“${name}” is removed.`);
  };
  return [
    h(
      "p.note",
      "Its printed cards will stop working in new games. Export it first, and you can bring it back.",
    ),
    h(
      "div.grid",
      h("button", { id: "keep", onclick: () => askToRemove(null) }, "Keep it"),
      h("button.danger", { onclick: remove }, "Remove it"),
    ),
  ];
}

function restore(name, tap) {
  ignoreSecondTap(tap);
  const restoring = offerPack("/api/packs/restore", {}, { name }, "With the version before:");
  say("", "ok");
  load(restoring, () => `“${shelf.saved}” is as it was before.`);
}

function card({ name, deck, own, heroes, villains, events, sharing, has_before, reprints }) {
  const replaced = (hands) => load(post("/api/packs/replaced", { name, hands }), () => "");
  const cast = `${counted(heroes, "hero", "heroes")}, ${counted(villains, "villain")}`;
  return h(
    "li.card.pack",
    { key: name },
    h("h2", name),
    h(
      "p.hint",
      `${cast}, ${counted(events, "event")}. Deck\u00a0${deck}${own ? "" : ", built in"}.`,
      sharing.length > 0 && ` It shares its cards with ${listed(sharing)}.`,
    ),
    reprintNote(name, reprints, replaced),
    h(
      "div.row.wrap",
      own && link("Edit", "pen", "/packs/edit", { name }, `Edit ${name}`),
      link("Copy", "copy", "/packs/edit", { copy: name }, `Copy ${name}`),
      link("Print", "print", "/print", { pack: name }, `Print ${name}`),
    ),
    h(
      "div.row.wrap",
      link("CSV", "download", "/packs/export", { name, as: "csv" }, `Export ${name} as CSV`),
      link("TOML", "download", "/packs/export", { name, as: "toml" }, `Export ${name} as TOML`),
      own &&
        h(
          "button.danger",
          { onclick: () => askToRemove(name), "aria-label": `Remove ${name}` },
          icon("trash"),
        ),
    ),
    has_before &&
      h(
        "button",
        { onclick: (tap) => restore(name, tap) },
        icon("clock-rotate-left"),
        "Version before",
      ),
    removing === name && removal(name),
  );
}

function render() {
  const damaged = Object.entries(shelf.damaged).map(([file, why]) =>
    h("li.note.error", `The file ${file} in the packs folder is not in use. ${why}`),
  );
  const ownFirst = [...shelf.packs].sort((one, other) => other.own - one.own);
  patch(
    document.querySelector("#brought"),
    shelf.warning && h("p.note", { role: "alert" }, shelf.warning),
    nameWarning(shelf.names ?? [], render),
  );
  patch(document.querySelector("#shelf"), damaged, ownFirst.map(card));
}

document.querySelector("#file").onchange = async ({ currentTarget: picker }) => {
  const [file] = picker.files;
  if (file?.size > LARGEST_FILE) {
    say("That file is larger than the limit of 1 MB.", "error");
  } else if (file) {
    const why = "That pack has the same deck of cards as this file. With the file:";
    say("", "ok");
    const offered = offerPack("/api/packs/upload", { file: file.name }, file, why);
    await load(offered, () => `“${shelf.saved}” is on the shelf.`);
  }
  // Or choosing the same file again, once it is mended, would do nothing.
  picker.value = "";
};

addEventListener("pageshow", () => load(get("/api/packs"), () => ""));
