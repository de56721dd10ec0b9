//! Rewrites what the target lacks in terms of what it has. Each pass deals with one mismatch.

mod barrier_scope;
mod cancellation;
mod demote;
mod emulate;
mod limbs;
mod meeting_points;
mod memory;
mod retype;
mod roll;
mod subgroups;
mod switches;
mod turns;
mod wide;
mod workarounds;

pub use barrier_scope::narrow_barriers;
pub use cancellation::pin_cancelling_sums;
pub use demote::doubles_to_floats;
pub use emulate::emulate;
pub use limbs::split_integers;
pub use meeting_points::loop_over_meeting_points;
pub use memory::{merge_narrow_stores, resolve_pointers, spill_large_variables};
pub use roll::roll_calls;
pub use subgroups::{SubgroupPlan, expand_subgroups, meet_in_lockstep, meet_in_rounds};
pub use switches::split_long_switches;
pub use turns::{Turns, run_items_in_turn};
pub use workarounds::avoid_faulty_arithmetic;
