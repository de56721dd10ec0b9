//! Cuts text into tokens that borrow from it. It never fails: what it cannot read is a token that no rule accepts.

use std::borrow::Cow;
use std::fmt;

use crate::llvm::position::shorten;
use crate::llvm::{Name, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A keyword, a comdat's `$name`, or `...`.
    Word,
    /// Anything that starts with a digit or a sign.
    Number,
    String,
    /// `name:`
    Label,
    /// `%name`
    Local,
    /// `@name`
    Global,
    /// `!name`, `!7` or `!"string"`
    Metadata,
    /// `#7` or `#dbg_value`
    Hash,
    /// Any other character.
    Mark(u8),
    /// A string or a comment that runs to the end.
    Unclosed,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Without the sigil or the colon, but with any quotes.
    pub text: &'a str,
    pub start: Position,
}

/// How values, types and metadata are referred to.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Symbol<'a> {
    Number(u32),
    Name(Name<'a>),
}

#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    source: &'a str,
    pub offset: usize,
}

static IS_NAME_BYTE: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] =
            byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'+' | b'$' | b'.' | b'_' | b'\\');
        byte += 1;
    }
    table
};

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, offset: 0 }
    }

    pub fn token(&mut self) -> Token<'a> {
        let Some(first) = self.peek() else {
            return Token {
                kind: Kind::End,
                text: "",
                start: self.source.trim_ascii_end().len() as Position,
            };
        };
        let start = self.offset;
        let (mut kind, from) = match first {
            b'%' => (Kind::Local, start + 1),
            b'@' => (Kind::Global, start + 1),
            b'!' => (Kind::Metadata, start + 1),
            b'#' => (Kind::Hash, start + 1),
            b'"' => (Kind::String, start),
            b'0'..=b'9' | b'-' | b'+' => (Kind::Number, start),
            b'/' if self.byte(start + 1) == Some(b'*') => return self.unclosed(start),
            _ => (Kind::Word, start),
        };
        let quoted = self.byte(from) == Some(b'"');
        self.offset = if quoted {
            self.find(from + 1, |byte| byte == b'"') + 1
        } else {
            self.find(from, |byte| !IS_NAME_BYTE[byte as usize])
        };
        if self.offset > self.source.len() {
            return self.unclosed(start);
        }
        if self.offset == from {
            self.offset = self.find(start + 1, |byte| byte & 0xc0 != 0x80);
            return Token {
                kind: Kind::Mark(first),
                text: &self.source[start..self.offset],
                start: start as Position,
            };
        }
        let text = &self.source[from..self.offset];
        if from == start && self.byte(self.offset) == Some(b':') {
            self.offset += 1;
            kind = Kind::Label;
        }
        Token { kind, text, start: start as Position }
    }

    fn unclosed(&mut self, start: usize) -> Token<'a> {
        self.offset = self.source.len();
        Token { kind: Kind::Unclosed, text: "", start: start as Position }
    }

    /// Moves to the first byte of the next token.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.byte(self.offset)? {
                b' ' | b'\n' | b'\t' | b'\r' => self.offset += 1,
                b';' => self.skip_line(),
                b'/' if self.skip_block_comment() => {}
                byte => return Some(byte),
            }
        }
    }

    pub fn skip_line(&mut self) {
        self.offset = self.find(self.offset, |byte| byte == b'\n' || byte == b'\r');
    }

    #[cold]
    fn skip_block_comment(&mut self) -> bool {
        let Some(comment) = self.source[self.offset..].strip_prefix("/*") else { return false };
        let length = comment.as_bytes().windows(2).position(|pair| pair == b"*/");
        self.offset += length.map_or(0, |length| length + 4);
        length.is_some()
    }

    /// Moves past the bracket that closes the one just read, if there is one.
    pub fn skip_group(&mut self, open: u8, close: u8) -> bool {
        let mut depth = 1u32;
        while depth > 0 {
            self.offset =
                self.find(self.offset, |byte| byte == open || byte == close || byte == b'"' || byte == b';');
            match self.byte(self.offset) {
                Some(b'"') => self.offset = self.find(self.offset + 1, |byte| byte == b'"'),
                Some(b';') => self.skip_line(),
                Some(byte) if byte == open => depth += 1,
                Some(_) => depth -= 1,
                None => return false,
            }
            self.offset = self.source.len().min(self.offset + 1);
        }
        true
    }

    /// Whether only blanks stand before `position` on its line.
    pub fn starts_line(&self, position: Position) -> bool {
        let mut before = self.source.as_bytes()[..position as usize].iter().rev();
        matches!(before.find(|byte| !matches!(byte, b' ' | b'\t')), None | Some(b'\n' | b'\r'))
    }

    fn byte(&self, offset: usize) -> Option<u8> {
        self.source.as_bytes().get(offset).copied()
    }

    fn find(&self, from: usize, stop: impl Fn(u8) -> bool) -> usize {
        let rest = &self.source.as_bytes()[from..];
        from + rest.iter().position(|&byte| stop(byte)).unwrap_or(rest.len())
    }
}

impl<'a> Token<'a> {
    pub fn symbol(&self) -> Symbol<'a> {
        match self.text.as_bytes() {
            [b'0'..=b'9', ..] => self.text.parse().map_or(Symbol::Name(self.text.into()), Symbol::Number),
            [b'"', ..] => Symbol::Name(self.name()),
            _ => Symbol::Name(self.text.into()),
        }
    }

    pub fn name(&self) -> Name<'a> {
        match self.bytes() {
            Cow::Borrowed(_) => self.unquoted().into(),
            Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
        }
    }

    /// With `\\` and `\XX` decoded.
    pub fn bytes(&self) -> Cow<'a, [u8]> {
        let mut rest = self.unquoted().as_bytes();
        if !rest.contains(&b'\\') {
            return rest.into();
        }
        let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
        let mut bytes = Vec::with_capacity(rest.len());
        loop {
            let (byte, length) = match *rest {
                [b'\\', b'\\', ..] => (b'\\', 2),
                [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                    (digit(high) << 4 | digit(low), 3)
                }
                [byte, ..] => (byte, 1),
                [] => return bytes.into(),
            };
            bytes.push(byte);
            rest = &rest[length..];
        }
    }

    fn unquoted(&self) -> &'a str {
        self.text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(self.text)
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sigil, colon) = match self.kind {
            Kind::End => return f.write_str("the end of the input"),
            Kind::Unclosed => return f.write_str("a string or a comment that is never closed"),
            Kind::Mark(..b' ' | 0x7f..) => {
                return write!(f, "the character U+{:04X}", self.text.chars().next().map_or(0, u32::from));
            }
            Kind::Local => ("%", ""),
            Kind::Global => ("@", ""),
            Kind::Metadata => ("!", ""),
            Kind::Hash => ("#", ""),
            Kind::Label => ("", ":"),
            _ => ("", ""),
        };
        write!(f, "`{sigil}{}{colon}`", shorten(self.text))
    }
}

impl<'a> Symbol<'a> {
    pub fn into_name(self) -> Name<'a> {
        match self {
            Symbol::Number(_) => Name::default(),
            Symbol::Name(name) => name,
        }
    }
}
