//! The thread that writes, so that no frame waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::database::Database;
use crate::platform::storage::{Batch, Entries, Trouble};

/// After this long without a move, a failed write is tried again and the backup is closed.
const PAUSE: Duration = Duration::from_secs(5);

enum Request {
    Write(Batch),
    /// Answered only if it fails, and then taken back.
    WriteWhole(Batch, Sender<Trouble>),
    /// Answered by hanging up, once all that came before has been tried.
    Flush(Sender<()>),
    Stop,
}

type SharedTrouble = Arc<Mutex<Option<Trouble>>>;

pub struct Writer {
    requests: Sender<Request>,
    trouble: SharedTrouble,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(files: Files) -> Result<Self, Trouble> {
        let (requests, inbox) = mpsc::channel();
        let trouble = SharedTrouble::default();
        let shared = Arc::clone(&trouble);
        let thread = thread::Builder::new()
            .name("saves".into())
            .spawn(move || run(files, &inbox, &shared))?;
        Ok(Self {
            requests,
            trouble,
            thread: Some(thread),
        })
    }

    pub fn write(&self, batch: Batch) {
        self.send(Request::Write(batch));
    }

    pub fn write_whole(&self, batch: Batch) -> Result<(), Trouble> {
        let (sender, failure) = mpsc::channel();
        self.send(Request::WriteWhole(batch, sender));
        failure.recv().map_or(Ok(()), Err)
    }

    pub fn flush(&self) {
        let (sender, hang_up) = mpsc::channel();
        self.send(Request::Flush(sender));
        let _ = hang_up.recv();
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    fn send(&self, request: Request) {
        // The thread listens until it is told to stop.
        let _ = self.requests.send(request);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.send(Request::Stop);
        self.thread.take().map(JoinHandle::join);
    }
}

/// The two files, and what both are to hold.
pub struct Files {
    pub entries: Entries,
    pub main: Database,
    /// `None` if it could not be read, and so may hold something that `entries` lacks.
    pub backup: Option<Database>,
}

impl Files {
    fn both(&mut self) -> impl Iterator<Item = &mut Database> {
        std::iter::once(&mut self.main).chain(&mut self.backup)
    }

    /// Gives the batch that would take this one back.
    fn accept(&mut self, batch: Batch) -> Batch {
        let replace = |(key, value): (String, _)| {
            self.both()
                .for_each(|file| _ = file.stale.insert(key.clone()));
            let before = match value {
                Some(text) => self.entries.insert(key.clone(), text),
                None => self.entries.remove(&key),
            };
            (key, before)
        };
        batch.into_iter().map(replace).collect()
    }
}

fn run(mut files: Files, inbox: &Receiver<Request>, trouble: &SharedTrouble) {
    let mut next = None;
    loop {
        let mut flushes = Vec::new();
        let mut stop = false;
        // Taking all that has piled up means that a slow disk writes each game only once.
        for request in next.into_iter().chain(inbox.try_iter()) {
            match request {
                Request::Write(batch) => drop(files.accept(batch)),
                Request::WriteWhole(batch, failures) => {
                    let undo = files.accept(batch);
                    if let Err(failure) = files.main.update(&files.entries) {
                        files.accept(undo);
                        let _ = failures.send(failure);
                    }
                }
                Request::Flush(sender) => flushes.push(sender),
                Request::Stop => stop = true,
            }
        }
        let failure = files.main.update(&files.entries).err();
        let failed = failure.is_some();
        *trouble.lock().unwrap_or_else(PoisonError::into_inner) = failure;
        drop(flushes);
        if let Some(backup) = &mut files.backup {
            // The backup's failures go untold.
            let _ = backup.update(&files.entries);
        }
        if stop {
            return files.both().for_each(Database::close);
        }
        next = inbox.recv_timeout(PAUSE).ok().or_else(|| {
            files.backup.iter_mut().for_each(Database::close);
            (!failed).then(|| inbox.recv().unwrap_or(Request::Stop))
        });
    }
}
