//! Reading JSON, with comments, to a bounded depth, and with no key given twice.
//!
//! The library's own tree takes memory that cannot fail gracefully, and cannot be cancelled, so the
//! tree is built here from the library's tokens.

use std::collections::HashSet;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use crate::error::{Error, JsonFault, ParseError, Quoted, Result};
use crate::support::cancel::CancelCheck;
use crate::support::data::Data;

const MOST_DEPTH: usize = 8;
const STANDARD_JSON: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub fn read_json(text: &str) -> Result<Data<'_>> {
    if text.trim().is_empty() {
        return Err(ParseError::EmptyJson.into());
    }
    let scanner = Scanner::new(text, &STANDARD_JSON);
    let mut reader = JsonReader { scanner, cancel: CancelCheck::new() };
    let first = reader.expect("a value")?;
    let data = reader.value(first, 0)?;
    match reader.next()? {
        Some(_) => Err(reader.unexpected("the end")),
        None => Ok(data),
    }
}

struct JsonReader<'a> {
    scanner: Scanner<'a>,
    cancel: CancelCheck,
}

impl<'a> JsonReader<'a> {
    fn value(&mut self, token: Token<'a>, depth: usize) -> Result<Data<'a>> {
        match token {
            Token::Null => Ok(Data::Null),
            Token::Boolean(value) => Ok(Data::Boolean(value)),
            Token::Number(digits) => Ok(number(digits)),
            Token::String(text) => Ok(Data::Text(text)),
            Token::OpenBracket | Token::OpenBrace if depth == MOST_DEPTH => {
                Err(self.error(JsonFault::TooDeep { limit: MOST_DEPTH }))
            }
            Token::OpenBracket => self.list(depth + 1),
            Token::OpenBrace => self.map(depth + 1),
            _ => Err(self.unexpected("a value")),
        }
    }

    fn list(&mut self, depth: usize) -> Result<Data<'a>> {
        let mut items = Vec::new();
        items.try_reserve_exact(2)?; // Most lists are rungs.
        while let Some(token) = self.next_item(Token::CloseBracket, items.is_empty())? {
            items.push(self.value(token, depth)?);
        }
        Ok(Data::List(items))
    }

    fn map(&mut self, depth: usize) -> Result<Data<'a>> {
        let (mut entries, mut keys) = (Vec::new(), HashSet::new());
        while let Some(token) = self.next_item(Token::CloseBrace, entries.is_empty())? {
            let Token::String(key) = token else { return Err(self.unexpected("a key in quotes")) };
            if !keys.insert(key.clone()) {
                return Err(self.error(JsonFault::DuplicateKey { key: Quoted::new(&key) }));
            }
            if self.expect("a colon")? != Token::Colon {
                return Err(self.unexpected("a colon"));
            }
            let token = self.expect("a value")?;
            entries.push((key, self.value(token, depth)?));
        }
        Ok(Data::Map(entries))
    }

    /// The first token of the next item between two brackets, or `None` at the `closing` one.
    fn next_item(&mut self, closing: Token, is_first: bool) -> Result<Option<Token<'a>>> {
        let token = self.expect("a closing bracket")?;
        if token == closing {
            return Ok(None);
        }
        if is_first {
            return Ok(Some(token));
        }
        if token != Token::Comma {
            return Err(self.unexpected("a comma"));
        }
        let comma = self.scanner.token_start();
        match self.expect("a value")? {
            token if token == closing => Err(self.error_at(comma, JsonFault::TrailingComma)),
            token => Ok(Some(token)),
        }
    }

    fn expect(&mut self, wanted: &'static str) -> Result<Token<'a>> {
        self.next()?.ok_or_else(|| self.error(JsonFault::EarlyEnd { wanted }))
    }

    /// The next token that is no comment.
    fn next(&mut self) -> Result<Option<Token<'a>>> {
        loop {
            self.cancel.after(4)?;
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                Ok(token) => return Ok(token),
                Err(error) => {
                    let cause = error.kind().to_string().to_lowercase();
                    return Err(self.error(JsonFault::BadToken { found: self.here(), cause }));
                }
            }
        }
    }

    /// The text from the last token to the end of its line.
    fn here(&self) -> Quoted {
        let rest = self.scanner.file_text().get(self.scanner.token_start()..).unwrap_or_default();
        Quoted::new(rest.lines().next().unwrap_or_default())
    }

    fn unexpected(&self, wanted: &'static str) -> Error {
        self.error(JsonFault::Unexpected { found: self.here(), wanted })
    }

    fn error(&self, fault: JsonFault) -> Error {
        self.error_at(self.scanner.token_start(), fault)
    }

    fn error_at(&self, byte: usize, fault: JsonFault) -> Error {
        let before = &self.scanner.file_text().as_bytes()[..byte];
        ParseError::BadJson { line: memchr::memchr_iter(b'\n', before).count() + 1, fault }.into()
    }
}

/// A whole number of over 38 digits can only be a label, so it stays as it was typed.
fn number(digits: &str) -> Data<'_> {
    let parsed = match digits.contains(['.', 'e', 'E']) {
        true => digits.parse().ok().map(Data::Float),
        false => digits.parse().ok().map(Data::Integer),
    };
    parsed.unwrap_or(Data::text(digits))
}
