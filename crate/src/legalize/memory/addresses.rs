//! Gives roots their addresses, for pointers that are stored or used as integers.
//!
//! An address has 32 bits. Each root that the program can tell from the others gets a range of its own:
//!
//! ```text
//! 0             null, and small numbers that are made pointers
//! 0x1000_0000   the program's variables, at the same place in every kernel
//! 0x1400_0000   tables and private and local arrays, one after another
//! 0x2000_0000   buffer arguments, whose sizes are not known, in equal shares of all that is left
//! ```

use cranelift_entity::SecondaryMap;

use crate::ir::*;
use crate::limits::MAX_OBJECT_SIZE;
use crate::provenance::{Provenance, ROOT_ALIGN};
use crate::sort::sort_by_number;

const BUFFERS_ADDRESS: u32 = 0x2000_0000;

/// How far before or past its root a stored pointer may point.
const MARGIN: u32 = ROOT_ALIGN;

/// More than any device has.
const LOCAL_ARGUMENT_SIZE: u32 = 1 << 20;

pub struct Addresses {
    /// Roots that cannot be told apart may have the same.
    pub starts: SecondaryMap<Root, u32>,
    /// The buffer arguments that have a range of their own, in order.
    pub buffers: Vec<Root>,
    /// All roots that have one, in order.
    exposed: Vec<Root>,
}

impl Addresses {
    /// Also limits the size of the program's buffers to their share, and completes the pointers in its tables.
    pub fn assign(program: &mut Program, provenance: &Provenance) -> Result<Self> {
        let exposed = provenance.exposed_roots(program);
        let (buffers, others): (Vec<Root>, Vec<Root>) =
            exposed.iter().partition(|&&root| program.roots[root].kind.is_buffer_argument());
        let mut starts = SecondaryMap::with_default(BUFFERS_ADDRESS);
        starts[Root::NULL] = 0;

        let room_for = |size: u64| size.next_multiple_of(ROOT_ALIGN.into()) + 2 * u64::from(MARGIN);
        let mut next = u64::from(Program::VARIABLES_ADDRESS) + room_for(MAX_OBJECT_SIZE);
        for root in others {
            let size = match program.roots[root].kind {
                RootKind::Variables => {
                    starts[root] = Program::VARIABLES_ADDRESS;
                    continue;
                }
                RootKind::LocalArgument(_) => LOCAL_ARGUMENT_SIZE,
                _ => program.roots[root].size,
            };
            starts[root] = next as u32;
            next += room_for(size.into());
        }

        let first = next.max(BUFFERS_ADDRESS.into());
        let share = (1u64 << 32).saturating_sub(first) / buffers.len().max(1) as u64;
        let share = share as u32 / ROOT_ALIGN * ROOT_ALIGN;
        if share <= 2 * MARGIN {
            let name = &program.kernel().name;
            let message = format!("`{name}` keeps pointers to too many objects in memory or as integers");
            return Err(Error::new(Origin::NONE, message));
        }
        for (&root, index) in buffers.iter().zip(0..) {
            starts[root] = first as u32 + index * share;
        }
        if !buffers.is_empty() {
            program.max_buffer_size = program.max_buffer_size.min(share - MARGIN - 1);
        }

        for root in program.roots.values_mut() {
            if let RootKind::Table(Table { bytes, pointers, .. }) = &mut root.kind {
                pointers.drain(..).for_each(|(offset, to)| add_to_word(bytes, offset, starts[to]));
            }
        }
        Ok(Self { starts, buffers, exposed })
    }

    /// Which of these roots an address lies in, as its tag, and the offset there in bytes.
    pub fn decode(&self, b: &mut Builder, address: Value, roots: &[Root]) -> (Value, Value) {
        let mut ascending: Vec<Root> =
            roots.iter().copied().filter(|root| self.exposed.binary_search(root).is_ok()).collect();
        sort_by_number(&mut ascending, |&root| self.starts[root].into());
        let padded = b.with(Op::Add, address, MARGIN.into());
        let mut tag = b.i32(Root::NULL.tag());
        let mut start = b.i32(0);
        for root in ascending {
            let own_tag = b.i32(root.tag());
            let own_start = b.i32(self.starts[root]);
            let has_reached = b.binary(Op::ULe, own_start, padded);
            tag = b.select(has_reached, own_tag, tag);
            start = b.select(has_reached, own_start, start);
        }
        (tag, b.sub(address, start))
    }
}
