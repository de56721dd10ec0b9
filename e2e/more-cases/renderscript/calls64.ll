; 64-bit ABI: handles and large structs go by pointer, and small vectors as integers.
target datalayout = "e-m:e-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-none-linux-gnueabi"

%struct.rs_allocation = type { i64*, i64*, i64*, i64* }
%struct.rs_matrix3x3 = type { [9 x float] }

@frame = internal global %struct.rs_allocation zeroinitializer, align 8
@offset = internal global i32 0, align 4
@.rs.reduce_fn.addCorner = global i8* bitcast (void (%struct.rs_matrix3x3*, %struct.rs_matrix3x3*)* @addCorner to i8*), align 8

declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i1)
declare void @_Z11rsSetObjectP13rs_allocationS_(%struct.rs_allocation*, %struct.rs_allocation*)
declare i8 @_Z25rsGetElementAtYuv_uchar_V13rs_allocationjj(%struct.rs_allocation*, i32, i32)
declare float @_Z11rsMatrixGetPK12rs_matrix3x3jj(%struct.rs_matrix3x3*, i32, i32)

define void @use(i1 zeroext %shifts, %struct.rs_allocation* %cells, i32 %color.coerce) {
  %copy = alloca %struct.rs_allocation, align 8
  %to = bitcast %struct.rs_allocation* %copy to i8*
  %from = bitcast %struct.rs_allocation* %cells to i8*
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 8 %to, i8* align 8 %from, i64 32, i1 false)
  call void @_Z11rsSetObjectP13rs_allocationS_(%struct.rs_allocation* @frame, %struct.rs_allocation* %copy)
  %blue = lshr i32 %color.coerce, 16
  %offset = select i1 %shifts, i32 %blue, i32 0
  store i32 %offset, i32* @offset, align 4
  ret void
}

define void @.helper_use({ i1, %struct.rs_allocation, i32 }* %all) noinline {
  %first = getelementptr inbounds { i1, %struct.rs_allocation, i32 }, { i1, %struct.rs_allocation, i32 }* %all, i64 0, i32 0
  %cells = getelementptr inbounds { i1, %struct.rs_allocation, i32 }, { i1, %struct.rs_allocation, i32 }* %all, i64 0, i32 1
  %third = getelementptr inbounds { i1, %struct.rs_allocation, i32 }, { i1, %struct.rs_allocation, i32 }* %all, i64 0, i32 2
  %shifts = load i1, i1* %first, align 1
  %color = load i32, i32* %third, align 4
  call void @use(i1 zeroext %shifts, %struct.rs_allocation* %cells, i32 %color)
  ret void
}

define void @twice() {
  %old = load i32, i32* @offset, align 4
  %new = shl i32 %old, 1
  store i32 %new, i32* @offset, align 4
  ret void
}

define i8 @red(i32 %x, i32 %y) {
  %copy = alloca %struct.rs_allocation, align 8
  %to = bitcast %struct.rs_allocation* %copy to i8*
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 8 %to, i8* align 8 bitcast (%struct.rs_allocation* @frame to i8*), i64 32, i1 false)
  %v = call i8 @_Z25rsGetElementAtYuv_uchar_V13rs_allocationjj(%struct.rs_allocation* %copy, i32 %x, i32 %y)
  %offset = load i32, i32* @offset, align 4
  %byte = trunc i32 %offset to i8
  %sum = add i8 %v, %byte
  ret i8 %sum
}

define internal void @addCorner(%struct.rs_matrix3x3* %total, %struct.rs_matrix3x3* %in) {
  %corner = call float @_Z11rsMatrixGetPK12rs_matrix3x3jj(%struct.rs_matrix3x3* %in, i32 2, i32 2)
  %place = getelementptr inbounds %struct.rs_matrix3x3, %struct.rs_matrix3x3* %total, i64 0, i32 0, i64 8
  %old = load float, float* %place, align 4
  %new = fadd float %old, %corner
  store float %new, float* %place, align 4
  ret void
}

!\23pragma = !{!0}
!\23rs_export_func = !{!1, !8}
!\23rs_export_foreach_name = !{!2, !3}
!\23rs_export_foreach = !{!4, !5}
!\23rs_export_reduce = !{!6}

!0 = !{!"version", !"1"}
!1 = !{!".helper_use"}
!2 = !{!"root"}
!3 = !{!"red"}
!4 = !{!"0"}
!5 = !{!"58"}
!6 = !{!"corners", !"36", !7}
!7 = !{!"addCorner", !"1"}
!8 = !{!"twice"}
