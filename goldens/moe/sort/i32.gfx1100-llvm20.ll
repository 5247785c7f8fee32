target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_moe_sort_i32 = internal addrspace(3) global [11296 x i8] poison, align 1024
define amdgpu_kernel void @moe_sort_i32(ptr addrspace(1) %arg.experts, ptr addrspace(1) %arg.starts, ptr addrspace(1) %arg.sources, ptr addrspace(1) %arg.slots, i32 %arg.tokens, i32 %arg.chosen, i32 %arg.bounds, i32 %arg.derived, i32 %arg.derived.8, i32 %arg.derived.9, i32 %arg.derived.10, i32 %arg.derived.11) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 0 to i32
  %v4 = bitcast i32 256 to i32
  %v5 = bitcast i32 4 to i32
  %v6 = bitcast i32 1024 to i32
  %v7 = bitcast i32 512 to i32
  %v8 = bitcast i32 768 to i32
  %v9 = bitcast i64 4 to i64
  %v10 = bitcast i32 1 to i32
  %v11 = bitcast i32 2 to i32
  %v12 = bitcast i32 8 to i32
  %v13 = bitcast i32 16 to i32
  %v14 = bitcast i32 3 to i32
  %v15 = bitcast i32 12 to i32
  %v16 = bitcast i32 -1 to i32
  %v17 = getelementptr inbounds i8, ptr addrspace(3) @_lds_moe_sort_i32, i32 0
  %v18 = getelementptr inbounds i8, ptr addrspace(3) @_lds_moe_sort_i32, i32 5120
  %v19 = getelementptr inbounds i8, ptr addrspace(3) @_lds_moe_sort_i32, i32 10240
  %v20 = getelementptr inbounds i8, ptr addrspace(3) @_lds_moe_sort_i32, i32 11264
  %v21 = udiv i32 %v1, %v0
  %v22 = call i32 @llvm.amdgcn.readfirstlane(i32 %v21)
  %v23 = mul i32 %v2, %arg.derived
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v24 = phi i32 [%v3, %t0.entry], [%t0.next, %t0.latch]
  %t0.more = icmp slt i32 %v24, %arg.derived.8
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v25 = add i32 %v24, %v1
  %v26 = mul i32 %v25, %v5
  %t1.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v26
  %t1.raw = bitcast i32 %v3 to i32
  store i32 %t1.raw, ptr addrspace(3) %t1.at, align 4
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v18, i32 %v26
  %t2.raw = bitcast i32 %v3 to i32
  store i32 %t2.raw, ptr addrspace(3) %t2.at, align 4
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v24, %v4
  br label %t0.head, !llvm.loop !11
t0.exit:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v27 = phi i32 [%v3, %t4.entry], [%t4.next, %t4.latch]
  %t4.more = icmp slt i32 %v27, %v23
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  %v28 = add i32 %v27, %v1
  %v29 = add i32 %v27, %v4
  %v30 = add i32 %v29, %v1
  %v31 = add i32 %v27, %v7
  %v32 = add i32 %v31, %v1
  %v33 = add i32 %v27, %v8
  %v34 = add i32 %v33, %v1
  %v35 = call i32 @llvm.smin(i32 %v28, i32 %arg.derived.10)
  %v36 = sext i32 %v35 to i64
  %v37 = mul i64 %v36, %v9
  %v38 = getelementptr i8, ptr addrspace(1) %arg.experts, i64 %v37
  %v39.raw = load i32, ptr addrspace(1) %v38, align 4, !invariant.load !7
  %v39 = bitcast i32 %v39.raw to i32
  %v40 = icmp ult i32 %v39, %arg.derived.11
  %v41 = select i1 %v40, i32 %v39, i32 %arg.derived.11
  %v42 = call i32 @llvm.smin(i32 %v30, i32 %arg.derived.10)
  %v43 = sext i32 %v42 to i64
  %v44 = mul i64 %v43, %v9
  %v45 = getelementptr i8, ptr addrspace(1) %arg.experts, i64 %v44
  %v46.raw = load i32, ptr addrspace(1) %v45, align 4, !invariant.load !7
  %v46 = bitcast i32 %v46.raw to i32
  %v47 = icmp ult i32 %v46, %arg.derived.11
  %v48 = select i1 %v47, i32 %v46, i32 %arg.derived.11
  %v49 = call i32 @llvm.smin(i32 %v32, i32 %arg.derived.10)
  %v50 = sext i32 %v49 to i64
  %v51 = mul i64 %v50, %v9
  %v52 = getelementptr i8, ptr addrspace(1) %arg.experts, i64 %v51
  %v53.raw = load i32, ptr addrspace(1) %v52, align 4, !invariant.load !7
  %v53 = bitcast i32 %v53.raw to i32
  %v54 = icmp ult i32 %v53, %arg.derived.11
  %v55 = select i1 %v54, i32 %v53, i32 %arg.derived.11
  %v56 = call i32 @llvm.smin(i32 %v34, i32 %arg.derived.10)
  %v57 = sext i32 %v56 to i64
  %v58 = mul i64 %v57, %v9
  %v59 = getelementptr i8, ptr addrspace(1) %arg.experts, i64 %v58
  %v60.raw = load i32, ptr addrspace(1) %v59, align 4, !invariant.load !7
  %v60 = bitcast i32 %v60.raw to i32
  %v61 = icmp ult i32 %v60, %arg.derived.11
  %v62 = select i1 %v61, i32 %v60, i32 %arg.derived.11
  %v63 = icmp slt i32 %v28, %v23
  br i1 %v63, label %t5.then, label %t5.else
t5.then:
  %v64 = mul i32 %v41, %v5
  %v65.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v64
  %v65 = atomicrmw add ptr addrspace(3) %v65.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v66 = icmp slt i32 %v30, %v23
  br i1 %v66, label %t6.then, label %t6.else
t6.then:
  %v67 = mul i32 %v48, %v5
  %v68.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v67
  %v68 = atomicrmw add ptr addrspace(3) %v68.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v69 = icmp slt i32 %v32, %v23
  br i1 %v69, label %t7.then, label %t7.else
t7.then:
  %v70 = mul i32 %v55, %v5
  %v71.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v70
  %v71 = atomicrmw add ptr addrspace(3) %v71.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v72 = icmp slt i32 %v34, %v23
  br i1 %v72, label %t8.then, label %t8.else
t8.then:
  %v73 = mul i32 %v62, %v5
  %v74.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v73
  %v74 = atomicrmw add ptr addrspace(3) %v74.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v27, %v6
  br label %t4.head, !llvm.loop !12
t4.exit:
  br label %t9.entry
t9.entry:
  br label %t9.head
t9.head:
  %v75 = phi i32 [%v23, %t9.entry], [%t9.next, %t9.latch]
  %t9.more = icmp slt i32 %v75, %arg.derived.9
  br i1 %t9.more, label %t9.body, label %t9.exit
t9.body:
  %v76 = add i32 %v75, %v1
  %v77 = add i32 %v75, %v4
  %v78 = add i32 %v77, %v1
  %v79 = add i32 %v75, %v7
  %v80 = add i32 %v79, %v1
  %v81 = add i32 %v75, %v8
  %v82 = add i32 %v81, %v1
  %v83 = call i32 @llvm.smin(i32 %v76, i32 %arg.derived.10)
  %v84 = sext i32 %v83 to i64
  %v85 = mul i64 %v84, %v9
  %v86 = getelementptr i8, ptr addrspace(1) %arg.experts, i64 %v85
  %v87.raw = load i32, ptr addrspace(1) %v86, align 4, !invariant.load !7
  %v87 = bitcast i32 %v87.raw to i32
  %v88 = icmp ult i32 %v87, %arg.derived.11
  %v89 = select i1 %v88, i32 %v87, i32 %arg.derived.11
  %v90 = call i32 @llvm.smin(i32 %v78, i32 %arg.derived.10)
  %v91 = sext i32 %v90 to i64
  %v92 = mul i64 %v91, %v9
  %v93 = getelementptr i8, ptr addrspace(1) %arg.experts, i64 %v92
  %v94.raw = load i32, ptr addrspace(1) %v93, align 4, !invariant.load !7
  %v94 = bitcast i32 %v94.raw to i32
  %v95 = icmp ult i32 %v94, %arg.derived.11
  %v96 = select i1 %v95, i32 %v94, i32 %arg.derived.11
  %v97 = call i32 @llvm.smin(i32 %v80, i32 %arg.derived.10)
  %v98 = sext i32 %v97 to i64
  %v99 = mul i64 %v98, %v9
  %v100 = getelementptr i8, ptr addrspace(1) %arg.experts, i64 %v99
  %v101.raw = load i32, ptr addrspace(1) %v100, align 4, !invariant.load !7
  %v101 = bitcast i32 %v101.raw to i32
  %v102 = icmp ult i32 %v101, %arg.derived.11
  %v103 = select i1 %v102, i32 %v101, i32 %arg.derived.11
  %v104 = call i32 @llvm.smin(i32 %v82, i32 %arg.derived.10)
  %v105 = sext i32 %v104 to i64
  %v106 = mul i64 %v105, %v9
  %v107 = getelementptr i8, ptr addrspace(1) %arg.experts, i64 %v106
  %v108.raw = load i32, ptr addrspace(1) %v107, align 4, !invariant.load !7
  %v108 = bitcast i32 %v108.raw to i32
  %v109 = icmp ult i32 %v108, %arg.derived.11
  %v110 = select i1 %v109, i32 %v108, i32 %arg.derived.11
  %v111 = icmp slt i32 %v76, %arg.derived.9
  br i1 %v111, label %t10.then, label %t10.else
t10.then:
  %v112 = mul i32 %v89, %v5
  %v113.at = getelementptr inbounds i8, ptr addrspace(3) %v18, i32 %v112
  %v113 = atomicrmw add ptr addrspace(3) %v113.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v114 = icmp slt i32 %v78, %arg.derived.9
  br i1 %v114, label %t11.then, label %t11.else
t11.then:
  %v115 = mul i32 %v96, %v5
  %v116.at = getelementptr inbounds i8, ptr addrspace(3) %v18, i32 %v115
  %v116 = atomicrmw add ptr addrspace(3) %v116.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v117 = icmp slt i32 %v80, %arg.derived.9
  br i1 %v117, label %t12.then, label %t12.else
t12.then:
  %v118 = mul i32 %v103, %v5
  %v119.at = getelementptr inbounds i8, ptr addrspace(3) %v18, i32 %v118
  %v119 = atomicrmw add ptr addrspace(3) %v119.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v120 = icmp slt i32 %v82, %arg.derived.9
  br i1 %v120, label %t13.then, label %t13.else
t13.then:
  %v121 = mul i32 %v110, %v5
  %v122.at = getelementptr inbounds i8, ptr addrspace(3) %v18, i32 %v121
  %v122 = atomicrmw add ptr addrspace(3) %v122.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  br label %t9.latch
t9.latch:
  %t9.next = add nsw i32 %v75, %v6
  br label %t9.head, !llvm.loop !13
t9.exit:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br label %t15.entry
t15.entry:
  br label %t15.head
t15.head:
  %v124 = phi i32 [%v3, %t15.entry], [%t15.next, %t15.latch]
  %v125 = phi i32 [%v3, %t15.entry], [%v190, %t15.latch]
  %t15.more = icmp slt i32 %v124, %arg.derived.8
  br i1 %t15.more, label %t15.body, label %t15.exit
t15.body:
  %v126 = add i32 %v124, %v1
  %v127 = mul i32 %v126, %v5
  %v128.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v127
  %v128.raw = load i32, ptr addrspace(3) %v128.at, align 4
  %v128 = bitcast i32 %v128.raw to i32
  %v129.at = getelementptr inbounds i8, ptr addrspace(3) %v18, i32 %v127
  %v129.raw = load i32, ptr addrspace(3) %v129.at, align 4
  %v129 = bitcast i32 %v129.raw to i32
  %v130 = add i32 %v128, %v129
  %v131 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v130, i32 177, i32 15, i32 15, i1 true)
  %v132 = and i32 %v1, %v10
  %v133 = icmp ne i32 %v132, %v3
  %v134 = select i1 %v133, i32 %v131, i32 %v3
  %v135 = add i32 %v130, %v131
  %v136 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v135, i32 78, i32 15, i32 15, i1 true)
  %v137 = and i32 %v1, %v11
  %v138 = icmp ne i32 %v137, %v3
  %v139 = select i1 %v138, i32 %v136, i32 %v3
  %v140 = add i32 %v134, %v139
  %v141 = add i32 %v135, %v136
  %v142 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v141, i32 356, i32 15, i32 15, i1 true)
  %v143 = and i32 %v1, %v5
  %v144 = icmp ne i32 %v143, %v3
  %v145 = select i1 %v144, i32 %v142, i32 %v3
  %v146 = add i32 %v140, %v145
  %v147 = add i32 %v141, %v142
  %v148 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v147, i32 296, i32 15, i32 15, i1 true)
  %v149 = and i32 %v1, %v12
  %v150 = icmp ne i32 %v149, %v3
  %v151 = select i1 %v150, i32 %v148, i32 %v3
  %v152 = add i32 %v146, %v151
  %v153 = add i32 %v147, %v148
  %v154 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v153, i32 16415)
  %v155 = and i32 %v1, %v13
  %v156 = icmp ne i32 %v155, %v3
  %v157 = select i1 %v156, i32 %v154, i32 %v3
  %v158 = add i32 %v152, %v157
  %v159 = add i32 %v153, %v154
  %v160 = urem i32 %v1, %v0
  %v161 = icmp eq i32 %v160, %v3
  br i1 %v161, label %t16.then, label %t16.else
t16.then:
  %v162 = mul i32 %v22, %v5
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v162
  %t17.raw = bitcast i32 %v159 to i32
  store i32 %t17.raw, ptr addrspace(3) %t17.at, align 4
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v163 = urem i32 %v1, %v12
  %v164 = mul i32 %v163, %v5
  %v165.at = getelementptr inbounds i8, ptr addrspace(3) %v20, i32 %v164
  %v165.raw = load i32, ptr addrspace(3) %v165.at, align 4
  %v165 = bitcast i32 %v165.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v166 = icmp slt i32 %v163, %v22
  %v167 = select i1 %v166, i32 %v165, i32 %v3
  %v168 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v167, i32 177, i32 15, i32 15, i1 true)
  %v169 = add i32 %v167, %v168
  %v170 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v165, i32 177, i32 15, i32 15, i1 true)
  %v171 = add i32 %v165, %v170
  %v172 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v169, i32 78, i32 15, i32 15, i1 true)
  %v173 = add i32 %v169, %v172
  %v174 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v171, i32 78, i32 15, i32 15, i1 true)
  %v175 = add i32 %v171, %v174
  %v176 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v173, i32 356, i32 15, i32 15, i1 true)
  %v177 = add i32 %v173, %v176
  %v178 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v175, i32 356, i32 15, i32 15, i1 true)
  %v179 = add i32 %v175, %v178
  %v180 = add i32 %v158, %v177
  %v181.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v127
  %v181.raw = load i32, ptr addrspace(3) %v181.at, align 4
  %v181 = bitcast i32 %v181.raw to i32
  %v182 = add i32 %v125, %v180
  %v183 = add i32 %v181, %v182
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v127
  %t20.raw = bitcast i32 %v183 to i32
  store i32 %t20.raw, ptr addrspace(3) %t20.at, align 4
  %v184 = icmp eq i32 %v2, %v3
  %v185 = icmp sle i32 %v126, %arg.derived.11
  %v186 = and i1 %v184, %v185
  br i1 %v186, label %t21.then, label %t21.else
t21.then:
  %v187 = sext i32 %v126 to i64
  %v188 = mul i64 %v187, %v9
  %v189 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v188
  %t22.raw = bitcast i32 %v182 to i32
  store i32 %t22.raw, ptr addrspace(1) %v189, align 4
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v190 = add i32 %v125, %v179
  br label %t15.latch
t15.latch:
  %t15.next = add nsw i32 %v124, %v4
  br label %t15.head, !llvm.loop !14
t15.exit:
  %v123 = phi i32 [%v125, %t15.head]
  %v191 = add i32 %v23, %arg.derived
  %v192 = call i32 @llvm.smin(i32 %v191, i32 %arg.derived.9)
  br label %t23.entry
t23.entry:
  br label %t23.head
t23.head:
  %v193 = phi i32 [%v23, %t23.entry], [%t23.next, %t23.latch]
  %t23.more = icmp slt i32 %v193, %v192
  br i1 %t23.more, label %t23.body, label %t23.exit
t23.body:
  %v194 = add i32 %v193, %v1
  %v195 = call i32 @llvm.smin(i32 %v194, i32 %arg.derived.10)
  %v196 = sext i32 %v195 to i64
  %v197 = mul i64 %v196, %v9
  %v198 = getelementptr i8, ptr addrspace(1) %arg.experts, i64 %v197
  %v199.raw = load i32, ptr addrspace(1) %v198, align 4, !invariant.load !7
  %v199 = bitcast i32 %v199.raw to i32
  %v200 = icmp ult i32 %v199, %arg.derived.11
  %v201 = select i1 %v200, i32 %v199, i32 %arg.derived.11
  %v202 = mul i32 %v1, %v5
  %t24.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v202
  %t24.raw = bitcast i32 %v201 to i32
  store i32 %t24.raw, ptr addrspace(3) %t24.at, align 4
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v203 = mul i32 %v201, %v5
  %v204.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v203
  %v204.raw = load i32, ptr addrspace(3) %v204.at, align 4
  %v204 = bitcast i32 %v204.raw to i32
  %v205 = sub i32 %arg.derived.9, %v193
  %v206 = call i32 @llvm.smin(i32 %v205, i32 %v4)
  br label %t26.entry
t26.entry:
  br label %t26.head
t26.head:
  %v208 = phi i32 [%v3, %t26.entry], [%t26.next, %t26.latch]
  %v209 = phi i32 [%v204, %t26.entry], [%v328, %t26.latch]
  %t26.more = icmp slt i32 %v208, %v206
  br i1 %t26.more, label %t26.body, label %t26.exit
t26.body:
  %v210 = mul i32 %v208, %v5
  %v211.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v210
  %v211.raw = load <4 x i32>, ptr addrspace(3) %v211.at, align 16
  %v211 = bitcast <4 x i32> %v211.raw to <4 x i32>
  %v212 = extractelement <4 x i32> %v211, i32 0
  %v213 = icmp eq i32 %v212, %v201
  %v214 = icmp slt i32 %v208, %v1
  %v215 = and i1 %v213, %v214
  %v216 = zext i1 %v215 to i32
  %v217 = extractelement <4 x i32> %v211, i32 1
  %v218 = icmp eq i32 %v217, %v201
  %v219 = add i32 %v208, %v10
  %v220 = icmp slt i32 %v219, %v1
  %v221 = and i1 %v218, %v220
  %v222 = zext i1 %v221 to i32
  %v223 = add i32 %v216, %v222
  %v224 = extractelement <4 x i32> %v211, i32 2
  %v225 = icmp eq i32 %v224, %v201
  %v226 = add i32 %v208, %v11
  %v227 = icmp slt i32 %v226, %v1
  %v228 = and i1 %v225, %v227
  %v229 = zext i1 %v228 to i32
  %v230 = add i32 %v223, %v229
  %v231 = extractelement <4 x i32> %v211, i32 3
  %v232 = icmp eq i32 %v231, %v201
  %v233 = add i32 %v208, %v14
  %v234 = icmp slt i32 %v233, %v1
  %v235 = and i1 %v232, %v234
  %v236 = zext i1 %v235 to i32
  %v237 = add i32 %v230, %v236
  %v238 = add i32 %v209, %v237
  %v239 = add i32 %v208, %v5
  %v240 = mul i32 %v239, %v5
  %v241.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v240
  %v241.raw = load <4 x i32>, ptr addrspace(3) %v241.at, align 16
  %v241 = bitcast <4 x i32> %v241.raw to <4 x i32>
  %v242 = extractelement <4 x i32> %v241, i32 0
  %v243 = icmp eq i32 %v242, %v201
  %v244 = icmp slt i32 %v239, %v1
  %v245 = and i1 %v243, %v244
  %v246 = zext i1 %v245 to i32
  %v247 = extractelement <4 x i32> %v241, i32 1
  %v248 = icmp eq i32 %v247, %v201
  %v249 = add i32 %v239, %v10
  %v250 = icmp slt i32 %v249, %v1
  %v251 = and i1 %v248, %v250
  %v252 = zext i1 %v251 to i32
  %v253 = add i32 %v246, %v252
  %v254 = extractelement <4 x i32> %v241, i32 2
  %v255 = icmp eq i32 %v254, %v201
  %v256 = add i32 %v239, %v11
  %v257 = icmp slt i32 %v256, %v1
  %v258 = and i1 %v255, %v257
  %v259 = zext i1 %v258 to i32
  %v260 = add i32 %v253, %v259
  %v261 = extractelement <4 x i32> %v241, i32 3
  %v262 = icmp eq i32 %v261, %v201
  %v263 = add i32 %v239, %v14
  %v264 = icmp slt i32 %v263, %v1
  %v265 = and i1 %v262, %v264
  %v266 = zext i1 %v265 to i32
  %v267 = add i32 %v260, %v266
  %v268 = add i32 %v238, %v267
  %v269 = add i32 %v208, %v12
  %v270 = mul i32 %v269, %v5
  %v271.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v270
  %v271.raw = load <4 x i32>, ptr addrspace(3) %v271.at, align 16
  %v271 = bitcast <4 x i32> %v271.raw to <4 x i32>
  %v272 = extractelement <4 x i32> %v271, i32 0
  %v273 = icmp eq i32 %v272, %v201
  %v274 = icmp slt i32 %v269, %v1
  %v275 = and i1 %v273, %v274
  %v276 = zext i1 %v275 to i32
  %v277 = extractelement <4 x i32> %v271, i32 1
  %v278 = icmp eq i32 %v277, %v201
  %v279 = add i32 %v269, %v10
  %v280 = icmp slt i32 %v279, %v1
  %v281 = and i1 %v278, %v280
  %v282 = zext i1 %v281 to i32
  %v283 = add i32 %v276, %v282
  %v284 = extractelement <4 x i32> %v271, i32 2
  %v285 = icmp eq i32 %v284, %v201
  %v286 = add i32 %v269, %v11
  %v287 = icmp slt i32 %v286, %v1
  %v288 = and i1 %v285, %v287
  %v289 = zext i1 %v288 to i32
  %v290 = add i32 %v283, %v289
  %v291 = extractelement <4 x i32> %v271, i32 3
  %v292 = icmp eq i32 %v291, %v201
  %v293 = add i32 %v269, %v14
  %v294 = icmp slt i32 %v293, %v1
  %v295 = and i1 %v292, %v294
  %v296 = zext i1 %v295 to i32
  %v297 = add i32 %v290, %v296
  %v298 = add i32 %v268, %v297
  %v299 = add i32 %v208, %v15
  %v300 = mul i32 %v299, %v5
  %v301.at = getelementptr inbounds i8, ptr addrspace(3) %v19, i32 %v300
  %v301.raw = load <4 x i32>, ptr addrspace(3) %v301.at, align 16
  %v301 = bitcast <4 x i32> %v301.raw to <4 x i32>
  %v302 = extractelement <4 x i32> %v301, i32 0
  %v303 = icmp eq i32 %v302, %v201
  %v304 = icmp slt i32 %v299, %v1
  %v305 = and i1 %v303, %v304
  %v306 = zext i1 %v305 to i32
  %v307 = extractelement <4 x i32> %v301, i32 1
  %v308 = icmp eq i32 %v307, %v201
  %v309 = add i32 %v299, %v10
  %v310 = icmp slt i32 %v309, %v1
  %v311 = and i1 %v308, %v310
  %v312 = zext i1 %v311 to i32
  %v313 = add i32 %v306, %v312
  %v314 = extractelement <4 x i32> %v301, i32 2
  %v315 = icmp eq i32 %v314, %v201
  %v316 = add i32 %v299, %v11
  %v317 = icmp slt i32 %v316, %v1
  %v318 = and i1 %v315, %v317
  %v319 = zext i1 %v318 to i32
  %v320 = add i32 %v313, %v319
  %v321 = extractelement <4 x i32> %v301, i32 3
  %v322 = icmp eq i32 %v321, %v201
  %v323 = add i32 %v299, %v14
  %v324 = icmp slt i32 %v323, %v1
  %v325 = and i1 %v322, %v324
  %v326 = zext i1 %v325 to i32
  %v327 = add i32 %v320, %v326
  %v328 = add i32 %v298, %v327
  br label %t26.latch
t26.latch:
  %t26.next = add nsw i32 %v208, %v13
  br label %t26.head, !llvm.loop !15
t26.exit:
  %v207 = phi i32 [%v209, %t26.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v329 = icmp slt i32 %v194, %arg.derived.9
  br i1 %v329, label %t28.then, label %t28.else
t28.then:
  %v330.at = getelementptr inbounds i8, ptr addrspace(3) %v17, i32 %v203
  %v330 = atomicrmw add ptr addrspace(3) %v330.at, i32 %v10 syncscope("workgroup") monotonic
  %v331 = icmp slt i32 %v201, %arg.derived.11
  %v332 = udiv i32 %v194, %arg.chosen
  %v333 = select i1 %v331, i32 %v332, i32 %v16
  %v334 = sext i32 %v207 to i64
  %v335 = mul i64 %v334, %v9
  %v336 = getelementptr i8, ptr addrspace(1) %arg.sources, i64 %v335
  %t29.raw = bitcast i32 %v333 to i32
  store i32 %t29.raw, ptr addrspace(1) %v336, align 4
  %v337 = select i1 %v331, i32 %v207, i32 %v16
  %v338 = sext i32 %v194 to i64
  %v339 = mul i64 %v338, %v9
  %v340 = getelementptr i8, ptr addrspace(1) %arg.slots, i64 %v339
  %t30.raw = bitcast i32 %v337 to i32
  store i32 %t30.raw, ptr addrspace(1) %v340, align 4
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  br label %t23.latch
t23.latch:
  %t23.next = add nsw i32 %v193, %v4
  br label %t23.head, !llvm.loop !16
t23.exit:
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
!13 = distinct !{!13, !8}
!14 = distinct !{!14, !8}
!15 = distinct !{!15, !8}
!16 = distinct !{!16, !8}
