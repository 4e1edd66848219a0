"""What `suspects` and `resolve` need to give a frame back."""

from __future__ import annotations

import itertools
from typing import Any

from ._values import is_a


def is_pandas(frame: object) -> bool:
    return is_a(frame, "pandas", "DataFrame")


def is_polars(frame: object) -> bool:
    return is_a(frame, "polars", "DataFrame")


def headings_of(frame: Any) -> list[object]:
    return list(frame.columns if is_polars(frame) else frame.keys())


def unused(name: str, headings: list[object]) -> str:
    """`name`, or `name_2` and so on if the frame has that."""
    names = itertools.chain([name], (f"{name}_{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in headings)
