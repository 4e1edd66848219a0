"""A call's arguments as the strings, numbers and inputs that the jobs take."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import Any

from . import _native
from ._inputs import inputs, is_file
from ._messages import Error, message
from ._tables import Wanted, is_frame, is_series
from ._values import cell, digits, is_scalar, kind_of, text

Keywords = dict[str, Any]

_MAX_NUMBER = 2**32 - 1
# A `range` that skips or is negative has to be listed, at some 100 bytes a label.
_MAX_LISTED = 1_000_000

# The keywords that take ranges and labels.
_SETS = {"items", "except_", "among"}
_TEXTS = {
    "pattern",
    "glyphs",
    "only",
    "worksheet",
    "issued_worksheet",
    "rename",
    "missing",
    "font_name",
}
_NAMES = {"column", "issued_column", "group_by", "match", "varies", "when", "caption"}
_ONE_NAME = ("recapture",)
_NUMBERS = {"width", "start_at", "copies", "steps"}
_SWITCHES = {"all_worksheets", "check_digit", "once", "join", "ocr", "round", "outline", "stack"}
_DATA = {"data", "readings", "labels", "issued", "corrections", "font"}


def keywords(arguments: Mapping[str, Any], *, whole_frames: bool = False) -> Keywords:
    """`arguments` are a function's `locals()`. Those that are `None` are left out."""
    given = {name: value for name, value in arguments.items() if value is not None}
    plain = {
        name: _plain(name, value)
        for name, value in given.items()
        if name not in _DATA and name not in ("self", "output")
    }
    if "issued_column" in given and "issued" not in given:
        raise Error(message("column-without-issued"), "issued_column")
    for name in arguments.keys() & _DATA:
        # With no data a job would find nothing, and that must not pass for an all-clear.
        if name in given or name in ("data", "readings"):
            plain[name] = inputs(arguments[name], name, _wanted(name, plain, whole_frames))
    return plain


def with_whole_frames(request: Keywords, data: Mapping[str, Any]) -> Keywords:
    """The request with every column of the frames among `data`, as they are now."""
    again = dict(request)
    for name, value in data.items():
        parts = value if isinstance(value, (list, tuple)) else [value]
        if parts and all(map(is_frame, parts)):
            again[name] = inputs(value, name, _wanted(name, request, whole_frames=True))
    return again


def _wanted(data: str, plain: Keywords, whole_frames: bool) -> Wanted:
    beside = ("group_by", "match", "varies", "when", "caption")
    others = [one for name in beside for one in plain.get(name, [])]
    others += [plain[name] for name in _ONE_NAME if name in plain]
    renames = plain.get("rename", [])
    if data == "corrections":
        return Wanted()
    if data == "issued":
        return Wanted(plain.get("issued_column", []), [], None if whole_frames else others, renames)
    fields = plain.get("field", [])
    return Wanted(plain.get("column", []), fields, None if whole_frames else others, renames)


def _plain(name: str, value: Any) -> object:
    if name in (*_NAMES, *_ONE_NAME) and is_series(value):
        raise TypeError(f"{name}: give the name of a column of the frame, not the column itself")
    if name in _SETS:
        parts = value if name == "items" else [value]
        items = [item for part in parts for item in _items(part, name)]
        _refuse_files(items, name)
        return items
    if name == "rename" and isinstance(value, Mapping):
        return [f"{cell(old)}={cell(new)}" for old, new in value.items()]
    if name in _TEXTS:
        return [text(one, name) for one in _several(value, name)]
    if name in _NAMES:
        return [cell(one) for one in _several(value, name)]
    if name == "field":
        return [_number(one, name) for one in _several(value, name)]
    if name == "accept":
        return _share(value)
    if name in _NUMBERS:
        return _number(value, name)
    return bool(value) if name in _SWITCHES else text(value, name)


def _several(value: Any, name: str) -> Iterable[Any]:
    if is_scalar(value):
        return [value]
    # To iterate over these would give only their keys or their lines.
    is_other = isinstance(value, Mapping) or is_frame(value) or is_file(value)
    if is_other or not isinstance(value, Iterable):
        raise TypeError(f"{name}: give a string, a number or a list of them, not {kind_of(value)}")
    return value


def _items(value: Any, name: str) -> list[str]:
    """Ranges and labels. A `range` stays a range, so it may be of any size."""
    if isinstance(value, os.PathLike):
        _refuse_files([cell(os.fsdecode(value))], name)
    if isinstance(value, range) and value and abs(value.step) == 1:
        low, high = sorted([value[0], value[-1]])
        if low >= 0:
            return [f"{digits(low)}..{digits(high)}"]
    if isinstance(value, range) and value[_MAX_LISTED:]:
        limit, pattern = str(_MAX_LISTED), r"\d{8}[02468]"
        raise Error(message("range-too-long", limit=limit, pattern=pattern), name, "limit")
    if is_scalar(value):
        return [text(value, name)]
    items = []
    for one in _several(value, name):
        items += _items(one, name) if isinstance(one, (range, os.PathLike)) else [text(one, name)]
    # A column's nulls are no labels.
    return [item for item in items if item]


def _refuse_files(items: list[str], name: str) -> None:
    if file := _native.named_file(items):
        if name == "items":
            raise Error(message("file-in-call", file=file), name)
        existing = name == "among"
        way = (
            message("file-as-existing", file=file)
            if existing
            else message("file-as-issued", file=file)
        )
        raise Error(message("file-as-label", file=file) + "\n  " + way, name)


def _number(value: object, name: str) -> int:
    number = text(value, name)
    is_whole = number.isascii() and number.isdigit() and len(number) <= len(str(_MAX_NUMBER))
    if not is_whole or int(number) > _MAX_NUMBER:
        limit = str(_MAX_NUMBER)
        raise Error(message("no-number", setting=name, limit=limit, text=number[:40]), name)
    return int(number)


def _share(value: Any) -> float:
    if isinstance(value, (str, bool)) or not hasattr(value, "__float__") or not 0 < value <= 1:
        raise Error(message("no-share", share=cell(value)[:40]), "accept")
    return float(value)
