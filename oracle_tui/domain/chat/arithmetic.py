"""A model says what to work out, and this works it out."""

import ast
import math
import operator
from collections.abc import Callable, Mapping

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError

LONGEST_FORMULA = 400

_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "min": min,
    "max": max,
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
}


class Formula:
    """Numbers, names, `+ - * / **`, brackets and a few functions. It is parsed, never run."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_FORMULA:
            raise InputError(f"A formula can have up to {LONGEST_FORMULA} characters.")
        try:
            self._tree = ast.parse(text.strip(), mode="eval").body
        except (SyntaxError, ValueError, RecursionError):
            raise InputError(f'"{words.shorten(text, 60)}" is not a formula.') from None

    @property
    def numbers(self) -> list[float]:
        constants = (node.value for node in ast.walk(self._tree) if isinstance(node, ast.Constant))
        return [value for value in constants if isinstance(value, int | float)]

    def value(self, names: Mapping[str, float]) -> float:
        try:
            result = float(_evaluate(self._tree, names))
        except ZeroDivisionError:
            raise InputError("It divides by zero.") from None
        except (ArithmeticError, ValueError, TypeError):
            result = math.nan
        if not math.isfinite(result):
            raise InputError("It has no finite value.")
        return result

    def written(self, names: Mapping[str, float]) -> str:
        """With each name's value in its place, so that anyone can check it."""

        class Filled(ast.NodeTransformer):
            def visit_Name(self, node: ast.Name) -> ast.Name:
                return ast.Name(words.number(names[node.id])) if node.id in names else node

            def visit_Constant(self, node: ast.Constant) -> ast.Name:
                return ast.Name(format(node.value, ",.12g"))

        filled = ast.unparse(Filled().visit(ast.parse(ast.unparse(self._tree))))
        return filled.replace(" ** ", "^").replace(" * ", " × ").replace(" / ", " ÷ ")


def _evaluate(node: ast.expr, names: Mapping[str, float]) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.Name(id=name) if name in names:
            return names[name]
        case ast.Name(id=name):
            raise InputError(f'There is no figure called "{name}".')
        case ast.UnaryOp(op=ast.USub()):
            return -_evaluate(node.operand, names)
        case ast.BinOp() if apply := _OPERATORS.get(type(node.op)):
            return apply(_evaluate(node.left, names), _evaluate(node.right, names))
        case ast.Call(func=ast.Name(id=name), keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*(_evaluate(argument, names) for argument in node.args))
    raise InputError(f"Only + - * / **, brackets and {', '.join(_FUNCTIONS)} can be used.")
