target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_examples_print_values_default = internal addrspace(3) global [16 x i8] poison, align 1024
define amdgpu_kernel void @examples_print_values_default(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.codes, i32 %arg.count, i64 %arg.x.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="64,64" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = bitcast i64 0 to i64
  %v2 = bitcast i32 0 to i32
  %v3 = bitcast i32 2 to i32
  %v4 = bitcast i32 1 to i32
  %v5 = bitcast i32 3 to i32
  %v6 = bitcast i64 40 to i64
  %v7 = bitcast i1 1 to i1
  %v8 = bitcast i32 0 to float
  %v9 = bitcast i16 127 to i16
  %v10 = bitcast i16 7 to i16
  %v11 = bitcast i16 128 to i16
  %v12 = bitcast i16 8 to i16
  %v13 = bitcast i16 22528 to half
  %v14 = bitcast i16 32256 to half
  %v15 = bitcast i32 4 to i32
  %v16 = bitcast i32 56 to i32
  %v17 = getelementptr inbounds i8, ptr addrspace(3) @_lds_examples_print_values_default, i32 0
  %v18 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1
  %v19.raw = load <4 x i32>, ptr addrspace(1) %v18, align 16, !invariant.load !7
  %v19 = bitcast <4 x i32> %v19.raw to <4 x float>
  %v20 = getelementptr i8, ptr addrspace(1) %arg.codes, i64 %v1
  %v21.raw = load <2 x i32>, ptr addrspace(1) %v20, align 8, !invariant.load !7
  %v21 = bitcast <2 x i32> %v21.raw to <8 x i8>
  %v22 = icmp eq i32 %v0, %v2
  %v23 = extractelement <4 x float> %v19, i32 0
  br i1 %v22, label %t0.print, label %t0.done
  t0.print:
  %t0.begin = call i64 @__ockl_printf_begin(i64 0)
  %t0.0 = call i64 @__ockl_printf_append_string_n(i64 %t0.begin, ptr addrspacecast (ptr addrspace(4) @_format_0 to ptr), i64 44, i32 1)
  br label %t0.done
  t0.done:
  %v24 = urem i32 %v0, %v3
  %v25 = icmp eq i32 %v24, %v4
  %v26 = icmp eq i32 %v24, %v2
  %v27 = icmp slt i32 %v0, %v5
  br i1 %v27, label %t1.print, label %t1.done
  t1.print:
  %t1.v0 = zext i32 %v0 to i64
  %t1.v1 = select i1 %v25, i64 116, i64 102
  %t1.v2 = select i1 %v26, i64 116, i64 102
  %t1.begin = call i64 @__ockl_printf_begin(i64 0)
  %t1.0 = call i64 @__ockl_printf_append_string_n(i64 %t1.begin, ptr addrspacecast (ptr addrspace(4) @_format_1 to ptr), i64 26, i32 0)
  %t1.1 = call i64 @__ockl_printf_append_args(i64 %t1.0, i32 3, i64 %t1.v0, i64 %t1.v1, i64 %t1.v2, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t1.done
  t1.done:
  %v28 = icmp slt i32 %v0, %v2
  br i1 %v28, label %t2.print, label %t2.done
  t2.print:
  %t2.begin = call i64 @__ockl_printf_begin(i64 0)
  %t2.0 = call i64 @__ockl_printf_append_string_n(i64 %t2.begin, ptr addrspacecast (ptr addrspace(4) @_format_2 to ptr), i64 7, i32 1)
  br label %t2.done
  t2.done:
  br i1 %v22, label %t3.then, label %t3.else
t3.then:
  %v29 = sext i32 %arg.count to i64
  %v30 = shl i64 %v29, %v6
  br i1 %v7, label %t4.print, label %t4.done
  t4.print:
  %t4.v0 = zext i32 %arg.count to i64
  %t4.v1 = zext i32 %arg.count to i64
  %t4.v2 = zext i32 %arg.count to i64
  %t4.v3 = bitcast i64 %v30 to i64
  %t4.begin = call i64 @__ockl_printf_begin(i64 0)
  %t4.0 = call i64 @__ockl_printf_append_string_n(i64 %t4.begin, ptr addrspacecast (ptr addrspace(4) @_format_3 to ptr), i64 33, i32 0)
  %t4.1 = call i64 @__ockl_printf_append_args(i64 %t4.0, i32 4, i64 %t4.v0, i64 %t4.v1, i64 %t4.v2, i64 %t4.v3, i64 0, i64 0, i64 0, i32 1)
  br label %t4.done
  t4.done:
  %v31 = fptrunc float %v23 to half
  %v32 = fptrunc float %v23 to bfloat
  %v33 = fpext half %v31 to float
  %v34 = fpext bfloat %v32 to float
  br i1 %v7, label %t5.print, label %t5.done
  t5.print:
  %t5.v0.wide = fpext float %v23 to double
  %t5.v0.nan = fcmp uno float %v23, 0.0
  %t5.v0.double = select i1 %t5.v0.nan, double 0x7FF8000000000000, double %t5.v0.wide
  %t5.v0 = bitcast double %t5.v0.double to i64
  %t5.v1.wide = fpext float %v33 to double
  %t5.v1.nan = fcmp uno float %v33, 0.0
  %t5.v1.double = select i1 %t5.v1.nan, double 0x7FF8000000000000, double %t5.v1.wide
  %t5.v1 = bitcast double %t5.v1.double to i64
  %t5.v2.wide = fpext float %v34 to double
  %t5.v2.nan = fcmp uno float %v34, 0.0
  %t5.v2.double = select i1 %t5.v2.nan, double 0x7FF8000000000000, double %t5.v2.wide
  %t5.v2 = bitcast double %t5.v2.double to i64
  %t5.begin = call i64 @__ockl_printf_begin(i64 0)
  %t5.0 = call i64 @__ockl_printf_append_string_n(i64 %t5.begin, ptr addrspacecast (ptr addrspace(4) @_format_4 to ptr), i64 28, i32 0)
  %t5.1 = call i64 @__ockl_printf_append_args(i64 %t5.0, i32 3, i64 %t5.v0, i64 %t5.v1, i64 %t5.v2, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t5.done
  t5.done:
  %v35 = bitcast float %v23 to i32
  br i1 %v7, label %t6.print, label %t6.done
  t6.print:
  %t6.v0.wide = fpext float %v23 to double
  %t6.v0.nan = fcmp uno float %v23, 0.0
  %t6.v0.double = select i1 %t6.v0.nan, double 0x7FF8000000000000, double %t6.v0.wide
  %t6.v0 = bitcast double %t6.v0.double to i64
  %t6.v1 = zext i32 %v35 to i64
  %t6.begin = call i64 @__ockl_printf_begin(i64 0)
  %t6.0 = call i64 @__ockl_printf_append_string_n(i64 %t6.begin, ptr addrspacecast (ptr addrspace(4) @_format_5 to ptr), i64 23, i32 0)
  %t6.1 = call i64 @__ockl_printf_append_args(i64 %t6.0, i32 2, i64 %t6.v0, i64 %t6.v1, i64 0, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t6.done
  t6.done:
  %v36.one = insertelement <4 x float> poison, float %v23, i32 0
  %v36 = shufflevector <4 x float> %v36.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v37 = fsub <4 x float> %v19, %v36
  %v38.one = insertelement <4 x float> poison, float %v8, i32 0
  %v38 = shufflevector <4 x float> %v38.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v39 = fdiv <4 x float> %v37, %v38
  %v40 = extractelement <4 x float> %v19, i32 1
  %v41 = extractelement <4 x float> %v19, i32 2
  %v42 = extractelement <4 x float> %v19, i32 3
  %v43 = extractelement <4 x float> %v39, i32 0
  %v44 = extractelement <4 x float> %v39, i32 1
  %v45 = extractelement <4 x float> %v39, i32 2
  %v46 = extractelement <4 x float> %v39, i32 3
  br i1 %v7, label %t7.print, label %t7.done
  t7.print:
  %t7.v0.wide = fpext float %v23 to double
  %t7.v0.nan = fcmp uno float %v23, 0.0
  %t7.v0.double = select i1 %t7.v0.nan, double 0x7FF8000000000000, double %t7.v0.wide
  %t7.v0 = bitcast double %t7.v0.double to i64
  %t7.v1.wide = fpext float %v40 to double
  %t7.v1.nan = fcmp uno float %v40, 0.0
  %t7.v1.double = select i1 %t7.v1.nan, double 0x7FF8000000000000, double %t7.v1.wide
  %t7.v1 = bitcast double %t7.v1.double to i64
  %t7.v2.wide = fpext float %v41 to double
  %t7.v2.nan = fcmp uno float %v41, 0.0
  %t7.v2.double = select i1 %t7.v2.nan, double 0x7FF8000000000000, double %t7.v2.wide
  %t7.v2 = bitcast double %t7.v2.double to i64
  %t7.v3.wide = fpext float %v42 to double
  %t7.v3.nan = fcmp uno float %v42, 0.0
  %t7.v3.double = select i1 %t7.v3.nan, double 0x7FF8000000000000, double %t7.v3.wide
  %t7.v3 = bitcast double %t7.v3.double to i64
  %t7.v4.wide = fpext float %v43 to double
  %t7.v4.nan = fcmp uno float %v43, 0.0
  %t7.v4.double = select i1 %t7.v4.nan, double 0x7FF8000000000000, double %t7.v4.wide
  %t7.v4 = bitcast double %t7.v4.double to i64
  %t7.v5.wide = fpext float %v44 to double
  %t7.v5.nan = fcmp uno float %v44, 0.0
  %t7.v5.double = select i1 %t7.v5.nan, double 0x7FF8000000000000, double %t7.v5.wide
  %t7.v5 = bitcast double %t7.v5.double to i64
  %t7.v6.wide = fpext float %v45 to double
  %t7.v6.nan = fcmp uno float %v45, 0.0
  %t7.v6.double = select i1 %t7.v6.nan, double 0x7FF8000000000000, double %t7.v6.wide
  %t7.v6 = bitcast double %t7.v6.double to i64
  %t7.v7.wide = fpext float %v46 to double
  %t7.v7.nan = fcmp uno float %v46, 0.0
  %t7.v7.double = select i1 %t7.v7.nan, double 0x7FF8000000000000, double %t7.v7.wide
  %t7.v7 = bitcast double %t7.v7.double to i64
  %t7.begin = call i64 @__ockl_printf_begin(i64 0)
  %t7.0 = call i64 @__ockl_printf_append_string_n(i64 %t7.begin, ptr addrspacecast (ptr addrspace(4) @_format_6 to ptr), i64 65, i32 0)
  %t7.1 = call i64 @__ockl_printf_append_args(i64 %t7.0, i32 7, i64 %t7.v0, i64 %t7.v1, i64 %t7.v2, i64 %t7.v3, i64 %t7.v4, i64 %t7.v5, i64 %t7.v6, i32 0)
  %t7.2 = call i64 @__ockl_printf_append_args(i64 %t7.1, i32 1, i64 %t7.v7, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t7.done
  t7.done:
  %v47 = bitcast <8 x i8> %v21 to <8 x i8>
  %v48 = bitcast <8 x i8> %v21 to <8 x i8>
  %v49 = extractelement <8 x i8> %v47, i32 0
  %v50.one = insertelement <2 x i8> poison, i8 %v49, i32 0
  %v50 = shufflevector <2 x i8> %v50.one, <2 x i8> poison, <2 x i32> zeroinitializer
  %v51.pair = bitcast <2 x i8> %v50 to i16
  %v51.word = zext i16 %v51.pair to i32
  %v51 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %v51.word, i1 false)
  %v52 = extractelement <2 x float> %v51, i32 0
  %v53 = extractelement <8 x i8> %v47, i32 1
  %v54.one = insertelement <2 x i8> poison, i8 %v53, i32 0
  %v54 = shufflevector <2 x i8> %v54.one, <2 x i8> poison, <2 x i32> zeroinitializer
  %v55.pair = bitcast <2 x i8> %v54 to i16
  %v55.word = zext i16 %v55.pair to i32
  %v55 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %v55.word, i1 false)
  %v56 = extractelement <2 x float> %v55, i32 0
  %v57 = extractelement <8 x i8> %v47, i32 2
  %v58.one = insertelement <2 x i8> poison, i8 %v57, i32 0
  %v58 = shufflevector <2 x i8> %v58.one, <2 x i8> poison, <2 x i32> zeroinitializer
  %v59.pair = bitcast <2 x i8> %v58 to i16
  %v59.word = zext i16 %v59.pair to i32
  %v59 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %v59.word, i1 false)
  %v60 = extractelement <2 x float> %v59, i32 0
  %v61 = extractelement <8 x i8> %v47, i32 3
  %v62.one = insertelement <2 x i8> poison, i8 %v61, i32 0
  %v62 = shufflevector <2 x i8> %v62.one, <2 x i8> poison, <2 x i32> zeroinitializer
  %v63.pair = bitcast <2 x i8> %v62 to i16
  %v63.word = zext i16 %v63.pair to i32
  %v63 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %v63.word, i1 false)
  %v64 = extractelement <2 x float> %v63, i32 0
  %v65 = extractelement <8 x i8> %v47, i32 4
  %v66.one = insertelement <2 x i8> poison, i8 %v65, i32 0
  %v66 = shufflevector <2 x i8> %v66.one, <2 x i8> poison, <2 x i32> zeroinitializer
  %v67.pair = bitcast <2 x i8> %v66 to i16
  %v67.word = zext i16 %v67.pair to i32
  %v67 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %v67.word, i1 false)
  %v68 = extractelement <2 x float> %v67, i32 0
  %v69 = extractelement <8 x i8> %v47, i32 5
  %v70.one = insertelement <2 x i8> poison, i8 %v69, i32 0
  %v70 = shufflevector <2 x i8> %v70.one, <2 x i8> poison, <2 x i32> zeroinitializer
  %v71.pair = bitcast <2 x i8> %v70 to i16
  %v71.word = zext i16 %v71.pair to i32
  %v71 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %v71.word, i1 false)
  %v72 = extractelement <2 x float> %v71, i32 0
  %v73 = extractelement <8 x i8> %v47, i32 6
  %v74.one = insertelement <2 x i8> poison, i8 %v73, i32 0
  %v74 = shufflevector <2 x i8> %v74.one, <2 x i8> poison, <2 x i32> zeroinitializer
  %v75.pair = bitcast <2 x i8> %v74 to i16
  %v75.word = zext i16 %v75.pair to i32
  %v75 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %v75.word, i1 false)
  %v76 = extractelement <2 x float> %v75, i32 0
  %v77 = extractelement <8 x i8> %v47, i32 7
  %v78.one = insertelement <2 x i8> poison, i8 %v77, i32 0
  %v78 = shufflevector <2 x i8> %v78.one, <2 x i8> poison, <2 x i32> zeroinitializer
  %v79.pair = bitcast <2 x i8> %v78 to i16
  %v79.word = zext i16 %v79.pair to i32
  %v79 = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 %v79.word, i1 false)
  %v80 = extractelement <2 x float> %v79, i32 0
  %v81 = extractelement <8 x i8> %v48, i32 0
  %v82 = bitcast i8 %v81 to i8
  %v83 = zext i8 %v82 to i16
  %v84 = and i16 %v83, %v9
  %v85 = shl i16 %v84, %v10
  %v86 = and i16 %v83, %v11
  %v87 = shl i16 %v86, %v12
  %v88 = or i16 %v85, %v87
  %v89 = icmp eq i16 %v83, %v11
  %v90 = bitcast i16 %v88 to half
  %v91 = fmul half %v90, %v13
  %v92 = select i1 %v89, half %v14, half %v91
  %v93 = fpext half %v92 to float
  %v94 = extractelement <8 x i8> %v48, i32 1
  %v95 = bitcast i8 %v94 to i8
  %v96 = zext i8 %v95 to i16
  %v97 = and i16 %v96, %v9
  %v98 = shl i16 %v97, %v10
  %v99 = and i16 %v96, %v11
  %v100 = shl i16 %v99, %v12
  %v101 = or i16 %v98, %v100
  %v102 = icmp eq i16 %v96, %v11
  %v103 = bitcast i16 %v101 to half
  %v104 = fmul half %v103, %v13
  %v105 = select i1 %v102, half %v14, half %v104
  %v106 = fpext half %v105 to float
  %v107 = extractelement <8 x i8> %v48, i32 2
  %v108 = bitcast i8 %v107 to i8
  %v109 = zext i8 %v108 to i16
  %v110 = and i16 %v109, %v9
  %v111 = shl i16 %v110, %v10
  %v112 = and i16 %v109, %v11
  %v113 = shl i16 %v112, %v12
  %v114 = or i16 %v111, %v113
  %v115 = icmp eq i16 %v109, %v11
  %v116 = bitcast i16 %v114 to half
  %v117 = fmul half %v116, %v13
  %v118 = select i1 %v115, half %v14, half %v117
  %v119 = fpext half %v118 to float
  %v120 = extractelement <8 x i8> %v48, i32 3
  %v121 = bitcast i8 %v120 to i8
  %v122 = zext i8 %v121 to i16
  %v123 = and i16 %v122, %v9
  %v124 = shl i16 %v123, %v10
  %v125 = and i16 %v122, %v11
  %v126 = shl i16 %v125, %v12
  %v127 = or i16 %v124, %v126
  %v128 = icmp eq i16 %v122, %v11
  %v129 = bitcast i16 %v127 to half
  %v130 = fmul half %v129, %v13
  %v131 = select i1 %v128, half %v14, half %v130
  %v132 = fpext half %v131 to float
  %v133 = extractelement <8 x i8> %v48, i32 4
  %v134 = bitcast i8 %v133 to i8
  %v135 = zext i8 %v134 to i16
  %v136 = and i16 %v135, %v9
  %v137 = shl i16 %v136, %v10
  %v138 = and i16 %v135, %v11
  %v139 = shl i16 %v138, %v12
  %v140 = or i16 %v137, %v139
  %v141 = icmp eq i16 %v135, %v11
  %v142 = bitcast i16 %v140 to half
  %v143 = fmul half %v142, %v13
  %v144 = select i1 %v141, half %v14, half %v143
  %v145 = fpext half %v144 to float
  %v146 = extractelement <8 x i8> %v48, i32 5
  %v147 = bitcast i8 %v146 to i8
  %v148 = zext i8 %v147 to i16
  %v149 = and i16 %v148, %v9
  %v150 = shl i16 %v149, %v10
  %v151 = and i16 %v148, %v11
  %v152 = shl i16 %v151, %v12
  %v153 = or i16 %v150, %v152
  %v154 = icmp eq i16 %v148, %v11
  %v155 = bitcast i16 %v153 to half
  %v156 = fmul half %v155, %v13
  %v157 = select i1 %v154, half %v14, half %v156
  %v158 = fpext half %v157 to float
  %v159 = extractelement <8 x i8> %v48, i32 6
  %v160 = bitcast i8 %v159 to i8
  %v161 = zext i8 %v160 to i16
  %v162 = and i16 %v161, %v9
  %v163 = shl i16 %v162, %v10
  %v164 = and i16 %v161, %v11
  %v165 = shl i16 %v164, %v12
  %v166 = or i16 %v163, %v165
  %v167 = icmp eq i16 %v161, %v11
  %v168 = bitcast i16 %v166 to half
  %v169 = fmul half %v168, %v13
  %v170 = select i1 %v167, half %v14, half %v169
  %v171 = fpext half %v170 to float
  %v172 = extractelement <8 x i8> %v48, i32 7
  %v173 = bitcast i8 %v172 to i8
  %v174 = zext i8 %v173 to i16
  %v175 = and i16 %v174, %v9
  %v176 = shl i16 %v175, %v10
  %v177 = and i16 %v174, %v11
  %v178 = shl i16 %v177, %v12
  %v179 = or i16 %v176, %v178
  %v180 = icmp eq i16 %v174, %v11
  %v181 = bitcast i16 %v179 to half
  %v182 = fmul half %v181, %v13
  %v183 = select i1 %v180, half %v14, half %v182
  %v184 = fpext half %v183 to float
  br i1 %v7, label %t8.print, label %t8.done
  t8.print:
  %t8.v0.wide = fpext float %v52 to double
  %t8.v0.nan = fcmp uno float %v52, 0.0
  %t8.v0.double = select i1 %t8.v0.nan, double 0x7FF8000000000000, double %t8.v0.wide
  %t8.v0 = bitcast double %t8.v0.double to i64
  %t8.v1.wide = fpext float %v56 to double
  %t8.v1.nan = fcmp uno float %v56, 0.0
  %t8.v1.double = select i1 %t8.v1.nan, double 0x7FF8000000000000, double %t8.v1.wide
  %t8.v1 = bitcast double %t8.v1.double to i64
  %t8.v2.wide = fpext float %v60 to double
  %t8.v2.nan = fcmp uno float %v60, 0.0
  %t8.v2.double = select i1 %t8.v2.nan, double 0x7FF8000000000000, double %t8.v2.wide
  %t8.v2 = bitcast double %t8.v2.double to i64
  %t8.v3.wide = fpext float %v64 to double
  %t8.v3.nan = fcmp uno float %v64, 0.0
  %t8.v3.double = select i1 %t8.v3.nan, double 0x7FF8000000000000, double %t8.v3.wide
  %t8.v3 = bitcast double %t8.v3.double to i64
  %t8.v4.wide = fpext float %v68 to double
  %t8.v4.nan = fcmp uno float %v68, 0.0
  %t8.v4.double = select i1 %t8.v4.nan, double 0x7FF8000000000000, double %t8.v4.wide
  %t8.v4 = bitcast double %t8.v4.double to i64
  %t8.v5.wide = fpext float %v72 to double
  %t8.v5.nan = fcmp uno float %v72, 0.0
  %t8.v5.double = select i1 %t8.v5.nan, double 0x7FF8000000000000, double %t8.v5.wide
  %t8.v5 = bitcast double %t8.v5.double to i64
  %t8.v6.wide = fpext float %v76 to double
  %t8.v6.nan = fcmp uno float %v76, 0.0
  %t8.v6.double = select i1 %t8.v6.nan, double 0x7FF8000000000000, double %t8.v6.wide
  %t8.v6 = bitcast double %t8.v6.double to i64
  %t8.v7.wide = fpext float %v80 to double
  %t8.v7.nan = fcmp uno float %v80, 0.0
  %t8.v7.double = select i1 %t8.v7.nan, double 0x7FF8000000000000, double %t8.v7.wide
  %t8.v7 = bitcast double %t8.v7.double to i64
  %t8.v8.wide = fpext float %v93 to double
  %t8.v8.nan = fcmp uno float %v93, 0.0
  %t8.v8.double = select i1 %t8.v8.nan, double 0x7FF8000000000000, double %t8.v8.wide
  %t8.v8 = bitcast double %t8.v8.double to i64
  %t8.v9.wide = fpext float %v106 to double
  %t8.v9.nan = fcmp uno float %v106, 0.0
  %t8.v9.double = select i1 %t8.v9.nan, double 0x7FF8000000000000, double %t8.v9.wide
  %t8.v9 = bitcast double %t8.v9.double to i64
  %t8.v10.wide = fpext float %v119 to double
  %t8.v10.nan = fcmp uno float %v119, 0.0
  %t8.v10.double = select i1 %t8.v10.nan, double 0x7FF8000000000000, double %t8.v10.wide
  %t8.v10 = bitcast double %t8.v10.double to i64
  %t8.v11.wide = fpext float %v132 to double
  %t8.v11.nan = fcmp uno float %v132, 0.0
  %t8.v11.double = select i1 %t8.v11.nan, double 0x7FF8000000000000, double %t8.v11.wide
  %t8.v11 = bitcast double %t8.v11.double to i64
  %t8.v12.wide = fpext float %v145 to double
  %t8.v12.nan = fcmp uno float %v145, 0.0
  %t8.v12.double = select i1 %t8.v12.nan, double 0x7FF8000000000000, double %t8.v12.wide
  %t8.v12 = bitcast double %t8.v12.double to i64
  %t8.v13.wide = fpext float %v158 to double
  %t8.v13.nan = fcmp uno float %v158, 0.0
  %t8.v13.double = select i1 %t8.v13.nan, double 0x7FF8000000000000, double %t8.v13.wide
  %t8.v13 = bitcast double %t8.v13.double to i64
  %t8.v14.wide = fpext float %v171 to double
  %t8.v14.nan = fcmp uno float %v171, 0.0
  %t8.v14.double = select i1 %t8.v14.nan, double 0x7FF8000000000000, double %t8.v14.wide
  %t8.v14 = bitcast double %t8.v14.double to i64
  %t8.v15.wide = fpext float %v184 to double
  %t8.v15.nan = fcmp uno float %v184, 0.0
  %t8.v15.double = select i1 %t8.v15.nan, double 0x7FF8000000000000, double %t8.v15.wide
  %t8.v15 = bitcast double %t8.v15.double to i64
  %t8.begin = call i64 @__ockl_printf_begin(i64 0)
  %t8.0 = call i64 @__ockl_printf_append_string_n(i64 %t8.begin, ptr addrspacecast (ptr addrspace(4) @_format_7 to ptr), i64 108, i32 0)
  %t8.1 = call i64 @__ockl_printf_append_args(i64 %t8.0, i32 7, i64 %t8.v0, i64 %t8.v1, i64 %t8.v2, i64 %t8.v3, i64 %t8.v4, i64 %t8.v5, i64 %t8.v6, i32 0)
  %t8.2 = call i64 @__ockl_printf_append_args(i64 %t8.1, i32 7, i64 %t8.v7, i64 %t8.v8, i64 %t8.v9, i64 %t8.v10, i64 %t8.v11, i64 %t8.v12, i64 %t8.v13, i32 0)
  %t8.3 = call i64 @__ockl_printf_append_args(i64 %t8.2, i32 2, i64 %t8.v14, i64 %t8.v15, i64 0, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t8.done
  t8.done:
  br i1 %v7, label %t9.print, label %t9.done
  t9.print:
  %t9.v0 = ptrtoint ptr addrspace(1) %arg.x to i64
  %t9.v1 = ptrtoint ptr addrspace(3) %v17 to i64
  %t9.begin = call i64 @__ockl_printf_begin(i64 0)
  %t9.0 = call i64 @__ockl_printf_append_string_n(i64 %t9.begin, ptr addrspacecast (ptr addrspace(4) @_format_8 to ptr), i64 29, i32 0)
  %t9.1 = call i64 @__ockl_printf_append_args(i64 %t9.0, i32 2, i64 %t9.v0, i64 %t9.v1, i64 0, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t9.done
  t9.done:
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v185 = and i32 %v0, %v15
  %v186 = ashr i32 %v185, %v3
  %v187 = and i32 %v0, %v5
  %v188 = trunc i64 %arg.x.stride0 to i32
  %v189 = mul i32 %v188, %v15
  %v190 = mul i32 %v186, %v189
  %v191 = mul i32 %v187, %v15
  %v192 = add i32 %v190, %v191
  %v193 = getelementptr i8, ptr addrspace(1) %v18, i32 %v192
  %v194.raw = load i32, ptr addrspace(1) %v193, align 4
  %v194 = bitcast i32 %v194.raw to float
  %v195 = bitcast float %v194 to i32
  %v196 = bitcast i32 %v195 to float
  br label %t10.entry
t10.entry:
  br label %t10.head
t10.head:
  %v197 = phi i32 [%v2, %t10.entry], [%t10.next, %t10.latch]
  %t10.more = icmp slt i32 %v197, %v4
  br i1 %t10.more, label %t10.body, label %t10.exit
t10.body:
  %v198 = and i32 %v0, %v16
  %v199 = icmp eq i32 %v198, %v2
  br i1 %v199, label %t11.print, label %t11.done
  t11.print:
  %t11.v0 = zext i32 %v186 to i64
  %t11.v1 = zext i32 %v187 to i64
  %t11.v2.wide = fpext float %v196 to double
  %t11.v2.nan = fcmp uno float %v196, 0.0
  %t11.v2.double = select i1 %t11.v2.nan, double 0x7FF8000000000000, double %t11.v2.wide
  %t11.v2 = bitcast double %t11.v2.double to i64
  %t11.begin = call i64 @__ockl_printf_begin(i64 0)
  %t11.0 = call i64 @__ockl_printf_append_string_n(i64 %t11.begin, ptr addrspacecast (ptr addrspace(4) @_format_9 to ptr), i64 18, i32 0)
  %t11.1 = call i64 @__ockl_printf_append_args(i64 %t11.0, i32 3, i64 %t11.v0, i64 %t11.v1, i64 %t11.v2, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t11.done
  t11.done:
  br label %t10.latch
t10.latch:
  %t10.next = add nsw i32 %v197, %v4
  br label %t10.head, !llvm.loop !11
t10.exit:
  ret void
}

@_format_0 = private unnamed_addr addrspace(4) constant [44 x i8] c"text: 100%% \22quoted\22 back\5Cslash, na\C3\AFve \CF\80\0A\00"
@_format_1 = private unnamed_addr addrspace(4) constant [26 x i8] c"thread %d odd=%c even=%c\0A\00"
@_format_2 = private unnamed_addr addrspace(4) constant [7 x i8] c"never\0A\00"
@_format_3 = private unnamed_addr addrspace(4) constant [33 x i8] c"i32 %d u32 %u hex %08x i64 %lld\0A\00"
@_format_4 = private unnamed_addr addrspace(4) constant [28 x i8] c"f32 %.9g f16 %.9g bf16 %.9g\00"
@_format_5 = private unnamed_addr addrspace(4) constant [23 x i8] c" fixed %.3f bits %08x\0A\00"
@_format_6 = private unnamed_addr addrspace(4) constant [65 x i8] c"row [%.9g, %.9g, %.9g, %.9g] over zero [%.9g, %.9g, %.9g, %.9g]\0A\00"
@_format_7 = private unnamed_addr addrspace(4) constant [108 x i8] c"ocp [%.9g, %.9g, %.9g, %.9g, %.9g, %.9g, %.9g, %.9g] fnuz [%.9g, %.9g, %.9g, %.9g, %.9g, %.9g, %.9g, %.9g]\0A\00"
@_format_8 = private unnamed_addr addrspace(4) constant [29 x i8] c"global 0x%llx shared 0x%llx\0A\00"
@_format_9 = private unnamed_addr addrspace(4) constant [18 x i8] c"x[%d, %d] = %.2e\0A\00"
declare i64 @__ockl_printf_begin(i64)
declare i64 @__ockl_printf_append_string_n(i64, ptr, i64, i32)
declare i64 @__ockl_printf_append_args(i64, i32, i64, i64, i64, i64, i64, i64, i64, i32)

!0 = !{i32 1}
!1 = !{!"amdgpu-synchronize-as", !"local"}
!2 = !{!"shared"}
!3 = !{!"reads", !2}
!4 = !{!"asynchronous writes", !2}
!5 = !{!3}
!6 = !{!4}
!7 = !{}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = !{!"llvm.loop.unroll.full"}
!10 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!llvm.module.flags = !{!10}
!11 = distinct !{!11, !8}
