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
  %v24 = bitcast i32 63 to i32
  %v25 = bitcast i32 192 to i32
  %v26 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64, i32 0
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
  %v128 = and i32 %v0, %v24
  %v129 = icmp eq i32 %v128, %v2
  br i1 %v129, label %t1.then, label %t1.else
t1.then:
  %v130 = and i32 %v0, %v25
  %v131 = ashr i32 %v130, %v5
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v26, i32 %v131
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
  %v132.at = getelementptr inbounds i8, ptr addrspace(3) %v26, i32 %v2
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
  %v32 = bitcast i32 112 to i32
  %v33 = bitcast i32 4 to i32
  %v34 = bitcast i32 8 to i32
  %v35 = bitcast i32 12 to i32
  %v36 = bitcast i32 -2147483648 to i32
  %v37 = bitcast i32 -1 to i32
  %v38 = bitcast i32 66 to i32
  %v39 = bitcast i32 5 to i32
  %v40 = bitcast i32 7 to i32
  %v41 = bitcast i32 4096 to i32
  %v42 = bitcast i32 8192 to i32
  %v43 = bitcast i32 12288 to i32
  %v44 = bitcast i32 16384 to i32
  %v45 = bitcast i32 20480 to i32
  %v46 = bitcast i32 24576 to i32
  %v47 = bitcast i32 28672 to i32
  %v48 = bitcast i1 1 to i1
  %v49 = bitcast i32 3212836864 to float
  %v50 = bitcast i32 1065353216 to float
  %v51 = bitcast i32 4286578688 to float
  %v52 = bitcast i32 1166016512 to float
  %v53 = bitcast i32 6 to i32
  %v54 = bitcast i32 16 to i32
  %v55 = bitcast i32 11 to i32
  %v56 = bitcast i32 96 to i32
  %v57 = bitcast i32 4608 to i32
  %v58 = bitcast i32 8704 to i32
  %v59 = bitcast i32 12800 to i32
  %v60 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64_attend, i32 0
  %v61 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64_attend, i32 32768
  %v62 = bitcast i32 248 to i32
  %v63 = bitcast i16 0 to bfloat
  %v64 = bitcast i32 255 to i32
  %v65 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64_attend, i32 36864
  %v66 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64_attend, i32 37888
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
  %v168 = icmp slt i32 %v10, %v81
  %v169 = mul i64 %arg.indices.stride0, %v5
  %v170 = mul i64 %v77, %v169
  %v171 = mul i64 %arg.kv.stride0, %v16
  %v172 = and i32 %v1, %v62
  %v173 = ashr i32 %v172, %v12
  %v174 = and i32 %v1, %v0
  %v175 = ashr i32 %v174, %v12
  %v176 = ashr i32 %v174, %v3
  %v177 = xor i32 %v175, %v176
  %v178 = and i32 %v1, %v4
  %v179 = ashr i32 %v178, %v15
  %v180 = xor i32 %v177, %v179
  %v181 = and i32 %v1, %v54
  %v182 = shl i32 %v181, %v15
  %v183 = xor i32 %v180, %v182
  %v184 = and i32 %v1, %v40
  %v185 = shl i32 %v184, %v12
  %v186 = xor i32 %v183, %v185
  %v187 = add i32 %v10, %v173
  %v188 = call i32 @llvm.smin(i32 %v187, i32 %arg.derived)
  %v189 = sext i32 %v188 to i64
  %v190 = mul i64 %v189, %v5
  %v191 = add i64 %v170, %v190
  %v192 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v191
  %v193.raw = load i32, ptr addrspace(1) %v192, align 4, !invariant.load !7
  %v193 = bitcast i32 %v193.raw to i32
  %v194 = icmp ult i32 %v193, %arg.keys
  %v195 = icmp slt i32 %v187, %arg.k
  %v196 = and i1 %v194, %v195
  %v197 = sext i32 %v193 to i64
  %v198 = mul i64 %v197, %v171
  %v199 = sext i32 %v186 to i64
  %v200 = mul i64 %v199, %v16
  %v201 = add i64 %v198, %v200
  %v202 = add i32 %v186, %v0
  %v203.raw = load i32, ptr addrspace(1) %v192, align 4, !invariant.load !7
  %v203 = bitcast i32 %v203.raw to i32
  %v204 = icmp ult i32 %v203, %arg.keys
  %v205 = and i1 %v204, %v195
  %v206 = sext i32 %v203 to i64
  %v207 = mul i64 %v206, %v171
  %v208 = sext i32 %v202 to i64
  %v209 = mul i64 %v208, %v16
  %v210 = add i64 %v207, %v209
  %v211 = add i32 %v186, %v11
  %v212.raw = load i32, ptr addrspace(1) %v192, align 4, !invariant.load !7
  %v212 = bitcast i32 %v212.raw to i32
  %v213 = icmp ult i32 %v212, %arg.keys
  %v214 = and i1 %v213, %v195
  %v215 = sext i32 %v212 to i64
  %v216 = mul i64 %v215, %v171
  %v217 = sext i32 %v211 to i64
  %v218 = mul i64 %v217, %v16
  %v219 = add i64 %v216, %v218
  %v220 = add i32 %v186, %v17
  %v221.raw = load i32, ptr addrspace(1) %v192, align 4, !invariant.load !7
  %v221 = bitcast i32 %v221.raw to i32
  %v222 = icmp ult i32 %v221, %arg.keys
  %v223 = and i1 %v222, %v195
  %v224 = sext i32 %v221 to i64
  %v225 = mul i64 %v224, %v171
  %v226 = sext i32 %v220 to i64
  %v227 = mul i64 %v226, %v16
  %v228 = add i64 %v225, %v227
  %v229 = add i32 %v186, %v18
  %v230.raw = load i32, ptr addrspace(1) %v192, align 4, !invariant.load !7
  %v230 = bitcast i32 %v230.raw to i32
  %v231 = icmp ult i32 %v230, %arg.keys
  %v232 = and i1 %v231, %v195
  %v233 = sext i32 %v230 to i64
  %v234 = mul i64 %v233, %v171
  %v235 = sext i32 %v229 to i64
  %v236 = mul i64 %v235, %v16
  %v237 = add i64 %v234, %v236
  %v238 = add i32 %v186, %v19
  %v239.raw = load i32, ptr addrspace(1) %v192, align 4, !invariant.load !7
  %v239 = bitcast i32 %v239.raw to i32
  %v240 = icmp ult i32 %v239, %arg.keys
  %v241 = and i1 %v240, %v195
  %v242 = sext i32 %v239 to i64
  %v243 = mul i64 %v242, %v171
  %v244 = sext i32 %v238 to i64
  %v245 = mul i64 %v244, %v16
  %v246 = add i64 %v243, %v245
  %v247 = add i32 %v186, %v20
  %v248.raw = load i32, ptr addrspace(1) %v192, align 4, !invariant.load !7
  %v248 = bitcast i32 %v248.raw to i32
  %v249 = icmp ult i32 %v248, %arg.keys
  %v250 = and i1 %v249, %v195
  %v251 = sext i32 %v248 to i64
  %v252 = mul i64 %v251, %v171
  %v253 = sext i32 %v247 to i64
  %v254 = mul i64 %v253, %v16
  %v255 = add i64 %v252, %v254
  %v256 = add i32 %v186, %v21
  %v257.raw = load i32, ptr addrspace(1) %v192, align 4, !invariant.load !7
  %v257 = bitcast i32 %v257.raw to i32
  %v258 = icmp ult i32 %v257, %arg.keys
  %v259 = and i1 %v258, %v195
  %v260 = sext i32 %v257 to i64
  %v261 = mul i64 %v260, %v171
  %v262 = sext i32 %v256 to i64
  %v263 = mul i64 %v262, %v16
  %v264 = add i64 %v261, %v263
  %v265 = and i1 %v168, %v196
  %v266.one = insertelement <8 x bfloat> poison, bfloat %v63, i32 0
  %v266 = shufflevector <8 x bfloat> %v266.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v267 = bitcast <8 x bfloat> %v266 to <4 x i32>
  br i1 %v265, label %t1.then, label %t1.else
t1.then:
  %v269 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v201
  %v270.raw = load <4 x i32>, ptr addrspace(1) %v269, align 16
  %v270 = bitcast <4 x i32> %v270.raw to <8 x bfloat>
  %v271 = bitcast <8 x bfloat> %v270 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v268 = phi <4 x i32> [%v271, %t1.then.end], [%v267, %t1.else.end]
  %v272 = bitcast <4 x i32> %v268 to <8 x bfloat>
  %v273 = and i1 %v168, %v205
  br i1 %v273, label %t2.then, label %t2.else
t2.then:
  %v275 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v210
  %v276.raw = load <4 x i32>, ptr addrspace(1) %v275, align 16
  %v276 = bitcast <4 x i32> %v276.raw to <8 x bfloat>
  %v277 = bitcast <8 x bfloat> %v276 to <4 x i32>
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v274 = phi <4 x i32> [%v277, %t2.then.end], [%v267, %t2.else.end]
  %v278 = bitcast <4 x i32> %v274 to <8 x bfloat>
  %v279 = and i1 %v168, %v214
  br i1 %v279, label %t3.then, label %t3.else
t3.then:
  %v281 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v219
  %v282.raw = load <4 x i32>, ptr addrspace(1) %v281, align 16
  %v282 = bitcast <4 x i32> %v282.raw to <8 x bfloat>
  %v283 = bitcast <8 x bfloat> %v282 to <4 x i32>
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v280 = phi <4 x i32> [%v283, %t3.then.end], [%v267, %t3.else.end]
  %v284 = bitcast <4 x i32> %v280 to <8 x bfloat>
  %v285 = and i1 %v168, %v223
  br i1 %v285, label %t4.then, label %t4.else
t4.then:
  %v287 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v228
  %v288.raw = load <4 x i32>, ptr addrspace(1) %v287, align 16
  %v288 = bitcast <4 x i32> %v288.raw to <8 x bfloat>
  %v289 = bitcast <8 x bfloat> %v288 to <4 x i32>
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v286 = phi <4 x i32> [%v289, %t4.then.end], [%v267, %t4.else.end]
  %v290 = bitcast <4 x i32> %v286 to <8 x bfloat>
  %v291 = and i1 %v168, %v232
  br i1 %v291, label %t5.then, label %t5.else
t5.then:
  %v293 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v237
  %v294.raw = load <4 x i32>, ptr addrspace(1) %v293, align 16
  %v294 = bitcast <4 x i32> %v294.raw to <8 x bfloat>
  %v295 = bitcast <8 x bfloat> %v294 to <4 x i32>
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v292 = phi <4 x i32> [%v295, %t5.then.end], [%v267, %t5.else.end]
  %v296 = bitcast <4 x i32> %v292 to <8 x bfloat>
  %v297 = and i1 %v168, %v241
  br i1 %v297, label %t6.then, label %t6.else
t6.then:
  %v299 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v246
  %v300.raw = load <4 x i32>, ptr addrspace(1) %v299, align 16
  %v300 = bitcast <4 x i32> %v300.raw to <8 x bfloat>
  %v301 = bitcast <8 x bfloat> %v300 to <4 x i32>
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v298 = phi <4 x i32> [%v301, %t6.then.end], [%v267, %t6.else.end]
  %v302 = bitcast <4 x i32> %v298 to <8 x bfloat>
  %v303 = and i1 %v168, %v250
  br i1 %v303, label %t7.then, label %t7.else
t7.then:
  %v305 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v255
  %v306.raw = load <4 x i32>, ptr addrspace(1) %v305, align 16
  %v306 = bitcast <4 x i32> %v306.raw to <8 x bfloat>
  %v307 = bitcast <8 x bfloat> %v306 to <4 x i32>
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v304 = phi <4 x i32> [%v307, %t7.then.end], [%v267, %t7.else.end]
  %v308 = bitcast <4 x i32> %v304 to <8 x bfloat>
  %v309 = and i1 %v168, %v259
  br i1 %v309, label %t8.then, label %t8.else
t8.then:
  %v311 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v264
  %v312.raw = load <4 x i32>, ptr addrspace(1) %v311, align 16
  %v312 = bitcast <4 x i32> %v312.raw to <8 x bfloat>
  %v313 = bitcast <8 x bfloat> %v312 to <4 x i32>
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v310 = phi <4 x i32> [%v313, %t8.then.end], [%v267, %t8.else.end]
  %v314 = bitcast <4 x i32> %v310 to <8 x bfloat>
  %v315.raw = load i32, ptr addrspace(1) %v192, align 4, !invariant.load !7
  %v315 = bitcast i32 %v315.raw to i32
  %v316 = add i32 %v186, %v22
  %v317 = icmp ult i32 %v315, %arg.keys
  %v318 = and i1 %v317, %v195
  %v319 = sext i32 %v315 to i64
  %v320 = mul i64 %v319, %v171
  %v321 = sext i32 %v316 to i64
  %v322 = mul i64 %v321, %v16
  %v323 = add i64 %v320, %v322
  %v324 = and i1 %v168, %v318
  br i1 %v324, label %t9.then, label %t9.else
t9.then:
  %v326 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v323
  %v327.raw = load <4 x i32>, ptr addrspace(1) %v326, align 16
  %v327 = bitcast <4 x i32> %v327.raw to <8 x bfloat>
  %v328 = bitcast <8 x bfloat> %v327 to <4 x i32>
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v325 = phi <4 x i32> [%v328, %t9.then.end], [%v267, %t9.else.end]
  %v329 = bitcast <4 x i32> %v325 to <8 x bfloat>
  br label %t10.entry
t10.entry:
  br label %t10.head
t10.head:
  %v357 = phi i32 [%v10, %t10.entry], [%t10.next, %t10.latch]
  %v358 = phi <8 x bfloat> [%v272, %t10.entry], [%v456, %t10.latch]
  %v359 = phi <8 x bfloat> [%v278, %t10.entry], [%v462, %t10.latch]
  %v360 = phi <8 x bfloat> [%v284, %t10.entry], [%v468, %t10.latch]
  %v361 = phi <8 x bfloat> [%v290, %t10.entry], [%v474, %t10.latch]
  %v362 = phi <8 x bfloat> [%v296, %t10.entry], [%v480, %t10.latch]
  %v363 = phi <8 x bfloat> [%v302, %t10.entry], [%v486, %t10.latch]
  %v364 = phi <8 x bfloat> [%v308, %t10.entry], [%v492, %t10.latch]
  %v365 = phi <8 x bfloat> [%v314, %t10.entry], [%v498, %t10.latch]
  %v366 = phi <8 x bfloat> [%v329, %t10.entry], [%v510, %t10.latch]
  %v367 = phi <4 x float> [%v85, %t10.entry], [%v814, %t10.latch]
  %v368 = phi <4 x float> [%v85, %t10.entry], [%v815, %t10.latch]
  %v369 = phi <4 x float> [%v85, %t10.entry], [%v816, %t10.latch]
  %v370 = phi <4 x float> [%v85, %t10.entry], [%v817, %t10.latch]
  %v371 = phi <4 x float> [%v85, %t10.entry], [%v818, %t10.latch]
  %v372 = phi <4 x float> [%v85, %t10.entry], [%v819, %t10.latch]
  %v373 = phi <4 x float> [%v85, %t10.entry], [%v820, %t10.latch]
  %v374 = phi <4 x float> [%v85, %t10.entry], [%v821, %t10.latch]
  %v375 = phi <4 x float> [%v85, %t10.entry], [%v822, %t10.latch]
  %v376 = phi <4 x float> [%v85, %t10.entry], [%v823, %t10.latch]
  %v377 = phi <4 x float> [%v85, %t10.entry], [%v824, %t10.latch]
  %v378 = phi <4 x float> [%v85, %t10.entry], [%v825, %t10.latch]
  %v379 = phi <4 x float> [%v85, %t10.entry], [%v826, %t10.latch]
  %v380 = phi <4 x float> [%v85, %t10.entry], [%v827, %t10.latch]
  %v381 = phi <4 x float> [%v85, %t10.entry], [%v828, %t10.latch]
  %v382 = phi <4 x float> [%v85, %t10.entry], [%v829, %t10.latch]
  %v383 = phi float [%v9, %t10.entry], [%v649, %t10.latch]
  %v384 = phi float [%v90, %t10.entry], [%v707, %t10.latch]
  %t10.more = icmp slt i32 %v357, %v81
  br i1 %t10.more, label %t10.body, label %t10.exit
t10.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v385 = add nsw i32 %v357, %v4
  %v386 = icmp slt i32 %v385, %v81
  %v387 = and i32 %v1, %v64
  %v388 = shl i32 %v387, %v33
  %v389 = add i32 %v388, %v41
  %v390 = add i32 %v388, %v42
  %v391 = add i32 %v388, %v43
  %v392 = add i32 %v388, %v44
  %v393 = add i32 %v388, %v45
  %v394 = add i32 %v388, %v46
  %v395 = add i32 %v388, %v47
  %t12.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v388
  %t12.raw = bitcast <8 x bfloat> %v358 to <4 x i32>
  store <4 x i32> %t12.raw, ptr addrspace(3) %t12.at, align 16
  %t13.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v389
  %t13.raw = bitcast <8 x bfloat> %v359 to <4 x i32>
  store <4 x i32> %t13.raw, ptr addrspace(3) %t13.at, align 16
  %t14.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v390
  %t14.raw = bitcast <8 x bfloat> %v360 to <4 x i32>
  store <4 x i32> %t14.raw, ptr addrspace(3) %t14.at, align 16
  %t15.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v391
  %t15.raw = bitcast <8 x bfloat> %v361 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(3) %t15.at, align 16
  %t16.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v392
  %t16.raw = bitcast <8 x bfloat> %v362 to <4 x i32>
  store <4 x i32> %t16.raw, ptr addrspace(3) %t16.at, align 16
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v393
  %t17.raw = bitcast <8 x bfloat> %v363 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(3) %t17.at, align 16
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v394
  %t18.raw = bitcast <8 x bfloat> %v364 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(3) %t18.at, align 16
  %t19.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v395
  %t19.raw = bitcast <8 x bfloat> %v365 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(3) %t19.at, align 16
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v61, i32 %v388
  %t20.raw = bitcast <8 x bfloat> %v366 to <4 x i32>
  store <4 x i32> %t20.raw, ptr addrspace(3) %t20.at, align 16
  %v396 = add i32 %v385, %v173
  %v397 = call i32 @llvm.smin(i32 %v396, i32 %arg.derived)
  %v398 = sext i32 %v397 to i64
  %v399 = mul i64 %v398, %v5
  %v400 = add i64 %v170, %v399
  %v401 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v400
  %v402.raw = load i32, ptr addrspace(1) %v401, align 4, !invariant.load !7
  %v402 = bitcast i32 %v402.raw to i32
  %v403 = icmp ult i32 %v402, %arg.keys
  %v404 = icmp slt i32 %v396, %arg.k
  %v405 = and i1 %v403, %v404
  %v406 = sext i32 %v402 to i64
  %v407 = mul i64 %v406, %v171
  %v408 = add i64 %v407, %v200
  %v409.raw = load i32, ptr addrspace(1) %v401, align 4, !invariant.load !7
  %v409 = bitcast i32 %v409.raw to i32
  %v410 = icmp ult i32 %v409, %arg.keys
  %v411 = and i1 %v410, %v404
  %v412 = sext i32 %v409 to i64
  %v413 = mul i64 %v412, %v171
  %v414 = add i64 %v413, %v209
  %v415.raw = load i32, ptr addrspace(1) %v401, align 4, !invariant.load !7
  %v415 = bitcast i32 %v415.raw to i32
  %v416 = icmp ult i32 %v415, %arg.keys
  %v417 = and i1 %v416, %v404
  %v418 = sext i32 %v415 to i64
  %v419 = mul i64 %v418, %v171
  %v420 = add i64 %v419, %v218
  %v421.raw = load i32, ptr addrspace(1) %v401, align 4, !invariant.load !7
  %v421 = bitcast i32 %v421.raw to i32
  %v422 = icmp ult i32 %v421, %arg.keys
  %v423 = and i1 %v422, %v404
  %v424 = sext i32 %v421 to i64
  %v425 = mul i64 %v424, %v171
  %v426 = add i64 %v425, %v227
  %v427.raw = load i32, ptr addrspace(1) %v401, align 4, !invariant.load !7
  %v427 = bitcast i32 %v427.raw to i32
  %v428 = icmp ult i32 %v427, %arg.keys
  %v429 = and i1 %v428, %v404
  %v430 = sext i32 %v427 to i64
  %v431 = mul i64 %v430, %v171
  %v432 = add i64 %v431, %v236
  %v433.raw = load i32, ptr addrspace(1) %v401, align 4, !invariant.load !7
  %v433 = bitcast i32 %v433.raw to i32
  %v434 = icmp ult i32 %v433, %arg.keys
  %v435 = and i1 %v434, %v404
  %v436 = sext i32 %v433 to i64
  %v437 = mul i64 %v436, %v171
  %v438 = add i64 %v437, %v245
  %v439.raw = load i32, ptr addrspace(1) %v401, align 4, !invariant.load !7
  %v439 = bitcast i32 %v439.raw to i32
  %v440 = icmp ult i32 %v439, %arg.keys
  %v441 = and i1 %v440, %v404
  %v442 = sext i32 %v439 to i64
  %v443 = mul i64 %v442, %v171
  %v444 = add i64 %v443, %v254
  %v445.raw = load i32, ptr addrspace(1) %v401, align 4, !invariant.load !7
  %v445 = bitcast i32 %v445.raw to i32
  %v446 = icmp ult i32 %v445, %arg.keys
  %v447 = and i1 %v446, %v404
  %v448 = sext i32 %v445 to i64
  %v449 = mul i64 %v448, %v171
  %v450 = add i64 %v449, %v263
  %v451 = and i1 %v386, %v405
  br i1 %v451, label %t21.then, label %t21.else
t21.then:
  %v453 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v408
  %v454.raw = load <4 x i32>, ptr addrspace(1) %v453, align 16
  %v454 = bitcast <4 x i32> %v454.raw to <8 x bfloat>
  %v455 = bitcast <8 x bfloat> %v454 to <4 x i32>
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v452 = phi <4 x i32> [%v455, %t21.then.end], [%v267, %t21.else.end]
  %v456 = bitcast <4 x i32> %v452 to <8 x bfloat>
  %v457 = and i1 %v386, %v411
  br i1 %v457, label %t22.then, label %t22.else
t22.then:
  %v459 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v414
  %v460.raw = load <4 x i32>, ptr addrspace(1) %v459, align 16
  %v460 = bitcast <4 x i32> %v460.raw to <8 x bfloat>
  %v461 = bitcast <8 x bfloat> %v460 to <4 x i32>
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  %v458 = phi <4 x i32> [%v461, %t22.then.end], [%v267, %t22.else.end]
  %v462 = bitcast <4 x i32> %v458 to <8 x bfloat>
  %v463 = and i1 %v386, %v417
  br i1 %v463, label %t23.then, label %t23.else
t23.then:
  %v465 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v420
  %v466.raw = load <4 x i32>, ptr addrspace(1) %v465, align 16
  %v466 = bitcast <4 x i32> %v466.raw to <8 x bfloat>
  %v467 = bitcast <8 x bfloat> %v466 to <4 x i32>
  br label %t23.then.end
t23.then.end:
  br label %t23.join
t23.else:
  br label %t23.else.end
t23.else.end:
  br label %t23.join
t23.join:
  %v464 = phi <4 x i32> [%v467, %t23.then.end], [%v267, %t23.else.end]
  %v468 = bitcast <4 x i32> %v464 to <8 x bfloat>
  %v469 = and i1 %v386, %v423
  br i1 %v469, label %t24.then, label %t24.else
t24.then:
  %v471 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v426
  %v472.raw = load <4 x i32>, ptr addrspace(1) %v471, align 16
  %v472 = bitcast <4 x i32> %v472.raw to <8 x bfloat>
  %v473 = bitcast <8 x bfloat> %v472 to <4 x i32>
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
  %v470 = phi <4 x i32> [%v473, %t24.then.end], [%v267, %t24.else.end]
  %v474 = bitcast <4 x i32> %v470 to <8 x bfloat>
  %v475 = and i1 %v386, %v429
  br i1 %v475, label %t25.then, label %t25.else
t25.then:
  %v477 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v432
  %v478.raw = load <4 x i32>, ptr addrspace(1) %v477, align 16
  %v478 = bitcast <4 x i32> %v478.raw to <8 x bfloat>
  %v479 = bitcast <8 x bfloat> %v478 to <4 x i32>
  br label %t25.then.end
t25.then.end:
  br label %t25.join
t25.else:
  br label %t25.else.end
t25.else.end:
  br label %t25.join
t25.join:
  %v476 = phi <4 x i32> [%v479, %t25.then.end], [%v267, %t25.else.end]
  %v480 = bitcast <4 x i32> %v476 to <8 x bfloat>
  %v481 = and i1 %v386, %v435
  br i1 %v481, label %t26.then, label %t26.else
t26.then:
  %v483 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v438
  %v484.raw = load <4 x i32>, ptr addrspace(1) %v483, align 16
  %v484 = bitcast <4 x i32> %v484.raw to <8 x bfloat>
  %v485 = bitcast <8 x bfloat> %v484 to <4 x i32>
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  %v482 = phi <4 x i32> [%v485, %t26.then.end], [%v267, %t26.else.end]
  %v486 = bitcast <4 x i32> %v482 to <8 x bfloat>
  %v487 = and i1 %v386, %v441
  br i1 %v487, label %t27.then, label %t27.else
t27.then:
  %v489 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v444
  %v490.raw = load <4 x i32>, ptr addrspace(1) %v489, align 16
  %v490 = bitcast <4 x i32> %v490.raw to <8 x bfloat>
  %v491 = bitcast <8 x bfloat> %v490 to <4 x i32>
  br label %t27.then.end
t27.then.end:
  br label %t27.join
t27.else:
  br label %t27.else.end
t27.else.end:
  br label %t27.join
t27.join:
  %v488 = phi <4 x i32> [%v491, %t27.then.end], [%v267, %t27.else.end]
  %v492 = bitcast <4 x i32> %v488 to <8 x bfloat>
  %v493 = and i1 %v386, %v447
  br i1 %v493, label %t28.then, label %t28.else
t28.then:
  %v495 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v450
  %v496.raw = load <4 x i32>, ptr addrspace(1) %v495, align 16
  %v496 = bitcast <4 x i32> %v496.raw to <8 x bfloat>
  %v497 = bitcast <8 x bfloat> %v496 to <4 x i32>
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  %v494 = phi <4 x i32> [%v497, %t28.then.end], [%v267, %t28.else.end]
  %v498 = bitcast <4 x i32> %v494 to <8 x bfloat>
  %v499.raw = load i32, ptr addrspace(1) %v401, align 4, !invariant.load !7
  %v499 = bitcast i32 %v499.raw to i32
  %v500 = icmp ult i32 %v499, %arg.keys
  %v501 = and i1 %v500, %v404
  %v502 = sext i32 %v499 to i64
  %v503 = mul i64 %v502, %v171
  %v504 = add i64 %v503, %v322
  %v505 = and i1 %v386, %v501
  br i1 %v505, label %t29.then, label %t29.else
t29.then:
  %v507 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v504
  %v508.raw = load <4 x i32>, ptr addrspace(1) %v507, align 16
  %v508 = bitcast <4 x i32> %v508.raw to <8 x bfloat>
  %v509 = bitcast <8 x bfloat> %v508 to <4 x i32>
  br label %t29.then.end
t29.then.end:
  br label %t29.join
t29.else:
  br label %t29.else.end
t29.else.end:
  br label %t29.join
t29.join:
  %v506 = phi <4 x i32> [%v509, %t29.then.end], [%v267, %t29.else.end]
  %v510 = bitcast <4 x i32> %v506 to <8 x bfloat>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v511 = and i32 %v1, %v32
  %v512 = ashr i32 %v511, %v3
  %v513 = mul i32 %v512, %v33
  %v514 = sub i32 %arg.k, %v357
  %v515 = icmp slt i32 %v512, %v514
  %v516 = sext i32 %v357 to i64
  %v517 = mul i64 %v516, %v5
  %v518 = add i64 %v170, %v517
  %v519 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v518
  %v520 = sub i32 %v514, %v15
  %v521 = icmp slt i32 %v512, %v520
  %v522 = add i32 %v513, %v33
  %v523 = sub i32 %v514, %v3
  %v524 = icmp slt i32 %v512, %v523
  %v525 = add i32 %v513, %v34
  %v526 = sub i32 %v514, %v12
  %v527 = icmp slt i32 %v512, %v526
  %v528 = add i32 %v513, %v35
  %v529 = select i1 %v115, i32 %v30, i32 %v10
  %v530.wide = zext i32 %v529 to i128
  %v530.size = trunc i128 %v530.wide to i32
  %v530 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v519, i16 0, i32 %v530.size, i32 159744)
  %v531 = select i1 %v515, i32 %v513, i32 %v36
  %v532.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v530, i32 %v531, i32 0, i32 0)
  %v532 = bitcast i32 %v532.raw to i32
  %v533 = and i1 %v115, %v515
  %v534 = select i1 %v533, i32 %v532, i32 %v37
  %v535 = select i1 %v521, i32 %v522, i32 %v36
  %v536.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v530, i32 %v535, i32 0, i32 0)
  %v536 = bitcast i32 %v536.raw to i32
  %v537 = and i1 %v115, %v521
  %v538 = select i1 %v537, i32 %v536, i32 %v37
  %v539 = select i1 %v524, i32 %v525, i32 %v36
  %v540.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v530, i32 %v539, i32 0, i32 0)
  %v540 = bitcast i32 %v540.raw to i32
  %v541 = and i1 %v115, %v524
  %v542 = select i1 %v541, i32 %v540, i32 %v37
  %v543 = select i1 %v527, i32 %v528, i32 %v36
  %v544.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v530, i32 %v543, i32 0, i32 0)
  %v544 = bitcast i32 %v544.raw to i32
  %v545 = and i1 %v115, %v527
  %v546 = select i1 %v545, i32 %v544, i32 %v37
  %v547 = and i32 %v1, %v34
  %v548 = shl i32 %v547, %v15
  %v549 = xor i32 %v113, %v548
  %v550 = shl i32 %v547, %v3
  %v551 = xor i32 %v549, %v550
  %v552 = and i32 %v1, %v33
  %v553 = shl i32 %v552, %v12
  %v554 = xor i32 %v551, %v553
  %v555 = and i32 %v1, %v38
  %v556 = shl i32 %v555, %v39
  %v557 = xor i32 %v554, %v556
  %v558 = shl i32 %v111, %v40
  %v559 = xor i32 %v557, %v558
  %v560 = add i32 %v559, %v10
  %v561.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v560
  %v561.raw = load <4 x i32>, ptr addrspace(3) %v561.at, align 16, !alias.scope !5, !noalias !6
  %v561 = bitcast <4 x i32> %v561.raw to <8 x bfloat>
  %v562.a = bitcast <8 x bfloat> %v561 to <8 x bfloat>
  %v562.b = bitcast <8 x bfloat> %v147 to <8 x bfloat>
  %v562 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v562.a, <8 x bfloat> %v562.b, <4 x float> %v85, i32 0, i32 0, i32 0)
  %v563 = xor i32 %v559, %v0
  %v564 = add i32 %v563, %v10
  %v565.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v564
  %v565.raw = load <4 x i32>, ptr addrspace(3) %v565.at, align 16, !alias.scope !5, !noalias !6
  %v565 = bitcast <4 x i32> %v565.raw to <8 x bfloat>
  %v566.a = bitcast <8 x bfloat> %v565 to <8 x bfloat>
  %v566.b = bitcast <8 x bfloat> %v148 to <8 x bfloat>
  %v566 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v566.a, <8 x bfloat> %v566.b, <4 x float> %v562, i32 0, i32 0, i32 0)
  %v567 = add i32 %v560, %v41
  %v568.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v567
  %v568.raw = load <4 x i32>, ptr addrspace(3) %v568.at, align 16, !alias.scope !5, !noalias !6
  %v568 = bitcast <4 x i32> %v568.raw to <8 x bfloat>
  %v569.a = bitcast <8 x bfloat> %v568 to <8 x bfloat>
  %v569.b = bitcast <8 x bfloat> %v149 to <8 x bfloat>
  %v569 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v569.a, <8 x bfloat> %v569.b, <4 x float> %v566, i32 0, i32 0, i32 0)
  %v570 = add i32 %v564, %v41
  %v571.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v570
  %v571.raw = load <4 x i32>, ptr addrspace(3) %v571.at, align 16, !alias.scope !5, !noalias !6
  %v571 = bitcast <4 x i32> %v571.raw to <8 x bfloat>
  %v572.a = bitcast <8 x bfloat> %v571 to <8 x bfloat>
  %v572.b = bitcast <8 x bfloat> %v150 to <8 x bfloat>
  %v572 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v572.a, <8 x bfloat> %v572.b, <4 x float> %v569, i32 0, i32 0, i32 0)
  %v573 = add i32 %v560, %v42
  %v574.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v573
  %v574.raw = load <4 x i32>, ptr addrspace(3) %v574.at, align 16, !alias.scope !5, !noalias !6
  %v574 = bitcast <4 x i32> %v574.raw to <8 x bfloat>
  %v575.a = bitcast <8 x bfloat> %v574 to <8 x bfloat>
  %v575.b = bitcast <8 x bfloat> %v151 to <8 x bfloat>
  %v575 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v575.a, <8 x bfloat> %v575.b, <4 x float> %v572, i32 0, i32 0, i32 0)
  %v576 = add i32 %v564, %v42
  %v577.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v576
  %v577.raw = load <4 x i32>, ptr addrspace(3) %v577.at, align 16, !alias.scope !5, !noalias !6
  %v577 = bitcast <4 x i32> %v577.raw to <8 x bfloat>
  %v578.a = bitcast <8 x bfloat> %v577 to <8 x bfloat>
  %v578.b = bitcast <8 x bfloat> %v152 to <8 x bfloat>
  %v578 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v578.a, <8 x bfloat> %v578.b, <4 x float> %v575, i32 0, i32 0, i32 0)
  %v579 = add i32 %v560, %v43
  %v580.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v579
  %v580.raw = load <4 x i32>, ptr addrspace(3) %v580.at, align 16, !alias.scope !5, !noalias !6
  %v580 = bitcast <4 x i32> %v580.raw to <8 x bfloat>
  %v581.a = bitcast <8 x bfloat> %v580 to <8 x bfloat>
  %v581.b = bitcast <8 x bfloat> %v153 to <8 x bfloat>
  %v581 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v581.a, <8 x bfloat> %v581.b, <4 x float> %v578, i32 0, i32 0, i32 0)
  %v582 = add i32 %v564, %v43
  %v583.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v582
  %v583.raw = load <4 x i32>, ptr addrspace(3) %v583.at, align 16, !alias.scope !5, !noalias !6
  %v583 = bitcast <4 x i32> %v583.raw to <8 x bfloat>
  %v584.a = bitcast <8 x bfloat> %v583 to <8 x bfloat>
  %v584.b = bitcast <8 x bfloat> %v154 to <8 x bfloat>
  %v584 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v584.a, <8 x bfloat> %v584.b, <4 x float> %v581, i32 0, i32 0, i32 0)
  %v585 = add i32 %v560, %v44
  %v586.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v585
  %v586.raw = load <4 x i32>, ptr addrspace(3) %v586.at, align 16, !alias.scope !5, !noalias !6
  %v586 = bitcast <4 x i32> %v586.raw to <8 x bfloat>
  %v587.a = bitcast <8 x bfloat> %v586 to <8 x bfloat>
  %v587.b = bitcast <8 x bfloat> %v155 to <8 x bfloat>
  %v587 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v587.a, <8 x bfloat> %v587.b, <4 x float> %v584, i32 0, i32 0, i32 0)
  %v588 = add i32 %v564, %v44
  %v589.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v588
  %v589.raw = load <4 x i32>, ptr addrspace(3) %v589.at, align 16, !alias.scope !5, !noalias !6
  %v589 = bitcast <4 x i32> %v589.raw to <8 x bfloat>
  %v590.a = bitcast <8 x bfloat> %v589 to <8 x bfloat>
  %v590.b = bitcast <8 x bfloat> %v156 to <8 x bfloat>
  %v590 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v590.a, <8 x bfloat> %v590.b, <4 x float> %v587, i32 0, i32 0, i32 0)
  %v591 = add i32 %v560, %v45
  %v592.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v591
  %v592.raw = load <4 x i32>, ptr addrspace(3) %v592.at, align 16, !alias.scope !5, !noalias !6
  %v592 = bitcast <4 x i32> %v592.raw to <8 x bfloat>
  %v593.a = bitcast <8 x bfloat> %v592 to <8 x bfloat>
  %v593.b = bitcast <8 x bfloat> %v157 to <8 x bfloat>
  %v593 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v593.a, <8 x bfloat> %v593.b, <4 x float> %v590, i32 0, i32 0, i32 0)
  %v594 = add i32 %v564, %v45
  %v595.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v594
  %v595.raw = load <4 x i32>, ptr addrspace(3) %v595.at, align 16, !alias.scope !5, !noalias !6
  %v595 = bitcast <4 x i32> %v595.raw to <8 x bfloat>
  %v596.a = bitcast <8 x bfloat> %v595 to <8 x bfloat>
  %v596.b = bitcast <8 x bfloat> %v158 to <8 x bfloat>
  %v596 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v596.a, <8 x bfloat> %v596.b, <4 x float> %v593, i32 0, i32 0, i32 0)
  %v597 = add i32 %v560, %v46
  %v598.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v597
  %v598.raw = load <4 x i32>, ptr addrspace(3) %v598.at, align 16, !alias.scope !5, !noalias !6
  %v598 = bitcast <4 x i32> %v598.raw to <8 x bfloat>
  %v599.a = bitcast <8 x bfloat> %v598 to <8 x bfloat>
  %v599.b = bitcast <8 x bfloat> %v159 to <8 x bfloat>
  %v599 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v599.a, <8 x bfloat> %v599.b, <4 x float> %v596, i32 0, i32 0, i32 0)
  %v600 = add i32 %v564, %v46
  %v601.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v600
  %v601.raw = load <4 x i32>, ptr addrspace(3) %v601.at, align 16, !alias.scope !5, !noalias !6
  %v601 = bitcast <4 x i32> %v601.raw to <8 x bfloat>
  %v602.a = bitcast <8 x bfloat> %v601 to <8 x bfloat>
  %v602.b = bitcast <8 x bfloat> %v160 to <8 x bfloat>
  %v602 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v602.a, <8 x bfloat> %v602.b, <4 x float> %v599, i32 0, i32 0, i32 0)
  %v603 = add i32 %v560, %v47
  %v604.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v603
  %v604.raw = load <4 x i32>, ptr addrspace(3) %v604.at, align 16, !alias.scope !5, !noalias !6
  %v604 = bitcast <4 x i32> %v604.raw to <8 x bfloat>
  %v605.a = bitcast <8 x bfloat> %v604 to <8 x bfloat>
  %v605.b = bitcast <8 x bfloat> %v161 to <8 x bfloat>
  %v605 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v605.a, <8 x bfloat> %v605.b, <4 x float> %v602, i32 0, i32 0, i32 0)
  %v606 = add i32 %v564, %v47
  %v607.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v606
  %v607.raw = load <4 x i32>, ptr addrspace(3) %v607.at, align 16, !alias.scope !5, !noalias !6
  %v607 = bitcast <4 x i32> %v607.raw to <8 x bfloat>
  %v608.a = bitcast <8 x bfloat> %v607 to <8 x bfloat>
  %v608.b = bitcast <8 x bfloat> %v162 to <8 x bfloat>
  %v608 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v608.a, <8 x bfloat> %v608.b, <4 x float> %v605, i32 0, i32 0, i32 0)
  %v609.at = getelementptr inbounds i8, ptr addrspace(3) %v61, i32 %v560
  %v609.raw = load <4 x i32>, ptr addrspace(3) %v609.at, align 16, !alias.scope !5, !noalias !6
  %v609 = bitcast <4 x i32> %v609.raw to <8 x bfloat>
  %v610.a = bitcast <8 x bfloat> %v609 to <8 x bfloat>
  %v610.b = bitcast <8 x bfloat> %v166 to <8 x bfloat>
  %v610 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v610.a, <8 x bfloat> %v610.b, <4 x float> %v608, i32 0, i32 0, i32 0)
  %v611.at = getelementptr inbounds i8, ptr addrspace(3) %v61, i32 %v564
  %v611.raw = load <4 x i32>, ptr addrspace(3) %v611.at, align 16, !alias.scope !5, !noalias !6
  %v611 = bitcast <4 x i32> %v611.raw to <8 x bfloat>
  %v612.a = bitcast <8 x bfloat> %v611 to <8 x bfloat>
  %v612.b = bitcast <8 x bfloat> %v167 to <8 x bfloat>
  %v612 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v612.a, <8 x bfloat> %v612.b, <4 x float> %v610, i32 0, i32 0, i32 0)
  %v613 = fcmp olt float %arg.scale, %v8
  %v614 = or i1 %v48, %v613
  br i1 %v614, label %t32.then, label %t32.else
t32.then:
  %v616.p0 = insertelement <4 x i32> poison, i32 %v534, i32 0
  %v616.p1 = insertelement <4 x i32> %v616.p0, i32 %v538, i32 1
  %v616.p2 = insertelement <4 x i32> %v616.p1, i32 %v542, i32 2
  %v616 = insertelement <4 x i32> %v616.p2, i32 %v546, i32 3
  %v617.one = insertelement <4 x i32> poison, i32 %arg.keys, i32 0
  %v617 = shufflevector <4 x i32> %v617.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v618 = icmp ult <4 x i32> %v616, %v617
  %v619 = select i1 %v613, float %v49, float %v50
  %v620.one = insertelement <4 x float> poison, float %v619, i32 0
  %v620 = shufflevector <4 x float> %v620.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v621 = fmul <4 x float> %v612, %v620
  %v622.one = insertelement <4 x float> poison, float %v51, i32 0
  %v622 = shufflevector <4 x float> %v622.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v623 = select <4 x i1> %v618, <4 x float> %v621, <4 x float> %v622
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v615 = phi <4 x float> [%v623, %t32.then.end], [%v612, %t32.else.end]
  %v624 = shufflevector <4 x float> %v615, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v625 = shufflevector <4 x float> %v615, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v626 = call <2 x float> @llvm.maxnum(<2 x float> %v624, <2 x float> %v625)
  %v627 = extractelement <2 x float> %v626, i32 0
  %v628 = extractelement <2 x float> %v626, i32 1
  %v629 = call float @llvm.maxnum(float %v627, float %v628)
  %v630 = bitcast float %v629 to i32
  %v631 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v630, i32 16415)
  %v632 = bitcast i32 %v631 to float
  %v633 = call float @llvm.maxnum(float %v629, float %v632)
  %v634 = bitcast float %v633 to i32
  %v635.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v635.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v635.low)
  %v635.own = shl i32 %v635.lane, 2
  %v635.other = xor i32 %v635.own, 128
  %v635 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v635.other, i32 %v634)
  %v636 = bitcast i32 %v635 to float
  %v637 = call float @llvm.maxnum(float %v633, float %v636)
  %v638 = icmp eq i32 %v113, %v10
  br i1 %v638, label %t33.then, label %t33.else
t33.then:
  %v639 = ashr i32 %v174, %v33
  %v640 = xor i32 %v639, %v109
  %v641 = shl i32 %v111, %v12
  %v642 = xor i32 %v640, %v641
  %t34.at = getelementptr inbounds i8, ptr addrspace(3) %v65, i32 %v642
  %t34.raw = bitcast float %v637 to i32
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
  %v643 = shl i32 %v111, %v12
  %v644 = xor i32 %v109, %v643
  %v645.at = getelementptr inbounds i8, ptr addrspace(3) %v65, i32 %v644
  %v645.raw = load <2 x i32>, ptr addrspace(3) %v645.at, align 8, !alias.scope !5, !noalias !6
  %v645 = bitcast <2 x i32> %v645.raw to <2 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v646 = extractelement <2 x float> %v645, i32 0
  %v647 = extractelement <2 x float> %v645, i32 1
  %v648 = call float @llvm.maxnum(float %v646, float %v647)
  %v649 = call float @llvm.maxnum(float %v383, float %v648)
  %v650 = fsub float %v383, %v649
  %v651 = fmul float %v650, %v84
  %v652 = call float @llvm.amdgcn.exp2(float %v651)
  %v653 = fneg float %v84
  %v654 = fmul float %v649, %v653
  %v655 = call float @llvm.fabs(float %v654)
  %v656 = fcmp ogt float %v655, %v52
  br i1 %v656, label %t37.then, label %t37.else
t37.then:
  %v659 = select i1 %v656, float %v649, float %v8
  %v660.one = insertelement <4 x float> poison, float %v659, i32 0
  %v660 = shufflevector <4 x float> %v660.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v661 = fsub <4 x float> %v615, %v660
  %v662 = select i1 %v656, float %v8, float %v654
  br label %t37.then.end
t37.then.end:
  br label %t37.join
t37.else:
  br label %t37.else.end
t37.else.end:
  br label %t37.join
t37.join:
  %v657 = phi <4 x float> [%v661, %t37.then.end], [%v615, %t37.else.end]
  %v658 = phi float [%v662, %t37.then.end], [%v654, %t37.else.end]
  %v663 = fmul float %v384, %v652
  %v664 = shufflevector <4 x float> %v367, <4 x float> %v368, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v665 = shufflevector <4 x float> %v369, <4 x float> %v370, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v666 = shufflevector <4 x float> %v371, <4 x float> %v372, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v667 = shufflevector <4 x float> %v373, <4 x float> %v374, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v668 = shufflevector <4 x float> %v375, <4 x float> %v376, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v669 = shufflevector <4 x float> %v377, <4 x float> %v378, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v670 = shufflevector <4 x float> %v379, <4 x float> %v380, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v671 = shufflevector <4 x float> %v381, <4 x float> %v382, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v672.one = insertelement <8 x float> poison, float %v652, i32 0
  %v672 = shufflevector <8 x float> %v672.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v673 = fmul <8 x float> %v664, %v672
  %v674 = fmul <8 x float> %v665, %v672
  %v675 = fmul <8 x float> %v666, %v672
  %v676 = fmul <8 x float> %v667, %v672
  %v677 = fmul <8 x float> %v668, %v672
  %v678 = fmul <8 x float> %v669, %v672
  %v679 = fmul <8 x float> %v670, %v672
  %v680 = fmul <8 x float> %v671, %v672
  %v681 = shufflevector <8 x float> %v673, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v682 = shufflevector <8 x float> %v673, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v683 = shufflevector <8 x float> %v674, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v684 = shufflevector <8 x float> %v674, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v685 = shufflevector <8 x float> %v675, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v686 = shufflevector <8 x float> %v675, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v687 = shufflevector <8 x float> %v676, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v688 = shufflevector <8 x float> %v676, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v689 = shufflevector <8 x float> %v677, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v690 = shufflevector <8 x float> %v677, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v691 = shufflevector <8 x float> %v678, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v692 = shufflevector <8 x float> %v678, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v693 = shufflevector <8 x float> %v679, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v694 = shufflevector <8 x float> %v679, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v695 = shufflevector <8 x float> %v680, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v696 = shufflevector <8 x float> %v680, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v697.one = insertelement <4 x float> poison, float %v658, i32 0
  %v697 = shufflevector <4 x float> %v697.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v698.one = insertelement <4 x float> poison, float %v84, i32 0
  %v698 = shufflevector <4 x float> %v698.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v699 = call <4 x float> @llvm.fma(<4 x float> %v657, <4 x float> %v698, <4 x float> %v697)
  %v700.l0.o0 = extractelement <4 x float> %v699, i32 0
  %v700.l0 = call float @llvm.amdgcn.exp2(float %v700.l0.o0)
  %v700.l1.o0 = extractelement <4 x float> %v699, i32 1
  %v700.l1 = call float @llvm.amdgcn.exp2(float %v700.l1.o0)
  %v700.l2.o0 = extractelement <4 x float> %v699, i32 2
  %v700.l2 = call float @llvm.amdgcn.exp2(float %v700.l2.o0)
  %v700.l3.o0 = extractelement <4 x float> %v699, i32 3
  %v700.l3 = call float @llvm.amdgcn.exp2(float %v700.l3.o0)
  %v700.p0 = insertelement <4 x float> poison, float %v700.l0, i32 0
  %v700.p1 = insertelement <4 x float> %v700.p0, float %v700.l1, i32 1
  %v700.p2 = insertelement <4 x float> %v700.p1, float %v700.l2, i32 2
  %v700 = insertelement <4 x float> %v700.p2, float %v700.l3, i32 3
  %v701 = shufflevector <4 x float> %v700, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v702 = shufflevector <4 x float> %v700, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v703 = fadd <2 x float> %v701, %v702
  %v704 = extractelement <2 x float> %v703, i32 0
  %v705 = extractelement <2 x float> %v703, i32 1
  %v706 = fadd float %v704, %v705
  %v707 = fadd float %v663, %v706
  %v708 = fptrunc <4 x float> %v700 to <4 x bfloat>
  %v709 = ashr i32 %v511, %v15
  %v710 = and i32 %v1, %v35
  %v711 = shl i32 %v710, %v3
  %v712 = xor i32 %v709, %v711
  %v713 = shl i32 %v109, %v12
  %v714 = xor i32 %v712, %v713
  %v715 = shl i32 %v111, %v53
  %v716 = xor i32 %v714, %v715
  %t38.at = getelementptr inbounds i8, ptr addrspace(3) %v66, i32 %v716
  %t38.raw = bitcast <4 x bfloat> %v708 to <2 x i32>
  store <2 x i32> %t38.raw, ptr addrspace(3) %t38.at, align 8
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v717 = xor i32 %v113, %v711
  %v718 = xor i32 %v717, %v713
  %v719 = xor i32 %v718, %v715
  %v720.at = getelementptr inbounds i8, ptr addrspace(3) %v66, i32 %v719
  %v720.raw = load <4 x i32>, ptr addrspace(3) %v720.at, align 16, !alias.scope !5, !noalias !6
  %v720 = bitcast <4 x i32> %v720.raw to <8 x bfloat>
  %v721 = xor i32 %v181, %v182
  %v722 = and i32 %v1, %v55
  %v723 = shl i32 %v722, %v12
  %v724 = xor i32 %v721, %v723
  %v725 = shl i32 %v710, %v39
  %v726 = xor i32 %v724, %v725
  %v727 = shl i32 %v113, %v53
  %v728 = xor i32 %v726, %v727
  %v729 = shl i32 %v174, %v34
  %v730 = xor i32 %v728, %v729
  %v731 = add i32 %v730, %v10
  %v732.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v731
  %v732.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v732.at), !alias.scope !5, !noalias !6
  %v732 = bitcast <4 x i16> %v732.raw to <4 x bfloat>
  %v733 = xor i32 %v730, %v4
  %v734 = add i32 %v733, %v10
  %v735 = add i32 %v734, %v22
  %v736.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v735
  %v736.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v736.at), !alias.scope !5, !noalias !6
  %v736 = bitcast <4 x i16> %v736.raw to <4 x bfloat>
  %v737.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v734
  %v737.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v737.at), !alias.scope !5, !noalias !6
  %v737 = bitcast <4 x i16> %v737.raw to <4 x bfloat>
  %v738 = add i32 %v731, %v22
  %v739.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v738
  %v739.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v739.at), !alias.scope !5, !noalias !6
  %v739 = bitcast <4 x i16> %v739.raw to <4 x bfloat>
  %v740 = xor i32 %v730, %v0
  %v741 = add i32 %v740, %v10
  %v742.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v741
  %v742.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v742.at), !alias.scope !5, !noalias !6
  %v742 = bitcast <4 x i16> %v742.raw to <4 x bfloat>
  %v743 = xor i32 %v730, %v56
  %v744 = add i32 %v743, %v10
  %v745 = add i32 %v744, %v22
  %v746.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v745
  %v746.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v746.at), !alias.scope !5, !noalias !6
  %v746 = bitcast <4 x i16> %v746.raw to <4 x bfloat>
  %v747.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v744
  %v747.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v747.at), !alias.scope !5, !noalias !6
  %v747 = bitcast <4 x i16> %v747.raw to <4 x bfloat>
  %v748 = add i32 %v741, %v22
  %v749.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v748
  %v749.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v749.at), !alias.scope !5, !noalias !6
  %v749 = bitcast <4 x i16> %v749.raw to <4 x bfloat>
  %v750 = add i32 %v731, %v41
  %v751.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v750
  %v751.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v751.at), !alias.scope !5, !noalias !6
  %v751 = bitcast <4 x i16> %v751.raw to <4 x bfloat>
  %v752 = add i32 %v734, %v57
  %v753.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v752
  %v753.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v753.at), !alias.scope !5, !noalias !6
  %v753 = bitcast <4 x i16> %v753.raw to <4 x bfloat>
  %v754 = add i32 %v734, %v41
  %v755.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v754
  %v755.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v755.at), !alias.scope !5, !noalias !6
  %v755 = bitcast <4 x i16> %v755.raw to <4 x bfloat>
  %v756 = add i32 %v731, %v57
  %v757.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v756
  %v757.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v757.at), !alias.scope !5, !noalias !6
  %v757 = bitcast <4 x i16> %v757.raw to <4 x bfloat>
  %v758 = add i32 %v741, %v41
  %v759.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v758
  %v759.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v759.at), !alias.scope !5, !noalias !6
  %v759 = bitcast <4 x i16> %v759.raw to <4 x bfloat>
  %v760 = add i32 %v744, %v57
  %v761.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v760
  %v761.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v761.at), !alias.scope !5, !noalias !6
  %v761 = bitcast <4 x i16> %v761.raw to <4 x bfloat>
  %v762 = add i32 %v744, %v41
  %v763.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v762
  %v763.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v763.at), !alias.scope !5, !noalias !6
  %v763 = bitcast <4 x i16> %v763.raw to <4 x bfloat>
  %v764 = add i32 %v741, %v57
  %v765.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v764
  %v765.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v765.at), !alias.scope !5, !noalias !6
  %v765 = bitcast <4 x i16> %v765.raw to <4 x bfloat>
  %v766 = add i32 %v731, %v42
  %v767.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v766
  %v767.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v767.at), !alias.scope !5, !noalias !6
  %v767 = bitcast <4 x i16> %v767.raw to <4 x bfloat>
  %v768 = add i32 %v734, %v58
  %v769.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v768
  %v769.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v769.at), !alias.scope !5, !noalias !6
  %v769 = bitcast <4 x i16> %v769.raw to <4 x bfloat>
  %v770 = add i32 %v734, %v42
  %v771.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v770
  %v771.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v771.at), !alias.scope !5, !noalias !6
  %v771 = bitcast <4 x i16> %v771.raw to <4 x bfloat>
  %v772 = add i32 %v731, %v58
  %v773.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v772
  %v773.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v773.at), !alias.scope !5, !noalias !6
  %v773 = bitcast <4 x i16> %v773.raw to <4 x bfloat>
  %v774 = add i32 %v741, %v42
  %v775.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v774
  %v775.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v775.at), !alias.scope !5, !noalias !6
  %v775 = bitcast <4 x i16> %v775.raw to <4 x bfloat>
  %v776 = add i32 %v744, %v58
  %v777.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v776
  %v777.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v777.at), !alias.scope !5, !noalias !6
  %v777 = bitcast <4 x i16> %v777.raw to <4 x bfloat>
  %v778 = add i32 %v744, %v42
  %v779.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v778
  %v779.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v779.at), !alias.scope !5, !noalias !6
  %v779 = bitcast <4 x i16> %v779.raw to <4 x bfloat>
  %v780 = add i32 %v741, %v58
  %v781.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v780
  %v781.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v781.at), !alias.scope !5, !noalias !6
  %v781 = bitcast <4 x i16> %v781.raw to <4 x bfloat>
  %v782 = add i32 %v731, %v43
  %v783.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v782
  %v783.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v783.at), !alias.scope !5, !noalias !6
  %v783 = bitcast <4 x i16> %v783.raw to <4 x bfloat>
  %v784 = add i32 %v734, %v59
  %v785.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v784
  %v785.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v785.at), !alias.scope !5, !noalias !6
  %v785 = bitcast <4 x i16> %v785.raw to <4 x bfloat>
  %v786 = add i32 %v734, %v43
  %v787.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v786
  %v787.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v787.at), !alias.scope !5, !noalias !6
  %v787 = bitcast <4 x i16> %v787.raw to <4 x bfloat>
  %v788 = add i32 %v731, %v59
  %v789.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v788
  %v789.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v789.at), !alias.scope !5, !noalias !6
  %v789 = bitcast <4 x i16> %v789.raw to <4 x bfloat>
  %v790 = add i32 %v741, %v43
  %v791.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v790
  %v791.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v791.at), !alias.scope !5, !noalias !6
  %v791 = bitcast <4 x i16> %v791.raw to <4 x bfloat>
  %v792 = add i32 %v744, %v59
  %v793.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v792
  %v793.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v793.at), !alias.scope !5, !noalias !6
  %v793 = bitcast <4 x i16> %v793.raw to <4 x bfloat>
  %v794 = add i32 %v744, %v43
  %v795.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v794
  %v795.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v795.at), !alias.scope !5, !noalias !6
  %v795 = bitcast <4 x i16> %v795.raw to <4 x bfloat>
  %v796 = add i32 %v741, %v59
  %v797.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v796
  %v797.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v797.at), !alias.scope !5, !noalias !6
  %v797 = bitcast <4 x i16> %v797.raw to <4 x bfloat>
  %v798 = shufflevector <4 x bfloat> %v732, <4 x bfloat> %v736, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v799 = shufflevector <4 x bfloat> %v737, <4 x bfloat> %v739, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v800 = shufflevector <4 x bfloat> %v742, <4 x bfloat> %v746, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v801 = shufflevector <4 x bfloat> %v747, <4 x bfloat> %v749, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v802 = shufflevector <4 x bfloat> %v751, <4 x bfloat> %v753, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v803 = shufflevector <4 x bfloat> %v755, <4 x bfloat> %v757, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v804 = shufflevector <4 x bfloat> %v759, <4 x bfloat> %v761, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v805 = shufflevector <4 x bfloat> %v763, <4 x bfloat> %v765, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v806 = shufflevector <4 x bfloat> %v767, <4 x bfloat> %v769, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v807 = shufflevector <4 x bfloat> %v771, <4 x bfloat> %v773, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v808 = shufflevector <4 x bfloat> %v775, <4 x bfloat> %v777, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v809 = shufflevector <4 x bfloat> %v779, <4 x bfloat> %v781, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v810 = shufflevector <4 x bfloat> %v783, <4 x bfloat> %v785, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v811 = shufflevector <4 x bfloat> %v787, <4 x bfloat> %v789, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v812 = shufflevector <4 x bfloat> %v791, <4 x bfloat> %v793, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v813 = shufflevector <4 x bfloat> %v795, <4 x bfloat> %v797, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v814.a = bitcast <8 x bfloat> %v798 to <8 x bfloat>
  %v814.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v814 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v814.a, <8 x bfloat> %v814.b, <4 x float> %v681, i32 0, i32 0, i32 0)
  %v815.a = bitcast <8 x bfloat> %v799 to <8 x bfloat>
  %v815.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v815 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v815.a, <8 x bfloat> %v815.b, <4 x float> %v682, i32 0, i32 0, i32 0)
  %v816.a = bitcast <8 x bfloat> %v800 to <8 x bfloat>
  %v816.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v816 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v816.a, <8 x bfloat> %v816.b, <4 x float> %v683, i32 0, i32 0, i32 0)
  %v817.a = bitcast <8 x bfloat> %v801 to <8 x bfloat>
  %v817.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v817 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v817.a, <8 x bfloat> %v817.b, <4 x float> %v684, i32 0, i32 0, i32 0)
  %v818.a = bitcast <8 x bfloat> %v802 to <8 x bfloat>
  %v818.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v818 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v818.a, <8 x bfloat> %v818.b, <4 x float> %v685, i32 0, i32 0, i32 0)
  %v819.a = bitcast <8 x bfloat> %v803 to <8 x bfloat>
  %v819.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v819 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v819.a, <8 x bfloat> %v819.b, <4 x float> %v686, i32 0, i32 0, i32 0)
  %v820.a = bitcast <8 x bfloat> %v804 to <8 x bfloat>
  %v820.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v820 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v820.a, <8 x bfloat> %v820.b, <4 x float> %v687, i32 0, i32 0, i32 0)
  %v821.a = bitcast <8 x bfloat> %v805 to <8 x bfloat>
  %v821.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v821 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v821.a, <8 x bfloat> %v821.b, <4 x float> %v688, i32 0, i32 0, i32 0)
  %v822.a = bitcast <8 x bfloat> %v806 to <8 x bfloat>
  %v822.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v822 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v822.a, <8 x bfloat> %v822.b, <4 x float> %v689, i32 0, i32 0, i32 0)
  %v823.a = bitcast <8 x bfloat> %v807 to <8 x bfloat>
  %v823.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v823 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v823.a, <8 x bfloat> %v823.b, <4 x float> %v690, i32 0, i32 0, i32 0)
  %v824.a = bitcast <8 x bfloat> %v808 to <8 x bfloat>
  %v824.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v824 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v824.a, <8 x bfloat> %v824.b, <4 x float> %v691, i32 0, i32 0, i32 0)
  %v825.a = bitcast <8 x bfloat> %v809 to <8 x bfloat>
  %v825.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v825 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v825.a, <8 x bfloat> %v825.b, <4 x float> %v692, i32 0, i32 0, i32 0)
  %v826.a = bitcast <8 x bfloat> %v810 to <8 x bfloat>
  %v826.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v826 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v826.a, <8 x bfloat> %v826.b, <4 x float> %v693, i32 0, i32 0, i32 0)
  %v827.a = bitcast <8 x bfloat> %v811 to <8 x bfloat>
  %v827.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v827 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v827.a, <8 x bfloat> %v827.b, <4 x float> %v694, i32 0, i32 0, i32 0)
  %v828.a = bitcast <8 x bfloat> %v812 to <8 x bfloat>
  %v828.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v828 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v828.a, <8 x bfloat> %v828.b, <4 x float> %v695, i32 0, i32 0, i32 0)
  %v829.a = bitcast <8 x bfloat> %v813 to <8 x bfloat>
  %v829.b = bitcast <8 x bfloat> %v720 to <8 x bfloat>
  %v829 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v829.a, <8 x bfloat> %v829.b, <4 x float> %v696, i32 0, i32 0, i32 0)
  br label %t10.latch
t10.latch:
  %t10.next = add nsw i32 %v357, %v4
  br label %t10.head, !llvm.loop !12
t10.exit:
  %v330 = phi <8 x bfloat> [%v358, %t10.head]
  %v331 = phi <8 x bfloat> [%v359, %t10.head]
  %v332 = phi <8 x bfloat> [%v360, %t10.head]
  %v333 = phi <8 x bfloat> [%v361, %t10.head]
  %v334 = phi <8 x bfloat> [%v362, %t10.head]
  %v335 = phi <8 x bfloat> [%v363, %t10.head]
  %v336 = phi <8 x bfloat> [%v364, %t10.head]
  %v337 = phi <8 x bfloat> [%v365, %t10.head]
  %v338 = phi <8 x bfloat> [%v366, %t10.head]
  %v339 = phi <4 x float> [%v367, %t10.head]
  %v340 = phi <4 x float> [%v368, %t10.head]
  %v341 = phi <4 x float> [%v369, %t10.head]
  %v342 = phi <4 x float> [%v370, %t10.head]
  %v343 = phi <4 x float> [%v371, %t10.head]
  %v344 = phi <4 x float> [%v372, %t10.head]
  %v345 = phi <4 x float> [%v373, %t10.head]
  %v346 = phi <4 x float> [%v374, %t10.head]
  %v347 = phi <4 x float> [%v375, %t10.head]
  %v348 = phi <4 x float> [%v376, %t10.head]
  %v349 = phi <4 x float> [%v377, %t10.head]
  %v350 = phi <4 x float> [%v378, %t10.head]
  %v351 = phi <4 x float> [%v379, %t10.head]
  %v352 = phi <4 x float> [%v380, %t10.head]
  %v353 = phi <4 x float> [%v381, %t10.head]
  %v354 = phi <4 x float> [%v382, %t10.head]
  %v355 = phi float [%v383, %t10.head]
  %v356 = phi float [%v384, %t10.head]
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
  %v92 = phi <4 x float> [%v339, %t0.then.end], [%v85, %t0.else.end]
  %v93 = phi <4 x float> [%v340, %t0.then.end], [%v85, %t0.else.end]
  %v94 = phi <4 x float> [%v341, %t0.then.end], [%v85, %t0.else.end]
  %v95 = phi <4 x float> [%v342, %t0.then.end], [%v85, %t0.else.end]
  %v96 = phi <4 x float> [%v343, %t0.then.end], [%v85, %t0.else.end]
  %v97 = phi <4 x float> [%v344, %t0.then.end], [%v85, %t0.else.end]
  %v98 = phi <4 x float> [%v345, %t0.then.end], [%v85, %t0.else.end]
  %v99 = phi <4 x float> [%v346, %t0.then.end], [%v85, %t0.else.end]
  %v100 = phi <4 x float> [%v347, %t0.then.end], [%v85, %t0.else.end]
  %v101 = phi <4 x float> [%v348, %t0.then.end], [%v85, %t0.else.end]
  %v102 = phi <4 x float> [%v349, %t0.then.end], [%v85, %t0.else.end]
  %v103 = phi <4 x float> [%v350, %t0.then.end], [%v85, %t0.else.end]
  %v104 = phi <4 x float> [%v351, %t0.then.end], [%v85, %t0.else.end]
  %v105 = phi <4 x float> [%v352, %t0.then.end], [%v85, %t0.else.end]
  %v106 = phi <4 x float> [%v353, %t0.then.end], [%v85, %t0.else.end]
  %v107 = phi <4 x float> [%v354, %t0.then.end], [%v85, %t0.else.end]
  %v108 = phi float [%v356, %t0.then.end], [%v90, %t0.else.end]
  %v830 = bitcast float %v108 to i32
  %v831 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v830, i32 16415)
  %v832 = bitcast i32 %v831 to float
  %v833 = fadd float %v108, %v832
  %v834 = bitcast float %v833 to i32
  %v835.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v835.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v835.low)
  %v835.own = shl i32 %v835.lane, 2
  %v835.other = xor i32 %v835.own, 128
  %v835 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v835.other, i32 %v834)
  %v836 = bitcast i32 %v835 to float
  %v837 = fadd float %v833, %v836
  %v838 = and i32 %v1, %v14
  %v839 = icmp eq i32 %v838, %v10
  br i1 %v839, label %t41.then, label %t41.else
t41.then:
  %v840 = and i32 %v1, %v0
  %v841 = ashr i32 %v840, %v33
  %v842 = and i32 %v1, %v11
  %v843 = xor i32 %v841, %v842
  %v844 = and i32 %v1, %v13
  %v845 = shl i32 %v844, %v12
  %v846 = xor i32 %v843, %v845
  %t42.at = getelementptr inbounds i8, ptr addrspace(3) %v67, i32 %v846
  %t42.raw = bitcast float %v837 to i32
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
  %v847 = and i32 %v1, %v11
  %v848 = and i32 %v1, %v13
  %v849 = shl i32 %v848, %v12
  %v850 = xor i32 %v847, %v849
  %v851.at = getelementptr inbounds i8, ptr addrspace(3) %v67, i32 %v850
  %v851.raw = load <2 x i32>, ptr addrspace(3) %v851.at, align 8, !alias.scope !5, !noalias !6
  %v851 = bitcast <2 x i32> %v851.raw to <2 x float>
  %v852 = extractelement <2 x float> %v851, i32 0
  %v853 = extractelement <2 x float> %v851, i32 1
  %v854 = fadd float %v852, %v853
  %v855 = fcmp ogt float %v854, %v8
  %v856 = call float @llvm.amdgcn.rcp(float %v854)
  %v857 = select i1 %v855, float %v856, float %v8
  %v858 = shufflevector <4 x float> %v92, <4 x float> %v93, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v859 = shufflevector <4 x float> %v94, <4 x float> %v95, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v860 = shufflevector <4 x float> %v96, <4 x float> %v97, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v861 = shufflevector <4 x float> %v98, <4 x float> %v99, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v862 = shufflevector <4 x float> %v100, <4 x float> %v101, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v863 = shufflevector <4 x float> %v102, <4 x float> %v103, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v864 = shufflevector <4 x float> %v104, <4 x float> %v105, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v865 = shufflevector <4 x float> %v106, <4 x float> %v107, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v866.one = insertelement <8 x float> poison, float %v857, i32 0
  %v866 = shufflevector <8 x float> %v866.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v867 = fmul <8 x float> %v858, %v866
  %v868 = fmul <8 x float> %v859, %v866
  %v869 = fmul <8 x float> %v860, %v866
  %v870 = fmul <8 x float> %v861, %v866
  %v871 = fmul <8 x float> %v862, %v866
  %v872 = fmul <8 x float> %v863, %v866
  %v873 = fmul <8 x float> %v864, %v866
  %v874 = fmul <8 x float> %v865, %v866
  %v875 = fptrunc <8 x float> %v867 to <8 x bfloat>
  %v876 = fptrunc <8 x float> %v868 to <8 x bfloat>
  %v877 = fptrunc <8 x float> %v869 to <8 x bfloat>
  %v878 = fptrunc <8 x float> %v870 to <8 x bfloat>
  %v879 = fptrunc <8 x float> %v871 to <8 x bfloat>
  %v880 = fptrunc <8 x float> %v872 to <8 x bfloat>
  %v881 = fptrunc <8 x float> %v873 to <8 x bfloat>
  %v882 = fptrunc <8 x float> %v874 to <8 x bfloat>
  %v883 = ashr i32 %v847, %v12
  %v884 = xor i32 %v883, %v848
  %v885 = ashr i32 %v838, %v3
  %v886 = and i32 %v1, %v0
  %v887 = shl i32 %v886, %v3
  %v888 = xor i32 %v885, %v887
  %v889 = icmp slt i32 %v74, %arg.rows
  %v890 = trunc i64 %arg.out.stride1 to i32
  %v891 = mul i32 %v890, %v3
  %v892 = mul i32 %v884, %v891
  %v893 = icmp slt i32 %v76, %v0
  %v894 = mul i32 %v888, %v3
  %v895 = add i32 %v892, %v894
  %v896 = mul i64 %arg.out.stride0, %v16
  %v897 = mul i64 %v77, %v896
  %v898 = sext i32 %v76 to i64
  %v899 = mul i64 %arg.out.stride1, %v16
  %v900 = mul i64 %v898, %v899
  %v901 = add i64 %v897, %v900
  %v902 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v901
  %v903 = and i1 %v889, %v893
  %v904 = add i32 %v895, %v4
  %v905 = add i32 %v895, %v0
  %v906 = add i32 %v895, %v56
  %v907 = add i32 %v895, %v11
  %v908 = add i32 %v895, %v68
  %v909 = add i32 %v895, %v17
  %v910 = add i32 %v895, %v69
  %v911 = add i32 %v895, %v18
  %v912 = add i32 %v895, %v70
  %v913 = add i32 %v895, %v19
  %v914 = add i32 %v895, %v71
  %v915 = add i32 %v895, %v20
  %v916 = add i32 %v895, %v72
  %v917 = add i32 %v895, %v21
  %v918 = add i32 %v895, %v73
  %v919 = shufflevector <8 x bfloat> %v875, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v920 = select i1 %v903, i32 %v30, i32 %v10
  %v921.wide = zext i32 %v920 to i128
  %v921.size = trunc i128 %v921.wide to i32
  %v921 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v902, i16 0, i32 %v921.size, i32 159744)
  %t44.raw = bitcast <4 x bfloat> %v919 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t44.raw, ptr addrspace(8) %v921, i32 %v895, i32 0, i32 0)
  %v922 = shufflevector <8 x bfloat> %v875, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t45.raw = bitcast <4 x bfloat> %v922 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t45.raw, ptr addrspace(8) %v921, i32 %v904, i32 0, i32 0)
  %v923 = shufflevector <8 x bfloat> %v876, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t46.raw = bitcast <4 x bfloat> %v923 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t46.raw, ptr addrspace(8) %v921, i32 %v905, i32 0, i32 0)
  %v924 = shufflevector <8 x bfloat> %v876, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t47.raw = bitcast <4 x bfloat> %v924 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t47.raw, ptr addrspace(8) %v921, i32 %v906, i32 0, i32 0)
  %v925 = shufflevector <8 x bfloat> %v877, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t48.raw = bitcast <4 x bfloat> %v925 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t48.raw, ptr addrspace(8) %v921, i32 %v907, i32 0, i32 0)
  %v926 = shufflevector <8 x bfloat> %v877, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t49.raw = bitcast <4 x bfloat> %v926 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t49.raw, ptr addrspace(8) %v921, i32 %v908, i32 0, i32 0)
  %v927 = shufflevector <8 x bfloat> %v878, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t50.raw = bitcast <4 x bfloat> %v927 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t50.raw, ptr addrspace(8) %v921, i32 %v909, i32 0, i32 0)
  %v928 = shufflevector <8 x bfloat> %v878, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t51.raw = bitcast <4 x bfloat> %v928 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t51.raw, ptr addrspace(8) %v921, i32 %v910, i32 0, i32 0)
  %v929 = shufflevector <8 x bfloat> %v879, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t52.raw = bitcast <4 x bfloat> %v929 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t52.raw, ptr addrspace(8) %v921, i32 %v911, i32 0, i32 0)
  %v930 = shufflevector <8 x bfloat> %v879, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t53.raw = bitcast <4 x bfloat> %v930 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t53.raw, ptr addrspace(8) %v921, i32 %v912, i32 0, i32 0)
  %v931 = shufflevector <8 x bfloat> %v880, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t54.raw = bitcast <4 x bfloat> %v931 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t54.raw, ptr addrspace(8) %v921, i32 %v913, i32 0, i32 0)
  %v932 = shufflevector <8 x bfloat> %v880, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t55.raw = bitcast <4 x bfloat> %v932 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t55.raw, ptr addrspace(8) %v921, i32 %v914, i32 0, i32 0)
  %v933 = shufflevector <8 x bfloat> %v881, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t56.raw = bitcast <4 x bfloat> %v933 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t56.raw, ptr addrspace(8) %v921, i32 %v915, i32 0, i32 0)
  %v934 = shufflevector <8 x bfloat> %v881, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t57.raw = bitcast <4 x bfloat> %v934 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t57.raw, ptr addrspace(8) %v921, i32 %v916, i32 0, i32 0)
  %v935 = shufflevector <8 x bfloat> %v882, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t58.raw = bitcast <4 x bfloat> %v935 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t58.raw, ptr addrspace(8) %v921, i32 %v917, i32 0, i32 0)
  %v936 = shufflevector <8 x bfloat> %v882, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t59.raw = bitcast <4 x bfloat> %v936 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t59.raw, ptr addrspace(8) %v921, i32 %v918, i32 0, i32 0)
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
