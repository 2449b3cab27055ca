"""Capetown: secret heroes and villains fight over a city, one event at a time."""

from narrator.engine.game import Game
from narrator.games.capetown.rules import (
    commands,
    deck,
    detective,
    findings,
    opening,
    private,
    public,
    repairs,
)
from narrator.games.capetown.rules import inputs as box
from narrator.games.capetown.rules import phases as rules

GAME = Game(
    name="capetown",
    title="Capetown",
    credit=(
        "Capetown is by Holly Gramazio and Kevan Davis, published on Ludocity "
        "under Creative Commons Attribution-NonCommercial."
    ),
    number=deck.NUMBER,
    seats=range(repairs.FEWEST_PLAYERS, 17),
    made_for=range(6, 13),
    rules=commands.Rules,
    new_game=commands.NewGame,
    commands=rules.COMMANDS,
    prepare=opening.prepare,
    start=opening.start,
    apply=rules.apply,
    public=public.public_view,
    private=private.narrators_view,
    summarise=rules.summarise,
    deck=deck.deck,
    face=deck.face,
    on_card=box.on_card,
    on_press=box.on_press,
    on_advance=box.on_advance,
    hint=detective.hint,
    rehearse=findings.rehearse,
)
