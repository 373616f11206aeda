//! Writing a file so that a crash leaves either the old contents or the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, SystemTime};

use tempfile::NamedTempFile;

/// How the name of a file that is still being written starts.
pub(super) const TEMPORARY_PREFIX: &str = ".tmp";

/// Refuses a read-only file, which renaming another over it would replace all the same.
pub(crate) fn check_replaceable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_file() && old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
        }
        // It may be writable only by someone else.
        Ok(old) if old.is_file() => File::options().write(true).open(path).map(drop),
        _ => Ok(()),
    }
}

/// Writes a file that a person has named.
pub(crate) fn write_user_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    check_replaceable(path)?;
    write_atomically(path, contents, SystemTime::now())
}

pub(super) fn write_atomically(path: &Path, contents: &[u8], modified: SystemTime) -> io::Result<()> {
    // Writing through a link keeps the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::symlink_metadata(&path).ok();
    // A device, a pipe or a link to nothing has no old contents to protect.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let builder = &mut tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX);
    // An ordinary file's permissions, not a temporary one's.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // The cause alone is kept: the temporary file's name would mean nothing to a person.
    let mut file = builder.tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    let _ = file.as_file().set_modified(modified);
    file.as_file().sync_all()?;
    rename(file, &path)?;
    // The new name survives a power cut only once its folder is synced. Not every system can.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Windows refuses to replace a file while another window, or a virus scanner, is reading it.
fn rename(mut file: NamedTempFile, path: &Path) -> io::Result<()> {
    const PAUSE: Duration = Duration::from_millis(20);
    let retries = if cfg!(windows) { 50 } else { 0 };
    for _ in 0..retries {
        match file.persist(path) {
            Ok(_) => return Ok(()),
            Err(refusal) => file = refusal.file,
        }
        thread::sleep(PAUSE);
    }
    Ok(file.persist(path).map(drop)?)
}
