//! Writing a file so that a crash leaves either the old contents or the new.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Writing through a link keeps the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let builder = &mut tempfile::Builder::new();
    // An ordinary file's permissions, not a temporary one's.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // The cause alone is kept: the temporary file's name would mean nothing to a person.
    let mut file = builder.tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(contents)?;
    // The latest save is told by this, and the system's own stamp may be milliseconds coarse.
    let _ = file.as_file().set_modified(SystemTime::now());
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // The new name survives a power cut only once its folder is synced. Not every system can.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
