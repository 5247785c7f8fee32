target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_dsa_sparse_mla_glm_h64 = internal addrspace(3) global [16 x i8] poison, align 1024
define amdgpu_kernel void @dsa_sparse_mla_glm_h64(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.kv, ptr addrspace(1) %arg.indices, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.rows, i32 %arg.keys, i32 %arg.k, i64 %arg.indices.stride0, ptr addrspace(1) %arg.ends) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 0 to i32
  %v3 = bitcast i32 2048 to i32
  %v4 = bitcast i32 255 to i32
  %v5 = bitcast i32 4 to i32
  %v6 = bitcast i64 4 to i64
  %v7 = bitcast i32 256 to i32
  %v8 = bitcast i32 1024 to i32
  %v9 = bitcast i32 512 to i32
  %v10 = bitcast i32 768 to i32
  %v11 = bitcast i32 3072 to i32
  %v12 = bitcast i32 4096 to i32
  %v13 = bitcast i32 1280 to i32
  %v14 = bitcast i32 5120 to i32
  %v15 = bitcast i32 1536 to i32
  %v16 = bitcast i32 6144 to i32
  %v17 = bitcast i32 1792 to i32
  %v18 = bitcast i32 7168 to i32
  %v19 = bitcast i32 2147483647 to i32
  %v20 = bitcast i32 -2147483648 to i32
  %v21 = bitcast i32 -1 to i32
  %v22 = bitcast i32 1 to i32
  %v23 = bitcast <8 x i32> <i32 0, i32 256, i32 512, i32 768, i32 1024, i32 1280, i32 1536, i32 1792> to <8 x i32>
  %v24 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64, i32 0
  %v25 = bitcast i32 63 to i32
  %v26 = bitcast i32 192 to i32
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v28 = phi i32 [%v2, %t0.entry], [%t0.next, %t0.latch]
  %v29 = phi i32 [%v2, %t0.entry], [%v139, %t0.latch]
  %t0.more = icmp slt i32 %v28, %arg.k
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v30 = and i32 %v0, %v4
  %v31 = icmp slt i32 %v1, %arg.rows
  %v32 = mul i32 %v30, %v5
  %v33 = sub i32 %arg.k, %v28
  %v34 = icmp slt i32 %v30, %v33
  %v35 = sext i32 %v1 to i64
  %v36 = mul i64 %arg.indices.stride0, %v6
  %v37 = mul i64 %v35, %v36
  %v38 = sext i32 %v28 to i64
  %v39 = mul i64 %v38, %v6
  %v40 = add i64 %v37, %v39
  %v41 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v40
  %v42 = sub i32 %v33, %v7
  %v43 = icmp slt i32 %v30, %v42
  %v44 = add i32 %v32, %v8
  %v45 = sub i32 %v33, %v9
  %v46 = icmp slt i32 %v30, %v45
  %v47 = add i32 %v32, %v3
  %v48 = sub i32 %v33, %v10
  %v49 = icmp slt i32 %v30, %v48
  %v50 = add i32 %v32, %v11
  %v51 = sub i32 %v33, %v8
  %v52 = icmp slt i32 %v30, %v51
  %v53 = add i32 %v32, %v12
  %v54 = sub i32 %v33, %v13
  %v55 = icmp slt i32 %v30, %v54
  %v56 = add i32 %v32, %v14
  %v57 = sub i32 %v33, %v15
  %v58 = icmp slt i32 %v30, %v57
  %v59 = add i32 %v32, %v16
  %v60 = sub i32 %v33, %v17
  %v61 = icmp slt i32 %v30, %v60
  %v62 = add i32 %v32, %v18
  %v63 = select i1 %v31, i32 %v19, i32 %v2
  %v64.wide = zext i32 %v63 to i128
  %v64.size = trunc i128 %v64.wide to i32
  %v64 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v41, i16 0, i32 %v64.size, i32 159744)
  %v65 = select i1 %v34, i32 %v32, i32 %v20
  %v66.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v64, i32 %v65, i32 0, i32 0)
  %v66 = bitcast i32 %v66.raw to i32
  %v67 = and i1 %v31, %v34
  %v68 = select i1 %v67, i32 %v66, i32 %v21
  %v69 = select i1 %v43, i32 %v44, i32 %v20
  %v70.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v64, i32 %v69, i32 0, i32 0)
  %v70 = bitcast i32 %v70.raw to i32
  %v71 = and i1 %v31, %v43
  %v72 = select i1 %v71, i32 %v70, i32 %v21
  %v73 = select i1 %v46, i32 %v47, i32 %v20
  %v74.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v64, i32 %v73, i32 0, i32 0)
  %v74 = bitcast i32 %v74.raw to i32
  %v75 = and i1 %v31, %v46
  %v76 = select i1 %v75, i32 %v74, i32 %v21
  %v77 = select i1 %v49, i32 %v50, i32 %v20
  %v78.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v64, i32 %v77, i32 0, i32 0)
  %v78 = bitcast i32 %v78.raw to i32
  %v79 = and i1 %v31, %v49
  %v80 = select i1 %v79, i32 %v78, i32 %v21
  %v81 = select i1 %v52, i32 %v53, i32 %v20
  %v82.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v64, i32 %v81, i32 0, i32 0)
  %v82 = bitcast i32 %v82.raw to i32
  %v83 = and i1 %v31, %v52
  %v84 = select i1 %v83, i32 %v82, i32 %v21
  %v85 = select i1 %v55, i32 %v56, i32 %v20
  %v86.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v64, i32 %v85, i32 0, i32 0)
  %v86 = bitcast i32 %v86.raw to i32
  %v87 = and i1 %v31, %v55
  %v88 = select i1 %v87, i32 %v86, i32 %v21
  %v89 = select i1 %v58, i32 %v59, i32 %v20
  %v90.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v64, i32 %v89, i32 0, i32 0)
  %v90 = bitcast i32 %v90.raw to i32
  %v91 = and i1 %v31, %v58
  %v92 = select i1 %v91, i32 %v90, i32 %v21
  %v93 = select i1 %v61, i32 %v62, i32 %v20
  %v94.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v64, i32 %v93, i32 0, i32 0)
  %v94 = bitcast i32 %v94.raw to i32
  %v95 = and i1 %v31, %v61
  %v96 = select i1 %v95, i32 %v94, i32 %v21
  %v97.p0 = insertelement <8 x i32> poison, i32 %v68, i32 0
  %v97.p1 = insertelement <8 x i32> %v97.p0, i32 %v72, i32 1
  %v97.p2 = insertelement <8 x i32> %v97.p1, i32 %v76, i32 2
  %v97.p3 = insertelement <8 x i32> %v97.p2, i32 %v80, i32 3
  %v97.p4 = insertelement <8 x i32> %v97.p3, i32 %v84, i32 4
  %v97.p5 = insertelement <8 x i32> %v97.p4, i32 %v88, i32 5
  %v97.p6 = insertelement <8 x i32> %v97.p5, i32 %v92, i32 6
  %v97 = insertelement <8 x i32> %v97.p6, i32 %v96, i32 7
  %v98.one = insertelement <8 x i32> poison, i32 %arg.keys, i32 0
  %v98 = shufflevector <8 x i32> %v98.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v99 = icmp ult <8 x i32> %v97, %v98
  %v100 = add i32 %v28, %v22
  %v101 = add i32 %v30, %v100
  %v102.one = insertelement <8 x i32> poison, i32 %v101, i32 0
  %v102 = shufflevector <8 x i32> %v102.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v103 = add <8 x i32> %v102, %v23
  %v104.one = insertelement <8 x i32> poison, i32 %v2, i32 0
  %v104 = shufflevector <8 x i32> %v104.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v105 = select <8 x i1> %v99, <8 x i32> %v103, <8 x i32> %v104
  %v106 = shufflevector <8 x i32> %v105, <8 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v107 = shufflevector <8 x i32> %v105, <8 x i32> poison, <2 x i32> <i32 2, i32 3>
  %v108 = call <2 x i32> @llvm.smax(<2 x i32> %v106, <2 x i32> %v107)
  %v109 = shufflevector <8 x i32> %v105, <8 x i32> poison, <2 x i32> <i32 4, i32 5>
  %v110 = call <2 x i32> @llvm.smax(<2 x i32> %v108, <2 x i32> %v109)
  %v111 = shufflevector <8 x i32> %v105, <8 x i32> poison, <2 x i32> <i32 6, i32 7>
  %v112 = call <2 x i32> @llvm.smax(<2 x i32> %v110, <2 x i32> %v111)
  %v113 = extractelement <2 x i32> %v112, i32 0
  %v114 = extractelement <2 x i32> %v112, i32 1
  %v115 = call i32 @llvm.smax(i32 %v113, i32 %v114)
  %v116 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v115, i32 177, i32 15, i32 15, i1 true)
  %v117 = call i32 @llvm.smax(i32 %v115, i32 %v116)
  %v118 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v117, i32 78, i32 15, i32 15, i1 true)
  %v119 = call i32 @llvm.smax(i32 %v117, i32 %v118)
  %v120 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v119, i32 4127)
  %v121 = call i32 @llvm.smax(i32 %v119, i32 %v120)
  %v122 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v121, i32 296, i32 15, i32 15, i1 true)
  %v123 = call i32 @llvm.smax(i32 %v121, i32 %v122)
  %v124 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v123, i32 16415)
  %v125 = call i32 @llvm.smax(i32 %v123, i32 %v124)
  %v126.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v126.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v126.low)
  %v126.own = shl i32 %v126.lane, 2
  %v126.other = xor i32 %v126.own, 128
  %v126 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v126.other, i32 %v125)
  %v127 = call i32 @llvm.smax(i32 %v125, i32 %v126)
  %v128 = and i32 %v0, %v25
  %v129 = icmp eq i32 %v128, %v2
  br i1 %v129, label %t1.then, label %t1.else
t1.then:
  %v130 = and i32 %v0, %v26
  %v131 = ashr i32 %v130, %v5
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v131
  %t2.raw = bitcast i32 %v127 to i32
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
  %v132.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v2
  %v132.raw = load <4 x i32>, ptr addrspace(3) %v132.at, align 16, !alias.scope !5, !noalias !6
  %v132 = bitcast <4 x i32> %v132.raw to <4 x i32>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v133 = shufflevector <4 x i32> %v132, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %v134 = shufflevector <4 x i32> %v132, <4 x i32> poison, <2 x i32> <i32 2, i32 3>
  %v135 = call <2 x i32> @llvm.smax(<2 x i32> %v133, <2 x i32> %v134)
  %v136 = extractelement <2 x i32> %v135, i32 0
  %v137 = extractelement <2 x i32> %v135, i32 1
  %v138 = call i32 @llvm.smax(i32 %v136, i32 %v137)
  %v139 = call i32 @llvm.smax(i32 %v29, i32 %v138)
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v28, %v3
  br label %t0.head, !llvm.loop !11
t0.exit:
  %v27 = phi i32 [%v29, %t0.head]
  %v140 = icmp eq i32 %v0, %v2
  br i1 %v140, label %t5.then, label %t5.else
t5.then:
  %v141 = sext i32 %v1 to i64
  %v142 = mul i64 %v141, %v6
  %v143 = getelementptr i8, ptr addrspace(1) %arg.ends, i64 %v142
  %t6.raw = bitcast i32 %v27 to i32
  store i32 %t6.raw, ptr addrspace(1) %v143, align 4
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  ret void
}

@_lds_dsa_sparse_mla_glm_h64_attend = internal addrspace(3) global [39936 x i8] poison, align 1024
define amdgpu_kernel void @dsa_sparse_mla_glm_h64_attend(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.kv, ptr addrspace(1) %arg.indices, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.rows, i32 %arg.keys, i32 %arg.k, ptr addrspace(1) %arg.ends, i64 %arg.q.stride1, i64 %arg.q.stride0, i32 %arg.derived, i64 %arg.indices.stride0, i64 %arg.kv.stride0, i64 %arg.out.stride1, i64 %arg.out.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 2 to i32
  %v4 = bitcast i32 32 to i32
  %v5 = bitcast i64 4 to i64
  %v6 = bitcast i32 228737632 to float
  %v7 = bitcast i32 1069066811 to float
  %v8 = bitcast i32 0 to float
  %v9 = bitcast i32 4286564766 to float
  %v10 = bitcast i32 0 to i32
  %v11 = bitcast i32 128 to i32
  %v12 = bitcast i32 3 to i32
  %v13 = bitcast i32 15 to i32
  %v14 = bitcast i32 48 to i32
  %v15 = bitcast i32 1 to i32
  %v16 = bitcast i64 2 to i64
  %v17 = bitcast i32 192 to i32
  %v18 = bitcast i32 256 to i32
  %v19 = bitcast i32 320 to i32
  %v20 = bitcast i32 384 to i32
  %v21 = bitcast i32 448 to i32
  %v22 = bitcast i32 512 to i32
  %v23 = bitcast i32 576 to i32
  %v24 = bitcast i32 640 to i32
  %v25 = bitcast i32 704 to i32
  %v26 = bitcast i32 768 to i32
  %v27 = bitcast i32 832 to i32
  %v28 = bitcast i32 896 to i32
  %v29 = bitcast i32 960 to i32
  %v30 = bitcast i32 2147483647 to i32
  %v31 = bitcast i64 1024 to i64
  %v32 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64_attend, i32 0
  %v33 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64_attend, i32 32768
  %v34 = bitcast i32 248 to i32
  %v35 = bitcast i32 16 to i32
  %v36 = bitcast i32 7 to i32
  %v37 = bitcast i16 0 to bfloat
  %v38 = bitcast i32 255 to i32
  %v39 = bitcast i32 4 to i32
  %v40 = bitcast i32 4096 to i32
  %v41 = bitcast i32 8192 to i32
  %v42 = bitcast i32 12288 to i32
  %v43 = bitcast i32 16384 to i32
  %v44 = bitcast i32 20480 to i32
  %v45 = bitcast i32 24576 to i32
  %v46 = bitcast i32 28672 to i32
  %v47 = bitcast i32 112 to i32
  %v48 = bitcast i32 8 to i32
  %v49 = bitcast i32 12 to i32
  %v50 = bitcast i32 -2147483648 to i32
  %v51 = bitcast i32 -1 to i32
  %v52 = bitcast i32 66 to i32
  %v53 = bitcast i32 5 to i32
  %v54 = bitcast i1 1 to i1
  %v55 = bitcast i32 3212836864 to float
  %v56 = bitcast i32 1065353216 to float
  %v57 = bitcast i32 4286578688 to float
  %v58 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64_attend, i32 36864
  %v59 = bitcast i32 1166016512 to float
  %v60 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64_attend, i32 37888
  %v61 = bitcast i32 6 to i32
  %v62 = bitcast i32 11 to i32
  %v63 = bitcast i32 96 to i32
  %v64 = bitcast i32 4608 to i32
  %v65 = bitcast i32 8704 to i32
  %v66 = bitcast i32 12800 to i32
  %v67 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64_attend, i32 0
  %v68 = bitcast i32 160 to i32
  %v69 = bitcast i32 224 to i32
  %v70 = bitcast i32 288 to i32
  %v71 = bitcast i32 352 to i32
  %v72 = bitcast i32 416 to i32
  %v73 = bitcast i32 480 to i32
  %v74 = udiv i32 %v2, %v3
  %v75 = urem i32 %v2, %v3
  %v76 = mul i32 %v75, %v4
  %v77 = sext i32 %v74 to i64
  %v78 = mul i64 %v77, %v5
  %v79 = getelementptr i8, ptr addrspace(1) %arg.ends, i64 %v78
  %v80.raw = load i32, ptr addrspace(1) %v79, align 4
  %v80 = bitcast i32 %v80.raw to i32
  %v81 = call i32 @llvm.amdgcn.readfirstlane(i32 %v80)
  %v82 = call float @llvm.fabs(float %arg.scale)
  %v83 = call float @llvm.maxnum(float %v82, float %v6)
  %v84 = fmul float %v83, %v7
  %v85.one = insertelement <4 x float> poison, float %v8, i32 0
  %v85 = shufflevector <4 x float> %v85.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v86.one = insertelement <2 x float> poison, float %v8, i32 0
  %v86 = shufflevector <2 x float> %v86.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v87 = fadd <2 x float> %v86, %v86
  %v88 = extractelement <2 x float> %v87, i32 0
  %v89 = extractelement <2 x float> %v87, i32 1
  %v90 = fadd float %v88, %v89
  %v91 = icmp sgt i32 %v81, %v10
  br i1 %v91, label %t0.then, label %t0.else
t0.then:
  %v109 = and i32 %v1, %v11
  %v110 = ashr i32 %v109, %v12
  %v111 = and i32 %v1, %v13
  %v112 = xor i32 %v110, %v111
  %v113 = and i32 %v1, %v14
  %v114 = ashr i32 %v113, %v15
  %v115 = icmp slt i32 %v74, %arg.rows
  %v116 = trunc i64 %arg.q.stride1 to i32
  %v117 = mul i32 %v116, %v3
  %v118 = mul i32 %v112, %v117
  %v119 = icmp slt i32 %v76, %v0
  %v120 = mul i32 %v114, %v3
  %v121 = add i32 %v118, %v120
  %v122 = mul i64 %arg.q.stride0, %v16
  %v123 = mul i64 %v77, %v122
  %v124 = sext i32 %v76 to i64
  %v125 = mul i64 %arg.q.stride1, %v16
  %v126 = mul i64 %v124, %v125
  %v127 = add i64 %v123, %v126
  %v128 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v127
  %v129 = and i1 %v115, %v119
  %v130 = add i32 %v121, %v0
  %v131 = add i32 %v121, %v11
  %v132 = add i32 %v121, %v17
  %v133 = add i32 %v121, %v18
  %v134 = add i32 %v121, %v19
  %v135 = add i32 %v121, %v20
  %v136 = add i32 %v121, %v21
  %v137 = add i32 %v121, %v22
  %v138 = add i32 %v121, %v23
  %v139 = add i32 %v121, %v24
  %v140 = add i32 %v121, %v25
  %v141 = add i32 %v121, %v26
  %v142 = add i32 %v121, %v27
  %v143 = add i32 %v121, %v28
  %v144 = add i32 %v121, %v29
  %v145 = select i1 %v129, i32 %v30, i32 %v10
  %v146.wide = zext i32 %v145 to i128
  %v146.size = trunc i128 %v146.wide to i32
  %v146 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v128, i16 0, i32 %v146.size, i32 159744)
  %v147.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v121, i32 0, i32 0)
  %v147 = bitcast <4 x i32> %v147.raw to <8 x bfloat>
  %v148.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v130, i32 0, i32 0)
  %v148 = bitcast <4 x i32> %v148.raw to <8 x bfloat>
  %v149.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v131, i32 0, i32 0)
  %v149 = bitcast <4 x i32> %v149.raw to <8 x bfloat>
  %v150.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v132, i32 0, i32 0)
  %v150 = bitcast <4 x i32> %v150.raw to <8 x bfloat>
  %v151.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v133, i32 0, i32 0)
  %v151 = bitcast <4 x i32> %v151.raw to <8 x bfloat>
  %v152.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v134, i32 0, i32 0)
  %v152 = bitcast <4 x i32> %v152.raw to <8 x bfloat>
  %v153.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v135, i32 0, i32 0)
  %v153 = bitcast <4 x i32> %v153.raw to <8 x bfloat>
  %v154.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v136, i32 0, i32 0)
  %v154 = bitcast <4 x i32> %v154.raw to <8 x bfloat>
  %v155.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v137, i32 0, i32 0)
  %v155 = bitcast <4 x i32> %v155.raw to <8 x bfloat>
  %v156.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v138, i32 0, i32 0)
  %v156 = bitcast <4 x i32> %v156.raw to <8 x bfloat>
  %v157.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v139, i32 0, i32 0)
  %v157 = bitcast <4 x i32> %v157.raw to <8 x bfloat>
  %v158.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v140, i32 0, i32 0)
  %v158 = bitcast <4 x i32> %v158.raw to <8 x bfloat>
  %v159.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v141, i32 0, i32 0)
  %v159 = bitcast <4 x i32> %v159.raw to <8 x bfloat>
  %v160.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v142, i32 0, i32 0)
  %v160 = bitcast <4 x i32> %v160.raw to <8 x bfloat>
  %v161.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v143, i32 0, i32 0)
  %v161 = bitcast <4 x i32> %v161.raw to <8 x bfloat>
  %v162.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v146, i32 %v144, i32 0, i32 0)
  %v162 = bitcast <4 x i32> %v162.raw to <8 x bfloat>
  %v163 = add i64 %v127, %v31
  %v164 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v163
  %v165.wide = zext i32 %v145 to i128
  %v165.size = trunc i128 %v165.wide to i32
  %v165 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v164, i16 0, i32 %v165.size, i32 159744)
  %v166.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v165, i32 %v121, i32 0, i32 0)
  %v166 = bitcast <4 x i32> %v166.raw to <8 x bfloat>
  %v167.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v165, i32 %v130, i32 0, i32 0)
  %v167 = bitcast <4 x i32> %v167.raw to <8 x bfloat>
  %v168 = and i32 %v1, %v34
  %v169 = ashr i32 %v168, %v12
  %v170 = and i32 %v1, %v0
  %v171 = ashr i32 %v170, %v12
  %v172 = ashr i32 %v170, %v3
  %v173 = xor i32 %v171, %v172
  %v174 = and i32 %v1, %v4
  %v175 = ashr i32 %v174, %v15
  %v176 = xor i32 %v173, %v175
  %v177 = and i32 %v1, %v35
  %v178 = shl i32 %v177, %v15
  %v179 = xor i32 %v176, %v178
  %v180 = and i32 %v1, %v36
  %v181 = shl i32 %v180, %v12
  %v182 = xor i32 %v179, %v181
  %v183 = call i32 @llvm.smin(i32 %v169, i32 %arg.derived)
  %v184 = mul i64 %arg.indices.stride0, %v5
  %v185 = mul i64 %v77, %v184
  %v186 = sext i32 %v183 to i64
  %v187 = mul i64 %v186, %v5
  %v188 = add i64 %v185, %v187
  %v189 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v188
  %v190.raw = load i32, ptr addrspace(1) %v189, align 4, !invariant.load !7
  %v190 = bitcast i32 %v190.raw to i32
  %v191 = icmp ult i32 %v190, %arg.keys
  %v192 = icmp slt i32 %v169, %arg.k
  %v193 = and i1 %v191, %v192
  %v194 = sext i32 %v190 to i64
  %v195 = mul i64 %arg.kv.stride0, %v16
  %v196 = mul i64 %v194, %v195
  %v197 = sext i32 %v182 to i64
  %v198 = mul i64 %v197, %v16
  %v199 = add i64 %v196, %v198
  %v200 = add i32 %v182, %v0
  %v201.raw = load i32, ptr addrspace(1) %v189, align 4, !invariant.load !7
  %v201 = bitcast i32 %v201.raw to i32
  %v202 = icmp ult i32 %v201, %arg.keys
  %v203 = and i1 %v202, %v192
  %v204 = sext i32 %v201 to i64
  %v205 = mul i64 %v204, %v195
  %v206 = sext i32 %v200 to i64
  %v207 = mul i64 %v206, %v16
  %v208 = add i64 %v205, %v207
  %v209 = add i32 %v182, %v11
  %v210.raw = load i32, ptr addrspace(1) %v189, align 4, !invariant.load !7
  %v210 = bitcast i32 %v210.raw to i32
  %v211 = icmp ult i32 %v210, %arg.keys
  %v212 = and i1 %v211, %v192
  %v213 = sext i32 %v210 to i64
  %v214 = mul i64 %v213, %v195
  %v215 = sext i32 %v209 to i64
  %v216 = mul i64 %v215, %v16
  %v217 = add i64 %v214, %v216
  %v218 = add i32 %v182, %v17
  %v219.raw = load i32, ptr addrspace(1) %v189, align 4, !invariant.load !7
  %v219 = bitcast i32 %v219.raw to i32
  %v220 = icmp ult i32 %v219, %arg.keys
  %v221 = and i1 %v220, %v192
  %v222 = sext i32 %v219 to i64
  %v223 = mul i64 %v222, %v195
  %v224 = sext i32 %v218 to i64
  %v225 = mul i64 %v224, %v16
  %v226 = add i64 %v223, %v225
  %v227 = add i32 %v182, %v18
  %v228.raw = load i32, ptr addrspace(1) %v189, align 4, !invariant.load !7
  %v228 = bitcast i32 %v228.raw to i32
  %v229 = icmp ult i32 %v228, %arg.keys
  %v230 = and i1 %v229, %v192
  %v231 = sext i32 %v228 to i64
  %v232 = mul i64 %v231, %v195
  %v233 = sext i32 %v227 to i64
  %v234 = mul i64 %v233, %v16
  %v235 = add i64 %v232, %v234
  %v236 = add i32 %v182, %v19
  %v237.raw = load i32, ptr addrspace(1) %v189, align 4, !invariant.load !7
  %v237 = bitcast i32 %v237.raw to i32
  %v238 = icmp ult i32 %v237, %arg.keys
  %v239 = and i1 %v238, %v192
  %v240 = sext i32 %v237 to i64
  %v241 = mul i64 %v240, %v195
  %v242 = sext i32 %v236 to i64
  %v243 = mul i64 %v242, %v16
  %v244 = add i64 %v241, %v243
  %v245 = add i32 %v182, %v20
  %v246.raw = load i32, ptr addrspace(1) %v189, align 4, !invariant.load !7
  %v246 = bitcast i32 %v246.raw to i32
  %v247 = icmp ult i32 %v246, %arg.keys
  %v248 = and i1 %v247, %v192
  %v249 = sext i32 %v246 to i64
  %v250 = mul i64 %v249, %v195
  %v251 = sext i32 %v245 to i64
  %v252 = mul i64 %v251, %v16
  %v253 = add i64 %v250, %v252
  %v254 = add i32 %v182, %v21
  %v255.raw = load i32, ptr addrspace(1) %v189, align 4, !invariant.load !7
  %v255 = bitcast i32 %v255.raw to i32
  %v256 = icmp ult i32 %v255, %arg.keys
  %v257 = and i1 %v256, %v192
  %v258 = sext i32 %v255 to i64
  %v259 = mul i64 %v258, %v195
  %v260 = sext i32 %v254 to i64
  %v261 = mul i64 %v260, %v16
  %v262 = add i64 %v259, %v261
  %v263 = and i1 %v91, %v193
  %v264.one = insertelement <8 x bfloat> poison, bfloat %v37, i32 0
  %v264 = shufflevector <8 x bfloat> %v264.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v265 = bitcast <8 x bfloat> %v264 to <4 x i32>
  br i1 %v263, label %t1.then, label %t1.else
t1.then:
  %v267 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v199
  %v268.raw = load <4 x i32>, ptr addrspace(1) %v267, align 16
  %v268 = bitcast <4 x i32> %v268.raw to <8 x bfloat>
  %v269 = bitcast <8 x bfloat> %v268 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v266 = phi <4 x i32> [%v269, %t1.then.end], [%v265, %t1.else.end]
  %v270 = bitcast <4 x i32> %v266 to <8 x bfloat>
  %v271 = and i1 %v91, %v203
  br i1 %v271, label %t2.then, label %t2.else
t2.then:
  %v273 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v208
  %v274.raw = load <4 x i32>, ptr addrspace(1) %v273, align 16
  %v274 = bitcast <4 x i32> %v274.raw to <8 x bfloat>
  %v275 = bitcast <8 x bfloat> %v274 to <4 x i32>
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v272 = phi <4 x i32> [%v275, %t2.then.end], [%v265, %t2.else.end]
  %v276 = bitcast <4 x i32> %v272 to <8 x bfloat>
  %v277 = and i1 %v91, %v212
  br i1 %v277, label %t3.then, label %t3.else
t3.then:
  %v279 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v217
  %v280.raw = load <4 x i32>, ptr addrspace(1) %v279, align 16
  %v280 = bitcast <4 x i32> %v280.raw to <8 x bfloat>
  %v281 = bitcast <8 x bfloat> %v280 to <4 x i32>
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v278 = phi <4 x i32> [%v281, %t3.then.end], [%v265, %t3.else.end]
  %v282 = bitcast <4 x i32> %v278 to <8 x bfloat>
  %v283 = and i1 %v91, %v221
  br i1 %v283, label %t4.then, label %t4.else
t4.then:
  %v285 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v226
  %v286.raw = load <4 x i32>, ptr addrspace(1) %v285, align 16
  %v286 = bitcast <4 x i32> %v286.raw to <8 x bfloat>
  %v287 = bitcast <8 x bfloat> %v286 to <4 x i32>
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v284 = phi <4 x i32> [%v287, %t4.then.end], [%v265, %t4.else.end]
  %v288 = bitcast <4 x i32> %v284 to <8 x bfloat>
  %v289 = and i1 %v91, %v230
  br i1 %v289, label %t5.then, label %t5.else
t5.then:
  %v291 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v235
  %v292.raw = load <4 x i32>, ptr addrspace(1) %v291, align 16
  %v292 = bitcast <4 x i32> %v292.raw to <8 x bfloat>
  %v293 = bitcast <8 x bfloat> %v292 to <4 x i32>
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v290 = phi <4 x i32> [%v293, %t5.then.end], [%v265, %t5.else.end]
  %v294 = bitcast <4 x i32> %v290 to <8 x bfloat>
  %v295 = and i1 %v91, %v239
  br i1 %v295, label %t6.then, label %t6.else
t6.then:
  %v297 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v244
  %v298.raw = load <4 x i32>, ptr addrspace(1) %v297, align 16
  %v298 = bitcast <4 x i32> %v298.raw to <8 x bfloat>
  %v299 = bitcast <8 x bfloat> %v298 to <4 x i32>
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v296 = phi <4 x i32> [%v299, %t6.then.end], [%v265, %t6.else.end]
  %v300 = bitcast <4 x i32> %v296 to <8 x bfloat>
  %v301 = and i1 %v91, %v248
  br i1 %v301, label %t7.then, label %t7.else
t7.then:
  %v303 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v253
  %v304.raw = load <4 x i32>, ptr addrspace(1) %v303, align 16
  %v304 = bitcast <4 x i32> %v304.raw to <8 x bfloat>
  %v305 = bitcast <8 x bfloat> %v304 to <4 x i32>
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v302 = phi <4 x i32> [%v305, %t7.then.end], [%v265, %t7.else.end]
  %v306 = bitcast <4 x i32> %v302 to <8 x bfloat>
  %v307 = and i1 %v91, %v257
  br i1 %v307, label %t8.then, label %t8.else
t8.then:
  %v309 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v262
  %v310.raw = load <4 x i32>, ptr addrspace(1) %v309, align 16
  %v310 = bitcast <4 x i32> %v310.raw to <8 x bfloat>
  %v311 = bitcast <8 x bfloat> %v310 to <4 x i32>
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v308 = phi <4 x i32> [%v311, %t8.then.end], [%v265, %t8.else.end]
  %v312 = bitcast <4 x i32> %v308 to <8 x bfloat>
  %v313.raw = load i32, ptr addrspace(1) %v189, align 4, !invariant.load !7
  %v313 = bitcast i32 %v313.raw to i32
  %v314 = add i32 %v182, %v22
  %v315 = icmp ult i32 %v313, %arg.keys
  %v316 = and i1 %v315, %v192
  %v317 = sext i32 %v313 to i64
  %v318 = mul i64 %v317, %v195
  %v319 = sext i32 %v314 to i64
  %v320 = mul i64 %v319, %v16
  %v321 = add i64 %v318, %v320
  %v322 = and i1 %v91, %v316
  br i1 %v322, label %t9.then, label %t9.else
t9.then:
  %v324 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v321
  %v325.raw = load <4 x i32>, ptr addrspace(1) %v324, align 16
  %v325 = bitcast <4 x i32> %v325.raw to <8 x bfloat>
  %v326 = bitcast <8 x bfloat> %v325 to <4 x i32>
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v323 = phi <4 x i32> [%v326, %t9.then.end], [%v265, %t9.else.end]
  %v327 = bitcast <4 x i32> %v323 to <8 x bfloat>
  br label %t10.entry
t10.entry:
  br label %t10.head
t10.head:
  %v355 = phi i32 [%v10, %t10.entry], [%t10.next, %t10.latch]
  %v356 = phi <4 x float> [%v85, %t10.entry], [%v806, %t10.latch]
  %v357 = phi <4 x float> [%v85, %t10.entry], [%v807, %t10.latch]
  %v358 = phi <4 x float> [%v85, %t10.entry], [%v808, %t10.latch]
  %v359 = phi <4 x float> [%v85, %t10.entry], [%v809, %t10.latch]
  %v360 = phi <4 x float> [%v85, %t10.entry], [%v810, %t10.latch]
  %v361 = phi <4 x float> [%v85, %t10.entry], [%v811, %t10.latch]
  %v362 = phi <4 x float> [%v85, %t10.entry], [%v812, %t10.latch]
  %v363 = phi <4 x float> [%v85, %t10.entry], [%v813, %t10.latch]
  %v364 = phi <4 x float> [%v85, %t10.entry], [%v814, %t10.latch]
  %v365 = phi <4 x float> [%v85, %t10.entry], [%v815, %t10.latch]
  %v366 = phi <4 x float> [%v85, %t10.entry], [%v816, %t10.latch]
  %v367 = phi <4 x float> [%v85, %t10.entry], [%v817, %t10.latch]
  %v368 = phi <4 x float> [%v85, %t10.entry], [%v818, %t10.latch]
  %v369 = phi <4 x float> [%v85, %t10.entry], [%v819, %t10.latch]
  %v370 = phi <4 x float> [%v85, %t10.entry], [%v820, %t10.latch]
  %v371 = phi <4 x float> [%v85, %t10.entry], [%v821, %t10.latch]
  %v372 = phi float [%v9, %t10.entry], [%v645, %t10.latch]
  %v373 = phi float [%v90, %t10.entry], [%v703, %t10.latch]
  %v374 = phi <8 x bfloat> [%v270, %t10.entry], [%v454, %t10.latch]
  %v375 = phi <8 x bfloat> [%v276, %t10.entry], [%v460, %t10.latch]
  %v376 = phi <8 x bfloat> [%v282, %t10.entry], [%v466, %t10.latch]
  %v377 = phi <8 x bfloat> [%v288, %t10.entry], [%v472, %t10.latch]
  %v378 = phi <8 x bfloat> [%v294, %t10.entry], [%v478, %t10.latch]
  %v379 = phi <8 x bfloat> [%v300, %t10.entry], [%v484, %t10.latch]
  %v380 = phi <8 x bfloat> [%v306, %t10.entry], [%v490, %t10.latch]
  %v381 = phi <8 x bfloat> [%v312, %t10.entry], [%v496, %t10.latch]
  %v382 = phi <8 x bfloat> [%v327, %t10.entry], [%v508, %t10.latch]
  %t10.more = icmp slt i32 %v355, %v81
  br i1 %t10.more, label %t10.body, label %t10.exit
t10.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v383 = and i32 %v1, %v38
  %v384 = shl i32 %v383, %v39
  %t12.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v384
  %t12.raw = bitcast <8 x bfloat> %v374 to <4 x i32>
  store <4 x i32> %t12.raw, ptr addrspace(3) %t12.at, align 16
  %v385 = add i32 %v384, %v40
  %t13.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v385
  %t13.raw = bitcast <8 x bfloat> %v375 to <4 x i32>
  store <4 x i32> %t13.raw, ptr addrspace(3) %t13.at, align 16
  %v386 = add i32 %v384, %v41
  %t14.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v386
  %t14.raw = bitcast <8 x bfloat> %v376 to <4 x i32>
  store <4 x i32> %t14.raw, ptr addrspace(3) %t14.at, align 16
  %v387 = add i32 %v384, %v42
  %t15.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v387
  %t15.raw = bitcast <8 x bfloat> %v377 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(3) %t15.at, align 16
  %v388 = add i32 %v384, %v43
  %t16.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v388
  %t16.raw = bitcast <8 x bfloat> %v378 to <4 x i32>
  store <4 x i32> %t16.raw, ptr addrspace(3) %t16.at, align 16
  %v389 = add i32 %v384, %v44
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v389
  %t17.raw = bitcast <8 x bfloat> %v379 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(3) %t17.at, align 16
  %v390 = add i32 %v384, %v45
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v390
  %t18.raw = bitcast <8 x bfloat> %v380 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(3) %t18.at, align 16
  %v391 = add i32 %v384, %v46
  %t19.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v391
  %t19.raw = bitcast <8 x bfloat> %v381 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(3) %t19.at, align 16
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v384
  %t20.raw = bitcast <8 x bfloat> %v382 to <4 x i32>
  store <4 x i32> %t20.raw, ptr addrspace(3) %t20.at, align 16
  %v392 = add nsw i32 %v355, %v4
  %v393 = icmp slt i32 %v392, %v81
  %v394 = add i32 %v392, %v169
  %v395 = call i32 @llvm.smin(i32 %v394, i32 %arg.derived)
  %v396 = sext i32 %v395 to i64
  %v397 = mul i64 %v396, %v5
  %v398 = add i64 %v185, %v397
  %v399 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v398
  %v400.raw = load i32, ptr addrspace(1) %v399, align 4, !invariant.load !7
  %v400 = bitcast i32 %v400.raw to i32
  %v401 = icmp ult i32 %v400, %arg.keys
  %v402 = icmp slt i32 %v394, %arg.k
  %v403 = and i1 %v401, %v402
  %v404 = sext i32 %v400 to i64
  %v405 = mul i64 %v404, %v195
  %v406 = add i64 %v405, %v198
  %v407.raw = load i32, ptr addrspace(1) %v399, align 4, !invariant.load !7
  %v407 = bitcast i32 %v407.raw to i32
  %v408 = icmp ult i32 %v407, %arg.keys
  %v409 = and i1 %v408, %v402
  %v410 = sext i32 %v407 to i64
  %v411 = mul i64 %v410, %v195
  %v412 = add i64 %v411, %v207
  %v413.raw = load i32, ptr addrspace(1) %v399, align 4, !invariant.load !7
  %v413 = bitcast i32 %v413.raw to i32
  %v414 = icmp ult i32 %v413, %arg.keys
  %v415 = and i1 %v414, %v402
  %v416 = sext i32 %v413 to i64
  %v417 = mul i64 %v416, %v195
  %v418 = add i64 %v417, %v216
  %v419.raw = load i32, ptr addrspace(1) %v399, align 4, !invariant.load !7
  %v419 = bitcast i32 %v419.raw to i32
  %v420 = icmp ult i32 %v419, %arg.keys
  %v421 = and i1 %v420, %v402
  %v422 = sext i32 %v419 to i64
  %v423 = mul i64 %v422, %v195
  %v424 = add i64 %v423, %v225
  %v425.raw = load i32, ptr addrspace(1) %v399, align 4, !invariant.load !7
  %v425 = bitcast i32 %v425.raw to i32
  %v426 = icmp ult i32 %v425, %arg.keys
  %v427 = and i1 %v426, %v402
  %v428 = sext i32 %v425 to i64
  %v429 = mul i64 %v428, %v195
  %v430 = add i64 %v429, %v234
  %v431.raw = load i32, ptr addrspace(1) %v399, align 4, !invariant.load !7
  %v431 = bitcast i32 %v431.raw to i32
  %v432 = icmp ult i32 %v431, %arg.keys
  %v433 = and i1 %v432, %v402
  %v434 = sext i32 %v431 to i64
  %v435 = mul i64 %v434, %v195
  %v436 = add i64 %v435, %v243
  %v437.raw = load i32, ptr addrspace(1) %v399, align 4, !invariant.load !7
  %v437 = bitcast i32 %v437.raw to i32
  %v438 = icmp ult i32 %v437, %arg.keys
  %v439 = and i1 %v438, %v402
  %v440 = sext i32 %v437 to i64
  %v441 = mul i64 %v440, %v195
  %v442 = add i64 %v441, %v252
  %v443.raw = load i32, ptr addrspace(1) %v399, align 4, !invariant.load !7
  %v443 = bitcast i32 %v443.raw to i32
  %v444 = icmp ult i32 %v443, %arg.keys
  %v445 = and i1 %v444, %v402
  %v446 = sext i32 %v443 to i64
  %v447 = mul i64 %v446, %v195
  %v448 = add i64 %v447, %v261
  %v449 = and i1 %v393, %v403
  br i1 %v449, label %t21.then, label %t21.else
t21.then:
  %v451 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v406
  %v452.raw = load <4 x i32>, ptr addrspace(1) %v451, align 16
  %v452 = bitcast <4 x i32> %v452.raw to <8 x bfloat>
  %v453 = bitcast <8 x bfloat> %v452 to <4 x i32>
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v450 = phi <4 x i32> [%v453, %t21.then.end], [%v265, %t21.else.end]
  %v454 = bitcast <4 x i32> %v450 to <8 x bfloat>
  %v455 = and i1 %v393, %v409
  br i1 %v455, label %t22.then, label %t22.else
t22.then:
  %v457 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v412
  %v458.raw = load <4 x i32>, ptr addrspace(1) %v457, align 16
  %v458 = bitcast <4 x i32> %v458.raw to <8 x bfloat>
  %v459 = bitcast <8 x bfloat> %v458 to <4 x i32>
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  %v456 = phi <4 x i32> [%v459, %t22.then.end], [%v265, %t22.else.end]
  %v460 = bitcast <4 x i32> %v456 to <8 x bfloat>
  %v461 = and i1 %v393, %v415
  br i1 %v461, label %t23.then, label %t23.else
t23.then:
  %v463 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v418
  %v464.raw = load <4 x i32>, ptr addrspace(1) %v463, align 16
  %v464 = bitcast <4 x i32> %v464.raw to <8 x bfloat>
  %v465 = bitcast <8 x bfloat> %v464 to <4 x i32>
  br label %t23.then.end
t23.then.end:
  br label %t23.join
t23.else:
  br label %t23.else.end
t23.else.end:
  br label %t23.join
t23.join:
  %v462 = phi <4 x i32> [%v465, %t23.then.end], [%v265, %t23.else.end]
  %v466 = bitcast <4 x i32> %v462 to <8 x bfloat>
  %v467 = and i1 %v393, %v421
  br i1 %v467, label %t24.then, label %t24.else
t24.then:
  %v469 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v424
  %v470.raw = load <4 x i32>, ptr addrspace(1) %v469, align 16
  %v470 = bitcast <4 x i32> %v470.raw to <8 x bfloat>
  %v471 = bitcast <8 x bfloat> %v470 to <4 x i32>
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
  %v468 = phi <4 x i32> [%v471, %t24.then.end], [%v265, %t24.else.end]
  %v472 = bitcast <4 x i32> %v468 to <8 x bfloat>
  %v473 = and i1 %v393, %v427
  br i1 %v473, label %t25.then, label %t25.else
t25.then:
  %v475 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v430
  %v476.raw = load <4 x i32>, ptr addrspace(1) %v475, align 16
  %v476 = bitcast <4 x i32> %v476.raw to <8 x bfloat>
  %v477 = bitcast <8 x bfloat> %v476 to <4 x i32>
  br label %t25.then.end
t25.then.end:
  br label %t25.join
t25.else:
  br label %t25.else.end
t25.else.end:
  br label %t25.join
t25.join:
  %v474 = phi <4 x i32> [%v477, %t25.then.end], [%v265, %t25.else.end]
  %v478 = bitcast <4 x i32> %v474 to <8 x bfloat>
  %v479 = and i1 %v393, %v433
  br i1 %v479, label %t26.then, label %t26.else
t26.then:
  %v481 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v436
  %v482.raw = load <4 x i32>, ptr addrspace(1) %v481, align 16
  %v482 = bitcast <4 x i32> %v482.raw to <8 x bfloat>
  %v483 = bitcast <8 x bfloat> %v482 to <4 x i32>
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  %v480 = phi <4 x i32> [%v483, %t26.then.end], [%v265, %t26.else.end]
  %v484 = bitcast <4 x i32> %v480 to <8 x bfloat>
  %v485 = and i1 %v393, %v439
  br i1 %v485, label %t27.then, label %t27.else
t27.then:
  %v487 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v442
  %v488.raw = load <4 x i32>, ptr addrspace(1) %v487, align 16
  %v488 = bitcast <4 x i32> %v488.raw to <8 x bfloat>
  %v489 = bitcast <8 x bfloat> %v488 to <4 x i32>
  br label %t27.then.end
t27.then.end:
  br label %t27.join
t27.else:
  br label %t27.else.end
t27.else.end:
  br label %t27.join
t27.join:
  %v486 = phi <4 x i32> [%v489, %t27.then.end], [%v265, %t27.else.end]
  %v490 = bitcast <4 x i32> %v486 to <8 x bfloat>
  %v491 = and i1 %v393, %v445
  br i1 %v491, label %t28.then, label %t28.else
t28.then:
  %v493 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v448
  %v494.raw = load <4 x i32>, ptr addrspace(1) %v493, align 16
  %v494 = bitcast <4 x i32> %v494.raw to <8 x bfloat>
  %v495 = bitcast <8 x bfloat> %v494 to <4 x i32>
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  %v492 = phi <4 x i32> [%v495, %t28.then.end], [%v265, %t28.else.end]
  %v496 = bitcast <4 x i32> %v492 to <8 x bfloat>
  %v497.raw = load i32, ptr addrspace(1) %v399, align 4, !invariant.load !7
  %v497 = bitcast i32 %v497.raw to i32
  %v498 = icmp ult i32 %v497, %arg.keys
  %v499 = and i1 %v498, %v402
  %v500 = sext i32 %v497 to i64
  %v501 = mul i64 %v500, %v195
  %v502 = add i64 %v501, %v320
  %v503 = and i1 %v393, %v499
  br i1 %v503, label %t29.then, label %t29.else
t29.then:
  %v505 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v502
  %v506.raw = load <4 x i32>, ptr addrspace(1) %v505, align 16
  %v506 = bitcast <4 x i32> %v506.raw to <8 x bfloat>
  %v507 = bitcast <8 x bfloat> %v506 to <4 x i32>
  br label %t29.then.end
t29.then.end:
  br label %t29.join
t29.else:
  br label %t29.else.end
t29.else.end:
  br label %t29.join
t29.join:
  %v504 = phi <4 x i32> [%v507, %t29.then.end], [%v265, %t29.else.end]
  %v508 = bitcast <4 x i32> %v504 to <8 x bfloat>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v509 = and i32 %v1, %v47
  %v510 = ashr i32 %v509, %v3
  %v511 = mul i32 %v510, %v39
  %v512 = sub i32 %arg.k, %v355
  %v513 = icmp slt i32 %v510, %v512
  %v514 = sext i32 %v355 to i64
  %v515 = mul i64 %v514, %v5
  %v516 = add i64 %v185, %v515
  %v517 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v516
  %v518 = sub i32 %v512, %v15
  %v519 = icmp slt i32 %v510, %v518
  %v520 = add i32 %v511, %v39
  %v521 = sub i32 %v512, %v3
  %v522 = icmp slt i32 %v510, %v521
  %v523 = add i32 %v511, %v48
  %v524 = sub i32 %v512, %v12
  %v525 = icmp slt i32 %v510, %v524
  %v526 = add i32 %v511, %v49
  %v527 = select i1 %v115, i32 %v30, i32 %v10
  %v528.wide = zext i32 %v527 to i128
  %v528.size = trunc i128 %v528.wide to i32
  %v528 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v517, i16 0, i32 %v528.size, i32 159744)
  %v529 = select i1 %v513, i32 %v511, i32 %v50
  %v530.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v528, i32 %v529, i32 0, i32 0)
  %v530 = bitcast i32 %v530.raw to i32
  %v531 = and i1 %v115, %v513
  %v532 = select i1 %v531, i32 %v530, i32 %v51
  %v533 = select i1 %v519, i32 %v520, i32 %v50
  %v534.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v528, i32 %v533, i32 0, i32 0)
  %v534 = bitcast i32 %v534.raw to i32
  %v535 = and i1 %v115, %v519
  %v536 = select i1 %v535, i32 %v534, i32 %v51
  %v537 = select i1 %v522, i32 %v523, i32 %v50
  %v538.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v528, i32 %v537, i32 0, i32 0)
  %v538 = bitcast i32 %v538.raw to i32
  %v539 = and i1 %v115, %v522
  %v540 = select i1 %v539, i32 %v538, i32 %v51
  %v541 = select i1 %v525, i32 %v526, i32 %v50
  %v542.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v528, i32 %v541, i32 0, i32 0)
  %v542 = bitcast i32 %v542.raw to i32
  %v543 = and i1 %v115, %v525
  %v544 = select i1 %v543, i32 %v542, i32 %v51
  %v545 = and i32 %v1, %v48
  %v546 = shl i32 %v545, %v15
  %v547 = xor i32 %v113, %v546
  %v548 = shl i32 %v545, %v3
  %v549 = xor i32 %v547, %v548
  %v550 = and i32 %v1, %v39
  %v551 = shl i32 %v550, %v12
  %v552 = xor i32 %v549, %v551
  %v553 = and i32 %v1, %v52
  %v554 = shl i32 %v553, %v53
  %v555 = xor i32 %v552, %v554
  %v556 = shl i32 %v111, %v36
  %v557 = xor i32 %v555, %v556
  %v558.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v557
  %v558.raw = load <4 x i32>, ptr addrspace(3) %v558.at, align 16, !alias.scope !5, !noalias !6
  %v558 = bitcast <4 x i32> %v558.raw to <8 x bfloat>
  %v559.a = bitcast <8 x bfloat> %v558 to <8 x bfloat>
  %v559.b = bitcast <8 x bfloat> %v147 to <8 x bfloat>
  %v559 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v559.a, <8 x bfloat> %v559.b, <4 x float> %v85, i32 0, i32 0, i32 0)
  %v560 = xor i32 %v557, %v0
  %v561.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v560
  %v561.raw = load <4 x i32>, ptr addrspace(3) %v561.at, align 16, !alias.scope !5, !noalias !6
  %v561 = bitcast <4 x i32> %v561.raw to <8 x bfloat>
  %v562.a = bitcast <8 x bfloat> %v561 to <8 x bfloat>
  %v562.b = bitcast <8 x bfloat> %v148 to <8 x bfloat>
  %v562 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v562.a, <8 x bfloat> %v562.b, <4 x float> %v559, i32 0, i32 0, i32 0)
  %v563 = add i32 %v557, %v40
  %v564.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v563
  %v564.raw = load <4 x i32>, ptr addrspace(3) %v564.at, align 16, !alias.scope !5, !noalias !6
  %v564 = bitcast <4 x i32> %v564.raw to <8 x bfloat>
  %v565.a = bitcast <8 x bfloat> %v564 to <8 x bfloat>
  %v565.b = bitcast <8 x bfloat> %v149 to <8 x bfloat>
  %v565 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v565.a, <8 x bfloat> %v565.b, <4 x float> %v562, i32 0, i32 0, i32 0)
  %v566 = add i32 %v560, %v40
  %v567.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v566
  %v567.raw = load <4 x i32>, ptr addrspace(3) %v567.at, align 16, !alias.scope !5, !noalias !6
  %v567 = bitcast <4 x i32> %v567.raw to <8 x bfloat>
  %v568.a = bitcast <8 x bfloat> %v567 to <8 x bfloat>
  %v568.b = bitcast <8 x bfloat> %v150 to <8 x bfloat>
  %v568 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v568.a, <8 x bfloat> %v568.b, <4 x float> %v565, i32 0, i32 0, i32 0)
  %v569 = add i32 %v557, %v41
  %v570.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v569
  %v570.raw = load <4 x i32>, ptr addrspace(3) %v570.at, align 16, !alias.scope !5, !noalias !6
  %v570 = bitcast <4 x i32> %v570.raw to <8 x bfloat>
  %v571.a = bitcast <8 x bfloat> %v570 to <8 x bfloat>
  %v571.b = bitcast <8 x bfloat> %v151 to <8 x bfloat>
  %v571 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v571.a, <8 x bfloat> %v571.b, <4 x float> %v568, i32 0, i32 0, i32 0)
  %v572 = add i32 %v560, %v41
  %v573.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v572
  %v573.raw = load <4 x i32>, ptr addrspace(3) %v573.at, align 16, !alias.scope !5, !noalias !6
  %v573 = bitcast <4 x i32> %v573.raw to <8 x bfloat>
  %v574.a = bitcast <8 x bfloat> %v573 to <8 x bfloat>
  %v574.b = bitcast <8 x bfloat> %v152 to <8 x bfloat>
  %v574 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v574.a, <8 x bfloat> %v574.b, <4 x float> %v571, i32 0, i32 0, i32 0)
  %v575 = add i32 %v557, %v42
  %v576.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v575
  %v576.raw = load <4 x i32>, ptr addrspace(3) %v576.at, align 16, !alias.scope !5, !noalias !6
  %v576 = bitcast <4 x i32> %v576.raw to <8 x bfloat>
  %v577.a = bitcast <8 x bfloat> %v576 to <8 x bfloat>
  %v577.b = bitcast <8 x bfloat> %v153 to <8 x bfloat>
  %v577 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v577.a, <8 x bfloat> %v577.b, <4 x float> %v574, i32 0, i32 0, i32 0)
  %v578 = add i32 %v560, %v42
  %v579.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v578
  %v579.raw = load <4 x i32>, ptr addrspace(3) %v579.at, align 16, !alias.scope !5, !noalias !6
  %v579 = bitcast <4 x i32> %v579.raw to <8 x bfloat>
  %v580.a = bitcast <8 x bfloat> %v579 to <8 x bfloat>
  %v580.b = bitcast <8 x bfloat> %v154 to <8 x bfloat>
  %v580 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v580.a, <8 x bfloat> %v580.b, <4 x float> %v577, i32 0, i32 0, i32 0)
  %v581 = add i32 %v557, %v43
  %v582.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v581
  %v582.raw = load <4 x i32>, ptr addrspace(3) %v582.at, align 16, !alias.scope !5, !noalias !6
  %v582 = bitcast <4 x i32> %v582.raw to <8 x bfloat>
  %v583.a = bitcast <8 x bfloat> %v582 to <8 x bfloat>
  %v583.b = bitcast <8 x bfloat> %v155 to <8 x bfloat>
  %v583 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v583.a, <8 x bfloat> %v583.b, <4 x float> %v580, i32 0, i32 0, i32 0)
  %v584 = add i32 %v560, %v43
  %v585.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v584
  %v585.raw = load <4 x i32>, ptr addrspace(3) %v585.at, align 16, !alias.scope !5, !noalias !6
  %v585 = bitcast <4 x i32> %v585.raw to <8 x bfloat>
  %v586.a = bitcast <8 x bfloat> %v585 to <8 x bfloat>
  %v586.b = bitcast <8 x bfloat> %v156 to <8 x bfloat>
  %v586 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v586.a, <8 x bfloat> %v586.b, <4 x float> %v583, i32 0, i32 0, i32 0)
  %v587 = add i32 %v557, %v44
  %v588.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v587
  %v588.raw = load <4 x i32>, ptr addrspace(3) %v588.at, align 16, !alias.scope !5, !noalias !6
  %v588 = bitcast <4 x i32> %v588.raw to <8 x bfloat>
  %v589.a = bitcast <8 x bfloat> %v588 to <8 x bfloat>
  %v589.b = bitcast <8 x bfloat> %v157 to <8 x bfloat>
  %v589 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v589.a, <8 x bfloat> %v589.b, <4 x float> %v586, i32 0, i32 0, i32 0)
  %v590 = add i32 %v560, %v44
  %v591.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v590
  %v591.raw = load <4 x i32>, ptr addrspace(3) %v591.at, align 16, !alias.scope !5, !noalias !6
  %v591 = bitcast <4 x i32> %v591.raw to <8 x bfloat>
  %v592.a = bitcast <8 x bfloat> %v591 to <8 x bfloat>
  %v592.b = bitcast <8 x bfloat> %v158 to <8 x bfloat>
  %v592 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v592.a, <8 x bfloat> %v592.b, <4 x float> %v589, i32 0, i32 0, i32 0)
  %v593 = add i32 %v557, %v45
  %v594.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v593
  %v594.raw = load <4 x i32>, ptr addrspace(3) %v594.at, align 16, !alias.scope !5, !noalias !6
  %v594 = bitcast <4 x i32> %v594.raw to <8 x bfloat>
  %v595.a = bitcast <8 x bfloat> %v594 to <8 x bfloat>
  %v595.b = bitcast <8 x bfloat> %v159 to <8 x bfloat>
  %v595 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v595.a, <8 x bfloat> %v595.b, <4 x float> %v592, i32 0, i32 0, i32 0)
  %v596 = add i32 %v560, %v45
  %v597.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v596
  %v597.raw = load <4 x i32>, ptr addrspace(3) %v597.at, align 16, !alias.scope !5, !noalias !6
  %v597 = bitcast <4 x i32> %v597.raw to <8 x bfloat>
  %v598.a = bitcast <8 x bfloat> %v597 to <8 x bfloat>
  %v598.b = bitcast <8 x bfloat> %v160 to <8 x bfloat>
  %v598 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v598.a, <8 x bfloat> %v598.b, <4 x float> %v595, i32 0, i32 0, i32 0)
  %v599 = add i32 %v557, %v46
  %v600.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v599
  %v600.raw = load <4 x i32>, ptr addrspace(3) %v600.at, align 16, !alias.scope !5, !noalias !6
  %v600 = bitcast <4 x i32> %v600.raw to <8 x bfloat>
  %v601.a = bitcast <8 x bfloat> %v600 to <8 x bfloat>
  %v601.b = bitcast <8 x bfloat> %v161 to <8 x bfloat>
  %v601 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v601.a, <8 x bfloat> %v601.b, <4 x float> %v598, i32 0, i32 0, i32 0)
  %v602 = add i32 %v560, %v46
  %v603.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v602
  %v603.raw = load <4 x i32>, ptr addrspace(3) %v603.at, align 16, !alias.scope !5, !noalias !6
  %v603 = bitcast <4 x i32> %v603.raw to <8 x bfloat>
  %v604.a = bitcast <8 x bfloat> %v603 to <8 x bfloat>
  %v604.b = bitcast <8 x bfloat> %v162 to <8 x bfloat>
  %v604 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v604.a, <8 x bfloat> %v604.b, <4 x float> %v601, i32 0, i32 0, i32 0)
  %v605.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v557
  %v605.raw = load <4 x i32>, ptr addrspace(3) %v605.at, align 16, !alias.scope !5, !noalias !6
  %v605 = bitcast <4 x i32> %v605.raw to <8 x bfloat>
  %v606.a = bitcast <8 x bfloat> %v605 to <8 x bfloat>
  %v606.b = bitcast <8 x bfloat> %v166 to <8 x bfloat>
  %v606 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v606.a, <8 x bfloat> %v606.b, <4 x float> %v604, i32 0, i32 0, i32 0)
  %v607.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v560
  %v607.raw = load <4 x i32>, ptr addrspace(3) %v607.at, align 16, !alias.scope !5, !noalias !6
  %v607 = bitcast <4 x i32> %v607.raw to <8 x bfloat>
  %v608.a = bitcast <8 x bfloat> %v607 to <8 x bfloat>
  %v608.b = bitcast <8 x bfloat> %v167 to <8 x bfloat>
  %v608 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v608.a, <8 x bfloat> %v608.b, <4 x float> %v606, i32 0, i32 0, i32 0)
  %v609 = fcmp olt float %arg.scale, %v8
  %v610 = or i1 %v54, %v609
  br i1 %v610, label %t32.then, label %t32.else
t32.then:
  %v612.p0 = insertelement <4 x i32> poison, i32 %v532, i32 0
  %v612.p1 = insertelement <4 x i32> %v612.p0, i32 %v536, i32 1
  %v612.p2 = insertelement <4 x i32> %v612.p1, i32 %v540, i32 2
  %v612 = insertelement <4 x i32> %v612.p2, i32 %v544, i32 3
  %v613.one = insertelement <4 x i32> poison, i32 %arg.keys, i32 0
  %v613 = shufflevector <4 x i32> %v613.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v614 = icmp ult <4 x i32> %v612, %v613
  %v615 = select i1 %v609, float %v55, float %v56
  %v616.one = insertelement <4 x float> poison, float %v615, i32 0
  %v616 = shufflevector <4 x float> %v616.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v617 = fmul <4 x float> %v608, %v616
  %v618.one = insertelement <4 x float> poison, float %v57, i32 0
  %v618 = shufflevector <4 x float> %v618.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v619 = select <4 x i1> %v614, <4 x float> %v617, <4 x float> %v618
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v611 = phi <4 x float> [%v619, %t32.then.end], [%v608, %t32.else.end]
  %v620 = shufflevector <4 x float> %v611, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v621 = shufflevector <4 x float> %v611, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v622 = call <2 x float> @llvm.maxnum(<2 x float> %v620, <2 x float> %v621)
  %v623 = extractelement <2 x float> %v622, i32 0
  %v624 = extractelement <2 x float> %v622, i32 1
  %v625 = call float @llvm.maxnum(float %v623, float %v624)
  %v626 = bitcast float %v625 to i32
  %v627 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v626, i32 16415)
  %v628 = bitcast i32 %v627 to float
  %v629 = call float @llvm.maxnum(float %v625, float %v628)
  %v630 = bitcast float %v629 to i32
  %v631.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v631.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v631.low)
  %v631.own = shl i32 %v631.lane, 2
  %v631.other = xor i32 %v631.own, 128
  %v631 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v631.other, i32 %v630)
  %v632 = bitcast i32 %v631 to float
  %v633 = call float @llvm.maxnum(float %v629, float %v632)
  %v634 = icmp eq i32 %v113, %v10
  br i1 %v634, label %t33.then, label %t33.else
t33.then:
  %v635 = ashr i32 %v170, %v39
  %v636 = xor i32 %v635, %v109
  %v637 = shl i32 %v111, %v12
  %v638 = xor i32 %v636, %v637
  %t34.at = getelementptr inbounds i8, ptr addrspace(3) %v58, i32 %v638
  %t34.raw = bitcast float %v633 to i32
  store i32 %t34.raw, ptr addrspace(3) %t34.at, align 4
  br label %t33.then.end
t33.then.end:
  br label %t33.join
t33.else:
  br label %t33.else.end
t33.else.end:
  br label %t33.join
t33.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v639 = shl i32 %v111, %v12
  %v640 = xor i32 %v109, %v639
  %v641.at = getelementptr inbounds i8, ptr addrspace(3) %v58, i32 %v640
  %v641.raw = load <2 x i32>, ptr addrspace(3) %v641.at, align 8, !alias.scope !5, !noalias !6
  %v641 = bitcast <2 x i32> %v641.raw to <2 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v642 = extractelement <2 x float> %v641, i32 0
  %v643 = extractelement <2 x float> %v641, i32 1
  %v644 = call float @llvm.maxnum(float %v642, float %v643)
  %v645 = call float @llvm.maxnum(float %v372, float %v644)
  %v646 = fsub float %v372, %v645
  %v647 = fmul float %v646, %v84
  %v648 = call float @llvm.amdgcn.exp2(float %v647)
  %v649 = fneg float %v84
  %v650 = fmul float %v645, %v649
  %v651 = call float @llvm.fabs(float %v650)
  %v652 = fcmp ogt float %v651, %v59
  br i1 %v652, label %t37.then, label %t37.else
t37.then:
  %v655 = select i1 %v652, float %v645, float %v8
  %v656.one = insertelement <4 x float> poison, float %v655, i32 0
  %v656 = shufflevector <4 x float> %v656.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v657 = fsub <4 x float> %v611, %v656
  %v658 = select i1 %v652, float %v8, float %v650
  br label %t37.then.end
t37.then.end:
  br label %t37.join
t37.else:
  br label %t37.else.end
t37.else.end:
  br label %t37.join
t37.join:
  %v653 = phi <4 x float> [%v657, %t37.then.end], [%v611, %t37.else.end]
  %v654 = phi float [%v658, %t37.then.end], [%v650, %t37.else.end]
  %v659 = fmul float %v373, %v648
  %v660 = shufflevector <4 x float> %v356, <4 x float> %v357, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v661 = shufflevector <4 x float> %v358, <4 x float> %v359, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v662 = shufflevector <4 x float> %v360, <4 x float> %v361, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v663 = shufflevector <4 x float> %v362, <4 x float> %v363, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v664 = shufflevector <4 x float> %v364, <4 x float> %v365, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v665 = shufflevector <4 x float> %v366, <4 x float> %v367, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v666 = shufflevector <4 x float> %v368, <4 x float> %v369, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v667 = shufflevector <4 x float> %v370, <4 x float> %v371, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v668.one = insertelement <8 x float> poison, float %v648, i32 0
  %v668 = shufflevector <8 x float> %v668.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v669 = fmul <8 x float> %v660, %v668
  %v670 = fmul <8 x float> %v661, %v668
  %v671 = fmul <8 x float> %v662, %v668
  %v672 = fmul <8 x float> %v663, %v668
  %v673 = fmul <8 x float> %v664, %v668
  %v674 = fmul <8 x float> %v665, %v668
  %v675 = fmul <8 x float> %v666, %v668
  %v676 = fmul <8 x float> %v667, %v668
  %v677 = shufflevector <8 x float> %v669, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v678 = shufflevector <8 x float> %v669, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v679 = shufflevector <8 x float> %v670, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v680 = shufflevector <8 x float> %v670, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v681 = shufflevector <8 x float> %v671, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v682 = shufflevector <8 x float> %v671, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v683 = shufflevector <8 x float> %v672, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v684 = shufflevector <8 x float> %v672, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v685 = shufflevector <8 x float> %v673, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v686 = shufflevector <8 x float> %v673, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v687 = shufflevector <8 x float> %v674, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v688 = shufflevector <8 x float> %v674, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v689 = shufflevector <8 x float> %v675, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v690 = shufflevector <8 x float> %v675, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v691 = shufflevector <8 x float> %v676, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v692 = shufflevector <8 x float> %v676, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v693.one = insertelement <4 x float> poison, float %v654, i32 0
  %v693 = shufflevector <4 x float> %v693.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v694.one = insertelement <4 x float> poison, float %v84, i32 0
  %v694 = shufflevector <4 x float> %v694.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v695 = call <4 x float> @llvm.fma(<4 x float> %v653, <4 x float> %v694, <4 x float> %v693)
  %v696.l0.o0 = extractelement <4 x float> %v695, i32 0
  %v696.l0 = call float @llvm.amdgcn.exp2(float %v696.l0.o0)
  %v696.l1.o0 = extractelement <4 x float> %v695, i32 1
  %v696.l1 = call float @llvm.amdgcn.exp2(float %v696.l1.o0)
  %v696.l2.o0 = extractelement <4 x float> %v695, i32 2
  %v696.l2 = call float @llvm.amdgcn.exp2(float %v696.l2.o0)
  %v696.l3.o0 = extractelement <4 x float> %v695, i32 3
  %v696.l3 = call float @llvm.amdgcn.exp2(float %v696.l3.o0)
  %v696.p0 = insertelement <4 x float> poison, float %v696.l0, i32 0
  %v696.p1 = insertelement <4 x float> %v696.p0, float %v696.l1, i32 1
  %v696.p2 = insertelement <4 x float> %v696.p1, float %v696.l2, i32 2
  %v696 = insertelement <4 x float> %v696.p2, float %v696.l3, i32 3
  %v697 = shufflevector <4 x float> %v696, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v698 = shufflevector <4 x float> %v696, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v699 = fadd <2 x float> %v697, %v698
  %v700 = extractelement <2 x float> %v699, i32 0
  %v701 = extractelement <2 x float> %v699, i32 1
  %v702 = fadd float %v700, %v701
  %v703 = fadd float %v659, %v702
  %v704 = fptrunc <4 x float> %v696 to <4 x bfloat>
  %v705 = ashr i32 %v509, %v15
  %v706 = and i32 %v1, %v49
  %v707 = shl i32 %v706, %v3
  %v708 = xor i32 %v705, %v707
  %v709 = shl i32 %v109, %v12
  %v710 = xor i32 %v708, %v709
  %v711 = shl i32 %v111, %v61
  %v712 = xor i32 %v710, %v711
  %t38.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v712
  %t38.raw = bitcast <4 x bfloat> %v704 to <2 x i32>
  store <2 x i32> %t38.raw, ptr addrspace(3) %t38.at, align 8
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v713 = xor i32 %v113, %v707
  %v714 = xor i32 %v713, %v709
  %v715 = xor i32 %v714, %v711
  %v716.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v715
  %v716.raw = load <4 x i32>, ptr addrspace(3) %v716.at, align 16, !alias.scope !5, !noalias !6
  %v716 = bitcast <4 x i32> %v716.raw to <8 x bfloat>
  %v717 = xor i32 %v177, %v178
  %v718 = and i32 %v1, %v62
  %v719 = shl i32 %v718, %v12
  %v720 = xor i32 %v717, %v719
  %v721 = shl i32 %v706, %v53
  %v722 = xor i32 %v720, %v721
  %v723 = shl i32 %v113, %v61
  %v724 = xor i32 %v722, %v723
  %v725 = shl i32 %v170, %v48
  %v726 = xor i32 %v724, %v725
  %v727.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v726
  %v727.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v727.at), !alias.scope !5, !noalias !6
  %v727 = bitcast <4 x i16> %v727.raw to <4 x bfloat>
  %v728 = xor i32 %v726, %v4
  %v729 = add i32 %v728, %v22
  %v730.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v729
  %v730.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v730.at), !alias.scope !5, !noalias !6
  %v730 = bitcast <4 x i16> %v730.raw to <4 x bfloat>
  %v731.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v728
  %v731.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v731.at), !alias.scope !5, !noalias !6
  %v731 = bitcast <4 x i16> %v731.raw to <4 x bfloat>
  %v732 = add i32 %v726, %v22
  %v733.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v732
  %v733.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v733.at), !alias.scope !5, !noalias !6
  %v733 = bitcast <4 x i16> %v733.raw to <4 x bfloat>
  %v734 = xor i32 %v726, %v0
  %v735.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v734
  %v735.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v735.at), !alias.scope !5, !noalias !6
  %v735 = bitcast <4 x i16> %v735.raw to <4 x bfloat>
  %v736 = xor i32 %v726, %v63
  %v737 = add i32 %v736, %v22
  %v738.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v737
  %v738.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v738.at), !alias.scope !5, !noalias !6
  %v738 = bitcast <4 x i16> %v738.raw to <4 x bfloat>
  %v739.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v736
  %v739.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v739.at), !alias.scope !5, !noalias !6
  %v739 = bitcast <4 x i16> %v739.raw to <4 x bfloat>
  %v740 = add i32 %v734, %v22
  %v741.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v740
  %v741.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v741.at), !alias.scope !5, !noalias !6
  %v741 = bitcast <4 x i16> %v741.raw to <4 x bfloat>
  %v742 = add i32 %v726, %v40
  %v743.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v742
  %v743.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v743.at), !alias.scope !5, !noalias !6
  %v743 = bitcast <4 x i16> %v743.raw to <4 x bfloat>
  %v744 = add i32 %v728, %v64
  %v745.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v744
  %v745.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v745.at), !alias.scope !5, !noalias !6
  %v745 = bitcast <4 x i16> %v745.raw to <4 x bfloat>
  %v746 = add i32 %v728, %v40
  %v747.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v746
  %v747.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v747.at), !alias.scope !5, !noalias !6
  %v747 = bitcast <4 x i16> %v747.raw to <4 x bfloat>
  %v748 = add i32 %v726, %v64
  %v749.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v748
  %v749.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v749.at), !alias.scope !5, !noalias !6
  %v749 = bitcast <4 x i16> %v749.raw to <4 x bfloat>
  %v750 = add i32 %v734, %v40
  %v751.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v750
  %v751.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v751.at), !alias.scope !5, !noalias !6
  %v751 = bitcast <4 x i16> %v751.raw to <4 x bfloat>
  %v752 = add i32 %v736, %v64
  %v753.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v752
  %v753.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v753.at), !alias.scope !5, !noalias !6
  %v753 = bitcast <4 x i16> %v753.raw to <4 x bfloat>
  %v754 = add i32 %v736, %v40
  %v755.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v754
  %v755.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v755.at), !alias.scope !5, !noalias !6
  %v755 = bitcast <4 x i16> %v755.raw to <4 x bfloat>
  %v756 = add i32 %v734, %v64
  %v757.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v756
  %v757.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v757.at), !alias.scope !5, !noalias !6
  %v757 = bitcast <4 x i16> %v757.raw to <4 x bfloat>
  %v758 = add i32 %v726, %v41
  %v759.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v758
  %v759.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v759.at), !alias.scope !5, !noalias !6
  %v759 = bitcast <4 x i16> %v759.raw to <4 x bfloat>
  %v760 = add i32 %v728, %v65
  %v761.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v760
  %v761.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v761.at), !alias.scope !5, !noalias !6
  %v761 = bitcast <4 x i16> %v761.raw to <4 x bfloat>
  %v762 = add i32 %v728, %v41
  %v763.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v762
  %v763.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v763.at), !alias.scope !5, !noalias !6
  %v763 = bitcast <4 x i16> %v763.raw to <4 x bfloat>
  %v764 = add i32 %v726, %v65
  %v765.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v764
  %v765.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v765.at), !alias.scope !5, !noalias !6
  %v765 = bitcast <4 x i16> %v765.raw to <4 x bfloat>
  %v766 = add i32 %v734, %v41
  %v767.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v766
  %v767.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v767.at), !alias.scope !5, !noalias !6
  %v767 = bitcast <4 x i16> %v767.raw to <4 x bfloat>
  %v768 = add i32 %v736, %v65
  %v769.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v768
  %v769.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v769.at), !alias.scope !5, !noalias !6
  %v769 = bitcast <4 x i16> %v769.raw to <4 x bfloat>
  %v770 = add i32 %v736, %v41
  %v771.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v770
  %v771.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v771.at), !alias.scope !5, !noalias !6
  %v771 = bitcast <4 x i16> %v771.raw to <4 x bfloat>
  %v772 = add i32 %v734, %v65
  %v773.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v772
  %v773.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v773.at), !alias.scope !5, !noalias !6
  %v773 = bitcast <4 x i16> %v773.raw to <4 x bfloat>
  %v774 = add i32 %v726, %v42
  %v775.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v774
  %v775.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v775.at), !alias.scope !5, !noalias !6
  %v775 = bitcast <4 x i16> %v775.raw to <4 x bfloat>
  %v776 = add i32 %v728, %v66
  %v777.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v776
  %v777.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v777.at), !alias.scope !5, !noalias !6
  %v777 = bitcast <4 x i16> %v777.raw to <4 x bfloat>
  %v778 = add i32 %v728, %v42
  %v779.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v778
  %v779.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v779.at), !alias.scope !5, !noalias !6
  %v779 = bitcast <4 x i16> %v779.raw to <4 x bfloat>
  %v780 = add i32 %v726, %v66
  %v781.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v780
  %v781.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v781.at), !alias.scope !5, !noalias !6
  %v781 = bitcast <4 x i16> %v781.raw to <4 x bfloat>
  %v782 = add i32 %v734, %v42
  %v783.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v782
  %v783.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v783.at), !alias.scope !5, !noalias !6
  %v783 = bitcast <4 x i16> %v783.raw to <4 x bfloat>
  %v784 = add i32 %v736, %v66
  %v785.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v784
  %v785.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v785.at), !alias.scope !5, !noalias !6
  %v785 = bitcast <4 x i16> %v785.raw to <4 x bfloat>
  %v786 = add i32 %v736, %v42
  %v787.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v786
  %v787.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v787.at), !alias.scope !5, !noalias !6
  %v787 = bitcast <4 x i16> %v787.raw to <4 x bfloat>
  %v788 = add i32 %v734, %v66
  %v789.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v788
  %v789.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v789.at), !alias.scope !5, !noalias !6
  %v789 = bitcast <4 x i16> %v789.raw to <4 x bfloat>
  %v790 = shufflevector <4 x bfloat> %v727, <4 x bfloat> %v730, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v791 = shufflevector <4 x bfloat> %v731, <4 x bfloat> %v733, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v792 = shufflevector <4 x bfloat> %v735, <4 x bfloat> %v738, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v793 = shufflevector <4 x bfloat> %v739, <4 x bfloat> %v741, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v794 = shufflevector <4 x bfloat> %v743, <4 x bfloat> %v745, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v795 = shufflevector <4 x bfloat> %v747, <4 x bfloat> %v749, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v796 = shufflevector <4 x bfloat> %v751, <4 x bfloat> %v753, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v797 = shufflevector <4 x bfloat> %v755, <4 x bfloat> %v757, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v798 = shufflevector <4 x bfloat> %v759, <4 x bfloat> %v761, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v799 = shufflevector <4 x bfloat> %v763, <4 x bfloat> %v765, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v800 = shufflevector <4 x bfloat> %v767, <4 x bfloat> %v769, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v801 = shufflevector <4 x bfloat> %v771, <4 x bfloat> %v773, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v802 = shufflevector <4 x bfloat> %v775, <4 x bfloat> %v777, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v803 = shufflevector <4 x bfloat> %v779, <4 x bfloat> %v781, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v804 = shufflevector <4 x bfloat> %v783, <4 x bfloat> %v785, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v805 = shufflevector <4 x bfloat> %v787, <4 x bfloat> %v789, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v806.a = bitcast <8 x bfloat> %v790 to <8 x bfloat>
  %v806.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v806 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v806.a, <8 x bfloat> %v806.b, <4 x float> %v677, i32 0, i32 0, i32 0)
  %v807.a = bitcast <8 x bfloat> %v791 to <8 x bfloat>
  %v807.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v807 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v807.a, <8 x bfloat> %v807.b, <4 x float> %v678, i32 0, i32 0, i32 0)
  %v808.a = bitcast <8 x bfloat> %v792 to <8 x bfloat>
  %v808.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v808 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v808.a, <8 x bfloat> %v808.b, <4 x float> %v679, i32 0, i32 0, i32 0)
  %v809.a = bitcast <8 x bfloat> %v793 to <8 x bfloat>
  %v809.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v809 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v809.a, <8 x bfloat> %v809.b, <4 x float> %v680, i32 0, i32 0, i32 0)
  %v810.a = bitcast <8 x bfloat> %v794 to <8 x bfloat>
  %v810.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v810 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v810.a, <8 x bfloat> %v810.b, <4 x float> %v681, i32 0, i32 0, i32 0)
  %v811.a = bitcast <8 x bfloat> %v795 to <8 x bfloat>
  %v811.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v811 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v811.a, <8 x bfloat> %v811.b, <4 x float> %v682, i32 0, i32 0, i32 0)
  %v812.a = bitcast <8 x bfloat> %v796 to <8 x bfloat>
  %v812.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v812 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v812.a, <8 x bfloat> %v812.b, <4 x float> %v683, i32 0, i32 0, i32 0)
  %v813.a = bitcast <8 x bfloat> %v797 to <8 x bfloat>
  %v813.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v813 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v813.a, <8 x bfloat> %v813.b, <4 x float> %v684, i32 0, i32 0, i32 0)
  %v814.a = bitcast <8 x bfloat> %v798 to <8 x bfloat>
  %v814.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v814 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v814.a, <8 x bfloat> %v814.b, <4 x float> %v685, i32 0, i32 0, i32 0)
  %v815.a = bitcast <8 x bfloat> %v799 to <8 x bfloat>
  %v815.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v815 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v815.a, <8 x bfloat> %v815.b, <4 x float> %v686, i32 0, i32 0, i32 0)
  %v816.a = bitcast <8 x bfloat> %v800 to <8 x bfloat>
  %v816.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v816 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v816.a, <8 x bfloat> %v816.b, <4 x float> %v687, i32 0, i32 0, i32 0)
  %v817.a = bitcast <8 x bfloat> %v801 to <8 x bfloat>
  %v817.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v817 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v817.a, <8 x bfloat> %v817.b, <4 x float> %v688, i32 0, i32 0, i32 0)
  %v818.a = bitcast <8 x bfloat> %v802 to <8 x bfloat>
  %v818.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v818 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v818.a, <8 x bfloat> %v818.b, <4 x float> %v689, i32 0, i32 0, i32 0)
  %v819.a = bitcast <8 x bfloat> %v803 to <8 x bfloat>
  %v819.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v819 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v819.a, <8 x bfloat> %v819.b, <4 x float> %v690, i32 0, i32 0, i32 0)
  %v820.a = bitcast <8 x bfloat> %v804 to <8 x bfloat>
  %v820.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v820 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v820.a, <8 x bfloat> %v820.b, <4 x float> %v691, i32 0, i32 0, i32 0)
  %v821.a = bitcast <8 x bfloat> %v805 to <8 x bfloat>
  %v821.b = bitcast <8 x bfloat> %v716 to <8 x bfloat>
  %v821 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v821.a, <8 x bfloat> %v821.b, <4 x float> %v692, i32 0, i32 0, i32 0)
  br label %t10.latch
t10.latch:
  %t10.next = add nsw i32 %v355, %v4
  br label %t10.head, !llvm.loop !12
t10.exit:
  %v328 = phi <4 x float> [%v356, %t10.head]
  %v329 = phi <4 x float> [%v357, %t10.head]
  %v330 = phi <4 x float> [%v358, %t10.head]
  %v331 = phi <4 x float> [%v359, %t10.head]
  %v332 = phi <4 x float> [%v360, %t10.head]
  %v333 = phi <4 x float> [%v361, %t10.head]
  %v334 = phi <4 x float> [%v362, %t10.head]
  %v335 = phi <4 x float> [%v363, %t10.head]
  %v336 = phi <4 x float> [%v364, %t10.head]
  %v337 = phi <4 x float> [%v365, %t10.head]
  %v338 = phi <4 x float> [%v366, %t10.head]
  %v339 = phi <4 x float> [%v367, %t10.head]
  %v340 = phi <4 x float> [%v368, %t10.head]
  %v341 = phi <4 x float> [%v369, %t10.head]
  %v342 = phi <4 x float> [%v370, %t10.head]
  %v343 = phi <4 x float> [%v371, %t10.head]
  %v344 = phi float [%v372, %t10.head]
  %v345 = phi float [%v373, %t10.head]
  %v346 = phi <8 x bfloat> [%v374, %t10.head]
  %v347 = phi <8 x bfloat> [%v375, %t10.head]
  %v348 = phi <8 x bfloat> [%v376, %t10.head]
  %v349 = phi <8 x bfloat> [%v377, %t10.head]
  %v350 = phi <8 x bfloat> [%v378, %t10.head]
  %v351 = phi <8 x bfloat> [%v379, %t10.head]
  %v352 = phi <8 x bfloat> [%v380, %t10.head]
  %v353 = phi <8 x bfloat> [%v381, %t10.head]
  %v354 = phi <8 x bfloat> [%v382, %t10.head]
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v92 = phi <4 x float> [%v328, %t0.then.end], [%v85, %t0.else.end]
  %v93 = phi <4 x float> [%v329, %t0.then.end], [%v85, %t0.else.end]
  %v94 = phi <4 x float> [%v330, %t0.then.end], [%v85, %t0.else.end]
  %v95 = phi <4 x float> [%v331, %t0.then.end], [%v85, %t0.else.end]
  %v96 = phi <4 x float> [%v332, %t0.then.end], [%v85, %t0.else.end]
  %v97 = phi <4 x float> [%v333, %t0.then.end], [%v85, %t0.else.end]
  %v98 = phi <4 x float> [%v334, %t0.then.end], [%v85, %t0.else.end]
  %v99 = phi <4 x float> [%v335, %t0.then.end], [%v85, %t0.else.end]
  %v100 = phi <4 x float> [%v336, %t0.then.end], [%v85, %t0.else.end]
  %v101 = phi <4 x float> [%v337, %t0.then.end], [%v85, %t0.else.end]
  %v102 = phi <4 x float> [%v338, %t0.then.end], [%v85, %t0.else.end]
  %v103 = phi <4 x float> [%v339, %t0.then.end], [%v85, %t0.else.end]
  %v104 = phi <4 x float> [%v340, %t0.then.end], [%v85, %t0.else.end]
  %v105 = phi <4 x float> [%v341, %t0.then.end], [%v85, %t0.else.end]
  %v106 = phi <4 x float> [%v342, %t0.then.end], [%v85, %t0.else.end]
  %v107 = phi <4 x float> [%v343, %t0.then.end], [%v85, %t0.else.end]
  %v108 = phi float [%v345, %t0.then.end], [%v90, %t0.else.end]
  %v822 = bitcast float %v108 to i32
  %v823 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v822, i32 16415)
  %v824 = bitcast i32 %v823 to float
  %v825 = fadd float %v108, %v824
  %v826 = bitcast float %v825 to i32
  %v827.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v827.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v827.low)
  %v827.own = shl i32 %v827.lane, 2
  %v827.other = xor i32 %v827.own, 128
  %v827 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v827.other, i32 %v826)
  %v828 = bitcast i32 %v827 to float
  %v829 = fadd float %v825, %v828
  %v830 = and i32 %v1, %v14
  %v831 = icmp eq i32 %v830, %v10
  br i1 %v831, label %t41.then, label %t41.else
t41.then:
  %v832 = and i32 %v1, %v0
  %v833 = ashr i32 %v832, %v39
  %v834 = and i32 %v1, %v11
  %v835 = xor i32 %v833, %v834
  %v836 = and i32 %v1, %v13
  %v837 = shl i32 %v836, %v12
  %v838 = xor i32 %v835, %v837
  %t42.at = getelementptr inbounds i8, ptr addrspace(3) %v67, i32 %v838
  %t42.raw = bitcast float %v829 to i32
  store i32 %t42.raw, ptr addrspace(3) %t42.at, align 4
  br label %t41.then.end
t41.then.end:
  br label %t41.join
t41.else:
  br label %t41.else.end
t41.else.end:
  br label %t41.join
t41.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v839 = and i32 %v1, %v11
  %v840 = and i32 %v1, %v13
  %v841 = shl i32 %v840, %v12
  %v842 = xor i32 %v839, %v841
  %v843.at = getelementptr inbounds i8, ptr addrspace(3) %v67, i32 %v842
  %v843.raw = load <2 x i32>, ptr addrspace(3) %v843.at, align 8, !alias.scope !5, !noalias !6
  %v843 = bitcast <2 x i32> %v843.raw to <2 x float>
  %v844 = extractelement <2 x float> %v843, i32 0
  %v845 = extractelement <2 x float> %v843, i32 1
  %v846 = fadd float %v844, %v845
  %v847 = fcmp ogt float %v846, %v8
  %v848 = call float @llvm.amdgcn.rcp(float %v846)
  %v849 = select i1 %v847, float %v848, float %v8
  %v850 = shufflevector <4 x float> %v92, <4 x float> %v93, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v851 = shufflevector <4 x float> %v94, <4 x float> %v95, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v852 = shufflevector <4 x float> %v96, <4 x float> %v97, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v853 = shufflevector <4 x float> %v98, <4 x float> %v99, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v854 = shufflevector <4 x float> %v100, <4 x float> %v101, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v855 = shufflevector <4 x float> %v102, <4 x float> %v103, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v856 = shufflevector <4 x float> %v104, <4 x float> %v105, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v857 = shufflevector <4 x float> %v106, <4 x float> %v107, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v858.one = insertelement <8 x float> poison, float %v849, i32 0
  %v858 = shufflevector <8 x float> %v858.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v859 = fmul <8 x float> %v850, %v858
  %v860 = fmul <8 x float> %v851, %v858
  %v861 = fmul <8 x float> %v852, %v858
  %v862 = fmul <8 x float> %v853, %v858
  %v863 = fmul <8 x float> %v854, %v858
  %v864 = fmul <8 x float> %v855, %v858
  %v865 = fmul <8 x float> %v856, %v858
  %v866 = fmul <8 x float> %v857, %v858
  %v867 = fptrunc <8 x float> %v859 to <8 x bfloat>
  %v868 = fptrunc <8 x float> %v860 to <8 x bfloat>
  %v869 = fptrunc <8 x float> %v861 to <8 x bfloat>
  %v870 = fptrunc <8 x float> %v862 to <8 x bfloat>
  %v871 = fptrunc <8 x float> %v863 to <8 x bfloat>
  %v872 = fptrunc <8 x float> %v864 to <8 x bfloat>
  %v873 = fptrunc <8 x float> %v865 to <8 x bfloat>
  %v874 = fptrunc <8 x float> %v866 to <8 x bfloat>
  %v875 = ashr i32 %v839, %v12
  %v876 = xor i32 %v875, %v840
  %v877 = ashr i32 %v830, %v3
  %v878 = and i32 %v1, %v0
  %v879 = shl i32 %v878, %v3
  %v880 = xor i32 %v877, %v879
  %v881 = icmp slt i32 %v74, %arg.rows
  %v882 = trunc i64 %arg.out.stride1 to i32
  %v883 = mul i32 %v882, %v3
  %v884 = mul i32 %v876, %v883
  %v885 = icmp slt i32 %v76, %v0
  %v886 = mul i32 %v880, %v3
  %v887 = add i32 %v884, %v886
  %v888 = mul i64 %arg.out.stride0, %v16
  %v889 = mul i64 %v77, %v888
  %v890 = sext i32 %v76 to i64
  %v891 = mul i64 %arg.out.stride1, %v16
  %v892 = mul i64 %v890, %v891
  %v893 = add i64 %v889, %v892
  %v894 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v893
  %v895 = and i1 %v881, %v885
  %v896 = add i32 %v887, %v4
  %v897 = add i32 %v887, %v0
  %v898 = add i32 %v887, %v63
  %v899 = add i32 %v887, %v11
  %v900 = add i32 %v887, %v68
  %v901 = add i32 %v887, %v17
  %v902 = add i32 %v887, %v69
  %v903 = add i32 %v887, %v18
  %v904 = add i32 %v887, %v70
  %v905 = add i32 %v887, %v19
  %v906 = add i32 %v887, %v71
  %v907 = add i32 %v887, %v20
  %v908 = add i32 %v887, %v72
  %v909 = add i32 %v887, %v21
  %v910 = add i32 %v887, %v73
  %v911 = shufflevector <8 x bfloat> %v867, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v912 = select i1 %v895, i32 %v30, i32 %v10
  %v913.wide = zext i32 %v912 to i128
  %v913.size = trunc i128 %v913.wide to i32
  %v913 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v894, i16 0, i32 %v913.size, i32 159744)
  %t44.raw = bitcast <4 x bfloat> %v911 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t44.raw, ptr addrspace(8) %v913, i32 %v887, i32 0, i32 0)
  %v914 = shufflevector <8 x bfloat> %v867, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t45.raw = bitcast <4 x bfloat> %v914 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t45.raw, ptr addrspace(8) %v913, i32 %v896, i32 0, i32 0)
  %v915 = shufflevector <8 x bfloat> %v868, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t46.raw = bitcast <4 x bfloat> %v915 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t46.raw, ptr addrspace(8) %v913, i32 %v897, i32 0, i32 0)
  %v916 = shufflevector <8 x bfloat> %v868, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t47.raw = bitcast <4 x bfloat> %v916 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t47.raw, ptr addrspace(8) %v913, i32 %v898, i32 0, i32 0)
  %v917 = shufflevector <8 x bfloat> %v869, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t48.raw = bitcast <4 x bfloat> %v917 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t48.raw, ptr addrspace(8) %v913, i32 %v899, i32 0, i32 0)
  %v918 = shufflevector <8 x bfloat> %v869, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t49.raw = bitcast <4 x bfloat> %v918 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t49.raw, ptr addrspace(8) %v913, i32 %v900, i32 0, i32 0)
  %v919 = shufflevector <8 x bfloat> %v870, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t50.raw = bitcast <4 x bfloat> %v919 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t50.raw, ptr addrspace(8) %v913, i32 %v901, i32 0, i32 0)
  %v920 = shufflevector <8 x bfloat> %v870, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t51.raw = bitcast <4 x bfloat> %v920 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t51.raw, ptr addrspace(8) %v913, i32 %v902, i32 0, i32 0)
  %v921 = shufflevector <8 x bfloat> %v871, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t52.raw = bitcast <4 x bfloat> %v921 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t52.raw, ptr addrspace(8) %v913, i32 %v903, i32 0, i32 0)
  %v922 = shufflevector <8 x bfloat> %v871, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t53.raw = bitcast <4 x bfloat> %v922 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t53.raw, ptr addrspace(8) %v913, i32 %v904, i32 0, i32 0)
  %v923 = shufflevector <8 x bfloat> %v872, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t54.raw = bitcast <4 x bfloat> %v923 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t54.raw, ptr addrspace(8) %v913, i32 %v905, i32 0, i32 0)
  %v924 = shufflevector <8 x bfloat> %v872, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t55.raw = bitcast <4 x bfloat> %v924 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t55.raw, ptr addrspace(8) %v913, i32 %v906, i32 0, i32 0)
  %v925 = shufflevector <8 x bfloat> %v873, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t56.raw = bitcast <4 x bfloat> %v925 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t56.raw, ptr addrspace(8) %v913, i32 %v907, i32 0, i32 0)
  %v926 = shufflevector <8 x bfloat> %v873, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t57.raw = bitcast <4 x bfloat> %v926 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t57.raw, ptr addrspace(8) %v913, i32 %v908, i32 0, i32 0)
  %v927 = shufflevector <8 x bfloat> %v874, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t58.raw = bitcast <4 x bfloat> %v927 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t58.raw, ptr addrspace(8) %v913, i32 %v909, i32 0, i32 0)
  %v928 = shufflevector <8 x bfloat> %v874, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t59.raw = bitcast <4 x bfloat> %v928 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t59.raw, ptr addrspace(8) %v913, i32 %v910, i32 0, i32 0)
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
