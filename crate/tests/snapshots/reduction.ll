source_filename = "reduction.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

define dso_local spir_kernel void @reduce(ptr addrspace(1) noundef readonly align 4 captures(none) %in, ptr addrspace(1) noundef writeonly align 4 captures(none) %out, ptr addrspace(3) noundef align 4 captures(none) %scratch, i32 noundef %n) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !kernel_arg_name !11 {
entry:
  %call.i = tail call spir_func i32 @_Z12get_local_idj(i32 noundef 0) #4
  %call1.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #4
  %cmp.i1 = icmp ult i32 %call1.i, %n
  br i1 %cmp.i1, label %for.body.i, label %for.cond.cleanup.i

for.cond.cleanup.i:
  %sum.0.i.lcssa = phi float [ 0.000000e+00, %entry ], [ %add.i, %for.body.i ]
  %arrayidx4.i = getelementptr inbounds nuw float, ptr addrspace(3) %scratch, i32 %call.i
  store float %sum.0.i.lcssa, ptr addrspace(3) %arrayidx4.i, align 4, !tbaa !12
  %call5.i = tail call spir_func i32 @_Z14get_local_sizej(i32 noundef 0) #4
  %s.0.i4 = lshr i32 %call5.i, 1
  %cmp7.not.i5 = icmp eq i32 %s.0.i4, 0
  br i1 %cmp7.not.i5, label %for.cond.cleanup8.i, label %for.body9.i

for.body.i:
  %i.0.i3 = phi i32 [ %add3.i, %for.body.i ], [ %call1.i, %entry ]
  %sum.0.i2 = phi float [ %add.i, %for.body.i ], [ 0.000000e+00, %entry ]
  %arrayidx.i = getelementptr inbounds nuw float, ptr addrspace(1) %in, i32 %i.0.i3
  %0 = load float, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !12
  %add.i = fadd float %sum.0.i2, %0
  %call2.i = tail call spir_func i32 @_Z15get_global_sizej(i32 noundef 0) #4
  %add3.i = add i32 %call2.i, %i.0.i3
  %cmp.i = icmp ult i32 %add3.i, %n
  br i1 %cmp.i, label %for.body.i, label %for.cond.cleanup.i

for.cond.cleanup8.i:
  %cmp17.i = icmp eq i32 %call.i, 0
  br i1 %cmp17.i, label %if.then18.i, label %__clang_ocl_kern_imp_reduce.exit

for.body9.i:
  %s.0.i6 = phi i32 [ %s.0.i, %for.inc15.i ], [ %s.0.i4, %for.cond.cleanup.i ]
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #5
  %cmp10.i = icmp ult i32 %call.i, %s.0.i6
  br i1 %cmp10.i, label %if.then.i, label %for.inc15.i

if.then.i:
  %arrayidx12.i = getelementptr inbounds nuw float, ptr addrspace(3) %arrayidx4.i, i32 %s.0.i6
  %1 = load float, ptr addrspace(3) %arrayidx12.i, align 4, !tbaa !12
  %2 = load float, ptr addrspace(3) %arrayidx4.i, align 4, !tbaa !12
  %add14.i = fadd float %1, %2
  store float %add14.i, ptr addrspace(3) %arrayidx4.i, align 4, !tbaa !12
  br label %for.inc15.i

for.inc15.i:
  %s.0.i = lshr i32 %s.0.i6, 1
  %cmp7.not.i = icmp eq i32 %s.0.i, 0
  br i1 %cmp7.not.i, label %for.cond.cleanup8.i, label %for.body9.i

if.then18.i:
  %3 = load float, ptr addrspace(3) %scratch, align 4, !tbaa !12
  %call20.i = tail call spir_func i32 @_Z12get_group_idj(i32 noundef 0) #4
  %arrayidx21.i = getelementptr inbounds nuw float, ptr addrspace(1) %out, i32 %call20.i
  store float %3, ptr addrspace(1) %arrayidx21.i, align 4, !tbaa !12
  br label %__clang_ocl_kern_imp_reduce.exit

__clang_ocl_kern_imp_reduce.exit:
  ret void
}

declare dso_local spir_func i32 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z15get_global_sizej(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z14get_local_sizej(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #3

declare dso_local spir_func i32 @_Z12get_group_idj(i32 noundef) local_unnamed_addr #2

attributes #0 = { convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent nounwind willreturn memory(none) }
attributes #5 = { convergent nounwind }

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
!7 = !{i32 1, i32 1, i32 3, i32 0}
!8 = !{!"none", !"none", !"none", !"none"}
!9 = !{!"float*", !"float*", !"float*", !"uint"}
!10 = !{!"const", !"", !"", !""}
!11 = !{!"in", !"out", !"scratch", !"n"}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !5, i64 0}
