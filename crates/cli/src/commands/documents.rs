//! The texts that the command gives about itself.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use nonet_engine::phrase;

use crate::{Cli, Status, words};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(nonet completions bash)")]
pub struct Completions {
    /// The shell to complete for
    shell: Shell,
}

impl Completions {
    pub fn run(&self) -> Status {
        // The generator panics if a write fails, as on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "nonet", &mut script);
        print(&script)
    }
}

/// `nonet-site command-licences` writes the file, and tests/crates.sh checks that it is current.
pub fn licences() -> Status {
    print(include_bytes!("../../licences.txt"))
}

fn print(text: &[u8]) -> Status {
    match io::stdout().write_all(text) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            words::complain(&phrase!("command-cannot-write-answers", error = error.to_string()));
            Status::Failed
        }
        _ => Status::Done,
    }
}
