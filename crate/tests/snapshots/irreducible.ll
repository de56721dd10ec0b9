source_filename = "irreducible.cl"
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir"

define dso_local spir_kernel void @run(ptr addrspace(1) noundef readonly align 4 captures(none) %x, ptr addrspace(1) noundef writeonly align 4 captures(none) %out) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 !kernel_arg_name !11 {
entry:
  %call.i = tail call spir_func i32 @_Z13get_global_idj(i32 noundef 0) #3
  %arrayidx.i = getelementptr inbounds nuw i32, ptr addrspace(1) %x, i32 %call.i
  %0 = load i32, ptr addrspace(1) %arrayidx.i, align 4, !tbaa !3
  %shr.i = lshr i32 %0, 28
  %add.i = add nuw nsw i32 %shr.i, 3
  %and.i = and i32 %0, 1
  %tobool.not.i = icmp eq i32 %and.i, 0
  br i1 %tobool.not.i, label %even.i, label %odd.i

even.i:
  %v.0.i = phi i32 [ %add8.i, %odd.i ], [ %0, %entry ]
  %n.0.i = phi i32 [ %dec9.i, %odd.i ], [ %add.i, %entry ]
  %mul.i = mul i32 %v.0.i, 5
  %arrayidx1.i = getelementptr inbounds nuw i32, ptr addrspace(1) %x, i32 %n.0.i
  %1 = load i32, ptr addrspace(1) %arrayidx1.i, align 4, !tbaa !3
  %add2.i = add i32 %1, %mul.i
  %dec.i = add nsw i32 %n.0.i, -1
  %cmp.i = icmp eq i32 %dec.i, 0
  br i1 %cmp.i, label %second.i, label %odd.i

odd.i:
  %v.1.i = phi i32 [ %0, %entry ], [ %add2.i, %even.i ]
  %n.1.i = phi i32 [ %add.i, %entry ], [ %dec.i, %even.i ]
  %shr5.i = lshr i32 %v.1.i, 3
  %xor.i = xor i32 %shr5.i, %v.1.i
  %and6.i = and i32 %xor.i, 63
  %arrayidx7.i = getelementptr inbounds nuw i32, ptr addrspace(1) %x, i32 %and6.i
  %2 = load i32, ptr addrspace(1) %arrayidx7.i, align 4, !tbaa !3
  %add8.i = add i32 %xor.i, %2
  %dec9.i = add nsw i32 %n.1.i, -1
  %cmp10.not.i = icmp eq i32 %dec9.i, 0
  br i1 %cmp10.not.i, label %second.i, label %even.i

second.i:
  %v.2.i = phi i32 [ %add2.i, %even.i ], [ %add8.i, %odd.i ]
  %arrayidx14.i.idx = shl i32 %call.i, 3
  %arrayidx14.i = getelementptr inbounds nuw i8, ptr addrspace(1) %out, i32 %arrayidx14.i.idx
  store i32 %v.2.i, ptr addrspace(1) %arrayidx14.i, align 4, !tbaa !3
  %rem.i = urem i32 %call.i, 3
  switch i32 %rem.i, label %a.i [
    i32 1, label %b.i
    i32 2, label %c.i.thread
  ]

c.i.thread:
  %shr44.i3 = lshr i32 %v.2.i, 7
  %xor45.i4 = xor i32 %shr44.i3, %v.2.i
  br label %if.end49.i

a.i:
  %v.3.i = phi i32 [ %add35.i, %if.end39.i ], [ %xor45.i7, %if.end49.i ], [ %v.2.i, %second.i ]
  %n.2.i = phi i32 [ %dec36.i, %if.end39.i ], [ %dec46.i, %if.end49.i ], [ 12, %second.i ]
  %shr22.i = lshr i32 %v.3.i, 3
  %and23.i = and i32 %shr22.i, 63
  %arrayidx24.i = getelementptr inbounds nuw i32, ptr addrspace(1) %x, i32 %and23.i
  %3 = load i32, ptr addrspace(1) %arrayidx24.i, align 4, !tbaa !3
  %add25.i = add i32 %3, %v.3.i
  %cmp27.i = icmp eq i32 %n.2.i, 0
  br i1 %cmp27.i, label %__clang_ocl_kern_imp_run.exit, label %if.end29.i

if.end29.i:
  %dec26.i = add i32 %n.2.i, -1
  %and30.i = and i32 %add25.i, 32
  %tobool31.not.i = icmp eq i32 %and30.i, 0
  br i1 %tobool31.not.i, label %b.i, label %c.i

b.i:
  %v.4.i = phi i32 [ %v.2.i, %second.i ], [ %xor45.i7, %if.end49.i ], [ %add25.i, %if.end29.i ]
  %n.3.i = phi i32 [ 12, %second.i ], [ %dec46.i, %if.end49.i ], [ %dec26.i, %if.end29.i ]
  %mul34.i = mul i32 %v.4.i, 9
  %add35.i = add i32 %mul34.i, %n.3.i
  %cmp37.i = icmp eq i32 %n.3.i, 0
  br i1 %cmp37.i, label %__clang_ocl_kern_imp_run.exit, label %if.end39.i

if.end39.i:
  %dec36.i = add i32 %n.3.i, -1
  %and40.i = and i32 %add35.i, 64
  %tobool41.not.i = icmp eq i32 %and40.i, 0
  br i1 %tobool41.not.i, label %c.i, label %a.i

c.i:
  %v.5.i = phi i32 [ %add25.i, %if.end29.i ], [ %add35.i, %if.end39.i ]
  %n.4.i = phi i32 [ %dec26.i, %if.end29.i ], [ %dec36.i, %if.end39.i ]
  %shr44.i = lshr i32 %v.5.i, 7
  %xor45.i = xor i32 %shr44.i, %v.5.i
  %cmp47.i = icmp eq i32 %n.4.i, 0
  br i1 %cmp47.i, label %__clang_ocl_kern_imp_run.exit, label %if.end49.i

if.end49.i:
  %xor45.i7 = phi i32 [ %xor45.i4, %c.i.thread ], [ %xor45.i, %c.i ]
  %n.4.i6 = phi i32 [ 12, %c.i.thread ], [ %n.4.i, %c.i ]
  %dec46.i = add i32 %n.4.i6, -1
  %and50.i = and i32 %xor45.i7, 2
  %tobool51.not.i = icmp eq i32 %and50.i, 0
  br i1 %tobool51.not.i, label %b.i, label %a.i

__clang_ocl_kern_imp_run.exit:
  %v.6.i = phi i32 [ %add35.i, %b.i ], [ %add25.i, %a.i ], [ %xor45.i, %c.i ]
  %arrayidx56.i = getelementptr inbounds nuw i8, ptr addrspace(1) %arrayidx14.i, i32 4
  store i32 %v.6.i, ptr addrspace(1) %arrayidx56.i, align 4, !tbaa !3
  ret void
}

declare dso_local spir_func i32 @_Z13get_global_idj(i32 noundef) local_unnamed_addr #2

attributes #0 = { convergent nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent nofree norecurse nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #2 = { convergent mustprogress nofree nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent nounwind willreturn memory(none) }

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
!7 = !{i32 1, i32 1}
!8 = !{!"none", !"none"}
!9 = !{!"uint*", !"uint*"}
!10 = !{!"const", !""}
!11 = !{!"x", !"out"}
