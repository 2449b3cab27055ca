// The pieces that pages are made of.

import { h, icon } from "../js/dom.js";
import { tr } from "../js/tr.js";
import { numberField, rangeInWords, stopTyping } from "./numbers.js";
import { off, pressing } from "./off.js";
import { finishWith, open, panel } from "./panel.js";
import { isNumbered, needsTwoLines, seated, tileName } from "./who.js";

/** The action under the thumb. To turn it off, give it a handler from off.js. */
export function mainButton(words, picture, onclick) {
  return h("button.main", { key: words, ...pressing(onclick) }, icon(picture), words);
}

export function button(words, picture, onclick) {
  return h("button", { key: words, ...pressing(onclick) }, picture && icon(picture), words);
}

/** A line of a menu. `action` is a handler, or an address to go to. */
export function item(words, picture, action, hint) {
  const face = [icon(picture), h("span", words, hint && h("small", hint))];
  if (typeof action === "string") return h("a.button.item", { key: words, href: action }, face);
  return h("button.item", { key: words, ...pressing(action) }, face);
}

export function toggle(words, on, onclick, hint) {
  return h(
    "button.item",
    { key: words, role: "switch", "aria-checked": on, onclick },
    icon(on ? "toggle-on" : "toggle-off"),
    h("span", words, hint && h("small", hint)),
  );
}

/** One of a few: `options` are [value, words] pairs. */
export function choice(label, options, chosen, choose) {
  const option = ([value, words]) =>
    h(
      "button",
      { key: value, "aria-pressed": value === chosen, onclick: () => choose(value) },
      words,
    );
  return h("div.choice", { role: "group", "aria-label": label }, options.map(option));
}

export function stepper(label, value, { least, most, step = 1, hint }, set) {
  const change = (words, picture, to, spent) =>
    h(
      "button",
      {
        "aria-label": words,
        ...pressing(spent ? off(rangeInWords(label, { least, most })) : () => (stopTyping(), set(to))),
      },
      icon(picture),
    );
  return h(
    "div.stepper",
    { key: label, role: "group", "aria-label": label },
    h("span.grow", label, hint && h("small", hint)),
    change(tr("{label}: less", { label }), "minus", Math.max(value - step, least), value <= least),
    numberField(label, value, { least, most }, set),
    change(tr("{label}: more", { label }), "plus", Math.min(value + step, most), value >= most),
  );
}

/**
 * Every seat, always in the same place. `tile(player, seat)` gives { onclick, look, picture,
 * note, says, props }: `note` is drawn and `says` is for a screen reader.
 */
export function seatGrid(heading, players, tile) {
  const seatButton = (player, seat) => {
    const { onclick, look, picture, note, says, props } = tile(player, seat);
    return h(
      "button.seat",
      {
        key: seat,
        class: look,
        ...(props ? null : pressing(onclick)),
        "aria-label": [`${seat + 1}. ${player.name}`, says].filter(Boolean).join(", "),
        ...props,
      },
      h("span.badge", String(seat + 1), picture && icon(picture)),
      h("span.who", tileName(seat), note && h("small", note)),
    );
  };
  const wordy = players.some((_, seat) => needsTwoLines(seat));
  const columns = players.length > 9 && !wordy ? "four" : players.length > 6 ? "three" : "two";
  return h(
    "section.seating",
    { key: heading },
    h("h2.prompt", heading),
    h("div.seats", { class: wordy ? `${columns} wordy` : columns }, players.map(seatButton)),
  );
}

/** “3. Ada”, but not “3. Player 3”. */
export function seatTitle(seat, name) {
  return isNumbered(seat, name) ? name : `${seat + 1}. ${name}`;
}

/** What the narrator reads aloud. */
export function speech(...words) {
  const purpose = h("span.unseen", tr("Read aloud:"), " ");
  return h("p.speech", icon("bullhorn"), purpose, h("span", words.map(seated)));
}

/** A picture to fill a page that has little else on it. */
export function medal(picture) {
  return h("div.medal", icon(picture));
}

export function recapLink() {
  const { game } = panel.state.moment;
  return [
    item(tr("Read the comic"), "book-open", `/recap/${game}`),
    item(tr("Take it home"), "gift", `/games/${game}/take-home`),
  ];
}

/** Asks before a command that is hard to take back. */
export function confirm({ title, question, warning, words, picture, command }) {
  open(() => ({
    title,
    body: [medal(picture), h("p.big.centred", seated(question))],
    controls: h("p.note", seated(warning)),
    main: mainButton(words, picture, () => finishWith(command)),
  }));
}

/** A copy in an order that nobody could predict. */
export function shuffled(items) {
  const lots = crypto.getRandomValues(new Uint32Array(items.length));
  return items
    .map((thing, place) => ({ thing, lot: lots[place] }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ thing }) => thing);
}
