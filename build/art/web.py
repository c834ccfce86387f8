"""The site's icons, and the picture that a shared link shows."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from build.art import deck
from game.render import cards, felt, fonts, pictures
from game.rules.cards import card_of
from game.ui.kit.looks import DEFAULT_FELT, FELTS

_GOLD = (0xF2, 0xC1, 0x4E)
_HAND = ((11, 0, "J"), (13, 3, "K"), (12, 2, "Q"))


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "icon.svg").write_text(deck.badge(), encoding="utf-8", newline="\n")
    with TemporaryDirectory() as scratch:
        square = Path(scratch) / "icon.svg"
        square.write_text(deck.app_icon(), encoding="utf-8")
        for side in (192, 512):
            pygame.image.save(pygame.image.load_sized_svg(square, (side, side)), folder / f"icon-{side}.png")
    pygame.image.save(_preview(), folder / "preview.png")


def _preview() -> pygame.Surface:
    """Drawn at twice its size, which smooths the edges of the turned cards."""
    cloth = pygame.Surface((1200, 630), 0, 32)
    felt.cloth(cloth.size, FELTS[DEFAULT_FELT]).paint(cloth, cloth.get_rect())
    cloth = pygame.transform.smoothscale(cloth, (24, 13))  # without its grain, which would double the size of the file
    picture = pygame.transform.smoothscale(cloth, (2400, 1260))
    size = (460, 653)
    hand = [cards.face(card_of(rank, suit), size, index, False) for rank, suit, index in _HAND]
    for n, card in enumerate([cards.back(size), *hand]):
        turn = 18 - 12 * n
        centre = pygame.Vector2(1630, 1920) + pygame.Vector2(0, -1320).rotate(-turn * 0.92)
        for part, drop in ((cards.shadow(size, 18), 14), (card, 0)):
            turned = pygame.transform.rotozoom(part, turn, 1)
            picture.blit(turned, turned.get_rect(center=(centre.x, centre.y + drop)))
    picture.blit(pictures.emblem(400), (290, 170))
    for text, face, height, colour, y in (
        ("Лесенка", "serif-bold", 190, _GOLD, 700),
        ("Lesenka", "serif-bold", 110, cards.IVORY, 870),
        ("A Russian rummy game", "sans", 66, cards.IVORY, 1010),
    ):
        words = fonts.font(face, height).render(text, True, colour)
        picture.blit(words, words.get_rect(center=(490, y)))
    return pygame.transform.smoothscale(picture, (1200, 630))
