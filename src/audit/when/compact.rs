//! Dates that look like numbers: `112719` and `08.2017`.

use hashbrown::HashSet;

use super::moment::{DateOrder, Kind, Moment};
use crate::table::{as_number, is_digits};

/// `11/27/19` for `112719`, which may have lost a leading zero, and `08/2017` for `08.2017`.
pub fn separated(text: &str) -> Option<String> {
    if let Some((month, year)) = text.split_once('.') {
        return (month.len() <= 2 && year.len() == 4).then(|| format!("{month}/{year}"));
    }
    let text = (is_digits(text) && (5..=6).contains(&text.len())).then(|| format!("{text:0>6}"))?;
    Some(format!("{}/{}/{}", &text[..2], &text[2..4], &text[4..]))
}

/// Whether the numbers among a column's distinct `texts` are such dates, and nothing likelier.
pub fn are_dates(texts: &[&str], order: Option<DateOrder>) -> bool {
    let numbers = Vec::from_iter(texts.iter().copied().filter(|text| as_number(text).is_some()));
    let are_dated_in = |order: DateOrder| {
        let moment = |text| Moment::parse(&separated(text)?, order);
        let dates = numbers.iter().filter_map(|text| moment(text));
        10 * dates.filter(|moment| moment.kind == Kind::Date).count() > 9 * numbers.len()
    };
    // A spreadsheet's numbers for days, such as 42977, may be dates too: 04/29/77.
    if numbers.iter().all(|text| is_serial(text)) {
        let stand_alone = numbers.len() == texts.len();
        return stand_alone && !end_with_day(&numbers) && order.is_some_and(are_dated_in);
    }
    if let Some(order) = order {
        return are_dated_in(order);
    }
    let are_in_order_as_numbers = (end_with_day(&numbers) && are_dated_in(DateOrder::Ymd))
        || numbers.iter().all(|text| is_year_and_month(text));
    !are_in_order_as_numbers && (are_dated_in(DateOrder::Dmy) || are_dated_in(DateOrder::Mdy))
}

/// A table has fewer years than days, so the end that varies more is the day.
fn end_with_day(numbers: &[&str]) -> bool {
    let distinct = |part: fn(&str) -> &str| {
        HashSet::<&str>::from_iter(numbers.iter().map(|text| part(text))).len()
    };
    distinct(|text| &text[text.len().saturating_sub(2)..])
        > distinct(|text| &text[..text.len().saturating_sub(4)])
}

fn is_serial(text: &str) -> bool {
    Moment::parse(text, DateOrder::Ymd).is_some_and(|moment| moment.as_serial().is_some())
}

fn is_year_and_month(text: &str) -> bool {
    let is_month = |number: u32| (1..=12).contains(&(number % 100));
    text.parse().is_ok_and(|number| (190_000..210_000).contains(&number) && is_month(number))
}
