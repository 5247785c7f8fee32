target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @cache_latent_bf16(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.gamma, ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.positions, ptr addrspace(1) %arg.cos_sin, ptr addrspace(1) %arg.kv, ptr addrspace(1) %arg.slots, ptr addrspace(1) %arg.q_out, float %arg.eps, i32 %arg.tokens, i32 %arg.heads, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_rows, i32 %arg.derived, i32 %arg.derived.15, i64 %arg.x.stride0, i32 %arg.derived.17, i64 %arg.kv.stride0, i64 %arg.kv.stride1, i32 %arg.derived.20, i32 %arg.derived.21, i64 %arg.cos_sin.stride0, i32 %arg.derived.23, i64 %arg.q.stride0, i64 %arg.q.stride1, i64 %arg.q_out.stride0, i64 %arg.q_out.stride1) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 4 to i32
  %v4 = bitcast i32 32 to i32
  %v5 = bitcast i32 16 to i32
  %v6 = bitcast i32 8 to i32
  %v7 = bitcast i64 4 to i64
  %v8 = bitcast i64 2 to i64
  %v9 = bitcast i32 989855744 to float
  %v10 = bitcast i32 0 to i32
  %v11 = bitcast i32 512 to i32
  %v12 = icmp slt i32 %v2, %arg.derived
  br i1 %v12, label %t0.then, label %t0.else
t0.then:
  %v13 = mul i32 %v2, %v3
  %v14 = udiv i32 %v1, %v4
  %v15 = add i32 %v13, %v14
  %v16 = urem i32 %v1, %v4
  %v17 = call i32 @llvm.smin(i32 %v15, i32 %arg.derived.15)
  %v18 = mul i32 %v16, %v5
  %v19 = add i32 %v18, %v6
  %v20 = sext i32 %v17 to i64
  %v21 = mul i64 %v20, %v7
  %v22 = getelementptr i8, ptr addrspace(1) %arg.slots, i64 %v21
  %v23.raw = load i32, ptr addrspace(1) %v22, align 4, !invariant.load !7
  %v23 = bitcast i32 %v23.raw to i32
  %v24 = mul i64 %arg.x.stride0, %v8
  %v25 = mul i64 %v20, %v24
  %v26 = sext i32 %v18 to i64
  %v27 = mul i64 %v26, %v8
  %v28 = add i64 %v25, %v27
  %v29 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v28
  %v30.raw = load <4 x i32>, ptr addrspace(1) %v29, align 16, !invariant.load !7
  %v30 = bitcast <4 x i32> %v30.raw to <8 x bfloat>
  %v31 = fpext <8 x bfloat> %v30 to <8 x float>
  %v32 = sext i32 %v19 to i64
  %v33 = mul i64 %v32, %v8
  %v34 = add i64 %v25, %v33
  %v35 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v34
  %v36.raw = load <4 x i32>, ptr addrspace(1) %v35, align 16, !invariant.load !7
  %v36 = bitcast <4 x i32> %v36.raw to <8 x bfloat>
  %v37 = fpext <8 x bfloat> %v36 to <8 x float>
  %v38 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v27
  %v39.raw = load <4 x i32>, ptr addrspace(1) %v38, align 16, !invariant.load !7
  %v39 = bitcast <4 x i32> %v39.raw to <8 x bfloat>
  %v40 = fpext <8 x bfloat> %v39 to <8 x float>
  %v41 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v33
  %v42.raw = load <4 x i32>, ptr addrspace(1) %v41, align 16, !invariant.load !7
  %v42 = bitcast <4 x i32> %v42.raw to <8 x bfloat>
  %v43 = fpext <8 x bfloat> %v42 to <8 x float>
  %v44 = fmul <8 x float> %v31, %v31
  %v45 = fmul <8 x float> %v37, %v37
  %v46 = fadd <8 x float> %v44, %v45
  %v47 = shufflevector <8 x float> %v46, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v48 = shufflevector <8 x float> %v46, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v49 = fadd <4 x float> %v47, %v48
  %v50 = shufflevector <4 x float> %v49, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v51 = shufflevector <4 x float> %v49, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v52 = fadd <2 x float> %v50, %v51
  %v53 = extractelement <2 x float> %v52, i32 0
  %v54 = extractelement <2 x float> %v52, i32 1
  %v55 = fadd float %v53, %v54
  %v56 = bitcast float %v55 to i32
  %v57 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v56, i32 177, i32 15, i32 15, i1 true)
  %v58 = bitcast i32 %v57 to float
  %v59 = fadd float %v55, %v58
  %v60 = bitcast float %v59 to i32
  %v61 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v60, i32 78, i32 15, i32 15, i1 true)
  %v62 = bitcast i32 %v61 to float
  %v63 = fadd float %v59, %v62
  %v64 = bitcast float %v63 to i32
  %v65 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v64, i32 4127)
  %v66 = bitcast i32 %v65 to float
  %v67 = fadd float %v63, %v66
  %v68 = bitcast float %v67 to i32
  %v69 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v68, i32 296, i32 15, i32 15, i1 true)
  %v70 = bitcast i32 %v69 to float
  %v71 = fadd float %v67, %v70
  %v72 = bitcast float %v71 to i32
  %v73 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v72, i32 16415)
  %v74 = bitcast i32 %v73 to float
  %v75 = fadd float %v71, %v74
  %v76 = fmul float %v75, %v9
  %v77 = fadd float %v76, %arg.eps
  %v78 = call float @llvm.amdgcn.rsq(float %v77)
  %v79.one = insertelement <8 x float> poison, float %v78, i32 0
  %v79 = shufflevector <8 x float> %v79.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v80 = fmul <8 x float> %v31, %v79
  %v81 = fmul <8 x float> %v80, %v40
  %v82 = fmul <8 x float> %v37, %v79
  %v83 = fmul <8 x float> %v82, %v43
  %v84 = icmp slt i32 %v15, %arg.tokens
  %v85 = icmp ult i32 %v23, %arg.derived.17
  %v86 = and i1 %v84, %v85
  br i1 %v86, label %t1.then, label %t1.else
t1.then:
  %v87 = udiv i32 %v23, %arg.page_size
  %v88 = urem i32 %v23, %arg.page_size
  %v89 = sext i32 %v87 to i64
  %v90 = mul i64 %arg.kv.stride0, %v8
  %v91 = mul i64 %v89, %v90
  %v92 = sext i32 %v88 to i64
  %v93 = mul i64 %arg.kv.stride1, %v8
  %v94 = mul i64 %v92, %v93
  %v95 = add i64 %v91, %v94
  %v96 = add i64 %v95, %v27
  %v97 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v96
  %v98 = fptrunc <8 x float> %v81 to <8 x bfloat>
  %t2.raw = bitcast <8 x bfloat> %v98 to <4 x i32>
  store <4 x i32> %t2.raw, ptr addrspace(1) %v97, align 16
  %v99 = add i64 %v95, %v33
  %v100 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v99
  %v101 = fptrunc <8 x float> %v83 to <8 x bfloat>
  %t3.raw = bitcast <8 x bfloat> %v101 to <4 x i32>
  store <4 x i32> %t3.raw, ptr addrspace(1) %v100, align 16
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v102 = icmp sge i32 %v2, %arg.derived
  %v103 = icmp slt i32 %v2, %arg.derived.20
  %v104 = and i1 %v102, %v103
  br i1 %v104, label %t4.then, label %t4.else
t4.then:
  %v105 = sub i32 %v2, %arg.derived
  %v106 = mul i32 %v105, %v4
  %v107 = udiv i32 %v1, %v3
  %v108 = add i32 %v106, %v107
  %v109 = urem i32 %v1, %v3
  %v110 = icmp slt i32 %v108, %arg.tokens
  br i1 %v110, label %t5.then, label %t5.else
t5.then:
  %v111 = sext i32 %v108 to i64
  %v112 = mul i64 %v111, %v7
  %v113 = getelementptr i8, ptr addrspace(1) %arg.slots, i64 %v112
  %v114.raw = load i32, ptr addrspace(1) %v113, align 4, !invariant.load !7
  %v114 = bitcast i32 %v114.raw to i32
  %v115 = getelementptr i8, ptr addrspace(1) %arg.positions, i64 %v112
  %v116.raw = load i32, ptr addrspace(1) %v115, align 4, !invariant.load !7
  %v116 = bitcast i32 %v116.raw to i32
  %v117 = call i32 @llvm.smax(i32 %v116, i32 %v10)
  %v118 = call i32 @llvm.smin(i32 %v117, i32 %arg.derived.21)
  %v119 = mul i32 %v109, %v5
  %v120 = icmp slt i32 %v119, %v0
  %v121 = mul i32 %v109, %v6
  %v122 = select i1 %v120, i32 %v121, i32 %v119
  %v123 = select i1 %v120, i32 %v4, i32 %v6
  %v124 = add i32 %v122, %v123
  %v125 = add i32 %v11, %v122
  %v126 = mul i64 %arg.x.stride0, %v8
  %v127 = mul i64 %v111, %v126
  %v128 = sext i32 %v125 to i64
  %v129 = mul i64 %v128, %v8
  %v130 = add i64 %v127, %v129
  %v131 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v130
  %v132.raw = load <4 x i32>, ptr addrspace(1) %v131, align 16, !invariant.load !7
  %v132 = bitcast <4 x i32> %v132.raw to <8 x bfloat>
  %v133 = fpext <8 x bfloat> %v132 to <8 x float>
  %v134 = add i32 %v11, %v124
  %v135 = sext i32 %v134 to i64
  %v136 = mul i64 %v135, %v8
  %v137 = add i64 %v127, %v136
  %v138 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v137
  %v139.raw = load <4 x i32>, ptr addrspace(1) %v138, align 16, !invariant.load !7
  %v139 = bitcast <4 x i32> %v139.raw to <8 x bfloat>
  %v140 = fpext <8 x bfloat> %v139 to <8 x float>
  br i1 %v120, label %t6.then, label %t6.else
t6.then:
  %v143 = mul i32 %v109, %v3
  %v144 = shufflevector <8 x float> %v133, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v145 = shufflevector <8 x float> %v133, <8 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v146 = add i32 %v143, %v4
  %v147 = sext i32 %v118 to i64
  %v148 = mul i64 %arg.cos_sin.stride0, %v7
  %v149 = mul i64 %v147, %v148
  %v150 = sext i32 %v143 to i64
  %v151 = mul i64 %v150, %v7
  %v152 = add i64 %v149, %v151
  %v153 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v152
  %v154.raw = load <4 x i32>, ptr addrspace(1) %v153, align 16, !invariant.load !7
  %v154 = bitcast <4 x i32> %v154.raw to <4 x float>
  %v155 = sext i32 %v146 to i64
  %v156 = mul i64 %v155, %v7
  %v157 = add i64 %v149, %v156
  %v158 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v157
  %v159.raw = load <4 x i32>, ptr addrspace(1) %v158, align 16, !invariant.load !7
  %v159 = bitcast <4 x i32> %v159.raw to <4 x float>
  %v160 = fmul <4 x float> %v145, %v159
  %v161 = fneg <4 x float> %v160
  %v162 = call <4 x float> @llvm.fma(<4 x float> %v144, <4 x float> %v154, <4 x float> %v161)
  %v163 = fmul <4 x float> %v144, %v159
  %v164 = call <4 x float> @llvm.fma(<4 x float> %v145, <4 x float> %v154, <4 x float> %v163)
  %v165 = extractelement <4 x float> %v162, i32 0
  %v166 = extractelement <4 x float> %v164, i32 0
  %v167 = extractelement <4 x float> %v162, i32 1
  %v168 = extractelement <4 x float> %v164, i32 1
  %v169 = extractelement <4 x float> %v162, i32 2
  %v170 = extractelement <4 x float> %v164, i32 2
  %v171 = extractelement <4 x float> %v162, i32 3
  %v172 = extractelement <4 x float> %v164, i32 3
  %v173.p0 = insertelement <8 x float> poison, float %v165, i32 0
  %v173.p1 = insertelement <8 x float> %v173.p0, float %v166, i32 1
  %v173.p2 = insertelement <8 x float> %v173.p1, float %v167, i32 2
  %v173.p3 = insertelement <8 x float> %v173.p2, float %v168, i32 3
  %v173.p4 = insertelement <8 x float> %v173.p3, float %v169, i32 4
  %v173.p5 = insertelement <8 x float> %v173.p4, float %v170, i32 5
  %v173.p6 = insertelement <8 x float> %v173.p5, float %v171, i32 6
  %v173 = insertelement <8 x float> %v173.p6, float %v172, i32 7
  %v174 = add i32 %v143, %v5
  %v175 = shufflevector <8 x float> %v140, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v176 = shufflevector <8 x float> %v140, <8 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v177 = add i32 %v174, %v4
  %v178 = sext i32 %v174 to i64
  %v179 = mul i64 %v178, %v7
  %v180 = add i64 %v149, %v179
  %v181 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v180
  %v182.raw = load <4 x i32>, ptr addrspace(1) %v181, align 16, !invariant.load !7
  %v182 = bitcast <4 x i32> %v182.raw to <4 x float>
  %v183 = sext i32 %v177 to i64
  %v184 = mul i64 %v183, %v7
  %v185 = add i64 %v149, %v184
  %v186 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v185
  %v187.raw = load <4 x i32>, ptr addrspace(1) %v186, align 16, !invariant.load !7
  %v187 = bitcast <4 x i32> %v187.raw to <4 x float>
  %v188 = fmul <4 x float> %v176, %v187
  %v189 = fneg <4 x float> %v188
  %v190 = call <4 x float> @llvm.fma(<4 x float> %v175, <4 x float> %v182, <4 x float> %v189)
  %v191 = fmul <4 x float> %v175, %v187
  %v192 = call <4 x float> @llvm.fma(<4 x float> %v176, <4 x float> %v182, <4 x float> %v191)
  %v193 = extractelement <4 x float> %v190, i32 0
  %v194 = extractelement <4 x float> %v192, i32 0
  %v195 = extractelement <4 x float> %v190, i32 1
  %v196 = extractelement <4 x float> %v192, i32 1
  %v197 = extractelement <4 x float> %v190, i32 2
  %v198 = extractelement <4 x float> %v192, i32 2
  %v199 = extractelement <4 x float> %v190, i32 3
  %v200 = extractelement <4 x float> %v192, i32 3
  %v201.p0 = insertelement <8 x float> poison, float %v193, i32 0
  %v201.p1 = insertelement <8 x float> %v201.p0, float %v194, i32 1
  %v201.p2 = insertelement <8 x float> %v201.p1, float %v195, i32 2
  %v201.p3 = insertelement <8 x float> %v201.p2, float %v196, i32 3
  %v201.p4 = insertelement <8 x float> %v201.p3, float %v197, i32 4
  %v201.p5 = insertelement <8 x float> %v201.p4, float %v198, i32 5
  %v201.p6 = insertelement <8 x float> %v201.p5, float %v199, i32 6
  %v201 = insertelement <8 x float> %v201.p6, float %v200, i32 7
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v141 = phi <8 x float> [%v173, %t6.then.end], [%v133, %t6.else.end]
  %v142 = phi <8 x float> [%v201, %t6.then.end], [%v140, %t6.else.end]
  %v202 = icmp ult i32 %v114, %arg.derived.17
  br i1 %v202, label %t7.then, label %t7.else
t7.then:
  %v203 = udiv i32 %v114, %arg.page_size
  %v204 = urem i32 %v114, %arg.page_size
  %v205 = sext i32 %v203 to i64
  %v206 = mul i64 %arg.kv.stride0, %v8
  %v207 = mul i64 %v205, %v206
  %v208 = sext i32 %v204 to i64
  %v209 = mul i64 %arg.kv.stride1, %v8
  %v210 = mul i64 %v208, %v209
  %v211 = add i64 %v207, %v210
  %v212 = add i64 %v211, %v129
  %v213 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v212
  %v214 = fptrunc <8 x float> %v141 to <8 x bfloat>
  %t8.raw = bitcast <8 x bfloat> %v214 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(1) %v213, align 16
  %v215 = add i64 %v211, %v136
  %v216 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v215
  %v217 = fptrunc <8 x float> %v142 to <8 x bfloat>
  %t9.raw = bitcast <8 x bfloat> %v217 to <4 x i32>
  store <4 x i32> %t9.raw, ptr addrspace(1) %v216, align 16
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v218 = icmp sge i32 %v2, %arg.derived.20
  br i1 %v218, label %t10.then, label %t10.else
t10.then:
  %v219 = sub i32 %v2, %arg.derived.20
  %v220 = mul i32 %v219, %v4
  %v221 = udiv i32 %v1, %v3
  %v222 = add i32 %v220, %v221
  %v223 = urem i32 %v1, %v3
  %v224 = icmp slt i32 %v222, %arg.derived.23
  br i1 %v224, label %t11.then, label %t11.else
t11.then:
  %v225 = udiv i32 %v222, %arg.heads
  %v226 = urem i32 %v222, %arg.heads
  %v227 = sext i32 %v225 to i64
  %v228 = mul i64 %v227, %v7
  %v229 = getelementptr i8, ptr addrspace(1) %arg.positions, i64 %v228
  %v230.raw = load i32, ptr addrspace(1) %v229, align 4, !invariant.load !7
  %v230 = bitcast i32 %v230.raw to i32
  %v231 = call i32 @llvm.smax(i32 %v230, i32 %v10)
  %v232 = call i32 @llvm.smin(i32 %v231, i32 %arg.derived.21)
  %v233 = mul i32 %v223, %v5
  %v234 = icmp slt i32 %v233, %v0
  %v235 = mul i32 %v223, %v6
  %v236 = select i1 %v234, i32 %v235, i32 %v233
  %v237 = select i1 %v234, i32 %v4, i32 %v6
  %v238 = add i32 %v236, %v237
  %v239 = mul i64 %arg.q.stride0, %v8
  %v240 = mul i64 %v227, %v239
  %v241 = sext i32 %v226 to i64
  %v242 = mul i64 %arg.q.stride1, %v8
  %v243 = mul i64 %v241, %v242
  %v244 = add i64 %v240, %v243
  %v245 = sext i32 %v236 to i64
  %v246 = mul i64 %v245, %v8
  %v247 = add i64 %v244, %v246
  %v248 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v247
  %v249.raw = load <4 x i32>, ptr addrspace(1) %v248, align 16
  %v249 = bitcast <4 x i32> %v249.raw to <8 x bfloat>
  %v250 = fpext <8 x bfloat> %v249 to <8 x float>
  %v251 = sext i32 %v238 to i64
  %v252 = mul i64 %v251, %v8
  %v253 = add i64 %v244, %v252
  %v254 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v253
  %v255.raw = load <4 x i32>, ptr addrspace(1) %v254, align 16
  %v255 = bitcast <4 x i32> %v255.raw to <8 x bfloat>
  %v256 = fpext <8 x bfloat> %v255 to <8 x float>
  br i1 %v234, label %t12.then, label %t12.else
t12.then:
  %v259 = mul i32 %v223, %v3
  %v260 = shufflevector <8 x float> %v250, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v261 = shufflevector <8 x float> %v250, <8 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v262 = add i32 %v259, %v4
  %v263 = sext i32 %v232 to i64
  %v264 = mul i64 %arg.cos_sin.stride0, %v7
  %v265 = mul i64 %v263, %v264
  %v266 = sext i32 %v259 to i64
  %v267 = mul i64 %v266, %v7
  %v268 = add i64 %v265, %v267
  %v269 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v268
  %v270.raw = load <4 x i32>, ptr addrspace(1) %v269, align 16, !invariant.load !7
  %v270 = bitcast <4 x i32> %v270.raw to <4 x float>
  %v271 = sext i32 %v262 to i64
  %v272 = mul i64 %v271, %v7
  %v273 = add i64 %v265, %v272
  %v274 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v273
  %v275.raw = load <4 x i32>, ptr addrspace(1) %v274, align 16, !invariant.load !7
  %v275 = bitcast <4 x i32> %v275.raw to <4 x float>
  %v276 = fmul <4 x float> %v261, %v275
  %v277 = fneg <4 x float> %v276
  %v278 = call <4 x float> @llvm.fma(<4 x float> %v260, <4 x float> %v270, <4 x float> %v277)
  %v279 = fmul <4 x float> %v260, %v275
  %v280 = call <4 x float> @llvm.fma(<4 x float> %v261, <4 x float> %v270, <4 x float> %v279)
  %v281 = extractelement <4 x float> %v278, i32 0
  %v282 = extractelement <4 x float> %v280, i32 0
  %v283 = extractelement <4 x float> %v278, i32 1
  %v284 = extractelement <4 x float> %v280, i32 1
  %v285 = extractelement <4 x float> %v278, i32 2
  %v286 = extractelement <4 x float> %v280, i32 2
  %v287 = extractelement <4 x float> %v278, i32 3
  %v288 = extractelement <4 x float> %v280, i32 3
  %v289.p0 = insertelement <8 x float> poison, float %v281, i32 0
  %v289.p1 = insertelement <8 x float> %v289.p0, float %v282, i32 1
  %v289.p2 = insertelement <8 x float> %v289.p1, float %v283, i32 2
  %v289.p3 = insertelement <8 x float> %v289.p2, float %v284, i32 3
  %v289.p4 = insertelement <8 x float> %v289.p3, float %v285, i32 4
  %v289.p5 = insertelement <8 x float> %v289.p4, float %v286, i32 5
  %v289.p6 = insertelement <8 x float> %v289.p5, float %v287, i32 6
  %v289 = insertelement <8 x float> %v289.p6, float %v288, i32 7
  %v290 = add i32 %v259, %v5
  %v291 = shufflevector <8 x float> %v256, <8 x float> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v292 = shufflevector <8 x float> %v256, <8 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v293 = add i32 %v290, %v4
  %v294 = sext i32 %v290 to i64
  %v295 = mul i64 %v294, %v7
  %v296 = add i64 %v265, %v295
  %v297 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v296
  %v298.raw = load <4 x i32>, ptr addrspace(1) %v297, align 16, !invariant.load !7
  %v298 = bitcast <4 x i32> %v298.raw to <4 x float>
  %v299 = sext i32 %v293 to i64
  %v300 = mul i64 %v299, %v7
  %v301 = add i64 %v265, %v300
  %v302 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v301
  %v303.raw = load <4 x i32>, ptr addrspace(1) %v302, align 16, !invariant.load !7
  %v303 = bitcast <4 x i32> %v303.raw to <4 x float>
  %v304 = fmul <4 x float> %v292, %v303
  %v305 = fneg <4 x float> %v304
  %v306 = call <4 x float> @llvm.fma(<4 x float> %v291, <4 x float> %v298, <4 x float> %v305)
  %v307 = fmul <4 x float> %v291, %v303
  %v308 = call <4 x float> @llvm.fma(<4 x float> %v292, <4 x float> %v298, <4 x float> %v307)
  %v309 = extractelement <4 x float> %v306, i32 0
  %v310 = extractelement <4 x float> %v308, i32 0
  %v311 = extractelement <4 x float> %v306, i32 1
  %v312 = extractelement <4 x float> %v308, i32 1
  %v313 = extractelement <4 x float> %v306, i32 2
  %v314 = extractelement <4 x float> %v308, i32 2
  %v315 = extractelement <4 x float> %v306, i32 3
  %v316 = extractelement <4 x float> %v308, i32 3
  %v317.p0 = insertelement <8 x float> poison, float %v309, i32 0
  %v317.p1 = insertelement <8 x float> %v317.p0, float %v310, i32 1
  %v317.p2 = insertelement <8 x float> %v317.p1, float %v311, i32 2
  %v317.p3 = insertelement <8 x float> %v317.p2, float %v312, i32 3
  %v317.p4 = insertelement <8 x float> %v317.p3, float %v313, i32 4
  %v317.p5 = insertelement <8 x float> %v317.p4, float %v314, i32 5
  %v317.p6 = insertelement <8 x float> %v317.p5, float %v315, i32 6
  %v317 = insertelement <8 x float> %v317.p6, float %v316, i32 7
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v257 = phi <8 x float> [%v289, %t12.then.end], [%v250, %t12.else.end]
  %v258 = phi <8 x float> [%v317, %t12.then.end], [%v256, %t12.else.end]
  %v318 = mul i64 %arg.q_out.stride0, %v8
  %v319 = mul i64 %v227, %v318
  %v320 = mul i64 %arg.q_out.stride1, %v8
  %v321 = mul i64 %v241, %v320
  %v322 = add i64 %v319, %v321
  %v323 = add i64 %v322, %v246
  %v324 = getelementptr i8, ptr addrspace(1) %arg.q_out, i64 %v323
  %v325 = fptrunc <8 x float> %v257 to <8 x bfloat>
  %t13.raw = bitcast <8 x bfloat> %v325 to <4 x i32>
  store <4 x i32> %t13.raw, ptr addrspace(1) %v324, align 16
  %v326 = add i64 %v322, %v252
  %v327 = getelementptr i8, ptr addrspace(1) %arg.q_out, i64 %v326
  %v328 = fptrunc <8 x float> %v258 to <8 x bfloat>
  %t14.raw = bitcast <8 x bfloat> %v328 to <4 x i32>
  store <4 x i32> %t14.raw, ptr addrspace(1) %v327, align 16
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  ret void
}

!0 = !{i32 1}
!1 = !{!"amdgpu-as", !"local"}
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
