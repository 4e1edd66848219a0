"""What the keywords take."""

import os
from collections.abc import Iterable, Mapping
from typing import IO, Any, Protocol, SupportsFloat, Union

FilePath = Union[str, "os.PathLike[str]"]
File = Union[FilePath, IO[bytes], IO[str]]

Label = Union[str, SupportsFloat]
Items = Union[Label, Iterable[Label]]
Texts = Union[str, Iterable[str]]
Names = Union[str, int, Iterable[object]]
Renames = Union[Mapping[str, str], Texts]
Numbers = Union[int, Iterable[int]]


class Frame(Protocol):
    """A pandas or polars data frame."""

    @property
    def columns(self) -> Any: ...


Data = Union[File, bytes, Frame, Iterable[object]]
