//! Makes a kernel tell its host what it does wrong, and all that the host needs to find races.
//!
//! 1. [`mark`] puts a [`Check`](crate::ir::Check) beside each access and variable, before anything is simplified.
//! 2. The memory pass gives each its root and its offset.
//! 3. [`instrument`] turns them into tests of bounds and alignment, and has [`shadow`] follow each bit that nothing
//!    has set. A test that fails, an access of shared memory and a meeting point each *report* to the host.
//!
//! A report names its [`Site`], which says what the words that come with it mean.

mod facts;
mod instrument;
mod mark;
mod memory;
mod objects;
mod shadow;
mod source;

use serde::Serialize;

pub use self::instrument::instrument;
pub use self::mark::{mark_memory, mark_texels};
use self::shadow::Shadow;
use crate::ir::{Builder, Check, Input, Op, Type, Value};

/// `pkg-template/cpu/sanitizer/sites.ts` has the typed face of this and the next few.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Instrumentation {
    pub sites: Vec<Site>,
    /// By root. None for an argument, or for memory that stands for nothing in the input.
    pub shapes: Vec<Option<Shape>>,
    pub variables: Vec<Variable>,
    /// The tag of the root that holds them.
    pub variables_object: Option<u32>,
    pub subgroup_size: u32,
}

/// A program-scope variable.
#[derive(Serialize)]
pub struct Variable {
    pub name: String,
    pub offset: u32,
    pub shape: Shape,
}

/// A variable's type, as far as a finding spells an index.
#[derive(Clone, Serialize)]
pub struct Shape {
    // In bytes.
    pub size: u32,
    pub element: u32,
    /// Of an array, outermost first.
    pub lengths: Vec<u32>,
}

#[derive(Serialize)]
pub struct Site {
    pub origin: u32,
    pub event: Event,
}

/// What a report says. Its words are listed. An `object` is a root's tag, and a *cause* is the number of the site
/// that an unset value came from, plus one.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Event {
    /// object, offset: an access that may be out of bounds or misaligned.
    Suspect {
        size: u32,
        align: u32,
        writes: bool,
        variable: Option<u32>,
    },
    /// object, index: an access outside an array that is itself within an array or a struct.
    StraySubscript {
        length: u32,
        writes: bool,
    },
    /// coordinate: an access outside the image with this ordinal.
    StrayTexel {
        image: u16,
        axis: u8,
        writes: bool,
    },
    /// offset, whether a plain write or a compare-and-exchange changes nothing: an access of shared memory.
    Access {
        object: u32,
        size: u32,
        writes: bool,
        manner: Manner,
        acquires: bool,
    },
    /// offset: a read of memory that nothing has written.
    UnsetRead {
        object: u32,
        size: u32,
    },
    /// It is never reported, but may be a cause.
    UnsetVariable {
        name: String,
    },
    /// cause, and for an output its offset.
    UnsetUse {
        purpose: Purpose,
        object: u32,
        size: u32,
    },
    /// The work-item has passed one.
    Barrier {
        local: bool,
        global: bool,
    },
    /// the cause of what it shows: the work-item has come to a meeting of its subgroup.
    Arrival,
    /// The work-item leaves the meeting that it last came to.
    Departure,
    /// lane. The answer is the cause of what that lane showed.
    Peek,
    Trap {
        is_assertion: bool,
    },
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    Branch,
    Address,
    Output,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Manner {
    Plain,
    /// Of a word of local memory. It may stand beside atomics, but among its own kind it only stands in for a barrier,
    /// which works where work-items run in lockstep. In a buffer it counts as atomic, as groups signal that way.
    Volatile,
    Atomic,
}

impl Instrumentation {
    /// Adds a site where the builder stands, and returns its number.
    fn site(&mut self, b: &Builder, event: Event) -> u32 {
        self.sites.push(Site { origin: b.origin.0, event });
        self.sites.len() as u32 - 1
    }

    /// Returns the host's answer.
    fn report(&mut self, b: &mut Builder, event: Event, words: &[Value]) -> Value {
        let site = self.site(b, event);
        let zero = b.i32(0);
        let [first, second] = [0, 1].map(|index| words.get(index).copied().unwrap_or(zero));
        let item = b.input(Input::LocalIndex, Type::I32);
        b.emit(Op::Check(Check::Report(site)), Type::I32, &[item, first, second])
    }

    fn report_if_unset(&mut self, b: &mut Builder, purpose: Purpose, shadow: Shadow) {
        let is_unset = shadow.is_unset(b);
        self.report_if(b, is_unset, Event::UnsetUse { purpose, object: 0, size: 0 }, &[shadow.cause]);
    }

    fn report_if(&mut self, b: &mut Builder, condition: Value, event: Event, words: &[Value]) {
        if b.function.constant(condition) != Some(0) {
            b.when(condition, |b| _ = self.report(b, event, words));
        }
    }
}
