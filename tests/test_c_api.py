"""The C API, its libraries and its sample."""

import os
import re
import subprocess

import pytest
from support import ROOT, program, sample

HEADER = (ROOT / "include/cocos_rs.h").read_text()
DECLARATION = re.compile(r"^(.*)\n\w[\w *]*\b(cocos_rs_\w+)\(", re.MULTILINE)


def run(*command, **variables):
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=60)


def test_the_conventions_hold(tmp_path):
    done = run(program("c_api"), XDG_CONFIG_HOME=str(tmp_path))
    assert (done.returncode, done.stdout) == (0, ""), done.stderr


def test_the_sample_counts_down_in_the_engines_loop():
    done = run(sample("hello-c"), COCOS_RS_FIXED_DT="0.25")
    assert (done.returncode, done.stdout, done.stderr) == (0, "4\n3\n2\n1\n0\n", "")


def test_the_sample_counts_down_in_its_own_loop():
    done = run(sample("hello-c"), "--own-loop")
    assert (done.returncode, done.stdout, done.stderr) == (0, "4\n3\n2\n1\n0\n42 steps\n", "")


def test_a_c_program_needs_no_cpp_runtime():
    assert "stdc++" not in run("readelf", "--dynamic", sample("hello-c")).stdout


def test_every_function_is_documented():
    assert [name for above, name in DECLARATION.findall(HEADER) if not above.startswith("// ")] == []


@pytest.mark.parametrize(("library", "table"), [("libcocos_rs.a", "--extern-only"), ("libcocos_rs.so", "--dynamic")])
def test_a_library_exports_just_the_header(library, table):
    listing = run("nm", table, "--defined-only", "--just-symbols", program("..") / "cocos_rs" / library).stdout
    assert set(listing.split()) == {name for _, name in DECLARATION.findall(HEADER)}
