//! The grammar of `printf`'s formats, as far as it says which argument goes where.

/// The parts of `%[flags][width][.precision][vector][length]letter`. Of two that start alike, the longer is first.
#[derive(serde::Serialize)]
pub struct PrintfGrammar {
    flags: &'static str,
    vectors: &'static [&'static str],
    lengths: &'static [&'static str],
    letters: &'static str,
}

pub const PRINTF_GRAMMAR: PrintfGrammar = PrintfGrammar {
    flags: "-+ #0",
    vectors: &["v2", "v3", "v4", "v8", "v16"],
    lengths: &["hh", "hl", "h", "ll", "l", "z"],
    letters: "diouxXcspaAeEfFgG",
};

/// What a format does with one argument.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    /// The number for a `*`.
    Width,
    String,
    Value,
}

/// What a format does with its arguments, in order.
#[derive(Debug, Default, PartialEq)]
pub struct Format<'a> {
    pub uses: Vec<Use>,
    /// The start of the first `%` that is no conversion. It is printed as it stands, and takes no argument.
    pub malformed: Option<&'a str>,
}

impl<'a> Format<'a> {
    pub fn parse(mut text: &'a str) -> Self {
        let mut format = Self::default();
        while let Some(start) = text.find('%') {
            let directive = &text[start..];
            text = match conversion(&directive[1..]) {
                Some((uses, rest)) => {
                    format.uses.extend(uses);
                    rest
                }
                None => {
                    format.malformed = format.malformed.or(directive.split_whitespace().next());
                    &directive[1..]
                }
            };
        }
        format
    }

    /// Why a call with so many arguments may not print what its author meant.
    pub fn problem(&self, arguments: usize) -> Option<String> {
        if let Some(malformed) = self.malformed {
            return Some(format!("`{malformed:.20}` is no conversion of `printf`, so it takes no argument"));
        }
        if self.uses.contains(&Use::Width) {
            return Some(
                "OpenCL's `printf` has no `*`: Kernport's runtime prints it, but other hosts may not".into(),
            );
        }
        let wanted = self.uses.len();
        (wanted > arguments)
            .then(|| format!("this format of `printf` takes {wanted} arguments, but has {arguments}"))
    }
}

/// Reads what follows a `%`. Returns what it takes, and what follows it.
fn conversion(text: &str) -> Option<(Vec<Use>, &str)> {
    let PrintfGrammar { flags, vectors, lengths, letters } = PRINTF_GRAMMAR;
    let mut uses = Vec::new();
    if let Some(rest) = text.strip_prefix('%') {
        return Some((uses, rest));
    }
    let mut rest = number(text.trim_start_matches(|flag| flags.contains(flag)), &mut uses);
    if let Some(precision) = rest.strip_prefix('.') {
        rest = number(precision, &mut uses);
    }
    rest = skip_any(rest, vectors);
    rest = skip_any(rest, lengths);
    uses.push(if rest.starts_with('s') { Use::String } else { Use::Value });
    Some((uses, rest.strip_prefix(|letter| letters.contains(letter))?))
}

fn number<'a>(text: &'a str, uses: &mut Vec<Use>) -> &'a str {
    let Some(rest) = text.strip_prefix('*') else {
        return text.trim_start_matches(|c: char| c.is_ascii_digit());
    };
    uses.push(Use::Width);
    rest
}

fn skip_any<'a>(text: &'a str, prefixes: &[&str]) -> &'a str {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::Use::*;
    use super::*;

    #[test]
    fn a_star_takes_an_argument_of_its_own() {
        assert_eq!(Format::parse("%-*.*s|%#8.3v4hlf%%").uses, [Width, Width, String, Value]);
    }

    #[test]
    fn what_is_no_conversion_takes_nothing() {
        assert_eq!(Format::parse("%y %s 100%"), Format { uses: vec![String], malformed: Some("%y") });
    }
}
