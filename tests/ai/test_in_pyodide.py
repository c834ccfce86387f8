from build.bench import engine, workload
from game.ai.levels import BOTS


def test_the_browser_makes_the_same_moves_and_ratings_as_the_desktop():
    seed = 2**40 + 1  # wider than Pyodide's machine word
    with engine.pyodide() as evaluate:
        for level in BOTS:
            assert evaluate(f"opinions({level!r}, {seed})") == workload.opinions(level, seed)
