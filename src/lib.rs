//! A solver for NOIP 2013 华容道 (Luogu P1979). Start reading at `judge/mod.rs`.
//!
//! The library exists for the binary and its tests; its interface may change freely.

mod bundle;
mod explain;
mod input;
// Judges compile this module with Rust 1.63.
#[clippy::msrv = "1.63"]
mod judge;
mod moves;
mod solution;

pub use bundle::bundle_submission;
pub use explain::explain_query;
pub use input::{ParseError, escape_text, parse_puzzle, parse_terminal_input, quote_text};
pub use judge::board::Puzzle;
pub use judge::read::MAX_QUERY_COUNT;
pub use judge::write_answers;
pub use moves::write_moves;

// For tests. The submission's `main` is exported so that rustc and clippy check it too.
pub use judge::board::Side;
pub use judge::compressed_graph::{Junction, State};
pub use judge::queue::Queue;
pub use judge::{main as run_submission, solve};
pub use solution::PathReconstructor;
