"""Rules about the sources themselves."""

import re
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support import ROOT

COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
RUST_BRANCH = re.compile(r"\b(?:if|while|loop|match)\b|\bfor\b[^{;]*?\bin\b")
CPP_BRANCH = re.compile(r"(?<!#)\b(?:if|for|while|switch) *\(")
HEADER_FOLDERS = {"v2": ["", "include", "platform", "platform/linux", "extensions"], "v3": ["", "editor-support", "extensions"]}


def branches(pattern: re.Pattern[str], *suffixes: str) -> int:
    files = (file for folder in ("src", "include") for file in (ROOT / folder).rglob("*") if file.suffix in suffixes)
    return sum(len(pattern.findall(COMMENT_OR_STRING.sub("", file.read_text()))) for file in files)


def compile_alone(header: Path) -> str:
    dialect = header.relative_to(ROOT / "include").parts[0]
    folders = [ROOT / "include", *(ROOT / "include" / dialect / folder for folder in HEADER_FOLDERS[dialect])]
    flags = ["-std=c++11", "-fsyntax-only", "-Wall", "-Wextra", *(f"-I{folder}" for folder in folders)]
    return subprocess.run(["c++", *flags, "-xc++", "-include", header, "/dev/null"], capture_output=True, text=True).stderr


def only_forwards(header: Path) -> bool:
    """Whether it just includes another public header, which is compiled in its own right."""
    dialect = ROOT / "include" / header.relative_to(ROOT / "include").parts[0]
    forward = re.fullmatch(r'(?:\s|//.*|#pragma once)*#include "([^"]+)"\s*', header.read_text())
    targets = (dialect / folder / forward[1] for folder in HEADER_FOLDERS[dialect.name] if forward)
    return any(target.is_file() and target != header for target in targets)


class SourcesTest(unittest.TestCase):
    def test_three_quarters_of_the_branches_and_loops_are_rust(self) -> None:
        rust, cpp = branches(RUST_BRANCH, ".rs"), branches(CPP_BRANCH, ".h", ".cpp", ".inl")
        self.assertGreaterEqual(rust / (rust + cpp), 0.75, f"{rust} in Rust, {cpp} in C++")

    def test_every_public_header_compiles_alone_without_warnings(self) -> None:
        headers = [header for header in sorted(ROOT.glob("include/v[23]/**/*.h")) if not only_forwards(header)]
        with ThreadPoolExecutor(2) as pool:
            self.assertEqual("".join(pool.map(compile_alone, headers)), "")

    def test_the_list_of_licences_is_current(self) -> None:
        table = subprocess.check_output([ROOT / "scripts/list-licences"], text=True)
        self.assertTrue((ROOT / "docs/licences.md").read_text().endswith(table), "paste in what scripts/list-licences prints")

    def test_the_c_header_is_c99(self) -> None:
        flags = ["-std=c99", "-pedantic", "-fsyntax-only", "-Wall", f"-I{ROOT}/include"]
        done = subprocess.run(["cc", *flags, "-xc", "-"], input='#include "cocos_rs.h"', capture_output=True, text=True)
        self.assertEqual(done.stderr, "")
