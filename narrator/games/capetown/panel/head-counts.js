// How many each team has, in words.

import { trn } from "../../../js/tr.js";

/**
 * @param {number} heroes
 * @param {number} villains
 */
export function headCounts(heroes, villains) {
  return {
    heroes: trn("{count} hero", "{count} heroes", heroes),
    villains: trn("{count} villain", "{count} villains", villains),
  };
}
