target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_dsa_topk_k64 = internal addrspace(3) global [9296 x i8] poison, align 1024
define amdgpu_kernel void @dsa_topk_k64(ptr addrspace(1) %arg.scores, ptr addrspace(1) %arg.indices, ptr addrspace(1) %arg.counts, i32 %arg.rows, i32 %arg.n, i64 %arg.scores.stride0, i64 %arg.indices.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 -2137108965 to i32
  %v4 = bitcast i32 -18763291 to i32
  %v5 = bitcast i32 0 to i32
  %v6 = bitcast i32 3 to i32
  %v7 = bitcast i32 1 to i32
  %v8 = bitcast i32 256 to i32
  %v9 = bitcast i32 21 to i32
  %v10 = bitcast i32 8 to i32
  %v11 = bitcast i32 4 to i32
  %v12 = bitcast i32 2 to i32
  %v13 = bitcast i32 5 to i32
  %v14 = bitcast i32 6 to i32
  %v15 = bitcast i32 7 to i32
  %v16 = bitcast i32 1024 to i32
  %v17 = bitcast i32 31 to i32
  %v18 = bitcast i32 224 to i32
  %v19 = bitcast i64 4 to i64
  %v20 = bitcast i32 128 to i32
  %v21 = bitcast i32 64 to i32
  %v22 = bitcast i32 96 to i32
  %v23 = bitcast i32 384 to i32
  %v24 = bitcast i32 2147483647 to i32
  %v25 = bitcast i32 -2147483648 to i32
  %v26 = bitcast i32 4284592614 to float
  %v27 = bitcast i32 2047 to i32
  %v28 = bitcast i32 16 to i32
  %v29 = bitcast i32 15 to i32
  %v30 = bitcast i32 65535 to i32
  %v31 = bitcast i32 255 to i32
  %v32 = bitcast i32 -1 to i32
  %v33 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 0
  %v34 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8192
  %v35 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8208
  %v36 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9232
  %v37 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9264
  %v38 = udiv i32 %v1, %v0
  %v39 = call i32 @llvm.amdgcn.readfirstlane(i32 %v38)
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v44 = phi i32 [%v5, %t0.entry], [%t0.next, %t0.latch]
  %v45 = phi i32 [%v3, %t0.entry], [%v53, %t0.latch]
  %v46 = phi i32 [%v4, %t0.entry], [%v54, %t0.latch]
  %v47 = phi i32 [%v5, %t0.entry], [%v55, %t0.latch]
  %v48 = phi i32 [%arg.n, %t0.entry], [%v56, %t0.latch]
  %t0.more = icmp slt i32 %v44, %v6
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v49 = add i32 %v47, %v48
  %v50 = icmp sgt i32 %v49, %v8
  %v51 = icmp ne i32 %v46, %v5
  %v52 = and i1 %v50, %v51
  br i1 %v52, label %t1.then, label %t1.else
t1.then:
  %v57 = call i32 @llvm.ctlz(i32 %v46, i1 false)
  %v58 = sub i32 %v9, %v57
  %v59 = call i32 @llvm.smax(i32 %v58, i32 %v5)
  %v60 = mul i32 %v1, %v10
  %v61 = mul i32 %v60, %v11
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v61
  %t2.raw = bitcast i32 %v5 to i32
  store i32 %t2.raw, ptr addrspace(3) %t2.at, align 4
  %v62 = add i32 %v60, %v7
  %v63 = mul i32 %v62, %v11
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v63
  %t3.raw = bitcast i32 %v5 to i32
  store i32 %t3.raw, ptr addrspace(3) %t3.at, align 4
  %v64 = add i32 %v60, %v12
  %v65 = mul i32 %v64, %v11
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v65
  %t4.raw = bitcast i32 %v5 to i32
  store i32 %t4.raw, ptr addrspace(3) %t4.at, align 4
  %v66 = add i32 %v60, %v6
  %v67 = mul i32 %v66, %v11
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v67
  %t5.raw = bitcast i32 %v5 to i32
  store i32 %t5.raw, ptr addrspace(3) %t5.at, align 4
  %v68 = add i32 %v60, %v11
  %v69 = mul i32 %v68, %v11
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v69
  %t6.raw = bitcast i32 %v5 to i32
  store i32 %t6.raw, ptr addrspace(3) %t6.at, align 4
  %v70 = add i32 %v60, %v13
  %v71 = mul i32 %v70, %v11
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v71
  %t7.raw = bitcast i32 %v5 to i32
  store i32 %t7.raw, ptr addrspace(3) %t7.at, align 4
  %v72 = add i32 %v60, %v14
  %v73 = mul i32 %v72, %v11
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v73
  %t8.raw = bitcast i32 %v5 to i32
  store i32 %t8.raw, ptr addrspace(3) %t8.at, align 4
  %v74 = add i32 %v60, %v15
  %v75 = mul i32 %v74, %v11
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v75
  %t9.raw = bitcast i32 %v5 to i32
  store i32 %t9.raw, ptr addrspace(3) %t9.at, align 4
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br label %t11.entry
t11.entry:
  br label %t11.head
t11.head:
  %v76 = phi i32 [%v5, %t11.entry], [%t11.next, %t11.latch]
  %t11.more = icmp slt i32 %v76, %arg.n
  br i1 %t11.more, label %t11.body, label %t11.exit
t11.body:
  %v77 = and i32 %v1, %v17
  %v78 = and i32 %v1, %v18
  %v79 = shl i32 %v78, %v12
  %v80 = xor i32 %v77, %v79
  %v81 = icmp slt i32 %v2, %arg.rows
  %v82 = mul i32 %v80, %v11
  %v83 = sub i32 %arg.n, %v76
  %v84 = icmp slt i32 %v80, %v83
  %v85 = sext i32 %v2 to i64
  %v86 = mul i64 %arg.scores.stride0, %v19
  %v87 = mul i64 %v85, %v86
  %v88 = sext i32 %v76 to i64
  %v89 = mul i64 %v88, %v19
  %v90 = add i64 %v87, %v89
  %v91 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v90
  %v92 = sub i32 %v83, %v0
  %v93 = icmp slt i32 %v80, %v92
  %v94 = add i32 %v82, %v20
  %v95 = sub i32 %v83, %v21
  %v96 = icmp slt i32 %v80, %v95
  %v97 = add i32 %v82, %v8
  %v98 = sub i32 %v83, %v22
  %v99 = icmp slt i32 %v80, %v98
  %v100 = add i32 %v82, %v23
  %v101 = select i1 %v81, i32 %v24, i32 %v5
  %v102.wide = zext i32 %v101 to i128
  %v102.size = trunc i128 %v102.wide to i32
  %v102 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v91, i16 0, i32 %v102.size, i32 822243328)
  %v103 = select i1 %v84, i32 %v82, i32 %v25
  %v104.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v102, i32 %v103, i32 0, i32 0)
  %v104 = bitcast i32 %v104.raw to float
  %v105 = and i1 %v81, %v84
  %v106 = select i1 %v105, float %v104, float %v26
  %v107 = select i1 %v93, i32 %v94, i32 %v25
  %v108.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v102, i32 %v107, i32 0, i32 0)
  %v108 = bitcast i32 %v108.raw to float
  %v109 = and i1 %v81, %v93
  %v110 = select i1 %v109, float %v108, float %v26
  %v111 = select i1 %v96, i32 %v97, i32 %v25
  %v112.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v102, i32 %v111, i32 0, i32 0)
  %v112 = bitcast i32 %v112.raw to float
  %v113 = and i1 %v81, %v96
  %v114 = select i1 %v113, float %v112, float %v26
  %v115 = select i1 %v99, i32 %v100, i32 %v25
  %v116.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v102, i32 %v115, i32 0, i32 0)
  %v116 = bitcast i32 %v116.raw to float
  %v117 = and i1 %v81, %v99
  %v118 = select i1 %v117, float %v116, float %v26
  %v119 = bitcast float %v106 to i32
  %v120 = icmp slt i32 %v119, %v5
  %v121 = sub i32 %v25, %v119
  %v122 = select i1 %v120, i32 %v121, i32 %v119
  %v123 = sub i32 %v122, %v45
  %v124 = icmp ule i32 %v123, %v46
  br i1 %v124, label %t12.then, label %t12.else
t12.then:
  %v125 = lshr i32 %v123, %v59
  %v126 = mul i32 %v125, %v11
  %v127.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v126
  %v127 = atomicrmw add ptr addrspace(3) %v127.at, i32 %v7 syncscope("workgroup") monotonic
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v128 = bitcast float %v110 to i32
  %v129 = icmp slt i32 %v128, %v5
  %v130 = sub i32 %v25, %v128
  %v131 = select i1 %v129, i32 %v130, i32 %v128
  %v132 = sub i32 %v131, %v45
  %v133 = icmp ule i32 %v132, %v46
  br i1 %v133, label %t13.then, label %t13.else
t13.then:
  %v134 = lshr i32 %v132, %v59
  %v135 = mul i32 %v134, %v11
  %v136.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v135
  %v136 = atomicrmw add ptr addrspace(3) %v136.at, i32 %v7 syncscope("workgroup") monotonic
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v137 = bitcast float %v114 to i32
  %v138 = icmp slt i32 %v137, %v5
  %v139 = sub i32 %v25, %v137
  %v140 = select i1 %v138, i32 %v139, i32 %v137
  %v141 = sub i32 %v140, %v45
  %v142 = icmp ule i32 %v141, %v46
  br i1 %v142, label %t14.then, label %t14.else
t14.then:
  %v143 = lshr i32 %v141, %v59
  %v144 = mul i32 %v143, %v11
  %v145.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v144
  %v145 = atomicrmw add ptr addrspace(3) %v145.at, i32 %v7 syncscope("workgroup") monotonic
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  %v146 = bitcast float %v118 to i32
  %v147 = icmp slt i32 %v146, %v5
  %v148 = sub i32 %v25, %v146
  %v149 = select i1 %v147, i32 %v148, i32 %v146
  %v150 = sub i32 %v149, %v45
  %v151 = icmp ule i32 %v150, %v46
  br i1 %v151, label %t15.then, label %t15.else
t15.then:
  %v152 = lshr i32 %v150, %v59
  %v153 = mul i32 %v152, %v11
  %v154.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v153
  %v154 = atomicrmw add ptr addrspace(3) %v154.at, i32 %v7 syncscope("workgroup") monotonic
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
  %t11.next = add nsw i32 %v76, %v16
  br label %t11.head, !llvm.loop !11
t11.exit:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v155 = sub i32 %v27, %v60
  %v156 = sub i32 %v155, %v7
  %v157 = sub i32 %v155, %v12
  %v158 = sub i32 %v155, %v6
  %v159 = sub i32 %v155, %v11
  %v160 = sub i32 %v155, %v13
  %v161 = sub i32 %v155, %v14
  %v162 = sub i32 %v155, %v15
  %v163 = mul i32 %v155, %v11
  %v164.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v163
  %v164.raw = load i32, ptr addrspace(3) %v164.at, align 4
  %v164 = bitcast i32 %v164.raw to i32
  %v165 = mul i32 %v156, %v11
  %v166.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v165
  %v166.raw = load i32, ptr addrspace(3) %v166.at, align 4
  %v166 = bitcast i32 %v166.raw to i32
  %v167 = mul i32 %v157, %v11
  %v168.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v167
  %v168.raw = load i32, ptr addrspace(3) %v168.at, align 4
  %v168 = bitcast i32 %v168.raw to i32
  %v169 = mul i32 %v158, %v11
  %v170.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v169
  %v170.raw = load i32, ptr addrspace(3) %v170.at, align 4
  %v170 = bitcast i32 %v170.raw to i32
  %v171 = mul i32 %v159, %v11
  %v172.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v171
  %v172.raw = load i32, ptr addrspace(3) %v172.at, align 4
  %v172 = bitcast i32 %v172.raw to i32
  %v173 = mul i32 %v160, %v11
  %v174.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v173
  %v174.raw = load i32, ptr addrspace(3) %v174.at, align 4
  %v174 = bitcast i32 %v174.raw to i32
  %v175 = mul i32 %v161, %v11
  %v176.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v175
  %v176.raw = load i32, ptr addrspace(3) %v176.at, align 4
  %v176 = bitcast i32 %v176.raw to i32
  %v177 = mul i32 %v162, %v11
  %v178.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v177
  %v178.raw = load i32, ptr addrspace(3) %v178.at, align 4
  %v178 = bitcast i32 %v178.raw to i32
  %v179 = add i32 %v164, %v166
  %v180 = add i32 %v179, %v168
  %v181 = add i32 %v180, %v170
  %v182 = add i32 %v181, %v172
  %v183 = add i32 %v182, %v174
  %v184 = add i32 %v183, %v176
  %v185 = add i32 %v184, %v178
  %v186 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v185, i32 177, i32 15, i32 15, i1 true)
  %v187 = and i32 %v1, %v7
  %v188 = icmp ne i32 %v187, %v5
  %v189 = select i1 %v188, i32 %v186, i32 %v5
  %v190 = add i32 %v185, %v186
  %v191 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v190, i32 78, i32 15, i32 15, i1 true)
  %v192 = and i32 %v1, %v12
  %v193 = icmp ne i32 %v192, %v5
  %v194 = select i1 %v193, i32 %v191, i32 %v5
  %v195 = add i32 %v189, %v194
  %v196 = add i32 %v190, %v191
  %v197 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v196, i32 356, i32 15, i32 15, i1 true)
  %v198 = and i32 %v1, %v11
  %v199 = icmp ne i32 %v198, %v5
  %v200 = select i1 %v199, i32 %v197, i32 %v5
  %v201 = add i32 %v195, %v200
  %v202 = add i32 %v196, %v197
  %v203 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v202, i32 296, i32 15, i32 15, i1 true)
  %v204 = and i32 %v1, %v10
  %v205 = icmp ne i32 %v204, %v5
  %v206 = select i1 %v205, i32 %v203, i32 %v5
  %v207 = add i32 %v201, %v206
  %v208 = add i32 %v202, %v203
  %v209 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v208, i32 16415)
  %v210 = and i32 %v1, %v28
  %v211 = icmp ne i32 %v210, %v5
  %v212 = select i1 %v211, i32 %v209, i32 %v5
  %v213 = add i32 %v207, %v212
  %v214 = add i32 %v208, %v209
  %v215 = urem i32 %v1, %v0
  %v216 = icmp eq i32 %v215, %v5
  br i1 %v216, label %t17.then, label %t17.else
t17.then:
  %v217 = mul i32 %v39, %v11
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v217
  %t18.raw = bitcast i32 %v214 to i32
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
  %v218 = urem i32 %v1, %v10
  %v219 = mul i32 %v218, %v11
  %v220.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v219
  %v220.raw = load i32, ptr addrspace(3) %v220.at, align 4
  %v220 = bitcast i32 %v220.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v221 = icmp slt i32 %v218, %v39
  %v222 = select i1 %v221, i32 %v220, i32 %v5
  %v223 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v222, i32 177, i32 15, i32 15, i1 true)
  %v224 = add i32 %v222, %v223
  %v225 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v220, i32 177, i32 15, i32 15, i1 true)
  %v226 = add i32 %v220, %v225
  %v227 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v224, i32 78, i32 15, i32 15, i1 true)
  %v228 = add i32 %v224, %v227
  %v229 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v226, i32 78, i32 15, i32 15, i1 true)
  %v230 = add i32 %v226, %v229
  %v231 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v228, i32 356, i32 15, i32 15, i1 true)
  %v232 = add i32 %v228, %v231
  %v233 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v230, i32 356, i32 15, i32 15, i1 true)
  %v234 = add i32 %v230, %v233
  %v235 = add i32 %v213, %v232
  %v236 = add i32 %v47, %v235
  %v237 = icmp slt i32 %v236, %v21
  %v238 = add i32 %v236, %v164
  %v239 = icmp sge i32 %v238, %v21
  %v240 = and i1 %v237, %v239
  br i1 %v240, label %t21.then, label %t21.else
t21.then:
  %v241 = shl i32 %v155, %v59
  %v242.p0 = insertelement <4 x i32> poison, i32 %v241, i32 0
  %v242.p1 = insertelement <4 x i32> %v242.p0, i32 %v236, i32 1
  %v242.p2 = insertelement <4 x i32> %v242.p1, i32 %v164, i32 2
  %v242 = insertelement <4 x i32> %v242.p2, i32 %v5, i32 3
  %t22.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t22.raw = bitcast <4 x i32> %v242 to <4 x i32>
  store <4 x i32> %t22.raw, ptr addrspace(3) %t22.at, align 16
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v243 = icmp slt i32 %v238, %v21
  %v244 = add i32 %v238, %v166
  %v245 = icmp sge i32 %v244, %v21
  %v246 = and i1 %v243, %v245
  br i1 %v246, label %t23.then, label %t23.else
t23.then:
  %v247 = shl i32 %v156, %v59
  %v248.p0 = insertelement <4 x i32> poison, i32 %v247, i32 0
  %v248.p1 = insertelement <4 x i32> %v248.p0, i32 %v238, i32 1
  %v248.p2 = insertelement <4 x i32> %v248.p1, i32 %v166, i32 2
  %v248 = insertelement <4 x i32> %v248.p2, i32 %v5, i32 3
  %t24.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t24.raw = bitcast <4 x i32> %v248 to <4 x i32>
  store <4 x i32> %t24.raw, ptr addrspace(3) %t24.at, align 16
  br label %t23.then.end
t23.then.end:
  br label %t23.join
t23.else:
  br label %t23.else.end
t23.else.end:
  br label %t23.join
t23.join:
  %v249 = icmp slt i32 %v244, %v21
  %v250 = add i32 %v244, %v168
  %v251 = icmp sge i32 %v250, %v21
  %v252 = and i1 %v249, %v251
  br i1 %v252, label %t25.then, label %t25.else
t25.then:
  %v253 = shl i32 %v157, %v59
  %v254.p0 = insertelement <4 x i32> poison, i32 %v253, i32 0
  %v254.p1 = insertelement <4 x i32> %v254.p0, i32 %v244, i32 1
  %v254.p2 = insertelement <4 x i32> %v254.p1, i32 %v168, i32 2
  %v254 = insertelement <4 x i32> %v254.p2, i32 %v5, i32 3
  %t26.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t26.raw = bitcast <4 x i32> %v254 to <4 x i32>
  store <4 x i32> %t26.raw, ptr addrspace(3) %t26.at, align 16
  br label %t25.then.end
t25.then.end:
  br label %t25.join
t25.else:
  br label %t25.else.end
t25.else.end:
  br label %t25.join
t25.join:
  %v255 = icmp slt i32 %v250, %v21
  %v256 = add i32 %v250, %v170
  %v257 = icmp sge i32 %v256, %v21
  %v258 = and i1 %v255, %v257
  br i1 %v258, label %t27.then, label %t27.else
t27.then:
  %v259 = shl i32 %v158, %v59
  %v260.p0 = insertelement <4 x i32> poison, i32 %v259, i32 0
  %v260.p1 = insertelement <4 x i32> %v260.p0, i32 %v250, i32 1
  %v260.p2 = insertelement <4 x i32> %v260.p1, i32 %v170, i32 2
  %v260 = insertelement <4 x i32> %v260.p2, i32 %v5, i32 3
  %t28.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t28.raw = bitcast <4 x i32> %v260 to <4 x i32>
  store <4 x i32> %t28.raw, ptr addrspace(3) %t28.at, align 16
  br label %t27.then.end
t27.then.end:
  br label %t27.join
t27.else:
  br label %t27.else.end
t27.else.end:
  br label %t27.join
t27.join:
  %v261 = icmp slt i32 %v256, %v21
  %v262 = add i32 %v256, %v172
  %v263 = icmp sge i32 %v262, %v21
  %v264 = and i1 %v261, %v263
  br i1 %v264, label %t29.then, label %t29.else
t29.then:
  %v265 = shl i32 %v159, %v59
  %v266.p0 = insertelement <4 x i32> poison, i32 %v265, i32 0
  %v266.p1 = insertelement <4 x i32> %v266.p0, i32 %v256, i32 1
  %v266.p2 = insertelement <4 x i32> %v266.p1, i32 %v172, i32 2
  %v266 = insertelement <4 x i32> %v266.p2, i32 %v5, i32 3
  %t30.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t30.raw = bitcast <4 x i32> %v266 to <4 x i32>
  store <4 x i32> %t30.raw, ptr addrspace(3) %t30.at, align 16
  br label %t29.then.end
t29.then.end:
  br label %t29.join
t29.else:
  br label %t29.else.end
t29.else.end:
  br label %t29.join
t29.join:
  %v267 = icmp slt i32 %v262, %v21
  %v268 = add i32 %v262, %v174
  %v269 = icmp sge i32 %v268, %v21
  %v270 = and i1 %v267, %v269
  br i1 %v270, label %t31.then, label %t31.else
t31.then:
  %v271 = shl i32 %v160, %v59
  %v272.p0 = insertelement <4 x i32> poison, i32 %v271, i32 0
  %v272.p1 = insertelement <4 x i32> %v272.p0, i32 %v262, i32 1
  %v272.p2 = insertelement <4 x i32> %v272.p1, i32 %v174, i32 2
  %v272 = insertelement <4 x i32> %v272.p2, i32 %v5, i32 3
  %t32.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t32.raw = bitcast <4 x i32> %v272 to <4 x i32>
  store <4 x i32> %t32.raw, ptr addrspace(3) %t32.at, align 16
  br label %t31.then.end
t31.then.end:
  br label %t31.join
t31.else:
  br label %t31.else.end
t31.else.end:
  br label %t31.join
t31.join:
  %v273 = icmp slt i32 %v268, %v21
  %v274 = add i32 %v268, %v176
  %v275 = icmp sge i32 %v274, %v21
  %v276 = and i1 %v273, %v275
  br i1 %v276, label %t33.then, label %t33.else
t33.then:
  %v277 = shl i32 %v161, %v59
  %v278.p0 = insertelement <4 x i32> poison, i32 %v277, i32 0
  %v278.p1 = insertelement <4 x i32> %v278.p0, i32 %v268, i32 1
  %v278.p2 = insertelement <4 x i32> %v278.p1, i32 %v176, i32 2
  %v278 = insertelement <4 x i32> %v278.p2, i32 %v5, i32 3
  %t34.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t34.raw = bitcast <4 x i32> %v278 to <4 x i32>
  store <4 x i32> %t34.raw, ptr addrspace(3) %t34.at, align 16
  br label %t33.then.end
t33.then.end:
  br label %t33.join
t33.else:
  br label %t33.else.end
t33.else.end:
  br label %t33.join
t33.join:
  %v279 = icmp slt i32 %v274, %v21
  %v280 = add i32 %v274, %v178
  %v281 = icmp sge i32 %v280, %v21
  %v282 = and i1 %v279, %v281
  br i1 %v282, label %t35.then, label %t35.else
t35.then:
  %v283 = shl i32 %v162, %v59
  %v284.p0 = insertelement <4 x i32> poison, i32 %v283, i32 0
  %v284.p1 = insertelement <4 x i32> %v284.p0, i32 %v274, i32 1
  %v284.p2 = insertelement <4 x i32> %v284.p1, i32 %v178, i32 2
  %v284 = insertelement <4 x i32> %v284.p2, i32 %v5, i32 3
  %t36.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t36.raw = bitcast <4 x i32> %v284 to <4 x i32>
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
  %v285 = add i32 %v47, %v234
  %v286 = icmp sge i32 %v285, %v21
  br i1 %v286, label %t38.then, label %t38.else
t38.then:
  %v291.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %v291.raw = load <4 x i32>, ptr addrspace(3) %v291.at, align 16
  %v291 = bitcast <4 x i32> %v291.raw to <4 x i32>
  %v292 = extractelement <4 x i32> %v291, i32 0
  %v293 = add i32 %v45, %v292
  %v294 = sub i32 %v46, %v292
  %v295 = shl i32 %v7, %v59
  %v296 = sub i32 %v295, %v7
  %v297 = call i32 @llvm.umin(i32 %v294, i32 %v296)
  %v298 = extractelement <4 x i32> %v291, i32 1
  %v299 = extractelement <4 x i32> %v291, i32 2
  br label %t38.then.end
t38.then.end:
  br label %t38.join
t38.else:
  br label %t38.else.end
t38.else.end:
  br label %t38.join
t38.join:
  %v287 = phi i32 [%v293, %t38.then.end], [%v45, %t38.else.end]
  %v288 = phi i32 [%v297, %t38.then.end], [%v46, %t38.else.end]
  %v289 = phi i32 [%v298, %t38.then.end], [%v47, %t38.else.end]
  %v290 = phi i32 [%v299, %t38.then.end], [%v234, %t38.else.end]
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v53 = phi i32 [%v287, %t1.then.end], [%v45, %t1.else.end]
  %v54 = phi i32 [%v288, %t1.then.end], [%v46, %t1.else.end]
  %v55 = phi i32 [%v289, %t1.then.end], [%v47, %t1.else.end]
  %v56 = phi i32 [%v290, %t1.then.end], [%v48, %t1.else.end]
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v44, %v7
  br label %t0.head, !llvm.loop !12
t0.exit:
  %v40 = phi i32 [%v45, %t0.head]
  %v41 = phi i32 [%v46, %t0.head]
  %v42 = phi i32 [%v47, %t0.head]
  %v43 = phi i32 [%v48, %t0.head]
  %v300 = add i32 %v40, %v41
  %v301 = icmp slt i32 %v40, %v5
  %v302 = sub i32 %v25, %v40
  %v303 = select i1 %v301, i32 %v302, i32 %v40
  %v304 = bitcast i32 %v303 to float
  %v305 = icmp slt i32 %v300, %v5
  %v306 = sub i32 %v25, %v300
  %v307 = select i1 %v305, i32 %v306, i32 %v300
  %v308 = bitcast i32 %v307 to float
  %v309 = sub i32 %v8, %v42
  br label %t39.entry
t39.entry:
  br label %t39.head
t39.head:
  %v312 = phi i32 [%v5, %t39.entry], [%t39.next, %t39.latch]
  %v313 = phi i32 [%v5, %t39.entry], [%v489, %t39.latch]
  %v314 = phi i32 [%v5, %t39.entry], [%v491, %t39.latch]
  %t39.more = icmp slt i32 %v312, %arg.n
  br i1 %t39.more, label %t39.body, label %t39.exit
t39.body:
  %v315 = and i32 %v1, %v17
  %v316 = and i32 %v1, %v18
  %v317 = shl i32 %v316, %v12
  %v318 = xor i32 %v315, %v317
  %v319 = icmp slt i32 %v2, %arg.rows
  %v320 = mul i32 %v318, %v11
  %v321 = sub i32 %arg.n, %v312
  %v322 = icmp slt i32 %v318, %v321
  %v323 = sext i32 %v2 to i64
  %v324 = mul i64 %arg.scores.stride0, %v19
  %v325 = mul i64 %v323, %v324
  %v326 = sext i32 %v312 to i64
  %v327 = mul i64 %v326, %v19
  %v328 = add i64 %v325, %v327
  %v329 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v328
  %v330 = sub i32 %v321, %v0
  %v331 = icmp slt i32 %v318, %v330
  %v332 = add i32 %v320, %v20
  %v333 = sub i32 %v321, %v21
  %v334 = icmp slt i32 %v318, %v333
  %v335 = add i32 %v320, %v8
  %v336 = sub i32 %v321, %v22
  %v337 = icmp slt i32 %v318, %v336
  %v338 = add i32 %v320, %v23
  %v339 = select i1 %v319, i32 %v24, i32 %v5
  %v340.wide = zext i32 %v339 to i128
  %v340.size = trunc i128 %v340.wide to i32
  %v340 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v329, i16 0, i32 %v340.size, i32 822243328)
  %v341 = select i1 %v322, i32 %v320, i32 %v25
  %v342.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v340, i32 %v341, i32 0, i32 0)
  %v342 = bitcast i32 %v342.raw to float
  %v343 = and i1 %v319, %v322
  %v344 = select i1 %v343, float %v342, float %v26
  %v345 = select i1 %v331, i32 %v332, i32 %v25
  %v346.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v340, i32 %v345, i32 0, i32 0)
  %v346 = bitcast i32 %v346.raw to float
  %v347 = and i1 %v319, %v331
  %v348 = select i1 %v347, float %v346, float %v26
  %v349 = select i1 %v334, i32 %v335, i32 %v25
  %v350.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v340, i32 %v349, i32 0, i32 0)
  %v350 = bitcast i32 %v350.raw to float
  %v351 = and i1 %v319, %v334
  %v352 = select i1 %v351, float %v350, float %v26
  %v353 = select i1 %v337, i32 %v338, i32 %v25
  %v354.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v340, i32 %v353, i32 0, i32 0)
  %v354 = bitcast i32 %v354.raw to float
  %v355 = and i1 %v319, %v337
  %v356 = select i1 %v355, float %v354, float %v26
  %v357.p0 = insertelement <4 x float> poison, float %v344, i32 0
  %v357.p1 = insertelement <4 x float> %v357.p0, float %v348, i32 1
  %v357.p2 = insertelement <4 x float> %v357.p1, float %v352, i32 2
  %v357 = insertelement <4 x float> %v357.p2, float %v356, i32 3
  %v358.one = insertelement <4 x float> poison, float %v308, i32 0
  %v358 = shufflevector <4 x float> %v358.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v359 = fcmp ogt <4 x float> %v357, %v358
  %v360 = extractelement <4 x i1> %v359, i32 0
  %v361 = extractelement <4 x i1> %v359, i32 1
  %v362 = extractelement <4 x i1> %v359, i32 2
  %v363 = extractelement <4 x i1> %v359, i32 3
  %v364 = urem i32 %v1, %v0
  %v365 = mul i32 %v364, %v11
  %v366 = udiv i32 %v365, %v0
  %v367 = mul i32 %v1, %v11
  %v368 = urem i32 %v367, %v0
  %v369.low = call i32 @llvm.amdgcn.ballot(i1 %v360)
  %v369 = zext i32 %v369.low to i64
  %v370 = trunc i64 %v369 to i32
  %v371 = icmp eq i32 %v366, %v7
  %v372.low = call i32 @llvm.amdgcn.ballot(i1 %v361)
  %v372 = zext i32 %v372.low to i64
  %v373 = trunc i64 %v372 to i32
  %v374 = select i1 %v371, i32 %v373, i32 %v370
  %v375 = icmp eq i32 %v366, %v12
  %v376.low = call i32 @llvm.amdgcn.ballot(i1 %v362)
  %v376 = zext i32 %v376.low to i64
  %v377 = trunc i64 %v376 to i32
  %v378 = select i1 %v375, i32 %v377, i32 %v374
  %v379 = icmp eq i32 %v366, %v6
  %v380.low = call i32 @llvm.amdgcn.ballot(i1 %v363)
  %v380 = zext i32 %v380.low to i64
  %v381 = trunc i64 %v380 to i32
  %v382 = select i1 %v379, i32 %v381, i32 %v378
  %v383 = ashr i32 %v382, %v368
  %v384 = and i32 %v383, %v29
  %v385.one = insertelement <4 x float> poison, float %v304, i32 0
  %v385 = shufflevector <4 x float> %v385.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v386 = fcmp oge <4 x float> %v357, %v385
  %v387 = extractelement <4 x i1> %v386, i32 0
  %v388 = extractelement <4 x i1> %v386, i32 1
  %v389 = extractelement <4 x i1> %v386, i32 2
  %v390 = extractelement <4 x i1> %v386, i32 3
  %v391.low = call i32 @llvm.amdgcn.ballot(i1 %v387)
  %v391 = zext i32 %v391.low to i64
  %v392 = trunc i64 %v391 to i32
  %v393.low = call i32 @llvm.amdgcn.ballot(i1 %v388)
  %v393 = zext i32 %v393.low to i64
  %v394 = trunc i64 %v393 to i32
  %v395 = select i1 %v371, i32 %v394, i32 %v392
  %v396.low = call i32 @llvm.amdgcn.ballot(i1 %v389)
  %v396 = zext i32 %v396.low to i64
  %v397 = trunc i64 %v396 to i32
  %v398 = select i1 %v375, i32 %v397, i32 %v395
  %v399.low = call i32 @llvm.amdgcn.ballot(i1 %v390)
  %v399 = zext i32 %v399.low to i64
  %v400 = trunc i64 %v399 to i32
  %v401 = select i1 %v379, i32 %v400, i32 %v398
  %v402 = ashr i32 %v401, %v368
  %v403 = and i32 %v402, %v29
  %v404 = call i32 @llvm.ctpop(i32 %v384)
  %v405 = call i32 @llvm.ctpop(i32 %v403)
  %v406 = shl i32 %v404, %v28
  %v407 = sub i32 %v405, %v404
  %v408 = or i32 %v406, %v407
  %v409 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v408, i32 177, i32 15, i32 15, i1 true)
  %v410 = and i32 %v1, %v7
  %v411 = icmp ne i32 %v410, %v5
  %v412 = select i1 %v411, i32 %v409, i32 %v5
  %v413 = add i32 %v408, %v409
  %v414 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v413, i32 78, i32 15, i32 15, i1 true)
  %v415 = and i32 %v1, %v12
  %v416 = icmp ne i32 %v415, %v5
  %v417 = select i1 %v416, i32 %v414, i32 %v5
  %v418 = add i32 %v412, %v417
  %v419 = add i32 %v413, %v414
  %v420 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v419, i32 356, i32 15, i32 15, i1 true)
  %v421 = and i32 %v1, %v11
  %v422 = icmp ne i32 %v421, %v5
  %v423 = select i1 %v422, i32 %v420, i32 %v5
  %v424 = add i32 %v418, %v423
  %v425 = add i32 %v419, %v420
  %v426 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v425, i32 296, i32 15, i32 15, i1 true)
  %v427 = and i32 %v1, %v10
  %v428 = icmp ne i32 %v427, %v5
  %v429 = select i1 %v428, i32 %v426, i32 %v5
  %v430 = add i32 %v424, %v429
  %v431 = add i32 %v425, %v426
  %v432 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v431, i32 16415)
  %v433 = and i32 %v1, %v28
  %v434 = icmp ne i32 %v433, %v5
  %v435 = select i1 %v434, i32 %v432, i32 %v5
  %v436 = add i32 %v430, %v435
  %v437 = add i32 %v431, %v432
  %v438 = icmp eq i32 %v364, %v5
  br i1 %v438, label %t40.then, label %t40.else
t40.then:
  %v439 = mul i32 %v39, %v11
  %t41.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v439
  %t41.raw = bitcast i32 %v437 to i32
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
  %v440 = urem i32 %v1, %v10
  %v441 = mul i32 %v440, %v11
  %v442.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v441
  %v442.raw = load i32, ptr addrspace(3) %v442.at, align 4
  %v442 = bitcast i32 %v442.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v443 = icmp slt i32 %v440, %v39
  %v444 = select i1 %v443, i32 %v442, i32 %v5
  %v445 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v444, i32 177, i32 15, i32 15, i1 true)
  %v446 = add i32 %v444, %v445
  %v447 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v442, i32 177, i32 15, i32 15, i1 true)
  %v448 = add i32 %v442, %v447
  %v449 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v446, i32 78, i32 15, i32 15, i1 true)
  %v450 = add i32 %v446, %v449
  %v451 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v448, i32 78, i32 15, i32 15, i1 true)
  %v452 = add i32 %v448, %v451
  %v453 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v450, i32 356, i32 15, i32 15, i1 true)
  %v454 = add i32 %v450, %v453
  %v455 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v452, i32 356, i32 15, i32 15, i1 true)
  %v456 = add i32 %v452, %v455
  %v457 = add i32 %v436, %v454
  %v458 = and i32 %v457, %v30
  %v459 = add i32 %v314, %v458
  %v460 = ashr i32 %v457, %v28
  %v461 = add i32 %v313, %v460
  %v462 = call i32 @llvm.smin(i32 %v459, i32 %v309)
  %v463 = add i32 %v461, %v462
  br label %t44.entry
t44.entry:
  br label %t44.head
t44.head:
  %v467 = phi i32 [%v5, %t44.entry], [%t44.next, %t44.latch]
  %v468 = phi i32 [%v403, %t44.entry], [%v473, %t44.latch]
  %v469 = phi i32 [%v459, %t44.entry], [%v487, %t44.latch]
  %v470 = phi i32 [%v463, %t44.entry], [%v478, %t44.latch]
  %t44.more = icmp slt i32 %v467, %v405
  br i1 %t44.more, label %t44.body, label %t44.exit
t44.body:
  %v471 = sub i32 %v5, %v468
  %v472 = and i32 %v468, %v471
  %v473 = xor i32 %v468, %v472
  %v474 = and i32 %v384, %v472
  %v475 = icmp ne i32 %v474, %v5
  %v476 = icmp slt i32 %v469, %v309
  %v477 = or i1 %v475, %v476
  br i1 %v477, label %t45.then, label %t45.else
t45.then:
  %v479 = add i32 %v312, %v367
  %v480 = sub i32 %v472, %v7
  %v481 = call i32 @llvm.ctpop(i32 %v480)
  %v482 = add i32 %v479, %v481
  %v483 = mul i32 %v470, %v11
  %t46.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v483
  %t46.raw = bitcast i32 %v482 to i32
  store i32 %t46.raw, ptr addrspace(3) %t46.at, align 4
  %v484 = add i32 %v470, %v7
  br label %t45.then.end
t45.then.end:
  br label %t45.join
t45.else:
  br label %t45.else.end
t45.else.end:
  br label %t45.join
t45.join:
  %v478 = phi i32 [%v484, %t45.then.end], [%v470, %t45.else.end]
  %v485 = icmp eq i32 %v474, %v5
  %v486 = zext i1 %v485 to i32
  %v487 = add i32 %v469, %v486
  br label %t44.latch
t44.latch:
  %t44.next = add nsw i32 %v467, %v7
  br label %t44.head, !llvm.loop !13
t44.exit:
  %v464 = phi i32 [%v468, %t44.head]
  %v465 = phi i32 [%v469, %t44.head]
  %v466 = phi i32 [%v470, %t44.head]
  %v488 = ashr i32 %v456, %v28
  %v489 = add i32 %v313, %v488
  %v490 = and i32 %v456, %v30
  %v491 = add i32 %v314, %v490
  br label %t39.latch
t39.latch:
  %t39.next = add nsw i32 %v312, %v16
  br label %t39.head, !llvm.loop !14
t39.exit:
  %v310 = phi i32 [%v313, %t39.head]
  %v311 = phi i32 [%v314, %t39.head]
  %v492 = call i32 @llvm.smin(i32 %v311, i32 %v309)
  %v493 = add i32 %v310, %v492
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v494 = icmp sgt i32 %v493, %v5
  br i1 %v494, label %t48.then, label %t48.else
t48.then:
  %v496 = and i32 %v1, %v31
  %v497 = sub i32 %v493, %v7
  %v498 = call i32 @llvm.smin(i32 %v496, i32 %v497)
  %v499 = mul i32 %v498, %v11
  %v500.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v499
  %v500.raw = load i32, ptr addrspace(3) %v500.at, align 4
  %v500 = bitcast i32 %v500.raw to i32
  %v501 = icmp slt i32 %v496, %v493
  %v502 = sext i32 %v2 to i64
  %v503 = mul i64 %arg.scores.stride0, %v19
  %v504 = mul i64 %v502, %v503
  %v505 = sext i32 %v500 to i64
  %v506 = mul i64 %v505, %v19
  %v507 = add i64 %v504, %v506
  %v508 = bitcast float %v26 to i32
  br i1 %v501, label %t49.then, label %t49.else
t49.then:
  %v510 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v507
  %v511.raw = load i32, ptr addrspace(1) %v510, align 4
  %v511 = bitcast i32 %v511.raw to float
  %v512 = bitcast float %v511 to i32
  br label %t49.then.end
t49.then.end:
  br label %t49.join
t49.else:
  br label %t49.else.end
t49.else.end:
  br label %t49.join
t49.join:
  %v509 = phi i32 [%v512, %t49.then.end], [%v508, %t49.else.end]
  %v513 = bitcast i32 %v509 to float
  br label %t50.entry
t50.entry:
  br label %t50.head
t50.head:
  %v518 = phi i32 [%v5, %t50.entry], [%t50.next, %t50.latch]
  %v519 = phi i32 [%v40, %t50.entry], [%v527, %t50.latch]
  %v520 = phi i32 [%v41, %t50.entry], [%v528, %t50.latch]
  %v521 = phi i32 [%v42, %t50.entry], [%v529, %t50.latch]
  %v522 = phi i32 [%v492, %t50.entry], [%v530, %t50.latch]
  %t50.more = icmp slt i32 %v518, %v6
  br i1 %t50.more, label %t50.body, label %t50.exit
t50.body:
  %v523 = add i32 %v521, %v522
  %v524 = icmp sgt i32 %v523, %v21
  %v525 = icmp ne i32 %v520, %v5
  %v526 = and i1 %v524, %v525
  br i1 %v526, label %t51.then, label %t51.else
t51.then:
  %v531 = call i32 @llvm.ctlz(i32 %v520, i1 false)
  %v532 = sub i32 %v9, %v531
  %v533 = call i32 @llvm.smax(i32 %v532, i32 %v5)
  %v534 = mul i32 %v1, %v10
  %v535 = mul i32 %v534, %v11
  %t52.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v535
  %t52.raw = bitcast i32 %v5 to i32
  store i32 %t52.raw, ptr addrspace(3) %t52.at, align 4
  %v536 = add i32 %v534, %v7
  %v537 = mul i32 %v536, %v11
  %t53.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v537
  %t53.raw = bitcast i32 %v5 to i32
  store i32 %t53.raw, ptr addrspace(3) %t53.at, align 4
  %v538 = add i32 %v534, %v12
  %v539 = mul i32 %v538, %v11
  %t54.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v539
  %t54.raw = bitcast i32 %v5 to i32
  store i32 %t54.raw, ptr addrspace(3) %t54.at, align 4
  %v540 = add i32 %v534, %v6
  %v541 = mul i32 %v540, %v11
  %t55.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v541
  %t55.raw = bitcast i32 %v5 to i32
  store i32 %t55.raw, ptr addrspace(3) %t55.at, align 4
  %v542 = add i32 %v534, %v11
  %v543 = mul i32 %v542, %v11
  %t56.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v543
  %t56.raw = bitcast i32 %v5 to i32
  store i32 %t56.raw, ptr addrspace(3) %t56.at, align 4
  %v544 = add i32 %v534, %v13
  %v545 = mul i32 %v544, %v11
  %t57.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v545
  %t57.raw = bitcast i32 %v5 to i32
  store i32 %t57.raw, ptr addrspace(3) %t57.at, align 4
  %v546 = add i32 %v534, %v14
  %v547 = mul i32 %v546, %v11
  %t58.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v547
  %t58.raw = bitcast i32 %v5 to i32
  store i32 %t58.raw, ptr addrspace(3) %t58.at, align 4
  %v548 = add i32 %v534, %v15
  %v549 = mul i32 %v548, %v11
  %t59.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v549
  %t59.raw = bitcast i32 %v5 to i32
  store i32 %t59.raw, ptr addrspace(3) %t59.at, align 4
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v550 = bitcast float %v513 to i32
  %v551 = icmp slt i32 %v550, %v5
  %v552 = sub i32 %v25, %v550
  %v553 = select i1 %v551, i32 %v552, i32 %v550
  %v554 = sub i32 %v553, %v519
  %v555 = icmp ule i32 %v554, %v520
  br i1 %v555, label %t61.then, label %t61.else
t61.then:
  %v556 = lshr i32 %v554, %v533
  %v557 = mul i32 %v556, %v11
  %v558.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v557
  %v558 = atomicrmw add ptr addrspace(3) %v558.at, i32 %v7 syncscope("workgroup") monotonic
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
  %v559 = sub i32 %v27, %v534
  %v560 = sub i32 %v559, %v7
  %v561 = sub i32 %v559, %v12
  %v562 = sub i32 %v559, %v6
  %v563 = sub i32 %v559, %v11
  %v564 = sub i32 %v559, %v13
  %v565 = sub i32 %v559, %v14
  %v566 = sub i32 %v559, %v15
  %v567 = mul i32 %v559, %v11
  %v568.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v567
  %v568.raw = load i32, ptr addrspace(3) %v568.at, align 4
  %v568 = bitcast i32 %v568.raw to i32
  %v569 = mul i32 %v560, %v11
  %v570.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v569
  %v570.raw = load i32, ptr addrspace(3) %v570.at, align 4
  %v570 = bitcast i32 %v570.raw to i32
  %v571 = mul i32 %v561, %v11
  %v572.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v571
  %v572.raw = load i32, ptr addrspace(3) %v572.at, align 4
  %v572 = bitcast i32 %v572.raw to i32
  %v573 = mul i32 %v562, %v11
  %v574.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v573
  %v574.raw = load i32, ptr addrspace(3) %v574.at, align 4
  %v574 = bitcast i32 %v574.raw to i32
  %v575 = mul i32 %v563, %v11
  %v576.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v575
  %v576.raw = load i32, ptr addrspace(3) %v576.at, align 4
  %v576 = bitcast i32 %v576.raw to i32
  %v577 = mul i32 %v564, %v11
  %v578.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v577
  %v578.raw = load i32, ptr addrspace(3) %v578.at, align 4
  %v578 = bitcast i32 %v578.raw to i32
  %v579 = mul i32 %v565, %v11
  %v580.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v579
  %v580.raw = load i32, ptr addrspace(3) %v580.at, align 4
  %v580 = bitcast i32 %v580.raw to i32
  %v581 = mul i32 %v566, %v11
  %v582.at = getelementptr inbounds i8, ptr addrspace(3) %v33, i32 %v581
  %v582.raw = load i32, ptr addrspace(3) %v582.at, align 4
  %v582 = bitcast i32 %v582.raw to i32
  %v583 = add i32 %v568, %v570
  %v584 = add i32 %v583, %v572
  %v585 = add i32 %v584, %v574
  %v586 = add i32 %v585, %v576
  %v587 = add i32 %v586, %v578
  %v588 = add i32 %v587, %v580
  %v589 = add i32 %v588, %v582
  %v590 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v589, i32 177, i32 15, i32 15, i1 true)
  %v591 = and i32 %v1, %v7
  %v592 = icmp ne i32 %v591, %v5
  %v593 = select i1 %v592, i32 %v590, i32 %v5
  %v594 = add i32 %v589, %v590
  %v595 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v594, i32 78, i32 15, i32 15, i1 true)
  %v596 = and i32 %v1, %v12
  %v597 = icmp ne i32 %v596, %v5
  %v598 = select i1 %v597, i32 %v595, i32 %v5
  %v599 = add i32 %v593, %v598
  %v600 = add i32 %v594, %v595
  %v601 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v600, i32 356, i32 15, i32 15, i1 true)
  %v602 = and i32 %v1, %v11
  %v603 = icmp ne i32 %v602, %v5
  %v604 = select i1 %v603, i32 %v601, i32 %v5
  %v605 = add i32 %v599, %v604
  %v606 = add i32 %v600, %v601
  %v607 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v606, i32 296, i32 15, i32 15, i1 true)
  %v608 = and i32 %v1, %v10
  %v609 = icmp ne i32 %v608, %v5
  %v610 = select i1 %v609, i32 %v607, i32 %v5
  %v611 = add i32 %v605, %v610
  %v612 = add i32 %v606, %v607
  %v613 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v612, i32 16415)
  %v614 = and i32 %v1, %v28
  %v615 = icmp ne i32 %v614, %v5
  %v616 = select i1 %v615, i32 %v613, i32 %v5
  %v617 = add i32 %v611, %v616
  %v618 = add i32 %v612, %v613
  %v619 = urem i32 %v1, %v0
  %v620 = icmp eq i32 %v619, %v5
  br i1 %v620, label %t63.then, label %t63.else
t63.then:
  %v621 = mul i32 %v39, %v11
  %t64.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v621
  %t64.raw = bitcast i32 %v618 to i32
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
  %v622 = urem i32 %v1, %v10
  %v623 = mul i32 %v622, %v11
  %v624.at = getelementptr inbounds i8, ptr addrspace(3) %v36, i32 %v623
  %v624.raw = load i32, ptr addrspace(3) %v624.at, align 4
  %v624 = bitcast i32 %v624.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v625 = icmp slt i32 %v622, %v39
  %v626 = select i1 %v625, i32 %v624, i32 %v5
  %v627 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v626, i32 177, i32 15, i32 15, i1 true)
  %v628 = add i32 %v626, %v627
  %v629 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v624, i32 177, i32 15, i32 15, i1 true)
  %v630 = add i32 %v624, %v629
  %v631 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v628, i32 78, i32 15, i32 15, i1 true)
  %v632 = add i32 %v628, %v631
  %v633 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v630, i32 78, i32 15, i32 15, i1 true)
  %v634 = add i32 %v630, %v633
  %v635 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v632, i32 356, i32 15, i32 15, i1 true)
  %v636 = add i32 %v632, %v635
  %v637 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v634, i32 356, i32 15, i32 15, i1 true)
  %v638 = add i32 %v634, %v637
  %v639 = add i32 %v617, %v636
  %v640 = add i32 %v521, %v639
  %v641 = icmp slt i32 %v640, %v21
  %v642 = add i32 %v640, %v568
  %v643 = icmp sge i32 %v642, %v21
  %v644 = and i1 %v641, %v643
  br i1 %v644, label %t67.then, label %t67.else
t67.then:
  %v645 = shl i32 %v559, %v533
  %v646.p0 = insertelement <4 x i32> poison, i32 %v645, i32 0
  %v646.p1 = insertelement <4 x i32> %v646.p0, i32 %v640, i32 1
  %v646.p2 = insertelement <4 x i32> %v646.p1, i32 %v568, i32 2
  %v646 = insertelement <4 x i32> %v646.p2, i32 %v5, i32 3
  %t68.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t68.raw = bitcast <4 x i32> %v646 to <4 x i32>
  store <4 x i32> %t68.raw, ptr addrspace(3) %t68.at, align 16
  br label %t67.then.end
t67.then.end:
  br label %t67.join
t67.else:
  br label %t67.else.end
t67.else.end:
  br label %t67.join
t67.join:
  %v647 = icmp slt i32 %v642, %v21
  %v648 = add i32 %v642, %v570
  %v649 = icmp sge i32 %v648, %v21
  %v650 = and i1 %v647, %v649
  br i1 %v650, label %t69.then, label %t69.else
t69.then:
  %v651 = shl i32 %v560, %v533
  %v652.p0 = insertelement <4 x i32> poison, i32 %v651, i32 0
  %v652.p1 = insertelement <4 x i32> %v652.p0, i32 %v642, i32 1
  %v652.p2 = insertelement <4 x i32> %v652.p1, i32 %v570, i32 2
  %v652 = insertelement <4 x i32> %v652.p2, i32 %v5, i32 3
  %t70.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t70.raw = bitcast <4 x i32> %v652 to <4 x i32>
  store <4 x i32> %t70.raw, ptr addrspace(3) %t70.at, align 16
  br label %t69.then.end
t69.then.end:
  br label %t69.join
t69.else:
  br label %t69.else.end
t69.else.end:
  br label %t69.join
t69.join:
  %v653 = icmp slt i32 %v648, %v21
  %v654 = add i32 %v648, %v572
  %v655 = icmp sge i32 %v654, %v21
  %v656 = and i1 %v653, %v655
  br i1 %v656, label %t71.then, label %t71.else
t71.then:
  %v657 = shl i32 %v561, %v533
  %v658.p0 = insertelement <4 x i32> poison, i32 %v657, i32 0
  %v658.p1 = insertelement <4 x i32> %v658.p0, i32 %v648, i32 1
  %v658.p2 = insertelement <4 x i32> %v658.p1, i32 %v572, i32 2
  %v658 = insertelement <4 x i32> %v658.p2, i32 %v5, i32 3
  %t72.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t72.raw = bitcast <4 x i32> %v658 to <4 x i32>
  store <4 x i32> %t72.raw, ptr addrspace(3) %t72.at, align 16
  br label %t71.then.end
t71.then.end:
  br label %t71.join
t71.else:
  br label %t71.else.end
t71.else.end:
  br label %t71.join
t71.join:
  %v659 = icmp slt i32 %v654, %v21
  %v660 = add i32 %v654, %v574
  %v661 = icmp sge i32 %v660, %v21
  %v662 = and i1 %v659, %v661
  br i1 %v662, label %t73.then, label %t73.else
t73.then:
  %v663 = shl i32 %v562, %v533
  %v664.p0 = insertelement <4 x i32> poison, i32 %v663, i32 0
  %v664.p1 = insertelement <4 x i32> %v664.p0, i32 %v654, i32 1
  %v664.p2 = insertelement <4 x i32> %v664.p1, i32 %v574, i32 2
  %v664 = insertelement <4 x i32> %v664.p2, i32 %v5, i32 3
  %t74.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t74.raw = bitcast <4 x i32> %v664 to <4 x i32>
  store <4 x i32> %t74.raw, ptr addrspace(3) %t74.at, align 16
  br label %t73.then.end
t73.then.end:
  br label %t73.join
t73.else:
  br label %t73.else.end
t73.else.end:
  br label %t73.join
t73.join:
  %v665 = icmp slt i32 %v660, %v21
  %v666 = add i32 %v660, %v576
  %v667 = icmp sge i32 %v666, %v21
  %v668 = and i1 %v665, %v667
  br i1 %v668, label %t75.then, label %t75.else
t75.then:
  %v669 = shl i32 %v563, %v533
  %v670.p0 = insertelement <4 x i32> poison, i32 %v669, i32 0
  %v670.p1 = insertelement <4 x i32> %v670.p0, i32 %v660, i32 1
  %v670.p2 = insertelement <4 x i32> %v670.p1, i32 %v576, i32 2
  %v670 = insertelement <4 x i32> %v670.p2, i32 %v5, i32 3
  %t76.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t76.raw = bitcast <4 x i32> %v670 to <4 x i32>
  store <4 x i32> %t76.raw, ptr addrspace(3) %t76.at, align 16
  br label %t75.then.end
t75.then.end:
  br label %t75.join
t75.else:
  br label %t75.else.end
t75.else.end:
  br label %t75.join
t75.join:
  %v671 = icmp slt i32 %v666, %v21
  %v672 = add i32 %v666, %v578
  %v673 = icmp sge i32 %v672, %v21
  %v674 = and i1 %v671, %v673
  br i1 %v674, label %t77.then, label %t77.else
t77.then:
  %v675 = shl i32 %v564, %v533
  %v676.p0 = insertelement <4 x i32> poison, i32 %v675, i32 0
  %v676.p1 = insertelement <4 x i32> %v676.p0, i32 %v666, i32 1
  %v676.p2 = insertelement <4 x i32> %v676.p1, i32 %v578, i32 2
  %v676 = insertelement <4 x i32> %v676.p2, i32 %v5, i32 3
  %t78.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t78.raw = bitcast <4 x i32> %v676 to <4 x i32>
  store <4 x i32> %t78.raw, ptr addrspace(3) %t78.at, align 16
  br label %t77.then.end
t77.then.end:
  br label %t77.join
t77.else:
  br label %t77.else.end
t77.else.end:
  br label %t77.join
t77.join:
  %v677 = icmp slt i32 %v672, %v21
  %v678 = add i32 %v672, %v580
  %v679 = icmp sge i32 %v678, %v21
  %v680 = and i1 %v677, %v679
  br i1 %v680, label %t79.then, label %t79.else
t79.then:
  %v681 = shl i32 %v565, %v533
  %v682.p0 = insertelement <4 x i32> poison, i32 %v681, i32 0
  %v682.p1 = insertelement <4 x i32> %v682.p0, i32 %v672, i32 1
  %v682.p2 = insertelement <4 x i32> %v682.p1, i32 %v580, i32 2
  %v682 = insertelement <4 x i32> %v682.p2, i32 %v5, i32 3
  %t80.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t80.raw = bitcast <4 x i32> %v682 to <4 x i32>
  store <4 x i32> %t80.raw, ptr addrspace(3) %t80.at, align 16
  br label %t79.then.end
t79.then.end:
  br label %t79.join
t79.else:
  br label %t79.else.end
t79.else.end:
  br label %t79.join
t79.join:
  %v683 = icmp slt i32 %v678, %v21
  %v684 = add i32 %v678, %v582
  %v685 = icmp sge i32 %v684, %v21
  %v686 = and i1 %v683, %v685
  br i1 %v686, label %t81.then, label %t81.else
t81.then:
  %v687 = shl i32 %v566, %v533
  %v688.p0 = insertelement <4 x i32> poison, i32 %v687, i32 0
  %v688.p1 = insertelement <4 x i32> %v688.p0, i32 %v678, i32 1
  %v688.p2 = insertelement <4 x i32> %v688.p1, i32 %v582, i32 2
  %v688 = insertelement <4 x i32> %v688.p2, i32 %v5, i32 3
  %t82.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %t82.raw = bitcast <4 x i32> %v688 to <4 x i32>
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
  %v689 = add i32 %v521, %v638
  %v690 = icmp sge i32 %v689, %v21
  br i1 %v690, label %t84.then, label %t84.else
t84.then:
  %v695.at = getelementptr inbounds i8, ptr addrspace(3) %v34, i32 %v5
  %v695.raw = load <4 x i32>, ptr addrspace(3) %v695.at, align 16
  %v695 = bitcast <4 x i32> %v695.raw to <4 x i32>
  %v696 = extractelement <4 x i32> %v695, i32 0
  %v697 = add i32 %v519, %v696
  %v698 = sub i32 %v520, %v696
  %v699 = shl i32 %v7, %v533
  %v700 = sub i32 %v699, %v7
  %v701 = call i32 @llvm.umin(i32 %v698, i32 %v700)
  %v702 = extractelement <4 x i32> %v695, i32 1
  %v703 = extractelement <4 x i32> %v695, i32 2
  br label %t84.then.end
t84.then.end:
  br label %t84.join
t84.else:
  br label %t84.else.end
t84.else.end:
  br label %t84.join
t84.join:
  %v691 = phi i32 [%v697, %t84.then.end], [%v519, %t84.else.end]
  %v692 = phi i32 [%v701, %t84.then.end], [%v520, %t84.else.end]
  %v693 = phi i32 [%v702, %t84.then.end], [%v521, %t84.else.end]
  %v694 = phi i32 [%v703, %t84.then.end], [%v638, %t84.else.end]
  br label %t51.then.end
t51.then.end:
  br label %t51.join
t51.else:
  br label %t51.else.end
t51.else.end:
  br label %t51.join
t51.join:
  %v527 = phi i32 [%v691, %t51.then.end], [%v519, %t51.else.end]
  %v528 = phi i32 [%v692, %t51.then.end], [%v520, %t51.else.end]
  %v529 = phi i32 [%v693, %t51.then.end], [%v521, %t51.else.end]
  %v530 = phi i32 [%v694, %t51.then.end], [%v522, %t51.else.end]
  br label %t50.latch
t50.latch:
  %t50.next = add nsw i32 %v518, %v7
  br label %t50.head, !llvm.loop !15
t50.exit:
  %v514 = phi i32 [%v519, %t50.head]
  %v515 = phi i32 [%v520, %t50.head]
  %v516 = phi i32 [%v521, %t50.head]
  %v517 = phi i32 [%v522, %t50.head]
  %v704 = add i32 %v514, %v515
  %v705 = icmp slt i32 %v514, %v5
  %v706 = sub i32 %v25, %v514
  %v707 = select i1 %v705, i32 %v706, i32 %v514
  %v708 = bitcast i32 %v707 to float
  %v709 = icmp slt i32 %v704, %v5
  %v710 = sub i32 %v25, %v704
  %v711 = select i1 %v709, i32 %v710, i32 %v704
  %v712 = bitcast i32 %v711 to float
  %v713 = sub i32 %v21, %v516
  %v714 = fcmp ogt float %v513, %v712
  %v715 = urem i32 %v1, %v0
  %v716.low = call i32 @llvm.amdgcn.ballot(i1 %v714)
  %v716 = zext i32 %v716.low to i64
  %v717 = trunc i64 %v716 to i32
  %v718 = ashr i32 %v717, %v715
  %v719 = and i32 %v718, %v7
  %v720 = fcmp oge float %v513, %v708
  %v721.low = call i32 @llvm.amdgcn.ballot(i1 %v720)
  %v721 = zext i32 %v721.low to i64
  %v722 = trunc i64 %v721 to i32
  %v723 = ashr i32 %v722, %v715
  %v724 = and i32 %v723, %v7
  %v725 = call i32 @llvm.ctpop(i32 %v719)
  %v726 = call i32 @llvm.ctpop(i32 %v724)
  %v727 = shl i32 %v725, %v28
  %v728 = sub i32 %v726, %v725
  %v729 = or i32 %v727, %v728
  %v730 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v729, i32 177, i32 15, i32 15, i1 true)
  %v731 = and i32 %v1, %v7
  %v732 = icmp ne i32 %v731, %v5
  %v733 = select i1 %v732, i32 %v730, i32 %v5
  %v734 = add i32 %v729, %v730
  %v735 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v734, i32 78, i32 15, i32 15, i1 true)
  %v736 = and i32 %v1, %v12
  %v737 = icmp ne i32 %v736, %v5
  %v738 = select i1 %v737, i32 %v735, i32 %v5
  %v739 = add i32 %v733, %v738
  %v740 = add i32 %v734, %v735
  %v741 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v740, i32 356, i32 15, i32 15, i1 true)
  %v742 = and i32 %v1, %v11
  %v743 = icmp ne i32 %v742, %v5
  %v744 = select i1 %v743, i32 %v741, i32 %v5
  %v745 = add i32 %v739, %v744
  %v746 = add i32 %v740, %v741
  %v747 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v746, i32 296, i32 15, i32 15, i1 true)
  %v748 = and i32 %v1, %v10
  %v749 = icmp ne i32 %v748, %v5
  %v750 = select i1 %v749, i32 %v747, i32 %v5
  %v751 = add i32 %v745, %v750
  %v752 = add i32 %v746, %v747
  %v753 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v752, i32 16415)
  %v754 = and i32 %v1, %v28
  %v755 = icmp ne i32 %v754, %v5
  %v756 = select i1 %v755, i32 %v753, i32 %v5
  %v757 = add i32 %v751, %v756
  %v758 = add i32 %v752, %v753
  %v759 = icmp eq i32 %v715, %v5
  br i1 %v759, label %t85.then, label %t85.else
t85.then:
  %v760 = mul i32 %v39, %v11
  %t86.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v760
  %t86.raw = bitcast i32 %v758 to i32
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
  %v761 = urem i32 %v1, %v10
  %v762 = mul i32 %v761, %v11
  %v763.at = getelementptr inbounds i8, ptr addrspace(3) %v37, i32 %v762
  %v763.raw = load i32, ptr addrspace(3) %v763.at, align 4
  %v763 = bitcast i32 %v763.raw to i32
  %v764 = icmp slt i32 %v761, %v39
  %v765 = select i1 %v764, i32 %v763, i32 %v5
  %v766 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v765, i32 177, i32 15, i32 15, i1 true)
  %v767 = add i32 %v765, %v766
  %v768 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v763, i32 177, i32 15, i32 15, i1 true)
  %v769 = add i32 %v763, %v768
  %v770 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v767, i32 78, i32 15, i32 15, i1 true)
  %v771 = add i32 %v767, %v770
  %v772 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v769, i32 78, i32 15, i32 15, i1 true)
  %v773 = add i32 %v769, %v772
  %v774 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v771, i32 356, i32 15, i32 15, i1 true)
  %v775 = add i32 %v771, %v774
  %v776 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v773, i32 356, i32 15, i32 15, i1 true)
  %v777 = add i32 %v773, %v776
  %v778 = add i32 %v757, %v775
  %v779 = and i32 %v778, %v30
  %v780 = add i32 %v5, %v779
  %v781 = ashr i32 %v778, %v28
  %v782 = add i32 %v5, %v781
  %v783 = call i32 @llvm.smin(i32 %v780, i32 %v713)
  %v784 = add i32 %v782, %v783
  br label %t88.entry
t88.entry:
  br label %t88.head
t88.head:
  %v788 = phi i32 [%v5, %t88.entry], [%t88.next, %t88.latch]
  %v789 = phi i32 [%v724, %t88.entry], [%v794, %t88.latch]
  %v790 = phi i32 [%v780, %t88.entry], [%v814, %t88.latch]
  %v791 = phi i32 [%v784, %t88.entry], [%v799, %t88.latch]
  %t88.more = icmp slt i32 %v788, %v726
  br i1 %t88.more, label %t88.body, label %t88.exit
t88.body:
  %v792 = sub i32 %v5, %v789
  %v793 = and i32 %v789, %v792
  %v794 = xor i32 %v789, %v793
  %v795 = and i32 %v719, %v793
  %v796 = icmp ne i32 %v795, %v5
  %v797 = icmp slt i32 %v790, %v713
  %v798 = or i1 %v796, %v797
  br i1 %v798, label %t89.then, label %t89.else
t89.then:
  %v800 = sub i32 %v793, %v7
  %v801 = call i32 @llvm.ctpop(i32 %v800)
  %v802 = add i32 %v1, %v801
  %v803 = mul i32 %v802, %v11
  %v804.at = getelementptr inbounds i8, ptr addrspace(3) %v35, i32 %v803
  %v804.raw = load i32, ptr addrspace(3) %v804.at, align 4
  %v804 = bitcast i32 %v804.raw to i32
  %v805 = mul i64 %arg.indices.stride0, %v19
  %v806 = mul i64 %v502, %v805
  %v807 = sext i32 %v791 to i64
  %v808 = mul i64 %v807, %v19
  %v809 = add i64 %v806, %v808
  %v810 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v809
  %t90.raw = bitcast i32 %v804 to i32
  store i32 %t90.raw, ptr addrspace(1) %v810, align 4
  %v811 = add i32 %v791, %v7
  br label %t89.then.end
t89.then.end:
  br label %t89.join
t89.else:
  br label %t89.else.end
t89.else.end:
  br label %t89.join
t89.join:
  %v799 = phi i32 [%v811, %t89.then.end], [%v791, %t89.else.end]
  %v812 = icmp eq i32 %v795, %v5
  %v813 = zext i1 %v812 to i32
  %v814 = add i32 %v790, %v813
  br label %t88.latch
t88.latch:
  %t88.next = add nsw i32 %v788, %v7
  br label %t88.head, !llvm.loop !16
t88.exit:
  %v785 = phi i32 [%v789, %t88.head]
  %v786 = phi i32 [%v790, %t88.head]
  %v787 = phi i32 [%v791, %t88.head]
  %v815 = ashr i32 %v777, %v28
  %v816 = add i32 %v5, %v815
  %v817 = and i32 %v777, %v30
  %v818 = add i32 %v5, %v817
  %v819 = call i32 @llvm.smin(i32 %v818, i32 %v713)
  %v820 = add i32 %v816, %v819
  br label %t48.then.end
t48.then.end:
  br label %t48.join
t48.else:
  br label %t48.else.end
t48.else.end:
  br label %t48.join
t48.join:
  %v495 = phi i32 [%v820, %t48.then.end], [%v5, %t48.else.end]
  %v821 = add i32 %v495, %v1
  br label %t91.entry
t91.entry:
  br label %t91.head
t91.head:
  %v822 = phi i32 [%v821, %t91.entry], [%t91.next, %t91.latch]
  %t91.more = icmp slt i32 %v822, %v21
  br i1 %t91.more, label %t91.body, label %t91.exit
t91.body:
  %v823 = sext i32 %v2 to i64
  %v824 = mul i64 %arg.indices.stride0, %v19
  %v825 = mul i64 %v823, %v824
  %v826 = sext i32 %v822 to i64
  %v827 = mul i64 %v826, %v19
  %v828 = add i64 %v825, %v827
  %v829 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v828
  %t92.raw = bitcast i32 %v32 to i32
  store i32 %t92.raw, ptr addrspace(1) %v829, align 4
  br label %t91.latch
t91.latch:
  %t91.next = add nsw i32 %v822, %v8
  br label %t91.head, !llvm.loop !17
t91.exit:
  %v830 = icmp eq i32 %v1, %v5
  br i1 %v830, label %t93.then, label %t93.else
t93.then:
  %v831 = sext i32 %v2 to i64
  %v832 = mul i64 %v831, %v19
  %v833 = getelementptr i8, ptr addrspace(1) %arg.counts, i64 %v832
  %t94.raw = bitcast i32 %v495 to i32
  store i32 %t94.raw, ptr addrspace(1) %v833, align 4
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
