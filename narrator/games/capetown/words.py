"""What the screen, the pages and the paper call Capetown's teams."""

TEAM_ICONS = {"good": "shield-halved", "evil": "skull"}
TEAM_NAMES = {"good": "Heroes", "evil": "Villains"}
CARD_PHRASES = {"good": "saves the day!", "evil": "wreaks havoc!"}
