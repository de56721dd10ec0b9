//! Places each root. Every thread has a *frame* in linear memory, which holds all of the group that it runs:
//!
//! ```text
//! the group's id
//! an entry for each root that the host places
//! the uniform block
//! local memory, which is cleared for each group
//! private memory
//! ```

use cranelift_entity::PrimaryMap;
use serde::Serialize;

use crate::ir::{Program, Root, RootData, RootKind};
use crate::limits::MAX_GROUP_PRIVATE_BYTES;

/// No access is wider.
const WIDEST_ACCESS: u32 = 16;
pub const GROUP_ID: u32 = 0;
const ENTRIES: u32 = 16;

#[derive(Serialize)]
pub struct Object {
    pub name: String,
    pub place: Place,
    /// Where the host writes its address, its size, and 0 if an access may end in unused bytes after it, or else -1.
    pub entry: u32,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Place {
    Null,
    Argument {
        ordinal: u32,
    },
    LocalArgument {
        ordinal: u32,
    },
    Variables,
    Printf,
    /// Within the kernel's tables.
    Table {
        offset: u32,
        size: u32,
    },
    /// Within the frame, as is the next.
    Local {
        offset: u32,
        size: u32,
    },
    Private {
        offset: u32,
        size: u32,
    },
}

pub struct Frame {
    pub objects: PrimaryMap<Root, Object>,
    pub tables: Vec<u8>,
    pub uniform_offset: u32,
    pub local_memory: std::ops::Range<u32>,
    pub size: u32,
}

impl Frame {
    pub fn new(program: &Program, uniform_size: u32) -> Result<Self, String> {
        let total_room = |is_wanted: fn(&RootKind) -> bool| {
            program.roots.values().filter(|data| is_wanted(&data.kind)).map(room).sum::<u64>()
        };
        let local_size = total_room(|kind| *kind == RootKind::Local);
        let private_size = total_room(|kind| matches!(kind, RootKind::Private(_)));
        if local_size + private_size > 2 * MAX_GROUP_PRIVATE_BYTES {
            let name = &program.kernel().name;
            return Err(format!(
                "the arrays of a group of `{name}` take more than the limit of {MAX_GROUP_PRIVATE_BYTES} bytes"
            ));
        }
        let uniform_offset = (ENTRIES + 12 * program.roots.len() as u32).next_multiple_of(16);
        // A vector of three lanes is read as four.
        let local_start = (uniform_offset + uniform_size + 4).next_multiple_of(16);
        let local_memory = local_start..local_start + local_size as u32;
        let [mut next_local, mut next_private] = [local_memory.start, local_memory.end];
        let take = |next: &mut u32, data: &RootData| std::mem::replace(next, *next + room(data) as u32);
        let mut tables = Vec::new();
        let mut objects = PrimaryMap::new();
        for (root, data) in &program.roots {
            let size = data.size;
            let place = match &data.kind {
                RootKind::Null => Place::Null,
                &RootKind::Buffer(ordinal) => Place::Argument { ordinal },
                &RootKind::LocalArgument(ordinal) => Place::LocalArgument { ordinal },
                RootKind::Variables => Place::Variables,
                RootKind::Printf => Place::Printf,
                RootKind::Local => Place::Local { offset: take(&mut next_local, data), size },
                RootKind::Private(_) => Place::Private { offset: take(&mut next_private, data), size },
                RootKind::Table(table) => {
                    let offset = tables.len();
                    if data.is_accessed() {
                        tables.extend(&table.bytes);
                        tables.resize((offset + size as usize).next_multiple_of(16), 0);
                    }
                    Place::Table { offset: offset as u32, size }
                }
                RootKind::UniformBuffer(_) | RootKind::Constants | RootKind::Scratch => {
                    unreachable!("only other targets move roots there")
                }
            };
            objects.push(Object { name: data.name.clone(), place, entry: ENTRIES + 12 * root.tag() });
        }
        Ok(Self { objects, tables, uniform_offset, local_memory, size: next_private })
    }
}

/// An offset into a root of the frame is masked with this, which keeps a stray access within that root's room.
pub fn offset_mask(data: &RootData) -> u32 {
    data.size.next_power_of_two() - 1
}

fn room(data: &RootData) -> u64 {
    let bytes = u64::from(offset_mask(data) + WIDEST_ACCESS);
    if data.is_accessed() { bytes.next_multiple_of(WIDEST_ACCESS.into()) } else { 0 }
}
