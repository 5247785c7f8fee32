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
  %v19 = bitcast i32 8 to i32
  %v20 = bitcast i32 4 to i32
  %v21 = bitcast i32 3 to i32
  %v22 = bitcast i32 194 to i32
  %v23 = bitcast i32 5 to i32
  %v24 = bitcast i32 7 to i32
  %v25 = bitcast i32 240 to i32
  %v26 = bitcast <4 x i32> <i32 0, i32 1, i32 2, i32 3> to <4 x i32>
  %v27 = bitcast i32 3212836864 to float
  %v28 = bitcast i32 4286578688 to float
  %v29 = bitcast i32 192 to i32
  %v30 = bitcast i32 1166016512 to float
  %v31 = bitcast i32 11 to i32
  %v32 = bitcast i32 12 to i32
  %v33 = bitcast i32 6 to i32
  %v34 = bitcast i32 32 to i32
  %v35 = bitcast i32 512 to i32
  %v36 = bitcast i32 4096 to i32
  %v37 = bitcast i32 4608 to i32
  %v38 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 0
  %v39 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 8192
  %v40 = bitcast i32 248 to i32
  %v41 = bitcast i16 0 to bfloat
  %v42 = bitcast i32 255 to i32
  %v43 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 16384
  %v44 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 17408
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
  %v62 = sub i32 %v60, %v61
  %v63 = sub i32 %v60, %v62
  %v64 = add i32 %v63, %arg.derived.16
  %v65 = udiv i32 %v64, %arg.derived.17
  %v66 = mul i32 %v65, %v0
  %v67 = mul i32 %v3, %v66
  %v68 = add i32 %v62, %v67
  %v69 = add i32 %v68, %v66
  %v70 = call i32 @llvm.smin(i32 %v69, i32 %v60)
  %v71 = fmul float %arg.scale, %v7
  %v72 = call float @llvm.fabs(float %v71)
  %v73 = call float @llvm.maxnum(float %v72, float %v8)
  %v74 = fmul float %v73, %v9
  %v75.one = insertelement <4 x float> poison, float %v10, i32 0
  %v75 = shufflevector <4 x float> %v75.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v76.one = insertelement <2 x float> poison, float %v10, i32 0
  %v76 = shufflevector <2 x float> %v76.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v77 = fadd <2 x float> %v76, %v76
  %v78 = extractelement <2 x float> %v77, i32 0
  %v79 = extractelement <2 x float> %v77, i32 1
  %v80 = fadd float %v78, %v79
  %v81 = add i32 %v49, %v12
  %v82 = mul i32 %v81, %arg.derived.14
  %v83 = and i32 %v1, %v13
  %v84 = and i32 %v1, %v14
  %v85 = ashr i32 %v84, %v12
  %v86 = icmp slt i32 %v48, %arg.batch
  %v87 = trunc i64 %arg.q.stride1 to i32
  %v88 = mul i32 %v87, %v15
  %v89 = mul i32 %v83, %v88
  %v90 = sub i32 %v82, %v53
  %v91 = icmp slt i32 %v83, %v90
  %v92 = mul i32 %v85, %v15
  %v93 = add i32 %v89, %v92
  %v94 = mul i64 %arg.q.stride0, %v16
  %v95 = mul i64 %v54, %v94
  %v96 = sext i32 %v53 to i64
  %v97 = mul i64 %arg.q.stride1, %v16
  %v98 = mul i64 %v96, %v97
  %v99 = add i64 %v95, %v98
  %v100 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v99
  %v101 = add i32 %v93, %v0
  %v102 = select i1 %v86, i32 %v17, i32 %v6
  %v103.wide = zext i32 %v102 to i128
  %v103.size = trunc i128 %v103.wide to i32
  %v103 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v100, i16 0, i32 %v103.size, i32 159744)
  %v104 = select i1 %v91, i32 %v93, i32 %v18
  %v105.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v103, i32 %v104, i32 0, i32 0)
  %v105 = bitcast <4 x i32> %v105.raw to <8 x bfloat>
  %v106 = select i1 %v91, i32 %v101, i32 %v18
  %v107.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v103, i32 %v106, i32 0, i32 0)
  %v107 = bitcast <4 x i32> %v107.raw to <8 x bfloat>
  %v108 = icmp slt i32 %v68, %v70
  %v109 = mul i64 %arg.table.stride0, %v5
  %v110 = mul i64 %v54, %v109
  %v111 = mul i64 %arg.k_cache.stride0, %v16
  %v112 = mul i64 %arg.k_cache.stride1, %v16
  %v113 = sext i32 %v49 to i64
  %v114 = mul i64 %arg.k_cache.stride2, %v16
  %v115 = mul i64 %v113, %v114
  %v116 = and i32 %v1, %v40
  %v117 = ashr i32 %v116, %v21
  %v118 = and i32 %v1, %v0
  %v119 = ashr i32 %v118, %v21
  %v120 = ashr i32 %v118, %v15
  %v121 = xor i32 %v119, %v120
  %v122 = and i32 %v1, %v34
  %v123 = ashr i32 %v122, %v12
  %v124 = xor i32 %v121, %v123
  %v125 = and i32 %v1, %v4
  %v126 = shl i32 %v125, %v12
  %v127 = xor i32 %v124, %v126
  %v128 = and i32 %v1, %v24
  %v129 = shl i32 %v128, %v21
  %v130 = xor i32 %v127, %v129
  %v131 = add i32 %v68, %v117
  %v132 = call i32 @llvm.smin(i32 %v131, i32 %arg.derived.20)
  %v133 = udiv i32 %v132, %arg.page_size
  %v134 = sext i32 %v133 to i64
  %v135 = mul i64 %v134, %v5
  %v136 = add i64 %v110, %v135
  %v137 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v136
  %v138.raw = load i32, ptr addrspace(1) %v137, align 4, !invariant.load !7
  %v138 = bitcast i32 %v138.raw to i32
  %v139 = icmp slt i32 %v131, %v70
  %v140 = icmp ult i32 %v138, %arg.pages
  %v141 = and i1 %v139, %v140
  %v142 = urem i32 %v132, %arg.page_size
  %v143 = sext i32 %v138 to i64
  %v144 = mul i64 %v143, %v111
  %v145 = sext i32 %v142 to i64
  %v146 = mul i64 %v145, %v112
  %v147 = add i64 %v144, %v146
  %v148 = add i64 %v147, %v115
  %v149 = sext i32 %v130 to i64
  %v150 = mul i64 %v149, %v16
  %v151 = add i64 %v148, %v150
  %v152 = add i32 %v117, %v34
  %v153 = add i32 %v68, %v152
  %v154 = call i32 @llvm.smin(i32 %v153, i32 %arg.derived.20)
  %v155 = udiv i32 %v154, %arg.page_size
  %v156 = sext i32 %v155 to i64
  %v157 = mul i64 %v156, %v5
  %v158 = add i64 %v110, %v157
  %v159 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v158
  %v160.raw = load i32, ptr addrspace(1) %v159, align 4, !invariant.load !7
  %v160 = bitcast i32 %v160.raw to i32
  %v161 = icmp slt i32 %v153, %v70
  %v162 = icmp ult i32 %v160, %arg.pages
  %v163 = and i1 %v161, %v162
  %v164 = urem i32 %v154, %arg.page_size
  %v165 = sext i32 %v160 to i64
  %v166 = mul i64 %v165, %v111
  %v167 = sext i32 %v164 to i64
  %v168 = mul i64 %v167, %v112
  %v169 = add i64 %v166, %v168
  %v170 = add i64 %v169, %v115
  %v171 = add i64 %v170, %v150
  %v172 = and i1 %v108, %v141
  %v173.one = insertelement <8 x bfloat> poison, bfloat %v41, i32 0
  %v173 = shufflevector <8 x bfloat> %v173.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v174 = bitcast <8 x bfloat> %v173 to <4 x i32>
  br i1 %v172, label %t0.then, label %t0.else
t0.then:
  %v176 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v151
  %v177.raw = load <4 x i32>, ptr addrspace(1) %v176, align 16
  %v177 = bitcast <4 x i32> %v177.raw to <8 x bfloat>
  %v178 = bitcast <8 x bfloat> %v177 to <4 x i32>
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v175 = phi <4 x i32> [%v178, %t0.then.end], [%v174, %t0.else.end]
  %v179 = bitcast <4 x i32> %v175 to <8 x bfloat>
  %v180 = and i1 %v108, %v163
  br i1 %v180, label %t1.then, label %t1.else
t1.then:
  %v182 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v171
  %v183.raw = load <4 x i32>, ptr addrspace(1) %v182, align 16
  %v183 = bitcast <4 x i32> %v183.raw to <8 x bfloat>
  %v184 = bitcast <8 x bfloat> %v183 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v181 = phi <4 x i32> [%v184, %t1.then.end], [%v174, %t1.else.end]
  %v185 = bitcast <4 x i32> %v181 to <8 x bfloat>
  %v186.raw = load i32, ptr addrspace(1) %v137, align 4, !invariant.load !7
  %v186 = bitcast i32 %v186.raw to i32
  %v187 = icmp ult i32 %v186, %arg.pages
  %v188 = and i1 %v139, %v187
  %v189 = sext i32 %v186 to i64
  %v190 = mul i64 %arg.v_cache.stride0, %v16
  %v191 = mul i64 %v189, %v190
  %v192 = mul i64 %arg.v_cache.stride1, %v16
  %v193 = mul i64 %v145, %v192
  %v194 = add i64 %v191, %v193
  %v195 = mul i64 %arg.v_cache.stride2, %v16
  %v196 = mul i64 %v113, %v195
  %v197 = add i64 %v194, %v196
  %v198 = add i64 %v197, %v150
  %v199.raw = load i32, ptr addrspace(1) %v159, align 4, !invariant.load !7
  %v199 = bitcast i32 %v199.raw to i32
  %v200 = icmp ult i32 %v199, %arg.pages
  %v201 = and i1 %v161, %v200
  %v202 = sext i32 %v199 to i64
  %v203 = mul i64 %v202, %v190
  %v204 = mul i64 %v167, %v192
  %v205 = add i64 %v203, %v204
  %v206 = add i64 %v205, %v196
  %v207 = add i64 %v206, %v150
  %v208 = and i1 %v108, %v188
  br i1 %v208, label %t2.then, label %t2.else
t2.then:
  %v210 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v198
  %v211.raw = load <4 x i32>, ptr addrspace(1) %v210, align 16
  %v211 = bitcast <4 x i32> %v211.raw to <8 x bfloat>
  %v212 = bitcast <8 x bfloat> %v211 to <4 x i32>
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v209 = phi <4 x i32> [%v212, %t2.then.end], [%v174, %t2.else.end]
  %v213 = bitcast <4 x i32> %v209 to <8 x bfloat>
  %v214 = and i1 %v108, %v201
  br i1 %v214, label %t3.then, label %t3.else
t3.then:
  %v216 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v207
  %v217.raw = load <4 x i32>, ptr addrspace(1) %v216, align 16
  %v217 = bitcast <4 x i32> %v217.raw to <8 x bfloat>
  %v218 = bitcast <8 x bfloat> %v217 to <4 x i32>
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v215 = phi <4 x i32> [%v218, %t3.then.end], [%v174, %t3.else.end]
  %v219 = bitcast <4 x i32> %v215 to <8 x bfloat>
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v227 = phi i32 [%v68, %t4.entry], [%t4.next, %t4.latch]
  %v228 = phi <8 x bfloat> [%v179, %t4.entry], [%v283, %t4.latch]
  %v229 = phi <8 x bfloat> [%v185, %t4.entry], [%v289, %t4.latch]
  %v230 = phi <8 x bfloat> [%v213, %t4.entry], [%v313, %t4.latch]
  %v231 = phi <8 x bfloat> [%v219, %t4.entry], [%v319, %t4.latch]
  %v232 = phi <4 x float> [%v75, %t4.entry], [%v452, %t4.latch]
  %v233 = phi float [%v11, %t4.entry], [%v384, %t4.latch]
  %v234 = phi float [%v80, %t4.entry], [%v411, %t4.latch]
  %t4.more = icmp slt i32 %v227, %v70
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v235 = add nsw i32 %v227, %v0
  %v236 = icmp slt i32 %v235, %v70
  %v237 = and i32 %v1, %v42
  %v238 = shl i32 %v237, %v20
  %v239 = add i32 %v238, %v36
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v238
  %t6.raw = bitcast <8 x bfloat> %v228 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(3) %t6.at, align 16
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v239
  %t7.raw = bitcast <8 x bfloat> %v229 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(3) %t7.at, align 16
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v238
  %t8.raw = bitcast <8 x bfloat> %v230 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(3) %t8.at, align 16
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v239
  %t9.raw = bitcast <8 x bfloat> %v231 to <4 x i32>
  store <4 x i32> %t9.raw, ptr addrspace(3) %t9.at, align 16
  %v240 = add i32 %v235, %v117
  %v241 = call i32 @llvm.smin(i32 %v240, i32 %arg.derived.20)
  %v242 = udiv i32 %v241, %arg.page_size
  %v243 = sext i32 %v242 to i64
  %v244 = mul i64 %v243, %v5
  %v245 = add i64 %v110, %v244
  %v246 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v245
  %v247.raw = load i32, ptr addrspace(1) %v246, align 4, !invariant.load !7
  %v247 = bitcast i32 %v247.raw to i32
  %v248 = icmp slt i32 %v240, %v70
  %v249 = icmp ult i32 %v247, %arg.pages
  %v250 = and i1 %v248, %v249
  %v251 = urem i32 %v241, %arg.page_size
  %v252 = sext i32 %v247 to i64
  %v253 = mul i64 %v252, %v111
  %v254 = sext i32 %v251 to i64
  %v255 = mul i64 %v254, %v112
  %v256 = add i64 %v253, %v255
  %v257 = add i64 %v256, %v115
  %v258 = add i64 %v257, %v150
  %v259 = add i32 %v235, %v152
  %v260 = call i32 @llvm.smin(i32 %v259, i32 %arg.derived.20)
  %v261 = udiv i32 %v260, %arg.page_size
  %v262 = sext i32 %v261 to i64
  %v263 = mul i64 %v262, %v5
  %v264 = add i64 %v110, %v263
  %v265 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v264
  %v266.raw = load i32, ptr addrspace(1) %v265, align 4, !invariant.load !7
  %v266 = bitcast i32 %v266.raw to i32
  %v267 = icmp slt i32 %v259, %v70
  %v268 = icmp ult i32 %v266, %arg.pages
  %v269 = and i1 %v267, %v268
  %v270 = urem i32 %v260, %arg.page_size
  %v271 = sext i32 %v266 to i64
  %v272 = mul i64 %v271, %v111
  %v273 = sext i32 %v270 to i64
  %v274 = mul i64 %v273, %v112
  %v275 = add i64 %v272, %v274
  %v276 = add i64 %v275, %v115
  %v277 = add i64 %v276, %v150
  %v278 = and i1 %v236, %v250
  br i1 %v278, label %t10.then, label %t10.else
t10.then:
  %v280 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v258
  %v281.raw = load <4 x i32>, ptr addrspace(1) %v280, align 16
  %v281 = bitcast <4 x i32> %v281.raw to <8 x bfloat>
  %v282 = bitcast <8 x bfloat> %v281 to <4 x i32>
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v279 = phi <4 x i32> [%v282, %t10.then.end], [%v174, %t10.else.end]
  %v283 = bitcast <4 x i32> %v279 to <8 x bfloat>
  %v284 = and i1 %v236, %v269
  br i1 %v284, label %t11.then, label %t11.else
t11.then:
  %v286 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v277
  %v287.raw = load <4 x i32>, ptr addrspace(1) %v286, align 16
  %v287 = bitcast <4 x i32> %v287.raw to <8 x bfloat>
  %v288 = bitcast <8 x bfloat> %v287 to <4 x i32>
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v285 = phi <4 x i32> [%v288, %t11.then.end], [%v174, %t11.else.end]
  %v289 = bitcast <4 x i32> %v285 to <8 x bfloat>
  %v290.raw = load i32, ptr addrspace(1) %v246, align 4, !invariant.load !7
  %v290 = bitcast i32 %v290.raw to i32
  %v291 = icmp ult i32 %v290, %arg.pages
  %v292 = and i1 %v248, %v291
  %v293 = sext i32 %v290 to i64
  %v294 = mul i64 %v293, %v190
  %v295 = mul i64 %v254, %v192
  %v296 = add i64 %v294, %v295
  %v297 = add i64 %v296, %v196
  %v298 = add i64 %v297, %v150
  %v299.raw = load i32, ptr addrspace(1) %v265, align 4, !invariant.load !7
  %v299 = bitcast i32 %v299.raw to i32
  %v300 = icmp ult i32 %v299, %arg.pages
  %v301 = and i1 %v267, %v300
  %v302 = sext i32 %v299 to i64
  %v303 = mul i64 %v302, %v190
  %v304 = mul i64 %v273, %v192
  %v305 = add i64 %v303, %v304
  %v306 = add i64 %v305, %v196
  %v307 = add i64 %v306, %v150
  %v308 = and i1 %v236, %v292
  br i1 %v308, label %t12.then, label %t12.else
t12.then:
  %v310 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v298
  %v311.raw = load <4 x i32>, ptr addrspace(1) %v310, align 16
  %v311 = bitcast <4 x i32> %v311.raw to <8 x bfloat>
  %v312 = bitcast <8 x bfloat> %v311 to <4 x i32>
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v309 = phi <4 x i32> [%v312, %t12.then.end], [%v174, %t12.else.end]
  %v313 = bitcast <4 x i32> %v309 to <8 x bfloat>
  %v314 = and i1 %v236, %v301
  br i1 %v314, label %t13.then, label %t13.else
t13.then:
  %v316 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v307
  %v317.raw = load <4 x i32>, ptr addrspace(1) %v316, align 16
  %v317 = bitcast <4 x i32> %v317.raw to <8 x bfloat>
  %v318 = bitcast <8 x bfloat> %v317 to <4 x i32>
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v315 = phi <4 x i32> [%v318, %t13.then.end], [%v174, %t13.else.end]
  %v319 = bitcast <4 x i32> %v315 to <8 x bfloat>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v320 = and i32 %v1, %v19
  %v321 = shl i32 %v320, %v12
  %v322 = xor i32 %v84, %v321
  %v323 = shl i32 %v320, %v15
  %v324 = xor i32 %v322, %v323
  %v325 = and i32 %v1, %v20
  %v326 = shl i32 %v325, %v21
  %v327 = xor i32 %v324, %v326
  %v328 = and i32 %v1, %v22
  %v329 = shl i32 %v328, %v23
  %v330 = xor i32 %v327, %v329
  %v331 = shl i32 %v83, %v24
  %v332 = xor i32 %v330, %v331
  %v333 = add i32 %v332, %v6
  %v334.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v333
  %v334.raw = load <4 x i32>, ptr addrspace(3) %v334.at, align 16, !alias.scope !5, !noalias !6
  %v334 = bitcast <4 x i32> %v334.raw to <8 x bfloat>
  %v335.a = bitcast <8 x bfloat> %v334 to <8 x bfloat>
  %v335.b = bitcast <8 x bfloat> %v105 to <8 x bfloat>
  %v335 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v335.a, <8 x bfloat> %v335.b, <4 x float> %v75, i32 0, i32 0, i32 0)
  %v336 = xor i32 %v332, %v0
  %v337 = add i32 %v336, %v6
  %v338.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v337
  %v338.raw = load <4 x i32>, ptr addrspace(3) %v338.at, align 16, !alias.scope !5, !noalias !6
  %v338 = bitcast <4 x i32> %v338.raw to <8 x bfloat>
  %v339.a = bitcast <8 x bfloat> %v338 to <8 x bfloat>
  %v339.b = bitcast <8 x bfloat> %v107 to <8 x bfloat>
  %v339 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v339.a, <8 x bfloat> %v339.b, <4 x float> %v335, i32 0, i32 0, i32 0)
  %v340 = add i32 %v227, %v0
  %v341 = icmp sgt i32 %v340, %v70
  %v342 = fcmp olt float %v71, %v10
  %v343 = or i1 %v341, %v342
  br i1 %v343, label %t16.then, label %t16.else
t16.then:
  %v345 = and i32 %v1, %v25
  %v346 = ashr i32 %v345, %v15
  %v347.one = insertelement <4 x i32> poison, i32 %v346, i32 0
  %v347 = shufflevector <4 x i32> %v347.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v348 = add <4 x i32> %v347, %v26
  %v349 = sub i32 %v70, %v227
  %v350.one = insertelement <4 x i32> poison, i32 %v349, i32 0
  %v350 = shufflevector <4 x i32> %v350.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v351 = icmp slt <4 x i32> %v348, %v350
  %v352 = select i1 %v342, float %v27, float %v7
  %v353.one = insertelement <4 x float> poison, float %v352, i32 0
  %v353 = shufflevector <4 x float> %v353.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v354 = fmul <4 x float> %v339, %v353
  %v355.one = insertelement <4 x float> poison, float %v28, i32 0
  %v355 = shufflevector <4 x float> %v355.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v356 = select <4 x i1> %v351, <4 x float> %v354, <4 x float> %v355
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  %v344 = phi <4 x float> [%v356, %t16.then.end], [%v339, %t16.else.end]
  %v357 = shufflevector <4 x float> %v344, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v358 = shufflevector <4 x float> %v344, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v359 = call <2 x float> @llvm.maxnum(<2 x float> %v357, <2 x float> %v358)
  %v360 = extractelement <2 x float> %v359, i32 0
  %v361 = extractelement <2 x float> %v359, i32 1
  %v362 = call float @llvm.maxnum(float %v360, float %v361)
  %v363 = bitcast float %v362 to i32
  %v364 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v363, i32 16415)
  %v365 = bitcast i32 %v364 to float
  %v366 = call float @llvm.maxnum(float %v362, float %v365)
  %v367 = bitcast float %v366 to i32
  %v368.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v368.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v368.low)
  %v368.own = shl i32 %v368.lane, 2
  %v368.other = xor i32 %v368.own, 128
  %v368 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v368.other, i32 %v367)
  %v369 = bitcast i32 %v368 to float
  %v370 = call float @llvm.maxnum(float %v366, float %v369)
  %v371 = icmp eq i32 %v84, %v6
  br i1 %v371, label %t17.then, label %t17.else
t17.then:
  %v372 = and i32 %v1, %v29
  %v373 = ashr i32 %v372, %v20
  %v374 = shl i32 %v83, %v20
  %v375 = xor i32 %v373, %v374
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v375
  %t18.raw = bitcast float %v370 to i32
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
  %v376 = shl i32 %v83, %v20
  %v377.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v376
  %v377.raw = load <4 x i32>, ptr addrspace(3) %v377.at, align 16, !alias.scope !5, !noalias !6
  %v377 = bitcast <4 x i32> %v377.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v378 = shufflevector <4 x float> %v377, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v379 = shufflevector <4 x float> %v377, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v380 = call <2 x float> @llvm.maxnum(<2 x float> %v378, <2 x float> %v379)
  %v381 = extractelement <2 x float> %v380, i32 0
  %v382 = extractelement <2 x float> %v380, i32 1
  %v383 = call float @llvm.maxnum(float %v381, float %v382)
  %v384 = call float @llvm.maxnum(float %v233, float %v383)
  %v385 = fsub float %v233, %v384
  %v386 = fmul float %v385, %v74
  %v387 = call float @llvm.amdgcn.exp2(float %v386)
  %v388 = fneg float %v74
  %v389 = fmul float %v384, %v388
  %v390 = call float @llvm.fabs(float %v389)
  %v391 = fcmp ogt float %v390, %v30
  br i1 %v391, label %t21.then, label %t21.else
t21.then:
  %v394 = select i1 %v391, float %v384, float %v10
  %v395.one = insertelement <4 x float> poison, float %v394, i32 0
  %v395 = shufflevector <4 x float> %v395.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v396 = fsub <4 x float> %v344, %v395
  %v397 = select i1 %v391, float %v10, float %v389
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v392 = phi <4 x float> [%v396, %t21.then.end], [%v344, %t21.else.end]
  %v393 = phi float [%v397, %t21.then.end], [%v389, %t21.else.end]
  %v398 = fmul float %v234, %v387
  %v399.one = insertelement <4 x float> poison, float %v387, i32 0
  %v399 = shufflevector <4 x float> %v399.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v400 = fmul <4 x float> %v232, %v399
  %v401.one = insertelement <4 x float> poison, float %v393, i32 0
  %v401 = shufflevector <4 x float> %v401.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v402.one = insertelement <4 x float> poison, float %v74, i32 0
  %v402 = shufflevector <4 x float> %v402.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v403 = call <4 x float> @llvm.fma(<4 x float> %v392, <4 x float> %v402, <4 x float> %v401)
  %v404.l0.o0 = extractelement <4 x float> %v403, i32 0
  %v404.l0 = call float @llvm.amdgcn.exp2(float %v404.l0.o0)
  %v404.l1.o0 = extractelement <4 x float> %v403, i32 1
  %v404.l1 = call float @llvm.amdgcn.exp2(float %v404.l1.o0)
  %v404.l2.o0 = extractelement <4 x float> %v403, i32 2
  %v404.l2 = call float @llvm.amdgcn.exp2(float %v404.l2.o0)
  %v404.l3.o0 = extractelement <4 x float> %v403, i32 3
  %v404.l3 = call float @llvm.amdgcn.exp2(float %v404.l3.o0)
  %v404.p0 = insertelement <4 x float> poison, float %v404.l0, i32 0
  %v404.p1 = insertelement <4 x float> %v404.p0, float %v404.l1, i32 1
  %v404.p2 = insertelement <4 x float> %v404.p1, float %v404.l2, i32 2
  %v404 = insertelement <4 x float> %v404.p2, float %v404.l3, i32 3
  %v405 = shufflevector <4 x float> %v404, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v406 = shufflevector <4 x float> %v404, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v407 = fadd <2 x float> %v405, %v406
  %v408 = extractelement <2 x float> %v407, i32 0
  %v409 = extractelement <2 x float> %v407, i32 1
  %v410 = fadd float %v408, %v409
  %v411 = fadd float %v398, %v410
  %v412 = fptrunc <4 x float> %v404 to <4 x bfloat>
  %v413 = and i32 %v1, %v25
  %v414 = ashr i32 %v413, %v12
  %v415 = xor i32 %v414, %v321
  %v416 = xor i32 %v415, %v323
  %v417 = xor i32 %v416, %v326
  %v418 = and i32 %v1, %v15
  %v419 = shl i32 %v418, %v23
  %v420 = xor i32 %v417, %v419
  %v421 = xor i32 %v420, %v331
  %t22.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v421
  %t22.raw = bitcast <4 x bfloat> %v412 to <2 x i32>
  store <2 x i32> %t22.raw, ptr addrspace(3) %t22.at, align 8
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v422 = xor i32 %v327, %v419
  %v423 = xor i32 %v422, %v331
  %v424.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v423
  %v424.raw = load <4 x i32>, ptr addrspace(3) %v424.at, align 16, !alias.scope !5, !noalias !6
  %v424 = bitcast <4 x i32> %v424.raw to <8 x bfloat>
  %v425 = and i32 %v1, %v29
  %v426 = ashr i32 %v425, %v12
  %v427 = xor i32 %v426, %v125
  %v428 = xor i32 %v427, %v126
  %v429 = and i32 %v1, %v31
  %v430 = shl i32 %v429, %v21
  %v431 = xor i32 %v428, %v430
  %v432 = and i32 %v1, %v32
  %v433 = shl i32 %v432, %v23
  %v434 = xor i32 %v431, %v433
  %v435 = shl i32 %v84, %v33
  %v436 = xor i32 %v434, %v435
  %v437 = add i32 %v436, %v6
  %v438.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v437
  %v438.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v438.at), !alias.scope !5, !noalias !6
  %v438 = bitcast <4 x i16> %v438.raw to <4 x bfloat>
  %v439 = xor i32 %v436, %v34
  %v440 = add i32 %v439, %v6
  %v441 = add i32 %v440, %v35
  %v442.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v441
  %v442.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v442.at), !alias.scope !5, !noalias !6
  %v442 = bitcast <4 x i16> %v442.raw to <4 x bfloat>
  %v443 = shufflevector <4 x bfloat> %v438, <4 x bfloat> %v442, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v444.a = bitcast <8 x bfloat> %v443 to <8 x bfloat>
  %v444.b = bitcast <8 x bfloat> %v424 to <8 x bfloat>
  %v444 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v444.a, <8 x bfloat> %v444.b, <4 x float> %v400, i32 0, i32 0, i32 0)
  %v445 = xor i32 %v423, %v0
  %v446.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v445
  %v446.raw = load <4 x i32>, ptr addrspace(3) %v446.at, align 16, !alias.scope !5, !noalias !6
  %v446 = bitcast <4 x i32> %v446.raw to <8 x bfloat>
  %v447 = add i32 %v437, %v36
  %v448.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v447
  %v448.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v448.at), !alias.scope !5, !noalias !6
  %v448 = bitcast <4 x i16> %v448.raw to <4 x bfloat>
  %v449 = add i32 %v440, %v37
  %v450.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v449
  %v450.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v450.at), !alias.scope !5, !noalias !6
  %v450 = bitcast <4 x i16> %v450.raw to <4 x bfloat>
  %v451 = shufflevector <4 x bfloat> %v448, <4 x bfloat> %v450, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v452.a = bitcast <8 x bfloat> %v451 to <8 x bfloat>
  %v452.b = bitcast <8 x bfloat> %v446 to <8 x bfloat>
  %v452 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v452.a, <8 x bfloat> %v452.b, <4 x float> %v444, i32 0, i32 0, i32 0)
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v227, %v0
  br label %t4.head, !llvm.loop !11
t4.exit:
  %v220 = phi <8 x bfloat> [%v228, %t4.head]
  %v221 = phi <8 x bfloat> [%v229, %t4.head]
  %v222 = phi <8 x bfloat> [%v230, %t4.head]
  %v223 = phi <8 x bfloat> [%v231, %t4.head]
  %v224 = phi <4 x float> [%v232, %t4.head]
  %v225 = phi float [%v233, %t4.head]
  %v226 = phi float [%v234, %t4.head]
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v453 = and i32 %v1, %v25
  %v454 = ashr i32 %v453, %v15
  %v455 = trunc i64 %arg.derived.28 to i32
  %v456 = mul i32 %v455, %v20
  %v457 = mul i32 %v83, %v456
  %v458 = icmp slt i32 %v3, %arg.derived.29
  %v459 = mul i32 %v454, %v20
  %v460 = add i32 %v457, %v459
  %v461 = mul i64 %arg.derived.31, %v5
  %v462 = mul i64 %v54, %v461
  %v463 = mul i64 %arg.derived.28, %v5
  %v464 = mul i64 %v96, %v463
  %v465 = add i64 %v462, %v464
  %v466 = sext i32 %v3 to i64
  %v467 = mul i64 %v466, %v45
  %v468 = add i64 %v465, %v467
  %v469 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v468
  %v470 = and i1 %v86, %v458
  %v471 = select i1 %v470, i32 %v17, i32 %v6
  %v472.wide = zext i32 %v471 to i128
  %v472.size = trunc i128 %v472.wide to i32
  %v472 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v469, i16 0, i32 %v472.size, i32 159744)
  %v473 = select i1 %v91, i32 %v460, i32 %v18
  %t25.raw = bitcast <4 x float> %v224 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t25.raw, ptr addrspace(8) %v472, i32 %v473, i32 0, i32 0)
  %v474 = icmp eq i32 %v453, %v6
  %v475 = trunc i64 %arg.derived.32 to i32
  %v476 = mul i32 %v475, %v20
  %v477 = mul i32 %v83, %v476
  %v478 = mul i64 %arg.derived.34, %v5
  %v479 = mul i64 %v54, %v478
  %v480 = mul i64 %arg.derived.32, %v5
  %v481 = mul i64 %v96, %v480
  %v482 = add i64 %v479, %v481
  %v483 = mul i64 %v466, %v5
  %v484 = add i64 %v482, %v483
  %v485 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v484
  %v486 = and i1 %v474, %v91
  %v487.wide = zext i32 %v471 to i128
  %v487.size = trunc i128 %v487.wide to i32
  %v487 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v485, i16 0, i32 %v487.size, i32 159744)
  %v488 = select i1 %v486, i32 %v477, i32 %v18
  %t26.raw = bitcast float %v225 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t26.raw, ptr addrspace(8) %v487, i32 %v488, i32 0, i32 0)
  %v489 = bitcast float %v226 to i32
  %v490 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v489, i32 16415)
  %v491 = bitcast i32 %v490 to float
  %v492 = fadd float %v226, %v491
  %v493 = bitcast float %v492 to i32
  %v494.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v494.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v494.low)
  %v494.own = shl i32 %v494.lane, 2
  %v494.other = xor i32 %v494.own, 128
  %v494 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v494.other, i32 %v493)
  %v495 = bitcast i32 %v494 to float
  %v496 = fadd float %v492, %v495
  %v497 = icmp eq i32 %v84, %v6
  br i1 %v497, label %t27.then, label %t27.else
t27.then:
  %v498 = and i32 %v1, %v29
  %v499 = ashr i32 %v498, %v20
  %v500 = shl i32 %v83, %v20
  %v501 = xor i32 %v499, %v500
  %t28.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v501
  %t28.raw = bitcast float %v496 to i32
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
  %v502 = shl i32 %v83, %v20
  %v503.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v502
  %v503.raw = load <4 x i32>, ptr addrspace(3) %v503.at, align 16, !alias.scope !5, !noalias !6
  %v503 = bitcast <4 x i32> %v503.raw to <4 x float>
  %v504 = shufflevector <4 x float> %v503, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v505 = shufflevector <4 x float> %v503, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v506 = fadd <2 x float> %v504, %v505
  %v507 = extractelement <2 x float> %v506, i32 0
  %v508 = extractelement <2 x float> %v506, i32 1
  %v509 = fadd float %v507, %v508
  %v510 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v484
  %v511.wide = zext i32 %v471 to i128
  %v511.size = trunc i128 %v511.wide to i32
  %v511 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v510, i16 0, i32 %v511.size, i32 159744)
  %t30.raw = bitcast float %v509 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t30.raw, ptr addrspace(8) %v511, i32 %v488, i32 0, i32 0)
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
  %v32 = bitcast i32 63 to i32
  %v33 = bitcast i32 1065353216 to float
  %v34 = bitcast i32 228737632 to float
  %v35 = bitcast i32 1069066811 to float
  %v36 = bitcast i32 0 to float
  %v37 = bitcast i32 5 to i32
  %v38 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64_combine, i32 0
  %v39 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64_combine, i32 16
  %v40 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64_combine, i32 512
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
  %v177 = and i32 %v1, %v32
  %v178 = icmp eq i32 %v177, %v24
  br i1 %v178, label %t0.then, label %t0.else
t0.then:
  %v179 = and i32 %v1, %v0
  %v180 = ashr i32 %v179, %v4
  %t1.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v180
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
  %v181.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v24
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
  %v188 = fmul float %arg.scale, %v33
  %v189 = call float @llvm.fabs(float %v188)
  %v190 = call float @llvm.maxnum(float %v189, float %v34)
  %v191 = fmul float %v190, %v35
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
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v219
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
  %v220.at = getelementptr inbounds i8, ptr addrspace(3) %v39, i32 %v24
  %v220.raw = load <2 x i32>, ptr addrspace(3) %v220.at, align 8, !alias.scope !5, !noalias !6
  %v220 = bitcast <2 x i32> %v220.raw to <2 x float>
  %v221 = extractelement <2 x float> %v220, i32 0
  %v222 = extractelement <2 x float> %v220, i32 1
  %v223 = fadd float %v221, %v222
  %v224 = fcmp ogt float %v223, %v36
  %v225 = call float @llvm.amdgcn.rcp(float %v223)
  %v226 = select i1 %v224, float %v225, float %v36
  %v227 = fmul float %v226, %v33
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
  %v317 = shl i32 %v46, %v37
  %v318 = xor i32 %v316, %v317
  %v319 = extractelement <4 x float> %v312, i32 0
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v318
  %t7.raw = bitcast float %v319 to i32
  store i32 %t7.raw, ptr addrspace(3) %t7.at, align 4
  %v320 = add i32 %v318, %v9
  %v321 = extractelement <4 x float> %v312, i32 1
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v320
  %t8.raw = bitcast float %v321 to i32
  store i32 %t8.raw, ptr addrspace(3) %t8.at, align 4
  %v322 = add i32 %v318, %v11
  %v323 = extractelement <4 x float> %v312, i32 2
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v322
  %t9.raw = bitcast float %v323 to i32
  store i32 %t9.raw, ptr addrspace(3) %t9.at, align 4
  %v324 = add i32 %v318, %v13
  %v325 = extractelement <4 x float> %v312, i32 3
  %t10.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v324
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
  %v326 = shl i32 %v46, %v37
  %v327.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v326
  %v327.raw = load <2 x i32>, ptr addrspace(3) %v327.at, align 8, !alias.scope !5, !noalias !6
  %v327 = bitcast <2 x i32> %v327.raw to <2 x float>
  %v328 = add i32 %v326, %v9
  %v329.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v328
  %v329.raw = load <2 x i32>, ptr addrspace(3) %v329.at, align 8, !alias.scope !5, !noalias !6
  %v329 = bitcast <2 x i32> %v329.raw to <2 x float>
  %v330 = add i32 %v326, %v11
  %v331.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v330
  %v331.raw = load <2 x i32>, ptr addrspace(3) %v331.at, align 8, !alias.scope !5, !noalias !6
  %v331 = bitcast <2 x i32> %v331.raw to <2 x float>
  %v332 = add i32 %v326, %v13
  %v333.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v332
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
