target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_pointwise_transpose_f16_aligned = internal addrspace(3) global [8192 x i8] poison, align 1024
define amdgpu_kernel void @pointwise_transpose_f16_aligned(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.y, i32 %arg.batch, i32 %arg.m, i32 %arg.n, i32 %arg.derived, i32 %arg.derived.6, i64 %arg.x.stride1, i64 %arg.x.stride0, i64 %arg.derived.9, i64 %arg.derived.10, i64 %arg.y.stride1, i64 %arg.y.stride0, i64 %arg.derived.13, i64 %arg.derived.14) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 64 to i32
  %v4 = bitcast i32 248 to i32
  %v5 = bitcast i32 3 to i32
  %v6 = bitcast i32 7 to i32
  %v7 = bitcast i32 2 to i32
  %v8 = bitcast i64 2 to i64
  %v9 = bitcast i64 4294967295 to i64
  %v10 = bitcast i64 32 to i64
  %v11 = bitcast i64 30 to i64
  %v12 = bitcast i32 2147483647 to i32
  %v13 = bitcast i32 0 to i32
  %v14 = bitcast i32 -2147483648 to i32
  %v15 = bitcast i32 10 to i32
  %v16 = bitcast i32 16 to i32
  %v17 = bitcast i32 128 to i32
  %v18 = bitcast i32 256 to i32
  %v19 = bitcast i32 48 to i32
  %v20 = bitcast i32 384 to i32
  %v21 = bitcast i32 576 to i32
  %v22 = bitcast i32 704 to i32
  %v23 = bitcast i32 832 to i32
  %v24 = bitcast i32 960 to i32
  %v25 = bitcast i32 192 to i32
  %v26 = bitcast i32 320 to i32
  %v27 = bitcast i32 448 to i32
  %v28 = bitcast i32 512 to i32
  %v29 = bitcast i32 640 to i32
  %v30 = bitcast i32 768 to i32
  %v31 = bitcast i32 896 to i32
  %v32 = bitcast i32 56 to i32
  %v33 = bitcast i32 1 to i32
  %v34 = bitcast i32 255 to i32
  %v35 = bitcast i32 4 to i32
  %v36 = bitcast i32 4096 to i32
  %v37 = getelementptr inbounds i8, ptr addrspace(3) @_lds_pointwise_transpose_f16_aligned, i32 0
  %v38 = udiv i32 %v2, %arg.derived
  %v39 = urem i32 %v2, %arg.derived
  %v40 = urem i32 %v39, %arg.derived.6
  %v41 = mul i32 %v40, %v3
  %v42 = udiv i32 %v39, %arg.derived.6
  %v43 = mul i32 %v42, %v3
  %v44 = and i32 %v1, %v4
  %v45 = ashr i32 %v44, %v5
  %v46 = and i32 %v1, %v6
  %v47 = shl i32 %v46, %v5
  %v48 = icmp slt i32 %v38, %arg.batch
  %v49 = trunc i64 %arg.x.stride1 to i32
  %v50 = mul i32 %v49, %v7
  %v51 = mul i32 %v45, %v50
  %v52 = sub i32 %arg.m, %v41
  %v53 = icmp slt i32 %v45, %v52
  %v54 = mul i32 %v47, %v7
  %v55 = add i32 %v51, %v54
  %v56 = sub i32 %arg.n, %v43
  %v57 = icmp slt i32 %v47, %v56
  %v58 = sext i32 %v38 to i64
  %v59 = mul i64 %arg.x.stride0, %v8
  %v60 = mul i64 %v58, %v59
  %v61 = and i64 %v58, %v9
  %v62 = ashr i64 %arg.derived.9, %v10
  %v63 = and i64 %v62, %v9
  %v64 = mul i64 %v61, %v63
  %v65 = and i64 %arg.derived.9, %v9
  %v66 = mul i64 %v61, %v65
  %v67 = ashr i64 %v66, %v10
  %v68 = and i64 %v67, %v9
  %v69 = add i64 %v64, %v68
  %v70 = ashr i64 %v69, %v11
  %v71 = and i64 %v70, %v9
  %v72 = mul i64 %v71, %arg.derived.10
  %v73 = add i64 %v60, %v72
  %v74 = sext i32 %v41 to i64
  %v75 = mul i64 %arg.x.stride1, %v8
  %v76 = mul i64 %v74, %v75
  %v77 = add i64 %v73, %v76
  %v78 = sext i32 %v43 to i64
  %v79 = mul i64 %v78, %v8
  %v80 = add i64 %v77, %v79
  %v81 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v80
  %v82 = and i1 %v53, %v57
  %v83 = mul i32 %v0, %v50
  %v84 = sub i32 %v52, %v0
  %v85 = icmp slt i32 %v45, %v84
  %v86 = add i32 %v55, %v83
  %v87 = and i1 %v85, %v57
  %v88 = select i1 %v48, i32 %v12, i32 %v13
  %v89.wide = zext i32 %v88 to i128
  %v89.size = trunc i128 %v89.wide to i32
  %v89 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v81, i16 0, i32 %v89.size, i32 822243328)
  %v90 = select i1 %v82, i32 %v55, i32 %v14
  %v91.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v89, i32 %v90, i32 0, i32 0)
  %v91 = bitcast <4 x i32> %v91.raw to <8 x half>
  %v92 = select i1 %v87, i32 %v86, i32 %v14
  %v93.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v89, i32 %v92, i32 0, i32 0)
  %v93 = bitcast <4 x i32> %v93.raw to <8 x half>
  %v94 = ashr i32 %v44, %v7
  %v95 = shl i32 %v46, %v15
  %v96 = xor i32 %v94, %v95
  %v97 = extractelement <8 x half> %v91, i32 0
  %t0.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v96
  %t0.raw = bitcast half %v97 to i16
  store i16 %t0.raw, ptr addrspace(3) %t0.at, align 2
  %v98 = xor i32 %v96, %v16
  %v99 = add i32 %v98, %v17
  %v100 = extractelement <8 x half> %v91, i32 1
  %t1.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v99
  %t1.raw = bitcast half %v100 to i16
  store i16 %t1.raw, ptr addrspace(3) %t1.at, align 2
  %v101 = xor i32 %v96, %v0
  %v102 = add i32 %v101, %v18
  %v103 = extractelement <8 x half> %v91, i32 2
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v102
  %t2.raw = bitcast half %v103 to i16
  store i16 %t2.raw, ptr addrspace(3) %t2.at, align 2
  %v104 = xor i32 %v96, %v19
  %v105 = add i32 %v104, %v20
  %v106 = extractelement <8 x half> %v91, i32 3
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v105
  %t3.raw = bitcast half %v106 to i16
  store i16 %t3.raw, ptr addrspace(3) %t3.at, align 2
  %v107 = add i32 %v96, %v21
  %v108 = extractelement <8 x half> %v91, i32 4
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v107
  %t4.raw = bitcast half %v108 to i16
  store i16 %t4.raw, ptr addrspace(3) %t4.at, align 2
  %v109 = add i32 %v98, %v22
  %v110 = extractelement <8 x half> %v91, i32 5
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v109
  %t5.raw = bitcast half %v110 to i16
  store i16 %t5.raw, ptr addrspace(3) %t5.at, align 2
  %v111 = add i32 %v101, %v23
  %v112 = extractelement <8 x half> %v91, i32 6
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v111
  %t6.raw = bitcast half %v112 to i16
  store i16 %t6.raw, ptr addrspace(3) %t6.at, align 2
  %v113 = add i32 %v104, %v24
  %v114 = extractelement <8 x half> %v91, i32 7
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v113
  %t7.raw = bitcast half %v114 to i16
  store i16 %t7.raw, ptr addrspace(3) %t7.at, align 2
  %v115 = add i32 %v96, %v3
  %v116 = extractelement <8 x half> %v93, i32 0
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v115
  %t8.raw = bitcast half %v116 to i16
  store i16 %t8.raw, ptr addrspace(3) %t8.at, align 2
  %v117 = add i32 %v98, %v25
  %v118 = extractelement <8 x half> %v93, i32 1
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v117
  %t9.raw = bitcast half %v118 to i16
  store i16 %t9.raw, ptr addrspace(3) %t9.at, align 2
  %v119 = add i32 %v101, %v26
  %v120 = extractelement <8 x half> %v93, i32 2
  %t10.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v119
  %t10.raw = bitcast half %v120 to i16
  store i16 %t10.raw, ptr addrspace(3) %t10.at, align 2
  %v121 = add i32 %v104, %v27
  %v122 = extractelement <8 x half> %v93, i32 3
  %t11.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v121
  %t11.raw = bitcast half %v122 to i16
  store i16 %t11.raw, ptr addrspace(3) %t11.at, align 2
  %v123 = add i32 %v96, %v28
  %v124 = extractelement <8 x half> %v93, i32 4
  %t12.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v123
  %t12.raw = bitcast half %v124 to i16
  store i16 %t12.raw, ptr addrspace(3) %t12.at, align 2
  %v125 = add i32 %v98, %v29
  %v126 = extractelement <8 x half> %v93, i32 5
  %t13.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v125
  %t13.raw = bitcast half %v126 to i16
  store i16 %t13.raw, ptr addrspace(3) %t13.at, align 2
  %v127 = add i32 %v101, %v30
  %v128 = extractelement <8 x half> %v93, i32 6
  %t14.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v127
  %t14.raw = bitcast half %v128 to i16
  store i16 %t14.raw, ptr addrspace(3) %t14.at, align 2
  %v129 = add i32 %v104, %v31
  %v130 = extractelement <8 x half> %v93, i32 7
  %t15.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v129
  %t15.raw = bitcast half %v130 to i16
  store i16 %t15.raw, ptr addrspace(3) %t15.at, align 2
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v131 = and i32 %v1, %v32
  %v132 = shl i32 %v131, %v33
  %v133 = and i32 %v1, %v34
  %v134 = shl i32 %v133, %v35
  %v135 = xor i32 %v132, %v134
  %v136.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v135
  %v136.raw = load <4 x i32>, ptr addrspace(3) %v136.at, align 16
  %v136 = bitcast <4 x i32> %v136.raw to <8 x half>
  %v137 = add i32 %v135, %v36
  %v138.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v137
  %v138.raw = load <4 x i32>, ptr addrspace(3) %v138.at, align 16
  %v138 = bitcast <4 x i32> %v138.raw to <8 x half>
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v139 = trunc i64 %arg.y.stride1 to i32
  %v140 = mul i32 %v139, %v7
  %v141 = mul i32 %v45, %v140
  %v142 = icmp slt i32 %v45, %v56
  %v143 = add i32 %v141, %v54
  %v144 = icmp slt i32 %v47, %v52
  %v145 = mul i64 %arg.y.stride0, %v8
  %v146 = mul i64 %v58, %v145
  %v147 = ashr i64 %arg.derived.13, %v10
  %v148 = and i64 %v147, %v9
  %v149 = mul i64 %v61, %v148
  %v150 = and i64 %arg.derived.13, %v9
  %v151 = mul i64 %v61, %v150
  %v152 = ashr i64 %v151, %v10
  %v153 = and i64 %v152, %v9
  %v154 = add i64 %v149, %v153
  %v155 = ashr i64 %v154, %v11
  %v156 = and i64 %v155, %v9
  %v157 = mul i64 %v156, %arg.derived.14
  %v158 = add i64 %v146, %v157
  %v159 = mul i64 %arg.y.stride1, %v8
  %v160 = mul i64 %v78, %v159
  %v161 = add i64 %v158, %v160
  %v162 = mul i64 %v74, %v8
  %v163 = add i64 %v161, %v162
  %v164 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v163
  %v165 = and i1 %v142, %v144
  %v166 = mul i32 %v0, %v140
  %v167 = sub i32 %v56, %v0
  %v168 = icmp slt i32 %v45, %v167
  %v169 = add i32 %v143, %v166
  %v170 = and i1 %v168, %v144
  %v171.wide = zext i32 %v88 to i128
  %v171.size = trunc i128 %v171.wide to i32
  %v171 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v164, i16 0, i32 %v171.size, i32 822243328)
  %v172 = select i1 %v165, i32 %v143, i32 %v14
  %t18.raw = bitcast <8 x half> %v136 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t18.raw, ptr addrspace(8) %v171, i32 %v172, i32 0, i32 0)
  %v173 = select i1 %v170, i32 %v169, i32 %v14
  %t19.raw = bitcast <8 x half> %v138 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t19.raw, ptr addrspace(8) %v171, i32 %v173, i32 0, i32 0)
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
