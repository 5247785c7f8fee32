target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @attention_merge_f16(ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.a_lse, ptr addrspace(1) %arg.b, ptr addrspace(1) %arg.b_lse, ptr addrspace(1) %arg.out, ptr addrspace(1) %arg.lse, i32 %arg.rows, i32 %arg.dim, i32 %arg.derived, i64 %arg.derived.9, i32 %arg.derived.10, i64 %arg.a.stride0, i64 %arg.derived.12, i64 %arg.derived.13, i64 %arg.b.stride0, i64 %arg.derived.15, i64 %arg.derived.16, i64 %arg.derived.17, i64 %arg.derived.18, i64 %arg.derived.19, i64 %arg.derived.20, i64 %arg.out.stride0, i64 %arg.derived.22, i64 %arg.derived.23, i64 %arg.derived.24, i64 %arg.derived.25) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i64 4294967295 to i64
  %v3 = bitcast i64 32 to i64
  %v4 = bitcast i64 30 to i64
  %v5 = bitcast i32 8 to i32
  %v6 = bitcast i32 127 to i32
  %v7 = bitcast i32 0 to i32
  %v8 = bitcast i64 2 to i64
  %v9 = bitcast i32 128 to i32
  %v10 = bitcast i16 0 to half
  %v11 = bitcast i64 4 to i64
  %v12 = bitcast i32 0 to float
  %v13 = bitcast i32 2139095040 to float
  %v14 = bitcast i32 4286578688 to float
  %v15 = bitcast i32 4286564766 to float
  %v16 = bitcast i32 1069066811 to float
  %v17 = bitcast i32 1060205080 to float
  %v18 = bitcast i32 256 to i32
  %v19 = mul i32 %v1, %arg.derived
  %v20 = and i32 %v0, %v6
  %v21 = sext i32 %v20 to i64
  %v22 = and i64 %v21, %v2
  %v23 = ashr i64 %arg.derived.9, %v3
  %v24 = and i64 %v23, %v2
  %v25 = mul i64 %v22, %v24
  %v26 = and i64 %arg.derived.9, %v2
  %v27 = mul i64 %v22, %v26
  %v28 = ashr i64 %v27, %v3
  %v29 = and i64 %v28, %v2
  %v30 = add i64 %v25, %v29
  %v31 = ashr i64 %v30, %v4
  %v32 = and i64 %v31, %v2
  %v33 = trunc i64 %v32 to i32
  %v34 = mul i32 %v33, %arg.derived.10
  %v35 = sub i32 %v20, %v34
  %v36 = add i32 %v19, %v33
  %v37 = mul i32 %v35, %v5
  %v38 = sub i32 %arg.rows, %v19
  %v39 = call i32 @llvm.smin(i32 %v38, i32 %arg.derived)
  %v40 = icmp slt i32 %v33, %v39
  %v41 = add i32 %v37, %v7
  %v42 = icmp slt i32 %v37, %arg.dim
  %v43 = and i1 %v40, %v42
  %v44 = sext i32 %v36 to i64
  %v45 = mul i64 %arg.a.stride0, %v8
  %v46 = mul i64 %v44, %v45
  %v47 = and i64 %v44, %v2
  %v48 = ashr i64 %arg.derived.12, %v3
  %v49 = and i64 %v48, %v2
  %v50 = mul i64 %v47, %v49
  %v51 = and i64 %arg.derived.12, %v2
  %v52 = mul i64 %v47, %v51
  %v53 = ashr i64 %v52, %v3
  %v54 = and i64 %v53, %v2
  %v55 = add i64 %v50, %v54
  %v56 = ashr i64 %v55, %v4
  %v57 = and i64 %v56, %v2
  %v58 = mul i64 %v57, %arg.derived.13
  %v59 = add i64 %v46, %v58
  %v60 = sext i32 %v41 to i64
  %v61 = mul i64 %v60, %v8
  %v62 = add i64 %v59, %v61
  %v63 = add i32 %v20, %v9
  %v64 = sext i32 %v63 to i64
  %v65 = and i64 %v64, %v2
  %v66 = mul i64 %v65, %v24
  %v67 = mul i64 %v65, %v26
  %v68 = ashr i64 %v67, %v3
  %v69 = and i64 %v68, %v2
  %v70 = add i64 %v66, %v69
  %v71 = ashr i64 %v70, %v4
  %v72 = and i64 %v71, %v2
  %v73 = trunc i64 %v72 to i32
  %v74 = mul i32 %v73, %arg.derived.10
  %v75 = sub i32 %v63, %v74
  %v76 = add i32 %v19, %v73
  %v77 = mul i32 %v75, %v5
  %v78 = icmp slt i32 %v73, %v39
  %v79 = add i32 %v77, %v7
  %v80 = icmp slt i32 %v77, %arg.dim
  %v81 = and i1 %v78, %v80
  %v82 = sext i32 %v76 to i64
  %v83 = mul i64 %v82, %v45
  %v84 = and i64 %v82, %v2
  %v85 = mul i64 %v84, %v49
  %v86 = mul i64 %v84, %v51
  %v87 = ashr i64 %v86, %v3
  %v88 = and i64 %v87, %v2
  %v89 = add i64 %v85, %v88
  %v90 = ashr i64 %v89, %v4
  %v91 = and i64 %v90, %v2
  %v92 = mul i64 %v91, %arg.derived.13
  %v93 = add i64 %v83, %v92
  %v94 = sext i32 %v79 to i64
  %v95 = mul i64 %v94, %v8
  %v96 = add i64 %v93, %v95
  %v97.one = insertelement <8 x half> poison, half %v10, i32 0
  %v97 = shufflevector <8 x half> %v97.one, <8 x half> poison, <8 x i32> zeroinitializer
  %v98 = bitcast <8 x half> %v97 to <4 x i32>
  br i1 %v43, label %t0.then, label %t0.else
t0.then:
  %v100 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v62
  %v101.raw = load <4 x i32>, ptr addrspace(1) %v100, align 16
  %v101 = bitcast <4 x i32> %v101.raw to <8 x half>
  %v102 = bitcast <8 x half> %v101 to <4 x i32>
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v99 = phi <4 x i32> [%v102, %t0.then.end], [%v98, %t0.else.end]
  %v103 = bitcast <4 x i32> %v99 to <8 x half>
  br i1 %v81, label %t1.then, label %t1.else
t1.then:
  %v105 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v96
  %v106.raw = load <4 x i32>, ptr addrspace(1) %v105, align 16
  %v106 = bitcast <4 x i32> %v106.raw to <8 x half>
  %v107 = bitcast <8 x half> %v106 to <4 x i32>
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v104 = phi <4 x i32> [%v107, %t1.then.end], [%v98, %t1.else.end]
  %v108 = bitcast <4 x i32> %v104 to <8 x half>
  %v109 = fpext <8 x half> %v103 to <8 x float>
  %v110 = fpext <8 x half> %v108 to <8 x float>
  %v111 = mul i64 %arg.b.stride0, %v8
  %v112 = mul i64 %v44, %v111
  %v113 = ashr i64 %arg.derived.15, %v3
  %v114 = and i64 %v113, %v2
  %v115 = mul i64 %v47, %v114
  %v116 = and i64 %arg.derived.15, %v2
  %v117 = mul i64 %v47, %v116
  %v118 = ashr i64 %v117, %v3
  %v119 = and i64 %v118, %v2
  %v120 = add i64 %v115, %v119
  %v121 = ashr i64 %v120, %v4
  %v122 = and i64 %v121, %v2
  %v123 = mul i64 %v122, %arg.derived.16
  %v124 = add i64 %v112, %v123
  %v125 = add i64 %v124, %v61
  %v126 = mul i64 %v82, %v111
  %v127 = mul i64 %v84, %v114
  %v128 = mul i64 %v84, %v116
  %v129 = ashr i64 %v128, %v3
  %v130 = and i64 %v129, %v2
  %v131 = add i64 %v127, %v130
  %v132 = ashr i64 %v131, %v4
  %v133 = and i64 %v132, %v2
  %v134 = mul i64 %v133, %arg.derived.16
  %v135 = add i64 %v126, %v134
  %v136 = add i64 %v135, %v95
  br i1 %v43, label %t2.then, label %t2.else
t2.then:
  %v138 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v125
  %v139.raw = load <4 x i32>, ptr addrspace(1) %v138, align 16
  %v139 = bitcast <4 x i32> %v139.raw to <8 x half>
  %v140 = bitcast <8 x half> %v139 to <4 x i32>
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v137 = phi <4 x i32> [%v140, %t2.then.end], [%v98, %t2.else.end]
  %v141 = bitcast <4 x i32> %v137 to <8 x half>
  br i1 %v81, label %t3.then, label %t3.else
t3.then:
  %v143 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v136
  %v144.raw = load <4 x i32>, ptr addrspace(1) %v143, align 16
  %v144 = bitcast <4 x i32> %v144.raw to <8 x half>
  %v145 = bitcast <8 x half> %v144 to <4 x i32>
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v142 = phi <4 x i32> [%v145, %t3.then.end], [%v98, %t3.else.end]
  %v146 = bitcast <4 x i32> %v142 to <8 x half>
  %v147 = fpext <8 x half> %v141 to <8 x float>
  %v148 = fpext <8 x half> %v146 to <8 x float>
  %v149 = mul i64 %v44, %v11
  %v150 = ashr i64 %arg.derived.17, %v3
  %v151 = and i64 %v150, %v2
  %v152 = mul i64 %v47, %v151
  %v153 = and i64 %arg.derived.17, %v2
  %v154 = mul i64 %v47, %v153
  %v155 = ashr i64 %v154, %v3
  %v156 = and i64 %v155, %v2
  %v157 = add i64 %v152, %v156
  %v158 = ashr i64 %v157, %v4
  %v159 = and i64 %v158, %v2
  %v160 = mul i64 %v159, %arg.derived.18
  %v161 = add i64 %v149, %v160
  %v162 = mul i64 %v82, %v11
  %v163 = mul i64 %v84, %v151
  %v164 = mul i64 %v84, %v153
  %v165 = ashr i64 %v164, %v3
  %v166 = and i64 %v165, %v2
  %v167 = add i64 %v163, %v166
  %v168 = ashr i64 %v167, %v4
  %v169 = and i64 %v168, %v2
  %v170 = mul i64 %v169, %arg.derived.18
  %v171 = add i64 %v162, %v170
  %v172 = bitcast float %v12 to i32
  br i1 %v40, label %t4.then, label %t4.else
t4.then:
  %v174 = getelementptr i8, ptr addrspace(1) %arg.a_lse, i64 %v161
  %v175.raw = load i32, ptr addrspace(1) %v174, align 4
  %v175 = bitcast i32 %v175.raw to float
  %v176 = bitcast float %v175 to i32
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v173 = phi i32 [%v176, %t4.then.end], [%v172, %t4.else.end]
  %v177 = bitcast i32 %v173 to float
  br i1 %v78, label %t5.then, label %t5.else
t5.then:
  %v179 = getelementptr i8, ptr addrspace(1) %arg.a_lse, i64 %v171
  %v180.raw = load i32, ptr addrspace(1) %v179, align 4
  %v180 = bitcast i32 %v180.raw to float
  %v181 = bitcast float %v180 to i32
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v178 = phi i32 [%v181, %t5.then.end], [%v172, %t5.else.end]
  %v182 = bitcast i32 %v178 to float
  %v183 = ashr i64 %arg.derived.19, %v3
  %v184 = and i64 %v183, %v2
  %v185 = mul i64 %v47, %v184
  %v186 = and i64 %arg.derived.19, %v2
  %v187 = mul i64 %v47, %v186
  %v188 = ashr i64 %v187, %v3
  %v189 = and i64 %v188, %v2
  %v190 = add i64 %v185, %v189
  %v191 = ashr i64 %v190, %v4
  %v192 = and i64 %v191, %v2
  %v193 = mul i64 %v192, %arg.derived.20
  %v194 = add i64 %v149, %v193
  %v195 = mul i64 %v84, %v184
  %v196 = mul i64 %v84, %v186
  %v197 = ashr i64 %v196, %v3
  %v198 = and i64 %v197, %v2
  %v199 = add i64 %v195, %v198
  %v200 = ashr i64 %v199, %v4
  %v201 = and i64 %v200, %v2
  %v202 = mul i64 %v201, %arg.derived.20
  %v203 = add i64 %v162, %v202
  br i1 %v40, label %t6.then, label %t6.else
t6.then:
  %v205 = getelementptr i8, ptr addrspace(1) %arg.b_lse, i64 %v194
  %v206.raw = load i32, ptr addrspace(1) %v205, align 4
  %v206 = bitcast i32 %v206.raw to float
  %v207 = bitcast float %v206 to i32
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v204 = phi i32 [%v207, %t6.then.end], [%v172, %t6.else.end]
  %v208 = bitcast i32 %v204 to float
  br i1 %v78, label %t7.then, label %t7.else
t7.then:
  %v210 = getelementptr i8, ptr addrspace(1) %arg.b_lse, i64 %v203
  %v211.raw = load i32, ptr addrspace(1) %v210, align 4
  %v211 = bitcast i32 %v211.raw to float
  %v212 = bitcast float %v211 to i32
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v209 = phi i32 [%v212, %t7.then.end], [%v172, %t7.else.end]
  %v213 = bitcast i32 %v209 to float
  %v214.p0 = insertelement <2 x float> poison, float %v177, i32 0
  %v214 = insertelement <2 x float> %v214.p0, float %v182, i32 1
  %v215.one = insertelement <2 x float> poison, float %v13, i32 0
  %v215 = shufflevector <2 x float> %v215.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v216 = fcmp oeq <2 x float> %v214, %v215
  %v217.one = insertelement <2 x float> poison, float %v14, i32 0
  %v217 = shufflevector <2 x float> %v217.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v218 = select <2 x i1> %v216, <2 x float> %v217, <2 x float> %v214
  %v219.p0 = insertelement <2 x float> poison, float %v208, i32 0
  %v219 = insertelement <2 x float> %v219.p0, float %v213, i32 1
  %v220 = fcmp oeq <2 x float> %v219, %v215
  %v221 = select <2 x i1> %v220, <2 x float> %v217, <2 x float> %v219
  %v222 = call <2 x float> @llvm.maxnum(<2 x float> %v218, <2 x float> %v221)
  %v223.one = insertelement <2 x float> poison, float %v15, i32 0
  %v223 = shufflevector <2 x float> %v223.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v224 = call <2 x float> @llvm.maxnum(<2 x float> %v222, <2 x float> %v223)
  %v225 = fsub <2 x float> %v218, %v224
  %v226.one = insertelement <2 x float> poison, float %v16, i32 0
  %v226 = shufflevector <2 x float> %v226.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v227 = fmul <2 x float> %v225, %v226
  %v228.l0.o0 = extractelement <2 x float> %v227, i32 0
  %v228.l0 = call float @llvm.amdgcn.exp2(float %v228.l0.o0)
  %v228.l1.o0 = extractelement <2 x float> %v227, i32 1
  %v228.l1 = call float @llvm.amdgcn.exp2(float %v228.l1.o0)
  %v228.p0 = insertelement <2 x float> poison, float %v228.l0, i32 0
  %v228 = insertelement <2 x float> %v228.p0, float %v228.l1, i32 1
  %v229 = fsub <2 x float> %v221, %v224
  %v230 = fmul <2 x float> %v229, %v226
  %v231.l0.o0 = extractelement <2 x float> %v230, i32 0
  %v231.l0 = call float @llvm.amdgcn.exp2(float %v231.l0.o0)
  %v231.l1.o0 = extractelement <2 x float> %v230, i32 1
  %v231.l1 = call float @llvm.amdgcn.exp2(float %v231.l1.o0)
  %v231.p0 = insertelement <2 x float> poison, float %v231.l0, i32 0
  %v231 = insertelement <2 x float> %v231.p0, float %v231.l1, i32 1
  %v232 = fadd <2 x float> %v228, %v231
  %v233.one = insertelement <2 x float> poison, float %v12, i32 0
  %v233 = shufflevector <2 x float> %v233.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v234 = fcmp ogt <2 x float> %v232, %v233
  %v235.l0.o0 = extractelement <2 x float> %v232, i32 0
  %v235.l0 = call float @llvm.amdgcn.rcp(float %v235.l0.o0)
  %v235.l1.o0 = extractelement <2 x float> %v232, i32 1
  %v235.l1 = call float @llvm.amdgcn.rcp(float %v235.l1.o0)
  %v235.p0 = insertelement <2 x float> poison, float %v235.l0, i32 0
  %v235 = insertelement <2 x float> %v235.p0, float %v235.l1, i32 1
  %v236 = select <2 x i1> %v234, <2 x float> %v235, <2 x float> %v233
  %v237 = fmul <2 x float> %v228, %v236
  %v238 = fmul <2 x float> %v231, %v236
  %v239.l0.o0 = extractelement <2 x float> %v232, i32 0
  %v239.l0 = call float @llvm.amdgcn.log(float %v239.l0.o0)
  %v239.l1.o0 = extractelement <2 x float> %v232, i32 1
  %v239.l1 = call float @llvm.amdgcn.log(float %v239.l1.o0)
  %v239.p0 = insertelement <2 x float> poison, float %v239.l0, i32 0
  %v239 = insertelement <2 x float> %v239.p0, float %v239.l1, i32 1
  %v240.one = insertelement <2 x float> poison, float %v17, i32 0
  %v240 = shufflevector <2 x float> %v240.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v241 = fmul <2 x float> %v239, %v240
  %v242 = fadd <2 x float> %v224, %v241
  %v243 = fcmp oeq <2 x float> %v218, %v217
  %v244 = shufflevector <2 x float> %v237, <2 x float> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v245 = shufflevector <2 x float> %v237, <2 x float> poison, <8 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  %v246 = fmul <8 x float> %v109, %v244
  %v247 = fmul <8 x float> %v110, %v245
  %v248 = shufflevector <2 x i1> %v243, <2 x i1> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v249 = shufflevector <2 x i1> %v243, <2 x i1> poison, <8 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  %v250.one = insertelement <8 x float> poison, float %v12, i32 0
  %v250 = shufflevector <8 x float> %v250.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v251 = select <8 x i1> %v248, <8 x float> %v250, <8 x float> %v246
  %v252 = select <8 x i1> %v249, <8 x float> %v250, <8 x float> %v247
  %v253 = fcmp oeq <2 x float> %v221, %v217
  %v254 = shufflevector <2 x float> %v238, <2 x float> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v255 = shufflevector <2 x float> %v238, <2 x float> poison, <8 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  %v256 = fmul <8 x float> %v147, %v254
  %v257 = fmul <8 x float> %v148, %v255
  %v258 = shufflevector <2 x i1> %v253, <2 x i1> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v259 = shufflevector <2 x i1> %v253, <2 x i1> poison, <8 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  %v260 = select <8 x i1> %v258, <8 x float> %v250, <8 x float> %v256
  %v261 = select <8 x i1> %v259, <8 x float> %v250, <8 x float> %v257
  %v262 = fadd <8 x float> %v251, %v260
  %v263 = fadd <8 x float> %v252, %v261
  %v264 = fptrunc <8 x float> %v262 to <8 x half>
  %v265 = fptrunc <8 x float> %v263 to <8 x half>
  %v266 = mul i64 %arg.out.stride0, %v8
  %v267 = mul i64 %v44, %v266
  %v268 = ashr i64 %arg.derived.22, %v3
  %v269 = and i64 %v268, %v2
  %v270 = mul i64 %v47, %v269
  %v271 = and i64 %arg.derived.22, %v2
  %v272 = mul i64 %v47, %v271
  %v273 = ashr i64 %v272, %v3
  %v274 = and i64 %v273, %v2
  %v275 = add i64 %v270, %v274
  %v276 = ashr i64 %v275, %v4
  %v277 = and i64 %v276, %v2
  %v278 = mul i64 %v277, %arg.derived.23
  %v279 = add i64 %v267, %v278
  %v280 = add i64 %v279, %v61
  %v281 = mul i64 %v82, %v266
  %v282 = mul i64 %v84, %v269
  %v283 = mul i64 %v84, %v271
  %v284 = ashr i64 %v283, %v3
  %v285 = and i64 %v284, %v2
  %v286 = add i64 %v282, %v285
  %v287 = ashr i64 %v286, %v4
  %v288 = and i64 %v287, %v2
  %v289 = mul i64 %v288, %arg.derived.23
  %v290 = add i64 %v281, %v289
  %v291 = add i64 %v290, %v95
  br i1 %v43, label %t8.then, label %t8.else
t8.then:
  %v292 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v280
  %t9.raw = bitcast <8 x half> %v264 to <4 x i32>
  store <4 x i32> %t9.raw, ptr addrspace(1) %v292, align 16
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  br i1 %v81, label %t10.then, label %t10.else
t10.then:
  %v293 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v291
  %t11.raw = bitcast <8 x half> %v265 to <4 x i32>
  store <4 x i32> %t11.raw, ptr addrspace(1) %v293, align 16
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  br label %t12.entry
t12.entry:
  br label %t12.head
t12.head:
  %v294 = phi i32 [%v18, %t12.entry], [%t12.next, %t12.latch]
  %t12.more = icmp slt i32 %v294, %arg.derived.10
  br i1 %t12.more, label %t12.body, label %t12.exit
t12.body:
  %v295 = add i32 %v20, %v294
  %v296 = sext i32 %v295 to i64
  %v297 = and i64 %v296, %v2
  %v298 = mul i64 %v297, %v24
  %v299 = mul i64 %v297, %v26
  %v300 = ashr i64 %v299, %v3
  %v301 = and i64 %v300, %v2
  %v302 = add i64 %v298, %v301
  %v303 = ashr i64 %v302, %v4
  %v304 = and i64 %v303, %v2
  %v305 = trunc i64 %v304 to i32
  %v306 = mul i32 %v305, %arg.derived.10
  %v307 = sub i32 %v295, %v306
  %v308 = add i32 %v19, %v305
  %v309 = mul i32 %v307, %v5
  %v310 = icmp slt i32 %v305, %v39
  %v311 = add i32 %v309, %v7
  %v312 = icmp slt i32 %v309, %arg.dim
  %v313 = and i1 %v310, %v312
  %v314 = sext i32 %v308 to i64
  %v315 = mul i64 %v314, %v45
  %v316 = and i64 %v314, %v2
  %v317 = mul i64 %v316, %v49
  %v318 = mul i64 %v316, %v51
  %v319 = ashr i64 %v318, %v3
  %v320 = and i64 %v319, %v2
  %v321 = add i64 %v317, %v320
  %v322 = ashr i64 %v321, %v4
  %v323 = and i64 %v322, %v2
  %v324 = mul i64 %v323, %arg.derived.13
  %v325 = add i64 %v315, %v324
  %v326 = sext i32 %v311 to i64
  %v327 = mul i64 %v326, %v8
  %v328 = add i64 %v325, %v327
  %v329 = add i32 %v63, %v294
  %v330 = sext i32 %v329 to i64
  %v331 = and i64 %v330, %v2
  %v332 = mul i64 %v331, %v24
  %v333 = mul i64 %v331, %v26
  %v334 = ashr i64 %v333, %v3
  %v335 = and i64 %v334, %v2
  %v336 = add i64 %v332, %v335
  %v337 = ashr i64 %v336, %v4
  %v338 = and i64 %v337, %v2
  %v339 = trunc i64 %v338 to i32
  %v340 = mul i32 %v339, %arg.derived.10
  %v341 = sub i32 %v329, %v340
  %v342 = add i32 %v19, %v339
  %v343 = mul i32 %v341, %v5
  %v344 = icmp slt i32 %v339, %v39
  %v345 = add i32 %v343, %v7
  %v346 = icmp slt i32 %v343, %arg.dim
  %v347 = and i1 %v344, %v346
  %v348 = sext i32 %v342 to i64
  %v349 = mul i64 %v348, %v45
  %v350 = and i64 %v348, %v2
  %v351 = mul i64 %v350, %v49
  %v352 = mul i64 %v350, %v51
  %v353 = ashr i64 %v352, %v3
  %v354 = and i64 %v353, %v2
  %v355 = add i64 %v351, %v354
  %v356 = ashr i64 %v355, %v4
  %v357 = and i64 %v356, %v2
  %v358 = mul i64 %v357, %arg.derived.13
  %v359 = add i64 %v349, %v358
  %v360 = sext i32 %v345 to i64
  %v361 = mul i64 %v360, %v8
  %v362 = add i64 %v359, %v361
  br i1 %v313, label %t13.then, label %t13.else
t13.then:
  %v364 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v328
  %v365.raw = load <4 x i32>, ptr addrspace(1) %v364, align 16
  %v365 = bitcast <4 x i32> %v365.raw to <8 x half>
  %v366 = bitcast <8 x half> %v365 to <4 x i32>
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v363 = phi <4 x i32> [%v366, %t13.then.end], [%v98, %t13.else.end]
  %v367 = bitcast <4 x i32> %v363 to <8 x half>
  br i1 %v347, label %t14.then, label %t14.else
t14.then:
  %v369 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v362
  %v370.raw = load <4 x i32>, ptr addrspace(1) %v369, align 16
  %v370 = bitcast <4 x i32> %v370.raw to <8 x half>
  %v371 = bitcast <8 x half> %v370 to <4 x i32>
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  %v368 = phi <4 x i32> [%v371, %t14.then.end], [%v98, %t14.else.end]
  %v372 = bitcast <4 x i32> %v368 to <8 x half>
  %v373 = fpext <8 x half> %v367 to <8 x float>
  %v374 = fpext <8 x half> %v372 to <8 x float>
  %v375 = mul i64 %v314, %v111
  %v376 = mul i64 %v316, %v114
  %v377 = mul i64 %v316, %v116
  %v378 = ashr i64 %v377, %v3
  %v379 = and i64 %v378, %v2
  %v380 = add i64 %v376, %v379
  %v381 = ashr i64 %v380, %v4
  %v382 = and i64 %v381, %v2
  %v383 = mul i64 %v382, %arg.derived.16
  %v384 = add i64 %v375, %v383
  %v385 = add i64 %v384, %v327
  %v386 = mul i64 %v348, %v111
  %v387 = mul i64 %v350, %v114
  %v388 = mul i64 %v350, %v116
  %v389 = ashr i64 %v388, %v3
  %v390 = and i64 %v389, %v2
  %v391 = add i64 %v387, %v390
  %v392 = ashr i64 %v391, %v4
  %v393 = and i64 %v392, %v2
  %v394 = mul i64 %v393, %arg.derived.16
  %v395 = add i64 %v386, %v394
  %v396 = add i64 %v395, %v361
  br i1 %v313, label %t15.then, label %t15.else
t15.then:
  %v398 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v385
  %v399.raw = load <4 x i32>, ptr addrspace(1) %v398, align 16
  %v399 = bitcast <4 x i32> %v399.raw to <8 x half>
  %v400 = bitcast <8 x half> %v399 to <4 x i32>
  br label %t15.then.end
t15.then.end:
  br label %t15.join
t15.else:
  br label %t15.else.end
t15.else.end:
  br label %t15.join
t15.join:
  %v397 = phi <4 x i32> [%v400, %t15.then.end], [%v98, %t15.else.end]
  %v401 = bitcast <4 x i32> %v397 to <8 x half>
  br i1 %v347, label %t16.then, label %t16.else
t16.then:
  %v403 = getelementptr i8, ptr addrspace(1) %arg.b, i64 %v396
  %v404.raw = load <4 x i32>, ptr addrspace(1) %v403, align 16
  %v404 = bitcast <4 x i32> %v404.raw to <8 x half>
  %v405 = bitcast <8 x half> %v404 to <4 x i32>
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  %v402 = phi <4 x i32> [%v405, %t16.then.end], [%v98, %t16.else.end]
  %v406 = bitcast <4 x i32> %v402 to <8 x half>
  %v407 = fpext <8 x half> %v401 to <8 x float>
  %v408 = fpext <8 x half> %v406 to <8 x float>
  %v409 = fmul <8 x float> %v373, %v244
  %v410 = fmul <8 x float> %v374, %v245
  %v411 = select <8 x i1> %v248, <8 x float> %v250, <8 x float> %v409
  %v412 = select <8 x i1> %v249, <8 x float> %v250, <8 x float> %v410
  %v413 = fmul <8 x float> %v407, %v254
  %v414 = fmul <8 x float> %v408, %v255
  %v415 = select <8 x i1> %v258, <8 x float> %v250, <8 x float> %v413
  %v416 = select <8 x i1> %v259, <8 x float> %v250, <8 x float> %v414
  %v417 = fadd <8 x float> %v411, %v415
  %v418 = fadd <8 x float> %v412, %v416
  %v419 = fptrunc <8 x float> %v417 to <8 x half>
  %v420 = fptrunc <8 x float> %v418 to <8 x half>
  %v421 = mul i64 %v314, %v266
  %v422 = mul i64 %v316, %v269
  %v423 = mul i64 %v316, %v271
  %v424 = ashr i64 %v423, %v3
  %v425 = and i64 %v424, %v2
  %v426 = add i64 %v422, %v425
  %v427 = ashr i64 %v426, %v4
  %v428 = and i64 %v427, %v2
  %v429 = mul i64 %v428, %arg.derived.23
  %v430 = add i64 %v421, %v429
  %v431 = add i64 %v430, %v327
  %v432 = mul i64 %v348, %v266
  %v433 = mul i64 %v350, %v269
  %v434 = mul i64 %v350, %v271
  %v435 = ashr i64 %v434, %v3
  %v436 = and i64 %v435, %v2
  %v437 = add i64 %v433, %v436
  %v438 = ashr i64 %v437, %v4
  %v439 = and i64 %v438, %v2
  %v440 = mul i64 %v439, %arg.derived.23
  %v441 = add i64 %v432, %v440
  %v442 = add i64 %v441, %v361
  br i1 %v313, label %t17.then, label %t17.else
t17.then:
  %v443 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v431
  %t18.raw = bitcast <8 x half> %v419 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(1) %v443, align 16
  br label %t17.then.end
t17.then.end:
  br label %t17.join
t17.else:
  br label %t17.else.end
t17.else.end:
  br label %t17.join
t17.join:
  br i1 %v347, label %t19.then, label %t19.else
t19.then:
  %v444 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v442
  %t20.raw = bitcast <8 x half> %v420 to <4 x i32>
  store <4 x i32> %t20.raw, ptr addrspace(1) %v444, align 16
  br label %t19.then.end
t19.then.end:
  br label %t19.join
t19.else:
  br label %t19.else.end
t19.else.end:
  br label %t19.join
t19.join:
  br label %t12.latch
t12.latch:
  %t12.next = add nsw i32 %v294, %v18
  br label %t12.head, !llvm.loop !11
t12.exit:
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v445 = icmp eq i32 %v37, %v7
  %v446 = and i1 %v40, %v445
  %v447 = ashr i64 %arg.derived.24, %v3
  %v448 = and i64 %v447, %v2
  %v449 = mul i64 %v47, %v448
  %v450 = and i64 %arg.derived.24, %v2
  %v451 = mul i64 %v47, %v450
  %v452 = ashr i64 %v451, %v3
  %v453 = and i64 %v452, %v2
  %v454 = add i64 %v449, %v453
  %v455 = ashr i64 %v454, %v4
  %v456 = and i64 %v455, %v2
  %v457 = mul i64 %v456, %arg.derived.25
  %v458 = add i64 %v149, %v457
  %v459 = icmp eq i32 %v77, %v7
  %v460 = and i1 %v78, %v459
  %v461 = mul i64 %v84, %v448
  %v462 = mul i64 %v84, %v450
  %v463 = ashr i64 %v462, %v3
  %v464 = and i64 %v463, %v2
  %v465 = add i64 %v461, %v464
  %v466 = ashr i64 %v465, %v4
  %v467 = and i64 %v466, %v2
  %v468 = mul i64 %v467, %arg.derived.25
  %v469 = add i64 %v162, %v468
  %v470 = extractelement <2 x float> %v242, i32 0
  br i1 %v446, label %t22.then, label %t22.else
t22.then:
  %v471 = getelementptr i8, ptr addrspace(1) %arg.lse, i64 %v458
  %t23.raw = bitcast float %v470 to i32
  store i32 %t23.raw, ptr addrspace(1) %v471, align 4
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  %v472 = extractelement <2 x float> %v242, i32 1
  br i1 %v460, label %t24.then, label %t24.else
t24.then:
  %v473 = getelementptr i8, ptr addrspace(1) %arg.lse, i64 %v469
  %t25.raw = bitcast float %v472 to i32
  store i32 %t25.raw, ptr addrspace(1) %v473, align 4
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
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
