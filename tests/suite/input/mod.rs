//! Valid input in any supported form gives the answers of its normalized form, and invalid input
//! gets a message that names the error.

mod accepted;
mod fixtures;
mod fuzz;
mod layout;
mod layout_properties;
mod limits;
mod rejected;
mod terminal;
