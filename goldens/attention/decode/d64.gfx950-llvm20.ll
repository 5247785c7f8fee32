target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_attention_decode_d64 = internal addrspace(3) global [19456 x i8] poison, align 1024
define amdgpu_kernel void @attention_decode_d64(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k_cache, ptr addrspace(1) %arg.v_cache, ptr addrspace(1) %arg.table, ptr addrspace(1) %arg.lengths, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.batch, i32 %arg.heads, i32 %arg.kv_heads, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_width, i32 %arg.derived, i32 %arg.derived.14, i32 %arg.derived.15, ptr addrspace(1) %arg.cut, i32 %arg.derived.17, i32 %arg.derived.18, i32 %arg.derived.19, i32 %arg.derived.20, i32 %arg.derived.21, i32 %arg.derived.22, i32 %arg.derived.23, i64 %arg.q.stride1, i64 %arg.q.stride0, i32 %arg.derived.26, i64 %arg.table.stride0, i64 %arg.k_cache.stride0, i64 %arg.k_cache.stride1, i64 %arg.k_cache.stride2, i64 %arg.v_cache.stride0, i64 %arg.v_cache.stride1, i64 %arg.v_cache.stride2, i64 %arg.out.stride1, i64 %arg.out.stride0, i32 %arg.derived.36, ptr addrspace(1) %arg.totals, i64 %arg.derived.38, ptr addrspace(1) %arg.tops, i64 %arg.derived.40, ptr addrspace(1) %arg.masses) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 0 to i32
  %v4 = bitcast i64 16 to i64
  %v5 = bitcast i32 1073741824 to i32
  %v6 = bitcast i32 1 to i32
  %v7 = bitcast i32 4 to i32
  %v8 = bitcast i64 4 to i64
  %v9 = bitcast i32 63 to i32
  %v10 = bitcast i32 2 to i32
  %v11 = bitcast i32 3 to i32
  %v12 = bitcast i32 8 to i32
  %v13 = bitcast i32 16 to i32
  %v14 = bitcast i32 32 to i32
  %v15 = bitcast i1 1 to i1
  %v16 = bitcast i32 1065353216 to float
  %v17 = bitcast i32 228737632 to float
  %v18 = bitcast i32 1069066811 to float
  %v19 = bitcast i32 0 to float
  %v20 = bitcast i32 4286564766 to float
  %v21 = bitcast i32 15 to i32
  %v22 = bitcast i32 48 to i32
  %v23 = bitcast i64 2 to i64
  %v24 = bitcast i32 2147483647 to i32
  %v25 = bitcast i32 -2147483648 to i32
  %v26 = bitcast i32 194 to i32
  %v27 = bitcast i32 5 to i32
  %v28 = bitcast i32 7 to i32
  %v29 = bitcast i32 240 to i32
  %v30 = bitcast <4 x i32> <i32 0, i32 1, i32 2, i32 3> to <4 x i32>
  %v31 = bitcast i32 4286578688 to float
  %v32 = bitcast i32 192 to i32
  %v33 = bitcast i32 1166016512 to float
  %v34 = bitcast i32 11 to i32
  %v35 = bitcast i32 12 to i32
  %v36 = bitcast i32 6 to i32
  %v37 = bitcast i32 512 to i32
  %v38 = bitcast i32 4096 to i32
  %v39 = bitcast i32 4608 to i32
  %v40 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 0
  %v41 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 8192
  %v42 = bitcast i32 248 to i32
  %v43 = bitcast i16 0 to bfloat
  %v44 = bitcast i32 255 to i32
  %v45 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 16384
  %v46 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 17408
  %v47 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 0
  %v48 = bitcast i32 256 to i32
  %v49 = bitcast i64 256 to i64
  %v50 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_decode_d64, i32 256
  %v51 = udiv i32 %v2, %arg.derived
  %v52 = urem i32 %v2, %arg.derived
  %v53 = icmp eq i32 %v52, %v3
  %v54 = icmp eq i32 %v1, %v3
  %v55 = and i1 %v53, %v54
  %v56 = icmp ne i32 %arg.derived.14, %v3
  %v57 = and i1 %v55, %v56
  %v58 = icmp ne i32 %arg.derived.15, %v3
  %v59 = and i1 %v57, %v58
  br i1 %v59, label %t0.then, label %t0.else
t0.then:
  %v60.one = insertelement <4 x i32> poison, i32 %v3, i32 0
  %v60 = shufflevector <4 x i32> %v60.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v61 = sext i32 %v51 to i64
  %v62 = mul i64 %v61, %v4
  %v63 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v62
  %t1.raw = bitcast <4 x i32> %v60 to <4 x i32>
  store <4 x i32> %t1.raw, ptr addrspace(1) %v63, align 16
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  br i1 %v56, label %t2.then, label %t2.else
t2.then:
  %v68 = urem i32 %v1, %v0
  %v69 = add i32 %v68, %v6
  %v70 = mul i32 %v69, %arg.derived.17
  %v71 = call i32 @llvm.smin(i32 %v70, i32 %arg.batch)
  br label %t3.entry
t3.entry:
  br label %t3.head
t3.head:
  %v73 = phi i32 [%v3, %t3.entry], [%t3.next, %t3.latch]
  %v74 = phi i32 [%v3, %t3.entry], [%v135, %t3.latch]
  %t3.more = icmp slt i32 %v73, %arg.derived.17
  br i1 %t3.more, label %t3.body, label %t3.exit
t3.body:
  %v75 = mul i32 %v68, %arg.derived.17
  %v76 = add i32 %v75, %v73
  %v77 = call i32 @llvm.smin(i32 %v76, i32 %arg.derived.18)
  %v78 = sext i32 %v77 to i64
  %v79 = mul i64 %v78, %v8
  %v80 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v79
  %v81.raw = load i32, ptr addrspace(1) %v80, align 4, !invariant.load !7
  %v81 = bitcast i32 %v81.raw to i32
  %v82 = call i32 @llvm.smax(i32 %v81, i32 %v3)
  %v83 = call i32 @llvm.smin(i32 %v82, i32 %arg.derived.19)
  %v84 = call i32 @llvm.smin(i32 %v83, i32 %arg.derived.19)
  %v85 = icmp slt i32 %v76, %v71
  %v86 = add i32 %v84, %v9
  %v87 = udiv i32 %v86, %v0
  %v88 = add i32 %v87, %v6
  %v89 = select i1 %v85, i32 %v88, i32 %v3
  %v90 = add i32 %v76, %v6
  %v91 = call i32 @llvm.smin(i32 %v90, i32 %arg.derived.18)
  %v92 = sext i32 %v91 to i64
  %v93 = mul i64 %v92, %v8
  %v94 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v93
  %v95.raw = load i32, ptr addrspace(1) %v94, align 4, !invariant.load !7
  %v95 = bitcast i32 %v95.raw to i32
  %v96 = call i32 @llvm.smax(i32 %v95, i32 %v3)
  %v97 = call i32 @llvm.smin(i32 %v96, i32 %arg.derived.19)
  %v98 = call i32 @llvm.smin(i32 %v97, i32 %arg.derived.19)
  %v99 = icmp slt i32 %v90, %v71
  %v100 = add i32 %v98, %v9
  %v101 = udiv i32 %v100, %v0
  %v102 = add i32 %v101, %v6
  %v103 = select i1 %v99, i32 %v102, i32 %v3
  %v104 = add i32 %v89, %v103
  %v105 = add i32 %v76, %v10
  %v106 = call i32 @llvm.smin(i32 %v105, i32 %arg.derived.18)
  %v107 = sext i32 %v106 to i64
  %v108 = mul i64 %v107, %v8
  %v109 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v108
  %v110.raw = load i32, ptr addrspace(1) %v109, align 4, !invariant.load !7
  %v110 = bitcast i32 %v110.raw to i32
  %v111 = call i32 @llvm.smax(i32 %v110, i32 %v3)
  %v112 = call i32 @llvm.smin(i32 %v111, i32 %arg.derived.19)
  %v113 = call i32 @llvm.smin(i32 %v112, i32 %arg.derived.19)
  %v114 = icmp slt i32 %v105, %v71
  %v115 = add i32 %v113, %v9
  %v116 = udiv i32 %v115, %v0
  %v117 = add i32 %v116, %v6
  %v118 = select i1 %v114, i32 %v117, i32 %v3
  %v119 = add i32 %v104, %v118
  %v120 = add i32 %v76, %v11
  %v121 = call i32 @llvm.smin(i32 %v120, i32 %arg.derived.18)
  %v122 = sext i32 %v121 to i64
  %v123 = mul i64 %v122, %v8
  %v124 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v123
  %v125.raw = load i32, ptr addrspace(1) %v124, align 4, !invariant.load !7
  %v125 = bitcast i32 %v125.raw to i32
  %v126 = call i32 @llvm.smax(i32 %v125, i32 %v3)
  %v127 = call i32 @llvm.smin(i32 %v126, i32 %arg.derived.19)
  %v128 = call i32 @llvm.smin(i32 %v127, i32 %arg.derived.19)
  %v129 = icmp slt i32 %v120, %v71
  %v130 = add i32 %v128, %v9
  %v131 = udiv i32 %v130, %v0
  %v132 = add i32 %v131, %v6
  %v133 = select i1 %v129, i32 %v132, i32 %v3
  %v134 = add i32 %v119, %v133
  %v135 = add i32 %v74, %v134
  br label %t3.latch
t3.latch:
  %t3.next = add nsw i32 %v73, %v7
  br label %t3.head, !llvm.loop !11
t3.exit:
  %v72 = phi i32 [%v74, %t3.head]
  %v136 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v72, i32 177, i32 15, i32 15, i1 true)
  %v137 = and i32 %v1, %v6
  %v138 = icmp ne i32 %v137, %v3
  %v139 = select i1 %v138, i32 %v136, i32 %v3
  %v140 = add i32 %v72, %v136
  %v141 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v140, i32 78, i32 15, i32 15, i1 true)
  %v142 = and i32 %v1, %v10
  %v143 = icmp ne i32 %v142, %v3
  %v144 = select i1 %v143, i32 %v141, i32 %v3
  %v145 = add i32 %v139, %v144
  %v146 = add i32 %v140, %v141
  %v147 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v146, i32 4127)
  %v148 = and i32 %v1, %v7
  %v149 = icmp ne i32 %v148, %v3
  %v150 = select i1 %v149, i32 %v147, i32 %v3
  %v151 = add i32 %v145, %v150
  %v152 = add i32 %v146, %v147
  %v153 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v152, i32 296, i32 15, i32 15, i1 true)
  %v154 = and i32 %v1, %v12
  %v155 = icmp ne i32 %v154, %v3
  %v156 = select i1 %v155, i32 %v153, i32 %v3
  %v157 = add i32 %v151, %v156
  %v158 = add i32 %v152, %v153
  %v159 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v158, i32 16415)
  %v160 = and i32 %v1, %v13
  %v161 = icmp ne i32 %v160, %v3
  %v162 = select i1 %v161, i32 %v159, i32 %v3
  %v163 = add i32 %v157, %v162
  %v164 = add i32 %v158, %v159
  %v165.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v165.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v165.low)
  %v165.own = shl i32 %v165.lane, 2
  %v165.other = xor i32 %v165.own, 128
  %v165 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v165.other, i32 %v164)
  %v166 = and i32 %v1, %v14
  %v167 = icmp ne i32 %v166, %v3
  %v168 = select i1 %v167, i32 %v165, i32 %v3
  %v169 = add i32 %v163, %v168
  %v170 = add i32 %v164, %v165
  %v171 = add i32 %v170, %arg.derived.20
  %v172 = udiv i32 %v171, %arg.derived.21
  %v173 = call i32 @llvm.smax(i32 %v172, i32 %v10)
  %v174 = mul i32 %v51, %v173
  %v175 = add i32 %v169, %v72
  %v176 = icmp sle i32 %v175, %v174
  %v177 = call i64 @llvm.amdgcn.ballot(i1 %v176)
  %v178 = call i64 @llvm.ctpop(i64 %v177)
  %v179 = trunc i64 %v178 to i32
  %v180 = call i32 @llvm.smin(i32 %v179, i32 %v9)
  %v181 = mul i32 %v180, %arg.derived.17
  %v182.at = shl i32 %v180, 2
  %v182 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v182.at, i32 %v169)
  %v183 = add i32 %v181, %arg.derived.17
  %v184 = call i32 @llvm.smin(i32 %v183, i32 %arg.batch)
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v188 = phi i32 [%v3, %t4.entry], [%t4.next, %t4.latch]
  %v189 = phi i32 [%v181, %t4.entry], [%v238, %t4.latch]
  %v190 = phi i32 [%v182, %t4.entry], [%v243, %t4.latch]
  %v191 = phi i32 [%v182, %t4.entry], [%v244, %t4.latch]
  %t4.more = icmp slt i32 %v188, %arg.derived.17
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  %v192 = add i32 %v181, %v188
  %v193 = add i32 %v192, %v68
  %v194 = call i32 @llvm.smin(i32 %v193, i32 %arg.derived.18)
  %v195 = sext i32 %v194 to i64
  %v196 = mul i64 %v195, %v8
  %v197 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v196
  %v198.raw = load i32, ptr addrspace(1) %v197, align 4, !invariant.load !7
  %v198 = bitcast i32 %v198.raw to i32
  %v199 = call i32 @llvm.smax(i32 %v198, i32 %v3)
  %v200 = call i32 @llvm.smin(i32 %v199, i32 %arg.derived.19)
  %v201 = call i32 @llvm.smin(i32 %v200, i32 %arg.derived.19)
  %v202 = icmp slt i32 %v193, %v184
  %v203 = add i32 %v201, %v9
  %v204 = udiv i32 %v203, %v0
  %v205 = add i32 %v204, %v6
  %v206 = select i1 %v202, i32 %v205, i32 %v3
  %v207 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v206, i32 177, i32 15, i32 15, i1 true)
  %v208 = select i1 %v138, i32 %v207, i32 %v3
  %v209 = add i32 %v206, %v207
  %v210 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v209, i32 78, i32 15, i32 15, i1 true)
  %v211 = select i1 %v143, i32 %v210, i32 %v3
  %v212 = add i32 %v208, %v211
  %v213 = add i32 %v209, %v210
  %v214 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v213, i32 4127)
  %v215 = select i1 %v149, i32 %v214, i32 %v3
  %v216 = add i32 %v212, %v215
  %v217 = add i32 %v213, %v214
  %v218 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v217, i32 296, i32 15, i32 15, i1 true)
  %v219 = select i1 %v155, i32 %v218, i32 %v3
  %v220 = add i32 %v216, %v219
  %v221 = add i32 %v217, %v218
  %v222 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v221, i32 16415)
  %v223 = select i1 %v161, i32 %v222, i32 %v3
  %v224 = add i32 %v220, %v223
  %v225 = add i32 %v221, %v222
  %v226.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v226.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v226.low)
  %v226.own = shl i32 %v226.lane, 2
  %v226.other = xor i32 %v226.own, 128
  %v226 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v226.other, i32 %v225)
  %v227 = select i1 %v167, i32 %v226, i32 %v3
  %v228 = add i32 %v224, %v227
  %v229 = add i32 %v225, %v226
  %v230 = add i32 %v191, %v228
  %v231 = add i32 %v230, %v206
  %v232 = icmp sle i32 %v231, %v174
  %v233 = icmp sgt i32 %v206, %v3
  %v234 = and i1 %v232, %v233
  %v235 = call i64 @llvm.amdgcn.ballot(i1 %v234)
  %v236 = call i64 @llvm.ctpop(i64 %v235)
  %v237 = trunc i64 %v236 to i32
  %v238 = add i32 %v189, %v237
  %v239 = icmp eq i32 %v237, %v0
  %v240 = urem i32 %v237, %v0
  %v241.at = shl i32 %v240, 2
  %v241 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v241.at, i32 %v228)
  %v242 = select i1 %v239, i32 %v229, i32 %v241
  %v243 = add i32 %v190, %v242
  %v244 = add i32 %v191, %v229
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v188, %v0
  br label %t4.head, !llvm.loop !12
t4.exit:
  %v185 = phi i32 [%v189, %t4.head]
  %v186 = phi i32 [%v190, %t4.head]
  %v187 = phi i32 [%v191, %t4.head]
  %v245 = call i32 @llvm.amdgcn.readfirstlane(i32 %v185)
  %v246 = call i32 @llvm.amdgcn.readfirstlane(i32 %v186)
  %v247 = call i32 @llvm.amdgcn.readfirstlane(i32 %v174)
  %v248 = call i32 @llvm.amdgcn.readfirstlane(i32 %v173)
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v64 = phi i32 [%v245, %t2.then.end], [%v51, %t2.else.end]
  %v65 = phi i32 [%v246, %t2.then.end], [%v3, %t2.else.end]
  %v66 = phi i32 [%v247, %t2.then.end], [%v3, %t2.else.end]
  %v67 = phi i32 [%v248, %t2.then.end], [%v5, %t2.else.end]
  %v249 = add i32 %v66, %v67
  %v250 = add i32 %v51, %v6
  %v251 = select i1 %v56, i32 %arg.batch, i32 %v250
  br label %t5.entry
t5.entry:
  br label %t5.head
t5.head:
  %v255 = phi i1 [%v15, %t5.entry], [%v841, %t5.latch]
  %v256 = phi i32 [%v64, %t5.entry], [%v838, %t5.latch]
  %v257 = phi i32 [%v65, %t5.entry], [%v270, %t5.latch]
  br i1 %v255, label %t5.body, label %t5.exit
t5.body:
  %v258 = call i32 @llvm.smin(i32 %v256, i32 %arg.derived.18)
  %v259 = sext i32 %v258 to i64
  %v260 = mul i64 %v259, %v8
  %v261 = getelementptr i8, ptr addrspace(1) %arg.lengths, i64 %v260
  %v262.raw = load i32, ptr addrspace(1) %v261, align 4, !invariant.load !7
  %v262 = bitcast i32 %v262.raw to i32
  %v263 = call i32 @llvm.smax(i32 %v262, i32 %v3)
  %v264 = call i32 @llvm.smin(i32 %v263, i32 %arg.derived.19)
  %v265 = call i32 @llvm.smin(i32 %v264, i32 %arg.derived.19)
  %v266 = call i32 @llvm.amdgcn.readfirstlane(i32 %v265)
  %v267 = add i32 %v266, %v9
  %v268 = udiv i32 %v267, %v0
  %v269 = add i32 %v257, %v6
  %v270 = add i32 %v269, %v268
  %v271 = call i32 @llvm.smax(i32 %v268, i32 %v6)
  %v272 = sub i32 %v270, %v271
  %v273 = icmp slt i32 %v256, %v251
  %v274 = icmp slt i32 %v272, %v249
  %v275 = and i1 %v273, %v274
  br i1 %v275, label %t6.then, label %t6.else
t6.then:
  %v276 = sub i32 %v66, %v272
  %v277 = call i32 @llvm.smax(i32 %v276, i32 %v3)
  %v278 = mul i32 %v277, %v0
  %v279 = call i32 @llvm.smin(i32 %v249, i32 %v270)
  %v280 = sub i32 %v279, %v272
  %v281 = mul i32 %v280, %v0
  %v282 = call i32 @llvm.smin(i32 %v281, i32 %v266)
  %v283 = udiv i32 %v272, %v67
  %v284 = select i1 %v56, i32 %v283, i32 %v51
  %v285 = sub i32 %v270, %v6
  %v286 = udiv i32 %v285, %v67
  %v287 = sub i32 %v286, %v283
  %v288 = add i32 %v287, %v6
  %v289 = icmp eq i32 %v284, %v51
  %v290 = and i1 %v57, %v289
  br i1 %v290, label %t7.then, label %t7.else
t7.then:
  %v291 = icmp sgt i32 %v288, %v6
  %v292 = select i1 %v291, i32 %v288, i32 %v3
  %v293 = add i32 %v51, %v256
  %v294.p0 = insertelement <4 x i32> poison, i32 %v256, i32 0
  %v294.p1 = insertelement <4 x i32> %v294.p0, i32 %v293, i32 1
  %v294.p2 = insertelement <4 x i32> %v294.p1, i32 %v292, i32 2
  %v294 = insertelement <4 x i32> %v294.p2, i32 %v3, i32 3
  %v295 = select i1 %v58, i32 %v51, i32 %v256
  %v296 = sext i32 %v295 to i64
  %v297 = mul i64 %v296, %v4
  %v298 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v297
  %t8.raw = bitcast <4 x i32> %v294 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(1) %v298, align 16
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v299 = udiv i32 %v52, %arg.derived.22
  %v300 = mul i32 %v299, %arg.derived.23
  %v301 = urem i32 %v52, %arg.derived.22
  %v302 = mul i32 %v301, %v13
  %v303 = add i32 %v300, %v302
  %v304 = fmul float %arg.scale, %v16
  %v305 = call float @llvm.fabs(float %v304)
  %v306 = call float @llvm.maxnum(float %v305, float %v17)
  %v307 = fmul float %v306, %v18
  %v308.one = insertelement <4 x float> poison, float %v19, i32 0
  %v308 = shufflevector <4 x float> %v308.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v309.one = insertelement <2 x float> poison, float %v19, i32 0
  %v309 = shufflevector <2 x float> %v309.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v310 = fadd <2 x float> %v309, %v309
  %v311 = extractelement <2 x float> %v310, i32 0
  %v312 = extractelement <2 x float> %v310, i32 1
  %v313 = fadd float %v311, %v312
  %v314 = icmp slt i32 %v278, %v282
  br i1 %v314, label %t9.then, label %t9.else
t9.then:
  %v318 = add i32 %v299, %v6
  %v319 = mul i32 %v318, %arg.derived.23
  %v320 = and i32 %v1, %v21
  %v321 = and i32 %v1, %v22
  %v322 = ashr i32 %v321, %v6
  %v323 = icmp slt i32 %v256, %arg.batch
  %v324 = trunc i64 %arg.q.stride1 to i32
  %v325 = mul i32 %v324, %v10
  %v326 = mul i32 %v320, %v325
  %v327 = sub i32 %v319, %v303
  %v328 = icmp slt i32 %v320, %v327
  %v329 = mul i32 %v322, %v10
  %v330 = add i32 %v326, %v329
  %v331 = sext i32 %v256 to i64
  %v332 = mul i64 %arg.q.stride0, %v23
  %v333 = mul i64 %v331, %v332
  %v334 = sext i32 %v303 to i64
  %v335 = mul i64 %arg.q.stride1, %v23
  %v336 = mul i64 %v334, %v335
  %v337 = add i64 %v333, %v336
  %v338 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v337
  %v339 = add i32 %v330, %v0
  %v340 = select i1 %v323, i32 %v24, i32 %v3
  %v341.wide = zext i32 %v340 to i128
  %v341.size = trunc i128 %v341.wide to i32
  %v341 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v338, i16 0, i32 %v341.size, i32 159744)
  %v342 = select i1 %v328, i32 %v330, i32 %v25
  %v343.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v341, i32 %v342, i32 0, i32 0)
  %v343 = bitcast <4 x i32> %v343.raw to <8 x bfloat>
  %v344 = select i1 %v328, i32 %v339, i32 %v25
  %v345.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v341, i32 %v344, i32 0, i32 0)
  %v345 = bitcast <4 x i32> %v345.raw to <8 x bfloat>
  %v346 = mul i64 %arg.table.stride0, %v8
  %v347 = mul i64 %v331, %v346
  %v348 = mul i64 %arg.k_cache.stride0, %v23
  %v349 = mul i64 %arg.k_cache.stride1, %v23
  %v350 = sext i32 %v299 to i64
  %v351 = mul i64 %arg.k_cache.stride2, %v23
  %v352 = mul i64 %v350, %v351
  %v353 = and i32 %v1, %v42
  %v354 = ashr i32 %v353, %v11
  %v355 = and i32 %v1, %v0
  %v356 = ashr i32 %v355, %v11
  %v357 = ashr i32 %v355, %v10
  %v358 = xor i32 %v356, %v357
  %v359 = and i32 %v1, %v14
  %v360 = ashr i32 %v359, %v6
  %v361 = xor i32 %v358, %v360
  %v362 = and i32 %v1, %v13
  %v363 = shl i32 %v362, %v6
  %v364 = xor i32 %v361, %v363
  %v365 = and i32 %v1, %v28
  %v366 = shl i32 %v365, %v11
  %v367 = xor i32 %v364, %v366
  %v368 = add i32 %v278, %v354
  %v369 = call i32 @llvm.smin(i32 %v368, i32 %arg.derived.26)
  %v370 = udiv i32 %v369, %arg.page_size
  %v371 = sext i32 %v370 to i64
  %v372 = mul i64 %v371, %v8
  %v373 = add i64 %v347, %v372
  %v374 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v373
  %v375.raw = load i32, ptr addrspace(1) %v374, align 4, !invariant.load !7
  %v375 = bitcast i32 %v375.raw to i32
  %v376 = icmp slt i32 %v368, %v282
  %v377 = icmp ult i32 %v375, %arg.pages
  %v378 = and i1 %v376, %v377
  %v379 = urem i32 %v369, %arg.page_size
  %v380 = sext i32 %v375 to i64
  %v381 = mul i64 %v380, %v348
  %v382 = sext i32 %v379 to i64
  %v383 = mul i64 %v382, %v349
  %v384 = add i64 %v381, %v383
  %v385 = add i64 %v384, %v352
  %v386 = sext i32 %v367 to i64
  %v387 = mul i64 %v386, %v23
  %v388 = add i64 %v385, %v387
  %v389 = add i32 %v354, %v14
  %v390 = add i32 %v278, %v389
  %v391 = call i32 @llvm.smin(i32 %v390, i32 %arg.derived.26)
  %v392 = udiv i32 %v391, %arg.page_size
  %v393 = sext i32 %v392 to i64
  %v394 = mul i64 %v393, %v8
  %v395 = add i64 %v347, %v394
  %v396 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v395
  %v397.raw = load i32, ptr addrspace(1) %v396, align 4, !invariant.load !7
  %v397 = bitcast i32 %v397.raw to i32
  %v398 = icmp slt i32 %v390, %v282
  %v399 = icmp ult i32 %v397, %arg.pages
  %v400 = and i1 %v398, %v399
  %v401 = urem i32 %v391, %arg.page_size
  %v402 = sext i32 %v397 to i64
  %v403 = mul i64 %v402, %v348
  %v404 = sext i32 %v401 to i64
  %v405 = mul i64 %v404, %v349
  %v406 = add i64 %v403, %v405
  %v407 = add i64 %v406, %v352
  %v408 = add i64 %v407, %v387
  %v409 = and i1 %v314, %v378
  %v410.one = insertelement <8 x bfloat> poison, bfloat %v43, i32 0
  %v410 = shufflevector <8 x bfloat> %v410.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v411 = bitcast <8 x bfloat> %v410 to <4 x i32>
  br i1 %v409, label %t10.then, label %t10.else
t10.then:
  %v413 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v388
  %v414.raw = load <4 x i32>, ptr addrspace(1) %v413, align 16
  %v414 = bitcast <4 x i32> %v414.raw to <8 x bfloat>
  %v415 = bitcast <8 x bfloat> %v414 to <4 x i32>
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v412 = phi <4 x i32> [%v415, %t10.then.end], [%v411, %t10.else.end]
  %v416 = bitcast <4 x i32> %v412 to <8 x bfloat>
  %v417 = and i1 %v314, %v400
  br i1 %v417, label %t11.then, label %t11.else
t11.then:
  %v419 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v408
  %v420.raw = load <4 x i32>, ptr addrspace(1) %v419, align 16
  %v420 = bitcast <4 x i32> %v420.raw to <8 x bfloat>
  %v421 = bitcast <8 x bfloat> %v420 to <4 x i32>
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v418 = phi <4 x i32> [%v421, %t11.then.end], [%v411, %t11.else.end]
  %v422 = bitcast <4 x i32> %v418 to <8 x bfloat>
  %v423.raw = load i32, ptr addrspace(1) %v374, align 4, !invariant.load !7
  %v423 = bitcast i32 %v423.raw to i32
  %v424 = icmp ult i32 %v423, %arg.pages
  %v425 = and i1 %v376, %v424
  %v426 = sext i32 %v423 to i64
  %v427 = mul i64 %arg.v_cache.stride0, %v23
  %v428 = mul i64 %v426, %v427
  %v429 = mul i64 %arg.v_cache.stride1, %v23
  %v430 = mul i64 %v382, %v429
  %v431 = add i64 %v428, %v430
  %v432 = mul i64 %arg.v_cache.stride2, %v23
  %v433 = mul i64 %v350, %v432
  %v434 = add i64 %v431, %v433
  %v435 = add i64 %v434, %v387
  %v436.raw = load i32, ptr addrspace(1) %v396, align 4, !invariant.load !7
  %v436 = bitcast i32 %v436.raw to i32
  %v437 = icmp ult i32 %v436, %arg.pages
  %v438 = and i1 %v398, %v437
  %v439 = sext i32 %v436 to i64
  %v440 = mul i64 %v439, %v427
  %v441 = mul i64 %v404, %v429
  %v442 = add i64 %v440, %v441
  %v443 = add i64 %v442, %v433
  %v444 = add i64 %v443, %v387
  %v445 = and i1 %v314, %v425
  br i1 %v445, label %t12.then, label %t12.else
t12.then:
  %v447 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v435
  %v448.raw = load <4 x i32>, ptr addrspace(1) %v447, align 16
  %v448 = bitcast <4 x i32> %v448.raw to <8 x bfloat>
  %v449 = bitcast <8 x bfloat> %v448 to <4 x i32>
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v446 = phi <4 x i32> [%v449, %t12.then.end], [%v411, %t12.else.end]
  %v450 = bitcast <4 x i32> %v446 to <8 x bfloat>
  %v451 = and i1 %v314, %v438
  br i1 %v451, label %t13.then, label %t13.else
t13.then:
  %v453 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v444
  %v454.raw = load <4 x i32>, ptr addrspace(1) %v453, align 16
  %v454 = bitcast <4 x i32> %v454.raw to <8 x bfloat>
  %v455 = bitcast <8 x bfloat> %v454 to <4 x i32>
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v452 = phi <4 x i32> [%v455, %t13.then.end], [%v411, %t13.else.end]
  %v456 = bitcast <4 x i32> %v452 to <8 x bfloat>
  %v457 = mul i32 %v0, %v3
  %v458 = add nsw i32 %v278, %v457
  %v459 = add nsw i32 %v278, %v0
  %v460 = icmp slt i32 %v459, %v282
  %v461 = select i1 %v460, i32 %v459, i32 %v458
  %v462 = add i32 %v461, %v354
  %v463 = call i32 @llvm.smin(i32 %v462, i32 %arg.derived.26)
  %v464 = udiv i32 %v463, %arg.page_size
  %v465 = sext i32 %v464 to i64
  %v466 = mul i64 %v465, %v8
  %v467 = add i64 %v347, %v466
  %v468 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v467
  %v469.raw = load i32, ptr addrspace(1) %v468, align 4, !invariant.load !7
  %v469 = bitcast i32 %v469.raw to i32
  %v470 = add i32 %v461, %v389
  %v471 = call i32 @llvm.smin(i32 %v470, i32 %arg.derived.26)
  %v472 = udiv i32 %v471, %arg.page_size
  %v473 = sext i32 %v472 to i64
  %v474 = mul i64 %v473, %v8
  %v475 = add i64 %v347, %v474
  %v476 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v475
  %v477.raw = load i32, ptr addrspace(1) %v476, align 4, !invariant.load !7
  %v477 = bitcast i32 %v477.raw to i32
  %v478.raw = load i32, ptr addrspace(1) %v468, align 4, !invariant.load !7
  %v478 = bitcast i32 %v478.raw to i32
  %v479.raw = load i32, ptr addrspace(1) %v476, align 4, !invariant.load !7
  %v479 = bitcast i32 %v479.raw to i32
  br label %t14.entry
t14.entry:
  br label %t14.head
t14.head:
  %v491 = phi i32 [%v278, %t14.entry], [%t14.next, %t14.latch]
  %v492 = phi <8 x bfloat> [%v416, %t14.entry], [%v539, %t14.latch]
  %v493 = phi <8 x bfloat> [%v422, %t14.entry], [%v545, %t14.latch]
  %v494 = phi <8 x bfloat> [%v450, %t14.entry], [%v567, %t14.latch]
  %v495 = phi <8 x bfloat> [%v456, %t14.entry], [%v573, %t14.latch]
  %v496 = phi i32 [%v469, %t14.entry], [%v585, %t14.latch]
  %v497 = phi i32 [%v477, %t14.entry], [%v593, %t14.latch]
  %v498 = phi i32 [%v478, %t14.entry], [%v594, %t14.latch]
  %v499 = phi i32 [%v479, %t14.entry], [%v595, %t14.latch]
  %v500 = phi <4 x float> [%v308, %t14.entry], [%v727, %t14.latch]
  %v501 = phi float [%v20, %t14.entry], [%v659, %t14.latch]
  %v502 = phi float [%v313, %t14.entry], [%v684, %t14.latch]
  %t14.more = icmp slt i32 %v491, %v282
  br i1 %t14.more, label %t14.body, label %t14.exit
t14.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v503 = add nsw i32 %v491, %v0
  %v504 = icmp slt i32 %v503, %v282
  %v505 = and i32 %v1, %v44
  %v506 = shl i32 %v505, %v7
  %v507 = add i32 %v506, %v38
  %t16.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v506
  %t16.raw = bitcast <8 x bfloat> %v492 to <4 x i32>
  store <4 x i32> %t16.raw, ptr addrspace(3) %t16.at, align 16
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v507
  %t17.raw = bitcast <8 x bfloat> %v493 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(3) %t17.at, align 16
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v506
  %t18.raw = bitcast <8 x bfloat> %v494 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(3) %t18.at, align 16
  %t19.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v507
  %t19.raw = bitcast <8 x bfloat> %v495 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(3) %t19.at, align 16
  %v508 = add i32 %v503, %v354
  %v509 = call i32 @llvm.smin(i32 %v508, i32 %arg.derived.26)
  %v510 = icmp slt i32 %v508, %v282
  %v511 = icmp ult i32 %v496, %arg.pages
  %v512 = and i1 %v510, %v511
  %v513 = urem i32 %v509, %arg.page_size
  %v514 = sext i32 %v496 to i64
  %v515 = mul i64 %v514, %v348
  %v516 = sext i32 %v513 to i64
  %v517 = mul i64 %v516, %v349
  %v518 = add i64 %v515, %v517
  %v519 = add i64 %v518, %v352
  %v520 = add i64 %v519, %v387
  %v521 = add i32 %v503, %v389
  %v522 = call i32 @llvm.smin(i32 %v521, i32 %arg.derived.26)
  %v523 = icmp slt i32 %v521, %v282
  %v524 = icmp ult i32 %v497, %arg.pages
  %v525 = and i1 %v523, %v524
  %v526 = urem i32 %v522, %arg.page_size
  %v527 = sext i32 %v497 to i64
  %v528 = mul i64 %v527, %v348
  %v529 = sext i32 %v526 to i64
  %v530 = mul i64 %v529, %v349
  %v531 = add i64 %v528, %v530
  %v532 = add i64 %v531, %v352
  %v533 = add i64 %v532, %v387
  %v534 = and i1 %v504, %v512
  br i1 %v534, label %t20.then, label %t20.else
t20.then:
  %v536 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v520
  %v537.raw = load <4 x i32>, ptr addrspace(1) %v536, align 16
  %v537 = bitcast <4 x i32> %v537.raw to <8 x bfloat>
  %v538 = bitcast <8 x bfloat> %v537 to <4 x i32>
  br label %t20.then.end
t20.then.end:
  br label %t20.join
t20.else:
  br label %t20.else.end
t20.else.end:
  br label %t20.join
t20.join:
  %v535 = phi <4 x i32> [%v538, %t20.then.end], [%v411, %t20.else.end]
  %v539 = bitcast <4 x i32> %v535 to <8 x bfloat>
  %v540 = and i1 %v504, %v525
  br i1 %v540, label %t21.then, label %t21.else
t21.then:
  %v542 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v533
  %v543.raw = load <4 x i32>, ptr addrspace(1) %v542, align 16
  %v543 = bitcast <4 x i32> %v543.raw to <8 x bfloat>
  %v544 = bitcast <8 x bfloat> %v543 to <4 x i32>
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v541 = phi <4 x i32> [%v544, %t21.then.end], [%v411, %t21.else.end]
  %v545 = bitcast <4 x i32> %v541 to <8 x bfloat>
  %v546 = icmp ult i32 %v498, %arg.pages
  %v547 = and i1 %v510, %v546
  %v548 = sext i32 %v498 to i64
  %v549 = mul i64 %v548, %v427
  %v550 = mul i64 %v516, %v429
  %v551 = add i64 %v549, %v550
  %v552 = add i64 %v551, %v433
  %v553 = add i64 %v552, %v387
  %v554 = icmp ult i32 %v499, %arg.pages
  %v555 = and i1 %v523, %v554
  %v556 = sext i32 %v499 to i64
  %v557 = mul i64 %v556, %v427
  %v558 = mul i64 %v529, %v429
  %v559 = add i64 %v557, %v558
  %v560 = add i64 %v559, %v433
  %v561 = add i64 %v560, %v387
  %v562 = and i1 %v504, %v547
  br i1 %v562, label %t22.then, label %t22.else
t22.then:
  %v564 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v553
  %v565.raw = load <4 x i32>, ptr addrspace(1) %v564, align 16
  %v565 = bitcast <4 x i32> %v565.raw to <8 x bfloat>
  %v566 = bitcast <8 x bfloat> %v565 to <4 x i32>
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  %v563 = phi <4 x i32> [%v566, %t22.then.end], [%v411, %t22.else.end]
  %v567 = bitcast <4 x i32> %v563 to <8 x bfloat>
  %v568 = and i1 %v504, %v555
  br i1 %v568, label %t23.then, label %t23.else
t23.then:
  %v570 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v561
  %v571.raw = load <4 x i32>, ptr addrspace(1) %v570, align 16
  %v571 = bitcast <4 x i32> %v571.raw to <8 x bfloat>
  %v572 = bitcast <8 x bfloat> %v571 to <4 x i32>
  br label %t23.then.end
t23.then.end:
  br label %t23.join
t23.else:
  br label %t23.else.end
t23.else.end:
  br label %t23.join
t23.join:
  %v569 = phi <4 x i32> [%v572, %t23.then.end], [%v411, %t23.else.end]
  %v573 = bitcast <4 x i32> %v569 to <8 x bfloat>
  %v574 = mul i32 %v0, %v10
  %v575 = add nsw i32 %v491, %v574
  %v576 = icmp slt i32 %v575, %v282
  %v577 = select i1 %v576, i32 %v575, i32 %v503
  %v578 = add i32 %v577, %v354
  %v579 = call i32 @llvm.smin(i32 %v578, i32 %arg.derived.26)
  %v580 = udiv i32 %v579, %arg.page_size
  %v581 = sext i32 %v580 to i64
  %v582 = mul i64 %v581, %v8
  %v583 = add i64 %v347, %v582
  %v584 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v583
  %v585.raw = load i32, ptr addrspace(1) %v584, align 4, !invariant.load !7
  %v585 = bitcast i32 %v585.raw to i32
  %v586 = add i32 %v577, %v389
  %v587 = call i32 @llvm.smin(i32 %v586, i32 %arg.derived.26)
  %v588 = udiv i32 %v587, %arg.page_size
  %v589 = sext i32 %v588 to i64
  %v590 = mul i64 %v589, %v8
  %v591 = add i64 %v347, %v590
  %v592 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v591
  %v593.raw = load i32, ptr addrspace(1) %v592, align 4, !invariant.load !7
  %v593 = bitcast i32 %v593.raw to i32
  %v594.raw = load i32, ptr addrspace(1) %v584, align 4, !invariant.load !7
  %v594 = bitcast i32 %v594.raw to i32
  %v595.raw = load i32, ptr addrspace(1) %v592, align 4, !invariant.load !7
  %v595 = bitcast i32 %v595.raw to i32
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v596 = and i32 %v1, %v12
  %v597 = shl i32 %v596, %v6
  %v598 = xor i32 %v321, %v597
  %v599 = shl i32 %v596, %v10
  %v600 = xor i32 %v598, %v599
  %v601 = and i32 %v1, %v7
  %v602 = shl i32 %v601, %v11
  %v603 = xor i32 %v600, %v602
  %v604 = and i32 %v1, %v26
  %v605 = shl i32 %v604, %v27
  %v606 = xor i32 %v603, %v605
  %v607 = shl i32 %v320, %v28
  %v608 = xor i32 %v606, %v607
  %v609 = add i32 %v608, %v3
  %v610.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v609
  %v610.raw = load <4 x i32>, ptr addrspace(3) %v610.at, align 16, !alias.scope !5, !noalias !6
  %v610 = bitcast <4 x i32> %v610.raw to <8 x bfloat>
  %v611.a = bitcast <8 x bfloat> %v610 to <8 x bfloat>
  %v611.b = bitcast <8 x bfloat> %v343 to <8 x bfloat>
  %v611 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v611.a, <8 x bfloat> %v611.b, <4 x float> %v308, i32 0, i32 0, i32 0)
  %v612 = xor i32 %v608, %v0
  %v613 = add i32 %v612, %v3
  %v614.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v613
  %v614.raw = load <4 x i32>, ptr addrspace(3) %v614.at, align 16, !alias.scope !5, !noalias !6
  %v614 = bitcast <4 x i32> %v614.raw to <8 x bfloat>
  %v615.a = bitcast <8 x bfloat> %v614 to <8 x bfloat>
  %v615.b = bitcast <8 x bfloat> %v345 to <8 x bfloat>
  %v615 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v615.a, <8 x bfloat> %v615.b, <4 x float> %v611, i32 0, i32 0, i32 0)
  %v616 = add i32 %v491, %v0
  %v617 = icmp sgt i32 %v616, %v282
  %v618 = fcmp olt float %v304, %v19
  %v619 = or i1 %v617, %v618
  br i1 %v619, label %t26.then, label %t26.else
t26.then:
  br i1 %v618, label %t27.then, label %t27.else
t27.then:
  %v622 = fneg <4 x float> %v615
  br label %t27.then.end
t27.then.end:
  br label %t27.join
t27.else:
  br label %t27.else.end
t27.else.end:
  br label %t27.join
t27.join:
  %v621 = phi <4 x float> [%v622, %t27.then.end], [%v615, %t27.else.end]
  %v623 = and i32 %v1, %v29
  %v624 = ashr i32 %v623, %v10
  %v625 = add i32 %v624, %v491
  %v626.one = insertelement <4 x i32> poison, i32 %v625, i32 0
  %v626 = shufflevector <4 x i32> %v626.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v627 = add <4 x i32> %v626, %v30
  %v628.one = insertelement <4 x i32> poison, i32 %v282, i32 0
  %v628 = shufflevector <4 x i32> %v628.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v629 = icmp slt <4 x i32> %v627, %v628
  %v630.one = insertelement <4 x float> poison, float %v31, i32 0
  %v630 = shufflevector <4 x float> %v630.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v631 = select <4 x i1> %v629, <4 x float> %v621, <4 x float> %v630
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  %v620 = phi <4 x float> [%v631, %t26.then.end], [%v615, %t26.else.end]
  %v632 = shufflevector <4 x float> %v620, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v633 = shufflevector <4 x float> %v620, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v634 = call <2 x float> @llvm.maxnum(<2 x float> %v632, <2 x float> %v633)
  %v635 = extractelement <2 x float> %v634, i32 0
  %v636 = extractelement <2 x float> %v634, i32 1
  %v637 = call float @llvm.maxnum(float %v635, float %v636)
  %v638 = bitcast float %v637 to i32
  %v639 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v638, i32 16415)
  %v640 = bitcast i32 %v639 to float
  %v641 = call float @llvm.maxnum(float %v637, float %v640)
  %v642 = bitcast float %v641 to i32
  %v643.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v643.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v643.low)
  %v643.own = shl i32 %v643.lane, 2
  %v643.other = xor i32 %v643.own, 128
  %v643 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v643.other, i32 %v642)
  %v644 = bitcast i32 %v643 to float
  %v645 = call float @llvm.maxnum(float %v641, float %v644)
  %v646 = icmp eq i32 %v321, %v3
  br i1 %v646, label %t28.then, label %t28.else
t28.then:
  %v647 = and i32 %v1, %v32
  %v648 = ashr i32 %v647, %v7
  %v649 = shl i32 %v320, %v7
  %v650 = xor i32 %v648, %v649
  %t29.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v650
  %t29.raw = bitcast float %v645 to i32
  store i32 %t29.raw, ptr addrspace(3) %t29.at, align 4
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v651 = shl i32 %v320, %v7
  %v652.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v651
  %v652.raw = load <4 x i32>, ptr addrspace(3) %v652.at, align 16, !alias.scope !5, !noalias !6
  %v652 = bitcast <4 x i32> %v652.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v653 = shufflevector <4 x float> %v652, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v654 = shufflevector <4 x float> %v652, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v655 = call <2 x float> @llvm.maxnum(<2 x float> %v653, <2 x float> %v654)
  %v656 = extractelement <2 x float> %v655, i32 0
  %v657 = extractelement <2 x float> %v655, i32 1
  %v658 = call float @llvm.maxnum(float %v656, float %v657)
  %v659 = call float @llvm.maxnum(float %v501, float %v658)
  %v660 = fsub float %v501, %v659
  %v661 = fmul float %v660, %v307
  %v662 = call float @llvm.amdgcn.exp2(float %v661)
  %v663 = fneg float %v307
  %v664 = fmul float %v659, %v663
  %v665 = call float @llvm.fabs(float %v664)
  %v666 = fcmp ogt float %v665, %v33
  br i1 %v666, label %t32.then, label %t32.else
t32.then:
  %v669 = select i1 %v666, float %v659, float %v19
  %v670.one = insertelement <4 x float> poison, float %v669, i32 0
  %v670 = shufflevector <4 x float> %v670.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v671 = fsub <4 x float> %v620, %v670
  %v672 = select i1 %v666, float %v19, float %v664
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v667 = phi <4 x float> [%v671, %t32.then.end], [%v620, %t32.else.end]
  %v668 = phi float [%v672, %t32.then.end], [%v664, %t32.else.end]
  %v673 = fmul float %v502, %v662
  %v674.one = insertelement <4 x float> poison, float %v668, i32 0
  %v674 = shufflevector <4 x float> %v674.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v675.one = insertelement <4 x float> poison, float %v307, i32 0
  %v675 = shufflevector <4 x float> %v675.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v676 = call <4 x float> @llvm.fma(<4 x float> %v667, <4 x float> %v675, <4 x float> %v674)
  %v677.l0.o0 = extractelement <4 x float> %v676, i32 0
  %v677.l0 = call float @llvm.amdgcn.exp2(float %v677.l0.o0)
  %v677.l1.o0 = extractelement <4 x float> %v676, i32 1
  %v677.l1 = call float @llvm.amdgcn.exp2(float %v677.l1.o0)
  %v677.l2.o0 = extractelement <4 x float> %v676, i32 2
  %v677.l2 = call float @llvm.amdgcn.exp2(float %v677.l2.o0)
  %v677.l3.o0 = extractelement <4 x float> %v676, i32 3
  %v677.l3 = call float @llvm.amdgcn.exp2(float %v677.l3.o0)
  %v677.p0 = insertelement <4 x float> poison, float %v677.l0, i32 0
  %v677.p1 = insertelement <4 x float> %v677.p0, float %v677.l1, i32 1
  %v677.p2 = insertelement <4 x float> %v677.p1, float %v677.l2, i32 2
  %v677 = insertelement <4 x float> %v677.p2, float %v677.l3, i32 3
  %v678 = shufflevector <4 x float> %v677, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v679 = shufflevector <4 x float> %v677, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v680 = fadd <2 x float> %v678, %v679
  %v681 = extractelement <2 x float> %v680, i32 0
  %v682 = extractelement <2 x float> %v680, i32 1
  %v683 = fadd float %v681, %v682
  %v684 = fadd float %v673, %v683
  %v685.one = insertelement <4 x float> poison, float %v662, i32 0
  %v685 = shufflevector <4 x float> %v685.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v686 = fmul <4 x float> %v500, %v685
  %v687 = fptrunc <4 x float> %v677 to <4 x bfloat>
  %v688 = and i32 %v1, %v29
  %v689 = ashr i32 %v688, %v6
  %v690 = xor i32 %v689, %v597
  %v691 = xor i32 %v690, %v599
  %v692 = xor i32 %v691, %v602
  %v693 = and i32 %v1, %v10
  %v694 = shl i32 %v693, %v27
  %v695 = xor i32 %v692, %v694
  %v696 = xor i32 %v695, %v607
  %t33.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v696
  %t33.raw = bitcast <4 x bfloat> %v687 to <2 x i32>
  store <2 x i32> %t33.raw, ptr addrspace(3) %t33.at, align 8
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v697 = xor i32 %v603, %v694
  %v698 = xor i32 %v697, %v607
  %v699.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v698
  %v699.raw = load <4 x i32>, ptr addrspace(3) %v699.at, align 16, !alias.scope !5, !noalias !6
  %v699 = bitcast <4 x i32> %v699.raw to <8 x bfloat>
  %v700 = and i32 %v1, %v32
  %v701 = ashr i32 %v700, %v6
  %v702 = xor i32 %v701, %v362
  %v703 = xor i32 %v702, %v363
  %v704 = and i32 %v1, %v34
  %v705 = shl i32 %v704, %v11
  %v706 = xor i32 %v703, %v705
  %v707 = and i32 %v1, %v35
  %v708 = shl i32 %v707, %v27
  %v709 = xor i32 %v706, %v708
  %v710 = shl i32 %v321, %v36
  %v711 = xor i32 %v709, %v710
  %v712 = add i32 %v711, %v3
  %v713.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v712
  %v713.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v713.at), !alias.scope !5, !noalias !6
  %v713 = bitcast <4 x i16> %v713.raw to <4 x bfloat>
  %v714 = xor i32 %v711, %v14
  %v715 = add i32 %v714, %v3
  %v716 = add i32 %v715, %v37
  %v717.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v716
  %v717.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v717.at), !alias.scope !5, !noalias !6
  %v717 = bitcast <4 x i16> %v717.raw to <4 x bfloat>
  %v718 = shufflevector <4 x bfloat> %v713, <4 x bfloat> %v717, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v719.a = bitcast <8 x bfloat> %v718 to <8 x bfloat>
  %v719.b = bitcast <8 x bfloat> %v699 to <8 x bfloat>
  %v719 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v719.a, <8 x bfloat> %v719.b, <4 x float> %v686, i32 0, i32 0, i32 0)
  %v720 = xor i32 %v698, %v0
  %v721.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v720
  %v721.raw = load <4 x i32>, ptr addrspace(3) %v721.at, align 16, !alias.scope !5, !noalias !6
  %v721 = bitcast <4 x i32> %v721.raw to <8 x bfloat>
  %v722 = add i32 %v712, %v38
  %v723.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v722
  %v723.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v723.at), !alias.scope !5, !noalias !6
  %v723 = bitcast <4 x i16> %v723.raw to <4 x bfloat>
  %v724 = add i32 %v715, %v39
  %v725.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v724
  %v725.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v725.at), !alias.scope !5, !noalias !6
  %v725 = bitcast <4 x i16> %v725.raw to <4 x bfloat>
  %v726 = shufflevector <4 x bfloat> %v723, <4 x bfloat> %v725, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v727.a = bitcast <8 x bfloat> %v726 to <8 x bfloat>
  %v727.b = bitcast <8 x bfloat> %v721 to <8 x bfloat>
  %v727 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v727.a, <8 x bfloat> %v727.b, <4 x float> %v719, i32 0, i32 0, i32 0)
  br label %t14.latch
t14.latch:
  %t14.next = add nsw i32 %v491, %v0
  br label %t14.head, !llvm.loop !13
t14.exit:
  %v480 = phi <8 x bfloat> [%v492, %t14.head]
  %v481 = phi <8 x bfloat> [%v493, %t14.head]
  %v482 = phi <8 x bfloat> [%v494, %t14.head]
  %v483 = phi <8 x bfloat> [%v495, %t14.head]
  %v484 = phi i32 [%v496, %t14.head]
  %v485 = phi i32 [%v497, %t14.head]
  %v486 = phi i32 [%v498, %t14.head]
  %v487 = phi i32 [%v499, %t14.head]
  %v488 = phi <4 x float> [%v500, %t14.head]
  %v489 = phi float [%v501, %t14.head]
  %v490 = phi float [%v502, %t14.head]
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v315 = phi <4 x float> [%v488, %t9.then.end], [%v308, %t9.else.end]
  %v316 = phi float [%v489, %t9.then.end], [%v20, %t9.else.end]
  %v317 = phi float [%v490, %t9.then.end], [%v313, %t9.else.end]
  %v728 = icmp eq i32 %v288, %v6
  br i1 %v728, label %t36.then, label %t36.else
t36.then:
  %v729 = bitcast float %v317 to i32
  %v730 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v729, i32 16415)
  %v731 = bitcast i32 %v730 to float
  %v732 = fadd float %v317, %v731
  %v733 = bitcast float %v732 to i32
  %v734.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v734.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v734.low)
  %v734.own = shl i32 %v734.lane, 2
  %v734.other = xor i32 %v734.own, 128
  %v734 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v734.other, i32 %v733)
  %v735 = bitcast i32 %v734 to float
  %v736 = fadd float %v732, %v735
  %v737 = and i32 %v1, %v22
  %v738 = icmp eq i32 %v737, %v3
  br i1 %v738, label %t37.then, label %t37.else
t37.then:
  %v739 = and i32 %v1, %v32
  %v740 = ashr i32 %v739, %v7
  %v741 = and i32 %v1, %v21
  %v742 = shl i32 %v741, %v7
  %v743 = xor i32 %v740, %v742
  %t38.at = getelementptr inbounds i8, ptr addrspace(3) %v47, i32 %v743
  %t38.raw = bitcast float %v736 to i32
  store i32 %t38.raw, ptr addrspace(3) %t38.at, align 4
  br label %t37.then.end
t37.then.end:
  br label %t37.join
t37.else:
  br label %t37.else.end
t37.else.end:
  br label %t37.join
t37.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v744 = and i32 %v1, %v21
  %v745 = shl i32 %v744, %v7
  %v746.at = getelementptr inbounds i8, ptr addrspace(3) %v47, i32 %v745
  %v746.raw = load <4 x i32>, ptr addrspace(3) %v746.at, align 16, !alias.scope !5, !noalias !6
  %v746 = bitcast <4 x i32> %v746.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v747 = shufflevector <4 x float> %v746, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v748 = shufflevector <4 x float> %v746, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v749 = fadd <2 x float> %v747, %v748
  %v750 = extractelement <2 x float> %v749, i32 0
  %v751 = extractelement <2 x float> %v749, i32 1
  %v752 = fadd float %v750, %v751
  %v753 = fcmp ogt float %v752, %v19
  %v754 = call float @llvm.amdgcn.rcp(float %v752)
  %v755 = select i1 %v753, float %v754, float %v19
  %v756.one = insertelement <4 x float> poison, float %v755, i32 0
  %v756 = shufflevector <4 x float> %v756.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v757 = fmul <4 x float> %v315, %v756
  %v758 = add i32 %v299, %v6
  %v759 = mul i32 %v758, %arg.derived.23
  %v760 = fptrunc <4 x float> %v757 to <4 x bfloat>
  %v761 = and i32 %v1, %v29
  %v762 = ashr i32 %v761, %v10
  %v763 = icmp slt i32 %v256, %arg.batch
  %v764 = trunc i64 %arg.out.stride1 to i32
  %v765 = mul i32 %v764, %v10
  %v766 = mul i32 %v744, %v765
  %v767 = sub i32 %v759, %v303
  %v768 = icmp slt i32 %v744, %v767
  %v769 = mul i32 %v762, %v10
  %v770 = add i32 %v766, %v769
  %v771 = sext i32 %v256 to i64
  %v772 = mul i64 %arg.out.stride0, %v23
  %v773 = mul i64 %v771, %v772
  %v774 = sext i32 %v303 to i64
  %v775 = mul i64 %arg.out.stride1, %v23
  %v776 = mul i64 %v774, %v775
  %v777 = add i64 %v773, %v776
  %v778 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v777
  %v779 = select i1 %v763, i32 %v24, i32 %v3
  %v780.wide = zext i32 %v779 to i128
  %v780.size = trunc i128 %v780.wide to i32
  %v780 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v778, i16 0, i32 %v780.size, i32 159744)
  %v781 = select i1 %v768, i32 %v770, i32 %v25
  %t41.raw = bitcast <4 x bfloat> %v760 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t41.raw, ptr addrspace(8) %v780, i32 %v781, i32 0, i32 0)
  br label %t36.then.end
t36.then.end:
  br label %t36.join
t36.else:
  %v782 = add i32 %v51, %v256
  %v783 = add i32 %v299, %v6
  %v784 = mul i32 %v783, %arg.derived.23
  %v785 = and i32 %v1, %v21
  %v786 = and i32 %v1, %v29
  %v787 = ashr i32 %v786, %v10
  %v788 = icmp slt i32 %v782, %arg.derived.36
  %v789 = mul i32 %v785, %v48
  %v790 = sub i32 %v784, %v303
  %v791 = icmp slt i32 %v785, %v790
  %v792 = mul i32 %v787, %v7
  %v793 = add i32 %v789, %v792
  %v794 = sext i32 %v782 to i64
  %v795 = mul i64 %arg.derived.38, %v8
  %v796 = mul i64 %v794, %v795
  %v797 = sext i32 %v303 to i64
  %v798 = mul i64 %v797, %v49
  %v799 = add i64 %v796, %v798
  %v800 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v799
  %v801 = select i1 %v788, i32 %v24, i32 %v3
  %v802.wide = zext i32 %v801 to i128
  %v802.size = trunc i128 %v802.wide to i32
  %v802 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v800, i16 0, i32 %v802.size, i32 159744)
  %v803 = select i1 %v791, i32 %v793, i32 %v25
  %t42.raw = bitcast <4 x float> %v315 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t42.raw, ptr addrspace(8) %v802, i32 %v803, i32 0, i32 0)
  %v804 = icmp eq i32 %v786, %v3
  %v805 = mul i32 %v785, %v7
  %v806 = mul i64 %arg.derived.40, %v8
  %v807 = mul i64 %v794, %v806
  %v808 = mul i64 %v797, %v8
  %v809 = add i64 %v807, %v808
  %v810 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v809
  %v811 = and i1 %v804, %v791
  %v812.wide = zext i32 %v801 to i128
  %v812.size = trunc i128 %v812.wide to i32
  %v812 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v810, i16 0, i32 %v812.size, i32 159744)
  %v813 = select i1 %v811, i32 %v805, i32 %v25
  %t43.raw = bitcast float %v316 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t43.raw, ptr addrspace(8) %v812, i32 %v813, i32 0, i32 0)
  %v814 = bitcast float %v317 to i32
  %v815 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v814, i32 16415)
  %v816 = bitcast i32 %v815 to float
  %v817 = fadd float %v317, %v816
  %v818 = bitcast float %v817 to i32
  %v819.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v819.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v819.low)
  %v819.own = shl i32 %v819.lane, 2
  %v819.other = xor i32 %v819.own, 128
  %v819 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v819.other, i32 %v818)
  %v820 = bitcast i32 %v819 to float
  %v821 = fadd float %v817, %v820
  %v822 = and i32 %v1, %v22
  %v823 = icmp eq i32 %v822, %v3
  br i1 %v823, label %t44.then, label %t44.else
t44.then:
  %v824 = and i32 %v1, %v32
  %v825 = ashr i32 %v824, %v7
  %v826 = shl i32 %v785, %v7
  %v827 = xor i32 %v825, %v826
  %t45.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v827
  %t45.raw = bitcast float %v821 to i32
  store i32 %t45.raw, ptr addrspace(3) %t45.at, align 4
  br label %t44.then.end
t44.then.end:
  br label %t44.join
t44.else:
  br label %t44.else.end
t44.else.end:
  br label %t44.join
t44.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v828 = shl i32 %v785, %v7
  %v829.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v828
  %v829.raw = load <4 x i32>, ptr addrspace(3) %v829.at, align 16, !alias.scope !5, !noalias !6
  %v829 = bitcast <4 x i32> %v829.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v830 = shufflevector <4 x float> %v829, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v831 = shufflevector <4 x float> %v829, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v832 = fadd <2 x float> %v830, %v831
  %v833 = extractelement <2 x float> %v832, i32 0
  %v834 = extractelement <2 x float> %v832, i32 1
  %v835 = fadd float %v833, %v834
  %v836 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v809
  %v837.wide = zext i32 %v801 to i128
  %v837.size = trunc i128 %v837.wide to i32
  %v837 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v836, i16 0, i32 %v837.size, i32 159744)
  %t48.raw = bitcast float %v835 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t48.raw, ptr addrspace(8) %v837, i32 %v813, i32 0, i32 0)
  br label %t36.else.end
t36.else.end:
  br label %t36.join
t36.join:
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v838 = add i32 %v256, %v6
  %v839 = icmp slt i32 %v838, %v251
  %v840 = icmp slt i32 %v270, %v249
  %v841 = and i1 %v839, %v840
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  br label %t5.latch
t5.latch:
  br label %t5.head
t5.exit:
  %v252 = phi i1 [%v255, %t5.head]
  %v253 = phi i32 [%v256, %t5.head]
  %v254 = phi i32 [%v257, %t5.head]
  ret void
}

define amdgpu_kernel void @attention_decode_d64_combine(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k_cache, ptr addrspace(1) %arg.v_cache, ptr addrspace(1) %arg.table, ptr addrspace(1) %arg.lengths, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.batch, i32 %arg.heads, i32 %arg.kv_heads, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_width, i32 %arg.derived, i32 %arg.derived.14, ptr addrspace(1) %arg.cut, i32 %arg.derived.16, ptr addrspace(1) %arg.masses, i64 %arg.derived.18, ptr addrspace(1) %arg.totals, i64 %arg.derived.20, ptr addrspace(1) %arg.tops, i64 %arg.out.stride0, i64 %arg.out.stride1) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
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
  %v15 = bitcast i32 1065353216 to float
  %v16 = bitcast i32 228737632 to float
  %v17 = bitcast i32 1069066811 to float
  %v18 = bitcast i64 2 to i64
  %v19 = call i32 @llvm.ctlz(i32 %arg.derived, i1 false)
  %v20 = sub i32 %v1, %v19
  %v21 = shl i32 %v2, %v20
  %v22 = mul i32 %v3, %v4
  %v23 = add i32 %v22, %v0
  %v24 = ashr i32 %v23, %v20
  %v25 = call i32 @llvm.smin(i32 %v24, i32 %arg.derived.14)
  %v26 = udiv i32 %v25, %v5
  %v27 = urem i32 %v25, %v5
  %v28 = mul i32 %v27, %v6
  %v29 = urem i32 %v26, %arg.heads
  %v30 = udiv i32 %v26, %arg.heads
  %v31 = sext i32 %v30 to i64
  %v32 = mul i64 %v31, %v7
  %v33 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v32
  %v34.raw = load <4 x i32>, ptr addrspace(1) %v33, align 16
  %v34 = bitcast <4 x i32> %v34.raw to <4 x i32>
  %v35 = extractelement <4 x i32> %v34, i32 0
  %v36 = extractelement <4 x i32> %v34, i32 1
  %v37 = extractelement <4 x i32> %v34, i32 2
  %v38 = icmp slt i32 %v24, %arg.derived.16
  %v39 = select i1 %v38, i32 %v37, i32 %v8
  %v40.one = insertelement <4 x float> poison, float %v10, i32 0
  %v40 = shufflevector <4 x float> %v40.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v41 = sub i32 %v21, %v2
  %v42 = and i32 %v23, %v41
  %v43 = mul i32 %v21, %v6
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v47 = phi i32 [%v42, %t0.entry], [%t0.next, %t0.latch]
  %v48 = phi float [%v9, %t0.entry], [%v141, %t0.latch]
  %v49 = phi float [%v10, %t0.entry], [%v169, %t0.latch]
  %v50 = phi <4 x float> [%v40, %t0.entry], [%v183, %t0.latch]
  %t0.more = icmp slt i32 %v47, %v39
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v51 = mul i32 %v21, %v8
  %v52 = add i32 %v47, %v51
  %v53 = sub i32 %v39, %v2
  %v54 = call i32 @llvm.smin(i32 %v52, i32 %v53)
  %v55 = add i32 %v36, %v54
  %v56 = sext i32 %v55 to i64
  %v57 = mul i64 %arg.derived.18, %v11
  %v58 = mul i64 %v56, %v57
  %v59 = sext i32 %v29 to i64
  %v60 = mul i64 %v59, %v11
  %v61 = add i64 %v58, %v60
  %v62 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v61
  %v63.raw = load i32, ptr addrspace(1) %v62, align 4
  %v63 = bitcast i32 %v63.raw to float
  %v64 = mul i64 %arg.derived.20, %v11
  %v65 = mul i64 %v56, %v64
  %v66 = mul i64 %v59, %v12
  %v67 = add i64 %v65, %v66
  %v68 = sext i32 %v28 to i64
  %v69 = mul i64 %v68, %v11
  %v70 = add i64 %v67, %v69
  %v71 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v70
  %v72.raw = load <4 x i32>, ptr addrspace(1) %v71, align 16
  %v72 = bitcast <4 x i32> %v72.raw to <4 x float>
  %v73 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v61
  %v74.raw = load i32, ptr addrspace(1) %v73, align 4
  %v74 = bitcast i32 %v74.raw to float
  %v75 = icmp slt i32 %v52, %v39
  %v76 = select i1 %v75, float %v63, float %v10
  %v77.one = insertelement <4 x i1> poison, i1 %v75, i32 0
  %v77 = shufflevector <4 x i1> %v77.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v78 = select <4 x i1> %v77, <4 x float> %v72, <4 x float> %v40
  %v79 = add i32 %v47, %v21
  %v80 = call i32 @llvm.smin(i32 %v79, i32 %v53)
  %v81 = add i32 %v36, %v80
  %v82 = sext i32 %v81 to i64
  %v83 = mul i64 %v82, %v57
  %v84 = add i64 %v83, %v60
  %v85 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v84
  %v86.raw = load i32, ptr addrspace(1) %v85, align 4
  %v86 = bitcast i32 %v86.raw to float
  %v87 = mul i64 %v82, %v64
  %v88 = add i64 %v87, %v66
  %v89 = add i64 %v88, %v69
  %v90 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v89
  %v91.raw = load <4 x i32>, ptr addrspace(1) %v90, align 16
  %v91 = bitcast <4 x i32> %v91.raw to <4 x float>
  %v92 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v84
  %v93.raw = load i32, ptr addrspace(1) %v92, align 4
  %v93 = bitcast i32 %v93.raw to float
  %v94 = icmp slt i32 %v79, %v39
  %v95 = select i1 %v94, float %v86, float %v10
  %v96.one = insertelement <4 x i1> poison, i1 %v94, i32 0
  %v96 = shufflevector <4 x i1> %v96.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v97 = select <4 x i1> %v96, <4 x float> %v91, <4 x float> %v40
  %v98 = mul i32 %v21, %v13
  %v99 = add i32 %v47, %v98
  %v100 = call i32 @llvm.smin(i32 %v99, i32 %v53)
  %v101 = add i32 %v36, %v100
  %v102 = sext i32 %v101 to i64
  %v103 = mul i64 %v102, %v57
  %v104 = add i64 %v103, %v60
  %v105 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v104
  %v106.raw = load i32, ptr addrspace(1) %v105, align 4
  %v106 = bitcast i32 %v106.raw to float
  %v107 = mul i64 %v102, %v64
  %v108 = add i64 %v107, %v66
  %v109 = add i64 %v108, %v69
  %v110 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v109
  %v111.raw = load <4 x i32>, ptr addrspace(1) %v110, align 16
  %v111 = bitcast <4 x i32> %v111.raw to <4 x float>
  %v112 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v104
  %v113.raw = load i32, ptr addrspace(1) %v112, align 4
  %v113 = bitcast i32 %v113.raw to float
  %v114 = icmp slt i32 %v99, %v39
  %v115 = select i1 %v114, float %v106, float %v10
  %v116.one = insertelement <4 x i1> poison, i1 %v114, i32 0
  %v116 = shufflevector <4 x i1> %v116.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v117 = select <4 x i1> %v116, <4 x float> %v111, <4 x float> %v40
  %v118 = mul i32 %v21, %v14
  %v119 = add i32 %v47, %v118
  %v120 = call i32 @llvm.smin(i32 %v119, i32 %v53)
  %v121 = add i32 %v36, %v120
  %v122 = sext i32 %v121 to i64
  %v123 = mul i64 %v122, %v57
  %v124 = add i64 %v123, %v60
  %v125 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v124
  %v126.raw = load i32, ptr addrspace(1) %v125, align 4
  %v126 = bitcast i32 %v126.raw to float
  %v127 = mul i64 %v122, %v64
  %v128 = add i64 %v127, %v66
  %v129 = add i64 %v128, %v69
  %v130 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v129
  %v131.raw = load <4 x i32>, ptr addrspace(1) %v130, align 16
  %v131 = bitcast <4 x i32> %v131.raw to <4 x float>
  %v132 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v124
  %v133.raw = load i32, ptr addrspace(1) %v132, align 4
  %v133 = bitcast i32 %v133.raw to float
  %v134 = icmp slt i32 %v119, %v39
  %v135 = select i1 %v134, float %v126, float %v10
  %v136.one = insertelement <4 x i1> poison, i1 %v134, i32 0
  %v136 = shufflevector <4 x i1> %v136.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v137 = select <4 x i1> %v136, <4 x float> %v131, <4 x float> %v40
  %v138 = call float @llvm.maxnum(float %v48, float %v74)
  %v139 = call float @llvm.maxnum(float %v138, float %v93)
  %v140 = call float @llvm.maxnum(float %v139, float %v113)
  %v141 = call float @llvm.maxnum(float %v140, float %v133)
  %v142 = fsub float %v48, %v141
  %v143 = fmul float %arg.scale, %v15
  %v144 = call float @llvm.fabs(float %v143)
  %v145 = call float @llvm.maxnum(float %v144, float %v16)
  %v146 = fmul float %v145, %v17
  %v147 = fmul float %v142, %v146
  %v148 = call float @llvm.amdgcn.exp2(float %v147)
  %v149 = fsub float %v74, %v141
  %v150 = fmul float %v149, %v146
  %v151 = call float @llvm.amdgcn.exp2(float %v150)
  %v152 = fsub float %v93, %v141
  %v153 = fmul float %v152, %v146
  %v154 = call float @llvm.amdgcn.exp2(float %v153)
  %v155 = fsub float %v113, %v141
  %v156 = fmul float %v155, %v146
  %v157 = call float @llvm.amdgcn.exp2(float %v156)
  %v158 = fsub float %v133, %v141
  %v159 = fmul float %v158, %v146
  %v160 = call float @llvm.amdgcn.exp2(float %v159)
  %v161 = fmul float %v148, %v49
  %v162 = fmul float %v151, %v76
  %v163 = fadd float %v161, %v162
  %v164 = fmul float %v154, %v95
  %v165 = fadd float %v163, %v164
  %v166 = fmul float %v157, %v115
  %v167 = fadd float %v165, %v166
  %v168 = fmul float %v160, %v135
  %v169 = fadd float %v167, %v168
  %v170.one = insertelement <4 x float> poison, float %v148, i32 0
  %v170 = shufflevector <4 x float> %v170.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v171 = fmul <4 x float> %v50, %v170
  %v172.one = insertelement <4 x float> poison, float %v151, i32 0
  %v172 = shufflevector <4 x float> %v172.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v173 = fmul <4 x float> %v78, %v172
  %v174 = fadd <4 x float> %v171, %v173
  %v175.one = insertelement <4 x float> poison, float %v154, i32 0
  %v175 = shufflevector <4 x float> %v175.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v176 = fmul <4 x float> %v97, %v175
  %v177 = fadd <4 x float> %v174, %v176
  %v178.one = insertelement <4 x float> poison, float %v157, i32 0
  %v178 = shufflevector <4 x float> %v178.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v179 = fmul <4 x float> %v117, %v178
  %v180 = fadd <4 x float> %v177, %v179
  %v181.one = insertelement <4 x float> poison, float %v160, i32 0
  %v181 = shufflevector <4 x float> %v181.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v182 = fmul <4 x float> %v137, %v181
  %v183 = fadd <4 x float> %v180, %v182
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v47, %v43
  br label %t0.head, !llvm.loop !14
t0.exit:
  %v44 = phi float [%v48, %t0.head]
  %v45 = phi float [%v49, %t0.head]
  %v46 = phi <4 x float> [%v50, %t0.head]
  %v184 = icmp sgt i32 %v20, %v8
  br i1 %v184, label %t1.then, label %t1.else
t1.then:
  %v188 = bitcast float %v44 to i32
  %v189 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v188, i32 177, i32 15, i32 15, i1 true)
  %v190 = bitcast i32 %v189 to float
  %v191 = bitcast float %v45 to i32
  %v192 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v191, i32 177, i32 15, i32 15, i1 true)
  %v193 = bitcast i32 %v192 to float
  %v194 = bitcast <4 x float> %v46 to <4 x i32>
  %v195.l0.o0 = extractelement <4 x i32> %v194, i32 0
  %v195.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v195.l0.o0, i32 177, i32 15, i32 15, i1 true)
  %v195.l1.o0 = extractelement <4 x i32> %v194, i32 1
  %v195.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v195.l1.o0, i32 177, i32 15, i32 15, i1 true)
  %v195.l2.o0 = extractelement <4 x i32> %v194, i32 2
  %v195.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v195.l2.o0, i32 177, i32 15, i32 15, i1 true)
  %v195.l3.o0 = extractelement <4 x i32> %v194, i32 3
  %v195.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v195.l3.o0, i32 177, i32 15, i32 15, i1 true)
  %v195.p0 = insertelement <4 x i32> poison, i32 %v195.l0, i32 0
  %v195.p1 = insertelement <4 x i32> %v195.p0, i32 %v195.l1, i32 1
  %v195.p2 = insertelement <4 x i32> %v195.p1, i32 %v195.l2, i32 2
  %v195 = insertelement <4 x i32> %v195.p2, i32 %v195.l3, i32 3
  %v196 = bitcast <4 x i32> %v195 to <4 x float>
  %v197 = call float @llvm.maxnum(float %v44, float %v190)
  %v198 = fsub float %v44, %v197
  %v199 = fmul float %arg.scale, %v15
  %v200 = call float @llvm.fabs(float %v199)
  %v201 = call float @llvm.maxnum(float %v200, float %v16)
  %v202 = fmul float %v201, %v17
  %v203 = fmul float %v198, %v202
  %v204 = call float @llvm.amdgcn.exp2(float %v203)
  %v205 = fsub float %v190, %v197
  %v206 = fmul float %v205, %v202
  %v207 = call float @llvm.amdgcn.exp2(float %v206)
  %v208 = fmul float %v204, %v45
  %v209 = fmul float %v207, %v193
  %v210 = fadd float %v208, %v209
  %v211.one = insertelement <4 x float> poison, float %v204, i32 0
  %v211 = shufflevector <4 x float> %v211.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v212 = fmul <4 x float> %v46, %v211
  %v213.one = insertelement <4 x float> poison, float %v207, i32 0
  %v213 = shufflevector <4 x float> %v213.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v214 = fmul <4 x float> %v196, %v213
  %v215 = fadd <4 x float> %v212, %v214
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v185 = phi float [%v197, %t1.then.end], [%v44, %t1.else.end]
  %v186 = phi float [%v210, %t1.then.end], [%v45, %t1.else.end]
  %v187 = phi <4 x float> [%v215, %t1.then.end], [%v46, %t1.else.end]
  %v216 = icmp sgt i32 %v20, %v2
  br i1 %v216, label %t2.then, label %t2.else
t2.then:
  %v220 = bitcast float %v185 to i32
  %v221 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v220, i32 78, i32 15, i32 15, i1 true)
  %v222 = bitcast i32 %v221 to float
  %v223 = bitcast float %v186 to i32
  %v224 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v223, i32 78, i32 15, i32 15, i1 true)
  %v225 = bitcast i32 %v224 to float
  %v226 = bitcast <4 x float> %v187 to <4 x i32>
  %v227.l0.o0 = extractelement <4 x i32> %v226, i32 0
  %v227.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v227.l0.o0, i32 78, i32 15, i32 15, i1 true)
  %v227.l1.o0 = extractelement <4 x i32> %v226, i32 1
  %v227.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v227.l1.o0, i32 78, i32 15, i32 15, i1 true)
  %v227.l2.o0 = extractelement <4 x i32> %v226, i32 2
  %v227.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v227.l2.o0, i32 78, i32 15, i32 15, i1 true)
  %v227.l3.o0 = extractelement <4 x i32> %v226, i32 3
  %v227.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v227.l3.o0, i32 78, i32 15, i32 15, i1 true)
  %v227.p0 = insertelement <4 x i32> poison, i32 %v227.l0, i32 0
  %v227.p1 = insertelement <4 x i32> %v227.p0, i32 %v227.l1, i32 1
  %v227.p2 = insertelement <4 x i32> %v227.p1, i32 %v227.l2, i32 2
  %v227 = insertelement <4 x i32> %v227.p2, i32 %v227.l3, i32 3
  %v228 = bitcast <4 x i32> %v227 to <4 x float>
  %v229 = call float @llvm.maxnum(float %v185, float %v222)
  %v230 = fsub float %v185, %v229
  %v231 = fmul float %arg.scale, %v15
  %v232 = call float @llvm.fabs(float %v231)
  %v233 = call float @llvm.maxnum(float %v232, float %v16)
  %v234 = fmul float %v233, %v17
  %v235 = fmul float %v230, %v234
  %v236 = call float @llvm.amdgcn.exp2(float %v235)
  %v237 = fsub float %v222, %v229
  %v238 = fmul float %v237, %v234
  %v239 = call float @llvm.amdgcn.exp2(float %v238)
  %v240 = fmul float %v236, %v186
  %v241 = fmul float %v239, %v225
  %v242 = fadd float %v240, %v241
  %v243.one = insertelement <4 x float> poison, float %v236, i32 0
  %v243 = shufflevector <4 x float> %v243.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v244 = fmul <4 x float> %v187, %v243
  %v245.one = insertelement <4 x float> poison, float %v239, i32 0
  %v245 = shufflevector <4 x float> %v245.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v246 = fmul <4 x float> %v228, %v245
  %v247 = fadd <4 x float> %v244, %v246
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v217 = phi float [%v229, %t2.then.end], [%v185, %t2.else.end]
  %v218 = phi float [%v242, %t2.then.end], [%v186, %t2.else.end]
  %v219 = phi <4 x float> [%v247, %t2.then.end], [%v187, %t2.else.end]
  %v248 = icmp sgt i32 %v20, %v13
  br i1 %v248, label %t3.then, label %t3.else
t3.then:
  %v252 = bitcast float %v217 to i32
  %v253 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v252, i32 4127)
  %v254 = bitcast i32 %v253 to float
  %v255 = bitcast float %v218 to i32
  %v256 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v255, i32 4127)
  %v257 = bitcast i32 %v256 to float
  %v258 = bitcast <4 x float> %v219 to <4 x i32>
  %v259.l0.o0 = extractelement <4 x i32> %v258, i32 0
  %v259.l0 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v259.l0.o0, i32 4127)
  %v259.l1.o0 = extractelement <4 x i32> %v258, i32 1
  %v259.l1 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v259.l1.o0, i32 4127)
  %v259.l2.o0 = extractelement <4 x i32> %v258, i32 2
  %v259.l2 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v259.l2.o0, i32 4127)
  %v259.l3.o0 = extractelement <4 x i32> %v258, i32 3
  %v259.l3 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v259.l3.o0, i32 4127)
  %v259.p0 = insertelement <4 x i32> poison, i32 %v259.l0, i32 0
  %v259.p1 = insertelement <4 x i32> %v259.p0, i32 %v259.l1, i32 1
  %v259.p2 = insertelement <4 x i32> %v259.p1, i32 %v259.l2, i32 2
  %v259 = insertelement <4 x i32> %v259.p2, i32 %v259.l3, i32 3
  %v260 = bitcast <4 x i32> %v259 to <4 x float>
  %v261 = call float @llvm.maxnum(float %v217, float %v254)
  %v262 = fsub float %v217, %v261
  %v263 = fmul float %arg.scale, %v15
  %v264 = call float @llvm.fabs(float %v263)
  %v265 = call float @llvm.maxnum(float %v264, float %v16)
  %v266 = fmul float %v265, %v17
  %v267 = fmul float %v262, %v266
  %v268 = call float @llvm.amdgcn.exp2(float %v267)
  %v269 = fsub float %v254, %v261
  %v270 = fmul float %v269, %v266
  %v271 = call float @llvm.amdgcn.exp2(float %v270)
  %v272 = fmul float %v268, %v218
  %v273 = fmul float %v271, %v257
  %v274 = fadd float %v272, %v273
  %v275.one = insertelement <4 x float> poison, float %v268, i32 0
  %v275 = shufflevector <4 x float> %v275.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v276 = fmul <4 x float> %v219, %v275
  %v277.one = insertelement <4 x float> poison, float %v271, i32 0
  %v277 = shufflevector <4 x float> %v277.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v278 = fmul <4 x float> %v260, %v277
  %v279 = fadd <4 x float> %v276, %v278
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v249 = phi float [%v261, %t3.then.end], [%v217, %t3.else.end]
  %v250 = phi float [%v274, %t3.then.end], [%v218, %t3.else.end]
  %v251 = phi <4 x float> [%v279, %t3.then.end], [%v219, %t3.else.end]
  %v280 = icmp sgt i32 %v20, %v14
  br i1 %v280, label %t4.then, label %t4.else
t4.then:
  %v284 = bitcast float %v249 to i32
  %v285 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v284, i32 296, i32 15, i32 15, i1 true)
  %v286 = bitcast i32 %v285 to float
  %v287 = bitcast float %v250 to i32
  %v288 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v287, i32 296, i32 15, i32 15, i1 true)
  %v289 = bitcast i32 %v288 to float
  %v290 = bitcast <4 x float> %v251 to <4 x i32>
  %v291.l0.o0 = extractelement <4 x i32> %v290, i32 0
  %v291.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v291.l0.o0, i32 296, i32 15, i32 15, i1 true)
  %v291.l1.o0 = extractelement <4 x i32> %v290, i32 1
  %v291.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v291.l1.o0, i32 296, i32 15, i32 15, i1 true)
  %v291.l2.o0 = extractelement <4 x i32> %v290, i32 2
  %v291.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v291.l2.o0, i32 296, i32 15, i32 15, i1 true)
  %v291.l3.o0 = extractelement <4 x i32> %v290, i32 3
  %v291.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v291.l3.o0, i32 296, i32 15, i32 15, i1 true)
  %v291.p0 = insertelement <4 x i32> poison, i32 %v291.l0, i32 0
  %v291.p1 = insertelement <4 x i32> %v291.p0, i32 %v291.l1, i32 1
  %v291.p2 = insertelement <4 x i32> %v291.p1, i32 %v291.l2, i32 2
  %v291 = insertelement <4 x i32> %v291.p2, i32 %v291.l3, i32 3
  %v292 = bitcast <4 x i32> %v291 to <4 x float>
  %v293 = call float @llvm.maxnum(float %v249, float %v286)
  %v294 = fsub float %v249, %v293
  %v295 = fmul float %arg.scale, %v15
  %v296 = call float @llvm.fabs(float %v295)
  %v297 = call float @llvm.maxnum(float %v296, float %v16)
  %v298 = fmul float %v297, %v17
  %v299 = fmul float %v294, %v298
  %v300 = call float @llvm.amdgcn.exp2(float %v299)
  %v301 = fsub float %v286, %v293
  %v302 = fmul float %v301, %v298
  %v303 = call float @llvm.amdgcn.exp2(float %v302)
  %v304 = fmul float %v300, %v250
  %v305 = fmul float %v303, %v289
  %v306 = fadd float %v304, %v305
  %v307.one = insertelement <4 x float> poison, float %v300, i32 0
  %v307 = shufflevector <4 x float> %v307.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v308 = fmul <4 x float> %v251, %v307
  %v309.one = insertelement <4 x float> poison, float %v303, i32 0
  %v309 = shufflevector <4 x float> %v309.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v310 = fmul <4 x float> %v292, %v309
  %v311 = fadd <4 x float> %v308, %v310
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v281 = phi float [%v293, %t4.then.end], [%v249, %t4.else.end]
  %v282 = phi float [%v306, %t4.then.end], [%v250, %t4.else.end]
  %v283 = phi <4 x float> [%v311, %t4.then.end], [%v251, %t4.else.end]
  %v312 = icmp sgt i32 %v20, %v6
  br i1 %v312, label %t5.then, label %t5.else
t5.then:
  %v315 = bitcast float %v281 to i32
  %v316 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v315, i32 16415)
  %v317 = bitcast i32 %v316 to float
  %v318 = bitcast float %v282 to i32
  %v319 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v318, i32 16415)
  %v320 = bitcast i32 %v319 to float
  %v321 = bitcast <4 x float> %v283 to <4 x i32>
  %v322.l0.o0 = extractelement <4 x i32> %v321, i32 0
  %v322.l0 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v322.l0.o0, i32 16415)
  %v322.l1.o0 = extractelement <4 x i32> %v321, i32 1
  %v322.l1 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v322.l1.o0, i32 16415)
  %v322.l2.o0 = extractelement <4 x i32> %v321, i32 2
  %v322.l2 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v322.l2.o0, i32 16415)
  %v322.l3.o0 = extractelement <4 x i32> %v321, i32 3
  %v322.l3 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v322.l3.o0, i32 16415)
  %v322.p0 = insertelement <4 x i32> poison, i32 %v322.l0, i32 0
  %v322.p1 = insertelement <4 x i32> %v322.p0, i32 %v322.l1, i32 1
  %v322.p2 = insertelement <4 x i32> %v322.p1, i32 %v322.l2, i32 2
  %v322 = insertelement <4 x i32> %v322.p2, i32 %v322.l3, i32 3
  %v323 = bitcast <4 x i32> %v322 to <4 x float>
  %v324 = call float @llvm.maxnum(float %v281, float %v317)
  %v325 = fsub float %v281, %v324
  %v326 = fmul float %arg.scale, %v15
  %v327 = call float @llvm.fabs(float %v326)
  %v328 = call float @llvm.maxnum(float %v327, float %v16)
  %v329 = fmul float %v328, %v17
  %v330 = fmul float %v325, %v329
  %v331 = call float @llvm.amdgcn.exp2(float %v330)
  %v332 = fsub float %v317, %v324
  %v333 = fmul float %v332, %v329
  %v334 = call float @llvm.amdgcn.exp2(float %v333)
  %v335 = fmul float %v331, %v282
  %v336 = fmul float %v334, %v320
  %v337 = fadd float %v335, %v336
  %v338.one = insertelement <4 x float> poison, float %v331, i32 0
  %v338 = shufflevector <4 x float> %v338.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v339 = fmul <4 x float> %v283, %v338
  %v340.one = insertelement <4 x float> poison, float %v334, i32 0
  %v340 = shufflevector <4 x float> %v340.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v341 = fmul <4 x float> %v323, %v340
  %v342 = fadd <4 x float> %v339, %v341
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v313 = phi float [%v337, %t5.then.end], [%v282, %t5.else.end]
  %v314 = phi <4 x float> [%v342, %t5.then.end], [%v283, %t5.else.end]
  %v343 = icmp sgt i32 %v39, %v8
  %v344 = icmp eq i32 %v42, %v8
  %v345 = and i1 %v343, %v344
  br i1 %v345, label %t6.then, label %t6.else
t6.then:
  %v346 = fcmp ogt float %v313, %v10
  %v347 = call float @llvm.amdgcn.rcp(float %v313)
  %v348 = select i1 %v346, float %v347, float %v10
  %v349.one = insertelement <4 x float> poison, float %v348, i32 0
  %v349 = shufflevector <4 x float> %v349.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v350 = fmul <4 x float> %v314, %v349
  %v351.one = insertelement <4 x float> poison, float %v15, i32 0
  %v351 = shufflevector <4 x float> %v351.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v352 = fmul <4 x float> %v350, %v351
  %v353 = sext i32 %v35 to i64
  %v354 = mul i64 %arg.out.stride0, %v18
  %v355 = mul i64 %v353, %v354
  %v356 = sext i32 %v29 to i64
  %v357 = mul i64 %arg.out.stride1, %v18
  %v358 = mul i64 %v356, %v357
  %v359 = add i64 %v355, %v358
  %v360 = sext i32 %v28 to i64
  %v361 = mul i64 %v360, %v18
  %v362 = add i64 %v359, %v361
  %v363 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v362
  %v364 = fptrunc <4 x float> %v352 to <4 x bfloat>
  %t7.raw = bitcast <4 x bfloat> %v364 to <2 x i32>
  store <2 x i32> %t7.raw, ptr addrspace(1) %v363, align 8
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
