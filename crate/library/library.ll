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
br i1 %15, label %120, label %16
16:
%17 = icmp samesign ugt i64 %1, %2
%18 = or disjoint i64 %4, 9218868437227405312
%19 = select i1 %17, i64 %18, i64 %4
br label %120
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
%66 = xor i1 %65, true
%67 = zext i1 %66 to i64
%68 = lshr i64 %42, %67
%69 = lshr i64 %64, 1
%70 = lshr i64 %64, 34
%71 = trunc nuw nsw i64 %70 to i32
%72 = uitofp nneg i32 %71 to float
%73 = fdiv float 0x3FEFFFFE00000000, %72
%74 = lshr i64 %68, 33
%75 = trunc nuw nsw i64 %74 to i32
%76 = uitofp nneg i32 %75 to float
%77 = fmul float %73, 2.621440e+05
%78 = fmul float %77, %76
%79 = fptoui float %78 to i32
%80 = shl i64 %68, 18
%81 = zext i32 %79 to i64
%82 = mul i64 %69, %81
%83 = sub i64 %80, %82
%84 = lshr i64 %83, 33
%85 = trunc nuw nsw i64 %84 to i32
%86 = uitofp nneg i32 %85 to float
%87 = fmul float %77, %86
%88 = fptoui float %87 to i32
%89 = shl i64 %83, 18
%90 = zext i32 %88 to i64
%91 = mul i64 %69, %90
%92 = sub i64 %89, %91
%93 = lshr i64 %92, 33
%94 = trunc nuw nsw i64 %93 to i32
%95 = uitofp nneg i32 %94 to float
%96 = fmul float %77, %95
%97 = fptoui float %96 to i32
%98 = shl i64 %92, 18
%99 = zext i32 %97 to i64
%100 = mul i64 %69, %99
%101 = sub i64 %98, %100
%102 = shl i64 %81, 36
%103 = shl nuw nsw i64 %90, 18
%104 = add i64 %102, %103
%105 = add i64 %104, %99
%106 = sext i1 %65 to i32
%107 = icmp uge i64 %101, %69
%108 = zext i1 %107 to i64
%109 = add i64 %105, %108
%110 = select i1 %107, i64 %69, i64 0
%111 = shl i64 %109, 9
%112 = icmp ne i64 %101, %110
%113 = zext i1 %112 to i64
%114 = or disjoint i64 %111, %113
%115 = add i32 %41, -63
%116 = add i32 %115, %63
%117 = add i32 %116, %106
%118 = call i64 @kp_pack_f64(i64 %114, i32 %117)
%119 = or disjoint i64 %118, %4
br label %120
120:
%121 = phi i64 [ %119, %62 ], [ %19, %16 ], [ 9221120237041090560, %10 ]
ret i64 %121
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
br label %88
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
%37 = lshr i64 %36, 23
%38 = trunc nuw nsw i64 %37 to i32
%39 = uitofp nneg i32 %38 to float
%40 = fmul float %39, 2.000000e+00
%41 = call float @_Z12native_rsqrtf(float %40)
%42 = fmul float %41, %40
%43 = fmul float %42, 2.048000e+03
%44 = fptoui float %43 to i32
%45 = zext i32 %44 to i64
%46 = mul nuw i64 %45, %45
%47 = sub i64 %36, %46
%48 = lshr i64 %47, 5
%49 = trunc i64 %48 to i32
%50 = sitofp i32 %49 to float
%51 = fmul float %41, %50
%52 = fmul float %51, 1.600000e+01
%53 = call float @_Z4rintf(float %52)
%54 = fptosi float %53 to i32
%55 = sext i32 %54 to i64
%56 = shl i64 %47, 22
%57 = shl nuw nsw i64 %45, 12
%58 = add nsw i64 %57, %55
%59 = mul i64 %58, %55
%60 = sub i64 %56, %59
%61 = lshr i64 %60, 12
%62 = trunc i64 %61 to i32
%63 = sitofp i32 %62 to float
%64 = fmul float %41, %63
%65 = fmul float %64, 6.400000e+01
%66 = call float @_Z4rintf(float %65)
%67 = fptosi float %66 to i32
%68 = sext i32 %67 to i64
%69 = shl nuw nsw i64 %45, 28
%70 = shl nsw i64 %55, 17
%71 = add nsw i64 %69, %70
%72 = shl i64 %60, 34
%73 = shl nsw i64 %71, 1
%74 = add nsw i64 %73, %68
%75 = mul i64 %74, %68
%76 = sub i64 %72, %75
%77 = add nsw i64 %71, %68
%78 = shl nsw i64 %77, 1
%79 = icmp sgt i64 %76, 0
%80 = zext i1 %79 to i64
%81 = ashr i64 %76, 63
%82 = add nsw i64 %81, %78
%83 = add nsw i64 %82, %80
%84 = add nsw i32 %31, 11
%85 = ashr i32 %84, 1
%86 = add nsw i32 %85, -29
%87 = call i64 @kp_pack_f64(i64 %83, i32 %86)
br label %88
88:
%89 = phi i64 [ %8, %3 ], [ %87, %29 ]
ret i64 %89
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
;; kp_image_texel
declare <4 x float> @_Z14convert_float4Dv4_j(<4 x i32>)
declare <4 x i32> @_Z3maxDv4_ii(<4 x i32>, i32)
declare <4 x float> @_Z14convert_float4Dv4_i(<4 x i32>)
declare float @kp_f32_from_f16(i32)
define <4 x i32> @kp_image_texel(ptr addrspace(1) %texels, i32 %x, i32 %y, i32 %z, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler) {
0:
switch i32 %type, label %2 [
i32 4304, label %3
i32 4306, label %3
i32 4311, label %3
i32 4314, label %3
i32 4313, label %1
i32 4316, label %1
i32 4318, label %1
]
1:
br label %3
2:
br label %3
3:
%4 = phi i1 [ false, %2 ], [ false, %1 ], [ true, %0 ], [ true, %0 ], [ true, %0 ], [ true, %0 ]
%5 = phi i1 [ true, %2 ], [ false, %1 ], [ false, %0 ], [ false, %0 ], [ false, %0 ], [ false, %0 ]
%6 = phi i32 [ 1, %2 ], [ 2, %1 ], [ 0, %0 ], [ 0, %0 ], [ 0, %0 ], [ 0, %0 ]
%7 = add i32 %order, -4277
%8 = icmp ult i32 %7, 3
%9 = and i32 %order, -2
%10 = icmp eq i32 %9, 4274
%11 = zext i1 %10 to i32
%12 = select i1 %8, i32 2, i32 %11
%13 = add nuw nsw i32 %6, %12
%14 = and i32 %sampler, 14
%15 = icmp eq i32 %14, 4
br i1 %15, label %18, label %16
16:
%17 = extractelement <4 x i32> %size, i64 1
br label %27
18:
%19 = extractelement <4 x i32> %size, i64 0
%20 = icmp ult i32 %x, %19
%21 = extractelement <4 x i32> %size, i64 1
%22 = icmp ult i32 %y, %21
%23 = and i1 %20, %22
%24 = extractelement <4 x i32> %size, i64 2
%25 = icmp ult i32 %z, %24
%26 = and i1 %25, %23
br i1 %26, label %27, label %57
27:
%28 = phi i32 [ %17, %16 ], [ %21, %18 ]
%29 = mul i32 %28, %z
%30 = add i32 %29, %y
%31 = extractelement <4 x i32> %size, i64 3
%32 = lshr i32 %31, %13
%33 = mul i32 %32, %30
%34 = add i32 %33, %x
switch i32 %13, label %47 [
i32 4, label %35
i32 3, label %38
i32 2, label %43
]
35:
%36 = getelementptr inbounds nuw <4 x i32>, ptr addrspace(1) %texels, i32 %34
%37 = load <4 x i32>, ptr addrspace(1) %36, align 16
br label %57
38:
%39 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(1) %texels, i32 %34
%40 = load <2 x i32>, ptr addrspace(1) %39, align 8
%41 = shufflevector <2 x i32> %40, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
%42 = shufflevector <4 x i32> %41, <4 x i32> <i32 poison, i32 poison, i32 0, i32 0>, <4 x i32> <i32 0, i32 1, i32 6, i32 7>
br label %57
43:
%44 = getelementptr inbounds nuw i32, ptr addrspace(1) %texels, i32 %34
%45 = load i32, ptr addrspace(1) %44, align 4
%46 = insertelement <4 x i32> <i32 poison, i32 0, i32 0, i32 0>, i32 %45, i64 0
br label %57
47:
%48 = sub nuw nsw i32 2, %13
%49 = lshr i32 %34, %48
%50 = getelementptr inbounds nuw i32, ptr addrspace(1) %texels, i32 %49
%51 = load i32, ptr addrspace(1) %50, align 4
%52 = shl i32 %34, %13
%53 = shl i32 %52, 3
%54 = and i32 %53, 24
%55 = lshr i32 %51, %54
%56 = insertelement <4 x i32> <i32 poison, i32 0, i32 0, i32 0>, i32 %55, i64 0
br label %57
57:
%58 = phi <4 x i32> [ zeroinitializer, %18 ], [ %37, %35 ], [ %42, %38 ], [ %46, %43 ], [ %56, %47 ]
%59 = shufflevector <4 x i32> %58, <4 x i32> poison, <4 x i32> zeroinitializer
%60 = lshr <4 x i32> %59, <i32 0, i32 8, i32 16, i32 24>
%61 = and <4 x i32> %60, splat (i32 255)
%62 = select i1 %4, <4 x i32> %61, <4 x i32> %58
%63 = shufflevector <4 x i32> %62, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 1, i32 1>
%64 = lshr <4 x i32> %63, <i32 0, i32 16, i32 0, i32 16>
%65 = and <4 x i32> %64, splat (i32 65535)
%66 = select i1 %5, <4 x i32> %65, <4 x i32> %62
switch i32 %type, label %110 [
i32 4306, label %67
i32 4307, label %67
i32 4304, label %74
i32 4305, label %74
i32 4311, label %89
i32 4312, label %89
i32 4317, label %96
]
67:
%68 = call <4 x float> @_Z14convert_float4Dv4_j(<4 x i32> %66)
%69 = select i1 %4, float 0x3F70101020000000, float 0x3EF0001000000000
%70 = insertelement <4 x float> poison, float %69, i64 0
%71 = shufflevector <4 x float> %70, <4 x float> poison, <4 x i32> zeroinitializer
%72 = fmul <4 x float> %71, %68
%73 = bitcast <4 x float> %72 to <4 x i32>
br label %110
74:
%75 = shl nsw i32 -8, %6
%76 = add nsw i32 %75, 32
%77 = insertelement <4 x i32> poison, i32 %76, i64 0
%78 = shufflevector <4 x i32> %77, <4 x i32> poison, <4 x i32> zeroinitializer
%79 = shl <4 x i32> %66, %78
%80 = ashr exact <4 x i32> %79, %78
%81 = select i1 %4, i32 -127, i32 -32767
%82 = call <4 x i32> @_Z3maxDv4_ii(<4 x i32> %80, i32 %81)
%83 = call <4 x float> @_Z14convert_float4Dv4_i(<4 x i32> %82)
%84 = select i1 %4, float 0x3F80204080000000, float 0x3F00002000000000
%85 = insertelement <4 x float> poison, float %84, i64 0
%86 = shufflevector <4 x float> %85, <4 x float> poison, <4 x i32> zeroinitializer
%87 = fmul <4 x float> %86, %83
%88 = bitcast <4 x float> %87 to <4 x i32>
br label %110
89:
%90 = shl nsw i32 -8, %6
%91 = add nsw i32 %90, 32
%92 = insertelement <4 x i32> poison, i32 %91, i64 0
%93 = shufflevector <4 x i32> %92, <4 x i32> poison, <4 x i32> zeroinitializer
%94 = shl <4 x i32> %66, %93
%95 = ashr exact <4 x i32> %94, %93
br label %110
96:
%97 = extractelement <4 x i32> %66, i64 0
%98 = call float @kp_f32_from_f16(i32 %97)
%99 = insertelement <4 x float> poison, float %98, i64 0
%100 = extractelement <4 x i32> %66, i64 1
%101 = call float @kp_f32_from_f16(i32 %100)
%102 = insertelement <4 x float> %99, float %101, i64 1
%103 = extractelement <4 x i32> %66, i64 2
%104 = call float @kp_f32_from_f16(i32 %103)
%105 = insertelement <4 x float> %102, float %104, i64 2
%106 = extractelement <4 x i32> %66, i64 3
%107 = call float @kp_f32_from_f16(i32 %106)
%108 = insertelement <4 x float> %105, float %107, i64 3
%109 = bitcast <4 x float> %108 to <4 x i32>
br label %110
110:
%111 = phi <4 x i32> [ %109, %96 ], [ %73, %67 ], [ %88, %74 ], [ %95, %89 ], [ %66, %57 ]
%112 = add i32 %type, -4311
%113 = icmp ult i32 %112, 6
%114 = select i1 %113, i32 1, i32 1065353216
switch i32 %order, label %134 [
i32 4272, label %115
i32 4273, label %118
i32 4274, label %120
i32 4275, label %123
i32 4278, label %125
i32 4279, label %127
i32 4280, label %129
i32 4281, label %131
]
115:
%116 = shufflevector <4 x i32> %111, <4 x i32> <i32 poison, i32 0, i32 0, i32 poison>, <4 x i32> <i32 0, i32 5, i32 6, i32 poison>
%117 = insertelement <4 x i32> %116, i32 %114, i64 3
br label %134
118:
%119 = shufflevector <4 x i32> <i32 0, i32 0, i32 0, i32 poison>, <4 x i32> %111, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
br label %134
120:
%121 = insertelement <4 x i32> %111, i32 0, i64 2
%122 = insertelement <4 x i32> %121, i32 %114, i64 3
br label %134
123:
%124 = shufflevector <4 x i32> <i32 poison, i32 0, i32 0, i32 poison>, <4 x i32> %111, <4 x i32> <i32 4, i32 1, i32 2, i32 5>
br label %134
125:
%126 = shufflevector <4 x i32> %111, <4 x i32> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
br label %134
127:
%128 = shufflevector <4 x i32> %111, <4 x i32> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 0>
br label %134
129:
%130 = shufflevector <4 x i32> %111, <4 x i32> poison, <4 x i32> zeroinitializer
br label %134
131:
%132 = shufflevector <4 x i32> %111, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
%133 = insertelement <4 x i32> %132, i32 %114, i64 3
br label %134
134:
%135 = phi <4 x i32> [ %133, %131 ], [ %117, %115 ], [ %119, %118 ], [ %122, %120 ], [ %124, %123 ], [ %126, %125 ], [ %128, %127 ], [ %130, %129 ], [ %111, %110 ]
ret <4 x i32> %135
}
;; kp_image_write
declare <4 x i32> @_Z21convert_uint4_sat_rteDv4_f(<4 x float>)
declare <4 x i32> @_Z3minDv4_jj(<4 x i32>, i32)
declare <4 x i32> @_Z20convert_int4_sat_rteDv4_f(<4 x float>)
declare <4 x i32> @_Z5clampDv4_iii(<4 x i32>, i32, i32)
declare i32 @kp_f16_from_f32(float, i32)
define void @kp_image_write(ptr addrspace(1) %texels, i32 %x, i32 %y, i32 %z, <4 x i32> %size, i32 %order, i32 %type, <4 x i32> %color) {
0:
%1 = extractelement <4 x i32> %size, i64 0
%2 = icmp ult i32 %x, %1
%3 = extractelement <4 x i32> %size, i64 1
%4 = icmp ult i32 %y, %3
%5 = and i1 %2, %4
%6 = extractelement <4 x i32> %size, i64 2
%7 = icmp ult i32 %z, %6
%8 = and i1 %7, %5
br i1 %8, label %9, label %116
9:
switch i32 %type, label %11 [
i32 4304, label %12
i32 4306, label %12
i32 4311, label %12
i32 4314, label %12
i32 4313, label %10
i32 4316, label %10
i32 4318, label %10
]
10:
br label %12
11:
br label %12
12:
%13 = phi i32 [ 1, %11 ], [ 2, %10 ], [ 0, %9 ], [ 0, %9 ], [ 0, %9 ], [ 0, %9 ]
%14 = add i32 %order, -4277
%15 = icmp ult i32 %14, 3
%16 = and i32 %order, -2
%17 = icmp eq i32 %16, 4274
%18 = zext i1 %17 to i32
%19 = select i1 %15, i32 2, i32 %18
%20 = add nuw nsw i32 %13, %19
switch i32 %order, label %29 [
i32 4273, label %21
i32 4275, label %23
i32 4278, label %25
i32 4279, label %27
]
21:
%22 = shufflevector <4 x i32> %color, <4 x i32> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 3>
br label %29
23:
%24 = shufflevector <4 x i32> %color, <4 x i32> poison, <4 x i32> <i32 0, i32 3, i32 0, i32 3>
br label %29
25:
%26 = shufflevector <4 x i32> %color, <4 x i32> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
br label %29
27:
%28 = shufflevector <4 x i32> %color, <4 x i32> poison, <4 x i32> <i32 3, i32 0, i32 1, i32 2>
br label %29
29:
%30 = phi <4 x i32> [ %28, %27 ], [ %22, %21 ], [ %24, %23 ], [ %26, %25 ], [ %color, %12 ]
%31 = shl nsw i32 -8, %13
%32 = add nsw i32 %31, 32
%33 = lshr i32 -1, %32
%34 = lshr i32 2147483647, %32
%35 = bitcast <4 x i32> %30 to <4 x float>
switch i32 %type, label %71 [
i32 4306, label %36
i32 4307, label %36
i32 4314, label %42
i32 4315, label %42
i32 4304, label %45
i32 4305, label %45
i32 4311, label %51
i32 4312, label %51
i32 4317, label %58
]
36:
%37 = uitofp i32 %33 to float
%38 = insertelement <4 x float> poison, float %37, i64 0
%39 = shufflevector <4 x float> %38, <4 x float> poison, <4 x i32> zeroinitializer
%40 = fmul <4 x float> %39, %35
%41 = call <4 x i32> @_Z21convert_uint4_sat_rteDv4_f(<4 x float> %40)
br label %42
42:
%43 = phi <4 x i32> [ %41, %36 ], [ %30, %29 ], [ %30, %29 ]
%44 = call <4 x i32> @_Z3minDv4_jj(<4 x i32> %43, i32 %33)
br label %71
45:
%46 = uitofp nneg i32 %34 to float
%47 = insertelement <4 x float> poison, float %46, i64 0
%48 = shufflevector <4 x float> %47, <4 x float> poison, <4 x i32> zeroinitializer
%49 = fmul <4 x float> %48, %35
%50 = call <4 x i32> @_Z20convert_int4_sat_rteDv4_f(<4 x float> %49)
br label %51
51:
%52 = phi <4 x i32> [ %50, %45 ], [ %30, %29 ], [ %30, %29 ]
%53 = ashr exact i32 -2147483648, %32
%54 = call <4 x i32> @_Z5clampDv4_iii(<4 x i32> %52, i32 %53, i32 %34)
%55 = insertelement <4 x i32> poison, i32 %33, i64 0
%56 = shufflevector <4 x i32> %55, <4 x i32> poison, <4 x i32> zeroinitializer
%57 = and <4 x i32> %54, %56
br label %71
58:
%59 = extractelement <4 x float> %35, i64 0
%60 = call i32 @kp_f16_from_f32(float %59, i32 0)
%61 = insertelement <4 x i32> poison, i32 %60, i64 0
%62 = extractelement <4 x float> %35, i64 1
%63 = call i32 @kp_f16_from_f32(float %62, i32 0)
%64 = insertelement <4 x i32> %61, i32 %63, i64 1
%65 = extractelement <4 x float> %35, i64 2
%66 = call i32 @kp_f16_from_f32(float %65, i32 0)
%67 = insertelement <4 x i32> %64, i32 %66, i64 2
%68 = extractelement <4 x float> %35, i64 3
%69 = call i32 @kp_f16_from_f32(float %68, i32 0)
%70 = insertelement <4 x i32> %67, i32 %69, i64 3
br label %71
71:
%72 = phi <4 x i32> [ %70, %58 ], [ %44, %42 ], [ %57, %51 ], [ %30, %29 ]
switch i32 %13, label %92 [
i32 0, label %73
i32 1, label %85
]
73:
%74 = extractelement <4 x i32> %72, i64 1
%75 = shl i32 %74, 8
%76 = extractelement <4 x i32> %72, i64 2
%77 = shl i32 %76, 16
%78 = extractelement <4 x i32> %72, i64 3
%79 = shl i32 %78, 24
%80 = extractelement <4 x i32> %72, i64 0
%81 = or i32 %77, %80
%82 = or i32 %81, %75
%83 = or i32 %82, %79
%84 = insertelement <4 x i32> %72, i32 %83, i64 0
br label %92
85:
%86 = shufflevector <4 x i32> %72, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
%87 = shl <2 x i32> %86, splat (i32 16)
%88 = shufflevector <2 x i32> %87, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
%89 = shufflevector <4 x i32> %72, <4 x i32> poison, <4 x i32> <i32 0, i32 2, i32 poison, i32 poison>
%90 = or <4 x i32> %88, %89
%91 = shufflevector <4 x i32> %90, <4 x i32> %72, <4 x i32> <i32 0, i32 1, i32 6, i32 7>
br label %92
92:
%93 = phi <4 x i32> [ %91, %85 ], [ %72, %71 ], [ %84, %73 ]
%94 = mul i32 %3, %z
%95 = add i32 %94, %y
%96 = extractelement <4 x i32> %size, i64 3
%97 = lshr i32 %96, %20
%98 = mul i32 %97, %95
%99 = add i32 %98, %x
switch i32 %20, label %114 [
i32 0, label %100
i32 1, label %104
i32 2, label %108
i32 3, label %111
]
100:
%101 = bitcast <4 x i32> %93 to <16 x i8>
%102 = extractelement <16 x i8> %101, i64 0
%103 = getelementptr inbounds nuw i8, ptr addrspace(1) %texels, i32 %99
store i8 %102, ptr addrspace(1) %103, align 1
br label %116
104:
%105 = bitcast <4 x i32> %93 to <8 x i16>
%106 = extractelement <8 x i16> %105, i64 0
%107 = getelementptr inbounds nuw i16, ptr addrspace(1) %texels, i32 %99
store i16 %106, ptr addrspace(1) %107, align 2
br label %116
108:
%109 = extractelement <4 x i32> %93, i64 0
%110 = getelementptr inbounds nuw i32, ptr addrspace(1) %texels, i32 %99
store i32 %109, ptr addrspace(1) %110, align 4
br label %116
111:
%112 = shufflevector <4 x i32> %93, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
%113 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(1) %texels, i32 %99
store <2 x i32> %112, ptr addrspace(1) %113, align 8
br label %116
114:
%115 = getelementptr inbounds nuw <4 x i32>, ptr addrspace(1) %texels, i32 %99
store <4 x i32> %93, ptr addrspace(1) %115, align 16
br label %116
116:
ret void
}
;; kp_image_read
declare i32 @_Z5clampiii(i32, i32, i32)
declare <4 x i32> @kp_image_texel(ptr addrspace(1), i32, i32, i32, <4 x i32>, i32, i32, i32)
define <4 x i32> @kp_image_read(ptr addrspace(1) %texels, i32 %x, i32 %y, i32 %z, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler, i32 %axes) {
0:
%1 = and i32 %sampler, 14
%2 = icmp ne i32 %1, 4
br i1 %2, label %3, label %8
3:
%4 = extractelement <4 x i32> %size, i64 0
%5 = add nsw i32 %4, -1
%6 = call i32 @_Z5clampiii(i32 %x, i32 0, i32 %5)
%7 = extractelement <4 x i32> %size, i64 1
br label %11
8:
%9 = extractelement <4 x i32> %size, i64 1
%10 = icmp ult i32 %axes, 2
br i1 %10, label %11, label %16
11:
%12 = phi i32 [ %7, %3 ], [ %9, %8 ]
%13 = phi i32 [ %6, %3 ], [ %x, %8 ]
%14 = add nsw i32 %12, -1
%15 = call i32 @_Z5clampiii(i32 %y, i32 0, i32 %14)
br label %16
16:
%17 = phi i32 [ %13, %11 ], [ %x, %8 ]
%18 = phi i32 [ %15, %11 ], [ %y, %8 ]
%19 = icmp ult i32 %axes, 3
%20 = or i1 %2, %19
br i1 %20, label %21, label %25
21:
%22 = extractelement <4 x i32> %size, i64 2
%23 = add nsw i32 %22, -1
%24 = call i32 @_Z5clampiii(i32 %z, i32 0, i32 %23)
br label %25
25:
%26 = phi i32 [ %24, %21 ], [ %z, %16 ]
%27 = call <4 x i32> @kp_image_texel(ptr addrspace(1) %texels, i32 %17, i32 %18, i32 %26, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler)
ret <4 x i32> %27
}
;; kp_image_sample
declare float @_Z5floorf(float)
declare float @_Z4rintf(float)
declare float @_Z4fabsf(float)
declare i32 @_Z5clampiii(i32, i32, i32)
declare <4 x i32> @kp_image_texel(ptr addrspace(1), i32, i32, i32, <4 x i32>, i32, i32, i32)
define <4 x i32> @kp_image_sample(ptr addrspace(1) %texels, float %s, float %t, float %r, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler, i32 %axes) {
0:
%1 = extractelement <4 x i32> %size, i64 0
%2 = and i32 %sampler, 15
%3 = icmp eq i32 %2, 7
%4 = icmp eq i32 %2, 9
br i1 %3, label %5, label %8
5:
%6 = call float @_Z5floorf(float %s)
%7 = fsub float %s, %6
br label %15
8:
br i1 %4, label %9, label %15
9:
%10 = fmul float %s, 5.000000e-01
%11 = call float @_Z4rintf(float %10)
%12 = fmul float %11, 2.000000e+00
%13 = fsub float %s, %12
%14 = call float @_Z4fabsf(float %13)
br label %15
15:
%16 = phi float [ %14, %9 ], [ %s, %8 ], [ %7, %5 ]
%17 = and i32 %sampler, 1
%18 = icmp eq i32 %17, 0
%19 = sitofp i32 %1 to float
%20 = fmul float %16, %19
%21 = select i1 %18, float %16, float %20
%22 = and i32 %sampler, 32
%23 = icmp eq i32 %22, 0
%24 = fadd float %21, -5.000000e-01
%25 = select i1 %23, float %21, float %24
%26 = call float @_Z5floorf(float %25)
%27 = fptosi float %26 to i32
%28 = add i32 %27, 1
br i1 %3, label %29, label %37
29:
%30 = icmp slt i32 %27, 0
%31 = add nsw i32 %1, -1
%32 = icmp sgt i32 %1, %27
%33 = select i1 %32, i32 %27, i32 0
%34 = select i1 %30, i32 %31, i32 %33
%35 = icmp slt i32 %28, %1
%36 = select i1 %35, i32 %28, i32 0
br label %37
37:
%38 = phi i32 [ %34, %29 ], [ %27, %15 ]
%39 = phi i32 [ %36, %29 ], [ %28, %15 ]
%40 = and i32 %sampler, 14
%41 = icmp eq i32 %40, 4
br i1 %41, label %46, label %42
42:
%43 = add nsw i32 %1, -1
%44 = call i32 @_Z5clampiii(i32 %38, i32 0, i32 %43)
%45 = call i32 @_Z5clampiii(i32 %39, i32 0, i32 %43)
br label %46
46:
%47 = phi i32 [ %44, %42 ], [ %38, %37 ]
%48 = phi i32 [ %45, %42 ], [ %39, %37 ]
%49 = call float @_Z5floorf(float %25)
%50 = fsub float %25, %49
%51 = extractelement <4 x i32> %size, i64 1
%52 = icmp ult i32 %axes, 2
br i1 %52, label %53, label %59
53:
%54 = call float @_Z4rintf(float %t)
%55 = fptosi float %54 to i32
%56 = add nsw i32 %51, -1
%57 = call i32 @_Z5clampiii(i32 %55, i32 0, i32 %56)
%58 = extractelement <4 x i32> %size, i64 2
br label %102
59:
br i1 %3, label %60, label %63
60:
%61 = call float @_Z5floorf(float %t)
%62 = fsub float %t, %61
br label %70
63:
br i1 %4, label %64, label %70
64:
%65 = fmul float %t, 5.000000e-01
%66 = call float @_Z4rintf(float %65)
%67 = fmul float %66, 2.000000e+00
%68 = fsub float %t, %67
%69 = call float @_Z4fabsf(float %68)
br label %70
70:
%71 = phi float [ %69, %64 ], [ %t, %63 ], [ %62, %60 ]
%72 = sitofp i32 %51 to float
%73 = fmul float %71, %72
%74 = select i1 %18, float %71, float %73
%75 = fadd float %74, -5.000000e-01
%76 = select i1 %23, float %74, float %75
%77 = call float @_Z5floorf(float %76)
%78 = fptosi float %77 to i32
%79 = add i32 %78, 1
br i1 %3, label %80, label %88
80:
%81 = icmp slt i32 %78, 0
%82 = add nsw i32 %51, -1
%83 = icmp sgt i32 %51, %78
%84 = select i1 %83, i32 %78, i32 0
%85 = select i1 %81, i32 %82, i32 %84
%86 = icmp slt i32 %79, %51
%87 = select i1 %86, i32 %79, i32 0
br label %88
88:
%89 = phi i32 [ %85, %80 ], [ %78, %70 ]
%90 = phi i32 [ %87, %80 ], [ %79, %70 ]
br i1 %41, label %95, label %91
91:
%92 = add nsw i32 %51, -1
%93 = call i32 @_Z5clampiii(i32 %89, i32 0, i32 %92)
%94 = call i32 @_Z5clampiii(i32 %90, i32 0, i32 %92)
br label %95
95:
%96 = phi i32 [ %93, %91 ], [ %89, %88 ]
%97 = phi i32 [ %94, %91 ], [ %90, %88 ]
%98 = call float @_Z5floorf(float %76)
%99 = fsub float %76, %98
%100 = extractelement <4 x i32> %size, i64 2
%101 = icmp eq i32 %axes, 2
br i1 %101, label %102, label %111
102:
%103 = phi i32 [ %58, %53 ], [ %100, %95 ]
%104 = phi i32 [ %57, %53 ], [ %96, %95 ]
%105 = phi i32 [ 0, %53 ], [ %97, %95 ]
%106 = phi float [ 0.000000e+00, %53 ], [ %99, %95 ]
%107 = call float @_Z4rintf(float %r)
%108 = fptosi float %107 to i32
%109 = add nsw i32 %103, -1
%110 = call i32 @_Z5clampiii(i32 %108, i32 0, i32 %109)
br label %152
111:
br i1 %3, label %112, label %115
112:
%113 = call float @_Z5floorf(float %r)
%114 = fsub float %r, %113
br label %122
115:
br i1 %4, label %116, label %122
116:
%117 = fmul float %r, 5.000000e-01
%118 = call float @_Z4rintf(float %117)
%119 = fmul float %118, 2.000000e+00
%120 = fsub float %r, %119
%121 = call float @_Z4fabsf(float %120)
br label %122
122:
%123 = phi float [ %121, %116 ], [ %r, %115 ], [ %114, %112 ]
%124 = sitofp i32 %100 to float
%125 = fmul float %123, %124
%126 = select i1 %18, float %123, float %125
%127 = fadd float %126, -5.000000e-01
%128 = select i1 %23, float %126, float %127
%129 = call float @_Z5floorf(float %128)
%130 = fptosi float %129 to i32
%131 = add i32 %130, 1
br i1 %3, label %132, label %140
132:
%133 = icmp slt i32 %130, 0
%134 = add nsw i32 %100, -1
%135 = icmp sgt i32 %100, %130
%136 = select i1 %135, i32 %130, i32 0
%137 = select i1 %133, i32 %134, i32 %136
%138 = icmp slt i32 %131, %100
%139 = select i1 %138, i32 %131, i32 0
br label %140
140:
%141 = phi i32 [ %137, %132 ], [ %130, %122 ]
%142 = phi i32 [ %139, %132 ], [ %131, %122 ]
br i1 %41, label %147, label %143
143:
%144 = add nsw i32 %100, -1
%145 = call i32 @_Z5clampiii(i32 %141, i32 0, i32 %144)
%146 = call i32 @_Z5clampiii(i32 %142, i32 0, i32 %144)
br label %147
147:
%148 = phi i32 [ %145, %143 ], [ %141, %140 ]
%149 = phi i32 [ %146, %143 ], [ %142, %140 ]
%150 = call float @_Z5floorf(float %128)
%151 = fsub float %128, %150
br label %152
152:
%153 = phi i32 [ %104, %102 ], [ %96, %147 ]
%154 = phi i32 [ %105, %102 ], [ %97, %147 ]
%155 = phi float [ %106, %102 ], [ %99, %147 ]
%156 = phi float [ 0.000000e+00, %102 ], [ %151, %147 ]
%157 = phi i32 [ 0, %102 ], [ %149, %147 ]
%158 = phi i32 [ %110, %102 ], [ %148, %147 ]
br i1 %23, label %166, label %159
159:
%160 = and i32 %axes, 31
%161 = icmp ugt i32 %axes, 1
%162 = icmp ugt i32 %axes, 2
%163 = fsub float 1.000000e+00, %50
%164 = fsub float 1.000000e+00, %155
%165 = fsub float 1.000000e+00, %156
br label %170
166:
%167 = call <4 x i32> @kp_image_texel(ptr addrspace(1) %texels, i32 %47, i32 %153, i32 %158, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler)
br label %198
168:
%169 = bitcast <4 x float> %194 to <4 x i32>
br label %198
170:
%171 = phi <4 x float> [ zeroinitializer, %159 ], [ %194, %170 ]
%172 = phi i32 [ 0, %159 ], [ %195, %170 ]
%173 = and i32 %172, 1
%174 = icmp eq i32 %173, 0
%175 = and i32 %172, 2
%176 = icmp ne i32 %175, 0
%177 = and i1 %161, %176
%178 = and i32 %172, 4
%179 = icmp ne i32 %178, 0
%180 = and i1 %162, %179
%181 = select i1 %174, float %163, float %50
%182 = select i1 %177, float %155, float %164
%183 = fmul float %181, %182
%184 = select i1 %180, float %156, float %165
%185 = fmul float %184, %183
%186 = insertelement <4 x float> poison, float %185, i64 0
%187 = shufflevector <4 x float> %186, <4 x float> poison, <4 x i32> zeroinitializer
%188 = select i1 %174, i32 %47, i32 %48
%189 = select i1 %177, i32 %154, i32 %153
%190 = select i1 %180, i32 %157, i32 %158
%191 = call <4 x i32> @kp_image_texel(ptr addrspace(1) %texels, i32 %188, i32 %189, i32 %190, <4 x i32> %size, i32 %order, i32 %type, i32 %sampler)
%192 = bitcast <4 x i32> %191 to <4 x float>
%193 = fmul <4 x float> %187, %192
%194 = fadd <4 x float> %171, %193
%195 = add nuw i32 %172, 1
%196 = lshr i32 %195, %160
%197 = icmp eq i32 %196, 0
br i1 %197, label %170, label %168
198:
%199 = phi <4 x i32> [ %169, %168 ], [ %167, %166 ]
ret <4 x i32> %199
}
;; kp_two_over_pi_f32
@kp_two_over_pi_f32 = addrspace(2) constant [8 x i32] [i32 0, i32 -1560706194, i32 1313084713, i32 -64530479, i32 -181084736, i32 -614296167, i32 1011060801, i32 -28220501], align 4
;; kp_ldexp_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @kp_pack_f32(i32, i32)
define float @kp_ldexp_f32(float %x, i32 %n) {
0:
%1 = bitcast float %x to i32
%2 = lshr i32 %1, 23
%3 = and i32 %2, 255
%4 = add nsw i32 %3, -1
%5 = icmp ult i32 %4, 254
%6 = add i32 %4, %n
%7 = icmp ult i32 %6, 254
%8 = and i1 %5, %7
br i1 %8, label %9, label %13
9:
%10 = shl i32 %n, 23
%11 = add i32 %10, %1
%12 = bitcast i32 %11 to float
br label %39
13:
%14 = and i32 %1, 2147483647
%15 = add nsw i32 %14, -2139095040
%16 = icmp ult i32 %15, -2139095039
br i1 %16, label %39, label %17
17:
%18 = lshr i32 %14, 23
%19 = icmp eq i32 %18, 0
br i1 %19, label %20, label %25
20:
%21 = call i32 @_Z3clzj(i32 %14)
%22 = and i32 %21, 31
%23 = shl i32 %14, %22
%24 = sub nsw i32 -149, %21
br label %29
25:
%26 = shl i32 %1, 8
%27 = or i32 %26, -2147483648
%28 = add nsw i32 %18, -158
br label %29
29:
%30 = phi i32 [ %24, %20 ], [ %28, %25 ]
%31 = phi i32 [ %23, %20 ], [ %27, %25 ]
%32 = call i32 @llvm.smax.i32(i32 %n, i32 -508)
%33 = call i32 @llvm.smin.i32(i32 %32, i32 508)
%34 = add nsw i32 %30, %33
%35 = call i32 @kp_pack_f32(i32 %31, i32 %34)
%36 = and i32 %1, -2147483648
%37 = xor i32 %35, %36
%38 = bitcast i32 %37 to float
br label %39
39:
%40 = phi float [ %12, %9 ], [ %38, %29 ], [ %x, %13 ]
ret float %40
}
;; kp_ilogb_f32
declare i32 @_Z3clzj(i32)
define i32 @kp_ilogb_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = add nsw i32 %2, -2139095040
%4 = icmp ult i32 %3, -2139095039
br i1 %4, label %5, label %8
5:
%6 = icmp eq i32 %2, 0
%7 = select i1 %6, i32 -2147483648, i32 2147483647
br label %19
8:
%9 = lshr i32 %2, 23
%10 = icmp eq i32 %9, 0
br i1 %10, label %11, label %14
11:
%12 = call i32 @_Z3clzj(i32 %2)
%13 = sub nsw i32 -149, %12
br label %16
14:
%15 = add nsw i32 %9, -158
br label %16
16:
%17 = phi i32 [ %13, %11 ], [ %15, %14 ]
%18 = add nsw i32 %17, 31
br label %19
19:
%20 = phi i32 [ %18, %16 ], [ %7, %5 ]
ret i32 %20
}
;; kp_logb_f32
declare i32 @kp_ilogb_f32(float)
define float @kp_logb_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = add nsw i32 %2, -2139095040
%4 = icmp ult i32 %3, -2139095039
br i1 %4, label %5, label %9
5:
%6 = icmp eq i32 %2, 0
%7 = bitcast i32 %2 to float
%8 = select i1 %6, float 0xFFF0000000000000, float %7
br label %12
9:
%10 = call i32 @kp_ilogb_f32(float %x)
%11 = sitofp i32 %10 to float
br label %12
12:
%13 = phi float [ %11, %9 ], [ %8, %5 ]
ret float %13
}
;; kp_frexp_f32
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
define float @kp_frexp_f32(float %x, ptr %exponent) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = add nsw i32 %2, -2139095040
%4 = icmp ult i32 %3, -2139095039
br i1 %4, label %8, label %5
5:
%6 = call i32 @kp_ilogb_f32(float %x)
%7 = add nsw i32 %6, 1
br label %8
8:
%9 = phi i32 [ %7, %5 ], [ 0, %0 ]
store i32 %9, ptr %exponent, align 4
%10 = sub nsw i32 0, %9
%11 = call float @kp_ldexp_f32(float %x, i32 %10)
ret float %11
}
;; kp_modf_f32
declare float @_Z5truncf(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_modf_f32(float %x, ptr %whole) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 2139095040
br i1 %3, label %9, label %4
4:
store float %x, ptr %whole, align 4
%5 = icmp eq i32 %2, 2139095040
br i1 %5, label %6, label %22
6:
%7 = and i32 %1, -2147483648
%8 = bitcast i32 %7 to float
br label %22
9:
%10 = call float @_Z5truncf(float %x)
%11 = bitcast float %10 to i32
%12 = and i32 %11, 2147483647
%13 = bitcast i32 %12 to float
%14 = call float @llvm.copysign.f32(float %13, float %x)
store float %14, ptr %whole, align 4
%15 = icmp samesign ult i32 %2, 1065353216
br i1 %15, label %22, label %16
16:
%17 = fsub float %x, %14
%18 = bitcast float %17 to i32
%19 = and i32 %18, 2147483647
%20 = bitcast i32 %19 to float
%21 = call float @llvm.copysign.f32(float %20, float %x)
br label %22
22:
%23 = phi float [ %x, %4 ], [ %8, %6 ], [ %21, %16 ], [ %x, %9 ]
ret float %23
}
;; kp_fract_f32
declare float @_Z5floorf(float)
declare i32 @llvm.umin.i32(i32, i32)
define float @kp_fract_f32(float %x, ptr %whole) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = add nsw i32 %2, -2139095040
%4 = icmp ult i32 %3, -2139095039
br i1 %4, label %5, label %10
5:
store float %x, ptr %whole, align 4
%6 = icmp samesign ugt i32 %2, 2139095040
br i1 %6, label %17, label %7
7:
%8 = and i32 %1, -2147483648
%9 = bitcast i32 %8 to float
br label %17
10:
%11 = call float @_Z5floorf(float %x)
%12 = fsub float %x, %11
%13 = bitcast float %12 to i32
%14 = and i32 %13, 2147483647
store float %11, ptr %whole, align 4
%15 = call i32 @llvm.umin.i32(i32 %14, i32 1065353215)
%16 = bitcast i32 %15 to float
br label %17
17:
%18 = phi float [ %16, %10 ], [ %9, %7 ], [ %x, %5 ]
ret float %18
}
;; kp_round_f32
declare float @llvm.copysign.f32(float, float)
define float @kp_round_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = lshr i32 %1, 23
%3 = and i32 %2, 255
%4 = add nsw i32 %3, -127
%5 = icmp samesign ugt i32 %3, 149
br i1 %5, label %19, label %6
6:
%7 = icmp samesign ult i32 %3, 127
br i1 %7, label %8, label %13
8:
%9 = icmp eq i32 %4, -1
%10 = select i1 %9, i32 1065353216, i32 0
%11 = bitcast i32 %10 to float
%12 = call float @llvm.copysign.f32(float %11, float %x)
br label %19
13:
%14 = lshr i32 4194304, %4
%15 = add i32 %14, %1
%16 = ashr i32 -8388608, %4
%17 = and i32 %15, %16
%18 = bitcast i32 %17 to float
br label %19
19:
%20 = phi float [ %18, %13 ], [ %12, %8 ], [ %x, %0 ]
ret float %20
}
;; kp_nextafter_f32
declare float @llvm.copysign.f32(float, float)
define float @kp_nextafter_f32(float %x, float %y) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %26, label %4
4:
%5 = bitcast float %y to i32
%6 = and i32 %5, 2147483647
%7 = icmp samesign ugt i32 %6, 2139095040
br i1 %7, label %26, label %8
8:
%9 = icmp sgt i32 %1, -1
%10 = sub nsw i32 0, %2
%11 = select i1 %9, i32 %1, i32 %10
%12 = sub nsw i32 0, %6
%13 = icmp slt i32 %5, 0
%14 = select i1 %13, i32 %12, i32 %5
%15 = icmp eq i32 %11, %14
br i1 %15, label %26, label %16
16:
%17 = icmp eq i32 %2, 0
br i1 %17, label %18, label %20
18:
%19 = call float @llvm.copysign.f32(float 0x36A0000000000000, float %y)
br label %26
20:
%21 = icmp slt i32 %11, %14
%22 = xor i1 %9, %21
%23 = select i1 %22, i32 -1, i32 1
%24 = add i32 %23, %1
%25 = bitcast i32 %24 to float
br label %26
26:
%27 = phi float [ %y, %8 ], [ %25, %20 ], [ %19, %18 ], [ 0x7FF8000000000000, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %27
}
;; kp_fdim_f32
define float @kp_fdim_f32(float %x, float %y) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %22, label %4
4:
%5 = bitcast float %y to i32
%6 = and i32 %5, 2147483647
%7 = icmp samesign ugt i32 %6, 2139095040
br i1 %7, label %22, label %8
8:
%9 = sub nsw i32 0, %2
%10 = icmp slt i32 %1, 0
%11 = select i1 %10, i32 %9, i32 %1
%12 = sub nsw i32 0, %6
%13 = icmp slt i32 %5, 0
%14 = select i1 %13, i32 %12, i32 %5
%15 = icmp sgt i32 %11, %14
br i1 %15, label %16, label %22
16:
%17 = icmp ne i32 %2, 2139095040
%18 = icmp ne i32 %6, 2139095040
%19 = and i1 %17, %18
%20 = fsub float %x, %y
%21 = select i1 %19, float %20, float 0x7FF0000000000000
br label %22
22:
%23 = phi float [ 0x7FF8000000000000, %0 ], [ 0.000000e+00, %8 ], [ %21, %16 ], [ 0x7FF8000000000000, %4 ]
ret float %23
}
;; kp_maxmag_f32
define float @kp_maxmag_f32(float %x, float %y) {
0:
%1 = bitcast float %y to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %19, label %4
4:
%5 = bitcast float %x to i32
%6 = and i32 %5, 2147483647
%7 = icmp samesign ugt i32 %6, 2139095040
br i1 %7, label %18, label %8
8:
%9 = shl i32 %5, 1
%10 = icmp sgt i32 %5, -1
%11 = zext i1 %10 to i32
%12 = or disjoint i32 %9, %11
%13 = shl i32 %1, 1
%14 = icmp sgt i32 %1, -1
%15 = zext i1 %14 to i32
%16 = or disjoint i32 %13, %15
%17 = icmp ugt i32 %12, %16
br i1 %17, label %19, label %18
18:
br label %19
19:
%20 = phi float [ %y, %18 ], [ %x, %8 ], [ %x, %0 ]
ret float %20
}
;; kp_minmag_f32
define float @kp_minmag_f32(float %x, float %y) {
0:
%1 = bitcast float %x to i32
%2 = shl i32 %1, 1
%3 = icmp sgt i32 %1, -1
%4 = zext i1 %3 to i32
%5 = or disjoint i32 %2, %4
%6 = bitcast float %y to i32
%7 = shl i32 %6, 1
%8 = icmp sgt i32 %6, -1
%9 = zext i1 %8 to i32
%10 = or disjoint i32 %7, %9
%11 = icmp ult i32 %5, %10
%12 = select i1 %11, float %x, float %y
ret float %12
}
;; kp_fma_f32
declare i32 @_Z3clzj(i32)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
define float @kp_fma_f32(float %a, float %b, float %c) {
0:
%1 = bitcast float %a to i32
%2 = bitcast float %b to i32
%3 = bitcast float %c to i32
%4 = and i32 %1, 2147483647
%5 = add nsw i32 %4, -2139095040
%6 = icmp ult i32 %5, -2139095039
%7 = and i32 %2, 2147483647
%8 = add nsw i32 %7, -2139095040
%9 = icmp ult i32 %8, -2139095039
%10 = select i1 %6, i1 true, i1 %9
br i1 %10, label %14, label %11
11:
%12 = and i32 %3, 2147483647
%13 = icmp samesign ugt i32 %12, 2139095039
br i1 %13, label %14, label %40
14:
%15 = and i32 %3, 2147483647
%16 = xor i32 %2, %1
%17 = and i32 %16, -2147483648
%18 = icmp samesign ugt i32 %4, 2139095040
%19 = icmp samesign ugt i32 %7, 2139095040
%20 = select i1 %18, i1 true, i1 %19
%21 = icmp samesign ugt i32 %15, 2139095040
%22 = select i1 %20, i1 true, i1 %21
br i1 %22, label %255, label %23
23:
%24 = icmp ne i32 %4, 2139095040
%25 = icmp ne i32 %7, 2139095040
%26 = and i1 %24, %25
br i1 %26, label %27, label %31
27:
%28 = icmp eq i32 %15, 0
%29 = select i1 %28, i32 %17, i32 -1
%30 = and i32 %29, %3
br label %255
31:
%32 = icmp eq i32 %4, 0
%33 = icmp eq i32 %7, 0
%34 = or i1 %32, %33
%35 = xor i32 %17, %3
%36 = icmp eq i32 %35, -8388608
%37 = or i1 %34, %36
%38 = or disjoint i32 %17, 2139095040
%39 = select i1 %37, i32 2143289344, i32 %38
br label %255
40:
%41 = lshr i32 %4, 23
%42 = icmp eq i32 %41, 0
br i1 %42, label %43, label %48
43:
%44 = call i32 @_Z3clzj(i32 %4)
%45 = and i32 %44, 31
%46 = shl i32 %4, %45
%47 = sub nsw i32 -149, %44
br label %52
48:
%49 = shl i32 %1, 8
%50 = or i32 %49, -2147483648
%51 = add nsw i32 %41, -158
br label %52
52:
%53 = phi i32 [ %47, %43 ], [ %51, %48 ]
%54 = phi i32 [ %46, %43 ], [ %50, %48 ]
%55 = lshr i32 %7, 23
%56 = icmp eq i32 %55, 0
br i1 %56, label %57, label %62
57:
%58 = call i32 @_Z3clzj(i32 %7)
%59 = and i32 %58, 31
%60 = shl i32 %7, %59
%61 = sub nsw i32 -149, %58
br label %66
62:
%63 = shl i32 %2, 8
%64 = or i32 %63, -2147483648
%65 = add nsw i32 %55, -158
br label %66
66:
%67 = phi i32 [ %61, %57 ], [ %65, %62 ]
%68 = phi i32 [ %60, %57 ], [ %64, %62 ]
%69 = xor i32 %2, %1
%70 = and i32 %69, -2147483648
%71 = lshr i32 %68, 2
%72 = mul i32 %71, %54
%73 = insertelement <2 x i32> poison, i32 %72, i64 0
%74 = call i32 @_Z6mul_hijj(i32 %54, i32 %71)
%75 = insertelement <2 x i32> %73, i32 %74, i64 1
%76 = add nsw i32 %53, 2
%77 = add i32 %76, %67
%78 = icmp eq i32 %12, 0
br i1 %78, label %178, label %79
79:
%80 = lshr i32 %12, 23
%81 = icmp eq i32 %80, 0
br i1 %81, label %82, label %87
82:
%83 = call i32 @_Z3clzj(i32 %12)
%84 = and i32 %83, 31
%85 = shl i32 %12, %84
%86 = sub nsw i32 -149, %83
br label %91
87:
%88 = shl i32 %3, 8
%89 = or i32 %88, -2147483648
%90 = add nsw i32 %80, -158
br label %91
91:
%92 = phi i32 [ %86, %82 ], [ %90, %87 ]
%93 = phi i32 [ %85, %82 ], [ %89, %87 ]
%94 = lshr i32 %93, 2
%95 = insertelement <2 x i32> <i32 0, i32 poison>, i32 %94, i64 1
%96 = add nsw i32 %92, -30
%97 = sub nsw i32 %77, %96
%98 = and i32 %3, -2147483648
%99 = icmp eq i32 %98, %70
%100 = icmp slt i32 %97, 0
br i1 %100, label %101, label %103
101:
%102 = sub nsw i32 0, %97
br label %103
103:
%104 = phi i32 [ %102, %101 ], [ %97, %91 ]
%105 = phi <2 x i32> [ %75, %101 ], [ %95, %91 ]
%106 = phi i32 [ %96, %101 ], [ %77, %91 ]
%107 = phi <2 x i32> [ %95, %101 ], [ %75, %91 ]
%108 = phi i32 [ %98, %101 ], [ %70, %91 ]
%109 = icmp samesign ugt i32 %104, 31
br i1 %109, label %110, label %123
110:
%111 = extractelement <2 x i32> %105, i64 1
%112 = add nsw i32 %104, -32
%113 = call i32 @llvm.umin.i32(i32 %112, i32 31)
%114 = lshr i32 %111, %113
%115 = shl i32 %114, %113
%116 = icmp ne i32 %115, %111
%117 = extractelement <2 x i32> %105, i64 0
%118 = icmp ne i32 %117, 0
%119 = or i1 %118, %116
%120 = zext i1 %119 to i32
%121 = or i32 %114, %120
%122 = insertelement <2 x i32> <i32 poison, i32 0>, i32 %121, i64 0
br label %138
123:
%124 = extractelement <2 x i32> %105, i64 0
%125 = lshr i32 %124, %104
%126 = shl i32 %125, %104
%127 = icmp ne i32 %126, %124
%128 = zext i1 %127 to i32
%129 = extractelement <2 x i32> %105, i64 1
%130 = shl i32 %129, 1
%131 = xor i32 %104, 31
%132 = shl i32 %130, %131
%133 = or disjoint i32 %132, %128
%134 = or i32 %133, %125
%135 = insertelement <2 x i32> poison, i32 %134, i64 0
%136 = lshr i32 %129, %104
%137 = insertelement <2 x i32> %135, i32 %136, i64 1
br label %138
138:
%139 = phi <2 x i32> [ %122, %110 ], [ %137, %123 ]
br i1 %99, label %150, label %140
140:
%141 = extractelement <2 x i32> %139, i64 0
%142 = sub i32 0, %141
%143 = insertelement <2 x i32> poison, i32 %142, i64 0
%144 = extractelement <2 x i32> %139, i64 1
%145 = xor i32 %144, -1
%146 = icmp eq i32 %141, 0
%147 = zext i1 %146 to i32
%148 = add i32 %147, %145
%149 = insertelement <2 x i32> %143, i32 %148, i64 1
br label %150
150:
%151 = phi <2 x i32> [ %149, %140 ], [ %139, %138 ]
%152 = add <2 x i32> %151, %107
%153 = add <2 x i32> %151, %107
%154 = extractelement <2 x i32> %153, i64 1
%155 = icmp ult <2 x i32> %152, %151
%156 = extractelement <2 x i1> %155, i64 0
%157 = zext i1 %156 to i32
%158 = add i32 %154, %157
%159 = insertelement <2 x i32> %152, i32 %158, i64 1
%160 = icmp sgt i32 %158, -1
br i1 %160, label %171, label %161
161:
%162 = extractelement <2 x i32> %152, i64 0
%163 = sub i32 0, %162
%164 = insertelement <2 x i32> poison, i32 %163, i64 0
%165 = xor i32 %158, -1
%166 = icmp eq i32 %162, 0
%167 = zext i1 %166 to i32
%168 = add nuw i32 %165, %167
%169 = insertelement <2 x i32> %164, i32 %168, i64 1
%170 = xor i32 %108, -2147483648
br label %171
171:
%172 = phi <2 x i32> [ %169, %161 ], [ %159, %150 ]
%173 = phi i32 [ %170, %161 ], [ %108, %150 ]
%174 = extractelement <2 x i32> %172, i64 0
%175 = extractelement <2 x i32> %172, i64 1
%176 = or i32 %174, %175
%177 = icmp eq i32 %176, 0
br i1 %177, label %255, label %178
178:
%179 = phi i32 [ %175, %171 ], [ %74, %66 ]
%180 = phi i32 [ %106, %171 ], [ %77, %66 ]
%181 = phi <2 x i32> [ %172, %171 ], [ %75, %66 ]
%182 = phi i32 [ %173, %171 ], [ %70, %66 ]
%183 = icmp eq i32 %179, 0
br i1 %183, label %200, label %184
184:
%185 = call i32 @_Z3clzj(i32 %179)
%186 = sub nsw i32 32, %185
%187 = icmp slt i32 %185, 1
br i1 %187, label %188, label %200
188:
%189 = sub i32 0, %185
%190 = call i32 @llvm.umin.i32(i32 %189, i32 31)
%191 = lshr i32 %179, %190
%192 = shl i32 %191, %190
%193 = icmp ne i32 %192, %179
%194 = extractelement <2 x i32> %181, i64 0
%195 = icmp ne i32 %194, 0
%196 = or i1 %195, %193
%197 = zext i1 %196 to i32
%198 = or i32 %191, %197
%199 = insertelement <2 x i32> <i32 poison, i32 0>, i32 %198, i64 0
br label %216
200:
%201 = phi i32 [ %186, %184 ], [ 0, %178 ]
%202 = extractelement <2 x i32> %181, i64 0
%203 = and i32 %201, 31
%204 = lshr i32 %202, %203
%205 = shl i32 %204, %203
%206 = icmp ne i32 %205, %202
%207 = zext i1 %206 to i32
%208 = shl i32 %179, 1
%209 = xor i32 %203, 31
%210 = shl i32 %208, %209
%211 = or disjoint i32 %210, %207
%212 = or i32 %211, %204
%213 = insertelement <2 x i32> poison, i32 %212, i64 0
%214 = lshr i32 %179, %203
%215 = insertelement <2 x i32> %213, i32 %214, i64 1
br label %216
216:
%217 = phi i32 [ %186, %188 ], [ %201, %200 ]
%218 = phi <2 x i32> [ %199, %188 ], [ %215, %200 ]
%219 = extractelement <2 x i32> %218, i64 0
%220 = icmp eq i32 %219, 0
br i1 %220, label %252, label %221
221:
%222 = add nsw i32 %217, %180
%223 = call i32 @_Z3clzj(i32 %219)
%224 = and i32 %223, 31
%225 = shl i32 %219, %224
%226 = sub i32 %222, %223
%227 = icmp sgt i32 %226, 96
br i1 %227, label %252, label %228
228:
%229 = add nsw i32 %226, 158
%230 = icmp slt i32 %226, -157
br i1 %230, label %231, label %239
231:
%232 = sub nuw nsw i32 -157, %226
%233 = call i32 @llvm.umin.i32(i32 %232, i32 31)
%234 = lshr i32 %225, %233
%235 = shl i32 %234, %233
%236 = icmp ne i32 %235, %225
%237 = zext i1 %236 to i32
%238 = or i32 %234, %237
br label %239
239:
%240 = phi i32 [ %238, %231 ], [ %225, %228 ]
%241 = phi i32 [ 1, %231 ], [ %229, %228 ]
%242 = shl nuw nsw i32 %241, 23
%243 = lshr i32 %240, 8
%244 = shl i32 %240, 24
%245 = and i32 %243, 1
%246 = or disjoint i32 %245, %244
%247 = icmp ugt i32 %246, -2147483648
%248 = zext i1 %247 to i32
%249 = add nsw i32 %243, -8388608
%250 = add nsw i32 %249, %242
%251 = add nuw nsw i32 %250, %248
br label %252
252:
%253 = phi i32 [ 0, %216 ], [ %251, %239 ], [ 2139095040, %221 ]
%254 = or i32 %253, %182
br label %255
255:
%256 = phi i32 [ 2143289344, %14 ], [ %39, %31 ], [ %30, %27 ], [ %254, %252 ], [ 0, %171 ]
%257 = bitcast i32 %256 to float
ret float %257
}
;; kp_divide_whole_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @kp_pack_f32(i32, i32)
define <2 x i32> @kp_divide_whole_f32(float %x, float %y, i32 %to_nearest) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %109
4:
%5 = bitcast float %y to i32
%6 = and i32 %5, 2147483647
%7 = add nsw i32 %6, -2139095041
%8 = icmp ult i32 %7, -2139095040
br i1 %8, label %109, label %9
9:
%10 = icmp eq i32 %2, 0
%11 = icmp eq i32 %6, 2139095040
%12 = or i1 %10, %11
br i1 %12, label %13, label %15
13:
%14 = insertelement <2 x i32> <i32 poison, i32 0>, i32 %1, i64 0
br label %109
15:
%16 = lshr i32 %2, 23
%17 = icmp eq i32 %16, 0
br i1 %17, label %18, label %23
18:
%19 = call i32 @_Z3clzj(i32 %2)
%20 = and i32 %19, 31
%21 = shl i32 %2, %20
%22 = sub nsw i32 -149, %19
br label %27
23:
%24 = shl i32 %1, 8
%25 = or i32 %24, -2147483648
%26 = add nsw i32 %16, -158
br label %27
27:
%28 = phi i32 [ %21, %18 ], [ %25, %23 ]
%29 = phi i32 [ %22, %18 ], [ %26, %23 ]
%30 = lshr i32 %6, 23
%31 = icmp eq i32 %30, 0
br i1 %31, label %32, label %37
32:
%33 = call i32 @_Z3clzj(i32 %6)
%34 = and i32 %33, 31
%35 = shl i32 %6, %34
%36 = sub nsw i32 -149, %33
br label %41
37:
%38 = shl i32 %5, 8
%39 = or i32 %38, -2147483648
%40 = add nsw i32 %30, -158
br label %41
41:
%42 = phi i32 [ %36, %32 ], [ %40, %37 ]
%43 = phi i32 [ %35, %32 ], [ %39, %37 ]
%44 = sub nsw i32 %29, %42
%45 = icmp slt i32 %44, -1
br i1 %45, label %46, label %48
46:
%47 = insertelement <2 x i32> <i32 poison, i32 0>, i32 %1, i64 0
br label %109
48:
%49 = icmp eq i32 %44, -1
%50 = select i1 %49, i32 2, i32 1
%51 = lshr i32 %28, %50
%52 = lshr i32 %43, 1
%53 = lshr i32 %43, 2
%54 = uitofp nneg i32 %53 to float
%55 = fdiv float 0x3FEFFFFE00000000, %54
%56 = icmp sgt i32 %44, 0
br i1 %56, label %57, label %76
57:
%58 = phi i32 [ %74, %57 ], [ %44, %48 ]
%59 = phi i32 [ %73, %57 ], [ 0, %48 ]
%60 = phi i32 [ %71, %57 ], [ %51, %48 ]
%61 = call i32 @llvm.umin.i32(i32 %58, i32 18)
%62 = lshr i32 %60, 1
%63 = uitofp nneg i32 %62 to float
%64 = shl nuw nsw i32 1, %61
%65 = uitofp nneg i32 %64 to float
%66 = fmul float %55, %65
%67 = fmul float %66, %63
%68 = fptoui float %67 to i32
%69 = shl i32 %60, %61
%70 = mul i32 %52, %68
%71 = sub i32 %69, %70
%72 = shl i32 %59, %61
%73 = add i32 %72, %68
%74 = add nsw i32 %58, -18
%75 = icmp samesign ugt i32 %58, 18
br i1 %75, label %57, label %76
76:
%77 = phi i32 [ %51, %48 ], [ %71, %57 ]
%78 = phi i32 [ 0, %48 ], [ %73, %57 ]
%79 = icmp uge i32 %77, %52
%80 = select i1 %79, i32 %52, i32 0
%81 = sub nuw i32 %77, %80
%82 = zext i1 %79 to i32
%83 = add i32 %78, %82
%84 = and i32 %1, -2147483648
%85 = icmp eq i32 %to_nearest, 0
br i1 %85, label %95, label %86
86:
%87 = shl i32 %81, 1
%88 = and i32 %83, 1
%89 = or disjoint i32 %87, %88
%90 = icmp ugt i32 %89, %52
br i1 %90, label %91, label %95
91:
%92 = sub i32 %52, %81
%93 = add i32 %83, 1
%94 = xor i32 %84, -2147483648
br label %95
95:
%96 = phi i32 [ %81, %76 ], [ %92, %91 ], [ %81, %86 ]
%97 = phi i32 [ %83, %76 ], [ %93, %91 ], [ %83, %86 ]
%98 = phi i32 [ %84, %76 ], [ %94, %91 ], [ %84, %86 ]
%99 = and i32 %97, 127
%100 = add nsw i32 %42, 1
%101 = call i32 @kp_pack_f32(i32 %96, i32 %100)
%102 = or i32 %101, %98
%103 = insertelement <2 x i32> poison, i32 %102, i64 0
%104 = and i32 %5, -2147483648
%105 = icmp eq i32 %84, %104
%106 = sub nsw i32 0, %99
%107 = select i1 %105, i32 %99, i32 %106
%108 = insertelement <2 x i32> %103, i32 %107, i64 1
br label %109
109:
%110 = phi <2 x i32> [ <i32 2143289344, i32 0>, %0 ], [ %14, %13 ], [ %108, %95 ], [ <i32 2143289344, i32 0>, %4 ], [ %47, %46 ]
ret <2 x i32> %110
}
;; kp_fmod_f32
declare <2 x i32> @kp_divide_whole_f32(float, float, i32)
define float @kp_fmod_f32(float %x, float %y) {
0:
%1 = call <2 x i32> @kp_divide_whole_f32(float %x, float %y, i32 0)
%2 = bitcast <2 x i32> %1 to <2 x float>
%3 = extractelement <2 x float> %2, i64 0
ret float %3
}
;; kp_remainder_f32
declare <2 x i32> @kp_divide_whole_f32(float, float, i32)
define float @kp_remainder_f32(float %x, float %y) {
0:
%1 = call <2 x i32> @kp_divide_whole_f32(float %x, float %y, i32 1)
%2 = bitcast <2 x i32> %1 to <2 x float>
%3 = extractelement <2 x float> %2, i64 0
ret float %3
}
;; kp_remquo_f32
declare <2 x i32> @kp_divide_whole_f32(float, float, i32)
define float @kp_remquo_f32(float %x, float %y, ptr %quotient) {
0:
%1 = call <2 x i32> @kp_divide_whole_f32(float %x, float %y, i32 1)
%2 = extractelement <2 x i32> %1, i64 1
store i32 %2, ptr %quotient, align 4
%3 = bitcast <2 x i32> %1 to <2 x float>
%4 = extractelement <2 x float> %3, i64 0
ret float %4
}
;; kp_hypot_f32
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
declare float @_Z4sqrtf(float)
define float @kp_hypot_f32(float %x, float %y) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = bitcast float %y to i32
%4 = and i32 %3, 2147483647
%5 = call i32 @llvm.umax.i32(i32 %2, i32 %4)
%6 = add nsw i32 %5, -713031680
%7 = icmp ult i32 %6, 704643072
br i1 %7, label %23, label %8
8:
%9 = add nsw i32 %5, -2139095040
%10 = icmp ult i32 %9, -2139095039
br i1 %10, label %11, label %17
11:
%12 = icmp eq i32 %2, 2139095040
%13 = icmp eq i32 %4, 2139095040
%14 = or i1 %12, %13
%15 = bitcast i32 %5 to float
%16 = select i1 %14, float 0x7FF0000000000000, float %15
br label %34
17:
%18 = bitcast i32 %5 to float
%19 = call i32 @kp_ilogb_f32(float %18)
%20 = sub nsw i32 0, %19
%21 = call float @kp_ldexp_f32(float %x, i32 %20)
%22 = call float @kp_ldexp_f32(float %y, i32 %20)
br label %23
23:
%24 = phi float [ %y, %0 ], [ %22, %17 ]
%25 = phi float [ %x, %0 ], [ %21, %17 ]
%26 = phi i32 [ 0, %0 ], [ %19, %17 ]
%27 = fmul float %25, %25
%28 = fmul float %24, %24
%29 = fadd float %28, %27
%30 = call float @_Z4sqrtf(float %29)
%31 = icmp eq i32 %26, 0
br i1 %31, label %34, label %32
32:
%33 = call float @kp_ldexp_f32(float %30, i32 %26)
br label %34
34:
%35 = phi float [ %16, %11 ], [ %30, %23 ], [ %33, %32 ]
ret float %35
}
;; kp_length_f32
declare i32 @llvm.umax.i32(i32, i32)
declare float @_Z4sqrtf(float)
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
define float @kp_length_f32(<4 x float> %v) {
0:
%1 = extractelement <4 x float> %v, i64 0
%2 = bitcast float %1 to i32
%3 = and i32 %2, 2147483647
%4 = extractelement <4 x float> %v, i64 1
%5 = bitcast float %4 to i32
%6 = and i32 %5, 2147483647
%7 = call i32 @llvm.umax.i32(i32 %3, i32 %6)
%8 = extractelement <4 x float> %v, i64 2
%9 = bitcast float %8 to i32
%10 = and i32 %9, 2147483647
%11 = extractelement <4 x float> %v, i64 3
%12 = bitcast float %11 to i32
%13 = and i32 %12, 2147483647
%14 = call i32 @llvm.umax.i32(i32 %10, i32 %13)
%15 = call i32 @llvm.umax.i32(i32 %7, i32 %14)
%16 = add nsw i32 %15, -713031680
%17 = icmp ult i32 %16, 704643072
br i1 %17, label %18, label %27
18:
%19 = fmul float %1, %1
%20 = fmul float %4, %4
%21 = fadd float %19, %20
%22 = fmul float %8, %8
%23 = fadd float %22, %21
%24 = fmul float %11, %11
%25 = fadd float %24, %23
%26 = call float @_Z4sqrtf(float %25)
br label %47
27:
%28 = add nsw i32 %15, -2139095040
%29 = icmp ult i32 %28, -2139095039
%30 = bitcast i32 %15 to float
br i1 %29, label %47, label %31
31:
%32 = call i32 @kp_ilogb_f32(float %30)
%33 = sub nsw i32 0, %32
%34 = call float @kp_ldexp_f32(float %1, i32 %33)
%35 = call float @kp_ldexp_f32(float %4, i32 %33)
%36 = call float @kp_ldexp_f32(float %8, i32 %33)
%37 = call float @kp_ldexp_f32(float %11, i32 %33)
%38 = fmul float %34, %34
%39 = fmul float %35, %35
%40 = fadd float %38, %39
%41 = fmul float %36, %36
%42 = fadd float %40, %41
%43 = fmul float %37, %37
%44 = fadd float %42, %43
%45 = call float @_Z4sqrtf(float %44)
%46 = call float @kp_ldexp_f32(float %45, i32 %32)
br label %47
47:
%48 = phi float [ %26, %18 ], [ %46, %31 ], [ %30, %27 ]
ret float %48
}
;; kp_normalize_f32
declare i32 @llvm.umax.i32(i32, i32)
declare float @llvm.copysign.f32(float, float)
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
declare float @_Z4sqrtf(float)
define <4 x float> @kp_normalize_f32(<4 x float> %v) {
0:
%1 = extractelement <4 x float> %v, i64 0
%2 = bitcast float %1 to i32
%3 = and i32 %2, 2147483647
%4 = extractelement <4 x float> %v, i64 1
%5 = bitcast float %4 to i32
%6 = and i32 %5, 2147483647
%7 = call i32 @llvm.umax.i32(i32 %3, i32 %6)
%8 = extractelement <4 x float> %v, i64 2
%9 = bitcast float %8 to i32
%10 = and i32 %9, 2147483647
%11 = extractelement <4 x float> %v, i64 3
%12 = bitcast float %11 to i32
%13 = and i32 %12, 2147483647
%14 = call i32 @llvm.umax.i32(i32 %10, i32 %13)
%15 = call i32 @llvm.umax.i32(i32 %7, i32 %14)
%16 = add nsw i32 %15, -713031680
%17 = icmp ult i32 %16, 704643072
br i1 %17, label %57, label %18
18:
%19 = icmp eq i32 %15, 0
br i1 %19, label %74, label %20
20:
%21 = icmp samesign ugt i32 %15, 2139095040
br i1 %21, label %74, label %22
22:
%23 = icmp eq i32 %15, 2139095040
br i1 %23, label %24, label %45
24:
%25 = icmp eq i32 %3, 2139095040
%26 = select i1 %25, i32 1065353216, i32 0
%27 = bitcast i32 %26 to float
%28 = call float @llvm.copysign.f32(float %27, float %1)
%29 = insertelement <4 x float> poison, float %28, i64 0
%30 = icmp eq i32 %6, 2139095040
%31 = select i1 %30, i32 1065353216, i32 0
%32 = bitcast i32 %31 to float
%33 = call float @llvm.copysign.f32(float %32, float %4)
%34 = insertelement <4 x float> %29, float %33, i64 1
%35 = icmp eq i32 %10, 2139095040
%36 = select i1 %35, i32 1065353216, i32 0
%37 = bitcast i32 %36 to float
%38 = call float @llvm.copysign.f32(float %37, float %8)
%39 = insertelement <4 x float> %34, float %38, i64 2
%40 = icmp eq i32 %13, 2139095040
%41 = select i1 %40, i32 1065353216, i32 0
%42 = bitcast i32 %41 to float
%43 = call float @llvm.copysign.f32(float %42, float %11)
%44 = insertelement <4 x float> %39, float %43, i64 3
br label %57
45:
%46 = bitcast i32 %15 to float
%47 = call i32 @kp_ilogb_f32(float %46)
%48 = sub nsw i32 0, %47
%49 = call float @kp_ldexp_f32(float %1, i32 %48)
%50 = insertelement <4 x float> poison, float %49, i64 0
%51 = call float @kp_ldexp_f32(float %4, i32 %48)
%52 = insertelement <4 x float> %50, float %51, i64 1
%53 = call float @kp_ldexp_f32(float %8, i32 %48)
%54 = insertelement <4 x float> %52, float %53, i64 2
%55 = call float @kp_ldexp_f32(float %11, i32 %48)
%56 = insertelement <4 x float> %54, float %55, i64 3
br label %57
57:
%58 = phi <4 x float> [ %v, %0 ], [ %44, %24 ], [ %56, %45 ]
%59 = fmul <4 x float> %58, %58
%60 = fmul <4 x float> %58, %58
%61 = shufflevector <4 x float> %60, <4 x float> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
%62 = fadd <4 x float> %59, %61
%63 = fmul <4 x float> %58, %58
%64 = shufflevector <4 x float> %63, <4 x float> poison, <4 x i32> <i32 2, i32 poison, i32 poison, i32 poison>
%65 = fadd <4 x float> %64, %62
%66 = fmul <4 x float> %58, %58
%67 = shufflevector <4 x float> %66, <4 x float> poison, <4 x i32> <i32 3, i32 poison, i32 poison, i32 poison>
%68 = fadd <4 x float> %67, %65
%69 = extractelement <4 x float> %68, i64 0
%70 = call float @_Z4sqrtf(float %69)
%71 = insertelement <4 x float> poison, float %70, i64 0
%72 = shufflevector <4 x float> %71, <4 x float> poison, <4 x i32> zeroinitializer
%73 = fdiv <4 x float> %58, %72
br label %74
74:
%75 = phi <4 x float> [ %73, %57 ], [ %v, %18 ], [ splat (float 0x7FF8000000000000), %20 ]
ret <4 x float> %75
}
;; kp_exp_tail_f32
define float @kp_exp_tail_f32(float %r) {
0:
%1 = fmul float %r, 0x3F2A2B28C0000000
%2 = fadd float %1, 0x3F56F1BC00000000
%3 = fmul float %r, %2
%4 = fadd float %3, 0x3F8110FBC0000000
%5 = fmul float %r, %4
%6 = fadd float %5, 0x3FA5552040000000
%7 = fmul float %r, %6
%8 = fadd float %7, 0x3FC5555560000000
%9 = fmul float %r, %8
%10 = fadd float %9, 0x3FE0000020000000
%11 = fmul float %r, %r
%12 = fmul float %11, %10
ret float %12
}
;; kp_exp_scaled_f32
declare float @_Z4rintf(float)
declare float @kp_exp_tail_f32(float)
declare float @kp_ldexp_f32(float, i32)
define float @kp_exp_scaled_f32(float %x, i32 %n) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 1157627904
br i1 %3, label %9, label %4
4:
%5 = icmp samesign ugt i32 %2, 2139095040
br i1 %5, label %36, label %6
6:
%7 = icmp sgt i32 %1, -1
%8 = select i1 %7, float 0x7FF0000000000000, float 0.000000e+00
br label %36
9:
%10 = icmp samesign ult i32 %2, 1056964608
br i1 %10, label %28, label %11
11:
%12 = fmul float %x, 0x3FF7154760000000
%13 = call float @_Z4rintf(float %12)
%14 = fptosi float %13 to i32
%15 = lshr i32 %1, 23
%16 = add nuw nsw i32 %15, 10
%17 = and i32 %1, 8388607
%18 = or disjoint i32 %17, 8388608
%19 = and i32 %16, 31
%20 = shl i32 %18, %19
%21 = sub i32 0, %20
%22 = icmp slt i32 %1, 0
%23 = select i1 %22, i32 %21, i32 %20
%24 = mul i32 %14, 1317922824
%25 = add i32 %24, %23
%26 = sitofp i32 %25 to float
%27 = fmul float %26, 0x3DF0000000000000
br label %28
28:
%29 = phi i32 [ 0, %9 ], [ %14, %11 ]
%30 = phi float [ %x, %9 ], [ %27, %11 ]
%31 = call float @kp_exp_tail_f32(float %30)
%32 = fadd float %30, %31
%33 = fadd float %32, 1.000000e+00
%34 = add nsw i32 %29, %n
%35 = call float @kp_ldexp_f32(float %33, i32 %34)
br label %36
36:
%37 = phi float [ %35, %28 ], [ %8, %6 ], [ %x, %4 ]
ret float %37
}
;; kp_exp_f32
declare float @kp_exp_scaled_f32(float, i32)
define float @kp_exp_f32(float %x) {
0:
%1 = call float @kp_exp_scaled_f32(float %x, i32 0)
ret float %1
}
;; kp_exp2_f32
declare float @_Z4rintf(float)
declare float @kp_exp_tail_f32(float)
declare float @kp_ldexp_f32(float, i32)
define float @kp_exp2_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 1157627904
br i1 %3, label %9, label %4
4:
%5 = icmp samesign ugt i32 %2, 2139095040
br i1 %5, label %18, label %6
6:
%7 = icmp sgt i32 %1, -1
%8 = select i1 %7, float 0x7FF0000000000000, float 0.000000e+00
br label %18
9:
%10 = call float @_Z4rintf(float %x)
%11 = fsub float %x, %10
%12 = fmul float %11, 0x3FE62E4300000000
%13 = call float @kp_exp_tail_f32(float %12)
%14 = fadd float %13, %12
%15 = fadd float %14, 1.000000e+00
%16 = fptosi float %10 to i32
%17 = call float @kp_ldexp_f32(float %15, i32 %16)
br label %18
18:
%19 = phi float [ %17, %9 ], [ %8, %6 ], [ %x, %4 ]
ret float %19
}
;; kp_expm1_f32
declare float @kp_exp_f32(float)
declare float @_Z4rintf(float)
declare float @kp_exp_tail_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_expm1_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 1109393408
br i1 %3, label %10, label %4
4:
%5 = icmp sgt i32 %1, -1
%6 = icmp samesign ugt i32 %2, 2139095040
%7 = select i1 %5, i1 true, i1 %6
br i1 %7, label %8, label %44
8:
%9 = call float @kp_exp_f32(float %x)
br label %44
10:
%11 = icmp samesign ult i32 %2, 1056964608
br i1 %11, label %32, label %12
12:
%13 = fmul float %x, 0x3FF7154760000000
%14 = call float @_Z4rintf(float %13)
%15 = fptosi float %14 to i32
%16 = lshr i32 %1, 23
%17 = add nuw nsw i32 %16, 10
%18 = and i32 %1, 8388607
%19 = or disjoint i32 %18, 8388608
%20 = and i32 %17, 31
%21 = shl i32 %19, %20
%22 = sub i32 0, %21
%23 = icmp slt i32 %1, 0
%24 = select i1 %23, i32 %22, i32 %21
%25 = mul i32 %15, 1317922824
%26 = add i32 %25, %24
%27 = sitofp i32 %26 to float
%28 = fmul float %27, 0x3DF0000000000000
%29 = shl i32 %15, 23
%30 = add i32 %29, 1065353216
%31 = bitcast i32 %30 to float
br label %32
32:
%33 = phi float [ 1.000000e+00, %10 ], [ %31, %12 ]
%34 = phi float [ %x, %10 ], [ %28, %12 ]
%35 = call float @kp_exp_tail_f32(float %34)
%36 = fadd float %34, %35
%37 = fmul float %33, %36
%38 = fadd float %33, -1.000000e+00
%39 = fadd float %38, %37
%40 = bitcast float %39 to i32
%41 = and i32 %40, 2147483647
%42 = bitcast i32 %41 to float
%43 = call float @llvm.copysign.f32(float %42, float %x)
br label %44
44:
%45 = phi float [ %43, %32 ], [ %9, %8 ], [ -1.000000e+00, %4 ]
ret float %45
}
;; kp_exp2_wide_f32
declare i32 @_Z6mul_hijj(i32, i32)
declare float @kp_exp_tail_f32(float)
declare i32 @kp_pack_f32(i32, i32)
define float @kp_exp2_wide_f32(i32 %significand, i32 %exponent, i32 %negative) {
0:
%1 = add nsw i32 %exponent, 32
%2 = icmp sgt i32 %exponent, -21
br i1 %2, label %3, label %6
3:
%4 = icmp eq i32 %negative, 0
%5 = select i1 %4, float 0x7FF0000000000000, float 0.000000e+00
br label %45
6:
%7 = icmp samesign ult i32 %exponent, -63
br i1 %7, label %45, label %8
8:
%9 = icmp samesign ugt i32 %exponent, -32
%10 = sub nsw i32 0, %exponent
%11 = and i32 %10, 31
%12 = lshr i32 %significand, %11
%13 = select i1 %9, i32 %12, i32 0
%14 = shl i32 %significand, %1
%15 = sub nuw nsw i32 -32, %exponent
%16 = lshr i32 %significand, %15
%17 = select i1 %9, i32 %14, i32 %16
%18 = icmp eq i32 %negative, 0
br i1 %18, label %25, label %19
19:
%20 = xor i32 %13, -1
%21 = icmp eq i32 %17, 0
%22 = zext i1 %21 to i32
%23 = add nsw i32 %22, %20
%24 = sub i32 0, %17
br label %25
25:
%26 = phi i32 [ %23, %19 ], [ %13, %8 ]
%27 = phi i32 [ %24, %19 ], [ %17, %8 ]
%28 = call i32 @_Z6mul_hijj(i32 %27, i32 -1317922824)
%29 = icmp slt i32 %27, 0
%30 = add i32 %28, 1317922824
%31 = lshr i32 %27, 31
%32 = select i1 %29, i32 %30, i32 %28
%33 = sitofp i32 %32 to float
%34 = fmul float %33, 0x3DF0000000000000
%35 = call float @kp_exp_tail_f32(float %34)
%36 = fmul float %35, 0x41E0000000000000
%37 = fptoui float %36 to i32
%38 = ashr i32 %32, 1
%39 = xor i32 %38, -2147483648
%40 = add i32 %39, %37
%41 = add i32 %26, -31
%42 = add i32 %41, %31
%43 = call i32 @kp_pack_f32(i32 %40, i32 %42)
%44 = bitcast i32 %43 to float
br label %45
45:
%46 = phi float [ %44, %25 ], [ %5, %3 ], [ 1.000000e+00, %6 ]
ret float %46
}
;; kp_exp10_f32
declare i32 @_Z3clzj(i32)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare float @kp_exp2_wide_f32(i32, i32, i32)
define float @kp_exp10_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = add nsw i32 %2, -2139095040
%4 = icmp ult i32 %3, -2139095039
br i1 %4, label %5, label %12
5:
%6 = icmp eq i32 %2, 0
br i1 %6, label %36, label %7
7:
%8 = icmp samesign ugt i32 %2, 2139095040
br i1 %8, label %36, label %9
9:
%10 = icmp sgt i32 %1, -1
%11 = select i1 %10, float 0x7FF0000000000000, float 0.000000e+00
br label %36
12:
%13 = lshr i32 %2, 23
%14 = icmp eq i32 %13, 0
br i1 %14, label %15, label %20
15:
%16 = call i32 @_Z3clzj(i32 %2)
%17 = and i32 %16, 31
%18 = shl i32 %2, %17
%19 = sub nsw i32 -149, %16
br label %24
20:
%21 = shl i32 %1, 8
%22 = or i32 %21, -2147483648
%23 = add nsw i32 %13, -158
br label %24
24:
%25 = phi i32 [ %19, %15 ], [ %23, %20 ]
%26 = phi i32 [ %18, %15 ], [ %22, %20 ]
%27 = mul i32 %26, -728074164
%28 = call i32 @_Z6mul_hijj(i32 %26, i32 -728074164)
%29 = icmp sgt i32 %28, -1
%30 = call i32 @llvm.fshl.i32(i32 %28, i32 %27, i32 1)
%31 = select i1 %29, i32 %30, i32 %28
%32 = select i1 %29, i32 1, i32 2
%33 = add nsw i32 %32, %25
%34 = lshr i32 %1, 31
%35 = call float @kp_exp2_wide_f32(i32 %31, i32 %33, i32 %34)
br label %36
36:
%37 = phi float [ %35, %24 ], [ 1.000000e+00, %5 ], [ %11, %9 ], [ %x, %7 ]
ret float %37
}
;; kp_log_tail_f32
define float @kp_log_tail_f32(float %f) {
0:
%1 = fadd float %f, 2.000000e+00
%2 = fdiv float %f, %1
%3 = fmul float %2, %2
%4 = fmul float %3, 0x3FD36FAD80000000
%5 = fadd float %4, 0x3FD9929AE0000000
%6 = fmul float %3, %5
%7 = fadd float %6, 0x3FE5555B60000000
%8 = fmul float %3, %7
%9 = fsub float %8, %f
%10 = fmul float %2, %9
ret float %10
}
;; kp_log_f32
declare i32 @_Z3clzj(i32)
declare float @kp_log_tail_f32(float)
define float @kp_log_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = add i32 %1, -1
%3 = icmp ult i32 %2, 2139095039
br i1 %3, label %10, label %4
4:
%5 = and i32 %1, 2147483647
%6 = icmp eq i32 %5, 0
br i1 %6, label %40, label %7
7:
%8 = icmp sgt i32 %1, -1
%9 = select i1 %8, float %x, float 0x7FF8000000000000
br label %40
10:
%11 = lshr i32 %1, 23
%12 = icmp eq i32 %11, 0
br i1 %12, label %13, label %18
13:
%14 = call i32 @_Z3clzj(i32 %1)
%15 = and i32 %14, 31
%16 = shl i32 %1, %15
%17 = sub nsw i32 -149, %14
br label %22
18:
%19 = shl i32 %1, 8
%20 = or i32 %19, -2147483648
%21 = add nsw i32 %11, -158
br label %22
22:
%23 = phi i32 [ %16, %13 ], [ %20, %18 ]
%24 = phi i32 [ %17, %13 ], [ %21, %18 ]
%25 = icmp ugt i32 %23, -1257966796
%26 = zext i1 %25 to i32
%27 = add nsw i32 %24, 31
%28 = add nsw i32 %27, %26
%29 = select i1 %25, i32 1056964608, i32 1065353216
%30 = lshr i32 %23, 8
%31 = and i32 %30, 8388607
%32 = or disjoint i32 %29, %31
%33 = bitcast i32 %32 to float
%34 = fadd float %33, -1.000000e+00
%35 = sitofp i32 %28 to float
%36 = fmul float %35, 0x3FE62E4300000000
%37 = call float @kp_log_tail_f32(float %34)
%38 = fadd float %37, %34
%39 = fadd float %36, %38
br label %40
40:
%41 = phi float [ %39, %22 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret float %41
}
;; kp_log2_f32
declare i32 @_Z3clzj(i32)
declare float @kp_log_tail_f32(float)
define float @kp_log2_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = add i32 %1, -1
%3 = icmp ult i32 %2, 2139095039
br i1 %3, label %10, label %4
4:
%5 = and i32 %1, 2147483647
%6 = icmp eq i32 %5, 0
br i1 %6, label %42, label %7
7:
%8 = icmp sgt i32 %1, -1
%9 = select i1 %8, float %x, float 0x7FF8000000000000
br label %42
10:
%11 = lshr i32 %1, 23
%12 = icmp eq i32 %11, 0
br i1 %12, label %13, label %18
13:
%14 = call i32 @_Z3clzj(i32 %1)
%15 = and i32 %14, 31
%16 = shl i32 %1, %15
%17 = sub nsw i32 -149, %14
br label %22
18:
%19 = shl i32 %1, 8
%20 = or i32 %19, -2147483648
%21 = add nsw i32 %11, -158
br label %22
22:
%23 = phi i32 [ %16, %13 ], [ %20, %18 ]
%24 = phi i32 [ %17, %13 ], [ %21, %18 ]
%25 = icmp ugt i32 %23, -1257966796
%26 = zext i1 %25 to i32
%27 = add nsw i32 %24, 31
%28 = add nsw i32 %27, %26
%29 = select i1 %25, i32 1056964608, i32 1065353216
%30 = lshr i32 %23, 8
%31 = and i32 %30, 8388607
%32 = or disjoint i32 %29, %31
%33 = bitcast i32 %32 to float
%34 = fadd float %33, -1.000000e+00
%35 = sitofp i32 %28 to float
%36 = fmul float %34, 0x3FDC551DA0000000
%37 = call float @kp_log_tail_f32(float %34)
%38 = fmul float %37, 0x3FF7154760000000
%39 = fadd float %38, %36
%40 = fadd float %34, %39
%41 = fadd float %40, %35
br label %42
42:
%43 = phi float [ %41, %22 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret float %43
}
;; kp_log1p_f32
declare float @kp_log_f32(float)
declare float @kp_log_tail_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_log1p_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = icmp eq i32 %1, -1082130432
br i1 %2, label %38, label %3
3:
%4 = icmp sgt i32 %1, -1
%5 = and i32 %1, 2147483647
%6 = select i1 %4, i32 1266679808, i32 1065353216
%7 = icmp samesign ult i32 %5, %6
br i1 %7, label %10, label %8
8:
%9 = call float @kp_log_f32(float %x)
br label %38
10:
%11 = fadd float %x, 1.000000e+00
%12 = bitcast float %11 to i32
%13 = add i32 %12, 4194304
%14 = lshr i32 %13, 23
%15 = and i32 %14, 255
%16 = add nsw i32 %15, -127
%17 = shl nuw nsw i32 %15, 23
%18 = sub nsw i32 2130706432, %17
%19 = bitcast i32 %18 to float
%20 = fmul float %x, %19
%21 = fadd float %19, -1.000000e+00
%22 = shl nuw i32 %15, 24
%23 = and i32 %22, -2147483648
%24 = bitcast float %21 to i32
%25 = and i32 %24, 2147483647
%26 = or disjoint i32 %25, %23
%27 = bitcast i32 %26 to float
%28 = fadd float %20, %27
%29 = sitofp i32 %16 to float
%30 = fmul float %29, 0x3FE62E4300000000
%31 = call float @kp_log_tail_f32(float %28)
%32 = fadd float %28, %31
%33 = fadd float %30, %32
%34 = bitcast float %33 to i32
%35 = and i32 %34, 2147483647
%36 = bitcast i32 %35 to float
%37 = call float @llvm.copysign.f32(float %36, float %x)
br label %38
38:
%39 = phi float [ %9, %8 ], [ %37, %10 ], [ 0xFFF0000000000000, %0 ]
ret float %39
}
;; kp_log2_wide_f32
declare i32 @_Z3clzj(i32)
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
define <2 x i32> @kp_log2_wide_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = lshr i32 %1, 23
%3 = and i32 %2, 255
%4 = icmp eq i32 %3, 0
br i1 %4, label %5, label %10
5:
%6 = call i32 @_Z3clzj(i32 %1)
%7 = and i32 %6, 31
%8 = shl i32 %1, %7
%9 = sub nsw i32 -149, %6
br label %14
10:
%11 = shl i32 %1, 8
%12 = or i32 %11, -2147483648
%13 = add nsw i32 %3, -158
br label %14
14:
%15 = phi i32 [ %8, %5 ], [ %12, %10 ]
%16 = phi i32 [ %9, %5 ], [ %13, %10 ]
%17 = icmp ugt i32 %15, -1257966796
%18 = zext i1 %17 to i32
%19 = add nsw i32 %16, 31
%20 = add nsw i32 %19, %18
%21 = select i1 %17, i32 1056964608, i32 1065353216
%22 = lshr i32 %15, 8
%23 = and i32 %22, 8388607
%24 = or disjoint i32 %21, %23
%25 = call i32 @llvm.abs.i32(i32 %20, i1 true)
%26 = call i32 @_Z3clzj(i32 %25)
%27 = and i32 %26, 31
%28 = shl i32 %25, %27
%29 = sub nsw i32 0, %26
%30 = icmp eq i32 %24, 1065353216
br i1 %30, label %129, label %31
31:
%32 = lshr exact i32 %21, 23
%33 = or i32 %22, 8388608
%34 = and i32 %32, 1
%35 = shl nuw nsw i32 %33, %34
%36 = icmp samesign ugt i32 %35, 16777216
%37 = add nsw i32 %35, -16777216
%38 = sub nuw nsw i32 16777216, %35
%39 = select i1 %36, i32 %37, i32 %38
%40 = call i32 @_Z3clzj(i32 %39)
%41 = and i32 %40, 31
%42 = shl i32 %39, %41
%43 = add nuw nsw i32 %35, 16777216
%44 = call i32 @_Z3clzj(i32 %43)
%45 = and i32 %44, 31
%46 = shl i32 %43, %45
%47 = icmp ult i32 %42, %46
%48 = xor i1 %47, true
%49 = zext i1 %48 to i32
%50 = lshr i32 %42, %49
%51 = lshr i32 %46, 1
%52 = lshr i32 %46, 2
%53 = uitofp nneg i32 %52 to float
%54 = fdiv float 0x3FEFFFFE00000000, %53
%55 = lshr i32 %50, 1
%56 = uitofp nneg i32 %55 to float
%57 = fmul float %54, 2.621440e+05
%58 = fmul float %57, %56
%59 = fptoui float %58 to i32
%60 = shl i32 %50, 18
%61 = mul i32 %51, %59
%62 = sub i32 %60, %61
%63 = lshr i32 %62, 1
%64 = uitofp nneg i32 %63 to float
%65 = fmul float %54, 8.192000e+03
%66 = fmul float %65, %64
%67 = fptoui float %66 to i32
%68 = shl i32 %62, 13
%69 = mul i32 %51, %67
%70 = sub i32 %68, %69
%71 = shl i32 %59, 13
%72 = add i32 %71, %67
%73 = sext i1 %47 to i32
%74 = icmp uge i32 %70, %51
%75 = zext i1 %74 to i32
%76 = add i32 %72, %75
%77 = select i1 %74, i32 %51, i32 0
%78 = icmp ne i32 %70, %77
%79 = zext i1 %78 to i32
%80 = or i32 %76, %79
%81 = sub nsw i32 %44, %40
%82 = add i32 %81, %73
%83 = shl i32 %82, 1
%84 = icmp sgt i32 %83, -34
br i1 %84, label %85, label %90
85:
%86 = sub nsw i32 30, %83
%87 = call i32 @_Z6mul_hijj(i32 %80, i32 %80)
%88 = and i32 %86, 30
%89 = lshr i32 %87, %88
br label %90
90:
%91 = phi i32 [ %89, %85 ], [ 0, %31 ]
%92 = sitofp i32 %91 to float
%93 = fmul float %92, 0x3DF0000000000000
%94 = fmul float %93, 0x3FD202D820000000
%95 = fadd float %94, 0x3FD47B4AE0000000
%96 = fmul float %93, %95
%97 = fadd float %96, 0x3FDA619460000000
%98 = fmul float %93, %97
%99 = fadd float %98, 0x3FE2776C40000000
%100 = fmul float %93, %99
%101 = fmul float %100, 0x41D0000000000000
%102 = fptoui float %101 to i32
%103 = add i32 %102, 1032721336
%104 = call i32 @_Z6mul_hijj(i32 %91, i32 %103)
%105 = add i32 %104, -1196803287
%106 = mul i32 %105, %80
%107 = call i32 @_Z6mul_hijj(i32 %80, i32 %105)
%108 = icmp sgt i32 %107, -1
%109 = call i32 @llvm.fshl.i32(i32 %107, i32 %106, i32 1)
%110 = select i1 %108, i32 -30, i32 -29
%111 = add nsw i32 %110, %82
%112 = select i1 %108, i32 %109, i32 %107
%113 = icmp eq i32 %20, 0
br i1 %113, label %129, label %114
114:
%115 = icmp sgt i32 %20, -1
%116 = xor i1 %17, %115
%117 = sub nsw i32 %29, %111
%118 = icmp slt i32 %117, 32
%119 = and i32 %117, 31
%120 = lshr i32 %112, %119
%121 = select i1 %118, i32 %120, i32 0
%122 = sub i32 0, %121
%123 = select i1 %116, i32 %121, i32 %122
%124 = add i32 %123, %28
%125 = call i32 @_Z3clzj(i32 %124)
%126 = and i32 %125, 31
%127 = shl i32 %124, %126
%128 = sub nsw i32 %29, %125
br label %129
129:
%130 = phi i32 [ %29, %14 ], [ %128, %114 ], [ %111, %90 ]
%131 = phi i32 [ %28, %14 ], [ %127, %114 ], [ %112, %90 ]
%132 = insertelement <2 x i32> poison, i32 %131, i64 0
%133 = insertelement <2 x i32> %132, i32 %130, i64 1
ret <2 x i32> %133
}
;; kp_log10_f32
declare <2 x i32> @kp_log2_wide_f32(float)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @kp_pack_f32(i32, i32)
define float @kp_log10_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = add i32 %1, -1
%3 = icmp ult i32 %2, 2139095039
br i1 %3, label %10, label %4
4:
%5 = and i32 %1, 2147483647
%6 = icmp eq i32 %5, 0
br i1 %6, label %28, label %7
7:
%8 = icmp sgt i32 %1, -1
%9 = select i1 %8, float %x, float 0x7FF8000000000000
br label %28
10:
%11 = icmp eq i32 %1, 1065353216
br i1 %11, label %28, label %12
12:
%13 = call <2 x i32> @kp_log2_wide_f32(float %x)
%14 = extractelement <2 x i32> %13, i64 0
%15 = extractelement <2 x i32> %13, i64 1
%16 = mul i32 %14, -1709139323
%17 = call i32 @_Z6mul_hijj(i32 %14, i32 -1709139323)
%18 = icmp sgt i32 %17, -1
%19 = call i32 @llvm.fshl.i32(i32 %17, i32 %16, i32 1)
%20 = select i1 %18, i32 %19, i32 %17
%21 = select i1 %18, i32 -2, i32 -1
%22 = add nsw i32 %21, %15
%23 = call i32 @kp_pack_f32(i32 %20, i32 %22)
%24 = icmp samesign ult i32 %1, 1065353216
%25 = select i1 %24, i32 -2147483648, i32 0
%26 = xor i32 %23, %25
%27 = bitcast i32 %26 to float
br label %28
28:
%29 = phi float [ 0.000000e+00, %10 ], [ %27, %12 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret float %29
}
;; kp_raise_f32
declare <2 x i32> @kp_log2_wide_f32(float)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare float @kp_exp2_wide_f32(i32, i32, i32)
define float @kp_raise_f32(float %x, i32 %significand, i32 %exponent, i32 %negative) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = bitcast i32 %2 to float
%4 = icmp samesign ugt i32 %2, 2139095040
br i1 %4, label %35, label %5
5:
%6 = icmp eq i32 %significand, -2147483648
%7 = icmp eq i32 %exponent, -31
%8 = and i1 %6, %7
%9 = icmp eq i32 %negative, 0
%10 = and i1 %8, %9
%11 = icmp eq i32 %2, 1065353216
%12 = or i1 %11, %10
br i1 %12, label %35, label %13
13:
%14 = icmp samesign ult i32 %2, 1065353216
%15 = zext i1 %14 to i32
%16 = icmp ne i32 %negative, %15
%17 = add nsw i32 %2, -2139095040
%18 = icmp ult i32 %17, -2139095039
br i1 %18, label %19, label %21
19:
%20 = select i1 %16, float 0.000000e+00, float 0x7FF0000000000000
br label %35
21:
%22 = call <2 x i32> @kp_log2_wide_f32(float %3)
%23 = extractelement <2 x i32> %22, i64 0
%24 = extractelement <2 x i32> %22, i64 1
%25 = mul i32 %23, %significand
%26 = call i32 @_Z6mul_hijj(i32 %23, i32 %significand)
%27 = add nsw i32 %24, %exponent
%28 = icmp sgt i32 %26, -1
%29 = call i32 @llvm.fshl.i32(i32 %26, i32 %25, i32 1)
%30 = select i1 %28, i32 %29, i32 %26
%31 = select i1 %28, i32 31, i32 32
%32 = add nsw i32 %27, %31
%33 = zext i1 %16 to i32
%34 = call float @kp_exp2_wide_f32(i32 %30, i32 %32, i32 %33)
br label %35
35:
%36 = phi float [ %3, %0 ], [ %3, %5 ], [ %34, %21 ], [ %20, %19 ]
ret float %36
}
;; kp_pow_f32
declare i32 @_Z3clzj(i32)
declare float @kp_raise_f32(float, i32, i32, i32)
define float @kp_pow_f32(float %x, float %y) {
0:
%1 = bitcast float %y to i32
%2 = icmp eq i32 %1, 1073741824
br i1 %2, label %3, label %10
3:
%4 = bitcast float %x to i32
%5 = and i32 %4, 2139095040
%6 = add nsw i32 %5, -713031680
%7 = icmp ult i32 %6, 704643072
br i1 %7, label %8, label %16
8:
%9 = fmul float %x, %x
br label %73
10:
%11 = and i32 %1, 2147483647
%12 = icmp eq i32 %11, 0
br i1 %12, label %73, label %13
13:
%14 = bitcast float %x to i32
%15 = icmp eq i32 %14, 1065353216
br i1 %15, label %73, label %18
16:
%17 = icmp eq i32 %4, 1065353216
br i1 %17, label %73, label %20
18:
%19 = icmp samesign ugt i32 %11, 2139095040
br i1 %19, label %73, label %20
20:
%21 = phi i32 [ %14, %18 ], [ %4, %16 ]
%22 = phi i32 [ %11, %18 ], [ 1073741824, %16 ]
%23 = and i32 %21, -2147483648
%24 = icmp eq i32 %23, 0
br i1 %24, label %41, label %25
25:
%26 = and i32 %21, 2147483647
%27 = add nsw i32 %26, -2139095040
%28 = icmp ult i32 %27, -2139095039
br i1 %28, label %41, label %29
29:
%30 = lshr i32 %1, 23
%31 = and i32 %30, 255
%32 = add nsw i32 %31, -127
%33 = icmp samesign ult i32 %31, 127
br i1 %33, label %73, label %34
34:
%35 = icmp samesign ult i32 %31, 159
br i1 %35, label %36, label %41
36:
%37 = shl i32 %1, 8
%38 = lshr i32 2147483392, %32
%39 = and i32 %38, %37
%40 = icmp eq i32 %39, 0
br i1 %40, label %41, label %73
41:
%42 = lshr i32 %22, 23
%43 = icmp eq i32 %42, 0
br i1 %43, label %44, label %49
44:
%45 = call i32 @_Z3clzj(i32 %22)
%46 = and i32 %45, 31
%47 = shl i32 %22, %46
%48 = sub nsw i32 -149, %45
br label %53
49:
%50 = shl i32 %22, 8
%51 = or i32 %50, -2147483648
%52 = add nsw i32 %42, -158
br label %53
53:
%54 = phi i32 [ %48, %44 ], [ %52, %49 ]
%55 = phi i32 [ %47, %44 ], [ %51, %49 ]
%56 = lshr i32 %1, 23
%57 = and i32 %56, 255
%58 = add nsw i32 %57, -127
%59 = icmp ult i32 %58, 32
br i1 %59, label %60, label %66
60:
%61 = shl i32 %1, 8
%62 = or i32 %61, -2147483648
%63 = shl i32 %62, %58
%64 = icmp eq i32 %63, -2147483648
%65 = select i1 %64, i32 %23, i32 0
br label %66
66:
%67 = phi i32 [ 0, %53 ], [ %65, %60 ]
%68 = lshr i32 %1, 31
%69 = call float @kp_raise_f32(float %x, i32 %55, i32 %54, i32 %68)
%70 = bitcast float %69 to i32
%71 = xor i32 %67, %70
%72 = bitcast i32 %71 to float
br label %73
73:
%74 = phi float [ %9, %8 ], [ %72, %66 ], [ 1.000000e+00, %10 ], [ 1.000000e+00, %13 ], [ 0x7FF8000000000000, %18 ], [ 0x7FF8000000000000, %36 ], [ 0x7FF8000000000000, %29 ], [ 1.000000e+00, %16 ]
ret float %74
}
;; kp_powr_f32
declare float @kp_pow_f32(float, float)
define float @kp_powr_f32(float %x, float %y) {
0:
%1 = bitcast float %y to i32
%2 = and i32 %1, 2147483647
%3 = icmp eq i32 %2, 0
%4 = bitcast float %x to i32
%5 = icmp ugt i32 %4, -2147483648
br i1 %3, label %6, label %11
6:
%7 = and i32 %4, 2147483647
%8 = add nsw i32 %7, -2139095040
%9 = icmp ult i32 %8, -2139095039
%10 = or i1 %9, %5
br i1 %10, label %20, label %16
11:
%12 = icmp eq i32 %4, 1065353216
%13 = icmp samesign ugt i32 %2, 2139095039
%14 = select i1 %12, i1 %13, i1 false
%15 = or i1 %14, %5
br i1 %15, label %20, label %16
16:
%17 = and i32 %4, 2147483647
%18 = bitcast i32 %17 to float
%19 = call float @kp_pow_f32(float %18, float %y)
br label %20
20:
%21 = phi float [ %19, %16 ], [ 0x7FF8000000000000, %6 ], [ 0x7FF8000000000000, %11 ]
ret float %21
}
;; kp_pown_f32
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z3clzj(i32)
declare float @kp_raise_f32(float, i32, i32, i32)
define float @kp_pown_f32(float %x, i32 %n) {
0:
%1 = icmp eq i32 %n, 0
br i1 %1, label %18, label %2
2:
%3 = call i32 @llvm.abs.i32(i32 %n, i1 false)
%4 = call i32 @_Z3clzj(i32 %3)
%5 = and i32 %4, 31
%6 = shl i32 %3, %5
%7 = sub nsw i32 0, %4
%8 = and i32 %n, 1
%9 = icmp eq i32 %8, 0
%10 = lshr i32 %n, 31
%11 = call float @kp_raise_f32(float %x, i32 %6, i32 %7, i32 %10)
%12 = bitcast float %x to i32
%13 = and i32 %12, -2147483648
%14 = select i1 %9, i32 0, i32 %13
%15 = bitcast float %11 to i32
%16 = xor i32 %14, %15
%17 = bitcast i32 %16 to float
br label %18
18:
%19 = phi float [ %17, %2 ], [ 1.000000e+00, %0 ]
ret float %19
}
;; kp_rootn_f32
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z3clzj(i32)
declare float @kp_raise_f32(float, i32, i32, i32)
define float @kp_rootn_f32(float %x, i32 %n) {
0:
%1 = icmp eq i32 %n, 0
br i1 %1, label %54, label %2
2:
%3 = bitcast float %x to i32
%4 = icmp ugt i32 %3, -2147483648
%5 = and i32 %n, 1
%6 = icmp eq i32 %5, 0
%7 = and i1 %4, %6
br i1 %7, label %54, label %8
8:
%9 = call i32 @llvm.abs.i32(i32 %n, i1 false)
%10 = call i32 @_Z3clzj(i32 %9)
%11 = and i32 %10, 31
%12 = shl i32 %9, %11
%13 = icmp ugt i32 %12, -2147483648
%14 = xor i1 %13, true
%15 = zext i1 %14 to i32
%16 = lshr i32 %12, 1
%17 = lshr i32 %12, 2
%18 = uitofp nneg i32 %17 to float
%19 = fdiv float 0x3FEFFFFE00000000, %18
%20 = lshr exact i32 1073741824, %15
%21 = uitofp nneg i32 %20 to float
%22 = fmul float %19, 2.621440e+05
%23 = fmul float %22, %21
%24 = fptoui float %23 to i32
%25 = mul i32 %16, %24
%26 = sub i32 0, %25
%27 = lshr i32 %26, 1
%28 = uitofp nneg i32 %27 to float
%29 = fmul float %19, 8.192000e+03
%30 = fmul float %29, %28
%31 = fptoui float %30 to i32
%32 = shl i32 %26, 13
%33 = mul i32 %16, %31
%34 = sub i32 %32, %33
%35 = shl i32 %24, 13
%36 = add i32 %35, %31
%37 = sext i1 %13 to i32
%38 = icmp uge i32 %34, %16
%39 = zext i1 %38 to i32
%40 = add i32 %36, %39
%41 = select i1 %38, i32 %16, i32 0
%42 = icmp ne i32 %34, %41
%43 = zext i1 %42 to i32
%44 = or i32 %40, %43
%45 = add i32 %10, -62
%46 = add i32 %45, %37
%47 = lshr i32 %n, 31
%48 = call float @kp_raise_f32(float %x, i32 %44, i32 %46, i32 %47)
%49 = and i32 %3, -2147483648
%50 = select i1 %6, i32 0, i32 %49
%51 = bitcast float %48 to i32
%52 = xor i32 %50, %51
%53 = bitcast i32 %52 to float
br label %54
54:
%55 = phi float [ %53, %8 ], [ 0x7FF8000000000000, %2 ], [ 0x7FF8000000000000, %0 ]
ret float %55
}
;; kp_cbrt_f32
declare i32 @_Z3clzj(i32)
define float @kp_cbrt_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = add nsw i32 %2, -2139095040
%4 = icmp ult i32 %3, -2139095039
br i1 %4, label %53, label %5
5:
%6 = lshr i32 %2, 23
%7 = icmp eq i32 %6, 0
br i1 %7, label %8, label %13
8:
%9 = call i32 @_Z3clzj(i32 %2)
%10 = and i32 %9, 31
%11 = shl i32 %2, %10
%12 = sub nsw i32 -149, %9
br label %16
13:
%14 = shl i32 %1, 8
%15 = add nsw i32 %6, -158
br label %16
16:
%17 = phi i32 [ %12, %8 ], [ %15, %13 ]
%18 = phi i32 [ %11, %8 ], [ %14, %13 ]
%19 = add nsw i32 %17, 412
%20 = freeze i32 %19
%21 = udiv i32 %20, 3
%22 = mul i32 %21, 3
%23 = sub i32 %20, %22
%24 = shl nuw nsw i32 %23, 23
%25 = add nuw nsw i32 %24, 1065353216
%26 = lshr i32 %18, 8
%27 = and i32 %26, 8388607
%28 = or disjoint i32 %25, %27
%29 = bitcast i32 %28 to float
%30 = add nsw i32 %28, -1065353216
%31 = udiv i32 %30, 384
%32 = shl nuw nsw i32 %31, 7
%33 = add nuw nsw i32 %32, 1065353216
%34 = bitcast i32 %33 to float
br label %43
35:
%36 = and i32 %1, -2147483648
%37 = bitcast float %50 to i32
%38 = shl i32 %21, 23
%39 = add i32 %38, -1065353216
%40 = add i32 %39, %37
%41 = or i32 %40, %36
%42 = bitcast i32 %41 to float
br label %53
43:
%44 = phi i32 [ 0, %16 ], [ %51, %43 ]
%45 = phi float [ %34, %16 ], [ %50, %43 ]
%46 = fmul float %45, %45
%47 = fdiv float %29, %46
%48 = fsub float %47, %45
%49 = fmul float %48, 0x3FD5555560000000
%50 = fadd float %45, %49
%51 = add nuw nsw i32 %44, 1
%52 = icmp samesign ult i32 %44, 2
br i1 %52, label %43, label %35
53:
%54 = phi float [ %42, %35 ], [ %x, %0 ]
ret float %54
}
;; kp_reduce_radians_f32
@kp_two_over_pi_f32 = external addrspace(2) constant [8 x i32]
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @_Z3clzj(i32)
declare i32 @kp_pack_f32(i32, i32)
declare float @_Z4rintf(float)
define <2 x i32> @kp_reduce_radians_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 1061752795
br i1 %3, label %4, label %6
4:
%5 = insertelement <2 x i32> <i32 poison, i32 0>, i32 %1, i64 0
br label %114
6:
%7 = icmp samesign ult i32 %2, 1191182336
br i1 %7, label %84, label %8
8:
%9 = and i32 %1, 8388607
%10 = or disjoint i32 %9, 8388608
%11 = lshr i32 %1, 23
%12 = and i32 %11, 255
%13 = add nsw i32 %12, -120
%14 = add nsw i32 %12, -88
%15 = lshr i32 %14, 5
%16 = getelementptr inbounds nuw i32, ptr addrspace(2) @kp_two_over_pi_f32, i32 %15
%17 = load i32, ptr addrspace(2) %16, align 4
%18 = and i32 %14, 31
%19 = shl i32 %17, %18
%20 = getelementptr inbounds nuw i8, ptr addrspace(2) %16, i32 4
%21 = load i32, ptr addrspace(2) %20, align 4
%22 = lshr i32 %21, 1
%23 = xor i32 %18, 31
%24 = lshr i32 %22, %23
%25 = or i32 %24, %19
%26 = mul i32 %25, %10
%27 = call i32 @_Z6mul_hijj(i32 %10, i32 %25)
%28 = add nsw i32 %12, -56
%29 = lshr i32 %28, 5
%30 = getelementptr inbounds nuw i32, ptr addrspace(2) @kp_two_over_pi_f32, i32 %29
%31 = load i32, ptr addrspace(2) %30, align 4
%32 = and i32 %28, 31
%33 = shl i32 %31, %32
%34 = getelementptr inbounds nuw i8, ptr addrspace(2) %30, i32 4
%35 = load i32, ptr addrspace(2) %34, align 4
%36 = lshr i32 %35, 1
%37 = xor i32 %32, 31
%38 = lshr i32 %36, %37
%39 = or i32 %38, %33
%40 = call i32 @_Z6mul_hijj(i32 %10, i32 %39)
%41 = add i32 %26, %40
%42 = lshr i32 %13, 5
%43 = getelementptr inbounds nuw i32, ptr addrspace(2) @kp_two_over_pi_f32, i32 %42
%44 = load i32, ptr addrspace(2) %43, align 4
%45 = and i32 %13, 31
%46 = shl i32 %44, %45
%47 = getelementptr inbounds nuw i8, ptr addrspace(2) %43, i32 4
%48 = load i32, ptr addrspace(2) %47, align 4
%49 = lshr i32 %48, 1
%50 = xor i32 %45, 31
%51 = lshr i32 %49, %50
%52 = or i32 %51, %46
%53 = mul i32 %52, %10
%54 = icmp ult i32 %41, %26
%55 = zext i1 %54 to i32
%56 = add i32 %27, %55
%57 = add i32 %56, %53
%58 = call i32 @llvm.fshl.i32(i32 %57, i32 %41, i32 2)
%59 = shl i32 %41, 2
%60 = and i32 %58, -2147483648
%61 = ashr i32 %58, 31
%62 = xor i32 %58, %61
%63 = xor i32 %59, %61
%64 = add i32 %57, 536870912
%65 = lshr i32 %64, 30
%66 = call i32 @_Z3clzj(i32 %62)
%67 = and i32 %66, 31
%68 = shl i32 %62, %67
%69 = lshr i32 %63, 1
%70 = xor i32 %67, 31
%71 = lshr i32 %69, %70
%72 = or i32 %71, %68
%73 = mul i32 %72, -921707870
%74 = call i32 @_Z6mul_hijj(i32 %72, i32 -921707870)
%75 = icmp sgt i32 %74, -1
%76 = call i32 @llvm.fshl.i32(i32 %74, i32 %73, i32 1)
%77 = select i1 %75, i32 %76, i32 %74
%78 = select i1 %75, i32 -32, i32 -31
%79 = sub i32 %78, %66
%80 = call i32 @kp_pack_f32(i32 %77, i32 %79)
%81 = xor i32 %60, %80
%82 = insertelement <2 x i32> poison, i32 %81, i64 0
%83 = insertelement <2 x i32> %82, i32 %65, i64 1
br label %114
84:
%85 = fmul float %x, 0x3FE45F3060000000
%86 = call float @_Z4rintf(float %85)
%87 = fptoui float %86 to i32
%88 = mul i32 %87, 8552
%89 = lshr i32 %1, 23
%90 = add nuw nsw i32 %89, 9
%91 = and i32 %1, 8388607
%92 = or disjoint i32 %91, 8388608
%93 = and i32 %90, 31
%94 = shl i32 %92, %93
%95 = sub i32 0, %94
%96 = icmp slt i32 %1, 0
%97 = select i1 %96, i32 %95, i32 %94
%98 = mul i32 %87, 921707870
%99 = add i32 %98, %97
%100 = lshr i32 %88, 16
%101 = sub i32 %99, %100
%102 = mul i32 %87, 560463872
%103 = lshr exact i32 %102, 16
%104 = uitofp nneg i32 %103 to float
%105 = fmul float %104, 0x3EF0000000000000
%106 = fmul float %86, 0x3EE84698A0000000
%107 = fadd float %106, %105
%108 = sitofp i32 %101 to float
%109 = fsub float %108, %107
%110 = fmul float %109, 0x3E00000000000000
%111 = insertelement <2 x float> poison, float %110, i64 0
%112 = bitcast <2 x float> %111 to <2 x i32>
%113 = insertelement <2 x i32> %112, i32 %87, i64 1
br label %114
114:
%115 = phi <2 x i32> [ %5, %4 ], [ %113, %84 ], [ %83, %8 ]
ret <2 x i32> %115
}
;; kp_reduce_half_turns_f32
declare float @_Z4rintf(float)
define <2 x i32> @kp_reduce_half_turns_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 1266679808
br i1 %3, label %4, label %15
4:
%5 = bitcast i32 %2 to float
%6 = fmul float %5, 2.000000e+00
%7 = call float @_Z4rintf(float %6)
%8 = fmul float %7, 5.000000e-01
%9 = fsub float %5, %8
%10 = fmul float %9, 0x400921FB60000000
%11 = fptoui float %7 to i32
%12 = insertelement <2 x float> poison, float %10, i64 0
%13 = bitcast <2 x float> %12 to <2 x i32>
%14 = insertelement <2 x i32> %13, i32 %11, i64 1
br label %15
15:
%16 = phi <2 x i32> [ %14, %4 ], [ zeroinitializer, %0 ]
ret <2 x i32> %16
}
;; kp_sine_in_quadrant_f32
define float @kp_sine_in_quadrant_f32(float %r, i32 %quadrant) {
0:
%1 = fmul float %r, %r
%2 = and i32 %quadrant, 1
%3 = icmp eq i32 %2, 0
br i1 %3, label %18, label %4
4:
%5 = fmul float %1, 0x3EF99D83C0000000
%6 = fadd float %5, 0xBF56C0C080000000
%7 = fmul float %1, %6
%8 = fadd float %7, 0x3FA55554A0000000
%9 = fmul float %1, %8
%10 = fadd float %9, -5.000000e-01
%11 = fmul float %1, %10
%12 = fadd float %11, 1.000000e+00
%13 = shl i32 %quadrant, 30
%14 = and i32 %13, -2147483648
%15 = bitcast float %12 to i32
%16 = xor i32 %14, %15
%17 = bitcast i32 %16 to float
br label %34
18:
%19 = bitcast float %r to i32
%20 = and i32 %19, 2147483647
%21 = icmp eq i32 %20, 0
br i1 %21, label %34, label %22
22:
%23 = fmul float %1, 0xBF299122A0000000
%24 = fadd float %23, 0x3F81106B40000000
%25 = fmul float %1, %24
%26 = fadd float %25, 0xBFC5555440000000
%27 = fmul float %1, %26
%28 = fmul float %r, %27
%29 = fadd float %r, %28
%30 = shl i32 %quadrant, 30
%31 = bitcast float %29 to i32
%32 = xor i32 %30, %31
%33 = bitcast i32 %32 to float
br label %34
34:
%35 = phi float [ %17, %4 ], [ %33, %22 ], [ 0.000000e+00, %18 ]
ret float %35
}
;; kp_tangent_in_quadrant_f32
define float @kp_tangent_in_quadrant_f32(float %r, i32 %quadrant) {
0:
%1 = bitcast float %r to i32
%2 = and i32 %1, 2147483647
%3 = icmp eq i32 %2, 0
br i1 %3, label %4, label %12
4:
%5 = shl i32 %quadrant, 30
%6 = and i32 %5, -2147483648
%7 = and i32 %quadrant, 1
%8 = icmp eq i32 %7, 0
%9 = select i1 %8, i32 0, i32 2139095040
%10 = or disjoint i32 %9, %6
%11 = bitcast i32 %10 to float
br label %33
12:
%13 = fmul float %r, %r
%14 = fmul float %13, 0x3F72E85520000000
%15 = fadd float %14, 0xBF3A3BA0C0000000
%16 = fmul float %13, %15
%17 = fadd float %16, 0x3F86FD9EA0000000
%18 = fmul float %13, %17
%19 = fadd float %18, 0x3F95A30560000000
%20 = fmul float %13, %19
%21 = fadd float %20, 0x3FABB1B020000000
%22 = fmul float %13, %21
%23 = fadd float %22, 0x3FC110C1E0000000
%24 = fmul float %13, %23
%25 = fadd float %24, 0x3FD5555660000000
%26 = fmul float %13, %25
%27 = fmul float %r, %26
%28 = fadd float %r, %27
%29 = and i32 %quadrant, 1
%30 = icmp eq i32 %29, 0
%31 = fdiv float -1.000000e+00, %28
%32 = select i1 %30, float %28, float %31
br label %33
33:
%34 = phi float [ %11, %4 ], [ %32, %12 ]
ret float %34
}
;; kp_sin_f32
declare <2 x i32> @kp_reduce_radians_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_sin_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %15
4:
%5 = bitcast i32 %2 to float
%6 = call <2 x i32> @kp_reduce_radians_f32(float %5)
%7 = bitcast <2 x i32> %6 to <2 x float>
%8 = extractelement <2 x float> %7, i64 0
%9 = extractelement <2 x i32> %6, i64 1
%10 = and i32 %1, -2147483648
%11 = call float @kp_sine_in_quadrant_f32(float %8, i32 %9)
%12 = bitcast float %11 to i32
%13 = xor i32 %10, %12
%14 = bitcast i32 %13 to float
br label %15
15:
%16 = phi float [ %14, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %16
}
;; kp_cos_f32
declare <2 x i32> @kp_reduce_radians_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_cos_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %12
4:
%5 = bitcast i32 %2 to float
%6 = call <2 x i32> @kp_reduce_radians_f32(float %5)
%7 = bitcast <2 x i32> %6 to <2 x float>
%8 = extractelement <2 x float> %7, i64 0
%9 = extractelement <2 x i32> %6, i64 1
%10 = add i32 %9, 1
%11 = call float @kp_sine_in_quadrant_f32(float %8, i32 %10)
br label %12
12:
%13 = phi float [ %11, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %13
}
;; kp_tan_f32
declare <2 x i32> @kp_reduce_radians_f32(float)
declare float @kp_tangent_in_quadrant_f32(float, i32)
define float @kp_tan_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %15
4:
%5 = bitcast i32 %2 to float
%6 = call <2 x i32> @kp_reduce_radians_f32(float %5)
%7 = bitcast <2 x i32> %6 to <2 x float>
%8 = extractelement <2 x float> %7, i64 0
%9 = extractelement <2 x i32> %6, i64 1
%10 = and i32 %1, -2147483648
%11 = call float @kp_tangent_in_quadrant_f32(float %8, i32 %9)
%12 = bitcast float %11 to i32
%13 = xor i32 %10, %12
%14 = bitcast i32 %13 to float
br label %15
15:
%16 = phi float [ %14, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %16
}
;; kp_sinpi_f32
declare <2 x i32> @kp_reduce_half_turns_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_sinpi_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2139095040
%3 = icmp eq i32 %2, 2139095040
br i1 %3, label %14, label %4
4:
%5 = call <2 x i32> @kp_reduce_half_turns_f32(float %x)
%6 = bitcast <2 x i32> %5 to <2 x float>
%7 = extractelement <2 x float> %6, i64 0
%8 = extractelement <2 x i32> %5, i64 1
%9 = and i32 %1, -2147483648
%10 = call float @kp_sine_in_quadrant_f32(float %7, i32 %8)
%11 = bitcast float %10 to i32
%12 = xor i32 %9, %11
%13 = bitcast i32 %12 to float
br label %14
14:
%15 = phi float [ %13, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %15
}
;; kp_cospi_f32
declare <2 x i32> @kp_reduce_half_turns_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_cospi_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2139095040
%3 = icmp eq i32 %2, 2139095040
br i1 %3, label %11, label %4
4:
%5 = call <2 x i32> @kp_reduce_half_turns_f32(float %x)
%6 = bitcast <2 x i32> %5 to <2 x float>
%7 = extractelement <2 x float> %6, i64 0
%8 = extractelement <2 x i32> %5, i64 1
%9 = add i32 %8, 1
%10 = call float @kp_sine_in_quadrant_f32(float %7, i32 %9)
br label %11
11:
%12 = phi float [ %10, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %12
}
;; kp_tanpi_f32
declare <2 x i32> @kp_reduce_half_turns_f32(float)
declare float @kp_tangent_in_quadrant_f32(float, i32)
define float @kp_tanpi_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2139095040
%3 = icmp eq i32 %2, 2139095040
br i1 %3, label %14, label %4
4:
%5 = call <2 x i32> @kp_reduce_half_turns_f32(float %x)
%6 = bitcast <2 x i32> %5 to <2 x float>
%7 = extractelement <2 x float> %6, i64 0
%8 = extractelement <2 x i32> %5, i64 1
%9 = and i32 %1, -2147483648
%10 = call float @kp_tangent_in_quadrant_f32(float %7, i32 %8)
%11 = bitcast float %10 to i32
%12 = xor i32 %9, %11
%13 = bitcast i32 %12 to float
br label %14
14:
%15 = phi float [ %13, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %15
}
;; kp_sincos_f32
declare <2 x i32> @kp_reduce_radians_f32(float)
declare float @kp_sine_in_quadrant_f32(float, i32)
define float @kp_sincos_f32(float %x, ptr %cos) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 2139095040
br i1 %3, label %4, label %17
4:
%5 = bitcast i32 %2 to float
%6 = call <2 x i32> @kp_reduce_radians_f32(float %5)
%7 = bitcast <2 x i32> %6 to <2 x float>
%8 = extractelement <2 x float> %7, i64 0
%9 = extractelement <2 x i32> %6, i64 1
%10 = add i32 %9, 1
%11 = call float @kp_sine_in_quadrant_f32(float %8, i32 %10)
%12 = and i32 %1, -2147483648
%13 = call float @kp_sine_in_quadrant_f32(float %8, i32 %9)
%14 = bitcast float %13 to i32
%15 = xor i32 %12, %14
%16 = bitcast i32 %15 to float
br label %17
17:
%18 = phi float [ %11, %4 ], [ 0x7FF8000000000000, %0 ]
%19 = phi float [ %16, %4 ], [ 0x7FF8000000000000, %0 ]
store float %18, ptr %cos, align 4
ret float %19
}
;; kp_arctangent_f32
declare i32 @kp_ilogb_f32(float)
declare float @kp_ldexp_f32(float, i32)
declare float @llvm.copysign.f32(float, float)
define float @kp_arctangent_f32(float %y, float %x, float %eighth, float %radian) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %73, label %4
4:
%5 = bitcast float %y to i32
%6 = and i32 %5, 2147483647
%7 = icmp samesign ugt i32 %6, 2139095040
br i1 %7, label %73, label %8
8:
%9 = icmp samesign ugt i32 %6, %2
%10 = select i1 %9, float %x, float %y
%11 = bitcast float %10 to i32
%12 = and i32 %11, 2147483647
%13 = bitcast i32 %12 to float
%14 = select i1 %9, float %y, float %x
%15 = bitcast float %14 to i32
%16 = and i32 %15, 2147483647
%17 = bitcast i32 %16 to float
%18 = add nsw i32 %16, -2139095040
%19 = icmp ult i32 %18, -2139095039
br i1 %19, label %20, label %23
20:
%21 = icmp eq i32 %12, 2139095040
%22 = uitofp i1 %21 to float
br label %31
23:
%24 = add nsw i32 %16, -713031680
%25 = icmp ult i32 %24, 704643072
br i1 %25, label %31, label %26
26:
%27 = call i32 @kp_ilogb_f32(float %17)
%28 = sub nsw i32 0, %27
%29 = call float @kp_ldexp_f32(float %13, i32 %28)
%30 = call float @kp_ldexp_f32(float %17, i32 %28)
br label %31
31:
%32 = phi float [ 1.000000e+00, %20 ], [ %17, %23 ], [ %30, %26 ]
%33 = phi float [ %22, %20 ], [ %13, %23 ], [ %29, %26 ]
%34 = bitcast float %33 to i32
%35 = add i32 %34, 8388608
%36 = bitcast float %32 to i32
%37 = icmp ugt i32 %35, %36
%38 = fsub float %33, %32
%39 = select i1 %37, float %38, float %33
%40 = fadd float %32, %33
%41 = select i1 %37, float %40, float %32
%42 = fdiv float %39, %41
%43 = fmul float %42, %42
%44 = fmul float %43, 0xBFAA393DA0000000
%45 = fadd float %44, 0x3FB9FDEF40000000
%46 = fmul float %43, %45
%47 = fadd float %46, 0xBFC2245BA0000000
%48 = fmul float %43, %47
%49 = fadd float %48, 0x3FC997A960000000
%50 = fmul float %43, %49
%51 = fadd float %50, 0xBFD5555100000000
%52 = zext i1 %37 to i32
%53 = fmul float %43, %51
%54 = fmul float %42, %53
%55 = fadd float %42, %54
%56 = select i1 %37, i32 1, i32 2
%57 = fneg float %55
%58 = select i1 %9, i32 %56, i32 %52
%59 = select i1 %9, float %57, float %55
%60 = icmp sgt i32 %1, -1
%61 = sub nuw nsw i32 4, %58
%62 = fneg float %59
%63 = select i1 %60, i32 %58, i32 %61
%64 = select i1 %60, float %59, float %62
%65 = uitofp nneg i32 %63 to float
%66 = fmul float %eighth, %65
%67 = fmul float %radian, %64
%68 = fadd float %66, %67
%69 = bitcast float %68 to i32
%70 = and i32 %69, 2147483647
%71 = bitcast i32 %70 to float
%72 = call float @llvm.copysign.f32(float %71, float %y)
br label %73
73:
%74 = phi float [ %72, %31 ], [ 0x7FF8000000000000, %4 ], [ 0x7FF8000000000000, %0 ]
ret float %74
}
;; kp_atan_f32
declare float @kp_arctangent_f32(float, float, float, float)
define float @kp_atan_f32(float %x) {
0:
%1 = call float @kp_arctangent_f32(float %x, float 1.000000e+00, float 0x3FE921FB60000000, float 1.000000e+00)
ret float %1
}
;; kp_atanpi_f32
declare float @kp_arctangent_f32(float, float, float, float)
define float @kp_atanpi_f32(float %x) {
0:
%1 = call float @kp_arctangent_f32(float %x, float 1.000000e+00, float 2.500000e-01, float 0x3FD45F3060000000)
ret float %1
}
;; kp_atan2_f32
declare float @kp_arctangent_f32(float, float, float, float)
define float @kp_atan2_f32(float %y, float %x) {
0:
%1 = call float @kp_arctangent_f32(float %y, float %x, float 0x3FE921FB60000000, float 1.000000e+00)
ret float %1
}
;; kp_atan2pi_f32
declare float @kp_arctangent_f32(float, float, float, float)
define float @kp_atan2pi_f32(float %y, float %x) {
0:
%1 = call float @kp_arctangent_f32(float %y, float %x, float 2.500000e-01, float 0x3FD45F3060000000)
ret float %1
}
;; kp_arcsine_f32
declare float @_Z4sqrtf(float)
define float @kp_arcsine_f32(float %x, i32 %complement, float %eighth, float %radian) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ugt i32 %2, 1065353216
br i1 %3, label %59, label %4
4:
%5 = icmp samesign ult i32 %2, 1059061760
br i1 %5, label %6, label %9
6:
%7 = fmul float %x, %x
%8 = bitcast i32 %2 to float
br label %15
9:
%10 = bitcast i32 %2 to float
%11 = fsub float 1.000000e+00, %10
%12 = fmul float %11, 5.000000e-01
%13 = call float @_Z4sqrtf(float %12)
%14 = fmul float %13, -2.000000e+00
br label %15
15:
%16 = phi float [ %7, %6 ], [ %12, %9 ]
%17 = phi i32 [ 0, %6 ], [ 2, %9 ]
%18 = phi float [ %8, %6 ], [ %14, %9 ]
%19 = fmul float %16, 0x3FB01A78C0000000
%20 = fadd float %19, 0xBF80A2CC40000000
%21 = fmul float %16, %20
%22 = fadd float %21, 0x3FA4220040000000
%23 = fmul float %16, %22
%24 = fadd float %23, 0x3FA63542A0000000
%25 = fmul float %16, %24
%26 = fadd float %25, 0x3FB33881C0000000
%27 = fmul float %16, %26
%28 = fadd float %27, 0x3FC5554700000000
%29 = fmul float %16, %28
%30 = fmul float %18, %29
%31 = fadd float %18, %30
%32 = icmp eq i32 %complement, 0
br i1 %32, label %46, label %33
33:
%34 = lshr i32 %1, 30
%35 = and i32 %34, 2
%36 = add nuw nsw i32 %17, %35
%37 = icmp sgt i32 %1, -1
%38 = sub nsw i32 2, %36
%39 = fneg float %31
%40 = select i1 %37, float %39, float %31
%41 = select i1 %37, i32 %38, i32 %36
%42 = sitofp i32 %41 to float
%43 = fmul float %eighth, %42
%44 = fmul float %radian, %40
%45 = fadd float %43, %44
br label %52
46:
%47 = uitofp nneg i32 %17 to float
%48 = fmul float %eighth, %47
%49 = fmul float %radian, %31
%50 = fadd float %48, %49
%51 = and i32 %1, -2147483648
br label %52
52:
%53 = phi float [ %50, %46 ], [ %45, %33 ]
%54 = phi i32 [ %51, %46 ], [ 0, %33 ]
%55 = bitcast float %53 to i32
%56 = and i32 %55, 2147483647
%57 = or disjoint i32 %56, %54
%58 = bitcast i32 %57 to float
br label %59
59:
%60 = phi float [ %58, %52 ], [ 0x7FF8000000000000, %0 ]
ret float %60
}
;; kp_asin_f32
declare float @kp_arcsine_f32(float, i32, float, float)
define float @kp_asin_f32(float %x) {
0:
%1 = call float @kp_arcsine_f32(float %x, i32 0, float 0x3FE921FB60000000, float 1.000000e+00)
ret float %1
}
;; kp_asinpi_f32
declare float @kp_arcsine_f32(float, i32, float, float)
define float @kp_asinpi_f32(float %x) {
0:
%1 = call float @kp_arcsine_f32(float %x, i32 0, float 2.500000e-01, float 0x3FD45F3060000000)
ret float %1
}
;; kp_acos_f32
declare float @kp_arcsine_f32(float, i32, float, float)
define float @kp_acos_f32(float %x) {
0:
%1 = call float @kp_arcsine_f32(float %x, i32 1, float 0x3FE921FB60000000, float 1.000000e+00)
ret float %1
}
;; kp_acospi_f32
declare float @kp_arcsine_f32(float, i32, float, float)
define float @kp_acospi_f32(float %x) {
0:
%1 = call float @kp_arcsine_f32(float %x, i32 1, float 2.500000e-01, float 0x3FD45F3060000000)
ret float %1
}
;; kp_sinh_f32
declare float @kp_exp_scaled_f32(float, i32)
declare float @kp_expm1_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_sinh_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 1101004800
%4 = bitcast i32 %2 to float
br i1 %3, label %7, label %5
5:
%6 = call float @kp_exp_scaled_f32(float %4, i32 -1)
br label %13
7:
%8 = call float @kp_expm1_f32(float %4)
%9 = fadd float %8, 1.000000e+00
%10 = fdiv float %8, %9
%11 = fadd float %8, %10
%12 = fmul float %11, 5.000000e-01
br label %13
13:
%14 = phi float [ %12, %7 ], [ %6, %5 ]
%15 = bitcast float %14 to i32
%16 = and i32 %15, 2147483647
%17 = bitcast i32 %16 to float
%18 = call float @llvm.copysign.f32(float %17, float %x)
ret float %18
}
;; kp_cosh_f32
declare float @kp_exp_scaled_f32(float, i32)
define float @kp_cosh_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = bitcast i32 %2 to float
%4 = call float @kp_exp_scaled_f32(float %3, i32 -1)
%5 = icmp samesign ult i32 %2, 1101004800
br i1 %5, label %6, label %9
6:
%7 = fdiv float 2.500000e-01, %4
%8 = fadd float %4, %7
br label %9
9:
%10 = phi float [ %8, %6 ], [ %4, %0 ]
ret float %10
}
;; kp_tanh_f32
declare float @llvm.copysign.f32(float, float)
declare float @kp_expm1_f32(float)
define float @kp_tanh_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 1101004800
br i1 %3, label %8, label %4
4:
%5 = icmp samesign ugt i32 %2, 2139095040
%6 = call float @llvm.copysign.f32(float 1.000000e+00, float %x)
%7 = select i1 %5, float %x, float %6
br label %18
8:
%9 = bitcast i32 %2 to float
%10 = fmul float %9, 2.000000e+00
%11 = call float @kp_expm1_f32(float %10)
%12 = fadd float %11, 2.000000e+00
%13 = fdiv float %11, %12
%14 = bitcast float %13 to i32
%15 = and i32 %14, 2147483647
%16 = bitcast i32 %15 to float
%17 = call float @llvm.copysign.f32(float %16, float %x)
br label %18
18:
%19 = phi float [ %17, %8 ], [ %7, %4 ]
ret float %19
}
;; kp_asinh_f32
declare float @kp_log_f32(float)
declare float @_Z4sqrtf(float)
declare float @kp_log1p_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_asinh_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = bitcast i32 %2 to float
%4 = icmp samesign ult i32 %2, 1174405120
br i1 %4, label %13, label %5
5:
%6 = icmp samesign ult i32 %2, 2139095040
br i1 %6, label %7, label %24
7:
%8 = call float @kp_log_f32(float %3)
%9 = fadd float %8, 0x3FE62E4300000000
%10 = bitcast float %9 to i32
%11 = and i32 %10, 2147483647
%12 = bitcast i32 %11 to float
br label %24
13:
%14 = fmul float %3, %3
%15 = fadd float %14, 1.000000e+00
%16 = call float @_Z4sqrtf(float %15)
%17 = fadd float %16, 1.000000e+00
%18 = fdiv float %14, %17
%19 = fadd float %18, %3
%20 = call float @kp_log1p_f32(float %19)
%21 = bitcast float %20 to i32
%22 = and i32 %21, 2147483647
%23 = bitcast i32 %22 to float
br label %24
24:
%25 = phi float [ %23, %13 ], [ %3, %5 ], [ %12, %7 ]
%26 = call float @llvm.copysign.f32(float %25, float %x)
ret float %26
}
;; kp_acosh_f32
declare float @kp_log_f32(float)
declare float @_Z4sqrtf(float)
declare float @kp_log1p_f32(float)
define float @kp_acosh_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = icmp slt i32 %1, 1065353216
br i1 %2, label %18, label %3
3:
%4 = icmp samesign ult i32 %1, 1174405120
br i1 %4, label %10, label %5
5:
%6 = icmp samesign ult i32 %1, 2139095040
br i1 %6, label %7, label %18
7:
%8 = call float @kp_log_f32(float %x)
%9 = fadd float %8, 0x3FE62E4300000000
br label %18
10:
%11 = fadd float %x, -1.000000e+00
%12 = fmul float %11, 2.000000e+00
%13 = fmul float %11, %11
%14 = fadd float %12, %13
%15 = call float @_Z4sqrtf(float %14)
%16 = fadd float %11, %15
%17 = call float @kp_log1p_f32(float %16)
br label %18
18:
%19 = phi float [ 0x7FF8000000000000, %0 ], [ %17, %10 ], [ %x, %5 ], [ %9, %7 ]
ret float %19
}
;; kp_atanh_f32
declare float @kp_log1p_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_atanh_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 1065353216
br i1 %3, label %9, label %4
4:
%5 = icmp eq i32 %2, 1065353216
br i1 %5, label %6, label %20
6:
%7 = or i32 %1, 2139095040
%8 = bitcast i32 %7 to float
br label %20
9:
%10 = bitcast i32 %2 to float
%11 = fmul float %10, 2.000000e+00
%12 = fsub float 1.000000e+00, %10
%13 = fdiv float %11, %12
%14 = call float @kp_log1p_f32(float %13)
%15 = fmul float %14, 5.000000e-01
%16 = bitcast float %15 to i32
%17 = and i32 %16, 2147483647
%18 = bitcast i32 %17 to float
%19 = call float @llvm.copysign.f32(float %18, float %x)
br label %20
20:
%21 = phi float [ %19, %9 ], [ %8, %6 ], [ 0x7FF8000000000000, %4 ]
ret float %21
}
;; kp_erf_near_zero_f32
declare float @llvm.copysign.f32(float, float)
define float @kp_erf_near_zero_f32(float %x) {
0:
%1 = fmul float %x, %x
%2 = fmul float %1, 0x3F14C2F4C0000000
%3 = fadd float %2, 0xBF4A5099E0000000
%4 = fmul float %1, %3
%5 = fadd float %4, 0x3F7542DEE0000000
%6 = fmul float %1, %5
%7 = fadd float %6, 0xBF9B7FE8E0000000
%8 = fmul float %1, %7
%9 = fadd float %8, 0x3FBCE2D500000000
%10 = fmul float %1, %9
%11 = fadd float %10, 0xBFD8127400000000
%12 = fmul float %1, %11
%13 = fadd float %12, 0x3FC06EBA80000000
%14 = fadd float %13, 1.000000e+00
%15 = fmul float %x, %14
%16 = bitcast float %15 to i32
%17 = and i32 %16, 2147483647
%18 = bitcast i32 %17 to float
%19 = call float @llvm.copysign.f32(float %18, float %x)
ret float %19
}
;; kp_erf_tail_f32
declare float @kp_exp_f32(float)
declare float @kp_exp_tail_f32(float)
define float @kp_erf_tail_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 1092878336
br i1 %3, label %4, label %39
4:
%5 = bitcast i32 %2 to float
%6 = fadd float %5, -3.000000e+00
%7 = fadd float %5, 3.000000e+00
%8 = fdiv float %6, %7
%9 = fmul float %8, 0x3F529FAC00000000
%10 = fadd float %9, 0x3F462B1580000000
%11 = fmul float %8, %10
%12 = fadd float %11, 0xBF8CA50A40000000
%13 = fmul float %8, %12
%14 = fadd float %13, 0x3FA7C159E0000000
%15 = fmul float %8, %14
%16 = fadd float %15, 0xBFB870E920000000
%17 = fmul float %8, %16
%18 = fadd float %17, 0x3FC1E77D80000000
%19 = fmul float %8, %18
%20 = fadd float %19, 0xBFC2C33BA0000000
%21 = fmul float %8, %20
%22 = fadd float %21, 0x3FB865FE60000000
%23 = fmul float %8, %22
%24 = fadd float %23, 0x3FE12F21E0000000
%25 = and i32 %1, 2147479552
%26 = bitcast i32 %25 to float
%27 = fdiv float %24, %5
%28 = fsub float %26, %5
%29 = fadd float %26, %5
%30 = fmul float %28, %29
%31 = fneg float %26
%32 = fmul float %26, %31
%33 = call float @kp_exp_f32(float %32)
%34 = call float @kp_exp_tail_f32(float %30)
%35 = fadd float %30, %34
%36 = fmul float %27, %35
%37 = fadd float %27, %36
%38 = fmul float %33, %37
br label %39
39:
%40 = phi float [ %38, %4 ], [ 0.000000e+00, %0 ]
ret float %40
}
;; kp_erf_f32
declare float @kp_erf_near_zero_f32(float)
declare float @kp_erf_tail_f32(float)
declare float @llvm.copysign.f32(float, float)
define float @kp_erf_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %15, label %4
4:
%5 = icmp samesign ult i32 %2, 1065353216
br i1 %5, label %6, label %8
6:
%7 = call float @kp_erf_near_zero_f32(float %x)
br label %15
8:
%9 = call float @kp_erf_tail_f32(float %x)
%10 = fsub float 1.000000e+00, %9
%11 = bitcast float %10 to i32
%12 = and i32 %11, 2147483647
%13 = bitcast i32 %12 to float
%14 = call float @llvm.copysign.f32(float %13, float %x)
br label %15
15:
%16 = phi float [ %x, %0 ], [ %7, %6 ], [ %14, %8 ]
ret float %16
}
;; kp_erfc_f32
declare float @kp_erf_near_zero_f32(float)
declare float @kp_erf_tail_f32(float)
define float @kp_erfc_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ugt i32 %2, 2139095040
br i1 %3, label %14, label %4
4:
%5 = icmp samesign ult i32 %2, 1065353216
br i1 %5, label %6, label %9
6:
%7 = call float @kp_erf_near_zero_f32(float %x)
%8 = fsub float 1.000000e+00, %7
br label %14
9:
%10 = call float @kp_erf_tail_f32(float %x)
%11 = fsub float 2.000000e+00, %10
%12 = icmp slt i32 %1, 0
%13 = select i1 %12, float %11, float %10
br label %14
14:
%15 = phi float [ %13, %9 ], [ %8, %6 ], [ %x, %0 ]
ret float %15
}
;; kp_lgamma_near_two_f32
define float @kp_lgamma_near_two_f32(float %r) {
0:
%1 = fmul float %r, 0x3F42902AC0000000
%2 = fadd float %1, 0xBF555F2D00000000
%3 = fmul float %r, %2
%4 = fadd float %3, 0x3F679938C0000000
%5 = fmul float %r, %4
%6 = fadd float %5, 0xBF7E2FFFC0000000
%7 = fmul float %r, %6
%8 = fadd float %7, 0x3F951347C0000000
%9 = fmul float %r, %8
%10 = fadd float %9, 0xBFB13E08C0000000
%11 = fmul float %r, %10
%12 = fadd float %11, 0x3FD4A34CC0000000
%13 = fmul float %r, %12
%14 = fadd float %13, 0x3FDB0EE600000000
%15 = fmul float %r, %14
ret float %15
}
;; kp_tgamma_f32
declare float @_Z4rintf(float)
declare float @kp_lgamma_near_two_f32(float)
declare float @kp_exp_tail_f32(float)
declare i32 @_Z3clzj(i32)
declare i32 @_Z6mul_hijj(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @kp_pack_f32(i32, i32)
define float @kp_tgamma_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp eq i32 %2, 0
br i1 %3, label %4, label %7
4:
%5 = or disjoint i32 %1, 2139095040
%6 = bitcast i32 %5 to float
br label %177
7:
%8 = icmp samesign ugt i32 %2, 2139095040
br i1 %8, label %177, label %9
9:
%10 = icmp sgt i32 %1, -1
br i1 %10, label %25, label %11
11:
%12 = lshr i32 %1, 23
%13 = and i32 %12, 255
%14 = add nsw i32 %13, -127
%15 = icmp samesign ult i32 %13, 127
br i1 %15, label %23, label %16
16:
%17 = icmp samesign ult i32 %13, 159
br i1 %17, label %18, label %177
18:
%19 = shl i32 %1, 8
%20 = lshr i32 2147483392, %14
%21 = and i32 %20, %19
%22 = icmp eq i32 %21, 0
br i1 %22, label %177, label %23
23:
%24 = icmp samesign ult i32 %2, 1111490560
br i1 %24, label %39, label %27
25:
%26 = icmp samesign ult i32 %2, 1111490560
br i1 %26, label %39, label %177
27:
%28 = lshr i32 %1, 23
%29 = and i32 %28, 255
%30 = add nsw i32 %29, -127
%31 = icmp ult i32 %30, 32
br i1 %31, label %32, label %177
32:
%33 = shl i32 %1, 8
%34 = or i32 %33, -2147483648
%35 = shl i32 %34, %30
%36 = and i32 %35, -2147483648
%37 = xor i32 %36, -2147483648
%38 = bitcast i32 %37 to float
br label %177
39:
%40 = call float @_Z4rintf(float %x)
%41 = fptosi float %40 to i32
%42 = add nsw i32 %41, -2
%43 = icmp sgt i32 %41, 1
%44 = sub nsw i32 2, %41
%45 = select i1 %43, i32 %42, i32 %44
%46 = icmp sgt i32 %45, 0
br i1 %46, label %47, label %52
47:
%48 = fadd float %x, -1.000000e+00
%49 = select i1 %43, float %48, float %x
%50 = select i1 %43, i32 -1, i32 1
%51 = sitofp i32 %50 to float
br label %76
52:
%53 = phi i32 [ -31, %39 ], [ %103, %94 ]
%54 = phi i32 [ -2147483648, %39 ], [ %104, %94 ]
%55 = fsub float %x, %40
%56 = call float @kp_lgamma_near_two_f32(float %55)
%57 = call float @kp_exp_tail_f32(float %56)
%58 = fadd float %56, %57
%59 = fadd float %58, 1.000000e+00
%60 = bitcast float %59 to i32
%61 = lshr i32 %60, 23
%62 = and i32 %61, 255
%63 = icmp eq i32 %62, 0
br i1 %63, label %64, label %69
64:
%65 = call i32 @_Z3clzj(i32 %60)
%66 = and i32 %65, 31
%67 = shl i32 %60, %66
%68 = sub nsw i32 -149, %65
br label %73
69:
%70 = shl i32 %60, 8
%71 = or i32 %70, -2147483648
%72 = add nsw i32 %62, -158
br label %73
73:
%74 = phi i32 [ %68, %64 ], [ %72, %69 ]
%75 = phi i32 [ %67, %64 ], [ %71, %69 ]
br i1 %43, label %108, label %118
76:
%77 = phi i32 [ %45, %47 ], [ %106, %94 ]
%78 = phi float [ %49, %47 ], [ %105, %94 ]
%79 = phi i32 [ -2147483648, %47 ], [ %104, %94 ]
%80 = phi i32 [ -31, %47 ], [ %103, %94 ]
%81 = bitcast float %78 to i32
%82 = and i32 %81, 2147483647
%83 = lshr i32 %82, 23
%84 = icmp eq i32 %83, 0
br i1 %84, label %85, label %90
85:
%86 = call i32 @_Z3clzj(i32 %82)
%87 = and i32 %86, 31
%88 = shl i32 %82, %87
%89 = sub nsw i32 -149, %86
br label %94
90:
%91 = shl i32 %81, 8
%92 = or i32 %91, -2147483648
%93 = add nsw i32 %83, -158
br label %94
94:
%95 = phi i32 [ %89, %85 ], [ %93, %90 ]
%96 = phi i32 [ %88, %85 ], [ %92, %90 ]
%97 = mul i32 %96, %79
%98 = call i32 @_Z6mul_hijj(i32 %79, i32 %96)
%99 = add nsw i32 %95, %80
%100 = icmp sgt i32 %98, -1
%101 = call i32 @llvm.fshl.i32(i32 %98, i32 %97, i32 1)
%102 = select i1 %100, i32 31, i32 32
%103 = add nsw i32 %99, %102
%104 = select i1 %100, i32 %101, i32 %98
%105 = fadd float %78, %51
%106 = add nsw i32 %77, -1
%107 = icmp sgt i32 %77, 1
br i1 %107, label %76, label %52
108:
%109 = call i32 @_Z6mul_hijj(i32 %75, i32 %54)
%110 = add nsw i32 %74, %53
%111 = icmp sgt i32 %109, -1
br i1 %111, label %114, label %112
112:
%113 = add nsw i32 %110, 32
br label %156
114:
%115 = mul i32 %75, %54
%116 = call i32 @llvm.fshl.i32(i32 %109, i32 %115, i32 1)
%117 = add nsw i32 %110, 31
br label %156
118:
%119 = icmp ult i32 %75, %54
%120 = xor i1 %119, true
%121 = zext i1 %120 to i32
%122 = lshr i32 %75, %121
%123 = lshr i32 %54, 1
%124 = lshr i32 %54, 2
%125 = uitofp nneg i32 %124 to float
%126 = fdiv float 0x3FEFFFFE00000000, %125
%127 = lshr i32 %122, 1
%128 = uitofp nneg i32 %127 to float
%129 = fmul float %126, 2.621440e+05
%130 = fmul float %129, %128
%131 = fptoui float %130 to i32
%132 = shl i32 %122, 18
%133 = mul i32 %123, %131
%134 = sub i32 %132, %133
%135 = lshr i32 %134, 1
%136 = uitofp nneg i32 %135 to float
%137 = fmul float %126, 8.192000e+03
%138 = fmul float %137, %136
%139 = fptoui float %138 to i32
%140 = shl i32 %134, 13
%141 = mul i32 %123, %139
%142 = sub i32 %140, %141
%143 = shl i32 %131, 13
%144 = add i32 %143, %139
%145 = sext i1 %119 to i32
%146 = icmp uge i32 %142, %123
%147 = zext i1 %146 to i32
%148 = add i32 %144, %147
%149 = select i1 %146, i32 %123, i32 0
%150 = icmp ne i32 %142, %149
%151 = zext i1 %150 to i32
%152 = or i32 %148, %151
%153 = sub i32 %74, %53
%154 = add i32 %153, -31
%155 = add i32 %154, %145
br label %156
156:
%157 = phi i32 [ %155, %118 ], [ %117, %114 ], [ %113, %112 ]
%158 = phi i32 [ %152, %118 ], [ %116, %114 ], [ %109, %112 ]
%159 = call i32 @kp_pack_f32(i32 %158, i32 %157)
%160 = and i32 %1, -2147483648
%161 = lshr i32 %1, 23
%162 = and i32 %161, 255
%163 = add nsw i32 %162, -127
%164 = icmp samesign ult i32 %162, 127
br i1 %164, label %172, label %165
165:
%166 = icmp samesign ult i32 %162, 159
br i1 %166, label %167, label %172
167:
%168 = shl i32 %1, 8
%169 = or i32 %168, -2147483648
%170 = shl i32 %169, %163
%171 = xor i32 %170, -1
br label %172
172:
%173 = phi i32 [ -1, %165 ], [ %171, %167 ], [ -2, %156 ]
%174 = and i32 %160, %173
%175 = xor i32 %174, %159
%176 = bitcast i32 %175 to float
br label %177
177:
%178 = phi float [ %6, %4 ], [ 0x7FF8000000000000, %7 ], [ %176, %172 ], [ 0x7FF8000000000000, %16 ], [ 0x7FF0000000000000, %25 ], [ 0x7FF8000000000000, %18 ], [ -0.000000e+00, %27 ], [ %38, %32 ]
ret float %178
}
;; kp_lgamma_f32
declare float @_Z4rintf(float)
declare float @kp_log_f32(float)
declare float @kp_ldexp_f32(float, i32)
declare float @kp_lgamma_near_two_f32(float)
declare float @kp_sinpi_f32(float)
define float @kp_lgamma_f32(float %x) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = icmp samesign ult i32 %2, 2139095040
br i1 %3, label %6, label %4
4:
%5 = bitcast i32 %2 to float
br label %87
6:
%7 = icmp eq i32 %2, 0
br i1 %7, label %87, label %8
8:
%9 = icmp sgt i32 %1, -1
br i1 %9, label %22, label %10
10:
%11 = lshr i32 %1, 23
%12 = and i32 %11, 255
%13 = add nsw i32 %12, -127
%14 = icmp samesign ult i32 %12, 127
br i1 %14, label %22, label %15
15:
%16 = icmp samesign ult i32 %12, 159
br i1 %16, label %17, label %87
17:
%18 = shl i32 %1, 8
%19 = lshr i32 2147483392, %13
%20 = and i32 %19, %18
%21 = icmp eq i32 %20, 0
br i1 %21, label %87, label %22
22:
%23 = icmp slt i32 %1, 0
%24 = icmp samesign ugt i32 %2, 1056964607
%25 = fneg float %x
%26 = select i1 %23, i1 %24, i1 false
%27 = select i1 %26, float %25, float %x
%28 = bitcast float %27 to i32
%29 = and i32 %28, 2147483647
%30 = icmp samesign ult i32 %29, 1090519040
br i1 %30, label %31, label %33
31:
%32 = call float @_Z4rintf(float %27)
br label %33
33:
%34 = phi float [ %32, %31 ], [ 1.000000e+00, %22 ]
%35 = fptosi float %34 to i32
%36 = add nsw i32 %35, -2
%37 = icmp sgt i32 %35, 1
%38 = bitcast i32 %29 to float
%39 = select i1 %37, float 1.000000e+00, float %38
%40 = icmp eq i32 %35, 0
%41 = fadd float %27, 1.000000e+00
%42 = fmul float %41, %39
%43 = select i1 %40, float %42, float %39
%44 = icmp slt i32 %35, 3
br i1 %44, label %45, label %48
45:
%46 = phi float [ %43, %33 ], [ %53, %48 ]
%47 = call float @kp_log_f32(float %46)
br i1 %30, label %70, label %56
48:
%49 = phi float [ %53, %48 ], [ %43, %33 ]
%50 = phi i32 [ %54, %48 ], [ 1, %33 ]
%51 = uitofp nneg i32 %50 to float
%52 = fsub float %27, %51
%53 = fmul float %49, %52
%54 = add nuw nsw i32 %50, 1
%55 = icmp slt i32 %50, %36
br i1 %55, label %48, label %45
56:
%57 = fdiv float 1.000000e+00, %27
%58 = fmul float %57, %57
%59 = fmul float %58, 0xBF66A1B3C0000000
%60 = fadd float %59, 0x3FB5555460000000
%61 = fmul float %57, %60
%62 = fadd float %61, 0x3FDACFE3A0000000
%63 = fadd float %27, -5.000000e-01
%64 = call float @kp_ldexp_f32(float %63, i32 -10)
%65 = fadd float %47, -1.000000e+00
%66 = fmul float %65, %64
%67 = fmul float %62, 0x3F50000000000000
%68 = fadd float %67, %66
%69 = call float @kp_ldexp_f32(float %68, i32 10)
br label %76
70:
%71 = fsub float %27, %34
%72 = call float @kp_lgamma_near_two_f32(float %71)
%73 = fneg float %47
%74 = select i1 %37, float %47, float %73
%75 = fadd float %74, %72
br label %76
76:
%77 = phi float [ %69, %56 ], [ %75, %70 ]
br i1 %26, label %78, label %87
78:
%79 = call float @kp_sinpi_f32(float %x)
%80 = fmul float %x, %79
%81 = bitcast float %80 to i32
%82 = and i32 %81, 2147483647
%83 = bitcast i32 %82 to float
%84 = fdiv float 0x400921FB60000000, %83
%85 = call float @kp_log_f32(float %84)
%86 = fsub float %85, %77
br label %87
87:
%88 = phi float [ %77, %76 ], [ %5, %4 ], [ %86, %78 ], [ 0x7FF0000000000000, %6 ], [ 0x7FF0000000000000, %17 ], [ 0x7FF0000000000000, %15 ]
ret float %88
}
;; kp_lgamma_r_f32
declare float @kp_lgamma_f32(float)
define float @kp_lgamma_r_f32(float %x, ptr %sign) {
0:
%1 = bitcast float %x to i32
%2 = and i32 %1, 2147483647
%3 = add nsw i32 %2, -2139095041
%4 = icmp ult i32 %3, -2139095040
br i1 %4, label %32, label %5
5:
%6 = icmp sgt i32 %1, -1
%7 = lshr i32 %1, 23
br i1 %6, label %19, label %8
8:
%9 = and i32 %7, 255
%10 = add nsw i32 %9, -127
%11 = icmp samesign ult i32 %9, 127
br i1 %11, label %32, label %12
12:
%13 = icmp samesign ult i32 %9, 159
br i1 %13, label %14, label %32
14:
%15 = shl i32 %1, 8
%16 = lshr i32 2147483392, %10
%17 = and i32 %16, %15
%18 = icmp eq i32 %17, 0
br i1 %18, label %32, label %23
19:
%20 = add nsw i32 %7, -127
%21 = add nsw i32 %1, -1065353216
%22 = icmp ult i32 %21, 268435456
br i1 %22, label %23, label %32
23:
%24 = phi i32 [ %20, %19 ], [ %10, %14 ]
%25 = phi i32 [ -1, %19 ], [ 2147483647, %14 ]
%26 = shl i32 %1, 8
%27 = or i32 %26, -2147483648
%28 = shl i32 %27, %24
%29 = or i32 %25, %28
%30 = icmp eq i32 %29, -1
%31 = select i1 %30, i32 1, i32 -1
br label %32
32:
%33 = phi i32 [ 0, %12 ], [ 0, %14 ], [ 0, %0 ], [ -1, %8 ], [ %31, %23 ], [ 1, %19 ]
store i32 %33, ptr %sign, align 4
%34 = call float @kp_lgamma_f32(float %x)
ret float %34
}
;; kp_two_over_pi_f64
@kp_two_over_pi_f64 = addrspace(2) constant [20 x i64] [i64 0, i64 -6703182060581546711, i64 -277156292786332224, i64 -2638381946312093631, i64 -121206125134887583, i64 -5249950069107600672, i64 452944820249399836, i64 -135693905287338178, i64 -1692731182770600828, i64 -1613291254968254911, i64 4148332274289687028, i64 -7168499653074671557, i64 2303758334597371919, i64 -1211730484530615009, i64 7869616827067468215, i64 5712322887342352941, i64 8441921394348257659, i64 4397547296490951402, i64 7780917995555872008, i64 6197850593633725355], align 8
;; kp_horner_step
declare i32 @_Z6mul_hijj(i32, i32)
define i64 @kp_horner_step(i64 %sum, i64 %size, i32 %negative, i64 %coefficient) {
0:
%1 = lshr i64 %sum, 32
%2 = trunc nuw i64 %1 to i32
%3 = lshr i64 %size, 32
%4 = trunc nuw i64 %3 to i32
%5 = call i32 @_Z6mul_hijj(i32 %2, i32 %4)
%6 = mul i32 %4, %2
%7 = zext i32 %5 to i64
%8 = shl nuw i64 %7, 32
%9 = zext i32 %6 to i64
%10 = trunc i64 %size to i32
%11 = call i32 @_Z6mul_hijj(i32 %2, i32 %10)
%12 = zext i32 %11 to i64
%13 = trunc i64 %sum to i32
%14 = call i32 @_Z6mul_hijj(i32 %13, i32 %4)
%15 = zext i32 %14 to i64
%16 = icmp slt i64 %sum, 0
%17 = select i1 %16, i64 %size, i64 0
%18 = sub i64 %9, %17
%19 = add i64 %18, %8
%20 = add i64 %19, %12
%21 = add i64 %20, %15
%22 = icmp eq i32 %negative, 0
%23 = sub i64 0, %21
%24 = select i1 %22, i64 %21, i64 %23
%25 = add i64 %24, %coefficient
ret i64 %25
}
;; kp_ldexp_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_ldexp_f64(double %x, i32 %n) {
0:
%1 = bitcast double %x to i64
%2 = lshr i64 %1, 52
%3 = trunc nuw nsw i64 %2 to i32
%4 = and i32 %3, 2047
%5 = add nsw i32 %4, -1
%6 = icmp ult i32 %5, 2046
%7 = add i32 %5, %n
%8 = icmp ult i32 %7, 2046
%9 = and i1 %6, %8
br i1 %9, label %10, label %15
10:
%11 = zext i32 %n to i64
%12 = shl i64 %11, 52
%13 = add i64 %12, %1
%14 = bitcast i64 %13 to double
br label %49
15:
%16 = and i64 %1, 9223372036854775807
%17 = add nsw i64 %16, -9218868437227405312
%18 = icmp ult i64 %17, -9218868437227405311
br i1 %18, label %49, label %19
19:
%20 = lshr i64 %16, 52
%21 = icmp eq i64 %20, 0
br i1 %21, label %22, label %34
22:
%23 = lshr i64 %16, 32
%24 = icmp eq i64 %23, 0
%25 = select i1 %24, i64 %1, i64 %23
%26 = trunc i64 %25 to i32
%27 = call i32 @_Z3clzj(i32 %26)
%28 = select i1 %24, i32 32, i32 0
%29 = add i32 %27, %28
%30 = and i32 %29, 63
%31 = zext nneg i32 %30 to i64
%32 = shl i64 %16, %31
%33 = sub nsw i32 -1074, %29
br label %39
34:
%35 = trunc nuw nsw i64 %20 to i32
%36 = shl i64 %1, 11
%37 = or i64 %36, -9223372036854775808
%38 = add nsw i32 %35, -1086
br label %39
39:
%40 = phi i32 [ %33, %22 ], [ %38, %34 ]
%41 = phi i64 [ %32, %22 ], [ %37, %34 ]
%42 = call i32 @llvm.smax.i32(i32 %n, i32 -4092)
%43 = call i32 @llvm.smin.i32(i32 %42, i32 4092)
%44 = add nsw i32 %40, %43
%45 = call i64 @kp_pack_f64(i64 %41, i32 %44)
%46 = and i64 %1, -9223372036854775808
%47 = xor i64 %45, %46
%48 = bitcast i64 %47 to double
br label %49
49:
%50 = phi double [ %14, %10 ], [ %48, %39 ], [ %x, %15 ]
ret double %50
}
;; kp_ilogb_f64
declare i32 @_Z3clzj(i32)
define i32 @kp_ilogb_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = add nsw i64 %2, -9218868437227405312
%4 = icmp ult i64 %3, -9218868437227405311
br i1 %4, label %5, label %8
5:
%6 = icmp eq i64 %2, 0
%7 = select i1 %6, i32 -2147483648, i32 2147483647
br label %25
8:
%9 = lshr i64 %2, 52
%10 = icmp eq i64 %9, 0
br i1 %10, label %11, label %19
11:
%12 = lshr i64 %2, 32
%13 = icmp eq i64 %12, 0
%14 = select i1 %13, i64 %1, i64 %12
%15 = trunc i64 %14 to i32
%16 = call i32 @_Z3clzj(i32 %15)
%17 = select i1 %13, i32 -1106, i32 -1074
%18 = sub i32 %17, %16
br label %22
19:
%20 = trunc nuw nsw i64 %9 to i32
%21 = add nsw i32 %20, -1086
br label %22
22:
%23 = phi i32 [ %18, %11 ], [ %21, %19 ]
%24 = add nsw i32 %23, 63
br label %25
25:
%26 = phi i32 [ %24, %22 ], [ %7, %5 ]
ret i32 %26
}
;; kp_logb_f64
declare i32 @kp_ilogb_f64(double)
define double @kp_logb_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = add nsw i64 %2, -9218868437227405312
%4 = icmp ult i64 %3, -9218868437227405311
br i1 %4, label %5, label %9
5:
%6 = icmp eq i64 %2, 0
%7 = bitcast i64 %2 to double
%8 = select i1 %6, double 0xFFF0000000000000, double %7
br label %12
9:
%10 = call i32 @kp_ilogb_f64(double %x)
%11 = sitofp i32 %10 to double
br label %12
12:
%13 = phi double [ %11, %9 ], [ %8, %5 ]
ret double %13
}
;; kp_frexp_f64
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
define double @kp_frexp_f64(double %x, ptr %exponent) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = add nsw i64 %2, -9218868437227405312
%4 = icmp ult i64 %3, -9218868437227405311
br i1 %4, label %8, label %5
5:
%6 = call i32 @kp_ilogb_f64(double %x)
%7 = add nsw i32 %6, 1
br label %8
8:
%9 = phi i32 [ %7, %5 ], [ 0, %0 ]
store i32 %9, ptr %exponent, align 4
%10 = sub nsw i32 0, %9
%11 = call double @kp_ldexp_f64(double %x, i32 %10)
ret double %11
}
;; kp_modf_f64
declare double @_Z5truncd(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_modf_f64(double %x, ptr %whole) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %9, label %4
4:
store double %x, ptr %whole, align 8
%5 = icmp eq i64 %2, 9218868437227405312
br i1 %5, label %6, label %22
6:
%7 = and i64 %1, -9223372036854775808
%8 = bitcast i64 %7 to double
br label %22
9:
%10 = call double @_Z5truncd(double %x)
%11 = bitcast double %10 to i64
%12 = and i64 %11, 9223372036854775807
%13 = bitcast i64 %12 to double
%14 = call double @llvm.copysign.f64(double %13, double %x)
store double %14, ptr %whole, align 8
%15 = icmp samesign ult i64 %2, 4607182418800017408
br i1 %15, label %22, label %16
16:
%17 = fsub double %x, %14
%18 = bitcast double %17 to i64
%19 = and i64 %18, 9223372036854775807
%20 = bitcast i64 %19 to double
%21 = call double @llvm.copysign.f64(double %20, double %x)
br label %22
22:
%23 = phi double [ %x, %4 ], [ %8, %6 ], [ %21, %16 ], [ %x, %9 ]
ret double %23
}
;; kp_fract_f64
declare double @_Z5floord(double)
declare i64 @llvm.umin.i64(i64, i64)
define double @kp_fract_f64(double %x, ptr %whole) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = add nsw i64 %2, -9218868437227405312
%4 = icmp ult i64 %3, -9218868437227405311
br i1 %4, label %5, label %10
5:
store double %x, ptr %whole, align 8
%6 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %6, label %17, label %7
7:
%8 = and i64 %1, -9223372036854775808
%9 = bitcast i64 %8 to double
br label %17
10:
%11 = call double @_Z5floord(double %x)
%12 = fsub double %x, %11
%13 = bitcast double %12 to i64
%14 = and i64 %13, 9223372036854775807
store double %11, ptr %whole, align 8
%15 = call i64 @llvm.umin.i64(i64 %14, i64 4607182418800017407)
%16 = bitcast i64 %15 to double
br label %17
17:
%18 = phi double [ %16, %10 ], [ %9, %7 ], [ %x, %5 ]
ret double %18
}
;; kp_round_f64
declare double @llvm.copysign.f64(double, double)
define double @kp_round_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = lshr i64 %1, 52
%3 = trunc nuw nsw i64 %2 to i32
%4 = and i32 %3, 2047
%5 = add nsw i32 %4, -1023
%6 = icmp samesign ugt i32 %4, 1074
br i1 %6, label %20, label %7
7:
%8 = icmp samesign ult i32 %4, 1023
br i1 %8, label %9, label %13
9:
%10 = icmp eq i32 %5, -1
%11 = select i1 %10, double 1.000000e+00, double 0.000000e+00
%12 = call double @llvm.copysign.f64(double %11, double %x)
br label %20
13:
%14 = zext nneg i32 %5 to i64
%15 = lshr i64 2251799813685248, %14
%16 = add i64 %15, %1
%17 = ashr i64 -4503599627370496, %14
%18 = and i64 %16, %17
%19 = bitcast i64 %18 to double
br label %20
20:
%21 = phi double [ %19, %13 ], [ %12, %9 ], [ %x, %0 ]
ret double %21
}
;; kp_nextafter_f64
declare double @llvm.copysign.f64(double, double)
define double @kp_nextafter_f64(double %x, double %y) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %26, label %4
4:
%5 = bitcast double %y to i64
%6 = and i64 %5, 9223372036854775807
%7 = icmp samesign ugt i64 %6, 9218868437227405312
br i1 %7, label %26, label %8
8:
%9 = icmp sgt i64 %1, -1
%10 = sub nsw i64 0, %2
%11 = select i1 %9, i64 %1, i64 %10
%12 = sub nsw i64 0, %6
%13 = icmp slt i64 %5, 0
%14 = select i1 %13, i64 %12, i64 %5
%15 = icmp eq i64 %11, %14
br i1 %15, label %26, label %16
16:
%17 = icmp eq i64 %2, 0
br i1 %17, label %18, label %20
18:
%19 = call double @llvm.copysign.f64(double 4.940660e-324, double %y)
br label %26
20:
%21 = icmp slt i64 %11, %14
%22 = xor i1 %9, %21
%23 = select i1 %22, i64 -1, i64 1
%24 = add i64 %23, %1
%25 = bitcast i64 %24 to double
br label %26
26:
%27 = phi double [ %y, %8 ], [ %25, %20 ], [ %19, %18 ], [ 0x7FF8000000000000, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %27
}
;; kp_fdim_f64
define double @kp_fdim_f64(double %x, double %y) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %22, label %4
4:
%5 = bitcast double %y to i64
%6 = and i64 %5, 9223372036854775807
%7 = icmp samesign ugt i64 %6, 9218868437227405312
br i1 %7, label %22, label %8
8:
%9 = sub nsw i64 0, %2
%10 = icmp slt i64 %1, 0
%11 = select i1 %10, i64 %9, i64 %1
%12 = sub nsw i64 0, %6
%13 = icmp slt i64 %5, 0
%14 = select i1 %13, i64 %12, i64 %5
%15 = icmp sgt i64 %11, %14
br i1 %15, label %16, label %22
16:
%17 = icmp ne i64 %2, 9218868437227405312
%18 = icmp ne i64 %6, 9218868437227405312
%19 = and i1 %17, %18
%20 = fsub double %x, %y
%21 = select i1 %19, double %20, double 0x7FF0000000000000
br label %22
22:
%23 = phi double [ 0x7FF8000000000000, %0 ], [ 0.000000e+00, %8 ], [ %21, %16 ], [ 0x7FF8000000000000, %4 ]
ret double %23
}
;; kp_maxmag_f64
define double @kp_maxmag_f64(double %x, double %y) {
0:
%1 = bitcast double %y to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %19, label %4
4:
%5 = bitcast double %x to i64
%6 = and i64 %5, 9223372036854775807
%7 = icmp samesign ugt i64 %6, 9218868437227405312
br i1 %7, label %18, label %8
8:
%9 = shl i64 %5, 1
%10 = icmp sgt i64 %5, -1
%11 = zext i1 %10 to i64
%12 = or disjoint i64 %9, %11
%13 = shl i64 %1, 1
%14 = icmp sgt i64 %1, -1
%15 = zext i1 %14 to i64
%16 = or disjoint i64 %13, %15
%17 = icmp ugt i64 %12, %16
br i1 %17, label %19, label %18
18:
br label %19
19:
%20 = phi double [ %y, %18 ], [ %x, %8 ], [ %x, %0 ]
ret double %20
}
;; kp_minmag_f64
define double @kp_minmag_f64(double %x, double %y) {
0:
%1 = bitcast double %x to i64
%2 = shl i64 %1, 1
%3 = icmp sgt i64 %1, -1
%4 = zext i1 %3 to i64
%5 = or disjoint i64 %2, %4
%6 = bitcast double %y to i64
%7 = shl i64 %6, 1
%8 = icmp sgt i64 %6, -1
%9 = zext i1 %8 to i64
%10 = or disjoint i64 %7, %9
%11 = icmp ult i64 %5, %10
%12 = select i1 %11, double %x, double %y
ret double %12
}
;; kp_fma_f64
declare i64 @kp_f64_fma(i64, i64, i64)
define double @kp_fma_f64(double %a, double %b, double %c) {
0:
%1 = bitcast double %a to i64
%2 = bitcast double %b to i64
%3 = bitcast double %c to i64
%4 = call i64 @kp_f64_fma(i64 %1, i64 %2, i64 %3)
%5 = bitcast i64 %4 to double
ret double %5
}
;; kp_divide_whole_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i64 @kp_pack_f64(i64, i32)
define <2 x i64> @kp_divide_whole_f64(double %x, double %y, i32 %to_nearest) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %4, label %132
4:
%5 = bitcast double %y to i64
%6 = and i64 %5, 9223372036854775807
%7 = add nsw i64 %6, -9218868437227405313
%8 = icmp ult i64 %7, -9218868437227405312
br i1 %8, label %132, label %9
9:
%10 = icmp eq i64 %2, 0
%11 = icmp eq i64 %6, 9218868437227405312
%12 = or i1 %10, %11
br i1 %12, label %13, label %15
13:
%14 = insertelement <2 x i64> <i64 poison, i64 0>, i64 %1, i64 0
br label %132
15:
%16 = lshr i64 %2, 52
%17 = icmp eq i64 %16, 0
br i1 %17, label %18, label %30
18:
%19 = lshr i64 %2, 32
%20 = icmp eq i64 %19, 0
%21 = select i1 %20, i64 %1, i64 %19
%22 = trunc i64 %21 to i32
%23 = call i32 @_Z3clzj(i32 %22)
%24 = select i1 %20, i32 32, i32 0
%25 = add i32 %23, %24
%26 = and i32 %25, 63
%27 = zext nneg i32 %26 to i64
%28 = shl i64 %2, %27
%29 = sub nsw i32 -1074, %25
br label %35
30:
%31 = trunc nuw nsw i64 %16 to i32
%32 = shl i64 %1, 11
%33 = or i64 %32, -9223372036854775808
%34 = add nsw i32 %31, -1086
br label %35
35:
%36 = phi i64 [ %28, %18 ], [ %33, %30 ]
%37 = phi i32 [ %29, %18 ], [ %34, %30 ]
%38 = lshr i64 %6, 52
%39 = icmp eq i64 %38, 0
br i1 %39, label %40, label %52
40:
%41 = lshr i64 %6, 32
%42 = icmp eq i64 %41, 0
%43 = select i1 %42, i64 %5, i64 %41
%44 = trunc i64 %43 to i32
%45 = call i32 @_Z3clzj(i32 %44)
%46 = select i1 %42, i32 32, i32 0
%47 = add i32 %45, %46
%48 = and i32 %47, 63
%49 = zext nneg i32 %48 to i64
%50 = shl i64 %6, %49
%51 = sub nsw i32 -1074, %47
br label %57
52:
%53 = trunc nuw nsw i64 %38 to i32
%54 = shl i64 %5, 11
%55 = or i64 %54, -9223372036854775808
%56 = add nsw i32 %53, -1086
br label %57
57:
%58 = phi i32 [ %51, %40 ], [ %56, %52 ]
%59 = phi i64 [ %50, %40 ], [ %55, %52 ]
%60 = sub nsw i32 %37, %58
%61 = icmp slt i32 %60, -1
br i1 %61, label %62, label %64
62:
%63 = insertelement <2 x i64> <i64 poison, i64 0>, i64 %1, i64 0
br label %132
64:
%65 = icmp eq i32 %60, -1
%66 = select i1 %65, i32 2, i32 1
%67 = zext nneg i32 %66 to i64
%68 = lshr i64 %36, %67
%69 = lshr i64 %59, 1
%70 = lshr i64 %59, 34
%71 = trunc nuw nsw i64 %70 to i32
%72 = uitofp nneg i32 %71 to float
%73 = fdiv float 0x3FEFFFFE00000000, %72
%74 = icmp sgt i32 %60, 0
br i1 %74, label %75, label %97
75:
%76 = phi i32 [ %95, %75 ], [ %60, %64 ]
%77 = phi i64 [ %94, %75 ], [ 0, %64 ]
%78 = phi i64 [ %92, %75 ], [ %68, %64 ]
%79 = call i32 @llvm.umin.i32(i32 %76, i32 18)
%80 = lshr i64 %78, 33
%81 = trunc nuw nsw i64 %80 to i32
%82 = uitofp nneg i32 %81 to float
%83 = shl nuw nsw i32 1, %79
%84 = uitofp nneg i32 %83 to float
%85 = fmul float %73, %84
%86 = fmul float %85, %82
%87 = fptoui float %86 to i32
%88 = zext nneg i32 %79 to i64
%89 = shl i64 %78, %88
%90 = zext i32 %87 to i64
%91 = mul i64 %69, %90
%92 = sub i64 %89, %91
%93 = shl i64 %77, %88
%94 = add i64 %93, %90
%95 = add nsw i32 %76, -18
%96 = icmp samesign ugt i32 %76, 18
br i1 %96, label %75, label %97
97:
%98 = phi i64 [ %68, %64 ], [ %92, %75 ]
%99 = phi i64 [ 0, %64 ], [ %94, %75 ]
%100 = icmp uge i64 %98, %69
%101 = select i1 %100, i64 %69, i64 0
%102 = sub nuw i64 %98, %101
%103 = zext i1 %100 to i64
%104 = add i64 %99, %103
%105 = and i64 %1, -9223372036854775808
%106 = icmp eq i32 %to_nearest, 0
%107 = trunc i64 %104 to i32
br i1 %106, label %117, label %108
108:
%109 = shl i64 %102, 1
%110 = and i64 %104, 1
%111 = or disjoint i64 %109, %110
%112 = icmp ugt i64 %111, %69
br i1 %112, label %113, label %117
113:
%114 = sub i64 %69, %102
%115 = xor i64 %105, -9223372036854775808
%116 = add i32 %107, 1
br label %117
117:
%118 = phi i64 [ %102, %97 ], [ %114, %113 ], [ %102, %108 ]
%119 = phi i32 [ %107, %97 ], [ %116, %113 ], [ %107, %108 ]
%120 = phi i64 [ %105, %97 ], [ %115, %113 ], [ %105, %108 ]
%121 = and i32 %119, 127
%122 = add nsw i32 %58, 1
%123 = call i64 @kp_pack_f64(i64 %118, i32 %122)
%124 = or i64 %123, %120
%125 = insertelement <2 x i64> poison, i64 %124, i64 0
%126 = and i64 %5, -9223372036854775808
%127 = icmp eq i64 %105, %126
%128 = sub nsw i32 0, %121
%129 = select i1 %127, i32 %121, i32 %128
%130 = sext i32 %129 to i64
%131 = insertelement <2 x i64> %125, i64 %130, i64 1
br label %132
132:
%133 = phi <2 x i64> [ <i64 9221120237041090560, i64 0>, %0 ], [ %14, %13 ], [ %131, %117 ], [ <i64 9221120237041090560, i64 0>, %4 ], [ %63, %62 ]
ret <2 x i64> %133
}
;; kp_fmod_f64
declare <2 x i64> @kp_divide_whole_f64(double, double, i32)
define double @kp_fmod_f64(double %x, double %y) {
0:
%1 = call <2 x i64> @kp_divide_whole_f64(double %x, double %y, i32 0)
%2 = bitcast <2 x i64> %1 to <2 x double>
%3 = extractelement <2 x double> %2, i64 0
ret double %3
}
;; kp_remainder_f64
declare <2 x i64> @kp_divide_whole_f64(double, double, i32)
define double @kp_remainder_f64(double %x, double %y) {
0:
%1 = call <2 x i64> @kp_divide_whole_f64(double %x, double %y, i32 1)
%2 = bitcast <2 x i64> %1 to <2 x double>
%3 = extractelement <2 x double> %2, i64 0
ret double %3
}
;; kp_remquo_f64
declare <2 x i64> @kp_divide_whole_f64(double, double, i32)
define double @kp_remquo_f64(double %x, double %y, ptr %quotient) {
0:
%1 = call <2 x i64> @kp_divide_whole_f64(double %x, double %y, i32 1)
%2 = bitcast <2 x i64> %1 to <4 x i32>
%3 = extractelement <4 x i32> %2, i64 2
store i32 %3, ptr %quotient, align 4
%4 = bitcast <2 x i64> %1 to <2 x double>
%5 = extractelement <2 x double> %4, i64 0
ret double %5
}
;; kp_hypot_f64
declare i64 @llvm.umax.i64(i64, i64)
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
declare double @_Z4sqrtd(double)
define double @kp_hypot_f64(double %x, double %y) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = bitcast double %y to i64
%4 = and i64 %3, 9223372036854775807
%5 = call i64 @llvm.umax.i64(i64 %2, i64 %4)
%6 = add nsw i64 %5, -3071454945866678272
%7 = icmp ult i64 %6, 3071454945866678272
br i1 %7, label %23, label %8
8:
%9 = add nsw i64 %5, -9218868437227405312
%10 = icmp ult i64 %9, -9218868437227405311
br i1 %10, label %11, label %17
11:
%12 = icmp eq i64 %2, 9218868437227405312
%13 = icmp eq i64 %4, 9218868437227405312
%14 = or i1 %12, %13
%15 = bitcast i64 %5 to double
%16 = select i1 %14, double 0x7FF0000000000000, double %15
br label %34
17:
%18 = bitcast i64 %5 to double
%19 = call i32 @kp_ilogb_f64(double %18)
%20 = sub nsw i32 0, %19
%21 = call double @kp_ldexp_f64(double %x, i32 %20)
%22 = call double @kp_ldexp_f64(double %y, i32 %20)
br label %23
23:
%24 = phi double [ %y, %0 ], [ %22, %17 ]
%25 = phi double [ %x, %0 ], [ %21, %17 ]
%26 = phi i32 [ 0, %0 ], [ %19, %17 ]
%27 = fmul double %25, %25
%28 = fmul double %24, %24
%29 = fadd double %28, %27
%30 = call double @_Z4sqrtd(double %29)
%31 = icmp eq i32 %26, 0
br i1 %31, label %34, label %32
32:
%33 = call double @kp_ldexp_f64(double %30, i32 %26)
br label %34
34:
%35 = phi double [ %16, %11 ], [ %30, %23 ], [ %33, %32 ]
ret double %35
}
;; kp_length_f64
declare i64 @llvm.umax.i64(i64, i64)
declare double @_Z4sqrtd(double)
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
define double @kp_length_f64(<4 x double> %v) {
0:
%1 = extractelement <4 x double> %v, i64 0
%2 = bitcast double %1 to i64
%3 = and i64 %2, 9223372036854775807
%4 = extractelement <4 x double> %v, i64 1
%5 = bitcast double %4 to i64
%6 = and i64 %5, 9223372036854775807
%7 = call i64 @llvm.umax.i64(i64 %3, i64 %6)
%8 = extractelement <4 x double> %v, i64 2
%9 = bitcast double %8 to i64
%10 = and i64 %9, 9223372036854775807
%11 = extractelement <4 x double> %v, i64 3
%12 = bitcast double %11 to i64
%13 = and i64 %12, 9223372036854775807
%14 = call i64 @llvm.umax.i64(i64 %10, i64 %13)
%15 = call i64 @llvm.umax.i64(i64 %7, i64 %14)
%16 = add nsw i64 %15, -3071454945866678272
%17 = icmp ult i64 %16, 3071454945866678272
br i1 %17, label %18, label %27
18:
%19 = fmul double %1, %1
%20 = fmul double %4, %4
%21 = fadd double %19, %20
%22 = fmul double %8, %8
%23 = fadd double %22, %21
%24 = fmul double %11, %11
%25 = fadd double %24, %23
%26 = call double @_Z4sqrtd(double %25)
br label %47
27:
%28 = add nsw i64 %15, -9218868437227405312
%29 = icmp ult i64 %28, -9218868437227405311
%30 = bitcast i64 %15 to double
br i1 %29, label %47, label %31
31:
%32 = call i32 @kp_ilogb_f64(double %30)
%33 = sub nsw i32 0, %32
%34 = call double @kp_ldexp_f64(double %1, i32 %33)
%35 = call double @kp_ldexp_f64(double %4, i32 %33)
%36 = call double @kp_ldexp_f64(double %8, i32 %33)
%37 = call double @kp_ldexp_f64(double %11, i32 %33)
%38 = fmul double %34, %34
%39 = fmul double %35, %35
%40 = fadd double %38, %39
%41 = fmul double %36, %36
%42 = fadd double %40, %41
%43 = fmul double %37, %37
%44 = fadd double %42, %43
%45 = call double @_Z4sqrtd(double %44)
%46 = call double @kp_ldexp_f64(double %45, i32 %32)
br label %47
47:
%48 = phi double [ %26, %18 ], [ %46, %31 ], [ %30, %27 ]
ret double %48
}
;; kp_normalize_f64
declare i64 @llvm.umax.i64(i64, i64)
declare double @llvm.copysign.f64(double, double)
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
declare double @_Z4sqrtd(double)
define <4 x double> @kp_normalize_f64(<4 x double> %v) {
0:
%1 = extractelement <4 x double> %v, i64 0
%2 = bitcast double %1 to i64
%3 = and i64 %2, 9223372036854775807
%4 = extractelement <4 x double> %v, i64 1
%5 = bitcast double %4 to i64
%6 = and i64 %5, 9223372036854775807
%7 = call i64 @llvm.umax.i64(i64 %3, i64 %6)
%8 = extractelement <4 x double> %v, i64 2
%9 = bitcast double %8 to i64
%10 = and i64 %9, 9223372036854775807
%11 = extractelement <4 x double> %v, i64 3
%12 = bitcast double %11 to i64
%13 = and i64 %12, 9223372036854775807
%14 = call i64 @llvm.umax.i64(i64 %10, i64 %13)
%15 = call i64 @llvm.umax.i64(i64 %7, i64 %14)
%16 = add nsw i64 %15, -3071454945866678272
%17 = icmp ult i64 %16, 3071454945866678272
br i1 %17, label %57, label %18
18:
%19 = icmp eq i64 %15, 0
br i1 %19, label %74, label %20
20:
%21 = icmp samesign ugt i64 %15, 9218868437227405312
br i1 %21, label %74, label %22
22:
%23 = icmp eq i64 %15, 9218868437227405312
br i1 %23, label %24, label %45
24:
%25 = icmp eq i64 %3, 9218868437227405312
%26 = select i1 %25, i64 4607182418800017408, i64 0
%27 = bitcast i64 %26 to double
%28 = call double @llvm.copysign.f64(double %27, double %1)
%29 = insertelement <4 x double> poison, double %28, i64 0
%30 = icmp eq i64 %6, 9218868437227405312
%31 = select i1 %30, i64 4607182418800017408, i64 0
%32 = bitcast i64 %31 to double
%33 = call double @llvm.copysign.f64(double %32, double %4)
%34 = insertelement <4 x double> %29, double %33, i64 1
%35 = icmp eq i64 %10, 9218868437227405312
%36 = select i1 %35, i64 4607182418800017408, i64 0
%37 = bitcast i64 %36 to double
%38 = call double @llvm.copysign.f64(double %37, double %8)
%39 = insertelement <4 x double> %34, double %38, i64 2
%40 = icmp eq i64 %13, 9218868437227405312
%41 = select i1 %40, i64 4607182418800017408, i64 0
%42 = bitcast i64 %41 to double
%43 = call double @llvm.copysign.f64(double %42, double %11)
%44 = insertelement <4 x double> %39, double %43, i64 3
br label %57
45:
%46 = bitcast i64 %15 to double
%47 = call i32 @kp_ilogb_f64(double %46)
%48 = sub nsw i32 0, %47
%49 = call double @kp_ldexp_f64(double %1, i32 %48)
%50 = insertelement <4 x double> poison, double %49, i64 0
%51 = call double @kp_ldexp_f64(double %4, i32 %48)
%52 = insertelement <4 x double> %50, double %51, i64 1
%53 = call double @kp_ldexp_f64(double %8, i32 %48)
%54 = insertelement <4 x double> %52, double %53, i64 2
%55 = call double @kp_ldexp_f64(double %11, i32 %48)
%56 = insertelement <4 x double> %54, double %55, i64 3
br label %57
57:
%58 = phi <4 x double> [ %v, %0 ], [ %44, %24 ], [ %56, %45 ]
%59 = fmul <4 x double> %58, %58
%60 = fmul <4 x double> %58, %58
%61 = shufflevector <4 x double> %60, <4 x double> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
%62 = fadd <4 x double> %59, %61
%63 = fmul <4 x double> %58, %58
%64 = shufflevector <4 x double> %63, <4 x double> poison, <4 x i32> <i32 2, i32 poison, i32 poison, i32 poison>
%65 = fadd <4 x double> %64, %62
%66 = fmul <4 x double> %58, %58
%67 = shufflevector <4 x double> %66, <4 x double> poison, <4 x i32> <i32 3, i32 poison, i32 poison, i32 poison>
%68 = fadd <4 x double> %67, %65
%69 = extractelement <4 x double> %68, i64 0
%70 = call double @_Z4sqrtd(double %69)
%71 = insertelement <4 x double> poison, double %70, i64 0
%72 = shufflevector <4 x double> %71, <4 x double> poison, <4 x i32> zeroinitializer
%73 = fdiv <4 x double> %58, %72
br label %74
74:
%75 = phi <4 x double> [ %73, %57 ], [ %v, %18 ], [ splat (double 0x7FF8000000000000), %20 ]
ret <4 x double> %75
}
;; kp_exp_tail_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_exp_tail_f64(double %r) {
0:
%1 = bitcast double %r to i64
%2 = lshr i64 %1, 52
%3 = trunc nuw nsw i64 %2 to i32
%4 = and i32 %3, 2047
%5 = icmp samesign ugt i32 %4, 958
br i1 %5, label %6, label %13
6:
%7 = sub nsw i32 62, %3
%8 = shl i64 %1, 11
%9 = or i64 %8, -9223372036854775808
%10 = and i32 %7, 63
%11 = zext nneg i32 %10 to i64
%12 = lshr i64 %9, %11
br label %13
13:
%14 = phi i64 [ %12, %6 ], [ 0, %0 ]
%15 = lshr i64 %1, 63
%16 = trunc nuw nsw i64 %15 to i32
%17 = call i64 @kp_horner_step(i64 19338200760, i64 %14, i32 %16, i64 232161225267)
%18 = call i64 @kp_horner_step(i64 %17, i64 %14, i32 %16, i64 2541689610650)
%19 = call i64 @kp_horner_step(i64 %18, i64 %14, i32 %16, i64 25416839117417)
%20 = call i64 @kp_horner_step(i64 %19, i64 %14, i32 %16, i64 228754270149705)
%21 = call i64 @kp_horner_step(i64 %20, i64 %14, i32 %16, i64 1830034172002047)
%22 = call i64 @kp_horner_step(i64 %21, i64 %14, i32 %16, i64 12810238939866088)
%23 = call i64 @kp_horner_step(i64 %22, i64 %14, i32 %16, i64 76861433638395120)
%24 = call i64 @kp_horner_step(i64 %23, i64 %14, i32 %16, i64 384307168202286912)
%25 = call i64 @kp_horner_step(i64 %24, i64 %14, i32 %16, i64 1537228672809166080)
%26 = call i64 @kp_horner_step(i64 %25, i64 %14, i32 %16, i64 4611686018427387904)
%27 = fmul double %r, %r
%28 = and i64 %26, -9223372036854775808
%29 = call i64 @llvm.abs.i64(i64 %26, i1 true)
%30 = call i64 @kp_pack_f64(i64 %29, i32 -63)
%31 = or i64 %30, %28
%32 = bitcast i64 %31 to double
%33 = fmul double %27, %32
ret double %33
}
;; kp_exp_scaled_f64
declare double @_Z4rintd(double)
declare double @kp_exp_tail_f64(double)
declare double @kp_ldexp_f64(double, i32)
define double @kp_exp_scaled_f64(double %x, i32 %n) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 4656722014701092864
br i1 %3, label %9, label %4
4:
%5 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %5, label %39, label %6
6:
%7 = icmp sgt i64 %1, -1
%8 = select i1 %7, double 0x7FF0000000000000, double 0.000000e+00
br label %39
9:
%10 = icmp samesign ult i64 %2, 4602678819172646912
br i1 %10, label %31, label %11
11:
%12 = fmul double %x, 0x3FF71547652B82FE
%13 = call double @_Z4rintd(double %12)
%14 = fptosi double %13 to i32
%15 = lshr i64 %1, 52
%16 = trunc nuw nsw i64 %15 to i32
%17 = add nuw nsw i32 %16, 13
%18 = and i64 %1, 4503599627370495
%19 = or disjoint i64 %18, 4503599627370496
%20 = and i32 %17, 63
%21 = zext nneg i32 %20 to i64
%22 = shl i64 %19, %21
%23 = sub i64 0, %22
%24 = icmp slt i64 %1, 0
%25 = select i1 %24, i64 %23, i64 %22
%26 = sext i32 %14 to i64
%27 = mul i64 %26, 5660435428506895956
%28 = add i64 %27, %25
%29 = sitofp i64 %28 to double
%30 = fmul double %29, 0x3BF0000000000000
br label %31
31:
%32 = phi i32 [ 0, %9 ], [ %14, %11 ]
%33 = phi double [ %x, %9 ], [ %30, %11 ]
%34 = call double @kp_exp_tail_f64(double %33)
%35 = fadd double %33, %34
%36 = fadd double %35, 1.000000e+00
%37 = add nsw i32 %32, %n
%38 = call double @kp_ldexp_f64(double %36, i32 %37)
br label %39
39:
%40 = phi double [ %38, %31 ], [ %8, %6 ], [ %x, %4 ]
ret double %40
}
;; kp_exp_f64
declare double @kp_exp_scaled_f64(double, i32)
define double @kp_exp_f64(double %x) {
0:
%1 = call double @kp_exp_scaled_f64(double %x, i32 0)
ret double %1
}
;; kp_exp2_f64
declare double @_Z4rintd(double)
declare double @kp_exp_tail_f64(double)
declare double @kp_ldexp_f64(double, i32)
define double @kp_exp2_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 4656722014701092864
br i1 %3, label %9, label %4
4:
%5 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %5, label %18, label %6
6:
%7 = icmp sgt i64 %1, -1
%8 = select i1 %7, double 0x7FF0000000000000, double 0.000000e+00
br label %18
9:
%10 = call double @_Z4rintd(double %x)
%11 = fsub double %x, %10
%12 = fmul double %11, 0x3FE62E42FEFA39EF
%13 = call double @kp_exp_tail_f64(double %12)
%14 = fadd double %13, %12
%15 = fadd double %14, 1.000000e+00
%16 = fptosi double %10 to i32
%17 = call double @kp_ldexp_f64(double %15, i32 %16)
br label %18
18:
%19 = phi double [ %17, %9 ], [ %8, %6 ], [ %x, %4 ]
ret double %19
}
;; kp_expm1_f64
declare double @kp_exp_f64(double)
declare double @_Z4rintd(double)
declare double @kp_exp_tail_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_expm1_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 4630826316843712512
br i1 %3, label %10, label %4
4:
%5 = icmp sgt i64 %1, -1
%6 = icmp samesign ugt i64 %2, 9218868437227405312
%7 = select i1 %5, i1 true, i1 %6
br i1 %7, label %8, label %48
8:
%9 = call double @kp_exp_f64(double %x)
br label %48
10:
%11 = icmp samesign ult i64 %2, 4602678819172646912
br i1 %11, label %33, label %12
12:
%13 = fmul double %x, 0x3FF71547652B82FE
%14 = call double @_Z4rintd(double %13)
%15 = fptosi double %14 to i32
%16 = lshr i64 %1, 52
%17 = trunc nuw nsw i64 %16 to i32
%18 = add nuw nsw i32 %17, 13
%19 = and i64 %1, 4503599627370495
%20 = or disjoint i64 %19, 4503599627370496
%21 = and i32 %18, 63
%22 = zext nneg i32 %21 to i64
%23 = shl i64 %20, %22
%24 = sub i64 0, %23
%25 = icmp slt i64 %1, 0
%26 = select i1 %25, i64 %24, i64 %23
%27 = sext i32 %15 to i64
%28 = mul i64 %27, 5660435428506895956
%29 = add i64 %28, %26
%30 = sitofp i64 %29 to double
%31 = fmul double %30, 0x3BF0000000000000
%32 = add nsw i32 %15, 1023
br label %33
33:
%34 = phi i32 [ 1023, %10 ], [ %32, %12 ]
%35 = phi double [ %x, %10 ], [ %31, %12 ]
%36 = zext i32 %34 to i64
%37 = shl i64 %36, 52
%38 = bitcast i64 %37 to double
%39 = call double @kp_exp_tail_f64(double %35)
%40 = fadd double %35, %39
%41 = fmul double %40, %38
%42 = fadd double %38, -1.000000e+00
%43 = fadd double %41, %42
%44 = bitcast double %43 to i64
%45 = and i64 %44, 9223372036854775807
%46 = bitcast i64 %45 to double
%47 = call double @llvm.copysign.f64(double %46, double %x)
br label %48
48:
%49 = phi double [ %47, %33 ], [ %9, %8 ], [ -1.000000e+00, %4 ]
ret double %49
}
;; kp_exp2_wide_f64
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare double @kp_exp_tail_f64(double)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_exp2_wide_f64(i64 %significand, i32 %exponent, i32 %negative) {
0:
%1 = add nsw i32 %exponent, 64
%2 = icmp sgt i32 %exponent, -53
br i1 %2, label %3, label %6
3:
%4 = icmp eq i32 %negative, 0
%5 = select i1 %4, double 0x7FF0000000000000, double 0.000000e+00
br label %53
6:
%7 = icmp samesign ult i32 %exponent, -127
br i1 %7, label %53, label %8
8:
%9 = icmp samesign ugt i32 %exponent, -64
br i1 %9, label %10, label %17
10:
%11 = sub nsw i32 0, %exponent
%12 = zext nneg i32 %11 to i64
%13 = lshr i64 %significand, %12
%14 = trunc nuw nsw i64 %13 to i32
%15 = zext nneg i32 %1 to i64
%16 = shl i64 %significand, %15
br label %21
17:
%18 = sub nuw nsw i32 -64, %exponent
%19 = zext nneg i32 %18 to i64
%20 = lshr i64 %significand, %19
br label %21
21:
%22 = phi i32 [ %14, %10 ], [ 0, %17 ]
%23 = phi i64 [ %16, %10 ], [ %20, %17 ]
%24 = icmp eq i32 %negative, 0
br i1 %24, label %31, label %25
25:
%26 = xor i32 %22, -1
%27 = icmp eq i64 %23, 0
%28 = zext i1 %27 to i32
%29 = add nsw i32 %28, %26
%30 = sub i64 0, %23
br label %31
31:
%32 = phi i32 [ %29, %25 ], [ %22, %21 ]
%33 = phi i64 [ %30, %25 ], [ %23, %21 ]
%34 = call <2 x i64> @kp_multiply_u64(i64 %33, i64 -5660435428506895956)
%35 = extractelement <2 x i64> %34, i64 1
%36 = icmp slt i64 %33, 0
%37 = add i64 %35, 5660435428506895956
%38 = lshr i64 %33, 63
%39 = trunc nuw nsw i64 %38 to i32
%40 = select i1 %36, i64 %37, i64 %35
%41 = sitofp i64 %40 to double
%42 = fmul double %41, 0x3BF0000000000000
%43 = call double @kp_exp_tail_f64(double %42)
%44 = fmul double %43, 0x43E0000000000000
%45 = fptoui double %44 to i64
%46 = ashr i64 %40, 1
%47 = xor i64 %46, -9223372036854775808
%48 = add i64 %47, %45
%49 = add nsw i32 %32, -63
%50 = add nsw i32 %49, %39
%51 = call i64 @kp_pack_f64(i64 %48, i32 %50)
%52 = bitcast i64 %51 to double
br label %53
53:
%54 = phi double [ %52, %31 ], [ %5, %3 ], [ 1.000000e+00, %6 ]
ret double %54
}
;; kp_exp10_f64
declare i32 @_Z3clzj(i32)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare double @kp_exp2_wide_f64(i64, i32, i32)
define double @kp_exp10_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = add nsw i64 %2, -9218868437227405312
%4 = icmp ult i64 %3, -9218868437227405311
br i1 %4, label %5, label %12
5:
%6 = icmp eq i64 %2, 0
br i1 %6, label %46, label %7
7:
%8 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %8, label %46, label %9
9:
%10 = icmp sgt i64 %1, -1
%11 = select i1 %10, double 0x7FF0000000000000, double 0.000000e+00
br label %46
12:
%13 = lshr i64 %2, 52
%14 = icmp eq i64 %13, 0
br i1 %14, label %15, label %27
15:
%16 = lshr i64 %2, 32
%17 = icmp eq i64 %16, 0
%18 = select i1 %17, i64 %1, i64 %16
%19 = trunc i64 %18 to i32
%20 = call i32 @_Z3clzj(i32 %19)
%21 = select i1 %17, i32 32, i32 0
%22 = add i32 %20, %21
%23 = and i32 %22, 63
%24 = zext nneg i32 %23 to i64
%25 = shl i64 %2, %24
%26 = sub nsw i32 -1074, %22
br label %32
27:
%28 = trunc nuw nsw i64 %13 to i32
%29 = shl i64 %1, 11
%30 = or i64 %29, -9223372036854775808
%31 = add nsw i32 %28, -1086
br label %32
32:
%33 = phi i32 [ %26, %15 ], [ %31, %27 ]
%34 = phi i64 [ %25, %15 ], [ %30, %27 ]
%35 = call <2 x i64> @kp_multiply_u64(i64 %34, i64 -3127054724296373506)
%36 = extractelement <2 x i64> %35, i64 1
%37 = icmp sgt i64 %36, -1
%38 = extractelement <2 x i64> %35, i64 0
%39 = call i64 @llvm.fshl.i64(i64 %36, i64 %38, i64 1)
%40 = select i1 %37, i64 %39, i64 %36
%41 = select i1 %37, i32 1, i32 2
%42 = add nsw i32 %41, %33
%43 = lshr i64 %1, 63
%44 = trunc nuw nsw i64 %43 to i32
%45 = call double @kp_exp2_wide_f64(i64 %40, i32 %42, i32 %44)
br label %46
46:
%47 = phi double [ %45, %32 ], [ 1.000000e+00, %5 ], [ %11, %9 ], [ %x, %7 ]
ret double %47
}
;; kp_log_tail_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_log_tail_f64(double %f) {
0:
%1 = fadd double %f, 2.000000e+00
%2 = fdiv double %f, %1
%3 = fmul double %2, %2
%4 = bitcast double %3 to i64
%5 = lshr i64 %4, 52
%6 = trunc nuw nsw i64 %5 to i32
%7 = and i32 %6, 2047
%8 = icmp samesign ugt i32 %7, 958
br i1 %8, label %9, label %16
9:
%10 = sub nsw i32 62, %6
%11 = shl i64 %4, 11
%12 = or i64 %11, -9223372036854775808
%13 = and i32 %10, 63
%14 = zext nneg i32 %13 to i64
%15 = lshr i64 %12, %14
br label %16
16:
%17 = phi i64 [ %15, %9 ], [ 0, %0 ]
%18 = lshr i64 %4, 63
%19 = trunc nuw nsw i64 %18 to i32
%20 = call i64 @kp_horner_step(i64 1417628209517417984, i64 %17, i32 %19, i64 1406557108542952960)
%21 = call i64 @kp_horner_step(i64 %20, i64 %17, i32 %19, i64 1677396748551083776)
%22 = call i64 @kp_horner_step(i64 %21, i64 %17, i32 %19, i64 2049630464305839616)
%23 = call i64 @kp_horner_step(i64 %22, i64 %17, i32 %19, i64 2635249230070849024)
%24 = call i64 @kp_horner_step(i64 %23, i64 %17, i32 %19, i64 3689348814382596096)
%25 = call i64 @kp_horner_step(i64 %24, i64 %17, i32 %19, i64 6148914691237089280)
%26 = and i64 %25, -9223372036854775808
%27 = call i64 @llvm.abs.i64(i64 %25, i1 true)
%28 = call i64 @kp_pack_f64(i64 %27, i32 -63)
%29 = or i64 %28, %26
%30 = bitcast i64 %29 to double
%31 = fmul double %3, %30
%32 = fsub double %31, %f
%33 = fmul double %2, %32
ret double %33
}
;; kp_log_f64
declare i32 @_Z3clzj(i32)
declare double @kp_log_tail_f64(double)
define double @kp_log_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = add i64 %1, -1
%3 = icmp ult i64 %2, 9218868437227405311
br i1 %3, label %10, label %4
4:
%5 = and i64 %1, 9223372036854775807
%6 = icmp eq i64 %5, 0
br i1 %6, label %48, label %7
7:
%8 = icmp sgt i64 %1, -1
%9 = select i1 %8, double %x, double 0x7FF8000000000000
br label %48
10:
%11 = lshr i64 %1, 52
%12 = icmp eq i64 %11, 0
br i1 %12, label %13, label %25
13:
%14 = lshr i64 %1, 32
%15 = icmp eq i64 %14, 0
%16 = select i1 %15, i64 %1, i64 %14
%17 = trunc nuw i64 %16 to i32
%18 = call i32 @_Z3clzj(i32 %17)
%19 = select i1 %15, i32 32, i32 0
%20 = add i32 %18, %19
%21 = and i32 %20, 63
%22 = zext nneg i32 %21 to i64
%23 = shl i64 %1, %22
%24 = sub nsw i32 -1074, %20
br label %30
25:
%26 = trunc nuw nsw i64 %11 to i32
%27 = shl i64 %1, 11
%28 = or i64 %27, -9223372036854775808
%29 = add nsw i32 %26, -1086
br label %30
30:
%31 = phi i32 [ %24, %13 ], [ %29, %25 ]
%32 = phi i64 [ %23, %13 ], [ %28, %25 ]
%33 = icmp ugt i64 %32, -5402926248376769404
%34 = zext i1 %33 to i32
%35 = add nsw i32 %31, 63
%36 = add nsw i32 %35, %34
%37 = select i1 %33, i64 4602678819172646912, i64 4607182418800017408
%38 = lshr i64 %32, 11
%39 = and i64 %38, 4503599627370495
%40 = or disjoint i64 %37, %39
%41 = bitcast i64 %40 to double
%42 = fadd double %41, -1.000000e+00
%43 = sitofp i32 %36 to double
%44 = fmul double %43, 0x3FE62E42FEFA39EF
%45 = call double @kp_log_tail_f64(double %42)
%46 = fadd double %45, %42
%47 = fadd double %44, %46
br label %48
48:
%49 = phi double [ %47, %30 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret double %49
}
;; kp_log2_f64
declare i32 @_Z3clzj(i32)
declare double @kp_log_tail_f64(double)
define double @kp_log2_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = add i64 %1, -1
%3 = icmp ult i64 %2, 9218868437227405311
br i1 %3, label %10, label %4
4:
%5 = and i64 %1, 9223372036854775807
%6 = icmp eq i64 %5, 0
br i1 %6, label %50, label %7
7:
%8 = icmp sgt i64 %1, -1
%9 = select i1 %8, double %x, double 0x7FF8000000000000
br label %50
10:
%11 = lshr i64 %1, 52
%12 = icmp eq i64 %11, 0
br i1 %12, label %13, label %25
13:
%14 = lshr i64 %1, 32
%15 = icmp eq i64 %14, 0
%16 = select i1 %15, i64 %1, i64 %14
%17 = trunc nuw i64 %16 to i32
%18 = call i32 @_Z3clzj(i32 %17)
%19 = select i1 %15, i32 32, i32 0
%20 = add i32 %18, %19
%21 = and i32 %20, 63
%22 = zext nneg i32 %21 to i64
%23 = shl i64 %1, %22
%24 = sub nsw i32 -1074, %20
br label %30
25:
%26 = trunc nuw nsw i64 %11 to i32
%27 = shl i64 %1, 11
%28 = or i64 %27, -9223372036854775808
%29 = add nsw i32 %26, -1086
br label %30
30:
%31 = phi i32 [ %24, %13 ], [ %29, %25 ]
%32 = phi i64 [ %23, %13 ], [ %28, %25 ]
%33 = icmp ugt i64 %32, -5402926248376769404
%34 = zext i1 %33 to i32
%35 = add nsw i32 %31, 63
%36 = add nsw i32 %35, %34
%37 = select i1 %33, i64 4602678819172646912, i64 4607182418800017408
%38 = lshr i64 %32, 11
%39 = and i64 %38, 4503599627370495
%40 = or disjoint i64 %37, %39
%41 = bitcast i64 %40 to double
%42 = fadd double %41, -1.000000e+00
%43 = sitofp i32 %36 to double
%44 = fmul double %42, 0x3FDC551D94AE0BF8
%45 = call double @kp_log_tail_f64(double %42)
%46 = fmul double %45, 0x3FF71547652B82FE
%47 = fadd double %46, %44
%48 = fadd double %42, %47
%49 = fadd double %48, %43
br label %50
50:
%51 = phi double [ %49, %30 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret double %51
}
;; kp_log1p_f64
declare double @kp_log_f64(double)
declare double @kp_log_tail_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_log1p_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = icmp eq i64 %1, -4616189618054758400
br i1 %2, label %40, label %3
3:
%4 = icmp sgt i64 %1, -1
%5 = and i64 %1, 9223372036854775807
%6 = select i1 %4, i64 4845873199050653696, i64 4607182418800017408
%7 = icmp samesign ult i64 %5, %6
br i1 %7, label %10, label %8
8:
%9 = call double @kp_log_f64(double %x)
br label %40
10:
%11 = fadd double %x, 1.000000e+00
%12 = bitcast double %11 to i64
%13 = add i64 %12, 2251799813685248
%14 = lshr i64 %13, 52
%15 = trunc nuw nsw i64 %14 to i32
%16 = and i32 %15, 2047
%17 = add nsw i32 %16, -1023
%18 = sub nsw i32 2046, %16
%19 = zext i32 %18 to i64
%20 = shl i64 %19, 52
%21 = bitcast i64 %20 to double
%22 = fmul double %x, %21
%23 = fadd double %21, -1.000000e+00
%24 = icmp samesign ugt i32 %16, 1023
%25 = select i1 %24, i64 -9223372036854775808, i64 0
%26 = bitcast double %23 to i64
%27 = and i64 %26, 9223372036854775807
%28 = or disjoint i64 %27, %25
%29 = bitcast i64 %28 to double
%30 = fadd double %22, %29
%31 = sitofp i32 %17 to double
%32 = fmul double %31, 0x3FE62E42FEFA39EF
%33 = call double @kp_log_tail_f64(double %30)
%34 = fadd double %30, %33
%35 = fadd double %32, %34
%36 = bitcast double %35 to i64
%37 = and i64 %36, 9223372036854775807
%38 = bitcast i64 %37 to double
%39 = call double @llvm.copysign.f64(double %38, double %x)
br label %40
40:
%41 = phi double [ %9, %8 ], [ %39, %10 ], [ 0xFFF0000000000000, %0 ]
ret double %41
}
;; kp_log2_wide_f64
declare i32 @_Z3clzj(i32)
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare i64 @llvm.fshl.i64(i64, i64, i64)
define <2 x i64> @kp_log2_wide_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = lshr i64 %1, 52
%3 = trunc nuw nsw i64 %2 to i32
%4 = and i32 %3, 2047
%5 = icmp eq i32 %4, 0
br i1 %5, label %6, label %18
6:
%7 = lshr i64 %1, 32
%8 = icmp eq i64 %7, 0
%9 = select i1 %8, i64 %1, i64 %7
%10 = trunc nuw i64 %9 to i32
%11 = call i32 @_Z3clzj(i32 %10)
%12 = select i1 %8, i32 32, i32 0
%13 = add i32 %11, %12
%14 = and i32 %13, 63
%15 = zext nneg i32 %14 to i64
%16 = shl i64 %1, %15
%17 = sub nsw i32 -1074, %13
br label %22
18:
%19 = shl i64 %1, 11
%20 = or i64 %19, -9223372036854775808
%21 = add nsw i32 %4, -1086
br label %22
22:
%23 = phi i64 [ %16, %6 ], [ %20, %18 ]
%24 = phi i32 [ %17, %6 ], [ %21, %18 ]
%25 = icmp ugt i64 %23, -5402926248376769404
%26 = zext i1 %25 to i32
%27 = add nsw i32 %24, 63
%28 = add nsw i32 %27, %26
%29 = select i1 %25, i64 4602678819172646912, i64 4607182418800017408
%30 = lshr i64 %23, 11
%31 = and i64 %30, 4503599627370495
%32 = or disjoint i64 %29, %31
%33 = call i32 @llvm.abs.i32(i32 %28, i1 true)
%34 = zext nneg i32 %33 to i64
%35 = call i32 @_Z3clzj(i32 %33)
%36 = and i32 %35, 63
%37 = xor i32 %36, 32
%38 = zext nneg i32 %37 to i64
%39 = shl i64 %34, %38
%40 = sub i32 -32, %35
%41 = icmp eq i64 %32, 4607182418800017408
br i1 %41, label %211, label %42
42:
%43 = lshr exact i64 %29, 52
%44 = or i64 %30, 4503599627370496
%45 = and i64 %43, 1
%46 = shl nuw nsw i64 %44, %45
%47 = icmp samesign ugt i64 %46, 9007199254740992
%48 = add nsw i64 %46, -9007199254740992
%49 = sub nuw nsw i64 9007199254740992, %46
%50 = select i1 %47, i64 %48, i64 %49
%51 = lshr i64 %50, 32
%52 = icmp eq i64 %51, 0
%53 = select i1 %52, i64 %50, i64 %51
%54 = trunc i64 %53 to i32
%55 = call i32 @_Z3clzj(i32 %54)
%56 = select i1 %52, i32 32, i32 0
%57 = add i32 %55, %56
%58 = and i32 %57, 63
%59 = zext nneg i32 %58 to i64
%60 = shl i64 %50, %59
%61 = add nuw nsw i64 %46, 9007199254740992
%62 = lshr i64 %61, 32
%63 = trunc nuw nsw i64 %62 to i32
%64 = call i32 @_Z3clzj(i32 %63)
%65 = and i32 %64, 63
%66 = zext nneg i32 %65 to i64
%67 = shl i64 %61, %66
%68 = icmp ult i64 %60, %67
%69 = xor i1 %68, true
%70 = zext i1 %69 to i64
%71 = lshr i64 %60, %70
%72 = lshr i64 %67, 1
%73 = lshr i64 %67, 34
%74 = trunc nuw nsw i64 %73 to i32
%75 = uitofp nneg i32 %74 to float
%76 = fdiv float 0x3FEFFFFE00000000, %75
%77 = lshr i64 %71, 33
%78 = trunc nuw nsw i64 %77 to i32
%79 = uitofp nneg i32 %78 to float
%80 = fmul float %76, 2.621440e+05
%81 = fmul float %80, %79
%82 = fptoui float %81 to i32
%83 = shl i64 %71, 18
%84 = zext i32 %82 to i64
%85 = mul i64 %72, %84
%86 = sub i64 %83, %85
%87 = lshr i64 %86, 33
%88 = trunc nuw nsw i64 %87 to i32
%89 = uitofp nneg i32 %88 to float
%90 = fmul float %80, %89
%91 = fptoui float %90 to i32
%92 = shl i64 %86, 18
%93 = zext i32 %91 to i64
%94 = mul i64 %72, %93
%95 = sub i64 %92, %94
%96 = lshr i64 %95, 33
%97 = trunc nuw nsw i64 %96 to i32
%98 = uitofp nneg i32 %97 to float
%99 = fmul float %80, %98
%100 = fptoui float %99 to i32
%101 = shl i64 %95, 18
%102 = zext i32 %100 to i64
%103 = mul i64 %72, %102
%104 = sub i64 %101, %103
%105 = shl i64 %84, 36
%106 = shl nuw nsw i64 %93, 18
%107 = add i64 %105, %106
%108 = add i64 %107, %102
%109 = lshr i64 %104, 33
%110 = trunc nuw nsw i64 %109 to i32
%111 = uitofp nneg i32 %110 to float
%112 = fmul float %76, 5.120000e+02
%113 = fmul float %112, %111
%114 = fptoui float %113 to i32
%115 = shl i64 %104, 9
%116 = zext i32 %114 to i64
%117 = mul i64 %72, %116
%118 = sub i64 %115, %117
%119 = shl i64 %108, 9
%120 = add i64 %119, %116
%121 = sext i1 %68 to i32
%122 = icmp uge i64 %118, %72
%123 = zext i1 %122 to i64
%124 = add i64 %120, %123
%125 = select i1 %122, i64 %72, i64 0
%126 = icmp ne i64 %118, %125
%127 = zext i1 %126 to i64
%128 = or i64 %124, %127
%129 = sub nsw i32 %64, %57
%130 = add i32 %129, %121
%131 = shl i32 %130, 1
%132 = icmp sgt i32 %131, -66
br i1 %132, label %133, label %140
133:
%134 = sub nsw i32 62, %131
%135 = call <2 x i64> @kp_multiply_u64(i64 %128, i64 %128)
%136 = extractelement <2 x i64> %135, i64 1
%137 = and i32 %134, 62
%138 = zext nneg i32 %137 to i64
%139 = lshr i64 %136, %138
br label %140
140:
%141 = phi i64 [ %139, %133 ], [ 0, %42 ]
%142 = sitofp i64 %141 to double
%143 = fmul double %142, 0x3BF0000000000000
%144 = bitcast double %143 to i64
%145 = lshr i64 %144, 52
%146 = trunc nuw nsw i64 %145 to i32
%147 = and i32 %146, 2047
%148 = icmp samesign ugt i32 %147, 958
br i1 %148, label %149, label %156
149:
%150 = sub nsw i32 62, %146
%151 = shl i64 %144, 11
%152 = or i64 %151, -9223372036854775808
%153 = and i32 %150, 63
%154 = zext nneg i32 %153 to i64
%155 = lshr i64 %152, %154
br label %156
156:
%157 = phi i64 [ %155, %149 ], [ 0, %140 ]
%158 = lshr i64 %144, 63
%159 = trunc nuw nsw i64 %158 to i32
%160 = call i64 @kp_horner_step(i64 1597332795238051840, i64 %157, i32 %159, i64 1553250416994385920)
%161 = call i64 @kp_horner_step(i64 %160, i64 %157, i32 %159, i64 1774612824327177728)
%162 = call i64 @kp_horner_step(i64 %161, i64 %157, i32 %159, i64 2047147673805753088)
%163 = call i64 @kp_horner_step(i64 %162, i64 %157, i32 %159, i64 2419366115990563840)
%164 = call i64 @kp_horner_step(i64 %163, i64 %157, i32 %159, i64 2957002909947250688)
%165 = call i64 @kp_horner_step(i64 %164, i64 %157, i32 %159, i64 3801860885100874752)
%166 = call i64 @kp_horner_step(i64 %165, i64 %157, i32 %159, i64 5322605239137725440)
%167 = and i64 %166, -9223372036854775808
%168 = call i64 @llvm.abs.i64(i64 %166, i1 true)
%169 = call i64 @kp_pack_f64(i64 %168, i32 -63)
%170 = or i64 %169, %167
%171 = bitcast i64 %170 to double
%172 = fmul double %143, %171
%173 = fmul double %172, 0x43D0000000000000
%174 = fptoui double %173 to i64
%175 = add i64 %174, 4435504365948107497
%176 = call <2 x i64> @kp_multiply_u64(i64 %141, i64 %175)
%177 = extractelement <2 x i64> %176, i64 1
%178 = add i64 %177, -5140230975865229124
%179 = call <2 x i64> @kp_multiply_u64(i64 %128, i64 %178)
%180 = extractelement <2 x i64> %179, i64 1
%181 = icmp sgt i64 %180, -1
%182 = extractelement <2 x i64> %179, i64 0
%183 = call i64 @llvm.fshl.i64(i64 %180, i64 %182, i64 1)
%184 = select i1 %181, i32 -62, i32 -61
%185 = add nsw i32 %184, %130
%186 = select i1 %181, i64 %183, i64 %180
%187 = icmp eq i32 %28, 0
br i1 %187, label %211, label %188
188:
%189 = icmp sgt i32 %28, -1
%190 = xor i1 %25, %189
%191 = sub nsw i32 %40, %185
%192 = icmp slt i32 %191, 64
%193 = and i32 %191, 63
%194 = zext nneg i32 %193 to i64
%195 = lshr i64 %186, %194
%196 = select i1 %192, i64 %195, i64 0
%197 = sub i64 0, %196
%198 = select i1 %190, i64 %196, i64 %197
%199 = add i64 %198, %39
%200 = lshr i64 %199, 32
%201 = icmp eq i64 %200, 0
%202 = select i1 %201, i64 %199, i64 %200
%203 = trunc i64 %202 to i32
%204 = call i32 @_Z3clzj(i32 %203)
%205 = select i1 %201, i32 32, i32 0
%206 = add i32 %204, %205
%207 = and i32 %206, 63
%208 = zext nneg i32 %207 to i64
%209 = shl i64 %199, %208
%210 = sub nsw i32 %40, %206
br label %211
211:
%212 = phi i32 [ %40, %22 ], [ %210, %188 ], [ %185, %156 ]
%213 = phi i64 [ %39, %22 ], [ %209, %188 ], [ %186, %156 ]
%214 = insertelement <2 x i64> poison, i64 %213, i64 0
%215 = sext i32 %212 to i64
%216 = insertelement <2 x i64> %214, i64 %215, i64 1
ret <2 x i64> %216
}
;; kp_log10_f64
declare <2 x i64> @kp_log2_wide_f64(double)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_log10_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = add i64 %1, -1
%3 = icmp ult i64 %2, 9218868437227405311
br i1 %3, label %10, label %4
4:
%5 = and i64 %1, 9223372036854775807
%6 = icmp eq i64 %5, 0
br i1 %6, label %30, label %7
7:
%8 = icmp sgt i64 %1, -1
%9 = select i1 %8, double %x, double 0x7FF8000000000000
br label %30
10:
%11 = icmp eq i64 %1, 4607182418800017408
br i1 %11, label %30, label %12
12:
%13 = call <2 x i64> @kp_log2_wide_f64(double %x)
%14 = extractelement <2 x i64> %13, i64 0
%15 = bitcast <2 x i64> %13 to <4 x i32>
%16 = extractelement <4 x i32> %15, i64 2
%17 = call <2 x i64> @kp_multiply_u64(i64 %14, i64 -7340697496662837351)
%18 = extractelement <2 x i64> %17, i64 1
%19 = icmp sgt i64 %18, -1
%20 = extractelement <2 x i64> %17, i64 0
%21 = call i64 @llvm.fshl.i64(i64 %18, i64 %20, i64 1)
%22 = select i1 %19, i64 %21, i64 %18
%23 = select i1 %19, i32 -2, i32 -1
%24 = add nsw i32 %23, %16
%25 = call i64 @kp_pack_f64(i64 %22, i32 %24)
%26 = icmp samesign ult i64 %1, 4607182418800017408
%27 = select i1 %26, i64 -9223372036854775808, i64 0
%28 = xor i64 %25, %27
%29 = bitcast i64 %28 to double
br label %30
30:
%31 = phi double [ 0.000000e+00, %10 ], [ %29, %12 ], [ %9, %7 ], [ 0xFFF0000000000000, %4 ]
ret double %31
}
;; kp_raise_f64
declare <2 x i64> @kp_log2_wide_f64(double)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare double @kp_exp2_wide_f64(i64, i32, i32)
define double @kp_raise_f64(double %x, i64 %significand, i32 %exponent, i32 %negative) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = bitcast i64 %2 to double
%4 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %4, label %37, label %5
5:
%6 = icmp eq i64 %significand, -9223372036854775808
%7 = icmp eq i32 %exponent, -63
%8 = and i1 %6, %7
%9 = icmp eq i32 %negative, 0
%10 = and i1 %8, %9
%11 = icmp eq i64 %2, 4607182418800017408
%12 = or i1 %11, %10
br i1 %12, label %37, label %13
13:
%14 = icmp samesign ult i64 %2, 4607182418800017408
%15 = zext i1 %14 to i32
%16 = icmp ne i32 %negative, %15
%17 = add nsw i64 %2, -9218868437227405312
%18 = icmp ult i64 %17, -9218868437227405311
br i1 %18, label %19, label %21
19:
%20 = select i1 %16, double 0.000000e+00, double 0x7FF0000000000000
br label %37
21:
%22 = call <2 x i64> @kp_log2_wide_f64(double %3)
%23 = extractelement <2 x i64> %22, i64 0
%24 = bitcast <2 x i64> %22 to <4 x i32>
%25 = extractelement <4 x i32> %24, i64 2
%26 = call <2 x i64> @kp_multiply_u64(i64 %23, i64 %significand)
%27 = add nsw i32 %25, %exponent
%28 = extractelement <2 x i64> %26, i64 1
%29 = icmp sgt i64 %28, -1
%30 = extractelement <2 x i64> %26, i64 0
%31 = call i64 @llvm.fshl.i64(i64 %28, i64 %30, i64 1)
%32 = select i1 %29, i64 %31, i64 %28
%33 = select i1 %29, i32 63, i32 64
%34 = add nsw i32 %27, %33
%35 = zext i1 %16 to i32
%36 = call double @kp_exp2_wide_f64(i64 %32, i32 %34, i32 %35)
br label %37
37:
%38 = phi double [ %3, %0 ], [ %3, %5 ], [ %36, %21 ], [ %20, %19 ]
ret double %38
}
;; kp_pow_f64
declare i32 @_Z3clzj(i32)
declare double @kp_raise_f64(double, i64, i32, i32)
define double @kp_pow_f64(double %x, double %y) {
0:
%1 = bitcast double %y to i64
%2 = icmp eq i64 %1, 4611686018427387904
br i1 %2, label %3, label %10
3:
%4 = bitcast double %x to i64
%5 = and i64 %4, 9214364837600034816
%6 = add nsw i64 %5, -3071454945866678272
%7 = icmp ult i64 %6, 3071454945866678272
br i1 %7, label %8, label %16
8:
%9 = fmul double %x, %x
br label %86
10:
%11 = and i64 %1, 9223372036854775807
%12 = icmp eq i64 %11, 0
br i1 %12, label %86, label %13
13:
%14 = bitcast double %x to i64
%15 = icmp eq i64 %14, 4607182418800017408
br i1 %15, label %86, label %18
16:
%17 = icmp eq i64 %4, 4607182418800017408
br i1 %17, label %86, label %20
18:
%19 = icmp samesign ugt i64 %11, 9218868437227405312
br i1 %19, label %86, label %20
20:
%21 = phi i64 [ %14, %18 ], [ %4, %16 ]
%22 = phi i64 [ %11, %18 ], [ 4611686018427387904, %16 ]
%23 = and i64 %21, -9223372036854775808
%24 = icmp eq i64 %23, 0
br i1 %24, label %43, label %25
25:
%26 = and i64 %21, 9223372036854775807
%27 = add nsw i64 %26, -9218868437227405312
%28 = icmp ult i64 %27, -9218868437227405311
br i1 %28, label %43, label %29
29:
%30 = lshr i64 %1, 52
%31 = trunc nuw nsw i64 %30 to i32
%32 = and i32 %31, 2047
%33 = add nsw i32 %32, -1023
%34 = icmp samesign ult i32 %32, 1023
br i1 %34, label %86, label %35
35:
%36 = icmp samesign ult i32 %32, 1087
br i1 %36, label %37, label %43
37:
%38 = shl i64 %1, 11
%39 = zext nneg i32 %33 to i64
%40 = lshr i64 9223372036854773760, %39
%41 = and i64 %40, %38
%42 = icmp eq i64 %41, 0
br i1 %42, label %43, label %86
43:
%44 = lshr i64 %22, 52
%45 = icmp eq i64 %44, 0
br i1 %45, label %46, label %58
46:
%47 = lshr i64 %22, 32
%48 = icmp eq i64 %47, 0
%49 = select i1 %48, i64 %22, i64 %47
%50 = trunc nuw i64 %49 to i32
%51 = call i32 @_Z3clzj(i32 %50)
%52 = select i1 %48, i32 32, i32 0
%53 = add i32 %51, %52
%54 = and i32 %53, 63
%55 = zext nneg i32 %54 to i64
%56 = shl i64 %22, %55
%57 = sub nsw i32 -1074, %53
br label %63
58:
%59 = trunc nuw nsw i64 %44 to i32
%60 = shl i64 %22, 11
%61 = or i64 %60, -9223372036854775808
%62 = add nsw i32 %59, -1086
br label %63
63:
%64 = phi i32 [ %57, %46 ], [ %62, %58 ]
%65 = phi i64 [ %56, %46 ], [ %61, %58 ]
%66 = lshr i64 %1, 52
%67 = trunc nuw nsw i64 %66 to i32
%68 = and i32 %67, 2047
%69 = add nsw i32 %68, -1023
%70 = icmp ult i32 %69, 64
br i1 %70, label %71, label %78
71:
%72 = shl i64 %1, 11
%73 = or i64 %72, -9223372036854775808
%74 = zext nneg i32 %69 to i64
%75 = shl i64 %73, %74
%76 = icmp eq i64 %75, -9223372036854775808
%77 = select i1 %76, i64 %23, i64 0
br label %78
78:
%79 = phi i64 [ 0, %63 ], [ %77, %71 ]
%80 = lshr i64 %1, 63
%81 = trunc nuw nsw i64 %80 to i32
%82 = call double @kp_raise_f64(double %x, i64 %65, i32 %64, i32 %81)
%83 = bitcast double %82 to i64
%84 = xor i64 %79, %83
%85 = bitcast i64 %84 to double
br label %86
86:
%87 = phi double [ %9, %8 ], [ %85, %78 ], [ 1.000000e+00, %10 ], [ 1.000000e+00, %13 ], [ 0x7FF8000000000000, %18 ], [ 0x7FF8000000000000, %37 ], [ 0x7FF8000000000000, %29 ], [ 1.000000e+00, %16 ]
ret double %87
}
;; kp_powr_f64
declare double @kp_pow_f64(double, double)
define double @kp_powr_f64(double %x, double %y) {
0:
%1 = bitcast double %y to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp eq i64 %2, 0
%4 = bitcast double %x to i64
%5 = icmp ugt i64 %4, -9223372036854775808
br i1 %3, label %6, label %11
6:
%7 = and i64 %4, 9223372036854775807
%8 = add nsw i64 %7, -9218868437227405312
%9 = icmp ult i64 %8, -9218868437227405311
%10 = or i1 %9, %5
br i1 %10, label %20, label %16
11:
%12 = icmp eq i64 %4, 4607182418800017408
%13 = icmp samesign ugt i64 %2, 9218868437227405311
%14 = select i1 %12, i1 %13, i1 false
%15 = or i1 %14, %5
br i1 %15, label %20, label %16
16:
%17 = and i64 %4, 9223372036854775807
%18 = bitcast i64 %17 to double
%19 = call double @kp_pow_f64(double %18, double %y)
br label %20
20:
%21 = phi double [ %19, %16 ], [ 0x7FF8000000000000, %6 ], [ 0x7FF8000000000000, %11 ]
ret double %21
}
;; kp_pown_f64
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z3clzj(i32)
declare double @kp_raise_f64(double, i64, i32, i32)
define double @kp_pown_f64(double %x, i32 %n) {
0:
%1 = icmp eq i32 %n, 0
br i1 %1, label %21, label %2
2:
%3 = call i32 @llvm.abs.i32(i32 %n, i1 false)
%4 = zext i32 %3 to i64
%5 = call i32 @_Z3clzj(i32 %3)
%6 = and i32 %5, 63
%7 = xor i32 %6, 32
%8 = zext nneg i32 %7 to i64
%9 = shl i64 %4, %8
%10 = sub i32 -32, %5
%11 = and i32 %n, 1
%12 = icmp eq i32 %11, 0
%13 = lshr i32 %n, 31
%14 = call double @kp_raise_f64(double %x, i64 %9, i32 %10, i32 %13)
%15 = bitcast double %x to i64
%16 = and i64 %15, -9223372036854775808
%17 = select i1 %12, i64 0, i64 %16
%18 = bitcast double %14 to i64
%19 = xor i64 %17, %18
%20 = bitcast i64 %19 to double
br label %21
21:
%22 = phi double [ %20, %2 ], [ 1.000000e+00, %0 ]
ret double %22
}
;; kp_rootn_f64
declare i32 @llvm.abs.i32(i32, i1 immarg)
declare i32 @_Z3clzj(i32)
declare double @kp_raise_f64(double, i64, i32, i32)
define double @kp_rootn_f64(double %x, i32 %n) {
0:
%1 = icmp eq i32 %n, 0
br i1 %1, label %83, label %2
2:
%3 = bitcast double %x to i64
%4 = icmp ugt i64 %3, -9223372036854775808
%5 = and i32 %n, 1
%6 = icmp eq i32 %5, 0
%7 = and i1 %4, %6
br i1 %7, label %83, label %8
8:
%9 = call i32 @llvm.abs.i32(i32 %n, i1 false)
%10 = zext i32 %9 to i64
%11 = call i32 @_Z3clzj(i32 %9)
%12 = and i32 %11, 63
%13 = xor i32 %12, 32
%14 = zext nneg i32 %13 to i64
%15 = shl i64 %10, %14
%16 = icmp ugt i64 %15, -9223372036854775808
%17 = xor i1 %16, true
%18 = zext i1 %17 to i32
%19 = lshr i64 %15, 1
%20 = lshr i64 %15, 34
%21 = trunc nuw nsw i64 %20 to i32
%22 = uitofp nneg i32 %21 to float
%23 = fdiv float 0x3FEFFFFE00000000, %22
%24 = lshr exact i32 1073741824, %18
%25 = uitofp nneg i32 %24 to float
%26 = fmul float %23, 2.621440e+05
%27 = fmul float %26, %25
%28 = fptoui float %27 to i32
%29 = zext i32 %28 to i64
%30 = mul i64 %19, %29
%31 = sub i64 0, %30
%32 = lshr i64 %31, 33
%33 = trunc nuw nsw i64 %32 to i32
%34 = uitofp nneg i32 %33 to float
%35 = fmul float %26, %34
%36 = fptoui float %35 to i32
%37 = shl i64 %31, 18
%38 = zext i32 %36 to i64
%39 = mul i64 %19, %38
%40 = sub i64 %37, %39
%41 = lshr i64 %40, 33
%42 = trunc nuw nsw i64 %41 to i32
%43 = uitofp nneg i32 %42 to float
%44 = fmul float %26, %43
%45 = fptoui float %44 to i32
%46 = shl i64 %40, 18
%47 = zext i32 %45 to i64
%48 = mul i64 %19, %47
%49 = sub i64 %46, %48
%50 = shl i64 %29, 36
%51 = shl nuw nsw i64 %38, 18
%52 = add i64 %50, %51
%53 = add i64 %52, %47
%54 = lshr i64 %49, 33
%55 = trunc nuw nsw i64 %54 to i32
%56 = uitofp nneg i32 %55 to float
%57 = fmul float %23, 5.120000e+02
%58 = fmul float %57, %56
%59 = fptoui float %58 to i32
%60 = shl i64 %49, 9
%61 = zext i32 %59 to i64
%62 = mul i64 %19, %61
%63 = sub i64 %60, %62
%64 = shl i64 %53, 9
%65 = add i64 %64, %61
%66 = sext i1 %16 to i32
%67 = icmp uge i64 %63, %19
%68 = zext i1 %67 to i64
%69 = add i64 %65, %68
%70 = select i1 %67, i64 %19, i64 0
%71 = icmp ne i64 %63, %70
%72 = zext i1 %71 to i64
%73 = or i64 %69, %72
%74 = add i32 %11, -94
%75 = add i32 %74, %66
%76 = lshr i32 %n, 31
%77 = call double @kp_raise_f64(double %x, i64 %73, i32 %75, i32 %76)
%78 = and i64 %3, -9223372036854775808
%79 = select i1 %6, i64 0, i64 %78
%80 = bitcast double %77 to i64
%81 = xor i64 %79, %80
%82 = bitcast i64 %81 to double
br label %83
83:
%84 = phi double [ %82, %8 ], [ 0x7FF8000000000000, %2 ], [ 0x7FF8000000000000, %0 ]
ret double %84
}
;; kp_cbrt_f64
declare i32 @_Z3clzj(i32)
define double @kp_cbrt_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = add nsw i64 %2, -9218868437227405312
%4 = icmp ult i64 %3, -9218868437227405311
br i1 %4, label %66, label %5
5:
%6 = lshr i64 %2, 52
%7 = icmp eq i64 %6, 0
br i1 %7, label %8, label %20
8:
%9 = lshr i64 %2, 32
%10 = icmp eq i64 %9, 0
%11 = select i1 %10, i64 %1, i64 %9
%12 = trunc i64 %11 to i32
%13 = call i32 @_Z3clzj(i32 %12)
%14 = select i1 %10, i32 32, i32 0
%15 = add i32 %13, %14
%16 = and i32 %15, 63
%17 = zext nneg i32 %16 to i64
%18 = shl i64 %2, %17
%19 = sub nsw i32 -1074, %15
br label %24
20:
%21 = trunc nuw nsw i64 %6 to i32
%22 = shl i64 %1, 11
%23 = add nsw i32 %21, -1086
br label %24
24:
%25 = phi i32 [ %19, %8 ], [ %23, %20 ]
%26 = phi i64 [ %18, %8 ], [ %22, %20 ]
%27 = add nsw i32 %25, 3132
%28 = freeze i32 %27
%29 = udiv i32 %28, 3
%30 = mul i32 %29, 3
%31 = sub i32 %28, %30
%32 = add nuw nsw i32 %31, 1023
%33 = zext nneg i32 %32 to i64
%34 = shl nuw nsw i64 %33, 52
%35 = lshr i64 %26, 11
%36 = and i64 %35, 4503599627370495
%37 = or disjoint i64 %34, %36
%38 = bitcast i64 %37 to double
%39 = add nsw i64 %37, -4607182418800017408
%40 = lshr i64 %39, 36
%41 = trunc nuw nsw i64 %40 to i32
%42 = udiv i32 %41, 3
%43 = zext nneg i32 %42 to i64
%44 = shl nuw nsw i64 %43, 36
%45 = add nuw nsw i64 %44, 4607182418800017408
%46 = bitcast i64 %45 to double
br label %56
47:
%48 = and i64 %1, -9223372036854775808
%49 = bitcast double %63 to i64
%50 = add nuw nsw i32 %29, 3073
%51 = zext nneg i32 %50 to i64
%52 = shl i64 %51, 52
%53 = add i64 %52, %49
%54 = or i64 %53, %48
%55 = bitcast i64 %54 to double
br label %66
56:
%57 = phi i32 [ 0, %24 ], [ %64, %56 ]
%58 = phi double [ %46, %24 ], [ %63, %56 ]
%59 = fmul double %58, %58
%60 = fdiv double %38, %59
%61 = fsub double %60, %58
%62 = fmul double %61, 0x3FD5555555555555
%63 = fadd double %58, %62
%64 = add nuw nsw i32 %57, 1
%65 = icmp samesign ult i32 %57, 3
br i1 %65, label %56, label %47
66:
%67 = phi double [ %55, %47 ], [ %x, %0 ]
ret double %67
}
;; kp_reduce_radians_f64
@kp_two_over_pi_f64 = external addrspace(2) constant [20 x i64]
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i32 @_Z3clzj(i32)
declare i64 @kp_pack_f64(i64, i32)
declare double @_Z4rintd(double)
define <2 x i64> @kp_reduce_radians_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 4605249457297304856
br i1 %3, label %4, label %6
4:
%5 = insertelement <2 x i64> <i64 poison, i64 0>, i64 %1, i64 0
br label %134
6:
%7 = icmp samesign ult i64 %2, 4746794007248502784
br i1 %7, label %102, label %8
8:
%9 = and i64 %1, 4503599627370495
%10 = or disjoint i64 %9, 4503599627370496
%11 = lshr i64 %1, 52
%12 = trunc nuw nsw i64 %11 to i32
%13 = and i32 %12, 2047
%14 = add nsw i32 %13, -1013
%15 = add nsw i32 %13, -949
%16 = lshr i32 %15, 6
%17 = getelementptr inbounds nuw i64, ptr addrspace(2) @kp_two_over_pi_f64, i32 %16
%18 = load i64, ptr addrspace(2) %17, align 8
%19 = and i32 %15, 63
%20 = zext nneg i32 %19 to i64
%21 = shl i64 %18, %20
%22 = getelementptr inbounds nuw i8, ptr addrspace(2) %17, i32 8
%23 = load i64, ptr addrspace(2) %22, align 8
%24 = lshr i64 %23, 1
%25 = xor i32 %19, 63
%26 = zext nneg i32 %25 to i64
%27 = lshr i64 %24, %26
%28 = or i64 %27, %21
%29 = call <2 x i64> @kp_multiply_u64(i64 %10, i64 %28)
%30 = extractelement <2 x i64> %29, i64 0
%31 = add nsw i32 %13, -885
%32 = lshr i32 %31, 6
%33 = getelementptr inbounds nuw i64, ptr addrspace(2) @kp_two_over_pi_f64, i32 %32
%34 = load i64, ptr addrspace(2) %33, align 8
%35 = and i32 %31, 63
%36 = zext nneg i32 %35 to i64
%37 = shl i64 %34, %36
%38 = getelementptr inbounds nuw i8, ptr addrspace(2) %33, i32 8
%39 = load i64, ptr addrspace(2) %38, align 8
%40 = lshr i64 %39, 1
%41 = xor i32 %35, 63
%42 = zext nneg i32 %41 to i64
%43 = lshr i64 %40, %42
%44 = or i64 %43, %37
%45 = call <2 x i64> @kp_multiply_u64(i64 %10, i64 %44)
%46 = extractelement <2 x i64> %45, i64 1
%47 = add i64 %46, %30
%48 = lshr i32 %14, 6
%49 = getelementptr inbounds nuw i64, ptr addrspace(2) @kp_two_over_pi_f64, i32 %48
%50 = load i64, ptr addrspace(2) %49, align 8
%51 = and i32 %14, 63
%52 = zext nneg i32 %51 to i64
%53 = shl i64 %50, %52
%54 = getelementptr inbounds nuw i8, ptr addrspace(2) %49, i32 8
%55 = load i64, ptr addrspace(2) %54, align 8
%56 = lshr i64 %55, 1
%57 = xor i32 %51, 63
%58 = zext nneg i32 %57 to i64
%59 = lshr i64 %56, %58
%60 = or i64 %59, %53
%61 = mul i64 %60, %10
%62 = extractelement <2 x i64> %29, i64 1
%63 = icmp ult i64 %47, %30
%64 = zext i1 %63 to i64
%65 = add i64 %62, %64
%66 = add i64 %65, %61
%67 = call i64 @llvm.fshl.i64(i64 %66, i64 %47, i64 2)
%68 = shl i64 %47, 2
%69 = and i64 %67, -9223372036854775808
%70 = ashr i64 %67, 63
%71 = xor i64 %67, %70
%72 = xor i64 %68, %70
%73 = add i64 %66, 2305843009213693952
%74 = lshr i64 %73, 62
%75 = lshr i64 %71, 32
%76 = icmp eq i64 %75, 0
%77 = select i1 %76, i64 %71, i64 %75
%78 = trunc i64 %77 to i32
%79 = call i32 @_Z3clzj(i32 %78)
%80 = select i1 %76, i32 32, i32 0
%81 = add i32 %80, %79
%82 = and i32 %81, 63
%83 = zext nneg i32 %82 to i64
%84 = shl i64 %71, %83
%85 = lshr i64 %72, 1
%86 = xor i32 %82, 63
%87 = zext nneg i32 %86 to i64
%88 = lshr i64 %85, %87
%89 = or i64 %88, %84
%90 = call <2 x i64> @kp_multiply_u64(i64 %89, i64 -3958705157555305931)
%91 = extractelement <2 x i64> %90, i64 1
%92 = icmp sgt i64 %91, -1
%93 = extractelement <2 x i64> %90, i64 0
%94 = call i64 @llvm.fshl.i64(i64 %91, i64 %93, i64 1)
%95 = select i1 %92, i64 %94, i64 %91
%96 = select i1 %92, i32 -64, i32 -63
%97 = sub i32 %96, %81
%98 = call i64 @kp_pack_f64(i64 %95, i32 %97)
%99 = xor i64 %69, %98
%100 = insertelement <2 x i64> poison, i64 %99, i64 0
%101 = insertelement <2 x i64> %100, i64 %74, i64 1
br label %134
102:
%103 = fmul double %x, 0x3FE45F306DC9C883
%104 = call double @_Z4rintd(double %103)
%105 = fptoui double %104 to i32
%106 = zext i32 %105 to i64
%107 = mul nuw i64 %106, 3301335691
%108 = lshr i64 %1, 52
%109 = trunc nuw nsw i64 %108 to i32
%110 = add nuw nsw i32 %109, 12
%111 = and i64 %1, 4503599627370495
%112 = or disjoint i64 %111, 4503599627370496
%113 = and i32 %110, 63
%114 = zext nneg i32 %113 to i64
%115 = shl i64 %112, %114
%116 = sub i64 0, %115
%117 = icmp slt i64 %1, 0
%118 = select i1 %117, i64 %116, i64 %115
%119 = mul i64 %106, 3958705157555305932
%120 = add i64 %119, %118
%121 = lshr i64 %107, 32
%122 = sub i64 %120, %121
%123 = mul i32 %105, -993631605
%124 = uitofp i32 %123 to double
%125 = fmul double %124, 0x3DF0000000000000
%126 = fmul double %104, 0x3DE01B839A25204A
%127 = fadd double %126, %125
%128 = sitofp i64 %122 to double
%129 = fsub double %128, %127
%130 = fmul double %129, 0x3C00000000000000
%131 = insertelement <2 x double> poison, double %130, i64 0
%132 = bitcast <2 x double> %131 to <2 x i64>
%133 = insertelement <2 x i64> %132, i64 %106, i64 1
br label %134
134:
%135 = phi <2 x i64> [ %5, %4 ], [ %133, %102 ], [ %101, %8 ]
ret <2 x i64> %135
}
;; kp_reduce_half_turns_f64
declare double @_Z4rintd(double)
define <2 x i64> @kp_reduce_half_turns_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 4845873199050653696
br i1 %3, label %4, label %16
4:
%5 = bitcast i64 %2 to double
%6 = fmul double %5, 2.000000e+00
%7 = call double @_Z4rintd(double %6)
%8 = fmul double %7, 5.000000e-01
%9 = fsub double %5, %8
%10 = fmul double %9, 0x400921FB54442D18
%11 = fptoui double %7 to i64
%12 = insertelement <2 x double> poison, double %10, i64 0
%13 = bitcast <2 x double> %12 to <2 x i64>
%14 = and i64 %11, 4294967295
%15 = insertelement <2 x i64> %13, i64 %14, i64 1
br label %16
16:
%17 = phi <2 x i64> [ %15, %4 ], [ zeroinitializer, %0 ]
ret <2 x i64> %17
}
;; kp_sine_in_quadrant_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_sine_in_quadrant_f64(double %r, i32 %quadrant) {
0:
%1 = fmul double %r, %r
%2 = and i32 %quadrant, 1
%3 = icmp eq i32 %2, 0
br i1 %3, label %40, label %4
4:
%5 = bitcast double %1 to i64
%6 = lshr i64 %5, 52
%7 = trunc nuw nsw i64 %6 to i32
%8 = and i32 %7, 2047
%9 = icmp samesign ugt i32 %8, 958
br i1 %9, label %10, label %17
10:
%11 = sub nsw i32 62, %7
%12 = shl i64 %5, 11
%13 = or i64 %12, -9223372036854775808
%14 = and i32 %11, 63
%15 = zext nneg i32 %14 to i64
%16 = lshr i64 %13, %15
br label %17
17:
%18 = phi i64 [ %16, %10 ], [ 0, %4 ]
%19 = lshr i64 %5, 63
%20 = trunc nuw nsw i64 %19 to i32
%21 = call i64 @kp_horner_step(i64 -104734350, i64 %18, i32 %20, i64 19254379969)
%22 = call i64 @kp_horner_step(i64 %21, i64 %18, i32 %20, i64 -2541713570665)
%23 = call i64 @kp_horner_step(i64 %22, i64 %18, i32 %20, i64 228754266656505)
%24 = call i64 @kp_horner_step(i64 %23, i64 %18, i32 %20, i64 -12810238940059476)
%25 = call i64 @kp_horner_step(i64 %24, i64 %18, i32 %20, i64 384307168202281536)
%26 = call i64 @kp_horner_step(i64 %25, i64 %18, i32 %20, i64 -4611686018427387904)
%27 = and i64 %26, -9223372036854775808
%28 = call i64 @llvm.abs.i64(i64 %26, i1 true)
%29 = call i64 @kp_pack_f64(i64 %28, i32 -63)
%30 = or i64 %29, %27
%31 = bitcast i64 %30 to double
%32 = fmul double %1, %31
%33 = fadd double %32, 1.000000e+00
%34 = and i32 %quadrant, 2
%35 = zext nneg i32 %34 to i64
%36 = shl nuw i64 %35, 62
%37 = bitcast double %33 to i64
%38 = xor i64 %36, %37
%39 = bitcast i64 %38 to double
br label %80
40:
%41 = bitcast double %r to i64
%42 = and i64 %41, 9223372036854775807
%43 = icmp eq i64 %42, 0
br i1 %43, label %80, label %44
44:
%45 = bitcast double %1 to i64
%46 = lshr i64 %45, 52
%47 = trunc nuw nsw i64 %46 to i32
%48 = and i32 %47, 2047
%49 = icmp samesign ugt i32 %48, 958
br i1 %49, label %50, label %57
50:
%51 = sub nsw i32 62, %47
%52 = shl i64 %45, 11
%53 = or i64 %52, -9223372036854775808
%54 = and i32 %51, 63
%55 = zext nneg i32 %54 to i64
%56 = lshr i64 %53, %55
br label %57
57:
%58 = phi i64 [ %56, %50 ], [ 0, %44 ]
%59 = lshr i64 %45, 63
%60 = trunc nuw nsw i64 %59 to i32
%61 = call i64 @kp_horner_step(i64 1465621758, i64 %58, i32 %60, i64 -231051432074)
%62 = call i64 @kp_horner_step(i64 %61, i64 %58, i32 %60, i64 25417134995394)
%63 = call i64 @kp_horner_step(i64 %62, i64 %58, i32 %60, i64 -1830034133050079)
%64 = call i64 @kp_horner_step(i64 %63, i64 %58, i32 %60, i64 76861433640331904)
%65 = call i64 @kp_horner_step(i64 %64, i64 %58, i32 %60, i64 -1537228672809125120)
%66 = and i64 %65, -9223372036854775808
%67 = call i64 @llvm.abs.i64(i64 %65, i1 true)
%68 = call i64 @kp_pack_f64(i64 %67, i32 -63)
%69 = or i64 %68, %66
%70 = bitcast i64 %69 to double
%71 = fmul double %1, %70
%72 = fmul double %r, %71
%73 = fadd double %r, %72
%74 = and i32 %quadrant, 2
%75 = zext nneg i32 %74 to i64
%76 = shl nuw i64 %75, 62
%77 = bitcast double %73 to i64
%78 = xor i64 %76, %77
%79 = bitcast i64 %78 to double
br label %80
80:
%81 = phi double [ %39, %17 ], [ %79, %57 ], [ 0.000000e+00, %40 ]
ret double %81
}
;; kp_tangent_in_quadrant_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_tangent_in_quadrant_f64(double %r, i32 %quadrant) {
0:
%1 = bitcast double %r to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp eq i64 %2, 0
br i1 %3, label %4, label %13
4:
%5 = and i32 %quadrant, 2
%6 = zext nneg i32 %5 to i64
%7 = shl nuw i64 %6, 62
%8 = and i32 %quadrant, 1
%9 = icmp eq i32 %8, 0
%10 = select i1 %9, i64 0, i64 9218868437227405312
%11 = or disjoint i64 %7, %10
%12 = bitcast i64 %11 to double
br label %56
13:
%14 = fmul double %r, %r
%15 = bitcast double %14 to i64
%16 = lshr i64 %15, 52
%17 = trunc nuw nsw i64 %16 to i32
%18 = and i32 %17, 2047
%19 = icmp samesign ugt i32 %18, 958
br i1 %19, label %20, label %27
20:
%21 = sub nsw i32 62, %17
%22 = shl i64 %15, 11
%23 = or i64 %22, -9223372036854775808
%24 = and i32 %21, 63
%25 = zext nneg i32 %24 to i64
%26 = lshr i64 %23, %25
br label %27
27:
%28 = phi i64 [ %26, %20 ], [ 0, %13 ]
%29 = lshr i64 %15, 63
%30 = trunc nuw nsw i64 %29 to i32
%31 = call i64 @kp_horner_step(i64 210877953604470, i64 %28, i32 %30, i64 -492069007156048)
%32 = call i64 @kp_horner_step(i64 %31, i64 %28, i32 %30, i64 972632328757882)
%33 = call i64 @kp_horner_step(i64 %32, i64 %28, i32 %30, i64 -407158350152903)
%34 = call i64 @kp_horner_step(i64 %33, i64 %28, i32 %30, i64 1377842018077149)
%35 = call i64 @kp_horner_step(i64 %34, i64 %28, i32 %30, i64 1992250484924357)
%36 = call i64 @kp_horner_step(i64 %35, i64 %28, i32 %30, i64 5508923164764360)
%37 = call i64 @kp_horner_step(i64 %36, i64 %28, i32 %30, i64 13412800574190380)
%38 = call i64 @kp_horner_step(i64 %37, i64 %28, i32 %30, i64 33133858838532476)
%39 = call i64 @kp_horner_step(i64 %38, i64 %28, i32 %30, i64 81748672052394272)
%40 = call i64 @kp_horner_step(i64 %39, i64 %28, i32 %30, i64 201710445923061216)
%41 = call i64 @kp_horner_step(i64 %40, i64 %28, i32 %30, i64 497769283843067328)
%42 = call i64 @kp_horner_step(i64 %41, i64 %28, i32 %30, i64 1229782938261372160)
%43 = call i64 @kp_horner_step(i64 %42, i64 %28, i32 %30, i64 3074457345618157056)
%44 = and i64 %43, -9223372036854775808
%45 = call i64 @llvm.abs.i64(i64 %43, i1 true)
%46 = call i64 @kp_pack_f64(i64 %45, i32 -63)
%47 = or i64 %46, %44
%48 = bitcast i64 %47 to double
%49 = fmul double %14, %48
%50 = fmul double %r, %49
%51 = fadd double %r, %50
%52 = and i32 %quadrant, 1
%53 = icmp eq i32 %52, 0
%54 = fdiv double -1.000000e+00, %51
%55 = select i1 %53, double %51, double %54
br label %56
56:
%57 = phi double [ %12, %4 ], [ %55, %27 ]
ret double %57
}
;; kp_sin_f64
declare <2 x i64> @kp_reduce_radians_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_sin_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %4, label %16
4:
%5 = bitcast i64 %2 to double
%6 = call <2 x i64> @kp_reduce_radians_f64(double %5)
%7 = bitcast <2 x i64> %6 to <2 x double>
%8 = extractelement <2 x double> %7, i64 0
%9 = bitcast <2 x i64> %6 to <4 x i32>
%10 = extractelement <4 x i32> %9, i64 2
%11 = and i64 %1, -9223372036854775808
%12 = call double @kp_sine_in_quadrant_f64(double %8, i32 %10)
%13 = bitcast double %12 to i64
%14 = xor i64 %11, %13
%15 = bitcast i64 %14 to double
br label %16
16:
%17 = phi double [ %15, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %17
}
;; kp_cos_f64
declare <2 x i64> @kp_reduce_radians_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_cos_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %4, label %13
4:
%5 = bitcast i64 %2 to double
%6 = call <2 x i64> @kp_reduce_radians_f64(double %5)
%7 = bitcast <2 x i64> %6 to <2 x double>
%8 = extractelement <2 x double> %7, i64 0
%9 = bitcast <2 x i64> %6 to <4 x i32>
%10 = extractelement <4 x i32> %9, i64 2
%11 = add i32 %10, 1
%12 = call double @kp_sine_in_quadrant_f64(double %8, i32 %11)
br label %13
13:
%14 = phi double [ %12, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %14
}
;; kp_tan_f64
declare <2 x i64> @kp_reduce_radians_f64(double)
declare double @kp_tangent_in_quadrant_f64(double, i32)
define double @kp_tan_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %4, label %16
4:
%5 = bitcast i64 %2 to double
%6 = call <2 x i64> @kp_reduce_radians_f64(double %5)
%7 = bitcast <2 x i64> %6 to <2 x double>
%8 = extractelement <2 x double> %7, i64 0
%9 = bitcast <2 x i64> %6 to <4 x i32>
%10 = extractelement <4 x i32> %9, i64 2
%11 = and i64 %1, -9223372036854775808
%12 = call double @kp_tangent_in_quadrant_f64(double %8, i32 %10)
%13 = bitcast double %12 to i64
%14 = xor i64 %11, %13
%15 = bitcast i64 %14 to double
br label %16
16:
%17 = phi double [ %15, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %17
}
;; kp_sinpi_f64
declare <2 x i64> @kp_reduce_half_turns_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_sinpi_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9218868437227405312
%3 = icmp eq i64 %2, 9218868437227405312
br i1 %3, label %15, label %4
4:
%5 = call <2 x i64> @kp_reduce_half_turns_f64(double %x)
%6 = bitcast <2 x i64> %5 to <2 x double>
%7 = extractelement <2 x double> %6, i64 0
%8 = bitcast <2 x i64> %5 to <4 x i32>
%9 = extractelement <4 x i32> %8, i64 2
%10 = and i64 %1, -9223372036854775808
%11 = call double @kp_sine_in_quadrant_f64(double %7, i32 %9)
%12 = bitcast double %11 to i64
%13 = xor i64 %10, %12
%14 = bitcast i64 %13 to double
br label %15
15:
%16 = phi double [ %14, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %16
}
;; kp_cospi_f64
declare <2 x i64> @kp_reduce_half_turns_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_cospi_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9218868437227405312
%3 = icmp eq i64 %2, 9218868437227405312
br i1 %3, label %12, label %4
4:
%5 = call <2 x i64> @kp_reduce_half_turns_f64(double %x)
%6 = bitcast <2 x i64> %5 to <2 x double>
%7 = extractelement <2 x double> %6, i64 0
%8 = bitcast <2 x i64> %5 to <4 x i32>
%9 = extractelement <4 x i32> %8, i64 2
%10 = add i32 %9, 1
%11 = call double @kp_sine_in_quadrant_f64(double %7, i32 %10)
br label %12
12:
%13 = phi double [ %11, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %13
}
;; kp_tanpi_f64
declare <2 x i64> @kp_reduce_half_turns_f64(double)
declare double @kp_tangent_in_quadrant_f64(double, i32)
define double @kp_tanpi_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9218868437227405312
%3 = icmp eq i64 %2, 9218868437227405312
br i1 %3, label %15, label %4
4:
%5 = call <2 x i64> @kp_reduce_half_turns_f64(double %x)
%6 = bitcast <2 x i64> %5 to <2 x double>
%7 = extractelement <2 x double> %6, i64 0
%8 = bitcast <2 x i64> %5 to <4 x i32>
%9 = extractelement <4 x i32> %8, i64 2
%10 = and i64 %1, -9223372036854775808
%11 = call double @kp_tangent_in_quadrant_f64(double %7, i32 %9)
%12 = bitcast double %11 to i64
%13 = xor i64 %10, %12
%14 = bitcast i64 %13 to double
br label %15
15:
%16 = phi double [ %14, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %16
}
;; kp_sincos_f64
declare <2 x i64> @kp_reduce_radians_f64(double)
declare double @kp_sine_in_quadrant_f64(double, i32)
define double @kp_sincos_f64(double %x, ptr %cos) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %5, label %4
4:
store double 0x7FF8000000000000, ptr %cos, align 8
br label %19
5:
%6 = bitcast i64 %2 to double
%7 = call <2 x i64> @kp_reduce_radians_f64(double %6)
%8 = bitcast <2 x i64> %7 to <2 x double>
%9 = extractelement <2 x double> %8, i64 0
%10 = bitcast <2 x i64> %7 to <4 x i32>
%11 = extractelement <4 x i32> %10, i64 2
%12 = add i32 %11, 1
%13 = call double @kp_sine_in_quadrant_f64(double %9, i32 %12)
store double %13, ptr %cos, align 8
%14 = and i64 %1, -9223372036854775808
%15 = call double @kp_sine_in_quadrant_f64(double %9, i32 %11)
%16 = bitcast double %15 to i64
%17 = xor i64 %14, %16
%18 = bitcast i64 %17 to double
br label %19
19:
%20 = phi double [ %18, %5 ], [ 0x7FF8000000000000, %4 ]
ret double %20
}
;; kp_arctangent_f64
declare i32 @kp_ilogb_f64(double)
declare double @kp_ldexp_f64(double, i32)
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare double @llvm.copysign.f64(double, double)
define double @kp_arctangent_f64(double %y, double %x, double %eighth, double %radian) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %97, label %4
4:
%5 = bitcast double %y to i64
%6 = and i64 %5, 9223372036854775807
%7 = icmp samesign ugt i64 %6, 9218868437227405312
br i1 %7, label %97, label %8
8:
%9 = icmp samesign ugt i64 %6, %2
%10 = select i1 %9, double %x, double %y
%11 = bitcast double %10 to i64
%12 = and i64 %11, 9223372036854775807
%13 = bitcast i64 %12 to double
%14 = select i1 %9, double %y, double %x
%15 = bitcast double %14 to i64
%16 = and i64 %15, 9223372036854775807
%17 = bitcast i64 %16 to double
%18 = add nsw i64 %16, -9218868437227405312
%19 = icmp ult i64 %18, -9218868437227405311
br i1 %19, label %20, label %23
20:
%21 = icmp eq i64 %12, 9218868437227405312
%22 = uitofp i1 %21 to double
br label %31
23:
%24 = add nsw i64 %16, -3071454945866678272
%25 = icmp ult i64 %24, 3071454945866678272
br i1 %25, label %31, label %26
26:
%27 = call i32 @kp_ilogb_f64(double %17)
%28 = sub nsw i32 0, %27
%29 = call double @kp_ldexp_f64(double %13, i32 %28)
%30 = call double @kp_ldexp_f64(double %17, i32 %28)
br label %31
31:
%32 = phi double [ 1.000000e+00, %20 ], [ %17, %23 ], [ %30, %26 ]
%33 = phi double [ %22, %20 ], [ %13, %23 ], [ %29, %26 ]
%34 = bitcast double %33 to i64
%35 = add i64 %34, 4503599627370496
%36 = bitcast double %32 to i64
%37 = icmp ugt i64 %35, %36
%38 = zext i1 %37 to i32
%39 = fsub double %33, %32
%40 = select i1 %37, double %39, double %33
%41 = fadd double %32, %33
%42 = select i1 %37, double %41, double %32
%43 = fdiv double %40, %42
%44 = fmul double %43, %43
%45 = bitcast double %44 to i64
%46 = lshr i64 %45, 52
%47 = trunc nuw nsw i64 %46 to i32
%48 = and i32 %47, 2047
%49 = icmp samesign ugt i32 %48, 958
br i1 %49, label %50, label %57
50:
%51 = sub nsw i32 62, %47
%52 = shl i64 %45, 11
%53 = or i64 %52, -9223372036854775808
%54 = and i32 %51, 63
%55 = zext nneg i32 %54 to i64
%56 = lshr i64 %53, %55
br label %57
57:
%58 = phi i64 [ %56, %50 ], [ 0, %31 ]
%59 = lshr i64 %45, 63
%60 = trunc nuw nsw i64 %59 to i32
%61 = call i64 @kp_horner_step(i64 93173833942897056, i64 %58, i32 %60, i64 -252833378719403552)
%62 = call i64 @kp_horner_step(i64 %61, i64 %58, i32 %60, i64 385997239813330752)
%63 = call i64 @kp_horner_step(i64 %62, i64 %58, i32 %60, i64 -472368031078901888)
%64 = call i64 @kp_horner_step(i64 %63, i64 %58, i32 %60, i64 540319608842180736)
%65 = call i64 @kp_horner_step(i64 %64, i64 %58, i32 %60, i64 -614625925013703552)
%66 = call i64 @kp_horner_step(i64 %65, i64 %58, i32 %60, i64 709468364313874304)
%67 = call i64 @kp_horner_step(i64 %66, i64 %58, i32 %60, i64 -838487165618325760)
%68 = call i64 @kp_horner_step(i64 %67, i64 %58, i32 %60, i64 1024819072807509888)
%69 = call i64 @kp_horner_step(i64 %68, i64 %58, i32 %60, i64 -1317624575812497408)
%70 = call i64 @kp_horner_step(i64 %69, i64 %58, i32 %60, i64 1844674407361726976)
%71 = call i64 @kp_horner_step(i64 %70, i64 %58, i32 %60, i64 -3074457345618224640)
%72 = and i64 %71, -9223372036854775808
%73 = call i64 @llvm.abs.i64(i64 %71, i1 true)
%74 = call i64 @kp_pack_f64(i64 %73, i32 -63)
%75 = or i64 %74, %72
%76 = bitcast i64 %75 to double
%77 = fmul double %44, %76
%78 = fmul double %43, %77
%79 = fadd double %43, %78
%80 = select i1 %37, i32 1, i32 2
%81 = fneg double %79
%82 = select i1 %9, i32 %80, i32 %38
%83 = select i1 %9, double %81, double %79
%84 = icmp sgt i64 %1, -1
%85 = sub nuw nsw i32 4, %82
%86 = fneg double %83
%87 = select i1 %84, i32 %82, i32 %85
%88 = select i1 %84, double %83, double %86
%89 = uitofp nneg i32 %87 to double
%90 = fmul double %eighth, %89
%91 = fmul double %radian, %88
%92 = fadd double %90, %91
%93 = bitcast double %92 to i64
%94 = and i64 %93, 9223372036854775807
%95 = bitcast i64 %94 to double
%96 = call double @llvm.copysign.f64(double %95, double %y)
br label %97
97:
%98 = phi double [ %96, %57 ], [ 0x7FF8000000000000, %4 ], [ 0x7FF8000000000000, %0 ]
ret double %98
}
;; kp_atan_f64
declare double @kp_arctangent_f64(double, double, double, double)
define double @kp_atan_f64(double %x) {
0:
%1 = call double @kp_arctangent_f64(double %x, double 1.000000e+00, double 0x3FE921FB54442D18, double 1.000000e+00)
ret double %1
}
;; kp_atanpi_f64
declare double @kp_arctangent_f64(double, double, double, double)
define double @kp_atanpi_f64(double %x) {
0:
%1 = call double @kp_arctangent_f64(double %x, double 1.000000e+00, double 2.500000e-01, double 0x3FD45F306DC9C883)
ret double %1
}
;; kp_atan2_f64
declare double @kp_arctangent_f64(double, double, double, double)
define double @kp_atan2_f64(double %y, double %x) {
0:
%1 = call double @kp_arctangent_f64(double %y, double %x, double 0x3FE921FB54442D18, double 1.000000e+00)
ret double %1
}
;; kp_atan2pi_f64
declare double @kp_arctangent_f64(double, double, double, double)
define double @kp_atan2pi_f64(double %y, double %x) {
0:
%1 = call double @kp_arctangent_f64(double %y, double %x, double 2.500000e-01, double 0x3FD45F306DC9C883)
ret double %1
}
;; kp_arcsine_f64
declare double @_Z4sqrtd(double)
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_arcsine_f64(double %x, i32 %complement, double %eighth, double %radian) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ugt i64 %2, 4607182418800017408
br i1 %3, label %84, label %4
4:
%5 = icmp samesign ult i64 %2, 4603804719079489536
br i1 %5, label %6, label %9
6:
%7 = fmul double %x, %x
%8 = bitcast i64 %2 to double
br label %15
9:
%10 = bitcast i64 %2 to double
%11 = fsub double 1.000000e+00, %10
%12 = fmul double %11, 5.000000e-01
%13 = call double @_Z4sqrtd(double %12)
%14 = fmul double %13, -2.000000e+00
br label %15
15:
%16 = phi double [ %7, %6 ], [ %12, %9 ]
%17 = phi i32 [ 0, %6 ], [ 2, %9 ]
%18 = phi double [ %8, %6 ], [ %14, %9 ]
%19 = bitcast double %16 to i64
%20 = lshr i64 %19, 52
%21 = trunc nuw nsw i64 %20 to i32
%22 = and i32 %21, 2047
%23 = icmp samesign ugt i32 %22, 958
br i1 %23, label %24, label %31
24:
%25 = sub nsw i32 62, %21
%26 = shl i64 %19, 11
%27 = or i64 %26, -9223372036854775808
%28 = and i32 %25, 63
%29 = zext nneg i32 %28 to i64
%30 = lshr i64 %27, %29
br label %31
31:
%32 = phi i64 [ %30, %24 ], [ 0, %15 ]
%33 = lshr i64 %19, 63
%34 = trunc nuw nsw i64 %33 to i32
%35 = call i64 @kp_horner_step(i64 1248962014669782528, i64 %32, i32 %34, i64 -2555337146747378688)
%36 = call i64 @kp_horner_step(i64 %35, i64 %32, i32 %34, i64 2780681044805797888)
%37 = call i64 @kp_horner_step(i64 %36, i64 %32, i32 %34, i64 -1702216911100075776)
%38 = call i64 @kp_horner_step(i64 %37, i64 %32, i32 %34, i64 836677392214351232)
%39 = call i64 @kp_horner_step(i64 %38, i64 %32, i32 %34, i64 -159953634063647360)
%40 = call i64 @kp_horner_step(i64 %39, i64 %32, i32 %34, i64 142852156745177216)
%41 = call i64 @kp_horner_step(i64 %40, i64 %32, i32 %34, i64 98022187121543072)
%42 = call i64 @kp_horner_step(i64 %41, i64 %32, i32 %34, i64 129794334151925520)
%43 = call i64 @kp_horner_step(i64 %42, i64 %32, i32 %34, i64 159969424805161312)
%44 = call i64 @kp_horner_step(i64 %43, i64 %32, i32 %34, i64 206351343416153376)
%45 = call i64 @kp_horner_step(i64 %44, i64 %32, i32 %34, i64 280223808630328256)
%46 = call i64 @kp_horner_step(i64 %45, i64 %32, i32 %34, i64 411757683875423168)
%47 = call i64 @kp_horner_step(i64 %46, i64 %32, i32 %34, i64 691752902723748608)
%48 = call i64 @kp_horner_step(i64 %47, i64 %32, i32 %34, i64 1537228672809286144)
%49 = and i64 %48, -9223372036854775808
%50 = call i64 @llvm.abs.i64(i64 %48, i1 true)
%51 = call i64 @kp_pack_f64(i64 %50, i32 -63)
%52 = or i64 %51, %49
%53 = bitcast i64 %52 to double
%54 = fmul double %16, %53
%55 = fmul double %18, %54
%56 = fadd double %18, %55
%57 = icmp eq i32 %complement, 0
br i1 %57, label %71, label %58
58:
%59 = add nuw nsw i32 %17, 2
%60 = icmp slt i64 %1, 0
%61 = select i1 %60, i32 %59, i32 %17
%62 = icmp sgt i64 %1, -1
%63 = sub nsw i32 2, %61
%64 = fneg double %56
%65 = select i1 %62, double %64, double %56
%66 = select i1 %62, i32 %63, i32 %59
%67 = sitofp i32 %66 to double
%68 = fmul double %eighth, %67
%69 = fmul double %radian, %65
%70 = fadd double %68, %69
br label %77
71:
%72 = uitofp nneg i32 %17 to double
%73 = fmul double %eighth, %72
%74 = fmul double %radian, %56
%75 = fadd double %73, %74
%76 = and i64 %1, -9223372036854775808
br label %77
77:
%78 = phi double [ %75, %71 ], [ %70, %58 ]
%79 = phi i64 [ %76, %71 ], [ 0, %58 ]
%80 = bitcast double %78 to i64
%81 = and i64 %80, 9223372036854775807
%82 = or disjoint i64 %81, %79
%83 = bitcast i64 %82 to double
br label %84
84:
%85 = phi double [ %83, %77 ], [ 0x7FF8000000000000, %0 ]
ret double %85
}
;; kp_asin_f64
declare double @kp_arcsine_f64(double, i32, double, double)
define double @kp_asin_f64(double %x) {
0:
%1 = call double @kp_arcsine_f64(double %x, i32 0, double 0x3FE921FB54442D18, double 1.000000e+00)
ret double %1
}
;; kp_asinpi_f64
declare double @kp_arcsine_f64(double, i32, double, double)
define double @kp_asinpi_f64(double %x) {
0:
%1 = call double @kp_arcsine_f64(double %x, i32 0, double 2.500000e-01, double 0x3FD45F306DC9C883)
ret double %1
}
;; kp_acos_f64
declare double @kp_arcsine_f64(double, i32, double, double)
define double @kp_acos_f64(double %x) {
0:
%1 = call double @kp_arcsine_f64(double %x, i32 1, double 0x3FE921FB54442D18, double 1.000000e+00)
ret double %1
}
;; kp_acospi_f64
declare double @kp_arcsine_f64(double, i32, double, double)
define double @kp_acospi_f64(double %x) {
0:
%1 = call double @kp_arcsine_f64(double %x, i32 1, double 2.500000e-01, double 0x3FD45F306DC9C883)
ret double %1
}
;; kp_sinh_f64
declare double @kp_exp_scaled_f64(double, i32)
declare double @kp_expm1_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_sinh_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 4626322717216342016
%4 = bitcast i64 %2 to double
br i1 %3, label %7, label %5
5:
%6 = call double @kp_exp_scaled_f64(double %4, i32 -1)
br label %13
7:
%8 = call double @kp_expm1_f64(double %4)
%9 = fadd double %8, 1.000000e+00
%10 = fdiv double %8, %9
%11 = fadd double %8, %10
%12 = fmul double %11, 5.000000e-01
br label %13
13:
%14 = phi double [ %12, %7 ], [ %6, %5 ]
%15 = bitcast double %14 to i64
%16 = and i64 %15, 9223372036854775807
%17 = bitcast i64 %16 to double
%18 = call double @llvm.copysign.f64(double %17, double %x)
ret double %18
}
;; kp_cosh_f64
declare double @kp_exp_scaled_f64(double, i32)
define double @kp_cosh_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = bitcast i64 %2 to double
%4 = call double @kp_exp_scaled_f64(double %3, i32 -1)
%5 = icmp samesign ult i64 %2, 4626322717216342016
br i1 %5, label %6, label %9
6:
%7 = fdiv double 2.500000e-01, %4
%8 = fadd double %4, %7
br label %9
9:
%10 = phi double [ %8, %6 ], [ %4, %0 ]
ret double %10
}
;; kp_tanh_f64
declare double @llvm.copysign.f64(double, double)
declare double @kp_expm1_f64(double)
define double @kp_tanh_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 4626322717216342016
br i1 %3, label %8, label %4
4:
%5 = icmp samesign ugt i64 %2, 9218868437227405312
%6 = call double @llvm.copysign.f64(double 1.000000e+00, double %x)
%7 = select i1 %5, double %x, double %6
br label %18
8:
%9 = bitcast i64 %2 to double
%10 = fmul double %9, 2.000000e+00
%11 = call double @kp_expm1_f64(double %10)
%12 = fadd double %11, 2.000000e+00
%13 = fdiv double %11, %12
%14 = bitcast double %13 to i64
%15 = and i64 %14, 9223372036854775807
%16 = bitcast i64 %15 to double
%17 = call double @llvm.copysign.f64(double %16, double %x)
br label %18
18:
%19 = phi double [ %17, %8 ], [ %7, %4 ]
ret double %19
}
;; kp_asinh_f64
declare double @kp_log_f64(double)
declare double @_Z4sqrtd(double)
declare double @kp_log1p_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_asinh_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = bitcast i64 %2 to double
%4 = icmp samesign ult i64 %2, 4733283208366391296
br i1 %4, label %13, label %5
5:
%6 = icmp samesign ult i64 %2, 9218868437227405312
br i1 %6, label %7, label %24
7:
%8 = call double @kp_log_f64(double %3)
%9 = fadd double %8, 0x3FE62E42FEFA39EF
%10 = bitcast double %9 to i64
%11 = and i64 %10, 9223372036854775807
%12 = bitcast i64 %11 to double
br label %24
13:
%14 = fmul double %3, %3
%15 = fadd double %14, 1.000000e+00
%16 = call double @_Z4sqrtd(double %15)
%17 = fadd double %16, 1.000000e+00
%18 = fdiv double %14, %17
%19 = fadd double %18, %3
%20 = call double @kp_log1p_f64(double %19)
%21 = bitcast double %20 to i64
%22 = and i64 %21, 9223372036854775807
%23 = bitcast i64 %22 to double
br label %24
24:
%25 = phi double [ %23, %13 ], [ %3, %5 ], [ %12, %7 ]
%26 = call double @llvm.copysign.f64(double %25, double %x)
ret double %26
}
;; kp_acosh_f64
declare double @kp_log_f64(double)
declare double @_Z4sqrtd(double)
declare double @kp_log1p_f64(double)
define double @kp_acosh_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = icmp slt i64 %1, 4607182418800017408
br i1 %2, label %18, label %3
3:
%4 = icmp samesign ult i64 %1, 4733283208366391296
br i1 %4, label %10, label %5
5:
%6 = icmp samesign ult i64 %1, 9218868437227405312
br i1 %6, label %7, label %18
7:
%8 = call double @kp_log_f64(double %x)
%9 = fadd double %8, 0x3FE62E42FEFA39EF
br label %18
10:
%11 = fadd double %x, -1.000000e+00
%12 = fmul double %11, 2.000000e+00
%13 = fmul double %11, %11
%14 = fadd double %12, %13
%15 = call double @_Z4sqrtd(double %14)
%16 = fadd double %11, %15
%17 = call double @kp_log1p_f64(double %16)
br label %18
18:
%19 = phi double [ 0x7FF8000000000000, %0 ], [ %17, %10 ], [ %x, %5 ], [ %9, %7 ]
ret double %19
}
;; kp_atanh_f64
declare double @kp_log1p_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_atanh_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 4607182418800017408
br i1 %3, label %9, label %4
4:
%5 = icmp eq i64 %2, 4607182418800017408
br i1 %5, label %6, label %20
6:
%7 = or i64 %1, 9218868437227405312
%8 = bitcast i64 %7 to double
br label %20
9:
%10 = bitcast i64 %2 to double
%11 = fmul double %10, 2.000000e+00
%12 = fsub double 1.000000e+00, %10
%13 = fdiv double %11, %12
%14 = call double @kp_log1p_f64(double %13)
%15 = fmul double %14, 5.000000e-01
%16 = bitcast double %15 to i64
%17 = and i64 %16, 9223372036854775807
%18 = bitcast i64 %17 to double
%19 = call double @llvm.copysign.f64(double %18, double %x)
br label %20
20:
%21 = phi double [ %19, %9 ], [ %8, %6 ], [ 0x7FF8000000000000, %4 ]
ret double %21
}
;; kp_erf_near_zero_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare double @llvm.copysign.f64(double, double)
define double @kp_erf_near_zero_f64(double %x) {
0:
%1 = fmul double %x, %x
%2 = bitcast double %1 to i64
%3 = lshr i64 %2, 52
%4 = trunc nuw nsw i64 %3 to i32
%5 = and i32 %4, 2047
%6 = icmp samesign ugt i32 %5, 958
br i1 %6, label %7, label %14
7:
%8 = sub nsw i32 62, %4
%9 = shl i64 %2, 11
%10 = or i64 %9, -9223372036854775808
%11 = and i32 %8, 63
%12 = zext nneg i32 %11 to i64
%13 = lshr i64 %10, %12
br label %14
14:
%15 = phi i64 [ %13, %7 ], [ 0, %0 ]
%16 = lshr i64 %2, 63
%17 = trunc nuw nsw i64 %16 to i32
%18 = call i64 @kp_horner_step(i64 -7178616908, i64 %15, i32 %17, i64 126476677161)
%19 = call i64 @kp_horner_step(i64 %18, i64 %15, i32 %17, i64 -1494795783309)
%20 = call i64 @kp_horner_step(i64 %19, i64 %15, i32 %17, i64 15169822829646)
%21 = call i64 @kp_horner_step(i64 %20, i64 %15, i32 %17, i64 -137656176018429)
%22 = call i64 @kp_horner_step(i64 %21, i64 %15, i32 %17, i64 1111904566431423)
%23 = call i64 @kp_horner_step(i64 %22, i64 %15, i32 %17, i64 -7884439024923121)
%24 = call i64 @kp_horner_step(i64 %23, i64 %15, i32 %17, i64 48182688969836688)
%25 = call i64 @kp_horner_step(i64 %24, i64 %15, i32 %17, i64 -247796687046260000)
%26 = call i64 @kp_horner_step(i64 %25, i64 %15, i32 %17, i64 1040746085674725120)
%27 = call i64 @kp_horner_step(i64 %26, i64 %15, i32 %17, i64 -3469153618919385088)
%28 = call i64 @kp_horner_step(i64 %27, i64 %15, i32 %17, i64 1184088819903457280)
%29 = and i64 %28, -9223372036854775808
%30 = call i64 @llvm.abs.i64(i64 %28, i1 true)
%31 = call i64 @kp_pack_f64(i64 %30, i32 -63)
%32 = or i64 %31, %29
%33 = bitcast i64 %32 to double
%34 = fadd double %33, 1.000000e+00
%35 = fmul double %x, %34
%36 = bitcast double %35 to i64
%37 = and i64 %36, 9223372036854775807
%38 = bitcast i64 %37 to double
%39 = call double @llvm.copysign.f64(double %38, double %x)
ret double %39
}
;; kp_erf_tail_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare double @kp_exp_f64(double)
declare double @kp_exp_tail_f64(double)
define double @kp_erf_tail_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 4628433779541671936
br i1 %3, label %4, label %62
4:
%5 = bitcast i64 %2 to double
%6 = and i64 %1, 9223372036720558080
%7 = bitcast i64 %6 to double
%8 = fadd double %5, -3.000000e+00
%9 = fadd double %5, 3.000000e+00
%10 = fdiv double %8, %9
%11 = bitcast double %10 to i64
%12 = lshr i64 %11, 52
%13 = trunc nuw nsw i64 %12 to i32
%14 = and i32 %13, 2047
%15 = icmp samesign ugt i32 %14, 958
br i1 %15, label %16, label %23
16:
%17 = sub nsw i32 62, %13
%18 = shl i64 %11, 11
%19 = or i64 %18, -9223372036854775808
%20 = and i32 %17, 63
%21 = zext nneg i32 %20 to i64
%22 = lshr i64 %19, %21
br label %23
23:
%24 = phi i64 [ %22, %16 ], [ 0, %4 ]
%25 = lshr i64 %11, 63
%26 = trunc nuw nsw i64 %25 to i32
%27 = call i64 @kp_horner_step(i64 785656950898, i64 %24, i32 %26, i64 -3922265260497)
%28 = call i64 @kp_horner_step(i64 %27, i64 %24, i32 %26, i64 1644354528427)
%29 = call i64 @kp_horner_step(i64 %28, i64 %24, i32 %26, i64 18611015192243)
%30 = call i64 @kp_horner_step(i64 %29, i64 %24, i32 %26, i64 -9017861254546)
%31 = call i64 @kp_horner_step(i64 %30, i64 %24, i32 %26, i64 -103030855356926)
%32 = call i64 @kp_horner_step(i64 %31, i64 %24, i32 %26, i64 59698048258497)
%33 = call i64 @kp_horner_step(i64 %32, i64 %24, i32 %26, i64 636354289805846)
%34 = call i64 @kp_horner_step(i64 %33, i64 %24, i32 %26, i64 -780405336922668)
%35 = call i64 @kp_horner_step(i64 %34, i64 %24, i32 %26, i64 -3805060977774985)
%36 = call i64 @kp_horner_step(i64 %35, i64 %24, i32 %26, i64 11463514317373742)
%37 = call i64 @kp_horner_step(i64 %36, i64 %24, i32 %26, i64 8400857682279182)
%38 = call i64 @kp_horner_step(i64 %37, i64 %24, i32 %26, i64 -129310068038481744)
%39 = call i64 @kp_horner_step(i64 %38, i64 %24, i32 %26, i64 427505722665568448)
%40 = call i64 @kp_horner_step(i64 %39, i64 %24, i32 %26, i64 -880553025329148544)
%41 = call i64 @kp_horner_step(i64 %40, i64 %24, i32 %26, i64 1290170331250928384)
%42 = call i64 @kp_horner_step(i64 %41, i64 %24, i32 %26, i64 -1351989986303704320)
%43 = call i64 @kp_horner_step(i64 %42, i64 %24, i32 %26, i64 879044788673873536)
%44 = call i64 @kp_horner_step(i64 %43, i64 %24, i32 %26, i64 4952982637113739264)
%45 = and i64 %44, -9223372036854775808
%46 = call i64 @llvm.abs.i64(i64 %44, i1 true)
%47 = call i64 @kp_pack_f64(i64 %46, i32 -63)
%48 = or i64 %47, %45
%49 = bitcast i64 %48 to double
%50 = fdiv double %49, %5
%51 = fsub double %7, %5
%52 = fadd double %7, %5
%53 = fmul double %51, %52
%54 = fneg double %7
%55 = fmul double %7, %54
%56 = call double @kp_exp_f64(double %55)
%57 = call double @kp_exp_tail_f64(double %53)
%58 = fadd double %53, %57
%59 = fmul double %50, %58
%60 = fadd double %50, %59
%61 = fmul double %56, %60
br label %62
62:
%63 = phi double [ %61, %23 ], [ 0.000000e+00, %0 ]
ret double %63
}
;; kp_erf_f64
declare double @kp_erf_near_zero_f64(double)
declare double @kp_erf_tail_f64(double)
declare double @llvm.copysign.f64(double, double)
define double @kp_erf_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %15, label %4
4:
%5 = icmp samesign ult i64 %2, 4607182418800017408
br i1 %5, label %6, label %8
6:
%7 = call double @kp_erf_near_zero_f64(double %x)
br label %15
8:
%9 = call double @kp_erf_tail_f64(double %x)
%10 = fsub double 1.000000e+00, %9
%11 = bitcast double %10 to i64
%12 = and i64 %11, 9223372036854775807
%13 = bitcast i64 %12 to double
%14 = call double @llvm.copysign.f64(double %13, double %x)
br label %15
15:
%16 = phi double [ %x, %0 ], [ %7, %6 ], [ %14, %8 ]
ret double %16
}
;; kp_erfc_f64
declare double @kp_erf_near_zero_f64(double)
declare double @kp_erf_tail_f64(double)
define double @kp_erfc_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %3, label %14, label %4
4:
%5 = icmp samesign ult i64 %2, 4607182418800017408
br i1 %5, label %6, label %9
6:
%7 = call double @kp_erf_near_zero_f64(double %x)
%8 = fsub double 1.000000e+00, %7
br label %14
9:
%10 = call double @kp_erf_tail_f64(double %x)
%11 = fsub double 2.000000e+00, %10
%12 = icmp slt i64 %1, 0
%13 = select i1 %12, double %11, double %10
br label %14
14:
%15 = phi double [ %13, %9 ], [ %8, %6 ], [ %x, %0 ]
ret double %15
}
;; kp_lgamma_near_two_f64
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_lgamma_near_two_f64(double %r) {
0:
%1 = bitcast double %r to i64
%2 = lshr i64 %1, 52
%3 = trunc nuw nsw i64 %2 to i32
%4 = and i32 %3, 2047
%5 = icmp samesign ugt i32 %4, 958
br i1 %5, label %6, label %13
6:
%7 = sub nsw i32 62, %3
%8 = shl i64 %1, 11
%9 = or i64 %8, -9223372036854775808
%10 = and i32 %7, 63
%11 = zext nneg i32 %10 to i64
%12 = lshr i64 %9, %11
br label %13
13:
%14 = phi i64 [ %12, %6 ], [ 0, %0 ]
%15 = lshr i64 %1, 63
%16 = trunc nuw nsw i64 %15 to i32
%17 = call i64 @kp_horner_step(i64 2587250083892, i64 %14, i32 %16, i64 -5363734267771)
%18 = call i64 @kp_horner_step(i64 %17, i64 %14, i32 %16, i64 8467779966110)
%19 = call i64 @kp_horner_step(i64 %18, i64 %14, i32 %16, i64 -18205863245910)
%20 = call i64 @kp_horner_step(i64 %19, i64 %14, i32 %16, i64 40450208270836)
%21 = call i64 @kp_horner_step(i64 %20, i64 %14, i32 %16, i64 -87220553277715)
%22 = call i64 @kp_horner_step(i64 %21, i64 %14, i32 %16, i64 189128584916162)
%23 = call i64 @kp_horner_step(i64 %22, i64 %14, i32 %16, i64 -414347871097226)
%24 = call i64 @kp_horner_step(i64 %23, i64 %14, i32 %16, i64 917335430147323)
%25 = call i64 @kp_horner_step(i64 %24, i64 %14, i32 %16, i64 -2058241427918201)
%26 = call i64 @kp_horner_step(i64 %25, i64 %14, i32 %16, i64 4700871530752296)
%27 = call i64 @kp_horner_step(i64 %26, i64 %14, i32 %16, i64 -11001212973786948)
%28 = call i64 @kp_horner_step(i64 %27, i64 %14, i32 %16, i64 26660252160703292)
%29 = call i64 @kp_horner_step(i64 %28, i64 %14, i32 %16, i64 -68119684837181888)
%30 = call i64 @kp_horner_step(i64 %29, i64 %14, i32 %16, i64 189824452948627456)
%31 = call i64 @kp_horner_step(i64 %30, i64 %14, i32 %16, i64 -621215330151866880)
%32 = call i64 @kp_horner_step(i64 %31, i64 %14, i32 %16, i64 2974233418891480576)
%33 = call i64 @kp_horner_step(i64 %32, i64 %14, i32 %16, i64 3899497213967440896)
%34 = and i64 %33, -9223372036854775808
%35 = call i64 @llvm.abs.i64(i64 %33, i1 true)
%36 = call i64 @kp_pack_f64(i64 %35, i32 -63)
%37 = or i64 %36, %34
%38 = bitcast i64 %37 to double
%39 = fmul double %r, %38
ret double %39
}
;; kp_tgamma_f64
declare double @_Z4rintd(double)
declare double @kp_lgamma_near_two_f64(double)
declare double @kp_exp_tail_f64(double)
declare i32 @_Z3clzj(i32)
declare <2 x i64> @kp_multiply_u64(i64, i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i64 @kp_pack_f64(i64, i32)
define double @kp_tgamma_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp eq i64 %2, 0
br i1 %3, label %4, label %7
4:
%5 = or disjoint i64 %1, 9218868437227405312
%6 = bitcast i64 %5 to double
br label %228
7:
%8 = icmp samesign ugt i64 %2, 9218868437227405312
br i1 %8, label %228, label %9
9:
%10 = icmp sgt i64 %1, -1
br i1 %10, label %27, label %11
11:
%12 = lshr i64 %1, 52
%13 = trunc nuw nsw i64 %12 to i32
%14 = and i32 %13, 2047
%15 = add nsw i32 %14, -1023
%16 = icmp samesign ult i32 %14, 1023
br i1 %16, label %25, label %17
17:
%18 = icmp samesign ult i32 %14, 1087
br i1 %18, label %19, label %228
19:
%20 = shl i64 %1, 11
%21 = zext nneg i32 %15 to i64
%22 = lshr i64 9223372036854773760, %21
%23 = and i64 %22, %20
%24 = icmp eq i64 %23, 0
br i1 %24, label %228, label %25
25:
%26 = icmp samesign ult i64 %2, 4640959416005296128
br i1 %26, label %43, label %29
27:
%28 = icmp samesign ult i64 %2, 4640959416005296128
br i1 %28, label %43, label %228
29:
%30 = lshr i64 %1, 52
%31 = trunc nuw nsw i64 %30 to i32
%32 = and i32 %31, 2047
%33 = add nsw i32 %32, -1023
%34 = icmp ult i32 %33, 64
br i1 %34, label %35, label %228
35:
%36 = shl i64 %1, 11
%37 = or i64 %36, -9223372036854775808
%38 = zext nneg i32 %33 to i64
%39 = shl i64 %37, %38
%40 = and i64 %39, -9223372036854775808
%41 = xor i64 %40, -9223372036854775808
%42 = bitcast i64 %41 to double
br label %228
43:
%44 = call double @_Z4rintd(double %x)
%45 = fptosi double %44 to i32
%46 = add nsw i32 %45, -2
%47 = icmp sgt i32 %45, 1
%48 = sub nsw i32 2, %45
%49 = select i1 %47, i32 %46, i32 %48
%50 = icmp sgt i32 %49, 0
br i1 %50, label %51, label %56
51:
%52 = fadd double %x, -1.000000e+00
%53 = select i1 %47, double %52, double %x
%54 = select i1 %47, i32 -1, i32 1
%55 = sitofp i32 %54 to double
br label %88
56:
%57 = phi i32 [ -63, %43 ], [ %124, %114 ]
%58 = phi i64 [ -9223372036854775808, %43 ], [ %125, %114 ]
%59 = fsub double %x, %44
%60 = call double @kp_lgamma_near_two_f64(double %59)
%61 = call double @kp_exp_tail_f64(double %60)
%62 = fadd double %60, %61
%63 = fadd double %62, 1.000000e+00
%64 = bitcast double %63 to i64
%65 = lshr i64 %64, 52
%66 = trunc nuw nsw i64 %65 to i32
%67 = and i32 %66, 2047
%68 = icmp eq i32 %67, 0
br i1 %68, label %69, label %81
69:
%70 = lshr i64 %64, 32
%71 = icmp eq i64 %70, 0
%72 = select i1 %71, i64 %64, i64 %70
%73 = trunc i64 %72 to i32
%74 = call i32 @_Z3clzj(i32 %73)
%75 = select i1 %71, i32 32, i32 0
%76 = add i32 %74, %75
%77 = and i32 %76, 63
%78 = zext nneg i32 %77 to i64
%79 = shl i64 %64, %78
%80 = sub nsw i32 -1074, %76
br label %85
81:
%82 = shl i64 %64, 11
%83 = or i64 %82, -9223372036854775808
%84 = add nsw i32 %67, -1086
br label %85
85:
%86 = phi i32 [ %80, %69 ], [ %84, %81 ]
%87 = phi i64 [ %79, %69 ], [ %83, %81 ]
br i1 %47, label %129, label %140
88:
%89 = phi i32 [ %49, %51 ], [ %127, %114 ]
%90 = phi double [ %53, %51 ], [ %126, %114 ]
%91 = phi i64 [ -9223372036854775808, %51 ], [ %125, %114 ]
%92 = phi i32 [ -63, %51 ], [ %124, %114 ]
%93 = bitcast double %90 to i64
%94 = and i64 %93, 9223372036854775807
%95 = lshr i64 %94, 52
%96 = icmp eq i64 %95, 0
br i1 %96, label %97, label %109
97:
%98 = lshr i64 %94, 32
%99 = icmp eq i64 %98, 0
%100 = select i1 %99, i64 %93, i64 %98
%101 = trunc i64 %100 to i32
%102 = call i32 @_Z3clzj(i32 %101)
%103 = select i1 %99, i32 32, i32 0
%104 = add i32 %102, %103
%105 = and i32 %104, 63
%106 = zext nneg i32 %105 to i64
%107 = shl i64 %94, %106
%108 = sub nsw i32 -1074, %104
br label %114
109:
%110 = trunc nuw nsw i64 %95 to i32
%111 = shl i64 %93, 11
%112 = or i64 %111, -9223372036854775808
%113 = add nsw i32 %110, -1086
br label %114
114:
%115 = phi i32 [ %108, %97 ], [ %113, %109 ]
%116 = phi i64 [ %107, %97 ], [ %112, %109 ]
%117 = call <2 x i64> @kp_multiply_u64(i64 %91, i64 %116)
%118 = add nsw i32 %115, %92
%119 = extractelement <2 x i64> %117, i64 1
%120 = icmp sgt i64 %119, -1
%121 = extractelement <2 x i64> %117, i64 0
%122 = call i64 @llvm.fshl.i64(i64 %119, i64 %121, i64 1)
%123 = select i1 %120, i32 63, i32 64
%124 = add nsw i32 %118, %123
%125 = select i1 %120, i64 %122, i64 %119
%126 = fadd double %90, %55
%127 = add nsw i32 %89, -1
%128 = icmp sgt i32 %89, 1
br i1 %128, label %88, label %56
129:
%130 = call <2 x i64> @kp_multiply_u64(i64 %87, i64 %58)
%131 = add nsw i32 %86, %57
%132 = extractelement <2 x i64> %130, i64 1
%133 = icmp sgt i64 %132, -1
br i1 %133, label %136, label %134
134:
%135 = add nsw i32 %131, 64
br label %205
136:
%137 = extractelement <2 x i64> %130, i64 0
%138 = call i64 @llvm.fshl.i64(i64 %132, i64 %137, i64 1)
%139 = add nsw i32 %131, 63
br label %205
140:
%141 = icmp ult i64 %87, %58
%142 = xor i1 %141, true
%143 = zext i1 %142 to i64
%144 = lshr i64 %87, %143
%145 = lshr i64 %58, 1
%146 = lshr i64 %58, 34
%147 = trunc nuw nsw i64 %146 to i32
%148 = uitofp nneg i32 %147 to float
%149 = fdiv float 0x3FEFFFFE00000000, %148
%150 = lshr i64 %144, 33
%151 = trunc nuw nsw i64 %150 to i32
%152 = uitofp nneg i32 %151 to float
%153 = fmul float %149, 2.621440e+05
%154 = fmul float %153, %152
%155 = fptoui float %154 to i32
%156 = shl i64 %144, 18
%157 = zext i32 %155 to i64
%158 = mul i64 %145, %157
%159 = sub i64 %156, %158
%160 = lshr i64 %159, 33
%161 = trunc nuw nsw i64 %160 to i32
%162 = uitofp nneg i32 %161 to float
%163 = fmul float %153, %162
%164 = fptoui float %163 to i32
%165 = shl i64 %159, 18
%166 = zext i32 %164 to i64
%167 = mul i64 %145, %166
%168 = sub i64 %165, %167
%169 = lshr i64 %168, 33
%170 = trunc nuw nsw i64 %169 to i32
%171 = uitofp nneg i32 %170 to float
%172 = fmul float %153, %171
%173 = fptoui float %172 to i32
%174 = shl i64 %168, 18
%175 = zext i32 %173 to i64
%176 = mul i64 %145, %175
%177 = sub i64 %174, %176
%178 = shl i64 %157, 36
%179 = shl nuw nsw i64 %166, 18
%180 = add i64 %178, %179
%181 = add i64 %180, %175
%182 = lshr i64 %177, 33
%183 = trunc nuw nsw i64 %182 to i32
%184 = uitofp nneg i32 %183 to float
%185 = fmul float %149, 5.120000e+02
%186 = fmul float %185, %184
%187 = fptoui float %186 to i32
%188 = shl i64 %177, 9
%189 = zext i32 %187 to i64
%190 = mul i64 %145, %189
%191 = sub i64 %188, %190
%192 = shl i64 %181, 9
%193 = add i64 %192, %189
%194 = sext i1 %141 to i32
%195 = icmp uge i64 %191, %145
%196 = zext i1 %195 to i64
%197 = add i64 %193, %196
%198 = select i1 %195, i64 %145, i64 0
%199 = icmp ne i64 %191, %198
%200 = zext i1 %199 to i64
%201 = or i64 %197, %200
%202 = sub i32 %86, %57
%203 = add i32 %202, -63
%204 = add i32 %203, %194
br label %205
205:
%206 = phi i32 [ %204, %140 ], [ %139, %136 ], [ %135, %134 ]
%207 = phi i64 [ %201, %140 ], [ %138, %136 ], [ %132, %134 ]
%208 = call i64 @kp_pack_f64(i64 %207, i32 %206)
%209 = and i64 %1, -9223372036854775808
%210 = lshr i64 %1, 52
%211 = trunc nuw nsw i64 %210 to i32
%212 = and i32 %211, 2047
%213 = add nsw i32 %212, -1023
%214 = icmp samesign ult i32 %212, 1023
br i1 %214, label %223, label %215
215:
%216 = icmp samesign ult i32 %212, 1087
br i1 %216, label %217, label %223
217:
%218 = shl i64 %1, 11
%219 = or i64 %218, -9223372036854775808
%220 = zext nneg i32 %213 to i64
%221 = shl i64 %219, %220
%222 = xor i64 %221, -1
br label %223
223:
%224 = phi i64 [ -1, %215 ], [ %222, %217 ], [ -2, %205 ]
%225 = and i64 %209, %224
%226 = xor i64 %225, %208
%227 = bitcast i64 %226 to double
br label %228
228:
%229 = phi double [ %6, %4 ], [ 0x7FF8000000000000, %7 ], [ %227, %223 ], [ 0x7FF8000000000000, %17 ], [ 0x7FF0000000000000, %27 ], [ 0x7FF8000000000000, %19 ], [ -0.000000e+00, %29 ], [ %42, %35 ]
ret double %229
}
;; kp_lgamma_f64
declare double @_Z4rintd(double)
declare double @kp_log_f64(double)
declare i64 @kp_horner_step(i64, i64, i32, i64)
declare i64 @llvm.abs.i64(i64, i1 immarg)
declare i64 @kp_pack_f64(i64, i32)
declare double @kp_ldexp_f64(double, i32)
declare double @kp_lgamma_near_two_f64(double)
declare double @kp_sinpi_f64(double)
define double @kp_lgamma_f64(double %x) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = icmp samesign ult i64 %2, 9218868437227405312
br i1 %3, label %6, label %4
4:
%5 = bitcast i64 %2 to double
br label %112
6:
%7 = icmp eq i64 %2, 0
br i1 %7, label %112, label %8
8:
%9 = icmp sgt i64 %1, -1
br i1 %9, label %24, label %10
10:
%11 = lshr i64 %1, 52
%12 = trunc nuw nsw i64 %11 to i32
%13 = and i32 %12, 2047
%14 = add nsw i32 %13, -1023
%15 = icmp samesign ult i32 %13, 1023
br i1 %15, label %24, label %16
16:
%17 = icmp samesign ult i32 %13, 1087
br i1 %17, label %18, label %112
18:
%19 = shl i64 %1, 11
%20 = zext nneg i32 %14 to i64
%21 = lshr i64 9223372036854773760, %20
%22 = and i64 %21, %19
%23 = icmp eq i64 %22, 0
br i1 %23, label %112, label %24
24:
%25 = icmp slt i64 %1, 0
%26 = icmp samesign ugt i64 %2, 4602678819172646911
%27 = fneg double %x
%28 = select i1 %25, i1 %26, i1 false
%29 = select i1 %28, double %27, double %x
%30 = bitcast double %29 to i64
%31 = and i64 %30, 9223372036854775807
%32 = icmp samesign ult i64 %31, 4620693217682128896
br i1 %32, label %33, label %35
33:
%34 = call double @_Z4rintd(double %29)
br label %35
35:
%36 = phi double [ %34, %33 ], [ 1.000000e+00, %24 ]
%37 = fptosi double %36 to i32
%38 = add nsw i32 %37, -2
%39 = icmp sgt i32 %37, 1
%40 = bitcast i64 %31 to double
%41 = select i1 %39, double 1.000000e+00, double %40
%42 = icmp eq i32 %37, 0
%43 = fadd double %29, 1.000000e+00
%44 = fmul double %43, %41
%45 = select i1 %42, double %44, double %41
%46 = icmp slt i32 %37, 3
br i1 %46, label %47, label %50
47:
%48 = phi double [ %45, %35 ], [ %55, %50 ]
%49 = call double @kp_log_f64(double %48)
br i1 %32, label %95, label %58
50:
%51 = phi double [ %55, %50 ], [ %45, %35 ]
%52 = phi i32 [ %56, %50 ], [ 1, %35 ]
%53 = uitofp nneg i32 %52 to double
%54 = fsub double %29, %53
%55 = fmul double %51, %54
%56 = add nuw nsw i32 %52, 1
%57 = icmp slt i32 %52, %38
br i1 %57, label %50, label %47
58:
%59 = fdiv double 1.000000e+00, %29
%60 = fmul double %59, %59
%61 = bitcast double %60 to i64
%62 = lshr i64 %61, 52
%63 = trunc nuw nsw i64 %62 to i32
%64 = and i32 %63, 2047
%65 = icmp samesign ugt i32 %64, 958
br i1 %65, label %66, label %73
66:
%67 = sub nsw i32 62, %63
%68 = shl i64 %61, 11
%69 = or i64 %68, -9223372036854775808
%70 = and i32 %67, 63
%71 = zext nneg i32 %70 to i64
%72 = lshr i64 %69, %71
br label %73
73:
%74 = phi i64 [ %72, %66 ], [ 0, %58 ]
%75 = lshr i64 %61, 63
%76 = trunc nuw nsw i64 %75 to i32
%77 = call i64 @kp_horner_step(i64 7067608865258615, i64 %74, i32 %76, i64 -5479540801955244)
%78 = call i64 @kp_horner_step(i64 %77, i64 %74, i32 %76, i64 7320065387196415)
%79 = call i64 @kp_horner_step(i64 %78, i64 %74, i32 %76, i64 -25620477683349540)
%80 = call i64 @kp_horner_step(i64 %79, i64 %74, i32 %76, i64 768614336404411776)
%81 = and i64 %80, -9223372036854775808
%82 = call i64 @llvm.abs.i64(i64 %80, i1 true)
%83 = call i64 @kp_pack_f64(i64 %82, i32 -63)
%84 = or i64 %83, %81
%85 = bitcast i64 %84 to double
%86 = fmul double %59, %85
%87 = fadd double %86, 0x3FDACFE390C97D69
%88 = fadd double %29, -5.000000e-01
%89 = call double @kp_ldexp_f64(double %88, i32 -10)
%90 = fadd double %49, -1.000000e+00
%91 = fmul double %90, %89
%92 = fmul double %87, 0x3F50000000000000
%93 = fadd double %91, %92
%94 = call double @kp_ldexp_f64(double %93, i32 10)
br label %101
95:
%96 = fsub double %29, %36
%97 = call double @kp_lgamma_near_two_f64(double %96)
%98 = fneg double %49
%99 = select i1 %39, double %49, double %98
%100 = fadd double %99, %97
br label %101
101:
%102 = phi double [ %94, %73 ], [ %100, %95 ]
br i1 %28, label %103, label %112
103:
%104 = call double @kp_sinpi_f64(double %x)
%105 = fmul double %x, %104
%106 = bitcast double %105 to i64
%107 = and i64 %106, 9223372036854775807
%108 = bitcast i64 %107 to double
%109 = fdiv double 0x400921FB54442D18, %108
%110 = call double @kp_log_f64(double %109)
%111 = fsub double %110, %102
br label %112
112:
%113 = phi double [ %102, %101 ], [ %5, %4 ], [ %111, %103 ], [ 0x7FF0000000000000, %6 ], [ 0x7FF0000000000000, %18 ], [ 0x7FF0000000000000, %16 ]
ret double %113
}
;; kp_lgamma_r_f64
declare double @kp_lgamma_f64(double)
define double @kp_lgamma_r_f64(double %x, ptr %sign) {
0:
%1 = bitcast double %x to i64
%2 = and i64 %1, 9223372036854775807
%3 = add nsw i64 %2, -9218868437227405313
%4 = icmp ult i64 %3, -9218868437227405312
br i1 %4, label %35, label %5
5:
%6 = icmp sgt i64 %1, -1
%7 = lshr i64 %1, 52
%8 = trunc nuw nsw i64 %7 to i32
br i1 %6, label %21, label %9
9:
%10 = and i32 %8, 2047
%11 = add nsw i32 %10, -1023
%12 = icmp samesign ult i32 %10, 1023
br i1 %12, label %35, label %13
13:
%14 = icmp samesign ult i32 %10, 1087
br i1 %14, label %15, label %35
15:
%16 = shl i64 %1, 11
%17 = zext nneg i32 %11 to i64
%18 = lshr i64 9223372036854773760, %17
%19 = and i64 %18, %16
%20 = icmp eq i64 %19, 0
br i1 %20, label %35, label %25
21:
%22 = add nsw i32 %8, -1023
%23 = add nsw i32 %8, -1023
%24 = icmp ult i32 %23, 64
br i1 %24, label %25, label %35
25:
%26 = phi i32 [ %22, %21 ], [ %11, %15 ]
%27 = phi i64 [ -1, %21 ], [ 9223372036854775807, %15 ]
%28 = shl i64 %1, 11
%29 = or i64 %28, -9223372036854775808
%30 = zext nneg i32 %26 to i64
%31 = shl i64 %29, %30
%32 = or i64 %27, %31
%33 = icmp eq i64 %32, -1
%34 = select i1 %33, i32 1, i32 -1
br label %35
35:
%36 = phi i32 [ 0, %13 ], [ 0, %15 ], [ 0, %0 ], [ -1, %9 ], [ %34, %25 ], [ 1, %21 ]
store i32 %36, ptr %sign, align 4
%37 = call double @kp_lgamma_f64(double %x)
ret double %37
}
