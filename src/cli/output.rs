//! Answers on standard output, complaints on standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::engine::formats::Credits;
use crate::engine::formats::text::printable;
use crate::text::say;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Bad input, and its cause.
    Input(String),
    /// Standard output failed, so there is no point in going on.
    Write(io::Error),
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }
}

pub struct Output {
    json: bool,
    complained: bool,
    bar: ProgressBar,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self {
            json,
            complained: false,
            bar: ProgressBar::hidden(),
        }
    }

    /// Prints one answer: `record` under `--json`, and otherwise `for_people`.
    pub fn answer<T: Display>(
        &self,
        record: &impl Serialize,
        for_people: impl FnOnce() -> T,
    ) -> Outcome {
        if self.json {
            self.print(serde_json::to_string(record).map_err(|error| Failure::Write(error.into()))?)
        } else {
            self.print(for_people())
        }
    }

    /// The same for a puzzle that was read, with its title and author if it has them.
    pub fn credited_answer<T: Display>(
        &self,
        Credits { title, author }: &Credits,
        record: &impl Serialize,
        for_people: impl FnOnce() -> T,
    ) -> Outcome {
        #[derive(Serialize)]
        struct Credited<'a, R> {
            #[serde(flatten)]
            record: R,
            #[serde(skip_serializing_if = "str::is_empty")]
            title: &'a str,
            #[serde(skip_serializing_if = "str::is_empty")]
            author: &'a str,
        }
        let (title, author) = (title.as_str(), author.as_str());
        match (title, author) {
            ("", "") => {}
            (_, "") => self.remark(title)?,
            ("", _) => self.remark(say!("cli-author", author))?,
            _ => self.remark(say!("cli-title-and-author", title, author))?,
        }
        self.answer(
            &Credited {
                record,
                title,
                author,
            },
            for_people,
        )
    }

    /// Prints many answers at once: each record under `--json`, and otherwise one table.
    pub fn table(
        &self,
        records: impl IntoIterator<Item = impl Serialize>,
        for_people: impl FnOnce() -> String,
    ) -> Outcome {
        if self.json {
            let mut records = records.into_iter();
            records.try_for_each(|record| self.answer(&record, String::new))
        } else {
            self.print(for_people())
        }
    }

    /// Prints a heading or a remark, which `--json` leaves out.
    pub fn remark(&self, text: impl Display) -> Outcome {
        if self.json { Ok(()) } else { self.print(text) }
    }

    fn print(&self, text: impl Display) -> Outcome {
        let line = format!("{text}\n");
        let write = || io::stdout().write_all(line.as_bytes());
        self.bar.suspend(write).map_err(Failure::Write)
    }

    /// One line on standard error, which does not change the exit status.
    pub fn warn(&self, text: impl Display) {
        let line = printable(&text.to_string());
        // If standard error is closed too, nobody is left to tell.
        let write = || writeln!(io::stderr(), "karst-cli: {line}");
        let _ = self.bar.suspend(write);
    }

    /// Reports bad input and carries on; the exit status will be 2.
    pub fn complain(&mut self, cause: impl Display) {
        self.complained = true;
        self.warn(cause);
    }

    pub fn has_complained(&self) -> bool {
        self.complained
    }

    /// A bar on standard error, if that is a terminal. Answers are printed above it.
    pub fn progress(&mut self, steps: u64) -> ProgressBar {
        let bar = match steps {
            0 | 1 => ProgressBar::hidden(),
            _ => ProgressBar::new(steps),
        };
        let (done, total, time) = ("{pos}", "{len}", "{eta}");
        let words = say!("cli-progress", done, total, time);
        self.show(bar, &format!("{{wide_bar}} {words} {{msg}}"))
    }

    /// The same for a batch whose length is not known.
    pub fn tally(&mut self) -> ProgressBar {
        let words = say!("cli-tally", done = "{pos}", time = "{elapsed}");
        self.show(ProgressBar::no_length(), &format!("{{spinner}} {words}"))
    }

    fn show(&mut self, bar: ProgressBar, template: &str) -> ProgressBar {
        self.bar.finish_and_clear();
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        self.bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
        self.bar.clone()
    }

    pub fn finish(mut self, outcome: Outcome) -> ExitCode {
        self.bar.finish_and_clear();
        match outcome {
            Ok(()) => {}
            Err(Failure::Input(cause)) => self.complain(cause),
            // The reader, such as `head`, has all that it wants.
            Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(Failure::Write(error)) => {
                self.complain(say!("cli-cannot-print", cause = error.to_string()));
            }
        }
        ExitCode::from(if self.complained { 2 } else { 0 })
    }
}
