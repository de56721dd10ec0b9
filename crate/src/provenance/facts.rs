//! What is known of one pointer, and how that passes to another.

use smallvec::SmallVec;

use crate::ir::{Program, Root, Space, align_at};

/// Nothing needs more.
const MAX_ALIGN: u32 = 16;

#[derive(Clone)]
pub struct Facts {
    /// Sorted. An undefined pointer has none.
    pub roots: SmallVec<[Root; 2]>,
    /// A power of two that divides the offset. It is 1 for a pointer that was in memory or an integer.
    pub align: u32,
    /// The offset is a multiple of this, so 0 stands for the very start of a root.
    pub spacing: u32,
    /// Whether the offset is right only modulo 2^32 bytes.
    pub wraps: bool,
    /// Whether it may have been loaded or made from an integer.
    pub is_decoded: bool,
    /// Whether it may be a number from the host or from an earlier launch.
    pub is_foreign: bool,
}

/// How one value leads to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Via {
    /// From pointer to pointer, moved by a multiple of so many bytes.
    Pointer { step: u32 },
    /// Unchanged, as an integer or through memory.
    Copy,
    /// As an operand of arithmetic, where a plain number beside an address is only an offset.
    Arithmetic,
    /// As an integer into memory, where a plain number beside an address is only another member.
    Data,
}

impl Facts {
    pub(super) fn nothing() -> Self {
        let roots = SmallVec::new();
        Self { roots, align: MAX_ALIGN, spacing: 0, wraps: false, is_decoded: false, is_foreign: false }
    }

    pub fn has_address(&self) -> bool {
        self.roots.iter().any(|&root| root != Root::NULL)
    }

    /// The roots that an access through it can reach in a correct program.
    pub fn targets<'a>(&'a self, program: &'a Program, writes: bool) -> impl Iterator<Item = Root> + 'a {
        let is_reachable = move |&root: &Root| {
            root != Root::NULL && !(writes && program.roots[root].kind.space() == Space::Constant)
        };
        self.roots.iter().copied().filter(is_reachable)
    }

    /// Lets it point into a root, at any multiple of this offset.
    pub(super) fn add_place(&mut self, root: Root, offset: u32) {
        self.add_root(root);
        self.spacing = gcd(self.spacing, offset);
    }

    fn add_root(&mut self, root: Root) {
        if let Err(position) = self.roots.binary_search(&root) {
            self.roots.insert(position, root);
        }
    }

    /// Lets it be the other one too. Returns whether anything was learned.
    pub(super) fn include(&mut self, other: &Self, via: Via) -> bool {
        let before = self.summary();
        other.roots.iter().for_each(|&root| self.add_root(root));
        let step = match via {
            Via::Pointer { step } => {
                self.align = self.align.min(align_at(other.align, step));
                self.wraps |= other.wraps;
                self.is_decoded |= other.is_decoded;
                // Only a power of two survives wrapping around.
                if self.wraps { step & step.wrapping_neg() } else { (step as i32).unsigned_abs() }
            }
            Via::Copy | Via::Data => 0,
            Via::Arithmetic => 1,
        };
        if other.has_address() {
            self.spacing = gcd(gcd(self.spacing, other.spacing), step);
        }
        self.summary() != before
    }

    /// The same for being foreign, once all roots are known.
    pub(super) fn include_foreign(&mut self, other: &Self, via: Via) -> bool {
        let is_beside_address = match via {
            Via::Pointer { .. } | Via::Copy => false,
            Via::Arithmetic => self.has_address() && !other.has_address(),
            Via::Data => self.has_address(),
        };
        let learns = other.is_foreign && !self.is_foreign && !is_beside_address;
        self.is_foreign |= learns;
        learns
    }

    fn summary(&self) -> impl PartialEq + use<> {
        (self.roots.len(), self.align, self.spacing, self.wraps, self.is_decoded)
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
