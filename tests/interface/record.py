"""Lists a release's public names for `test_released_names.py`: `python -m tests.interface.record COMMIT`.

Each line is a name, followed by its parameters if it is a function or a class.
"""

import ast
import inspect
import io
import pkgutil
import subprocess
import sys
import tarfile
import tempfile
from enum import Enum
from importlib import import_module
from pathlib import Path


def parameters(function):
    """Without annotations, and with every default as `...`."""
    plain = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(plain)).replace("Ellipsis", "...")


def public(nodes):
    """The names that these statements define."""
    names = []
    for node in nodes:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names.append(node.name)
            case ast.Assign() | ast.AnnAssign():
                targets = getattr(node, "targets", None) or [node.target]
                names += [each.id for target in targets for each in ast.walk(target) if hasattr(each, "id")]
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


def instance_attributes(class_node):
    return {
        node.attr
        for node in ast.walk(class_node)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and getattr(node.value, "id", None) == "self"
        and not node.attr.startswith("_")
    }


def described(name, value):
    plain_class = inspect.isclass(value) and not issubclass(value, Enum)
    try:
        return name + parameters(value) if plain_class or inspect.isroutine(value) else name
    except ValueError:  # A built-in constructor, as an exception has.
        return name


def names_in(module):
    body = ast.parse(Path(module.__file__).read_text(encoding="utf-8")).body
    classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}
    for name in [*public(body), *getattr(module, "__all__", ())]:
        value = getattr(module, name)
        is_definition = getattr(value, "__name__", None) == name
        yield described(name, value) if is_definition else name
        if name in classes:
            for member in dict.fromkeys(
                [*public(classes[name].body), *sorted(instance_attributes(classes[name]))]
            ):
                found = getattr(value, member, None)
                yield f"{name}.{member}" + (parameters(found) if inspect.isfunction(found) else "")


def record(commit):
    archive = subprocess.run(["git", "archive", commit, "bot", "assets"], capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        sys.path.insert(0, folder)
        package = import_module("bot")
        assert package.__file__.startswith(folder)
        lines = []
        for found in pkgutil.walk_packages(package.__path__, "bot."):
            if not found.name.endswith(".env"):  # Only Alembic can import it.
                lines += [found.name, *(f"  {line}" for line in names_in(import_module(found.name)))]
    Path(__file__).with_name(f"{commit}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
