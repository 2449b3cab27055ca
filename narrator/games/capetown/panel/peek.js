// What only the narrator may know, one seat at a time, and what the detective makes of it.

import { get } from "../../../js/api.js";
import { h, icon } from "../../../js/dom.js";
import { counted } from "../../../js/words.js";
import { off, pressing } from "../../off.js";
import { open, panel, redraw } from "../../panel.js";
import { isPeeked, peekPage, peeking } from "../../secrets.js";
import { nameplate } from "../../who.js";
import { TEAMS } from "./teams.js";

const LEADS_SHOWN = 3;

export async function openPeek() {
  let hint = null;
  open(() => detectivePage(hint));
  // The hands can be peeked at without it, even out of touch.
  hint = await get("/api/panel/hint").catch(() => null);
  redraw();
}

function detectivePage(hint) {
  const { view, private: secrets } = panel.state;
  const early = pressing(off("The detective starts with the first event."));
  const asking = view.phase === "setup" ? early : peeking("hint");
  return {
    ...peekPage(
      (seat) => handNotes(secrets.seats[seat], hint),
      isPeeked("hint") && hintNotes(hint),
    ),
    main: h("button.main", asking, icon("magnifying-glass"), "Detective"),
  };
}

function handNotes({ player, role, actions, patrols, card }, hint) {
  if (!role) return "No hand is logged.";
  const lead = hint?.leads.find((lead) => lead.player === player);
  const hand = role.letter ? ` · hand ${role.letter}` : "";
  const played = card ? ` Played ${card === "action" ? "an Action" : "a Patrol"}.` : "";
  const inPile = (kind) => (panel.state.view.phase === "round" && card === kind ? 1 : 0);
  const left = (number, kind, word) => counted(Math.max(number - inPile(kind), 0), word);
  return [
    h("p", h("bdi", role.name), ` · ${TEAMS[role.team].one}${hand}`),
    h(
      "p",
      `${left(actions, "action", "Action")} and ${left(patrols, "patrol", "Patrol")} left.${played}`,
    ),
    lead && h("p", `Detective: ${lead.identity}, ${chance(lead.odds)}.`),
  ];
}

function hintNotes(hint) {
  if (!hint) return "The detective is still thinking.";
  if (!hint.worlds) return "The log contradicts itself, so nothing can be proved.";
  const seatOf = (player) => panel.state.view.players.findIndex(({ name }) => name === player);
  const lead = ({ player, identity, odds }) =>
    seatOf(player) >= 0 &&
    h("p.lead", nameplate(seatOf(player)), h("span", `: ${identity}, ${chance(odds)}`));
  const deals =
    hint.worlds === 1
      ? "Only one deal fits."
      : `${hint.worlds.toLocaleString("en-GB")} deals still fit.`;
  return [h("p", deals), hint.leads.slice(0, LEADS_SHOWN).map(lead)];
}

function chance(odds) {
  return odds === 1 ? "provable" : `${Math.min(Math.round(odds * 100), 99)}%`;
}
