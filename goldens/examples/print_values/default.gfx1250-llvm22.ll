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
  %v9 = bitcast i32 128 to i32
  %v10 = bitcast i32 8 to i32
  %v11 = bitcast i32 127 to i32
  %v12 = bitcast i32 7 to i32
  %v13 = bitcast i32 1132462080 to float
  %v14 = bitcast i32 2143289344 to float
  %v15 = bitcast i32 1124073472 to float
  %v16 = getelementptr inbounds i8, ptr addrspace(3) @_lds_examples_print_values_default, i32 0
  %v17 = bitcast i32 4 to i32
  %v18 = bitcast i32 56 to i32
  %v19 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1
  %v20.raw = load <4 x i32>, ptr addrspace(1) %v19, align 16, !invariant.load !7
  %v20 = bitcast <4 x i32> %v20.raw to <4 x float>
  %v21 = getelementptr i8, ptr addrspace(1) %arg.codes, i64 %v1
  %v22.raw = load <2 x i32>, ptr addrspace(1) %v21, align 8, !invariant.load !7
  %v22 = bitcast <2 x i32> %v22.raw to <8 x i8>
  %v23 = icmp eq i32 %v0, %v2
  %v24 = extractelement <4 x float> %v20, i32 0
  br i1 %v23, label %t0.print, label %t0.done
  t0.print:
  %t0.begin = call i64 @__ockl_printf_begin(i64 0)
  %t0.0 = call i64 @__ockl_printf_append_string_n(i64 %t0.begin, ptr addrspacecast (ptr addrspace(4) @_format_0 to ptr), i64 44, i32 1)
  br label %t0.done
  t0.done:
  %v25 = urem i32 %v0, %v3
  %v26 = icmp eq i32 %v25, %v4
  %v27 = icmp eq i32 %v25, %v2
  %v28 = icmp slt i32 %v0, %v5
  br i1 %v28, label %t1.print, label %t1.done
  t1.print:
  %t1.v0 = zext i32 %v0 to i64
  %t1.v1 = select i1 %v26, i64 116, i64 102
  %t1.v2 = select i1 %v27, i64 116, i64 102
  %t1.begin = call i64 @__ockl_printf_begin(i64 0)
  %t1.0 = call i64 @__ockl_printf_append_string_n(i64 %t1.begin, ptr addrspacecast (ptr addrspace(4) @_format_1 to ptr), i64 26, i32 0)
  %t1.1 = call i64 @__ockl_printf_append_args(i64 %t1.0, i32 3, i64 %t1.v0, i64 %t1.v1, i64 %t1.v2, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t1.done
  t1.done:
  %v29 = icmp slt i32 %v0, %v2
  br i1 %v29, label %t2.print, label %t2.done
  t2.print:
  %t2.begin = call i64 @__ockl_printf_begin(i64 0)
  %t2.0 = call i64 @__ockl_printf_append_string_n(i64 %t2.begin, ptr addrspacecast (ptr addrspace(4) @_format_2 to ptr), i64 7, i32 1)
  br label %t2.done
  t2.done:
  br i1 %v23, label %t3.then, label %t3.else
t3.then:
  %v30 = sext i32 %arg.count to i64
  %v31 = shl i64 %v30, %v6
  br i1 %v7, label %t4.print, label %t4.done
  t4.print:
  %t4.v0 = zext i32 %arg.count to i64
  %t4.v1 = zext i32 %arg.count to i64
  %t4.v2 = zext i32 %arg.count to i64
  %t4.v3 = bitcast i64 %v31 to i64
  %t4.begin = call i64 @__ockl_printf_begin(i64 0)
  %t4.0 = call i64 @__ockl_printf_append_string_n(i64 %t4.begin, ptr addrspacecast (ptr addrspace(4) @_format_3 to ptr), i64 33, i32 0)
  %t4.1 = call i64 @__ockl_printf_append_args(i64 %t4.0, i32 4, i64 %t4.v0, i64 %t4.v1, i64 %t4.v2, i64 %t4.v3, i64 0, i64 0, i64 0, i32 1)
  br label %t4.done
  t4.done:
  %v32 = fptrunc float %v24 to half
  %v33 = fptrunc float %v24 to bfloat
  %v34 = fpext half %v32 to float
  %v35 = fpext bfloat %v33 to float
  br i1 %v7, label %t5.print, label %t5.done
  t5.print:
  %t5.v0.wide = fpext float %v24 to double
  %t5.v0.nan = fcmp uno float %v24, 0.0
  %t5.v0.double = select i1 %t5.v0.nan, double 0x7FF8000000000000, double %t5.v0.wide
  %t5.v0 = bitcast double %t5.v0.double to i64
  %t5.v1.wide = fpext float %v34 to double
  %t5.v1.nan = fcmp uno float %v34, 0.0
  %t5.v1.double = select i1 %t5.v1.nan, double 0x7FF8000000000000, double %t5.v1.wide
  %t5.v1 = bitcast double %t5.v1.double to i64
  %t5.v2.wide = fpext float %v35 to double
  %t5.v2.nan = fcmp uno float %v35, 0.0
  %t5.v2.double = select i1 %t5.v2.nan, double 0x7FF8000000000000, double %t5.v2.wide
  %t5.v2 = bitcast double %t5.v2.double to i64
  %t5.begin = call i64 @__ockl_printf_begin(i64 0)
  %t5.0 = call i64 @__ockl_printf_append_string_n(i64 %t5.begin, ptr addrspacecast (ptr addrspace(4) @_format_4 to ptr), i64 28, i32 0)
  %t5.1 = call i64 @__ockl_printf_append_args(i64 %t5.0, i32 3, i64 %t5.v0, i64 %t5.v1, i64 %t5.v2, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t5.done
  t5.done:
  %v36 = bitcast float %v24 to i32
  br i1 %v7, label %t6.print, label %t6.done
  t6.print:
  %t6.v0.wide = fpext float %v24 to double
  %t6.v0.nan = fcmp uno float %v24, 0.0
  %t6.v0.double = select i1 %t6.v0.nan, double 0x7FF8000000000000, double %t6.v0.wide
  %t6.v0 = bitcast double %t6.v0.double to i64
  %t6.v1 = zext i32 %v36 to i64
  %t6.begin = call i64 @__ockl_printf_begin(i64 0)
  %t6.0 = call i64 @__ockl_printf_append_string_n(i64 %t6.begin, ptr addrspacecast (ptr addrspace(4) @_format_5 to ptr), i64 23, i32 0)
  %t6.1 = call i64 @__ockl_printf_append_args(i64 %t6.0, i32 2, i64 %t6.v0, i64 %t6.v1, i64 0, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t6.done
  t6.done:
  %v37.one = insertelement <4 x float> poison, float %v24, i32 0
  %v37 = shufflevector <4 x float> %v37.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v38 = fsub <4 x float> %v20, %v37
  %v39.one = insertelement <4 x float> poison, float %v8, i32 0
  %v39 = shufflevector <4 x float> %v39.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v40 = fdiv <4 x float> %v38, %v39
  %v41 = extractelement <4 x float> %v20, i32 1
  %v42 = extractelement <4 x float> %v20, i32 2
  %v43 = extractelement <4 x float> %v20, i32 3
  %v44 = extractelement <4 x float> %v40, i32 0
  %v45 = extractelement <4 x float> %v40, i32 1
  %v46 = extractelement <4 x float> %v40, i32 2
  %v47 = extractelement <4 x float> %v40, i32 3
  br i1 %v7, label %t7.print, label %t7.done
  t7.print:
  %t7.v0.wide = fpext float %v24 to double
  %t7.v0.nan = fcmp uno float %v24, 0.0
  %t7.v0.double = select i1 %t7.v0.nan, double 0x7FF8000000000000, double %t7.v0.wide
  %t7.v0 = bitcast double %t7.v0.double to i64
  %t7.v1.wide = fpext float %v41 to double
  %t7.v1.nan = fcmp uno float %v41, 0.0
  %t7.v1.double = select i1 %t7.v1.nan, double 0x7FF8000000000000, double %t7.v1.wide
  %t7.v1 = bitcast double %t7.v1.double to i64
  %t7.v2.wide = fpext float %v42 to double
  %t7.v2.nan = fcmp uno float %v42, 0.0
  %t7.v2.double = select i1 %t7.v2.nan, double 0x7FF8000000000000, double %t7.v2.wide
  %t7.v2 = bitcast double %t7.v2.double to i64
  %t7.v3.wide = fpext float %v43 to double
  %t7.v3.nan = fcmp uno float %v43, 0.0
  %t7.v3.double = select i1 %t7.v3.nan, double 0x7FF8000000000000, double %t7.v3.wide
  %t7.v3 = bitcast double %t7.v3.double to i64
  %t7.v4.wide = fpext float %v44 to double
  %t7.v4.nan = fcmp uno float %v44, 0.0
  %t7.v4.double = select i1 %t7.v4.nan, double 0x7FF8000000000000, double %t7.v4.wide
  %t7.v4 = bitcast double %t7.v4.double to i64
  %t7.v5.wide = fpext float %v45 to double
  %t7.v5.nan = fcmp uno float %v45, 0.0
  %t7.v5.double = select i1 %t7.v5.nan, double 0x7FF8000000000000, double %t7.v5.wide
  %t7.v5 = bitcast double %t7.v5.double to i64
  %t7.v6.wide = fpext float %v46 to double
  %t7.v6.nan = fcmp uno float %v46, 0.0
  %t7.v6.double = select i1 %t7.v6.nan, double 0x7FF8000000000000, double %t7.v6.wide
  %t7.v6 = bitcast double %t7.v6.double to i64
  %t7.v7.wide = fpext float %v47 to double
  %t7.v7.nan = fcmp uno float %v47, 0.0
  %t7.v7.double = select i1 %t7.v7.nan, double 0x7FF8000000000000, double %t7.v7.wide
  %t7.v7 = bitcast double %t7.v7.double to i64
  %t7.begin = call i64 @__ockl_printf_begin(i64 0)
  %t7.0 = call i64 @__ockl_printf_append_string_n(i64 %t7.begin, ptr addrspacecast (ptr addrspace(4) @_format_6 to ptr), i64 65, i32 0)
  %t7.1 = call i64 @__ockl_printf_append_args(i64 %t7.0, i32 7, i64 %t7.v0, i64 %t7.v1, i64 %t7.v2, i64 %t7.v3, i64 %t7.v4, i64 %t7.v5, i64 %t7.v6, i32 0)
  %t7.2 = call i64 @__ockl_printf_append_args(i64 %t7.1, i32 1, i64 %t7.v7, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t7.done
  t7.done:
  %v48 = bitcast <8 x i8> %v22 to <8 x i8>
  %v49 = bitcast <8 x i8> %v22 to <8 x i8>
  %v50 = extractelement <8 x i8> %v48, i32 0
  %v51 = bitcast i8 %v50 to i8
  %v52 = zext i8 %v51 to i32
  %v53 = and i32 %v52, %v9
  %v54 = shl i32 %v53, %v10
  %v55 = and i32 %v52, %v11
  %v56 = shl i32 %v55, %v12
  %v57 = or i32 %v54, %v56
  %v58 = trunc i32 %v57 to i16
  %v59 = bitcast i16 %v58 to half
  %v60 = icmp eq i32 %v55, %v11
  %v61 = fpext half %v59 to float
  %v62 = fmul float %v61, %v13
  %v63 = select i1 %v60, float %v14, float %v62
  %v64 = extractelement <8 x i8> %v48, i32 1
  %v65 = bitcast i8 %v64 to i8
  %v66 = zext i8 %v65 to i32
  %v67 = and i32 %v66, %v9
  %v68 = shl i32 %v67, %v10
  %v69 = and i32 %v66, %v11
  %v70 = shl i32 %v69, %v12
  %v71 = or i32 %v68, %v70
  %v72 = trunc i32 %v71 to i16
  %v73 = bitcast i16 %v72 to half
  %v74 = icmp eq i32 %v69, %v11
  %v75 = fpext half %v73 to float
  %v76 = fmul float %v75, %v13
  %v77 = select i1 %v74, float %v14, float %v76
  %v78 = extractelement <8 x i8> %v48, i32 2
  %v79 = bitcast i8 %v78 to i8
  %v80 = zext i8 %v79 to i32
  %v81 = and i32 %v80, %v9
  %v82 = shl i32 %v81, %v10
  %v83 = and i32 %v80, %v11
  %v84 = shl i32 %v83, %v12
  %v85 = or i32 %v82, %v84
  %v86 = trunc i32 %v85 to i16
  %v87 = bitcast i16 %v86 to half
  %v88 = icmp eq i32 %v83, %v11
  %v89 = fpext half %v87 to float
  %v90 = fmul float %v89, %v13
  %v91 = select i1 %v88, float %v14, float %v90
  %v92 = extractelement <8 x i8> %v48, i32 3
  %v93 = bitcast i8 %v92 to i8
  %v94 = zext i8 %v93 to i32
  %v95 = and i32 %v94, %v9
  %v96 = shl i32 %v95, %v10
  %v97 = and i32 %v94, %v11
  %v98 = shl i32 %v97, %v12
  %v99 = or i32 %v96, %v98
  %v100 = trunc i32 %v99 to i16
  %v101 = bitcast i16 %v100 to half
  %v102 = icmp eq i32 %v97, %v11
  %v103 = fpext half %v101 to float
  %v104 = fmul float %v103, %v13
  %v105 = select i1 %v102, float %v14, float %v104
  %v106 = extractelement <8 x i8> %v48, i32 4
  %v107 = bitcast i8 %v106 to i8
  %v108 = zext i8 %v107 to i32
  %v109 = and i32 %v108, %v9
  %v110 = shl i32 %v109, %v10
  %v111 = and i32 %v108, %v11
  %v112 = shl i32 %v111, %v12
  %v113 = or i32 %v110, %v112
  %v114 = trunc i32 %v113 to i16
  %v115 = bitcast i16 %v114 to half
  %v116 = icmp eq i32 %v111, %v11
  %v117 = fpext half %v115 to float
  %v118 = fmul float %v117, %v13
  %v119 = select i1 %v116, float %v14, float %v118
  %v120 = extractelement <8 x i8> %v48, i32 5
  %v121 = bitcast i8 %v120 to i8
  %v122 = zext i8 %v121 to i32
  %v123 = and i32 %v122, %v9
  %v124 = shl i32 %v123, %v10
  %v125 = and i32 %v122, %v11
  %v126 = shl i32 %v125, %v12
  %v127 = or i32 %v124, %v126
  %v128 = trunc i32 %v127 to i16
  %v129 = bitcast i16 %v128 to half
  %v130 = icmp eq i32 %v125, %v11
  %v131 = fpext half %v129 to float
  %v132 = fmul float %v131, %v13
  %v133 = select i1 %v130, float %v14, float %v132
  %v134 = extractelement <8 x i8> %v48, i32 6
  %v135 = bitcast i8 %v134 to i8
  %v136 = zext i8 %v135 to i32
  %v137 = and i32 %v136, %v9
  %v138 = shl i32 %v137, %v10
  %v139 = and i32 %v136, %v11
  %v140 = shl i32 %v139, %v12
  %v141 = or i32 %v138, %v140
  %v142 = trunc i32 %v141 to i16
  %v143 = bitcast i16 %v142 to half
  %v144 = icmp eq i32 %v139, %v11
  %v145 = fpext half %v143 to float
  %v146 = fmul float %v145, %v13
  %v147 = select i1 %v144, float %v14, float %v146
  %v148 = extractelement <8 x i8> %v48, i32 7
  %v149 = bitcast i8 %v148 to i8
  %v150 = zext i8 %v149 to i32
  %v151 = and i32 %v150, %v9
  %v152 = shl i32 %v151, %v10
  %v153 = and i32 %v150, %v11
  %v154 = shl i32 %v153, %v12
  %v155 = or i32 %v152, %v154
  %v156 = trunc i32 %v155 to i16
  %v157 = bitcast i16 %v156 to half
  %v158 = icmp eq i32 %v153, %v11
  %v159 = fpext half %v157 to float
  %v160 = fmul float %v159, %v13
  %v161 = select i1 %v158, float %v14, float %v160
  %v162 = extractelement <8 x i8> %v49, i32 0
  %v163 = bitcast i8 %v162 to i8
  %v164 = zext i8 %v163 to i32
  %v165 = and i32 %v164, %v9
  %v166 = shl i32 %v165, %v10
  %v167 = and i32 %v164, %v11
  %v168 = shl i32 %v167, %v12
  %v169 = or i32 %v166, %v168
  %v170 = trunc i32 %v169 to i16
  %v171 = bitcast i16 %v170 to half
  %v172 = icmp eq i32 %v164, %v9
  %v173 = fpext half %v171 to float
  %v174 = fmul float %v173, %v15
  %v175 = select i1 %v172, float %v14, float %v174
  %v176 = extractelement <8 x i8> %v49, i32 1
  %v177 = bitcast i8 %v176 to i8
  %v178 = zext i8 %v177 to i32
  %v179 = and i32 %v178, %v9
  %v180 = shl i32 %v179, %v10
  %v181 = and i32 %v178, %v11
  %v182 = shl i32 %v181, %v12
  %v183 = or i32 %v180, %v182
  %v184 = trunc i32 %v183 to i16
  %v185 = bitcast i16 %v184 to half
  %v186 = icmp eq i32 %v178, %v9
  %v187 = fpext half %v185 to float
  %v188 = fmul float %v187, %v15
  %v189 = select i1 %v186, float %v14, float %v188
  %v190 = extractelement <8 x i8> %v49, i32 2
  %v191 = bitcast i8 %v190 to i8
  %v192 = zext i8 %v191 to i32
  %v193 = and i32 %v192, %v9
  %v194 = shl i32 %v193, %v10
  %v195 = and i32 %v192, %v11
  %v196 = shl i32 %v195, %v12
  %v197 = or i32 %v194, %v196
  %v198 = trunc i32 %v197 to i16
  %v199 = bitcast i16 %v198 to half
  %v200 = icmp eq i32 %v192, %v9
  %v201 = fpext half %v199 to float
  %v202 = fmul float %v201, %v15
  %v203 = select i1 %v200, float %v14, float %v202
  %v204 = extractelement <8 x i8> %v49, i32 3
  %v205 = bitcast i8 %v204 to i8
  %v206 = zext i8 %v205 to i32
  %v207 = and i32 %v206, %v9
  %v208 = shl i32 %v207, %v10
  %v209 = and i32 %v206, %v11
  %v210 = shl i32 %v209, %v12
  %v211 = or i32 %v208, %v210
  %v212 = trunc i32 %v211 to i16
  %v213 = bitcast i16 %v212 to half
  %v214 = icmp eq i32 %v206, %v9
  %v215 = fpext half %v213 to float
  %v216 = fmul float %v215, %v15
  %v217 = select i1 %v214, float %v14, float %v216
  %v218 = extractelement <8 x i8> %v49, i32 4
  %v219 = bitcast i8 %v218 to i8
  %v220 = zext i8 %v219 to i32
  %v221 = and i32 %v220, %v9
  %v222 = shl i32 %v221, %v10
  %v223 = and i32 %v220, %v11
  %v224 = shl i32 %v223, %v12
  %v225 = or i32 %v222, %v224
  %v226 = trunc i32 %v225 to i16
  %v227 = bitcast i16 %v226 to half
  %v228 = icmp eq i32 %v220, %v9
  %v229 = fpext half %v227 to float
  %v230 = fmul float %v229, %v15
  %v231 = select i1 %v228, float %v14, float %v230
  %v232 = extractelement <8 x i8> %v49, i32 5
  %v233 = bitcast i8 %v232 to i8
  %v234 = zext i8 %v233 to i32
  %v235 = and i32 %v234, %v9
  %v236 = shl i32 %v235, %v10
  %v237 = and i32 %v234, %v11
  %v238 = shl i32 %v237, %v12
  %v239 = or i32 %v236, %v238
  %v240 = trunc i32 %v239 to i16
  %v241 = bitcast i16 %v240 to half
  %v242 = icmp eq i32 %v234, %v9
  %v243 = fpext half %v241 to float
  %v244 = fmul float %v243, %v15
  %v245 = select i1 %v242, float %v14, float %v244
  %v246 = extractelement <8 x i8> %v49, i32 6
  %v247 = bitcast i8 %v246 to i8
  %v248 = zext i8 %v247 to i32
  %v249 = and i32 %v248, %v9
  %v250 = shl i32 %v249, %v10
  %v251 = and i32 %v248, %v11
  %v252 = shl i32 %v251, %v12
  %v253 = or i32 %v250, %v252
  %v254 = trunc i32 %v253 to i16
  %v255 = bitcast i16 %v254 to half
  %v256 = icmp eq i32 %v248, %v9
  %v257 = fpext half %v255 to float
  %v258 = fmul float %v257, %v15
  %v259 = select i1 %v256, float %v14, float %v258
  %v260 = extractelement <8 x i8> %v49, i32 7
  %v261 = bitcast i8 %v260 to i8
  %v262 = zext i8 %v261 to i32
  %v263 = and i32 %v262, %v9
  %v264 = shl i32 %v263, %v10
  %v265 = and i32 %v262, %v11
  %v266 = shl i32 %v265, %v12
  %v267 = or i32 %v264, %v266
  %v268 = trunc i32 %v267 to i16
  %v269 = bitcast i16 %v268 to half
  %v270 = icmp eq i32 %v262, %v9
  %v271 = fpext half %v269 to float
  %v272 = fmul float %v271, %v15
  %v273 = select i1 %v270, float %v14, float %v272
  br i1 %v7, label %t8.print, label %t8.done
  t8.print:
  %t8.v0.wide = fpext float %v63 to double
  %t8.v0.nan = fcmp uno float %v63, 0.0
  %t8.v0.double = select i1 %t8.v0.nan, double 0x7FF8000000000000, double %t8.v0.wide
  %t8.v0 = bitcast double %t8.v0.double to i64
  %t8.v1.wide = fpext float %v77 to double
  %t8.v1.nan = fcmp uno float %v77, 0.0
  %t8.v1.double = select i1 %t8.v1.nan, double 0x7FF8000000000000, double %t8.v1.wide
  %t8.v1 = bitcast double %t8.v1.double to i64
  %t8.v2.wide = fpext float %v91 to double
  %t8.v2.nan = fcmp uno float %v91, 0.0
  %t8.v2.double = select i1 %t8.v2.nan, double 0x7FF8000000000000, double %t8.v2.wide
  %t8.v2 = bitcast double %t8.v2.double to i64
  %t8.v3.wide = fpext float %v105 to double
  %t8.v3.nan = fcmp uno float %v105, 0.0
  %t8.v3.double = select i1 %t8.v3.nan, double 0x7FF8000000000000, double %t8.v3.wide
  %t8.v3 = bitcast double %t8.v3.double to i64
  %t8.v4.wide = fpext float %v119 to double
  %t8.v4.nan = fcmp uno float %v119, 0.0
  %t8.v4.double = select i1 %t8.v4.nan, double 0x7FF8000000000000, double %t8.v4.wide
  %t8.v4 = bitcast double %t8.v4.double to i64
  %t8.v5.wide = fpext float %v133 to double
  %t8.v5.nan = fcmp uno float %v133, 0.0
  %t8.v5.double = select i1 %t8.v5.nan, double 0x7FF8000000000000, double %t8.v5.wide
  %t8.v5 = bitcast double %t8.v5.double to i64
  %t8.v6.wide = fpext float %v147 to double
  %t8.v6.nan = fcmp uno float %v147, 0.0
  %t8.v6.double = select i1 %t8.v6.nan, double 0x7FF8000000000000, double %t8.v6.wide
  %t8.v6 = bitcast double %t8.v6.double to i64
  %t8.v7.wide = fpext float %v161 to double
  %t8.v7.nan = fcmp uno float %v161, 0.0
  %t8.v7.double = select i1 %t8.v7.nan, double 0x7FF8000000000000, double %t8.v7.wide
  %t8.v7 = bitcast double %t8.v7.double to i64
  %t8.v8.wide = fpext float %v175 to double
  %t8.v8.nan = fcmp uno float %v175, 0.0
  %t8.v8.double = select i1 %t8.v8.nan, double 0x7FF8000000000000, double %t8.v8.wide
  %t8.v8 = bitcast double %t8.v8.double to i64
  %t8.v9.wide = fpext float %v189 to double
  %t8.v9.nan = fcmp uno float %v189, 0.0
  %t8.v9.double = select i1 %t8.v9.nan, double 0x7FF8000000000000, double %t8.v9.wide
  %t8.v9 = bitcast double %t8.v9.double to i64
  %t8.v10.wide = fpext float %v203 to double
  %t8.v10.nan = fcmp uno float %v203, 0.0
  %t8.v10.double = select i1 %t8.v10.nan, double 0x7FF8000000000000, double %t8.v10.wide
  %t8.v10 = bitcast double %t8.v10.double to i64
  %t8.v11.wide = fpext float %v217 to double
  %t8.v11.nan = fcmp uno float %v217, 0.0
  %t8.v11.double = select i1 %t8.v11.nan, double 0x7FF8000000000000, double %t8.v11.wide
  %t8.v11 = bitcast double %t8.v11.double to i64
  %t8.v12.wide = fpext float %v231 to double
  %t8.v12.nan = fcmp uno float %v231, 0.0
  %t8.v12.double = select i1 %t8.v12.nan, double 0x7FF8000000000000, double %t8.v12.wide
  %t8.v12 = bitcast double %t8.v12.double to i64
  %t8.v13.wide = fpext float %v245 to double
  %t8.v13.nan = fcmp uno float %v245, 0.0
  %t8.v13.double = select i1 %t8.v13.nan, double 0x7FF8000000000000, double %t8.v13.wide
  %t8.v13 = bitcast double %t8.v13.double to i64
  %t8.v14.wide = fpext float %v259 to double
  %t8.v14.nan = fcmp uno float %v259, 0.0
  %t8.v14.double = select i1 %t8.v14.nan, double 0x7FF8000000000000, double %t8.v14.wide
  %t8.v14 = bitcast double %t8.v14.double to i64
  %t8.v15.wide = fpext float %v273 to double
  %t8.v15.nan = fcmp uno float %v273, 0.0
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
  %t9.v1 = ptrtoint ptr addrspace(3) %v16 to i64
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
  %v274 = and i32 %v0, %v17
  %v275 = ashr i32 %v274, %v3
  %v276 = and i32 %v0, %v5
  %v277 = trunc i64 %arg.x.stride0 to i32
  %v278 = mul i32 %v277, %v17
  %v279 = mul i32 %v275, %v278
  %v280 = mul i32 %v276, %v17
  %v281 = add i32 %v279, %v280
  %v282 = getelementptr i8, ptr addrspace(1) %v19, i32 %v281
  %v283.raw = load i32, ptr addrspace(1) %v282, align 4
  %v283 = bitcast i32 %v283.raw to float
  %v284 = bitcast float %v283 to i32
  %v285 = bitcast i32 %v284 to float
  br label %t10.entry
t10.entry:
  br label %t10.head
t10.head:
  %v286 = phi i32 [%v2, %t10.entry], [%t10.next, %t10.latch]
  %t10.more = icmp slt i32 %v286, %v4
  br i1 %t10.more, label %t10.body, label %t10.exit
t10.body:
  %v287 = and i32 %v0, %v18
  %v288 = icmp eq i32 %v287, %v2
  br i1 %v288, label %t11.print, label %t11.done
  t11.print:
  %t11.v0 = zext i32 %v275 to i64
  %t11.v1 = zext i32 %v276 to i64
  %t11.v2.wide = fpext float %v285 to double
  %t11.v2.nan = fcmp uno float %v285, 0.0
  %t11.v2.double = select i1 %t11.v2.nan, double 0x7FF8000000000000, double %t11.v2.wide
  %t11.v2 = bitcast double %t11.v2.double to i64
  %t11.begin = call i64 @__ockl_printf_begin(i64 0)
  %t11.0 = call i64 @__ockl_printf_append_string_n(i64 %t11.begin, ptr addrspacecast (ptr addrspace(4) @_format_9 to ptr), i64 18, i32 0)
  %t11.1 = call i64 @__ockl_printf_append_args(i64 %t11.0, i32 3, i64 %t11.v0, i64 %t11.v1, i64 %t11.v2, i64 0, i64 0, i64 0, i64 0, i32 1)
  br label %t11.done
  t11.done:
  br label %t10.latch
t10.latch:
  %t10.next = add nsw i32 %v286, %v4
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
