"""Python's WebAssembly, without the tables of Chinese, Japanese and Korean encodings: 0.4 MB that nothing reads.

Zeros take their place, so every address stays as it was. Unicode text in those languages does not need them.
"""

from pathlib import Path

from game.web import pins

# Places in the file with this hash. tests/web/test_interpreter.py checks what lies at each.
KNOWN = "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718"
PYTHONS_TABLES = [(5778850, 5881284), (5883794, 6007670), (6008498, 6165032), (6165618, 6289046), (6289618, 6368178)]
ICONVS_TABLES = {
    "gb18030": (7643186, 7691066),
    "euc_jp": (7701426, 7717218),
    "cp950": (7717218, 7745164),
    "euc_kr": (7745170, 7762654),
}


def trimmed(runtime: Path) -> bytes:
    module = bytearray((runtime / "pyodide.asm.wasm").read_bytes())
    if pins.digest(bytes(module)) == KNOWN:
        for start, end in [*PYTHONS_TABLES, *ICONVS_TABLES.values()]:
            module[start:end] = bytes(end - start)
    return bytes(module)
