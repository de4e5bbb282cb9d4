// A sum of different games: each row has takes of its own, and a move is in one row.
// The board's value is the nim-sum of the first row mod 4, the second mod 2, and the third mod 3.
const TAKES = [[1, 2, 3], [1, 3, 5], [1, 2, 4]];

fn board(rows) {
    if rows.len() != TAKES.len() { throw "this game has three rows"; }
    for (takes, i) in TAKES {
        for take in takes {
            if take > rows[i] { continue; }
            let next = rows;
            next[i] -= take;
            leave(next);
        }
    }
}
