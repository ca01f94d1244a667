//! Judges a student's program against the solver, and explains its highest-ranked failure.
//!
//! `arguments` selects a `Program`: an `executable` or a `cpp` source file. `suite_runner` runs it
//! on the `inputs`, `process` measures each run, and `verdict` judges it. `reproduction` confirms
//! and minimizes a failure, `evidence` ranks the source lines that may cause it, and `report`
//! formats the result.

pub mod arguments;
mod artifacts;
pub mod check;
pub mod cpp;
pub mod crash;
mod evidence;
mod excerpt;
pub mod executable;
mod hints;
pub mod inputs;
pub mod process;
pub mod program;
pub mod report;
mod reproduction;
mod sanitizer;
mod shrink;
mod stdin_probe;
mod suite_runner;
mod summary;
mod temp_path;
mod timeout_search;
pub mod verdict;
