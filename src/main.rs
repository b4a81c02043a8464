//! The `dedale` command.

fn main() -> std::process::ExitCode {
    dedale::run_command_line()
}
