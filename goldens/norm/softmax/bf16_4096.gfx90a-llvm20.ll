target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_norm_softmax_bf16_4096 = internal addrspace(3) global [32 x i8] poison, align 1024
define amdgpu_kernel void @norm_softmax_bf16_4096(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.y, i32 %arg.m, i32 %arg.n, i64 %arg.x.stride0, i64 %arg.derived, i64 %arg.derived.6, i64 %arg.y.stride0, i64 %arg.derived.8, i64 %arg.derived.9) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 255 to i32
  %v3 = bitcast i32 3 to i32
  %v4 = bitcast i32 2 to i32
  %v5 = bitcast i64 2 to i64
  %v6 = bitcast i64 4294967295 to i64
  %v7 = bitcast i64 32 to i64
  %v8 = bitcast i64 30 to i64
  %v9 = bitcast i32 2147483647 to i32
  %v10 = bitcast i32 0 to i32
  %v11 = bitcast i16 65408 to bfloat
  %v12 = bitcast i64 4096 to i64
  %v13 = bitcast i32 4286564766 to float
  %v14 = bitcast i32 0 to float
  %v15 = bitcast i32 16 to i32
  %v16 = bitcast i32 -65536 to i32
  %v17 = bitcast i32 1069066811 to float
  %v18 = bitcast i32 63 to i32
  %v19 = bitcast i32 192 to i32
  %v20 = bitcast i32 4 to i32
  %v21 = getelementptr inbounds i8, ptr addrspace(3) @_lds_norm_softmax_bf16_4096, i32 0
  %v22 = getelementptr inbounds i8, ptr addrspace(3) @_lds_norm_softmax_bf16_4096, i32 16
  %v23 = icmp slt i32 %v1, %arg.m
  br i1 %v23, label %t0.then, label %t0.else
t0.then:
  %v24 = and i32 %v0, %v2
  %v25 = shl i32 %v24, %v3
  %v26 = mul i32 %v25, %v4
  %v27 = sext i32 %v1 to i64
  %v28 = mul i64 %arg.x.stride0, %v5
  %v29 = mul i64 %v27, %v28
  %v30 = and i64 %v27, %v6
  %v31 = ashr i64 %arg.derived, %v7
  %v32 = and i64 %v31, %v6
  %v33 = mul i64 %v30, %v32
  %v34 = and i64 %arg.derived, %v6
  %v35 = mul i64 %v30, %v34
  %v36 = ashr i64 %v35, %v7
  %v37 = and i64 %v36, %v6
  %v38 = add i64 %v33, %v37
  %v39 = ashr i64 %v38, %v8
  %v40 = and i64 %v39, %v6
  %v41 = mul i64 %v40, %arg.derived.6
  %v42 = add i64 %v29, %v41
  %v43 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v42
  %v44 = select i1 %v23, i32 %v9, i32 %v10
  %v45.wide = zext i32 %v44 to i128
  %v45.size = trunc i128 %v45.wide to i32
  %v45 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v43, i16 0, i32 %v45.size, i32 159744)
  %v46.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v45, i32 %v26, i32 0, i32 0)
  %v46 = bitcast <4 x i32> %v46.raw to <8 x bfloat>
  %v47.one = insertelement <8 x bfloat> poison, bfloat %v11, i32 0
  %v47 = shufflevector <8 x bfloat> %v47.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v48.one = insertelement <8 x i1> poison, i1 %v23, i32 0
  %v48 = shufflevector <8 x i1> %v48.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v49 = select <8 x i1> %v48, <8 x bfloat> %v46, <8 x bfloat> %v47
  %v50 = add i64 %v42, %v12
  %v51 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v50
  %v52.wide = zext i32 %v44 to i128
  %v52.size = trunc i128 %v52.wide to i32
  %v52 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v51, i16 0, i32 %v52.size, i32 159744)
  %v53.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v52, i32 %v26, i32 0, i32 0)
  %v53 = bitcast <4 x i32> %v53.raw to <8 x bfloat>
  %v54 = select <8 x i1> %v48, <8 x bfloat> %v53, <8 x bfloat> %v47
  %v55 = bitcast <8 x bfloat> %v49 to <4 x i32>
  %v56.one = insertelement <4 x i32> poison, i32 %v15, i32 0
  %v56 = shufflevector <4 x i32> %v56.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v57 = shl <4 x i32> %v55, %v56
  %v58.one = insertelement <4 x i32> poison, i32 %v16, i32 0
  %v58 = shufflevector <4 x i32> %v58.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v59 = and <4 x i32> %v55, %v58
  %v60 = bitcast <4 x i32> %v57 to <4 x float>
  %v61 = bitcast <4 x i32> %v59 to <4 x float>
  %v62 = extractelement <4 x float> %v60, i32 0
  %v63 = extractelement <4 x float> %v61, i32 0
  %v64.p0 = insertelement <2 x float> poison, float %v62, i32 0
  %v64 = insertelement <2 x float> %v64.p0, float %v63, i32 1
  %v65 = extractelement <4 x float> %v60, i32 1
  %v66 = extractelement <4 x float> %v61, i32 1
  %v67.p0 = insertelement <2 x float> poison, float %v65, i32 0
  %v67 = insertelement <2 x float> %v67.p0, float %v66, i32 1
  %v68 = shufflevector <2 x float> %v64, <2 x float> %v67, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v69 = extractelement <4 x float> %v60, i32 2
  %v70 = extractelement <4 x float> %v61, i32 2
  %v71.p0 = insertelement <2 x float> poison, float %v69, i32 0
  %v71 = insertelement <2 x float> %v71.p0, float %v70, i32 1
  %v72 = extractelement <4 x float> %v60, i32 3
  %v73 = extractelement <4 x float> %v61, i32 3
  %v74.p0 = insertelement <2 x float> poison, float %v72, i32 0
  %v74 = insertelement <2 x float> %v74.p0, float %v73, i32 1
  %v75 = shufflevector <2 x float> %v71, <2 x float> %v74, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v76 = shufflevector <4 x float> %v68, <4 x float> %v75, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v77 = shufflevector <8 x float> %v76, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v78 = shufflevector <8 x float> %v76, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v79 = call <4 x float> @llvm.maxnum(<4 x float> %v77, <4 x float> %v78)
  %v80 = shufflevector <4 x float> %v79, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v81 = shufflevector <4 x float> %v79, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v82 = call <2 x float> @llvm.maxnum(<2 x float> %v80, <2 x float> %v81)
  %v83 = extractelement <2 x float> %v82, i32 0
  %v84 = extractelement <2 x float> %v82, i32 1
  %v85 = call float @llvm.maxnum(float %v83, float %v84)
  %v86 = call float @llvm.maxnum(float %v13, float %v85)
  %v87 = fsub float %v13, %v86
  %v88 = fmul float %v87, %v17
  %v89 = call float @llvm.amdgcn.exp2(float %v88)
  %v90.one = insertelement <8 x float> poison, float %v86, i32 0
  %v90 = shufflevector <8 x float> %v90.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v91 = fsub <8 x float> %v76, %v90
  %v92.one = insertelement <8 x float> poison, float %v17, i32 0
  %v92 = shufflevector <8 x float> %v92.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v93 = fmul <8 x float> %v91, %v92
  %v94.l0.o0 = extractelement <8 x float> %v93, i32 0
  %v94.l0 = call float @llvm.amdgcn.exp2(float %v94.l0.o0)
  %v94.l1.o0 = extractelement <8 x float> %v93, i32 1
  %v94.l1 = call float @llvm.amdgcn.exp2(float %v94.l1.o0)
  %v94.l2.o0 = extractelement <8 x float> %v93, i32 2
  %v94.l2 = call float @llvm.amdgcn.exp2(float %v94.l2.o0)
  %v94.l3.o0 = extractelement <8 x float> %v93, i32 3
  %v94.l3 = call float @llvm.amdgcn.exp2(float %v94.l3.o0)
  %v94.l4.o0 = extractelement <8 x float> %v93, i32 4
  %v94.l4 = call float @llvm.amdgcn.exp2(float %v94.l4.o0)
  %v94.l5.o0 = extractelement <8 x float> %v93, i32 5
  %v94.l5 = call float @llvm.amdgcn.exp2(float %v94.l5.o0)
  %v94.l6.o0 = extractelement <8 x float> %v93, i32 6
  %v94.l6 = call float @llvm.amdgcn.exp2(float %v94.l6.o0)
  %v94.l7.o0 = extractelement <8 x float> %v93, i32 7
  %v94.l7 = call float @llvm.amdgcn.exp2(float %v94.l7.o0)
  %v94.p0 = insertelement <8 x float> poison, float %v94.l0, i32 0
  %v94.p1 = insertelement <8 x float> %v94.p0, float %v94.l1, i32 1
  %v94.p2 = insertelement <8 x float> %v94.p1, float %v94.l2, i32 2
  %v94.p3 = insertelement <8 x float> %v94.p2, float %v94.l3, i32 3
  %v94.p4 = insertelement <8 x float> %v94.p3, float %v94.l4, i32 4
  %v94.p5 = insertelement <8 x float> %v94.p4, float %v94.l5, i32 5
  %v94.p6 = insertelement <8 x float> %v94.p5, float %v94.l6, i32 6
  %v94 = insertelement <8 x float> %v94.p6, float %v94.l7, i32 7
  %v95 = shufflevector <8 x float> %v94, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v96 = shufflevector <8 x float> %v94, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v97 = fadd <4 x float> %v95, %v96
  %v98 = shufflevector <4 x float> %v97, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v99 = shufflevector <4 x float> %v97, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v100 = fadd <2 x float> %v98, %v99
  %v101 = extractelement <2 x float> %v100, i32 0
  %v102 = extractelement <2 x float> %v100, i32 1
  %v103 = fadd float %v101, %v102
  %v104 = call float @llvm.fma(float %v14, float %v89, float %v103)
  %v105 = bitcast <8 x bfloat> %v54 to <4 x i32>
  %v106 = shl <4 x i32> %v105, %v56
  %v107 = and <4 x i32> %v105, %v58
  %v108 = bitcast <4 x i32> %v106 to <4 x float>
  %v109 = bitcast <4 x i32> %v107 to <4 x float>
  %v110 = extractelement <4 x float> %v108, i32 0
  %v111 = extractelement <4 x float> %v109, i32 0
  %v112.p0 = insertelement <2 x float> poison, float %v110, i32 0
  %v112 = insertelement <2 x float> %v112.p0, float %v111, i32 1
  %v113 = extractelement <4 x float> %v108, i32 1
  %v114 = extractelement <4 x float> %v109, i32 1
  %v115.p0 = insertelement <2 x float> poison, float %v113, i32 0
  %v115 = insertelement <2 x float> %v115.p0, float %v114, i32 1
  %v116 = shufflevector <2 x float> %v112, <2 x float> %v115, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v117 = extractelement <4 x float> %v108, i32 2
  %v118 = extractelement <4 x float> %v109, i32 2
  %v119.p0 = insertelement <2 x float> poison, float %v117, i32 0
  %v119 = insertelement <2 x float> %v119.p0, float %v118, i32 1
  %v120 = extractelement <4 x float> %v108, i32 3
  %v121 = extractelement <4 x float> %v109, i32 3
  %v122.p0 = insertelement <2 x float> poison, float %v120, i32 0
  %v122 = insertelement <2 x float> %v122.p0, float %v121, i32 1
  %v123 = shufflevector <2 x float> %v119, <2 x float> %v122, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v124 = shufflevector <4 x float> %v116, <4 x float> %v123, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v125 = shufflevector <8 x float> %v124, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v126 = shufflevector <8 x float> %v124, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v127 = call <4 x float> @llvm.maxnum(<4 x float> %v125, <4 x float> %v126)
  %v128 = shufflevector <4 x float> %v127, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v129 = shufflevector <4 x float> %v127, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v130 = call <2 x float> @llvm.maxnum(<2 x float> %v128, <2 x float> %v129)
  %v131 = extractelement <2 x float> %v130, i32 0
  %v132 = extractelement <2 x float> %v130, i32 1
  %v133 = call float @llvm.maxnum(float %v131, float %v132)
  %v134 = call float @llvm.maxnum(float %v86, float %v133)
  %v135 = fsub float %v86, %v134
  %v136 = fmul float %v135, %v17
  %v137 = call float @llvm.amdgcn.exp2(float %v136)
  %v138.one = insertelement <8 x float> poison, float %v134, i32 0
  %v138 = shufflevector <8 x float> %v138.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v139 = fsub <8 x float> %v124, %v138
  %v140 = fmul <8 x float> %v139, %v92
  %v141.l0.o0 = extractelement <8 x float> %v140, i32 0
  %v141.l0 = call float @llvm.amdgcn.exp2(float %v141.l0.o0)
  %v141.l1.o0 = extractelement <8 x float> %v140, i32 1
  %v141.l1 = call float @llvm.amdgcn.exp2(float %v141.l1.o0)
  %v141.l2.o0 = extractelement <8 x float> %v140, i32 2
  %v141.l2 = call float @llvm.amdgcn.exp2(float %v141.l2.o0)
  %v141.l3.o0 = extractelement <8 x float> %v140, i32 3
  %v141.l3 = call float @llvm.amdgcn.exp2(float %v141.l3.o0)
  %v141.l4.o0 = extractelement <8 x float> %v140, i32 4
  %v141.l4 = call float @llvm.amdgcn.exp2(float %v141.l4.o0)
  %v141.l5.o0 = extractelement <8 x float> %v140, i32 5
  %v141.l5 = call float @llvm.amdgcn.exp2(float %v141.l5.o0)
  %v141.l6.o0 = extractelement <8 x float> %v140, i32 6
  %v141.l6 = call float @llvm.amdgcn.exp2(float %v141.l6.o0)
  %v141.l7.o0 = extractelement <8 x float> %v140, i32 7
  %v141.l7 = call float @llvm.amdgcn.exp2(float %v141.l7.o0)
  %v141.p0 = insertelement <8 x float> poison, float %v141.l0, i32 0
  %v141.p1 = insertelement <8 x float> %v141.p0, float %v141.l1, i32 1
  %v141.p2 = insertelement <8 x float> %v141.p1, float %v141.l2, i32 2
  %v141.p3 = insertelement <8 x float> %v141.p2, float %v141.l3, i32 3
  %v141.p4 = insertelement <8 x float> %v141.p3, float %v141.l4, i32 4
  %v141.p5 = insertelement <8 x float> %v141.p4, float %v141.l5, i32 5
  %v141.p6 = insertelement <8 x float> %v141.p5, float %v141.l6, i32 6
  %v141 = insertelement <8 x float> %v141.p6, float %v141.l7, i32 7
  %v142 = shufflevector <8 x float> %v141, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v143 = shufflevector <8 x float> %v141, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v144 = fadd <4 x float> %v142, %v143
  %v145 = shufflevector <4 x float> %v144, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v146 = shufflevector <4 x float> %v144, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v147 = fadd <2 x float> %v145, %v146
  %v148 = extractelement <2 x float> %v147, i32 0
  %v149 = extractelement <2 x float> %v147, i32 1
  %v150 = fadd float %v148, %v149
  %v151 = call float @llvm.fma(float %v104, float %v137, float %v150)
  %v152 = bitcast float %v134 to i32
  %v153 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v152, i32 177, i32 15, i32 15, i1 true)
  %v154 = bitcast i32 %v153 to float
  %v155 = call float @llvm.maxnum(float %v134, float %v154)
  %v156 = bitcast float %v155 to i32
  %v157 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v156, i32 78, i32 15, i32 15, i1 true)
  %v158 = bitcast i32 %v157 to float
  %v159 = call float @llvm.maxnum(float %v155, float %v158)
  %v160 = bitcast float %v159 to i32
  %v161 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v160, i32 4127)
  %v162 = bitcast i32 %v161 to float
  %v163 = call float @llvm.maxnum(float %v159, float %v162)
  %v164 = bitcast float %v163 to i32
  %v165 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v164, i32 296, i32 15, i32 15, i1 true)
  %v166 = bitcast i32 %v165 to float
  %v167 = call float @llvm.maxnum(float %v163, float %v166)
  %v168 = bitcast float %v167 to i32
  %v169 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v168, i32 16415)
  %v170 = bitcast i32 %v169 to float
  %v171 = call float @llvm.maxnum(float %v167, float %v170)
  %v172 = bitcast float %v171 to i32
  %v173.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v173.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v173.low)
  %v173.own = shl i32 %v173.lane, 2
  %v173.other = xor i32 %v173.own, 128
  %v173 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v173.other, i32 %v172)
  %v174 = bitcast i32 %v173 to float
  %v175 = call float @llvm.maxnum(float %v171, float %v174)
  %v176 = and i32 %v0, %v18
  %v177 = icmp eq i32 %v176, %v10
  br i1 %v177, label %t1.then, label %t1.else
t1.then:
  %v178 = and i32 %v0, %v19
  %v179 = ashr i32 %v178, %v20
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v179
  %t2.raw = bitcast float %v175 to i32
  store i32 %t2.raw, ptr addrspace(3) %t2.at, align 4
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v180.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v10
  %v180.raw = load <4 x i32>, ptr addrspace(3) %v180.at, align 16
  %v180 = bitcast <4 x i32> %v180.raw to <4 x float>
  %v181 = shufflevector <4 x float> %v180, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v182 = shufflevector <4 x float> %v180, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v183 = call <2 x float> @llvm.maxnum(<2 x float> %v181, <2 x float> %v182)
  %v184 = extractelement <2 x float> %v183, i32 0
  %v185 = extractelement <2 x float> %v183, i32 1
  %v186 = call float @llvm.maxnum(float %v184, float %v185)
  %v187 = fsub float %v134, %v186
  %v188 = fmul float %v187, %v17
  %v189 = call float @llvm.amdgcn.exp2(float %v188)
  %v190 = fmul float %v151, %v189
  %v191 = bitcast float %v190 to i32
  %v192 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v191, i32 177, i32 15, i32 15, i1 true)
  %v193 = bitcast i32 %v192 to float
  %v194 = fadd float %v190, %v193
  %v195 = bitcast float %v194 to i32
  %v196 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v195, i32 78, i32 15, i32 15, i1 true)
  %v197 = bitcast i32 %v196 to float
  %v198 = fadd float %v194, %v197
  %v199 = bitcast float %v198 to i32
  %v200 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v199, i32 4127)
  %v201 = bitcast i32 %v200 to float
  %v202 = fadd float %v198, %v201
  %v203 = bitcast float %v202 to i32
  %v204 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v203, i32 296, i32 15, i32 15, i1 true)
  %v205 = bitcast i32 %v204 to float
  %v206 = fadd float %v202, %v205
  %v207 = bitcast float %v206 to i32
  %v208 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v207, i32 16415)
  %v209 = bitcast i32 %v208 to float
  %v210 = fadd float %v206, %v209
  %v211 = bitcast float %v210 to i32
  %v212.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v212.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v212.low)
  %v212.own = shl i32 %v212.lane, 2
  %v212.other = xor i32 %v212.own, 128
  %v212 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v212.other, i32 %v211)
  %v213 = bitcast i32 %v212 to float
  %v214 = fadd float %v210, %v213
  br i1 %v177, label %t4.then, label %t4.else
t4.then:
  %v215 = and i32 %v0, %v19
  %v216 = ashr i32 %v215, %v20
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v216
  %t5.raw = bitcast float %v214 to i32
  store i32 %t5.raw, ptr addrspace(3) %t5.at, align 4
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v217.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v10
  %v217.raw = load <4 x i32>, ptr addrspace(3) %v217.at, align 16
  %v217 = bitcast <4 x i32> %v217.raw to <4 x float>
  %v218 = shufflevector <4 x float> %v217, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v219 = shufflevector <4 x float> %v217, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v220 = fadd <2 x float> %v218, %v219
  %v221 = extractelement <2 x float> %v220, i32 0
  %v222 = extractelement <2 x float> %v220, i32 1
  %v223 = fadd float %v221, %v222
  %v224 = fcmp oeq float %v223, %v14
  %v225 = call float @llvm.amdgcn.rcp(float %v223)
  %v226 = select i1 %v224, float %v14, float %v225
  %v227.one = insertelement <8 x float> poison, float %v186, i32 0
  %v227 = shufflevector <8 x float> %v227.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v228 = fsub <8 x float> %v76, %v227
  %v229 = fmul <8 x float> %v228, %v92
  %v230.l0.o0 = extractelement <8 x float> %v229, i32 0
  %v230.l0 = call float @llvm.amdgcn.exp2(float %v230.l0.o0)
  %v230.l1.o0 = extractelement <8 x float> %v229, i32 1
  %v230.l1 = call float @llvm.amdgcn.exp2(float %v230.l1.o0)
  %v230.l2.o0 = extractelement <8 x float> %v229, i32 2
  %v230.l2 = call float @llvm.amdgcn.exp2(float %v230.l2.o0)
  %v230.l3.o0 = extractelement <8 x float> %v229, i32 3
  %v230.l3 = call float @llvm.amdgcn.exp2(float %v230.l3.o0)
  %v230.l4.o0 = extractelement <8 x float> %v229, i32 4
  %v230.l4 = call float @llvm.amdgcn.exp2(float %v230.l4.o0)
  %v230.l5.o0 = extractelement <8 x float> %v229, i32 5
  %v230.l5 = call float @llvm.amdgcn.exp2(float %v230.l5.o0)
  %v230.l6.o0 = extractelement <8 x float> %v229, i32 6
  %v230.l6 = call float @llvm.amdgcn.exp2(float %v230.l6.o0)
  %v230.l7.o0 = extractelement <8 x float> %v229, i32 7
  %v230.l7 = call float @llvm.amdgcn.exp2(float %v230.l7.o0)
  %v230.p0 = insertelement <8 x float> poison, float %v230.l0, i32 0
  %v230.p1 = insertelement <8 x float> %v230.p0, float %v230.l1, i32 1
  %v230.p2 = insertelement <8 x float> %v230.p1, float %v230.l2, i32 2
  %v230.p3 = insertelement <8 x float> %v230.p2, float %v230.l3, i32 3
  %v230.p4 = insertelement <8 x float> %v230.p3, float %v230.l4, i32 4
  %v230.p5 = insertelement <8 x float> %v230.p4, float %v230.l5, i32 5
  %v230.p6 = insertelement <8 x float> %v230.p5, float %v230.l6, i32 6
  %v230 = insertelement <8 x float> %v230.p6, float %v230.l7, i32 7
  %v231.one = insertelement <8 x float> poison, float %v226, i32 0
  %v231 = shufflevector <8 x float> %v231.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v232 = fmul <8 x float> %v230, %v231
  %v233 = fptrunc <8 x float> %v232 to <8 x bfloat>
  %v234 = mul i64 %arg.y.stride0, %v5
  %v235 = mul i64 %v27, %v234
  %v236 = ashr i64 %arg.derived.8, %v7
  %v237 = and i64 %v236, %v6
  %v238 = mul i64 %v30, %v237
  %v239 = and i64 %arg.derived.8, %v6
  %v240 = mul i64 %v30, %v239
  %v241 = ashr i64 %v240, %v7
  %v242 = and i64 %v241, %v6
  %v243 = add i64 %v238, %v242
  %v244 = ashr i64 %v243, %v8
  %v245 = and i64 %v244, %v6
  %v246 = mul i64 %v245, %arg.derived.9
  %v247 = add i64 %v235, %v246
  %v248 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v247
  %v249.wide = zext i32 %v44 to i128
  %v249.size = trunc i128 %v249.wide to i32
  %v249 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v248, i16 0, i32 %v249.size, i32 159744)
  %t7.raw = bitcast <8 x bfloat> %v233 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t7.raw, ptr addrspace(8) %v249, i32 %v26, i32 0, i32 0)
  %v250 = fsub <8 x float> %v124, %v227
  %v251 = fmul <8 x float> %v250, %v92
  %v252.l0.o0 = extractelement <8 x float> %v251, i32 0
  %v252.l0 = call float @llvm.amdgcn.exp2(float %v252.l0.o0)
  %v252.l1.o0 = extractelement <8 x float> %v251, i32 1
  %v252.l1 = call float @llvm.amdgcn.exp2(float %v252.l1.o0)
  %v252.l2.o0 = extractelement <8 x float> %v251, i32 2
  %v252.l2 = call float @llvm.amdgcn.exp2(float %v252.l2.o0)
  %v252.l3.o0 = extractelement <8 x float> %v251, i32 3
  %v252.l3 = call float @llvm.amdgcn.exp2(float %v252.l3.o0)
  %v252.l4.o0 = extractelement <8 x float> %v251, i32 4
  %v252.l4 = call float @llvm.amdgcn.exp2(float %v252.l4.o0)
  %v252.l5.o0 = extractelement <8 x float> %v251, i32 5
  %v252.l5 = call float @llvm.amdgcn.exp2(float %v252.l5.o0)
  %v252.l6.o0 = extractelement <8 x float> %v251, i32 6
  %v252.l6 = call float @llvm.amdgcn.exp2(float %v252.l6.o0)
  %v252.l7.o0 = extractelement <8 x float> %v251, i32 7
  %v252.l7 = call float @llvm.amdgcn.exp2(float %v252.l7.o0)
  %v252.p0 = insertelement <8 x float> poison, float %v252.l0, i32 0
  %v252.p1 = insertelement <8 x float> %v252.p0, float %v252.l1, i32 1
  %v252.p2 = insertelement <8 x float> %v252.p1, float %v252.l2, i32 2
  %v252.p3 = insertelement <8 x float> %v252.p2, float %v252.l3, i32 3
  %v252.p4 = insertelement <8 x float> %v252.p3, float %v252.l4, i32 4
  %v252.p5 = insertelement <8 x float> %v252.p4, float %v252.l5, i32 5
  %v252.p6 = insertelement <8 x float> %v252.p5, float %v252.l6, i32 6
  %v252 = insertelement <8 x float> %v252.p6, float %v252.l7, i32 7
  %v253 = fmul <8 x float> %v252, %v231
  %v254 = fptrunc <8 x float> %v253 to <8 x bfloat>
  %v255 = add i64 %v247, %v12
  %v256 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v255
  %v257.wide = zext i32 %v44 to i128
  %v257.size = trunc i128 %v257.wide to i32
  %v257 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v256, i16 0, i32 %v257.size, i32 159744)
  %t8.raw = bitcast <8 x bfloat> %v254 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t8.raw, ptr addrspace(8) %v257, i32 %v26, i32 0, i32 0)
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
