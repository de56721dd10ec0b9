use expect_test::{Expect, expect};

use super::parse;
use crate::ir::{Emulation, Op, Program, Stage, Subgroup};
use crate::legalize::{SubgroupPlan, expand_subgroups};
use crate::structure::hold_subgroup_meetings;
use crate::target::Target;
use crate::{Options, VulkanSubgroups, WgslDevice, targets};

const SUM: &str = r#"
    root1 "out": Buffer(0), of i32, written
    func0 "k" {
    block0():
      v0: i32 = Subgroup(Combine(Combine { op: Add, span: All })) LocalIndex
      v1: ptr = Address(root1)
      Store { align: 4 } v1, v0
      return
    }"#;

fn vulkan_with(min_size: u32, max_size: u32, size_control: bool) -> Target {
    let subgroups = VulkanSubgroups { native: true, min_size, max_size, size_control };
    targets::vulkan::target(&Options { subgroups, ..Options::default() })
}

fn plan(input: &str, required_size: Option<u32>, target: &Target) -> String {
    match SubgroupPlan::choose(&parse::program(input), required_size, target.subgroups).unwrap() {
        SubgroupPlan::Native { requested_size: None, .. } => "native".into(),
        SubgroupPlan::Native { requested_size: Some(size), .. } => format!("request {size}"),
        SubgroupPlan::Cut { size, .. } => format!("cut to {size}"),
        SubgroupPlan::Emulated { size } => format!("emulate {size}"),
    }
}

#[track_caller]
fn check_expansion(input: &str, required_size: Option<u32>, target: &Target, expected: Expect) {
    let expand = |program: &mut Program| {
        expand_subgroups(program, SubgroupPlan::choose(program, required_size, target.subgroups).unwrap());
        Ok(())
    };
    super::check(Stage::Bound, expand, input, expected);
}

fn meetings(input: &str) -> (Vec<Emulation>, Program) {
    let mut program = parse::program(input);
    hold_subgroup_meetings(&mut program, 4, &super::webgpu()).unwrap();
    (program.emulated.iter().map(|&(emulation, _)| emulation).collect(), program)
}

#[test]
fn the_hardware_serves_only_a_size_that_it_surely_gives() {
    assert_eq!(plan(SUM, None, &vulkan_with(8, 32, false)), "native");
    assert_eq!(plan(SUM, Some(32), &vulkan_with(32, 32, false)), "native");
    assert_eq!(plan(SUM, Some(16), &vulkan_with(8, 32, true)), "request 16");
    assert_eq!(plan(SUM, Some(32), &vulkan_with(32, 64, false)), "cut to 32");
    assert_eq!(plan(SUM, Some(16), &vulkan_with(8, 32, false)), "emulate 16");
    assert_eq!(plan(SUM, Some(64), &vulkan_with(8, 32, true)), "emulate 64");
    assert_eq!(plan(SUM, Some(16), &vulkan_with(32, 0, false)), "emulate 16");
    assert_eq!(plan(SUM, None, &super::webgpu()), "emulate 32");
}

#[test]
fn wgsl_has_no_barrier_for_a_subgroup() {
    let input = r#"
        func0 "k" {
        block0():
          Subgroup(Barrier { local: true, global: false })
          return
        }"#;
    let device = WgslDevice { subgroup_sizes: Some([32, 32]), ..Default::default() };
    assert_eq!(plan(input, None, &targets::webgpu::target(&device)), "emulate 32");
    assert_eq!(plan(SUM, None, &targets::webgpu::target(&device)), "native");
}

#[test]
fn a_cut_subgroup_sees_only_its_own_part_of_the_hardware() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0():
          v0: i32x4 = Subgroup(Ballot) true
          v1: i32 = Extract(0) v0
          v2: i32 = Subgroup(Shuffle) v1, 3
          v3: ptr = Address(root1)
          Store { align: 4 } v3, v2
          return
        }"#;
    check_expansion(
        input,
        Some(16),
        &vulkan_with(32, 64, false),
        expect![[r#"
        root1 "out": Buffer(0), of i32, written

        func0 "k" {
        block0():
          v0: i32x4 = Subgroup(Ballot) true
          v1: i32 = Extract(0) v0
          v2: i32 = Extract(1) v0
          v3: i32 = And SubgroupLane, -16
          v4: i32 = LShr v3, 5
          v5: bool = Eq v4, 0
          v6: i32 = Select v5, v1, v2
          v7: i32 = And SubgroupLane, 16
          v8: i32 = LShr v6, v7
          v9: i32 = And v8, 65535
          v10: i32 = Or v3, 3
          v11: i32 = Subgroup(Shuffle) v9, v10
          v12: ptr = Address(root1)
          Store { align: 4 } v12, v11
          return
        }
    "#]],
    );
}

#[test]
fn an_emulated_sum_is_one_meeting() {
    check_expansion(
        SUM,
        Some(4),
        &super::webgpu(),
        expect![[r#"
        root1 "out": Buffer(0), of i32, written

        func0 "k" {
        block0():
          v0: i32x4 = Subgroup(Meet { rank: 0, global: false }) LocalIndex
          v1: i32 = Extract(0) v0
          jump block1(0, 0)
        block1(v2: i32, v3: i32):
          v4: bool = ULt v3, 4
          if v4 block2() else block3()
        block2():
          v5: i32 = Subgroup(Peek) v3
          v6: i32 = Add v2, v5
          v7: i32 = And v3, 31
          v8: i32 = LShr v1, v7
          v9: i32 = And v8, 1
          v10: bool = Ne v9, 0
          v11: i32 = Select v10, v6, v2
          v12: i32 = Add v3, 1
          jump block1(v11, v12)
        block3():
          v13: ptr = Address(root1)
          Store { align: 4 } v13, v2
          return
        }
    "#]],
    );
}

#[test]
fn a_meeting_that_all_come_to_is_two_barriers() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0():
          v0: i32x4 = Subgroup(Meet { rank: 0, global: false }) LocalIndex
          v1: i32 = Subgroup(Peek) 3
          Write(root1) LocalIndex, v1
          return
        }"#;
    assert_eq!(meetings(input).0, [Emulation::Subgroups]);
    super::check(
        Stage::Legal,
        |program| hold_subgroup_meetings(program, 4, &super::webgpu()),
        input,
        expect![[r#"
            root1 "out": Buffer(0), of i32, written
            root2 "lane_values": Local, 4096 bytes, of i32, per item, read, written

            func0 "k" {
            block0():
              Barrier { local: true, global: false }
              Write(root2) LocalIndex, LocalIndex
              Barrier { local: true, global: false }
              v0: i32 = Extract(0) GroupSize
              v1: i32 = Extract(1) GroupSize
              v2: i32 = Extract(2) GroupSize
              v3: i32 = Mul v0, v1
              v4: i32 = Mul v3, v2
              v5: i32 = And LocalIndex, -4
              v6: i32 = Add v5, 3
              v7: i32 = Add v4, -1
              v8: i32 = UMin v6, v7
              v9: i32 = Read(root2) v8
              Write(root1) LocalIndex, v9
              return
            }
        "#]],
    );
}

/// The exit comes before the body in reverse postorder, and the body's meeting is skipped by some lanes.
#[test]
fn a_loop_ranks_below_what_follows_it_and_ends_in_a_meeting() {
    let input = r#"
        func0 "k" {
        block0():
          jump block1(0)
        block1(v0: i32):
          v1: bool = ULe LocalIndex, v0
          if v1 block2() else block3()
        block2():
          v2: i32x4 = Subgroup(Meet { rank: 0, global: false }) 200
          return
        block3():
          v3: i32 = Add v0, 1
          v4: bool = Eq v0, 2
          if v4 block4() else block1(v3)
        block4():
          v5: i32x4 = Subgroup(Meet { rank: 0, global: false }) 100
          jump block1(v3)
        }"#;
    let (emulations, program) = meetings(input);
    assert_eq!(emulations, [Emulation::Subgroups, Emulation::DivergentSubgroups]);
    let kernel = program.kernel();
    assert!(!kernel.instructions().any(|(_, inst)| matches!(inst.op, Op::Subgroup(Subgroup::Meet { .. }))));

    // Before each meeting, a work-item notes its rank and then what it shows.
    let mut notes = Vec::new();
    for block in kernel.reverse_postorder() {
        let insts = kernel[block].insts.iter().map(|&value| &kernel[value]);
        let writes =
            insts.filter(|inst| matches!(inst.op, Op::Write(root) if program.roots[root].name == "waiting"));
        notes.push(writes.filter_map(|inst| kernel.constant(inst.args[1])).collect::<Vec<_>>());
    }
    notes.retain(|note| !note.is_empty());
    notes.sort();
    assert_eq!(notes, [&[0, 0][..], &[1, 100], &[2], &[3, 200], &[u32::MAX.into()]]);
}
