target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_norm_softmax_bf16_4096 = internal addrspace(3) global [32 x i8] poison, align 1024
define amdgpu_kernel void @norm_softmax_bf16_4096(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.y, i32 %arg.m, i32 %arg.n, i64 %arg.x.stride0, i64 %arg.y.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 255 to i32
  %v3 = bitcast i32 3 to i32
  %v4 = bitcast i32 2 to i32
  %v5 = bitcast i64 2 to i64
  %v6 = bitcast i32 2147483647 to i32
  %v7 = bitcast i32 0 to i32
  %v8 = bitcast i16 65408 to bfloat
  %v9 = bitcast i64 4096 to i64
  %v10 = bitcast i32 4286564766 to float
  %v11 = bitcast i32 0 to float
  %v12 = bitcast i32 16 to i32
  %v13 = bitcast i32 -65536 to i32
  %v14 = bitcast i32 1069066811 to float
  %v15 = getelementptr inbounds i8, ptr addrspace(3) @_lds_norm_softmax_bf16_4096, i32 0
  %v16 = bitcast i32 63 to i32
  %v17 = bitcast i32 192 to i32
  %v18 = bitcast i32 4 to i32
  %v19 = getelementptr inbounds i8, ptr addrspace(3) @_lds_norm_softmax_bf16_4096, i32 16
  %v20 = icmp slt i32 %v1, %arg.m
  br i1 %v20, label %t0.then, label %t0.else
t0.then:
  %v21 = and i32 %v0, %v2
  %v22 = shl i32 %v21, %v3
  %v23 = mul i32 %v22, %v4
  %v24 = sext i32 %v1 to i64
  %v25 = mul i64 %arg.x.stride0, %v5
  %v26 = mul i64 %v24, %v25
  %v27 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v26
  %v28 = select i1 %v20, i32 %v6, i32 %v7
  %v29.wide = zext i32 %v28 to i128
  %v29.size = trunc i128 %v29.wide to i32
  %v29 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v27, i16 0, i32 %v29.size, i32 159744)
  %v30.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v29, i32 %v23, i32 0, i32 0)
  %v30 = bitcast <4 x i32> %v30.raw to <8 x bfloat>
  %v31.one = insertelement <8 x bfloat> poison, bfloat %v8, i32 0
  %v31 = shufflevector <8 x bfloat> %v31.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v32.one = insertelement <8 x i1> poison, i1 %v20, i32 0
  %v32 = shufflevector <8 x i1> %v32.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v33 = select <8 x i1> %v32, <8 x bfloat> %v30, <8 x bfloat> %v31
  %v34 = add i64 %v26, %v9
  %v35 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v34
  %v36.wide = zext i32 %v28 to i128
  %v36.size = trunc i128 %v36.wide to i32
  %v36 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v35, i16 0, i32 %v36.size, i32 159744)
  %v37.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v36, i32 %v23, i32 0, i32 0)
  %v37 = bitcast <4 x i32> %v37.raw to <8 x bfloat>
  %v38 = select <8 x i1> %v32, <8 x bfloat> %v37, <8 x bfloat> %v31
  %v39 = bitcast <8 x bfloat> %v33 to <4 x i32>
  %v40.one = insertelement <4 x i32> poison, i32 %v12, i32 0
  %v40 = shufflevector <4 x i32> %v40.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v41 = shl <4 x i32> %v39, %v40
  %v42.one = insertelement <4 x i32> poison, i32 %v13, i32 0
  %v42 = shufflevector <4 x i32> %v42.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v43 = and <4 x i32> %v39, %v42
  %v44 = bitcast <4 x i32> %v41 to <4 x float>
  %v45 = bitcast <4 x i32> %v43 to <4 x float>
  %v46 = extractelement <4 x float> %v44, i32 0
  %v47 = extractelement <4 x float> %v45, i32 0
  %v48.p0 = insertelement <2 x float> poison, float %v46, i32 0
  %v48 = insertelement <2 x float> %v48.p0, float %v47, i32 1
  %v49 = extractelement <4 x float> %v44, i32 1
  %v50 = extractelement <4 x float> %v45, i32 1
  %v51.p0 = insertelement <2 x float> poison, float %v49, i32 0
  %v51 = insertelement <2 x float> %v51.p0, float %v50, i32 1
  %v52 = shufflevector <2 x float> %v48, <2 x float> %v51, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v53 = extractelement <4 x float> %v44, i32 2
  %v54 = extractelement <4 x float> %v45, i32 2
  %v55.p0 = insertelement <2 x float> poison, float %v53, i32 0
  %v55 = insertelement <2 x float> %v55.p0, float %v54, i32 1
  %v56 = extractelement <4 x float> %v44, i32 3
  %v57 = extractelement <4 x float> %v45, i32 3
  %v58.p0 = insertelement <2 x float> poison, float %v56, i32 0
  %v58 = insertelement <2 x float> %v58.p0, float %v57, i32 1
  %v59 = shufflevector <2 x float> %v55, <2 x float> %v58, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v60 = shufflevector <4 x float> %v52, <4 x float> %v59, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v61 = shufflevector <8 x float> %v60, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v62 = shufflevector <8 x float> %v60, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v63 = call <4 x float> @llvm.maxnum(<4 x float> %v61, <4 x float> %v62)
  %v64 = shufflevector <4 x float> %v63, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v65 = shufflevector <4 x float> %v63, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v66 = call <2 x float> @llvm.maxnum(<2 x float> %v64, <2 x float> %v65)
  %v67 = extractelement <2 x float> %v66, i32 0
  %v68 = extractelement <2 x float> %v66, i32 1
  %v69 = call float @llvm.maxnum(float %v67, float %v68)
  %v70 = call float @llvm.maxnum(float %v10, float %v69)
  %v71 = fsub float %v10, %v70
  %v72 = fmul float %v71, %v14
  %v73 = call float @llvm.amdgcn.exp2(float %v72)
  %v74.one = insertelement <8 x float> poison, float %v70, i32 0
  %v74 = shufflevector <8 x float> %v74.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v75 = fsub <8 x float> %v60, %v74
  %v76.one = insertelement <8 x float> poison, float %v14, i32 0
  %v76 = shufflevector <8 x float> %v76.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v77 = fmul <8 x float> %v75, %v76
  %v78.l0.o0 = extractelement <8 x float> %v77, i32 0
  %v78.l0 = call float @llvm.amdgcn.exp2(float %v78.l0.o0)
  %v78.l1.o0 = extractelement <8 x float> %v77, i32 1
  %v78.l1 = call float @llvm.amdgcn.exp2(float %v78.l1.o0)
  %v78.l2.o0 = extractelement <8 x float> %v77, i32 2
  %v78.l2 = call float @llvm.amdgcn.exp2(float %v78.l2.o0)
  %v78.l3.o0 = extractelement <8 x float> %v77, i32 3
  %v78.l3 = call float @llvm.amdgcn.exp2(float %v78.l3.o0)
  %v78.l4.o0 = extractelement <8 x float> %v77, i32 4
  %v78.l4 = call float @llvm.amdgcn.exp2(float %v78.l4.o0)
  %v78.l5.o0 = extractelement <8 x float> %v77, i32 5
  %v78.l5 = call float @llvm.amdgcn.exp2(float %v78.l5.o0)
  %v78.l6.o0 = extractelement <8 x float> %v77, i32 6
  %v78.l6 = call float @llvm.amdgcn.exp2(float %v78.l6.o0)
  %v78.l7.o0 = extractelement <8 x float> %v77, i32 7
  %v78.l7 = call float @llvm.amdgcn.exp2(float %v78.l7.o0)
  %v78.p0 = insertelement <8 x float> poison, float %v78.l0, i32 0
  %v78.p1 = insertelement <8 x float> %v78.p0, float %v78.l1, i32 1
  %v78.p2 = insertelement <8 x float> %v78.p1, float %v78.l2, i32 2
  %v78.p3 = insertelement <8 x float> %v78.p2, float %v78.l3, i32 3
  %v78.p4 = insertelement <8 x float> %v78.p3, float %v78.l4, i32 4
  %v78.p5 = insertelement <8 x float> %v78.p4, float %v78.l5, i32 5
  %v78.p6 = insertelement <8 x float> %v78.p5, float %v78.l6, i32 6
  %v78 = insertelement <8 x float> %v78.p6, float %v78.l7, i32 7
  %v79 = shufflevector <8 x float> %v78, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v80 = shufflevector <8 x float> %v78, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v81 = fadd <4 x float> %v79, %v80
  %v82 = shufflevector <4 x float> %v81, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v83 = shufflevector <4 x float> %v81, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v84 = fadd <2 x float> %v82, %v83
  %v85 = extractelement <2 x float> %v84, i32 0
  %v86 = extractelement <2 x float> %v84, i32 1
  %v87 = fadd float %v85, %v86
  %v88 = call float @llvm.fma(float %v11, float %v73, float %v87)
  %v89 = bitcast <8 x bfloat> %v38 to <4 x i32>
  %v90 = shl <4 x i32> %v89, %v40
  %v91 = and <4 x i32> %v89, %v42
  %v92 = bitcast <4 x i32> %v90 to <4 x float>
  %v93 = bitcast <4 x i32> %v91 to <4 x float>
  %v94 = extractelement <4 x float> %v92, i32 0
  %v95 = extractelement <4 x float> %v93, i32 0
  %v96.p0 = insertelement <2 x float> poison, float %v94, i32 0
  %v96 = insertelement <2 x float> %v96.p0, float %v95, i32 1
  %v97 = extractelement <4 x float> %v92, i32 1
  %v98 = extractelement <4 x float> %v93, i32 1
  %v99.p0 = insertelement <2 x float> poison, float %v97, i32 0
  %v99 = insertelement <2 x float> %v99.p0, float %v98, i32 1
  %v100 = shufflevector <2 x float> %v96, <2 x float> %v99, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v101 = extractelement <4 x float> %v92, i32 2
  %v102 = extractelement <4 x float> %v93, i32 2
  %v103.p0 = insertelement <2 x float> poison, float %v101, i32 0
  %v103 = insertelement <2 x float> %v103.p0, float %v102, i32 1
  %v104 = extractelement <4 x float> %v92, i32 3
  %v105 = extractelement <4 x float> %v93, i32 3
  %v106.p0 = insertelement <2 x float> poison, float %v104, i32 0
  %v106 = insertelement <2 x float> %v106.p0, float %v105, i32 1
  %v107 = shufflevector <2 x float> %v103, <2 x float> %v106, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v108 = shufflevector <4 x float> %v100, <4 x float> %v107, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v109 = shufflevector <8 x float> %v108, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v110 = shufflevector <8 x float> %v108, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v111 = call <4 x float> @llvm.maxnum(<4 x float> %v109, <4 x float> %v110)
  %v112 = shufflevector <4 x float> %v111, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v113 = shufflevector <4 x float> %v111, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v114 = call <2 x float> @llvm.maxnum(<2 x float> %v112, <2 x float> %v113)
  %v115 = extractelement <2 x float> %v114, i32 0
  %v116 = extractelement <2 x float> %v114, i32 1
  %v117 = call float @llvm.maxnum(float %v115, float %v116)
  %v118 = call float @llvm.maxnum(float %v70, float %v117)
  %v119 = fsub float %v70, %v118
  %v120 = fmul float %v119, %v14
  %v121 = call float @llvm.amdgcn.exp2(float %v120)
  %v122.one = insertelement <8 x float> poison, float %v118, i32 0
  %v122 = shufflevector <8 x float> %v122.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v123 = fsub <8 x float> %v108, %v122
  %v124 = fmul <8 x float> %v123, %v76
  %v125.l0.o0 = extractelement <8 x float> %v124, i32 0
  %v125.l0 = call float @llvm.amdgcn.exp2(float %v125.l0.o0)
  %v125.l1.o0 = extractelement <8 x float> %v124, i32 1
  %v125.l1 = call float @llvm.amdgcn.exp2(float %v125.l1.o0)
  %v125.l2.o0 = extractelement <8 x float> %v124, i32 2
  %v125.l2 = call float @llvm.amdgcn.exp2(float %v125.l2.o0)
  %v125.l3.o0 = extractelement <8 x float> %v124, i32 3
  %v125.l3 = call float @llvm.amdgcn.exp2(float %v125.l3.o0)
  %v125.l4.o0 = extractelement <8 x float> %v124, i32 4
  %v125.l4 = call float @llvm.amdgcn.exp2(float %v125.l4.o0)
  %v125.l5.o0 = extractelement <8 x float> %v124, i32 5
  %v125.l5 = call float @llvm.amdgcn.exp2(float %v125.l5.o0)
  %v125.l6.o0 = extractelement <8 x float> %v124, i32 6
  %v125.l6 = call float @llvm.amdgcn.exp2(float %v125.l6.o0)
  %v125.l7.o0 = extractelement <8 x float> %v124, i32 7
  %v125.l7 = call float @llvm.amdgcn.exp2(float %v125.l7.o0)
  %v125.p0 = insertelement <8 x float> poison, float %v125.l0, i32 0
  %v125.p1 = insertelement <8 x float> %v125.p0, float %v125.l1, i32 1
  %v125.p2 = insertelement <8 x float> %v125.p1, float %v125.l2, i32 2
  %v125.p3 = insertelement <8 x float> %v125.p2, float %v125.l3, i32 3
  %v125.p4 = insertelement <8 x float> %v125.p3, float %v125.l4, i32 4
  %v125.p5 = insertelement <8 x float> %v125.p4, float %v125.l5, i32 5
  %v125.p6 = insertelement <8 x float> %v125.p5, float %v125.l6, i32 6
  %v125 = insertelement <8 x float> %v125.p6, float %v125.l7, i32 7
  %v126 = shufflevector <8 x float> %v125, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v127 = shufflevector <8 x float> %v125, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v128 = fadd <4 x float> %v126, %v127
  %v129 = shufflevector <4 x float> %v128, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v130 = shufflevector <4 x float> %v128, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v131 = fadd <2 x float> %v129, %v130
  %v132 = extractelement <2 x float> %v131, i32 0
  %v133 = extractelement <2 x float> %v131, i32 1
  %v134 = fadd float %v132, %v133
  %v135 = call float @llvm.fma(float %v88, float %v121, float %v134)
  %v136 = bitcast float %v118 to i32
  %v137 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v136, i32 177, i32 15, i32 15, i1 true)
  %v138 = bitcast i32 %v137 to float
  %v139 = call float @llvm.maxnum(float %v118, float %v138)
  %v140 = bitcast float %v139 to i32
  %v141 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v140, i32 78, i32 15, i32 15, i1 true)
  %v142 = bitcast i32 %v141 to float
  %v143 = call float @llvm.maxnum(float %v139, float %v142)
  %v144 = bitcast float %v143 to i32
  %v145 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v144, i32 4127)
  %v146 = bitcast i32 %v145 to float
  %v147 = call float @llvm.maxnum(float %v143, float %v146)
  %v148 = bitcast float %v147 to i32
  %v149 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v148, i32 296, i32 15, i32 15, i1 true)
  %v150 = bitcast i32 %v149 to float
  %v151 = call float @llvm.maxnum(float %v147, float %v150)
  %v152 = bitcast float %v151 to i32
  %v153 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v152, i32 16415)
  %v154 = bitcast i32 %v153 to float
  %v155 = call float @llvm.maxnum(float %v151, float %v154)
  %v156 = bitcast float %v155 to i32
  %v157.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v157.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v157.low)
  %v157.own = shl i32 %v157.lane, 2
  %v157.other = xor i32 %v157.own, 128
  %v157 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v157.other, i32 %v156)
  %v158 = bitcast i32 %v157 to float
  %v159 = call float @llvm.maxnum(float %v155, float %v158)
  %v160 = and i32 %v0, %v16
  %v161 = icmp eq i32 %v160, %v7
  br i1 %v161, label %t1.then, label %t1.else
t1.then:
  %v162 = and i32 %v0, %v17
  %v163 = ashr i32 %v162, %v18
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v15, i32 %v163
  %t2.raw = bitcast float %v159 to i32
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
  %v164.at = getelementptr inbounds i8, ptr addrspace(3) %v15, i32 %v7
  %v164.raw = load <4 x i32>, ptr addrspace(3) %v164.at, align 16
  %v164 = bitcast <4 x i32> %v164.raw to <4 x float>
  %v165 = shufflevector <4 x float> %v164, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v166 = shufflevector <4 x float> %v164, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v167 = call <2 x float> @llvm.maxnum(<2 x float> %v165, <2 x float> %v166)
  %v168 = extractelement <2 x float> %v167, i32 0
  %v169 = extractelement <2 x float> %v167, i32 1
  %v170 = call float @llvm.maxnum(float %v168, float %v169)
  %v171 = fsub float %v118, %v170
  %v172 = fmul float %v171, %v14
  %v173 = call float @llvm.amdgcn.exp2(float %v172)
  %v174 = fmul float %v135, %v173
  %v175 = bitcast float %v174 to i32
  %v176 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v175, i32 177, i32 15, i32 15, i1 true)
  %v177 = bitcast i32 %v176 to float
  %v178 = fadd float %v174, %v177
  %v179 = bitcast float %v178 to i32
  %v180 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v179, i32 78, i32 15, i32 15, i1 true)
  %v181 = bitcast i32 %v180 to float
  %v182 = fadd float %v178, %v181
  %v183 = bitcast float %v182 to i32
  %v184 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v183, i32 4127)
  %v185 = bitcast i32 %v184 to float
  %v186 = fadd float %v182, %v185
  %v187 = bitcast float %v186 to i32
  %v188 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v187, i32 296, i32 15, i32 15, i1 true)
  %v189 = bitcast i32 %v188 to float
  %v190 = fadd float %v186, %v189
  %v191 = bitcast float %v190 to i32
  %v192 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v191, i32 16415)
  %v193 = bitcast i32 %v192 to float
  %v194 = fadd float %v190, %v193
  %v195 = bitcast float %v194 to i32
  %v196.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v196.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v196.low)
  %v196.own = shl i32 %v196.lane, 2
  %v196.other = xor i32 %v196.own, 128
  %v196 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v196.other, i32 %v195)
  %v197 = bitcast i32 %v196 to float
  %v198 = fadd float %v194, %v197
  br i1 %v161, label %t4.then, label %t4.else
t4.then:
  %v199 = and i32 %v0, %v17
  %v200 = ashr i32 %v199, %v18
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v200
  %t5.raw = bitcast float %v198 to i32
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
  %v201.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v7
  %v201.raw = load <4 x i32>, ptr addrspace(3) %v201.at, align 16
  %v201 = bitcast <4 x i32> %v201.raw to <4 x float>
  %v202 = shufflevector <4 x float> %v201, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v203 = shufflevector <4 x float> %v201, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v204 = fadd <2 x float> %v202, %v203
  %v205 = extractelement <2 x float> %v204, i32 0
  %v206 = extractelement <2 x float> %v204, i32 1
  %v207 = fadd float %v205, %v206
  %v208 = fcmp oeq float %v207, %v11
  %v209 = call float @llvm.amdgcn.rcp(float %v207)
  %v210 = select i1 %v208, float %v11, float %v209
  %v211.one = insertelement <8 x float> poison, float %v170, i32 0
  %v211 = shufflevector <8 x float> %v211.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v212 = fsub <8 x float> %v60, %v211
  %v213 = fmul <8 x float> %v212, %v76
  %v214.l0.o0 = extractelement <8 x float> %v213, i32 0
  %v214.l0 = call float @llvm.amdgcn.exp2(float %v214.l0.o0)
  %v214.l1.o0 = extractelement <8 x float> %v213, i32 1
  %v214.l1 = call float @llvm.amdgcn.exp2(float %v214.l1.o0)
  %v214.l2.o0 = extractelement <8 x float> %v213, i32 2
  %v214.l2 = call float @llvm.amdgcn.exp2(float %v214.l2.o0)
  %v214.l3.o0 = extractelement <8 x float> %v213, i32 3
  %v214.l3 = call float @llvm.amdgcn.exp2(float %v214.l3.o0)
  %v214.l4.o0 = extractelement <8 x float> %v213, i32 4
  %v214.l4 = call float @llvm.amdgcn.exp2(float %v214.l4.o0)
  %v214.l5.o0 = extractelement <8 x float> %v213, i32 5
  %v214.l5 = call float @llvm.amdgcn.exp2(float %v214.l5.o0)
  %v214.l6.o0 = extractelement <8 x float> %v213, i32 6
  %v214.l6 = call float @llvm.amdgcn.exp2(float %v214.l6.o0)
  %v214.l7.o0 = extractelement <8 x float> %v213, i32 7
  %v214.l7 = call float @llvm.amdgcn.exp2(float %v214.l7.o0)
  %v214.p0 = insertelement <8 x float> poison, float %v214.l0, i32 0
  %v214.p1 = insertelement <8 x float> %v214.p0, float %v214.l1, i32 1
  %v214.p2 = insertelement <8 x float> %v214.p1, float %v214.l2, i32 2
  %v214.p3 = insertelement <8 x float> %v214.p2, float %v214.l3, i32 3
  %v214.p4 = insertelement <8 x float> %v214.p3, float %v214.l4, i32 4
  %v214.p5 = insertelement <8 x float> %v214.p4, float %v214.l5, i32 5
  %v214.p6 = insertelement <8 x float> %v214.p5, float %v214.l6, i32 6
  %v214 = insertelement <8 x float> %v214.p6, float %v214.l7, i32 7
  %v215.one = insertelement <8 x float> poison, float %v210, i32 0
  %v215 = shufflevector <8 x float> %v215.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v216 = fmul <8 x float> %v214, %v215
  %v217 = fptrunc <8 x float> %v216 to <8 x bfloat>
  %v218 = mul i64 %arg.y.stride0, %v5
  %v219 = mul i64 %v24, %v218
  %v220 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v219
  %v221.wide = zext i32 %v28 to i128
  %v221.size = trunc i128 %v221.wide to i32
  %v221 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v220, i16 0, i32 %v221.size, i32 159744)
  %t7.raw = bitcast <8 x bfloat> %v217 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t7.raw, ptr addrspace(8) %v221, i32 %v23, i32 0, i32 0)
  %v222 = fsub <8 x float> %v108, %v211
  %v223 = fmul <8 x float> %v222, %v76
  %v224.l0.o0 = extractelement <8 x float> %v223, i32 0
  %v224.l0 = call float @llvm.amdgcn.exp2(float %v224.l0.o0)
  %v224.l1.o0 = extractelement <8 x float> %v223, i32 1
  %v224.l1 = call float @llvm.amdgcn.exp2(float %v224.l1.o0)
  %v224.l2.o0 = extractelement <8 x float> %v223, i32 2
  %v224.l2 = call float @llvm.amdgcn.exp2(float %v224.l2.o0)
  %v224.l3.o0 = extractelement <8 x float> %v223, i32 3
  %v224.l3 = call float @llvm.amdgcn.exp2(float %v224.l3.o0)
  %v224.l4.o0 = extractelement <8 x float> %v223, i32 4
  %v224.l4 = call float @llvm.amdgcn.exp2(float %v224.l4.o0)
  %v224.l5.o0 = extractelement <8 x float> %v223, i32 5
  %v224.l5 = call float @llvm.amdgcn.exp2(float %v224.l5.o0)
  %v224.l6.o0 = extractelement <8 x float> %v223, i32 6
  %v224.l6 = call float @llvm.amdgcn.exp2(float %v224.l6.o0)
  %v224.l7.o0 = extractelement <8 x float> %v223, i32 7
  %v224.l7 = call float @llvm.amdgcn.exp2(float %v224.l7.o0)
  %v224.p0 = insertelement <8 x float> poison, float %v224.l0, i32 0
  %v224.p1 = insertelement <8 x float> %v224.p0, float %v224.l1, i32 1
  %v224.p2 = insertelement <8 x float> %v224.p1, float %v224.l2, i32 2
  %v224.p3 = insertelement <8 x float> %v224.p2, float %v224.l3, i32 3
  %v224.p4 = insertelement <8 x float> %v224.p3, float %v224.l4, i32 4
  %v224.p5 = insertelement <8 x float> %v224.p4, float %v224.l5, i32 5
  %v224.p6 = insertelement <8 x float> %v224.p5, float %v224.l6, i32 6
  %v224 = insertelement <8 x float> %v224.p6, float %v224.l7, i32 7
  %v225 = fmul <8 x float> %v224, %v215
  %v226 = fptrunc <8 x float> %v225 to <8 x bfloat>
  %v227 = add i64 %v219, %v9
  %v228 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v227
  %v229.wide = zext i32 %v28 to i128
  %v229.size = trunc i128 %v229.wide to i32
  %v229 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v228, i16 0, i32 %v229.size, i32 159744)
  %t8.raw = bitcast <8 x bfloat> %v226 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t8.raw, ptr addrspace(8) %v229, i32 %v23, i32 0, i32 0)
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
