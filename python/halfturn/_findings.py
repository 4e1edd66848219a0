"""The result of `suspects`, and the way from it to corrections and a corrected frame."""

from __future__ import annotations

import sys
import warnings
from typing import Any

from . import _native
from ._frames import headings_of, is_pandas, is_polars, unused
from ._keywords import Keywords, with_whole_frames
from ._messages import Error, Warning, message, speaking
from ._reports import Suspect
from ._tables import is_frame
from ._values import cell, kind_of


class Findings(list[Suspect]):
    """The suspects, best first. It is pickled as a plain list."""

    corrected: int
    """How many records the corrections gave another label."""
    confirmed: int
    """How many they confirmed."""

    def __init__(self, request: Keywords, data: object) -> None:
        self._request, self._lang = request, request["lang"]
        self._data: Any = data
        self._native = _native.Findings(request)
        self.corrected, self.confirmed = self._native.settled()
        super().__init__(self._native.suspects())

    @speaking
    def corrections(self) -> dict[str, list[str]]:
        """The suspects as the columns of a table of corrections, with `correct` left blank."""
        native = self._native
        if any(table.is_partial for table in self._request["data"].tables):
            # The search took only some of a frame's columns, but any may tell records apart.
            native = self._search_again()[1]
        return {name: cells for name, *cells in zip(*native.corrections())}

    @speaking
    def apply(self, frame: Any) -> Any:
        """A copy of the frame that was searched, with its labels corrected, and `was` and `why`."""
        if not is_frame(frame):
            raise TypeError(f"frame: give the frame that was searched, not {kind_of(frame)}")
        given = self._request["data"]
        if given.paths or given.files or len(given.tables) != 1:
            raise Error(message("apply-to-frame"), "frame")
        if frame is not self._data:
            raise Error(message("apply-to-same"), "frame")
        # If the frame was sorted or edited since, its rows are no longer where they were.
        request, native = self._search_again()
        headings, length = headings_of(frame), len(request["data"].tables[0].columns[0])
        was: list[str | None] = [None] * length
        why = was.copy()
        labels: dict[object, dict[int, str]] = {}
        for row, column, text, row_was, row_why in native.changes():
            heading = next((name for name in headings if cell(name).strip() == column), None)
            if heading is None:
                raise Error(message("apply-to-index", name=column), "frame")
            labels.setdefault(heading, {})[row] = text
            was[row], why[row] = row_was or None, row_why or None
        notes = {unused("was", headings): was, unused("why", headings): why}
        if is_polars(frame):
            return _of_polars(frame, labels, notes)
        if is_pandas(frame):
            return _of_pandas(frame, labels, notes)
        return {**frame, **{name: _replaced(frame[name], labels[name]) for name in labels}, **notes}

    def _search_again(self) -> tuple[Keywords, _native.Findings]:
        request = with_whole_frames(self._request, {"data": self._data})
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Warning)
            return request, _native.Findings(request)

    def __reduce__(self) -> tuple[object, ...]:
        return list, (list(self),)


def _replaced(column: Any, labels: dict[int, str]) -> list[object]:
    """A number stays a number, where the right label is one. A label that is unknown is a null."""

    def like(old: object, label: str) -> object:
        if not label:
            return None
        is_number = label.isdecimal() and str(int(label)) == label
        return int(label) if is_number and not isinstance(old, str) else label

    return [like(old, labels[row]) if row in labels else old for row, old in enumerate(column)]


def _of_pandas(frame: Any, labels: dict[object, dict[int, str]], notes: dict[str, Any]) -> Any:
    pandas = sys.modules["pandas"]
    copy = frame.copy()
    for name, changes in labels.items():
        values, dtype = _replaced(frame[name], changes), frame[name].dtype
        has_text = any(isinstance(values[row], str) for row in changes)
        if dtype == "category":
            dtype = "category"
        elif has_text and pandas.api.types.is_numeric_dtype(dtype):
            dtype = object
        elif pandas.api.types.is_integer_dtype(dtype) and None in values:
            dtype = "Int64"
        copy[name] = pandas.Series(values, index=frame.index, dtype=dtype)
    return copy.assign(**notes)


def _of_polars(frame: Any, labels: dict[object, dict[int, str]], notes: dict[str, Any]) -> Any:
    polars = sys.modules["polars"]
    columns = [polars.Series(name, values, dtype=polars.String) for name, values in notes.items()]
    for name, changes in labels.items():
        values, dtype = _replaced(frame[name], changes), frame[name].dtype
        has_text = any(isinstance(values[row], str) for row in changes)
        if has_text and dtype != polars.Categorical:
            dtype = polars.String
        columns.append(polars.Series(name, values, dtype=dtype, strict=not has_text))
    return frame.with_columns(columns)
