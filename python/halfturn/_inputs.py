"""Users' data as paths, bytes and columns of values."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._messages import Error
from ._values import cell, is_a, is_scalar, kind_of, text

# A list of files' names shows itself early, and a list of labels may be very long.
_TRIED_AS_FILES = 100

_BYTES = (bytes, bytearray, memoryview)


@dataclass
class File:
    name: str
    contents: bytes


@dataclass
class Table:
    name: str
    header: list[str] | None
    columns: list[list[object]]
    is_partial: bool = False


@dataclass
class Inputs:
    """What one keyword gave."""

    paths: list[str] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)

    def on_disk(self) -> list[str]:
        """The files that no output may replace."""
        return self.paths + [file.name for file in self.files]


def inputs(data: Any, keyword: str, names: list[str]) -> Inputs:
    """Of a frame, only the columns that `names` mean are taken; with no names, all are."""
    if isinstance(data, str) and data.isalnum() and not os.path.exists(data):
        raise Error(f"there is no file {data!r}\n  for labels, give a list:  [{data!r}]", keyword)
    if isinstance(data, (str, *_BYTES)) or is_file(data) or is_frame(data):
        parts = [data]
    else:
        parts = _listed(data, keyword)
        if not parts or not all(is_file(part) or is_frame(part) for part in parts):
            return Inputs(tables=[_list(parts, keyword)])
    found = Inputs()
    for number, part in enumerate(parts, 1):
        suffix = f" {number}" if len(parts) > 1 else ""
        if isinstance(part, (str, os.PathLike)):
            found.paths.append(path_of(part))
        elif is_frame(part):
            found.tables.append(_table(part, f"frame{suffix}", names))
        else:
            found.files.append(_file(part, name_of(part) or f"file{suffix}"))
    return found


def path_of(path: str | os.PathLike[str]) -> str:
    return os.path.expanduser(os.fsdecode(path))


def name_of(file: object) -> str | None:
    """The name of a file object, if it has one that is not a descriptor's number."""
    name = getattr(file, "name", None)
    return os.fsdecode(name) if isinstance(name, (str, bytes, os.PathLike)) else None


def is_frame(data: object) -> bool:
    return is_a(data, "pandas", "DataFrame") or is_a(data, "polars", "DataFrame") or _is_dict(data)


def _is_dict(data: object) -> bool:
    # A row of `csv.DictReader` is no frame.
    return isinstance(data, Mapping) and not any(map(is_scalar, data.values()))


def is_file(data: object) -> bool:
    return isinstance(data, os.PathLike) or callable(getattr(data, "read", None))


def _file(file: Any, name: str) -> File:
    contents = file if isinstance(file, _BYTES) else file.read()
    if isinstance(contents, str):
        # The byte order mark overrules `encoding`, which no longer applies.
        contents = contents.removeprefix("\ufeff").encode("utf-8-sig", errors="replace")
    return File(name, bytes(contents))


def _listed(values: Any, keyword: str) -> list[Any]:
    if is_a(values, "pandas", "Series", "Index"):
        # Its own `tolist` is many times as slow for strings, and makes floats of some ints.
        values = values.astype(object).to_numpy()
    if is_a(values, "polars", "Series"):
        return list(values.to_list())
    if is_a(values, "numpy", "ndarray") and values.ndim and values.dtype.kind != "M":
        listed: list[Any] = values.tolist()
        return listed
    if isinstance(values, Mapping) or not isinstance(values, Iterable):
        raise TypeError(f"{keyword}: give a path, a file, a frame or labels, not {kind_of(values)}")
    return list(values)


def _list(labels: list[object], keyword: str) -> Table:
    for label in dict(zip(map(type, labels), labels)).values():
        text(label, keyword)
    first = [label for label in labels[:_TRIED_AS_FILES] if isinstance(label, str)]
    refuse_files(first, keyword, 'to read several files:  [Path("{}"), ...]')
    return Table("list", None, [labels])


def refuse_files(labels: Sequence[str], keyword: str, *ways: str) -> None:
    """Each of `ways` is a line of advice, with `{}` for the file's name."""
    if file := _native.named_file(labels):
        advice = "".join(f"\n  {way.format(file)}" for way in ways)
        raise Error(f"'{file}' is a file, but would be read as one label{advice}", keyword)


def _table(frame: Any, name: str, names: list[str]) -> Table:
    columns = _columns(frame)
    header = [cell(heading) for heading, _ in columns]
    needed = _native.named_fields(header, names) or range(len(header))
    values = [_listed(columns[position][1], header[position]) for position in needed]
    if len({len(column) for column in values}) > 1:
        raise Error(f"{name}: its columns differ in length; give each a value for every row")
    return Table(name, [header[position] for position in needed], values, len(values) < len(header))


def _columns(frame: Any) -> list[tuple[object, object]]:
    if is_a(frame, "polars", "DataFrame"):
        return [(column.name, column) for column in frame.get_columns()]
    columns = list(frame.items())
    if is_a(frame, "pandas", "DataFrame"):
        # After `set_index` or `groupby`, the labels may well be in the index.
        for level, name in enumerate(frame.index.names):
            if name is not None and name not in frame.columns:
                columns.append((name, frame.index.get_level_values(level)))
    return columns
