// The result, and who was who.

import { h } from "../../../js/dom.js";
import { tr } from "../../../js/tr.js";
import { openNewGame } from "../../new-game.js";
import { mainButton, recapLink, speech } from "../../widgets.js";
import { identityTag } from "./teams.js";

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
    title: { draw: tr("A draw!"), good: tr("Heroes win!"), evil: tr("Villains win!") }[view.winner],
    body: [
      speech(
        view.practice
          ? tr("That was only practice. Hands back in, please!")
          : tr("Heroes {good}, villains {evil}. Hands back in, please!", { good, evil }),
      ),
      h("ul.stack.tight.roll", view.players.map(unmasked)),
      recapLink(),
    ],
    main: mainButton(view.practice ? tr("Play for real") : tr("Play again"), "repeat", openNewGame),
  };
}
