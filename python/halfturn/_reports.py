"""What the jobs return. The fields are the keys of the command's JSON.

polars reads these annotations to make a frame, so they are spelled as Python 3.9 can.
"""

from dataclasses import dataclass, field
from typing import Optional

from ._messages import Error, message
from ._values import digits


@dataclass
class Counts:
    """How many labels a set has, of each class, and the fewest `cards` that show them all.

    A label is `unreadable` when turned, reads the `same`, is `paired` with another of the
    set, or is `stray` and reads as something outside it. All but the paired are `safe`.
    """

    labels: int
    cards: int
    safe: int
    unreadable: int
    same: int
    paired: int
    stray: int

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={digits(count)}" for name, count in vars(self).items())
        return f"Counts({fields})"


@dataclass
class Place:
    """Where a label stands. A file's `line` counts from 1, and a frame's or list's `row` from 0."""

    file: str
    worksheet: Optional[str]
    line: int
    column: str
    row: Optional[int]


def _rows(places: list[Place]) -> list[int]:
    rows = {place.row for place in places if place.row is not None}
    if any(place.row is None or place.file != places[0].file for place in places):
        raise Error(message("no-rows"))
    return sorted(rows)


@dataclass
class Pair:
    """Two labels of one `group` that turn into each other, and the places of each."""

    a: str
    b: str
    group: Optional[str]
    a_at: list[Place] = field(repr=False)
    b_at: list[Place] = field(repr=False)

    @property
    def rows(self) -> list[int]:
        """The positions of both labels' rows, for `frame.iloc`."""
        return _rows(self.a_at + self.b_at)


@dataclass
class Worksheet:
    """A worksheet that was read."""

    file: str
    worksheet: str


@dataclass
class Audit:
    """The report of `check`.

    Of the cells, `skipped` were missing. `doubtful` rows may hold a label that could not
    be read. In `zero_pairs`, `b` is the turn of `a` less its leading zeros.
    """

    cells: int
    skipped: int
    doubtful: int
    worksheets: list[Worksheet]
    distinct: int
    pairs: list[Pair]
    zero_pairs: list[Pair]

    def __repr__(self) -> str:
        return (
            f"<halfturn.Audit: pairs {len(self.pairs)}, zero_pairs {len(self.zero_pairs)}, "
            f"cells {self.cells}, skipped {self.skipped}, doubtful {self.doubtful}>"
        )


@dataclass
class Candidate:
    """A `label` that a reading or a suspect could have been, and `how` it came to be written so.

    `share` is its part of the chance, from 0 to 1. It has a `group` if it is listed in another
    group than the reading's.
    """

    label: str
    how: str
    share: float
    group: Optional[str] = field(default=None, repr=False)


@dataclass
class Suspect:
    """One individual's records, `at` some places, whose `label` may be wrong.

    `candidates` are the labels that it may really have. `probably` is the first if that has a
    share of a half, and `how` its way of misreading; or else both are `None`.
    `conflicts` names the `match` columns in which it differs from the label's records `other_at`.
    `level` is "likely", "conflict" or "possible". `score` is the odds as a power of two, so 0 is
    even. `weights` has what each of the `reasons` adds to it.
    `history` has the individual's labels in order of time, with the suspect's in brackets.
    """

    label: str
    probably: Optional[str]
    how: Optional[str]
    level: str
    score: float
    group: Optional[str]
    at: list[Place] = field(repr=False)
    probably_at: list[Place] = field(repr=False)
    reasons: list[str] = field(repr=False)
    history: Optional[str] = field(repr=False)
    weights: list[float] = field(repr=False)
    conflicts: list[str] = field(repr=False)
    other_at: list[Place] = field(repr=False)
    candidates: list[Candidate] = field(repr=False)

    @property
    def rows(self) -> list[int]:
        """The positions of its rows, for `frame.iloc`."""
        return _rows(self.at)

    @property
    def other_rows(self) -> list[int]:
        """The positions of the other rows of its label."""
        return _rows(self.other_at)

    @property
    def probably_rows(self) -> list[int]:
        """The positions of the rows of the individual that they probably belong to."""
        return _rows(self.probably_at)


@dataclass
class Answer:
    """What a reading could have been, likeliest first.

    `status` is "ok", "turned", "ambiguous", "near" or "unknown". In a table it may also be
    "conflict", "misplaced" or "accepted". With `once` it may be "repeated", or "absent", which has
    no reading. A reading from a table has its place in `at`, and with `group_by` its `group`.
    `conflicts` names the `match` columns in which it differs from the list.
    """

    reading: Optional[str]
    status: str
    candidates: list[Candidate]
    at: Optional[Place] = field(repr=False)
    group: Optional[str] = field(default=None, repr=False)
    conflicts: list[str] = field(default_factory=list, repr=False)


JoinedRow = tuple[Optional[int], Optional[int], str, str, Optional[str], Optional[float], list[str]]
"""The positions of a reading and of its label, `label` to `share`, and the list's cells."""


@dataclass
class Explanation:
    """The puzzle in pictures. It prints as `text`, and a notebook shows the `svg`."""

    text: str
    svg: str

    def __repr__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg
