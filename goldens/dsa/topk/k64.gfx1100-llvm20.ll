target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_dsa_topk_k64 = internal addrspace(3) global [9360 x i8] poison, align 1024
define amdgpu_kernel void @dsa_topk_k64(ptr addrspace(1) %arg.scores, ptr addrspace(1) %arg.indices, ptr addrspace(1) %arg.counts, i32 %arg.rows, i32 %arg.n, i64 %arg.scores.stride0, i64 %arg.indices.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 -2137108965 to i32
  %v4 = bitcast i32 -18763291 to i32
  %v5 = bitcast i32 0 to i32
  %v6 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 0
  %v7 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8192
  %v8 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8208
  %v9 = bitcast i32 3 to i32
  %v10 = bitcast i32 1 to i32
  %v11 = bitcast i32 256 to i32
  %v12 = bitcast i32 21 to i32
  %v13 = bitcast i32 8 to i32
  %v14 = bitcast i32 4 to i32
  %v15 = bitcast i32 2 to i32
  %v16 = bitcast i32 5 to i32
  %v17 = bitcast i32 6 to i32
  %v18 = bitcast i32 7 to i32
  %v19 = bitcast i32 1024 to i32
  %v20 = bitcast i32 31 to i32
  %v21 = bitcast i32 224 to i32
  %v22 = bitcast i64 4 to i64
  %v23 = bitcast i32 128 to i32
  %v24 = bitcast i32 64 to i32
  %v25 = bitcast i32 96 to i32
  %v26 = bitcast i32 384 to i32
  %v27 = bitcast i32 2147483647 to i32
  %v28 = bitcast i32 -2147483648 to i32
  %v29 = bitcast i32 4284592614 to float
  %v30 = bitcast i32 2047 to i32
  %v31 = bitcast i32 16 to i32
  %v32 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9232
  %v33 = bitcast i32 15 to i32
  %v34 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9264
  %v35 = bitcast i32 65535 to i32
  %v36 = bitcast i32 255 to i32
  %v37 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9296
  %v38 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9328
  %v39 = bitcast i32 -1 to i32
  %v40 = udiv i32 %v1, %v0
  %v41 = call i32 @llvm.amdgcn.readfirstlane(i32 %v40)
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v46 = phi i32 [%v5, %t0.entry], [%t0.next, %t0.latch]
  %v47 = phi i32 [%v3, %t0.entry], [%v55, %t0.latch]
  %v48 = phi i32 [%v4, %t0.entry], [%v56, %t0.latch]
  %v49 = phi i32 [%v5, %t0.entry], [%v57, %t0.latch]
  %v50 = phi i32 [%arg.n, %t0.entry], [%v58, %t0.latch]
  %t0.more = icmp slt i32 %v46, %v9
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v51 = add i32 %v49, %v50
  %v52 = icmp sgt i32 %v51, %v11
  %v53 = icmp ne i32 %v48, %v5
  %v54 = and i1 %v52, %v53
  br i1 %v54, label %t1.then, label %t1.else
t1.then:
  %v59 = call i32 @llvm.ctlz(i32 %v48, i1 false)
  %v60 = sub i32 %v12, %v59
  %v61 = call i32 @llvm.smax(i32 %v60, i32 %v5)
  %v62 = mul i32 %v1, %v13
  %v63 = mul i32 %v62, %v14
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v63
  %t2.raw = bitcast i32 %v5 to i32
  store i32 %t2.raw, ptr addrspace(3) %t2.at, align 4
  %v64 = add i32 %v62, %v10
  %v65 = mul i32 %v64, %v14
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v65
  %t3.raw = bitcast i32 %v5 to i32
  store i32 %t3.raw, ptr addrspace(3) %t3.at, align 4
  %v66 = add i32 %v62, %v15
  %v67 = mul i32 %v66, %v14
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v67
  %t4.raw = bitcast i32 %v5 to i32
  store i32 %t4.raw, ptr addrspace(3) %t4.at, align 4
  %v68 = add i32 %v62, %v9
  %v69 = mul i32 %v68, %v14
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v69
  %t5.raw = bitcast i32 %v5 to i32
  store i32 %t5.raw, ptr addrspace(3) %t5.at, align 4
  %v70 = add i32 %v62, %v14
  %v71 = mul i32 %v70, %v14
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v71
  %t6.raw = bitcast i32 %v5 to i32
  store i32 %t6.raw, ptr addrspace(3) %t6.at, align 4
  %v72 = add i32 %v62, %v16
  %v73 = mul i32 %v72, %v14
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v73
  %t7.raw = bitcast i32 %v5 to i32
  store i32 %t7.raw, ptr addrspace(3) %t7.at, align 4
  %v74 = add i32 %v62, %v17
  %v75 = mul i32 %v74, %v14
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v75
  %t8.raw = bitcast i32 %v5 to i32
  store i32 %t8.raw, ptr addrspace(3) %t8.at, align 4
  %v76 = add i32 %v62, %v18
  %v77 = mul i32 %v76, %v14
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v77
  %t9.raw = bitcast i32 %v5 to i32
  store i32 %t9.raw, ptr addrspace(3) %t9.at, align 4
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br label %t11.entry
t11.entry:
  br label %t11.head
t11.head:
  %v78 = phi i32 [%v5, %t11.entry], [%t11.next, %t11.latch]
  %t11.more = icmp slt i32 %v78, %arg.n
  br i1 %t11.more, label %t11.body, label %t11.exit
t11.body:
  %v79 = and i32 %v1, %v20
  %v80 = and i32 %v1, %v21
  %v81 = shl i32 %v80, %v15
  %v82 = xor i32 %v79, %v81
  %v83 = icmp slt i32 %v2, %arg.rows
  %v84 = mul i32 %v82, %v14
  %v85 = sub i32 %arg.n, %v78
  %v86 = icmp slt i32 %v82, %v85
  %v87 = sext i32 %v2 to i64
  %v88 = mul i64 %arg.scores.stride0, %v22
  %v89 = mul i64 %v87, %v88
  %v90 = sext i32 %v78 to i64
  %v91 = mul i64 %v90, %v22
  %v92 = add i64 %v89, %v91
  %v93 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v92
  %v94 = sub i32 %v85, %v0
  %v95 = icmp slt i32 %v82, %v94
  %v96 = add i32 %v84, %v23
  %v97 = sub i32 %v85, %v24
  %v98 = icmp slt i32 %v82, %v97
  %v99 = add i32 %v84, %v11
  %v100 = sub i32 %v85, %v25
  %v101 = icmp slt i32 %v82, %v100
  %v102 = add i32 %v84, %v26
  %v103 = select i1 %v83, i32 %v27, i32 %v5
  %v104.wide = zext i32 %v103 to i128
  %v104.size = trunc i128 %v104.wide to i32
  %v104 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v93, i16 0, i32 %v104.size, i32 822243328)
  %v105 = select i1 %v86, i32 %v84, i32 %v28
  %v106.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v104, i32 %v105, i32 0, i32 0)
  %v106 = bitcast i32 %v106.raw to float
  %v107 = and i1 %v83, %v86
  %v108 = select i1 %v107, float %v106, float %v29
  %v109 = select i1 %v95, i32 %v96, i32 %v28
  %v110.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v104, i32 %v109, i32 0, i32 0)
  %v110 = bitcast i32 %v110.raw to float
  %v111 = and i1 %v83, %v95
  %v112 = select i1 %v111, float %v110, float %v29
  %v113 = select i1 %v98, i32 %v99, i32 %v28
  %v114.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v104, i32 %v113, i32 0, i32 0)
  %v114 = bitcast i32 %v114.raw to float
  %v115 = and i1 %v83, %v98
  %v116 = select i1 %v115, float %v114, float %v29
  %v117 = select i1 %v101, i32 %v102, i32 %v28
  %v118.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v104, i32 %v117, i32 0, i32 0)
  %v118 = bitcast i32 %v118.raw to float
  %v119 = and i1 %v83, %v101
  %v120 = select i1 %v119, float %v118, float %v29
  %v121 = bitcast float %v108 to i32
  %v122 = icmp slt i32 %v121, %v5
  %v123 = sub i32 %v28, %v121
  %v124 = select i1 %v122, i32 %v123, i32 %v121
  %v125 = sub i32 %v124, %v47
  %v126 = icmp ule i32 %v125, %v48
  br i1 %v126, label %t12.then, label %t12.else
t12.then:
  %v127 = lshr i32 %v125, %v61
  %v128 = mul i32 %v127, %v14
  %v129.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v128
  %v129 = atomicrmw add ptr addrspace(3) %v129.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v130 = bitcast float %v112 to i32
  %v131 = icmp slt i32 %v130, %v5
  %v132 = sub i32 %v28, %v130
  %v133 = select i1 %v131, i32 %v132, i32 %v130
  %v134 = sub i32 %v133, %v47
  %v135 = icmp ule i32 %v134, %v48
  br i1 %v135, label %t13.then, label %t13.else
t13.then:
  %v136 = lshr i32 %v134, %v61
  %v137 = mul i32 %v136, %v14
  %v138.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v137
  %v138 = atomicrmw add ptr addrspace(3) %v138.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v139 = bitcast float %v116 to i32
  %v140 = icmp slt i32 %v139, %v5
  %v141 = sub i32 %v28, %v139
  %v142 = select i1 %v140, i32 %v141, i32 %v139
  %v143 = sub i32 %v142, %v47
  %v144 = icmp ule i32 %v143, %v48
  br i1 %v144, label %t14.then, label %t14.else
t14.then:
  %v145 = lshr i32 %v143, %v61
  %v146 = mul i32 %v145, %v14
  %v147.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v146
  %v147 = atomicrmw add ptr addrspace(3) %v147.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  %v148 = bitcast float %v120 to i32
  %v149 = icmp slt i32 %v148, %v5
  %v150 = sub i32 %v28, %v148
  %v151 = select i1 %v149, i32 %v150, i32 %v148
  %v152 = sub i32 %v151, %v47
  %v153 = icmp ule i32 %v152, %v48
  br i1 %v153, label %t15.then, label %t15.else
t15.then:
  %v154 = lshr i32 %v152, %v61
  %v155 = mul i32 %v154, %v14
  %v156.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v155
  %v156 = atomicrmw add ptr addrspace(3) %v156.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t15.then.end
t15.then.end:
  br label %t15.join
t15.else:
  br label %t15.else.end
t15.else.end:
  br label %t15.join
t15.join:
  br label %t11.latch
t11.latch:
  %t11.next = add nsw i32 %v78, %v19
  br label %t11.head, !llvm.loop !11
t11.exit:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v157 = sub i32 %v30, %v62
  %v158 = sub i32 %v157, %v10
  %v159 = sub i32 %v157, %v15
  %v160 = sub i32 %v157, %v9
  %v161 = sub i32 %v157, %v14
  %v162 = sub i32 %v157, %v16
  %v163 = sub i32 %v157, %v17
  %v164 = sub i32 %v157, %v18
  %v165 = mul i32 %v157, %v14
  %v166.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v165
  %v166.raw = load i32, ptr addrspace(3) %v166.at, align 4
  %v166 = bitcast i32 %v166.raw to i32
  %v167 = mul i32 %v158, %v14
  %v168.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v167
  %v168.raw = load i32, ptr addrspace(3) %v168.at, align 4
  %v168 = bitcast i32 %v168.raw to i32
  %v169 = mul i32 %v159, %v14
  %v170.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v169
  %v170.raw = load i32, ptr addrspace(3) %v170.at, align 4
  %v170 = bitcast i32 %v170.raw to i32
  %v171 = mul i32 %v160, %v14
  %v172.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v171
  %v172.raw = load i32, ptr addrspace(3) %v172.at, align 4
  %v172 = bitcast i32 %v172.raw to i32
  %v173 = mul i32 %v161, %v14
  %v174.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v173
  %v174.raw = load i32, ptr addrspace(3) %v174.at, align 4
  %v174 = bitcast i32 %v174.raw to i32
  %v175 = mul i32 %v162, %v14
  %v176.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v175
  %v176.raw = load i32, ptr addrspace(3) %v176.at, align 4
  %v176 = bitcast i32 %v176.raw to i32
  %v177 = mul i32 %v163, %v14
  %v178.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v177
  %v178.raw = load i32, ptr addrspace(3) %v178.at, align 4
  %v178 = bitcast i32 %v178.raw to i32
  %v179 = mul i32 %v164, %v14
  %v180.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v179
  %v180.raw = load i32, ptr addrspace(3) %v180.at, align 4
  %v180 = bitcast i32 %v180.raw to i32
  %v181 = add i32 %v166, %v168
  %v182 = add i32 %v181, %v170
  %v183 = add i32 %v182, %v172
  %v184 = add i32 %v183, %v174
  %v185 = add i32 %v184, %v176
  %v186 = add i32 %v185, %v178
  %v187 = add i32 %v186, %v180
  %v188 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v187, i32 177, i32 15, i32 15, i1 true)
  %v189 = and i32 %v1, %v10
  %v190 = icmp ne i32 %v189, %v5
  %v191 = select i1 %v190, i32 %v188, i32 %v5
  %v192 = add i32 %v187, %v188
  %v193 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v192, i32 78, i32 15, i32 15, i1 true)
  %v194 = and i32 %v1, %v15
  %v195 = icmp ne i32 %v194, %v5
  %v196 = select i1 %v195, i32 %v193, i32 %v5
  %v197 = add i32 %v191, %v196
  %v198 = add i32 %v192, %v193
  %v199 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v198, i32 356, i32 15, i32 15, i1 true)
  %v200 = and i32 %v1, %v14
  %v201 = icmp ne i32 %v200, %v5
  %v202 = select i1 %v201, i32 %v199, i32 %v5
  %v203 = add i32 %v197, %v202
  %v204 = add i32 %v198, %v199
  %v205 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v204, i32 296, i32 15, i32 15, i1 true)
  %v206 = and i32 %v1, %v13
  %v207 = icmp ne i32 %v206, %v5
  %v208 = select i1 %v207, i32 %v205, i32 %v5
  %v209 = add i32 %v203, %v208
  %v210 = add i32 %v204, %v205
  %v211 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v210, i32 16415)
  %v212 = and i32 %v1, %v31
  %v213 = icmp ne i32 %v212, %v5
  %v214 = select i1 %v213, i32 %v211, i32 %v5
  %v215 = add i32 %v209, %v214
  %v216 = add i32 %v210, %v211
  %v217 = urem i32 %v1, %v0
  %v218 = icmp eq i32 %v217, %v5
  br i1 %v218, label %t17.then, label %t17.else
t17.then:
  %v219 = mul i32 %v41, %v14
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v219
  %t18.raw = bitcast i32 %v216 to i32
  store i32 %t18.raw, ptr addrspace(3) %t18.at, align 4
  br label %t17.then.end
t17.then.end:
  br label %t17.join
t17.else:
  br label %t17.else.end
t17.else.end:
  br label %t17.join
t17.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v220 = urem i32 %v1, %v13
  %v221 = mul i32 %v220, %v14
  %v222.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v221
  %v222.raw = load i32, ptr addrspace(3) %v222.at, align 4
  %v222 = bitcast i32 %v222.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v223 = icmp slt i32 %v220, %v41
  %v224 = select i1 %v223, i32 %v222, i32 %v5
  %v225 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v224, i32 177, i32 15, i32 15, i1 true)
  %v226 = add i32 %v224, %v225
  %v227 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v222, i32 177, i32 15, i32 15, i1 true)
  %v228 = add i32 %v222, %v227
  %v229 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v226, i32 78, i32 15, i32 15, i1 true)
  %v230 = add i32 %v226, %v229
  %v231 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v228, i32 78, i32 15, i32 15, i1 true)
  %v232 = add i32 %v228, %v231
  %v233 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v230, i32 356, i32 15, i32 15, i1 true)
  %v234 = add i32 %v230, %v233
  %v235 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v232, i32 356, i32 15, i32 15, i1 true)
  %v236 = add i32 %v232, %v235
  %v237 = add i32 %v215, %v234
  %v238 = add i32 %v49, %v237
  %v239 = icmp slt i32 %v238, %v24
  %v240 = add i32 %v238, %v166
  %v241 = icmp sge i32 %v240, %v24
  %v242 = and i1 %v239, %v241
  br i1 %v242, label %t21.then, label %t21.else
t21.then:
  %v243 = shl i32 %v157, %v61
  %v244.p0 = insertelement <4 x i32> poison, i32 %v243, i32 0
  %v244.p1 = insertelement <4 x i32> %v244.p0, i32 %v238, i32 1
  %v244.p2 = insertelement <4 x i32> %v244.p1, i32 %v166, i32 2
  %v244 = insertelement <4 x i32> %v244.p2, i32 %v5, i32 3
  %t22.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t22.raw = bitcast <4 x i32> %v244 to <4 x i32>
  store <4 x i32> %t22.raw, ptr addrspace(3) %t22.at, align 16
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v245 = icmp slt i32 %v240, %v24
  %v246 = add i32 %v240, %v168
  %v247 = icmp sge i32 %v246, %v24
  %v248 = and i1 %v245, %v247
  br i1 %v248, label %t23.then, label %t23.else
t23.then:
  %v249 = shl i32 %v158, %v61
  %v250.p0 = insertelement <4 x i32> poison, i32 %v249, i32 0
  %v250.p1 = insertelement <4 x i32> %v250.p0, i32 %v240, i32 1
  %v250.p2 = insertelement <4 x i32> %v250.p1, i32 %v168, i32 2
  %v250 = insertelement <4 x i32> %v250.p2, i32 %v5, i32 3
  %t24.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t24.raw = bitcast <4 x i32> %v250 to <4 x i32>
  store <4 x i32> %t24.raw, ptr addrspace(3) %t24.at, align 16
  br label %t23.then.end
t23.then.end:
  br label %t23.join
t23.else:
  br label %t23.else.end
t23.else.end:
  br label %t23.join
t23.join:
  %v251 = icmp slt i32 %v246, %v24
  %v252 = add i32 %v246, %v170
  %v253 = icmp sge i32 %v252, %v24
  %v254 = and i1 %v251, %v253
  br i1 %v254, label %t25.then, label %t25.else
t25.then:
  %v255 = shl i32 %v159, %v61
  %v256.p0 = insertelement <4 x i32> poison, i32 %v255, i32 0
  %v256.p1 = insertelement <4 x i32> %v256.p0, i32 %v246, i32 1
  %v256.p2 = insertelement <4 x i32> %v256.p1, i32 %v170, i32 2
  %v256 = insertelement <4 x i32> %v256.p2, i32 %v5, i32 3
  %t26.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t26.raw = bitcast <4 x i32> %v256 to <4 x i32>
  store <4 x i32> %t26.raw, ptr addrspace(3) %t26.at, align 16
  br label %t25.then.end
t25.then.end:
  br label %t25.join
t25.else:
  br label %t25.else.end
t25.else.end:
  br label %t25.join
t25.join:
  %v257 = icmp slt i32 %v252, %v24
  %v258 = add i32 %v252, %v172
  %v259 = icmp sge i32 %v258, %v24
  %v260 = and i1 %v257, %v259
  br i1 %v260, label %t27.then, label %t27.else
t27.then:
  %v261 = shl i32 %v160, %v61
  %v262.p0 = insertelement <4 x i32> poison, i32 %v261, i32 0
  %v262.p1 = insertelement <4 x i32> %v262.p0, i32 %v252, i32 1
  %v262.p2 = insertelement <4 x i32> %v262.p1, i32 %v172, i32 2
  %v262 = insertelement <4 x i32> %v262.p2, i32 %v5, i32 3
  %t28.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t28.raw = bitcast <4 x i32> %v262 to <4 x i32>
  store <4 x i32> %t28.raw, ptr addrspace(3) %t28.at, align 16
  br label %t27.then.end
t27.then.end:
  br label %t27.join
t27.else:
  br label %t27.else.end
t27.else.end:
  br label %t27.join
t27.join:
  %v263 = icmp slt i32 %v258, %v24
  %v264 = add i32 %v258, %v174
  %v265 = icmp sge i32 %v264, %v24
  %v266 = and i1 %v263, %v265
  br i1 %v266, label %t29.then, label %t29.else
t29.then:
  %v267 = shl i32 %v161, %v61
  %v268.p0 = insertelement <4 x i32> poison, i32 %v267, i32 0
  %v268.p1 = insertelement <4 x i32> %v268.p0, i32 %v258, i32 1
  %v268.p2 = insertelement <4 x i32> %v268.p1, i32 %v174, i32 2
  %v268 = insertelement <4 x i32> %v268.p2, i32 %v5, i32 3
  %t30.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t30.raw = bitcast <4 x i32> %v268 to <4 x i32>
  store <4 x i32> %t30.raw, ptr addrspace(3) %t30.at, align 16
  br label %t29.then.end
t29.then.end:
  br label %t29.join
t29.else:
  br label %t29.else.end
t29.else.end:
  br label %t29.join
t29.join:
  %v269 = icmp slt i32 %v264, %v24
  %v270 = add i32 %v264, %v176
  %v271 = icmp sge i32 %v270, %v24
  %v272 = and i1 %v269, %v271
  br i1 %v272, label %t31.then, label %t31.else
t31.then:
  %v273 = shl i32 %v162, %v61
  %v274.p0 = insertelement <4 x i32> poison, i32 %v273, i32 0
  %v274.p1 = insertelement <4 x i32> %v274.p0, i32 %v264, i32 1
  %v274.p2 = insertelement <4 x i32> %v274.p1, i32 %v176, i32 2
  %v274 = insertelement <4 x i32> %v274.p2, i32 %v5, i32 3
  %t32.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t32.raw = bitcast <4 x i32> %v274 to <4 x i32>
  store <4 x i32> %t32.raw, ptr addrspace(3) %t32.at, align 16
  br label %t31.then.end
t31.then.end:
  br label %t31.join
t31.else:
  br label %t31.else.end
t31.else.end:
  br label %t31.join
t31.join:
  %v275 = icmp slt i32 %v270, %v24
  %v276 = add i32 %v270, %v178
  %v277 = icmp sge i32 %v276, %v24
  %v278 = and i1 %v275, %v277
  br i1 %v278, label %t33.then, label %t33.else
t33.then:
  %v279 = shl i32 %v163, %v61
  %v280.p0 = insertelement <4 x i32> poison, i32 %v279, i32 0
  %v280.p1 = insertelement <4 x i32> %v280.p0, i32 %v270, i32 1
  %v280.p2 = insertelement <4 x i32> %v280.p1, i32 %v178, i32 2
  %v280 = insertelement <4 x i32> %v280.p2, i32 %v5, i32 3
  %t34.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t34.raw = bitcast <4 x i32> %v280 to <4 x i32>
  store <4 x i32> %t34.raw, ptr addrspace(3) %t34.at, align 16
  br label %t33.then.end
t33.then.end:
  br label %t33.join
t33.else:
  br label %t33.else.end
t33.else.end:
  br label %t33.join
t33.join:
  %v281 = icmp slt i32 %v276, %v24
  %v282 = add i32 %v276, %v180
  %v283 = icmp sge i32 %v282, %v24
  %v284 = and i1 %v281, %v283
  br i1 %v284, label %t35.then, label %t35.else
t35.then:
  %v285 = shl i32 %v164, %v61
  %v286.p0 = insertelement <4 x i32> poison, i32 %v285, i32 0
  %v286.p1 = insertelement <4 x i32> %v286.p0, i32 %v276, i32 1
  %v286.p2 = insertelement <4 x i32> %v286.p1, i32 %v180, i32 2
  %v286 = insertelement <4 x i32> %v286.p2, i32 %v5, i32 3
  %t36.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t36.raw = bitcast <4 x i32> %v286 to <4 x i32>
  store <4 x i32> %t36.raw, ptr addrspace(3) %t36.at, align 16
  br label %t35.then.end
t35.then.end:
  br label %t35.join
t35.else:
  br label %t35.else.end
t35.else.end:
  br label %t35.join
t35.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v287 = add i32 %v49, %v236
  %v288 = icmp sge i32 %v287, %v24
  br i1 %v288, label %t38.then, label %t38.else
t38.then:
  %v293.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %v293.raw = load <4 x i32>, ptr addrspace(3) %v293.at, align 16
  %v293 = bitcast <4 x i32> %v293.raw to <4 x i32>
  %v294 = extractelement <4 x i32> %v293, i32 0
  %v295 = add i32 %v47, %v294
  %v296 = sub i32 %v48, %v294
  %v297 = shl i32 %v10, %v61
  %v298 = sub i32 %v297, %v10
  %v299 = call i32 @llvm.umin(i32 %v296, i32 %v298)
  %v300 = extractelement <4 x i32> %v293, i32 1
  %v301 = extractelement <4 x i32> %v293, i32 2
  br label %t38.then.end
t38.then.end:
  br label %t38.join
t38.else:
  br label %t38.else.end
t38.else.end:
  br label %t38.join
t38.join:
  %v289 = phi i32 [%v295, %t38.then.end], [%v47, %t38.else.end]
  %v290 = phi i32 [%v299, %t38.then.end], [%v48, %t38.else.end]
  %v291 = phi i32 [%v300, %t38.then.end], [%v49, %t38.else.end]
  %v292 = phi i32 [%v301, %t38.then.end], [%v236, %t38.else.end]
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v55 = phi i32 [%v289, %t1.then.end], [%v47, %t1.else.end]
  %v56 = phi i32 [%v290, %t1.then.end], [%v48, %t1.else.end]
  %v57 = phi i32 [%v291, %t1.then.end], [%v49, %t1.else.end]
  %v58 = phi i32 [%v292, %t1.then.end], [%v50, %t1.else.end]
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v46, %v10
  br label %t0.head, !llvm.loop !12
t0.exit:
  %v42 = phi i32 [%v47, %t0.head]
  %v43 = phi i32 [%v48, %t0.head]
  %v44 = phi i32 [%v49, %t0.head]
  %v45 = phi i32 [%v50, %t0.head]
  %v302 = add i32 %v42, %v43
  %v303 = icmp slt i32 %v42, %v5
  %v304 = sub i32 %v28, %v42
  %v305 = select i1 %v303, i32 %v304, i32 %v42
  %v306 = bitcast i32 %v305 to float
  %v307 = icmp slt i32 %v302, %v5
  %v308 = sub i32 %v28, %v302
  %v309 = select i1 %v307, i32 %v308, i32 %v302
  %v310 = bitcast i32 %v309 to float
  %v311 = sub i32 %v11, %v44
  br label %t39.entry
t39.entry:
  br label %t39.head
t39.head:
  %v314 = phi i32 [%v5, %t39.entry], [%t39.next, %t39.latch]
  %v315 = phi i32 [%v5, %t39.entry], [%v491, %t39.latch]
  %v316 = phi i32 [%v5, %t39.entry], [%v493, %t39.latch]
  %t39.more = icmp slt i32 %v314, %arg.n
  br i1 %t39.more, label %t39.body, label %t39.exit
t39.body:
  %v317 = and i32 %v1, %v20
  %v318 = and i32 %v1, %v21
  %v319 = shl i32 %v318, %v15
  %v320 = xor i32 %v317, %v319
  %v321 = icmp slt i32 %v2, %arg.rows
  %v322 = mul i32 %v320, %v14
  %v323 = sub i32 %arg.n, %v314
  %v324 = icmp slt i32 %v320, %v323
  %v325 = sext i32 %v2 to i64
  %v326 = mul i64 %arg.scores.stride0, %v22
  %v327 = mul i64 %v325, %v326
  %v328 = sext i32 %v314 to i64
  %v329 = mul i64 %v328, %v22
  %v330 = add i64 %v327, %v329
  %v331 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v330
  %v332 = sub i32 %v323, %v0
  %v333 = icmp slt i32 %v320, %v332
  %v334 = add i32 %v322, %v23
  %v335 = sub i32 %v323, %v24
  %v336 = icmp slt i32 %v320, %v335
  %v337 = add i32 %v322, %v11
  %v338 = sub i32 %v323, %v25
  %v339 = icmp slt i32 %v320, %v338
  %v340 = add i32 %v322, %v26
  %v341 = select i1 %v321, i32 %v27, i32 %v5
  %v342.wide = zext i32 %v341 to i128
  %v342.size = trunc i128 %v342.wide to i32
  %v342 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v331, i16 0, i32 %v342.size, i32 822243328)
  %v343 = select i1 %v324, i32 %v322, i32 %v28
  %v344.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v342, i32 %v343, i32 0, i32 0)
  %v344 = bitcast i32 %v344.raw to float
  %v345 = and i1 %v321, %v324
  %v346 = select i1 %v345, float %v344, float %v29
  %v347 = select i1 %v333, i32 %v334, i32 %v28
  %v348.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v342, i32 %v347, i32 0, i32 0)
  %v348 = bitcast i32 %v348.raw to float
  %v349 = and i1 %v321, %v333
  %v350 = select i1 %v349, float %v348, float %v29
  %v351 = select i1 %v336, i32 %v337, i32 %v28
  %v352.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v342, i32 %v351, i32 0, i32 0)
  %v352 = bitcast i32 %v352.raw to float
  %v353 = and i1 %v321, %v336
  %v354 = select i1 %v353, float %v352, float %v29
  %v355 = select i1 %v339, i32 %v340, i32 %v28
  %v356.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v342, i32 %v355, i32 0, i32 0)
  %v356 = bitcast i32 %v356.raw to float
  %v357 = and i1 %v321, %v339
  %v358 = select i1 %v357, float %v356, float %v29
  %v359.p0 = insertelement <4 x float> poison, float %v346, i32 0
  %v359.p1 = insertelement <4 x float> %v359.p0, float %v350, i32 1
  %v359.p2 = insertelement <4 x float> %v359.p1, float %v354, i32 2
  %v359 = insertelement <4 x float> %v359.p2, float %v358, i32 3
  %v360.one = insertelement <4 x float> poison, float %v310, i32 0
  %v360 = shufflevector <4 x float> %v360.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v361 = fcmp ogt <4 x float> %v359, %v360
  %v362 = extractelement <4 x i1> %v361, i32 0
  %v363 = extractelement <4 x i1> %v361, i32 1
  %v364 = extractelement <4 x i1> %v361, i32 2
  %v365 = extractelement <4 x i1> %v361, i32 3
  %v366 = urem i32 %v1, %v0
  %v367 = mul i32 %v366, %v14
  %v368 = udiv i32 %v367, %v0
  %v369 = mul i32 %v1, %v14
  %v370 = urem i32 %v369, %v0
  %v371.low = call i32 @llvm.amdgcn.ballot(i1 %v362)
  %v371 = zext i32 %v371.low to i64
  %v372 = trunc i64 %v371 to i32
  %v373 = icmp eq i32 %v368, %v10
  %v374.low = call i32 @llvm.amdgcn.ballot(i1 %v363)
  %v374 = zext i32 %v374.low to i64
  %v375 = trunc i64 %v374 to i32
  %v376 = select i1 %v373, i32 %v375, i32 %v372
  %v377 = icmp eq i32 %v368, %v15
  %v378.low = call i32 @llvm.amdgcn.ballot(i1 %v364)
  %v378 = zext i32 %v378.low to i64
  %v379 = trunc i64 %v378 to i32
  %v380 = select i1 %v377, i32 %v379, i32 %v376
  %v381 = icmp eq i32 %v368, %v9
  %v382.low = call i32 @llvm.amdgcn.ballot(i1 %v365)
  %v382 = zext i32 %v382.low to i64
  %v383 = trunc i64 %v382 to i32
  %v384 = select i1 %v381, i32 %v383, i32 %v380
  %v385 = ashr i32 %v384, %v370
  %v386 = and i32 %v385, %v33
  %v387.one = insertelement <4 x float> poison, float %v306, i32 0
  %v387 = shufflevector <4 x float> %v387.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v388 = fcmp oge <4 x float> %v359, %v387
  %v389 = extractelement <4 x i1> %v388, i32 0
  %v390 = extractelement <4 x i1> %v388, i32 1
  %v391 = extractelement <4 x i1> %v388, i32 2
  %v392 = extractelement <4 x i1> %v388, i32 3
  %v393.low = call i32 @llvm.amdgcn.ballot(i1 %v389)
  %v393 = zext i32 %v393.low to i64
  %v394 = trunc i64 %v393 to i32
  %v395.low = call i32 @llvm.amdgcn.ballot(i1 %v390)
  %v395 = zext i32 %v395.low to i64
  %v396 = trunc i64 %v395 to i32
  %v397 = select i1 %v373, i32 %v396, i32 %v394
  %v398.low = call i32 @llvm.amdgcn.ballot(i1 %v391)
  %v398 = zext i32 %v398.low to i64
  %v399 = trunc i64 %v398 to i32
  %v400 = select i1 %v377, i32 %v399, i32 %v397
  %v401.low = call i32 @llvm.amdgcn.ballot(i1 %v392)
  %v401 = zext i32 %v401.low to i64
  %v402 = trunc i64 %v401 to i32
  %v403 = select i1 %v381, i32 %v402, i32 %v400
  %v404 = ashr i32 %v403, %v370
  %v405 = and i32 %v404, %v33
  %v406 = call i32 @llvm.ctpop(i32 %v386)
  %v407 = call i32 @llvm.ctpop(i32 %v405)
  %v408 = shl i32 %v406, %v31
  %v409 = sub i32 %v407, %v406
  %v410 = or i32 %v408, %v409
  %v411 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v410, i32 177, i32 15, i32 15, i1 true)
  %v412 = and i32 %v1, %v10
  %v413 = icmp ne i32 %v412, %v5
  %v414 = select i1 %v413, i32 %v411, i32 %v5
  %v415 = add i32 %v410, %v411
  %v416 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v415, i32 78, i32 15, i32 15, i1 true)
  %v417 = and i32 %v1, %v15
  %v418 = icmp ne i32 %v417, %v5
  %v419 = select i1 %v418, i32 %v416, i32 %v5
  %v420 = add i32 %v414, %v419
  %v421 = add i32 %v415, %v416
  %v422 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v421, i32 356, i32 15, i32 15, i1 true)
  %v423 = and i32 %v1, %v14
  %v424 = icmp ne i32 %v423, %v5
  %v425 = select i1 %v424, i32 %v422, i32 %v5
  %v426 = add i32 %v420, %v425
  %v427 = add i32 %v421, %v422
  %v428 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v427, i32 296, i32 15, i32 15, i1 true)
  %v429 = and i32 %v1, %v13
  %v430 = icmp ne i32 %v429, %v5
  %v431 = select i1 %v430, i32 %v428, i32 %v5
  %v432 = add i32 %v426, %v431
  %v433 = add i32 %v427, %v428
  %v434 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v433, i32 16415)
  %v435 = and i32 %v1, %v31
  %v436 = icmp ne i32 %v435, %v5
  %v437 = select i1 %v436, i32 %v434, i32 %v5
  %v438 = add i32 %v432, %v437
  %v439 = add i32 %v433, %v434
  %v440 = icmp eq i32 %v366, %v5
  br i1 %v440, label %t40.then, label %t40.else
t40.then:
  %v441 = mul i32 %v41, %v14
  %t41.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v441
  %t41.raw = bitcast i32 %v439 to i32
  store i32 %t41.raw, ptr addrspace(3) %t41.at, align 4
  br label %t40.then.end
t40.then.end:
  br label %t40.join
t40.else:
  br label %t40.else.end
t40.else.end:
  br label %t40.join
t40.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v442 = urem i32 %v1, %v13
  %v443 = mul i32 %v442, %v14
  %v444.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v443
  %v444.raw = load i32, ptr addrspace(3) %v444.at, align 4
  %v444 = bitcast i32 %v444.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v445 = icmp slt i32 %v442, %v41
  %v446 = select i1 %v445, i32 %v444, i32 %v5
  %v447 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v446, i32 177, i32 15, i32 15, i1 true)
  %v448 = add i32 %v446, %v447
  %v449 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v444, i32 177, i32 15, i32 15, i1 true)
  %v450 = add i32 %v444, %v449
  %v451 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v448, i32 78, i32 15, i32 15, i1 true)
  %v452 = add i32 %v448, %v451
  %v453 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v450, i32 78, i32 15, i32 15, i1 true)
  %v454 = add i32 %v450, %v453
  %v455 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v452, i32 356, i32 15, i32 15, i1 true)
  %v456 = add i32 %v452, %v455
  %v457 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v454, i32 356, i32 15, i32 15, i1 true)
  %v458 = add i32 %v454, %v457
  %v459 = add i32 %v438, %v456
  %v460 = and i32 %v459, %v35
  %v461 = add i32 %v316, %v460
  %v462 = ashr i32 %v459, %v31
  %v463 = add i32 %v315, %v462
  %v464 = call i32 @llvm.smin(i32 %v461, i32 %v311)
  %v465 = add i32 %v463, %v464
  br label %t44.entry
t44.entry:
  br label %t44.head
t44.head:
  %v469 = phi i32 [%v5, %t44.entry], [%t44.next, %t44.latch]
  %v470 = phi i32 [%v405, %t44.entry], [%v475, %t44.latch]
  %v471 = phi i32 [%v461, %t44.entry], [%v489, %t44.latch]
  %v472 = phi i32 [%v465, %t44.entry], [%v480, %t44.latch]
  %t44.more = icmp slt i32 %v469, %v407
  br i1 %t44.more, label %t44.body, label %t44.exit
t44.body:
  %v473 = sub i32 %v5, %v470
  %v474 = and i32 %v470, %v473
  %v475 = xor i32 %v470, %v474
  %v476 = and i32 %v386, %v474
  %v477 = icmp ne i32 %v476, %v5
  %v478 = icmp slt i32 %v471, %v311
  %v479 = or i1 %v477, %v478
  br i1 %v479, label %t45.then, label %t45.else
t45.then:
  %v481 = add i32 %v314, %v369
  %v482 = sub i32 %v474, %v10
  %v483 = call i32 @llvm.ctpop(i32 %v482)
  %v484 = add i32 %v481, %v483
  %v485 = mul i32 %v472, %v14
  %t46.at = getelementptr inbounds i8, ptr addrspace(3) %v8, i32 %v485
  %t46.raw = bitcast i32 %v484 to i32
  store i32 %t46.raw, ptr addrspace(3) %t46.at, align 4
  %v486 = add i32 %v472, %v10
  br label %t45.then.end
t45.then.end:
  br label %t45.join
t45.else:
  br label %t45.else.end
t45.else.end:
  br label %t45.join
t45.join:
  %v480 = phi i32 [%v486, %t45.then.end], [%v472, %t45.else.end]
  %v487 = icmp eq i32 %v476, %v5
  %v488 = zext i1 %v487 to i32
  %v489 = add i32 %v471, %v488
  br label %t44.latch
t44.latch:
  %t44.next = add nsw i32 %v469, %v10
  br label %t44.head, !llvm.loop !13
t44.exit:
  %v466 = phi i32 [%v470, %t44.head]
  %v467 = phi i32 [%v471, %t44.head]
  %v468 = phi i32 [%v472, %t44.head]
  %v490 = ashr i32 %v458, %v31
  %v491 = add i32 %v315, %v490
  %v492 = and i32 %v458, %v35
  %v493 = add i32 %v316, %v492
  br label %t39.latch
t39.latch:
  %t39.next = add nsw i32 %v314, %v19
  br label %t39.head, !llvm.loop !14
t39.exit:
  %v312 = phi i32 [%v315, %t39.head]
  %v313 = phi i32 [%v316, %t39.head]
  %v494 = call i32 @llvm.smin(i32 %v313, i32 %v311)
  %v495 = add i32 %v312, %v494
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v496 = icmp sgt i32 %v495, %v5
  br i1 %v496, label %t48.then, label %t48.else
t48.then:
  %v498 = and i32 %v1, %v36
  %v499 = sub i32 %v495, %v10
  %v500 = call i32 @llvm.smin(i32 %v498, i32 %v499)
  %v501 = mul i32 %v500, %v14
  %v502.at = getelementptr inbounds i8, ptr addrspace(3) %v8, i32 %v501
  %v502.raw = load i32, ptr addrspace(3) %v502.at, align 4
  %v502 = bitcast i32 %v502.raw to i32
  %v503 = icmp slt i32 %v498, %v495
  %v504 = sext i32 %v2 to i64
  %v505 = mul i64 %arg.scores.stride0, %v22
  %v506 = mul i64 %v504, %v505
  %v507 = sext i32 %v502 to i64
  %v508 = mul i64 %v507, %v22
  %v509 = add i64 %v506, %v508
  %v510 = bitcast float %v29 to i32
  br i1 %v503, label %t49.then, label %t49.else
t49.then:
  %v512 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v509
  %v513.raw = load i32, ptr addrspace(1) %v512, align 4
  %v513 = bitcast i32 %v513.raw to float
  %v514 = bitcast float %v513 to i32
  br label %t49.then.end
t49.then.end:
  br label %t49.join
t49.else:
  br label %t49.else.end
t49.else.end:
  br label %t49.join
t49.join:
  %v511 = phi i32 [%v514, %t49.then.end], [%v510, %t49.else.end]
  %v515 = bitcast i32 %v511 to float
  br label %t50.entry
t50.entry:
  br label %t50.head
t50.head:
  %v520 = phi i32 [%v5, %t50.entry], [%t50.next, %t50.latch]
  %v521 = phi i32 [%v42, %t50.entry], [%v529, %t50.latch]
  %v522 = phi i32 [%v43, %t50.entry], [%v530, %t50.latch]
  %v523 = phi i32 [%v44, %t50.entry], [%v531, %t50.latch]
  %v524 = phi i32 [%v494, %t50.entry], [%v532, %t50.latch]
  %t50.more = icmp slt i32 %v520, %v9
  br i1 %t50.more, label %t50.body, label %t50.exit
t50.body:
  %v525 = add i32 %v523, %v524
  %v526 = icmp sgt i32 %v525, %v24
  %v527 = icmp ne i32 %v522, %v5
  %v528 = and i1 %v526, %v527
  br i1 %v528, label %t51.then, label %t51.else
t51.then:
  %v533 = call i32 @llvm.ctlz(i32 %v522, i1 false)
  %v534 = sub i32 %v12, %v533
  %v535 = call i32 @llvm.smax(i32 %v534, i32 %v5)
  %v536 = mul i32 %v1, %v13
  %v537 = mul i32 %v536, %v14
  %t52.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v537
  %t52.raw = bitcast i32 %v5 to i32
  store i32 %t52.raw, ptr addrspace(3) %t52.at, align 4
  %v538 = add i32 %v536, %v10
  %v539 = mul i32 %v538, %v14
  %t53.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v539
  %t53.raw = bitcast i32 %v5 to i32
  store i32 %t53.raw, ptr addrspace(3) %t53.at, align 4
  %v540 = add i32 %v536, %v15
  %v541 = mul i32 %v540, %v14
  %t54.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v541
  %t54.raw = bitcast i32 %v5 to i32
  store i32 %t54.raw, ptr addrspace(3) %t54.at, align 4
  %v542 = add i32 %v536, %v9
  %v543 = mul i32 %v542, %v14
  %t55.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v543
  %t55.raw = bitcast i32 %v5 to i32
  store i32 %t55.raw, ptr addrspace(3) %t55.at, align 4
  %v544 = add i32 %v536, %v14
  %v545 = mul i32 %v544, %v14
  %t56.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v545
  %t56.raw = bitcast i32 %v5 to i32
  store i32 %t56.raw, ptr addrspace(3) %t56.at, align 4
  %v546 = add i32 %v536, %v16
  %v547 = mul i32 %v546, %v14
  %t57.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v547
  %t57.raw = bitcast i32 %v5 to i32
  store i32 %t57.raw, ptr addrspace(3) %t57.at, align 4
  %v548 = add i32 %v536, %v17
  %v549 = mul i32 %v548, %v14
  %t58.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v549
  %t58.raw = bitcast i32 %v5 to i32
  store i32 %t58.raw, ptr addrspace(3) %t58.at, align 4
  %v550 = add i32 %v536, %v18
  %v551 = mul i32 %v550, %v14
  %t59.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v551
  %t59.raw = bitcast i32 %v5 to i32
  store i32 %t59.raw, ptr addrspace(3) %t59.at, align 4
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v552 = bitcast float %v515 to i32
  %v553 = icmp slt i32 %v552, %v5
  %v554 = sub i32 %v28, %v552
  %v555 = select i1 %v553, i32 %v554, i32 %v552
  %v556 = sub i32 %v555, %v521
  %v557 = icmp ule i32 %v556, %v522
  br i1 %v557, label %t61.then, label %t61.else
t61.then:
  %v558 = lshr i32 %v556, %v535
  %v559 = mul i32 %v558, %v14
  %v560.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v559
  %v560 = atomicrmw add ptr addrspace(3) %v560.at, i32 %v10 syncscope("workgroup") monotonic
  br label %t61.then.end
t61.then.end:
  br label %t61.join
t61.else:
  br label %t61.else.end
t61.else.end:
  br label %t61.join
t61.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v561 = sub i32 %v30, %v536
  %v562 = sub i32 %v561, %v10
  %v563 = sub i32 %v561, %v15
  %v564 = sub i32 %v561, %v9
  %v565 = sub i32 %v561, %v14
  %v566 = sub i32 %v561, %v16
  %v567 = sub i32 %v561, %v17
  %v568 = sub i32 %v561, %v18
  %v569 = mul i32 %v561, %v14
  %v570.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v569
  %v570.raw = load i32, ptr addrspace(3) %v570.at, align 4
  %v570 = bitcast i32 %v570.raw to i32
  %v571 = mul i32 %v562, %v14
  %v572.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v571
  %v572.raw = load i32, ptr addrspace(3) %v572.at, align 4
  %v572 = bitcast i32 %v572.raw to i32
  %v573 = mul i32 %v563, %v14
  %v574.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v573
  %v574.raw = load i32, ptr addrspace(3) %v574.at, align 4
  %v574 = bitcast i32 %v574.raw to i32
  %v575 = mul i32 %v564, %v14
  %v576.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v575
  %v576.raw = load i32, ptr addrspace(3) %v576.at, align 4
  %v576 = bitcast i32 %v576.raw to i32
  %v577 = mul i32 %v565, %v14
  %v578.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v577
  %v578.raw = load i32, ptr addrspace(3) %v578.at, align 4
  %v578 = bitcast i32 %v578.raw to i32
  %v579 = mul i32 %v566, %v14
  %v580.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v579
  %v580.raw = load i32, ptr addrspace(3) %v580.at, align 4
  %v580 = bitcast i32 %v580.raw to i32
  %v581 = mul i32 %v567, %v14
  %v582.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v581
  %v582.raw = load i32, ptr addrspace(3) %v582.at, align 4
  %v582 = bitcast i32 %v582.raw to i32
  %v583 = mul i32 %v568, %v14
  %v584.at = getelementptr inbounds i8, ptr addrspace(3) %v6, i32 %v583
  %v584.raw = load i32, ptr addrspace(3) %v584.at, align 4
  %v584 = bitcast i32 %v584.raw to i32
  %v585 = add i32 %v570, %v572
  %v586 = add i32 %v585, %v574
  %v587 = add i32 %v586, %v576
  %v588 = add i32 %v587, %v578
  %v589 = add i32 %v588, %v580
  %v590 = add i32 %v589, %v582
  %v591 = add i32 %v590, %v584
  %v592 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v591, i32 177, i32 15, i32 15, i1 true)
  %v593 = and i32 %v1, %v10
  %v594 = icmp ne i32 %v593, %v5
  %v595 = select i1 %v594, i32 %v592, i32 %v5
  %v596 = add i32 %v591, %v592
  %v597 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v596, i32 78, i32 15, i32 15, i1 true)
  %v598 = and i32 %v1, %v15
  %v599 = icmp ne i32 %v598, %v5
  %v600 = select i1 %v599, i32 %v597, i32 %v5
  %v601 = add i32 %v595, %v600
  %v602 = add i32 %v596, %v597
  %v603 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v602, i32 356, i32 15, i32 15, i1 true)
  %v604 = and i32 %v1, %v14
  %v605 = icmp ne i32 %v604, %v5
  %v606 = select i1 %v605, i32 %v603, i32 %v5
  %v607 = add i32 %v601, %v606
  %v608 = add i32 %v602, %v603
  %v609 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v608, i32 296, i32 15, i32 15, i1 true)
  %v610 = and i32 %v1, %v13
  %v611 = icmp ne i32 %v610, %v5
  %v612 = select i1 %v611, i32 %v609, i32 %v5
  %v613 = add i32 %v607, %v612
  %v614 = add i32 %v608, %v609
  %v615 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v614, i32 16415)
  %v616 = and i32 %v1, %v31
  %v617 = icmp ne i32 %v616, %v5
  %v618 = select i1 %v617, i32 %v615, i32 %v5
  %v619 = add i32 %v613, %v618
  %v620 = add i32 %v614, %v615
  %v621 = urem i32 %v1, %v0
  %v622 = icmp eq i32 %v621, %v5
  br i1 %v622, label %t63.then, label %t63.else
t63.then:
  %v623 = mul i32 %v41, %v14
  %t64.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v623
  %t64.raw = bitcast i32 %v620 to i32
  store i32 %t64.raw, ptr addrspace(3) %t64.at, align 4
  br label %t63.then.end
t63.then.end:
  br label %t63.join
t63.else:
  br label %t63.else.end
t63.else.end:
  br label %t63.join
t63.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v624 = urem i32 %v1, %v13
  %v625 = mul i32 %v624, %v14
  %v626.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v625
  %v626.raw = load i32, ptr addrspace(3) %v626.at, align 4
  %v626 = bitcast i32 %v626.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v627 = icmp slt i32 %v624, %v41
  %v628 = select i1 %v627, i32 %v626, i32 %v5
  %v629 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v628, i32 177, i32 15, i32 15, i1 true)
  %v630 = add i32 %v628, %v629
  %v631 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v626, i32 177, i32 15, i32 15, i1 true)
  %v632 = add i32 %v626, %v631
  %v633 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v630, i32 78, i32 15, i32 15, i1 true)
  %v634 = add i32 %v630, %v633
  %v635 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v632, i32 78, i32 15, i32 15, i1 true)
  %v636 = add i32 %v632, %v635
  %v637 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v634, i32 356, i32 15, i32 15, i1 true)
  %v638 = add i32 %v634, %v637
  %v639 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v636, i32 356, i32 15, i32 15, i1 true)
  %v640 = add i32 %v636, %v639
  %v641 = add i32 %v619, %v638
  %v642 = add i32 %v523, %v641
  %v643 = icmp slt i32 %v642, %v24
  %v644 = add i32 %v642, %v570
  %v645 = icmp sge i32 %v644, %v24
  %v646 = and i1 %v643, %v645
  br i1 %v646, label %t67.then, label %t67.else
t67.then:
  %v647 = shl i32 %v561, %v535
  %v648.p0 = insertelement <4 x i32> poison, i32 %v647, i32 0
  %v648.p1 = insertelement <4 x i32> %v648.p0, i32 %v642, i32 1
  %v648.p2 = insertelement <4 x i32> %v648.p1, i32 %v570, i32 2
  %v648 = insertelement <4 x i32> %v648.p2, i32 %v5, i32 3
  %t68.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t68.raw = bitcast <4 x i32> %v648 to <4 x i32>
  store <4 x i32> %t68.raw, ptr addrspace(3) %t68.at, align 16
  br label %t67.then.end
t67.then.end:
  br label %t67.join
t67.else:
  br label %t67.else.end
t67.else.end:
  br label %t67.join
t67.join:
  %v649 = icmp slt i32 %v644, %v24
  %v650 = add i32 %v644, %v572
  %v651 = icmp sge i32 %v650, %v24
  %v652 = and i1 %v649, %v651
  br i1 %v652, label %t69.then, label %t69.else
t69.then:
  %v653 = shl i32 %v562, %v535
  %v654.p0 = insertelement <4 x i32> poison, i32 %v653, i32 0
  %v654.p1 = insertelement <4 x i32> %v654.p0, i32 %v644, i32 1
  %v654.p2 = insertelement <4 x i32> %v654.p1, i32 %v572, i32 2
  %v654 = insertelement <4 x i32> %v654.p2, i32 %v5, i32 3
  %t70.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t70.raw = bitcast <4 x i32> %v654 to <4 x i32>
  store <4 x i32> %t70.raw, ptr addrspace(3) %t70.at, align 16
  br label %t69.then.end
t69.then.end:
  br label %t69.join
t69.else:
  br label %t69.else.end
t69.else.end:
  br label %t69.join
t69.join:
  %v655 = icmp slt i32 %v650, %v24
  %v656 = add i32 %v650, %v574
  %v657 = icmp sge i32 %v656, %v24
  %v658 = and i1 %v655, %v657
  br i1 %v658, label %t71.then, label %t71.else
t71.then:
  %v659 = shl i32 %v563, %v535
  %v660.p0 = insertelement <4 x i32> poison, i32 %v659, i32 0
  %v660.p1 = insertelement <4 x i32> %v660.p0, i32 %v650, i32 1
  %v660.p2 = insertelement <4 x i32> %v660.p1, i32 %v574, i32 2
  %v660 = insertelement <4 x i32> %v660.p2, i32 %v5, i32 3
  %t72.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t72.raw = bitcast <4 x i32> %v660 to <4 x i32>
  store <4 x i32> %t72.raw, ptr addrspace(3) %t72.at, align 16
  br label %t71.then.end
t71.then.end:
  br label %t71.join
t71.else:
  br label %t71.else.end
t71.else.end:
  br label %t71.join
t71.join:
  %v661 = icmp slt i32 %v656, %v24
  %v662 = add i32 %v656, %v576
  %v663 = icmp sge i32 %v662, %v24
  %v664 = and i1 %v661, %v663
  br i1 %v664, label %t73.then, label %t73.else
t73.then:
  %v665 = shl i32 %v564, %v535
  %v666.p0 = insertelement <4 x i32> poison, i32 %v665, i32 0
  %v666.p1 = insertelement <4 x i32> %v666.p0, i32 %v656, i32 1
  %v666.p2 = insertelement <4 x i32> %v666.p1, i32 %v576, i32 2
  %v666 = insertelement <4 x i32> %v666.p2, i32 %v5, i32 3
  %t74.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t74.raw = bitcast <4 x i32> %v666 to <4 x i32>
  store <4 x i32> %t74.raw, ptr addrspace(3) %t74.at, align 16
  br label %t73.then.end
t73.then.end:
  br label %t73.join
t73.else:
  br label %t73.else.end
t73.else.end:
  br label %t73.join
t73.join:
  %v667 = icmp slt i32 %v662, %v24
  %v668 = add i32 %v662, %v578
  %v669 = icmp sge i32 %v668, %v24
  %v670 = and i1 %v667, %v669
  br i1 %v670, label %t75.then, label %t75.else
t75.then:
  %v671 = shl i32 %v565, %v535
  %v672.p0 = insertelement <4 x i32> poison, i32 %v671, i32 0
  %v672.p1 = insertelement <4 x i32> %v672.p0, i32 %v662, i32 1
  %v672.p2 = insertelement <4 x i32> %v672.p1, i32 %v578, i32 2
  %v672 = insertelement <4 x i32> %v672.p2, i32 %v5, i32 3
  %t76.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t76.raw = bitcast <4 x i32> %v672 to <4 x i32>
  store <4 x i32> %t76.raw, ptr addrspace(3) %t76.at, align 16
  br label %t75.then.end
t75.then.end:
  br label %t75.join
t75.else:
  br label %t75.else.end
t75.else.end:
  br label %t75.join
t75.join:
  %v673 = icmp slt i32 %v668, %v24
  %v674 = add i32 %v668, %v580
  %v675 = icmp sge i32 %v674, %v24
  %v676 = and i1 %v673, %v675
  br i1 %v676, label %t77.then, label %t77.else
t77.then:
  %v677 = shl i32 %v566, %v535
  %v678.p0 = insertelement <4 x i32> poison, i32 %v677, i32 0
  %v678.p1 = insertelement <4 x i32> %v678.p0, i32 %v668, i32 1
  %v678.p2 = insertelement <4 x i32> %v678.p1, i32 %v580, i32 2
  %v678 = insertelement <4 x i32> %v678.p2, i32 %v5, i32 3
  %t78.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t78.raw = bitcast <4 x i32> %v678 to <4 x i32>
  store <4 x i32> %t78.raw, ptr addrspace(3) %t78.at, align 16
  br label %t77.then.end
t77.then.end:
  br label %t77.join
t77.else:
  br label %t77.else.end
t77.else.end:
  br label %t77.join
t77.join:
  %v679 = icmp slt i32 %v674, %v24
  %v680 = add i32 %v674, %v582
  %v681 = icmp sge i32 %v680, %v24
  %v682 = and i1 %v679, %v681
  br i1 %v682, label %t79.then, label %t79.else
t79.then:
  %v683 = shl i32 %v567, %v535
  %v684.p0 = insertelement <4 x i32> poison, i32 %v683, i32 0
  %v684.p1 = insertelement <4 x i32> %v684.p0, i32 %v674, i32 1
  %v684.p2 = insertelement <4 x i32> %v684.p1, i32 %v582, i32 2
  %v684 = insertelement <4 x i32> %v684.p2, i32 %v5, i32 3
  %t80.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t80.raw = bitcast <4 x i32> %v684 to <4 x i32>
  store <4 x i32> %t80.raw, ptr addrspace(3) %t80.at, align 16
  br label %t79.then.end
t79.then.end:
  br label %t79.join
t79.else:
  br label %t79.else.end
t79.else.end:
  br label %t79.join
t79.join:
  %v685 = icmp slt i32 %v680, %v24
  %v686 = add i32 %v680, %v584
  %v687 = icmp sge i32 %v686, %v24
  %v688 = and i1 %v685, %v687
  br i1 %v688, label %t81.then, label %t81.else
t81.then:
  %v689 = shl i32 %v568, %v535
  %v690.p0 = insertelement <4 x i32> poison, i32 %v689, i32 0
  %v690.p1 = insertelement <4 x i32> %v690.p0, i32 %v680, i32 1
  %v690.p2 = insertelement <4 x i32> %v690.p1, i32 %v584, i32 2
  %v690 = insertelement <4 x i32> %v690.p2, i32 %v5, i32 3
  %t82.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %t82.raw = bitcast <4 x i32> %v690 to <4 x i32>
  store <4 x i32> %t82.raw, ptr addrspace(3) %t82.at, align 16
  br label %t81.then.end
t81.then.end:
  br label %t81.join
t81.else:
  br label %t81.else.end
t81.else.end:
  br label %t81.join
t81.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v691 = add i32 %v523, %v640
  %v692 = icmp sge i32 %v691, %v24
  br i1 %v692, label %t84.then, label %t84.else
t84.then:
  %v697.at = getelementptr inbounds i8, ptr addrspace(3) %v7, i32 %v5
  %v697.raw = load <4 x i32>, ptr addrspace(3) %v697.at, align 16
  %v697 = bitcast <4 x i32> %v697.raw to <4 x i32>
  %v698 = extractelement <4 x i32> %v697, i32 0
  %v699 = add i32 %v521, %v698
  %v700 = sub i32 %v522, %v698
  %v701 = shl i32 %v10, %v535
  %v702 = sub i32 %v701, %v10
  %v703 = call i32 @llvm.umin(i32 %v700, i32 %v702)
  %v704 = extractelement <4 x i32> %v697, i32 1
  %v705 = extractelement <4 x i32> %v697, i32 2
  br label %t84.then.end
t84.then.end:
  br label %t84.join
t84.else:
  br label %t84.else.end
t84.else.end:
  br label %t84.join
t84.join:
  %v693 = phi i32 [%v699, %t84.then.end], [%v521, %t84.else.end]
  %v694 = phi i32 [%v703, %t84.then.end], [%v522, %t84.else.end]
  %v695 = phi i32 [%v704, %t84.then.end], [%v523, %t84.else.end]
  %v696 = phi i32 [%v705, %t84.then.end], [%v640, %t84.else.end]
  br label %t51.then.end
t51.then.end:
  br label %t51.join
t51.else:
  br label %t51.else.end
t51.else.end:
  br label %t51.join
t51.join:
  %v529 = phi i32 [%v693, %t51.then.end], [%v521, %t51.else.end]
  %v530 = phi i32 [%v694, %t51.then.end], [%v522, %t51.else.end]
  %v531 = phi i32 [%v695, %t51.then.end], [%v523, %t51.else.end]
  %v532 = phi i32 [%v696, %t51.then.end], [%v524, %t51.else.end]
  br label %t50.latch
t50.latch:
  %t50.next = add nsw i32 %v520, %v10
  br label %t50.head, !llvm.loop !15
t50.exit:
  %v516 = phi i32 [%v521, %t50.head]
  %v517 = phi i32 [%v522, %t50.head]
  %v518 = phi i32 [%v523, %t50.head]
  %v519 = phi i32 [%v524, %t50.head]
  %v706 = add i32 %v516, %v517
  %v707 = icmp slt i32 %v516, %v5
  %v708 = sub i32 %v28, %v516
  %v709 = select i1 %v707, i32 %v708, i32 %v516
  %v710 = bitcast i32 %v709 to float
  %v711 = icmp slt i32 %v706, %v5
  %v712 = sub i32 %v28, %v706
  %v713 = select i1 %v711, i32 %v712, i32 %v706
  %v714 = bitcast i32 %v713 to float
  %v715 = sub i32 %v24, %v518
  %v716 = fcmp ogt float %v515, %v714
  %v717 = urem i32 %v1, %v0
  %v718.low = call i32 @llvm.amdgcn.ballot(i1 %v716)
  %v718 = zext i32 %v718.low to i64
  %v719 = trunc i64 %v718 to i32
  %v720 = ashr i32 %v719, %v717
  %v721 = and i32 %v720, %v10
  %v722 = fcmp oge float %v515, %v710
  %v723.low = call i32 @llvm.amdgcn.ballot(i1 %v722)
  %v723 = zext i32 %v723.low to i64
  %v724 = trunc i64 %v723 to i32
  %v725 = ashr i32 %v724, %v717
  %v726 = and i32 %v725, %v10
  %v727 = call i32 @llvm.ctpop(i32 %v721)
  %v728 = call i32 @llvm.ctpop(i32 %v726)
  %v729 = shl i32 %v727, %v31
  %v730 = sub i32 %v728, %v727
  %v731 = or i32 %v729, %v730
  %v732 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v731, i32 177, i32 15, i32 15, i1 true)
  %v733 = and i32 %v1, %v10
  %v734 = icmp ne i32 %v733, %v5
  %v735 = select i1 %v734, i32 %v732, i32 %v5
  %v736 = add i32 %v731, %v732
  %v737 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v736, i32 78, i32 15, i32 15, i1 true)
  %v738 = and i32 %v1, %v15
  %v739 = icmp ne i32 %v738, %v5
  %v740 = select i1 %v739, i32 %v737, i32 %v5
  %v741 = add i32 %v735, %v740
  %v742 = add i32 %v736, %v737
  %v743 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v742, i32 356, i32 15, i32 15, i1 true)
  %v744 = and i32 %v1, %v14
  %v745 = icmp ne i32 %v744, %v5
  %v746 = select i1 %v745, i32 %v743, i32 %v5
  %v747 = add i32 %v741, %v746
  %v748 = add i32 %v742, %v743
  %v749 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v748, i32 296, i32 15, i32 15, i1 true)
  %v750 = and i32 %v1, %v13
  %v751 = icmp ne i32 %v750, %v5
  %v752 = select i1 %v751, i32 %v749, i32 %v5
  %v753 = add i32 %v747, %v752
  %v754 = add i32 %v748, %v749
  %v755 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v754, i32 16415)
  %v756 = and i32 %v1, %v31
  %v757 = icmp ne i32 %v756, %v5
  %v758 = select i1 %v757, i32 %v755, i32 %v5
  %v759 = add i32 %v753, %v758
  %v760 = add i32 %v754, %v755
  %v761 = icmp eq i32 %v717, %v5
  br i1 %v761, label %t85.then, label %t85.else
t85.then:
  %v762 = mul i32 %v41, %v14
  %t86.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v762
  %t86.raw = bitcast i32 %v760 to i32
  store i32 %t86.raw, ptr addrspace(3) %t86.at, align 4
  br label %t85.then.end
t85.then.end:
  br label %t85.join
t85.else:
  br label %t85.else.end
t85.else.end:
  br label %t85.join
t85.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v763 = urem i32 %v1, %v13
  %v764 = mul i32 %v763, %v14
  %v765.at = getelementptr inbounds i8, ptr addrspace(3) %v38, i32 %v764
  %v765.raw = load i32, ptr addrspace(3) %v765.at, align 4
  %v765 = bitcast i32 %v765.raw to i32
  %v766 = icmp slt i32 %v763, %v41
  %v767 = select i1 %v766, i32 %v765, i32 %v5
  %v768 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v767, i32 177, i32 15, i32 15, i1 true)
  %v769 = add i32 %v767, %v768
  %v770 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v765, i32 177, i32 15, i32 15, i1 true)
  %v771 = add i32 %v765, %v770
  %v772 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v769, i32 78, i32 15, i32 15, i1 true)
  %v773 = add i32 %v769, %v772
  %v774 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v771, i32 78, i32 15, i32 15, i1 true)
  %v775 = add i32 %v771, %v774
  %v776 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v773, i32 356, i32 15, i32 15, i1 true)
  %v777 = add i32 %v773, %v776
  %v778 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v775, i32 356, i32 15, i32 15, i1 true)
  %v779 = add i32 %v775, %v778
  %v780 = add i32 %v759, %v777
  %v781 = and i32 %v780, %v35
  %v782 = add i32 %v5, %v781
  %v783 = ashr i32 %v780, %v31
  %v784 = add i32 %v5, %v783
  %v785 = call i32 @llvm.smin(i32 %v782, i32 %v715)
  %v786 = add i32 %v784, %v785
  br label %t88.entry
t88.entry:
  br label %t88.head
t88.head:
  %v790 = phi i32 [%v5, %t88.entry], [%t88.next, %t88.latch]
  %v791 = phi i32 [%v726, %t88.entry], [%v796, %t88.latch]
  %v792 = phi i32 [%v782, %t88.entry], [%v816, %t88.latch]
  %v793 = phi i32 [%v786, %t88.entry], [%v801, %t88.latch]
  %t88.more = icmp slt i32 %v790, %v728
  br i1 %t88.more, label %t88.body, label %t88.exit
t88.body:
  %v794 = sub i32 %v5, %v791
  %v795 = and i32 %v791, %v794
  %v796 = xor i32 %v791, %v795
  %v797 = and i32 %v721, %v795
  %v798 = icmp ne i32 %v797, %v5
  %v799 = icmp slt i32 %v792, %v715
  %v800 = or i1 %v798, %v799
  br i1 %v800, label %t89.then, label %t89.else
t89.then:
  %v802 = sub i32 %v795, %v10
  %v803 = call i32 @llvm.ctpop(i32 %v802)
  %v804 = add i32 %v1, %v803
  %v805 = mul i32 %v804, %v14
  %v806.at = getelementptr inbounds i8, ptr addrspace(3) %v8, i32 %v805
  %v806.raw = load i32, ptr addrspace(3) %v806.at, align 4
  %v806 = bitcast i32 %v806.raw to i32
  %v807 = mul i64 %arg.indices.stride0, %v22
  %v808 = mul i64 %v504, %v807
  %v809 = sext i32 %v793 to i64
  %v810 = mul i64 %v809, %v22
  %v811 = add i64 %v808, %v810
  %v812 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v811
  %t90.raw = bitcast i32 %v806 to i32
  store i32 %t90.raw, ptr addrspace(1) %v812, align 4
  %v813 = add i32 %v793, %v10
  br label %t89.then.end
t89.then.end:
  br label %t89.join
t89.else:
  br label %t89.else.end
t89.else.end:
  br label %t89.join
t89.join:
  %v801 = phi i32 [%v813, %t89.then.end], [%v793, %t89.else.end]
  %v814 = icmp eq i32 %v797, %v5
  %v815 = zext i1 %v814 to i32
  %v816 = add i32 %v792, %v815
  br label %t88.latch
t88.latch:
  %t88.next = add nsw i32 %v790, %v10
  br label %t88.head, !llvm.loop !16
t88.exit:
  %v787 = phi i32 [%v791, %t88.head]
  %v788 = phi i32 [%v792, %t88.head]
  %v789 = phi i32 [%v793, %t88.head]
  %v817 = ashr i32 %v779, %v31
  %v818 = add i32 %v5, %v817
  %v819 = and i32 %v779, %v35
  %v820 = add i32 %v5, %v819
  %v821 = call i32 @llvm.smin(i32 %v820, i32 %v715)
  %v822 = add i32 %v818, %v821
  br label %t48.then.end
t48.then.end:
  br label %t48.join
t48.else:
  br label %t48.else.end
t48.else.end:
  br label %t48.join
t48.join:
  %v497 = phi i32 [%v822, %t48.then.end], [%v5, %t48.else.end]
  %v823 = add i32 %v497, %v1
  br label %t91.entry
t91.entry:
  br label %t91.head
t91.head:
  %v824 = phi i32 [%v823, %t91.entry], [%t91.next, %t91.latch]
  %t91.more = icmp slt i32 %v824, %v24
  br i1 %t91.more, label %t91.body, label %t91.exit
t91.body:
  %v825 = sext i32 %v2 to i64
  %v826 = mul i64 %arg.indices.stride0, %v22
  %v827 = mul i64 %v825, %v826
  %v828 = sext i32 %v824 to i64
  %v829 = mul i64 %v828, %v22
  %v830 = add i64 %v827, %v829
  %v831 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v830
  %t92.raw = bitcast i32 %v39 to i32
  store i32 %t92.raw, ptr addrspace(1) %v831, align 4
  br label %t91.latch
t91.latch:
  %t91.next = add nsw i32 %v824, %v11
  br label %t91.head, !llvm.loop !17
t91.exit:
  %v832 = icmp eq i32 %v1, %v5
  br i1 %v832, label %t93.then, label %t93.else
t93.then:
  %v833 = sext i32 %v2 to i64
  %v834 = mul i64 %v833, %v22
  %v835 = getelementptr i8, ptr addrspace(1) %arg.counts, i64 %v834
  %t94.raw = bitcast i32 %v497 to i32
  store i32 %t94.raw, ptr addrspace(1) %v835, align 4
  br label %t93.then.end
t93.then.end:
  br label %t93.join
t93.else:
  br label %t93.else.end
t93.else.end:
  br label %t93.join
t93.join:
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
!17 = distinct !{!17, !8}
