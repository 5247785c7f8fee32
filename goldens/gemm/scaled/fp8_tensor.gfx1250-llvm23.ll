target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_gemm_scaled_fp8_tensor = internal addrspace(3) global [32768 x i8] poison, align 1024
define amdgpu_kernel void @gemm_scaled_fp8_tensor(ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.b, ptr addrspace(1) %arg.c, ptr addrspace(1) %arg.a_scale, ptr addrspace(1) %arg.b_scale, i32 %arg.m, i32 %arg.n, i32 %arg.k, i32 %arg.derived, i32 %arg.derived.9, i64 %arg.a.stride0, i64 %arg.b.stride0, i64 %arg.c.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 8 to i32
  %v4 = bitcast i32 128 to i32
  %v5 = bitcast i32 0 to float
  %v6 = bitcast i32 0 to i32
  %v7 = bitcast i32 64 to i32
  %v8 = bitcast i32 16 to i32
  %v9 = bitcast i32 6 to i32
  %v10 = bitcast i32 3 to i32
  %v11 = bitcast i32 192 to i32
  %v12 = bitcast i32 5 to i32
  %v13 = bitcast i32 15 to i32
  %v14 = bitcast i32 1024 to i32
  %v15 = bitcast i32 7 to i32
  %v16 = bitcast i32 2048 to i32
  %v17 = bitcast i32 3072 to i32
  %v18 = bitcast i64 0 to i64
  %v19 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_scaled_fp8_tensor, i32 0
  %v20 = getelementptr inbounds i8, ptr addrspace(3) @_lds_gemm_scaled_fp8_tensor, i32 16384
  %v21 = bitcast i32 8192 to i32
  %v22 = bitcast i32 252 to i32
  %v23 = bitcast i32 2 to i32
  %v24 = bitcast i32 24 to i32
  %v25 = bitcast i32 1 to i32
  %v26 = bitcast i32 4 to i32
  %v27 = bitcast i8 0 to i8
  %v28 = bitcast i32 255 to i32
  %v29 = bitcast i32 4096 to i32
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
  %v40 = udiv i32 %v34, %v37
  %v41 = mul i32 %v39, %v4
  %v42 = mul i32 %v40, %v4
  %v43.one = insertelement <8 x float> poison, float %v5, i32 0
  %v43 = shufflevector <8 x float> %v43.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v44 = icmp slt i32 %v6, %arg.k
  %v45 = and i32 %v1, %v22
  %v46 = ashr i32 %v45, %v23
  %v47 = and i32 %v1, %v24
  %v48 = shl i32 %v47, %v25
  %v49 = and i32 %v1, %v10
  %v50 = shl i32 %v49, %v26
  %v51 = xor i32 %v48, %v50
  %v52 = trunc i64 %arg.a.stride0 to i32
  %v53 = mul i32 %v46, %v52
  %v54 = sub i32 %arg.m, %v41
  %v55 = icmp slt i32 %v46, %v54
  %v56 = add i32 %v53, %v51
  %v57 = sub i32 %arg.k, %v6
  %v58 = icmp slt i32 %v51, %v57
  %v59 = sext i32 %v41 to i64
  %v60 = mul i64 %v59, %arg.a.stride0
  %v61 = sext i32 %v6 to i64
  %v62 = add i64 %v60, %v61
  %v63 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v62
  %v64 = and i1 %v55, %v58
  %v65 = mul i32 %v7, %v52
  %v66 = sub i32 %v54, %v7
  %v67 = icmp slt i32 %v46, %v66
  %v68 = add i32 %v56, %v65
  %v69 = and i1 %v67, %v58
  %v70 = and i1 %v44, %v64
  %v71.one = insertelement <16 x i8> poison, i8 %v27, i32 0
  %v71 = shufflevector <16 x i8> %v71.one, <16 x i8> poison, <16 x i32> zeroinitializer
  %v72 = bitcast <16 x i8> %v71 to <4 x i32>
  br i1 %v70, label %t0.then, label %t0.else
t0.then:
  %v74 = getelementptr i8, ptr addrspace(1) %v63, i32 %v56
  %v75.raw = load <4 x i32>, ptr addrspace(1) %v74, align 16
  %v75 = bitcast <4 x i32> %v75.raw to <16 x i8>
  %v76 = bitcast <16 x i8> %v75 to <4 x i32>
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v73 = phi <4 x i32> [%v76, %t0.then.end], [%v72, %t0.else.end]
  %v77 = bitcast <4 x i32> %v73 to <16 x i8>
  %v78 = and i1 %v44, %v69
  br i1 %v78, label %t1.then, label %t1.else
t1.then:
  %v80 = getelementptr i8, ptr addrspace(1) %v63, i32 %v68
  %v81.raw = load <4 x i32>, ptr addrspace(1) %v80, align 16
  %v81 = bitcast <4 x i32> %v81.raw to <16 x i8>
  %v82 = bitcast <16 x i8> %v81 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v79 = phi <4 x i32> [%v82, %t1.then.end], [%v72, %t1.else.end]
  %v83 = bitcast <4 x i32> %v79 to <16 x i8>
  %v84 = trunc i64 %arg.b.stride0 to i32
  %v85 = mul i32 %v46, %v84
  %v86 = sub i32 %arg.n, %v42
  %v87 = icmp slt i32 %v46, %v86
  %v88 = add i32 %v85, %v51
  %v89 = sext i32 %v42 to i64
  %v90 = mul i64 %v89, %arg.b.stride0
  %v91 = add i64 %v90, %v61
  %v92 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v91
  %v93 = and i1 %v87, %v58
  %v94 = mul i32 %v7, %v84
  %v95 = sub i32 %v86, %v7
  %v96 = icmp slt i32 %v46, %v95
  %v97 = add i32 %v88, %v94
  %v98 = and i1 %v96, %v58
  %v99 = and i1 %v44, %v93
  br i1 %v99, label %t2.then, label %t2.else
t2.then:
  %v101 = getelementptr i8, ptr addrspace(1) %v92, i32 %v88
  %v102.raw = load <4 x i32>, ptr addrspace(1) %v101, align 16
  %v102 = bitcast <4 x i32> %v102.raw to <16 x i8>
  %v103 = bitcast <16 x i8> %v102 to <4 x i32>
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v100 = phi <4 x i32> [%v103, %t2.then.end], [%v72, %t2.else.end]
  %v104 = bitcast <4 x i32> %v100 to <16 x i8>
  %v105 = and i1 %v44, %v98
  br i1 %v105, label %t3.then, label %t3.else
t3.then:
  %v107 = getelementptr i8, ptr addrspace(1) %v92, i32 %v97
  %v108.raw = load <4 x i32>, ptr addrspace(1) %v107, align 16
  %v108 = bitcast <4 x i32> %v108.raw to <16 x i8>
  %v109 = bitcast <16 x i8> %v108 to <4 x i32>
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v106 = phi <4 x i32> [%v109, %t3.then.end], [%v72, %t3.else.end]
  %v110 = bitcast <4 x i32> %v106 to <16 x i8>
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v124 = phi i32 [%v6, %t4.entry], [%t4.next, %t4.latch]
  %v125 = phi i32 [%v6, %t4.entry], [%v245, %t4.latch]
  %v126 = phi <16 x i8> [%v77, %t4.entry], [%v168, %t4.latch]
  %v127 = phi <16 x i8> [%v83, %t4.entry], [%v174, %t4.latch]
  %v128 = phi <16 x i8> [%v104, %t4.entry], [%v184, %t4.latch]
  %v129 = phi <16 x i8> [%v110, %t4.entry], [%v190, %t4.latch]
  %v130 = phi <8 x float> [%v43, %t4.entry], [%v237, %t4.latch]
  %v131 = phi <8 x float> [%v43, %t4.entry], [%v238, %t4.latch]
  %v132 = phi <8 x float> [%v43, %t4.entry], [%v239, %t4.latch]
  %v133 = phi <8 x float> [%v43, %t4.entry], [%v240, %t4.latch]
  %v134 = phi <8 x float> [%v43, %t4.entry], [%v241, %t4.latch]
  %v135 = phi <8 x float> [%v43, %t4.entry], [%v242, %t4.latch]
  %v136 = phi <8 x float> [%v43, %t4.entry], [%v243, %t4.latch]
  %v137 = phi <8 x float> [%v43, %t4.entry], [%v244, %t4.latch]
  %t4.more = icmp slt i32 %v124, %arg.k
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  %v138 = add nsw i32 %v124, %v7
  %v139 = icmp slt i32 %v138, %arg.k
  %v140 = shufflevector <16 x i8> %v126, <16 x i8> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v141 = shufflevector <16 x i8> %v126, <16 x i8> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v142 = shufflevector <16 x i8> %v127, <16 x i8> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v143 = shufflevector <16 x i8> %v127, <16 x i8> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v144 = and i32 %v1, %v28
  %v145 = shl i32 %v144, %v26
  %v146 = add i32 %v145, %v125
  %v147 = shufflevector <8 x i8> %v140, <8 x i8> %v141, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v148 = add i32 %v146, %v29
  %v149 = shufflevector <8 x i8> %v142, <8 x i8> %v143, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v150 = shufflevector <16 x i8> %v128, <16 x i8> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v151 = shufflevector <16 x i8> %v128, <16 x i8> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v152 = shufflevector <16 x i8> %v129, <16 x i8> poison, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v153 = shufflevector <16 x i8> %v129, <16 x i8> poison, <8 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v154 = shufflevector <8 x i8> %v150, <8 x i8> %v151, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v155 = shufflevector <8 x i8> %v152, <8 x i8> %v153, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v156 = sub i32 %arg.k, %v138
  %v157 = sext i32 %v138 to i64
  %v158 = add i64 %v60, %v157
  %v159 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v158
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v146
  %t5.raw = bitcast <16 x i8> %v147 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(3) %t5.at, align 16
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v148
  %t6.raw = bitcast <16 x i8> %v149 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(3) %t6.at, align 16
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v146
  %t7.raw = bitcast <16 x i8> %v154 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(3) %t7.at, align 16
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v148
  %t8.raw = bitcast <16 x i8> %v155 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(3) %t8.at, align 16
  %v160 = icmp slt i32 %v51, %v156
  %v161 = and i1 %v55, %v160
  %v162 = and i1 %v67, %v160
  %v163 = and i1 %v139, %v161
  br i1 %v163, label %t9.then, label %t9.else
t9.then:
  %v165 = getelementptr i8, ptr addrspace(1) %v159, i32 %v56
  %v166.raw = load <4 x i32>, ptr addrspace(1) %v165, align 16
  %v166 = bitcast <4 x i32> %v166.raw to <16 x i8>
  %v167 = bitcast <16 x i8> %v166 to <4 x i32>
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v164 = phi <4 x i32> [%v167, %t9.then.end], [%v72, %t9.else.end]
  %v168 = bitcast <4 x i32> %v164 to <16 x i8>
  %v169 = and i1 %v139, %v162
  br i1 %v169, label %t10.then, label %t10.else
t10.then:
  %v171 = getelementptr i8, ptr addrspace(1) %v159, i32 %v68
  %v172.raw = load <4 x i32>, ptr addrspace(1) %v171, align 16
  %v172 = bitcast <4 x i32> %v172.raw to <16 x i8>
  %v173 = bitcast <16 x i8> %v172 to <4 x i32>
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v170 = phi <4 x i32> [%v173, %t10.then.end], [%v72, %t10.else.end]
  %v174 = bitcast <4 x i32> %v170 to <16 x i8>
  %v175 = add i64 %v90, %v157
  %v176 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v175
  %v177 = and i1 %v87, %v160
  %v178 = and i1 %v96, %v160
  %v179 = and i1 %v139, %v177
  br i1 %v179, label %t11.then, label %t11.else
t11.then:
  %v181 = getelementptr i8, ptr addrspace(1) %v176, i32 %v88
  %v182.raw = load <4 x i32>, ptr addrspace(1) %v181, align 16
  %v182 = bitcast <4 x i32> %v182.raw to <16 x i8>
  %v183 = bitcast <16 x i8> %v182 to <4 x i32>
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v180 = phi <4 x i32> [%v183, %t11.then.end], [%v72, %t11.else.end]
  %v184 = bitcast <4 x i32> %v180 to <16 x i8>
  %v185 = and i1 %v139, %v178
  br i1 %v185, label %t12.then, label %t12.else
t12.then:
  %v187 = getelementptr i8, ptr addrspace(1) %v176, i32 %v97
  %v188.raw = load <4 x i32>, ptr addrspace(1) %v187, align 16
  %v188 = bitcast <4 x i32> %v188.raw to <16 x i8>
  %v189 = bitcast <16 x i8> %v188 to <4 x i32>
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v186 = phi <4 x i32> [%v189, %t12.then.end], [%v72, %t12.else.end]
  %v190 = bitcast <4 x i32> %v186 to <16 x i8>
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v191 = and i32 %v1, %v8
  %v192 = and i32 %v1, %v9
  %v193 = shl i32 %v192, %v10
  %v194 = xor i32 %v191, %v193
  %v195 = and i32 %v1, %v11
  %v196 = shl i32 %v195, %v12
  %v197 = xor i32 %v194, %v196
  %v198 = and i32 %v1, %v13
  %v199 = shl i32 %v198, %v9
  %v200 = xor i32 %v197, %v199
  %v201 = add i32 %v200, %v125
  %v202.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v201
  %v202.raw = load <4 x i32>, ptr addrspace(3) %v202.at, align 16
  %v202 = bitcast <4 x i32> %v202.raw to <16 x i8>
  %v203 = xor i32 %v200, %v0
  %v204 = add i32 %v203, %v125
  %v205.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v204
  %v205.raw = load <4 x i32>, ptr addrspace(3) %v205.at, align 16
  %v205 = bitcast <4 x i32> %v205.raw to <16 x i8>
  %v206 = add i32 %v201, %v14
  %v207.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v206
  %v207.raw = load <4 x i32>, ptr addrspace(3) %v207.at, align 16
  %v207 = bitcast <4 x i32> %v207.raw to <16 x i8>
  %v208 = add i32 %v204, %v14
  %v209.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v208
  %v209.raw = load <4 x i32>, ptr addrspace(3) %v209.at, align 16
  %v209 = bitcast <4 x i32> %v209.raw to <16 x i8>
  %v210 = xor i32 %v194, %v199
  %v211 = and i32 %v1, %v0
  %v212 = shl i32 %v211, %v15
  %v213 = xor i32 %v210, %v212
  %v214 = add i32 %v213, %v125
  %v215.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v214
  %v215.raw = load <4 x i32>, ptr addrspace(3) %v215.at, align 16
  %v215 = bitcast <4 x i32> %v215.raw to <16 x i8>
  %v216 = xor i32 %v213, %v0
  %v217 = add i32 %v216, %v125
  %v218.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v217
  %v218.raw = load <4 x i32>, ptr addrspace(3) %v218.at, align 16
  %v218 = bitcast <4 x i32> %v218.raw to <16 x i8>
  %v219 = add i32 %v214, %v14
  %v220.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v219
  %v220.raw = load <4 x i32>, ptr addrspace(3) %v220.at, align 16
  %v220 = bitcast <4 x i32> %v220.raw to <16 x i8>
  %v221 = add i32 %v217, %v14
  %v222.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v221
  %v222.raw = load <4 x i32>, ptr addrspace(3) %v222.at, align 16
  %v222 = bitcast <4 x i32> %v222.raw to <16 x i8>
  %v223 = add i32 %v214, %v16
  %v224.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v223
  %v224.raw = load <4 x i32>, ptr addrspace(3) %v224.at, align 16
  %v224 = bitcast <4 x i32> %v224.raw to <16 x i8>
  %v225 = add i32 %v217, %v16
  %v226.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v225
  %v226.raw = load <4 x i32>, ptr addrspace(3) %v226.at, align 16
  %v226 = bitcast <4 x i32> %v226.raw to <16 x i8>
  %v227 = add i32 %v214, %v17
  %v228.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v227
  %v228.raw = load <4 x i32>, ptr addrspace(3) %v228.at, align 16
  %v228 = bitcast <4 x i32> %v228.raw to <16 x i8>
  %v229 = add i32 %v217, %v17
  %v230.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v229
  %v230.raw = load <4 x i32>, ptr addrspace(3) %v230.at, align 16
  %v230 = bitcast <4 x i32> %v230.raw to <16 x i8>
  %v231 = shufflevector <16 x i8> %v202, <16 x i8> %v205, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v232 = shufflevector <16 x i8> %v207, <16 x i8> %v209, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v233 = shufflevector <16 x i8> %v215, <16 x i8> %v218, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v234 = shufflevector <16 x i8> %v220, <16 x i8> %v222, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v235 = shufflevector <16 x i8> %v224, <16 x i8> %v226, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v236 = shufflevector <16 x i8> %v228, <16 x i8> %v230, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v237.a = bitcast <32 x i8> %v233 to <8 x i32>
  %v237.b = bitcast <32 x i8> %v231 to <8 x i32>
  %v237 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v237.a, <8 x i32> %v237.b, i16 0, <8 x float> %v130, i1 false, i1 false)
  %v238.a = bitcast <32 x i8> %v234 to <8 x i32>
  %v238.b = bitcast <32 x i8> %v231 to <8 x i32>
  %v238 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v238.a, <8 x i32> %v238.b, i16 0, <8 x float> %v131, i1 false, i1 false)
  %v239.a = bitcast <32 x i8> %v235 to <8 x i32>
  %v239.b = bitcast <32 x i8> %v231 to <8 x i32>
  %v239 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v239.a, <8 x i32> %v239.b, i16 0, <8 x float> %v132, i1 false, i1 false)
  %v240.a = bitcast <32 x i8> %v236 to <8 x i32>
  %v240.b = bitcast <32 x i8> %v231 to <8 x i32>
  %v240 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v240.a, <8 x i32> %v240.b, i16 0, <8 x float> %v133, i1 false, i1 false)
  %v241.a = bitcast <32 x i8> %v233 to <8 x i32>
  %v241.b = bitcast <32 x i8> %v232 to <8 x i32>
  %v241 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v241.a, <8 x i32> %v241.b, i16 0, <8 x float> %v134, i1 false, i1 false)
  %v242.a = bitcast <32 x i8> %v234 to <8 x i32>
  %v242.b = bitcast <32 x i8> %v232 to <8 x i32>
  %v242 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v242.a, <8 x i32> %v242.b, i16 0, <8 x float> %v135, i1 false, i1 false)
  %v243.a = bitcast <32 x i8> %v235 to <8 x i32>
  %v243.b = bitcast <32 x i8> %v232 to <8 x i32>
  %v243 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v243.a, <8 x i32> %v243.b, i16 0, <8 x float> %v136, i1 false, i1 false)
  %v244.a = bitcast <32 x i8> %v236 to <8 x i32>
  %v244.b = bitcast <32 x i8> %v232 to <8 x i32>
  %v244 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8(<8 x i32> %v244.a, <8 x i32> %v244.b, i16 0, <8 x float> %v137, i1 false, i1 false)
  %v245 = xor i32 %v125, %v21
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v124, %v7
  br label %t4.head, !llvm.loop !11
t4.exit:
  %v111 = phi i32 [%v125, %t4.head]
  %v112 = phi <16 x i8> [%v126, %t4.head]
  %v113 = phi <16 x i8> [%v127, %t4.head]
  %v114 = phi <16 x i8> [%v128, %t4.head]
  %v115 = phi <16 x i8> [%v129, %t4.head]
  %v116 = phi <8 x float> [%v130, %t4.head]
  %v117 = phi <8 x float> [%v131, %t4.head]
  %v118 = phi <8 x float> [%v132, %t4.head]
  %v119 = phi <8 x float> [%v133, %t4.head]
  %v120 = phi <8 x float> [%v134, %t4.head]
  %v121 = phi <8 x float> [%v135, %t4.head]
  %v122 = phi <8 x float> [%v136, %t4.head]
  %v123 = phi <8 x float> [%v137, %t4.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v246 = getelementptr i8, ptr addrspace(1) %arg.a_scale, i64 %v18
  %v247.raw = load i32, ptr addrspace(1) %v246, align 4, !invariant.load !7
  %v247 = bitcast i32 %v247.raw to float
  %v248 = getelementptr i8, ptr addrspace(1) %arg.b_scale, i64 %v18
  %v249.raw = load i32, ptr addrspace(1) %v248, align 4, !invariant.load !7
  %v249 = bitcast i32 %v249.raw to float
  %v250 = fmul float %v247, %v249
  %v251.one = insertelement <8 x float> poison, float %v250, i32 0
  %v251 = shufflevector <8 x float> %v251.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v252 = fmul <8 x float> %v116, %v251
  %v253 = fmul <8 x float> %v117, %v251
  %v254 = fmul <8 x float> %v118, %v251
  %v255 = fmul <8 x float> %v119, %v251
  %v256 = fmul <8 x float> %v120, %v251
  %v257 = fmul <8 x float> %v121, %v251
  %v258 = fmul <8 x float> %v122, %v251
  %v259 = fmul <8 x float> %v123, %v251
  %v260 = fptrunc <8 x float> %v252 to <8 x bfloat>
  %v261 = fptrunc <8 x float> %v253 to <8 x bfloat>
  %v262 = fptrunc <8 x float> %v254 to <8 x bfloat>
  %v263 = fptrunc <8 x float> %v255 to <8 x bfloat>
  %v264 = fptrunc <8 x float> %v256 to <8 x bfloat>
  %v265 = fptrunc <8 x float> %v257 to <8 x bfloat>
  %v266 = fptrunc <8 x float> %v258 to <8 x bfloat>
  %v267 = fptrunc <8 x float> %v259 to <8 x bfloat>
  %v268 = and i32 %v1, %v11
  %v269 = ashr i32 %v268, %v25
  %v270 = and i32 %v1, %v13
  %v271 = xor i32 %v269, %v270
  %v272 = and i32 %v1, %v8
  %v273 = ashr i32 %v272, %v25
  %v274 = and i32 %v1, %v0
  %v275 = shl i32 %v274, %v25
  %v276 = xor i32 %v273, %v275
  %v277 = trunc i64 %arg.c.stride0 to i32
  %v278 = mul i32 %v277, %v23
  %v279 = mul i32 %v271, %v278
  %v280 = icmp slt i32 %v271, %v54
  %v281 = mul i32 %v276, %v23
  %v282 = add i32 %v279, %v281
  %v283 = icmp slt i32 %v276, %v86
  %v284 = mul i64 %arg.c.stride0, %v30
  %v285 = mul i64 %v59, %v284
  %v286 = mul i64 %v89, %v30
  %v287 = add i64 %v285, %v286
  %v288 = getelementptr i8, ptr addrspace(1) %arg.c, i64 %v287
  %v289 = and i1 %v280, %v283
  %v290 = sub i32 %v86, %v8
  %v291 = icmp slt i32 %v276, %v290
  %v292 = add i32 %v282, %v0
  %v293 = and i1 %v280, %v291
  %v294 = sub i32 %v86, %v0
  %v295 = icmp slt i32 %v276, %v294
  %v296 = add i32 %v282, %v7
  %v297 = and i1 %v280, %v295
  %v298 = sub i32 %v86, %v31
  %v299 = icmp slt i32 %v276, %v298
  %v300 = add i32 %v282, %v32
  %v301 = and i1 %v280, %v299
  %v302 = mul i32 %v8, %v278
  %v303 = sub i32 %v54, %v8
  %v304 = icmp slt i32 %v271, %v303
  %v305 = add i32 %v282, %v302
  %v306 = and i1 %v304, %v283
  %v307 = add i32 %v302, %v0
  %v308 = add i32 %v282, %v307
  %v309 = and i1 %v304, %v291
  %v310 = add i32 %v302, %v7
  %v311 = add i32 %v282, %v310
  %v312 = and i1 %v304, %v295
  %v313 = add i32 %v302, %v32
  %v314 = add i32 %v282, %v313
  %v315 = and i1 %v304, %v299
  br i1 %v289, label %t16.then, label %t16.else
t16.then:
  %v316 = getelementptr i8, ptr addrspace(1) %v288, i32 %v282
  %t17.raw = bitcast <8 x bfloat> %v260 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(1) %v316, align 16
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  br i1 %v293, label %t18.then, label %t18.else
t18.then:
  %v317 = getelementptr i8, ptr addrspace(1) %v288, i32 %v292
  %t19.raw = bitcast <8 x bfloat> %v261 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(1) %v317, align 16
  br label %t18.then.end
t18.then.end:
  br label %t18.join
t18.else:
  br label %t18.else.end
t18.else.end:
  br label %t18.join
t18.join:
  br i1 %v297, label %t20.then, label %t20.else
t20.then:
  %v318 = getelementptr i8, ptr addrspace(1) %v288, i32 %v296
  %t21.raw = bitcast <8 x bfloat> %v262 to <4 x i32>
  store <4 x i32> %t21.raw, ptr addrspace(1) %v318, align 16
  br label %t20.then.end
t20.then.end:
  br label %t20.join
t20.else:
  br label %t20.else.end
t20.else.end:
  br label %t20.join
t20.join:
  br i1 %v301, label %t22.then, label %t22.else
t22.then:
  %v319 = getelementptr i8, ptr addrspace(1) %v288, i32 %v300
  %t23.raw = bitcast <8 x bfloat> %v263 to <4 x i32>
  store <4 x i32> %t23.raw, ptr addrspace(1) %v319, align 16
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  br i1 %v306, label %t24.then, label %t24.else
t24.then:
  %v320 = getelementptr i8, ptr addrspace(1) %v288, i32 %v305
  %t25.raw = bitcast <8 x bfloat> %v264 to <4 x i32>
  store <4 x i32> %t25.raw, ptr addrspace(1) %v320, align 16
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
  br i1 %v309, label %t26.then, label %t26.else
t26.then:
  %v321 = getelementptr i8, ptr addrspace(1) %v288, i32 %v308
  %t27.raw = bitcast <8 x bfloat> %v265 to <4 x i32>
  store <4 x i32> %t27.raw, ptr addrspace(1) %v321, align 16
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  br i1 %v312, label %t28.then, label %t28.else
t28.then:
  %v322 = getelementptr i8, ptr addrspace(1) %v288, i32 %v311
  %t29.raw = bitcast <8 x bfloat> %v266 to <4 x i32>
  store <4 x i32> %t29.raw, ptr addrspace(1) %v322, align 16
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  br i1 %v315, label %t30.then, label %t30.else
t30.then:
  %v323 = getelementptr i8, ptr addrspace(1) %v288, i32 %v314
  %t31.raw = bitcast <8 x bfloat> %v267 to <4 x i32>
  store <4 x i32> %t31.raw, ptr addrspace(1) %v323, align 16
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
