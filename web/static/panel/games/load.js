// A game's part of the panel is the folder of its name. Its index.js exports:
//
//   face(view, secrets)  the page for this moment, which must be safe for a player to glance at
//   scoreboard(view)     what goes in the bar at the top
//   openPeek()           opens a sheet on which secrets can be peeked at
//   openCommands         the commands whose refusals hold no secret; the rest are concealed
//   repairs(view)        optional: lines for the menu
//   earlyEnd(view)       optional: a handler for “End now”, if it needs more than a confirmation
//   keepsake(secrets)    optional: { words, hint, keys }, a switch and what it adds to `new_game`
//   notCounted(phase)    optional: what may be said openly of a card that did not count
//
// A game whose view has `declared` takes changes at the table, and also exports:
//
//   whyRulesMustWait(view)  a sentence, or null if house rules can change now
//   refereeing(view)        lines for the menu
//
// The shell itself reads only `players` (each with a `name`) and `left` from a view.

const RELOAD_MS = 2000;

export function loadGame(name) {
  return import(`./${name}/index.js`).catch((error) => {
    // A browser remembers a failed import until the page is loaded again.
    setTimeout(() => location.reload(), RELOAD_MS);
    throw error;
  });
}
