"""What else a spreadsheet's column may be headed: in English, German, French and Spanish."""

_HEADINGS = {
    "name": "names, identity, character, identity name, character name, namen, identität, figur, "
    "nom, identité, personnage, nombre, identidad, personaje",
    "team": "teams, side, alignment, seite, équipe, equipe, camp, equipo, bando",
    "emblem": "icon, symbol, emblème, icône, emblema, icono",
    "look": "aussehen, apparence, aspecto",
    "deeds": "taten, exploits, hazañas",
    "boasts": "sprüche, répliques, frases",
    "last_words": "last words, letzte worte, derniers mots, últimas palabras",
    "language": "sprache, langue, idioma",
    "only_my_events": "only my events",
    "title": "event, titel, ereignis, titre, événement, título, titulo, suceso, evento",
    "nature": "art, naturaleza, tipo",
    "line": "text, texte, texto",
    "picture": "bild, image, imagen",
    "motion": "bewegung, mouvement, movimiento",
    "good": "gut, bien",
    "evil": "böse, mal",
    "untouched": "sonst, sinon, si no",
    "known_as": "known as, bekannt als, surnom, conocido como",
    "story": "geschichte, histoire, historia",
    "pattern": "muster, modèle, plantilla",
}
SYNONYMS = {key: headings.split(", ") for key, headings in _HEADINGS.items()}
