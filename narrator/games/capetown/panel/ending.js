// The result, and who was who.

import { h } from "../../../js/dom.js";
import { openNewGame } from "../../new-game.js";
import { mainButton, recapLink, speech } from "../../widgets.js";
import { TEAMS, identityTag } from "./teams.js";

export function overFace(view) {
  const { good, evil } = view.score;
  const unmasked = (player, seat) =>
    h(
      "li.row",
      h("span.badge", String(seat + 1)),
      h(
        "div.row.wrap.grow",
        h("bdi", player.name),
        player.identity && identityTag(view, player.identity),
      ),
    );
  return {
    title: view.winner === "draw" ? "A draw!" : `${TEAMS[view.winner].name} win!`,
    body: [
      speech(
        view.practice
          ? "That was only practice. Hands back in, please!"
          : `Heroes ${good}, villains ${evil}. Hands back in, please!`,
      ),
      h("ul.stack.tight.roll", view.players.map(unmasked)),
      recapLink(),
    ],
    main: mainButton(view.practice ? "Play for real" : "Play again", "repeat", openNewGame),
  };
}
