//! The reason that an answer is -1.

use crate::judge::board::{Cell, Query};
use crate::solution::PathReconstructor;

/// The first variant that applies is the reason.
pub enum UnsolvableReason {
    FixedTarget,
    DisconnectedTarget,
    DisconnectedBlank,
    /// Every route needs a turn that does not exist.
    NoTurn {
        reachable_cells: Vec<Cell>,
    },
}

impl UnsolvableReason {
    /// Requires a `query` with no solution.
    pub fn find(reconstructor: &PathReconstructor, query: Query) -> UnsolvableReason {
        if !reconstructor.board().movable[query.target] {
            UnsolvableReason::FixedTarget
        } else if reconstructor.is_disconnected(query.target, query.start) {
            UnsolvableReason::DisconnectedTarget
        } else if reconstructor.is_disconnected(query.blank, query.start) {
            UnsolvableReason::DisconnectedBlank
        } else {
            let reachable_cells = reconstructor.find_reachable_cells(query.blank, query.start);
            UnsolvableReason::NoTurn { reachable_cells }
        }
    }

    pub fn format_message(&self, query: Query) -> String {
        match self {
            UnsolvableReason::FixedTarget => {
                "The target is a fixed cell, so no piece can enter it.\n".into()
            }
            UnsolvableReason::DisconnectedTarget => {
                "The target is in another region: fixed cells separate it from the start.\n".into()
            }
            UnsolvableReason::DisconnectedBlank => {
                "The blank cannot reach the piece: fixed cells separate it from the start.\n".into()
            }
            UnsolvableReason::NoTurn { reachable_cells } => {
                let cells = match (reachable_cells.contains(&query.blank), reachable_cells.len()) {
                    (true, 1) => "the blank's cell",
                    (true, _) => "the blank's cell and the cells marked o",
                    (false, _) => "the cells marked o",
                };
                format!(
                    "The piece cannot reach the target, because the blank cannot go around it.\n\
                     The piece can move only to {cells}.\n"
                )
            }
        }
    }
}
