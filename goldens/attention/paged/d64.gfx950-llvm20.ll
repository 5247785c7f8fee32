target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_attention_paged_d64 = internal addrspace(3) global [19456 x i8] poison, align 1024
define amdgpu_kernel void @attention_paged_d64(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k_cache, ptr addrspace(1) %arg.v_cache, ptr addrspace(1) %arg.table, ptr addrspace(1) %arg.lengths, ptr addrspace(1) %arg.q_starts, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.window, i32 %arg.causal, i32 %arg.tokens, i32 %arg.batch, i32 %arg.heads, i32 %arg.kv_heads, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_width, i32 %arg.derived, i32 %arg.derived.18, i32 %arg.derived.19, i32 %arg.derived.20, i32 %arg.derived.21, i32 %arg.derived.22, i32 %arg.derived.23, i32 %arg.derived.24, i32 %arg.derived.25, i32 %arg.derived.26, i32 %arg.derived.27, i32 %arg.derived.28, i32 %arg.derived.29, i32 %arg.derived.30, i32 %arg.derived.31, ptr addrspace(1) %arg.cut, i32 %arg.derived.33, i32 %arg.derived.34, i32 %arg.derived.35, i32 %arg.derived.36, i64 %arg.q.stride0, i64 %arg.q.stride1, i32 %arg.derived.39, i64 %arg.table.stride0, i32 %arg.derived.41, i64 %arg.k_cache.stride0, i64 %arg.k_cache.stride1, i64 %arg.k_cache.stride2, i64 %arg.v_cache.stride0, i64 %arg.v_cache.stride1, i64 %arg.v_cache.stride2, i64 %arg.out.stride0, i64 %arg.out.stride1, ptr addrspace(1) %arg.totals, i64 %arg.derived.51, ptr addrspace(1) %arg.tops, i64 %arg.derived.53, ptr addrspace(1) %arg.masses) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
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
  %v24 = bitcast i32 194 to i32
  %v25 = bitcast i32 5 to i32
  %v26 = bitcast i32 7 to i32
  %v27 = bitcast i32 240 to i32
  %v28 = bitcast <4 x i32> <i32 0, i32 1, i32 2, i32 3> to <4 x i32>
  %v29 = bitcast i32 4286578688 to float
  %v30 = bitcast i32 192 to i32
  %v31 = bitcast i32 1166016512 to float
  %v32 = bitcast i32 11 to i32
  %v33 = bitcast i32 12 to i32
  %v34 = bitcast i32 6 to i32
  %v35 = bitcast i32 512 to i32
  %v36 = bitcast i32 4096 to i32
  %v37 = bitcast i32 4608 to i32
  %v38 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_paged_d64, i32 0
  %v39 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_paged_d64, i32 8192
  %v40 = bitcast i32 248 to i32
  %v41 = bitcast i32 255 to i32
  %v42 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_paged_d64, i32 16384
  %v43 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_paged_d64, i32 17408
  %v44 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_paged_d64, i32 0
  %v45 = bitcast i64 256 to i64
  %v46 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_paged_d64, i32 256
  %v47 = udiv i32 %v2, %arg.derived
  %v48 = urem i32 %v2, %arg.derived
  %v49 = icmp ne i32 %arg.derived.18, %v3
  br i1 %v49, label %t0.then, label %t0.else
t0.then:
  %v54 = urem i32 %v1, %v0
  %v55 = add i32 %v54, %v5
  %v56 = mul i32 %v55, %arg.derived.19
  %v57 = call i32 @llvm.smin(i32 %v56, i32 %arg.derived.20)
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v59 = phi i32 [%v3, %t1.entry], [%t1.next, %t1.latch]
  %v60 = phi i32 [%v3, %t1.entry], [%v335, %t1.latch]
  %t1.more = icmp slt i32 %v59, %arg.derived.19
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v61 = mul i32 %v54, %arg.derived.19
  %v62 = add i32 %v61, %v59
  %v63 = call i32 @llvm.smin(i32 %v62, i32 %arg.derived.21)
  %v64 = call i32 @llvm.ctlz(i32 %arg.derived.23, i1 false)
  %v65 = sub i32 %v7, %v64
  br label %t2.entry
t2.entry:
  br label %t2.head
t2.head:
  %v68 = phi i32 [%v3, %t2.entry], [%t2.next, %t2.latch]
  %v69 = phi i32 [%v3, %t2.entry], [%v81, %t2.latch]
  %v70 = phi i32 [%arg.derived.22, %t2.entry], [%v82, %t2.latch]
  %t2.more = icmp slt i32 %v68, %v65
  br i1 %t2.more, label %t2.body, label %t2.exit
t2.body:
  %v71 = add i32 %v69, %v70
  %v72 = udiv i32 %v71, %v8
  %v73 = sext i32 %v72 to i64
  %v74 = mul i64 %v73, %v9
  %v75 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v74
  %v76.raw = load i32, ptr addrspace(1) %v75, align 4, !invariant.load !7
  %v76 = bitcast i32 %v76.raw to i32
  %v77 = call i32 @llvm.umin(i32 %v76, i32 %arg.tokens)
  %v78 = udiv i32 %v77, %arg.derived.24
  %v79 = add i32 %v78, %v72
  %v80 = icmp sle i32 %v79, %v63
  %v81 = select i1 %v80, i32 %v72, i32 %v69
  %v82 = select i1 %v80, i32 %v70, i32 %v72
  br label %t2.latch
t2.latch:
  %t2.next = add nsw i32 %v68, %v5
  br label %t2.head, !llvm.loop !11
t2.exit:
  %v66 = phi i32 [%v69, %t2.head]
  %v67 = phi i32 [%v70, %t2.head]
  %v83 = sext i32 %v66 to i64
  %v84 = mul i64 %v83, %v9
  %v85 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v84
  %v86.raw = load i32, ptr addrspace(1) %v85, align 4, !invariant.load !7
  %v86 = bitcast i32 %v86.raw to i32
  %v87 = call i32 @llvm.smax(i32 %v86, i32 %v3)
  %v88 = call i32 @llvm.smin(i32 %v87, i32 %arg.tokens)
  %v89 = add i32 %v66, %v5
  %v90 = sext i32 %v89 to i64
  %v91 = mul i64 %v90, %v9
  %v92 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v91
  %v93.raw = load i32, ptr addrspace(1) %v92, align 4, !invariant.load !7
  %v93 = bitcast i32 %v93.raw to i32
  %v94 = call i32 @llvm.smax(i32 %v93, i32 %v88)
  %v95 = call i32 @llvm.smin(i32 %v94, i32 %arg.tokens)
  %v96 = udiv i32 %v88, %arg.derived.24
  %v97 = add i32 %v96, %v66
  %v98 = sub i32 %v63, %v97
  %v99 = sub i32 %v95, %v88
  %v100 = add i32 %v99, %arg.derived.25
  %v101 = udiv i32 %v100, %arg.derived.24
  %v102 = icmp ult i32 %v98, %v101
  %v103 = mul i32 %v98, %arg.derived.24
  %v104 = add i32 %v88, %v103
  %v105 = select i1 %v102, i32 %v104, i32 %v95
  %v106 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v84
  %v107.raw = load i32, ptr addrspace(1) %v106, align 4, !invariant.load !7
  %v107 = bitcast i32 %v107.raw to i32
  %v108 = call i32 @llvm.smax(i32 %v107, i32 %v3)
  %v109 = call i32 @llvm.smin(i32 %v108, i32 %arg.derived.26)
  %v110 = sub i32 %v95, %v105
  %v111 = call i32 @llvm.smin(i32 %v110, i32 %arg.derived.24)
  %v112 = sub i32 %v109, %v110
  %v113 = add i32 %v3, %v112
  %v114 = add i32 %v113, %v5
  %v115 = sub i32 %v114, %arg.derived.27
  %v116 = call i32 @llvm.smax(i32 %v115, i32 %v3)
  %v117 = icmp sgt i32 %v111, %v3
  %v118 = sub i32 %v111, %v5
  %v119 = add i32 %v118, %v112
  %v120 = add i32 %v119, %v5
  %v121 = add i32 %v120, %arg.derived.28
  %v122 = call i32 @llvm.smin(i32 %v121, i32 %v109)
  %v123 = sub i32 %v122, %v116
  %v124 = call i32 @llvm.smax(i32 %v123, i32 %v3)
  %v125 = select i1 %v117, i32 %v124, i32 %v3
  %v126 = icmp slt i32 %v62, %v57
  %v127 = add i32 %v125, %v10
  %v128 = udiv i32 %v127, %v0
  %v129 = add i32 %v128, %v5
  %v130 = select i1 %v126, i32 %v129, i32 %v3
  %v131 = add i32 %v62, %v5
  %v132 = call i32 @llvm.smin(i32 %v131, i32 %arg.derived.21)
  br label %t3.entry
t3.entry:
  br label %t3.head
t3.head:
  %v135 = phi i32 [%v3, %t3.entry], [%t3.next, %t3.latch]
  %v136 = phi i32 [%v3, %t3.entry], [%v148, %t3.latch]
  %v137 = phi i32 [%arg.derived.22, %t3.entry], [%v149, %t3.latch]
  %t3.more = icmp slt i32 %v135, %v65
  br i1 %t3.more, label %t3.body, label %t3.exit
t3.body:
  %v138 = add i32 %v136, %v137
  %v139 = udiv i32 %v138, %v8
  %v140 = sext i32 %v139 to i64
  %v141 = mul i64 %v140, %v9
  %v142 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v141
  %v143.raw = load i32, ptr addrspace(1) %v142, align 4, !invariant.load !7
  %v143 = bitcast i32 %v143.raw to i32
  %v144 = call i32 @llvm.umin(i32 %v143, i32 %arg.tokens)
  %v145 = udiv i32 %v144, %arg.derived.24
  %v146 = add i32 %v145, %v139
  %v147 = icmp sle i32 %v146, %v132
  %v148 = select i1 %v147, i32 %v139, i32 %v136
  %v149 = select i1 %v147, i32 %v137, i32 %v139
  br label %t3.latch
t3.latch:
  %t3.next = add nsw i32 %v135, %v5
  br label %t3.head, !llvm.loop !12
t3.exit:
  %v133 = phi i32 [%v136, %t3.head]
  %v134 = phi i32 [%v137, %t3.head]
  %v150 = sext i32 %v133 to i64
  %v151 = mul i64 %v150, %v9
  %v152 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v151
  %v153.raw = load i32, ptr addrspace(1) %v152, align 4, !invariant.load !7
  %v153 = bitcast i32 %v153.raw to i32
  %v154 = call i32 @llvm.smax(i32 %v153, i32 %v3)
  %v155 = call i32 @llvm.smin(i32 %v154, i32 %arg.tokens)
  %v156 = add i32 %v133, %v5
  %v157 = sext i32 %v156 to i64
  %v158 = mul i64 %v157, %v9
  %v159 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v158
  %v160.raw = load i32, ptr addrspace(1) %v159, align 4, !invariant.load !7
  %v160 = bitcast i32 %v160.raw to i32
  %v161 = call i32 @llvm.smax(i32 %v160, i32 %v155)
  %v162 = call i32 @llvm.smin(i32 %v161, i32 %arg.tokens)
  %v163 = udiv i32 %v155, %arg.derived.24
  %v164 = add i32 %v163, %v133
  %v165 = sub i32 %v132, %v164
  %v166 = sub i32 %v162, %v155
  %v167 = add i32 %v166, %arg.derived.25
  %v168 = udiv i32 %v167, %arg.derived.24
  %v169 = icmp ult i32 %v165, %v168
  %v170 = mul i32 %v165, %arg.derived.24
  %v171 = add i32 %v155, %v170
  %v172 = select i1 %v169, i32 %v171, i32 %v162
  %v173 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v151
  %v174.raw = load i32, ptr addrspace(1) %v173, align 4, !invariant.load !7
  %v174 = bitcast i32 %v174.raw to i32
  %v175 = call i32 @llvm.smax(i32 %v174, i32 %v3)
  %v176 = call i32 @llvm.smin(i32 %v175, i32 %arg.derived.26)
  %v177 = sub i32 %v162, %v172
  %v178 = call i32 @llvm.smin(i32 %v177, i32 %arg.derived.24)
  %v179 = sub i32 %v176, %v177
  %v180 = add i32 %v3, %v179
  %v181 = add i32 %v180, %v5
  %v182 = sub i32 %v181, %arg.derived.27
  %v183 = call i32 @llvm.smax(i32 %v182, i32 %v3)
  %v184 = icmp sgt i32 %v178, %v3
  %v185 = sub i32 %v178, %v5
  %v186 = add i32 %v185, %v179
  %v187 = add i32 %v186, %v5
  %v188 = add i32 %v187, %arg.derived.28
  %v189 = call i32 @llvm.smin(i32 %v188, i32 %v176)
  %v190 = sub i32 %v189, %v183
  %v191 = call i32 @llvm.smax(i32 %v190, i32 %v3)
  %v192 = select i1 %v184, i32 %v191, i32 %v3
  %v193 = icmp slt i32 %v131, %v57
  %v194 = add i32 %v192, %v10
  %v195 = udiv i32 %v194, %v0
  %v196 = add i32 %v195, %v5
  %v197 = select i1 %v193, i32 %v196, i32 %v3
  %v198 = add i32 %v130, %v197
  %v199 = add i32 %v62, %v8
  %v200 = call i32 @llvm.smin(i32 %v199, i32 %arg.derived.21)
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v203 = phi i32 [%v3, %t4.entry], [%t4.next, %t4.latch]
  %v204 = phi i32 [%v3, %t4.entry], [%v216, %t4.latch]
  %v205 = phi i32 [%arg.derived.22, %t4.entry], [%v217, %t4.latch]
  %t4.more = icmp slt i32 %v203, %v65
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  %v206 = add i32 %v204, %v205
  %v207 = udiv i32 %v206, %v8
  %v208 = sext i32 %v207 to i64
  %v209 = mul i64 %v208, %v9
  %v210 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v209
  %v211.raw = load i32, ptr addrspace(1) %v210, align 4, !invariant.load !7
  %v211 = bitcast i32 %v211.raw to i32
  %v212 = call i32 @llvm.umin(i32 %v211, i32 %arg.tokens)
  %v213 = udiv i32 %v212, %arg.derived.24
  %v214 = add i32 %v213, %v207
  %v215 = icmp sle i32 %v214, %v200
  %v216 = select i1 %v215, i32 %v207, i32 %v204
  %v217 = select i1 %v215, i32 %v205, i32 %v207
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v203, %v5
  br label %t4.head, !llvm.loop !13
t4.exit:
  %v201 = phi i32 [%v204, %t4.head]
  %v202 = phi i32 [%v205, %t4.head]
  %v218 = sext i32 %v201 to i64
  %v219 = mul i64 %v218, %v9
  %v220 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v219
  %v221.raw = load i32, ptr addrspace(1) %v220, align 4, !invariant.load !7
  %v221 = bitcast i32 %v221.raw to i32
  %v222 = call i32 @llvm.smax(i32 %v221, i32 %v3)
  %v223 = call i32 @llvm.smin(i32 %v222, i32 %arg.tokens)
  %v224 = add i32 %v201, %v5
  %v225 = sext i32 %v224 to i64
  %v226 = mul i64 %v225, %v9
  %v227 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v226
  %v228.raw = load i32, ptr addrspace(1) %v227, align 4, !invariant.load !7
  %v228 = bitcast i32 %v228.raw to i32
  %v229 = call i32 @llvm.smax(i32 %v228, i32 %v223)
  %v230 = call i32 @llvm.smin(i32 %v229, i32 %arg.tokens)
  %v231 = udiv i32 %v223, %arg.derived.24
  %v232 = add i32 %v231, %v201
  %v233 = sub i32 %v200, %v232
  %v234 = sub i32 %v230, %v223
  %v235 = add i32 %v234, %arg.derived.25
  %v236 = udiv i32 %v235, %arg.derived.24
  %v237 = icmp ult i32 %v233, %v236
  %v238 = mul i32 %v233, %arg.derived.24
  %v239 = add i32 %v223, %v238
  %v240 = select i1 %v237, i32 %v239, i32 %v230
  %v241 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v219
  %v242.raw = load i32, ptr addrspace(1) %v241, align 4, !invariant.load !7
  %v242 = bitcast i32 %v242.raw to i32
  %v243 = call i32 @llvm.smax(i32 %v242, i32 %v3)
  %v244 = call i32 @llvm.smin(i32 %v243, i32 %arg.derived.26)
  %v245 = sub i32 %v230, %v240
  %v246 = call i32 @llvm.smin(i32 %v245, i32 %arg.derived.24)
  %v247 = sub i32 %v244, %v245
  %v248 = add i32 %v3, %v247
  %v249 = add i32 %v248, %v5
  %v250 = sub i32 %v249, %arg.derived.27
  %v251 = call i32 @llvm.smax(i32 %v250, i32 %v3)
  %v252 = icmp sgt i32 %v246, %v3
  %v253 = sub i32 %v246, %v5
  %v254 = add i32 %v253, %v247
  %v255 = add i32 %v254, %v5
  %v256 = add i32 %v255, %arg.derived.28
  %v257 = call i32 @llvm.smin(i32 %v256, i32 %v244)
  %v258 = sub i32 %v257, %v251
  %v259 = call i32 @llvm.smax(i32 %v258, i32 %v3)
  %v260 = select i1 %v252, i32 %v259, i32 %v3
  %v261 = icmp slt i32 %v199, %v57
  %v262 = add i32 %v260, %v10
  %v263 = udiv i32 %v262, %v0
  %v264 = add i32 %v263, %v5
  %v265 = select i1 %v261, i32 %v264, i32 %v3
  %v266 = add i32 %v198, %v265
  %v267 = add i32 %v62, %v11
  %v268 = call i32 @llvm.smin(i32 %v267, i32 %arg.derived.21)
  br label %t5.entry
t5.entry:
  br label %t5.head
t5.head:
  %v271 = phi i32 [%v3, %t5.entry], [%t5.next, %t5.latch]
  %v272 = phi i32 [%v3, %t5.entry], [%v284, %t5.latch]
  %v273 = phi i32 [%arg.derived.22, %t5.entry], [%v285, %t5.latch]
  %t5.more = icmp slt i32 %v271, %v65
  br i1 %t5.more, label %t5.body, label %t5.exit
t5.body:
  %v274 = add i32 %v272, %v273
  %v275 = udiv i32 %v274, %v8
  %v276 = sext i32 %v275 to i64
  %v277 = mul i64 %v276, %v9
  %v278 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v277
  %v279.raw = load i32, ptr addrspace(1) %v278, align 4, !invariant.load !7
  %v279 = bitcast i32 %v279.raw to i32
  %v280 = call i32 @llvm.umin(i32 %v279, i32 %arg.tokens)
  %v281 = udiv i32 %v280, %arg.derived.24
  %v282 = add i32 %v281, %v275
  %v283 = icmp sle i32 %v282, %v268
  %v284 = select i1 %v283, i32 %v275, i32 %v272
  %v285 = select i1 %v283, i32 %v273, i32 %v275
  br label %t5.latch
t5.latch:
  %t5.next = add nsw i32 %v271, %v5
  br label %t5.head, !llvm.loop !14
t5.exit:
  %v269 = phi i32 [%v272, %t5.head]
  %v270 = phi i32 [%v273, %t5.head]
  %v286 = sext i32 %v269 to i64
  %v287 = mul i64 %v286, %v9
  %v288 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v287
  %v289.raw = load i32, ptr addrspace(1) %v288, align 4, !invariant.load !7
  %v289 = bitcast i32 %v289.raw to i32
  %v290 = call i32 @llvm.smax(i32 %v289, i32 %v3)
  %v291 = call i32 @llvm.smin(i32 %v290, i32 %arg.tokens)
  %v292 = add i32 %v269, %v5
  %v293 = sext i32 %v292 to i64
  %v294 = mul i64 %v293, %v9
  %v295 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v294
  %v296.raw = load i32, ptr addrspace(1) %v295, align 4, !invariant.load !7
  %v296 = bitcast i32 %v296.raw to i32
  %v297 = call i32 @llvm.smax(i32 %v296, i32 %v291)
  %v298 = call i32 @llvm.smin(i32 %v297, i32 %arg.tokens)
  %v299 = udiv i32 %v291, %arg.derived.24
  %v300 = add i32 %v299, %v269
  %v301 = sub i32 %v268, %v300
  %v302 = sub i32 %v298, %v291
  %v303 = add i32 %v302, %arg.derived.25
  %v304 = udiv i32 %v303, %arg.derived.24
  %v305 = icmp ult i32 %v301, %v304
  %v306 = mul i32 %v301, %arg.derived.24
  %v307 = add i32 %v291, %v306
  %v308 = select i1 %v305, i32 %v307, i32 %v298
  %v309 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v287
  %v310.raw = load i32, ptr addrspace(1) %v309, align 4, !invariant.load !7
  %v310 = bitcast i32 %v310.raw to i32
  %v311 = call i32 @llvm.smax(i32 %v310, i32 %v3)
  %v312 = call i32 @llvm.smin(i32 %v311, i32 %arg.derived.26)
  %v313 = sub i32 %v298, %v308
  %v314 = call i32 @llvm.smin(i32 %v313, i32 %arg.derived.24)
  %v315 = sub i32 %v312, %v313
  %v316 = add i32 %v3, %v315
  %v317 = add i32 %v316, %v5
  %v318 = sub i32 %v317, %arg.derived.27
  %v319 = call i32 @llvm.smax(i32 %v318, i32 %v3)
  %v320 = icmp sgt i32 %v314, %v3
  %v321 = sub i32 %v314, %v5
  %v322 = add i32 %v321, %v315
  %v323 = add i32 %v322, %v5
  %v324 = add i32 %v323, %arg.derived.28
  %v325 = call i32 @llvm.smin(i32 %v324, i32 %v312)
  %v326 = sub i32 %v325, %v319
  %v327 = call i32 @llvm.smax(i32 %v326, i32 %v3)
  %v328 = select i1 %v320, i32 %v327, i32 %v3
  %v329 = icmp slt i32 %v267, %v57
  %v330 = add i32 %v328, %v10
  %v331 = udiv i32 %v330, %v0
  %v332 = add i32 %v331, %v5
  %v333 = select i1 %v329, i32 %v332, i32 %v3
  %v334 = add i32 %v266, %v333
  %v335 = add i32 %v60, %v334
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v59, %v6
  br label %t1.head, !llvm.loop !15
t1.exit:
  %v58 = phi i32 [%v60, %t1.head]
  %v336 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v58, i32 177, i32 15, i32 15, i1 true)
  %v337 = and i32 %v1, %v5
  %v338 = icmp ne i32 %v337, %v3
  %v339 = select i1 %v338, i32 %v336, i32 %v3
  %v340 = add i32 %v58, %v336
  %v341 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v340, i32 78, i32 15, i32 15, i1 true)
  %v342 = and i32 %v1, %v8
  %v343 = icmp ne i32 %v342, %v3
  %v344 = select i1 %v343, i32 %v341, i32 %v3
  %v345 = add i32 %v339, %v344
  %v346 = add i32 %v340, %v341
  %v347 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v346, i32 4127)
  %v348 = and i32 %v1, %v6
  %v349 = icmp ne i32 %v348, %v3
  %v350 = select i1 %v349, i32 %v347, i32 %v3
  %v351 = add i32 %v345, %v350
  %v352 = add i32 %v346, %v347
  %v353 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v352, i32 296, i32 15, i32 15, i1 true)
  %v354 = and i32 %v1, %v12
  %v355 = icmp ne i32 %v354, %v3
  %v356 = select i1 %v355, i32 %v353, i32 %v3
  %v357 = add i32 %v351, %v356
  %v358 = add i32 %v352, %v353
  %v359 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v358, i32 16415)
  %v360 = and i32 %v1, %v13
  %v361 = icmp ne i32 %v360, %v3
  %v362 = select i1 %v361, i32 %v359, i32 %v3
  %v363 = add i32 %v357, %v362
  %v364 = add i32 %v358, %v359
  %v365.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v365.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v365.low)
  %v365.own = shl i32 %v365.lane, 2
  %v365.other = xor i32 %v365.own, 128
  %v365 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v365.other, i32 %v364)
  %v366 = and i32 %v1, %v7
  %v367 = icmp ne i32 %v366, %v3
  %v368 = select i1 %v367, i32 %v365, i32 %v3
  %v369 = add i32 %v363, %v368
  %v370 = add i32 %v364, %v365
  %v371 = add i32 %v370, %arg.derived.29
  %v372 = udiv i32 %v371, %arg.derived.30
  %v373 = call i32 @llvm.smax(i32 %v372, i32 %v8)
  %v374 = mul i32 %v47, %v373
  %v375 = add i32 %v369, %v58
  %v376 = icmp sle i32 %v375, %v374
  %v377 = call i64 @llvm.amdgcn.ballot(i1 %v376)
  %v378 = call i64 @llvm.ctpop(i64 %v377)
  %v379 = trunc i64 %v378 to i32
  %v380 = call i32 @llvm.smin(i32 %v379, i32 %v10)
  %v381 = mul i32 %v380, %arg.derived.19
  %v382.at = shl i32 %v380, 2
  %v382 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v382.at, i32 %v369)
  %v383 = add i32 %v381, %arg.derived.19
  %v384 = call i32 @llvm.smin(i32 %v383, i32 %arg.derived.20)
  br label %t6.entry
t6.entry:
  br label %t6.head
t6.head:
  %v388 = phi i32 [%v3, %t6.entry], [%t6.next, %t6.latch]
  %v389 = phi i32 [%v381, %t6.entry], [%v493, %t6.latch]
  %v390 = phi i32 [%v382, %t6.entry], [%v498, %t6.latch]
  %v391 = phi i32 [%v382, %t6.entry], [%v499, %t6.latch]
  %t6.more = icmp slt i32 %v388, %arg.derived.19
  br i1 %t6.more, label %t6.body, label %t6.exit
t6.body:
  %v392 = add i32 %v381, %v388
  %v393 = add i32 %v392, %v54
  %v394 = call i32 @llvm.smin(i32 %v393, i32 %arg.derived.21)
  %v395 = call i32 @llvm.ctlz(i32 %arg.derived.23, i1 false)
  %v396 = sub i32 %v7, %v395
  br label %t7.entry
t7.entry:
  br label %t7.head
t7.head:
  %v399 = phi i32 [%v3, %t7.entry], [%t7.next, %t7.latch]
  %v400 = phi i32 [%v3, %t7.entry], [%v412, %t7.latch]
  %v401 = phi i32 [%arg.derived.22, %t7.entry], [%v413, %t7.latch]
  %t7.more = icmp slt i32 %v399, %v396
  br i1 %t7.more, label %t7.body, label %t7.exit
t7.body:
  %v402 = add i32 %v400, %v401
  %v403 = udiv i32 %v402, %v8
  %v404 = sext i32 %v403 to i64
  %v405 = mul i64 %v404, %v9
  %v406 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v405
  %v407.raw = load i32, ptr addrspace(1) %v406, align 4, !invariant.load !7
  %v407 = bitcast i32 %v407.raw to i32
  %v408 = call i32 @llvm.umin(i32 %v407, i32 %arg.tokens)
  %v409 = udiv i32 %v408, %arg.derived.24
  %v410 = add i32 %v409, %v403
  %v411 = icmp sle i32 %v410, %v394
  %v412 = select i1 %v411, i32 %v403, i32 %v400
  %v413 = select i1 %v411, i32 %v401, i32 %v403
  br label %t7.latch
t7.latch:
  %t7.next = add nsw i32 %v399, %v5
  br label %t7.head, !llvm.loop !16
t7.exit:
  %v397 = phi i32 [%v400, %t7.head]
  %v398 = phi i32 [%v401, %t7.head]
  %v414 = sext i32 %v397 to i64
  %v415 = mul i64 %v414, %v9
  %v416 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v415
  %v417.raw = load i32, ptr addrspace(1) %v416, align 4, !invariant.load !7
  %v417 = bitcast i32 %v417.raw to i32
  %v418 = call i32 @llvm.smax(i32 %v417, i32 %v3)
  %v419 = call i32 @llvm.smin(i32 %v418, i32 %arg.tokens)
  %v420 = add i32 %v397, %v5
  %v421 = sext i32 %v420 to i64
  %v422 = mul i64 %v421, %v9
  %v423 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v422
  %v424.raw = load i32, ptr addrspace(1) %v423, align 4, !invariant.load !7
  %v424 = bitcast i32 %v424.raw to i32
  %v425 = call i32 @llvm.smax(i32 %v424, i32 %v419)
  %v426 = call i32 @llvm.smin(i32 %v425, i32 %arg.tokens)
  %v427 = udiv i32 %v419, %arg.derived.24
  %v428 = add i32 %v427, %v397
  %v429 = sub i32 %v394, %v428
  %v430 = sub i32 %v426, %v419
  %v431 = add i32 %v430, %arg.derived.25
  %v432 = udiv i32 %v431, %arg.derived.24
  %v433 = icmp ult i32 %v429, %v432
  %v434 = mul i32 %v429, %arg.derived.24
  %v435 = add i32 %v419, %v434
  %v436 = select i1 %v433, i32 %v435, i32 %v426
  %v437 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v415
  %v438.raw = load i32, ptr addrspace(1) %v437, align 4, !invariant.load !7
  %v438 = bitcast i32 %v438.raw to i32
  %v439 = call i32 @llvm.smax(i32 %v438, i32 %v3)
  %v440 = call i32 @llvm.smin(i32 %v439, i32 %arg.derived.26)
  %v441 = sub i32 %v426, %v436
  %v442 = call i32 @llvm.smin(i32 %v441, i32 %arg.derived.24)
  %v443 = sub i32 %v440, %v441
  %v444 = add i32 %v3, %v443
  %v445 = add i32 %v444, %v5
  %v446 = sub i32 %v445, %arg.derived.27
  %v447 = call i32 @llvm.smax(i32 %v446, i32 %v3)
  %v448 = icmp sgt i32 %v442, %v3
  %v449 = sub i32 %v442, %v5
  %v450 = add i32 %v449, %v443
  %v451 = add i32 %v450, %v5
  %v452 = add i32 %v451, %arg.derived.28
  %v453 = call i32 @llvm.smin(i32 %v452, i32 %v440)
  %v454 = sub i32 %v453, %v447
  %v455 = call i32 @llvm.smax(i32 %v454, i32 %v3)
  %v456 = select i1 %v448, i32 %v455, i32 %v3
  %v457 = icmp slt i32 %v393, %v384
  %v458 = add i32 %v456, %v10
  %v459 = udiv i32 %v458, %v0
  %v460 = add i32 %v459, %v5
  %v461 = select i1 %v457, i32 %v460, i32 %v3
  %v462 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v461, i32 177, i32 15, i32 15, i1 true)
  %v463 = select i1 %v338, i32 %v462, i32 %v3
  %v464 = add i32 %v461, %v462
  %v465 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v464, i32 78, i32 15, i32 15, i1 true)
  %v466 = select i1 %v343, i32 %v465, i32 %v3
  %v467 = add i32 %v463, %v466
  %v468 = add i32 %v464, %v465
  %v469 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v468, i32 4127)
  %v470 = select i1 %v349, i32 %v469, i32 %v3
  %v471 = add i32 %v467, %v470
  %v472 = add i32 %v468, %v469
  %v473 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v472, i32 296, i32 15, i32 15, i1 true)
  %v474 = select i1 %v355, i32 %v473, i32 %v3
  %v475 = add i32 %v471, %v474
  %v476 = add i32 %v472, %v473
  %v477 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v476, i32 16415)
  %v478 = select i1 %v361, i32 %v477, i32 %v3
  %v479 = add i32 %v475, %v478
  %v480 = add i32 %v476, %v477
  %v481.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v481.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v481.low)
  %v481.own = shl i32 %v481.lane, 2
  %v481.other = xor i32 %v481.own, 128
  %v481 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v481.other, i32 %v480)
  %v482 = select i1 %v367, i32 %v481, i32 %v3
  %v483 = add i32 %v479, %v482
  %v484 = add i32 %v480, %v481
  %v485 = add i32 %v391, %v483
  %v486 = add i32 %v485, %v461
  %v487 = icmp sle i32 %v486, %v374
  %v488 = icmp sgt i32 %v461, %v3
  %v489 = and i1 %v487, %v488
  %v490 = call i64 @llvm.amdgcn.ballot(i1 %v489)
  %v491 = call i64 @llvm.ctpop(i64 %v490)
  %v492 = trunc i64 %v491 to i32
  %v493 = add i32 %v389, %v492
  %v494 = icmp eq i32 %v492, %v0
  %v495 = urem i32 %v492, %v0
  %v496.at = shl i32 %v495, 2
  %v496 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v496.at, i32 %v483)
  %v497 = select i1 %v494, i32 %v484, i32 %v496
  %v498 = add i32 %v390, %v497
  %v499 = add i32 %v391, %v484
  br label %t6.latch
t6.latch:
  %t6.next = add nsw i32 %v388, %v0
  br label %t6.head, !llvm.loop !17
t6.exit:
  %v385 = phi i32 [%v389, %t6.head]
  %v386 = phi i32 [%v390, %t6.head]
  %v387 = phi i32 [%v391, %t6.head]
  %v500 = call i32 @llvm.amdgcn.readfirstlane(i32 %v385)
  %v501 = call i32 @llvm.amdgcn.readfirstlane(i32 %v386)
  %v502 = call i32 @llvm.amdgcn.readfirstlane(i32 %v374)
  %v503 = call i32 @llvm.amdgcn.readfirstlane(i32 %v373)
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v50 = phi i32 [%v500, %t0.then.end], [%v47, %t0.else.end]
  %v51 = phi i32 [%v501, %t0.then.end], [%v3, %t0.else.end]
  %v52 = phi i32 [%v502, %t0.then.end], [%v3, %t0.else.end]
  %v53 = phi i32 [%v503, %t0.then.end], [%v4, %t0.else.end]
  %v504 = icmp eq i32 %v48, %v3
  %v505 = icmp eq i32 %v1, %v3
  %v506 = and i1 %v504, %v505
  %v507 = and i1 %v506, %v49
  %v508 = icmp ne i32 %arg.derived.31, %v3
  %v509 = and i1 %v507, %v508
  br i1 %v509, label %t8.then, label %t8.else
t8.then:
  %v510.one = insertelement <4 x i32> poison, i32 %v3, i32 0
  %v510 = shufflevector <4 x i32> %v510.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v511 = sext i32 %v47 to i64
  %v512 = mul i64 %v511, %v14
  %v513 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v512
  %t9.raw = bitcast <4 x i32> %v510 to <4 x i32>
  store <4 x i32> %t9.raw, ptr addrspace(1) %v513, align 16
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v514 = add i32 %v52, %v53
  %v515 = add i32 %v47, %v5
  %v516 = select i1 %v49, i32 %arg.derived.20, i32 %v515
  br label %t10.entry
t10.entry:
  br label %t10.head
t10.head:
  %v520 = phi i1 [%v15, %t10.entry], [%v1334, %t10.latch]
  %v521 = phi i32 [%v50, %t10.entry], [%v1331, %t10.latch]
  %v522 = phi i32 [%v51, %t10.entry], [%v590, %t10.latch]
  br i1 %v520, label %t10.body, label %t10.exit
t10.body:
  %v523 = call i32 @llvm.smin(i32 %v521, i32 %arg.derived.21)
  %v524 = call i32 @llvm.ctlz(i32 %arg.derived.23, i1 false)
  %v525 = sub i32 %v7, %v524
  br label %t11.entry
t11.entry:
  br label %t11.head
t11.head:
  %v528 = phi i32 [%v3, %t11.entry], [%t11.next, %t11.latch]
  %v529 = phi i32 [%v3, %t11.entry], [%v541, %t11.latch]
  %v530 = phi i32 [%arg.derived.22, %t11.entry], [%v542, %t11.latch]
  %t11.more = icmp slt i32 %v528, %v525
  br i1 %t11.more, label %t11.body, label %t11.exit
t11.body:
  %v531 = add i32 %v529, %v530
  %v532 = udiv i32 %v531, %v8
  %v533 = sext i32 %v532 to i64
  %v534 = mul i64 %v533, %v9
  %v535 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v534
  %v536.raw = load i32, ptr addrspace(1) %v535, align 4, !invariant.load !7
  %v536 = bitcast i32 %v536.raw to i32
  %v537 = call i32 @llvm.umin(i32 %v536, i32 %arg.tokens)
  %v538 = udiv i32 %v537, %arg.derived.24
  %v539 = add i32 %v538, %v532
  %v540 = icmp sle i32 %v539, %v523
  %v541 = select i1 %v540, i32 %v532, i32 %v529
  %v542 = select i1 %v540, i32 %v530, i32 %v532
  br label %t11.latch
t11.latch:
  %t11.next = add nsw i32 %v528, %v5
  br label %t11.head, !llvm.loop !18
t11.exit:
  %v526 = phi i32 [%v529, %t11.head]
  %v527 = phi i32 [%v530, %t11.head]
  %v543 = sext i32 %v526 to i64
  %v544 = mul i64 %v543, %v9
  %v545 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v544
  %v546.raw = load i32, ptr addrspace(1) %v545, align 4, !invariant.load !7
  %v546 = bitcast i32 %v546.raw to i32
  %v547 = call i32 @llvm.smax(i32 %v546, i32 %v3)
  %v548 = call i32 @llvm.smin(i32 %v547, i32 %arg.tokens)
  %v549 = add i32 %v526, %v5
  %v550 = sext i32 %v549 to i64
  %v551 = mul i64 %v550, %v9
  %v552 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v551
  %v553.raw = load i32, ptr addrspace(1) %v552, align 4, !invariant.load !7
  %v553 = bitcast i32 %v553.raw to i32
  %v554 = call i32 @llvm.smax(i32 %v553, i32 %v548)
  %v555 = call i32 @llvm.smin(i32 %v554, i32 %arg.tokens)
  %v556 = udiv i32 %v548, %arg.derived.24
  %v557 = add i32 %v556, %v526
  %v558 = sub i32 %v523, %v557
  %v559 = sub i32 %v555, %v548
  %v560 = add i32 %v559, %arg.derived.25
  %v561 = udiv i32 %v560, %arg.derived.24
  %v562 = icmp ult i32 %v558, %v561
  %v563 = mul i32 %v558, %arg.derived.24
  %v564 = add i32 %v548, %v563
  %v565 = select i1 %v562, i32 %v564, i32 %v555
  %v566 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v544
  %v567.raw = load i32, ptr addrspace(1) %v566, align 4, !invariant.load !7
  %v567 = bitcast i32 %v567.raw to i32
  %v568 = call i32 @llvm.smax(i32 %v567, i32 %v3)
  %v569 = call i32 @llvm.smin(i32 %v568, i32 %arg.derived.26)
  %v570 = sub i32 %v555, %v565
  %v571 = call i32 @llvm.smin(i32 %v570, i32 %arg.derived.24)
  %v572 = sub i32 %v569, %v570
  %v573 = add i32 %v3, %v572
  %v574 = add i32 %v573, %v5
  %v575 = sub i32 %v574, %arg.derived.27
  %v576 = call i32 @llvm.smax(i32 %v575, i32 %v3)
  %v577 = icmp sgt i32 %v571, %v3
  %v578 = sub i32 %v571, %v5
  %v579 = add i32 %v578, %v572
  %v580 = add i32 %v579, %v5
  %v581 = add i32 %v580, %arg.derived.28
  %v582 = call i32 @llvm.smin(i32 %v581, i32 %v569)
  %v583 = sub i32 %v582, %v576
  %v584 = call i32 @llvm.smax(i32 %v583, i32 %v3)
  %v585 = select i1 %v577, i32 %v584, i32 %v3
  %v586 = call i32 @llvm.amdgcn.readfirstlane(i32 %v585)
  %v587 = add i32 %v586, %v10
  %v588 = udiv i32 %v587, %v0
  %v589 = add i32 %v522, %v5
  %v590 = add i32 %v589, %v588
  %v591 = call i32 @llvm.smax(i32 %v588, i32 %v5)
  %v592 = sub i32 %v590, %v591
  %v593 = icmp slt i32 %v521, %v516
  %v594 = icmp slt i32 %v592, %v514
  %v595 = and i1 %v593, %v594
  br i1 %v595, label %t12.then, label %t12.else
t12.then:
  %v596 = sub i32 %v52, %v592
  %v597 = call i32 @llvm.smax(i32 %v596, i32 %v3)
  %v598 = mul i32 %v597, %v0
  %v599 = call i32 @llvm.smin(i32 %v514, i32 %v590)
  %v600 = sub i32 %v599, %v592
  %v601 = mul i32 %v600, %v0
  %v602 = call i32 @llvm.smin(i32 %v601, i32 %v586)
  %v603 = udiv i32 %v592, %v53
  %v604 = select i1 %v49, i32 %v603, i32 %v47
  %v605 = sub i32 %v590, %v5
  %v606 = udiv i32 %v605, %v53
  %v607 = sub i32 %v606, %v603
  %v608 = add i32 %v607, %v5
  %v609 = icmp eq i32 %v604, %v47
  %v610 = and i1 %v507, %v609
  br i1 %v610, label %t13.then, label %t13.else
t13.then:
  %v611 = icmp sgt i32 %v608, %v5
  %v612 = select i1 %v611, i32 %v608, i32 %v3
  br label %t14.entry
t14.entry:
  br label %t14.head
t14.head:
  %v615 = phi i32 [%v3, %t14.entry], [%t14.next, %t14.latch]
  %v616 = phi i32 [%v3, %t14.entry], [%v628, %t14.latch]
  %v617 = phi i32 [%arg.derived.22, %t14.entry], [%v629, %t14.latch]
  %t14.more = icmp slt i32 %v615, %v525
  br i1 %t14.more, label %t14.body, label %t14.exit
t14.body:
  %v618 = add i32 %v616, %v617
  %v619 = udiv i32 %v618, %v8
  %v620 = sext i32 %v619 to i64
  %v621 = mul i64 %v620, %v9
  %v622 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v621
  %v623.raw = load i32, ptr addrspace(1) %v622, align 4, !invariant.load !7
  %v623 = bitcast i32 %v623.raw to i32
  %v624 = call i32 @llvm.umin(i32 %v623, i32 %arg.tokens)
  %v625 = udiv i32 %v624, %arg.derived.24
  %v626 = add i32 %v625, %v619
  %v627 = icmp sle i32 %v626, %v521
  %v628 = select i1 %v627, i32 %v619, i32 %v616
  %v629 = select i1 %v627, i32 %v617, i32 %v619
  br label %t14.latch
t14.latch:
  %t14.next = add nsw i32 %v615, %v5
  br label %t14.head, !llvm.loop !19
t14.exit:
  %v613 = phi i32 [%v616, %t14.head]
  %v614 = phi i32 [%v617, %t14.head]
  %v630 = sext i32 %v613 to i64
  %v631 = mul i64 %v630, %v9
  %v632 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v631
  %v633.raw = load i32, ptr addrspace(1) %v632, align 4, !invariant.load !7
  %v633 = bitcast i32 %v633.raw to i32
  %v634 = call i32 @llvm.smax(i32 %v633, i32 %v3)
  %v635 = call i32 @llvm.smin(i32 %v634, i32 %arg.tokens)
  %v636 = add i32 %v613, %v5
  %v637 = sext i32 %v636 to i64
  %v638 = mul i64 %v637, %v9
  %v639 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v638
  %v640.raw = load i32, ptr addrspace(1) %v639, align 4, !invariant.load !7
  %v640 = bitcast i32 %v640.raw to i32
  %v641 = call i32 @llvm.smax(i32 %v640, i32 %v635)
  %v642 = call i32 @llvm.smin(i32 %v641, i32 %arg.tokens)
  %v643 = udiv i32 %v635, %arg.derived.24
  %v644 = add i32 %v643, %v613
  %v645 = sub i32 %v521, %v644
  %v646 = sub i32 %v642, %v635
  %v647 = add i32 %v646, %arg.derived.25
  %v648 = udiv i32 %v647, %arg.derived.24
  %v649 = icmp ult i32 %v645, %v648
  %v650 = mul i32 %v645, %arg.derived.24
  %v651 = add i32 %v635, %v650
  %v652 = select i1 %v649, i32 %v651, i32 %v642
  %v653 = sub i32 %v642, %v652
  %v654 = call i32 @llvm.smin(i32 %v653, i32 %arg.derived.24)
  %v655 = mul i32 %v8, %v47
  %v656.p0 = insertelement <4 x i32> poison, i32 %v652, i32 0
  %v656.p1 = insertelement <4 x i32> %v656.p0, i32 %v654, i32 1
  %v656.p2 = insertelement <4 x i32> %v656.p1, i32 %v655, i32 2
  %v656 = insertelement <4 x i32> %v656.p2, i32 %v612, i32 3
  %v657 = select i1 %v508, i32 %v47, i32 %v521
  %v658 = sext i32 %v657 to i64
  %v659 = mul i64 %v658, %v14
  %v660 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v659
  %t15.raw = bitcast <4 x i32> %v656 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(1) %v660, align 16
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
  %v663 = phi i32 [%v3, %t16.entry], [%t16.next, %t16.latch]
  %v664 = phi i32 [%v3, %t16.entry], [%v676, %t16.latch]
  %v665 = phi i32 [%arg.derived.22, %t16.entry], [%v677, %t16.latch]
  %t16.more = icmp slt i32 %v663, %v525
  br i1 %t16.more, label %t16.body, label %t16.exit
t16.body:
  %v666 = add i32 %v664, %v665
  %v667 = udiv i32 %v666, %v8
  %v668 = sext i32 %v667 to i64
  %v669 = mul i64 %v668, %v9
  %v670 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v669
  %v671.raw = load i32, ptr addrspace(1) %v670, align 4, !invariant.load !7
  %v671 = bitcast i32 %v671.raw to i32
  %v672 = call i32 @llvm.umin(i32 %v671, i32 %arg.tokens)
  %v673 = udiv i32 %v672, %arg.derived.24
  %v674 = add i32 %v673, %v667
  %v675 = icmp sle i32 %v674, %v521
  %v676 = select i1 %v675, i32 %v667, i32 %v664
  %v677 = select i1 %v675, i32 %v665, i32 %v667
  br label %t16.latch
t16.latch:
  %t16.next = add nsw i32 %v663, %v5
  br label %t16.head, !llvm.loop !20
t16.exit:
  %v661 = phi i32 [%v664, %t16.head]
  %v662 = phi i32 [%v665, %t16.head]
  %v678 = call i32 @llvm.amdgcn.readfirstlane(i32 %v661)
  %v679 = sext i32 %v678 to i64
  %v680 = mul i64 %v679, %v9
  %v681 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v680
  %v682.raw = load i32, ptr addrspace(1) %v681, align 4, !invariant.load !7
  %v682 = bitcast i32 %v682.raw to i32
  %v683 = call i32 @llvm.amdgcn.readfirstlane(i32 %v682)
  %v684 = call i32 @llvm.smax(i32 %v683, i32 %v3)
  %v685 = call i32 @llvm.smin(i32 %v684, i32 %arg.tokens)
  %v686 = add i32 %v678, %v5
  %v687 = sext i32 %v686 to i64
  %v688 = mul i64 %v687, %v9
  %v689 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v688
  %v690.raw = load i32, ptr addrspace(1) %v689, align 4, !invariant.load !7
  %v690 = bitcast i32 %v690.raw to i32
  %v691 = call i32 @llvm.amdgcn.readfirstlane(i32 %v690)
  %v692 = call i32 @llvm.smax(i32 %v691, i32 %v685)
  %v693 = call i32 @llvm.smin(i32 %v692, i32 %arg.tokens)
  %v694 = udiv i32 %v685, %arg.derived.24
  %v695 = add i32 %v694, %v678
  %v696 = sub i32 %v521, %v695
  %v697 = sub i32 %v693, %v685
  %v698 = add i32 %v697, %arg.derived.25
  %v699 = udiv i32 %v698, %arg.derived.24
  %v700 = icmp ult i32 %v696, %v699
  %v701 = mul i32 %v696, %arg.derived.24
  %v702 = add i32 %v685, %v701
  %v703 = select i1 %v700, i32 %v702, i32 %v693
  %v704 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v680
  %v705.raw = load i32, ptr addrspace(1) %v704, align 4, !invariant.load !7
  %v705 = bitcast i32 %v705.raw to i32
  %v706 = call i32 @llvm.smax(i32 %v705, i32 %v3)
  %v707 = call i32 @llvm.smin(i32 %v706, i32 %arg.derived.26)
  %v708 = call i32 @llvm.amdgcn.readfirstlane(i32 %v707)
  %v709 = sub i32 %v693, %v703
  %v710 = call i32 @llvm.smin(i32 %v709, i32 %arg.derived.24)
  %v711 = sub i32 %v708, %v709
  %v712 = udiv i32 %v48, %arg.derived.33
  %v713 = mul i32 %v712, %arg.derived.34
  %v714 = urem i32 %v48, %arg.derived.33
  %v715 = mul i32 %v714, %arg.derived.35
  %v716 = add i32 %v713, %v715
  %v717 = add i32 %v3, %v711
  %v718 = add i32 %v717, %v5
  %v719 = sub i32 %v718, %arg.derived.27
  %v720 = add i32 %v718, %arg.derived.28
  %v721 = call i32 @llvm.smin(i32 %v720, i32 %v708)
  %v722 = call i32 @llvm.smax(i32 %v719, i32 %v3)
  %v723 = icmp sgt i32 %v710, %v3
  %v724 = sub i32 %v710, %v5
  %v725 = add i32 %v724, %v711
  %v726 = add i32 %v725, %v5
  %v727 = sub i32 %v726, %arg.derived.27
  %v728 = add i32 %v598, %v722
  %v729 = add i32 %v602, %v722
  %v730 = call float @llvm.fabs(float %arg.scale)
  %v731 = call float @llvm.maxnum(float %v730, float %v16)
  %v732 = fmul float %v731, %v17
  %v733.one = insertelement <4 x float> poison, float %v18, i32 0
  %v733 = shufflevector <4 x float> %v733.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v734.one = insertelement <2 x float> poison, float %v18, i32 0
  %v734 = shufflevector <2 x float> %v734.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v735 = fadd <2 x float> %v734, %v734
  %v736 = extractelement <2 x float> %v735, i32 0
  %v737 = extractelement <2 x float> %v735, i32 1
  %v738 = fadd float %v736, %v737
  %v739 = icmp slt i32 %v728, %v729
  br i1 %v739, label %t17.then, label %t17.else
t17.then:
  %v743 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v744 = and i32 %v1, %v20
  %v745 = and i32 %v1, %v21
  %v746 = ashr i32 %v745, %v5
  %v747 = mul i32 %v744, %v743
  %v748 = ashr i32 %v747, %v13
  %v749 = add i32 %v716, %v744
  %v750 = mul i32 %v748, %arg.derived.35
  %v751 = sub i32 %v749, %v750
  %v752 = add i32 %v703, %v748
  %v753 = icmp slt i32 %v748, %v710
  %v754 = add i32 %v712, %v5
  %v755 = mul i32 %v754, %arg.derived.34
  %v756 = icmp slt i32 %v751, %v755
  %v757 = and i1 %v753, %v756
  %v758 = sext i32 %v752 to i64
  %v759 = mul i64 %arg.q.stride0, %v22
  %v760 = mul i64 %v758, %v759
  %v761 = sext i32 %v751 to i64
  %v762 = mul i64 %arg.q.stride1, %v22
  %v763 = mul i64 %v761, %v762
  %v764 = add i64 %v760, %v763
  %v765 = sext i32 %v746 to i64
  %v766 = mul i64 %v765, %v22
  %v767 = add i64 %v764, %v766
  %v768 = add i32 %v746, %v7
  %v769 = sext i32 %v768 to i64
  %v770 = mul i64 %v769, %v22
  %v771 = add i64 %v764, %v770
  %v772.one = insertelement <8 x bfloat> poison, bfloat %v23, i32 0
  %v772 = shufflevector <8 x bfloat> %v772.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v773 = bitcast <8 x bfloat> %v772 to <4 x i32>
  br i1 %v757, label %t18.then, label %t18.else
t18.then:
  %v775 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v767
  %v776.raw = load <4 x i32>, ptr addrspace(1) %v775, align 16
  %v776 = bitcast <4 x i32> %v776.raw to <8 x bfloat>
  %v777 = bitcast <8 x bfloat> %v776 to <4 x i32>
  br label %t18.then.end
t18.then.end:
  br label %t18.join
t18.else:
  br label %t18.else.end
t18.else.end:
  br label %t18.join
t18.join:
  %v774 = phi <4 x i32> [%v777, %t18.then.end], [%v773, %t18.else.end]
  %v778 = bitcast <4 x i32> %v774 to <8 x bfloat>
  br i1 %v757, label %t19.then, label %t19.else
t19.then:
  %v780 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v771
  %v781.raw = load <4 x i32>, ptr addrspace(1) %v780, align 16
  %v781 = bitcast <4 x i32> %v781.raw to <8 x bfloat>
  %v782 = bitcast <8 x bfloat> %v781 to <4 x i32>
  br label %t19.then.end
t19.then.end:
  br label %t19.join
t19.else:
  br label %t19.else.end
t19.else.end:
  br label %t19.join
t19.join:
  %v779 = phi <4 x i32> [%v782, %t19.then.end], [%v773, %t19.else.end]
  %v783 = bitcast <4 x i32> %v779 to <8 x bfloat>
  %v784 = mul i64 %arg.table.stride0, %v9
  %v785 = mul i64 %v679, %v784
  %v786 = mul i64 %arg.k_cache.stride0, %v22
  %v787 = mul i64 %arg.k_cache.stride1, %v22
  %v788 = sext i32 %v712 to i64
  %v789 = mul i64 %arg.k_cache.stride2, %v22
  %v790 = mul i64 %v788, %v789
  %v791 = and i32 %v1, %v40
  %v792 = ashr i32 %v791, %v11
  %v793 = and i32 %v1, %v0
  %v794 = ashr i32 %v793, %v11
  %v795 = ashr i32 %v793, %v8
  %v796 = xor i32 %v794, %v795
  %v797 = and i32 %v1, %v7
  %v798 = ashr i32 %v797, %v5
  %v799 = xor i32 %v796, %v798
  %v800 = and i32 %v1, %v13
  %v801 = shl i32 %v800, %v5
  %v802 = xor i32 %v799, %v801
  %v803 = and i32 %v1, %v26
  %v804 = shl i32 %v803, %v11
  %v805 = xor i32 %v802, %v804
  %v806 = add i32 %v728, %v792
  %v807 = call i32 @llvm.smin(i32 %v806, i32 %arg.derived.39)
  %v808 = udiv i32 %v807, %arg.page_size
  %v809 = sext i32 %v808 to i64
  %v810 = mul i64 %v809, %v9
  %v811 = add i64 %v785, %v810
  %v812 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v811
  %v813.raw = load i32, ptr addrspace(1) %v812, align 4, !invariant.load !7
  %v813 = bitcast i32 %v813.raw to i32
  %v814 = icmp slt i32 %v806, %v729
  %v815 = icmp ult i32 %v813, %arg.pages
  %v816 = and i1 %v814, %v815
  %v817 = urem i32 %v807, %arg.page_size
  %v818 = sext i32 %v813 to i64
  %v819 = mul i64 %v818, %v786
  %v820 = sext i32 %v817 to i64
  %v821 = mul i64 %v820, %v787
  %v822 = add i64 %v819, %v821
  %v823 = add i64 %v822, %v790
  %v824 = sext i32 %v805 to i64
  %v825 = mul i64 %v824, %v22
  %v826 = add i64 %v823, %v825
  %v827 = add i32 %v792, %v7
  %v828 = add i32 %v728, %v827
  %v829 = call i32 @llvm.smin(i32 %v828, i32 %arg.derived.39)
  %v830 = udiv i32 %v829, %arg.page_size
  %v831 = sext i32 %v830 to i64
  %v832 = mul i64 %v831, %v9
  %v833 = add i64 %v785, %v832
  %v834 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v833
  %v835.raw = load i32, ptr addrspace(1) %v834, align 4, !invariant.load !7
  %v835 = bitcast i32 %v835.raw to i32
  %v836 = icmp slt i32 %v828, %v729
  %v837 = icmp ult i32 %v835, %arg.pages
  %v838 = and i1 %v836, %v837
  %v839 = urem i32 %v829, %arg.page_size
  %v840 = sext i32 %v835 to i64
  %v841 = mul i64 %v840, %v786
  %v842 = sext i32 %v839 to i64
  %v843 = mul i64 %v842, %v787
  %v844 = add i64 %v841, %v843
  %v845 = add i64 %v844, %v790
  %v846 = add i64 %v845, %v825
  %v847 = and i1 %v739, %v816
  br i1 %v847, label %t20.then, label %t20.else
t20.then:
  %v849 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v826
  %v850.raw = load <4 x i32>, ptr addrspace(1) %v849, align 16
  %v850 = bitcast <4 x i32> %v850.raw to <8 x bfloat>
  %v851 = bitcast <8 x bfloat> %v850 to <4 x i32>
  br label %t20.then.end
t20.then.end:
  br label %t20.join
t20.else:
  br label %t20.else.end
t20.else.end:
  br label %t20.join
t20.join:
  %v848 = phi <4 x i32> [%v851, %t20.then.end], [%v773, %t20.else.end]
  %v852 = bitcast <4 x i32> %v848 to <8 x bfloat>
  %v853 = and i1 %v739, %v838
  br i1 %v853, label %t21.then, label %t21.else
t21.then:
  %v855 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v846
  %v856.raw = load <4 x i32>, ptr addrspace(1) %v855, align 16
  %v856 = bitcast <4 x i32> %v856.raw to <8 x bfloat>
  %v857 = bitcast <8 x bfloat> %v856 to <4 x i32>
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v854 = phi <4 x i32> [%v857, %t21.then.end], [%v773, %t21.else.end]
  %v858 = bitcast <4 x i32> %v854 to <8 x bfloat>
  %v859.raw = load i32, ptr addrspace(1) %v812, align 4, !invariant.load !7
  %v859 = bitcast i32 %v859.raw to i32
  %v860 = icmp ult i32 %v859, %arg.pages
  %v861 = and i1 %v814, %v860
  %v862 = sext i32 %v859 to i64
  %v863 = mul i64 %arg.v_cache.stride0, %v22
  %v864 = mul i64 %v862, %v863
  %v865 = mul i64 %arg.v_cache.stride1, %v22
  %v866 = mul i64 %v820, %v865
  %v867 = add i64 %v864, %v866
  %v868 = mul i64 %arg.v_cache.stride2, %v22
  %v869 = mul i64 %v788, %v868
  %v870 = add i64 %v867, %v869
  %v871 = add i64 %v870, %v825
  %v872.raw = load i32, ptr addrspace(1) %v834, align 4, !invariant.load !7
  %v872 = bitcast i32 %v872.raw to i32
  %v873 = icmp ult i32 %v872, %arg.pages
  %v874 = and i1 %v836, %v873
  %v875 = sext i32 %v872 to i64
  %v876 = mul i64 %v875, %v863
  %v877 = mul i64 %v842, %v865
  %v878 = add i64 %v876, %v877
  %v879 = add i64 %v878, %v869
  %v880 = add i64 %v879, %v825
  %v881 = and i1 %v739, %v861
  br i1 %v881, label %t22.then, label %t22.else
t22.then:
  %v883 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v871
  %v884.raw = load <4 x i32>, ptr addrspace(1) %v883, align 16
  %v884 = bitcast <4 x i32> %v884.raw to <8 x bfloat>
  %v885 = bitcast <8 x bfloat> %v884 to <4 x i32>
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  %v882 = phi <4 x i32> [%v885, %t22.then.end], [%v773, %t22.else.end]
  %v886 = bitcast <4 x i32> %v882 to <8 x bfloat>
  %v887 = and i1 %v739, %v874
  br i1 %v887, label %t23.then, label %t23.else
t23.then:
  %v889 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v880
  %v890.raw = load <4 x i32>, ptr addrspace(1) %v889, align 16
  %v890 = bitcast <4 x i32> %v890.raw to <8 x bfloat>
  %v891 = bitcast <8 x bfloat> %v890 to <4 x i32>
  br label %t23.then.end
t23.then.end:
  br label %t23.join
t23.else:
  br label %t23.else.end
t23.else.end:
  br label %t23.join
t23.join:
  %v888 = phi <4 x i32> [%v891, %t23.then.end], [%v773, %t23.else.end]
  %v892 = bitcast <4 x i32> %v888 to <8 x bfloat>
  %v893 = mul i32 %v0, %v3
  %v894 = add nsw i32 %v728, %v893
  %v895 = add nsw i32 %v728, %v0
  %v896 = icmp slt i32 %v895, %v729
  %v897 = select i1 %v896, i32 %v895, i32 %v894
  %v898 = add i32 %v897, %v792
  %v899 = call i32 @llvm.smin(i32 %v898, i32 %arg.derived.39)
  %v900 = udiv i32 %v899, %arg.page_size
  %v901 = sext i32 %v900 to i64
  %v902 = mul i64 %v901, %v9
  %v903 = add i64 %v785, %v902
  %v904 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v903
  %v905.raw = load i32, ptr addrspace(1) %v904, align 4, !invariant.load !7
  %v905 = bitcast i32 %v905.raw to i32
  %v906 = add i32 %v897, %v827
  %v907 = call i32 @llvm.smin(i32 %v906, i32 %arg.derived.39)
  %v908 = udiv i32 %v907, %arg.page_size
  %v909 = sext i32 %v908 to i64
  %v910 = mul i64 %v909, %v9
  %v911 = add i64 %v785, %v910
  %v912 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v911
  %v913.raw = load i32, ptr addrspace(1) %v912, align 4, !invariant.load !7
  %v913 = bitcast i32 %v913.raw to i32
  %v914.raw = load i32, ptr addrspace(1) %v904, align 4, !invariant.load !7
  %v914 = bitcast i32 %v914.raw to i32
  %v915.raw = load i32, ptr addrspace(1) %v912, align 4, !invariant.load !7
  %v915 = bitcast i32 %v915.raw to i32
  br label %t24.entry
t24.entry:
  br label %t24.head
t24.head:
  %v927 = phi i32 [%v728, %t24.entry], [%t24.next, %t24.latch]
  %v928 = phi <8 x bfloat> [%v852, %t24.entry], [%v975, %t24.latch]
  %v929 = phi <8 x bfloat> [%v858, %t24.entry], [%v981, %t24.latch]
  %v930 = phi <8 x bfloat> [%v886, %t24.entry], [%v1003, %t24.latch]
  %v931 = phi <8 x bfloat> [%v892, %t24.entry], [%v1009, %t24.latch]
  %v932 = phi i32 [%v905, %t24.entry], [%v1021, %t24.latch]
  %v933 = phi i32 [%v913, %t24.entry], [%v1029, %t24.latch]
  %v934 = phi i32 [%v914, %t24.entry], [%v1030, %t24.latch]
  %v935 = phi i32 [%v915, %t24.entry], [%v1031, %t24.latch]
  %v936 = phi <4 x float> [%v733, %t24.entry], [%v1183, %t24.latch]
  %v937 = phi float [%v19, %t24.entry], [%v1115, %t24.latch]
  %v938 = phi float [%v738, %t24.entry], [%v1140, %t24.latch]
  %t24.more = icmp slt i32 %v927, %v729
  br i1 %t24.more, label %t24.body, label %t24.exit
t24.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v939 = add nsw i32 %v927, %v0
  %v940 = icmp slt i32 %v939, %v729
  %v941 = and i32 %v1, %v41
  %v942 = shl i32 %v941, %v6
  %v943 = add i32 %v942, %v36
  %t26.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v942
  %t26.raw = bitcast <8 x bfloat> %v928 to <4 x i32>
  store <4 x i32> %t26.raw, ptr addrspace(3) %t26.at, align 16
  %t27.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v943
  %t27.raw = bitcast <8 x bfloat> %v929 to <4 x i32>
  store <4 x i32> %t27.raw, ptr addrspace(3) %t27.at, align 16
  %t28.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v942
  %t28.raw = bitcast <8 x bfloat> %v930 to <4 x i32>
  store <4 x i32> %t28.raw, ptr addrspace(3) %t28.at, align 16
  %t29.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v943
  %t29.raw = bitcast <8 x bfloat> %v931 to <4 x i32>
  store <4 x i32> %t29.raw, ptr addrspace(3) %t29.at, align 16
  %v944 = add i32 %v939, %v792
  %v945 = call i32 @llvm.smin(i32 %v944, i32 %arg.derived.39)
  %v946 = icmp slt i32 %v944, %v729
  %v947 = icmp ult i32 %v932, %arg.pages
  %v948 = and i1 %v946, %v947
  %v949 = urem i32 %v945, %arg.page_size
  %v950 = sext i32 %v932 to i64
  %v951 = mul i64 %v950, %v786
  %v952 = sext i32 %v949 to i64
  %v953 = mul i64 %v952, %v787
  %v954 = add i64 %v951, %v953
  %v955 = add i64 %v954, %v790
  %v956 = add i64 %v955, %v825
  %v957 = add i32 %v939, %v827
  %v958 = call i32 @llvm.smin(i32 %v957, i32 %arg.derived.39)
  %v959 = icmp slt i32 %v957, %v729
  %v960 = icmp ult i32 %v933, %arg.pages
  %v961 = and i1 %v959, %v960
  %v962 = urem i32 %v958, %arg.page_size
  %v963 = sext i32 %v933 to i64
  %v964 = mul i64 %v963, %v786
  %v965 = sext i32 %v962 to i64
  %v966 = mul i64 %v965, %v787
  %v967 = add i64 %v964, %v966
  %v968 = add i64 %v967, %v790
  %v969 = add i64 %v968, %v825
  %v970 = and i1 %v940, %v948
  br i1 %v970, label %t30.then, label %t30.else
t30.then:
  %v972 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v956
  %v973.raw = load <4 x i32>, ptr addrspace(1) %v972, align 16
  %v973 = bitcast <4 x i32> %v973.raw to <8 x bfloat>
  %v974 = bitcast <8 x bfloat> %v973 to <4 x i32>
  br label %t30.then.end
t30.then.end:
  br label %t30.join
t30.else:
  br label %t30.else.end
t30.else.end:
  br label %t30.join
t30.join:
  %v971 = phi <4 x i32> [%v974, %t30.then.end], [%v773, %t30.else.end]
  %v975 = bitcast <4 x i32> %v971 to <8 x bfloat>
  %v976 = and i1 %v940, %v961
  br i1 %v976, label %t31.then, label %t31.else
t31.then:
  %v978 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v969
  %v979.raw = load <4 x i32>, ptr addrspace(1) %v978, align 16
  %v979 = bitcast <4 x i32> %v979.raw to <8 x bfloat>
  %v980 = bitcast <8 x bfloat> %v979 to <4 x i32>
  br label %t31.then.end
t31.then.end:
  br label %t31.join
t31.else:
  br label %t31.else.end
t31.else.end:
  br label %t31.join
t31.join:
  %v977 = phi <4 x i32> [%v980, %t31.then.end], [%v773, %t31.else.end]
  %v981 = bitcast <4 x i32> %v977 to <8 x bfloat>
  %v982 = icmp ult i32 %v934, %arg.pages
  %v983 = and i1 %v946, %v982
  %v984 = sext i32 %v934 to i64
  %v985 = mul i64 %v984, %v863
  %v986 = mul i64 %v952, %v865
  %v987 = add i64 %v985, %v986
  %v988 = add i64 %v987, %v869
  %v989 = add i64 %v988, %v825
  %v990 = icmp ult i32 %v935, %arg.pages
  %v991 = and i1 %v959, %v990
  %v992 = sext i32 %v935 to i64
  %v993 = mul i64 %v992, %v863
  %v994 = mul i64 %v965, %v865
  %v995 = add i64 %v993, %v994
  %v996 = add i64 %v995, %v869
  %v997 = add i64 %v996, %v825
  %v998 = and i1 %v940, %v983
  br i1 %v998, label %t32.then, label %t32.else
t32.then:
  %v1000 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v989
  %v1001.raw = load <4 x i32>, ptr addrspace(1) %v1000, align 16
  %v1001 = bitcast <4 x i32> %v1001.raw to <8 x bfloat>
  %v1002 = bitcast <8 x bfloat> %v1001 to <4 x i32>
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v999 = phi <4 x i32> [%v1002, %t32.then.end], [%v773, %t32.else.end]
  %v1003 = bitcast <4 x i32> %v999 to <8 x bfloat>
  %v1004 = and i1 %v940, %v991
  br i1 %v1004, label %t33.then, label %t33.else
t33.then:
  %v1006 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v997
  %v1007.raw = load <4 x i32>, ptr addrspace(1) %v1006, align 16
  %v1007 = bitcast <4 x i32> %v1007.raw to <8 x bfloat>
  %v1008 = bitcast <8 x bfloat> %v1007 to <4 x i32>
  br label %t33.then.end
t33.then.end:
  br label %t33.join
t33.else:
  br label %t33.else.end
t33.else.end:
  br label %t33.join
t33.join:
  %v1005 = phi <4 x i32> [%v1008, %t33.then.end], [%v773, %t33.else.end]
  %v1009 = bitcast <4 x i32> %v1005 to <8 x bfloat>
  %v1010 = mul i32 %v0, %v8
  %v1011 = add nsw i32 %v927, %v1010
  %v1012 = icmp slt i32 %v1011, %v729
  %v1013 = select i1 %v1012, i32 %v1011, i32 %v939
  %v1014 = add i32 %v1013, %v792
  %v1015 = call i32 @llvm.smin(i32 %v1014, i32 %arg.derived.39)
  %v1016 = udiv i32 %v1015, %arg.page_size
  %v1017 = sext i32 %v1016 to i64
  %v1018 = mul i64 %v1017, %v9
  %v1019 = add i64 %v785, %v1018
  %v1020 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1019
  %v1021.raw = load i32, ptr addrspace(1) %v1020, align 4, !invariant.load !7
  %v1021 = bitcast i32 %v1021.raw to i32
  %v1022 = add i32 %v1013, %v827
  %v1023 = call i32 @llvm.smin(i32 %v1022, i32 %arg.derived.39)
  %v1024 = udiv i32 %v1023, %arg.page_size
  %v1025 = sext i32 %v1024 to i64
  %v1026 = mul i64 %v1025, %v9
  %v1027 = add i64 %v785, %v1026
  %v1028 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v1027
  %v1029.raw = load i32, ptr addrspace(1) %v1028, align 4, !invariant.load !7
  %v1029 = bitcast i32 %v1029.raw to i32
  %v1030.raw = load i32, ptr addrspace(1) %v1020, align 4, !invariant.load !7
  %v1030 = bitcast i32 %v1030.raw to i32
  %v1031.raw = load i32, ptr addrspace(1) %v1028, align 4, !invariant.load !7
  %v1031 = bitcast i32 %v1031.raw to i32
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v1032 = and i32 %v1, %v12
  %v1033 = shl i32 %v1032, %v5
  %v1034 = xor i32 %v745, %v1033
  %v1035 = shl i32 %v1032, %v8
  %v1036 = xor i32 %v1034, %v1035
  %v1037 = and i32 %v1, %v6
  %v1038 = shl i32 %v1037, %v11
  %v1039 = xor i32 %v1036, %v1038
  %v1040 = and i32 %v1, %v24
  %v1041 = shl i32 %v1040, %v25
  %v1042 = xor i32 %v1039, %v1041
  %v1043 = shl i32 %v744, %v26
  %v1044 = xor i32 %v1042, %v1043
  %v1045 = add i32 %v1044, %v3
  %v1046.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v1045
  %v1046.raw = load <4 x i32>, ptr addrspace(3) %v1046.at, align 16, !alias.scope !5, !noalias !6
  %v1046 = bitcast <4 x i32> %v1046.raw to <8 x bfloat>
  %v1047.a = bitcast <8 x bfloat> %v1046 to <8 x bfloat>
  %v1047.b = bitcast <8 x bfloat> %v778 to <8 x bfloat>
  %v1047 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1047.a, <8 x bfloat> %v1047.b, <4 x float> %v733, i32 0, i32 0, i32 0)
  %v1048 = xor i32 %v1044, %v0
  %v1049 = add i32 %v1048, %v3
  %v1050.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v1049
  %v1050.raw = load <4 x i32>, ptr addrspace(3) %v1050.at, align 16, !alias.scope !5, !noalias !6
  %v1050 = bitcast <4 x i32> %v1050.raw to <8 x bfloat>
  %v1051.a = bitcast <8 x bfloat> %v1050 to <8 x bfloat>
  %v1051.b = bitcast <8 x bfloat> %v783 to <8 x bfloat>
  %v1051 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1051.a, <8 x bfloat> %v1051.b, <4 x float> %v1047, i32 0, i32 0, i32 0)
  %v1052 = icmp slt i32 %v927, %v727
  %v1053 = add i32 %v927, %v0
  %v1054 = icmp sgt i32 %v1053, %v721
  %v1055 = or i1 %v1052, %v1054
  %v1056 = fcmp olt float %arg.scale, %v18
  %v1057 = or i1 %v1055, %v1056
  br i1 %v1057, label %t36.then, label %t36.else
t36.then:
  br i1 %v1056, label %t37.then, label %t37.else
t37.then:
  %v1060 = fneg <4 x float> %v1051
  br label %t37.then.end
t37.then.end:
  br label %t37.join
t37.else:
  br label %t37.else.end
t37.else.end:
  br label %t37.join
t37.join:
  %v1059 = phi <4 x float> [%v1060, %t37.then.end], [%v1051, %t37.else.end]
  %v1061 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v1062 = add i32 %v744, %v3
  %v1063 = mul i32 %v1062, %v1061
  %v1064 = ashr i32 %v1063, %v13
  %v1065 = call i32 @llvm.smin(i32 %v1064, i32 %v724)
  %v1066 = add i32 %v1065, %v711
  %v1067 = add i32 %v1066, %v5
  %v1068 = sub i32 %v1067, %arg.derived.27
  %v1069 = add i32 %v1067, %arg.derived.28
  %v1070 = call i32 @llvm.smin(i32 %v1069, i32 %v708)
  %v1071 = and i32 %v1, %v27
  %v1072 = ashr i32 %v1071, %v8
  %v1073 = add i32 %v1072, %v927
  %v1074.one = insertelement <4 x i32> poison, i32 %v1073, i32 0
  %v1074 = shufflevector <4 x i32> %v1074.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v1075 = add <4 x i32> %v1074, %v28
  %v1076 = extractelement <4 x i32> %v1075, i32 0
  %v1077.one = insertelement <4 x i32> poison, i32 %v1076, i32 0
  %v1077 = shufflevector <4 x i32> %v1077.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v1078 = sub <4 x i32> %v1075, %v1077
  %v1079 = sub i32 %v1070, %v1076
  %v1080.one = insertelement <4 x i32> poison, i32 %v1079, i32 0
  %v1080 = shufflevector <4 x i32> %v1080.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v1081 = icmp slt <4 x i32> %v1078, %v1080
  %v1082 = sub i32 %v1068, %v1076
  %v1083.one = insertelement <4 x i32> poison, i32 %v1082, i32 0
  %v1083 = shufflevector <4 x i32> %v1083.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v1084 = icmp sge <4 x i32> %v1078, %v1083
  %v1085 = and <4 x i1> %v1081, %v1084
  %v1086.one = insertelement <4 x float> poison, float %v29, i32 0
  %v1086 = shufflevector <4 x float> %v1086.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v1087 = select <4 x i1> %v1085, <4 x float> %v1059, <4 x float> %v1086
  br label %t36.then.end
t36.then.end:
  br label %t36.join
t36.else:
  br label %t36.else.end
t36.else.end:
  br label %t36.join
t36.join:
  %v1058 = phi <4 x float> [%v1087, %t36.then.end], [%v1051, %t36.else.end]
  %v1088 = shufflevector <4 x float> %v1058, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1089 = shufflevector <4 x float> %v1058, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1090 = call <2 x float> @llvm.maxnum(<2 x float> %v1088, <2 x float> %v1089)
  %v1091 = extractelement <2 x float> %v1090, i32 0
  %v1092 = extractelement <2 x float> %v1090, i32 1
  %v1093 = call float @llvm.maxnum(float %v1091, float %v1092)
  %v1094 = bitcast float %v1093 to i32
  %v1095 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1094, i32 16415)
  %v1096 = bitcast i32 %v1095 to float
  %v1097 = call float @llvm.maxnum(float %v1093, float %v1096)
  %v1098 = bitcast float %v1097 to i32
  %v1099.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v1099.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v1099.low)
  %v1099.own = shl i32 %v1099.lane, 2
  %v1099.other = xor i32 %v1099.own, 128
  %v1099 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v1099.other, i32 %v1098)
  %v1100 = bitcast i32 %v1099 to float
  %v1101 = call float @llvm.maxnum(float %v1097, float %v1100)
  %v1102 = icmp eq i32 %v745, %v3
  br i1 %v1102, label %t38.then, label %t38.else
t38.then:
  %v1103 = and i32 %v1, %v30
  %v1104 = ashr i32 %v1103, %v6
  %v1105 = shl i32 %v744, %v6
  %v1106 = xor i32 %v1104, %v1105
  %t39.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v1106
  %t39.raw = bitcast float %v1101 to i32
  store i32 %t39.raw, ptr addrspace(3) %t39.at, align 4
  br label %t38.then.end
t38.then.end:
  br label %t38.join
t38.else:
  br label %t38.else.end
t38.else.end:
  br label %t38.join
t38.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1107 = shl i32 %v744, %v6
  %v1108.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v1107
  %v1108.raw = load <4 x i32>, ptr addrspace(3) %v1108.at, align 16, !alias.scope !5, !noalias !6
  %v1108 = bitcast <4 x i32> %v1108.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1109 = shufflevector <4 x float> %v1108, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1110 = shufflevector <4 x float> %v1108, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1111 = call <2 x float> @llvm.maxnum(<2 x float> %v1109, <2 x float> %v1110)
  %v1112 = extractelement <2 x float> %v1111, i32 0
  %v1113 = extractelement <2 x float> %v1111, i32 1
  %v1114 = call float @llvm.maxnum(float %v1112, float %v1113)
  %v1115 = call float @llvm.maxnum(float %v937, float %v1114)
  %v1116 = fsub float %v937, %v1115
  %v1117 = fmul float %v1116, %v732
  %v1118 = call float @llvm.amdgcn.exp2(float %v1117)
  %v1119 = fneg float %v732
  %v1120 = fmul float %v1115, %v1119
  %v1121 = call float @llvm.fabs(float %v1120)
  %v1122 = fcmp ogt float %v1121, %v31
  br i1 %v1122, label %t42.then, label %t42.else
t42.then:
  %v1125 = select i1 %v1122, float %v1115, float %v18
  %v1126.one = insertelement <4 x float> poison, float %v1125, i32 0
  %v1126 = shufflevector <4 x float> %v1126.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v1127 = fsub <4 x float> %v1058, %v1126
  %v1128 = select i1 %v1122, float %v18, float %v1120
  br label %t42.then.end
t42.then.end:
  br label %t42.join
t42.else:
  br label %t42.else.end
t42.else.end:
  br label %t42.join
t42.join:
  %v1123 = phi <4 x float> [%v1127, %t42.then.end], [%v1058, %t42.else.end]
  %v1124 = phi float [%v1128, %t42.then.end], [%v1120, %t42.else.end]
  %v1129 = fmul float %v938, %v1118
  %v1130.one = insertelement <4 x float> poison, float %v1124, i32 0
  %v1130 = shufflevector <4 x float> %v1130.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v1131.one = insertelement <4 x float> poison, float %v732, i32 0
  %v1131 = shufflevector <4 x float> %v1131.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v1132 = call <4 x float> @llvm.fma(<4 x float> %v1123, <4 x float> %v1131, <4 x float> %v1130)
  %v1133.l0.o0 = extractelement <4 x float> %v1132, i32 0
  %v1133.l0 = call float @llvm.amdgcn.exp2(float %v1133.l0.o0)
  %v1133.l1.o0 = extractelement <4 x float> %v1132, i32 1
  %v1133.l1 = call float @llvm.amdgcn.exp2(float %v1133.l1.o0)
  %v1133.l2.o0 = extractelement <4 x float> %v1132, i32 2
  %v1133.l2 = call float @llvm.amdgcn.exp2(float %v1133.l2.o0)
  %v1133.l3.o0 = extractelement <4 x float> %v1132, i32 3
  %v1133.l3 = call float @llvm.amdgcn.exp2(float %v1133.l3.o0)
  %v1133.p0 = insertelement <4 x float> poison, float %v1133.l0, i32 0
  %v1133.p1 = insertelement <4 x float> %v1133.p0, float %v1133.l1, i32 1
  %v1133.p2 = insertelement <4 x float> %v1133.p1, float %v1133.l2, i32 2
  %v1133 = insertelement <4 x float> %v1133.p2, float %v1133.l3, i32 3
  %v1134 = shufflevector <4 x float> %v1133, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1135 = shufflevector <4 x float> %v1133, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1136 = fadd <2 x float> %v1134, %v1135
  %v1137 = extractelement <2 x float> %v1136, i32 0
  %v1138 = extractelement <2 x float> %v1136, i32 1
  %v1139 = fadd float %v1137, %v1138
  %v1140 = fadd float %v1129, %v1139
  %v1141.one = insertelement <4 x float> poison, float %v1118, i32 0
  %v1141 = shufflevector <4 x float> %v1141.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v1142 = fmul <4 x float> %v936, %v1141
  %v1143 = fptrunc <4 x float> %v1133 to <4 x bfloat>
  %v1144 = and i32 %v1, %v27
  %v1145 = ashr i32 %v1144, %v5
  %v1146 = xor i32 %v1145, %v1033
  %v1147 = xor i32 %v1146, %v1035
  %v1148 = xor i32 %v1147, %v1038
  %v1149 = and i32 %v1, %v8
  %v1150 = shl i32 %v1149, %v25
  %v1151 = xor i32 %v1148, %v1150
  %v1152 = xor i32 %v1151, %v1043
  %t43.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v1152
  %t43.raw = bitcast <4 x bfloat> %v1143 to <2 x i32>
  store <2 x i32> %t43.raw, ptr addrspace(3) %t43.at, align 8
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1153 = xor i32 %v1039, %v1150
  %v1154 = xor i32 %v1153, %v1043
  %v1155.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v1154
  %v1155.raw = load <4 x i32>, ptr addrspace(3) %v1155.at, align 16, !alias.scope !5, !noalias !6
  %v1155 = bitcast <4 x i32> %v1155.raw to <8 x bfloat>
  %v1156 = and i32 %v1, %v30
  %v1157 = ashr i32 %v1156, %v5
  %v1158 = xor i32 %v1157, %v800
  %v1159 = xor i32 %v1158, %v801
  %v1160 = and i32 %v1, %v32
  %v1161 = shl i32 %v1160, %v11
  %v1162 = xor i32 %v1159, %v1161
  %v1163 = and i32 %v1, %v33
  %v1164 = shl i32 %v1163, %v25
  %v1165 = xor i32 %v1162, %v1164
  %v1166 = shl i32 %v745, %v34
  %v1167 = xor i32 %v1165, %v1166
  %v1168 = add i32 %v1167, %v3
  %v1169.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v1168
  %v1169.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1169.at), !alias.scope !5, !noalias !6
  %v1169 = bitcast <4 x i16> %v1169.raw to <4 x bfloat>
  %v1170 = xor i32 %v1167, %v7
  %v1171 = add i32 %v1170, %v3
  %v1172 = add i32 %v1171, %v35
  %v1173.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v1172
  %v1173.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1173.at), !alias.scope !5, !noalias !6
  %v1173 = bitcast <4 x i16> %v1173.raw to <4 x bfloat>
  %v1174 = shufflevector <4 x bfloat> %v1169, <4 x bfloat> %v1173, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1175.a = bitcast <8 x bfloat> %v1174 to <8 x bfloat>
  %v1175.b = bitcast <8 x bfloat> %v1155 to <8 x bfloat>
  %v1175 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1175.a, <8 x bfloat> %v1175.b, <4 x float> %v1142, i32 0, i32 0, i32 0)
  %v1176 = xor i32 %v1154, %v0
  %v1177.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v1176
  %v1177.raw = load <4 x i32>, ptr addrspace(3) %v1177.at, align 16, !alias.scope !5, !noalias !6
  %v1177 = bitcast <4 x i32> %v1177.raw to <8 x bfloat>
  %v1178 = add i32 %v1168, %v36
  %v1179.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v1178
  %v1179.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1179.at), !alias.scope !5, !noalias !6
  %v1179 = bitcast <4 x i16> %v1179.raw to <4 x bfloat>
  %v1180 = add i32 %v1171, %v37
  %v1181.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v1180
  %v1181.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1181.at), !alias.scope !5, !noalias !6
  %v1181 = bitcast <4 x i16> %v1181.raw to <4 x bfloat>
  %v1182 = shufflevector <4 x bfloat> %v1179, <4 x bfloat> %v1181, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1183.a = bitcast <8 x bfloat> %v1182 to <8 x bfloat>
  %v1183.b = bitcast <8 x bfloat> %v1177 to <8 x bfloat>
  %v1183 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1183.a, <8 x bfloat> %v1183.b, <4 x float> %v1175, i32 0, i32 0, i32 0)
  br label %t24.latch
t24.latch:
  %t24.next = add nsw i32 %v927, %v0
  br label %t24.head, !llvm.loop !21
t24.exit:
  %v916 = phi <8 x bfloat> [%v928, %t24.head]
  %v917 = phi <8 x bfloat> [%v929, %t24.head]
  %v918 = phi <8 x bfloat> [%v930, %t24.head]
  %v919 = phi <8 x bfloat> [%v931, %t24.head]
  %v920 = phi i32 [%v932, %t24.head]
  %v921 = phi i32 [%v933, %t24.head]
  %v922 = phi i32 [%v934, %t24.head]
  %v923 = phi i32 [%v935, %t24.head]
  %v924 = phi <4 x float> [%v936, %t24.head]
  %v925 = phi float [%v937, %t24.head]
  %v926 = phi float [%v938, %t24.head]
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
  %v740 = phi <4 x float> [%v924, %t17.then.end], [%v733, %t17.else.end]
  %v741 = phi float [%v925, %t17.then.end], [%v19, %t17.else.end]
  %v742 = phi float [%v926, %t17.then.end], [%v738, %t17.else.end]
  %v1184 = icmp eq i32 %v608, %v5
  %v1185 = and i1 %v1184, %v723
  br i1 %v1185, label %t46.then, label %t46.else
t46.then:
  %v1186 = bitcast float %v742 to i32
  %v1187 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1186, i32 16415)
  %v1188 = bitcast i32 %v1187 to float
  %v1189 = fadd float %v742, %v1188
  %v1190 = bitcast float %v1189 to i32
  %v1191.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v1191.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v1191.low)
  %v1191.own = shl i32 %v1191.lane, 2
  %v1191.other = xor i32 %v1191.own, 128
  %v1191 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v1191.other, i32 %v1190)
  %v1192 = bitcast i32 %v1191 to float
  %v1193 = fadd float %v1189, %v1192
  %v1194 = and i32 %v1, %v21
  %v1195 = icmp eq i32 %v1194, %v3
  br i1 %v1195, label %t47.then, label %t47.else
t47.then:
  %v1196 = and i32 %v1, %v30
  %v1197 = ashr i32 %v1196, %v6
  %v1198 = and i32 %v1, %v20
  %v1199 = shl i32 %v1198, %v6
  %v1200 = xor i32 %v1197, %v1199
  %t48.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v1200
  %t48.raw = bitcast float %v1193 to i32
  store i32 %t48.raw, ptr addrspace(3) %t48.at, align 4
  br label %t47.then.end
t47.then.end:
  br label %t47.join
t47.else:
  br label %t47.else.end
t47.else.end:
  br label %t47.join
t47.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1201 = and i32 %v1, %v20
  %v1202 = shl i32 %v1201, %v6
  %v1203.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v1202
  %v1203.raw = load <4 x i32>, ptr addrspace(3) %v1203.at, align 16, !alias.scope !5, !noalias !6
  %v1203 = bitcast <4 x i32> %v1203.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1204 = shufflevector <4 x float> %v1203, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1205 = shufflevector <4 x float> %v1203, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1206 = fadd <2 x float> %v1204, %v1205
  %v1207 = extractelement <2 x float> %v1206, i32 0
  %v1208 = extractelement <2 x float> %v1206, i32 1
  %v1209 = fadd float %v1207, %v1208
  %v1210 = fcmp ogt float %v1209, %v18
  %v1211 = call float @llvm.amdgcn.rcp(float %v1209)
  %v1212 = select i1 %v1210, float %v1211, float %v18
  %v1213.one = insertelement <4 x float> poison, float %v1212, i32 0
  %v1213 = shufflevector <4 x float> %v1213.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v1214 = fmul <4 x float> %v740, %v1213
  %v1215 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v1216 = fptrunc <4 x float> %v1214 to <4 x bfloat>
  %v1217 = and i32 %v1, %v27
  %v1218 = ashr i32 %v1217, %v8
  %v1219 = mul i32 %v1201, %v1215
  %v1220 = ashr i32 %v1219, %v13
  %v1221 = add i32 %v716, %v1201
  %v1222 = mul i32 %v1220, %arg.derived.35
  %v1223 = sub i32 %v1221, %v1222
  %v1224 = add i32 %v703, %v1220
  %v1225 = icmp slt i32 %v1220, %v710
  %v1226 = add i32 %v712, %v5
  %v1227 = mul i32 %v1226, %arg.derived.34
  %v1228 = icmp slt i32 %v1223, %v1227
  %v1229 = and i1 %v1225, %v1228
  %v1230 = sext i32 %v1224 to i64
  %v1231 = mul i64 %arg.out.stride0, %v22
  %v1232 = mul i64 %v1230, %v1231
  %v1233 = sext i32 %v1223 to i64
  %v1234 = mul i64 %arg.out.stride1, %v22
  %v1235 = mul i64 %v1233, %v1234
  %v1236 = add i64 %v1232, %v1235
  %v1237 = sext i32 %v1218 to i64
  %v1238 = mul i64 %v1237, %v22
  %v1239 = add i64 %v1236, %v1238
  br i1 %v1229, label %t51.then, label %t51.else
t51.then:
  %v1240 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v1239
  %t52.raw = bitcast <4 x bfloat> %v1216 to <2 x i32>
  store <2 x i32> %t52.raw, ptr addrspace(1) %v1240, align 8
  br label %t51.then.end
t51.then.end:
  br label %t51.join
t51.else:
  br label %t51.else.end
t51.else.end:
  br label %t51.join
t51.join:
  br label %t46.then.end
t46.then.end:
  br label %t46.join
t46.else:
  br label %t46.else.end
t46.else.end:
  br label %t46.join
t46.join:
  %v1241 = icmp sgt i32 %v608, %v5
  br i1 %v1241, label %t53.then, label %t53.else
t53.then:
  %v1242 = add i32 %v47, %v604
  %v1243 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v1244 = and i32 %v1, %v20
  %v1245 = and i32 %v1, %v27
  %v1246 = ashr i32 %v1245, %v8
  %v1247 = mul i32 %v1244, %v1243
  %v1248 = ashr i32 %v1247, %v13
  %v1249 = add i32 %v716, %v1244
  %v1250 = mul i32 %v1248, %arg.derived.35
  %v1251 = sub i32 %v1249, %v1250
  %v1252 = mul i32 %v1248, %arg.derived.41
  %v1253 = add i32 %v1242, %v1252
  %v1254 = icmp slt i32 %v1248, %v710
  %v1255 = add i32 %v712, %v5
  %v1256 = mul i32 %v1255, %arg.derived.34
  %v1257 = icmp slt i32 %v1251, %v1256
  %v1258 = and i1 %v1254, %v1257
  %v1259 = sext i32 %v1253 to i64
  %v1260 = mul i64 %arg.derived.51, %v9
  %v1261 = mul i64 %v1259, %v1260
  %v1262 = sext i32 %v1251 to i64
  %v1263 = mul i64 %v1262, %v45
  %v1264 = add i64 %v1261, %v1263
  %v1265 = sext i32 %v1246 to i64
  %v1266 = mul i64 %v1265, %v9
  %v1267 = add i64 %v1264, %v1266
  br i1 %v1258, label %t54.then, label %t54.else
t54.then:
  %v1268 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v1267
  %t55.raw = bitcast <4 x float> %v740 to <4 x i32>
  store <4 x i32> %t55.raw, ptr addrspace(1) %v1268, align 16
  br label %t54.then.end
t54.then.end:
  br label %t54.join
t54.else:
  br label %t54.else.end
t54.else.end:
  br label %t54.join
t54.join:
  %v1269 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v1270 = icmp eq i32 %v1245, %v3
  %v1271 = mul i32 %v1244, %v1269
  %v1272 = ashr i32 %v1271, %v13
  %v1273 = mul i32 %v1272, %arg.derived.35
  %v1274 = sub i32 %v1249, %v1273
  %v1275 = mul i32 %v1272, %arg.derived.41
  %v1276 = add i32 %v1242, %v1275
  %v1277 = icmp slt i32 %v1272, %v710
  %v1278 = icmp slt i32 %v1274, %v1256
  %v1279 = and i1 %v1277, %v1278
  %v1280 = sext i32 %v1276 to i64
  %v1281 = mul i64 %arg.derived.53, %v9
  %v1282 = mul i64 %v1280, %v1281
  %v1283 = sext i32 %v1274 to i64
  %v1284 = mul i64 %v1283, %v9
  %v1285 = add i64 %v1282, %v1284
  %v1286 = sext i32 %v3 to i64
  %v1287 = mul i64 %v1286, %v9
  %v1288 = add i64 %v1285, %v1287
  %v1289 = and i1 %v1270, %v1279
  br i1 %v1289, label %t56.then, label %t56.else
t56.then:
  %v1290 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v1288
  %t57.raw = bitcast float %v741 to i32
  store i32 %t57.raw, ptr addrspace(1) %v1290, align 4
  br label %t56.then.end
t56.then.end:
  br label %t56.join
t56.else:
  br label %t56.else.end
t56.else.end:
  br label %t56.join
t56.join:
  %v1291 = call i32 @llvm.amdgcn.readfirstlane(i32 %arg.derived.36)
  %v1292 = bitcast float %v742 to i32
  %v1293 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1292, i32 16415)
  %v1294 = bitcast i32 %v1293 to float
  %v1295 = fadd float %v742, %v1294
  %v1296 = bitcast float %v1295 to i32
  %v1297.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v1297.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v1297.low)
  %v1297.own = shl i32 %v1297.lane, 2
  %v1297.other = xor i32 %v1297.own, 128
  %v1297 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v1297.other, i32 %v1296)
  %v1298 = bitcast i32 %v1297 to float
  %v1299 = fadd float %v1295, %v1298
  %v1300 = and i32 %v1, %v21
  %v1301 = icmp eq i32 %v1300, %v3
  br i1 %v1301, label %t58.then, label %t58.else
t58.then:
  %v1302 = and i32 %v1, %v30
  %v1303 = ashr i32 %v1302, %v6
  %v1304 = shl i32 %v1244, %v6
  %v1305 = xor i32 %v1303, %v1304
  %t59.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v1305
  %t59.raw = bitcast float %v1299 to i32
  store i32 %t59.raw, ptr addrspace(3) %t59.at, align 4
  br label %t58.then.end
t58.then.end:
  br label %t58.join
t58.else:
  br label %t58.else.end
t58.else.end:
  br label %t58.join
t58.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1306 = shl i32 %v1244, %v6
  %v1307.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v1306
  %v1307.raw = load <4 x i32>, ptr addrspace(3) %v1307.at, align 16, !alias.scope !5, !noalias !6
  %v1307 = bitcast <4 x i32> %v1307.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1308 = shufflevector <4 x float> %v1307, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1309 = shufflevector <4 x float> %v1307, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1310 = fadd <2 x float> %v1308, %v1309
  %v1311 = extractelement <2 x float> %v1310, i32 0
  %v1312 = extractelement <2 x float> %v1310, i32 1
  %v1313 = fadd float %v1311, %v1312
  %v1314 = mul i32 %v1244, %v1291
  %v1315 = ashr i32 %v1314, %v13
  %v1316 = mul i32 %v1315, %arg.derived.35
  %v1317 = sub i32 %v1249, %v1316
  %v1318 = mul i32 %v1315, %arg.derived.41
  %v1319 = add i32 %v1242, %v1318
  %v1320 = icmp slt i32 %v1315, %v710
  %v1321 = icmp slt i32 %v1317, %v1256
  %v1322 = and i1 %v1320, %v1321
  %v1323 = sext i32 %v1319 to i64
  %v1324 = mul i64 %v1323, %v1281
  %v1325 = sext i32 %v1317 to i64
  %v1326 = mul i64 %v1325, %v9
  %v1327 = add i64 %v1324, %v1326
  %v1328 = add i64 %v1327, %v1287
  %v1329 = and i1 %v1270, %v1322
  br i1 %v1329, label %t62.then, label %t62.else
t62.then:
  %v1330 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v1328
  %t63.raw = bitcast float %v1313 to i32
  store i32 %t63.raw, ptr addrspace(1) %v1330, align 4
  br label %t62.then.end
t62.then.end:
  br label %t62.join
t62.else:
  br label %t62.else.end
t62.else.end:
  br label %t62.join
t62.join:
  br label %t53.then.end
t53.then.end:
  br label %t53.join
t53.else:
  br label %t53.else.end
t53.else.end:
  br label %t53.join
t53.join:
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v1331 = add i32 %v521, %v5
  %v1332 = icmp slt i32 %v1331, %v516
  %v1333 = icmp slt i32 %v590, %v514
  %v1334 = and i1 %v1332, %v1333
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  br label %t10.latch
t10.latch:
  br label %t10.head
t10.exit:
  %v517 = phi i1 [%v520, %t10.head]
  %v518 = phi i32 [%v521, %t10.head]
  %v519 = phi i32 [%v522, %t10.head]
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
