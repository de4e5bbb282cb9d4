//! Why a mark needs review, and which flag would probably help.

/// The likeliest reason why an entrant has an error or a fault. Reports keep to this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReviewCause {
    UnusableFiles,
    NoMainFile,
    FailedBuild,
    FailedStart,
    /// The program was taken for a bot, and never answered as one.
    NoBot,
    /// Nothing that a talking program printed was read as a move.
    NoReply,
    EmptyRows,
    /// The program fails on just the boards that have a row below this size.
    RowsBelow(u64),
    FilledDisk,
    Memory,
    Late,
    Crashes,
    StrayOutput,
    /// The program seems to give its first row this number.
    FirstRow(usize),
    IllegalMoves,
}

impl ReviewCause {
    /// What happened, as a heading above the entrants that it happened to.
    pub fn heading(self) -> String {
        match self {
            Self::UnusableFiles => "No usable program was handed in",
            Self::NoMainFile => "The main file is not clear",
            Self::FailedBuild => "The build failed",
            Self::FailedStart => "The program did not start",
            Self::NoBot => "The program never answered as a bot",
            Self::NoReply => "No move was found in what the program printed",
            Self::FirstRow(first) => {
                return format!("The program seems to count rows from {first}");
            }
            Self::EmptyRows => "The program fails only where a row is empty",
            Self::RowsBelow(size) => return format!("The program fails only on rows below {size}"),
            Self::FilledDisk => "The program filled the disk",
            Self::Memory => "The program passed the memory limit",
            Self::Late => "The program did not answer in time",
            Self::Crashes => "The program ends without a move on some boards",
            Self::StrayOutput => "The bot prints more than its moves",
            Self::IllegalMoves => "The program makes illegal moves",
        }
        .into()
    }

    /// What the teacher could do about it.
    pub fn remedy(self) -> String {
        match self {
            Self::UnusableFiles => {
                "Look at the files, and mend them in the folder of --submissions"
            }
            Self::NoMainFile => "Pick it with --main",
            Self::FailedBuild => "Check --build, which is given {} for the main file",
            Self::FailedStart => "Check the command in --run or --bot",
            Self::NoBot => {
                "If it talks to a person, give --ask and --reply. If it is a function, \
                 put a wrapper in --run"
            }
            Self::NoReply => "Fit --reply to its words, and --ask to its questions",
            Self::FirstRow(first) => return format!("Try --rows-from {first}"),
            Self::EmptyRows => "Try --hide-empty-rows, or in a gradebook --at-least 1",
            Self::RowsBelow(size) => {
                return format!("Try --at-least {size} in a gradebook, or {{board+N}} in --ask");
            }
            Self::FilledDisk => "If it needs the room, give it a larger TMPDIR",
            Self::Memory => "Try a larger --memory",
            Self::Late => {
                "Try a larger --timeout or --startup. If it talks to a person, \
                 check --ask and --reply"
            }
            Self::Crashes => "If the exercise leaves such boards out, narrow --up-to or --at-least",
            Self::StrayOutput => "To pick its move out of the rest, give --ask and --reply",
            Self::IllegalMoves => {
                "Check that --max-take or --takes states the rules of the exercise"
            }
        }
        .into()
    }
}
