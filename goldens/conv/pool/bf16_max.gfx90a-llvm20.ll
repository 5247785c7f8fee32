target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @conv_pool_bf16_max(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.y, i32 %arg.filter_h, i32 %arg.filter_w, i32 %arg.stride_h, i32 %arg.stride_w, i32 %arg.padding_h, i32 %arg.padding_w, i32 %arg.dilation_h, i32 %arg.dilation_w, i32 %arg.images, i32 %arg.height, i32 %arg.width, i32 %arg.channels, i32 %arg.derived, i64 %arg.derived.15, i32 %arg.derived.16, i64 %arg.derived.17, i32 %arg.derived.18, i64 %arg.derived.19, i32 %arg.derived.20, i32 %arg.derived.21, i32 %arg.derived.22, i64 %arg.x.stride0, i64 %arg.x.stride1, i64 %arg.x.stride2, i32 %arg.derived.26, i32 %arg.derived.27, i64 %arg.y.stride0, i64 %arg.y.stride1, i64 %arg.y.stride2) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 256 to i32
  %v3 = bitcast i64 4294967295 to i64
  %v4 = bitcast i64 32 to i64
  %v5 = bitcast i64 30 to i64
  %v6 = bitcast i32 8 to i32
  %v7 = bitcast i32 4286578688 to float
  %v8 = bitcast i32 0 to i32
  %v9 = bitcast i32 1 to i32
  %v10 = bitcast i32 3 to i32
  %v11 = bitcast i32 2 to i32
  %v12 = bitcast i64 2 to i64
  %v13 = bitcast i16 65408 to bfloat
  %v14 = mul i32 %v1, %v2
  %v15 = add i32 %v14, %v0
  %v16 = icmp slt i32 %v15, %arg.derived
  br i1 %v16, label %t0.then, label %t0.else
t0.then:
  %v17 = sext i32 %v15 to i64
  %v18 = and i64 %v17, %v3
  %v19 = ashr i64 %arg.derived.15, %v4
  %v20 = and i64 %v19, %v3
  %v21 = mul i64 %v18, %v20
  %v22 = and i64 %arg.derived.15, %v3
  %v23 = mul i64 %v18, %v22
  %v24 = ashr i64 %v23, %v4
  %v25 = and i64 %v24, %v3
  %v26 = add i64 %v21, %v25
  %v27 = ashr i64 %v26, %v5
  %v28 = and i64 %v27, %v3
  %v29 = trunc i64 %v28 to i32
  %v30 = mul i32 %v29, %arg.derived.16
  %v31 = sub i32 %v15, %v30
  %v32 = sext i32 %v29 to i64
  %v33 = and i64 %v32, %v3
  %v34 = ashr i64 %arg.derived.17, %v4
  %v35 = and i64 %v34, %v3
  %v36 = mul i64 %v33, %v35
  %v37 = and i64 %arg.derived.17, %v3
  %v38 = mul i64 %v33, %v37
  %v39 = ashr i64 %v38, %v4
  %v40 = and i64 %v39, %v3
  %v41 = add i64 %v36, %v40
  %v42 = ashr i64 %v41, %v5
  %v43 = and i64 %v42, %v3
  %v44 = trunc i64 %v43 to i32
  %v45 = mul i32 %v44, %arg.derived.18
  %v46 = sub i32 %v29, %v45
  %v47 = sext i32 %v44 to i64
  %v48 = and i64 %v47, %v3
  %v49 = ashr i64 %arg.derived.19, %v4
  %v50 = and i64 %v49, %v3
  %v51 = mul i64 %v48, %v50
  %v52 = and i64 %arg.derived.19, %v3
  %v53 = mul i64 %v48, %v52
  %v54 = ashr i64 %v53, %v4
  %v55 = and i64 %v54, %v3
  %v56 = add i64 %v51, %v55
  %v57 = ashr i64 %v56, %v5
  %v58 = and i64 %v57, %v3
  %v59 = trunc i64 %v58 to i32
  %v60 = mul i32 %v59, %arg.derived.20
  %v61 = sub i32 %v44, %v60
  %v62 = mul i32 %v31, %v6
  %v63.one = insertelement <8 x float> poison, float %v7, i32 0
  %v63 = shufflevector <8 x float> %v63.one, <8 x float> poison, <8 x i32> zeroinitializer
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v65 = phi i32 [%v8, %t1.entry], [%t1.next, %t1.latch]
  %v66 = phi <8 x float> [%v63, %t1.entry], [%v71, %t1.latch]
  %t1.more = icmp slt i32 %v65, %arg.filter_h
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v67 = mul i32 %v46, %arg.stride_h
  %v68 = mul i32 %v65, %arg.dilation_h
  %v69 = add i32 %v67, %v68
  %v70 = sub i32 %v69, %arg.padding_h
  br label %t2.entry
t2.entry:
  br label %t2.head
t2.head:
  %v72 = phi i32 [%v8, %t2.entry], [%t2.next, %t2.latch]
  %v73 = phi <8 x float> [%v66, %t2.entry], [%v155, %t2.latch]
  %t2.more = icmp slt i32 %v72, %arg.filter_w
  br i1 %t2.more, label %t2.body, label %t2.exit
t2.body:
  %v74 = add i32 %v72, %v9
  %v75 = add i32 %v72, %v11
  %v76 = mul i32 %v61, %arg.stride_w
  %v77 = mul i32 %v72, %arg.dilation_w
  %v78 = add i32 %v76, %v77
  %v79 = sub i32 %v78, %arg.padding_w
  %v80 = icmp ult i32 %v70, %arg.height
  %v81 = icmp ult i32 %v79, %arg.width
  %v82 = and i1 %v80, %v81
  %v83 = icmp slt i32 %v72, %arg.filter_w
  %v84 = and i1 %v82, %v83
  %v85 = call i32 @llvm.umin(i32 %v70, i32 %arg.derived.21)
  %v86 = call i32 @llvm.umin(i32 %v79, i32 %arg.derived.22)
  %v87 = sext i32 %v59 to i64
  %v88 = mul i64 %arg.x.stride0, %v12
  %v89 = mul i64 %v87, %v88
  %v90 = sext i32 %v85 to i64
  %v91 = mul i64 %arg.x.stride1, %v12
  %v92 = mul i64 %v90, %v91
  %v93 = add i64 %v89, %v92
  %v94 = sext i32 %v86 to i64
  %v95 = mul i64 %arg.x.stride2, %v12
  %v96 = mul i64 %v94, %v95
  %v97 = add i64 %v93, %v96
  %v98 = sext i32 %v62 to i64
  %v99 = mul i64 %v98, %v12
  %v100 = add i64 %v97, %v99
  %v101 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v100
  %v102.raw = load <4 x i32>, ptr addrspace(1) %v101, align 16, !invariant.load !7
  %v102 = bitcast <4 x i32> %v102.raw to <8 x bfloat>
  %v103.one = insertelement <8 x bfloat> poison, bfloat %v13, i32 0
  %v103 = shufflevector <8 x bfloat> %v103.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v104 = bitcast <8 x bfloat> %v102 to <4 x i32>
  %v105 = bitcast <8 x bfloat> %v103 to <4 x i32>
  %v106.one = insertelement <4 x i1> poison, i1 %v84, i32 0
  %v106 = shufflevector <4 x i1> %v106.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v107 = select <4 x i1> %v106, <4 x i32> %v104, <4 x i32> %v105
  %v108 = bitcast <4 x i32> %v107 to <8 x bfloat>
  %v109 = fpext <8 x bfloat> %v108 to <8 x float>
  %v110 = fcmp ogt <8 x float> %v109, %v73
  %v111 = fcmp une <8 x float> %v109, %v109
  %v112 = or <8 x i1> %v110, %v111
  %v113 = select <8 x i1> %v112, <8 x float> %v109, <8 x float> %v73
  %v114 = add i32 %v79, %arg.dilation_w
  %v115 = icmp ult i32 %v114, %arg.width
  %v116 = and i1 %v80, %v115
  %v117 = icmp slt i32 %v74, %arg.filter_w
  %v118 = and i1 %v116, %v117
  %v119 = call i32 @llvm.umin(i32 %v114, i32 %arg.derived.22)
  %v120 = sext i32 %v119 to i64
  %v121 = mul i64 %v120, %v95
  %v122 = add i64 %v93, %v121
  %v123 = add i64 %v122, %v99
  %v124 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v123
  %v125.raw = load <4 x i32>, ptr addrspace(1) %v124, align 16, !invariant.load !7
  %v125 = bitcast <4 x i32> %v125.raw to <8 x bfloat>
  %v126 = bitcast <8 x bfloat> %v125 to <4 x i32>
  %v127.one = insertelement <4 x i1> poison, i1 %v118, i32 0
  %v127 = shufflevector <4 x i1> %v127.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v128 = select <4 x i1> %v127, <4 x i32> %v126, <4 x i32> %v105
  %v129 = bitcast <4 x i32> %v128 to <8 x bfloat>
  %v130 = fpext <8 x bfloat> %v129 to <8 x float>
  %v131 = fcmp ogt <8 x float> %v130, %v113
  %v132 = fcmp une <8 x float> %v130, %v130
  %v133 = or <8 x i1> %v131, %v132
  %v134 = select <8 x i1> %v133, <8 x float> %v130, <8 x float> %v113
  %v135 = add i32 %v79, %arg.derived.26
  %v136 = icmp ult i32 %v135, %arg.width
  %v137 = and i1 %v80, %v136
  %v138 = icmp slt i32 %v75, %arg.filter_w
  %v139 = and i1 %v137, %v138
  %v140 = call i32 @llvm.umin(i32 %v135, i32 %arg.derived.22)
  %v141 = sext i32 %v140 to i64
  %v142 = mul i64 %v141, %v95
  %v143 = add i64 %v93, %v142
  %v144 = add i64 %v143, %v99
  %v145 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v144
  %v146.raw = load <4 x i32>, ptr addrspace(1) %v145, align 16, !invariant.load !7
  %v146 = bitcast <4 x i32> %v146.raw to <8 x bfloat>
  %v147 = bitcast <8 x bfloat> %v146 to <4 x i32>
  %v148.one = insertelement <4 x i1> poison, i1 %v139, i32 0
  %v148 = shufflevector <4 x i1> %v148.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v149 = select <4 x i1> %v148, <4 x i32> %v147, <4 x i32> %v105
  %v150 = bitcast <4 x i32> %v149 to <8 x bfloat>
  %v151 = fpext <8 x bfloat> %v150 to <8 x float>
  %v152 = fcmp ogt <8 x float> %v151, %v134
  %v153 = fcmp une <8 x float> %v151, %v151
  %v154 = or <8 x i1> %v152, %v153
  %v155 = select <8 x i1> %v154, <8 x float> %v151, <8 x float> %v134
  br label %t2.latch
t2.latch:
  %t2.next = add nsw i32 %v72, %v10
  br label %t2.head, !llvm.loop !11
t2.exit:
  %v71 = phi <8 x float> [%v73, %t2.head]
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v65, %v9
  br label %t1.head, !llvm.loop !12
t1.exit:
  %v64 = phi <8 x float> [%v66, %t1.head]
  %v156 = icmp slt i32 %v61, %arg.derived.27
  br i1 %v156, label %t3.then, label %t3.else
t3.then:
  %v157 = sext i32 %v59 to i64
  %v158 = mul i64 %arg.y.stride0, %v12
  %v159 = mul i64 %v157, %v158
  %v160 = sext i32 %v46 to i64
  %v161 = mul i64 %arg.y.stride1, %v12
  %v162 = mul i64 %v160, %v161
  %v163 = add i64 %v159, %v162
  %v164 = sext i32 %v61 to i64
  %v165 = mul i64 %arg.y.stride2, %v12
  %v166 = mul i64 %v164, %v165
  %v167 = add i64 %v163, %v166
  %v168 = sext i32 %v62 to i64
  %v169 = mul i64 %v168, %v12
  %v170 = add i64 %v167, %v169
  %v171 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v170
  %v172 = fptrunc <8 x float> %v64 to <8 x bfloat>
  %t4.raw = bitcast <8 x bfloat> %v172 to <4 x i32>
  store <4 x i32> %t4.raw, ptr addrspace(1) %v171, align 16
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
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
