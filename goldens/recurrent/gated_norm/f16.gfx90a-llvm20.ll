target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @recurrent_gated_norm_f16(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.z, ptr addrspace(1) %arg.gamma, ptr addrspace(1) %arg.y, float %arg.eps, i32 %arg.sigmoid, i32 %arg.m, i32 %arg.n, i64 %arg.x.stride0, i64 %arg.derived, i64 %arg.derived.10, i64 %arg.z.stride0, i64 %arg.derived.12, i64 %arg.derived.13, i32 %arg.derived.14, i64 %arg.y.stride0, i64 %arg.derived.16, i64 %arg.derived.17) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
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
  %v12 = bitcast i16 0 to half
  %v13 = bitcast i32 0 to float
  %v14 = bitcast <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7> to <8 x i32>
  %v15 = bitcast i32 128 to i32
  %v16 = bitcast i64 0 to i64
  %v17 = bitcast i32 2147483647 to i32
  %v18 = bitcast i32 -2147483648 to i32
  %v19 = bitcast i32 3216550459 to float
  %v20 = bitcast i32 1065353216 to float
  %v21 = bitcast i32 0 to i32
  %v22 = mul i32 %v1, %v2
  %v23 = icmp slt i32 %v22, %arg.m
  br i1 %v23, label %t0.then, label %t0.else
t0.then:
  %v24 = and i32 %v0, %v3
  %v25 = ashr i32 %v24, %v4
  %v26 = and i32 %v0, %v5
  %v27 = shl i32 %v26, %v6
  %v28 = add i32 %v22, %v25
  %v29 = icmp slt i32 %v28, %arg.m
  %v30 = mul i32 %v27, %v7
  %v31 = icmp slt i32 %v27, %arg.n
  %v32 = sext i32 %v28 to i64
  %v33 = mul i64 %arg.x.stride0, %v8
  %v34 = mul i64 %v32, %v33
  %v35 = and i64 %v32, %v9
  %v36 = ashr i64 %arg.derived, %v10
  %v37 = and i64 %v36, %v9
  %v38 = mul i64 %v35, %v37
  %v39 = and i64 %arg.derived, %v9
  %v40 = mul i64 %v35, %v39
  %v41 = ashr i64 %v40, %v10
  %v42 = and i64 %v41, %v9
  %v43 = add i64 %v38, %v42
  %v44 = ashr i64 %v43, %v11
  %v45 = and i64 %v44, %v9
  %v46 = mul i64 %v45, %arg.derived.10
  %v47 = add i64 %v34, %v46
  %v48 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v47
  %v49 = sext i32 %v30 to i64
  %v50 = and i1 %v29, %v31
  %v51.one = insertelement <8 x half> poison, half %v12, i32 0
  %v51 = shufflevector <8 x half> %v51.one, <8 x half> poison, <8 x i32> zeroinitializer
  %v52 = bitcast <8 x half> %v51 to <4 x i32>
  br i1 %v50, label %t1.then, label %t1.else
t1.then:
  %v54 = getelementptr i8, ptr addrspace(1) %v48, i64 %v49
  %v55.raw = load <4 x i32>, ptr addrspace(1) %v54, align 16
  %v55 = bitcast <4 x i32> %v55.raw to <8 x half>
  %v56 = bitcast <8 x half> %v55 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v53 = phi <4 x i32> [%v56, %t1.then.end], [%v52, %t1.else.end]
  %v57 = bitcast <4 x i32> %v53 to <8 x half>
  %v58 = mul i64 %arg.z.stride0, %v8
  %v59 = mul i64 %v32, %v58
  %v60 = ashr i64 %arg.derived.12, %v10
  %v61 = and i64 %v60, %v9
  %v62 = mul i64 %v35, %v61
  %v63 = and i64 %arg.derived.12, %v9
  %v64 = mul i64 %v35, %v63
  %v65 = ashr i64 %v64, %v10
  %v66 = and i64 %v65, %v9
  %v67 = add i64 %v62, %v66
  %v68 = ashr i64 %v67, %v11
  %v69 = and i64 %v68, %v9
  %v70 = mul i64 %v69, %arg.derived.13
  %v71 = add i64 %v59, %v70
  %v72 = getelementptr i8, ptr addrspace(1) %arg.z, i64 %v71
  br i1 %v50, label %t2.then, label %t2.else
t2.then:
  %v74 = getelementptr i8, ptr addrspace(1) %v72, i64 %v49
  %v75.raw = load <4 x i32>, ptr addrspace(1) %v74, align 16
  %v75 = bitcast <4 x i32> %v75.raw to <8 x half>
  %v76 = bitcast <8 x half> %v75 to <4 x i32>
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v73 = phi <4 x i32> [%v76, %t2.then.end], [%v52, %t2.else.end]
  %v77 = bitcast <4 x i32> %v73 to <8 x half>
  %v78 = fpext <8 x half> %v57 to <8 x float>
  %v79 = fmul <8 x float> %v78, %v78
  %v80.one = insertelement <8 x i32> poison, i32 %v27, i32 0
  %v80 = shufflevector <8 x i32> %v80.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v81 = add <8 x i32> %v80, %v14
  %v82.one = insertelement <8 x i32> poison, i32 %arg.n, i32 0
  %v82 = shufflevector <8 x i32> %v82.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v83 = icmp slt <8 x i32> %v81, %v82
  %v84 = extractelement <8 x i1> %v83, i32 0
  %v85 = shufflevector <8 x float> %v79, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v86 = shufflevector <8 x float> %v79, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v87 = fadd <4 x float> %v85, %v86
  %v88 = shufflevector <4 x float> %v87, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v89 = shufflevector <4 x float> %v87, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v90 = fadd <2 x float> %v88, %v89
  %v91 = extractelement <2 x float> %v90, i32 0
  %v92 = extractelement <2 x float> %v90, i32 1
  %v93 = fadd float %v91, %v92
  %v94 = select i1 %v84, float %v93, float %v13
  %v95 = fadd float %v13, %v94
  br label %t3.entry
t3.entry:
  br label %t3.head
t3.head:
  %v97 = phi i32 [%v15, %t3.entry], [%t3.next, %t3.latch]
  %v98 = phi float [%v95, %t3.entry], [%v128, %t3.latch]
  %t3.more = icmp slt i32 %v97, %arg.n
  br i1 %t3.more, label %t3.body, label %t3.exit
t3.body:
  %v99 = sub i32 %arg.n, %v97
  %v100 = icmp slt i32 %v27, %v99
  %v101 = sext i32 %v97 to i64
  %v102 = mul i64 %v101, %v8
  %v103 = add i64 %v47, %v102
  %v104 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v103
  %v105 = and i1 %v29, %v100
  br i1 %v105, label %t4.then, label %t4.else
t4.then:
  %v107 = getelementptr i8, ptr addrspace(1) %v104, i64 %v49
  %v108.raw = load <4 x i32>, ptr addrspace(1) %v107, align 16
  %v108 = bitcast <4 x i32> %v108.raw to <8 x half>
  %v109 = bitcast <8 x half> %v108 to <4 x i32>
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v106 = phi <4 x i32> [%v109, %t4.then.end], [%v52, %t4.else.end]
  %v110 = bitcast <4 x i32> %v106 to <8 x half>
  %v111 = fpext <8 x half> %v110 to <8 x float>
  %v112 = fmul <8 x float> %v111, %v111
  %v113 = add i32 %v27, %v97
  %v114.one = insertelement <8 x i32> poison, i32 %v113, i32 0
  %v114 = shufflevector <8 x i32> %v114.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v115 = add <8 x i32> %v114, %v14
  %v116 = icmp slt <8 x i32> %v115, %v82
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
  %v127 = select i1 %v117, float %v126, float %v13
  %v128 = fadd float %v98, %v127
  br label %t3.latch
t3.latch:
  %t3.next = add nsw i32 %v97, %v15
  br label %t3.head, !llvm.loop !11
t3.exit:
  %v96 = phi float [%v98, %t3.head]
  %v129 = bitcast float %v96 to i32
  %v130 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v129, i32 177, i32 15, i32 15, i1 true)
  %v131 = bitcast i32 %v130 to float
  %v132 = fadd float %v96, %v131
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
  %v145 = sitofp i32 %arg.n to float
  %v146 = fdiv float %v144, %v145
  %v147 = fadd float %v146, %arg.eps
  %v148 = call float @llvm.amdgcn.rsq(float %v147)
  %v149 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v16
  %v150.wide = zext i32 %v17 to i128
  %v150.size = trunc i128 %v150.wide to i32
  %v150 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v149, i16 0, i32 %v150.size, i32 159744)
  %v151 = select i1 %v31, i32 %v30, i32 %v18
  %v152.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v150, i32 %v151, i32 0, i32 0)
  %v152 = bitcast <4 x i32> %v152.raw to <8 x half>
  %v153 = fpext <8 x half> %v77 to <8 x float>
  %v154 = fpext <8 x half> %v152 to <8 x float>
  %v155.one = insertelement <8 x float> poison, float %v148, i32 0
  %v155 = shufflevector <8 x float> %v155.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v156 = fmul <8 x float> %v78, %v155
  %v157 = fmul <8 x float> %v156, %v154
  %v158.one = insertelement <8 x float> poison, float %v19, i32 0
  %v158 = shufflevector <8 x float> %v158.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v159 = fmul <8 x float> %v153, %v158
  %v160.l0.o0 = extractelement <8 x float> %v159, i32 0
  %v160.l0 = call float @llvm.amdgcn.exp2(float %v160.l0.o0)
  %v160.l1.o0 = extractelement <8 x float> %v159, i32 1
  %v160.l1 = call float @llvm.amdgcn.exp2(float %v160.l1.o0)
  %v160.l2.o0 = extractelement <8 x float> %v159, i32 2
  %v160.l2 = call float @llvm.amdgcn.exp2(float %v160.l2.o0)
  %v160.l3.o0 = extractelement <8 x float> %v159, i32 3
  %v160.l3 = call float @llvm.amdgcn.exp2(float %v160.l3.o0)
  %v160.l4.o0 = extractelement <8 x float> %v159, i32 4
  %v160.l4 = call float @llvm.amdgcn.exp2(float %v160.l4.o0)
  %v160.l5.o0 = extractelement <8 x float> %v159, i32 5
  %v160.l5 = call float @llvm.amdgcn.exp2(float %v160.l5.o0)
  %v160.l6.o0 = extractelement <8 x float> %v159, i32 6
  %v160.l6 = call float @llvm.amdgcn.exp2(float %v160.l6.o0)
  %v160.l7.o0 = extractelement <8 x float> %v159, i32 7
  %v160.l7 = call float @llvm.amdgcn.exp2(float %v160.l7.o0)
  %v160.p0 = insertelement <8 x float> poison, float %v160.l0, i32 0
  %v160.p1 = insertelement <8 x float> %v160.p0, float %v160.l1, i32 1
  %v160.p2 = insertelement <8 x float> %v160.p1, float %v160.l2, i32 2
  %v160.p3 = insertelement <8 x float> %v160.p2, float %v160.l3, i32 3
  %v160.p4 = insertelement <8 x float> %v160.p3, float %v160.l4, i32 4
  %v160.p5 = insertelement <8 x float> %v160.p4, float %v160.l5, i32 5
  %v160.p6 = insertelement <8 x float> %v160.p5, float %v160.l6, i32 6
  %v160 = insertelement <8 x float> %v160.p6, float %v160.l7, i32 7
  %v161.one = insertelement <8 x float> poison, float %v20, i32 0
  %v161 = shufflevector <8 x float> %v161.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v162 = fadd <8 x float> %v160, %v161
  %v163.l0.o0 = extractelement <8 x float> %v162, i32 0
  %v163.l0 = call float @llvm.amdgcn.rcp(float %v163.l0.o0)
  %v163.l1.o0 = extractelement <8 x float> %v162, i32 1
  %v163.l1 = call float @llvm.amdgcn.rcp(float %v163.l1.o0)
  %v163.l2.o0 = extractelement <8 x float> %v162, i32 2
  %v163.l2 = call float @llvm.amdgcn.rcp(float %v163.l2.o0)
  %v163.l3.o0 = extractelement <8 x float> %v162, i32 3
  %v163.l3 = call float @llvm.amdgcn.rcp(float %v163.l3.o0)
  %v163.l4.o0 = extractelement <8 x float> %v162, i32 4
  %v163.l4 = call float @llvm.amdgcn.rcp(float %v163.l4.o0)
  %v163.l5.o0 = extractelement <8 x float> %v162, i32 5
  %v163.l5 = call float @llvm.amdgcn.rcp(float %v163.l5.o0)
  %v163.l6.o0 = extractelement <8 x float> %v162, i32 6
  %v163.l6 = call float @llvm.amdgcn.rcp(float %v163.l6.o0)
  %v163.l7.o0 = extractelement <8 x float> %v162, i32 7
  %v163.l7 = call float @llvm.amdgcn.rcp(float %v163.l7.o0)
  %v163.p0 = insertelement <8 x float> poison, float %v163.l0, i32 0
  %v163.p1 = insertelement <8 x float> %v163.p0, float %v163.l1, i32 1
  %v163.p2 = insertelement <8 x float> %v163.p1, float %v163.l2, i32 2
  %v163.p3 = insertelement <8 x float> %v163.p2, float %v163.l3, i32 3
  %v163.p4 = insertelement <8 x float> %v163.p3, float %v163.l4, i32 4
  %v163.p5 = insertelement <8 x float> %v163.p4, float %v163.l5, i32 5
  %v163.p6 = insertelement <8 x float> %v163.p5, float %v163.l6, i32 6
  %v163 = insertelement <8 x float> %v163.p6, float %v163.l7, i32 7
  %v164 = icmp ne i32 %arg.derived.14, %v21
  %v165.one = insertelement <8 x i1> poison, i1 %v164, i32 0
  %v165 = shufflevector <8 x i1> %v165.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v166 = select <8 x i1> %v165, <8 x float> %v161, <8 x float> %v153
  %v167 = fmul <8 x float> %v163, %v166
  %v168 = fmul <8 x float> %v157, %v167
  %v169 = fptrunc <8 x float> %v168 to <8 x half>
  %v170 = mul i64 %arg.y.stride0, %v8
  %v171 = mul i64 %v32, %v170
  %v172 = ashr i64 %arg.derived.16, %v10
  %v173 = and i64 %v172, %v9
  %v174 = mul i64 %v35, %v173
  %v175 = and i64 %arg.derived.16, %v9
  %v176 = mul i64 %v35, %v175
  %v177 = ashr i64 %v176, %v10
  %v178 = and i64 %v177, %v9
  %v179 = add i64 %v174, %v178
  %v180 = ashr i64 %v179, %v11
  %v181 = and i64 %v180, %v9
  %v182 = mul i64 %v181, %arg.derived.17
  %v183 = add i64 %v171, %v182
  %v184 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v183
  br i1 %v50, label %t5.then, label %t5.else
t5.then:
  %v185 = getelementptr i8, ptr addrspace(1) %v184, i64 %v49
  %t6.raw = bitcast <8 x half> %v169 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(1) %v185, align 16
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  br label %t7.entry
t7.entry:
  br label %t7.head
t7.head:
  %v186 = phi i32 [%v15, %t7.entry], [%t7.next, %t7.latch]
  %t7.more = icmp slt i32 %v186, %arg.n
  br i1 %t7.more, label %t7.body, label %t7.exit
t7.body:
  %v187 = sub i32 %arg.n, %v186
  %v188 = icmp slt i32 %v27, %v187
  %v189 = sext i32 %v186 to i64
  %v190 = mul i64 %v189, %v8
  %v191 = add i64 %v47, %v190
  %v192 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v191
  %v193 = and i1 %v29, %v188
  br i1 %v193, label %t8.then, label %t8.else
t8.then:
  %v195 = getelementptr i8, ptr addrspace(1) %v192, i64 %v49
  %v196.raw = load <4 x i32>, ptr addrspace(1) %v195, align 16
  %v196 = bitcast <4 x i32> %v196.raw to <8 x half>
  %v197 = bitcast <8 x half> %v196 to <4 x i32>
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v194 = phi <4 x i32> [%v197, %t8.then.end], [%v52, %t8.else.end]
  %v198 = bitcast <4 x i32> %v194 to <8 x half>
  %v199 = add i64 %v71, %v190
  %v200 = getelementptr i8, ptr addrspace(1) %arg.z, i64 %v199
  br i1 %v193, label %t9.then, label %t9.else
t9.then:
  %v202 = getelementptr i8, ptr addrspace(1) %v200, i64 %v49
  %v203.raw = load <4 x i32>, ptr addrspace(1) %v202, align 16
  %v203 = bitcast <4 x i32> %v203.raw to <8 x half>
  %v204 = bitcast <8 x half> %v203 to <4 x i32>
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v201 = phi <4 x i32> [%v204, %t9.then.end], [%v52, %t9.else.end]
  %v205 = bitcast <4 x i32> %v201 to <8 x half>
  %v206 = getelementptr i8, ptr addrspace(1) %arg.gamma, i64 %v190
  %v207.wide = zext i32 %v17 to i128
  %v207.size = trunc i128 %v207.wide to i32
  %v207 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v206, i16 0, i32 %v207.size, i32 159744)
  %v208 = select i1 %v188, i32 %v30, i32 %v18
  %v209.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v207, i32 %v208, i32 0, i32 0)
  %v209 = bitcast <4 x i32> %v209.raw to <8 x half>
  %v210 = fpext <8 x half> %v198 to <8 x float>
  %v211 = fpext <8 x half> %v205 to <8 x float>
  %v212 = fpext <8 x half> %v209 to <8 x float>
  %v213 = fmul <8 x float> %v210, %v155
  %v214 = fmul <8 x float> %v213, %v212
  %v215 = fmul <8 x float> %v211, %v158
  %v216.l0.o0 = extractelement <8 x float> %v215, i32 0
  %v216.l0 = call float @llvm.amdgcn.exp2(float %v216.l0.o0)
  %v216.l1.o0 = extractelement <8 x float> %v215, i32 1
  %v216.l1 = call float @llvm.amdgcn.exp2(float %v216.l1.o0)
  %v216.l2.o0 = extractelement <8 x float> %v215, i32 2
  %v216.l2 = call float @llvm.amdgcn.exp2(float %v216.l2.o0)
  %v216.l3.o0 = extractelement <8 x float> %v215, i32 3
  %v216.l3 = call float @llvm.amdgcn.exp2(float %v216.l3.o0)
  %v216.l4.o0 = extractelement <8 x float> %v215, i32 4
  %v216.l4 = call float @llvm.amdgcn.exp2(float %v216.l4.o0)
  %v216.l5.o0 = extractelement <8 x float> %v215, i32 5
  %v216.l5 = call float @llvm.amdgcn.exp2(float %v216.l5.o0)
  %v216.l6.o0 = extractelement <8 x float> %v215, i32 6
  %v216.l6 = call float @llvm.amdgcn.exp2(float %v216.l6.o0)
  %v216.l7.o0 = extractelement <8 x float> %v215, i32 7
  %v216.l7 = call float @llvm.amdgcn.exp2(float %v216.l7.o0)
  %v216.p0 = insertelement <8 x float> poison, float %v216.l0, i32 0
  %v216.p1 = insertelement <8 x float> %v216.p0, float %v216.l1, i32 1
  %v216.p2 = insertelement <8 x float> %v216.p1, float %v216.l2, i32 2
  %v216.p3 = insertelement <8 x float> %v216.p2, float %v216.l3, i32 3
  %v216.p4 = insertelement <8 x float> %v216.p3, float %v216.l4, i32 4
  %v216.p5 = insertelement <8 x float> %v216.p4, float %v216.l5, i32 5
  %v216.p6 = insertelement <8 x float> %v216.p5, float %v216.l6, i32 6
  %v216 = insertelement <8 x float> %v216.p6, float %v216.l7, i32 7
  %v217 = fadd <8 x float> %v216, %v161
  %v218.l0.o0 = extractelement <8 x float> %v217, i32 0
  %v218.l0 = call float @llvm.amdgcn.rcp(float %v218.l0.o0)
  %v218.l1.o0 = extractelement <8 x float> %v217, i32 1
  %v218.l1 = call float @llvm.amdgcn.rcp(float %v218.l1.o0)
  %v218.l2.o0 = extractelement <8 x float> %v217, i32 2
  %v218.l2 = call float @llvm.amdgcn.rcp(float %v218.l2.o0)
  %v218.l3.o0 = extractelement <8 x float> %v217, i32 3
  %v218.l3 = call float @llvm.amdgcn.rcp(float %v218.l3.o0)
  %v218.l4.o0 = extractelement <8 x float> %v217, i32 4
  %v218.l4 = call float @llvm.amdgcn.rcp(float %v218.l4.o0)
  %v218.l5.o0 = extractelement <8 x float> %v217, i32 5
  %v218.l5 = call float @llvm.amdgcn.rcp(float %v218.l5.o0)
  %v218.l6.o0 = extractelement <8 x float> %v217, i32 6
  %v218.l6 = call float @llvm.amdgcn.rcp(float %v218.l6.o0)
  %v218.l7.o0 = extractelement <8 x float> %v217, i32 7
  %v218.l7 = call float @llvm.amdgcn.rcp(float %v218.l7.o0)
  %v218.p0 = insertelement <8 x float> poison, float %v218.l0, i32 0
  %v218.p1 = insertelement <8 x float> %v218.p0, float %v218.l1, i32 1
  %v218.p2 = insertelement <8 x float> %v218.p1, float %v218.l2, i32 2
  %v218.p3 = insertelement <8 x float> %v218.p2, float %v218.l3, i32 3
  %v218.p4 = insertelement <8 x float> %v218.p3, float %v218.l4, i32 4
  %v218.p5 = insertelement <8 x float> %v218.p4, float %v218.l5, i32 5
  %v218.p6 = insertelement <8 x float> %v218.p5, float %v218.l6, i32 6
  %v218 = insertelement <8 x float> %v218.p6, float %v218.l7, i32 7
  %v219 = select <8 x i1> %v165, <8 x float> %v161, <8 x float> %v211
  %v220 = fmul <8 x float> %v218, %v219
  %v221 = fmul <8 x float> %v214, %v220
  %v222 = fptrunc <8 x float> %v221 to <8 x half>
  %v223 = add i64 %v183, %v190
  %v224 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v223
  br i1 %v193, label %t10.then, label %t10.else
t10.then:
  %v225 = getelementptr i8, ptr addrspace(1) %v224, i64 %v49
  %t11.raw = bitcast <8 x half> %v222 to <4 x i32>
  store <4 x i32> %t11.raw, ptr addrspace(1) %v225, align 16
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  br label %t7.latch
t7.latch:
  %t7.next = add nsw i32 %v186, %v15
  br label %t7.head, !llvm.loop !12
t7.exit:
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
