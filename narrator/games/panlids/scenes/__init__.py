"""Panlids' scenes, by the names that its script gives them."""

from narrator.games.panlids.scenes import block, death, finale, holding, holds, rise, seats

SCENES = {
    "panlids_seats": seats.draw,
    "panlids_table": holds.draw,
    "panlids_block": holds.after(block.draw),
    "panlids_death": holds.after(death.draw),
    "panlids_rise": holds.after(rise.draw),
    "panlids_finale": finale.draw,
}
HOLDING_CARD = holding.draw
