"""What runPython needs. The real module also imports ast, tokenize and copy, for the comforts of a console."""

from _ast import Expr, Expression, PyCF_ONLY_AST
from textwrap import dedent


def eval_code(source, globals=None, locals=None, *, filename="<exec>"):
    """Runs the source, and gives the value of its last statement if that is an expression."""
    globals = {} if globals is None else globals
    module = compile(dedent(source), filename, "exec", PyCF_ONLY_AST)
    last = module.body.pop() if module.body and isinstance(module.body[-1], Expr) else None
    exec(compile(module, filename, "exec"), globals, locals)
    return last and eval(compile(Expression(last.value), filename, "eval"), globals, locals)
