//! A function's parameters as the source declared them, from its Itanium-mangled name. The ARM ABIs pass
//! many vectors as other types, so LLVM's types do not tell.

use crate::emit::Shape;
use crate::ir::Type;
use crate::limits::MAX_NESTING;

#[derive(Debug, PartialEq)]
pub struct Signature<'a> {
    pub name: &'a str,
    pub params: Vec<Param<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Param<'a> {
    Value(Base<'a>),
    Pointer { to: Base<'a>, is_const: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Base<'a> {
    Numbers(Shape),
    /// A struct or an enum.
    Named(&'a str),
    /// `void`, or a further pointer.
    Other,
}

impl<'a> Signature<'a> {
    pub fn parse(symbol: &'a str) -> Option<Self> {
        let mut parser = Parser { rest: symbol.strip_prefix("_Z")?, seen: Vec::new() };
        let mut signature = Self { name: parser.name()?, params: Vec::new() };
        while !matches!(parser.rest, "" | "v") {
            signature.params.push(parser.param(0)?.0);
        }
        Some(signature)
    }
}

/// A type, and whether it is `const`.
type Qualified<'a> = (Param<'a>, bool);

struct Parser<'a> {
    rest: &'a str,
    /// What `S_`, `S0_` and so on stand for.
    seen: Vec<Qualified<'a>>,
}

impl<'a> Parser<'a> {
    fn param(&mut self, depth: u32) -> Option<Qualified<'a>> {
        let qualifiers = self.take_while(|c| matches!(c, 'r' | 'V' | 'K'));
        let parsed = if depth > MAX_NESTING {
            return None;
        } else if !qualifiers.is_empty() {
            (self.param(depth + 1)?.0, qualifiers.contains('K'))
        } else if self.take("P") {
            let (pointee, is_const) = self.param(depth + 1)?;
            let to = if let Param::Value(base) = pointee { base } else { Base::Other };
            (Param::Pointer { to, is_const }, false)
        } else if self.take("Dv") {
            let lanes = self
                .take_while(|c| c.is_ascii_digit())
                .parse()
                .ok()
                .filter(|lanes| (2..=4).contains(lanes))?;
            self.take("_").then_some(())?;
            (Param::Value(Base::Numbers(Shape { lane: self.scalar()?, lanes })), false)
        } else if self.take("S") {
            let digits = self.take_while(|c| c.is_ascii_alphanumeric());
            let index =
                if digits.is_empty() { 0 } else { usize::from(u16::from_str_radix(digits, 36).ok()?) + 1 };
            return self.take("_").then(|| self.seen.get(index).copied())?;
        } else if self.rest.starts_with(|c: char| c.is_ascii_digit()) {
            (Param::Value(Base::Named(self.name()?)), false)
        } else if self.take("v") {
            return Some((Param::Value(Base::Other), false));
        } else {
            return Some((Param::Value(Base::Numbers(Shape { lane: self.scalar()?, lanes: 1 })), false));
        };
        self.seen.push(parsed);
        Some(parsed)
    }

    fn scalar(&mut self) -> Option<Type> {
        if self.take("Dh") || self.take("DF16_") {
            return Some(Type::F16);
        }
        let (letter, rest) = self.rest.split_at_checked(1)?;
        self.rest = rest;
        Some(match letter {
            "b" => Type::BOOL,
            "c" | "a" | "h" => Type::I8,
            "s" | "t" => Type::I16,
            "i" | "j" => Type::I32,
            "l" | "m" | "x" | "y" => Type::I64,
            "f" => Type::F32,
            "d" => Type::F64,
            _ => return None,
        })
    }

    fn name(&mut self) -> Option<&'a str> {
        let length = self.take_while(|c| c.is_ascii_digit()).parse().ok()?;
        let name;
        (name, self.rest) = self.rest.split_at_checked(length)?;
        Some(name)
    }

    fn take(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, fits: fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(|c| !fits(c)).unwrap_or(self.rest.len()));
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_substitutions_through_pointers_and_qualifiers() {
        let matrix = |is_const| Param::Pointer { to: Base::Named("rs_matrix4x4"), is_const };
        let multiply = Signature::parse("_Z20rsMatrixLoadMultiplyP12rs_matrix4x4PKS_S2_").unwrap();
        assert_eq!(multiply.params, [matrix(false), matrix(true), matrix(true)]);

        let set = Signature::parse("_Z21rsSetElementAt_uchar413rs_allocationDv4_hj").unwrap();
        let numbers = |lane, lanes| Param::Value(Base::Numbers(Shape { lane, lanes }));
        assert_eq!(set.name, "rsSetElementAt_uchar4");
        assert_eq!(set.params[1..], [numbers(Type::I8, 4), numbers(Type::I32, 1)]);
    }

    #[test]
    fn gives_nothing_for_a_damaged_name() {
        for symbol in
            ["min", "_Z9min", "_Z3minS_", "_Z3minDv9_f", "_Z3miné", &format!("_Z1f{}", "P".repeat(9999))]
        {
            assert_eq!(Signature::parse(symbol), None);
        }
    }
}
