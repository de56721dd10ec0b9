//! What the source calls a global variable. Clang adds the names of its function and namespaces to that.

use super::Global;

impl Global<'_> {
    /// `sums`, for OpenCL's `reduce.sums` and for C++'s `_ZZ6reducePfE4sums`.
    pub fn source_name(&self) -> &str {
        source_name(&self.name)
    }
}

fn source_name(symbol: &str) -> &str {
    // LLVM keeps two names apart with a number, as in `reduce.sums.1`.
    let own = symbol.rsplit('.').find(|part| !is_number(part)).unwrap_or(symbol);
    let Some(mangled) = own.strip_prefix("_Z") else { return own };
    mangled.char_indices().find_map(|(start, _)| last_identifier(&mangled[start..])).unwrap_or(own)
}

/// The identifier at the start of `rest`, if nothing but the end of a name follows it.
fn last_identifier(rest: &str) -> Option<&str> {
    let (length, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    let (identifier, end) = rest.split_at_checked(length.parse().ok()?)?;
    // `E` closes a namespace, and `_0` marks the second variable of its name in a function.
    (end.is_empty() || end == "E" || end.strip_prefix('_').is_some_and(is_number)).then_some(identifier)
}

fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::source_name;

    #[test]
    fn leaves_out_what_clang_has_added() {
        for (symbol, name) in [
            ("table", "table"),
            ("reduce.sums", "sums"),
            ("reduce.sums.1", "sums"),
            ("__const.blur.weights", "weights"),
            ("_ZL5table", "table"),
            ("_ZN2ns5tableE", "table"),
            ("_ZZ6reducePfE4sums", "sums"),
            ("_ZZ6reduceIfLi256EEvPT_E2s1_0", "s1"),
            ("_Z9é", "_Z9é"),
            ("7", "7"),
        ] {
            assert_eq!(source_name(symbol), name);
        }
    }
}
