"""The shape of game/, where import-linter's contracts can't say it."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

GAME = Path(__file__).parents[1] / "game"


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions, and those for type checking, count too."""
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 100


def test_no_class_is_more_than_three_of_our_own_deep():
    trees = (ast.parse(file.read_text("utf-8")) for file in GAME.rglob("*.py"))
    bases = {}
    for node in (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)):
        bases.setdefault(node.name, set()).update(ast.unparse(base).partition("[")[0] for base in node.bases)

    def depth(name):
        return 1 + max((depth(base) for base in bases[name] if base in bases), default=0)

    assert max(map(depth, bases)) == 3
