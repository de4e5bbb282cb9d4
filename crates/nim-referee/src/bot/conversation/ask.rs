//! What is typed into a program: the text of `--ask`, with a board in place of its placeholders.

use anyhow::{Context, Result, bail, ensure};
use nim_core::Board;
use regex::{Captures, Regex, regex};

const MAX_INPUT_BYTES: usize = 1_000_000;

#[derive(Clone)]
pub struct Ask(String);

/// Anything that looks like a placeholder, so that a mistyped one is refused and not typed.
fn placeholders() -> &'static Regex {
    regex!(r"\{(?<name>[a-zA-Z]+)(?<rest>[-+ 0-9]*)\}")
}

impl Ask {
    pub fn new(text: &str) -> Result<Self> {
        let ask = Self(text.into());
        // Any board will show a mistyped placeholder.
        ask.filled_in(&Board::new([1])?)?;
        Ok(ask)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn has_placeholder(&self) -> bool {
        placeholders().is_match(&self.0)
    }

    pub fn gives_board(&self) -> bool {
        placeholders().captures_iter(&self.0).any(|placeholder| &placeholder["name"] != "rows")
    }

    pub fn with_line_breaks(&self) -> String {
        self.0.replace(r"\n", "\n")
    }

    pub fn filled_in(&self, board: &Board) -> Result<String> {
        let text = self.with_line_breaks();
        let mut input = String::new();
        let mut copied = 0;
        for placeholder in placeholders().captures_iter(&text) {
            let place = placeholder.get_match().range();
            input += &text[copied..place.start];
            input += &fill(&placeholder, board)?;
            check_size(input.len() as u128)?;
            copied = place.end;
        }
        Ok(input + &text[copied..])
    }
}

fn fill(placeholder: &Captures, board: &Board) -> Result<String> {
    let unknown = || {
        let known = "{board}, {lines} and {list}, each also with +N, and {rows} and {lisp}";
        format!("--ask has {}, but the placeholders are {known}", &placeholder[0])
    };
    let rest = &placeholder["rest"];
    let sizes = |separator: &str| -> Result<String> {
        let extra = if rest.is_empty() { Some(0) } else { rest.parse::<u64>().ok() };
        let extra = extra.filter(|_| !rest.starts_with(char::is_numeric)).with_context(unknown)?;
        let first = u128::from(board.rows()[0]) + u128::from(extra);
        let others = board.rows()[1..].iter().map(|sticks| format!("{separator}{sticks}"));
        Ok(first.to_string() + &others.collect::<String>())
    };
    Ok(match (&placeholder["name"], rest) {
        ("board", _) => sizes(" ")?,
        ("lines", _) => sizes("\n")?,
        ("list", _) => format!("[{}]", sizes(", ")?),
        ("rows", "") => board.rows().len().to_string(),
        ("lisp", "") => {
            check_size(2 * board.sticks())?;
            let row = |&sticks: &u64| format!("({})", "X ".repeat(sticks as usize).trim_end());
            format!("({})", board.rows().iter().map(row).collect::<Vec<_>>().join(" "))
        }
        _ => bail!(unknown()),
    })
}

fn check_size(bytes: u128) -> Result<()> {
    let fits = bytes <= MAX_INPUT_BYTES as u128;
    ensure!(fits, "with a board filled in, --ask is past the limit of {MAX_INPUT_BYTES} bytes");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(ask: &str, board: &str) -> Result<String> {
        Ask::new(ask)?.filled_in(&board.parse()?)
    }

    #[test]
    fn placeholders_are_filled_in() {
        let all = typed(r"{rows}\n{board}\n{board+4} {lisp} {}", "1,3,0").unwrap();
        assert_eq!(all, "3\n1 3 0\n5 3 0 ((X) (X X X) ()) {}");
        let lists = typed("{lines};{lines+1};{list};{list+2}", "1,3").unwrap();
        assert_eq!(lists, "1\n3;2\n3;[1, 3];[3, 3]");
        assert_eq!(typed("{board+1}", &u64::MAX.to_string()).unwrap(), "18446744073709551616");
        for ask in ["{bord}", "{board-1}", "{board + 1}", "{rows+1}", "{Board}", "{list1}"] {
            assert!(typed(ask, "1").unwrap_err().to_string().contains("placeholders"), "{ask}");
        }
        assert!(typed("{lisp}", "99999999999").unwrap_err().to_string().contains("limit"));
    }
}
