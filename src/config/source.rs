//! A parsed settings file that can say where a mistake is, and what was probably meant.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::format::text::{excerpt, printable};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct ConfigError(String);

impl ConfigError {
    pub(super) fn new(message: String) -> ConfigError {
        ConfigError(printable(&message))
    }

    fn at(name: &str, text: &str, offset: usize, cause: &str) -> ConfigError {
        let line = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        ConfigError::new(format!("{name}: line {line}: {cause}"))
    }
}

pub(super) struct Source<'a> {
    name: &'a str,
    text: &'a str,
    table: DeTable<'a>,
}

impl<'a> Source<'a> {
    pub fn parse(name: &'a str, text: &'a str) -> Result<Source<'a>, ConfigError> {
        let table = DeTable::parse(text).map_err(|error| {
            ConfigError::at(name, text, error.span().map_or(0, |span| span.start), error.message())
        })?;
        Ok(Source { name, text, table: table.into_inner() })
    }

    pub fn entries(&self) -> Vec<Entry<'_>> {
        self.entries_of(&self.table)
    }

    /// In the order of the file, so that the first mistake is the one reported.
    fn entries_of<'s>(&'s self, table: &'s DeTable<'s>) -> Vec<Entry<'s>> {
        let mut entries: Vec<Entry> =
            table.iter().map(|(key, value)| Entry { source: self, key, value }).collect();
        entries.sort_by_key(|entry| entry.key.span().start);
        entries
    }
}

pub(super) fn usual_spelling(key: &str) -> String {
    key.to_lowercase().replace('_', "-")
}

/// One `key = value`.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    source: &'a Source<'a>,
    key: &'a Spanned<DeString<'a>>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Entry<'a> {
    /// The key as the defaults spell it: lower case, with dashes.
    pub fn key(self) -> String {
        usual_spelling(self.key.get_ref())
    }

    pub fn error(self, cause: &str) -> ConfigError {
        ConfigError::at(self.source.name, self.source.text, self.value.span().start, cause)
    }

    /// An error for a word that is none of `known`, naming the nearest that is.
    pub fn unknown<'k>(
        self,
        kind: &str,
        word: &str,
        known: impl IntoIterator<Item = &'k str>,
    ) -> ConfigError {
        let word = excerpt(word, 40);
        let likeness = |other: &&str| {
            strsim::normalized_damerau_levenshtein(&word, other) + strsim::jaro_winkler(&word, other)
        };
        let nearest =
            known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
        self.error(&format!("unknown {kind} `{word}`; did you mean `{nearest}`?"))
    }

    pub fn unknown_key<'k>(self, kind: &str, known: impl IntoIterator<Item = &'k str>) -> ConfigError {
        self.unknown(kind, self.key.get_ref(), known)
    }

    pub fn entries(self) -> Result<Vec<Entry<'a>>, ConfigError> {
        let table =
            self.value.get_ref().as_table().ok_or_else(|| self.expected("a table, written [like.this]"))?;
        Ok(self.source.entries_of(table))
    }

    pub fn switch(self) -> Result<bool, ConfigError> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("true or false, without quotes"))
    }

    pub fn text(self) -> Result<&'a str, ConfigError> {
        self.value.get_ref().as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    /// Each item of a list. Anything else is a list of one.
    pub fn items(self) -> Vec<Entry<'a>> {
        self.value
            .get_ref()
            .as_array()
            .map_or(vec![self], |items| items.iter().map(|value| Entry { value, ..self }).collect())
    }

    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, ConfigError> {
        let word = self.text()?.trim();
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word.replace('_', "-")));
        chosen
            .map(|&(_, value)| value)
            .ok_or_else(|| self.unknown(&self.key(), word, choices.iter().map(|&(name, _)| name)))
    }

    fn expected(self, what: &str) -> ConfigError {
        self.error(&format!("`{}` must be {what}", excerpt(self.key.get_ref(), 40)))
    }
}
