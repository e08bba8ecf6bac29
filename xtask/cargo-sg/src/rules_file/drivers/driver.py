"""Answers questions about the rules file in `sys.argv[1]`. `process.rs` describes the protocol."""

from __future__ import annotations

import ast
import errno
import inspect
import json
import os
import re
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, BinaryIO, NoReturn

LISTS_OF_MOVES = ("moves", "splits", "scores")
OTHER_FUNCTIONS = ("answer", "legal", "claim")
MOST_MOVES = 1 << 21
# Windows allows a thread less than 256 MiB.
STACK_BYTES = 255 << 20
DEEPEST_RECURSION = 200_000
OWN_FILES = (__file__, json.encoder.__file__, ast.__file__)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
FILLING_METHODS = ("append", "extend", "add", "update")

# The names that have no value, since the statements that set them need the input.
unset: set[str] = set()


class TooManyMoves(Exception):
    pass


class Parameter:
    """How one parameter of the user's function is made from a position's numbers."""

    def __init__(self, parameter: inspect.Parameter, scope: dict[str, Any], is_last: bool) -> None:
        self.name = parameter.name
        self.is_starred = parameter.kind == parameter.VAR_POSITIONAL
        kind = annotation(parameter, scope)
        containers = re.findall("list|tuple|sequence", kind)
        self.container = list if containers[:1] == ["list"] else tuple
        item = "n" * kind.count("int") if "int" in kind and "..." not in kind else "n"
        if self.is_starred:
            self.layout = "[nn]" if containers and len(item) < 3 else f"[{item}]"
        elif kind == "str" or (not kind and is_last and "ALPHABET" in scope):
            self.layout = "s"
        elif len(containers) > 1:
            self.layout = "[nn]" if len(item) < 3 else f"[{item}]"
        elif containers:
            self.layout = item if len(item) > 1 else "[n]"
        else:
            self.layout = "n"

    def arguments(self, numbers: list[int]) -> list[Any]:
        """`numbers` starts with this parameter's, which are removed."""
        count = len(self.layout) if self.layout[0] == "n" else len(numbers)
        own: list[Any] = numbers[:count]
        del numbers[:count]
        if self.layout == "s":
            return ["".join(map(chr, own))]
        if self.layout == "[nn]":
            own = list(zip(own[::2], own[1::2]))
        return own if self.is_starred or self.layout == "n" else [self.container(own)]


def annotation(parameter: inspect.Parameter, scope: dict[str, Any]) -> str:
    kind = parameter.annotation
    if kind is parameter.empty:
        return ""
    if isinstance(kind, str):
        kind = scope.get(kind, kind)
    return (kind.__name__ if type(kind) is type else str(kind)).lower()


def parameters(function: Callable[..., Any], scope: dict[str, Any]) -> list[Parameter]:
    """Those that make up a position. One with a default, such as a memo, is left to the user."""
    needed = [
        it
        for it in inspect.signature(function).parameters.values()
        if it.default is it.empty and it.kind not in (it.KEYWORD_ONLY, it.VAR_KEYWORD)
    ]
    return [Parameter(it, scope, it is needed[-1]) for it in needed]


def plain(value: Any) -> Any:
    """For what JSON lacks: sets, generators, ranges, and NumPy's numbers and arrays."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else {"object": repr(value)}


encode = json.JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":"), default=plain
).encode


def all_moves(moves: Any) -> Any:
    if moves is None:
        return []
    if type(moves) is list or isinstance(moves, str) or not hasattr(moves, "__iter__"):
        return moves
    listed = list(islice(moves, MOST_MOVES + 1))
    if len(listed) > MOST_MOVES:
        raise TooManyMoves
    return listed


def adapted(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """The user's function, with its result as the protocol wants it."""
    if name in LISTS_OF_MOVES:
        # A generator that comes from a cache has been used up.
        uncached = inspect.unwrap(function, stop=lambda it: not hasattr(it, "cache_info"))
        return lambda *position: all_moves(uncached(*position))
    if inspect.isgeneratorfunction(function):
        return lambda *position: only_item(list(islice(function(*position), 2)))
    if name == "legal":
        return lambda *position: bool(function(*position))
    return function


def only_item(items: list[Any]) -> Any:
    return items[0] if len(items) == 1 else items


def needs_input(error: BaseException) -> bool:
    if isinstance(error, NameError):
        return any(f"'{name}' is not defined" in str(error) for name in unset)
    return isinstance(error, OSError) and error.errno == errno.EBADF


def names_set_by(statement: ast.stmt) -> Iterator[str]:
    """Those that it assigns or fills. What a comprehension or a function binds is its own."""
    nodes: list[ast.AST] = [statement]
    while nodes:
        node = target = nodes.pop()
        is_filled = isinstance(node, ast.Attribute) and node.attr in FILLING_METHODS
        if is_filled or isinstance(getattr(node, "ctx", None), ast.Store):
            while isinstance(target, (ast.Attribute, ast.Subscript)):
                target = target.value
            if isinstance(target, ast.Name):
                yield target.id
        if not isinstance(node, (ast.comprehension, *DEFINITIONS)):
            nodes.extend(ast.iter_child_nodes(node))


def calls_main(statement: ast.stmt) -> bool:
    is_simple = isinstance(statement, (ast.Expr, ast.Assign))
    return is_simple and any(getattr(it, "id", None) == "main" for it in ast.walk(statement))


def load(path: str) -> dict[str, Any]:
    """Runs the file, but for the statements that belong to a solution and not to the rules."""
    module = sys.modules["__rules__"] = types.ModuleType("__rules__")
    module.__file__ = os.path.abspath(path)
    scope = vars(module)
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    sys.argv = [path]
    with open(path, "rb") as file:
        source = file.read()
    flags = compile(source, path, "exec", dont_inherit=True).co_flags & annotations.compiler_flag
    for statement in ast.parse(source, path).body:
        try:
            if not calls_main(statement):
                alone = ast.Module([statement], [])
                exec(compile(alone, path, "exec", flags, dont_inherit=True), scope)
                continue
        except SystemExit:
            break
        except Exception as error:
            if not needs_input(error):
                raise
        # Rules that used a half-made value would give a wrong table, and no error.
        for name in names_set_by(statement):
            scope.pop(name, None)
            unset.add(name)
    # A contest's `setrecursionlimit(10**4)` is meant to raise the limit.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), DEEPEST_RECURSION))
    return scope


def serve(requests: BinaryIO, send: Callable[[bytes], object]) -> None:
    scope = load(sys.argv[1])
    functions = {}
    for name, function in list(scope.items()):
        is_ours = name in LISTS_OF_MOVES + OTHER_FUNCTIONS or name.startswith("feature_")
        if is_ours and callable(function):
            parts = parameters(function, scope)
            functions[name] = adapted(name, function), parts
            layout = "".join(part.layout for part in parts)
            send(" ".join([name, layout, str(2**64 - 1), *(it.name for it in parts)]).encode())
    if "ALPHABET" in scope:
        send(f"ALPHABET {encode(scope['ALPHABET'])}".encode())
    send(b".")

    for request in requests:
        name, milliseconds, positions = request.decode().split(" ")
        deadline = time.monotonic() + int(milliseconds) / 1000
        function, parts = functions[name]
        takes_numbers = all(it.layout == ("[n]" if it.is_starred else "n") for it in parts)
        for arguments in json.loads(positions):
            if not takes_numbers:
                arguments = [argument for it in parts for argument in it.arguments(arguments)]
            result = function(*arguments)
            if result is True or result is False:
                send(b"true" if result else b"false")
            else:
                send(encode(result).encode())
            if time.monotonic() > deadline:
                break
        send(b".")


def explain(error: BaseException) -> str:
    """As the interpreter would, but without this file's frames."""
    report = traceback.TracebackException.from_exception(error, limit=-20)
    report.stack[:] = [it for it in report.stack if it.filename not in OWN_FILES]
    text = "".join(report.format())
    if needs_input(error):
        text += "Rules get no input. Make what they need a constant, or a part of the position."
    elif re.search("'int' (object is not (iter|subscr)|has no len)|non-iterable int", str(error)):
        text += "A plain parameter is one number. A list is `*heaps`, a list of pairs is "
        text += "`*pairs: tuple[int, int]`, and a string is `s: str`."
    return text


def run() -> NoReturn:
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    # Since it is not open for reading, every way to read the input fails alike.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8", errors="replace")

    def send(line: bytes) -> None:
        replies.write(line + b"\n")
        replies.flush()

    try:
        serve(requests, send)
    except RecursionError:
        send(b"?the recursion is too deep")
    except MemoryError:
        send(b"?there is not enough memory")
    except TooManyMoves:
        send(b"?there are more than %d moves" % MOST_MOVES)
    except BaseException as error:
        send(b"!" + explain(error).encode(errors="replace"))
    finally:
        # Freeing a large memo would take seconds.
        os._exit(0)


if __name__ == "__main__":
    threading.stack_size(STACK_BYTES)
    sys.setrecursionlimit(DEEPEST_RECURSION)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
