"""A table's secret, and what comes from it: the link, the relay's topic and the key."""

import os
import re
from hashlib import sha256
from typing import NamedTuple


class Invitation(NamedTuple):
    secret: str

    @classmethod
    def new(cls) -> "Invitation":
        return cls(os.urandom(16).hex())

    @classmethod
    def read(cls, fragment: str) -> "Invitation | None":
        """None if the link has been cut. Whatever a messenger has added after it is ignored."""
        found = re.match("table(?:=|%3d)([0-9a-f]{32})", fragment.lower())
        return cls(found[1]) if found else None

    @property
    def fragment(self) -> str:
        """A browser sends this part of a link to no server."""
        return f"table={self.secret}"

    @property
    def topic(self) -> str:
        return f"lesenka/{sha256(f'topic {self.secret}'.encode()).hexdigest()[:24]}"

    @property
    def key(self) -> bytes:
        return sha256(f"key {self.secret}".encode()).digest()
