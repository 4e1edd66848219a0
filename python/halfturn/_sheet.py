"""Labels and cards, ready for a printer."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from . import _native
from ._keywords import Keywords, keywords
from ._messages import Error, message, speaking
from ._outputs import Output, read_files
from ._tables import is_frame
from ._types import Data, File, Items, Label, Names, Numbers, Renames, Texts


class Sheet:
    """The pages that `sheet` laid out. A notebook shows the first."""

    labels: int
    """How many labels are printed, copies included."""
    pages: int
    """How many pages they fill."""
    files: list[Path]
    """The files that were written."""

    def __init__(self, request: Keywords) -> None:
        self._request = request
        self._lang = request["lang"]
        self._pages = _native.Pages(request)
        self.labels = self._pages.labels()
        self.pages = self._pages.pages()
        self.files = []

    @speaking
    def pdf(self) -> bytes:
        """All the pages, as one PDF."""
        return self._pages.pdf()

    def svg(self, page: int = 0) -> str:
        """One page as SVG, counted from 0."""
        if not -self.pages <= page < self.pages:
            raise IndexError(f"there is no page {page}; they are 0 to {self.pages - 1}")
        return self._pages.svg(page % self.pages)

    def _write(self, target: Output) -> None:
        if target.format == "pdf":
            target.write(self.pdf(), self._request)
            self.files = [Path(target.path)] if target.path else []
        elif target.path:
            self.files = self._pages.save_svgs(target.path, read_files(self._request))
        elif self.pages == 1:
            target.write(self.svg().encode(), self._request)
        else:
            raise Error(message("svg-pages", pages=str(self.pages)), "output")

    def __repr__(self) -> str:
        return f"<halfturn.Sheet: labels {self.labels}, pages {self.pages}>"

    def _repr_svg_(self) -> str:
        return self.svg()

    def __reduce__(self) -> tuple[object, ...]:
        return Sheet, (self._request,), {"files": self.files}


@speaking
def sheet(
    *items: Items,
    output: File | None = None,
    pattern: Texts | None = None,
    except_: Items | None = None,
    check_digit: bool = False,
    issued: Data | None = None,
    issued_column: Names | None = None,
    glyphs: Texts | None = None,
    only: Texts | None = None,
    from_: Label | None = None,
    skip: int | None = None,
    take: int | None = None,
    labels: Data | None = None,
    column: Names | None = None,
    field: Numbers | None = None,
    caption: Names | None = None,
    title: str | None = None,
    mark: str | None = None,
    font: File | bytes | Iterable[File | bytes] | None = None,
    font_name: Texts | None = None,
    stock: str | None = None,
    size: str | None = None,
    page: str | None = None,
    grid: str | None = None,
    pitch: str | None = None,
    origin: str | None = None,
    round: bool = False,
    outline: bool = False,
    start_at: int = 1,
    copies: int = 1,
    stack: bool = False,
    offset: str | None = None,
    rename: Renames | None = None,
    worksheet: Texts | None = None,
    all_worksheets: bool = False,
    encoding: str | None = None,
    extract: str | None = None,
    width: int | None = None,
    lang: str = "en",
) -> Sheet:
    """Lays out labels for a printer, with a mark on each that reads differently when turned.

    The labels are a set's, chosen as by `halfturn.labels`, or those of the data in `labels`,
    as they stand. `output` is a .pdf, or an .svg, which is one file a page.

        caption         the column of `labels` to print under each label, or a list of columns
        title           one text to print over each
        mark            "underline", "dot" or "none"
        font            .ttf, .otf or .ttc files, tried in turn; `font_name` chooses in a .ttc
        stock           ready-cut labels, by one of the names of `stocks()`
        size, page      those of a label and a page, as in "63x38mm", "2x1in" or "a4"
        grid            other ready-cut labels, as in "3x7", with their `pitch` and `origin`
        round           keeps text inside a circle
        outline         draws each label's edge
        start_at        the first free position on a part-used page, from 1
        copies          prints each label this many times running
        stack           numbers down through the pile, so that each cut stack is in order
        offset          moves everything right and down, as in "1,-0.5" (mm)

    >>> sheet("1..300", stock="avery-5160", output="tags.pdf")
    <halfturn.Sheet: labels 300, pages 10>
    >>> sheet(labels="tubes.csv", column="tube", caption="date").pdf()[:4]
    b'%PDF'
    """
    if any(map(is_frame, items)):
        raise TypeError('a frame is no set; to print its labels:  labels=frame, column="NAME"')
    request = keywords(locals())
    target = None if output is None else Output(output, "pdf", "svg")
    pages = Sheet(request)
    if target:
        pages._write(target)
    return pages


@speaking
def stocks(*, lang: str = "en") -> dict[str, str]:
    """The ready-cut labels that `sheet` knows, by name.

    >>> stocks()["avery-5160"]
    'address: 2.625x1in, 3x10 on Letter'
    """
    return dict(_native.stocks())
