//! The store on a disk, which one process at a time may write.

mod database;
mod folder;
mod guard;
mod lock;
mod reading;
mod trouble;
mod writer;

use std::path::{Path, PathBuf};

use folder::Tenancy;
pub use folder::{data_folder, peek};

use super::{Batch, Change, Contents, Draft, Trouble};

pub struct Store(Access);

enum Access {
    Held(Tenancy),
    /// The folder could not be taken over, and the writes wait until it can.
    Awaited {
        folder: Option<PathBuf>,
        trouble: Trouble,
        draft: Draft,
    },
}

impl Store {
    pub fn open() -> (Self, Contents) {
        if let Some(folder) = data_folder() {
            return Self::open_in(&folder);
        }
        let cause = "there is no home folder, and KARST_DATA_DIR is not set";
        let access = Access::Awaited {
            folder: None,
            trouble: Trouble::Unwritable(cause.into()),
            draft: Draft::default(),
        };
        (Self(access), Contents::default())
    }

    /// If it cannot write to `folder`, it still reads what is there.
    pub fn open_in(folder: &Path) -> (Self, Contents) {
        match folder::take_over(folder) {
            Ok((tenancy, contents)) => (Self(Access::Held(tenancy)), contents),
            Err(trouble) => {
                let contents = peek(folder);
                let access = Access::Awaited {
                    folder: Some(folder.into()),
                    trouble,
                    draft: Draft::over(contents.entries.clone()),
                };
                (Self(access), contents)
            }
        }
    }

    /// Returns at once.
    pub fn write(&mut self, batch: Batch) {
        match &mut self.0 {
            Access::Held(tenancy) => tenancy.writer.write(batch),
            Access::Awaited { draft, .. } => draft.unwritten.extend(batch),
        }
    }

    /// Waits for the disk. A folder that is in other hands takes the batch later, like any other.
    pub fn write_whole(&mut self, batch: Batch) -> Result<(), Trouble> {
        match &mut self.0 {
            Access::Held(tenancy) => return tenancy.writer.write_whole(batch),
            Access::Awaited { draft, .. } => draft.unwritten.extend(batch),
        }
        Ok(())
    }

    /// Waits until every write has reached the disk, or failed.
    pub fn flush(&mut self) {
        if let Access::Held(tenancy) = &self.0 {
            tenancy.writer.flush();
        }
    }

    pub fn trouble(&self) -> Option<Trouble> {
        match &self.0 {
            Access::Held(tenancy) => tenancy.writer.trouble(),
            Access::Awaited { trouble, .. } => Some(trouble.clone()),
        }
    }

    /// Whether there are writes that only `catch_up` can let through.
    pub fn is_behind(&self) -> bool {
        matches!(self.0, Access::Awaited { .. })
    }

    /// Tries again for the folder, and gives what others wrote there meanwhile.
    pub fn catch_up(&mut self) -> Vec<Change> {
        let Access::Awaited { folder, draft, .. } = &mut self.0 else {
            return Vec::new();
        };
        let Some(Ok((tenancy, contents))) = folder.as_deref().map(folder::take_over) else {
            return Vec::new();
        };
        let changes = draft.rebase(contents.entries);
        tenancy.writer.write(std::mem::take(&mut draft.unwritten));
        self.0 = Access::Held(tenancy);
        changes
    }
}
