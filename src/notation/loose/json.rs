//! JSON text to loose data.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::value::Value;
use crate::notation::text::limits::{check_depth, excerpt};
use crate::problem::{Cause, Problem};

/// Parses `text`, or says at which line and column it stops being JSON.
pub fn parse(text: &str) -> Result<Value, Problem> {
    let too_deep = Cell::new(None);
    let mut parser = serde_json::Deserializer::from_str(text);
    Builder { depth: 0, too_deep: &too_deep }
        .deserialize(&mut parser)
        .and_then(|value| parser.end().map(|()| value))
        .map_err(|error| too_deep.take().unwrap_or_else(|| bad_json(text, &error)))
}

fn bad_json(text: &str, error: &serde_json::Error) -> Problem {
    // The parser counts bytes, and people count letters.
    let line = error.line();
    let row = text.split('\n').nth(line.saturating_sub(1)).unwrap_or_default();
    let (before, from) = row.split_at(row.floor_char_boundary(error.column().saturating_sub(1)));
    let column = before.chars().count() + 1;
    let report = error.to_string();
    let found = excerpt(from);
    let cause = match report.split_once(" at line") {
        Some((cause, _)) if cause.starts_with("key must") || from.starts_with('\'') => {
            format!("put keys and words in double quotes, at \"{found}\"")
        }
        Some((cause, _)) if !error.is_eof() => format!("{cause}, at \"{found}\""),
        _ => "it ends too early; copy the whole of it".into(),
    };
    let message = format!("the JSON breaks at line {line}, column {column}: {cause}");
    Cause::BadJson { line, column, found }.at("", &message)
}

/// Builds a `Value` that lies inside `depth` others.
#[derive(Clone, Copy)]
struct Builder<'a> {
    depth: usize,
    too_deep: &'a Cell<Option<Problem>>,
}

impl Builder<'_> {
    fn inside<E: Error>(self) -> Result<Self, E> {
        check_depth(self.depth).map_err(|problem| {
            self.too_deep.set(Some(problem));
            E::custom("")
        })?;
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Other(truth.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let (inner, mut items) = (self.inside()?, Vec::new());
        while let Some(item) = list.next_element_seed(inner)? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let (inner, mut entries) = (self.inside()?, Vec::new());
        while let Some(Value::Text(key)) = object.next_key_seed(inner)? {
            entries.push((key, object.next_value_seed(inner)?));
        }
        entries.shrink_to_fit();
        Ok(Value::Object(entries))
    }
}
