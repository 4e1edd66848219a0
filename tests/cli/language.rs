//! `--lang zh`.

use snapbox::str;

use crate::Folder;

#[test]
fn every_command_speaks_chinese() {
    Folder::copy_of("docs/samples").shows(str![[r#"
$ halfturn count 0000..9999 --lang zh
8824 张卡片就能表示全部 10000 个标签

  读不出（unreadable）   7599  倒过来读不出
  不变（same）             49  倒过来还是自己
  成对（paired）         2352  倒过来是集合里的另一个标签
  出界（stray）             0  倒过来不在集合里
  安全（safe）           7648  除成对以外的全部

字形表：seven-segment,print

$ halfturn --lang zh-CN turn 37

! “37”倒过来读不出：“3”不能倒读（字形表：seven-segment,print）
[exit 1]

$ halfturn list 1..3 --take 5 --lang zh
1
2
3
! --take 要 5 个，但选中的标签只有 3 个
[exit 1]

$ halfturn check captures.csv -c left -c right --group-by site --lang zh
1 对标签可能互相弄混

  099 ↔ 660   site wood   right 第 5 行 ↔ left 第 4、9 行

已读取：11 个单元格里的 9 个标签，第一个是“660”；空缺 1 格
字形表：seven-segment,print
[exit 1]

$ halfturn suspects voles.csv -c tag --match species --match sex --when date --lang zh
1 处可疑记录：1 处很可能，0 处冲突，0 处有可能

很可能（5.6 分）：86 大概是 98，被倒读了
   +5.3  98 在 2024-07-16 没有记录，而前后都有
   +3.3  在 86 所处的位置，大约 10 个号码里才有 1 个在使用
   +2.2  species（bank vole）、sex（F）与 98 相同
   +1.3  86 没有其他记录，而在 2024-07-16 出现这样的新标签并不常见
         98 很容易读成 86
   -6.5  不过，写错的标签很少：这个表里大约每 85 条记录有 1 条
  如果有误，它可能是：98（倒读，99%）
  按时间排列：98 98 [86] 98 98

     tag  date        species    sex
     98   2024-06-18  bank vole  F    第 10 行
  >  86   2024-07-16  bank vole  F    第 14 行
     98   2024-08-13  bank vole  F    第 20 行
     98   2024-09-17  bank vole  F    第 24 行

已读取：23 条记录，第一个标签是“66”；空缺 0 格
字形表：seven-segment,print
[exit 1]

$ halfturn resolve 099 786 5 --issued tags.txt --lang zh
099 被倒读了：大概是 660
786 与某些标签相近：768（相邻字符对调，71%）、886（错了一个字符，24%）、988（倒读且差一个字符，3%）
5 不是已知的标签

字形表：seven-segment,print
[exit 1]

$ halfturn sheet 1..30 -o a.pdf --lang zh
! 已写入 a.pdf：30 个标签，共 2 页（字形表：seven-segment,print）

$ halfturn explain 00..99 --steps 2 --lang zh
袋子里有 100 个标签。卡片的 A面写着一个标签；旋转半圈，B面可能是另一个。最少要
几张卡片才能表示所有标签？

1. 数字映射：每个字符倒过来变成什么

    ┏━┓   ╻   ╺━┓  ┏━╸  ┏━╸  ┏━┓  ┏━┓
    ┃ ┃   ┃   ┏━┛  ┗━┓  ┣━┓  ┣━┫  ┗━┫
    ┗━┛   ╹   ┗━╸  ╺━┛  ┗━┛  ┗━┛  ╺━┛
     ↓    ↓    ↓    ↓    ↓    ↓    ↓
    ┏━┓   ╻   ╺━┓  ┏━╸  ┏━┓  ┏━┓  ┏━╸
    ┃ ┃   ┃   ┏━┛  ┗━┓  ┗━┫  ┣━┫  ┣━┓
    ┗━┛   ╹   ┗━╸  ╺━┛  ╺━┛  ┗━┛  ┗━┛

   倒过来读不出：3 4 7

2. 位置映射：各位的顺序颠倒

       A面             B面
   ╭─────────╮     ╭─────────╮
   │ ┏━┓ ┏━╸ │     │ ┏━┓ ┏━┓ │
   │ ┃ ┃ ┣━┓ │  ↻  │ ┗━┫ ┃ ┃ │
   │ ┗━┛ ┗━┛ │     │ ╺━┛ ┗━┛ │
   ╰─────────╯     ╰─────────╯
      1   2           2   1

   旋转半圈，06 读作 90。

3. 袋子：为剩下的最小标签做一张卡片，再把两面的标签都从袋中取出

   下面是最早几张一次取出两个标签的卡片；之前和其间的卡片各取出一个。

   卡片   A面   B面   剩余标签
   2      01    10    97
   3      02    20    95

   取出两个标签的卡片共 21 张，其余的各取出一个。

4. 计数：为什么是 79？

     49   倒过来仍在袋子里的标签：7 × 7
   −  7   其中倒过来还是自己的：7
   = 42   倒过来是另一个标签的
   ÷  2   每两个成一对
   = 21   对，每对省下一张卡片

   能倒读的字符有 7 个，2 个位置都可以任选其一。倒过来还是自己的标签，前一半定
   了，后一半也就定了。

100 个标签 − 21 对 = 79 张卡片
79 张卡片就能表示全部 100 个标签

字形表：seven-segment,print

"#]]);
}

#[test]
fn keys_and_fixed_values_stay_english() {
    Folder::copy_of("docs/samples").shows(str![[r#"
$ halfturn suspects voles.csv -c tag --match sex --when date --lang zh --format csv
file,worksheet,line,column,label,probably,how,level,score,group,reasons
voles.csv,,14,tag,86,98,turned,likely,3.7,,98 在 2024-07-16 没有记录，而前后都有；在 86 所处的位置，大约 10 个号码里才有 1 个在使用；sex（F）与 98 相同；86 没有其他记录；98 很容易读成 86；不过，写错的标签很少：这个表里大约每 87 条记录有 1 条
[exit 1]

"#]]);
}

#[test]
fn the_ways_out_line_up_in_a_terminal() {
    Folder::new().shows(str![[r#"
$ halfturn count 01..100 --lang zh
! 错误：“01..100”有两种理解
!   一律 3 位：            001..100
!   先是 2 位，之后更多：  01..99 100
[exit 2]

$ halfturn count --lang zh
! 错误：没有给出集合
!   范围，例如：        0000..9999
!   正则表达式，例如：  --pattern '[A-Z]\d{3}'
[exit 2]

$ halfturn check nothing.csv --lang zh
! 错误：nothing.csv：没有这个文件，请检查文件名和所在的文件夹
[exit 2]

$ halfturn count 1 --lang fr
! error: invalid value 'fr' for '--lang <LANG>': 'fr' is no language that halfturn has; choose en or zh
! 
! For more information, try '--help'.
[exit 2]

"#]]);
}
