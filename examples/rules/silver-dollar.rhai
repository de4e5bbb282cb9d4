// Coins lie on a strip of squares 0, 1, 2 and so on, and a board lists their squares in ascending
// order. Slide a coin any way to the left, but not onto or past another.
// The board's value is the nim-sum of every second gap, from the last coin's on.
fn board(coins) {
    let first_free = 0;
    for (square, i) in coins {
        for to in first_free..square {
            let next = coins;
            next[i] = to;
            leave(next);
        }
        first_free = square + 1;
    }
}
