/// What a move leaves in the place of one row.
#[derive(Clone, Copy)]
pub(crate) enum Remains {
    /// A shorter row, which may be empty.
    One(u64),
    /// Two rows, the smaller first.
    Two(u64, u64),
}
