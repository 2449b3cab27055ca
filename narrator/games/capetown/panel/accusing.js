// After a reveal: the story to tell, and accusations in four taps. The form is the same for all.

import { h } from "../../../js/dom.js";
import { off, pressing } from "../../off.js";
import { asShown, finishWith, open, panel, send } from "../../panel.js";
import { mainButton, medal, seatGrid, speech } from "../../widgets.js";
import { TEAMS, castOf, identityGrid, identityTag, publicTile } from "./teams.js";

export function revealedFace(view) {
  const verdict = view.accusations.at(-1);
  const limit = view.rules.accusations_per_round;
  const accusing = ({ name }) =>
    limit && view.accusations.filter(({ accuser }) => accuser === name).length >= limit
      ? off(`${name} has no accusations left in this round.`)
      : () => openAccused(name);
  const news = verdict ? verdictNews(verdict) : revealNews(view);
  return {
    title: news.title,
    body: [
      news.body,
      h(
        "p.row.wrap.tags",
        view.revealed.map((name) => identityTag(view, name)),
      ),
      verdict && !view.revealed.length && h("p.hint", "No Actions were revealed."),
    ],
    key: `${view.round} ${view.accusations.length}`,
    controls: seatGrid("Who accuses?", view.players, (player) => ({
      onclick: accusing(player),
      ...publicTile(view, player),
    })),
    main:
      view.round < view.rules.rounds
        ? mainButton("Next event", "play", () => send({ do: "start_round" }))
        : mainButton("Finish", "flag-checkered", () => send({ do: "finish" })),
  };
}

function revealNews(view) {
  return {
    title: `${TEAMS[view.round_winner].name} score!`,
    body: speech(view.story),
  };
}

function verdictNews({ accuser, accused, identity, right, team }) {
  const cost = `The ${TEAMS[team].name.toLowerCase()} lose a point.`;
  return right
    ? { title: "Unmasked!", body: speech(`${accused} is ${identity}, and is out! ${cost}`) }
    : {
        title: "Wrong!",
        body: speech(
          `${accused} is not ${identity}, and ${accuser} is a ${TEAMS[team].one}! ${cost}`,
        ),
      };
}

function openAccused(accuser) {
  open(() => {
    const { view } = panel.state;
    return {
      title: `${accuser} accuses…`,
      controls: seatGrid("Whom?", view.players, (player) => ({
        onclick:
          player.name === accuser
            ? off("Nobody can accuse themself.")
            : () => openIdentity(accuser, player.name),
        ...publicTile(view, player),
      })),
    };
  });
}

function openIdentity(accuser, accused) {
  const tile = ({ name, unmasked }) =>
    pressing(
      unmasked
        ? off(`${name} has already been unmasked.`)
        : () => openConfirmation({ accuser, accused, identity: name }),
    );
  open(() => ({ title: `${accused} is…`, controls: identityGrid(castOf(panel.state.view), tile) }));
}

function openConfirmation(accusation) {
  const { accuser, accused, identity } = accusation;
  const isSame = (made) => Object.keys(accusation).every((key) => made[key] === accusation[key]);
  // While the screen builds up, the view lacks the accusation that another phone has just made.
  const accuse = () =>
    panel.state.show.held
      ? off("Wait until the screen has given the last verdict.")
      : () => finishWith(asShown({ do: "accuse", ...accusation }));
  open(() => ({
    title: "An accusation",
    body: medal("hand-point-right"),
    note:
      panel.state.view.accusations.some(isSame) &&
      h("p.note.error", "This has been counted already. Again would cost another point."),
    controls: speech(`${accuser} says that ${accused} is ${identity}!`),
    main: mainButton("Accuse!", "hand-point-right", accuse()),
  }));
}
