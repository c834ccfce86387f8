"""Lets a bot import the files that lie beside it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from types import ModuleType


class Neighbours:
    """One bot's own modules. They are importable only while it runs, so two bots may each have a `helper.py`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._modules: dict[str, ModuleType] = {}

    @contextmanager
    def importable(self) -> Iterator[None]:
        shared = len(sys.modules)
        sys.modules.update(self._modules)
        sys.path.insert(0, str(self._folder))
        try:
            yield
        finally:
            # A dict keeps its order, so the last names are those added since.
            added = list(islice(reversed(sys.modules), max(len(sys.modules) - shared, 0)))
            own = {name for name in added if name in self._modules or self._lies_here(name)}
            self._modules |= {name: sys.modules.pop(name) for name in added if name.partition(".")[0] in own}
            if str(self._folder) in sys.path:
                sys.path.remove(str(self._folder))

    def _lies_here(self, name: str) -> bool:
        spec = getattr(sys.modules[name], "__spec__", None)
        if "." in name or spec is None:
            return False
        return any(
            Path(place).parent == self._folder for place in spec.submodule_search_locations or [spec.origin or ""]
        )
