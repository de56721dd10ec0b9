//! The hardware's subgroup operations.

use super::expression::Binding;
use super::statement::FunctionWriter;
use crate::ir::{Combine, Reduction, Span, Subgroup, Value};

impl FunctionWriter<'_, '_> {
    pub fn subgroup(&mut self, op: Subgroup, args: &[Value]) -> Binding {
        self.globals.uses_subgroups = true;
        match op {
            Subgroup::Shuffle => self.call("subgroupShuffle", args),
            Subgroup::Ballot => self.call("subgroupBallot", args),
            Subgroup::Combine(combine @ Combine { op: Reduction::SMin | Reduction::SMax, .. }) => self
                .call_with("u32", args, |writer, _| {
                    writer.call_with(&function_name(combine), args, Self::signed)
                }),
            Subgroup::Combine(combine) => self.call(&function_name(combine), args),
            Subgroup::Query(_) | Subgroup::Barrier { .. } | Subgroup::Meet { .. } | Subgroup::Peek => {
                unreachable!("{op:?} is gone after legalizing")
            }
        }
    }
}

fn function_name(Combine { op, span }: Combine) -> String {
    use Reduction::*;
    let span = match span {
        Span::All => "",
        Span::UpToOwn => "Inclusive",
        Span::BeforeOwn => "Exclusive",
        Span::Cluster(_) => unreachable!("WGSL has no clusters, so shuffles stand in"),
    };
    let op = match op {
        Add | FAdd => "Add",
        Mul | FMul => "Mul",
        UMin | SMin | FMin => "Min",
        UMax | SMax | FMax => "Max",
        And => "And",
        Or => "Or",
        Xor => "Xor",
    };
    format!("subgroup{span}{op}")
}
