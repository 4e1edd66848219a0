### All that halfturn says, in English. The syntax is Fluent's: https://projectfluent.org/fluent/guide/
###
### - An entry stands alone and refers to no other, since each is parsed only when it is needed.
### - SET("width", "4") is a setting and JOB("check") a job, which each front end spells in its own way.
### - PLURAL($n, "row") is "row" or "rows".
### - A vertical bar ends a column, which is padded to line up with those above and below it.
### - The entries of the first part use plain arguments alone, since a build with no features has no Fluent.

## Ranges, patterns and glyph tables

label-too-long = '{ $label }' passes the limit of { $limit } characters in a label
no-count = '{ $text }' is not a count
    write digits alone, as in: | 1000000
no-selection = '{ $word }' is no class or selection
    the words: | cards, safe, unreadable, same, paired, stray
cards-combined = '{ $words }' combines 'cards', which stands alone
    the deck: | cards
    several classes, as in: | paired,stray
no-glyph-item = '{ $item }' is no preset, glyph or swap
    the presets: | { $presets }
    glyphs that stay, and a swap: | 0,1,8,6=9
two-readings = '{ $table }' gives '{ $glyph }' two readings, '{ $other }' and '{ $turned }'
    name each glyph once, as in: | 0,1,8,6=9,2=5
too-intricate = the set is too intricate: it passes the limit of { $limit } states
    use fewer or simpler patterns, with fewer parts of varying length
pattern-empty = '{ $pattern }' matches the empty string, which is no label
    ask for a character or more, as in: | { $example }
no-pattern = '{ $pattern }' is not a pattern: { $cause }
    one that works: | { $example }
pattern-fault = { $kind ->
    [unclosed] a bracket is not closed
    [unopened] a bracket is closed that was not opened
    [backwards] a range runs backwards
    [repeat] a repeat has nothing before it
    [count] a repeat lacks its number
    [escape] a backslash has no meaning there
    [context] it can't look ahead or refer back
    *[other] a part of it is not understood
    }
pattern-case = '{ $pattern }' ignores case beyond ASCII, where the rules hold surprises
    name both cases, as in: | [Жж]
pattern-deep = '{ $pattern }' nests too deeply; write it with fewer brackets
pattern-open = '{ $pattern }' holds '{ $class }', which spans all of Unicode
    name the characters, as in: | [A-HJ-NP-Z]
pattern-full-stop = a full stop: | \.
pattern-line-break = '{ $pattern }' matches a line break, which no label may hold
    name the characters, as in: | [A-Z0-9]
pattern-anchor = '{ $pattern }' has an anchor inside a label
    leave it out, or for the character itself: | \^ or \$
pattern-endless = '{ $pattern }' has no longest match
    bound each repeat, as in: | { $example }
range-empty = '' is empty, and names no label
    a range, as in: | 1..500
range-lines = '{ $text }' holds a line break
    give each line by itself, as in: | { $first }
range-open = '{ $text }' lacks an end
    name both, as in: | 1..500
range-dots = '{ $text }' has too many dots: a range has two, and no step
    as in: | { $example }
range-abridged = '{ $text }' has ends that differ in more than their digits
    write both in full: | { $range }
no-range = '{ $text }' is not a range: its ends must differ in one run of digits, as in A001..A999
range-backwards = '{ $text }' runs backwards
    lowest first: | { $spelling }
range-one-label = one label: | { $text }..{ $text }
range-two-ways = '{ $text }' can be read two ways
range-throughout = { $digits } digits throughout: | { $range }
range-widening = { $digits } digits, then more: | { $narrow } { $wide }
range-comma = '{ $text }' holds a comma
range-semicolon = '{ $text }' holds a semicolon
range-thousands = numbers have no separators: | { $range }
range-spaces = put spaces between labels and ranges: | { $items }

## Lists and places

comma = { ", " }
semicolon = { "; " }
quoted = '{ $text }'
and = { $most } and { $last }
or = { $most } or { $last }
and-more = { $shown } and { $more } more
within = { $place }: { $message }
error = error: { $message }
warning = warning: { $message }
no-language = '{ $name }' is no language that halfturn has; choose en or zh
the-header = the header
rows = { PLURAL($count, "row") } { $numbers }
lines = { PLURAL($count, "line") } { $numbers }
cells = { PLURAL($count, "cell") } { $names }
field = field { $number },
standard-input = standard input
worksheet = worksheet '{ $name }'
in-file = { $file }, { $lines }

## Reading files

column-twice = { $line } has { $count } columns named '{ $name }'
    choose one:  { $choices }
header-has = { $line } has:  { $names }
too-many = it passes the limit of { $limit } { $what }; split it, as by site or year
limit-labels = labels
limit-rows = rows
limit-records = records
limit-values = different values beside the labels
limit-unread = cells that are out of their place
limit-loose = labels that are out of place, marked, in small letters or in no group
too-large = { $what } passes the limit of 1 GiB; split it, or keep only the columns with labels
size-file = the file
size-input = the input
size-labels = the text of all the labels
size-unread = the text beside the labels
size-unpacked = unpacked, the workbook
line-too-long = a line passes the limit of 4 MiB; give each label or row a line
quote-open = line { $line } opens a quote (") that is not closed; close it or take it out
file-empty = it is empty; name a file that holds labels
no-input = there is no table to read; name a file that holds labels
worksheets-several = several worksheets could hold the labels: { $names }
    choose one with: | { SET($setting, "NAME") }
    or pool them: | { SET("all_worksheets", "true") }
no-worksheet = no worksheet is named '{ $name }'
    it has:  { $names }
no-worksheet-has = no worksheet has such a column
excel-4 = this is a file of Excel 4 or older, which can't be read; save it as .xlsx or CSV
binary = line { $line } holds a zero byte, so this is binary, not a table; save the labels as CSV, a plain list, .xlsx, .xls or .ods
    for UTF-16 with no byte order mark:  { SET("encoding", "utf-16le") }
no-table = this is { $format }, not a table; save the labels as CSV, a plain list, .xlsx, .xls or .ods
format-pdf = a PDF
format-rtf = rich text
group-is-label = { SET("group_by") } '{ $name }' names the labels' own column, so each label would be alone in its group
    name a column such as the site, or leave it out
several-columns = it has several columns; name the one with labels, with { SET($column, "NAME") }
add-header = if that is no header, add one
use-field = if that is no header, use { SET("field", "N") }
needs-column = { SET($setting) } '{ $value }' needs the labels' column too
    with a header: | { SET($column, "NAME") } { SET($setting, "NAME") }
needs-field = with none: | { SET("field", "1") } { SET($setting, "2") }
cells-empty = all its cells are empty; name a file that holds labels
no-column = no column is named { $names }
list-needs-no-column = for a plain list with no header, leave out { SET($column) }
rename-form = '{ $item }' does not give two names
    the file's name, then yours:  { SET("rename", "OLD=NEW") }
rename-twice = '{ $old }' can't be read as both '{ $other }' and '{ $new }'; keep one
rename-unused = no table that was read has a column '{ $name }' to rename; check its spelling, and give the file's name first:  { SET("rename", "OLD=NEW") }
in-rows = in { $rows } { PLURAL($rows, "row") }, first on { $first }
too-wide = more cells than the header { $at }; name every column, and quote a cell that holds the separator
all-too-wide = it has { $fault }
beside-list = cells beside the list { $at }; they are not read
total-read = a total { $at }; it is read as a label, so take the row out
ungrouped = no group { $at }; those labels may belong to any group
hidden-printed = a hidden label { $at }; it is printed too, so take out any that is not wanted
column-empty = column '{ $name }' holds no label
no-labels = { $columns }; name a column or a file that has labels
undecoded = line { $line } is not valid { $name }; name the encoding, choosing the one below that shows the text correctly
decoded-as = { $text }  | { SET("encoding", $name) }
undecoded-others = if your other files are UTF-8, save this one so too
undecoded-save = line { $line } is not valid { $name }; save the file as UTF-8
copy-too-large = a copy of { $rows } rows of { $width } cells passes the limit of { $limit } cells; delete the columns that are not needed
column-lacking = no column is named '{ $name }', so this table is compared without it
    { $listing }
    if it has another name:  { SET("rename", $rename) }
worksheets-passed-over = worksheets read: { $read }; passed over: { $others }
width-unused = { SET("width") } pads only labels from files; a range sets its own, as in 0001..0500
needs-file = { SET($setting) } does nothing where no file is named
from-one = { SET($setting) } counts from 1
not-both = give { SET($one) } or { SET($other) }, not both
no-regex = '{ $pattern }' is not a regular expression: { $cause }
    one that works:  { SET("extract", "R(\\d+)$") }
no-encoding = '{ $name }' is no encoding; try utf-8, utf-16le, windows-1252, macintosh, gbk or shift_jis
width-too-large = { SET("width", $digits) } passes the limit of { $limit } characters in a label
read = read: { $found }; { $missing } missing{ $doubtful ->
    [0] { "" }
    *[other] , { $doubtful } doubtful
    }
worksheets-read = { PLURAL($count, "worksheet") }: { $names }

## Workbooks

other-format = this is { $format ->
    [xlsb] an Excel binary workbook (.xlsb)
    [word] a Word document
    [powerpoint] a PowerPoint presentation
    [iwork] a file of Apple's Numbers, Pages or Keynote
    [opendocument] an OpenDocument text, drawing or presentation
    *[zip] a zip archive
    }, which can't be read; save the labels as .xlsx or CSV
workbook-locked = the workbook is protected by a password; save a copy without one
workbook-damaged = it is cut off, damaged or not a workbook ({ $cause }); save it again, as .xlsx or CSV
damage-no-sheets = it has no worksheet
damage-repeats = its cells are repeated without end
damage-result = the result of a formula makes no sense
damage-records = its records break off
damage-sheet = a worksheet is lost
damage-texts = its texts are in disorder
damage-rows = a worksheet has lost its rows
damage-order = its rows are out of order
damage-column = a cell lies past the last column
damage-formats = its number formats have no end
damage-styles = its styles have no end
damage-text = the text of a cell is lost
damage-nesting = its XML is nested without end
damage-xml = its XML breaks off
damage-cell = '{ $reference }' is not the address of a cell
damage-named = worksheet '{ $name }' is lost
damage-number = it has '{ $text }' where a number belongs
damage-part = it lacks { $name }
cell-too-large = a cell passes the limit of 16 MiB; shorten it
too-many-worksheets = it passes the limit of 10,000 worksheets; split it
too-much-held = the workbook's text passes the limit of 200 MiB held at once; keep only the columns with labels, or save it as CSV
workbook-encoding = line { $line } needs an encoding, and the workbook names none; name it, as in { SET("encoding", "windows-1252") } or { SET("encoding", "windows-1251") }

## Doubtful rows, loose labels and odd cells

doubt-formula = a formula was never calculated; open the file in a spreadsheet and save it
doubt-error = '{ $text }' is a spreadsheet's error; mend the cell or clear it
doubt-dittos = ditto marks (") pair up as quotes; write out what they stand for
doubt-pair = '{ $loose }' would pair with '{ $other }'; write it as the labels are, in their column, or else take it out
doubt-place = '{ $text }' is outside the labels' column; move it there, or take it out
doubt-hidden = no single label can be read from '{ $text }'; put each label in its own cell, spelled like the others
doubt-range = '{ $text }' may be a range; give each of its labels a row
doubtful = a label may have gone unread in { $rows } { PLURAL($rows, "row") }
found-at = { $place }:  { $found }
in-column = { $place }, column '{ $name }'
more-rows = and { $more } { PLURAL($more, "more row") }
no-all-clear = there can be no all-clear with { $rows } { PLURAL($rows, "doubtful row") }; mend the lines that the warning names
incomplete = a column with no label leaves the check incomplete; leave it out, or name the right one
taken-in-use = taken to be in use, though out of place or spelled otherwise: { $labels } { PLURAL($labels, "label") }
others = and { $more } { PLURAL($more, "other") }
odd = column '{ $name }' has { $count } { PLURAL($count, "odd cell") }, read unchanged
odd-cell = { $place }:  { $label }  | { $notes }
odd-times = { $times } times
odd-like = { $like } cells like it
odd-code = with U+{ $code }
odd-more = and { $more } { PLURAL($more, "more kind") }
shared-start = no label turns, since all start with '{ $start }'; if the tags show only their end, add { SET("extract", $pattern) }

## Times

years-first = column '{ $name }' holds years, so it must come first; give { SET("when") } in the order year, month, day
dates-year = the dates in column '{ $name }' may start with their year, as in { $example }
dates-unclear = the dates in column '{ $name }' don't tell the day from the month, as in { $example }
dates-mixed = the dates in column '{ $name }' have the day first in some rows and the month first in others, as in { $example }
day-first = day first: | { SET("date_order", "dmy") }
month-first = month first: | { SET("date_order", "mdy") }
year-first = year first: | { SET("date_order", "ymd") }
no-times = column '{ $name }' holds no time beside any label
not-times = most of column '{ $name }' can't be read as times, such as { $example }
    a time is a number, a month or a date: 3, Aug, 2017-08-30, 30-Aug-17, 8/30/2017
and-also = { $example }; also { $others }
times-unread = column '{ $name }': no time can be read for { $records } { PLURAL($records, "record") }, so the column is ignored there: { $places }
value-at = '{ $text }' ({ $place })
no-date-order = '{ $name }' is no order of a date; try dmy, mdy or ymd

## Printing

no-choice = '{ $name }' is no { $setting }
    choose from:  { $names }
no-font = { $file } is no TrueType or OpenType font, or is damaged; give a .ttf, .otf or .ttc
font-lacks = { $count ->
    [1] { $fonts } has no
    *[other] no font has
    } '{ $glyph }' (U+{ $code }), which '{ $text }' needs
    add a font that has it:  { SET("font", "FILE") }
built-in-font = the built-in font
the-font = the font { $file }
fonts-several = { $file } holds several fonts, and '{ $first }' is used; { SET("font_name") } chooses another: { $others }
no-font-named = '{ $wanted }' is no font of { $file }
    choose from:  { $names }
font-variable = { $file } is a variable font that can't be embedded; give one of its static files
font-no-outlines = { $file } has no outlines that can be printed; give another font
font-thin = { $file } is a variable font, and prints in its default style, which is thin; a static Bold file of it reads better
font-not-embedded = { $font } can't be embedded: { $cause }; give another font
no-offset = '{ $offset }' is not an offset
    right and down, in mm or with a unit, as in:  1,-0.5 or 0,0.1in
offset-off-page = { SET("offset", $offset) } moves labels off the page; a printer drifts by a few mm, as in 1,-0.5
needs-grid = { SET($setting) } needs the labels across and down, as in { SET("grid", "3x7") }
needs-diameter = { SET("round") } needs a diameter, as in { SET("size", "25mm") }
needs-size = { SET("grid") } needs the size of one label, as in { SET("size", $size) }
one-length = '{ $text }' is one length
    give a width and a height, or for circles { SET("round") }
no-size = '{ $text }' is not a { $setting } of 1 mm or more, with its unit
    width, height and unit (mm, cm, in, pt), as in:  63x38mm or 2x1in
larger-than-page = { SET("size", $size) } is larger than the page, which is { $page }
    for one label a page:  { SET("size", $page) }
no-grid = '{ $grid }' is not a grid
    the labels across and down, as in:  3x7
grid-too-large = { SET("grid", $grid) } needs { $needed }, but the page is { $page }
    a grid is the labels across, then down; { SET("page") } sets the page
origin-unit = '{ $origin }' has no unit, and the size is in inches
    in inches: | { $origin }in
    in mm: | { $origin }mm
pitch-too-small = { SET("pitch", $pitch) } is less than a label, which is { $label }
    a pitch is a label and its gap, from one label's corner to the next one's
no-page = '{ $text }' is no page
    a4, a5, letter, or a size with its unit, as in:  54x25mm or 4x6in
page-too-large = { SET("page", $page) } passes the limit of 200in (5080mm) a side
no-origin = '{ $text }' is not an origin
    the first label's distance from the left and the top, as in:  7.2,15.1mm
origin-too-far = from { SET("origin", $origin) }, { SET("grid", $grid) } needs { $needed }, but the page is { $page }
    the origin is the first label's top left corner; without it, the grid is centred
page-too-full = { SET($setting) } gives { $across }x{ $down } labels, past the limit of { $limit } on a page
illegible = '{ $text }' does not fit legibly on { $size }: it needs type under { $least } pt
label-illegible = { $cause }; choose a larger { SET("size") } or { SET("stock") }
label-backwards = '{ $label }' would print backwards: its letters run from the right, but a label is drawn from the left
    print it under a number instead, with { SET("labels", "FILE") } and { SET("caption", "NAME") }
fits-alone = it would fit with no title or caption
note-illegible = the { $note ->
    [title] title
    *[caption] caption
    } { $cause }; shorten it, or choose larger labels
nothing-to-print = the selection has no labels, so there is nothing to print
start-past-page = { SET("start_at", $start) } is past the page's last position, { $per_page }; to pass over labels, use { SET("skip") }
too-many-copies = { SET("copies", $copies) } passes the limit of { $limit } on this paper
    print the file several times instead
labels-to-print = { $labels } { PLURAL($labels, "label") }{ $copies ->
    [1] { "" }
    *[other] { " " }with { SET("copies", $copies) }
    }
too-many-pages = { $labels } would pass the limit of { $limit } pages, which hold { $most }
    print them in parts, with { SET("skip") } and { SET("take") }
too-many-to-print = { $labels } would pass the limit of { $limit } labels
    print them in parts, with { SET("skip") } and { SET("take") }
stock = { $purpose ->
    [shipping] shipping
    [return-address] return address
    [very-small] very small
    [wide-address] wide address
    [small-address] small address
    [cryo-tubes] cryo tubes
    [small-cryo-tubes] small cryo tubes
    [small-tube-caps] small tube caps
    [tube-caps] tube caps
    [multipurpose] multipurpose
    [large-address] large address
    *[address] address
    }: { $size }{ $round ->
    [true] { " " }round
    *[false] { "" }
    }, { $layout }
stock-sheet = { $grid } on { $page }
stock-roll = on a roll
column-without-labels = a column is named, but no file; give one with { SET("labels") }
set-by-file = a file's labels: | { SET("labels", "FILE") }
deck-font = the digits of cards are drawn in seven segments, so { SET("font") } sets only their letters
nothing-written = { $shortfall }; nothing was written
glyphs-inexact = as drawn, these glyphs do not turn into just what the table says: { $glyphs }
cells-passed-over = passed over { $cells } { PLURAL($cells, "cell") } with no label: { $places }
caption-is-error = a spreadsheet's error, such as '{ $text }', is printed as the caption for { $places }
shared-labels = { $labels } { $labels ->
    [1] label stands
    *[other] labels stand
    } on rows with different captions
shared-label = { $label }: { $captions } ({ $places })
set-and-labels = give a set or { SET("labels") }, not both
only-for-sets = { SET($setting) } works on a set, but { SET("labels") } prints a file as it stands
    for a part of the file, use { SET("skip") } and { SET("take") }
maybe-header = '{ $name }' may be a header
    if it is: | { SET("column", $name) }
    if it is a label: | { SET("field", $field) }
pairs-printed = { $pairs } { PLURAL($pairs, "pair") } of labels can be taken for each other when turned
more-in-check = and { $more } more; check the file to see them all
laid-out = { $labels } { $is_deck ->
    [true] { PLURAL($labels, "card") }
    *[false] { PLURAL($labels, "label") }
    } on { $pages } { PLURAL($pages, "page") } ({ $glyphs })
deck-is-plain = cards are meant to be turned, so they take no { $setting ->
    [mark] mark
    *[title] title
    }; leave out { SET($setting) }, or { SET("only", "cards") }
font-name-alone = { SET("font_name") } chooses among the fonts of a file; give that with { SET("font", "FILE") }
stock-sets = { SET("stock") } sets { SET($other) }; leave out one of them
maybe-letter = the labels are in inches, but the page is A4; for US stock, give { SET("page", "letter") }

## The puzzle

glyph-table = glyphs: { $name }
answer = { $cards ->
    [1] 1 card shows
    *[other] { $cards } cards show
    } all { $labels } labels
answer-one = 1 card shows the 1 label
answer-none = 0 cards: the set has no labels
question = A bag holds { $labels } { PLURAL($labels, "label") }. A card shows one label on side A and, turned half way round, may show another on side B. How few cards show them all?
side-a = side A
side-b = side B
bag-card = card
bag-left = labels left
number-mapping = 1. Number mapping: what each glyph becomes
more = and { $more } more
glyphs-unreadable = No reading when turned: { $glyphs }
position-mapping = 2. Position mapping: the order reverses
reads-as = Turned half way round, { $a } reads { $b }.
none-reads = No label of this set has a reading when turned.
bag = 3. The bag: a card for the lowest label left takes out both its sides
bag-caption = The first cards that take two labels; those before and between take one.
bag-no-pair = This set has no pair: no label turns into another, so each needs its own card.
bag-pairs = Cards that take two labels: { $pairs } in all. Any other takes one.
why = 4. The count: why { $cards }?
products = Each of the { $positions } positions has { $glyphs } { PLURAL($glyphs, "choice") }: the glyphs that turn. In a label that turns into itself, one half fixes the other{ $has_middle ->
    [true] , and the middle glyph must stay.
    *[false] { "." }
    }
term-within = labels that turn into a label of the bag
term-same = those that turn into themselves
term-paired = those that turn into another
term-two = labels to a pair
term-pairs = { $pairs ->
    [1] pair, which saves a card
    *[other] pairs, each of which saves a card
    }
sum = { $labels } { PLURAL($labels, "label") } − { $pairs } { PLURAL($pairs, "pair") } = { $cards } { PLURAL($cards, "card") }

## Sets and lists

no-set = no set is named
    a range, as in: | 0000..9999
set-by-pattern = a pattern, as in: | { SET("pattern", $pattern) }
except-each = give each range or label its own { SET("except") }
except-idle = { SET("except") } '{ $item }' removes nothing from the set
issued-idle = { SET("issued") } removes nothing from the set; its first label is '{ $first }'
ranges-overlap = '{ $first }' and '{ $second }' are read as ranges, and overlap
    for one label, write { $first }..{ $first }; a sheet can print a list of them, from { SET("labels", "FILE") }
or-pattern = or a pattern, as in:  { SET("pattern", $pattern) }
maybe-pattern = '{ $text }' is read as one label; a pattern needs { SET("pattern") }, and several labels no quotes
maybe-range = '{ $text }' is read as one label; for a range, write { $range }
range-parted = '{ $text }' would be read as the labels { $labels }
    for a range: | { $range }
spelled-otherwise = { SET($setting) } '{ $item }' is not spelled as the set's labels are
    write it as the set does:  { SET($setting, $respelled) }
count-unreadable = unreadable | { $count }  no reading when turned
count-same = same | { $count }  read as themselves
count-paired = paired | { $count }  read as another label of the set
count-stray = stray | { $count }  read as something outside the set
count-safe = safe | { $count }  all but the paired
too-many-steps = { SET("steps", $steps) } passes the limit of { $limit }; { JOB("list") } with { SET("only", "paired") } has them all
from-length = no label has the length of { SET("from") } '{ $from }', and labels are ordered by length first; write it as the set does
too-few = { SET("take") } asks for { $asked }, but the selection has only { $len } { PLURAL($len, "label") }

## check

no-pairs = no pairs found: no label turns into { $grouped ->
    [true] another of its group
    *[false] another
    }
pairs = { $pairs } { PLURAL($pairs, "pair") } of labels can be taken for each other
zero-pairs = { $pairs } { PLURAL($pairs, "zero pair") }, a risk only where leading zeros are dropped
both-sides = { $a } { $arrow } { $b }
pair = { $labels }  | { $places }
pair-in-group = { $labels }  | { $group }  | { $places }
no-group = no group
named-value = { $name } { $value }
more-in-csv = and { $more } more; { SET("format", "csv") } has them all
try-suspects = these could be confused; { JOB("suspects") } uses other columns to say which probably were
labels-read = { $labels } { PLURAL($labels, "label") } in { $cells } { PLURAL($cells, "cell") }, starting with '{ $first }'

## suspects

loose-rows = what may be a label was not read as one in { $rows } { PLURAL($rows, "row") }
marked-cells = a label was read out of other text in { $cells } { PLURAL($cells, "cell") }
read-as = '{ $was }' as { $label }
match-empty = column '{ $name }' holds no value, so it is no evidence
recapture-unusable = column '{ $name }' holds { $count } { PLURAL($count, "different value") }, and not a few such as Y and N, so it is no evidence
placeholders = these are on too many individuals to be labels, and are ignored: { $labels }
    if that means "no tag", say so with { $settings }
set-missing = { SET("missing", $text) }
many-zeros = { $padded } suspects differ only in leading zeros; to pad all labels alike, add { SET("width", "N") }
no-evidence = labels alone can't show which were misread; name other columns as evidence
    what stays the same, such as species or sex: | { SET("match", "NAME") }
    the census, year or date: | { SET("when", "NAME") }
try-check = if you have no such columns, { JOB("check") } finds the labels that could be confused
no-suspects = no suspects
    looked for a label whose records differ, a new label that is out of order, and records that fit
    another label better: turned, or with a character changed, swapped, dropped or added
suspects = { $count } { PLURAL($count, "suspect") }: { $likely } likely, { $conflict } { PLURAL($conflict, "conflict") }, { $possible } possible
suspect = { $level ->
    [likely] likely
    [conflict] conflict
    *[possible] possible
    } ({ $score }): { $claim }
has-conflict = the records of { $label } differ in { $names }
is-wrong = { $label } { $is_likely ->
    [true] is probably
    *[false] may be
    } wrong
is-misread = { $label } { $is_likely ->
    [true] is probably
    *[false] may be
    } { $real } { $way ->
    [spelled] spelled in another way
    [turned] upside down
    [turned-zeros] upside down but for leading zeros
    [turned-but-one] upside down but for one { $is_number ->
        [true] digit
        *[false] character
        }
    [zeros] but for leading zeros
    [changed] with one { $is_number ->
        [true] digit
        *[false] character
        } changed
    [swapped] with two { $is_number ->
        [true] digits
        *[false] characters
        } swapped
    [dropped] with one { $is_number ->
        [true] digit
        *[false] character
        } dropped
    [added] with one { $is_number ->
        [true] digit
        *[false] character
        } added
    [unclear] with a part unread
    *[marked] with a mark beside it
    }
in-group = in { $name } { $group }, { $claim }
without-group = with no { $name }, { $claim }
history = in order: { $labels }
reason = { $weight }  { $reason }
if-wrong = if it is wrong, it may be: { $labels }
more-rows-marked = and { $more } { PLURAL($more, "more row") } like those marked >
conflicts-in = { $count } { PLURAL($count, "label") } with a conflict in { $name }{ $others ->
    [0] , all shown above
    *[other] , of which { $others } not shown above:
    }
label-in-group = { $label } ({ $group })
many-conflicts = so many conflicts may not all be errors
    if each site or plot has its own series of labels: | { SET("group_by", "NAME") } keeps them apart
    if { $name } can change, or tags are used again: | { SET("varies", $name) } makes it evidence only
measurements = measurements, which make no conflict: { $names }
records-read = { $records } { PLURAL($records, "record") }, starting with '{ $first }'{ $loose ->
    [0] { "" }
    *[other] ; { $loose } { PLURAL($loose, "row") } with a loose label
    }
copy-guarded = in the copy, { $cells } { PLURAL($cells, "cell") } got an apostrophe in front, so that no spreadsheet runs the text as a formula; an .xlsx needs none
copy-too-many-cells = it passes the limit of { $limit } cells in a workbook's copy; use { SET("output", "FILE.csv") }
copy-refused = no workbook can hold it ({ $cause }); use { SET("output", "FILE.csv") }
copy-past-excel = it passes a worksheet's limit of { $rows } rows, { $columns } columns or { $characters } characters in a cell; use { SET("output", "FILE.csv") }
corrections-made = corrections: { $corrected } { PLURAL($corrected, "record") } corrected, { $confirmed } confirmed
corrections-no-label-column = no column is named { $names }; give the column of wrong labels the same name as in the table
notes-in-why = each filled column of the corrections says which records are meant; put notes under 'why'
correction-one-label = fill in the label as it was written down, under just one of { $names }
correction-records = '{ $name }' is '{ $text }'; give a whole number, or leave it blank
correct-is-no-label = '{ $text }' under 'correct' looks like no label
    give the right label, or { $label } to confirm it, or (blank) if it is wrong and unknown
    if it is a label, type an apostrophe before it
correct-cut-short = '{ $text }' under 'correct' may have lost its last digits, since a spreadsheet keeps only 15; type the label with an apostrophe before it
corrections-unfit = { $rows } { $rows ->
    [1] correction does
    *[other] corrections do
    } not fit the records
correction-no-label = no record has the label { $label }; give the table that has it too, or spell it as the table does
correction-no-record = no record of { $label } has { $conditions }; give the table that has it too, or mend the row
correction-count = it selects { $met } { PLURAL($met, "record") } of { $label } ({ $places }), not { $records }; add a column that tells them apart, or change 'records'
corrections-disagree = it makes { $was } ({ $places }) { $other }, but { $earlier } makes it { $one }; keep one
correction-zeros = { $text } may be any of { $spellings }, as spreadsheets make numbers of such labels; type an apostrophe before the one that is meant
correction-dates = its date selects other records if day and month change places; write it as in 2024-07-16
correction-na = '{ $value }' under '{ $name }' may mean any value or none, and the two select different records
    for any value, leave the cell empty
    for no value, write (blank)
verdict-is-no-label = '{ $text }' looks like no label; give the right one, or say that it is unknown
zeros-restored = these numbers in the corrections are read as the table spells its labels
zeros-restored-at = { $place }:  { $text } is read as { $label }
corrected-look-wrong = these records look wrong as they were corrected; see whether the correction has a slip

## A suspect's reasons

but = but { $fact }
error-rate = few labels are wrong: about 1 record in { $one_in } here
run = the same error would be in { $records ->
    [2] both
    *[other] all { $records }
    } records
way = about 1 misread of { $real } in { $one_in } gives { $own }
way-common = { $real } is easily misread as { $own }
other-labels = it could also be another label than { $real }
untraced = { $fit ->
    [true] it could be one of several labels
    *[false] no other label fits it well
    }
at-time = { $kind ->
    [date] on
    [table] in
    *[other] at
    } { $time }
blank = blank
same = same { $same } as { $real }
same-and-near = same { $same } as { $real }, and close in { $near }
near = close to { $real } in { $near }
same-value = { $name } ({ $here })
near-value = { $name } ({ $here } and { $there })
differs = { $name } is { $here } here and { $there } for { $real }
other-label = other label
fills-gap = { $real } is missing { $when }, and recorded before and after
follows = { $real } stops { $last }, and { $own } follows { $first }
precedes = { $own } is recorded { $last }, and { $real } starts { $first }
also-recorded = { $fits ->
    [true] it fits the times of { $real }, though that is
    *[false] { $real } is
    } recorded { $when } too
listed-twice = it would be a further record of { $real }
alone = { $own } has no { $records ->
    [1] other record
    *[other] records but these
    }{ $grouped ->
    [true] { " " }in its group
    *[false] { "" }
    }
arrives = { $alone }, and a new label like it is { $is_odd ->
    [true] unusual
    *[false] usual
    } { $when }
unlike-others = few labels look like { $own }
in-series = the numbers around { $own } are in use
out-of-series = { $own } lies where only about 1 number in { $one_in } is in use
marked = { $name } is { $value }, as for { $is_recapture ->
    [true] a recapture, with no first capture
    *[false] a first capture
    }
shared = { $own } has { $others } { PLURAL($others, "other record") }
confused = { $labels } labels differ in just this way, so it may be the value that is wrong
doubled = { $own } has another record { $when }
difference = { $name } is { $here } here, and { $there } in { $is_all ->
    [true] its { $count ->
        [1] other record
        *[other] { $count } other records
        }
    *[false] { $count ->
        [0] its nearest other record
        *[other] { $count } of its other records
        }
    }
either-individual = the table can't tell which of the individuals { $own } belongs to
either-label = the table can't tell whether { $own } or { $real } is the wrong one

## resolve

none-exist = say which labels exist
    a range, as in: | { SET("among", "001..999") }
    the labels in use: | { SET("issued", "FILE") }
column-without-readings = { SET("column") } and { SET("field") } choose a column of { SET("readings", "FILE") }
    for a column of { SET("issued") }:  { SET("issued_column", "NAME") }
needs-both = { SET($setting) } names a column of both { SET("readings", "FILE") } and { SET("issued", "FILE") }; give both
needs-readings = { SET($setting) } needs all the readings at once; give them with { SET("readings", "FILE") }
join-one-column = a joined row has one label, so give { SET("column") } once
    where the files name that column differently:  { SET("rename", "OLD=NEW") }
no-share = { SET("accept", $share) } is no share; give a number above 0 and up to 1, such as 0.9
own-worksheet = worksheet '{ $name }' is read as both the readings and the list, so it would only agree with itself
    for the readings: | { SET("worksheet", "NAME") }
    for the list: | { SET("issued_worksheet", "NAME") }
limit-cases = different readings that may be wrong
groups-without-labels = { SET("issued") } has no label in these groups: { $names }
listed-without-label = { SET("issued") } has no label in { $rows } { PLURAL($rows, "row") } ({ $places }), and such a row is never called absent
listed-elsewhere = it is listed in { $name } { $group }
wrong-list = { $missed } of the { $readings } readings are not on the list; it may be the wrong list, or too short a one
listed-rows-differ = { SET("issued") } has several rows for { $labels } { PLURAL($labels, "label") }, such as '{ $first }' ({ $places }); where those differ in { $names }, the joined table is blank
readings-read = { $readings } { PLURAL($readings, "reading") }, { $ok } ok{ $accepted ->
    [0] { "" }
    *[other] , { $accepted } accepted
    }
reading-in-group = { $reading } in { $name } { $group }
belongs-in = it belongs in { $name } { $group }
or-it-is = { $belongs }, or it is { $labels }
taken-for = it is taken for { $label }
differs-from-list = { $name } is { $here } here, and { $there } on the list
listed-row = { $label }  { $cells }
listed-value = { $name }: { $value }
either-typo = the typo may also be in the list: nobody read { $label }, so perhaps it should be { $reading }
turnable = on the list and probably right, though their turns are on it too: { $readings }
once-too-many = { SET("once") } passes the limit of { $limit } labels; name only those that were given out
issued-twice = { SET("issued") } lists some labels again, such as '{ $first }' ({ $places }); each is expected only once
issued-fail-check = { $labels } of the labels in use { $labels ->
    [1] fails
    *[other] fail
    } the check, such as '{ $first }' ({ $places }); they still count as labels
reconciled = { $labels } { PLURAL($labels, "label") }: { $once } read once, { $repeated } repeated, { $absent } absent{ $others ->
    [0] { "" }
    *[other] ; { $others } { PLURAL($others, "reading") } to look into
    }
absent = absent:
one-may-be = one may be { $labels }
a-blank = a blank
status = { $reading } is { $status ->
    [ok] ok
    [turned] turned
    [ambiguous] ambiguous
    [near] near
    [repeated] repeated
    [absent] absent
    [conflict] a conflict
    [misplaced] misplaced
    [accepted] accepted
    *[unknown] unknown
    }
probably = probably { $labels }
and-others = { $labels } and others
candidate = { $label } ({ $how ->
    [as-read] as-read
    [zeros] zeros
    [turned] turned
    [turned-zeros] turned-zeros
    [look-alike] look-alike
    [turned-look-alike] turned-look-alike
    [turned-but-one] turned-but-one
    [changed] changed
    [swapped] swapped
    [dropped] dropped
    [added] added
    [unclear] unclear
    [spelled] spelled
    [two-slips] two-slips
    [misplaced] misplaced
    *[marked] marked
    }, { $percent ->
    [0] under 1
    *[other] { $percent }
    }%)

## The command, and the files that it opens and saves

file-as-label = '{ $file }' is a file, but would be read as one label
file-as-issued = to leave out its labels: | { SET("issued", $file) }
file-to-check = to find pairs in it: | halfturn check { $file }
file-as-readings = to take the readings from it: | { SET("readings", $file) }
file-as-existing = to say that its labels exist: | { SET("issued", $file) }
file-to-print = to print its labels: | { SET("labels", $file) }
file-to-turn = to turn each of its lines: | halfturn turn < { $file }
only-or-json = { SET("only") } prints one bare number, and { SET("format", "json") } prints every count: give one of them
not-svg = '{ $file }' is not an .svg, the one format of this picture
wrote = wrote { $file }
listed-of = { $done } of { $all } labels, { $left } left
listed = { $done } labels in { $time }
learning = reading the table and learning from it
weighing = weighing the labels
replaces-corrections = it has decisions under 'correct', which would be lost; choose another name
corrections-as-csv = corrections are written as CSV; give '{ $file }' the ending .csv
corrections-need-readings = { SET("format", "corrections") } needs a table of readings; give it with { SET("readings", "FILE") }
stdin-for-both = standard input can't hold both { SET("issued") } and the readings; give the readings as arguments, or with { SET("readings", "FILE") }
stdin-twice = standard input: it can be read only once; give a file for one '-'
not-a-file = '{ $item }' is no file here, and is printed as one label; a file goes after { SET("labels") }
font-is-name = '{ $name }' is no file; { SET("font") } takes the path of a .ttf, .otf or .ttc, not a font's name
first-to-last = { $first } to { $last }
unreadable = '{ $label }' is unreadable: '{ $glyph }' has no reading ({ $glyphs })
is-folder = this is a folder; name the files in it
not-opened = { $cause }; check the name and the folder
not-found = No such file or directory
denied = Permission denied
not-utf-8 = '{ $label }' is not UTF-8; convert the input to that
no-format = '{ $file }' names no format; end it in { $endings }
not-written = can't write { $file }
interrupted = interrupted; nothing was written
no-folder = there is no folder { $folder }; make it first
not-plain-file = that is not a plain file; choose another name
read-only = that file is read-only; choose another name, or make it writable
open-elsewhere = that file is open in another program, such as Excel; close it there, or choose another name
other-folder = { $cause }; choose another folder
replaces-input = that would replace an input ({ $input }); choose another name
older-pages = these files look like pages, but are not from this run: { $names }

## The Python package

bug = halfturn failed on this input; please report it as a bug
set-empty = the set is empty; name a range, as in 00..99
svg-pages = an SVG holds one page, and there are { $pages }; give { SET("output") } a path
no-such-file = there is no file '{ $name }'
    for labels, give a list:  ['{ $name }']
names-a-file = '{ $name }' names a file, but would be read as one label
    to read several files:  [Path('{ $name }'), ...]
column-without-issued = { SET("issued_column") } chooses a column of { SET("issued") }; give both
range-too-long = a range() with a step or below 0 passes the limit of { $limit } labels
    use a pattern, as for even numbers:  { SET("pattern", $pattern) }
file-in-call = '{ $file }' is a file, but would be read as one label
    to leave out its labels: | { SET("issued", $file) }
    to find pairs in it: | halfturn.check("{ $file }")
    to print its labels: | halfturn.sheet(labels="{ $file }")
no-number = { SET($setting) } takes a whole number up to { $limit }, not '{ $text }'
no-rows = only one frame or list has rows; for others, use each place's file and line
apply-to-frame = only one frame can be corrected so; for files, give { SET("output") }
join-one-frame = only one frame of readings can be joined so; for files and lists, give { SET("output") }
apply-to-same = this is not the frame that was searched, so its rows may differ; search this one
apply-to-index = '{ $name }' is the frame's index; search the frame after reset_index()
ragged = { $name }: its columns differ in length; give each a value for every row
float-rounded = { $name }: { $number } is a float too large to keep all its digits; read labels as text

## The page

list-too-long = that list is longer than a spreadsheet can hold; give { SET("take") } at most { $limit }
