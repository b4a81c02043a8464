//! What is worth keeping from one build to the next, in the user's cache folder.
//!
//! An entry is a folder, named after the hash of all that went into it. It counts once it holds the file
//! `ready`, whose date is that of its last use. One lock lets one process at a time make or remove entries.
//! Readers take no lock, so an entry may vanish under them: they must be able to do without it.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use super::{MIB, interrupt};

const LARGEST: u64 = 512 * MIB;
const MOST_ENTRIES: usize = 64;
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const READY: &str = "ready";

pub struct Cache {
    root: PathBuf,
    /// In bytes.
    capacity: u64,
}

impl Cache {
    /// `None` where the user has no cache folder that can be used.
    pub fn open() -> Option<Self> {
        let root = dirs::cache_dir()?.join("dedale").join("builds");
        // MinGW cannot open a path with an accent.
        if cfg!(windows) && !root.as_os_str().is_ascii() {
            return None;
        }
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&root).ok()?;
        Some(Self { root, capacity: LARGEST })
    }

    /// The entry for `key`, if it has been made.
    pub fn find(&self, key: &impl Hash) -> Option<PathBuf> {
        let entry = self.entry(key);
        File::options().write(true).open(entry.join(READY)).ok()?.set_modified(SystemTime::now()).ok()?;
        Some(entry)
    }

    /// The entry for `key`. If there is none, `fill` is given an empty folder, and says whether it succeeded.
    pub fn find_or_make(&self, key: &impl Hash, fill: impl FnOnce(&Path) -> bool) -> Option<PathBuf> {
        self.find(key).or_else(|| {
            let entry = self.entry(key);
            // Whoever holds the lock is worth waiting for only if it is making this very entry.
            let _lock = self.lock(|| entry.exists())?;
            self.find(key).or_else(|| {
                remove(&entry);
                fs::create_dir(&entry).ok()?;
                if fill(&entry) {
                    File::create(entry.join(READY)).ok();
                }
                self.trim();
                self.find(key)
            })
        })
    }

    /// Drops an entry that turned out to be damaged.
    pub fn discard(&self, entry: &Path) {
        if let Some(_lock) = self.lock(|| true) {
            remove(entry);
        }
    }

    fn entry(&self, key: &impl Hash) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        self.root.join(format!("{:016x}", hasher.finish()))
    }

    /// Held until the file is dropped. It is polled for, so that Ctrl-C ends the wait.
    fn lock(&self, is_worth_waiting: impl Fn() -> bool) -> Option<File> {
        let (file, start) = (File::create(self.root.join("lock")).ok()?, Instant::now());
        loop {
            match file.try_lock() {
                Ok(()) => return Some(file),
                Err(TryLockError::WouldBlock) if start.elapsed() < LONGEST_WAIT => {}
                Err(_) => return None,
            }
            std::thread::sleep(Duration::from_millis(20));
            if interrupt::interrupted() || !is_worth_waiting() {
                return file.try_lock().ok().map(|()| file);
            }
        }
    }

    /// Keeps the entries that were used last, as many as fit, and none that is unfinished.
    fn trim(&self) {
        let last_use = |entry: &Path| fs::metadata(entry.join(READY)).and_then(|ready| ready.modified()).ok();
        let mut entries: Vec<_> = children(&self.root).filter(|path| path.is_dir()).collect();
        entries.sort_by_cached_key(|entry| std::cmp::Reverse(last_use(entry)));
        let mut total = 0;
        for (index, entry) in entries.iter().enumerate() {
            total += size(entry);
            if total > self.capacity || index >= MOST_ENTRIES || last_use(entry).is_none() {
                remove(entry);
            }
        }
    }
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|child| child.path())
}

fn size(path: &Path) -> u64 {
    match path.symlink_metadata() {
        Ok(folder) if folder.is_dir() => children(path).map(|child| size(&child)).sum(),
        file => file.map_or(0, |file| file.len()),
    }
}

fn remove(entry: &Path) {
    fs::remove_file(entry.join(READY)).ok();
    fs::remove_dir_all(entry).ok();
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    fn fill(entry: &Path) -> bool {
        fs::write(entry.join("data"), [0; 100]).is_ok()
    }

    #[test]
    fn an_entry_is_made_once_however_many_ask() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, made) = (Cache { root: folder.path().into(), capacity: 250 }, AtomicUsize::new(0));
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    let entry =
                        cache.find_or_make(&1, |entry| made.fetch_add(1, Relaxed) == 0 && fill(entry));
                    assert!(entry.is_none_or(|entry| fs::read(entry.join("data")).unwrap().len() == 100));
                });
            }
        });
        assert_eq!((made.into_inner(), cache.find(&1).is_some()), (1, true));
    }

    #[test]
    fn what_is_oldest_or_unfinished_goes() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { root: folder.path().into(), capacity: 250 };
        cache.find_or_make(&1, fill).unwrap();
        let old = cache.find_or_make(&2, fill).unwrap();
        File::create(old.join(READY)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        cache.find_or_make(&3, fill).unwrap();
        assert_eq!(cache.find_or_make(&4, |entry| !fill(entry)), None);
        assert_eq!([1, 2, 3, 4].map(|key| cache.entry(&key).exists()), [true, false, true, false]);
    }
}
