"""The commentator's lines. They tease the kitchenware and the commentator, and never a player.

`{player}` made the play or has the turn, and `{other}` is the opponent. Plays of a kind come round
at steady intervals, so the long lists have a prime length, and are used up before any repeats.
"""

from narrator.engine.words import marked

MACHETE = (
    marked("{player} has found the big knife. Somebody hide the cake!"),
    marked("That is not how you butter toast, {player}!"),
    marked("{other} only came in for a sandwich."),
    marked("Chop chop, says {player}. Chop chop!"),
    marked("A free haircut for {other}! How thoughtful."),
    marked("If {other} owns a pan lid, now would be the time."),
    marked("I once saw a cucumber in just this position."),
)
SHOTGUN = (
    marked("It is loaded with peas, folks. Frozen ones!"),
    marked("{player} would like {other} to eat more vegetables."),
    marked("I do hope that {other} wore a vest today."),
    marked("That is either a shotgun or a very cross trumpet."),
    marked("{player} comes in peas!"),
    marked("Front row, please put up your umbrellas."),
    marked("Dinner is served, {other}. At some speed."),
)
SMALL_STAKE = (
    marked("One whole token! {player} has been saving up."),
    marked("A single token. I have seen more down my sofa."),
    marked("Hello in there, little token! It echoes."),
    marked("One token. That is more of a tip."),
)
ALL_IN = (
    marked("Every last token! {player} will be walking home."),
    marked("{player} is all in! I can’t look. I’m looking."),
    marked("The whole piggy bank! And the pig!"),
)
COUNTER = (
    marked("Oh! {player} brought one too!"),
    marked("The tables have turned, and so have the chairs!"),
    marked("This was not in the recipe, {other}!"),
    marked("{player} says: no, no, after you."),
    marked("Where was {player} keeping that?"),
    marked("Return to sender, with extra postage!"),
    marked("The pot thickens!"),
)
RALLY = (
    marked("Back and forth! My neck is not built for this!"),
    marked("Again! Is there anything left in the drawer?"),
    marked("We are going to need a bigger pot."),
)
PAN_LID = (
    marked("They heard that one in the next town!"),
    marked("{player} keeps a lid on it!"),
    marked("Non-stick! Absolutely non-stick!"),
    marked("A perfect B flat. What a musician!"),
    marked("Somewhere a saucepan is very proud."),
    marked("{other} will be wobbling until Tuesday."),
    marked("And it is dishwasher safe!"),
)
VEST = (
    marked("Always wear a vest. Granny was right!"),
    marked("Not a scratch, and barely a crease!"),
    marked("{player} sends the peas back to the kitchen!"),
    marked("What a sound in-vest-ment!"),
    marked("Safe, warm and very much in fashion."),
    marked("That is five a day for {other}, all at once."),
    marked("Knitted, folks. That thing is knitted!"),
)
DEATH = (
    marked("Ten out of ten for the somersault, {player}!"),
    marked("{player} is not gone. Just easier to see through."),
    marked("A big hand for {player}, who haunts us from now on!"),
    marked("On the bright side, no more washing-up for {player}."),
    marked("{player} will be with us in spirit. Right there, in fact."),
    marked("Beautifully done. I have never seen a finer flop."),
    marked("{player} is having a little lie-down."),
    marked("Is that the last of {player}? I only ask."),
    marked("White really suits {player}."),
    marked("{other} says sorry, and keeps the change."),
    marked("A moment’s silence for {player}. Thank you, that will do."),
)
STIRRING = (
    marked("Hold on. Is somebody at the door?"),
    marked("That will be the plumbing. I hope it is the plumbing."),
    marked("I don’t wish to alarm anyone, but the floor is knocking."),
)
RISE = (
    marked("That has brought the house down! We were renting it!"),
    marked("{player} rises like a prize loaf!"),
    marked("Forty years in this job, and I have swallowed my whistle!"),
)
TURN = (
    marked("Seconds out! And thirds, if there is pudding."),
    marked("Everybody is suddenly very interested in the ceiling."),
    marked("{player} is reading the menu."),
    marked("You could hear a teaspoon drop."),
    marked("I want a good clean fight. I have only just mopped."),
    marked("Look harmless, everyone. More harmless than that."),
    marked("{player} has been training on stale baguettes."),
    marked("What a lot of innocent faces!"),
    marked("The oven gloves are off!"),
    marked("Eeny, meeny, miny… oh dear."),
    marked("{player} is coming to the boil."),
)
PICK = (
    marked("All at once, {player} has so many friends."),
    marked("Compliments are now being accepted."),
    marked("{player} holds the spoon. All hail the spoon!"),
    marked("Promises are free, and worth every penny."),
    marked("Has anyone tried offering a biscuit?"),
    marked("What lovely shoes {player} has. I am only saying."),
    marked("Time to stir the pot, {player}."),
    marked("I never take sides. Except chips."),
    marked("Now is the time for your best puppy eyes."),
    marked("So much buttering up, and no toast."),
    marked("{player} may also pick {player}. It has been known."),
)
LAST_CALL = (
    marked("The kitchen is closing. Any last orders from below?"),
    marked("Did one of those ghosts just wink?"),
    marked("It is quiet. Too quiet. Even the fridge has stopped."),
)
CLOSING = (marked("That is the bell. Somebody start on the dishes."),)
SUSPENSE = (
    marked("I have bitten my nails, and started on the microphone."),
    marked("I knew all along, of course. Remind me?"),
)
HOLDER_WINS = (
    marked("The champion of the kitchen! Mind the wings on the door."),
    marked("Butter would not melt, and all along it was {player}!"),
)
OTHERS_WIN = (
    marked("Too many cooks have won the broth!"),
    marked("Well fought, {player}! The rest of you, share that cup nicely."),
)
