#!/usr/bin/env python3
"""growth.py ASSET_DIR PROGRAM...: how the time per item and the peak memory grow with ten times the load."""

import os
import subprocess
import sys
import tempfile

ROUNDS = 5
SCALES = (1, 10)


def run(program: str, assets: str, scale: int) -> tuple[dict[str, float], int]:
    """Each workload's milliseconds, and the process's peak in KiB."""
    with tempfile.TemporaryDirectory() as output:
        environment = os.environ | {"BENCH_SCALE": str(scale)}
        child = subprocess.Popen([program, output, assets], env=environment, text=True, stdout=subprocess.PIPE)
        assert child.stdout
        rows = [line.split() for line in child.stdout]
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{program} failed")
    return {row[0]: float(row[1]) for row in rows if len(row) == 4 and row[1][0].isdigit()}, usage.ru_maxrss


def main(assets: str, *programs: str) -> None:
    for program in programs:
        small, large = zip(*([run(program, assets, scale) for scale in SCALES] for _ in range(ROUNDS)))
        for name in small[0][0]:
            few, many = (min(times[name] for times, _ in rounds) for rounds in (small, large))
            print(f"{name:16} {few:8.3f} {many:8.3f} {many / few * SCALES[0] / SCALES[1]:5.2f}")
        peaks = (max(peak for _, peak in rounds) / 1024 for rounds in (small, large))
        print(f"{program} peaks at {' and '.join(f'{peak:.0f}' for peak in peaks)} MiB")


if __name__ == "__main__":
    main(*sys.argv[1:])
