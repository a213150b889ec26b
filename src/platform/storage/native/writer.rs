//! The thread that writes, so that no frame waits for the disk.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::database::{self, Database, Reading};
use crate::platform::storage::{Batch, Entries, Trouble};

/// After this long without a move, a failed write is tried again and the backup is closed.
const PAUSE: Duration = Duration::from_secs(5);

enum Request {
    Write(Batch),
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
    /// `entries` are what `main` holds once its backlog is written.
    pub fn start(main: Database, backup: PathBuf, entries: Entries) -> Result<Self, Trouble> {
        let (requests, inbox) = mpsc::channel();
        let trouble = SharedTrouble::default();
        let shared = Arc::clone(&trouble);
        let thread = thread::Builder::new()
            .name("saves".into())
            .spawn(move || run(main, open_backup(backup, entries), &inbox, &shared))?;
        Ok(Self {
            requests,
            trouble,
            thread: Some(thread),
        })
    }

    pub fn write(&self, batch: Batch) {
        self.send(Request::Write(batch));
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

/// The backup, with whatever it lacks of `entries` as its backlog.
fn open_backup(path: PathBuf, entries: Entries) -> Option<Database> {
    let held = match database::read(&path) {
        Reading::Sound(held) => held,
        Reading::Missing => Entries::new(),
        Reading::Damaged => database::set_aside(&path).map(|_| Entries::new()).ok()?,
        Reading::Unreadable(_) => return None,
    };
    let lacking = entries
        .into_iter()
        .filter(|(key, text)| held.get(key) != Some(text));
    Some(Database::new(
        path,
        lacking.map(|(key, text)| (key, Some(text))).collect(),
    ))
}

fn run(
    mut main: Database,
    mut backup: Option<Database>,
    inbox: &Receiver<Request>,
    trouble: &SharedTrouble,
) {
    let mut requests = Vec::new();
    loop {
        let mut flushes = Vec::new();
        let mut stop = false;
        // Taking all that has piled up means that a slow disk writes each game only once.
        for request in requests.drain(..).chain(inbox.try_iter()) {
            match request {
                Request::Write(batch) => {
                    if let Some(backup) = &mut backup {
                        backup.backlog.extend(batch.clone());
                    }
                    main.backlog.extend(batch);
                }
                Request::Flush(sender) => flushes.push(sender),
                Request::Stop => stop = true,
            }
        }
        let failure = main.write_backlog().err();
        let failed = failure.is_some();
        *trouble.lock().unwrap_or_else(PoisonError::into_inner) = failure;
        drop(flushes);
        // On a full disk the main file gets what room there is. The backup's failures go untold.
        if !failed && let Some(backup) = &mut backup {
            let _ = backup.write_backlog();
        }
        if stop {
            main.close();
            backup.iter_mut().for_each(Database::close);
            return;
        }
        requests.extend(inbox.recv_timeout(PAUSE).ok().or_else(|| {
            backup.iter_mut().for_each(Database::close);
            (!failed).then(|| inbox.recv().unwrap_or(Request::Stop))
        }));
    }
}
