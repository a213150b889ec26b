//! Keeps a second process from writing.

use std::fs::{File, TryLockError};
use std::path::Path;

use crate::platform::storage::Trouble;

pub struct Lock(File);

impl Lock {
    /// Opens a file for writing and locks it, for as long as the result lives.
    pub fn take(path: &Path, create: bool) -> Result<Self, Trouble> {
        let file = File::options().write(true).create(create).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Trouble::InUse),
            // Android and some network drives have no locks.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self(file)),
        }
    }
}

impl Drop for Lock {
    /// Closing is not enough: a child process that is just starting holds a copy of the file.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_lock_ends_even_while_a_copy_of_its_file_is_open() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let lock = Lock::take(file.path(), false).unwrap();
        let _copy = lock.0.try_clone().unwrap();
        assert_eq!(Lock::take(file.path(), false).err(), Some(Trouble::InUse));
        drop(lock);
        assert!(Lock::take(file.path(), false).is_ok());
    }
}
