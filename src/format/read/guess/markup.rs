//! HTML and XML as the nested lists that JSON would make of them, so that one search serves both.
//!
//! An element is an object of its attributes and children, and children of one name are a list. A
//! table is a list of rows, each a list of the texts of its cells.

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::LONGEST_VALUE;
use super::brackets::{Item, List, Value};
use super::objects::{DESCRIPTIONS, is_other_order};
use crate::format::error::Place;
use crate::format::text::excerpt;
use crate::format::{ReadError, limits};

/// An element with one of these in its name may hold a puzzle.
const ROOTS: [&str; 4] = ["sudoku", "puzzle", "grid", "board"];
/// Tags that only style or group what they hold.
const TRANSPARENT: [&str; 25] = [
    "a", "b", "big", "br", "button", "center", "code", "colgroup", "div", "em", "font", "hr", "i", "img",
    "input", "label", "p", "pre", "small", "span", "strong", "tbody", "tfoot", "thead", "tt",
];
/// Tags whose attributes are style, and whose end tags may be left out.
const TABLE_PARTS: [&str; 4] = ["table", "tr", "td", "th"];

/// An element whose lines are being gathered.
pub struct OpenElement {
    name: String,
    depth: usize,
}

impl OpenElement {
    /// The table or the element named like a puzzle that a line opens, and at which byte.
    pub fn in_line(line: &str) -> Option<(OpenElement, usize)> {
        let start = line.len() - line.trim_start().len();
        let opens = |(at, tag): (usize, &str)| {
            let name = tag_name(tag).to_ascii_lowercase();
            // In a sentence or a program's string, a tag is only spoken of.
            let is_markup = (at == start || line[..at].trim_end().ends_with('>'))
                && tag.split_once('>').is_none_or(|(_, after)| after.trim().is_empty());
            let is_root =
                at == start && ROOTS.iter().any(|root| name.contains(root)) && line.trim_end().ends_with('>');
            (name == "table" && is_markup || is_root).then_some((OpenElement { name, depth: 0 }, at))
        };
        tags(line).find_map(opens)
    }

    pub fn is_table(&self) -> bool {
        self.name == "table"
    }

    pub fn is_closed(&self) -> bool {
        self.depth == 0
    }

    /// The byte after the element's end, if that is on this line.
    pub fn closes_in(&mut self, line: &str) -> Option<usize> {
        tags(line).find_map(|(at, tag)| {
            let name = tag.strip_prefix('/').unwrap_or(tag);
            let length = tag.find('>').map_or(tag.len(), |end| end + 1);
            if !tag_name(name).eq_ignore_ascii_case(&self.name) {
                return None;
            } else if tag.starts_with('/') {
                self.depth = self.depth.saturating_sub(1);
            } else if !tag[..length].ends_with("/>") {
                self.depth += 1;
            }
            (self.depth == 0).then_some(at + 1 + length)
        })
    }
}

/// Where each `<` of a line is, and the text up to the next.
fn tags(line: &str) -> impl Iterator<Item = (usize, &str)> {
    line.match_indices('<').map(|(at, _)| at).zip(line.split('<').skip(1))
}

fn tag_name(tag: &str) -> &str {
    let end = tag.find([' ', '\t', '/', '>']).unwrap_or(tag.len());
    Some(&tag[..end])
        .filter(|name| name.starts_with(char::is_alphabetic) && !name.contains('.'))
        .unwrap_or_default()
}

#[derive(Default)]
struct Element {
    name: String,
    line: usize,
    attributes: Vec<Item>,
    text: String,
    /// Each has its element's name as its key.
    children: Vec<Item>,
}

pub fn parse(source: Place) -> Result<List, ReadError> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let mut open = vec![Element { line: source.line, ..Element::default() }];
    let (mut line, mut counted_to) = (source.line, 0);
    // The tag that hides the text now being read, such as a solution kept behind a cell.
    let mut hidden_by: Option<String> = None;
    // To an HTML tokenizer, CDATA is a comment.
    let markup = source.text.replace("<![CDATA[", "").replace("]]>", "");
    for token in Tokenizer::new_with_emitter(&markup, DefaultEmitter::<usize>::new_with_span()).flatten() {
        match token {
            Token::StartTag(tag) => {
                let start = tag.span.start.clamp(counted_to, markup.len());
                line += markup.as_bytes()[counted_to..start].iter().filter(|&&byte| byte == b'\n').count();
                counted_to = start;
                let name = text(&tag.name);
                let in_table = open.last().is_some_and(|parent| parent.name == "table");
                if TRANSPARENT.contains(&name.as_str()) || name == "col" && in_table {
                    let attribute = |key: &str| tag.attributes.get(key.as_bytes()).map(|value| text(value));
                    let style = attribute("style").unwrap_or_default().replace(' ', "");
                    let is_hidden = attribute("hidden").is_some()
                        || style.contains("display:none")
                        || style.contains("hidden");
                    if is_hidden && name != "input" {
                        hidden_by = Some(name.clone());
                    }
                    let value = attribute("value")
                        .filter(|_| !is_hidden && attribute("type").is_none_or(|it| it != "hidden"));
                    let gap = if matches!(name.as_str(), "br" | "p") { "\n" } else { "" };
                    append(&mut open, value.as_deref().unwrap_or(gap));
                    continue;
                }
                let ended_by_it: &[&str] = match name.as_str() {
                    "td" | "th" => &["td", "th"],
                    "tr" => &["td", "th", "tr"],
                    _ => &[],
                };
                while open.last().is_some_and(|last| ended_by_it.contains(&last.name.as_str())) {
                    close(&mut open);
                }
                let attributes = tag.attributes.iter().filter(|_| !TABLE_PARTS.contains(&name.as_str()));
                let item = |(key, value): (_, _)| Item { key: Some(key), line, value: Value::Word(value) };
                let attributes = attributes.map(|(key, value)| item((text(key), text(value)))).collect();
                open.push(Element { name, line, attributes, ..Element::default() });
                if open.len() > limits::DEPTH + 1 {
                    let cause = format!("elements nest deeper than the limit of {}", limits::DEPTH);
                    return Err(source.nth_line(line - source.line).unreadable(cause));
                } else if tag.self_closing {
                    close(&mut open);
                }
            }
            Token::EndTag(tag) => {
                hidden_by.take_if(|name| name.as_bytes() == &tag.name[..] || &tag.name[..] == b"td");
                let depth = open.iter().rposition(|element| element.name.as_bytes() == &tag.name[..]);
                (depth.unwrap_or(open.len())..open.len()).for_each(|_| close(&mut open));
            }
            Token::String(words) if hidden_by.is_none() => append(&mut open, &text(&words)),
            Token::Error(error) if error.as_str().starts_with("eof") => {
                return Err(source
                    .nth_line(line - source.line)
                    .unreadable("a tag or a comment from here on is never closed"));
            }
            _ => {}
        }
    }
    let Element { name, line, text: outside, children: mut roots, .. } = open.pop().unwrap_or_default();
    if !open.is_empty() {
        let cause = format!("the <{}> that opens here is never closed", excerpt(&name, 20));
        return Err(source.nth_line(line - source.line).unreadable(cause));
    }
    if !outside.trim().is_empty() {
        roots.push(Item { key: None, line, value: Value::Word(outside) });
    }
    Ok(List { line: source.line, items: roots.into_iter().map(|root| Item { key: None, ..root }).collect() })
}

fn append(open: &mut [Element], text: &str) {
    if let Some(element) = open.last_mut() {
        element.text.push_str(text);
    }
}

/// Makes the innermost element a child of the one around it.
fn close(open: &mut Vec<Element>) {
    if open.len() > 1
        && let Some(element) = open.pop()
        && let Some(parent) = open.last_mut()
    {
        let name = if element.name == "th" { "td".to_owned() } else { element.name.clone() };
        parent.children.push(Item { key: Some(name), line: element.line, value: element.into_value() });
    }
}

impl Element {
    fn into_value(mut self) -> Value {
        let (line, text) = (self.line, self.text.trim().to_owned());
        if self.children.is_empty()
            && (self.attributes.is_empty() || text.len() > LONGEST_VALUE && !self.has_rules())
        {
            return Value::Word(text);
        }
        let is_listed = |items: &[Item]| items.len() > 1 || TABLE_PARTS.contains(&items[0].key());
        let mut groups: Vec<Vec<Item>> = Vec::new();
        for child in self.children {
            match groups.last_mut() {
                Some(group) if group[0].key == child.key => group.push(child),
                _ => groups.push(vec![child]),
            }
        }
        let is_only_list = self.attributes.is_empty() && text.is_empty() && groups.len() == 1;
        for mut group in groups {
            if !is_listed(&group) {
                self.attributes.append(&mut group);
                continue;
            }
            let key = group.iter_mut().filter_map(|item| item.key.take()).last();
            let value = Value::List(List { line: group[0].line, items: group });
            if is_only_list && !key.as_deref().is_some_and(is_other_order) {
                return value;
            }
            self.attributes.push(Item { key, line, value });
        }
        if !text.is_empty() {
            self.attributes.push(Item { key: Some("value".to_owned()), line, value: Value::Word(text) });
        }
        Value::List(List { line, items: self.attributes })
    }

    /// Whether an attribute says more about the text than which row or puzzle it is.
    fn has_rules(&self) -> bool {
        self.attributes.iter().any(|item| DESCRIPTIONS.contains(&item.key()))
    }
}
