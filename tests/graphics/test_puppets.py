"""The kit of parts, judged from pictures of what it makes."""

from io import BytesIO
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from narrator.games.capetown.looks import look_of
from narrator.games.capetown.pack.builtin import built_in
from narrator.games.capetown.rules.content import Identity
from narrator.graphics.puppets import POSES, Look, arrival, for_seat, kit, move, pictures, stranger
from narrator.graphics.puppets.acting import ARRIVALS, MOVES
from narrator.graphics.puppets.cutting import BUILDS
from narrator.graphics.puppets.kit import Bounds, Drawing
from narrator.graphics.puppets.looks import choices, fault_in
from narrator.screen import puppets
from narrator.screen.canvas import Canvas

CAST = {identity.name: look_of(identity) for identity in built_in().cast}


def silhouette(look, pose=None):
    canvas = Canvas.blank(0.25, 400, 400)
    puppets.draw(canvas, look, pose or POSES[look.stance], (200, 350), 230)
    return pygame.mask.from_surface(canvas.surface)


def likeness(one, other):
    shared = one.overlap_area(other, (0, 0))
    return shared / (one.count() + other.count() - shared)


def test_each_identity_has_a_body_a_prop_and_a_silhouette_of_its_own():
    assert len({look.body for look in CAST.values()}) == 24
    assert len({look.prop for look in CAST.values()}) == 24
    shapes = {name: silhouette(look) for name, look in CAST.items()}
    alike = [(a, b) for a, b in combinations(shapes, 2) if likeness(shapes[a], shapes[b]) > 0.75]
    assert alike == []


def test_the_cast_and_the_wardrobe_name_only_what_the_kit_has():
    for look in CAST.values():
        assert fault_in(" ".join(f"{key}={getattr(look, key)}" for key in choices())) is None
    wardrobe = kit.data("wardrobe", dict)
    rails = [wardrobe.pop("seats"), *(r for group in wardrobe.values() for r in group.values())]
    assert {fault_in(outfit) for rail in rails for outfit in rail} == {None}
    assert set(BUILDS) == set(kit.names("body"))
    assert {pose.face for pose in POSES.values()} <= {"", *kit.names("mood")}


def test_no_part_is_cut_off_by_its_own_page():
    for path in kit.FOLDER.glob("parts/*/*.svg"):
        whole = Drawing.stacked(*kit.layers(path.parent.name, path.stem).values())
        left, top, right, bottom = whole.bounds
        roomy = Drawing(whole.shapes, Bounds(left - 20, top - 20, right + 20, bottom + 20))
        picture = pygame.image.load(BytesIO(pictures.svg(roomy).encode()), "part.svg")
        page = picture.get_rect().inflate(-38, -38)
        assert page.contains(picture.get_bounding_rect(128)), path


def test_a_name_keeps_its_look_because_cards_are_printed_with_it():
    look = look_of(Identity("  major MUDDLE", "good", "star"))
    assert look == replace(stranger("Major Muddle"), emblem="star")
    assert (look.body, look.hat, look.skin, look.main) == ("suit", "wizard", "olive", "gold")
    assert (look.prop, look.emblem) == ("emblem", "star")


def test_strangers_and_seats_all_differ():
    assert len({stranger(f"Hero {number}") for number in range(200)}) == 200
    assert len({replace(for_seat(seat), skin="", main="", second="") for seat in range(16)}) == 16


def test_a_pack_changes_only_what_it_names_and_a_part_of_a_later_kit_is_passed_over():
    changed = look_of(Identity("Granny Thunder", "good", look="Hat = Crown, main=#102030 back=jam"))
    assert (changed.hat, changed.main) == ("crown", "#102030")
    assert (changed.back, changed.prop) == ("none", "bolt")


@pytest.mark.parametrize(
    ("words", "said"),
    [("hta=crown", "no “hta”"), ("hat=fez", "hat cannot be “fez”"), ('main="/><x', "cannot be")],
)
def test_a_faulty_look_is_explained(words, said):
    assert said in fault_in(words)
    assert Look().altered(words) == Look()


def test_every_move_moves_and_every_arrival_ends_standing_on_its_mark():
    for name in MOVES:
        assert {move(name, tenths / 10) for tenths in range(30)} - {POSES["stand"]}, name
    for name in ARRIVALS:
        assert arrival(name, 1) == (0, 0, POSES["stand"]), name


@pytest.mark.parametrize("facing", [1, -1])
def test_the_screen_pins_the_pieces_where_the_whole_picture_has_them(facing):
    for look in list(CAST.values())[::5]:
        pieces, whole = Canvas.blank(1, 400, 400), Canvas.blank(1, 400, 400)
        puppets.draw(pieces, look, POSES["strike"], (200, 350), 230, facing)
        whole.put(puppets.still(1, look, POSES["strike"], 230, facing), (200, 350 - 115))
        masks = (pygame.mask.from_surface(canvas.surface) for canvas in (pieces, whole))
        assert likeness(*masks) > 0.9
