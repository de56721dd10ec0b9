//! What an Itanium-mangled name says and LLVM's types do not: signs, and what a pointer points to.

use crate::emit::Shape;
use crate::ir::Type;

/// The first parameter settles every overload that the types leave open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mangled<'a> {
    pub name: &'a str,
    /// The first parameter's numbers, or those that it points to.
    pub element: Option<Shape>,
    pub is_signed: bool,
    pub points_to_local: bool,
}

impl<'a> Mangled<'a> {
    /// A name that is not mangled stands for itself.
    pub fn parse(symbol: &'a str) -> Self {
        let mut mangled = Self { name: symbol, element: None, is_signed: false, points_to_local: false };
        let Some((name, mut rest)) = symbol.strip_prefix("_Z").and_then(counted) else { return mangled };
        mangled.name = name;
        loop {
            rest = rest.trim_start_matches(['P', 'K', 'V', 'r']);
            let Some((qualifier, after)) = rest.strip_prefix('U').and_then(counted) else { break };
            mangled.points_to_local |= matches!(qualifier, "AS3" | "CLlocal");
            rest = after;
        }
        let vector = rest.strip_prefix("Dv").and_then(|vector| vector.split_once('_'));
        let (lanes, rest) =
            vector.and_then(|(lanes, rest)| Some((lanes.parse().ok()?, rest))).unwrap_or((1, rest));
        let lane = match rest.as_bytes() {
            [b'c' | b'a' | b'h', ..] => Some(Type::I8),
            [b's' | b't', ..] => Some(Type::I16),
            [b'i' | b'j', ..] => Some(Type::I32),
            [b'l' | b'm' | b'x' | b'y', ..] => Some(Type::I64),
            [b'D', b'h' | b'F', ..] => Some(Type::F16),
            [b'f', ..] => Some(Type::F32),
            [b'd', ..] => Some(Type::F64),
            _ => None,
        };
        mangled.element = lane.filter(|_| (1..=16).contains(&lanes)).map(|lane| Shape { lane, lanes });
        mangled.is_signed = rest.starts_with(['c', 'a', 's', 'i', 'l', 'x']);
        mangled
    }
}

/// Splits off a name that follows its length.
fn counted(text: &str) -> Option<(&str, &str)> {
    let (length, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    rest.split_at_checked(length.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_first_parameter_through_pointers_and_qualifiers() {
        let copy = Mangled::parse("_Z21async_work_group_copyPU3AS3Dv3_sPU3AS1KS_j9ocl_event");
        assert_eq!(
            (copy.name, copy.element),
            ("async_work_group_copy", Some(Shape { lane: Type::I16, lanes: 3 }))
        );
        assert!(copy.is_signed && copy.points_to_local);
        assert!(!Mangled::parse("_Z16atomic_fetch_minPU3AS4VU7_Atomicjj").is_signed);
    }

    #[test]
    fn takes_a_damaged_name_as_it_stands() {
        for symbol in ["printf", "_Z", "_Z99short", "_Z1é", "_Z99999999999999999999999f"] {
            assert_eq!(Mangled::parse(symbol).name, symbol);
        }
    }
}
