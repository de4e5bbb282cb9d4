// Take a divisor of a row, but not the whole row. Berlekamp, Conway and Guy call this Aliquot.
// A row's value is the number of times that 2 divides it, so the odd rows lose.
fn row(n) {
    for take in 1..=n / 2 {
        if n % take == 0 { leave(n - take); }
    }
}
