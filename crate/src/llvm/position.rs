//! Turns offsets into the places that diagnostics show. Reading itself counts no lines.

use super::{FuncId, InstId, Module, Position};
use crate::limits::MAX_QUOTED_CHARS;
use crate::{Diagnostic, IrPosition};

impl Module<'_> {
    pub fn position(&self, position: Position) -> IrPosition {
        let Some(text) = self.text else { return IrPosition::Bitcode { bit_offset: position } };
        let before = text.get(..position as usize).unwrap_or(text);
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        IrPosition::Text {
            line: before.bytes().filter(|&byte| byte == b'\n').count() as u32 + 1,
            column: before[start..].chars().count() as u32 + 1,
            text: shorten(text[start..].lines().next().unwrap_or_default()),
        }
    }

    /// An index for finding the lines of many positions.
    pub fn lines(&self) -> Lines {
        let starts = |text: &str| {
            [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect()
        };
        Lines { starts: self.text.map(starts).unwrap_or_default() }
    }

    pub fn error_at(&self, function: FuncId, instruction: InstId, message: String) -> Diagnostic {
        let instruction = &self.instructions[instruction];
        Diagnostic {
            function: Some(self.functions[function].name.to_string()),
            ir: Some(self.position(instruction.position)),
            source: instruction.debug_location.and_then(|location| self.source_position(location)),
            ..Diagnostic::error(message)
        }
    }
}

pub struct Lines {
    starts: Vec<Position>,
}

impl Lines {
    /// Counts from 1. Bitcode has only line 0.
    pub fn of(&self, position: Position) -> u32 {
        self.starts.partition_point(|&start| start <= position) as u32
    }
}

pub(super) fn shorten(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
