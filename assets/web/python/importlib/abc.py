"""The two base classes that Pyodide takes from here. The real module also imports tempfile, shutil and inspect."""

from importlib._abc import Loader  # noqa: F401


class MetaPathFinder:
    def invalidate_caches(self):
        pass
