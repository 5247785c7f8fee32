target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @conv_depthwise_bf16(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.w, ptr addrspace(1) %arg.y, ptr addrspace(1) %arg.bias, i32 %arg.stride_h, i32 %arg.stride_w, i32 %arg.padding_h, i32 %arg.padding_w, i32 %arg.dilation_h, i32 %arg.dilation_w, i32 %arg.filter_h, i32 %arg.filter_w, i32 %arg.images, i32 %arg.height, i32 %arg.width, i32 %arg.channels, i32 %arg.derived, i64 %arg.derived.17, i32 %arg.derived.18, i64 %arg.derived.19, i32 %arg.derived.20, i64 %arg.derived.21, i32 %arg.derived.22, i64 %arg.w.stride0, i64 %arg.w.stride1, i32 %arg.derived.25, i32 %arg.derived.26, i64 %arg.x.stride0, i64 %arg.x.stride1, i64 %arg.x.stride2, i32 %arg.derived.30, i32 %arg.derived.31, i32 %arg.derived.32, i64 %arg.y.stride0, i64 %arg.y.stride1, i64 %arg.y.stride2) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" "amdgpu-waves-per-eu"="4" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 128 to i32
  %v3 = bitcast i64 4294967295 to i64
  %v4 = bitcast i64 32 to i64
  %v5 = bitcast i64 30 to i64
  %v6 = bitcast i32 4 to i32
  %v7 = bitcast i32 8 to i32
  %v8 = bitcast i32 0 to float
  %v9 = bitcast i32 0 to i32
  %v10 = bitcast i32 1 to i32
  %v11 = bitcast i64 2 to i64
  %v12 = bitcast i16 0 to bfloat
  %v13 = bitcast i32 2 to i32
  %v14 = bitcast i32 3 to i32
  %v15 = mul i32 %v1, %v2
  %v16 = add i32 %v15, %v0
  %v17 = icmp slt i32 %v16, %arg.derived
  br i1 %v17, label %t0.then, label %t0.else
t0.then:
  %v18 = sext i32 %v16 to i64
  %v19 = and i64 %v18, %v3
  %v20 = ashr i64 %arg.derived.17, %v4
  %v21 = and i64 %v20, %v3
  %v22 = mul i64 %v19, %v21
  %v23 = and i64 %arg.derived.17, %v3
  %v24 = mul i64 %v19, %v23
  %v25 = ashr i64 %v24, %v4
  %v26 = and i64 %v25, %v3
  %v27 = add i64 %v22, %v26
  %v28 = ashr i64 %v27, %v5
  %v29 = and i64 %v28, %v3
  %v30 = trunc i64 %v29 to i32
  %v31 = mul i32 %v30, %arg.derived.18
  %v32 = sub i32 %v16, %v31
  %v33 = sext i32 %v30 to i64
  %v34 = and i64 %v33, %v3
  %v35 = ashr i64 %arg.derived.19, %v4
  %v36 = and i64 %v35, %v3
  %v37 = mul i64 %v34, %v36
  %v38 = and i64 %arg.derived.19, %v3
  %v39 = mul i64 %v34, %v38
  %v40 = ashr i64 %v39, %v4
  %v41 = and i64 %v40, %v3
  %v42 = add i64 %v37, %v41
  %v43 = ashr i64 %v42, %v5
  %v44 = and i64 %v43, %v3
  %v45 = trunc i64 %v44 to i32
  %v46 = mul i32 %v45, %arg.derived.20
  %v47 = sub i32 %v30, %v46
  %v48 = sext i32 %v45 to i64
  %v49 = and i64 %v48, %v3
  %v50 = ashr i64 %arg.derived.21, %v4
  %v51 = and i64 %v50, %v3
  %v52 = mul i64 %v49, %v51
  %v53 = and i64 %arg.derived.21, %v3
  %v54 = mul i64 %v49, %v53
  %v55 = ashr i64 %v54, %v4
  %v56 = and i64 %v55, %v3
  %v57 = add i64 %v52, %v56
  %v58 = ashr i64 %v57, %v5
  %v59 = and i64 %v58, %v3
  %v60 = trunc i64 %v59 to i32
  %v61 = mul i32 %v60, %arg.derived.22
  %v62 = sub i32 %v45, %v61
  %v63 = mul i32 %v62, %v6
  %v64 = mul i32 %v32, %v7
  %v65.one = insertelement <8 x float> poison, float %v8, i32 0
  %v65 = shufflevector <8 x float> %v65.one, <8 x float> poison, <8 x i32> zeroinitializer
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v70 = phi i32 [%v9, %t1.entry], [%t1.next, %t1.latch]
  %v71 = phi <8 x float> [%v65, %t1.entry], [%v79, %t1.latch]
  %v72 = phi <8 x float> [%v65, %t1.entry], [%v80, %t1.latch]
  %v73 = phi <8 x float> [%v65, %t1.entry], [%v81, %t1.latch]
  %v74 = phi <8 x float> [%v65, %t1.entry], [%v82, %t1.latch]
  %t1.more = icmp slt i32 %v70, %arg.filter_h
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v75 = mul i32 %v47, %arg.stride_h
  %v76 = mul i32 %v70, %arg.dilation_h
  %v77 = add i32 %v75, %v76
  %v78 = sub i32 %v77, %arg.padding_h
  br label %t2.entry
t2.entry:
  br label %t2.head
t2.head:
  %v83 = phi i32 [%v9, %t2.entry], [%t2.next, %t2.latch]
  %v84 = phi <8 x float> [%v71, %t2.entry], [%v133, %t2.latch]
  %v85 = phi <8 x float> [%v72, %t2.entry], [%v150, %t2.latch]
  %v86 = phi <8 x float> [%v73, %t2.entry], [%v167, %t2.latch]
  %v87 = phi <8 x float> [%v74, %t2.entry], [%v184, %t2.latch]
  %t2.more = icmp slt i32 %v83, %arg.filter_w
  br i1 %t2.more, label %t2.body, label %t2.exit
t2.body:
  %v88 = sext i32 %v70 to i64
  %v89 = mul i64 %arg.w.stride0, %v11
  %v90 = mul i64 %v88, %v89
  %v91 = sext i32 %v83 to i64
  %v92 = mul i64 %arg.w.stride1, %v11
  %v93 = mul i64 %v91, %v92
  %v94 = add i64 %v90, %v93
  %v95 = sext i32 %v64 to i64
  %v96 = mul i64 %v95, %v11
  %v97 = add i64 %v94, %v96
  %v98 = getelementptr i8, ptr addrspace(1) %arg.w, i64 %v97
  %v99.raw = load <4 x i32>, ptr addrspace(1) %v98, align 16, !invariant.load !7
  %v99 = bitcast <4 x i32> %v99.raw to <8 x bfloat>
  %v100 = fpext <8 x bfloat> %v99 to <8 x float>
  %v101 = mul i32 %v63, %arg.stride_w
  %v102 = mul i32 %v83, %arg.dilation_w
  %v103 = add i32 %v101, %v102
  %v104 = sub i32 %v103, %arg.padding_w
  %v105 = icmp ult i32 %v78, %arg.height
  %v106 = icmp ult i32 %v104, %arg.width
  %v107 = and i1 %v105, %v106
  %v108 = icmp slt i32 %v83, %arg.filter_w
  %v109 = and i1 %v107, %v108
  %v110 = call i32 @llvm.umin(i32 %v78, i32 %arg.derived.25)
  %v111 = call i32 @llvm.umin(i32 %v104, i32 %arg.derived.26)
  %v112 = sext i32 %v60 to i64
  %v113 = mul i64 %arg.x.stride0, %v11
  %v114 = mul i64 %v112, %v113
  %v115 = sext i32 %v110 to i64
  %v116 = mul i64 %arg.x.stride1, %v11
  %v117 = mul i64 %v115, %v116
  %v118 = add i64 %v114, %v117
  %v119 = sext i32 %v111 to i64
  %v120 = mul i64 %arg.x.stride2, %v11
  %v121 = mul i64 %v119, %v120
  %v122 = add i64 %v118, %v121
  %v123 = add i64 %v122, %v96
  %v124 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v123
  %v125.raw = load <4 x i32>, ptr addrspace(1) %v124, align 16, !invariant.load !7
  %v125 = bitcast <4 x i32> %v125.raw to <8 x bfloat>
  %v126.one = insertelement <8 x bfloat> poison, bfloat %v12, i32 0
  %v126 = shufflevector <8 x bfloat> %v126.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v127 = bitcast <8 x bfloat> %v125 to <4 x i32>
  %v128 = bitcast <8 x bfloat> %v126 to <4 x i32>
  %v129.one = insertelement <4 x i1> poison, i1 %v109, i32 0
  %v129 = shufflevector <4 x i1> %v129.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v130 = select <4 x i1> %v129, <4 x i32> %v127, <4 x i32> %v128
  %v131 = bitcast <4 x i32> %v130 to <8 x bfloat>
  %v132 = fpext <8 x bfloat> %v131 to <8 x float>
  %v133 = call <8 x float> @llvm.fma(<8 x float> %v132, <8 x float> %v100, <8 x float> %v84)
  %v134 = add i32 %v104, %arg.stride_w
  %v135 = icmp ult i32 %v134, %arg.width
  %v136 = and i1 %v105, %v135
  %v137 = and i1 %v136, %v108
  %v138 = call i32 @llvm.umin(i32 %v134, i32 %arg.derived.26)
  %v139 = sext i32 %v138 to i64
  %v140 = mul i64 %v139, %v120
  %v141 = add i64 %v118, %v140
  %v142 = add i64 %v141, %v96
  %v143 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v142
  %v144.raw = load <4 x i32>, ptr addrspace(1) %v143, align 16, !invariant.load !7
  %v144 = bitcast <4 x i32> %v144.raw to <8 x bfloat>
  %v145 = bitcast <8 x bfloat> %v144 to <4 x i32>
  %v146.one = insertelement <4 x i1> poison, i1 %v137, i32 0
  %v146 = shufflevector <4 x i1> %v146.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v147 = select <4 x i1> %v146, <4 x i32> %v145, <4 x i32> %v128
  %v148 = bitcast <4 x i32> %v147 to <8 x bfloat>
  %v149 = fpext <8 x bfloat> %v148 to <8 x float>
  %v150 = call <8 x float> @llvm.fma(<8 x float> %v149, <8 x float> %v100, <8 x float> %v85)
  %v151 = add i32 %v104, %arg.derived.30
  %v152 = icmp ult i32 %v151, %arg.width
  %v153 = and i1 %v105, %v152
  %v154 = and i1 %v153, %v108
  %v155 = call i32 @llvm.umin(i32 %v151, i32 %arg.derived.26)
  %v156 = sext i32 %v155 to i64
  %v157 = mul i64 %v156, %v120
  %v158 = add i64 %v118, %v157
  %v159 = add i64 %v158, %v96
  %v160 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v159
  %v161.raw = load <4 x i32>, ptr addrspace(1) %v160, align 16, !invariant.load !7
  %v161 = bitcast <4 x i32> %v161.raw to <8 x bfloat>
  %v162 = bitcast <8 x bfloat> %v161 to <4 x i32>
  %v163.one = insertelement <4 x i1> poison, i1 %v154, i32 0
  %v163 = shufflevector <4 x i1> %v163.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v164 = select <4 x i1> %v163, <4 x i32> %v162, <4 x i32> %v128
  %v165 = bitcast <4 x i32> %v164 to <8 x bfloat>
  %v166 = fpext <8 x bfloat> %v165 to <8 x float>
  %v167 = call <8 x float> @llvm.fma(<8 x float> %v166, <8 x float> %v100, <8 x float> %v86)
  %v168 = add i32 %v104, %arg.derived.31
  %v169 = icmp ult i32 %v168, %arg.width
  %v170 = and i1 %v105, %v169
  %v171 = and i1 %v170, %v108
  %v172 = call i32 @llvm.umin(i32 %v168, i32 %arg.derived.26)
  %v173 = sext i32 %v172 to i64
  %v174 = mul i64 %v173, %v120
  %v175 = add i64 %v118, %v174
  %v176 = add i64 %v175, %v96
  %v177 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v176
  %v178.raw = load <4 x i32>, ptr addrspace(1) %v177, align 16, !invariant.load !7
  %v178 = bitcast <4 x i32> %v178.raw to <8 x bfloat>
  %v179 = bitcast <8 x bfloat> %v178 to <4 x i32>
  %v180.one = insertelement <4 x i1> poison, i1 %v171, i32 0
  %v180 = shufflevector <4 x i1> %v180.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v181 = select <4 x i1> %v180, <4 x i32> %v179, <4 x i32> %v128
  %v182 = bitcast <4 x i32> %v181 to <8 x bfloat>
  %v183 = fpext <8 x bfloat> %v182 to <8 x float>
  %v184 = call <8 x float> @llvm.fma(<8 x float> %v183, <8 x float> %v100, <8 x float> %v87)
  br label %t2.latch
t2.latch:
  %t2.next = add nsw i32 %v83, %v10
  br label %t2.head, !llvm.loop !11
t2.exit:
  %v79 = phi <8 x float> [%v84, %t2.head]
  %v80 = phi <8 x float> [%v85, %t2.head]
  %v81 = phi <8 x float> [%v86, %t2.head]
  %v82 = phi <8 x float> [%v87, %t2.head]
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v70, %v10
  br label %t1.head, !llvm.loop !12
t1.exit:
  %v66 = phi <8 x float> [%v71, %t1.head]
  %v67 = phi <8 x float> [%v72, %t1.head]
  %v68 = phi <8 x float> [%v73, %t1.head]
  %v69 = phi <8 x float> [%v74, %t1.head]
  %v185 = icmp slt i32 %v63, %arg.derived.32
  br i1 %v185, label %t3.then, label %t3.else
t3.then:
  %v186 = sext i32 %v64 to i64
  %v187 = mul i64 %v186, %v11
  %v188 = getelementptr i8, ptr addrspace(1) %arg.bias, i64 %v187
  %v189.raw = load <4 x i32>, ptr addrspace(1) %v188, align 16, !invariant.load !7
  %v189 = bitcast <4 x i32> %v189.raw to <8 x bfloat>
  %v190 = fpext <8 x bfloat> %v189 to <8 x float>
  %v191 = fadd <8 x float> %v66, %v190
  %v192 = sext i32 %v60 to i64
  %v193 = mul i64 %arg.y.stride0, %v11
  %v194 = mul i64 %v192, %v193
  %v195 = sext i32 %v47 to i64
  %v196 = mul i64 %arg.y.stride1, %v11
  %v197 = mul i64 %v195, %v196
  %v198 = add i64 %v194, %v197
  %v199 = sext i32 %v63 to i64
  %v200 = mul i64 %arg.y.stride2, %v11
  %v201 = mul i64 %v199, %v200
  %v202 = add i64 %v198, %v201
  %v203 = add i64 %v202, %v187
  %v204 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v203
  %v205 = fptrunc <8 x float> %v191 to <8 x bfloat>
  %t4.raw = bitcast <8 x bfloat> %v205 to <4 x i32>
  store <4 x i32> %t4.raw, ptr addrspace(1) %v204, align 16
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v206 = add i32 %v63, %v10
  %v207 = icmp slt i32 %v206, %arg.derived.32
  br i1 %v207, label %t5.then, label %t5.else
t5.then:
  %v208 = sext i32 %v64 to i64
  %v209 = mul i64 %v208, %v11
  %v210 = getelementptr i8, ptr addrspace(1) %arg.bias, i64 %v209
  %v211.raw = load <4 x i32>, ptr addrspace(1) %v210, align 16, !invariant.load !7
  %v211 = bitcast <4 x i32> %v211.raw to <8 x bfloat>
  %v212 = fpext <8 x bfloat> %v211 to <8 x float>
  %v213 = fadd <8 x float> %v67, %v212
  %v214 = sext i32 %v60 to i64
  %v215 = mul i64 %arg.y.stride0, %v11
  %v216 = mul i64 %v214, %v215
  %v217 = sext i32 %v47 to i64
  %v218 = mul i64 %arg.y.stride1, %v11
  %v219 = mul i64 %v217, %v218
  %v220 = add i64 %v216, %v219
  %v221 = sext i32 %v206 to i64
  %v222 = mul i64 %arg.y.stride2, %v11
  %v223 = mul i64 %v221, %v222
  %v224 = add i64 %v220, %v223
  %v225 = add i64 %v224, %v209
  %v226 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v225
  %v227 = fptrunc <8 x float> %v213 to <8 x bfloat>
  %t6.raw = bitcast <8 x bfloat> %v227 to <4 x i32>
  store <4 x i32> %t6.raw, ptr addrspace(1) %v226, align 16
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v228 = add i32 %v63, %v13
  %v229 = icmp slt i32 %v228, %arg.derived.32
  br i1 %v229, label %t7.then, label %t7.else
t7.then:
  %v230 = sext i32 %v64 to i64
  %v231 = mul i64 %v230, %v11
  %v232 = getelementptr i8, ptr addrspace(1) %arg.bias, i64 %v231
  %v233.raw = load <4 x i32>, ptr addrspace(1) %v232, align 16, !invariant.load !7
  %v233 = bitcast <4 x i32> %v233.raw to <8 x bfloat>
  %v234 = fpext <8 x bfloat> %v233 to <8 x float>
  %v235 = fadd <8 x float> %v68, %v234
  %v236 = sext i32 %v60 to i64
  %v237 = mul i64 %arg.y.stride0, %v11
  %v238 = mul i64 %v236, %v237
  %v239 = sext i32 %v47 to i64
  %v240 = mul i64 %arg.y.stride1, %v11
  %v241 = mul i64 %v239, %v240
  %v242 = add i64 %v238, %v241
  %v243 = sext i32 %v228 to i64
  %v244 = mul i64 %arg.y.stride2, %v11
  %v245 = mul i64 %v243, %v244
  %v246 = add i64 %v242, %v245
  %v247 = add i64 %v246, %v231
  %v248 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v247
  %v249 = fptrunc <8 x float> %v235 to <8 x bfloat>
  %t8.raw = bitcast <8 x bfloat> %v249 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(1) %v248, align 16
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v250 = add i32 %v63, %v14
  %v251 = icmp slt i32 %v250, %arg.derived.32
  br i1 %v251, label %t9.then, label %t9.else
t9.then:
  %v252 = sext i32 %v64 to i64
  %v253 = mul i64 %v252, %v11
  %v254 = getelementptr i8, ptr addrspace(1) %arg.bias, i64 %v253
  %v255.raw = load <4 x i32>, ptr addrspace(1) %v254, align 16, !invariant.load !7
  %v255 = bitcast <4 x i32> %v255.raw to <8 x bfloat>
  %v256 = fpext <8 x bfloat> %v255 to <8 x float>
  %v257 = fadd <8 x float> %v69, %v256
  %v258 = sext i32 %v60 to i64
  %v259 = mul i64 %arg.y.stride0, %v11
  %v260 = mul i64 %v258, %v259
  %v261 = sext i32 %v47 to i64
  %v262 = mul i64 %arg.y.stride1, %v11
  %v263 = mul i64 %v261, %v262
  %v264 = add i64 %v260, %v263
  %v265 = sext i32 %v250 to i64
  %v266 = mul i64 %arg.y.stride2, %v11
  %v267 = mul i64 %v265, %v266
  %v268 = add i64 %v264, %v267
  %v269 = add i64 %v268, %v253
  %v270 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v269
  %v271 = fptrunc <8 x float> %v257 to <8 x bfloat>
  %t10.raw = bitcast <8 x bfloat> %v271 to <4 x i32>
  store <4 x i32> %t10.raw, ptr addrspace(1) %v270, align 16
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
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
