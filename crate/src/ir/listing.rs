//! Text that remembers where each line came from.

use std::fmt::{self, Write};

use super::Origin;

#[derive(Default)]
pub struct Listing {
    pub text: String,
    /// One for each line.
    pub origins: Vec<Origin>,
}

impl Listing {
    /// Adds the text, which may be several lines, and ends its last line.
    pub fn line(&mut self, origin: Origin, text: fmt::Arguments) {
        let start = self.text.len();
        _ = self.text.write_fmt(text);
        self.text.push('\n');
        let lines = self.text[start..].bytes().filter(|&byte| byte == b'\n');
        self.origins.extend(lines.map(|_| origin));
    }

    pub fn append(&mut self, other: Listing) {
        self.text += &other.text;
        self.origins.extend(other.origins);
    }
}
