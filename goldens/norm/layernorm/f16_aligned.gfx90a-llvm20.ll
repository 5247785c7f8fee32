target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_norm_layernorm_f16_aligned = internal addrspace(3) global [32 x i8] poison, align 1024
define amdgpu_kernel void @norm_layernorm_f16_aligned(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.gamma, ptr addrspace(1) %arg.beta, ptr addrspace(1) %arg.y, float %arg.eps, i32 %arg.m, i32 %arg.n, i64 %arg.x.stride0, i64 %arg.derived, i64 %arg.derived.9, i32 %arg.derived.10, i64 %arg.y.stride0, i64 %arg.derived.12, i64 %arg.derived.13) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i64 2 to i64
  %v3 = bitcast i64 4294967295 to i64
  %v4 = bitcast i64 32 to i64
  %v5 = bitcast i64 30 to i64
  %v6 = bitcast i32 0 to i32
  %v7 = bitcast i32 2147483647 to i32
  %v8 = bitcast i32 255 to i32
  %v9 = bitcast i32 3 to i32
  %v10 = bitcast i32 2 to i32
  %v11 = bitcast i32 -2147483648 to i32
  %v12 = bitcast i32 2048 to i32
  %v13 = bitcast i64 4096 to i64
  %v14 = bitcast i32 0 to float
  %v15 = bitcast <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7> to <8 x i32>
  %v16 = bitcast i32 4096 to i32
  %v17 = bitcast i32 63 to i32
  %v18 = bitcast i32 192 to i32
  %v19 = bitcast i32 4 to i32
  %v20 = bitcast i64 0 to i64
  %v21 = getelementptr inbounds i8, ptr addrspace(3) @_lds_norm_layernorm_f16_aligned, i32 0
  %v22 = getelementptr inbounds i8, ptr addrspace(3) @_lds_norm_layernorm_f16_aligned, i32 16
  %v23 = icmp slt i32 %v1, %arg.m
  br i1 %v23, label %t0.then, label %t0.else
t0.then:
  %v24 = sext i32 %v1 to i64
  %v25 = mul i64 %arg.x.stride0, %v2
  %v26 = mul i64 %v24, %v25
  %v27 = and i64 %v24, %v3
  %v28 = ashr i64 %arg.derived, %v4
  %v29 = and i64 %v28, %v3
  %v30 = mul i64 %v27, %v29
  %v31 = and i64 %arg.derived, %v3
  %v32 = mul i64 %v27, %v31
  %v33 = ashr i64 %v32, %v4
  %v34 = and i64 %v33, %v3
  %v35 = add i64 %v30, %v34
  %v36 = ashr i64 %v35, %v5
  %v37 = and i64 %v36, %v3
  %v38 = mul i64 %v37, %arg.derived.9
  %v39 = add i64 %v26, %v38
  %v40 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v39
  %v41 = icmp ne i32 %arg.derived.10, %v6
  %v42 = and i1 %v23, %v41
  %v43 = select i1 %v42, i32 %v7, i32 %v6
  %v44.wide = zext i32 %v43 to i128
  %v44.size = trunc i128 %v44.wide to i32
  %v44 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v40, i16 0, i32 %v44.size, i32 159744)
  %v45.raw = call i16 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v44, i32 %v6, i32 0, i32 0)
  %v45 = bitcast i16 %v45.raw to half
  %v46 = fpext half %v45 to float
  %v47 = and i32 %v0, %v8
  %v48 = shl i32 %v47, %v9
  %v49 = mul i32 %v48, %v10
  %v50 = icmp slt i32 %v48, %arg.n
  %v51 = select i1 %v23, i32 %v7, i32 %v6
  %v52.wide = zext i32 %v51 to i128
  %v52.size = trunc i128 %v52.wide to i32
  %v52 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v40, i16 0, i32 %v52.size, i32 159744)
  %v53 = select i1 %v50, i32 %v49, i32 %v11
  %v54.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v52, i32 %v53, i32 0, i32 0)
  %v54 = bitcast <4 x i32> %v54.raw to <8 x half>
  %v55 = sub i32 %arg.n, %v12
  %v56 = icmp slt i32 %v48, %v55
  %v57 = add i64 %v39, %v13
  %v58 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v57
  %v59.wide = zext i32 %v51 to i128
  %v59.size = trunc i128 %v59.wide to i32
  %v59 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v58, i16 0, i32 %v59.size, i32 159744)
  %v60 = select i1 %v56, i32 %v49, i32 %v11
  %v61.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v59, i32 %v60, i32 0, i32 0)
  %v61 = bitcast <4 x i32> %v61.raw to <8 x half>
  %v62 = fpext <8 x half> %v54 to <8 x float>
  %v63.one = insertelement <8 x float> poison, float %v46, i32 0
  %v63 = shufflevector <8 x float> %v63.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v64 = fsub <8 x float> %v62, %v63
  %v65 = fpext <8 x half> %v61 to <8 x float>
  %v66 = fsub <8 x float> %v65, %v63
  %v67.one = insertelement <8 x i32> poison, i32 %v48, i32 0
  %v67 = shufflevector <8 x i32> %v67.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v68 = add <8 x i32> %v67, %v15
  %v69.one = insertelement <8 x i32> poison, i32 %arg.n, i32 0
  %v69 = shufflevector <8 x i32> %v69.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v70 = icmp slt <8 x i32> %v68, %v69
  %v71 = extractelement <8 x i1> %v70, i32 0
  %v72 = shufflevector <8 x float> %v64, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v73 = shufflevector <8 x float> %v64, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v74 = fadd <4 x float> %v72, %v73
  %v75 = shufflevector <4 x float> %v74, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v76 = shufflevector <4 x float> %v74, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v77 = fadd <2 x float> %v75, %v76
  %v78 = extractelement <2 x float> %v77, i32 0
  %v79 = extractelement <2 x float> %v77, i32 1
  %v80 = fadd float %v78, %v79
  %v81 = select i1 %v71, float %v80, float %v14
  %v82 = fadd float %v14, %v81
  %v83 = add i32 %v48, %v12
  %v84.one = insertelement <8 x i32> poison, i32 %v83, i32 0
  %v84 = shufflevector <8 x i32> %v84.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v85 = add <8 x i32> %v84, %v15
  %v86 = icmp slt <8 x i32> %v85, %v69
  %v87 = extractelement <8 x i1> %v86, i32 0
  %v88 = shufflevector <8 x float> %v66, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v89 = shufflevector <8 x float> %v66, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v90 = fadd <4 x float> %v88, %v89
  %v91 = shufflevector <4 x float> %v90, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v92 = shufflevector <4 x float> %v90, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v93 = fadd <2 x float> %v91, %v92
  %v94 = extractelement <2 x float> %v93, i32 0
  %v95 = extractelement <2 x float> %v93, i32 1
  %v96 = fadd float %v94, %v95
  %v97 = select i1 %v87, float %v96, float %v14
  %v98 = fadd float %v82, %v97
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v100 = phi i32 [%v16, %t1.entry], [%t1.next, %t1.latch]
  %v101 = phi float [%v98, %t1.entry], [%v128, %t1.latch]
  %t1.more = icmp slt i32 %v100, %arg.n
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v102 = sub i32 %arg.n, %v100
  %v103 = icmp slt i32 %v48, %v102
  %v104 = sext i32 %v100 to i64
  %v105 = mul i64 %v104, %v2
  %v106 = add i64 %v39, %v105
  %v107 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v106
  %v108.wide = zext i32 %v51 to i128
  %v108.size = trunc i128 %v108.wide to i32
  %v108 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v107, i16 0, i32 %v108.size, i32 159744)
  %v109 = select i1 %v103, i32 %v49, i32 %v11
  %v110.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v108, i32 %v109, i32 0, i32 0)
  %v110 = bitcast <4 x i32> %v110.raw to <8 x half>
  %v111 = fpext <8 x half> %v110 to <8 x float>
  %v112 = fsub <8 x float> %v111, %v63
  %v113 = add i32 %v48, %v100
  %v114.one = insertelement <8 x i32> poison, i32 %v113, i32 0
  %v114 = shufflevector <8 x i32> %v114.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v115 = add <8 x i32> %v114, %v15
  %v116 = icmp slt <8 x i32> %v115, %v69
  %v117 = extractelement <8 x i1> %v116, i32 0
  %v118 = shufflevector <8 x float> %v112, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v119 = shufflevector <8 x float> %v112, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v120 = fadd <4 x float> %v118, %v119
  %v121 = shufflevector <4 x float> %v120, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v122 = shufflevector <4 x float> %v120, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v123 = fadd <2 x float> %v121, %v122
  %v124 = extractelement <2 x float> %v123, i32 0
  %v125 = extractelement <2 x float> %v123, i32 1
  %v126 = fadd float %v124, %v125
  %v127 = select i1 %v117, float %v126, float %v14
  %v128 = fadd float %v101, %v127
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v100, %v12
  br label %t1.head, !llvm.loop !11
t1.exit:
  %v99 = phi float [%v101, %t1.head]
  %v129 = bitcast float %v99 to i32
  %v130 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v129, i32 177, i32 15, i32 15, i1 true)
  %v131 = bitcast i32 %v130 to float
  %v132 = fadd float %v99, %v131
  %v133 = bitcast float %v132 to i32
  %v134 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v133, i32 78, i32 15, i32 15, i1 true)
  %v135 = bitcast i32 %v134 to float
  %v136 = fadd float %v132, %v135
  %v137 = bitcast float %v136 to i32
  %v138 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v137, i32 4127)
  %v139 = bitcast i32 %v138 to float
  %v140 = fadd float %v136, %v139
  %v141 = bitcast float %v140 to i32
  %v142 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v141, i32 296, i32 15, i32 15, i1 true)
  %v143 = bitcast i32 %v142 to float
  %v144 = fadd float %v140, %v143
  %v145 = bitcast float %v144 to i32
  %v146 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v145, i32 16415)
  %v147 = bitcast i32 %v146 to float
  %v148 = fadd float %v144, %v147
  %v149 = bitcast float %v148 to i32
  %v150.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v150.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v150.low)
  %v150.own = shl i32 %v150.lane, 2
  %v150.other = xor i32 %v150.own, 128
  %v150 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v150.other, i32 %v149)
  %v151 = bitcast i32 %v150 to float
  %v152 = fadd float %v148, %v151
  %v153 = and i32 %v0, %v17
  %v154 = icmp eq i32 %v153, %v6
  br i1 %v154, label %t2.then, label %t2.else
t2.then:
  %v155 = and i32 %v0, %v18
  %v156 = ashr i32 %v155, %v19
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v156
  %t3.raw = bitcast float %v152 to i32
  store i32 %t3.raw, ptr addrspace(3) %t3.at, align 4
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v157.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v6
  %v157.raw = load <4 x i32>, ptr addrspace(3) %v157.at, align 16
  %v157 = bitcast <4 x i32> %v157.raw to <4 x float>
  %v158 = shufflevector <4 x float> %v157, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v159 = shufflevector <4 x float> %v157, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v160 = fadd <2 x float> %v158, %v159
  %v161 = extractelement <2 x float> %v160, i32 0
  %v162 = extractelement <2 x float> %v160, i32 1
  %v163 = fadd float %v161, %v162
  %v164 = sitofp i32 %arg.n to float
  %v165 = fdiv float %v163, %v164
  %v166.one = insertelement <8 x float> poison, float %v165, i32 0
  %v166 = shufflevector <8 x float> %v166.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v167 = fsub <8 x float> %v64, %v166
  %v168 = fsub <8 x float> %v66, %v166
  %v169 = fmul <8 x float> %v167, %v167
  %v170 = shufflevector <8 x float> %v169, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v171 = shufflevector <8 x float> %v169, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v172 = fadd <4 x float> %v170, %v171
  %v173 = shufflevector <4 x float> %v172, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v174 = shufflevector <4 x float> %v172, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v175 = fadd <2 x float> %v173, %v174
  %v176 = extractelement <2 x float> %v175, i32 0
  %v177 = extractelement <2 x float> %v175, i32 1
  %v178 = fadd float %v176, %v177
  %v179 = select i1 %v71, float %v178, float %v14
  %v180 = fadd float %v14, %v179
  %v181 = fmul <8 x float> %v168, %v168
  %v182 = shufflevector <8 x float> %v181, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v183 = shufflevector <8 x float> %v181, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v184 = fadd <4 x float> %v182, %v183
  %v185 = shufflevector <4 x float> %v184, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v186 = shufflevector <4 x float> %v184, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v187 = fadd <2 x float> %v185, %v186
  %v188 = extractelement <2 x float> %v187, i32 0
  %v189 = extractelement <2 x float> %v187, i32 1
  %v190 = fadd float %v188, %v189
  %v191 = select i1 %v87, float %v190, float %v14
  %v192 = fadd float %v180, %v191
  br label %t5.entry
t5.entry:
  br label %t5.head
t5.head:
  %v194 = phi i32 [%v16, %t5.entry], [%t5.next, %t5.latch]
  %v195 = phi float [%v192, %t5.entry], [%v224, %t5.latch]
  %t5.more = icmp slt i32 %v194, %arg.n
  br i1 %t5.more, label %t5.body, label %t5.exit
t5.body:
  %v196 = sub i32 %arg.n, %v194
  %v197 = icmp slt i32 %v48, %v196
  %v198 = sext i32 %v194 to i64
  %v199 = mul i64 %v198, %v2
  %v200 = add i64 %v39, %v199
  %v201 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v200
  %v202.wide = zext i32 %v51 to i128
  %v202.size = trunc i128 %v202.wide to i32
  %v202 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v201, i16 0, i32 %v202.size, i32 159744)
  %v203 = select i1 %v197, i32 %v49, i32 %v11
  %v204.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v202, i32 %v203, i32 0, i32 0)
  %v204 = bitcast <4 x i32> %v204.raw to <8 x half>
  %v205 = fpext <8 x half> %v204 to <8 x float>
  %v206 = fsub <8 x float> %v205, %v63
  %v207 = fsub <8 x float> %v206, %v166
  %v208 = fmul <8 x float> %v207, %v207
  %v209 = add i32 %v48, %v194
  %v210.one = insertelement <8 x i32> poison, i32 %v209, i32 0
  %v210 = shufflevector <8 x i32> %v210.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v211 = add <8 x i32> %v210, %v15
  %v212 = icmp slt <8 x i32> %v211, %v69
  %v213 = extractelement <8 x i1> %v212, i32 0
  %v214 = shufflevector <8 x float> %v208, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v215 = shufflevector <8 x float> %v208, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v216 = fadd <4 x float> %v214, %v215
  %v217 = shufflevector <4 x float> %v216, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v218 = shufflevector <4 x float> %v216, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v219 = fadd <2 x float> %v217, %v218
  %v220 = extractelement <2 x float> %v219, i32 0
  %v221 = extractelement <2 x float> %v219, i32 1
  %v222 = fadd float %v220, %v221
  %v223 = select i1 %v213, float %v222, float %v14
  %v224 = fadd float %v195, %v223
  br label %t5.latch
t5.latch:
  %t5.next = add nsw i32 %v194, %v12
  br label %t5.head, !llvm.loop !12
t5.exit:
  %v193 = phi float [%v195, %t5.head]
  %v225 = bitcast float %v193 to i32
  %v226 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v225, i32 177, i32 15, i32 15, i1 true)
  %v227 = bitcast i32 %v226 to float
  %v228 = fadd float %v193, %v227
  %v229 = bitcast float %v228 to i32
  %v230 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v229, i32 78, i32 15, i32 15, i1 true)
  %v231 = bitcast i32 %v230 to float
  %v232 = fadd float %v228, %v231
  %v233 = bitcast float %v232 to i32
  %v234 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v233, i32 4127)
  %v235 = bitcast i32 %v234 to float
  %v236 = fadd float %v232, %v235
  %v237 = bitcast float %v236 to i32
  %v238 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v237, i32 296, i32 15, i32 15, i1 true)
  %v239 = bitcast i32 %v238 to float
  %v240 = fadd float %v236, %v239
  %v241 = bitcast float %v240 to i32
  %v242 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v241, i32 16415)
  %v243 = bitcast i32 %v242 to float
  %v244 = fadd float %v240, %v243
  %v245 = bitcast float %v244 to i32
  %v246.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v246.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v246.low)
  %v246.own = shl i32 %v246.lane, 2
  %v246.other = xor i32 %v246.own, 128
  %v246 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v246.other, i32 %v245)
  %v247 = bitcast i32 %v246 to float
  %v248 = fadd float %v244, %v247
  br i1 %v154, label %t6.then, label %t6.else
t6.then:
  %v249 = and i32 %v0, %v18
  %v250 = ashr i32 %v249, %v19
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v250
  %t7.raw = bitcast float %v248 to i32
  store i32 %t7.raw, ptr addrspace(3) %t7.at, align 4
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
  %v251.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v6
  %v251.raw = load <4 x i32>, ptr addrspace(3) %v251.at, align 16
  %v251 = bitcast <4 x i32> %v251.raw to <4 x float>
  %v252 = shufflevector <4 x float> %v251, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v253 = shufflevector <4 x float> %v251, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v254 = fadd <2 x float> %v252, %v253
  %v255 = extractelement <2 x float> %v254, i32 0
  %v256 = extractelement <2 x float> %v254, i32 1
  %v257 = fadd float %v255, %v256
  %v258 = fdiv float %v257, %v164
  %v259 = fadd float %v258, %arg.eps
  %v260 = call float @llvm.amdgcn.rsq(float %v259)
  %v261 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v20
  %v262.wide = zext i32 %v7 to i128
  %v262.size = trunc i128 %v262.wide to i32
  %v262 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v261, i16 0, i32 %v262.size, i32 159744)
  %v263.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v262, i32 %v53, i32 0, i32 0)
  %v263 = bitcast <4 x i32> %v263.raw to <8 x half>
  %v264 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v13
  %v265.wide = zext i32 %v7 to i128
  %v265.size = trunc i128 %v265.wide to i32
  %v265 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v264, i16 0, i32 %v265.size, i32 159744)
  %v266.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v265, i32 %v60, i32 0, i32 0)
  %v266 = bitcast <4 x i32> %v266.raw to <8 x half>
  %v267 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v20
  %v268.wide = zext i32 %v7 to i128
  %v268.size = trunc i128 %v268.wide to i32
  %v268 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v267, i16 0, i32 %v268.size, i32 159744)
  %v269.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v268, i32 %v53, i32 0, i32 0)
  %v269 = bitcast <4 x i32> %v269.raw to <8 x half>
  %v270 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v13
  %v271.wide = zext i32 %v7 to i128
  %v271.size = trunc i128 %v271.wide to i32
  %v271 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v270, i16 0, i32 %v271.size, i32 159744)
  %v272.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v271, i32 %v60, i32 0, i32 0)
  %v272 = bitcast <4 x i32> %v272.raw to <8 x half>
  %v273 = fpext <8 x half> %v263 to <8 x float>
  %v274 = fpext <8 x half> %v269 to <8 x float>
  %v275.one = insertelement <8 x float> poison, float %v260, i32 0
  %v275 = shufflevector <8 x float> %v275.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v276 = fmul <8 x float> %v167, %v275
  %v277 = call <8 x float> @llvm.fma(<8 x float> %v276, <8 x float> %v273, <8 x float> %v274)
  %v278 = fptrunc <8 x float> %v277 to <8 x half>
  %v279 = mul i64 %arg.y.stride0, %v2
  %v280 = mul i64 %v24, %v279
  %v281 = ashr i64 %arg.derived.12, %v4
  %v282 = and i64 %v281, %v3
  %v283 = mul i64 %v27, %v282
  %v284 = and i64 %arg.derived.12, %v3
  %v285 = mul i64 %v27, %v284
  %v286 = ashr i64 %v285, %v4
  %v287 = and i64 %v286, %v3
  %v288 = add i64 %v283, %v287
  %v289 = ashr i64 %v288, %v5
  %v290 = and i64 %v289, %v3
  %v291 = mul i64 %v290, %arg.derived.13
  %v292 = add i64 %v280, %v291
  %v293 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v292
  %v294.wide = zext i32 %v51 to i128
  %v294.size = trunc i128 %v294.wide to i32
  %v294 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v293, i16 0, i32 %v294.size, i32 159744)
  %t9.raw = bitcast <8 x half> %v278 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t9.raw, ptr addrspace(8) %v294, i32 %v53, i32 0, i32 0)
  %v295 = fpext <8 x half> %v266 to <8 x float>
  %v296 = fpext <8 x half> %v272 to <8 x float>
  %v297 = fmul <8 x float> %v168, %v275
  %v298 = call <8 x float> @llvm.fma(<8 x float> %v297, <8 x float> %v295, <8 x float> %v296)
  %v299 = fptrunc <8 x float> %v298 to <8 x half>
  %v300 = add i64 %v292, %v13
  %v301 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v300
  %v302.wide = zext i32 %v51 to i128
  %v302.size = trunc i128 %v302.wide to i32
  %v302 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v301, i16 0, i32 %v302.size, i32 159744)
  %t10.raw = bitcast <8 x half> %v299 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t10.raw, ptr addrspace(8) %v302, i32 %v60, i32 0, i32 0)
  br label %t11.entry
t11.entry:
  br label %t11.head
t11.head:
  %v303 = phi i32 [%v16, %t11.entry], [%t11.next, %t11.latch]
  %t11.more = icmp slt i32 %v303, %arg.n
  br i1 %t11.more, label %t11.body, label %t11.exit
t11.body:
  %v304 = sub i32 %arg.n, %v303
  %v305 = icmp slt i32 %v48, %v304
  %v306 = sext i32 %v303 to i64
  %v307 = mul i64 %v306, %v2
  %v308 = add i64 %v39, %v307
  %v309 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v308
  %v310.wide = zext i32 %v51 to i128
  %v310.size = trunc i128 %v310.wide to i32
  %v310 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v309, i16 0, i32 %v310.size, i32 159744)
  %v311 = select i1 %v305, i32 %v49, i32 %v11
  %v312.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v310, i32 %v311, i32 0, i32 0)
  %v312 = bitcast <4 x i32> %v312.raw to <8 x half>
  %v313 = fpext <8 x half> %v312 to <8 x float>
  %v314 = fsub <8 x float> %v313, %v63
  %v315 = fsub <8 x float> %v314, %v166
  %v316 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v307
  %v317.wide = zext i32 %v7 to i128
  %v317.size = trunc i128 %v317.wide to i32
  %v317 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v316, i16 0, i32 %v317.size, i32 159744)
  %v318.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v317, i32 %v311, i32 0, i32 0)
  %v318 = bitcast <4 x i32> %v318.raw to <8 x half>
  %v319 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v307
  %v320.wide = zext i32 %v7 to i128
  %v320.size = trunc i128 %v320.wide to i32
  %v320 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v319, i16 0, i32 %v320.size, i32 159744)
  %v321.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v320, i32 %v311, i32 0, i32 0)
  %v321 = bitcast <4 x i32> %v321.raw to <8 x half>
  %v322 = fpext <8 x half> %v318 to <8 x float>
  %v323 = fpext <8 x half> %v321 to <8 x float>
  %v324 = fmul <8 x float> %v315, %v275
  %v325 = call <8 x float> @llvm.fma(<8 x float> %v324, <8 x float> %v322, <8 x float> %v323)
  %v326 = fptrunc <8 x float> %v325 to <8 x half>
  %v327 = add i64 %v292, %v307
  %v328 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v327
  %v329.wide = zext i32 %v51 to i128
  %v329.size = trunc i128 %v329.wide to i32
  %v329 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v328, i16 0, i32 %v329.size, i32 159744)
  %t12.raw = bitcast <8 x half> %v326 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t12.raw, ptr addrspace(8) %v329, i32 %v311, i32 0, i32 0)
  br label %t11.latch
t11.latch:
  %t11.next = add nsw i32 %v303, %v12
  br label %t11.head, !llvm.loop !13
t11.exit:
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
