//! The solver's answers against two oracles, and its work against budgets.

mod brute_force;
mod deepening;
mod lanes;
mod queue;
mod textbook;
mod visits;
