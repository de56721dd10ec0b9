//! The records of debug information that describe types.

use super::Reader;
use crate::llvm::debug_types::{Amount, DebugType, ENCODINGS, TAGS, by_number};
use crate::llvm::metadata::NodeKind;

const SUBRANGE: u64 = 13;
const BASIC_TYPE: u64 = 15;
const DERIVED_TYPE: u64 = 17;
const COMPOSITE_TYPE: u64 = 18;
const SUBROUTINE_TYPE: u64 = 19;

impl<'a> Reader<'a> {
    /// The record in hand, if it is one of these. Its first field tells the version of its layout.
    pub fn type_node(&self, code: u64) -> Option<NodeKind<'a>> {
        let node = |field: u64| self.node_at(field.checked_sub(1)?);
        let amount =
            |field, is_node: bool| if is_node { Amount::Node(node(field)) } else { Amount::Literal(field) };
        let tag_of = |number| by_number(TAGS, number).unwrap_or_default();
        let ty = match (code, self.stream.rest()) {
            (SUBRANGE, &[version, count, ..]) => {
                return Some(NodeKind::Subrange { count: amount(count, version > 1) });
            }
            (BASIC_TYPE, &[version, tag, name, size, _align, encoding, ..]) => DebugType {
                name: node(name),
                tag: tag_of(tag),
                size: amount(size, version & 2 != 0),
                encoding: by_number(ENCODINGS, encoding),
                ..DebugType::default()
            },
            (
                DERIVED_TYPE | COMPOSITE_TYPE,
                &[version, tag, name, _file, _line, _scope, base, size, _align, offset, flags, ref rest @ ..],
            ) => {
                let is_composite = code == COMPOSITE_TYPE;
                let amounts_are_nodes = version & if is_composite { 4 } else { 2 } != 0;
                DebugType {
                    tag: tag_of(tag),
                    name: node(name),
                    base: node(base),
                    elements: rest.first().filter(|_| is_composite).and_then(|&elements| node(elements)),
                    encoding: None,
                    size: amount(size, amounts_are_nodes),
                    offset: amount(offset, amounts_are_nodes),
                    flags,
                }
            }
            (SUBROUTINE_TYPE, &[_version, _flags, types, ..]) => {
                DebugType { elements: node(types), ..DebugType::default() }
            }
            _ => return None,
        };
        Some(NodeKind::Type(Box::new(ty)))
    }
}
