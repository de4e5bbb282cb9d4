use alloc::{string::String, vec::Vec};

/// A piece of an explanation, for a frontend to lay out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// Sentences.
    Text(String),
    /// An item of a list, which belongs to the text before it.
    Item(String),
    /// A gap between two steps of the reasoning.
    Break,
    /// The rows' values in binary, above their nim-sum.
    NimSum {
        /// The size of each row.
        sticks: Vec<u64>,
        /// The value of each row.
        values: Vec<u64>,
        /// The exclusive or of the values.
        nim_sum: u64,
    },
    /// A table, whose first line has the headings.
    Table {
        /// The cells of each line.
        lines: Vec<Vec<String>>,
        /// A narrower table, to show where the first does not fit.
        narrow: Vec<Vec<String>>,
    },
}
