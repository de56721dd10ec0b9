//! Bounds the work of a whole compile. Each limit on a part leaves room to multiply it by another.

use std::cell::Cell;
use std::rc::Rc;

use super::{Error, Origin, Result};
use crate::limits::{BYTES_PER_INSTRUCTION, MAX_TOTAL_INSTRUCTIONS};

/// The instructions made so far. Clones share the count, and a pass that can multiply its input adds to it.
#[derive(Clone, Default)]
pub struct Budget(Rc<Cell<u64>>);

impl Budget {
    pub fn spend(&self, instructions: usize, origin: Origin) -> Result<()> {
        self.0.set(self.0.get() + instructions as u64);
        if !self.is_spent() {
            return Ok(());
        }
        let message = format!(
            "the kernels grow past the limit of {MAX_TOTAL_INSTRUCTIONS} instructions in all, \
             where {BYTES_PER_INSTRUCTION} bytes of a table count as one"
        );
        Err(Error::new(origin, message))
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() > MAX_TOTAL_INSTRUCTIONS
    }
}
