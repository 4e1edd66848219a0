"""Prints what the module costs, as ratios to the command and to a fuzzy matcher.

    cargo build --release
    pip install . pandas rapidfuzz
    python python/benches/ratios.py target/release/halfturn

The environment of `python/test` will not do, as its build is not optimised.
"""

from __future__ import annotations

import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import pandas as pd
from rapidfuzz import process as fuzzy
from rapidfuzz.distance import OSA

import halfturn

COMMAND = sys.argv[1] if len(sys.argv) > 1 else sys.exit(__doc__)
ROUNDS = 7
READINGS = 20_000
TYPOS = 3_000
ROWS = 1_000_000


def compare(what: str, goal: str, module: Callable[[], object], peer: Callable[[], object]) -> None:
    """Runs the two in turns, and prints the ratio of their median times."""

    def seconds(work: Callable[[], object]) -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    assert module() == peer(), what
    rounds = [(seconds(module), seconds(peer)) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds))
    print(f"{what:52} {ours / theirs:5.2f}  ({ours:.3f} s to {theirs:.3f} s; goal: {goal})")


def resolving(chance: random.Random) -> None:
    readings = [f"{chance.randrange(10_000):04}" for _ in range(READINGS)]
    resolver = halfturn.Resolver(among="0001..5000")
    arguments = [COMMAND, "resolve", "--among", "0001..5000", "--format", "json"]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def round_trip(reading: str) -> object:
            assert process.stdin
            assert process.stdout
            process.stdin.write(f"{reading}\n".encode())
            process.stdin.flush()
            return json.loads(process.stdout.readline())["status"]

        compare(
            "Resolver.resolve, to a round trip to the command",
            "under 0.5",
            lambda: [resolver.resolve(reading).status for reading in readings],
            lambda: [round_trip(reading) for reading in readings],
        )


def tracing(chance: random.Random) -> None:
    tags = [f"{tag:08}" for tag in chance.sample(range(10**8), 100_000)]
    right = chance.sample(tags, TYPOS)
    typos = []
    for tag in right:
        at = chance.randrange(7)
        changed = f"{tag[:at]}{(int(tag[at]) + chance.randrange(1, 10)) % 10}{tag[at + 1 :]}"
        swapped = tag[:at] + tag[at + 1] + tag[at] + tag[at + 2 :]
        typos.append(changed if chance.random() < 0.83 else swapped)

    def finds_most(labels: list[str]) -> bool:
        """A few typos are as near to another tag as to their own."""
        return sum(map(str.__eq__, labels, right)) > 0.9 * TYPOS

    def module() -> bool:
        answers = halfturn.resolve(typos, issued=tags)
        return finds_most([answer.candidates[0].label for answer in answers])

    def peer() -> bool:
        """Its fastest way to allow one change or swap."""
        matches = (
            fuzzy.extractOne(typo, tags, scorer=OSA.distance, score_cutoff=1) for typo in typos
        )
        return finds_most([match[0] for match in matches])

    assert module()
    compare("resolve, 3,000 typos, to rapidfuzz's extractOne", "at most 0.1", module, peer)


def checking(chance: random.Random, what: str, tags: list[str] | list[int]) -> None:
    sites = chance.choices(["wood", "meadow", "heath"], k=ROWS)
    frame = pd.DataFrame({"site": sites, "tag": tags, "grams": chance.choices(range(99), k=ROWS)})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tags.csv")
        frame.to_csv(path, index=False)

        def command() -> int:
            """The number of pairs, with which the report opens. It lists only the first 100."""
            run = subprocess.run([COMMAND, "check", path, "-c", "tag"], capture_output=True)
            return int(run.stdout.split()[0])

        compare(
            f"check, a million {what}",
            "at most 2",
            lambda: len(halfturn.check(frame, column="tag").pairs),
            command,
        )


def main() -> None:
    chance = random.Random(1)
    resolving(chance)
    tracing(chance)
    tags = chance.choices(range(10**7), k=ROWS)
    checking(chance, "random ints, to the command", tags)
    checking(chance, "random strings, to the command", [f"{tag:07}" for tag in tags])
    # The worst cases: there is a Python object for each place of each pair.
    checking(chance, "ints in order", list(range(ROWS)))
    checking(chance, "records of 10,000 tags", chance.choices(range(10_000), k=ROWS))


if __name__ == "__main__":
    main()
