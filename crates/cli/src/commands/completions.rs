use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use nonet_engine::phrase;

use crate::{Cli, Status, words};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(nonet completions bash)")]
pub struct Args {
    /// The shell to complete for
    shell: Shell,
}

impl Args {
    pub fn run(&self) -> Status {
        // The generator panics if a write fails, as on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "nonet", &mut script);
        match io::stdout().write_all(&script) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                words::complain(&phrase!("command-cannot-write-script", error = error.to_string()));
                Status::Failed
            }
            _ => Status::Done,
        }
    }
}
