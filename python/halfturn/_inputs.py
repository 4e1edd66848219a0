"""Users' data as paths, bytes and columns of values."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._messages import Error, message
from ._tables import Table, Wanted, is_frame, listed, of_frame, of_list, series_name
from ._values import cell

# A list of files' names shows itself early, and a list of labels may be very long.
_TRIED_AS_FILES = 100

_BYTES = (bytes, bytearray, memoryview)


@dataclass
class File:
    name: str
    contents: bytes


@dataclass
class Inputs:
    """What one keyword gave."""

    paths: list[str] = field(default_factory=list)
    files: list[File] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)

    def on_disk(self) -> list[str]:
        """The files that no output may replace."""
        return self.paths + [file.name for file in self.files]


def inputs(data: Any, keyword: str, wanted: Wanted) -> Inputs:
    if wanted.labels and series_name(data) is not None:
        data = {series_name(data): data}
    if isinstance(data, str) and data.isalnum() and not os.path.exists(data):
        raise Error(message("no-such-file", name=cell(data)), keyword, "file")
    if isinstance(data, (str, *_BYTES)) or is_file(data) or is_frame(data):
        parts = [data]
    elif keyword == "font":
        parts = listed(data, keyword)
    else:
        parts = listed(data, keyword)
        if not parts or not all(is_file(part) or is_frame(part) for part in parts):
            if series_name(data) is None:
                _refuse_names_of_files(parts, keyword)
            return Inputs(tables=[of_list(data, parts, keyword)])
    found = Inputs()
    for number, part in enumerate(parts, 1):
        suffix = f" {number}" if len(parts) > 1 else ""
        if isinstance(part, (str, os.PathLike)):
            found.paths.append(path_of(part))
        elif is_frame(part):
            found.tables.append(of_frame(part, f"frame{suffix}", wanted, keyword))
        else:
            found.files.append(_file(part, name_of(part) or f"file{suffix}"))
    return found


def path_of(path: str | os.PathLike[str]) -> str:
    return os.path.expanduser(os.fsdecode(path))


def name_of(file: object) -> str | None:
    """The name of a file object, if it has one that is not a descriptor's number."""
    name = getattr(file, "name", None)
    return os.fsdecode(name) if isinstance(name, (str, bytes, os.PathLike)) else None


def is_file(data: object) -> bool:
    return isinstance(data, os.PathLike) or callable(getattr(data, "read", None))


def _file(file: Any, name: str) -> File:
    contents = file if isinstance(file, _BYTES) else file.read()
    if isinstance(contents, str):
        # The byte order mark overrules `encoding`, which no longer applies.
        contents = contents.removeprefix("\ufeff").encode("utf-8-sig", errors="replace")
    return File(cell(name), bytes(contents))


def _refuse_names_of_files(labels: list[object], keyword: str) -> None:
    """A mistyped name is as much a slip, so it is not asked whether the files exist."""
    for label in labels[:_TRIED_AS_FILES]:
        if isinstance(label, str) and _native.ends_as_table(cell(label)):
            raise Error(message("names-a-file", name=cell(label)), keyword)
