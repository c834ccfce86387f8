"""Pyodide's package installer, left out with zipfile, shutil and tempfile: the loader unpacks the game itself."""

from pathlib import Path

SITE_PACKAGES = Path("/lib/python3.13/site-packages")
DSO_DIR = Path("/usr/lib")


def init_loaded_packages():
    pass
