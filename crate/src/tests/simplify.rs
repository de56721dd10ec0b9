use expect_test::{Expect, expect};

use super::parse;
use crate::ir::{Op, Program, Stage};
use crate::simplify::{self, Scope};

#[track_caller]
fn check(input: &str, expected: Expect) {
    super::check(Stage::Inlined, |program| simplify::run(program, Scope::All), input, expected);
}

#[test]
fn a_variable_is_cut_where_its_accesses_differ() {
    let input = r#"
        func0 "k" -> i32 {
        block0(v0: i64, v1: i32, v2: bool):
          v3: ptr = Alloca { size: 8, site: Origin(0) }
          v4: ptr = PtrAdd { stride: 1, wraps: false } v3, 4
          Store { align: 8 } v3, v0
          if v2 block1() else block2()
        block1():
          Store { align: 4 } v4, v1
          jump block2()
        block2():
          v5: i32 = Load { align: 4 } v4
          return v5
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> i32 {
        block0(v0: i64, v1: i32, v2: bool):
          v3: i64 = LShr v0, 0x20:i64
          v4: i32 = Trunc v3
          if v2 block1(v1) else block1(v4)
        block1(v5: i32):
          return v5
        }
    "#]],
    );
}

#[test]
fn a_variable_with_an_unknown_index_stays_in_memory() {
    let input = r#"
        func0 "k" -> i32 {
        block0(v0: i32):
          v1: ptr = Alloca { size: 8, site: Origin(0) }
          v2: ptr = PtrAdd { stride: 4, wraps: false } v1, v0
          Store { align: 4 } v1, 1
          Store { align: 4 } v2, 2
          v3: i32 = Load { align: 4 } v1
          return v3
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> i32 {
        block0(v0: i32):
          v1: ptr = Alloca { size: 8, site: Origin(0) }
          v2: ptr = PtrAdd { stride: 4, wraps: false } v1, v0
          Store { align: 4 } v1, 1
          Store { align: 4 } v2, 2
          v3: i32 = Load { align: 4 } v1
          return v3
        }
    "#]],
    );
}

#[test]
fn a_parameter_that_always_gets_one_value_and_an_unused_counter_go() {
    let input = r#"
        func0 "k" -> i32 {
        block0(v0: i32, v1: bool):
          jump block1(v0, 0)
        block1(v2: i32, v3: i32):
          v4: i32 = Add v3, 1
          if v1 block1(v2, v4) else block2()
        block2():
          return v2
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> i32 {
        block0(v0: i32, v1: bool):
          jump block1()
        block1():
          if v1 block1() else block2()
        block2():
          return v0
        }
    "#]],
    );
}

#[test]
fn an_equal_value_is_reused_only_where_it_dominates() {
    let input = r#"
        func0 "k" -> i32 {
        block0(v0: i32, v1: bool):
          v2: i32 = Xor v0, 7
          if v1 block1() else block2()
        block1():
          v3: i32 = Xor v0, 7
          v4: i32 = Mul v0, v3
          return v4
        block2():
          v5: i32 = Mul v0, v2
          return v5
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> i32 {
        block0(v0: i32, v1: bool):
          v2: i32 = Xor v0, 7
          if v1 block1() else block2()
        block1():
          v3: i32 = Mul v0, v2
          return v3
        block2():
          v4: i32 = Mul v0, v2
          return v4
        }
    "#]],
    );
}

#[test]
fn a_way_into_unreachable_is_dropped_and_a_table_is_read() {
    let input = r#"
        root1 "table": Table(0100000002000000), 8 bytes
        func0 "k" -> i32 {
        block0(v0: bool):
          if v0 block1() else block2()
        block1():
          unreachable
        block2():
          v1: ptr = Address(root1)
          v2: ptr = PtrAdd { stride: 1, wraps: false } v1, 4
          v3: i32 = Load { align: 4 } v2
          return v3
        }"#;
    check(
        input,
        expect![[r#"
        root1 "table": Table(0100000002000000), 8 bytes

        func0 "k" -> i32 {
        block0(v0: bool):
          return 2
        }
    "#]],
    );
}

#[test]
fn a_function_of_plain_values_stays_and_an_unused_call_of_it_goes() {
    let input = r#"
        func0 "k" -> i32 {
        block0(v0: i32):
          v1: i32 = Call(func1) v0
          v2: i32 = Call(func1) 3
          return v1
        }
        func1 "hash" -> i32 {
        block0(v0: i32):
          v1: i32 = Mul v0, v0
          v2: i32 = Xor v1, v0
          v3: i32 = Mul v2, v1
          v4: i32 = Xor v3, v2
          return v4
        }"#;
    check(
        input,
        expect![[r#"
        func0 "k" -> i32 {
        block0(v0: i32):
          v1: i32 = Call(func1) v0
          return v1
        }

        func1 "hash" -> i32 {
        block0(v0: i32):
          v1: i32 = Mul v0, v0
          v2: i32 = Xor v1, v0
          v3: i32 = Mul v2, v1
          v4: i32 = Xor v3, v2
          return v4
        }
    "#]],
    );
}

#[test]
fn a_store_through_a_loaded_pointer_is_an_effect() {
    let input = r#"
        root1 "variables": Variables
        root2 "table": Table(0000000004000000), root1 at 0, root1 at 4, 8 bytes
        func0 "k" {
        block0(v0: i32):
          Call(func1) v0
          return
        }
        func1 "set" {
        block0(v0: i32):
          v1: ptr = Address(root2)
          v2: ptr = PtrAdd { stride: 4, wraps: false } v1, v0
          v3: ptr = Load { align: 4 } v2
          Store { align: 4 } v3, 7
          return
        }"#;
    check(
        input,
        expect![[r#"
        root1 "variables": Variables
        root2 "table": Table(0000000004000000), root1 at 0, root1 at 4, 8 bytes

        func0 "k" {
        block0(v0: i32):
          v1: ptr = Address(root2)
          v2: ptr = PtrAdd { stride: 4, wraps: false } v1, v0
          v3: ptr = Load { align: 4 } v2
          Store { align: 4 } v3, 7
          return
        }
    "#]],
    );
}

#[test]
fn a_large_function_leaves_its_several_results_in_memory() {
    let steps: String = (0..1000).map(|step| format!("v{}: i32 = Mul v{step}, v0\n", step + 1)).collect();
    let mut program = parse::program(&format!(
        r#"func0 "k" -> bool {{
        block0(v0: i32):
          v1: void = Call(func1) v0
          v2: i32 = Result(0) v1
          v3: void = Call(func1) v2
          v4: bool = Result(1) v3
          return v4
        }}
        func1 "both" -> i32 -> bool {{
        block0(v0: i32):
          {steps}
          return v1000, true
        }}"#
    ));
    simplify::run(&mut program, Scope::All).unwrap();
    let is_step = |op: &Op| matches!(op, Op::Call(_) | Op::Load { .. });
    let steps: Vec<Op> =
        program.functions[Program::KERNEL].instructions().map(|(_, inst)| inst.op).filter(is_step).collect();
    expect!["[Call(func1), Load { align: 4 }, Call(func1), Load { align: 4 }]"]
        .assert_eq(&format!("{steps:?}"));
}
