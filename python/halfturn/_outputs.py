"""Where `output=` sends a file."""

from __future__ import annotations

import io
import os
from typing import Any

from . import _native
from ._inputs import Inputs, name_of, path_of
from ._keywords import Keywords
from ._values import kind_of


class Output:
    """A path or a file object, and which of `formats` its name asks for.

    A file object whose name has no extension gets the first.
    """

    def __init__(self, output: Any, *formats: str) -> None:
        self.file = output
        self.path = path_of(output) if isinstance(output, (str, os.PathLike)) else None
        if self.path is None and not hasattr(output, "write"):
            raise TypeError(f"output: give a path or a file object, not {kind_of(output)}")
        name = (name_of(output) or "") if self.path is None else self.path
        is_named = self.path is not None or os.path.splitext(name)[1]
        self.format = _native.format(name, formats) if is_named else formats[0]

    def write(self, contents: bytes, keywords: Keywords) -> None:
        if self.path is not None:
            _native.save(self.path, contents, read_files(keywords))
        elif not _takes_text(self.file):
            self.file.write(contents)
        elif self.format in ("csv", "svg"):
            # A text file has its own encoding and line ends.
            self.file.write(contents.decode("utf-8-sig").replace("\r\n", "\n"))
        else:
            raise TypeError(f'output: .{self.format} is not text; open the file with "wb"')


def _takes_text(file: object) -> bool:
    # The files of `tempfile` are wrappers, of no class of `io`.
    return isinstance(file, io.TextIOBase) or hasattr(file, "encoding")


def read_files(keywords: Keywords) -> list[str]:
    given = [value for value in keywords.values() if isinstance(value, Inputs)]
    return [path for inputs in given for path in inputs.on_disk()]
