"""Pyodide writes help() texts for its C functions as it starts, through inspect. Nobody reads them here."""


def get_cmeth_docstring(function):
    return ""
