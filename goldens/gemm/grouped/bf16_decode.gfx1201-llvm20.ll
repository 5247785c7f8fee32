target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_gemm_grouped_bf16_decode = internal addrspace(3) global [40960 x i8] poison, align 1024
define amdgpu_kernel void @gemm_grouped_bf16_decode(ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.b, ptr addrspace(1) %arg.c, ptr addrspace(1) %arg.starts, i32 %arg.rows, i32 %arg.groups, i32 %arg.n, i32 %arg.k, i32 %arg.derived, i32 %arg.derived.9, i32 %arg.derived.10, i32 %arg.derived.11, i64 %arg.a.stride0, i64 %arg.b.stride1, i64 %arg.b.stride0, i64 %arg.c.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 1 to i32
  %v4 = bitcast i32 128 to i32
  %v5 = bitcast i32 0 to i32
  %v6 = bitcast i32 2 to i32
  %v7 = bitcast i64 4 to i64
  %v8 = bitcast i32 31 to i32
  %v9 = bitcast i32 0 to float
  %v10 = bitcast i32 64 to i32
  %v11 = bitcast i32 16 to i32
  %v12 = bitcast i32 135 to i32
  %v13 = bitcast i32 4 to i32
  %v14 = bitcast i32 15 to i32
  %v15 = bitcast i32 7 to i32
  %v16 = bitcast i32 111 to i32
  %v17 = bitcast i32 2048 to i32
  %v18 = bitcast i32 96 to i32
  %v19 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_grouped_bf16_decode, i32 0
  %v20 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_grouped_bf16_decode, i32 8192
  %v21 = bitcast i32 4096 to i32
  %v22 = bitcast i64 2 to i64
  %v23 = bitcast i32 248 to i32
  %v24 = bitcast i32 3 to i32
  %v25 = bitcast i32 56 to i32
  %v26 = bitcast i32 2147483647 to i32
  %v27 = bitcast i32 -2147483648 to i32
  %v28 = bitcast i32 255 to i32
  %v29 = bitcast i32 8192 to i32
  %v30 = bitcast i32 12288 to i32
  %v31 = udiv i32 %v2, %arg.derived
  %v32 = urem i32 %v2, %arg.derived
  %v33 = sub i32 %arg.derived.9, %v31
  %v34 = call i32 @llvm.smin(i32 %v33, i32 %v3)
  %v35 = urem i32 %v32, %v34
  %v36 = add i32 %v31, %v35
  %v37 = udiv i32 %v32, %v34
  %v38 = mul i32 %v36, %v0
  %v39 = mul i32 %v37, %v4
  %v40 = udiv i32 %v38, %v0
  %v41 = call i32 @llvm.ctlz(i32 %arg.derived.11, i1 false)
  %v42 = sub i32 %v0, %v41
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v45 = phi i32 [%v5, %t0.entry], [%t0.next, %t0.latch]
  %v46 = phi i32 [%v5, %t0.entry], [%v58, %t0.latch]
  %v47 = phi i32 [%arg.derived.10, %t0.entry], [%v59, %t0.latch]
  %t0.more = icmp slt i32 %v45, %v42
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v48 = add i32 %v46, %v47
  %v49 = udiv i32 %v48, %v6
  %v50 = sext i32 %v49 to i64
  %v51 = mul i64 %v50, %v7
  %v52 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v51
  %v53.raw = load i32, ptr addrspace(1) %v52, align 4, !invariant.load !7
  %v53 = bitcast i32 %v53.raw to i32
  %v54 = call i32 @llvm.umin(i32 %v53, i32 %arg.rows)
  %v55 = udiv i32 %v54, %v0
  %v56 = add i32 %v55, %v49
  %v57 = icmp sle i32 %v56, %v40
  %v58 = select i1 %v57, i32 %v49, i32 %v46
  %v59 = select i1 %v57, i32 %v47, i32 %v49
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v45, %v3
  br label %t0.head, !llvm.loop !11
t0.exit:
  %v43 = phi i32 [%v46, %t0.head]
  %v44 = phi i32 [%v47, %t0.head]
  %v60 = call i32 @llvm.amdgcn.readfirstlane(i32 %v43)
  %v61 = sext i32 %v60 to i64
  %v62 = mul i64 %v61, %v7
  %v63 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v62
  %v64.raw = load i32, ptr addrspace(1) %v63, align 4, !invariant.load !7
  %v64 = bitcast i32 %v64.raw to i32
  %v65 = call i32 @llvm.amdgcn.readfirstlane(i32 %v64)
  %v66 = call i32 @llvm.smax(i32 %v65, i32 %v5)
  %v67 = call i32 @llvm.smin(i32 %v66, i32 %arg.rows)
  %v68 = add i32 %v60, %v3
  %v69 = sext i32 %v68 to i64
  %v70 = mul i64 %v69, %v7
  %v71 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v70
  %v72.raw = load i32, ptr addrspace(1) %v71, align 4, !invariant.load !7
  %v72 = bitcast i32 %v72.raw to i32
  %v73 = call i32 @llvm.amdgcn.readfirstlane(i32 %v72)
  %v74 = call i32 @llvm.smax(i32 %v73, i32 %v67)
  %v75 = call i32 @llvm.smin(i32 %v74, i32 %arg.rows)
  %v76 = udiv i32 %v67, %v0
  %v77 = add i32 %v76, %v60
  %v78 = sub i32 %v40, %v77
  %v79 = sub i32 %v75, %v67
  %v80 = add i32 %v79, %v8
  %v81 = udiv i32 %v80, %v0
  %v82 = icmp ult i32 %v78, %v81
  %v83 = mul i32 %v78, %v0
  %v84 = add i32 %v67, %v83
  %v85 = select i1 %v82, i32 %v84, i32 %v75
  %v86 = icmp slt i32 %v85, %v75
  br i1 %v86, label %t1.then, label %t1.else
t1.then:
  %v87.one = insertelement <8 x float> poison, float %v9, i32 0
  %v87 = shufflevector <8 x float> %v87.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v88 = icmp slt i32 %v5, %arg.k
  %v89 = trunc i64 %arg.a.stride0 to i32
  %v90 = mul i32 %v89, %v6
  %v91 = sub i32 %arg.rows, %v85
  %v92 = sub i32 %arg.k, %v5
  %v93 = sext i32 %v85 to i64
  %v94 = mul i64 %arg.a.stride0, %v22
  %v95 = mul i64 %v93, %v94
  %v96 = sext i32 %v5 to i64
  %v97 = mul i64 %v96, %v22
  %v98 = add i64 %v95, %v97
  %v99 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v98
  %v100 = icmp slt i32 %v60, %arg.groups
  %v101 = trunc i64 %arg.b.stride1 to i32
  %v102 = mul i32 %v101, %v6
  %v103 = sub i32 %arg.n, %v39
  %v104 = mul i64 %arg.b.stride0, %v22
  %v105 = mul i64 %v61, %v104
  %v106 = sext i32 %v39 to i64
  %v107 = mul i64 %arg.b.stride1, %v22
  %v108 = mul i64 %v106, %v107
  %v109 = add i64 %v105, %v108
  %v110 = add i64 %v109, %v97
  %v111 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v110
  %v112 = and i1 %v88, %v100
  %v113 = and i32 %v1, %v23
  %v114 = ashr i32 %v113, %v24
  %v115 = and i32 %v1, %v25
  %v116 = and i32 %v1, %v15
  %v117 = shl i32 %v116, %v24
  %v118 = xor i32 %v115, %v117
  %v119 = mul i32 %v114, %v90
  %v120 = icmp slt i32 %v114, %v91
  %v121 = mul i32 %v118, %v6
  %v122 = add i32 %v119, %v121
  %v123 = icmp slt i32 %v118, %v92
  %v124 = and i1 %v120, %v123
  %v125 = mul i32 %v114, %v102
  %v126 = icmp slt i32 %v114, %v103
  %v127 = add i32 %v125, %v121
  %v128 = and i1 %v126, %v123
  %v129 = mul i32 %v0, %v102
  %v130 = sub i32 %v103, %v0
  %v131 = icmp slt i32 %v114, %v130
  %v132 = add i32 %v127, %v129
  %v133 = and i1 %v131, %v123
  %v134 = mul i32 %v10, %v102
  %v135 = sub i32 %v103, %v10
  %v136 = icmp slt i32 %v114, %v135
  %v137 = add i32 %v127, %v134
  %v138 = and i1 %v136, %v123
  %v139 = mul i32 %v18, %v102
  %v140 = sub i32 %v103, %v18
  %v141 = icmp slt i32 %v114, %v140
  %v142 = add i32 %v127, %v139
  %v143 = and i1 %v141, %v123
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %v144 = select i1 %v88, i32 %v26, i32 %v5
  %v145.wide = zext i32 %v144 to i128
  %v145.size = trunc i128 %v145.wide to i32
  %v145 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v99, i16 0, i32 %v145.size, i32 822243328)
  %v146 = select i1 %v124, i32 %v122, i32 %v27
  %v147.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v145, i32 %v146, i32 0, i32 0)
  %v147 = bitcast <4 x i32> %v147.raw to <8 x bfloat>
  %v148 = select i1 %v112, i32 %v26, i32 %v5
  %v149.wide = zext i32 %v148 to i128
  %v149.size = trunc i128 %v149.wide to i32
  %v149 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v111, i16 0, i32 %v149.size, i32 822243328)
  %v150 = select i1 %v128, i32 %v127, i32 %v27
  %v151.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v149, i32 %v150, i32 0, i32 1)
  %v151 = bitcast <4 x i32> %v151.raw to <8 x bfloat>
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %v152 = select i1 %v133, i32 %v132, i32 %v27
  %v153.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v149, i32 %v152, i32 0, i32 1)
  %v153 = bitcast <4 x i32> %v153.raw to <8 x bfloat>
  %v154 = select i1 %v138, i32 %v137, i32 %v27
  %v155.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v149, i32 %v154, i32 0, i32 1)
  %v155 = bitcast <4 x i32> %v155.raw to <8 x bfloat>
  %v156 = select i1 %v143, i32 %v142, i32 %v27
  %v157.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v149, i32 %v156, i32 0, i32 1)
  %v157 = bitcast <4 x i32> %v157.raw to <8 x bfloat>
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v166 = phi i32 [%v5, %t4.entry], [%t4.next, %t4.latch]
  %v167 = phi i32 [%v5, %t4.entry], [%v263, %t4.latch]
  %v168 = phi <8 x bfloat> [%v147, %t4.entry], [%v202, %t4.latch]
  %v169 = phi <8 x bfloat> [%v151, %t4.entry], [%v206, %t4.latch]
  %v170 = phi <8 x bfloat> [%v153, %t4.entry], [%v208, %t4.latch]
  %v171 = phi <8 x bfloat> [%v155, %t4.entry], [%v210, %t4.latch]
  %v172 = phi <8 x bfloat> [%v157, %t4.entry], [%v212, %t4.latch]
  %v173 = phi <8 x float> [%v87, %t4.entry], [%v261, %t4.latch]
  %v174 = phi <8 x float> [%v87, %t4.entry], [%v262, %t4.latch]
  %t4.more = icmp slt i32 %v166, %arg.k
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  %v175 = mul i32 %v167, %v13
  %v176 = add nsw i32 %v166, %v10
  %v177 = icmp slt i32 %v176, %arg.k
  %v178 = and i32 %v1, %v28
  %v179 = shl i32 %v178, %v13
  %v180 = add i32 %v179, %v167
  %v181 = add i32 %v179, %v175
  %v182 = add i32 %v181, %v21
  %v183 = add i32 %v181, %v29
  %v184 = add i32 %v181, %v30
  %v185 = sub i32 %arg.k, %v176
  %v186 = sext i32 %v176 to i64
  %v187 = mul i64 %v186, %v22
  %v188 = add i64 %v95, %v187
  %v189 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v188
  %v190 = add i64 %v109, %v187
  %v191 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v190
  %v192 = and i1 %v177, %v100
  %v193 = icmp slt i32 %v118, %v185
  %v194 = and i1 %v120, %v193
  %v195 = and i1 %v126, %v193
  %v196 = and i1 %v131, %v193
  %v197 = and i1 %v136, %v193
  %v198 = and i1 %v141, %v193
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v181
  %t6.raw = bitcast <8 x bfloat> %v169 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(3) %t6.at, align 16
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v180
  %t7.raw = bitcast <8 x bfloat> %v168 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(3) %t7.at, align 16
  %v199 = select i1 %v177, i32 %v26, i32 %v5
  %v200.wide = zext i32 %v199 to i128
  %v200.size = trunc i128 %v200.wide to i32
  %v200 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v189, i16 0, i32 %v200.size, i32 822243328)
  %v201 = select i1 %v194, i32 %v122, i32 %v27
  %v202.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v200, i32 %v201, i32 0, i32 0)
  %v202 = bitcast <4 x i32> %v202.raw to <8 x bfloat>
  %v203 = select i1 %v192, i32 %v26, i32 %v5
  %v204.wide = zext i32 %v203 to i128
  %v204.size = trunc i128 %v204.wide to i32
  %v204 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v191, i16 0, i32 %v204.size, i32 822243328)
  %v205 = select i1 %v195, i32 %v127, i32 %v27
  %v206.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v204, i32 %v205, i32 0, i32 1)
  %v206 = bitcast <4 x i32> %v206.raw to <8 x bfloat>
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v184
  %t9.raw = bitcast <8 x bfloat> %v172 to <4 x i32>
  store <4 x i32> %t9.raw, ptr addrspace(3) %t9.at, align 16
  %t10.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v183
  %t10.raw = bitcast <8 x bfloat> %v171 to <4 x i32>
  store <4 x i32> %t10.raw, ptr addrspace(3) %t10.at, align 16
  %t11.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v182
  %t11.raw = bitcast <8 x bfloat> %v170 to <4 x i32>
  store <4 x i32> %t11.raw, ptr addrspace(3) %t11.at, align 16
  %v207 = select i1 %v196, i32 %v132, i32 %v27
  %v208.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v204, i32 %v207, i32 0, i32 1)
  %v208 = bitcast <4 x i32> %v208.raw to <8 x bfloat>
  %v209 = select i1 %v197, i32 %v137, i32 %v27
  %v210.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v204, i32 %v209, i32 0, i32 1)
  %v210 = bitcast <4 x i32> %v210.raw to <8 x bfloat>
  %v211 = select i1 %v198, i32 %v142, i32 %v27
  %v212.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v204, i32 %v211, i32 0, i32 1)
  %v212 = bitcast <4 x i32> %v212.raw to <8 x bfloat>
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v213 = and i32 %v1, %v11
  %v214 = and i32 %v1, %v12
  %v215 = shl i32 %v214, %v13
  %v216 = xor i32 %v213, %v215
  %v217 = and i32 %v1, %v14
  %v218 = shl i32 %v217, %v15
  %v219 = xor i32 %v216, %v218
  %v220 = add i32 %v219, %v167
  %v221.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v220
  %v221.raw = load <4 x i32>, ptr addrspace(3) %v221.at, align 16
  %v221 = bitcast <4 x i32> %v221.raw to <8 x bfloat>
  %v222 = shl i32 %v116, %v13
  %v223 = xor i32 %v213, %v222
  %v224 = and i32 %v1, %v16
  %v225 = shl i32 %v224, %v15
  %v226 = xor i32 %v223, %v225
  %v227 = add i32 %v226, %v175
  %v228.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v227
  %v228.raw = load <4 x i32>, ptr addrspace(3) %v228.at, align 16
  %v228 = bitcast <4 x i32> %v228.raw to <8 x bfloat>
  %v229 = add i32 %v227, %v17
  %v230.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v229
  %v230.raw = load <4 x i32>, ptr addrspace(3) %v230.at, align 16
  %v230 = bitcast <4 x i32> %v230.raw to <8 x bfloat>
  %v231.a = bitcast <8 x bfloat> %v228 to <8 x i16>
  %v231.b = bitcast <8 x bfloat> %v221 to <8 x i16>
  %v231 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v231.a, <8 x i16> %v231.b, <8 x float> %v173)
  %v232.a = bitcast <8 x bfloat> %v230 to <8 x i16>
  %v232.b = bitcast <8 x bfloat> %v221 to <8 x i16>
  %v232 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v232.a, <8 x i16> %v232.b, <8 x float> %v174)
  %v233 = xor i32 %v219, %v0
  %v234 = add i32 %v233, %v167
  %v235.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v234
  %v235.raw = load <4 x i32>, ptr addrspace(3) %v235.at, align 16
  %v235 = bitcast <4 x i32> %v235.raw to <8 x bfloat>
  %v236 = xor i32 %v226, %v0
  %v237 = add i32 %v236, %v175
  %v238.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v237
  %v238.raw = load <4 x i32>, ptr addrspace(3) %v238.at, align 16
  %v238 = bitcast <4 x i32> %v238.raw to <8 x bfloat>
  %v239 = add i32 %v237, %v17
  %v240.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v239
  %v240.raw = load <4 x i32>, ptr addrspace(3) %v240.at, align 16
  %v240 = bitcast <4 x i32> %v240.raw to <8 x bfloat>
  %v241.a = bitcast <8 x bfloat> %v238 to <8 x i16>
  %v241.b = bitcast <8 x bfloat> %v235 to <8 x i16>
  %v241 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v241.a, <8 x i16> %v241.b, <8 x float> %v231)
  %v242.a = bitcast <8 x bfloat> %v240 to <8 x i16>
  %v242.b = bitcast <8 x bfloat> %v235 to <8 x i16>
  %v242 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v242.a, <8 x i16> %v242.b, <8 x float> %v232)
  %v243 = xor i32 %v219, %v10
  %v244 = add i32 %v243, %v167
  %v245.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v244
  %v245.raw = load <4 x i32>, ptr addrspace(3) %v245.at, align 16
  %v245 = bitcast <4 x i32> %v245.raw to <8 x bfloat>
  %v246 = xor i32 %v226, %v10
  %v247 = add i32 %v246, %v175
  %v248.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v247
  %v248.raw = load <4 x i32>, ptr addrspace(3) %v248.at, align 16
  %v248 = bitcast <4 x i32> %v248.raw to <8 x bfloat>
  %v249 = add i32 %v247, %v17
  %v250.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v249
  %v250.raw = load <4 x i32>, ptr addrspace(3) %v250.at, align 16
  %v250 = bitcast <4 x i32> %v250.raw to <8 x bfloat>
  %v251.a = bitcast <8 x bfloat> %v248 to <8 x i16>
  %v251.b = bitcast <8 x bfloat> %v245 to <8 x i16>
  %v251 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v251.a, <8 x i16> %v251.b, <8 x float> %v241)
  %v252.a = bitcast <8 x bfloat> %v250 to <8 x i16>
  %v252.b = bitcast <8 x bfloat> %v245 to <8 x i16>
  %v252 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v252.a, <8 x i16> %v252.b, <8 x float> %v242)
  %v253 = xor i32 %v219, %v18
  %v254 = add i32 %v253, %v167
  %v255.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v254
  %v255.raw = load <4 x i32>, ptr addrspace(3) %v255.at, align 16
  %v255 = bitcast <4 x i32> %v255.raw to <8 x bfloat>
  %v256 = xor i32 %v226, %v18
  %v257 = add i32 %v256, %v175
  %v258.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v257
  %v258.raw = load <4 x i32>, ptr addrspace(3) %v258.at, align 16
  %v258 = bitcast <4 x i32> %v258.raw to <8 x bfloat>
  %v259 = add i32 %v257, %v17
  %v260.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v259
  %v260.raw = load <4 x i32>, ptr addrspace(3) %v260.at, align 16
  %v260 = bitcast <4 x i32> %v260.raw to <8 x bfloat>
  %v261.a = bitcast <8 x bfloat> %v258 to <8 x i16>
  %v261.b = bitcast <8 x bfloat> %v255 to <8 x i16>
  %v261 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v261.a, <8 x i16> %v261.b, <8 x float> %v251)
  %v262.a = bitcast <8 x bfloat> %v260 to <8 x i16>
  %v262.b = bitcast <8 x bfloat> %v255 to <8 x i16>
  %v262 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v262.a, <8 x i16> %v262.b, <8 x float> %v252)
  %v263 = xor i32 %v167, %v21
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v166, %v10
  br label %t4.head, !llvm.loop !12
t4.exit:
  %v158 = phi i32 [%v167, %t4.head]
  %v159 = phi <8 x bfloat> [%v168, %t4.head]
  %v160 = phi <8 x bfloat> [%v169, %t4.head]
  %v161 = phi <8 x bfloat> [%v170, %t4.head]
  %v162 = phi <8 x bfloat> [%v171, %t4.head]
  %v163 = phi <8 x bfloat> [%v172, %t4.head]
  %v164 = phi <8 x float> [%v173, %t4.head]
  %v165 = phi <8 x float> [%v174, %t4.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v264 = fptrunc <8 x float> %v164 to <8 x bfloat>
  %v265 = fptrunc <8 x float> %v165 to <8 x bfloat>
  %v266 = and i32 %v1, %v4
  %v267 = ashr i32 %v266, %v24
  %v268 = and i32 %v1, %v14
  %v269 = xor i32 %v267, %v268
  %v270 = and i32 %v1, %v11
  %v271 = ashr i32 %v270, %v3
  %v272 = and i32 %v1, %v18
  %v273 = xor i32 %v271, %v272
  %v274 = trunc i64 %arg.c.stride0 to i32
  %v275 = mul i32 %v274, %v6
  %v276 = mul i32 %v269, %v275
  %v277 = sub i32 %v75, %v85
  %v278 = icmp slt i32 %v269, %v277
  %v279 = mul i32 %v273, %v6
  %v280 = add i32 %v276, %v279
  %v281 = icmp slt i32 %v273, %v103
  %v282 = mul i64 %arg.c.stride0, %v22
  %v283 = mul i64 %v93, %v282
  %v284 = mul i64 %v106, %v22
  %v285 = add i64 %v283, %v284
  %v286 = getelementptr i8, ptr addrspace(1) %arg.c, i64 %v285
  %v287 = and i1 %v278, %v281
  %v288 = sub i32 %v103, %v11
  %v289 = icmp slt i32 %v273, %v288
  %v290 = add i32 %v280, %v0
  %v291 = and i1 %v278, %v289
  %v292.wide = zext i32 %v26 to i128
  %v292.size = trunc i128 %v292.wide to i32
  %v292 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v286, i16 0, i32 %v292.size, i32 822243328)
  %v293 = select i1 %v287, i32 %v280, i32 %v27
  %t15.raw = bitcast <8 x bfloat> %v264 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t15.raw, ptr addrspace(8) %v292, i32 %v293, i32 0, i32 0)
  %v294 = select i1 %v291, i32 %v290, i32 %v27
  %t16.raw = bitcast <8 x bfloat> %v265 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t16.raw, ptr addrspace(8) %v292, i32 %v294, i32 0, i32 0)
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
