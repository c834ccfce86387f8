"""pygame.system wants this class as it starts. The real one is a dataclass, and that module is slow to import."""

from types import SimpleNamespace as PowerState  # noqa: F401
