//! Gives ids to the strings that `printf` is called with, since only the host ever sees their text.

pub mod format;

use self::format::{Format, Use};
use crate::PrintfString;
use crate::ir::*;
use crate::limits::MAX_PRINTF_CHOICES;
use crate::provenance::Provenance;
use crate::simplify;
use crate::sort::sort_distinct;

/// `strings` gains what this program needs, and may be shared by several.
pub fn resolve_printf_strings(program: &mut Program, strings: &mut Vec<PrintfString>) -> Result<()> {
    if program.printf_calls.is_empty() {
        return Ok(());
    }
    program.give_variables_roots();
    let provenance = Provenance::new(program);
    let mut warnings = Vec::new();
    for func in program.live_funcs() {
        let mut function = std::mem::take(&mut program.functions[func]);
        let finder = Finder { program, provenance: &provenance, func };
        function.try_rewrite(&mut |b, value| {
            let args = b[value].args.clone();
            Ok(match b[value].op {
                Op::PrintfFormat(call) => {
                    let sizes = &program.printf_calls[call as usize];
                    if let [only] = &finder.choices(b, args[0])?[..] {
                        warnings.extend(Format::parse(&only.text).problem(sizes.len()).map(|it| b.error(it)));
                    }
                    Some(finder.id(b, args[0], sizes, strings)?)
                }
                Op::PrintfPointer(position) => {
                    let formats = finder.choices(b, args[0])?;
                    let is_string = formats.iter().any(|format| {
                        Format::parse(&format.text).uses.get(position as usize) == Some(&Use::String)
                    });
                    Some(if is_string { finder.id(b, args[1], &[], strings)? } else { b.bits_of(args[1]) })
                }
                _ => None,
            })
        })?;
        program.functions[func] = function;
    }
    // A call that is inlined or unrolled is there several times.
    sort_distinct(&mut warnings, |warning| warning.origin.0.into());
    program.warnings.extend(warnings);
    for func in program.live_funcs() {
        simplify::remove_dead_code(program, func);
    }
    Ok(())
}

struct Finder<'a> {
    program: &'a Program,
    provenance: &'a Provenance,
    func: Func,
}

/// A string that a pointer may point to.
struct Choice {
    root: Root,
    offset: u32,
    text: String,
}

impl Finder<'_> {
    fn id(
        &self,
        b: &mut Builder,
        pointer: Value,
        argument_sizes: &[u32],
        strings: &mut Vec<PrintfString>,
    ) -> Result<Value> {
        let mut chosen = None;
        for Choice { root, offset, text } in self.choices(b, pointer)? {
            let known =
                strings.iter().find(|known| known.text == text && known.argument_sizes == argument_sizes);
            let id = known.map_or(strings.len() as u32, |known| known.id);
            if known.is_none() {
                strings.push(PrintfString { id, text, argument_sizes: argument_sizes.to_vec() });
            }
            let id = b.i32(id);
            chosen = Some(chosen.map_or(id, |otherwise| {
                let start = b.address(root);
                let place = b.offset(start, offset);
                let is_this = b.binary(Op::Eq, pointer, place);
                b.select(is_this, id, otherwise)
            }));
        }
        chosen.ok_or_else(|| {
            b.error("`printf` needs a string in constant memory, for its format and for each `%s`")
        })
    }

    fn choices(&self, b: &Builder, pointer: Value) -> Result<Vec<Choice>> {
        let facts = self.provenance.of(self.func, pointer);
        let (base, offset) = b.function.split_offset(pointer);
        let mut choices = Vec::new();
        for &root in &facts.roots {
            let RootKind::Table(Table { bytes, .. }) = &self.program.roots[root].kind else { continue };
            let offsets: Vec<usize> = match (b[base].op, facts.spacing) {
                (Op::Address(_), _) => vec![offset as usize],
                (_, 0) => vec![0],
                (_, spacing) => {
                    (0..bytes.len()).step_by(spacing as usize).take(MAX_PRINTF_CHOICES + 1).collect()
                }
            };
            for offset in offsets {
                if choices.len() == MAX_PRINTF_CHOICES {
                    return Err(b.error(format!(
                        "this string for `printf` may be any of more than {MAX_PRINTF_CHOICES}"
                    )));
                }
                let text = bytes
                    .get(offset..)
                    .and_then(|rest| rest.split(|&byte| byte == 0).next())
                    .unwrap_or_default();
                choices.push(Choice {
                    root,
                    offset: offset as u32,
                    text: String::from_utf8_lossy(text).into_owned(),
                });
            }
        }
        Ok(choices)
    }
}
