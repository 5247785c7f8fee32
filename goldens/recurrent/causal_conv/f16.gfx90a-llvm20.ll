target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @recurrent_causal_conv_f16(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.weight, ptr addrspace(1) %arg.state, ptr addrspace(1) %arg.slots, ptr addrspace(1) %arg.starts, ptr addrspace(1) %arg.resumed, ptr addrspace(1) %arg.y, i32 %arg.tokens, i32 %arg.channels, i32 %arg.sequences, i32 %arg.capacity, i64 %arg.derived, i32 %arg.derived.12, i32 %arg.derived.13, i32 %arg.derived.14, i64 %arg.x.stride0, i64 %arg.state.stride0, i64 %arg.state.stride1, i64 %arg.y.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i64 4294967295 to i64
  %v3 = bitcast i64 32 to i64
  %v4 = bitcast i64 30 to i64
  %v5 = bitcast i32 0 to i32
  %v6 = bitcast i32 1 to i32
  %v7 = bitcast i32 16 to i32
  %v8 = bitcast i32 32 to i32
  %v9 = bitcast i32 2 to i32
  %v10 = bitcast i64 4 to i64
  %v11 = bitcast i32 15 to i32
  %v12 = bitcast i32 128 to i32
  %v13 = bitcast i32 8 to i32
  %v14 = bitcast i64 2 to i64
  %v15 = bitcast i32 3 to i32
  %v16 = bitcast i64 8 to i64
  %v17 = bitcast i32 4 to i32
  %v18 = bitcast i32 5 to i32
  %v19 = bitcast i32 6 to i32
  %v20 = bitcast i32 7 to i32
  %v21 = bitcast i32 0 to float
  %v22 = bitcast i16 0 to half
  %v23 = bitcast i32 -3 to i32
  %v24 = bitcast i32 -2 to i32
  %v25 = bitcast i32 -1 to i32
  %v26 = bitcast i32 3216550459 to float
  %v27 = bitcast i32 1065353216 to float
  %v28 = sext i32 %v1 to i64
  %v29 = and i64 %v28, %v2
  %v30 = ashr i64 %arg.derived, %v3
  %v31 = and i64 %v30, %v2
  %v32 = mul i64 %v29, %v31
  %v33 = and i64 %arg.derived, %v2
  %v34 = mul i64 %v29, %v33
  %v35 = ashr i64 %v34, %v3
  %v36 = and i64 %v35, %v2
  %v37 = add i64 %v32, %v36
  %v38 = ashr i64 %v37, %v4
  %v39 = and i64 %v38, %v2
  %v40 = trunc i64 %v39 to i32
  %v41 = mul i32 %v40, %arg.derived.12
  %v42 = sub i32 %v1, %v41
  %v43 = icmp sge i32 %v40, %arg.sequences
  br i1 %v43, label %t0.then, label %t0.else
t0.then:
  %v46 = sub i32 %v40, %arg.sequences
  %v47 = add i32 %v46, %v6
  %v48 = mul i32 %v47, %v7
  %v49 = call i32 @llvm.ctlz(i32 %arg.derived.14, i1 false)
  %v50 = sub i32 %v8, %v49
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v53 = phi i32 [%v5, %t1.entry], [%t1.next, %t1.latch]
  %v54 = phi i32 [%v5, %t1.entry], [%v64, %t1.latch]
  %v55 = phi i32 [%arg.derived.13, %t1.entry], [%v65, %t1.latch]
  %t1.more = icmp slt i32 %v53, %v50
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v56 = add i32 %v54, %v55
  %v57 = udiv i32 %v56, %v9
  %v58 = sext i32 %v57 to i64
  %v59 = mul i64 %v58, %v10
  %v60 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v59
  %v61.raw = load i32, ptr addrspace(1) %v60, align 4, !invariant.load !7
  %v61 = bitcast i32 %v61.raw to i32
  %v62 = call i32 @llvm.umin(i32 %v61, i32 %arg.tokens)
  %v63 = icmp sle i32 %v62, %v48
  %v64 = select i1 %v63, i32 %v57, i32 %v54
  %v65 = select i1 %v63, i32 %v55, i32 %v57
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v53, %v6
  br label %t1.head, !llvm.loop !11
t1.exit:
  %v51 = phi i32 [%v54, %t1.head]
  %v52 = phi i32 [%v55, %t1.head]
  %v66 = call i32 @llvm.amdgcn.readfirstlane(i32 %v51)
  %v67 = sext i32 %v66 to i64
  %v68 = mul i64 %v67, %v10
  %v69 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v68
  %v70.raw = load i32, ptr addrspace(1) %v69, align 4, !invariant.load !7
  %v70 = bitcast i32 %v70.raw to i32
  %v71 = call i32 @llvm.amdgcn.readfirstlane(i32 %v70)
  %v72 = call i32 @llvm.smax(i32 %v71, i32 %v5)
  %v73 = call i32 @llvm.smin(i32 %v72, i32 %arg.tokens)
  %v74 = sub i32 %v48, %v73
  %v75 = icmp sgt i32 %v48, %v73
  %v76 = call i32 @llvm.smax(i32 %v74, i32 %v5)
  %v77 = add i32 %v76, %v11
  %v78 = udiv i32 %v77, %v7
  %v79 = mul i32 %v78, %v7
  %v80 = select i1 %v75, i32 %v79, i32 %arg.tokens
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v44 = phi i32 [%v66, %t0.then.end], [%v40, %t0.else.end]
  %v45 = phi i32 [%v80, %t0.then.end], [%v5, %t0.else.end]
  %v81 = sext i32 %v44 to i64
  %v82 = mul i64 %v81, %v10
  %v83 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v82
  %v84.raw = load i32, ptr addrspace(1) %v83, align 4, !invariant.load !7
  %v84 = bitcast i32 %v84.raw to i32
  %v85 = call i32 @llvm.amdgcn.readfirstlane(i32 %v84)
  %v86 = call i32 @llvm.smax(i32 %v85, i32 %v5)
  %v87 = call i32 @llvm.smin(i32 %v86, i32 %arg.tokens)
  %v88 = add i32 %v44, %v6
  %v89 = sext i32 %v88 to i64
  %v90 = mul i64 %v89, %v10
  %v91 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v90
  %v92.raw = load i32, ptr addrspace(1) %v91, align 4, !invariant.load !7
  %v92 = bitcast i32 %v92.raw to i32
  %v93 = call i32 @llvm.amdgcn.readfirstlane(i32 %v92)
  %v94 = call i32 @llvm.smax(i32 %v93, i32 %v87)
  %v95 = call i32 @llvm.smin(i32 %v94, i32 %arg.tokens)
  %v96 = sub i32 %v95, %v87
  %v97 = call i32 @llvm.smin(i32 %v45, i32 %v96)
  %v98 = add i32 %v87, %v97
  %v99 = getelementptr i8, ptr addrspace(1) %arg.slots, i64 %v82
  %v100.raw = load i32, ptr addrspace(1) %v99, align 4, !invariant.load !7
  %v100 = bitcast i32 %v100.raw to i32
  %v101 = getelementptr i8, ptr addrspace(1) %arg.resumed, i64 %v82
  %v102.raw = load i32, ptr addrspace(1) %v101, align 4, !invariant.load !7
  %v102 = bitcast i32 %v102.raw to i32
  %v103 = mul i32 %v42, %v12
  %v104 = add i32 %v103, %v0
  %v105 = mul i32 %v104, %v13
  %v106 = icmp ult i32 %v100, %arg.capacity
  %v107 = icmp slt i32 %v98, %v95
  %v108 = and i1 %v106, %v107
  %v109 = icmp slt i32 %v105, %arg.channels
  %v110 = and i1 %v108, %v109
  br i1 %v110, label %t2.then, label %t2.else
t2.then:
  %v111 = add i32 %v98, %v7
  %v112 = call i32 @llvm.smin(i32 %v111, i32 %v95)
  %v113 = sub i32 %v112, %v6
  %v114 = call i32 @llvm.smin(i32 %v98, i32 %v113)
  %v115 = sub i32 %v95, %v6
  %v116 = call i32 @llvm.smax(i32 %v114, i32 %v87)
  %v117 = call i32 @llvm.smin(i32 %v116, i32 %v115)
  %v118 = sext i32 %v117 to i64
  %v119 = mul i64 %arg.x.stride0, %v14
  %v120 = mul i64 %v118, %v119
  %v121 = sext i32 %v105 to i64
  %v122 = mul i64 %v121, %v14
  %v123 = add i64 %v120, %v122
  %v124 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v123
  %v125.raw = load <4 x i32>, ptr addrspace(1) %v124, align 16, !invariant.load !7
  %v125 = bitcast <4 x i32> %v125.raw to <8 x half>
  %v126 = bitcast <8 x half> %v125 to <4 x i32>
  %v127 = add i32 %v98, %v6
  %v128 = call i32 @llvm.smin(i32 %v127, i32 %v113)
  %v129 = call i32 @llvm.smax(i32 %v128, i32 %v87)
  %v130 = call i32 @llvm.smin(i32 %v129, i32 %v115)
  %v131 = sext i32 %v130 to i64
  %v132 = mul i64 %v131, %v119
  %v133 = add i64 %v132, %v122
  %v134 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v133
  %v135.raw = load <4 x i32>, ptr addrspace(1) %v134, align 16, !invariant.load !7
  %v135 = bitcast <4 x i32> %v135.raw to <8 x half>
  %v136 = bitcast <8 x half> %v135 to <4 x i32>
  %v137 = add i32 %v98, %v9
  %v138 = call i32 @llvm.smin(i32 %v137, i32 %v113)
  %v139 = call i32 @llvm.smax(i32 %v138, i32 %v87)
  %v140 = call i32 @llvm.smin(i32 %v139, i32 %v115)
  %v141 = sext i32 %v140 to i64
  %v142 = mul i64 %v141, %v119
  %v143 = add i64 %v142, %v122
  %v144 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v143
  %v145.raw = load <4 x i32>, ptr addrspace(1) %v144, align 16, !invariant.load !7
  %v145 = bitcast <4 x i32> %v145.raw to <8 x half>
  %v146 = bitcast <8 x half> %v145 to <4 x i32>
  %v147 = add i32 %v98, %v15
  %v148 = call i32 @llvm.smin(i32 %v147, i32 %v113)
  %v149 = call i32 @llvm.smax(i32 %v148, i32 %v87)
  %v150 = call i32 @llvm.smin(i32 %v149, i32 %v115)
  %v151 = sext i32 %v150 to i64
  %v152 = mul i64 %v151, %v119
  %v153 = add i64 %v152, %v122
  %v154 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v153
  %v155.raw = load <4 x i32>, ptr addrspace(1) %v154, align 16, !invariant.load !7
  %v155 = bitcast <4 x i32> %v155.raw to <8 x half>
  %v156 = bitcast <8 x half> %v155 to <4 x i32>
  %v157 = mul i64 %v121, %v16
  %v158 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v157
  %v159.raw = load <2 x i32>, ptr addrspace(1) %v158, align 8, !invariant.load !7
  %v159 = bitcast <2 x i32> %v159.raw to <4 x half>
  %v160 = add i32 %v105, %v6
  %v161 = sext i32 %v160 to i64
  %v162 = mul i64 %v161, %v16
  %v163 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v162
  %v164.raw = load <2 x i32>, ptr addrspace(1) %v163, align 8, !invariant.load !7
  %v164 = bitcast <2 x i32> %v164.raw to <4 x half>
  %v165 = add i32 %v105, %v9
  %v166 = sext i32 %v165 to i64
  %v167 = mul i64 %v166, %v16
  %v168 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v167
  %v169.raw = load <2 x i32>, ptr addrspace(1) %v168, align 8, !invariant.load !7
  %v169 = bitcast <2 x i32> %v169.raw to <4 x half>
  %v170 = add i32 %v105, %v15
  %v171 = sext i32 %v170 to i64
  %v172 = mul i64 %v171, %v16
  %v173 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v172
  %v174.raw = load <2 x i32>, ptr addrspace(1) %v173, align 8, !invariant.load !7
  %v174 = bitcast <2 x i32> %v174.raw to <4 x half>
  %v175 = add i32 %v105, %v17
  %v176 = sext i32 %v175 to i64
  %v177 = mul i64 %v176, %v16
  %v178 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v177
  %v179.raw = load <2 x i32>, ptr addrspace(1) %v178, align 8, !invariant.load !7
  %v179 = bitcast <2 x i32> %v179.raw to <4 x half>
  %v180 = add i32 %v105, %v18
  %v181 = sext i32 %v180 to i64
  %v182 = mul i64 %v181, %v16
  %v183 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v182
  %v184.raw = load <2 x i32>, ptr addrspace(1) %v183, align 8, !invariant.load !7
  %v184 = bitcast <2 x i32> %v184.raw to <4 x half>
  %v185 = add i32 %v105, %v19
  %v186 = sext i32 %v185 to i64
  %v187 = mul i64 %v186, %v16
  %v188 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v187
  %v189.raw = load <2 x i32>, ptr addrspace(1) %v188, align 8, !invariant.load !7
  %v189 = bitcast <2 x i32> %v189.raw to <4 x half>
  %v190 = add i32 %v105, %v20
  %v191 = sext i32 %v190 to i64
  %v192 = mul i64 %v191, %v16
  %v193 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v192
  %v194.raw = load <2 x i32>, ptr addrspace(1) %v193, align 8, !invariant.load !7
  %v194 = bitcast <2 x i32> %v194.raw to <4 x half>
  %v195 = extractelement <4 x half> %v159, i32 0
  %v196 = extractelement <4 x half> %v164, i32 0
  %v197 = extractelement <4 x half> %v169, i32 0
  %v198 = extractelement <4 x half> %v174, i32 0
  %v199 = extractelement <4 x half> %v179, i32 0
  %v200 = extractelement <4 x half> %v184, i32 0
  %v201 = extractelement <4 x half> %v189, i32 0
  %v202 = extractelement <4 x half> %v194, i32 0
  %v203.p0 = insertelement <8 x half> poison, half %v195, i32 0
  %v203.p1 = insertelement <8 x half> %v203.p0, half %v196, i32 1
  %v203.p2 = insertelement <8 x half> %v203.p1, half %v197, i32 2
  %v203.p3 = insertelement <8 x half> %v203.p2, half %v198, i32 3
  %v203.p4 = insertelement <8 x half> %v203.p3, half %v199, i32 4
  %v203.p5 = insertelement <8 x half> %v203.p4, half %v200, i32 5
  %v203.p6 = insertelement <8 x half> %v203.p5, half %v201, i32 6
  %v203 = insertelement <8 x half> %v203.p6, half %v202, i32 7
  %v204 = fpext <8 x half> %v203 to <8 x float>
  %v205 = extractelement <4 x half> %v159, i32 1
  %v206 = extractelement <4 x half> %v164, i32 1
  %v207 = extractelement <4 x half> %v169, i32 1
  %v208 = extractelement <4 x half> %v174, i32 1
  %v209 = extractelement <4 x half> %v179, i32 1
  %v210 = extractelement <4 x half> %v184, i32 1
  %v211 = extractelement <4 x half> %v189, i32 1
  %v212 = extractelement <4 x half> %v194, i32 1
  %v213.p0 = insertelement <8 x half> poison, half %v205, i32 0
  %v213.p1 = insertelement <8 x half> %v213.p0, half %v206, i32 1
  %v213.p2 = insertelement <8 x half> %v213.p1, half %v207, i32 2
  %v213.p3 = insertelement <8 x half> %v213.p2, half %v208, i32 3
  %v213.p4 = insertelement <8 x half> %v213.p3, half %v209, i32 4
  %v213.p5 = insertelement <8 x half> %v213.p4, half %v210, i32 5
  %v213.p6 = insertelement <8 x half> %v213.p5, half %v211, i32 6
  %v213 = insertelement <8 x half> %v213.p6, half %v212, i32 7
  %v214 = fpext <8 x half> %v213 to <8 x float>
  %v215 = extractelement <4 x half> %v159, i32 2
  %v216 = extractelement <4 x half> %v164, i32 2
  %v217 = extractelement <4 x half> %v169, i32 2
  %v218 = extractelement <4 x half> %v174, i32 2
  %v219 = extractelement <4 x half> %v179, i32 2
  %v220 = extractelement <4 x half> %v184, i32 2
  %v221 = extractelement <4 x half> %v189, i32 2
  %v222 = extractelement <4 x half> %v194, i32 2
  %v223.p0 = insertelement <8 x half> poison, half %v215, i32 0
  %v223.p1 = insertelement <8 x half> %v223.p0, half %v216, i32 1
  %v223.p2 = insertelement <8 x half> %v223.p1, half %v217, i32 2
  %v223.p3 = insertelement <8 x half> %v223.p2, half %v218, i32 3
  %v223.p4 = insertelement <8 x half> %v223.p3, half %v219, i32 4
  %v223.p5 = insertelement <8 x half> %v223.p4, half %v220, i32 5
  %v223.p6 = insertelement <8 x half> %v223.p5, half %v221, i32 6
  %v223 = insertelement <8 x half> %v223.p6, half %v222, i32 7
  %v224 = fpext <8 x half> %v223 to <8 x float>
  %v225 = extractelement <4 x half> %v159, i32 3
  %v226 = extractelement <4 x half> %v164, i32 3
  %v227 = extractelement <4 x half> %v169, i32 3
  %v228 = extractelement <4 x half> %v174, i32 3
  %v229 = extractelement <4 x half> %v179, i32 3
  %v230 = extractelement <4 x half> %v184, i32 3
  %v231 = extractelement <4 x half> %v189, i32 3
  %v232 = extractelement <4 x half> %v194, i32 3
  %v233.p0 = insertelement <8 x half> poison, half %v225, i32 0
  %v233.p1 = insertelement <8 x half> %v233.p0, half %v226, i32 1
  %v233.p2 = insertelement <8 x half> %v233.p1, half %v227, i32 2
  %v233.p3 = insertelement <8 x half> %v233.p2, half %v228, i32 3
  %v233.p4 = insertelement <8 x half> %v233.p3, half %v229, i32 4
  %v233.p5 = insertelement <8 x half> %v233.p4, half %v230, i32 5
  %v233.p6 = insertelement <8 x half> %v233.p5, half %v231, i32 6
  %v233 = insertelement <8 x half> %v233.p6, half %v232, i32 7
  %v234 = fpext <8 x half> %v233 to <8 x float>
  %v235.one = insertelement <8 x float> poison, float %v21, i32 0
  %v235 = shufflevector <8 x float> %v235.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v236.one = insertelement <8 x half> poison, half %v22, i32 0
  %v236 = shufflevector <8 x half> %v236.one, <8 x half> poison, <8 x i32> zeroinitializer
  %v237 = icmp sgt i32 %v98, %v87
  br i1 %v237, label %t3.then, label %t3.else
t3.then:
  %v241 = add i32 %v98, %v23
  %v242 = call i32 @llvm.smax(i32 %v241, i32 %v87)
  %v243 = call i32 @llvm.smin(i32 %v242, i32 %v115)
  %v244 = sext i32 %v243 to i64
  %v245 = mul i64 %v244, %v119
  %v246 = add i64 %v245, %v122
  %v247 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v246
  %v248.raw = load <4 x i32>, ptr addrspace(1) %v247, align 16, !invariant.load !7
  %v248 = bitcast <4 x i32> %v248.raw to <8 x half>
  %v249 = add i32 %v98, %v24
  %v250 = call i32 @llvm.smax(i32 %v249, i32 %v87)
  %v251 = call i32 @llvm.smin(i32 %v250, i32 %v115)
  %v252 = sext i32 %v251 to i64
  %v253 = mul i64 %v252, %v119
  %v254 = add i64 %v253, %v122
  %v255 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v254
  %v256.raw = load <4 x i32>, ptr addrspace(1) %v255, align 16, !invariant.load !7
  %v256 = bitcast <4 x i32> %v256.raw to <8 x half>
  %v257 = add i32 %v98, %v25
  %v258 = call i32 @llvm.smax(i32 %v257, i32 %v87)
  %v259 = call i32 @llvm.smin(i32 %v258, i32 %v115)
  %v260 = sext i32 %v259 to i64
  %v261 = mul i64 %v260, %v119
  %v262 = add i64 %v261, %v122
  %v263 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v262
  %v264.raw = load <4 x i32>, ptr addrspace(1) %v263, align 16, !invariant.load !7
  %v264 = bitcast <4 x i32> %v264.raw to <8 x half>
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  %v265 = icmp ne i32 %v102, %v5
  br i1 %v265, label %t4.then, label %t4.else
t4.then:
  %v269 = sext i32 %v100 to i64
  %v270 = mul i64 %arg.state.stride0, %v14
  %v271 = mul i64 %v269, %v270
  %v272 = add i64 %v271, %v122
  %v273 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v272
  %v274.raw = load <4 x i32>, ptr addrspace(1) %v273, align 16
  %v274 = bitcast <4 x i32> %v274.raw to <8 x half>
  %v275 = mul i64 %arg.state.stride1, %v14
  %v276 = add i64 %v271, %v275
  %v277 = add i64 %v276, %v122
  %v278 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v277
  %v279.raw = load <4 x i32>, ptr addrspace(1) %v278, align 16
  %v279 = bitcast <4 x i32> %v279.raw to <8 x half>
  %v280 = mul i64 %v14, %v275
  %v281 = add i64 %v271, %v280
  %v282 = add i64 %v281, %v122
  %v283 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v282
  %v284.raw = load <4 x i32>, ptr addrspace(1) %v283, align 16
  %v284 = bitcast <4 x i32> %v284.raw to <8 x half>
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v266 = phi <8 x half> [%v274, %t4.then.end], [%v236, %t4.else.end]
  %v267 = phi <8 x half> [%v279, %t4.then.end], [%v236, %t4.else.end]
  %v268 = phi <8 x half> [%v284, %t4.then.end], [%v236, %t4.else.end]
  %v285 = add i32 %v95, %v23
  %v286 = call i32 @llvm.smax(i32 %v285, i32 %v87)
  %v287 = call i32 @llvm.smin(i32 %v286, i32 %v115)
  %v288 = sext i32 %v287 to i64
  %v289 = mul i64 %v288, %v119
  %v290 = add i64 %v289, %v122
  %v291 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v290
  %v292.raw = load <4 x i32>, ptr addrspace(1) %v291, align 16, !invariant.load !7
  %v292 = bitcast <4 x i32> %v292.raw to <8 x half>
  %v293 = add i32 %v95, %v24
  %v294 = call i32 @llvm.smax(i32 %v293, i32 %v87)
  %v295 = call i32 @llvm.smin(i32 %v294, i32 %v115)
  %v296 = sext i32 %v295 to i64
  %v297 = mul i64 %v296, %v119
  %v298 = add i64 %v297, %v122
  %v299 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v298
  %v300.raw = load <4 x i32>, ptr addrspace(1) %v299, align 16, !invariant.load !7
  %v300 = bitcast <4 x i32> %v300.raw to <8 x half>
  %v301 = add i32 %v95, %v25
  %v302 = call i32 @llvm.smax(i32 %v301, i32 %v87)
  %v303 = call i32 @llvm.smin(i32 %v302, i32 %v115)
  %v304 = sext i32 %v303 to i64
  %v305 = mul i64 %v304, %v119
  %v306 = add i64 %v305, %v122
  %v307 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v306
  %v308.raw = load <4 x i32>, ptr addrspace(1) %v307, align 16, !invariant.load !7
  %v308 = bitcast <4 x i32> %v308.raw to <8 x half>
  %v309 = icmp eq i32 %v96, %v6
  %v310.one = insertelement <8 x i1> poison, i1 %v309, i32 0
  %v310 = shufflevector <8 x i1> %v310.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v311 = select <8 x i1> %v310, <8 x half> %v267, <8 x half> %v292
  %v312 = icmp eq i32 %v96, %v9
  %v313.one = insertelement <8 x i1> poison, i1 %v312, i32 0
  %v313 = shufflevector <8 x i1> %v313.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v314 = select <8 x i1> %v313, <8 x half> %v268, <8 x half> %v311
  %v315 = sext i32 %v100 to i64
  %v316 = mul i64 %arg.state.stride0, %v14
  %v317 = mul i64 %v315, %v316
  %v318 = add i64 %v317, %v122
  %v319 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v318
  %t5.raw = bitcast <8 x half> %v314 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(1) %v319, align 16
  %v320 = select <8 x i1> %v310, <8 x half> %v268, <8 x half> %v300
  %v321 = mul i64 %arg.state.stride1, %v14
  %v322 = add i64 %v317, %v321
  %v323 = add i64 %v322, %v122
  %v324 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v323
  %t6.raw = bitcast <8 x half> %v320 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(1) %v324, align 16
  %v325 = mul i64 %v14, %v321
  %v326 = add i64 %v317, %v325
  %v327 = add i64 %v326, %v122
  %v328 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v327
  %t7.raw = bitcast <8 x half> %v308 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(1) %v328, align 16
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v238 = phi <8 x half> [%v248, %t3.then.end], [%v266, %t3.else.end]
  %v239 = phi <8 x half> [%v256, %t3.then.end], [%v267, %t3.else.end]
  %v240 = phi <8 x half> [%v264, %t3.then.end], [%v268, %t3.else.end]
  br label %t8.entry
t8.entry:
  br label %t8.head
t8.head:
  %v336 = phi i32 [%v98, %t8.entry], [%t8.next, %t8.latch]
  %v337 = phi <4 x i32> [%v126, %t8.entry], [%v350, %t8.latch]
  %v338 = phi <4 x i32> [%v136, %t8.entry], [%v351, %t8.latch]
  %v339 = phi <4 x i32> [%v146, %t8.entry], [%v352, %t8.latch]
  %v340 = phi <4 x i32> [%v156, %t8.entry], [%v353, %t8.latch]
  %v341 = phi <8 x half> [%v238, %t8.entry], [%v345, %t8.latch]
  %v342 = phi <8 x half> [%v239, %t8.entry], [%v346, %t8.latch]
  %v343 = phi <8 x half> [%v240, %t8.entry], [%v347, %t8.latch]
  %t8.more = icmp slt i32 %v336, %v112
  br i1 %t8.more, label %t8.body, label %t8.exit
t8.body:
  %v344 = bitcast <4 x i32> %v337 to <8 x half>
  %v345 = bitcast <4 x i32> %v338 to <8 x half>
  %v346 = bitcast <4 x i32> %v339 to <8 x half>
  %v347 = bitcast <4 x i32> %v340 to <8 x half>
  %v348 = add i32 %v336, %v17
  %v349 = icmp slt i32 %v348, %v112
  br i1 %v349, label %t9.then, label %t9.else
t9.then:
  %v354 = call i32 @llvm.smin(i32 %v348, i32 %v113)
  %v355 = call i32 @llvm.smax(i32 %v354, i32 %v87)
  %v356 = call i32 @llvm.smin(i32 %v355, i32 %v115)
  %v357 = sext i32 %v356 to i64
  %v358 = mul i64 %v357, %v119
  %v359 = add i64 %v358, %v122
  %v360 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v359
  %v361.raw = load <4 x i32>, ptr addrspace(1) %v360, align 16, !invariant.load !7
  %v361 = bitcast <4 x i32> %v361.raw to <8 x half>
  %v362 = bitcast <8 x half> %v361 to <4 x i32>
  %v363 = add i32 %v348, %v6
  %v364 = call i32 @llvm.smin(i32 %v363, i32 %v113)
  %v365 = call i32 @llvm.smax(i32 %v364, i32 %v87)
  %v366 = call i32 @llvm.smin(i32 %v365, i32 %v115)
  %v367 = sext i32 %v366 to i64
  %v368 = mul i64 %v367, %v119
  %v369 = add i64 %v368, %v122
  %v370 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v369
  %v371.raw = load <4 x i32>, ptr addrspace(1) %v370, align 16, !invariant.load !7
  %v371 = bitcast <4 x i32> %v371.raw to <8 x half>
  %v372 = bitcast <8 x half> %v371 to <4 x i32>
  %v373 = add i32 %v348, %v9
  %v374 = call i32 @llvm.smin(i32 %v373, i32 %v113)
  %v375 = call i32 @llvm.smax(i32 %v374, i32 %v87)
  %v376 = call i32 @llvm.smin(i32 %v375, i32 %v115)
  %v377 = sext i32 %v376 to i64
  %v378 = mul i64 %v377, %v119
  %v379 = add i64 %v378, %v122
  %v380 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v379
  %v381.raw = load <4 x i32>, ptr addrspace(1) %v380, align 16, !invariant.load !7
  %v381 = bitcast <4 x i32> %v381.raw to <8 x half>
  %v382 = bitcast <8 x half> %v381 to <4 x i32>
  %v383 = add i32 %v348, %v15
  %v384 = call i32 @llvm.smin(i32 %v383, i32 %v113)
  %v385 = call i32 @llvm.smax(i32 %v384, i32 %v87)
  %v386 = call i32 @llvm.smin(i32 %v385, i32 %v115)
  %v387 = sext i32 %v386 to i64
  %v388 = mul i64 %v387, %v119
  %v389 = add i64 %v388, %v122
  %v390 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v389
  %v391.raw = load <4 x i32>, ptr addrspace(1) %v390, align 16, !invariant.load !7
  %v391 = bitcast <4 x i32> %v391.raw to <8 x half>
  %v392 = bitcast <8 x half> %v391 to <4 x i32>
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v350 = phi <4 x i32> [%v362, %t9.then.end], [%v337, %t9.else.end]
  %v351 = phi <4 x i32> [%v372, %t9.then.end], [%v338, %t9.else.end]
  %v352 = phi <4 x i32> [%v382, %t9.then.end], [%v339, %t9.else.end]
  %v353 = phi <4 x i32> [%v392, %t9.then.end], [%v340, %t9.else.end]
  %v393 = fpext <8 x half> %v341 to <8 x float>
  %v394 = fpext <8 x half> %v342 to <8 x float>
  %v395 = fpext <8 x half> %v343 to <8 x float>
  %v396 = fpext <8 x half> %v344 to <8 x float>
  %v397 = fpext <8 x half> %v345 to <8 x float>
  %v398 = fpext <8 x half> %v346 to <8 x float>
  %v399 = fpext <8 x half> %v347 to <8 x float>
  %v400 = icmp slt i32 %v336, %v112
  br i1 %v400, label %t10.then, label %t10.else
t10.then:
  %v401 = call <8 x float> @llvm.fma(<8 x float> %v204, <8 x float> %v393, <8 x float> %v235)
  %v402 = call <8 x float> @llvm.fma(<8 x float> %v214, <8 x float> %v394, <8 x float> %v401)
  %v403 = call <8 x float> @llvm.fma(<8 x float> %v224, <8 x float> %v395, <8 x float> %v402)
  %v404 = call <8 x float> @llvm.fma(<8 x float> %v234, <8 x float> %v396, <8 x float> %v403)
  %v405.one = insertelement <8 x float> poison, float %v26, i32 0
  %v405 = shufflevector <8 x float> %v405.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v406 = fmul <8 x float> %v404, %v405
  %v407.l0.o0 = extractelement <8 x float> %v406, i32 0
  %v407.l0 = call float @llvm.amdgcn.exp2(float %v407.l0.o0)
  %v407.l1.o0 = extractelement <8 x float> %v406, i32 1
  %v407.l1 = call float @llvm.amdgcn.exp2(float %v407.l1.o0)
  %v407.l2.o0 = extractelement <8 x float> %v406, i32 2
  %v407.l2 = call float @llvm.amdgcn.exp2(float %v407.l2.o0)
  %v407.l3.o0 = extractelement <8 x float> %v406, i32 3
  %v407.l3 = call float @llvm.amdgcn.exp2(float %v407.l3.o0)
  %v407.l4.o0 = extractelement <8 x float> %v406, i32 4
  %v407.l4 = call float @llvm.amdgcn.exp2(float %v407.l4.o0)
  %v407.l5.o0 = extractelement <8 x float> %v406, i32 5
  %v407.l5 = call float @llvm.amdgcn.exp2(float %v407.l5.o0)
  %v407.l6.o0 = extractelement <8 x float> %v406, i32 6
  %v407.l6 = call float @llvm.amdgcn.exp2(float %v407.l6.o0)
  %v407.l7.o0 = extractelement <8 x float> %v406, i32 7
  %v407.l7 = call float @llvm.amdgcn.exp2(float %v407.l7.o0)
  %v407.p0 = insertelement <8 x float> poison, float %v407.l0, i32 0
  %v407.p1 = insertelement <8 x float> %v407.p0, float %v407.l1, i32 1
  %v407.p2 = insertelement <8 x float> %v407.p1, float %v407.l2, i32 2
  %v407.p3 = insertelement <8 x float> %v407.p2, float %v407.l3, i32 3
  %v407.p4 = insertelement <8 x float> %v407.p3, float %v407.l4, i32 4
  %v407.p5 = insertelement <8 x float> %v407.p4, float %v407.l5, i32 5
  %v407.p6 = insertelement <8 x float> %v407.p5, float %v407.l6, i32 6
  %v407 = insertelement <8 x float> %v407.p6, float %v407.l7, i32 7
  %v408.one = insertelement <8 x float> poison, float %v27, i32 0
  %v408 = shufflevector <8 x float> %v408.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v409 = fadd <8 x float> %v407, %v408
  %v410.l0.o0 = extractelement <8 x float> %v409, i32 0
  %v410.l0 = call float @llvm.amdgcn.rcp(float %v410.l0.o0)
  %v410.l1.o0 = extractelement <8 x float> %v409, i32 1
  %v410.l1 = call float @llvm.amdgcn.rcp(float %v410.l1.o0)
  %v410.l2.o0 = extractelement <8 x float> %v409, i32 2
  %v410.l2 = call float @llvm.amdgcn.rcp(float %v410.l2.o0)
  %v410.l3.o0 = extractelement <8 x float> %v409, i32 3
  %v410.l3 = call float @llvm.amdgcn.rcp(float %v410.l3.o0)
  %v410.l4.o0 = extractelement <8 x float> %v409, i32 4
  %v410.l4 = call float @llvm.amdgcn.rcp(float %v410.l4.o0)
  %v410.l5.o0 = extractelement <8 x float> %v409, i32 5
  %v410.l5 = call float @llvm.amdgcn.rcp(float %v410.l5.o0)
  %v410.l6.o0 = extractelement <8 x float> %v409, i32 6
  %v410.l6 = call float @llvm.amdgcn.rcp(float %v410.l6.o0)
  %v410.l7.o0 = extractelement <8 x float> %v409, i32 7
  %v410.l7 = call float @llvm.amdgcn.rcp(float %v410.l7.o0)
  %v410.p0 = insertelement <8 x float> poison, float %v410.l0, i32 0
  %v410.p1 = insertelement <8 x float> %v410.p0, float %v410.l1, i32 1
  %v410.p2 = insertelement <8 x float> %v410.p1, float %v410.l2, i32 2
  %v410.p3 = insertelement <8 x float> %v410.p2, float %v410.l3, i32 3
  %v410.p4 = insertelement <8 x float> %v410.p3, float %v410.l4, i32 4
  %v410.p5 = insertelement <8 x float> %v410.p4, float %v410.l5, i32 5
  %v410.p6 = insertelement <8 x float> %v410.p5, float %v410.l6, i32 6
  %v410 = insertelement <8 x float> %v410.p6, float %v410.l7, i32 7
  %v411 = fmul <8 x float> %v404, %v410
  %v412 = sext i32 %v336 to i64
  %v413 = mul i64 %arg.y.stride0, %v14
  %v414 = mul i64 %v412, %v413
  %v415 = add i64 %v414, %v122
  %v416 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v415
  %v417 = fptrunc <8 x float> %v411 to <8 x half>
  %t11.raw = bitcast <8 x half> %v417 to <4 x i32>
  store <4 x i32> %t11.raw, ptr addrspace(1) %v416, align 16
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v418 = add i32 %v336, %v6
  %v419 = icmp slt i32 %v418, %v112
  br i1 %v419, label %t12.then, label %t12.else
t12.then:
  %v420 = call <8 x float> @llvm.fma(<8 x float> %v204, <8 x float> %v394, <8 x float> %v235)
  %v421 = call <8 x float> @llvm.fma(<8 x float> %v214, <8 x float> %v395, <8 x float> %v420)
  %v422 = call <8 x float> @llvm.fma(<8 x float> %v224, <8 x float> %v396, <8 x float> %v421)
  %v423 = call <8 x float> @llvm.fma(<8 x float> %v234, <8 x float> %v397, <8 x float> %v422)
  %v424.one = insertelement <8 x float> poison, float %v26, i32 0
  %v424 = shufflevector <8 x float> %v424.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v425 = fmul <8 x float> %v423, %v424
  %v426.l0.o0 = extractelement <8 x float> %v425, i32 0
  %v426.l0 = call float @llvm.amdgcn.exp2(float %v426.l0.o0)
  %v426.l1.o0 = extractelement <8 x float> %v425, i32 1
  %v426.l1 = call float @llvm.amdgcn.exp2(float %v426.l1.o0)
  %v426.l2.o0 = extractelement <8 x float> %v425, i32 2
  %v426.l2 = call float @llvm.amdgcn.exp2(float %v426.l2.o0)
  %v426.l3.o0 = extractelement <8 x float> %v425, i32 3
  %v426.l3 = call float @llvm.amdgcn.exp2(float %v426.l3.o0)
  %v426.l4.o0 = extractelement <8 x float> %v425, i32 4
  %v426.l4 = call float @llvm.amdgcn.exp2(float %v426.l4.o0)
  %v426.l5.o0 = extractelement <8 x float> %v425, i32 5
  %v426.l5 = call float @llvm.amdgcn.exp2(float %v426.l5.o0)
  %v426.l6.o0 = extractelement <8 x float> %v425, i32 6
  %v426.l6 = call float @llvm.amdgcn.exp2(float %v426.l6.o0)
  %v426.l7.o0 = extractelement <8 x float> %v425, i32 7
  %v426.l7 = call float @llvm.amdgcn.exp2(float %v426.l7.o0)
  %v426.p0 = insertelement <8 x float> poison, float %v426.l0, i32 0
  %v426.p1 = insertelement <8 x float> %v426.p0, float %v426.l1, i32 1
  %v426.p2 = insertelement <8 x float> %v426.p1, float %v426.l2, i32 2
  %v426.p3 = insertelement <8 x float> %v426.p2, float %v426.l3, i32 3
  %v426.p4 = insertelement <8 x float> %v426.p3, float %v426.l4, i32 4
  %v426.p5 = insertelement <8 x float> %v426.p4, float %v426.l5, i32 5
  %v426.p6 = insertelement <8 x float> %v426.p5, float %v426.l6, i32 6
  %v426 = insertelement <8 x float> %v426.p6, float %v426.l7, i32 7
  %v427.one = insertelement <8 x float> poison, float %v27, i32 0
  %v427 = shufflevector <8 x float> %v427.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v428 = fadd <8 x float> %v426, %v427
  %v429.l0.o0 = extractelement <8 x float> %v428, i32 0
  %v429.l0 = call float @llvm.amdgcn.rcp(float %v429.l0.o0)
  %v429.l1.o0 = extractelement <8 x float> %v428, i32 1
  %v429.l1 = call float @llvm.amdgcn.rcp(float %v429.l1.o0)
  %v429.l2.o0 = extractelement <8 x float> %v428, i32 2
  %v429.l2 = call float @llvm.amdgcn.rcp(float %v429.l2.o0)
  %v429.l3.o0 = extractelement <8 x float> %v428, i32 3
  %v429.l3 = call float @llvm.amdgcn.rcp(float %v429.l3.o0)
  %v429.l4.o0 = extractelement <8 x float> %v428, i32 4
  %v429.l4 = call float @llvm.amdgcn.rcp(float %v429.l4.o0)
  %v429.l5.o0 = extractelement <8 x float> %v428, i32 5
  %v429.l5 = call float @llvm.amdgcn.rcp(float %v429.l5.o0)
  %v429.l6.o0 = extractelement <8 x float> %v428, i32 6
  %v429.l6 = call float @llvm.amdgcn.rcp(float %v429.l6.o0)
  %v429.l7.o0 = extractelement <8 x float> %v428, i32 7
  %v429.l7 = call float @llvm.amdgcn.rcp(float %v429.l7.o0)
  %v429.p0 = insertelement <8 x float> poison, float %v429.l0, i32 0
  %v429.p1 = insertelement <8 x float> %v429.p0, float %v429.l1, i32 1
  %v429.p2 = insertelement <8 x float> %v429.p1, float %v429.l2, i32 2
  %v429.p3 = insertelement <8 x float> %v429.p2, float %v429.l3, i32 3
  %v429.p4 = insertelement <8 x float> %v429.p3, float %v429.l4, i32 4
  %v429.p5 = insertelement <8 x float> %v429.p4, float %v429.l5, i32 5
  %v429.p6 = insertelement <8 x float> %v429.p5, float %v429.l6, i32 6
  %v429 = insertelement <8 x float> %v429.p6, float %v429.l7, i32 7
  %v430 = fmul <8 x float> %v423, %v429
  %v431 = sext i32 %v418 to i64
  %v432 = mul i64 %arg.y.stride0, %v14
  %v433 = mul i64 %v431, %v432
  %v434 = add i64 %v433, %v122
  %v435 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v434
  %v436 = fptrunc <8 x float> %v430 to <8 x half>
  %t13.raw = bitcast <8 x half> %v436 to <4 x i32>
  store <4 x i32> %t13.raw, ptr addrspace(1) %v435, align 16
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v437 = add i32 %v336, %v9
  %v438 = icmp slt i32 %v437, %v112
  br i1 %v438, label %t14.then, label %t14.else
t14.then:
  %v439 = call <8 x float> @llvm.fma(<8 x float> %v204, <8 x float> %v395, <8 x float> %v235)
  %v440 = call <8 x float> @llvm.fma(<8 x float> %v214, <8 x float> %v396, <8 x float> %v439)
  %v441 = call <8 x float> @llvm.fma(<8 x float> %v224, <8 x float> %v397, <8 x float> %v440)
  %v442 = call <8 x float> @llvm.fma(<8 x float> %v234, <8 x float> %v398, <8 x float> %v441)
  %v443.one = insertelement <8 x float> poison, float %v26, i32 0
  %v443 = shufflevector <8 x float> %v443.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v444 = fmul <8 x float> %v442, %v443
  %v445.l0.o0 = extractelement <8 x float> %v444, i32 0
  %v445.l0 = call float @llvm.amdgcn.exp2(float %v445.l0.o0)
  %v445.l1.o0 = extractelement <8 x float> %v444, i32 1
  %v445.l1 = call float @llvm.amdgcn.exp2(float %v445.l1.o0)
  %v445.l2.o0 = extractelement <8 x float> %v444, i32 2
  %v445.l2 = call float @llvm.amdgcn.exp2(float %v445.l2.o0)
  %v445.l3.o0 = extractelement <8 x float> %v444, i32 3
  %v445.l3 = call float @llvm.amdgcn.exp2(float %v445.l3.o0)
  %v445.l4.o0 = extractelement <8 x float> %v444, i32 4
  %v445.l4 = call float @llvm.amdgcn.exp2(float %v445.l4.o0)
  %v445.l5.o0 = extractelement <8 x float> %v444, i32 5
  %v445.l5 = call float @llvm.amdgcn.exp2(float %v445.l5.o0)
  %v445.l6.o0 = extractelement <8 x float> %v444, i32 6
  %v445.l6 = call float @llvm.amdgcn.exp2(float %v445.l6.o0)
  %v445.l7.o0 = extractelement <8 x float> %v444, i32 7
  %v445.l7 = call float @llvm.amdgcn.exp2(float %v445.l7.o0)
  %v445.p0 = insertelement <8 x float> poison, float %v445.l0, i32 0
  %v445.p1 = insertelement <8 x float> %v445.p0, float %v445.l1, i32 1
  %v445.p2 = insertelement <8 x float> %v445.p1, float %v445.l2, i32 2
  %v445.p3 = insertelement <8 x float> %v445.p2, float %v445.l3, i32 3
  %v445.p4 = insertelement <8 x float> %v445.p3, float %v445.l4, i32 4
  %v445.p5 = insertelement <8 x float> %v445.p4, float %v445.l5, i32 5
  %v445.p6 = insertelement <8 x float> %v445.p5, float %v445.l6, i32 6
  %v445 = insertelement <8 x float> %v445.p6, float %v445.l7, i32 7
  %v446.one = insertelement <8 x float> poison, float %v27, i32 0
  %v446 = shufflevector <8 x float> %v446.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v447 = fadd <8 x float> %v445, %v446
  %v448.l0.o0 = extractelement <8 x float> %v447, i32 0
  %v448.l0 = call float @llvm.amdgcn.rcp(float %v448.l0.o0)
  %v448.l1.o0 = extractelement <8 x float> %v447, i32 1
  %v448.l1 = call float @llvm.amdgcn.rcp(float %v448.l1.o0)
  %v448.l2.o0 = extractelement <8 x float> %v447, i32 2
  %v448.l2 = call float @llvm.amdgcn.rcp(float %v448.l2.o0)
  %v448.l3.o0 = extractelement <8 x float> %v447, i32 3
  %v448.l3 = call float @llvm.amdgcn.rcp(float %v448.l3.o0)
  %v448.l4.o0 = extractelement <8 x float> %v447, i32 4
  %v448.l4 = call float @llvm.amdgcn.rcp(float %v448.l4.o0)
  %v448.l5.o0 = extractelement <8 x float> %v447, i32 5
  %v448.l5 = call float @llvm.amdgcn.rcp(float %v448.l5.o0)
  %v448.l6.o0 = extractelement <8 x float> %v447, i32 6
  %v448.l6 = call float @llvm.amdgcn.rcp(float %v448.l6.o0)
  %v448.l7.o0 = extractelement <8 x float> %v447, i32 7
  %v448.l7 = call float @llvm.amdgcn.rcp(float %v448.l7.o0)
  %v448.p0 = insertelement <8 x float> poison, float %v448.l0, i32 0
  %v448.p1 = insertelement <8 x float> %v448.p0, float %v448.l1, i32 1
  %v448.p2 = insertelement <8 x float> %v448.p1, float %v448.l2, i32 2
  %v448.p3 = insertelement <8 x float> %v448.p2, float %v448.l3, i32 3
  %v448.p4 = insertelement <8 x float> %v448.p3, float %v448.l4, i32 4
  %v448.p5 = insertelement <8 x float> %v448.p4, float %v448.l5, i32 5
  %v448.p6 = insertelement <8 x float> %v448.p5, float %v448.l6, i32 6
  %v448 = insertelement <8 x float> %v448.p6, float %v448.l7, i32 7
  %v449 = fmul <8 x float> %v442, %v448
  %v450 = sext i32 %v437 to i64
  %v451 = mul i64 %arg.y.stride0, %v14
  %v452 = mul i64 %v450, %v451
  %v453 = add i64 %v452, %v122
  %v454 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v453
  %v455 = fptrunc <8 x float> %v449 to <8 x half>
  %t15.raw = bitcast <8 x half> %v455 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(1) %v454, align 16
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  %v456 = add i32 %v336, %v15
  %v457 = icmp slt i32 %v456, %v112
  br i1 %v457, label %t16.then, label %t16.else
t16.then:
  %v458 = call <8 x float> @llvm.fma(<8 x float> %v204, <8 x float> %v396, <8 x float> %v235)
  %v459 = call <8 x float> @llvm.fma(<8 x float> %v214, <8 x float> %v397, <8 x float> %v458)
  %v460 = call <8 x float> @llvm.fma(<8 x float> %v224, <8 x float> %v398, <8 x float> %v459)
  %v461 = call <8 x float> @llvm.fma(<8 x float> %v234, <8 x float> %v399, <8 x float> %v460)
  %v462.one = insertelement <8 x float> poison, float %v26, i32 0
  %v462 = shufflevector <8 x float> %v462.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v463 = fmul <8 x float> %v461, %v462
  %v464.l0.o0 = extractelement <8 x float> %v463, i32 0
  %v464.l0 = call float @llvm.amdgcn.exp2(float %v464.l0.o0)
  %v464.l1.o0 = extractelement <8 x float> %v463, i32 1
  %v464.l1 = call float @llvm.amdgcn.exp2(float %v464.l1.o0)
  %v464.l2.o0 = extractelement <8 x float> %v463, i32 2
  %v464.l2 = call float @llvm.amdgcn.exp2(float %v464.l2.o0)
  %v464.l3.o0 = extractelement <8 x float> %v463, i32 3
  %v464.l3 = call float @llvm.amdgcn.exp2(float %v464.l3.o0)
  %v464.l4.o0 = extractelement <8 x float> %v463, i32 4
  %v464.l4 = call float @llvm.amdgcn.exp2(float %v464.l4.o0)
  %v464.l5.o0 = extractelement <8 x float> %v463, i32 5
  %v464.l5 = call float @llvm.amdgcn.exp2(float %v464.l5.o0)
  %v464.l6.o0 = extractelement <8 x float> %v463, i32 6
  %v464.l6 = call float @llvm.amdgcn.exp2(float %v464.l6.o0)
  %v464.l7.o0 = extractelement <8 x float> %v463, i32 7
  %v464.l7 = call float @llvm.amdgcn.exp2(float %v464.l7.o0)
  %v464.p0 = insertelement <8 x float> poison, float %v464.l0, i32 0
  %v464.p1 = insertelement <8 x float> %v464.p0, float %v464.l1, i32 1
  %v464.p2 = insertelement <8 x float> %v464.p1, float %v464.l2, i32 2
  %v464.p3 = insertelement <8 x float> %v464.p2, float %v464.l3, i32 3
  %v464.p4 = insertelement <8 x float> %v464.p3, float %v464.l4, i32 4
  %v464.p5 = insertelement <8 x float> %v464.p4, float %v464.l5, i32 5
  %v464.p6 = insertelement <8 x float> %v464.p5, float %v464.l6, i32 6
  %v464 = insertelement <8 x float> %v464.p6, float %v464.l7, i32 7
  %v465.one = insertelement <8 x float> poison, float %v27, i32 0
  %v465 = shufflevector <8 x float> %v465.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v466 = fadd <8 x float> %v464, %v465
  %v467.l0.o0 = extractelement <8 x float> %v466, i32 0
  %v467.l0 = call float @llvm.amdgcn.rcp(float %v467.l0.o0)
  %v467.l1.o0 = extractelement <8 x float> %v466, i32 1
  %v467.l1 = call float @llvm.amdgcn.rcp(float %v467.l1.o0)
  %v467.l2.o0 = extractelement <8 x float> %v466, i32 2
  %v467.l2 = call float @llvm.amdgcn.rcp(float %v467.l2.o0)
  %v467.l3.o0 = extractelement <8 x float> %v466, i32 3
  %v467.l3 = call float @llvm.amdgcn.rcp(float %v467.l3.o0)
  %v467.l4.o0 = extractelement <8 x float> %v466, i32 4
  %v467.l4 = call float @llvm.amdgcn.rcp(float %v467.l4.o0)
  %v467.l5.o0 = extractelement <8 x float> %v466, i32 5
  %v467.l5 = call float @llvm.amdgcn.rcp(float %v467.l5.o0)
  %v467.l6.o0 = extractelement <8 x float> %v466, i32 6
  %v467.l6 = call float @llvm.amdgcn.rcp(float %v467.l6.o0)
  %v467.l7.o0 = extractelement <8 x float> %v466, i32 7
  %v467.l7 = call float @llvm.amdgcn.rcp(float %v467.l7.o0)
  %v467.p0 = insertelement <8 x float> poison, float %v467.l0, i32 0
  %v467.p1 = insertelement <8 x float> %v467.p0, float %v467.l1, i32 1
  %v467.p2 = insertelement <8 x float> %v467.p1, float %v467.l2, i32 2
  %v467.p3 = insertelement <8 x float> %v467.p2, float %v467.l3, i32 3
  %v467.p4 = insertelement <8 x float> %v467.p3, float %v467.l4, i32 4
  %v467.p5 = insertelement <8 x float> %v467.p4, float %v467.l5, i32 5
  %v467.p6 = insertelement <8 x float> %v467.p5, float %v467.l6, i32 6
  %v467 = insertelement <8 x float> %v467.p6, float %v467.l7, i32 7
  %v468 = fmul <8 x float> %v461, %v467
  %v469 = sext i32 %v456 to i64
  %v470 = mul i64 %arg.y.stride0, %v14
  %v471 = mul i64 %v469, %v470
  %v472 = add i64 %v471, %v122
  %v473 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v472
  %v474 = fptrunc <8 x float> %v468 to <8 x half>
  %t17.raw = bitcast <8 x half> %v474 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(1) %v473, align 16
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  br label %t8.latch
t8.latch:
  %t8.next = add nsw i32 %v336, %v17
  br label %t8.head, !llvm.loop !12
t8.exit:
  %v329 = phi <4 x i32> [%v337, %t8.head]
  %v330 = phi <4 x i32> [%v338, %t8.head]
  %v331 = phi <4 x i32> [%v339, %t8.head]
  %v332 = phi <4 x i32> [%v340, %t8.head]
  %v333 = phi <8 x half> [%v341, %t8.head]
  %v334 = phi <8 x half> [%v342, %t8.head]
  %v335 = phi <8 x half> [%v343, %t8.head]
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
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
