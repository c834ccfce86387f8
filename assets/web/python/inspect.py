"""The one function that Pyodide takes from inspect, which is the slowest module to import of all that it asks for."""

CO_COROUTINE = 0x80


def iscoroutinefunction(function):
    code = getattr(function, "__code__", None)
    return bool(code and code.co_flags & CO_COROUTINE)


def __getattr__(name):
    raise AttributeError(f"this build has no inspect.{name}: remove assets/web/python/inspect.py to get it")
