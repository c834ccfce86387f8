import pygame
import pytest

from game.render import cards
from game.render.stamps import Stamps
from game.rules.cards import card_of, rank_of, suit_of
from game.ui.kit.items import CardArt
from game.ui.kit.looks import BACKS, FELTS

ENGLISH = dict(zip(range(2, 15), [*"23456789", "10", *"JQKA"], strict=True))
HAND_SIZES = [(46, 66), (64, 92), (138, 198), (192, 276)]


def face(card, size=(200, 284), four_colour=False):
    return cards.face(card, size, ENGLISH[rank_of(card)], four_colour)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def ink(surface, colour, within=24):
    return pygame.mask.from_threshold(surface, colour, (within, within, within, 255))


def luminance(colour):
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("size", HAND_SIZES)
def test_a_fan_shows_enough_to_tell_every_card(size):
    corner = (0, 0, int(size[0] * 0.3), int(size[1] * 0.38))
    assert len({pixels(face(card, size).subsurface(corner)) for card in range(52)}) == 52


@pytest.mark.parametrize("size", HAND_SIZES)
@pytest.mark.parametrize("index", ["10", "J", "Q", "K", "Д", "В"])
def test_the_index_keeps_to_the_left_and_clear_of_its_sign(size, index):
    # Two cards that differ only in their index differ only where the indices are.
    one, other = (cards.face(0, size, text, False).subsurface(0, 0, size[0], size[1] // 2) for text in (index, "I"))
    changed = [
        (x, y) for x in range(one.width) for y in range(one.height) if one.get_at((x, y)) != other.get_at((x, y))
    ]
    assert max(x for x, _ in changed) < size[0] * 0.3
    assert max(y for _, y in changed) < size[1] * 33 / 142


@pytest.mark.parametrize("suit", range(4))
@pytest.mark.parametrize("rank", range(2, 11))
def test_a_card_has_as_many_separate_pips_as_its_rank(rank, suit):
    between_indices = face(card_of(rank, suit), (400, 568)).subsurface(112, 0, 176, 568)
    assert len(ink(between_indices, cards.suit_colour(suit, False)).connected_components(50)) == rank


def test_the_twelve_courts_are_distinct_and_double_headed():
    heads = set()
    for card in (card_of(rank, suit) for rank in (11, 12, 13) for suit in range(4)):
        upright = face(card)
        turned = pygame.transform.flip(upright, True, True)
        head = (60, 16, 120, 110)
        assert pixels(upright.subsurface(head)) == pixels(turned.subsurface(head))
        heads.add(pixels(upright.subsurface(head)))
    assert len(heads) == 12


@pytest.mark.parametrize("size", [*HAND_SIZES, (57, 80), (100, 150), (101, 137)])
def test_cards_are_solid_with_round_corners(size):
    for surface in (face(8, size), face(10, size), face(12, size), cards.back(size), cards.tile(8, size, "10", False)):
        assert surface.size == size
        assert surface.get_at((0, 0)).a < 40
        radius = cards.corner_radius(size)
        assert pygame.mask.from_surface(surface, 254).count() >= size[0] * size[1] - 4 * radius**2


def test_any_size_down_to_a_pixel_can_be_drawn():
    for size in [(width, height) for width in (1, 2, 3, 5, 9, 30) for height in (1, 2, 4, 7, 43)]:
        drawn = [face(8, size), face(10, size), face(12, size), cards.tile(8, size, "10", True), cards.back(size)]
        drawn += [cards.bold_face(card, size, "10", False, size[0] // 2) for card in (8, 10)]
        assert {surface.size for surface in drawn} == {size}
        assert cards.shadow(size, 2).size == (size[0] + 8, size[1] + 8)


@pytest.mark.parametrize("size", [(18, 22), (24, 44), (34, 20), (30, 30), (90, 40), (90, 110)])
def test_tiles_are_distinct_and_their_marks_stay_off_the_edge(size):
    tiles = [cards.tile(card, size, ENGLISH[rank_of(card)], True) for card in range(52)]
    assert len({pixels(tile) for tile in tiles}) == 52
    for card, tile in enumerate(tiles):
        first, *rest = ink(tile, cards.suit_colour(suit_of(card), True), 70).get_bounding_rects()
        assert tile.get_rect().inflate(-2, -2).contains(first.unionall(rest))


OVERLAPPED = [*(("small", w, False) for w in (22, 31, 48, 64)), ("small", 54, True), ("face", 92, True)]


def stamp(scale, look, w, card, index, large_print):
    art = CardArt(look, w, w * 1.42, card, index, large_print=large_print)
    return Stamps(scale, FELTS["green"]).card(art), art.strip * scale


@pytest.mark.parametrize("scale", [1, 3])
@pytest.mark.parametrize(("look", "w", "large_print"), OVERLAPPED)
def test_the_strip_alone_tells_every_card(look, w, large_print, scale):
    drawn = [stamp(scale, look, w, card, ENGLISH[rank_of(card)], large_print) for card in range(52)]
    assert len({pixels(card.subsurface(0, 0, int(strip), int(strip * 1.8))) for card, strip in drawn}) == 52


@pytest.mark.parametrize("index", ["10", "Q", "Д"])
@pytest.mark.parametrize(("look", "w", "large_print"), OVERLAPPED)
def test_an_index_and_its_sign_fill_the_strip_and_stay_inside_it(look, w, large_print, index):
    card, strip = stamp(3, look, w, 0, index, large_print)
    marks = ink(card, cards.suit_colour(0, False), 70).get_bounding_rects()
    first, *rest = [mark for mark in marks if mark.centerx < strip * 0.9 and mark.top < strip * 1.7]
    whole = first.unionall(rest)
    assert pygame.Rect(1, 1, strip + 1, strip * 1.8 + 1).contains(whole)
    assert whole.w > strip * 0.65
    assert whole.h > strip * 1.4


def test_large_print_is_half_as_large_again():
    def index_height(large_print):
        card, _ = stamp(2, "face", 92, 0, "2", large_print)
        return min(ink(card, cards.suit_colour(0, False)).get_bounding_rects(), key=lambda mark: mark.top).h

    assert index_height(True) > 1.5 * index_height(False)


@pytest.mark.parametrize("w", [30, 90])
def test_each_back_is_its_own_and_too_dark_to_pass_for_a_face(w):
    stamps = Stamps(2 if w > 50 else 1, FELTS["green"])
    backs = [stamps.card(CardArt("back", w * 0.9, w * 1.28, back=back)) for back in BACKS]
    assert len({pixels(back) for back in backs}) == len(BACKS)
    assert all(luminance(pygame.transform.average_color(back)[:3]) < 0.4 for back in backs)


@pytest.mark.parametrize(("four_colour", "count"), [(False, 2), (True, 4)])
def test_suit_colours_can_be_read_on_ivory(four_colour, count):
    colours = {cards.suit_colour(suit, four_colour) for suit in range(4)}
    assert len(colours) == count
    assert all((luminance(cards.IVORY) + 0.05) / (luminance(colour) + 0.05) >= 4.5 for colour in colours)


@pytest.mark.parametrize("blur", [1, 3, 8, 20])
def test_a_shadow_fades_out_inside_its_surface(blur):
    shadow = cards.shadow((128, 184), blur)
    assert shadow.size == (128 + 4 * blur, 184 + 4 * blur)
    across = [shadow.get_at((x, shadow.height // 2)).a for x in range(shadow.width // 2)]
    assert across[0] <= 6 < 90 < across[-1]
    assert 20 < across[2 * blur] < 90


@pytest.mark.parametrize("card", [card_of(rank, rank % 4) for rank in range(2, 15)])
def test_a_small_card_has_the_picture_of_the_large_one(card):
    size, middle = (100, 142), pygame.Rect(32, 12, 36, 118)
    small = cards.small_face(card, size, ENGLISH[rank_of(card)], False, 33)
    assert pixels(small.subsurface(middle.move(21, 0))) == pixels(face(card, size).subsurface(middle))


def test_the_upright_cards_of_a_narrow_fan_have_the_same_pips_as_the_tilted_ones():
    def ink(angle):
        card = Stamps(1, FELTS["green"]).card(CardArt("face", 50, 71, 19, "8", angle=angle))
        middle = card.subsurface(card.width // 2 - 12, card.height // 2 - 25, 24, 20)
        return pygame.mask.from_threshold(middle, (0xC0, 0x1F, 0x2A), (60, 60, 60)).count()

    assert ink(0) == pytest.approx(ink(1), rel=0.3) and ink(1) > 30
