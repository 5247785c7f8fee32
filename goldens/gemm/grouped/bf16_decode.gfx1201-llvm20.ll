target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_gemm_grouped_bf16_decode = internal addrspace(3) global [40960 x i8] poison, align 1024
define amdgpu_kernel void @gemm_grouped_bf16_decode(ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.b, ptr addrspace(1) %arg.c, ptr addrspace(1) %arg.starts, i32 %arg.rows, i32 %arg.groups, i32 %arg.n, i32 %arg.k, i32 %arg.derived, i32 %arg.derived.9, i32 %arg.derived.10, i32 %arg.derived.11, i64 %arg.a.stride0, i32 %arg.derived.13, i64 %arg.b.stride1, i64 %arg.b.stride0, i64 %arg.c.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 1 to i32
  %v4 = bitcast i32 128 to i32
  %v5 = bitcast i32 0 to i32
  %v6 = bitcast i32 2 to i32
  %v7 = bitcast i64 4 to i64
  %v8 = bitcast i32 0 to float
  %v9 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_grouped_bf16_decode, i32 0
  %v10 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_grouped_bf16_decode, i32 8192
  %v11 = bitcast i32 4096 to i32
  %v12 = bitcast i32 248 to i32
  %v13 = bitcast i32 3 to i32
  %v14 = bitcast i32 56 to i32
  %v15 = bitcast i32 7 to i32
  %v16 = bitcast i64 2 to i64
  %v17 = bitcast i32 2147483647 to i32
  %v18 = bitcast i32 -2147483648 to i32
  %v19 = bitcast i32 64 to i32
  %v20 = bitcast i32 96 to i32
  %v21 = bitcast i32 4 to i32
  %v22 = bitcast i32 255 to i32
  %v23 = bitcast i32 8192 to i32
  %v24 = bitcast i32 12288 to i32
  %v25 = bitcast i32 16 to i32
  %v26 = bitcast i32 135 to i32
  %v27 = bitcast i32 15 to i32
  %v28 = bitcast i32 111 to i32
  %v29 = bitcast i32 2048 to i32
  %v30 = udiv i32 %v2, %arg.derived
  %v31 = urem i32 %v2, %arg.derived
  %v32 = sub i32 %arg.derived.9, %v30
  %v33 = call i32 @llvm.smin(i32 %v32, i32 %v3)
  %v34 = urem i32 %v31, %v33
  %v35 = add i32 %v30, %v34
  %v36 = mul i32 %v35, %v0
  %v37 = udiv i32 %v31, %v33
  %v38 = mul i32 %v37, %v4
  %v39 = udiv i32 %v36, %v0
  %v40 = call i32 @llvm.ctlz(i32 %arg.derived.11, i1 false)
  %v41 = sub i32 %v0, %v40
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v44 = phi i32 [%v5, %t0.entry], [%t0.next, %t0.latch]
  %v45 = phi i32 [%v5, %t0.entry], [%v56, %t0.latch]
  %v46 = phi i32 [%arg.derived.10, %t0.entry], [%v57, %t0.latch]
  %t0.more = icmp slt i32 %v44, %v41
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v47 = add i32 %v45, %v46
  %v48 = udiv i32 %v47, %v6
  %v49 = sext i32 %v48 to i64
  %v50 = mul i64 %v49, %v7
  %v51 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v50
  %v52.raw = load i32, ptr addrspace(1) %v51, align 4, !invariant.load !7
  %v52 = bitcast i32 %v52.raw to i32
  %v53 = udiv i32 %v52, %v0
  %v54 = add i32 %v53, %v48
  %v55 = icmp sle i32 %v54, %v39
  %v56 = select i1 %v55, i32 %v48, i32 %v45
  %v57 = select i1 %v55, i32 %v46, i32 %v48
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v44, %v3
  br label %t0.head, !llvm.loop !11
t0.exit:
  %v42 = phi i32 [%v45, %t0.head]
  %v43 = phi i32 [%v46, %t0.head]
  %v58 = sext i32 %v42 to i64
  %v59 = mul i64 %v58, %v7
  %v60 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v59
  %v61.raw = load i32, ptr addrspace(1) %v60, align 4, !invariant.load !7
  %v61 = bitcast i32 %v61.raw to i32
  %v62.raw = load i32, ptr addrspace(1) %v60, align 4, !invariant.load !7
  %v62 = bitcast i32 %v62.raw to i32
  %v63 = udiv i32 %v62, %v0
  %v64 = add i32 %v63, %v42
  %v65 = sub i32 %v39, %v64
  %v66 = mul i32 %v65, %v0
  %v67 = add i32 %v61, %v66
  %v68 = add i32 %v42, %v3
  %v69 = sext i32 %v68 to i64
  %v70 = mul i64 %v69, %v7
  %v71 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v70
  %v72.raw = load i32, ptr addrspace(1) %v71, align 4, !invariant.load !7
  %v72 = bitcast i32 %v72.raw to i32
  %v73 = icmp slt i32 %v67, %v72
  br i1 %v73, label %t1.then, label %t1.else
t1.then:
  %v74.one = insertelement <8 x float> poison, float %v8, i32 0
  %v74 = shufflevector <8 x float> %v74.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v75 = and i32 %v1, %v12
  %v76 = ashr i32 %v75, %v13
  %v77 = and i32 %v1, %v14
  %v78 = and i32 %v1, %v15
  %v79 = shl i32 %v78, %v13
  %v80 = xor i32 %v77, %v79
  %v81 = trunc i64 %arg.a.stride0 to i32
  %v82 = mul i32 %v81, %v6
  %v83 = mul i32 %v76, %v82
  %v84 = sub i32 %arg.rows, %v67
  %v85 = icmp slt i32 %v76, %v84
  %v86 = mul i32 %v80, %v6
  %v87 = add i32 %v83, %v86
  %v88 = icmp slt i32 %v80, %arg.k
  %v89 = sext i32 %v67 to i64
  %v90 = mul i64 %arg.a.stride0, %v16
  %v91 = mul i64 %v89, %v90
  %v92 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v91
  %v93 = and i1 %v85, %v88
  %v94 = icmp ne i32 %arg.derived.13, %v5
  %v95 = select i1 %v94, i32 %v17, i32 %v5
  %v96.wide = zext i32 %v95 to i128
  %v96.size = trunc i128 %v96.wide to i32
  %v96 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v92, i16 0, i32 %v96.size, i32 822243328)
  %v97 = select i1 %v93, i32 %v87, i32 %v18
  %v98.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v96, i32 %v97, i32 0, i32 0)
  %v98 = bitcast <4 x i32> %v98.raw to <8 x bfloat>
  %v99 = icmp slt i32 %v42, %arg.groups
  %v100 = trunc i64 %arg.b.stride1 to i32
  %v101 = mul i32 %v100, %v6
  %v102 = mul i32 %v76, %v101
  %v103 = sub i32 %arg.n, %v38
  %v104 = icmp slt i32 %v76, %v103
  %v105 = add i32 %v102, %v86
  %v106 = mul i64 %arg.b.stride0, %v16
  %v107 = mul i64 %v58, %v106
  %v108 = sext i32 %v38 to i64
  %v109 = mul i64 %arg.b.stride1, %v16
  %v110 = mul i64 %v108, %v109
  %v111 = add i64 %v107, %v110
  %v112 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v111
  %v113 = and i1 %v104, %v88
  %v114 = and i1 %v94, %v99
  %v115 = mul i32 %v0, %v101
  %v116 = sub i32 %v103, %v0
  %v117 = icmp slt i32 %v76, %v116
  %v118 = add i32 %v105, %v115
  %v119 = and i1 %v117, %v88
  %v120 = mul i32 %v19, %v101
  %v121 = sub i32 %v103, %v19
  %v122 = icmp slt i32 %v76, %v121
  %v123 = add i32 %v105, %v120
  %v124 = and i1 %v122, %v88
  %v125 = mul i32 %v20, %v101
  %v126 = sub i32 %v103, %v20
  %v127 = icmp slt i32 %v76, %v126
  %v128 = add i32 %v105, %v125
  %v129 = and i1 %v127, %v88
  %v130 = select i1 %v114, i32 %v17, i32 %v5
  %v131.wide = zext i32 %v130 to i128
  %v131.size = trunc i128 %v131.wide to i32
  %v131 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v112, i16 0, i32 %v131.size, i32 822243328)
  %v132 = select i1 %v113, i32 %v105, i32 %v18
  %v133.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v131, i32 %v132, i32 0, i32 0)
  %v133 = bitcast <4 x i32> %v133.raw to <8 x bfloat>
  %v134 = select i1 %v119, i32 %v118, i32 %v18
  %v135.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v131, i32 %v134, i32 0, i32 0)
  %v135 = bitcast <4 x i32> %v135.raw to <8 x bfloat>
  %v136 = select i1 %v124, i32 %v123, i32 %v18
  %v137.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v131, i32 %v136, i32 0, i32 0)
  %v137 = bitcast <4 x i32> %v137.raw to <8 x bfloat>
  %v138 = select i1 %v129, i32 %v128, i32 %v18
  %v139.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v131, i32 %v138, i32 0, i32 0)
  %v139 = bitcast <4 x i32> %v139.raw to <8 x bfloat>
  br label %t2.entry
t2.entry:
  br label %t2.head
t2.head:
  %v148 = phi i32 [%v5, %t2.entry], [%t2.next, %t2.latch]
  %v149 = phi <8 x float> [%v74, %t2.entry], [%v243, %t2.latch]
  %v150 = phi <8 x float> [%v74, %t2.entry], [%v244, %t2.latch]
  %v151 = phi i32 [%v5, %t2.entry], [%v245, %t2.latch]
  %v152 = phi <8 x bfloat> [%v98, %t2.entry], [%v177, %t2.latch]
  %v153 = phi <8 x bfloat> [%v133, %t2.entry], [%v188, %t2.latch]
  %v154 = phi <8 x bfloat> [%v135, %t2.entry], [%v190, %t2.latch]
  %v155 = phi <8 x bfloat> [%v137, %t2.entry], [%v192, %t2.latch]
  %v156 = phi <8 x bfloat> [%v139, %t2.entry], [%v194, %t2.latch]
  %t2.more = icmp slt i32 %v148, %arg.k
  br i1 %t2.more, label %t2.body, label %t2.exit
t2.body:
  %v157 = mul i32 %v151, %v21
  %v158 = and i32 %v1, %v22
  %v159 = shl i32 %v158, %v21
  %v160 = add i32 %v159, %v151
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v9, i32 %v160
  %t3.raw = bitcast <8 x bfloat> %v152 to <4 x i32>
  store <4 x i32> %t3.raw, ptr addrspace(3) %t3.at, align 16
  %v161 = add i32 %v159, %v157
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v161
  %t4.raw = bitcast <8 x bfloat> %v153 to <4 x i32>
  store <4 x i32> %t4.raw, ptr addrspace(3) %t4.at, align 16
  %v162 = add i32 %v161, %v11
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v162
  %t5.raw = bitcast <8 x bfloat> %v154 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(3) %t5.at, align 16
  %v163 = add i32 %v161, %v23
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v163
  %t6.raw = bitcast <8 x bfloat> %v155 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(3) %t6.at, align 16
  %v164 = add i32 %v161, %v24
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v164
  %t7.raw = bitcast <8 x bfloat> %v156 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(3) %t7.at, align 16
  %v165 = add nsw i32 %v148, %v19
  %v166 = icmp slt i32 %v165, %arg.k
  %v167 = sub i32 %arg.k, %v165
  %v168 = icmp slt i32 %v80, %v167
  %v169 = sext i32 %v165 to i64
  %v170 = mul i64 %v169, %v16
  %v171 = add i64 %v91, %v170
  %v172 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v171
  %v173 = and i1 %v85, %v168
  %v174 = select i1 %v166, i32 %v17, i32 %v5
  %v175.wide = zext i32 %v174 to i128
  %v175.size = trunc i128 %v175.wide to i32
  %v175 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v172, i16 0, i32 %v175.size, i32 822243328)
  %v176 = select i1 %v173, i32 %v87, i32 %v18
  %v177.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v175, i32 %v176, i32 0, i32 0)
  %v177 = bitcast <4 x i32> %v177.raw to <8 x bfloat>
  %v178 = add i64 %v111, %v170
  %v179 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v178
  %v180 = and i1 %v104, %v168
  %v181 = and i1 %v166, %v99
  %v182 = and i1 %v117, %v168
  %v183 = and i1 %v122, %v168
  %v184 = and i1 %v127, %v168
  %v185 = select i1 %v181, i32 %v17, i32 %v5
  %v186.wide = zext i32 %v185 to i128
  %v186.size = trunc i128 %v186.wide to i32
  %v186 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v179, i16 0, i32 %v186.size, i32 822243328)
  %v187 = select i1 %v180, i32 %v105, i32 %v18
  %v188.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v186, i32 %v187, i32 0, i32 0)
  %v188 = bitcast <4 x i32> %v188.raw to <8 x bfloat>
  %v189 = select i1 %v182, i32 %v118, i32 %v18
  %v190.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v186, i32 %v189, i32 0, i32 0)
  %v190 = bitcast <4 x i32> %v190.raw to <8 x bfloat>
  %v191 = select i1 %v183, i32 %v123, i32 %v18
  %v192.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v186, i32 %v191, i32 0, i32 0)
  %v192 = bitcast <4 x i32> %v192.raw to <8 x bfloat>
  %v193 = select i1 %v184, i32 %v128, i32 %v18
  %v194.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v186, i32 %v193, i32 0, i32 0)
  %v194 = bitcast <4 x i32> %v194.raw to <8 x bfloat>
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v195 = and i32 %v1, %v25
  %v196 = and i32 %v1, %v26
  %v197 = shl i32 %v196, %v21
  %v198 = xor i32 %v195, %v197
  %v199 = and i32 %v1, %v27
  %v200 = shl i32 %v199, %v15
  %v201 = xor i32 %v198, %v200
  %v202 = add i32 %v201, %v151
  %v203.at = getelementptr inbounds i8, ptr addrspace(3) %v9, i32 %v202
  %v203.raw = load <4 x i32>, ptr addrspace(3) %v203.at, align 16
  %v203 = bitcast <4 x i32> %v203.raw to <8 x bfloat>
  %v204 = shl i32 %v78, %v21
  %v205 = xor i32 %v195, %v204
  %v206 = and i32 %v1, %v28
  %v207 = shl i32 %v206, %v15
  %v208 = xor i32 %v205, %v207
  %v209 = add i32 %v208, %v157
  %v210.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v209
  %v210.raw = load <4 x i32>, ptr addrspace(3) %v210.at, align 16
  %v210 = bitcast <4 x i32> %v210.raw to <8 x bfloat>
  %v211 = add i32 %v209, %v29
  %v212.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v211
  %v212.raw = load <4 x i32>, ptr addrspace(3) %v212.at, align 16
  %v212 = bitcast <4 x i32> %v212.raw to <8 x bfloat>
  %v213.a = bitcast <8 x bfloat> %v210 to <8 x i16>
  %v213.b = bitcast <8 x bfloat> %v203 to <8 x i16>
  %v213 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v213.a, <8 x i16> %v213.b, <8 x float> %v149)
  %v214.a = bitcast <8 x bfloat> %v212 to <8 x i16>
  %v214.b = bitcast <8 x bfloat> %v203 to <8 x i16>
  %v214 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v214.a, <8 x i16> %v214.b, <8 x float> %v150)
  %v215 = xor i32 %v201, %v0
  %v216 = add i32 %v215, %v151
  %v217.at = getelementptr inbounds i8, ptr addrspace(3) %v9, i32 %v216
  %v217.raw = load <4 x i32>, ptr addrspace(3) %v217.at, align 16
  %v217 = bitcast <4 x i32> %v217.raw to <8 x bfloat>
  %v218 = xor i32 %v208, %v0
  %v219 = add i32 %v218, %v157
  %v220.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v219
  %v220.raw = load <4 x i32>, ptr addrspace(3) %v220.at, align 16
  %v220 = bitcast <4 x i32> %v220.raw to <8 x bfloat>
  %v221 = add i32 %v219, %v29
  %v222.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v221
  %v222.raw = load <4 x i32>, ptr addrspace(3) %v222.at, align 16
  %v222 = bitcast <4 x i32> %v222.raw to <8 x bfloat>
  %v223.a = bitcast <8 x bfloat> %v220 to <8 x i16>
  %v223.b = bitcast <8 x bfloat> %v217 to <8 x i16>
  %v223 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v223.a, <8 x i16> %v223.b, <8 x float> %v213)
  %v224.a = bitcast <8 x bfloat> %v222 to <8 x i16>
  %v224.b = bitcast <8 x bfloat> %v217 to <8 x i16>
  %v224 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v224.a, <8 x i16> %v224.b, <8 x float> %v214)
  %v225 = xor i32 %v201, %v19
  %v226 = add i32 %v225, %v151
  %v227.at = getelementptr inbounds i8, ptr addrspace(3) %v9, i32 %v226
  %v227.raw = load <4 x i32>, ptr addrspace(3) %v227.at, align 16
  %v227 = bitcast <4 x i32> %v227.raw to <8 x bfloat>
  %v228 = xor i32 %v208, %v19
  %v229 = add i32 %v228, %v157
  %v230.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v229
  %v230.raw = load <4 x i32>, ptr addrspace(3) %v230.at, align 16
  %v230 = bitcast <4 x i32> %v230.raw to <8 x bfloat>
  %v231 = add i32 %v229, %v29
  %v232.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v231
  %v232.raw = load <4 x i32>, ptr addrspace(3) %v232.at, align 16
  %v232 = bitcast <4 x i32> %v232.raw to <8 x bfloat>
  %v233.a = bitcast <8 x bfloat> %v230 to <8 x i16>
  %v233.b = bitcast <8 x bfloat> %v227 to <8 x i16>
  %v233 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v233.a, <8 x i16> %v233.b, <8 x float> %v223)
  %v234.a = bitcast <8 x bfloat> %v232 to <8 x i16>
  %v234.b = bitcast <8 x bfloat> %v227 to <8 x i16>
  %v234 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v234.a, <8 x i16> %v234.b, <8 x float> %v224)
  %v235 = xor i32 %v201, %v20
  %v236 = add i32 %v235, %v151
  %v237.at = getelementptr inbounds i8, ptr addrspace(3) %v9, i32 %v236
  %v237.raw = load <4 x i32>, ptr addrspace(3) %v237.at, align 16
  %v237 = bitcast <4 x i32> %v237.raw to <8 x bfloat>
  %v238 = xor i32 %v208, %v20
  %v239 = add i32 %v238, %v157
  %v240.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v239
  %v240.raw = load <4 x i32>, ptr addrspace(3) %v240.at, align 16
  %v240 = bitcast <4 x i32> %v240.raw to <8 x bfloat>
  %v241 = add i32 %v239, %v29
  %v242.at = getelementptr inbounds i8, ptr addrspace(3) %v10, i32 %v241
  %v242.raw = load <4 x i32>, ptr addrspace(3) %v242.at, align 16
  %v242 = bitcast <4 x i32> %v242.raw to <8 x bfloat>
  %v243.a = bitcast <8 x bfloat> %v240 to <8 x i16>
  %v243.b = bitcast <8 x bfloat> %v237 to <8 x i16>
  %v243 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v243.a, <8 x i16> %v243.b, <8 x float> %v233)
  %v244.a = bitcast <8 x bfloat> %v242 to <8 x i16>
  %v244.b = bitcast <8 x bfloat> %v237 to <8 x i16>
  %v244 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v244.a, <8 x i16> %v244.b, <8 x float> %v234)
  %v245 = xor i32 %v151, %v11
  br label %t2.latch
t2.latch:
  %t2.next = add nsw i32 %v148, %v19
  br label %t2.head, !llvm.loop !12
t2.exit:
  %v140 = phi <8 x float> [%v149, %t2.head]
  %v141 = phi <8 x float> [%v150, %t2.head]
  %v142 = phi i32 [%v151, %t2.head]
  %v143 = phi <8 x bfloat> [%v152, %t2.head]
  %v144 = phi <8 x bfloat> [%v153, %t2.head]
  %v145 = phi <8 x bfloat> [%v154, %t2.head]
  %v146 = phi <8 x bfloat> [%v155, %t2.head]
  %v147 = phi <8 x bfloat> [%v156, %t2.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v246 = fptrunc <8 x float> %v140 to <8 x bfloat>
  %v247 = fptrunc <8 x float> %v141 to <8 x bfloat>
  %v248 = and i32 %v1, %v4
  %v249 = ashr i32 %v248, %v13
  %v250 = and i32 %v1, %v27
  %v251 = xor i32 %v249, %v250
  %v252 = and i32 %v1, %v25
  %v253 = ashr i32 %v252, %v3
  %v254 = and i32 %v1, %v20
  %v255 = xor i32 %v253, %v254
  %v256 = trunc i64 %arg.c.stride0 to i32
  %v257 = mul i32 %v256, %v6
  %v258 = mul i32 %v251, %v257
  %v259 = sub i32 %v72, %v67
  %v260 = icmp slt i32 %v251, %v259
  %v261 = mul i32 %v255, %v6
  %v262 = add i32 %v258, %v261
  %v263 = icmp slt i32 %v255, %v103
  %v264 = mul i64 %arg.c.stride0, %v16
  %v265 = mul i64 %v89, %v264
  %v266 = mul i64 %v108, %v16
  %v267 = add i64 %v265, %v266
  %v268 = getelementptr i8, ptr addrspace(1) %arg.c, i64 %v267
  %v269 = and i1 %v260, %v263
  %v270 = sub i32 %v103, %v25
  %v271 = icmp slt i32 %v255, %v270
  %v272 = add i32 %v262, %v0
  %v273 = and i1 %v260, %v271
  %v274.wide = zext i32 %v17 to i128
  %v274.size = trunc i128 %v274.wide to i32
  %v274 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v268, i16 0, i32 %v274.size, i32 822243328)
  %v275 = select i1 %v269, i32 %v262, i32 %v18
  %t11.raw = bitcast <8 x bfloat> %v246 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t11.raw, ptr addrspace(8) %v274, i32 %v275, i32 0, i32 0)
  %v276 = select i1 %v273, i32 %v272, i32 %v18
  %t12.raw = bitcast <8 x bfloat> %v247 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t12.raw, ptr addrspace(8) %v274, i32 %v276, i32 0, i32 0)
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
