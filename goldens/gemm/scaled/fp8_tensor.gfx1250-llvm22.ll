target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_gemm_scaled_fp8_tensor = internal addrspace(3) global [32768 x i8] poison, align 1024
define amdgpu_kernel void @gemm_scaled_fp8_tensor(ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.b, ptr addrspace(1) %arg.c, ptr addrspace(1) %arg.a_scale, ptr addrspace(1) %arg.b_scale, i32 %arg.m, i32 %arg.n, i32 %arg.k, i32 %arg.derived, i32 %arg.derived.9, i64 %arg.a.stride0, i32 %arg.derived.11, i64 %arg.b.stride0, i64 %arg.c.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 8 to i32
  %v4 = bitcast i32 128 to i32
  %v5 = bitcast i32 0 to float
  %v6 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_scaled_fp8_tensor, i32 0
  %v7 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_scaled_fp8_tensor, i32 16384
  %v8 = bitcast i32 0 to i32
  %v9 = bitcast i32 8192 to i32
  %v10 = bitcast i32 252 to i32
  %v11 = bitcast i32 2 to i32
  %v12 = bitcast i32 24 to i32
  %v13 = bitcast i32 1 to i32
  %v14 = bitcast i32 3 to i32
  %v15 = bitcast i32 4 to i32
  %v16 = bitcast i32 64 to i32
  %v17 = bitcast i8 0 to i8
  %v18 = bitcast i32 255 to i32
  %v19 = bitcast i32 4096 to i32
  %v20 = bitcast i32 16 to i32
  %v21 = bitcast i32 6 to i32
  %v22 = bitcast i32 192 to i32
  %v23 = bitcast i32 5 to i32
  %v24 = bitcast i32 15 to i32
  %v25 = bitcast i32 1024 to i32
  %v26 = bitcast i32 7 to i32
  %v27 = bitcast i32 2048 to i32
  %v28 = bitcast i32 3072 to i32
  %v29 = bitcast i64 0 to i64
  %v30 = bitcast i64 2 to i64
  %v31 = bitcast i32 48 to i32
  %v32 = bitcast i32 96 to i32
  %v33 = udiv i32 %v2, %arg.derived
  %v34 = urem i32 %v2, %arg.derived
  %v35 = mul i32 %v33, %v3
  %v36 = sub i32 %arg.derived.9, %v35
  %v37 = call i32 @llvm.smin(i32 %v36, i32 %v3)
  %v38 = urem i32 %v34, %v37
  %v39 = add i32 %v35, %v38
  %v40 = mul i32 %v39, %v4
  %v41 = udiv i32 %v34, %v37
  %v42 = mul i32 %v41, %v4
  %v43.one = insertelement <8 x float> poison, float %v5, i32 0
  %v43 = shufflevector <8 x float> %v43.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v44 = and i32 %v1, %v10
  %v45 = ashr i32 %v44, %v11
  %v46 = and i32 %v1, %v12
  %v47 = shl i32 %v46, %v13
  %v48 = and i32 %v1, %v14
  %v49 = shl i32 %v48, %v15
  %v50 = xor i32 %v47, %v49
  %v51 = trunc i64 %arg.a.stride0 to i32
  %v52 = mul i32 %v45, %v51
  %v53 = sub i32 %arg.m, %v40
  %v54 = icmp slt i32 %v45, %v53
  %v55 = add i32 %v52, %v50
  %v56 = icmp slt i32 %v50, %arg.k
  %v57 = sext i32 %v40 to i64
  %v58 = mul i64 %v57, %arg.a.stride0
  %v59 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v58
  %v60 = and i1 %v54, %v56
  %v61 = mul i32 %v16, %v51
  %v62 = sub i32 %v53, %v16
  %v63 = icmp slt i32 %v45, %v62
  %v64 = add i32 %v55, %v61
  %v65 = and i1 %v63, %v56
  %v66 = icmp ne i32 %arg.derived.11, %v8
  %v67 = and i1 %v66, %v60
  %v68.one = insertelement <16 x i8> poison, i8 %v17, i32 0
  %v68 = shufflevector <16 x i8> %v68.one, <16 x i8> poison, <16 x i32> zeroinitializer
  %v69 = bitcast <16 x i8> %v68 to <4 x i32>
  br i1 %v67, label %t0.then, label %t0.else
t0.then:
  %v71 = getelementptr i8, ptr addrspace(1) %v59, i32 %v55
  %v72.raw = load <4 x i32>, ptr addrspace(1) %v71, align 16
  %v72 = bitcast <4 x i32> %v72.raw to <16 x i8>
  %v73 = bitcast <16 x i8> %v72 to <4 x i32>
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v70 = phi <4 x i32> [%v73, %t0.then.end], [%v69, %t0.else.end]
  %v74 = bitcast <4 x i32> %v70 to <16 x i8>
  %v75 = and i1 %v66, %v65
  br i1 %v75, label %t1.then, label %t1.else
t1.then:
  %v77 = getelementptr i8, ptr addrspace(1) %v59, i32 %v64
  %v78.raw = load <4 x i32>, ptr addrspace(1) %v77, align 16
  %v78 = bitcast <4 x i32> %v78.raw to <16 x i8>
  %v79 = bitcast <16 x i8> %v78 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v76 = phi <4 x i32> [%v79, %t1.then.end], [%v69, %t1.else.end]
  %v80 = bitcast <4 x i32> %v76 to <16 x i8>
  %v81 = trunc i64 %arg.b.stride0 to i32
  %v82 = mul i32 %v45, %v81
  %v83 = sub i32 %arg.n, %v42
  %v84 = icmp slt i32 %v45, %v83
  %v85 = add i32 %v82, %v50
  %v86 = sext i32 %v42 to i64
  %v87 = mul i64 %v86, %arg.b.stride0
  %v88 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v87
  %v89 = and i1 %v84, %v56
  %v90 = mul i32 %v16, %v81
  %v91 = sub i32 %v83, %v16
  %v92 = icmp slt i32 %v45, %v91
  %v93 = add i32 %v85, %v90
  %v94 = and i1 %v92, %v56
  %v95 = and i1 %v66, %v89
  br i1 %v95, label %t2.then, label %t2.else
t2.then:
  %v97 = getelementptr i8, ptr addrspace(1) %v88, i32 %v85
  %v98.raw = load <4 x i32>, ptr addrspace(1) %v97, align 16
  %v98 = bitcast <4 x i32> %v98.raw to <16 x i8>
  %v99 = bitcast <16 x i8> %v98 to <4 x i32>
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v96 = phi <4 x i32> [%v99, %t2.then.end], [%v69, %t2.else.end]
  %v100 = bitcast <4 x i32> %v96 to <16 x i8>
  %v101 = and i1 %v66, %v94
  br i1 %v101, label %t3.then, label %t3.else
t3.then:
  %v103 = getelementptr i8, ptr addrspace(1) %v88, i32 %v93
  %v104.raw = load <4 x i32>, ptr addrspace(1) %v103, align 16
  %v104 = bitcast <4 x i32> %v104.raw to <16 x i8>
  %v105 = bitcast <16 x i8> %v104 to <4 x i32>
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v102 = phi <4 x i32> [%v105, %t3.then.end], [%v69, %t3.else.end]
  %v106 = bitcast <4 x i32> %v102 to <16 x i8>
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v120 = phi i32 [%v8, %t4.entry], [%t4.next, %t4.latch]
  %v121 = phi <8 x float> [%v43, %t4.entry], [%v233, %t4.latch]
  %v122 = phi <8 x float> [%v43, %t4.entry], [%v234, %t4.latch]
  %v123 = phi <8 x float> [%v43, %t4.entry], [%v235, %t4.latch]
  %v124 = phi <8 x float> [%v43, %t4.entry], [%v236, %t4.latch]
  %v125 = phi <8 x float> [%v43, %t4.entry], [%v237, %t4.latch]
  %v126 = phi <8 x float> [%v43, %t4.entry], [%v238, %t4.latch]
  %v127 = phi <8 x float> [%v43, %t4.entry], [%v239, %t4.latch]
  %v128 = phi <8 x float> [%v43, %t4.entry], [%v240, %t4.latch]
  %v129 = phi i32 [%v8, %t4.entry], [%v241, %t4.latch]
  %v130 = phi <16 x i8> [%v74, %t4.entry], [%v164, %t4.latch]
  %v131 = phi <16 x i8> [%v80, %t4.entry], [%v170, %t4.latch]
  %v132 = phi <16 x i8> [%v100, %t4.entry], [%v180, %t4.latch]
  %v133 = phi <16 x i8> [%v106, %t4.entry], [%v186, %t4.latch]
  %t4.more = icmp slt i32 %v120, %arg.k
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  %v134 = shufflevector <16 x i8> %v130, <16 x i8> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v135 = shufflevector <16 x i8> %v130, <16 x i8> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v136 = shufflevector <16 x i8> %v131, <16 x i8> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v137 = shufflevector <16 x i8> %v131, <16 x i8> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v138 = and i32 %v1, %v18
  %v139 = shl i32 %v138, %v15
  %v140 = add i32 %v139, %v129
  %v141 = shufflevector <8 x i8> %v134, <8 x i8> %v135, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v140
  %t5.raw = bitcast <16 x i8> %v141 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(3) %t5.at, align 16
  %v142 = add i32 %v140, %v19
  %v143 = shufflevector <8 x i8> %v136, <8 x i8> %v137, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v142
  %t6.raw = bitcast <16 x i8> %v143 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(3) %t6.at, align 16
  %v144 = shufflevector <16 x i8> %v132, <16 x i8> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v145 = shufflevector <16 x i8> %v132, <16 x i8> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v146 = shufflevector <16 x i8> %v133, <16 x i8> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v147 = shufflevector <16 x i8> %v133, <16 x i8> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v148 = shufflevector <8 x i8> %v144, <8 x i8> %v145, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v140
  %t7.raw = bitcast <16 x i8> %v148 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(3) %t7.at, align 16
  %v149 = shufflevector <8 x i8> %v146, <8 x i8> %v147, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v142
  %t8.raw = bitcast <16 x i8> %v149 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(3) %t8.at, align 16
  %v150 = add nsw i32 %v120, %v16
  %v151 = icmp slt i32 %v150, %arg.k
  %v152 = sub i32 %arg.k, %v150
  %v153 = icmp slt i32 %v50, %v152
  %v154 = sext i32 %v150 to i64
  %v155 = add i64 %v58, %v154
  %v156 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v155
  %v157 = and i1 %v54, %v153
  %v158 = and i1 %v63, %v153
  %v159 = and i1 %v151, %v157
  br i1 %v159, label %t9.then, label %t9.else
t9.then:
  %v161 = getelementptr i8, ptr addrspace(1) %v156, i32 %v55
  %v162.raw = load <4 x i32>, ptr addrspace(1) %v161, align 16
  %v162 = bitcast <4 x i32> %v162.raw to <16 x i8>
  %v163 = bitcast <16 x i8> %v162 to <4 x i32>
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v160 = phi <4 x i32> [%v163, %t9.then.end], [%v69, %t9.else.end]
  %v164 = bitcast <4 x i32> %v160 to <16 x i8>
  %v165 = and i1 %v151, %v158
  br i1 %v165, label %t10.then, label %t10.else
t10.then:
  %v167 = getelementptr i8, ptr addrspace(1) %v156, i32 %v64
  %v168.raw = load <4 x i32>, ptr addrspace(1) %v167, align 16
  %v168 = bitcast <4 x i32> %v168.raw to <16 x i8>
  %v169 = bitcast <16 x i8> %v168 to <4 x i32>
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v166 = phi <4 x i32> [%v169, %t10.then.end], [%v69, %t10.else.end]
  %v170 = bitcast <4 x i32> %v166 to <16 x i8>
  %v171 = add i64 %v87, %v154
  %v172 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v171
  %v173 = and i1 %v84, %v153
  %v174 = and i1 %v92, %v153
  %v175 = and i1 %v151, %v173
  br i1 %v175, label %t11.then, label %t11.else
t11.then:
  %v177 = getelementptr i8, ptr addrspace(1) %v172, i32 %v85
  %v178.raw = load <4 x i32>, ptr addrspace(1) %v177, align 16
  %v178 = bitcast <4 x i32> %v178.raw to <16 x i8>
  %v179 = bitcast <16 x i8> %v178 to <4 x i32>
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v176 = phi <4 x i32> [%v179, %t11.then.end], [%v69, %t11.else.end]
  %v180 = bitcast <4 x i32> %v176 to <16 x i8>
  %v181 = and i1 %v151, %v174
  br i1 %v181, label %t12.then, label %t12.else
t12.then:
  %v183 = getelementptr i8, ptr addrspace(1) %v172, i32 %v93
  %v184.raw = load <4 x i32>, ptr addrspace(1) %v183, align 16
  %v184 = bitcast <4 x i32> %v184.raw to <16 x i8>
  %v185 = bitcast <16 x i8> %v184 to <4 x i32>
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v182 = phi <4 x i32> [%v185, %t12.then.end], [%v69, %t12.else.end]
  %v186 = bitcast <4 x i32> %v182 to <16 x i8>
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v187 = and i32 %v1, %v20
  %v188 = and i32 %v1, %v21
  %v189 = shl i32 %v188, %v14
  %v190 = xor i32 %v187, %v189
  %v191 = and i32 %v1, %v22
  %v192 = shl i32 %v191, %v23
  %v193 = xor i32 %v190, %v192
  %v194 = and i32 %v1, %v24
  %v195 = shl i32 %v194, %v21
  %v196 = xor i32 %v193, %v195
  %v197 = add i32 %v196, %v129
  %v198.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v197
  %v198.raw = load <4 x i32>, ptr addrspace(3) %v198.at, align 16
  %v198 = bitcast <4 x i32> %v198.raw to <16 x i8>
  %v199 = xor i32 %v196, %v0
  %v200 = add i32 %v199, %v129
  %v201.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v200
  %v201.raw = load <4 x i32>, ptr addrspace(3) %v201.at, align 16
  %v201 = bitcast <4 x i32> %v201.raw to <16 x i8>
  %v202 = add i32 %v197, %v25
  %v203.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v202
  %v203.raw = load <4 x i32>, ptr addrspace(3) %v203.at, align 16
  %v203 = bitcast <4 x i32> %v203.raw to <16 x i8>
  %v204 = add i32 %v200, %v25
  %v205.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v204
  %v205.raw = load <4 x i32>, ptr addrspace(3) %v205.at, align 16
  %v205 = bitcast <4 x i32> %v205.raw to <16 x i8>
  %v206 = xor i32 %v190, %v195
  %v207 = and i32 %v1, %v0
  %v208 = shl i32 %v207, %v26
  %v209 = xor i32 %v206, %v208
  %v210 = add i32 %v209, %v129
  %v211.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v210
  %v211.raw = load <4 x i32>, ptr addrspace(3) %v211.at, align 16
  %v211 = bitcast <4 x i32> %v211.raw to <16 x i8>
  %v212 = xor i32 %v209, %v0
  %v213 = add i32 %v212, %v129
  %v214.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v213
  %v214.raw = load <4 x i32>, ptr addrspace(3) %v214.at, align 16
  %v214 = bitcast <4 x i32> %v214.raw to <16 x i8>
  %v215 = add i32 %v210, %v25
  %v216.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v215
  %v216.raw = load <4 x i32>, ptr addrspace(3) %v216.at, align 16
  %v216 = bitcast <4 x i32> %v216.raw to <16 x i8>
  %v217 = add i32 %v213, %v25
  %v218.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v217
  %v218.raw = load <4 x i32>, ptr addrspace(3) %v218.at, align 16
  %v218 = bitcast <4 x i32> %v218.raw to <16 x i8>
  %v219 = add i32 %v210, %v27
  %v220.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v219
  %v220.raw = load <4 x i32>, ptr addrspace(3) %v220.at, align 16
  %v220 = bitcast <4 x i32> %v220.raw to <16 x i8>
  %v221 = add i32 %v213, %v27
  %v222.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v221
  %v222.raw = load <4 x i32>, ptr addrspace(3) %v222.at, align 16
  %v222 = bitcast <4 x i32> %v222.raw to <16 x i8>
  %v223 = add i32 %v210, %v28
  %v224.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v223
  %v224.raw = load <4 x i32>, ptr addrspace(3) %v224.at, align 16
  %v224 = bitcast <4 x i32> %v224.raw to <16 x i8>
  %v225 = add i32 %v213, %v28
  %v226.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v225
  %v226.raw = load <4 x i32>, ptr addrspace(3) %v226.at, align 16
  %v226 = bitcast <4 x i32> %v226.raw to <16 x i8>
  %v227 = shufflevector <16 x i8> %v198, <16 x i8> %v201, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v228 = shufflevector <16 x i8> %v203, <16 x i8> %v205, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v229 = shufflevector <16 x i8> %v211, <16 x i8> %v214, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v230 = shufflevector <16 x i8> %v216, <16 x i8> %v218, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v231 = shufflevector <16 x i8> %v220, <16 x i8> %v222, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v232 = shufflevector <16 x i8> %v224, <16 x i8> %v226, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v233.a = bitcast <32 x i8> %v229 to <8 x i32>
  %v233.b = bitcast <32 x i8> %v227 to <8 x i32>
  %v233 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v233.a, <8 x i32> %v233.b, i16 0, <8 x float> %v121, i1 false, i1 false)
  %v234.a = bitcast <32 x i8> %v230 to <8 x i32>
  %v234.b = bitcast <32 x i8> %v227 to <8 x i32>
  %v234 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v234.a, <8 x i32> %v234.b, i16 0, <8 x float> %v122, i1 false, i1 false)
  %v235.a = bitcast <32 x i8> %v231 to <8 x i32>
  %v235.b = bitcast <32 x i8> %v227 to <8 x i32>
  %v235 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v235.a, <8 x i32> %v235.b, i16 0, <8 x float> %v123, i1 false, i1 false)
  %v236.a = bitcast <32 x i8> %v232 to <8 x i32>
  %v236.b = bitcast <32 x i8> %v227 to <8 x i32>
  %v236 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v236.a, <8 x i32> %v236.b, i16 0, <8 x float> %v124, i1 false, i1 false)
  %v237.a = bitcast <32 x i8> %v229 to <8 x i32>
  %v237.b = bitcast <32 x i8> %v228 to <8 x i32>
  %v237 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v237.a, <8 x i32> %v237.b, i16 0, <8 x float> %v125, i1 false, i1 false)
  %v238.a = bitcast <32 x i8> %v230 to <8 x i32>
  %v238.b = bitcast <32 x i8> %v228 to <8 x i32>
  %v238 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v238.a, <8 x i32> %v238.b, i16 0, <8 x float> %v126, i1 false, i1 false)
  %v239.a = bitcast <32 x i8> %v231 to <8 x i32>
  %v239.b = bitcast <32 x i8> %v228 to <8 x i32>
  %v239 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v239.a, <8 x i32> %v239.b, i16 0, <8 x float> %v127, i1 false, i1 false)
  %v240.a = bitcast <32 x i8> %v232 to <8 x i32>
  %v240.b = bitcast <32 x i8> %v228 to <8 x i32>
  %v240 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v240.a, <8 x i32> %v240.b, i16 0, <8 x float> %v128, i1 false, i1 false)
  %v241 = xor i32 %v129, %v9
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v120, %v16
  br label %t4.head, !llvm.loop !11
t4.exit:
  %v107 = phi <8 x float> [%v121, %t4.head]
  %v108 = phi <8 x float> [%v122, %t4.head]
  %v109 = phi <8 x float> [%v123, %t4.head]
  %v110 = phi <8 x float> [%v124, %t4.head]
  %v111 = phi <8 x float> [%v125, %t4.head]
  %v112 = phi <8 x float> [%v126, %t4.head]
  %v113 = phi <8 x float> [%v127, %t4.head]
  %v114 = phi <8 x float> [%v128, %t4.head]
  %v115 = phi i32 [%v129, %t4.head]
  %v116 = phi <16 x i8> [%v130, %t4.head]
  %v117 = phi <16 x i8> [%v131, %t4.head]
  %v118 = phi <16 x i8> [%v132, %t4.head]
  %v119 = phi <16 x i8> [%v133, %t4.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v242 = getelementptr i8, ptr addrspace(1) %arg.a_scale, i64 %v29
  %v243.raw = load i32, ptr addrspace(1) %v242, align 4, !invariant.load !7
  %v243 = bitcast i32 %v243.raw to float
  %v244 = getelementptr i8, ptr addrspace(1) %arg.b_scale, i64 %v29
  %v245.raw = load i32, ptr addrspace(1) %v244, align 4, !invariant.load !7
  %v245 = bitcast i32 %v245.raw to float
  %v246 = fmul float %v243, %v245
  %v247.one = insertelement <8 x float> poison, float %v246, i32 0
  %v247 = shufflevector <8 x float> %v247.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v248 = fmul <8 x float> %v107, %v247
  %v249 = fmul <8 x float> %v108, %v247
  %v250 = fmul <8 x float> %v109, %v247
  %v251 = fmul <8 x float> %v110, %v247
  %v252 = fmul <8 x float> %v111, %v247
  %v253 = fmul <8 x float> %v112, %v247
  %v254 = fmul <8 x float> %v113, %v247
  %v255 = fmul <8 x float> %v114, %v247
  %v256 = fptrunc <8 x float> %v248 to <8 x bfloat>
  %v257 = fptrunc <8 x float> %v249 to <8 x bfloat>
  %v258 = fptrunc <8 x float> %v250 to <8 x bfloat>
  %v259 = fptrunc <8 x float> %v251 to <8 x bfloat>
  %v260 = fptrunc <8 x float> %v252 to <8 x bfloat>
  %v261 = fptrunc <8 x float> %v253 to <8 x bfloat>
  %v262 = fptrunc <8 x float> %v254 to <8 x bfloat>
  %v263 = fptrunc <8 x float> %v255 to <8 x bfloat>
  %v264 = and i32 %v1, %v22
  %v265 = ashr i32 %v264, %v13
  %v266 = and i32 %v1, %v24
  %v267 = xor i32 %v265, %v266
  %v268 = and i32 %v1, %v20
  %v269 = ashr i32 %v268, %v13
  %v270 = and i32 %v1, %v0
  %v271 = shl i32 %v270, %v13
  %v272 = xor i32 %v269, %v271
  %v273 = trunc i64 %arg.c.stride0 to i32
  %v274 = mul i32 %v273, %v11
  %v275 = mul i32 %v267, %v274
  %v276 = icmp slt i32 %v267, %v53
  %v277 = mul i32 %v272, %v11
  %v278 = add i32 %v275, %v277
  %v279 = icmp slt i32 %v272, %v83
  %v280 = mul i64 %arg.c.stride0, %v30
  %v281 = mul i64 %v57, %v280
  %v282 = mul i64 %v86, %v30
  %v283 = add i64 %v281, %v282
  %v284 = getelementptr i8, ptr addrspace(1) %arg.c, i64 %v283
  %v285 = and i1 %v276, %v279
  %v286 = sub i32 %v83, %v20
  %v287 = icmp slt i32 %v272, %v286
  %v288 = add i32 %v278, %v0
  %v289 = and i1 %v276, %v287
  %v290 = sub i32 %v83, %v0
  %v291 = icmp slt i32 %v272, %v290
  %v292 = add i32 %v278, %v16
  %v293 = and i1 %v276, %v291
  %v294 = sub i32 %v83, %v31
  %v295 = icmp slt i32 %v272, %v294
  %v296 = add i32 %v278, %v32
  %v297 = and i1 %v276, %v295
  %v298 = mul i32 %v20, %v274
  %v299 = sub i32 %v53, %v20
  %v300 = icmp slt i32 %v267, %v299
  %v301 = add i32 %v278, %v298
  %v302 = and i1 %v300, %v279
  %v303 = add i32 %v298, %v0
  %v304 = add i32 %v278, %v303
  %v305 = and i1 %v300, %v287
  %v306 = add i32 %v298, %v16
  %v307 = add i32 %v278, %v306
  %v308 = and i1 %v300, %v291
  %v309 = add i32 %v298, %v32
  %v310 = add i32 %v278, %v309
  %v311 = and i1 %v300, %v295
  br i1 %v285, label %t16.then, label %t16.else
t16.then:
  %v312 = getelementptr i8, ptr addrspace(1) %v284, i32 %v278
  %t17.raw = bitcast <8 x bfloat> %v256 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(1) %v312, align 16
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  br i1 %v289, label %t18.then, label %t18.else
t18.then:
  %v313 = getelementptr i8, ptr addrspace(1) %v284, i32 %v288
  %t19.raw = bitcast <8 x bfloat> %v257 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(1) %v313, align 16
  br label %t18.then.end
t18.then.end:
  br label %t18.join
t18.else:
  br label %t18.else.end
t18.else.end:
  br label %t18.join
t18.join:
  br i1 %v293, label %t20.then, label %t20.else
t20.then:
  %v314 = getelementptr i8, ptr addrspace(1) %v284, i32 %v292
  %t21.raw = bitcast <8 x bfloat> %v258 to <4 x i32>
  store <4 x i32> %t21.raw, ptr addrspace(1) %v314, align 16
  br label %t20.then.end
t20.then.end:
  br label %t20.join
t20.else:
  br label %t20.else.end
t20.else.end:
  br label %t20.join
t20.join:
  br i1 %v297, label %t22.then, label %t22.else
t22.then:
  %v315 = getelementptr i8, ptr addrspace(1) %v284, i32 %v296
  %t23.raw = bitcast <8 x bfloat> %v259 to <4 x i32>
  store <4 x i32> %t23.raw, ptr addrspace(1) %v315, align 16
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  br i1 %v302, label %t24.then, label %t24.else
t24.then:
  %v316 = getelementptr i8, ptr addrspace(1) %v284, i32 %v301
  %t25.raw = bitcast <8 x bfloat> %v260 to <4 x i32>
  store <4 x i32> %t25.raw, ptr addrspace(1) %v316, align 16
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
  br i1 %v305, label %t26.then, label %t26.else
t26.then:
  %v317 = getelementptr i8, ptr addrspace(1) %v284, i32 %v304
  %t27.raw = bitcast <8 x bfloat> %v261 to <4 x i32>
  store <4 x i32> %t27.raw, ptr addrspace(1) %v317, align 16
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  br i1 %v308, label %t28.then, label %t28.else
t28.then:
  %v318 = getelementptr i8, ptr addrspace(1) %v284, i32 %v307
  %t29.raw = bitcast <8 x bfloat> %v262 to <4 x i32>
  store <4 x i32> %t29.raw, ptr addrspace(1) %v318, align 16
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  br i1 %v311, label %t30.then, label %t30.else
t30.then:
  %v319 = getelementptr i8, ptr addrspace(1) %v284, i32 %v310
  %t31.raw = bitcast <8 x bfloat> %v263 to <4 x i32>
  store <4 x i32> %t31.raw, ptr addrspace(1) %v319, align 16
  br label %t30.then.end
t30.then.end:
  br label %t30.join
t30.else:
  br label %t30.else.end
t30.else.end:
  br label %t30.join
t30.join:
  ret void
}

!0 = !{i32 1}
!1 = !{!"amdgpu-synchronize-as", !"local"}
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
