target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_dsa_topk_k64 = internal addrspace(3) global [18112 x i8] poison, align 1024
define amdgpu_kernel void @dsa_topk_k64(ptr addrspace(1) %arg.scores, ptr addrspace(1) %arg.indices, ptr addrspace(1) %arg.counts, i32 %arg.rows, i32 %arg.n, i32 %arg.derived, i32 %arg.derived.6, i32 %arg.derived.7, i64 %arg.scores.stride0, i32 %arg.derived.9, i32 %arg.derived.10, i32 %arg.derived.11, i32 %arg.derived.12, i64 %arg.indices.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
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
  %v20 = bitcast i32 -2103554533 to i32
  %v21 = bitcast i32 33554432 to i32
  %v22 = bitcast i32 256 to i32
  %v23 = bitcast i32 21 to i32
  %v24 = bitcast i32 7 to i32
  %v25 = bitcast i32 6 to i32
  %v26 = bitcast i32 5 to i32
  %v27 = bitcast i32 16 to i32
  %v28 = bitcast i32 1024 to i32
  %v29 = bitcast i32 -1 to i32
  %v30 = bitcast i32 2139095040 to i32
  %v31 = bitcast i32 2139095039 to i32
  %v32 = bitcast i32 65 to i32
  %v33 = bitcast i32 32768 to i32
  %v34 = bitcast i32 31 to i32
  %v35 = bitcast i32 -18763291 to i32
  %v36 = bitcast i32 224 to i32
  %v37 = bitcast i32 128 to i32
  %v38 = bitcast i32 96 to i32
  %v39 = bitcast i32 384 to i32
  %v40 = bitcast i32 512 to i32
  %v41 = bitcast i32 160 to i32
  %v42 = bitcast i32 640 to i32
  %v43 = bitcast i32 192 to i32
  %v44 = bitcast i32 768 to i32
  %v45 = bitcast i32 896 to i32
  %v46 = bitcast i32 2147483647 to i32
  %v47 = bitcast i32 65535 to i32
  %v48 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 0
  %v49 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8448
  %v50 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8464
  %v51 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8480
  %v52 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9504
  %v53 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9536
  %v54 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9568
  %v55 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 13664
  %v56 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 17760
  %v57 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 18016
  %v58 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 18048
  %v59 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 18080
  %v60 = udiv i32 %v1, %v0
  %v61 = call i32 @llvm.amdgcn.readfirstlane(i32 %v60)
  %v62 = sub i32 %v2, %v1
  %v63 = mul i32 %v62, %v3
  %v64 = urem i32 %v1, %v4
  %v65 = add i32 %v5, %v64
  %v66 = icmp eq i32 %v1, %v6
  br i1 %v66, label %t0.then, label %t0.else
t0.then:
  %t1.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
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
  %v67 = icmp slt i32 %v1, %v4
  br i1 %v67, label %t2.then, label %t2.else
t2.then:
  %v68 = mul i32 %v65, %v8
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v68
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
  %v69.one = insertelement <4 x i32> poison, i32 %v6, i32 0
  %v69 = shufflevector <4 x i32> %v69.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v70 = mul i32 %v63, %v8
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v70
  %t4.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t4.raw, ptr addrspace(3) %t4.at, align 16
  %v71 = add i32 %v63, %v8
  %v72 = mul i32 %v71, %v8
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v72
  %t5.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(3) %t5.at, align 16
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v73 = udiv i32 %v1, %v8
  %v74 = mul i32 %v73, %v8
  %v75 = urem i32 %v1, %v8
  %v76 = add i32 %v74, %v75
  %v77 = mul i32 %v76, %v8
  %v78.one = insertelement <4 x float> poison, float %v10, i32 0
  %v78 = shufflevector <4 x float> %v78.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v79 = udiv i32 %v77, %v0
  %v80 = mul i32 %v79, %arg.derived
  %v81 = and i32 %v80, %v11
  %v82 = urem i32 %v77, %v0
  %v83 = add i32 %v81, %v82
  %v84 = icmp ne i32 %arg.derived.6, %v6
  br i1 %v84, label %t7.then, label %t7.else
t7.then:
  %v86 = call i32 @llvm.smin(i32 %v83, i32 %arg.derived.7)
  %v87 = sext i32 %v86 to i64
  %v88 = sext i32 %v9 to i64
  %v89 = mul i64 %arg.scores.stride0, %v12
  %v90 = mul i64 %v88, %v89
  %v91 = mul i64 %v87, %v12
  %v92 = add i64 %v90, %v91
  %v93 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v92
  %v94.raw = load i32, ptr addrspace(1) %v93, align 4
  %v94 = bitcast i32 %v94.raw to float
  %v95 = add i64 %v87, %v13
  %v96 = mul i64 %v95, %v12
  %v97 = add i64 %v90, %v96
  %v98 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v97
  %v99.raw = load i32, ptr addrspace(1) %v98, align 4
  %v99 = bitcast i32 %v99.raw to float
  %v100 = add i64 %v87, %v14
  %v101 = mul i64 %v100, %v12
  %v102 = add i64 %v90, %v101
  %v103 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v102
  %v104.raw = load i32, ptr addrspace(1) %v103, align 4
  %v104 = bitcast i32 %v104.raw to float
  %v105 = add i64 %v87, %v15
  %v106 = mul i64 %v105, %v12
  %v107 = add i64 %v90, %v106
  %v108 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v107
  %v109.raw = load i32, ptr addrspace(1) %v108, align 4
  %v109 = bitcast i32 %v109.raw to float
  %v110.p0 = insertelement <4 x float> poison, float %v94, i32 0
  %v110.p1 = insertelement <4 x float> %v110.p0, float %v99, i32 1
  %v110.p2 = insertelement <4 x float> %v110.p1, float %v104, i32 2
  %v110 = insertelement <4 x float> %v110.p2, float %v109, i32 3
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v85 = phi <4 x float> [%v110, %t7.then.end], [%v78, %t7.else.end]
  %v111 = sub i32 %v83, %arg.derived.7
  %v112 = icmp sle i32 %v111, %v6
  %v113 = extractelement <4 x float> %v85, i32 0
  %v114 = select i1 %v112, float %v113, float %v10
  %v115 = icmp sle i32 %v111, %v16
  %v116 = extractelement <4 x float> %v85, i32 1
  %v117 = select i1 %v115, float %v116, float %v10
  %v118 = icmp sle i32 %v111, %v17
  %v119 = extractelement <4 x float> %v85, i32 2
  %v120 = select i1 %v118, float %v119, float %v10
  %v121 = icmp sle i32 %v111, %v18
  %v122 = extractelement <4 x float> %v85, i32 3
  %v123 = select i1 %v121, float %v122, float %v10
  %v124 = call float @llvm.maxnum(float %v10, float %v114)
  %v125 = call float @llvm.maxnum(float %v10, float %v117)
  %v126 = call float @llvm.maxnum(float %v10, float %v120)
  %v127 = call float @llvm.maxnum(float %v10, float %v123)
  %v128 = icmp ne i32 %arg.derived.10, %v6
  %v129 = select i1 %v128, i32 %arg.derived.9, i32 %v4
  %v130 = bitcast float %v124 to i32
  %v131 = icmp slt i32 %v130, %v6
  %v132 = sub i32 %v19, %v130
  %v133 = select i1 %v131, i32 %v132, i32 %v130
  %v134 = bitcast float %v125 to i32
  %v135 = icmp slt i32 %v134, %v6
  %v136 = sub i32 %v19, %v134
  %v137 = select i1 %v135, i32 %v136, i32 %v134
  %v138 = bitcast float %v126 to i32
  %v139 = icmp slt i32 %v138, %v6
  %v140 = sub i32 %v19, %v138
  %v141 = select i1 %v139, i32 %v140, i32 %v138
  %v142 = bitcast float %v127 to i32
  %v143 = icmp slt i32 %v142, %v6
  %v144 = sub i32 %v19, %v142
  %v145 = select i1 %v143, i32 %v144, i32 %v142
  %v146 = call i32 @llvm.smax(i32 %v133, i32 %v137)
  %v147 = call i32 @llvm.smax(i32 %v146, i32 %v141)
  %v148 = call i32 @llvm.smax(i32 %v147, i32 %v145)
  %v149.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v149 = atomicrmw max ptr addrspace(3) %v149.at, i32 %v148 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v150.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v150.raw = load i32, ptr addrspace(3) %v150.at, align 4
  %v150 = bitcast i32 %v150.raw to i32
  br label %t9.entry
t9.entry:
  br label %t9.head
t9.head:
  %v161 = phi i32 [%v6, %t9.entry], [%t9.next, %t9.latch]
  %v162 = phi <4 x float> [%v85, %t9.entry], [%v172, %t9.latch]
  %v163 = phi float [%v124, %t9.entry], [%v173, %t9.latch]
  %v164 = phi float [%v125, %t9.entry], [%v174, %t9.latch]
  %v165 = phi float [%v126, %t9.entry], [%v175, %t9.latch]
  %v166 = phi float [%v127, %t9.entry], [%v176, %t9.latch]
  %v167 = phi i32 [%v129, %t9.entry], [%v177, %t9.latch]
  %v168 = phi i32 [%v150, %t9.entry], [%v178, %t9.latch]
  %v169 = phi i32 [%v7, %t9.entry], [%v179, %t9.latch]
  %v170 = phi i32 [%v6, %t9.entry], [%v180, %t9.latch]
  %v171 = phi i1 [%v84, %t9.entry], [%v181, %t9.latch]
  %t9.more = icmp slt i32 %v161, %v17
  br i1 %t9.more, label %t9.body, label %t9.exit
t9.body:
  br i1 %v171, label %t10.then, label %t10.else
t10.then:
  br i1 %v128, label %t11.then, label %t11.else
t11.then:
  %v183 = call i32 @llvm.smin(i32 %v77, i32 %arg.derived.7)
  %v184 = sext i32 %v183 to i64
  %v185 = sext i32 %v9 to i64
  %v186 = mul i64 %arg.scores.stride0, %v12
  %v187 = mul i64 %v185, %v186
  %v188 = mul i64 %v184, %v12
  %v189 = add i64 %v187, %v188
  %v190 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v189
  %v191.raw = load i32, ptr addrspace(1) %v190, align 4
  %v191 = bitcast i32 %v191.raw to float
  %v192 = add i64 %v184, %v13
  %v193 = mul i64 %v192, %v12
  %v194 = add i64 %v187, %v193
  %v195 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v194
  %v196.raw = load i32, ptr addrspace(1) %v195, align 4
  %v196 = bitcast i32 %v196.raw to float
  %v197 = add i64 %v184, %v14
  %v198 = mul i64 %v197, %v12
  %v199 = add i64 %v187, %v198
  %v200 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v199
  %v201.raw = load i32, ptr addrspace(1) %v200, align 4
  %v201 = bitcast i32 %v201.raw to float
  %v202 = add i64 %v184, %v15
  %v203 = mul i64 %v202, %v12
  %v204 = add i64 %v187, %v203
  %v205 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v204
  %v206.raw = load i32, ptr addrspace(1) %v205, align 4
  %v206 = bitcast i32 %v206.raw to float
  %v207.p0 = insertelement <4 x float> poison, float %v191, i32 0
  %v207.p1 = insertelement <4 x float> %v207.p0, float %v196, i32 1
  %v207.p2 = insertelement <4 x float> %v207.p1, float %v201, i32 2
  %v207 = insertelement <4 x float> %v207.p2, float %v206, i32 3
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v182 = phi <4 x float> [%v207, %t11.then.end], [%v162, %t11.else.end]
  %v208 = bitcast float %v163 to i32
  %v209 = icmp slt i32 %v208, %v6
  %v210 = sub i32 %v19, %v208
  %v211 = select i1 %v209, i32 %v210, i32 %v208
  %v212 = bitcast float %v164 to i32
  %v213 = icmp slt i32 %v212, %v6
  %v214 = sub i32 %v19, %v212
  %v215 = select i1 %v213, i32 %v214, i32 %v212
  %v216 = bitcast float %v165 to i32
  %v217 = icmp slt i32 %v216, %v6
  %v218 = sub i32 %v19, %v216
  %v219 = select i1 %v217, i32 %v218, i32 %v216
  %v220 = bitcast float %v166 to i32
  %v221 = icmp slt i32 %v220, %v6
  %v222 = sub i32 %v19, %v220
  %v223 = select i1 %v221, i32 %v222, i32 %v220
  br label %t12.entry
t12.entry:
  br label %t12.head
t12.head:
  %v225 = phi i32 [%v6, %t12.entry], [%t12.next, %t12.latch]
  %v226 = phi i32 [%v7, %t12.entry], [%v228, %t12.latch]
  %t12.more = icmp slt i32 %v225, %v17
  br i1 %t12.more, label %t12.body, label %t12.exit
t12.body:
  %v227 = icmp eq i32 %v226, %v7
  br i1 %v227, label %t13.then, label %t13.else
t13.then:
  %v229 = icmp eq i32 %v225, %v6
  %v230 = call i32 @llvm.smax(i32 %v168, i32 %v20)
  %v231 = sub i32 %v230, %v21
  %v232 = select i1 %v229, i32 %v231, i32 %v7
  %v233 = sub i32 %v168, %v232
  %v234 = udiv i32 %v167, %v0
  %v235 = add i32 %v167, %v234
  br label %t14.entry
t14.entry:
  br label %t14.head
t14.head:
  %v240 = phi i32 [%v6, %t14.entry], [%t14.next, %t14.latch]
  %v241 = phi i32 [%v232, %t14.entry], [%v249, %t14.latch]
  %v242 = phi i32 [%v233, %t14.entry], [%v250, %t14.latch]
  %v243 = phi i32 [%v6, %t14.entry], [%v251, %t14.latch]
  %v244 = phi i32 [%v22, %t14.entry], [%v252, %t14.latch]
  %t14.more = icmp slt i32 %v240, %v18
  br i1 %t14.more, label %t14.body, label %t14.exit
t14.body:
  %v245 = add i32 %v243, %v244
  %v246 = icmp sgt i32 %v245, %v235
  %v247 = icmp ne i32 %v242, %v6
  %v248 = and i1 %v246, %v247
  br i1 %v248, label %t15.then, label %t15.else
t15.then:
  %v253 = call i32 @llvm.ctlz(i32 %v242, i1 false)
  %v254 = sub i32 %v23, %v253
  %v255 = call i32 @llvm.smax(i32 %v254, i32 %v6)
  %v256 = sub i32 %v211, %v241
  %v257 = icmp ule i32 %v256, %v242
  %v258 = lshr i32 %v256, %v255
  %v259 = select i1 %v257, i32 %v258, i32 %v65
  %v260 = mul i32 %v259, %v8
  %v261.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v260
  %v261 = atomicrmw add ptr addrspace(3) %v261.at, i32 %v16 syncscope("workgroup") monotonic
  %v262 = sub i32 %v215, %v241
  %v263 = icmp ule i32 %v262, %v242
  %v264 = lshr i32 %v262, %v255
  %v265 = select i1 %v263, i32 %v264, i32 %v65
  %v266 = mul i32 %v265, %v8
  %v267.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v266
  %v267 = atomicrmw add ptr addrspace(3) %v267.at, i32 %v16 syncscope("workgroup") monotonic
  %v268 = sub i32 %v219, %v241
  %v269 = icmp ule i32 %v268, %v242
  %v270 = lshr i32 %v268, %v255
  %v271 = select i1 %v269, i32 %v270, i32 %v65
  %v272 = mul i32 %v271, %v8
  %v273.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v272
  %v273 = atomicrmw add ptr addrspace(3) %v273.at, i32 %v16 syncscope("workgroup") monotonic
  %v274 = sub i32 %v223, %v241
  %v275 = icmp ule i32 %v274, %v242
  %v276 = lshr i32 %v274, %v255
  %v277 = select i1 %v275, i32 %v276, i32 %v65
  %v278 = mul i32 %v277, %v8
  %v279.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v278
  %v279 = atomicrmw add ptr addrspace(3) %v279.at, i32 %v16 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v280.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v70
  %v280.raw = load <4 x i32>, ptr addrspace(3) %v280.at, align 16
  %v280 = bitcast <4 x i32> %v280.raw to <4 x i32>
  %v281.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v72
  %v281.raw = load <4 x i32>, ptr addrspace(3) %v281.at, align 16
  %v281 = bitcast <4 x i32> %v281.raw to <4 x i32>
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v70
  %t17.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(3) %t17.at, align 16
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v72
  %t18.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(3) %t18.at, align 16
  %v282 = add i32 %v63, %v24
  %v283 = extractelement <4 x i32> %v281, i32 3
  %v284 = add i32 %v63, %v25
  %v285 = extractelement <4 x i32> %v281, i32 2
  %v286 = add i32 %v63, %v26
  %v287 = extractelement <4 x i32> %v281, i32 1
  %v288 = extractelement <4 x i32> %v281, i32 0
  %v289 = add i32 %v63, %v18
  %v290 = extractelement <4 x i32> %v280, i32 3
  %v291 = add i32 %v63, %v17
  %v292 = extractelement <4 x i32> %v280, i32 2
  %v293 = add i32 %v63, %v16
  %v294 = extractelement <4 x i32> %v280, i32 1
  %v295 = extractelement <4 x i32> %v280, i32 0
  %v296 = add i32 %v283, %v285
  %v297 = add i32 %v296, %v287
  %v298 = add i32 %v297, %v288
  %v299 = add i32 %v298, %v290
  %v300 = add i32 %v299, %v292
  %v301 = add i32 %v300, %v294
  %v302 = add i32 %v301, %v295
  %v303 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v302, i32 177, i32 15, i32 15, i1 true)
  %v304 = and i32 %v1, %v16
  %v305 = icmp ne i32 %v304, %v6
  %v306 = select i1 %v305, i32 %v303, i32 %v6
  %v307 = add i32 %v302, %v303
  %v308 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v307, i32 78, i32 15, i32 15, i1 true)
  %v309 = and i32 %v1, %v17
  %v310 = icmp ne i32 %v309, %v6
  %v311 = select i1 %v310, i32 %v308, i32 %v6
  %v312 = add i32 %v306, %v311
  %v313 = add i32 %v307, %v308
  %v314 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v313, i32 356, i32 15, i32 15, i1 true)
  %v315 = and i32 %v1, %v8
  %v316 = icmp ne i32 %v315, %v6
  %v317 = select i1 %v316, i32 %v314, i32 %v6
  %v318 = add i32 %v312, %v317
  %v319 = add i32 %v313, %v314
  %v320 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v319, i32 296, i32 15, i32 15, i1 true)
  %v321 = and i32 %v1, %v3
  %v322 = icmp ne i32 %v321, %v6
  %v323 = select i1 %v322, i32 %v320, i32 %v6
  %v324 = add i32 %v318, %v323
  %v325 = add i32 %v319, %v320
  %v326 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v325, i32 16415)
  %v327 = and i32 %v1, %v27
  %v328 = icmp ne i32 %v327, %v6
  %v329 = select i1 %v328, i32 %v326, i32 %v6
  %v330 = add i32 %v324, %v329
  %v331 = add i32 %v325, %v326
  %v332 = urem i32 %v1, %v0
  %v333 = icmp eq i32 %v332, %v6
  br i1 %v333, label %t19.then, label %t19.else
t19.then:
  %v334 = mul i32 %v61, %v8
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v52, i32 %v334
  %t20.raw = bitcast i32 %v331 to i32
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
  %v335 = urem i32 %v1, %v3
  %v336 = mul i32 %v335, %v8
  %v337.at = getelementptr inbounds i8, ptr addrspace(3) %v52, i32 %v336
  %v337.raw = load i32, ptr addrspace(3) %v337.at, align 4
  %v337 = bitcast i32 %v337.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v338 = icmp slt i32 %v335, %v61
  %v339 = select i1 %v338, i32 %v337, i32 %v6
  %v340 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v339, i32 177, i32 15, i32 15, i1 true)
  %v341 = add i32 %v339, %v340
  %v342 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v337, i32 177, i32 15, i32 15, i1 true)
  %v343 = add i32 %v337, %v342
  %v344 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v341, i32 78, i32 15, i32 15, i1 true)
  %v345 = add i32 %v341, %v344
  %v346 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v343, i32 78, i32 15, i32 15, i1 true)
  %v347 = add i32 %v343, %v346
  %v348 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v345, i32 356, i32 15, i32 15, i1 true)
  %v349 = add i32 %v345, %v348
  %v350 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v347, i32 356, i32 15, i32 15, i1 true)
  %v351 = add i32 %v347, %v350
  %v352 = add i32 %v330, %v349
  %v353 = add i32 %v243, %v352
  %v354 = icmp slt i32 %v353, %v167
  %v355 = add i32 %v353, %v302
  %v356 = icmp sge i32 %v355, %v167
  %v357 = and i1 %v354, %v356
  br i1 %v357, label %t23.then, label %t23.else
t23.then:
  br i1 %v354, label %t24.then, label %t24.else
t24.then:
  %v358 = shl i32 %v282, %v255
  %v359.p0 = insertelement <4 x i32> poison, i32 %v358, i32 0
  %v359.p1 = insertelement <4 x i32> %v359.p0, i32 %v353, i32 1
  %v359.p2 = insertelement <4 x i32> %v359.p1, i32 %v283, i32 2
  %v359 = insertelement <4 x i32> %v359.p2, i32 %v6, i32 3
  %t25.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t25.raw = bitcast <4 x i32> %v359 to <4 x i32>
  store <4 x i32> %t25.raw, ptr addrspace(3) %t25.at, align 16
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
  %v360 = add i32 %v353, %v283
  %v361 = icmp slt i32 %v360, %v167
  br i1 %v361, label %t26.then, label %t26.else
t26.then:
  %v362 = shl i32 %v284, %v255
  %v363.p0 = insertelement <4 x i32> poison, i32 %v362, i32 0
  %v363.p1 = insertelement <4 x i32> %v363.p0, i32 %v360, i32 1
  %v363.p2 = insertelement <4 x i32> %v363.p1, i32 %v285, i32 2
  %v363 = insertelement <4 x i32> %v363.p2, i32 %v6, i32 3
  %t27.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t27.raw = bitcast <4 x i32> %v363 to <4 x i32>
  store <4 x i32> %t27.raw, ptr addrspace(3) %t27.at, align 16
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  %v364 = add i32 %v360, %v285
  %v365 = icmp slt i32 %v364, %v167
  br i1 %v365, label %t28.then, label %t28.else
t28.then:
  %v366 = shl i32 %v286, %v255
  %v367.p0 = insertelement <4 x i32> poison, i32 %v366, i32 0
  %v367.p1 = insertelement <4 x i32> %v367.p0, i32 %v364, i32 1
  %v367.p2 = insertelement <4 x i32> %v367.p1, i32 %v287, i32 2
  %v367 = insertelement <4 x i32> %v367.p2, i32 %v6, i32 3
  %t29.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t29.raw = bitcast <4 x i32> %v367 to <4 x i32>
  store <4 x i32> %t29.raw, ptr addrspace(3) %t29.at, align 16
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  %v368 = add i32 %v364, %v287
  %v369 = icmp slt i32 %v368, %v167
  br i1 %v369, label %t30.then, label %t30.else
t30.then:
  %v370 = shl i32 %v71, %v255
  %v371.p0 = insertelement <4 x i32> poison, i32 %v370, i32 0
  %v371.p1 = insertelement <4 x i32> %v371.p0, i32 %v368, i32 1
  %v371.p2 = insertelement <4 x i32> %v371.p1, i32 %v288, i32 2
  %v371 = insertelement <4 x i32> %v371.p2, i32 %v6, i32 3
  %t31.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t31.raw = bitcast <4 x i32> %v371 to <4 x i32>
  store <4 x i32> %t31.raw, ptr addrspace(3) %t31.at, align 16
  br label %t30.then.end
t30.then.end:
  br label %t30.join
t30.else:
  br label %t30.else.end
t30.else.end:
  br label %t30.join
t30.join:
  %v372 = add i32 %v368, %v288
  %v373 = icmp slt i32 %v372, %v167
  br i1 %v373, label %t32.then, label %t32.else
t32.then:
  %v374 = shl i32 %v289, %v255
  %v375.p0 = insertelement <4 x i32> poison, i32 %v374, i32 0
  %v375.p1 = insertelement <4 x i32> %v375.p0, i32 %v372, i32 1
  %v375.p2 = insertelement <4 x i32> %v375.p1, i32 %v290, i32 2
  %v375 = insertelement <4 x i32> %v375.p2, i32 %v6, i32 3
  %t33.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t33.raw = bitcast <4 x i32> %v375 to <4 x i32>
  store <4 x i32> %t33.raw, ptr addrspace(3) %t33.at, align 16
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v376 = add i32 %v372, %v290
  %v377 = icmp slt i32 %v376, %v167
  br i1 %v377, label %t34.then, label %t34.else
t34.then:
  %v378 = shl i32 %v291, %v255
  %v379.p0 = insertelement <4 x i32> poison, i32 %v378, i32 0
  %v379.p1 = insertelement <4 x i32> %v379.p0, i32 %v376, i32 1
  %v379.p2 = insertelement <4 x i32> %v379.p1, i32 %v292, i32 2
  %v379 = insertelement <4 x i32> %v379.p2, i32 %v6, i32 3
  %t35.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t35.raw = bitcast <4 x i32> %v379 to <4 x i32>
  store <4 x i32> %t35.raw, ptr addrspace(3) %t35.at, align 16
  br label %t34.then.end
t34.then.end:
  br label %t34.join
t34.else:
  br label %t34.else.end
t34.else.end:
  br label %t34.join
t34.join:
  %v380 = add i32 %v376, %v292
  %v381 = icmp slt i32 %v380, %v167
  br i1 %v381, label %t36.then, label %t36.else
t36.then:
  %v382 = shl i32 %v293, %v255
  %v383.p0 = insertelement <4 x i32> poison, i32 %v382, i32 0
  %v383.p1 = insertelement <4 x i32> %v383.p0, i32 %v380, i32 1
  %v383.p2 = insertelement <4 x i32> %v383.p1, i32 %v294, i32 2
  %v383 = insertelement <4 x i32> %v383.p2, i32 %v6, i32 3
  %t37.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t37.raw = bitcast <4 x i32> %v383 to <4 x i32>
  store <4 x i32> %t37.raw, ptr addrspace(3) %t37.at, align 16
  br label %t36.then.end
t36.then.end:
  br label %t36.join
t36.else:
  br label %t36.else.end
t36.else.end:
  br label %t36.join
t36.join:
  %v384 = add i32 %v380, %v294
  %v385 = icmp slt i32 %v384, %v167
  br i1 %v385, label %t38.then, label %t38.else
t38.then:
  %v386 = shl i32 %v63, %v255
  %v387.p0 = insertelement <4 x i32> poison, i32 %v386, i32 0
  %v387.p1 = insertelement <4 x i32> %v387.p0, i32 %v384, i32 1
  %v387.p2 = insertelement <4 x i32> %v387.p1, i32 %v295, i32 2
  %v387 = insertelement <4 x i32> %v387.p2, i32 %v6, i32 3
  %t39.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t39.raw = bitcast <4 x i32> %v387 to <4 x i32>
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
  %v388 = add i32 %v243, %v351
  %v389 = icmp sge i32 %v388, %v167
  br i1 %v389, label %t41.then, label %t41.else
t41.then:
  %v394.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %v394.raw = load <4 x i32>, ptr addrspace(3) %v394.at, align 16
  %v394 = bitcast <4 x i32> %v394.raw to <4 x i32>
  %v395 = extractelement <4 x i32> %v394, i32 0
  %v396 = add i32 %v241, %v395
  %v397 = sub i32 %v242, %v395
  %v398 = shl i32 %v16, %v255
  %v399 = sub i32 %v398, %v16
  %v400 = call i32 @llvm.umin(i32 %v397, i32 %v399)
  %v401 = extractelement <4 x i32> %v394, i32 1
  %v402 = extractelement <4 x i32> %v394, i32 2
  br label %t41.then.end
t41.then.end:
  br label %t41.join
t41.else:
  br label %t41.else.end
t41.else.end:
  br label %t41.join
t41.join:
  %v390 = phi i32 [%v396, %t41.then.end], [%v241, %t41.else.end]
  %v391 = phi i32 [%v400, %t41.then.end], [%v242, %t41.else.end]
  %v392 = phi i32 [%v401, %t41.then.end], [%v243, %t41.else.end]
  %v393 = phi i32 [%v402, %t41.then.end], [%v351, %t41.else.end]
  br label %t15.then.end
t15.then.end:
  br label %t15.join
t15.else:
  br label %t15.else.end
t15.else.end:
  br label %t15.join
t15.join:
  %v249 = phi i32 [%v390, %t15.then.end], [%v241, %t15.else.end]
  %v250 = phi i32 [%v391, %t15.then.end], [%v242, %t15.else.end]
  %v251 = phi i32 [%v392, %t15.then.end], [%v243, %t15.else.end]
  %v252 = phi i32 [%v393, %t15.then.end], [%v244, %t15.else.end]
  br label %t14.latch
t14.latch:
  %t14.next = add nsw i32 %v240, %v16
  br label %t14.head, !llvm.loop !11
t14.exit:
  %v236 = phi i32 [%v241, %t14.head]
  %v237 = phi i32 [%v242, %t14.head]
  %v238 = phi i32 [%v243, %t14.head]
  %v239 = phi i32 [%v244, %t14.head]
  %v403 = add i32 %v238, %v239
  %v404 = icmp sge i32 %v403, %v167
  %v405 = select i1 %v404, i32 %v236, i32 %v7
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v228 = phi i32 [%v405, %t13.then.end], [%v226, %t13.else.end]
  br label %t12.latch
t12.latch:
  %t12.next = add nsw i32 %v225, %v16
  br label %t12.head, !llvm.loop !12
t12.exit:
  %v224 = phi i32 [%v226, %t12.head]
  %v406 = icmp slt i32 %v224, %v6
  %v407 = sub i32 %v19, %v224
  %v408 = select i1 %v406, i32 %v407, i32 %v224
  %v409 = bitcast i32 %v408 to float
  br label %t42.entry
t42.entry:
  br label %t42.head
t42.head:
  %v416 = phi i32 [%v6, %t42.entry], [%t42.next, %t42.latch]
  %v417 = phi <4 x float> [%v182, %t42.entry], [%v477, %t42.latch]
  %v418 = phi float [%v10, %t42.entry], [%v437, %t42.latch]
  %v419 = phi float [%v10, %t42.entry], [%v438, %t42.latch]
  %v420 = phi float [%v10, %t42.entry], [%v439, %t42.latch]
  %v421 = phi float [%v10, %t42.entry], [%v440, %t42.latch]
  %v422 = phi i32 [%v6, %t42.entry], [%v533, %t42.latch]
  %t42.more = icmp slt i32 %v416, %arg.n
  br i1 %t42.more, label %t42.body, label %t42.exit
t42.body:
  %v423 = add i32 %v416, %v77
  %v424 = sub i32 %v423, %arg.derived.7
  %v425 = icmp sle i32 %v424, %v6
  %v426 = extractelement <4 x float> %v417, i32 0
  %v427 = select i1 %v425, float %v426, float %v10
  %v428 = icmp sle i32 %v424, %v16
  %v429 = extractelement <4 x float> %v417, i32 1
  %v430 = select i1 %v428, float %v429, float %v10
  %v431 = icmp sle i32 %v424, %v17
  %v432 = extractelement <4 x float> %v417, i32 2
  %v433 = select i1 %v431, float %v432, float %v10
  %v434 = icmp sle i32 %v424, %v18
  %v435 = extractelement <4 x float> %v417, i32 3
  %v436 = select i1 %v434, float %v435, float %v10
  %v437 = call float @llvm.maxnum(float %v418, float %v427)
  %v438 = call float @llvm.maxnum(float %v419, float %v430)
  %v439 = call float @llvm.maxnum(float %v420, float %v433)
  %v440 = call float @llvm.maxnum(float %v421, float %v436)
  %v441 = fcmp oge float %v427, %v409
  %v442 = select i1 %v441, i32 %v16, i32 %v6
  %v443 = fcmp oge float %v430, %v409
  %v444 = shl i32 %v16, %v16
  %v445 = select i1 %v443, i32 %v444, i32 %v6
  %v446 = fcmp oge float %v433, %v409
  %v447 = shl i32 %v16, %v17
  %v448 = select i1 %v446, i32 %v447, i32 %v6
  %v449 = fcmp oge float %v436, %v409
  %v450 = shl i32 %v16, %v18
  %v451 = select i1 %v449, i32 %v450, i32 %v6
  %v452 = add i32 %v423, %v28
  %v453 = call i32 @llvm.smin(i32 %v452, i32 %arg.derived.7)
  %v454 = sext i32 %v453 to i64
  %v455 = sext i32 %v9 to i64
  %v456 = mul i64 %arg.scores.stride0, %v12
  %v457 = mul i64 %v455, %v456
  %v458 = mul i64 %v454, %v12
  %v459 = add i64 %v457, %v458
  %v460 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v459
  %v461.raw = load i32, ptr addrspace(1) %v460, align 4
  %v461 = bitcast i32 %v461.raw to float
  %v462 = add i64 %v454, %v13
  %v463 = mul i64 %v462, %v12
  %v464 = add i64 %v457, %v463
  %v465 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v464
  %v466.raw = load i32, ptr addrspace(1) %v465, align 4
  %v466 = bitcast i32 %v466.raw to float
  %v467 = add i64 %v454, %v14
  %v468 = mul i64 %v467, %v12
  %v469 = add i64 %v457, %v468
  %v470 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v469
  %v471.raw = load i32, ptr addrspace(1) %v470, align 4
  %v471 = bitcast i32 %v471.raw to float
  %v472 = add i64 %v454, %v15
  %v473 = mul i64 %v472, %v12
  %v474 = add i64 %v457, %v473
  %v475 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v474
  %v476.raw = load i32, ptr addrspace(1) %v475, align 4
  %v476 = bitcast i32 %v476.raw to float
  %v477.p0 = insertelement <4 x float> poison, float %v461, i32 0
  %v477.p1 = insertelement <4 x float> %v477.p0, float %v466, i32 1
  %v477.p2 = insertelement <4 x float> %v477.p1, float %v471, i32 2
  %v477 = insertelement <4 x float> %v477.p2, float %v476, i32 3
  %v478 = or i32 %v442, %v445
  %v479 = or i32 %v478, %v448
  %v480 = or i32 %v479, %v451
  %v481 = call i32 @llvm.ctpop(i32 %v480)
  %v482 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v481, i32 177, i32 15, i32 15, i1 true)
  %v483 = and i32 %v1, %v16
  %v484 = icmp ne i32 %v483, %v6
  %v485 = select i1 %v484, i32 %v482, i32 %v6
  %v486 = add i32 %v481, %v482
  %v487 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v486, i32 78, i32 15, i32 15, i1 true)
  %v488 = and i32 %v1, %v17
  %v489 = icmp ne i32 %v488, %v6
  %v490 = select i1 %v489, i32 %v487, i32 %v6
  %v491 = add i32 %v485, %v490
  %v492 = add i32 %v486, %v487
  %v493 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v492, i32 356, i32 15, i32 15, i1 true)
  %v494 = and i32 %v1, %v8
  %v495 = icmp ne i32 %v494, %v6
  %v496 = select i1 %v495, i32 %v493, i32 %v6
  %v497 = add i32 %v491, %v496
  %v498 = add i32 %v492, %v493
  %v499 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v498, i32 296, i32 15, i32 15, i1 true)
  %v500 = and i32 %v1, %v3
  %v501 = icmp ne i32 %v500, %v6
  %v502 = select i1 %v501, i32 %v499, i32 %v6
  %v503 = add i32 %v497, %v502
  %v504 = add i32 %v498, %v499
  %v505 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v504, i32 16415)
  %v506 = and i32 %v1, %v27
  %v507 = icmp ne i32 %v506, %v6
  %v508 = select i1 %v507, i32 %v505, i32 %v6
  %v509 = add i32 %v503, %v508
  %v510 = add i32 %v504, %v505
  %v511 = urem i32 %v1, %v0
  %v512 = icmp eq i32 %v511, %v6
  br i1 %v512, label %t43.then, label %t43.else
t43.then:
  %v513 = mul i32 %v61, %v8
  %t44.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v513
  %t44.raw = bitcast i32 %v510 to i32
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
  %v514 = urem i32 %v1, %v3
  %v515 = mul i32 %v514, %v8
  %v516.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v515
  %v516.raw = load i32, ptr addrspace(3) %v516.at, align 4
  %v516 = bitcast i32 %v516.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v517 = icmp slt i32 %v514, %v61
  %v518 = select i1 %v517, i32 %v516, i32 %v6
  %v519 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v518, i32 177, i32 15, i32 15, i1 true)
  %v520 = add i32 %v518, %v519
  %v521 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v516, i32 177, i32 15, i32 15, i1 true)
  %v522 = add i32 %v516, %v521
  %v523 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v520, i32 78, i32 15, i32 15, i1 true)
  %v524 = add i32 %v520, %v523
  %v525 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v522, i32 78, i32 15, i32 15, i1 true)
  %v526 = add i32 %v522, %v525
  %v527 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v524, i32 356, i32 15, i32 15, i1 true)
  %v528 = add i32 %v524, %v527
  %v529 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v526, i32 356, i32 15, i32 15, i1 true)
  %v530 = add i32 %v526, %v529
  %v531 = add i32 %v509, %v528
  %v532 = add i32 %v422, %v531
  %v533 = add i32 %v422, %v530
  %v534 = icmp sle i32 %v533, %v22
  br i1 %v534, label %t47.then, label %t47.else
t47.then:
  br label %t48.entry
t48.entry:
  br label %t48.head
t48.head:
  %v537 = phi i32 [%v6, %t48.entry], [%t48.next, %t48.latch]
  %v538 = phi i32 [%v480, %t48.entry], [%v551, %t48.latch]
  %v539 = phi i32 [%v532, %t48.entry], [%v552, %t48.latch]
  %t48.more = icmp slt i32 %v537, %v481
  br i1 %t48.more, label %t48.body, label %t48.exit
t48.body:
  %v540 = xor i32 %v538, %v29
  %v541 = sub i32 %v538, %v16
  %v542 = and i32 %v540, %v541
  %v543 = call i32 @llvm.ctpop(i32 %v542)
  %v544 = udiv i32 %v543, %v8
  %v545 = mul i32 %v544, %v28
  %v546 = add i32 %v423, %v545
  %v547 = call i32 @llvm.smin(i32 %v546, i32 %arg.derived.7)
  %v548 = urem i32 %v543, %v8
  %v549 = add i32 %v547, %v548
  %v550 = mul i32 %v539, %v8
  %t49.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v550
  %t49.raw = bitcast i32 %v549 to i32
  store i32 %t49.raw, ptr addrspace(3) %t49.at, align 4
  %v551 = and i32 %v538, %v541
  %v552 = add i32 %v539, %v16
  br label %t48.latch
t48.latch:
  %t48.next = add nsw i32 %v537, %v16
  br label %t48.head, !llvm.loop !13
t48.exit:
  %v535 = phi i32 [%v538, %t48.head]
  %v536 = phi i32 [%v539, %t48.head]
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
  %t42.next = add nsw i32 %v416, %v28
  br label %t42.head, !llvm.loop !14
t42.exit:
  %v410 = phi <4 x float> [%v417, %t42.head]
  %v411 = phi float [%v418, %t42.head]
  %v412 = phi float [%v419, %t42.head]
  %v413 = phi float [%v420, %t42.head]
  %v414 = phi float [%v421, %t42.head]
  %v415 = phi i32 [%v422, %t42.head]
  br i1 %v128, label %t50.then, label %t50.else
t50.then:
  %v554 = bitcast float %v411 to i32
  %v555 = icmp slt i32 %v554, %v6
  %v556 = sub i32 %v19, %v554
  %v557 = select i1 %v555, i32 %v556, i32 %v554
  %v558 = bitcast float %v412 to i32
  %v559 = icmp slt i32 %v558, %v6
  %v560 = sub i32 %v19, %v558
  %v561 = select i1 %v559, i32 %v560, i32 %v558
  %v562 = bitcast float %v413 to i32
  %v563 = icmp slt i32 %v562, %v6
  %v564 = sub i32 %v19, %v562
  %v565 = select i1 %v563, i32 %v564, i32 %v562
  %v566 = bitcast float %v414 to i32
  %v567 = icmp slt i32 %v566, %v6
  %v568 = sub i32 %v19, %v566
  %v569 = select i1 %v567, i32 %v568, i32 %v566
  %v570 = call i32 @llvm.smax(i32 %v557, i32 %v561)
  %v571 = call i32 @llvm.smax(i32 %v570, i32 %v565)
  %v572 = call i32 @llvm.smax(i32 %v571, i32 %v569)
  %v573.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v573 = atomicrmw max ptr addrspace(3) %v573.at, i32 %v572 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v574.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v574.raw = load i32, ptr addrspace(3) %v574.at, align 4
  %v574 = bitcast i32 %v574.raw to i32
  br label %t50.then.end
t50.then.end:
  br label %t50.join
t50.else:
  br label %t50.else.end
t50.else.end:
  br label %t50.join
t50.join:
  %v553 = phi i32 [%v574, %t50.then.end], [%v168, %t50.else.end]
  %v575 = icmp sgt i32 %v415, %v22
  %v576 = icmp slt i32 %v415, %v4
  %v577 = icmp sgt i32 %v224, %v7
  %v578 = and i1 %v576, %v577
  %v579 = or i1 %v575, %v578
  %v580 = and i1 %v128, %v579
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v172 = phi <4 x float> [%v410, %t10.then.end], [%v162, %t10.else.end]
  %v173 = phi float [%v411, %t10.then.end], [%v163, %t10.else.end]
  %v174 = phi float [%v412, %t10.then.end], [%v164, %t10.else.end]
  %v175 = phi float [%v413, %t10.then.end], [%v165, %t10.else.end]
  %v176 = phi float [%v414, %t10.then.end], [%v166, %t10.else.end]
  %v177 = phi i32 [%v4, %t10.then.end], [%v167, %t10.else.end]
  %v178 = phi i32 [%v553, %t10.then.end], [%v168, %t10.else.end]
  %v179 = phi i32 [%v224, %t10.then.end], [%v169, %t10.else.end]
  %v180 = phi i32 [%v415, %t10.then.end], [%v170, %t10.else.end]
  %v181 = phi i1 [%v580, %t10.then.end], [%v171, %t10.else.end]
  br label %t9.latch
t9.latch:
  %t9.next = add nsw i32 %v161, %v16
  br label %t9.head, !llvm.loop !15
t9.exit:
  %v151 = phi <4 x float> [%v162, %t9.head]
  %v152 = phi float [%v163, %t9.head]
  %v153 = phi float [%v164, %t9.head]
  %v154 = phi float [%v165, %t9.head]
  %v155 = phi float [%v166, %t9.head]
  %v156 = phi i32 [%v167, %t9.head]
  %v157 = phi i32 [%v168, %t9.head]
  %v158 = phi i32 [%v169, %t9.head]
  %v159 = phi i32 [%v170, %t9.head]
  %v160 = phi i1 [%v171, %t9.head]
  %v581 = select i1 %v84, i32 %v158, i32 %v30
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v582 = icmp sgt i32 %v159, %v1
  %v583 = icmp sle i32 %v159, %v22
  %v584 = and i1 %v582, %v583
  br i1 %v584, label %t53.then, label %t53.else
t53.then:
  %v587 = mul i32 %v1, %v8
  %v588.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v587
  %v588.raw = load i32, ptr addrspace(3) %v588.at, align 4
  %v588 = bitcast i32 %v588.raw to i32
  %v589 = sext i32 %v9 to i64
  %v590 = mul i64 %arg.scores.stride0, %v12
  %v591 = mul i64 %v589, %v590
  %v592 = sext i32 %v588 to i64
  %v593 = mul i64 %v592, %v12
  %v594 = add i64 %v591, %v593
  %v595 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v594
  %v596.raw = load i32, ptr addrspace(1) %v595, align 4, !invariant.load !7
  %v596 = bitcast i32 %v596.raw to float
  br label %t53.then.end
t53.then.end:
  br label %t53.join
t53.else:
  br label %t53.else.end
t53.else.end:
  br label %t53.join
t53.join:
  %v585 = phi float [%v596, %t53.then.end], [%v10, %t53.else.end]
  %v586 = phi i32 [%v588, %t53.then.end], [%v6, %t53.else.end]
  %v597 = icmp sgt i32 %v159, %v22
  %v598 = select i1 %v597, i32 %v30, i32 %v581
  %v599 = bitcast float %v585 to i32
  %v600 = icmp slt i32 %v599, %v6
  %v601 = sub i32 %v19, %v599
  %v602 = select i1 %v600, i32 %v601, i32 %v599
  %v603 = call i32 @llvm.smax(i32 %v157, i32 %v598)
  %v604 = call i32 @llvm.smin(i32 %v603, i32 %v31)
  %v605 = add i32 %v604, %v16
  %v606 = sub i32 %v605, %v598
  br label %t54.entry
t54.entry:
  br label %t54.head
t54.head:
  %v611 = phi i32 [%v6, %t54.entry], [%t54.next, %t54.latch]
  %v612 = phi i32 [%v598, %t54.entry], [%v620, %t54.latch]
  %v613 = phi i32 [%v606, %t54.entry], [%v621, %t54.latch]
  %v614 = phi i32 [%v6, %t54.entry], [%v622, %t54.latch]
  %v615 = phi i32 [%v32, %t54.entry], [%v623, %t54.latch]
  %t54.more = icmp slt i32 %v611, %v18
  br i1 %t54.more, label %t54.body, label %t54.exit
t54.body:
  %v616 = add i32 %v614, %v615
  %v617 = icmp sgt i32 %v616, %v4
  %v618 = icmp ne i32 %v613, %v6
  %v619 = and i1 %v617, %v618
  br i1 %v619, label %t55.then, label %t55.else
t55.then:
  %v624 = call i32 @llvm.ctlz(i32 %v613, i1 false)
  %v625 = sub i32 %v23, %v624
  %v626 = call i32 @llvm.smax(i32 %v625, i32 %v6)
  %v627 = sub i32 %v602, %v612
  %v628 = icmp ule i32 %v627, %v613
  %v629 = lshr i32 %v627, %v626
  %v630 = select i1 %v628, i32 %v629, i32 %v65
  %v631 = mul i32 %v630, %v8
  %v632.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v631
  %v632 = atomicrmw add ptr addrspace(3) %v632.at, i32 %v16 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v633.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v70
  %v633.raw = load <4 x i32>, ptr addrspace(3) %v633.at, align 16
  %v633 = bitcast <4 x i32> %v633.raw to <4 x i32>
  %v634.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v72
  %v634.raw = load <4 x i32>, ptr addrspace(3) %v634.at, align 16
  %v634 = bitcast <4 x i32> %v634.raw to <4 x i32>
  %t57.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v70
  %t57.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t57.raw, ptr addrspace(3) %t57.at, align 16
  %t58.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v72
  %t58.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t58.raw, ptr addrspace(3) %t58.at, align 16
  %v635 = add i32 %v63, %v24
  %v636 = extractelement <4 x i32> %v634, i32 3
  %v637 = add i32 %v63, %v25
  %v638 = extractelement <4 x i32> %v634, i32 2
  %v639 = add i32 %v63, %v26
  %v640 = extractelement <4 x i32> %v634, i32 1
  %v641 = extractelement <4 x i32> %v634, i32 0
  %v642 = add i32 %v63, %v18
  %v643 = extractelement <4 x i32> %v633, i32 3
  %v644 = add i32 %v63, %v17
  %v645 = extractelement <4 x i32> %v633, i32 2
  %v646 = add i32 %v63, %v16
  %v647 = extractelement <4 x i32> %v633, i32 1
  %v648 = extractelement <4 x i32> %v633, i32 0
  %v649 = add i32 %v636, %v638
  %v650 = add i32 %v649, %v640
  %v651 = add i32 %v650, %v641
  %v652 = add i32 %v651, %v643
  %v653 = add i32 %v652, %v645
  %v654 = add i32 %v653, %v647
  %v655 = add i32 %v654, %v648
  %v656 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v655, i32 177, i32 15, i32 15, i1 true)
  %v657 = and i32 %v1, %v16
  %v658 = icmp ne i32 %v657, %v6
  %v659 = select i1 %v658, i32 %v656, i32 %v6
  %v660 = add i32 %v655, %v656
  %v661 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v660, i32 78, i32 15, i32 15, i1 true)
  %v662 = and i32 %v1, %v17
  %v663 = icmp ne i32 %v662, %v6
  %v664 = select i1 %v663, i32 %v661, i32 %v6
  %v665 = add i32 %v659, %v664
  %v666 = add i32 %v660, %v661
  %v667 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v666, i32 356, i32 15, i32 15, i1 true)
  %v668 = and i32 %v1, %v8
  %v669 = icmp ne i32 %v668, %v6
  %v670 = select i1 %v669, i32 %v667, i32 %v6
  %v671 = add i32 %v665, %v670
  %v672 = add i32 %v666, %v667
  %v673 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v672, i32 296, i32 15, i32 15, i1 true)
  %v674 = and i32 %v1, %v3
  %v675 = icmp ne i32 %v674, %v6
  %v676 = select i1 %v675, i32 %v673, i32 %v6
  %v677 = add i32 %v671, %v676
  %v678 = add i32 %v672, %v673
  %v679 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v678, i32 16415)
  %v680 = and i32 %v1, %v27
  %v681 = icmp ne i32 %v680, %v6
  %v682 = select i1 %v681, i32 %v679, i32 %v6
  %v683 = add i32 %v677, %v682
  %v684 = add i32 %v678, %v679
  %v685 = urem i32 %v1, %v0
  %v686 = icmp eq i32 %v685, %v6
  br i1 %v686, label %t59.then, label %t59.else
t59.then:
  %v687 = mul i32 %v61, %v8
  %t60.at = getelementptr inbounds i8, ptr addrspace(3) %v52, i32 %v687
  %t60.raw = bitcast i32 %v684 to i32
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
  %v688 = urem i32 %v1, %v3
  %v689 = mul i32 %v688, %v8
  %v690.at = getelementptr inbounds i8, ptr addrspace(3) %v52, i32 %v689
  %v690.raw = load i32, ptr addrspace(3) %v690.at, align 4
  %v690 = bitcast i32 %v690.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v691 = icmp slt i32 %v688, %v61
  %v692 = select i1 %v691, i32 %v690, i32 %v6
  %v693 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v692, i32 177, i32 15, i32 15, i1 true)
  %v694 = add i32 %v692, %v693
  %v695 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v690, i32 177, i32 15, i32 15, i1 true)
  %v696 = add i32 %v690, %v695
  %v697 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v694, i32 78, i32 15, i32 15, i1 true)
  %v698 = add i32 %v694, %v697
  %v699 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v696, i32 78, i32 15, i32 15, i1 true)
  %v700 = add i32 %v696, %v699
  %v701 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v698, i32 356, i32 15, i32 15, i1 true)
  %v702 = add i32 %v698, %v701
  %v703 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v700, i32 356, i32 15, i32 15, i1 true)
  %v704 = add i32 %v700, %v703
  %v705 = add i32 %v683, %v702
  %v706 = add i32 %v614, %v705
  %v707 = icmp slt i32 %v706, %v4
  %v708 = add i32 %v706, %v655
  %v709 = icmp sge i32 %v708, %v4
  %v710 = and i1 %v707, %v709
  br i1 %v710, label %t63.then, label %t63.else
t63.then:
  br i1 %v707, label %t64.then, label %t64.else
t64.then:
  %v711 = shl i32 %v635, %v626
  %v712.p0 = insertelement <4 x i32> poison, i32 %v711, i32 0
  %v712.p1 = insertelement <4 x i32> %v712.p0, i32 %v706, i32 1
  %v712.p2 = insertelement <4 x i32> %v712.p1, i32 %v636, i32 2
  %v712 = insertelement <4 x i32> %v712.p2, i32 %v6, i32 3
  %t65.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t65.raw = bitcast <4 x i32> %v712 to <4 x i32>
  store <4 x i32> %t65.raw, ptr addrspace(3) %t65.at, align 16
  br label %t64.then.end
t64.then.end:
  br label %t64.join
t64.else:
  br label %t64.else.end
t64.else.end:
  br label %t64.join
t64.join:
  %v713 = add i32 %v706, %v636
  %v714 = icmp slt i32 %v713, %v4
  br i1 %v714, label %t66.then, label %t66.else
t66.then:
  %v715 = shl i32 %v637, %v626
  %v716.p0 = insertelement <4 x i32> poison, i32 %v715, i32 0
  %v716.p1 = insertelement <4 x i32> %v716.p0, i32 %v713, i32 1
  %v716.p2 = insertelement <4 x i32> %v716.p1, i32 %v638, i32 2
  %v716 = insertelement <4 x i32> %v716.p2, i32 %v6, i32 3
  %t67.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t67.raw = bitcast <4 x i32> %v716 to <4 x i32>
  store <4 x i32> %t67.raw, ptr addrspace(3) %t67.at, align 16
  br label %t66.then.end
t66.then.end:
  br label %t66.join
t66.else:
  br label %t66.else.end
t66.else.end:
  br label %t66.join
t66.join:
  %v717 = add i32 %v713, %v638
  %v718 = icmp slt i32 %v717, %v4
  br i1 %v718, label %t68.then, label %t68.else
t68.then:
  %v719 = shl i32 %v639, %v626
  %v720.p0 = insertelement <4 x i32> poison, i32 %v719, i32 0
  %v720.p1 = insertelement <4 x i32> %v720.p0, i32 %v717, i32 1
  %v720.p2 = insertelement <4 x i32> %v720.p1, i32 %v640, i32 2
  %v720 = insertelement <4 x i32> %v720.p2, i32 %v6, i32 3
  %t69.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t69.raw = bitcast <4 x i32> %v720 to <4 x i32>
  store <4 x i32> %t69.raw, ptr addrspace(3) %t69.at, align 16
  br label %t68.then.end
t68.then.end:
  br label %t68.join
t68.else:
  br label %t68.else.end
t68.else.end:
  br label %t68.join
t68.join:
  %v721 = add i32 %v717, %v640
  %v722 = icmp slt i32 %v721, %v4
  br i1 %v722, label %t70.then, label %t70.else
t70.then:
  %v723 = shl i32 %v71, %v626
  %v724.p0 = insertelement <4 x i32> poison, i32 %v723, i32 0
  %v724.p1 = insertelement <4 x i32> %v724.p0, i32 %v721, i32 1
  %v724.p2 = insertelement <4 x i32> %v724.p1, i32 %v641, i32 2
  %v724 = insertelement <4 x i32> %v724.p2, i32 %v6, i32 3
  %t71.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t71.raw = bitcast <4 x i32> %v724 to <4 x i32>
  store <4 x i32> %t71.raw, ptr addrspace(3) %t71.at, align 16
  br label %t70.then.end
t70.then.end:
  br label %t70.join
t70.else:
  br label %t70.else.end
t70.else.end:
  br label %t70.join
t70.join:
  %v725 = add i32 %v721, %v641
  %v726 = icmp slt i32 %v725, %v4
  br i1 %v726, label %t72.then, label %t72.else
t72.then:
  %v727 = shl i32 %v642, %v626
  %v728.p0 = insertelement <4 x i32> poison, i32 %v727, i32 0
  %v728.p1 = insertelement <4 x i32> %v728.p0, i32 %v725, i32 1
  %v728.p2 = insertelement <4 x i32> %v728.p1, i32 %v643, i32 2
  %v728 = insertelement <4 x i32> %v728.p2, i32 %v6, i32 3
  %t73.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t73.raw = bitcast <4 x i32> %v728 to <4 x i32>
  store <4 x i32> %t73.raw, ptr addrspace(3) %t73.at, align 16
  br label %t72.then.end
t72.then.end:
  br label %t72.join
t72.else:
  br label %t72.else.end
t72.else.end:
  br label %t72.join
t72.join:
  %v729 = add i32 %v725, %v643
  %v730 = icmp slt i32 %v729, %v4
  br i1 %v730, label %t74.then, label %t74.else
t74.then:
  %v731 = shl i32 %v644, %v626
  %v732.p0 = insertelement <4 x i32> poison, i32 %v731, i32 0
  %v732.p1 = insertelement <4 x i32> %v732.p0, i32 %v729, i32 1
  %v732.p2 = insertelement <4 x i32> %v732.p1, i32 %v645, i32 2
  %v732 = insertelement <4 x i32> %v732.p2, i32 %v6, i32 3
  %t75.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t75.raw = bitcast <4 x i32> %v732 to <4 x i32>
  store <4 x i32> %t75.raw, ptr addrspace(3) %t75.at, align 16
  br label %t74.then.end
t74.then.end:
  br label %t74.join
t74.else:
  br label %t74.else.end
t74.else.end:
  br label %t74.join
t74.join:
  %v733 = add i32 %v729, %v645
  %v734 = icmp slt i32 %v733, %v4
  br i1 %v734, label %t76.then, label %t76.else
t76.then:
  %v735 = shl i32 %v646, %v626
  %v736.p0 = insertelement <4 x i32> poison, i32 %v735, i32 0
  %v736.p1 = insertelement <4 x i32> %v736.p0, i32 %v733, i32 1
  %v736.p2 = insertelement <4 x i32> %v736.p1, i32 %v647, i32 2
  %v736 = insertelement <4 x i32> %v736.p2, i32 %v6, i32 3
  %t77.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t77.raw = bitcast <4 x i32> %v736 to <4 x i32>
  store <4 x i32> %t77.raw, ptr addrspace(3) %t77.at, align 16
  br label %t76.then.end
t76.then.end:
  br label %t76.join
t76.else:
  br label %t76.else.end
t76.else.end:
  br label %t76.join
t76.join:
  %v737 = add i32 %v733, %v647
  %v738 = icmp slt i32 %v737, %v4
  br i1 %v738, label %t78.then, label %t78.else
t78.then:
  %v739 = shl i32 %v63, %v626
  %v740.p0 = insertelement <4 x i32> poison, i32 %v739, i32 0
  %v740.p1 = insertelement <4 x i32> %v740.p0, i32 %v737, i32 1
  %v740.p2 = insertelement <4 x i32> %v740.p1, i32 %v648, i32 2
  %v740 = insertelement <4 x i32> %v740.p2, i32 %v6, i32 3
  %t79.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t79.raw = bitcast <4 x i32> %v740 to <4 x i32>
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
  %v741 = add i32 %v614, %v704
  %v742 = icmp sge i32 %v741, %v4
  br i1 %v742, label %t81.then, label %t81.else
t81.then:
  %v747.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %v747.raw = load <4 x i32>, ptr addrspace(3) %v747.at, align 16
  %v747 = bitcast <4 x i32> %v747.raw to <4 x i32>
  %v748 = extractelement <4 x i32> %v747, i32 0
  %v749 = add i32 %v612, %v748
  %v750 = sub i32 %v613, %v748
  %v751 = shl i32 %v16, %v626
  %v752 = sub i32 %v751, %v16
  %v753 = call i32 @llvm.umin(i32 %v750, i32 %v752)
  %v754 = extractelement <4 x i32> %v747, i32 1
  %v755 = extractelement <4 x i32> %v747, i32 2
  br label %t81.then.end
t81.then.end:
  br label %t81.join
t81.else:
  br label %t81.else.end
t81.else.end:
  br label %t81.join
t81.join:
  %v743 = phi i32 [%v749, %t81.then.end], [%v612, %t81.else.end]
  %v744 = phi i32 [%v753, %t81.then.end], [%v613, %t81.else.end]
  %v745 = phi i32 [%v754, %t81.then.end], [%v614, %t81.else.end]
  %v746 = phi i32 [%v755, %t81.then.end], [%v704, %t81.else.end]
  br label %t55.then.end
t55.then.end:
  br label %t55.join
t55.else:
  br label %t55.else.end
t55.else.end:
  br label %t55.join
t55.join:
  %v620 = phi i32 [%v743, %t55.then.end], [%v612, %t55.else.end]
  %v621 = phi i32 [%v744, %t55.then.end], [%v613, %t55.else.end]
  %v622 = phi i32 [%v745, %t55.then.end], [%v614, %t55.else.end]
  %v623 = phi i32 [%v746, %t55.then.end], [%v615, %t55.else.end]
  br label %t54.latch
t54.latch:
  %t54.next = add nsw i32 %v611, %v16
  br label %t54.head, !llvm.loop !16
t54.exit:
  %v607 = phi i32 [%v612, %t54.head]
  %v608 = phi i32 [%v613, %t54.head]
  %v609 = phi i32 [%v614, %t54.head]
  %v610 = phi i32 [%v615, %t54.head]
  %v756 = icmp slt i32 %v598, %v30
  %v757 = add i32 %v609, %v610
  %v758 = icmp sge i32 %v757, %v4
  %v759 = icmp eq i32 %v598, %v7
  %v760 = or i1 %v758, %v759
  %v761 = and i1 %v756, %v760
  br i1 %v761, label %t82.then, label %t82.else
t82.then:
  %v763 = sub i32 %v4, %v609
  br label %t83.entry
t83.entry:
  br label %t83.head
t83.head:
  %v768 = phi i32 [%v6, %t83.entry], [%t83.next, %t83.latch]
  %v769 = phi i32 [%arg.derived.11, %t83.entry], [%v777, %t83.latch]
  %v770 = phi i32 [%arg.derived.12, %t83.entry], [%v778, %t83.latch]
  %v771 = phi i32 [%v6, %t83.entry], [%v779, %t83.latch]
  %v772 = phi i32 [%v610, %t83.entry], [%v780, %t83.latch]
  %t83.more = icmp slt i32 %v768, %v18
  br i1 %t83.more, label %t83.body, label %t83.exit
t83.body:
  %v773 = add i32 %v771, %v772
  %v774 = icmp sgt i32 %v773, %v763
  %v775 = icmp ne i32 %v770, %v6
  %v776 = and i1 %v774, %v775
  br i1 %v776, label %t84.then, label %t84.else
t84.then:
  %v781 = call i32 @llvm.ctlz(i32 %v770, i1 false)
  %v782 = sub i32 %v23, %v781
  %v783 = call i32 @llvm.smax(i32 %v782, i32 %v6)
  %v784 = icmp eq i32 %v607, %v602
  %v785 = sub i32 %v6, %v586
  %v786 = select i1 %v784, i32 %v785, i32 %v16
  %v787 = sub i32 %v786, %v769
  %v788 = icmp ule i32 %v787, %v770
  %v789 = lshr i32 %v787, %v783
  %v790 = select i1 %v788, i32 %v789, i32 %v65
  %v791 = mul i32 %v790, %v8
  %v792.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v791
  %v792 = atomicrmw add ptr addrspace(3) %v792.at, i32 %v16 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v793.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v70
  %v793.raw = load <4 x i32>, ptr addrspace(3) %v793.at, align 16
  %v793 = bitcast <4 x i32> %v793.raw to <4 x i32>
  %v794.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v72
  %v794.raw = load <4 x i32>, ptr addrspace(3) %v794.at, align 16
  %v794 = bitcast <4 x i32> %v794.raw to <4 x i32>
  %t86.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v70
  %t86.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t86.raw, ptr addrspace(3) %t86.at, align 16
  %t87.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v72
  %t87.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t87.raw, ptr addrspace(3) %t87.at, align 16
  %v795 = add i32 %v63, %v24
  %v796 = extractelement <4 x i32> %v794, i32 3
  %v797 = add i32 %v63, %v25
  %v798 = extractelement <4 x i32> %v794, i32 2
  %v799 = add i32 %v63, %v26
  %v800 = extractelement <4 x i32> %v794, i32 1
  %v801 = extractelement <4 x i32> %v794, i32 0
  %v802 = add i32 %v63, %v18
  %v803 = extractelement <4 x i32> %v793, i32 3
  %v804 = add i32 %v63, %v17
  %v805 = extractelement <4 x i32> %v793, i32 2
  %v806 = add i32 %v63, %v16
  %v807 = extractelement <4 x i32> %v793, i32 1
  %v808 = extractelement <4 x i32> %v793, i32 0
  %v809 = add i32 %v796, %v798
  %v810 = add i32 %v809, %v800
  %v811 = add i32 %v810, %v801
  %v812 = add i32 %v811, %v803
  %v813 = add i32 %v812, %v805
  %v814 = add i32 %v813, %v807
  %v815 = add i32 %v814, %v808
  %v816 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v815, i32 177, i32 15, i32 15, i1 true)
  %v817 = and i32 %v1, %v16
  %v818 = icmp ne i32 %v817, %v6
  %v819 = select i1 %v818, i32 %v816, i32 %v6
  %v820 = add i32 %v815, %v816
  %v821 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v820, i32 78, i32 15, i32 15, i1 true)
  %v822 = and i32 %v1, %v17
  %v823 = icmp ne i32 %v822, %v6
  %v824 = select i1 %v823, i32 %v821, i32 %v6
  %v825 = add i32 %v819, %v824
  %v826 = add i32 %v820, %v821
  %v827 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v826, i32 356, i32 15, i32 15, i1 true)
  %v828 = and i32 %v1, %v8
  %v829 = icmp ne i32 %v828, %v6
  %v830 = select i1 %v829, i32 %v827, i32 %v6
  %v831 = add i32 %v825, %v830
  %v832 = add i32 %v826, %v827
  %v833 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v832, i32 296, i32 15, i32 15, i1 true)
  %v834 = and i32 %v1, %v3
  %v835 = icmp ne i32 %v834, %v6
  %v836 = select i1 %v835, i32 %v833, i32 %v6
  %v837 = add i32 %v831, %v836
  %v838 = add i32 %v832, %v833
  %v839 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v838, i32 16415)
  %v840 = and i32 %v1, %v27
  %v841 = icmp ne i32 %v840, %v6
  %v842 = select i1 %v841, i32 %v839, i32 %v6
  %v843 = add i32 %v837, %v842
  %v844 = add i32 %v838, %v839
  %v845 = urem i32 %v1, %v0
  %v846 = icmp eq i32 %v845, %v6
  br i1 %v846, label %t88.then, label %t88.else
t88.then:
  %v847 = mul i32 %v61, %v8
  %t89.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v847
  %t89.raw = bitcast i32 %v844 to i32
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
  %v848 = urem i32 %v1, %v3
  %v849 = mul i32 %v848, %v8
  %v850.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v849
  %v850.raw = load i32, ptr addrspace(3) %v850.at, align 4
  %v850 = bitcast i32 %v850.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v851 = icmp slt i32 %v848, %v61
  %v852 = select i1 %v851, i32 %v850, i32 %v6
  %v853 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v852, i32 177, i32 15, i32 15, i1 true)
  %v854 = add i32 %v852, %v853
  %v855 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v850, i32 177, i32 15, i32 15, i1 true)
  %v856 = add i32 %v850, %v855
  %v857 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v854, i32 78, i32 15, i32 15, i1 true)
  %v858 = add i32 %v854, %v857
  %v859 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v856, i32 78, i32 15, i32 15, i1 true)
  %v860 = add i32 %v856, %v859
  %v861 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v858, i32 356, i32 15, i32 15, i1 true)
  %v862 = add i32 %v858, %v861
  %v863 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v860, i32 356, i32 15, i32 15, i1 true)
  %v864 = add i32 %v860, %v863
  %v865 = add i32 %v843, %v862
  %v866 = add i32 %v771, %v865
  %v867 = icmp slt i32 %v866, %v763
  %v868 = add i32 %v866, %v815
  %v869 = icmp sge i32 %v868, %v763
  %v870 = and i1 %v867, %v869
  br i1 %v870, label %t92.then, label %t92.else
t92.then:
  br i1 %v867, label %t93.then, label %t93.else
t93.then:
  %v871 = shl i32 %v795, %v783
  %v872.p0 = insertelement <4 x i32> poison, i32 %v871, i32 0
  %v872.p1 = insertelement <4 x i32> %v872.p0, i32 %v866, i32 1
  %v872.p2 = insertelement <4 x i32> %v872.p1, i32 %v796, i32 2
  %v872 = insertelement <4 x i32> %v872.p2, i32 %v6, i32 3
  %t94.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t94.raw = bitcast <4 x i32> %v872 to <4 x i32>
  store <4 x i32> %t94.raw, ptr addrspace(3) %t94.at, align 16
  br label %t93.then.end
t93.then.end:
  br label %t93.join
t93.else:
  br label %t93.else.end
t93.else.end:
  br label %t93.join
t93.join:
  %v873 = add i32 %v866, %v796
  %v874 = icmp slt i32 %v873, %v763
  br i1 %v874, label %t95.then, label %t95.else
t95.then:
  %v875 = shl i32 %v797, %v783
  %v876.p0 = insertelement <4 x i32> poison, i32 %v875, i32 0
  %v876.p1 = insertelement <4 x i32> %v876.p0, i32 %v873, i32 1
  %v876.p2 = insertelement <4 x i32> %v876.p1, i32 %v798, i32 2
  %v876 = insertelement <4 x i32> %v876.p2, i32 %v6, i32 3
  %t96.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t96.raw = bitcast <4 x i32> %v876 to <4 x i32>
  store <4 x i32> %t96.raw, ptr addrspace(3) %t96.at, align 16
  br label %t95.then.end
t95.then.end:
  br label %t95.join
t95.else:
  br label %t95.else.end
t95.else.end:
  br label %t95.join
t95.join:
  %v877 = add i32 %v873, %v798
  %v878 = icmp slt i32 %v877, %v763
  br i1 %v878, label %t97.then, label %t97.else
t97.then:
  %v879 = shl i32 %v799, %v783
  %v880.p0 = insertelement <4 x i32> poison, i32 %v879, i32 0
  %v880.p1 = insertelement <4 x i32> %v880.p0, i32 %v877, i32 1
  %v880.p2 = insertelement <4 x i32> %v880.p1, i32 %v800, i32 2
  %v880 = insertelement <4 x i32> %v880.p2, i32 %v6, i32 3
  %t98.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t98.raw = bitcast <4 x i32> %v880 to <4 x i32>
  store <4 x i32> %t98.raw, ptr addrspace(3) %t98.at, align 16
  br label %t97.then.end
t97.then.end:
  br label %t97.join
t97.else:
  br label %t97.else.end
t97.else.end:
  br label %t97.join
t97.join:
  %v881 = add i32 %v877, %v800
  %v882 = icmp slt i32 %v881, %v763
  br i1 %v882, label %t99.then, label %t99.else
t99.then:
  %v883 = shl i32 %v71, %v783
  %v884.p0 = insertelement <4 x i32> poison, i32 %v883, i32 0
  %v884.p1 = insertelement <4 x i32> %v884.p0, i32 %v881, i32 1
  %v884.p2 = insertelement <4 x i32> %v884.p1, i32 %v801, i32 2
  %v884 = insertelement <4 x i32> %v884.p2, i32 %v6, i32 3
  %t100.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t100.raw = bitcast <4 x i32> %v884 to <4 x i32>
  store <4 x i32> %t100.raw, ptr addrspace(3) %t100.at, align 16
  br label %t99.then.end
t99.then.end:
  br label %t99.join
t99.else:
  br label %t99.else.end
t99.else.end:
  br label %t99.join
t99.join:
  %v885 = add i32 %v881, %v801
  %v886 = icmp slt i32 %v885, %v763
  br i1 %v886, label %t101.then, label %t101.else
t101.then:
  %v887 = shl i32 %v802, %v783
  %v888.p0 = insertelement <4 x i32> poison, i32 %v887, i32 0
  %v888.p1 = insertelement <4 x i32> %v888.p0, i32 %v885, i32 1
  %v888.p2 = insertelement <4 x i32> %v888.p1, i32 %v803, i32 2
  %v888 = insertelement <4 x i32> %v888.p2, i32 %v6, i32 3
  %t102.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t102.raw = bitcast <4 x i32> %v888 to <4 x i32>
  store <4 x i32> %t102.raw, ptr addrspace(3) %t102.at, align 16
  br label %t101.then.end
t101.then.end:
  br label %t101.join
t101.else:
  br label %t101.else.end
t101.else.end:
  br label %t101.join
t101.join:
  %v889 = add i32 %v885, %v803
  %v890 = icmp slt i32 %v889, %v763
  br i1 %v890, label %t103.then, label %t103.else
t103.then:
  %v891 = shl i32 %v804, %v783
  %v892.p0 = insertelement <4 x i32> poison, i32 %v891, i32 0
  %v892.p1 = insertelement <4 x i32> %v892.p0, i32 %v889, i32 1
  %v892.p2 = insertelement <4 x i32> %v892.p1, i32 %v805, i32 2
  %v892 = insertelement <4 x i32> %v892.p2, i32 %v6, i32 3
  %t104.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t104.raw = bitcast <4 x i32> %v892 to <4 x i32>
  store <4 x i32> %t104.raw, ptr addrspace(3) %t104.at, align 16
  br label %t103.then.end
t103.then.end:
  br label %t103.join
t103.else:
  br label %t103.else.end
t103.else.end:
  br label %t103.join
t103.join:
  %v893 = add i32 %v889, %v805
  %v894 = icmp slt i32 %v893, %v763
  br i1 %v894, label %t105.then, label %t105.else
t105.then:
  %v895 = shl i32 %v806, %v783
  %v896.p0 = insertelement <4 x i32> poison, i32 %v895, i32 0
  %v896.p1 = insertelement <4 x i32> %v896.p0, i32 %v893, i32 1
  %v896.p2 = insertelement <4 x i32> %v896.p1, i32 %v807, i32 2
  %v896 = insertelement <4 x i32> %v896.p2, i32 %v6, i32 3
  %t106.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t106.raw = bitcast <4 x i32> %v896 to <4 x i32>
  store <4 x i32> %t106.raw, ptr addrspace(3) %t106.at, align 16
  br label %t105.then.end
t105.then.end:
  br label %t105.join
t105.else:
  br label %t105.else.end
t105.else.end:
  br label %t105.join
t105.join:
  %v897 = add i32 %v893, %v807
  %v898 = icmp slt i32 %v897, %v763
  br i1 %v898, label %t107.then, label %t107.else
t107.then:
  %v899 = shl i32 %v63, %v783
  %v900.p0 = insertelement <4 x i32> poison, i32 %v899, i32 0
  %v900.p1 = insertelement <4 x i32> %v900.p0, i32 %v897, i32 1
  %v900.p2 = insertelement <4 x i32> %v900.p1, i32 %v808, i32 2
  %v900 = insertelement <4 x i32> %v900.p2, i32 %v6, i32 3
  %t108.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t108.raw = bitcast <4 x i32> %v900 to <4 x i32>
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
  %v901 = add i32 %v771, %v864
  %v902 = icmp sge i32 %v901, %v763
  br i1 %v902, label %t110.then, label %t110.else
t110.then:
  %v907.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %v907.raw = load <4 x i32>, ptr addrspace(3) %v907.at, align 16
  %v907 = bitcast <4 x i32> %v907.raw to <4 x i32>
  %v908 = extractelement <4 x i32> %v907, i32 0
  %v909 = add i32 %v769, %v908
  %v910 = sub i32 %v770, %v908
  %v911 = shl i32 %v16, %v783
  %v912 = sub i32 %v911, %v16
  %v913 = call i32 @llvm.umin(i32 %v910, i32 %v912)
  %v914 = extractelement <4 x i32> %v907, i32 1
  %v915 = extractelement <4 x i32> %v907, i32 2
  br label %t110.then.end
t110.then.end:
  br label %t110.join
t110.else:
  br label %t110.else.end
t110.else.end:
  br label %t110.join
t110.join:
  %v903 = phi i32 [%v909, %t110.then.end], [%v769, %t110.else.end]
  %v904 = phi i32 [%v913, %t110.then.end], [%v770, %t110.else.end]
  %v905 = phi i32 [%v914, %t110.then.end], [%v771, %t110.else.end]
  %v906 = phi i32 [%v915, %t110.then.end], [%v864, %t110.else.end]
  br label %t84.then.end
t84.then.end:
  br label %t84.join
t84.else:
  br label %t84.else.end
t84.else.end:
  br label %t84.join
t84.join:
  %v777 = phi i32 [%v903, %t84.then.end], [%v769, %t84.else.end]
  %v778 = phi i32 [%v904, %t84.then.end], [%v770, %t84.else.end]
  %v779 = phi i32 [%v905, %t84.then.end], [%v771, %t84.else.end]
  %v780 = phi i32 [%v906, %t84.then.end], [%v772, %t84.else.end]
  br label %t83.latch
t83.latch:
  %t83.next = add nsw i32 %v768, %v16
  br label %t83.head, !llvm.loop !17
t83.exit:
  %v764 = phi i32 [%v769, %t83.head]
  %v765 = phi i32 [%v770, %t83.head]
  %v766 = phi i32 [%v771, %t83.head]
  %v767 = phi i32 [%v772, %t83.head]
  %v916 = sub i32 %v6, %v586
  %v917 = icmp sgt i32 %v764, %v916
  %v918 = zext i1 %v917 to i32
  %v919 = add i32 %v607, %v918
  %v920 = icmp sge i32 %v602, %v919
  %v921 = select i1 %v920, i32 %v586, i32 %v29
  %v922 = mul i32 %v8, %v1
  br label %t111.entry
t111.entry:
  br label %t111.head
t111.head:
  %v924 = phi i32 [%v6, %t111.entry], [%t111.next, %t111.latch]
  %v925 = phi i32 [%v6, %t111.entry], [%v998, %t111.latch]
  %t111.more = icmp slt i32 %v924, %arg.n
  br i1 %t111.more, label %t111.body, label %t111.exit
t111.body:
  %v926 = mul i32 %v922, %v8
  %t112.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v926
  %t112.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t112.raw, ptr addrspace(3) %t112.at, align 16
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v927 = sub i32 %v921, %v924
  %v928 = icmp ult i32 %v927, %v33
  br i1 %v928, label %t114.then, label %t114.else
t114.then:
  %v929 = ashr i32 %v927, %v26
  %v930 = and i32 %v921, %v34
  %v931 = shl i32 %v16, %v930
  %v932 = mul i32 %v929, %v8
  %v933.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v932
  %v933 = atomicrmw or ptr addrspace(3) %v933.at, i32 %v931 syncscope("workgroup") monotonic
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
  %v934.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v926
  %v934.raw = load <4 x i32>, ptr addrspace(3) %v934.at, align 16
  %v934 = bitcast <4 x i32> %v934.raw to <4 x i32>
  %v935 = call <4 x i32> @llvm.ctpop(<4 x i32> %v934)
  %v936 = extractelement <4 x i32> %v935, i32 0
  %v937 = extractelement <4 x i32> %v935, i32 1
  %v938 = extractelement <4 x i32> %v935, i32 2
  %v939 = extractelement <4 x i32> %v935, i32 3
  %v940 = add i32 %v936, %v937
  %v941 = add i32 %v940, %v938
  %v942 = add i32 %v941, %v939
  %v943 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v942, i32 177, i32 15, i32 15, i1 true)
  %v944 = and i32 %v1, %v16
  %v945 = icmp ne i32 %v944, %v6
  %v946 = select i1 %v945, i32 %v943, i32 %v6
  %v947 = add i32 %v942, %v943
  %v948 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v947, i32 78, i32 15, i32 15, i1 true)
  %v949 = and i32 %v1, %v17
  %v950 = icmp ne i32 %v949, %v6
  %v951 = select i1 %v950, i32 %v948, i32 %v6
  %v952 = add i32 %v946, %v951
  %v953 = add i32 %v947, %v948
  %v954 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v953, i32 356, i32 15, i32 15, i1 true)
  %v955 = and i32 %v1, %v8
  %v956 = icmp ne i32 %v955, %v6
  %v957 = select i1 %v956, i32 %v954, i32 %v6
  %v958 = add i32 %v952, %v957
  %v959 = add i32 %v953, %v954
  %v960 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v959, i32 296, i32 15, i32 15, i1 true)
  %v961 = and i32 %v1, %v3
  %v962 = icmp ne i32 %v961, %v6
  %v963 = select i1 %v962, i32 %v960, i32 %v6
  %v964 = add i32 %v958, %v963
  %v965 = add i32 %v959, %v960
  %v966 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v965, i32 16415)
  %v967 = and i32 %v1, %v27
  %v968 = icmp ne i32 %v967, %v6
  %v969 = select i1 %v968, i32 %v966, i32 %v6
  %v970 = add i32 %v964, %v969
  %v971 = add i32 %v965, %v966
  %v972 = urem i32 %v1, %v0
  %v973 = icmp eq i32 %v972, %v6
  br i1 %v973, label %t116.then, label %t116.else
t116.then:
  %v974 = mul i32 %v61, %v8
  %t117.at = getelementptr inbounds i8, ptr addrspace(3) %v57, i32 %v974
  %t117.raw = bitcast i32 %v971 to i32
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
  %v975 = urem i32 %v1, %v3
  %v976 = mul i32 %v975, %v8
  %v977.at = getelementptr inbounds i8, ptr addrspace(3) %v57, i32 %v976
  %v977.raw = load i32, ptr addrspace(3) %v977.at, align 4
  %v977 = bitcast i32 %v977.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v978 = icmp slt i32 %v975, %v61
  %v979 = select i1 %v978, i32 %v977, i32 %v6
  %v980 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v979, i32 177, i32 15, i32 15, i1 true)
  %v981 = add i32 %v979, %v980
  %v982 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v977, i32 177, i32 15, i32 15, i1 true)
  %v983 = add i32 %v977, %v982
  %v984 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v981, i32 78, i32 15, i32 15, i1 true)
  %v985 = add i32 %v981, %v984
  %v986 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v983, i32 78, i32 15, i32 15, i1 true)
  %v987 = add i32 %v983, %v986
  %v988 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v985, i32 356, i32 15, i32 15, i1 true)
  %v989 = add i32 %v985, %v988
  %v990 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v987, i32 356, i32 15, i32 15, i1 true)
  %v991 = add i32 %v987, %v990
  %v992 = add i32 %v970, %v989
  %v993 = add i32 %v925, %v992
  %v994 = add i32 %v993, %v936
  %v995 = add i32 %v994, %v937
  %v996 = add i32 %v995, %v938
  %v997.p0 = insertelement <4 x i32> poison, i32 %v993, i32 0
  %v997.p1 = insertelement <4 x i32> %v997.p0, i32 %v994, i32 1
  %v997.p2 = insertelement <4 x i32> %v997.p1, i32 %v995, i32 2
  %v997 = insertelement <4 x i32> %v997.p2, i32 %v996, i32 3
  %t120.at = getelementptr inbounds i8, ptr addrspace(3) %v55, i32 %v926
  %t120.raw = bitcast <4 x i32> %v997 to <4 x i32>
  store <4 x i32> %t120.raw, ptr addrspace(3) %t120.at, align 16
  %v998 = add i32 %v925, %v991
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br i1 %v928, label %t122.then, label %t122.else
t122.then:
  %v999 = ashr i32 %v927, %v26
  %v1000 = mul i32 %v999, %v8
  %v1001.at = getelementptr inbounds i8, ptr addrspace(3) %v55, i32 %v1000
  %v1001.raw = load i32, ptr addrspace(3) %v1001.at, align 4
  %v1001 = bitcast i32 %v1001.raw to i32
  %v1002.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v1000
  %v1002.raw = load i32, ptr addrspace(3) %v1002.at, align 4
  %v1002 = bitcast i32 %v1002.raw to i32
  %v1003 = and i32 %v921, %v34
  %v1004 = shl i32 %v16, %v1003
  %v1005 = sub i32 %v1004, %v16
  %v1006 = and i32 %v1002, %v1005
  %v1007 = call i32 @llvm.ctpop(i32 %v1006)
  %v1008 = add i32 %v1001, %v1007
  %v1009 = mul i32 %v1008, %v8
  %t123.at = getelementptr inbounds i8, ptr addrspace(3) %v56, i32 %v1009
  %t123.raw = bitcast i32 %v921 to i32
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
  %t111.next = add nsw i32 %v924, %v33
  br label %t111.head, !llvm.loop !18
t111.exit:
  %v923 = phi i32 [%v925, %t111.head]
  %v1010 = icmp sgt i32 %v923, %v1
  br i1 %v1010, label %t125.then, label %t125.else
t125.then:
  %v1011 = mul i32 %v1, %v8
  %v1012.at = getelementptr inbounds i8, ptr addrspace(3) %v56, i32 %v1011
  %v1012.raw = load i32, ptr addrspace(3) %v1012.at, align 4
  %v1012 = bitcast i32 %v1012.raw to i32
  %v1013 = sext i32 %v9 to i64
  %v1014 = mul i64 %arg.indices.stride0, %v12
  %v1015 = mul i64 %v1013, %v1014
  %v1016 = sext i32 %v1 to i64
  %v1017 = mul i64 %v1016, %v12
  %v1018 = add i64 %v1015, %v1017
  %v1019 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v1018
  %t126.raw = bitcast i32 %v1012 to i32
  store i32 %t126.raw, ptr addrspace(1) %v1019, align 4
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
  %v1024 = phi i32 [%v6, %t127.entry], [%t127.next, %t127.latch]
  %v1025 = phi i32 [%v7, %t127.entry], [%v1033, %t127.latch]
  %v1026 = phi i32 [%v35, %t127.entry], [%v1034, %t127.latch]
  %v1027 = phi i32 [%v6, %t127.entry], [%v1035, %t127.latch]
  %v1028 = phi i32 [%arg.n, %t127.entry], [%v1036, %t127.latch]
  %t127.more = icmp slt i32 %v1024, %v18
  br i1 %t127.more, label %t127.body, label %t127.exit
t127.body:
  %v1029 = add i32 %v1027, %v1028
  %v1030 = icmp sgt i32 %v1029, %v4
  %v1031 = icmp ne i32 %v1026, %v6
  %v1032 = and i1 %v1030, %v1031
  br i1 %v1032, label %t128.then, label %t128.else
t128.then:
  %v1037 = call i32 @llvm.ctlz(i32 %v1026, i1 false)
  %v1038 = sub i32 %v23, %v1037
  %v1039 = call i32 @llvm.smax(i32 %v1038, i32 %v6)
  br label %t129.entry
t129.entry:
  br label %t129.head
t129.head:
  %v1040 = phi i32 [%v6, %t129.entry], [%t129.next, %t129.latch]
  %t129.more = icmp slt i32 %v1040, %arg.n
  br i1 %t129.more, label %t129.body, label %t129.exit
t129.body:
  %v1041 = and i32 %v1, %v34
  %v1042 = and i32 %v1, %v36
  %v1043 = shl i32 %v1042, %v18
  %v1044 = xor i32 %v1041, %v1043
  %v1045 = icmp slt i32 %v9, %arg.rows
  %v1046 = mul i32 %v1044, %v8
  %v1047 = sub i32 %arg.n, %v1040
  %v1048 = icmp slt i32 %v1044, %v1047
  %v1049 = sext i32 %v9 to i64
  %v1050 = mul i64 %arg.scores.stride0, %v12
  %v1051 = mul i64 %v1049, %v1050
  %v1052 = sext i32 %v1040 to i64
  %v1053 = mul i64 %v1052, %v12
  %v1054 = add i64 %v1051, %v1053
  %v1055 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v1054
  %v1056 = sub i32 %v1047, %v0
  %v1057 = icmp slt i32 %v1044, %v1056
  %v1058 = add i32 %v1046, %v37
  %v1059 = sub i32 %v1047, %v4
  %v1060 = icmp slt i32 %v1044, %v1059
  %v1061 = add i32 %v1046, %v22
  %v1062 = sub i32 %v1047, %v38
  %v1063 = icmp slt i32 %v1044, %v1062
  %v1064 = add i32 %v1046, %v39
  %v1065 = sub i32 %v1047, %v37
  %v1066 = icmp slt i32 %v1044, %v1065
  %v1067 = add i32 %v1046, %v40
  %v1068 = sub i32 %v1047, %v41
  %v1069 = icmp slt i32 %v1044, %v1068
  %v1070 = add i32 %v1046, %v42
  %v1071 = sub i32 %v1047, %v43
  %v1072 = icmp slt i32 %v1044, %v1071
  %v1073 = add i32 %v1046, %v44
  %v1074 = sub i32 %v1047, %v36
  %v1075 = icmp slt i32 %v1044, %v1074
  %v1076 = add i32 %v1046, %v45
  %v1077 = select i1 %v1045, i32 %v46, i32 %v6
  %v1078.wide = zext i32 %v1077 to i128
  %v1078.size = trunc i128 %v1078.wide to i32
  %v1078 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1055, i16 0, i32 %v1078.size, i32 822243328)
  %v1079 = select i1 %v1048, i32 %v1046, i32 %v19
  %v1080.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1078, i32 %v1079, i32 0, i32 0)
  %v1080 = bitcast i32 %v1080.raw to float
  %v1081 = and i1 %v1045, %v1048
  %v1082 = select i1 %v1081, float %v1080, float %v10
  %v1083 = select i1 %v1057, i32 %v1058, i32 %v19
  %v1084.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1078, i32 %v1083, i32 0, i32 0)
  %v1084 = bitcast i32 %v1084.raw to float
  %v1085 = and i1 %v1045, %v1057
  %v1086 = select i1 %v1085, float %v1084, float %v10
  %v1087 = select i1 %v1060, i32 %v1061, i32 %v19
  %v1088.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1078, i32 %v1087, i32 0, i32 0)
  %v1088 = bitcast i32 %v1088.raw to float
  %v1089 = and i1 %v1045, %v1060
  %v1090 = select i1 %v1089, float %v1088, float %v10
  %v1091 = select i1 %v1063, i32 %v1064, i32 %v19
  %v1092.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1078, i32 %v1091, i32 0, i32 0)
  %v1092 = bitcast i32 %v1092.raw to float
  %v1093 = and i1 %v1045, %v1063
  %v1094 = select i1 %v1093, float %v1092, float %v10
  %v1095 = select i1 %v1066, i32 %v1067, i32 %v19
  %v1096.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1078, i32 %v1095, i32 0, i32 0)
  %v1096 = bitcast i32 %v1096.raw to float
  %v1097 = and i1 %v1045, %v1066
  %v1098 = select i1 %v1097, float %v1096, float %v10
  %v1099 = select i1 %v1069, i32 %v1070, i32 %v19
  %v1100.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1078, i32 %v1099, i32 0, i32 0)
  %v1100 = bitcast i32 %v1100.raw to float
  %v1101 = and i1 %v1045, %v1069
  %v1102 = select i1 %v1101, float %v1100, float %v10
  %v1103 = select i1 %v1072, i32 %v1073, i32 %v19
  %v1104.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1078, i32 %v1103, i32 0, i32 0)
  %v1104 = bitcast i32 %v1104.raw to float
  %v1105 = and i1 %v1045, %v1072
  %v1106 = select i1 %v1105, float %v1104, float %v10
  %v1107 = select i1 %v1075, i32 %v1076, i32 %v19
  %v1108.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1078, i32 %v1107, i32 0, i32 0)
  %v1108 = bitcast i32 %v1108.raw to float
  %v1109 = and i1 %v1045, %v1075
  %v1110 = select i1 %v1109, float %v1108, float %v10
  %v1111 = bitcast float %v1082 to i32
  %v1112 = icmp slt i32 %v1111, %v6
  %v1113 = sub i32 %v19, %v1111
  %v1114 = select i1 %v1112, i32 %v1113, i32 %v1111
  %v1115 = sub i32 %v1114, %v1025
  %v1116 = icmp ule i32 %v1115, %v1026
  %v1117 = lshr i32 %v1115, %v1039
  %v1118 = select i1 %v1116, i32 %v1117, i32 %v65
  %v1119 = mul i32 %v1118, %v8
  %v1120.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v1119
  %v1120 = atomicrmw add ptr addrspace(3) %v1120.at, i32 %v16 syncscope("workgroup") monotonic
  %v1121 = bitcast float %v1086 to i32
  %v1122 = icmp slt i32 %v1121, %v6
  %v1123 = sub i32 %v19, %v1121
  %v1124 = select i1 %v1122, i32 %v1123, i32 %v1121
  %v1125 = sub i32 %v1124, %v1025
  %v1126 = icmp ule i32 %v1125, %v1026
  %v1127 = lshr i32 %v1125, %v1039
  %v1128 = select i1 %v1126, i32 %v1127, i32 %v65
  %v1129 = mul i32 %v1128, %v8
  %v1130.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v1129
  %v1130 = atomicrmw add ptr addrspace(3) %v1130.at, i32 %v16 syncscope("workgroup") monotonic
  %v1131 = bitcast float %v1090 to i32
  %v1132 = icmp slt i32 %v1131, %v6
  %v1133 = sub i32 %v19, %v1131
  %v1134 = select i1 %v1132, i32 %v1133, i32 %v1131
  %v1135 = sub i32 %v1134, %v1025
  %v1136 = icmp ule i32 %v1135, %v1026
  %v1137 = lshr i32 %v1135, %v1039
  %v1138 = select i1 %v1136, i32 %v1137, i32 %v65
  %v1139 = mul i32 %v1138, %v8
  %v1140.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v1139
  %v1140 = atomicrmw add ptr addrspace(3) %v1140.at, i32 %v16 syncscope("workgroup") monotonic
  %v1141 = bitcast float %v1094 to i32
  %v1142 = icmp slt i32 %v1141, %v6
  %v1143 = sub i32 %v19, %v1141
  %v1144 = select i1 %v1142, i32 %v1143, i32 %v1141
  %v1145 = sub i32 %v1144, %v1025
  %v1146 = icmp ule i32 %v1145, %v1026
  %v1147 = lshr i32 %v1145, %v1039
  %v1148 = select i1 %v1146, i32 %v1147, i32 %v65
  %v1149 = mul i32 %v1148, %v8
  %v1150.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v1149
  %v1150 = atomicrmw add ptr addrspace(3) %v1150.at, i32 %v16 syncscope("workgroup") monotonic
  %v1151 = bitcast float %v1098 to i32
  %v1152 = icmp slt i32 %v1151, %v6
  %v1153 = sub i32 %v19, %v1151
  %v1154 = select i1 %v1152, i32 %v1153, i32 %v1151
  %v1155 = sub i32 %v1154, %v1025
  %v1156 = icmp ule i32 %v1155, %v1026
  %v1157 = lshr i32 %v1155, %v1039
  %v1158 = select i1 %v1156, i32 %v1157, i32 %v65
  %v1159 = mul i32 %v1158, %v8
  %v1160.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v1159
  %v1160 = atomicrmw add ptr addrspace(3) %v1160.at, i32 %v16 syncscope("workgroup") monotonic
  %v1161 = bitcast float %v1102 to i32
  %v1162 = icmp slt i32 %v1161, %v6
  %v1163 = sub i32 %v19, %v1161
  %v1164 = select i1 %v1162, i32 %v1163, i32 %v1161
  %v1165 = sub i32 %v1164, %v1025
  %v1166 = icmp ule i32 %v1165, %v1026
  %v1167 = lshr i32 %v1165, %v1039
  %v1168 = select i1 %v1166, i32 %v1167, i32 %v65
  %v1169 = mul i32 %v1168, %v8
  %v1170.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v1169
  %v1170 = atomicrmw add ptr addrspace(3) %v1170.at, i32 %v16 syncscope("workgroup") monotonic
  %v1171 = bitcast float %v1106 to i32
  %v1172 = icmp slt i32 %v1171, %v6
  %v1173 = sub i32 %v19, %v1171
  %v1174 = select i1 %v1172, i32 %v1173, i32 %v1171
  %v1175 = sub i32 %v1174, %v1025
  %v1176 = icmp ule i32 %v1175, %v1026
  %v1177 = lshr i32 %v1175, %v1039
  %v1178 = select i1 %v1176, i32 %v1177, i32 %v65
  %v1179 = mul i32 %v1178, %v8
  %v1180.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v1179
  %v1180 = atomicrmw add ptr addrspace(3) %v1180.at, i32 %v16 syncscope("workgroup") monotonic
  %v1181 = bitcast float %v1110 to i32
  %v1182 = icmp slt i32 %v1181, %v6
  %v1183 = sub i32 %v19, %v1181
  %v1184 = select i1 %v1182, i32 %v1183, i32 %v1181
  %v1185 = sub i32 %v1184, %v1025
  %v1186 = icmp ule i32 %v1185, %v1026
  %v1187 = lshr i32 %v1185, %v1039
  %v1188 = select i1 %v1186, i32 %v1187, i32 %v65
  %v1189 = mul i32 %v1188, %v8
  %v1190.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v1189
  %v1190 = atomicrmw add ptr addrspace(3) %v1190.at, i32 %v16 syncscope("workgroup") monotonic
  br label %t129.latch
t129.latch:
  %t129.next = add nsw i32 %v1040, %v5
  br label %t129.head, !llvm.loop !19
t129.exit:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1191.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v70
  %v1191.raw = load <4 x i32>, ptr addrspace(3) %v1191.at, align 16
  %v1191 = bitcast <4 x i32> %v1191.raw to <4 x i32>
  %v1192.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v72
  %v1192.raw = load <4 x i32>, ptr addrspace(3) %v1192.at, align 16
  %v1192 = bitcast <4 x i32> %v1192.raw to <4 x i32>
  %t131.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v70
  %t131.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t131.raw, ptr addrspace(3) %t131.at, align 16
  %t132.at = getelementptr inbounds i8, ptr addrspace(3) %v48, i32 %v72
  %t132.raw = bitcast <4 x i32> %v69 to <4 x i32>
  store <4 x i32> %t132.raw, ptr addrspace(3) %t132.at, align 16
  %v1193 = add i32 %v63, %v24
  %v1194 = extractelement <4 x i32> %v1192, i32 3
  %v1195 = add i32 %v63, %v25
  %v1196 = extractelement <4 x i32> %v1192, i32 2
  %v1197 = add i32 %v63, %v26
  %v1198 = extractelement <4 x i32> %v1192, i32 1
  %v1199 = extractelement <4 x i32> %v1192, i32 0
  %v1200 = add i32 %v63, %v18
  %v1201 = extractelement <4 x i32> %v1191, i32 3
  %v1202 = add i32 %v63, %v17
  %v1203 = extractelement <4 x i32> %v1191, i32 2
  %v1204 = add i32 %v63, %v16
  %v1205 = extractelement <4 x i32> %v1191, i32 1
  %v1206 = extractelement <4 x i32> %v1191, i32 0
  %v1207 = add i32 %v1194, %v1196
  %v1208 = add i32 %v1207, %v1198
  %v1209 = add i32 %v1208, %v1199
  %v1210 = add i32 %v1209, %v1201
  %v1211 = add i32 %v1210, %v1203
  %v1212 = add i32 %v1211, %v1205
  %v1213 = add i32 %v1212, %v1206
  %v1214 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1213, i32 177, i32 15, i32 15, i1 true)
  %v1215 = and i32 %v1, %v16
  %v1216 = icmp ne i32 %v1215, %v6
  %v1217 = select i1 %v1216, i32 %v1214, i32 %v6
  %v1218 = add i32 %v1213, %v1214
  %v1219 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1218, i32 78, i32 15, i32 15, i1 true)
  %v1220 = and i32 %v1, %v17
  %v1221 = icmp ne i32 %v1220, %v6
  %v1222 = select i1 %v1221, i32 %v1219, i32 %v6
  %v1223 = add i32 %v1217, %v1222
  %v1224 = add i32 %v1218, %v1219
  %v1225 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1224, i32 356, i32 15, i32 15, i1 true)
  %v1226 = and i32 %v1, %v8
  %v1227 = icmp ne i32 %v1226, %v6
  %v1228 = select i1 %v1227, i32 %v1225, i32 %v6
  %v1229 = add i32 %v1223, %v1228
  %v1230 = add i32 %v1224, %v1225
  %v1231 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1230, i32 296, i32 15, i32 15, i1 true)
  %v1232 = and i32 %v1, %v3
  %v1233 = icmp ne i32 %v1232, %v6
  %v1234 = select i1 %v1233, i32 %v1231, i32 %v6
  %v1235 = add i32 %v1229, %v1234
  %v1236 = add i32 %v1230, %v1231
  %v1237 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1236, i32 16415)
  %v1238 = and i32 %v1, %v27
  %v1239 = icmp ne i32 %v1238, %v6
  %v1240 = select i1 %v1239, i32 %v1237, i32 %v6
  %v1241 = add i32 %v1235, %v1240
  %v1242 = add i32 %v1236, %v1237
  %v1243 = urem i32 %v1, %v0
  %v1244 = icmp eq i32 %v1243, %v6
  br i1 %v1244, label %t133.then, label %t133.else
t133.then:
  %v1245 = mul i32 %v61, %v8
  %t134.at = getelementptr inbounds i8, ptr addrspace(3) %v58, i32 %v1245
  %t134.raw = bitcast i32 %v1242 to i32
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
  %v1246 = urem i32 %v1, %v3
  %v1247 = mul i32 %v1246, %v8
  %v1248.at = getelementptr inbounds i8, ptr addrspace(3) %v58, i32 %v1247
  %v1248.raw = load i32, ptr addrspace(3) %v1248.at, align 4
  %v1248 = bitcast i32 %v1248.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1249 = icmp slt i32 %v1246, %v61
  %v1250 = select i1 %v1249, i32 %v1248, i32 %v6
  %v1251 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1250, i32 177, i32 15, i32 15, i1 true)
  %v1252 = add i32 %v1250, %v1251
  %v1253 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1248, i32 177, i32 15, i32 15, i1 true)
  %v1254 = add i32 %v1248, %v1253
  %v1255 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1252, i32 78, i32 15, i32 15, i1 true)
  %v1256 = add i32 %v1252, %v1255
  %v1257 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1254, i32 78, i32 15, i32 15, i1 true)
  %v1258 = add i32 %v1254, %v1257
  %v1259 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1256, i32 356, i32 15, i32 15, i1 true)
  %v1260 = add i32 %v1256, %v1259
  %v1261 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1258, i32 356, i32 15, i32 15, i1 true)
  %v1262 = add i32 %v1258, %v1261
  %v1263 = add i32 %v1241, %v1260
  %v1264 = add i32 %v1027, %v1263
  %v1265 = icmp slt i32 %v1264, %v4
  %v1266 = add i32 %v1264, %v1213
  %v1267 = icmp sge i32 %v1266, %v4
  %v1268 = and i1 %v1265, %v1267
  br i1 %v1268, label %t137.then, label %t137.else
t137.then:
  br i1 %v1265, label %t138.then, label %t138.else
t138.then:
  %v1269 = shl i32 %v1193, %v1039
  %v1270.p0 = insertelement <4 x i32> poison, i32 %v1269, i32 0
  %v1270.p1 = insertelement <4 x i32> %v1270.p0, i32 %v1264, i32 1
  %v1270.p2 = insertelement <4 x i32> %v1270.p1, i32 %v1194, i32 2
  %v1270 = insertelement <4 x i32> %v1270.p2, i32 %v6, i32 3
  %t139.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t139.raw = bitcast <4 x i32> %v1270 to <4 x i32>
  store <4 x i32> %t139.raw, ptr addrspace(3) %t139.at, align 16
  br label %t138.then.end
t138.then.end:
  br label %t138.join
t138.else:
  br label %t138.else.end
t138.else.end:
  br label %t138.join
t138.join:
  %v1271 = add i32 %v1264, %v1194
  %v1272 = icmp slt i32 %v1271, %v4
  br i1 %v1272, label %t140.then, label %t140.else
t140.then:
  %v1273 = shl i32 %v1195, %v1039
  %v1274.p0 = insertelement <4 x i32> poison, i32 %v1273, i32 0
  %v1274.p1 = insertelement <4 x i32> %v1274.p0, i32 %v1271, i32 1
  %v1274.p2 = insertelement <4 x i32> %v1274.p1, i32 %v1196, i32 2
  %v1274 = insertelement <4 x i32> %v1274.p2, i32 %v6, i32 3
  %t141.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t141.raw = bitcast <4 x i32> %v1274 to <4 x i32>
  store <4 x i32> %t141.raw, ptr addrspace(3) %t141.at, align 16
  br label %t140.then.end
t140.then.end:
  br label %t140.join
t140.else:
  br label %t140.else.end
t140.else.end:
  br label %t140.join
t140.join:
  %v1275 = add i32 %v1271, %v1196
  %v1276 = icmp slt i32 %v1275, %v4
  br i1 %v1276, label %t142.then, label %t142.else
t142.then:
  %v1277 = shl i32 %v1197, %v1039
  %v1278.p0 = insertelement <4 x i32> poison, i32 %v1277, i32 0
  %v1278.p1 = insertelement <4 x i32> %v1278.p0, i32 %v1275, i32 1
  %v1278.p2 = insertelement <4 x i32> %v1278.p1, i32 %v1198, i32 2
  %v1278 = insertelement <4 x i32> %v1278.p2, i32 %v6, i32 3
  %t143.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t143.raw = bitcast <4 x i32> %v1278 to <4 x i32>
  store <4 x i32> %t143.raw, ptr addrspace(3) %t143.at, align 16
  br label %t142.then.end
t142.then.end:
  br label %t142.join
t142.else:
  br label %t142.else.end
t142.else.end:
  br label %t142.join
t142.join:
  %v1279 = add i32 %v1275, %v1198
  %v1280 = icmp slt i32 %v1279, %v4
  br i1 %v1280, label %t144.then, label %t144.else
t144.then:
  %v1281 = shl i32 %v71, %v1039
  %v1282.p0 = insertelement <4 x i32> poison, i32 %v1281, i32 0
  %v1282.p1 = insertelement <4 x i32> %v1282.p0, i32 %v1279, i32 1
  %v1282.p2 = insertelement <4 x i32> %v1282.p1, i32 %v1199, i32 2
  %v1282 = insertelement <4 x i32> %v1282.p2, i32 %v6, i32 3
  %t145.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t145.raw = bitcast <4 x i32> %v1282 to <4 x i32>
  store <4 x i32> %t145.raw, ptr addrspace(3) %t145.at, align 16
  br label %t144.then.end
t144.then.end:
  br label %t144.join
t144.else:
  br label %t144.else.end
t144.else.end:
  br label %t144.join
t144.join:
  %v1283 = add i32 %v1279, %v1199
  %v1284 = icmp slt i32 %v1283, %v4
  br i1 %v1284, label %t146.then, label %t146.else
t146.then:
  %v1285 = shl i32 %v1200, %v1039
  %v1286.p0 = insertelement <4 x i32> poison, i32 %v1285, i32 0
  %v1286.p1 = insertelement <4 x i32> %v1286.p0, i32 %v1283, i32 1
  %v1286.p2 = insertelement <4 x i32> %v1286.p1, i32 %v1201, i32 2
  %v1286 = insertelement <4 x i32> %v1286.p2, i32 %v6, i32 3
  %t147.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t147.raw = bitcast <4 x i32> %v1286 to <4 x i32>
  store <4 x i32> %t147.raw, ptr addrspace(3) %t147.at, align 16
  br label %t146.then.end
t146.then.end:
  br label %t146.join
t146.else:
  br label %t146.else.end
t146.else.end:
  br label %t146.join
t146.join:
  %v1287 = add i32 %v1283, %v1201
  %v1288 = icmp slt i32 %v1287, %v4
  br i1 %v1288, label %t148.then, label %t148.else
t148.then:
  %v1289 = shl i32 %v1202, %v1039
  %v1290.p0 = insertelement <4 x i32> poison, i32 %v1289, i32 0
  %v1290.p1 = insertelement <4 x i32> %v1290.p0, i32 %v1287, i32 1
  %v1290.p2 = insertelement <4 x i32> %v1290.p1, i32 %v1203, i32 2
  %v1290 = insertelement <4 x i32> %v1290.p2, i32 %v6, i32 3
  %t149.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t149.raw = bitcast <4 x i32> %v1290 to <4 x i32>
  store <4 x i32> %t149.raw, ptr addrspace(3) %t149.at, align 16
  br label %t148.then.end
t148.then.end:
  br label %t148.join
t148.else:
  br label %t148.else.end
t148.else.end:
  br label %t148.join
t148.join:
  %v1291 = add i32 %v1287, %v1203
  %v1292 = icmp slt i32 %v1291, %v4
  br i1 %v1292, label %t150.then, label %t150.else
t150.then:
  %v1293 = shl i32 %v1204, %v1039
  %v1294.p0 = insertelement <4 x i32> poison, i32 %v1293, i32 0
  %v1294.p1 = insertelement <4 x i32> %v1294.p0, i32 %v1291, i32 1
  %v1294.p2 = insertelement <4 x i32> %v1294.p1, i32 %v1205, i32 2
  %v1294 = insertelement <4 x i32> %v1294.p2, i32 %v6, i32 3
  %t151.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t151.raw = bitcast <4 x i32> %v1294 to <4 x i32>
  store <4 x i32> %t151.raw, ptr addrspace(3) %t151.at, align 16
  br label %t150.then.end
t150.then.end:
  br label %t150.join
t150.else:
  br label %t150.else.end
t150.else.end:
  br label %t150.join
t150.join:
  %v1295 = add i32 %v1291, %v1205
  %v1296 = icmp slt i32 %v1295, %v4
  br i1 %v1296, label %t152.then, label %t152.else
t152.then:
  %v1297 = shl i32 %v63, %v1039
  %v1298.p0 = insertelement <4 x i32> poison, i32 %v1297, i32 0
  %v1298.p1 = insertelement <4 x i32> %v1298.p0, i32 %v1295, i32 1
  %v1298.p2 = insertelement <4 x i32> %v1298.p1, i32 %v1206, i32 2
  %v1298 = insertelement <4 x i32> %v1298.p2, i32 %v6, i32 3
  %t153.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %t153.raw = bitcast <4 x i32> %v1298 to <4 x i32>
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
  %v1299 = add i32 %v1027, %v1262
  %v1300 = icmp sge i32 %v1299, %v4
  br i1 %v1300, label %t155.then, label %t155.else
t155.then:
  %v1305.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v6
  %v1305.raw = load <4 x i32>, ptr addrspace(3) %v1305.at, align 16
  %v1305 = bitcast <4 x i32> %v1305.raw to <4 x i32>
  %v1306 = extractelement <4 x i32> %v1305, i32 0
  %v1307 = add i32 %v1025, %v1306
  %v1308 = sub i32 %v1026, %v1306
  %v1309 = shl i32 %v16, %v1039
  %v1310 = sub i32 %v1309, %v16
  %v1311 = call i32 @llvm.umin(i32 %v1308, i32 %v1310)
  %v1312 = extractelement <4 x i32> %v1305, i32 1
  %v1313 = extractelement <4 x i32> %v1305, i32 2
  br label %t155.then.end
t155.then.end:
  br label %t155.join
t155.else:
  br label %t155.else.end
t155.else.end:
  br label %t155.join
t155.join:
  %v1301 = phi i32 [%v1307, %t155.then.end], [%v1025, %t155.else.end]
  %v1302 = phi i32 [%v1311, %t155.then.end], [%v1026, %t155.else.end]
  %v1303 = phi i32 [%v1312, %t155.then.end], [%v1027, %t155.else.end]
  %v1304 = phi i32 [%v1313, %t155.then.end], [%v1262, %t155.else.end]
  br label %t128.then.end
t128.then.end:
  br label %t128.join
t128.else:
  br label %t128.else.end
t128.else.end:
  br label %t128.join
t128.join:
  %v1033 = phi i32 [%v1301, %t128.then.end], [%v1025, %t128.else.end]
  %v1034 = phi i32 [%v1302, %t128.then.end], [%v1026, %t128.else.end]
  %v1035 = phi i32 [%v1303, %t128.then.end], [%v1027, %t128.else.end]
  %v1036 = phi i32 [%v1304, %t128.then.end], [%v1028, %t128.else.end]
  br label %t127.latch
t127.latch:
  %t127.next = add nsw i32 %v1024, %v16
  br label %t127.head, !llvm.loop !20
t127.exit:
  %v1020 = phi i32 [%v1025, %t127.head]
  %v1021 = phi i32 [%v1026, %t127.head]
  %v1022 = phi i32 [%v1027, %t127.head]
  %v1023 = phi i32 [%v1028, %t127.head]
  %v1314 = add i32 %v1020, %v1021
  %v1315 = icmp slt i32 %v1020, %v6
  %v1316 = sub i32 %v19, %v1020
  %v1317 = select i1 %v1315, i32 %v1316, i32 %v1020
  %v1318 = bitcast i32 %v1317 to float
  %v1319 = icmp slt i32 %v1314, %v6
  %v1320 = sub i32 %v19, %v1314
  %v1321 = select i1 %v1319, i32 %v1320, i32 %v1314
  %v1322 = bitcast i32 %v1321 to float
  %v1323 = sub i32 %v4, %v1022
  br label %t156.entry
t156.entry:
  br label %t156.head
t156.head:
  %v1326 = phi i32 [%v6, %t156.entry], [%t156.next, %t156.latch]
  %v1327 = phi i32 [%v6, %t156.entry], [%v1572, %t156.latch]
  %v1328 = phi i32 [%v6, %t156.entry], [%v1574, %t156.latch]
  %t156.more = icmp slt i32 %v1326, %arg.n
  br i1 %t156.more, label %t156.body, label %t156.exit
t156.body:
  %v1329 = and i32 %v1, %v34
  %v1330 = and i32 %v1, %v36
  %v1331 = shl i32 %v1330, %v18
  %v1332 = xor i32 %v1329, %v1331
  %v1333 = icmp slt i32 %v9, %arg.rows
  %v1334 = mul i32 %v1332, %v8
  %v1335 = sub i32 %arg.n, %v1326
  %v1336 = icmp slt i32 %v1332, %v1335
  %v1337 = sext i32 %v9 to i64
  %v1338 = mul i64 %arg.scores.stride0, %v12
  %v1339 = mul i64 %v1337, %v1338
  %v1340 = sext i32 %v1326 to i64
  %v1341 = mul i64 %v1340, %v12
  %v1342 = add i64 %v1339, %v1341
  %v1343 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v1342
  %v1344 = sub i32 %v1335, %v0
  %v1345 = icmp slt i32 %v1332, %v1344
  %v1346 = add i32 %v1334, %v37
  %v1347 = sub i32 %v1335, %v4
  %v1348 = icmp slt i32 %v1332, %v1347
  %v1349 = add i32 %v1334, %v22
  %v1350 = sub i32 %v1335, %v38
  %v1351 = icmp slt i32 %v1332, %v1350
  %v1352 = add i32 %v1334, %v39
  %v1353 = sub i32 %v1335, %v37
  %v1354 = icmp slt i32 %v1332, %v1353
  %v1355 = add i32 %v1334, %v40
  %v1356 = sub i32 %v1335, %v41
  %v1357 = icmp slt i32 %v1332, %v1356
  %v1358 = add i32 %v1334, %v42
  %v1359 = sub i32 %v1335, %v43
  %v1360 = icmp slt i32 %v1332, %v1359
  %v1361 = add i32 %v1334, %v44
  %v1362 = sub i32 %v1335, %v36
  %v1363 = icmp slt i32 %v1332, %v1362
  %v1364 = add i32 %v1334, %v45
  %v1365 = select i1 %v1333, i32 %v46, i32 %v6
  %v1366.wide = zext i32 %v1365 to i128
  %v1366.size = trunc i128 %v1366.wide to i32
  %v1366 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1343, i16 0, i32 %v1366.size, i32 822243328)
  %v1367 = select i1 %v1336, i32 %v1334, i32 %v19
  %v1368.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1366, i32 %v1367, i32 0, i32 0)
  %v1368 = bitcast i32 %v1368.raw to float
  %v1369 = and i1 %v1333, %v1336
  %v1370 = select i1 %v1369, float %v1368, float %v10
  %v1371 = select i1 %v1345, i32 %v1346, i32 %v19
  %v1372.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1366, i32 %v1371, i32 0, i32 0)
  %v1372 = bitcast i32 %v1372.raw to float
  %v1373 = and i1 %v1333, %v1345
  %v1374 = select i1 %v1373, float %v1372, float %v10
  %v1375 = select i1 %v1348, i32 %v1349, i32 %v19
  %v1376.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1366, i32 %v1375, i32 0, i32 0)
  %v1376 = bitcast i32 %v1376.raw to float
  %v1377 = and i1 %v1333, %v1348
  %v1378 = select i1 %v1377, float %v1376, float %v10
  %v1379 = select i1 %v1351, i32 %v1352, i32 %v19
  %v1380.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1366, i32 %v1379, i32 0, i32 0)
  %v1380 = bitcast i32 %v1380.raw to float
  %v1381 = and i1 %v1333, %v1351
  %v1382 = select i1 %v1381, float %v1380, float %v10
  %v1383 = select i1 %v1354, i32 %v1355, i32 %v19
  %v1384.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1366, i32 %v1383, i32 0, i32 0)
  %v1384 = bitcast i32 %v1384.raw to float
  %v1385 = and i1 %v1333, %v1354
  %v1386 = select i1 %v1385, float %v1384, float %v10
  %v1387 = select i1 %v1357, i32 %v1358, i32 %v19
  %v1388.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1366, i32 %v1387, i32 0, i32 0)
  %v1388 = bitcast i32 %v1388.raw to float
  %v1389 = and i1 %v1333, %v1357
  %v1390 = select i1 %v1389, float %v1388, float %v10
  %v1391 = select i1 %v1360, i32 %v1361, i32 %v19
  %v1392.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1366, i32 %v1391, i32 0, i32 0)
  %v1392 = bitcast i32 %v1392.raw to float
  %v1393 = and i1 %v1333, %v1360
  %v1394 = select i1 %v1393, float %v1392, float %v10
  %v1395 = select i1 %v1363, i32 %v1364, i32 %v19
  %v1396.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1366, i32 %v1395, i32 0, i32 0)
  %v1396 = bitcast i32 %v1396.raw to float
  %v1397 = and i1 %v1333, %v1363
  %v1398 = select i1 %v1397, float %v1396, float %v10
  %v1399.p0 = insertelement <8 x float> poison, float %v1370, i32 0
  %v1399.p1 = insertelement <8 x float> %v1399.p0, float %v1374, i32 1
  %v1399.p2 = insertelement <8 x float> %v1399.p1, float %v1378, i32 2
  %v1399.p3 = insertelement <8 x float> %v1399.p2, float %v1382, i32 3
  %v1399.p4 = insertelement <8 x float> %v1399.p3, float %v1386, i32 4
  %v1399.p5 = insertelement <8 x float> %v1399.p4, float %v1390, i32 5
  %v1399.p6 = insertelement <8 x float> %v1399.p5, float %v1394, i32 6
  %v1399 = insertelement <8 x float> %v1399.p6, float %v1398, i32 7
  %v1400.one = insertelement <8 x float> poison, float %v1322, i32 0
  %v1400 = shufflevector <8 x float> %v1400.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1401 = fcmp ogt <8 x float> %v1399, %v1400
  %v1402 = extractelement <8 x i1> %v1401, i32 0
  %v1403 = extractelement <8 x i1> %v1401, i32 1
  %v1404 = extractelement <8 x i1> %v1401, i32 2
  %v1405 = extractelement <8 x i1> %v1401, i32 3
  %v1406 = extractelement <8 x i1> %v1401, i32 4
  %v1407 = extractelement <8 x i1> %v1401, i32 5
  %v1408 = extractelement <8 x i1> %v1401, i32 6
  %v1409 = extractelement <8 x i1> %v1401, i32 7
  %v1410 = urem i32 %v1, %v0
  %v1411 = mul i32 %v1410, %v3
  %v1412 = udiv i32 %v1411, %v0
  %v1413 = mul i32 %v1, %v3
  %v1414 = urem i32 %v1413, %v0
  %v1415.low = call i32 @llvm.amdgcn.ballot(i1 %v1402)
  %v1415 = zext i32 %v1415.low to i64
  %v1416 = trunc i64 %v1415 to i32
  %v1417 = icmp eq i32 %v1412, %v16
  %v1418.low = call i32 @llvm.amdgcn.ballot(i1 %v1403)
  %v1418 = zext i32 %v1418.low to i64
  %v1419 = trunc i64 %v1418 to i32
  %v1420 = select i1 %v1417, i32 %v1419, i32 %v1416
  %v1421 = icmp eq i32 %v1412, %v17
  %v1422.low = call i32 @llvm.amdgcn.ballot(i1 %v1404)
  %v1422 = zext i32 %v1422.low to i64
  %v1423 = trunc i64 %v1422 to i32
  %v1424 = select i1 %v1421, i32 %v1423, i32 %v1420
  %v1425 = icmp eq i32 %v1412, %v18
  %v1426.low = call i32 @llvm.amdgcn.ballot(i1 %v1405)
  %v1426 = zext i32 %v1426.low to i64
  %v1427 = trunc i64 %v1426 to i32
  %v1428 = select i1 %v1425, i32 %v1427, i32 %v1424
  %v1429 = icmp eq i32 %v1412, %v8
  %v1430.low = call i32 @llvm.amdgcn.ballot(i1 %v1406)
  %v1430 = zext i32 %v1430.low to i64
  %v1431 = trunc i64 %v1430 to i32
  %v1432 = select i1 %v1429, i32 %v1431, i32 %v1428
  %v1433 = icmp eq i32 %v1412, %v26
  %v1434.low = call i32 @llvm.amdgcn.ballot(i1 %v1407)
  %v1434 = zext i32 %v1434.low to i64
  %v1435 = trunc i64 %v1434 to i32
  %v1436 = select i1 %v1433, i32 %v1435, i32 %v1432
  %v1437 = icmp eq i32 %v1412, %v25
  %v1438.low = call i32 @llvm.amdgcn.ballot(i1 %v1408)
  %v1438 = zext i32 %v1438.low to i64
  %v1439 = trunc i64 %v1438 to i32
  %v1440 = select i1 %v1437, i32 %v1439, i32 %v1436
  %v1441 = icmp eq i32 %v1412, %v24
  %v1442.low = call i32 @llvm.amdgcn.ballot(i1 %v1409)
  %v1442 = zext i32 %v1442.low to i64
  %v1443 = trunc i64 %v1442 to i32
  %v1444 = select i1 %v1441, i32 %v1443, i32 %v1440
  %v1445 = ashr i32 %v1444, %v1414
  %v1446 = and i32 %v1445, %v2
  %v1447.one = insertelement <8 x float> poison, float %v1318, i32 0
  %v1447 = shufflevector <8 x float> %v1447.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1448 = fcmp oge <8 x float> %v1399, %v1447
  %v1449 = extractelement <8 x i1> %v1448, i32 0
  %v1450 = extractelement <8 x i1> %v1448, i32 1
  %v1451 = extractelement <8 x i1> %v1448, i32 2
  %v1452 = extractelement <8 x i1> %v1448, i32 3
  %v1453 = extractelement <8 x i1> %v1448, i32 4
  %v1454 = extractelement <8 x i1> %v1448, i32 5
  %v1455 = extractelement <8 x i1> %v1448, i32 6
  %v1456 = extractelement <8 x i1> %v1448, i32 7
  %v1457.low = call i32 @llvm.amdgcn.ballot(i1 %v1449)
  %v1457 = zext i32 %v1457.low to i64
  %v1458 = trunc i64 %v1457 to i32
  %v1459.low = call i32 @llvm.amdgcn.ballot(i1 %v1450)
  %v1459 = zext i32 %v1459.low to i64
  %v1460 = trunc i64 %v1459 to i32
  %v1461 = select i1 %v1417, i32 %v1460, i32 %v1458
  %v1462.low = call i32 @llvm.amdgcn.ballot(i1 %v1451)
  %v1462 = zext i32 %v1462.low to i64
  %v1463 = trunc i64 %v1462 to i32
  %v1464 = select i1 %v1421, i32 %v1463, i32 %v1461
  %v1465.low = call i32 @llvm.amdgcn.ballot(i1 %v1452)
  %v1465 = zext i32 %v1465.low to i64
  %v1466 = trunc i64 %v1465 to i32
  %v1467 = select i1 %v1425, i32 %v1466, i32 %v1464
  %v1468.low = call i32 @llvm.amdgcn.ballot(i1 %v1453)
  %v1468 = zext i32 %v1468.low to i64
  %v1469 = trunc i64 %v1468 to i32
  %v1470 = select i1 %v1429, i32 %v1469, i32 %v1467
  %v1471.low = call i32 @llvm.amdgcn.ballot(i1 %v1454)
  %v1471 = zext i32 %v1471.low to i64
  %v1472 = trunc i64 %v1471 to i32
  %v1473 = select i1 %v1433, i32 %v1472, i32 %v1470
  %v1474.low = call i32 @llvm.amdgcn.ballot(i1 %v1455)
  %v1474 = zext i32 %v1474.low to i64
  %v1475 = trunc i64 %v1474 to i32
  %v1476 = select i1 %v1437, i32 %v1475, i32 %v1473
  %v1477.low = call i32 @llvm.amdgcn.ballot(i1 %v1456)
  %v1477 = zext i32 %v1477.low to i64
  %v1478 = trunc i64 %v1477 to i32
  %v1479 = select i1 %v1441, i32 %v1478, i32 %v1476
  %v1480 = ashr i32 %v1479, %v1414
  %v1481 = and i32 %v1480, %v2
  %v1482 = call i32 @llvm.ctpop(i32 %v1446)
  %v1483 = call i32 @llvm.ctpop(i32 %v1481)
  %v1484 = shl i32 %v1482, %v27
  %v1485 = sub i32 %v1483, %v1482
  %v1486 = or i32 %v1484, %v1485
  %v1487 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1486, i32 177, i32 15, i32 15, i1 true)
  %v1488 = and i32 %v1, %v16
  %v1489 = icmp ne i32 %v1488, %v6
  %v1490 = select i1 %v1489, i32 %v1487, i32 %v6
  %v1491 = add i32 %v1486, %v1487
  %v1492 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1491, i32 78, i32 15, i32 15, i1 true)
  %v1493 = and i32 %v1, %v17
  %v1494 = icmp ne i32 %v1493, %v6
  %v1495 = select i1 %v1494, i32 %v1492, i32 %v6
  %v1496 = add i32 %v1490, %v1495
  %v1497 = add i32 %v1491, %v1492
  %v1498 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1497, i32 356, i32 15, i32 15, i1 true)
  %v1499 = and i32 %v1, %v8
  %v1500 = icmp ne i32 %v1499, %v6
  %v1501 = select i1 %v1500, i32 %v1498, i32 %v6
  %v1502 = add i32 %v1496, %v1501
  %v1503 = add i32 %v1497, %v1498
  %v1504 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1503, i32 296, i32 15, i32 15, i1 true)
  %v1505 = and i32 %v1, %v3
  %v1506 = icmp ne i32 %v1505, %v6
  %v1507 = select i1 %v1506, i32 %v1504, i32 %v6
  %v1508 = add i32 %v1502, %v1507
  %v1509 = add i32 %v1503, %v1504
  %v1510 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1509, i32 16415)
  %v1511 = and i32 %v1, %v27
  %v1512 = icmp ne i32 %v1511, %v6
  %v1513 = select i1 %v1512, i32 %v1510, i32 %v6
  %v1514 = add i32 %v1508, %v1513
  %v1515 = add i32 %v1509, %v1510
  %v1516 = icmp eq i32 %v1410, %v6
  br i1 %v1516, label %t157.then, label %t157.else
t157.then:
  %v1517 = mul i32 %v61, %v8
  %t158.at = getelementptr inbounds i8, ptr addrspace(3) %v59, i32 %v1517
  %t158.raw = bitcast i32 %v1515 to i32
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
  %v1518 = urem i32 %v1, %v3
  %v1519 = mul i32 %v1518, %v8
  %v1520.at = getelementptr inbounds i8, ptr addrspace(3) %v59, i32 %v1519
  %v1520.raw = load i32, ptr addrspace(3) %v1520.at, align 4
  %v1520 = bitcast i32 %v1520.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1521 = icmp slt i32 %v1518, %v61
  %v1522 = select i1 %v1521, i32 %v1520, i32 %v6
  %v1523 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1522, i32 177, i32 15, i32 15, i1 true)
  %v1524 = add i32 %v1522, %v1523
  %v1525 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1520, i32 177, i32 15, i32 15, i1 true)
  %v1526 = add i32 %v1520, %v1525
  %v1527 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1524, i32 78, i32 15, i32 15, i1 true)
  %v1528 = add i32 %v1524, %v1527
  %v1529 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1526, i32 78, i32 15, i32 15, i1 true)
  %v1530 = add i32 %v1526, %v1529
  %v1531 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1528, i32 356, i32 15, i32 15, i1 true)
  %v1532 = add i32 %v1528, %v1531
  %v1533 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1530, i32 356, i32 15, i32 15, i1 true)
  %v1534 = add i32 %v1530, %v1533
  %v1535 = add i32 %v1514, %v1532
  %v1536 = and i32 %v1535, %v47
  %v1537 = add i32 %v1328, %v1536
  %v1538 = ashr i32 %v1535, %v27
  %v1539 = add i32 %v1327, %v1538
  %v1540 = call i32 @llvm.smin(i32 %v1537, i32 %v1323)
  %v1541 = add i32 %v1539, %v1540
  br label %t161.entry
t161.entry:
  br label %t161.head
t161.head:
  %v1545 = phi i32 [%v6, %t161.entry], [%t161.next, %t161.latch]
  %v1546 = phi i32 [%v1481, %t161.entry], [%v1551, %t161.latch]
  %v1547 = phi i32 [%v1537, %t161.entry], [%v1570, %t161.latch]
  %v1548 = phi i32 [%v1541, %t161.entry], [%v1556, %t161.latch]
  %t161.more = icmp slt i32 %v1545, %v1483
  br i1 %t161.more, label %t161.body, label %t161.exit
t161.body:
  %v1549 = sub i32 %v6, %v1546
  %v1550 = and i32 %v1546, %v1549
  %v1551 = xor i32 %v1546, %v1550
  %v1552 = and i32 %v1446, %v1550
  %v1553 = icmp ne i32 %v1552, %v6
  %v1554 = icmp slt i32 %v1547, %v1323
  %v1555 = or i1 %v1553, %v1554
  br i1 %v1555, label %t162.then, label %t162.else
t162.then:
  %v1557 = add i32 %v1326, %v1413
  %v1558 = sub i32 %v1550, %v16
  %v1559 = call i32 @llvm.ctpop(i32 %v1558)
  %v1560 = add i32 %v1557, %v1559
  %v1561 = mul i64 %arg.indices.stride0, %v12
  %v1562 = mul i64 %v1337, %v1561
  %v1563 = sext i32 %v1548 to i64
  %v1564 = mul i64 %v1563, %v12
  %v1565 = add i64 %v1562, %v1564
  %v1566 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v1565
  %t163.raw = bitcast i32 %v1560 to i32
  store i32 %t163.raw, ptr addrspace(1) %v1566, align 4
  %v1567 = add i32 %v1548, %v16
  br label %t162.then.end
t162.then.end:
  br label %t162.join
t162.else:
  br label %t162.else.end
t162.else.end:
  br label %t162.join
t162.join:
  %v1556 = phi i32 [%v1567, %t162.then.end], [%v1548, %t162.else.end]
  %v1568 = icmp eq i32 %v1552, %v6
  %v1569 = zext i1 %v1568 to i32
  %v1570 = add i32 %v1547, %v1569
  br label %t161.latch
t161.latch:
  %t161.next = add nsw i32 %v1545, %v16
  br label %t161.head, !llvm.loop !21
t161.exit:
  %v1542 = phi i32 [%v1546, %t161.head]
  %v1543 = phi i32 [%v1547, %t161.head]
  %v1544 = phi i32 [%v1548, %t161.head]
  %v1571 = ashr i32 %v1534, %v27
  %v1572 = add i32 %v1327, %v1571
  %v1573 = and i32 %v1534, %v47
  %v1574 = add i32 %v1328, %v1573
  br label %t156.latch
t156.latch:
  %t156.next = add nsw i32 %v1326, %v5
  br label %t156.head, !llvm.loop !22
t156.exit:
  %v1324 = phi i32 [%v1327, %t156.head]
  %v1325 = phi i32 [%v1328, %t156.head]
  %v1575 = call i32 @llvm.smin(i32 %v1325, i32 %v1323)
  %v1576 = add i32 %v1324, %v1575
  br label %t82.else.end
t82.else.end:
  br label %t82.join
t82.join:
  %v762 = phi i32 [%v923, %t82.then.end], [%v1576, %t82.else.end]
  %v1577 = add i32 %v762, %v1
  br label %t164.entry
t164.entry:
  br label %t164.head
t164.head:
  %v1578 = phi i32 [%v1577, %t164.entry], [%t164.next, %t164.latch]
  %t164.more = icmp slt i32 %v1578, %v4
  br i1 %t164.more, label %t164.body, label %t164.exit
t164.body:
  %v1579 = sext i32 %v9 to i64
  %v1580 = mul i64 %arg.indices.stride0, %v12
  %v1581 = mul i64 %v1579, %v1580
  %v1582 = sext i32 %v1578 to i64
  %v1583 = mul i64 %v1582, %v12
  %v1584 = add i64 %v1581, %v1583
  %v1585 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v1584
  %t165.raw = bitcast i32 %v29 to i32
  store i32 %t165.raw, ptr addrspace(1) %v1585, align 4
  br label %t164.latch
t164.latch:
  %t164.next = add nsw i32 %v1578, %v22
  br label %t164.head, !llvm.loop !23
t164.exit:
  br i1 %v66, label %t166.then, label %t166.else
t166.then:
  %v1586 = sext i32 %v9 to i64
  %v1587 = mul i64 %v1586, %v12
  %v1588 = getelementptr i8, ptr addrspace(1) %arg.counts, i64 %v1587
  %t167.raw = bitcast i32 %v762 to i32
  store i32 %t167.raw, ptr addrspace(1) %v1588, align 4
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
