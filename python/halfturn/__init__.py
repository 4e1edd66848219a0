"""Count, list, audit and print labels that read differently upside down.

    >>> import halfturn
    >>> halfturn.turn("0159")
    '6510'
    >>> halfturn.count("0000..9999").cards
    8824

Keywords are the flags of the `halfturn` command, with the same defaults. One that the
command can repeat takes a value or a list. These are shared by several functions:

    pattern         regular expressions, whose whole matches join the set
    except_         ranges and labels that do not exist
    check_digit     keeps only the labels whose digits pass Damm's check
    issued          the labels in use, as data; `issued_column` names their column
    glyphs          what each glyph becomes: "seven-segment", "print", "serif", "none", "print,E=3"
    column          the header of the labels' column
    field           its number instead, from 1, in a file with no header
    rename          other names for columns, as {"caught": "date"} or "caught=date"
    worksheet       the worksheets to read; `all_worksheets` pools each that has the column
    encoding        that of a text file, if it is not UTF-8
    extract         a regular expression for the part of a cell that is on the tag
    width           pads labels that are all digits with zeros, to this many
    lang            the language of errors, warnings, reasons and pictures: "en" or "zh"

Data is a path, a file object, a pandas or polars frame, a dict of columns, or any
iterable of labels. Several files are a list of `Path`s.
"""

from ._answers import Answers
from ._audits import Resolver, check, resolve, suspects
from ._findings import Findings
from ._messages import Error, Warning
from ._native import VERSION as _VERSION
from ._native import Labels
from ._reports import Answer, Audit, Candidate, Counts, Explanation, Pair, Place, Suspect, Worksheet
from ._sets import count, explain, labels, turn
from ._sheet import Sheet, sheet, stocks

__version__ = _VERSION

__all__ = [
    "Answer",
    "Answers",
    "Audit",
    "Candidate",
    "Counts",
    "Error",
    "Explanation",
    "Findings",
    "Labels",
    "Pair",
    "Place",
    "Resolver",
    "Sheet",
    "Suspect",
    "Warning",
    "Worksheet",
    "check",
    "count",
    "explain",
    "labels",
    "resolve",
    "sheet",
    "stocks",
    "suspects",
    "turn",
]
