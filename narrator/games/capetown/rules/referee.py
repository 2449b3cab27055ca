"""Changing Capetown at the table.

A card is taken only from those who have one, and nobody is told who did: a refusal would say what a
player has handed in, and so who they are.
"""

from msgspec.structs import replace

from narrator.engine.amendments import (
    REFEREE,
    ChangeRules,
    LastRound,
    amended,
    announce_rules,
    announced,
    call_last_round,
    new_rules,
)
from narrator.engine.errors import Refusal
from narrator.engine.names import seat_of
from narrator.engine.words import Counted, Phrase, marked
from narrator.games.capetown.rules.commands import CardKind, Give, Take
from narrator.games.capetown.rules.state import Grant, Hand, State

MOST_GRANTS = 200
"""In a game, since the detective goes through them all for each player and identity."""

_GIVEN = {
    "action": marked("The referee gives {player} an Action card."),
    "patrol": marked("The referee gives {player} a Patrol card."),
}
_TAKEN = {
    "action": marked("{player} gives up an Action card, if they have one. Do it out of sight!"),
    "patrol": marked("{player} gives up a Patrol card, if they have one. Do it out of sight!"),
}


def fixed_rules(state: State) -> dict[str, Phrase]:
    fixed = {"first_event": Phrase("The events have been drawn: start a new game for that.")}
    if state.phase != "setup":
        fixed["head_start"] = Phrase("It has been scored: correct the score instead.")
    return fixed


def change_rules(state: State, command: ChangeRules) -> State:
    before, rules = state.rules, new_rules(state.rules, command, fixed_rules(state))
    if rules.rounds != before.rounds:
        state = amended(_with_events_for(state, rules.rounds), last_round=False)
    changes: dict[CardKind, int] = {
        "action": rules.action_cards - before.action_cards,
        "patrol": rules.patrol_cards - before.patrol_cards,
    }
    grants = [Grant(None, card, count) for card, count in changes.items() if count]
    for grant in grants:
        state = _granted(state, grant)
    return announce_rules(replace(state, rules=rules), before, *map(_for_everyone, grants))


def give(state: State, command: Give) -> State:
    return _refereed(state, command, 1, _GIVEN[command.card])


def take(state: State, command: Take) -> State:
    return _refereed(state, command, -1, _TAKEN[command.card])


def last_round(state: State, _: LastRound) -> State:
    if state.phase == "round":
        meaning = Phrase("Use your cards now: the masks come off after this event.")
    else:
        meaning = Phrase("Accuse now: the masks are about to come off.")
    state = call_last_round(state, meaning)
    return replace(state, rules=replace(state.rules, rounds=state.round))


def _refereed(state: State, command: Give, count: int, news: str) -> State:
    seat = seat_of(state.players, command.player)
    state.hand_in_play(seat)
    state = _granted(state, Grant(seat, command.card, count))
    return announced(state, REFEREE, Phrase(news, player=state.players[seat]))


def _granted(state: State, grant: Grant) -> State:
    """Before the first round it leaves no trace: the hands are simply dealt larger or smaller."""
    if len(state.grants) >= MOST_GRANTS:
        raise Refusal("Cards can be given or taken {most} times in a game.", most=MOST_GRANTS)
    hands = tuple(
        hand
        and Hand(
            hand.identity,
            grant.left(seat, "action", hand.actions),
            grant.left(seat, "patrol", hand.patrols),
        )
        for seat, hand in enumerate(state.hands)
    )
    latest = tuple(replace(done, grants=(*done.grants, grant)) for done in state.outcomes[-1:])
    return replace(state, hands=hands, outcomes=state.outcomes[:-1] + latest)


def _with_events_for(state: State, rounds: int) -> State:
    """Further rounds take the spare events."""
    if rounds < state.round:
        raise Refusal(
            "This is round {round} already: ask for at least that many.", round=state.round
        )
    events, spares = list(state.events), list(state.spares)
    while len(events) < rounds:
        spare = next((spare for spare in spares if spare.nature != events[-1].nature), None)
        if spare is None:
            raise Refusal("This game’s events run out after round {round}.", round=len(events))
        spares.remove(spare)
        events.append(spare)
    return replace(state, events=tuple(events), spares=tuple(spares))


def _for_everyone(grant: Grant) -> Phrase:
    count = abs(grant.count)
    if grant.card == "action":
        cards = Counted("{count} Action card", "{count} Action cards", count)
    else:
        cards = Counted("{count} Patrol card", "{count} Patrol cards", count)
    if grant.count > 0:
        return Phrase("Everyone gains {cards}.", cards=cards)
    return Phrase("Everyone gives up {cards}, if they can. Do it out of sight!", cards=cards)
