//! Metadata nodes. Of debug information only source lines and types are kept.

use super::debug_types::{Amount, DebugType};
use super::{ConstId, MetaId, Module, Name, Position};
use crate::SourcePosition;

pub struct Node<'a> {
    pub kind: NodeKind<'a>,
    pub position: Position,
}

/// An id in a node may be out of range, as bitcode refers ahead freely; `Module::node_kind` allows for that.
pub enum NodeKind<'a> {
    String(Name<'a>),
    Constant(ConstId),
    Tuple(Vec<Option<MetaId>>),
    Location { line: u32, column: u32, scope: Option<MetaId> },
    Scope { file: Option<MetaId>, signature: Option<MetaId> },
    File { name: Option<MetaId> },
    Type(Box<DebugType>),
    Subrange { count: Amount },
    Other,
}

pub struct NamedList<'a> {
    pub name: Name<'a>,
    pub nodes: Vec<Option<MetaId>>,
    pub position: Position,
}

impl<'a> Module<'a> {
    /// Where a debug location points. Line 0, which marks code that has no line, gives none.
    pub fn source_position(&self, location: MetaId) -> Option<SourcePosition> {
        let &NodeKind::Location { line: line @ 1.., column, scope } = self.node_kind(Some(location)) else {
            return None;
        };
        Some(SourcePosition { file: self.file_of(scope)?.to_owned(), line, column: column.max(1) })
    }

    /// The file that was compiled, spelled as in `source_position`, where clang may shorten its path.
    pub fn main_source_file(&self) -> Option<&str> {
        let main = &*self.source_filename;
        let is_main = |file: &&str| {
            main.strip_suffix(file).is_some_and(|rest| rest.is_empty() || rest.ends_with(['/', '\\']))
        };
        let mut files = self.metadata.keys().filter_map(|node| self.file_of(Some(node)));
        if matches!(main, "" | "-") { files.next() } else { files.find(is_main).or(Some(main)) }
    }

    fn file_of(&self, scope: Option<MetaId>) -> Option<&str> {
        let &NodeKind::Scope { file, .. } = self.node_kind(scope) else { return None };
        let &NodeKind::File { name } = self.node_kind(file) else { return None };
        let NodeKind::String(name) = self.node_kind(name) else { return None };
        Some(name)
    }

    pub(super) fn node_kind(&self, node: Option<MetaId>) -> &NodeKind<'a> {
        node.and_then(|node| self.metadata.get(node)).map_or(&NodeKind::Other, |node| &node.kind)
    }
}
