"""The card table.

model     all that a table shows, as one value
table     lays a model out and draws it
playback  shows a deal's events one after another
play      a person's turns: it joins a referee to a table
hand      picking cards, by tap or key, and `dragging` by drag
layout    where every card lies, within the `places` of one of three layouts
threes    the stage, `outs` what the player waits for, and `talk` what they are told
screen    puts a table on the stack
"""
