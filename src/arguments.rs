//! Command-line parsing.

use huarongdao::{MAX_QUERY_COUNT, quote_text};
use std::ffi::OsString;
use std::path::PathBuf;

pub const USAGE: &str =
    "usage: huarongdao [--moves | --explain K] [FILE], or --submission, --help, --version";

pub const HELP: &str = "\
Solves NOIP 2013 华容道 (Luogu P1979): the fewest moves for each query, or -1.

usage: huarongdao [--moves | --explain K] [FILE]
       huarongdao --submission > main.rs   (on Windows: --submission | clip)

  FILE            the input; stdin if it is - or omitted
  --moves         also print the blank's moves, as U, D, L and R
  --explain K     draw query K (from 1) and explain its answer
  --submission    print the solver as one Rust file for an online judge
  -h, --help      print this help
  -V, --version   print the version

input:  n m q
        n rows of m cells: 0 is fixed, 1 is movable
        q rows of EX EY SX SY TX TY: blank, start, target; row then column, from 1
";

/// The maximum number of characters of an argument that a message quotes.
const MAX_QUOTED_ARGUMENT_LENGTH: usize = 200;

pub fn quote_argument(argument: &str) -> String {
    quote_text(argument, MAX_QUOTED_ARGUMENT_LENGTH)
}

pub enum Mode {
    Answers,
    Moves,
    Explain(QueryNumber),
    Submission,
    Help,
    Version,
}

/// The 1-based K of `--explain`.
pub struct QueryNumber(usize);

impl QueryNumber {
    /// A number that is out of range for every input is rejected before the input is read.
    fn parse(text: &str) -> Result<QueryNumber, String> {
        if let Ok(number @ 1..=MAX_QUERY_COUNT) = text.parse() {
            return Ok(QueryNumber(number));
        }
        let found = if text.is_empty() { "missing".into() } else { quote_argument(text) };
        Err(format!("--explain: K is {found}, expected a query number from 1 to q"))
    }

    /// Returns the 0-based index, or an error if the number exceeds `query_count`.
    pub fn to_index(&self, query_count: usize) -> Result<usize, String> {
        match self.0 {
            number if number <= query_count => Ok(number - 1),
            _ if query_count == 0 => {
                Err("--explain: K must be 1 to q, but the input has no queries".into())
            }
            number => Err(format!("--explain: K is {number}, expected 1 to {query_count}")),
        }
    }
}

pub struct Arguments {
    pub mode: Mode,
    /// `None` selects stdin.
    pub path: Option<PathBuf>,
}

impl Arguments {
    pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<Arguments, String> {
        let mut mode = Mode::Answers;
        let mut path = None;
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy().into_owned();
            let selected_mode = match text.as_str() {
                "-h" | "--help" => return Ok(Arguments { mode: Mode::Help, path: None }),
                "-V" | "--version" => return Ok(Arguments { mode: Mode::Version, path: None }),
                "--submission" => Mode::Submission,
                "--moves" => Mode::Moves,
                "--explain" => Mode::Explain(QueryNumber::parse(
                    &arguments.next().unwrap_or_default().to_string_lossy(),
                )?),
                _ if text.starts_with('-') && text != "-" => {
                    return Err(format!("unknown option {}", quote_argument(&text)));
                }
                _ if path.is_some() => {
                    return Err(format!(
                        "{} is a second input file, expected one",
                        quote_argument(&text)
                    ));
                }
                _ => {
                    path = Some(argument);
                    continue;
                }
            };
            if !matches!(mode, Mode::Answers) {
                return Err("choose only one of --moves, --explain and --submission".into());
            }
            mode = selected_mode;
        }
        if matches!(mode, Mode::Submission) && path.is_some() {
            return Err("--submission takes no file; redirect it with > main.rs".into());
        }
        Ok(Arguments { mode, path: path.filter(|name| name != "-").map(PathBuf::from) })
    }
}
