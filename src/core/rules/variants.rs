//! A mix of variants to generate.

use std::fmt;
use std::str::FromStr;

use super::Variant;

/// What no variant at all is called.
const CLASSIC: &str = "classic";

/// The variants that a generated puzzle has, such as killer, or thermo and anti-knight together.
///
/// It is parsed from and displayed as their names with commas between. The default has none, and is
/// called `classic`.
///
/// ```
/// use ninefold::core::Variants;
///
/// assert_eq!("thermo, Killer".parse::<Variants>()?.to_string(), "killer,thermo");
/// assert_eq!("classic".parse::<Variants>()?, Variants::default());
/// assert!("samurai".parse::<Variants>().is_err());
/// # Ok::<(), ninefold::core::ParseVariantsError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("Variants({self})")]
pub struct Variants {
    /// A bit for each variant's place in lists.
    places: u64,
}

/// A word that names no variant that can be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{word:?} is not one of {names}", word = .0, names = Variants::names().join(", "))]
pub struct ParseVariantsError(String);

impl Variants {
    /// Every word that it can be parsed from.
    pub(crate) fn names() -> Vec<&'static str> {
        Variant::all().into_iter().map(Variant::name).chain([CLASSIC]).collect()
    }

    /// Whether a word looks like a list of them, even with a slip in it.
    pub(crate) fn may_be_meant_by(word: &str) -> bool {
        let word = word.to_ascii_lowercase();
        let is_like = |name: &&str| {
            name.starts_with(&word) || strsim::damerau_levenshtein(name, &word) <= name.len() / 3
        };
        word.contains(',') || Variants::names().iter().any(is_like)
    }

    pub(crate) fn of(variants: impl IntoIterator<Item = Variant>) -> Variants {
        Variants { places: variants.into_iter().fold(0, |bits, variant| bits | 1 << variant.recipe.place) }
    }

    pub(crate) fn and(self, others: Variants) -> Variants {
        Variants { places: self.places | others.places }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.places == 0
    }

    pub(crate) fn list(self) -> Vec<Variant> {
        Variant::all().into_iter().filter(|variant| self.places >> variant.recipe.place & 1 == 1).collect()
    }
}

impl fmt::Display for Variants {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.list().into_iter().map(Variant::name).collect();
        if names.is_empty() { f.write_str(CLASSIC) } else { f.write_str(&names.join(",")) }
    }
}

impl FromStr for Variants {
    type Err = ParseVariantsError;

    fn from_str(names: &str) -> Result<Variants, ParseVariantsError> {
        let named = |word: &str| {
            let variant = Variant::all().into_iter().find(|it| it.name().eq_ignore_ascii_case(word));
            variant.ok_or_else(|| ParseVariantsError(word.to_owned()))
        };
        let words = names.split(',').map(str::trim).filter(|word| !word.eq_ignore_ascii_case(CLASSIC));
        Ok(Variants::of(words.map(named).collect::<Result<Vec<Variant>, _>>()?))
    }
}
