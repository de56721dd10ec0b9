use expect_test::{Expect, expect};

use super::parse;
use crate::ir::{Op, Stage};
use crate::legalize::{Turns, run_items_in_turn};

const ONE_THREAD: Turns = Turns { group_size: [4, 2, 1], is_exact: true, invocations: 1 };

const ACROSS_A_BARRIER: &str = r#"
    root1 "data": Buffer(0), of i32, read, written
    func0 "k" {
    block0():
      v0: i32 = Xor LocalIndex, 1
      v1: i32 = Read(root1) v0
      Barrier { local: false, global: true }
      Write(root1) LocalIndex, v1
      return
    }"#;

#[track_caller]
fn check(turns: Turns, input: &str, expected: Expect) {
    super::check(Stage::Legal, |program| run_items_in_turn(program, turns), input, expected);
}

#[test]
fn without_meeting_points_one_loop_computes_the_ids() {
    let input = r#"
        root1 "out": Buffer(0), of i32, written
        func0 "k" {
        block0():
          v0: i32 = Extract(0) GlobalId
          v1: i32 = Extract(1) LocalId
          v2: i32 = Extract(1) GroupSize
          v3: i32 = Add v1, v2
          Write(root1) v0, v3
          return
        }"#;
    check(
        ONE_THREAD,
        input,
        expect![[r#"
        root1 "out": Buffer(0), of i32, written

        func0 "k" {
        block0():
          jump block1(0)
        block1(v0: i32):
          v1: i32 = And v0, 7
          v2: i32 = And v0, 3
          v3: i32 = LShr v1, 2
          v4: i32 = Extract(0) GroupId
          v5: i32 = Mul v4, 4
          v6: i32 = Add v5, v2
          v7: i32 = Add v3, 2
          Write(root1) v6, v7
          v8: i32 = Add v0, 1
          v9: bool = ULt v8, 8
          if v9 block1(v8) else block2()
        block2():
          return
        }
    "#]],
    );
}

#[test]
fn each_stage_is_a_loop_and_live_values_wait_in_arrays() {
    check(
        ONE_THREAD,
        ACROSS_A_BARRIER,
        expect![[r#"
        root1 "data": Buffer(0), of i32, read, written
        root2 "stages": Private(Some(func0)), 36 bytes, of i32, read, written
        root3 "kept": Private(Some(func0)), 32 bytes, of i32, read, written

        func0 "k" {
        block0():
          jump block1(0)
        block1(v0: i32):
          v1: bool = ULt v0, 9
          if v1 block2() else block3(0, false)
        block2():
          v2: bool = ULt v0, 8
          v3: i32 = Select v2, 0, 3
          Write(root2) v0, v3
          v4: i32 = Add v0, 1
          jump block1(v4)
        block3(v5: i32, v6: bool):
          v7: i32 = Read(root2) v5
          switch v7, 0: block4(v5), 1: block5(v5), 2: block6(), default: block7()
        block4(v8: i32):
          v9: i32 = And v8, 7
          v10: i32 = Xor v9, 1
          v11: i32 = Read(root1) v10
          Write(root3) v8, v11
          Write(root2) v8, 1
          v12: i32 = Add v8, 1
          v13: i32 = Read(root2) v12
          v14: bool = Eq v13, 0
          if v14 block4(v12) else block3(v12, true)
        block5(v15: i32):
          v16: i32 = And v15, 7
          v17: i32 = Read(root3) v15
          Write(root1) v16, v17
          Write(root2) v15, 2
          v18: i32 = Add v15, 1
          v19: i32 = Read(root2) v18
          v20: bool = Eq v19, 1
          if v20 block5(v18) else block3(v18, v6)
        block6():
          v21: i32 = Add v5, 1
          jump block3(v21, v6)
        block7():
          if v6 block3(0, false) else block8()
        block8():
          return
        }
    "#]],
    );
}

#[test]
fn invocations_that_share_a_group_meet_after_each_round() {
    check(
        Turns { group_size: [5, 1, 1], is_exact: true, invocations: 2 },
        ACROSS_A_BARRIER,
        expect![[r#"
        root1 "data": Buffer(0), of i32, read, written
        root2 "stages": Private(Some(func0)), 16 bytes, of i32, read, written
        root3 "kept": Private(Some(func0)), 12 bytes, of i32, read, written

        func0 "k" {
        block0():
          jump block1(0)
        block1(v0: i32):
          v1: bool = ULt v0, 4
          if v1 block2() else block3(0, false)
        block2():
          v2: i32 = Mul v0, 2
          v3: i32 = Add v2, LocalIndex
          v4: bool = ULt v3, 5
          v5: i32 = Select v4, 0, 3
          Write(root2) v0, v5
          v6: i32 = Add v0, 1
          jump block1(v6)
        block3(v7: i32, v8: bool):
          v9: i32 = Read(root2) v7
          switch v9, 0: block4(v7), 1: block5(v7), 2: block6(), default: block7()
        block4(v10: i32):
          v11: i32 = Mul v10, 2
          v12: i32 = Add v11, LocalIndex
          v13: i32 = And v12, 7
          v14: i32 = Xor v13, 1
          v15: i32 = Read(root1) v14
          Write(root3) v10, v15
          Write(root2) v10, 1
          v16: i32 = Add v10, 1
          v17: i32 = Read(root2) v16
          v18: bool = Eq v17, 0
          if v18 block4(v16) else block3(v16, true)
        block5(v19: i32):
          v20: i32 = Mul v19, 2
          v21: i32 = Add v20, LocalIndex
          v22: i32 = And v21, 7
          v23: i32 = Read(root3) v19
          Write(root1) v22, v23
          Write(root2) v19, 2
          v24: i32 = Add v19, 1
          v25: i32 = Read(root2) v24
          v26: bool = Eq v25, 1
          if v26 block5(v24) else block3(v24, v8)
        block6():
          v27: i32 = Add v7, 1
          jump block3(v27, v8)
        block7():
          if v8 block8() else block9()
        block8():
          Barrier { local: true, global: true }
          jump block3(0, false)
        block9():
          return
        }
    "#]],
    );
}

#[test]
fn a_callee_finds_its_own_part_of_a_private_array() {
    let input = r#"
        root1 "own": Private(None), 12 bytes, of i32, written
        func0 "k" {
        block0():
          Barrier { local: true, global: false }
          Call(func1)
          return
        }
        func1 "note" {
        block0():
          v0: i32 = Extract(0) LocalId
          Write(root1) 2, v0
          return
        }"#;
    check(
        ONE_THREAD,
        input,
        expect![[r#"
        root1 "own": Private(None), 96 bytes, of i32, written
        root2 "item": Private(None), 4 bytes, of i32, read, written
        root3 "stages": Private(Some(func0)), 36 bytes, of i32, read, written

        func0 "k" {
        block0():
          jump block1(0)
        block1(v0: i32):
          v1: bool = ULt v0, 9
          if v1 block2() else block3(0, false)
        block2():
          v2: bool = ULt v0, 8
          v3: i32 = Select v2, 0, 3
          Write(root3) v0, v3
          v4: i32 = Add v0, 1
          jump block1(v4)
        block3(v5: i32, v6: bool):
          v7: i32 = Read(root3) v5
          switch v7, 0: block4(v5), 1: block5(v5), 2: block6(), default: block7()
        block4(v8: i32):
          Write(root2) 0, v8
          Write(root3) v8, 1
          v9: i32 = Add v8, 1
          v10: i32 = Read(root3) v9
          v11: bool = Eq v10, 0
          if v11 block4(v9) else block3(v9, true)
        block5(v12: i32):
          Write(root2) 0, v12
          Call(func1)
          Write(root3) v12, 2
          v13: i32 = Add v12, 1
          v14: i32 = Read(root3) v13
          v15: bool = Eq v14, 1
          if v15 block5(v13) else block3(v13, v6)
        block6():
          v16: i32 = Add v5, 1
          jump block3(v16, v6)
        block7():
          if v6 block3(0, false) else block8()
        block8():
          return
        }

        func1 "note" {
        block0():
          v0: i32 = Read(root2) 0
          v1: i32 = And v0, 7
          v2: i32 = And v0, 3
          v3: i32 = Mul v1, 3
          v4: i32 = Add v3, 2
          Write(root1) v4, v2
          return
        }
    "#]],
    );
}

#[test]
fn code_that_many_stages_share_is_not_copied_for_each() {
    let mut input = "root1 \"data\": Buffer(0), of i32, read\nfunc0 \"k\" {\n".to_owned();
    for step in 0..40 {
        let [here, inside, next] = [2 * step, 2 * step + 1, 2 * step + 2];
        input += &format!(
            "block{here}():
               v{here}: i32 = Read(root1) {step}
               v{inside}: bool = Eq v{here}, 0
               if v{inside} block{inside}() else block{next}()
             block{inside}():
               Barrier {{ local: true, global: false }}
               jump block{next}()\n"
        );
    }
    let mut program = parse::program(&(input + "block80():\nreturn\n}"));
    run_items_in_turn(&mut program, ONE_THREAD).unwrap();
    let is_data = |op| matches!(op, Op::Read(root) if program.roots[root].name == "data");
    assert_eq!(program.kernel().instructions().filter(|(_, inst)| is_data(inst.op)).count(), 40);
}
