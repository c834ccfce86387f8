"""Asks the operating system whether its user wants less animation."""

import subprocess
import sys


def system_reduces_motion() -> bool:
    if sys.platform == "win32":
        import ctypes

        animates = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(0x1042, 0, ctypes.byref(animates), 0)  # SPI_GETCLIENTAREAANIMATION
        return not animates.value
    if sys.platform == "darwin":
        return _ask("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
    return _ask("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"


def _ask(*command: str) -> str:
    try:
        return (
            subprocess.run(command, capture_output=True, timeout=0.5, check=False)
            .stdout.decode(errors="replace")
            .strip()
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
