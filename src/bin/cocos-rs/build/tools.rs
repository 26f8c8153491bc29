//! Running the compiler, ninja and the other tools.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::Result;

const SHOWN_LINES: usize = 20;

fn cannot_start(command: &Command, cause: io::Error) -> String {
    format!(
        "cannot run {}: {cause}. The engine's scripts/install-deps installs what a build needs",
        command.get_program().display()
    )
}

fn failed(command: &Command, output: &str) -> String {
    let lines: Vec<_> = output.lines().take(SHOWN_LINES).collect();
    format!("{} failed\n{}", command.get_program().display(), lines.join("\n"))
}

fn succeed(command: &mut Command) -> Result<Output> {
    let output = command.env("LC_ALL", "C").output().map_err(|cause| cannot_start(command, cause))?;
    if output.status.success() { Ok(output) } else { Err(failed(command, &String::from_utf8_lossy(&output.stderr))) }
}

/// Gives what it wrote to standard error.
pub fn run(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8_lossy(&succeed(command)?.stderr).into_owned())
}

/// Gives what it wrote to standard output.
pub fn output(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8_lossy(&succeed(command)?.stdout).into_owned())
}

/// For a tool that shows its own progress.
pub fn watch(command: &mut Command) -> Result<()> {
    let status = command.stdout(io::stderr()).status().map_err(|cause| cannot_start(command, cause))?;
    status.success().then_some(()).ok_or_else(|| failed(command, ""))
}

pub fn ninja(folder: &Path, subject: &str, arguments: &[&str]) -> Result<()> {
    let mut command = Command::new("ninja");
    command.args(arguments).current_dir(folder).env("NINJA_STATUS", "@ %f %t ").env("LC_ALL", "C");
    let mut ninja = command.stdout(Stdio::piped()).spawn().map_err(|cause| cannot_start(&command, cause))?;
    let style =
        ProgressStyle::with_template("Compiling the {msg} {bar:30} {pos}/{len}").expect("the template is fixed");
    let (bar, mut messages) =
        (ProgressBar::no_length().with_style(style).with_message(subject.to_owned()), String::new());
    for line in BufReader::new(ninja.stdout.take().expect("it is piped")).split(b'\n').map_while(io::Result::ok) {
        let line = String::from_utf8_lossy(&line);
        match line
            .strip_prefix("@ ")
            .map(|status| status.split(' ').map_while(|count| count.parse().ok()).collect::<Vec<u64>>())
        {
            Some(counts) if counts.len() >= 2 => {
                // Without a terminal, a line for each tenth does instead.
                if bar.is_hidden() && counts[1] > 10 && counts[0] * 10 / counts[1] > bar.position() * 10 / counts[1] {
                    eprintln!("Compiling the {subject}: {} of {}", counts[0], counts[1]);
                }
                bar.set_length(counts[1]);
                bar.set_position(counts[0]);
            }
            _ => messages.extend([&line, "\n"]),
        }
    }
    bar.finish_and_clear();
    ninja.wait().is_ok_and(|status| status.success()).then_some(()).ok_or_else(|| failed(&command, &messages))
}

/// Where the compiler looks for the system's headers.
pub fn system_include_folders() -> Result<Vec<PathBuf>> {
    let log = run(Command::new("g++").args(["-E", "-v", "-xc++", "/dev/null"]))?;
    let listed = log.lines().skip_while(|line| !line.starts_with("#include <")).skip(1);
    Ok(listed.map_while(|line| line.strip_prefix(' ').map(PathBuf::from)).collect())
}

/// Arguments as GCC reads them from a file, where no shell sees them.
pub fn response_file(arguments: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quoted = |argument: &str| format!("\"{}\"\n", argument.replace('\\', "\\\\").replace('"', "\\\""));
    arguments.into_iter().map(|argument| quoted(argument.as_ref())).collect()
}
