target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_pointwise_transpose_f16_aligned = internal addrspace(3) global [8192 x i8] poison, align 1024
define amdgpu_kernel void @pointwise_transpose_f16_aligned(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.y, i32 %arg.batch, i32 %arg.m, i32 %arg.n, i32 %arg.derived, i32 %arg.derived.6, i64 %arg.x.stride1, i64 %arg.x.stride0, i64 %arg.y.stride1, i64 %arg.y.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 64 to i32
  %v4 = bitcast i32 248 to i32
  %v5 = bitcast i32 3 to i32
  %v6 = bitcast i32 7 to i32
  %v7 = bitcast i32 2 to i32
  %v8 = bitcast i64 2 to i64
  %v9 = bitcast i32 2147483647 to i32
  %v10 = bitcast i32 0 to i32
  %v11 = bitcast i32 -2147483648 to i32
  %v12 = getelementptr inbounds i8, ptr addrspace(3) @_lds_pointwise_transpose_f16_aligned, i32 0
  %v13 = bitcast i32 10 to i32
  %v14 = bitcast i32 16 to i32
  %v15 = bitcast i32 128 to i32
  %v16 = bitcast i32 256 to i32
  %v17 = bitcast i32 48 to i32
  %v18 = bitcast i32 384 to i32
  %v19 = bitcast i32 576 to i32
  %v20 = bitcast i32 704 to i32
  %v21 = bitcast i32 832 to i32
  %v22 = bitcast i32 960 to i32
  %v23 = bitcast i32 192 to i32
  %v24 = bitcast i32 320 to i32
  %v25 = bitcast i32 448 to i32
  %v26 = bitcast i32 512 to i32
  %v27 = bitcast i32 640 to i32
  %v28 = bitcast i32 768 to i32
  %v29 = bitcast i32 896 to i32
  %v30 = bitcast i32 56 to i32
  %v31 = bitcast i32 1 to i32
  %v32 = bitcast i32 255 to i32
  %v33 = bitcast i32 4 to i32
  %v34 = bitcast i32 4096 to i32
  %v35 = udiv i32 %v2, %arg.derived
  %v36 = urem i32 %v2, %arg.derived
  %v37 = urem i32 %v36, %arg.derived.6
  %v38 = mul i32 %v37, %v3
  %v39 = udiv i32 %v36, %arg.derived.6
  %v40 = mul i32 %v39, %v3
  %v41 = and i32 %v1, %v4
  %v42 = ashr i32 %v41, %v5
  %v43 = and i32 %v1, %v6
  %v44 = shl i32 %v43, %v5
  %v45 = icmp slt i32 %v35, %arg.batch
  %v46 = trunc i64 %arg.x.stride1 to i32
  %v47 = mul i32 %v46, %v7
  %v48 = mul i32 %v42, %v47
  %v49 = sub i32 %arg.m, %v38
  %v50 = icmp slt i32 %v42, %v49
  %v51 = mul i32 %v44, %v7
  %v52 = add i32 %v48, %v51
  %v53 = sub i32 %arg.n, %v40
  %v54 = icmp slt i32 %v44, %v53
  %v55 = sext i32 %v35 to i64
  %v56 = mul i64 %arg.x.stride0, %v8
  %v57 = mul i64 %v55, %v56
  %v58 = sext i32 %v38 to i64
  %v59 = mul i64 %arg.x.stride1, %v8
  %v60 = mul i64 %v58, %v59
  %v61 = add i64 %v57, %v60
  %v62 = sext i32 %v40 to i64
  %v63 = mul i64 %v62, %v8
  %v64 = add i64 %v61, %v63
  %v65 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v64
  %v66 = and i1 %v50, %v54
  %v67 = mul i32 %v0, %v47
  %v68 = sub i32 %v49, %v0
  %v69 = icmp slt i32 %v42, %v68
  %v70 = add i32 %v52, %v67
  %v71 = and i1 %v69, %v54
  %v72 = select i1 %v45, i32 %v9, i32 %v10
  %v73.wide = zext i32 %v72 to i128
  %v73.size = trunc i128 %v73.wide to i32
  %v73 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v65, i16 0, i32 %v73.size, i32 822243328)
  %v74 = select i1 %v66, i32 %v52, i32 %v11
  %v75.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v73, i32 %v74, i32 0, i32 0)
  %v75 = bitcast <4 x i32> %v75.raw to <8 x half>
  %v76 = select i1 %v71, i32 %v70, i32 %v11
  %v77.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v73, i32 %v76, i32 0, i32 0)
  %v77 = bitcast <4 x i32> %v77.raw to <8 x half>
  %v78 = ashr i32 %v41, %v7
  %v79 = shl i32 %v43, %v13
  %v80 = xor i32 %v78, %v79
  %v81 = extractelement <8 x half> %v75, i32 0
  %t0.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v80
  %t0.raw = bitcast half %v81 to i16
  store i16 %t0.raw, ptr addrspace(3) %t0.at, align 2
  %v82 = xor i32 %v80, %v14
  %v83 = add i32 %v82, %v15
  %v84 = extractelement <8 x half> %v75, i32 1
  %t1.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v83
  %t1.raw = bitcast half %v84 to i16
  store i16 %t1.raw, ptr addrspace(3) %t1.at, align 2
  %v85 = xor i32 %v80, %v0
  %v86 = add i32 %v85, %v16
  %v87 = extractelement <8 x half> %v75, i32 2
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v86
  %t2.raw = bitcast half %v87 to i16
  store i16 %t2.raw, ptr addrspace(3) %t2.at, align 2
  %v88 = xor i32 %v80, %v17
  %v89 = add i32 %v88, %v18
  %v90 = extractelement <8 x half> %v75, i32 3
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v89
  %t3.raw = bitcast half %v90 to i16
  store i16 %t3.raw, ptr addrspace(3) %t3.at, align 2
  %v91 = add i32 %v80, %v19
  %v92 = extractelement <8 x half> %v75, i32 4
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v91
  %t4.raw = bitcast half %v92 to i16
  store i16 %t4.raw, ptr addrspace(3) %t4.at, align 2
  %v93 = add i32 %v82, %v20
  %v94 = extractelement <8 x half> %v75, i32 5
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v93
  %t5.raw = bitcast half %v94 to i16
  store i16 %t5.raw, ptr addrspace(3) %t5.at, align 2
  %v95 = add i32 %v85, %v21
  %v96 = extractelement <8 x half> %v75, i32 6
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v95
  %t6.raw = bitcast half %v96 to i16
  store i16 %t6.raw, ptr addrspace(3) %t6.at, align 2
  %v97 = add i32 %v88, %v22
  %v98 = extractelement <8 x half> %v75, i32 7
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v97
  %t7.raw = bitcast half %v98 to i16
  store i16 %t7.raw, ptr addrspace(3) %t7.at, align 2
  %v99 = add i32 %v80, %v3
  %v100 = extractelement <8 x half> %v77, i32 0
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v99
  %t8.raw = bitcast half %v100 to i16
  store i16 %t8.raw, ptr addrspace(3) %t8.at, align 2
  %v101 = add i32 %v82, %v23
  %v102 = extractelement <8 x half> %v77, i32 1
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v101
  %t9.raw = bitcast half %v102 to i16
  store i16 %t9.raw, ptr addrspace(3) %t9.at, align 2
  %v103 = add i32 %v85, %v24
  %v104 = extractelement <8 x half> %v77, i32 2
  %t10.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v103
  %t10.raw = bitcast half %v104 to i16
  store i16 %t10.raw, ptr addrspace(3) %t10.at, align 2
  %v105 = add i32 %v88, %v25
  %v106 = extractelement <8 x half> %v77, i32 3
  %t11.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v105
  %t11.raw = bitcast half %v106 to i16
  store i16 %t11.raw, ptr addrspace(3) %t11.at, align 2
  %v107 = add i32 %v80, %v26
  %v108 = extractelement <8 x half> %v77, i32 4
  %t12.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v107
  %t12.raw = bitcast half %v108 to i16
  store i16 %t12.raw, ptr addrspace(3) %t12.at, align 2
  %v109 = add i32 %v82, %v27
  %v110 = extractelement <8 x half> %v77, i32 5
  %t13.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v109
  %t13.raw = bitcast half %v110 to i16
  store i16 %t13.raw, ptr addrspace(3) %t13.at, align 2
  %v111 = add i32 %v85, %v28
  %v112 = extractelement <8 x half> %v77, i32 6
  %t14.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v111
  %t14.raw = bitcast half %v112 to i16
  store i16 %t14.raw, ptr addrspace(3) %t14.at, align 2
  %v113 = add i32 %v88, %v29
  %v114 = extractelement <8 x half> %v77, i32 7
  %t15.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v113
  %t15.raw = bitcast half %v114 to i16
  store i16 %t15.raw, ptr addrspace(3) %t15.at, align 2
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v115 = and i32 %v1, %v30
  %v116 = shl i32 %v115, %v31
  %v117 = and i32 %v1, %v32
  %v118 = shl i32 %v117, %v33
  %v119 = xor i32 %v116, %v118
  %v120.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v119
  %v120.raw = load <4 x i32>, ptr addrspace(3) %v120.at, align 16
  %v120 = bitcast <4 x i32> %v120.raw to <8 x half>
  %v121 = add i32 %v119, %v34
  %v122.at = getelementptr inbounds i8, ptr addrspace(3) %v12, i32 %v121
  %v122.raw = load <4 x i32>, ptr addrspace(3) %v122.at, align 16
  %v122 = bitcast <4 x i32> %v122.raw to <8 x half>
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v123 = trunc i64 %arg.y.stride1 to i32
  %v124 = mul i32 %v123, %v7
  %v125 = mul i32 %v42, %v124
  %v126 = icmp slt i32 %v42, %v53
  %v127 = add i32 %v125, %v51
  %v128 = icmp slt i32 %v44, %v49
  %v129 = mul i64 %arg.y.stride0, %v8
  %v130 = mul i64 %v55, %v129
  %v131 = mul i64 %arg.y.stride1, %v8
  %v132 = mul i64 %v62, %v131
  %v133 = add i64 %v130, %v132
  %v134 = mul i64 %v58, %v8
  %v135 = add i64 %v133, %v134
  %v136 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v135
  %v137 = and i1 %v126, %v128
  %v138 = mul i32 %v0, %v124
  %v139 = sub i32 %v53, %v0
  %v140 = icmp slt i32 %v42, %v139
  %v141 = add i32 %v127, %v138
  %v142 = and i1 %v140, %v128
  %v143.wide = zext i32 %v72 to i128
  %v143.size = trunc i128 %v143.wide to i32
  %v143 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v136, i16 0, i32 %v143.size, i32 822243328)
  %v144 = select i1 %v137, i32 %v127, i32 %v11
  %t18.raw = bitcast <8 x half> %v120 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t18.raw, ptr addrspace(8) %v143, i32 %v144, i32 0, i32 0)
  %v145 = select i1 %v142, i32 %v141, i32 %v11
  %t19.raw = bitcast <8 x half> %v122 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t19.raw, ptr addrspace(8) %v143, i32 %v145, i32 0, i32 0)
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
