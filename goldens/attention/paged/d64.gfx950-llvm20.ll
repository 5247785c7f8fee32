target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_attention_paged_d64 = internal addrspace(3) global [16384 x i8] poison, align 1024
define amdgpu_kernel void @attention_paged_d64(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k_cache, ptr addrspace(1) %arg.v_cache, ptr addrspace(1) %arg.table, ptr addrspace(1) %arg.lengths, ptr addrspace(1) %arg.q_starts, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.window, i32 %arg.causal, i32 %arg.tokens, i32 %arg.batch, i32 %arg.heads, i32 %arg.kv_heads, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_width, i32 %arg.derived, i32 %arg.derived.18, i32 %arg.derived.19, i32 %arg.derived.20, i32 %arg.derived.21, i32 %arg.derived.22, i32 %arg.derived.23, i32 %arg.derived.24, i32 %arg.derived.25, i32 %arg.derived.26, i32 %arg.derived.27, i32 %arg.derived.28, i32 %arg.derived.29, i32 %arg.derived.30, i32 %arg.derived.31, ptr addrspace(1) %arg.cut, i32 %arg.derived.33, i32 %arg.derived.34, i32 %arg.derived.35, i32 %arg.derived.36, i64 %arg.q.stride0, i64 %arg.q.stride1, i32 %arg.derived.39, i64 %arg.table.stride0, i32 %arg.derived.41, i32 %arg.derived.42, i64 %arg.k_cache.stride0, i64 %arg.k_cache.stride1, i64 %arg.k_cache.stride2, i64 %arg.v_cache.stride0, i64 %arg.v_cache.stride1, i64 %arg.v_cache.stride2, i64 %arg.out.stride0, i64 %arg.out.stride1, ptr addrspace(1) %arg.totals, i64 %arg.derived.52, ptr addrspace(1) %arg.tops, i64 %arg.derived.54, ptr addrspace(1) %arg.masses) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="64,64" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 0 to i32
  %v4 = bitcast i32 1073741824 to i32
  %v5 = bitcast i32 1 to i32
  %v6 = bitcast i32 4 to i32
  %v7 = bitcast i32 32 to i32
  %v8 = bitcast i32 2 to i32
  %v9 = bitcast i64 4 to i64
  %v10 = bitcast i32 63 to i32
  %v11 = bitcast i32 3 to i32
  %v12 = bitcast i32 8 to i32
  %v13 = bitcast i32 16 to i32
  %v14 = bitcast i64 16 to i64
  %v15 = bitcast i1 1 to i1
  %v16 = bitcast i32 228737632 to float
  %v17 = bitcast i32 1069066811 to float
  %v18 = bitcast i32 0 to float
  %v19 = bitcast i32 4286564766 to float
  %v20 = bitcast i32 15 to i32
  %v21 = bitcast i32 48 to i32
  %v22 = bitcast i64 2 to i64
  %v23 = bitcast i16 0 to bfloat
  %v24 = bitcast i32 5 to i32
  %v25 = bitcast i32 7 to i32
  %v26 = bitcast i32 2048 to i32
  %v27 = bitcast i32 4096 to i32
  %v28 = bitcast i32 6144 to i32
  %v29 = bitcast <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 16, i32 17, i32 18, i32 19, i32 32, i32 33, i32 34, i32 35, i32 48, i32 49, i32 50, i32 51> to <16 x i32>
  %v30 = bitcast i32 4286578688 to float
  %v31 = bitcast i32 1166016512 to float
  %v32 = bitcast i32 11 to i32
  %v33 = bitcast i32 60 to i32
  %v34 = bitcast i32 96 to i32
  %v35 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_paged_d64, i32 0
  %v36 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_paged_d64, i32 8192
  %v37 = bitcast i32 56 to i32
  %v38 = bitcast i32 24 to i32
  %v39 = bitcast i32 40 to i32
  %v40 = bitcast i32 1024 to i32
  %v41 = bitcast i32 3072 to i32
  %v42 = bitcast i32 5120 to i32
  %v43 = bitcast i32 7168 to i32
  %v44 = bitcast i64 256 to i64
  %v45 = udiv i32 %v2, %arg.derived
  %v46 = urem i32 %v2, %arg.derived
  %v47 = icmp ne i32 %arg.derived.18, %v3
  br i1 %v47, label %t0.then, label %t0.else
t0.then:
  %v52 = urem i32 %v1, %v0
  %v53 = add i32 %v52, %v5
  %v54 = mul i32 %v53, %arg.derived.19
  %v55 = call i32 @llvm.smin(i32 %v54, i32 %arg.derived.20)
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v57 = phi i32 [%v3, %t1.entry], [%t1.next, %t1.latch]
  %v58 = phi i32 [%v3, %t1.entry], [%v333, %t1.latch]
  %t1.more = icmp slt i32 %v57, %arg.derived.19
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v59 = mul i32 %v52, %arg.derived.19
  %v60 = add i32 %v59, %v57
  %v61 = call i32 @llvm.smin(i32 %v60, i32 %arg.derived.21)
  %v62 = call i32 @llvm.ctlz(i32 %arg.derived.23, i1 false)
  %v63 = sub i32 %v7, %v62
  br label %t2.entry
t2.entry:
  br label %t2.head
t2.head:
  %v66 = phi i32 [%v3, %t2.entry], [%t2.next, %t2.latch]
  %v67 = phi i32 [%v3, %t2.entry], [%v79, %t2.latch]
  %v68 = phi i32 [%arg.derived.22, %t2.entry], [%v80, %t2.latch]
  %t2.more = icmp slt i32 %v66, %v63
  br i1 %t2.more, label %t2.body, label %t2.exit
t2.body:
  %v69 = add i32 %v67, %v68
  %v70 = udiv i32 %v69, %v8
  %v71 = sext i32 %v70 to i64
  %v72 = mul i64 %v71, %v9
  %v73 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v72
  %v74.raw = load i32, ptr addrspace(1) %v73, align 4, !invariant.load !7
  %v74 = bitcast i32 %v74.raw to i32
  %v75 = call i32 @llvm.umin(i32 %v74, i32 %arg.tokens)
  %v76 = udiv i32 %v75, %arg.derived.24
  %v77 = add i32 %v76, %v70
  %v78 = icmp sle i32 %v77, %v61
  %v79 = select i1 %v78, i32 %v70, i32 %v67
  %v80 = select i1 %v78, i32 %v68, i32 %v70
  br label %t2.latch
t2.latch:
  %t2.next = add nsw i32 %v66, %v5
  br label %t2.head, !llvm.loop !11
t2.exit:
  %v64 = phi i32 [%v67, %t2.head]
  %v65 = phi i32 [%v68, %t2.head]
  %v81 = sext i32 %v64 to i64
  %v82 = mul i64 %v81, %v9
  %v83 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v82
  %v84.raw = load i32, ptr addrspace(1) %v83, align 4, !invariant.load !7
  %v84 = bitcast i32 %v84.raw to i32
  %v85 = call i32 @llvm.smax(i32 %v84, i32 %v3)
  %v86 = call i32 @llvm.smin(i32 %v85, i32 %arg.tokens)
  %v87 = add i32 %v64, %v5
  %v88 = sext i32 %v87 to i64
  %v89 = mul i64 %v88, %v9
  %v90 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v89
  %v91.raw = load i32, ptr addrspace(1) %v90, align 4, !invariant.load !7
  %v91 = bitcast i32 %v91.raw to i32
  %v92 = call i32 @llvm.smax(i32 %v91, i32 %v86)
  %v93 = call i32 @llvm.smin(i32 %v92, i32 %arg.tokens)
  %v94 = udiv i32 %v86, %arg.derived.24
  %v95 = add i32 %v94, %v64
  %v96 = sub i32 %v61, %v95
  %v97 = sub i32 %v93, %v86
  %v98 = add i32 %v97, %arg.derived.25
  %v99 = udiv i32 %v98, %arg.derived.24
  %v100 = icmp ult i32 %v96, %v99
  %v101 = mul i32 %v96, %arg.derived.24
  %v102 = add i32 %v86, %v101
  %v103 = select i1 %v100, i32 %v102, i32 %v93
  %v104 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v82
  %v105.raw = load i32, ptr addrspace(1) %v104, align 4, !invariant.load !7
  %v105 = bitcast i32 %v105.raw to i32
  %v106 = call i32 @llvm.smax(i32 %v105, i32 %v3)
  %v107 = call i32 @llvm.smin(i32 %v106, i32 %arg.derived.26)
  %v108 = sub i32 %v93, %v103
  %v109 = call i32 @llvm.smin(i32 %v108, i32 %arg.derived.24)
  %v110 = sub i32 %v107, %v108
  %v111 = add i32 %v3, %v110
  %v112 = add i32 %v111, %v5
  %v113 = sub i32 %v112, %arg.derived.27
  %v114 = call i32 @llvm.smax(i32 %v113, i32 %v3)
  %v115 = icmp sgt i32 %v109, %v3
  %v116 = sub i32 %v109, %v5
  %v117 = add i32 %v116, %v110
  %v118 = add i32 %v117, %v5
  %v119 = add i32 %v118, %arg.derived.28
  %v120 = call i32 @llvm.smin(i32 %v119, i32 %v107)
  %v121 = sub i32 %v120, %v114
  %v122 = call i32 @llvm.smax(i32 %v121, i32 %v3)
  %v123 = select i1 %v115, i32 %v122, i32 %v3
  %v124 = icmp slt i32 %v60, %v55
  %v125 = add i32 %v123, %v10
  %v126 = udiv i32 %v125, %v0
  %v127 = add i32 %v126, %v5
  %v128 = select i1 %v124, i32 %v127, i32 %v3
  %v129 = add i32 %v60, %v5
  %v130 = call i32 @llvm.smin(i32 %v129, i32 %arg.derived.21)
  br label %t3.entry
t3.entry:
  br label %t3.head
t3.head:
  %v133 = phi i32 [%v3, %t3.entry], [%t3.next, %t3.latch]
  %v134 = phi i32 [%v3, %t3.entry], [%v146, %t3.latch]
  %v135 = phi i32 [%arg.derived.22, %t3.entry], [%v147, %t3.latch]
  %t3.more = icmp slt i32 %v133, %v63
  br i1 %t3.more, label %t3.body, label %t3.exit
t3.body:
  %v136 = add i32 %v134, %v135
  %v137 = udiv i32 %v136, %v8
  %v138 = sext i32 %v137 to i64
  %v139 = mul i64 %v138, %v9
  %v140 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v139
  %v141.raw = load i32, ptr addrspace(1) %v140, align 4, !invariant.load !7
  %v141 = bitcast i32 %v141.raw to i32
  %v142 = call i32 @llvm.umin(i32 %v141, i32 %arg.tokens)
  %v143 = udiv i32 %v142, %arg.derived.24
  %v144 = add i32 %v143, %v137
  %v145 = icmp sle i32 %v144, %v130
  %v146 = select i1 %v145, i32 %v137, i32 %v134
  %v147 = select i1 %v145, i32 %v135, i32 %v137
  br label %t3.latch
t3.latch:
  %t3.next = add nsw i32 %v133, %v5
  br label %t3.head, !llvm.loop !12
t3.exit:
  %v131 = phi i32 [%v134, %t3.head]
  %v132 = phi i32 [%v135, %t3.head]
  %v148 = sext i32 %v131 to i64
  %v149 = mul i64 %v148, %v9
  %v150 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v149
  %v151.raw = load i32, ptr addrspace(1) %v150, align 4, !invariant.load !7
  %v151 = bitcast i32 %v151.raw to i32
  %v152 = call i32 @llvm.smax(i32 %v151, i32 %v3)
  %v153 = call i32 @llvm.smin(i32 %v152, i32 %arg.tokens)
  %v154 = add i32 %v131, %v5
  %v155 = sext i32 %v154 to i64
  %v156 = mul i64 %v155, %v9
  %v157 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v156
  %v158.raw = load i32, ptr addrspace(1) %v157, align 4, !invariant.load !7
  %v158 = bitcast i32 %v158.raw to i32
  %v159 = call i32 @llvm.smax(i32 %v158, i32 %v153)
  %v160 = call i32 @llvm.smin(i32 %v159, i32 %arg.tokens)
  %v161 = udiv i32 %v153, %arg.derived.24
  %v162 = add i32 %v161, %v131
  %v163 = sub i32 %v130, %v162
  %v164 = sub i32 %v160, %v153
  %v165 = add i32 %v164, %arg.derived.25
  %v166 = udiv i32 %v165, %arg.derived.24
  %v167 = icmp ult i32 %v163, %v166
  %v168 = mul i32 %v163, %arg.derived.24
  %v169 = add i32 %v153, %v168
  %v170 = select i1 %v167, i32 %v169, i32 %v160
  %v171 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v149
  %v172.raw = load i32, ptr addrspace(1) %v171, align 4, !invariant.load !7
  %v172 = bitcast i32 %v172.raw to i32
  %v173 = call i32 @llvm.smax(i32 %v172, i32 %v3)
  %v174 = call i32 @llvm.smin(i32 %v173, i32 %arg.derived.26)
  %v175 = sub i32 %v160, %v170
  %v176 = call i32 @llvm.smin(i32 %v175, i32 %arg.derived.24)
  %v177 = sub i32 %v174, %v175
  %v178 = add i32 %v3, %v177
  %v179 = add i32 %v178, %v5
  %v180 = sub i32 %v179, %arg.derived.27
  %v181 = call i32 @llvm.smax(i32 %v180, i32 %v3)
  %v182 = icmp sgt i32 %v176, %v3
  %v183 = sub i32 %v176, %v5
  %v184 = add i32 %v183, %v177
  %v185 = add i32 %v184, %v5
  %v186 = add i32 %v185, %arg.derived.28
  %v187 = call i32 @llvm.smin(i32 %v186, i32 %v174)
  %v188 = sub i32 %v187, %v181
  %v189 = call i32 @llvm.smax(i32 %v188, i32 %v3)
  %v190 = select i1 %v182, i32 %v189, i32 %v3
  %v191 = icmp slt i32 %v129, %v55
  %v192 = add i32 %v190, %v10
  %v193 = udiv i32 %v192, %v0
  %v194 = add i32 %v193, %v5
  %v195 = select i1 %v191, i32 %v194, i32 %v3
  %v196 = add i32 %v128, %v195
  %v197 = add i32 %v60, %v8
  %v198 = call i32 @llvm.smin(i32 %v197, i32 %arg.derived.21)
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v201 = phi i32 [%v3, %t4.entry], [%t4.next, %t4.latch]
  %v202 = phi i32 [%v3, %t4.entry], [%v214, %t4.latch]
  %v203 = phi i32 [%arg.derived.22, %t4.entry], [%v215, %t4.latch]
  %t4.more = icmp slt i32 %v201, %v63
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  %v204 = add i32 %v202, %v203
  %v205 = udiv i32 %v204, %v8
  %v206 = sext i32 %v205 to i64
  %v207 = mul i64 %v206, %v9
  %v208 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v207
  %v209.raw = load i32, ptr addrspace(1) %v208, align 4, !invariant.load !7
  %v209 = bitcast i32 %v209.raw to i32
  %v210 = call i32 @llvm.umin(i32 %v209, i32 %arg.tokens)
  %v211 = udiv i32 %v210, %arg.derived.24
  %v212 = add i32 %v211, %v205
  %v213 = icmp sle i32 %v212, %v198
  %v214 = select i1 %v213, i32 %v205, i32 %v202
  %v215 = select i1 %v213, i32 %v203, i32 %v205
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v201, %v5
  br label %t4.head, !llvm.loop !13
t4.exit:
  %v199 = phi i32 [%v202, %t4.head]
  %v200 = phi i32 [%v203, %t4.head]
  %v216 = sext i32 %v199 to i64
  %v217 = mul i64 %v216, %v9
  %v218 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v217
  %v219.raw = load i32, ptr addrspace(1) %v218, align 4, !invariant.load !7
  %v219 = bitcast i32 %v219.raw to i32
  %v220 = call i32 @llvm.smax(i32 %v219, i32 %v3)
  %v221 = call i32 @llvm.smin(i32 %v220, i32 %arg.tokens)
  %v222 = add i32 %v199, %v5
  %v223 = sext i32 %v222 to i64
  %v224 = mul i64 %v223, %v9
  %v225 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v224
  %v226.raw = load i32, ptr addrspace(1) %v225, align 4, !invariant.load !7
  %v226 = bitcast i32 %v226.raw to i32
  %v227 = call i32 @llvm.smax(i32 %v226, i32 %v221)
  %v228 = call i32 @llvm.smin(i32 %v227, i32 %arg.tokens)
  %v229 = udiv i32 %v221, %arg.derived.24
  %v230 = add i32 %v229, %v199
  %v231 = sub i32 %v198, %v230
  %v232 = sub i32 %v228, %v221
  %v233 = add i32 %v232, %arg.derived.25
  %v234 = udiv i32 %v233, %arg.derived.24
  %v235 = icmp ult i32 %v231, %v234
  %v236 = mul i32 %v231, %arg.derived.24
  %v237 = add i32 %v221, %v236
  %v238 = select i1 %v235, i32 %v237, i32 %v228
  %v239 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v217
  %v240.raw = load i32, ptr addrspace(1) %v239, align 4, !invariant.load !7
  %v240 = bitcast i32 %v240.raw to i32
  %v241 = call i32 @llvm.smax(i32 %v240, i32 %v3)
  %v242 = call i32 @llvm.smin(i32 %v241, i32 %arg.derived.26)
  %v243 = sub i32 %v228, %v238
  %v244 = call i32 @llvm.smin(i32 %v243, i32 %arg.derived.24)
  %v245 = sub i32 %v242, %v243
  %v246 = add i32 %v3, %v245
  %v247 = add i32 %v246, %v5
  %v248 = sub i32 %v247, %arg.derived.27
  %v249 = call i32 @llvm.smax(i32 %v248, i32 %v3)
  %v250 = icmp sgt i32 %v244, %v3
  %v251 = sub i32 %v244, %v5
  %v252 = add i32 %v251, %v245
  %v253 = add i32 %v252, %v5
  %v254 = add i32 %v253, %arg.derived.28
  %v255 = call i32 @llvm.smin(i32 %v254, i32 %v242)
  %v256 = sub i32 %v255, %v249
  %v257 = call i32 @llvm.smax(i32 %v256, i32 %v3)
  %v258 = select i1 %v250, i32 %v257, i32 %v3
  %v259 = icmp slt i32 %v197, %v55
  %v260 = add i32 %v258, %v10
  %v261 = udiv i32 %v260, %v0
  %v262 = add i32 %v261, %v5
  %v263 = select i1 %v259, i32 %v262, i32 %v3
  %v264 = add i32 %v196, %v263
  %v265 = add i32 %v60, %v11
  %v266 = call i32 @llvm.smin(i32 %v265, i32 %arg.derived.21)
  br label %t5.entry
t5.entry:
  br label %t5.head
t5.head:
  %v269 = phi i32 [%v3, %t5.entry], [%t5.next, %t5.latch]
  %v270 = phi i32 [%v3, %t5.entry], [%v282, %t5.latch]
  %v271 = phi i32 [%arg.derived.22, %t5.entry], [%v283, %t5.latch]
  %t5.more = icmp slt i32 %v269, %v63
  br i1 %t5.more, label %t5.body, label %t5.exit
t5.body:
  %v272 = add i32 %v270, %v271
  %v273 = udiv i32 %v272, %v8
  %v274 = sext i32 %v273 to i64
  %v275 = mul i64 %v274, %v9
  %v276 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v275
  %v277.raw = load i32, ptr addrspace(1) %v276, align 4, !invariant.load !7
  %v277 = bitcast i32 %v277.raw to i32
  %v278 = call i32 @llvm.umin(i32 %v277, i32 %arg.tokens)
  %v279 = udiv i32 %v278, %arg.derived.24
  %v280 = add i32 %v279, %v273
  %v281 = icmp sle i32 %v280, %v266
  %v282 = select i1 %v281, i32 %v273, i32 %v270
  %v283 = select i1 %v281, i32 %v271, i32 %v273
  br label %t5.latch
t5.latch:
  %t5.next = add nsw i32 %v269, %v5
  br label %t5.head, !llvm.loop !14
t5.exit:
  %v267 = phi i32 [%v270, %t5.head]
  %v268 = phi i32 [%v271, %t5.head]
  %v284 = sext i32 %v267 to i64
  %v285 = mul i64 %v284, %v9
  %v286 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v285
  %v287.raw = load i32, ptr addrspace(1) %v286, align 4, !invariant.load !7
  %v287 = bitcast i32 %v287.raw to i32
  %v288 = call i32 @llvm.smax(i32 %v287, i32 %v3)
  %v289 = call i32 @llvm.smin(i32 %v288, i32 %arg.tokens)
  %v290 = add i32 %v267, %v5
  %v291 = sext i32 %v290 to i64
  %v292 = mul i64 %v291, %v9
  %v293 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v292
  %v294.raw = load i32, ptr addrspace(1) %v293, align 4, !invariant.load !7
  %v294 = bitcast i32 %v294.raw to i32
  %v295 = call i32 @llvm.smax(i32 %v294, i32 %v289)
  %v296 = call i32 @llvm.smin(i32 %v295, i32 %arg.tokens)
  %v297 = udiv i32 %v289, %arg.derived.24
  %v298 = add i32 %v297, %v267
  %v299 = sub i32 %v266, %v298
  %v300 = sub i32 %v296, %v289
  %v301 = add i32 %v300, %arg.derived.25
  %v302 = udiv i32 %v301, %arg.derived.24
  %v303 = icmp ult i32 %v299, %v302
  %v304 = mul i32 %v299, %arg.derived.24
  %v305 = add i32 %v289, %v304
  %v306 = select i1 %v303, i32 %v305, i32 %v296
  %v307 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v285
  %v308.raw = load i32, ptr addrspace(1) %v307, align 4, !invariant.load !7
  %v308 = bitcast i32 %v308.raw to i32
  %v309 = call i32 @llvm.smax(i32 %v308, i32 %v3)
  %v310 = call i32 @llvm.smin(i32 %v309, i32 %arg.derived.26)
  %v311 = sub i32 %v296, %v306
  %v312 = call i32 @llvm.smin(i32 %v311, i32 %arg.derived.24)
  %v313 = sub i32 %v310, %v311
  %v314 = add i32 %v3, %v313
  %v315 = add i32 %v314, %v5
  %v316 = sub i32 %v315, %arg.derived.27
  %v317 = call i32 @llvm.smax(i32 %v316, i32 %v3)
  %v318 = icmp sgt i32 %v312, %v3
  %v319 = sub i32 %v312, %v5
  %v320 = add i32 %v319, %v313
  %v321 = add i32 %v320, %v5
  %v322 = add i32 %v321, %arg.derived.28
  %v323 = call i32 @llvm.smin(i32 %v322, i32 %v310)
  %v324 = sub i32 %v323, %v317
  %v325 = call i32 @llvm.smax(i32 %v324, i32 %v3)
  %v326 = select i1 %v318, i32 %v325, i32 %v3
  %v327 = icmp slt i32 %v265, %v55
  %v328 = add i32 %v326, %v10
  %v329 = udiv i32 %v328, %v0
  %v330 = add i32 %v329, %v5
  %v331 = select i1 %v327, i32 %v330, i32 %v3
  %v332 = add i32 %v264, %v331
  %v333 = add i32 %v58, %v332
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v57, %v6
  br label %t1.head, !llvm.loop !15
t1.exit:
  %v56 = phi i32 [%v58, %t1.head]
  %v334 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v56, i32 177, i32 15, i32 15, i1 true)
  %v335 = and i32 %v1, %v5
  %v336 = icmp ne i32 %v335, %v3
  %v337 = select i1 %v336, i32 %v334, i32 %v3
  %v338 = add i32 %v56, %v334
  %v339 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v338, i32 78, i32 15, i32 15, i1 true)
  %v340 = and i32 %v1, %v8
  %v341 = icmp ne i32 %v340, %v3
  %v342 = select i1 %v341, i32 %v339, i32 %v3
  %v343 = add i32 %v337, %v342
  %v344 = add i32 %v338, %v339
  %v345 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v344, i32 4127)
  %v346 = and i32 %v1, %v6
  %v347 = icmp ne i32 %v346, %v3
  %v348 = select i1 %v347, i32 %v345, i32 %v3
  %v349 = add i32 %v343, %v348
  %v350 = add i32 %v344, %v345
  %v351 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v350, i32 296, i32 15, i32 15, i1 true)
  %v352 = and i32 %v1, %v12
  %v353 = icmp ne i32 %v352, %v3
  %v354 = select i1 %v353, i32 %v351, i32 %v3
  %v355 = add i32 %v349, %v354
  %v356 = add i32 %v350, %v351
  %v357 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v356, i32 16415)
  %v358 = and i32 %v1, %v13
  %v359 = icmp ne i32 %v358, %v3
  %v360 = select i1 %v359, i32 %v357, i32 %v3
  %v361 = add i32 %v355, %v360
  %v362 = add i32 %v356, %v357
  %v363.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v363.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v363.low)
  %v363.own = shl i32 %v363.lane, 2
  %v363.other = xor i32 %v363.own, 128
  %v363 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v363.other, i32 %v362)
  %v364 = and i32 %v1, %v7
  %v365 = icmp ne i32 %v364, %v3
  %v366 = select i1 %v365, i32 %v363, i32 %v3
  %v367 = add i32 %v361, %v366
  %v368 = add i32 %v362, %v363
  %v369 = add i32 %v368, %arg.derived.29
  %v370 = udiv i32 %v369, %arg.derived.30
  %v371 = call i32 @llvm.smax(i32 %v370, i32 %v8)
  %v372 = mul i32 %v45, %v371
  %v373 = add i32 %v367, %v56
  %v374 = icmp sle i32 %v373, %v372
  %v375 = call i64 @llvm.amdgcn.ballot(i1 %v374)
  %v376 = call i64 @llvm.ctpop(i64 %v375)
  %v377 = trunc i64 %v376 to i32
  %v378 = call i32 @llvm.smin(i32 %v377, i32 %v10)
  %v379 = mul i32 %v378, %arg.derived.19
  %v380.at = shl i32 %v378, 2
  %v380 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v380.at, i32 %v367)
  %v381 = add i32 %v379, %arg.derived.19
  %v382 = call i32 @llvm.smin(i32 %v381, i32 %arg.derived.20)
  br label %t6.entry
t6.entry:
  br label %t6.head
t6.head:
  %v386 = phi i32 [%v3, %t6.entry], [%t6.next, %t6.latch]
  %v387 = phi i32 [%v379, %t6.entry], [%v491, %t6.latch]
  %v388 = phi i32 [%v380, %t6.entry], [%v496, %t6.latch]
  %v389 = phi i32 [%v380, %t6.entry], [%v497, %t6.latch]
  %t6.more = icmp slt i32 %v386, %arg.derived.19
  br i1 %t6.more, label %t6.body, label %t6.exit
t6.body:
  %v390 = add i32 %v379, %v386
  %v391 = add i32 %v390, %v52
  %v392 = call i32 @llvm.smin(i32 %v391, i32 %arg.derived.21)
  %v393 = call i32 @llvm.ctlz(i32 %arg.derived.23, i1 false)
  %v394 = sub i32 %v7, %v393
  br label %t7.entry
t7.entry:
  br label %t7.head
t7.head:
  %v397 = phi i32 [%v3, %t7.entry], [%t7.next, %t7.latch]
  %v398 = phi i32 [%v3, %t7.entry], [%v410, %t7.latch]
  %v399 = phi i32 [%arg.derived.22, %t7.entry], [%v411, %t7.latch]
  %t7.more = icmp slt i32 %v397, %v394
  br i1 %t7.more, label %t7.body, label %t7.exit
t7.body:
  %v400 = add i32 %v398, %v399
  %v401 = udiv i32 %v400, %v8
  %v402 = sext i32 %v401 to i64
  %v403 = mul i64 %v402, %v9
  %v404 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v403
  %v405.raw = load i32, ptr addrspace(1) %v404, align 4, !invariant.load !7
  %v405 = bitcast i32 %v405.raw to i32
  %v406 = call i32 @llvm.umin(i32 %v405, i32 %arg.tokens)
  %v407 = udiv i32 %v406, %arg.derived.24
  %v408 = add i32 %v407, %v401
  %v409 = icmp sle i32 %v408, %v392
  %v410 = select i1 %v409, i32 %v401, i32 %v398
  %v411 = select i1 %v409, i32 %v399, i32 %v401
  br label %t7.latch
t7.latch:
  %t7.next = add nsw i32 %v397, %v5
  br label %t7.head, !llvm.loop !16
t7.exit:
  %v395 = phi i32 [%v398, %t7.head]
  %v396 = phi i32 [%v399, %t7.head]
  %v412 = sext i32 %v395 to i64
  %v413 = mul i64 %v412, %v9
  %v414 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v413
  %v415.raw = load i32, ptr addrspace(1) %v414, align 4, !invariant.load !7
  %v415 = bitcast i32 %v415.raw to i32
  %v416 = call i32 @llvm.smax(i32 %v415, i32 %v3)
  %v417 = call i32 @llvm.smin(i32 %v416, i32 %arg.tokens)
  %v418 = add i32 %v395, %v5
  %v419 = sext i32 %v418 to i64
  %v420 = mul i64 %v419, %v9
  %v421 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v420
  %v422.raw = load i32, ptr addrspace(1) %v421, align 4, !invariant.load !7
  %v422 = bitcast i32 %v422.raw to i32
  %v423 = call i32 @llvm.smax(i32 %v422, i32 %v417)
  %v424 = call i32 @llvm.smin(i32 %v423, i32 %arg.tokens)
  %v425 = udiv i32 %v417, %arg.derived.24
  %v426 = add i32 %v425, %v395
  %v427 = sub i32 %v392, %v426
  %v428 = sub i32 %v424, %v417
  %v429 = add i32 %v428, %arg.derived.25
  %v430 = udiv i32 %v429, %arg.derived.24
  %v431 = icmp ult i32 %v427, %v430
  %v432 = mul i32 %v427, %arg.derived.24
  %v433 = add i32 %v417, %v432
  %v434 = select i1 %v431, i32 %v433, i32 %v424
  %v435 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v413
  %v436.raw = load i32, ptr addrspace(1) %v435, align 4, !invariant.load !7
  %v436 = bitcast i32 %v436.raw to i32
  %v437 = call i32 @llvm.smax(i32 %v436, i32 %v3)
  %v438 = call i32 @llvm.smin(i32 %v437, i32 %arg.derived.26)
  %v439 = sub i32 %v424, %v434
  %v440 = call i32 @llvm.smin(i32 %v439, i32 %arg.derived.24)
  %v441 = sub i32 %v438, %v439
  %v442 = add i32 %v3, %v441
  %v443 = add i32 %v442, %v5
  %v444 = sub i32 %v443, %arg.derived.27
  %v445 = call i32 @llvm.smax(i32 %v444, i32 %v3)
  %v446 = icmp sgt i32 %v440, %v3
  %v447 = sub i32 %v440, %v5
  %v448 = add i32 %v447, %v441
  %v449 = add i32 %v448, %v5
  %v450 = add i32 %v449, %arg.derived.28
  %v451 = call i32 @llvm.smin(i32 %v450, i32 %v438)
  %v452 = sub i32 %v451, %v445
  %v453 = call i32 @llvm.smax(i32 %v452, i32 %v3)
  %v454 = select i1 %v446, i32 %v453, i32 %v3
  %v455 = icmp slt i32 %v391, %v382
  %v456 = add i32 %v454, %v10
  %v457 = udiv i32 %v456, %v0
  %v458 = add i32 %v457, %v5
  %v459 = select i1 %v455, i32 %v458, i32 %v3
  %v460 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v459, i32 177, i32 15, i32 15, i1 true)
  %v461 = select i1 %v336, i32 %v460, i32 %v3
  %v462 = add i32 %v459, %v460
  %v463 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v462, i32 78, i32 15, i32 15, i1 true)
  %v464 = select i1 %v341, i32 %v463, i32 %v3
  %v465 = add i32 %v461, %v464
  %v466 = add i32 %v462, %v463
  %v467 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v466, i32 4127)
  %v468 = select i1 %v347, i32 %v467, i32 %v3
  %v469 = add i32 %v465, %v468
  %v470 = add i32 %v466, %v467
  %v471 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v470, i32 296, i32 15, i32 15, i1 true)
  %v472 = select i1 %v353, i32 %v471, i32 %v3
  %v473 = add i32 %v469, %v472
  %v474 = add i32 %v470, %v471
  %v475 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v474, i32 16415)
  %v476 = select i1 %v359, i32 %v475, i32 %v3
  %v477 = add i32 %v473, %v476
  %v478 = add i32 %v474, %v475
  %v479.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v479.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v479.low)
  %v479.own = shl i32 %v479.lane, 2
  %v479.other = xor i32 %v479.own, 128
  %v479 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v479.other, i32 %v478)
  %v480 = select i1 %v365, i32 %v479, i32 %v3
  %v481 = add i32 %v477, %v480
  %v482 = add i32 %v478, %v479
  %v483 = add i32 %v389, %v481
  %v484 = add i32 %v483, %v459
  %v485 = icmp sle i32 %v484, %v372
  %v486 = icmp sgt i32 %v459, %v3
  %v487 = and i1 %v485, %v486
  %v488 = call i64 @llvm.amdgcn.ballot(i1 %v487)
  %v489 = call i64 @llvm.ctpop(i64 %v488)
  %v490 = trunc i64 %v489 to i32
  %v491 = add i32 %v387, %v490
  %v492 = icmp eq i32 %v490, %v0
  %v493 = urem i32 %v490, %v0
  %v494.at = shl i32 %v493, 2
  %v494 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v494.at, i32 %v481)
  %v495 = select i1 %v492, i32 %v482, i32 %v494
  %v496 = add i32 %v388, %v495
  %v497 = add i32 %v389, %v482
  br label %t6.latch
t6.latch:
  %t6.next = add nsw i32 %v386, %v0
  br label %t6.head, !llvm.loop !17
t6.exit:
  %v383 = phi i32 [%v387, %t6.head]
  %v384 = phi i32 [%v388, %t6.head]
  %v385 = phi i32 [%v389, %t6.head]
  %v498 = call i32 @llvm.amdgcn.readfirstlane(i32 %v383)
  %v499 = call i32 @llvm.amdgcn.readfirstlane(i32 %v384)
  %v500 = call i32 @llvm.amdgcn.readfirstlane(i32 %v372)
  %v501 = call i32 @llvm.amdgcn.readfirstlane(i32 %v371)
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v48 = phi i32 [%v498, %t0.then.end], [%v45, %t0.else.end]
  %v49 = phi i32 [%v499, %t0.then.end], [%v3, %t0.else.end]
  %v50 = phi i32 [%v500, %t0.then.end], [%v3, %t0.else.end]
  %v51 = phi i32 [%v501, %t0.then.end], [%v4, %t0.else.end]
  %v502 = icmp eq i32 %v46, %v3
  %v503 = icmp eq i32 %v1, %v3
  %v504 = and i1 %v502, %v503
  %v505 = and i1 %v504, %v47
  %v506 = icmp ne i32 %arg.derived.31, %v3
  %v507 = and i1 %v505, %v506
  br i1 %v507, label %t8.then, label %t8.else
t8.then:
  %v508.one = insertelement <4 x i32> poison, i32 %v3, i32 0
  %v508 = shufflevector <4 x i32> %v508.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v509 = sext i32 %v45 to i64
  %v510 = mul i64 %v509, %v14
  %v511 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v510
  %t9.raw = bitcast <4 x i32> %v508 to <4 x i32>
  store <4 x i32> %t9.raw, ptr addrspace(1) %v511, align 16
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v512 = add i32 %v50, %v51
  %v513 = add i32 %v45, %v5
  %v514 = select i1 %v47, i32 %arg.derived.20, i32 %v513
  br label %t10.entry
t10.entry:
  br label %t10.head
t10.head:
  %v518 = phi i1 [%v15, %t10.entry], [%v2113, %t10.latch]
  %v519 = phi i32 [%v48, %t10.entry], [%v2110, %t10.latch]
  %v520 = phi i32 [%v49, %t10.entry], [%v588, %t10.latch]
  br i1 %v518, label %t10.body, label %t10.exit
t10.body:
  %v521 = call i32 @llvm.smin(i32 %v519, i32 %arg.derived.21)
  %v522 = call i32 @llvm.ctlz(i32 %arg.derived.23, i1 false)
  %v523 = sub i32 %v7, %v522
  br label %t11.entry
t11.entry:
  br label %t11.head
t11.head:
  %v526 = phi i32 [%v3, %t11.entry], [%t11.next, %t11.latch]
  %v527 = phi i32 [%v3, %t11.entry], [%v539, %t11.latch]
  %v528 = phi i32 [%arg.derived.22, %t11.entry], [%v540, %t11.latch]
  %t11.more = icmp slt i32 %v526, %v523
  br i1 %t11.more, label %t11.body, label %t11.exit
t11.body:
  %v529 = add i32 %v527, %v528
  %v530 = udiv i32 %v529, %v8
  %v531 = sext i32 %v530 to i64
  %v532 = mul i64 %v531, %v9
  %v533 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v532
  %v534.raw = load i32, ptr addrspace(1) %v533, align 4, !invariant.load !7
  %v534 = bitcast i32 %v534.raw to i32
  %v535 = call i32 @llvm.umin(i32 %v534, i32 %arg.tokens)
  %v536 = udiv i32 %v535, %arg.derived.24
  %v537 = add i32 %v536, %v530
  %v538 = icmp sle i32 %v537, %v521
  %v539 = select i1 %v538, i32 %v530, i32 %v527
  %v540 = select i1 %v538, i32 %v528, i32 %v530
  br label %t11.latch
t11.latch:
  %t11.next = add nsw i32 %v526, %v5
  br label %t11.head, !llvm.loop !18
t11.exit:
  %v524 = phi i32 [%v527, %t11.head]
  %v525 = phi i32 [%v528, %t11.head]
  %v541 = sext i32 %v524 to i64
  %v542 = mul i64 %v541, %v9
  %v543 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v542
  %v544.raw = load i32, ptr addrspace(1) %v543, align 4, !invariant.load !7
  %v544 = bitcast i32 %v544.raw to i32
  %v545 = call i32 @llvm.smax(i32 %v544, i32 %v3)
  %v546 = call i32 @llvm.smin(i32 %v545, i32 %arg.tokens)
  %v547 = add i32 %v524, %v5
  %v548 = sext i32 %v547 to i64
  %v549 = mul i64 %v548, %v9
  %v550 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v549
  %v551.raw = load i32, ptr addrspace(1) %v550, align 4, !invariant.load !7
  %v551 = bitcast i32 %v551.raw to i32
  %v552 = call i32 @llvm.smax(i32 %v551, i32 %v546)
  %v553 = call i32 @llvm.smin(i32 %v552, i32 %arg.tokens)
  %v554 = udiv i32 %v546, %arg.derived.24
  %v555 = add i32 %v554, %v524
  %v556 = sub i32 %v521, %v555
  %v557 = sub i32 %v553, %v546
  %v558 = add i32 %v557, %arg.derived.25
  %v559 = udiv i32 %v558, %arg.derived.24
  %v560 = icmp ult i32 %v556, %v559
  %v561 = mul i32 %v556, %arg.derived.24
  %v562 = add i32 %v546, %v561
  %v563 = select i1 %v560, i32 %v562, i32 %v553
  %v564 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v542
  %v565.raw = load i32, ptr addrspace(1) %v564, align 4, !invariant.load !7
  %v565 = bitcast i32 %v565.raw to i32
  %v566 = call i32 @llvm.smax(i32 %v565, i32 %v3)
  %v567 = call i32 @llvm.smin(i32 %v566, i32 %arg.derived.26)
  %v568 = sub i32 %v553, %v563
  %v569 = call i32 @llvm.smin(i32 %v568, i32 %arg.derived.24)
  %v570 = sub i32 %v567, %v568
  %v571 = add i32 %v3, %v570
  %v572 = add i32 %v571, %v5
  %v573 = sub i32 %v572, %arg.derived.27
  %v574 = call i32 @llvm.smax(i32 %v573, i32 %v3)
  %v575 = icmp sgt i32 %v569, %v3
  %v576 = sub i32 %v569, %v5
  %v577 = add i32 %v576, %v570
  %v578 = add i32 %v577, %v5
  %v579 = add i32 %v578, %arg.derived.28
  %v580 = call i32 @llvm.smin(i32 %v579, i32 %v567)
  %v581 = sub i32 %v580, %v574
  %v582 = call i32 @llvm.smax(i32 %v581, i32 %v3)
  %v583 = select i1 %v575, i32 %v582, i32 %v3
  %v584 = call i32 @llvm.amdgcn.readfirstlane(i32 %v583)
  %v585 = add i32 %v584, %v10
  %v586 = udiv i32 %v585, %v0
  %v587 = add i32 %v520, %v5
  %v588 = add i32 %v587, %v586
  %v589 = call i32 @llvm.smax(i32 %v586, i32 %v5)
  %v590 = sub i32 %v588, %v589
  %v591 = icmp slt i32 %v519, %v514
  %v592 = icmp slt i32 %v590, %v512
  %v593 = and i1 %v591, %v592
  br i1 %v593, label %t12.then, label %t12.else
t12.then:
  %v594 = sub i32 %v50, %v590
  %v595 = call i32 @llvm.smax(i32 %v594, i32 %v3)
  %v596 = mul i32 %v595, %v0
  %v597 = call i32 @llvm.smin(i32 %v512, i32 %v588)
  %v598 = sub i32 %v597, %v590
  %v599 = mul i32 %v598, %v0
  %v600 = call i32 @llvm.smin(i32 %v599, i32 %v584)
  %v601 = udiv i32 %v590, %v51
  %v602 = select i1 %v47, i32 %v601, i32 %v45
  %v603 = sub i32 %v588, %v5
  %v604 = udiv i32 %v603, %v51
  %v605 = sub i32 %v604, %v601
  %v606 = add i32 %v605, %v5
  %v607 = icmp eq i32 %v602, %v45
  %v608 = and i1 %v505, %v607
  br i1 %v608, label %t13.then, label %t13.else
t13.then:
  %v609 = icmp sgt i32 %v606, %v5
  %v610 = select i1 %v609, i32 %v606, i32 %v3
  br label %t14.entry
t14.entry:
  br label %t14.head
t14.head:
  %v613 = phi i32 [%v3, %t14.entry], [%t14.next, %t14.latch]
  %v614 = phi i32 [%v3, %t14.entry], [%v626, %t14.latch]
  %v615 = phi i32 [%arg.derived.22, %t14.entry], [%v627, %t14.latch]
  %t14.more = icmp slt i32 %v613, %v523
  br i1 %t14.more, label %t14.body, label %t14.exit
t14.body:
  %v616 = add i32 %v614, %v615
  %v617 = udiv i32 %v616, %v8
  %v618 = sext i32 %v617 to i64
  %v619 = mul i64 %v618, %v9
  %v620 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v619
  %v621.raw = load i32, ptr addrspace(1) %v620, align 4, !invariant.load !7
  %v621 = bitcast i32 %v621.raw to i32
  %v622 = call i32 @llvm.umin(i32 %v621, i32 %arg.tokens)
  %v623 = udiv i32 %v622, %arg.derived.24
  %v624 = add i32 %v623, %v617
  %v625 = icmp sle i32 %v624, %v519
  %v626 = select i1 %v625, i32 %v617, i32 %v614
  %v627 = select i1 %v625, i32 %v615, i32 %v617
  br label %t14.latch
t14.latch:
  %t14.next = add nsw i32 %v613, %v5
  br label %t14.head, !llvm.loop !19
t14.exit:
  %v611 = phi i32 [%v614, %t14.head]
  %v612 = phi i32 [%v615, %t14.head]
  %v628 = sext i32 %v611 to i64
  %v629 = mul i64 %v628, %v9
  %v630 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v629
  %v631.raw = load i32, ptr addrspace(1) %v630, align 4, !invariant.load !7
  %v631 = bitcast i32 %v631.raw to i32
  %v632 = call i32 @llvm.smax(i32 %v631, i32 %v3)
  %v633 = call i32 @llvm.smin(i32 %v632, i32 %arg.tokens)
  %v634 = add i32 %v611, %v5
  %v635 = sext i32 %v634 to i64
  %v636 = mul i64 %v635, %v9
  %v637 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v636
  %v638.raw = load i32, ptr addrspace(1) %v637, align 4, !invariant.load !7
  %v638 = bitcast i32 %v638.raw to i32
  %v639 = call i32 @llvm.smax(i32 %v638, i32 %v633)
  %v640 = call i32 @llvm.smin(i32 %v639, i32 %arg.tokens)
  %v641 = udiv i32 %v633, %arg.derived.24
  %v642 = add i32 %v641, %v611
  %v643 = sub i32 %v519, %v642
  %v644 = sub i32 %v640, %v633
  %v645 = add i32 %v644, %arg.derived.25
  %v646 = udiv i32 %v645, %arg.derived.24
  %v647 = icmp ult i32 %v643, %v646
  %v648 = mul i32 %v643, %arg.derived.24
  %v649 = add i32 %v633, %v648
  %v650 = select i1 %v647, i32 %v649, i32 %v640
  %v651 = sub i32 %v640, %v650
  %v652 = call i32 @llvm.smin(i32 %v651, i32 %arg.derived.24)
  %v653 = mul i32 %v8, %v45
  %v654.p0 = insertelement <4 x i32> poison, i32 %v650, i32 0
  %v654.p1 = insertelement <4 x i32> %v654.p0, i32 %v652, i32 1
  %v654.p2 = insertelement <4 x i32> %v654.p1, i32 %v653, i32 2
  %v654 = insertelement <4 x i32> %v654.p2, i32 %v610, i32 3
  %v655 = select i1 %v506, i32 %v45, i32 %v519
  %v656 = sext i32 %v655 to i64
  %v657 = mul i64 %v656, %v14
  %v658 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v657
  %t15.raw = bitcast <4 x i32> %v654 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(1) %v658, align 16
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  br label %t16.entry
t16.entry:
  br label %t16.head
t16.head:
  %v661 = phi i32 [%v3, %t16.entry], [%t16.next, %t16.latch]
  %v662 = phi i32 [%v3, %t16.entry], [%v674, %t16.latch]
  %v663 = phi i32 [%arg.derived.22, %t16.entry], [%v675, %t16.latch]
  %t16.more = icmp slt i32 %v661, %v523
  br i1 %t16.more, label %t16.body, label %t16.exit
t16.body:
  %v664 = add i32 %v662, %v663
  %v665 = udiv i32 %v664, %v8
  %v666 = sext i32 %v665 to i64
  %v667 = mul i64 %v666, %v9
  %v668 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v667
  %v669.raw = load i32, ptr addrspace(1) %v668, align 4, !invariant.load !7
  %v669 = bitcast i32 %v669.raw to i32
  %v670 = call i32 @llvm.umin(i32 %v669, i32 %arg.tokens)
  %v671 = udiv i32 %v670, %arg.derived.24
  %v672 = add i32 %v671, %v665
  %v673 = icmp sle i32 %v672, %v519
  %v674 = select i1 %v673, i32 %v665, i32 %v662
  %v675 = select i1 %v673, i32 %v663, i32 %v665
  br label %t16.latch
t16.latch:
  %t16.next = add nsw i32 %v661, %v5
  br label %t16.head, !llvm.loop !20
t16.exit:
  %v659 = phi i32 [%v662, %t16.head]
  %v660 = phi i32 [%v663, %t16.head]
  %v676 = call i32 @llvm.amdgcn.readfirstlane(i32 %v659)
  %v677 = sext i32 %v676 to i64
  %v678 = mul i64 %v677, %v9
  %v679 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v678
  %v680.raw = load i32, ptr addrspace(1) %v679, align 4, !invariant.load !7
  %v680 = bitcast i32 %v680.raw to i32
  %v681 = call i32 @llvm.amdgcn.readfirstlane(i32 %v680)
  %v682 = call i32 @llvm.smax(i32 %v681, i32 %v3)
  %v683 = call i32 @llvm.smin(i32 %v682, i32 %arg.tokens)
  %v684 = add i32 %v676, %v5
  %v685 = sext i32 %v684 to i64
  %v686 = mul i64 %v685, %v9
  %v687 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v686
  %v688.raw = load i32, ptr addrspace(1) %v687, align 4, !invariant.load !7
  %v688 = bitcast i32 %v688.raw to i32
  %v689 = call i32 @llvm.amdgcn.readfirstlane(i32 %v688)
  %v690 = call i32 @llvm.smax(i32 %v689, i32 %v683)
  %v691 = call i32 @llvm.smin(i32 %v690, i32 %arg.tokens)
  %v692 = udiv i32 %v683, %arg.derived.24
  %v693 = add i32 %v692, %v676
  %v694 = sub i32 %v519, %v693
  %v695 = sub i32 %v691, %v683
  %v696 = add i32 %v695, %arg.derived.25
  %v697 = udiv i32 %v696, %arg.derived.24
  %v698 = icmp ult i32 %v694, %v697
  %v699 = mul i32 %v694, %arg.derived.24
  %v700 = add i32 %v683, %v699
  %v701 = select i1 %v698, i32 %v700, i32 %v691
  %v702 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v678
  %v703.raw = load i32, ptr addrspace(1) %v702, align 4, !invariant.load !7
  %v703 = bitcast i32 %v703.raw to i32
  %v704 = call i32 @llvm.smax(i32 %v703, i32 %v3)
  %v705 = call i32 @llvm.smin(i32 %v704, i32 %arg.derived.26)
  %v706 = call i32 @llvm.amdgcn.readfirstlane(i32 %v705)
  %v707 = sub i32 %v691, %v701
  %v708 = call i32 @llvm.smin(i32 %v707, i32 %arg.derived.24)
  %v709 = sub i32 %v706, %v707
  %v710 = udiv i32 %v46, %arg.derived.33
  %v711 = mul i32 %v710, %arg.derived.34
  %v712 = urem i32 %v46, %arg.derived.33
  %v713 = mul i32 %v712, %arg.derived.35
  %v714 = add i32 %v711, %v713
  %v715 = add i32 %v3, %v709
  %v716 = add i32 %v715, %v5
  %v717 = sub i32 %v716, %arg.derived.27
  %v718 = add i32 %v716, %arg.derived.28
  %v719 = call i32 @llvm.smin(i32 %v718, i32 %v706)
  %v720 = call i32 @llvm.smax(i32 %v717, i32 %v3)
  %v721 = icmp sgt i32 %v708, %v3
  %v722 = sub i32 %v708, %v5
  %v723 = add i32 %v722, %v709
  %v724 = add i32 %v723, %v5
  %v725 = sub i32 %v724, %arg.derived.27
  %v726 = add i32 %v596, %v720
  %v727 = add i32 %v600, %v720
  %v728 = call float @llvm.fabs(float %arg.scale)
  %v729 = call float @llvm.maxnum(float %v728, float %v16)
  %v730 = fmul float %v729, %v17
  %v731.one = insertelement <4 x float> poison, float %v18, i32 0
  %v731 = shufflevector <4 x float> %v731.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v732.one = insertelement <2 x float> poison, float %v18, i32 0
  %v732 = shufflevector <2 x float> %v732.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v733 = fadd <2 x float> %v732, %v732
  %v734 = fadd <2 x float> %v733, %v732
  %v735 = fadd <2 x float> %v734, %v732
  %v736 = fadd <2 x float> %v735, %v732
  %v737 = fadd <2 x float> %v736, %v732
  %v738 = fadd <2 x float> %v737, %v732
  %v739 = fadd <2 x float> %v738, %v732
  %v740 = extractelement <2 x float> %v739, i32 0
  %v741 = extractelement <2 x float> %v739, i32 1
  %v742 = fadd float %v740, %v741
  %v743 = icmp slt i32 %v726, %v727
  br i1 %v743, label %t17.then, label %t17.else
t17.then:
  %v750 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v751 = and i32 %v1, %v20
  %v752 = and i32 %v1, %v21
  %v753 = ashr i32 %v752, %v5
  %v754 = mul i32 %v751, %v750
  %v755 = ashr i32 %v754, %v13
  %v756 = add i32 %v714, %v751
  %v757 = mul i32 %v755, %arg.derived.35
  %v758 = sub i32 %v756, %v757
  %v759 = add i32 %v701, %v755
  %v760 = icmp slt i32 %v755, %v708
  %v761 = add i32 %v710, %v5
  %v762 = mul i32 %v761, %arg.derived.34
  %v763 = icmp slt i32 %v758, %v762
  %v764 = and i1 %v760, %v763
  %v765 = sext i32 %v759 to i64
  %v766 = mul i64 %arg.q.stride0, %v22
  %v767 = mul i64 %v765, %v766
  %v768 = sext i32 %v758 to i64
  %v769 = mul i64 %arg.q.stride1, %v22
  %v770 = mul i64 %v768, %v769
  %v771 = add i64 %v767, %v770
  %v772 = sext i32 %v753 to i64
  %v773 = mul i64 %v772, %v22
  %v774 = add i64 %v771, %v773
  %v775 = add i32 %v753, %v7
  %v776 = sext i32 %v775 to i64
  %v777 = mul i64 %v776, %v22
  %v778 = add i64 %v771, %v777
  %v779.one = insertelement <8 x bfloat> poison, bfloat %v23, i32 0
  %v779 = shufflevector <8 x bfloat> %v779.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v780 = bitcast <8 x bfloat> %v779 to <4 x i32>
  br i1 %v764, label %t18.then, label %t18.else
t18.then:
  %v782 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v774
  %v783.raw = load <4 x i32>, ptr addrspace(1) %v782, align 16
  %v783 = bitcast <4 x i32> %v783.raw to <8 x bfloat>
  %v784 = bitcast <8 x bfloat> %v783 to <4 x i32>
  br label %t18.then.end
t18.then.end:
  br label %t18.join
t18.else:
  br label %t18.else.end
t18.else.end:
  br label %t18.join
t18.join:
  %v781 = phi <4 x i32> [%v784, %t18.then.end], [%v780, %t18.else.end]
  %v785 = bitcast <4 x i32> %v781 to <8 x bfloat>
  br i1 %v764, label %t19.then, label %t19.else
t19.then:
  %v787 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v778
  %v788.raw = load <4 x i32>, ptr addrspace(1) %v787, align 16
  %v788 = bitcast <4 x i32> %v788.raw to <8 x bfloat>
  %v789 = bitcast <8 x bfloat> %v788 to <4 x i32>
  br label %t19.then.end
t19.then.end:
  br label %t19.join
t19.else:
  br label %t19.else.end
t19.else.end:
  br label %t19.join
t19.join:
  %v786 = phi <4 x i32> [%v789, %t19.then.end], [%v780, %t19.else.end]
  %v790 = bitcast <4 x i32> %v786 to <8 x bfloat>
  %v791 = mul i32 %v0, %v3
  %v792 = add nsw i32 %v726, %v791
  %v793 = add nsw i32 %v726, %v0
  %v794 = icmp slt i32 %v793, %v727
  %v795 = select i1 %v794, i32 %v793, i32 %v792
  %v796 = icmp ne i32 %arg.derived.42, %v3
  %v797 = select i1 %v796, ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k_cache
  %v798 = and i32 %v1, %v37
  %v799 = ashr i32 %v798, %v11
  %v800 = and i32 %v1, %v25
  %v801 = shl i32 %v800, %v11
  %v802 = add i32 %v726, %v799
  %v803 = call i32 @llvm.smin(i32 %v802, i32 %arg.derived.39)
  %v804 = udiv i32 %v803, %arg.page_size
  %v805 = mul i64 %arg.table.stride0, %v9
  %v806 = mul i64 %v677, %v805
  %v807 = sext i32 %v804 to i64
  %v808 = mul i64 %v807, %v9
  %v809 = add i64 %v806, %v808
  %v810 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v809
  %v811.raw = load i32, ptr addrspace(1) %v810, align 4
  %v811 = bitcast i32 %v811.raw to i32
  %v812 = icmp slt i32 %v802, %v727
  %v813 = icmp ult i32 %v811, %arg.pages
  %v814 = and i1 %v812, %v813
  %v815 = urem i32 %v803, %arg.page_size
  %v816 = sext i32 %v811 to i64
  %v817 = mul i64 %arg.k_cache.stride0, %v22
  %v818 = mul i64 %v816, %v817
  %v819 = sext i32 %v815 to i64
  %v820 = mul i64 %arg.k_cache.stride1, %v22
  %v821 = mul i64 %v819, %v820
  %v822 = add i64 %v818, %v821
  %v823 = sext i32 %v710 to i64
  %v824 = mul i64 %arg.k_cache.stride2, %v22
  %v825 = mul i64 %v823, %v824
  %v826 = add i64 %v822, %v825
  %v827 = sext i32 %v801 to i64
  %v828 = mul i64 %v827, %v22
  %v829 = add i64 %v826, %v828
  %v830 = add i32 %v799, %v12
  %v831 = add i32 %v726, %v830
  %v832 = call i32 @llvm.smin(i32 %v831, i32 %arg.derived.39)
  %v833 = udiv i32 %v832, %arg.page_size
  %v834 = sext i32 %v833 to i64
  %v835 = mul i64 %v834, %v9
  %v836 = add i64 %v806, %v835
  %v837 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v836
  %v838.raw = load i32, ptr addrspace(1) %v837, align 4
  %v838 = bitcast i32 %v838.raw to i32
  %v839 = icmp slt i32 %v831, %v727
  %v840 = icmp ult i32 %v838, %arg.pages
  %v841 = and i1 %v839, %v840
  %v842 = urem i32 %v832, %arg.page_size
  %v843 = sext i32 %v838 to i64
  %v844 = mul i64 %v843, %v817
  %v845 = sext i32 %v842 to i64
  %v846 = mul i64 %v845, %v820
  %v847 = add i64 %v844, %v846
  %v848 = add i64 %v847, %v825
  %v849 = add i64 %v848, %v828
  %v850 = add i32 %v799, %v13
  %v851 = add i32 %v726, %v850
  %v852 = call i32 @llvm.smin(i32 %v851, i32 %arg.derived.39)
  %v853 = udiv i32 %v852, %arg.page_size
  %v854 = sext i32 %v853 to i64
  %v855 = mul i64 %v854, %v9
  %v856 = add i64 %v806, %v855
  %v857 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v856
  %v858.raw = load i32, ptr addrspace(1) %v857, align 4
  %v858 = bitcast i32 %v858.raw to i32
  %v859 = icmp slt i32 %v851, %v727
  %v860 = icmp ult i32 %v858, %arg.pages
  %v861 = and i1 %v859, %v860
  %v862 = urem i32 %v852, %arg.page_size
  %v863 = sext i32 %v858 to i64
  %v864 = mul i64 %v863, %v817
  %v865 = sext i32 %v862 to i64
  %v866 = mul i64 %v865, %v820
  %v867 = add i64 %v864, %v866
  %v868 = add i64 %v867, %v825
  %v869 = add i64 %v868, %v828
  %v870 = add i32 %v799, %v38
  %v871 = add i32 %v726, %v870
  %v872 = call i32 @llvm.smin(i32 %v871, i32 %arg.derived.39)
  %v873 = udiv i32 %v872, %arg.page_size
  %v874 = sext i32 %v873 to i64
  %v875 = mul i64 %v874, %v9
  %v876 = add i64 %v806, %v875
  %v877 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v876
  %v878.raw = load i32, ptr addrspace(1) %v877, align 4
  %v878 = bitcast i32 %v878.raw to i32
  %v879 = icmp slt i32 %v871, %v727
  %v880 = icmp ult i32 %v878, %arg.pages
  %v881 = and i1 %v879, %v880
  %v882 = urem i32 %v872, %arg.page_size
  %v883 = sext i32 %v878 to i64
  %v884 = mul i64 %v883, %v817
  %v885 = sext i32 %v882 to i64
  %v886 = mul i64 %v885, %v820
  %v887 = add i64 %v884, %v886
  %v888 = add i64 %v887, %v825
  %v889 = add i64 %v888, %v828
  %v890 = add i32 %v799, %v7
  %v891 = add i32 %v726, %v890
  %v892 = call i32 @llvm.smin(i32 %v891, i32 %arg.derived.39)
  %v893 = udiv i32 %v892, %arg.page_size
  %v894 = sext i32 %v893 to i64
  %v895 = mul i64 %v894, %v9
  %v896 = add i64 %v806, %v895
  %v897 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v896
  %v898.raw = load i32, ptr addrspace(1) %v897, align 4
  %v898 = bitcast i32 %v898.raw to i32
  %v899 = icmp slt i32 %v891, %v727
  %v900 = icmp ult i32 %v898, %arg.pages
  %v901 = and i1 %v899, %v900
  %v902 = urem i32 %v892, %arg.page_size
  %v903 = sext i32 %v898 to i64
  %v904 = mul i64 %v903, %v817
  %v905 = sext i32 %v902 to i64
  %v906 = mul i64 %v905, %v820
  %v907 = add i64 %v904, %v906
  %v908 = add i64 %v907, %v825
  %v909 = add i64 %v908, %v828
  %v910 = add i32 %v799, %v39
  %v911 = add i32 %v726, %v910
  %v912 = call i32 @llvm.smin(i32 %v911, i32 %arg.derived.39)
  %v913 = udiv i32 %v912, %arg.page_size
  %v914 = sext i32 %v913 to i64
  %v915 = mul i64 %v914, %v9
  %v916 = add i64 %v806, %v915
  %v917 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v916
  %v918.raw = load i32, ptr addrspace(1) %v917, align 4
  %v918 = bitcast i32 %v918.raw to i32
  %v919 = icmp slt i32 %v911, %v727
  %v920 = icmp ult i32 %v918, %arg.pages
  %v921 = and i1 %v919, %v920
  %v922 = urem i32 %v912, %arg.page_size
  %v923 = sext i32 %v918 to i64
  %v924 = mul i64 %v923, %v817
  %v925 = sext i32 %v922 to i64
  %v926 = mul i64 %v925, %v820
  %v927 = add i64 %v924, %v926
  %v928 = add i64 %v927, %v825
  %v929 = add i64 %v928, %v828
  %v930 = add i32 %v799, %v21
  %v931 = add i32 %v726, %v930
  %v932 = call i32 @llvm.smin(i32 %v931, i32 %arg.derived.39)
  %v933 = udiv i32 %v932, %arg.page_size
  %v934 = sext i32 %v933 to i64
  %v935 = mul i64 %v934, %v9
  %v936 = add i64 %v806, %v935
  %v937 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v936
  %v938.raw = load i32, ptr addrspace(1) %v937, align 4
  %v938 = bitcast i32 %v938.raw to i32
  %v939 = icmp slt i32 %v931, %v727
  %v940 = icmp ult i32 %v938, %arg.pages
  %v941 = and i1 %v939, %v940
  %v942 = urem i32 %v932, %arg.page_size
  %v943 = sext i32 %v938 to i64
  %v944 = mul i64 %v943, %v817
  %v945 = sext i32 %v942 to i64
  %v946 = mul i64 %v945, %v820
  %v947 = add i64 %v944, %v946
  %v948 = add i64 %v947, %v825
  %v949 = add i64 %v948, %v828
  %v950 = add i32 %v799, %v37
  %v951 = add i32 %v726, %v950
  %v952 = call i32 @llvm.smin(i32 %v951, i32 %arg.derived.39)
  %v953 = udiv i32 %v952, %arg.page_size
  %v954 = sext i32 %v953 to i64
  %v955 = mul i64 %v954, %v9
  %v956 = add i64 %v806, %v955
  %v957 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v956
  %v958.raw = load i32, ptr addrspace(1) %v957, align 4
  %v958 = bitcast i32 %v958.raw to i32
  %v959 = icmp slt i32 %v951, %v727
  %v960 = icmp ult i32 %v958, %arg.pages
  %v961 = and i1 %v959, %v960
  %v962 = urem i32 %v952, %arg.page_size
  %v963 = sext i32 %v958 to i64
  %v964 = mul i64 %v963, %v817
  %v965 = sext i32 %v962 to i64
  %v966 = mul i64 %v965, %v820
  %v967 = add i64 %v964, %v966
  %v968 = add i64 %v967, %v825
  %v969 = add i64 %v968, %v828
  %v970 = and i1 %v743, %v814
  %v971 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v829
  %v972 = select i1 %v970, ptr addrspace(1) %v971, ptr addrspace(1) %v797
  %v973 = and i1 %v743, %v841
  %v974 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v849
  %v975 = select i1 %v973, ptr addrspace(1) %v974, ptr addrspace(1) %v797
  %v976 = and i1 %v743, %v861
  %v977 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v869
  %v978 = select i1 %v976, ptr addrspace(1) %v977, ptr addrspace(1) %v797
  %v979 = and i1 %v743, %v881
  %v980 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v889
  %v981 = select i1 %v979, ptr addrspace(1) %v980, ptr addrspace(1) %v797
  %v982 = and i1 %v743, %v901
  %v983 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v909
  %v984 = select i1 %v982, ptr addrspace(1) %v983, ptr addrspace(1) %v797
  %v985 = and i1 %v743, %v921
  %v986 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v929
  %v987 = select i1 %v985, ptr addrspace(1) %v986, ptr addrspace(1) %v797
  %v988 = and i1 %v743, %v941
  %v989 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v949
  %v990 = select i1 %v988, ptr addrspace(1) %v989, ptr addrspace(1) %v797
  %v991 = and i1 %v743, %v961
  %v992 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v969
  %v993 = select i1 %v991, ptr addrspace(1) %v992, ptr addrspace(1) %v797
  %v994 = getelementptr i8, ptr addrspace(1) %v972, i32 %v3
  %v995.raw = load <4 x i32>, ptr addrspace(1) %v994, align 16, !nontemporal !0
  %v995 = bitcast <4 x i32> %v995.raw to <4 x i32>
  %v996 = getelementptr i8, ptr addrspace(1) %v975, i32 %v3
  %v997.raw = load <4 x i32>, ptr addrspace(1) %v996, align 16, !nontemporal !0
  %v997 = bitcast <4 x i32> %v997.raw to <4 x i32>
  %v998 = getelementptr i8, ptr addrspace(1) %v978, i32 %v3
  %v999.raw = load <4 x i32>, ptr addrspace(1) %v998, align 16, !nontemporal !0
  %v999 = bitcast <4 x i32> %v999.raw to <4 x i32>
  %v1000 = getelementptr i8, ptr addrspace(1) %v981, i32 %v3
  %v1001.raw = load <4 x i32>, ptr addrspace(1) %v1000, align 16, !nontemporal !0
  %v1001 = bitcast <4 x i32> %v1001.raw to <4 x i32>
  %v1002 = getelementptr i8, ptr addrspace(1) %v984, i32 %v3
  %v1003.raw = load <4 x i32>, ptr addrspace(1) %v1002, align 16, !nontemporal !0
  %v1003 = bitcast <4 x i32> %v1003.raw to <4 x i32>
  %v1004 = getelementptr i8, ptr addrspace(1) %v987, i32 %v3
  %v1005.raw = load <4 x i32>, ptr addrspace(1) %v1004, align 16, !nontemporal !0
  %v1005 = bitcast <4 x i32> %v1005.raw to <4 x i32>
  %v1006 = getelementptr i8, ptr addrspace(1) %v990, i32 %v3
  %v1007.raw = load <4 x i32>, ptr addrspace(1) %v1006, align 16, !nontemporal !0
  %v1007 = bitcast <4 x i32> %v1007.raw to <4 x i32>
  %v1008 = getelementptr i8, ptr addrspace(1) %v993, i32 %v3
  %v1009.raw = load <4 x i32>, ptr addrspace(1) %v1008, align 16, !nontemporal !0
  %v1009 = bitcast <4 x i32> %v1009.raw to <4 x i32>
  %v1010 = select i1 %v796, ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.v_cache
  %v1011.raw = load i32, ptr addrspace(1) %v810, align 4
  %v1011 = bitcast i32 %v1011.raw to i32
  %v1012 = icmp ult i32 %v1011, %arg.pages
  %v1013 = and i1 %v812, %v1012
  %v1014 = sext i32 %v1011 to i64
  %v1015 = mul i64 %arg.v_cache.stride0, %v22
  %v1016 = mul i64 %v1014, %v1015
  %v1017 = mul i64 %arg.v_cache.stride1, %v22
  %v1018 = mul i64 %v819, %v1017
  %v1019 = add i64 %v1016, %v1018
  %v1020 = mul i64 %arg.v_cache.stride2, %v22
  %v1021 = mul i64 %v823, %v1020
  %v1022 = add i64 %v1019, %v1021
  %v1023 = add i64 %v1022, %v828
  %v1024.raw = load i32, ptr addrspace(1) %v837, align 4
  %v1024 = bitcast i32 %v1024.raw to i32
  %v1025 = icmp ult i32 %v1024, %arg.pages
  %v1026 = and i1 %v839, %v1025
  %v1027 = sext i32 %v1024 to i64
  %v1028 = mul i64 %v1027, %v1015
  %v1029 = mul i64 %v845, %v1017
  %v1030 = add i64 %v1028, %v1029
  %v1031 = add i64 %v1030, %v1021
  %v1032 = add i64 %v1031, %v828
  %v1033.raw = load i32, ptr addrspace(1) %v857, align 4
  %v1033 = bitcast i32 %v1033.raw to i32
  %v1034 = icmp ult i32 %v1033, %arg.pages
  %v1035 = and i1 %v859, %v1034
  %v1036 = sext i32 %v1033 to i64
  %v1037 = mul i64 %v1036, %v1015
  %v1038 = mul i64 %v865, %v1017
  %v1039 = add i64 %v1037, %v1038
  %v1040 = add i64 %v1039, %v1021
  %v1041 = add i64 %v1040, %v828
  %v1042.raw = load i32, ptr addrspace(1) %v877, align 4
  %v1042 = bitcast i32 %v1042.raw to i32
  %v1043 = icmp ult i32 %v1042, %arg.pages
  %v1044 = and i1 %v879, %v1043
  %v1045 = sext i32 %v1042 to i64
  %v1046 = mul i64 %v1045, %v1015
  %v1047 = mul i64 %v885, %v1017
  %v1048 = add i64 %v1046, %v1047
  %v1049 = add i64 %v1048, %v1021
  %v1050 = add i64 %v1049, %v828
  %v1051.raw = load i32, ptr addrspace(1) %v897, align 4
  %v1051 = bitcast i32 %v1051.raw to i32
  %v1052 = icmp ult i32 %v1051, %arg.pages
  %v1053 = and i1 %v899, %v1052
  %v1054 = sext i32 %v1051 to i64
  %v1055 = mul i64 %v1054, %v1015
  %v1056 = mul i64 %v905, %v1017
  %v1057 = add i64 %v1055, %v1056
  %v1058 = add i64 %v1057, %v1021
  %v1059 = add i64 %v1058, %v828
  %v1060.raw = load i32, ptr addrspace(1) %v917, align 4
  %v1060 = bitcast i32 %v1060.raw to i32
  %v1061 = icmp ult i32 %v1060, %arg.pages
  %v1062 = and i1 %v919, %v1061
  %v1063 = sext i32 %v1060 to i64
  %v1064 = mul i64 %v1063, %v1015
  %v1065 = mul i64 %v925, %v1017
  %v1066 = add i64 %v1064, %v1065
  %v1067 = add i64 %v1066, %v1021
  %v1068 = add i64 %v1067, %v828
  %v1069.raw = load i32, ptr addrspace(1) %v937, align 4
  %v1069 = bitcast i32 %v1069.raw to i32
  %v1070 = icmp ult i32 %v1069, %arg.pages
  %v1071 = and i1 %v939, %v1070
  %v1072 = sext i32 %v1069 to i64
  %v1073 = mul i64 %v1072, %v1015
  %v1074 = mul i64 %v945, %v1017
  %v1075 = add i64 %v1073, %v1074
  %v1076 = add i64 %v1075, %v1021
  %v1077 = add i64 %v1076, %v828
  %v1078.raw = load i32, ptr addrspace(1) %v957, align 4
  %v1078 = bitcast i32 %v1078.raw to i32
  %v1079 = icmp ult i32 %v1078, %arg.pages
  %v1080 = and i1 %v959, %v1079
  %v1081 = sext i32 %v1078 to i64
  %v1082 = mul i64 %v1081, %v1015
  %v1083 = mul i64 %v965, %v1017
  %v1084 = add i64 %v1082, %v1083
  %v1085 = add i64 %v1084, %v1021
  %v1086 = add i64 %v1085, %v828
  %v1087 = and i1 %v743, %v1013
  %v1088 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1023
  %v1089 = select i1 %v1087, ptr addrspace(1) %v1088, ptr addrspace(1) %v1010
  %v1090 = and i1 %v743, %v1026
  %v1091 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1032
  %v1092 = select i1 %v1090, ptr addrspace(1) %v1091, ptr addrspace(1) %v1010
  %v1093 = and i1 %v743, %v1035
  %v1094 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1041
  %v1095 = select i1 %v1093, ptr addrspace(1) %v1094, ptr addrspace(1) %v1010
  %v1096 = and i1 %v743, %v1044
  %v1097 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1050
  %v1098 = select i1 %v1096, ptr addrspace(1) %v1097, ptr addrspace(1) %v1010
  %v1099 = and i1 %v743, %v1053
  %v1100 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1059
  %v1101 = select i1 %v1099, ptr addrspace(1) %v1100, ptr addrspace(1) %v1010
  %v1102 = and i1 %v743, %v1062
  %v1103 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1068
  %v1104 = select i1 %v1102, ptr addrspace(1) %v1103, ptr addrspace(1) %v1010
  %v1105 = and i1 %v743, %v1071
  %v1106 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1077
  %v1107 = select i1 %v1105, ptr addrspace(1) %v1106, ptr addrspace(1) %v1010
  %v1108 = and i1 %v743, %v1080
  %v1109 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1086
  %v1110 = select i1 %v1108, ptr addrspace(1) %v1109, ptr addrspace(1) %v1010
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v1111 = add i32 %v795, %v799
  %v1112 = call i32 @llvm.smin(i32 %v1111, i32 %arg.derived.39)
  %v1113 = udiv i32 %v1112, %arg.page_size
  %v1114 = sext i32 %v1113 to i64
  %v1115 = mul i64 %v1114, %v9
  %v1116 = add i64 %v806, %v1115
  %v1117 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1116
  %v1118.raw = load i32, ptr addrspace(1) %v1117, align 4
  %v1118 = bitcast i32 %v1118.raw to i32
  %v1119 = add i32 %v795, %v830
  %v1120 = call i32 @llvm.smin(i32 %v1119, i32 %arg.derived.39)
  %v1121 = udiv i32 %v1120, %arg.page_size
  %v1122 = sext i32 %v1121 to i64
  %v1123 = mul i64 %v1122, %v9
  %v1124 = add i64 %v806, %v1123
  %v1125 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1124
  %v1126.raw = load i32, ptr addrspace(1) %v1125, align 4
  %v1126 = bitcast i32 %v1126.raw to i32
  %v1127 = add i32 %v795, %v850
  %v1128 = call i32 @llvm.smin(i32 %v1127, i32 %arg.derived.39)
  %v1129 = udiv i32 %v1128, %arg.page_size
  %v1130 = sext i32 %v1129 to i64
  %v1131 = mul i64 %v1130, %v9
  %v1132 = add i64 %v806, %v1131
  %v1133 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1132
  %v1134.raw = load i32, ptr addrspace(1) %v1133, align 4
  %v1134 = bitcast i32 %v1134.raw to i32
  %v1135 = add i32 %v795, %v870
  %v1136 = call i32 @llvm.smin(i32 %v1135, i32 %arg.derived.39)
  %v1137 = udiv i32 %v1136, %arg.page_size
  %v1138 = sext i32 %v1137 to i64
  %v1139 = mul i64 %v1138, %v9
  %v1140 = add i64 %v806, %v1139
  %v1141 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1140
  %v1142.raw = load i32, ptr addrspace(1) %v1141, align 4
  %v1142 = bitcast i32 %v1142.raw to i32
  %v1143 = add i32 %v795, %v890
  %v1144 = call i32 @llvm.smin(i32 %v1143, i32 %arg.derived.39)
  %v1145 = udiv i32 %v1144, %arg.page_size
  %v1146 = sext i32 %v1145 to i64
  %v1147 = mul i64 %v1146, %v9
  %v1148 = add i64 %v806, %v1147
  %v1149 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1148
  %v1150.raw = load i32, ptr addrspace(1) %v1149, align 4
  %v1150 = bitcast i32 %v1150.raw to i32
  %v1151 = add i32 %v795, %v910
  %v1152 = call i32 @llvm.smin(i32 %v1151, i32 %arg.derived.39)
  %v1153 = udiv i32 %v1152, %arg.page_size
  %v1154 = sext i32 %v1153 to i64
  %v1155 = mul i64 %v1154, %v9
  %v1156 = add i64 %v806, %v1155
  %v1157 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1156
  %v1158.raw = load i32, ptr addrspace(1) %v1157, align 4
  %v1158 = bitcast i32 %v1158.raw to i32
  %v1159 = add i32 %v795, %v930
  %v1160 = call i32 @llvm.smin(i32 %v1159, i32 %arg.derived.39)
  %v1161 = udiv i32 %v1160, %arg.page_size
  %v1162 = sext i32 %v1161 to i64
  %v1163 = mul i64 %v1162, %v9
  %v1164 = add i64 %v806, %v1163
  %v1165 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1164
  %v1166.raw = load i32, ptr addrspace(1) %v1165, align 4
  %v1166 = bitcast i32 %v1166.raw to i32
  %v1167 = add i32 %v795, %v950
  %v1168 = call i32 @llvm.smin(i32 %v1167, i32 %arg.derived.39)
  %v1169 = udiv i32 %v1168, %arg.page_size
  %v1170 = sext i32 %v1169 to i64
  %v1171 = mul i64 %v1170, %v9
  %v1172 = add i64 %v806, %v1171
  %v1173 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1172
  %v1174.raw = load i32, ptr addrspace(1) %v1173, align 4
  %v1174 = bitcast i32 %v1174.raw to i32
  %v1175.raw = load i32, ptr addrspace(1) %v1117, align 4
  %v1175 = bitcast i32 %v1175.raw to i32
  %v1176.raw = load i32, ptr addrspace(1) %v1125, align 4
  %v1176 = bitcast i32 %v1176.raw to i32
  %v1177.raw = load i32, ptr addrspace(1) %v1133, align 4
  %v1177 = bitcast i32 %v1177.raw to i32
  %v1178.raw = load i32, ptr addrspace(1) %v1141, align 4
  %v1178 = bitcast i32 %v1178.raw to i32
  %v1179.raw = load i32, ptr addrspace(1) %v1149, align 4
  %v1179 = bitcast i32 %v1179.raw to i32
  %v1180.raw = load i32, ptr addrspace(1) %v1157, align 4
  %v1180 = bitcast i32 %v1180.raw to i32
  %v1181.raw = load i32, ptr addrspace(1) %v1165, align 4
  %v1181 = bitcast i32 %v1181.raw to i32
  %v1182.raw = load i32, ptr addrspace(1) %v1173, align 4
  %v1182 = bitcast i32 %v1182.raw to i32
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v1183 = getelementptr i8, ptr addrspace(1) %v1089, i32 %v3
  %v1184.raw = load <4 x i32>, ptr addrspace(1) %v1183, align 16, !nontemporal !0
  %v1184 = bitcast <4 x i32> %v1184.raw to <4 x i32>
  %v1185 = getelementptr i8, ptr addrspace(1) %v1092, i32 %v3
  %v1186.raw = load <4 x i32>, ptr addrspace(1) %v1185, align 16, !nontemporal !0
  %v1186 = bitcast <4 x i32> %v1186.raw to <4 x i32>
  %v1187 = getelementptr i8, ptr addrspace(1) %v1095, i32 %v3
  %v1188.raw = load <4 x i32>, ptr addrspace(1) %v1187, align 16, !nontemporal !0
  %v1188 = bitcast <4 x i32> %v1188.raw to <4 x i32>
  %v1189 = getelementptr i8, ptr addrspace(1) %v1098, i32 %v3
  %v1190.raw = load <4 x i32>, ptr addrspace(1) %v1189, align 16, !nontemporal !0
  %v1190 = bitcast <4 x i32> %v1190.raw to <4 x i32>
  %v1191 = getelementptr i8, ptr addrspace(1) %v1101, i32 %v3
  %v1192.raw = load <4 x i32>, ptr addrspace(1) %v1191, align 16, !nontemporal !0
  %v1192 = bitcast <4 x i32> %v1192.raw to <4 x i32>
  %v1193 = getelementptr i8, ptr addrspace(1) %v1104, i32 %v3
  %v1194.raw = load <4 x i32>, ptr addrspace(1) %v1193, align 16, !nontemporal !0
  %v1194 = bitcast <4 x i32> %v1194.raw to <4 x i32>
  %v1195 = getelementptr i8, ptr addrspace(1) %v1107, i32 %v3
  %v1196.raw = load <4 x i32>, ptr addrspace(1) %v1195, align 16, !nontemporal !0
  %v1196 = bitcast <4 x i32> %v1196.raw to <4 x i32>
  %v1197 = getelementptr i8, ptr addrspace(1) %v1110, i32 %v3
  %v1198.raw = load <4 x i32>, ptr addrspace(1) %v1197, align 16, !nontemporal !0
  %v1198 = bitcast <4 x i32> %v1198.raw to <4 x i32>
  br label %t22.entry
t22.entry:
  br label %t22.head
t22.head:
  %v1253 = phi i32 [%v726, %t22.entry], [%t22.next, %t22.latch]
  %v1254 = phi <4 x i32> [%v995, %t22.entry], [%v1483, %t22.latch]
  %v1255 = phi i1 [%v970, %t22.entry], [%v1458, %t22.latch]
  %v1256 = phi <4 x i32> [%v997, %t22.entry], [%v1485, %t22.latch]
  %v1257 = phi i1 [%v973, %t22.entry], [%v1461, %t22.latch]
  %v1258 = phi <4 x i32> [%v999, %t22.entry], [%v1487, %t22.latch]
  %v1259 = phi i1 [%v976, %t22.entry], [%v1464, %t22.latch]
  %v1260 = phi <4 x i32> [%v1001, %t22.entry], [%v1489, %t22.latch]
  %v1261 = phi i1 [%v979, %t22.entry], [%v1467, %t22.latch]
  %v1262 = phi <4 x i32> [%v1003, %t22.entry], [%v1491, %t22.latch]
  %v1263 = phi i1 [%v982, %t22.entry], [%v1470, %t22.latch]
  %v1264 = phi <4 x i32> [%v1005, %t22.entry], [%v1493, %t22.latch]
  %v1265 = phi i1 [%v985, %t22.entry], [%v1473, %t22.latch]
  %v1266 = phi <4 x i32> [%v1007, %t22.entry], [%v1495, %t22.latch]
  %v1267 = phi i1 [%v988, %t22.entry], [%v1476, %t22.latch]
  %v1268 = phi <4 x i32> [%v1009, %t22.entry], [%v1497, %t22.latch]
  %v1269 = phi i1 [%v991, %t22.entry], [%v1479, %t22.latch]
  %v1270 = phi i32 [%v1118, %t22.entry], [%v1617, %t22.latch]
  %v1271 = phi i32 [%v1126, %t22.entry], [%v1625, %t22.latch]
  %v1272 = phi i32 [%v1134, %t22.entry], [%v1633, %t22.latch]
  %v1273 = phi i32 [%v1142, %t22.entry], [%v1641, %t22.latch]
  %v1274 = phi i32 [%v1150, %t22.entry], [%v1649, %t22.latch]
  %v1275 = phi i32 [%v1158, %t22.entry], [%v1657, %t22.latch]
  %v1276 = phi i32 [%v1166, %t22.entry], [%v1665, %t22.latch]
  %v1277 = phi i32 [%v1174, %t22.entry], [%v1673, %t22.latch]
  %v1278 = phi i32 [%v1175, %t22.entry], [%v1674, %t22.latch]
  %v1279 = phi i32 [%v1176, %t22.entry], [%v1675, %t22.latch]
  %v1280 = phi i32 [%v1177, %t22.entry], [%v1676, %t22.latch]
  %v1281 = phi i32 [%v1178, %t22.entry], [%v1677, %t22.latch]
  %v1282 = phi i32 [%v1179, %t22.entry], [%v1678, %t22.latch]
  %v1283 = phi i32 [%v1180, %t22.entry], [%v1679, %t22.latch]
  %v1284 = phi i32 [%v1181, %t22.entry], [%v1680, %t22.latch]
  %v1285 = phi i32 [%v1182, %t22.entry], [%v1681, %t22.latch]
  %v1286 = phi <4 x i32> [%v1184, %t22.entry], [%v1683, %t22.latch]
  %v1287 = phi i1 [%v1087, %t22.entry], [%v1586, %t22.latch]
  %v1288 = phi <4 x i32> [%v1186, %t22.entry], [%v1685, %t22.latch]
  %v1289 = phi i1 [%v1090, %t22.entry], [%v1589, %t22.latch]
  %v1290 = phi <4 x i32> [%v1188, %t22.entry], [%v1687, %t22.latch]
  %v1291 = phi i1 [%v1093, %t22.entry], [%v1592, %t22.latch]
  %v1292 = phi <4 x i32> [%v1190, %t22.entry], [%v1689, %t22.latch]
  %v1293 = phi i1 [%v1096, %t22.entry], [%v1595, %t22.latch]
  %v1294 = phi <4 x i32> [%v1192, %t22.entry], [%v1691, %t22.latch]
  %v1295 = phi i1 [%v1099, %t22.entry], [%v1598, %t22.latch]
  %v1296 = phi <4 x i32> [%v1194, %t22.entry], [%v1693, %t22.latch]
  %v1297 = phi i1 [%v1102, %t22.entry], [%v1601, %t22.latch]
  %v1298 = phi <4 x i32> [%v1196, %t22.entry], [%v1695, %t22.latch]
  %v1299 = phi i1 [%v1105, %t22.entry], [%v1604, %t22.latch]
  %v1300 = phi <4 x i32> [%v1198, %t22.entry], [%v1697, %t22.latch]
  %v1301 = phi i1 [%v1108, %t22.entry], [%v1607, %t22.latch]
  %v1302 = phi <4 x float> [%v731, %t22.entry], [%v1944, %t22.latch]
  %v1303 = phi <4 x float> [%v731, %t22.entry], [%v1945, %t22.latch]
  %v1304 = phi <4 x float> [%v731, %t22.entry], [%v1946, %t22.latch]
  %v1305 = phi <4 x float> [%v731, %t22.entry], [%v1947, %t22.latch]
  %v1306 = phi float [%v19, %t22.entry], [%v1824, %t22.latch]
  %v1307 = phi float [%v742, %t22.entry], [%v1875, %t22.latch]
  %t22.more = icmp slt i32 %v1253, %v727
  br i1 %t22.more, label %t22.body, label %t22.exit
t22.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1308 = add nsw i32 %v1253, %v0
  %v1309 = icmp slt i32 %v1308, %v727
  %v1310 = mul i32 %v0, %v8
  %v1311 = add nsw i32 %v1253, %v1310
  %v1312 = icmp slt i32 %v1311, %v727
  %v1313 = select i1 %v1312, i32 %v1311, i32 %v1308
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v1314.one = insertelement <4 x i32> poison, i32 %v3, i32 0
  %v1314 = shufflevector <4 x i32> %v1314.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v1315.one = insertelement <4 x i1> poison, i1 %v1255, i32 0
  %v1315 = shufflevector <4 x i1> %v1315.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1316 = select <4 x i1> %v1315, <4 x i32> %v1254, <4 x i32> %v1314
  %v1317 = bitcast <4 x i32> %v1316 to <8 x bfloat>
  %v1318.one = insertelement <4 x i1> poison, i1 %v1257, i32 0
  %v1318 = shufflevector <4 x i1> %v1318.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1319 = select <4 x i1> %v1318, <4 x i32> %v1256, <4 x i32> %v1314
  %v1320 = bitcast <4 x i32> %v1319 to <8 x bfloat>
  %v1321.one = insertelement <4 x i1> poison, i1 %v1259, i32 0
  %v1321 = shufflevector <4 x i1> %v1321.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1322 = select <4 x i1> %v1321, <4 x i32> %v1258, <4 x i32> %v1314
  %v1323 = bitcast <4 x i32> %v1322 to <8 x bfloat>
  %v1324.one = insertelement <4 x i1> poison, i1 %v1261, i32 0
  %v1324 = shufflevector <4 x i1> %v1324.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1325 = select <4 x i1> %v1324, <4 x i32> %v1260, <4 x i32> %v1314
  %v1326 = bitcast <4 x i32> %v1325 to <8 x bfloat>
  %v1327.one = insertelement <4 x i1> poison, i1 %v1263, i32 0
  %v1327 = shufflevector <4 x i1> %v1327.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1328 = select <4 x i1> %v1327, <4 x i32> %v1262, <4 x i32> %v1314
  %v1329 = bitcast <4 x i32> %v1328 to <8 x bfloat>
  %v1330.one = insertelement <4 x i1> poison, i1 %v1265, i32 0
  %v1330 = shufflevector <4 x i1> %v1330.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1331 = select <4 x i1> %v1330, <4 x i32> %v1264, <4 x i32> %v1314
  %v1332 = bitcast <4 x i32> %v1331 to <8 x bfloat>
  %v1333.one = insertelement <4 x i1> poison, i1 %v1267, i32 0
  %v1333 = shufflevector <4 x i1> %v1333.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1334 = select <4 x i1> %v1333, <4 x i32> %v1266, <4 x i32> %v1314
  %v1335 = bitcast <4 x i32> %v1334 to <8 x bfloat>
  %v1336.one = insertelement <4 x i1> poison, i1 %v1269, i32 0
  %v1336 = shufflevector <4 x i1> %v1336.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1337 = select <4 x i1> %v1336, <4 x i32> %v1268, <4 x i32> %v1314
  %v1338 = bitcast <4 x i32> %v1337 to <8 x bfloat>
  %v1339 = and i32 %v1, %v7
  %v1340 = and i32 %v1, %v13
  %v1341 = shl i32 %v1340, %v8
  %v1342 = xor i32 %v1339, %v1341
  %v1343 = and i32 %v1, %v10
  %v1344 = shl i32 %v1343, %v6
  %v1345 = xor i32 %v1342, %v1344
  %t25.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1345
  %t25.raw = bitcast <8 x bfloat> %v1317 to <4 x i32>
  store <4 x i32> %t25.raw, ptr addrspace(3) %t25.at, align 16
  %v1346 = xor i32 %v1345, %v21
  %v1347 = add i32 %v1346, %v40
  %t26.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1347
  %t26.raw = bitcast <8 x bfloat> %v1320 to <4 x i32>
  store <4 x i32> %t26.raw, ptr addrspace(3) %t26.at, align 16
  %v1348 = add i32 %v1345, %v26
  %t27.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1348
  %t27.raw = bitcast <8 x bfloat> %v1323 to <4 x i32>
  store <4 x i32> %t27.raw, ptr addrspace(3) %t27.at, align 16
  %v1349 = add i32 %v1346, %v41
  %t28.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1349
  %t28.raw = bitcast <8 x bfloat> %v1326 to <4 x i32>
  store <4 x i32> %t28.raw, ptr addrspace(3) %t28.at, align 16
  %v1350 = add i32 %v1345, %v27
  %t29.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1350
  %t29.raw = bitcast <8 x bfloat> %v1329 to <4 x i32>
  store <4 x i32> %t29.raw, ptr addrspace(3) %t29.at, align 16
  %v1351 = add i32 %v1346, %v42
  %t30.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1351
  %t30.raw = bitcast <8 x bfloat> %v1332 to <4 x i32>
  store <4 x i32> %t30.raw, ptr addrspace(3) %t30.at, align 16
  %v1352 = add i32 %v1345, %v28
  %t31.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1352
  %t31.raw = bitcast <8 x bfloat> %v1335 to <4 x i32>
  store <4 x i32> %t31.raw, ptr addrspace(3) %t31.at, align 16
  %v1353 = add i32 %v1346, %v43
  %t32.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1353
  %t32.raw = bitcast <8 x bfloat> %v1338 to <4 x i32>
  store <4 x i32> %t32.raw, ptr addrspace(3) %t32.at, align 16
  %v1354 = add i32 %v1308, %v799
  %v1355 = call i32 @llvm.smin(i32 %v1354, i32 %arg.derived.39)
  %v1356 = icmp slt i32 %v1354, %v727
  %v1357 = icmp ult i32 %v1270, %arg.pages
  %v1358 = and i1 %v1356, %v1357
  %v1359 = urem i32 %v1355, %arg.page_size
  %v1360 = sext i32 %v1270 to i64
  %v1361 = mul i64 %v1360, %v817
  %v1362 = sext i32 %v1359 to i64
  %v1363 = mul i64 %v1362, %v820
  %v1364 = add i64 %v1361, %v1363
  %v1365 = add i64 %v1364, %v825
  %v1366 = add i64 %v1365, %v828
  %v1367 = add i32 %v1308, %v830
  %v1368 = call i32 @llvm.smin(i32 %v1367, i32 %arg.derived.39)
  %v1369 = icmp slt i32 %v1367, %v727
  %v1370 = icmp ult i32 %v1271, %arg.pages
  %v1371 = and i1 %v1369, %v1370
  %v1372 = urem i32 %v1368, %arg.page_size
  %v1373 = sext i32 %v1271 to i64
  %v1374 = mul i64 %v1373, %v817
  %v1375 = sext i32 %v1372 to i64
  %v1376 = mul i64 %v1375, %v820
  %v1377 = add i64 %v1374, %v1376
  %v1378 = add i64 %v1377, %v825
  %v1379 = add i64 %v1378, %v828
  %v1380 = add i32 %v1308, %v850
  %v1381 = call i32 @llvm.smin(i32 %v1380, i32 %arg.derived.39)
  %v1382 = icmp slt i32 %v1380, %v727
  %v1383 = icmp ult i32 %v1272, %arg.pages
  %v1384 = and i1 %v1382, %v1383
  %v1385 = urem i32 %v1381, %arg.page_size
  %v1386 = sext i32 %v1272 to i64
  %v1387 = mul i64 %v1386, %v817
  %v1388 = sext i32 %v1385 to i64
  %v1389 = mul i64 %v1388, %v820
  %v1390 = add i64 %v1387, %v1389
  %v1391 = add i64 %v1390, %v825
  %v1392 = add i64 %v1391, %v828
  %v1393 = add i32 %v1308, %v870
  %v1394 = call i32 @llvm.smin(i32 %v1393, i32 %arg.derived.39)
  %v1395 = icmp slt i32 %v1393, %v727
  %v1396 = icmp ult i32 %v1273, %arg.pages
  %v1397 = and i1 %v1395, %v1396
  %v1398 = urem i32 %v1394, %arg.page_size
  %v1399 = sext i32 %v1273 to i64
  %v1400 = mul i64 %v1399, %v817
  %v1401 = sext i32 %v1398 to i64
  %v1402 = mul i64 %v1401, %v820
  %v1403 = add i64 %v1400, %v1402
  %v1404 = add i64 %v1403, %v825
  %v1405 = add i64 %v1404, %v828
  %v1406 = add i32 %v1308, %v890
  %v1407 = call i32 @llvm.smin(i32 %v1406, i32 %arg.derived.39)
  %v1408 = icmp slt i32 %v1406, %v727
  %v1409 = icmp ult i32 %v1274, %arg.pages
  %v1410 = and i1 %v1408, %v1409
  %v1411 = urem i32 %v1407, %arg.page_size
  %v1412 = sext i32 %v1274 to i64
  %v1413 = mul i64 %v1412, %v817
  %v1414 = sext i32 %v1411 to i64
  %v1415 = mul i64 %v1414, %v820
  %v1416 = add i64 %v1413, %v1415
  %v1417 = add i64 %v1416, %v825
  %v1418 = add i64 %v1417, %v828
  %v1419 = add i32 %v1308, %v910
  %v1420 = call i32 @llvm.smin(i32 %v1419, i32 %arg.derived.39)
  %v1421 = icmp slt i32 %v1419, %v727
  %v1422 = icmp ult i32 %v1275, %arg.pages
  %v1423 = and i1 %v1421, %v1422
  %v1424 = urem i32 %v1420, %arg.page_size
  %v1425 = sext i32 %v1275 to i64
  %v1426 = mul i64 %v1425, %v817
  %v1427 = sext i32 %v1424 to i64
  %v1428 = mul i64 %v1427, %v820
  %v1429 = add i64 %v1426, %v1428
  %v1430 = add i64 %v1429, %v825
  %v1431 = add i64 %v1430, %v828
  %v1432 = add i32 %v1308, %v930
  %v1433 = call i32 @llvm.smin(i32 %v1432, i32 %arg.derived.39)
  %v1434 = icmp slt i32 %v1432, %v727
  %v1435 = icmp ult i32 %v1276, %arg.pages
  %v1436 = and i1 %v1434, %v1435
  %v1437 = urem i32 %v1433, %arg.page_size
  %v1438 = sext i32 %v1276 to i64
  %v1439 = mul i64 %v1438, %v817
  %v1440 = sext i32 %v1437 to i64
  %v1441 = mul i64 %v1440, %v820
  %v1442 = add i64 %v1439, %v1441
  %v1443 = add i64 %v1442, %v825
  %v1444 = add i64 %v1443, %v828
  %v1445 = add i32 %v1308, %v950
  %v1446 = call i32 @llvm.smin(i32 %v1445, i32 %arg.derived.39)
  %v1447 = icmp slt i32 %v1445, %v727
  %v1448 = icmp ult i32 %v1277, %arg.pages
  %v1449 = and i1 %v1447, %v1448
  %v1450 = urem i32 %v1446, %arg.page_size
  %v1451 = sext i32 %v1277 to i64
  %v1452 = mul i64 %v1451, %v817
  %v1453 = sext i32 %v1450 to i64
  %v1454 = mul i64 %v1453, %v820
  %v1455 = add i64 %v1452, %v1454
  %v1456 = add i64 %v1455, %v825
  %v1457 = add i64 %v1456, %v828
  %v1458 = and i1 %v1309, %v1358
  %v1459 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v1366
  %v1460 = select i1 %v1458, ptr addrspace(1) %v1459, ptr addrspace(1) %v797
  %v1461 = and i1 %v1309, %v1371
  %v1462 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v1379
  %v1463 = select i1 %v1461, ptr addrspace(1) %v1462, ptr addrspace(1) %v797
  %v1464 = and i1 %v1309, %v1384
  %v1465 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v1392
  %v1466 = select i1 %v1464, ptr addrspace(1) %v1465, ptr addrspace(1) %v797
  %v1467 = and i1 %v1309, %v1397
  %v1468 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v1405
  %v1469 = select i1 %v1467, ptr addrspace(1) %v1468, ptr addrspace(1) %v797
  %v1470 = and i1 %v1309, %v1410
  %v1471 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v1418
  %v1472 = select i1 %v1470, ptr addrspace(1) %v1471, ptr addrspace(1) %v797
  %v1473 = and i1 %v1309, %v1423
  %v1474 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v1431
  %v1475 = select i1 %v1473, ptr addrspace(1) %v1474, ptr addrspace(1) %v797
  %v1476 = and i1 %v1309, %v1436
  %v1477 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v1444
  %v1478 = select i1 %v1476, ptr addrspace(1) %v1477, ptr addrspace(1) %v797
  %v1479 = and i1 %v1309, %v1449
  %v1480 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v1457
  %v1481 = select i1 %v1479, ptr addrspace(1) %v1480, ptr addrspace(1) %v797
  %v1482 = getelementptr i8, ptr addrspace(1) %v1460, i32 %v3
  %v1483.raw = load <4 x i32>, ptr addrspace(1) %v1482, align 16, !nontemporal !0
  %v1483 = bitcast <4 x i32> %v1483.raw to <4 x i32>
  %v1484 = getelementptr i8, ptr addrspace(1) %v1463, i32 %v3
  %v1485.raw = load <4 x i32>, ptr addrspace(1) %v1484, align 16, !nontemporal !0
  %v1485 = bitcast <4 x i32> %v1485.raw to <4 x i32>
  %v1486 = getelementptr i8, ptr addrspace(1) %v1466, i32 %v3
  %v1487.raw = load <4 x i32>, ptr addrspace(1) %v1486, align 16, !nontemporal !0
  %v1487 = bitcast <4 x i32> %v1487.raw to <4 x i32>
  %v1488 = getelementptr i8, ptr addrspace(1) %v1469, i32 %v3
  %v1489.raw = load <4 x i32>, ptr addrspace(1) %v1488, align 16, !nontemporal !0
  %v1489 = bitcast <4 x i32> %v1489.raw to <4 x i32>
  %v1490 = getelementptr i8, ptr addrspace(1) %v1472, i32 %v3
  %v1491.raw = load <4 x i32>, ptr addrspace(1) %v1490, align 16, !nontemporal !0
  %v1491 = bitcast <4 x i32> %v1491.raw to <4 x i32>
  %v1492 = getelementptr i8, ptr addrspace(1) %v1475, i32 %v3
  %v1493.raw = load <4 x i32>, ptr addrspace(1) %v1492, align 16, !nontemporal !0
  %v1493 = bitcast <4 x i32> %v1493.raw to <4 x i32>
  %v1494 = getelementptr i8, ptr addrspace(1) %v1478, i32 %v3
  %v1495.raw = load <4 x i32>, ptr addrspace(1) %v1494, align 16, !nontemporal !0
  %v1495 = bitcast <4 x i32> %v1495.raw to <4 x i32>
  %v1496 = getelementptr i8, ptr addrspace(1) %v1481, i32 %v3
  %v1497.raw = load <4 x i32>, ptr addrspace(1) %v1496, align 16, !nontemporal !0
  %v1497 = bitcast <4 x i32> %v1497.raw to <4 x i32>
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v1498.one = insertelement <4 x i1> poison, i1 %v1287, i32 0
  %v1498 = shufflevector <4 x i1> %v1498.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1499 = select <4 x i1> %v1498, <4 x i32> %v1286, <4 x i32> %v1314
  %v1500 = bitcast <4 x i32> %v1499 to <8 x bfloat>
  %v1501.one = insertelement <4 x i1> poison, i1 %v1289, i32 0
  %v1501 = shufflevector <4 x i1> %v1501.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1502 = select <4 x i1> %v1501, <4 x i32> %v1288, <4 x i32> %v1314
  %v1503 = bitcast <4 x i32> %v1502 to <8 x bfloat>
  %v1504.one = insertelement <4 x i1> poison, i1 %v1291, i32 0
  %v1504 = shufflevector <4 x i1> %v1504.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1505 = select <4 x i1> %v1504, <4 x i32> %v1290, <4 x i32> %v1314
  %v1506 = bitcast <4 x i32> %v1505 to <8 x bfloat>
  %v1507.one = insertelement <4 x i1> poison, i1 %v1293, i32 0
  %v1507 = shufflevector <4 x i1> %v1507.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1508 = select <4 x i1> %v1507, <4 x i32> %v1292, <4 x i32> %v1314
  %v1509 = bitcast <4 x i32> %v1508 to <8 x bfloat>
  %v1510.one = insertelement <4 x i1> poison, i1 %v1295, i32 0
  %v1510 = shufflevector <4 x i1> %v1510.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1511 = select <4 x i1> %v1510, <4 x i32> %v1294, <4 x i32> %v1314
  %v1512 = bitcast <4 x i32> %v1511 to <8 x bfloat>
  %v1513.one = insertelement <4 x i1> poison, i1 %v1297, i32 0
  %v1513 = shufflevector <4 x i1> %v1513.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1514 = select <4 x i1> %v1513, <4 x i32> %v1296, <4 x i32> %v1314
  %v1515 = bitcast <4 x i32> %v1514 to <8 x bfloat>
  %v1516.one = insertelement <4 x i1> poison, i1 %v1299, i32 0
  %v1516 = shufflevector <4 x i1> %v1516.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1517 = select <4 x i1> %v1516, <4 x i32> %v1298, <4 x i32> %v1314
  %v1518 = bitcast <4 x i32> %v1517 to <8 x bfloat>
  %v1519.one = insertelement <4 x i1> poison, i1 %v1301, i32 0
  %v1519 = shufflevector <4 x i1> %v1519.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v1520 = select <4 x i1> %v1519, <4 x i32> %v1300, <4 x i32> %v1314
  %v1521 = bitcast <4 x i32> %v1520 to <8 x bfloat>
  %t34.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1345
  %t34.raw = bitcast <8 x bfloat> %v1500 to <4 x i32>
  store <4 x i32> %t34.raw, ptr addrspace(3) %t34.at, align 16
  %t35.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1347
  %t35.raw = bitcast <8 x bfloat> %v1503 to <4 x i32>
  store <4 x i32> %t35.raw, ptr addrspace(3) %t35.at, align 16
  %t36.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1348
  %t36.raw = bitcast <8 x bfloat> %v1506 to <4 x i32>
  store <4 x i32> %t36.raw, ptr addrspace(3) %t36.at, align 16
  %t37.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1349
  %t37.raw = bitcast <8 x bfloat> %v1509 to <4 x i32>
  store <4 x i32> %t37.raw, ptr addrspace(3) %t37.at, align 16
  %t38.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1350
  %t38.raw = bitcast <8 x bfloat> %v1512 to <4 x i32>
  store <4 x i32> %t38.raw, ptr addrspace(3) %t38.at, align 16
  %t39.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1351
  %t39.raw = bitcast <8 x bfloat> %v1515 to <4 x i32>
  store <4 x i32> %t39.raw, ptr addrspace(3) %t39.at, align 16
  %t40.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1352
  %t40.raw = bitcast <8 x bfloat> %v1518 to <4 x i32>
  store <4 x i32> %t40.raw, ptr addrspace(3) %t40.at, align 16
  %t41.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1353
  %t41.raw = bitcast <8 x bfloat> %v1521 to <4 x i32>
  store <4 x i32> %t41.raw, ptr addrspace(3) %t41.at, align 16
  %v1522 = icmp ult i32 %v1278, %arg.pages
  %v1523 = and i1 %v1356, %v1522
  %v1524 = sext i32 %v1278 to i64
  %v1525 = mul i64 %v1524, %v1015
  %v1526 = mul i64 %v1362, %v1017
  %v1527 = add i64 %v1525, %v1526
  %v1528 = add i64 %v1527, %v1021
  %v1529 = add i64 %v1528, %v828
  %v1530 = icmp ult i32 %v1279, %arg.pages
  %v1531 = and i1 %v1369, %v1530
  %v1532 = sext i32 %v1279 to i64
  %v1533 = mul i64 %v1532, %v1015
  %v1534 = mul i64 %v1375, %v1017
  %v1535 = add i64 %v1533, %v1534
  %v1536 = add i64 %v1535, %v1021
  %v1537 = add i64 %v1536, %v828
  %v1538 = icmp ult i32 %v1280, %arg.pages
  %v1539 = and i1 %v1382, %v1538
  %v1540 = sext i32 %v1280 to i64
  %v1541 = mul i64 %v1540, %v1015
  %v1542 = mul i64 %v1388, %v1017
  %v1543 = add i64 %v1541, %v1542
  %v1544 = add i64 %v1543, %v1021
  %v1545 = add i64 %v1544, %v828
  %v1546 = icmp ult i32 %v1281, %arg.pages
  %v1547 = and i1 %v1395, %v1546
  %v1548 = sext i32 %v1281 to i64
  %v1549 = mul i64 %v1548, %v1015
  %v1550 = mul i64 %v1401, %v1017
  %v1551 = add i64 %v1549, %v1550
  %v1552 = add i64 %v1551, %v1021
  %v1553 = add i64 %v1552, %v828
  %v1554 = icmp ult i32 %v1282, %arg.pages
  %v1555 = and i1 %v1408, %v1554
  %v1556 = sext i32 %v1282 to i64
  %v1557 = mul i64 %v1556, %v1015
  %v1558 = mul i64 %v1414, %v1017
  %v1559 = add i64 %v1557, %v1558
  %v1560 = add i64 %v1559, %v1021
  %v1561 = add i64 %v1560, %v828
  %v1562 = icmp ult i32 %v1283, %arg.pages
  %v1563 = and i1 %v1421, %v1562
  %v1564 = sext i32 %v1283 to i64
  %v1565 = mul i64 %v1564, %v1015
  %v1566 = mul i64 %v1427, %v1017
  %v1567 = add i64 %v1565, %v1566
  %v1568 = add i64 %v1567, %v1021
  %v1569 = add i64 %v1568, %v828
  %v1570 = icmp ult i32 %v1284, %arg.pages
  %v1571 = and i1 %v1434, %v1570
  %v1572 = sext i32 %v1284 to i64
  %v1573 = mul i64 %v1572, %v1015
  %v1574 = mul i64 %v1440, %v1017
  %v1575 = add i64 %v1573, %v1574
  %v1576 = add i64 %v1575, %v1021
  %v1577 = add i64 %v1576, %v828
  %v1578 = icmp ult i32 %v1285, %arg.pages
  %v1579 = and i1 %v1447, %v1578
  %v1580 = sext i32 %v1285 to i64
  %v1581 = mul i64 %v1580, %v1015
  %v1582 = mul i64 %v1453, %v1017
  %v1583 = add i64 %v1581, %v1582
  %v1584 = add i64 %v1583, %v1021
  %v1585 = add i64 %v1584, %v828
  %v1586 = and i1 %v1309, %v1523
  %v1587 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1529
  %v1588 = select i1 %v1586, ptr addrspace(1) %v1587, ptr addrspace(1) %v1010
  %v1589 = and i1 %v1309, %v1531
  %v1590 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1537
  %v1591 = select i1 %v1589, ptr addrspace(1) %v1590, ptr addrspace(1) %v1010
  %v1592 = and i1 %v1309, %v1539
  %v1593 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1545
  %v1594 = select i1 %v1592, ptr addrspace(1) %v1593, ptr addrspace(1) %v1010
  %v1595 = and i1 %v1309, %v1547
  %v1596 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1553
  %v1597 = select i1 %v1595, ptr addrspace(1) %v1596, ptr addrspace(1) %v1010
  %v1598 = and i1 %v1309, %v1555
  %v1599 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1561
  %v1600 = select i1 %v1598, ptr addrspace(1) %v1599, ptr addrspace(1) %v1010
  %v1601 = and i1 %v1309, %v1563
  %v1602 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1569
  %v1603 = select i1 %v1601, ptr addrspace(1) %v1602, ptr addrspace(1) %v1010
  %v1604 = and i1 %v1309, %v1571
  %v1605 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1577
  %v1606 = select i1 %v1604, ptr addrspace(1) %v1605, ptr addrspace(1) %v1010
  %v1607 = and i1 %v1309, %v1579
  %v1608 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v1585
  %v1609 = select i1 %v1607, ptr addrspace(1) %v1608, ptr addrspace(1) %v1010
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v1610 = add i32 %v1313, %v799
  %v1611 = call i32 @llvm.smin(i32 %v1610, i32 %arg.derived.39)
  %v1612 = udiv i32 %v1611, %arg.page_size
  %v1613 = sext i32 %v1612 to i64
  %v1614 = mul i64 %v1613, %v9
  %v1615 = add i64 %v806, %v1614
  %v1616 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1615
  %v1617.raw = load i32, ptr addrspace(1) %v1616, align 4
  %v1617 = bitcast i32 %v1617.raw to i32
  %v1618 = add i32 %v1313, %v830
  %v1619 = call i32 @llvm.smin(i32 %v1618, i32 %arg.derived.39)
  %v1620 = udiv i32 %v1619, %arg.page_size
  %v1621 = sext i32 %v1620 to i64
  %v1622 = mul i64 %v1621, %v9
  %v1623 = add i64 %v806, %v1622
  %v1624 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1623
  %v1625.raw = load i32, ptr addrspace(1) %v1624, align 4
  %v1625 = bitcast i32 %v1625.raw to i32
  %v1626 = add i32 %v1313, %v850
  %v1627 = call i32 @llvm.smin(i32 %v1626, i32 %arg.derived.39)
  %v1628 = udiv i32 %v1627, %arg.page_size
  %v1629 = sext i32 %v1628 to i64
  %v1630 = mul i64 %v1629, %v9
  %v1631 = add i64 %v806, %v1630
  %v1632 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1631
  %v1633.raw = load i32, ptr addrspace(1) %v1632, align 4
  %v1633 = bitcast i32 %v1633.raw to i32
  %v1634 = add i32 %v1313, %v870
  %v1635 = call i32 @llvm.smin(i32 %v1634, i32 %arg.derived.39)
  %v1636 = udiv i32 %v1635, %arg.page_size
  %v1637 = sext i32 %v1636 to i64
  %v1638 = mul i64 %v1637, %v9
  %v1639 = add i64 %v806, %v1638
  %v1640 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1639
  %v1641.raw = load i32, ptr addrspace(1) %v1640, align 4
  %v1641 = bitcast i32 %v1641.raw to i32
  %v1642 = add i32 %v1313, %v890
  %v1643 = call i32 @llvm.smin(i32 %v1642, i32 %arg.derived.39)
  %v1644 = udiv i32 %v1643, %arg.page_size
  %v1645 = sext i32 %v1644 to i64
  %v1646 = mul i64 %v1645, %v9
  %v1647 = add i64 %v806, %v1646
  %v1648 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1647
  %v1649.raw = load i32, ptr addrspace(1) %v1648, align 4
  %v1649 = bitcast i32 %v1649.raw to i32
  %v1650 = add i32 %v1313, %v910
  %v1651 = call i32 @llvm.smin(i32 %v1650, i32 %arg.derived.39)
  %v1652 = udiv i32 %v1651, %arg.page_size
  %v1653 = sext i32 %v1652 to i64
  %v1654 = mul i64 %v1653, %v9
  %v1655 = add i64 %v806, %v1654
  %v1656 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1655
  %v1657.raw = load i32, ptr addrspace(1) %v1656, align 4
  %v1657 = bitcast i32 %v1657.raw to i32
  %v1658 = add i32 %v1313, %v930
  %v1659 = call i32 @llvm.smin(i32 %v1658, i32 %arg.derived.39)
  %v1660 = udiv i32 %v1659, %arg.page_size
  %v1661 = sext i32 %v1660 to i64
  %v1662 = mul i64 %v1661, %v9
  %v1663 = add i64 %v806, %v1662
  %v1664 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1663
  %v1665.raw = load i32, ptr addrspace(1) %v1664, align 4
  %v1665 = bitcast i32 %v1665.raw to i32
  %v1666 = add i32 %v1313, %v950
  %v1667 = call i32 @llvm.smin(i32 %v1666, i32 %arg.derived.39)
  %v1668 = udiv i32 %v1667, %arg.page_size
  %v1669 = sext i32 %v1668 to i64
  %v1670 = mul i64 %v1669, %v9
  %v1671 = add i64 %v806, %v1670
  %v1672 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1671
  %v1673.raw = load i32, ptr addrspace(1) %v1672, align 4
  %v1673 = bitcast i32 %v1673.raw to i32
  %v1674.raw = load i32, ptr addrspace(1) %v1616, align 4
  %v1674 = bitcast i32 %v1674.raw to i32
  %v1675.raw = load i32, ptr addrspace(1) %v1624, align 4
  %v1675 = bitcast i32 %v1675.raw to i32
  %v1676.raw = load i32, ptr addrspace(1) %v1632, align 4
  %v1676 = bitcast i32 %v1676.raw to i32
  %v1677.raw = load i32, ptr addrspace(1) %v1640, align 4
  %v1677 = bitcast i32 %v1677.raw to i32
  %v1678.raw = load i32, ptr addrspace(1) %v1648, align 4
  %v1678 = bitcast i32 %v1678.raw to i32
  %v1679.raw = load i32, ptr addrspace(1) %v1656, align 4
  %v1679 = bitcast i32 %v1679.raw to i32
  %v1680.raw = load i32, ptr addrspace(1) %v1664, align 4
  %v1680 = bitcast i32 %v1680.raw to i32
  %v1681.raw = load i32, ptr addrspace(1) %v1672, align 4
  %v1681 = bitcast i32 %v1681.raw to i32
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v1682 = getelementptr i8, ptr addrspace(1) %v1588, i32 %v3
  %v1683.raw = load <4 x i32>, ptr addrspace(1) %v1682, align 16, !nontemporal !0
  %v1683 = bitcast <4 x i32> %v1683.raw to <4 x i32>
  %v1684 = getelementptr i8, ptr addrspace(1) %v1591, i32 %v3
  %v1685.raw = load <4 x i32>, ptr addrspace(1) %v1684, align 16, !nontemporal !0
  %v1685 = bitcast <4 x i32> %v1685.raw to <4 x i32>
  %v1686 = getelementptr i8, ptr addrspace(1) %v1594, i32 %v3
  %v1687.raw = load <4 x i32>, ptr addrspace(1) %v1686, align 16, !nontemporal !0
  %v1687 = bitcast <4 x i32> %v1687.raw to <4 x i32>
  %v1688 = getelementptr i8, ptr addrspace(1) %v1597, i32 %v3
  %v1689.raw = load <4 x i32>, ptr addrspace(1) %v1688, align 16, !nontemporal !0
  %v1689 = bitcast <4 x i32> %v1689.raw to <4 x i32>
  %v1690 = getelementptr i8, ptr addrspace(1) %v1600, i32 %v3
  %v1691.raw = load <4 x i32>, ptr addrspace(1) %v1690, align 16, !nontemporal !0
  %v1691 = bitcast <4 x i32> %v1691.raw to <4 x i32>
  %v1692 = getelementptr i8, ptr addrspace(1) %v1603, i32 %v3
  %v1693.raw = load <4 x i32>, ptr addrspace(1) %v1692, align 16, !nontemporal !0
  %v1693 = bitcast <4 x i32> %v1693.raw to <4 x i32>
  %v1694 = getelementptr i8, ptr addrspace(1) %v1606, i32 %v3
  %v1695.raw = load <4 x i32>, ptr addrspace(1) %v1694, align 16, !nontemporal !0
  %v1695 = bitcast <4 x i32> %v1695.raw to <4 x i32>
  %v1696 = getelementptr i8, ptr addrspace(1) %v1609, i32 %v3
  %v1697.raw = load <4 x i32>, ptr addrspace(1) %v1696, align 16, !nontemporal !0
  %v1697 = bitcast <4 x i32> %v1697.raw to <4 x i32>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v1698 = and i32 %v1, %v12
  %v1699 = shl i32 %v1698, %v5
  %v1700 = xor i32 %v752, %v1699
  %v1701 = shl i32 %v1698, %v8
  %v1702 = xor i32 %v1700, %v1701
  %v1703 = and i32 %v1, %v6
  %v1704 = shl i32 %v1703, %v11
  %v1705 = xor i32 %v1702, %v1704
  %v1706 = and i32 %v1, %v8
  %v1707 = shl i32 %v1706, %v24
  %v1708 = xor i32 %v1705, %v1707
  %v1709 = shl i32 %v751, %v25
  %v1710 = xor i32 %v1708, %v1709
  %v1711 = add i32 %v1710, %v3
  %v1712.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1711
  %v1712.raw = load <4 x i32>, ptr addrspace(3) %v1712.at, align 16, !alias.scope !5, !noalias !6
  %v1712 = bitcast <4 x i32> %v1712.raw to <8 x bfloat>
  %v1713 = add i32 %v1711, %v26
  %v1714.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1713
  %v1714.raw = load <4 x i32>, ptr addrspace(3) %v1714.at, align 16, !alias.scope !5, !noalias !6
  %v1714 = bitcast <4 x i32> %v1714.raw to <8 x bfloat>
  %v1715 = add i32 %v1711, %v27
  %v1716.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1715
  %v1716.raw = load <4 x i32>, ptr addrspace(3) %v1716.at, align 16, !alias.scope !5, !noalias !6
  %v1716 = bitcast <4 x i32> %v1716.raw to <8 x bfloat>
  %v1717 = add i32 %v1711, %v28
  %v1718.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1717
  %v1718.raw = load <4 x i32>, ptr addrspace(3) %v1718.at, align 16, !alias.scope !5, !noalias !6
  %v1718 = bitcast <4 x i32> %v1718.raw to <8 x bfloat>
  %v1719.a = bitcast <8 x bfloat> %v1712 to <8 x bfloat>
  %v1719.b = bitcast <8 x bfloat> %v785 to <8 x bfloat>
  %v1719 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1719.a, <8 x bfloat> %v1719.b, <4 x float> %v731, i32 0, i32 0, i32 0)
  %v1720.a = bitcast <8 x bfloat> %v1714 to <8 x bfloat>
  %v1720.b = bitcast <8 x bfloat> %v785 to <8 x bfloat>
  %v1720 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1720.a, <8 x bfloat> %v1720.b, <4 x float> %v731, i32 0, i32 0, i32 0)
  %v1721.a = bitcast <8 x bfloat> %v1716 to <8 x bfloat>
  %v1721.b = bitcast <8 x bfloat> %v785 to <8 x bfloat>
  %v1721 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1721.a, <8 x bfloat> %v1721.b, <4 x float> %v731, i32 0, i32 0, i32 0)
  %v1722.a = bitcast <8 x bfloat> %v1718 to <8 x bfloat>
  %v1722.b = bitcast <8 x bfloat> %v785 to <8 x bfloat>
  %v1722 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1722.a, <8 x bfloat> %v1722.b, <4 x float> %v731, i32 0, i32 0, i32 0)
  %v1723 = xor i32 %v1710, %v0
  %v1724 = add i32 %v1723, %v3
  %v1725.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1724
  %v1725.raw = load <4 x i32>, ptr addrspace(3) %v1725.at, align 16, !alias.scope !5, !noalias !6
  %v1725 = bitcast <4 x i32> %v1725.raw to <8 x bfloat>
  %v1726 = add i32 %v1724, %v26
  %v1727.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1726
  %v1727.raw = load <4 x i32>, ptr addrspace(3) %v1727.at, align 16, !alias.scope !5, !noalias !6
  %v1727 = bitcast <4 x i32> %v1727.raw to <8 x bfloat>
  %v1728 = add i32 %v1724, %v27
  %v1729.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1728
  %v1729.raw = load <4 x i32>, ptr addrspace(3) %v1729.at, align 16, !alias.scope !5, !noalias !6
  %v1729 = bitcast <4 x i32> %v1729.raw to <8 x bfloat>
  %v1730 = add i32 %v1724, %v28
  %v1731.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v1730
  %v1731.raw = load <4 x i32>, ptr addrspace(3) %v1731.at, align 16, !alias.scope !5, !noalias !6
  %v1731 = bitcast <4 x i32> %v1731.raw to <8 x bfloat>
  %v1732.a = bitcast <8 x bfloat> %v1725 to <8 x bfloat>
  %v1732.b = bitcast <8 x bfloat> %v790 to <8 x bfloat>
  %v1732 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1732.a, <8 x bfloat> %v1732.b, <4 x float> %v1719, i32 0, i32 0, i32 0)
  %v1733.a = bitcast <8 x bfloat> %v1727 to <8 x bfloat>
  %v1733.b = bitcast <8 x bfloat> %v790 to <8 x bfloat>
  %v1733 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1733.a, <8 x bfloat> %v1733.b, <4 x float> %v1720, i32 0, i32 0, i32 0)
  %v1734.a = bitcast <8 x bfloat> %v1729 to <8 x bfloat>
  %v1734.b = bitcast <8 x bfloat> %v790 to <8 x bfloat>
  %v1734 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1734.a, <8 x bfloat> %v1734.b, <4 x float> %v1721, i32 0, i32 0, i32 0)
  %v1735.a = bitcast <8 x bfloat> %v1731 to <8 x bfloat>
  %v1735.b = bitcast <8 x bfloat> %v790 to <8 x bfloat>
  %v1735 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1735.a, <8 x bfloat> %v1735.b, <4 x float> %v1722, i32 0, i32 0, i32 0)
  %v1736 = icmp slt i32 %v1253, %v725
  %v1737 = add i32 %v1253, %v0
  %v1738 = icmp sgt i32 %v1737, %v719
  %v1739 = or i1 %v1736, %v1738
  %v1740 = fcmp olt float %arg.scale, %v18
  %v1741 = or i1 %v1739, %v1740
  br i1 %v1741, label %t46.then, label %t46.else
t46.then:
  br i1 %v1740, label %t47.then, label %t47.else
t47.then:
  %v1750 = shufflevector <4 x float> %v1732, <4 x float> %v1733, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1751 = shufflevector <4 x float> %v1734, <4 x float> %v1735, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1752 = fneg <8 x float> %v1750
  %v1753 = fneg <8 x float> %v1751
  %v1754 = shufflevector <8 x float> %v1752, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1755 = shufflevector <8 x float> %v1752, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v1756 = shufflevector <8 x float> %v1753, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1757 = shufflevector <8 x float> %v1753, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  br label %t47.then.end
t47.then.end:
  br label %t47.join
t47.else:
  br label %t47.else.end
t47.else.end:
  br label %t47.join
t47.join:
  %v1746 = phi <4 x float> [%v1754, %t47.then.end], [%v1732, %t47.else.end]
  %v1747 = phi <4 x float> [%v1755, %t47.then.end], [%v1733, %t47.else.end]
  %v1748 = phi <4 x float> [%v1756, %t47.then.end], [%v1734, %t47.else.end]
  %v1749 = phi <4 x float> [%v1757, %t47.then.end], [%v1735, %t47.else.end]
  %v1758 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v1759 = add i32 %v751, %v3
  %v1760 = mul i32 %v1759, %v1758
  %v1761 = ashr i32 %v1760, %v13
  %v1762 = call i32 @llvm.smin(i32 %v1761, i32 %v722)
  %v1763 = add i32 %v1762, %v709
  %v1764 = add i32 %v1763, %v5
  %v1765 = sub i32 %v1764, %arg.derived.27
  %v1766 = add i32 %v1764, %arg.derived.28
  %v1767 = call i32 @llvm.smin(i32 %v1766, i32 %v706)
  %v1768 = ashr i32 %v752, %v8
  %v1769 = add i32 %v1768, %v1253
  %v1770.one = insertelement <8 x i32> poison, i32 %v1769, i32 0
  %v1770 = shufflevector <8 x i32> %v1770.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v1771 = shufflevector <16 x i32> %v29, <16 x i32> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1772 = shufflevector <16 x i32> %v29, <16 x i32> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v1773 = add <8 x i32> %v1770, %v1771
  %v1774 = add <8 x i32> %v1770, %v1772
  %v1775 = extractelement <8 x i32> %v1773, i32 0
  %v1776.one = insertelement <8 x i32> poison, i32 %v1775, i32 0
  %v1776 = shufflevector <8 x i32> %v1776.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v1777 = sub <8 x i32> %v1773, %v1776
  %v1778 = sub <8 x i32> %v1774, %v1776
  %v1779 = sub i32 %v1767, %v1775
  %v1780.one = insertelement <8 x i32> poison, i32 %v1779, i32 0
  %v1780 = shufflevector <8 x i32> %v1780.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v1781 = icmp slt <8 x i32> %v1777, %v1780
  %v1782 = icmp slt <8 x i32> %v1778, %v1780
  %v1783 = sub i32 %v1765, %v1775
  %v1784.one = insertelement <8 x i32> poison, i32 %v1783, i32 0
  %v1784 = shufflevector <8 x i32> %v1784.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v1785 = icmp sge <8 x i32> %v1777, %v1784
  %v1786 = icmp sge <8 x i32> %v1778, %v1784
  %v1787 = and <8 x i1> %v1781, %v1785
  %v1788 = and <8 x i1> %v1782, %v1786
  %v1789 = shufflevector <4 x float> %v1746, <4 x float> %v1747, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1790 = shufflevector <4 x float> %v1748, <4 x float> %v1749, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1791.one = insertelement <8 x float> poison, float %v30, i32 0
  %v1791 = shufflevector <8 x float> %v1791.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1792 = select <8 x i1> %v1787, <8 x float> %v1789, <8 x float> %v1791
  %v1793 = select <8 x i1> %v1788, <8 x float> %v1790, <8 x float> %v1791
  %v1794 = shufflevector <8 x float> %v1792, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1795 = shufflevector <8 x float> %v1792, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v1796 = shufflevector <8 x float> %v1793, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1797 = shufflevector <8 x float> %v1793, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  br label %t46.then.end
t46.then.end:
  br label %t46.join
t46.else:
  br label %t46.else.end
t46.else.end:
  br label %t46.join
t46.join:
  %v1742 = phi <4 x float> [%v1794, %t46.then.end], [%v1732, %t46.else.end]
  %v1743 = phi <4 x float> [%v1795, %t46.then.end], [%v1733, %t46.else.end]
  %v1744 = phi <4 x float> [%v1796, %t46.then.end], [%v1734, %t46.else.end]
  %v1745 = phi <4 x float> [%v1797, %t46.then.end], [%v1735, %t46.else.end]
  %v1798 = shufflevector <4 x float> %v1742, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1799 = shufflevector <4 x float> %v1742, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1800 = call <2 x float> @llvm.maxnum(<2 x float> %v1798, <2 x float> %v1799)
  %v1801 = shufflevector <4 x float> %v1743, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1802 = call <2 x float> @llvm.maxnum(<2 x float> %v1800, <2 x float> %v1801)
  %v1803 = shufflevector <4 x float> %v1743, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1804 = call <2 x float> @llvm.maxnum(<2 x float> %v1802, <2 x float> %v1803)
  %v1805 = shufflevector <4 x float> %v1744, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1806 = call <2 x float> @llvm.maxnum(<2 x float> %v1804, <2 x float> %v1805)
  %v1807 = shufflevector <4 x float> %v1744, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1808 = call <2 x float> @llvm.maxnum(<2 x float> %v1806, <2 x float> %v1807)
  %v1809 = shufflevector <4 x float> %v1745, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1810 = call <2 x float> @llvm.maxnum(<2 x float> %v1808, <2 x float> %v1809)
  %v1811 = shufflevector <4 x float> %v1745, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1812 = call <2 x float> @llvm.maxnum(<2 x float> %v1810, <2 x float> %v1811)
  %v1813 = extractelement <2 x float> %v1812, i32 0
  %v1814 = extractelement <2 x float> %v1812, i32 1
  %v1815 = call float @llvm.maxnum(float %v1813, float %v1814)
  %v1816 = bitcast float %v1815 to i32
  %v1817 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1816, i32 16415)
  %v1818 = bitcast i32 %v1817 to float
  %v1819 = call float @llvm.maxnum(float %v1815, float %v1818)
  %v1820 = bitcast float %v1819 to i32
  %v1821.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v1821.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v1821.low)
  %v1821.own = shl i32 %v1821.lane, 2
  %v1821.other = xor i32 %v1821.own, 128
  %v1821 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v1821.other, i32 %v1820)
  %v1822 = bitcast i32 %v1821 to float
  %v1823 = call float @llvm.maxnum(float %v1819, float %v1822)
  %v1824 = call float @llvm.maxnum(float %v1306, float %v1823)
  %v1825 = fsub float %v1306, %v1824
  %v1826 = fmul float %v1825, %v730
  %v1827 = call float @llvm.amdgcn.exp2(float %v1826)
  %v1828 = fneg float %v730
  %v1829 = fmul float %v1824, %v1828
  %v1830 = call float @llvm.fabs(float %v1829)
  %v1831 = fcmp ogt float %v1830, %v31
  br i1 %v1831, label %t48.then, label %t48.else
t48.then:
  %v1837 = select i1 %v1831, float %v1824, float %v18
  %v1838 = shufflevector <4 x float> %v1742, <4 x float> %v1743, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1839 = shufflevector <4 x float> %v1744, <4 x float> %v1745, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1840.one = insertelement <8 x float> poison, float %v1837, i32 0
  %v1840 = shufflevector <8 x float> %v1840.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1841 = fsub <8 x float> %v1838, %v1840
  %v1842 = fsub <8 x float> %v1839, %v1840
  %v1843 = shufflevector <8 x float> %v1841, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1844 = shufflevector <8 x float> %v1841, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v1845 = shufflevector <8 x float> %v1842, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1846 = shufflevector <8 x float> %v1842, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v1847 = select i1 %v1831, float %v18, float %v1829
  br label %t48.then.end
t48.then.end:
  br label %t48.join
t48.else:
  br label %t48.else.end
t48.else.end:
  br label %t48.join
t48.join:
  %v1832 = phi <4 x float> [%v1843, %t48.then.end], [%v1742, %t48.else.end]
  %v1833 = phi <4 x float> [%v1844, %t48.then.end], [%v1743, %t48.else.end]
  %v1834 = phi <4 x float> [%v1845, %t48.then.end], [%v1744, %t48.else.end]
  %v1835 = phi <4 x float> [%v1846, %t48.then.end], [%v1745, %t48.else.end]
  %v1836 = phi float [%v1847, %t48.then.end], [%v1829, %t48.else.end]
  %v1848 = fmul float %v1307, %v1827
  %v1849 = shufflevector <4 x float> %v1832, <4 x float> %v1833, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1850 = shufflevector <4 x float> %v1834, <4 x float> %v1835, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1851.one = insertelement <8 x float> poison, float %v1836, i32 0
  %v1851 = shufflevector <8 x float> %v1851.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1852.one = insertelement <8 x float> poison, float %v730, i32 0
  %v1852 = shufflevector <8 x float> %v1852.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1853 = call <8 x float> @llvm.fma(<8 x float> %v1849, <8 x float> %v1852, <8 x float> %v1851)
  %v1854 = call <8 x float> @llvm.fma(<8 x float> %v1850, <8 x float> %v1852, <8 x float> %v1851)
  %v1855.l0.o0 = extractelement <8 x float> %v1853, i32 0
  %v1855.l0 = call float @llvm.amdgcn.exp2(float %v1855.l0.o0)
  %v1855.l1.o0 = extractelement <8 x float> %v1853, i32 1
  %v1855.l1 = call float @llvm.amdgcn.exp2(float %v1855.l1.o0)
  %v1855.l2.o0 = extractelement <8 x float> %v1853, i32 2
  %v1855.l2 = call float @llvm.amdgcn.exp2(float %v1855.l2.o0)
  %v1855.l3.o0 = extractelement <8 x float> %v1853, i32 3
  %v1855.l3 = call float @llvm.amdgcn.exp2(float %v1855.l3.o0)
  %v1855.l4.o0 = extractelement <8 x float> %v1853, i32 4
  %v1855.l4 = call float @llvm.amdgcn.exp2(float %v1855.l4.o0)
  %v1855.l5.o0 = extractelement <8 x float> %v1853, i32 5
  %v1855.l5 = call float @llvm.amdgcn.exp2(float %v1855.l5.o0)
  %v1855.l6.o0 = extractelement <8 x float> %v1853, i32 6
  %v1855.l6 = call float @llvm.amdgcn.exp2(float %v1855.l6.o0)
  %v1855.l7.o0 = extractelement <8 x float> %v1853, i32 7
  %v1855.l7 = call float @llvm.amdgcn.exp2(float %v1855.l7.o0)
  %v1855.p0 = insertelement <8 x float> poison, float %v1855.l0, i32 0
  %v1855.p1 = insertelement <8 x float> %v1855.p0, float %v1855.l1, i32 1
  %v1855.p2 = insertelement <8 x float> %v1855.p1, float %v1855.l2, i32 2
  %v1855.p3 = insertelement <8 x float> %v1855.p2, float %v1855.l3, i32 3
  %v1855.p4 = insertelement <8 x float> %v1855.p3, float %v1855.l4, i32 4
  %v1855.p5 = insertelement <8 x float> %v1855.p4, float %v1855.l5, i32 5
  %v1855.p6 = insertelement <8 x float> %v1855.p5, float %v1855.l6, i32 6
  %v1855 = insertelement <8 x float> %v1855.p6, float %v1855.l7, i32 7
  %v1856.l0.o0 = extractelement <8 x float> %v1854, i32 0
  %v1856.l0 = call float @llvm.amdgcn.exp2(float %v1856.l0.o0)
  %v1856.l1.o0 = extractelement <8 x float> %v1854, i32 1
  %v1856.l1 = call float @llvm.amdgcn.exp2(float %v1856.l1.o0)
  %v1856.l2.o0 = extractelement <8 x float> %v1854, i32 2
  %v1856.l2 = call float @llvm.amdgcn.exp2(float %v1856.l2.o0)
  %v1856.l3.o0 = extractelement <8 x float> %v1854, i32 3
  %v1856.l3 = call float @llvm.amdgcn.exp2(float %v1856.l3.o0)
  %v1856.l4.o0 = extractelement <8 x float> %v1854, i32 4
  %v1856.l4 = call float @llvm.amdgcn.exp2(float %v1856.l4.o0)
  %v1856.l5.o0 = extractelement <8 x float> %v1854, i32 5
  %v1856.l5 = call float @llvm.amdgcn.exp2(float %v1856.l5.o0)
  %v1856.l6.o0 = extractelement <8 x float> %v1854, i32 6
  %v1856.l6 = call float @llvm.amdgcn.exp2(float %v1856.l6.o0)
  %v1856.l7.o0 = extractelement <8 x float> %v1854, i32 7
  %v1856.l7 = call float @llvm.amdgcn.exp2(float %v1856.l7.o0)
  %v1856.p0 = insertelement <8 x float> poison, float %v1856.l0, i32 0
  %v1856.p1 = insertelement <8 x float> %v1856.p0, float %v1856.l1, i32 1
  %v1856.p2 = insertelement <8 x float> %v1856.p1, float %v1856.l2, i32 2
  %v1856.p3 = insertelement <8 x float> %v1856.p2, float %v1856.l3, i32 3
  %v1856.p4 = insertelement <8 x float> %v1856.p3, float %v1856.l4, i32 4
  %v1856.p5 = insertelement <8 x float> %v1856.p4, float %v1856.l5, i32 5
  %v1856.p6 = insertelement <8 x float> %v1856.p5, float %v1856.l6, i32 6
  %v1856 = insertelement <8 x float> %v1856.p6, float %v1856.l7, i32 7
  %v1857 = shufflevector <8 x float> %v1855, <8 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1858 = shufflevector <8 x float> %v1855, <8 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1859 = fadd <2 x float> %v1857, %v1858
  %v1860 = shufflevector <8 x float> %v1855, <8 x float> poison, <2 x i32> <i32 4, i32 5>
  %v1861 = fadd <2 x float> %v1859, %v1860
  %v1862 = shufflevector <8 x float> %v1855, <8 x float> poison, <2 x i32> <i32 6, i32 7>
  %v1863 = fadd <2 x float> %v1861, %v1862
  %v1864 = shufflevector <8 x float> %v1856, <8 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1865 = fadd <2 x float> %v1863, %v1864
  %v1866 = shufflevector <8 x float> %v1856, <8 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1867 = fadd <2 x float> %v1865, %v1866
  %v1868 = shufflevector <8 x float> %v1856, <8 x float> poison, <2 x i32> <i32 4, i32 5>
  %v1869 = fadd <2 x float> %v1867, %v1868
  %v1870 = shufflevector <8 x float> %v1856, <8 x float> poison, <2 x i32> <i32 6, i32 7>
  %v1871 = fadd <2 x float> %v1869, %v1870
  %v1872 = extractelement <2 x float> %v1871, i32 0
  %v1873 = extractelement <2 x float> %v1871, i32 1
  %v1874 = fadd float %v1872, %v1873
  %v1875 = fadd float %v1848, %v1874
  %v1876 = shufflevector <4 x float> %v1302, <4 x float> %v1303, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1877 = shufflevector <4 x float> %v1304, <4 x float> %v1305, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1878.one = insertelement <8 x float> poison, float %v1827, i32 0
  %v1878 = shufflevector <8 x float> %v1878.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1879 = fmul <8 x float> %v1876, %v1878
  %v1880 = fmul <8 x float> %v1877, %v1878
  %v1881 = shufflevector <8 x float> %v1879, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1882 = shufflevector <8 x float> %v1879, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v1883 = shufflevector <8 x float> %v1880, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1884 = shufflevector <8 x float> %v1880, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v1885 = fptrunc <8 x float> %v1855 to <8 x bfloat>
  %v1886 = fptrunc <8 x float> %v1856 to <8 x bfloat>
  %v1887 = ashr i32 %v1339, %v5
  %v1888 = xor i32 %v1887, %v1339
  %v1889 = shl i32 %v1340, %v5
  %v1890 = xor i32 %v1888, %v1889
  %v1891 = and i32 %v1, %v32
  %v1892 = shl i32 %v1891, %v11
  %v1893 = xor i32 %v1890, %v1892
  %v1894 = and i32 %v1, %v33
  %v1895 = shl i32 %v1894, %v24
  %v1896 = xor i32 %v1893, %v1895
  %v1897 = add i32 %v1896, %v3
  %v1898.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1897
  %v1898.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1898.at), !alias.scope !5, !noalias !6
  %v1898 = bitcast <4 x i16> %v1898.raw to <4 x bfloat>
  %v1899 = add i32 %v1897, %v26
  %v1900.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1899
  %v1900.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1900.at), !alias.scope !5, !noalias !6
  %v1900 = bitcast <4 x i16> %v1900.raw to <4 x bfloat>
  %v1901 = xor i32 %v1896, %v7
  %v1902 = add i32 %v1901, %v3
  %v1903.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1902
  %v1903.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1903.at), !alias.scope !5, !noalias !6
  %v1903 = bitcast <4 x i16> %v1903.raw to <4 x bfloat>
  %v1904 = add i32 %v1902, %v26
  %v1905.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1904
  %v1905.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1905.at), !alias.scope !5, !noalias !6
  %v1905 = bitcast <4 x i16> %v1905.raw to <4 x bfloat>
  %v1906 = xor i32 %v1896, %v0
  %v1907 = add i32 %v1906, %v3
  %v1908.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1907
  %v1908.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1908.at), !alias.scope !5, !noalias !6
  %v1908 = bitcast <4 x i16> %v1908.raw to <4 x bfloat>
  %v1909 = add i32 %v1907, %v26
  %v1910.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1909
  %v1910.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1910.at), !alias.scope !5, !noalias !6
  %v1910 = bitcast <4 x i16> %v1910.raw to <4 x bfloat>
  %v1911 = xor i32 %v1896, %v34
  %v1912 = add i32 %v1911, %v3
  %v1913.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1912
  %v1913.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1913.at), !alias.scope !5, !noalias !6
  %v1913 = bitcast <4 x i16> %v1913.raw to <4 x bfloat>
  %v1914 = add i32 %v1912, %v26
  %v1915.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1914
  %v1915.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1915.at), !alias.scope !5, !noalias !6
  %v1915 = bitcast <4 x i16> %v1915.raw to <4 x bfloat>
  %v1916 = shufflevector <4 x bfloat> %v1898, <4 x bfloat> %v1900, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1917 = shufflevector <4 x bfloat> %v1903, <4 x bfloat> %v1905, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1918 = shufflevector <4 x bfloat> %v1908, <4 x bfloat> %v1910, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1919 = shufflevector <4 x bfloat> %v1913, <4 x bfloat> %v1915, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1920.a = bitcast <8 x bfloat> %v1916 to <8 x bfloat>
  %v1920.b = bitcast <8 x bfloat> %v1885 to <8 x bfloat>
  %v1920 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1920.a, <8 x bfloat> %v1920.b, <4 x float> %v1881, i32 0, i32 0, i32 0)
  %v1921.a = bitcast <8 x bfloat> %v1917 to <8 x bfloat>
  %v1921.b = bitcast <8 x bfloat> %v1885 to <8 x bfloat>
  %v1921 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1921.a, <8 x bfloat> %v1921.b, <4 x float> %v1882, i32 0, i32 0, i32 0)
  %v1922.a = bitcast <8 x bfloat> %v1918 to <8 x bfloat>
  %v1922.b = bitcast <8 x bfloat> %v1885 to <8 x bfloat>
  %v1922 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1922.a, <8 x bfloat> %v1922.b, <4 x float> %v1883, i32 0, i32 0, i32 0)
  %v1923.a = bitcast <8 x bfloat> %v1919 to <8 x bfloat>
  %v1923.b = bitcast <8 x bfloat> %v1885 to <8 x bfloat>
  %v1923 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1923.a, <8 x bfloat> %v1923.b, <4 x float> %v1884, i32 0, i32 0, i32 0)
  %v1924 = add i32 %v1897, %v27
  %v1925.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1924
  %v1925.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1925.at), !alias.scope !5, !noalias !6
  %v1925 = bitcast <4 x i16> %v1925.raw to <4 x bfloat>
  %v1926 = add i32 %v1897, %v28
  %v1927.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1926
  %v1927.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1927.at), !alias.scope !5, !noalias !6
  %v1927 = bitcast <4 x i16> %v1927.raw to <4 x bfloat>
  %v1928 = add i32 %v1902, %v27
  %v1929.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1928
  %v1929.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1929.at), !alias.scope !5, !noalias !6
  %v1929 = bitcast <4 x i16> %v1929.raw to <4 x bfloat>
  %v1930 = add i32 %v1902, %v28
  %v1931.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1930
  %v1931.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1931.at), !alias.scope !5, !noalias !6
  %v1931 = bitcast <4 x i16> %v1931.raw to <4 x bfloat>
  %v1932 = add i32 %v1907, %v27
  %v1933.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1932
  %v1933.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1933.at), !alias.scope !5, !noalias !6
  %v1933 = bitcast <4 x i16> %v1933.raw to <4 x bfloat>
  %v1934 = add i32 %v1907, %v28
  %v1935.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1934
  %v1935.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1935.at), !alias.scope !5, !noalias !6
  %v1935 = bitcast <4 x i16> %v1935.raw to <4 x bfloat>
  %v1936 = add i32 %v1912, %v27
  %v1937.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1936
  %v1937.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1937.at), !alias.scope !5, !noalias !6
  %v1937 = bitcast <4 x i16> %v1937.raw to <4 x bfloat>
  %v1938 = add i32 %v1912, %v28
  %v1939.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v1938
  %v1939.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1939.at), !alias.scope !5, !noalias !6
  %v1939 = bitcast <4 x i16> %v1939.raw to <4 x bfloat>
  %v1940 = shufflevector <4 x bfloat> %v1925, <4 x bfloat> %v1927, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1941 = shufflevector <4 x bfloat> %v1929, <4 x bfloat> %v1931, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1942 = shufflevector <4 x bfloat> %v1933, <4 x bfloat> %v1935, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1943 = shufflevector <4 x bfloat> %v1937, <4 x bfloat> %v1939, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1944.a = bitcast <8 x bfloat> %v1940 to <8 x bfloat>
  %v1944.b = bitcast <8 x bfloat> %v1886 to <8 x bfloat>
  %v1944 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1944.a, <8 x bfloat> %v1944.b, <4 x float> %v1920, i32 0, i32 0, i32 0)
  %v1945.a = bitcast <8 x bfloat> %v1941 to <8 x bfloat>
  %v1945.b = bitcast <8 x bfloat> %v1886 to <8 x bfloat>
  %v1945 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1945.a, <8 x bfloat> %v1945.b, <4 x float> %v1921, i32 0, i32 0, i32 0)
  %v1946.a = bitcast <8 x bfloat> %v1942 to <8 x bfloat>
  %v1946.b = bitcast <8 x bfloat> %v1886 to <8 x bfloat>
  %v1946 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1946.a, <8 x bfloat> %v1946.b, <4 x float> %v1922, i32 0, i32 0, i32 0)
  %v1947.a = bitcast <8 x bfloat> %v1943 to <8 x bfloat>
  %v1947.b = bitcast <8 x bfloat> %v1886 to <8 x bfloat>
  %v1947 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1947.a, <8 x bfloat> %v1947.b, <4 x float> %v1923, i32 0, i32 0, i32 0)
  br label %t22.latch
t22.latch:
  %t22.next = add nsw i32 %v1253, %v0
  br label %t22.head, !llvm.loop !21
t22.exit:
  %v1199 = phi <4 x i32> [%v1254, %t22.head]
  %v1200 = phi i1 [%v1255, %t22.head]
  %v1201 = phi <4 x i32> [%v1256, %t22.head]
  %v1202 = phi i1 [%v1257, %t22.head]
  %v1203 = phi <4 x i32> [%v1258, %t22.head]
  %v1204 = phi i1 [%v1259, %t22.head]
  %v1205 = phi <4 x i32> [%v1260, %t22.head]
  %v1206 = phi i1 [%v1261, %t22.head]
  %v1207 = phi <4 x i32> [%v1262, %t22.head]
  %v1208 = phi i1 [%v1263, %t22.head]
  %v1209 = phi <4 x i32> [%v1264, %t22.head]
  %v1210 = phi i1 [%v1265, %t22.head]
  %v1211 = phi <4 x i32> [%v1266, %t22.head]
  %v1212 = phi i1 [%v1267, %t22.head]
  %v1213 = phi <4 x i32> [%v1268, %t22.head]
  %v1214 = phi i1 [%v1269, %t22.head]
  %v1215 = phi i32 [%v1270, %t22.head]
  %v1216 = phi i32 [%v1271, %t22.head]
  %v1217 = phi i32 [%v1272, %t22.head]
  %v1218 = phi i32 [%v1273, %t22.head]
  %v1219 = phi i32 [%v1274, %t22.head]
  %v1220 = phi i32 [%v1275, %t22.head]
  %v1221 = phi i32 [%v1276, %t22.head]
  %v1222 = phi i32 [%v1277, %t22.head]
  %v1223 = phi i32 [%v1278, %t22.head]
  %v1224 = phi i32 [%v1279, %t22.head]
  %v1225 = phi i32 [%v1280, %t22.head]
  %v1226 = phi i32 [%v1281, %t22.head]
  %v1227 = phi i32 [%v1282, %t22.head]
  %v1228 = phi i32 [%v1283, %t22.head]
  %v1229 = phi i32 [%v1284, %t22.head]
  %v1230 = phi i32 [%v1285, %t22.head]
  %v1231 = phi <4 x i32> [%v1286, %t22.head]
  %v1232 = phi i1 [%v1287, %t22.head]
  %v1233 = phi <4 x i32> [%v1288, %t22.head]
  %v1234 = phi i1 [%v1289, %t22.head]
  %v1235 = phi <4 x i32> [%v1290, %t22.head]
  %v1236 = phi i1 [%v1291, %t22.head]
  %v1237 = phi <4 x i32> [%v1292, %t22.head]
  %v1238 = phi i1 [%v1293, %t22.head]
  %v1239 = phi <4 x i32> [%v1294, %t22.head]
  %v1240 = phi i1 [%v1295, %t22.head]
  %v1241 = phi <4 x i32> [%v1296, %t22.head]
  %v1242 = phi i1 [%v1297, %t22.head]
  %v1243 = phi <4 x i32> [%v1298, %t22.head]
  %v1244 = phi i1 [%v1299, %t22.head]
  %v1245 = phi <4 x i32> [%v1300, %t22.head]
  %v1246 = phi i1 [%v1301, %t22.head]
  %v1247 = phi <4 x float> [%v1302, %t22.head]
  %v1248 = phi <4 x float> [%v1303, %t22.head]
  %v1249 = phi <4 x float> [%v1304, %t22.head]
  %v1250 = phi <4 x float> [%v1305, %t22.head]
  %v1251 = phi float [%v1306, %t22.head]
  %v1252 = phi float [%v1307, %t22.head]
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  br label %t17.then.end
t17.then.end:
  br label %t17.join
t17.else:
  br label %t17.else.end
t17.else.end:
  br label %t17.join
t17.join:
  %v744 = phi <4 x float> [%v1247, %t17.then.end], [%v731, %t17.else.end]
  %v745 = phi <4 x float> [%v1248, %t17.then.end], [%v731, %t17.else.end]
  %v746 = phi <4 x float> [%v1249, %t17.then.end], [%v731, %t17.else.end]
  %v747 = phi <4 x float> [%v1250, %t17.then.end], [%v731, %t17.else.end]
  %v748 = phi float [%v1251, %t17.then.end], [%v19, %t17.else.end]
  %v749 = phi float [%v1252, %t17.then.end], [%v742, %t17.else.end]
  %v1948 = icmp eq i32 %v606, %v5
  %v1949 = and i1 %v1948, %v721
  br i1 %v1949, label %t50.then, label %t50.else
t50.then:
  %v1950 = bitcast float %v749 to i32
  %v1951 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1950, i32 16415)
  %v1952 = bitcast i32 %v1951 to float
  %v1953 = fadd float %v749, %v1952
  %v1954 = bitcast float %v1953 to i32
  %v1955.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v1955.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v1955.low)
  %v1955.own = shl i32 %v1955.lane, 2
  %v1955.other = xor i32 %v1955.own, 128
  %v1955 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v1955.other, i32 %v1954)
  %v1956 = bitcast i32 %v1955 to float
  %v1957 = fadd float %v1953, %v1956
  %v1958 = fcmp ogt float %v1957, %v18
  %v1959 = call float @llvm.amdgcn.rcp(float %v1957)
  %v1960 = select i1 %v1958, float %v1959, float %v18
  %v1961 = shufflevector <4 x float> %v744, <4 x float> %v745, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1962 = shufflevector <4 x float> %v746, <4 x float> %v747, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1963.one = insertelement <8 x float> poison, float %v1960, i32 0
  %v1963 = shufflevector <8 x float> %v1963.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1964 = fmul <8 x float> %v1961, %v1963
  %v1965 = fmul <8 x float> %v1962, %v1963
  %v1966 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v1967 = fptrunc <8 x float> %v1964 to <8 x bfloat>
  %v1968 = fptrunc <8 x float> %v1965 to <8 x bfloat>
  %v1969 = and i32 %v1, %v20
  %v1970 = and i32 %v1, %v21
  %v1971 = ashr i32 %v1970, %v8
  %v1972 = mul i32 %v1969, %v1966
  %v1973 = ashr i32 %v1972, %v13
  %v1974 = add i32 %v714, %v1969
  %v1975 = mul i32 %v1973, %arg.derived.35
  %v1976 = sub i32 %v1974, %v1975
  %v1977 = add i32 %v701, %v1973
  %v1978 = icmp slt i32 %v1973, %v708
  %v1979 = add i32 %v710, %v5
  %v1980 = mul i32 %v1979, %arg.derived.34
  %v1981 = icmp slt i32 %v1976, %v1980
  %v1982 = and i1 %v1978, %v1981
  %v1983 = sext i32 %v1977 to i64
  %v1984 = mul i64 %arg.out.stride0, %v22
  %v1985 = mul i64 %v1983, %v1984
  %v1986 = sext i32 %v1976 to i64
  %v1987 = mul i64 %arg.out.stride1, %v22
  %v1988 = mul i64 %v1986, %v1987
  %v1989 = add i64 %v1985, %v1988
  %v1990 = sext i32 %v1971 to i64
  %v1991 = mul i64 %v1990, %v22
  %v1992 = add i64 %v1989, %v1991
  %v1993 = add i32 %v1971, %v13
  %v1994 = sext i32 %v1993 to i64
  %v1995 = mul i64 %v1994, %v22
  %v1996 = add i64 %v1989, %v1995
  %v1997 = add i32 %v1971, %v7
  %v1998 = sext i32 %v1997 to i64
  %v1999 = mul i64 %v1998, %v22
  %v2000 = add i64 %v1989, %v1999
  %v2001 = add i32 %v1971, %v21
  %v2002 = sext i32 %v2001 to i64
  %v2003 = mul i64 %v2002, %v22
  %v2004 = add i64 %v1989, %v2003
  %v2005 = shufflevector <8 x bfloat> %v1967, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  br i1 %v1982, label %t51.then, label %t51.else
t51.then:
  %v2006 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v1992
  %t52.raw = bitcast <4 x bfloat> %v2005 to <2 x i32>
  store <2 x i32> %t52.raw, ptr addrspace(1) %v2006, align 8
  br label %t51.then.end
t51.then.end:
  br label %t51.join
t51.else:
  br label %t51.else.end
t51.else.end:
  br label %t51.join
t51.join:
  %v2007 = shufflevector <8 x bfloat> %v1967, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  br i1 %v1982, label %t53.then, label %t53.else
t53.then:
  %v2008 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v1996
  %t54.raw = bitcast <4 x bfloat> %v2007 to <2 x i32>
  store <2 x i32> %t54.raw, ptr addrspace(1) %v2008, align 8
  br label %t53.then.end
t53.then.end:
  br label %t53.join
t53.else:
  br label %t53.else.end
t53.else.end:
  br label %t53.join
t53.join:
  %v2009 = shufflevector <8 x bfloat> %v1968, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  br i1 %v1982, label %t55.then, label %t55.else
t55.then:
  %v2010 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v2000
  %t56.raw = bitcast <4 x bfloat> %v2009 to <2 x i32>
  store <2 x i32> %t56.raw, ptr addrspace(1) %v2010, align 8
  br label %t55.then.end
t55.then.end:
  br label %t55.join
t55.else:
  br label %t55.else.end
t55.else.end:
  br label %t55.join
t55.join:
  %v2011 = shufflevector <8 x bfloat> %v1968, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  br i1 %v1982, label %t57.then, label %t57.else
t57.then:
  %v2012 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v2004
  %t58.raw = bitcast <4 x bfloat> %v2011 to <2 x i32>
  store <2 x i32> %t58.raw, ptr addrspace(1) %v2012, align 8
  br label %t57.then.end
t57.then.end:
  br label %t57.join
t57.else:
  br label %t57.else.end
t57.else.end:
  br label %t57.join
t57.join:
  br label %t50.then.end
t50.then.end:
  br label %t50.join
t50.else:
  br label %t50.else.end
t50.else.end:
  br label %t50.join
t50.join:
  %v2013 = icmp sgt i32 %v606, %v5
  br i1 %v2013, label %t59.then, label %t59.else
t59.then:
  %v2014 = add i32 %v45, %v602
  %v2015 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v2016 = shufflevector <4 x float> %v744, <4 x float> %v745, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v2017 = shufflevector <4 x float> %v746, <4 x float> %v747, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v2018 = and i32 %v1, %v20
  %v2019 = and i32 %v1, %v21
  %v2020 = ashr i32 %v2019, %v8
  %v2021 = mul i32 %v2018, %v2015
  %v2022 = ashr i32 %v2021, %v13
  %v2023 = add i32 %v714, %v2018
  %v2024 = mul i32 %v2022, %arg.derived.35
  %v2025 = sub i32 %v2023, %v2024
  %v2026 = mul i32 %v2022, %arg.derived.41
  %v2027 = add i32 %v2014, %v2026
  %v2028 = icmp slt i32 %v2022, %v708
  %v2029 = add i32 %v710, %v5
  %v2030 = mul i32 %v2029, %arg.derived.34
  %v2031 = icmp slt i32 %v2025, %v2030
  %v2032 = and i1 %v2028, %v2031
  %v2033 = sext i32 %v2027 to i64
  %v2034 = mul i64 %arg.derived.52, %v9
  %v2035 = mul i64 %v2033, %v2034
  %v2036 = sext i32 %v2025 to i64
  %v2037 = mul i64 %v2036, %v44
  %v2038 = add i64 %v2035, %v2037
  %v2039 = sext i32 %v2020 to i64
  %v2040 = mul i64 %v2039, %v9
  %v2041 = add i64 %v2038, %v2040
  %v2042 = add i32 %v2020, %v13
  %v2043 = sext i32 %v2042 to i64
  %v2044 = mul i64 %v2043, %v9
  %v2045 = add i64 %v2038, %v2044
  %v2046 = add i32 %v2020, %v7
  %v2047 = sext i32 %v2046 to i64
  %v2048 = mul i64 %v2047, %v9
  %v2049 = add i64 %v2038, %v2048
  %v2050 = add i32 %v2020, %v21
  %v2051 = sext i32 %v2050 to i64
  %v2052 = mul i64 %v2051, %v9
  %v2053 = add i64 %v2038, %v2052
  %v2054 = shufflevector <8 x float> %v2016, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  br i1 %v2032, label %t60.then, label %t60.else
t60.then:
  %v2055 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v2041
  %t61.raw = bitcast <4 x float> %v2054 to <4 x i32>
  store <4 x i32> %t61.raw, ptr addrspace(1) %v2055, align 16
  br label %t60.then.end
t60.then.end:
  br label %t60.join
t60.else:
  br label %t60.else.end
t60.else.end:
  br label %t60.join
t60.join:
  %v2056 = shufflevector <8 x float> %v2016, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  br i1 %v2032, label %t62.then, label %t62.else
t62.then:
  %v2057 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v2045
  %t63.raw = bitcast <4 x float> %v2056 to <4 x i32>
  store <4 x i32> %t63.raw, ptr addrspace(1) %v2057, align 16
  br label %t62.then.end
t62.then.end:
  br label %t62.join
t62.else:
  br label %t62.else.end
t62.else.end:
  br label %t62.join
t62.join:
  %v2058 = shufflevector <8 x float> %v2017, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  br i1 %v2032, label %t64.then, label %t64.else
t64.then:
  %v2059 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v2049
  %t65.raw = bitcast <4 x float> %v2058 to <4 x i32>
  store <4 x i32> %t65.raw, ptr addrspace(1) %v2059, align 16
  br label %t64.then.end
t64.then.end:
  br label %t64.join
t64.else:
  br label %t64.else.end
t64.else.end:
  br label %t64.join
t64.join:
  %v2060 = shufflevector <8 x float> %v2017, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  br i1 %v2032, label %t66.then, label %t66.else
t66.then:
  %v2061 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v2053
  %t67.raw = bitcast <4 x float> %v2060 to <4 x i32>
  store <4 x i32> %t67.raw, ptr addrspace(1) %v2061, align 16
  br label %t66.then.end
t66.then.end:
  br label %t66.join
t66.else:
  br label %t66.else.end
t66.else.end:
  br label %t66.join
t66.join:
  %v2062 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v2063 = icmp eq i32 %v2019, %v3
  %v2064 = mul i32 %v2018, %v2062
  %v2065 = ashr i32 %v2064, %v13
  %v2066 = mul i32 %v2065, %arg.derived.35
  %v2067 = sub i32 %v2023, %v2066
  %v2068 = mul i32 %v2065, %arg.derived.41
  %v2069 = add i32 %v2014, %v2068
  %v2070 = icmp slt i32 %v2065, %v708
  %v2071 = icmp slt i32 %v2067, %v2030
  %v2072 = and i1 %v2070, %v2071
  %v2073 = sext i32 %v2069 to i64
  %v2074 = mul i64 %arg.derived.54, %v9
  %v2075 = mul i64 %v2073, %v2074
  %v2076 = sext i32 %v2067 to i64
  %v2077 = mul i64 %v2076, %v9
  %v2078 = add i64 %v2075, %v2077
  %v2079 = sext i32 %v3 to i64
  %v2080 = mul i64 %v2079, %v9
  %v2081 = add i64 %v2078, %v2080
  %v2082 = and i1 %v2063, %v2072
  br i1 %v2082, label %t68.then, label %t68.else
t68.then:
  %v2083 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v2081
  %t69.raw = bitcast float %v748 to i32
  store i32 %t69.raw, ptr addrspace(1) %v2083, align 4
  br label %t68.then.end
t68.then.end:
  br label %t68.join
t68.else:
  br label %t68.else.end
t68.else.end:
  br label %t68.join
t68.join:
  %v2084 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v2085 = bitcast float %v749 to i32
  %v2086 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v2085, i32 16415)
  %v2087 = bitcast i32 %v2086 to float
  %v2088 = fadd float %v749, %v2087
  %v2089 = bitcast float %v2088 to i32
  %v2090.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v2090.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v2090.low)
  %v2090.own = shl i32 %v2090.lane, 2
  %v2090.other = xor i32 %v2090.own, 128
  %v2090 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v2090.other, i32 %v2089)
  %v2091 = bitcast i32 %v2090 to float
  %v2092 = fadd float %v2088, %v2091
  %v2093 = mul i32 %v2018, %v2084
  %v2094 = ashr i32 %v2093, %v13
  %v2095 = mul i32 %v2094, %arg.derived.35
  %v2096 = sub i32 %v2023, %v2095
  %v2097 = mul i32 %v2094, %arg.derived.41
  %v2098 = add i32 %v2014, %v2097
  %v2099 = icmp slt i32 %v2094, %v708
  %v2100 = icmp slt i32 %v2096, %v2030
  %v2101 = and i1 %v2099, %v2100
  %v2102 = sext i32 %v2098 to i64
  %v2103 = mul i64 %v2102, %v2074
  %v2104 = sext i32 %v2096 to i64
  %v2105 = mul i64 %v2104, %v9
  %v2106 = add i64 %v2103, %v2105
  %v2107 = add i64 %v2106, %v2080
  %v2108 = and i1 %v2063, %v2101
  br i1 %v2108, label %t70.then, label %t70.else
t70.then:
  %v2109 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v2107
  %t71.raw = bitcast float %v2092 to i32
  store i32 %t71.raw, ptr addrspace(1) %v2109, align 4
  br label %t70.then.end
t70.then.end:
  br label %t70.join
t70.else:
  br label %t70.else.end
t70.else.end:
  br label %t70.join
t70.join:
  br label %t59.then.end
t59.then.end:
  br label %t59.join
t59.else:
  br label %t59.else.end
t59.else.end:
  br label %t59.join
t59.join:
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v2110 = add i32 %v519, %v5
  %v2111 = icmp slt i32 %v2110, %v514
  %v2112 = icmp slt i32 %v588, %v512
  %v2113 = and i1 %v2111, %v2112
  br label %t10.latch
t10.latch:
  br label %t10.head
t10.exit:
  %v515 = phi i1 [%v518, %t10.head]
  %v516 = phi i32 [%v519, %t10.head]
  %v517 = phi i32 [%v520, %t10.head]
  ret void
}

define amdgpu_kernel void @attention_paged_d64_combine(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k_cache, ptr addrspace(1) %arg.v_cache, ptr addrspace(1) %arg.table, ptr addrspace(1) %arg.lengths, ptr addrspace(1) %arg.q_starts, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.window, i32 %arg.causal, i32 %arg.tokens, i32 %arg.batch, i32 %arg.heads, i32 %arg.kv_heads, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_width, i32 %arg.derived, i32 %arg.derived.18, i32 %arg.derived.19, ptr addrspace(1) %arg.cut, i32 %arg.derived.21, i32 %arg.derived.22, ptr addrspace(1) %arg.masses, i64 %arg.derived.24, ptr addrspace(1) %arg.totals, i64 %arg.derived.26, ptr addrspace(1) %arg.tops, i64 %arg.out.stride0, i64 %arg.out.stride1) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = bitcast i32 31 to i32
  %v2 = bitcast i32 1 to i32
  %v3 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v4 = bitcast i32 256 to i32
  %v5 = bitcast i32 16 to i32
  %v6 = bitcast i32 4 to i32
  %v7 = bitcast i64 16 to i64
  %v8 = bitcast i32 0 to i32
  %v9 = bitcast i32 4286564766 to float
  %v10 = bitcast i32 0 to float
  %v11 = bitcast i64 4 to i64
  %v12 = bitcast i64 256 to i64
  %v13 = bitcast i32 2 to i32
  %v14 = bitcast i32 3 to i32
  %v15 = bitcast i32 228737632 to float
  %v16 = bitcast i32 1069066811 to float
  %v17 = bitcast i64 2 to i64
  %v18 = call i32 @llvm.ctlz(i32 %arg.derived, i1 false)
  %v19 = sub i32 %v1, %v18
  %v20 = shl i32 %v2, %v19
  %v21 = mul i32 %v3, %v4
  %v22 = add i32 %v21, %v0
  %v23 = ashr i32 %v22, %v19
  %v24 = call i32 @llvm.smin(i32 %v23, i32 %arg.derived.18)
  %v25 = udiv i32 %v24, %v5
  %v26 = urem i32 %v24, %v5
  %v27 = mul i32 %v26, %v6
  %v28 = urem i32 %v25, %arg.heads
  %v29 = udiv i32 %v25, %arg.heads
  %v30 = udiv i32 %v29, %arg.derived.19
  %v31 = sext i32 %v30 to i64
  %v32 = mul i64 %v31, %v7
  %v33 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v32
  %v34.raw = load <4 x i32>, ptr addrspace(1) %v33, align 16
  %v34 = bitcast <4 x i32> %v34.raw to <4 x i32>
  %v35 = urem i32 %v29, %arg.derived.19
  %v36 = extractelement <4 x i32> %v34, i32 0
  %v37 = add i32 %v36, %v35
  %v38 = mul i32 %v35, %arg.derived.21
  %v39 = extractelement <4 x i32> %v34, i32 2
  %v40 = add i32 %v38, %v39
  %v41 = extractelement <4 x i32> %v34, i32 1
  %v42 = icmp slt i32 %v35, %v41
  %v43 = extractelement <4 x i32> %v34, i32 3
  %v44 = select i1 %v42, i32 %v43, i32 %v8
  %v45 = icmp slt i32 %v23, %arg.derived.22
  %v46 = select i1 %v45, i32 %v44, i32 %v8
  %v47.one = insertelement <4 x float> poison, float %v10, i32 0
  %v47 = shufflevector <4 x float> %v47.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v48 = sub i32 %v20, %v2
  %v49 = and i32 %v22, %v48
  %v50 = mul i32 %v20, %v6
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v54 = phi i32 [%v49, %t0.entry], [%t0.next, %t0.latch]
  %v55 = phi float [%v9, %t0.entry], [%v148, %t0.latch]
  %v56 = phi float [%v10, %t0.entry], [%v175, %t0.latch]
  %v57 = phi <4 x float> [%v47, %t0.entry], [%v189, %t0.latch]
  %t0.more = icmp slt i32 %v54, %v46
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v58 = mul i32 %v20, %v8
  %v59 = add i32 %v54, %v58
  %v60 = sub i32 %v46, %v2
  %v61 = call i32 @llvm.smin(i32 %v59, i32 %v60)
  %v62 = add i32 %v40, %v61
  %v63 = sext i32 %v62 to i64
  %v64 = mul i64 %arg.derived.24, %v11
  %v65 = mul i64 %v63, %v64
  %v66 = sext i32 %v28 to i64
  %v67 = mul i64 %v66, %v11
  %v68 = add i64 %v65, %v67
  %v69 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v68
  %v70.raw = load i32, ptr addrspace(1) %v69, align 4
  %v70 = bitcast i32 %v70.raw to float
  %v71 = mul i64 %arg.derived.26, %v11
  %v72 = mul i64 %v63, %v71
  %v73 = mul i64 %v66, %v12
  %v74 = add i64 %v72, %v73
  %v75 = sext i32 %v27 to i64
  %v76 = mul i64 %v75, %v11
  %v77 = add i64 %v74, %v76
  %v78 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v77
  %v79.raw = load <4 x i32>, ptr addrspace(1) %v78, align 16
  %v79 = bitcast <4 x i32> %v79.raw to <4 x float>
  %v80 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v68
  %v81.raw = load i32, ptr addrspace(1) %v80, align 4
  %v81 = bitcast i32 %v81.raw to float
  %v82 = icmp slt i32 %v59, %v46
  %v83 = select i1 %v82, float %v70, float %v10
  %v84.one = insertelement <4 x i1> poison, i1 %v82, i32 0
  %v84 = shufflevector <4 x i1> %v84.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v85 = select <4 x i1> %v84, <4 x float> %v79, <4 x float> %v47
  %v86 = add i32 %v54, %v20
  %v87 = call i32 @llvm.smin(i32 %v86, i32 %v60)
  %v88 = add i32 %v40, %v87
  %v89 = sext i32 %v88 to i64
  %v90 = mul i64 %v89, %v64
  %v91 = add i64 %v90, %v67
  %v92 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v91
  %v93.raw = load i32, ptr addrspace(1) %v92, align 4
  %v93 = bitcast i32 %v93.raw to float
  %v94 = mul i64 %v89, %v71
  %v95 = add i64 %v94, %v73
  %v96 = add i64 %v95, %v76
  %v97 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v96
  %v98.raw = load <4 x i32>, ptr addrspace(1) %v97, align 16
  %v98 = bitcast <4 x i32> %v98.raw to <4 x float>
  %v99 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v91
  %v100.raw = load i32, ptr addrspace(1) %v99, align 4
  %v100 = bitcast i32 %v100.raw to float
  %v101 = icmp slt i32 %v86, %v46
  %v102 = select i1 %v101, float %v93, float %v10
  %v103.one = insertelement <4 x i1> poison, i1 %v101, i32 0
  %v103 = shufflevector <4 x i1> %v103.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v104 = select <4 x i1> %v103, <4 x float> %v98, <4 x float> %v47
  %v105 = mul i32 %v20, %v13
  %v106 = add i32 %v54, %v105
  %v107 = call i32 @llvm.smin(i32 %v106, i32 %v60)
  %v108 = add i32 %v40, %v107
  %v109 = sext i32 %v108 to i64
  %v110 = mul i64 %v109, %v64
  %v111 = add i64 %v110, %v67
  %v112 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v111
  %v113.raw = load i32, ptr addrspace(1) %v112, align 4
  %v113 = bitcast i32 %v113.raw to float
  %v114 = mul i64 %v109, %v71
  %v115 = add i64 %v114, %v73
  %v116 = add i64 %v115, %v76
  %v117 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v116
  %v118.raw = load <4 x i32>, ptr addrspace(1) %v117, align 16
  %v118 = bitcast <4 x i32> %v118.raw to <4 x float>
  %v119 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v111
  %v120.raw = load i32, ptr addrspace(1) %v119, align 4
  %v120 = bitcast i32 %v120.raw to float
  %v121 = icmp slt i32 %v106, %v46
  %v122 = select i1 %v121, float %v113, float %v10
  %v123.one = insertelement <4 x i1> poison, i1 %v121, i32 0
  %v123 = shufflevector <4 x i1> %v123.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v124 = select <4 x i1> %v123, <4 x float> %v118, <4 x float> %v47
  %v125 = mul i32 %v20, %v14
  %v126 = add i32 %v54, %v125
  %v127 = call i32 @llvm.smin(i32 %v126, i32 %v60)
  %v128 = add i32 %v40, %v127
  %v129 = sext i32 %v128 to i64
  %v130 = mul i64 %v129, %v64
  %v131 = add i64 %v130, %v67
  %v132 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v131
  %v133.raw = load i32, ptr addrspace(1) %v132, align 4
  %v133 = bitcast i32 %v133.raw to float
  %v134 = mul i64 %v129, %v71
  %v135 = add i64 %v134, %v73
  %v136 = add i64 %v135, %v76
  %v137 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v136
  %v138.raw = load <4 x i32>, ptr addrspace(1) %v137, align 16
  %v138 = bitcast <4 x i32> %v138.raw to <4 x float>
  %v139 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v131
  %v140.raw = load i32, ptr addrspace(1) %v139, align 4
  %v140 = bitcast i32 %v140.raw to float
  %v141 = icmp slt i32 %v126, %v46
  %v142 = select i1 %v141, float %v133, float %v10
  %v143.one = insertelement <4 x i1> poison, i1 %v141, i32 0
  %v143 = shufflevector <4 x i1> %v143.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v144 = select <4 x i1> %v143, <4 x float> %v138, <4 x float> %v47
  %v145 = call float @llvm.maxnum(float %v55, float %v81)
  %v146 = call float @llvm.maxnum(float %v145, float %v100)
  %v147 = call float @llvm.maxnum(float %v146, float %v120)
  %v148 = call float @llvm.maxnum(float %v147, float %v140)
  %v149 = fsub float %v55, %v148
  %v150 = call float @llvm.fabs(float %arg.scale)
  %v151 = call float @llvm.maxnum(float %v150, float %v15)
  %v152 = fmul float %v151, %v16
  %v153 = fmul float %v149, %v152
  %v154 = call float @llvm.amdgcn.exp2(float %v153)
  %v155 = fsub float %v81, %v148
  %v156 = fmul float %v155, %v152
  %v157 = call float @llvm.amdgcn.exp2(float %v156)
  %v158 = fsub float %v100, %v148
  %v159 = fmul float %v158, %v152
  %v160 = call float @llvm.amdgcn.exp2(float %v159)
  %v161 = fsub float %v120, %v148
  %v162 = fmul float %v161, %v152
  %v163 = call float @llvm.amdgcn.exp2(float %v162)
  %v164 = fsub float %v140, %v148
  %v165 = fmul float %v164, %v152
  %v166 = call float @llvm.amdgcn.exp2(float %v165)
  %v167 = fmul float %v154, %v56
  %v168 = fmul float %v157, %v83
  %v169 = fadd float %v167, %v168
  %v170 = fmul float %v160, %v102
  %v171 = fadd float %v169, %v170
  %v172 = fmul float %v163, %v122
  %v173 = fadd float %v171, %v172
  %v174 = fmul float %v166, %v142
  %v175 = fadd float %v173, %v174
  %v176.one = insertelement <4 x float> poison, float %v154, i32 0
  %v176 = shufflevector <4 x float> %v176.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v177 = fmul <4 x float> %v57, %v176
  %v178.one = insertelement <4 x float> poison, float %v157, i32 0
  %v178 = shufflevector <4 x float> %v178.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v179 = fmul <4 x float> %v85, %v178
  %v180 = fadd <4 x float> %v177, %v179
  %v181.one = insertelement <4 x float> poison, float %v160, i32 0
  %v181 = shufflevector <4 x float> %v181.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v182 = fmul <4 x float> %v104, %v181
  %v183 = fadd <4 x float> %v180, %v182
  %v184.one = insertelement <4 x float> poison, float %v163, i32 0
  %v184 = shufflevector <4 x float> %v184.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v185 = fmul <4 x float> %v124, %v184
  %v186 = fadd <4 x float> %v183, %v185
  %v187.one = insertelement <4 x float> poison, float %v166, i32 0
  %v187 = shufflevector <4 x float> %v187.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v188 = fmul <4 x float> %v144, %v187
  %v189 = fadd <4 x float> %v186, %v188
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v54, %v50
  br label %t0.head, !llvm.loop !22
t0.exit:
  %v51 = phi float [%v55, %t0.head]
  %v52 = phi float [%v56, %t0.head]
  %v53 = phi <4 x float> [%v57, %t0.head]
  %v190 = icmp sgt i32 %v19, %v8
  br i1 %v190, label %t1.then, label %t1.else
t1.then:
  %v194 = bitcast float %v51 to i32
  %v195 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v194, i32 177, i32 15, i32 15, i1 true)
  %v196 = bitcast i32 %v195 to float
  %v197 = bitcast float %v52 to i32
  %v198 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v197, i32 177, i32 15, i32 15, i1 true)
  %v199 = bitcast i32 %v198 to float
  %v200 = bitcast <4 x float> %v53 to <4 x i32>
  %v201.l0.o0 = extractelement <4 x i32> %v200, i32 0
  %v201.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v201.l0.o0, i32 177, i32 15, i32 15, i1 true)
  %v201.l1.o0 = extractelement <4 x i32> %v200, i32 1
  %v201.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v201.l1.o0, i32 177, i32 15, i32 15, i1 true)
  %v201.l2.o0 = extractelement <4 x i32> %v200, i32 2
  %v201.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v201.l2.o0, i32 177, i32 15, i32 15, i1 true)
  %v201.l3.o0 = extractelement <4 x i32> %v200, i32 3
  %v201.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v201.l3.o0, i32 177, i32 15, i32 15, i1 true)
  %v201.p0 = insertelement <4 x i32> poison, i32 %v201.l0, i32 0
  %v201.p1 = insertelement <4 x i32> %v201.p0, i32 %v201.l1, i32 1
  %v201.p2 = insertelement <4 x i32> %v201.p1, i32 %v201.l2, i32 2
  %v201 = insertelement <4 x i32> %v201.p2, i32 %v201.l3, i32 3
  %v202 = bitcast <4 x i32> %v201 to <4 x float>
  %v203 = call float @llvm.maxnum(float %v51, float %v196)
  %v204 = fsub float %v51, %v203
  %v205 = call float @llvm.fabs(float %arg.scale)
  %v206 = call float @llvm.maxnum(float %v205, float %v15)
  %v207 = fmul float %v206, %v16
  %v208 = fmul float %v204, %v207
  %v209 = call float @llvm.amdgcn.exp2(float %v208)
  %v210 = fsub float %v196, %v203
  %v211 = fmul float %v210, %v207
  %v212 = call float @llvm.amdgcn.exp2(float %v211)
  %v213 = fmul float %v209, %v52
  %v214 = fmul float %v212, %v199
  %v215 = fadd float %v213, %v214
  %v216.one = insertelement <4 x float> poison, float %v209, i32 0
  %v216 = shufflevector <4 x float> %v216.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v217 = fmul <4 x float> %v53, %v216
  %v218.one = insertelement <4 x float> poison, float %v212, i32 0
  %v218 = shufflevector <4 x float> %v218.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v219 = fmul <4 x float> %v202, %v218
  %v220 = fadd <4 x float> %v217, %v219
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v191 = phi float [%v203, %t1.then.end], [%v51, %t1.else.end]
  %v192 = phi float [%v215, %t1.then.end], [%v52, %t1.else.end]
  %v193 = phi <4 x float> [%v220, %t1.then.end], [%v53, %t1.else.end]
  %v221 = icmp sgt i32 %v19, %v2
  br i1 %v221, label %t2.then, label %t2.else
t2.then:
  %v225 = bitcast float %v191 to i32
  %v226 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v225, i32 78, i32 15, i32 15, i1 true)
  %v227 = bitcast i32 %v226 to float
  %v228 = bitcast float %v192 to i32
  %v229 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v228, i32 78, i32 15, i32 15, i1 true)
  %v230 = bitcast i32 %v229 to float
  %v231 = bitcast <4 x float> %v193 to <4 x i32>
  %v232.l0.o0 = extractelement <4 x i32> %v231, i32 0
  %v232.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v232.l0.o0, i32 78, i32 15, i32 15, i1 true)
  %v232.l1.o0 = extractelement <4 x i32> %v231, i32 1
  %v232.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v232.l1.o0, i32 78, i32 15, i32 15, i1 true)
  %v232.l2.o0 = extractelement <4 x i32> %v231, i32 2
  %v232.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v232.l2.o0, i32 78, i32 15, i32 15, i1 true)
  %v232.l3.o0 = extractelement <4 x i32> %v231, i32 3
  %v232.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v232.l3.o0, i32 78, i32 15, i32 15, i1 true)
  %v232.p0 = insertelement <4 x i32> poison, i32 %v232.l0, i32 0
  %v232.p1 = insertelement <4 x i32> %v232.p0, i32 %v232.l1, i32 1
  %v232.p2 = insertelement <4 x i32> %v232.p1, i32 %v232.l2, i32 2
  %v232 = insertelement <4 x i32> %v232.p2, i32 %v232.l3, i32 3
  %v233 = bitcast <4 x i32> %v232 to <4 x float>
  %v234 = call float @llvm.maxnum(float %v191, float %v227)
  %v235 = fsub float %v191, %v234
  %v236 = call float @llvm.fabs(float %arg.scale)
  %v237 = call float @llvm.maxnum(float %v236, float %v15)
  %v238 = fmul float %v237, %v16
  %v239 = fmul float %v235, %v238
  %v240 = call float @llvm.amdgcn.exp2(float %v239)
  %v241 = fsub float %v227, %v234
  %v242 = fmul float %v241, %v238
  %v243 = call float @llvm.amdgcn.exp2(float %v242)
  %v244 = fmul float %v240, %v192
  %v245 = fmul float %v243, %v230
  %v246 = fadd float %v244, %v245
  %v247.one = insertelement <4 x float> poison, float %v240, i32 0
  %v247 = shufflevector <4 x float> %v247.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v248 = fmul <4 x float> %v193, %v247
  %v249.one = insertelement <4 x float> poison, float %v243, i32 0
  %v249 = shufflevector <4 x float> %v249.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v250 = fmul <4 x float> %v233, %v249
  %v251 = fadd <4 x float> %v248, %v250
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v222 = phi float [%v234, %t2.then.end], [%v191, %t2.else.end]
  %v223 = phi float [%v246, %t2.then.end], [%v192, %t2.else.end]
  %v224 = phi <4 x float> [%v251, %t2.then.end], [%v193, %t2.else.end]
  %v252 = icmp sgt i32 %v19, %v13
  br i1 %v252, label %t3.then, label %t3.else
t3.then:
  %v256 = bitcast float %v222 to i32
  %v257 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v256, i32 4127)
  %v258 = bitcast i32 %v257 to float
  %v259 = bitcast float %v223 to i32
  %v260 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v259, i32 4127)
  %v261 = bitcast i32 %v260 to float
  %v262 = bitcast <4 x float> %v224 to <4 x i32>
  %v263.l0.o0 = extractelement <4 x i32> %v262, i32 0
  %v263.l0 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v263.l0.o0, i32 4127)
  %v263.l1.o0 = extractelement <4 x i32> %v262, i32 1
  %v263.l1 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v263.l1.o0, i32 4127)
  %v263.l2.o0 = extractelement <4 x i32> %v262, i32 2
  %v263.l2 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v263.l2.o0, i32 4127)
  %v263.l3.o0 = extractelement <4 x i32> %v262, i32 3
  %v263.l3 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v263.l3.o0, i32 4127)
  %v263.p0 = insertelement <4 x i32> poison, i32 %v263.l0, i32 0
  %v263.p1 = insertelement <4 x i32> %v263.p0, i32 %v263.l1, i32 1
  %v263.p2 = insertelement <4 x i32> %v263.p1, i32 %v263.l2, i32 2
  %v263 = insertelement <4 x i32> %v263.p2, i32 %v263.l3, i32 3
  %v264 = bitcast <4 x i32> %v263 to <4 x float>
  %v265 = call float @llvm.maxnum(float %v222, float %v258)
  %v266 = fsub float %v222, %v265
  %v267 = call float @llvm.fabs(float %arg.scale)
  %v268 = call float @llvm.maxnum(float %v267, float %v15)
  %v269 = fmul float %v268, %v16
  %v270 = fmul float %v266, %v269
  %v271 = call float @llvm.amdgcn.exp2(float %v270)
  %v272 = fsub float %v258, %v265
  %v273 = fmul float %v272, %v269
  %v274 = call float @llvm.amdgcn.exp2(float %v273)
  %v275 = fmul float %v271, %v223
  %v276 = fmul float %v274, %v261
  %v277 = fadd float %v275, %v276
  %v278.one = insertelement <4 x float> poison, float %v271, i32 0
  %v278 = shufflevector <4 x float> %v278.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v279 = fmul <4 x float> %v224, %v278
  %v280.one = insertelement <4 x float> poison, float %v274, i32 0
  %v280 = shufflevector <4 x float> %v280.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v281 = fmul <4 x float> %v264, %v280
  %v282 = fadd <4 x float> %v279, %v281
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v253 = phi float [%v265, %t3.then.end], [%v222, %t3.else.end]
  %v254 = phi float [%v277, %t3.then.end], [%v223, %t3.else.end]
  %v255 = phi <4 x float> [%v282, %t3.then.end], [%v224, %t3.else.end]
  %v283 = icmp sgt i32 %v19, %v14
  br i1 %v283, label %t4.then, label %t4.else
t4.then:
  %v287 = bitcast float %v253 to i32
  %v288 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v287, i32 296, i32 15, i32 15, i1 true)
  %v289 = bitcast i32 %v288 to float
  %v290 = bitcast float %v254 to i32
  %v291 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v290, i32 296, i32 15, i32 15, i1 true)
  %v292 = bitcast i32 %v291 to float
  %v293 = bitcast <4 x float> %v255 to <4 x i32>
  %v294.l0.o0 = extractelement <4 x i32> %v293, i32 0
  %v294.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v294.l0.o0, i32 296, i32 15, i32 15, i1 true)
  %v294.l1.o0 = extractelement <4 x i32> %v293, i32 1
  %v294.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v294.l1.o0, i32 296, i32 15, i32 15, i1 true)
  %v294.l2.o0 = extractelement <4 x i32> %v293, i32 2
  %v294.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v294.l2.o0, i32 296, i32 15, i32 15, i1 true)
  %v294.l3.o0 = extractelement <4 x i32> %v293, i32 3
  %v294.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v294.l3.o0, i32 296, i32 15, i32 15, i1 true)
  %v294.p0 = insertelement <4 x i32> poison, i32 %v294.l0, i32 0
  %v294.p1 = insertelement <4 x i32> %v294.p0, i32 %v294.l1, i32 1
  %v294.p2 = insertelement <4 x i32> %v294.p1, i32 %v294.l2, i32 2
  %v294 = insertelement <4 x i32> %v294.p2, i32 %v294.l3, i32 3
  %v295 = bitcast <4 x i32> %v294 to <4 x float>
  %v296 = call float @llvm.maxnum(float %v253, float %v289)
  %v297 = fsub float %v253, %v296
  %v298 = call float @llvm.fabs(float %arg.scale)
  %v299 = call float @llvm.maxnum(float %v298, float %v15)
  %v300 = fmul float %v299, %v16
  %v301 = fmul float %v297, %v300
  %v302 = call float @llvm.amdgcn.exp2(float %v301)
  %v303 = fsub float %v289, %v296
  %v304 = fmul float %v303, %v300
  %v305 = call float @llvm.amdgcn.exp2(float %v304)
  %v306 = fmul float %v302, %v254
  %v307 = fmul float %v305, %v292
  %v308 = fadd float %v306, %v307
  %v309.one = insertelement <4 x float> poison, float %v302, i32 0
  %v309 = shufflevector <4 x float> %v309.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v310 = fmul <4 x float> %v255, %v309
  %v311.one = insertelement <4 x float> poison, float %v305, i32 0
  %v311 = shufflevector <4 x float> %v311.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v312 = fmul <4 x float> %v295, %v311
  %v313 = fadd <4 x float> %v310, %v312
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v284 = phi float [%v296, %t4.then.end], [%v253, %t4.else.end]
  %v285 = phi float [%v308, %t4.then.end], [%v254, %t4.else.end]
  %v286 = phi <4 x float> [%v313, %t4.then.end], [%v255, %t4.else.end]
  %v314 = icmp sgt i32 %v19, %v6
  br i1 %v314, label %t5.then, label %t5.else
t5.then:
  %v317 = bitcast float %v284 to i32
  %v318 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v317, i32 16415)
  %v319 = bitcast i32 %v318 to float
  %v320 = bitcast float %v285 to i32
  %v321 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v320, i32 16415)
  %v322 = bitcast i32 %v321 to float
  %v323 = bitcast <4 x float> %v286 to <4 x i32>
  %v324.l0.o0 = extractelement <4 x i32> %v323, i32 0
  %v324.l0 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v324.l0.o0, i32 16415)
  %v324.l1.o0 = extractelement <4 x i32> %v323, i32 1
  %v324.l1 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v324.l1.o0, i32 16415)
  %v324.l2.o0 = extractelement <4 x i32> %v323, i32 2
  %v324.l2 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v324.l2.o0, i32 16415)
  %v324.l3.o0 = extractelement <4 x i32> %v323, i32 3
  %v324.l3 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v324.l3.o0, i32 16415)
  %v324.p0 = insertelement <4 x i32> poison, i32 %v324.l0, i32 0
  %v324.p1 = insertelement <4 x i32> %v324.p0, i32 %v324.l1, i32 1
  %v324.p2 = insertelement <4 x i32> %v324.p1, i32 %v324.l2, i32 2
  %v324 = insertelement <4 x i32> %v324.p2, i32 %v324.l3, i32 3
  %v325 = bitcast <4 x i32> %v324 to <4 x float>
  %v326 = call float @llvm.maxnum(float %v284, float %v319)
  %v327 = fsub float %v284, %v326
  %v328 = call float @llvm.fabs(float %arg.scale)
  %v329 = call float @llvm.maxnum(float %v328, float %v15)
  %v330 = fmul float %v329, %v16
  %v331 = fmul float %v327, %v330
  %v332 = call float @llvm.amdgcn.exp2(float %v331)
  %v333 = fsub float %v319, %v326
  %v334 = fmul float %v333, %v330
  %v335 = call float @llvm.amdgcn.exp2(float %v334)
  %v336 = fmul float %v332, %v285
  %v337 = fmul float %v335, %v322
  %v338 = fadd float %v336, %v337
  %v339.one = insertelement <4 x float> poison, float %v332, i32 0
  %v339 = shufflevector <4 x float> %v339.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v340 = fmul <4 x float> %v286, %v339
  %v341.one = insertelement <4 x float> poison, float %v335, i32 0
  %v341 = shufflevector <4 x float> %v341.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v342 = fmul <4 x float> %v325, %v341
  %v343 = fadd <4 x float> %v340, %v342
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v315 = phi float [%v338, %t5.then.end], [%v285, %t5.else.end]
  %v316 = phi <4 x float> [%v343, %t5.then.end], [%v286, %t5.else.end]
  %v344 = icmp sgt i32 %v46, %v8
  %v345 = icmp eq i32 %v49, %v8
  %v346 = and i1 %v344, %v345
  br i1 %v346, label %t6.then, label %t6.else
t6.then:
  %v347 = fcmp ogt float %v315, %v10
  %v348 = call float @llvm.amdgcn.rcp(float %v315)
  %v349 = select i1 %v347, float %v348, float %v10
  %v350.one = insertelement <4 x float> poison, float %v349, i32 0
  %v350 = shufflevector <4 x float> %v350.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v351 = fmul <4 x float> %v316, %v350
  %v352 = sext i32 %v37 to i64
  %v353 = mul i64 %arg.out.stride0, %v17
  %v354 = mul i64 %v352, %v353
  %v355 = sext i32 %v28 to i64
  %v356 = mul i64 %arg.out.stride1, %v17
  %v357 = mul i64 %v355, %v356
  %v358 = add i64 %v354, %v357
  %v359 = sext i32 %v27 to i64
  %v360 = mul i64 %v359, %v17
  %v361 = add i64 %v358, %v360
  %v362 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v361
  %v363 = fptrunc <4 x float> %v351 to <4 x bfloat>
  %t7.raw = bitcast <4 x bfloat> %v363 to <2 x i32>
  store <2 x i32> %t7.raw, ptr addrspace(1) %v362, align 8
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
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
!11 = distinct !{!11, !8}
!12 = distinct !{!12, !8}
!13 = distinct !{!13, !8}
!14 = distinct !{!14, !8}
!15 = distinct !{!15, !8}
!16 = distinct !{!16, !8}
!17 = distinct !{!17, !8}
!18 = distinct !{!18, !8}
!19 = distinct !{!19, !8}
!20 = distinct !{!20, !8}
!21 = distinct !{!21, !8}
!22 = distinct !{!22, !8}
