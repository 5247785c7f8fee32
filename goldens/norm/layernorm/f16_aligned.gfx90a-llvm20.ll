target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_norm_layernorm_f16_aligned = internal addrspace(3) global [32 x i8] poison, align 1024
define amdgpu_kernel void @norm_layernorm_f16_aligned(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.gamma, ptr addrspace(1) %arg.beta, ptr addrspace(1) %arg.y, float %arg.eps, i32 %arg.m, i32 %arg.n, i64 %arg.x.stride0, i32 %arg.derived, i64 %arg.y.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i64 2 to i64
  %v3 = bitcast i32 0 to i32
  %v4 = bitcast i32 2147483647 to i32
  %v5 = bitcast i32 255 to i32
  %v6 = bitcast i32 3 to i32
  %v7 = bitcast i32 2 to i32
  %v8 = bitcast i32 -2147483648 to i32
  %v9 = bitcast i32 2048 to i32
  %v10 = bitcast i64 4096 to i64
  %v11 = bitcast i32 0 to float
  %v12 = bitcast <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7> to <8 x i32>
  %v13 = bitcast i32 4096 to i32
  %v14 = getelementptr inbounds i8, ptr addrspace(3) @_lds_norm_layernorm_f16_aligned, i32 0
  %v15 = bitcast i32 63 to i32
  %v16 = bitcast i32 192 to i32
  %v17 = bitcast i32 4 to i32
  %v18 = getelementptr inbounds i8, ptr addrspace(3) @_lds_norm_layernorm_f16_aligned, i32 16
  %v19 = bitcast i64 0 to i64
  %v20 = icmp slt i32 %v1, %arg.m
  br i1 %v20, label %t0.then, label %t0.else
t0.then:
  %v21 = sext i32 %v1 to i64
  %v22 = mul i64 %arg.x.stride0, %v2
  %v23 = mul i64 %v21, %v22
  %v24 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v23
  %v25 = icmp ne i32 %arg.derived, %v3
  %v26 = and i1 %v20, %v25
  %v27 = select i1 %v26, i32 %v4, i32 %v3
  %v28.wide = zext i32 %v27 to i128
  %v28.size = trunc i128 %v28.wide to i32
  %v28 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v24, i16 0, i32 %v28.size, i32 159744)
  %v29.raw = call i16 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v28, i32 %v3, i32 0, i32 0)
  %v29 = bitcast i16 %v29.raw to half
  %v30 = fpext half %v29 to float
  %v31 = and i32 %v0, %v5
  %v32 = shl i32 %v31, %v6
  %v33 = mul i32 %v32, %v7
  %v34 = icmp slt i32 %v32, %arg.n
  %v35 = select i1 %v20, i32 %v4, i32 %v3
  %v36.wide = zext i32 %v35 to i128
  %v36.size = trunc i128 %v36.wide to i32
  %v36 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v24, i16 0, i32 %v36.size, i32 159744)
  %v37 = select i1 %v34, i32 %v33, i32 %v8
  %v38.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v36, i32 %v37, i32 0, i32 0)
  %v38 = bitcast <4 x i32> %v38.raw to <8 x half>
  %v39 = sub i32 %arg.n, %v9
  %v40 = icmp slt i32 %v32, %v39
  %v41 = add i64 %v23, %v10
  %v42 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v41
  %v43.wide = zext i32 %v35 to i128
  %v43.size = trunc i128 %v43.wide to i32
  %v43 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v42, i16 0, i32 %v43.size, i32 159744)
  %v44 = select i1 %v40, i32 %v33, i32 %v8
  %v45.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v43, i32 %v44, i32 0, i32 0)
  %v45 = bitcast <4 x i32> %v45.raw to <8 x half>
  %v46 = fpext <8 x half> %v38 to <8 x float>
  %v47.one = insertelement <8 x float> poison, float %v30, i32 0
  %v47 = shufflevector <8 x float> %v47.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v48 = fsub <8 x float> %v46, %v47
  %v49 = fpext <8 x half> %v45 to <8 x float>
  %v50 = fsub <8 x float> %v49, %v47
  %v51.one = insertelement <8 x i32> poison, i32 %v32, i32 0
  %v51 = shufflevector <8 x i32> %v51.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v52 = add <8 x i32> %v51, %v12
  %v53.one = insertelement <8 x i32> poison, i32 %arg.n, i32 0
  %v53 = shufflevector <8 x i32> %v53.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v54 = icmp slt <8 x i32> %v52, %v53
  %v55.one = insertelement <8 x float> poison, float %v11, i32 0
  %v55 = shufflevector <8 x float> %v55.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v56 = select <8 x i1> %v54, <8 x float> %v48, <8 x float> %v55
  %v57 = shufflevector <8 x float> %v56, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v58 = shufflevector <8 x float> %v56, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v59 = fadd <4 x float> %v57, %v58
  %v60 = shufflevector <4 x float> %v59, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v61 = shufflevector <4 x float> %v59, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v62 = fadd <2 x float> %v60, %v61
  %v63 = extractelement <2 x float> %v62, i32 0
  %v64 = extractelement <2 x float> %v62, i32 1
  %v65 = fadd float %v63, %v64
  %v66 = fadd float %v11, %v65
  %v67 = add i32 %v32, %v9
  %v68.one = insertelement <8 x i32> poison, i32 %v67, i32 0
  %v68 = shufflevector <8 x i32> %v68.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v69 = add <8 x i32> %v68, %v12
  %v70 = icmp slt <8 x i32> %v69, %v53
  %v71 = select <8 x i1> %v70, <8 x float> %v50, <8 x float> %v55
  %v72 = shufflevector <8 x float> %v71, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v73 = shufflevector <8 x float> %v71, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v74 = fadd <4 x float> %v72, %v73
  %v75 = shufflevector <4 x float> %v74, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v76 = shufflevector <4 x float> %v74, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v77 = fadd <2 x float> %v75, %v76
  %v78 = extractelement <2 x float> %v77, i32 0
  %v79 = extractelement <2 x float> %v77, i32 1
  %v80 = fadd float %v78, %v79
  %v81 = fadd float %v66, %v80
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v83 = phi i32 [%v13, %t1.entry], [%t1.next, %t1.latch]
  %v84 = phi float [%v81, %t1.entry], [%v110, %t1.latch]
  %t1.more = icmp slt i32 %v83, %arg.n
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v85 = sub i32 %arg.n, %v83
  %v86 = icmp slt i32 %v32, %v85
  %v87 = sext i32 %v83 to i64
  %v88 = mul i64 %v87, %v2
  %v89 = add i64 %v23, %v88
  %v90 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v89
  %v91.wide = zext i32 %v35 to i128
  %v91.size = trunc i128 %v91.wide to i32
  %v91 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v90, i16 0, i32 %v91.size, i32 159744)
  %v92 = select i1 %v86, i32 %v33, i32 %v8
  %v93.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v91, i32 %v92, i32 0, i32 0)
  %v93 = bitcast <4 x i32> %v93.raw to <8 x half>
  %v94 = fpext <8 x half> %v93 to <8 x float>
  %v95 = fsub <8 x float> %v94, %v47
  %v96 = add i32 %v32, %v83
  %v97.one = insertelement <8 x i32> poison, i32 %v96, i32 0
  %v97 = shufflevector <8 x i32> %v97.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v98 = add <8 x i32> %v97, %v12
  %v99 = icmp slt <8 x i32> %v98, %v53
  %v100 = select <8 x i1> %v99, <8 x float> %v95, <8 x float> %v55
  %v101 = shufflevector <8 x float> %v100, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v102 = shufflevector <8 x float> %v100, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v103 = fadd <4 x float> %v101, %v102
  %v104 = shufflevector <4 x float> %v103, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v105 = shufflevector <4 x float> %v103, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v106 = fadd <2 x float> %v104, %v105
  %v107 = extractelement <2 x float> %v106, i32 0
  %v108 = extractelement <2 x float> %v106, i32 1
  %v109 = fadd float %v107, %v108
  %v110 = fadd float %v84, %v109
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v83, %v9
  br label %t1.head, !llvm.loop !11
t1.exit:
  %v82 = phi float [%v84, %t1.head]
  %v111 = bitcast float %v82 to i32
  %v112 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v111, i32 177, i32 15, i32 15, i1 true)
  %v113 = bitcast i32 %v112 to float
  %v114 = fadd float %v82, %v113
  %v115 = bitcast float %v114 to i32
  %v116 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v115, i32 78, i32 15, i32 15, i1 true)
  %v117 = bitcast i32 %v116 to float
  %v118 = fadd float %v114, %v117
  %v119 = bitcast float %v118 to i32
  %v120 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v119, i32 4127)
  %v121 = bitcast i32 %v120 to float
  %v122 = fadd float %v118, %v121
  %v123 = bitcast float %v122 to i32
  %v124 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v123, i32 296, i32 15, i32 15, i1 true)
  %v125 = bitcast i32 %v124 to float
  %v126 = fadd float %v122, %v125
  %v127 = bitcast float %v126 to i32
  %v128 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v127, i32 16415)
  %v129 = bitcast i32 %v128 to float
  %v130 = fadd float %v126, %v129
  %v131 = bitcast float %v130 to i32
  %v132.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v132.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v132.low)
  %v132.own = shl i32 %v132.lane, 2
  %v132.other = xor i32 %v132.own, 128
  %v132 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v132.other, i32 %v131)
  %v133 = bitcast i32 %v132 to float
  %v134 = fadd float %v130, %v133
  %v135 = and i32 %v0, %v15
  %v136 = icmp eq i32 %v135, %v3
  br i1 %v136, label %t2.then, label %t2.else
t2.then:
  %v137 = and i32 %v0, %v16
  %v138 = ashr i32 %v137, %v17
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v138
  %t3.raw = bitcast float %v134 to i32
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
  %v139.at = getelementptr inbounds i8, ptr addrspace(3) %v14, i32 %v3
  %v139.raw = load <4 x i32>, ptr addrspace(3) %v139.at, align 16
  %v139 = bitcast <4 x i32> %v139.raw to <4 x float>
  %v140 = shufflevector <4 x float> %v139, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v141 = shufflevector <4 x float> %v139, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v142 = fadd <2 x float> %v140, %v141
  %v143 = extractelement <2 x float> %v142, i32 0
  %v144 = extractelement <2 x float> %v142, i32 1
  %v145 = fadd float %v143, %v144
  %v146 = sitofp i32 %arg.n to float
  %v147 = fdiv float %v145, %v146
  %v148.one = insertelement <8 x float> poison, float %v147, i32 0
  %v148 = shufflevector <8 x float> %v148.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v149 = fsub <8 x float> %v48, %v148
  %v150 = fsub <8 x float> %v50, %v148
  %v151 = fmul <8 x float> %v149, %v149
  %v152 = select <8 x i1> %v54, <8 x float> %v151, <8 x float> %v55
  %v153 = shufflevector <8 x float> %v152, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v154 = shufflevector <8 x float> %v152, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v155 = fadd <4 x float> %v153, %v154
  %v156 = shufflevector <4 x float> %v155, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v157 = shufflevector <4 x float> %v155, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v158 = fadd <2 x float> %v156, %v157
  %v159 = extractelement <2 x float> %v158, i32 0
  %v160 = extractelement <2 x float> %v158, i32 1
  %v161 = fadd float %v159, %v160
  %v162 = fadd float %v11, %v161
  %v163 = fmul <8 x float> %v150, %v150
  %v164 = select <8 x i1> %v70, <8 x float> %v163, <8 x float> %v55
  %v165 = shufflevector <8 x float> %v164, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v166 = shufflevector <8 x float> %v164, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v167 = fadd <4 x float> %v165, %v166
  %v168 = shufflevector <4 x float> %v167, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v169 = shufflevector <4 x float> %v167, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v170 = fadd <2 x float> %v168, %v169
  %v171 = extractelement <2 x float> %v170, i32 0
  %v172 = extractelement <2 x float> %v170, i32 1
  %v173 = fadd float %v171, %v172
  %v174 = fadd float %v162, %v173
  br label %t5.entry
t5.entry:
  br label %t5.head
t5.head:
  %v176 = phi i32 [%v13, %t5.entry], [%t5.next, %t5.latch]
  %v177 = phi float [%v174, %t5.entry], [%v205, %t5.latch]
  %t5.more = icmp slt i32 %v176, %arg.n
  br i1 %t5.more, label %t5.body, label %t5.exit
t5.body:
  %v178 = sub i32 %arg.n, %v176
  %v179 = icmp slt i32 %v32, %v178
  %v180 = sext i32 %v176 to i64
  %v181 = mul i64 %v180, %v2
  %v182 = add i64 %v23, %v181
  %v183 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v182
  %v184.wide = zext i32 %v35 to i128
  %v184.size = trunc i128 %v184.wide to i32
  %v184 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v183, i16 0, i32 %v184.size, i32 159744)
  %v185 = select i1 %v179, i32 %v33, i32 %v8
  %v186.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v184, i32 %v185, i32 0, i32 0)
  %v186 = bitcast <4 x i32> %v186.raw to <8 x half>
  %v187 = fpext <8 x half> %v186 to <8 x float>
  %v188 = fsub <8 x float> %v187, %v47
  %v189 = fsub <8 x float> %v188, %v148
  %v190 = fmul <8 x float> %v189, %v189
  %v191 = add i32 %v32, %v176
  %v192.one = insertelement <8 x i32> poison, i32 %v191, i32 0
  %v192 = shufflevector <8 x i32> %v192.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v193 = add <8 x i32> %v192, %v12
  %v194 = icmp slt <8 x i32> %v193, %v53
  %v195 = select <8 x i1> %v194, <8 x float> %v190, <8 x float> %v55
  %v196 = shufflevector <8 x float> %v195, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v197 = shufflevector <8 x float> %v195, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v198 = fadd <4 x float> %v196, %v197
  %v199 = shufflevector <4 x float> %v198, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v200 = shufflevector <4 x float> %v198, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v201 = fadd <2 x float> %v199, %v200
  %v202 = extractelement <2 x float> %v201, i32 0
  %v203 = extractelement <2 x float> %v201, i32 1
  %v204 = fadd float %v202, %v203
  %v205 = fadd float %v177, %v204
  br label %t5.latch
t5.latch:
  %t5.next = add nsw i32 %v176, %v9
  br label %t5.head, !llvm.loop !12
t5.exit:
  %v175 = phi float [%v177, %t5.head]
  %v206 = bitcast float %v175 to i32
  %v207 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v206, i32 177, i32 15, i32 15, i1 true)
  %v208 = bitcast i32 %v207 to float
  %v209 = fadd float %v175, %v208
  %v210 = bitcast float %v209 to i32
  %v211 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v210, i32 78, i32 15, i32 15, i1 true)
  %v212 = bitcast i32 %v211 to float
  %v213 = fadd float %v209, %v212
  %v214 = bitcast float %v213 to i32
  %v215 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v214, i32 4127)
  %v216 = bitcast i32 %v215 to float
  %v217 = fadd float %v213, %v216
  %v218 = bitcast float %v217 to i32
  %v219 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v218, i32 296, i32 15, i32 15, i1 true)
  %v220 = bitcast i32 %v219 to float
  %v221 = fadd float %v217, %v220
  %v222 = bitcast float %v221 to i32
  %v223 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v222, i32 16415)
  %v224 = bitcast i32 %v223 to float
  %v225 = fadd float %v221, %v224
  %v226 = bitcast float %v225 to i32
  %v227.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v227.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v227.low)
  %v227.own = shl i32 %v227.lane, 2
  %v227.other = xor i32 %v227.own, 128
  %v227 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v227.other, i32 %v226)
  %v228 = bitcast i32 %v227 to float
  %v229 = fadd float %v225, %v228
  br i1 %v136, label %t6.then, label %t6.else
t6.then:
  %v230 = and i32 %v0, %v16
  %v231 = ashr i32 %v230, %v17
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v18, i32 %v231
  %t7.raw = bitcast float %v229 to i32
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
  %v232.at = getelementptr inbounds i8, ptr addrspace(3) %v18, i32 %v3
  %v232.raw = load <4 x i32>, ptr addrspace(3) %v232.at, align 16
  %v232 = bitcast <4 x i32> %v232.raw to <4 x float>
  %v233 = shufflevector <4 x float> %v232, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v234 = shufflevector <4 x float> %v232, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v235 = fadd <2 x float> %v233, %v234
  %v236 = extractelement <2 x float> %v235, i32 0
  %v237 = extractelement <2 x float> %v235, i32 1
  %v238 = fadd float %v236, %v237
  %v239 = fdiv float %v238, %v146
  %v240 = fadd float %v239, %arg.eps
  %v241 = call float @llvm.amdgcn.rsq(float %v240)
  %v242 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v19
  %v243.wide = zext i32 %v4 to i128
  %v243.size = trunc i128 %v243.wide to i32
  %v243 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v242, i16 0, i32 %v243.size, i32 159744)
  %v244.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v243, i32 %v37, i32 0, i32 0)
  %v244 = bitcast <4 x i32> %v244.raw to <8 x half>
  %v245 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v10
  %v246.wide = zext i32 %v4 to i128
  %v246.size = trunc i128 %v246.wide to i32
  %v246 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v245, i16 0, i32 %v246.size, i32 159744)
  %v247.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v246, i32 %v44, i32 0, i32 0)
  %v247 = bitcast <4 x i32> %v247.raw to <8 x half>
  %v248 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v19
  %v249.wide = zext i32 %v4 to i128
  %v249.size = trunc i128 %v249.wide to i32
  %v249 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v248, i16 0, i32 %v249.size, i32 159744)
  %v250.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v249, i32 %v37, i32 0, i32 0)
  %v250 = bitcast <4 x i32> %v250.raw to <8 x half>
  %v251 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v10
  %v252.wide = zext i32 %v4 to i128
  %v252.size = trunc i128 %v252.wide to i32
  %v252 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v251, i16 0, i32 %v252.size, i32 159744)
  %v253.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v252, i32 %v44, i32 0, i32 0)
  %v253 = bitcast <4 x i32> %v253.raw to <8 x half>
  %v254 = fpext <8 x half> %v244 to <8 x float>
  %v255 = fpext <8 x half> %v250 to <8 x float>
  %v256.one = insertelement <8 x float> poison, float %v241, i32 0
  %v256 = shufflevector <8 x float> %v256.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v257 = fmul <8 x float> %v149, %v256
  %v258 = call <8 x float> @llvm.fma(<8 x float> %v257, <8 x float> %v254, <8 x float> %v255)
  %v259 = fptrunc <8 x float> %v258 to <8 x half>
  %v260 = mul i64 %arg.y.stride0, %v2
  %v261 = mul i64 %v21, %v260
  %v262 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v261
  %v263.wide = zext i32 %v35 to i128
  %v263.size = trunc i128 %v263.wide to i32
  %v263 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v262, i16 0, i32 %v263.size, i32 159744)
  %t9.raw = bitcast <8 x half> %v259 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t9.raw, ptr addrspace(8) %v263, i32 %v37, i32 0, i32 0)
  %v264 = fpext <8 x half> %v247 to <8 x float>
  %v265 = fpext <8 x half> %v253 to <8 x float>
  %v266 = fmul <8 x float> %v150, %v256
  %v267 = call <8 x float> @llvm.fma(<8 x float> %v266, <8 x float> %v264, <8 x float> %v265)
  %v268 = fptrunc <8 x float> %v267 to <8 x half>
  %v269 = add i64 %v261, %v10
  %v270 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v269
  %v271.wide = zext i32 %v35 to i128
  %v271.size = trunc i128 %v271.wide to i32
  %v271 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v270, i16 0, i32 %v271.size, i32 159744)
  %t10.raw = bitcast <8 x half> %v268 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t10.raw, ptr addrspace(8) %v271, i32 %v44, i32 0, i32 0)
  br label %t11.entry
t11.entry:
  br label %t11.head
t11.head:
  %v272 = phi i32 [%v13, %t11.entry], [%t11.next, %t11.latch]
  %t11.more = icmp slt i32 %v272, %arg.n
  br i1 %t11.more, label %t11.body, label %t11.exit
t11.body:
  %v273 = sub i32 %arg.n, %v272
  %v274 = icmp slt i32 %v32, %v273
  %v275 = sext i32 %v272 to i64
  %v276 = mul i64 %v275, %v2
  %v277 = add i64 %v23, %v276
  %v278 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v277
  %v279.wide = zext i32 %v35 to i128
  %v279.size = trunc i128 %v279.wide to i32
  %v279 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v278, i16 0, i32 %v279.size, i32 159744)
  %v280 = select i1 %v274, i32 %v33, i32 %v8
  %v281.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v279, i32 %v280, i32 0, i32 0)
  %v281 = bitcast <4 x i32> %v281.raw to <8 x half>
  %v282 = fpext <8 x half> %v281 to <8 x float>
  %v283 = fsub <8 x float> %v282, %v47
  %v284 = fsub <8 x float> %v283, %v148
  %v285 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v276
  %v286.wide = zext i32 %v4 to i128
  %v286.size = trunc i128 %v286.wide to i32
  %v286 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v285, i16 0, i32 %v286.size, i32 159744)
  %v287.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v286, i32 %v280, i32 0, i32 0)
  %v287 = bitcast <4 x i32> %v287.raw to <8 x half>
  %v288 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v276
  %v289.wide = zext i32 %v4 to i128
  %v289.size = trunc i128 %v289.wide to i32
  %v289 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v288, i16 0, i32 %v289.size, i32 159744)
  %v290.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v289, i32 %v280, i32 0, i32 0)
  %v290 = bitcast <4 x i32> %v290.raw to <8 x half>
  %v291 = fpext <8 x half> %v287 to <8 x float>
  %v292 = fpext <8 x half> %v290 to <8 x float>
  %v293 = fmul <8 x float> %v284, %v256
  %v294 = call <8 x float> @llvm.fma(<8 x float> %v293, <8 x float> %v291, <8 x float> %v292)
  %v295 = fptrunc <8 x float> %v294 to <8 x half>
  %v296 = add i64 %v261, %v276
  %v297 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v296
  %v298.wide = zext i32 %v35 to i128
  %v298.size = trunc i128 %v298.wide to i32
  %v298 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v297, i16 0, i32 %v298.size, i32 159744)
  %t12.raw = bitcast <8 x half> %v295 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t12.raw, ptr addrspace(8) %v298, i32 %v280, i32 0, i32 0)
  br label %t11.latch
t11.latch:
  %t11.next = add nsw i32 %v272, %v9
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
