"""Python's values as the text that a CSV would hold. pandas and numpy are never imported."""

from __future__ import annotations

import datetime
import math
import numbers
import re
import sys
from decimal import Decimal
from typing import Any
from uuid import UUID

from ._messages import Error, message

# By a float's size in bits, where it starts to skip whole numbers.
_ROUNDS_FROM = {16: 2**11, 32: 2**24, 64: 2**53}

_SURROGATE = re.compile("[\ud800-\udfff]")

_SCALARS = (str, bytes, numbers.Number, datetime.date, datetime.time, UUID, type(None))


def is_a(value: object, package: str, *classes: str) -> bool:
    """Whether `value` is of a package's class. It can't be, if that was never imported."""
    module = sys.modules.get(package)
    return isinstance(value, tuple(getattr(module, name, ()) for name in classes))


def is_scalar(value: object) -> bool:
    return isinstance(value, _SCALARS) or is_a(value, "numpy", "generic") or _is_null(value)


def _is_null(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    nulls = (None, getattr(pandas, "NA", None), getattr(pandas, "NaT", None))
    return any(value is null for null in nulls)


def text(value: object, keyword: str) -> str:
    """One label or setting. Anything but a scalar is refused, lest its `repr` pass for a label."""
    if type(value) is str and value.isascii():
        return value
    if not is_scalar(value):
        raise TypeError(f"{keyword}: a string or a number belongs here, not {kind_of(value)}")
    if (bits := float_bits(value)) and is_rounded(value, bits):
        raise Error(rounded(value, keyword), keyword)
    return cell(value)


def float_bits(value: object) -> int | None:
    """The size of a float, or of those in an array or a column."""
    if isinstance(value, float):
        return 64
    size = re.search(r"[Ff]loat(16|32|64)", str(getattr(value, "dtype", "")))
    return int(size[1]) if size else None


def is_rounded(number: Any, bits: int) -> bool:
    """Whether several whole numbers become this float, so that it may not be the label."""
    return _ROUNDS_FROM[bits] <= abs(float(number)) < math.inf


def rounded(number: object, name: str) -> str:
    return message("float-rounded", name=name, number=cell(number))


def kind_of(value: object) -> str:
    return f"a value of type {type(value).__name__}"


def cell(value: Any) -> str:
    """Any value of a frame. A null is empty.

    >>> [cell(value) for value in (886, 886.0, 8.5, float("nan"), datetime.datetime(2024, 5, 14))]
    ['886', '886', '8.5', '', '2024-05-14']
    """
    if isinstance(value, str):
        # A lone surrogate stands for a byte that could not be decoded.
        return _SURROGATE.sub("\ufffd", str.__str__(value))
    if _is_null(value):
        return ""
    if is_a(value, "numpy", "datetime64"):
        # In nanoseconds, its `item` would be an int.
        value = value.astype("datetime64[us]")
    if is_a(value, "numpy", "generic"):
        value = value.item()
    if isinstance(value, Decimal) and value.is_nan():
        return ""
    if isinstance(value, float) and math.isnan(value):
        return ""
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, Decimal) and value == value.to_integral_value():
        return f"{value.to_integral_value():f}"
    if isinstance(value, int) and not isinstance(value, bool):
        return digits(value)
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None else str(value)


# `str` and `int` refuse more than 4,300 digits, and a count may have 6,000.
def digits(number: int) -> str:
    return str(Decimal(number))


def from_digits(digits: str) -> int:
    return int(Decimal(digits))
