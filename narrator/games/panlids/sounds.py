"""Panlids' sounds: a cartoon brawl in a kitchen."""

from narrator.games.panlids import music
from sounds import band, props
from sounds.recipe import BED, LOUD, LOUDEST, QUIET, Recipe
from sounds.synth import (
    Wave,
    after,
    buzz,
    hall,
    line,
    mix,
    modes,
    noise,
    place,
    play,
    rhythm,
    struck,
    wobble,
)


def your_turn() -> Wave:
    """The bell of a boxing ring."""
    ding = modes(1.1, 1046.5, (1, 0.6, 1.2), (1.005, 0.3, 1.2), (2.4, 0.4, 0.6), (4.1, 0.2, 0.3))
    return hall(mix(ding, after(0.2, ding)), ring=0.8)


def machete() -> Wave:
    """Drawn, shhhing, and swished twice."""
    scrape = props.whoosh(0.25, 2500, 8000)
    blade = modes(0.9, 2350, (1, 0.3, 1), (1.008, 0.2, 1), (1.53, 0.2, 0.7), (2.21, 0.15, 0.5))
    swish = props.whoosh(0.17, 2400, 500)
    return hall(place([(0, scrape), (0.17, blade), (0.36, swish), (0.55, swish)]), ring=0.8)


def shotgun() -> Wave:
    """Only pumped, chk-chak: nobody is hit until they answer."""

    def clack(frequency: float) -> Wave:
        slide = noise(0.08, 900, 4500) * line(0.08, (0, 0), (0.07, 0.35), (0.08, 0))
        latch = modes(0.14, frequency, (1, 0.5, 0.1), (2.3, 0.5, 0.09), (4.4, 0.4, 0.07))
        return mix(slide, after(0.07, mix(latch, noise(0.09, 400, 6000) * struck(0.09, 0.09))))

    growl = play(band.trombone, "-:2 C3+F#3:2", 0.17)
    return hall(mix(clack(620), after(0.19, clack(430)), 0.3 * growl), ring=0.8)


def counter() -> Wave:
    """The tables are turned."""
    stab = play(band.trumpet, "C5+F#4 Db5+G4:2", 0.11)
    return hall(mix(props.boing(0.6, 196), 0.5 * stab), ring=0.8)


def stake() -> Wave:
    return props.coins(7, 0.45)


def pan_lid() -> Wave:
    return hall(mix(props.clang(392, 1.7), 0.4 * band.boom(0.2)))


def vest() -> Wave:
    """A bang, a dull thud, and the shot whining away."""
    whine = line(0.7, (0, 3000), (0.15, 1900), (0.7, 800)) * (1 + 0.03 * wobble(0.7, 38))
    ricochet = buzz(whine, 0.3) * struck(0.7, 1.5, 0.01)
    bang = noise(0.5, 120, 3500) * struck(0.5, 0.45, 0.001)
    return hall(mix(bang, 0.7 * props.punch(), after(0.12, ricochet)))


def bonk() -> Wave:
    head = mix(band.woodblock(330), band.woodblock(495), 0.6 * props.punch())
    birds = place((0.13 * n, props.tweet(2600 + 350 * (n % 2))) for n in range(4))
    fall = props.slide_whistle(0.5, 1500, 350)
    return hall(place([(0, head), (0.1, 0.3 * fall), (0.6, 0.5 * band.boom()), (0.65, birds / 6)]))


def ghost() -> Wave:
    """A very short funeral, and a harp on the way up. It is the same for every player."""
    march = play(band.tuba, "C3:2 C3:1.5 C3:0.5 C3:2", 0.14, held=0.75)
    harp = play(band.glockenspiel, "C5 Eb5 G5 C6 Eb6 G6", 0.06)
    return hall(mix(march, after(0.8, 0.3 * harp)))


def winnings() -> Wave:
    return mix(props.coins(16, 0.6), after(0.55, play(band.glockenspiel, "G6 C7", 0.08)))


def whos_next() -> Wave:
    """A question, whistled down an empty street."""
    return hall(play(band.whistle, "C5 Eb5 G5:2 F#5:1.5 A5:4", 0.12, held=1), 0.5)


def last_call() -> Wave:
    wind = noise(4, 250, 700) * line(4, (0, 0), (1.5, 0.12), (4, 0))
    return hall(mix(play(band.church_bell, "C4 C4 C4", 1), wind), 0.4)


def rumble() -> Wave:
    """Something stirs: three knocks from below, and the ground gives way."""
    knock = mix(band.woodblock(170), band.woodblock(290), 0.6 * band.boom(0.25))
    rise = line(2.2, (0, 0), (0.8, 0.15), (2.1, 1), (2.2, 0))
    quake = noise(2.2, 45, 380) * (0.75 + 0.25 * wobble(2.2, 13))
    siren = buzz(line(2.2, (0, 98), (1, 131), (2.2, 392)), 0.85)
    swell = band.cymbal(2.2)[::-1]
    return hall(mix(0.6 * rhythm([knock], "XXX", 0.3), (quake + 0.4 * siren) * rise, 0.5 * swell))


def crack() -> Wave:
    """Stone giving way."""
    snap = noise(0.2, 700, 6000) * struck(0.2, 0.15, 0.001)
    return hall(mix(snap, 0.6 * band.woodblock(240), after(0.05, 0.5 * snap)), ring=0.8)


def fireworks() -> Wave:
    """Rockets, over the roar of the hall."""
    roar = noise(3, 350, 2200) * line(3, (0, 0), (0.4, 0.3), (1.8, 0.25), (3, 0))
    pop = mix(noise(0.3, 300, 5000) * struck(0.3, 0.25, 0.001), 0.5 * band.boom(0.2))
    return hall(mix(roar * (0.9 + 0.1 * wobble(3, 5)), place((0.31 * n, pop) for n in range(8))))


def resurrection() -> Wave:
    """Thunder, organ, choir, bells and all the brass."""
    beat = 0.15
    chords = "C4+G4+C5+E5:7 C4+Ab4+C5+Eb5:3 D4+Bb4+D5+F5:3 E4+G4+C5+E5+G5:15"
    roots = "C2+C3+G3:7 Ab2+Eb3:3 Bb2+F3:3 C2+C3+G3:15"
    tune = "C5+G5:4 G4 C5 E5 Eb5+Ab5:2 Ab5 F5+Bb5:2 Bb5 E5+G5+C6:15"
    harmony = mix(0.6 * play(band.choir, chords, beat, 1), 0.5 * play(band.organ, chords, beat, 1))
    brass = mix(play(band.trumpet, tune, beat), 0.8 * play(band.trombone, roots, beat))
    kettles = play(band.timpani, "C3:7 Ab2:3 Bb2 Bb2 Bb2 C3:3 G2:3 C3:3 G2:3 C3", beat)
    peal = play(band.church_bell, "-:13 C5:3 G4:3 E5:3 C5", beat)
    crash = mix(0.6 * band.cymbal(), 0.6 * band.boom(1))
    blast = mix(crash, 0.9 * props.thunder(2.5), after(13 * beat, crash))
    return hall(mix(blast, harmony, brass, 0.45 * kettles, 0.25 * peal), 0.4, 2)


def holder_wins() -> Wave:
    """An amen, with trumpets."""
    beat = 0.16
    chords = "F4+A4+C5:6 F4+Ab4+D5:3 E4+G4+C5+E5:11"
    tune = play(band.trumpet, "C5 F5 G5 A5:3 Ab5 G5 F5 C5+G5:11", beat)
    under = mix(play(band.choir, chords, beat, 1), play(band.organ, "F2+F3:9 C2+C3:11", beat, 1))
    finish = mix(0.4 * band.cymbal(), 0.5 * band.timpani(131, 0), 0.3 * band.church_bell(523, 0))
    return hall(mix(tune, 0.6 * under, after(9 * beat, finish)), 0.4)


def others_win() -> Wave:
    """A kitchen band's galop, ending on a pan lid."""
    beat = 0.12
    notes = "G4 A4 B4 C5:2 E5 C5 G5:2 E5:2 F5 E5 D5 C5 B4 G4 A4 B4 C5:2 B4+G5:2 E5+G5+C6:6"
    tune = mix(play(band.trumpet, notes, beat, 0.75), 0.4 * play(band.xylophone, notes, beat))
    bass = play(band.tuba, "-:3 C3:2 G2:2 C3:2 G2:2 F2:2 A2:2 G2:2 B2:2 C3:2 G2:2 C3:5", beat, 0.7)
    drums = rhythm(band.snares(), "xxx .X.X.X.X .X.XxxxX X.X.X", beat)
    finish = mix(0.5 * props.clang(523.25, 1.5), 0.3 * band.cymbal())
    return hall(mix(tune, 0.8 * bass, 0.3 * drums, after(23 * beat, finish)))


RECIPES = {
    "your_turn": Recipe(your_turn),
    "machete": Recipe(machete),
    "shotgun": Recipe(shotgun),
    "counter": Recipe(counter),
    "stake": Recipe(stake, QUIET),
    "pan_lid": Recipe(pan_lid, LOUD),
    "vest": Recipe(vest, LOUD),
    "bonk": Recipe(bonk, LOUD),
    "ghost": Recipe(ghost),
    "winnings": Recipe(winnings, QUIET),
    "whos_next": Recipe(whos_next, QUIET),
    "last_call": Recipe(last_call, LOUD),
    "rumble": Recipe(rumble),
    "crack": Recipe(crack, QUIET),
    "fireworks": Recipe(fireworks, QUIET),
    "resurrection": Recipe(resurrection, LOUDEST),
    "holder_wins": Recipe(holder_wins, LOUD),
    "others_win": Recipe(others_win, LOUD),
    "panlids_music": Recipe(music.standoff, BED, loops=True),
}
