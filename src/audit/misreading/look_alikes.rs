//! What a scanner makes of each glyph, either way up.
//!
//! Digits, capitals and `a` to `f` follow 12,000 readings that Tesseract 5 made of tags in
//! The entries for digits, capitals and `a` to `f` come from 12,000 readings that Tesseract 5 made of tags in eleven
//! typefaces. Those for other letters, and for worse pictures, were chosen by the glyphs' shapes.

use crate::Turn;

/// Groups of characters that often pass for each other upright.
const TWINS: [&str; 3] = ["0Oo", "1Il", "5S"];
/// Those that sometimes do, as do the two cases of a letter.
const UPRIGHT: [&str; 17] = [
    "0OoDQ@", "1IlTi|", "2Z7z", "3EB", "4A", "5Ss$", "6Gbe", "8BSsa&e", "9gq", "906", "J)I", "C(G",
    "YV¥", "UV", "Ff£t", "EF€", "MNH",
];

/// A glyph, what it is often read as when upside down, and what sometimes.
const TURNED: [(char, &str, &str); 54] = [
    ('0', "0Oo", "DQ@"),
    ('1', "TLt1I", "li|7"),
    ('2', "Zz2cC7", "e¢T@é"),
    ('3', "Ee€£", "tF"),
    ('4', "vVrbh", "7yYPp0%t"),
    ('5', "SsG", "g5c9$"),
    ('6', "9", "Oog0e"),
    ('7', "LZ2", "lz£14"),
    ('8', "8s", "gBeS"),
    ('9', "6", "eEG"),
    ('A', "Vv", "WY"),
    ('B', "adEg", "8SGA@9"),
    ('C', "OD9oI", "0>)"),
    ('D', "daG0", "QAqC"),
    ('E', "A3a4", "HSd"),
    ('F', "4A", "sdSaI3"),
    ('G', "9OD", "oS"),
    ('H', "H", ""),
    ('I', "Il", "i1T"),
    ('J', "Crfc", "lI[eiL"),
    ('K', "yMAN", "YH»XIm™n>"),
    ('L', "1IT", "i7"),
    ('M', "W", "Nw"),
    ('N', "N", ""),
    ('O', "O0o", "D"),
    ('P', "d", ""),
    ('Q', "O0", "odD"),
    ('R', "YuU", "dyHN"),
    ('S', "Ss", "5"),
    ('T', "L1", "l"),
    ('U', "Nn", "A"),
    ('V', "A", ""),
    ('W', "M", ""),
    ('X', "Xx", ""),
    ('Y', "A", ""),
    ('Z', "Z", "z72"),
    ('a', "e", "PE"),
    ('b', "q9", "4QdaGg"),
    ('c', "92oI", "OD°?"),
    ('d', "Pp", ""),
    ('e', "e9a2", "8°Ps"),
    ('f', "JsIj", "34}5ySiF"),
    ('g', "6b", "8B3"),
    ('h', "yu", "4U"),
    ('i', "!I", "l1"),
    ('j', "fI", "[l"),
    ('k', "y", "4A>"),
    ('m', "wW", "u"),
    ('r', "J4", "1Ii"),
    ('t', "}1", "3JI"),
    ('v', "A", "a"),
    ('w', "mM", ""),
    ('y', "Ah", "k"),
    ('_', "-", ""),
];

/// How many times as common an "often" is as a "sometimes".
const OFTEN: f64 = 8.0;
/// The weight of reading an upright glyph correctly, where a "sometimes" has the weight 1.
const ITSELF: f64 = 100.0;

/// What `glyph` is read as when upright, each with its chance.
pub fn upright(glyph: char) -> Vec<(char, f64)> {
    let alike = |groups: &'static [&str]| {
        groups.iter().filter(|group| group.contains(glyph)).flat_map(|group| group.chars())
    };
    let often = alike(&TWINS).map(|other| (other, OFTEN));
    let sometimes = alike(&UPRIGHT).chain(glyph.to_lowercase()).chain(glyph.to_uppercase());
    as_chances(
        [(glyph, ITSELF)].into_iter().chain(often).chain(sometimes.map(|other| (other, 1.0))),
    )
}

/// The same upside down. Its reading by the glyph table is one of the usual ones.
pub fn turned(glyph: char, turn: &Turn) -> Vec<(char, f64)> {
    if turn.is_none() {
        return Vec::new();
    }
    let (_, often, sometimes) = TURNED.into_iter().find(|row| row.0 == glyph).unwrap_or_default();
    let by_table = turn.glyph(glyph);
    let often = often.chars().chain(by_table).map(|other| (other, OFTEN));
    let alike = by_table.into_iter().flat_map(upright).map(|(other, _)| other);
    as_chances(often.chain(sometimes.chars().chain(alike).map(|other| (other, 1.0))))
}

/// Keeps the first weight of each character, and scales them to add up to 1.
fn as_chances(weights: impl Iterator<Item = (char, f64)>) -> Vec<(char, f64)> {
    let mut weights = Vec::from_iter(weights);
    weights.sort_by_key(|&(glyph, _)| glyph);
    weights.dedup_by_key(|&mut (glyph, _)| glyph);
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    weights.into_iter().map(|(glyph, weight)| (glyph, weight / total)).collect()
}
