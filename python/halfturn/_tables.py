"""Frames and lists as columns of values, and the slips that would hide their labels."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._messages import Error, message
from ._values import cell, float_bits, is_a, is_rounded, is_scalar, kind_of, rounded, text


@dataclass
class Table:
    name: str
    header: list[str] | None
    columns: list[list[object]]
    is_partial: bool = False


@dataclass
class Wanted:
    """The columns that a job will read."""

    labels: list[str] = field(default_factory=list)
    fields: list[int] = field(default_factory=list)
    others: list[str] | None = None
    """`None` is all of them."""
    renames: list[str] = field(default_factory=list)


def is_frame(data: object) -> bool:
    return is_a(data, "pandas", "DataFrame") or is_a(data, "polars", "DataFrame") or _is_dict(data)


def _is_dict(data: object) -> bool:
    # A row of `csv.DictReader` is no frame.
    return isinstance(data, Mapping) and not any(map(is_scalar, data.values()))


def is_series(data: object) -> bool:
    return is_a(data, "pandas", "Series") or is_a(data, "polars", "Series")


def series_name(data: Any) -> object:
    """The heading of a pandas or polars column, or `None`."""
    return data.name if is_series(data) and data.name != "" else None


def listed(values: Any, keyword: str) -> list[Any]:
    if is_frame(values) and not isinstance(values, Mapping):
        raise TypeError(f"{keyword}: a frame is no column; to pool frames, give a list of them")
    if isinstance(values, Mapping) or not isinstance(values, Iterable):
        raise TypeError(f"{keyword}: give a path, a file, a frame or labels, not {kind_of(values)}")
    found = _to_list(values)
    if float_bits(values) == 32:
        # Widened, 8.1 is 8.100000381469727.
        return [_narrow(value) for value in found]
    return found


def _to_list(values: Any) -> list[Any]:
    if is_a(values, "pandas", "Series", "Index"):
        # Its own `tolist` is many times as slow for strings, and makes floats of some ints.
        values = values.astype(object).to_numpy()
    if is_a(values, "polars", "Series"):
        return list(values.to_list())
    if is_a(values, "numpy", "ndarray") and values.ndim and values.dtype.kind != "M":
        found: list[Any] = values.tolist()
        return found
    return list(values)


def _narrow(value: object) -> object:
    return float(f"{value:.7g}") if isinstance(value, float) and not value.is_integer() else value


def of_list(data: object, labels: list[object], keyword: str) -> Table:
    """`labels` are the values of `data`."""
    _refuse_non_labels(data, labels, "list", keyword)
    # `read_csv` takes the first line of a plain list for a header, so that may be a label.
    name = series_name(data)
    return Table("list", [cell(name)] if isinstance(name, str) else None, [labels])


def of_frame(frame: Any, name: str, wanted: Wanted, keyword: str) -> Table:
    headings, columns = _columns(frame)
    # With no header, pandas numbers the columns. Those numbers are no labels.
    header = [cell(name) if wanted.labels or isinstance(name, str) else "" for name in headings]
    needed = _needed(header, wanted)
    values = {position: listed(columns[position], header[position]) for position in needed}
    if len({len(column) for column in values.values()}) > 1:
        raise Error(message("ragged", name=name))
    for position in _of_labels(header, wanted):
        _refuse_non_labels(columns[position], values[position], name, keyword)
    is_partial = len(values) < len(header)
    return Table(name, [header[position] for position in needed], [*values.values()], is_partial)


def _columns(frame: Any) -> tuple[list[object], list[object]]:
    """The headings, and the column of each."""
    if is_a(frame, "polars", "DataFrame"):
        return frame.columns, frame.get_columns()
    headings = list(frame.keys())
    columns = [column for _, column in frame.items()]
    if is_a(frame, "pandas", "DataFrame"):
        # After `set_index` or `groupby`, the labels may well be in the index.
        for level, name in enumerate(frame.index.names):
            if name is not None and name not in frame.columns:
                headings.append(name)
                columns.append(frame.index.get_level_values(level))
    return headings, columns


def _needed(header: list[str], wanted: Wanted) -> list[int]:
    """If a name is not there, the job gets every column, and so can list them in its error."""
    everything = list(range(len(header)))
    if not wanted.labels or wanted.others is None:
        return everything
    return _native.named_fields(header, wanted.labels, wanted.others, wanted.renames) or everything


def _of_labels(header: list[str], wanted: Wanted) -> list[int]:
    if wanted.labels:
        return _native.named_fields(header, [], wanted.labels, wanted.renames) or []
    if wanted.fields:
        return [number - 1 for number in wanted.fields if 1 <= number <= len(header)]
    return [0] if len(header) == 1 else []


def _refuse_non_labels(column: object, labels: list[Any], name: str, keyword: str) -> None:
    if _has_only_strings_or_ints(column):
        return
    # Millions of values have only a few types.
    examples: dict[Any, object] = dict(zip(map(type, labels), labels))
    for kind, example in examples.items():
        if is_scalar(example) and (bits := float_bits(example)):
            floats = (label for label in labels if isinstance(label, kind))
            largest = max(map(abs, filter(math.isfinite, floats)), default=0)
            if is_rounded(largest, float_bits(column) or bits):
                raise Error(rounded(largest, name), keyword)
        else:
            text(example, keyword)


def _has_only_strings_or_ints(column: Any) -> bool:
    """A frame's library knows this at once, where a look at each value would slow a check."""
    if is_a(column, "pandas", "Series"):
        return sys.modules["pandas"].api.types.infer_dtype(column) in ("string", "integer")
    if is_a(column, "polars", "Series"):
        return bool(column.dtype.is_integer() or column.dtype == sys.modules["polars"].String)
    return False
