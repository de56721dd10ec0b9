use super::dump::dump;
use super::{error, module};
use crate::llvm::read;

const OPAQUE: &[u8] = include_bytes!("fixtures/opaque.bc");

fn assert_reads_as(bitcode: &[u8], text: &str) {
    let from_bitcode =
        dump(&read(bitcode, crate::llvm::Bodies::All).unwrap_or_else(|error| panic!("{error}")));
    let from_text = dump(&module(text));
    from_bitcode.lines().zip(from_text.lines()).for_each(|(bitcode, text)| assert_eq!(bitcode, text));
    assert_eq!(from_bitcode, from_text);
}

#[test]
fn bitcode_reads_as_its_text() {
    assert_reads_as(OPAQUE, include_str!("fixtures/opaque.ll"));
    assert_reads_as(include_bytes!("fixtures/typed.bc"), include_str!("fixtures/typed.ll"));
}

fn wrapped(api: u32, payload: &[u8]) -> Vec<u8> {
    let header = [0x0B17_C0DE, 0, 28, payload.len() as u32, 0, api, 0];
    [header.map(u32::to_le_bytes).as_flattened(), payload, b"trailer"].concat()
}

#[test]
fn the_renderscript_wrapper() {
    assert_reads_as(&wrapped(16, OPAQUE), include_str!("fixtures/opaque.ll"));
    assert!(error(wrapped(15, OPAQUE)).contains("RenderScript bitcode for API level 15"));
    assert!(error(&wrapped(23, OPAQUE)[..100]).contains("cut short"));
}

#[test]
fn every_truncation_is_refused() {
    for length in 4..OPAQUE.len() {
        assert!(error(&OPAQUE[..length]).contains("cut "), "at {length}");
    }
}

/// Writes bitcode that no tool at hand writes any more.
#[derive(Default)]
struct Writer {
    bits: Vec<bool>,
}

impl Writer {
    const WIDTH: u32 = 2;

    fn file(module: impl FnOnce(&mut Self)) -> Vec<u8> {
        let mut writer = Self::default();
        writer.fixed(0xDEC0_4342, 32).block(8, module);
        writer.bits.chunks(8).map(|byte| byte.iter().rfold(0, |sum, &bit| sum << 1 | u8::from(bit))).collect()
    }

    fn fixed(&mut self, value: u64, width: u32) -> &mut Self {
        self.bits.extend((0..width).map(|bit| value >> bit & 1 == 1));
        self
    }

    fn variable(&mut self, value: u64, width: u32) -> &mut Self {
        let rest = value >> (width - 1);
        self.fixed(value, width - 1).fixed((rest != 0).into(), 1);
        if rest == 0 { self } else { self.variable(rest, width) }
    }

    fn align(&mut self) -> &mut Self {
        self.bits.resize(self.bits.len().next_multiple_of(32), false);
        self
    }

    fn block(&mut self, id: u64, fill: impl FnOnce(&mut Self)) -> &mut Self {
        let mut inner = Self::default();
        fill(&mut inner);
        inner.fixed(0, Self::WIDTH).align();
        self.fixed(1, Self::WIDTH).variable(id, 8).variable(Self::WIDTH.into(), 4).align();
        self.fixed(inner.bits.len() as u64 / 32, 32).bits.append(&mut inner.bits);
        self
    }

    /// The code, the fields, and then some text.
    fn record(&mut self, numbers: &[u64], text: &str) -> &mut Self {
        let fields: Vec<u64> = numbers[1..].iter().copied().chain(text.bytes().map(u64::from)).collect();
        self.fixed(3, Self::WIDTH).variable(numbers[0], 6).variable(fields.len() as u64, 6);
        fields.iter().fold(self, |writer, &field| writer.variable(field, 6))
    }

    fn records(&mut self, records: &[&[u64]]) {
        records.iter().fold(self, |writer, numbers| writer.record(numbers, ""));
    }
}

#[test]
fn the_records_of_llvm_3_2() {
    let bitcode = Writer::file(|module| {
        module.block(9, |attributes| attributes.records(&[&[1, 1, 0xC0, 0xFFFF_FFFF, 0x1000]]));
        // i32, i32*, { i32, i32 }, its pointer, void, the function's type, its pointer, metadata
        module.block(17, |types| {
            types.records(&[
                &[7, 32],
                &[8, 0, 0],
                &[18, 0, 0, 0],
                &[8, 2, 0],
                &[2],
                &[21, 0, 4, 3],
                &[8, 5, 0],
                &[16],
            ]);
        });
        // Values: 0 is @g, 1 is @k, 2 and 3 are the numbers 0 and 1, 4 is the parameter.
        module.records(&[&[7, 1, 0, 4, 3, 3, 0], &[8, 6, 76, 0, 0, 1, 0, 0, 0]]);
        module.block(11, |constants| constants.records(&[&[2], &[4, 2]]));
        module.block(15, |metadata| {
            metadata.records(&[&[8, 6, 1, 7, 1, 4, 0, 0, 3]]);
            metadata.record(&[1], "row").record(&[4], "list").record(&[10, 0], "");
        });
        module.block(12, |body| {
            let switch = [12, 0x4B5 << 16, 0, 7, 1, 1, 2, 1, 3, 0, 8, 10, 2];
            body.records(&[&[1, 3], &[30, 4, 2, 3], &[20, 5, 3, 0], &[37, 0, 6, 3, 0, 6, 1], &switch]);
            body.records(&[
                &[19, 1, 0, 3, 3],
                &[24, 8, 7, 0, 1],
                &[11, 2],
                &[16, 0, 6, 1, 2, 0, 2, 0, 2, 0],
                &[10],
            ]);
            body.block(14, |names| _ = names.record(&[1, 4], "p").record(&[1, 6], "v"));
        });
        module.block(14, |names| _ = names.record(&[1, 0], "g").record(&[1, 1], "k"));
    });
    let text = "@g = internal global i32 1, align 4
        define spir_kernel void @k({ i32, i32 }* noalias byval %p) alwaysinline {
          %1 = getelementptr inbounds { i32, i32 }* %p, i32 0, i32 1
          %v = load i32* %1, align 4
          %2 = cmpxchg i32* @g, i32 %v, i32 1 seq_cst
          switch i32 %2, label %3 [ i32 -1, label %5 i32 4, label %5 i32 5, label %5 ]
          %4 = alloca i32, align 4
          store volatile i32 %2, i32* %4
          br label %5
          %6 = phi i32 [ %v, %3 ], [ 0, %0 ], [ 0, %0 ], [ 0, %0 ]
          ret void
        }
        !list = !{!0}
        !0 = metadata !{void ({ i32, i32 }*)* @k, metadata !\"row\", null, i32 1}";
    assert_reads_as(&bitcode, text);
}

#[test]
fn counts_and_cycles_are_checked() {
    let huge_record = Writer::file(|module| _ = module.fixed(3, 2).variable(2, 6).variable(1 << 40, 6));
    assert!(error(huge_record).contains("more data than the limit"));
    let type_in_itself = Writer::file(|module| _ = module.block(17, |types| types.records(&[&[11, 1, 0]])));
    assert!(error(type_in_itself).contains("deeper than the limit"));
    let sum_of_itself =
        Writer::file(|module| _ = module.block(11, |constants| constants.records(&[&[10, 0, 0, 0]])));
    assert!(error(sum_of_itself).contains("deeper than the limit"));
    let doubling = Writer::file(|module| {
        module.block(11, |constants| {
            _ = (0..40).fold(constants.record(&[3], ""), |block, n| block.record(&[10, 0, n, n], ""))
        });
    });
    assert!(error(doubling).contains("larger than the limit"));
}

#[test]
fn an_instruction_without_an_opcode_is_named() {
    let bitcode = Writer::file(|module| {
        module.block(17, |types| types.records(&[&[2], &[21, 0, 0]])).records(&[&[8, 1, 0, 0, 0, 0]]);
        module
            .block(12, |body| body.records(&[&[1, 1], &[23]]))
            .block(14, |names| _ = names.record(&[1, 0], "f"));
    });
    assert!(
        error(bitcode)
            .starts_with("the `va_arg` instruction is not supported, in function `f` (bitcode, bit ")
    );
}

#[test]
fn the_metadata_count_of_llvm_3_8_is_skipped() {
    assert_reads_as(&Writer::file(|module| module.records(&[&[1, 1], &[15, 19]])), "; nothing");
}
