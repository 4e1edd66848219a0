//! A message into words, by Fluent.

use std::borrow::Cow;
use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::pieces::{marked_job, marked_setting};
use super::{Body, Language, Message, source_of};

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// An entry is added when it is first needed. To parse them all would take as long as the puzzle does.
    static BUNDLES: RefCell<[Option<Bundle>; Language::ALL.len()]> = RefCell::default();
}

/// The words, in which settings and jobs are marked, and a tab ends each column.
pub fn words(message: &Message, language: Language) -> String {
    let text = match &message.body {
        Body::Text(text) => text.clone(),
        Body::Number(number) => number.to_string(),
        Body::Joined(joint, items) => {
            let items = items.iter().map(|item| words(item, language));
            Vec::from_iter(items).join(&words(joint, language))
        }
        Body::Entry(key, arguments) => {
            let value = |argument: &Message| match argument.body {
                Body::Number(number) => FluentValue::from(number),
                _ => words(argument, language).into(),
            };
            let arguments = arguments.iter().map(|(name, argument)| (&**name, value(argument)));
            entry(key, &arguments.collect(), language)
        }
    };
    let lines = message.lines.iter().map(|line| words(line, language).replace('\n', "\n  "));
    lines.fold(text, |text, line| text + "\n  " + &line)
}

fn entry(key: &str, arguments: &FluentArgs, language: Language) -> String {
    BUNDLES.with_borrow_mut(|bundles| {
        let bundle = bundles[language as usize].get_or_insert_with(|| bundle(language));
        if !bundle.has_message(key) {
            let source = source_of(language.catalogue(), key).to_owned();
            bundle
                .add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|it| it.0));
        }
        // A test shows that each key is there, and gets its arguments.
        let pattern = bundle.get_message(key).and_then(|entry| entry.value());
        let words = |pattern| bundle.format_pattern(pattern, Some(arguments), &mut Vec::new());
        pattern.map_or(key.into(), words).into_owned()
    })
}

fn bundle(language: Language) -> Bundle {
    let mut bundle = Bundle::new(Vec::from_iter(language.as_str().parse().ok()));
    // The marks that isolate an argument would show in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(|text| text.replace('|', "\t").replace('\n', "\n  ").into()));

    let mut add = |name, function: fn(&str, Option<&str>) -> String| {
        let added = bundle.add_function(name, move |values, _| {
            let [first, second] = [0, 1].map(|nth| values.get(nth).map(as_text));
            function(&first.unwrap_or_default(), second.as_deref()).into()
        });
        added.expect("the functions have different names");
    };
    add("SET", marked_setting);
    add("JOB", |name, _| marked_job(name));
    add("PLURAL", |count, noun| {
        noun.unwrap_or_default().to_owned() + if count == "1" { "" } else { "s" }
    });
    bundle
}

fn as_text<'a>(value: &'a FluentValue) -> Cow<'a, str> {
    match value {
        FluentValue::String(text) => Cow::Borrowed(text),
        FluentValue::Number(number) => number.as_string(),
        _ => "".into(),
    }
}
