//! What the compiler and the package's TypeScript must agree on. Each fact is stated in Rust alone, and the
//! build copies it to `generated/facts.ts`.

use serde::{Serialize, Serializer};

use crate::ClangSetup;
use crate::cli::SOURCE_LANGUAGES;
use crate::interface::{PRINTF_GRAMMAR, PrintfGrammar};
use crate::ir::sampler_bits::NORMALIZED;
use crate::ir::{ADDRESSING_MODES, CHANNEL_ORDERS, CHANNEL_TYPES, FILTERS};
use crate::targets::webgpu::PACKING_UNIT;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    channel_order_codes: Codes<u32>,
    channel_type_codes: Codes<u32>,
    normalized_bit: u8,
    addressing_bits: Codes<u8>,
    filter_bits: Codes<u8>,
    packing_unit: u32,
    printf_grammar: PrintfGrammar,
    languages: Vec<Language>,
}

#[derive(Serialize)]
struct Language {
    extensions: &'static [&'static str],
    flags: Vec<String>,
    headers: Vec<(String, String)>,
}

/// Becomes an object with these keys.
struct Codes<T: 'static>(&'static [(&'static str, T)]);

impl<T: Serialize> Serialize for Codes<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut object = serializer.serialize_struct("Codes", self.0.len())?;
        for (name, code) in self.0 {
            object.serialize_field(name, code)?;
        }
        object.end()
    }
}

pub fn all() -> Facts {
    let languages = SOURCE_LANGUAGES.iter().map(|language| {
        let ClangSetup { flags, headers } = language.setup();
        Language { extensions: language.extensions, flags, headers }
    });
    Facts {
        channel_order_codes: Codes(CHANNEL_ORDERS),
        channel_type_codes: Codes(CHANNEL_TYPES),
        normalized_bit: NORMALIZED,
        addressing_bits: Codes(ADDRESSING_MODES),
        filter_bits: Codes(FILTERS),
        packing_unit: PACKING_UNIT,
        printf_grammar: PRINTF_GRAMMAR,
        languages: languages.collect(),
    }
}
