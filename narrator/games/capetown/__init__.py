"""Capetown: secret heroes and villains fight over a city, one event at a time."""

from narrator.engine.game import Game
from narrator.engine.words import marked
from narrator.games.capetown.rules import (
    commands,
    deck,
    detective,
    findings,
    inputs,
    opening,
    phases,
    private,
    public,
    repairs,
)

GAME = Game(
    package=__name__,
    name="capetown",
    title="Capetown",
    credit=marked(
        "Capetown is by Holly Gramazio and Kevan Davis, published on Ludocity "
        "under Creative Commons Attribution-NonCommercial."
    ),
    number=deck.NUMBER,
    seats=range(repairs.FEWEST_PLAYERS, 17),
    made_for=range(6, 13),
    rules=commands.Rules,
    new_game=commands.NewGame,
    commands=phases.COMMANDS,
    player_keys=frozenset({"players", "player", "to", "accuser", "accused"}),
    prepare=opening.prepare,
    start=opening.start,
    apply=phases.apply,
    public=public.public_view,
    private=private.narrators_view,
    summarise=phases.summarise,
    deck=deck.deck,
    face=deck.face,
    on_card=inputs.on_card,
    on_press=inputs.on_press,
    on_advance=inputs.on_advance,
    hint=detective.hint,
    work_ahead=findings.work_ahead,
)
