//! Goes through a JSON document a value at a time, so that a large one is never built as a tree.

use std::ops::Range;
use std::vec;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{MAX_CELLS, Node, as_grid, as_line, as_record};
use crate::format::document::{Nesting, Progress};
use crate::format::{Entry, MAX_PIECE_BYTES, csv, results, text};
use crate::phrase;
use crate::words::Phrase;

/// A fault in the JSON itself, with the number of lines above it.
pub(in crate::format) type Broken = (u64, Phrase);

pub(in crate::format) struct Search {
    json: String,
    /// The lists and objects that are too large to build.
    large: Vec<Range<usize>>,
    /// What is left of each value that has been entered, outermost first.
    open: Vec<Open>,
    count: usize,
}

struct Open {
    rest: Rest,
    /// Whether a puzzle is expected here, so that a near miss is an error.
    expected: bool,
    /// Whether this is a list of puzzle lines.
    has_lines: bool,
}

enum Rest {
    Items(vec::IntoIter<Node>),
    Members(vec::IntoIter<(Box<str>, Node)>),
    Unparsed(Unparsed),
}

/// The text of some items or members.
#[derive(Clone)]
struct Unparsed {
    span: Range<usize>,
    has_keys: bool,
}

enum Value {
    Built(Node),
    Large(Range<usize>),
}

type Child = (Option<Box<str>>, Value);

impl Search {
    pub fn new(mut json: String) -> Self {
        json.truncate(json.trim_end().trim_end_matches([',', ';']).len());
        let large =
            if json.len() > MAX_PIECE_BYTES { Nesting::large_values(&json) } else { Vec::new() };
        let rest = Rest::Unparsed(Unparsed { span: 0..json.len(), has_keys: false });
        Self { json, large, open: vec![Open { rest, expected: true, has_lines: false }], count: 0 }
    }

    pub fn text(&self) -> &str {
        &self.json
    }

    /// Looks at one more value.
    pub fn advance(&mut self) -> Result<Progress, Broken> {
        let Some(Open { rest, expected, has_lines }) = self.open.last_mut() else {
            return if self.count == 0 {
                Err((0, phrase!("read-json-no-puzzle")))
            } else {
                Ok(Progress::Ended)
            };
        };
        let (expected, has_lines, mut bytes) = (*expected, *has_lines, 0);
        let child = match rest {
            Rest::Items(items) => items.next().map(|item| (None, Value::Built(item))),
            Rest::Members(members) => members.next().map(|(key, it)| (Some(key), Value::Built(it))),
            Rest::Unparsed(unparsed) => {
                let start = unparsed.span.start;
                let child = unparsed.next(&self.json, &self.large)?;
                if let Some((_, Value::Built(_))) = child {
                    bytes = unparsed.span.start - start;
                }
                child
            }
        };
        let found = match child {
            None => self.open.pop().and(None),
            Some((Some(key), _)) if is_solution(&key) => None,
            Some((Some(key), value)) => {
                self.enter(value, text::is_one_of(&key, csv::PUZZLE_NAMES))?
            }
            Some((None, Value::Built(item))) if has_lines && item.is_scalar() => Some(
                as_grid(&item, true).unwrap_or_else(|| Err(results::not_a_puzzle(&item.cell()))),
            ),
            Some((None, value)) => self.enter(value, expected)?,
        };
        let Some(read) = found else { return Ok(Progress::Passed { bytes }) };
        self.count += 1;
        let number = self.count;
        let numbered =
            |cause| if number > 1 { phrase!("read-in-puzzle", number, cause) } else { cause };
        Ok(Progress::Found { lines_above: 0, read: read.map_err(numbered) })
    }

    /// The puzzle that `value` is. Otherwise its parts are looked at next.
    fn enter(
        &mut self,
        value: Value,
        expected: bool,
    ) -> Result<Option<Result<Entry, Phrase>>, Broken> {
        let (node, unparsed) = match value {
            Value::Built(node) => (node, None),
            Value::Large(span) => {
                if self.open.len() == 1 {
                    parse::<IgnoredAny>(&self.json, &mut span.clone())?;
                }
                let has_keys = self.json[span.start..].starts_with('{');
                let unparsed = Unparsed { span: span.start + 1..span.end - 1, has_keys };
                (self.opening(unparsed.clone())?, Some(unparsed))
            }
        };
        let grid = unparsed.is_none().then(|| as_grid(&node, expected)).flatten();
        if let Some(read) = grid.or_else(|| as_record(&node)) {
            return Ok(Some(read));
        }
        let has_lines =
            expected && node.items().iter().any(|item| as_line(item.text(), false).is_some());
        let rest = match (unparsed, node) {
            (Some(unparsed), _) => Rest::Unparsed(unparsed),
            (None, Node::List(items)) => Rest::Items(items.into_iter()),
            (None, Node::Object(members)) => Rest::Members(members.into_iter()),
            (None, _) => return Ok(None),
        };
        self.open.push(Open { rest, expected, has_lines });
        Ok(None)
    }

    /// The first parts of a large value, which show what it is. A large part is only marked as set.
    fn opening(&self, mut unparsed: Unparsed) -> Result<Node, Broken> {
        let (mut parts, mut bytes) = (Vec::new(), 0);
        while parts.len() < MAX_CELLS && bytes < MAX_PIECE_BYTES {
            let start = unparsed.span.start;
            let Some((key, value)) = unparsed.next(&self.json, &self.large)? else { break };
            let node = match value {
                Value::Large(_) => Node::Bool(true),
                Value::Built(Node::Text(text)) if text.len() > MAX_PIECE_BYTES => Node::Bool(true),
                Value::Built(node) => {
                    bytes += unparsed.span.start - start;
                    node
                }
            };
            parts.push((key.unwrap_or_default(), node));
        }
        Ok(match unparsed.has_keys {
            true => Node::Object(parts.into()),
            false => Node::List(parts.into_iter().map(|(_, node)| node).collect()),
        })
    }
}

impl Unparsed {
    fn next(&mut self, json: &str, large: &[Range<usize>]) -> Result<Option<Child>, Broken> {
        self.skip_punctuation(json);
        if self.span.is_empty() {
            return Ok(None);
        }
        let key = self.has_keys.then(|| parse(json, &mut self.span)).transpose()?;
        self.skip_punctuation(json);
        let value = match large.iter().find(|large| large.start == self.span.start) {
            Some(large) => {
                self.span.start = large.end;
                Value::Large(large.clone())
            }
            None => Value::Built(parse(json, &mut self.span)?),
        };
        Ok(Some((key, value)))
    }

    /// A large value was checked as a whole, so its commas and colons need no second look. Only
    /// spaces may stand between the values of the document itself.
    fn skip_punctuation(&mut self, json: &str) {
        let signs: &[u8] = if self.span.end == json.len() { b" \t\n" } else { b" \t\n,:" };
        let rest = json.as_bytes().get(self.span.clone()).unwrap_or_default();
        self.span.start += rest.iter().take_while(|byte| signs.contains(byte)).count();
    }
}

/// The value at the start of `span`, which then starts after it.
fn parse<'a, T: Deserialize<'a>>(json: &'a str, span: &mut Range<usize>) -> Result<T, Broken> {
    let (before, rest) = json.split_at(span.start);
    let mut values = serde_json::Deserializer::from_str(rest).into_iter();
    let value = values.next().ok_or_else(|| (0, phrase!("read-json-cut-short")))?;
    span.start += values.byte_offset();
    value.map_err(|error| broken(&error, before))
}

/// The fault in JSON that follows the text `before`.
fn broken(error: &serde_json::Error, before: &str) -> Broken {
    let message = error.to_string();
    let detail = message.split(" at line ").next().unwrap_or_default();
    let indent = before.rsplit('\n').next().filter(|_| error.line() == 1).map_or(0, str::len);
    let cause = match error.is_eof() {
        true => phrase!("read-json-cut-short"),
        false => phrase!("read-json-broken", column = indent + error.column(), detail),
    };
    ((before.matches('\n').count() + error.line().saturating_sub(1)) as u64, cause)
}

fn is_solution(key: &str) -> bool {
    let starts =
        |word: &&str| key.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    ["solution", "solved", "answer"].iter().any(starts)
}
