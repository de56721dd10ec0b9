source_filename = "mandelbrot.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

define dso_local spir_kernel void @mandelbrot(ptr addrspace(1) noundef writeonly align 2 captures(none) %counts, <2 x float> noundef %origin, <2 x float> noundef %pitch, i32 noundef %limit) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 !kernel_arg_name !12 {
entry:
  %call.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #4
  %call1.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 1) #4
  %cmp.i1 = icmp sgt i32 %limit, 0
  br i1 %cmp.i1, label %land.rhs.i.lr.ph, label %__clang_ocl_kern_imp_mandelbrot.exit

land.rhs.i.lr.ph:
  %0 = insertelement <2 x i32> poison, i32 %call.i, i64 0
  %1 = insertelement <2 x i32> %0, i32 %call1.i, i64 1
  %2 = sitofp <2 x i32> %1 to <2 x float>
  %3 = tail call <2 x float> @llvm.fmuladd.v2f32(<2 x float> %pitch, <2 x float> %2, <2 x float> %origin)
  %4 = extractelement <2 x float> %3, i64 0
  %5 = extractelement <2 x float> %3, i64 1
  %6 = trunc i32 %limit to i16
  br label %land.rhs.i

land.rhs.i:
  %x.0.i4 = phi float [ 0.000000e+00, %land.rhs.i.lr.ph ], [ %add.i, %while.body.i ]
  %n.0.i3 = phi i32 [ 0, %land.rhs.i.lr.ph ], [ %inc.i, %while.body.i ]
  %y.0.i2 = phi float [ 0.000000e+00, %land.rhs.i.lr.ph ], [ %9, %while.body.i ]
  %mul5.i = fmul float %y.0.i2, %y.0.i2
  %7 = tail call float @llvm.fmuladd.f32(float %x.0.i4, float %x.0.i4, float %mul5.i)
  %cmp6.i = fcmp ugt float %7, 4.000000e+00
  br i1 %cmp6.i, label %__clang_ocl_kern_imp_mandelbrot.exit.loopexit.split.loop.exit7, label %while.body.i

while.body.i:
  %neg.i = fneg float %mul5.i
  %8 = tail call float @llvm.fmuladd.f32(float %x.0.i4, float %x.0.i4, float %neg.i)
  %add.i = fadd float %4, %8
  %mul.i = fmul float %x.0.i4, 2.000000e+00
  %9 = tail call float @llvm.fmuladd.f32(float %mul.i, float %y.0.i2, float %5)
  %inc.i = add nuw nsw i32 %n.0.i3, 1
  %cmp.i = icmp slt i32 %inc.i, %limit
  br i1 %cmp.i, label %land.rhs.i, label %__clang_ocl_kern_imp_mandelbrot.exit

__clang_ocl_kern_imp_mandelbrot.exit.loopexit.split.loop.exit7:
  %extract.t6.le = trunc i32 %n.0.i3 to i16
  br label %__clang_ocl_kern_imp_mandelbrot.exit

__clang_ocl_kern_imp_mandelbrot.exit:
  %n.0.i.lcssa.off0 = phi i16 [ 0, %entry ], [ %extract.t6.le, %__clang_ocl_kern_imp_mandelbrot.exit.loopexit.split.loop.exit7 ], [ %6, %while.body.i ]
  %call11.i = tail call spir_func i32 @_Z15get_global_sizej(i32 noundef 0) #4
  %mul12.i = mul i32 %call11.i, %call1.i
  %10 = getelementptr i16, ptr addrspace(1) %counts, i32 %mul12.i
  %arrayidx.i = getelementptr i16, ptr addrspace(1) %10, i32 %call.i
  store i16 %n.0.i.lcssa.off0, ptr addrspace(1) %arrayidx.i, align 2, !tbaa !13
  ret void
}

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>) #3

declare float @llvm.fmuladd.f32(float, float, float) #3

declare dso_local spir_func i32 @_Z15get_global_sizej(i32 noundef) local_unnamed_addr #2

attributes #0 = { convergent nofree norecurse nounwind memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent nofree norecurse nounwind memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!opencl.spir.version = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i32 1, i32 0, i32 0, i32 0}
!8 = !{!"none", !"none", !"none", !"none"}
!9 = !{!"ushort*", !"float2", !"float2", !"int"}
!10 = !{!"ushort*", !"float __attribute__((ext_vector_type(2)))", !"float __attribute__((ext_vector_type(2)))", !"int"}
!11 = !{!"", !"", !"", !""}
!12 = !{!"counts", !"origin", !"pitch", !"limit"}
!13 = !{!14, !14, i64 0}
!14 = !{!"short", !5, i64 0}
