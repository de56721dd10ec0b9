use expect_test::{Expect, expect};

use super::{vulkan, webgpu};
use crate::ir::{Program, Stage};
use crate::legalize;
use crate::target::Target;

#[track_caller]
fn check(target: Target, input: &str, expected: Expect) {
    super::check(Stage::Indexed, |program| legalize::resolve_pointers(program, &target), input, expected);
}

#[track_caller]
fn check_merged(input: &str, expected: Expect) {
    let merge = |program: &mut Program| {
        legalize::merge_narrow_stores(program, &super::webgpu());
        crate::simplify::remove_dead_code(program, Program::KERNEL);
        Ok(())
    };
    super::check(Stage::Emulated, merge, input, expected);
}

#[track_caller]
fn check_spilled(input: &str, expected: Expect) {
    let spill = |program: &mut Program| {
        legalize::spill_large_variables(program, 64)?;
        legalize::resolve_pointers(program, &webgpu())
    };
    super::check(Stage::Indexed, spill, input, expected);
}

#[test]
fn accesses_that_agree_keep_their_type_and_others_get_words() {
    let input = r#"
        root1 "pairs": Buffer(0)
        root2 "mixed": Buffer(1)
        func0 "k" {
        block0(v0: i32):
          v1: ptr = Address(root1)
          v2: ptr = PtrAdd { stride: 8, wraps: false } v1, v0
          v3: f32x2 = Load { align: 8 } v2
          v4: ptr = Address(root2)
          Store { align: 8 } v4, v3
          v5: ptr = PtrAdd { stride: 4, wraps: true } v4, v0
          Store { align: 4 } v5, v0
          return
        }"#;
    check(
        webgpu(),
        input,
        expect![[r#"
        root1 "pairs": Buffer(0), of f32x2, read
        root2 "mixed": Buffer(1), of i32, written

        func0 "k" {
        block0(v0: i32):
          v1: f32x2 = Read(root1) v0
          v2: f32 = Extract(0) v1
          v3: f32 = Extract(1) v1
          v4: i32 = Bitcast v2
          Write(root2) 0, v4
          v5: i32 = Bitcast v3
          Write(root2) 1, v5
          v6: i32 = And v0, 1073741823
          Write(root2) v6, v0
          return
        }
    "#]],
    );
}

#[test]
fn a_pointer_with_two_roots_switches_on_its_tag() {
    let input = r#"
        root1 "a": Buffer(0)
        root2 "b": Buffer(1)
        func0 "k" {
        block0(v0: bool):
          v1: ptr = Address(root1)
          v2: ptr = Address(root2)
          v3: ptr = PtrAdd { stride: 1, wraps: false } v2, 8
          v4: ptr = Select v0, v1, v3
          Store { align: 4 } v4, 1
          return
        }"#;
    check(
        webgpu(),
        input,
        expect![[r#"
        root1 "a": Buffer(0), of i32, written
        root2 "b": Buffer(1), of i32, written

        func0 "k" {
        block0(v0: bool):
          v1: i32 = Select v0, 0, 2
          v2: i32 = Select v0, 1, 2
          switch v2, 1: block1(), default: block2()
        block1():
          Write(root1) v1, 1
          jump block3()
        block2():
          Write(root2) v1, 1
          jump block3()
        block3():
          return
        }
    "#]],
    );
}

#[test]
fn a_byte_in_a_shared_word_takes_two_atomics() {
    let input = r#"
        root1 "out": Buffer(0)
        func0 "k" {
        block0(v0: i8):
          v1: ptr = Address(root1)
          v2: ptr = PtrAdd { stride: 1, wraps: false } v1, 5
          Store { align: 1 } v2, v0
          return
        }"#;
    check(
        webgpu(),
        input,
        expect![[r#"
        root1 "out": Buffer(0), of i32, written, atomic

        func0 "k" {
        block0(v0: i8):
          v1: i32 = ZExt v0
          v2: i32 = Shl v1, 8
          v3: i32 = Or v2, -65281
          v4: i32 = AtomicAt(root1, And) 1, v3
          v5: i32 = AtomicAt(root1, Or) 1, v2
          return
        }
    "#]],
    );
}

#[test]
fn a_loaded_pointer_leads_only_to_what_its_own_memory_holds() {
    let input = r#"
        root1 "first": Table(01000000), 4 bytes
        root2 "second": Table(02000000), 4 bytes
        root3 "other": Table(03000000), 4 bytes
        root4 "both": Table(0000000000000000), root1 at 0, root2 at 4, 8 bytes
        root5 "unrelated": Table(00000000), root3 at 0, 4 bytes
        func0 "k" -> i32 {
        block0(v0: i32):
          v1: ptr = Address(root4)
          v2: ptr = PtrAdd { stride: 4, wraps: false } v1, v0
          v3: ptr = Load { align: 4 } v2
          v4: i32 = Load { align: 4 } v3
          return v4
        }"#;
    check(
        vulkan(),
        input,
        expect![[r#"
        root1 "first": Table(01000000), 4 bytes, of i32, read
        root2 "second": Table(02000000), 4 bytes, of i32, read
        root3 "other": Table(03000000), 4 bytes
        root4 "both": Table(0000021400000514), 8 bytes, of i32, read
        root5 "unrelated": Table(00000814), 4 bytes

        func0 "k" -> i32 {
        block0(v0: i32):
          v1: i32 = Read(root4) v0
          v2: i32 = Add v1, 65536
          v3: bool = ULe 335675392, v2
          v4: i32 = Select v3, 1, 0
          v5: i32 = Select v3, 335675392, 0
          v6: bool = ULe 335872000, v2
          v7: i32 = Select v6, 2, v4
          v8: i32 = Select v6, 335872000, v5
          v9: i32 = Sub v1, v8
          switch v7, 1: block1(), default: block2()
        block1():
          v10: i32 = LShr v9, 2
          v11: i32 = Read(root1) v10
          jump block3(v11)
        block2():
          v12: i32 = LShr v9, 2
          v13: i32 = Read(root2) v12
          jump block3(v13)
        block3(v14: i32):
          return v14
        }
    "#]],
    );
}

#[test]
fn where_buffers_may_be_one_the_host_says_so() {
    let input = r#"
        root1 "a": Buffer(0)
        root2 "b": Buffer(1)
        func0 "k" -> bool {
        block0():
          v0: ptr = Address(root1)
          v1: ptr = Address(root2)
          v2: bool = Eq v0, v1
          return v2
        }"#;
    check(
        vulkan(),
        input,
        expect![[r#"
        root1 "a": Buffer(0)
        root2 "b": Buffer(1)

        func0 "k" -> bool {
        block0():
          v0: bool = Eq Identity(root1), Identity(root2)
          return v0
        }
    "#]],
    );
}

#[test]
fn only_the_reads_of_a_volatile_root_stay_apart() {
    let input = r#"
        root1 "watched": Buffer(0)
        root2 "plain": Buffer(1)
        func0 "k" -> i16 -> i16 -> i16 -> i16 {
        block0():
          v0: ptr = Address(root1)
          v1: ptr = Address(root2)
          MarkVolatile v0
          v2: i16 = Load { align: 2 } v0
          v3: i16 = Load { align: 2 } v0
          v4: i16 = Load { align: 2 } v1
          v5: i16 = Load { align: 2 } v1
          return v2, v3, v4, v5
        }"#;
    check(
        vulkan(),
        input,
        expect![[r#"
        root1 "watched": Buffer(0), of i16, read, volatile
        root2 "plain": Buffer(1), of i16, read

        func0 "k" -> i16 -> i16 -> i16 -> i16 {
        block0():
          v0: i16 = Read(root1) 0
          v1: i16 = Read(root1) 0
          v2: i16 = Read(root2) 0
          return v0, v1, v2, v2
        }
    "#]],
    );
}

#[test]
fn narrow_stores_that_fill_a_word_merge_unless_something_reads_between() {
    let input = r#"
        root1 "out": Buffer(0)
        func0 "k" -> i16 {
        block0(v0: i16, v1: i16):
          v2: ptr = Address(root1)
          v3: ptr = PtrAdd { stride: 1, wraps: false } v2, 2
          v4: ptr = PtrAdd { stride: 1, wraps: false } v2, 4
          v5: ptr = PtrAdd { stride: 1, wraps: false } v2, 6
          Store { align: 2 } v3, v1
          Store { align: 2 } v2, v0
          Store { align: 2 } v4, v0
          v6: i16 = Load { align: 2 } v4
          Store { align: 2 } v5, v1
          return v6
        }"#;
    check_merged(
        input,
        expect![[r#"
        root1 "out": Buffer(0)

        func0 "k" -> i16 {
        block0(v0: i16, v1: i16):
          v2: ptr = Address(root1)
          v3: ptr = PtrAdd { stride: 1, wraps: false } v2, 4
          v4: ptr = PtrAdd { stride: 1, wraps: false } v2, 6
          v5: i32 = ZExt v0
          v6: i32 = ZExt v1
          v7: i32 = Shl v6, 16
          v8: i32 = Or v5, v7
          Store { align: 4 } v2, v8
          Store { align: 2 } v3, v0
          v9: i16 = Load { align: 2 } v3
          Store { align: 2 } v4, v1
          return v9
        }
    "#]],
    );
}

#[test]
fn a_pointer_into_scratch_counts_from_the_work_items_own_part() {
    let input = r#"
        func0 "k" -> i32 {
        block0(v0: i32):
          v1: ptr = Alloca { size: 128, site: Origin(0) }
          v2: ptr = PtrAdd { stride: 4, wraps: false } v1, v0
          Store { align: 4 } v2, 1
          v3: i32 = PtrToInt v2
          return v3
        }"#;
    check_spilled(
        input,
        expect![[r#"
        root1 "": Private(Some(func0)), 128 bytes
        root2 "scratch": Scratch, 128 bytes, of i32, written

        func0 "k" -> i32 {
        block0(v0: i32):
          v1: i32 = Extract(0) GroupId
          v2: i32 = Extract(1) GroupId
          v3: i32 = Extract(2) GroupId
          v4: i32 = Extract(0) NumGroups
          v5: i32 = Extract(1) NumGroups
          v6: i32 = Extract(0) GroupSize
          v7: i32 = Extract(1) GroupSize
          v8: i32 = Extract(2) GroupSize
          v9: i32 = Mul v3, v5
          v10: i32 = Add v9, v2
          v11: i32 = Mul v10, v4
          v12: i32 = Add v11, v1
          v13: i32 = Mul v12, v6
          v14: i32 = Mul v13, v7
          v15: i32 = Mul v14, v8
          v16: i32 = Add v15, LocalIndex
          v17: i32 = Mul v16, 32
          v18: i32 = Add v17, v0
          Write(root2) v18, 1
          v19: i32 = Mul v0, 4
          v20: i32 = Add v19, 335675392
          return v20
        }
    "#]],
    );
}
