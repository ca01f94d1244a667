//! The lenient parser: text to a `Puzzle`, or to a typed error. `README.md` has the format's rules.
//!
//! `scanner` splits the text into tokens, `values` validates each token, and `layout` validates
//! each line's number of values. `parser` drives them and selects the error, and `message` formats
//! it.

mod cursor;
mod error;
mod layout;
mod line_limit;
mod message;
mod parser;
mod quote;
mod scanner;
mod terminal;
mod timeout_reader;
mod token;
mod values;

pub use self::error::ParseError;
pub use self::parser::parse_puzzle;
pub use self::quote::{escape_text, quote_text};
pub use self::terminal::parse_terminal_input;
