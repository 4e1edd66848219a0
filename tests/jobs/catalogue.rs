//! The catalogues agree with each other, and with every message that the code makes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The arguments of an entry. A language may have no need of one that only chooses among words.
#[derive(Default)]
struct Arguments {
    shown: BTreeSet<String>,
    choosing: BTreeSet<String>,
}

impl Arguments {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(it) } => {
                    self.add(it, true)
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add(selector, false);
                    variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                }
            }
        }
    }

    fn add(&mut self, expression: &InlineExpression<&str>, is_shown: bool) {
        match expression {
            InlineExpression::VariableReference { id } => {
                if is_shown { &mut self.shown } else { &mut self.choosing }.insert(id.name.into());
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert!(["SET", "JOB", "PLURAL"].contains(&id.name));
                arguments.positional.iter().for_each(|it| self.add(it, id.name != "PLURAL"));
            }
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("an entry must stand alone: {other:?}"),
        }
    }
}

fn catalogue(language: &str) -> BTreeMap<String, Arguments> {
    let source = std::fs::read_to_string(format!("{ROOT}/catalogue/{language}.ftl")).unwrap();
    let mut entries = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(&*source).map_err(|it| it.1).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let mut arguments = Arguments::default();
        arguments.add_pattern(&message.value.unwrap());
        let key = message.id.name;
        assert!(entries.insert(key.to_owned(), arguments).is_none(), "{key} stands twice");
    }
    entries
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_code = |path: &PathBuf| path.extension().is_some_and(|it| it == "rs" || it == "py");
    paths
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .filter(is_code)
        .collect()
}

/// Of a call, from after its bracket: the key, then the name of each argument.
fn parts(call: &str) -> Vec<String> {
    let (mut parts, mut depth, mut in_text) = (vec![String::new()], 0, false);
    for c in call.chars() {
        in_text ^= c == '"';
        match c {
            _ if in_text => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => parts.push(String::new()),
            _ => {}
        }
        parts.last_mut().unwrap().push(c);
    }
    let name = |part: &String| {
        part.split('=').next().unwrap().trim_matches([',', ' ', '\n', '"']).to_owned()
    };
    parts.iter().map(name).filter(|name| !name.is_empty()).collect()
}

#[test]
fn each_message_has_its_words_and_arguments_in_both_languages() {
    let [english, chinese] = ["en", "zh"].map(catalogue);
    assert_eq!(Vec::from_iter(english.keys()), Vec::from_iter(chinese.keys()));

    let mut unused = BTreeSet::from_iter(english.keys());
    let folders = ["src", "python/src", "python/halfturn", "web/jobs/src"];
    for path in folders.iter().flat_map(|folder| sources(&Path::new(ROOT).join(folder))) {
        let code = std::fs::read_to_string(&path).unwrap();
        let code =
            Vec::from_iter(code.lines().filter(|line| !line.trim().starts_with("//"))).join("\n");
        let opening = if path.extension().unwrap() == "rs" { "msg!(" } else { "message(" };
        let calls = code.match_indices(opening).map(|(at, _)| &code[at + opening.len()..]);
        for call in calls.filter(|call| call.trim_start().starts_with('"')) {
            let mut parts = parts(call).into_iter();
            let (key, given) = (parts.next().unwrap(), BTreeSet::from_iter(parts));
            let [en, zh] = [&english, &chinese].map(|it| it.get(&key).expect(&key));
            assert_eq!(en.shown, zh.shown, "{key}");
            assert_eq!(&(&en.shown | &en.choosing) | &zh.choosing, given, "{key} in {path:?}");
            unused.remove(&key);
        }
    }
    assert!(unused.is_empty(), "no code says {unused:?}");
}

#[test]
fn the_command_is_written_on_the_public_api() {
    let private =
        ["audit", "draw", "explain", "labels", "message", "number_format", "set", "table", "text"];
    for path in sources(&Path::new(ROOT).join("src/cli")) {
        let code = std::fs::read_to_string(&path).unwrap();
        assert!(
            !private.iter().any(|module| code.contains(&format!("crate::{module}"))),
            "{path:?}"
        );
    }
}
