"""What pyproject.toml asks for, on each kind of machine."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from zipfile import ZipFile

import pytest
from hatchling.build import build_wheel
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = [Requirement(line) for line in PROJECT["dependencies"]]
EXTRAS = {"rl": "holdem/arena/rl"}
OURS = {"api", "holdem", "migrations"}
FILES = {file for folder in OURS for file in (ROOT / folder).rglob("*.py")}
EXTRA_FILES = {extra: set((ROOT / folder).glob("*.py")) for extra, folder in EXTRAS.items()}


def imported(files):
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


@pytest.mark.parametrize("extra", [None, *EXTRAS])
def test_every_package_that_is_imported_is_declared_with_a_lower_bound(extra):
    files = EXTRA_FILES[extra] if extra else FILES.difference(*EXTRA_FILES.values())
    declared = [*DECLARED, *map(Requirement, PROJECT["optional-dependencies"].get(extra, []))]
    bounded = {
        canonicalize_name(each.name)
        for each in declared
        if any(bound.operator in (">=", "==") for bound in each.specifier)
    }
    providers = packages_distributions()
    # Of those two, each Python has only one.
    either = {"backports", "compression"}
    for module in set(imported(files)) - OURS - sys.stdlib_module_names - either:
        assert bounded & set(map(canonicalize_name, providers[module])), module


@pytest.mark.parametrize(
    ("system", "machine", "python", "phevaluator", "numba", "gevent"),
    [
        ("linux", "x86_64", "3.11", True, True, "26.9.0"),
        ("linux", "x86_64", "3.15", False, True, "26.9.0"),
        ("linux", "aarch64", "3.14", False, True, "26.9.0"),
        ("darwin", "arm64", "3.11", True, True, "25.5.1"),
        ("darwin", "x86_64", "3.12", True, True, "26.9.0"),
        ("darwin", "x86_64", "3.14", True, False, "26.9.0"),
        ("win32", "AMD64", "3.11", True, True, "26.9.0"),
        ("win32", "ARM64", "3.12", False, False, "26.9.0"),
    ],
)
def test_a_machine_is_asked_for_versions_that_have_wheels(
    system, machine, python, phevaluator, numba, gevent
):
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    asked = {r.name: r.specifier for r in DECLARED if not r.marker or r.marker.evaluate(there)}
    assert ("phevaluator" in asked) == phevaluator
    assert ("numba" in asked) == numba
    assert list(asked["gevent"].filter(["25.5.1", "26.9.0"])) == [gevent]


@pytest.mark.parametrize(("libc", "numba"), [("manylinux_2_28", True), ("musllinux_1_2", False)])
def test_an_install_on_musl_does_without_numba(libc, numba, tmp_path, monkeypatch):
    monkeypatch.setattr("packaging.tags.platform_tags", lambda: [f"{libc}_x86_64"])
    monkeypatch.chdir(ROOT)
    with ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        metadata = wheel.read(f"holdem_api-{PROJECT['version']}.dist-info/METADATA").decode()
    assert metadata.count("Requires-Dist: llvmlite>=0.45") == numba
