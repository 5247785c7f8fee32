target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @recurrent_causal_conv_f16(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.weight, ptr addrspace(1) %arg.state, ptr addrspace(1) %arg.slots, ptr addrspace(1) %arg.starts, ptr addrspace(1) %arg.resumed, ptr addrspace(1) %arg.y, i32 %arg.tokens, i32 %arg.channels, i32 %arg.sequences, i32 %arg.capacity, i32 %arg.derived, i32 %arg.derived.12, i64 %arg.x.stride0, i64 %arg.state.stride0, i64 %arg.state.stride1, i64 %arg.y.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 0 to i32
  %v3 = bitcast i32 1 to i32
  %v4 = bitcast i32 16 to i32
  %v5 = bitcast i32 32 to i32
  %v6 = bitcast i32 2 to i32
  %v7 = bitcast i64 4 to i64
  %v8 = bitcast i32 15 to i32
  %v9 = call i32 @llvm.amdgcn.workgroup.id.y()
  %v10 = bitcast i32 128 to i32
  %v11 = bitcast i32 8 to i32
  %v12 = bitcast i64 8 to i64
  %v13 = bitcast i32 3 to i32
  %v14 = bitcast i32 4 to i32
  %v15 = bitcast i32 5 to i32
  %v16 = bitcast i32 6 to i32
  %v17 = bitcast i32 7 to i32
  %v18 = bitcast i32 0 to float
  %v19 = bitcast i16 0 to half
  %v20 = bitcast i32 -3 to i32
  %v21 = bitcast i64 2 to i64
  %v22 = bitcast i32 -2 to i32
  %v23 = bitcast i32 -1 to i32
  %v24 = bitcast i32 3216550459 to float
  %v25 = bitcast i32 1065353216 to float
  %v26 = icmp sge i32 %v1, %arg.sequences
  br i1 %v26, label %t0.then, label %t0.else
t0.then:
  %v29 = sub i32 %v1, %arg.sequences
  %v30 = add i32 %v29, %v3
  %v31 = mul i32 %v30, %v4
  %v32 = call i32 @llvm.ctlz(i32 %arg.derived.12, i1 false)
  %v33 = sub i32 %v5, %v32
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v36 = phi i32 [%v2, %t1.entry], [%t1.next, %t1.latch]
  %v37 = phi i32 [%v2, %t1.entry], [%v47, %t1.latch]
  %v38 = phi i32 [%arg.derived, %t1.entry], [%v48, %t1.latch]
  %t1.more = icmp slt i32 %v36, %v33
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v39 = add i32 %v37, %v38
  %v40 = udiv i32 %v39, %v6
  %v41 = sext i32 %v40 to i64
  %v42 = mul i64 %v41, %v7
  %v43 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v42
  %v44.raw = load i32, ptr addrspace(1) %v43, align 4, !invariant.load !7
  %v44 = bitcast i32 %v44.raw to i32
  %v45 = call i32 @llvm.umin(i32 %v44, i32 %arg.tokens)
  %v46 = icmp sle i32 %v45, %v31
  %v47 = select i1 %v46, i32 %v40, i32 %v37
  %v48 = select i1 %v46, i32 %v38, i32 %v40
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v36, %v3
  br label %t1.head, !llvm.loop !11
t1.exit:
  %v34 = phi i32 [%v37, %t1.head]
  %v35 = phi i32 [%v38, %t1.head]
  %v49 = call i32 @llvm.amdgcn.readfirstlane(i32 %v34)
  %v50 = sext i32 %v49 to i64
  %v51 = mul i64 %v50, %v7
  %v52 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v51
  %v53.raw = load i32, ptr addrspace(1) %v52, align 4, !invariant.load !7
  %v53 = bitcast i32 %v53.raw to i32
  %v54 = call i32 @llvm.amdgcn.readfirstlane(i32 %v53)
  %v55 = call i32 @llvm.smax(i32 %v54, i32 %v2)
  %v56 = call i32 @llvm.smin(i32 %v55, i32 %arg.tokens)
  %v57 = sub i32 %v31, %v56
  %v58 = icmp sgt i32 %v31, %v56
  %v59 = call i32 @llvm.smax(i32 %v57, i32 %v2)
  %v60 = add i32 %v59, %v8
  %v61 = udiv i32 %v60, %v4
  %v62 = mul i32 %v61, %v4
  %v63 = select i1 %v58, i32 %v62, i32 %arg.tokens
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v27 = phi i32 [%v49, %t0.then.end], [%v1, %t0.else.end]
  %v28 = phi i32 [%v63, %t0.then.end], [%v2, %t0.else.end]
  %v64 = sext i32 %v27 to i64
  %v65 = mul i64 %v64, %v7
  %v66 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v65
  %v67.raw = load i32, ptr addrspace(1) %v66, align 4, !invariant.load !7
  %v67 = bitcast i32 %v67.raw to i32
  %v68 = call i32 @llvm.amdgcn.readfirstlane(i32 %v67)
  %v69 = call i32 @llvm.smax(i32 %v68, i32 %v2)
  %v70 = call i32 @llvm.smin(i32 %v69, i32 %arg.tokens)
  %v71 = add i32 %v27, %v3
  %v72 = sext i32 %v71 to i64
  %v73 = mul i64 %v72, %v7
  %v74 = getelementptr i8, ptr addrspace(1) %arg.starts, i64 %v73
  %v75.raw = load i32, ptr addrspace(1) %v74, align 4, !invariant.load !7
  %v75 = bitcast i32 %v75.raw to i32
  %v76 = call i32 @llvm.amdgcn.readfirstlane(i32 %v75)
  %v77 = call i32 @llvm.smax(i32 %v76, i32 %v70)
  %v78 = call i32 @llvm.smin(i32 %v77, i32 %arg.tokens)
  %v79 = sub i32 %v78, %v70
  %v80 = call i32 @llvm.smin(i32 %v28, i32 %v79)
  %v81 = add i32 %v70, %v80
  %v82 = getelementptr i8, ptr addrspace(1) %arg.slots, i64 %v65
  %v83.raw = load i32, ptr addrspace(1) %v82, align 4, !invariant.load !7
  %v83 = bitcast i32 %v83.raw to i32
  %v84 = mul i32 %v9, %v10
  %v85 = add i32 %v84, %v0
  %v86 = mul i32 %v85, %v11
  %v87 = icmp ult i32 %v83, %arg.capacity
  %v88 = icmp slt i32 %v81, %v78
  %v89 = and i1 %v87, %v88
  %v90 = icmp slt i32 %v86, %arg.channels
  %v91 = and i1 %v89, %v90
  br i1 %v91, label %t2.then, label %t2.else
t2.then:
  %v92 = sext i32 %v86 to i64
  %v93 = mul i64 %v92, %v12
  %v94 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v93
  %v95.raw = load <2 x i32>, ptr addrspace(1) %v94, align 8, !invariant.load !7
  %v95 = bitcast <2 x i32> %v95.raw to <4 x half>
  %v96 = add i32 %v86, %v3
  %v97 = sext i32 %v96 to i64
  %v98 = mul i64 %v97, %v12
  %v99 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v98
  %v100.raw = load <2 x i32>, ptr addrspace(1) %v99, align 8, !invariant.load !7
  %v100 = bitcast <2 x i32> %v100.raw to <4 x half>
  %v101 = add i32 %v86, %v6
  %v102 = sext i32 %v101 to i64
  %v103 = mul i64 %v102, %v12
  %v104 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v103
  %v105.raw = load <2 x i32>, ptr addrspace(1) %v104, align 8, !invariant.load !7
  %v105 = bitcast <2 x i32> %v105.raw to <4 x half>
  %v106 = add i32 %v86, %v13
  %v107 = sext i32 %v106 to i64
  %v108 = mul i64 %v107, %v12
  %v109 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v108
  %v110.raw = load <2 x i32>, ptr addrspace(1) %v109, align 8, !invariant.load !7
  %v110 = bitcast <2 x i32> %v110.raw to <4 x half>
  %v111 = add i32 %v86, %v14
  %v112 = sext i32 %v111 to i64
  %v113 = mul i64 %v112, %v12
  %v114 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v113
  %v115.raw = load <2 x i32>, ptr addrspace(1) %v114, align 8, !invariant.load !7
  %v115 = bitcast <2 x i32> %v115.raw to <4 x half>
  %v116 = add i32 %v86, %v15
  %v117 = sext i32 %v116 to i64
  %v118 = mul i64 %v117, %v12
  %v119 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v118
  %v120.raw = load <2 x i32>, ptr addrspace(1) %v119, align 8, !invariant.load !7
  %v120 = bitcast <2 x i32> %v120.raw to <4 x half>
  %v121 = add i32 %v86, %v16
  %v122 = sext i32 %v121 to i64
  %v123 = mul i64 %v122, %v12
  %v124 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v123
  %v125.raw = load <2 x i32>, ptr addrspace(1) %v124, align 8, !invariant.load !7
  %v125 = bitcast <2 x i32> %v125.raw to <4 x half>
  %v126 = add i32 %v86, %v17
  %v127 = sext i32 %v126 to i64
  %v128 = mul i64 %v127, %v12
  %v129 = getelementptr i8, ptr addrspace(1) %arg.weight, i64 %v128
  %v130.raw = load <2 x i32>, ptr addrspace(1) %v129, align 8, !invariant.load !7
  %v130 = bitcast <2 x i32> %v130.raw to <4 x half>
  %v131 = extractelement <4 x half> %v95, i32 0
  %v132 = extractelement <4 x half> %v100, i32 0
  %v133 = extractelement <4 x half> %v105, i32 0
  %v134 = extractelement <4 x half> %v110, i32 0
  %v135 = extractelement <4 x half> %v115, i32 0
  %v136 = extractelement <4 x half> %v120, i32 0
  %v137 = extractelement <4 x half> %v125, i32 0
  %v138 = extractelement <4 x half> %v130, i32 0
  %v139.p0 = insertelement <8 x half> poison, half %v131, i32 0
  %v139.p1 = insertelement <8 x half> %v139.p0, half %v132, i32 1
  %v139.p2 = insertelement <8 x half> %v139.p1, half %v133, i32 2
  %v139.p3 = insertelement <8 x half> %v139.p2, half %v134, i32 3
  %v139.p4 = insertelement <8 x half> %v139.p3, half %v135, i32 4
  %v139.p5 = insertelement <8 x half> %v139.p4, half %v136, i32 5
  %v139.p6 = insertelement <8 x half> %v139.p5, half %v137, i32 6
  %v139 = insertelement <8 x half> %v139.p6, half %v138, i32 7
  %v140 = fpext <8 x half> %v139 to <8 x float>
  %v141 = extractelement <4 x half> %v95, i32 1
  %v142 = extractelement <4 x half> %v100, i32 1
  %v143 = extractelement <4 x half> %v105, i32 1
  %v144 = extractelement <4 x half> %v110, i32 1
  %v145 = extractelement <4 x half> %v115, i32 1
  %v146 = extractelement <4 x half> %v120, i32 1
  %v147 = extractelement <4 x half> %v125, i32 1
  %v148 = extractelement <4 x half> %v130, i32 1
  %v149.p0 = insertelement <8 x half> poison, half %v141, i32 0
  %v149.p1 = insertelement <8 x half> %v149.p0, half %v142, i32 1
  %v149.p2 = insertelement <8 x half> %v149.p1, half %v143, i32 2
  %v149.p3 = insertelement <8 x half> %v149.p2, half %v144, i32 3
  %v149.p4 = insertelement <8 x half> %v149.p3, half %v145, i32 4
  %v149.p5 = insertelement <8 x half> %v149.p4, half %v146, i32 5
  %v149.p6 = insertelement <8 x half> %v149.p5, half %v147, i32 6
  %v149 = insertelement <8 x half> %v149.p6, half %v148, i32 7
  %v150 = fpext <8 x half> %v149 to <8 x float>
  %v151 = extractelement <4 x half> %v95, i32 2
  %v152 = extractelement <4 x half> %v100, i32 2
  %v153 = extractelement <4 x half> %v105, i32 2
  %v154 = extractelement <4 x half> %v110, i32 2
  %v155 = extractelement <4 x half> %v115, i32 2
  %v156 = extractelement <4 x half> %v120, i32 2
  %v157 = extractelement <4 x half> %v125, i32 2
  %v158 = extractelement <4 x half> %v130, i32 2
  %v159.p0 = insertelement <8 x half> poison, half %v151, i32 0
  %v159.p1 = insertelement <8 x half> %v159.p0, half %v152, i32 1
  %v159.p2 = insertelement <8 x half> %v159.p1, half %v153, i32 2
  %v159.p3 = insertelement <8 x half> %v159.p2, half %v154, i32 3
  %v159.p4 = insertelement <8 x half> %v159.p3, half %v155, i32 4
  %v159.p5 = insertelement <8 x half> %v159.p4, half %v156, i32 5
  %v159.p6 = insertelement <8 x half> %v159.p5, half %v157, i32 6
  %v159 = insertelement <8 x half> %v159.p6, half %v158, i32 7
  %v160 = fpext <8 x half> %v159 to <8 x float>
  %v161 = extractelement <4 x half> %v95, i32 3
  %v162 = extractelement <4 x half> %v100, i32 3
  %v163 = extractelement <4 x half> %v105, i32 3
  %v164 = extractelement <4 x half> %v110, i32 3
  %v165 = extractelement <4 x half> %v115, i32 3
  %v166 = extractelement <4 x half> %v120, i32 3
  %v167 = extractelement <4 x half> %v125, i32 3
  %v168 = extractelement <4 x half> %v130, i32 3
  %v169.p0 = insertelement <8 x half> poison, half %v161, i32 0
  %v169.p1 = insertelement <8 x half> %v169.p0, half %v162, i32 1
  %v169.p2 = insertelement <8 x half> %v169.p1, half %v163, i32 2
  %v169.p3 = insertelement <8 x half> %v169.p2, half %v164, i32 3
  %v169.p4 = insertelement <8 x half> %v169.p3, half %v165, i32 4
  %v169.p5 = insertelement <8 x half> %v169.p4, half %v166, i32 5
  %v169.p6 = insertelement <8 x half> %v169.p5, half %v167, i32 6
  %v169 = insertelement <8 x half> %v169.p6, half %v168, i32 7
  %v170 = fpext <8 x half> %v169 to <8 x float>
  %v171.one = insertelement <8 x float> poison, float %v18, i32 0
  %v171 = shufflevector <8 x float> %v171.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v172.one = insertelement <8 x half> poison, half %v19, i32 0
  %v172 = shufflevector <8 x half> %v172.one, <8 x half> poison, <8 x i32> zeroinitializer
  %v173 = icmp sgt i32 %v81, %v70
  br i1 %v173, label %t3.then, label %t3.else
t3.then:
  %v177 = add i32 %v81, %v20
  %v178 = sub i32 %v78, %v3
  %v179 = call i32 @llvm.smax(i32 %v177, i32 %v70)
  %v180 = call i32 @llvm.smin(i32 %v179, i32 %v178)
  %v181 = sext i32 %v180 to i64
  %v182 = mul i64 %arg.x.stride0, %v21
  %v183 = mul i64 %v181, %v182
  %v184 = mul i64 %v92, %v21
  %v185 = add i64 %v183, %v184
  %v186 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v185
  %v187.raw = load <4 x i32>, ptr addrspace(1) %v186, align 16, !invariant.load !7
  %v187 = bitcast <4 x i32> %v187.raw to <8 x half>
  %v188 = add i32 %v81, %v22
  %v189 = call i32 @llvm.smax(i32 %v188, i32 %v70)
  %v190 = call i32 @llvm.smin(i32 %v189, i32 %v178)
  %v191 = sext i32 %v190 to i64
  %v192 = mul i64 %v191, %v182
  %v193 = add i64 %v192, %v184
  %v194 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v193
  %v195.raw = load <4 x i32>, ptr addrspace(1) %v194, align 16, !invariant.load !7
  %v195 = bitcast <4 x i32> %v195.raw to <8 x half>
  %v196 = add i32 %v81, %v23
  %v197 = call i32 @llvm.smax(i32 %v196, i32 %v70)
  %v198 = call i32 @llvm.smin(i32 %v197, i32 %v178)
  %v199 = sext i32 %v198 to i64
  %v200 = mul i64 %v199, %v182
  %v201 = add i64 %v200, %v184
  %v202 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v201
  %v203.raw = load <4 x i32>, ptr addrspace(1) %v202, align 16, !invariant.load !7
  %v203 = bitcast <4 x i32> %v203.raw to <8 x half>
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  %v204 = getelementptr i8, ptr addrspace(1) %arg.resumed, i64 %v65
  %v205.raw = load i32, ptr addrspace(1) %v204, align 4, !invariant.load !7
  %v205 = bitcast i32 %v205.raw to i32
  %v206 = icmp ne i32 %v205, %v2
  br i1 %v206, label %t4.then, label %t4.else
t4.then:
  %v210 = sext i32 %v83 to i64
  %v211 = mul i64 %arg.state.stride0, %v21
  %v212 = mul i64 %v210, %v211
  %v213 = mul i64 %v92, %v21
  %v214 = add i64 %v212, %v213
  %v215 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v214
  %v216.raw = load <4 x i32>, ptr addrspace(1) %v215, align 16
  %v216 = bitcast <4 x i32> %v216.raw to <8 x half>
  %v217 = mul i64 %arg.state.stride1, %v21
  %v218 = add i64 %v212, %v217
  %v219 = add i64 %v218, %v213
  %v220 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v219
  %v221.raw = load <4 x i32>, ptr addrspace(1) %v220, align 16
  %v221 = bitcast <4 x i32> %v221.raw to <8 x half>
  %v222 = mul i64 %v21, %v217
  %v223 = add i64 %v212, %v222
  %v224 = add i64 %v223, %v213
  %v225 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v224
  %v226.raw = load <4 x i32>, ptr addrspace(1) %v225, align 16
  %v226 = bitcast <4 x i32> %v226.raw to <8 x half>
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v207 = phi <8 x half> [%v216, %t4.then.end], [%v172, %t4.else.end]
  %v208 = phi <8 x half> [%v221, %t4.then.end], [%v172, %t4.else.end]
  %v209 = phi <8 x half> [%v226, %t4.then.end], [%v172, %t4.else.end]
  %v227 = add i32 %v78, %v20
  %v228 = sub i32 %v78, %v3
  %v229 = call i32 @llvm.smax(i32 %v227, i32 %v70)
  %v230 = call i32 @llvm.smin(i32 %v229, i32 %v228)
  %v231 = sext i32 %v230 to i64
  %v232 = mul i64 %arg.x.stride0, %v21
  %v233 = mul i64 %v231, %v232
  %v234 = mul i64 %v92, %v21
  %v235 = add i64 %v233, %v234
  %v236 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v235
  %v237.raw = load <4 x i32>, ptr addrspace(1) %v236, align 16, !invariant.load !7
  %v237 = bitcast <4 x i32> %v237.raw to <8 x half>
  %v238 = add i32 %v78, %v22
  %v239 = call i32 @llvm.smax(i32 %v238, i32 %v70)
  %v240 = call i32 @llvm.smin(i32 %v239, i32 %v228)
  %v241 = sext i32 %v240 to i64
  %v242 = mul i64 %v241, %v232
  %v243 = add i64 %v242, %v234
  %v244 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v243
  %v245.raw = load <4 x i32>, ptr addrspace(1) %v244, align 16, !invariant.load !7
  %v245 = bitcast <4 x i32> %v245.raw to <8 x half>
  %v246 = add i32 %v78, %v23
  %v247 = call i32 @llvm.smax(i32 %v246, i32 %v70)
  %v248 = call i32 @llvm.smin(i32 %v247, i32 %v228)
  %v249 = sext i32 %v248 to i64
  %v250 = mul i64 %v249, %v232
  %v251 = add i64 %v250, %v234
  %v252 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v251
  %v253.raw = load <4 x i32>, ptr addrspace(1) %v252, align 16, !invariant.load !7
  %v253 = bitcast <4 x i32> %v253.raw to <8 x half>
  %v254 = icmp eq i32 %v79, %v3
  %v255.one = insertelement <8 x i1> poison, i1 %v254, i32 0
  %v255 = shufflevector <8 x i1> %v255.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v256 = select <8 x i1> %v255, <8 x half> %v208, <8 x half> %v237
  %v257 = icmp eq i32 %v79, %v6
  %v258.one = insertelement <8 x i1> poison, i1 %v257, i32 0
  %v258 = shufflevector <8 x i1> %v258.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v259 = select <8 x i1> %v258, <8 x half> %v209, <8 x half> %v256
  %v260 = sext i32 %v83 to i64
  %v261 = mul i64 %arg.state.stride0, %v21
  %v262 = mul i64 %v260, %v261
  %v263 = add i64 %v262, %v234
  %v264 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v263
  %t5.raw = bitcast <8 x half> %v259 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(1) %v264, align 16
  %v265 = select <8 x i1> %v255, <8 x half> %v209, <8 x half> %v245
  %v266 = mul i64 %arg.state.stride1, %v21
  %v267 = add i64 %v262, %v266
  %v268 = add i64 %v267, %v234
  %v269 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v268
  %t6.raw = bitcast <8 x half> %v265 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(1) %v269, align 16
  %v270 = mul i64 %v21, %v266
  %v271 = add i64 %v262, %v270
  %v272 = add i64 %v271, %v234
  %v273 = getelementptr i8, ptr addrspace(1) %arg.state, i64 %v272
  %t7.raw = bitcast <8 x half> %v253 to <4 x i32>
  store <4 x i32> %t7.raw, ptr addrspace(1) %v273, align 16
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v174 = phi <8 x half> [%v187, %t3.then.end], [%v207, %t3.else.end]
  %v175 = phi <8 x half> [%v195, %t3.then.end], [%v208, %t3.else.end]
  %v176 = phi <8 x half> [%v203, %t3.then.end], [%v209, %t3.else.end]
  %v274 = add i32 %v81, %v4
  %v275 = call i32 @llvm.smin(i32 %v274, i32 %v78)
  br label %t8.entry
t8.entry:
  br label %t8.head
t8.head:
  %v279 = phi i32 [%v81, %t8.entry], [%t8.next, %t8.latch]
  %v280 = phi <8 x half> [%v174, %t8.entry], [%v300, %t8.latch]
  %v281 = phi <8 x half> [%v175, %t8.entry], [%v308, %t8.latch]
  %v282 = phi <8 x half> [%v176, %t8.entry], [%v316, %t8.latch]
  %t8.more = icmp slt i32 %v279, %v275
  br i1 %t8.more, label %t8.body, label %t8.exit
t8.body:
  %v283 = sub i32 %v78, %v3
  %v284 = call i32 @llvm.smax(i32 %v279, i32 %v70)
  %v285 = call i32 @llvm.smin(i32 %v284, i32 %v283)
  %v286 = sext i32 %v285 to i64
  %v287 = mul i64 %arg.x.stride0, %v21
  %v288 = mul i64 %v286, %v287
  %v289 = mul i64 %v92, %v21
  %v290 = add i64 %v288, %v289
  %v291 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v290
  %v292.raw = load <4 x i32>, ptr addrspace(1) %v291, align 16, !invariant.load !7
  %v292 = bitcast <4 x i32> %v292.raw to <8 x half>
  %v293 = add i32 %v279, %v3
  %v294 = call i32 @llvm.smax(i32 %v293, i32 %v70)
  %v295 = call i32 @llvm.smin(i32 %v294, i32 %v283)
  %v296 = sext i32 %v295 to i64
  %v297 = mul i64 %v296, %v287
  %v298 = add i64 %v297, %v289
  %v299 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v298
  %v300.raw = load <4 x i32>, ptr addrspace(1) %v299, align 16, !invariant.load !7
  %v300 = bitcast <4 x i32> %v300.raw to <8 x half>
  %v301 = add i32 %v279, %v6
  %v302 = call i32 @llvm.smax(i32 %v301, i32 %v70)
  %v303 = call i32 @llvm.smin(i32 %v302, i32 %v283)
  %v304 = sext i32 %v303 to i64
  %v305 = mul i64 %v304, %v287
  %v306 = add i64 %v305, %v289
  %v307 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v306
  %v308.raw = load <4 x i32>, ptr addrspace(1) %v307, align 16, !invariant.load !7
  %v308 = bitcast <4 x i32> %v308.raw to <8 x half>
  %v309 = add i32 %v279, %v13
  %v310 = call i32 @llvm.smax(i32 %v309, i32 %v70)
  %v311 = call i32 @llvm.smin(i32 %v310, i32 %v283)
  %v312 = sext i32 %v311 to i64
  %v313 = mul i64 %v312, %v287
  %v314 = add i64 %v313, %v289
  %v315 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v314
  %v316.raw = load <4 x i32>, ptr addrspace(1) %v315, align 16, !invariant.load !7
  %v316 = bitcast <4 x i32> %v316.raw to <8 x half>
  %v317 = fpext <8 x half> %v280 to <8 x float>
  %v318 = fpext <8 x half> %v281 to <8 x float>
  %v319 = fpext <8 x half> %v282 to <8 x float>
  %v320 = fpext <8 x half> %v292 to <8 x float>
  %v321 = fpext <8 x half> %v300 to <8 x float>
  %v322 = fpext <8 x half> %v308 to <8 x float>
  %v323 = fpext <8 x half> %v316 to <8 x float>
  %v324 = icmp slt i32 %v279, %v275
  br i1 %v324, label %t9.then, label %t9.else
t9.then:
  %v325 = call <8 x float> @llvm.fma(<8 x float> %v140, <8 x float> %v317, <8 x float> %v171)
  %v326 = call <8 x float> @llvm.fma(<8 x float> %v150, <8 x float> %v318, <8 x float> %v325)
  %v327 = call <8 x float> @llvm.fma(<8 x float> %v160, <8 x float> %v319, <8 x float> %v326)
  %v328 = call <8 x float> @llvm.fma(<8 x float> %v170, <8 x float> %v320, <8 x float> %v327)
  %v329.one = insertelement <8 x float> poison, float %v24, i32 0
  %v329 = shufflevector <8 x float> %v329.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v330 = fmul <8 x float> %v328, %v329
  %v331.l0.o0 = extractelement <8 x float> %v330, i32 0
  %v331.l0 = call float @llvm.amdgcn.exp2(float %v331.l0.o0)
  %v331.l1.o0 = extractelement <8 x float> %v330, i32 1
  %v331.l1 = call float @llvm.amdgcn.exp2(float %v331.l1.o0)
  %v331.l2.o0 = extractelement <8 x float> %v330, i32 2
  %v331.l2 = call float @llvm.amdgcn.exp2(float %v331.l2.o0)
  %v331.l3.o0 = extractelement <8 x float> %v330, i32 3
  %v331.l3 = call float @llvm.amdgcn.exp2(float %v331.l3.o0)
  %v331.l4.o0 = extractelement <8 x float> %v330, i32 4
  %v331.l4 = call float @llvm.amdgcn.exp2(float %v331.l4.o0)
  %v331.l5.o0 = extractelement <8 x float> %v330, i32 5
  %v331.l5 = call float @llvm.amdgcn.exp2(float %v331.l5.o0)
  %v331.l6.o0 = extractelement <8 x float> %v330, i32 6
  %v331.l6 = call float @llvm.amdgcn.exp2(float %v331.l6.o0)
  %v331.l7.o0 = extractelement <8 x float> %v330, i32 7
  %v331.l7 = call float @llvm.amdgcn.exp2(float %v331.l7.o0)
  %v331.p0 = insertelement <8 x float> poison, float %v331.l0, i32 0
  %v331.p1 = insertelement <8 x float> %v331.p0, float %v331.l1, i32 1
  %v331.p2 = insertelement <8 x float> %v331.p1, float %v331.l2, i32 2
  %v331.p3 = insertelement <8 x float> %v331.p2, float %v331.l3, i32 3
  %v331.p4 = insertelement <8 x float> %v331.p3, float %v331.l4, i32 4
  %v331.p5 = insertelement <8 x float> %v331.p4, float %v331.l5, i32 5
  %v331.p6 = insertelement <8 x float> %v331.p5, float %v331.l6, i32 6
  %v331 = insertelement <8 x float> %v331.p6, float %v331.l7, i32 7
  %v332.one = insertelement <8 x float> poison, float %v25, i32 0
  %v332 = shufflevector <8 x float> %v332.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v333 = fadd <8 x float> %v331, %v332
  %v334.l0.o0 = extractelement <8 x float> %v333, i32 0
  %v334.l0 = call float @llvm.amdgcn.rcp(float %v334.l0.o0)
  %v334.l1.o0 = extractelement <8 x float> %v333, i32 1
  %v334.l1 = call float @llvm.amdgcn.rcp(float %v334.l1.o0)
  %v334.l2.o0 = extractelement <8 x float> %v333, i32 2
  %v334.l2 = call float @llvm.amdgcn.rcp(float %v334.l2.o0)
  %v334.l3.o0 = extractelement <8 x float> %v333, i32 3
  %v334.l3 = call float @llvm.amdgcn.rcp(float %v334.l3.o0)
  %v334.l4.o0 = extractelement <8 x float> %v333, i32 4
  %v334.l4 = call float @llvm.amdgcn.rcp(float %v334.l4.o0)
  %v334.l5.o0 = extractelement <8 x float> %v333, i32 5
  %v334.l5 = call float @llvm.amdgcn.rcp(float %v334.l5.o0)
  %v334.l6.o0 = extractelement <8 x float> %v333, i32 6
  %v334.l6 = call float @llvm.amdgcn.rcp(float %v334.l6.o0)
  %v334.l7.o0 = extractelement <8 x float> %v333, i32 7
  %v334.l7 = call float @llvm.amdgcn.rcp(float %v334.l7.o0)
  %v334.p0 = insertelement <8 x float> poison, float %v334.l0, i32 0
  %v334.p1 = insertelement <8 x float> %v334.p0, float %v334.l1, i32 1
  %v334.p2 = insertelement <8 x float> %v334.p1, float %v334.l2, i32 2
  %v334.p3 = insertelement <8 x float> %v334.p2, float %v334.l3, i32 3
  %v334.p4 = insertelement <8 x float> %v334.p3, float %v334.l4, i32 4
  %v334.p5 = insertelement <8 x float> %v334.p4, float %v334.l5, i32 5
  %v334.p6 = insertelement <8 x float> %v334.p5, float %v334.l6, i32 6
  %v334 = insertelement <8 x float> %v334.p6, float %v334.l7, i32 7
  %v335 = fmul <8 x float> %v328, %v334
  %v336 = sext i32 %v279 to i64
  %v337 = mul i64 %arg.y.stride0, %v21
  %v338 = mul i64 %v336, %v337
  %v339 = add i64 %v338, %v289
  %v340 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v339
  %v341 = fptrunc <8 x float> %v335 to <8 x half>
  %t10.raw = bitcast <8 x half> %v341 to <4 x i32>
  store <4 x i32> %t10.raw, ptr addrspace(1) %v340, align 16
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v342 = icmp slt i32 %v293, %v275
  br i1 %v342, label %t11.then, label %t11.else
t11.then:
  %v343 = call <8 x float> @llvm.fma(<8 x float> %v140, <8 x float> %v318, <8 x float> %v171)
  %v344 = call <8 x float> @llvm.fma(<8 x float> %v150, <8 x float> %v319, <8 x float> %v343)
  %v345 = call <8 x float> @llvm.fma(<8 x float> %v160, <8 x float> %v320, <8 x float> %v344)
  %v346 = call <8 x float> @llvm.fma(<8 x float> %v170, <8 x float> %v321, <8 x float> %v345)
  %v347.one = insertelement <8 x float> poison, float %v24, i32 0
  %v347 = shufflevector <8 x float> %v347.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v348 = fmul <8 x float> %v346, %v347
  %v349.l0.o0 = extractelement <8 x float> %v348, i32 0
  %v349.l0 = call float @llvm.amdgcn.exp2(float %v349.l0.o0)
  %v349.l1.o0 = extractelement <8 x float> %v348, i32 1
  %v349.l1 = call float @llvm.amdgcn.exp2(float %v349.l1.o0)
  %v349.l2.o0 = extractelement <8 x float> %v348, i32 2
  %v349.l2 = call float @llvm.amdgcn.exp2(float %v349.l2.o0)
  %v349.l3.o0 = extractelement <8 x float> %v348, i32 3
  %v349.l3 = call float @llvm.amdgcn.exp2(float %v349.l3.o0)
  %v349.l4.o0 = extractelement <8 x float> %v348, i32 4
  %v349.l4 = call float @llvm.amdgcn.exp2(float %v349.l4.o0)
  %v349.l5.o0 = extractelement <8 x float> %v348, i32 5
  %v349.l5 = call float @llvm.amdgcn.exp2(float %v349.l5.o0)
  %v349.l6.o0 = extractelement <8 x float> %v348, i32 6
  %v349.l6 = call float @llvm.amdgcn.exp2(float %v349.l6.o0)
  %v349.l7.o0 = extractelement <8 x float> %v348, i32 7
  %v349.l7 = call float @llvm.amdgcn.exp2(float %v349.l7.o0)
  %v349.p0 = insertelement <8 x float> poison, float %v349.l0, i32 0
  %v349.p1 = insertelement <8 x float> %v349.p0, float %v349.l1, i32 1
  %v349.p2 = insertelement <8 x float> %v349.p1, float %v349.l2, i32 2
  %v349.p3 = insertelement <8 x float> %v349.p2, float %v349.l3, i32 3
  %v349.p4 = insertelement <8 x float> %v349.p3, float %v349.l4, i32 4
  %v349.p5 = insertelement <8 x float> %v349.p4, float %v349.l5, i32 5
  %v349.p6 = insertelement <8 x float> %v349.p5, float %v349.l6, i32 6
  %v349 = insertelement <8 x float> %v349.p6, float %v349.l7, i32 7
  %v350.one = insertelement <8 x float> poison, float %v25, i32 0
  %v350 = shufflevector <8 x float> %v350.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v351 = fadd <8 x float> %v349, %v350
  %v352.l0.o0 = extractelement <8 x float> %v351, i32 0
  %v352.l0 = call float @llvm.amdgcn.rcp(float %v352.l0.o0)
  %v352.l1.o0 = extractelement <8 x float> %v351, i32 1
  %v352.l1 = call float @llvm.amdgcn.rcp(float %v352.l1.o0)
  %v352.l2.o0 = extractelement <8 x float> %v351, i32 2
  %v352.l2 = call float @llvm.amdgcn.rcp(float %v352.l2.o0)
  %v352.l3.o0 = extractelement <8 x float> %v351, i32 3
  %v352.l3 = call float @llvm.amdgcn.rcp(float %v352.l3.o0)
  %v352.l4.o0 = extractelement <8 x float> %v351, i32 4
  %v352.l4 = call float @llvm.amdgcn.rcp(float %v352.l4.o0)
  %v352.l5.o0 = extractelement <8 x float> %v351, i32 5
  %v352.l5 = call float @llvm.amdgcn.rcp(float %v352.l5.o0)
  %v352.l6.o0 = extractelement <8 x float> %v351, i32 6
  %v352.l6 = call float @llvm.amdgcn.rcp(float %v352.l6.o0)
  %v352.l7.o0 = extractelement <8 x float> %v351, i32 7
  %v352.l7 = call float @llvm.amdgcn.rcp(float %v352.l7.o0)
  %v352.p0 = insertelement <8 x float> poison, float %v352.l0, i32 0
  %v352.p1 = insertelement <8 x float> %v352.p0, float %v352.l1, i32 1
  %v352.p2 = insertelement <8 x float> %v352.p1, float %v352.l2, i32 2
  %v352.p3 = insertelement <8 x float> %v352.p2, float %v352.l3, i32 3
  %v352.p4 = insertelement <8 x float> %v352.p3, float %v352.l4, i32 4
  %v352.p5 = insertelement <8 x float> %v352.p4, float %v352.l5, i32 5
  %v352.p6 = insertelement <8 x float> %v352.p5, float %v352.l6, i32 6
  %v352 = insertelement <8 x float> %v352.p6, float %v352.l7, i32 7
  %v353 = fmul <8 x float> %v346, %v352
  %v354 = sext i32 %v293 to i64
  %v355 = mul i64 %arg.y.stride0, %v21
  %v356 = mul i64 %v354, %v355
  %v357 = add i64 %v356, %v289
  %v358 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v357
  %v359 = fptrunc <8 x float> %v353 to <8 x half>
  %t12.raw = bitcast <8 x half> %v359 to <4 x i32>
  store <4 x i32> %t12.raw, ptr addrspace(1) %v358, align 16
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v360 = icmp slt i32 %v301, %v275
  br i1 %v360, label %t13.then, label %t13.else
t13.then:
  %v361 = call <8 x float> @llvm.fma(<8 x float> %v140, <8 x float> %v319, <8 x float> %v171)
  %v362 = call <8 x float> @llvm.fma(<8 x float> %v150, <8 x float> %v320, <8 x float> %v361)
  %v363 = call <8 x float> @llvm.fma(<8 x float> %v160, <8 x float> %v321, <8 x float> %v362)
  %v364 = call <8 x float> @llvm.fma(<8 x float> %v170, <8 x float> %v322, <8 x float> %v363)
  %v365.one = insertelement <8 x float> poison, float %v24, i32 0
  %v365 = shufflevector <8 x float> %v365.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v366 = fmul <8 x float> %v364, %v365
  %v367.l0.o0 = extractelement <8 x float> %v366, i32 0
  %v367.l0 = call float @llvm.amdgcn.exp2(float %v367.l0.o0)
  %v367.l1.o0 = extractelement <8 x float> %v366, i32 1
  %v367.l1 = call float @llvm.amdgcn.exp2(float %v367.l1.o0)
  %v367.l2.o0 = extractelement <8 x float> %v366, i32 2
  %v367.l2 = call float @llvm.amdgcn.exp2(float %v367.l2.o0)
  %v367.l3.o0 = extractelement <8 x float> %v366, i32 3
  %v367.l3 = call float @llvm.amdgcn.exp2(float %v367.l3.o0)
  %v367.l4.o0 = extractelement <8 x float> %v366, i32 4
  %v367.l4 = call float @llvm.amdgcn.exp2(float %v367.l4.o0)
  %v367.l5.o0 = extractelement <8 x float> %v366, i32 5
  %v367.l5 = call float @llvm.amdgcn.exp2(float %v367.l5.o0)
  %v367.l6.o0 = extractelement <8 x float> %v366, i32 6
  %v367.l6 = call float @llvm.amdgcn.exp2(float %v367.l6.o0)
  %v367.l7.o0 = extractelement <8 x float> %v366, i32 7
  %v367.l7 = call float @llvm.amdgcn.exp2(float %v367.l7.o0)
  %v367.p0 = insertelement <8 x float> poison, float %v367.l0, i32 0
  %v367.p1 = insertelement <8 x float> %v367.p0, float %v367.l1, i32 1
  %v367.p2 = insertelement <8 x float> %v367.p1, float %v367.l2, i32 2
  %v367.p3 = insertelement <8 x float> %v367.p2, float %v367.l3, i32 3
  %v367.p4 = insertelement <8 x float> %v367.p3, float %v367.l4, i32 4
  %v367.p5 = insertelement <8 x float> %v367.p4, float %v367.l5, i32 5
  %v367.p6 = insertelement <8 x float> %v367.p5, float %v367.l6, i32 6
  %v367 = insertelement <8 x float> %v367.p6, float %v367.l7, i32 7
  %v368.one = insertelement <8 x float> poison, float %v25, i32 0
  %v368 = shufflevector <8 x float> %v368.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v369 = fadd <8 x float> %v367, %v368
  %v370.l0.o0 = extractelement <8 x float> %v369, i32 0
  %v370.l0 = call float @llvm.amdgcn.rcp(float %v370.l0.o0)
  %v370.l1.o0 = extractelement <8 x float> %v369, i32 1
  %v370.l1 = call float @llvm.amdgcn.rcp(float %v370.l1.o0)
  %v370.l2.o0 = extractelement <8 x float> %v369, i32 2
  %v370.l2 = call float @llvm.amdgcn.rcp(float %v370.l2.o0)
  %v370.l3.o0 = extractelement <8 x float> %v369, i32 3
  %v370.l3 = call float @llvm.amdgcn.rcp(float %v370.l3.o0)
  %v370.l4.o0 = extractelement <8 x float> %v369, i32 4
  %v370.l4 = call float @llvm.amdgcn.rcp(float %v370.l4.o0)
  %v370.l5.o0 = extractelement <8 x float> %v369, i32 5
  %v370.l5 = call float @llvm.amdgcn.rcp(float %v370.l5.o0)
  %v370.l6.o0 = extractelement <8 x float> %v369, i32 6
  %v370.l6 = call float @llvm.amdgcn.rcp(float %v370.l6.o0)
  %v370.l7.o0 = extractelement <8 x float> %v369, i32 7
  %v370.l7 = call float @llvm.amdgcn.rcp(float %v370.l7.o0)
  %v370.p0 = insertelement <8 x float> poison, float %v370.l0, i32 0
  %v370.p1 = insertelement <8 x float> %v370.p0, float %v370.l1, i32 1
  %v370.p2 = insertelement <8 x float> %v370.p1, float %v370.l2, i32 2
  %v370.p3 = insertelement <8 x float> %v370.p2, float %v370.l3, i32 3
  %v370.p4 = insertelement <8 x float> %v370.p3, float %v370.l4, i32 4
  %v370.p5 = insertelement <8 x float> %v370.p4, float %v370.l5, i32 5
  %v370.p6 = insertelement <8 x float> %v370.p5, float %v370.l6, i32 6
  %v370 = insertelement <8 x float> %v370.p6, float %v370.l7, i32 7
  %v371 = fmul <8 x float> %v364, %v370
  %v372 = sext i32 %v301 to i64
  %v373 = mul i64 %arg.y.stride0, %v21
  %v374 = mul i64 %v372, %v373
  %v375 = add i64 %v374, %v289
  %v376 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v375
  %v377 = fptrunc <8 x float> %v371 to <8 x half>
  %t14.raw = bitcast <8 x half> %v377 to <4 x i32>
  store <4 x i32> %t14.raw, ptr addrspace(1) %v376, align 16
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v378 = icmp slt i32 %v309, %v275
  br i1 %v378, label %t15.then, label %t15.else
t15.then:
  %v379 = call <8 x float> @llvm.fma(<8 x float> %v140, <8 x float> %v320, <8 x float> %v171)
  %v380 = call <8 x float> @llvm.fma(<8 x float> %v150, <8 x float> %v321, <8 x float> %v379)
  %v381 = call <8 x float> @llvm.fma(<8 x float> %v160, <8 x float> %v322, <8 x float> %v380)
  %v382 = call <8 x float> @llvm.fma(<8 x float> %v170, <8 x float> %v323, <8 x float> %v381)
  %v383.one = insertelement <8 x float> poison, float %v24, i32 0
  %v383 = shufflevector <8 x float> %v383.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v384 = fmul <8 x float> %v382, %v383
  %v385.l0.o0 = extractelement <8 x float> %v384, i32 0
  %v385.l0 = call float @llvm.amdgcn.exp2(float %v385.l0.o0)
  %v385.l1.o0 = extractelement <8 x float> %v384, i32 1
  %v385.l1 = call float @llvm.amdgcn.exp2(float %v385.l1.o0)
  %v385.l2.o0 = extractelement <8 x float> %v384, i32 2
  %v385.l2 = call float @llvm.amdgcn.exp2(float %v385.l2.o0)
  %v385.l3.o0 = extractelement <8 x float> %v384, i32 3
  %v385.l3 = call float @llvm.amdgcn.exp2(float %v385.l3.o0)
  %v385.l4.o0 = extractelement <8 x float> %v384, i32 4
  %v385.l4 = call float @llvm.amdgcn.exp2(float %v385.l4.o0)
  %v385.l5.o0 = extractelement <8 x float> %v384, i32 5
  %v385.l5 = call float @llvm.amdgcn.exp2(float %v385.l5.o0)
  %v385.l6.o0 = extractelement <8 x float> %v384, i32 6
  %v385.l6 = call float @llvm.amdgcn.exp2(float %v385.l6.o0)
  %v385.l7.o0 = extractelement <8 x float> %v384, i32 7
  %v385.l7 = call float @llvm.amdgcn.exp2(float %v385.l7.o0)
  %v385.p0 = insertelement <8 x float> poison, float %v385.l0, i32 0
  %v385.p1 = insertelement <8 x float> %v385.p0, float %v385.l1, i32 1
  %v385.p2 = insertelement <8 x float> %v385.p1, float %v385.l2, i32 2
  %v385.p3 = insertelement <8 x float> %v385.p2, float %v385.l3, i32 3
  %v385.p4 = insertelement <8 x float> %v385.p3, float %v385.l4, i32 4
  %v385.p5 = insertelement <8 x float> %v385.p4, float %v385.l5, i32 5
  %v385.p6 = insertelement <8 x float> %v385.p5, float %v385.l6, i32 6
  %v385 = insertelement <8 x float> %v385.p6, float %v385.l7, i32 7
  %v386.one = insertelement <8 x float> poison, float %v25, i32 0
  %v386 = shufflevector <8 x float> %v386.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v387 = fadd <8 x float> %v385, %v386
  %v388.l0.o0 = extractelement <8 x float> %v387, i32 0
  %v388.l0 = call float @llvm.amdgcn.rcp(float %v388.l0.o0)
  %v388.l1.o0 = extractelement <8 x float> %v387, i32 1
  %v388.l1 = call float @llvm.amdgcn.rcp(float %v388.l1.o0)
  %v388.l2.o0 = extractelement <8 x float> %v387, i32 2
  %v388.l2 = call float @llvm.amdgcn.rcp(float %v388.l2.o0)
  %v388.l3.o0 = extractelement <8 x float> %v387, i32 3
  %v388.l3 = call float @llvm.amdgcn.rcp(float %v388.l3.o0)
  %v388.l4.o0 = extractelement <8 x float> %v387, i32 4
  %v388.l4 = call float @llvm.amdgcn.rcp(float %v388.l4.o0)
  %v388.l5.o0 = extractelement <8 x float> %v387, i32 5
  %v388.l5 = call float @llvm.amdgcn.rcp(float %v388.l5.o0)
  %v388.l6.o0 = extractelement <8 x float> %v387, i32 6
  %v388.l6 = call float @llvm.amdgcn.rcp(float %v388.l6.o0)
  %v388.l7.o0 = extractelement <8 x float> %v387, i32 7
  %v388.l7 = call float @llvm.amdgcn.rcp(float %v388.l7.o0)
  %v388.p0 = insertelement <8 x float> poison, float %v388.l0, i32 0
  %v388.p1 = insertelement <8 x float> %v388.p0, float %v388.l1, i32 1
  %v388.p2 = insertelement <8 x float> %v388.p1, float %v388.l2, i32 2
  %v388.p3 = insertelement <8 x float> %v388.p2, float %v388.l3, i32 3
  %v388.p4 = insertelement <8 x float> %v388.p3, float %v388.l4, i32 4
  %v388.p5 = insertelement <8 x float> %v388.p4, float %v388.l5, i32 5
  %v388.p6 = insertelement <8 x float> %v388.p5, float %v388.l6, i32 6
  %v388 = insertelement <8 x float> %v388.p6, float %v388.l7, i32 7
  %v389 = fmul <8 x float> %v382, %v388
  %v390 = sext i32 %v309 to i64
  %v391 = mul i64 %arg.y.stride0, %v21
  %v392 = mul i64 %v390, %v391
  %v393 = add i64 %v392, %v289
  %v394 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v393
  %v395 = fptrunc <8 x float> %v389 to <8 x half>
  %t16.raw = bitcast <8 x half> %v395 to <4 x i32>
  store <4 x i32> %t16.raw, ptr addrspace(1) %v394, align 16
  br label %t15.then.end
t15.then.end:
  br label %t15.join
t15.else:
  br label %t15.else.end
t15.else.end:
  br label %t15.join
t15.join:
  br label %t8.latch
t8.latch:
  %t8.next = add nsw i32 %v279, %v14
  br label %t8.head, !llvm.loop !12
t8.exit:
  %v276 = phi <8 x half> [%v280, %t8.head]
  %v277 = phi <8 x half> [%v281, %t8.head]
  %v278 = phi <8 x half> [%v282, %t8.head]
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
