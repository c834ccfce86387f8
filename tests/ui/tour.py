"""A walk through the screens. Each step is the id of a control to press, or DEAL to play on to the result."""

DEAL = "play the deal"
QUERY = "deal=11&deck=36&players=4&level=beginner&speed=instant"
_WALKS = (
    "log close menu shortcuts close give-up keep rules close settings looks close data close close resume",
    DEAL,
    "close result review close replay last seats close share close reserve close moves close leave leave",
    "language close daily calendar earlier close close puzzles puzzle-1 back close",
    "statistics tables close deal-1 close open-record close close",
    "ladder rung-1 lesson close close rung-12 close close",
    "learn next leave",
    "table rivals-beginner match-target seat-2 level-person done play reveal menu leave",
)
TOUR = [step for walk in _WALKS for step in ([walk] if walk == DEAL else walk.split())]
