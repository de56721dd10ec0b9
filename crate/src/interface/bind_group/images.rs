//! In this layout an image is a storage buffer, and the library does what a texture unit would.
//!
//! Each distinct operation becomes a function of its own, in which the library's routines are inlined and
//! fold. So a filter of many taps has one copy of them.

use rustc_hash::FxHashMap;

use crate::interface::{PodPlace, field};
use crate::ir::*;
use crate::signature::{Kernel, ParameterKind};
use crate::{ArgumentFormat, Diagnostic, ImageFormat};

/// What the uniform block says about an image, in this order.
const FACTS: [&str; 6] = ["width", "height", "depth", "row_bytes", "order", "type"];
const ROW_BYTES: u8 = 3;
const ORDER: u8 = 4;
const TYPE: u8 = 5;

// The bytes that each takes in the uniform block.
pub const IMAGE_SIZE: u32 = 4 * FACTS.len() as u32;
pub const SAMPLER_SIZE: u32 = 4;

fn uniform_size(kind: ParameterKind) -> Option<u32> {
    match kind {
        ParameterKind::Image { .. } => Some(IMAGE_SIZE),
        ParameterKind::Sampler => Some(SAMPLER_SIZE),
        _ => None,
    }
}

/// Adds to the uniform block, which ends at `end`. Returns each image's and sampler's offset, by ordinal.
pub fn bind(
    kernel: &Kernel,
    program: &mut Program,
    formats: &[ArgumentFormat],
    end: &mut u32,
) -> std::result::Result<Vec<Option<u32>>, Diagnostic> {
    formats.iter().try_for_each(|format| check_format(kernel, format))?;
    let mut place = |size| std::mem::replace(end, *end + size);
    let offsets: Vec<_> = kernel.parameters.iter().map(|it| uniform_size(it.kind).map(&mut place)).collect();
    let mut roots = Vec::new();
    for (parameter, ordinal) in kernel.parameters.iter().zip(0..) {
        roots
            .push(parameter.image().map(|_| program.add_root(&parameter.name, RootKind::Buffer(ordinal), 0)));
    }
    if roots.iter().all(Option::is_none) {
        return Ok(offsets);
    }

    let mut body = std::mem::take(&mut program.functions[Program::KERNEL]);
    let Program { functions, fields, .. } = program;
    let mut images = Images { kernel, formats, offsets: &offsets, roots, fields };
    let mut made = FxHashMap::default();
    body.rewrite(|b, value| {
        let Op::ImageAt(image_use) = b[value].op else { return None };
        let ty = b.ty(value);
        let args = b.operands(value);
        Some(match image_use.op {
            ImageOp::Extent(axis) => images.fact(b, image_use.image, axis),
            ImageOp::ChannelOrder => images.fact(b, image_use.image, ORDER),
            ImageOp::ChannelType => images.fact(b, image_use.image, TYPE),
            _ => {
                let at = b.ty(args[0]);
                let make = || functions.push(images.function(image_use, at, ty, b.origin));
                let func = *made.entry((image_use, at)).or_insert_with(make);
                b.emit(Op::Call(func), ty, &args)
            }
        })
    });
    functions[Program::KERNEL] = body;
    Ok(offsets)
}

fn check_format(kernel: &Kernel, given: &ArgumentFormat) -> std::result::Result<(), Diagnostic> {
    let ArgumentFormat { ordinal, format: ImageFormat { order, channel_type } } = *given;
    let is_image = kernel.parameters.get(ordinal as usize).is_some_and(|it| it.image().is_some());
    let has = |table: &[(&str, u32)], wanted| table.iter().any(|&(_, code)| code == wanted);
    let is_known = has(CHANNEL_ORDERS, order) && has(CHANNEL_TYPES, channel_type);
    if is_image && is_known {
        return Ok(());
    }
    Err(Diagnostic::error(format!(
        "the variant gives argument {ordinal} of `{}` a format that is not supported, or it is not an image",
        kernel.name
    )))
}

struct Images<'a> {
    kernel: &'a Kernel,
    formats: &'a [ArgumentFormat],
    /// By ordinal, as are the next.
    offsets: &'a [Option<u32>],
    roots: Vec<Option<Root>>,
    fields: &'a mut Vec<Field>,
}

impl Images<'_> {
    fn function(&mut self, image_use: ImageUse, at: Type, result: Type, origin: Origin) -> Function {
        let ImageUse { op, image, sampler } = image_use;
        let kind = self.kernel.image_kind(image_use.image);
        let verb = match op {
            ImageOp::Write(_) => "write",
            _ if at.is_float() => "sample",
            _ => "read",
        };
        let mut function =
            Function::new(format!("{verb}_{}", self.kernel.parameters[usize::from(image)].name));
        function.results.extend((result != Type::VOID).then_some(result));
        let b = &mut Builder::new(&mut function);
        b.origin = origin;
        let parameter = |b: &mut Builder, name: &str, ty| {
            b.function.parameter_names.push(name.into());
            b.function.add_param(Function::ENTRY, ty, origin)
        };

        let coordinates = parameter(b, "at", at);
        let zero = b.constant(at.lane(), 0);
        let mut args = b.lanes(coordinates);
        args.resize(3, zero);
        args.insert(0, b.address(self.roots[usize::from(image)].expect("it is an image")));
        let size = [0, 1, 2, ROW_BYTES].map(|fact| {
            if (kind.rank()..ROW_BYTES).contains(&fact) { b.i32(1) } else { self.fact(b, image, fact) }
        });
        args.extend([b.construct(&size), self.fact(b, image, ORDER), self.fact(b, image, TYPE)]);

        let routine = format!("kp_image_{verb}");
        let bits = Texel::Unsigned.color();
        let results = if let ImageOp::Write(texel) = op {
            let color = parameter(b, "color", texel.color());
            args.push(b.bits_of(color));
            b.call_library(&routine, Type::VOID, &args);
            Values::new()
        } else {
            let mask = match sampler {
                Some(Handle::Argument(ordinal)) => self.word(b, ordinal, 0, "mode"),
                Some(Handle::Literal(mask)) => b.i32(mask.into()),
                None => b.i32(0),
            };
            // Integers are never filtered.
            let unwanted = if result.is_float() { 0 } else { sampler_bits::LINEAR };
            args.extend([b.with(Op::And, mask, !u64::from(unwanted)), b.i32(kind.axes().into())]);
            let color = b.call_library(&routine, bits, &args);
            Values::from_slice(&[b.reinterpret(color, result)])
        };
        b.terminate(Terminator::Return(results));
        function
    }

    fn fact(&mut self, b: &mut Builder, image: u16, fact: u8) -> Value {
        match (fact, self.formats.iter().find(|known| known.ordinal == u32::from(image))) {
            (ORDER, Some(known)) => b.i32(known.format.order),
            (TYPE, Some(known)) => b.i32(known.format.channel_type),
            _ => self.word(b, image, fact, FACTS[usize::from(fact)]),
        }
    }

    fn word(&mut self, b: &mut Builder, ordinal: u16, index: u8, name: &str) -> Value {
        let start = self.offsets[usize::from(ordinal)].expect("it is an image or a sampler");
        let place = PodPlace { buffer_of: None, offset: start + 4 * u32::from(index) };
        let name = || format!("{}_{name}", self.kernel.parameters[usize::from(ordinal)].name);
        field(b, self.fields, place, Type::I32, name)
    }
}
