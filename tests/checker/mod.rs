//! Judges a student's program against the solver, and explains its highest-ranked failure.
//!
//! `arguments` selects a `Program`: an `executable` or a `cpp_program`. `suite_runner` runs it on
//! the `test_cases`, and `verdict` judges each run. `diagnosis` confirms and minimizes a failure,
//! and `report` formats the result.

pub mod arguments;
mod artifacts;
mod capture;
pub mod check;
pub mod cpp_program;
pub mod crash;
mod diagnosis;
pub mod executable;
mod excerpt;
mod hints;
mod memory;
mod process_tree;
pub mod program;
pub mod report;
mod runner;
mod sanitizer;
mod shrink;
mod suite_runner;
mod summary;
mod temp_file;
pub mod test_cases;
mod timeout_search;
mod verdict;
