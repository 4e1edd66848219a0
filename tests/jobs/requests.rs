//! Requests and messages as data.

use halfturn::front::{self, Files, Piece};
use halfturn::job::{self, Input, List, Set, Sheet};
use halfturn::{Error, ErrorKind, Language};
use serde_json::{Value, json};

fn request<R: front::Request>(settings: Value, files: Files) -> Result<R, Error> {
    front::request(serde_json::from_value(settings).unwrap(), files)
}

#[test]
fn the_settings_for_files_hold_for_the_labels_in_use() {
    let mut files = Files::default();
    files.add("issued", [Input::bytes("used.csv", "site,old\nwood,1\n")]);
    let settings = json!({
        "items": ["01..09"], "issued_column": ["tag"], "rename": ["old=tag"], "width": 2,
        "skip": "1", "take": 2, "from": null, "glyphs": [],
    });
    let listing = job::list(request::<List>(settings, files).unwrap(), &mut Vec::new()).unwrap();
    assert_eq!(Vec::from_iter(listing.labels()), ["03", "04"]);
}

#[test]
fn a_value_that_is_refused_names_its_setting_in_any_language() {
    for setting in ["glyphs", "only", "skip", "take", "date_order", "mark", "stock", "lang"] {
        let error = request::<Sheet>(json!({setting: "nonsense"}), Files::default()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Request);
        assert_eq!(error.message().setting().as_deref(), Some(setting));
        assert!(error.message().text(Language::Chinese).contains("“nonsense”"), "{error}");
    }
}

#[test]
fn each_front_end_spells_a_setting_its_own_way() {
    let error = job::count(Set::new(["0085..0087"]).except(["86"]), &mut Vec::new()).unwrap_err();
    assert!(error.to_string().ends_with(":  except(0086)"));
    let setting = Piece::Setting("except".into(), Some("0086".into()));
    assert!(error.message().pieces(Language::Chinese).contains(&setting));
}

#[test]
fn a_users_text_cannot_pose_as_a_setting_or_as_fluent() {
    let text = "\u{1}\u{2}width\u{1}{ $text }|\t..1";
    let error = job::count(Set::new([text]), &mut Vec::new()).unwrap_err();
    let Piece::Text(start) = &error.message().pieces(Language::English)[0] else { panic!() };
    assert!(start.starts_with(r"'\u{1}\u{2}width\u{1}{ $text }|\t..1' is not a range"), "{start}");
}

#[test]
fn warnings_arrive_though_an_error_follows() {
    let mut warnings = Vec::new();
    let error = job::count(Set::new(["1..9"]).except(["50", "9..1"]), &mut warnings).unwrap_err();
    assert!(error.to_string().contains("runs backwards"));
    assert_eq!(Vec::from_iter(warnings.iter().flat_map(|warning| warning.setting())), ["except"]);
}

#[test]
fn a_misspelt_key_is_an_error() {
    fn refusal<R: serde::de::DeserializeOwned>(settings: &Value) -> String {
        serde_json::from_value::<R>(settings.clone()).err().unwrap().to_string()
    }
    let misspelt = json!({"glyph": "print"});
    let all = [
        refusal::<Set>,
        refusal::<List>,
        refusal::<Sheet>,
        refusal::<job::Explain>,
        refusal::<job::Check>,
        refusal::<job::Suspects>,
        refusal::<job::Resolve>,
    ];
    for refusal in all {
        assert!(refusal(&misspelt).starts_with("unknown field `glyph`"));
    }
    assert!(refusal::<Set>(&json!({"issued": {"colum": ["tag"]}})).contains("`colum`"));
    let sheet = json!({"items": ["1..3"], "take": 2, "width": 3, "title": "A"});
    assert!(serde_json::from_value::<Sheet>(sheet).is_ok());
}
