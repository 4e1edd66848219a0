use super::*;

fn read(text: &str) -> Option<(f64, u32)> {
    Moment::parse(text, DateOrder::Mdy).map(|moment| (moment.value, moment.seconds))
}

#[test]
fn a_date_has_many_spellings() {
    for text in [
        "2017-08-30",
        "2017/8/30",
        "2017.08.30",
        "20170830",
        "8302017",
        "8/30/2017",
        "8/30/17",
        "08-30-17",
        "30-Aug-17",
        "30AUG2017",
        "30 August 2017",
        "Aug. 30, 2017",
        "Wednesday, 30th of August 2017",
        "2017-Aug-30",
        "30.VIII.2017",
        "2017-08-30 AM",
        "2017年8月30日",
    ] {
        assert_eq!(read(text), Some((20170830.0, 0)), "{text}");
    }
    for text in [
        "2017-08-30 14:05",
        "2017-08-30T14:05:00Z",
        "8/30/17 2:05 PM",
        "2017-08-30 14:05:00.000+02:00",
    ] {
        assert_eq!(read(text), Some((20170830.0, 14 * 3600 + 5 * 60)), "{text}");
    }
    assert_eq!(read("30 Aug 2017 7pm"), Some((20170830.0, 19 * 3600)));
    assert_eq!(read("PM"), Some((0.0, 12 * 3600)));
}

#[test]
fn less_than_a_date_is_a_time_too() {
    for (text, value) in [
        ("7", 7),
        ("-3", -3),
        ("2017", 2017),
        ("Sept", 9),
        ("T3", 3),
        ("census 12", 12),
        ("2017-08", 20170801),
        ("8/2017", 20170801),
        ("Aug-17", 20170801),
        ("Aug 1998", 19980801),
        ("17-Aug", 817),
        ("Aug 17", 817),
        ("1-Jan-98", 19980101),
        ("29-Feb", 229),
        ("2016-17", 20161231),
        ("1999/2000", 19991231),
    ] {
        assert_eq!(read(text), Some((f64::from(value), 0)), "{text}");
    }
}

#[test]
fn what_is_no_time_is_not_guessed_at() {
    for text in [
        "spring",
        "inf",
        "2017-02-30",
        "1900-02-29",
        "2016-18",
        "30/8/2017",
        "8/30/217",
        "8/30/17?",
        "2017-08-30 14:75",
        "3 or 4",
        ":",
        "é:5",
        "-",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}
