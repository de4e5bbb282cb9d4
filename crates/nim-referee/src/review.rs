//! Why a mark needs review, and what would probably help.

use regex::regex;

/// The likeliest reason why a mark may not be the student's own. Reports keep to this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReviewCause {
    UnusableFiles,
    NoMainFile,
    FailedBuild,
    FailedStart,
    SyntaxError,
    MissingModule,
    Window,
    Sandbox,
    /// The program was taken for a bot, and never answered as one.
    NoBot,
    /// A talking program failed with an error of its own, and never moved.
    CrashesFirst,
    /// Nothing that a talking program printed was read as a move.
    NoReply,
    TooMuchOutput,
    EmptyRows,
    /// The program fails on just the boards that have a row below this size.
    RowsBelow(u64),
    FailsWhenLosing,
    FilledDisk,
    Memory,
    Late,
    Crashes,
    StrayOutput,
    /// The program seems to give its first row this number.
    FirstRow(usize),
    IllegalMoves,
    OtherEnding,
    /// The board that was read is the one from before the person's move.
    StaleBoard,
    Chance,
    FewPositions,
    OnlyFirstMoves,
    ImperfectGames,
}

impl ReviewCause {
    /// The cause that the standard error of a failed program names outright.
    pub(crate) fn in_error_output(text: &str, is_sandboxed: bool) -> Option<Self> {
        let window = regex!(
            r"(?ix) no\ display | open\ display | connect\ to\ (the\ )?display | HeadlessException
            | video\ device | Gtk\ initialization | module\ named\ '(_?tkinter|turtle|pygame)"
        );
        let syntax = regex!(
            r"(?mx) ^(Syntax|Indentation|Tab)Error | [Ss]yntax\ error | read-syntax:
            | unbound\ identifier | error:\ compilation\ failed"
        );
        let module = regex!("No module named|Cannot find module|collection not found");
        let denial = regex!("Permission denied|Operation not permitted|AccessDenied");
        let signs =
            [(window, Self::Window), (syntax, Self::SyntaxError), (module, Self::MissingModule)];
        let mut signs = signs.into_iter().chain(is_sandboxed.then_some((denial, Self::Sandbox)));
        signs.find(|(words, _)| words.is_match(text)).map(|(_, cause)| cause)
    }

    /// Whether this is another reading of the game, under which every answer is right.
    pub(crate) fn explains_answers(self) -> bool {
        matches!(self, Self::OtherEnding | Self::StaleBoard)
    }

    /// What happened, in words that suit both the teacher and the student.
    pub fn heading(self) -> String {
        match self {
            Self::UnusableFiles => "No usable program was handed in",
            Self::NoMainFile => "The main file is not clear",
            Self::FailedBuild => "The build failed",
            Self::FailedStart => "The program did not start",
            Self::SyntaxError => "The program has a syntax error",
            Self::MissingModule => "The program imports something that was not found",
            Self::Window => "The program opens a window",
            Self::Sandbox => "The program reaches for something outside its own folder",
            Self::NoBot => "The program never answered as a bot",
            Self::CrashesFirst => "The program fails before its first move",
            Self::NoReply => "No move was found in what the program printed",
            Self::TooMuchOutput => "The program printed too much before any move was found",
            Self::EmptyRows => "The program fails only where a row is empty",
            Self::RowsBelow(size) => return format!("The program fails only on rows below {size}"),
            Self::FailsWhenLosing => "The program gives no legal move where it cannot win",
            Self::FilledDisk => "The program filled the disk",
            Self::Memory => "The program passed the memory limit",
            Self::Late => "The program did not answer in time",
            Self::Crashes => "The program ends without a move on some boards",
            Self::StrayOutput => "The bot prints more than its moves",
            Self::FirstRow(first) => {
                return format!("The program seems to count rows from {first}");
            }
            Self::IllegalMoves => "The program makes illegal moves",
            Self::OtherEnding => "Every answer would be right under the other ending of the game",
            Self::StaleBoard => "Every move would be right on the pile that the person's move left",
            Self::Chance => "The moves that were read are no better than chance",
            Self::FewPositions => "The program showed too few different positions",
            Self::OnlyFirstMoves => "Only the first move of each game was seen",
            Self::ImperfectGames => {
                "The program chose its own boards, and not every game was perfect"
            }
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
            Self::FailedBuild => "Unless the error is the student's, check --build",
            Self::FailedStart => "Check the command in --run or --bot",
            Self::SyntaxError => {
                "The error is the student's, unless the code is for another version of the language"
            }
            Self::MissingModule => {
                "Install it, or name its folder with --allow. \
                 For programs of several files, use --submissions"
            }
            Self::Window => "Its moves cannot be read from a window, so mark it by hand",
            Self::Sandbox => {
                "If it should have that, name it with --allow. Compile in --build, not in --run"
            }
            Self::NoBot => {
                "If it talks to a person, give --ask and --reply. If it is a function, \
                 put a wrapper in --run"
            }
            Self::CrashesFirst => "If what was typed upset it, fit --ask to its questions",
            Self::NoReply => "Fit --reply to its words, and --ask to its questions",
            Self::TooMuchOutput => {
                "If it repeats a question, it needs other answers in --ask. \
                 Otherwise take its debugging prints out, or mark it by hand"
            }
            Self::EmptyRows => "Try --hide-empty-rows, or in a gradebook --at-least 1",
            Self::RowsBelow(size) => {
                return format!("Try --at-least {size} in a gradebook, or {{board+N}} in --ask");
            }
            Self::FailsWhenLosing => {
                "Unless the exercise lets it resign or pass there, the fault is the student's. \
                 With --decisive it costs no marks"
            }
            Self::FilledDisk => "If it needs the room, give it a larger TMPDIR",
            Self::Memory => "Try a larger --memory",
            Self::Late => {
                "Try a larger --timeout or --startup. If it talks to a person, \
                 check --ask and --reply"
            }
            Self::Crashes => "If the exercise leaves such boards out, narrow --up-to or --at-least",
            Self::StrayOutput => "To pick its move out of the rest, give --ask and --reply",
            Self::FirstRow(first) => return format!("Try --rows-from {first}"),
            Self::IllegalMoves => {
                "Check that --max-take or --takes states the rules of the exercise"
            }
            Self::OtherEnding => {
                "The last stick loses with --misere, and wins without it. \
                 If the ending is right, the program may see a board that differs by one stick"
            }
            Self::StaleBoard => {
                "Make --reply match the pile just before the program's move. \
                 If that is never printed, mark it by hand"
            }
            Self::Chance => {
                "Check that --reply matches the program's move and not the person's, \
                 and that --ask chooses its best play"
            }
            Self::FewPositions => "Try a smaller --sample, or more or other moves in --ask",
            Self::OnlyFirstMoves => {
                "Give the person more moves in --ask, and let --reply match every move. \
                 To pick a mode, use --only-games"
            }
            Self::ImperfectGames => {
                "If it has a mode of poor play, pick the other with --only-games. \
                 Otherwise read the wrong moves in its feedback"
            }
        }
        .into()
    }
}
