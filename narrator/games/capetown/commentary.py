"""Capetown's scenes in words, timed by its script."""

from narrator.engine.words import marked, tr, trn
from narrator.games.capetown import script, words
from narrator.games.capetown.rules.public import Accusation, CapetownView, ShownEvent
from narrator.show.commentary import Lines

_CASTS = {"good": marked("The heroes: {names}."), "evil": marked("The villains: {names}.")}
_ENTRANCES = {"good": marked("{identity}, a hero!"), "evil": marked("{identity}, a villain!")}
_GAGS = {
    "volley": marked("They all let fly, and vanish in a ball of dust."),
    "tug": marked("A tug of war, and a dead heat. The event decides!"),
    "walkover": marked("They square up, but the other side has stayed away."),
    "patrols": marked("Only patrols came, and they are looking the wrong way."),
    "nobody": marked("Nobody came, but for one snail in a cape."),
}


def lines(view: CapetownView) -> Lines:
    if view.phase == "setup":
        return _seats(view)
    if view.phase == "over":
        return _finale(view)
    if view.phase == "round" and view.event:
        return _event(view, view.event)
    return _accusation(view, view.accusations[-1]) if view.accusations else _reveal(view)


def _seats(view: CapetownView) -> Lines:
    yield 0, tr("Take a hand, and keep it secret.")
    yield from ((0, tr("{player} has a hand.", player=player)) for player in view.ready)


def _event(view: CapetownView, event: ShownEvent) -> Lines:
    for page in script.introductions(view):
        yield page.start, tr(_CASTS[page.team], names=page.names)
    start = script.event_start(view)
    yield start, tr("Round {number} of {rounds}", number=view.round, rounds=view.rules.rounds)
    yield from ((start, line) for line in (event.title, event.line))
    yield start, tr(words.INVITATIONS[event.nature])
    yield from ((0, tr("{player} is standing.", player=player)) for player in view.standing)


def _reveal(view: CapetownView) -> Lines:
    plan, teams = script.reveal(view), {member.name: member.team for member in view.cast}
    assert view.round_winner
    yield 0, tr("Who showed up?")
    for turn in plan.turns:
        for name in turn.names:
            yield turn.start, tr(_ENTRANCES[teams[name]], identity=name)
        # A voice that read a crowd's boasts would still be at it in the next round.
        if len(view.revealed) <= script.ONE_AT_A_TIME:
            yield turn.start, view.boasts.get(turn.names[0], "")
    yield plan.clash if plan.gag == "tug" else plan.fight, tr(_GAGS[plan.gag])
    yield plan.verdict, tr(words.FATES[view.round_winner])
    yield plan.scored, view.story or ""
    yield plan.scored, _score(view)
    yield from _standing(view, plan.scored)


def _standing(view: CapetownView, at: float) -> Lines:
    if view.standing:
        yield at, tr("Standing: {players}.", players=view.standing)
    if view.revealed:
        yield at, tr("Cards named: {identities}.", identities=view.revealed)
    if (patrols := len(view.standing) - len(view.revealed)) > 0:
        yield at, trn("{count} on patrol", "{count} on patrol", patrols)


def _accusation(view: CapetownView, charge: Accusation) -> Lines:
    claim = tr(
        "{accuser} says: “{accused} is {identity}!”",
        accuser=charge.accuser,
        accused=charge.accused,
        identity=charge.identity,
    )
    yield 0, claim
    yield script.VERDICT, tr("Unmasked!") if charge.right else tr("Wrong!")
    if charge.right:
        yield script.VERDICT + script.TUG, view.last_words.get(charge.identity, "")
    player = charge.accused if charge.right else charge.accuser
    yield script.PENALTY, tr(words.PENALTIES[charge.right, charge.team], player=player)
    yield script.PENALTY_LANDS, _score(view)


def _finale(view: CapetownView) -> Lines:
    plan = script.finale(view)
    yield 0, tr("Masks off!")
    for seat, start in plan.unmaskings:
        player = view.players[seat]
        was = tr("{player} was {identity}.", player=player.name, identity=player.identity)
        yield start + script.MASKED, was
    yield plan.victory, tr(words.RESULTS[view.winner or "draw"])
    yield plan.victory, _score(view)
    yield plan.victory + script.BOW, tr("The whole company takes a bow.")


def _score(view: CapetownView) -> str:
    return tr("Heroes {good}, Villains {evil}.", good=view.score.good, evil=view.score.evil)
