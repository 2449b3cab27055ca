"""The rules of a round: standing, the reveal and accusations."""

from msgspec.structs import replace

from narrator.engine.errors import Refusal, quote
from narrator.engine.game import put
from narrator.engine.names import seat_of
from narrator.engine.words import marked
from narrator.games.capetown.rules.commands import (
    Accuse,
    CardKind,
    HandIn,
    Reveal,
    Sit,
    Stand,
    StartRound,
)
from narrator.games.capetown.rules.content import Team
from narrator.games.capetown.rules.dealing import opening_score
from narrator.games.capetown.rules.state import (
    Hand,
    Outcome,
    Standing,
    State,
    Verdict,
    alphabetical,
)

Pile = tuple[Standing | None, ...]

_NONE_LEFT = {
    "action": marked("{player} has no Action cards left: check the card."),
    "patrol": marked("{player} has no Patrol cards left: check the card."),
}


def start_round(state: State, _: StartRound) -> State:
    if state.round == state.rules.rounds:
        raise Refusal("That was the last round: take any accusations, then finish the game.")
    return replace(
        state,
        phase="round",
        round=state.round + 1,
        pile=(None,) * len(state.players),
        score=opening_score(state) if state.phase == "setup" else state.score,
    )


def stand(state: State, command: Stand) -> State:
    seat = seat_of(state.players, command.player)
    hand = state.hand_in_play(seat)
    if state.pile[seat]:
        raise Refusal("{player} is already standing.", player=state.players[seat])
    if not hand.actions + hand.patrols:
        raise Refusal(
            "{player} has no cards left, and must stay seated.", player=state.players[seat]
        )
    return replace(state, pile=put(state.pile, seat, Standing()))


def hand_in(state: State, command: HandIn) -> State:
    seat = seat_of(state.players, command.player)
    hand, logged = state.hand_in_play(seat), state.pile[seat]
    if logged and logged.card:
        raise Refusal(
            "{player} has already handed in a card this round: give this one back.",
            player=state.players[seat],
        )
    if command.code is None:
        _require_card(state, seat, hand, command.card)
    elif _is_spent(state, seat, command) or is_in_pile(state, command.code):
        raise Refusal("That card has already been played in this game: set it aside.")
    return replace(state, pile=put(state.pile, seat, Standing(command.card, command.code)))


def _is_spent(state: State, seat: int, command: HandIn) -> bool:
    """The referee's gift is a card that has been played, whose code then counts again."""
    if command.code not in state.spent_codes:
        return False
    given = any(grant.left(seat, command.card, 0) for grant in state.grants)
    return not (given and state.hand_in_play(seat).count(command.card))


def is_in_pile(state: State, code: str) -> bool:
    return any(standing and standing.code == code for standing in state.pile)


def sit(state: State, command: Sit) -> State:
    seat = seat_of(state.players, command.player)
    if not state.pile[seat]:
        raise Refusal("{player} is not standing.", player=state.players[seat])
    return replace(state, pile=put(state.pile, seat, None))


def reveal(state: State, command: Reveal) -> State:
    if command.actions is None:
        shown = played = _logged_pile(state, command.anyway)
    else:
        shown = (None,) * len(state.pile) if command.anyway else state.pile
        played = _pile_from_actions(state, shown, command.actions, command.as_read)

    hands, actions, codes = list(state.hands), [], []
    for seat, standing in enumerate(played):
        if standing is None or (hand := hands[seat]) is None:
            continue
        # A printed code outranks the count, which may therefore be at zero already.
        if standing.card == "action":
            actions.append(hand.identity)
            hands[seat] = Hand(hand.identity, max(hand.actions - 1, 0), hand.patrols)
        else:
            hands[seat] = Hand(hand.identity, hand.actions, max(hand.patrols - 1, 0))
        if standing.code is not None:
            codes.append(standing.code)

    event = state.events[state.round - 1]
    lead = sum(1 if identity.team == "good" else -1 for identity in actions)
    winner: Team = "good" if lead > 0 else "evil" if lead < 0 else event.nature
    stood = tuple(seat for seat, standing in enumerate(shown) if standing)
    outcome = Outcome(event, stood, alphabetical(actions), winner, patrols=command.patrols)
    return replace(
        state,
        phase="revealed",
        hands=tuple(hands),
        pile=played if stood else shown,
        score=state.score.plus(winner, 1),
        outcomes=(*state.outcomes, outcome),
        spent_codes=state.spent_codes.union(codes),
    )


def accuse(state: State, command: Accuse) -> State:
    accuser = seat_of(state.players, command.accuser)
    accused = seat_of(state.players, command.accused)
    if accuser == accused:
        raise Refusal(
            "{player} cannot accuse themself: pick another player.", player=state.players[accuser]
        )
    own_team = state.hand_in_play(accuser).identity.team
    state.hand_in_play(accused)
    holder, named = _still_masked(state, command.identity)
    outcome, limit = state.outcomes[-1], state.rules.accusations_per_round
    if limit and sum(verdict.accuser == accuser for verdict in outcome.verdicts) >= limit:
        raise Refusal(
            "{player} has no accusations left in this round.", player=state.players[accuser]
        )

    right = holder == accused
    team = named.identity.team if right else own_team
    verdicts = (*outcome.verdicts, Verdict(accuser, accused, named.identity, right, team))
    return replace(
        state,
        score=state.score.plus(team, -1),
        outcomes=(*state.outcomes[:-1], replace(outcome, verdicts=verdicts)),
        unmasked=state.unmasked | {accused} if right else state.unmasked,
        exposed=state.exposed if right else state.exposed | {accuser},
    )


def _logged_pile(state: State, anyway: bool) -> Pile:
    waiting = [state.players[s] for s, up in enumerate(state.pile) if up and not up.card]
    if not waiting:
        return state.pile
    if not anyway:
        raise Refusal(
            "No card is logged for {waiting}: enter it, or reveal anyway.", waiting=waiting
        )
    return tuple(up if up and up.card else None for up in state.pile)


def _pile_from_actions(
    state: State, standing: Pile, actions: tuple[str, ...], as_read: bool
) -> Pile:
    """The cards played, worked out from the names on the Action cards and from who stands."""
    cards: dict[int, CardKind] = {seat: "patrol" for seat, up in enumerate(standing) if up}
    anyone_logged = bool(cards)
    for name in actions:
        seat, hand = _still_masked(state, name)
        if cards.get(seat) == "action":
            raise Refusal(
                "{identity} is named twice, but plays one card a round.",
                identity=hand.identity.name,
            )
        if anyone_logged and seat not in cards:
            raise Refusal(
                "{identity} is not logged as standing: check the pile, or reveal anyway.",
                identity=hand.identity.name,
            )
        cards[seat] = "action"
    for seat, card in cards.items():
        hand = state.hand_in_play(seat)
        if not as_read:
            _require_card(state, seat, hand, card)
    return tuple(Standing(cards[s]) if s in cards else None for s in range(len(standing)))


def _still_masked(state: State, identity: str) -> tuple[int, Hand]:
    seat = state.holder(identity)
    if seat is None or (hand := state.hands[seat]) is None:
        raise Refusal(
            "{identity} is not in this game: choose from the cast.", identity=quote(identity)
        )
    if seat in state.unmasked:
        raise Refusal("{identity} has already been unmasked.", identity=hand.identity.name)
    return seat, hand


def _require_card(state: State, seat: int, hand: Hand, card: CardKind) -> None:
    if not hand.count(card):
        raise Refusal(_NONE_LEFT[card], player=state.players[seat])
