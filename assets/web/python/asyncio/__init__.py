"""Pyodide imports asyncio as it starts, and with it logging, sockets and more. The game awaits nothing."""


def get_event_loop():
    raise NotImplementedError("this build has no asyncio: use a callback, or remove assets/web/python/asyncio")
