"""Compiles Python for Pyodide ahead of time, which more than halves the time to start.

Bytecode belongs to one version of Python, so this takes that version: an installed one, or Pyodide under Node.js.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from game.web import BuildError, cache, pins, say, tools

Files = dict[str, bytes]

# Reads and rewrites a JSON object of file names and sources. A file that does not compile gets its error instead.
COMPILE = """
import ast, importlib.util, json, marshal, sys
def untyped(tree):  # a function's annotations would be worked out at every start, and never read
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree
def compiled(name, source):
    try:
        code = compile(untyped(ast.parse(source)), name, "exec", dont_inherit=True, optimize=2)
    except SyntaxError as error:
        return {"error": f"{name}, line {error.lineno}: {error.msg}"}
    return {"hex": (importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)).hex()}
with open(sys.argv[-1], encoding="ascii") as file:
    sources = json.load(file)
with open(sys.argv[-1], "w", encoding="ascii") as file:
    json.dump({name: compiled(name, source) for name, source in sources.items()}, file)
"""
UNDER_NODE = """
const [runtime, program, job] = process.argv.slice(1), fs = require("fs");
require(runtime + "/pyodide.js");
loadPyodide({ indexURL: runtime, env: { PYTHONNODEBUGRANGES: "1" } }).then((python) => {
  python.FS.writeFile("/job", fs.readFileSync(job));
  python.runPython("import sys; sys.argv.append('/job')" + program);
  fs.writeFileSync(job, python.FS.readFile("/job"));
});
"""


def compile_files(files: Files, runtime: Path) -> Files:
    """The same files with each NAME.py turned into NAME.pyc; unchanged if this machine can't compile for Pyodide."""
    command = _compiler(runtime)
    if command is None:
        say(f"With neither Python {pins.PYTHON_VERSION} nor Node.js here, the site gets .py files and starts slower.")
        return files
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    inputs = {name: [COMPILE.encode(), pins.PYTHON_VERSION.encode(), name.encode(), sources[name]] for name in sources}
    new = {name: sources[name] for name in sources if not cache.find(f"bytecode/{cache.key(*inputs[name])}")}
    fresh = _run(command, new) if new else {}
    compiled = {f"{name}c": cache.remember("bytecode", inputs[name], lambda n=name: fresh[n]) for name in sources}  # type: ignore[misc]
    return {name: data for name, data in files.items() if name not in sources} | compiled


def _compiler(runtime: Path) -> list[str] | None:
    native = ["-I", "-X", "no_debug_ranges", "-c", COMPILE]  # columns in tracebacks are a sixth of the bytes
    if f"{sys.version_info.major}.{sys.version_info.minor}" == pins.PYTHON_VERSION:
        return [sys.executable, *native]
    python = shutil.which(f"python{pins.PYTHON_VERSION}")
    # A version manager's shim can be on the path with no Python behind it.
    if python and pins.PYTHON_VERSION in tools.run([python, "--version"], check=False):
        return [python, *native]
    node = shutil.which("node")
    return [node, "-e", UNDER_NODE, str(runtime), COMPILE] if node else None


def _run(command: list[str], sources: Files) -> Files:
    with tempfile.TemporaryDirectory(prefix="lesenka-") as scratch:
        job = Path(scratch) / "job.json"
        job.write_text(json.dumps({name: data.decode("utf-8-sig") for name, data in sources.items()}), "ascii")
        tools.run([*command, job])
        results = json.loads(job.read_bytes())
    if errors := [result["error"] for result in results.values() if "error" in result]:
        raise BuildError(f"can't compile {errors[0]}")
    return {name: bytes.fromhex(result["hex"]) for name, result in results.items()}
