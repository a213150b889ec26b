//! The backup: a text file to which every write adds a line of checksum, key and record, with tabs
//! between. A line with no record removes its key, and the last sound line for a key counts.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::inspection::{self, Reading};
use crate::platform::storage::faults::Condition;
use crate::platform::storage::replace_file;
use crate::play::progress::save::Entries;

const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');

/// The file is written afresh once it has doubled, and grown by this many bytes more.
const SLACK: u64 = 256 << 10;

pub struct Backup {
    path: PathBuf,
    /// Beyond this length it is written afresh.
    longest: u64,
    /// The keys whose values in the file are out of date.
    pub stale: BTreeSet<String>,
}

impl Backup {
    /// A file that is to hold `wanted`. If it has damaged lines, it is written afresh.
    pub fn new(path: PathBuf, Reading(condition, held): &Reading, wanted: &Entries) -> Self {
        let length: usize = held.iter().map(|(key, text)| key.len() + text.len()).sum();
        let stale = (wanted.iter()).filter(|&(key, text)| held.get(key) != Some(text));
        Self {
            path,
            longest: match condition {
                Condition::PartlySound => 0,
                _ => 2 * length as u64 + SLACK,
            },
            stale: stale.map(|(key, _)| key.clone()).collect(),
        }
    }

    pub fn update(&mut self, entries: &Entries) -> io::Result<()> {
        if self.stale.is_empty() && self.longest > 0 {
            return Ok(());
        }
        if self.path.exists() {
            let lines = self.stale.iter().map(|key| line(key, entries.get(key)));
            let length = append(&self.path, &String::from_iter(lines))?;
            self.stale.clear();
            if length <= self.longest {
                return Ok(());
            }
            // If there is no room for a fresh file, the next stroke does not try again.
            self.longest = 2 * length + SLACK;
        }
        self.rewrite(entries)
    }

    fn rewrite(&mut self, entries: &Entries) -> io::Result<()> {
        let Reading(condition, mut others) = read(&self.path);
        if let Condition::Unreadable(kind) = condition {
            return Err(kind.into());
        }
        // What only the backup has may be the last copy.
        others.retain(|key, _| !entries.contains_key(key));
        let records = entries.iter().chain(&others);
        let text = String::from_iter(records.map(|(key, text)| line(key, Some(text))));
        replace_file(&self.path, |file| file.write_all(text.as_bytes()))?;
        self.stale.clear();
        self.longest = 2 * text.len() as u64 + SLACK;
        Ok(())
    }
}

/// Gives the new length. A write that fails is cut off again, to leave the store what room there is.
fn append(path: &Path, text: &str) -> io::Result<u64> {
    let mut file = File::options().write(true).open(path)?;
    let end = file.seek(SeekFrom::End(0))?;
    (file.write_all(text.as_bytes())).inspect_err(|_| drop(file.set_len(end)))?;
    file.sync_data()?;
    Ok(end + text.len() as u64)
}

pub fn read(path: &Path) -> Reading {
    inspection::read(path, |bytes| {
        let (mut condition, mut entries, mut any_sound) = (Condition::Sound, Entries::new(), false);
        let text = String::from_utf8_lossy(bytes);
        for record in text.lines().filter(|line| !line.is_empty()).map(parse) {
            any_sound |= record.is_some();
            match record {
                Some((key, Some(text))) => drop(entries.insert(key, text)),
                Some((key, None)) => drop(entries.remove(&key)),
                None => condition = Condition::PartlySound,
            }
        }
        any_sound.then_some(Reading(condition, entries))
    })
}

/// With a line break at each end, neither a damaged break nor a write that was cut short can spoil
/// the next line.
fn line(key: &str, text: Option<&String>) -> String {
    let fields = [key].into_iter().chain(text.map(String::as_str));
    let fields = fields.map(|field| utf8_percent_encode(field, ESCAPED).to_string());
    let body = Vec::from_iter(fields).join("\t");
    format!("\n{:08x}\t{body}\n", checksum(&body))
}

fn parse(line: &str) -> Option<(String, Option<String>)> {
    let (sum, body) = line.split_once('\t')?;
    let decode = |field| percent_decode_str(field).decode_utf8_lossy().into_owned();
    let mut fields = body.split('\t').map(decode);
    (u32::from_str_radix(sum, 16) == Ok(checksum(body))).then_some((fields.next()?, fields.next()))
}

/// FNV-1a, which no change to a single byte gets past.
fn checksum(text: &str) -> u32 {
    let step = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, step)
}
