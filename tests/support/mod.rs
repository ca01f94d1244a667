//! Generators, oracles and process helpers for the tests, the checker and the benchmark. Only
//! `library` calls the solver.

pub mod boards;
pub mod brute_force;
pub mod case;
pub mod comparison;
pub mod hard_boards;
pub mod judge_limits;
pub mod library;
pub mod process;
mod reference_parser;
pub mod replay;
pub mod rng;
pub mod rustc;
pub mod samples;
// It is also a standalone program, which judges compile with Rust 1.63.
#[clippy::msrv = "1.63"]
#[expect(dead_code, reason = "only the standalone program calls `main`")]
pub mod textbook;
