use core::fmt;

use crate::players::foresight;
use crate::{Move, Position, position::balance::Verdict};

/// Which wins a [`Grade`](crate::Grade) expects a player to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Standard {
    /// Every win.
    #[default]
    Perfect,
    /// The wins on the spot: a move that ends the game in normal play, or in misère play leaves
    /// the opponent some move, but only ones that end it.
    OneMove,
}

impl Standard {
    /// How many of the [legal moves](Position::move_count) a [`Grade`](crate::Grade) counts as
    /// right. That is all of them where no win is expected.
    ///
    /// ```
    /// use nim_core::{Position, Rules, Standard};
    ///
    /// let position = Position::new("3,4,5".parse()?, Rules::default())?;
    /// assert_eq!(Standard::Perfect.right_move_count(&position), 1);
    /// assert_eq!(Standard::OneMove.right_move_count(&position), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn right_move_count(self, position: &Position) -> u128 {
        match self.winning_moves(position).count() {
            0 => position.move_count(),
            winning => winning as u128,
        }
    }

    /// Whether some legal move is wrong, so that the position can tell skill from luck.
    pub fn is_decisive(self, position: &Position) -> bool {
        self.right_move_count(position) < position.move_count()
    }

    pub(super) fn judge(self, position: &Position, answer: Option<Move>) -> Verdict {
        let verdict = position.analyze().judge(answer);
        Verdict {
            chance: verdict.chance && self.expects_a_win(position),
            kept: verdict.kept && answer.is_some_and(|next| self.accepts(position, next)),
        }
    }

    pub(super) fn winning_moves(self, position: &Position) -> impl Iterator<Item = Move> + '_ {
        let moves = self.expects_a_win(position).then(|| position.analyze().winning_moves());
        moves.into_iter().flatten().filter(move |&next| self.accepts(position, next))
    }

    fn expects_a_win(self, position: &Position) -> bool {
        match self {
            Self::Perfect => true,
            Self::OneMove => foresight::win_on_the_spot(position).is_some(),
        }
    }

    fn accepts(self, position: &Position, winning: Move) -> bool {
        match self {
            Self::Perfect => true,
            Self::OneMove => foresight::wins_on_the_spot(position, winning),
        }
    }
}

impl fmt::Display for Standard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Perfect => "perfect",
            Self::OneMove => "one-move",
        })
    }
}
