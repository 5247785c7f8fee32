target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @cache_append_f16(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k, ptr addrspace(1) %arg.v, ptr addrspace(1) %arg.positions, ptr addrspace(1) %arg.cos_sin, ptr addrspace(1) %arg.k_cache, ptr addrspace(1) %arg.v_cache, ptr addrspace(1) %arg.slots, i32 %arg.tokens, i32 %arg.heads, i32 %arg.kv_heads, i32 %arg.dim, i32 %arg.rotary, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_rows, i32 %arg.derived, i32 %arg.derived.17, i32 %arg.derived.18, i32 %arg.derived.19, i64 %arg.k.stride0, i64 %arg.k.stride1, i64 %arg.v.stride0, i64 %arg.v.stride1, i32 %arg.derived.24, i64 %arg.cos_sin.stride0, i32 %arg.derived.26, i64 %arg.k_cache.stride0, i64 %arg.k_cache.stride1, i64 %arg.k_cache.stride2, i64 %arg.v_cache.stride0, i64 %arg.v_cache.stride1, i64 %arg.v_cache.stride2, i64 %arg.q.stride0, i64 %arg.q.stride1) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 16 to i32
  %v3 = bitcast i32 8 to i32
  %v4 = bitcast i32 0 to i32
  %v5 = bitcast i64 2 to i64
  %v6 = bitcast i64 4 to i64
  %v7 = bitcast i32 4 to i32
  %v8 = icmp slt i32 %v1, %arg.derived
  br i1 %v8, label %t0.then, label %t0.else
t0.then:
  %v9 = mul i32 %v1, %arg.derived.17
  %v10 = call i32 @llvm.ctpop(i32 %arg.derived.18)
  %v11 = ashr i32 %v0, %v10
  %v12 = add i32 %v9, %v11
  %v13 = and i32 %v0, %arg.derived.18
  %v14 = udiv i32 %v12, %arg.kv_heads
  %v15 = urem i32 %v12, %arg.kv_heads
  %v16 = mul i32 %v13, %v2
  %v17 = icmp slt i32 %v16, %arg.rotary
  %v18 = mul i32 %v13, %v3
  %v19 = select i1 %v17, i32 %v18, i32 %v16
  %v20 = select i1 %v17, i32 %arg.derived.19, i32 %v3
  %v21 = add i32 %v19, %v20
  %v22 = icmp slt i32 %v14, %arg.tokens
  %v23 = icmp slt i32 %v16, %arg.dim
  %v24 = and i1 %v22, %v23
  %v25.one = insertelement <8 x i32> poison, i32 %v4, i32 0
  %v25 = shufflevector <8 x i32> %v25.one, <8 x i32> poison, <8 x i32> zeroinitializer
  br i1 %v24, label %t1.then, label %t1.else
t1.then:
  %v27 = sext i32 %v14 to i64
  %v28 = mul i64 %arg.k.stride0, %v5
  %v29 = mul i64 %v27, %v28
  %v30 = sext i32 %v15 to i64
  %v31 = mul i64 %arg.k.stride1, %v5
  %v32 = mul i64 %v30, %v31
  %v33 = add i64 %v29, %v32
  %v34 = sext i32 %v19 to i64
  %v35 = mul i64 %v34, %v5
  %v36 = add i64 %v33, %v35
  %v37 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v36
  %v38.raw = load <4 x i32>, ptr addrspace(1) %v37, align 16
  %v38 = bitcast <4 x i32> %v38.raw to <8 x half>
  %v39 = sext i32 %v21 to i64
  %v40 = mul i64 %v39, %v5
  %v41 = add i64 %v33, %v40
  %v42 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v41
  %v43.raw = load <4 x i32>, ptr addrspace(1) %v42, align 16
  %v43 = bitcast <4 x i32> %v43.raw to <8 x half>
  %v44 = shufflevector <8 x half> %v38, <8 x half> %v43, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v45 = bitcast <16 x half> %v44 to <8 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v26 = phi <8 x i32> [%v45, %t1.then.end], [%v25, %t1.else.end]
  %v46 = shufflevector <8 x i32> %v26, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v47 = bitcast <4 x i32> %v46 to <8 x half>
  %v48 = shufflevector <8 x i32> %v26, <8 x i32> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v49 = bitcast <4 x i32> %v48 to <8 x half>
  br i1 %v24, label %t2.then, label %t2.else
t2.then:
  %v51 = sext i32 %v14 to i64
  %v52 = mul i64 %arg.v.stride0, %v5
  %v53 = mul i64 %v51, %v52
  %v54 = sext i32 %v15 to i64
  %v55 = mul i64 %arg.v.stride1, %v5
  %v56 = mul i64 %v54, %v55
  %v57 = add i64 %v53, %v56
  %v58 = sext i32 %v19 to i64
  %v59 = mul i64 %v58, %v5
  %v60 = add i64 %v57, %v59
  %v61 = getelementptr i8, ptr addrspace(1) %arg.v, i64 %v60
  %v62.raw = load <4 x i32>, ptr addrspace(1) %v61, align 16, !invariant.load !7
  %v62 = bitcast <4 x i32> %v62.raw to <8 x half>
  %v63 = sext i32 %v21 to i64
  %v64 = mul i64 %v63, %v5
  %v65 = add i64 %v57, %v64
  %v66 = getelementptr i8, ptr addrspace(1) %arg.v, i64 %v65
  %v67.raw = load <4 x i32>, ptr addrspace(1) %v66, align 16, !invariant.load !7
  %v67 = bitcast <4 x i32> %v67.raw to <8 x half>
  %v68 = shufflevector <8 x half> %v62, <8 x half> %v67, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v69 = bitcast <16 x half> %v68 to <8 x i32>
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v50 = phi <8 x i32> [%v69, %t2.then.end], [%v25, %t2.else.end]
  %v70 = shufflevector <8 x i32> %v50, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v71 = bitcast <4 x i32> %v70 to <8 x half>
  %v72 = shufflevector <8 x i32> %v50, <8 x i32> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v73 = bitcast <4 x i32> %v72 to <8 x half>
  br i1 %v24, label %t3.then, label %t3.else
t3.then:
  %v75 = sext i32 %v14 to i64
  %v76 = mul i64 %v75, %v6
  %v77 = getelementptr i8, ptr addrspace(1) %arg.slots, i64 %v76
  %v78.raw = load i32, ptr addrspace(1) %v77, align 4, !invariant.load !7
  %v78 = bitcast i32 %v78.raw to i32
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v74 = phi i32 [%v78, %t3.then.end], [%v4, %t3.else.end]
  br i1 %v24, label %t4.then, label %t4.else
t4.then:
  %v80 = sext i32 %v14 to i64
  %v81 = mul i64 %v80, %v6
  %v82 = getelementptr i8, ptr addrspace(1) %arg.positions, i64 %v81
  %v83.raw = load i32, ptr addrspace(1) %v82, align 4, !invariant.load !7
  %v83 = bitcast i32 %v83.raw to i32
  %v84 = call i32 @llvm.smax(i32 %v83, i32 %v4)
  %v85 = call i32 @llvm.smin(i32 %v84, i32 %arg.derived.24)
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v79 = phi i32 [%v85, %t4.then.end], [%v4, %t4.else.end]
  %v86 = fpext <8 x half> %v47 to <8 x float>
  %v87 = fpext <8 x half> %v49 to <8 x float>
  br i1 %v24, label %t5.then, label %t5.else
t5.then:
  br i1 %v17, label %t6.then, label %t6.else
t6.then:
  %v90 = add i32 %v18, %arg.derived.19
  %v91 = sext i32 %v79 to i64
  %v92 = mul i64 %arg.cos_sin.stride0, %v6
  %v93 = mul i64 %v91, %v92
  %v94 = sext i32 %v18 to i64
  %v95 = mul i64 %v94, %v6
  %v96 = add i64 %v93, %v95
  %v97 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v96
  %v98.raw = load <4 x i32>, ptr addrspace(1) %v97, align 16, !invariant.load !7
  %v98 = bitcast <4 x i32> %v98.raw to <4 x float>
  %v99 = add i32 %v18, %v7
  %v100 = sext i32 %v99 to i64
  %v101 = mul i64 %v100, %v6
  %v102 = add i64 %v93, %v101
  %v103 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v102
  %v104.raw = load <4 x i32>, ptr addrspace(1) %v103, align 16, !invariant.load !7
  %v104 = bitcast <4 x i32> %v104.raw to <4 x float>
  %v105 = shufflevector <4 x float> %v98, <4 x float> %v104, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v106 = sext i32 %v90 to i64
  %v107 = mul i64 %v106, %v6
  %v108 = add i64 %v93, %v107
  %v109 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v108
  %v110.raw = load <4 x i32>, ptr addrspace(1) %v109, align 16, !invariant.load !7
  %v110 = bitcast <4 x i32> %v110.raw to <4 x float>
  %v111 = add i32 %v90, %v7
  %v112 = sext i32 %v111 to i64
  %v113 = mul i64 %v112, %v6
  %v114 = add i64 %v93, %v113
  %v115 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v114
  %v116.raw = load <4 x i32>, ptr addrspace(1) %v115, align 16, !invariant.load !7
  %v116 = bitcast <4 x i32> %v116.raw to <4 x float>
  %v117 = shufflevector <4 x float> %v110, <4 x float> %v116, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v118 = fmul <8 x float> %v87, %v117
  %v119 = fneg <8 x float> %v118
  %v120 = call <8 x float> @llvm.fma(<8 x float> %v86, <8 x float> %v105, <8 x float> %v119)
  %v121 = fmul <8 x float> %v86, %v117
  %v122 = call <8 x float> @llvm.fma(<8 x float> %v87, <8 x float> %v105, <8 x float> %v121)
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v88 = phi <8 x float> [%v120, %t6.then.end], [%v86, %t6.else.end]
  %v89 = phi <8 x float> [%v122, %t6.then.end], [%v87, %t6.else.end]
  %v123 = sext i32 %v14 to i64
  %v124 = mul i64 %arg.k.stride0, %v5
  %v125 = mul i64 %v123, %v124
  %v126 = sext i32 %v15 to i64
  %v127 = mul i64 %arg.k.stride1, %v5
  %v128 = mul i64 %v126, %v127
  %v129 = add i64 %v125, %v128
  %v130 = sext i32 %v19 to i64
  %v131 = mul i64 %v130, %v5
  %v132 = add i64 %v129, %v131
  %v133 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v132
  %v134 = fptrunc <8 x float> %v88 to <8 x half>
  %t7.raw = bitcast <8 x half> %v134 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(1) %v133, align 16
  %v135 = sext i32 %v21 to i64
  %v136 = mul i64 %v135, %v5
  %v137 = add i64 %v129, %v136
  %v138 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v137
  %v139 = fptrunc <8 x float> %v89 to <8 x half>
  %t8.raw = bitcast <8 x half> %v139 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(1) %v138, align 16
  %v140 = icmp ult i32 %v74, %arg.derived.26
  br i1 %v140, label %t9.then, label %t9.else
t9.then:
  %v141 = udiv i32 %v74, %arg.page_size
  %v142 = urem i32 %v74, %arg.page_size
  %v143 = sext i32 %v141 to i64
  %v144 = mul i64 %arg.k_cache.stride0, %v5
  %v145 = mul i64 %v143, %v144
  %v146 = sext i32 %v142 to i64
  %v147 = mul i64 %arg.k_cache.stride1, %v5
  %v148 = mul i64 %v146, %v147
  %v149 = add i64 %v145, %v148
  %v150 = mul i64 %arg.k_cache.stride2, %v5
  %v151 = mul i64 %v126, %v150
  %v152 = add i64 %v149, %v151
  %v153 = add i64 %v152, %v131
  %v154 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v153
  %t10.raw = bitcast <8 x half> %v134 to <4 x i32>
  store <4 x i32> %t10.raw, ptr addrspace(1) %v154, align 16
  %v155 = add i64 %v152, %v136
  %v156 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v155
  %t11.raw = bitcast <8 x half> %v139 to <4 x i32>
  store <4 x i32> %t11.raw, ptr addrspace(1) %v156, align 16
  %v157 = mul i64 %arg.v_cache.stride0, %v5
  %v158 = mul i64 %v143, %v157
  %v159 = mul i64 %arg.v_cache.stride1, %v5
  %v160 = mul i64 %v146, %v159
  %v161 = add i64 %v158, %v160
  %v162 = mul i64 %arg.v_cache.stride2, %v5
  %v163 = mul i64 %v126, %v162
  %v164 = add i64 %v161, %v163
  %v165 = add i64 %v164, %v131
  %v166 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v165
  %t12.raw = bitcast <8 x half> %v71 to <4 x i32>
  store <4 x i32> %t12.raw, ptr addrspace(1) %v166, align 16
  %v167 = add i64 %v164, %v136
  %v168 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v167
  %t13.raw = bitcast <8 x half> %v73 to <4 x i32>
  store <4 x i32> %t13.raw, ptr addrspace(1) %v168, align 16
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  %v169 = sub i32 %v1, %arg.derived
  %v170 = mul i32 %v169, %arg.derived.17
  %v171 = call i32 @llvm.ctpop(i32 %arg.derived.18)
  %v172 = ashr i32 %v0, %v171
  %v173 = add i32 %v170, %v172
  %v174 = and i32 %v0, %arg.derived.18
  %v175 = udiv i32 %v173, %arg.heads
  %v176 = urem i32 %v173, %arg.heads
  %v177 = mul i32 %v174, %v2
  %v178 = icmp slt i32 %v177, %arg.rotary
  %v179 = mul i32 %v174, %v3
  %v180 = select i1 %v178, i32 %v179, i32 %v177
  %v181 = select i1 %v178, i32 %arg.derived.19, i32 %v3
  %v182 = add i32 %v180, %v181
  %v183 = icmp slt i32 %v175, %arg.tokens
  %v184 = icmp slt i32 %v177, %arg.dim
  %v185 = and i1 %v183, %v184
  %v186.one = insertelement <8 x i32> poison, i32 %v4, i32 0
  %v186 = shufflevector <8 x i32> %v186.one, <8 x i32> poison, <8 x i32> zeroinitializer
  br i1 %v185, label %t14.then, label %t14.else
t14.then:
  %v188 = sext i32 %v175 to i64
  %v189 = mul i64 %arg.q.stride0, %v5
  %v190 = mul i64 %v188, %v189
  %v191 = sext i32 %v176 to i64
  %v192 = mul i64 %arg.q.stride1, %v5
  %v193 = mul i64 %v191, %v192
  %v194 = add i64 %v190, %v193
  %v195 = sext i32 %v180 to i64
  %v196 = mul i64 %v195, %v5
  %v197 = add i64 %v194, %v196
  %v198 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v197
  %v199.raw = load <4 x i32>, ptr addrspace(1) %v198, align 16
  %v199 = bitcast <4 x i32> %v199.raw to <8 x half>
  %v200 = sext i32 %v182 to i64
  %v201 = mul i64 %v200, %v5
  %v202 = add i64 %v194, %v201
  %v203 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v202
  %v204.raw = load <4 x i32>, ptr addrspace(1) %v203, align 16
  %v204 = bitcast <4 x i32> %v204.raw to <8 x half>
  %v205 = shufflevector <8 x half> %v199, <8 x half> %v204, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v206 = bitcast <16 x half> %v205 to <8 x i32>
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  %v187 = phi <8 x i32> [%v206, %t14.then.end], [%v186, %t14.else.end]
  %v207 = shufflevector <8 x i32> %v187, <8 x i32> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v208 = bitcast <4 x i32> %v207 to <8 x half>
  %v209 = shufflevector <8 x i32> %v187, <8 x i32> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v210 = bitcast <4 x i32> %v209 to <8 x half>
  br i1 %v185, label %t15.then, label %t15.else
t15.then:
  %v212 = sext i32 %v175 to i64
  %v213 = mul i64 %v212, %v6
  %v214 = getelementptr i8, ptr addrspace(1) %arg.positions, i64 %v213
  %v215.raw = load i32, ptr addrspace(1) %v214, align 4, !invariant.load !7
  %v215 = bitcast i32 %v215.raw to i32
  %v216 = call i32 @llvm.smax(i32 %v215, i32 %v4)
  %v217 = call i32 @llvm.smin(i32 %v216, i32 %arg.derived.24)
  br label %t15.then.end
t15.then.end:
  br label %t15.join
t15.else:
  br label %t15.else.end
t15.else.end:
  br label %t15.join
t15.join:
  %v211 = phi i32 [%v217, %t15.then.end], [%v4, %t15.else.end]
  %v218 = fpext <8 x half> %v208 to <8 x float>
  %v219 = fpext <8 x half> %v210 to <8 x float>
  br i1 %v185, label %t16.then, label %t16.else
t16.then:
  br i1 %v178, label %t17.then, label %t17.else
t17.then:
  %v222 = add i32 %v179, %arg.derived.19
  %v223 = sext i32 %v211 to i64
  %v224 = mul i64 %arg.cos_sin.stride0, %v6
  %v225 = mul i64 %v223, %v224
  %v226 = sext i32 %v179 to i64
  %v227 = mul i64 %v226, %v6
  %v228 = add i64 %v225, %v227
  %v229 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v228
  %v230.raw = load <4 x i32>, ptr addrspace(1) %v229, align 16, !invariant.load !7
  %v230 = bitcast <4 x i32> %v230.raw to <4 x float>
  %v231 = add i32 %v179, %v7
  %v232 = sext i32 %v231 to i64
  %v233 = mul i64 %v232, %v6
  %v234 = add i64 %v225, %v233
  %v235 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v234
  %v236.raw = load <4 x i32>, ptr addrspace(1) %v235, align 16, !invariant.load !7
  %v236 = bitcast <4 x i32> %v236.raw to <4 x float>
  %v237 = shufflevector <4 x float> %v230, <4 x float> %v236, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v238 = sext i32 %v222 to i64
  %v239 = mul i64 %v238, %v6
  %v240 = add i64 %v225, %v239
  %v241 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v240
  %v242.raw = load <4 x i32>, ptr addrspace(1) %v241, align 16, !invariant.load !7
  %v242 = bitcast <4 x i32> %v242.raw to <4 x float>
  %v243 = add i32 %v222, %v7
  %v244 = sext i32 %v243 to i64
  %v245 = mul i64 %v244, %v6
  %v246 = add i64 %v225, %v245
  %v247 = getelementptr i8, ptr addrspace(1) %arg.cos_sin, i64 %v246
  %v248.raw = load <4 x i32>, ptr addrspace(1) %v247, align 16, !invariant.load !7
  %v248 = bitcast <4 x i32> %v248.raw to <4 x float>
  %v249 = shufflevector <4 x float> %v242, <4 x float> %v248, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v250 = fmul <8 x float> %v219, %v249
  %v251 = fneg <8 x float> %v250
  %v252 = call <8 x float> @llvm.fma(<8 x float> %v218, <8 x float> %v237, <8 x float> %v251)
  %v253 = fmul <8 x float> %v218, %v249
  %v254 = call <8 x float> @llvm.fma(<8 x float> %v219, <8 x float> %v237, <8 x float> %v253)
  br label %t17.then.end
t17.then.end:
  br label %t17.join
t17.else:
  br label %t17.else.end
t17.else.end:
  br label %t17.join
t17.join:
  %v220 = phi <8 x float> [%v252, %t17.then.end], [%v218, %t17.else.end]
  %v221 = phi <8 x float> [%v254, %t17.then.end], [%v219, %t17.else.end]
  %v255 = sext i32 %v175 to i64
  %v256 = mul i64 %arg.q.stride0, %v5
  %v257 = mul i64 %v255, %v256
  %v258 = sext i32 %v176 to i64
  %v259 = mul i64 %arg.q.stride1, %v5
  %v260 = mul i64 %v258, %v259
  %v261 = add i64 %v257, %v260
  %v262 = sext i32 %v180 to i64
  %v263 = mul i64 %v262, %v5
  %v264 = add i64 %v261, %v263
  %v265 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v264
  %v266 = fptrunc <8 x float> %v220 to <8 x half>
  %t18.raw = bitcast <8 x half> %v266 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(1) %v265, align 16
  %v267 = sext i32 %v182 to i64
  %v268 = mul i64 %v267, %v5
  %v269 = add i64 %v261, %v268
  %v270 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v269
  %v271 = fptrunc <8 x float> %v221 to <8 x half>
  %t19.raw = bitcast <8 x half> %v271 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(1) %v270, align 16
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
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
