//! Cuts text into tokens that borrow from it. It never fails: what it cannot read is a token that no rule accepts.

use std::borrow::Cow;
use std::fmt;

use crate::llvm::position::shorten;
use crate::llvm::{Name, Position, decode_name};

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
    /// Without the sigil or the colon, but with any quotes. Empty for the common marks.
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

/// By first byte. Whatever needs a closer look is a `String`.
static KINDS: [Kind; 256] = {
    let mut table = [Kind::String; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = match byte {
            b'%' => Kind::Local,
            b'@' => Kind::Global,
            b'!' => Kind::Metadata,
            b'#' => Kind::Hash,
            b'0'..=b'9' | b'-' | b'+' => Kind::Number,
            b'"' | b'/' | ..=b' ' | 0x7f => Kind::String,
            _ if IS_NAME_BYTE[byte as usize] => Kind::Word,
            _ => Kind::Mark(byte),
        };
        byte += 1;
    }
    table
};

impl Kind {
    fn has_sigil(self) -> bool {
        matches!(self, Self::Local | Self::Global | Self::Metadata | Self::Hash)
    }
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, offset: 0 }
    }

    pub fn token(&mut self) -> Token<'a> {
        let mut token = Token { kind: Kind::End, text: "", start: 0 };
        self.read_into(&mut token);
        token
    }

    /// Writes in place, which spares the parser a copy of every token.
    #[inline(never)]
    pub fn read_into(&mut self, token: &mut Token<'a>) {
        let Some(first) = self.peek() else { return *token = self.rare_token() };
        let start = self.offset;
        let mut kind = KINDS[first as usize];
        let mut text = "";
        if let Kind::Mark(_) = kind {
            self.offset += 1;
        } else {
            let from = start + usize::from(kind.has_sigil());
            let end = self.find(from, |byte| !IS_NAME_BYTE[byte as usize]);
            if end == from {
                return *token = self.rare_token();
            }
            self.offset = end;
            text = &self.source[from..end];
            if self.byte(end) == Some(b':') && from == start {
                self.offset = end + 1;
                kind = Kind::Label;
            }
        }
        *token = Token { kind, text, start: start as Position };
    }

    /// The end, anything quoted, a sigil alone, or a character that has no meaning.
    #[inline(never)]
    fn rare_token(&mut self) -> Token<'a> {
        let start = self.offset;
        let token = |kind, text| Token { kind, text, start: start as Position };
        let Some(first) = self.byte(start) else {
            return Token { start: self.source.trim_ascii_end().len() as Position, ..token(Kind::End, "") };
        };
        let kind = KINDS[first as usize];
        let from = start + usize::from(kind.has_sigil());
        let quoted = self.byte(from) == Some(b'"');
        if !quoted && !self.source[start..].starts_with("/*") {
            self.offset = self.find(start + 1, |byte| byte & 0xc0 != 0x80);
            return token(Kind::Mark(first), &self.source[start..self.offset]);
        }
        let end = if quoted { self.find(from + 1, |byte| byte == b'"') + 1 } else { usize::MAX };
        let Some(text) = self.source.get(from..end) else {
            self.offset = self.source.len();
            return token(Kind::Unclosed, "");
        };
        let is_label = kind == Kind::String && self.byte(end) == Some(b':');
        self.offset = end + usize::from(is_label);
        token(if is_label { Kind::Label } else { kind }, text)
    }

    /// Moves to the first byte of the next token.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            self.offset = self.find(self.offset, |byte| !matches!(byte, b' ' | b'\n' | b'\t' | b'\r'));
            match self.byte(self.offset)? {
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

    fn find(&self, mut offset: usize, stop: impl Fn(u8) -> bool) -> usize {
        while self.byte(offset).is_some_and(|byte| !stop(byte)) {
            offset += 1;
        }
        offset
    }
}

impl<'a> Token<'a> {
    pub fn symbol(&self) -> Symbol<'a> {
        match self.text.as_bytes() {
            digits @ [b'0'..=b'9', ..] => match decimal(digits).and_then(|number| number.try_into().ok()) {
                Some(number) => Symbol::Number(number),
                None => Symbol::Name(self.text.into()),
            },
            [b'"', ..] => Symbol::Name(self.name()),
            _ => Symbol::Name(self.text.into()),
        }
    }

    pub fn name(&self) -> Name<'a> {
        match self.bytes() {
            Cow::Borrowed(_) => self.unquoted().into(),
            Cow::Owned(bytes) => decode_name(&bytes).into_owned().into(),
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

#[inline]
pub fn decimal(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |number, digit| {
        let digit = digit.checked_sub(b'0').filter(|&digit| digit < 10)?;
        (number < u64::MAX / 10).then(|| number * 10 + u64::from(digit))
    })
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sigil, colon) = match self.kind {
            Kind::End => return f.write_str("the end of the input"),
            Kind::Unclosed => return f.write_str("a string or a comment that is never closed"),
            Kind::Mark(..b' ' | 0x7f..) => {
                return write!(f, "the character U+{:04X}", self.text.chars().next().map_or(0, u32::from));
            }
            Kind::Mark(mark) => return write!(f, "`{}`", char::from(mark)),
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
