use alloc::{boxed::Box, vec::Vec};

use once_cell::race::OnceBox;

use crate::{Board, Fault, Move, Position, Standard};

/// A position in which a graded player threw away the win, or gave no legal move.
///
/// A failure is serialised as `board`, `played` and `winning_moves`.
#[derive(Clone, Debug)]
pub struct Failure {
    standard: Standard,
    position: Position,
    played: Option<Move>,
    fault: Option<Fault>,
    /// The moves are listed only on request, since a large board can have millions.
    winning_moves: OnceBox<Vec<Move>>,
}

impl Failure {
    pub(super) fn new(
        standard: Standard,
        position: Position,
        played: Option<Move>,
        fault: Option<Fault>,
    ) -> Self {
        Self { standard, position, played, fault, winning_moves: OnceBox::new() }
    }

    /// The position that was asked.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The board that was asked.
    pub fn board(&self) -> &Board {
        self.position.board()
    }

    /// The player's move, legal or not, if it gave one.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    /// The moves that win by the grade's [`Standard`]. A lost position has none.
    pub fn winning_moves(&self) -> &[Move] {
        self.winning_moves.get_or_init(|| Box::new(self.iter_winning_moves().collect()))
    }

    /// The [`winning_moves`](Self::winning_moves) one by one, without the memory for a list.
    pub fn iter_winning_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.standard.winning_moves(&self.position)
    }

    /// What went wrong, if it was more than a poor move.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }
}

impl PartialEq for Failure {
    fn eq(&self, other: &Self) -> bool {
        (self.standard, &self.position, self.played, &self.fault)
            == (other.standard, &other.position, other.played, &other.fault)
    }
}

impl Eq for Failure {}

#[cfg(feature = "serde")]
impl serde::Serialize for Failure {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut fields = serializer.serialize_struct("Failure", 3)?;
        fields.serialize_field("board", self.board())?;
        fields.serialize_field("played", &self.played)?;
        fields
            .serialize_field("winning_moves", &crate::lazy::Lazy(|| self.iter_winning_moves()))?;
        fields.end()
    }
}
