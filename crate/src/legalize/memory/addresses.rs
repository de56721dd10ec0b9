//! Gives each root a number, its *tag*. As an integer, a pointer is its tag in the top bits plus its offset.

use cranelift_entity::SecondaryMap;

use super::Provenance;
use crate::ir::*;
use crate::legalize::Target;
use crate::link::add_to_word;

/// Enough for most kernels, and leaves 256 MiB for each buffer.
const USUAL_TAG_BITS: u32 = 4;

/// The same in every kernel, since the program's variables may hold pointers to one another.
const VARIABLES_TAG: u32 = 1;
pub const VARIABLES_ADDRESS: u32 = VARIABLES_TAG << (32 - USUAL_TAG_BITS);

/// How far before its root a stored pointer may point.
const MARGIN: u32 = 1 << 16;

pub struct Addresses {
    pub tags: SecondaryMap<Root, u32>,
    offset_bits: u32,
    /// The only root that escapes, if there is just one. Its addresses need no decoding, so no limit.
    sole_escaped: Option<Root>,
    /// Whether the host says at launch which buffers are null or the same, and not before compiling.
    pub identities_are_inputs: bool,
}

impl Addresses {
    pub fn new(program: &mut Program, provenance: &Provenance, target: &Target) -> Result<Self> {
        let escaped = &provenance.escaped().roots[1..];
        let variables = program.find_root(&RootKind::Variables);
        let others = program.roots.keys().skip(1).filter(|root| escaped.binary_search(root).is_err());
        let mut tags = SecondaryMap::new();
        for (root, tag) in escaped.iter().copied().chain(others).zip(VARIABLES_TAG + 1..) {
            tags[root] = if Some(root) == variables { VARIABLES_TAG } else { tag };
        }
        let last_tag = VARIABLES_TAG + escaped.len() as u32;
        let tag_bits = (last_tag.ilog2() + 1).max(USUAL_TAG_BITS);
        let addresses = Self {
            tags,
            offset_bits: 32 - tag_bits,
            sole_escaped: if let [only] = *escaped { Some(only) } else { None },
            identities_are_inputs: !target.is_webgpu,
        };

        // From the middle tag on, the addresses of a large buffer would wrap around.
        if provenance.decodes && escaped.len() > 1 || last_tag >= 1 << (tag_bits - 1) {
            program.max_buffer_size = (1u32 << addresses.offset_bits).saturating_sub(MARGIN + 1);
            let too_large = escaped.iter().any(|&root| program.roots[root].size > program.max_buffer_size);
            if too_large || variables.is_some() && tag_bits > USUAL_TAG_BITS {
                let message = format!(
                    "`{}` keeps pointers to too many objects in memory or as integers",
                    program.kernel().name
                );
                return Err(Error::new(Origin::NONE, message));
            }
        }
        for root in program.roots.values_mut() {
            if let RootKind::Table(Table { bytes, pointers, .. }) = &mut root.kind {
                pointers.drain(..).for_each(|(offset, to)| {
                    add_to_word(bytes, offset, addresses.tags[to] << addresses.offset_bits)
                });
            }
        }
        Ok(addresses)
    }

    pub fn encode(&self, b: &mut Builder, tag: Value, bytes: Value) -> Value {
        let start = b.with(Op::Shl, tag, self.offset_bits.into());
        b.add(bytes, start)
    }

    /// The tag, and the offset in bytes.
    pub fn decode(&self, b: &mut Builder, address: Value) -> (Value, Value) {
        let tag = match self.sole_escaped {
            Some(root) => {
                let (is_null, null, tag) = (b.with(Op::Eq, address, 0), b.i32(0), b.i32(self.tags[root]));
                b.select(is_null, null, tag)
            }
            None => {
                let within = b.with(Op::Add, address, MARGIN.into());
                b.with(Op::LShr, within, self.offset_bits.into())
            }
        };
        let start = b.with(Op::Shl, tag, self.offset_bits.into());
        (tag, b.sub(address, start))
    }
}
