"""Errors and warnings."""

from __future__ import annotations

import inspect
import re
import warnings


class Error(ValueError):
    """A refusal. Its text quotes the value, names the cause and shows a way out.

    `keyword` is the argument at fault, where one is known.
    """

    __module__ = "halfturn"

    def __init__(self, message: str, keyword: str | None = None) -> None:
        super().__init__(message)
        self.keyword = keyword


class Warning(UserWarning):
    """Something that looks wrong, but does not stop a job."""

    __module__ = "halfturn"


def error(text: str, keyword: str | None) -> Error:
    return Error(_with_calls(text), keyword)


def warn(text: str) -> None:
    """Issues a warning, as from the line that called this package."""
    frame = inspect.currentframe()
    level = 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(_with_calls(text), Warning, stacklevel=level)


def _with_calls(text: str) -> str:
    """Where a job's advice names another command, names its function."""

    def call(command: re.Match[str]) -> str:
        function = "labels" if command[1] == "list" else command[1]
        return f"`halfturn.{function}({command[2]})`"

    return re.sub(r"`halfturn (\w+) ?(.*?)`", call, text)
