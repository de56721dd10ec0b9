source_filename = "saxpy.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

define dso_local spir_kernel void @saxpy(i32 noundef %n, float noundef %a, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %x, ptr addrspace(1) noalias noundef align 4 captures(none) %y) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !kernel_arg_name !11 {
entry:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !12)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  %call.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #5
  %cmp.i = icmp slt i32 %call.i, %n
  br i1 %cmp.i, label %if.then.i, label %__clang_ocl_kern_imp_saxpy.exit

if.then.i:
  %arrayidx.i = getelementptr inbounds float, ptr addrspace(1) %x, i32 %call.i
  %0 = load float, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !17, !alias.scope !12, !noalias !15
  %arrayidx1.i = getelementptr inbounds float, ptr addrspace(1) %y, i32 %call.i
  %1 = load float, ptr addrspace(1) %arrayidx1.i, align 4, !tbaa !17, !alias.scope !15, !noalias !12
  %2 = tail call float @llvm.fmuladd.f32(float %a, float %0, float %1)
  store float %2, ptr addrspace(1) %arrayidx1.i, align 4, !tbaa !17, !alias.scope !15, !noalias !12
  br label %__clang_ocl_kern_imp_saxpy.exit

__clang_ocl_kern_imp_saxpy.exit:
  ret void
}

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

declare float @llvm.fmuladd.f32(float, float, float) #3

declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { convergent nounwind willreturn memory(none) }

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
!7 = !{i32 0, i32 0, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none"}
!9 = !{!"int", !"float", !"float*", !"float*"}
!10 = !{!"", !"", !"restrict const", !"restrict"}
!11 = !{!"n", !"a", !"x", !"y"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"__clang_ocl_kern_imp_saxpy: %x"}
!14 = distinct !{!14, !"__clang_ocl_kern_imp_saxpy"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"__clang_ocl_kern_imp_saxpy: %y"}
!17 = !{!18, !18, i64 0}
!18 = !{!"float", !5, i64 0}
