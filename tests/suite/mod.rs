//! One module for each part of `src/`, and for the README, the sample runner and the checker.

mod bundle;
mod checker;
mod cli;
mod explain;
mod input;
mod judge;
mod moves;
mod readme;
mod samples;
mod solution;
