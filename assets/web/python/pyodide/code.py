"""What runPython needs. The real module also imports inspect, for calls that the game does not make."""

from _pyodide._base import eval_code  # noqa: F401
