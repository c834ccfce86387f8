"""Every sentence that a player reads or hears, in every language.

English literals at the call site are the keys; each other language is one file, assets/lang/CODE.po.
"""

from .catalog import languages, pick_language
from .grammar import Noun, capital
from .words import Words

__all__ = ["Noun", "Words", "capital", "languages", "pick_language"]
