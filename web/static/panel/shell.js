// The frame around every page: the score at the top, and what the thumb needs at the bottom.

import { h, icon, patch } from "../js/dom.js";
import { tr, trc } from "../js/tr.js";
import { lessonFace } from "./lesson.js";
import { announcement } from "./amending.js";
import { openMenu, openUndo } from "./menu.js";
import { welcomeFace } from "./new-game.js";
import { notices } from "./notices.js";
import { off, pressing } from "./off.js";
import { back, panel } from "./panel.js";
import { readerFace } from "./reader.js";
import { coverPage } from "./secrets.js";
import { heldFace, openShow } from "./show.js";
import { seated } from "./who.js";

let shownKey;

export function drawShell(root) {
  const sheet = panel.sheets.slice(-1)[0];
  const page = !sheet ? face() : sheet.covered ? coverPage(sheet) : sheet.page();
  const key = `${sheet?.key ?? "face"} ${page.key ?? page.title}`;
  const time = !sheet && !panel.state?.show.lesson && runningTime();

  root.classList.toggle("private", Boolean(sheet?.private));
  root.classList.toggle("out-of-touch", !panel.inTouch);
  root.setAttribute("aria-busy", panel.busy);
  patch(
    root,
    h("header.top", { class: time ? "timed" : null }, sheet ? sheetHeading(sheet, page) : scoreboard(), time),
    notices(),
    h(
      "main.page",
      { key },
      !sheet && h("h1", { tabindex: -1 }, seated(page.title)),
      !sheet && announcement(),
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
  if (!state) return { title: tr("Looking for the Pi…") };
  if (state.box.mode) return readerFace(state.box.mode);
  if (state.show.lesson) return lessonFace(state.show.lesson);
  if (!state.view) return welcomeFace();
  return state.show.held ? heldFace() : game.face(state.view, state.private);
}

function scoreboard() {
  const view = !panel.state?.show.lesson && panel.state?.view;
  return view ? panel.game.scoreboard(view) : h("p.brand.headline", icon("mask"), "Narrator");
}

function sheetHeading(sheet, page) {
  return [
    h("h1", { tabindex: -1 }, seated(page.title)),
    sheet.private && h("span.tag", icon("user-secret"), tr("Private")),
  ];
}

function backButton(page) {
  const words = h("span", { class: page.main && "unseen" }, tr("Back"));
  return h("button.back", { onclick: back }, icon("arrow-left"), words);
}

function runningTime() {
  const count = panel.state?.minutes ?? null;
  const words = tr("{count} min", { count });
  return count !== null && h("p.running", { role: "timer" }, icon("stopwatch"), " ", words);
}

function tools() {
  const { state, game } = panel;
  const tool = (words, picture, onclick) =>
    h("button.tool", { key: words, ...pressing(state && onclick) }, icon(picture), words);
  const noPeek = game ? tr("Peeking waits until the screen has shown the result.") : tr("No game is on.");
  return h(
    "nav.tools",
    { "aria-label": tr("Tools") },
    tool(tr("Undo"), "rotate-left", state?.undo ? openUndo : off(tr("There is nothing to undo."))),
    tool(tr("Peek"), "eye", game && !state.show.held ? game.openPeek : off(noPeek)),
    tool(trc("the performance", "Show"), "sliders", openShow),
    tool(tr("Menu"), "bars", openMenu),
  );
}
