"""What is blanked in Python's WebAssembly is the tables of East Asian encodings, and nothing else."""

import json
import struct

import pytest

from game.web import bundle, interpreter, library, node, pins, runtime

# Every row of every table that Python's codecs point to, as its address and its bytes.
ROWS = """
import ctypes, json, struct
pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi))
rows = {}
for country in ("cn", "hk", "jp", "kr", "tw"):
    for name, capsule in vars(__import__(f"_codecs_{country}")).items():
        if name.startswith("__map_") and "pair" not in name:
            _, *indices = struct.unpack("<3I", ctypes.string_at(pointer(capsule, b"multibytecodec.map"), 12))
            for index in filter(None, indices):
                for address, low, high in struct.iter_unpack("<IBBxx", ctypes.string_at(index, 256 * 8)):
                    if address:
                        rows[address] = ctypes.string_at(address, 2 * (high - low + 1)).hex()
with open("job", "w") as job:
    json.dump(list(rows.items()), job)
"""
LOW, HIGH = range(0x40, 0x7F), range(0xA1, 0xFF)
# The first and the second bytes of the characters in each of musl's tables.
LAYOUTS = {
    "gb18030": (range(0x81, 0xFF), [*LOW, *range(0x80, 0xFF)]),
    "euc_jp": (range(0xA1, 0xF5), HIGH),
    "cp950": (range(0xA1, 0xFA), [*LOW, *HIGH]),
    "euc_kr": (range(0xA1, 0xFE), HIGH),
}


@pytest.fixture(scope="module")
def stock():
    return (runtime.find() / "pyodide.asm.wasm").read_bytes()


def test_the_pinned_file_is_trimmed_and_any_other_is_left_alone(stock, tmp_path):
    assert pins.PYODIDE["pyodide.asm.wasm"] == interpreter.KNOWN, "find the tables in the new file"
    trimmed = interpreter.trimmed(runtime.find())
    assert len(trimmed) == len(stock) and trimmed.count(0) > stock.count(0) + 600_000
    (tmp_path / "pyodide.asm.wasm").write_bytes(stock + b"other")
    assert interpreter.trimmed(tmp_path) == stock + b"other"


def test_pythons_tables_hold_only_what_its_east_asian_codecs_point_to(stock):
    rows = {address: bytes.fromhex(row) for address, row in json.loads(node.run(runtime.find(), ROWS, {}))}
    landmark = max(rows, key=lambda address: len(set(rows[address])))
    shift, rest = stock.index(rows[landmark]) - landmark, bytearray(stock)
    for address, row in rows.items():
        assert stock.startswith(row, address + shift)
        rest[address + shift : address + shift + len(row)] = bytes(len(row))
    assert not any(any(rest[start:end]) for start, end in interpreter.PYTHONS_TABLES)


@pytest.mark.parametrize("codec", interpreter.ICONVS_TABLES)
def test_iconvs_tables_hold_those_encodings(stock, codec):
    (start, end), (firsts, seconds) = interpreter.ICONVS_TABLES[codec], LAYOUTS[codec]
    letters = (bytes([first, second]).decode(codec, "replace")[0] for first in firsts for second in seconds)
    expected = [0 if letter == "\ufffd" else ord(letter) for letter in letters]
    found = [code for (code,) in struct.iter_unpack("<H", stock[start:end])]
    same = [ours == theirs for ours, theirs in zip(expected, found, strict=True)]
    assert all(same[:5] + same[-5:]) and sum(same) > 0.97 * len(same)  # makers differ over a few signs


def test_no_codec_that_reads_them_is_shipped():
    shipped = library.cut(runtime.find(), bundle.gather())
    assert [name for name, source in shipped.items() if b"_multibytecodec" in source] == []
