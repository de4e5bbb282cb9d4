// The hexadecimal game 0.3F. The digit at place k says how k sticks may be taken. It is a sum of
// 1, 2, 4 and 8, for leaving no row, one, two and three.
// The values of 0.3F are 0 1 2 0 1 2 3 4 5 3 4 5 and so on: each six are 3 more than those before.
const DIGITS = [0x3, 0xF];

fn row(n) {
    for (digit, place) in DIGITS {
        let left = n - place - 1;
        if left == 0 && digit.get_bit(0) { leave(0); }
        if left > 0 && digit.get_bit(1) { leave(left); }
        for a in 1..=left / 2 {
            if digit.get_bit(2) { leave([a, left - a]); }
            if !digit.get_bit(3) { continue; }
            for b in a..=(left - a) / 2 { leave([a, b, left - a - b]); }
        }
    }
}
