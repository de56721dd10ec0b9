//! Diagnostics for a terminal: the place, the message, and the line with a caret.

use super::build::Module;
use crate::{Diagnostic, IrPosition, Severity};

/// Characters shown on each side of the caret.
const CONTEXT: usize = 80;

pub(super) fn render(
    diagnostic: &Diagnostic,
    modules: &[Module],
    read: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> String {
    let severity = if diagnostic.severity == Severity::Error { "error" } else { "warning" };
    render_as(severity, diagnostic, modules, read)
}

/// A finding of the sanitizer's or a note on one, for the IR of this name.
#[cfg(feature = "js")]
pub fn render_finding(
    label: &str,
    diagnostic: &Diagnostic,
    name: &str,
    ir: &[u8],
    source: Option<Vec<u8>>,
) -> String {
    render_as(label, diagnostic, &[Module { name: name.into(), ir }], &|_| source.clone())
}

fn render_as(
    severity: &str,
    diagnostic: &Diagnostic,
    modules: &[Module],
    read: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> String {
    let function =
        diagnostic.function.as_ref().map_or(String::new(), |name| format!(", in function `{name}`"));
    let message = format!("{severity}: {}{function}", diagnostic.message);
    let only = if let [module] = modules { Some(module) } else { None };

    let text = if let Some(source) = diagnostic.source.as_ref().filter(|source| source.line > 0) {
        let file = read(&source.file).unwrap_or_default();
        at_line(&source.file, &file, source.line, source.column, &message)
    } else if let Some(IrPosition::Text { line, column, text }) = &diagnostic.ir {
        let wanted = text.trim().trim_matches(['.', '…']);
        let has_line =
            |module: &&Module| nth_line(module.ir, *line).is_some_and(|found| found.contains(wanted));
        match only.or_else(|| modules.iter().find(has_line)) {
            Some(module) => at_line(&module.name, module.ir, *line, *column, &message),
            None => format!("kernport: {message} (IR line {line}: {})\n", text.trim()),
        }
    } else {
        let name = only.map_or("kernport", |module| &module.name);
        match diagnostic.ir {
            Some(IrPosition::Bitcode { bit_offset }) => format!("{name}: {message} (at bit {bit_offset})\n"),
            _ => format!("{name}: {message}\n"),
        }
    };
    // Names and lines are the input's text, which must not steer the terminal.
    text.chars().map(|c| if c.is_control() && c != '\n' && c != '\t' { '\u{fffd}' } else { c }).collect()
}

fn at_line(name: &str, file: &[u8], line: u32, column: u32, message: &str) -> String {
    let heading = format!("{name}:{line}:{column}: {message}\n");
    let Some(text) = nth_line(file, line) else { return heading };
    let caret = column.saturating_sub(1) as usize;
    let skipped = caret.saturating_sub(CONTEXT);
    let shown: String = text.chars().skip(skipped).take(2 * CONTEXT).collect();
    let indent: String =
        shown.chars().take(caret - skipped).map(|c| if c == '\t' { c } else { ' ' }).collect();
    let number = format!("{line:>5}");
    format!("{heading}{number} | {shown}\n{} | {indent}^\n", " ".repeat(number.len()))
}

fn nth_line(file: &[u8], line: u32) -> Option<String> {
    let bytes = file.split(|byte| *byte == b'\n').nth(line.checked_sub(1)? as usize)?;
    let text = String::from_utf8_lossy(bytes);
    Some(text.trim_start_matches('\u{feff}').trim_end().into()).filter(|text: &String| !text.is_empty())
}
