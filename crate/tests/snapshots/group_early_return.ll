source_filename = "group_early_return.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

@run.tile = internal unnamed_addr addrspace(3) global [16 x i32] undef, align 4

define dso_local spir_kernel void @run(ptr addrspace(1) noundef readonly align 4 captures(none) %active, ptr addrspace(1) noundef readonly align 4 captures(none) %x, ptr addrspace(1) noundef writeonly align 4 captures(none) %out, i32 noundef %n) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !kernel_arg_name !11 {
entry:
  %call.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #4
  %call1.i = tail call spir_func i32 @_Z12get_local_idj(i32 noundef 0) #4
  %cmp.not.i = icmp slt i32 %call.i, %n
  br i1 %cmp.not.i, label %if.end.i, label %__clang_ocl_kern_imp_run.exit

if.end.i:
  %div.i = sdiv i32 %call.i, 16
  %arrayidx.i = getelementptr inbounds i32, ptr addrspace(1) %active, i32 %div.i
  %0 = load i32, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !3
  %tobool.not.i = icmp eq i32 %0, 0
  br i1 %tobool.not.i, label %if.then2.i, label %if.end4.i

if.then2.i:
  %arrayidx3.i = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %call.i
  store i32 -1, ptr addrspace(1) %arrayidx3.i, align 4, !tbaa !3
  br label %__clang_ocl_kern_imp_run.exit

if.end4.i:
  %arrayidx5.i = getelementptr inbounds i32, ptr addrspace(1) %x, i32 %call.i
  %1 = load i32, ptr addrspace(1) %arrayidx5.i, align 4, !tbaa !3
  %arrayidx6.i = getelementptr inbounds i32, ptr addrspace(3) @run.tile, i32 %call1.i
  store i32 %1, ptr addrspace(3) %arrayidx6.i, align 4, !tbaa !3
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #5
  %sub.i = sub nsw i32 15, %call1.i
  %arrayidx7.i = getelementptr inbounds i32, ptr addrspace(3) @run.tile, i32 %sub.i
  %2 = load i32, ptr addrspace(3) %arrayidx7.i, align 4, !tbaa !3
  %3 = load i32, ptr addrspace(3) @run.tile, align 4, !tbaa !3
  %cmp8.i = icmp slt i32 %3, 0
  br i1 %cmp8.i, label %if.then9.i, label %if.end11.i

if.then9.i:
  %arrayidx10.i = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %call.i
  store i32 %2, ptr addrspace(1) %arrayidx10.i, align 4, !tbaa !3
  br label %__clang_ocl_kern_imp_run.exit

if.end11.i:
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #5
  %mul.i = shl nsw i32 %2, 1
  %add.i = add nsw i32 %mul.i, %call1.i
  store i32 %add.i, ptr addrspace(3) %arrayidx6.i, align 4, !tbaa !3
  tail call spir_func void @_Z7barrierj(i32 noundef 1) #5
  %rem.i = srem i32 %call1.i, 5
  %cmp13.i = icmp eq i32 %rem.i, 0
  br i1 %cmp13.i, label %__clang_ocl_kern_imp_run.exit, label %if.end15.i

if.end15.i:
  %add16.i = add nsw i32 %call1.i, 3
  %and.i = and i32 %add16.i, 15
  %arrayidx17.i = getelementptr inbounds nuw i32, ptr addrspace(3) @run.tile, i32 %and.i
  %4 = load i32, ptr addrspace(3) %arrayidx17.i, align 4, !tbaa !3
  %arrayidx18.i = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %call.i
  store i32 %4, ptr addrspace(1) %arrayidx18.i, align 4, !tbaa !3
  %cmp19.i = icmp eq i32 %call1.i, 1
  br i1 %cmp19.i, label %if.then20.i, label %__clang_ocl_kern_imp_run.exit

if.then20.i:
  %5 = getelementptr i32, ptr addrspace(1) %out, i32 %div.i
  %arrayidx23.i = getelementptr i8, ptr addrspace(1) %5, i32 512
  store i32 1, ptr addrspace(1) %arrayidx23.i, align 4, !tbaa !3
  br label %__clang_ocl_kern_imp_run.exit

__clang_ocl_kern_imp_run.exit:
  ret void
}

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func i32 @_Z12get_local_idj(i32 noundef) local_unnamed_addr #2

declare dso_local spir_func void @_Z7barrierj(i32 noundef) local_unnamed_addr #3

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
!7 = !{i32 1, i32 1, i32 1, i32 0}
!8 = !{!"none", !"none", !"none", !"none"}
!9 = !{!"int*", !"int*", !"int*", !"int"}
!10 = !{!"", !"const", !"", !""}
!11 = !{!"active", !"x", !"out", !"n"}
