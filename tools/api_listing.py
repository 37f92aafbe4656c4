"""Lists a package's public Python names, with a line for each name, parameter or field.

A compatible change, such as a new name or a new last parameter or field with a default, only adds lines.
Renaming, removing or reordering something, or changing which arguments are required, takes a line away.
"""

import ast
import inspect
import pkgutil
from collections.abc import Callable, Iterator
from enum import Enum
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar


def public_api(package: ModuleType) -> Iterator[str]:
    """Yield the lines for every public module in a package."""
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        if "._" not in found.name:
            yield from module_api(import_module(found.name))


def module_api(module: ModuleType) -> Iterator[str]:
    """Yield the lines for a module and for the names that it defines. What it imports is left out."""
    yield module.__name__
    for statement in ast.parse(inspect.getsource(module)).body:
        for name in _public_names(statement):
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            if isinstance(statement, ast.ClassDef):
                yield from _class_api(path, value, statement)
            elif isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
                yield from _signature_api(path, value)
            elif not isinstance(value, TypeVar):
                yield path


def _class_api(path: str, cls: type, definition: ast.ClassDef) -> Iterator[str]:
    yield path
    if issubclass(cls, Enum):
        # The number that `auto()` gives a member is no promise, but a string value is.
        yield from (f"{path}.{each.name} = {each.value}" for each in cls if isinstance(each.value, str))
    elif hasattr(cls, "_fields") or hasattr(cls, "__dataclass_fields__"):
        yield from _signature_api(path, cls)
    for statement in definition.body:
        if isinstance(statement, ast.FunctionDef) and statement.name == "__init__":
            yield from _signature_api(path, vars(cls)["__init__"])
            yield from (f"{path}.{name}" for name in _instance_attributes(statement))
        for name in _public_names(statement):
            member = getattr(cls, name, None)
            if inspect.isroutine(member):
                yield from _signature_api(f"{path}.{name}", member)
            else:
                yield f"{path}.{name}"


def _signature_api(path: str, function: Callable[..., Any]) -> Iterator[str]:
    """Yield a line with the required parameters, then a line for each parameter and how it is passed."""
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    variadic = {inspect.Parameter.VAR_POSITIONAL: "*args", inspect.Parameter.VAR_KEYWORD: "**keywords"}
    required = [each.name for each in parameters if each.default is each.empty and each.kind not in variadic]
    yield f"{path}({', '.join(required)})"
    for position, each in enumerate(parameters):
        if each.kind in variadic:
            yield f"{path} takes {variadic[each.kind]}"
        elif each.kind is each.KEYWORD_ONLY:
            yield f"{path} takes {each.name} by keyword"
        else:
            only = " only" if each.kind is each.POSITIONAL_ONLY else ""
            yield f"{path} takes {each.name} at {position}{only}"


def _public_names(statement: ast.stmt) -> list[str]:
    """Return the public names that a `def`, a `class` or an assignment defines."""
    match statement:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            names = [name]
        case ast.AnnAssign(target=ast.Name(id=name)):
            names = [name]
        case ast.Assign(targets=targets):
            nodes = (node for target in targets for node in ast.walk(target))
            names = [
                node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            ]
        case _:
            names = []
    return [name for name in names if not name.startswith("_")]


def _instance_attributes(constructor: ast.FunctionDef) -> Iterator[str]:
    for node in ast.walk(constructor):
        match node:
            case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()) if name[0] != "_":
                yield name
