"""Hunt the Thimble: one player hides it in a fist, and the table has a few tries to find it."""

from narrator.engine.commands import NewGame
from narrator.engine.game import Game
from thimble import rules, views

GAME = Game(
    package=__name__,
    name="thimble",
    title="Hunt the Thimble",
    credit="Hunt the Thimble is a traditional parlour game.",
    seats=range(4, 9),
    made_for=range(4, 9),
    rules=rules.Rules,
    new_game=NewGame,
    commands=rules.COMMANDS,
    player_keys=frozenset({"players", "player", "to", "suspect"}),
    prepare=rules.prepare,
    start=rules.start,
    apply=rules.apply,
    summarise=rules.summarise,
    public=views.public_view,
    private=views.narrators_view,
)
