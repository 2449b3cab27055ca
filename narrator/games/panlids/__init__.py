"""Panlids: Resurrection. Players duel for tokens, and one of them can come back from the dead."""

from narrator.engine.commands import NewGame
from narrator.engine.game import Game
from narrator.engine.words import marked
from narrator.games.panlids.rules import (
    commands,
    dealing,
    deck,
    inputs,
    phases,
    private,
    public,
    repairs,
)

GAME = Game(
    package=__name__,
    name="panlids",
    title="Panlids: Resurrection",
    credit=marked("Panlids: Resurrection is a jam game that was shown at Rezzed."),
    number=deck.NUMBER,
    seats=range(repairs.FEWEST_PLAYERS, 13),
    made_for=range(repairs.FEWEST_PLAYERS, 13),
    rules=commands.Rules,
    new_game=NewGame,
    commands=phases.COMMANDS,
    player_keys=frozenset({"players", "player", "to", "target", "next", "holder"}),
    prepare=dealing.prepare,
    start=dealing.first_state,
    apply=phases.apply,
    public=public.public_view,
    private=private.narrators_view,
    summarise=phases.summarise,
    deck=deck.deck,
    face=lambda _, card: deck.face_of(card),
    on_card=inputs.on_card,
    on_advance=inputs.on_advance,
)
