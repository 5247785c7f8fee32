target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_gemm_dense_bf16_decode = internal addrspace(3) global [20480 x i8] poison, align 1024
define amdgpu_kernel void @gemm_dense_bf16_decode(ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.b, ptr addrspace(1) %arg.c, i32 %arg.m, i32 %arg.n, i32 %arg.k, i32 %arg.derived, i32 %arg.derived.7, i64 %arg.a.stride0, i64 %arg.b.stride0, i64 %arg.c.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 8 to i32
  %v4 = bitcast i32 16 to i32
  %v5 = bitcast i32 64 to i32
  %v6 = bitcast i32 0 to float
  %v7 = bitcast i32 0 to i32
  %v8 = bitcast i32 7 to i32
  %v9 = bitcast i32 4 to i32
  %v10 = bitcast i32 15 to i32
  %v11 = bitcast i32 96 to i32
  %v12 = bitcast i32 6 to i32
  %v13 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_dense_bf16_decode, i32 0
  %v14 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_dense_bf16_decode, i32 4096
  %v15 = bitcast i32 2048 to i32
  %v16 = bitcast i32 2 to i32
  %v17 = bitcast i64 2 to i64
  %v18 = bitcast i32 120 to i32
  %v19 = bitcast i32 3 to i32
  %v20 = bitcast i32 56 to i32
  %v21 = bitcast i32 48 to i32
  %v22 = bitcast i32 2147483647 to i32
  %v23 = bitcast i32 -2147483648 to i32
  %v24 = bitcast i32 127 to i32
  %v25 = bitcast i32 4096 to i32
  %v26 = bitcast i32 6144 to i32
  %v27 = bitcast i32 112 to i32
  %v28 = bitcast i32 1 to i32
  %v29 = udiv i32 %v2, %arg.derived
  %v30 = urem i32 %v2, %arg.derived
  %v31 = mul i32 %v29, %v3
  %v32 = sub i32 %arg.derived.7, %v31
  %v33 = call i32 @llvm.smin(i32 %v32, i32 %v3)
  %v34 = urem i32 %v30, %v33
  %v35 = add i32 %v31, %v34
  %v36 = udiv i32 %v30, %v33
  %v37 = mul i32 %v35, %v4
  %v38 = mul i32 %v36, %v5
  %v39.one = insertelement <8 x float> poison, float %v6, i32 0
  %v39 = shufflevector <8 x float> %v39.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v40 = icmp slt i32 %v7, %arg.k
  %v41 = trunc i64 %arg.a.stride0 to i32
  %v42 = mul i32 %v41, %v16
  %v43 = sub i32 %arg.m, %v37
  %v44 = sub i32 %arg.k, %v7
  %v45 = sext i32 %v37 to i64
  %v46 = mul i64 %arg.a.stride0, %v17
  %v47 = mul i64 %v45, %v46
  %v48 = sext i32 %v7 to i64
  %v49 = mul i64 %v48, %v17
  %v50 = add i64 %v47, %v49
  %v51 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v50
  %v52 = trunc i64 %arg.b.stride0 to i32
  %v53 = mul i32 %v52, %v16
  %v54 = sub i32 %arg.n, %v38
  %v55 = sext i32 %v38 to i64
  %v56 = mul i64 %arg.b.stride0, %v17
  %v57 = mul i64 %v55, %v56
  %v58 = add i64 %v57, %v49
  %v59 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v58
  %v60 = and i32 %v1, %v18
  %v61 = ashr i32 %v60, %v19
  %v62 = and i32 %v1, %v20
  %v63 = and i32 %v1, %v8
  %v64 = shl i32 %v63, %v19
  %v65 = xor i32 %v62, %v64
  %v66 = mul i32 %v61, %v42
  %v67 = icmp slt i32 %v61, %v43
  %v68 = mul i32 %v65, %v16
  %v69 = add i32 %v66, %v68
  %v70 = icmp slt i32 %v65, %v44
  %v71 = and i1 %v67, %v70
  %v72 = mul i32 %v61, %v53
  %v73 = icmp slt i32 %v61, %v54
  %v74 = add i32 %v72, %v68
  %v75 = and i1 %v73, %v70
  %v76 = mul i32 %v4, %v53
  %v77 = sub i32 %v54, %v4
  %v78 = icmp slt i32 %v61, %v77
  %v79 = add i32 %v74, %v76
  %v80 = and i1 %v78, %v70
  %v81 = mul i32 %v0, %v53
  %v82 = sub i32 %v54, %v0
  %v83 = icmp slt i32 %v61, %v82
  %v84 = add i32 %v74, %v81
  %v85 = and i1 %v83, %v70
  %v86 = mul i32 %v21, %v53
  %v87 = sub i32 %v54, %v21
  %v88 = icmp slt i32 %v61, %v87
  %v89 = add i32 %v74, %v86
  %v90 = and i1 %v88, %v70
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %v91 = select i1 %v40, i32 %v22, i32 %v7
  %v92.wide = zext i32 %v91 to i128
  %v92.size = trunc i128 %v92.wide to i32
  %v92 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v51, i16 0, i32 %v92.size, i32 822243328)
  %v93 = select i1 %v71, i32 %v69, i32 %v23
  %v94.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v92, i32 %v93, i32 0, i32 0)
  %v94 = bitcast <4 x i32> %v94.raw to <8 x bfloat>
  %v95.wide = zext i32 %v91 to i128
  %v95.size = trunc i128 %v95.wide to i32
  %v95 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v59, i16 0, i32 %v95.size, i32 822243328)
  %v96 = select i1 %v75, i32 %v74, i32 %v23
  %v97.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v95, i32 %v96, i32 0, i32 1)
  %v97 = bitcast <4 x i32> %v97.raw to <8 x bfloat>
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %v98 = select i1 %v80, i32 %v79, i32 %v23
  %v99.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v95, i32 %v98, i32 0, i32 1)
  %v99 = bitcast <4 x i32> %v99.raw to <8 x bfloat>
  %v100 = select i1 %v85, i32 %v84, i32 %v23
  %v101.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v95, i32 %v100, i32 0, i32 1)
  %v101 = bitcast <4 x i32> %v101.raw to <8 x bfloat>
  %v102 = select i1 %v90, i32 %v89, i32 %v23
  %v103.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v95, i32 %v102, i32 0, i32 1)
  %v103 = bitcast <4 x i32> %v103.raw to <8 x bfloat>
  br label %t2.entry
t2.entry:
  br label %t2.head
t2.head:
  %v111 = phi i32 [%v7, %t2.entry], [%t2.next, %t2.latch]
  %v112 = phi i32 [%v7, %t2.entry], [%v191, %t2.latch]
  %v113 = phi <8 x bfloat> [%v94, %t2.entry], [%v145, %t2.latch]
  %v114 = phi <8 x bfloat> [%v97, %t2.entry], [%v148, %t2.latch]
  %v115 = phi <8 x bfloat> [%v99, %t2.entry], [%v150, %t2.latch]
  %v116 = phi <8 x bfloat> [%v101, %t2.entry], [%v152, %t2.latch]
  %v117 = phi <8 x bfloat> [%v103, %t2.entry], [%v154, %t2.latch]
  %v118 = phi <8 x float> [%v39, %t2.entry], [%v190, %t2.latch]
  %t2.more = icmp slt i32 %v111, %arg.k
  br i1 %t2.more, label %t2.body, label %t2.exit
t2.body:
  %v119 = mul i32 %v112, %v9
  %v120 = add nsw i32 %v111, %v5
  %v121 = icmp slt i32 %v120, %arg.k
  %v122 = and i32 %v1, %v24
  %v123 = shl i32 %v122, %v9
  %v124 = add i32 %v123, %v112
  %v125 = add i32 %v123, %v119
  %v126 = add i32 %v125, %v15
  %v127 = add i32 %v125, %v25
  %v128 = add i32 %v125, %v26
  %v129 = sub i32 %arg.k, %v120
  %v130 = sext i32 %v120 to i64
  %v131 = mul i64 %v130, %v17
  %v132 = add i64 %v47, %v131
  %v133 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v132
  %v134 = add i64 %v57, %v131
  %v135 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v134
  %v136 = icmp slt i32 %v65, %v129
  %v137 = and i1 %v67, %v136
  %v138 = and i1 %v73, %v136
  %v139 = and i1 %v78, %v136
  %v140 = and i1 %v83, %v136
  %v141 = and i1 %v88, %v136
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v125
  %t4.raw = bitcast <8 x bfloat> %v114 to <4 x i32>
  store <4 x i32> %t4.raw, ptr addrspace(3) %t4.at, align 16
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v13, i32 %v124
  %t5.raw = bitcast <8 x bfloat> %v113 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(3) %t5.at, align 16
  %v142 = select i1 %v121, i32 %v22, i32 %v7
  %v143.wide = zext i32 %v142 to i128
  %v143.size = trunc i128 %v143.wide to i32
  %v143 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v133, i16 0, i32 %v143.size, i32 822243328)
  %v144 = select i1 %v137, i32 %v69, i32 %v23
  %v145.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v143, i32 %v144, i32 0, i32 0)
  %v145 = bitcast <4 x i32> %v145.raw to <8 x bfloat>
  %v146.wide = zext i32 %v142 to i128
  %v146.size = trunc i128 %v146.wide to i32
  %v146 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v135, i16 0, i32 %v146.size, i32 822243328)
  %v147 = select i1 %v138, i32 %v74, i32 %v23
  %v148.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v147, i32 0, i32 1)
  %v148 = bitcast <4 x i32> %v148.raw to <8 x bfloat>
  call void @llvm.amdgcn.sched.barrier(i32 6)
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v128
  %t7.raw = bitcast <8 x bfloat> %v117 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(3) %t7.at, align 16
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v127
  %t8.raw = bitcast <8 x bfloat> %v116 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(3) %t8.at, align 16
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v126
  %t9.raw = bitcast <8 x bfloat> %v115 to <4 x i32>
  store <4 x i32> %t9.raw, ptr addrspace(3) %t9.at, align 16
  %v149 = select i1 %v139, i32 %v79, i32 %v23
  %v150.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v149, i32 0, i32 1)
  %v150 = bitcast <4 x i32> %v150.raw to <8 x bfloat>
  %v151 = select i1 %v140, i32 %v84, i32 %v23
  %v152.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v151, i32 0, i32 1)
  %v152 = bitcast <4 x i32> %v152.raw to <8 x bfloat>
  %v153 = select i1 %v141, i32 %v89, i32 %v23
  %v154.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v153, i32 0, i32 1)
  %v154 = bitcast <4 x i32> %v154.raw to <8 x bfloat>
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v155 = and i32 %v1, %v4
  %v156 = shl i32 %v63, %v9
  %v157 = xor i32 %v155, %v156
  %v158 = and i32 %v1, %v10
  %v159 = shl i32 %v158, %v8
  %v160 = xor i32 %v157, %v159
  %v161 = add i32 %v160, %v112
  %v162.at = getelementptr inbounds i8, ptr addrspace(3) %v13, i32 %v161
  %v162.raw = load <4 x i32>, ptr addrspace(3) %v162.at, align 16
  %v162 = bitcast <4 x i32> %v162.raw to <8 x bfloat>
  %v163 = and i32 %v1, %v11
  %v164 = shl i32 %v163, %v12
  %v165 = xor i32 %v157, %v164
  %v166 = xor i32 %v165, %v159
  %v167 = add i32 %v166, %v119
  %v168.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v167
  %v168.raw = load <4 x i32>, ptr addrspace(3) %v168.at, align 16
  %v168 = bitcast <4 x i32> %v168.raw to <8 x bfloat>
  %v169.a = bitcast <8 x bfloat> %v168 to <8 x i16>
  %v169.b = bitcast <8 x bfloat> %v162 to <8 x i16>
  %v169 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v169.a, <8 x i16> %v169.b, <8 x float> %v118)
  %v170 = xor i32 %v160, %v0
  %v171 = add i32 %v170, %v112
  %v172.at = getelementptr inbounds i8, ptr addrspace(3) %v13, i32 %v171
  %v172.raw = load <4 x i32>, ptr addrspace(3) %v172.at, align 16
  %v172 = bitcast <4 x i32> %v172.raw to <8 x bfloat>
  %v173 = xor i32 %v166, %v0
  %v174 = add i32 %v173, %v119
  %v175.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v174
  %v175.raw = load <4 x i32>, ptr addrspace(3) %v175.at, align 16
  %v175 = bitcast <4 x i32> %v175.raw to <8 x bfloat>
  %v176.a = bitcast <8 x bfloat> %v175 to <8 x i16>
  %v176.b = bitcast <8 x bfloat> %v172 to <8 x i16>
  %v176 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v176.a, <8 x i16> %v176.b, <8 x float> %v169)
  %v177 = xor i32 %v160, %v5
  %v178 = add i32 %v177, %v112
  %v179.at = getelementptr inbounds i8, ptr addrspace(3) %v13, i32 %v178
  %v179.raw = load <4 x i32>, ptr addrspace(3) %v179.at, align 16
  %v179 = bitcast <4 x i32> %v179.raw to <8 x bfloat>
  %v180 = xor i32 %v166, %v5
  %v181 = add i32 %v180, %v119
  %v182.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v181
  %v182.raw = load <4 x i32>, ptr addrspace(3) %v182.at, align 16
  %v182 = bitcast <4 x i32> %v182.raw to <8 x bfloat>
  %v183.a = bitcast <8 x bfloat> %v182 to <8 x i16>
  %v183.b = bitcast <8 x bfloat> %v179 to <8 x i16>
  %v183 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v183.a, <8 x i16> %v183.b, <8 x float> %v176)
  %v184 = xor i32 %v160, %v11
  %v185 = add i32 %v184, %v112
  %v186.at = getelementptr inbounds i8, ptr addrspace(3) %v13, i32 %v185
  %v186.raw = load <4 x i32>, ptr addrspace(3) %v186.at, align 16
  %v186 = bitcast <4 x i32> %v186.raw to <8 x bfloat>
  %v187 = xor i32 %v166, %v11
  %v188 = add i32 %v187, %v119
  %v189.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v188
  %v189.raw = load <4 x i32>, ptr addrspace(3) %v189.at, align 16
  %v189 = bitcast <4 x i32> %v189.raw to <8 x bfloat>
  %v190.a = bitcast <8 x bfloat> %v189 to <8 x i16>
  %v190.b = bitcast <8 x bfloat> %v186 to <8 x i16>
  %v190 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v190.a, <8 x i16> %v190.b, <8 x float> %v183)
  %v191 = xor i32 %v112, %v15
  br label %t2.latch
t2.latch:
  %t2.next = add nsw i32 %v111, %v5
  br label %t2.head, !llvm.loop !11
t2.exit:
  %v104 = phi i32 [%v112, %t2.head]
  %v105 = phi <8 x bfloat> [%v113, %t2.head]
  %v106 = phi <8 x bfloat> [%v114, %t2.head]
  %v107 = phi <8 x bfloat> [%v115, %t2.head]
  %v108 = phi <8 x bfloat> [%v116, %t2.head]
  %v109 = phi <8 x bfloat> [%v117, %t2.head]
  %v110 = phi <8 x float> [%v118, %t2.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v192 = fptrunc <8 x float> %v110 to <8 x bfloat>
  %v193 = and i32 %v1, %v10
  %v194 = and i32 %v1, %v27
  %v195 = ashr i32 %v194, %v28
  %v196 = trunc i64 %arg.c.stride0 to i32
  %v197 = mul i32 %v196, %v16
  %v198 = mul i32 %v193, %v197
  %v199 = icmp slt i32 %v193, %v43
  %v200 = mul i32 %v195, %v16
  %v201 = add i32 %v198, %v200
  %v202 = icmp slt i32 %v195, %v54
  %v203 = mul i64 %arg.c.stride0, %v17
  %v204 = mul i64 %v45, %v203
  %v205 = mul i64 %v55, %v17
  %v206 = add i64 %v204, %v205
  %v207 = getelementptr i8, ptr addrspace(1) %arg.c, i64 %v206
  %v208 = and i1 %v199, %v202
  %v209.wide = zext i32 %v22 to i128
  %v209.size = trunc i128 %v209.wide to i32
  %v209 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v207, i16 0, i32 %v209.size, i32 822243328)
  %v210 = select i1 %v208, i32 %v201, i32 %v23
  %t13.raw = bitcast <8 x bfloat> %v192 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t13.raw, ptr addrspace(8) %v209, i32 %v210, i32 0, i32 0)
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
