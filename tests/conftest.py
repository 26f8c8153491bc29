"""Gives each test process a display of its own, so that no other test's window takes its input."""

import os
import subprocess
from collections.abc import Iterator

import pytest


@pytest.fixture(scope="session", autouse=True)
def display() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2200x1600x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        yield
        server.terminate()
