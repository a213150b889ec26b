//! From entries to a PDF, at once or in steps.

use std::task::{Poll, ready};
use std::{mem, vec};

use super::entry::{CompleteEntry, Entry};
use super::layout::Layout;
use super::options::Options;
use super::writer::Writer;
use crate::engine::job::Job;

/// Prints the entries as they are, solving nothing. The same entries always give the same bytes.
pub fn pdf(entries: &[Entry], options: Options) -> Vec<u8> {
    WritePages::new(entries.to_vec(), options).finish()
}

/// The indices of the entries whose answer is wanted and not known.
pub fn unanswered(entries: &[Entry], options: Options) -> Vec<usize> {
    let lacks_answer = |&index: &usize| entries[index].fitting_answer().is_none();
    let wanted = (0..entries.len()).filter(|_| options.answers);
    wanted.filter(lacks_answer).collect()
}

/// Solves and grades what is not yet known, then writes the PDF.
pub struct Printing {
    options: Options,
    waiting: vec::IntoIter<Entry>,
    completing: Option<CompleteEntry>,
    complete: Vec<Entry>,
    writing: Option<WritePages>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Printed {
    pub pdf: Vec<u8>,
    /// Indices of entries whose answer was wanted but which have not exactly one.
    pub unanswered: Vec<usize>,
}

impl Printing {
    pub fn new(entries: Vec<Entry>, options: Options) -> Self {
        Self {
            options,
            waiting: entries.into_iter(),
            completing: None,
            complete: Vec::new(),
            writing: None,
        }
    }
}

impl Job for Printing {
    type Output = Printed;

    fn step(&mut self) -> Poll<Printed> {
        if let Some(completing) = &mut self.completing {
            self.complete.push(ready!(completing.step()));
            self.completing = None;
        } else if let Some(entry) = self.waiting.next() {
            self.completing = Some(CompleteEntry::new(entry, self.options));
        } else if let Some(writing) = &mut self.writing {
            let pdf = ready!(writing.step());
            let unanswered = unanswered(&self.complete, self.options);
            return Poll::Ready(Printed { pdf, unanswered });
        } else {
            self.writing = Some(WritePages::new(self.complete.clone(), self.options));
        }
        Poll::Pending
    }

    fn progress(&self) -> Option<f32> {
        // Writing counts as one more entry.
        let left = self.waiting.len() + usize::from(self.completing.is_some()) + 1;
        Some(self.complete.len() as f32 / (self.complete.len() + left) as f32)
    }
}

/// A page in each step.
struct WritePages {
    layout: Layout,
    writer: Writer,
    options: Options,
}

impl WritePages {
    fn new(entries: Vec<Entry>, options: Options) -> Self {
        Self {
            layout: Layout::new(entries, options),
            writer: Writer::default(),
            options,
        }
    }
}

impl Job for WritePages {
    type Output = Vec<u8>;

    fn step(&mut self) -> Poll<Vec<u8>> {
        let written = self.writer.page_count();
        if written == self.layout.page_count() {
            return Poll::Ready(mem::take(&mut self.writer).finish());
        }
        (self.writer).add(&self.layout.page(written), self.options.paper);
        Poll::Pending
    }
}
