//! The parser's small steps over tokens.

use super::Parser;
use super::lexer::{Kind, Token, decimal};
use crate::limits::MAX_NESTING;
use crate::llvm::fault::{Fault, Result, fault, require};
use crate::llvm::{Name, Position, layout};

impl<'a> Parser<'a> {
    /// Returns the token that it moves past.
    #[inline]
    pub fn advance(&mut self) -> Token<'a> {
        let token = self.token;
        self.lexer.read_into(&mut self.token);
        token
    }

    pub fn seek(&mut self, position: Position) {
        self.lexer.offset = position as usize;
        self.advance();
    }

    /// The token that starts at `position`, for a message.
    pub fn token_at(&self, position: Position) -> Token<'a> {
        let mut lexer = self.lexer;
        lexer.offset = position as usize;
        lexer.token()
    }

    /// The current token if it is a word, or else the empty string.
    pub fn word(&self) -> &'a str {
        if self.token.kind == Kind::Word { self.token.text } else { "" }
    }

    pub fn at(&self, mark: u8) -> bool {
        self.token.kind == Kind::Mark(mark)
    }

    pub fn eat(&mut self, mark: u8) -> bool {
        self.advance_if(self.at(mark))
    }

    #[inline]
    pub fn eat_word(&mut self, word: &str) -> bool {
        self.advance_if(self.word() == word)
    }

    pub fn advance_if(&mut self, condition: bool) -> bool {
        if condition {
            self.advance();
        }
        condition
    }

    /// Eats a comma, unless it is the one before an instruction's metadata.
    pub fn eat_operand_comma(&mut self) -> bool {
        let more = self.at(b',') && self.lexer.peek() != Some(b'!');
        self.advance_if(more)
    }

    pub fn expect(&mut self, mark: u8) -> Result<()> {
        require!(self.eat(mark), "expected `{}`, found {}", char::from(mark), self.token);
        Ok(())
    }

    pub fn expect_word(&mut self, word: &str) -> Result<()> {
        require!(self.eat_word(word), "expected `{word}`, found {}", self.token);
        Ok(())
    }

    pub fn take(&mut self, kind: Kind, what: &str) -> Result<Token<'a>> {
        if self.token.kind == kind { Ok(self.advance()) } else { Err(self.expected(what)) }
    }

    #[cold]
    pub fn expected(&self, what: &str) -> Box<Fault> {
        fault!("expected {what}, found {}", self.token).at(self.token.start)
    }

    /// Eats one of the words in `table` and returns what stands beside it.
    pub fn keyword<T: Copy>(&mut self, table: &[(&str, T)], what: &str) -> Result<T> {
        let found = table.iter().find(|(word, _)| *word == self.word());
        let &(_, value) = found.ok_or_else(|| self.expected(what))?;
        self.advance();
        Ok(value)
    }

    pub fn string(&mut self) -> Result<Name<'a>> {
        Ok(self.take(Kind::String, "a string")?.name())
    }

    pub fn unsigned<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let number = decimal(self.token.text.as_bytes()).filter(|_| self.token.kind == Kind::Number);
        let number = number.and_then(|number| T::try_from(number).ok());
        let number = number.ok_or_else(|| self.expected("an unsigned number in range"))?;
        self.advance();
        Ok(number)
    }

    pub fn alignment(&mut self) -> Result<Option<u32>> {
        let start = self.token.start;
        layout::alignment(self.unsigned()?).map_err(|fault| fault.at(start))
    }

    /// `addrspace(N)`
    pub fn address_space(&mut self) -> Result<Option<u32>> {
        if !self.eat_word("addrspace") {
            return Ok(None);
        }
        self.expect(b'(')?;
        let address_space = self.unsigned()?;
        self.expect(b')')?;
        Ok(Some(address_space))
    }

    /// Reads items, with commas between them, up to and including `close`.
    pub fn list(&mut self, close: u8, item: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.eat(b',') {
                return self.expect(close);
            }
        }
    }

    /// Skips a bracketed group, unread, if one starts here.
    pub fn skip_group(&mut self, open: u8, close: u8) -> Result<()> {
        if self.at(open) {
            require!(self.lexer.skip_group(open, close), "this {} is never closed", self.token);
            self.advance();
        }
        Ok(())
    }

    /// Wraps every rule that can reach itself.
    pub fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        require!(
            self.depth < MAX_NESTING,
            "types, constants or metadata nest deeper than the limit of {MAX_NESTING}"
        );
        self.depth += 1;
        let result = rule(self);
        self.depth -= 1;
        result
    }
}
