"""Pyodide's asyncio event loop, left out: the page calls the game for each frame, and nothing awaits."""


def _initialize_event_loop():
    pass
