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
  %v71.one = insertelement <8 x float> poison, float %v14, i32 0
  %v71 = shufflevector <8 x float> %v71.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v72 = select <8 x i1> %v70, <8 x float> %v64, <8 x float> %v71
  %v73 = shufflevector <8 x float> %v72, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v74 = shufflevector <8 x float> %v72, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v75 = fadd <4 x float> %v73, %v74
  %v76 = shufflevector <4 x float> %v75, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v77 = shufflevector <4 x float> %v75, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v78 = fadd <2 x float> %v76, %v77
  %v79 = extractelement <2 x float> %v78, i32 0
  %v80 = extractelement <2 x float> %v78, i32 1
  %v81 = fadd float %v79, %v80
  %v82 = fadd float %v14, %v81
  %v83 = add i32 %v48, %v12
  %v84.one = insertelement <8 x i32> poison, i32 %v83, i32 0
  %v84 = shufflevector <8 x i32> %v84.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v85 = add <8 x i32> %v84, %v15
  %v86 = icmp slt <8 x i32> %v85, %v69
  %v87 = select <8 x i1> %v86, <8 x float> %v66, <8 x float> %v71
  %v88 = shufflevector <8 x float> %v87, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v89 = shufflevector <8 x float> %v87, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v90 = fadd <4 x float> %v88, %v89
  %v91 = shufflevector <4 x float> %v90, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v92 = shufflevector <4 x float> %v90, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v93 = fadd <2 x float> %v91, %v92
  %v94 = extractelement <2 x float> %v93, i32 0
  %v95 = extractelement <2 x float> %v93, i32 1
  %v96 = fadd float %v94, %v95
  %v97 = fadd float %v82, %v96
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v99 = phi i32 [%v16, %t1.entry], [%t1.next, %t1.latch]
  %v100 = phi float [%v97, %t1.entry], [%v126, %t1.latch]
  %t1.more = icmp slt i32 %v99, %arg.n
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v101 = sub i32 %arg.n, %v99
  %v102 = icmp slt i32 %v48, %v101
  %v103 = sext i32 %v99 to i64
  %v104 = mul i64 %v103, %v2
  %v105 = add i64 %v39, %v104
  %v106 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v105
  %v107.wide = zext i32 %v51 to i128
  %v107.size = trunc i128 %v107.wide to i32
  %v107 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v106, i16 0, i32 %v107.size, i32 159744)
  %v108 = select i1 %v102, i32 %v49, i32 %v11
  %v109.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v107, i32 %v108, i32 0, i32 0)
  %v109 = bitcast <4 x i32> %v109.raw to <8 x half>
  %v110 = fpext <8 x half> %v109 to <8 x float>
  %v111 = fsub <8 x float> %v110, %v63
  %v112 = add i32 %v48, %v99
  %v113.one = insertelement <8 x i32> poison, i32 %v112, i32 0
  %v113 = shufflevector <8 x i32> %v113.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v114 = add <8 x i32> %v113, %v15
  %v115 = icmp slt <8 x i32> %v114, %v69
  %v116 = select <8 x i1> %v115, <8 x float> %v111, <8 x float> %v71
  %v117 = shufflevector <8 x float> %v116, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v118 = shufflevector <8 x float> %v116, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v119 = fadd <4 x float> %v117, %v118
  %v120 = shufflevector <4 x float> %v119, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v121 = shufflevector <4 x float> %v119, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v122 = fadd <2 x float> %v120, %v121
  %v123 = extractelement <2 x float> %v122, i32 0
  %v124 = extractelement <2 x float> %v122, i32 1
  %v125 = fadd float %v123, %v124
  %v126 = fadd float %v100, %v125
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v99, %v12
  br label %t1.head, !llvm.loop !11
t1.exit:
  %v98 = phi float [%v100, %t1.head]
  %v127 = bitcast float %v98 to i32
  %v128 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v127, i32 177, i32 15, i32 15, i1 true)
  %v129 = bitcast i32 %v128 to float
  %v130 = fadd float %v98, %v129
  %v131 = bitcast float %v130 to i32
  %v132 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v131, i32 78, i32 15, i32 15, i1 true)
  %v133 = bitcast i32 %v132 to float
  %v134 = fadd float %v130, %v133
  %v135 = bitcast float %v134 to i32
  %v136 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v135, i32 4127)
  %v137 = bitcast i32 %v136 to float
  %v138 = fadd float %v134, %v137
  %v139 = bitcast float %v138 to i32
  %v140 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v139, i32 296, i32 15, i32 15, i1 true)
  %v141 = bitcast i32 %v140 to float
  %v142 = fadd float %v138, %v141
  %v143 = bitcast float %v142 to i32
  %v144 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v143, i32 16415)
  %v145 = bitcast i32 %v144 to float
  %v146 = fadd float %v142, %v145
  %v147 = bitcast float %v146 to i32
  %v148.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v148.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v148.low)
  %v148.own = shl i32 %v148.lane, 2
  %v148.other = xor i32 %v148.own, 128
  %v148 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v148.other, i32 %v147)
  %v149 = bitcast i32 %v148 to float
  %v150 = fadd float %v146, %v149
  %v151 = and i32 %v0, %v17
  %v152 = icmp eq i32 %v151, %v6
  br i1 %v152, label %t2.then, label %t2.else
t2.then:
  %v153 = and i32 %v0, %v18
  %v154 = ashr i32 %v153, %v19
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v154
  %t3.raw = bitcast float %v150 to i32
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
  %v155.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v6
  %v155.raw = load <4 x i32>, ptr addrspace(3) %v155.at, align 16
  %v155 = bitcast <4 x i32> %v155.raw to <4 x float>
  %v156 = shufflevector <4 x float> %v155, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v157 = shufflevector <4 x float> %v155, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v158 = fadd <2 x float> %v156, %v157
  %v159 = extractelement <2 x float> %v158, i32 0
  %v160 = extractelement <2 x float> %v158, i32 1
  %v161 = fadd float %v159, %v160
  %v162 = sitofp i32 %arg.n to float
  %v163 = fdiv float %v161, %v162
  %v164.one = insertelement <8 x float> poison, float %v163, i32 0
  %v164 = shufflevector <8 x float> %v164.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v165 = fsub <8 x float> %v64, %v164
  %v166 = fsub <8 x float> %v66, %v164
  %v167 = fmul <8 x float> %v165, %v165
  %v168 = select <8 x i1> %v70, <8 x float> %v167, <8 x float> %v71
  %v169 = shufflevector <8 x float> %v168, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v170 = shufflevector <8 x float> %v168, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v171 = fadd <4 x float> %v169, %v170
  %v172 = shufflevector <4 x float> %v171, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v173 = shufflevector <4 x float> %v171, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v174 = fadd <2 x float> %v172, %v173
  %v175 = extractelement <2 x float> %v174, i32 0
  %v176 = extractelement <2 x float> %v174, i32 1
  %v177 = fadd float %v175, %v176
  %v178 = fadd float %v14, %v177
  %v179 = fmul <8 x float> %v166, %v166
  %v180 = select <8 x i1> %v86, <8 x float> %v179, <8 x float> %v71
  %v181 = shufflevector <8 x float> %v180, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v182 = shufflevector <8 x float> %v180, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v183 = fadd <4 x float> %v181, %v182
  %v184 = shufflevector <4 x float> %v183, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v185 = shufflevector <4 x float> %v183, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v186 = fadd <2 x float> %v184, %v185
  %v187 = extractelement <2 x float> %v186, i32 0
  %v188 = extractelement <2 x float> %v186, i32 1
  %v189 = fadd float %v187, %v188
  %v190 = fadd float %v178, %v189
  br label %t5.entry
t5.entry:
  br label %t5.head
t5.head:
  %v192 = phi i32 [%v16, %t5.entry], [%t5.next, %t5.latch]
  %v193 = phi float [%v190, %t5.entry], [%v221, %t5.latch]
  %t5.more = icmp slt i32 %v192, %arg.n
  br i1 %t5.more, label %t5.body, label %t5.exit
t5.body:
  %v194 = sub i32 %arg.n, %v192
  %v195 = icmp slt i32 %v48, %v194
  %v196 = sext i32 %v192 to i64
  %v197 = mul i64 %v196, %v2
  %v198 = add i64 %v39, %v197
  %v199 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v198
  %v200.wide = zext i32 %v51 to i128
  %v200.size = trunc i128 %v200.wide to i32
  %v200 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v199, i16 0, i32 %v200.size, i32 159744)
  %v201 = select i1 %v195, i32 %v49, i32 %v11
  %v202.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v200, i32 %v201, i32 0, i32 0)
  %v202 = bitcast <4 x i32> %v202.raw to <8 x half>
  %v203 = fpext <8 x half> %v202 to <8 x float>
  %v204 = fsub <8 x float> %v203, %v63
  %v205 = fsub <8 x float> %v204, %v164
  %v206 = fmul <8 x float> %v205, %v205
  %v207 = add i32 %v48, %v192
  %v208.one = insertelement <8 x i32> poison, i32 %v207, i32 0
  %v208 = shufflevector <8 x i32> %v208.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v209 = add <8 x i32> %v208, %v15
  %v210 = icmp slt <8 x i32> %v209, %v69
  %v211 = select <8 x i1> %v210, <8 x float> %v206, <8 x float> %v71
  %v212 = shufflevector <8 x float> %v211, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v213 = shufflevector <8 x float> %v211, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v214 = fadd <4 x float> %v212, %v213
  %v215 = shufflevector <4 x float> %v214, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v216 = shufflevector <4 x float> %v214, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v217 = fadd <2 x float> %v215, %v216
  %v218 = extractelement <2 x float> %v217, i32 0
  %v219 = extractelement <2 x float> %v217, i32 1
  %v220 = fadd float %v218, %v219
  %v221 = fadd float %v193, %v220
  br label %t5.latch
t5.latch:
  %t5.next = add nsw i32 %v192, %v12
  br label %t5.head, !llvm.loop !12
t5.exit:
  %v191 = phi float [%v193, %t5.head]
  %v222 = bitcast float %v191 to i32
  %v223 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v222, i32 177, i32 15, i32 15, i1 true)
  %v224 = bitcast i32 %v223 to float
  %v225 = fadd float %v191, %v224
  %v226 = bitcast float %v225 to i32
  %v227 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v226, i32 78, i32 15, i32 15, i1 true)
  %v228 = bitcast i32 %v227 to float
  %v229 = fadd float %v225, %v228
  %v230 = bitcast float %v229 to i32
  %v231 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v230, i32 4127)
  %v232 = bitcast i32 %v231 to float
  %v233 = fadd float %v229, %v232
  %v234 = bitcast float %v233 to i32
  %v235 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v234, i32 296, i32 15, i32 15, i1 true)
  %v236 = bitcast i32 %v235 to float
  %v237 = fadd float %v233, %v236
  %v238 = bitcast float %v237 to i32
  %v239 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v238, i32 16415)
  %v240 = bitcast i32 %v239 to float
  %v241 = fadd float %v237, %v240
  %v242 = bitcast float %v241 to i32
  %v243.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v243.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v243.low)
  %v243.own = shl i32 %v243.lane, 2
  %v243.other = xor i32 %v243.own, 128
  %v243 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v243.other, i32 %v242)
  %v244 = bitcast i32 %v243 to float
  %v245 = fadd float %v241, %v244
  br i1 %v152, label %t6.then, label %t6.else
t6.then:
  %v246 = and i32 %v0, %v18
  %v247 = ashr i32 %v246, %v19
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v247
  %t7.raw = bitcast float %v245 to i32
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
  %v248.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v6
  %v248.raw = load <4 x i32>, ptr addrspace(3) %v248.at, align 16
  %v248 = bitcast <4 x i32> %v248.raw to <4 x float>
  %v249 = shufflevector <4 x float> %v248, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v250 = shufflevector <4 x float> %v248, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v251 = fadd <2 x float> %v249, %v250
  %v252 = extractelement <2 x float> %v251, i32 0
  %v253 = extractelement <2 x float> %v251, i32 1
  %v254 = fadd float %v252, %v253
  %v255 = fdiv float %v254, %v162
  %v256 = fadd float %v255, %arg.eps
  %v257 = call float @llvm.amdgcn.rsq(float %v256)
  %v258 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v20
  %v259.wide = zext i32 %v7 to i128
  %v259.size = trunc i128 %v259.wide to i32
  %v259 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v258, i16 0, i32 %v259.size, i32 159744)
  %v260.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v259, i32 %v53, i32 0, i32 0)
  %v260 = bitcast <4 x i32> %v260.raw to <8 x half>
  %v261 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v13
  %v262.wide = zext i32 %v7 to i128
  %v262.size = trunc i128 %v262.wide to i32
  %v262 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v261, i16 0, i32 %v262.size, i32 159744)
  %v263.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v262, i32 %v60, i32 0, i32 0)
  %v263 = bitcast <4 x i32> %v263.raw to <8 x half>
  %v264 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v20
  %v265.wide = zext i32 %v7 to i128
  %v265.size = trunc i128 %v265.wide to i32
  %v265 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v264, i16 0, i32 %v265.size, i32 159744)
  %v266.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v265, i32 %v53, i32 0, i32 0)
  %v266 = bitcast <4 x i32> %v266.raw to <8 x half>
  %v267 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v13
  %v268.wide = zext i32 %v7 to i128
  %v268.size = trunc i128 %v268.wide to i32
  %v268 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v267, i16 0, i32 %v268.size, i32 159744)
  %v269.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v268, i32 %v60, i32 0, i32 0)
  %v269 = bitcast <4 x i32> %v269.raw to <8 x half>
  %v270 = fpext <8 x half> %v260 to <8 x float>
  %v271 = fpext <8 x half> %v266 to <8 x float>
  %v272.one = insertelement <8 x float> poison, float %v257, i32 0
  %v272 = shufflevector <8 x float> %v272.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v273 = fmul <8 x float> %v165, %v272
  %v274 = call <8 x float> @llvm.fma(<8 x float> %v273, <8 x float> %v270, <8 x float> %v271)
  %v275 = fptrunc <8 x float> %v274 to <8 x half>
  %v276 = mul i64 %arg.y.stride0, %v2
  %v277 = mul i64 %v24, %v276
  %v278 = ashr i64 %arg.derived.12, %v4
  %v279 = and i64 %v278, %v3
  %v280 = mul i64 %v27, %v279
  %v281 = and i64 %arg.derived.12, %v3
  %v282 = mul i64 %v27, %v281
  %v283 = ashr i64 %v282, %v4
  %v284 = and i64 %v283, %v3
  %v285 = add i64 %v280, %v284
  %v286 = ashr i64 %v285, %v5
  %v287 = and i64 %v286, %v3
  %v288 = mul i64 %v287, %arg.derived.13
  %v289 = add i64 %v277, %v288
  %v290 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v289
  %v291.wide = zext i32 %v51 to i128
  %v291.size = trunc i128 %v291.wide to i32
  %v291 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v290, i16 0, i32 %v291.size, i32 159744)
  %t9.raw = bitcast <8 x half> %v275 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t9.raw, ptr addrspace(8) %v291, i32 %v53, i32 0, i32 0)
  %v292 = fpext <8 x half> %v263 to <8 x float>
  %v293 = fpext <8 x half> %v269 to <8 x float>
  %v294 = fmul <8 x float> %v166, %v272
  %v295 = call <8 x float> @llvm.fma(<8 x float> %v294, <8 x float> %v292, <8 x float> %v293)
  %v296 = fptrunc <8 x float> %v295 to <8 x half>
  %v297 = add i64 %v289, %v13
  %v298 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v297
  %v299.wide = zext i32 %v51 to i128
  %v299.size = trunc i128 %v299.wide to i32
  %v299 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v298, i16 0, i32 %v299.size, i32 159744)
  %t10.raw = bitcast <8 x half> %v296 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t10.raw, ptr addrspace(8) %v299, i32 %v60, i32 0, i32 0)
  br label %t11.entry
t11.entry:
  br label %t11.head
t11.head:
  %v300 = phi i32 [%v16, %t11.entry], [%t11.next, %t11.latch]
  %t11.more = icmp slt i32 %v300, %arg.n
  br i1 %t11.more, label %t11.body, label %t11.exit
t11.body:
  %v301 = sub i32 %arg.n, %v300
  %v302 = icmp slt i32 %v48, %v301
  %v303 = sext i32 %v300 to i64
  %v304 = mul i64 %v303, %v2
  %v305 = add i64 %v39, %v304
  %v306 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v305
  %v307.wide = zext i32 %v51 to i128
  %v307.size = trunc i128 %v307.wide to i32
  %v307 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v306, i16 0, i32 %v307.size, i32 159744)
  %v308 = select i1 %v302, i32 %v49, i32 %v11
  %v309.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v307, i32 %v308, i32 0, i32 0)
  %v309 = bitcast <4 x i32> %v309.raw to <8 x half>
  %v310 = fpext <8 x half> %v309 to <8 x float>
  %v311 = fsub <8 x float> %v310, %v63
  %v312 = fsub <8 x float> %v311, %v164
  %v313 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v304
  %v314.wide = zext i32 %v7 to i128
  %v314.size = trunc i128 %v314.wide to i32
  %v314 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v313, i16 0, i32 %v314.size, i32 159744)
  %v315.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v314, i32 %v308, i32 0, i32 0)
  %v315 = bitcast <4 x i32> %v315.raw to <8 x half>
  %v316 = getelementptr i8, ptr addrspace(1) %arg.beta, i64 %v304
  %v317.wide = zext i32 %v7 to i128
  %v317.size = trunc i128 %v317.wide to i32
  %v317 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v316, i16 0, i32 %v317.size, i32 159744)
  %v318.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v317, i32 %v308, i32 0, i32 0)
  %v318 = bitcast <4 x i32> %v318.raw to <8 x half>
  %v319 = fpext <8 x half> %v315 to <8 x float>
  %v320 = fpext <8 x half> %v318 to <8 x float>
  %v321 = fmul <8 x float> %v312, %v272
  %v322 = call <8 x float> @llvm.fma(<8 x float> %v321, <8 x float> %v319, <8 x float> %v320)
  %v323 = fptrunc <8 x float> %v322 to <8 x half>
  %v324 = add i64 %v289, %v304
  %v325 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v324
  %v326.wide = zext i32 %v51 to i128
  %v326.size = trunc i128 %v326.wide to i32
  %v326 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v325, i16 0, i32 %v326.size, i32 159744)
  %t12.raw = bitcast <8 x half> %v323 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t12.raw, ptr addrspace(8) %v326, i32 %v308, i32 0, i32 0)
  br label %t11.latch
t11.latch:
  %t11.next = add nsw i32 %v300, %v12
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
