//! What the program prints about itself.

use std::io;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::core::Kind;
use crate::core::logic::Technique;

const ENDING: [(&str, &str); 3] = [
    (
        "EXIT STATUS",
        "0 on success, 1 when the answer for any puzzle is no, and 2 for bad usage or input that cannot be read.",
    ),
    (
        "FILES",
        "Settings are in ninefold/config.toml under the config folder (~/.config), and saved games in ninefold/games \
         under the data folder (~/.local/share). XDG_CONFIG_HOME and XDG_DATA_HOME move them.",
    ),
    ("KEYS", "In the game, ? lists the keys and : finds any command."),
];

/// Those of the first release come first, so that they keep their lines for scripts.
pub(super) fn techniques() -> String {
    let mut techniques: Vec<&Technique> = Technique::all().iter().collect();
    techniques.sort_by_key(|it| (it.needs_variant(), it.is_later_addition()));
    techniques
        .into_iter()
        .map(|it| format!("{:<21} {:<8} {}\n", it.name, it.value.level(), it.summary))
        .collect()
}

/// The name, an example and the meaning of each kind of rule.
fn rule_rows() -> impl Iterator<Item = [&'static str; 3]> {
    let diagonal = [
        "diagonal",
        "diagonal=both",
        "The long diagonals that hold every digit once: `both`, `either` (at least one), `main` (from the top \
         left), `anti` (from the top right) or `off`.",
    ];
    [diagonal].into_iter().chain(Kind::all().map(|kind| [kind.name, kind.example, kind.meaning]))
}

pub(super) fn rules() -> String {
    rule_rows().map(|[name, example, meaning]| format!("{name:<19} {example:<37} {meaning}\n")).collect()
}

pub(super) fn completions(mut program: Command, shell: Shell) -> Vec<u8> {
    let (mut script, name) = (Vec::new(), program.get_name().to_owned());
    clap_complete::generate(shell, &mut program, name, &mut script);
    script
}

/// One page for all commands, since `cargo install` has nowhere to put a page for each.
pub(super) fn page(program: Command) -> io::Result<Vec<u8>> {
    let mut program = program.disable_help_subcommand(true).term_width(64);
    program.build();
    let (man, mut page) = (Man::new(program.clone()), Vec::new());
    for render in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        render(&man, &mut page)?;
    }
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    for command in program.get_subcommands_mut() {
        roff.control("PP", []).text([bold(command.get_name())]).control("RS", []).control("nf", []);
        command.render_help().to_string().lines().for_each(|line| _ = roff.text([roman(line)]));
        roff.control("fi", []).control("RE", []);
    }
    for (heading, text) in ENDING {
        roff.control("SH", [heading]).text([roman(text)]);
    }
    roff.to_writer(&mut page)?;
    Ok(page)
}

#[cfg(test)]
mod tests;
