//! Changing one setting, in force and in the user's file. All else in the file stays as they wrote it.

use std::io;
use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike};

use super::source::usual_spelling;
use super::{Config, ConfigError, Setting, read, tidied};

impl Config {
    /// Puts a choice in force, by reading it as if a file had it.
    pub fn set(&mut self, setting: Setting, choice: &str) -> Result<(), ConfigError> {
        let text = setting.in_text("", choice).map_err(|error| ConfigError::new(error.to_string()))?;
        self.merge("the setting", &text)
    }
}

impl Setting {
    /// What the file at `path` would be with this choice in it. There need not be a file yet.
    pub fn in_file(self, path: &Path, choice: &str) -> io::Result<String> {
        let old = match read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            text => text?,
        };
        let new = self.in_text(&tidied(&old), choice)?;
        Ok(if old.contains("\r\n") { new.replace('\n', "\r\n") } else { new })
    }

    pub(crate) fn in_text(self, text: &str, choice: &str) -> io::Result<String> {
        let parse =
            |text: &str| text.parse::<DocumentMut>().map_err(|error| io::Error::other(error.message()));
        // The comments that a file opens with belong to no key, and a new first key would go above them.
        let is_comment = |line: &str| line.trim().is_empty() || line.trim_start().starts_with('#');
        let comments: usize =
            text.split_inclusive('\n').take_while(|line| is_comment(line)).map(str::len).sum();
        let last_gap = text[..comments].rfind("\n\n").map_or(0, |gap| gap + 1);
        let (opening, rest) = text.split_at(if comments == text.len() { comments } else { last_gap });
        let ending = if opening.is_empty() || opening.ends_with('\n') { "" } else { "\n" };
        let mut document = parse(rest)?;
        let mut table: &mut dyn TableLike = document.as_table_mut();
        if let Some(name) = self.table {
            let inner = item(table, name, toml_edit::table()).as_table_like_mut();
            table = inner.ok_or_else(|| io::Error::other(format!("`{name}` is not a table")))?;
        }
        let mut value = self.written(choice);
        let item = item(table, self.name, toml_edit::value(value.clone()));
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = value.into();
        Ok(format!("{opening}{ending}{document}"))
    }
}

/// The item under a key however the user spelt that, or else `new` under its usual spelling.
fn item<'a>(table: &'a mut dyn TableLike, name: &str, new: Item) -> &'a mut Item {
    let spelt = table.iter().map(|(key, _)| key).find(|key| usual_spelling(key) == name);
    let key = spelt.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(new)
}
