;; kp_mul_hi_u32
define i32 @kp_mul_hi_u32(i32 %a, i32 %b) {
0:
%1 = and i32 %a, 65535
%2 = lshr i32 %a, 16
%3 = and i32 %b, 65535
%4 = lshr i32 %b, 16
%5 = mul nuw i32 %3, %2
%6 = mul nuw i32 %3, %1
%7 = lshr i32 %6, 16
%8 = add nuw i32 %7, %5
%9 = mul nuw i32 %4, %2
%10 = lshr i32 %8, 16
%11 = mul nuw i32 %4, %1
%12 = lshr i32 %11, 16
%13 = mul i32 %b, %a
%14 = shl i32 %8, 16
%15 = icmp ult i32 %13, %14
%16 = zext i1 %15 to i32
%17 = add nuw i32 %12, %9
%18 = add nuw i32 %17, %10
%19 = add nuw i32 %18, %16
ret i32 %19
}
;; kp_multiply_u64
declare i32 @_Z6mul_hijj(i32, i32)
define <2 x i64> @kp_multiply_u64(i64 %a, i64 %b) {
0:
%1 = trunc i64 %a to i32
%2 = trunc i64 %b to i32
%3 = call i32 @_Z6mul_hijj(i32 %1, i32 %2)
%4 = mul i32 %2, %1
%5 = zext i32 %3 to i64
%6 = lshr i64 %a, 32
%7 = trunc nuw i64 %6 to i32
%8 = call i32 @_Z6mul_hijj(i32 %7, i32 %2)
%9 = mul i32 %7, %2
%10 = zext i32 %9 to i64
%11 = add nuw nsw i64 %5, %10
%12 = lshr i64 %b, 32
%13 = trunc nuw i64 %12 to i32
%14 = call i32 @_Z6mul_hijj(i32 %1, i32 %13)
%15 = mul i32 %13, %1
%16 = zext i32 %14 to i64
%17 = shl nuw i64 %16, 32
%18 = zext i32 %15 to i64
%19 = or disjoint i64 %17, %18
%20 = and i64 %11, 4294967295
%21 = add i64 %19, %20
%22 = shl i64 %21, 32
%23 = zext i32 %4 to i64
%24 = or disjoint i64 %22, %23
%25 = insertelement <2 x i64> poison, i64 %24, i64 0
%26 = call i32 @_Z6mul_hijj(i32 %7, i32 %13)
%27 = mul i32 %13, %7
%28 = zext i32 %26 to i64
%29 = shl nuw i64 %28, 32
%30 = zext i32 %27 to i64
%31 = or disjoint i64 %29, %30
%32 = lshr i64 %11, 32
%33 = trunc nuw nsw i64 %32 to i32
%34 = add i32 %8, %33
%35 = zext i32 %34 to i64
%36 = add i64 %31, %35
%37 = lshr i64 %21, 32
%38 = add i64 %36, %37
%39 = insertelement <2 x i64> %25, i64 %38, i64 1
ret <2 x i64> %39
}
;; kp_divide_u64
declare i32 @_Z3clzj(i32)
declare i64 @llvm.umax.i64(i64, i64)
define <2 x i64> @kp_divide_u64(i64 %a, i64 %b) {
0:
%1 = icmp eq i64 %b, 0
br i1 %1, label %2, label %4
2:
%3 = insertelement <2 x i64> <i64 poison, i64 0>, i64 %a, i64 0
br label %73
4:
%5 = or i64 %b, %a
%6 = icmp ult i64 %5, 4294967296
br i1 %6, label %7, label %17
7:
%8 = trunc nuw i64 %a to i32
%9 = trunc nuw i64 %b to i32
%10 = udiv i32 %8, %9
%11 = zext i32 %10 to i64
%12 = insertelement <2 x i64> poison, i64 %11, i64 0
%13 = mul i32 %10, %9
%14 = sub i32 %8, %13
%15 = zext i32 %14 to i64
%16 = insertelement <2 x i64> %12, i64 %15, i64 1
br label %73
17:
%18 = lshr i64 %b, 32
%19 = icmp eq i64 %18, 0
%20 = select i1 %19, i64 %b, i64 %18
%21 = trunc nuw i64 %20 to i32
%22 = call i32 @_Z3clzj(i32 %21)
%23 = select i1 %19, i32 32, i32 0
%24 = add i32 %22, %23
%25 = and i32 %24, 63
%26 = zext nneg i32 %25 to i64
%27 = shl i64 %b, %26
%28 = lshr i64 %27, 48
%29 = trunc nuw nsw i64 %28 to i32
%30 = add nuw nsw i32 %29, 1
%31 = icmp ult i64 %a, %b
br i1 %31, label %68, label %32
32:
%33 = phi i64 [ %66, %61 ], [ %a, %17 ]
%34 = phi i64 [ %64, %61 ], [ 0, %17 ]
%35 = lshr i64 %33, 32
%36 = icmp eq i64 %35, 0
%37 = select i1 %36, i64 %33, i64 %35
%38 = trunc i64 %37 to i32
%39 = call i32 @_Z3clzj(i32 %38)
%40 = select i1 %36, i32 32, i32 0
%41 = add i32 %39, %40
%42 = and i32 %41, 63
%43 = zext nneg i32 %42 to i64
%44 = shl i64 %33, %43
%45 = lshr i64 %44, 32
%46 = trunc nuw i64 %45 to i32
%47 = udiv i32 %46, %30
%48 = sub nsw i32 %24, %41
%49 = icmp sgt i32 %48, 15
br i1 %49, label %50, label %56
50:
%51 = add nuw i32 %48, 48
%52 = zext i32 %47 to i64
%53 = and i32 %51, 63
%54 = zext nneg i32 %53 to i64
%55 = shl i64 %52, %54
br label %61
56:
%57 = sub nsw i32 16, %48
%58 = and i32 %57, 31
%59 = lshr i32 %47, %58
%60 = zext i32 %59 to i64
br label %61
61:
%62 = phi i64 [ %55, %50 ], [ %60, %56 ]
%63 = call i64 @llvm.umax.i64(i64 %62, i64 1)
%64 = add i64 %63, %34
%65 = mul i64 %63, %b
%66 = sub i64 %33, %65
%67 = icmp ult i64 %66, %b
br i1 %67, label %68, label %32
68:
%69 = phi i64 [ 0, %17 ], [ %64, %61 ]
%70 = phi i64 [ %a, %17 ], [ %66, %61 ]
%71 = insertelement <2 x i64> poison, i64 %69, i64 0
%72 = insertelement <2 x i64> %71, i64 %70, i64 1
br label %73
73:
%74 = phi <2 x i64> [ %3, %2 ], [ %16, %7 ], [ %72, %68 ]
ret <2 x i64> %74
}
;; kp_udiv_u64
declare <2 x i64> @kp_divide_u64(i64, i64)
define i64 @kp_udiv_u64(i64 %a, i64 %b) {
0:
%1 = call <2 x i64> @kp_divide_u64(i64 %a, i64 %b)
%2 = extractelement <2 x i64> %1, i64 0
ret i64 %2
}
;; kp_urem_u64
declare <2 x i64> @kp_divide_u64(i64, i64)
define i64 @kp_urem_u64(i64 %a, i64 %b) {
0:
%1 = call <2 x i64> @kp_divide_u64(i64 %a, i64 %b)
%2 = extractelement <2 x i64> %1, i64 1
ret i64 %2
}
;; kp_sdiv_i64
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare <2 x i64> @kp_divide_u64(i64, i64)
define i64 @kp_sdiv_i64(i64 %a, i64 %b) {
0:
%1 = xor i64 %b, %a
%2 = icmp slt i64 %1, 0
%3 = call i64 @llvm.abs.i64(i64 %a, i1 false)
%4 = call i64 @llvm.abs.i64(i64 %b, i1 false)
%5 = call <2 x i64> @kp_divide_u64(i64 %3, i64 %4)
%6 = extractelement <2 x i64> %5, i64 0
%7 = sub i64 0, %6
%8 = select i1 %2, i64 %7, i64 %6
ret i64 %8
}
;; kp_srem_i64
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare <2 x i64> @kp_divide_u64(i64, i64)
define i64 @kp_srem_i64(i64 %a, i64 %b) {
0:
%1 = icmp slt i64 %a, 0
%2 = call i64 @llvm.abs.i64(i64 %a, i1 false)
%3 = call i64 @llvm.abs.i64(i64 %b, i1 false)
%4 = call <2 x i64> @kp_divide_u64(i64 %2, i64 %3)
%5 = extractelement <2 x i64> %4, i64 1
%6 = sub i64 0, %5
%7 = select i1 %1, i64 %6, i64 %5
ret i64 %7
}
;; kp_pack_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i64 @kp_pack_f64(i64 %significand, i32 %exponent) {
0:
%1 = icmp eq i64 %significand, 0
br i1 %1, label %43, label %2
2:
%3 = lshr i64 %significand, 32
%4 = icmp eq i64 %3, 0
%5 = select i1 %4, i64 %significand, i64 %3
%6 = trunc nuw i64 %5 to i32
%7 = call i32 @_Z3clzj(i32 %6)
%8 = select i1 %4, i32 32, i32 0
%9 = add i32 %7, %8
%10 = and i32 %9, 63
%11 = zext nneg i32 %10 to i64
%12 = shl i64 %significand, %11
%13 = sub nsw i32 %exponent, %9
%14 = icmp sgt i32 %13, 960
br i1 %14, label %43, label %15
15:
%16 = add nsw i32 %13, 1086
%17 = icmp slt i32 %13, -1085
br i1 %17, label %18, label %27
18:
%19 = sub nuw nsw i32 -1085, %13
%20 = call i32 @llvm.umin.i32(i32 %19, i32 63)
%21 = zext nneg i32 %20 to i64
%22 = lshr i64 %12, %21
%23 = shl i64 %22, %21
%24 = icmp ne i64 %23, %12
%25 = zext i1 %24 to i64
%26 = or i64 %22, %25
br label %27
27:
%28 = phi i64 [ %26, %18 ], [ %12, %15 ]
%29 = phi i32 [ 1, %18 ], [ %16, %15 ]
%30 = add nuw nsw i32 %29, 4095
%31 = zext nneg i32 %30 to i64
%32 = shl i64 %31, 52
%33 = lshr i64 %28, 11
%34 = add nuw nsw i64 %32, %33
%35 = trunc i64 %28 to i32
%36 = shl i32 %35, 21
%37 = trunc i64 %33 to i32
%38 = and i32 %37, 1
%39 = or disjoint i32 %38, %36
%40 = icmp ugt i32 %39, -2147483648
%41 = zext i1 %40 to i64
%42 = add nuw nsw i64 %34, %41
br label %43
43:
%44 = phi i64 [ 0, %0 ], [ %42, %27 ], [ 9218868437227405312, %2 ]
ret i64 %44
}
;; kp_f64_add
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @kp_pack_f64(i64, i32)
define i64 @kp_f64_add(i64 %a, i64 %b) {
0:
%1 = and i64 %a, 9223372036854775807
%2 = and i64 %b, 9223372036854775807
%3 = icmp samesign ult i64 %1, %2
%4 = select i1 %3, i64 %b, i64 %a
%5 = and i64 %4, 9223372036854775807
%6 = icmp samesign ugt i64 %5, 9218868437227405311
br i1 %6, label %7, label %13
7:
%8 = icmp eq i64 %5, 9218868437227405312
%9 = xor i64 %b, %a
%10 = icmp eq i64 %9, -9223372036854775808
%11 = select i1 %10, i64 9221120237041090560, i64 %4
%12 = select i1 %8, i64 %11, i64 9221120237041090560
br label %53
13:
%14 = select i1 %3, i64 %a, i64 %b
%15 = lshr i64 %5, 52
%16 = trunc nuw nsw i64 %15 to i32
%17 = call i32 @llvm.umax.i32(i32 %16, i32 1)
%18 = add nuw nsw i32 %17, 7
%19 = zext nneg i32 %18 to i64
%20 = shl i64 %19, 61
%21 = shl i64 %4, 9
%22 = sub i64 %21, %20
%23 = lshr i64 %14, 52
%24 = trunc nuw nsw i64 %23 to i32
%25 = and i32 %24, 2047
%26 = call i32 @llvm.umax.i32(i32 %25, i32 1)
%27 = add nuw nsw i32 %26, 7
%28 = zext nneg i32 %27 to i64
%29 = shl i64 %28, 61
%30 = shl i64 %14, 9
%31 = sub i64 %30, %29
%32 = sub nsw i32 %17, %26
%33 = call i32 @llvm.smin.i32(i32 %32, i32 63)
%34 = and i32 %33, 63
%35 = zext nneg i32 %34 to i64
%36 = lshr i64 %31, %35
%37 = shl i64 %36, %35
%38 = icmp ne i64 %37, %31
%39 = zext i1 %38 to i64
%40 = or i64 %36, %39
%41 = xor i64 %b, %a
%42 = icmp slt i64 %41, 0
%43 = sub i64 0, %40
%44 = select i1 %42, i64 %43, i64 %40
%45 = add i64 %44, %22
%46 = icmp eq i64 %45, 0
%47 = and i64 %b, %a
%48 = select i1 %46, i64 %47, i64 %4
%49 = and i64 %48, -9223372036854775808
%50 = add nsw i32 %17, -1084
%51 = call i64 @kp_pack_f64(i64 %45, i32 %50)
%52 = or disjoint i64 %51, %49
br label %53
53:
%54 = phi i64 [ %12, %7 ], [ %52, %13 ]
ret i64 %54
}
;; kp_f64_mul
declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @_Z3clzj(i32)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @kp_pack_f64(i64, i32)
define i64 @kp_f64_mul(i64 %a, i64 %b) {
0:
%1 = and i64 %a, 9223372036854775807
%2 = and i64 %b, 9223372036854775807
%3 = xor i64 %b, %a
%4 = and i64 %3, -9223372036854775808
%5 = icmp samesign ugt i64 %1, 9218868437227405311
%6 = icmp samesign ugt i64 %2, 9218868437227405311
%7 = select i1 %5, i1 true, i1 %6
br i1 %7, label %8, label %16
8:
%9 = add nsw i64 %1, -9218868437227405313
%10 = icmp ult i64 %9, -9218868437227405312
%11 = add nsw i64 %2, -9218868437227405313
%12 = icmp ult i64 %11, -9218868437227405312
%13 = select i1 %10, i1 true, i1 %12
%14 = or disjoint i64 %4, 9218868437227405312
%15 = select i1 %13, i64 9221120237041090560, i64 %14
br label %51
16:
%17 = call i64 @llvm.umax.i64(i64 %1, i64 %2)
%18 = call i64 @llvm.umin.i64(i64 %1, i64 %2)
%19 = lshr i64 %18, 52
%20 = trunc nuw nsw i64 %19 to i32
%21 = call i32 @llvm.umax.i32(i32 %20, i32 1)
%22 = add nsw i32 %21, -1
%23 = zext nneg i32 %22 to i64
%24 = shl nuw nsw i64 %23, 52
%25 = sub nsw i64 %18, %24
%26 = lshr i64 %25, 32
%27 = icmp eq i64 %26, 0
%28 = select i1 %27, i64 %18, i64 %26
%29 = trunc i64 %28 to i32
%30 = call i32 @_Z3clzj(i32 %29)
%31 = select i1 %27, i32 32, i32 0
%32 = add i32 %30, %31
%33 = and i32 %32, 63
%34 = zext nneg i32 %33 to i64
%35 = shl i64 %25, %34
%36 = shl i64 %17, 11
%37 = or i64 %36, -9223372036854775808
%38 = call <2 x i64> @kp_multiply_u64(i64 %37, i64 %35)
%39 = extractelement <2 x i64> %38, i64 1
%40 = extractelement <2 x i64> %38, i64 0
%41 = icmp ne i64 %40, 0
%42 = zext i1 %41 to i64
%43 = or i64 %39, %42
%44 = lshr i64 %17, 52
%45 = trunc nuw nsw i64 %44 to i32
%46 = add nuw nsw i32 %45, -2097
%47 = add nsw i32 %46, %21
%48 = sub i32 %47, %32
%49 = call i64 @kp_pack_f64(i64 %43, i32 %48)
%50 = or disjoint i64 %49, %4
br label %51
51:
%52 = phi i64 [ %15, %8 ], [ %50, %16 ]
ret i64 %52
}
;; kp_f64_div
declare i32 @_Z3clzj(i32)
declare i64 @kp_pack_f64(i64, i32)
define i64 @kp_f64_div(i64 %a, i64 %b) {
0:
%1 = and i64 %a, 9223372036854775807
%2 = and i64 %b, 9223372036854775807
%3 = xor i64 %b, %a
%4 = and i64 %3, -9223372036854775808
%5 = add nsw i64 %1, -9218868437227405312
%6 = icmp ult i64 %5, -9218868437227405311
%7 = add nsw i64 %2, -9218868437227405312
%8 = icmp ult i64 %7, -9218868437227405311
%9 = select i1 %6, i1 true, i1 %8
br i1 %9, label %10, label %20
10:
%11 = icmp samesign ugt i64 %1, 9218868437227405312
%12 = icmp samesign ugt i64 %2, 9218868437227405312
%13 = select i1 %11, i1 true, i1 %12
%14 = icmp eq i64 %1, %2
%15 = or i1 %14, %13
br i1 %15, label %119, label %16
16:
%17 = icmp samesign ugt i64 %1, %2
%18 = or disjoint i64 %4, 9218868437227405312
%19 = select i1 %17, i64 %18, i64 %4
br label %119
20:
%21 = lshr i64 %1, 52
%22 = icmp eq i64 %21, 0
br i1 %22, label %23, label %35
23:
%24 = lshr i64 %1, 32
%25 = icmp eq i64 %24, 0
%26 = select i1 %25, i64 %a, i64 %24
%27 = trunc i64 %26 to i32
%28 = call i32 @_Z3clzj(i32 %27)
%29 = select i1 %25, i32 32, i32 0
%30 = add i32 %28, %29
%31 = and i32 %30, 63
%32 = zext nneg i32 %31 to i64
%33 = shl i64 %1, %32
%34 = sub nsw i32 -1074, %30
br label %40
35:
%36 = trunc nuw nsw i64 %21 to i32
%37 = shl i64 %a, 11
%38 = or i64 %37, -9223372036854775808
%39 = add nsw i32 %36, -1086
br label %40
40:
%41 = phi i32 [ %34, %23 ], [ %39, %35 ]
%42 = phi i64 [ %33, %23 ], [ %38, %35 ]
%43 = lshr i64 %2, 52
%44 = icmp eq i64 %43, 0
br i1 %44, label %45, label %57
45:
%46 = lshr i64 %2, 32
%47 = icmp eq i64 %46, 0
%48 = select i1 %47, i64 %b, i64 %46
%49 = trunc i64 %48 to i32
%50 = call i32 @_Z3clzj(i32 %49)
%51 = select i1 %47, i32 32, i32 0
%52 = add i32 %50, %51
%53 = and i32 %52, 63
%54 = zext nneg i32 %53 to i64
%55 = shl i64 %2, %54
%56 = add i32 %52, 1074
br label %62
57:
%58 = trunc nuw nsw i64 %43 to i32
%59 = shl i64 %b, 11
%60 = or i64 %59, -9223372036854775808
%61 = sub nsw i32 1086, %58
br label %62
62:
%63 = phi i32 [ %56, %45 ], [ %61, %57 ]
%64 = phi i64 [ %55, %45 ], [ %60, %57 ]
%65 = icmp ult i64 %42, %64
%66 = lshr i64 %42, 11
%67 = zext i1 %65 to i64
%68 = shl nuw nsw i64 %66, %67
%69 = lshr i64 %64, 11
%70 = lshr i64 %64, 33
%71 = trunc nuw nsw i64 %70 to i32
%72 = uitofp nneg i32 %71 to float
%73 = fdiv float 0x410FFFFE00000000, %72
%74 = lshr i64 %68, 22
%75 = trunc nuw i64 %74 to i32
%76 = uitofp i32 %75 to float
%77 = fmul float %73, %76
%78 = fptoui float %77 to i32
%79 = shl i64 %68, 18
%80 = zext i32 %78 to i64
%81 = mul i64 %69, %80
%82 = sub i64 %79, %81
%83 = lshr i64 %82, 22
%84 = trunc i64 %83 to i32
%85 = uitofp i32 %84 to float
%86 = fmul float %73, %85
%87 = fptoui float %86 to i32
%88 = shl i64 %82, 18
%89 = zext i32 %87 to i64
%90 = mul i64 %69, %89
%91 = sub i64 %88, %90
%92 = lshr i64 %91, 22
%93 = trunc i64 %92 to i32
%94 = uitofp i32 %93 to float
%95 = fmul float %73, %94
%96 = fptoui float %95 to i32
%97 = shl i64 %91, 18
%98 = zext i32 %96 to i64
%99 = mul i64 %69, %98
%100 = sub i64 %97, %99
%101 = shl i64 %80, 36
%102 = shl nuw nsw i64 %89, 18
%103 = add i64 %101, %102
%104 = add i64 %103, %98
%105 = sext i1 %65 to i32
%106 = icmp uge i64 %100, %69
%107 = select i1 %106, i64 %69, i64 0
%108 = zext i1 %106 to i64
%109 = add i64 %104, %108
%110 = shl i64 %109, 1
%111 = icmp ne i64 %100, %107
%112 = zext i1 %111 to i64
%113 = or disjoint i64 %110, %112
%114 = add i32 %41, -55
%115 = add i32 %114, %63
%116 = add i32 %115, %105
%117 = call i64 @kp_pack_f64(i64 %113, i32 %116)
%118 = or disjoint i64 %117, %4
br label %119
119:
%120 = phi i64 [ %118, %62 ], [ %19, %16 ], [ 9221120237041090560, %10 ]
ret i64 %120
}
;; kp_f64_sqrt
declare i32 @_Z3clzj(i32)
declare float @_Z12native_rsqrtf(float)
declare float @_Z4rintf(float)
declare i64 @kp_pack_f64(i64, i32)
define i64 @kp_f64_sqrt(i64 %a) {
0:
%1 = add i64 %a, -9218868437227405312
%2 = icmp ult i64 %1, -9218868437227405311
br i1 %2, label %3, label %9
3:
%4 = icmp eq i64 %a, 9218868437227405312
%5 = and i64 %a, 9223372036854775807
%6 = icmp eq i64 %5, 0
%7 = or i1 %4, %6
%8 = select i1 %7, i64 %a, i64 9221120237041090560
br label %87
9:
%10 = lshr i64 %a, 52
%11 = icmp eq i64 %10, 0
br i1 %11, label %12, label %24
12:
%13 = lshr i64 %a, 32
%14 = icmp eq i64 %13, 0
%15 = select i1 %14, i64 %a, i64 %13
%16 = trunc nuw i64 %15 to i32
%17 = call i32 @_Z3clzj(i32 %16)
%18 = select i1 %14, i32 32, i32 0
%19 = add i32 %17, %18
%20 = and i32 %19, 63
%21 = zext nneg i32 %20 to i64
%22 = shl i64 %a, %21
%23 = sub nsw i32 -1074, %19
br label %29
24:
%25 = trunc nuw nsw i64 %10 to i32
%26 = shl i64 %a, 11
%27 = or i64 %26, -9223372036854775808
%28 = add nsw i32 %25, -1086
br label %29
29:
%30 = phi i64 [ %22, %12 ], [ %27, %24 ]
%31 = phi i32 [ %23, %12 ], [ %28, %24 ]
%32 = and i32 %31, 1
%33 = xor i32 %32, 1
%34 = lshr i64 %30, 11
%35 = zext nneg i32 %33 to i64
%36 = shl nuw nsw i64 %34, %35
%37 = lshr i64 %36, 22
%38 = trunc nuw i64 %37 to i32
%39 = uitofp i32 %38 to float
%40 = call float @_Z12native_rsqrtf(float %39)
%41 = fmul float %40, %39
%42 = fmul float %41, 2.048000e+03
%43 = fptoui float %42 to i32
%44 = zext i32 %43 to i64
%45 = mul nuw i64 %44, %44
%46 = sub i64 %36, %45
%47 = lshr i64 %46, 5
%48 = trunc i64 %47 to i32
%49 = sitofp i32 %48 to float
%50 = fmul float %40, %49
%51 = fmul float %50, 1.600000e+01
%52 = call float @_Z4rintf(float %51)
%53 = fptosi float %52 to i32
%54 = sext i32 %53 to i64
%55 = shl i64 %46, 22
%56 = shl nuw nsw i64 %44, 12
%57 = add nsw i64 %56, %54
%58 = mul i64 %57, %54
%59 = sub i64 %55, %58
%60 = lshr i64 %59, 12
%61 = trunc i64 %60 to i32
%62 = sitofp i32 %61 to float
%63 = fmul float %40, %62
%64 = fmul float %63, 6.400000e+01
%65 = call float @_Z4rintf(float %64)
%66 = fptosi float %65 to i32
%67 = sext i32 %66 to i64
%68 = shl nuw nsw i64 %44, 28
%69 = shl nsw i64 %54, 17
%70 = add nsw i64 %68, %69
%71 = shl i64 %59, 34
%72 = shl nsw i64 %70, 1
%73 = add nsw i64 %72, %67
%74 = mul i64 %73, %67
%75 = sub i64 %71, %74
%76 = add nsw i64 %70, %67
%77 = shl nsw i64 %76, 1
%78 = icmp sgt i64 %75, 0
%79 = zext i1 %78 to i64
%80 = ashr i64 %75, 63
%81 = add nsw i64 %80, %77
%82 = add nsw i64 %81, %79
%83 = add nsw i32 %31, 11
%84 = ashr i32 %83, 1
%85 = add nsw i32 %84, -29
%86 = call i64 @kp_pack_f64(i64 %82, i32 %85)
br label %87
87:
%88 = phi i64 [ %8, %3 ], [ %86, %29 ]
ret i64 %88
}
;; kp_f64_fma
declare i32 @_Z3clzj(i32)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i32 @llvm.umin.i32(i32, i32)
define i64 @kp_f64_fma(i64 %a, i64 %b, i64 %c) {
0:
%1 = and i64 %a, 9223372036854775807
%2 = add nsw i64 %1, -9218868437227405312
%3 = icmp ult i64 %2, -9218868437227405311
%4 = and i64 %b, 9223372036854775807
%5 = add nsw i64 %4, -9218868437227405312
%6 = icmp ult i64 %5, -9218868437227405311
%7 = select i1 %3, i1 true, i1 %6
br i1 %7, label %11, label %8
8:
%9 = and i64 %c, 9223372036854775807
%10 = icmp samesign ugt i64 %9, 9218868437227405311
br i1 %10, label %11, label %37
11:
%12 = and i64 %c, 9223372036854775807
%13 = xor i64 %b, %a
%14 = and i64 %13, -9223372036854775808
%15 = icmp samesign ugt i64 %1, 9218868437227405312
%16 = icmp samesign ugt i64 %4, 9218868437227405312
%17 = select i1 %15, i1 true, i1 %16
%18 = icmp samesign ugt i64 %12, 9218868437227405312
%19 = select i1 %17, i1 true, i1 %18
br i1 %19, label %300, label %20
20:
%21 = icmp ne i64 %1, 9218868437227405312
%22 = icmp ne i64 %4, 9218868437227405312
%23 = and i1 %21, %22
br i1 %23, label %24, label %28
24:
%25 = icmp eq i64 %12, 0
%26 = select i1 %25, i64 %14, i64 -1
%27 = and i64 %26, %c
br label %300
28:
%29 = icmp eq i64 %1, 0
%30 = icmp eq i64 %4, 0
%31 = or i1 %29, %30
%32 = xor i64 %14, %c
%33 = icmp eq i64 %32, -4503599627370496
%34 = or i1 %31, %33
%35 = or disjoint i64 %14, 9218868437227405312
%36 = select i1 %34, i64 9221120237041090560, i64 %35
br label %300
37:
%38 = lshr i64 %1, 52
%39 = icmp eq i64 %38, 0
br i1 %39, label %40, label %52
40:
%41 = lshr i64 %1, 32
%42 = icmp eq i64 %41, 0
%43 = select i1 %42, i64 %a, i64 %41
%44 = trunc i64 %43 to i32
%45 = call i32 @_Z3clzj(i32 %44)
%46 = select i1 %42, i32 32, i32 0
%47 = add i32 %45, %46
%48 = and i32 %47, 63
%49 = zext nneg i32 %48 to i64
%50 = shl i64 %1, %49
%51 = sub nsw i32 -1074, %47
br label %57
52:
%53 = trunc nuw nsw i64 %38 to i32
%54 = shl i64 %a, 11
%55 = or i64 %54, -9223372036854775808
%56 = add nsw i32 %53, -1086
br label %57
57:
%58 = phi i32 [ %51, %40 ], [ %56, %52 ]
%59 = phi i64 [ %50, %40 ], [ %55, %52 ]
%60 = lshr i64 %4, 52
%61 = icmp eq i64 %60, 0
br i1 %61, label %62, label %74
62:
%63 = lshr i64 %4, 32
%64 = icmp eq i64 %63, 0
%65 = select i1 %64, i64 %b, i64 %63
%66 = trunc i64 %65 to i32
%67 = call i32 @_Z3clzj(i32 %66)
%68 = select i1 %64, i32 32, i32 0
%69 = add i32 %67, %68
%70 = and i32 %69, 63
%71 = zext nneg i32 %70 to i64
%72 = shl i64 %4, %71
%73 = sub nsw i32 -1074, %69
br label %79
74:
%75 = trunc nuw nsw i64 %60 to i32
%76 = shl i64 %b, 11
%77 = or i64 %76, -9223372036854775808
%78 = add nsw i32 %75, -1086
br label %79
79:
%80 = phi i32 [ %73, %62 ], [ %78, %74 ]
%81 = phi i64 [ %72, %62 ], [ %77, %74 ]
%82 = xor i64 %b, %a
%83 = and i64 %82, -9223372036854775808
%84 = lshr i64 %81, 2
%85 = call <2 x i64> @kp_multiply_u64(i64 %59, i64 %84)
%86 = add nsw i32 %58, 2
%87 = add i32 %86, %80
%88 = icmp eq i64 %9, 0
br i1 %88, label %89, label %91
89:
%90 = extractelement <2 x i64> %85, i64 1
br label %201
91:
%92 = lshr i64 %9, 52
%93 = icmp eq i64 %92, 0
br i1 %93, label %94, label %106
94:
%95 = lshr i64 %9, 32
%96 = icmp eq i64 %95, 0
%97 = select i1 %96, i64 %c, i64 %95
%98 = trunc i64 %97 to i32
%99 = call i32 @_Z3clzj(i32 %98)
%100 = select i1 %96, i32 32, i32 0
%101 = add i32 %99, %100
%102 = and i32 %101, 63
%103 = zext nneg i32 %102 to i64
%104 = shl i64 %9, %103
%105 = sub nsw i32 -1074, %101
br label %111
106:
%107 = trunc nuw nsw i64 %92 to i32
%108 = shl i64 %c, 11
%109 = or i64 %108, -9223372036854775808
%110 = add nsw i32 %107, -1086
br label %111
111:
%112 = phi i32 [ %105, %94 ], [ %110, %106 ]
%113 = phi i64 [ %104, %94 ], [ %109, %106 ]
%114 = lshr i64 %113, 2
%115 = insertelement <2 x i64> <i64 0, i64 poison>, i64 %114, i64 1
%116 = add nsw i32 %112, -62
%117 = sub nsw i32 %87, %116
%118 = and i64 %c, -9223372036854775808
%119 = icmp eq i64 %118, %83
%120 = icmp slt i32 %117, 0
br i1 %120, label %121, label %123
121:
%122 = sub nsw i32 0, %117
br label %123
123:
%124 = phi i32 [ %122, %121 ], [ %117, %111 ]
%125 = phi <2 x i64> [ %85, %121 ], [ %115, %111 ]
%126 = phi i32 [ %116, %121 ], [ %87, %111 ]
%127 = phi <2 x i64> [ %115, %121 ], [ %85, %111 ]
%128 = phi i64 [ %118, %121 ], [ %83, %111 ]
%129 = icmp samesign ugt i32 %124, 63
br i1 %129, label %130, label %144
130:
%131 = extractelement <2 x i64> %125, i64 1
%132 = add nsw i32 %124, -64
%133 = call i32 @llvm.umin.i32(i32 %132, i32 63)
%134 = zext nneg i32 %133 to i64
%135 = lshr i64 %131, %134
%136 = shl i64 %135, %134
%137 = icmp ne i64 %136, %131
%138 = extractelement <2 x i64> %125, i64 0
%139 = icmp ne i64 %138, 0
%140 = or i1 %139, %137
%141 = zext i1 %140 to i64
%142 = or i64 %135, %141
%143 = insertelement <2 x i64> <i64 poison, i64 0>, i64 %142, i64 0
br label %161
144:
%145 = extractelement <2 x i64> %125, i64 0
%146 = zext nneg i32 %124 to i64
%147 = lshr i64 %145, %146
%148 = shl i64 %147, %146
%149 = icmp ne i64 %148, %145
%150 = zext i1 %149 to i64
%151 = extractelement <2 x i64> %125, i64 1
%152 = shl i64 %151, 1
%153 = xor i32 %124, 63
%154 = zext nneg i32 %153 to i64
%155 = shl i64 %152, %154
%156 = or disjoint i64 %155, %150
%157 = or i64 %156, %147
%158 = insertelement <2 x i64> poison, i64 %157, i64 0
%159 = lshr i64 %151, %146
%160 = insertelement <2 x i64> %158, i64 %159, i64 1
br label %161
161:
%162 = phi <2 x i64> [ %143, %130 ], [ %160, %144 ]
br i1 %119, label %173, label %163
163:
%164 = extractelement <2 x i64> %162, i64 0
%165 = sub i64 0, %164
%166 = insertelement <2 x i64> poison, i64 %165, i64 0
%167 = extractelement <2 x i64> %162, i64 1
%168 = xor i64 %167, -1
%169 = icmp eq i64 %164, 0
%170 = zext i1 %169 to i64
%171 = add i64 %170, %168
%172 = insertelement <2 x i64> %166, i64 %171, i64 1
br label %173
173:
%174 = phi <2 x i64> [ %172, %163 ], [ %162, %161 ]
%175 = add <2 x i64> %174, %127
%176 = add <2 x i64> %174, %127
%177 = extractelement <2 x i64> %176, i64 1
%178 = icmp ult <2 x i64> %175, %174
%179 = extractelement <2 x i1> %178, i64 0
%180 = zext i1 %179 to i64
%181 = add i64 %177, %180
%182 = insertelement <2 x i64> %175, i64 %181, i64 1
%183 = icmp sgt i64 %181, -1
br i1 %183, label %194, label %184
184:
%185 = extractelement <2 x i64> %175, i64 0
%186 = sub i64 0, %185
%187 = insertelement <2 x i64> poison, i64 %186, i64 0
%188 = xor i64 %181, -1
%189 = icmp eq i64 %185, 0
%190 = zext i1 %189 to i64
%191 = add nuw i64 %188, %190
%192 = insertelement <2 x i64> %187, i64 %191, i64 1
%193 = xor i64 %128, -9223372036854775808
br label %194
194:
%195 = phi <2 x i64> [ %192, %184 ], [ %182, %173 ]
%196 = phi i64 [ %193, %184 ], [ %128, %173 ]
%197 = extractelement <2 x i64> %195, i64 0
%198 = extractelement <2 x i64> %195, i64 1
%199 = or i64 %197, %198
%200 = icmp eq i64 %199, 0
br i1 %200, label %300, label %201
201:
%202 = phi i64 [ %90, %89 ], [ %198, %194 ]
%203 = phi i32 [ %87, %89 ], [ %126, %194 ]
%204 = phi <2 x i64> [ %85, %89 ], [ %195, %194 ]
%205 = phi i64 [ %83, %89 ], [ %196, %194 ]
%206 = icmp eq i64 %202, 0
br i1 %206, label %231, label %207
207:
%208 = bitcast <2 x i64> %204 to <4 x i32>
%209 = extractelement <4 x i32> %208, i64 3
%210 = icmp eq i32 %209, 0
%211 = trunc i64 %202 to i32
%212 = select i1 %210, i32 %211, i32 %209
%213 = call i32 @_Z3clzj(i32 %212)
%214 = select i1 %210, i32 32, i32 0
%215 = add i32 %213, %214
%216 = sub nsw i32 64, %215
%217 = icmp slt i32 %215, 1
br i1 %217, label %218, label %231
218:
%219 = sub i32 0, %215
%220 = call i32 @llvm.umin.i32(i32 %219, i32 63)
%221 = zext nneg i32 %220 to i64
%222 = lshr i64 %202, %221
%223 = shl i64 %222, %221
%224 = icmp ne i64 %223, %202
%225 = extractelement <2 x i64> %204, i64 0
%226 = icmp ne i64 %225, 0
%227 = or i1 %226, %224
%228 = zext i1 %227 to i64
%229 = or i64 %222, %228
%230 = insertelement <2 x i64> <i64 poison, i64 0>, i64 %229, i64 0
br label %249
231:
%232 = phi i32 [ %216, %207 ], [ 0, %201 ]
%233 = extractelement <2 x i64> %204, i64 0
%234 = and i32 %232, 63
%235 = zext nneg i32 %234 to i64
%236 = lshr i64 %233, %235
%237 = shl i64 %236, %235
%238 = icmp ne i64 %237, %233
%239 = zext i1 %238 to i64
%240 = shl i64 %202, 1
%241 = xor i32 %234, 63
%242 = zext nneg i32 %241 to i64
%243 = shl i64 %240, %242
%244 = or disjoint i64 %243, %239
%245 = or i64 %244, %236
%246 = insertelement <2 x i64> poison, i64 %245, i64 0
%247 = lshr i64 %202, %235
%248 = insertelement <2 x i64> %246, i64 %247, i64 1
br label %249
249:
%250 = phi i32 [ %216, %218 ], [ %232, %231 ]
%251 = phi <2 x i64> [ %230, %218 ], [ %248, %231 ]
%252 = extractelement <2 x i64> %251, i64 0
%253 = icmp eq i64 %252, 0
br i1 %253, label %297, label %254
254:
%255 = add nsw i32 %250, %203
%256 = bitcast <2 x i64> %251 to <4 x i32>
%257 = extractelement <4 x i32> %256, i64 1
%258 = icmp eq i32 %257, 0
%259 = trunc i64 %252 to i32
%260 = select i1 %258, i32 %259, i32 %257
%261 = call i32 @_Z3clzj(i32 %260)
%262 = select i1 %258, i32 32, i32 0
%263 = add i32 %261, %262
%264 = and i32 %263, 63
%265 = zext nneg i32 %264 to i64
%266 = shl i64 %252, %265
%267 = sub i32 %255, %263
%268 = icmp sgt i32 %267, 960
br i1 %268, label %297, label %269
269:
%270 = add nsw i32 %267, 1086
%271 = icmp slt i32 %267, -1085
br i1 %271, label %272, label %281
272:
%273 = sub nuw nsw i32 -1085, %267
%274 = call i32 @llvm.umin.i32(i32 %273, i32 63)
%275 = zext nneg i32 %274 to i64
%276 = lshr i64 %266, %275
%277 = shl i64 %276, %275
%278 = icmp ne i64 %277, %266
%279 = zext i1 %278 to i64
%280 = or i64 %276, %279
br label %281
281:
%282 = phi i64 [ %280, %272 ], [ %266, %269 ]
%283 = phi i32 [ 1, %272 ], [ %270, %269 ]
%284 = add nuw nsw i32 %283, 4095
%285 = zext nneg i32 %284 to i64
%286 = shl i64 %285, 52
%287 = lshr i64 %282, 11
%288 = add nuw nsw i64 %286, %287
%289 = trunc i64 %282 to i32
%290 = shl i32 %289, 21
%291 = trunc i64 %287 to i32
%292 = and i32 %291, 1
%293 = or disjoint i32 %292, %290
%294 = icmp ugt i32 %293, -2147483648
%295 = zext i1 %294 to i64
%296 = add nuw nsw i64 %288, %295
br label %297
297:
%298 = phi i64 [ 0, %249 ], [ %296, %281 ], [ 9218868437227405312, %254 ]
%299 = or i64 %298, %205
br label %300
300:
%301 = phi i64 [ 9221120237041090560, %11 ], [ %36, %28 ], [ %27, %24 ], [ %299, %297 ], [ 0, %194 ]
ret i64 %301
}
;; kp_f64_floor
define i64 @kp_f64_floor(i64 %a) {
0:
%1 = icmp slt i64 %a, 0
%2 = and i64 %a, 9223372036854775807
%3 = lshr i64 %a, 52
%4 = trunc nuw nsw i64 %3 to i32
%5 = and i32 %4, 2047
%6 = add nsw i32 %5, -1023
%7 = icmp samesign ugt i32 %5, 1074
br i1 %7, label %23, label %8
8:
%9 = icmp samesign ult i32 %5, 1023
br i1 %9, label %10, label %16
10:
%11 = icmp ne i64 %2, 0
%12 = and i1 %1, %11
%13 = and i64 %a, -9223372036854775808
%14 = select i1 %12, i64 4607182418800017408, i64 0
%15 = or disjoint i64 %14, %13
br label %23
16:
%17 = zext nneg i32 %6 to i64
%18 = lshr i64 4503599627370495, %17
%19 = select i1 %1, i64 %18, i64 0
%20 = add i64 %19, %a
%21 = ashr i64 -4503599627370496, %17
%22 = and i64 %20, %21
br label %23
23:
%24 = phi i64 [ %22, %16 ], [ %15, %10 ], [ %a, %0 ]
ret i64 %24
}
;; kp_f64_ceil
define i64 @kp_f64_ceil(i64 %a) {
0:
%1 = icmp sgt i64 %a, -1
%2 = and i64 %a, 9223372036854775807
%3 = lshr i64 %a, 52
%4 = trunc nuw nsw i64 %3 to i32
%5 = and i32 %4, 2047
%6 = add nsw i32 %5, -1023
%7 = icmp samesign ugt i32 %5, 1074
br i1 %7, label %23, label %8
8:
%9 = icmp samesign ult i32 %5, 1023
br i1 %9, label %10, label %16
10:
%11 = icmp ne i64 %2, 0
%12 = and i1 %1, %11
%13 = and i64 %a, -9223372036854775808
%14 = select i1 %12, i64 4607182418800017408, i64 0
%15 = or disjoint i64 %14, %13
br label %23
16:
%17 = zext nneg i32 %6 to i64
%18 = lshr i64 4503599627370495, %17
%19 = select i1 %1, i64 %18, i64 0
%20 = add nuw i64 %19, %a
%21 = ashr i64 -4503599627370496, %17
%22 = and i64 %20, %21
br label %23
23:
%24 = phi i64 [ %22, %16 ], [ %15, %10 ], [ %a, %0 ]
ret i64 %24
}
;; kp_f64_trunc
define i64 @kp_f64_trunc(i64 %a) {
0:
%1 = lshr i64 %a, 52
%2 = trunc nuw nsw i64 %1 to i32
%3 = and i32 %2, 2047
%4 = add nsw i32 %3, -1023
%5 = icmp samesign ugt i32 %3, 1074
br i1 %5, label %14, label %6
6:
%7 = icmp samesign ult i32 %3, 1023
br i1 %7, label %8, label %10
8:
%9 = and i64 %a, -9223372036854775808
br label %14
10:
%11 = zext nneg i32 %4 to i64
%12 = ashr i64 -4503599627370496, %11
%13 = and i64 %12, %a
br label %14
14:
%15 = phi i64 [ %13, %10 ], [ %9, %8 ], [ %a, %0 ]
ret i64 %15
}
;; kp_f64_rint
define i64 @kp_f64_rint(i64 %a) {
0:
%1 = and i64 %a, 9223372036854775807
%2 = lshr i64 %a, 52
%3 = trunc nuw nsw i64 %2 to i32
%4 = and i32 %3, 2047
%5 = add nsw i32 %4, -1023
%6 = icmp samesign ugt i32 %4, 1074
br i1 %6, label %26, label %7
7:
%8 = icmp samesign ult i32 %4, 1023
br i1 %8, label %9, label %14
9:
%10 = icmp samesign ugt i64 %1, 4602678819172646912
%11 = and i64 %a, -9223372036854775808
%12 = select i1 %10, i64 4607182418800017408, i64 0
%13 = or disjoint i64 %12, %11
br label %26
14:
%15 = zext nneg i32 %5 to i64
%16 = lshr i64 4503599627370495, %15
%17 = lshr i64 2251799813685247, %15
%18 = add nuw nsw i64 %16, 1
%19 = and i64 %18, %a
%20 = icmp ne i64 %19, 0
%21 = zext i1 %20 to i64
%22 = add i64 %17, %a
%23 = add i64 %22, %21
%24 = ashr i64 -4503599627370496, %15
%25 = and i64 %23, %24
br label %26
26:
%27 = phi i64 [ %25, %14 ], [ %13, %9 ], [ %a, %0 ]
ret i64 %27
}
;; kp_f64_less
define i32 @kp_f64_less(i64 %a, i64 %b) {
0:
%1 = and i64 %a, 9223372036854775807
%2 = icmp samesign ult i64 %1, 9218868437227405313
%3 = and i64 %b, 9223372036854775807
%4 = icmp samesign ult i64 %3, 9218868437227405313
%5 = and i1 %2, %4
%6 = sub nsw i64 -9223372036854775808, %a
%7 = icmp slt i64 %a, 0
%8 = select i1 %7, i64 %6, i64 %a
%9 = sub nsw i64 -9223372036854775808, %b
%10 = icmp slt i64 %b, 0
%11 = select i1 %10, i64 %9, i64 %b
%12 = icmp slt i64 %8, %11
%13 = and i1 %5, %12
%14 = zext i1 %13 to i32
ret i32 %14
}
;; kp_f64_less_equal
define i32 @kp_f64_less_equal(i64 %a, i64 %b) {
0:
%1 = and i64 %a, 9223372036854775807
%2 = icmp samesign ult i64 %1, 9218868437227405313
%3 = and i64 %b, 9223372036854775807
%4 = icmp samesign ult i64 %3, 9218868437227405313
%5 = and i1 %2, %4
%6 = sub nsw i64 -9223372036854775808, %a
%7 = icmp slt i64 %a, 0
%8 = select i1 %7, i64 %6, i64 %a
%9 = sub nsw i64 -9223372036854775808, %b
%10 = icmp slt i64 %b, 0
%11 = select i1 %10, i64 %9, i64 %b
%12 = icmp sle i64 %8, %11
%13 = and i1 %5, %12
%14 = zext i1 %13 to i32
ret i32 %14
}
;; kp_f64_equal
define i32 @kp_f64_equal(i64 %a, i64 %b) {
0:
%1 = and i64 %a, 9223372036854775807
%2 = icmp samesign ult i64 %1, 9218868437227405313
%3 = and i64 %b, 9223372036854775807
%4 = icmp samesign ult i64 %3, 9218868437227405313
%5 = and i1 %2, %4
%6 = sub nsw i64 -9223372036854775808, %a
%7 = icmp slt i64 %a, 0
%8 = select i1 %7, i64 %6, i64 %a
%9 = sub nsw i64 -9223372036854775808, %b
%10 = icmp slt i64 %b, 0
%11 = select i1 %10, i64 %9, i64 %b
%12 = icmp eq i64 %8, %11
%13 = and i1 %5, %12
%14 = zext i1 %13 to i32
ret i32 %14
}
;; kp_f64_from_int
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i64 @kp_f64_from_int(i64 %magnitude, i32 %negative, i32 %mode) {
0:
%1 = icmp eq i32 %negative, 0
%2 = icmp ne i32 %mode, 0
%3 = select i1 %1, i32 2, i32 3
%4 = icmp eq i32 %mode, %3
%5 = icmp eq i64 %magnitude, 0
br i1 %5, label %55, label %6
6:
%7 = lshr i64 %magnitude, 32
%8 = icmp eq i64 %7, 0
%9 = select i1 %8, i64 %magnitude, i64 %7
%10 = trunc nuw i64 %9 to i32
%11 = call i32 @_Z3clzj(i32 %10)
%12 = select i1 %8, i32 32, i32 0
%13 = add i32 %11, %12
%14 = and i32 %13, 63
%15 = zext nneg i32 %14 to i64
%16 = shl i64 %magnitude, %15
%17 = icmp slt i32 %13, -960
br i1 %17, label %18, label %21
18:
%19 = xor i1 %2, %4
%20 = select i1 %19, i64 9218868437227405311, i64 9218868437227405312
br label %55
21:
%22 = sub nsw i32 1086, %13
%23 = icmp sgt i32 %13, 1085
br i1 %23, label %24, label %33
24:
%25 = add nsw i32 %13, -1085
%26 = call i32 @llvm.umin.i32(i32 %25, i32 63)
%27 = zext nneg i32 %26 to i64
%28 = lshr i64 %16, %27
%29 = shl i64 %28, %27
%30 = icmp ne i64 %29, %16
%31 = zext i1 %30 to i64
%32 = or i64 %28, %31
br label %33
33:
%34 = phi i64 [ %32, %24 ], [ %16, %21 ]
%35 = phi i32 [ 1, %24 ], [ %22, %21 ]
%36 = add nuw nsw i32 %35, 4095
%37 = zext nneg i32 %36 to i64
%38 = shl i64 %37, 52
%39 = lshr i64 %34, 11
%40 = add nuw nsw i64 %38, %39
%41 = trunc i64 %34 to i32
%42 = shl i32 %41, 21
br i1 %2, label %48, label %43
43:
%44 = trunc i64 %39 to i32
%45 = and i32 %44, 1
%46 = or disjoint i32 %45, %42
%47 = icmp ugt i32 %46, -2147483648
br label %51
48:
%49 = icmp ne i32 %42, 0
%50 = select i1 %4, i1 %49, i1 false
br label %51
51:
%52 = phi i1 [ %50, %48 ], [ %47, %43 ]
%53 = zext i1 %52 to i64
%54 = add nuw nsw i64 %40, %53
br label %55
55:
%56 = phi i64 [ 0, %0 ], [ %20, %18 ], [ %54, %51 ]
%57 = zext i32 %negative to i64
%58 = shl i64 %57, 63
%59 = add nuw nsw i64 %56, %58
ret i64 %59
}
;; kp_int_from_f64
define i64 @kp_int_from_f64(i64 %a) {
0:
%1 = lshr i64 %a, 52
%2 = trunc nuw nsw i64 %1 to i32
%3 = and i32 %2, 2047
%4 = icmp samesign ult i32 %3, 1023
br i1 %4, label %12, label %5
5:
%6 = shl i64 %a, 11
%7 = or i64 %6, -9223372036854775808
%8 = sub nsw i32 62, %2
%9 = and i32 %8, 63
%10 = zext nneg i32 %9 to i64
%11 = lshr i64 %7, %10
br label %12
12:
%13 = phi i64 [ %11, %5 ], [ 0, %0 ]
%14 = sub i64 0, %13
%15 = icmp slt i64 %a, 0
%16 = select i1 %15, i64 %14, i64 %13
ret i64 %16
}
;; kp_pack_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i32 @kp_pack_f32(i32 %significand, i32 %exponent) {
0:
%1 = icmp eq i32 %significand, 0
br i1 %1, label %32, label %2
2:
%3 = call i32 @_Z3clzj(i32 %significand)
%4 = and i32 %3, 31
%5 = shl i32 %significand, %4
%6 = sub nsw i32 %exponent, %3
%7 = icmp sgt i32 %6, 96
br i1 %7, label %32, label %8
8:
%9 = add nsw i32 %6, 158
%10 = icmp slt i32 %6, -157
br i1 %10, label %11, label %19
11:
%12 = sub nuw nsw i32 -157, %6
%13 = call i32 @llvm.umin.i32(i32 %12, i32 31)
%14 = lshr i32 %5, %13
%15 = shl i32 %14, %13
%16 = icmp ne i32 %15, %5
%17 = zext i1 %16 to i32
%18 = or i32 %14, %17
br label %19
19:
%20 = phi i32 [ %18, %11 ], [ %5, %8 ]
%21 = phi i32 [ 1, %11 ], [ %9, %8 ]
%22 = shl nuw nsw i32 %21, 23
%23 = lshr i32 %20, 8
%24 = shl i32 %20, 24
%25 = and i32 %23, 1
%26 = or disjoint i32 %25, %24
%27 = icmp ugt i32 %26, -2147483648
%28 = zext i1 %27 to i32
%29 = add nsw i32 %23, -8388608
%30 = add nsw i32 %29, %22
%31 = add nuw nsw i32 %30, %28
br label %32
32:
%33 = phi i32 [ 0, %0 ], [ %31, %19 ], [ 2139095040, %2 ]
ret i32 %33
}
;; kp_f64_from_f32
declare i32 @_Z3clzj(i32)
define i64 @kp_f64_from_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, -2147483648
%3 = and i32 %1, 2147483647
%4 = icmp eq i32 %3, 0
br i1 %4, label %5, label %8
5:
%6 = zext i32 %1 to i64
%7 = shl nuw i64 %6, 32
br label %35
8:
%9 = lshr i32 %3, 23
%10 = icmp eq i32 %9, 0
br i1 %10, label %11, label %16
11:
%12 = call i32 @_Z3clzj(i32 %3)
%13 = and i32 %12, 31
%14 = shl i32 %3, %13
%15 = sub nsw i32 -149, %12
br label %19
16:
%17 = shl i32 %1, 8
%18 = add nsw i32 %9, -158
br label %19
19:
%20 = phi i32 [ %15, %11 ], [ %18, %16 ]
%21 = phi i32 [ %14, %11 ], [ %17, %16 ]
%22 = icmp samesign ugt i32 %3, 2139095039
%23 = shl i32 %20, 20
%24 = add i32 %23, 1105199104
%25 = select i1 %22, i32 2146435072, i32 %24
%26 = lshr i32 %21, 11
%27 = and i32 %26, 1048575
%28 = or disjoint i32 %27, %2
%29 = or i32 %28, %25
%30 = shl i32 %21, 21
%31 = zext i32 %29 to i64
%32 = shl nuw i64 %31, 32
%33 = zext i32 %30 to i64
%34 = or disjoint i64 %32, %33
br label %35
35:
%36 = phi i64 [ %7, %5 ], [ %34, %19 ]
ret i64 %36
}
;; kp_f32_from_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define float @kp_f32_from_f64(i64 %x, i32 %mode) {
0:
%1 = lshr i64 %x, 32
%2 = trunc nuw i64 %1 to i32
%3 = lshr i32 %2, 20
%4 = and i32 %3, 2047
%5 = icmp eq i32 %4, 2047
br i1 %5, label %6, label %12
6:
%7 = and i32 %2, -2147483648
%8 = and i64 %x, 4503599627370495
%9 = icmp eq i64 %8, 0
%10 = select i1 %9, i32 2139095040, i32 2143289344
%11 = or disjoint i32 %7, %10
br label %72
12:
%13 = shl i64 %x, 11
%14 = lshr i64 %13, 32
%15 = trunc nuw i64 %14 to i32
%16 = trunc i64 %13 to i32
%17 = icmp ne i32 %16, 0
%18 = zext i1 %17 to i32
%19 = or i32 %18, %15
%20 = icmp eq i32 %4, 0
%21 = select i1 %20, i32 0, i32 -2147483648
%22 = or i32 %19, %21
%23 = icmp slt i64 %x, 0
%24 = select i1 %23, i32 -2147483648, i32 0
%25 = icmp ne i32 %mode, 0
%26 = select i1 %23, i32 3, i32 2
%27 = icmp eq i32 %mode, %26
%28 = icmp eq i32 %22, 0
br i1 %28, label %69, label %29
29:
%30 = add nsw i32 %4, -1054
%31 = call i32 @_Z3clzj(i32 %22)
%32 = and i32 %31, 31
%33 = shl i32 %22, %32
%34 = sub i32 %30, %31
%35 = icmp sgt i32 %34, 96
br i1 %35, label %36, label %39
36:
%37 = xor i1 %25, %27
%38 = select i1 %37, i32 2139095039, i32 2139095040
br label %69
39:
%40 = add nsw i32 %34, 158
%41 = icmp slt i32 %34, -157
br i1 %41, label %42, label %50
42:
%43 = sub nuw nsw i32 -157, %34
%44 = call i32 @llvm.umin.i32(i32 %43, i32 31)
%45 = lshr i32 %33, %44
%46 = shl i32 %45, %44
%47 = icmp ne i32 %46, %33
%48 = zext i1 %47 to i32
%49 = or i32 %45, %48
br label %50
50:
%51 = phi i32 [ %49, %42 ], [ %33, %39 ]
%52 = phi i32 [ 1, %42 ], [ %40, %39 ]
%53 = shl nuw nsw i32 %52, 23
%54 = lshr i32 %51, 8
%55 = shl i32 %51, 24
br i1 %25, label %60, label %56
56:
%57 = and i32 %54, 1
%58 = or disjoint i32 %57, %55
%59 = icmp ugt i32 %58, -2147483648
br label %63
60:
%61 = icmp ne i32 %55, 0
%62 = select i1 %27, i1 %61, i1 false
br label %63
63:
%64 = phi i1 [ %62, %60 ], [ %59, %56 ]
%65 = zext i1 %64 to i32
%66 = add nsw i32 %54, -8388608
%67 = add nsw i32 %66, %53
%68 = add nuw nsw i32 %67, %65
br label %69
69:
%70 = phi i32 [ 0, %12 ], [ %38, %36 ], [ %68, %63 ]
%71 = or disjoint i32 %70, %24
br label %72
72:
%73 = phi i32 [ %11, %6 ], [ %71, %69 ]
%74 = bitcast i32 %73 to float
ret float %74
}
;; kp_f16_from_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i32 @kp_f16_from_f64(i64 %x, i32 %mode) {
0:
%1 = lshr i64 %x, 32
%2 = trunc nuw i64 %1 to i32
%3 = lshr i32 %2, 20
%4 = and i32 %3, 2047
%5 = icmp eq i32 %4, 2047
br i1 %5, label %6, label %13
6:
%7 = lshr i32 %2, 16
%8 = and i32 %7, 32768
%9 = and i64 %x, 4503599627370495
%10 = icmp eq i64 %9, 0
%11 = select i1 %10, i32 31744, i32 32256
%12 = or disjoint i32 %8, %11
br label %73
13:
%14 = shl i64 %x, 11
%15 = lshr i64 %14, 32
%16 = trunc nuw i64 %15 to i32
%17 = trunc i64 %14 to i32
%18 = icmp ne i32 %17, 0
%19 = zext i1 %18 to i32
%20 = or i32 %19, %16
%21 = icmp eq i32 %4, 0
%22 = select i1 %21, i32 0, i32 -2147483648
%23 = or i32 %20, %22
%24 = icmp slt i64 %x, 0
%25 = select i1 %24, i32 32768, i32 0
%26 = icmp ne i32 %mode, 0
%27 = select i1 %24, i32 3, i32 2
%28 = icmp eq i32 %mode, %27
%29 = icmp eq i32 %23, 0
br i1 %29, label %70, label %30
30:
%31 = add nsw i32 %4, -1054
%32 = call i32 @_Z3clzj(i32 %23)
%33 = and i32 %32, 31
%34 = shl i32 %23, %33
%35 = sub i32 %31, %32
%36 = icmp sgt i32 %35, -16
br i1 %36, label %37, label %40
37:
%38 = xor i1 %26, %28
%39 = select i1 %38, i32 31743, i32 31744
br label %70
40:
%41 = add nsw i32 %35, 46
%42 = icmp samesign ult i32 %35, -45
br i1 %42, label %43, label %51
43:
%44 = sub nuw nsw i32 -45, %35
%45 = call i32 @llvm.umin.i32(i32 %44, i32 31)
%46 = lshr i32 %34, %45
%47 = shl i32 %46, %45
%48 = icmp ne i32 %47, %34
%49 = zext i1 %48 to i32
%50 = or i32 %46, %49
br label %51
51:
%52 = phi i32 [ %50, %43 ], [ %34, %40 ]
%53 = phi i32 [ 1, %43 ], [ %41, %40 ]
%54 = shl nuw nsw i32 %53, 10
%55 = lshr i32 %52, 21
%56 = shl i32 %52, 11
br i1 %26, label %61, label %57
57:
%58 = and i32 %55, 1
%59 = or disjoint i32 %58, %56
%60 = icmp ugt i32 %59, -2147483648
br label %64
61:
%62 = icmp ne i32 %56, 0
%63 = select i1 %28, i1 %62, i1 false
br label %64
64:
%65 = phi i1 [ %63, %61 ], [ %60, %57 ]
%66 = zext i1 %65 to i32
%67 = add nsw i32 %55, -1024
%68 = add nsw i32 %67, %54
%69 = add nuw nsw i32 %68, %66
br label %70
70:
%71 = phi i32 [ 0, %13 ], [ %39, %37 ], [ %69, %64 ]
%72 = or i32 %71, %25
br label %73
73:
%74 = phi i32 [ %12, %6 ], [ %72, %70 ]
ret i32 %74
}
;; kp_f32_from_f16
define float @kp_f32_from_f16(i32 %x) {
0:
%1 = and i32 %x, 32767
%2 = icmp samesign ult i32 %1, 1024
br i1 %2, label %3, label %7
3:
%4 = uitofp nneg i32 %1 to float
%5 = fmul float %4, 0x3E70000000000000
%6 = bitcast float %5 to i32
br label %12
7:
%8 = shl nuw nsw i32 %1, 13
%9 = icmp samesign ugt i32 %1, 31743
%10 = select i1 %9, i32 1879048192, i32 939524096
%11 = add nuw nsw i32 %10, %8
br label %12
12:
%13 = phi i32 [ %6, %3 ], [ %11, %7 ]
%14 = shl i32 %x, 16
%15 = and i32 %14, -2147483648
%16 = or i32 %13, %15
%17 = bitcast i32 %16 to float
ret float %17
}
;; kp_f16_from_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define i32 @kp_f16_from_f32(float %x, i32 %mode) {
0:
%1 = bitcast float %x to i32
%2 = lshr i32 %1, 23
%3 = and i32 %2, 255
%4 = icmp eq i32 %3, 255
br i1 %4, label %5, label %12
5:
%6 = lshr i32 %1, 16
%7 = and i32 %6, 32768
%8 = and i32 %1, 8388607
%9 = icmp eq i32 %8, 0
%10 = select i1 %9, i32 31744, i32 32256
%11 = or disjoint i32 %10, %7
br label %66
12:
%13 = and i32 %1, 8388607
%14 = icmp eq i32 %3, 0
%15 = select i1 %14, i32 0, i32 8388608
%16 = or disjoint i32 %15, %13
%17 = icmp slt i32 %1, 0
%18 = select i1 %17, i32 32768, i32 0
%19 = icmp ne i32 %mode, 0
%20 = select i1 %17, i32 3, i32 2
%21 = icmp eq i32 %mode, %20
%22 = icmp eq i32 %16, 0
br i1 %22, label %63, label %23
23:
%24 = add nsw i32 %3, -150
%25 = call i32 @_Z3clzj(i32 %16)
%26 = and i32 %25, 31
%27 = shl i32 %16, %26
%28 = sub i32 %24, %25
%29 = icmp sgt i32 %28, -16
br i1 %29, label %30, label %33
30:
%31 = xor i1 %19, %21
%32 = select i1 %31, i32 31743, i32 31744
br label %63
33:
%34 = add nsw i32 %28, 46
%35 = icmp samesign ult i32 %28, -45
br i1 %35, label %36, label %44
36:
%37 = sub nuw nsw i32 -45, %28
%38 = call i32 @llvm.umin.i32(i32 %37, i32 31)
%39 = lshr i32 %27, %38
%40 = shl i32 %39, %38
%41 = icmp ne i32 %40, %27
%42 = zext i1 %41 to i32
%43 = or i32 %39, %42
br label %44
44:
%45 = phi i32 [ %43, %36 ], [ %27, %33 ]
%46 = phi i32 [ 1, %36 ], [ %34, %33 ]
%47 = shl nuw nsw i32 %46, 10
%48 = lshr i32 %45, 21
%49 = shl i32 %45, 11
br i1 %19, label %54, label %50
50:
%51 = and i32 %48, 1
%52 = or disjoint i32 %51, %49
%53 = icmp ugt i32 %52, -2147483648
br label %57
54:
%55 = icmp ne i32 %49, 0
%56 = select i1 %21, i1 %55, i1 false
br label %57
57:
%58 = phi i1 [ %56, %54 ], [ %53, %50 ]
%59 = zext i1 %58 to i32
%60 = add nsw i32 %48, -1024
%61 = add nsw i32 %60, %47
%62 = add nuw nsw i32 %61, %59
br label %63
63:
%64 = phi i32 [ 0, %12 ], [ %32, %30 ], [ %62, %57 ]
%65 = or i32 %64, %18
br label %66
66:
%67 = phi i32 [ %11, %5 ], [ %65, %63 ]
ret i32 %67
}
;; kp_f32_from_int
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
define float @kp_f32_from_int(i64 %magnitude, i32 %negative, i32 %mode) {
0:
%1 = lshr i64 %magnitude, 32
%2 = icmp eq i64 %1, 0
%3 = select i1 %2, i64 %magnitude, i64 %1
%4 = trunc nuw i64 %3 to i32
%5 = call i32 @_Z3clzj(i32 %4)
%6 = select i1 %2, i32 32, i32 0
%7 = add i32 %5, %6
%8 = and i32 %7, 63
%9 = zext nneg i32 %8 to i64
%10 = shl i64 %magnitude, %9
%11 = lshr i64 %10, 32
%12 = trunc nuw i64 %11 to i32
%13 = trunc i64 %10 to i32
%14 = icmp ne i32 %13, 0
%15 = zext i1 %14 to i32
%16 = or i32 %15, %12
%17 = icmp eq i32 %negative, 0
%18 = icmp ne i32 %mode, 0
%19 = select i1 %17, i32 2, i32 3
%20 = icmp eq i32 %mode, %19
%21 = icmp eq i32 %16, 0
br i1 %21, label %61, label %22
22:
%23 = call i32 @_Z3clzj(i32 %16)
%24 = and i32 %23, 31
%25 = shl i32 %16, %24
%26 = add i32 %23, %7
%27 = sub i32 190, %26
%28 = icmp sgt i32 %27, 254
br i1 %28, label %29, label %32
29:
%30 = xor i1 %18, %20
%31 = select i1 %30, i32 2139095039, i32 2139095040
br label %61
32:
%33 = icmp slt i32 %27, 1
br i1 %33, label %34, label %42
34:
%35 = add i32 %26, -189
%36 = call i32 @llvm.umin.i32(i32 %35, i32 31)
%37 = lshr i32 %25, %36
%38 = shl i32 %37, %36
%39 = icmp ne i32 %38, %25
%40 = zext i1 %39 to i32
%41 = or i32 %37, %40
br label %42
42:
%43 = phi i32 [ %41, %34 ], [ %25, %32 ]
%44 = phi i32 [ 1, %34 ], [ %27, %32 ]
%45 = shl nuw nsw i32 %44, 23
%46 = lshr i32 %43, 8
%47 = shl i32 %43, 24
br i1 %18, label %52, label %48
48:
%49 = and i32 %46, 1
%50 = or disjoint i32 %49, %47
%51 = icmp ugt i32 %50, -2147483648
br label %55
52:
%53 = icmp ne i32 %47, 0
%54 = select i1 %20, i1 %53, i1 false
br label %55
55:
%56 = phi i1 [ %54, %52 ], [ %51, %48 ]
%57 = zext i1 %56 to i32
%58 = add nsw i32 %46, -8388608
%59 = add nsw i32 %58, %45
%60 = add nuw nsw i32 %59, %57
br label %61
61:
%62 = phi i32 [ 0, %0 ], [ %31, %29 ], [ %60, %55 ]
%63 = select i1 %17, i32 0, i32 -2147483648
%64 = or disjoint i32 %62, %63
%65 = bitcast i32 %64 to float
ret float %65
}
;; kp_int_from_f32
define i64 @kp_int_from_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2139095040
%3 = icmp samesign ult i32 %2, 1065353216
br i1 %3, label %14, label %4
4:
%5 = lshr i32 %1, 23
%6 = shl i32 %1, 8
%7 = or i32 %6, -2147483648
%8 = zext i32 %7 to i64
%9 = shl nuw i64 %8, 32
%10 = sub nsw i32 62, %5
%11 = and i32 %10, 63
%12 = zext nneg i32 %11 to i64
%13 = lshr i64 %9, %12
br label %14
14:
%15 = phi i64 [ %13, %4 ], [ 0, %0 ]
%16 = sub i64 0, %15
%17 = icmp slt i32 %1, 0
%18 = select i1 %17, i64 %16, i64 %15
ret i64 %18
}
;; kp_fma_f16
declare float @kp_f32_from_f16(i32)
declare i32 @_Z3clzj(i32)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @kp_f16_from_f32(float, i32)
define i32 @kp_fma_f16(i32 %a, i32 %b, i32 %c) {
0:
%1 = call float @kp_f32_from_f16(i32 %a)
%2 = bitcast float %1 to i32
%3 = call float @kp_f32_from_f16(i32 %b)
%4 = bitcast float %3 to i32
%5 = call float @kp_f32_from_f16(i32 %c)
%6 = bitcast float %5 to i32
%7 = and i32 %2, 2147483647
%8 = add nsw i32 %7, -2139095040
%9 = icmp ult i32 %8, -2139095039
%10 = and i32 %4, 2147483647
%11 = add nsw i32 %10, -2139095040
%12 = icmp ult i32 %11, -2139095039
%13 = select i1 %9, i1 true, i1 %12
br i1 %13, label %17, label %14
14:
%15 = and i32 %6, 2147483647
%16 = icmp samesign ugt i32 %15, 2139095039
br i1 %16, label %17, label %43
17:
%18 = and i32 %6, 2147483647
%19 = xor i32 %4, %2
%20 = and i32 %19, -2147483648
%21 = icmp samesign ugt i32 %7, 2139095040
%22 = icmp samesign ugt i32 %10, 2139095040
%23 = select i1 %21, i1 true, i1 %22
%24 = icmp samesign ugt i32 %18, 2139095040
%25 = select i1 %23, i1 true, i1 %24
br i1 %25, label %256, label %26
26:
%27 = icmp ne i32 %7, 2139095040
%28 = icmp ne i32 %10, 2139095040
%29 = and i1 %27, %28
br i1 %29, label %30, label %34
30:
%31 = icmp eq i32 %18, 0
%32 = select i1 %31, i32 %20, i32 -1
%33 = and i32 %32, %6
br label %256
34:
%35 = icmp eq i32 %7, 0
%36 = icmp eq i32 %10, 0
%37 = or i1 %35, %36
%38 = xor i32 %20, %6
%39 = icmp eq i32 %38, -8388608
%40 = or i1 %37, %39
%41 = or disjoint i32 %20, 2139095040
%42 = select i1 %40, i32 2143289344, i32 %41
br label %256
43:
%44 = lshr i32 %7, 23
%45 = icmp eq i32 %44, 0
br i1 %45, label %46, label %51
46:
%47 = call i32 @_Z3clzj(i32 %7)
%48 = and i32 %47, 31
%49 = shl i32 %7, %48
%50 = sub nsw i32 -149, %47
br label %55
51:
%52 = shl i32 %2, 8
%53 = or i32 %52, -2147483648
%54 = add nsw i32 %44, -158
br label %55
55:
%56 = phi i32 [ %50, %46 ], [ %54, %51 ]
%57 = phi i32 [ %49, %46 ], [ %53, %51 ]
%58 = lshr i32 %10, 23
%59 = icmp eq i32 %58, 0
br i1 %59, label %60, label %65
60:
%61 = call i32 @_Z3clzj(i32 %10)
%62 = and i32 %61, 31
%63 = shl i32 %10, %62
%64 = sub nsw i32 -149, %61
br label %69
65:
%66 = shl i32 %4, 8
%67 = or i32 %66, -2147483648
%68 = add nsw i32 %58, -158
br label %69
69:
%70 = phi i32 [ %64, %60 ], [ %68, %65 ]
%71 = phi i32 [ %63, %60 ], [ %67, %65 ]
%72 = xor i32 %4, %2
%73 = and i32 %72, -2147483648
%74 = lshr i32 %71, 2
%75 = mul i32 %74, %57
%76 = insertelement <2 x i32> poison, i32 %75, i64 0
%77 = call i32 @_Z6mul_hijj(i32 %57, i32 %74)
%78 = insertelement <2 x i32> %76, i32 %77, i64 1
%79 = add nsw i32 %56, 2
%80 = add i32 %79, %70
%81 = icmp eq i32 %15, 0
br i1 %81, label %181, label %82
82:
%83 = lshr i32 %15, 23
%84 = icmp eq i32 %83, 0
br i1 %84, label %85, label %90
85:
%86 = call i32 @_Z3clzj(i32 %15)
%87 = and i32 %86, 31
%88 = shl i32 %15, %87
%89 = sub nsw i32 -149, %86
br label %94
90:
%91 = shl i32 %6, 8
%92 = or i32 %91, -2147483648
%93 = add nsw i32 %83, -158
br label %94
94:
%95 = phi i32 [ %89, %85 ], [ %93, %90 ]
%96 = phi i32 [ %88, %85 ], [ %92, %90 ]
%97 = lshr i32 %96, 2
%98 = insertelement <2 x i32> <i32 0, i32 poison>, i32 %97, i64 1
%99 = add nsw i32 %95, -30
%100 = sub nsw i32 %80, %99
%101 = and i32 %6, -2147483648
%102 = icmp eq i32 %101, %73
%103 = icmp slt i32 %100, 0
br i1 %103, label %104, label %106
104:
%105 = sub nsw i32 0, %100
br label %106
106:
%107 = phi i32 [ %105, %104 ], [ %100, %94 ]
%108 = phi <2 x i32> [ %78, %104 ], [ %98, %94 ]
%109 = phi i32 [ %99, %104 ], [ %80, %94 ]
%110 = phi <2 x i32> [ %98, %104 ], [ %78, %94 ]
%111 = phi i32 [ %101, %104 ], [ %73, %94 ]
%112 = icmp samesign ugt i32 %107, 31
br i1 %112, label %113, label %126
113:
%114 = extractelement <2 x i32> %108, i64 1
%115 = add nsw i32 %107, -32
%116 = call i32 @llvm.umin.i32(i32 %115, i32 31)
%117 = lshr i32 %114, %116
%118 = shl i32 %117, %116
%119 = icmp ne i32 %118, %114
%120 = extractelement <2 x i32> %108, i64 0
%121 = icmp ne i32 %120, 0
%122 = or i1 %121, %119
%123 = zext i1 %122 to i32
%124 = or i32 %117, %123
%125 = insertelement <2 x i32> <i32 poison, i32 0>, i32 %124, i64 0
br label %141
126:
%127 = extractelement <2 x i32> %108, i64 0
%128 = lshr i32 %127, %107
%129 = shl i32 %128, %107
%130 = icmp ne i32 %129, %127
%131 = zext i1 %130 to i32
%132 = extractelement <2 x i32> %108, i64 1
%133 = shl i32 %132, 1
%134 = xor i32 %107, 31
%135 = shl i32 %133, %134
%136 = or disjoint i32 %135, %131
%137 = or i32 %136, %128
%138 = insertelement <2 x i32> poison, i32 %137, i64 0
%139 = lshr i32 %132, %107
%140 = insertelement <2 x i32> %138, i32 %139, i64 1
br label %141
141:
%142 = phi <2 x i32> [ %125, %113 ], [ %140, %126 ]
br i1 %102, label %153, label %143
143:
%144 = extractelement <2 x i32> %142, i64 0
%145 = sub i32 0, %144
%146 = insertelement <2 x i32> poison, i32 %145, i64 0
%147 = extractelement <2 x i32> %142, i64 1
%148 = xor i32 %147, -1
%149 = icmp eq i32 %144, 0
%150 = zext i1 %149 to i32
%151 = add i32 %150, %148
%152 = insertelement <2 x i32> %146, i32 %151, i64 1
br label %153
153:
%154 = phi <2 x i32> [ %152, %143 ], [ %142, %141 ]
%155 = add <2 x i32> %154, %110
%156 = add <2 x i32> %154, %110
%157 = extractelement <2 x i32> %156, i64 1
%158 = icmp ult <2 x i32> %155, %154
%159 = extractelement <2 x i1> %158, i64 0
%160 = zext i1 %159 to i32
%161 = add i32 %157, %160
%162 = insertelement <2 x i32> %155, i32 %161, i64 1
%163 = icmp sgt i32 %161, -1
br i1 %163, label %174, label %164
164:
%165 = extractelement <2 x i32> %155, i64 0
%166 = sub i32 0, %165
%167 = insertelement <2 x i32> poison, i32 %166, i64 0
%168 = xor i32 %161, -1
%169 = icmp eq i32 %165, 0
%170 = zext i1 %169 to i32
%171 = add nuw i32 %168, %170
%172 = insertelement <2 x i32> %167, i32 %171, i64 1
%173 = xor i32 %111, -2147483648
br label %174
174:
%175 = phi <2 x i32> [ %172, %164 ], [ %162, %153 ]
%176 = phi i32 [ %173, %164 ], [ %111, %153 ]
%177 = extractelement <2 x i32> %175, i64 0
%178 = extractelement <2 x i32> %175, i64 1
%179 = or i32 %177, %178
%180 = icmp eq i32 %179, 0
br i1 %180, label %256, label %181
181:
%182 = phi i32 [ %178, %174 ], [ %77, %69 ]
%183 = phi i32 [ %109, %174 ], [ %80, %69 ]
%184 = phi <2 x i32> [ %175, %174 ], [ %78, %69 ]
%185 = phi i32 [ %176, %174 ], [ %73, %69 ]
%186 = icmp eq i32 %182, 0
br i1 %186, label %203, label %187
187:
%188 = call i32 @_Z3clzj(i32 %182)
%189 = sub nsw i32 32, %188
%190 = icmp slt i32 %188, 1
br i1 %190, label %191, label %203
191:
%192 = sub i32 0, %188
%193 = call i32 @llvm.umin.i32(i32 %192, i32 31)
%194 = lshr i32 %182, %193
%195 = shl i32 %194, %193
%196 = icmp ne i32 %195, %182
%197 = extractelement <2 x i32> %184, i64 0
%198 = icmp ne i32 %197, 0
%199 = or i1 %198, %196
%200 = zext i1 %199 to i32
%201 = or i32 %194, %200
%202 = insertelement <2 x i32> <i32 poison, i32 0>, i32 %201, i64 0
br label %219
203:
%204 = phi i32 [ %189, %187 ], [ 0, %181 ]
%205 = extractelement <2 x i32> %184, i64 0
%206 = and i32 %204, 31
%207 = lshr i32 %205, %206
%208 = shl i32 %207, %206
%209 = icmp ne i32 %208, %205
%210 = zext i1 %209 to i32
%211 = shl i32 %182, 1
%212 = xor i32 %206, 31
%213 = shl i32 %211, %212
%214 = or disjoint i32 %213, %210
%215 = or i32 %214, %207
%216 = insertelement <2 x i32> poison, i32 %215, i64 0
%217 = lshr i32 %182, %206
%218 = insertelement <2 x i32> %216, i32 %217, i64 1
br label %219
219:
%220 = phi i32 [ %189, %191 ], [ %204, %203 ]
%221 = phi <2 x i32> [ %202, %191 ], [ %218, %203 ]
%222 = extractelement <2 x i32> %221, i64 0
%223 = icmp eq i32 %222, 0
br i1 %223, label %253, label %224
224:
%225 = add nsw i32 %220, %183
%226 = call i32 @_Z3clzj(i32 %222)
%227 = and i32 %226, 31
%228 = shl i32 %222, %227
%229 = sub i32 %225, %226
%230 = icmp sgt i32 %229, 96
br i1 %230, label %253, label %231
231:
%232 = add nsw i32 %229, 158
%233 = icmp slt i32 %229, -157
br i1 %233, label %234, label %242
234:
%235 = sub nuw nsw i32 -157, %229
%236 = call i32 @llvm.umin.i32(i32 %235, i32 31)
%237 = lshr i32 %228, %236
%238 = shl i32 %237, %236
%239 = icmp ne i32 %238, %228
%240 = zext i1 %239 to i32
%241 = or i32 %237, %240
br label %242
242:
%243 = phi i32 [ %241, %234 ], [ %228, %231 ]
%244 = phi i32 [ 1, %234 ], [ %232, %231 ]
%245 = shl nuw nsw i32 %244, 23
%246 = lshr i32 %243, 8
%247 = add nsw i32 %246, -8388608
%248 = add nsw i32 %247, %245
%249 = and i32 %243, 255
%250 = icmp ne i32 %249, 0
%251 = zext i1 %250 to i32
%252 = or i32 %248, %251
br label %253
253:
%254 = phi i32 [ 0, %219 ], [ %252, %242 ], [ 2139095040, %224 ]
%255 = or i32 %254, %185
br label %256
256:
%257 = phi i32 [ 2143289344, %17 ], [ %42, %34 ], [ %33, %30 ], [ %255, %253 ], [ 0, %174 ]
%258 = bitcast i32 %257 to float
%259 = call i32 @kp_f16_from_f32(float %258, i32 0)
ret i32 %259
}
;; kp_nextafter_f16
define i32 @kp_nextafter_f16(i32 %x, i32 %y) {
0:
%1 = and i32 %x, 32767
%2 = icmp samesign ugt i32 %1, 31744
%3 = and i32 %y, 32767
%4 = icmp samesign ugt i32 %3, 31744
%5 = select i1 %2, i1 true, i1 %4
br i1 %5, label %26, label %6
6:
%7 = and i32 %x, 32768
%8 = icmp eq i32 %7, 0
%9 = sub nsw i32 0, %1
%10 = select i1 %8, i32 %1, i32 %9
%11 = and i32 %y, 32768
%12 = icmp eq i32 %11, 0
%13 = sub nsw i32 0, %3
%14 = select i1 %12, i32 %3, i32 %13
%15 = icmp eq i32 %10, %14
br i1 %15, label %26, label %16
16:
%17 = icmp eq i32 %10, 0
br i1 %17, label %18, label %20
18:
%19 = or disjoint i32 %11, 1
br label %26
20:
%21 = icmp slt i32 %10, %14
%22 = icmp slt i32 %10, 1
%23 = xor i1 %22, %21
%24 = select i1 %23, i32 1, i32 -1
%25 = add i32 %24, %x
br label %26
26:
%27 = phi i32 [ %25, %20 ], [ 32256, %0 ], [ %19, %18 ], [ %y, %6 ]
ret i32 %27
}
