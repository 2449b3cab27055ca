// What only the narrator may know, one seat at a time, and what the detective makes of it.

import { get } from "../../../js/api.js";
import { h, icon } from "../../../js/dom.js";
import { tr, trn } from "../../../js/tr.js";
import { off, pressing } from "../../off.js";
import { open, panel, redraw } from "../../panel.js";
import { isPeeked, peekPage, peeking } from "../../secrets.js";
import { nameplate } from "../../who.js";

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
  const early = pressing(off(tr("The detective starts with the first event.")));
  const asking = view.phase === "setup" ? early : peeking("hint");
  return {
    ...peekPage(
      (seat) => handNotes(secrets.seats[seat], hint),
      isPeeked("hint") && hintNotes(hint),
    ),
    main: h("button.main", asking, icon("magnifying-glass"), tr("Detective")),
  };
}

function handNotes({ player, role, actions, patrols, card }, hint) {
  if (!role) return tr("No hand is logged.");
  const lead = hint?.leads.find((lead) => lead.player === player);
  const hand = role.letter && [" · ", tr("hand {letter}", { letter: role.letter })];
  const played = card && [" ", card === "action" ? tr("Played an Action.") : tr("Played a Patrol.")];
  const inPile = (kind) => (panel.state.view.phase === "round" && card === kind ? 1 : 0);
  const left = (number, kind) => Math.max(number - inPile(kind), 0);
  const cards = {
    actions: trn("{count} Action", "{count} Actions", left(actions, "action")),
    patrols: trn("{count} Patrol", "{count} Patrols", left(patrols, "patrol")),
  };
  return [
    h("p", h("bdi", role.name), " · ", role.team === "good" ? tr("hero") : tr("villain"), hand),
    h("p", tr("{actions} and {patrols} left.", cards), played),
    lead && h("p", tr("Detective: {identity}, {chance}.", { identity: lead.identity, chance: chance(lead.odds) })),
  ];
}

function hintNotes(hint) {
  if (!hint) return tr("The detective is still thinking.");
  if (!hint.worlds) return tr("The log contradicts itself, so nothing can be proved.");
  const seatOf = (player) => panel.state.view.players.findIndex(({ name }) => name === player);
  const lead = ({ player, identity, odds }) =>
    seatOf(player) >= 0 &&
    h("p.lead", nameplate(seatOf(player)), h("span", `: ${identity}, ${chance(odds)}`));
  const { lang } = document.documentElement;
  const deals = trn("Only one deal fits.", "{number} deals still fit.", hint.worlds, {
    number: hint.worlds.toLocaleString(lang),
  });
  return [h("p", deals), hint.leads.slice(0, LEADS_SHOWN).map(lead)];
}

function chance(odds) {
  return odds === 1 ? tr("provable") : Math.min(odds, 0.99).toLocaleString(document.documentElement.lang, { style: "percent" });
}
