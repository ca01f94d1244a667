//! The checker's tests. Most use a `fake` program with a simulated clock. Only `processes`,
//! `student` and `cpp` start real ones.

mod cpp;
mod crashes;
mod deadline;
mod evidence;
mod fake;
mod limits;
mod outcome;
mod processes;
mod stdin;
mod student;
mod inputs;
mod untimed;
mod verdicts;
