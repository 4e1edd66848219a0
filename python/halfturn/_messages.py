"""Errors and warnings."""

from __future__ import annotations

import functools
import inspect
import warnings
from contextvars import ContextVar
from typing import Any, Callable, TypeVar, cast

from ._native import message

__all__ = ["Error", "Warning", "language", "message", "speaking", "warn"]

Function = TypeVar("Function", bound=Callable[..., Any])

language: ContextVar[str] = ContextVar("language", default="en")
"""That of the call under way."""


class Error(ValueError):
    """A refusal. Its text quotes the value, names the cause and shows a way out.

    `keyword` is the argument at fault, where one is known. `kind` is "request", "file",
    "limit", "doubtful" or "too-few".
    """

    __module__ = "halfturn"

    def __init__(self, message: str, keyword: str | None = None, kind: str = "request") -> None:
        super().__init__(message)
        self.keyword = keyword
        self.kind = kind


class Warning(UserWarning):
    """Something that looks wrong, but does not stop a job."""

    __module__ = "halfturn"


def speaking(function: Function) -> Function:
    """Has a function's errors and warnings worded in its `lang`, or in that of its object."""

    @functools.wraps(function)
    def call(*arguments: Any, **keywords: Any) -> Any:
        lang = keywords.get("lang") or getattr(arguments[0] if is_method else None, "_lang", "en")
        before = language.set(str(lang))
        try:
            return function(*arguments, **keywords)
        finally:
            language.reset(before)

    is_method = "." in function.__qualname__
    return cast(Function, call)


def warn(text: str) -> None:
    """Issues a warning, as from the line that called this package."""
    frame = inspect.currentframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(text, Warning, stacklevel=level)
