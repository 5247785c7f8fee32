target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @attention_merge_f16(ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.a_lse, ptr addrspace(1) %arg.b, ptr addrspace(1) %arg.b_lse, ptr addrspace(1) %arg.out, ptr addrspace(1) %arg.lse, i32 %arg.rows, i32 %arg.dim, i64 %arg.a.stride0, i64 %arg.derived, i64 %arg.derived.10, i64 %arg.b.stride0, i64 %arg.derived.12, i64 %arg.derived.13, i64 %arg.derived.14, i64 %arg.derived.15, i64 %arg.derived.16, i64 %arg.derived.17, i64 %arg.out.stride0, i64 %arg.derived.19, i64 %arg.derived.20, i64 %arg.derived.21, i64 %arg.derived.22) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 8 to i32
  %v3 = bitcast i32 112 to i32
  %v4 = bitcast i32 4 to i32
  %v5 = bitcast i32 15 to i32
  %v6 = bitcast i32 3 to i32
  %v7 = bitcast i32 2 to i32
  %v8 = bitcast i64 2 to i64
  %v9 = bitcast i64 4294967295 to i64
  %v10 = bitcast i64 32 to i64
  %v11 = bitcast i64 30 to i64
  %v12 = bitcast i16 0 to half
  %v13 = bitcast i32 0 to i32
  %v14 = bitcast i64 4 to i64
  %v15 = bitcast i32 0 to float
  %v16 = bitcast i32 2139095040 to float
  %v17 = bitcast i32 4286578688 to float
  %v18 = bitcast i32 4286564766 to float
  %v19 = bitcast i32 1069066811 to float
  %v20 = bitcast i32 1060205080 to float
  %v21 = bitcast i32 128 to i32
  %v22 = mul i32 %v1, %v2
  %v23 = and i32 %v0, %v3
  %v24 = ashr i32 %v23, %v4
  %v25 = and i32 %v0, %v5
  %v26 = shl i32 %v25, %v6
  %v27 = add i32 %v22, %v24
  %v28 = icmp slt i32 %v27, %arg.rows
  %v29 = mul i32 %v26, %v7
  %v30 = icmp slt i32 %v26, %arg.dim
  %v31 = sext i32 %v27 to i64
  %v32 = mul i64 %arg.a.stride0, %v8
  %v33 = mul i64 %v31, %v32
  %v34 = and i64 %v31, %v9
  %v35 = ashr i64 %arg.derived, %v10
  %v36 = and i64 %v35, %v9
  %v37 = mul i64 %v34, %v36
  %v38 = and i64 %arg.derived, %v9
  %v39 = mul i64 %v34, %v38
  %v40 = ashr i64 %v39, %v10
  %v41 = and i64 %v40, %v9
  %v42 = add i64 %v37, %v41
  %v43 = ashr i64 %v42, %v11
  %v44 = and i64 %v43, %v9
  %v45 = mul i64 %v44, %arg.derived.10
  %v46 = add i64 %v33, %v45
  %v47 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v46
  %v48 = sext i32 %v29 to i64
  %v49 = and i1 %v28, %v30
  %v50.one = insertelement <8 x half> poison, half %v12, i32 0
  %v50 = shufflevector <8 x half> %v50.one, <8 x half> poison, <8 x i32> zeroinitializer
  %v51 = bitcast <8 x half> %v50 to <4 x i32>
  br i1 %v49, label %t0.then, label %t0.else
t0.then:
  %v53 = getelementptr i8, ptr addrspace(1) %v47, i64 %v48
  %v54.raw = load <4 x i32>, ptr addrspace(1) %v53, align 16
  %v54 = bitcast <4 x i32> %v54.raw to <8 x half>
  %v55 = bitcast <8 x half> %v54 to <4 x i32>
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v52 = phi <4 x i32> [%v55, %t0.then.end], [%v51, %t0.else.end]
  %v56 = bitcast <4 x i32> %v52 to <8 x half>
  %v57 = fpext <8 x half> %v56 to <8 x float>
  %v58 = mul i64 %arg.b.stride0, %v8
  %v59 = mul i64 %v31, %v58
  %v60 = ashr i64 %arg.derived.12, %v10
  %v61 = and i64 %v60, %v9
  %v62 = mul i64 %v34, %v61
  %v63 = and i64 %arg.derived.12, %v9
  %v64 = mul i64 %v34, %v63
  %v65 = ashr i64 %v64, %v10
  %v66 = and i64 %v65, %v9
  %v67 = add i64 %v62, %v66
  %v68 = ashr i64 %v67, %v11
  %v69 = and i64 %v68, %v9
  %v70 = mul i64 %v69, %arg.derived.13
  %v71 = add i64 %v59, %v70
  %v72 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v71
  br i1 %v49, label %t1.then, label %t1.else
t1.then:
  %v74 = getelementptr i8, ptr addrspace(1) %v72, i64 %v48
  %v75.raw = load <4 x i32>, ptr addrspace(1) %v74, align 16
  %v75 = bitcast <4 x i32> %v75.raw to <8 x half>
  %v76 = bitcast <8 x half> %v75 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v73 = phi <4 x i32> [%v76, %t1.then.end], [%v51, %t1.else.end]
  %v77 = bitcast <4 x i32> %v73 to <8 x half>
  %v78 = fpext <8 x half> %v77 to <8 x float>
  %v79 = mul i64 %v31, %v14
  %v80 = ashr i64 %arg.derived.14, %v10
  %v81 = and i64 %v80, %v9
  %v82 = mul i64 %v34, %v81
  %v83 = and i64 %arg.derived.14, %v9
  %v84 = mul i64 %v34, %v83
  %v85 = ashr i64 %v84, %v10
  %v86 = and i64 %v85, %v9
  %v87 = add i64 %v82, %v86
  %v88 = ashr i64 %v87, %v11
  %v89 = and i64 %v88, %v9
  %v90 = mul i64 %v89, %arg.derived.15
  %v91 = add i64 %v79, %v90
  %v92 = bitcast float %v15 to i32
  br i1 %v28, label %t2.then, label %t2.else
t2.then:
  %v94 = getelementptr i8, ptr addrspace(1) %arg.a_lse, i64 %v91
  %v95.raw = load i32, ptr addrspace(1) %v94, align 4
  %v95 = bitcast i32 %v95.raw to float
  %v96 = bitcast float %v95 to i32
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v93 = phi i32 [%v96, %t2.then.end], [%v92, %t2.else.end]
  %v97 = bitcast i32 %v93 to float
  %v98 = ashr i64 %arg.derived.16, %v10
  %v99 = and i64 %v98, %v9
  %v100 = mul i64 %v34, %v99
  %v101 = and i64 %arg.derived.16, %v9
  %v102 = mul i64 %v34, %v101
  %v103 = ashr i64 %v102, %v10
  %v104 = and i64 %v103, %v9
  %v105 = add i64 %v100, %v104
  %v106 = ashr i64 %v105, %v11
  %v107 = and i64 %v106, %v9
  %v108 = mul i64 %v107, %arg.derived.17
  %v109 = add i64 %v79, %v108
  br i1 %v28, label %t3.then, label %t3.else
t3.then:
  %v111 = getelementptr i8, ptr addrspace(1) %arg.b_lse, i64 %v109
  %v112.raw = load i32, ptr addrspace(1) %v111, align 4
  %v112 = bitcast i32 %v112.raw to float
  %v113 = bitcast float %v112 to i32
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v110 = phi i32 [%v113, %t3.then.end], [%v92, %t3.else.end]
  %v114 = bitcast i32 %v110 to float
  %v115 = fcmp oeq float %v97, %v16
  %v116 = select i1 %v115, float %v17, float %v97
  %v117 = fcmp oeq float %v114, %v16
  %v118 = select i1 %v117, float %v17, float %v114
  %v119 = call float @llvm.maxnum(float %v116, float %v118)
  %v120 = call float @llvm.maxnum(float %v119, float %v18)
  %v121 = fsub float %v116, %v120
  %v122 = fmul float %v121, %v19
  %v123 = call float @llvm.amdgcn.exp2(float %v122)
  %v124 = fsub float %v118, %v120
  %v125 = fmul float %v124, %v19
  %v126 = call float @llvm.amdgcn.exp2(float %v125)
  %v127 = fadd float %v123, %v126
  %v128 = fcmp ogt float %v127, %v15
  %v129 = call float @llvm.amdgcn.rcp(float %v127)
  %v130 = select i1 %v128, float %v129, float %v15
  %v131 = fmul float %v123, %v130
  %v132 = fmul float %v126, %v130
  %v133 = call float @llvm.amdgcn.log(float %v127)
  %v134 = fmul float %v133, %v20
  %v135 = fadd float %v120, %v134
  %v136 = fcmp oeq float %v116, %v17
  %v137.one = insertelement <8 x float> poison, float %v131, i32 0
  %v137 = shufflevector <8 x float> %v137.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v138 = fmul <8 x float> %v57, %v137
  %v139.one = insertelement <8 x i1> poison, i1 %v136, i32 0
  %v139 = shufflevector <8 x i1> %v139.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v140.one = insertelement <8 x float> poison, float %v15, i32 0
  %v140 = shufflevector <8 x float> %v140.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v141 = select <8 x i1> %v139, <8 x float> %v140, <8 x float> %v138
  %v142 = fcmp oeq float %v118, %v17
  %v143.one = insertelement <8 x float> poison, float %v132, i32 0
  %v143 = shufflevector <8 x float> %v143.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v144 = fmul <8 x float> %v78, %v143
  %v145.one = insertelement <8 x i1> poison, i1 %v142, i32 0
  %v145 = shufflevector <8 x i1> %v145.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v146 = select <8 x i1> %v145, <8 x float> %v140, <8 x float> %v144
  %v147 = fadd <8 x float> %v141, %v146
  %v148 = fptrunc <8 x float> %v147 to <8 x half>
  %v149 = mul i64 %arg.out.stride0, %v8
  %v150 = mul i64 %v31, %v149
  %v151 = ashr i64 %arg.derived.19, %v10
  %v152 = and i64 %v151, %v9
  %v153 = mul i64 %v34, %v152
  %v154 = and i64 %arg.derived.19, %v9
  %v155 = mul i64 %v34, %v154
  %v156 = ashr i64 %v155, %v10
  %v157 = and i64 %v156, %v9
  %v158 = add i64 %v153, %v157
  %v159 = ashr i64 %v158, %v11
  %v160 = and i64 %v159, %v9
  %v161 = mul i64 %v160, %arg.derived.20
  %v162 = add i64 %v150, %v161
  %v163 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v162
  br i1 %v49, label %t4.then, label %t4.else
t4.then:
  %v164 = getelementptr i8, ptr addrspace(1) %v163, i64 %v48
  %t5.raw = bitcast <8 x half> %v148 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(1) %v164, align 16
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  br label %t6.entry
t6.entry:
  br label %t6.head
t6.head:
  %v165 = phi i32 [%v21, %t6.entry], [%t6.next, %t6.latch]
  %t6.more = icmp slt i32 %v165, %arg.dim
  br i1 %t6.more, label %t6.body, label %t6.exit
t6.body:
  %v166 = sub i32 %arg.dim, %v165
  %v167 = icmp slt i32 %v26, %v166
  %v168 = sext i32 %v165 to i64
  %v169 = mul i64 %v168, %v8
  %v170 = add i64 %v46, %v169
  %v171 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v170
  %v172 = and i1 %v28, %v167
  br i1 %v172, label %t7.then, label %t7.else
t7.then:
  %v174 = getelementptr i8, ptr addrspace(1) %v171, i64 %v48
  %v175.raw = load <4 x i32>, ptr addrspace(1) %v174, align 16
  %v175 = bitcast <4 x i32> %v175.raw to <8 x half>
  %v176 = bitcast <8 x half> %v175 to <4 x i32>
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v173 = phi <4 x i32> [%v176, %t7.then.end], [%v51, %t7.else.end]
  %v177 = bitcast <4 x i32> %v173 to <8 x half>
  %v178 = fpext <8 x half> %v177 to <8 x float>
  %v179 = add i64 %v71, %v169
  %v180 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v179
  br i1 %v172, label %t8.then, label %t8.else
t8.then:
  %v182 = getelementptr i8, ptr addrspace(1) %v180, i64 %v48
  %v183.raw = load <4 x i32>, ptr addrspace(1) %v182, align 16
  %v183 = bitcast <4 x i32> %v183.raw to <8 x half>
  %v184 = bitcast <8 x half> %v183 to <4 x i32>
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v181 = phi <4 x i32> [%v184, %t8.then.end], [%v51, %t8.else.end]
  %v185 = bitcast <4 x i32> %v181 to <8 x half>
  %v186 = fpext <8 x half> %v185 to <8 x float>
  %v187 = fmul <8 x float> %v178, %v137
  %v188 = select <8 x i1> %v139, <8 x float> %v140, <8 x float> %v187
  %v189 = fmul <8 x float> %v186, %v143
  %v190 = select <8 x i1> %v145, <8 x float> %v140, <8 x float> %v189
  %v191 = fadd <8 x float> %v188, %v190
  %v192 = fptrunc <8 x float> %v191 to <8 x half>
  %v193 = add i64 %v162, %v169
  %v194 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v193
  br i1 %v172, label %t9.then, label %t9.else
t9.then:
  %v195 = getelementptr i8, ptr addrspace(1) %v194, i64 %v48
  %t10.raw = bitcast <8 x half> %v192 to <4 x i32>
  store <4 x i32> %t10.raw, ptr addrspace(1) %v195, align 16
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  br label %t6.latch
t6.latch:
  %t6.next = add nsw i32 %v165, %v21
  br label %t6.head, !llvm.loop !11
t6.exit:
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v196 = icmp eq i32 %v25, %v13
  %v197 = ashr i64 %arg.derived.21, %v10
  %v198 = and i64 %v197, %v9
  %v199 = mul i64 %v34, %v198
  %v200 = and i64 %arg.derived.21, %v9
  %v201 = mul i64 %v34, %v200
  %v202 = ashr i64 %v201, %v10
  %v203 = and i64 %v202, %v9
  %v204 = add i64 %v199, %v203
  %v205 = ashr i64 %v204, %v11
  %v206 = and i64 %v205, %v9
  %v207 = mul i64 %v206, %arg.derived.22
  %v208 = add i64 %v79, %v207
  %v209 = and i1 %v196, %v28
  br i1 %v209, label %t12.then, label %t12.else
t12.then:
  %v210 = getelementptr i8, ptr addrspace(1) %arg.lse, i64 %v208
  %t13.raw = bitcast float %v135 to i32
  store i32 %t13.raw, ptr addrspace(1) %v210, align 4
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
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
