// Coins lie in a line, at places 0, 1, 2 and so on. Turn over up to three, of which the one at the
// highest place must go from heads to tails. A board lists the places of the heads.
// Two heads at one place cancel in normal play, so turning a coin is adding a head.
// The value of a head at n is 2n or 2n + 1, whichever has an odd number of 1s in binary.
fn row(n) {
    leave([]);
    for first in 0..n {
        leave(first);
        for second in first + 1..n { leave([first, second]); }
    }
}
