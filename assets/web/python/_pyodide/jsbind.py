"""Pyodide's typed calls to JavaScript need inspect. The game makes only plain calls, which this signature serves."""

from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default

no_default = object()


def _plain_call(*args, **kwargs):
    pass


# Any number of arguments, by position or by name, each converted in the usual way.
default_signature = JsFuncSignature(
    _plain_call, False, 0, (), (), py2js_default, (), (), (), py2js_default, js2py_default_call_result
)
