; 64-bit ABI: 3-vectors that arrive as integers, large vectors and structs through pointers, and a counted local handle.
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-none-linux-gnueabi"

%struct.rs_allocation.1 = type { i64*, i64*, i64*, i64* }
%struct.Five = type { [5 x i32] }

@points = common global %struct.rs_allocation.1 zeroinitializer, align 8

; float3 sum(uchar3 a, short3 b, float3 c, uint32_t x): also stores c in `points`.
define <3 x float> @sum(i32 %a, <2 x i32> %b, <4 x i32> %c, i32 %x) {
  %local = alloca %struct.rs_allocation.1, align 8
  %copy = alloca %struct.rs_allocation.1, align 8
  %bytes = bitcast %struct.rs_allocation.1* %copy to i8*
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %bytes, i8* bitcast (%struct.rs_allocation.1* @points to i8*), i64 32, i32 8, i1 false)
  call void @_Z11rsSetObjectP13rs_allocationS_(%struct.rs_allocation.1* %local, %struct.rs_allocation.1* %copy)
  call void @_Z21rsSetElementAt_float313rs_allocationDv3_fj(%struct.rs_allocation.1* %local, <4 x i32> %c, i32 %x)
  call void @_Z13rsClearObjectP13rs_allocation(%struct.rs_allocation.1* %local)
  %fa = call <3 x float> @_Z14convert_float3Dv3_h(i32 %a)
  %fb = call <3 x float> @_Z14convert_float3Dv3_s(<2 x i32> %b)
  %fc = call <3 x float> @_Z4fabsDv3_f(<4 x i32> %c)
  %ab = fadd <3 x float> %fa, %fb
  %abc = fadd <3 x float> %ab, %fc
  ret <3 x float> %abc
}

; long4 larger(long4 a, long4 b)
define void @larger(<4 x i64>* sret(<4 x i64>) %result, <4 x i64>* %a, <4 x i64>* %b) {
  %first = alloca <4 x i64>, align 16
  %second = alloca <4 x i64>, align 16
  %va = load <4 x i64>, <4 x i64>* %a, align 16
  %vb = load <4 x i64>, <4 x i64>* %b, align 16
  store <4 x i64> %va, <4 x i64>* %first, align 16
  store <4 x i64> %vb, <4 x i64>* %second, align 16
  call void @_Z3maxDv4_lS_(<4 x i64>* sret(<4 x i64>) %result, <4 x i64>* %first, <4 x i64>* %second)
  ret void
}

; Five bump(Five in) { in.v[4] += 100; return in; }
define void @bump(%struct.Five* sret(%struct.Five) %result, %struct.Five* %in) {
  %last = getelementptr %struct.Five, %struct.Five* %in, i64 0, i32 0, i64 4
  %old = load i32, i32* %last, align 4
  %new = add i32 %old, 100
  store i32 %new, i32* %last, align 4
  %to = bitcast %struct.Five* %result to i8*
  %from = bitcast %struct.Five* %in to i8*
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %to, i8* %from, i64 20, i32 4, i1 false)
  ret void
}

; short last(struct { short v[3]; } in): six bytes, in a register of eight.
define i16 @last(i64 %in) {
  %shifted = lshr i64 %in, 32
  %third = trunc i64 %shifted to i16
  ret i16 %third
}

declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i32, i1)
declare void @_Z11rsSetObjectP13rs_allocationS_(%struct.rs_allocation.1*, %struct.rs_allocation.1*)
declare void @_Z13rsClearObjectP13rs_allocation(%struct.rs_allocation.1*)
declare void @_Z21rsSetElementAt_float313rs_allocationDv3_fj(%struct.rs_allocation.1*, <4 x i32>, i32)
declare <3 x float> @_Z14convert_float3Dv3_h(i32)
declare <3 x float> @_Z14convert_float3Dv3_s(<2 x i32>)
declare <3 x float> @_Z4fabsDv3_f(<4 x i32>)
declare void @_Z3maxDv4_lS_(<4 x i64>* sret(<4 x i64>), <4 x i64>*, <4 x i64>*)

!\23rs_export_var = !{!0}
!\23rs_export_foreach_name = !{!1, !2, !3, !4, !5}
!\23rs_export_foreach = !{!6, !7, !8, !8, !8}

!0 = !{!"points", !"20"}
!1 = !{!"root"}
!2 = !{!"sum"}
!3 = !{!"larger"}
!4 = !{!"bump"}
!5 = !{!"last"}
!6 = !{!"0"}
!7 = !{!"43"}
!8 = !{!"35"}
