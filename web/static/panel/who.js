// Tells players with like names apart: by their seat's number, and by the letters that differ.

import { h } from "../js/dom.js";
import { panel } from "./panel.js";

/** Names that begin with as many of the same letters are alike. */
const ALIKE = 3;
/** A name with more letters than this needs two lines of a seat. */
const ONE_LINE = 9;
/** How many letters of a narrow line are sure to be seen. */
const IN_SIGHT = 6;

/** @returns {string[]} */
function everyone() {
  return panel.state?.view?.players.map((/** @type {{ name: string }} */ { name }) => name) ?? [];
}

/** @param {string} name */
function lettersOf(name) {
  return [...(name.match(/\P{M}\p{M}*/gu) ?? [])];
}

/** @param {string} name */
function plain(name) {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * Whether a name says its seat's number already, as “Player 3” does.
 * @param {number} seat
 * @param {string} name
 */
export function isNumbered(seat, name) {
  return name.endsWith(` ${seat + 1}`);
}

/**
 * Where a seat's name parts from each name that is like it, from the earliest.
 * @param {number} seat
 */
function forks(seat) {
  const names = everyone();
  const name = names[seat];
  if (isNumbered(seat, name)) return [];
  const start = (/** @type {string} */ text) => plain(text).slice(0, ALIKE);
  const surname = (/** @type {string} */ text) => plain(text).split(" ").slice(1).pop();
  const isAlike = (/** @type {string} */ other) =>
    start(other) === start(name) || (surname(name) && surname(other) === surname(name));
  const own = lettersOf(name.toLowerCase());
  return names
    .filter((other) => other !== name && isAlike(other))
    .map((other) => {
      const theirs = lettersOf(other.toLowerCase());
      const place = own.findIndex((letter, at) => letter !== theirs[at]);
      return place < 0 ? own.length - 1 : place;
    })
    .sort((a, b) => a - b);
}

/**
 * Part of a name on one line. If room is short, the letters that others share give way.
 * @param {string[]} letters
 * @param {number[]} places The forks, counted from the start of `letters`.
 */
function line(letters, places) {
  const within = places.filter((place) => place >= 0 && place < letters.length);
  const last = Math.max(...within);
  const cut = within.find((place) => place > last - IN_SIGHT);
  if (cut === undefined) return h("bdi.line", h("span", letters.join("")));
  return h(
    "bdi.line",
    cut > 0 && h("span.shared", letters.slice(0, cut).join("")),
    h("span", letters.slice(cut, last).join(""), marked(letters.slice(last), 0)),
  );
}

/**
 * Underlines from a place to the end of its word.
 * @param {string[]} letters
 * @param {number} from
 */
function marked(letters, from) {
  const space = letters.indexOf(" ", from + 1);
  const to = space < 0 ? letters.length : space;
  const part = (/** @type {number[]} */ ...ends) => letters.slice(...ends).join("");
  return [part(0, from), h("u", part(from, to)), part(to)];
}

/** @param {number} seat */
export function needsTwoLines(seat) {
  return lettersOf(everyone()[seat]).length > ONE_LINE && forks(seat).length > 0;
}

/**
 * A name for a seat's button.
 * @param {number} seat
 */
export function tileName(seat) {
  const [letters, places] = [lettersOf(everyone()[seat]), forks(seat)];
  const before = letters.lastIndexOf(" ", Math.max(...places));
  const space = before < 0 ? letters.indexOf(" ") : before;
  if (space < 0 || !needsTwoLines(seat)) return line(letters, places);
  const later = places.map((place) => place - space - 1);
  return [line(letters.slice(0, space), places), " ", line(letters.slice(space + 1), later)];
}

/**
 * A seat's number and name, on one line however long.
 * @param {number} seat
 */
export function nameplate(seat) {
  return h("span.plate", badge(seat), line(lettersOf(everyone()[seat]), forks(seat)));
}

/** @param {number} seat */
function badge(seat) {
  return h("span.badge", String(seat + 1));
}

/**
 * A sentence, in which each name that is like another has its seat's number and is marked.
 * @param {unknown} text Anything but a string is passed through.
 */
export function seated(text) {
  const names = everyone();
  if (typeof text !== "string" || !names.length) return text;
  const anyName = [...names]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|");
  // The split gives runs of three: some text, what stands before a name, and the name.
  const pieces = text.split(new RegExp(`(^|[^\\p{L}\\p{N}])(${anyName})(?![\\p{L}\\p{N}])`, "u"));
  return pieces.map((piece, place) => {
    const seat = place % 3 === 2 ? names.indexOf(piece) : -1;
    const fork = seat < 0 ? undefined : forks(seat).pop();
    if (fork === undefined) return piece;
    const titled = pieces[place - 2] === `${seat + 1}.`;
    const name = h("bdi", marked(lettersOf(piece), fork));
    return h("span.named", !titled && [badge(seat), "\u00a0"], name);
  });
}
