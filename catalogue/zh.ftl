### halfturn 的全部提示和报告，中文。写法见 en.ftl 的开头。
###
### 术语，不用同义词：
### label 标签，glyph 字符，glyph table 字形表，turn 倒读，set 集合，class 类别，pair 成对，card 卡片，
### reading 读数，suspect 可疑记录，conflict 冲突，correction 更正，check digit 校验位，individual 个体，
### doubtful row 存疑行，loose label 错位标签，group 分组，header 表头，worksheet 工作表，range 范围，
### list 名单，joined table 合并表，pattern 正则表达式，caption 附注，mark 记号，stock 标签纸，font 字体。

## Ranges, patterns and glyph tables

label-too-long = “{ $label }”超过了每个标签 { $limit } 个字符的上限
no-count = “{ $text }”不是一个数量
    只写数字，例如： | 1000000
no-selection = “{ $word }”不是类别的名称
    可用的名称： | cards、safe、unreadable、same、paired、stray
cards-combined = “{ $words }”把 cards 和别的名称写在了一起，而它只能单独使用
    整副卡片： | cards
    几个类别，例如： | paired,stray
no-glyph-item = “{ $item }”不是预设的字形表，也不是一个字符或一组互换
    预设的字形表： | { $presets }
    不变的字符和一组互换： | 0,1,8,6=9
two-readings = “{ $table }”让“{ $glyph }”有了两种倒读：“{ $other }”和“{ $turned }”
    每个字符只写一次，例如： | 0,1,8,6=9,2=5
too-intricate = 集合过于复杂，超过了 { $limit } 个状态的上限
    请减少或简化正则表达式，少用长度不定的部分
pattern-empty = “{ $pattern }”能匹配空字符串，而那不是标签
    至少要有一个字符，例如： | { $example }
no-pattern = “{ $pattern }”不是有效的正则表达式（{ $cause }）
    有效的例子： | { $example }
pattern-fault = { $kind ->
    [unclosed] 有括号没有闭合
    [unopened] 多了一个右括号
    [backwards] 范围的起止写反了
    [repeat] 重复符号的前面没有内容
    [count] 缺少重复的次数
    [escape] 反斜杠用在这里没有意义
    [context] 不支持环视和反向引用
    *[other] 有一部分无法识别
    }
pattern-case = “{ $pattern }”对 ASCII 以外的字符忽略大小写，结果往往出人意料
    请把大小写都写出来，例如： | [Жж]
pattern-deep = “{ $pattern }”嵌套得太深，请少用几层括号
pattern-open = “{ $pattern }”里的“{ $class }”涵盖了整个 Unicode
    请列出字符，例如： | [A-HJ-NP-Z]
pattern-full-stop = 表示句点： | \.
pattern-line-break = “{ $pattern }”能匹配换行符，而标签不能含有换行符
    请列出字符，例如： | [A-Z0-9]
pattern-anchor = “{ $pattern }”在标签的中间用了锚点
    请去掉它；若指字符本身： | \^ 或 \$
pattern-endless = “{ $pattern }”能匹配的长度没有上限
    请限定重复的次数，例如： | { $example }
range-empty = 内容是空的，没有给出任何标签
    范围的例子： | 1..500
range-lines = “{ $text }”含有换行符
    请把每一行分开给出，例如： | { $first }
range-open = “{ $text }”缺少一端
    两端都要写，例如： | 1..500
range-dots = “{ $text }”的点太多了：范围只有两个点，也没有步长
    例如： | { $example }
range-abridged = “{ $text }”的两端不只是数字不同
    两端都要写全： | { $range }
no-range = “{ $text }”不是范围：两端只能有一段数字不同，例如 A001..A999
range-backwards = “{ $text }”的两端写反了
    小的在前： | { $spelling }
range-one-label = 只是一个标签： | { $text }..{ $text }
range-two-ways = “{ $text }”有两种理解
range-throughout = 一律 { $digits } 位： | { $range }
range-widening = 先是 { $digits } 位，之后更多： | { $narrow } { $wide }
range-comma = “{ $text }”含有逗号或顿号
range-semicolon = “{ $text }”含有分号
range-thousands = 数字不加千位分隔符： | { $range }
range-spaces = 标签和范围之间用空格隔开： | { $items }

## Lists and places

comma = 、
semicolon = ；
quoted = “{ $text }”
and = { $most }、{ $last }
or = { $most } 或 { $last }
and-more = { $shown }，另有 { $more } 个
within = { $place }：{ $message }
error = 错误：{ $message }
warning = 警告：{ $message }
no-language = halfturn 没有“{ $name }”这种语言，请选 en 或 zh
the-header = 表头
rows = 位置 { $numbers }
lines = 第 { $numbers } 行
cells = 单元格 { $names }
field = 第 { $number } 列
standard-input = 标准输入
worksheet = 工作表“{ $name }”
in-file = { $file } { $lines }

## Reading files

column-twice = { $line }有 { $count } 列都叫“{ $name }”
    请选其中一列：{ $choices }
header-has = { $line }有：{ $names }
too-many = { $what }超过了 { $limit } 的上限，请按样地或年份等拆分
limit-labels = 标签数
limit-rows = 行数
limit-records = 记录数
limit-values = 标签以外的不同取值的个数
limit-unread = 错位的单元格数
limit-loose = 错位、带记号、小写或没有分组的标签数
too-large = { $what }超过了 1 GiB 的上限，请拆分，或只保留有标签的列
size-file = 文件
size-input = 输入
size-labels = 全部标签的文本
size-unread = 标签旁边的文本
size-unpacked = 解压后的工作簿
line-too-long = 有一行超过了 4 MiB 的上限，请让每个标签或每条记录各占一行
quote-open = 第 { $line } 行的引号（"）没有闭合，请补上或删掉
file-empty = 内容是空的，请指定含有标签的文件
no-input = 没有可读取的表格；请指定含有标签的文件
worksheets-several = 有多个工作表可能含有标签：{ $names }
    选择一个： | { SET($setting, "NAME") }
    或合并读取： | { SET("all_worksheets", "true") }
no-worksheet = 没有名为“{ $name }”的工作表
    现有的是：{ $names }
no-worksheet-has = 没有哪个工作表有这一列
excel-4 = 这是 Excel 4 或更早版本的文件，无法读取，请另存为 .xlsx 或 CSV
binary = 第 { $line } 行含有空字节（NUL），这是二进制文件而不是表格，请把标签存为 CSV、纯文本清单、.xlsx、.xls 或 .ods
    若是不带 BOM 的 UTF-16：{ SET("encoding", "utf-16le") }
no-table = 这不是表格，而是 { $format }，请把标签存为 CSV、纯文本清单、.xlsx、.xls 或 .ods
format-pdf = PDF
format-rtf = RTF 富文本
group-is-label = { SET("group_by") } 的“{ $name }”就是标签所在的列，这样任何两个标签都不会同组
    请改用样地之类的列，或者不分组
several-columns = 有不止一列，请用 { SET($column, "NAME") } 指明标签在哪一列
add-header = 如果那不是表头，请加上表头
use-field = 如果那不是表头，请用 { SET("field", "N") }
needs-column = 用了 { SET($setting) }“{ $value }”，就还要指明标签所在的列
    有表头时： | { SET($column, "NAME") } { SET($setting, "NAME") }
needs-field = 没有表头时： | { SET("field", "1") } { SET($setting, "2") }
cells-empty = 所有单元格都是空的，请指定含有标签的文件
no-column = 没有名为{ $names }的列
list-needs-no-column = 如果是没有表头的清单，请不要用 { SET($column) }
rename-form = “{ $item }”没有给出两个列名
    先写文件里的，再写新的：{ SET("rename", "OLD=NEW") }
rename-twice = “{ $old }”不能既改名为“{ $other }”又改名为“{ $new }”，请只留一个
rename-unused = 读取的表里都没有“{ $name }”列，无法改名；请检查写法，并先写文件里的列名：{ SET("rename", "OLD=NEW") }
in-rows = 有 { $rows } 行（最早在{ $first }）
too-wide = { $at }的单元格比表头多；请给每一列命名，含分隔符的单元格要加引号
all-too-wide = { $fault }
beside-list = { $at }在清单旁边还有单元格，这些不会读取
total-read = { $at }是合计，却被当作标签读取了，请删掉
ungrouped = { $at }没有分组，可能属于任何一组
hidden-printed = { $at }是隐藏的，其中的标签也会打印，不需要的请删掉
column-empty = “{ $name }”列没有标签
no-labels = { $columns }，请指定含有标签的列或文件
undecoded = 第 { $line } 行不是有效的 { $name }，请指明编码，例如下面读得对的那一种
decoded-as = { $text }  | { SET("encoding", $name) }
undecoded-others = 如果其他文件是 UTF-8，请把这个文件也存为 UTF-8
undecoded-save = 第 { $line } 行不是有效的 { $name }，请把文件存为 UTF-8
copy-too-large = 副本有 { $rows } 行、每行 { $width } 格，超过了 { $limit } 格的上限，请删掉不需要的列
column-lacking = 没有名为“{ $name }”的列，所以在这个表里它不作为证据
    { $listing }
    如果它叫别的名字：{ SET("rename", $rename) }
worksheets-passed-over = 已读取工作表{ $read }；已跳过{ $others }
width-unused = { SET("width") } 只给文件里的标签补零；范围的位数由它自己决定，例如 0001..0500
needs-file = 没有指定文件，{ SET($setting) } 不起作用
from-one = { SET($setting) } 从 1 数起
not-both = { SET($one) } 和 { SET($other) } 只能用一个
no-regex = “{ $pattern }”不是有效的正则表达式（{ $cause }）
    有效的例子：{ SET("extract", "R(\\d+)$") }
no-encoding = “{ $name }”不是编码的名称，可以试试 utf-8、gbk、big5、utf-16le、windows-1252 或 shift_jis
width-too-large = { SET("width", $digits) } 超过了每个标签 { $limit } 个字符的上限
read = 已读取：{ $found }；空缺 { $missing } 格{ $doubtful ->
    [0] { "" }
    *[other] ，存疑 { $doubtful } 行
    }
worksheets-read = 工作表：{ $names }

## Workbooks

other-format = 这是 { $format ->
    [xlsb] Excel 二进制工作簿（.xlsb）
    [word] Word 文档
    [powerpoint] PowerPoint 演示文稿
    [iwork] Numbers、Pages 或 Keynote 的文件
    [opendocument] OpenDocument 的文本、绘图或演示文稿
    *[zip] zip 压缩包
    }，无法读取，请把标签存为 .xlsx 或 CSV
workbook-locked = 工作簿有密码保护，请另存一份不带密码的
workbook-damaged = 文件不完整、已损坏，或者不是工作簿（{ $cause }），请重新存为 .xlsx 或 CSV
damage-no-sheets = 没有工作表
damage-repeats = 单元格无限重复
damage-result = 公式的结果无法理解
damage-records = 数据中断
damage-sheet = 有工作表丢失
damage-texts = 文本错乱
damage-rows = 有工作表丢失了所有的行
damage-order = 行的顺序错乱
damage-column = 有单元格在最后一列之外
damage-formats = 数字格式过多
damage-styles = 样式过多
damage-text = 有单元格的文本丢失
damage-nesting = XML 嵌套过深
damage-xml = XML 中断
damage-cell = “{ $reference }”不是单元格的位置
damage-named = 工作表“{ $name }”丢失
damage-number = “{ $text }”不是数字
damage-part = 缺少 { $name }
cell-too-large = 有单元格超过了 16 MiB 的上限，请缩短
too-many-worksheets = 工作表超过了 10000 个的上限，请拆分
too-much-held = 工作簿需要同时载入的文本超过了 200 MiB 的上限，请只保留有标签的列，或另存为 CSV
workbook-encoding = 第 { $line } 行需要知道编码，而工作簿没有注明，请指明，例如 { SET("encoding", "gbk") } 或 { SET("encoding", "windows-1252") }

## Doubtful rows, loose labels and odd cells

doubt-formula = 公式从未计算过，请用电子表格软件打开文件再保存
doubt-error = “{ $text }”是电子表格的错误值，请修正或清空这个单元格
doubt-dittos = 表示“同上”的符号（"）被当成了一对引号，请写出它们代表的内容
doubt-pair = “{ $loose }”会与“{ $other }”成对，请照其他标签的写法写到标签列里，或者删掉
doubt-place = “{ $text }”不在标签列里，请移过去，或者删掉
doubt-hidden = 从“{ $text }”里认不出单独一个标签，请一格写一个，写法与其他标签一致
doubt-range = “{ $text }”可能是一个范围，请让其中的每个标签各占一行
doubtful = 有 { $rows } 行存疑，可能含有没读到的标签
found-at = { $place }：{ $found }
in-column = { $place }的“{ $name }”列
more-rows = 另有 { $more } 行
no-all-clear = 有 { $rows } 个存疑行，不能断定没有问题，请修正警告里指出的行
incomplete = 有一列没有标签，检查不完整，请去掉这一列，或改用正确的列
taken-in-use = 有 { $labels } 个标签错位或写法不同，但仍算作已在使用
others = 另有 { $more } 个
odd = “{ $name }”列有 { $count } 个异常的单元格，已按原样读取
odd-cell = { $place }：{ $label }  | { $notes }
odd-times = 共 { $times } 次
odd-like = 类似的共 { $like } 格
odd-code = 含 U+{ $code }
odd-more = 另有 { $more } 种
shared-start = 所有标签都以“{ $start }”开头，所以都不能倒读；如果标牌上只有末尾的部分，请加上 { SET("extract", $pattern) }

## Times

years-first = “{ $name }”列是年份，必须排在最前，请按年、月、日的顺序给出 { SET("when") }
dates-year = “{ $name }”列的日期可能是年份在前，例如{ $example }
dates-unclear = “{ $name }”列的日期分不清日和月，例如{ $example }
dates-mixed = “{ $name }”列的日期有时日在前，有时月在前，例如{ $example }
day-first = 日在前： | { SET("date_order", "dmy") }
month-first = 月在前： | { SET("date_order", "mdy") }
year-first = 年在前： | { SET("date_order", "ymd") }
no-times = 在有标签的行里，“{ $name }”列没有任何时间
not-times = “{ $name }”列大部分读不成时间，例如{ $example }
    时间可以是数字、月份或日期：3、Aug、2017-08-30、2017年8月30日、8/30/2017
and-also = { $example }；还有{ $others }
times-unread = “{ $name }”列有 { $records } 条记录读不出时间，这些记录的时间不作为证据：{ $places }
value-at = “{ $text }”（{ $place }）
no-date-order = “{ $name }”不是日期顺序，请用 dmy、mdy 或 ymd

## Printing

no-choice = “{ $name }”不能用作 { SET($setting) }
    可选的有：{ $names }
no-font = { $file } 不是 TrueType 或 OpenType 字体，或者已损坏，请提供 .ttf、.otf 或 .ttc 文件
font-lacks = { $count ->
    [1] { $fonts }里没有
    *[other] 所有字体里都没有
    }“{ $glyph }”（U+{ $code }），而“{ $text }”要用到它
    请添加含有它的字体：{ SET("font", "FILE") }
built-in-font = 内置字体
the-font = 字体“{ $file }”
fonts-several = { $file } 含有多种字体，现在用的是“{ $first }”；可以用 { SET("font_name") } 另选：{ $others }
no-font-named = { $file } 里没有名为“{ $wanted }”的字体
    可选的有：{ $names }
font-variable = { $file } 是无法嵌入的可变字体，请改用它的某个静态字体文件
font-no-outlines = { $file } 没有可以打印的轮廓，请换一种字体
font-thin = { $file } 是可变字体，会以较细的默认样式打印；改用它的静态粗体文件会更清楚
font-not-embedded = 无法嵌入{ $font }（{ $cause }），请换一种字体
no-offset = “{ $offset }”不是有效的偏移
    先向右再向下，默认单位是 mm，例如：1,-0.5 或 0,0.1in
offset-off-page = { SET("offset", $offset) } 会把标签移出页面；打印机的偏差通常只有几毫米，例如 1,-0.5
needs-grid = { SET($setting) } 需要知道标签的列数和行数，例如 { SET("grid", "3x7") }
needs-diameter = { SET("round") } 需要知道直径，例如 { SET("size", "25mm") }
needs-size = { SET("grid") } 需要知道单个标签的尺寸，例如 { SET("size", $size) }
one-length = “{ $text }”只有一个长度
    请给出宽和高；圆形标签请用 { SET("round") }
no-size = “{ $text }”不能用作 { SET($setting) }：尺寸要带单位，且不小于 1 mm
    依次是宽、高和单位（mm、cm、in、pt），例如：63x38mm 或 2x1in
larger-than-page = { SET("size", $size) } 比页面（{ $page }）还大
    要一页一个标签：{ SET("size", $page) }
no-grid = “{ $grid }”不是有效的排列
    依次是列数和行数，例如：3x7
grid-too-large = { SET("grid", $grid) } 需要 { $needed }，而页面只有 { $page }
    先写列数，再写行数；页面用 { SET("page") } 设定
origin-unit = “{ $origin }”没有单位，而尺寸用的是英寸
    英寸： | { $origin }in
    毫米： | { $origin }mm
pitch-too-small = { SET("pitch", $pitch) } 比一个标签（{ $label }）还小
    间距包括标签和空隙，即从一个标签的角到下一个标签的角
no-page = “{ $text }”不是有效的页面
    可用 a4、a5、letter，或带单位的尺寸，例如：54x25mm 或 4x6in
page-too-large = { SET("page", $page) } 超过了每边 200in（5080mm）的上限
no-origin = “{ $text }”不是有效的起点
    依次是第一个标签到左边和上边的距离，例如：7.2,15.1mm
origin-too-far = 从 { SET("origin", $origin) } 算起，{ SET("grid", $grid) } 需要 { $needed }，而页面只有 { $page }
    起点是第一个标签的左上角；不给起点则居中排列
page-too-full = 按 { SET($setting) }，一页有 { $across }x{ $down } 个标签，超过了每页 { $limit } 个的上限
illegible = “{ $text }”在 { $size } 上印不清楚：字号要小于 { $least } pt 才放得下
label-illegible = { $cause }；请用 { SET("size") } 或 { SET("stock") } 选更大的标签
label-backwards = “{ $label }”印出来顺序会颠倒：它的字母从右往左写，而标签总是从左往右排
    请改用 { SET("labels", "FILE") } 和 { SET("caption", "NAME") }，把它作为附注印在编号下方
fits-alone = 不印标题和附注就放得下
note-illegible = { $note ->
    [title] 标题
    *[caption] 附注
    }{ $cause }；请缩短，或选更大的标签
nothing-to-print = 没有选中任何标签，没有可打印的内容
start-past-page = { SET("start_at", $start) } 超出了一页的最后一格（第 { $per_page } 格）；要跳过标签，请用 { SET("skip") }
too-many-copies = { SET("copies", $copies) } 超过了这种纸 { $limit } 份的上限
    请改为把文件多打印几遍
labels-to-print = { $labels } 个标签{ $copies ->
    [1] { "" }
    *[other] （{ SET("copies", $copies) }）
    }
too-many-pages = { $labels }会超过 { $limit } 页的上限，这些页只放得下 { $most } 个
    请用 { SET("skip") } 和 { SET("take") } 分批打印
too-many-to-print = { $labels }会超过 { $limit } 个的上限
    请用 { SET("skip") } 和 { SET("take") } 分批打印
stock = { $purpose ->
    [shipping] 快递
    [return-address] 寄件人地址
    [very-small] 特小
    [wide-address] 宽幅地址
    [small-address] 小号地址
    [cryo-tubes] 冻存管
    [small-cryo-tubes] 小号冻存管
    [small-tube-caps] 小号管盖
    [tube-caps] 管盖
    [multipurpose] 通用
    [large-address] 大号地址
    *[address] 地址
    }：{ $size }{ $round ->
    [true] { " " }圆形
    *[false] { "" }
    }，{ $layout }
stock-sheet = { $page } 纸，{ $grid } 排列
stock-roll = 卷装
column-without-labels = 指定了列，却没有文件，请用 { SET("labels") } 给出
set-by-file = 文件里的标签： | { SET("labels", "FILE") }
deck-font = 卡片上的数字用七段数码绘制，{ SET("font") } 只影响字母
nothing-written = { $shortfall }；没有写出任何文件
glyphs-inexact = 这些字符画出来以后，倒过来与字形表说的不完全一样：{ $glyphs }
cells-passed-over = 跳过了 { $cells } 个没有标签的单元格：{ $places }
caption-is-error = 附注是电子表格的错误值（如“{ $text }”），会照样打印：{ $places }
shared-labels = 有 { $labels } 个标签出现在附注不同的几行里
shared-label = { $label }：{ $captions }（{ $places }）
set-and-labels = 集合和 { SET("labels") } 只能给一个
only-for-sets = { SET($setting) } 只用于集合，而 { SET("labels") } 是照原样打印文件
    要打印文件的一部分，请用 { SET("skip") } 和 { SET("take") }
maybe-header = “{ $name }”可能是表头
    如果是表头： | { SET("column", $name) }
    如果是标签： | { SET("field", $field) }
pairs-printed = { $pairs } 对标签倒过来可能互相弄混
more-in-check = 另有 { $more } 对，检查这个文件可以看到全部
laid-out = { $labels } { $is_deck ->
    [true] 张卡片
    *[false] 个标签
    }，共 { $pages } 页（{ $glyphs }）
deck-is-plain = 卡片本来就是要倒过来看的，所以不加{ $setting ->
    [mark] 记号
    *[title] 标题
    }；请去掉 { SET($setting) } 或 { SET("only", "cards") }
font-name-alone = { SET("font_name") } 用来从字体文件里选一种字体，请用 { SET("font", "FILE") } 给出文件
stock-sets = { SET("stock") } 已经决定了 { SET($other) }，请去掉其中一个
maybe-letter = 标签尺寸用的是英寸，页面却是 A4；若是美制标签纸，请用 { SET("page", "letter") }

## The puzzle

glyph-table = 字形表：{ $name }
answer = { $cards } 张卡片就能表示全部 { $labels } 个标签
answer-one = 1 张卡片表示这 1 个标签
answer-none = 0 张卡片：集合里没有标签
question = 袋子里有 { $labels } 个标签。卡片的 A面写着一个标签；旋转半圈，B面可能是另一个。最少要几张卡片才能表示所有标签？
side-a = A面
side-b = B面
bag-card = 卡片
bag-left = 剩余标签
number-mapping = 1. 数字映射：每个字符倒过来变成什么
more = 另有 { $more } 个
glyphs-unreadable = 倒过来读不出：{ $glyphs }
position-mapping = 2. 位置映射：各位的顺序颠倒
reads-as = 旋转半圈，{ $a } 读作 { $b }。
none-reads = 这个集合的标签倒过来都读不出。
bag = 3. 袋子：为剩下的最小标签做一张卡片，再把两面的标签都从袋中取出
bag-caption = 下面是最早几张一次取出两个标签的卡片；之前和其间的卡片各取出一个。
bag-no-pair = 这个集合没有成对的标签：没有哪个倒过来是另一个，所以各需一张卡片。
bag-pairs = 取出两个标签的卡片共 { $pairs } 张，其余的各取出一个。
why = 4. 计数：为什么是 { $cards }？
products = 能倒读的字符有 { $glyphs } 个，{ $positions } 个位置都可以任选其一。倒过来还是自己的标签，前一半定了，后一半也就定了{ $has_middle ->
    [true] ；正中的字符必须倒过来不变。
    *[false] 。
    }
term-within = 倒过来仍在袋子里的标签
term-same = 其中倒过来还是自己的
term-paired = 倒过来是另一个标签的
term-two = 每两个成一对
term-pairs = 对，每对省下一张卡片
sum = { $labels } 个标签 − { $pairs } 对 = { $cards } 张卡片

## Sets and lists

no-set = 没有给出集合
    范围，例如： | 0000..9999
set-by-pattern = 正则表达式，例如： | { SET("pattern", $pattern) }
except-each = 每个范围或标签各用一个 { SET("except") }
except-idle = { SET("except") }“{ $item }”没有从集合里去掉任何标签
issued-idle = { SET("issued") } 没有从集合里去掉任何标签；它的第一个标签是“{ $first }”
ranges-overlap = “{ $first }”和“{ $second }”被当作范围，而且互相重叠
    若是单个标签，请写成 { $first }..{ $first }；要打印这样一份清单，可以用 { SET("labels", "FILE") }
or-pattern = 或者用正则表达式，例如：{ SET("pattern", $pattern) }
maybe-pattern = “{ $text }”被当作一个标签；正则表达式要用 { SET("pattern") }，多个标签则不要加引号
maybe-range = “{ $text }”被当作一个标签；若指范围，请写成 { $range }
range-parted = “{ $text }”会被当作{ $labels }这几个标签
    若指范围： | { $range }
spelled-otherwise = { SET($setting) }“{ $item }”的写法与集合里的标签不同
    请照集合的写法：{ SET($setting, $respelled) }
count-unreadable = 读不出（unreadable） | { $count }  倒过来读不出
count-same = 不变（same） | { $count }  倒过来还是自己
count-paired = 成对（paired） | { $count }  倒过来是集合里的另一个标签
count-stray = 出界（stray） | { $count }  倒过来不在集合里
count-safe = 安全（safe） | { $count }  除成对以外的全部
too-many-steps = { SET("steps", $steps) } 超过了 { $limit } 的上限；用 { JOB("list") } 加 { SET("only", "paired") } 可以列出全部
from-length = 没有标签与 { SET("from") }“{ $from }”一样长，而排序先看长度，请照集合的写法来写
too-few = { SET("take") } 要 { $asked } 个，但选中的标签只有 { $len } 个

## check

no-pairs = 没有发现成对的标签：没有哪个倒过来是{ $grouped ->
    [true] 同组的另一个
    *[false] 另一个
    }
pairs = { $pairs } 对标签可能互相弄混
zero-pairs = 有 { $pairs } 对标签只在丢掉前导零时才会弄混
both-sides = { $a } { $arrow } { $b }
pair = { $labels }  | { $places }
pair-in-group = { $labels }  | { $group }  | { $places }
no-group = 未分组
named-value = { $name } { $value }
more-in-csv = 另有 { $more } 项，用 { SET("format", "csv") } 可以看到全部
try-suspects = 这些只是可能弄混；{ JOB("suspects") } 能根据其他列判断哪些很可能已经弄混了
labels-read = { $cells } 个单元格里的 { $labels } 个标签，第一个是“{ $first }”

## suspects

loose-rows = 有 { $rows } 行含有疑似标签的内容（错位标签），没有当作标签读取
marked-cells = 有 { $cells } 个单元格按其中唯一的标签读取
read-as = “{ $was }”读作 { $label }
match-empty = “{ $name }”列没有任何值，不作为证据
recapture-unusable = “{ $name }”列有 { $count } 种取值，而不是 Y、N 这样的少数几种，不作为证据
placeholders = { $labels }出现在太多个体上，不像是标签，已略过
    如果它表示“没有标牌”，请用 { $settings } 说明
set-missing = { SET("missing", $text) }
many-zeros = 有 { $padded } 处可疑记录只是前导零不同；要把所有标签补到同样的位数，请加上 { SET("width", "N") }
no-evidence = 只凭标签看不出哪些读错了，请指定其他列作为证据
    不变的属性，如物种或性别： | { SET("match", "NAME") }
    调查期次、年份或日期： | { SET("when", "NAME") }
try-check = 如果没有这样的列，{ JOB("check") } 可以找出可能弄混的标签
no-suspects = 没有发现可疑记录
    已检查：同一标签的记录互相矛盾、新标签不合顺序，以及记录更像另一个标签
    （倒读，或字符写错、对调、遗漏、多余）
suspects = { $count } 处可疑记录：{ $likely } 处很可能，{ $conflict } 处冲突，{ $possible } 处有可能
suspect = { $level ->
    [likely] 很可能
    [conflict] 冲突
    *[possible] 有可能
    }（{ $score } 分）：{ $claim }
has-conflict = { $label } 的记录在 { $names } 上不一致
is-wrong = { $label } { $is_likely ->
    [true] 大概
    *[false] 也许
    }有误
is-misread = { $label } { $is_likely ->
    [true] 大概
    *[false] 也许
    }是 { $real }，{ $way ->
    [spelled] 写法不同
    [turned] 被倒读了
    [turned-zeros] 被倒读且丢了前导零
    [turned-but-one] 被倒读且差一个字符
    [zeros] 前导零不同
    [changed] 错了一个字符
    [swapped] 相邻字符对调了
    [dropped] 漏了一个字符
    [added] 多了一个字符
    [unclear] 有一部分看不清
    *[marked] 旁边带有记号或备注
    }
in-group = 在“{ $name }”为“{ $group }”的分组中，{ $claim }
without-group = 在“{ $name }”为空的记录中，{ $claim }
history = 按时间排列：{ $labels }
reason = { $weight }  { $reason }
if-wrong = 如果有误，它可能是：{ $labels }
more-rows-marked = 还有 { $more } 行与标了 > 的行同属一个个体
conflicts-in = { $count } 个标签在“{ $name }”列有冲突{ $others ->
    [0] ，都已列在上面
    *[other] ，其中 { $others } 个没有列在上面：
    }
label-in-group = { $label }（{ $group }）
many-conflicts = 冲突这么多，未必都是错误
    如果各样地或样方是分别编号的： | { SET("group_by", "NAME") } 把它们分开
    如果“{ $name }”会变，或标牌重复使用： | { SET("varies", $name) } 只把它当作证据
measurements = 按测量值处理，不算冲突的列：{ $names }
records-read = { $records } 条记录，第一个标签是“{ $first }”{ $loose ->
    [0] { "" }
    *[other] ；{ $loose } 行有错位标签
    }
copy-guarded = 副本里有 { $cells } 个单元格前面加了英文单引号，以免电子表格把文字当作公式运行；.xlsx 不需要这样做
copy-too-many-cells = 超过了工作簿副本 { $limit } 个单元格的上限，请改用 { SET("output", "FILE.csv") }
copy-refused = 无法存成工作簿（{ $cause }），请改用 { SET("output", "FILE.csv") }
copy-past-excel = 超过了工作表的上限（{ $rows } 行、{ $columns } 列、每格 { $characters } 个字符），请改用 { SET("output", "FILE.csv") }
corrections-made = 更正表：更正了 { $corrected } 条记录，确认了 { $confirmed } 条
corrections-no-label-column = 没有名为{ $names }的列；待更正的标签所在的列，名称要与数据表一致
notes-in-why = 更正表里每个填了内容的列都用来指明记录；备注请写在“why”列
correction-one-label = 请在{ $names }中的一列（且只在一列）填写原来记下的标签
correction-records = “{ $name }”列是“{ $text }”；请填整数，或者留空
correct-is-no-label = “correct”列的“{ $text }”不像标签
    请填写正确的标签；确认无误则填 { $label }；有误但查不出则填 (blank)
    如果它确实是标签，请在前面加一个英文单引号
correct-cut-short = 电子表格只保留 15 位数字，“correct”列的“{ $text }”可能已经丢了最后几位；请重新填写，并在前面加一个英文单引号
corrections-unfit = 有 { $rows } 条更正与记录对不上
correction-no-label = 没有标签为 { $label } 的记录；请一并给出含有它的数据表，或按数据表里的写法填写
correction-no-record = { $label } 的记录里没有符合 { $conditions } 的；请一并给出含有它的数据表，或修改这一行
correction-count = 它对应 { $label } 的 { $met } 条记录（{ $places }），而不是 { $records } 条；请加一列把它们区分开，或修改“records”
corrections-disagree = 它把 { $was }（{ $places }）更正为 { $other }，而 { $earlier }更正为 { $one }；请只保留一条
correction-zeros = 电子表格会把这类标签改写成数字，所以 { $text } 可能是{ $spellings }中的任何一个；请写出想要的那个，并在前面加一个英文单引号
correction-dates = 日和月互换后，这个日期会对应另外的记录；请写成 2024-07-16 的形式
correction-na = “{ $name }”列的“{ $value }”既可以指任意值，也可以指没有值，两者对应的记录不同
    指任意值时，请把这一格留空
    指没有值时，请写 (blank)
verdict-is-no-label = “{ $text }”不像标签；请填写正确的标签，或选择“标签未知”
zeros-restored = 更正表里的这些数字已按数据表里标签的写法处理
zeros-restored-at = { $place }：{ $text } 按 { $label } 处理
corrected-look-wrong = 这些记录更正之后仍然可疑，请核对更正表有没有笔误

## A suspect's reasons

but = 不过，{ $fact }
error-rate = 写错的标签很少：这个表里大约每 { $one_in } 条记录有 1 条
run = 那样 { $records } 条记录就都犯了同一个错
way = { $real } 每读错 { $one_in } 次，大约有 1 次会成为 { $own }
way-common = { $real } 很容易读成 { $own }
other-labels = 它也可能是 { $real } 以外的标签
untraced = { $fit ->
    [true] 有几个标签都对得上
    *[false] 没有别的标签与它很吻合
    }
at-time = { $kind ->
    [other] 在时间
    *[date] 在
    } { $time }
blank = 空白
same = { $same }与 { $real } 相同
same-and-near = { $same }与 { $real } 相同，{ $near }也接近
near = { $near }与 { $real } 接近
same-value = { $name }（{ $here }）
near-value = { $name }（{ $here } 和 { $there }）
differs = “{ $name }”在这里是“{ $here }”，而 { $real } 的是“{ $there }”
other-label = 另一个标签
fills-gap = { $real } { $when } 没有记录，而前后都有
follows = { $real } { $last } 之后不再出现，{ $own } 接着{ $first } 出现
precedes = { $own } { $last } 有记录，{ $real } 接着{ $first } 开始出现
also-recorded = { $fits ->
    [true] 时间与 { $real } 吻合，虽然它
    *[false] { $real }{ " " }
    }{ $when } 也有记录
listed-twice = 那样它就是 { $real } 的又一条记录
alone = { $own } { $grouped ->
    [true] 在本分组里没有
    *[false] 没有
    }{ $records ->
    [1] 其他记录
    *[other] 这些以外的记录
    }
arrives = { $alone }，而{ $when } 出现这样的新标签{ $is_odd ->
    [true] 并不常见
    *[false] 很常见
    }
unlike-others = 很少有标签长得像 { $own }
in-series = { $own } 附近的号码都在使用
out-of-series = 在 { $own } 所处的位置，大约 { $one_in } 个号码里才有 1 个在使用
marked = “{ $name }”为“{ $value }”，{ $is_recapture ->
    [true] 表示重捕，却没有首次捕获的记录
    *[false] 表示首次捕获
    }
shared = { $own } 还有 { $others } 条记录
confused = 有 { $labels } 个标签的情况完全一样，所以错的也许是这个取值
doubled = { $own } { $when } 还有一条记录
difference = “{ $name }”在这里是“{ $here }”，而在它的{ $is_all ->
    [true] 其他 { $count } 条记录
    *[false] { $count ->
        [0] 最接近的另一条记录
        *[other] 其他记录中的 { $count } 条
        }
    }里是“{ $there }”
either-individual = 从表里看不出 { $own } 本该属于哪个个体
either-label = 从表里看不出错的是 { $own } 还是 { $real }

## resolve

none-exist = 请说明有哪些标签
    范围，例如： | { SET("among", "001..999") }
    已在使用的标签： | { SET("issued", "FILE") }
column-without-readings = { SET("column") } 和 { SET("field") } 选的是 { SET("readings", "FILE") } 的列
    要选 { SET("issued") } 的列：{ SET("issued_column", "NAME") }
needs-both = { SET($setting) } 指的是 { SET("readings", "FILE") } 和 { SET("issued", "FILE") } 共有的列，两者都要给出
needs-readings = { SET($setting) } 需要一次拿到全部读数；请用 { SET("readings", "FILE") } 给出
join-one-column = 合并表的每一行只有一个标签，所以 { SET("column") } 只能给一次
    各文件的列名不同时：{ SET("rename", "OLD=NEW") }
no-share = { SET("accept", $share) } 不是一个比例；请给出大于 0、不超过 1 的数，例如 0.9
own-worksheet = 工作表“{ $name }”既被当作读数又被当作名单，这样只是自己和自己核对
    读数所在的工作表： | { SET("worksheet", "NAME") }
    名单所在的工作表： | { SET("issued_worksheet", "NAME") }
limit-cases = 需要核对的不同读数的个数
groups-without-labels = { SET("issued") } 在这些分组里没有标签：{ $names }
listed-without-label = { SET("issued") } 里有 { $rows } 行没有标签（{ $places }），这样的行不会被报告为没有读到
listed-elsewhere = 它列在 { $name } { $group }
wrong-list = { $readings } 个读数里有 { $missed } 个不在名单上；名单可能给错了，或者不全
listed-rows-differ = { SET("issued") } 里有 { $labels } 个标签各占多行，例如“{ $first }”（{ $places }）；这些行在{ $names }列不一致的地方，合并表里留空
readings-read = { $readings } 个读数，{ $ok } 个无误{ $accepted ->
    [0] { "" }
    *[other] ，{ $accepted } 个已采纳
    }
reading-in-group = { $name } { $group } 里的 { $reading }
belongs-in = 它应当在 { $name } { $group }
or-it-is = { $belongs }，也可能是 { $labels }
taken-for = 按 { $label }处理
differs-from-list = “{ $name }”在这里是 { $here }，名单上是 { $there }
listed-row = { $label }  { $cells }
listed-value = { $name }：{ $value }
either-typo = 写错的也可能是名单：没有人读到 { $label }，它也许本该是 { $reading }
turnable = 这些读数在名单上，大概无误，只是它们的倒读也在名单上：{ $readings }
once-too-many = { SET("once") } 超过了 { $limit } 个标签的上限；请只列出已经发放的标签
issued-twice = { SET("issued") } 里有重复的标签，例如“{ $first }”（{ $places }）；每个标签只按一个计算
issued-fail-check = 已在使用的标签里有 { $labels } 个没有通过校验，例如“{ $first }”（{ $places }）；它们仍算作存在
reconciled = { $labels } 个标签：{ $once } 个读到一次，{ $repeated } 个重复出现，{ $absent } 个没有读到{ $others ->
    [0] { "" }
    *[other] ；另有 { $others } 个读数需要核对
    }
absent = 没有读到的标签：
one-may-be = 其中一次可能是 { $labels }
a-blank = 空白
status = { $reading } { $status ->
    [ok] 无误
    [turned] 被倒读了
    [ambiguous] 有歧义
    [near] 与某些标签相近
    [repeated] 重复出现
    [absent] 没有读到
    [conflict] 与名单有冲突
    [misplaced] 放错了地方
    [accepted] 已采纳
    *[unknown] 不是已知的标签
    }
probably = 大概是 { $labels }
and-others = { $labels }等
candidate = { $label }（{ $how ->
    [as-read] 原样
    [zeros] 前导零不同
    [turned] 倒读
    [turned-zeros] 倒读且丢了前导零
    [look-alike] 形近字符
    [turned-look-alike] 倒读且有形近字符
    [turned-but-one] 倒读且差一个字符
    [changed] 错了一个字符
    [swapped] 相邻字符对调
    [dropped] 漏了一个字符
    [added] 多了一个字符
    [unclear] 部分看不清
    [spelled] 写法不同
    [two-slips] 两处笔误
    [misplaced] 放错了地方
    *[marked] 带有记号
    }，{ $percent ->
    [0] 不到 1
    *[other] { $percent }
    }%）

## The command, and the files that it opens and saves

file-as-label = “{ $file }”是一个文件，却会被当作一个标签
file-as-issued = 要排除其中的标签： | { SET("issued", $file) }
file-to-check = 要在其中找成对的标签： | halfturn check { $file }
file-as-readings = 要从中取得读数： | { SET("readings", $file) }
file-as-existing = 要把其中的标签算作有效标签： | { SET("issued", $file) }
file-to-print = 要打印其中的标签： | { SET("labels", $file) }
file-to-turn = 要倒读其中的每一行： | halfturn turn < { $file }
only-or-json = { SET("only") } 只输出一个数，{ SET("format", "json") } 则输出所有的数，两者只能用一个
not-svg = “{ $file }”不是 .svg，而这张图只有这一种格式
wrote = 已写入 { $file }
listed-of = { $done } / { $all } 个标签，还需 { $left }
listed = { $done } 个标签，用时 { $time }
learning = 正在读取并分析表格
weighing = 正在评估各个标签
replaces-corrections = 它的“correct”列里已有决定，覆盖后会丢失；请换一个文件名
corrections-as-csv = 更正表以 CSV 格式写出；请把“{ $file }”的扩展名改为 .csv
corrections-need-readings = { SET("format", "corrections") } 需要一张读数表；请用 { SET("readings", "FILE") } 给出
stdin-for-both = 标准输入不能既提供 { SET("issued") } 又提供读数，请把读数写成参数，或用 { SET("readings", "FILE") }
stdin-twice = 标准输入只能读一次，请把其中一个“-”换成文件
not-a-file = 这里没有“{ $item }”这个文件，它会作为一个标签打印；文件要写在 { SET("labels") } 之后
font-is-name = “{ $name }”不是文件；{ SET("font") } 要的是 .ttf、.otf 或 .ttc 文件的路径，而不是字体名称
first-to-last = { $first } 至 { $last }
unreadable = “{ $label }”倒过来读不出：“{ $glyph }”不能倒读（{ $glyphs }）
is-folder = 这是文件夹，请指定其中的文件
not-opened = { $cause }，请检查文件名和所在的文件夹
not-found = 没有这个文件
denied = 没有权限
not-utf-8 = “{ $label }”不是 UTF-8，请先转换输入的编码
no-format = 从“{ $file }”看不出格式，请以 { $endings } 结尾
not-written = 无法写入 { $file }
interrupted = 已中断，没有写出任何文件
no-folder = 没有 { $folder } 这个文件夹，请先创建
not-plain-file = 那不是普通文件，请换个名字
read-only = 那个文件是只读的，请换个名字，或把它改为可写
open-elsewhere = 那个文件正在别的程序（如 Excel）里打开，请先关闭它，或换个名字
other-folder = { $cause }，请换个文件夹
replaces-input = 那样会覆盖输入文件（{ $input }），请换个名字
older-pages = 这些文件像是其中的页面，但不是这一次生成的：{ $names }

## The Python package

bug = halfturn 处理这个输入时出了故障，请把它作为程序缺陷报告给我们
set-empty = 集合是空的，请给出一个范围，例如 00..99
svg-pages = 一个 SVG 只能放一页，而现在有 { $pages } 页，请给 { SET("output") } 一个路径
no-such-file = 没有“{ $name }”这个文件
    若指标签，请给出列表：['{ $name }']
names-a-file = “{ $name }”是文件名，却会被当作一个标签
    要读取多个文件：[Path('{ $name }'), ...]
column-without-issued = { SET("issued_column") } 选的是 { SET("issued") } 的列，两者都要给出
range-too-long = 带步长或含负数的 range() 超过了 { $limit } 个标签的上限
    请用正则表达式，例如偶数：{ SET("pattern", $pattern) }
file-in-call = “{ $file }”是一个文件，却会被当作一个标签
    要排除其中的标签： | { SET("issued", $file) }
    要在其中找成对的标签： | halfturn.check("{ $file }")
    要打印其中的标签： | halfturn.sheet(labels="{ $file }")
no-number = { SET($setting) } 须是不超过 { $limit } 的整数，而不是“{ $text }”
no-rows = 只有单个数据框或列表才有 rows；其他情况请用各个位置的 file 和 line
apply-to-frame = 只有单个数据框能这样更正；文件请用 { SET("output") }
join-one-frame = 只有单个数据框的读数能这样合并；文件和列表请用 { SET("output") }
apply-to-same = 这不是检查过的那个数据框，行可能对不上；请先检查这一个
apply-to-index = “{ $name }”是数据框的索引；请先调用 reset_index() 再检查
ragged = { $name }：各列长度不同，请让每一列在每一行都有值
float-rounded = { $name }：{ $number } 是浮点数，太大而保不住所有的位，请把标签按文本读入

## The page

list-too-long = 清单太长，电子表格装不下，请把 { SET("take") } 设为 { $limit } 或更少
