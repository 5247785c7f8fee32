target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_attention_decode_d64 = internal addrspace(3) global [19456 x i8] poison, align 1024
define amdgpu_kernel void @attention_decode_d64(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k_cache, ptr addrspace(1) %arg.v_cache, ptr addrspace(1) %arg.table, ptr addrspace(1) %arg.lengths, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.batch, i32 %arg.heads, i32 %arg.kv_heads, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_width, i32 %arg.derived, i32 %arg.derived.14, i32 %arg.derived.15, i32 %arg.derived.16, i32 %arg.derived.17, i64 %arg.q.stride1, i64 %arg.q.stride0, i32 %arg.derived.20, i64 %arg.table.stride0, i64 %arg.k_cache.stride0, i64 %arg.k_cache.stride1, i64 %arg.k_cache.stride2, i64 %arg.v_cache.stride0, i64 %arg.v_cache.stride1, i64 %arg.v_cache.stride2, i64 %arg.derived.28, i32 %arg.derived.29, ptr addrspace(1) %arg.totals, i64 %arg.derived.31, i64 %arg.derived.32, ptr addrspace(1) %arg.tops, i64 %arg.derived.34, ptr addrspace(1) %arg.masses) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = call i32 @llvm.amdgcn.workgroup.id.y()
  %v4 = bitcast i32 16 to i32
  %v5 = bitcast i64 4 to i64
  %v6 = bitcast i32 0 to i32
  %v7 = bitcast i32 1065353216 to float
  %v8 = bitcast i32 228737632 to float
  %v9 = bitcast i32 1069066811 to float
  %v10 = bitcast i32 0 to float
  %v11 = bitcast i32 4286564766 to float
  %v12 = bitcast i32 1 to i32
  %v13 = bitcast i32 15 to i32
  %v14 = bitcast i32 48 to i32
  %v15 = bitcast i32 2 to i32
  %v16 = bitcast i64 2 to i64
  %v17 = bitcast i32 2147483647 to i32
  %v18 = bitcast i32 -2147483648 to i32
  %v19 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 0
  %v20 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 8192
  %v21 = bitcast i32 248 to i32
  %v22 = bitcast i32 3 to i32
  %v23 = bitcast i32 32 to i32
  %v24 = bitcast i32 7 to i32
  %v25 = bitcast i16 0 to bfloat
  %v26 = bitcast i32 255 to i32
  %v27 = bitcast i32 4 to i32
  %v28 = bitcast i32 4096 to i32
  %v29 = bitcast i32 8 to i32
  %v30 = bitcast i32 194 to i32
  %v31 = bitcast i32 5 to i32
  %v32 = bitcast i32 240 to i32
  %v33 = bitcast <4 x i32> <i32 0, i32 1, i32 2, i32 3> to <4 x i32>
  %v34 = bitcast i32 3212836864 to float
  %v35 = bitcast i32 4286578688 to float
  %v36 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 16384
  %v37 = bitcast i32 192 to i32
  %v38 = bitcast i32 1166016512 to float
  %v39 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 17408
  %v40 = bitcast i32 11 to i32
  %v41 = bitcast i32 12 to i32
  %v42 = bitcast i32 6 to i32
  %v43 = bitcast i32 512 to i32
  %v44 = bitcast i32 4608 to i32
  %v45 = bitcast i64 256 to i64
  %v46 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 0
  %v47 = udiv i32 %v2, %arg.derived
  %v48 = udiv i32 %v47, %arg.kv_heads
  %v49 = urem i32 %v47, %arg.kv_heads
  %v50 = mul i32 %v49, %arg.derived.14
  %v51 = urem i32 %v2, %arg.derived
  %v52 = mul i32 %v51, %v4
  %v53 = add i32 %v50, %v52
  %v54 = sext i32 %v48 to i64
  %v55 = mul i64 %v54, %v5
  %v56 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v55
  %v57.raw = load i32, ptr addrspace(1) %v56, align 4, !invariant.load !7
  %v57 = bitcast i32 %v57.raw to i32
  %v58 = call i32 @llvm.amdgcn.readfirstlane(i32 %v57)
  %v59 = call i32 @llvm.smax(i32 %v58, i32 %v6)
  %v60 = call i32 @llvm.smin(i32 %v59, i32 %arg.derived.15)
  %v61 = call i32 @llvm.smin(i32 %v60, i32 %arg.derived.15)
  %v62 = add i32 %v61, %arg.derived.16
  %v63 = udiv i32 %v62, %arg.derived.17
  %v64 = mul i32 %v63, %v0
  %v65 = sub i32 %v60, %v61
  %v66 = mul i32 %v3, %v64
  %v67 = add i32 %v65, %v66
  %v68 = add i32 %v67, %v64
  %v69 = call i32 @llvm.smin(i32 %v68, i32 %v60)
  %v70 = fmul float %arg.scale, %v7
  %v71 = call float @llvm.fabs(float %v70)
  %v72 = call float @llvm.maxnum(float %v71, float %v8)
  %v73 = fmul float %v72, %v9
  %v74.one = insertelement <4 x float> poison, float %v10, i32 0
  %v74 = shufflevector <4 x float> %v74.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v75.one = insertelement <2 x float> poison, float %v10, i32 0
  %v75 = shufflevector <2 x float> %v75.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v76 = fadd <2 x float> %v75, %v75
  %v77 = extractelement <2 x float> %v76, i32 0
  %v78 = extractelement <2 x float> %v76, i32 1
  %v79 = fadd float %v77, %v78
  %v80 = add i32 %v49, %v12
  %v81 = mul i32 %v80, %arg.derived.14
  %v82 = and i32 %v1, %v13
  %v83 = and i32 %v1, %v14
  %v84 = ashr i32 %v83, %v12
  %v85 = icmp slt i32 %v48, %arg.batch
  %v86 = trunc i64 %arg.q.stride1 to i32
  %v87 = mul i32 %v86, %v15
  %v88 = mul i32 %v82, %v87
  %v89 = sub i32 %v81, %v53
  %v90 = icmp slt i32 %v82, %v89
  %v91 = mul i32 %v84, %v15
  %v92 = add i32 %v88, %v91
  %v93 = mul i64 %arg.q.stride0, %v16
  %v94 = mul i64 %v54, %v93
  %v95 = sext i32 %v53 to i64
  %v96 = mul i64 %arg.q.stride1, %v16
  %v97 = mul i64 %v95, %v96
  %v98 = add i64 %v94, %v97
  %v99 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v98
  %v100 = add i32 %v92, %v0
  %v101 = select i1 %v85, i32 %v17, i32 %v6
  %v102.wide = zext i32 %v101 to i128
  %v102.size = trunc i128 %v102.wide to i32
  %v102 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v99, i16 0, i32 %v102.size, i32 159744)
  %v103 = select i1 %v90, i32 %v92, i32 %v18
  %v104.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v102, i32 %v103, i32 0, i32 0)
  %v104 = bitcast <4 x i32> %v104.raw to <8 x bfloat>
  %v105 = select i1 %v90, i32 %v100, i32 %v18
  %v106.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v102, i32 %v105, i32 0, i32 0)
  %v106 = bitcast <4 x i32> %v106.raw to <8 x bfloat>
  %v107 = icmp slt i32 %v67, %v69
  %v108 = and i32 %v1, %v21
  %v109 = ashr i32 %v108, %v22
  %v110 = and i32 %v1, %v0
  %v111 = ashr i32 %v110, %v22
  %v112 = ashr i32 %v110, %v15
  %v113 = xor i32 %v111, %v112
  %v114 = and i32 %v1, %v23
  %v115 = ashr i32 %v114, %v12
  %v116 = xor i32 %v113, %v115
  %v117 = and i32 %v1, %v4
  %v118 = shl i32 %v117, %v12
  %v119 = xor i32 %v116, %v118
  %v120 = and i32 %v1, %v24
  %v121 = shl i32 %v120, %v22
  %v122 = xor i32 %v119, %v121
  %v123 = add i32 %v67, %v109
  %v124 = call i32 @llvm.smin(i32 %v123, i32 %arg.derived.20)
  %v125 = udiv i32 %v124, %arg.page_size
  %v126 = mul i64 %arg.table.stride0, %v5
  %v127 = mul i64 %v54, %v126
  %v128 = sext i32 %v125 to i64
  %v129 = mul i64 %v128, %v5
  %v130 = add i64 %v127, %v129
  %v131 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v130
  %v132.raw = load i32, ptr addrspace(1) %v131, align 4, !invariant.load !7
  %v132 = bitcast i32 %v132.raw to i32
  %v133 = icmp slt i32 %v123, %v69
  %v134 = icmp ult i32 %v132, %arg.pages
  %v135 = and i1 %v133, %v134
  %v136 = urem i32 %v124, %arg.page_size
  %v137 = sext i32 %v132 to i64
  %v138 = mul i64 %arg.k_cache.stride0, %v16
  %v139 = mul i64 %v137, %v138
  %v140 = sext i32 %v136 to i64
  %v141 = mul i64 %arg.k_cache.stride1, %v16
  %v142 = mul i64 %v140, %v141
  %v143 = add i64 %v139, %v142
  %v144 = sext i32 %v49 to i64
  %v145 = mul i64 %arg.k_cache.stride2, %v16
  %v146 = mul i64 %v144, %v145
  %v147 = add i64 %v143, %v146
  %v148 = sext i32 %v122 to i64
  %v149 = mul i64 %v148, %v16
  %v150 = add i64 %v147, %v149
  %v151 = add i32 %v109, %v23
  %v152 = add i32 %v67, %v151
  %v153 = call i32 @llvm.smin(i32 %v152, i32 %arg.derived.20)
  %v154 = udiv i32 %v153, %arg.page_size
  %v155 = sext i32 %v154 to i64
  %v156 = mul i64 %v155, %v5
  %v157 = add i64 %v127, %v156
  %v158 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v157
  %v159.raw = load i32, ptr addrspace(1) %v158, align 4, !invariant.load !7
  %v159 = bitcast i32 %v159.raw to i32
  %v160 = icmp slt i32 %v152, %v69
  %v161 = icmp ult i32 %v159, %arg.pages
  %v162 = and i1 %v160, %v161
  %v163 = urem i32 %v153, %arg.page_size
  %v164 = sext i32 %v159 to i64
  %v165 = mul i64 %v164, %v138
  %v166 = sext i32 %v163 to i64
  %v167 = mul i64 %v166, %v141
  %v168 = add i64 %v165, %v167
  %v169 = add i64 %v168, %v146
  %v170 = add i64 %v169, %v149
  %v171 = and i1 %v107, %v135
  %v172.one = insertelement <8 x bfloat> poison, bfloat %v25, i32 0
  %v172 = shufflevector <8 x bfloat> %v172.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v173 = bitcast <8 x bfloat> %v172 to <4 x i32>
  br i1 %v171, label %t0.then, label %t0.else
t0.then:
  %v175 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v150
  %v176.raw = load <4 x i32>, ptr addrspace(1) %v175, align 16
  %v176 = bitcast <4 x i32> %v176.raw to <8 x bfloat>
  %v177 = bitcast <8 x bfloat> %v176 to <4 x i32>
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v174 = phi <4 x i32> [%v177, %t0.then.end], [%v173, %t0.else.end]
  %v178 = bitcast <4 x i32> %v174 to <8 x bfloat>
  %v179 = and i1 %v107, %v162
  br i1 %v179, label %t1.then, label %t1.else
t1.then:
  %v181 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v170
  %v182.raw = load <4 x i32>, ptr addrspace(1) %v181, align 16
  %v182 = bitcast <4 x i32> %v182.raw to <8 x bfloat>
  %v183 = bitcast <8 x bfloat> %v182 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v180 = phi <4 x i32> [%v183, %t1.then.end], [%v173, %t1.else.end]
  %v184 = bitcast <4 x i32> %v180 to <8 x bfloat>
  %v185.raw = load i32, ptr addrspace(1) %v131, align 4, !invariant.load !7
  %v185 = bitcast i32 %v185.raw to i32
  %v186 = icmp ult i32 %v185, %arg.pages
  %v187 = and i1 %v133, %v186
  %v188 = sext i32 %v185 to i64
  %v189 = mul i64 %arg.v_cache.stride0, %v16
  %v190 = mul i64 %v188, %v189
  %v191 = mul i64 %arg.v_cache.stride1, %v16
  %v192 = mul i64 %v140, %v191
  %v193 = add i64 %v190, %v192
  %v194 = mul i64 %arg.v_cache.stride2, %v16
  %v195 = mul i64 %v144, %v194
  %v196 = add i64 %v193, %v195
  %v197 = add i64 %v196, %v149
  %v198.raw = load i32, ptr addrspace(1) %v158, align 4, !invariant.load !7
  %v198 = bitcast i32 %v198.raw to i32
  %v199 = icmp ult i32 %v198, %arg.pages
  %v200 = and i1 %v160, %v199
  %v201 = sext i32 %v198 to i64
  %v202 = mul i64 %v201, %v189
  %v203 = mul i64 %v166, %v191
  %v204 = add i64 %v202, %v203
  %v205 = add i64 %v204, %v195
  %v206 = add i64 %v205, %v149
  %v207 = and i1 %v107, %v187
  br i1 %v207, label %t2.then, label %t2.else
t2.then:
  %v209 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v197
  %v210.raw = load <4 x i32>, ptr addrspace(1) %v209, align 16
  %v210 = bitcast <4 x i32> %v210.raw to <8 x bfloat>
  %v211 = bitcast <8 x bfloat> %v210 to <4 x i32>
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v208 = phi <4 x i32> [%v211, %t2.then.end], [%v173, %t2.else.end]
  %v212 = bitcast <4 x i32> %v208 to <8 x bfloat>
  %v213 = and i1 %v107, %v200
  br i1 %v213, label %t3.then, label %t3.else
t3.then:
  %v215 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v206
  %v216.raw = load <4 x i32>, ptr addrspace(1) %v215, align 16
  %v216 = bitcast <4 x i32> %v216.raw to <8 x bfloat>
  %v217 = bitcast <8 x bfloat> %v216 to <4 x i32>
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v214 = phi <4 x i32> [%v217, %t3.then.end], [%v173, %t3.else.end]
  %v218 = bitcast <4 x i32> %v214 to <8 x bfloat>
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v226 = phi i32 [%v67, %t4.entry], [%t4.next, %t4.latch]
  %v227 = phi <4 x float> [%v74, %t4.entry], [%v447, %t4.latch]
  %v228 = phi float [%v11, %t4.entry], [%v381, %t4.latch]
  %v229 = phi float [%v79, %t4.entry], [%v408, %t4.latch]
  %v230 = phi <8 x bfloat> [%v178, %t4.entry], [%v282, %t4.latch]
  %v231 = phi <8 x bfloat> [%v184, %t4.entry], [%v288, %t4.latch]
  %v232 = phi <8 x bfloat> [%v212, %t4.entry], [%v312, %t4.latch]
  %v233 = phi <8 x bfloat> [%v218, %t4.entry], [%v318, %t4.latch]
  %t4.more = icmp slt i32 %v226, %v69
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v234 = and i32 %v1, %v26
  %v235 = shl i32 %v234, %v27
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v235
  %t6.raw = bitcast <8 x bfloat> %v230 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(3) %t6.at, align 16
  %v236 = add i32 %v235, %v28
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v236
  %t7.raw = bitcast <8 x bfloat> %v231 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(3) %t7.at, align 16
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v235
  %t8.raw = bitcast <8 x bfloat> %v232 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(3) %t8.at, align 16
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v236
  %t9.raw = bitcast <8 x bfloat> %v233 to <4 x i32>
  store <4 x i32> %t9.raw, ptr addrspace(3) %t9.at, align 16
  %v237 = add nsw i32 %v226, %v0
  %v238 = icmp slt i32 %v237, %v69
  %v239 = add i32 %v237, %v109
  %v240 = call i32 @llvm.smin(i32 %v239, i32 %arg.derived.20)
  %v241 = udiv i32 %v240, %arg.page_size
  %v242 = sext i32 %v241 to i64
  %v243 = mul i64 %v242, %v5
  %v244 = add i64 %v127, %v243
  %v245 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v244
  %v246.raw = load i32, ptr addrspace(1) %v245, align 4, !invariant.load !7
  %v246 = bitcast i32 %v246.raw to i32
  %v247 = icmp slt i32 %v239, %v69
  %v248 = icmp ult i32 %v246, %arg.pages
  %v249 = and i1 %v247, %v248
  %v250 = urem i32 %v240, %arg.page_size
  %v251 = sext i32 %v246 to i64
  %v252 = mul i64 %v251, %v138
  %v253 = sext i32 %v250 to i64
  %v254 = mul i64 %v253, %v141
  %v255 = add i64 %v252, %v254
  %v256 = add i64 %v255, %v146
  %v257 = add i64 %v256, %v149
  %v258 = add i32 %v237, %v151
  %v259 = call i32 @llvm.smin(i32 %v258, i32 %arg.derived.20)
  %v260 = udiv i32 %v259, %arg.page_size
  %v261 = sext i32 %v260 to i64
  %v262 = mul i64 %v261, %v5
  %v263 = add i64 %v127, %v262
  %v264 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v263
  %v265.raw = load i32, ptr addrspace(1) %v264, align 4, !invariant.load !7
  %v265 = bitcast i32 %v265.raw to i32
  %v266 = icmp slt i32 %v258, %v69
  %v267 = icmp ult i32 %v265, %arg.pages
  %v268 = and i1 %v266, %v267
  %v269 = urem i32 %v259, %arg.page_size
  %v270 = sext i32 %v265 to i64
  %v271 = mul i64 %v270, %v138
  %v272 = sext i32 %v269 to i64
  %v273 = mul i64 %v272, %v141
  %v274 = add i64 %v271, %v273
  %v275 = add i64 %v274, %v146
  %v276 = add i64 %v275, %v149
  %v277 = and i1 %v238, %v249
  br i1 %v277, label %t10.then, label %t10.else
t10.then:
  %v279 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v257
  %v280.raw = load <4 x i32>, ptr addrspace(1) %v279, align 16
  %v280 = bitcast <4 x i32> %v280.raw to <8 x bfloat>
  %v281 = bitcast <8 x bfloat> %v280 to <4 x i32>
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v278 = phi <4 x i32> [%v281, %t10.then.end], [%v173, %t10.else.end]
  %v282 = bitcast <4 x i32> %v278 to <8 x bfloat>
  %v283 = and i1 %v238, %v268
  br i1 %v283, label %t11.then, label %t11.else
t11.then:
  %v285 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v276
  %v286.raw = load <4 x i32>, ptr addrspace(1) %v285, align 16
  %v286 = bitcast <4 x i32> %v286.raw to <8 x bfloat>
  %v287 = bitcast <8 x bfloat> %v286 to <4 x i32>
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v284 = phi <4 x i32> [%v287, %t11.then.end], [%v173, %t11.else.end]
  %v288 = bitcast <4 x i32> %v284 to <8 x bfloat>
  %v289.raw = load i32, ptr addrspace(1) %v245, align 4, !invariant.load !7
  %v289 = bitcast i32 %v289.raw to i32
  %v290 = icmp ult i32 %v289, %arg.pages
  %v291 = and i1 %v247, %v290
  %v292 = sext i32 %v289 to i64
  %v293 = mul i64 %v292, %v189
  %v294 = mul i64 %v253, %v191
  %v295 = add i64 %v293, %v294
  %v296 = add i64 %v295, %v195
  %v297 = add i64 %v296, %v149
  %v298.raw = load i32, ptr addrspace(1) %v264, align 4, !invariant.load !7
  %v298 = bitcast i32 %v298.raw to i32
  %v299 = icmp ult i32 %v298, %arg.pages
  %v300 = and i1 %v266, %v299
  %v301 = sext i32 %v298 to i64
  %v302 = mul i64 %v301, %v189
  %v303 = mul i64 %v272, %v191
  %v304 = add i64 %v302, %v303
  %v305 = add i64 %v304, %v195
  %v306 = add i64 %v305, %v149
  %v307 = and i1 %v238, %v291
  br i1 %v307, label %t12.then, label %t12.else
t12.then:
  %v309 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v297
  %v310.raw = load <4 x i32>, ptr addrspace(1) %v309, align 16
  %v310 = bitcast <4 x i32> %v310.raw to <8 x bfloat>
  %v311 = bitcast <8 x bfloat> %v310 to <4 x i32>
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v308 = phi <4 x i32> [%v311, %t12.then.end], [%v173, %t12.else.end]
  %v312 = bitcast <4 x i32> %v308 to <8 x bfloat>
  %v313 = and i1 %v238, %v300
  br i1 %v313, label %t13.then, label %t13.else
t13.then:
  %v315 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v306
  %v316.raw = load <4 x i32>, ptr addrspace(1) %v315, align 16
  %v316 = bitcast <4 x i32> %v316.raw to <8 x bfloat>
  %v317 = bitcast <8 x bfloat> %v316 to <4 x i32>
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v314 = phi <4 x i32> [%v317, %t13.then.end], [%v173, %t13.else.end]
  %v318 = bitcast <4 x i32> %v314 to <8 x bfloat>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v319 = and i32 %v1, %v29
  %v320 = shl i32 %v319, %v12
  %v321 = xor i32 %v83, %v320
  %v322 = shl i32 %v319, %v15
  %v323 = xor i32 %v321, %v322
  %v324 = and i32 %v1, %v27
  %v325 = shl i32 %v324, %v22
  %v326 = xor i32 %v323, %v325
  %v327 = and i32 %v1, %v30
  %v328 = shl i32 %v327, %v31
  %v329 = xor i32 %v326, %v328
  %v330 = shl i32 %v82, %v24
  %v331 = xor i32 %v329, %v330
  %v332.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v331
  %v332.raw = load <4 x i32>, ptr addrspace(3) %v332.at, align 16, !alias.scope !5, !noalias !6
  %v332 = bitcast <4 x i32> %v332.raw to <8 x bfloat>
  %v333.a = bitcast <8 x bfloat> %v332 to <8 x bfloat>
  %v333.b = bitcast <8 x bfloat> %v104 to <8 x bfloat>
  %v333 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v333.a, <8 x bfloat> %v333.b, <4 x float> %v74, i32 0, i32 0, i32 0)
  %v334 = xor i32 %v331, %v0
  %v335.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v334
  %v335.raw = load <4 x i32>, ptr addrspace(3) %v335.at, align 16, !alias.scope !5, !noalias !6
  %v335 = bitcast <4 x i32> %v335.raw to <8 x bfloat>
  %v336.a = bitcast <8 x bfloat> %v335 to <8 x bfloat>
  %v336.b = bitcast <8 x bfloat> %v106 to <8 x bfloat>
  %v336 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v336.a, <8 x bfloat> %v336.b, <4 x float> %v333, i32 0, i32 0, i32 0)
  %v337 = add i32 %v226, %v0
  %v338 = icmp sgt i32 %v337, %v69
  %v339 = fcmp olt float %v70, %v10
  %v340 = or i1 %v338, %v339
  br i1 %v340, label %t16.then, label %t16.else
t16.then:
  %v342 = and i32 %v1, %v32
  %v343 = ashr i32 %v342, %v15
  %v344.one = insertelement <4 x i32> poison, i32 %v343, i32 0
  %v344 = shufflevector <4 x i32> %v344.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v345 = add <4 x i32> %v344, %v33
  %v346 = sub i32 %v69, %v226
  %v347.one = insertelement <4 x i32> poison, i32 %v346, i32 0
  %v347 = shufflevector <4 x i32> %v347.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v348 = icmp slt <4 x i32> %v345, %v347
  %v349 = select i1 %v339, float %v34, float %v7
  %v350.one = insertelement <4 x float> poison, float %v349, i32 0
  %v350 = shufflevector <4 x float> %v350.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v351 = fmul <4 x float> %v336, %v350
  %v352.one = insertelement <4 x float> poison, float %v35, i32 0
  %v352 = shufflevector <4 x float> %v352.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v353 = select <4 x i1> %v348, <4 x float> %v351, <4 x float> %v352
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  %v341 = phi <4 x float> [%v353, %t16.then.end], [%v336, %t16.else.end]
  %v354 = shufflevector <4 x float> %v341, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v355 = shufflevector <4 x float> %v341, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v356 = call <2 x float> @llvm.maxnum(<2 x float> %v354, <2 x float> %v355)
  %v357 = extractelement <2 x float> %v356, i32 0
  %v358 = extractelement <2 x float> %v356, i32 1
  %v359 = call float @llvm.maxnum(float %v357, float %v358)
  %v360 = bitcast float %v359 to i32
  %v361 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v360, i32 16415)
  %v362 = bitcast i32 %v361 to float
  %v363 = call float @llvm.maxnum(float %v359, float %v362)
  %v364 = bitcast float %v363 to i32
  %v365.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v365.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v365.low)
  %v365.own = shl i32 %v365.lane, 2
  %v365.other = xor i32 %v365.own, 128
  %v365 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v365.other, i32 %v364)
  %v366 = bitcast i32 %v365 to float
  %v367 = call float @llvm.maxnum(float %v363, float %v366)
  %v368 = icmp eq i32 %v83, %v6
  br i1 %v368, label %t17.then, label %t17.else
t17.then:
  %v369 = and i32 %v1, %v37
  %v370 = ashr i32 %v369, %v27
  %v371 = shl i32 %v82, %v27
  %v372 = xor i32 %v370, %v371
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v372
  %t18.raw = bitcast float %v367 to i32
  store i32 %t18.raw, ptr addrspace(3) %t18.at, align 4
  br label %t17.then.end
t17.then.end:
  br label %t17.join
t17.else:
  br label %t17.else.end
t17.else.end:
  br label %t17.join
t17.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v373 = shl i32 %v82, %v27
  %v374.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v373
  %v374.raw = load <4 x i32>, ptr addrspace(3) %v374.at, align 16, !alias.scope !5, !noalias !6
  %v374 = bitcast <4 x i32> %v374.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v375 = shufflevector <4 x float> %v374, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v376 = shufflevector <4 x float> %v374, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v377 = call <2 x float> @llvm.maxnum(<2 x float> %v375, <2 x float> %v376)
  %v378 = extractelement <2 x float> %v377, i32 0
  %v379 = extractelement <2 x float> %v377, i32 1
  %v380 = call float @llvm.maxnum(float %v378, float %v379)
  %v381 = call float @llvm.maxnum(float %v228, float %v380)
  %v382 = fsub float %v228, %v381
  %v383 = fmul float %v382, %v73
  %v384 = call float @llvm.amdgcn.exp2(float %v383)
  %v385 = fneg float %v73
  %v386 = fmul float %v381, %v385
  %v387 = call float @llvm.fabs(float %v386)
  %v388 = fcmp ogt float %v387, %v38
  br i1 %v388, label %t21.then, label %t21.else
t21.then:
  %v391 = select i1 %v388, float %v381, float %v10
  %v392.one = insertelement <4 x float> poison, float %v391, i32 0
  %v392 = shufflevector <4 x float> %v392.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v393 = fsub <4 x float> %v341, %v392
  %v394 = select i1 %v388, float %v10, float %v386
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v389 = phi <4 x float> [%v393, %t21.then.end], [%v341, %t21.else.end]
  %v390 = phi float [%v394, %t21.then.end], [%v386, %t21.else.end]
  %v395 = fmul float %v229, %v384
  %v396.one = insertelement <4 x float> poison, float %v384, i32 0
  %v396 = shufflevector <4 x float> %v396.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v397 = fmul <4 x float> %v227, %v396
  %v398.one = insertelement <4 x float> poison, float %v390, i32 0
  %v398 = shufflevector <4 x float> %v398.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v399.one = insertelement <4 x float> poison, float %v73, i32 0
  %v399 = shufflevector <4 x float> %v399.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v400 = call <4 x float> @llvm.fma(<4 x float> %v389, <4 x float> %v399, <4 x float> %v398)
  %v401.l0.o0 = extractelement <4 x float> %v400, i32 0
  %v401.l0 = call float @llvm.amdgcn.exp2(float %v401.l0.o0)
  %v401.l1.o0 = extractelement <4 x float> %v400, i32 1
  %v401.l1 = call float @llvm.amdgcn.exp2(float %v401.l1.o0)
  %v401.l2.o0 = extractelement <4 x float> %v400, i32 2
  %v401.l2 = call float @llvm.amdgcn.exp2(float %v401.l2.o0)
  %v401.l3.o0 = extractelement <4 x float> %v400, i32 3
  %v401.l3 = call float @llvm.amdgcn.exp2(float %v401.l3.o0)
  %v401.p0 = insertelement <4 x float> poison, float %v401.l0, i32 0
  %v401.p1 = insertelement <4 x float> %v401.p0, float %v401.l1, i32 1
  %v401.p2 = insertelement <4 x float> %v401.p1, float %v401.l2, i32 2
  %v401 = insertelement <4 x float> %v401.p2, float %v401.l3, i32 3
  %v402 = shufflevector <4 x float> %v401, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v403 = shufflevector <4 x float> %v401, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v404 = fadd <2 x float> %v402, %v403
  %v405 = extractelement <2 x float> %v404, i32 0
  %v406 = extractelement <2 x float> %v404, i32 1
  %v407 = fadd float %v405, %v406
  %v408 = fadd float %v395, %v407
  %v409 = fptrunc <4 x float> %v401 to <4 x bfloat>
  %v410 = and i32 %v1, %v32
  %v411 = ashr i32 %v410, %v12
  %v412 = xor i32 %v411, %v320
  %v413 = xor i32 %v412, %v322
  %v414 = xor i32 %v413, %v325
  %v415 = and i32 %v1, %v15
  %v416 = shl i32 %v415, %v31
  %v417 = xor i32 %v414, %v416
  %v418 = xor i32 %v417, %v330
  %t22.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v418
  %t22.raw = bitcast <4 x bfloat> %v409 to <2 x i32>
  store <2 x i32> %t22.raw, ptr addrspace(3) %t22.at, align 8
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v419 = xor i32 %v326, %v416
  %v420 = xor i32 %v419, %v330
  %v421.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v420
  %v421.raw = load <4 x i32>, ptr addrspace(3) %v421.at, align 16, !alias.scope !5, !noalias !6
  %v421 = bitcast <4 x i32> %v421.raw to <8 x bfloat>
  %v422 = and i32 %v1, %v37
  %v423 = ashr i32 %v422, %v12
  %v424 = xor i32 %v423, %v117
  %v425 = xor i32 %v424, %v118
  %v426 = and i32 %v1, %v40
  %v427 = shl i32 %v426, %v22
  %v428 = xor i32 %v425, %v427
  %v429 = and i32 %v1, %v41
  %v430 = shl i32 %v429, %v31
  %v431 = xor i32 %v428, %v430
  %v432 = shl i32 %v83, %v42
  %v433 = xor i32 %v431, %v432
  %v434.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v433
  %v434.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v434.at), !alias.scope !5, !noalias !6
  %v434 = bitcast <4 x i16> %v434.raw to <4 x bfloat>
  %v435 = xor i32 %v433, %v23
  %v436 = add i32 %v435, %v43
  %v437.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v436
  %v437.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v437.at), !alias.scope !5, !noalias !6
  %v437 = bitcast <4 x i16> %v437.raw to <4 x bfloat>
  %v438 = shufflevector <4 x bfloat> %v434, <4 x bfloat> %v437, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v439.a = bitcast <8 x bfloat> %v438 to <8 x bfloat>
  %v439.b = bitcast <8 x bfloat> %v421 to <8 x bfloat>
  %v439 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v439.a, <8 x bfloat> %v439.b, <4 x float> %v397, i32 0, i32 0, i32 0)
  %v440 = xor i32 %v420, %v0
  %v441.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v440
  %v441.raw = load <4 x i32>, ptr addrspace(3) %v441.at, align 16, !alias.scope !5, !noalias !6
  %v441 = bitcast <4 x i32> %v441.raw to <8 x bfloat>
  %v442 = add i32 %v433, %v28
  %v443.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v442
  %v443.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v443.at), !alias.scope !5, !noalias !6
  %v443 = bitcast <4 x i16> %v443.raw to <4 x bfloat>
  %v444 = add i32 %v435, %v44
  %v445.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v444
  %v445.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v445.at), !alias.scope !5, !noalias !6
  %v445 = bitcast <4 x i16> %v445.raw to <4 x bfloat>
  %v446 = shufflevector <4 x bfloat> %v443, <4 x bfloat> %v445, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v447.a = bitcast <8 x bfloat> %v446 to <8 x bfloat>
  %v447.b = bitcast <8 x bfloat> %v441 to <8 x bfloat>
  %v447 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v447.a, <8 x bfloat> %v447.b, <4 x float> %v439, i32 0, i32 0, i32 0)
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v226, %v0
  br label %t4.head, !llvm.loop !11
t4.exit:
  %v219 = phi <4 x float> [%v227, %t4.head]
  %v220 = phi float [%v228, %t4.head]
  %v221 = phi float [%v229, %t4.head]
  %v222 = phi <8 x bfloat> [%v230, %t4.head]
  %v223 = phi <8 x bfloat> [%v231, %t4.head]
  %v224 = phi <8 x bfloat> [%v232, %t4.head]
  %v225 = phi <8 x bfloat> [%v233, %t4.head]
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v448 = and i32 %v1, %v32
  %v449 = ashr i32 %v448, %v15
  %v450 = trunc i64 %arg.derived.28 to i32
  %v451 = mul i32 %v450, %v27
  %v452 = mul i32 %v82, %v451
  %v453 = icmp slt i32 %v3, %arg.derived.29
  %v454 = mul i32 %v449, %v27
  %v455 = add i32 %v452, %v454
  %v456 = mul i64 %arg.derived.31, %v5
  %v457 = mul i64 %v54, %v456
  %v458 = mul i64 %arg.derived.28, %v5
  %v459 = mul i64 %v95, %v458
  %v460 = add i64 %v457, %v459
  %v461 = sext i32 %v3 to i64
  %v462 = mul i64 %v461, %v45
  %v463 = add i64 %v460, %v462
  %v464 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v463
  %v465 = and i1 %v85, %v453
  %v466 = select i1 %v465, i32 %v17, i32 %v6
  %v467.wide = zext i32 %v466 to i128
  %v467.size = trunc i128 %v467.wide to i32
  %v467 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v464, i16 0, i32 %v467.size, i32 159744)
  %v468 = select i1 %v90, i32 %v455, i32 %v18
  %t25.raw = bitcast <4 x float> %v219 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t25.raw, ptr addrspace(8) %v467, i32 %v468, i32 0, i32 0)
  %v469 = icmp eq i32 %v448, %v6
  %v470 = trunc i64 %arg.derived.32 to i32
  %v471 = mul i32 %v470, %v27
  %v472 = mul i32 %v82, %v471
  %v473 = mul i64 %arg.derived.34, %v5
  %v474 = mul i64 %v54, %v473
  %v475 = mul i64 %arg.derived.32, %v5
  %v476 = mul i64 %v95, %v475
  %v477 = add i64 %v474, %v476
  %v478 = mul i64 %v461, %v5
  %v479 = add i64 %v477, %v478
  %v480 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v479
  %v481 = and i1 %v469, %v90
  %v482.wide = zext i32 %v466 to i128
  %v482.size = trunc i128 %v482.wide to i32
  %v482 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v480, i16 0, i32 %v482.size, i32 159744)
  %v483 = select i1 %v481, i32 %v472, i32 %v18
  %t26.raw = bitcast float %v220 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t26.raw, ptr addrspace(8) %v482, i32 %v483, i32 0, i32 0)
  %v484 = bitcast float %v221 to i32
  %v485 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v484, i32 16415)
  %v486 = bitcast i32 %v485 to float
  %v487 = fadd float %v221, %v486
  %v488 = bitcast float %v487 to i32
  %v489.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v489.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v489.low)
  %v489.own = shl i32 %v489.lane, 2
  %v489.other = xor i32 %v489.own, 128
  %v489 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v489.other, i32 %v488)
  %v490 = bitcast i32 %v489 to float
  %v491 = fadd float %v487, %v490
  %v492 = icmp eq i32 %v83, %v6
  br i1 %v492, label %t27.then, label %t27.else
t27.then:
  %v493 = and i32 %v1, %v37
  %v494 = ashr i32 %v493, %v27
  %v495 = shl i32 %v82, %v27
  %v496 = xor i32 %v494, %v495
  %t28.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v496
  %t28.raw = bitcast float %v491 to i32
  store i32 %t28.raw, ptr addrspace(3) %t28.at, align 4
  br label %t27.then.end
t27.then.end:
  br label %t27.join
t27.else:
  br label %t27.else.end
t27.else.end:
  br label %t27.join
t27.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v497 = shl i32 %v82, %v27
  %v498.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v497
  %v498.raw = load <4 x i32>, ptr addrspace(3) %v498.at, align 16, !alias.scope !5, !noalias !6
  %v498 = bitcast <4 x i32> %v498.raw to <4 x float>
  %v499 = shufflevector <4 x float> %v498, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v500 = shufflevector <4 x float> %v498, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v501 = fadd <2 x float> %v499, %v500
  %v502 = extractelement <2 x float> %v501, i32 0
  %v503 = extractelement <2 x float> %v501, i32 1
  %v504 = fadd float %v502, %v503
  %v505 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v479
  %v506.wide = zext i32 %v466 to i128
  %v506.size = trunc i128 %v506.wide to i32
  %v506 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v505, i16 0, i32 %v506.size, i32 159744)
  %t30.raw = bitcast float %v504 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t30.raw, ptr addrspace(8) %v506, i32 %v483, i32 0, i32 0)
  ret void
}

@_lds_attention_decode_d64_combine = internal addrspace(3) global [1024 x i8] poison, align 1024
define amdgpu_kernel void @attention_decode_d64_combine(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k_cache, ptr addrspace(1) %arg.v_cache, ptr addrspace(1) %arg.table, ptr addrspace(1) %arg.lengths, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.batch, i32 %arg.heads, i32 %arg.kv_heads, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_width, i32 %arg.derived, ptr addrspace(1) %arg.totals, i64 %arg.derived.15, i64 %arg.derived.16, ptr addrspace(1) %arg.tops, i64 %arg.derived.18, i64 %arg.derived.19, ptr addrspace(1) %arg.masses, i64 %arg.out.stride0, i64 %arg.out.stride1) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 112 to i32
  %v4 = bitcast i32 4 to i32
  %v5 = bitcast i32 15 to i32
  %v6 = bitcast i32 2 to i32
  %v7 = bitcast i32 256 to i32
  %v8 = bitcast i64 4 to i64
  %v9 = bitcast i32 8 to i32
  %v10 = bitcast i32 2048 to i32
  %v11 = bitcast i32 16 to i32
  %v12 = bitcast i32 4096 to i32
  %v13 = bitcast i32 24 to i32
  %v14 = bitcast i32 6144 to i32
  %v15 = bitcast i32 32 to i32
  %v16 = bitcast i32 8192 to i32
  %v17 = bitcast i32 40 to i32
  %v18 = bitcast i32 10240 to i32
  %v19 = bitcast i32 48 to i32
  %v20 = bitcast i32 12288 to i32
  %v21 = bitcast i32 56 to i32
  %v22 = bitcast i32 14336 to i32
  %v23 = bitcast i32 2147483647 to i32
  %v24 = bitcast i32 0 to i32
  %v25 = bitcast i32 -2147483648 to i32
  %v26 = bitcast i32 96 to i32
  %v27 = bitcast i32 128 to i32
  %v28 = bitcast i32 160 to i32
  %v29 = bitcast i32 192 to i32
  %v30 = bitcast i32 224 to i32
  %v31 = bitcast i32 4286564766 to float
  %v32 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64_combine, i32 0
  %v33 = bitcast i32 63 to i32
  %v34 = bitcast i32 1065353216 to float
  %v35 = bitcast i32 228737632 to float
  %v36 = bitcast i32 1069066811 to float
  %v37 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64_combine, i32 16
  %v38 = bitcast i32 0 to float
  %v39 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64_combine, i32 512
  %v40 = bitcast i32 5 to i32
  %v41 = bitcast i64 2 to i64
  %v42 = udiv i32 %v2, %arg.heads
  %v43 = urem i32 %v2, %arg.heads
  %v44 = and i32 %v1, %v3
  %v45 = ashr i32 %v44, %v4
  %v46 = and i32 %v1, %v5
  %v47 = shl i32 %v46, %v6
  %v48 = icmp slt i32 %v42, %arg.batch
  %v49 = icmp slt i32 %v43, %arg.heads
  %v50 = mul i32 %v45, %v7
  %v51 = icmp slt i32 %v45, %arg.derived
  %v52 = mul i32 %v47, %v4
  %v53 = add i32 %v50, %v52
  %v54 = sext i32 %v42 to i64
  %v55 = mul i64 %arg.derived.15, %v8
  %v56 = mul i64 %v54, %v55
  %v57 = sext i32 %v43 to i64
  %v58 = mul i64 %arg.derived.16, %v8
  %v59 = mul i64 %v57, %v58
  %v60 = add i64 %v56, %v59
  %v61 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v60
  %v62 = and i1 %v48, %v49
  %v63 = sub i32 %arg.derived, %v9
  %v64 = icmp slt i32 %v45, %v63
  %v65 = add i32 %v53, %v10
  %v66 = sub i32 %arg.derived, %v11
  %v67 = icmp slt i32 %v45, %v66
  %v68 = add i32 %v53, %v12
  %v69 = sub i32 %arg.derived, %v13
  %v70 = icmp slt i32 %v45, %v69
  %v71 = add i32 %v53, %v14
  %v72 = sub i32 %arg.derived, %v15
  %v73 = icmp slt i32 %v45, %v72
  %v74 = add i32 %v53, %v16
  %v75 = sub i32 %arg.derived, %v17
  %v76 = icmp slt i32 %v45, %v75
  %v77 = add i32 %v53, %v18
  %v78 = sub i32 %arg.derived, %v19
  %v79 = icmp slt i32 %v45, %v78
  %v80 = add i32 %v53, %v20
  %v81 = sub i32 %arg.derived, %v21
  %v82 = icmp slt i32 %v45, %v81
  %v83 = add i32 %v53, %v22
  %v84 = select i1 %v62, i32 %v23, i32 %v24
  %v85.wide = zext i32 %v84 to i128
  %v85.size = trunc i128 %v85.wide to i32
  %v85 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v61, i16 0, i32 %v85.size, i32 159744)
  %v86 = select i1 %v51, i32 %v53, i32 %v25
  %v87.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v85, i32 %v86, i32 0, i32 0)
  %v87 = bitcast <4 x i32> %v87.raw to <4 x float>
  %v88 = select i1 %v64, i32 %v65, i32 %v25
  %v89.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v85, i32 %v88, i32 0, i32 0)
  %v89 = bitcast <4 x i32> %v89.raw to <4 x float>
  %v90 = select i1 %v67, i32 %v68, i32 %v25
  %v91.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v85, i32 %v90, i32 0, i32 0)
  %v91 = bitcast <4 x i32> %v91.raw to <4 x float>
  %v92 = select i1 %v70, i32 %v71, i32 %v25
  %v93.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v85, i32 %v92, i32 0, i32 0)
  %v93 = bitcast <4 x i32> %v93.raw to <4 x float>
  %v94 = select i1 %v73, i32 %v74, i32 %v25
  %v95.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v85, i32 %v94, i32 0, i32 0)
  %v95 = bitcast <4 x i32> %v95.raw to <4 x float>
  %v96 = select i1 %v76, i32 %v77, i32 %v25
  %v97.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v85, i32 %v96, i32 0, i32 0)
  %v97 = bitcast <4 x i32> %v97.raw to <4 x float>
  %v98 = select i1 %v79, i32 %v80, i32 %v25
  %v99.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v85, i32 %v98, i32 0, i32 0)
  %v99 = bitcast <4 x i32> %v99.raw to <4 x float>
  %v100 = select i1 %v82, i32 %v83, i32 %v25
  %v101.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v85, i32 %v100, i32 0, i32 0)
  %v101 = bitcast <4 x i32> %v101.raw to <4 x float>
  %v102 = mul i32 %v45, %v4
  %v103 = mul i64 %arg.derived.18, %v8
  %v104 = mul i64 %v54, %v103
  %v105 = mul i64 %arg.derived.19, %v8
  %v106 = mul i64 %v57, %v105
  %v107 = add i64 %v104, %v106
  %v108 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v107
  %v109 = add i32 %v102, %v15
  %v110 = add i32 %v102, %v0
  %v111 = add i32 %v102, %v26
  %v112 = add i32 %v102, %v27
  %v113 = add i32 %v102, %v28
  %v114 = add i32 %v102, %v29
  %v115 = add i32 %v102, %v30
  %v116.wide = zext i32 %v84 to i128
  %v116.size = trunc i128 %v116.wide to i32
  %v116 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v108, i16 0, i32 %v116.size, i32 159744)
  %v117 = select i1 %v51, i32 %v102, i32 %v25
  %v118.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v116, i32 %v117, i32 0, i32 0)
  %v118 = bitcast i32 %v118.raw to float
  %v119 = and i1 %v62, %v51
  %v120 = select i1 %v119, float %v118, float %v31
  %v121 = select i1 %v64, i32 %v109, i32 %v25
  %v122.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v116, i32 %v121, i32 0, i32 0)
  %v122 = bitcast i32 %v122.raw to float
  %v123 = and i1 %v62, %v64
  %v124 = select i1 %v123, float %v122, float %v31
  %v125 = select i1 %v67, i32 %v110, i32 %v25
  %v126.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v116, i32 %v125, i32 0, i32 0)
  %v126 = bitcast i32 %v126.raw to float
  %v127 = and i1 %v62, %v67
  %v128 = select i1 %v127, float %v126, float %v31
  %v129 = select i1 %v70, i32 %v111, i32 %v25
  %v130.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v116, i32 %v129, i32 0, i32 0)
  %v130 = bitcast i32 %v130.raw to float
  %v131 = and i1 %v62, %v70
  %v132 = select i1 %v131, float %v130, float %v31
  %v133 = select i1 %v73, i32 %v112, i32 %v25
  %v134.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v116, i32 %v133, i32 0, i32 0)
  %v134 = bitcast i32 %v134.raw to float
  %v135 = and i1 %v62, %v73
  %v136 = select i1 %v135, float %v134, float %v31
  %v137 = select i1 %v76, i32 %v113, i32 %v25
  %v138.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v116, i32 %v137, i32 0, i32 0)
  %v138 = bitcast i32 %v138.raw to float
  %v139 = and i1 %v62, %v76
  %v140 = select i1 %v139, float %v138, float %v31
  %v141 = select i1 %v79, i32 %v114, i32 %v25
  %v142.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v116, i32 %v141, i32 0, i32 0)
  %v142 = bitcast i32 %v142.raw to float
  %v143 = and i1 %v62, %v79
  %v144 = select i1 %v143, float %v142, float %v31
  %v145 = select i1 %v82, i32 %v115, i32 %v25
  %v146.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v116, i32 %v145, i32 0, i32 0)
  %v146 = bitcast i32 %v146.raw to float
  %v147 = and i1 %v62, %v82
  %v148 = select i1 %v147, float %v146, float %v31
  %v149 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v107
  %v150.wide = zext i32 %v84 to i128
  %v150.size = trunc i128 %v150.wide to i32
  %v150 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v149, i16 0, i32 %v150.size, i32 159744)
  %v151.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v150, i32 %v117, i32 0, i32 0)
  %v151 = bitcast i32 %v151.raw to float
  %v152.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v150, i32 %v121, i32 0, i32 0)
  %v152 = bitcast i32 %v152.raw to float
  %v153.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v150, i32 %v125, i32 0, i32 0)
  %v153 = bitcast i32 %v153.raw to float
  %v154.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v150, i32 %v129, i32 0, i32 0)
  %v154 = bitcast i32 %v154.raw to float
  %v155.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v150, i32 %v133, i32 0, i32 0)
  %v155 = bitcast i32 %v155.raw to float
  %v156.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v150, i32 %v137, i32 0, i32 0)
  %v156 = bitcast i32 %v156.raw to float
  %v157.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v150, i32 %v141, i32 0, i32 0)
  %v157 = bitcast i32 %v157.raw to float
  %v158.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v150, i32 %v145, i32 0, i32 0)
  %v158 = bitcast i32 %v158.raw to float
  %v159.p0 = insertelement <2 x float> poison, float %v120, i32 0
  %v159 = insertelement <2 x float> %v159.p0, float %v124, i32 1
  %v160.p0 = insertelement <2 x float> poison, float %v128, i32 0
  %v160 = insertelement <2 x float> %v160.p0, float %v132, i32 1
  %v161 = call <2 x float> @llvm.maxnum(<2 x float> %v159, <2 x float> %v160)
  %v162.p0 = insertelement <2 x float> poison, float %v136, i32 0
  %v162 = insertelement <2 x float> %v162.p0, float %v140, i32 1
  %v163 = call <2 x float> @llvm.maxnum(<2 x float> %v161, <2 x float> %v162)
  %v164.p0 = insertelement <2 x float> poison, float %v144, i32 0
  %v164 = insertelement <2 x float> %v164.p0, float %v148, i32 1
  %v165 = call <2 x float> @llvm.maxnum(<2 x float> %v163, <2 x float> %v164)
  %v166 = extractelement <2 x float> %v165, i32 0
  %v167 = extractelement <2 x float> %v165, i32 1
  %v168 = call float @llvm.maxnum(float %v166, float %v167)
  %v169 = bitcast float %v168 to i32
  %v170 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v169, i32 16415)
  %v171 = bitcast i32 %v170 to float
  %v172 = call float @llvm.maxnum(float %v168, float %v171)
  %v173 = bitcast float %v172 to i32
  %v174.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v174.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v174.low)
  %v174.own = shl i32 %v174.lane, 2
  %v174.other = xor i32 %v174.own, 128
  %v174 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v174.other, i32 %v173)
  %v175 = bitcast i32 %v174 to float
  %v176 = call float @llvm.maxnum(float %v172, float %v175)
  %v177 = and i32 %v1, %v33
  %v178 = icmp eq i32 %v177, %v24
  br i1 %v178, label %t0.then, label %t0.else
t0.then:
  %v179 = and i32 %v1, %v0
  %v180 = ashr i32 %v179, %v4
  %t1.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v180
  %t1.raw = bitcast float %v176 to i32
  store i32 %t1.raw, ptr addrspace(3) %t1.at, align 4
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v181.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v24
  %v181.raw = load <2 x i32>, ptr addrspace(3) %v181.at, align 8, !alias.scope !5, !noalias !6
  %v181 = bitcast <2 x i32> %v181.raw to <2 x float>
  %v182 = extractelement <2 x float> %v181, i32 0
  %v183 = extractelement <2 x float> %v181, i32 1
  %v184 = call float @llvm.maxnum(float %v182, float %v183)
  %v185.p0 = insertelement <8 x float> poison, float %v120, i32 0
  %v185.p1 = insertelement <8 x float> %v185.p0, float %v124, i32 1
  %v185.p2 = insertelement <8 x float> %v185.p1, float %v128, i32 2
  %v185.p3 = insertelement <8 x float> %v185.p2, float %v132, i32 3
  %v185.p4 = insertelement <8 x float> %v185.p3, float %v136, i32 4
  %v185.p5 = insertelement <8 x float> %v185.p4, float %v140, i32 5
  %v185.p6 = insertelement <8 x float> %v185.p5, float %v144, i32 6
  %v185 = insertelement <8 x float> %v185.p6, float %v148, i32 7
  %v186.one = insertelement <8 x float> poison, float %v184, i32 0
  %v186 = shufflevector <8 x float> %v186.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v187 = fsub <8 x float> %v185, %v186
  %v188 = fmul float %arg.scale, %v34
  %v189 = call float @llvm.fabs(float %v188)
  %v190 = call float @llvm.maxnum(float %v189, float %v35)
  %v191 = fmul float %v190, %v36
  %v192.one = insertelement <8 x float> poison, float %v191, i32 0
  %v192 = shufflevector <8 x float> %v192.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v193 = fmul <8 x float> %v187, %v192
  %v194.l0.o0 = extractelement <8 x float> %v193, i32 0
  %v194.l0 = call float @llvm.amdgcn.exp2(float %v194.l0.o0)
  %v194.l1.o0 = extractelement <8 x float> %v193, i32 1
  %v194.l1 = call float @llvm.amdgcn.exp2(float %v194.l1.o0)
  %v194.l2.o0 = extractelement <8 x float> %v193, i32 2
  %v194.l2 = call float @llvm.amdgcn.exp2(float %v194.l2.o0)
  %v194.l3.o0 = extractelement <8 x float> %v193, i32 3
  %v194.l3 = call float @llvm.amdgcn.exp2(float %v194.l3.o0)
  %v194.l4.o0 = extractelement <8 x float> %v193, i32 4
  %v194.l4 = call float @llvm.amdgcn.exp2(float %v194.l4.o0)
  %v194.l5.o0 = extractelement <8 x float> %v193, i32 5
  %v194.l5 = call float @llvm.amdgcn.exp2(float %v194.l5.o0)
  %v194.l6.o0 = extractelement <8 x float> %v193, i32 6
  %v194.l6 = call float @llvm.amdgcn.exp2(float %v194.l6.o0)
  %v194.l7.o0 = extractelement <8 x float> %v193, i32 7
  %v194.l7 = call float @llvm.amdgcn.exp2(float %v194.l7.o0)
  %v194.p0 = insertelement <8 x float> poison, float %v194.l0, i32 0
  %v194.p1 = insertelement <8 x float> %v194.p0, float %v194.l1, i32 1
  %v194.p2 = insertelement <8 x float> %v194.p1, float %v194.l2, i32 2
  %v194.p3 = insertelement <8 x float> %v194.p2, float %v194.l3, i32 3
  %v194.p4 = insertelement <8 x float> %v194.p3, float %v194.l4, i32 4
  %v194.p5 = insertelement <8 x float> %v194.p4, float %v194.l5, i32 5
  %v194.p6 = insertelement <8 x float> %v194.p5, float %v194.l6, i32 6
  %v194 = insertelement <8 x float> %v194.p6, float %v194.l7, i32 7
  %v195.p0 = insertelement <2 x float> poison, float %v151, i32 0
  %v195 = insertelement <2 x float> %v195.p0, float %v152, i32 1
  %v196 = shufflevector <8 x float> %v194, <8 x float> poison, <2 x i32> <i32 0, i32 1>
  %v197 = fmul <2 x float> %v195, %v196
  %v198.p0 = insertelement <2 x float> poison, float %v153, i32 0
  %v198 = insertelement <2 x float> %v198.p0, float %v154, i32 1
  %v199 = shufflevector <8 x float> %v194, <8 x float> poison, <2 x i32> <i32 2, i32 3>
  %v200 = call <2 x float> @llvm.fma(<2 x float> %v198, <2 x float> %v199, <2 x float> %v197)
  %v201.p0 = insertelement <2 x float> poison, float %v155, i32 0
  %v201 = insertelement <2 x float> %v201.p0, float %v156, i32 1
  %v202 = shufflevector <8 x float> %v194, <8 x float> poison, <2 x i32> <i32 4, i32 5>
  %v203 = call <2 x float> @llvm.fma(<2 x float> %v201, <2 x float> %v202, <2 x float> %v200)
  %v204.p0 = insertelement <2 x float> poison, float %v157, i32 0
  %v204 = insertelement <2 x float> %v204.p0, float %v158, i32 1
  %v205 = shufflevector <8 x float> %v194, <8 x float> poison, <2 x i32> <i32 6, i32 7>
  %v206 = call <2 x float> @llvm.fma(<2 x float> %v204, <2 x float> %v205, <2 x float> %v203)
  %v207 = extractelement <2 x float> %v206, i32 0
  %v208 = extractelement <2 x float> %v206, i32 1
  %v209 = fadd float %v207, %v208
  %v210 = bitcast float %v209 to i32
  %v211 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v210, i32 16415)
  %v212 = bitcast i32 %v211 to float
  %v213 = fadd float %v209, %v212
  %v214 = bitcast float %v213 to i32
  %v215.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v215.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v215.low)
  %v215.own = shl i32 %v215.lane, 2
  %v215.other = xor i32 %v215.own, 128
  %v215 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v215.other, i32 %v214)
  %v216 = bitcast i32 %v215 to float
  %v217 = fadd float %v213, %v216
  br i1 %v178, label %t3.then, label %t3.else
t3.then:
  %v218 = and i32 %v1, %v0
  %v219 = ashr i32 %v218, %v4
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v219
  %t4.raw = bitcast float %v217 to i32
  store i32 %t4.raw, ptr addrspace(3) %t4.at, align 4
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v220.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v24
  %v220.raw = load <2 x i32>, ptr addrspace(3) %v220.at, align 8, !alias.scope !5, !noalias !6
  %v220 = bitcast <2 x i32> %v220.raw to <2 x float>
  %v221 = extractelement <2 x float> %v220, i32 0
  %v222 = extractelement <2 x float> %v220, i32 1
  %v223 = fadd float %v221, %v222
  %v224 = fcmp ogt float %v223, %v38
  %v225 = call float @llvm.amdgcn.rcp(float %v223)
  %v226 = select i1 %v224, float %v225, float %v38
  %v227 = fmul float %v226, %v34
  %v228 = extractelement <4 x float> %v87, i32 0
  %v229 = extractelement <4 x float> %v89, i32 0
  %v230.p0 = insertelement <2 x float> poison, float %v228, i32 0
  %v230 = insertelement <2 x float> %v230.p0, float %v229, i32 1
  %v231 = fmul <2 x float> %v230, %v196
  %v232 = extractelement <4 x float> %v91, i32 0
  %v233 = extractelement <4 x float> %v93, i32 0
  %v234.p0 = insertelement <2 x float> poison, float %v232, i32 0
  %v234 = insertelement <2 x float> %v234.p0, float %v233, i32 1
  %v235 = call <2 x float> @llvm.fma(<2 x float> %v234, <2 x float> %v199, <2 x float> %v231)
  %v236 = extractelement <4 x float> %v95, i32 0
  %v237 = extractelement <4 x float> %v97, i32 0
  %v238.p0 = insertelement <2 x float> poison, float %v236, i32 0
  %v238 = insertelement <2 x float> %v238.p0, float %v237, i32 1
  %v239 = call <2 x float> @llvm.fma(<2 x float> %v238, <2 x float> %v202, <2 x float> %v235)
  %v240 = extractelement <4 x float> %v99, i32 0
  %v241 = extractelement <4 x float> %v101, i32 0
  %v242.p0 = insertelement <2 x float> poison, float %v240, i32 0
  %v242 = insertelement <2 x float> %v242.p0, float %v241, i32 1
  %v243 = call <2 x float> @llvm.fma(<2 x float> %v242, <2 x float> %v205, <2 x float> %v239)
  %v244 = extractelement <2 x float> %v243, i32 0
  %v245 = extractelement <2 x float> %v243, i32 1
  %v246 = fadd float %v244, %v245
  %v247 = extractelement <4 x float> %v87, i32 1
  %v248 = extractelement <4 x float> %v89, i32 1
  %v249.p0 = insertelement <2 x float> poison, float %v247, i32 0
  %v249 = insertelement <2 x float> %v249.p0, float %v248, i32 1
  %v250 = fmul <2 x float> %v249, %v196
  %v251 = extractelement <4 x float> %v91, i32 1
  %v252 = extractelement <4 x float> %v93, i32 1
  %v253.p0 = insertelement <2 x float> poison, float %v251, i32 0
  %v253 = insertelement <2 x float> %v253.p0, float %v252, i32 1
  %v254 = call <2 x float> @llvm.fma(<2 x float> %v253, <2 x float> %v199, <2 x float> %v250)
  %v255 = extractelement <4 x float> %v95, i32 1
  %v256 = extractelement <4 x float> %v97, i32 1
  %v257.p0 = insertelement <2 x float> poison, float %v255, i32 0
  %v257 = insertelement <2 x float> %v257.p0, float %v256, i32 1
  %v258 = call <2 x float> @llvm.fma(<2 x float> %v257, <2 x float> %v202, <2 x float> %v254)
  %v259 = extractelement <4 x float> %v99, i32 1
  %v260 = extractelement <4 x float> %v101, i32 1
  %v261.p0 = insertelement <2 x float> poison, float %v259, i32 0
  %v261 = insertelement <2 x float> %v261.p0, float %v260, i32 1
  %v262 = call <2 x float> @llvm.fma(<2 x float> %v261, <2 x float> %v205, <2 x float> %v258)
  %v263 = extractelement <2 x float> %v262, i32 0
  %v264 = extractelement <2 x float> %v262, i32 1
  %v265 = fadd float %v263, %v264
  %v266 = extractelement <4 x float> %v87, i32 2
  %v267 = extractelement <4 x float> %v89, i32 2
  %v268.p0 = insertelement <2 x float> poison, float %v266, i32 0
  %v268 = insertelement <2 x float> %v268.p0, float %v267, i32 1
  %v269 = fmul <2 x float> %v268, %v196
  %v270 = extractelement <4 x float> %v91, i32 2
  %v271 = extractelement <4 x float> %v93, i32 2
  %v272.p0 = insertelement <2 x float> poison, float %v270, i32 0
  %v272 = insertelement <2 x float> %v272.p0, float %v271, i32 1
  %v273 = call <2 x float> @llvm.fma(<2 x float> %v272, <2 x float> %v199, <2 x float> %v269)
  %v274 = extractelement <4 x float> %v95, i32 2
  %v275 = extractelement <4 x float> %v97, i32 2
  %v276.p0 = insertelement <2 x float> poison, float %v274, i32 0
  %v276 = insertelement <2 x float> %v276.p0, float %v275, i32 1
  %v277 = call <2 x float> @llvm.fma(<2 x float> %v276, <2 x float> %v202, <2 x float> %v273)
  %v278 = extractelement <4 x float> %v99, i32 2
  %v279 = extractelement <4 x float> %v101, i32 2
  %v280.p0 = insertelement <2 x float> poison, float %v278, i32 0
  %v280 = insertelement <2 x float> %v280.p0, float %v279, i32 1
  %v281 = call <2 x float> @llvm.fma(<2 x float> %v280, <2 x float> %v205, <2 x float> %v277)
  %v282 = extractelement <2 x float> %v281, i32 0
  %v283 = extractelement <2 x float> %v281, i32 1
  %v284 = fadd float %v282, %v283
  %v285 = extractelement <4 x float> %v87, i32 3
  %v286 = extractelement <4 x float> %v89, i32 3
  %v287.p0 = insertelement <2 x float> poison, float %v285, i32 0
  %v287 = insertelement <2 x float> %v287.p0, float %v286, i32 1
  %v288 = fmul <2 x float> %v287, %v196
  %v289 = extractelement <4 x float> %v91, i32 3
  %v290 = extractelement <4 x float> %v93, i32 3
  %v291.p0 = insertelement <2 x float> poison, float %v289, i32 0
  %v291 = insertelement <2 x float> %v291.p0, float %v290, i32 1
  %v292 = call <2 x float> @llvm.fma(<2 x float> %v291, <2 x float> %v199, <2 x float> %v288)
  %v293 = extractelement <4 x float> %v95, i32 3
  %v294 = extractelement <4 x float> %v97, i32 3
  %v295.p0 = insertelement <2 x float> poison, float %v293, i32 0
  %v295 = insertelement <2 x float> %v295.p0, float %v294, i32 1
  %v296 = call <2 x float> @llvm.fma(<2 x float> %v295, <2 x float> %v202, <2 x float> %v292)
  %v297 = extractelement <4 x float> %v99, i32 3
  %v298 = extractelement <4 x float> %v101, i32 3
  %v299.p0 = insertelement <2 x float> poison, float %v297, i32 0
  %v299 = insertelement <2 x float> %v299.p0, float %v298, i32 1
  %v300 = call <2 x float> @llvm.fma(<2 x float> %v299, <2 x float> %v205, <2 x float> %v296)
  %v301 = extractelement <2 x float> %v300, i32 0
  %v302 = extractelement <2 x float> %v300, i32 1
  %v303 = fadd float %v301, %v302
  %v304.p0 = insertelement <4 x float> poison, float %v246, i32 0
  %v304.p1 = insertelement <4 x float> %v304.p0, float %v265, i32 1
  %v304.p2 = insertelement <4 x float> %v304.p1, float %v284, i32 2
  %v304 = insertelement <4 x float> %v304.p2, float %v303, i32 3
  %v305 = bitcast <4 x float> %v304 to <4 x i32>
  %v306.l0.o0 = extractelement <4 x i32> %v305, i32 0
  %v306.l0 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v306.l0.o0, i32 16415)
  %v306.l1.o0 = extractelement <4 x i32> %v305, i32 1
  %v306.l1 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v306.l1.o0, i32 16415)
  %v306.l2.o0 = extractelement <4 x i32> %v305, i32 2
  %v306.l2 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v306.l2.o0, i32 16415)
  %v306.l3.o0 = extractelement <4 x i32> %v305, i32 3
  %v306.l3 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v306.l3.o0, i32 16415)
  %v306.p0 = insertelement <4 x i32> poison, i32 %v306.l0, i32 0
  %v306.p1 = insertelement <4 x i32> %v306.p0, i32 %v306.l1, i32 1
  %v306.p2 = insertelement <4 x i32> %v306.p1, i32 %v306.l2, i32 2
  %v306 = insertelement <4 x i32> %v306.p2, i32 %v306.l3, i32 3
  %v307 = bitcast <4 x i32> %v306 to <4 x float>
  %v308 = fadd <4 x float> %v304, %v307
  %v309 = bitcast <4 x float> %v308 to <4 x i32>
  %v310.l0.o0 = extractelement <4 x i32> %v309, i32 0
  %v310.l0.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v310.l0.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v310.l0.low)
  %v310.l0.own = shl i32 %v310.l0.lane, 2
  %v310.l0.other = xor i32 %v310.l0.own, 128
  %v310.l0 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v310.l0.other, i32 %v310.l0.o0)
  %v310.l1.o0 = extractelement <4 x i32> %v309, i32 1
  %v310.l1.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v310.l1.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v310.l1.low)
  %v310.l1.own = shl i32 %v310.l1.lane, 2
  %v310.l1.other = xor i32 %v310.l1.own, 128
  %v310.l1 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v310.l1.other, i32 %v310.l1.o0)
  %v310.l2.o0 = extractelement <4 x i32> %v309, i32 2
  %v310.l2.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v310.l2.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v310.l2.low)
  %v310.l2.own = shl i32 %v310.l2.lane, 2
  %v310.l2.other = xor i32 %v310.l2.own, 128
  %v310.l2 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v310.l2.other, i32 %v310.l2.o0)
  %v310.l3.o0 = extractelement <4 x i32> %v309, i32 3
  %v310.l3.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v310.l3.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v310.l3.low)
  %v310.l3.own = shl i32 %v310.l3.lane, 2
  %v310.l3.other = xor i32 %v310.l3.own, 128
  %v310.l3 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v310.l3.other, i32 %v310.l3.o0)
  %v310.p0 = insertelement <4 x i32> poison, i32 %v310.l0, i32 0
  %v310.p1 = insertelement <4 x i32> %v310.p0, i32 %v310.l1, i32 1
  %v310.p2 = insertelement <4 x i32> %v310.p1, i32 %v310.l2, i32 2
  %v310 = insertelement <4 x i32> %v310.p2, i32 %v310.l3, i32 3
  %v311 = bitcast <4 x i32> %v310 to <4 x float>
  %v312 = fadd <4 x float> %v308, %v311
  %v313 = and i32 %v1, %v19
  %v314 = icmp eq i32 %v313, %v24
  br i1 %v314, label %t6.then, label %t6.else
t6.then:
  %v315 = and i32 %v1, %v0
  %v316 = ashr i32 %v315, %v4
  %v317 = shl i32 %v46, %v40
  %v318 = xor i32 %v316, %v317
  %v319 = extractelement <4 x float> %v312, i32 0
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v318
  %t7.raw = bitcast float %v319 to i32
  store i32 %t7.raw, ptr addrspace(3) %t7.at, align 4
  %v320 = add i32 %v318, %v9
  %v321 = extractelement <4 x float> %v312, i32 1
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v320
  %t8.raw = bitcast float %v321 to i32
  store i32 %t8.raw, ptr addrspace(3) %t8.at, align 4
  %v322 = add i32 %v318, %v11
  %v323 = extractelement <4 x float> %v312, i32 2
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v322
  %t9.raw = bitcast float %v323 to i32
  store i32 %t9.raw, ptr addrspace(3) %t9.at, align 4
  %v324 = add i32 %v318, %v13
  %v325 = extractelement <4 x float> %v312, i32 3
  %t10.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v324
  %t10.raw = bitcast float %v325 to i32
  store i32 %t10.raw, ptr addrspace(3) %t10.at, align 4
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v326 = shl i32 %v46, %v40
  %v327.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v326
  %v327.raw = load <2 x i32>, ptr addrspace(3) %v327.at, align 8, !alias.scope !5, !noalias !6
  %v327 = bitcast <2 x i32> %v327.raw to <2 x float>
  %v328 = add i32 %v326, %v9
  %v329.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v328
  %v329.raw = load <2 x i32>, ptr addrspace(3) %v329.at, align 8, !alias.scope !5, !noalias !6
  %v329 = bitcast <2 x i32> %v329.raw to <2 x float>
  %v330 = add i32 %v326, %v11
  %v331.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v330
  %v331.raw = load <2 x i32>, ptr addrspace(3) %v331.at, align 8, !alias.scope !5, !noalias !6
  %v331 = bitcast <2 x i32> %v331.raw to <2 x float>
  %v332 = add i32 %v326, %v13
  %v333.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v332
  %v333.raw = load <2 x i32>, ptr addrspace(3) %v333.at, align 8, !alias.scope !5, !noalias !6
  %v333 = bitcast <2 x i32> %v333.raw to <2 x float>
  %v334 = extractelement <2 x float> %v327, i32 0
  %v335 = extractelement <2 x float> %v327, i32 1
  %v336 = fadd float %v334, %v335
  %v337 = extractelement <2 x float> %v329, i32 0
  %v338 = extractelement <2 x float> %v329, i32 1
  %v339 = fadd float %v337, %v338
  %v340 = extractelement <2 x float> %v331, i32 0
  %v341 = extractelement <2 x float> %v331, i32 1
  %v342 = fadd float %v340, %v341
  %v343 = extractelement <2 x float> %v333, i32 0
  %v344 = extractelement <2 x float> %v333, i32 1
  %v345 = fadd float %v343, %v344
  %v346.p0 = insertelement <4 x float> poison, float %v336, i32 0
  %v346.p1 = insertelement <4 x float> %v346.p0, float %v339, i32 1
  %v346.p2 = insertelement <4 x float> %v346.p1, float %v342, i32 2
  %v346 = insertelement <4 x float> %v346.p2, float %v345, i32 3
  %v347.one = insertelement <4 x float> poison, float %v227, i32 0
  %v347 = shufflevector <4 x float> %v347.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v348 = fmul <4 x float> %v346, %v347
  %v349 = fptrunc <4 x float> %v348 to <4 x bfloat>
  %v350 = icmp eq i32 %v44, %v24
  %v351 = mul i32 %v47, %v6
  %v352 = mul i64 %arg.out.stride0, %v41
  %v353 = mul i64 %v54, %v352
  %v354 = mul i64 %arg.out.stride1, %v41
  %v355 = mul i64 %v57, %v354
  %v356 = add i64 %v353, %v355
  %v357 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v356
  %v358.wide = zext i32 %v84 to i128
  %v358.size = trunc i128 %v358.wide to i32
  %v358 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v357, i16 0, i32 %v358.size, i32 159744)
  %v359 = select i1 %v350, i32 %v351, i32 %v25
  %t12.raw = bitcast <4 x bfloat> %v349 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t12.raw, ptr addrspace(8) %v358, i32 %v359, i32 0, i32 0)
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
