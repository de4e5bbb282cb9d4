//! Grades one player, whose author is there to watch.

use anyhow::Result;
use nim_core::{Grade, seeded};
use nim_text::brief;

use crate::bot::ErrorOutput;
use crate::entrant::Entrant;
use crate::faults;
use crate::observer::Observer;
use crate::positions::Positions;
use crate::questions::Questions;
use crate::streak::{self, Streak};

/// Asks the positions in their own order, until too many faults come in a row. Unless the bot's
/// standard error is kept for later, the `observer` hears of each fault as it happens.
pub fn alone(
    entrant: &mut Entrant,
    questions: &Questions,
    positions: Positions,
    observer: &dyn Observer,
) -> Result<Grade> {
    let mut grade = Grade::with_standard(questions.standard);
    let mut rng = seeded(questions.seed);
    let mut streak = Streak::new(streak::ALONE);
    for position in positions.each {
        observer.advance(1);
        let position = position?;
        if streak.is_at_limit() {
            let error = format!("given up on after {} faults in a row", streak.limit);
            entrant.conduct.error = Some(error);
            break;
        }
        let answer = grade.ask(&mut *entrant, &position, &mut rng);
        entrant.stop_handle().check()?;
        streak.record(answer.is_err());
        let Err(fault) = answer else { continue };
        let board = brief(position.board());
        if !matches!(entrant.error_output, ErrorOutput::Kept(_)) {
            observer.note(&format!("fault on {board}: {}", faults::describe(&fault)));
        }
        entrant.record_fault(board, &fault);
    }
    questions.check_count(grade.score().turns())?;
    Ok(grade)
}
