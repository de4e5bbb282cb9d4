// There are two boxes. Empty one, and divide the other between the two, with at least 1 in each.
// A board is lost when both numbers are odd.
fn board(boxes) {
    for kept in boxes {
        for part in 1..=kept / 2 { leave([part, kept - part]); }
    }
}
