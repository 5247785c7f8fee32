target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_dsa_topk_k64 = internal addrspace(3) global [18112 x i8] poison, align 1024
define amdgpu_kernel void @dsa_topk_k64(ptr addrspace(1) %arg.scores, ptr addrspace(1) %arg.indices, ptr addrspace(1) %arg.counts, i32 %arg.rows, i32 %arg.n, i32 %arg.derived, i32 %arg.derived.6, i32 %arg.derived.7, i64 %arg.scores.stride0, i32 %arg.derived.9, i32 %arg.derived.10, i32 %arg.derived.11, i32 %arg.derived.12, i32 %arg.derived.13, i64 %arg.indices.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = bitcast i32 255 to i32
  %v3 = bitcast i32 8 to i32
  %v4 = bitcast i32 64 to i32
  %v5 = bitcast i32 2048 to i32
  %v6 = bitcast i32 0 to i32
  %v7 = bitcast i32 -2137108965 to i32
  %v8 = bitcast i32 4 to i32
  %v9 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v10 = bitcast i32 4284592614 to float
  %v11 = bitcast i32 -32 to i32
  %v12 = bitcast i64 4 to i64
  %v13 = bitcast i64 1 to i64
  %v14 = bitcast i64 2 to i64
  %v15 = bitcast i64 3 to i64
  %v16 = bitcast i32 1 to i32
  %v17 = bitcast i32 2 to i32
  %v18 = bitcast i32 3 to i32
  %v19 = bitcast i32 -2147483648 to i32
  %v20 = bitcast i1 1 to i1
  %v21 = bitcast i32 -2103554533 to i32
  %v22 = bitcast i32 33554432 to i32
  %v23 = bitcast i32 256 to i32
  %v24 = bitcast i32 21 to i32
  %v25 = bitcast i32 7 to i32
  %v26 = bitcast i32 6 to i32
  %v27 = bitcast i32 5 to i32
  %v28 = bitcast i32 16 to i32
  %v29 = bitcast i32 1024 to i32
  %v30 = bitcast i32 -1 to i32
  %v31 = bitcast i32 2139095040 to i32
  %v32 = bitcast i32 2139095039 to i32
  %v33 = bitcast i32 65 to i32
  %v34 = bitcast i32 32768 to i32
  %v35 = bitcast i32 31 to i32
  %v36 = bitcast i32 -18763291 to i32
  %v37 = bitcast i32 224 to i32
  %v38 = bitcast i32 128 to i32
  %v39 = bitcast i32 96 to i32
  %v40 = bitcast i32 384 to i32
  %v41 = bitcast i32 512 to i32
  %v42 = bitcast i32 160 to i32
  %v43 = bitcast i32 640 to i32
  %v44 = bitcast i32 192 to i32
  %v45 = bitcast i32 768 to i32
  %v46 = bitcast i32 896 to i32
  %v47 = bitcast i32 2147483647 to i32
  %v48 = bitcast i32 65535 to i32
  %v49 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 0
  %v50 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8448
  %v51 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8464
  %v52 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8480
  %v53 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9504
  %v54 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9536
  %v55 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9568
  %v56 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 13664
  %v57 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 17760
  %v58 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 18016
  %v59 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 18048
  %v60 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 18080
  %v61 = udiv i32 %v1, %v0
  %v62 = call i32 @llvm.amdgcn.readfirstlane(i32 %v61)
  %v63 = sub i32 %v2, %v1
  %v64 = mul i32 %v63, %v3
  %v65 = urem i32 %v1, %v4
  %v66 = add i32 %v5, %v65
  %v67 = icmp eq i32 %v1, %v6
  br i1 %v67, label %t0.then, label %t0.else
t0.then:
  %t1.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v6
  %t1.raw = bitcast i32 %v7 to i32
  store i32 %t1.raw, ptr addrspace(3) %t1.at, align 4
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v68 = icmp slt i32 %v1, %v4
  br i1 %v68, label %t2.then, label %t2.else
t2.then:
  %v69 = mul i32 %v66, %v8
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v69
  %t3.raw = bitcast i32 %v6 to i32
  store i32 %t3.raw, ptr addrspace(3) %t3.at, align 4
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v70.one = insertelement <4 x i32> poison, i32 %v6, i32 0
  %v70 = shufflevector <4 x i32> %v70.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v71 = mul i32 %v64, %v8
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v71
  %t4.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t4.raw, ptr addrspace(3) %t4.at, align 16
  %v72 = add i32 %v64, %v8
  %v73 = mul i32 %v72, %v8
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v73
  %t5.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(3) %t5.at, align 16
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v74 = udiv i32 %v1, %v8
  %v75 = mul i32 %v74, %v8
  %v76 = urem i32 %v1, %v8
  %v77 = add i32 %v75, %v76
  %v78 = mul i32 %v77, %v8
  %v79.one = insertelement <4 x float> poison, float %v10, i32 0
  %v79 = shufflevector <4 x float> %v79.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v80 = udiv i32 %v78, %v0
  %v81 = mul i32 %v80, %arg.derived
  %v82 = and i32 %v81, %v11
  %v83 = urem i32 %v78, %v0
  %v84 = add i32 %v82, %v83
  %v85 = icmp ne i32 %arg.derived.6, %v6
  br i1 %v85, label %t7.then, label %t7.else
t7.then:
  %v87 = call i32 @llvm.smin(i32 %v84, i32 %arg.derived.7)
  %v88 = sext i32 %v87 to i64
  %v89 = sext i32 %v9 to i64
  %v90 = mul i64 %arg.scores.stride0, %v12
  %v91 = mul i64 %v89, %v90
  %v92 = mul i64 %v88, %v12
  %v93 = add i64 %v91, %v92
  %v94 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v93
  %v95.raw = load i32, ptr addrspace(1) %v94, align 4
  %v95 = bitcast i32 %v95.raw to float
  %v96 = add i64 %v88, %v13
  %v97 = mul i64 %v96, %v12
  %v98 = add i64 %v91, %v97
  %v99 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v98
  %v100.raw = load i32, ptr addrspace(1) %v99, align 4
  %v100 = bitcast i32 %v100.raw to float
  %v101 = add i64 %v88, %v14
  %v102 = mul i64 %v101, %v12
  %v103 = add i64 %v91, %v102
  %v104 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v103
  %v105.raw = load i32, ptr addrspace(1) %v104, align 4
  %v105 = bitcast i32 %v105.raw to float
  %v106 = add i64 %v88, %v15
  %v107 = mul i64 %v106, %v12
  %v108 = add i64 %v91, %v107
  %v109 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v108
  %v110.raw = load i32, ptr addrspace(1) %v109, align 4
  %v110 = bitcast i32 %v110.raw to float
  %v111.p0 = insertelement <4 x float> poison, float %v95, i32 0
  %v111.p1 = insertelement <4 x float> %v111.p0, float %v100, i32 1
  %v111.p2 = insertelement <4 x float> %v111.p1, float %v105, i32 2
  %v111 = insertelement <4 x float> %v111.p2, float %v110, i32 3
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v86 = phi <4 x float> [%v111, %t7.then.end], [%v79, %t7.else.end]
  %v112 = sub i32 %v84, %arg.derived.7
  %v113 = icmp sle i32 %v112, %v6
  %v114 = extractelement <4 x float> %v86, i32 0
  %v115 = select i1 %v113, float %v114, float %v10
  %v116 = icmp sle i32 %v112, %v16
  %v117 = extractelement <4 x float> %v86, i32 1
  %v118 = select i1 %v116, float %v117, float %v10
  %v119 = icmp sle i32 %v112, %v17
  %v120 = extractelement <4 x float> %v86, i32 2
  %v121 = select i1 %v119, float %v120, float %v10
  %v122 = icmp sle i32 %v112, %v18
  %v123 = extractelement <4 x float> %v86, i32 3
  %v124 = select i1 %v122, float %v123, float %v10
  %v125 = call float @llvm.maxnum(float %v10, float %v115)
  %v126 = call float @llvm.maxnum(float %v10, float %v118)
  %v127 = call float @llvm.maxnum(float %v10, float %v121)
  %v128 = call float @llvm.maxnum(float %v10, float %v124)
  %v129 = icmp ne i32 %arg.derived.10, %v6
  %v130 = select i1 %v129, i32 %arg.derived.9, i32 %v4
  %v131 = bitcast float %v125 to i32
  %v132 = icmp slt i32 %v131, %v6
  %v133 = sub i32 %v19, %v131
  %v134 = select i1 %v132, i32 %v133, i32 %v131
  %v135 = bitcast float %v126 to i32
  %v136 = icmp slt i32 %v135, %v6
  %v137 = sub i32 %v19, %v135
  %v138 = select i1 %v136, i32 %v137, i32 %v135
  %v139 = bitcast float %v127 to i32
  %v140 = icmp slt i32 %v139, %v6
  %v141 = sub i32 %v19, %v139
  %v142 = select i1 %v140, i32 %v141, i32 %v139
  %v143 = bitcast float %v128 to i32
  %v144 = icmp slt i32 %v143, %v6
  %v145 = sub i32 %v19, %v143
  %v146 = select i1 %v144, i32 %v145, i32 %v143
  %v147 = call i32 @llvm.smax(i32 %v134, i32 %v138)
  %v148 = call i32 @llvm.smax(i32 %v147, i32 %v142)
  %v149 = call i32 @llvm.smax(i32 %v148, i32 %v146)
  %v150.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v6
  %v150 = atomicrmw max ptr addrspace(3) %v150.at, i32 %v149 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v151.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v6
  %v151.raw = load i32, ptr addrspace(3) %v151.at, align 4
  %v151 = bitcast i32 %v151.raw to i32
  br label %t9.entry
t9.entry:
  br label %t9.head
t9.head:
  %v162 = phi i32 [%v6, %t9.entry], [%t9.next, %t9.latch]
  %v163 = phi <4 x float> [%v86, %t9.entry], [%v173, %t9.latch]
  %v164 = phi float [%v125, %t9.entry], [%v174, %t9.latch]
  %v165 = phi float [%v126, %t9.entry], [%v175, %t9.latch]
  %v166 = phi float [%v127, %t9.entry], [%v176, %t9.latch]
  %v167 = phi float [%v128, %t9.entry], [%v177, %t9.latch]
  %v168 = phi i32 [%v130, %t9.entry], [%v178, %t9.latch]
  %v169 = phi i32 [%v151, %t9.entry], [%v179, %t9.latch]
  %v170 = phi i32 [%v7, %t9.entry], [%v180, %t9.latch]
  %v171 = phi i32 [%v6, %t9.entry], [%v181, %t9.latch]
  %v172 = phi i1 [%v20, %t9.entry], [%v182, %t9.latch]
  %t9.more = icmp slt i32 %v162, %v17
  br i1 %t9.more, label %t9.body, label %t9.exit
t9.body:
  br i1 %v172, label %t10.then, label %t10.else
t10.then:
  br i1 %v129, label %t11.then, label %t11.else
t11.then:
  %v184 = call i32 @llvm.smin(i32 %v78, i32 %arg.derived.7)
  %v185 = sext i32 %v184 to i64
  %v186 = sext i32 %v9 to i64
  %v187 = mul i64 %arg.scores.stride0, %v12
  %v188 = mul i64 %v186, %v187
  %v189 = mul i64 %v185, %v12
  %v190 = add i64 %v188, %v189
  %v191 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v190
  %v192.raw = load i32, ptr addrspace(1) %v191, align 4
  %v192 = bitcast i32 %v192.raw to float
  %v193 = add i64 %v185, %v13
  %v194 = mul i64 %v193, %v12
  %v195 = add i64 %v188, %v194
  %v196 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v195
  %v197.raw = load i32, ptr addrspace(1) %v196, align 4
  %v197 = bitcast i32 %v197.raw to float
  %v198 = add i64 %v185, %v14
  %v199 = mul i64 %v198, %v12
  %v200 = add i64 %v188, %v199
  %v201 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v200
  %v202.raw = load i32, ptr addrspace(1) %v201, align 4
  %v202 = bitcast i32 %v202.raw to float
  %v203 = add i64 %v185, %v15
  %v204 = mul i64 %v203, %v12
  %v205 = add i64 %v188, %v204
  %v206 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v205
  %v207.raw = load i32, ptr addrspace(1) %v206, align 4
  %v207 = bitcast i32 %v207.raw to float
  %v208.p0 = insertelement <4 x float> poison, float %v192, i32 0
  %v208.p1 = insertelement <4 x float> %v208.p0, float %v197, i32 1
  %v208.p2 = insertelement <4 x float> %v208.p1, float %v202, i32 2
  %v208 = insertelement <4 x float> %v208.p2, float %v207, i32 3
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v183 = phi <4 x float> [%v208, %t11.then.end], [%v163, %t11.else.end]
  %v209 = bitcast float %v164 to i32
  %v210 = icmp slt i32 %v209, %v6
  %v211 = sub i32 %v19, %v209
  %v212 = select i1 %v210, i32 %v211, i32 %v209
  %v213 = bitcast float %v165 to i32
  %v214 = icmp slt i32 %v213, %v6
  %v215 = sub i32 %v19, %v213
  %v216 = select i1 %v214, i32 %v215, i32 %v213
  %v217 = bitcast float %v166 to i32
  %v218 = icmp slt i32 %v217, %v6
  %v219 = sub i32 %v19, %v217
  %v220 = select i1 %v218, i32 %v219, i32 %v217
  %v221 = bitcast float %v167 to i32
  %v222 = icmp slt i32 %v221, %v6
  %v223 = sub i32 %v19, %v221
  %v224 = select i1 %v222, i32 %v223, i32 %v221
  br label %t12.entry
t12.entry:
  br label %t12.head
t12.head:
  %v226 = phi i32 [%v6, %t12.entry], [%t12.next, %t12.latch]
  %v227 = phi i32 [%v7, %t12.entry], [%v229, %t12.latch]
  %t12.more = icmp slt i32 %v226, %v17
  br i1 %t12.more, label %t12.body, label %t12.exit
t12.body:
  %v228 = icmp eq i32 %v227, %v7
  br i1 %v228, label %t13.then, label %t13.else
t13.then:
  %v230 = icmp eq i32 %v226, %v6
  %v231 = call i32 @llvm.smax(i32 %v169, i32 %v21)
  %v232 = sub i32 %v231, %v22
  %v233 = select i1 %v230, i32 %v232, i32 %v7
  %v234 = sub i32 %v169, %v233
  %v235 = udiv i32 %v168, %v0
  %v236 = add i32 %v168, %v235
  br label %t14.entry
t14.entry:
  br label %t14.head
t14.head:
  %v241 = phi i32 [%v6, %t14.entry], [%t14.next, %t14.latch]
  %v242 = phi i32 [%v233, %t14.entry], [%v250, %t14.latch]
  %v243 = phi i32 [%v234, %t14.entry], [%v251, %t14.latch]
  %v244 = phi i32 [%v6, %t14.entry], [%v252, %t14.latch]
  %v245 = phi i32 [%v23, %t14.entry], [%v253, %t14.latch]
  %t14.more = icmp slt i32 %v241, %v18
  br i1 %t14.more, label %t14.body, label %t14.exit
t14.body:
  %v246 = add i32 %v244, %v245
  %v247 = icmp sgt i32 %v246, %v236
  %v248 = icmp ne i32 %v243, %v6
  %v249 = and i1 %v247, %v248
  br i1 %v249, label %t15.then, label %t15.else
t15.then:
  %v254 = call i32 @llvm.ctlz(i32 %v243, i1 false)
  %v255 = sub i32 %v24, %v254
  %v256 = call i32 @llvm.smax(i32 %v255, i32 %v6)
  %v257 = sub i32 %v212, %v242
  %v258 = icmp ule i32 %v257, %v243
  %v259 = lshr i32 %v257, %v256
  %v260 = select i1 %v258, i32 %v259, i32 %v66
  %v261 = mul i32 %v260, %v8
  %v262.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v261
  %v262 = atomicrmw add ptr addrspace(3) %v262.at, i32 %v16 syncscope("workgroup") monotonic
  %v263 = sub i32 %v216, %v242
  %v264 = icmp ule i32 %v263, %v243
  %v265 = lshr i32 %v263, %v256
  %v266 = select i1 %v264, i32 %v265, i32 %v66
  %v267 = mul i32 %v266, %v8
  %v268.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v267
  %v268 = atomicrmw add ptr addrspace(3) %v268.at, i32 %v16 syncscope("workgroup") monotonic
  %v269 = sub i32 %v220, %v242
  %v270 = icmp ule i32 %v269, %v243
  %v271 = lshr i32 %v269, %v256
  %v272 = select i1 %v270, i32 %v271, i32 %v66
  %v273 = mul i32 %v272, %v8
  %v274.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v273
  %v274 = atomicrmw add ptr addrspace(3) %v274.at, i32 %v16 syncscope("workgroup") monotonic
  %v275 = sub i32 %v224, %v242
  %v276 = icmp ule i32 %v275, %v243
  %v277 = lshr i32 %v275, %v256
  %v278 = select i1 %v276, i32 %v277, i32 %v66
  %v279 = mul i32 %v278, %v8
  %v280.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v279
  %v280 = atomicrmw add ptr addrspace(3) %v280.at, i32 %v16 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v281.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v71
  %v281.raw = load <4 x i32>, ptr addrspace(3) %v281.at, align 16
  %v281 = bitcast <4 x i32> %v281.raw to <4 x i32>
  %v282.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v73
  %v282.raw = load <4 x i32>, ptr addrspace(3) %v282.at, align 16
  %v282 = bitcast <4 x i32> %v282.raw to <4 x i32>
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v71
  %t17.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(3) %t17.at, align 16
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v73
  %t18.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(3) %t18.at, align 16
  %v283 = add i32 %v64, %v25
  %v284 = extractelement <4 x i32> %v282, i32 3
  %v285 = add i32 %v64, %v26
  %v286 = extractelement <4 x i32> %v282, i32 2
  %v287 = add i32 %v64, %v27
  %v288 = extractelement <4 x i32> %v282, i32 1
  %v289 = extractelement <4 x i32> %v282, i32 0
  %v290 = add i32 %v64, %v18
  %v291 = extractelement <4 x i32> %v281, i32 3
  %v292 = add i32 %v64, %v17
  %v293 = extractelement <4 x i32> %v281, i32 2
  %v294 = add i32 %v64, %v16
  %v295 = extractelement <4 x i32> %v281, i32 1
  %v296 = extractelement <4 x i32> %v281, i32 0
  %v297 = add i32 %v284, %v286
  %v298 = add i32 %v297, %v288
  %v299 = add i32 %v298, %v289
  %v300 = add i32 %v299, %v291
  %v301 = add i32 %v300, %v293
  %v302 = add i32 %v301, %v295
  %v303 = add i32 %v302, %v296
  %v304 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v303, i32 177, i32 15, i32 15, i1 true)
  %v305 = and i32 %v1, %v16
  %v306 = icmp ne i32 %v305, %v6
  %v307 = select i1 %v306, i32 %v304, i32 %v6
  %v308 = add i32 %v303, %v304
  %v309 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v308, i32 78, i32 15, i32 15, i1 true)
  %v310 = and i32 %v1, %v17
  %v311 = icmp ne i32 %v310, %v6
  %v312 = select i1 %v311, i32 %v309, i32 %v6
  %v313 = add i32 %v307, %v312
  %v314 = add i32 %v308, %v309
  %v315 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v314, i32 356, i32 15, i32 15, i1 true)
  %v316 = and i32 %v1, %v8
  %v317 = icmp ne i32 %v316, %v6
  %v318 = select i1 %v317, i32 %v315, i32 %v6
  %v319 = add i32 %v313, %v318
  %v320 = add i32 %v314, %v315
  %v321 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v320, i32 296, i32 15, i32 15, i1 true)
  %v322 = and i32 %v1, %v3
  %v323 = icmp ne i32 %v322, %v6
  %v324 = select i1 %v323, i32 %v321, i32 %v6
  %v325 = add i32 %v319, %v324
  %v326 = add i32 %v320, %v321
  %v327 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v326, i32 16415)
  %v328 = and i32 %v1, %v28
  %v329 = icmp ne i32 %v328, %v6
  %v330 = select i1 %v329, i32 %v327, i32 %v6
  %v331 = add i32 %v325, %v330
  %v332 = add i32 %v326, %v327
  %v333 = urem i32 %v1, %v0
  %v334 = icmp eq i32 %v333, %v6
  br i1 %v334, label %t19.then, label %t19.else
t19.then:
  %v335 = mul i32 %v62, %v8
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v335
  %t20.raw = bitcast i32 %v332 to i32
  store i32 %t20.raw, ptr addrspace(3) %t20.at, align 4
  br label %t19.then.end
t19.then.end:
  br label %t19.join
t19.else:
  br label %t19.else.end
t19.else.end:
  br label %t19.join
t19.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v336 = urem i32 %v1, %v3
  %v337 = mul i32 %v336, %v8
  %v338.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v337
  %v338.raw = load i32, ptr addrspace(3) %v338.at, align 4
  %v338 = bitcast i32 %v338.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v339 = icmp slt i32 %v336, %v62
  %v340 = select i1 %v339, i32 %v338, i32 %v6
  %v341 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v340, i32 177, i32 15, i32 15, i1 true)
  %v342 = add i32 %v340, %v341
  %v343 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v338, i32 177, i32 15, i32 15, i1 true)
  %v344 = add i32 %v338, %v343
  %v345 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v342, i32 78, i32 15, i32 15, i1 true)
  %v346 = add i32 %v342, %v345
  %v347 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v344, i32 78, i32 15, i32 15, i1 true)
  %v348 = add i32 %v344, %v347
  %v349 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v346, i32 356, i32 15, i32 15, i1 true)
  %v350 = add i32 %v346, %v349
  %v351 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v348, i32 356, i32 15, i32 15, i1 true)
  %v352 = add i32 %v348, %v351
  %v353 = add i32 %v331, %v350
  %v354 = add i32 %v244, %v353
  %v355 = icmp slt i32 %v354, %v168
  %v356 = add i32 %v354, %v303
  %v357 = icmp sge i32 %v356, %v168
  %v358 = and i1 %v355, %v357
  br i1 %v358, label %t23.then, label %t23.else
t23.then:
  br i1 %v355, label %t24.then, label %t24.else
t24.then:
  %v359 = shl i32 %v283, %v256
  %v360.p0 = insertelement <4 x i32> poison, i32 %v359, i32 0
  %v360.p1 = insertelement <4 x i32> %v360.p0, i32 %v354, i32 1
  %v360.p2 = insertelement <4 x i32> %v360.p1, i32 %v284, i32 2
  %v360 = insertelement <4 x i32> %v360.p2, i32 %v6, i32 3
  %t25.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t25.raw = bitcast <4 x i32> %v360 to <4 x i32>
  store <4 x i32> %t25.raw, ptr addrspace(3) %t25.at, align 16
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
  %v361 = add i32 %v354, %v284
  %v362 = icmp slt i32 %v361, %v168
  br i1 %v362, label %t26.then, label %t26.else
t26.then:
  %v363 = shl i32 %v285, %v256
  %v364.p0 = insertelement <4 x i32> poison, i32 %v363, i32 0
  %v364.p1 = insertelement <4 x i32> %v364.p0, i32 %v361, i32 1
  %v364.p2 = insertelement <4 x i32> %v364.p1, i32 %v286, i32 2
  %v364 = insertelement <4 x i32> %v364.p2, i32 %v6, i32 3
  %t27.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t27.raw = bitcast <4 x i32> %v364 to <4 x i32>
  store <4 x i32> %t27.raw, ptr addrspace(3) %t27.at, align 16
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  %v365 = add i32 %v361, %v286
  %v366 = icmp slt i32 %v365, %v168
  br i1 %v366, label %t28.then, label %t28.else
t28.then:
  %v367 = shl i32 %v287, %v256
  %v368.p0 = insertelement <4 x i32> poison, i32 %v367, i32 0
  %v368.p1 = insertelement <4 x i32> %v368.p0, i32 %v365, i32 1
  %v368.p2 = insertelement <4 x i32> %v368.p1, i32 %v288, i32 2
  %v368 = insertelement <4 x i32> %v368.p2, i32 %v6, i32 3
  %t29.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t29.raw = bitcast <4 x i32> %v368 to <4 x i32>
  store <4 x i32> %t29.raw, ptr addrspace(3) %t29.at, align 16
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  %v369 = add i32 %v365, %v288
  %v370 = icmp slt i32 %v369, %v168
  br i1 %v370, label %t30.then, label %t30.else
t30.then:
  %v371 = shl i32 %v72, %v256
  %v372.p0 = insertelement <4 x i32> poison, i32 %v371, i32 0
  %v372.p1 = insertelement <4 x i32> %v372.p0, i32 %v369, i32 1
  %v372.p2 = insertelement <4 x i32> %v372.p1, i32 %v289, i32 2
  %v372 = insertelement <4 x i32> %v372.p2, i32 %v6, i32 3
  %t31.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t31.raw = bitcast <4 x i32> %v372 to <4 x i32>
  store <4 x i32> %t31.raw, ptr addrspace(3) %t31.at, align 16
  br label %t30.then.end
t30.then.end:
  br label %t30.join
t30.else:
  br label %t30.else.end
t30.else.end:
  br label %t30.join
t30.join:
  %v373 = add i32 %v369, %v289
  %v374 = icmp slt i32 %v373, %v168
  br i1 %v374, label %t32.then, label %t32.else
t32.then:
  %v375 = shl i32 %v290, %v256
  %v376.p0 = insertelement <4 x i32> poison, i32 %v375, i32 0
  %v376.p1 = insertelement <4 x i32> %v376.p0, i32 %v373, i32 1
  %v376.p2 = insertelement <4 x i32> %v376.p1, i32 %v291, i32 2
  %v376 = insertelement <4 x i32> %v376.p2, i32 %v6, i32 3
  %t33.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t33.raw = bitcast <4 x i32> %v376 to <4 x i32>
  store <4 x i32> %t33.raw, ptr addrspace(3) %t33.at, align 16
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v377 = add i32 %v373, %v291
  %v378 = icmp slt i32 %v377, %v168
  br i1 %v378, label %t34.then, label %t34.else
t34.then:
  %v379 = shl i32 %v292, %v256
  %v380.p0 = insertelement <4 x i32> poison, i32 %v379, i32 0
  %v380.p1 = insertelement <4 x i32> %v380.p0, i32 %v377, i32 1
  %v380.p2 = insertelement <4 x i32> %v380.p1, i32 %v293, i32 2
  %v380 = insertelement <4 x i32> %v380.p2, i32 %v6, i32 3
  %t35.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t35.raw = bitcast <4 x i32> %v380 to <4 x i32>
  store <4 x i32> %t35.raw, ptr addrspace(3) %t35.at, align 16
  br label %t34.then.end
t34.then.end:
  br label %t34.join
t34.else:
  br label %t34.else.end
t34.else.end:
  br label %t34.join
t34.join:
  %v381 = add i32 %v377, %v293
  %v382 = icmp slt i32 %v381, %v168
  br i1 %v382, label %t36.then, label %t36.else
t36.then:
  %v383 = shl i32 %v294, %v256
  %v384.p0 = insertelement <4 x i32> poison, i32 %v383, i32 0
  %v384.p1 = insertelement <4 x i32> %v384.p0, i32 %v381, i32 1
  %v384.p2 = insertelement <4 x i32> %v384.p1, i32 %v295, i32 2
  %v384 = insertelement <4 x i32> %v384.p2, i32 %v6, i32 3
  %t37.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t37.raw = bitcast <4 x i32> %v384 to <4 x i32>
  store <4 x i32> %t37.raw, ptr addrspace(3) %t37.at, align 16
  br label %t36.then.end
t36.then.end:
  br label %t36.join
t36.else:
  br label %t36.else.end
t36.else.end:
  br label %t36.join
t36.join:
  %v385 = add i32 %v381, %v295
  %v386 = icmp slt i32 %v385, %v168
  br i1 %v386, label %t38.then, label %t38.else
t38.then:
  %v387 = shl i32 %v64, %v256
  %v388.p0 = insertelement <4 x i32> poison, i32 %v387, i32 0
  %v388.p1 = insertelement <4 x i32> %v388.p0, i32 %v385, i32 1
  %v388.p2 = insertelement <4 x i32> %v388.p1, i32 %v296, i32 2
  %v388 = insertelement <4 x i32> %v388.p2, i32 %v6, i32 3
  %t39.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t39.raw = bitcast <4 x i32> %v388 to <4 x i32>
  store <4 x i32> %t39.raw, ptr addrspace(3) %t39.at, align 16
  br label %t38.then.end
t38.then.end:
  br label %t38.join
t38.else:
  br label %t38.else.end
t38.else.end:
  br label %t38.join
t38.join:
  br label %t23.then.end
t23.then.end:
  br label %t23.join
t23.else:
  br label %t23.else.end
t23.else.end:
  br label %t23.join
t23.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v389 = add i32 %v244, %v352
  %v390 = icmp sge i32 %v389, %v168
  br i1 %v390, label %t41.then, label %t41.else
t41.then:
  %v395.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v395.raw = load <4 x i32>, ptr addrspace(3) %v395.at, align 16
  %v395 = bitcast <4 x i32> %v395.raw to <4 x i32>
  %v396 = extractelement <4 x i32> %v395, i32 0
  %v397 = add i32 %v242, %v396
  %v398 = sub i32 %v243, %v396
  %v399 = shl i32 %v16, %v256
  %v400 = sub i32 %v399, %v16
  %v401 = call i32 @llvm.umin(i32 %v398, i32 %v400)
  %v402 = extractelement <4 x i32> %v395, i32 1
  %v403 = extractelement <4 x i32> %v395, i32 2
  br label %t41.then.end
t41.then.end:
  br label %t41.join
t41.else:
  br label %t41.else.end
t41.else.end:
  br label %t41.join
t41.join:
  %v391 = phi i32 [%v397, %t41.then.end], [%v242, %t41.else.end]
  %v392 = phi i32 [%v401, %t41.then.end], [%v243, %t41.else.end]
  %v393 = phi i32 [%v402, %t41.then.end], [%v244, %t41.else.end]
  %v394 = phi i32 [%v403, %t41.then.end], [%v352, %t41.else.end]
  br label %t15.then.end
t15.then.end:
  br label %t15.join
t15.else:
  br label %t15.else.end
t15.else.end:
  br label %t15.join
t15.join:
  %v250 = phi i32 [%v391, %t15.then.end], [%v242, %t15.else.end]
  %v251 = phi i32 [%v392, %t15.then.end], [%v243, %t15.else.end]
  %v252 = phi i32 [%v393, %t15.then.end], [%v244, %t15.else.end]
  %v253 = phi i32 [%v394, %t15.then.end], [%v245, %t15.else.end]
  br label %t14.latch
t14.latch:
  %t14.next = add nsw i32 %v241, %v16
  br label %t14.head, !llvm.loop !11
t14.exit:
  %v237 = phi i32 [%v242, %t14.head]
  %v238 = phi i32 [%v243, %t14.head]
  %v239 = phi i32 [%v244, %t14.head]
  %v240 = phi i32 [%v245, %t14.head]
  %v404 = add i32 %v239, %v240
  %v405 = icmp sge i32 %v404, %v168
  %v406 = select i1 %v405, i32 %v237, i32 %v7
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v229 = phi i32 [%v406, %t13.then.end], [%v227, %t13.else.end]
  br label %t12.latch
t12.latch:
  %t12.next = add nsw i32 %v226, %v16
  br label %t12.head, !llvm.loop !12
t12.exit:
  %v225 = phi i32 [%v227, %t12.head]
  %v407 = icmp slt i32 %v225, %v6
  %v408 = sub i32 %v19, %v225
  %v409 = select i1 %v407, i32 %v408, i32 %v225
  %v410 = bitcast i32 %v409 to float
  %v411 = icmp ne i32 %arg.derived.11, %v6
  %v412 = select i1 %v411, i32 %v6, i32 %arg.n
  br label %t42.entry
t42.entry:
  br label %t42.head
t42.head:
  %v419 = phi i32 [%v6, %t42.entry], [%t42.next, %t42.latch]
  %v420 = phi <4 x float> [%v183, %t42.entry], [%v480, %t42.latch]
  %v421 = phi float [%v10, %t42.entry], [%v440, %t42.latch]
  %v422 = phi float [%v10, %t42.entry], [%v441, %t42.latch]
  %v423 = phi float [%v10, %t42.entry], [%v442, %t42.latch]
  %v424 = phi float [%v10, %t42.entry], [%v443, %t42.latch]
  %v425 = phi i32 [%v6, %t42.entry], [%v536, %t42.latch]
  %t42.more = icmp slt i32 %v419, %v412
  br i1 %t42.more, label %t42.body, label %t42.exit
t42.body:
  %v426 = add i32 %v419, %v78
  %v427 = sub i32 %v426, %arg.derived.7
  %v428 = icmp sle i32 %v427, %v6
  %v429 = extractelement <4 x float> %v420, i32 0
  %v430 = select i1 %v428, float %v429, float %v10
  %v431 = icmp sle i32 %v427, %v16
  %v432 = extractelement <4 x float> %v420, i32 1
  %v433 = select i1 %v431, float %v432, float %v10
  %v434 = icmp sle i32 %v427, %v17
  %v435 = extractelement <4 x float> %v420, i32 2
  %v436 = select i1 %v434, float %v435, float %v10
  %v437 = icmp sle i32 %v427, %v18
  %v438 = extractelement <4 x float> %v420, i32 3
  %v439 = select i1 %v437, float %v438, float %v10
  %v440 = call float @llvm.maxnum(float %v421, float %v430)
  %v441 = call float @llvm.maxnum(float %v422, float %v433)
  %v442 = call float @llvm.maxnum(float %v423, float %v436)
  %v443 = call float @llvm.maxnum(float %v424, float %v439)
  %v444 = fcmp oge float %v430, %v410
  %v445 = select i1 %v444, i32 %v16, i32 %v6
  %v446 = fcmp oge float %v433, %v410
  %v447 = shl i32 %v16, %v16
  %v448 = select i1 %v446, i32 %v447, i32 %v6
  %v449 = fcmp oge float %v436, %v410
  %v450 = shl i32 %v16, %v17
  %v451 = select i1 %v449, i32 %v450, i32 %v6
  %v452 = fcmp oge float %v439, %v410
  %v453 = shl i32 %v16, %v18
  %v454 = select i1 %v452, i32 %v453, i32 %v6
  %v455 = add i32 %v426, %v29
  %v456 = call i32 @llvm.smin(i32 %v455, i32 %arg.derived.7)
  %v457 = sext i32 %v456 to i64
  %v458 = sext i32 %v9 to i64
  %v459 = mul i64 %arg.scores.stride0, %v12
  %v460 = mul i64 %v458, %v459
  %v461 = mul i64 %v457, %v12
  %v462 = add i64 %v460, %v461
  %v463 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v462
  %v464.raw = load i32, ptr addrspace(1) %v463, align 4
  %v464 = bitcast i32 %v464.raw to float
  %v465 = add i64 %v457, %v13
  %v466 = mul i64 %v465, %v12
  %v467 = add i64 %v460, %v466
  %v468 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v467
  %v469.raw = load i32, ptr addrspace(1) %v468, align 4
  %v469 = bitcast i32 %v469.raw to float
  %v470 = add i64 %v457, %v14
  %v471 = mul i64 %v470, %v12
  %v472 = add i64 %v460, %v471
  %v473 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v472
  %v474.raw = load i32, ptr addrspace(1) %v473, align 4
  %v474 = bitcast i32 %v474.raw to float
  %v475 = add i64 %v457, %v15
  %v476 = mul i64 %v475, %v12
  %v477 = add i64 %v460, %v476
  %v478 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v477
  %v479.raw = load i32, ptr addrspace(1) %v478, align 4
  %v479 = bitcast i32 %v479.raw to float
  %v480.p0 = insertelement <4 x float> poison, float %v464, i32 0
  %v480.p1 = insertelement <4 x float> %v480.p0, float %v469, i32 1
  %v480.p2 = insertelement <4 x float> %v480.p1, float %v474, i32 2
  %v480 = insertelement <4 x float> %v480.p2, float %v479, i32 3
  %v481 = or i32 %v445, %v448
  %v482 = or i32 %v481, %v451
  %v483 = or i32 %v482, %v454
  %v484 = call i32 @llvm.ctpop(i32 %v483)
  %v485 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v484, i32 177, i32 15, i32 15, i1 true)
  %v486 = and i32 %v1, %v16
  %v487 = icmp ne i32 %v486, %v6
  %v488 = select i1 %v487, i32 %v485, i32 %v6
  %v489 = add i32 %v484, %v485
  %v490 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v489, i32 78, i32 15, i32 15, i1 true)
  %v491 = and i32 %v1, %v17
  %v492 = icmp ne i32 %v491, %v6
  %v493 = select i1 %v492, i32 %v490, i32 %v6
  %v494 = add i32 %v488, %v493
  %v495 = add i32 %v489, %v490
  %v496 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v495, i32 356, i32 15, i32 15, i1 true)
  %v497 = and i32 %v1, %v8
  %v498 = icmp ne i32 %v497, %v6
  %v499 = select i1 %v498, i32 %v496, i32 %v6
  %v500 = add i32 %v494, %v499
  %v501 = add i32 %v495, %v496
  %v502 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v501, i32 296, i32 15, i32 15, i1 true)
  %v503 = and i32 %v1, %v3
  %v504 = icmp ne i32 %v503, %v6
  %v505 = select i1 %v504, i32 %v502, i32 %v6
  %v506 = add i32 %v500, %v505
  %v507 = add i32 %v501, %v502
  %v508 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v507, i32 16415)
  %v509 = and i32 %v1, %v28
  %v510 = icmp ne i32 %v509, %v6
  %v511 = select i1 %v510, i32 %v508, i32 %v6
  %v512 = add i32 %v506, %v511
  %v513 = add i32 %v507, %v508
  %v514 = urem i32 %v1, %v0
  %v515 = icmp eq i32 %v514, %v6
  br i1 %v515, label %t43.then, label %t43.else
t43.then:
  %v516 = mul i32 %v62, %v8
  %t44.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v516
  %t44.raw = bitcast i32 %v513 to i32
  store i32 %t44.raw, ptr addrspace(3) %t44.at, align 4
  br label %t43.then.end
t43.then.end:
  br label %t43.join
t43.else:
  br label %t43.else.end
t43.else.end:
  br label %t43.join
t43.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v517 = urem i32 %v1, %v3
  %v518 = mul i32 %v517, %v8
  %v519.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v518
  %v519.raw = load i32, ptr addrspace(3) %v519.at, align 4
  %v519 = bitcast i32 %v519.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v520 = icmp slt i32 %v517, %v62
  %v521 = select i1 %v520, i32 %v519, i32 %v6
  %v522 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v521, i32 177, i32 15, i32 15, i1 true)
  %v523 = add i32 %v521, %v522
  %v524 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v519, i32 177, i32 15, i32 15, i1 true)
  %v525 = add i32 %v519, %v524
  %v526 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v523, i32 78, i32 15, i32 15, i1 true)
  %v527 = add i32 %v523, %v526
  %v528 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v525, i32 78, i32 15, i32 15, i1 true)
  %v529 = add i32 %v525, %v528
  %v530 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v527, i32 356, i32 15, i32 15, i1 true)
  %v531 = add i32 %v527, %v530
  %v532 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v529, i32 356, i32 15, i32 15, i1 true)
  %v533 = add i32 %v529, %v532
  %v534 = add i32 %v512, %v531
  %v535 = add i32 %v425, %v534
  %v536 = add i32 %v425, %v533
  %v537 = icmp sle i32 %v536, %v23
  br i1 %v537, label %t47.then, label %t47.else
t47.then:
  br label %t48.entry
t48.entry:
  br label %t48.head
t48.head:
  %v540 = phi i32 [%v6, %t48.entry], [%t48.next, %t48.latch]
  %v541 = phi i32 [%v483, %t48.entry], [%v554, %t48.latch]
  %v542 = phi i32 [%v535, %t48.entry], [%v555, %t48.latch]
  %t48.more = icmp slt i32 %v540, %v484
  br i1 %t48.more, label %t48.body, label %t48.exit
t48.body:
  %v543 = xor i32 %v541, %v30
  %v544 = sub i32 %v541, %v16
  %v545 = and i32 %v543, %v544
  %v546 = call i32 @llvm.ctpop(i32 %v545)
  %v547 = udiv i32 %v546, %v8
  %v548 = mul i32 %v547, %v29
  %v549 = add i32 %v426, %v548
  %v550 = call i32 @llvm.smin(i32 %v549, i32 %arg.derived.7)
  %v551 = urem i32 %v546, %v8
  %v552 = add i32 %v550, %v551
  %v553 = mul i32 %v542, %v8
  %t49.at = getelementptr inbounds i8, ptr addrspace(3) %v52, i32 %v553
  %t49.raw = bitcast i32 %v552 to i32
  store i32 %t49.raw, ptr addrspace(3) %t49.at, align 4
  %v554 = and i32 %v541, %v544
  %v555 = add i32 %v542, %v16
  br label %t48.latch
t48.latch:
  %t48.next = add nsw i32 %v540, %v16
  br label %t48.head, !llvm.loop !13
t48.exit:
  %v538 = phi i32 [%v541, %t48.head]
  %v539 = phi i32 [%v542, %t48.head]
  br label %t47.then.end
t47.then.end:
  br label %t47.join
t47.else:
  br label %t47.else.end
t47.else.end:
  br label %t47.join
t47.join:
  br label %t42.latch
t42.latch:
  %t42.next = add nsw i32 %v419, %v29
  br label %t42.head, !llvm.loop !14
t42.exit:
  %v413 = phi <4 x float> [%v420, %t42.head]
  %v414 = phi float [%v421, %t42.head]
  %v415 = phi float [%v422, %t42.head]
  %v416 = phi float [%v423, %t42.head]
  %v417 = phi float [%v424, %t42.head]
  %v418 = phi i32 [%v425, %t42.head]
  br i1 %v129, label %t50.then, label %t50.else
t50.then:
  %v557 = bitcast float %v414 to i32
  %v558 = icmp slt i32 %v557, %v6
  %v559 = sub i32 %v19, %v557
  %v560 = select i1 %v558, i32 %v559, i32 %v557
  %v561 = bitcast float %v415 to i32
  %v562 = icmp slt i32 %v561, %v6
  %v563 = sub i32 %v19, %v561
  %v564 = select i1 %v562, i32 %v563, i32 %v561
  %v565 = bitcast float %v416 to i32
  %v566 = icmp slt i32 %v565, %v6
  %v567 = sub i32 %v19, %v565
  %v568 = select i1 %v566, i32 %v567, i32 %v565
  %v569 = bitcast float %v417 to i32
  %v570 = icmp slt i32 %v569, %v6
  %v571 = sub i32 %v19, %v569
  %v572 = select i1 %v570, i32 %v571, i32 %v569
  %v573 = call i32 @llvm.smax(i32 %v560, i32 %v564)
  %v574 = call i32 @llvm.smax(i32 %v573, i32 %v568)
  %v575 = call i32 @llvm.smax(i32 %v574, i32 %v572)
  %v576.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v6
  %v576 = atomicrmw max ptr addrspace(3) %v576.at, i32 %v575 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v577.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v6
  %v577.raw = load i32, ptr addrspace(3) %v577.at, align 4
  %v577 = bitcast i32 %v577.raw to i32
  br label %t50.then.end
t50.then.end:
  br label %t50.join
t50.else:
  br label %t50.else.end
t50.else.end:
  br label %t50.join
t50.join:
  %v556 = phi i32 [%v577, %t50.then.end], [%v169, %t50.else.end]
  %v578 = icmp sgt i32 %v418, %v23
  %v579 = icmp slt i32 %v418, %v4
  %v580 = icmp sgt i32 %v225, %v7
  %v581 = and i1 %v579, %v580
  %v582 = or i1 %v578, %v581
  %v583 = and i1 %v129, %v582
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v173 = phi <4 x float> [%v413, %t10.then.end], [%v163, %t10.else.end]
  %v174 = phi float [%v414, %t10.then.end], [%v164, %t10.else.end]
  %v175 = phi float [%v415, %t10.then.end], [%v165, %t10.else.end]
  %v176 = phi float [%v416, %t10.then.end], [%v166, %t10.else.end]
  %v177 = phi float [%v417, %t10.then.end], [%v167, %t10.else.end]
  %v178 = phi i32 [%v4, %t10.then.end], [%v168, %t10.else.end]
  %v179 = phi i32 [%v556, %t10.then.end], [%v169, %t10.else.end]
  %v180 = phi i32 [%v225, %t10.then.end], [%v170, %t10.else.end]
  %v181 = phi i32 [%v418, %t10.then.end], [%v171, %t10.else.end]
  %v182 = phi i1 [%v583, %t10.then.end], [%v172, %t10.else.end]
  br label %t9.latch
t9.latch:
  %t9.next = add nsw i32 %v162, %v16
  br label %t9.head, !llvm.loop !15
t9.exit:
  %v152 = phi <4 x float> [%v163, %t9.head]
  %v153 = phi float [%v164, %t9.head]
  %v154 = phi float [%v165, %t9.head]
  %v155 = phi float [%v166, %t9.head]
  %v156 = phi float [%v167, %t9.head]
  %v157 = phi i32 [%v168, %t9.head]
  %v158 = phi i32 [%v169, %t9.head]
  %v159 = phi i32 [%v170, %t9.head]
  %v160 = phi i32 [%v171, %t9.head]
  %v161 = phi i1 [%v172, %t9.head]
  %v584 = icmp ne i32 %arg.derived.11, %v6
  %v585 = select i1 %v584, i32 %v31, i32 %v159
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v586 = icmp sgt i32 %v160, %v1
  %v587 = icmp sle i32 %v160, %v23
  %v588 = and i1 %v586, %v587
  br i1 %v588, label %t53.then, label %t53.else
t53.then:
  %v591 = mul i32 %v1, %v8
  %v592.at = getelementptr inbounds i8, ptr addrspace(3) %v52, i32 %v591
  %v592.raw = load i32, ptr addrspace(3) %v592.at, align 4
  %v592 = bitcast i32 %v592.raw to i32
  %v593 = sext i32 %v9 to i64
  %v594 = mul i64 %arg.scores.stride0, %v12
  %v595 = mul i64 %v593, %v594
  %v596 = sext i32 %v592 to i64
  %v597 = mul i64 %v596, %v12
  %v598 = add i64 %v595, %v597
  %v599 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v598
  %v600.raw = load i32, ptr addrspace(1) %v599, align 4, !invariant.load !7
  %v600 = bitcast i32 %v600.raw to float
  br label %t53.then.end
t53.then.end:
  br label %t53.join
t53.else:
  br label %t53.else.end
t53.else.end:
  br label %t53.join
t53.join:
  %v589 = phi float [%v600, %t53.then.end], [%v10, %t53.else.end]
  %v590 = phi i32 [%v592, %t53.then.end], [%v6, %t53.else.end]
  %v601 = icmp sgt i32 %v160, %v23
  %v602 = select i1 %v601, i32 %v31, i32 %v585
  %v603 = bitcast float %v589 to i32
  %v604 = icmp slt i32 %v603, %v6
  %v605 = sub i32 %v19, %v603
  %v606 = select i1 %v604, i32 %v605, i32 %v603
  %v607 = call i32 @llvm.smax(i32 %v158, i32 %v602)
  %v608 = call i32 @llvm.smin(i32 %v607, i32 %v32)
  %v609 = add i32 %v608, %v16
  %v610 = sub i32 %v609, %v602
  br label %t54.entry
t54.entry:
  br label %t54.head
t54.head:
  %v615 = phi i32 [%v6, %t54.entry], [%t54.next, %t54.latch]
  %v616 = phi i32 [%v602, %t54.entry], [%v624, %t54.latch]
  %v617 = phi i32 [%v610, %t54.entry], [%v625, %t54.latch]
  %v618 = phi i32 [%v6, %t54.entry], [%v626, %t54.latch]
  %v619 = phi i32 [%v33, %t54.entry], [%v627, %t54.latch]
  %t54.more = icmp slt i32 %v615, %v18
  br i1 %t54.more, label %t54.body, label %t54.exit
t54.body:
  %v620 = add i32 %v618, %v619
  %v621 = icmp sgt i32 %v620, %v4
  %v622 = icmp ne i32 %v617, %v6
  %v623 = and i1 %v621, %v622
  br i1 %v623, label %t55.then, label %t55.else
t55.then:
  %v628 = call i32 @llvm.ctlz(i32 %v617, i1 false)
  %v629 = sub i32 %v24, %v628
  %v630 = call i32 @llvm.smax(i32 %v629, i32 %v6)
  %v631 = sub i32 %v606, %v616
  %v632 = icmp ule i32 %v631, %v617
  %v633 = lshr i32 %v631, %v630
  %v634 = select i1 %v632, i32 %v633, i32 %v66
  %v635 = mul i32 %v634, %v8
  %v636.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v635
  %v636 = atomicrmw add ptr addrspace(3) %v636.at, i32 %v16 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v637.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v71
  %v637.raw = load <4 x i32>, ptr addrspace(3) %v637.at, align 16
  %v637 = bitcast <4 x i32> %v637.raw to <4 x i32>
  %v638.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v73
  %v638.raw = load <4 x i32>, ptr addrspace(3) %v638.at, align 16
  %v638 = bitcast <4 x i32> %v638.raw to <4 x i32>
  %t57.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v71
  %t57.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t57.raw, ptr addrspace(3) %t57.at, align 16
  %t58.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v73
  %t58.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t58.raw, ptr addrspace(3) %t58.at, align 16
  %v639 = add i32 %v64, %v25
  %v640 = extractelement <4 x i32> %v638, i32 3
  %v641 = add i32 %v64, %v26
  %v642 = extractelement <4 x i32> %v638, i32 2
  %v643 = add i32 %v64, %v27
  %v644 = extractelement <4 x i32> %v638, i32 1
  %v645 = extractelement <4 x i32> %v638, i32 0
  %v646 = add i32 %v64, %v18
  %v647 = extractelement <4 x i32> %v637, i32 3
  %v648 = add i32 %v64, %v17
  %v649 = extractelement <4 x i32> %v637, i32 2
  %v650 = add i32 %v64, %v16
  %v651 = extractelement <4 x i32> %v637, i32 1
  %v652 = extractelement <4 x i32> %v637, i32 0
  %v653 = add i32 %v640, %v642
  %v654 = add i32 %v653, %v644
  %v655 = add i32 %v654, %v645
  %v656 = add i32 %v655, %v647
  %v657 = add i32 %v656, %v649
  %v658 = add i32 %v657, %v651
  %v659 = add i32 %v658, %v652
  %v660 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v659, i32 177, i32 15, i32 15, i1 true)
  %v661 = and i32 %v1, %v16
  %v662 = icmp ne i32 %v661, %v6
  %v663 = select i1 %v662, i32 %v660, i32 %v6
  %v664 = add i32 %v659, %v660
  %v665 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v664, i32 78, i32 15, i32 15, i1 true)
  %v666 = and i32 %v1, %v17
  %v667 = icmp ne i32 %v666, %v6
  %v668 = select i1 %v667, i32 %v665, i32 %v6
  %v669 = add i32 %v663, %v668
  %v670 = add i32 %v664, %v665
  %v671 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v670, i32 356, i32 15, i32 15, i1 true)
  %v672 = and i32 %v1, %v8
  %v673 = icmp ne i32 %v672, %v6
  %v674 = select i1 %v673, i32 %v671, i32 %v6
  %v675 = add i32 %v669, %v674
  %v676 = add i32 %v670, %v671
  %v677 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v676, i32 296, i32 15, i32 15, i1 true)
  %v678 = and i32 %v1, %v3
  %v679 = icmp ne i32 %v678, %v6
  %v680 = select i1 %v679, i32 %v677, i32 %v6
  %v681 = add i32 %v675, %v680
  %v682 = add i32 %v676, %v677
  %v683 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v682, i32 16415)
  %v684 = and i32 %v1, %v28
  %v685 = icmp ne i32 %v684, %v6
  %v686 = select i1 %v685, i32 %v683, i32 %v6
  %v687 = add i32 %v681, %v686
  %v688 = add i32 %v682, %v683
  %v689 = urem i32 %v1, %v0
  %v690 = icmp eq i32 %v689, %v6
  br i1 %v690, label %t59.then, label %t59.else
t59.then:
  %v691 = mul i32 %v62, %v8
  %t60.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v691
  %t60.raw = bitcast i32 %v688 to i32
  store i32 %t60.raw, ptr addrspace(3) %t60.at, align 4
  br label %t59.then.end
t59.then.end:
  br label %t59.join
t59.else:
  br label %t59.else.end
t59.else.end:
  br label %t59.join
t59.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v692 = urem i32 %v1, %v3
  %v693 = mul i32 %v692, %v8
  %v694.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v693
  %v694.raw = load i32, ptr addrspace(3) %v694.at, align 4
  %v694 = bitcast i32 %v694.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v695 = icmp slt i32 %v692, %v62
  %v696 = select i1 %v695, i32 %v694, i32 %v6
  %v697 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v696, i32 177, i32 15, i32 15, i1 true)
  %v698 = add i32 %v696, %v697
  %v699 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v694, i32 177, i32 15, i32 15, i1 true)
  %v700 = add i32 %v694, %v699
  %v701 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v698, i32 78, i32 15, i32 15, i1 true)
  %v702 = add i32 %v698, %v701
  %v703 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v700, i32 78, i32 15, i32 15, i1 true)
  %v704 = add i32 %v700, %v703
  %v705 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v702, i32 356, i32 15, i32 15, i1 true)
  %v706 = add i32 %v702, %v705
  %v707 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v704, i32 356, i32 15, i32 15, i1 true)
  %v708 = add i32 %v704, %v707
  %v709 = add i32 %v687, %v706
  %v710 = add i32 %v618, %v709
  %v711 = icmp slt i32 %v710, %v4
  %v712 = add i32 %v710, %v659
  %v713 = icmp sge i32 %v712, %v4
  %v714 = and i1 %v711, %v713
  br i1 %v714, label %t63.then, label %t63.else
t63.then:
  br i1 %v711, label %t64.then, label %t64.else
t64.then:
  %v715 = shl i32 %v639, %v630
  %v716.p0 = insertelement <4 x i32> poison, i32 %v715, i32 0
  %v716.p1 = insertelement <4 x i32> %v716.p0, i32 %v710, i32 1
  %v716.p2 = insertelement <4 x i32> %v716.p1, i32 %v640, i32 2
  %v716 = insertelement <4 x i32> %v716.p2, i32 %v6, i32 3
  %t65.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t65.raw = bitcast <4 x i32> %v716 to <4 x i32>
  store <4 x i32> %t65.raw, ptr addrspace(3) %t65.at, align 16
  br label %t64.then.end
t64.then.end:
  br label %t64.join
t64.else:
  br label %t64.else.end
t64.else.end:
  br label %t64.join
t64.join:
  %v717 = add i32 %v710, %v640
  %v718 = icmp slt i32 %v717, %v4
  br i1 %v718, label %t66.then, label %t66.else
t66.then:
  %v719 = shl i32 %v641, %v630
  %v720.p0 = insertelement <4 x i32> poison, i32 %v719, i32 0
  %v720.p1 = insertelement <4 x i32> %v720.p0, i32 %v717, i32 1
  %v720.p2 = insertelement <4 x i32> %v720.p1, i32 %v642, i32 2
  %v720 = insertelement <4 x i32> %v720.p2, i32 %v6, i32 3
  %t67.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t67.raw = bitcast <4 x i32> %v720 to <4 x i32>
  store <4 x i32> %t67.raw, ptr addrspace(3) %t67.at, align 16
  br label %t66.then.end
t66.then.end:
  br label %t66.join
t66.else:
  br label %t66.else.end
t66.else.end:
  br label %t66.join
t66.join:
  %v721 = add i32 %v717, %v642
  %v722 = icmp slt i32 %v721, %v4
  br i1 %v722, label %t68.then, label %t68.else
t68.then:
  %v723 = shl i32 %v643, %v630
  %v724.p0 = insertelement <4 x i32> poison, i32 %v723, i32 0
  %v724.p1 = insertelement <4 x i32> %v724.p0, i32 %v721, i32 1
  %v724.p2 = insertelement <4 x i32> %v724.p1, i32 %v644, i32 2
  %v724 = insertelement <4 x i32> %v724.p2, i32 %v6, i32 3
  %t69.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t69.raw = bitcast <4 x i32> %v724 to <4 x i32>
  store <4 x i32> %t69.raw, ptr addrspace(3) %t69.at, align 16
  br label %t68.then.end
t68.then.end:
  br label %t68.join
t68.else:
  br label %t68.else.end
t68.else.end:
  br label %t68.join
t68.join:
  %v725 = add i32 %v721, %v644
  %v726 = icmp slt i32 %v725, %v4
  br i1 %v726, label %t70.then, label %t70.else
t70.then:
  %v727 = shl i32 %v72, %v630
  %v728.p0 = insertelement <4 x i32> poison, i32 %v727, i32 0
  %v728.p1 = insertelement <4 x i32> %v728.p0, i32 %v725, i32 1
  %v728.p2 = insertelement <4 x i32> %v728.p1, i32 %v645, i32 2
  %v728 = insertelement <4 x i32> %v728.p2, i32 %v6, i32 3
  %t71.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t71.raw = bitcast <4 x i32> %v728 to <4 x i32>
  store <4 x i32> %t71.raw, ptr addrspace(3) %t71.at, align 16
  br label %t70.then.end
t70.then.end:
  br label %t70.join
t70.else:
  br label %t70.else.end
t70.else.end:
  br label %t70.join
t70.join:
  %v729 = add i32 %v725, %v645
  %v730 = icmp slt i32 %v729, %v4
  br i1 %v730, label %t72.then, label %t72.else
t72.then:
  %v731 = shl i32 %v646, %v630
  %v732.p0 = insertelement <4 x i32> poison, i32 %v731, i32 0
  %v732.p1 = insertelement <4 x i32> %v732.p0, i32 %v729, i32 1
  %v732.p2 = insertelement <4 x i32> %v732.p1, i32 %v647, i32 2
  %v732 = insertelement <4 x i32> %v732.p2, i32 %v6, i32 3
  %t73.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t73.raw = bitcast <4 x i32> %v732 to <4 x i32>
  store <4 x i32> %t73.raw, ptr addrspace(3) %t73.at, align 16
  br label %t72.then.end
t72.then.end:
  br label %t72.join
t72.else:
  br label %t72.else.end
t72.else.end:
  br label %t72.join
t72.join:
  %v733 = add i32 %v729, %v647
  %v734 = icmp slt i32 %v733, %v4
  br i1 %v734, label %t74.then, label %t74.else
t74.then:
  %v735 = shl i32 %v648, %v630
  %v736.p0 = insertelement <4 x i32> poison, i32 %v735, i32 0
  %v736.p1 = insertelement <4 x i32> %v736.p0, i32 %v733, i32 1
  %v736.p2 = insertelement <4 x i32> %v736.p1, i32 %v649, i32 2
  %v736 = insertelement <4 x i32> %v736.p2, i32 %v6, i32 3
  %t75.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t75.raw = bitcast <4 x i32> %v736 to <4 x i32>
  store <4 x i32> %t75.raw, ptr addrspace(3) %t75.at, align 16
  br label %t74.then.end
t74.then.end:
  br label %t74.join
t74.else:
  br label %t74.else.end
t74.else.end:
  br label %t74.join
t74.join:
  %v737 = add i32 %v733, %v649
  %v738 = icmp slt i32 %v737, %v4
  br i1 %v738, label %t76.then, label %t76.else
t76.then:
  %v739 = shl i32 %v650, %v630
  %v740.p0 = insertelement <4 x i32> poison, i32 %v739, i32 0
  %v740.p1 = insertelement <4 x i32> %v740.p0, i32 %v737, i32 1
  %v740.p2 = insertelement <4 x i32> %v740.p1, i32 %v651, i32 2
  %v740 = insertelement <4 x i32> %v740.p2, i32 %v6, i32 3
  %t77.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t77.raw = bitcast <4 x i32> %v740 to <4 x i32>
  store <4 x i32> %t77.raw, ptr addrspace(3) %t77.at, align 16
  br label %t76.then.end
t76.then.end:
  br label %t76.join
t76.else:
  br label %t76.else.end
t76.else.end:
  br label %t76.join
t76.join:
  %v741 = add i32 %v737, %v651
  %v742 = icmp slt i32 %v741, %v4
  br i1 %v742, label %t78.then, label %t78.else
t78.then:
  %v743 = shl i32 %v64, %v630
  %v744.p0 = insertelement <4 x i32> poison, i32 %v743, i32 0
  %v744.p1 = insertelement <4 x i32> %v744.p0, i32 %v741, i32 1
  %v744.p2 = insertelement <4 x i32> %v744.p1, i32 %v652, i32 2
  %v744 = insertelement <4 x i32> %v744.p2, i32 %v6, i32 3
  %t79.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t79.raw = bitcast <4 x i32> %v744 to <4 x i32>
  store <4 x i32> %t79.raw, ptr addrspace(3) %t79.at, align 16
  br label %t78.then.end
t78.then.end:
  br label %t78.join
t78.else:
  br label %t78.else.end
t78.else.end:
  br label %t78.join
t78.join:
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
  %v745 = add i32 %v618, %v708
  %v746 = icmp sge i32 %v745, %v4
  br i1 %v746, label %t81.then, label %t81.else
t81.then:
  %v751.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v751.raw = load <4 x i32>, ptr addrspace(3) %v751.at, align 16
  %v751 = bitcast <4 x i32> %v751.raw to <4 x i32>
  %v752 = extractelement <4 x i32> %v751, i32 0
  %v753 = add i32 %v616, %v752
  %v754 = sub i32 %v617, %v752
  %v755 = shl i32 %v16, %v630
  %v756 = sub i32 %v755, %v16
  %v757 = call i32 @llvm.umin(i32 %v754, i32 %v756)
  %v758 = extractelement <4 x i32> %v751, i32 1
  %v759 = extractelement <4 x i32> %v751, i32 2
  br label %t81.then.end
t81.then.end:
  br label %t81.join
t81.else:
  br label %t81.else.end
t81.else.end:
  br label %t81.join
t81.join:
  %v747 = phi i32 [%v753, %t81.then.end], [%v616, %t81.else.end]
  %v748 = phi i32 [%v757, %t81.then.end], [%v617, %t81.else.end]
  %v749 = phi i32 [%v758, %t81.then.end], [%v618, %t81.else.end]
  %v750 = phi i32 [%v759, %t81.then.end], [%v708, %t81.else.end]
  br label %t55.then.end
t55.then.end:
  br label %t55.join
t55.else:
  br label %t55.else.end
t55.else.end:
  br label %t55.join
t55.join:
  %v624 = phi i32 [%v747, %t55.then.end], [%v616, %t55.else.end]
  %v625 = phi i32 [%v748, %t55.then.end], [%v617, %t55.else.end]
  %v626 = phi i32 [%v749, %t55.then.end], [%v618, %t55.else.end]
  %v627 = phi i32 [%v750, %t55.then.end], [%v619, %t55.else.end]
  br label %t54.latch
t54.latch:
  %t54.next = add nsw i32 %v615, %v16
  br label %t54.head, !llvm.loop !16
t54.exit:
  %v611 = phi i32 [%v616, %t54.head]
  %v612 = phi i32 [%v617, %t54.head]
  %v613 = phi i32 [%v618, %t54.head]
  %v614 = phi i32 [%v619, %t54.head]
  %v760 = icmp slt i32 %v602, %v31
  %v761 = add i32 %v613, %v614
  %v762 = icmp sge i32 %v761, %v4
  %v763 = icmp eq i32 %v602, %v7
  %v764 = or i1 %v762, %v763
  %v765 = and i1 %v760, %v764
  br i1 %v765, label %t82.then, label %t82.else
t82.then:
  %v767 = sub i32 %v4, %v613
  br label %t83.entry
t83.entry:
  br label %t83.head
t83.head:
  %v772 = phi i32 [%v6, %t83.entry], [%t83.next, %t83.latch]
  %v773 = phi i32 [%arg.derived.12, %t83.entry], [%v781, %t83.latch]
  %v774 = phi i32 [%arg.derived.13, %t83.entry], [%v782, %t83.latch]
  %v775 = phi i32 [%v6, %t83.entry], [%v783, %t83.latch]
  %v776 = phi i32 [%v614, %t83.entry], [%v784, %t83.latch]
  %t83.more = icmp slt i32 %v772, %v18
  br i1 %t83.more, label %t83.body, label %t83.exit
t83.body:
  %v777 = add i32 %v775, %v776
  %v778 = icmp sgt i32 %v777, %v767
  %v779 = icmp ne i32 %v774, %v6
  %v780 = and i1 %v778, %v779
  br i1 %v780, label %t84.then, label %t84.else
t84.then:
  %v785 = call i32 @llvm.ctlz(i32 %v774, i1 false)
  %v786 = sub i32 %v24, %v785
  %v787 = call i32 @llvm.smax(i32 %v786, i32 %v6)
  %v788 = icmp eq i32 %v611, %v606
  %v789 = sub i32 %v6, %v590
  %v790 = select i1 %v788, i32 %v789, i32 %v16
  %v791 = sub i32 %v790, %v773
  %v792 = icmp ule i32 %v791, %v774
  %v793 = lshr i32 %v791, %v787
  %v794 = select i1 %v792, i32 %v793, i32 %v66
  %v795 = mul i32 %v794, %v8
  %v796.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v795
  %v796 = atomicrmw add ptr addrspace(3) %v796.at, i32 %v16 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v797.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v71
  %v797.raw = load <4 x i32>, ptr addrspace(3) %v797.at, align 16
  %v797 = bitcast <4 x i32> %v797.raw to <4 x i32>
  %v798.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v73
  %v798.raw = load <4 x i32>, ptr addrspace(3) %v798.at, align 16
  %v798 = bitcast <4 x i32> %v798.raw to <4 x i32>
  %t86.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v71
  %t86.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t86.raw, ptr addrspace(3) %t86.at, align 16
  %t87.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v73
  %t87.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t87.raw, ptr addrspace(3) %t87.at, align 16
  %v799 = add i32 %v64, %v25
  %v800 = extractelement <4 x i32> %v798, i32 3
  %v801 = add i32 %v64, %v26
  %v802 = extractelement <4 x i32> %v798, i32 2
  %v803 = add i32 %v64, %v27
  %v804 = extractelement <4 x i32> %v798, i32 1
  %v805 = extractelement <4 x i32> %v798, i32 0
  %v806 = add i32 %v64, %v18
  %v807 = extractelement <4 x i32> %v797, i32 3
  %v808 = add i32 %v64, %v17
  %v809 = extractelement <4 x i32> %v797, i32 2
  %v810 = add i32 %v64, %v16
  %v811 = extractelement <4 x i32> %v797, i32 1
  %v812 = extractelement <4 x i32> %v797, i32 0
  %v813 = add i32 %v800, %v802
  %v814 = add i32 %v813, %v804
  %v815 = add i32 %v814, %v805
  %v816 = add i32 %v815, %v807
  %v817 = add i32 %v816, %v809
  %v818 = add i32 %v817, %v811
  %v819 = add i32 %v818, %v812
  %v820 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v819, i32 177, i32 15, i32 15, i1 true)
  %v821 = and i32 %v1, %v16
  %v822 = icmp ne i32 %v821, %v6
  %v823 = select i1 %v822, i32 %v820, i32 %v6
  %v824 = add i32 %v819, %v820
  %v825 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v824, i32 78, i32 15, i32 15, i1 true)
  %v826 = and i32 %v1, %v17
  %v827 = icmp ne i32 %v826, %v6
  %v828 = select i1 %v827, i32 %v825, i32 %v6
  %v829 = add i32 %v823, %v828
  %v830 = add i32 %v824, %v825
  %v831 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v830, i32 356, i32 15, i32 15, i1 true)
  %v832 = and i32 %v1, %v8
  %v833 = icmp ne i32 %v832, %v6
  %v834 = select i1 %v833, i32 %v831, i32 %v6
  %v835 = add i32 %v829, %v834
  %v836 = add i32 %v830, %v831
  %v837 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v836, i32 296, i32 15, i32 15, i1 true)
  %v838 = and i32 %v1, %v3
  %v839 = icmp ne i32 %v838, %v6
  %v840 = select i1 %v839, i32 %v837, i32 %v6
  %v841 = add i32 %v835, %v840
  %v842 = add i32 %v836, %v837
  %v843 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v842, i32 16415)
  %v844 = and i32 %v1, %v28
  %v845 = icmp ne i32 %v844, %v6
  %v846 = select i1 %v845, i32 %v843, i32 %v6
  %v847 = add i32 %v841, %v846
  %v848 = add i32 %v842, %v843
  %v849 = urem i32 %v1, %v0
  %v850 = icmp eq i32 %v849, %v6
  br i1 %v850, label %t88.then, label %t88.else
t88.then:
  %v851 = mul i32 %v62, %v8
  %t89.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v851
  %t89.raw = bitcast i32 %v848 to i32
  store i32 %t89.raw, ptr addrspace(3) %t89.at, align 4
  br label %t88.then.end
t88.then.end:
  br label %t88.join
t88.else:
  br label %t88.else.end
t88.else.end:
  br label %t88.join
t88.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v852 = urem i32 %v1, %v3
  %v853 = mul i32 %v852, %v8
  %v854.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v853
  %v854.raw = load i32, ptr addrspace(3) %v854.at, align 4
  %v854 = bitcast i32 %v854.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v855 = icmp slt i32 %v852, %v62
  %v856 = select i1 %v855, i32 %v854, i32 %v6
  %v857 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v856, i32 177, i32 15, i32 15, i1 true)
  %v858 = add i32 %v856, %v857
  %v859 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v854, i32 177, i32 15, i32 15, i1 true)
  %v860 = add i32 %v854, %v859
  %v861 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v858, i32 78, i32 15, i32 15, i1 true)
  %v862 = add i32 %v858, %v861
  %v863 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v860, i32 78, i32 15, i32 15, i1 true)
  %v864 = add i32 %v860, %v863
  %v865 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v862, i32 356, i32 15, i32 15, i1 true)
  %v866 = add i32 %v862, %v865
  %v867 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v864, i32 356, i32 15, i32 15, i1 true)
  %v868 = add i32 %v864, %v867
  %v869 = add i32 %v847, %v866
  %v870 = add i32 %v775, %v869
  %v871 = icmp slt i32 %v870, %v767
  %v872 = add i32 %v870, %v819
  %v873 = icmp sge i32 %v872, %v767
  %v874 = and i1 %v871, %v873
  br i1 %v874, label %t92.then, label %t92.else
t92.then:
  br i1 %v871, label %t93.then, label %t93.else
t93.then:
  %v875 = shl i32 %v799, %v787
  %v876.p0 = insertelement <4 x i32> poison, i32 %v875, i32 0
  %v876.p1 = insertelement <4 x i32> %v876.p0, i32 %v870, i32 1
  %v876.p2 = insertelement <4 x i32> %v876.p1, i32 %v800, i32 2
  %v876 = insertelement <4 x i32> %v876.p2, i32 %v6, i32 3
  %t94.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t94.raw = bitcast <4 x i32> %v876 to <4 x i32>
  store <4 x i32> %t94.raw, ptr addrspace(3) %t94.at, align 16
  br label %t93.then.end
t93.then.end:
  br label %t93.join
t93.else:
  br label %t93.else.end
t93.else.end:
  br label %t93.join
t93.join:
  %v877 = add i32 %v870, %v800
  %v878 = icmp slt i32 %v877, %v767
  br i1 %v878, label %t95.then, label %t95.else
t95.then:
  %v879 = shl i32 %v801, %v787
  %v880.p0 = insertelement <4 x i32> poison, i32 %v879, i32 0
  %v880.p1 = insertelement <4 x i32> %v880.p0, i32 %v877, i32 1
  %v880.p2 = insertelement <4 x i32> %v880.p1, i32 %v802, i32 2
  %v880 = insertelement <4 x i32> %v880.p2, i32 %v6, i32 3
  %t96.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t96.raw = bitcast <4 x i32> %v880 to <4 x i32>
  store <4 x i32> %t96.raw, ptr addrspace(3) %t96.at, align 16
  br label %t95.then.end
t95.then.end:
  br label %t95.join
t95.else:
  br label %t95.else.end
t95.else.end:
  br label %t95.join
t95.join:
  %v881 = add i32 %v877, %v802
  %v882 = icmp slt i32 %v881, %v767
  br i1 %v882, label %t97.then, label %t97.else
t97.then:
  %v883 = shl i32 %v803, %v787
  %v884.p0 = insertelement <4 x i32> poison, i32 %v883, i32 0
  %v884.p1 = insertelement <4 x i32> %v884.p0, i32 %v881, i32 1
  %v884.p2 = insertelement <4 x i32> %v884.p1, i32 %v804, i32 2
  %v884 = insertelement <4 x i32> %v884.p2, i32 %v6, i32 3
  %t98.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t98.raw = bitcast <4 x i32> %v884 to <4 x i32>
  store <4 x i32> %t98.raw, ptr addrspace(3) %t98.at, align 16
  br label %t97.then.end
t97.then.end:
  br label %t97.join
t97.else:
  br label %t97.else.end
t97.else.end:
  br label %t97.join
t97.join:
  %v885 = add i32 %v881, %v804
  %v886 = icmp slt i32 %v885, %v767
  br i1 %v886, label %t99.then, label %t99.else
t99.then:
  %v887 = shl i32 %v72, %v787
  %v888.p0 = insertelement <4 x i32> poison, i32 %v887, i32 0
  %v888.p1 = insertelement <4 x i32> %v888.p0, i32 %v885, i32 1
  %v888.p2 = insertelement <4 x i32> %v888.p1, i32 %v805, i32 2
  %v888 = insertelement <4 x i32> %v888.p2, i32 %v6, i32 3
  %t100.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t100.raw = bitcast <4 x i32> %v888 to <4 x i32>
  store <4 x i32> %t100.raw, ptr addrspace(3) %t100.at, align 16
  br label %t99.then.end
t99.then.end:
  br label %t99.join
t99.else:
  br label %t99.else.end
t99.else.end:
  br label %t99.join
t99.join:
  %v889 = add i32 %v885, %v805
  %v890 = icmp slt i32 %v889, %v767
  br i1 %v890, label %t101.then, label %t101.else
t101.then:
  %v891 = shl i32 %v806, %v787
  %v892.p0 = insertelement <4 x i32> poison, i32 %v891, i32 0
  %v892.p1 = insertelement <4 x i32> %v892.p0, i32 %v889, i32 1
  %v892.p2 = insertelement <4 x i32> %v892.p1, i32 %v807, i32 2
  %v892 = insertelement <4 x i32> %v892.p2, i32 %v6, i32 3
  %t102.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t102.raw = bitcast <4 x i32> %v892 to <4 x i32>
  store <4 x i32> %t102.raw, ptr addrspace(3) %t102.at, align 16
  br label %t101.then.end
t101.then.end:
  br label %t101.join
t101.else:
  br label %t101.else.end
t101.else.end:
  br label %t101.join
t101.join:
  %v893 = add i32 %v889, %v807
  %v894 = icmp slt i32 %v893, %v767
  br i1 %v894, label %t103.then, label %t103.else
t103.then:
  %v895 = shl i32 %v808, %v787
  %v896.p0 = insertelement <4 x i32> poison, i32 %v895, i32 0
  %v896.p1 = insertelement <4 x i32> %v896.p0, i32 %v893, i32 1
  %v896.p2 = insertelement <4 x i32> %v896.p1, i32 %v809, i32 2
  %v896 = insertelement <4 x i32> %v896.p2, i32 %v6, i32 3
  %t104.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t104.raw = bitcast <4 x i32> %v896 to <4 x i32>
  store <4 x i32> %t104.raw, ptr addrspace(3) %t104.at, align 16
  br label %t103.then.end
t103.then.end:
  br label %t103.join
t103.else:
  br label %t103.else.end
t103.else.end:
  br label %t103.join
t103.join:
  %v897 = add i32 %v893, %v809
  %v898 = icmp slt i32 %v897, %v767
  br i1 %v898, label %t105.then, label %t105.else
t105.then:
  %v899 = shl i32 %v810, %v787
  %v900.p0 = insertelement <4 x i32> poison, i32 %v899, i32 0
  %v900.p1 = insertelement <4 x i32> %v900.p0, i32 %v897, i32 1
  %v900.p2 = insertelement <4 x i32> %v900.p1, i32 %v811, i32 2
  %v900 = insertelement <4 x i32> %v900.p2, i32 %v6, i32 3
  %t106.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t106.raw = bitcast <4 x i32> %v900 to <4 x i32>
  store <4 x i32> %t106.raw, ptr addrspace(3) %t106.at, align 16
  br label %t105.then.end
t105.then.end:
  br label %t105.join
t105.else:
  br label %t105.else.end
t105.else.end:
  br label %t105.join
t105.join:
  %v901 = add i32 %v897, %v811
  %v902 = icmp slt i32 %v901, %v767
  br i1 %v902, label %t107.then, label %t107.else
t107.then:
  %v903 = shl i32 %v64, %v787
  %v904.p0 = insertelement <4 x i32> poison, i32 %v903, i32 0
  %v904.p1 = insertelement <4 x i32> %v904.p0, i32 %v901, i32 1
  %v904.p2 = insertelement <4 x i32> %v904.p1, i32 %v812, i32 2
  %v904 = insertelement <4 x i32> %v904.p2, i32 %v6, i32 3
  %t108.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t108.raw = bitcast <4 x i32> %v904 to <4 x i32>
  store <4 x i32> %t108.raw, ptr addrspace(3) %t108.at, align 16
  br label %t107.then.end
t107.then.end:
  br label %t107.join
t107.else:
  br label %t107.else.end
t107.else.end:
  br label %t107.join
t107.join:
  br label %t92.then.end
t92.then.end:
  br label %t92.join
t92.else:
  br label %t92.else.end
t92.else.end:
  br label %t92.join
t92.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v905 = add i32 %v775, %v868
  %v906 = icmp sge i32 %v905, %v767
  br i1 %v906, label %t110.then, label %t110.else
t110.then:
  %v911.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v911.raw = load <4 x i32>, ptr addrspace(3) %v911.at, align 16
  %v911 = bitcast <4 x i32> %v911.raw to <4 x i32>
  %v912 = extractelement <4 x i32> %v911, i32 0
  %v913 = add i32 %v773, %v912
  %v914 = sub i32 %v774, %v912
  %v915 = shl i32 %v16, %v787
  %v916 = sub i32 %v915, %v16
  %v917 = call i32 @llvm.umin(i32 %v914, i32 %v916)
  %v918 = extractelement <4 x i32> %v911, i32 1
  %v919 = extractelement <4 x i32> %v911, i32 2
  br label %t110.then.end
t110.then.end:
  br label %t110.join
t110.else:
  br label %t110.else.end
t110.else.end:
  br label %t110.join
t110.join:
  %v907 = phi i32 [%v913, %t110.then.end], [%v773, %t110.else.end]
  %v908 = phi i32 [%v917, %t110.then.end], [%v774, %t110.else.end]
  %v909 = phi i32 [%v918, %t110.then.end], [%v775, %t110.else.end]
  %v910 = phi i32 [%v919, %t110.then.end], [%v868, %t110.else.end]
  br label %t84.then.end
t84.then.end:
  br label %t84.join
t84.else:
  br label %t84.else.end
t84.else.end:
  br label %t84.join
t84.join:
  %v781 = phi i32 [%v907, %t84.then.end], [%v773, %t84.else.end]
  %v782 = phi i32 [%v908, %t84.then.end], [%v774, %t84.else.end]
  %v783 = phi i32 [%v909, %t84.then.end], [%v775, %t84.else.end]
  %v784 = phi i32 [%v910, %t84.then.end], [%v776, %t84.else.end]
  br label %t83.latch
t83.latch:
  %t83.next = add nsw i32 %v772, %v16
  br label %t83.head, !llvm.loop !17
t83.exit:
  %v768 = phi i32 [%v773, %t83.head]
  %v769 = phi i32 [%v774, %t83.head]
  %v770 = phi i32 [%v775, %t83.head]
  %v771 = phi i32 [%v776, %t83.head]
  %v920 = sub i32 %v6, %v590
  %v921 = icmp sgt i32 %v768, %v920
  %v922 = zext i1 %v921 to i32
  %v923 = add i32 %v611, %v922
  %v924 = icmp sge i32 %v606, %v923
  %v925 = select i1 %v924, i32 %v590, i32 %v30
  %v926 = mul i32 %v8, %v1
  br label %t111.entry
t111.entry:
  br label %t111.head
t111.head:
  %v928 = phi i32 [%v6, %t111.entry], [%t111.next, %t111.latch]
  %v929 = phi i32 [%v6, %t111.entry], [%v1002, %t111.latch]
  %t111.more = icmp slt i32 %v928, %arg.n
  br i1 %t111.more, label %t111.body, label %t111.exit
t111.body:
  %v930 = mul i32 %v926, %v8
  %t112.at = getelementptr inbounds i8, ptr addrspace(3) %v55, i32 %v930
  %t112.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t112.raw, ptr addrspace(3) %t112.at, align 16
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v931 = sub i32 %v925, %v928
  %v932 = icmp ult i32 %v931, %v34
  br i1 %v932, label %t114.then, label %t114.else
t114.then:
  %v933 = ashr i32 %v931, %v27
  %v934 = and i32 %v925, %v35
  %v935 = shl i32 %v16, %v934
  %v936 = mul i32 %v933, %v8
  %v937.at = getelementptr inbounds i8, ptr addrspace(3) %v55, i32 %v936
  %v937 = atomicrmw or ptr addrspace(3) %v937.at, i32 %v935 syncscope("workgroup") monotonic
  br label %t114.then.end
t114.then.end:
  br label %t114.join
t114.else:
  br label %t114.else.end
t114.else.end:
  br label %t114.join
t114.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v938.at = getelementptr inbounds i8, ptr addrspace(3) %v55, i32 %v930
  %v938.raw = load <4 x i32>, ptr addrspace(3) %v938.at, align 16
  %v938 = bitcast <4 x i32> %v938.raw to <4 x i32>
  %v939 = call <4 x i32> @llvm.ctpop(<4 x i32> %v938)
  %v940 = extractelement <4 x i32> %v939, i32 0
  %v941 = extractelement <4 x i32> %v939, i32 1
  %v942 = extractelement <4 x i32> %v939, i32 2
  %v943 = extractelement <4 x i32> %v939, i32 3
  %v944 = add i32 %v940, %v941
  %v945 = add i32 %v944, %v942
  %v946 = add i32 %v945, %v943
  %v947 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v946, i32 177, i32 15, i32 15, i1 true)
  %v948 = and i32 %v1, %v16
  %v949 = icmp ne i32 %v948, %v6
  %v950 = select i1 %v949, i32 %v947, i32 %v6
  %v951 = add i32 %v946, %v947
  %v952 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v951, i32 78, i32 15, i32 15, i1 true)
  %v953 = and i32 %v1, %v17
  %v954 = icmp ne i32 %v953, %v6
  %v955 = select i1 %v954, i32 %v952, i32 %v6
  %v956 = add i32 %v950, %v955
  %v957 = add i32 %v951, %v952
  %v958 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v957, i32 356, i32 15, i32 15, i1 true)
  %v959 = and i32 %v1, %v8
  %v960 = icmp ne i32 %v959, %v6
  %v961 = select i1 %v960, i32 %v958, i32 %v6
  %v962 = add i32 %v956, %v961
  %v963 = add i32 %v957, %v958
  %v964 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v963, i32 296, i32 15, i32 15, i1 true)
  %v965 = and i32 %v1, %v3
  %v966 = icmp ne i32 %v965, %v6
  %v967 = select i1 %v966, i32 %v964, i32 %v6
  %v968 = add i32 %v962, %v967
  %v969 = add i32 %v963, %v964
  %v970 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v969, i32 16415)
  %v971 = and i32 %v1, %v28
  %v972 = icmp ne i32 %v971, %v6
  %v973 = select i1 %v972, i32 %v970, i32 %v6
  %v974 = add i32 %v968, %v973
  %v975 = add i32 %v969, %v970
  %v976 = urem i32 %v1, %v0
  %v977 = icmp eq i32 %v976, %v6
  br i1 %v977, label %t116.then, label %t116.else
t116.then:
  %v978 = mul i32 %v62, %v8
  %t117.at = getelementptr inbounds i8, ptr addrspace(3) %v58, i32 %v978
  %t117.raw = bitcast i32 %v975 to i32
  store i32 %t117.raw, ptr addrspace(3) %t117.at, align 4
  br label %t116.then.end
t116.then.end:
  br label %t116.join
t116.else:
  br label %t116.else.end
t116.else.end:
  br label %t116.join
t116.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v979 = urem i32 %v1, %v3
  %v980 = mul i32 %v979, %v8
  %v981.at = getelementptr inbounds i8, ptr addrspace(3) %v58, i32 %v980
  %v981.raw = load i32, ptr addrspace(3) %v981.at, align 4
  %v981 = bitcast i32 %v981.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v982 = icmp slt i32 %v979, %v62
  %v983 = select i1 %v982, i32 %v981, i32 %v6
  %v984 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v983, i32 177, i32 15, i32 15, i1 true)
  %v985 = add i32 %v983, %v984
  %v986 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v981, i32 177, i32 15, i32 15, i1 true)
  %v987 = add i32 %v981, %v986
  %v988 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v985, i32 78, i32 15, i32 15, i1 true)
  %v989 = add i32 %v985, %v988
  %v990 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v987, i32 78, i32 15, i32 15, i1 true)
  %v991 = add i32 %v987, %v990
  %v992 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v989, i32 356, i32 15, i32 15, i1 true)
  %v993 = add i32 %v989, %v992
  %v994 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v991, i32 356, i32 15, i32 15, i1 true)
  %v995 = add i32 %v991, %v994
  %v996 = add i32 %v974, %v993
  %v997 = add i32 %v929, %v996
  %v998 = add i32 %v997, %v940
  %v999 = add i32 %v998, %v941
  %v1000 = add i32 %v999, %v942
  %v1001.p0 = insertelement <4 x i32> poison, i32 %v997, i32 0
  %v1001.p1 = insertelement <4 x i32> %v1001.p0, i32 %v998, i32 1
  %v1001.p2 = insertelement <4 x i32> %v1001.p1, i32 %v999, i32 2
  %v1001 = insertelement <4 x i32> %v1001.p2, i32 %v1000, i32 3
  %t120.at = getelementptr inbounds i8, ptr addrspace(3) %v56, i32 %v930
  %t120.raw = bitcast <4 x i32> %v1001 to <4 x i32>
  store <4 x i32> %t120.raw, ptr addrspace(3) %t120.at, align 16
  %v1002 = add i32 %v929, %v995
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br i1 %v932, label %t122.then, label %t122.else
t122.then:
  %v1003 = ashr i32 %v931, %v27
  %v1004 = mul i32 %v1003, %v8
  %v1005.at = getelementptr inbounds i8, ptr addrspace(3) %v56, i32 %v1004
  %v1005.raw = load i32, ptr addrspace(3) %v1005.at, align 4
  %v1005 = bitcast i32 %v1005.raw to i32
  %v1006.at = getelementptr inbounds i8, ptr addrspace(3) %v55, i32 %v1004
  %v1006.raw = load i32, ptr addrspace(3) %v1006.at, align 4
  %v1006 = bitcast i32 %v1006.raw to i32
  %v1007 = and i32 %v925, %v35
  %v1008 = shl i32 %v16, %v1007
  %v1009 = sub i32 %v1008, %v16
  %v1010 = and i32 %v1006, %v1009
  %v1011 = call i32 @llvm.ctpop(i32 %v1010)
  %v1012 = add i32 %v1005, %v1011
  %v1013 = mul i32 %v1012, %v8
  %t123.at = getelementptr inbounds i8, ptr addrspace(3) %v57, i32 %v1013
  %t123.raw = bitcast i32 %v925 to i32
  store i32 %t123.raw, ptr addrspace(3) %t123.at, align 4
  br label %t122.then.end
t122.then.end:
  br label %t122.join
t122.else:
  br label %t122.else.end
t122.else.end:
  br label %t122.join
t122.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br label %t111.latch
t111.latch:
  %t111.next = add nsw i32 %v928, %v34
  br label %t111.head, !llvm.loop !18
t111.exit:
  %v927 = phi i32 [%v929, %t111.head]
  %v1014 = icmp sgt i32 %v927, %v1
  br i1 %v1014, label %t125.then, label %t125.else
t125.then:
  %v1015 = mul i32 %v1, %v8
  %v1016.at = getelementptr inbounds i8, ptr addrspace(3) %v57, i32 %v1015
  %v1016.raw = load i32, ptr addrspace(3) %v1016.at, align 4
  %v1016 = bitcast i32 %v1016.raw to i32
  %v1017 = sext i32 %v9 to i64
  %v1018 = mul i64 %arg.indices.stride0, %v12
  %v1019 = mul i64 %v1017, %v1018
  %v1020 = sext i32 %v1 to i64
  %v1021 = mul i64 %v1020, %v12
  %v1022 = add i64 %v1019, %v1021
  %v1023 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v1022
  %t126.raw = bitcast i32 %v1016 to i32
  store i32 %t126.raw, ptr addrspace(1) %v1023, align 4
  br label %t125.then.end
t125.then.end:
  br label %t125.join
t125.else:
  br label %t125.else.end
t125.else.end:
  br label %t125.join
t125.join:
  br label %t82.then.end
t82.then.end:
  br label %t82.join
t82.else:
  br label %t127.entry
t127.entry:
  br label %t127.head
t127.head:
  %v1028 = phi i32 [%v6, %t127.entry], [%t127.next, %t127.latch]
  %v1029 = phi i32 [%v7, %t127.entry], [%v1037, %t127.latch]
  %v1030 = phi i32 [%v36, %t127.entry], [%v1038, %t127.latch]
  %v1031 = phi i32 [%v6, %t127.entry], [%v1039, %t127.latch]
  %v1032 = phi i32 [%arg.n, %t127.entry], [%v1040, %t127.latch]
  %t127.more = icmp slt i32 %v1028, %v18
  br i1 %t127.more, label %t127.body, label %t127.exit
t127.body:
  %v1033 = add i32 %v1031, %v1032
  %v1034 = icmp sgt i32 %v1033, %v4
  %v1035 = icmp ne i32 %v1030, %v6
  %v1036 = and i1 %v1034, %v1035
  br i1 %v1036, label %t128.then, label %t128.else
t128.then:
  %v1041 = call i32 @llvm.ctlz(i32 %v1030, i1 false)
  %v1042 = sub i32 %v24, %v1041
  %v1043 = call i32 @llvm.smax(i32 %v1042, i32 %v6)
  br label %t129.entry
t129.entry:
  br label %t129.head
t129.head:
  %v1044 = phi i32 [%v6, %t129.entry], [%t129.next, %t129.latch]
  %t129.more = icmp slt i32 %v1044, %arg.n
  br i1 %t129.more, label %t129.body, label %t129.exit
t129.body:
  %v1045 = and i32 %v1, %v35
  %v1046 = and i32 %v1, %v37
  %v1047 = shl i32 %v1046, %v18
  %v1048 = xor i32 %v1045, %v1047
  %v1049 = icmp slt i32 %v9, %arg.rows
  %v1050 = mul i32 %v1048, %v8
  %v1051 = sub i32 %arg.n, %v1044
  %v1052 = icmp slt i32 %v1048, %v1051
  %v1053 = sext i32 %v9 to i64
  %v1054 = mul i64 %arg.scores.stride0, %v12
  %v1055 = mul i64 %v1053, %v1054
  %v1056 = sext i32 %v1044 to i64
  %v1057 = mul i64 %v1056, %v12
  %v1058 = add i64 %v1055, %v1057
  %v1059 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v1058
  %v1060 = sub i32 %v1051, %v0
  %v1061 = icmp slt i32 %v1048, %v1060
  %v1062 = add i32 %v1050, %v38
  %v1063 = sub i32 %v1051, %v4
  %v1064 = icmp slt i32 %v1048, %v1063
  %v1065 = add i32 %v1050, %v23
  %v1066 = sub i32 %v1051, %v39
  %v1067 = icmp slt i32 %v1048, %v1066
  %v1068 = add i32 %v1050, %v40
  %v1069 = sub i32 %v1051, %v38
  %v1070 = icmp slt i32 %v1048, %v1069
  %v1071 = add i32 %v1050, %v41
  %v1072 = sub i32 %v1051, %v42
  %v1073 = icmp slt i32 %v1048, %v1072
  %v1074 = add i32 %v1050, %v43
  %v1075 = sub i32 %v1051, %v44
  %v1076 = icmp slt i32 %v1048, %v1075
  %v1077 = add i32 %v1050, %v45
  %v1078 = sub i32 %v1051, %v37
  %v1079 = icmp slt i32 %v1048, %v1078
  %v1080 = add i32 %v1050, %v46
  %v1081 = select i1 %v1049, i32 %v47, i32 %v6
  %v1082.wide = zext i32 %v1081 to i128
  %v1082.size = trunc i128 %v1082.wide to i32
  %v1082 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1059, i16 0, i32 %v1082.size, i32 822243328)
  %v1083 = select i1 %v1052, i32 %v1050, i32 %v19
  %v1084.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1082, i32 %v1083, i32 0, i32 0)
  %v1084 = bitcast i32 %v1084.raw to float
  %v1085 = and i1 %v1049, %v1052
  %v1086 = select i1 %v1085, float %v1084, float %v10
  %v1087 = select i1 %v1061, i32 %v1062, i32 %v19
  %v1088.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1082, i32 %v1087, i32 0, i32 0)
  %v1088 = bitcast i32 %v1088.raw to float
  %v1089 = and i1 %v1049, %v1061
  %v1090 = select i1 %v1089, float %v1088, float %v10
  %v1091 = select i1 %v1064, i32 %v1065, i32 %v19
  %v1092.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1082, i32 %v1091, i32 0, i32 0)
  %v1092 = bitcast i32 %v1092.raw to float
  %v1093 = and i1 %v1049, %v1064
  %v1094 = select i1 %v1093, float %v1092, float %v10
  %v1095 = select i1 %v1067, i32 %v1068, i32 %v19
  %v1096.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1082, i32 %v1095, i32 0, i32 0)
  %v1096 = bitcast i32 %v1096.raw to float
  %v1097 = and i1 %v1049, %v1067
  %v1098 = select i1 %v1097, float %v1096, float %v10
  %v1099 = select i1 %v1070, i32 %v1071, i32 %v19
  %v1100.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1082, i32 %v1099, i32 0, i32 0)
  %v1100 = bitcast i32 %v1100.raw to float
  %v1101 = and i1 %v1049, %v1070
  %v1102 = select i1 %v1101, float %v1100, float %v10
  %v1103 = select i1 %v1073, i32 %v1074, i32 %v19
  %v1104.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1082, i32 %v1103, i32 0, i32 0)
  %v1104 = bitcast i32 %v1104.raw to float
  %v1105 = and i1 %v1049, %v1073
  %v1106 = select i1 %v1105, float %v1104, float %v10
  %v1107 = select i1 %v1076, i32 %v1077, i32 %v19
  %v1108.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1082, i32 %v1107, i32 0, i32 0)
  %v1108 = bitcast i32 %v1108.raw to float
  %v1109 = and i1 %v1049, %v1076
  %v1110 = select i1 %v1109, float %v1108, float %v10
  %v1111 = select i1 %v1079, i32 %v1080, i32 %v19
  %v1112.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1082, i32 %v1111, i32 0, i32 0)
  %v1112 = bitcast i32 %v1112.raw to float
  %v1113 = and i1 %v1049, %v1079
  %v1114 = select i1 %v1113, float %v1112, float %v10
  %v1115 = bitcast float %v1086 to i32
  %v1116 = icmp slt i32 %v1115, %v6
  %v1117 = sub i32 %v19, %v1115
  %v1118 = select i1 %v1116, i32 %v1117, i32 %v1115
  %v1119 = sub i32 %v1118, %v1029
  %v1120 = icmp ule i32 %v1119, %v1030
  %v1121 = lshr i32 %v1119, %v1043
  %v1122 = select i1 %v1120, i32 %v1121, i32 %v66
  %v1123 = mul i32 %v1122, %v8
  %v1124.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1123
  %v1124 = atomicrmw add ptr addrspace(3) %v1124.at, i32 %v16 syncscope("workgroup") monotonic
  %v1125 = bitcast float %v1090 to i32
  %v1126 = icmp slt i32 %v1125, %v6
  %v1127 = sub i32 %v19, %v1125
  %v1128 = select i1 %v1126, i32 %v1127, i32 %v1125
  %v1129 = sub i32 %v1128, %v1029
  %v1130 = icmp ule i32 %v1129, %v1030
  %v1131 = lshr i32 %v1129, %v1043
  %v1132 = select i1 %v1130, i32 %v1131, i32 %v66
  %v1133 = mul i32 %v1132, %v8
  %v1134.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1133
  %v1134 = atomicrmw add ptr addrspace(3) %v1134.at, i32 %v16 syncscope("workgroup") monotonic
  %v1135 = bitcast float %v1094 to i32
  %v1136 = icmp slt i32 %v1135, %v6
  %v1137 = sub i32 %v19, %v1135
  %v1138 = select i1 %v1136, i32 %v1137, i32 %v1135
  %v1139 = sub i32 %v1138, %v1029
  %v1140 = icmp ule i32 %v1139, %v1030
  %v1141 = lshr i32 %v1139, %v1043
  %v1142 = select i1 %v1140, i32 %v1141, i32 %v66
  %v1143 = mul i32 %v1142, %v8
  %v1144.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1143
  %v1144 = atomicrmw add ptr addrspace(3) %v1144.at, i32 %v16 syncscope("workgroup") monotonic
  %v1145 = bitcast float %v1098 to i32
  %v1146 = icmp slt i32 %v1145, %v6
  %v1147 = sub i32 %v19, %v1145
  %v1148 = select i1 %v1146, i32 %v1147, i32 %v1145
  %v1149 = sub i32 %v1148, %v1029
  %v1150 = icmp ule i32 %v1149, %v1030
  %v1151 = lshr i32 %v1149, %v1043
  %v1152 = select i1 %v1150, i32 %v1151, i32 %v66
  %v1153 = mul i32 %v1152, %v8
  %v1154.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1153
  %v1154 = atomicrmw add ptr addrspace(3) %v1154.at, i32 %v16 syncscope("workgroup") monotonic
  %v1155 = bitcast float %v1102 to i32
  %v1156 = icmp slt i32 %v1155, %v6
  %v1157 = sub i32 %v19, %v1155
  %v1158 = select i1 %v1156, i32 %v1157, i32 %v1155
  %v1159 = sub i32 %v1158, %v1029
  %v1160 = icmp ule i32 %v1159, %v1030
  %v1161 = lshr i32 %v1159, %v1043
  %v1162 = select i1 %v1160, i32 %v1161, i32 %v66
  %v1163 = mul i32 %v1162, %v8
  %v1164.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1163
  %v1164 = atomicrmw add ptr addrspace(3) %v1164.at, i32 %v16 syncscope("workgroup") monotonic
  %v1165 = bitcast float %v1106 to i32
  %v1166 = icmp slt i32 %v1165, %v6
  %v1167 = sub i32 %v19, %v1165
  %v1168 = select i1 %v1166, i32 %v1167, i32 %v1165
  %v1169 = sub i32 %v1168, %v1029
  %v1170 = icmp ule i32 %v1169, %v1030
  %v1171 = lshr i32 %v1169, %v1043
  %v1172 = select i1 %v1170, i32 %v1171, i32 %v66
  %v1173 = mul i32 %v1172, %v8
  %v1174.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1173
  %v1174 = atomicrmw add ptr addrspace(3) %v1174.at, i32 %v16 syncscope("workgroup") monotonic
  %v1175 = bitcast float %v1110 to i32
  %v1176 = icmp slt i32 %v1175, %v6
  %v1177 = sub i32 %v19, %v1175
  %v1178 = select i1 %v1176, i32 %v1177, i32 %v1175
  %v1179 = sub i32 %v1178, %v1029
  %v1180 = icmp ule i32 %v1179, %v1030
  %v1181 = lshr i32 %v1179, %v1043
  %v1182 = select i1 %v1180, i32 %v1181, i32 %v66
  %v1183 = mul i32 %v1182, %v8
  %v1184.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1183
  %v1184 = atomicrmw add ptr addrspace(3) %v1184.at, i32 %v16 syncscope("workgroup") monotonic
  %v1185 = bitcast float %v1114 to i32
  %v1186 = icmp slt i32 %v1185, %v6
  %v1187 = sub i32 %v19, %v1185
  %v1188 = select i1 %v1186, i32 %v1187, i32 %v1185
  %v1189 = sub i32 %v1188, %v1029
  %v1190 = icmp ule i32 %v1189, %v1030
  %v1191 = lshr i32 %v1189, %v1043
  %v1192 = select i1 %v1190, i32 %v1191, i32 %v66
  %v1193 = mul i32 %v1192, %v8
  %v1194.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1193
  %v1194 = atomicrmw add ptr addrspace(3) %v1194.at, i32 %v16 syncscope("workgroup") monotonic
  br label %t129.latch
t129.latch:
  %t129.next = add nsw i32 %v1044, %v5
  br label %t129.head, !llvm.loop !19
t129.exit:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1195.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v71
  %v1195.raw = load <4 x i32>, ptr addrspace(3) %v1195.at, align 16
  %v1195 = bitcast <4 x i32> %v1195.raw to <4 x i32>
  %v1196.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v73
  %v1196.raw = load <4 x i32>, ptr addrspace(3) %v1196.at, align 16
  %v1196 = bitcast <4 x i32> %v1196.raw to <4 x i32>
  %t131.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v71
  %t131.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t131.raw, ptr addrspace(3) %t131.at, align 16
  %t132.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v73
  %t132.raw = bitcast <4 x i32> %v70 to <4 x i32>
  store <4 x i32> %t132.raw, ptr addrspace(3) %t132.at, align 16
  %v1197 = add i32 %v64, %v25
  %v1198 = extractelement <4 x i32> %v1196, i32 3
  %v1199 = add i32 %v64, %v26
  %v1200 = extractelement <4 x i32> %v1196, i32 2
  %v1201 = add i32 %v64, %v27
  %v1202 = extractelement <4 x i32> %v1196, i32 1
  %v1203 = extractelement <4 x i32> %v1196, i32 0
  %v1204 = add i32 %v64, %v18
  %v1205 = extractelement <4 x i32> %v1195, i32 3
  %v1206 = add i32 %v64, %v17
  %v1207 = extractelement <4 x i32> %v1195, i32 2
  %v1208 = add i32 %v64, %v16
  %v1209 = extractelement <4 x i32> %v1195, i32 1
  %v1210 = extractelement <4 x i32> %v1195, i32 0
  %v1211 = add i32 %v1198, %v1200
  %v1212 = add i32 %v1211, %v1202
  %v1213 = add i32 %v1212, %v1203
  %v1214 = add i32 %v1213, %v1205
  %v1215 = add i32 %v1214, %v1207
  %v1216 = add i32 %v1215, %v1209
  %v1217 = add i32 %v1216, %v1210
  %v1218 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1217, i32 177, i32 15, i32 15, i1 true)
  %v1219 = and i32 %v1, %v16
  %v1220 = icmp ne i32 %v1219, %v6
  %v1221 = select i1 %v1220, i32 %v1218, i32 %v6
  %v1222 = add i32 %v1217, %v1218
  %v1223 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1222, i32 78, i32 15, i32 15, i1 true)
  %v1224 = and i32 %v1, %v17
  %v1225 = icmp ne i32 %v1224, %v6
  %v1226 = select i1 %v1225, i32 %v1223, i32 %v6
  %v1227 = add i32 %v1221, %v1226
  %v1228 = add i32 %v1222, %v1223
  %v1229 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1228, i32 356, i32 15, i32 15, i1 true)
  %v1230 = and i32 %v1, %v8
  %v1231 = icmp ne i32 %v1230, %v6
  %v1232 = select i1 %v1231, i32 %v1229, i32 %v6
  %v1233 = add i32 %v1227, %v1232
  %v1234 = add i32 %v1228, %v1229
  %v1235 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1234, i32 296, i32 15, i32 15, i1 true)
  %v1236 = and i32 %v1, %v3
  %v1237 = icmp ne i32 %v1236, %v6
  %v1238 = select i1 %v1237, i32 %v1235, i32 %v6
  %v1239 = add i32 %v1233, %v1238
  %v1240 = add i32 %v1234, %v1235
  %v1241 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1240, i32 16415)
  %v1242 = and i32 %v1, %v28
  %v1243 = icmp ne i32 %v1242, %v6
  %v1244 = select i1 %v1243, i32 %v1241, i32 %v6
  %v1245 = add i32 %v1239, %v1244
  %v1246 = add i32 %v1240, %v1241
  %v1247 = urem i32 %v1, %v0
  %v1248 = icmp eq i32 %v1247, %v6
  br i1 %v1248, label %t133.then, label %t133.else
t133.then:
  %v1249 = mul i32 %v62, %v8
  %t134.at = getelementptr inbounds i8, ptr addrspace(3) %v59, i32 %v1249
  %t134.raw = bitcast i32 %v1246 to i32
  store i32 %t134.raw, ptr addrspace(3) %t134.at, align 4
  br label %t133.then.end
t133.then.end:
  br label %t133.join
t133.else:
  br label %t133.else.end
t133.else.end:
  br label %t133.join
t133.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1250 = urem i32 %v1, %v3
  %v1251 = mul i32 %v1250, %v8
  %v1252.at = getelementptr inbounds i8, ptr addrspace(3) %v59, i32 %v1251
  %v1252.raw = load i32, ptr addrspace(3) %v1252.at, align 4
  %v1252 = bitcast i32 %v1252.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1253 = icmp slt i32 %v1250, %v62
  %v1254 = select i1 %v1253, i32 %v1252, i32 %v6
  %v1255 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1254, i32 177, i32 15, i32 15, i1 true)
  %v1256 = add i32 %v1254, %v1255
  %v1257 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1252, i32 177, i32 15, i32 15, i1 true)
  %v1258 = add i32 %v1252, %v1257
  %v1259 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1256, i32 78, i32 15, i32 15, i1 true)
  %v1260 = add i32 %v1256, %v1259
  %v1261 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1258, i32 78, i32 15, i32 15, i1 true)
  %v1262 = add i32 %v1258, %v1261
  %v1263 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1260, i32 356, i32 15, i32 15, i1 true)
  %v1264 = add i32 %v1260, %v1263
  %v1265 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1262, i32 356, i32 15, i32 15, i1 true)
  %v1266 = add i32 %v1262, %v1265
  %v1267 = add i32 %v1245, %v1264
  %v1268 = add i32 %v1031, %v1267
  %v1269 = icmp slt i32 %v1268, %v4
  %v1270 = add i32 %v1268, %v1217
  %v1271 = icmp sge i32 %v1270, %v4
  %v1272 = and i1 %v1269, %v1271
  br i1 %v1272, label %t137.then, label %t137.else
t137.then:
  br i1 %v1269, label %t138.then, label %t138.else
t138.then:
  %v1273 = shl i32 %v1197, %v1043
  %v1274.p0 = insertelement <4 x i32> poison, i32 %v1273, i32 0
  %v1274.p1 = insertelement <4 x i32> %v1274.p0, i32 %v1268, i32 1
  %v1274.p2 = insertelement <4 x i32> %v1274.p1, i32 %v1198, i32 2
  %v1274 = insertelement <4 x i32> %v1274.p2, i32 %v6, i32 3
  %t139.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t139.raw = bitcast <4 x i32> %v1274 to <4 x i32>
  store <4 x i32> %t139.raw, ptr addrspace(3) %t139.at, align 16
  br label %t138.then.end
t138.then.end:
  br label %t138.join
t138.else:
  br label %t138.else.end
t138.else.end:
  br label %t138.join
t138.join:
  %v1275 = add i32 %v1268, %v1198
  %v1276 = icmp slt i32 %v1275, %v4
  br i1 %v1276, label %t140.then, label %t140.else
t140.then:
  %v1277 = shl i32 %v1199, %v1043
  %v1278.p0 = insertelement <4 x i32> poison, i32 %v1277, i32 0
  %v1278.p1 = insertelement <4 x i32> %v1278.p0, i32 %v1275, i32 1
  %v1278.p2 = insertelement <4 x i32> %v1278.p1, i32 %v1200, i32 2
  %v1278 = insertelement <4 x i32> %v1278.p2, i32 %v6, i32 3
  %t141.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t141.raw = bitcast <4 x i32> %v1278 to <4 x i32>
  store <4 x i32> %t141.raw, ptr addrspace(3) %t141.at, align 16
  br label %t140.then.end
t140.then.end:
  br label %t140.join
t140.else:
  br label %t140.else.end
t140.else.end:
  br label %t140.join
t140.join:
  %v1279 = add i32 %v1275, %v1200
  %v1280 = icmp slt i32 %v1279, %v4
  br i1 %v1280, label %t142.then, label %t142.else
t142.then:
  %v1281 = shl i32 %v1201, %v1043
  %v1282.p0 = insertelement <4 x i32> poison, i32 %v1281, i32 0
  %v1282.p1 = insertelement <4 x i32> %v1282.p0, i32 %v1279, i32 1
  %v1282.p2 = insertelement <4 x i32> %v1282.p1, i32 %v1202, i32 2
  %v1282 = insertelement <4 x i32> %v1282.p2, i32 %v6, i32 3
  %t143.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t143.raw = bitcast <4 x i32> %v1282 to <4 x i32>
  store <4 x i32> %t143.raw, ptr addrspace(3) %t143.at, align 16
  br label %t142.then.end
t142.then.end:
  br label %t142.join
t142.else:
  br label %t142.else.end
t142.else.end:
  br label %t142.join
t142.join:
  %v1283 = add i32 %v1279, %v1202
  %v1284 = icmp slt i32 %v1283, %v4
  br i1 %v1284, label %t144.then, label %t144.else
t144.then:
  %v1285 = shl i32 %v72, %v1043
  %v1286.p0 = insertelement <4 x i32> poison, i32 %v1285, i32 0
  %v1286.p1 = insertelement <4 x i32> %v1286.p0, i32 %v1283, i32 1
  %v1286.p2 = insertelement <4 x i32> %v1286.p1, i32 %v1203, i32 2
  %v1286 = insertelement <4 x i32> %v1286.p2, i32 %v6, i32 3
  %t145.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t145.raw = bitcast <4 x i32> %v1286 to <4 x i32>
  store <4 x i32> %t145.raw, ptr addrspace(3) %t145.at, align 16
  br label %t144.then.end
t144.then.end:
  br label %t144.join
t144.else:
  br label %t144.else.end
t144.else.end:
  br label %t144.join
t144.join:
  %v1287 = add i32 %v1283, %v1203
  %v1288 = icmp slt i32 %v1287, %v4
  br i1 %v1288, label %t146.then, label %t146.else
t146.then:
  %v1289 = shl i32 %v1204, %v1043
  %v1290.p0 = insertelement <4 x i32> poison, i32 %v1289, i32 0
  %v1290.p1 = insertelement <4 x i32> %v1290.p0, i32 %v1287, i32 1
  %v1290.p2 = insertelement <4 x i32> %v1290.p1, i32 %v1205, i32 2
  %v1290 = insertelement <4 x i32> %v1290.p2, i32 %v6, i32 3
  %t147.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t147.raw = bitcast <4 x i32> %v1290 to <4 x i32>
  store <4 x i32> %t147.raw, ptr addrspace(3) %t147.at, align 16
  br label %t146.then.end
t146.then.end:
  br label %t146.join
t146.else:
  br label %t146.else.end
t146.else.end:
  br label %t146.join
t146.join:
  %v1291 = add i32 %v1287, %v1205
  %v1292 = icmp slt i32 %v1291, %v4
  br i1 %v1292, label %t148.then, label %t148.else
t148.then:
  %v1293 = shl i32 %v1206, %v1043
  %v1294.p0 = insertelement <4 x i32> poison, i32 %v1293, i32 0
  %v1294.p1 = insertelement <4 x i32> %v1294.p0, i32 %v1291, i32 1
  %v1294.p2 = insertelement <4 x i32> %v1294.p1, i32 %v1207, i32 2
  %v1294 = insertelement <4 x i32> %v1294.p2, i32 %v6, i32 3
  %t149.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t149.raw = bitcast <4 x i32> %v1294 to <4 x i32>
  store <4 x i32> %t149.raw, ptr addrspace(3) %t149.at, align 16
  br label %t148.then.end
t148.then.end:
  br label %t148.join
t148.else:
  br label %t148.else.end
t148.else.end:
  br label %t148.join
t148.join:
  %v1295 = add i32 %v1291, %v1207
  %v1296 = icmp slt i32 %v1295, %v4
  br i1 %v1296, label %t150.then, label %t150.else
t150.then:
  %v1297 = shl i32 %v1208, %v1043
  %v1298.p0 = insertelement <4 x i32> poison, i32 %v1297, i32 0
  %v1298.p1 = insertelement <4 x i32> %v1298.p0, i32 %v1295, i32 1
  %v1298.p2 = insertelement <4 x i32> %v1298.p1, i32 %v1209, i32 2
  %v1298 = insertelement <4 x i32> %v1298.p2, i32 %v6, i32 3
  %t151.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t151.raw = bitcast <4 x i32> %v1298 to <4 x i32>
  store <4 x i32> %t151.raw, ptr addrspace(3) %t151.at, align 16
  br label %t150.then.end
t150.then.end:
  br label %t150.join
t150.else:
  br label %t150.else.end
t150.else.end:
  br label %t150.join
t150.join:
  %v1299 = add i32 %v1295, %v1209
  %v1300 = icmp slt i32 %v1299, %v4
  br i1 %v1300, label %t152.then, label %t152.else
t152.then:
  %v1301 = shl i32 %v64, %v1043
  %v1302.p0 = insertelement <4 x i32> poison, i32 %v1301, i32 0
  %v1302.p1 = insertelement <4 x i32> %v1302.p0, i32 %v1299, i32 1
  %v1302.p2 = insertelement <4 x i32> %v1302.p1, i32 %v1210, i32 2
  %v1302 = insertelement <4 x i32> %v1302.p2, i32 %v6, i32 3
  %t153.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t153.raw = bitcast <4 x i32> %v1302 to <4 x i32>
  store <4 x i32> %t153.raw, ptr addrspace(3) %t153.at, align 16
  br label %t152.then.end
t152.then.end:
  br label %t152.join
t152.else:
  br label %t152.else.end
t152.else.end:
  br label %t152.join
t152.join:
  br label %t137.then.end
t137.then.end:
  br label %t137.join
t137.else:
  br label %t137.else.end
t137.else.end:
  br label %t137.join
t137.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1303 = add i32 %v1031, %v1266
  %v1304 = icmp sge i32 %v1303, %v4
  br i1 %v1304, label %t155.then, label %t155.else
t155.then:
  %v1309.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v1309.raw = load <4 x i32>, ptr addrspace(3) %v1309.at, align 16
  %v1309 = bitcast <4 x i32> %v1309.raw to <4 x i32>
  %v1310 = extractelement <4 x i32> %v1309, i32 0
  %v1311 = add i32 %v1029, %v1310
  %v1312 = sub i32 %v1030, %v1310
  %v1313 = shl i32 %v16, %v1043
  %v1314 = sub i32 %v1313, %v16
  %v1315 = call i32 @llvm.umin(i32 %v1312, i32 %v1314)
  %v1316 = extractelement <4 x i32> %v1309, i32 1
  %v1317 = extractelement <4 x i32> %v1309, i32 2
  br label %t155.then.end
t155.then.end:
  br label %t155.join
t155.else:
  br label %t155.else.end
t155.else.end:
  br label %t155.join
t155.join:
  %v1305 = phi i32 [%v1311, %t155.then.end], [%v1029, %t155.else.end]
  %v1306 = phi i32 [%v1315, %t155.then.end], [%v1030, %t155.else.end]
  %v1307 = phi i32 [%v1316, %t155.then.end], [%v1031, %t155.else.end]
  %v1308 = phi i32 [%v1317, %t155.then.end], [%v1266, %t155.else.end]
  br label %t128.then.end
t128.then.end:
  br label %t128.join
t128.else:
  br label %t128.else.end
t128.else.end:
  br label %t128.join
t128.join:
  %v1037 = phi i32 [%v1305, %t128.then.end], [%v1029, %t128.else.end]
  %v1038 = phi i32 [%v1306, %t128.then.end], [%v1030, %t128.else.end]
  %v1039 = phi i32 [%v1307, %t128.then.end], [%v1031, %t128.else.end]
  %v1040 = phi i32 [%v1308, %t128.then.end], [%v1032, %t128.else.end]
  br label %t127.latch
t127.latch:
  %t127.next = add nsw i32 %v1028, %v16
  br label %t127.head, !llvm.loop !20
t127.exit:
  %v1024 = phi i32 [%v1029, %t127.head]
  %v1025 = phi i32 [%v1030, %t127.head]
  %v1026 = phi i32 [%v1031, %t127.head]
  %v1027 = phi i32 [%v1032, %t127.head]
  %v1318 = add i32 %v1024, %v1025
  %v1319 = icmp slt i32 %v1024, %v6
  %v1320 = sub i32 %v19, %v1024
  %v1321 = select i1 %v1319, i32 %v1320, i32 %v1024
  %v1322 = bitcast i32 %v1321 to float
  %v1323 = icmp slt i32 %v1318, %v6
  %v1324 = sub i32 %v19, %v1318
  %v1325 = select i1 %v1323, i32 %v1324, i32 %v1318
  %v1326 = bitcast i32 %v1325 to float
  %v1327 = sub i32 %v4, %v1026
  br label %t156.entry
t156.entry:
  br label %t156.head
t156.head:
  %v1330 = phi i32 [%v6, %t156.entry], [%t156.next, %t156.latch]
  %v1331 = phi i32 [%v6, %t156.entry], [%v1576, %t156.latch]
  %v1332 = phi i32 [%v6, %t156.entry], [%v1578, %t156.latch]
  %t156.more = icmp slt i32 %v1330, %arg.n
  br i1 %t156.more, label %t156.body, label %t156.exit
t156.body:
  %v1333 = and i32 %v1, %v35
  %v1334 = and i32 %v1, %v37
  %v1335 = shl i32 %v1334, %v18
  %v1336 = xor i32 %v1333, %v1335
  %v1337 = icmp slt i32 %v9, %arg.rows
  %v1338 = mul i32 %v1336, %v8
  %v1339 = sub i32 %arg.n, %v1330
  %v1340 = icmp slt i32 %v1336, %v1339
  %v1341 = sext i32 %v9 to i64
  %v1342 = mul i64 %arg.scores.stride0, %v12
  %v1343 = mul i64 %v1341, %v1342
  %v1344 = sext i32 %v1330 to i64
  %v1345 = mul i64 %v1344, %v12
  %v1346 = add i64 %v1343, %v1345
  %v1347 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v1346
  %v1348 = sub i32 %v1339, %v0
  %v1349 = icmp slt i32 %v1336, %v1348
  %v1350 = add i32 %v1338, %v38
  %v1351 = sub i32 %v1339, %v4
  %v1352 = icmp slt i32 %v1336, %v1351
  %v1353 = add i32 %v1338, %v23
  %v1354 = sub i32 %v1339, %v39
  %v1355 = icmp slt i32 %v1336, %v1354
  %v1356 = add i32 %v1338, %v40
  %v1357 = sub i32 %v1339, %v38
  %v1358 = icmp slt i32 %v1336, %v1357
  %v1359 = add i32 %v1338, %v41
  %v1360 = sub i32 %v1339, %v42
  %v1361 = icmp slt i32 %v1336, %v1360
  %v1362 = add i32 %v1338, %v43
  %v1363 = sub i32 %v1339, %v44
  %v1364 = icmp slt i32 %v1336, %v1363
  %v1365 = add i32 %v1338, %v45
  %v1366 = sub i32 %v1339, %v37
  %v1367 = icmp slt i32 %v1336, %v1366
  %v1368 = add i32 %v1338, %v46
  %v1369 = select i1 %v1337, i32 %v47, i32 %v6
  %v1370.wide = zext i32 %v1369 to i128
  %v1370.size = trunc i128 %v1370.wide to i32
  %v1370 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1347, i16 0, i32 %v1370.size, i32 822243328)
  %v1371 = select i1 %v1340, i32 %v1338, i32 %v19
  %v1372.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1370, i32 %v1371, i32 0, i32 0)
  %v1372 = bitcast i32 %v1372.raw to float
  %v1373 = and i1 %v1337, %v1340
  %v1374 = select i1 %v1373, float %v1372, float %v10
  %v1375 = select i1 %v1349, i32 %v1350, i32 %v19
  %v1376.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1370, i32 %v1375, i32 0, i32 0)
  %v1376 = bitcast i32 %v1376.raw to float
  %v1377 = and i1 %v1337, %v1349
  %v1378 = select i1 %v1377, float %v1376, float %v10
  %v1379 = select i1 %v1352, i32 %v1353, i32 %v19
  %v1380.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1370, i32 %v1379, i32 0, i32 0)
  %v1380 = bitcast i32 %v1380.raw to float
  %v1381 = and i1 %v1337, %v1352
  %v1382 = select i1 %v1381, float %v1380, float %v10
  %v1383 = select i1 %v1355, i32 %v1356, i32 %v19
  %v1384.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1370, i32 %v1383, i32 0, i32 0)
  %v1384 = bitcast i32 %v1384.raw to float
  %v1385 = and i1 %v1337, %v1355
  %v1386 = select i1 %v1385, float %v1384, float %v10
  %v1387 = select i1 %v1358, i32 %v1359, i32 %v19
  %v1388.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1370, i32 %v1387, i32 0, i32 0)
  %v1388 = bitcast i32 %v1388.raw to float
  %v1389 = and i1 %v1337, %v1358
  %v1390 = select i1 %v1389, float %v1388, float %v10
  %v1391 = select i1 %v1361, i32 %v1362, i32 %v19
  %v1392.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1370, i32 %v1391, i32 0, i32 0)
  %v1392 = bitcast i32 %v1392.raw to float
  %v1393 = and i1 %v1337, %v1361
  %v1394 = select i1 %v1393, float %v1392, float %v10
  %v1395 = select i1 %v1364, i32 %v1365, i32 %v19
  %v1396.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1370, i32 %v1395, i32 0, i32 0)
  %v1396 = bitcast i32 %v1396.raw to float
  %v1397 = and i1 %v1337, %v1364
  %v1398 = select i1 %v1397, float %v1396, float %v10
  %v1399 = select i1 %v1367, i32 %v1368, i32 %v19
  %v1400.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1370, i32 %v1399, i32 0, i32 0)
  %v1400 = bitcast i32 %v1400.raw to float
  %v1401 = and i1 %v1337, %v1367
  %v1402 = select i1 %v1401, float %v1400, float %v10
  %v1403.p0 = insertelement <8 x float> poison, float %v1374, i32 0
  %v1403.p1 = insertelement <8 x float> %v1403.p0, float %v1378, i32 1
  %v1403.p2 = insertelement <8 x float> %v1403.p1, float %v1382, i32 2
  %v1403.p3 = insertelement <8 x float> %v1403.p2, float %v1386, i32 3
  %v1403.p4 = insertelement <8 x float> %v1403.p3, float %v1390, i32 4
  %v1403.p5 = insertelement <8 x float> %v1403.p4, float %v1394, i32 5
  %v1403.p6 = insertelement <8 x float> %v1403.p5, float %v1398, i32 6
  %v1403 = insertelement <8 x float> %v1403.p6, float %v1402, i32 7
  %v1404.one = insertelement <8 x float> poison, float %v1326, i32 0
  %v1404 = shufflevector <8 x float> %v1404.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1405 = fcmp ogt <8 x float> %v1403, %v1404
  %v1406 = extractelement <8 x i1> %v1405, i32 0
  %v1407 = extractelement <8 x i1> %v1405, i32 1
  %v1408 = extractelement <8 x i1> %v1405, i32 2
  %v1409 = extractelement <8 x i1> %v1405, i32 3
  %v1410 = extractelement <8 x i1> %v1405, i32 4
  %v1411 = extractelement <8 x i1> %v1405, i32 5
  %v1412 = extractelement <8 x i1> %v1405, i32 6
  %v1413 = extractelement <8 x i1> %v1405, i32 7
  %v1414 = urem i32 %v1, %v0
  %v1415 = mul i32 %v1414, %v3
  %v1416 = udiv i32 %v1415, %v0
  %v1417 = mul i32 %v1, %v3
  %v1418 = urem i32 %v1417, %v0
  %v1419.low = call i32 @llvm.amdgcn.ballot(i1 %v1406)
  %v1419 = zext i32 %v1419.low to i64
  %v1420 = trunc i64 %v1419 to i32
  %v1421 = icmp eq i32 %v1416, %v16
  %v1422.low = call i32 @llvm.amdgcn.ballot(i1 %v1407)
  %v1422 = zext i32 %v1422.low to i64
  %v1423 = trunc i64 %v1422 to i32
  %v1424 = select i1 %v1421, i32 %v1423, i32 %v1420
  %v1425 = icmp eq i32 %v1416, %v17
  %v1426.low = call i32 @llvm.amdgcn.ballot(i1 %v1408)
  %v1426 = zext i32 %v1426.low to i64
  %v1427 = trunc i64 %v1426 to i32
  %v1428 = select i1 %v1425, i32 %v1427, i32 %v1424
  %v1429 = icmp eq i32 %v1416, %v18
  %v1430.low = call i32 @llvm.amdgcn.ballot(i1 %v1409)
  %v1430 = zext i32 %v1430.low to i64
  %v1431 = trunc i64 %v1430 to i32
  %v1432 = select i1 %v1429, i32 %v1431, i32 %v1428
  %v1433 = icmp eq i32 %v1416, %v8
  %v1434.low = call i32 @llvm.amdgcn.ballot(i1 %v1410)
  %v1434 = zext i32 %v1434.low to i64
  %v1435 = trunc i64 %v1434 to i32
  %v1436 = select i1 %v1433, i32 %v1435, i32 %v1432
  %v1437 = icmp eq i32 %v1416, %v27
  %v1438.low = call i32 @llvm.amdgcn.ballot(i1 %v1411)
  %v1438 = zext i32 %v1438.low to i64
  %v1439 = trunc i64 %v1438 to i32
  %v1440 = select i1 %v1437, i32 %v1439, i32 %v1436
  %v1441 = icmp eq i32 %v1416, %v26
  %v1442.low = call i32 @llvm.amdgcn.ballot(i1 %v1412)
  %v1442 = zext i32 %v1442.low to i64
  %v1443 = trunc i64 %v1442 to i32
  %v1444 = select i1 %v1441, i32 %v1443, i32 %v1440
  %v1445 = icmp eq i32 %v1416, %v25
  %v1446.low = call i32 @llvm.amdgcn.ballot(i1 %v1413)
  %v1446 = zext i32 %v1446.low to i64
  %v1447 = trunc i64 %v1446 to i32
  %v1448 = select i1 %v1445, i32 %v1447, i32 %v1444
  %v1449 = ashr i32 %v1448, %v1418
  %v1450 = and i32 %v1449, %v2
  %v1451.one = insertelement <8 x float> poison, float %v1322, i32 0
  %v1451 = shufflevector <8 x float> %v1451.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1452 = fcmp oge <8 x float> %v1403, %v1451
  %v1453 = extractelement <8 x i1> %v1452, i32 0
  %v1454 = extractelement <8 x i1> %v1452, i32 1
  %v1455 = extractelement <8 x i1> %v1452, i32 2
  %v1456 = extractelement <8 x i1> %v1452, i32 3
  %v1457 = extractelement <8 x i1> %v1452, i32 4
  %v1458 = extractelement <8 x i1> %v1452, i32 5
  %v1459 = extractelement <8 x i1> %v1452, i32 6
  %v1460 = extractelement <8 x i1> %v1452, i32 7
  %v1461.low = call i32 @llvm.amdgcn.ballot(i1 %v1453)
  %v1461 = zext i32 %v1461.low to i64
  %v1462 = trunc i64 %v1461 to i32
  %v1463.low = call i32 @llvm.amdgcn.ballot(i1 %v1454)
  %v1463 = zext i32 %v1463.low to i64
  %v1464 = trunc i64 %v1463 to i32
  %v1465 = select i1 %v1421, i32 %v1464, i32 %v1462
  %v1466.low = call i32 @llvm.amdgcn.ballot(i1 %v1455)
  %v1466 = zext i32 %v1466.low to i64
  %v1467 = trunc i64 %v1466 to i32
  %v1468 = select i1 %v1425, i32 %v1467, i32 %v1465
  %v1469.low = call i32 @llvm.amdgcn.ballot(i1 %v1456)
  %v1469 = zext i32 %v1469.low to i64
  %v1470 = trunc i64 %v1469 to i32
  %v1471 = select i1 %v1429, i32 %v1470, i32 %v1468
  %v1472.low = call i32 @llvm.amdgcn.ballot(i1 %v1457)
  %v1472 = zext i32 %v1472.low to i64
  %v1473 = trunc i64 %v1472 to i32
  %v1474 = select i1 %v1433, i32 %v1473, i32 %v1471
  %v1475.low = call i32 @llvm.amdgcn.ballot(i1 %v1458)
  %v1475 = zext i32 %v1475.low to i64
  %v1476 = trunc i64 %v1475 to i32
  %v1477 = select i1 %v1437, i32 %v1476, i32 %v1474
  %v1478.low = call i32 @llvm.amdgcn.ballot(i1 %v1459)
  %v1478 = zext i32 %v1478.low to i64
  %v1479 = trunc i64 %v1478 to i32
  %v1480 = select i1 %v1441, i32 %v1479, i32 %v1477
  %v1481.low = call i32 @llvm.amdgcn.ballot(i1 %v1460)
  %v1481 = zext i32 %v1481.low to i64
  %v1482 = trunc i64 %v1481 to i32
  %v1483 = select i1 %v1445, i32 %v1482, i32 %v1480
  %v1484 = ashr i32 %v1483, %v1418
  %v1485 = and i32 %v1484, %v2
  %v1486 = call i32 @llvm.ctpop(i32 %v1450)
  %v1487 = call i32 @llvm.ctpop(i32 %v1485)
  %v1488 = shl i32 %v1486, %v28
  %v1489 = sub i32 %v1487, %v1486
  %v1490 = or i32 %v1488, %v1489
  %v1491 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1490, i32 177, i32 15, i32 15, i1 true)
  %v1492 = and i32 %v1, %v16
  %v1493 = icmp ne i32 %v1492, %v6
  %v1494 = select i1 %v1493, i32 %v1491, i32 %v6
  %v1495 = add i32 %v1490, %v1491
  %v1496 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1495, i32 78, i32 15, i32 15, i1 true)
  %v1497 = and i32 %v1, %v17
  %v1498 = icmp ne i32 %v1497, %v6
  %v1499 = select i1 %v1498, i32 %v1496, i32 %v6
  %v1500 = add i32 %v1494, %v1499
  %v1501 = add i32 %v1495, %v1496
  %v1502 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1501, i32 356, i32 15, i32 15, i1 true)
  %v1503 = and i32 %v1, %v8
  %v1504 = icmp ne i32 %v1503, %v6
  %v1505 = select i1 %v1504, i32 %v1502, i32 %v6
  %v1506 = add i32 %v1500, %v1505
  %v1507 = add i32 %v1501, %v1502
  %v1508 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1507, i32 296, i32 15, i32 15, i1 true)
  %v1509 = and i32 %v1, %v3
  %v1510 = icmp ne i32 %v1509, %v6
  %v1511 = select i1 %v1510, i32 %v1508, i32 %v6
  %v1512 = add i32 %v1506, %v1511
  %v1513 = add i32 %v1507, %v1508
  %v1514 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1513, i32 16415)
  %v1515 = and i32 %v1, %v28
  %v1516 = icmp ne i32 %v1515, %v6
  %v1517 = select i1 %v1516, i32 %v1514, i32 %v6
  %v1518 = add i32 %v1512, %v1517
  %v1519 = add i32 %v1513, %v1514
  %v1520 = icmp eq i32 %v1414, %v6
  br i1 %v1520, label %t157.then, label %t157.else
t157.then:
  %v1521 = mul i32 %v62, %v8
  %t158.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1521
  %t158.raw = bitcast i32 %v1519 to i32
  store i32 %t158.raw, ptr addrspace(3) %t158.at, align 4
  br label %t157.then.end
t157.then.end:
  br label %t157.join
t157.else:
  br label %t157.else.end
t157.else.end:
  br label %t157.join
t157.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1522 = urem i32 %v1, %v3
  %v1523 = mul i32 %v1522, %v8
  %v1524.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1523
  %v1524.raw = load i32, ptr addrspace(3) %v1524.at, align 4
  %v1524 = bitcast i32 %v1524.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1525 = icmp slt i32 %v1522, %v62
  %v1526 = select i1 %v1525, i32 %v1524, i32 %v6
  %v1527 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1526, i32 177, i32 15, i32 15, i1 true)
  %v1528 = add i32 %v1526, %v1527
  %v1529 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1524, i32 177, i32 15, i32 15, i1 true)
  %v1530 = add i32 %v1524, %v1529
  %v1531 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1528, i32 78, i32 15, i32 15, i1 true)
  %v1532 = add i32 %v1528, %v1531
  %v1533 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1530, i32 78, i32 15, i32 15, i1 true)
  %v1534 = add i32 %v1530, %v1533
  %v1535 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1532, i32 356, i32 15, i32 15, i1 true)
  %v1536 = add i32 %v1532, %v1535
  %v1537 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1534, i32 356, i32 15, i32 15, i1 true)
  %v1538 = add i32 %v1534, %v1537
  %v1539 = add i32 %v1518, %v1536
  %v1540 = and i32 %v1539, %v48
  %v1541 = add i32 %v1332, %v1540
  %v1542 = ashr i32 %v1539, %v28
  %v1543 = add i32 %v1331, %v1542
  %v1544 = call i32 @llvm.smin(i32 %v1541, i32 %v1327)
  %v1545 = add i32 %v1543, %v1544
  br label %t161.entry
t161.entry:
  br label %t161.head
t161.head:
  %v1549 = phi i32 [%v6, %t161.entry], [%t161.next, %t161.latch]
  %v1550 = phi i32 [%v1485, %t161.entry], [%v1555, %t161.latch]
  %v1551 = phi i32 [%v1541, %t161.entry], [%v1574, %t161.latch]
  %v1552 = phi i32 [%v1545, %t161.entry], [%v1560, %t161.latch]
  %t161.more = icmp slt i32 %v1549, %v1487
  br i1 %t161.more, label %t161.body, label %t161.exit
t161.body:
  %v1553 = sub i32 %v6, %v1550
  %v1554 = and i32 %v1550, %v1553
  %v1555 = xor i32 %v1550, %v1554
  %v1556 = and i32 %v1450, %v1554
  %v1557 = icmp ne i32 %v1556, %v6
  %v1558 = icmp slt i32 %v1551, %v1327
  %v1559 = or i1 %v1557, %v1558
  br i1 %v1559, label %t162.then, label %t162.else
t162.then:
  %v1561 = add i32 %v1330, %v1417
  %v1562 = sub i32 %v1554, %v16
  %v1563 = call i32 @llvm.ctpop(i32 %v1562)
  %v1564 = add i32 %v1561, %v1563
  %v1565 = mul i64 %arg.indices.stride0, %v12
  %v1566 = mul i64 %v1341, %v1565
  %v1567 = sext i32 %v1552 to i64
  %v1568 = mul i64 %v1567, %v12
  %v1569 = add i64 %v1566, %v1568
  %v1570 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v1569
  %t163.raw = bitcast i32 %v1564 to i32
  store i32 %t163.raw, ptr addrspace(1) %v1570, align 4
  %v1571 = add i32 %v1552, %v16
  br label %t162.then.end
t162.then.end:
  br label %t162.join
t162.else:
  br label %t162.else.end
t162.else.end:
  br label %t162.join
t162.join:
  %v1560 = phi i32 [%v1571, %t162.then.end], [%v1552, %t162.else.end]
  %v1572 = icmp eq i32 %v1556, %v6
  %v1573 = zext i1 %v1572 to i32
  %v1574 = add i32 %v1551, %v1573
  br label %t161.latch
t161.latch:
  %t161.next = add nsw i32 %v1549, %v16
  br label %t161.head, !llvm.loop !21
t161.exit:
  %v1546 = phi i32 [%v1550, %t161.head]
  %v1547 = phi i32 [%v1551, %t161.head]
  %v1548 = phi i32 [%v1552, %t161.head]
  %v1575 = ashr i32 %v1538, %v28
  %v1576 = add i32 %v1331, %v1575
  %v1577 = and i32 %v1538, %v48
  %v1578 = add i32 %v1332, %v1577
  br label %t156.latch
t156.latch:
  %t156.next = add nsw i32 %v1330, %v5
  br label %t156.head, !llvm.loop !22
t156.exit:
  %v1328 = phi i32 [%v1331, %t156.head]
  %v1329 = phi i32 [%v1332, %t156.head]
  %v1579 = call i32 @llvm.smin(i32 %v1329, i32 %v1327)
  %v1580 = add i32 %v1328, %v1579
  br label %t82.else.end
t82.else.end:
  br label %t82.join
t82.join:
  %v766 = phi i32 [%v927, %t82.then.end], [%v1580, %t82.else.end]
  %v1581 = add i32 %v766, %v1
  br label %t164.entry
t164.entry:
  br label %t164.head
t164.head:
  %v1582 = phi i32 [%v1581, %t164.entry], [%t164.next, %t164.latch]
  %t164.more = icmp slt i32 %v1582, %v4
  br i1 %t164.more, label %t164.body, label %t164.exit
t164.body:
  %v1583 = sext i32 %v9 to i64
  %v1584 = mul i64 %arg.indices.stride0, %v12
  %v1585 = mul i64 %v1583, %v1584
  %v1586 = sext i32 %v1582 to i64
  %v1587 = mul i64 %v1586, %v12
  %v1588 = add i64 %v1585, %v1587
  %v1589 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v1588
  %t165.raw = bitcast i32 %v30 to i32
  store i32 %t165.raw, ptr addrspace(1) %v1589, align 4
  br label %t164.latch
t164.latch:
  %t164.next = add nsw i32 %v1582, %v23
  br label %t164.head, !llvm.loop !23
t164.exit:
  br i1 %v67, label %t166.then, label %t166.else
t166.then:
  %v1590 = sext i32 %v9 to i64
  %v1591 = mul i64 %v1590, %v12
  %v1592 = getelementptr i8, ptr addrspace(1) %arg.counts, i64 %v1591
  %t167.raw = bitcast i32 %v766 to i32
  store i32 %t167.raw, ptr addrspace(1) %v1592, align 4
  br label %t166.then.end
t166.then.end:
  br label %t166.join
t166.else:
  br label %t166.else.end
t166.else.end:
  br label %t166.join
t166.join:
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
!18 = distinct !{!18, !8}
!19 = distinct !{!19, !8}
!20 = distinct !{!20, !8}
!21 = distinct !{!21, !8}
!22 = distinct !{!22, !8}
!23 = distinct !{!23, !8}
