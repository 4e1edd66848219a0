"""The jobs on labels in use."""

from __future__ import annotations

from . import _native
from ._answers import Answers
from ._findings import Findings
from ._keywords import Keywords, keywords
from ._messages import speaking
from ._outputs import Output
from ._reports import Answer, Audit
from ._types import Data, File, Items, Label, Names, Numbers, Renames, Texts
from ._values import text


@speaking
def check(
    data: Data,
    *,
    column: Names | None = None,
    field: Numbers | None = None,
    group_by: Names | None = None,
    glyphs: Texts | None = None,
    rename: Renames | None = None,
    worksheet: Texts | None = None,
    all_worksheets: bool = False,
    encoding: str | None = None,
    extract: str | None = None,
    width: int | None = None,
    lang: str = "en",
) -> Audit:
    """Finds the labels in use that can be taken for each other.

    Labels with different values in the `group_by` columns never meet. If no pair is found,
    but a row may hold a label that could not be read, that is an `Error`.

    >>> check([886, 101, 988]).pairs
    [Pair(a='886', b='988', group=None)]
    >>> check("captures.csv", column=["left", "right"], group_by="site").pairs[0]
    Pair(a='099', b='660', group='wood')
    """
    return _native.check(keywords(locals()))


@speaking
def suspects(
    data: Data,
    *,
    column: Names | None = None,
    field: Numbers | None = None,
    match: Names | None = None,
    varies: Names | None = None,
    when: Names | None = None,
    recapture: str | None = None,
    date_order: str | None = None,
    missing: Items | None = None,
    group_by: Names | None = None,
    glyphs: Texts | None = None,
    corrections: Data | None = None,
    output: File | None = None,
    rename: Renames | None = None,
    worksheet: Texts | None = None,
    all_worksheets: bool = False,
    encoding: str | None = None,
    extract: str | None = None,
    width: int | None = None,
    lang: str = "en",
) -> Findings:
    """Finds the records that are probably wrongly labelled, best first.

    It needs evidence. `match` names columns that tend to stay the same for one individual,
    such as species or sex, or to change little, such as weight. A label with two categories in
    such a column is always reported, as a conflict. `varies` names columns that are evidence
    too, but may differ, such as the trap.

    `when` names the census, year or date, or else year, month and day. `date_order` is "dmy",
    "mdy" or "ymd", for dates that do not show it. `recapture` names a column that says whether
    the individual was seen before. `missing` are further values that mean "not known", in any
    column. Any table also has the columns "@file" and "@worksheet".

    `corrections` are tables that say which records have which right label. They apply before
    the search. The result is a list that can also give such a table, and a corrected frame.

    `output` is a .csv or .xlsx: the table again, corrected, with the suspects beside their rows.

    >>> best = suspects("voles.csv", column="tag", match=["species", "sex"], when="date")[0]
    >>> best.label, best.probably, best.history
    ('86', '98', '98 98 [86] 98 98')
    """
    # The copy has every column, a correction may name any, and the error for lack of evidence
    # lists them.
    is_whole = output is not None or corrections is not None or match is varies is when is None
    request = keywords(
        {name: value for name, value in locals().items() if name != "is_whole"},
        whole_frames=is_whole,
    )
    target = None if output is None else Output(output, "csv", "xlsx")
    findings = Findings(request, data)
    if target:
        target.write(findings._native.copy(target.format), request)
    return findings


@speaking
def resolve(
    readings: Data,
    *,
    column: Names | None = None,
    field: Numbers | None = None,
    group_by: Names | None = None,
    match: Names | None = None,
    varies: Names | None = None,
    missing: Items | None = None,
    among: Items | None = None,
    pattern: Texts | None = None,
    check_digit: bool = False,
    issued: Data | None = None,
    issued_column: Names | None = None,
    issued_worksheet: Texts | None = None,
    once: bool = False,
    accept: float | None = None,
    corrections: Data | None = None,
    output: File | None = None,
    ocr: bool = False,
    glyphs: Texts | None = None,
    rename: Renames | None = None,
    worksheet: Texts | None = None,
    all_worksheets: bool = False,
    encoding: str | None = None,
    extract: str | None = None,
    width: int | None = None,
    lang: str = "en",
) -> Answers:
    """Says which label of a list each reading of a file, frame or list was.

    `group_by`, `match` and `varies` name columns of both `readings` and `issued`. A reading with
    another category than the list's in a `match` column is a "conflict". Each reading of a list
    gets one answer, a null too. In a table a missing one gets none without `once`, `output` or
    `ocr`, so go by `at`. Readings that are among `missing` are passed over.

    With `once`, each label should be read once. A reading may then be "repeated", and after
    the readings comes an "absent" answer for each label that was never read.

    A reading that is no label is taken for its first candidate only if that has the share
    `accept`. `corrections` are as for `suspects`.

    The result is a list that can also give the `joined()` frame. `output` is a .csv or .xlsx
    for the same table.

    >>> [answer.status for answer in resolve(["660", "099", "4"], among="500..700")]
    ['ok', 'turned', 'unknown']
    """
    # The joined table has every column, and a correction may name any.
    request = keywords(
        {**locals(), "join": output is not None},
        whole_frames=output is not None or corrections is not None,
    )
    target = None if output is None else Output(output, "csv", "xlsx")
    answers = Answers(request, readings, issued)
    if target:
        target.write(answers._native.copy(target.format), request)
    return answers


class Resolver:
    """Works out which label each reading was. Threads may share one.

    The labels that exist are `among`, `pattern` and `issued`, united. With `ocr`, the
    readings are a scanner's, and any glyph may be a look-alike: O for 0, or E for a turned 3.

    >>> resolver = Resolver(among="0001..5000", ocr=True)
    >>> best = resolver.resolve("O34O").candidates[0]
    >>> best.label, best.how
    ('0340', 'look-alike')
    """

    @speaking
    def __init__(
        self,
        *,
        among: Items | None = None,
        pattern: Texts | None = None,
        check_digit: bool = False,
        issued: Data | None = None,
        issued_column: Names | None = None,
        ocr: bool = False,
        glyphs: Texts | None = None,
        rename: Renames | None = None,
        worksheet: Texts | None = None,
        all_worksheets: bool = False,
        encoding: str | None = None,
        extract: str | None = None,
        width: int | None = None,
        lang: str = "en",
    ) -> None:
        self.__setstate__(keywords(locals()))

    @speaking
    def resolve(self, reading: Label) -> Answer:
        """The answer for one reading. A blank or a null is "unknown"."""
        return self._resolver.answer(text(reading, "reading"))

    def __repr__(self) -> str:
        return f"<halfturn.Resolver: glyphs {self._resolver.glyphs()}>"

    def __getstate__(self) -> Keywords:
        return self._request

    def __setstate__(self, request: Keywords) -> None:
        self._request = request
        self._lang = request["lang"]
        self._resolver = _native.Resolver(request)
