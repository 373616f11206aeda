//! Sends each key and paste to whatever has the keyboard.

use crossterm::event::{KeyCode, KeyModifiers};

use super::actions::{Action, entry, files, marking};
use super::app::{App, Effect};
use super::picker::Picker;
use super::screen::{Asking, Confirm, Page, Prompt, Screen, Topic};
use super::view;
use crate::config::Key;
use crate::format::text::excerpt;

/// Longer than any path or link that is worth typing.
const LONGEST_TEXT: usize = 4096;
const PAGE_ROWS: usize = 10;

impl App {
    pub(super) fn press(&mut self, pressed: Key) {
        let key = self.ui.config.keymap.resolve(pressed);
        let name = self.ui.config.keymap.action(key);
        if let Some(symbol) = self.value_to_note(pressed).filter(|_| name.is_none()) {
            self.notice_player();
            return entry::note_value(self, symbol);
        }
        // Esc and a quick key after it arrive as one Alt key.
        if key.modifiers == KeyModifiers::ALT && name.is_none() {
            return self.request(Effect::Press(vec![unmodified(KeyCode::Esc), unmodified(key.code)]));
        }
        self.notice_player();
        self.obey(key, Action::all().find(|action| Some(action.name()) == name));
    }

    /// What was showing until the next key or click goes.
    pub(super) fn notice_player(&mut self) {
        (self.ui.is_focused, self.ui.tools.is_scrolled_by_hand) = (true, false);
        (self.ui.message, self.ui.notice) = (None, None);
        if matches!(self.ui.screen, Screen::Board) {
            (self.ui.is_new_player, self.ui.tools.introduces_rules) = (false, false);
        }
    }

    /// The value that a character types, on the player's number row or any other.
    fn value_of(&self, typed: char) -> Option<char> {
        let on_row = self.ui.config.number_row.iter().position(|&known| known == typed);
        let symbol = on_row.and_then(|index| char::from_digit((index as u32 + 1) % 10, 10)).unwrap_or(typed);
        Some(symbol).filter(|symbol| matches!(symbol, '0'..='9' | 'A'..='Y'))
    }

    fn zero_is_value(&self) -> bool {
        self.session.alphabet().digit('0').is_some()
    }

    /// The value of a key that is pressed with Alt, or with Ctrl where the terminal can send that.
    fn value_to_note(&self, key: Key) -> Option<char> {
        let is_noting = [KeyModifiers::ALT, KeyModifiers::CONTROL].contains(&key.modifiers)
            && matches!(self.ui.screen, Screen::Board)
            && !self.game().is_draft();
        let value = self.value_of(key.code.as_char().filter(|_| is_noting)?)?;
        (value != '0' || self.zero_is_value()).then_some(value)
    }

    /// A click on a button gives its action with no key.
    pub(super) fn obey(&mut self, key: Key, action: Option<Action>) {
        self.ui.key = Some(key);
        let typing =
            matches!(self.ui.screen, Screen::Prompt(_) | Screen::Picker(_)) && key.character().is_some();
        let closes = key.character().is_some()
            && matches!(
                self.ui.screen,
                Screen::Page(_)
                    | Screen::Tour(_)
                    | Screen::NewGame(_)
                    | Screen::Calendar(_)
                    | Screen::Settings { .. }
                    | Screen::Collection { .. }
            );
        if let Some(action @ (Action::Quit | Action::Suspend | Action::Redraw)) =
            action.filter(|_| !typing && !closes)
        {
            return action.run(self);
        }
        match std::mem::replace(&mut self.ui.screen, Screen::Board) {
            Screen::Board => {
                self.press_on_board(key, action);
                self.ui.tools.last_action = action;
            }
            Screen::Paused
                if matches!(
                    action,
                    Some(Action::Pause | Action::Cancel | Action::Accept | Action::Notes)
                ) => {}
            Screen::Paused if action == Some(Action::Help) => Action::Help.run(self),
            Screen::Paused => self.ui.screen = Screen::Paused,
            Screen::Confirm(confirm) if key.code == KeyCode::Enter || key.character() == Some('y') => {
                (confirm.yes)(self)
            }
            Screen::Confirm(Confirm { topic: Topic::Overwriting(prompt), .. }) => {
                self.ui.screen = Screen::Prompt(prompt)
            }
            Screen::Confirm(_) => self.say("Cancelled."),
            Screen::Tour(tour) => self.press_in_tour(tour, action, key.code),
            _ if key.code == KeyCode::Esc => {}
            Screen::NewGame(dialog) => self.press_in_dialog(dialog, action),
            Screen::Calendar(calendar) => self.press_in_calendar(calendar, key, action),
            Screen::Settings { selected } => self.press_in_settings(selected, action),
            Screen::Prompt(prompt) => self.press_in_prompt(key, prompt),
            Screen::Picker(picker) => self.press_in_picker(key, picker),
            Screen::Page(page) => self.press_in_page(key, page),
            Screen::Collection { selected, typed } => self.press_in_collection(key, selected, typed),
        }
    }

    fn press_on_board(&mut self, key: Key, action: Option<Action>) {
        let value = key.character().and_then(|typed| self.value_of(typed));
        if marking::answer(self, value, action) {
            return;
        }
        match (value, action) {
            (Some('0'), _) if !self.zero_is_value() => {
                action.filter(|_| key.character() == Some('0')).unwrap_or(Action::Clear).run(self)
            }
            (Some(symbol), _) => entry::type_value(self, symbol),
            (None, Some(action)) => action.run(self),
            (None, None) => {
                if key.character().is_some() {
                    self.say(format!("{key} does nothing. {} lists the keys.", self.key_for(Action::Help)));
                }
            }
        }
    }

    fn press_in_prompt(&mut self, key: Key, mut prompt: Prompt) {
        match key.code {
            KeyCode::Enter => return prompt.accept.clone()(self, Prompt { error: None, ..prompt }),
            KeyCode::Tab if prompt.asking == Asking::Path => prompt.text = files::complete(&prompt.text),
            _ => edit(&mut prompt.text, key),
        }
        self.ui.screen = Screen::Prompt(prompt);
    }

    fn press_in_picker(&mut self, key: Key, mut picker: Picker) {
        match (key.code, step(key, picker.selected, picker.shown.len())) {
            (KeyCode::Enter, _) if picker.selected < picker.shown.len() => {
                return (picker.shown[picker.selected].choose)(self);
            }
            (KeyCode::Tab, _) => picker.complete(),
            (_, Some(selected)) => picker.selected = selected,
            _ => {
                let mut query = picker.query.clone();
                edit(&mut query, key);
                picker.set_query(query);
            }
        }
        self.ui.screen = Screen::Picker(picker);
    }

    fn press_in_page(&mut self, key: Key, mut page: Page) {
        let positions = (page.lines)(self).len().saturating_sub(view::page_rows(self.ui.size)) + 1;
        if let Some(scroll) = step(as_arrow(key), page.scroll, positions) {
            page.scroll = scroll;
            self.ui.screen = Screen::Page(page);
        }
    }

    fn press_in_collection(&mut self, key: Key, mut selected: usize, mut typed: String) {
        let count = self.session.collection().map_or(0, |collection| collection.len());
        match (key.code, step(as_arrow(key), selected, count)) {
            (KeyCode::Enter, _) => return self.switch(|session| session.go_to_puzzle(selected)),
            (KeyCode::Char('q'), _) => return,
            (_, Some(next)) => (selected, typed) = (next, String::new()),
            (KeyCode::Char('0'..='9') | KeyCode::Backspace, _) => {
                edit(&mut typed, key);
                typed.truncate(9);
                selected =
                    typed.parse::<usize>().map_or(selected, |number| number.min(count).saturating_sub(1));
            }
            _ => {}
        }
        self.ui.screen = Screen::Collection { selected, typed };
    }

    pub(super) fn paste(&mut self, text: String) {
        let line = excerpt(text.trim(), LONGEST_TEXT);
        match &mut self.ui.screen {
            Screen::Prompt(prompt) => prompt.text = excerpt(&(prompt.text.clone() + &line), LONGEST_TEXT),
            Screen::Picker(picker) if !text.trim().contains(['\n', '\r']) => {
                picker.set_query(excerpt(&(picker.query.clone() + &line), LONGEST_TEXT))
            }
            Screen::Paused => {}
            // A few cells are for the cursor, and must not replace the game with a 1×1.
            Screen::Board if line.len() < if self.session.game().is_draft() { 16 } else { 2 } => {
                let cells =
                    line.chars().filter(|&c| c == '.' || c.is_ascii_digit() || c.is_ascii_uppercase());
                self.request(Effect::Press(cells.map(KeyCode::Char).map(unmodified).collect()));
            }
            _ => files::open_text(self, text),
        }
    }
}

pub(super) fn unmodified(code: KeyCode) -> Key {
    Key { code, modifiers: KeyModifiers::NONE }
}

/// Where nothing is being typed, `j`, `k` and Space move too.
fn as_arrow(key: Key) -> Key {
    let code = match key.character() {
        Some('j') => KeyCode::Down,
        Some('k') => KeyCode::Up,
        Some(' ') => KeyCode::PageDown,
        _ => key.code,
    };
    Key { code, ..key }
}

/// Where a key moves in a list of `count` items, if it is one that moves.
fn step(key: Key, at: usize, count: usize) -> Option<usize> {
    let to = match key.code {
        KeyCode::Up => at.saturating_sub(1),
        KeyCode::Down => at + 1,
        KeyCode::PageUp => at.saturating_sub(PAGE_ROWS),
        KeyCode::PageDown => at + PAGE_ROWS,
        KeyCode::Home => 0,
        KeyCode::End => count,
        _ => return None,
    };
    Some(to.min(count.saturating_sub(1)))
}

fn edit(text: &mut String, key: Key) {
    match (key.character(), key.code) {
        (Some(c), _) if text.len() < LONGEST_TEXT => text.push(c),
        (None, KeyCode::Backspace) => drop(text.pop()),
        (None, KeyCode::Char('u')) => text.clear(),
        (None, KeyCode::Char('w')) => {
            text.truncate(text.trim_end_matches(['/', ' ']).rfind(['/', ' ']).map_or(0, |at| at + 1))
        }
        _ => {}
    }
}
