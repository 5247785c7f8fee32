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
  %v255 = phi i1 [%v15, %t5.entry], [%v802, %t5.latch]
  %v256 = phi i32 [%v64, %t5.entry], [%v799, %t5.latch]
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
  br label %t14.entry
t14.entry:
  br label %t14.head
t14.head:
  %v464 = phi i32 [%v278, %t14.entry], [%t14.next, %t14.latch]
  %v465 = phi <8 x bfloat> [%v416, %t14.entry], [%v520, %t14.latch]
  %v466 = phi <8 x bfloat> [%v422, %t14.entry], [%v526, %t14.latch]
  %v467 = phi <8 x bfloat> [%v450, %t14.entry], [%v550, %t14.latch]
  %v468 = phi <8 x bfloat> [%v456, %t14.entry], [%v556, %t14.latch]
  %v469 = phi <4 x float> [%v308, %t14.entry], [%v688, %t14.latch]
  %v470 = phi float [%v20, %t14.entry], [%v620, %t14.latch]
  %v471 = phi float [%v313, %t14.entry], [%v645, %t14.latch]
  %t14.more = icmp slt i32 %v464, %v282
  br i1 %t14.more, label %t14.body, label %t14.exit
t14.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v472 = add nsw i32 %v464, %v0
  %v473 = icmp slt i32 %v472, %v282
  %v474 = and i32 %v1, %v44
  %v475 = shl i32 %v474, %v7
  %v476 = add i32 %v475, %v38
  %t16.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v475
  %t16.raw = bitcast <8 x bfloat> %v465 to <4 x i32>
  store <4 x i32> %t16.raw, ptr addrspace(3) %t16.at, align 16
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v476
  %t17.raw = bitcast <8 x bfloat> %v466 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(3) %t17.at, align 16
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v475
  %t18.raw = bitcast <8 x bfloat> %v467 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(3) %t18.at, align 16
  %t19.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v476
  %t19.raw = bitcast <8 x bfloat> %v468 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(3) %t19.at, align 16
  %v477 = add i32 %v472, %v354
  %v478 = call i32 @llvm.smin(i32 %v477, i32 %arg.derived.26)
  %v479 = udiv i32 %v478, %arg.page_size
  %v480 = sext i32 %v479 to i64
  %v481 = mul i64 %v480, %v8
  %v482 = add i64 %v347, %v481
  %v483 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v482
  %v484.raw = load i32, ptr addrspace(1) %v483, align 4, !invariant.load !7
  %v484 = bitcast i32 %v484.raw to i32
  %v485 = icmp slt i32 %v477, %v282
  %v486 = icmp ult i32 %v484, %arg.pages
  %v487 = and i1 %v485, %v486
  %v488 = urem i32 %v478, %arg.page_size
  %v489 = sext i32 %v484 to i64
  %v490 = mul i64 %v489, %v348
  %v491 = sext i32 %v488 to i64
  %v492 = mul i64 %v491, %v349
  %v493 = add i64 %v490, %v492
  %v494 = add i64 %v493, %v352
  %v495 = add i64 %v494, %v387
  %v496 = add i32 %v472, %v389
  %v497 = call i32 @llvm.smin(i32 %v496, i32 %arg.derived.26)
  %v498 = udiv i32 %v497, %arg.page_size
  %v499 = sext i32 %v498 to i64
  %v500 = mul i64 %v499, %v8
  %v501 = add i64 %v347, %v500
  %v502 = getelementptr i8, ptr addrspace(1) %arg.table, i64 %v501
  %v503.raw = load i32, ptr addrspace(1) %v502, align 4, !invariant.load !7
  %v503 = bitcast i32 %v503.raw to i32
  %v504 = icmp slt i32 %v496, %v282
  %v505 = icmp ult i32 %v503, %arg.pages
  %v506 = and i1 %v504, %v505
  %v507 = urem i32 %v497, %arg.page_size
  %v508 = sext i32 %v503 to i64
  %v509 = mul i64 %v508, %v348
  %v510 = sext i32 %v507 to i64
  %v511 = mul i64 %v510, %v349
  %v512 = add i64 %v509, %v511
  %v513 = add i64 %v512, %v352
  %v514 = add i64 %v513, %v387
  %v515 = and i1 %v473, %v487
  br i1 %v515, label %t20.then, label %t20.else
t20.then:
  %v517 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v495
  %v518.raw = load <4 x i32>, ptr addrspace(1) %v517, align 16
  %v518 = bitcast <4 x i32> %v518.raw to <8 x bfloat>
  %v519 = bitcast <8 x bfloat> %v518 to <4 x i32>
  br label %t20.then.end
t20.then.end:
  br label %t20.join
t20.else:
  br label %t20.else.end
t20.else.end:
  br label %t20.join
t20.join:
  %v516 = phi <4 x i32> [%v519, %t20.then.end], [%v411, %t20.else.end]
  %v520 = bitcast <4 x i32> %v516 to <8 x bfloat>
  %v521 = and i1 %v473, %v506
  br i1 %v521, label %t21.then, label %t21.else
t21.then:
  %v523 = getelementptr i8, ptr addrspace(1) %arg.k_cache, i64 %v514
  %v524.raw = load <4 x i32>, ptr addrspace(1) %v523, align 16
  %v524 = bitcast <4 x i32> %v524.raw to <8 x bfloat>
  %v525 = bitcast <8 x bfloat> %v524 to <4 x i32>
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v522 = phi <4 x i32> [%v525, %t21.then.end], [%v411, %t21.else.end]
  %v526 = bitcast <4 x i32> %v522 to <8 x bfloat>
  %v527.raw = load i32, ptr addrspace(1) %v483, align 4, !invariant.load !7
  %v527 = bitcast i32 %v527.raw to i32
  %v528 = icmp ult i32 %v527, %arg.pages
  %v529 = and i1 %v485, %v528
  %v530 = sext i32 %v527 to i64
  %v531 = mul i64 %v530, %v427
  %v532 = mul i64 %v491, %v429
  %v533 = add i64 %v531, %v532
  %v534 = add i64 %v533, %v433
  %v535 = add i64 %v534, %v387
  %v536.raw = load i32, ptr addrspace(1) %v502, align 4, !invariant.load !7
  %v536 = bitcast i32 %v536.raw to i32
  %v537 = icmp ult i32 %v536, %arg.pages
  %v538 = and i1 %v504, %v537
  %v539 = sext i32 %v536 to i64
  %v540 = mul i64 %v539, %v427
  %v541 = mul i64 %v510, %v429
  %v542 = add i64 %v540, %v541
  %v543 = add i64 %v542, %v433
  %v544 = add i64 %v543, %v387
  %v545 = and i1 %v473, %v529
  br i1 %v545, label %t22.then, label %t22.else
t22.then:
  %v547 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v535
  %v548.raw = load <4 x i32>, ptr addrspace(1) %v547, align 16
  %v548 = bitcast <4 x i32> %v548.raw to <8 x bfloat>
  %v549 = bitcast <8 x bfloat> %v548 to <4 x i32>
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  %v546 = phi <4 x i32> [%v549, %t22.then.end], [%v411, %t22.else.end]
  %v550 = bitcast <4 x i32> %v546 to <8 x bfloat>
  %v551 = and i1 %v473, %v538
  br i1 %v551, label %t23.then, label %t23.else
t23.then:
  %v553 = getelementptr i8, ptr addrspace(1) %arg.v_cache, i64 %v544
  %v554.raw = load <4 x i32>, ptr addrspace(1) %v553, align 16
  %v554 = bitcast <4 x i32> %v554.raw to <8 x bfloat>
  %v555 = bitcast <8 x bfloat> %v554 to <4 x i32>
  br label %t23.then.end
t23.then.end:
  br label %t23.join
t23.else:
  br label %t23.else.end
t23.else.end:
  br label %t23.join
t23.join:
  %v552 = phi <4 x i32> [%v555, %t23.then.end], [%v411, %t23.else.end]
  %v556 = bitcast <4 x i32> %v552 to <8 x bfloat>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v557 = and i32 %v1, %v12
  %v558 = shl i32 %v557, %v6
  %v559 = xor i32 %v321, %v558
  %v560 = shl i32 %v557, %v10
  %v561 = xor i32 %v559, %v560
  %v562 = and i32 %v1, %v7
  %v563 = shl i32 %v562, %v11
  %v564 = xor i32 %v561, %v563
  %v565 = and i32 %v1, %v26
  %v566 = shl i32 %v565, %v27
  %v567 = xor i32 %v564, %v566
  %v568 = shl i32 %v320, %v28
  %v569 = xor i32 %v567, %v568
  %v570 = add i32 %v569, %v3
  %v571.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v570
  %v571.raw = load <4 x i32>, ptr addrspace(3) %v571.at, align 16, !alias.scope !5, !noalias !6
  %v571 = bitcast <4 x i32> %v571.raw to <8 x bfloat>
  %v572.a = bitcast <8 x bfloat> %v571 to <8 x bfloat>
  %v572.b = bitcast <8 x bfloat> %v343 to <8 x bfloat>
  %v572 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v572.a, <8 x bfloat> %v572.b, <4 x float> %v308, i32 0, i32 0, i32 0)
  %v573 = xor i32 %v569, %v0
  %v574 = add i32 %v573, %v3
  %v575.at = getelementptr inbounds i8, ptr addrspace(3) %v40, i32 %v574
  %v575.raw = load <4 x i32>, ptr addrspace(3) %v575.at, align 16, !alias.scope !5, !noalias !6
  %v575 = bitcast <4 x i32> %v575.raw to <8 x bfloat>
  %v576.a = bitcast <8 x bfloat> %v575 to <8 x bfloat>
  %v576.b = bitcast <8 x bfloat> %v345 to <8 x bfloat>
  %v576 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v576.a, <8 x bfloat> %v576.b, <4 x float> %v572, i32 0, i32 0, i32 0)
  %v577 = add i32 %v464, %v0
  %v578 = icmp sgt i32 %v577, %v282
  %v579 = fcmp olt float %v304, %v19
  %v580 = or i1 %v578, %v579
  br i1 %v580, label %t26.then, label %t26.else
t26.then:
  br i1 %v579, label %t27.then, label %t27.else
t27.then:
  %v583 = fneg <4 x float> %v576
  br label %t27.then.end
t27.then.end:
  br label %t27.join
t27.else:
  br label %t27.else.end
t27.else.end:
  br label %t27.join
t27.join:
  %v582 = phi <4 x float> [%v583, %t27.then.end], [%v576, %t27.else.end]
  %v584 = and i32 %v1, %v29
  %v585 = ashr i32 %v584, %v10
  %v586 = add i32 %v585, %v464
  %v587.one = insertelement <4 x i32> poison, i32 %v586, i32 0
  %v587 = shufflevector <4 x i32> %v587.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v588 = add <4 x i32> %v587, %v30
  %v589.one = insertelement <4 x i32> poison, i32 %v282, i32 0
  %v589 = shufflevector <4 x i32> %v589.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v590 = icmp slt <4 x i32> %v588, %v589
  %v591.one = insertelement <4 x float> poison, float %v31, i32 0
  %v591 = shufflevector <4 x float> %v591.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v592 = select <4 x i1> %v590, <4 x float> %v582, <4 x float> %v591
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  %v581 = phi <4 x float> [%v592, %t26.then.end], [%v576, %t26.else.end]
  %v593 = shufflevector <4 x float> %v581, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v594 = shufflevector <4 x float> %v581, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v595 = call <2 x float> @llvm.maxnum(<2 x float> %v593, <2 x float> %v594)
  %v596 = extractelement <2 x float> %v595, i32 0
  %v597 = extractelement <2 x float> %v595, i32 1
  %v598 = call float @llvm.maxnum(float %v596, float %v597)
  %v599 = bitcast float %v598 to i32
  %v600 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v599, i32 16415)
  %v601 = bitcast i32 %v600 to float
  %v602 = call float @llvm.maxnum(float %v598, float %v601)
  %v603 = bitcast float %v602 to i32
  %v604.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v604.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v604.low)
  %v604.own = shl i32 %v604.lane, 2
  %v604.other = xor i32 %v604.own, 128
  %v604 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v604.other, i32 %v603)
  %v605 = bitcast i32 %v604 to float
  %v606 = call float @llvm.maxnum(float %v602, float %v605)
  %v607 = icmp eq i32 %v321, %v3
  br i1 %v607, label %t28.then, label %t28.else
t28.then:
  %v608 = and i32 %v1, %v32
  %v609 = ashr i32 %v608, %v7
  %v610 = shl i32 %v320, %v7
  %v611 = xor i32 %v609, %v610
  %t29.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v611
  %t29.raw = bitcast float %v606 to i32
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
  %v612 = shl i32 %v320, %v7
  %v613.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v612
  %v613.raw = load <4 x i32>, ptr addrspace(3) %v613.at, align 16, !alias.scope !5, !noalias !6
  %v613 = bitcast <4 x i32> %v613.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v614 = shufflevector <4 x float> %v613, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v615 = shufflevector <4 x float> %v613, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v616 = call <2 x float> @llvm.maxnum(<2 x float> %v614, <2 x float> %v615)
  %v617 = extractelement <2 x float> %v616, i32 0
  %v618 = extractelement <2 x float> %v616, i32 1
  %v619 = call float @llvm.maxnum(float %v617, float %v618)
  %v620 = call float @llvm.maxnum(float %v470, float %v619)
  %v621 = fsub float %v470, %v620
  %v622 = fmul float %v621, %v307
  %v623 = call float @llvm.amdgcn.exp2(float %v622)
  %v624 = fneg float %v307
  %v625 = fmul float %v620, %v624
  %v626 = call float @llvm.fabs(float %v625)
  %v627 = fcmp ogt float %v626, %v33
  br i1 %v627, label %t32.then, label %t32.else
t32.then:
  %v630 = select i1 %v627, float %v620, float %v19
  %v631.one = insertelement <4 x float> poison, float %v630, i32 0
  %v631 = shufflevector <4 x float> %v631.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v632 = fsub <4 x float> %v581, %v631
  %v633 = select i1 %v627, float %v19, float %v625
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v628 = phi <4 x float> [%v632, %t32.then.end], [%v581, %t32.else.end]
  %v629 = phi float [%v633, %t32.then.end], [%v625, %t32.else.end]
  %v634 = fmul float %v471, %v623
  %v635.one = insertelement <4 x float> poison, float %v629, i32 0
  %v635 = shufflevector <4 x float> %v635.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v636.one = insertelement <4 x float> poison, float %v307, i32 0
  %v636 = shufflevector <4 x float> %v636.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v637 = call <4 x float> @llvm.fma(<4 x float> %v628, <4 x float> %v636, <4 x float> %v635)
  %v638.l0.o0 = extractelement <4 x float> %v637, i32 0
  %v638.l0 = call float @llvm.amdgcn.exp2(float %v638.l0.o0)
  %v638.l1.o0 = extractelement <4 x float> %v637, i32 1
  %v638.l1 = call float @llvm.amdgcn.exp2(float %v638.l1.o0)
  %v638.l2.o0 = extractelement <4 x float> %v637, i32 2
  %v638.l2 = call float @llvm.amdgcn.exp2(float %v638.l2.o0)
  %v638.l3.o0 = extractelement <4 x float> %v637, i32 3
  %v638.l3 = call float @llvm.amdgcn.exp2(float %v638.l3.o0)
  %v638.p0 = insertelement <4 x float> poison, float %v638.l0, i32 0
  %v638.p1 = insertelement <4 x float> %v638.p0, float %v638.l1, i32 1
  %v638.p2 = insertelement <4 x float> %v638.p1, float %v638.l2, i32 2
  %v638 = insertelement <4 x float> %v638.p2, float %v638.l3, i32 3
  %v639 = shufflevector <4 x float> %v638, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v640 = shufflevector <4 x float> %v638, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v641 = fadd <2 x float> %v639, %v640
  %v642 = extractelement <2 x float> %v641, i32 0
  %v643 = extractelement <2 x float> %v641, i32 1
  %v644 = fadd float %v642, %v643
  %v645 = fadd float %v634, %v644
  %v646.one = insertelement <4 x float> poison, float %v623, i32 0
  %v646 = shufflevector <4 x float> %v646.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v647 = fmul <4 x float> %v469, %v646
  %v648 = fptrunc <4 x float> %v638 to <4 x bfloat>
  %v649 = and i32 %v1, %v29
  %v650 = ashr i32 %v649, %v6
  %v651 = xor i32 %v650, %v558
  %v652 = xor i32 %v651, %v560
  %v653 = xor i32 %v652, %v563
  %v654 = and i32 %v1, %v10
  %v655 = shl i32 %v654, %v27
  %v656 = xor i32 %v653, %v655
  %v657 = xor i32 %v656, %v568
  %t33.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v657
  %t33.raw = bitcast <4 x bfloat> %v648 to <2 x i32>
  store <2 x i32> %t33.raw, ptr addrspace(3) %t33.at, align 8
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v658 = xor i32 %v564, %v655
  %v659 = xor i32 %v658, %v568
  %v660.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v659
  %v660.raw = load <4 x i32>, ptr addrspace(3) %v660.at, align 16, !alias.scope !5, !noalias !6
  %v660 = bitcast <4 x i32> %v660.raw to <8 x bfloat>
  %v661 = and i32 %v1, %v32
  %v662 = ashr i32 %v661, %v6
  %v663 = xor i32 %v662, %v362
  %v664 = xor i32 %v663, %v363
  %v665 = and i32 %v1, %v34
  %v666 = shl i32 %v665, %v11
  %v667 = xor i32 %v664, %v666
  %v668 = and i32 %v1, %v35
  %v669 = shl i32 %v668, %v27
  %v670 = xor i32 %v667, %v669
  %v671 = shl i32 %v321, %v36
  %v672 = xor i32 %v670, %v671
  %v673 = add i32 %v672, %v3
  %v674.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v673
  %v674.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v674.at), !alias.scope !5, !noalias !6
  %v674 = bitcast <4 x i16> %v674.raw to <4 x bfloat>
  %v675 = xor i32 %v672, %v14
  %v676 = add i32 %v675, %v3
  %v677 = add i32 %v676, %v37
  %v678.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v677
  %v678.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v678.at), !alias.scope !5, !noalias !6
  %v678 = bitcast <4 x i16> %v678.raw to <4 x bfloat>
  %v679 = shufflevector <4 x bfloat> %v674, <4 x bfloat> %v678, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v680.a = bitcast <8 x bfloat> %v679 to <8 x bfloat>
  %v680.b = bitcast <8 x bfloat> %v660 to <8 x bfloat>
  %v680 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v680.a, <8 x bfloat> %v680.b, <4 x float> %v647, i32 0, i32 0, i32 0)
  %v681 = xor i32 %v659, %v0
  %v682.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v681
  %v682.raw = load <4 x i32>, ptr addrspace(3) %v682.at, align 16, !alias.scope !5, !noalias !6
  %v682 = bitcast <4 x i32> %v682.raw to <8 x bfloat>
  %v683 = add i32 %v673, %v38
  %v684.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v683
  %v684.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v684.at), !alias.scope !5, !noalias !6
  %v684 = bitcast <4 x i16> %v684.raw to <4 x bfloat>
  %v685 = add i32 %v676, %v39
  %v686.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v685
  %v686.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v686.at), !alias.scope !5, !noalias !6
  %v686 = bitcast <4 x i16> %v686.raw to <4 x bfloat>
  %v687 = shufflevector <4 x bfloat> %v684, <4 x bfloat> %v686, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v688.a = bitcast <8 x bfloat> %v687 to <8 x bfloat>
  %v688.b = bitcast <8 x bfloat> %v682 to <8 x bfloat>
  %v688 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v688.a, <8 x bfloat> %v688.b, <4 x float> %v680, i32 0, i32 0, i32 0)
  br label %t14.latch
t14.latch:
  %t14.next = add nsw i32 %v464, %v0
  br label %t14.head, !llvm.loop !13
t14.exit:
  %v457 = phi <8 x bfloat> [%v465, %t14.head]
  %v458 = phi <8 x bfloat> [%v466, %t14.head]
  %v459 = phi <8 x bfloat> [%v467, %t14.head]
  %v460 = phi <8 x bfloat> [%v468, %t14.head]
  %v461 = phi <4 x float> [%v469, %t14.head]
  %v462 = phi float [%v470, %t14.head]
  %v463 = phi float [%v471, %t14.head]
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
  %v315 = phi <4 x float> [%v461, %t9.then.end], [%v308, %t9.else.end]
  %v316 = phi float [%v462, %t9.then.end], [%v20, %t9.else.end]
  %v317 = phi float [%v463, %t9.then.end], [%v313, %t9.else.end]
  %v689 = icmp eq i32 %v288, %v6
  br i1 %v689, label %t36.then, label %t36.else
t36.then:
  %v690 = bitcast float %v317 to i32
  %v691 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v690, i32 16415)
  %v692 = bitcast i32 %v691 to float
  %v693 = fadd float %v317, %v692
  %v694 = bitcast float %v693 to i32
  %v695.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v695.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v695.low)
  %v695.own = shl i32 %v695.lane, 2
  %v695.other = xor i32 %v695.own, 128
  %v695 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v695.other, i32 %v694)
  %v696 = bitcast i32 %v695 to float
  %v697 = fadd float %v693, %v696
  %v698 = and i32 %v1, %v22
  %v699 = icmp eq i32 %v698, %v3
  br i1 %v699, label %t37.then, label %t37.else
t37.then:
  %v700 = and i32 %v1, %v32
  %v701 = ashr i32 %v700, %v7
  %v702 = and i32 %v1, %v21
  %v703 = shl i32 %v702, %v7
  %v704 = xor i32 %v701, %v703
  %t38.at = getelementptr inbounds i8, ptr addrspace(3) %v47, i32 %v704
  %t38.raw = bitcast float %v697 to i32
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
  %v705 = and i32 %v1, %v21
  %v706 = shl i32 %v705, %v7
  %v707.at = getelementptr inbounds i8, ptr addrspace(3) %v47, i32 %v706
  %v707.raw = load <4 x i32>, ptr addrspace(3) %v707.at, align 16, !alias.scope !5, !noalias !6
  %v707 = bitcast <4 x i32> %v707.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v708 = shufflevector <4 x float> %v707, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v709 = shufflevector <4 x float> %v707, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v710 = fadd <2 x float> %v708, %v709
  %v711 = extractelement <2 x float> %v710, i32 0
  %v712 = extractelement <2 x float> %v710, i32 1
  %v713 = fadd float %v711, %v712
  %v714 = fcmp ogt float %v713, %v19
  %v715 = call float @llvm.amdgcn.rcp(float %v713)
  %v716 = select i1 %v714, float %v715, float %v19
  %v717.one = insertelement <4 x float> poison, float %v716, i32 0
  %v717 = shufflevector <4 x float> %v717.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v718 = fmul <4 x float> %v315, %v717
  %v719 = add i32 %v299, %v6
  %v720 = mul i32 %v719, %arg.derived.23
  %v721 = fptrunc <4 x float> %v718 to <4 x bfloat>
  %v722 = and i32 %v1, %v29
  %v723 = ashr i32 %v722, %v10
  %v724 = icmp slt i32 %v256, %arg.batch
  %v725 = trunc i64 %arg.out.stride1 to i32
  %v726 = mul i32 %v725, %v10
  %v727 = mul i32 %v705, %v726
  %v728 = sub i32 %v720, %v303
  %v729 = icmp slt i32 %v705, %v728
  %v730 = mul i32 %v723, %v10
  %v731 = add i32 %v727, %v730
  %v732 = sext i32 %v256 to i64
  %v733 = mul i64 %arg.out.stride0, %v23
  %v734 = mul i64 %v732, %v733
  %v735 = sext i32 %v303 to i64
  %v736 = mul i64 %arg.out.stride1, %v23
  %v737 = mul i64 %v735, %v736
  %v738 = add i64 %v734, %v737
  %v739 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v738
  %v740 = select i1 %v724, i32 %v24, i32 %v3
  %v741.wide = zext i32 %v740 to i128
  %v741.size = trunc i128 %v741.wide to i32
  %v741 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v739, i16 0, i32 %v741.size, i32 159744)
  %v742 = select i1 %v729, i32 %v731, i32 %v25
  %t41.raw = bitcast <4 x bfloat> %v721 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t41.raw, ptr addrspace(8) %v741, i32 %v742, i32 0, i32 0)
  br label %t36.then.end
t36.then.end:
  br label %t36.join
t36.else:
  %v743 = add i32 %v51, %v256
  %v744 = add i32 %v299, %v6
  %v745 = mul i32 %v744, %arg.derived.23
  %v746 = and i32 %v1, %v21
  %v747 = and i32 %v1, %v29
  %v748 = ashr i32 %v747, %v10
  %v749 = icmp slt i32 %v743, %arg.derived.36
  %v750 = mul i32 %v746, %v48
  %v751 = sub i32 %v745, %v303
  %v752 = icmp slt i32 %v746, %v751
  %v753 = mul i32 %v748, %v7
  %v754 = add i32 %v750, %v753
  %v755 = sext i32 %v743 to i64
  %v756 = mul i64 %arg.derived.38, %v8
  %v757 = mul i64 %v755, %v756
  %v758 = sext i32 %v303 to i64
  %v759 = mul i64 %v758, %v49
  %v760 = add i64 %v757, %v759
  %v761 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v760
  %v762 = select i1 %v749, i32 %v24, i32 %v3
  %v763.wide = zext i32 %v762 to i128
  %v763.size = trunc i128 %v763.wide to i32
  %v763 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v761, i16 0, i32 %v763.size, i32 159744)
  %v764 = select i1 %v752, i32 %v754, i32 %v25
  %t42.raw = bitcast <4 x float> %v315 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t42.raw, ptr addrspace(8) %v763, i32 %v764, i32 0, i32 0)
  %v765 = icmp eq i32 %v747, %v3
  %v766 = mul i32 %v746, %v7
  %v767 = mul i64 %arg.derived.40, %v8
  %v768 = mul i64 %v755, %v767
  %v769 = mul i64 %v758, %v8
  %v770 = add i64 %v768, %v769
  %v771 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v770
  %v772 = and i1 %v765, %v752
  %v773.wide = zext i32 %v762 to i128
  %v773.size = trunc i128 %v773.wide to i32
  %v773 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v771, i16 0, i32 %v773.size, i32 159744)
  %v774 = select i1 %v772, i32 %v766, i32 %v25
  %t43.raw = bitcast float %v316 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t43.raw, ptr addrspace(8) %v773, i32 %v774, i32 0, i32 0)
  %v775 = bitcast float %v317 to i32
  %v776 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v775, i32 16415)
  %v777 = bitcast i32 %v776 to float
  %v778 = fadd float %v317, %v777
  %v779 = bitcast float %v778 to i32
  %v780.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v780.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v780.low)
  %v780.own = shl i32 %v780.lane, 2
  %v780.other = xor i32 %v780.own, 128
  %v780 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v780.other, i32 %v779)
  %v781 = bitcast i32 %v780 to float
  %v782 = fadd float %v778, %v781
  %v783 = and i32 %v1, %v22
  %v784 = icmp eq i32 %v783, %v3
  br i1 %v784, label %t44.then, label %t44.else
t44.then:
  %v785 = and i32 %v1, %v32
  %v786 = ashr i32 %v785, %v7
  %v787 = shl i32 %v746, %v7
  %v788 = xor i32 %v786, %v787
  %t45.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v788
  %t45.raw = bitcast float %v782 to i32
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
  %v789 = shl i32 %v746, %v7
  %v790.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v789
  %v790.raw = load <4 x i32>, ptr addrspace(3) %v790.at, align 16, !alias.scope !5, !noalias !6
  %v790 = bitcast <4 x i32> %v790.raw to <4 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v791 = shufflevector <4 x float> %v790, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v792 = shufflevector <4 x float> %v790, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v793 = fadd <2 x float> %v791, %v792
  %v794 = extractelement <2 x float> %v793, i32 0
  %v795 = extractelement <2 x float> %v793, i32 1
  %v796 = fadd float %v794, %v795
  %v797 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v770
  %v798.wide = zext i32 %v762 to i128
  %v798.size = trunc i128 %v798.wide to i32
  %v798 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v797, i16 0, i32 %v798.size, i32 159744)
  %t48.raw = bitcast float %v796 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t48.raw, ptr addrspace(8) %v798, i32 %v774, i32 0, i32 0)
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
  %v799 = add i32 %v256, %v6
  %v800 = icmp slt i32 %v799, %v251
  %v801 = icmp slt i32 %v270, %v249
  %v802 = and i1 %v800, %v801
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
