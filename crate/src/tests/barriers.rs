use expect_test::{Expect, expect};

use super::parse;
use crate::ir::{Emulation, Stage};
use crate::legalize::loop_over_meeting_points;
use crate::structure;

fn make_barriers_uniform(program: &mut crate::ir::Program) -> crate::ir::Result<()> {
    structure::make_barriers_uniform(program, Some([8, 1, 1]), &super::webgpu())
}

#[track_caller]
fn check(input: &str, expected: Expect) {
    super::check(Stage::Legal, make_barriers_uniform, input, expected);
}

#[track_caller]
fn check_loop(input: &str, expected: Expect) {
    super::check(Stage::Legal, loop_over_meeting_points, input, expected);
}

fn emulations(input: &str) -> Vec<Emulation> {
    let mut program = parse::program(input);
    make_barriers_uniform(&mut program).unwrap();
    program.emulated.iter().map(|&(emulation, _)| emulation).collect()
}

#[test]
fn work_items_meet_again_after_an_if_that_none_leaves() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0():
          v0: bool = Eq LocalIndex, 0
          if v0 block1() else block2()
        block1():
          Write(root1) 0, 1
          jump block2()
        block2():
          Barrier { local: true, global: false }
          return
        }"#;
    assert_eq!(emulations(input), []);
}

#[test]
fn an_endless_loop_before_a_barrier_takes_the_loop_over_meeting_points() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0():
          v0: bool = Eq LocalIndex, 99
          if v0 block1() else block2()
        block1():
          Write(root1) 0, 1
          jump block1()
        block2():
          Barrier { local: true, global: false }
          return
        }"#;
    assert_eq!(emulations(input), [Emulation::BarrierLoop]);
}

#[test]
fn one_work_item_reads_for_all_once_the_others_have_written() {
    let input = r#"
        root1 "count": Buffer(0), of i32, read, written, atomic
        func0 "k" {
        block0():
          v0: i32 = AtomicAt(root1, Add) 0, 1
          v1: i32 = AtomicAt(root1, Load) 0
          v2: bool = ULt v1, 100
          if v2 block1() else block2()
        block1():
          Barrier { local: true, global: false }
          return
        block2():
          return
        }"#;
    check(
        input,
        expect![[r#"
        root1 "count": Buffer(0), of i32, read, written, atomic
        root2 "shared_value": Local, 4 bytes, of i32, read, written

        func0 "k" {
        block0():
          v0: i32 = AtomicAt(root1, Add) 0, 1
          Barrier { local: false, global: true }
          v1: bool = Eq LocalIndex, 0
          if v1 block1() else block2()
        block1():
          v2: i32 = AtomicAt(root1, Load) 0
          Write(root2) 0, v2
          jump block2()
        block2():
          v3: i32 = UniformRead(root2) 0
          v4: bool = ULt v3, 100
          if v4 block3() else block4()
        block3():
          Barrier { local: true, global: false }
          return
        block4():
          return
        }
    "#]],
    );
}

#[test]
fn values_share_a_slot_if_they_cross_different_cuts() {
    let input = r#"
        root1 "out": Buffer(0), of i32, read, written
        func0 "k" {
        block0():
          v0: i32 = Read(root1) 0
          Barrier { local: true, global: false }
          v1: i32 = Mul v0, v0
          Barrier { local: true, global: false }
          Write(root1) 0, v1
          return
        }"#;
    check_loop(
        input,
        expect![[r#"
        root1 "out": Buffer(0), of i32, read, written
        root2 "finished": Local, 4 bytes, of i32, read, written, atomic
        root3 "all_finished": Local, 4 bytes, of i32, read, written

        func0 "k" {
        block0():
          jump block1(0, undef:i32)
        block1(v0: i32, v1: i32):
          v2: i32 = UniformRead(root3) 0
          v3: bool = Ne v2, 0
          if v3 block2() else block3()
        block2():
          return
        block3():
          switch v0, 0: block4(), 1: block5(), 2: block6(), default: block1(3, undef:i32)
        block4():
          v4: i32 = Read(root1) 0
          jump block1(1, v4)
        block5():
          v5: i32 = Mul v1, v1
          jump block1(2, v5)
        block6():
          Write(root1) 0, v1
          v6: i32 = AtomicAt(root2, Add) 0, 1
          v7: i32 = Add v6, 1
          v8: i32 = Extract(0) GroupSize
          v9: i32 = Extract(1) GroupSize
          v10: i32 = Extract(2) GroupSize
          v11: i32 = Mul v8, v9
          v12: i32 = Mul v11, v10
          v13: bool = Eq v7, v12
          if v13 block7() else block1(3, undef:i32)
        block7():
          Write(root3) 0, 1
          jump block1(3, undef:i32)
        }
    "#]],
    );
}

#[test]
fn a_value_that_may_or_may_not_cross_a_cut_meets_its_slot() {
    let input = r#"
        root1 "out": Buffer(0), of i32, read, written
        func0 "k" {
        block0():
          v0: i32 = Read(root1) 0
          v1: bool = Eq v0, LocalIndex
          if v1 block1() else block2()
        block1():
          Barrier { local: true, global: false }
          jump block2()
        block2():
          Write(root1) 0, v0
          return
        }"#;
    check_loop(
        input,
        expect![[r#"
        root1 "out": Buffer(0), of i32, read, written
        root2 "finished": Local, 4 bytes, of i32, read, written, atomic
        root3 "all_finished": Local, 4 bytes, of i32, read, written

        func0 "k" {
        block0():
          jump block1(0, undef:i32)
        block1(v0: i32, v1: i32):
          v2: i32 = UniformRead(root3) 0
          v3: bool = Ne v2, 0
          if v3 block2() else block3()
        block2():
          return
        block3():
          switch v0, 0: block4(), 1: block5(v1), default: block1(2, undef:i32)
        block4():
          v4: i32 = Read(root1) 0
          v5: bool = Eq v4, LocalIndex
          if v5 block1(1, v4) else block5(v4)
        block5(v6: i32):
          Write(root1) 0, v6
          v7: i32 = AtomicAt(root2, Add) 0, 1
          v8: i32 = Add v7, 1
          v9: i32 = Extract(0) GroupSize
          v10: i32 = Extract(1) GroupSize
          v11: i32 = Extract(2) GroupSize
          v12: i32 = Mul v9, v10
          v13: i32 = Mul v12, v11
          v14: bool = Eq v8, v13
          if v14 block6() else block1(2, undef:i32)
        block6():
          Write(root3) 0, 1
          jump block1(2, undef:i32)
        }
    "#]],
    );
}

/// Groups have 8 work-items in these tests.
#[test]
fn a_local_id_decides_nothing_between_multiples_of_the_group_size() {
    let with = |step: u32, bound_mask: i32, comparison: &str| {
        emulations(&format!(
            r#"
            func0 "k" {{
            block0():
              v0: i32 = Extract(0) GroupId
              v1: i32 = Extract(0) LocalId
              v2: i32 = Extract(0) NumGroups
              v3: i32 = Mul v0, {step}
              v4: i32 = Add v3, v1
              v5: i32 = And v2, {bound_mask}
              v6: bool = {comparison}
              if v6 block1() else block2()
            block1():
              Barrier {{ local: true, global: false }}
              return
            block2():
              return
            }}"#
        ))
    };
    assert_eq!(with(8, -8, "SLt v4, v5"), []);
    assert_eq!(with(24, -16, "ULe v5, v4"), []);
    assert_eq!(with(4, -8, "SLt v4, v5"), [Emulation::BarrierLoop]);
    assert_eq!(with(8, -4, "SLt v4, v5"), [Emulation::BarrierLoop]);
    assert_eq!(with(8, -8, "SLe v4, v5"), [Emulation::BarrierLoop]);
}
