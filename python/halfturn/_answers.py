"""The result of `resolve`, and the way from it to corrections and the joined frame."""

from __future__ import annotations

import sys
import warnings
from typing import Any

from . import _native
from ._frames import headings_of, is_pandas, is_polars, unused
from ._keywords import Keywords, with_whole_frames
from ._messages import Error, Warning, message, speaking
from ._reports import Answer, JoinedRow
from ._tables import is_frame, listed
from ._values import cell

Columns = dict[str, list[Any]]


class Answers(list[Answer]):
    """An answer for each reading, and then for each absent label. It is pickled as a plain list."""

    def __init__(self, request: Keywords, readings: object, issued: object) -> None:
        self._request, self._lang = request, request["lang"]
        self._data: dict[str, Any] = {"readings": readings, "issued": issued}
        self._native = _native.Resolver(request)
        super().__init__(self._native.answers())

    @speaking
    def corrections(self) -> dict[str, list[str]]:
        """The readings to look into, as the columns of a table of corrections."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Warning)
            native = _native.Resolver(with_whole_frames(self._request, self._data))
        return {name: cells for name, *cells in zip(*native.corrections())}

    @speaking
    def joined(self) -> Any:
        """The frame of readings, with their labels, their statuses and the list's columns.

        With `once`, a row follows for each absent label. It is a frame of the same kind.
        """
        frame, issued = self._data["readings"], self._data["issued"]
        if not is_frame(frame):
            raise Error(message("join-one-frame"), "readings")
        # The frames are read again, so that the rows fit even if they were sorted since.
        request = with_whole_frames({**self._request, "join": True}, self._data)
        length = len(request["readings"].tables[0].columns[0])
        names, rows = _native.Resolver(request).joined_rows()
        absent = sum(row[0] is None for row in rows)
        columns = _added_columns(names, rows, length, absent, issued)
        taken = headings_of(frame)
        added: Columns = {}
        for name, values in columns:
            added[unused(name, [*taken, *added])] = values
        if is_polars(frame):
            return _of_polars(frame, added, absent)
        if is_pandas(frame):
            return _of_pandas(frame, added, absent)
        return {name: [*column, *[None] * absent] for name, column in frame.items()} | added

    def __reduce__(self) -> tuple[object, ...]:
        return list, (list(self),)


def _added_columns(
    names: list[str], rows: list[JoinedRow], length: int, absent: int, issued: Any
) -> list[tuple[str, list[Any]]]:
    """A list that is a frame gives its own values, so that numbers and dates stay what they are."""
    headings = headings_of(issued) if is_frame(issued) else []
    by_name = {cell(heading).strip(): heading for heading in headings}
    own = [listed(issued[by_name[name]], name) if name in by_name else None for name in names]
    all_names = ["label", "status", "probably", "share", *names]
    columns: list[list[Any]] = [[None] * (length + absent) for _ in all_names]
    further = iter(range(length, length + absent))
    for row, list_row, label, status, probably, share, texts in rows:
        cells = [
            None if not text else text if values is None or list_row is None else values[list_row]
            for text, values in zip(texts, own)
        ]
        position = next(further) if row is None else row
        for column, value in zip(columns, [label or None, status, probably, share, *cells]):
            column[position] = value
    return list(zip(all_names, columns))


def _of_pandas(frame: Any, added: Columns, absent: int) -> Any:
    pandas = sys.modules["pandas"]
    if absent:
        frame = frame.reset_index(drop=not any(frame.index.names))
        # With rows of nulls below them, plain integers would become floats.
        for position, dtype in enumerate(frame.dtypes):
            if pandas.api.types.is_integer_dtype(dtype):
                frame.isetitem(position, frame.iloc[:, position].convert_dtypes())
        frame = frame.reindex(range(len(frame) + absent))
    joined = frame.copy()
    for name, values in added.items():
        joined[name] = pandas.array(values)
    return joined


def _of_polars(frame: Any, added: Columns, absent: int) -> Any:
    polars = sys.modules["polars"]
    columns = [polars.Series(name, values) for name, values in added.items()]
    return polars.concat([frame, frame.clear(absent)]).with_columns(columns)
