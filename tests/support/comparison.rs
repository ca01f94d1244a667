//! The output comparison of the checker, the sample runner and the tests. Like a judge, it ignores
//! only the kind of line end, and trailing whitespace on a line or in the file.

use huarongdao::quote_text;
use std::fmt::{self, Display, Formatter};

const MAX_QUOTED_LENGTH: usize = 40;

/// The first line that differs. `None` means that the text ends before that line.
#[derive(Clone, Debug, PartialEq)]
pub struct Mismatch {
    pub query_index: usize,
    pub expected: Option<String>,
    pub actual: Option<String>,
}

pub fn split_judged_lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

/// Requires one integer on each line.
pub fn parse_answers(output: &str) -> Vec<i64> {
    output.lines().map(|line| line.parse().unwrap()).collect()
}

pub fn compare_output(actual: &str, expected: &str) -> Result<(), Mismatch> {
    let [actual, expected] = [actual, expected].map(split_judged_lines);
    if actual == expected {
        return Ok(());
    }
    let query_index = actual.iter().zip(&expected).take_while(|(a, b)| a == b).count();
    let [actual, expected] =
        [actual, expected].map(|lines| lines.get(query_index).map(|&line| line.into()));
    Err(Mismatch { query_index, expected, actual })
}

impl Display for Mismatch {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let [expected, actual] = [&self.expected, &self.actual].map(|line| match line {
            Some(line) => quote_output(line),
            None => "nothing".into(),
        });
        write!(f, "query {}: expected {expected}, found {actual}", self.query_index + 1)
    }
}

/// Quotes only the prefix that was valid UTF-8. Chinese Windows prints GBK.
pub fn quote_output(text: &str) -> String {
    match text.split_once(char::REPLACEMENT_CHARACTER) {
        None => quote_text(text, MAX_QUOTED_LENGTH),
        Some(("", _)) => "text that is not UTF-8".into(),
        Some((prefix, _)) => {
            format!("{} and then text that is not UTF-8", quote_text(prefix, MAX_QUOTED_LENGTH))
        }
    }
}
