// Euclid's game: take a multiple of the smaller of two rows from the larger. Emptying a row wins.
// A board of unequal rows is lost when the larger is less than the golden ratio times the smaller.
fn board(rows) {
    let smaller = min(rows[0], rows[1]);
    let larger = max(rows[0], rows[1]);
    while smaller > 0 && larger >= smaller {
        larger -= smaller;
        leave([smaller, larger]);
    }
}
