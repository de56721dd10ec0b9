//! Builds subgroup operations from those that the hardware has.

use super::answer_in_order;
use crate::emit::{LaneSet, reduction, subgroup};
use crate::ir::*;
use crate::target::Subgroups;

/// With `cut_to`, each of the hardware's subgroups holds several of the kernel's, of that size.
pub fn expand(kernel: &mut Function, hardware: Subgroups, cut_to: Option<u32>) {
    // Only at the very start are all lanes sure to be active.
    let start = kernel.add_block();
    kernel[start] = std::mem::take(&mut kernel[Function::ENTRY]);
    let asks_size =
        kernel.values.values().any(|inst| inst.op == Op::Subgroup(Subgroup::Query(SubgroupQuery::Size)));
    let counts_lanes = asks_size && hardware.reports_division && cut_to.is_none();
    let mut b = Builder::new(kernel);
    let lanes_at_start = counts_lanes.then(|| subgroup::active_lanes(&mut b).count(&mut b));
    b.terminate(Terminator::jump(start, &[]));

    let native = Native { hardware, cut_to, lanes_at_start };
    kernel.rewrite(|b, value| {
        let Op::Subgroup(op) = b[value].op else { return None };
        let args = b.operands(value);
        Some(match op {
            Subgroup::Query(query) => native.answer(b, query),
            Subgroup::Shuffle => {
                let lane = native.hardware_lane(b, args[1]);
                b.emit(Op::Subgroup(op), b.ty(value), &[args[0], lane])
            }
            Subgroup::Ballot => native.ballot(b, args[0]).to_vector(b),
            Subgroup::Combine(combine) if !native.has(combine, b.ty(value)) => {
                native.combine_by_shuffles(b, combine, args[0])
            }
            _ => return None,
        })
    });
}

struct Native {
    hardware: Subgroups,
    cut_to: Option<u32>,
    /// How many there are, for a device that may leave any subgroup short.
    lanes_at_start: Option<Value>,
}

impl Native {
    /// The most lanes that one of the kernel's subgroups can have.
    fn largest(&self) -> u32 {
        self.cut_to.unwrap_or(self.hardware.max_size)
    }

    fn max_size(&self, b: &mut Builder) -> Value {
        if self.cut_to.is_some() || self.hardware.min_size == self.hardware.max_size {
            return b.i32(self.largest());
        }
        let size = b.input(Input::SubgroupSize, Type::I32);
        if !self.hardware.reports_division {
            return size;
        }
        let promised = b.input(Input::SubgroupMaxSize, Type::I32);
        let is_set = b.with(Op::Ne, promised, 0);
        b.select(is_set, promised, size)
    }

    fn answer(&self, b: &mut Builder, query: SubgroupQuery) -> Value {
        let is_reported = self.hardware.reports_division && self.cut_to.is_none();
        match (query, self.lanes_at_start) {
            (SubgroupQuery::Lane, _) => {
                let lane = b.input(Input::SubgroupLane, Type::I32);
                self.cut_to.map_or(lane, |size| b.with(Op::URem, lane, size.into()))
            }
            (SubgroupQuery::Id, _) if is_reported => b.input(Input::SubgroupId, Type::I32),
            (SubgroupQuery::Count, _) if is_reported => {
                // Mesa 22's lavapipe counts only the full subgroups of a group's first row.
                let reported = b.input(Input::SubgroupCount, Type::I32);
                let size = self.max_size(b);
                let fewest = answer_in_order(b, query, size);
                b.binary(Op::UMax, reported, fewest)
            }
            (SubgroupQuery::Size, Some(lanes)) => lanes,
            _ => {
                let size = self.max_size(b);
                answer_in_order(b, query, size)
            }
        }
    }

    /// The hardware's number for the first lane of the kernel's subgroup.
    fn first_lane(&self, b: &mut Builder) -> Value {
        let Some(size) = self.cut_to else { return b.i32(0) };
        let lane = b.input(Input::SubgroupLane, Type::I32);
        b.with(Op::And, lane, !u64::from(size - 1))
    }

    fn hardware_lane(&self, b: &mut Builder, lane: Value) -> Value {
        // WGSL refuses a constant lane that no subgroup has.
        let needs_limit = self.cut_to.is_some() || b[lane].op.is_constant();
        let lane = if needs_limit { b.with(Op::URem, lane, self.largest().into()) } else { lane };
        let first = self.first_lane(b);
        b.or(lane, first)
    }

    fn ballot(&self, b: &mut Builder, condition: Value) -> LaneSet {
        let all = subgroup::ballot(b, condition).limited_to(b, self.hardware.max_size);
        let Some(size) = self.cut_to else { return all };
        let first = self.first_lane(b);
        let words = [0, 32, 64, 96].map(|start| {
            let lane = b.with(Op::Add, first, start);
            let word = all.word_from(b, lane);
            b.with(Op::And, word, mask(size))
        });
        LaneSet(words).limited_to(b, size)
    }

    fn has(&self, Combine { op, span }: Combine, ty: Type) -> bool {
        let is_sum_or_product =
            matches!(op, Reduction::Add | Reduction::Mul | Reduction::FAdd | Reduction::FMul);
        let has_span = match span {
            Span::All => true,
            Span::UpToOwn | Span::BeforeOwn => self.hardware.all_scans || is_sum_or_product,
            Span::Cluster(_) => false,
        };
        has_span && ty.bits() == 32 && self.cut_to.is_none()
    }

    /// A scan by pointer jumping, which takes any set of active lanes. Each lane has the result for a run of
    /// active lanes that ends in itself, and a link to the lane before that run. Taking over that lane's result
    /// and link doubles the run.
    fn combine_by_shuffles(&self, b: &mut Builder, Combine { op, span }: Combine, x: Value) -> Value {
        let own = self.answer(b, SubgroupQuery::Lane);
        let always = b.bool(true);
        let mut members = self.ballot(b, always);
        let mut longest_run = self.largest();
        if let Span::Cluster(size) = span {
            longest_run = longest_run.min(size.into());
            members = in_own_cluster(b, members, own, size.into());
        }
        let below = LaneSet::below(b, own);
        let earlier = members.and(b, below);
        let is_first = earlier.is_empty(b);
        let previous = earlier.highest(b);
        // A lane with no link reads from itself, since an inactive lane may not be read.
        let previous = b.select(is_first, own, previous);

        let steps = b.i32(longest_run.ilog2());
        let scanned = b.accumulate(steps, &[x, previous], |b, _, state| {
            let [result, link] = [state[0], state[1]];
            let their_result = self.shuffle(b, result, link);
            let their_link = self.shuffle(b, link, link);
            let both = reduction::step(b, op, their_result, result);
            let is_done = b.binary(Op::Eq, link, own);
            let are_they_done = b.binary(Op::Eq, their_link, link);
            [b.select(is_done, result, both), b.select(are_they_done, own, their_link)][..].into()
        })[0];
        match span {
            Span::UpToOwn => scanned,
            Span::BeforeOwn => {
                let theirs = self.shuffle(b, scanned, previous);
                let nothing = reduction::identity(b, op, b.ty(x));
                b.select(is_first, nothing, theirs)
            }
            Span::All | Span::Cluster(_) => {
                let last = members.highest(b);
                self.shuffle(b, scanned, last)
            }
        }
    }

    fn shuffle(&self, b: &mut Builder, x: Value, lane: Value) -> Value {
        let lane = self.hardware_lane(b, lane);
        subgroup::shuffle(b, &[x], lane)[0]
    }
}

fn in_own_cluster(b: &mut Builder, lanes: LaneSet, own: Value, size: u32) -> LaneSet {
    let first = b.with(Op::And, own, !u64::from(size - 1));
    let end = b.with(Op::Add, first, size.into());
    let [before, through] = [first, end].map(|count| LaneSet::below(b, count));
    lanes.and(b, through).without(b, before)
}
