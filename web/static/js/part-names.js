// What the parts of the set-up are called, alone or in a list.

import { trc } from "./tr.js";

/** @type {Record<string, string>} */
const NAMES = {
  screen: trc("part of the set-up", "screen"),
  sound: trc("part of the set-up", "sound"),
  buttons: trc("part of the set-up", "buttons"),
  lamps: trc("part of the set-up", "lamps"),
  reader: trc("part of the set-up", "reader"),
  cues: trc("part of the set-up", "cues"),
  storage: trc("part of the set-up", "storage"),
  network: trc("part of the set-up", "network"),
  power: trc("part of the set-up", "power"),
  configuration: trc("part of the set-up", "configuration"),
};

/** @param {{ name: string }} part */
export function partName({ name }) {
  return NAMES[name] ?? name;
}
