"""Prints the Python on stdin in the small form of form.rs, as JSON. It runs none of it."""

from __future__ import annotations

import ast
import json
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any

Form = Any

BUILTINS = {"abs", "all", "any", "bool", "divmod", "int", "len", "list", "max", "min"}
BUILTINS |= {"print", "range", "reversed", "set", "sorted", "sum", "tuple"}
HARMLESS_MODULES = {"__future__", "bisect", "collections", "collections.abc", "functools", "heapq"}
HARMLESS_MODULES |= {"itertools", "math", "operator", "sys", "typing"}
OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "mod",
}
OPERATORS |= {
    ast.Pow: "pow",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
}
OPERATORS |= {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
OPERATORS |= {ast.In: "in", ast.NotIn: "not in", ast.USub: "negate", ast.And: "and", ast.Or: "or"}
ASKED = {"moves", "splits", "legal", "claim"}
# No variable of the user's can have this name.
YIELDED = "what is yielded"


class RefusalError(Exception):
    def __init__(self, node: ast.AST, what: str = "") -> None:
        text = ast.unparse(node).splitlines()[0]
        what = what or f"`{text if len(text) <= 40 else text[:37] + '...'}`"
        self.form = {"Err": {"line": getattr(node, "lineno", 1), "what": what}}


def form(node: ast.AST, kind: str, *fields: Form) -> Form:
    content = {kind: fields[0] if len(fields) == 1 else fields} if fields else kind
    return {"line": getattr(node, "lineno", 1), "kind": content}


def builtin(node: ast.AST, name: str, *operands: Form) -> Form:
    return form(node, "Builtin", name, operands)


def has(node: ast.AST, *kinds: type) -> bool:
    return any(isinstance(inner, kinds) for inner in ast.walk(node))


def assigned(node: ast.AST, *, with_updates: bool) -> set[str]:
    """The variables that a statement binds in its function's scope."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Store) else set()
    if isinstance(node, ast.comprehension) or (
        isinstance(node, ast.AugAssign) and not with_updates
    ):
        return set()
    return {
        name
        for child in ast.iter_child_nodes(node)
        for name in assigned(child, with_updates=with_updates)
    }


def pattern(node: ast.expr) -> Form:
    if isinstance(node, ast.Name):
        return {"Name": node.id}
    if isinstance(node, (ast.Tuple, ast.List)):
        return {"Tuple": [pattern(part) for part in node.elts]}
    raise RefusalError(node)


def operator(node: ast.AST, sign: ast.AST) -> str:
    if type(sign) not in OPERATORS:
        raise RefusalError(node)
    return OPERATORS[type(sign)]


def condition(node: ast.expr) -> Form:
    if isinstance(node, ast.BoolOp):
        return builtin(node, operator(node, node.op), *map(condition, node.values))
    is_plain = isinstance(node, ast.Compare)
    return expression(node) if is_plain else builtin(node, "bool", expression(node))


def comprehension(element: ast.expr, loops: Sequence[ast.comprehension]) -> Form:
    if not loops:
        return form(element, "List", [expression(element)])
    if loops[0].is_async:
        raise RefusalError(element, "`async`")
    body = comprehension(element, loops[1:])
    for test in reversed(loops[0].ifs):
        body = form(test, "If", condition(test), body, form(test, "List", []))
    # A later loop's variable hides an outer one from the start.
    later = sorted(
        {name for loop in loops[1:] for name in assigned(loop.target, with_updates=True)}
    )
    later = [name for name in later if name not in assigned(loops[0].target, with_updates=True)]
    body = form(element, "Block", [form(element, "Declare", later), body]) if later else body
    return form(element, "FlatMap", pattern(loops[0].target), expression(loops[0].iter), body)


def expression(node: ast.expr) -> Form:
    if isinstance(node, ast.Constant) and isinstance(node.value, int) and node.value < 2**126:
        return form(node, "Truth" if isinstance(node.value, bool) else "Number", node.value)
    if isinstance(node, ast.Name):
        return form(node, "Name", node.id)
    if isinstance(node, (ast.Tuple, ast.List, ast.Set)):
        listed = form(
            node,
            "Tuple" if isinstance(node, ast.Tuple) else "List",
            list(map(expression, node.elts)),
        )
        return builtin(node, "set", listed) if isinstance(node, ast.Set) else listed
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return builtin(node, "not", condition(node.operand))
    if isinstance(node, ast.UnaryOp):
        return builtin(node, operator(node, node.op), expression(node.operand))
    if isinstance(node, ast.BinOp):
        return builtin(node, operator(node, node.op), expression(node.left), expression(node.right))
    if isinstance(node, ast.BoolOp):
        return builtin(node, operator(node, node.op), *map(expression, node.values))
    if isinstance(node, ast.Compare):
        sides = [expression(side) for side in [node.left, *node.comparators]]
        links = [
            builtin(node, operator(node, sign), *sides[i : i + 2])
            for i, sign in enumerate(node.ops)
        ]
        return links[0] if len(links) == 1 else builtin(node, "and", *links)
    if isinstance(node, ast.IfExp):
        return form(
            node, "If", condition(node.test), expression(node.body), expression(node.orelse)
        )
    if isinstance(node, ast.Subscript):
        return builtin(node, "index", expression(node.value), expression(node.slice))
    if isinstance(node, ast.GeneratorExp):
        return comprehension(node.elt, node.generators)
    if isinstance(node, (ast.ListComp, ast.SetComp)):
        name = "list" if isinstance(node, ast.ListComp) else "set"
        return builtin(node, name, comprehension(node.elt, node.generators))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and not node.keywords:
        kind = "Builtin" if node.func.id in BUILTINS else "Call"
        return form(node, kind, node.func.id, list(map(expression, node.args)))
    raise RefusalError(node)


def effect(node: ast.expr) -> Form:
    if isinstance(node, ast.Constant):
        return form(node, "Block", [])
    if isinstance(node, ast.Yield) and node.value:
        return form(node, "Grow", YIELDED, "append", expression(node.value))
    if isinstance(node, ast.YieldFrom):
        return form(node, "Grow", YIELDED, "extend", expression(node.value))
    if isinstance(node, ast.Call) and isinstance(method := node.func, ast.Attribute):
        if isinstance(method.value, ast.Name) and len(node.args) == 1 and not node.keywords:
            return form(node, "Grow", method.value.id, method.attr, expression(node.args[0]))
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "print" and not node.keywords:
        return form(
            node, "Block", [expression(it) for it in node.args if not isinstance(it, ast.Constant)]
        )
    raise RefusalError(node)


def block(owner: ast.AST, nodes: Iterable[ast.stmt], *, is_generator: bool) -> Form:
    statements = [statement(node, is_generator=is_generator) for node in nodes]
    return statements[0] if len(statements) == 1 else form(owner, "Block", statements)


def statement(node: ast.stmt, *, is_generator: bool) -> Form:
    if isinstance(node, ast.Expr):
        return form(node, "Block", [effect(node.value), form(node, "Block", [])])
    if isinstance(node, ast.Pass):
        return form(node, "Block", [])
    if isinstance(node, ast.Continue):
        return form(node, "Continue")
    if isinstance(node, ast.Assert):
        return builtin(node, "assert", condition(node.test))
    if isinstance(node, ast.Return) and is_generator and not node.value:
        return form(node, "Return", form(node, "Name", YIELDED))
    if isinstance(node, ast.Return) and not is_generator and node.value:
        return form(node, "Return", expression(node.value))
    if isinstance(node, ast.Assign) and len(node.targets) == 1:
        return form(node, "Assign", pattern(node.targets[0]), expression(node.value))
    if isinstance(node, ast.AnnAssign) and node.value:
        return form(node, "Assign", pattern(node.target), expression(node.value))
    if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
        return form(
            node, "Grow", node.target.id, operator(node, node.op) + "=", expression(node.value)
        )
    if isinstance(node, ast.If):
        branches = [
            block(node, branch, is_generator=is_generator) for branch in (node.body, node.orelse)
        ]
        return form(node, "If", condition(node.test), *branches)
    if isinstance(node, ast.For) and not node.orelse:
        # What a loop assigns has no known value at the start of a turn, nor after the last.
        names = assigned(node, with_updates=False)
        fresh = form(node, "Declare", sorted(names - assigned(node.target, with_updates=True)))
        body = form(node, "Block", [fresh, block(node, node.body, is_generator=is_generator)])
        forget = form(node, "Forget", sorted(names))
        # A generator reads its variables late, after the loop may have changed them.
        before = [forget] if has(node.iter, ast.GeneratorExp) else []
        loop = form(node, "For", pattern(node.target), expression(node.iter), body)
        return form(node, "Block", [*before, loop, forget])
    raise RefusalError(node)


def definition(
    parameters: Form, body: Form, *, is_generator: bool = False, runs: bool = False
) -> Form:
    fields = {"parameters": parameters, "result": "Any", "body": body}
    return {"Ok": {**fields, "is_generator": is_generator, "runs_on_loading": runs}}


def function(node: ast.FunctionDef) -> Form:
    signature = node.args
    if signature.vararg or signature.kwarg or signature.kwonlyargs or signature.defaults:
        raise RefusalError(node, "parameters that are not plain names")
    parameters = [parameter.arg for parameter in signature.posonlyargs + signature.args]
    # An annotation decides how a position is handed over.
    for parameter in signature.posonlyargs + signature.args if node.name in ASKED else []:
        if parameter.annotation and not re.fullmatch(
            r"int|tuple\[int(, int)+\]", ast.unparse(parameter.annotation)
        ):
            raise RefusalError(parameter)
    for inner in ast.walk(node):
        called = (
            inner.func.id
            if isinstance(inner, ast.Call) and isinstance(inner.func, ast.Name)
            else None
        )
        stored = (
            it.id
            for it in ast.walk(node)
            if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)
        )
        if called and (called in parameters or called in stored):
            raise RefusalError(inner, f"a call of the variable `{called}`")
    is_generator = has(node, ast.Yield, ast.YieldFrom)
    body = [form(node, "Declare", sorted(assigned(node, with_updates=True) - set(parameters)))]
    if is_generator:
        body.append(form(node, "Let", {"Name": YIELDED}, form(node, "List", [])))
    body += [statement(inner, is_generator=is_generator) for inner in node.body]
    body.append(
        form(node, "Return", form(node, "Name", YIELDED))
        if is_generator
        else form(node, "Block", [])
    )
    return definition(
        [{"Name": name} for name in parameters],
        form(node, "Block", body),
        is_generator=is_generator,
    )


def is_inert(node: ast.stmt) -> bool:
    """Whether a statement of the module does nothing to the rules."""
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "__name__ == '__main__'" and not node.orelse
    if isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
        is_limit = ast.unparse(call.func) == "sys.setrecursionlimit" and not call.keywords
        return is_limit and not any(
            has(argument, ast.Call, ast.NamedExpr) for argument in call.args
        )
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def bindings(node: ast.stmt) -> list[tuple[str, Form]]:
    """What a statement of the module defines. It raises if the statement does more."""
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        names = [alias.name for alias in node.names]
        modules = (
            names if isinstance(node, ast.Import) else ["." * node.level + (node.module or "")]
        )
        if "*" in names or not HARMLESS_MODULES.issuperset(modules):
            raise RefusalError(node)
        return [
            (alias.asname or alias.name.split(".")[0], RefusalError(node).form)
            for alias in node.names
        ]
    if isinstance(node, ast.FunctionDef):
        if node.decorator_list:
            raise RefusalError(node.decorator_list[0], "a decorator")
        if any(has(part, ast.Call, ast.NamedExpr) for part in (node.args, node.returns) if part):
            raise RefusalError(node)
        try:
            return [(node.name, function(node))]
        except RefusalError as refusal:
            return [(node.name, refusal.form)]
    if (
        isinstance(node, (ast.Assign, ast.AnnAssign))
        and node.value
        and not has(node, ast.NamedExpr)
    ):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        if isinstance(node, ast.AnnAssign) and has(node.annotation, ast.Call):
            raise RefusalError(node)
        runs = has(node.value, ast.Call)
        try:
            value = expression(node.value)
        except RefusalError as refusal:
            if runs or not all(isinstance(target, ast.Name) for target in targets):
                raise
            return [(name, refusal.form) for name in assigned(node, with_updates=True)]
        return [
            (
                name,
                definition(
                    None, form(node, "Block", [unpack, form(node, "Name", name)]), runs=runs
                ),
            )
            for target in targets
            for unpack in [form(node, "Let", pattern(target), value)]
            for name in assigned(target, with_updates=True)
        ]
    raise RefusalError(node)


def module(tree: ast.Module) -> Form:
    statements = [node for node in tree.body if not is_inert(node)]
    definitions: dict[str, Form] = {}
    for node in statements:
        for name, content in bindings(node):
            if name in definitions or name in BUILTINS or name.startswith("__"):
                raise RefusalError(node, f"a second meaning for `{name}`")
            definitions[name] = content
    # Even a function that is not read may run, and change a constant.
    for node in statements:
        own = assigned(node, with_updates=True) if isinstance(node, ast.FunctionDef) else set()
        for inner in ast.walk(node):
            if isinstance(inner, ast.Global):
                raise RefusalError(inner)
            is_store = isinstance(inner, ast.Subscript) and not isinstance(inner.ctx, ast.Load)
            if isinstance(inner, (ast.Attribute, ast.Subscript)) and (
                is_store or isinstance(inner, ast.Attribute)
            ):
                if (name := ast.unparse(inner.value)) in definitions.keys() - own:
                    definitions[name] = RefusalError(inner).form
    return {"Ok": definitions}


if __name__ == "__main__":
    try:
        print(json.dumps(module(ast.parse(sys.stdin.buffer.read()))))
    except RefusalError as refusal:
        print(json.dumps(refusal.form))
