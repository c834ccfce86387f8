"""The relay of a site that has one. assets/web/together/ is the other half."""

from typing import Any

from js import window
from pyodide.ffi import create_proxy, to_js

from game.ports import Listener


class BrowserRelay:
    def __init__(self) -> None:
        self._js = window.lesenkaRelay
        self.send, self.close, self.call = self._js.send, self._js.close, self._js.call

    def open(self, topic: str, key: bytes, name: str, listener: Listener) -> None:
        def tell(event: str, value: Any) -> object:
            return getattr(listener, event)(*([] if event in {"will", "beat"} else [value]))

        self._js.open(topic, to_js(key), name, create_proxy(tell))

    def qr(self, text: str) -> list[str]:
        return str(self._js.qr(text)).split()
