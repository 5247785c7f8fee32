target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @cache_index_keys_deepseek(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k, ptr addrspace(1) %arg.w, ptr addrspace(1) %arg.gamma, ptr addrspace(1) %arg.beta, ptr addrspace(1) %arg.positions, ptr addrspace(1) %arg.cos_sin, ptr addrspace(1) %arg.k_cache, ptr addrspace(1) %arg.slots, ptr addrspace(1) %arg.q_out, ptr addrspace(1) %arg.w_out, float %arg.eps, i32 %arg.tokens, i32 %arg.heads, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_rows, i32 %arg.derived, i32 %arg.derived.18, i32 %arg.derived.19, i64 %arg.k.stride0, i64 %arg.cos_sin.stride0, i32 %arg.derived.22, i64 %arg.k_cache.stride0, i64 %arg.k_cache.stride1, i32 %arg.derived.25, i64 %arg.w.stride0, i32 %arg.derived.27, i64 %arg.q.stride0, i64 %arg.q.stride1, i64 %arg.q_out.stride0, i64 %arg.q_out.stride1, i64 %arg.w_out.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 8 to i32
  %v4 = bitcast i32 16 to i32
  %v5 = bitcast i64 4 to i64
  %v6 = bitcast i32 0 to i32
  %v7 = bitcast i32 32 to i32
  %v8 = bitcast i64 2 to i64
  %v9 = bitcast i32 4 to i32
  %v10 = bitcast i32 1006632960 to float
  %v11 = bitcast i32 1065353216 to float
  %v12 = udiv i32 %v1, %v3
  %v13 = urem i32 %v1, %v3
  %v14 = icmp slt i32 %v2, %arg.derived
  br i1 %v14, label %t0.then, label %t0.else
t0.then:
  %v15 = mul i32 %v2, %v4
  %v16 = add i32 %v15, %v12
  %v17 = call i32 @llvm.smin(i32 %v16, i32 %arg.derived.18)
  %v18 = sext i32 %v17 to i64
  %v19 = mul i64 %v18, %v5
  %v20 = getelementptr i8, ptr addrspace(1) %arg.slots, i64 %v19
  %v21.raw = load i32, ptr addrspace(1) %v20, align 4, !invariant.load !7
  %v21 = bitcast i32 %v21.raw to i32
  %v22 = getelementptr i8, ptr addrspace(1) %arg.positions, i64 %v19
  %v23.raw = load i32, ptr addrspace(1) %v22, align 4, !invariant.load !7
  %v23 = bitcast i32 %v23.raw to i32
  %v24 = call i32 @llvm.smax(i32 %v23, i32 %v6)
  %v25 = call i32 @llvm.smin(i32 %v24, i32 %arg.derived.19)
  %v26 = mul i32 %v13, %v4
  %v27 = icmp slt i32 %v26, %v0
  %v28 = mul i32 %v13, %v3
  %v29 = select i1 %v27, i32 %v28, i32 %v26
  %v30 = select i1 %v27, i32 %v7, i32 %v3
  %v31 = add i32 %v29, %v30
  %v32 = mul i64 %arg.k.stride0, %v8
  %v33 = mul i64 %v18, %v32
  %v34 = sext i32 %v29 to i64
  %v35 = mul i64 %v34, %v8
  %v36 = add i64 %v33, %v35
  %v37 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v36
  %v38.raw = load <4 x i32>, ptr addrspace(1) %v37, align 16, !invariant.load !7
  %v38 = bitcast <4 x i32> %v38.raw to <8 x bfloat>
  %v39 = fpext <8 x bfloat> %v38 to <8 x float>
  %v40 = sext i32 %v31 to i64
  %v41 = mul i64 %v40, %v8
  %v42 = add i64 %v33, %v41
  %v43 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v42
  %v44.raw = load <4 x i32>, ptr addrspace(1) %v43, align 16, !invariant.load !7
  %v44 = bitcast <4 x i32> %v44.raw to <8 x bfloat>
  %v45 = fpext <8 x bfloat> %v44 to <8 x float>
  %v46 = mul i64 %v34, %v5
  %v47 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v46
  %v48.raw = load <4 x i32>, ptr addrspace(1) %v47, align 16, !invariant.load !7
  %v48 = bitcast <4 x i32> %v48.raw to <4 x float>
  %v49 = add i32 %v29, %v9
  %v50 = sext i32 %v49 to i64
  %v51 = mul i64 %v50, %v5
  %v52 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v51
  %v53.raw = load <4 x i32>, ptr addrspace(1) %v52, align 16, !invariant.load !7
  %v53 = bitcast <4 x i32> %v53.raw to <4 x float>
  %v54 = shufflevector <4 x float> %v48, <4 x float> %v53, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v55 = mul i64 %v40, %v5
  %v56 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v55
  %v57.raw = load <4 x i32>, ptr addrspace(1) %v56, align 16, !invariant.load !7
  %v57 = bitcast <4 x i32> %v57.raw to <4 x float>
  %v58 = add i32 %v31, %v9
  %v59 = sext i32 %v58 to i64
  %v60 = mul i64 %v59, %v5
  %v61 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v60
  %v62.raw = load <4 x i32>, ptr addrspace(1) %v61, align 16, !invariant.load !7
  %v62 = bitcast <4 x i32> %v62.raw to <4 x float>
  %v63 = shufflevector <4 x float> %v57, <4 x float> %v62, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v64 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v46
  %v65.raw = load <4 x i32>, ptr addrspace(1) %v64, align 16, !invariant.load !7
  %v65 = bitcast <4 x i32> %v65.raw to <4 x float>
  %v66 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v51
  %v67.raw = load <4 x i32>, ptr addrspace(1) %v66, align 16, !invariant.load !7
  %v67 = bitcast <4 x i32> %v67.raw to <4 x float>
  %v68 = shufflevector <4 x float> %v65, <4 x float> %v67, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v69 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v55
  %v70.raw = load <4 x i32>, ptr addrspace(1) %v69, align 16, !invariant.load !7
  %v70 = bitcast <4 x i32> %v70.raw to <4 x float>
  %v71 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v60
  %v72.raw = load <4 x i32>, ptr addrspace(1) %v71, align 16, !invariant.load !7
  %v72 = bitcast <4 x i32> %v72.raw to <4 x float>
  %v73 = shufflevector <4 x float> %v70, <4 x float> %v72, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v74 = fadd <8 x float> %v39, %v45
  %v75 = shufflevector <8 x float> %v74, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v76 = shufflevector <8 x float> %v74, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v77 = fadd <4 x float> %v75, %v76
  %v78 = shufflevector <4 x float> %v77, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v79 = shufflevector <4 x float> %v77, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v80 = fadd <2 x float> %v78, %v79
  %v81 = extractelement <2 x float> %v80, i32 0
  %v82 = extractelement <2 x float> %v80, i32 1
  %v83 = fadd float %v81, %v82
  %v84 = bitcast float %v83 to i32
  %v85 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v84, i32 177, i32 15, i32 15, i1 true)
  %v86 = bitcast i32 %v85 to float
  %v87 = fadd float %v83, %v86
  %v88 = bitcast float %v87 to i32
  %v89 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v88, i32 78, i32 15, i32 15, i1 true)
  %v90 = bitcast i32 %v89 to float
  %v91 = fadd float %v87, %v90
  %v92 = bitcast float %v91 to i32
  %v93 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v92, i32 4127)
  %v94 = bitcast i32 %v93 to float
  %v95 = fadd float %v91, %v94
  %v96 = fmul float %v95, %v10
  %v97.one = insertelement <8 x float> poison, float %v96, i32 0
  %v97 = shufflevector <8 x float> %v97.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v98 = fsub <8 x float> %v39, %v97
  %v99 = fsub <8 x float> %v45, %v97
  %v100 = fmul <8 x float> %v98, %v98
  %v101 = fmul <8 x float> %v99, %v99
  %v102 = fadd <8 x float> %v100, %v101
  %v103 = shufflevector <8 x float> %v102, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v104 = shufflevector <8 x float> %v102, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v105 = fadd <4 x float> %v103, %v104
  %v106 = shufflevector <4 x float> %v105, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v107 = shufflevector <4 x float> %v105, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v108 = fadd <2 x float> %v106, %v107
  %v109 = extractelement <2 x float> %v108, i32 0
  %v110 = extractelement <2 x float> %v108, i32 1
  %v111 = fadd float %v109, %v110
  %v112 = bitcast float %v111 to i32
  %v113 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v112, i32 177, i32 15, i32 15, i1 true)
  %v114 = bitcast i32 %v113 to float
  %v115 = fadd float %v111, %v114
  %v116 = bitcast float %v115 to i32
  %v117 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v116, i32 78, i32 15, i32 15, i1 true)
  %v118 = bitcast i32 %v117 to float
  %v119 = fadd float %v115, %v118
  %v120 = bitcast float %v119 to i32
  %v121 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v120, i32 4127)
  %v122 = bitcast i32 %v121 to float
  %v123 = fadd float %v119, %v122
  %v124 = fmul float %v123, %v10
  %v125 = fadd float %v124, %arg.eps
  %v126 = call float @llvm.amdgcn.rsq(float %v125)
  %v127.one = insertelement <8 x float> poison, float %v126, i32 0
  %v127 = shufflevector <8 x float> %v127.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v128 = fmul <8 x float> %v98, %v127
  %v129 = call <8 x float> @llvm.fma(<8 x float> %v128, <8 x float> %v54, <8 x float> %v68)
  %v130 = fmul <8 x float> %v99, %v127
  %v131 = call <8 x float> @llvm.fma(<8 x float> %v130, <8 x float> %v63, <8 x float> %v73)
  br i1 %v27, label %t1.then, label %t1.else
t1.then:
  %v134 = add i32 %v28, %v7
  %v135 = sext i32 %v25 to i64
  %v136 = mul i64 %arg.cos_sin.stride0, %v5
  %v137 = mul i64 %v135, %v136
  %v138 = sext i32 %v28 to i64
  %v139 = mul i64 %v138, %v5
  %v140 = add i64 %v137, %v139
  %v141 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v140
  %v142.raw = load <4 x i32>, ptr addrspace(1) %v141, align 16, !invariant.load !7
  %v142 = bitcast <4 x i32> %v142.raw to <4 x float>
  %v143 = add i32 %v28, %v9
  %v144 = sext i32 %v143 to i64
  %v145 = mul i64 %v144, %v5
  %v146 = add i64 %v137, %v145
  %v147 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v146
  %v148.raw = load <4 x i32>, ptr addrspace(1) %v147, align 16, !invariant.load !7
  %v148 = bitcast <4 x i32> %v148.raw to <4 x float>
  %v149 = shufflevector <4 x float> %v142, <4 x float> %v148, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v150 = sext i32 %v134 to i64
  %v151 = mul i64 %v150, %v5
  %v152 = add i64 %v137, %v151
  %v153 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v152
  %v154.raw = load <4 x i32>, ptr addrspace(1) %v153, align 16, !invariant.load !7
  %v154 = bitcast <4 x i32> %v154.raw to <4 x float>
  %v155 = add i32 %v134, %v9
  %v156 = sext i32 %v155 to i64
  %v157 = mul i64 %v156, %v5
  %v158 = add i64 %v137, %v157
  %v159 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v158
  %v160.raw = load <4 x i32>, ptr addrspace(1) %v159, align 16, !invariant.load !7
  %v160 = bitcast <4 x i32> %v160.raw to <4 x float>
  %v161 = shufflevector <4 x float> %v154, <4 x float> %v160, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v162 = fmul <8 x float> %v131, %v161
  %v163 = fneg <8 x float> %v162
  %v164 = call <8 x float> @llvm.fma(<8 x float> %v129, <8 x float> %v149, <8 x float> %v163)
  %v165 = fmul <8 x float> %v129, %v161
  %v166 = call <8 x float> @llvm.fma(<8 x float> %v131, <8 x float> %v149, <8 x float> %v165)
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v132 = phi <8 x float> [%v164, %t1.then.end], [%v129, %t1.else.end]
  %v133 = phi <8 x float> [%v166, %t1.then.end], [%v131, %t1.else.end]
  %v167 = icmp slt i32 %v16, %arg.tokens
  %v168 = icmp ult i32 %v21, %arg.derived.22
  %v169 = and i1 %v167, %v168
  br i1 %v169, label %t2.then, label %t2.else
t2.then:
  %v170 = udiv i32 %v21, %arg.page_size
  %v171 = urem i32 %v21, %arg.page_size
  %v172 = sext i32 %v170 to i64
  %v173 = mul i64 %arg.k_cache.stride0, %v8
  %v174 = mul i64 %v172, %v173
  %v175 = sext i32 %v171 to i64
  %v176 = mul i64 %arg.k_cache.stride1, %v8
  %v177 = mul i64 %v175, %v176
  %v178 = add i64 %v174, %v177
  %v179 = add i64 %v178, %v35
  %v180 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v179
  %v181 = fptrunc <8 x float> %v132 to <8 x bfloat>
  %t3.raw = bitcast <8 x bfloat> %v181 to <4 x i32>
  store <4 x i32> %t3.raw, ptr addrspace(1) %v180, align 16
  %v182 = add i64 %v178, %v41
  %v183 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v182
  %v184 = fptrunc <8 x float> %v133 to <8 x bfloat>
  %t4.raw = bitcast <8 x bfloat> %v184 to <4 x i32>
  store <4 x i32> %t4.raw, ptr addrspace(1) %v183, align 16
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  %v185 = sub i32 %v2, %arg.derived
  %v186 = mul i32 %v185, %v4
  %v187 = add i32 %v186, %v12
  %v188 = call i32 @llvm.smin(i32 %v187, i32 %arg.derived.25)
  %v189 = udiv i32 %v188, %arg.heads
  %v190 = urem i32 %v188, %arg.heads
  %v191 = sext i32 %v189 to i64
  %v192 = mul i64 %arg.w.stride0, %v8
  %v193 = mul i64 %v191, %v192
  %v194 = sext i32 %v190 to i64
  %v195 = mul i64 %v194, %v8
  %v196 = add i64 %v193, %v195
  %v197 = getelementptr i8, ptr addrspace(1) %arg.w, i64 %v196
  %v198.raw = load i16, ptr addrspace(1) %v197, align 2, !invariant.load !7
  %v198 = bitcast i16 %v198.raw to bfloat
  %v199 = fpext bfloat %v198 to float
  %v200 = sitofp i32 %arg.derived.27 to float
  %v201 = call float @llvm.amdgcn.rsq(float %v200)
  %v202 = fmul float %v199, %v201
  %v203 = mul i64 %v191, %v5
  %v204 = getelementptr i8, ptr addrspace(1) %arg.positions, i64 %v203
  %v205.raw = load i32, ptr addrspace(1) %v204, align 4, !invariant.load !7
  %v205 = bitcast i32 %v205.raw to i32
  %v206 = call i32 @llvm.smax(i32 %v205, i32 %v6)
  %v207 = call i32 @llvm.smin(i32 %v206, i32 %arg.derived.19)
  %v208 = mul i32 %v13, %v4
  %v209 = icmp slt i32 %v208, %v0
  %v210 = mul i32 %v13, %v3
  %v211 = select i1 %v209, i32 %v210, i32 %v208
  %v212 = select i1 %v209, i32 %v7, i32 %v3
  %v213 = add i32 %v211, %v212
  %v214 = mul i64 %arg.q.stride0, %v8
  %v215 = mul i64 %v191, %v214
  %v216 = mul i64 %arg.q.stride1, %v8
  %v217 = mul i64 %v194, %v216
  %v218 = add i64 %v215, %v217
  %v219 = sext i32 %v211 to i64
  %v220 = mul i64 %v219, %v8
  %v221 = add i64 %v218, %v220
  %v222 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v221
  %v223.raw = load <4 x i32>, ptr addrspace(1) %v222, align 16, !invariant.load !7
  %v223 = bitcast <4 x i32> %v223.raw to <8 x bfloat>
  %v224 = fpext <8 x bfloat> %v223 to <8 x float>
  %v225 = sext i32 %v213 to i64
  %v226 = mul i64 %v225, %v8
  %v227 = add i64 %v218, %v226
  %v228 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v227
  %v229.raw = load <4 x i32>, ptr addrspace(1) %v228, align 16, !invariant.load !7
  %v229 = bitcast <4 x i32> %v229.raw to <8 x bfloat>
  %v230 = fpext <8 x bfloat> %v229 to <8 x float>
  br i1 %v209, label %t5.then, label %t5.else
t5.then:
  %v233 = add i32 %v210, %v7
  %v234 = sext i32 %v207 to i64
  %v235 = mul i64 %arg.cos_sin.stride0, %v5
  %v236 = mul i64 %v234, %v235
  %v237 = sext i32 %v210 to i64
  %v238 = mul i64 %v237, %v5
  %v239 = add i64 %v236, %v238
  %v240 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v239
  %v241.raw = load <4 x i32>, ptr addrspace(1) %v240, align 16, !invariant.load !7
  %v241 = bitcast <4 x i32> %v241.raw to <4 x float>
  %v242 = add i32 %v210, %v9
  %v243 = sext i32 %v242 to i64
  %v244 = mul i64 %v243, %v5
  %v245 = add i64 %v236, %v244
  %v246 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v245
  %v247.raw = load <4 x i32>, ptr addrspace(1) %v246, align 16, !invariant.load !7
  %v247 = bitcast <4 x i32> %v247.raw to <4 x float>
  %v248 = shufflevector <4 x float> %v241, <4 x float> %v247, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v249 = sext i32 %v233 to i64
  %v250 = mul i64 %v249, %v5
  %v251 = add i64 %v236, %v250
  %v252 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v251
  %v253.raw = load <4 x i32>, ptr addrspace(1) %v252, align 16, !invariant.load !7
  %v253 = bitcast <4 x i32> %v253.raw to <4 x float>
  %v254 = add i32 %v233, %v9
  %v255 = sext i32 %v254 to i64
  %v256 = mul i64 %v255, %v5
  %v257 = add i64 %v236, %v256
  %v258 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v257
  %v259.raw = load <4 x i32>, ptr addrspace(1) %v258, align 16, !invariant.load !7
  %v259 = bitcast <4 x i32> %v259.raw to <4 x float>
  %v260 = shufflevector <4 x float> %v253, <4 x float> %v259, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v261 = fmul <8 x float> %v230, %v260
  %v262 = fneg <8 x float> %v261
  %v263 = call <8 x float> @llvm.fma(<8 x float> %v224, <8 x float> %v248, <8 x float> %v262)
  %v264 = fmul <8 x float> %v224, %v260
  %v265 = call <8 x float> @llvm.fma(<8 x float> %v230, <8 x float> %v248, <8 x float> %v264)
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v231 = phi <8 x float> [%v263, %t5.then.end], [%v224, %t5.else.end]
  %v232 = phi <8 x float> [%v265, %t5.then.end], [%v230, %t5.else.end]
  %v266 = icmp eq i32 %v187, %v188
  br i1 %v266, label %t6.then, label %t6.else
t6.then:
  %v267 = mul i64 %arg.q_out.stride0, %v8
  %v268 = mul i64 %v191, %v267
  %v269 = mul i64 %arg.q_out.stride1, %v8
  %v270 = mul i64 %v194, %v269
  %v271 = add i64 %v268, %v270
  %v272 = add i64 %v271, %v220
  %v273 = getelementptr i8, ptr addrspace(1) %arg.q_out, i64 %v272
  %v274 = fptrunc <8 x float> %v231 to <8 x bfloat>
  %t7.raw = bitcast <8 x bfloat> %v274 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(1) %v273, align 16
  %v275 = add i64 %v271, %v226
  %v276 = getelementptr i8, ptr addrspace(1) %arg.q_out, i64 %v275
  %v277 = fptrunc <8 x float> %v232 to <8 x bfloat>
  %t8.raw = bitcast <8 x bfloat> %v277 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(1) %v276, align 16
  %v278 = icmp eq i32 %v13, %v6
  br i1 %v278, label %t9.then, label %t9.else
t9.then:
  %v279 = fmul float %v202, %v11
  %v280 = mul i64 %arg.w_out.stride0, %v5
  %v281 = mul i64 %v191, %v280
  %v282 = mul i64 %v194, %v5
  %v283 = add i64 %v281, %v282
  %v284 = getelementptr i8, ptr addrspace(1) %arg.w_out, i64 %v283
  %t10.raw = bitcast float %v279 to i32
  store i32 %t10.raw, ptr addrspace(1) %v284, align 4
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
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
