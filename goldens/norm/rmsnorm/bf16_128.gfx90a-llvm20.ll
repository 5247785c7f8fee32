target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @norm_rmsnorm_bf16_128(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.gamma, ptr addrspace(1) %arg.y, float %arg.eps, i32 %arg.m, i32 %arg.n, i64 %arg.x.stride0, i64 %arg.derived, i64 %arg.derived.8, i64 %arg.y.stride0, i64 %arg.derived.10, i64 %arg.derived.11) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 16 to i32
  %v3 = bitcast i32 240 to i32
  %v4 = bitcast i32 4 to i32
  %v5 = bitcast i32 15 to i32
  %v6 = bitcast i32 3 to i32
  %v7 = bitcast i32 2 to i32
  %v8 = bitcast i64 2 to i64
  %v9 = bitcast i64 4294967295 to i64
  %v10 = bitcast i64 32 to i64
  %v11 = bitcast i64 30 to i64
  %v12 = bitcast i16 0 to bfloat
  %v13 = bitcast i32 0 to float
  %v14 = bitcast i32 -65536 to i32
  %v15 = bitcast i32 1006632960 to float
  %v16 = bitcast i64 0 to i64
  %v17 = bitcast i32 2147483647 to i32
  %v18 = mul i32 %v1, %v2
  %v19 = icmp slt i32 %v18, %arg.m
  br i1 %v19, label %t0.then, label %t0.else
t0.then:
  %v20 = and i32 %v0, %v3
  %v21 = ashr i32 %v20, %v4
  %v22 = and i32 %v0, %v5
  %v23 = shl i32 %v22, %v6
  %v24 = add i32 %v18, %v21
  %v25 = icmp slt i32 %v24, %arg.m
  %v26 = mul i32 %v23, %v7
  %v27 = sext i32 %v24 to i64
  %v28 = mul i64 %arg.x.stride0, %v8
  %v29 = mul i64 %v27, %v28
  %v30 = and i64 %v27, %v9
  %v31 = ashr i64 %arg.derived, %v10
  %v32 = and i64 %v31, %v9
  %v33 = mul i64 %v30, %v32
  %v34 = and i64 %arg.derived, %v9
  %v35 = mul i64 %v30, %v34
  %v36 = ashr i64 %v35, %v10
  %v37 = and i64 %v36, %v9
  %v38 = add i64 %v33, %v37
  %v39 = ashr i64 %v38, %v11
  %v40 = and i64 %v39, %v9
  %v41 = mul i64 %v40, %arg.derived.8
  %v42 = add i64 %v29, %v41
  %v43 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v42
  %v44 = sext i32 %v26 to i64
  %v45.one = insertelement <8 x bfloat> poison, bfloat %v12, i32 0
  %v45 = shufflevector <8 x bfloat> %v45.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v46 = bitcast <8 x bfloat> %v45 to <4 x i32>
  br i1 %v25, label %t1.then, label %t1.else
t1.then:
  %v48 = getelementptr i8, ptr addrspace(1) %v43, i64 %v44
  %v49.raw = load <4 x i32>, ptr addrspace(1) %v48, align 16
  %v49 = bitcast <4 x i32> %v49.raw to <8 x bfloat>
  %v50 = bitcast <8 x bfloat> %v49 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v47 = phi <4 x i32> [%v50, %t1.then.end], [%v46, %t1.else.end]
  %v51 = bitcast <4 x i32> %v47 to <8 x bfloat>
  %v52 = bitcast <8 x bfloat> %v51 to <4 x i32>
  %v53.one = insertelement <4 x i32> poison, i32 %v2, i32 0
  %v53 = shufflevector <4 x i32> %v53.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v54 = shl <4 x i32> %v52, %v53
  %v55.one = insertelement <4 x i32> poison, i32 %v14, i32 0
  %v55 = shufflevector <4 x i32> %v55.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v56 = and <4 x i32> %v52, %v55
  %v57 = bitcast <4 x i32> %v54 to <4 x float>
  %v58 = bitcast <4 x i32> %v56 to <4 x float>
  %v59 = extractelement <4 x float> %v57, i32 0
  %v60 = extractelement <4 x float> %v58, i32 0
  %v61.p0 = insertelement <2 x float> poison, float %v59, i32 0
  %v61 = insertelement <2 x float> %v61.p0, float %v60, i32 1
  %v62 = extractelement <4 x float> %v57, i32 1
  %v63 = extractelement <4 x float> %v58, i32 1
  %v64.p0 = insertelement <2 x float> poison, float %v62, i32 0
  %v64 = insertelement <2 x float> %v64.p0, float %v63, i32 1
  %v65 = shufflevector <2 x float> %v61, <2 x float> %v64, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v66 = extractelement <4 x float> %v57, i32 2
  %v67 = extractelement <4 x float> %v58, i32 2
  %v68.p0 = insertelement <2 x float> poison, float %v66, i32 0
  %v68 = insertelement <2 x float> %v68.p0, float %v67, i32 1
  %v69 = extractelement <4 x float> %v57, i32 3
  %v70 = extractelement <4 x float> %v58, i32 3
  %v71.p0 = insertelement <2 x float> poison, float %v69, i32 0
  %v71 = insertelement <2 x float> %v71.p0, float %v70, i32 1
  %v72 = shufflevector <2 x float> %v68, <2 x float> %v71, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v73 = shufflevector <4 x float> %v65, <4 x float> %v72, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v74 = fmul <8 x float> %v73, %v73
  %v75 = shufflevector <8 x float> %v74, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v76 = shufflevector <8 x float> %v74, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v77 = fadd <4 x float> %v75, %v76
  %v78 = shufflevector <4 x float> %v77, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v79 = shufflevector <4 x float> %v77, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v80 = fadd <2 x float> %v78, %v79
  %v81 = extractelement <2 x float> %v80, i32 0
  %v82 = extractelement <2 x float> %v80, i32 1
  %v83 = fadd float %v81, %v82
  %v84 = fadd float %v13, %v83
  %v85 = bitcast float %v84 to i32
  %v86 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v85, i32 177, i32 15, i32 15, i1 true)
  %v87 = bitcast i32 %v86 to float
  %v88 = fadd float %v84, %v87
  %v89 = bitcast float %v88 to i32
  %v90 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v89, i32 78, i32 15, i32 15, i1 true)
  %v91 = bitcast i32 %v90 to float
  %v92 = fadd float %v88, %v91
  %v93 = bitcast float %v92 to i32
  %v94 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v93, i32 4127)
  %v95 = bitcast i32 %v94 to float
  %v96 = fadd float %v92, %v95
  %v97 = bitcast float %v96 to i32
  %v98 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v97, i32 296, i32 15, i32 15, i1 true)
  %v99 = bitcast i32 %v98 to float
  %v100 = fadd float %v96, %v99
  %v101 = fmul float %v100, %v15
  %v102 = fadd float %v101, %arg.eps
  %v103 = call float @llvm.amdgcn.rsq(float %v102)
  %v104 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v16
  %v105.wide = zext i32 %v17 to i128
  %v105.size = trunc i128 %v105.wide to i32
  %v105 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v104, i16 0, i32 %v105.size, i32 159744)
  %v106.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v105, i32 %v26, i32 0, i32 0)
  %v106 = bitcast <4 x i32> %v106.raw to <8 x bfloat>
  %v107 = bitcast <8 x bfloat> %v106 to <4 x i32>
  %v108 = shl <4 x i32> %v107, %v53
  %v109 = and <4 x i32> %v107, %v55
  %v110 = bitcast <4 x i32> %v108 to <4 x float>
  %v111 = bitcast <4 x i32> %v109 to <4 x float>
  %v112 = extractelement <4 x float> %v110, i32 0
  %v113 = extractelement <4 x float> %v111, i32 0
  %v114.p0 = insertelement <2 x float> poison, float %v112, i32 0
  %v114 = insertelement <2 x float> %v114.p0, float %v113, i32 1
  %v115 = extractelement <4 x float> %v110, i32 1
  %v116 = extractelement <4 x float> %v111, i32 1
  %v117.p0 = insertelement <2 x float> poison, float %v115, i32 0
  %v117 = insertelement <2 x float> %v117.p0, float %v116, i32 1
  %v118 = shufflevector <2 x float> %v114, <2 x float> %v117, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v119 = extractelement <4 x float> %v110, i32 2
  %v120 = extractelement <4 x float> %v111, i32 2
  %v121.p0 = insertelement <2 x float> poison, float %v119, i32 0
  %v121 = insertelement <2 x float> %v121.p0, float %v120, i32 1
  %v122 = extractelement <4 x float> %v110, i32 3
  %v123 = extractelement <4 x float> %v111, i32 3
  %v124.p0 = insertelement <2 x float> poison, float %v122, i32 0
  %v124 = insertelement <2 x float> %v124.p0, float %v123, i32 1
  %v125 = shufflevector <2 x float> %v121, <2 x float> %v124, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v126 = shufflevector <4 x float> %v118, <4 x float> %v125, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v127.one = insertelement <8 x float> poison, float %v103, i32 0
  %v127 = shufflevector <8 x float> %v127.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v128 = fmul <8 x float> %v73, %v127
  %v129 = fmul <8 x float> %v128, %v126
  %v130 = fptrunc <8 x float> %v129 to <8 x bfloat>
  %v131 = mul i64 %arg.y.stride0, %v8
  %v132 = mul i64 %v27, %v131
  %v133 = ashr i64 %arg.derived.10, %v10
  %v134 = and i64 %v133, %v9
  %v135 = mul i64 %v30, %v134
  %v136 = and i64 %arg.derived.10, %v9
  %v137 = mul i64 %v30, %v136
  %v138 = ashr i64 %v137, %v10
  %v139 = and i64 %v138, %v9
  %v140 = add i64 %v135, %v139
  %v141 = ashr i64 %v140, %v11
  %v142 = and i64 %v141, %v9
  %v143 = mul i64 %v142, %arg.derived.11
  %v144 = add i64 %v132, %v143
  %v145 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v144
  br i1 %v25, label %t2.then, label %t2.else
t2.then:
  %v146 = getelementptr i8, ptr addrspace(1) %v145, i64 %v44
  %t3.raw = bitcast <8 x bfloat> %v130 to <4 x i32>
  store <4 x i32> %t3.raw, ptr addrspace(1) %v146, align 16
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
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
