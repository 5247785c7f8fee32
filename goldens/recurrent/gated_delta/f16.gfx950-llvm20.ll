target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_recurrent_gated_delta_f16 = internal addrspace(3) global [5120 x i8] poison, align 1024
define amdgpu_kernel void @recurrent_gated_delta_f16(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k, ptr addrspace(1) %arg.v, ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.b, ptr addrspace(1) %arg.a_log, ptr addrspace(1) %arg.dt_bias, ptr addrspace(1) %arg.state, ptr addrspace(1) %arg.slots, ptr addrspace(1) %arg.starts, ptr addrspace(1) %arg.resumed, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.tokens, i32 %arg.sequences, i32 %arg.heads, i32 %arg.key_heads, i32 %arg.capacity, i32 %arg.derived, i32 %arg.derived.19, i32 %arg.derived.20, i64 %arg.k.stride0, i64 %arg.k.stride1, i64 %arg.q.stride0, i64 %arg.q.stride1, i64 %arg.b.stride0, i64 %arg.a.stride0, i32 %arg.derived.27, ptr addrspace(1) %arg.factors, i64 %arg.derived.29, ptr addrspace(1) %arg.scores, i64 %arg.derived.31, ptr addrspace(1) %arg.solver) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="64,64" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 0 to i32
  %v4 = bitcast i32 32 to i32
  %v5 = bitcast i32 1 to i32
  %v6 = bitcast i32 2 to i32
  %v7 = bitcast i64 4 to i64
  %v8 = bitcast i32 31 to i32
  %v9 = bitcast i64 2 to i64
  %v10 = bitcast i32 96 to i32
  %v11 = bitcast i32 128 to i32
  %v12 = bitcast i32 160 to i32
  %v13 = bitcast i32 192 to i32
  %v14 = bitcast i32 224 to i32
  %v15 = bitcast i32 2147483647 to i32
  %v16 = bitcast i32 -2147483648 to i32
  %v17 = bitcast i32 3216550459 to float
  %v18 = bitcast i32 1065353216 to float
  %v19 = bitcast i32 0 to float
  %v20 = bitcast i32 1069066811 to float
  %v21 = bitcast i32 1051372203 to float
  %v22 = bitcast i32 3204448256 to float
  %v23 = bitcast i32 1015021568 to float
  %v24 = bitcast i32 1060205080 to float
  %v25 = bitcast i32 3262119936 to float
  %v26 = bitcast i32 2147483648 to float
  %v27 = bitcast i32 16 to i32
  %v28 = bitcast i32 8 to i32
  %v29 = bitcast i32 4 to i32
  %v30 = bitcast i32 897988541 to float
  %v31 = bitcast i32 3 to i32
  %v32 = bitcast <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 8, i32 9, i32 10, i32 11, i32 16, i32 17, i32 18, i32 19, i32 24, i32 25, i32 26, i32 27> to <16 x i32>
  %v33 = bitcast i32 12 to i32
  %v34 = bitcast i32 6 to i32
  %v35 = bitcast i32 48 to i32
  %v36 = bitcast i32 5 to i32
  %v37 = bitcast i32 35 to i32
  %v38 = bitcast i32 512 to i32
  %v39 = bitcast i32 1024 to i32
  %v40 = bitcast i32 1536 to i32
  %v41 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16, i32 0
  %v42 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16, i32 128
  %v43 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16, i32 256
  %v44 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16, i32 384
  %v45 = bitcast i64 512 to i64
  %v46 = bitcast i64 128 to i64
  %v47 = bitcast i64 256 to i64
  %v48 = bitcast i64 384 to i64
  %v49 = bitcast i64 2048 to i64
  %v50 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16, i32 1024
  %v51 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16, i32 3072
  %v52 = udiv i32 %v2, %arg.heads
  %v53 = urem i32 %v2, %arg.heads
  %v54 = call i32 @llvm.ctlz(i32 %arg.derived.19, i1 false)
  %v55 = sub i32 %v4, %v54
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v58 = phi i32 [%v3, %t0.entry], [%t0.next, %t0.latch]
  %v59 = phi i32 [%v3, %t0.entry], [%v71, %t0.latch]
  %v60 = phi i32 [%arg.derived, %t0.entry], [%v72, %t0.latch]
  %t0.more = icmp slt i32 %v58, %v55
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v61 = add i32 %v59, %v60
  %v62 = udiv i32 %v61, %v6
  %v63 = sext i32 %v62 to i64
  %v64 = mul i64 %v63, %v7
  %v65 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v64
  %v66.raw = load i32, ptr addrspace(1) %v65, align 4, !invariant.load !7
  %v66 = bitcast i32 %v66.raw to i32
  %v67 = call i32 @llvm.umin(i32 %v66, i32 %arg.tokens)
  %v68 = udiv i32 %v67, %v4
  %v69 = add i32 %v68, %v62
  %v70 = icmp sle i32 %v69, %v52
  %v71 = select i1 %v70, i32 %v62, i32 %v59
  %v72 = select i1 %v70, i32 %v60, i32 %v62
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v58, %v5
  br label %t0.head, !llvm.loop !11
t0.exit:
  %v56 = phi i32 [%v59, %t0.head]
  %v57 = phi i32 [%v60, %t0.head]
  %v73 = call i32 @llvm.amdgcn.readfirstlane(i32 %v56)
  %v74 = sext i32 %v73 to i64
  %v75 = mul i64 %v74, %v7
  %v76 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v75
  %v77.raw = load i32, ptr addrspace(1) %v76, align 4, !invariant.load !7
  %v77 = bitcast i32 %v77.raw to i32
  %v78 = call i32 @llvm.amdgcn.readfirstlane(i32 %v77)
  %v79 = call i32 @llvm.smax(i32 %v78, i32 %v3)
  %v80 = call i32 @llvm.smin(i32 %v79, i32 %arg.tokens)
  %v81 = add i32 %v73, %v5
  %v82 = sext i32 %v81 to i64
  %v83 = mul i64 %v82, %v7
  %v84 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v83
  %v85.raw = load i32, ptr addrspace(1) %v84, align 4, !invariant.load !7
  %v85 = bitcast i32 %v85.raw to i32
  %v86 = call i32 @llvm.amdgcn.readfirstlane(i32 %v85)
  %v87 = call i32 @llvm.smax(i32 %v86, i32 %v80)
  %v88 = call i32 @llvm.smin(i32 %v87, i32 %arg.tokens)
  %v89 = udiv i32 %v80, %v4
  %v90 = add i32 %v89, %v73
  %v91 = sub i32 %v52, %v90
  %v92 = sub i32 %v88, %v80
  %v93 = add i32 %v92, %v8
  %v94 = udiv i32 %v93, %v4
  %v95 = icmp ult i32 %v91, %v94
  %v96 = mul i32 %v91, %v4
  %v97 = add i32 %v80, %v96
  %v98 = select i1 %v95, i32 %v97, i32 %v88
  %v99 = icmp slt i32 %v98, %v88
  %v100 = getelementptr i8, ptr addrspace(1) %arg.slots, i64 %v75
  %v101.raw = load i32, ptr addrspace(1) %v100, align 4, !invariant.load !7
  %v101 = bitcast i32 %v101.raw to i32
  %v102 = call i32 @llvm.amdgcn.readfirstlane(i32 %v101)
  %v103 = icmp ult i32 %v102, %arg.capacity
  %v104 = and i1 %v99, %v103
  br i1 %v104, label %t1.then, label %t1.else
t1.then:
  %v105 = udiv i32 %v53, %arg.derived.20
  %v106 = and i32 %v1, %v8
  %v107 = and i32 %v1, %v4
  %v108 = ashr i32 %v107, %v6
  %v109 = trunc i64 %arg.k.stride0 to i32
  %v110 = mul i32 %v109, %v6
  %v111 = mul i32 %v106, %v110
  %v112 = sub i32 %v88, %v98
  %v113 = icmp slt i32 %v106, %v112
  %v114 = icmp slt i32 %v105, %arg.key_heads
  %v115 = mul i32 %v108, %v6
  %v116 = add i32 %v111, %v115
  %v117 = sext i32 %v98 to i64
  %v118 = mul i64 %arg.k.stride0, %v9
  %v119 = mul i64 %v117, %v118
  %v120 = sext i32 %v105 to i64
  %v121 = mul i64 %arg.k.stride1, %v9
  %v122 = mul i64 %v120, %v121
  %v123 = add i64 %v119, %v122
  %v124 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v123
  %v125 = add i32 %v116, %v4
  %v126 = add i32 %v116, %v0
  %v127 = add i32 %v116, %v10
  %v128 = add i32 %v116, %v11
  %v129 = add i32 %v116, %v12
  %v130 = add i32 %v116, %v13
  %v131 = add i32 %v116, %v14
  %v132 = select i1 %v114, i32 %v15, i32 %v3
  %v133.wide = zext i32 %v132 to i128
  %v133.size = trunc i128 %v133.wide to i32
  %v133 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v124, i16 0, i32 %v133.size, i32 159744)
  %v134 = select i1 %v113, i32 %v116, i32 %v16
  %v135.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v133, i32 %v134, i32 0, i32 0)
  %v135 = bitcast <4 x i32> %v135.raw to <8 x half>
  %v136 = select i1 %v113, i32 %v125, i32 %v16
  %v137.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v133, i32 %v136, i32 0, i32 0)
  %v137 = bitcast <4 x i32> %v137.raw to <8 x half>
  %v138 = select i1 %v113, i32 %v126, i32 %v16
  %v139.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v133, i32 %v138, i32 0, i32 0)
  %v139 = bitcast <4 x i32> %v139.raw to <8 x half>
  %v140 = select i1 %v113, i32 %v127, i32 %v16
  %v141.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v133, i32 %v140, i32 0, i32 0)
  %v141 = bitcast <4 x i32> %v141.raw to <8 x half>
  %v142 = select i1 %v113, i32 %v128, i32 %v16
  %v143.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v133, i32 %v142, i32 0, i32 0)
  %v143 = bitcast <4 x i32> %v143.raw to <8 x half>
  %v144 = select i1 %v113, i32 %v129, i32 %v16
  %v145.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v133, i32 %v144, i32 0, i32 0)
  %v145 = bitcast <4 x i32> %v145.raw to <8 x half>
  %v146 = select i1 %v113, i32 %v130, i32 %v16
  %v147.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v133, i32 %v146, i32 0, i32 0)
  %v147 = bitcast <4 x i32> %v147.raw to <8 x half>
  %v148 = select i1 %v113, i32 %v131, i32 %v16
  %v149.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v133, i32 %v148, i32 0, i32 0)
  %v149 = bitcast <4 x i32> %v149.raw to <8 x half>
  %v150 = trunc i64 %arg.q.stride0 to i32
  %v151 = mul i32 %v150, %v6
  %v152 = mul i32 %v106, %v151
  %v153 = add i32 %v152, %v115
  %v154 = mul i64 %arg.q.stride0, %v9
  %v155 = mul i64 %v117, %v154
  %v156 = mul i64 %arg.q.stride1, %v9
  %v157 = mul i64 %v120, %v156
  %v158 = add i64 %v155, %v157
  %v159 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v158
  %v160 = add i32 %v153, %v4
  %v161 = add i32 %v153, %v0
  %v162 = add i32 %v153, %v10
  %v163 = add i32 %v153, %v11
  %v164 = add i32 %v153, %v12
  %v165 = add i32 %v153, %v13
  %v166 = add i32 %v153, %v14
  %v167.wide = zext i32 %v132 to i128
  %v167.size = trunc i128 %v167.wide to i32
  %v167 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v159, i16 0, i32 %v167.size, i32 159744)
  %v168 = select i1 %v113, i32 %v153, i32 %v16
  %v169.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v167, i32 %v168, i32 0, i32 0)
  %v169 = bitcast <4 x i32> %v169.raw to <8 x half>
  %v170 = select i1 %v113, i32 %v160, i32 %v16
  %v171.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v167, i32 %v170, i32 0, i32 0)
  %v171 = bitcast <4 x i32> %v171.raw to <8 x half>
  %v172 = select i1 %v113, i32 %v161, i32 %v16
  %v173.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v167, i32 %v172, i32 0, i32 0)
  %v173 = bitcast <4 x i32> %v173.raw to <8 x half>
  %v174 = select i1 %v113, i32 %v162, i32 %v16
  %v175.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v167, i32 %v174, i32 0, i32 0)
  %v175 = bitcast <4 x i32> %v175.raw to <8 x half>
  %v176 = select i1 %v113, i32 %v163, i32 %v16
  %v177.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v167, i32 %v176, i32 0, i32 0)
  %v177 = bitcast <4 x i32> %v177.raw to <8 x half>
  %v178 = select i1 %v113, i32 %v164, i32 %v16
  %v179.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v167, i32 %v178, i32 0, i32 0)
  %v179 = bitcast <4 x i32> %v179.raw to <8 x half>
  %v180 = select i1 %v113, i32 %v165, i32 %v16
  %v181.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v167, i32 %v180, i32 0, i32 0)
  %v181 = bitcast <4 x i32> %v181.raw to <8 x half>
  %v182 = select i1 %v113, i32 %v166, i32 %v16
  %v183.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v167, i32 %v182, i32 0, i32 0)
  %v183 = bitcast <4 x i32> %v183.raw to <8 x half>
  %v184 = trunc i64 %arg.b.stride0 to i32
  %v185 = mul i32 %v184, %v6
  %v186 = mul i32 %v106, %v185
  %v187 = icmp slt i32 %v53, %arg.heads
  %v188 = mul i64 %arg.b.stride0, %v9
  %v189 = mul i64 %v117, %v188
  %v190 = sext i32 %v53 to i64
  %v191 = mul i64 %v190, %v9
  %v192 = add i64 %v189, %v191
  %v193 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v192
  %v194 = select i1 %v187, i32 %v15, i32 %v3
  %v195.wide = zext i32 %v194 to i128
  %v195.size = trunc i128 %v195.wide to i32
  %v195 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v193, i16 0, i32 %v195.size, i32 159744)
  %v196 = select i1 %v113, i32 %v186, i32 %v16
  %v197.raw = call i16 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v195, i32 %v196, i32 0, i32 0)
  %v197 = bitcast i16 %v197.raw to half
  %v198 = fpext half %v197 to float
  %v199 = fmul float %v198, %v17
  %v200 = call float @llvm.amdgcn.exp2(float %v199)
  %v201 = fadd float %v200, %v18
  %v202 = call float @llvm.amdgcn.rcp(float %v201)
  %v203 = trunc i64 %arg.a.stride0 to i32
  %v204 = mul i32 %v203, %v6
  %v205 = mul i32 %v106, %v204
  %v206 = mul i64 %arg.a.stride0, %v9
  %v207 = mul i64 %v117, %v206
  %v208 = add i64 %v207, %v191
  %v209 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v208
  %v210.wide = zext i32 %v194 to i128
  %v210.size = trunc i128 %v210.wide to i32
  %v210 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v209, i16 0, i32 %v210.size, i32 159744)
  %v211 = select i1 %v113, i32 %v205, i32 %v16
  %v212.raw = call i16 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v210, i32 %v211, i32 0, i32 0)
  %v212 = bitcast i16 %v212.raw to half
  %v213 = fpext half %v212 to float
  %v214 = mul i64 %v190, %v7
  %v215 = getelementptr i8, ptr addrspace(1) %arg.dt_bias, i64 %v214
  %v216.raw = load i32, ptr addrspace(1) %v215, align 4, !invariant.load !7
  %v216 = bitcast i32 %v216.raw to float
  %v217 = fadd float %v213, %v216
  %v218 = getelementptr i8, ptr addrspace(1) %arg.a_log, i64 %v214
  %v219.raw = load i32, ptr addrspace(1) %v218, align 4, !invariant.load !7
  %v219 = bitcast i32 %v219.raw to float
  %v220 = fmul float %v219, %v20
  %v221 = call float @llvm.amdgcn.exp2(float %v220)
  %v222 = call float @llvm.fabs(float %v217)
  %v223 = fneg float %v222
  %v224 = fmul float %v223, %v20
  %v225 = call float @llvm.amdgcn.exp2(float %v224)
  %v226 = call float @llvm.fma(float %v225, float %v21, float %v22)
  %v227 = call float @llvm.fma(float %v225, float %v226, float %v18)
  %v228 = fmul float %v225, %v227
  %v229 = call float @llvm.maxnum(float %v217, float %v19)
  %v230 = fcmp olt float %v225, %v23
  %v231 = fadd float %v225, %v18
  %v232 = call float @llvm.amdgcn.log(float %v231)
  %v233 = fmul float %v232, %v24
  %v234 = select i1 %v230, float %v228, float %v233
  %v235 = fadd float %v229, %v234
  %v236 = fmul float %v221, %v17
  %v237 = fmul float %v235, %v236
  %v238 = add i32 %v106, %v98
  %v239 = add i32 %v238, %v3
  %v240 = icmp slt i32 %v239, %v88
  %v241 = fcmp olt float %v237, %v25
  %v242 = select i1 %v241, float %v25, float %v237
  %v243 = select i1 %v240, float %v242, float %v19
  %v244 = bitcast float %v243 to i32
  %v245 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v244, i32 177, i32 15, i32 15, i1 true)
  %v246 = bitcast i32 %v245 to float
  %v247 = fadd float %v243, %v246
  %v248 = bitcast float %v247 to i32
  %v249 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v248, i32 78, i32 15, i32 15, i1 true)
  %v250 = bitcast i32 %v249 to float
  %v251 = fadd float %v247, %v250
  %v252 = bitcast float %v251 to i32
  %v253 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v252, i32 4127)
  %v254 = bitcast i32 %v253 to float
  %v255 = fadd float %v251, %v254
  %v256 = bitcast float %v255 to i32
  %v257 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v256, i32 296, i32 15, i32 15, i1 true)
  %v258 = bitcast i32 %v257 to float
  %v259 = fadd float %v255, %v258
  %v260 = bitcast float %v259 to i32
  %v261 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v260, i32 16415)
  %v262 = bitcast i32 %v261 to float
  %v263 = and i32 %v1, %v27
  %v264 = icmp ne i32 %v263, %v3
  %v265 = fadd float %v26, %v262
  %v266 = select i1 %v264, float %v265, float %v26
  %v267 = and i32 %v1, %v28
  %v268 = icmp ne i32 %v267, %v3
  %v269 = fadd float %v266, %v258
  %v270 = select i1 %v268, float %v269, float %v266
  %v271 = and i32 %v1, %v29
  %v272 = icmp ne i32 %v271, %v3
  %v273 = fadd float %v270, %v254
  %v274 = select i1 %v272, float %v273, float %v270
  %v275 = and i32 %v1, %v6
  %v276 = icmp ne i32 %v275, %v3
  %v277 = fadd float %v274, %v250
  %v278 = select i1 %v276, float %v277, float %v274
  %v279 = and i32 %v1, %v5
  %v280 = icmp ne i32 %v279, %v3
  %v281 = fadd float %v278, %v246
  %v282 = select i1 %v280, float %v281, float %v278
  %v283 = fadd float %v282, %v243
  %v284 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v244, i32 177, i32 15, i32 15, i1 true)
  %v285 = bitcast i32 %v284 to float
  %v286 = fadd float %v243, %v285
  %v287 = bitcast float %v286 to i32
  %v288 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v287, i32 78, i32 15, i32 15, i1 true)
  %v289 = bitcast i32 %v288 to float
  %v290 = fadd float %v286, %v289
  %v291 = bitcast float %v290 to i32
  %v292 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v291, i32 4127)
  %v293 = bitcast i32 %v292 to float
  %v294 = fadd float %v290, %v293
  %v295 = bitcast float %v294 to i32
  %v296 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v295, i32 296, i32 15, i32 15, i1 true)
  %v297 = bitcast i32 %v296 to float
  %v298 = fadd float %v294, %v297
  %v299 = bitcast float %v298 to i32
  %v300 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v299, i32 16415)
  %v301 = bitcast i32 %v300 to float
  %v302 = fadd float %v298, %v301
  %v303 = fpext <8 x half> %v135 to <8 x float>
  %v304 = fpext <8 x half> %v137 to <8 x float>
  %v305 = fpext <8 x half> %v139 to <8 x float>
  %v306 = fpext <8 x half> %v141 to <8 x float>
  %v307 = fpext <8 x half> %v143 to <8 x float>
  %v308 = fpext <8 x half> %v145 to <8 x float>
  %v309 = fpext <8 x half> %v147 to <8 x float>
  %v310 = fpext <8 x half> %v149 to <8 x float>
  %v311 = shufflevector <8 x float> %v303, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v312 = fmul <4 x float> %v311, %v311
  %v313 = shufflevector <8 x float> %v303, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v314 = call <4 x float> @llvm.fma(<4 x float> %v313, <4 x float> %v313, <4 x float> %v312)
  %v315 = shufflevector <8 x float> %v304, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v316 = call <4 x float> @llvm.fma(<4 x float> %v315, <4 x float> %v315, <4 x float> %v314)
  %v317 = shufflevector <8 x float> %v304, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v318 = call <4 x float> @llvm.fma(<4 x float> %v317, <4 x float> %v317, <4 x float> %v316)
  %v319 = shufflevector <8 x float> %v305, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v320 = call <4 x float> @llvm.fma(<4 x float> %v319, <4 x float> %v319, <4 x float> %v318)
  %v321 = shufflevector <8 x float> %v305, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v322 = call <4 x float> @llvm.fma(<4 x float> %v321, <4 x float> %v321, <4 x float> %v320)
  %v323 = shufflevector <8 x float> %v306, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v324 = call <4 x float> @llvm.fma(<4 x float> %v323, <4 x float> %v323, <4 x float> %v322)
  %v325 = shufflevector <8 x float> %v306, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v326 = call <4 x float> @llvm.fma(<4 x float> %v325, <4 x float> %v325, <4 x float> %v324)
  %v327 = shufflevector <8 x float> %v307, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v328 = call <4 x float> @llvm.fma(<4 x float> %v327, <4 x float> %v327, <4 x float> %v326)
  %v329 = shufflevector <8 x float> %v307, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v330 = call <4 x float> @llvm.fma(<4 x float> %v329, <4 x float> %v329, <4 x float> %v328)
  %v331 = shufflevector <8 x float> %v308, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v332 = call <4 x float> @llvm.fma(<4 x float> %v331, <4 x float> %v331, <4 x float> %v330)
  %v333 = shufflevector <8 x float> %v308, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v334 = call <4 x float> @llvm.fma(<4 x float> %v333, <4 x float> %v333, <4 x float> %v332)
  %v335 = shufflevector <8 x float> %v309, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v336 = call <4 x float> @llvm.fma(<4 x float> %v335, <4 x float> %v335, <4 x float> %v334)
  %v337 = shufflevector <8 x float> %v309, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v338 = call <4 x float> @llvm.fma(<4 x float> %v337, <4 x float> %v337, <4 x float> %v336)
  %v339 = shufflevector <8 x float> %v310, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v340 = call <4 x float> @llvm.fma(<4 x float> %v339, <4 x float> %v339, <4 x float> %v338)
  %v341 = shufflevector <8 x float> %v310, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v342 = call <4 x float> @llvm.fma(<4 x float> %v341, <4 x float> %v341, <4 x float> %v340)
  %v343 = shufflevector <4 x float> %v342, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v344 = shufflevector <4 x float> %v342, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v345 = fadd <2 x float> %v343, %v344
  %v346 = extractelement <2 x float> %v345, i32 0
  %v347 = extractelement <2 x float> %v345, i32 1
  %v348 = fadd float %v346, %v347
  %v349 = bitcast float %v348 to i32
  %v350.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v350.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v350.low)
  %v350.own = shl i32 %v350.lane, 2
  %v350.other = xor i32 %v350.own, 128
  %v350 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v350.other, i32 %v349)
  %v351 = bitcast i32 %v350 to float
  %v352 = fadd float %v348, %v351
  %v353 = fadd float %v352, %v30
  %v354 = call float @llvm.amdgcn.rsq(float %v353)
  %v355 = icmp eq i32 %v107, %v3
  br i1 %v355, label %t2.then, label %t2.else
t2.then:
  %v356 = shl i32 %v106, %v6
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v356
  %t3.raw = bitcast float %v354 to i32
  store i32 %t3.raw, ptr addrspace(3) %t3.at, align 4
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v357 = fpext <8 x half> %v169 to <8 x float>
  %v358 = fpext <8 x half> %v171 to <8 x float>
  %v359 = fpext <8 x half> %v173 to <8 x float>
  %v360 = fpext <8 x half> %v175 to <8 x float>
  %v361 = fpext <8 x half> %v177 to <8 x float>
  %v362 = fpext <8 x half> %v179 to <8 x float>
  %v363 = fpext <8 x half> %v181 to <8 x float>
  %v364 = fpext <8 x half> %v183 to <8 x float>
  %v365 = shufflevector <8 x float> %v357, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v366 = fmul <4 x float> %v365, %v365
  %v367 = shufflevector <8 x float> %v357, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v368 = call <4 x float> @llvm.fma(<4 x float> %v367, <4 x float> %v367, <4 x float> %v366)
  %v369 = shufflevector <8 x float> %v358, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v370 = call <4 x float> @llvm.fma(<4 x float> %v369, <4 x float> %v369, <4 x float> %v368)
  %v371 = shufflevector <8 x float> %v358, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v372 = call <4 x float> @llvm.fma(<4 x float> %v371, <4 x float> %v371, <4 x float> %v370)
  %v373 = shufflevector <8 x float> %v359, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v374 = call <4 x float> @llvm.fma(<4 x float> %v373, <4 x float> %v373, <4 x float> %v372)
  %v375 = shufflevector <8 x float> %v359, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v376 = call <4 x float> @llvm.fma(<4 x float> %v375, <4 x float> %v375, <4 x float> %v374)
  %v377 = shufflevector <8 x float> %v360, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v378 = call <4 x float> @llvm.fma(<4 x float> %v377, <4 x float> %v377, <4 x float> %v376)
  %v379 = shufflevector <8 x float> %v360, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v380 = call <4 x float> @llvm.fma(<4 x float> %v379, <4 x float> %v379, <4 x float> %v378)
  %v381 = shufflevector <8 x float> %v361, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v382 = call <4 x float> @llvm.fma(<4 x float> %v381, <4 x float> %v381, <4 x float> %v380)
  %v383 = shufflevector <8 x float> %v361, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v384 = call <4 x float> @llvm.fma(<4 x float> %v383, <4 x float> %v383, <4 x float> %v382)
  %v385 = shufflevector <8 x float> %v362, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v386 = call <4 x float> @llvm.fma(<4 x float> %v385, <4 x float> %v385, <4 x float> %v384)
  %v387 = shufflevector <8 x float> %v362, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v388 = call <4 x float> @llvm.fma(<4 x float> %v387, <4 x float> %v387, <4 x float> %v386)
  %v389 = shufflevector <8 x float> %v363, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v390 = call <4 x float> @llvm.fma(<4 x float> %v389, <4 x float> %v389, <4 x float> %v388)
  %v391 = shufflevector <8 x float> %v363, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v392 = call <4 x float> @llvm.fma(<4 x float> %v391, <4 x float> %v391, <4 x float> %v390)
  %v393 = shufflevector <8 x float> %v364, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v394 = call <4 x float> @llvm.fma(<4 x float> %v393, <4 x float> %v393, <4 x float> %v392)
  %v395 = shufflevector <8 x float> %v364, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v396 = call <4 x float> @llvm.fma(<4 x float> %v395, <4 x float> %v395, <4 x float> %v394)
  %v397 = shufflevector <4 x float> %v396, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v398 = shufflevector <4 x float> %v396, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v399 = fadd <2 x float> %v397, %v398
  %v400 = extractelement <2 x float> %v399, i32 0
  %v401 = extractelement <2 x float> %v399, i32 1
  %v402 = fadd float %v400, %v401
  %v403 = bitcast float %v402 to i32
  %v404.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v404.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v404.low)
  %v404.own = shl i32 %v404.lane, 2
  %v404.other = xor i32 %v404.own, 128
  %v404 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v404.other, i32 %v403)
  %v405 = bitcast i32 %v404 to float
  %v406 = fadd float %v402, %v405
  %v407 = fadd float %v406, %v30
  %v408 = call float @llvm.amdgcn.rsq(float %v407)
  br i1 %v355, label %t4.then, label %t4.else
t4.then:
  %v409 = shl i32 %v106, %v6
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v409
  %t5.raw = bitcast float %v408 to i32
  store i32 %t5.raw, ptr addrspace(3) %t5.at, align 4
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  br i1 %v355, label %t6.then, label %t6.else
t6.then:
  %v410 = shl i32 %v106, %v6
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v410
  %t7.raw = bitcast float %v202 to i32
  store i32 %t7.raw, ptr addrspace(3) %t7.at, align 4
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v411 = add i32 %v106, %v3
  %v412 = ashr i32 %v107, %v31
  %v413.one = insertelement <8 x i32> poison, i32 %v412, i32 0
  %v413 = shufflevector <8 x i32> %v413.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v414 = shufflevector <16 x i32> %v32, <16 x i32> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v415 = shufflevector <16 x i32> %v32, <16 x i32> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v416 = add <8 x i32> %v413, %v414
  %v417 = add <8 x i32> %v413, %v415
  br i1 %v355, label %t8.then, label %t8.else
t8.then:
  %v418 = shl i32 %v106, %v6
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v418
  %t9.raw = bitcast float %v283 to i32
  store i32 %t9.raw, ptr addrspace(3) %t9.at, align 4
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v419.one = insertelement <16 x float> poison, float %v19, i32 0
  %v419 = shufflevector <16 x float> %v419.one, <16 x float> poison, <16 x i32> zeroinitializer
  %v420.a = bitcast <8 x half> %v135 to <8 x half>
  %v420.b = bitcast <8 x half> %v135 to <8 x half>
  %v420 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v420.a, <8 x half> %v420.b, <16 x float> %v419, i32 0, i32 0, i32 0)
  %v421.a = bitcast <8 x half> %v137 to <8 x half>
  %v421.b = bitcast <8 x half> %v137 to <8 x half>
  %v421 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v421.a, <8 x half> %v421.b, <16 x float> %v420, i32 0, i32 0, i32 0)
  %v422.a = bitcast <8 x half> %v139 to <8 x half>
  %v422.b = bitcast <8 x half> %v139 to <8 x half>
  %v422 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v422.a, <8 x half> %v422.b, <16 x float> %v421, i32 0, i32 0, i32 0)
  %v423.a = bitcast <8 x half> %v141 to <8 x half>
  %v423.b = bitcast <8 x half> %v141 to <8 x half>
  %v423 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v423.a, <8 x half> %v423.b, <16 x float> %v422, i32 0, i32 0, i32 0)
  %v424.a = bitcast <8 x half> %v143 to <8 x half>
  %v424.b = bitcast <8 x half> %v143 to <8 x half>
  %v424 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v424.a, <8 x half> %v424.b, <16 x float> %v423, i32 0, i32 0, i32 0)
  %v425.a = bitcast <8 x half> %v145 to <8 x half>
  %v425.b = bitcast <8 x half> %v145 to <8 x half>
  %v425 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v425.a, <8 x half> %v425.b, <16 x float> %v424, i32 0, i32 0, i32 0)
  %v426.a = bitcast <8 x half> %v147 to <8 x half>
  %v426.b = bitcast <8 x half> %v147 to <8 x half>
  %v426 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v426.a, <8 x half> %v426.b, <16 x float> %v425, i32 0, i32 0, i32 0)
  %v427.a = bitcast <8 x half> %v149 to <8 x half>
  %v427.b = bitcast <8 x half> %v149 to <8 x half>
  %v427 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v427.a, <8 x half> %v427.b, <16 x float> %v426, i32 0, i32 0, i32 0)
  %v428.a = bitcast <8 x half> %v135 to <8 x half>
  %v428.b = bitcast <8 x half> %v169 to <8 x half>
  %v428 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v428.a, <8 x half> %v428.b, <16 x float> %v419, i32 0, i32 0, i32 0)
  %v429.a = bitcast <8 x half> %v137 to <8 x half>
  %v429.b = bitcast <8 x half> %v171 to <8 x half>
  %v429 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v429.a, <8 x half> %v429.b, <16 x float> %v428, i32 0, i32 0, i32 0)
  %v430.a = bitcast <8 x half> %v139 to <8 x half>
  %v430.b = bitcast <8 x half> %v173 to <8 x half>
  %v430 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v430.a, <8 x half> %v430.b, <16 x float> %v429, i32 0, i32 0, i32 0)
  %v431.a = bitcast <8 x half> %v141 to <8 x half>
  %v431.b = bitcast <8 x half> %v175 to <8 x half>
  %v431 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v431.a, <8 x half> %v431.b, <16 x float> %v430, i32 0, i32 0, i32 0)
  %v432.a = bitcast <8 x half> %v143 to <8 x half>
  %v432.b = bitcast <8 x half> %v177 to <8 x half>
  %v432 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v432.a, <8 x half> %v432.b, <16 x float> %v431, i32 0, i32 0, i32 0)
  %v433.a = bitcast <8 x half> %v145 to <8 x half>
  %v433.b = bitcast <8 x half> %v179 to <8 x half>
  %v433 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v433.a, <8 x half> %v433.b, <16 x float> %v432, i32 0, i32 0, i32 0)
  %v434.a = bitcast <8 x half> %v147 to <8 x half>
  %v434.b = bitcast <8 x half> %v181 to <8 x half>
  %v434 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v434.a, <8 x half> %v434.b, <16 x float> %v433, i32 0, i32 0, i32 0)
  %v435.a = bitcast <8 x half> %v149 to <8 x half>
  %v435.b = bitcast <8 x half> %v183 to <8 x half>
  %v435 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v435.a, <8 x half> %v435.b, <16 x float> %v434, i32 0, i32 0, i32 0)
  %v436 = ashr i32 %v107, %v5
  %v437.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v436
  %v437.raw = load <4 x i32>, ptr addrspace(3) %v437.at, align 16, !alias.scope !5, !noalias !6
  %v437 = bitcast <4 x i32> %v437.raw to <4 x float>
  %v438 = add i32 %v436, %v4
  %v439.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v438
  %v439.raw = load <4 x i32>, ptr addrspace(3) %v439.at, align 16, !alias.scope !5, !noalias !6
  %v439 = bitcast <4 x i32> %v439.raw to <4 x float>
  %v440 = add i32 %v436, %v0
  %v441.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v440
  %v441.raw = load <4 x i32>, ptr addrspace(3) %v441.at, align 16, !alias.scope !5, !noalias !6
  %v441 = bitcast <4 x i32> %v441.raw to <4 x float>
  %v442 = add i32 %v436, %v10
  %v443.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v442
  %v443.raw = load <4 x i32>, ptr addrspace(3) %v443.at, align 16, !alias.scope !5, !noalias !6
  %v443 = bitcast <4 x i32> %v443.raw to <4 x float>
  %v444 = shl i32 %v106, %v6
  %v445.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v444
  %v445.raw = load i32, ptr addrspace(3) %v445.at, align 4, !alias.scope !5, !noalias !6
  %v445 = bitcast i32 %v445.raw to float
  %v446.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v436
  %v446.raw = load <4 x i32>, ptr addrspace(3) %v446.at, align 16, !alias.scope !5, !noalias !6
  %v446 = bitcast <4 x i32> %v446.raw to <4 x float>
  %v447.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v438
  %v447.raw = load <4 x i32>, ptr addrspace(3) %v447.at, align 16, !alias.scope !5, !noalias !6
  %v447 = bitcast <4 x i32> %v447.raw to <4 x float>
  %v448.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v440
  %v448.raw = load <4 x i32>, ptr addrspace(3) %v448.at, align 16, !alias.scope !5, !noalias !6
  %v448 = bitcast <4 x i32> %v448.raw to <4 x float>
  %v449.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v442
  %v449.raw = load <4 x i32>, ptr addrspace(3) %v449.at, align 16, !alias.scope !5, !noalias !6
  %v449 = bitcast <4 x i32> %v449.raw to <4 x float>
  %v450.one = insertelement <8 x float> poison, float %v445, i32 0
  %v450 = shufflevector <8 x float> %v450.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v451 = shufflevector <4 x float> %v446, <4 x float> %v447, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v452 = shufflevector <4 x float> %v448, <4 x float> %v449, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v453 = fsub <8 x float> %v450, %v451
  %v454 = fsub <8 x float> %v450, %v452
  %v455.l0.o0 = extractelement <8 x float> %v453, i32 0
  %v455.l0 = call float @llvm.amdgcn.exp2(float %v455.l0.o0)
  %v455.l1.o0 = extractelement <8 x float> %v453, i32 1
  %v455.l1 = call float @llvm.amdgcn.exp2(float %v455.l1.o0)
  %v455.l2.o0 = extractelement <8 x float> %v453, i32 2
  %v455.l2 = call float @llvm.amdgcn.exp2(float %v455.l2.o0)
  %v455.l3.o0 = extractelement <8 x float> %v453, i32 3
  %v455.l3 = call float @llvm.amdgcn.exp2(float %v455.l3.o0)
  %v455.l4.o0 = extractelement <8 x float> %v453, i32 4
  %v455.l4 = call float @llvm.amdgcn.exp2(float %v455.l4.o0)
  %v455.l5.o0 = extractelement <8 x float> %v453, i32 5
  %v455.l5 = call float @llvm.amdgcn.exp2(float %v455.l5.o0)
  %v455.l6.o0 = extractelement <8 x float> %v453, i32 6
  %v455.l6 = call float @llvm.amdgcn.exp2(float %v455.l6.o0)
  %v455.l7.o0 = extractelement <8 x float> %v453, i32 7
  %v455.l7 = call float @llvm.amdgcn.exp2(float %v455.l7.o0)
  %v455.p0 = insertelement <8 x float> poison, float %v455.l0, i32 0
  %v455.p1 = insertelement <8 x float> %v455.p0, float %v455.l1, i32 1
  %v455.p2 = insertelement <8 x float> %v455.p1, float %v455.l2, i32 2
  %v455.p3 = insertelement <8 x float> %v455.p2, float %v455.l3, i32 3
  %v455.p4 = insertelement <8 x float> %v455.p3, float %v455.l4, i32 4
  %v455.p5 = insertelement <8 x float> %v455.p4, float %v455.l5, i32 5
  %v455.p6 = insertelement <8 x float> %v455.p5, float %v455.l6, i32 6
  %v455 = insertelement <8 x float> %v455.p6, float %v455.l7, i32 7
  %v456.l0.o0 = extractelement <8 x float> %v454, i32 0
  %v456.l0 = call float @llvm.amdgcn.exp2(float %v456.l0.o0)
  %v456.l1.o0 = extractelement <8 x float> %v454, i32 1
  %v456.l1 = call float @llvm.amdgcn.exp2(float %v456.l1.o0)
  %v456.l2.o0 = extractelement <8 x float> %v454, i32 2
  %v456.l2 = call float @llvm.amdgcn.exp2(float %v456.l2.o0)
  %v456.l3.o0 = extractelement <8 x float> %v454, i32 3
  %v456.l3 = call float @llvm.amdgcn.exp2(float %v456.l3.o0)
  %v456.l4.o0 = extractelement <8 x float> %v454, i32 4
  %v456.l4 = call float @llvm.amdgcn.exp2(float %v456.l4.o0)
  %v456.l5.o0 = extractelement <8 x float> %v454, i32 5
  %v456.l5 = call float @llvm.amdgcn.exp2(float %v456.l5.o0)
  %v456.l6.o0 = extractelement <8 x float> %v454, i32 6
  %v456.l6 = call float @llvm.amdgcn.exp2(float %v456.l6.o0)
  %v456.l7.o0 = extractelement <8 x float> %v454, i32 7
  %v456.l7 = call float @llvm.amdgcn.exp2(float %v456.l7.o0)
  %v456.p0 = insertelement <8 x float> poison, float %v456.l0, i32 0
  %v456.p1 = insertelement <8 x float> %v456.p0, float %v456.l1, i32 1
  %v456.p2 = insertelement <8 x float> %v456.p1, float %v456.l2, i32 2
  %v456.p3 = insertelement <8 x float> %v456.p2, float %v456.l3, i32 3
  %v456.p4 = insertelement <8 x float> %v456.p3, float %v456.l4, i32 4
  %v456.p5 = insertelement <8 x float> %v456.p4, float %v456.l5, i32 5
  %v456.p6 = insertelement <8 x float> %v456.p5, float %v456.l6, i32 6
  %v456 = insertelement <8 x float> %v456.p6, float %v456.l7, i32 7
  %v457 = shufflevector <4 x float> %v437, <4 x float> %v439, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v458 = shufflevector <4 x float> %v441, <4 x float> %v443, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v459 = fmul <8 x float> %v457, %v455
  %v460 = fmul <8 x float> %v458, %v456
  %v461 = shufflevector <16 x float> %v427, <16 x float> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v462 = shufflevector <16 x float> %v427, <16 x float> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v463 = fmul <8 x float> %v461, %v459
  %v464 = fmul <8 x float> %v462, %v460
  %v465.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v444
  %v465.raw = load i32, ptr addrspace(3) %v465.at, align 4, !alias.scope !5, !noalias !6
  %v465 = bitcast i32 %v465.raw to float
  %v466.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v444
  %v466.raw = load i32, ptr addrspace(3) %v466.at, align 4, !alias.scope !5, !noalias !6
  %v466 = bitcast i32 %v466.raw to float
  %v467 = fmul float %v465, %v466
  %v468.one = insertelement <8 x float> poison, float %v467, i32 0
  %v468 = shufflevector <8 x float> %v468.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v469 = fmul <8 x float> %v463, %v468
  %v470 = fmul <8 x float> %v464, %v468
  %v471 = shufflevector <16 x float> %v435, <16 x float> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v472 = shufflevector <16 x float> %v435, <16 x float> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v473 = fmul <8 x float> %v471, %v459
  %v474 = fmul <8 x float> %v472, %v460
  %v475.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v444
  %v475.raw = load i32, ptr addrspace(3) %v475.at, align 4, !alias.scope !5, !noalias !6
  %v475 = bitcast i32 %v475.raw to float
  %v476 = fmul float %v475, %arg.scale
  %v477.one = insertelement <8 x float> poison, float %v476, i32 0
  %v477 = shufflevector <8 x float> %v477.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v478 = fmul <8 x float> %v473, %v477
  %v479 = fmul <8 x float> %v474, %v477
  %v480.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v444
  %v480.raw = load i32, ptr addrspace(3) %v480.at, align 4, !alias.scope !5, !noalias !6
  %v480 = bitcast i32 %v480.raw to float
  %v481 = call float @llvm.amdgcn.exp2(float %v283)
  %v482 = fmul float %v480, %v481
  %v483.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v444
  %v483.raw = load i32, ptr addrspace(3) %v483.at, align 4, !alias.scope !5, !noalias !6
  %v483 = bitcast i32 %v483.raw to float
  %v484 = fmul float %v483, %v481
  %v485 = fmul float %v484, %arg.scale
  %v486.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v444
  %v486.raw = load i32, ptr addrspace(3) %v486.at, align 4, !alias.scope !5, !noalias !6
  %v486 = bitcast i32 %v486.raw to float
  %v487 = fsub float %v302, %v283
  %v488 = call float @llvm.amdgcn.exp2(float %v487)
  %v489 = fmul float %v486, %v488
  %v490 = call float @llvm.amdgcn.exp2(float %v302)
  %v491 = icmp slt i32 %v52, %arg.derived.27
  %v492 = mul i32 %v106, %v29
  %v493 = sext i32 %v52 to i64
  %v494 = mul i64 %arg.derived.29, %v7
  %v495 = mul i64 %v493, %v494
  %v496 = mul i64 %v190, %v45
  %v497 = add i64 %v495, %v496
  %v498 = getelementptr i8, ptr addrspace(1) %arg.factors, i64 %v497
  %v499 = and i1 %v491, %v187
  %v500 = select i1 %v499, i32 %v15, i32 %v3
  %v501.wide = zext i32 %v500 to i128
  %v501.size = trunc i128 %v501.wide to i32
  %v501 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v498, i16 0, i32 %v501.size, i32 159744)
  %v502 = select i1 %v355, i32 %v492, i32 %v16
  %t11.raw = bitcast float %v482 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t11.raw, ptr addrspace(8) %v501, i32 %v502, i32 0, i32 0)
  %v503 = add i64 %v497, %v46
  %v504 = getelementptr i8, ptr addrspace(1) %arg.factors, i64 %v503
  %v505.wide = zext i32 %v500 to i128
  %v505.size = trunc i128 %v505.wide to i32
  %v505 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v504, i16 0, i32 %v505.size, i32 159744)
  %t12.raw = bitcast float %v485 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t12.raw, ptr addrspace(8) %v505, i32 %v502, i32 0, i32 0)
  %v506 = add i64 %v497, %v47
  %v507 = getelementptr i8, ptr addrspace(1) %arg.factors, i64 %v506
  %v508.wide = zext i32 %v500 to i128
  %v508.size = trunc i128 %v508.wide to i32
  %v508 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v507, i16 0, i32 %v508.size, i32 159744)
  %t13.raw = bitcast float %v489 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t13.raw, ptr addrspace(8) %v508, i32 %v502, i32 0, i32 0)
  %v509 = add i64 %v497, %v48
  %v510 = getelementptr i8, ptr addrspace(1) %arg.factors, i64 %v509
  %v511.wide = zext i32 %v500 to i128
  %v511.size = trunc i128 %v511.wide to i32
  %v511 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v510, i16 0, i32 %v511.size, i32 159744)
  %t14.raw = bitcast float %v490 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t14.raw, ptr addrspace(8) %v511, i32 %v502, i32 0, i32 0)
  %v512.one = insertelement <8 x i32> poison, i32 %v411, i32 0
  %v512 = shufflevector <8 x i32> %v512.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v513 = icmp sge <8 x i32> %v512, %v416
  %v514 = icmp sge <8 x i32> %v512, %v417
  %v515.one = insertelement <8 x float> poison, float %v19, i32 0
  %v515 = shufflevector <8 x float> %v515.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v516 = select <8 x i1> %v513, <8 x float> %v478, <8 x float> %v515
  %v517 = select <8 x i1> %v514, <8 x float> %v479, <8 x float> %v515
  %v518 = fptrunc <8 x float> %v516 to <8 x half>
  %v519 = fptrunc <8 x float> %v517 to <8 x half>
  %v520 = mul i32 %v106, %v0
  %v521 = mul i32 %v412, %v6
  %v522 = add i32 %v520, %v521
  %v523 = mul i64 %arg.derived.31, %v9
  %v524 = mul i64 %v493, %v523
  %v525 = mul i64 %v190, %v49
  %v526 = add i64 %v524, %v525
  %v527 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v526
  %v528 = add i32 %v522, %v27
  %v529 = add i32 %v522, %v4
  %v530 = add i32 %v522, %v35
  %v531 = shufflevector <8 x half> %v518, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v532.wide = zext i32 %v500 to i128
  %v532.size = trunc i128 %v532.wide to i32
  %v532 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v527, i16 0, i32 %v532.size, i32 159744)
  %t15.raw = bitcast <4 x half> %v531 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t15.raw, ptr addrspace(8) %v532, i32 %v522, i32 0, i32 0)
  %v533 = shufflevector <8 x half> %v518, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t16.raw = bitcast <4 x half> %v533 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t16.raw, ptr addrspace(8) %v532, i32 %v528, i32 0, i32 0)
  %v534 = shufflevector <8 x half> %v519, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t17.raw = bitcast <4 x half> %v534 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t17.raw, ptr addrspace(8) %v532, i32 %v529, i32 0, i32 0)
  %v535 = shufflevector <8 x half> %v519, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t18.raw = bitcast <4 x half> %v535 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t18.raw, ptr addrspace(8) %v532, i32 %v530, i32 0, i32 0)
  %v536 = icmp sgt <8 x i32> %v512, %v416
  %v537 = icmp sgt <8 x i32> %v512, %v417
  %v538 = select <8 x i1> %v536, <8 x float> %v469, <8 x float> %v515
  %v539 = select <8 x i1> %v537, <8 x float> %v470, <8 x float> %v515
  %v540 = icmp eq <8 x i32> %v512, %v416
  %v541 = icmp eq <8 x i32> %v512, %v417
  %v542 = xor <8 x i32> %v512, %v416
  %v543 = xor <8 x i32> %v512, %v417
  %v544.one = insertelement <8 x i32> poison, i32 %v5, i32 0
  %v544 = shufflevector <8 x i32> %v544.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v545 = icmp eq <8 x i32> %v542, %v544
  %v546 = icmp eq <8 x i32> %v543, %v544
  %v547 = fneg <8 x float> %v538
  %v548 = fneg <8 x float> %v539
  %v549 = select <8 x i1> %v545, <8 x float> %v547, <8 x float> %v515
  %v550 = select <8 x i1> %v546, <8 x float> %v548, <8 x float> %v515
  %v551.one = insertelement <8 x float> poison, float %v18, i32 0
  %v551 = shufflevector <8 x float> %v551.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v552 = select <8 x i1> %v540, <8 x float> %v551, <8 x float> %v549
  %v553 = select <8 x i1> %v541, <8 x float> %v551, <8 x float> %v550
  %v554 = fptrunc <8 x float> %v538 to <8 x half>
  %v555 = fptrunc <8 x float> %v539 to <8 x half>
  %v556 = and i32 %v1, %v33
  %v557 = shl i32 %v556, %v6
  %v558 = xor i32 %v108, %v557
  %v559 = shl i32 %v106, %v34
  %v560 = xor i32 %v558, %v559
  %v561 = shufflevector <8 x half> %v554, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t19.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v560
  %t19.raw = bitcast <4 x half> %v561 to <2 x i32>
  store <2 x i32> %t19.raw, ptr addrspace(3) %t19.at, align 8
  %v562 = xor i32 %v560, %v27
  %v563 = shufflevector <8 x half> %v554, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v562
  %t20.raw = bitcast <4 x half> %v563 to <2 x i32>
  store <2 x i32> %t20.raw, ptr addrspace(3) %t20.at, align 8
  %v564 = xor i32 %v560, %v4
  %v565 = shufflevector <8 x half> %v555, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t21.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v564
  %t21.raw = bitcast <4 x half> %v565 to <2 x i32>
  store <2 x i32> %t21.raw, ptr addrspace(3) %t21.at, align 8
  %v566 = xor i32 %v560, %v35
  %v567 = shufflevector <8 x half> %v555, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t22.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v566
  %t22.raw = bitcast <4 x half> %v567 to <2 x i32>
  store <2 x i32> %t22.raw, ptr addrspace(3) %t22.at, align 8
  br label %t23.entry
t23.entry:
  br label %t23.head
t23.head:
  %v570 = phi i32 [%v5, %t23.entry], [%t23.next, %t23.latch]
  %v571 = phi <8 x float> [%v552, %t23.entry], [%v630, %t23.latch]
  %v572 = phi <8 x float> [%v553, %t23.entry], [%v631, %t23.latch]
  %t23.more = icmp slt i32 %v570, %v36
  br i1 %t23.more, label %t23.body, label %t23.exit
t23.body:
  %v573 = shl i32 %v5, %v570
  %v574 = fptrunc <8 x float> %v571 to <8 x half>
  %v575 = fptrunc <8 x float> %v572 to <8 x half>
  %v576 = shufflevector <8 x half> %v574, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t24.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v560
  %t24.raw = bitcast <4 x half> %v576 to <2 x i32>
  store <2 x i32> %t24.raw, ptr addrspace(3) %t24.at, align 8
  %v577 = shufflevector <8 x half> %v574, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t25.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v562
  %t25.raw = bitcast <4 x half> %v577 to <2 x i32>
  store <2 x i32> %t25.raw, ptr addrspace(3) %t25.at, align 8
  %v578 = shufflevector <8 x half> %v575, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t26.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v564
  %t26.raw = bitcast <4 x half> %v578 to <2 x i32>
  store <2 x i32> %t26.raw, ptr addrspace(3) %t26.at, align 8
  %v579 = shufflevector <8 x half> %v575, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t27.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v566
  %t27.raw = bitcast <4 x half> %v579 to <2 x i32>
  store <2 x i32> %t27.raw, ptr addrspace(3) %t27.at, align 8
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v580 = shl i32 %v263, %v5
  %v581 = xor i32 %v436, %v580
  %v582 = and i32 %v1, %v37
  %v583 = shl i32 %v582, %v31
  %v584 = xor i32 %v581, %v583
  %v585 = shl i32 %v556, %v29
  %v586 = xor i32 %v584, %v585
  %v587.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v586
  %v587.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v587.at), !alias.scope !5, !noalias !6
  %v587 = bitcast <4 x i16> %v587.raw to <4 x half>
  %v588 = xor i32 %v586, %v4
  %v589 = add i32 %v588, %v38
  %v590.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v589
  %v590.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v590.at), !alias.scope !5, !noalias !6
  %v590 = bitcast <4 x i16> %v590.raw to <4 x half>
  %v591 = shufflevector <4 x half> %v587, <4 x half> %v590, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v592.a = bitcast <8 x half> %v591 to <8 x half>
  %v592.b = bitcast <8 x half> %v574 to <8 x half>
  %v592 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v592.a, <8 x half> %v592.b, <16 x float> %v419, i32 0, i32 0, i32 0)
  %v593 = add i32 %v586, %v39
  %v594.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v593
  %v594.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v594.at), !alias.scope !5, !noalias !6
  %v594 = bitcast <4 x i16> %v594.raw to <4 x half>
  %v595 = add i32 %v588, %v40
  %v596.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v595
  %v596.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v596.at), !alias.scope !5, !noalias !6
  %v596 = bitcast <4 x i16> %v596.raw to <4 x half>
  %v597 = shufflevector <4 x half> %v594, <4 x half> %v596, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v598.a = bitcast <8 x half> %v597 to <8 x half>
  %v598.b = bitcast <8 x half> %v575 to <8 x half>
  %v598 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v598.a, <8 x half> %v598.b, <16 x float> %v592, i32 0, i32 0, i32 0)
  %v599 = shufflevector <16 x float> %v598, <16 x float> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v600 = shufflevector <16 x float> %v598, <16 x float> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v601 = fptrunc <8 x float> %v599 to <8 x half>
  %v602 = fptrunc <8 x float> %v600 to <8 x half>
  %v603.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v586
  %v603.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v603.at), !alias.scope !5, !noalias !6
  %v603 = bitcast <4 x i16> %v603.raw to <4 x half>
  %v604.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v589
  %v604.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v604.at), !alias.scope !5, !noalias !6
  %v604 = bitcast <4 x i16> %v604.raw to <4 x half>
  %v605 = shufflevector <4 x half> %v603, <4 x half> %v604, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v606.a = bitcast <8 x half> %v605 to <8 x half>
  %v606.b = bitcast <8 x half> %v601 to <8 x half>
  %v606 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v606.a, <8 x half> %v606.b, <16 x float> %v419, i32 0, i32 0, i32 0)
  %v607.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v593
  %v607.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v607.at), !alias.scope !5, !noalias !6
  %v607 = bitcast <4 x i16> %v607.raw to <4 x half>
  %v608.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v595
  %v608.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v608.at), !alias.scope !5, !noalias !6
  %v608 = bitcast <4 x i16> %v608.raw to <4 x half>
  %v609 = shufflevector <4 x half> %v607, <4 x half> %v608, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v610.a = bitcast <8 x half> %v609 to <8 x half>
  %v610.b = bitcast <8 x half> %v602 to <8 x half>
  %v610 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.f16(<8 x half> %v610.a, <8 x half> %v610.b, <16 x float> %v606, i32 0, i32 0, i32 0)
  %v611 = sub i32 %v3, %v573
  %v612 = and i32 %v411, %v611
  %v613 = sub i32 %v612, %v573
  %v614 = and i32 %v411, %v573
  %v615 = extractelement <8 x i32> %v416, i32 0
  %v616.one = insertelement <8 x i32> poison, i32 %v615, i32 0
  %v616 = shufflevector <8 x i32> %v616.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v617 = sub <8 x i32> %v416, %v616
  %v618 = sub <8 x i32> %v417, %v616
  %v619 = sub i32 %v613, %v615
  %v620.one = insertelement <8 x i32> poison, i32 %v619, i32 0
  %v620 = shufflevector <8 x i32> %v620.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v621 = sub <8 x i32> %v617, %v620
  %v622 = sub <8 x i32> %v618, %v620
  %v623.one = insertelement <8 x i32> poison, i32 %v614, i32 0
  %v623 = shufflevector <8 x i32> %v623.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v624 = icmp ult <8 x i32> %v621, %v623
  %v625 = icmp ult <8 x i32> %v622, %v623
  %v626 = shufflevector <16 x float> %v610, <16 x float> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v627 = shufflevector <16 x float> %v610, <16 x float> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v628 = fneg <8 x float> %v626
  %v629 = fneg <8 x float> %v627
  %v630 = select <8 x i1> %v624, <8 x float> %v628, <8 x float> %v571
  %v631 = select <8 x i1> %v625, <8 x float> %v629, <8 x float> %v572
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  br label %t23.latch
t23.latch:
  %t23.next = add nsw i32 %v570, %v5
  br label %t23.head, !llvm.loop !12
t23.exit:
  %v568 = phi <8 x float> [%v571, %t23.head]
  %v569 = phi <8 x float> [%v572, %t23.head]
  %v632.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v436
  %v632.raw = load <4 x i32>, ptr addrspace(3) %v632.at, align 16, !alias.scope !5, !noalias !6
  %v632 = bitcast <4 x i32> %v632.raw to <4 x float>
  %v633.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v438
  %v633.raw = load <4 x i32>, ptr addrspace(3) %v633.at, align 16, !alias.scope !5, !noalias !6
  %v633 = bitcast <4 x i32> %v633.raw to <4 x float>
  %v634.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v440
  %v634.raw = load <4 x i32>, ptr addrspace(3) %v634.at, align 16, !alias.scope !5, !noalias !6
  %v634 = bitcast <4 x i32> %v634.raw to <4 x float>
  %v635.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v442
  %v635.raw = load <4 x i32>, ptr addrspace(3) %v635.at, align 16, !alias.scope !5, !noalias !6
  %v635 = bitcast <4 x i32> %v635.raw to <4 x float>
  %v636 = shufflevector <4 x float> %v632, <4 x float> %v633, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v637 = shufflevector <4 x float> %v634, <4 x float> %v635, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v638 = fmul <8 x float> %v568, %v636
  %v639 = fmul <8 x float> %v569, %v637
  %v640 = fptrunc <8 x float> %v638 to <8 x half>
  %v641 = fptrunc <8 x float> %v639 to <8 x half>
  %v642 = getelementptr i8, ptr addrspace(1) %arg.solver, i64 %v526
  %v643 = shufflevector <8 x half> %v640, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v644.wide = zext i32 %v500 to i128
  %v644.size = trunc i128 %v644.wide to i32
  %v644 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v642, i16 0, i32 %v644.size, i32 159744)
  %t30.raw = bitcast <4 x half> %v643 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t30.raw, ptr addrspace(8) %v644, i32 %v522, i32 0, i32 0)
  %v645 = shufflevector <8 x half> %v640, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t31.raw = bitcast <4 x half> %v645 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t31.raw, ptr addrspace(8) %v644, i32 %v528, i32 0, i32 0)
  %v646 = shufflevector <8 x half> %v641, <8 x half> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t32.raw = bitcast <4 x half> %v646 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t32.raw, ptr addrspace(8) %v644, i32 %v529, i32 0, i32 0)
  %v647 = shufflevector <8 x half> %v641, <8 x half> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t33.raw = bitcast <4 x half> %v647 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t33.raw, ptr addrspace(8) %v644, i32 %v530, i32 0, i32 0)
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  ret void
}

@_lds_recurrent_gated_delta_f16_recur = internal addrspace(3) global [29696 x i8] poison, align 1024
define amdgpu_kernel void @recurrent_gated_delta_f16_recur(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k, ptr addrspace(1) %arg.v, ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.b, ptr addrspace(1) %arg.a_log, ptr addrspace(1) %arg.dt_bias, ptr addrspace(1) %arg.state, ptr addrspace(1) %arg.slots, ptr addrspace(1) %arg.starts, ptr addrspace(1) %arg.resumed, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.tokens, i32 %arg.sequences, i32 %arg.heads, i32 %arg.key_heads, i32 %arg.capacity, i64 %arg.state.stride0, i64 %arg.state.stride1, i32 %arg.derived, i32 %arg.derived.21, ptr addrspace(1) %arg.solver, i64 %arg.derived.23, ptr addrspace(1) %arg.scores, ptr addrspace(1) %arg.factors, i64 %arg.derived.26, i64 %arg.v.stride0, i64 %arg.v.stride1, i64 %arg.k.stride0, i64 %arg.k.stride1, i64 %arg.q.stride0, i64 %arg.q.stride1, i64 %arg.out.stride0, i64 %arg.out.stride1) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 2 to i32
  %v4 = bitcast i64 4 to i64
  %v5 = bitcast i32 0 to i32
  %v6 = bitcast i32 1 to i32
  %v7 = bitcast i32 0 to float
  %v8 = bitcast i32 192 to i32
  %v9 = bitcast i32 15 to i32
  %v10 = bitcast i32 48 to i32
  %v11 = bitcast i32 512 to i32
  %v12 = bitcast i32 128 to i32
  %v13 = bitcast i32 4 to i32
  %v14 = bitcast i64 512 to i64
  %v15 = bitcast i32 256 to i32
  %v16 = bitcast i32 320 to i32
  %v17 = bitcast i32 384 to i32
  %v18 = bitcast i32 448 to i32
  %v19 = bitcast i32 2147483647 to i32
  %v20 = bitcast i32 32 to i32
  %v21 = bitcast i32 8 to i32
  %v22 = bitcast i32 3 to i32
  %v23 = bitcast i32 5 to i32
  %v24 = bitcast i32 7 to i32
  %v25 = bitcast i32 2048 to i32
  %v26 = bitcast i32 96 to i32
  %v27 = bitcast i32 4096 to i32
  %v28 = bitcast i32 6144 to i32
  %v29 = bitcast i32 224 to i32
  %v30 = bitcast i32 16 to i32
  %v31 = bitcast i32 11 to i32
  %v32 = bitcast i32 60 to i32
  %v33 = bitcast i32 12 to i32
  %v34 = bitcast i32 6 to i32
  %v35 = bitcast i32 1024 to i32
  %v36 = bitcast i32 31 to i32
  %v37 = bitcast i32 2176 to i32
  %v38 = bitcast i32 2304 to i32
  %v39 = bitcast i32 2432 to i32
  %v40 = bitcast i32 255 to i32
  %v41 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16_recur, i32 0
  %v42 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16_recur, i32 2048
  %v43 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16_recur, i32 4096
  %v44 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16_recur, i32 5120
  %v45 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16_recur, i32 9216
  %v46 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16_recur, i32 17408
  %v47 = bitcast i64 2 to i64
  %v48 = bitcast i64 2048 to i64
  %v49 = bitcast i32 124 to i32
  %v50 = bitcast i32 24 to i32
  %v51 = bitcast i32 248 to i32
  %v52 = bitcast i32 -2147483648 to i32
  %v53 = bitcast i32 127 to i32
  %v54 = getelementptr inbounds i8, ptr addrspace(3) @_lds_recurrent_gated_delta_f16_recur, i32 25600
  %v55 = udiv i32 %v2, %v3
  %v56 = udiv i32 %v55, %arg.heads
  %v57 = urem i32 %v55, %arg.heads
  %v58 = urem i32 %v2, %v3
  %v59 = mul i32 %v58, %v0
  %v60 = sext i32 %v56 to i64
  %v61 = mul i64 %v60, %v4
  %v62 = getelementptr i8, ptr addrspace(1) %arg.slots, i64 %v61
  %v63.raw = load i32, ptr addrspace(1) %v62, align 4, !invariant.load !7
  %v63 = bitcast i32 %v63.raw to i32
  %v64 = call i32 @llvm.amdgcn.readfirstlane(i32 %v63)
  %v65 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v61
  %v66.raw = load i32, ptr addrspace(1) %v65, align 4, !invariant.load !7
  %v66 = bitcast i32 %v66.raw to i32
  %v67 = call i32 @llvm.amdgcn.readfirstlane(i32 %v66)
  %v68 = call i32 @llvm.smax(i32 %v67, i32 %v5)
  %v69 = call i32 @llvm.smin(i32 %v68, i32 %arg.tokens)
  %v70 = add i32 %v56, %v6
  %v71 = sext i32 %v70 to i64
  %v72 = mul i64 %v71, %v4
  %v73 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v72
  %v74.raw = load i32, ptr addrspace(1) %v73, align 4, !invariant.load !7
  %v74 = bitcast i32 %v74.raw to i32
  %v75 = call i32 @llvm.amdgcn.readfirstlane(i32 %v74)
  %v76 = call i32 @llvm.smax(i32 %v75, i32 %v69)
  %v77 = call i32 @llvm.smin(i32 %v76, i32 %arg.tokens)
  %v78 = icmp ult i32 %v64, %arg.capacity
  %v79 = icmp slt i32 %v69, %v77
  %v80 = and i1 %v78, %v79
  br i1 %v80, label %t0.then, label %t0.else
t0.then:
  %v81.one = insertelement <4 x float> poison, float %v7, i32 0
  %v81 = shufflevector <4 x float> %v81.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v82 = getelementptr i8, ptr addrspace(1) %arg.resumed, i64 %v61
  %v83.raw = load i32, ptr addrspace(1) %v82, align 4, !invariant.load !7
  %v83 = bitcast i32 %v83.raw to i32
  %v84 = call i32 @llvm.amdgcn.readfirstlane(i32 %v83)
  %v85 = icmp ne i32 %v84, %v5
  %v86 = and i32 %v1, %v8
  %v87 = ashr i32 %v86, %v3
  %v88 = and i32 %v1, %v9
  %v89 = xor i32 %v87, %v88
  %v90 = and i32 %v1, %v10
  %v91 = ashr i32 %v90, %v3
  %v92 = icmp slt i32 %v64, %arg.capacity
  %v93 = icmp slt i32 %v57, %arg.heads
  %v94 = mul i32 %v89, %v11
  %v95 = icmp slt i32 %v59, %v12
  %v96 = mul i32 %v91, %v13
  %v97 = add i32 %v94, %v96
  %v98 = sext i32 %v64 to i64
  %v99 = mul i64 %arg.state.stride0, %v4
  %v100 = mul i64 %v98, %v99
  %v101 = sext i32 %v57 to i64
  %v102 = mul i64 %arg.state.stride1, %v4
  %v103 = mul i64 %v101, %v102
  %v104 = add i64 %v100, %v103
  %v105 = sext i32 %v59 to i64
  %v106 = mul i64 %v105, %v14
  %v107 = add i64 %v104, %v106
  %v108 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v107
  %v109 = and i1 %v85, %v92
  %v110 = and i1 %v109, %v93
  %v111 = and i1 %v110, %v95
  %v112 = add i32 %v97, %v0
  %v113 = add i32 %v97, %v12
  %v114 = add i32 %v97, %v8
  %v115 = add i32 %v97, %v15
  %v116 = add i32 %v97, %v16
  %v117 = add i32 %v97, %v17
  %v118 = add i32 %v97, %v18
  %v119 = select i1 %v111, i32 %v19, i32 %v5
  %v120.wide = zext i32 %v119 to i128
  %v120.size = trunc i128 %v120.wide to i32
  %v120 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v108, i16 0, i32 %v120.size, i32 159744)
  %v121.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v120, i32 %v97, i32 0, i32 0)
  %v121 = bitcast <4 x i32> %v121.raw to <4 x float>
  %v122.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v120, i32 %v112, i32 0, i32 0)
  %v122 = bitcast <4 x i32> %v122.raw to <4 x float>
  %v123.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v120, i32 %v113, i32 0, i32 0)
  %v123 = bitcast <4 x i32> %v123.raw to <4 x float>
  %v124.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v120, i32 %v114, i32 0, i32 0)
  %v124 = bitcast <4 x i32> %v124.raw to <4 x float>
  %v125.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v120, i32 %v115, i32 0, i32 0)
  %v125 = bitcast <4 x i32> %v125.raw to <4 x float>
  %v126.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v120, i32 %v116, i32 0, i32 0)
  %v126 = bitcast <4 x i32> %v126.raw to <4 x float>
  %v127.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v120, i32 %v117, i32 0, i32 0)
  %v127 = bitcast <4 x i32> %v127.raw to <4 x float>
  %v128.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v120, i32 %v118, i32 0, i32 0)
  %v128 = bitcast <4 x i32> %v128.raw to <4 x float>
  %v129 = udiv i32 %v57, %arg.derived
  %v130 = udiv i32 %v69, %v20
  %v131 = add i32 %v130, %v56
  %v132 = sub i32 %v69, %v69
  %v133 = udiv i32 %v132, %v20
  %v134 = add i32 %v131, %v133
  %v135 = icmp slt i32 %v134, %arg.derived.21
  %v136 = sext i32 %v134 to i64
  %v137 = mul i64 %arg.derived.23, %v47
  %v138 = mul i64 %v136, %v137
  %v139 = mul i64 %v101, %v48
  %v140 = add i64 %v138, %v139
  %v141 = getelementptr i8, ptr addrspace(1) %arg.solver, i64 %v140
  %v142 = and i1 %v79, %v135
  %v143 = and i1 %v142, %v93
  %v144 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v140
  %v145 = mul i64 %arg.derived.26, %v4
  %v146 = mul i64 %v136, %v145
  %v147 = mul i64 %v101, %v14
  %v148 = add i64 %v146, %v147
  %v149 = getelementptr i8, ptr addrspace(1) %arg.factors, i64 %v148
  %v150 = trunc i64 %arg.v.stride0 to i32
  %v151 = mul i32 %v150, %v3
  %v152 = sub i32 %v77, %v69
  %v153 = sext i32 %v69 to i64
  %v154 = mul i64 %arg.v.stride0, %v47
  %v155 = mul i64 %v153, %v154
  %v156 = mul i64 %arg.v.stride1, %v47
  %v157 = mul i64 %v101, %v156
  %v158 = add i64 %v155, %v157
  %v159 = mul i64 %v105, %v47
  %v160 = add i64 %v158, %v159
  %v161 = getelementptr i8, ptr addrspace(1) %arg.v, i64 %v160
  %v162 = and i1 %v79, %v93
  %v163 = and i1 %v162, %v95
  %v164 = trunc i64 %arg.k.stride0 to i32
  %v165 = mul i32 %v164, %v3
  %v166 = icmp slt i32 %v129, %arg.key_heads
  %v167 = mul i64 %arg.k.stride0, %v47
  %v168 = mul i64 %v153, %v167
  %v169 = sext i32 %v129 to i64
  %v170 = mul i64 %arg.k.stride1, %v47
  %v171 = mul i64 %v169, %v170
  %v172 = add i64 %v168, %v171
  %v173 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v172
  %v174 = and i1 %v79, %v166
  %v175 = trunc i64 %arg.q.stride0 to i32
  %v176 = mul i32 %v175, %v3
  %v177 = mul i64 %arg.q.stride0, %v47
  %v178 = mul i64 %v153, %v177
  %v179 = mul i64 %arg.q.stride1, %v47
  %v180 = mul i64 %v169, %v179
  %v181 = add i64 %v178, %v180
  %v182 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v181
  %v183 = and i32 %v1, %v49
  %v184 = ashr i32 %v183, %v3
  %v185 = ashr i32 %v90, %v6
  %v186 = and i32 %v1, %v22
  %v187 = shl i32 %v186, %v22
  %v188 = xor i32 %v185, %v187
  %v189 = mul i32 %v184, %v0
  %v190 = mul i32 %v188, %v3
  %v191 = add i32 %v189, %v190
  %v192 = and i32 %v1, %v50
  %v193 = ashr i32 %v192, %v22
  %v194 = and i32 %v1, %v30
  %v195 = and i32 %v1, %v24
  %v196 = shl i32 %v195, %v3
  %v197 = xor i32 %v194, %v196
  %v198 = mul i32 %v193, %v12
  %v199 = mul i32 %v197, %v13
  %v200 = add i32 %v198, %v199
  %v201 = and i32 %v1, %v51
  %v202 = ashr i32 %v201, %v22
  %v203 = and i32 %v1, %v0
  %v204 = ashr i32 %v203, %v22
  %v205 = ashr i32 %v203, %v3
  %v206 = xor i32 %v204, %v205
  %v207 = and i32 %v1, %v20
  %v208 = ashr i32 %v207, %v6
  %v209 = xor i32 %v206, %v208
  %v210 = shl i32 %v194, %v6
  %v211 = xor i32 %v209, %v210
  %v212 = shl i32 %v195, %v22
  %v213 = xor i32 %v211, %v212
  %v214 = mul i32 %v202, %v151
  %v215 = icmp slt i32 %v202, %v152
  %v216 = mul i32 %v213, %v3
  %v217 = add i32 %v214, %v216
  %v218 = mul i32 %v202, %v165
  %v219 = add i32 %v218, %v216
  %v220 = add i32 %v219, %v12
  %v221 = mul i32 %v202, %v176
  %v222 = add i32 %v221, %v216
  %v223 = add i32 %v222, %v12
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %v224 = select i1 %v143, i32 %v19, i32 %v5
  %v225.wide = zext i32 %v224 to i128
  %v225.size = trunc i128 %v225.wide to i32
  %v225 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v141, i16 0, i32 %v225.size, i32 159744)
  %v226.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v225, i32 %v191, i32 0, i32 0)
  %v226 = bitcast <4 x i32> %v226.raw to <8 x half>
  %v227.wide = zext i32 %v224 to i128
  %v227.size = trunc i128 %v227.wide to i32
  %v227 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v144, i16 0, i32 %v227.size, i32 159744)
  %v228.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v227, i32 %v191, i32 0, i32 0)
  %v228 = bitcast <4 x i32> %v228.raw to <8 x half>
  %v229.wide = zext i32 %v224 to i128
  %v229.size = trunc i128 %v229.wide to i32
  %v229 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v149, i16 0, i32 %v229.size, i32 159744)
  %v230.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v229, i32 %v200, i32 0, i32 0)
  %v230 = bitcast <4 x i32> %v230.raw to <4 x float>
  %v231 = select i1 %v163, i32 %v19, i32 %v5
  %v232.wide = zext i32 %v231 to i128
  %v232.size = trunc i128 %v232.wide to i32
  %v232 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v161, i16 0, i32 %v232.size, i32 159744)
  %v233 = select i1 %v215, i32 %v217, i32 %v52
  %v234.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v232, i32 %v233, i32 0, i32 0)
  %v234 = bitcast <4 x i32> %v234.raw to <8 x half>
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %v235 = select i1 %v174, i32 %v19, i32 %v5
  %v236.wide = zext i32 %v235 to i128
  %v236.size = trunc i128 %v236.wide to i32
  %v236 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v173, i16 0, i32 %v236.size, i32 159744)
  %v237 = select i1 %v215, i32 %v219, i32 %v52
  %v238.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v236, i32 %v237, i32 0, i32 0)
  %v238 = bitcast <4 x i32> %v238.raw to <8 x half>
  %v239 = select i1 %v215, i32 %v220, i32 %v52
  %v240.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v236, i32 %v239, i32 0, i32 0)
  %v240 = bitcast <4 x i32> %v240.raw to <8 x half>
  %v241.wide = zext i32 %v235 to i128
  %v241.size = trunc i128 %v241.wide to i32
  %v241 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v182, i16 0, i32 %v241.size, i32 159744)
  %v242 = select i1 %v215, i32 %v222, i32 %v52
  %v243.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v241, i32 %v242, i32 0, i32 0)
  %v243 = bitcast <4 x i32> %v243.raw to <8 x half>
  %v244 = select i1 %v215, i32 %v223, i32 %v52
  %v245.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v241, i32 %v244, i32 0, i32 0)
  %v245 = bitcast <4 x i32> %v245.raw to <8 x half>
  br label %t3.entry
t3.entry:
  br label %t3.head
t3.head:
  %v262 = phi i32 [%v69, %t3.entry], [%t3.next, %t3.latch]
  %v263 = phi <8 x half> [%v226, %t3.entry], [%v326, %t3.latch]
  %v264 = phi <8 x half> [%v228, %t3.entry], [%v328, %t3.latch]
  %v265 = phi <4 x float> [%v230, %t3.entry], [%v330, %t3.latch]
  %v266 = phi <8 x half> [%v234, %t3.entry], [%v334, %t3.latch]
  %v267 = phi <8 x half> [%v238, %t3.entry], [%v338, %t3.latch]
  %v268 = phi <8 x half> [%v240, %t3.entry], [%v340, %t3.latch]
  %v269 = phi <8 x half> [%v243, %t3.entry], [%v343, %t3.latch]
  %v270 = phi <8 x half> [%v245, %t3.entry], [%v345, %t3.latch]
  %v271 = phi <4 x float> [%v121, %t3.entry], [%v580, %t3.latch]
  %v272 = phi <4 x float> [%v122, %t3.entry], [%v581, %t3.latch]
  %v273 = phi <4 x float> [%v123, %t3.entry], [%v582, %t3.latch]
  %v274 = phi <4 x float> [%v124, %t3.entry], [%v583, %t3.latch]
  %v275 = phi <4 x float> [%v125, %t3.entry], [%v584, %t3.latch]
  %v276 = phi <4 x float> [%v126, %t3.entry], [%v585, %t3.latch]
  %v277 = phi <4 x float> [%v127, %t3.entry], [%v586, %t3.latch]
  %v278 = phi <4 x float> [%v128, %t3.entry], [%v587, %t3.latch]
  %t3.more = icmp slt i32 %v262, %v77
  br i1 %t3.more, label %t3.body, label %t3.exit
t3.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v279 = add nsw i32 %v262, %v20
  %v280 = sub i32 %v279, %v69
  %v281 = udiv i32 %v280, %v20
  %v282 = add i32 %v131, %v281
  %v283 = icmp slt i32 %v279, %v77
  %v284 = and i32 %v1, %v12
  %v285 = icmp eq i32 %v284, %v5
  br i1 %v285, label %t5.then, label %t5.else
t5.then:
  %v286 = and i32 %v1, %v53
  %v287 = shl i32 %v286, %v13
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v287
  %t6.raw = bitcast <8 x half> %v263 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(3) %t6.at, align 16
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  br i1 %v285, label %t7.then, label %t7.else
t7.then:
  %v288 = and i32 %v1, %v53
  %v289 = shl i32 %v288, %v13
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v289
  %t8.raw = bitcast <8 x half> %v264 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(3) %t8.at, align 16
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v290 = and i32 %v1, %v29
  %v291 = icmp eq i32 %v290, %v5
  br i1 %v291, label %t9.then, label %t9.else
t9.then:
  %v292 = and i32 %v1, %v36
  %v293 = shl i32 %v292, %v13
  %t10.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v293
  %t10.raw = bitcast <4 x float> %v265 to <4 x i32>
  store <4 x i32> %t10.raw, ptr addrspace(3) %t10.at, align 16
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v294 = and i32 %v1, %v40
  %v295 = shl i32 %v294, %v13
  %v296 = add i32 %v295, %v27
  %v297 = icmp slt i32 %v282, %arg.derived.21
  %v298 = sext i32 %v282 to i64
  %v299 = mul i64 %v298, %v137
  %v300 = add i64 %v299, %v139
  %v301 = getelementptr i8, ptr addrspace(1) %arg.solver, i64 %v300
  %v302 = and i1 %v283, %v297
  %v303 = and i1 %v302, %v93
  %v304 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v300
  %v305 = mul i64 %v298, %v145
  %v306 = add i64 %v305, %v147
  %v307 = getelementptr i8, ptr addrspace(1) %arg.factors, i64 %v306
  %v308 = sub i32 %v77, %v279
  %v309 = sext i32 %v279 to i64
  %v310 = mul i64 %v309, %v154
  %v311 = add i64 %v310, %v157
  %v312 = add i64 %v311, %v159
  %v313 = getelementptr i8, ptr addrspace(1) %arg.v, i64 %v312
  %v314 = and i1 %v283, %v93
  %v315 = and i1 %v314, %v95
  %v316 = mul i64 %v309, %v167
  %v317 = add i64 %v316, %v171
  %v318 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v317
  %v319 = and i1 %v283, %v166
  %v320 = mul i64 %v309, %v177
  %v321 = add i64 %v320, %v180
  %v322 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v321
  %v323 = icmp slt i32 %v202, %v308
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %t12.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v295
  %t12.raw = bitcast <8 x half> %v267 to <4 x i32>
  store <4 x i32> %t12.raw, ptr addrspace(3) %t12.at, align 16
  %t13.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v295
  %t13.raw = bitcast <8 x half> %v266 to <4 x i32>
  store <4 x i32> %t13.raw, ptr addrspace(3) %t13.at, align 16
  %v324 = select i1 %v303, i32 %v19, i32 %v5
  %v325.wide = zext i32 %v324 to i128
  %v325.size = trunc i128 %v325.wide to i32
  %v325 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v301, i16 0, i32 %v325.size, i32 159744)
  %v326.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v325, i32 %v191, i32 0, i32 0)
  %v326 = bitcast <4 x i32> %v326.raw to <8 x half>
  %v327.wide = zext i32 %v324 to i128
  %v327.size = trunc i128 %v327.wide to i32
  %v327 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v304, i16 0, i32 %v327.size, i32 159744)
  %v328.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v327, i32 %v191, i32 0, i32 0)
  %v328 = bitcast <4 x i32> %v328.raw to <8 x half>
  %v329.wide = zext i32 %v324 to i128
  %v329.size = trunc i128 %v329.wide to i32
  %v329 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v307, i16 0, i32 %v329.size, i32 159744)
  %v330.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v329, i32 %v200, i32 0, i32 0)
  %v330 = bitcast <4 x i32> %v330.raw to <4 x float>
  %v331 = select i1 %v315, i32 %v19, i32 %v5
  %v332.wide = zext i32 %v331 to i128
  %v332.size = trunc i128 %v332.wide to i32
  %v332 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v313, i16 0, i32 %v332.size, i32 159744)
  %v333 = select i1 %v323, i32 %v217, i32 %v52
  %v334.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v332, i32 %v333, i32 0, i32 0)
  %v334 = bitcast <4 x i32> %v334.raw to <8 x half>
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %t15.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v296
  %t15.raw = bitcast <8 x half> %v270 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(3) %t15.at, align 16
  %t16.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v295
  %t16.raw = bitcast <8 x half> %v269 to <4 x i32>
  store <4 x i32> %t16.raw, ptr addrspace(3) %t16.at, align 16
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v296
  %t17.raw = bitcast <8 x half> %v268 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(3) %t17.at, align 16
  %v335 = select i1 %v319, i32 %v19, i32 %v5
  %v336.wide = zext i32 %v335 to i128
  %v336.size = trunc i128 %v336.wide to i32
  %v336 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v318, i16 0, i32 %v336.size, i32 159744)
  %v337 = select i1 %v323, i32 %v219, i32 %v52
  %v338.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v336, i32 %v337, i32 0, i32 0)
  %v338 = bitcast <4 x i32> %v338.raw to <8 x half>
  %v339 = select i1 %v323, i32 %v220, i32 %v52
  %v340.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v336, i32 %v339, i32 0, i32 0)
  %v340 = bitcast <4 x i32> %v340.raw to <8 x half>
  %v341.wide = zext i32 %v335 to i128
  %v341.size = trunc i128 %v341.wide to i32
  %v341 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v322, i16 0, i32 %v341.size, i32 159744)
  %v342 = select i1 %v323, i32 %v222, i32 %v52
  %v343.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v341, i32 %v342, i32 0, i32 0)
  %v343 = bitcast <4 x i32> %v343.raw to <8 x half>
  %v344 = select i1 %v323, i32 %v223, i32 %v52
  %v345.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v341, i32 %v344, i32 0, i32 0)
  %v345 = bitcast <4 x i32> %v345.raw to <8 x half>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v346 = shufflevector <4 x float> %v271, <4 x float> %v272, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v347 = shufflevector <4 x float> %v273, <4 x float> %v274, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v348 = shufflevector <4 x float> %v275, <4 x float> %v276, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v349 = shufflevector <4 x float> %v277, <4 x float> %v278, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v350 = fptrunc <8 x float> %v346 to <8 x half>
  %v351 = fptrunc <8 x float> %v347 to <8 x half>
  %v352 = fptrunc <8 x float> %v348 to <8 x half>
  %v353 = fptrunc <8 x float> %v349 to <8 x half>
  %v354 = and i32 %v1, %v21
  %v355 = shl i32 %v354, %v6
  %v356 = xor i32 %v185, %v355
  %v357 = shl i32 %v354, %v3
  %v358 = xor i32 %v356, %v357
  %v359 = and i32 %v1, %v13
  %v360 = shl i32 %v359, %v22
  %v361 = xor i32 %v358, %v360
  %v362 = and i32 %v1, %v3
  %v363 = shl i32 %v362, %v23
  %v364 = xor i32 %v361, %v363
  %v365 = shl i32 %v88, %v24
  %v366 = xor i32 %v364, %v365
  %v367 = add i32 %v366, %v5
  %v368.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v367
  %v368.raw = load <2 x i32>, ptr addrspace(3) %v368.at, align 8, !alias.scope !5, !noalias !6
  %v368 = bitcast <2 x i32> %v368.raw to <4 x half>
  %v369 = xor i32 %v366, %v20
  %v370 = add i32 %v369, %v5
  %v371.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v370
  %v371.raw = load <2 x i32>, ptr addrspace(3) %v371.at, align 8, !alias.scope !5, !noalias !6
  %v371 = bitcast <2 x i32> %v371.raw to <4 x half>
  %v372 = add i32 %v367, %v25
  %v373.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v372
  %v373.raw = load <2 x i32>, ptr addrspace(3) %v373.at, align 8, !alias.scope !5, !noalias !6
  %v373 = bitcast <2 x i32> %v373.raw to <4 x half>
  %v374 = add i32 %v370, %v25
  %v375.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v374
  %v375.raw = load <2 x i32>, ptr addrspace(3) %v375.at, align 8, !alias.scope !5, !noalias !6
  %v375 = bitcast <2 x i32> %v375.raw to <4 x half>
  %v376 = shufflevector <4 x half> %v368, <4 x half> %v371, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v377 = shufflevector <4 x half> %v373, <4 x half> %v375, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v378.a = bitcast <8 x half> %v376 to <8 x half>
  %v378.b = bitcast <8 x half> %v350 to <8 x half>
  %v378 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v378.a, <8 x half> %v378.b, <4 x float> %v81, i32 0, i32 0, i32 0)
  %v379.a = bitcast <8 x half> %v377 to <8 x half>
  %v379.b = bitcast <8 x half> %v350 to <8 x half>
  %v379 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v379.a, <8 x half> %v379.b, <4 x float> %v81, i32 0, i32 0, i32 0)
  %v380 = xor i32 %v366, %v0
  %v381 = add i32 %v380, %v5
  %v382.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v381
  %v382.raw = load <2 x i32>, ptr addrspace(3) %v382.at, align 8, !alias.scope !5, !noalias !6
  %v382 = bitcast <2 x i32> %v382.raw to <4 x half>
  %v383 = xor i32 %v366, %v26
  %v384 = add i32 %v383, %v5
  %v385.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v384
  %v385.raw = load <2 x i32>, ptr addrspace(3) %v385.at, align 8, !alias.scope !5, !noalias !6
  %v385 = bitcast <2 x i32> %v385.raw to <4 x half>
  %v386 = add i32 %v381, %v25
  %v387.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v386
  %v387.raw = load <2 x i32>, ptr addrspace(3) %v387.at, align 8, !alias.scope !5, !noalias !6
  %v387 = bitcast <2 x i32> %v387.raw to <4 x half>
  %v388 = add i32 %v384, %v25
  %v389.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v388
  %v389.raw = load <2 x i32>, ptr addrspace(3) %v389.at, align 8, !alias.scope !5, !noalias !6
  %v389 = bitcast <2 x i32> %v389.raw to <4 x half>
  %v390 = shufflevector <4 x half> %v382, <4 x half> %v385, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v391 = shufflevector <4 x half> %v387, <4 x half> %v389, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v392.a = bitcast <8 x half> %v390 to <8 x half>
  %v392.b = bitcast <8 x half> %v351 to <8 x half>
  %v392 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v392.a, <8 x half> %v392.b, <4 x float> %v378, i32 0, i32 0, i32 0)
  %v393.a = bitcast <8 x half> %v391 to <8 x half>
  %v393.b = bitcast <8 x half> %v351 to <8 x half>
  %v393 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v393.a, <8 x half> %v393.b, <4 x float> %v379, i32 0, i32 0, i32 0)
  %v394 = add i32 %v367, %v27
  %v395.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v394
  %v395.raw = load <2 x i32>, ptr addrspace(3) %v395.at, align 8, !alias.scope !5, !noalias !6
  %v395 = bitcast <2 x i32> %v395.raw to <4 x half>
  %v396 = add i32 %v370, %v27
  %v397.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v396
  %v397.raw = load <2 x i32>, ptr addrspace(3) %v397.at, align 8, !alias.scope !5, !noalias !6
  %v397 = bitcast <2 x i32> %v397.raw to <4 x half>
  %v398 = add i32 %v367, %v28
  %v399.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v398
  %v399.raw = load <2 x i32>, ptr addrspace(3) %v399.at, align 8, !alias.scope !5, !noalias !6
  %v399 = bitcast <2 x i32> %v399.raw to <4 x half>
  %v400 = add i32 %v370, %v28
  %v401.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v400
  %v401.raw = load <2 x i32>, ptr addrspace(3) %v401.at, align 8, !alias.scope !5, !noalias !6
  %v401 = bitcast <2 x i32> %v401.raw to <4 x half>
  %v402 = shufflevector <4 x half> %v395, <4 x half> %v397, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v403 = shufflevector <4 x half> %v399, <4 x half> %v401, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v404.a = bitcast <8 x half> %v402 to <8 x half>
  %v404.b = bitcast <8 x half> %v352 to <8 x half>
  %v404 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v404.a, <8 x half> %v404.b, <4 x float> %v392, i32 0, i32 0, i32 0)
  %v405.a = bitcast <8 x half> %v403 to <8 x half>
  %v405.b = bitcast <8 x half> %v352 to <8 x half>
  %v405 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v405.a, <8 x half> %v405.b, <4 x float> %v393, i32 0, i32 0, i32 0)
  %v406 = add i32 %v381, %v27
  %v407.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v406
  %v407.raw = load <2 x i32>, ptr addrspace(3) %v407.at, align 8, !alias.scope !5, !noalias !6
  %v407 = bitcast <2 x i32> %v407.raw to <4 x half>
  %v408 = add i32 %v384, %v27
  %v409.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v408
  %v409.raw = load <2 x i32>, ptr addrspace(3) %v409.at, align 8, !alias.scope !5, !noalias !6
  %v409 = bitcast <2 x i32> %v409.raw to <4 x half>
  %v410 = add i32 %v381, %v28
  %v411.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v410
  %v411.raw = load <2 x i32>, ptr addrspace(3) %v411.at, align 8, !alias.scope !5, !noalias !6
  %v411 = bitcast <2 x i32> %v411.raw to <4 x half>
  %v412 = add i32 %v384, %v28
  %v413.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v412
  %v413.raw = load <2 x i32>, ptr addrspace(3) %v413.at, align 8, !alias.scope !5, !noalias !6
  %v413 = bitcast <2 x i32> %v413.raw to <4 x half>
  %v414 = shufflevector <4 x half> %v407, <4 x half> %v409, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v415 = shufflevector <4 x half> %v411, <4 x half> %v413, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v416.a = bitcast <8 x half> %v414 to <8 x half>
  %v416.b = bitcast <8 x half> %v353 to <8 x half>
  %v416 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v416.a, <8 x half> %v416.b, <4 x float> %v404, i32 0, i32 0, i32 0)
  %v417.a = bitcast <8 x half> %v415 to <8 x half>
  %v417.b = bitcast <8 x half> %v353 to <8 x half>
  %v417 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v417.a, <8 x half> %v417.b, <4 x float> %v405, i32 0, i32 0, i32 0)
  %v418.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v367
  %v418.raw = load <2 x i32>, ptr addrspace(3) %v418.at, align 8, !alias.scope !5, !noalias !6
  %v418 = bitcast <2 x i32> %v418.raw to <4 x half>
  %v419.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v370
  %v419.raw = load <2 x i32>, ptr addrspace(3) %v419.at, align 8, !alias.scope !5, !noalias !6
  %v419 = bitcast <2 x i32> %v419.raw to <4 x half>
  %v420.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v372
  %v420.raw = load <2 x i32>, ptr addrspace(3) %v420.at, align 8, !alias.scope !5, !noalias !6
  %v420 = bitcast <2 x i32> %v420.raw to <4 x half>
  %v421.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v374
  %v421.raw = load <2 x i32>, ptr addrspace(3) %v421.at, align 8, !alias.scope !5, !noalias !6
  %v421 = bitcast <2 x i32> %v421.raw to <4 x half>
  %v422 = shufflevector <4 x half> %v418, <4 x half> %v419, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v423 = shufflevector <4 x half> %v420, <4 x half> %v421, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v424.a = bitcast <8 x half> %v422 to <8 x half>
  %v424.b = bitcast <8 x half> %v350 to <8 x half>
  %v424 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v424.a, <8 x half> %v424.b, <4 x float> %v81, i32 0, i32 0, i32 0)
  %v425.a = bitcast <8 x half> %v423 to <8 x half>
  %v425.b = bitcast <8 x half> %v350 to <8 x half>
  %v425 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v425.a, <8 x half> %v425.b, <4 x float> %v81, i32 0, i32 0, i32 0)
  %v426.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v381
  %v426.raw = load <2 x i32>, ptr addrspace(3) %v426.at, align 8, !alias.scope !5, !noalias !6
  %v426 = bitcast <2 x i32> %v426.raw to <4 x half>
  %v427.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v384
  %v427.raw = load <2 x i32>, ptr addrspace(3) %v427.at, align 8, !alias.scope !5, !noalias !6
  %v427 = bitcast <2 x i32> %v427.raw to <4 x half>
  %v428.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v386
  %v428.raw = load <2 x i32>, ptr addrspace(3) %v428.at, align 8, !alias.scope !5, !noalias !6
  %v428 = bitcast <2 x i32> %v428.raw to <4 x half>
  %v429.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v388
  %v429.raw = load <2 x i32>, ptr addrspace(3) %v429.at, align 8, !alias.scope !5, !noalias !6
  %v429 = bitcast <2 x i32> %v429.raw to <4 x half>
  %v430 = shufflevector <4 x half> %v426, <4 x half> %v427, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v431 = shufflevector <4 x half> %v428, <4 x half> %v429, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v432.a = bitcast <8 x half> %v430 to <8 x half>
  %v432.b = bitcast <8 x half> %v351 to <8 x half>
  %v432 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v432.a, <8 x half> %v432.b, <4 x float> %v424, i32 0, i32 0, i32 0)
  %v433.a = bitcast <8 x half> %v431 to <8 x half>
  %v433.b = bitcast <8 x half> %v351 to <8 x half>
  %v433 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v433.a, <8 x half> %v433.b, <4 x float> %v425, i32 0, i32 0, i32 0)
  %v434.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v394
  %v434.raw = load <2 x i32>, ptr addrspace(3) %v434.at, align 8, !alias.scope !5, !noalias !6
  %v434 = bitcast <2 x i32> %v434.raw to <4 x half>
  %v435.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v396
  %v435.raw = load <2 x i32>, ptr addrspace(3) %v435.at, align 8, !alias.scope !5, !noalias !6
  %v435 = bitcast <2 x i32> %v435.raw to <4 x half>
  %v436.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v398
  %v436.raw = load <2 x i32>, ptr addrspace(3) %v436.at, align 8, !alias.scope !5, !noalias !6
  %v436 = bitcast <2 x i32> %v436.raw to <4 x half>
  %v437.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v400
  %v437.raw = load <2 x i32>, ptr addrspace(3) %v437.at, align 8, !alias.scope !5, !noalias !6
  %v437 = bitcast <2 x i32> %v437.raw to <4 x half>
  %v438 = shufflevector <4 x half> %v434, <4 x half> %v435, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v439 = shufflevector <4 x half> %v436, <4 x half> %v437, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v440.a = bitcast <8 x half> %v438 to <8 x half>
  %v440.b = bitcast <8 x half> %v352 to <8 x half>
  %v440 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v440.a, <8 x half> %v440.b, <4 x float> %v432, i32 0, i32 0, i32 0)
  %v441.a = bitcast <8 x half> %v439 to <8 x half>
  %v441.b = bitcast <8 x half> %v352 to <8 x half>
  %v441 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v441.a, <8 x half> %v441.b, <4 x float> %v433, i32 0, i32 0, i32 0)
  %v442.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v406
  %v442.raw = load <2 x i32>, ptr addrspace(3) %v442.at, align 8, !alias.scope !5, !noalias !6
  %v442 = bitcast <2 x i32> %v442.raw to <4 x half>
  %v443.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v408
  %v443.raw = load <2 x i32>, ptr addrspace(3) %v443.at, align 8, !alias.scope !5, !noalias !6
  %v443 = bitcast <2 x i32> %v443.raw to <4 x half>
  %v444.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v410
  %v444.raw = load <2 x i32>, ptr addrspace(3) %v444.at, align 8, !alias.scope !5, !noalias !6
  %v444 = bitcast <2 x i32> %v444.raw to <4 x half>
  %v445.at = getelementptr inbounds i8, ptr addrspace(3) %v46, i32 %v412
  %v445.raw = load <2 x i32>, ptr addrspace(3) %v445.at, align 8, !alias.scope !5, !noalias !6
  %v445 = bitcast <2 x i32> %v445.raw to <4 x half>
  %v446 = shufflevector <4 x half> %v442, <4 x half> %v443, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v447 = shufflevector <4 x half> %v444, <4 x half> %v445, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v448.a = bitcast <8 x half> %v446 to <8 x half>
  %v448.b = bitcast <8 x half> %v353 to <8 x half>
  %v448 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v448.a, <8 x half> %v448.b, <4 x float> %v440, i32 0, i32 0, i32 0)
  %v449.a = bitcast <8 x half> %v447 to <8 x half>
  %v449.b = bitcast <8 x half> %v353 to <8 x half>
  %v449 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v449.a, <8 x half> %v449.b, <4 x float> %v441, i32 0, i32 0, i32 0)
  %v450 = ashr i32 %v290, %v6
  %v451 = xor i32 %v450, %v207
  %v452 = xor i32 %v451, %v210
  %v453 = and i32 %v1, %v31
  %v454 = shl i32 %v453, %v22
  %v455 = xor i32 %v452, %v454
  %v456 = and i32 %v1, %v32
  %v457 = shl i32 %v456, %v23
  %v458 = xor i32 %v455, %v457
  %v459 = add i32 %v458, %v5
  %v460.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v459
  %v460.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v460.at), !alias.scope !5, !noalias !6
  %v460 = bitcast <4 x i16> %v460.raw to <4 x half>
  %v461 = add i32 %v459, %v25
  %v462.at = getelementptr inbounds i8, ptr addrspace(3) %v44, i32 %v461
  %v462.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v462.at), !alias.scope !5, !noalias !6
  %v462 = bitcast <4 x i16> %v462.raw to <4 x half>
  %v463 = shufflevector <4 x half> %v460, <4 x half> %v462, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v464 = fpext <8 x half> %v463 to <8 x float>
  %v465 = add i32 %v90, %v5
  %v466.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v465
  %v466.raw = load <4 x i32>, ptr addrspace(3) %v466.at, align 16, !alias.scope !5, !noalias !6
  %v466 = bitcast <4 x i32> %v466.raw to <4 x float>
  %v467 = add i32 %v465, %v0
  %v468.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v467
  %v468.raw = load <4 x i32>, ptr addrspace(3) %v468.at, align 16, !alias.scope !5, !noalias !6
  %v468 = bitcast <4 x i32> %v468.raw to <4 x float>
  %v469 = shufflevector <4 x float> %v466, <4 x float> %v468, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v470 = fneg <8 x float> %v469
  %v471 = shufflevector <4 x float> %v416, <4 x float> %v417, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v472 = call <8 x float> @llvm.fma(<8 x float> %v471, <8 x float> %v470, <8 x float> %v464)
  %v473 = fptrunc <8 x float> %v472 to <8 x half>
  %v474 = and i32 %v1, %v33
  %v475 = shl i32 %v474, %v3
  %v476 = xor i32 %v185, %v475
  %v477 = shl i32 %v88, %v34
  %v478 = xor i32 %v476, %v477
  %v479 = add i32 %v478, %v5
  %v480.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v479
  %v480.raw = load <2 x i32>, ptr addrspace(3) %v480.at, align 8, !alias.scope !5, !noalias !6
  %v480 = bitcast <2 x i32> %v480.raw to <4 x half>
  %v481 = xor i32 %v478, %v20
  %v482 = add i32 %v481, %v5
  %v483.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v482
  %v483.raw = load <2 x i32>, ptr addrspace(3) %v483.at, align 8, !alias.scope !5, !noalias !6
  %v483 = bitcast <2 x i32> %v483.raw to <4 x half>
  %v484 = add i32 %v479, %v35
  %v485.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v484
  %v485.raw = load <2 x i32>, ptr addrspace(3) %v485.at, align 8, !alias.scope !5, !noalias !6
  %v485 = bitcast <2 x i32> %v485.raw to <4 x half>
  %v486 = add i32 %v482, %v35
  %v487.at = getelementptr inbounds i8, ptr addrspace(3) %v41, i32 %v486
  %v487.raw = load <2 x i32>, ptr addrspace(3) %v487.at, align 8, !alias.scope !5, !noalias !6
  %v487 = bitcast <2 x i32> %v487.raw to <4 x half>
  %v488 = shufflevector <4 x half> %v480, <4 x half> %v483, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v489 = shufflevector <4 x half> %v485, <4 x half> %v487, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v490.a = bitcast <8 x half> %v488 to <8 x half>
  %v490.b = bitcast <8 x half> %v473 to <8 x half>
  %v490 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v490.a, <8 x half> %v490.b, <4 x float> %v81, i32 0, i32 0, i32 0)
  %v491.a = bitcast <8 x half> %v489 to <8 x half>
  %v491.b = bitcast <8 x half> %v473 to <8 x half>
  %v491 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v491.a, <8 x half> %v491.b, <4 x float> %v81, i32 0, i32 0, i32 0)
  %v492 = add i32 %v5, %v18
  %v493.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v492
  %v493.raw = load i32, ptr addrspace(3) %v493.at, align 4, !alias.scope !5, !noalias !6
  %v493 = bitcast i32 %v493.raw to float
  %v494.one = insertelement <8 x float> poison, float %v493, i32 0
  %v494 = shufflevector <8 x float> %v494.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v495 = fmul <8 x float> %v346, %v494
  %v496 = fmul <8 x float> %v347, %v494
  %v497 = fmul <8 x float> %v348, %v494
  %v498 = fmul <8 x float> %v349, %v494
  %v499 = shufflevector <8 x float> %v495, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v500 = shufflevector <8 x float> %v495, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v501 = shufflevector <8 x float> %v496, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v502 = shufflevector <8 x float> %v496, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v503 = shufflevector <8 x float> %v497, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v504 = shufflevector <8 x float> %v497, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v505 = shufflevector <8 x float> %v498, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v506 = shufflevector <8 x float> %v498, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v507 = add i32 %v465, %v12
  %v508.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v507
  %v508.raw = load <4 x i32>, ptr addrspace(3) %v508.at, align 16, !alias.scope !5, !noalias !6
  %v508 = bitcast <4 x i32> %v508.raw to <4 x float>
  %v509 = add i32 %v465, %v8
  %v510.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v509
  %v510.raw = load <4 x i32>, ptr addrspace(3) %v510.at, align 16, !alias.scope !5, !noalias !6
  %v510 = bitcast <4 x i32> %v510.raw to <4 x float>
  %v511 = shufflevector <4 x float> %v448, <4 x float> %v449, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v512 = shufflevector <4 x float> %v508, <4 x float> %v510, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v513 = fmul <8 x float> %v511, %v512
  %v514 = shufflevector <8 x float> %v513, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v515 = shufflevector <8 x float> %v513, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v516 = shufflevector <4 x float> %v490, <4 x float> %v491, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v517 = fptrunc <8 x float> %v516 to <8 x half>
  %v518 = add i32 %v465, %v16
  %v519.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v518
  %v519.raw = load <4 x i32>, ptr addrspace(3) %v519.at, align 16, !alias.scope !5, !noalias !6
  %v519 = bitcast <4 x i32> %v519.raw to <4 x float>
  %v520 = add i32 %v465, %v15
  %v521.at = getelementptr inbounds i8, ptr addrspace(3) %v43, i32 %v520
  %v521.raw = load <4 x i32>, ptr addrspace(3) %v521.at, align 16, !alias.scope !5, !noalias !6
  %v521 = bitcast <4 x i32> %v521.raw to <4 x float>
  %v522 = shufflevector <4 x float> %v519, <4 x float> %v521, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v523 = fmul <8 x float> %v516, %v522
  %v524 = fptrunc <8 x float> %v523 to <8 x half>
  %v525.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v479
  %v525.raw = load <2 x i32>, ptr addrspace(3) %v525.at, align 8, !alias.scope !5, !noalias !6
  %v525 = bitcast <2 x i32> %v525.raw to <4 x half>
  %v526.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v482
  %v526.raw = load <2 x i32>, ptr addrspace(3) %v526.at, align 8, !alias.scope !5, !noalias !6
  %v526 = bitcast <2 x i32> %v526.raw to <4 x half>
  %v527.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v484
  %v527.raw = load <2 x i32>, ptr addrspace(3) %v527.at, align 8, !alias.scope !5, !noalias !6
  %v527 = bitcast <2 x i32> %v527.raw to <4 x half>
  %v528.at = getelementptr inbounds i8, ptr addrspace(3) %v42, i32 %v486
  %v528.raw = load <2 x i32>, ptr addrspace(3) %v528.at, align 8, !alias.scope !5, !noalias !6
  %v528 = bitcast <2 x i32> %v528.raw to <4 x half>
  %v529 = shufflevector <4 x half> %v525, <4 x half> %v526, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v530 = shufflevector <4 x half> %v527, <4 x half> %v528, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v531.a = bitcast <8 x half> %v529 to <8 x half>
  %v531.b = bitcast <8 x half> %v517 to <8 x half>
  %v531 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v531.a, <8 x half> %v531.b, <4 x float> %v514, i32 0, i32 0, i32 0)
  %v532.a = bitcast <8 x half> %v530 to <8 x half>
  %v532.b = bitcast <8 x half> %v517 to <8 x half>
  %v532 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v532.a, <8 x half> %v532.b, <4 x float> %v515, i32 0, i32 0, i32 0)
  %v533 = xor i32 %v208, %v207
  %v534 = xor i32 %v533, %v210
  %v535 = xor i32 %v534, %v454
  %v536 = xor i32 %v535, %v457
  %v537 = add i32 %v536, %v5
  %v538.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v537
  %v538.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v538.at), !alias.scope !5, !noalias !6
  %v538 = bitcast <4 x i16> %v538.raw to <4 x half>
  %v539 = add i32 %v537, %v25
  %v540.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v539
  %v540.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v540.at), !alias.scope !5, !noalias !6
  %v540 = bitcast <4 x i16> %v540.raw to <4 x half>
  %v541 = xor i32 %v536, %v20
  %v542 = add i32 %v541, %v5
  %v543.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v542
  %v543.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v543.at), !alias.scope !5, !noalias !6
  %v543 = bitcast <4 x i16> %v543.raw to <4 x half>
  %v544 = add i32 %v542, %v25
  %v545.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v544
  %v545.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v545.at), !alias.scope !5, !noalias !6
  %v545 = bitcast <4 x i16> %v545.raw to <4 x half>
  %v546 = xor i32 %v536, %v0
  %v547 = add i32 %v546, %v5
  %v548.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v547
  %v548.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v548.at), !alias.scope !5, !noalias !6
  %v548 = bitcast <4 x i16> %v548.raw to <4 x half>
  %v549 = add i32 %v547, %v25
  %v550.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v549
  %v550.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v550.at), !alias.scope !5, !noalias !6
  %v550 = bitcast <4 x i16> %v550.raw to <4 x half>
  %v551 = xor i32 %v536, %v26
  %v552 = add i32 %v551, %v5
  %v553.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v552
  %v553.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v553.at), !alias.scope !5, !noalias !6
  %v553 = bitcast <4 x i16> %v553.raw to <4 x half>
  %v554 = add i32 %v552, %v25
  %v555.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v554
  %v555.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v555.at), !alias.scope !5, !noalias !6
  %v555 = bitcast <4 x i16> %v555.raw to <4 x half>
  %v556 = add i32 %v537, %v27
  %v557.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v556
  %v557.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v557.at), !alias.scope !5, !noalias !6
  %v557 = bitcast <4 x i16> %v557.raw to <4 x half>
  %v558 = add i32 %v537, %v28
  %v559.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v558
  %v559.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v559.at), !alias.scope !5, !noalias !6
  %v559 = bitcast <4 x i16> %v559.raw to <4 x half>
  %v560 = add i32 %v542, %v27
  %v561.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v560
  %v561.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v561.at), !alias.scope !5, !noalias !6
  %v561 = bitcast <4 x i16> %v561.raw to <4 x half>
  %v562 = add i32 %v542, %v28
  %v563.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v562
  %v563.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v563.at), !alias.scope !5, !noalias !6
  %v563 = bitcast <4 x i16> %v563.raw to <4 x half>
  %v564 = add i32 %v547, %v27
  %v565.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v564
  %v565.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v565.at), !alias.scope !5, !noalias !6
  %v565 = bitcast <4 x i16> %v565.raw to <4 x half>
  %v566 = add i32 %v547, %v28
  %v567.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v566
  %v567.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v567.at), !alias.scope !5, !noalias !6
  %v567 = bitcast <4 x i16> %v567.raw to <4 x half>
  %v568 = add i32 %v552, %v27
  %v569.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v568
  %v569.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v569.at), !alias.scope !5, !noalias !6
  %v569 = bitcast <4 x i16> %v569.raw to <4 x half>
  %v570 = add i32 %v552, %v28
  %v571.at = getelementptr inbounds i8, ptr addrspace(3) %v45, i32 %v570
  %v571.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v571.at), !alias.scope !5, !noalias !6
  %v571 = bitcast <4 x i16> %v571.raw to <4 x half>
  %v572 = shufflevector <4 x half> %v538, <4 x half> %v540, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v573 = shufflevector <4 x half> %v543, <4 x half> %v545, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v574 = shufflevector <4 x half> %v548, <4 x half> %v550, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v575 = shufflevector <4 x half> %v553, <4 x half> %v555, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v576 = shufflevector <4 x half> %v557, <4 x half> %v559, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v577 = shufflevector <4 x half> %v561, <4 x half> %v563, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v578 = shufflevector <4 x half> %v565, <4 x half> %v567, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v579 = shufflevector <4 x half> %v569, <4 x half> %v571, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v580.a = bitcast <8 x half> %v572 to <8 x half>
  %v580.b = bitcast <8 x half> %v524 to <8 x half>
  %v580 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v580.a, <8 x half> %v580.b, <4 x float> %v499, i32 0, i32 0, i32 0)
  %v581.a = bitcast <8 x half> %v573 to <8 x half>
  %v581.b = bitcast <8 x half> %v524 to <8 x half>
  %v581 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v581.a, <8 x half> %v581.b, <4 x float> %v500, i32 0, i32 0, i32 0)
  %v582.a = bitcast <8 x half> %v574 to <8 x half>
  %v582.b = bitcast <8 x half> %v524 to <8 x half>
  %v582 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v582.a, <8 x half> %v582.b, <4 x float> %v501, i32 0, i32 0, i32 0)
  %v583.a = bitcast <8 x half> %v575 to <8 x half>
  %v583.b = bitcast <8 x half> %v524 to <8 x half>
  %v583 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v583.a, <8 x half> %v583.b, <4 x float> %v502, i32 0, i32 0, i32 0)
  %v584.a = bitcast <8 x half> %v576 to <8 x half>
  %v584.b = bitcast <8 x half> %v524 to <8 x half>
  %v584 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v584.a, <8 x half> %v584.b, <4 x float> %v503, i32 0, i32 0, i32 0)
  %v585.a = bitcast <8 x half> %v577 to <8 x half>
  %v585.b = bitcast <8 x half> %v524 to <8 x half>
  %v585 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v585.a, <8 x half> %v585.b, <4 x float> %v504, i32 0, i32 0, i32 0)
  %v586.a = bitcast <8 x half> %v578 to <8 x half>
  %v586.b = bitcast <8 x half> %v524 to <8 x half>
  %v586 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v586.a, <8 x half> %v586.b, <4 x float> %v505, i32 0, i32 0, i32 0)
  %v587.a = bitcast <8 x half> %v579 to <8 x half>
  %v587.b = bitcast <8 x half> %v524 to <8 x half>
  %v587 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %v587.a, <8 x half> %v587.b, <4 x float> %v506, i32 0, i32 0, i32 0)
  %v588 = shufflevector <4 x float> %v531, <4 x float> %v532, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v589 = fptrunc <8 x float> %v588 to <8 x half>
  %v590 = and i32 %v1, %v36
  %v591 = shl i32 %v590, %v6
  %v592 = xor i32 %v451, %v591
  %v593 = shl i32 %v90, %v23
  %v594 = xor i32 %v592, %v593
  %v595 = extractelement <8 x half> %v589, i32 0
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v594
  %t20.raw = bitcast half %v595 to i16
  store i16 %t20.raw, ptr addrspace(3) %t20.at, align 2
  %v596 = add i32 %v594, %v12
  %v597 = extractelement <8 x half> %v589, i32 1
  %t21.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v596
  %t21.raw = bitcast half %v597 to i16
  store i16 %t21.raw, ptr addrspace(3) %t21.at, align 2
  %v598 = xor i32 %v594, %v0
  %v599 = add i32 %v598, %v15
  %v600 = extractelement <8 x half> %v589, i32 2
  %t22.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v599
  %t22.raw = bitcast half %v600 to i16
  store i16 %t22.raw, ptr addrspace(3) %t22.at, align 2
  %v601 = add i32 %v598, %v17
  %v602 = extractelement <8 x half> %v589, i32 3
  %t23.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v601
  %t23.raw = bitcast half %v602 to i16
  store i16 %t23.raw, ptr addrspace(3) %t23.at, align 2
  %v603 = add i32 %v594, %v25
  %v604 = extractelement <8 x half> %v589, i32 4
  %t24.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v603
  %t24.raw = bitcast half %v604 to i16
  store i16 %t24.raw, ptr addrspace(3) %t24.at, align 2
  %v605 = add i32 %v594, %v37
  %v606 = extractelement <8 x half> %v589, i32 5
  %t25.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v605
  %t25.raw = bitcast half %v606 to i16
  store i16 %t25.raw, ptr addrspace(3) %t25.at, align 2
  %v607 = add i32 %v598, %v38
  %v608 = extractelement <8 x half> %v589, i32 6
  %t26.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v607
  %t26.raw = bitcast half %v608 to i16
  store i16 %t26.raw, ptr addrspace(3) %t26.at, align 2
  %v609 = add i32 %v598, %v39
  %v610 = extractelement <8 x half> %v589, i32 7
  %t27.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v609
  %t27.raw = bitcast half %v610 to i16
  store i16 %t27.raw, ptr addrspace(3) %t27.at, align 2
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v611 = ashr i32 %v203, %v6
  %v612 = xor i32 %v205, %v611
  %v613 = xor i32 %v612, %v207
  %v614 = shl i32 %v194, %v3
  %v615 = xor i32 %v613, %v614
  %v616 = xor i32 %v615, %v295
  %v617.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v616
  %v617.raw = load <4 x i32>, ptr addrspace(3) %v617.at, align 16, !alias.scope !5, !noalias !6
  %v617 = bitcast <4 x i32> %v617.raw to <8 x half>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v618 = trunc i64 %arg.out.stride0 to i32
  %v619 = mul i32 %v618, %v3
  %v620 = mul i32 %v202, %v619
  %v621 = sub i32 %v77, %v262
  %v622 = icmp slt i32 %v202, %v621
  %v623 = mul i32 %v212, %v3
  %v624 = add i32 %v620, %v623
  %v625 = sext i32 %v262 to i64
  %v626 = mul i64 %arg.out.stride0, %v47
  %v627 = mul i64 %v625, %v626
  %v628 = mul i64 %arg.out.stride1, %v47
  %v629 = mul i64 %v101, %v628
  %v630 = add i64 %v627, %v629
  %v631 = add i64 %v630, %v159
  %v632 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v631
  %v633 = and i1 %v93, %v95
  %v634 = select i1 %v633, i32 %v19, i32 %v5
  %v635.wide = zext i32 %v634 to i128
  %v635.size = trunc i128 %v635.wide to i32
  %v635 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v632, i16 0, i32 %v635.size, i32 159744)
  %v636 = select i1 %v622, i32 %v624, i32 %v52
  %t30.raw = bitcast <8 x half> %v617 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t30.raw, ptr addrspace(8) %v635, i32 %v636, i32 0, i32 0)
  br label %t3.latch
t3.latch:
  %t3.next = add nsw i32 %v262, %v20
  br label %t3.head, !llvm.loop !13
t3.exit:
  %v246 = phi <8 x half> [%v263, %t3.head]
  %v247 = phi <8 x half> [%v264, %t3.head]
  %v248 = phi <4 x float> [%v265, %t3.head]
  %v249 = phi <8 x half> [%v266, %t3.head]
  %v250 = phi <8 x half> [%v267, %t3.head]
  %v251 = phi <8 x half> [%v268, %t3.head]
  %v252 = phi <8 x half> [%v269, %t3.head]
  %v253 = phi <8 x half> [%v270, %t3.head]
  %v254 = phi <4 x float> [%v271, %t3.head]
  %v255 = phi <4 x float> [%v272, %t3.head]
  %v256 = phi <4 x float> [%v273, %t3.head]
  %v257 = phi <4 x float> [%v274, %t3.head]
  %v258 = phi <4 x float> [%v275, %t3.head]
  %v259 = phi <4 x float> [%v276, %t3.head]
  %v260 = phi <4 x float> [%v277, %t3.head]
  %v261 = phi <4 x float> [%v278, %t3.head]
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v637 = shufflevector <4 x float> %v254, <4 x float> %v255, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v638 = shufflevector <4 x float> %v256, <4 x float> %v257, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v639 = shufflevector <4 x float> %v258, <4 x float> %v259, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v640 = shufflevector <4 x float> %v260, <4 x float> %v261, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v641 = and i1 %v92, %v93
  %v642 = and i1 %v641, %v95
  %v643 = shufflevector <8 x float> %v637, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v644 = select i1 %v642, i32 %v19, i32 %v5
  %v645.wide = zext i32 %v644 to i128
  %v645.size = trunc i128 %v645.wide to i32
  %v645 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v108, i16 0, i32 %v645.size, i32 159744)
  %t32.raw = bitcast <4 x float> %v643 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t32.raw, ptr addrspace(8) %v645, i32 %v97, i32 0, i32 0)
  %v646 = shufflevector <8 x float> %v637, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t33.raw = bitcast <4 x float> %v646 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t33.raw, ptr addrspace(8) %v645, i32 %v112, i32 0, i32 0)
  %v647 = shufflevector <8 x float> %v638, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t34.raw = bitcast <4 x float> %v647 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t34.raw, ptr addrspace(8) %v645, i32 %v113, i32 0, i32 0)
  %v648 = shufflevector <8 x float> %v638, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t35.raw = bitcast <4 x float> %v648 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t35.raw, ptr addrspace(8) %v645, i32 %v114, i32 0, i32 0)
  %v649 = shufflevector <8 x float> %v639, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t36.raw = bitcast <4 x float> %v649 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t36.raw, ptr addrspace(8) %v645, i32 %v115, i32 0, i32 0)
  %v650 = shufflevector <8 x float> %v639, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t37.raw = bitcast <4 x float> %v650 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t37.raw, ptr addrspace(8) %v645, i32 %v116, i32 0, i32 0)
  %v651 = shufflevector <8 x float> %v640, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t38.raw = bitcast <4 x float> %v651 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t38.raw, ptr addrspace(8) %v645, i32 %v117, i32 0, i32 0)
  %v652 = shufflevector <8 x float> %v640, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t39.raw = bitcast <4 x float> %v652 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t39.raw, ptr addrspace(8) %v645, i32 %v118, i32 0, i32 0)
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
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
!11 = distinct !{!11, !8}
!12 = distinct !{!12, !8}
!13 = distinct !{!13, !8}
