//! Turns work-item functions and plain-data arguments into inputs, given where the host puts them.

use crate::ir::*;
use crate::signature::{Kernel, Pod};
use crate::sort::sort_distinct;
use crate::{GlobalOffset, LaunchValue, PushConstant};

const TRIPLE: Type = Type::I32.with_lanes(3);

/// How a target describes a launch.
#[derive(Clone, Copy)]
pub struct LaunchModel {
    pub has_regions: bool,
    pub global_offset: GlobalOffset,
    /// clspv lists the global offset beside the region's, which includes it.
    pub lists_unread_offset: bool,
    pub dimensions_in_block: bool,
    /// Groups run along x alone, so their local ids must be computed.
    pub flat_groups: bool,
}

impl LaunchModel {
    /// The launch value that answers a query, or is added to the device's answer.
    fn value_for(&self, query: Query) -> Option<LaunchValue> {
        let has_offset_value = match self.global_offset {
            GlobalOffset::PushConstant => true,
            GlobalOffset::SpecConstant => self.has_regions,
            GlobalOffset::Zero => false,
        };
        match query {
            Query::WorkDim if self.dimensions_in_block => Some(LaunchValue::Dimensions),
            Query::GlobalId if self.has_regions => Some(LaunchValue::RegionOffset),
            Query::GlobalId | Query::GlobalOffset if has_offset_value => Some(LaunchValue::GlobalOffset),
            Query::EnqueuedLocalSize if self.has_regions => Some(LaunchValue::EnqueuedLocalSize),
            Query::GlobalSize if self.has_regions => Some(LaunchValue::GlobalSize),
            Query::NumGroups if self.has_regions => Some(LaunchValue::NumWorkgroups),
            Query::GroupId if self.has_regions => Some(LaunchValue::RegionGroupOffset),
            _ => None,
        }
    }

    /// Lays out the launch values that these programs need, as clspv does. Also returns where they end.
    pub fn lay_out<'p>(&self, programs: impl Iterator<Item = &'p Program>) -> (Vec<PushConstant>, u32) {
        let mut kinds = Vec::new();
        for (_, inst) in
            programs.flat_map(Program::live_functions).flat_map(|(_, function)| function.instructions())
        {
            if let Op::WorkItem(query, _) = inst.op {
                kinds.extend(self.value_for(query));
                if query == Query::GlobalId && self.lists_unread_offset {
                    kinds.extend(self.value_for(Query::GlobalOffset));
                }
            }
        }
        sort_distinct(&mut kinds, |&kind| kind as u64);
        let size = |kind| if kind == LaunchValue::Dimensions { 4 } else { 12 };
        let values: Vec<_> = kinds
            .into_iter()
            .zip(0..)
            .map(|(kind, slot)| PushConstant { kind, offset: 16 * slot, size: size(kind) })
            .collect();
        let end = values.last().map_or(0, |last| last.offset + last.size);
        (values, end)
    }
}

/// Where a plain-data argument is: a block, as in `Field`, and an offset in it.
#[derive(Clone, Copy, Default)]
pub struct PodPlace {
    pub buffer_of: Option<u32>,
    pub offset: u32,
}

/// A kernel's plain-data arguments as the members of one struct.
pub struct Cluster {
    /// By ordinal.
    pub offsets: Vec<u32>,
    pub size: u32,
    pub align: u32,
}

impl Cluster {
    pub fn new(kernel: &Kernel, aggregate_align: u32) -> Self {
        let mut end = 0u32;
        let mut align = 1;
        let mut place = |pod: Pod| {
            align = align.max(pod.align);
            let least =
                if pod.is_aggregate { aggregate_align } else { pod.field_type.map_or(1, Type::stride) };
            end = end.next_multiple_of(pod.align.max(least)) + pod.stride;
            end - pod.stride
        };
        let offsets =
            kernel.parameters.iter().map(|parameter| parameter.pod().map_or(0, &mut place)).collect();
        Self { offsets, size: end.next_multiple_of(align), align }
    }
}

pub struct Binder<'a> {
    pub kernel: &'a Kernel,
    pub model: LaunchModel,
    pub launch_values: &'a [PushConstant],
    /// By ordinal.
    pub pods: &'a [PodPlace],
}

impl Binder<'_> {
    pub fn bind(&self, program: &mut Program) {
        for func in program.live_funcs() {
            let fields = &mut program.fields;
            program.functions[func].rewrite(|b, value| match b[value].op {
                Op::WorkItem(query, dimension) => Some(self.answer(b, fields, query, dimension)),
                Op::Pod { argument, offset } => {
                    Some(self.read_pod(b, fields, argument.into(), offset, b.ty(value)))
                }
                _ => None,
            });
        }
    }

    fn answer(&self, b: &mut Builder, fields: &mut Vec<Field>, query: Query, dimension: u8) -> Value {
        let device = |b: &mut Builder, input| {
            let vector = b.input(input, TRIPLE);
            b.extract(vector, dimension)
        };
        let from_host = self.model.value_for(query).map(|kind| {
            let offset =
                self.launch_values.iter().find(|value| value.kind == kind).map_or(0, |value| value.offset);
            let ty = if kind == LaunchValue::Dimensions { Type::I32 } else { TRIPLE };
            let value = field(b, fields, PodPlace { buffer_of: None, offset }, ty, || kind.name().to_owned());
            b.extract(value, dimension)
        });
        match (query, from_host) {
            (Query::GlobalId, _) => {
                let id = if self.model.flat_groups {
                    let group = device(b, Input::GroupId);
                    let size = device(b, Input::GroupSize);
                    let first = b.mul(group, size);
                    let within = self.answer(b, fields, Query::LocalId, dimension);
                    b.add(first, within)
                } else {
                    device(b, Input::GlobalId)
                };
                let start =
                    from_host.unwrap_or_else(|| self.answer(b, fields, Query::GlobalOffset, dimension));
                b.add(id, start)
            }
            (Query::GroupId, _) => {
                let id = device(b, Input::GroupId);
                from_host.map_or(id, |start| b.add(id, start))
            }
            (_, Some(value)) => value,
            (Query::LocalId, _) if self.model.flat_groups => {
                let index = b.input(Input::LocalIndex, Type::I32);
                let sizes = b.input(Input::GroupSize, TRIPLE);
                let sizes = b.lanes(sizes);
                let row = sizes[..dimension.into()]
                    .iter()
                    .fold(index, |index, &size| b.binary(Op::UDiv, index, size));
                b.binary(Op::URem, row, sizes[usize::from(dimension)])
            }
            (Query::LocalId, _) => device(b, Input::LocalId),
            (Query::LocalSize | Query::EnqueuedLocalSize, _) => device(b, Input::GroupSize),
            (Query::NumGroups, _) => device(b, Input::NumGroups),
            (Query::GlobalSize, _) => {
                let groups = device(b, Input::NumGroups);
                let size = device(b, Input::GroupSize);
                b.mul(groups, size)
            }
            (Query::GlobalOffset, _) if self.model.global_offset == GlobalOffset::Zero => b.i32(0),
            (Query::GlobalOffset, _) => b.input(Input::GlobalOffset(dimension), Type::I32),
            (Query::WorkDim, _) => b.input(Input::WorkDim, Type::I32),
        }
    }

    /// An argument of a type that a block may not hold is read from the words that it lies in.
    fn read_pod(
        &self,
        b: &mut Builder,
        fields: &mut Vec<Field>,
        ordinal: usize,
        offset: u32,
        ty: Type,
    ) -> Value {
        let parameter = &self.kernel.parameters[ordinal];
        let place = self.pods[ordinal];
        let pod = parameter.pod().expect("it is plain data");
        let (words, first_bit): (Values, u32) = match pod.field_type {
            Some(own) => {
                let whole = field(b, fields, place, own, || parameter.name.clone());
                (b.lanes(whole), 8 * offset)
            }
            None => {
                let start = place.offset + offset;
                let word = |word: u32| {
                    let name = || {
                        if pod.stride <= 4 {
                            parameter.name.clone()
                        } else {
                            format!("{}_{}", parameter.name, word - place.offset / 4)
                        }
                    };
                    field(b, fields, PodPlace { offset: 4 * word, ..place }, Type::I32, name)
                };
                ((start / 4..(start + ty.size()).div_ceil(4)).map(word).collect(), start % 4 * 8)
            }
        };
        let lanes: Values = (0..ty.lanes.into())
            .map(|lane: u32| b.slice_bits(&words, first_bit + lane * ty.bits(), ty.lane()))
            .collect();
        b.construct(&lanes)
    }
}

/// The input for a member of a block, which is added when it is first read.
pub fn field(
    b: &mut Builder,
    fields: &mut Vec<Field>,
    place: PodPlace,
    ty: Type,
    name: impl FnOnce() -> String,
) -> Value {
    let PodPlace { buffer_of, offset } = place;
    let index = fields
        .iter()
        .rposition(|field| (field.buffer_of, field.offset) == (buffer_of, offset))
        .unwrap_or_else(|| {
            fields.push(Field { name: name(), buffer_of, offset, ty });
            fields.len() - 1
        });
    b.input(Input::Field(index as u32), ty)
}
