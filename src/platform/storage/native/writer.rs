//! The thread that writes, so that no frame waits for the disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::backup::Backup;
use super::database::Database;
use super::lock::Lock;
use crate::platform::storage::Trouble;
use crate::play::progress::save::{Batch, Entries};

/// After this long without a move, a failed write is tried again.
const RETRY: Duration = Duration::from_secs(5);

/// A batch that comes with a sender is written at once, or else taken back and its failure sent.
type Submission = (Batch, Option<Sender<Trouble>>);

pub struct Writer {
    running: Option<(Sender<Submission>, JoinHandle<()>)>,
    trouble: Arc<Mutex<Option<Trouble>>>,
}

impl Writer {
    pub fn start(files: SaveFiles) -> Result<Self, Trouble> {
        let (sender, inbox) = mpsc::channel();
        let trouble = Arc::default();
        let shared = Arc::clone(&trouble);
        let thread = thread::Builder::new().name("saves".into());
        let running = Some((sender, thread.spawn(move || files.run(&inbox, &shared))?));
        Ok(Self { running, trouble })
    }

    pub fn write(&self, batch: Batch) {
        self.submit((batch, None));
    }

    /// Waits for this batch, and for all that came before it.
    pub fn write_whole(&self, batch: Batch) -> Result<(), Trouble> {
        let (sender, failure) = mpsc::channel();
        self.submit((batch, Some(sender)));
        failure.recv().map_or(Ok(()), Err)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        (self.trouble.lock().unwrap_or_else(PoisonError::into_inner)).clone()
    }

    fn submit(&self, submission: Submission) {
        if let Some((sender, _)) = &self.running {
            // The thread listens for as long as there is a sender.
            let _ = sender.send(submission);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// The two files, and what both are to hold.
pub struct SaveFiles {
    pub entries: Entries,
    pub database: Database,
    /// `None` if it could not be read, since a write might hide the only copy of a win.
    pub backup: Option<Backup>,
    /// It comes last, so that it goes last.
    pub _lock: Lock,
}

impl SaveFiles {
    fn run(mut self, inbox: &Receiver<Submission>, trouble: &Mutex<Option<Trouble>>) {
        let save = |files: &mut Self| {
            let failure = files.database.update(&files.entries).err();
            *trouble.lock().unwrap_or_else(PoisonError::into_inner) = failure;
        };
        // Nothing is written before the first batch, which has what only the backup held.
        let mut patience = Duration::MAX;
        loop {
            let first = inbox.recv_timeout(patience);
            let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
            // Taking all that has piled up means that a slow disk writes each game only once.
            for (batch, waiting) in Vec::from_iter(first.into_iter().chain(inbox.try_iter())) {
                let undo = self.accept(batch);
                let write_now = |_| self.database.update(&self.entries).err();
                let failure = waiting.as_ref().and_then(write_now);
                if failure.is_some() {
                    self.accept(undo);
                } else if let Some(backup) = &mut self.backup {
                    backup.stale.extend(undo.into_keys());
                }
                if let Some(waiting) = waiting {
                    save(&mut self);
                    failure.map(|failure| waiting.send(failure));
                }
            }
            save(&mut self);
            if let Some(backup) = &mut self.backup {
                // Its failures go untold.
                let _ = backup.update(&self.entries);
            }
            if is_last {
                return self.database.close();
            }
            let is_saved = self.database.stale.is_empty();
            patience = if is_saved { Duration::MAX } else { RETRY };
        }
    }

    /// Gives the batch that would take this one back.
    fn accept(&mut self, batch: Batch) -> Batch {
        self.database.stale.extend(batch.keys().cloned());
        let replace = |(key, value): (String, _)| match value {
            Some(text) => (key.clone(), self.entries.insert(key, text)),
            None => (key.clone(), self.entries.remove(&key)),
        };
        batch.into_iter().map(replace).collect()
    }
}
