//! The checker's tests. Most use a `fake` program with a simulated clock. Only `processes` and
//! `cpp` start real ones.

mod cpp;
mod crashes;
mod fake;
mod limits;
mod outcome;
mod processes;
mod stdin;
mod student;
mod test_cases;
mod untimed;
mod verdicts;
