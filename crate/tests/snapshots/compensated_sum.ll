source_filename = "compensated_sum.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

define dso_local spir_kernel void @run(ptr addrspace(1) noundef readonly align 4 captures(none) %x, ptr addrspace(1) noundef writeonly align 4 captures(none) %out, i32 noundef %n) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !kernel_arg_name !11 {
entry:
  %cmp.i1 = icmp sgt i32 %n, 0
  br i1 %cmp.i1, label %for.body.i, label %__clang_ocl_kern_imp_run.exit

for.body.i:
  %sum.0.i4 = phi float [ %add.i, %for.body.i ], [ 0.000000e+00, %entry ]
  %error.0.i3 = phi float [ %add6.i, %for.body.i ], [ 0.000000e+00, %entry ]
  %i.0.i2 = phi i32 [ %inc.i, %for.body.i ], [ 0, %entry ]
  %arrayidx.i = getelementptr inbounds nuw float, ptr addrspace(1) %x, i32 %i.0.i2
  %0 = load float, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !12
  %add.i = fadd float %sum.0.i4, %0
  %sub.i = fsub float %add.i, %sum.0.i4
  %sub1.i = fsub float %add.i, %sub.i
  %sub2.i = fsub float %sum.0.i4, %sub1.i
  %sub4.i = fsub float %0, %sub.i
  %add5.i = fadd float %sub4.i, %sub2.i
  %add6.i = fadd float %error.0.i3, %add5.i
  %inc.i = add nuw nsw i32 %i.0.i2, 1
  %cmp.i = icmp slt i32 %inc.i, %n
  br i1 %cmp.i, label %for.body.i, label %__clang_ocl_kern_imp_run.exit

__clang_ocl_kern_imp_run.exit:
  %error.0.i.lcssa = phi float [ 0.000000e+00, %entry ], [ %add6.i, %for.body.i ]
  %sum.0.i.lcssa = phi float [ 0.000000e+00, %entry ], [ %add.i, %for.body.i ]
  store float %sum.0.i.lcssa, ptr addrspace(1) %out, align 4, !tbaa !12
  %arrayidx8.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i32 4
  store float %error.0.i.lcssa, ptr addrspace(1) %arrayidx8.i, align 4, !tbaa !12
  %arrayidx9.i = getelementptr inbounds nuw i8, ptr addrspace(1) %x, i32 32
  %1 = load float, ptr addrspace(1) %arrayidx9.i, align 4, !tbaa !12
  %add10.i = fadd float %1, 0x4160000000000000
  %sub11.i = fadd float %add10.i, 0xC160000000000000
  %arrayidx12.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i32 8
  store float %sub11.i, ptr addrspace(1) %arrayidx12.i, align 4, !tbaa !12
  ret void
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }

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
!7 = !{i32 1, i32 1, i32 0}
!8 = !{!"none", !"none", !"none"}
!9 = !{!"float*", !"float*", !"int"}
!10 = !{!"const", !"", !""}
!11 = !{!"x", !"out", !"n"}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !5, i64 0}
