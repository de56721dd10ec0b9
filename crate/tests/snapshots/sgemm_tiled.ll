source_filename = "sgemm_tiled.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

@sgemm.As = internal unnamed_addr addrspace(3) global [8 x [8 x float]] undef, align 4
@sgemm.Bs = internal unnamed_addr addrspace(3) global [8 x [9 x float]] undef, align 4

define dso_local spir_kernel void @sgemm(i32 noundef %M, i32 noundef %N, i32 noundef %K, float noundef %alpha, ptr addrspace(1) noundef readonly align 4 captures(none) %A, ptr addrspace(1) noundef readonly align 4 captures(none) %B, float noundef %beta, ptr addrspace(1) noundef align 4 captures(none) %C) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !kernel_arg_name !11 {
entry:
  %call.i = tail call spir_func i32 @_Z12get_local_idj(i32 noundef 0) #5
  %call1.i = tail call spir_func i32 @_Z12get_local_idj(i32 noundef 1) #5
  %call2.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #5
  %call3.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 1) #5
  %invariant.gep3 = getelementptr float, ptr addrspace(1) %B, i32 %call2.i
  %cmp.i5 = icmp sgt i32 %K, 0
  br i1 %cmp.i5, label %for.body.i.lr.ph, label %for.cond.cleanup.i

for.body.i.lr.ph:
  %cmp4.i = icmp slt i32 %call3.i, %M
  %mul.i = mul nsw i32 %call3.i, %K
  %0 = getelementptr float, ptr addrspace(1) %A, i32 %mul.i
  %invariant.gep8 = getelementptr float, ptr addrspace(1) %0, i32 %call.i
  %arrayidx8.i = getelementptr inbounds [8 x float], ptr addrspace(3) @sgemm.As, i32 %call1.i
  %arrayidx9.i = getelementptr inbounds float, ptr addrspace(3) %arrayidx8.i, i32 %call.i
  %cmp10.i = icmp slt i32 %call2.i, %N
  %arrayidx22.i = getelementptr inbounds [9 x float], ptr addrspace(3) @sgemm.Bs, i32 %call1.i
  %arrayidx23.i = getelementptr inbounds float, ptr addrspace(3) %arrayidx22.i, i32 %call.i
  %invariant.gep = getelementptr float, ptr addrspace(3) @sgemm.Bs, i32 %call.i
  %arrayidx29.i.1 = getelementptr inbounds nuw i8, ptr addrspace(3) %arrayidx8.i, i32 4
  %gep.1 = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 36
  %arrayidx29.i.2 = getelementptr inbounds nuw i8, ptr addrspace(3) %arrayidx8.i, i32 8
  %gep.2 = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 72
  %arrayidx29.i.3 = getelementptr inbounds nuw i8, ptr addrspace(3) %arrayidx8.i, i32 12
  %gep.3 = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 108
  %arrayidx29.i.4 = getelementptr inbounds nuw i8, ptr addrspace(3) %arrayidx8.i, i32 16
  %gep.4 = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 144
  %arrayidx29.i.5 = getelementptr inbounds nuw i8, ptr addrspace(3) %arrayidx8.i, i32 20
  %gep.5 = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 180
  %arrayidx29.i.6 = getelementptr inbounds nuw i8, ptr addrspace(3) %arrayidx8.i, i32 24
  %gep.6 = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 216
  %arrayidx29.i.7 = getelementptr inbounds nuw i8, ptr addrspace(3) %arrayidx8.i, i32 28
  %gep.7 = getelementptr i8, ptr addrspace(3) %invariant.gep, i32 252
  br label %for.body.i

for.cond.cleanup.i:
  %acc.0.i.lcssa = phi float [ 0.000000e+00, %entry ], [ %26, %cond.end20.i ]
  %cmp36.i = icmp slt i32 %call3.i, %M
  %cmp38.i = icmp slt i32 %call2.i, %N
  %or.cond81.i = select i1 %cmp36.i, i1 %cmp38.i, i1 false
  br i1 %or.cond81.i, label %if.then.i, label %__clang_ocl_kern_imp_sgemm.exit

for.body.i:
  %t.0.i7 = phi i32 [ 0, %for.body.i.lr.ph ], [ %add34.i, %cond.end20.i ]
  %acc.0.i6 = phi float [ 0.000000e+00, %for.body.i.lr.ph ], [ %26, %cond.end20.i ]
  %add.i = add nsw i32 %t.0.i7, %call.i
  %cmp5.i = icmp slt i32 %add.i, %K
  %or.cond.i = select i1 %cmp4.i, i1 %cmp5.i, i1 false
  br i1 %or.cond.i, label %cond.true.i, label %cond.end.i

cond.true.i:
  %gep9 = getelementptr float, ptr addrspace(1) %invariant.gep8, i32 %t.0.i7
  %1 = load float, ptr addrspace(1) %gep9, align 4, !tbaa !12
  br label %cond.end.i

cond.end.i:
  %cond.i = phi float [ %1, %cond.true.i ], [ 0.000000e+00, %for.body.i ]
  store float %cond.i, ptr addrspace(3) %arrayidx9.i, align 4, !tbaa !12
  br i1 %cmp10.i, label %land.lhs.true11.i, label %cond.end20.i

land.lhs.true11.i:
  %add12.i = add nsw i32 %t.0.i7, %call1.i
  %cmp13.i = icmp slt i32 %add12.i, %K
  br i1 %cmp13.i, label %cond.true14.i, label %cond.end20.i

cond.true14.i:
  %mul16.i = mul nsw i32 %add12.i, %N
  %gep4 = getelementptr float, ptr addrspace(1) %invariant.gep3, i32 %mul16.i
  %2 = load float, ptr addrspace(1) %gep4, align 4, !tbaa !12
  br label %cond.end20.i

cond.end20.i:
  %cond21.i = phi float [ %2, %cond.true14.i ], [ 0.000000e+00, %land.lhs.true11.i ], [ 0.000000e+00, %cond.end.i ]
  store float %cond21.i, ptr addrspace(3) %arrayidx23.i, align 4, !tbaa !12
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #6
  %3 = load float, ptr addrspace(3) %arrayidx8.i, align 4, !tbaa !12
  %4 = load float, ptr addrspace(3) %invariant.gep, align 4, !tbaa !12
  %5 = tail call float @llvm.fmuladd.f32(float %3, float %4, float %acc.0.i6)
  %6 = load float, ptr addrspace(3) %arrayidx29.i.1, align 4, !tbaa !12
  %7 = load float, ptr addrspace(3) %gep.1, align 4, !tbaa !12
  %8 = tail call float @llvm.fmuladd.f32(float %6, float %7, float %5)
  %9 = load float, ptr addrspace(3) %arrayidx29.i.2, align 4, !tbaa !12
  %10 = load float, ptr addrspace(3) %gep.2, align 4, !tbaa !12
  %11 = tail call float @llvm.fmuladd.f32(float %9, float %10, float %8)
  %12 = load float, ptr addrspace(3) %arrayidx29.i.3, align 4, !tbaa !12
  %13 = load float, ptr addrspace(3) %gep.3, align 4, !tbaa !12
  %14 = tail call float @llvm.fmuladd.f32(float %12, float %13, float %11)
  %15 = load float, ptr addrspace(3) %arrayidx29.i.4, align 4, !tbaa !12
  %16 = load float, ptr addrspace(3) %gep.4, align 4, !tbaa !12
  %17 = tail call float @llvm.fmuladd.f32(float %15, float %16, float %14)
  %18 = load float, ptr addrspace(3) %arrayidx29.i.5, align 4, !tbaa !12
  %19 = load float, ptr addrspace(3) %gep.5, align 4, !tbaa !12
  %20 = tail call float @llvm.fmuladd.f32(float %18, float %19, float %17)
  %21 = load float, ptr addrspace(3) %arrayidx29.i.6, align 4, !tbaa !12
  %22 = load float, ptr addrspace(3) %gep.6, align 4, !tbaa !12
  %23 = tail call float @llvm.fmuladd.f32(float %21, float %22, float %20)
  %24 = load float, ptr addrspace(3) %arrayidx29.i.7, align 4, !tbaa !12
  %25 = load float, ptr addrspace(3) %gep.7, align 4, !tbaa !12
  %26 = tail call float @llvm.fmuladd.f32(float %24, float %25, float %23)
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #6
  %add34.i = add nuw nsw i32 %t.0.i7, 8
  %cmp.i = icmp slt i32 %add34.i, %K
  br i1 %cmp.i, label %for.body.i, label %for.cond.cleanup.i

if.then.i:
  %mul40.i = mul nsw i32 %call3.i, %N
  %27 = getelementptr float, ptr addrspace(1) %C, i32 %mul40.i
  %arrayidx42.i = getelementptr float, ptr addrspace(1) %27, i32 %call2.i
  %28 = load float, ptr addrspace(1) %arrayidx42.i, align 4, !tbaa !12
  %mul43.i = fmul float %beta, %28
  %29 = tail call float @llvm.fmuladd.f32(float %alpha, float %acc.0.i.lcssa, float %mul43.i)
  store float %29, ptr addrspace(1) %arrayidx42.i, align 4, !tbaa !12
  br label %__clang_ocl_kern_imp_sgemm.exit

__clang_ocl_kern_imp_sgemm.exit:
  ret void
}

declare dso_local spir_func i32 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #3

declare float @llvm.fmuladd.f32(float, float, float) #4

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent nounwind willreturn memory(none) }
attributes #6 = { convergent nounwind }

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
!7 = !{i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 0, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"float", !"float*", !"float*", !"float", !"float*"}
!10 = !{!"", !"", !"", !"", !"const", !"const", !"", !""}
!11 = !{!"M", !"N", !"K", !"alpha", !"A", !"B", !"beta", !"C"}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !5, i64 0}
