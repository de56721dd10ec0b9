source_filename = "pointer_select.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

define dso_local spir_kernel void @run(ptr addrspace(1) noundef align 4 captures(address) %a, ptr addrspace(1) noundef align 4 captures(address) %b, ptr addrspace(1) noundef align 4 captures(address) %c, ptr addrspace(1) noundef readonly align 4 captures(none) %key, ptr addrspace(1) noundef align 4 captures(none) %out) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !kernel_arg_name !11 {
entry:
  %call.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #4
  %arrayidx.i = getelementptr inbounds i32, ptr addrspace(1) %key, i32 %call.i
  %0 = load i32, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !3
  %and.i = and i32 %0, 8
  %tobool.not.i = icmp eq i32 %and.i, 0
  %add.ptr.i = getelementptr inbounds nuw i8, ptr addrspace(1) %key, i32 124
  %idx.neg.i = sub i32 0, %call.i
  %add.ptr1.i = getelementptr inbounds i32, ptr addrspace(1) %add.ptr.i, i32 %idx.neg.i
  %add.ptr2.i = getelementptr inbounds i32, ptr addrspace(1) %b, i32 %call.i
  %cond.i = select i1 %tobool.not.i, ptr addrspace(1) %add.ptr2.i, ptr addrspace(1) %add.ptr1.i
  %1 = load i32, ptr addrspace(1) %cond.i, align 4, !tbaa !3
  %arrayidx3.i = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %call.i
  store i32 %1, ptr addrspace(1) %arrayidx3.i, align 4, !tbaa !3
  %call4.i = tail call spir_func ptr addrspace(1) @pick(ptr addrspace(1) noundef align 4 %a, ptr addrspace(1) noundef align 4 %b, ptr addrspace(1) noundef align 4 %c, i32 noundef %0) #5
  %2 = mul i32 %call.i, 1000
  %mul.i = add i32 %2, 1000
  %arrayidx5.i = getelementptr inbounds i32, ptr addrspace(1) %call4.i, i32 %call.i
  %3 = load i32, ptr addrspace(1) %arrayidx5.i, align 4, !tbaa !3
  %add6.i = add nsw i32 %mul.i, %3
  store i32 %add6.i, ptr addrspace(1) %arrayidx5.i, align 4, !tbaa !3
  %cmp.i = icmp eq ptr addrspace(1) %call4.i, %a
  %mul7.i = select i1 %cmp.i, i32 10000, i32 0
  %cmp8.not.i = icmp eq ptr addrspace(1) %call4.i, %c
  %mul10.i = select i1 %cmp8.not.i, i32 0, i32 20000
  %add11.i = add nuw nsw i32 %mul7.i, %mul10.i
  %4 = load i32, ptr addrspace(1) %arrayidx3.i, align 4, !tbaa !3
  %add13.i = add nsw i32 %add11.i, %4
  store i32 %add13.i, ptr addrspace(1) %arrayidx3.i, align 4, !tbaa !3
  ret void
}

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

define internal spir_func ptr addrspace(1) @pick(ptr addrspace(1) noundef readnone captures(ret: address, provenance) %a, ptr addrspace(1) noundef readnone captures(ret: address, provenance) %b, ptr addrspace(1) noundef readnone captures(ret: address, provenance) %c, i32 noundef %k) unnamed_addr #3 {
entry:
  %rem = srem i32 %k, 3
  %cmp = icmp eq i32 %rem, 0
  %cmp2 = icmp eq i32 %rem, 1
  %add.ptr = getelementptr inbounds nuw i8, ptr addrspace(1) %b, i32 128
  %cond = select i1 %cmp2, ptr addrspace(1) %add.ptr, ptr addrspace(1) %c
  %cond6 = select i1 %cmp, ptr addrspace(1) %a, ptr addrspace(1) %cond
  ret ptr addrspace(1) %cond6
}

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent mustprogress nofree norecurse nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent nounwind willreturn memory(none) }
attributes #5 = { nounwind }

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
!7 = !{i32 1, i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int*", !"int*", !"int*", !"int*", !"int*"}
!10 = !{!"", !"", !"", !"const", !""}
!11 = !{!"a", !"b", !"c", !"key", !"out"}
