//! Scripts with which shells complete commands, flags, their values and paths.

use clap::builder::{PossibleValuesParser, StringValueParser};
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use nim_core::Computer;

const GAMES: &str = "kayles dawsons-kayles dawsons-chess officers grundy lasker wythoff \
    moore:2 moore:3 staircase fibonacci-nim chomp rook nim";

pub fn script(shell: Shell, program: Command) -> String {
    let mut program = with_suggestions(program).mut_subcommands(with_suggestions);
    program.build();
    if shell == Shell::Bash {
        return bash_script(&program);
    }
    // The generator panics if it cannot write, so it writes to memory.
    let name = program.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, name, &mut script);
    let script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Fish { script + fish_additions(&program).as_str() } else { script }
}

/// Most flags take more values than can be listed, so this command is never used for parsing.
fn with_suggestions(command: Command) -> Command {
    let name = command.get_name().to_owned();
    command.mut_args(|arg| {
        let is_listed = !arg.get_possible_values().is_empty();
        if is_listed || !arg.get_action().takes_values() {
            return arg;
        }
        let hint = match value_name(&arg) {
            "DIR" => ValueHint::DirPath,
            "FILE" | "PATH" | "CMD" => ValueHint::AnyPath,
            _ => ValueHint::Other,
        };
        match suggestions(&name, &arg) {
            values if values.is_empty() => arg.value_parser(StringValueParser::new()),
            values => arg.value_parser(PossibleValuesParser::new(values)),
        }
        .default_value(None)
        .value_hint(hint)
    })
}

fn value_name(arg: &Arg) -> &str {
    arg.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str())
}

fn suggestions(command: &str, arg: &Arg) -> Vec<String> {
    let words = |words: &str| words.split([' ', '|']).map(String::from).collect::<Vec<_>>();
    let levels = Computer::LEVELS.map(|(name, _)| name).join(" ");
    let computers = format!("{levels} random ordinary smart");
    let players = words(&match command {
        "coins" => computers.clone(),
        "match" => format!("{computers} bot"),
        _ => format!("{computers} bot human"),
    });
    match arg.get_long().unwrap_or_default() {
        "opponent" => players,
        "player" => words(&computers),
        "players" => {
            let pairs = |first| players.iter().map(move |second| format!("{first},{second}"));
            players.iter().flat_map(pairs).collect()
        }
        "max-take" => words("half half-down half-up"),
        "takes" => words("powers-of-two fibonacci squares primes"),
        "game" => words(GAMES),
        "board" | "coins" if command != "match" => words("random"),
        _ if value_name(arg).contains('|') => words(value_name(arg)),
        _ => Vec::new(),
    }
}

/// We fill in our own template, because clap's script splits paths at spaces and completes them
/// only after a flag.
fn bash_script(program: &Command) -> String {
    let names: Vec<_> = program.get_subcommands().map(Command::get_name).collect();
    let commands = program.get_subcommands().map(|command| bash_case(command.get_name(), command));
    let cases: String = commands.chain([bash_case("*", program)]).collect();
    include_str!("completions.bash")
        .replace("@COMMANDS@", &names.join(" "))
        .replace("@CASES@\n", &cases)
}

/// A branch that sets the command's `flags`, and what may follow the `previous` word.
fn bash_case(pattern: &str, command: &Command) -> String {
    let args = || command.get_arguments().filter(|arg| !arg.is_hide_set());
    let flags: Vec<_> = args().filter_map(Arg::get_long).map(|long| format!("--{long}")).collect();
    let mut case =
        format!("    {pattern})\n        flags='{}'\n        case $previous in\n", flags.join(" "));
    let (positional, options): (Vec<_>, Vec<_>) =
        args().filter(|arg| arg.get_action().takes_values()).partition(|arg| arg.is_positional());
    for arg in options.into_iter().chain(positional) {
        let values = possible_values(arg);
        let action = match arg.get_value_hint() {
            ValueHint::DirPath => "paths=directory".into(),
            ValueHint::AnyPath => "paths=file".into(),
            _ if arg.is_positional() && values.is_empty() => continue,
            _ => format!("words='{values}'"),
        };
        let previous = arg.get_long().map_or("*".into(), |long| format!("--{long}"));
        case += &format!("        {previous}) {action} ;;\n");
    }
    case + "        esac ;;\n"
}

/// The generator's script for fish loses the values of flags without a command, and offers files
/// after every command.
fn fish_additions(program: &Command) -> String {
    let mut script = String::from(
        "function __fish_nim_game_needs_command
    set -l words (commandline -opc)
    not string match -r -- '^[^-].*' \"$words[2]\"
end
complete -c nim-game -n __fish_nim_game_needs_command -f\n",
    );
    for command in program.get_subcommands() {
        if !command.get_positionals().any(|arg| arg.get_value_hint() == ValueHint::AnyPath) {
            let values: Vec<_> = command.get_positionals().map(possible_values).collect();
            let name = command.get_name();
            let values = values.join(" ");
            script += &format!(
                "complete -c nim-game -n '__fish_nim_game_using_subcommand {name}' -f -a '{values}'\n"
            );
        }
    }
    script
}

fn possible_values(arg: &Arg) -> String {
    arg.get_possible_values().iter().map(|value| value.get_name()).collect::<Vec<_>>().join(" ")
}
