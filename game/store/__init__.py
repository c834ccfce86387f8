"""Keeping text safe in a Storage. It knows no card and no match: `game.play.saved` says what is kept.

document  JSON that carries its format's version
slot      a small named document, written whole
log       documents that are only ever added: the history
"""
