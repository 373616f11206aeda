//! A setter's commands: rules as typed tags, clues added and thinned, and a link to share.

use super::dialogue::Dialogue;
use crate::core::{Coord, DiagonalRule, Rule, Symmetry};
use crate::session::Refusal;

impl Dialogue {
    fn require_draft(&self) -> Result<(), Refusal> {
        if self.game().is_draft() { Ok(()) } else { Err(Refusal::NotDrafting) }
    }

    fn edit_rules(&mut self, removed: &[Rule], added: Option<Rule>) -> Result<(), Refusal> {
        let edit = self.session.edit_rules(removed, added)?;
        self.say(edit.to_string());
        Ok(())
    }

    pub(super) fn add_rule(&mut self, tag: &str) -> Result<(), Refusal> {
        self.require_draft()?;
        match DiagonalRule::from_tag(tag) {
            Some(rule) => self.set_rule(rule),
            None => self.edit_rules(&[], Some(tag.parse()?)),
        }
    }

    /// `name` is a tag, or a cell with one rule in it.
    pub(super) fn remove_rule(&mut self, name: &str) -> Result<(), Refusal> {
        self.require_draft()?;
        let board = self.position().board();
        let found: Vec<Rule> = match Coord::parse(name) {
            Some(cell) => {
                let on_board = Vec::from_iter(board.shape().contains(cell).then_some(cell));
                board.rules_touching(&on_board).into_iter().cloned().collect()
            }
            None => {
                let named = name.parse::<Rule>()?.fitted(board.shape())?;
                let found = board.extra_rules().iter().filter(|old| named.takes_place_of(old));
                let found: Vec<Rule> = found.cloned().collect();
                if !found.is_empty() {
                    return self.edit_rules(&found, None);
                }
                found
            }
        };
        match &found[..] {
            [] => self.say("There is no such rule."),
            [only] if !only.cells().is_empty() => self.edit_rules(&found, None)?,
            _ => self.say_all(found.iter().map(|rule| format!("For {}, type: remove {rule}", rule.title()))),
        }
        Ok(())
    }

    pub(super) fn make_unique(&mut self) -> Result<(), Refusal> {
        self.require_draft()?;
        let added = self.wait(self.session.make_unique(Symmetry::None))?;
        self.say(self.session.with_caveat(&added.to_string()));
        Ok(())
    }

    pub(super) fn make_minimal(&mut self) -> Result<(), Refusal> {
        self.require_draft()?;
        let removed = self.wait(self.session.make_minimal(Symmetry::None))?;
        self.say(self.session.with_caveat(&removed.to_string()));
        Ok(())
    }

    pub(super) fn read_link(&mut self) -> Result<(), Refusal> {
        let link = self.session.link()?;
        self.say_all([link.address].into_iter().chain(link.caveat));
        Ok(())
    }
}
