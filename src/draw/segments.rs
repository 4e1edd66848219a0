//! Digits in seven segments, for paper and for the terminal.
//!
//! Segments join points of one grid, which is its own half turn:
//!
//! ```text
//! (-1,-1) ━a━ (1,-1)
//!    f    i    b
//! (-1, 0) ━g━ (1, 0)
//!    e    j    c
//! (-1, 1) ━d━ (1, 1)
//! ```
//!
//! A display puts 1 at the right, from where it would turn to the left. Here it
//! has segments of its own, `i` and `j`, in the middle.

use super::shape::Outline;

type Node = (i8, i8);

/// Half a digit's width and height between the segments' middle lines, in ems.
const REACH: (f32, f32) = (0.18, 0.335);
const HALF_THICKNESS: f32 = 0.05;
/// How far each segment stops short of its node.
const GAP: f32 = 0.012;

/// The room that one digit takes, in ems.
pub const ADVANCE: f32 = 0.6;

/// A glyph's segments, each from its top or left end; `None` if it has no such form.
fn lit(glyph: char) -> Option<Vec<[Node; 2]>> {
    const DIGITS: [&str; 10] =
        ["abcdef", "ij", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];
    let names = if glyph == '-' { "g" } else { DIGITS[glyph.to_digit(10)? as usize] };
    let across = |y: i8| [(-1, y), (1, y)];
    let down = |x: i8, y: i8| [(x, y), (x, y + 1)];
    let segment = |name: char| match name {
        'a' => across(-1),
        'b' => down(1, -1),
        'c' => down(1, 0),
        'd' => across(1),
        'e' => down(-1, 0),
        'f' => down(-1, -1),
        'g' => across(0),
        'i' => down(0, -1),
        _ => down(0, 0),
    };
    Some(names.chars().map(segment).collect())
}

/// Whether the segments of `glyph`, turned, are those of `reading`.
pub fn turns_into(glyph: char, reading: char) -> bool {
    lit(glyph).zip(lit(reading)).is_some_and(|(ours, theirs)| {
        ours.len() == theirs.len()
            && ours.iter().all(|&[(x, y), (u, v)]| theirs.contains(&[(-u, -v), (-x, -y)]))
    })
}

/// The glyph as pointed bars, centred on the origin, in ems.
pub fn shape(glyph: char) -> Option<Outline> {
    let bar = |ends: [Node; 2]| {
        let [start, end] = ends.map(|(x, y)| (f32::from(x) * REACH.0, f32::from(y) * REACH.1));
        let (dx, dy) = if ends[0].1 == ends[1].1 { (1.0, 0.0) } else { (0.0, 1.0) };
        let at = |(x, y): (f32, f32), along: f32, aside: f32| {
            (x + along * dx - aside * dy, y + along * dy + aside * dx)
        };
        let (t, shoulder) = (HALF_THICKNESS, GAP + HALF_THICKNESS);
        Outline::polygon(&[
            at(start, GAP, 0.0),
            at(start, shoulder, -t),
            at(end, -shoulder, -t),
            at(end, -GAP, 0.0),
            at(end, -shoulder, t),
            at(start, shoulder, t),
        ])
    };
    Some(lit(glyph)?.into_iter().map(bar).collect())
}

/// The glyph as three rows of three box-drawing characters.
pub fn art(glyph: char) -> Option<[String; 3]> {
    // By the arms that a character has: up 1, down 2, left 4, right 8.
    const BOXES: [char; 16] =
        [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
    let segments = lit(glyph)?;
    let character = |x: i8, y: i8| {
        let arms = segments.iter().map(|&[(left, top), (right, bottom)]| {
            match (left..=right).contains(&x) && (top..=bottom).contains(&y) {
                true => [y > top, y < bottom, x > left, x < right]
                    .iter()
                    .rev()
                    .fold(0, |arms, &arm| arms << 1 | usize::from(arm)),
                false => 0,
            }
        });
        BOXES[arms.sum::<usize>()]
    };
    Some([-1, 0, 1].map(|y| (-1..=1).map(|x| character(x, y)).collect()))
}
