// After a reveal: the story to tell, and accusations in four taps. The form is the same for all.

import { h } from "../../../js/dom.js";
import { finishWith, open, panel, send } from "../../panel.js";
import { mainButton, medal, seatGrid, speech } from "../../widgets.js";
import { TEAMS, castOf, identityGrid, identityTag, publicTile } from "./teams.js";

export function revealedFace(view) {
  const verdict = view.accusations.at(-1);
  const limit = view.rules.accusations_per_round;
  const mayAccuse = ({ name, out }) =>
    !out && !(limit && view.accusations.filter(({ accuser }) => accuser === name).length >= limit);
  return {
    ...(verdict ? verdictNews(verdict) : revealNews(view)),
    key: `${view.round} ${view.accusations.length}`,
    controls: seatGrid("Who accuses?", view.players, (player) => ({
      ...publicTile(view, player),
      onclick: mayAccuse(player) ? () => openAccused(player.name) : null,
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
    body: [
      speech(view.story),
      h(
        "p.row.wrap.tags",
        view.revealed.map((name) => identityTag(view, name)),
      ),
    ],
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
        ...publicTile(view, player),
        onclick:
          player.out || player.name === accuser ? null : () => openIdentity(accuser, player.name),
      })),
    };
  });
}

function openIdentity(accuser, accused) {
  const tile = ({ name, unmasked }) => ({
    disabled: unmasked,
    onclick: () => openConfirmation({ accuser, accused, identity: name }),
  });
  open(() => ({ title: `${accused} is…`, controls: identityGrid(castOf(panel.state.view), tile) }));
}

function openConfirmation(accusation) {
  const { accuser, accused, identity } = accusation;
  open(() => ({
    title: "An accusation",
    body: medal("hand-point-right"),
    controls: speech(`${accuser} says that ${accused} is ${identity}!`),
    main: mainButton("Accuse!", "hand-point-right", () =>
      finishWith({ do: "accuse", ...accusation }),
    ),
  }));
}
