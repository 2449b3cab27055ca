// The list of packs.

import { get, post } from "../../../js/api.js";
import { h, icon, patch } from "../../../js/dom.js";
import { nameWarning } from "../../../js/names.js";
import { tr, trn } from "../../../js/tr.js";
import { offerPack } from "./replacing.js";
import { reprintNote } from "./reprints.js";
import { ignoreSecondTap } from "./second-tap.js";
import { headCounts } from "./head-counts.js";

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
    say(answer ? done() : tr("Nothing has changed."), "ok");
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
    load(post("/api/packs/remove", { name }), () => tr("“{name}” is removed.", { name }));
  };
  return [
    h(
      "p.note",
      tr("Its printed cards will stop working in new games. Export it first, and you can bring it back."),
    ),
    h(
      "div.grid",
      h("button", { id: "keep", onclick: () => askToRemove(null) }, tr("Keep it")),
      h("button.danger", { onclick: remove }, tr("Remove it")),
    ),
  ];
}

function restore(name, tap) {
  ignoreSecondTap(tap);
  const restoring = offerPack("/api/packs/restore", {}, { name }, tr("With the version before:"));
  say("", "ok");
  load(restoring, () => tr("“{name}” is as it was before.", { name: shelf.saved }));
}

function card({ name, deck, own, heroes, villains, events, sharing, has_before, reprints }) {
  const replaced = (hands) => load(post("/api/packs/replaced", { name, hands }), () => "");
  const shown = own ? name : tr(name);
  const counts = { ...headCounts(heroes, villains), events: trn("{count} event", "{count} events", events) };
  return h(
    "li.card.pack",
    { key: name },
    h("h2", shown),
    h(
      "p.hint",
      tr("{heroes}, {villains}, {events}.", counts),
      " ",
      own ? tr("Deck {deck}.", { deck }) : tr("Deck {deck}, built in.", { deck }),
      sharing.length > 0 && [" ", tr("It shares its cards with {packs}.", { packs: sharing })],
    ),
    reprintNote(name, reprints, replaced),
    h(
      "div.row.wrap",
      own && link(tr("Edit"), "pen", "/packs/edit", { name }, tr("Edit {name}", { name })),
      link(tr("Copy"), "copy", "/packs/edit", { copy: name }, tr("Copy {name}", { name: shown })),
      link(tr("Print"), "print", "/print", { pack: name }, tr("Print {name}", { name: shown })),
    ),
    h(
      "div.row.wrap",
      link("CSV", "download", "/packs/export", { name, as: "csv" }, tr("Export {name} as CSV", { name: shown })),
      link("TOML", "download", "/packs/export", { name, as: "toml" }, tr("Export {name} as TOML", { name: shown })),
      own &&
        h(
          "button.danger",
          { onclick: () => askToRemove(name), "aria-label": tr("Remove {name}", { name }) },
          icon("trash"),
        ),
    ),
    has_before &&
      h(
        "button",
        { onclick: (tap) => restore(name, tap) },
        icon("clock-rotate-left"),
        tr("Version before"),
      ),
    removing === name && removal(name),
  );
}

function render() {
  const damaged = Object.entries(shelf.damaged).map(([file, why]) =>
    h("li.note.error", tr("The file {file} in the packs folder is not in use.", { file }), " ", why),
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
  const megabytes = /\.zip$/i.test(file?.name) ? 32 : 1;
  if (file?.size > megabytes * 1024 * 1024) {
    say(tr("That file is larger than the limit of {megabytes} MB.", { megabytes }), "error");
  } else if (file) {
    const why = tr("That pack has the same deck of cards as this file. With the file:");
    say("", "ok");
    const offered = offerPack("/api/packs/upload", { file: file.name }, file, why);
    await load(offered, () => tr("“{name}” is on the shelf.", { name: shelf.saved }));
  }
  // Or choosing the same file again, once it is mended, would do nothing.
  picker.value = "";
};

addEventListener("pageshow", () => load(get("/api/packs"), () => ""));
