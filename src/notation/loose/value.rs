//! Loose data, whether it came as JSON, as a JavaScript value or as words.

use crate::details::Detail;
use crate::notation::text::limits::excerpt;
use crate::notation::text::tidy::is_blank;
use crate::notation::vocabulary::lookup;
use crate::problem::{Cause, Problem};

/// The largest whole number that JavaScript holds exactly.
const MAX_WHOLE: u64 = (1 << 53) - 1;

/// Like JSON, but an object keeps a key that is given twice.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<Entry>),
    /// Anything else, by name: `true`, a `Map`, a `Function`.
    Other(String),
}

/// A key of an object as it was written, and its value.
pub type Entry = (String, Value);

impl Value {
    /// Whether this stands for nothing: null, or the empty field of a form.
    pub fn is_absent(&self) -> bool {
        match self {
            Self::Null => true,
            Self::Text(text) => text.chars().all(is_blank),
            _ => false,
        }
    }

    /// The whole number from 0 up that this is, bare or in quotes, with or without `.0`.
    pub fn whole(&self) -> Option<u64> {
        let whole = match self {
            &Self::Number(number) => Some(number as u64).filter(|&whole| whole as f64 == number),
            Self::Text(text) => {
                let text = text.trim_matches(is_blank);
                let (digits, fraction) = text.split_once('.').unwrap_or((text, ""));
                digits.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))
            }
            _ => None,
        };
        whole.filter(|&whole| whole <= MAX_WHOLE)
    }

    /// Whether this is any number, or a whole one in quotes.
    pub fn is_numeric(&self) -> bool {
        matches!(self, Self::Number(_)) || self.whole().is_some()
    }

    /// Like `whole`, for a small number of either sign.
    pub fn integer(&self) -> Option<i32> {
        match self {
            &Self::Number(number) => Some(number as i32).filter(|&it| f64::from(it) == number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    /// The items of this, if it is a list.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The entries of this, if it is an object.
    pub fn entries(&self) -> &[Entry] {
        if let Self::Object(entries) = self { entries } else { &[] }
    }

    /// The value of the first key that has one of these `spellings`, if this is an object.
    #[inline(never)]
    pub fn get(&self, spellings: &'static str) -> Option<&Self> {
        let is_it = |key: &str| spellings.split(' ').any(|it| it.eq_ignore_ascii_case(key.trim()));
        self.entries().iter().find(|(key, _)| is_it(key)).map(|(_, value)| value)
    }

    /// The number that this is, or `None` if it is not a whole one that fits a byte.
    pub fn byte(&self, path: &str) -> Result<Option<u8>, Problem> {
        match self {
            Self::Number(_) | Self::Text(_) => Ok(self.whole().and_then(|it| it.try_into().ok())),
            _ => Err(self.wrong_type(path, Expected::Number)),
        }
    }

    /// The `true` or `false` that this is, bare or in quotes.
    pub fn truth(&self, path: &str) -> Result<bool, Problem> {
        let found = match self {
            Self::Text(word) | Self::Other(word) => lookup::find(word, &["false", "true"]),
            _ => None,
        };
        Ok(found.ok_or_else(|| self.wrong_type(path, Expected::Truth))? == 1)
    }

    /// The text that this is.
    pub fn word(&self, path: &str) -> Result<&str, Problem> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(self.wrong_type(path, Expected::Word)),
        }
    }

    /// The items of the list that this is.
    pub fn list(&self, path: &str) -> Result<&[Self], Problem> {
        match self {
            Self::List(items) => Ok(items),
            _ => Err(self.wrong_type(path, Expected::List)),
        }
    }

    /// This value as the detail `found`.
    pub fn found(&self) -> Detail {
        match *self {
            Self::Number(number) if f64::from(number as i32) == number => {
                Detail::Number(number as i32)
            }
            _ => Detail::Text(self.shown()),
        }
    }

    /// The error "this is not `what`".
    pub fn is_not(&self, what: &str, cause: Cause, path: &str) -> Problem {
        let mark = if matches!(self, Self::Text(_)) { "\"" } else { "" };
        cause.at(path, &format!("{mark}{}{mark} is not {what}", self.shown()))
    }

    /// The error for a value of another type than `expected`.
    pub fn wrong_type(&self, path: &str, expected: Expected) -> Problem {
        let (name, what) = match expected {
            Expected::Board => {
                ("board", "a board; give an object with hexes, or JSON, a code or a link")
            }
            Expected::Object => ("object", "a plain object; write it as {\"key\": value}"),
            Expected::List => ("list", "a list; write it in [ ]"),
            Expected::Number => ("number", "a number; write one in digits"),
            Expected::Rules => {
                ("object", "a set of rules; write {\"points\": 15} or \"15 points\"")
            }
            Expected::Truth => ("boolean", "true or false"),
            Expected::Word => ("word", "a word; write one in quotes"),
        };
        self.is_not(what, Cause::WrongType { found: self.found(), expected: name }, path)
    }

    fn shown(&self) -> String {
        match self {
            Self::Null => "null".into(),
            &Self::Number(number) => decimal(number),
            Self::Text(text) | Self::Other(text) => excerpt(text),
            Self::List(_) => "[…]".into(),
            Self::Object(_) => "{…}".into(),
        }
    }
}

/// The type that a place in the input takes.
#[derive(Clone, Copy)]
pub enum Expected {
    Board,
    Object,
    List,
    Number,
    Rules,
    Truth,
    Word,
}

/// `number` for a message. Rust's own formatting of floats would add 10 kB to the download.
fn decimal(number: f64) -> String {
    let (sign, size) = (if number < 0.0 { "-" } else { "" }, number.abs());
    if !size.is_finite() {
        return format!("{sign}{}", if size.is_nan() { "NaN" } else { "Infinity" });
    }
    if size >= 1e16 || (size > 0.0 && size < 1e-6) {
        let (mut lead, mut exponent) = (size, 0);
        while !(0.9995..9.995).contains(&lead) {
            (lead, exponent) =
                if lead > 1.0 { (lead / 10.0, exponent + 1) } else { (lead * 10.0, exponent - 1) };
        }
        return format!("{sign}{}e{exponent}", decimal((lead * 100.0).round() / 100.0));
    }
    let mut scale = 1u64;
    while scale < 10u64.pow(16) && (size * scale as f64).round() / scale as f64 != size {
        scale *= 10;
    }
    let digits = (size * scale as f64).round() as u64;
    // The leading 1 keeps the fraction's zeros, and gives its place to the point.
    let fraction = (scale + digits % scale).to_string();
    let point = if scale > 1 { "." } else { "" };
    format!("{sign}{}{point}{}", digits / scale, &fraction[1..])
}

#[cfg(test)]
mod tests {
    use super::decimal;

    #[test]
    fn numbers_are_shown_as_they_were_written() {
        for text in
            ["0", "-3", "8.5", "-0.05", "8.000000001", "4294967304", "1e21", "2.5e-9", "1e308"]
        {
            assert_eq!(decimal(text.parse().unwrap()), text);
        }
        assert_eq!(decimal(f64::NEG_INFINITY), "-Infinity");
        assert_eq!(decimal(5e-324), "4.94e-324");
    }
}
