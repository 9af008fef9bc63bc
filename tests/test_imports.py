"""What tests and benchmarks share is in helper modules, and never in a test's own."""

import ast
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]


def imports_in(folder):
    """Each as the importing file, and the parts of the imported name."""
    for path in (CHECKOUT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = [node.module or ""] if isinstance(node, ast.ImportFrom) else []
                yield from ((path, ".".join([*package, each.name]).split(".")) for each in node.names)


@pytest.mark.parametrize("folder", ["benchmarks", "support"])
def test_nothing_outside_the_tests_imports_from_them(folder):
    imports = list(imports_in(folder))

    assert imports
    assert [(path, parts) for path, parts in imports if parts[0] == "tests"] == []


def test_no_test_module_or_conftest_is_imported():
    assert [
        (path, parts)
        for path, parts in imports_in("tests")
        if parts[0] == "tests" and any(part.startswith(("test_", "conftest")) for part in parts)
    ] == []
