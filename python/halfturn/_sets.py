"""The jobs on sets of labels."""

from __future__ import annotations

from dataclasses import fields
from typing import overload

from . import _native
from ._keywords import keywords
from ._messages import Error, message, speaking
from ._outputs import Output
from ._reports import Counts, Explanation
from ._types import Data, File, Items, Label, Names, Renames, Texts
from ._values import from_digits, text


@speaking
def turn(label: Label, *, glyphs: Texts | None = None, lang: str = "en") -> str | None:
    """What a label reads as upside down, or `None` if it has no reading.

    >>> turn("0159"), turn(37), turn("0159", glyphs="print")
    ('6510', None, None)
    """
    return _native.turn(text(label, "label"), keywords({"glyphs": glyphs, "lang": lang})) or None


@overload
def count(
    *items: Items,
    pattern: Texts | None = None,
    except_: Items | None = None,
    check_digit: bool = False,
    issued: Data | None = None,
    issued_column: Names | None = None,
    glyphs: Texts | None = None,
    only: Texts,
    rename: Renames | None = None,
    worksheet: Texts | None = None,
    all_worksheets: bool = False,
    encoding: str | None = None,
    extract: str | None = None,
    width: int | None = None,
    lang: str = "en",
) -> int: ...
@overload
def count(
    *items: Items,
    pattern: Texts | None = None,
    except_: Items | None = None,
    check_digit: bool = False,
    issued: Data | None = None,
    issued_column: Names | None = None,
    glyphs: Texts | None = None,
    only: None = None,
    rename: Renames | None = None,
    worksheet: Texts | None = None,
    all_worksheets: bool = False,
    encoding: str | None = None,
    extract: str | None = None,
    width: int | None = None,
    lang: str = "en",
) -> Counts: ...
@speaking
def count(
    *items: Items,
    pattern: Texts | None = None,
    except_: Items | None = None,
    check_digit: bool = False,
    issued: Data | None = None,
    issued_column: Names | None = None,
    glyphs: Texts | None = None,
    only: Texts | None = None,
    rename: Renames | None = None,
    worksheet: Texts | None = None,
    all_worksheets: bool = False,
    encoding: str | None = None,
    extract: str | None = None,
    width: int | None = None,
    lang: str = "en",
) -> Counts | int:
    """Counts the cards and the classes of a set, exactly, at any size.

    `items` are ranges and labels, united. With `only`, the result is one bare number.

    >>> count("0000..9999")
    Counts(labels=10000, cards=8824, safe=7648, unreadable=7599, same=49, paired=2352, stray=0)
    >>> count(range(1, 101), except_=13, glyphs="print", only="safe")
    85
    """
    request = keywords(locals())
    if only is not None:
        words = request.pop("only")
        selections = [",".join(words)] if words else []
        return from_digits(_native.count(request, selections)[-1])
    selections = [field.name for field in fields(Counts) if field.name != "labels"]
    return Counts(*map(from_digits, _native.count(request, selections)))


@speaking
def labels(
    *items: Items,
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
    rename: Renames | None = None,
    worksheet: Texts | None = None,
    all_worksheets: bool = False,
    encoding: str | None = None,
    extract: str | None = None,
    width: int | None = None,
    lang: str = "en",
) -> _native.Labels:
    """An iterator over a set's labels, in order and in constant memory.

    `only` keeps the "cards", or any of "safe", "unreadable", "same", "paired" and "stray".
    Then `from_` and `skip` jump ahead, and `take` ends the list. It warns if fewer remain.

    >>> list(labels("1..999", glyphs="print", only="safe", from_=65, take=3))
    ['65', '67', '69']
    """
    return _native.labels(keywords(locals()))


@speaking
def explain(
    *items: Items,
    pattern: Texts | None = None,
    except_: Items | None = None,
    check_digit: bool = False,
    issued: Data | None = None,
    issued_column: Names | None = None,
    glyphs: Texts | None = None,
    steps: int = 5,
    output: File | None = None,
    rename: Renames | None = None,
    worksheet: Texts | None = None,
    all_worksheets: bool = False,
    encoding: str | None = None,
    extract: str | None = None,
    width: int | None = None,
    lang: str = "en",
) -> Explanation:
    """The puzzle in pictures, for any set. With none, it is for 0000..9999.

    It shows `steps` of the cards that take two labels out of the bag. `output` is an .svg.

    >>> "21 pairs = 79 cards" in explain("00..99").text
    True
    """
    request = keywords(locals())
    if items and not request["items"] and not request.get("pattern"):
        # The job would take this for no set, and explain 0000..9999.
        raise Error(message("set-empty"), "items")
    target = None if output is None else Output(output, "svg")
    explanation = Explanation(*_native.explain(request))
    if target:
        target.write(explanation.svg.encode(), request)
    return explanation
