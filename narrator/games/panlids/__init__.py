"""Panlids: Resurrection. Players duel for tokens, and one of them can come back from the dead."""

from narrator.engine.game import Game, NewGame
from narrator.games.panlids.rules import commands, dealing, deck, private, public, repairs
from narrator.games.panlids.rules import inputs as box
from narrator.games.panlids.rules import phases as rules

GAME = Game(
    name="panlids",
    title="Panlids: Resurrection",
    credit="Panlids: Resurrection is a jam game that was shown at Rezzed.",
    number=deck.NUMBER,
    seats=range(repairs.FEWEST_PLAYERS, 13),
    made_for=range(repairs.FEWEST_PLAYERS, 13),
    rules=commands.Rules,
    new_game=NewGame,
    commands=rules.COMMANDS,
    prepare=dealing.prepare,
    start=dealing.first_state,
    apply=rules.apply,
    public=public.public_view,
    private=private.narrators_view,
    summarise=rules.summarise,
    deck=deck.deck,
    face=deck.face,
    on_card=box.on_card,
    on_press=box.on_press,
    on_advance=box.on_advance,
)
