"""What every host must do. It runs in Pyodide too, so it imports only the game."""

from game.host import Host
from game.ui.kit.device import Device


def broken_promises(host):
    asked = [name for protocol in (Host, Device) for name in (*vars(protocol), *protocol.__annotations__)]
    missing = [name for name in asked if not name.startswith("_") and not hasattr(host, name)]
    viewport, canvas = host.viewport(), host.canvas()
    host.flip([canvas.get_rect()])
    host.flip([canvas.get_rect().inflate(-20, -20)])
    host.announce("Лесенка")
    host.sound("draw")
    host.storage.write("contract", "Лесенка")
    host.forget_request()
    promises = {
        f"has {missing}": not missing,
        "a canvas of the viewport's size": canvas.size == viewport.pixels,
        "language tags": all(isinstance(tag, str) and tag for tag in host.languages()),
        "a yes or no on motion": isinstance(host.prefers_reduced_motion(), bool),
        "texts for its address": all(isinstance(it, str) for it in (host.query, host.fragment, host.address)),
        "storage": host.storage.read("contract") == "Лесенка",
    }
    return [promise for promise, is_kept in promises.items() if not is_kept]
