// The frame around every page: the score at the top, and what the thumb needs at the bottom.

import { h, icon, patch } from "../js/dom.js";
import { openMenu, openUndo } from "./menu.js";
import { welcomeFace } from "./new-game.js";
import { notices } from "./notices.js";
import { back, panel } from "./panel.js";
import { readerFace } from "./reader.js";
import { heldFace, openShow } from "./show.js";

let shownKey;

export function drawShell(root) {
  const sheet = panel.sheets.at(-1);
  const page = sheet ? sheet.page() : face();
  const key = `${sheet?.key ?? "face"} ${page.key ?? page.title}`;

  root.classList.toggle("private", Boolean(sheet?.private));
  root.classList.toggle("out-of-touch", !panel.inTouch);
  root.setAttribute("aria-busy", panel.busy);
  patch(
    root,
    h("header.top", sheet ? sheetHeading(sheet, page) : scoreboard()),
    notices(),
    h(
      "main.page",
      { key },
      !sheet && h("h1", { tabindex: -1 }, page.title),
      page.body,
      page.controls && h("div.controls.stack", page.controls),
    ),
    h(
      "footer.dock",
      page.note,
      sheet ? h("div.row", { key }, backButton(page), page.main) : [tools(), page.main],
    ),
  );

  // A screen reader starts again from the title of each new page.
  if (key !== shownKey) (root.querySelector("[autofocus]") ?? root.querySelector("h1")).focus();
  shownKey = key;
}

function face() {
  const { state, game } = panel;
  if (!state) return { title: "Looking for the Pi…" };
  if (state.box.mode) return readerFace(state.box.mode);
  if (!state.view) return welcomeFace();
  return state.show.held ? heldFace() : game.face(state.view, state.private);
}

function scoreboard() {
  const view = panel.state?.view;
  return view ? panel.game.scoreboard(view) : h("p.brand.headline", icon("mask"), "Narrator");
}

function sheetHeading(sheet, page) {
  return [
    h("h1", { tabindex: -1 }, page.title),
    sheet.private && h("span.tag", icon("user-secret"), "Private"),
  ];
}

function backButton(page) {
  const words = h("span", { class: page.main && "unseen" }, "Back");
  return h("button.back", { onclick: back }, icon("arrow-left"), words);
}

function tools() {
  const { state, game } = panel;
  const tool = (words, picture, onclick) =>
    h(
      "button.tool",
      { key: words, onclick: onclick || null, disabled: !onclick },
      icon(picture),
      words,
    );
  return h(
    "nav.tools",
    { "aria-label": "Tools" },
    tool("Undo", "rotate-left", state?.undo && openUndo),
    tool("Peek", "eye", game && !state.show.held && game.openPeek),
    tool("Show", "sliders", state && openShow),
    tool("Menu", "bars", state && openMenu),
  );
}
