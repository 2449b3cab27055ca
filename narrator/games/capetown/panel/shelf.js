// The list of packs.

import { get, post } from "../../../js/api.js";
import { h, icon, patch } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { counted } from "../../../js/words.js";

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
    shelf = await request;
    say(done(), "ok");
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
  const remove = () => load(post("/api/packs/remove", { name }), () => `“${name}” is removed.`);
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

function card({ name, deck, own, heroes, villains, events }) {
  const cast = `${counted(heroes, "hero", "heroes")}, ${counted(villains, "villain")}`;
  return h(
    "li.card.pack",
    { key: name },
    h("h2", name),
    h(
      "p.hint",
      `${cast}, ${counted(events, "event")}. Deck\u00a0${deck}${own ? "" : ", built in"}.`,
    ),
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
    removing === name && removal(name),
  );
}

function render() {
  const damaged = Object.entries(shelf.damaged).map(([file, why]) =>
    h("li.note.error", `The file ${file} in the packs folder is not in use. ${why}`),
  );
  const ownFirst = [...shelf.packs].sort((one, other) => other.own - one.own);
  patch(document.querySelector("#brought"), nameWarning(shelf.names ?? [], render));
  patch(document.querySelector("#shelf"), damaged, ownFirst.map(card));
}

document.querySelector("#file").onchange = async ({ currentTarget: picker }) => {
  const [file] = picker.files;
  if (file?.size > LARGEST_FILE) {
    say("That file is larger than the limit of 1 MB.", "error");
  } else if (file) {
    const url = `/api/packs/upload?${new URLSearchParams({ file: file.name })}`;
    await load(post(url, file), () => `“${shelf.saved}” is on the shelf.`);
  }
  // Or choosing the same file again, once it is mended, would do nothing.
  picker.value = "";
};

addEventListener("pageshow", () => load(get("/api/packs"), () => ""));
