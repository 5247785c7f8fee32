target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @pointwise_permute_bf16(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.y, i32 %arg.size0, i32 %arg.stride0, i32 %arg.size1, i32 %arg.stride1, i32 %arg.size2, i32 %arg.stride2, i32 %arg.size3, i32 %arg.stride3, i32 %arg.size4, i32 %arg.stride4, i32 %arg.size5, i32 %arg.stride5, i32 %arg.size6, i32 %arg.stride6, i32 %arg.size7, i32 %arg.stride7, i32 %arg.length, i32 %arg.derived, i32 %arg.derived.20, i64 %arg.derived.21, i32 %arg.derived.22, i32 %arg.derived.23, i64 %arg.derived.24, i32 %arg.derived.25, i32 %arg.derived.26, i64 %arg.derived.27, i32 %arg.derived.28, i32 %arg.derived.29, i64 %arg.derived.30, i32 %arg.derived.31, i32 %arg.derived.32, i64 %arg.derived.33, i32 %arg.derived.34, i32 %arg.derived.35, i64 %arg.derived.36, i32 %arg.derived.37, i32 %arg.derived.38, i64 %arg.derived.39, i32 %arg.derived.40, i32 %arg.derived.41, i64 %arg.derived.42, i32 %arg.derived.43, i32 %arg.derived.44) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 512 to i32
  %v3 = bitcast i32 8 to i32
  %v4 = bitcast i32 2048 to i32
  %v5 = bitcast i32 0 to i32
  %v6 = bitcast i64 4294967295 to i64
  %v7 = bitcast i64 32 to i64
  %v8 = bitcast i64 30 to i64
  %v9 = bitcast i64 2 to i64
  %v10 = mul i32 %v1, %v2
  %v11 = add i32 %v10, %v0
  %v12 = mul i32 %v11, %v3
  %v13 = add i32 %v12, %v4
  %v14 = call i32 @llvm.smin(i32 %v12, i32 %arg.derived)
  %v15 = call i32 @llvm.smin(i32 %v13, i32 %arg.derived)
  %v16 = icmp ne i32 %arg.derived.20, %v5
  br i1 %v16, label %t0.then, label %t0.else
t0.then:
  %v21 = sext i32 %v14 to i64
  %v22 = and i64 %v21, %v6
  %v23 = ashr i64 %arg.derived.21, %v7
  %v24 = and i64 %v23, %v6
  %v25 = mul i64 %v22, %v24
  %v26 = and i64 %arg.derived.21, %v6
  %v27 = mul i64 %v22, %v26
  %v28 = ashr i64 %v27, %v7
  %v29 = and i64 %v28, %v6
  %v30 = add i64 %v25, %v29
  %v31 = ashr i64 %v30, %v8
  %v32 = and i64 %v31, %v6
  %v33 = trunc i64 %v32 to i32
  %v34 = mul i32 %v33, %arg.derived.22
  %v35 = sub i32 %v14, %v34
  %v36 = mul i32 %v35, %arg.stride7
  %v37 = add i32 %v5, %v36
  %v38 = sext i32 %v15 to i64
  %v39 = and i64 %v38, %v6
  %v40 = mul i64 %v39, %v24
  %v41 = mul i64 %v39, %v26
  %v42 = ashr i64 %v41, %v7
  %v43 = and i64 %v42, %v6
  %v44 = add i64 %v40, %v43
  %v45 = ashr i64 %v44, %v8
  %v46 = and i64 %v45, %v6
  %v47 = trunc i64 %v46 to i32
  %v48 = mul i32 %v47, %arg.derived.22
  %v49 = sub i32 %v15, %v48
  %v50 = mul i32 %v49, %arg.stride7
  %v51 = add i32 %v5, %v50
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v17 = phi i32 [%v33, %t0.then.end], [%v14, %t0.else.end]
  %v18 = phi i32 [%v47, %t0.then.end], [%v15, %t0.else.end]
  %v19 = phi i32 [%v37, %t0.then.end], [%v5, %t0.else.end]
  %v20 = phi i32 [%v51, %t0.then.end], [%v5, %t0.else.end]
  %v52 = icmp ne i32 %arg.derived.23, %v5
  br i1 %v52, label %t1.then, label %t1.else
t1.then:
  %v57 = sext i32 %v17 to i64
  %v58 = and i64 %v57, %v6
  %v59 = ashr i64 %arg.derived.24, %v7
  %v60 = and i64 %v59, %v6
  %v61 = mul i64 %v58, %v60
  %v62 = and i64 %arg.derived.24, %v6
  %v63 = mul i64 %v58, %v62
  %v64 = ashr i64 %v63, %v7
  %v65 = and i64 %v64, %v6
  %v66 = add i64 %v61, %v65
  %v67 = ashr i64 %v66, %v8
  %v68 = and i64 %v67, %v6
  %v69 = trunc i64 %v68 to i32
  %v70 = mul i32 %v69, %arg.derived.25
  %v71 = sub i32 %v17, %v70
  %v72 = mul i32 %v71, %arg.stride6
  %v73 = add i32 %v19, %v72
  %v74 = sext i32 %v18 to i64
  %v75 = and i64 %v74, %v6
  %v76 = mul i64 %v75, %v60
  %v77 = mul i64 %v75, %v62
  %v78 = ashr i64 %v77, %v7
  %v79 = and i64 %v78, %v6
  %v80 = add i64 %v76, %v79
  %v81 = ashr i64 %v80, %v8
  %v82 = and i64 %v81, %v6
  %v83 = trunc i64 %v82 to i32
  %v84 = mul i32 %v83, %arg.derived.25
  %v85 = sub i32 %v18, %v84
  %v86 = mul i32 %v85, %arg.stride6
  %v87 = add i32 %v20, %v86
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v53 = phi i32 [%v69, %t1.then.end], [%v17, %t1.else.end]
  %v54 = phi i32 [%v83, %t1.then.end], [%v18, %t1.else.end]
  %v55 = phi i32 [%v73, %t1.then.end], [%v19, %t1.else.end]
  %v56 = phi i32 [%v87, %t1.then.end], [%v20, %t1.else.end]
  %v88 = icmp ne i32 %arg.derived.26, %v5
  br i1 %v88, label %t2.then, label %t2.else
t2.then:
  %v93 = sext i32 %v53 to i64
  %v94 = and i64 %v93, %v6
  %v95 = ashr i64 %arg.derived.27, %v7
  %v96 = and i64 %v95, %v6
  %v97 = mul i64 %v94, %v96
  %v98 = and i64 %arg.derived.27, %v6
  %v99 = mul i64 %v94, %v98
  %v100 = ashr i64 %v99, %v7
  %v101 = and i64 %v100, %v6
  %v102 = add i64 %v97, %v101
  %v103 = ashr i64 %v102, %v8
  %v104 = and i64 %v103, %v6
  %v105 = trunc i64 %v104 to i32
  %v106 = mul i32 %v105, %arg.derived.28
  %v107 = sub i32 %v53, %v106
  %v108 = mul i32 %v107, %arg.stride5
  %v109 = add i32 %v55, %v108
  %v110 = sext i32 %v54 to i64
  %v111 = and i64 %v110, %v6
  %v112 = mul i64 %v111, %v96
  %v113 = mul i64 %v111, %v98
  %v114 = ashr i64 %v113, %v7
  %v115 = and i64 %v114, %v6
  %v116 = add i64 %v112, %v115
  %v117 = ashr i64 %v116, %v8
  %v118 = and i64 %v117, %v6
  %v119 = trunc i64 %v118 to i32
  %v120 = mul i32 %v119, %arg.derived.28
  %v121 = sub i32 %v54, %v120
  %v122 = mul i32 %v121, %arg.stride5
  %v123 = add i32 %v56, %v122
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v89 = phi i32 [%v105, %t2.then.end], [%v53, %t2.else.end]
  %v90 = phi i32 [%v119, %t2.then.end], [%v54, %t2.else.end]
  %v91 = phi i32 [%v109, %t2.then.end], [%v55, %t2.else.end]
  %v92 = phi i32 [%v123, %t2.then.end], [%v56, %t2.else.end]
  %v124 = icmp ne i32 %arg.derived.29, %v5
  br i1 %v124, label %t3.then, label %t3.else
t3.then:
  %v129 = sext i32 %v89 to i64
  %v130 = and i64 %v129, %v6
  %v131 = ashr i64 %arg.derived.30, %v7
  %v132 = and i64 %v131, %v6
  %v133 = mul i64 %v130, %v132
  %v134 = and i64 %arg.derived.30, %v6
  %v135 = mul i64 %v130, %v134
  %v136 = ashr i64 %v135, %v7
  %v137 = and i64 %v136, %v6
  %v138 = add i64 %v133, %v137
  %v139 = ashr i64 %v138, %v8
  %v140 = and i64 %v139, %v6
  %v141 = trunc i64 %v140 to i32
  %v142 = mul i32 %v141, %arg.derived.31
  %v143 = sub i32 %v89, %v142
  %v144 = mul i32 %v143, %arg.stride4
  %v145 = add i32 %v91, %v144
  %v146 = sext i32 %v90 to i64
  %v147 = and i64 %v146, %v6
  %v148 = mul i64 %v147, %v132
  %v149 = mul i64 %v147, %v134
  %v150 = ashr i64 %v149, %v7
  %v151 = and i64 %v150, %v6
  %v152 = add i64 %v148, %v151
  %v153 = ashr i64 %v152, %v8
  %v154 = and i64 %v153, %v6
  %v155 = trunc i64 %v154 to i32
  %v156 = mul i32 %v155, %arg.derived.31
  %v157 = sub i32 %v90, %v156
  %v158 = mul i32 %v157, %arg.stride4
  %v159 = add i32 %v92, %v158
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v125 = phi i32 [%v141, %t3.then.end], [%v89, %t3.else.end]
  %v126 = phi i32 [%v155, %t3.then.end], [%v90, %t3.else.end]
  %v127 = phi i32 [%v145, %t3.then.end], [%v91, %t3.else.end]
  %v128 = phi i32 [%v159, %t3.then.end], [%v92, %t3.else.end]
  %v160 = icmp ne i32 %arg.derived.32, %v5
  br i1 %v160, label %t4.then, label %t4.else
t4.then:
  %v165 = sext i32 %v125 to i64
  %v166 = and i64 %v165, %v6
  %v167 = ashr i64 %arg.derived.33, %v7
  %v168 = and i64 %v167, %v6
  %v169 = mul i64 %v166, %v168
  %v170 = and i64 %arg.derived.33, %v6
  %v171 = mul i64 %v166, %v170
  %v172 = ashr i64 %v171, %v7
  %v173 = and i64 %v172, %v6
  %v174 = add i64 %v169, %v173
  %v175 = ashr i64 %v174, %v8
  %v176 = and i64 %v175, %v6
  %v177 = trunc i64 %v176 to i32
  %v178 = mul i32 %v177, %arg.derived.34
  %v179 = sub i32 %v125, %v178
  %v180 = mul i32 %v179, %arg.stride3
  %v181 = add i32 %v127, %v180
  %v182 = sext i32 %v126 to i64
  %v183 = and i64 %v182, %v6
  %v184 = mul i64 %v183, %v168
  %v185 = mul i64 %v183, %v170
  %v186 = ashr i64 %v185, %v7
  %v187 = and i64 %v186, %v6
  %v188 = add i64 %v184, %v187
  %v189 = ashr i64 %v188, %v8
  %v190 = and i64 %v189, %v6
  %v191 = trunc i64 %v190 to i32
  %v192 = mul i32 %v191, %arg.derived.34
  %v193 = sub i32 %v126, %v192
  %v194 = mul i32 %v193, %arg.stride3
  %v195 = add i32 %v128, %v194
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v161 = phi i32 [%v177, %t4.then.end], [%v125, %t4.else.end]
  %v162 = phi i32 [%v191, %t4.then.end], [%v126, %t4.else.end]
  %v163 = phi i32 [%v181, %t4.then.end], [%v127, %t4.else.end]
  %v164 = phi i32 [%v195, %t4.then.end], [%v128, %t4.else.end]
  %v196 = icmp ne i32 %arg.derived.35, %v5
  br i1 %v196, label %t5.then, label %t5.else
t5.then:
  %v201 = sext i32 %v161 to i64
  %v202 = and i64 %v201, %v6
  %v203 = ashr i64 %arg.derived.36, %v7
  %v204 = and i64 %v203, %v6
  %v205 = mul i64 %v202, %v204
  %v206 = and i64 %arg.derived.36, %v6
  %v207 = mul i64 %v202, %v206
  %v208 = ashr i64 %v207, %v7
  %v209 = and i64 %v208, %v6
  %v210 = add i64 %v205, %v209
  %v211 = ashr i64 %v210, %v8
  %v212 = and i64 %v211, %v6
  %v213 = trunc i64 %v212 to i32
  %v214 = mul i32 %v213, %arg.derived.37
  %v215 = sub i32 %v161, %v214
  %v216 = mul i32 %v215, %arg.stride2
  %v217 = add i32 %v163, %v216
  %v218 = sext i32 %v162 to i64
  %v219 = and i64 %v218, %v6
  %v220 = mul i64 %v219, %v204
  %v221 = mul i64 %v219, %v206
  %v222 = ashr i64 %v221, %v7
  %v223 = and i64 %v222, %v6
  %v224 = add i64 %v220, %v223
  %v225 = ashr i64 %v224, %v8
  %v226 = and i64 %v225, %v6
  %v227 = trunc i64 %v226 to i32
  %v228 = mul i32 %v227, %arg.derived.37
  %v229 = sub i32 %v162, %v228
  %v230 = mul i32 %v229, %arg.stride2
  %v231 = add i32 %v164, %v230
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v197 = phi i32 [%v213, %t5.then.end], [%v161, %t5.else.end]
  %v198 = phi i32 [%v227, %t5.then.end], [%v162, %t5.else.end]
  %v199 = phi i32 [%v217, %t5.then.end], [%v163, %t5.else.end]
  %v200 = phi i32 [%v231, %t5.then.end], [%v164, %t5.else.end]
  %v232 = icmp ne i32 %arg.derived.38, %v5
  br i1 %v232, label %t6.then, label %t6.else
t6.then:
  %v237 = sext i32 %v197 to i64
  %v238 = and i64 %v237, %v6
  %v239 = ashr i64 %arg.derived.39, %v7
  %v240 = and i64 %v239, %v6
  %v241 = mul i64 %v238, %v240
  %v242 = and i64 %arg.derived.39, %v6
  %v243 = mul i64 %v238, %v242
  %v244 = ashr i64 %v243, %v7
  %v245 = and i64 %v244, %v6
  %v246 = add i64 %v241, %v245
  %v247 = ashr i64 %v246, %v8
  %v248 = and i64 %v247, %v6
  %v249 = trunc i64 %v248 to i32
  %v250 = mul i32 %v249, %arg.derived.40
  %v251 = sub i32 %v197, %v250
  %v252 = mul i32 %v251, %arg.stride1
  %v253 = add i32 %v199, %v252
  %v254 = sext i32 %v198 to i64
  %v255 = and i64 %v254, %v6
  %v256 = mul i64 %v255, %v240
  %v257 = mul i64 %v255, %v242
  %v258 = ashr i64 %v257, %v7
  %v259 = and i64 %v258, %v6
  %v260 = add i64 %v256, %v259
  %v261 = ashr i64 %v260, %v8
  %v262 = and i64 %v261, %v6
  %v263 = trunc i64 %v262 to i32
  %v264 = mul i32 %v263, %arg.derived.40
  %v265 = sub i32 %v198, %v264
  %v266 = mul i32 %v265, %arg.stride1
  %v267 = add i32 %v200, %v266
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v233 = phi i32 [%v249, %t6.then.end], [%v197, %t6.else.end]
  %v234 = phi i32 [%v263, %t6.then.end], [%v198, %t6.else.end]
  %v235 = phi i32 [%v253, %t6.then.end], [%v199, %t6.else.end]
  %v236 = phi i32 [%v267, %t6.then.end], [%v200, %t6.else.end]
  %v268 = icmp ne i32 %arg.derived.41, %v5
  br i1 %v268, label %t7.then, label %t7.else
t7.then:
  %v271 = sext i32 %v233 to i64
  %v272 = and i64 %v271, %v6
  %v273 = ashr i64 %arg.derived.42, %v7
  %v274 = and i64 %v273, %v6
  %v275 = mul i64 %v272, %v274
  %v276 = and i64 %arg.derived.42, %v6
  %v277 = mul i64 %v272, %v276
  %v278 = ashr i64 %v277, %v7
  %v279 = and i64 %v278, %v6
  %v280 = add i64 %v275, %v279
  %v281 = ashr i64 %v280, %v8
  %v282 = and i64 %v281, %v6
  %v283 = trunc i64 %v282 to i32
  %v284 = mul i32 %v283, %arg.derived.43
  %v285 = sub i32 %v233, %v284
  %v286 = mul i32 %v285, %arg.stride0
  %v287 = add i32 %v235, %v286
  %v288 = sext i32 %v234 to i64
  %v289 = and i64 %v288, %v6
  %v290 = mul i64 %v289, %v274
  %v291 = mul i64 %v289, %v276
  %v292 = ashr i64 %v291, %v7
  %v293 = and i64 %v292, %v6
  %v294 = add i64 %v290, %v293
  %v295 = ashr i64 %v294, %v8
  %v296 = and i64 %v295, %v6
  %v297 = trunc i64 %v296 to i32
  %v298 = mul i32 %v297, %arg.derived.43
  %v299 = sub i32 %v234, %v298
  %v300 = mul i32 %v299, %arg.stride0
  %v301 = add i32 %v236, %v300
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v269 = phi i32 [%v287, %t7.then.end], [%v235, %t7.else.end]
  %v270 = phi i32 [%v301, %t7.then.end], [%v236, %t7.else.end]
  %v302 = sext i32 %v269 to i64
  %v303 = mul i64 %v302, %v9
  %v304 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v303
  %v305.raw = load <4 x i32>, ptr addrspace(1) %v304, align 16, !invariant.load !7
  %v305 = bitcast <4 x i32> %v305.raw to <8 x bfloat>
  %v306 = sext i32 %v270 to i64
  %v307 = mul i64 %v306, %v9
  %v308 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v307
  %v309.raw = load <4 x i32>, ptr addrspace(1) %v308, align 16, !invariant.load !7
  %v309 = bitcast <4 x i32> %v309.raw to <8 x bfloat>
  %v310 = icmp slt i32 %v12, %arg.derived.44
  br i1 %v310, label %t8.then, label %t8.else
t8.then:
  %v311 = sext i32 %v12 to i64
  %v312 = mul i64 %v311, %v9
  %v313 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v312
  %t9.raw = bitcast <8 x bfloat> %v305 to <4 x i32>
  store <4 x i32> %t9.raw, ptr addrspace(1) %v313, align 16
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v314 = icmp slt i32 %v13, %arg.derived.44
  br i1 %v314, label %t10.then, label %t10.else
t10.then:
  %v315 = sext i32 %v13 to i64
  %v316 = mul i64 %v315, %v9
  %v317 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v316
  %t11.raw = bitcast <8 x bfloat> %v309 to <4 x i32>
  store <4 x i32> %t11.raw, ptr addrspace(1) %v317, align 16
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  ret void
}

define amdgpu_kernel void @pointwise_permute_bf16_elements(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.y, i32 %arg.size0, i32 %arg.stride0, i32 %arg.size1, i32 %arg.stride1, i32 %arg.size2, i32 %arg.stride2, i32 %arg.size3, i32 %arg.stride3, i32 %arg.size4, i32 %arg.stride4, i32 %arg.size5, i32 %arg.stride5, i32 %arg.size6, i32 %arg.stride6, i32 %arg.size7, i32 %arg.stride7, i32 %arg.length, i32 %arg.derived, i32 %arg.derived.20, i64 %arg.derived.21, i32 %arg.derived.22, i32 %arg.derived.23, i64 %arg.derived.24, i32 %arg.derived.25, i32 %arg.derived.26, i64 %arg.derived.27, i32 %arg.derived.28, i32 %arg.derived.29, i64 %arg.derived.30, i32 %arg.derived.31, i32 %arg.derived.32, i64 %arg.derived.33, i32 %arg.derived.34, i32 %arg.derived.35, i64 %arg.derived.36, i32 %arg.derived.37, i32 %arg.derived.38, i64 %arg.derived.39, i32 %arg.derived.40, i32 %arg.derived.41, i64 %arg.derived.42, i32 %arg.derived.43, i32 %arg.derived.44) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 2048 to i32
  %v3 = bitcast i32 256 to i32
  %v4 = bitcast i32 512 to i32
  %v5 = bitcast i32 768 to i32
  %v6 = bitcast i32 1024 to i32
  %v7 = bitcast i32 1280 to i32
  %v8 = bitcast i32 1536 to i32
  %v9 = bitcast i32 1792 to i32
  %v10 = bitcast i32 0 to i32
  %v11 = bitcast i64 4294967295 to i64
  %v12 = bitcast i64 32 to i64
  %v13 = bitcast i64 30 to i64
  %v14 = bitcast i64 2 to i64
  %v15 = mul i32 %v1, %v2
  %v16 = add i32 %v15, %v0
  %v17 = add i32 %v16, %v3
  %v18 = add i32 %v16, %v4
  %v19 = add i32 %v16, %v5
  %v20 = add i32 %v16, %v6
  %v21 = add i32 %v16, %v7
  %v22 = add i32 %v16, %v8
  %v23 = add i32 %v16, %v9
  %v24 = call i32 @llvm.smin(i32 %v16, i32 %arg.derived)
  %v25 = call i32 @llvm.smin(i32 %v17, i32 %arg.derived)
  %v26 = call i32 @llvm.smin(i32 %v18, i32 %arg.derived)
  %v27 = call i32 @llvm.smin(i32 %v19, i32 %arg.derived)
  %v28 = call i32 @llvm.smin(i32 %v20, i32 %arg.derived)
  %v29 = call i32 @llvm.smin(i32 %v21, i32 %arg.derived)
  %v30 = call i32 @llvm.smin(i32 %v22, i32 %arg.derived)
  %v31 = call i32 @llvm.smin(i32 %v23, i32 %arg.derived)
  %v32 = icmp ne i32 %arg.derived.20, %v10
  br i1 %v32, label %t0.then, label %t0.else
t0.then:
  %v49 = sext i32 %v24 to i64
  %v50 = and i64 %v49, %v11
  %v51 = ashr i64 %arg.derived.21, %v12
  %v52 = and i64 %v51, %v11
  %v53 = mul i64 %v50, %v52
  %v54 = and i64 %arg.derived.21, %v11
  %v55 = mul i64 %v50, %v54
  %v56 = ashr i64 %v55, %v12
  %v57 = and i64 %v56, %v11
  %v58 = add i64 %v53, %v57
  %v59 = ashr i64 %v58, %v13
  %v60 = and i64 %v59, %v11
  %v61 = trunc i64 %v60 to i32
  %v62 = mul i32 %v61, %arg.derived.22
  %v63 = sub i32 %v24, %v62
  %v64 = mul i32 %v63, %arg.stride7
  %v65 = add i32 %v10, %v64
  %v66 = sext i32 %v25 to i64
  %v67 = and i64 %v66, %v11
  %v68 = mul i64 %v67, %v52
  %v69 = mul i64 %v67, %v54
  %v70 = ashr i64 %v69, %v12
  %v71 = and i64 %v70, %v11
  %v72 = add i64 %v68, %v71
  %v73 = ashr i64 %v72, %v13
  %v74 = and i64 %v73, %v11
  %v75 = trunc i64 %v74 to i32
  %v76 = mul i32 %v75, %arg.derived.22
  %v77 = sub i32 %v25, %v76
  %v78 = mul i32 %v77, %arg.stride7
  %v79 = add i32 %v10, %v78
  %v80 = sext i32 %v26 to i64
  %v81 = and i64 %v80, %v11
  %v82 = mul i64 %v81, %v52
  %v83 = mul i64 %v81, %v54
  %v84 = ashr i64 %v83, %v12
  %v85 = and i64 %v84, %v11
  %v86 = add i64 %v82, %v85
  %v87 = ashr i64 %v86, %v13
  %v88 = and i64 %v87, %v11
  %v89 = trunc i64 %v88 to i32
  %v90 = mul i32 %v89, %arg.derived.22
  %v91 = sub i32 %v26, %v90
  %v92 = mul i32 %v91, %arg.stride7
  %v93 = add i32 %v10, %v92
  %v94 = sext i32 %v27 to i64
  %v95 = and i64 %v94, %v11
  %v96 = mul i64 %v95, %v52
  %v97 = mul i64 %v95, %v54
  %v98 = ashr i64 %v97, %v12
  %v99 = and i64 %v98, %v11
  %v100 = add i64 %v96, %v99
  %v101 = ashr i64 %v100, %v13
  %v102 = and i64 %v101, %v11
  %v103 = trunc i64 %v102 to i32
  %v104 = mul i32 %v103, %arg.derived.22
  %v105 = sub i32 %v27, %v104
  %v106 = mul i32 %v105, %arg.stride7
  %v107 = add i32 %v10, %v106
  %v108 = sext i32 %v28 to i64
  %v109 = and i64 %v108, %v11
  %v110 = mul i64 %v109, %v52
  %v111 = mul i64 %v109, %v54
  %v112 = ashr i64 %v111, %v12
  %v113 = and i64 %v112, %v11
  %v114 = add i64 %v110, %v113
  %v115 = ashr i64 %v114, %v13
  %v116 = and i64 %v115, %v11
  %v117 = trunc i64 %v116 to i32
  %v118 = mul i32 %v117, %arg.derived.22
  %v119 = sub i32 %v28, %v118
  %v120 = mul i32 %v119, %arg.stride7
  %v121 = add i32 %v10, %v120
  %v122 = sext i32 %v29 to i64
  %v123 = and i64 %v122, %v11
  %v124 = mul i64 %v123, %v52
  %v125 = mul i64 %v123, %v54
  %v126 = ashr i64 %v125, %v12
  %v127 = and i64 %v126, %v11
  %v128 = add i64 %v124, %v127
  %v129 = ashr i64 %v128, %v13
  %v130 = and i64 %v129, %v11
  %v131 = trunc i64 %v130 to i32
  %v132 = mul i32 %v131, %arg.derived.22
  %v133 = sub i32 %v29, %v132
  %v134 = mul i32 %v133, %arg.stride7
  %v135 = add i32 %v10, %v134
  %v136 = sext i32 %v30 to i64
  %v137 = and i64 %v136, %v11
  %v138 = mul i64 %v137, %v52
  %v139 = mul i64 %v137, %v54
  %v140 = ashr i64 %v139, %v12
  %v141 = and i64 %v140, %v11
  %v142 = add i64 %v138, %v141
  %v143 = ashr i64 %v142, %v13
  %v144 = and i64 %v143, %v11
  %v145 = trunc i64 %v144 to i32
  %v146 = mul i32 %v145, %arg.derived.22
  %v147 = sub i32 %v30, %v146
  %v148 = mul i32 %v147, %arg.stride7
  %v149 = add i32 %v10, %v148
  %v150 = sext i32 %v31 to i64
  %v151 = and i64 %v150, %v11
  %v152 = mul i64 %v151, %v52
  %v153 = mul i64 %v151, %v54
  %v154 = ashr i64 %v153, %v12
  %v155 = and i64 %v154, %v11
  %v156 = add i64 %v152, %v155
  %v157 = ashr i64 %v156, %v13
  %v158 = and i64 %v157, %v11
  %v159 = trunc i64 %v158 to i32
  %v160 = mul i32 %v159, %arg.derived.22
  %v161 = sub i32 %v31, %v160
  %v162 = mul i32 %v161, %arg.stride7
  %v163 = add i32 %v10, %v162
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v33 = phi i32 [%v61, %t0.then.end], [%v24, %t0.else.end]
  %v34 = phi i32 [%v75, %t0.then.end], [%v25, %t0.else.end]
  %v35 = phi i32 [%v89, %t0.then.end], [%v26, %t0.else.end]
  %v36 = phi i32 [%v103, %t0.then.end], [%v27, %t0.else.end]
  %v37 = phi i32 [%v117, %t0.then.end], [%v28, %t0.else.end]
  %v38 = phi i32 [%v131, %t0.then.end], [%v29, %t0.else.end]
  %v39 = phi i32 [%v145, %t0.then.end], [%v30, %t0.else.end]
  %v40 = phi i32 [%v159, %t0.then.end], [%v31, %t0.else.end]
  %v41 = phi i32 [%v65, %t0.then.end], [%v10, %t0.else.end]
  %v42 = phi i32 [%v79, %t0.then.end], [%v10, %t0.else.end]
  %v43 = phi i32 [%v93, %t0.then.end], [%v10, %t0.else.end]
  %v44 = phi i32 [%v107, %t0.then.end], [%v10, %t0.else.end]
  %v45 = phi i32 [%v121, %t0.then.end], [%v10, %t0.else.end]
  %v46 = phi i32 [%v135, %t0.then.end], [%v10, %t0.else.end]
  %v47 = phi i32 [%v149, %t0.then.end], [%v10, %t0.else.end]
  %v48 = phi i32 [%v163, %t0.then.end], [%v10, %t0.else.end]
  %v164 = icmp ne i32 %arg.derived.23, %v10
  br i1 %v164, label %t1.then, label %t1.else
t1.then:
  %v181 = sext i32 %v33 to i64
  %v182 = and i64 %v181, %v11
  %v183 = ashr i64 %arg.derived.24, %v12
  %v184 = and i64 %v183, %v11
  %v185 = mul i64 %v182, %v184
  %v186 = and i64 %arg.derived.24, %v11
  %v187 = mul i64 %v182, %v186
  %v188 = ashr i64 %v187, %v12
  %v189 = and i64 %v188, %v11
  %v190 = add i64 %v185, %v189
  %v191 = ashr i64 %v190, %v13
  %v192 = and i64 %v191, %v11
  %v193 = trunc i64 %v192 to i32
  %v194 = mul i32 %v193, %arg.derived.25
  %v195 = sub i32 %v33, %v194
  %v196 = mul i32 %v195, %arg.stride6
  %v197 = add i32 %v41, %v196
  %v198 = sext i32 %v34 to i64
  %v199 = and i64 %v198, %v11
  %v200 = mul i64 %v199, %v184
  %v201 = mul i64 %v199, %v186
  %v202 = ashr i64 %v201, %v12
  %v203 = and i64 %v202, %v11
  %v204 = add i64 %v200, %v203
  %v205 = ashr i64 %v204, %v13
  %v206 = and i64 %v205, %v11
  %v207 = trunc i64 %v206 to i32
  %v208 = mul i32 %v207, %arg.derived.25
  %v209 = sub i32 %v34, %v208
  %v210 = mul i32 %v209, %arg.stride6
  %v211 = add i32 %v42, %v210
  %v212 = sext i32 %v35 to i64
  %v213 = and i64 %v212, %v11
  %v214 = mul i64 %v213, %v184
  %v215 = mul i64 %v213, %v186
  %v216 = ashr i64 %v215, %v12
  %v217 = and i64 %v216, %v11
  %v218 = add i64 %v214, %v217
  %v219 = ashr i64 %v218, %v13
  %v220 = and i64 %v219, %v11
  %v221 = trunc i64 %v220 to i32
  %v222 = mul i32 %v221, %arg.derived.25
  %v223 = sub i32 %v35, %v222
  %v224 = mul i32 %v223, %arg.stride6
  %v225 = add i32 %v43, %v224
  %v226 = sext i32 %v36 to i64
  %v227 = and i64 %v226, %v11
  %v228 = mul i64 %v227, %v184
  %v229 = mul i64 %v227, %v186
  %v230 = ashr i64 %v229, %v12
  %v231 = and i64 %v230, %v11
  %v232 = add i64 %v228, %v231
  %v233 = ashr i64 %v232, %v13
  %v234 = and i64 %v233, %v11
  %v235 = trunc i64 %v234 to i32
  %v236 = mul i32 %v235, %arg.derived.25
  %v237 = sub i32 %v36, %v236
  %v238 = mul i32 %v237, %arg.stride6
  %v239 = add i32 %v44, %v238
  %v240 = sext i32 %v37 to i64
  %v241 = and i64 %v240, %v11
  %v242 = mul i64 %v241, %v184
  %v243 = mul i64 %v241, %v186
  %v244 = ashr i64 %v243, %v12
  %v245 = and i64 %v244, %v11
  %v246 = add i64 %v242, %v245
  %v247 = ashr i64 %v246, %v13
  %v248 = and i64 %v247, %v11
  %v249 = trunc i64 %v248 to i32
  %v250 = mul i32 %v249, %arg.derived.25
  %v251 = sub i32 %v37, %v250
  %v252 = mul i32 %v251, %arg.stride6
  %v253 = add i32 %v45, %v252
  %v254 = sext i32 %v38 to i64
  %v255 = and i64 %v254, %v11
  %v256 = mul i64 %v255, %v184
  %v257 = mul i64 %v255, %v186
  %v258 = ashr i64 %v257, %v12
  %v259 = and i64 %v258, %v11
  %v260 = add i64 %v256, %v259
  %v261 = ashr i64 %v260, %v13
  %v262 = and i64 %v261, %v11
  %v263 = trunc i64 %v262 to i32
  %v264 = mul i32 %v263, %arg.derived.25
  %v265 = sub i32 %v38, %v264
  %v266 = mul i32 %v265, %arg.stride6
  %v267 = add i32 %v46, %v266
  %v268 = sext i32 %v39 to i64
  %v269 = and i64 %v268, %v11
  %v270 = mul i64 %v269, %v184
  %v271 = mul i64 %v269, %v186
  %v272 = ashr i64 %v271, %v12
  %v273 = and i64 %v272, %v11
  %v274 = add i64 %v270, %v273
  %v275 = ashr i64 %v274, %v13
  %v276 = and i64 %v275, %v11
  %v277 = trunc i64 %v276 to i32
  %v278 = mul i32 %v277, %arg.derived.25
  %v279 = sub i32 %v39, %v278
  %v280 = mul i32 %v279, %arg.stride6
  %v281 = add i32 %v47, %v280
  %v282 = sext i32 %v40 to i64
  %v283 = and i64 %v282, %v11
  %v284 = mul i64 %v283, %v184
  %v285 = mul i64 %v283, %v186
  %v286 = ashr i64 %v285, %v12
  %v287 = and i64 %v286, %v11
  %v288 = add i64 %v284, %v287
  %v289 = ashr i64 %v288, %v13
  %v290 = and i64 %v289, %v11
  %v291 = trunc i64 %v290 to i32
  %v292 = mul i32 %v291, %arg.derived.25
  %v293 = sub i32 %v40, %v292
  %v294 = mul i32 %v293, %arg.stride6
  %v295 = add i32 %v48, %v294
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v165 = phi i32 [%v193, %t1.then.end], [%v33, %t1.else.end]
  %v166 = phi i32 [%v207, %t1.then.end], [%v34, %t1.else.end]
  %v167 = phi i32 [%v221, %t1.then.end], [%v35, %t1.else.end]
  %v168 = phi i32 [%v235, %t1.then.end], [%v36, %t1.else.end]
  %v169 = phi i32 [%v249, %t1.then.end], [%v37, %t1.else.end]
  %v170 = phi i32 [%v263, %t1.then.end], [%v38, %t1.else.end]
  %v171 = phi i32 [%v277, %t1.then.end], [%v39, %t1.else.end]
  %v172 = phi i32 [%v291, %t1.then.end], [%v40, %t1.else.end]
  %v173 = phi i32 [%v197, %t1.then.end], [%v41, %t1.else.end]
  %v174 = phi i32 [%v211, %t1.then.end], [%v42, %t1.else.end]
  %v175 = phi i32 [%v225, %t1.then.end], [%v43, %t1.else.end]
  %v176 = phi i32 [%v239, %t1.then.end], [%v44, %t1.else.end]
  %v177 = phi i32 [%v253, %t1.then.end], [%v45, %t1.else.end]
  %v178 = phi i32 [%v267, %t1.then.end], [%v46, %t1.else.end]
  %v179 = phi i32 [%v281, %t1.then.end], [%v47, %t1.else.end]
  %v180 = phi i32 [%v295, %t1.then.end], [%v48, %t1.else.end]
  %v296 = icmp ne i32 %arg.derived.26, %v10
  br i1 %v296, label %t2.then, label %t2.else
t2.then:
  %v313 = sext i32 %v165 to i64
  %v314 = and i64 %v313, %v11
  %v315 = ashr i64 %arg.derived.27, %v12
  %v316 = and i64 %v315, %v11
  %v317 = mul i64 %v314, %v316
  %v318 = and i64 %arg.derived.27, %v11
  %v319 = mul i64 %v314, %v318
  %v320 = ashr i64 %v319, %v12
  %v321 = and i64 %v320, %v11
  %v322 = add i64 %v317, %v321
  %v323 = ashr i64 %v322, %v13
  %v324 = and i64 %v323, %v11
  %v325 = trunc i64 %v324 to i32
  %v326 = mul i32 %v325, %arg.derived.28
  %v327 = sub i32 %v165, %v326
  %v328 = mul i32 %v327, %arg.stride5
  %v329 = add i32 %v173, %v328
  %v330 = sext i32 %v166 to i64
  %v331 = and i64 %v330, %v11
  %v332 = mul i64 %v331, %v316
  %v333 = mul i64 %v331, %v318
  %v334 = ashr i64 %v333, %v12
  %v335 = and i64 %v334, %v11
  %v336 = add i64 %v332, %v335
  %v337 = ashr i64 %v336, %v13
  %v338 = and i64 %v337, %v11
  %v339 = trunc i64 %v338 to i32
  %v340 = mul i32 %v339, %arg.derived.28
  %v341 = sub i32 %v166, %v340
  %v342 = mul i32 %v341, %arg.stride5
  %v343 = add i32 %v174, %v342
  %v344 = sext i32 %v167 to i64
  %v345 = and i64 %v344, %v11
  %v346 = mul i64 %v345, %v316
  %v347 = mul i64 %v345, %v318
  %v348 = ashr i64 %v347, %v12
  %v349 = and i64 %v348, %v11
  %v350 = add i64 %v346, %v349
  %v351 = ashr i64 %v350, %v13
  %v352 = and i64 %v351, %v11
  %v353 = trunc i64 %v352 to i32
  %v354 = mul i32 %v353, %arg.derived.28
  %v355 = sub i32 %v167, %v354
  %v356 = mul i32 %v355, %arg.stride5
  %v357 = add i32 %v175, %v356
  %v358 = sext i32 %v168 to i64
  %v359 = and i64 %v358, %v11
  %v360 = mul i64 %v359, %v316
  %v361 = mul i64 %v359, %v318
  %v362 = ashr i64 %v361, %v12
  %v363 = and i64 %v362, %v11
  %v364 = add i64 %v360, %v363
  %v365 = ashr i64 %v364, %v13
  %v366 = and i64 %v365, %v11
  %v367 = trunc i64 %v366 to i32
  %v368 = mul i32 %v367, %arg.derived.28
  %v369 = sub i32 %v168, %v368
  %v370 = mul i32 %v369, %arg.stride5
  %v371 = add i32 %v176, %v370
  %v372 = sext i32 %v169 to i64
  %v373 = and i64 %v372, %v11
  %v374 = mul i64 %v373, %v316
  %v375 = mul i64 %v373, %v318
  %v376 = ashr i64 %v375, %v12
  %v377 = and i64 %v376, %v11
  %v378 = add i64 %v374, %v377
  %v379 = ashr i64 %v378, %v13
  %v380 = and i64 %v379, %v11
  %v381 = trunc i64 %v380 to i32
  %v382 = mul i32 %v381, %arg.derived.28
  %v383 = sub i32 %v169, %v382
  %v384 = mul i32 %v383, %arg.stride5
  %v385 = add i32 %v177, %v384
  %v386 = sext i32 %v170 to i64
  %v387 = and i64 %v386, %v11
  %v388 = mul i64 %v387, %v316
  %v389 = mul i64 %v387, %v318
  %v390 = ashr i64 %v389, %v12
  %v391 = and i64 %v390, %v11
  %v392 = add i64 %v388, %v391
  %v393 = ashr i64 %v392, %v13
  %v394 = and i64 %v393, %v11
  %v395 = trunc i64 %v394 to i32
  %v396 = mul i32 %v395, %arg.derived.28
  %v397 = sub i32 %v170, %v396
  %v398 = mul i32 %v397, %arg.stride5
  %v399 = add i32 %v178, %v398
  %v400 = sext i32 %v171 to i64
  %v401 = and i64 %v400, %v11
  %v402 = mul i64 %v401, %v316
  %v403 = mul i64 %v401, %v318
  %v404 = ashr i64 %v403, %v12
  %v405 = and i64 %v404, %v11
  %v406 = add i64 %v402, %v405
  %v407 = ashr i64 %v406, %v13
  %v408 = and i64 %v407, %v11
  %v409 = trunc i64 %v408 to i32
  %v410 = mul i32 %v409, %arg.derived.28
  %v411 = sub i32 %v171, %v410
  %v412 = mul i32 %v411, %arg.stride5
  %v413 = add i32 %v179, %v412
  %v414 = sext i32 %v172 to i64
  %v415 = and i64 %v414, %v11
  %v416 = mul i64 %v415, %v316
  %v417 = mul i64 %v415, %v318
  %v418 = ashr i64 %v417, %v12
  %v419 = and i64 %v418, %v11
  %v420 = add i64 %v416, %v419
  %v421 = ashr i64 %v420, %v13
  %v422 = and i64 %v421, %v11
  %v423 = trunc i64 %v422 to i32
  %v424 = mul i32 %v423, %arg.derived.28
  %v425 = sub i32 %v172, %v424
  %v426 = mul i32 %v425, %arg.stride5
  %v427 = add i32 %v180, %v426
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v297 = phi i32 [%v325, %t2.then.end], [%v165, %t2.else.end]
  %v298 = phi i32 [%v339, %t2.then.end], [%v166, %t2.else.end]
  %v299 = phi i32 [%v353, %t2.then.end], [%v167, %t2.else.end]
  %v300 = phi i32 [%v367, %t2.then.end], [%v168, %t2.else.end]
  %v301 = phi i32 [%v381, %t2.then.end], [%v169, %t2.else.end]
  %v302 = phi i32 [%v395, %t2.then.end], [%v170, %t2.else.end]
  %v303 = phi i32 [%v409, %t2.then.end], [%v171, %t2.else.end]
  %v304 = phi i32 [%v423, %t2.then.end], [%v172, %t2.else.end]
  %v305 = phi i32 [%v329, %t2.then.end], [%v173, %t2.else.end]
  %v306 = phi i32 [%v343, %t2.then.end], [%v174, %t2.else.end]
  %v307 = phi i32 [%v357, %t2.then.end], [%v175, %t2.else.end]
  %v308 = phi i32 [%v371, %t2.then.end], [%v176, %t2.else.end]
  %v309 = phi i32 [%v385, %t2.then.end], [%v177, %t2.else.end]
  %v310 = phi i32 [%v399, %t2.then.end], [%v178, %t2.else.end]
  %v311 = phi i32 [%v413, %t2.then.end], [%v179, %t2.else.end]
  %v312 = phi i32 [%v427, %t2.then.end], [%v180, %t2.else.end]
  %v428 = icmp ne i32 %arg.derived.29, %v10
  br i1 %v428, label %t3.then, label %t3.else
t3.then:
  %v445 = sext i32 %v297 to i64
  %v446 = and i64 %v445, %v11
  %v447 = ashr i64 %arg.derived.30, %v12
  %v448 = and i64 %v447, %v11
  %v449 = mul i64 %v446, %v448
  %v450 = and i64 %arg.derived.30, %v11
  %v451 = mul i64 %v446, %v450
  %v452 = ashr i64 %v451, %v12
  %v453 = and i64 %v452, %v11
  %v454 = add i64 %v449, %v453
  %v455 = ashr i64 %v454, %v13
  %v456 = and i64 %v455, %v11
  %v457 = trunc i64 %v456 to i32
  %v458 = mul i32 %v457, %arg.derived.31
  %v459 = sub i32 %v297, %v458
  %v460 = mul i32 %v459, %arg.stride4
  %v461 = add i32 %v305, %v460
  %v462 = sext i32 %v298 to i64
  %v463 = and i64 %v462, %v11
  %v464 = mul i64 %v463, %v448
  %v465 = mul i64 %v463, %v450
  %v466 = ashr i64 %v465, %v12
  %v467 = and i64 %v466, %v11
  %v468 = add i64 %v464, %v467
  %v469 = ashr i64 %v468, %v13
  %v470 = and i64 %v469, %v11
  %v471 = trunc i64 %v470 to i32
  %v472 = mul i32 %v471, %arg.derived.31
  %v473 = sub i32 %v298, %v472
  %v474 = mul i32 %v473, %arg.stride4
  %v475 = add i32 %v306, %v474
  %v476 = sext i32 %v299 to i64
  %v477 = and i64 %v476, %v11
  %v478 = mul i64 %v477, %v448
  %v479 = mul i64 %v477, %v450
  %v480 = ashr i64 %v479, %v12
  %v481 = and i64 %v480, %v11
  %v482 = add i64 %v478, %v481
  %v483 = ashr i64 %v482, %v13
  %v484 = and i64 %v483, %v11
  %v485 = trunc i64 %v484 to i32
  %v486 = mul i32 %v485, %arg.derived.31
  %v487 = sub i32 %v299, %v486
  %v488 = mul i32 %v487, %arg.stride4
  %v489 = add i32 %v307, %v488
  %v490 = sext i32 %v300 to i64
  %v491 = and i64 %v490, %v11
  %v492 = mul i64 %v491, %v448
  %v493 = mul i64 %v491, %v450
  %v494 = ashr i64 %v493, %v12
  %v495 = and i64 %v494, %v11
  %v496 = add i64 %v492, %v495
  %v497 = ashr i64 %v496, %v13
  %v498 = and i64 %v497, %v11
  %v499 = trunc i64 %v498 to i32
  %v500 = mul i32 %v499, %arg.derived.31
  %v501 = sub i32 %v300, %v500
  %v502 = mul i32 %v501, %arg.stride4
  %v503 = add i32 %v308, %v502
  %v504 = sext i32 %v301 to i64
  %v505 = and i64 %v504, %v11
  %v506 = mul i64 %v505, %v448
  %v507 = mul i64 %v505, %v450
  %v508 = ashr i64 %v507, %v12
  %v509 = and i64 %v508, %v11
  %v510 = add i64 %v506, %v509
  %v511 = ashr i64 %v510, %v13
  %v512 = and i64 %v511, %v11
  %v513 = trunc i64 %v512 to i32
  %v514 = mul i32 %v513, %arg.derived.31
  %v515 = sub i32 %v301, %v514
  %v516 = mul i32 %v515, %arg.stride4
  %v517 = add i32 %v309, %v516
  %v518 = sext i32 %v302 to i64
  %v519 = and i64 %v518, %v11
  %v520 = mul i64 %v519, %v448
  %v521 = mul i64 %v519, %v450
  %v522 = ashr i64 %v521, %v12
  %v523 = and i64 %v522, %v11
  %v524 = add i64 %v520, %v523
  %v525 = ashr i64 %v524, %v13
  %v526 = and i64 %v525, %v11
  %v527 = trunc i64 %v526 to i32
  %v528 = mul i32 %v527, %arg.derived.31
  %v529 = sub i32 %v302, %v528
  %v530 = mul i32 %v529, %arg.stride4
  %v531 = add i32 %v310, %v530
  %v532 = sext i32 %v303 to i64
  %v533 = and i64 %v532, %v11
  %v534 = mul i64 %v533, %v448
  %v535 = mul i64 %v533, %v450
  %v536 = ashr i64 %v535, %v12
  %v537 = and i64 %v536, %v11
  %v538 = add i64 %v534, %v537
  %v539 = ashr i64 %v538, %v13
  %v540 = and i64 %v539, %v11
  %v541 = trunc i64 %v540 to i32
  %v542 = mul i32 %v541, %arg.derived.31
  %v543 = sub i32 %v303, %v542
  %v544 = mul i32 %v543, %arg.stride4
  %v545 = add i32 %v311, %v544
  %v546 = sext i32 %v304 to i64
  %v547 = and i64 %v546, %v11
  %v548 = mul i64 %v547, %v448
  %v549 = mul i64 %v547, %v450
  %v550 = ashr i64 %v549, %v12
  %v551 = and i64 %v550, %v11
  %v552 = add i64 %v548, %v551
  %v553 = ashr i64 %v552, %v13
  %v554 = and i64 %v553, %v11
  %v555 = trunc i64 %v554 to i32
  %v556 = mul i32 %v555, %arg.derived.31
  %v557 = sub i32 %v304, %v556
  %v558 = mul i32 %v557, %arg.stride4
  %v559 = add i32 %v312, %v558
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v429 = phi i32 [%v457, %t3.then.end], [%v297, %t3.else.end]
  %v430 = phi i32 [%v471, %t3.then.end], [%v298, %t3.else.end]
  %v431 = phi i32 [%v485, %t3.then.end], [%v299, %t3.else.end]
  %v432 = phi i32 [%v499, %t3.then.end], [%v300, %t3.else.end]
  %v433 = phi i32 [%v513, %t3.then.end], [%v301, %t3.else.end]
  %v434 = phi i32 [%v527, %t3.then.end], [%v302, %t3.else.end]
  %v435 = phi i32 [%v541, %t3.then.end], [%v303, %t3.else.end]
  %v436 = phi i32 [%v555, %t3.then.end], [%v304, %t3.else.end]
  %v437 = phi i32 [%v461, %t3.then.end], [%v305, %t3.else.end]
  %v438 = phi i32 [%v475, %t3.then.end], [%v306, %t3.else.end]
  %v439 = phi i32 [%v489, %t3.then.end], [%v307, %t3.else.end]
  %v440 = phi i32 [%v503, %t3.then.end], [%v308, %t3.else.end]
  %v441 = phi i32 [%v517, %t3.then.end], [%v309, %t3.else.end]
  %v442 = phi i32 [%v531, %t3.then.end], [%v310, %t3.else.end]
  %v443 = phi i32 [%v545, %t3.then.end], [%v311, %t3.else.end]
  %v444 = phi i32 [%v559, %t3.then.end], [%v312, %t3.else.end]
  %v560 = icmp ne i32 %arg.derived.32, %v10
  br i1 %v560, label %t4.then, label %t4.else
t4.then:
  %v577 = sext i32 %v429 to i64
  %v578 = and i64 %v577, %v11
  %v579 = ashr i64 %arg.derived.33, %v12
  %v580 = and i64 %v579, %v11
  %v581 = mul i64 %v578, %v580
  %v582 = and i64 %arg.derived.33, %v11
  %v583 = mul i64 %v578, %v582
  %v584 = ashr i64 %v583, %v12
  %v585 = and i64 %v584, %v11
  %v586 = add i64 %v581, %v585
  %v587 = ashr i64 %v586, %v13
  %v588 = and i64 %v587, %v11
  %v589 = trunc i64 %v588 to i32
  %v590 = mul i32 %v589, %arg.derived.34
  %v591 = sub i32 %v429, %v590
  %v592 = mul i32 %v591, %arg.stride3
  %v593 = add i32 %v437, %v592
  %v594 = sext i32 %v430 to i64
  %v595 = and i64 %v594, %v11
  %v596 = mul i64 %v595, %v580
  %v597 = mul i64 %v595, %v582
  %v598 = ashr i64 %v597, %v12
  %v599 = and i64 %v598, %v11
  %v600 = add i64 %v596, %v599
  %v601 = ashr i64 %v600, %v13
  %v602 = and i64 %v601, %v11
  %v603 = trunc i64 %v602 to i32
  %v604 = mul i32 %v603, %arg.derived.34
  %v605 = sub i32 %v430, %v604
  %v606 = mul i32 %v605, %arg.stride3
  %v607 = add i32 %v438, %v606
  %v608 = sext i32 %v431 to i64
  %v609 = and i64 %v608, %v11
  %v610 = mul i64 %v609, %v580
  %v611 = mul i64 %v609, %v582
  %v612 = ashr i64 %v611, %v12
  %v613 = and i64 %v612, %v11
  %v614 = add i64 %v610, %v613
  %v615 = ashr i64 %v614, %v13
  %v616 = and i64 %v615, %v11
  %v617 = trunc i64 %v616 to i32
  %v618 = mul i32 %v617, %arg.derived.34
  %v619 = sub i32 %v431, %v618
  %v620 = mul i32 %v619, %arg.stride3
  %v621 = add i32 %v439, %v620
  %v622 = sext i32 %v432 to i64
  %v623 = and i64 %v622, %v11
  %v624 = mul i64 %v623, %v580
  %v625 = mul i64 %v623, %v582
  %v626 = ashr i64 %v625, %v12
  %v627 = and i64 %v626, %v11
  %v628 = add i64 %v624, %v627
  %v629 = ashr i64 %v628, %v13
  %v630 = and i64 %v629, %v11
  %v631 = trunc i64 %v630 to i32
  %v632 = mul i32 %v631, %arg.derived.34
  %v633 = sub i32 %v432, %v632
  %v634 = mul i32 %v633, %arg.stride3
  %v635 = add i32 %v440, %v634
  %v636 = sext i32 %v433 to i64
  %v637 = and i64 %v636, %v11
  %v638 = mul i64 %v637, %v580
  %v639 = mul i64 %v637, %v582
  %v640 = ashr i64 %v639, %v12
  %v641 = and i64 %v640, %v11
  %v642 = add i64 %v638, %v641
  %v643 = ashr i64 %v642, %v13
  %v644 = and i64 %v643, %v11
  %v645 = trunc i64 %v644 to i32
  %v646 = mul i32 %v645, %arg.derived.34
  %v647 = sub i32 %v433, %v646
  %v648 = mul i32 %v647, %arg.stride3
  %v649 = add i32 %v441, %v648
  %v650 = sext i32 %v434 to i64
  %v651 = and i64 %v650, %v11
  %v652 = mul i64 %v651, %v580
  %v653 = mul i64 %v651, %v582
  %v654 = ashr i64 %v653, %v12
  %v655 = and i64 %v654, %v11
  %v656 = add i64 %v652, %v655
  %v657 = ashr i64 %v656, %v13
  %v658 = and i64 %v657, %v11
  %v659 = trunc i64 %v658 to i32
  %v660 = mul i32 %v659, %arg.derived.34
  %v661 = sub i32 %v434, %v660
  %v662 = mul i32 %v661, %arg.stride3
  %v663 = add i32 %v442, %v662
  %v664 = sext i32 %v435 to i64
  %v665 = and i64 %v664, %v11
  %v666 = mul i64 %v665, %v580
  %v667 = mul i64 %v665, %v582
  %v668 = ashr i64 %v667, %v12
  %v669 = and i64 %v668, %v11
  %v670 = add i64 %v666, %v669
  %v671 = ashr i64 %v670, %v13
  %v672 = and i64 %v671, %v11
  %v673 = trunc i64 %v672 to i32
  %v674 = mul i32 %v673, %arg.derived.34
  %v675 = sub i32 %v435, %v674
  %v676 = mul i32 %v675, %arg.stride3
  %v677 = add i32 %v443, %v676
  %v678 = sext i32 %v436 to i64
  %v679 = and i64 %v678, %v11
  %v680 = mul i64 %v679, %v580
  %v681 = mul i64 %v679, %v582
  %v682 = ashr i64 %v681, %v12
  %v683 = and i64 %v682, %v11
  %v684 = add i64 %v680, %v683
  %v685 = ashr i64 %v684, %v13
  %v686 = and i64 %v685, %v11
  %v687 = trunc i64 %v686 to i32
  %v688 = mul i32 %v687, %arg.derived.34
  %v689 = sub i32 %v436, %v688
  %v690 = mul i32 %v689, %arg.stride3
  %v691 = add i32 %v444, %v690
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v561 = phi i32 [%v589, %t4.then.end], [%v429, %t4.else.end]
  %v562 = phi i32 [%v603, %t4.then.end], [%v430, %t4.else.end]
  %v563 = phi i32 [%v617, %t4.then.end], [%v431, %t4.else.end]
  %v564 = phi i32 [%v631, %t4.then.end], [%v432, %t4.else.end]
  %v565 = phi i32 [%v645, %t4.then.end], [%v433, %t4.else.end]
  %v566 = phi i32 [%v659, %t4.then.end], [%v434, %t4.else.end]
  %v567 = phi i32 [%v673, %t4.then.end], [%v435, %t4.else.end]
  %v568 = phi i32 [%v687, %t4.then.end], [%v436, %t4.else.end]
  %v569 = phi i32 [%v593, %t4.then.end], [%v437, %t4.else.end]
  %v570 = phi i32 [%v607, %t4.then.end], [%v438, %t4.else.end]
  %v571 = phi i32 [%v621, %t4.then.end], [%v439, %t4.else.end]
  %v572 = phi i32 [%v635, %t4.then.end], [%v440, %t4.else.end]
  %v573 = phi i32 [%v649, %t4.then.end], [%v441, %t4.else.end]
  %v574 = phi i32 [%v663, %t4.then.end], [%v442, %t4.else.end]
  %v575 = phi i32 [%v677, %t4.then.end], [%v443, %t4.else.end]
  %v576 = phi i32 [%v691, %t4.then.end], [%v444, %t4.else.end]
  %v692 = icmp ne i32 %arg.derived.35, %v10
  br i1 %v692, label %t5.then, label %t5.else
t5.then:
  %v709 = sext i32 %v561 to i64
  %v710 = and i64 %v709, %v11
  %v711 = ashr i64 %arg.derived.36, %v12
  %v712 = and i64 %v711, %v11
  %v713 = mul i64 %v710, %v712
  %v714 = and i64 %arg.derived.36, %v11
  %v715 = mul i64 %v710, %v714
  %v716 = ashr i64 %v715, %v12
  %v717 = and i64 %v716, %v11
  %v718 = add i64 %v713, %v717
  %v719 = ashr i64 %v718, %v13
  %v720 = and i64 %v719, %v11
  %v721 = trunc i64 %v720 to i32
  %v722 = mul i32 %v721, %arg.derived.37
  %v723 = sub i32 %v561, %v722
  %v724 = mul i32 %v723, %arg.stride2
  %v725 = add i32 %v569, %v724
  %v726 = sext i32 %v562 to i64
  %v727 = and i64 %v726, %v11
  %v728 = mul i64 %v727, %v712
  %v729 = mul i64 %v727, %v714
  %v730 = ashr i64 %v729, %v12
  %v731 = and i64 %v730, %v11
  %v732 = add i64 %v728, %v731
  %v733 = ashr i64 %v732, %v13
  %v734 = and i64 %v733, %v11
  %v735 = trunc i64 %v734 to i32
  %v736 = mul i32 %v735, %arg.derived.37
  %v737 = sub i32 %v562, %v736
  %v738 = mul i32 %v737, %arg.stride2
  %v739 = add i32 %v570, %v738
  %v740 = sext i32 %v563 to i64
  %v741 = and i64 %v740, %v11
  %v742 = mul i64 %v741, %v712
  %v743 = mul i64 %v741, %v714
  %v744 = ashr i64 %v743, %v12
  %v745 = and i64 %v744, %v11
  %v746 = add i64 %v742, %v745
  %v747 = ashr i64 %v746, %v13
  %v748 = and i64 %v747, %v11
  %v749 = trunc i64 %v748 to i32
  %v750 = mul i32 %v749, %arg.derived.37
  %v751 = sub i32 %v563, %v750
  %v752 = mul i32 %v751, %arg.stride2
  %v753 = add i32 %v571, %v752
  %v754 = sext i32 %v564 to i64
  %v755 = and i64 %v754, %v11
  %v756 = mul i64 %v755, %v712
  %v757 = mul i64 %v755, %v714
  %v758 = ashr i64 %v757, %v12
  %v759 = and i64 %v758, %v11
  %v760 = add i64 %v756, %v759
  %v761 = ashr i64 %v760, %v13
  %v762 = and i64 %v761, %v11
  %v763 = trunc i64 %v762 to i32
  %v764 = mul i32 %v763, %arg.derived.37
  %v765 = sub i32 %v564, %v764
  %v766 = mul i32 %v765, %arg.stride2
  %v767 = add i32 %v572, %v766
  %v768 = sext i32 %v565 to i64
  %v769 = and i64 %v768, %v11
  %v770 = mul i64 %v769, %v712
  %v771 = mul i64 %v769, %v714
  %v772 = ashr i64 %v771, %v12
  %v773 = and i64 %v772, %v11
  %v774 = add i64 %v770, %v773
  %v775 = ashr i64 %v774, %v13
  %v776 = and i64 %v775, %v11
  %v777 = trunc i64 %v776 to i32
  %v778 = mul i32 %v777, %arg.derived.37
  %v779 = sub i32 %v565, %v778
  %v780 = mul i32 %v779, %arg.stride2
  %v781 = add i32 %v573, %v780
  %v782 = sext i32 %v566 to i64
  %v783 = and i64 %v782, %v11
  %v784 = mul i64 %v783, %v712
  %v785 = mul i64 %v783, %v714
  %v786 = ashr i64 %v785, %v12
  %v787 = and i64 %v786, %v11
  %v788 = add i64 %v784, %v787
  %v789 = ashr i64 %v788, %v13
  %v790 = and i64 %v789, %v11
  %v791 = trunc i64 %v790 to i32
  %v792 = mul i32 %v791, %arg.derived.37
  %v793 = sub i32 %v566, %v792
  %v794 = mul i32 %v793, %arg.stride2
  %v795 = add i32 %v574, %v794
  %v796 = sext i32 %v567 to i64
  %v797 = and i64 %v796, %v11
  %v798 = mul i64 %v797, %v712
  %v799 = mul i64 %v797, %v714
  %v800 = ashr i64 %v799, %v12
  %v801 = and i64 %v800, %v11
  %v802 = add i64 %v798, %v801
  %v803 = ashr i64 %v802, %v13
  %v804 = and i64 %v803, %v11
  %v805 = trunc i64 %v804 to i32
  %v806 = mul i32 %v805, %arg.derived.37
  %v807 = sub i32 %v567, %v806
  %v808 = mul i32 %v807, %arg.stride2
  %v809 = add i32 %v575, %v808
  %v810 = sext i32 %v568 to i64
  %v811 = and i64 %v810, %v11
  %v812 = mul i64 %v811, %v712
  %v813 = mul i64 %v811, %v714
  %v814 = ashr i64 %v813, %v12
  %v815 = and i64 %v814, %v11
  %v816 = add i64 %v812, %v815
  %v817 = ashr i64 %v816, %v13
  %v818 = and i64 %v817, %v11
  %v819 = trunc i64 %v818 to i32
  %v820 = mul i32 %v819, %arg.derived.37
  %v821 = sub i32 %v568, %v820
  %v822 = mul i32 %v821, %arg.stride2
  %v823 = add i32 %v576, %v822
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v693 = phi i32 [%v721, %t5.then.end], [%v561, %t5.else.end]
  %v694 = phi i32 [%v735, %t5.then.end], [%v562, %t5.else.end]
  %v695 = phi i32 [%v749, %t5.then.end], [%v563, %t5.else.end]
  %v696 = phi i32 [%v763, %t5.then.end], [%v564, %t5.else.end]
  %v697 = phi i32 [%v777, %t5.then.end], [%v565, %t5.else.end]
  %v698 = phi i32 [%v791, %t5.then.end], [%v566, %t5.else.end]
  %v699 = phi i32 [%v805, %t5.then.end], [%v567, %t5.else.end]
  %v700 = phi i32 [%v819, %t5.then.end], [%v568, %t5.else.end]
  %v701 = phi i32 [%v725, %t5.then.end], [%v569, %t5.else.end]
  %v702 = phi i32 [%v739, %t5.then.end], [%v570, %t5.else.end]
  %v703 = phi i32 [%v753, %t5.then.end], [%v571, %t5.else.end]
  %v704 = phi i32 [%v767, %t5.then.end], [%v572, %t5.else.end]
  %v705 = phi i32 [%v781, %t5.then.end], [%v573, %t5.else.end]
  %v706 = phi i32 [%v795, %t5.then.end], [%v574, %t5.else.end]
  %v707 = phi i32 [%v809, %t5.then.end], [%v575, %t5.else.end]
  %v708 = phi i32 [%v823, %t5.then.end], [%v576, %t5.else.end]
  %v824 = icmp ne i32 %arg.derived.38, %v10
  br i1 %v824, label %t6.then, label %t6.else
t6.then:
  %v841 = sext i32 %v693 to i64
  %v842 = and i64 %v841, %v11
  %v843 = ashr i64 %arg.derived.39, %v12
  %v844 = and i64 %v843, %v11
  %v845 = mul i64 %v842, %v844
  %v846 = and i64 %arg.derived.39, %v11
  %v847 = mul i64 %v842, %v846
  %v848 = ashr i64 %v847, %v12
  %v849 = and i64 %v848, %v11
  %v850 = add i64 %v845, %v849
  %v851 = ashr i64 %v850, %v13
  %v852 = and i64 %v851, %v11
  %v853 = trunc i64 %v852 to i32
  %v854 = mul i32 %v853, %arg.derived.40
  %v855 = sub i32 %v693, %v854
  %v856 = mul i32 %v855, %arg.stride1
  %v857 = add i32 %v701, %v856
  %v858 = sext i32 %v694 to i64
  %v859 = and i64 %v858, %v11
  %v860 = mul i64 %v859, %v844
  %v861 = mul i64 %v859, %v846
  %v862 = ashr i64 %v861, %v12
  %v863 = and i64 %v862, %v11
  %v864 = add i64 %v860, %v863
  %v865 = ashr i64 %v864, %v13
  %v866 = and i64 %v865, %v11
  %v867 = trunc i64 %v866 to i32
  %v868 = mul i32 %v867, %arg.derived.40
  %v869 = sub i32 %v694, %v868
  %v870 = mul i32 %v869, %arg.stride1
  %v871 = add i32 %v702, %v870
  %v872 = sext i32 %v695 to i64
  %v873 = and i64 %v872, %v11
  %v874 = mul i64 %v873, %v844
  %v875 = mul i64 %v873, %v846
  %v876 = ashr i64 %v875, %v12
  %v877 = and i64 %v876, %v11
  %v878 = add i64 %v874, %v877
  %v879 = ashr i64 %v878, %v13
  %v880 = and i64 %v879, %v11
  %v881 = trunc i64 %v880 to i32
  %v882 = mul i32 %v881, %arg.derived.40
  %v883 = sub i32 %v695, %v882
  %v884 = mul i32 %v883, %arg.stride1
  %v885 = add i32 %v703, %v884
  %v886 = sext i32 %v696 to i64
  %v887 = and i64 %v886, %v11
  %v888 = mul i64 %v887, %v844
  %v889 = mul i64 %v887, %v846
  %v890 = ashr i64 %v889, %v12
  %v891 = and i64 %v890, %v11
  %v892 = add i64 %v888, %v891
  %v893 = ashr i64 %v892, %v13
  %v894 = and i64 %v893, %v11
  %v895 = trunc i64 %v894 to i32
  %v896 = mul i32 %v895, %arg.derived.40
  %v897 = sub i32 %v696, %v896
  %v898 = mul i32 %v897, %arg.stride1
  %v899 = add i32 %v704, %v898
  %v900 = sext i32 %v697 to i64
  %v901 = and i64 %v900, %v11
  %v902 = mul i64 %v901, %v844
  %v903 = mul i64 %v901, %v846
  %v904 = ashr i64 %v903, %v12
  %v905 = and i64 %v904, %v11
  %v906 = add i64 %v902, %v905
  %v907 = ashr i64 %v906, %v13
  %v908 = and i64 %v907, %v11
  %v909 = trunc i64 %v908 to i32
  %v910 = mul i32 %v909, %arg.derived.40
  %v911 = sub i32 %v697, %v910
  %v912 = mul i32 %v911, %arg.stride1
  %v913 = add i32 %v705, %v912
  %v914 = sext i32 %v698 to i64
  %v915 = and i64 %v914, %v11
  %v916 = mul i64 %v915, %v844
  %v917 = mul i64 %v915, %v846
  %v918 = ashr i64 %v917, %v12
  %v919 = and i64 %v918, %v11
  %v920 = add i64 %v916, %v919
  %v921 = ashr i64 %v920, %v13
  %v922 = and i64 %v921, %v11
  %v923 = trunc i64 %v922 to i32
  %v924 = mul i32 %v923, %arg.derived.40
  %v925 = sub i32 %v698, %v924
  %v926 = mul i32 %v925, %arg.stride1
  %v927 = add i32 %v706, %v926
  %v928 = sext i32 %v699 to i64
  %v929 = and i64 %v928, %v11
  %v930 = mul i64 %v929, %v844
  %v931 = mul i64 %v929, %v846
  %v932 = ashr i64 %v931, %v12
  %v933 = and i64 %v932, %v11
  %v934 = add i64 %v930, %v933
  %v935 = ashr i64 %v934, %v13
  %v936 = and i64 %v935, %v11
  %v937 = trunc i64 %v936 to i32
  %v938 = mul i32 %v937, %arg.derived.40
  %v939 = sub i32 %v699, %v938
  %v940 = mul i32 %v939, %arg.stride1
  %v941 = add i32 %v707, %v940
  %v942 = sext i32 %v700 to i64
  %v943 = and i64 %v942, %v11
  %v944 = mul i64 %v943, %v844
  %v945 = mul i64 %v943, %v846
  %v946 = ashr i64 %v945, %v12
  %v947 = and i64 %v946, %v11
  %v948 = add i64 %v944, %v947
  %v949 = ashr i64 %v948, %v13
  %v950 = and i64 %v949, %v11
  %v951 = trunc i64 %v950 to i32
  %v952 = mul i32 %v951, %arg.derived.40
  %v953 = sub i32 %v700, %v952
  %v954 = mul i32 %v953, %arg.stride1
  %v955 = add i32 %v708, %v954
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v825 = phi i32 [%v853, %t6.then.end], [%v693, %t6.else.end]
  %v826 = phi i32 [%v867, %t6.then.end], [%v694, %t6.else.end]
  %v827 = phi i32 [%v881, %t6.then.end], [%v695, %t6.else.end]
  %v828 = phi i32 [%v895, %t6.then.end], [%v696, %t6.else.end]
  %v829 = phi i32 [%v909, %t6.then.end], [%v697, %t6.else.end]
  %v830 = phi i32 [%v923, %t6.then.end], [%v698, %t6.else.end]
  %v831 = phi i32 [%v937, %t6.then.end], [%v699, %t6.else.end]
  %v832 = phi i32 [%v951, %t6.then.end], [%v700, %t6.else.end]
  %v833 = phi i32 [%v857, %t6.then.end], [%v701, %t6.else.end]
  %v834 = phi i32 [%v871, %t6.then.end], [%v702, %t6.else.end]
  %v835 = phi i32 [%v885, %t6.then.end], [%v703, %t6.else.end]
  %v836 = phi i32 [%v899, %t6.then.end], [%v704, %t6.else.end]
  %v837 = phi i32 [%v913, %t6.then.end], [%v705, %t6.else.end]
  %v838 = phi i32 [%v927, %t6.then.end], [%v706, %t6.else.end]
  %v839 = phi i32 [%v941, %t6.then.end], [%v707, %t6.else.end]
  %v840 = phi i32 [%v955, %t6.then.end], [%v708, %t6.else.end]
  %v956 = icmp ne i32 %arg.derived.41, %v10
  br i1 %v956, label %t7.then, label %t7.else
t7.then:
  %v965 = sext i32 %v825 to i64
  %v966 = and i64 %v965, %v11
  %v967 = ashr i64 %arg.derived.42, %v12
  %v968 = and i64 %v967, %v11
  %v969 = mul i64 %v966, %v968
  %v970 = and i64 %arg.derived.42, %v11
  %v971 = mul i64 %v966, %v970
  %v972 = ashr i64 %v971, %v12
  %v973 = and i64 %v972, %v11
  %v974 = add i64 %v969, %v973
  %v975 = ashr i64 %v974, %v13
  %v976 = and i64 %v975, %v11
  %v977 = trunc i64 %v976 to i32
  %v978 = mul i32 %v977, %arg.derived.43
  %v979 = sub i32 %v825, %v978
  %v980 = mul i32 %v979, %arg.stride0
  %v981 = add i32 %v833, %v980
  %v982 = sext i32 %v826 to i64
  %v983 = and i64 %v982, %v11
  %v984 = mul i64 %v983, %v968
  %v985 = mul i64 %v983, %v970
  %v986 = ashr i64 %v985, %v12
  %v987 = and i64 %v986, %v11
  %v988 = add i64 %v984, %v987
  %v989 = ashr i64 %v988, %v13
  %v990 = and i64 %v989, %v11
  %v991 = trunc i64 %v990 to i32
  %v992 = mul i32 %v991, %arg.derived.43
  %v993 = sub i32 %v826, %v992
  %v994 = mul i32 %v993, %arg.stride0
  %v995 = add i32 %v834, %v994
  %v996 = sext i32 %v827 to i64
  %v997 = and i64 %v996, %v11
  %v998 = mul i64 %v997, %v968
  %v999 = mul i64 %v997, %v970
  %v1000 = ashr i64 %v999, %v12
  %v1001 = and i64 %v1000, %v11
  %v1002 = add i64 %v998, %v1001
  %v1003 = ashr i64 %v1002, %v13
  %v1004 = and i64 %v1003, %v11
  %v1005 = trunc i64 %v1004 to i32
  %v1006 = mul i32 %v1005, %arg.derived.43
  %v1007 = sub i32 %v827, %v1006
  %v1008 = mul i32 %v1007, %arg.stride0
  %v1009 = add i32 %v835, %v1008
  %v1010 = sext i32 %v828 to i64
  %v1011 = and i64 %v1010, %v11
  %v1012 = mul i64 %v1011, %v968
  %v1013 = mul i64 %v1011, %v970
  %v1014 = ashr i64 %v1013, %v12
  %v1015 = and i64 %v1014, %v11
  %v1016 = add i64 %v1012, %v1015
  %v1017 = ashr i64 %v1016, %v13
  %v1018 = and i64 %v1017, %v11
  %v1019 = trunc i64 %v1018 to i32
  %v1020 = mul i32 %v1019, %arg.derived.43
  %v1021 = sub i32 %v828, %v1020
  %v1022 = mul i32 %v1021, %arg.stride0
  %v1023 = add i32 %v836, %v1022
  %v1024 = sext i32 %v829 to i64
  %v1025 = and i64 %v1024, %v11
  %v1026 = mul i64 %v1025, %v968
  %v1027 = mul i64 %v1025, %v970
  %v1028 = ashr i64 %v1027, %v12
  %v1029 = and i64 %v1028, %v11
  %v1030 = add i64 %v1026, %v1029
  %v1031 = ashr i64 %v1030, %v13
  %v1032 = and i64 %v1031, %v11
  %v1033 = trunc i64 %v1032 to i32
  %v1034 = mul i32 %v1033, %arg.derived.43
  %v1035 = sub i32 %v829, %v1034
  %v1036 = mul i32 %v1035, %arg.stride0
  %v1037 = add i32 %v837, %v1036
  %v1038 = sext i32 %v830 to i64
  %v1039 = and i64 %v1038, %v11
  %v1040 = mul i64 %v1039, %v968
  %v1041 = mul i64 %v1039, %v970
  %v1042 = ashr i64 %v1041, %v12
  %v1043 = and i64 %v1042, %v11
  %v1044 = add i64 %v1040, %v1043
  %v1045 = ashr i64 %v1044, %v13
  %v1046 = and i64 %v1045, %v11
  %v1047 = trunc i64 %v1046 to i32
  %v1048 = mul i32 %v1047, %arg.derived.43
  %v1049 = sub i32 %v830, %v1048
  %v1050 = mul i32 %v1049, %arg.stride0
  %v1051 = add i32 %v838, %v1050
  %v1052 = sext i32 %v831 to i64
  %v1053 = and i64 %v1052, %v11
  %v1054 = mul i64 %v1053, %v968
  %v1055 = mul i64 %v1053, %v970
  %v1056 = ashr i64 %v1055, %v12
  %v1057 = and i64 %v1056, %v11
  %v1058 = add i64 %v1054, %v1057
  %v1059 = ashr i64 %v1058, %v13
  %v1060 = and i64 %v1059, %v11
  %v1061 = trunc i64 %v1060 to i32
  %v1062 = mul i32 %v1061, %arg.derived.43
  %v1063 = sub i32 %v831, %v1062
  %v1064 = mul i32 %v1063, %arg.stride0
  %v1065 = add i32 %v839, %v1064
  %v1066 = sext i32 %v832 to i64
  %v1067 = and i64 %v1066, %v11
  %v1068 = mul i64 %v1067, %v968
  %v1069 = mul i64 %v1067, %v970
  %v1070 = ashr i64 %v1069, %v12
  %v1071 = and i64 %v1070, %v11
  %v1072 = add i64 %v1068, %v1071
  %v1073 = ashr i64 %v1072, %v13
  %v1074 = and i64 %v1073, %v11
  %v1075 = trunc i64 %v1074 to i32
  %v1076 = mul i32 %v1075, %arg.derived.43
  %v1077 = sub i32 %v832, %v1076
  %v1078 = mul i32 %v1077, %arg.stride0
  %v1079 = add i32 %v840, %v1078
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v957 = phi i32 [%v981, %t7.then.end], [%v833, %t7.else.end]
  %v958 = phi i32 [%v995, %t7.then.end], [%v834, %t7.else.end]
  %v959 = phi i32 [%v1009, %t7.then.end], [%v835, %t7.else.end]
  %v960 = phi i32 [%v1023, %t7.then.end], [%v836, %t7.else.end]
  %v961 = phi i32 [%v1037, %t7.then.end], [%v837, %t7.else.end]
  %v962 = phi i32 [%v1051, %t7.then.end], [%v838, %t7.else.end]
  %v963 = phi i32 [%v1065, %t7.then.end], [%v839, %t7.else.end]
  %v964 = phi i32 [%v1079, %t7.then.end], [%v840, %t7.else.end]
  %v1080 = sext i32 %v957 to i64
  %v1081 = mul i64 %v1080, %v14
  %v1082 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1081
  %v1083.raw = load i16, ptr addrspace(1) %v1082, align 2, !invariant.load !7
  %v1083 = bitcast i16 %v1083.raw to bfloat
  %v1084 = sext i32 %v958 to i64
  %v1085 = mul i64 %v1084, %v14
  %v1086 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1085
  %v1087.raw = load i16, ptr addrspace(1) %v1086, align 2, !invariant.load !7
  %v1087 = bitcast i16 %v1087.raw to bfloat
  %v1088 = sext i32 %v959 to i64
  %v1089 = mul i64 %v1088, %v14
  %v1090 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1089
  %v1091.raw = load i16, ptr addrspace(1) %v1090, align 2, !invariant.load !7
  %v1091 = bitcast i16 %v1091.raw to bfloat
  %v1092 = sext i32 %v960 to i64
  %v1093 = mul i64 %v1092, %v14
  %v1094 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1093
  %v1095.raw = load i16, ptr addrspace(1) %v1094, align 2, !invariant.load !7
  %v1095 = bitcast i16 %v1095.raw to bfloat
  %v1096 = sext i32 %v961 to i64
  %v1097 = mul i64 %v1096, %v14
  %v1098 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1097
  %v1099.raw = load i16, ptr addrspace(1) %v1098, align 2, !invariant.load !7
  %v1099 = bitcast i16 %v1099.raw to bfloat
  %v1100 = sext i32 %v962 to i64
  %v1101 = mul i64 %v1100, %v14
  %v1102 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1101
  %v1103.raw = load i16, ptr addrspace(1) %v1102, align 2, !invariant.load !7
  %v1103 = bitcast i16 %v1103.raw to bfloat
  %v1104 = sext i32 %v963 to i64
  %v1105 = mul i64 %v1104, %v14
  %v1106 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1105
  %v1107.raw = load i16, ptr addrspace(1) %v1106, align 2, !invariant.load !7
  %v1107 = bitcast i16 %v1107.raw to bfloat
  %v1108 = sext i32 %v964 to i64
  %v1109 = mul i64 %v1108, %v14
  %v1110 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v1109
  %v1111.raw = load i16, ptr addrspace(1) %v1110, align 2, !invariant.load !7
  %v1111 = bitcast i16 %v1111.raw to bfloat
  %v1112 = icmp slt i32 %v16, %arg.derived.44
  br i1 %v1112, label %t8.then, label %t8.else
t8.then:
  %v1113 = sext i32 %v16 to i64
  %v1114 = mul i64 %v1113, %v14
  %v1115 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1114
  %t9.raw = bitcast bfloat %v1083 to i16
  store i16 %t9.raw, ptr addrspace(1) %v1115, align 2
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v1116 = icmp slt i32 %v17, %arg.derived.44
  br i1 %v1116, label %t10.then, label %t10.else
t10.then:
  %v1117 = sext i32 %v17 to i64
  %v1118 = mul i64 %v1117, %v14
  %v1119 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1118
  %t11.raw = bitcast bfloat %v1087 to i16
  store i16 %t11.raw, ptr addrspace(1) %v1119, align 2
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v1120 = icmp slt i32 %v18, %arg.derived.44
  br i1 %v1120, label %t12.then, label %t12.else
t12.then:
  %v1121 = sext i32 %v18 to i64
  %v1122 = mul i64 %v1121, %v14
  %v1123 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1122
  %t13.raw = bitcast bfloat %v1091 to i16
  store i16 %t13.raw, ptr addrspace(1) %v1123, align 2
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v1124 = icmp slt i32 %v19, %arg.derived.44
  br i1 %v1124, label %t14.then, label %t14.else
t14.then:
  %v1125 = sext i32 %v19 to i64
  %v1126 = mul i64 %v1125, %v14
  %v1127 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1126
  %t15.raw = bitcast bfloat %v1095 to i16
  store i16 %t15.raw, ptr addrspace(1) %v1127, align 2
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  %v1128 = icmp slt i32 %v20, %arg.derived.44
  br i1 %v1128, label %t16.then, label %t16.else
t16.then:
  %v1129 = sext i32 %v20 to i64
  %v1130 = mul i64 %v1129, %v14
  %v1131 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1130
  %t17.raw = bitcast bfloat %v1099 to i16
  store i16 %t17.raw, ptr addrspace(1) %v1131, align 2
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  %v1132 = icmp slt i32 %v21, %arg.derived.44
  br i1 %v1132, label %t18.then, label %t18.else
t18.then:
  %v1133 = sext i32 %v21 to i64
  %v1134 = mul i64 %v1133, %v14
  %v1135 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1134
  %t19.raw = bitcast bfloat %v1103 to i16
  store i16 %t19.raw, ptr addrspace(1) %v1135, align 2
  br label %t18.then.end
t18.then.end:
  br label %t18.join
t18.else:
  br label %t18.else.end
t18.else.end:
  br label %t18.join
t18.join:
  %v1136 = icmp slt i32 %v22, %arg.derived.44
  br i1 %v1136, label %t20.then, label %t20.else
t20.then:
  %v1137 = sext i32 %v22 to i64
  %v1138 = mul i64 %v1137, %v14
  %v1139 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1138
  %t21.raw = bitcast bfloat %v1107 to i16
  store i16 %t21.raw, ptr addrspace(1) %v1139, align 2
  br label %t20.then.end
t20.then.end:
  br label %t20.join
t20.else:
  br label %t20.else.end
t20.else.end:
  br label %t20.join
t20.join:
  %v1140 = icmp slt i32 %v23, %arg.derived.44
  br i1 %v1140, label %t22.then, label %t22.else
t22.then:
  %v1141 = sext i32 %v23 to i64
  %v1142 = mul i64 %v1141, %v14
  %v1143 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1142
  %t23.raw = bitcast bfloat %v1111 to i16
  store i16 %t23.raw, ptr addrspace(1) %v1143, align 2
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  ret void
}

@_lds_pointwise_permute_bf16_tiles = internal addrspace(3) global [9216 x i8] poison, align 1024
define amdgpu_kernel void @pointwise_permute_bf16_tiles(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.y, i32 %arg.size0, i32 %arg.stride0, i32 %arg.size1, i32 %arg.stride1, i32 %arg.size2, i32 %arg.stride2, i32 %arg.size3, i32 %arg.stride3, i32 %arg.size4, i32 %arg.stride4, i32 %arg.size5, i32 %arg.stride5, i32 %arg.size6, i32 %arg.stride6, i32 %arg.size7, i32 %arg.stride7, i32 %arg.length, i64 %arg.derived, i32 %arg.derived.20, i32 %arg.derived.21, i64 %arg.derived.22, i64 %arg.derived.23, i32 %arg.derived.24, i32 %arg.derived.25, i32 %arg.derived.26, i64 %arg.derived.27, i64 %arg.derived.28, i32 %arg.derived.29, i32 %arg.derived.30, i32 %arg.derived.31, i64 %arg.derived.32, i64 %arg.derived.33, i32 %arg.derived.34, i32 %arg.derived.35, i32 %arg.derived.36, i64 %arg.derived.37, i64 %arg.derived.38, i32 %arg.derived.39, i32 %arg.derived.40, i32 %arg.derived.41, i64 %arg.derived.42, i64 %arg.derived.43, i32 %arg.derived.44, i32 %arg.derived.45, i32 %arg.derived.46, i64 %arg.derived.47, i64 %arg.derived.48, i32 %arg.derived.49, i32 %arg.derived.50, i32 %arg.derived.51, i64 %arg.derived.52, i64 %arg.derived.53, i32 %arg.derived.54, i32 %arg.derived.55, i64 %arg.derived.56, i64 %arg.derived.57, i32 %arg.derived.58, i32 %arg.derived.59, i32 %arg.derived.60, i32 %arg.derived.61, i32 %arg.derived.62) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i64 4294967295 to i64
  %v4 = bitcast i64 32 to i64
  %v5 = bitcast i64 30 to i64
  %v6 = bitcast i32 128 to i32
  %v7 = bitcast i32 1 to i32
  %v8 = bitcast i32 2 to i32
  %v9 = bitcast i32 0 to i32
  %v10 = bitcast i32 4 to i32
  %v11 = bitcast i32 8 to i32
  %v12 = bitcast i32 32 to i32
  %v13 = bitcast i64 2 to i64
  %v14 = bitcast i32 3 to i32
  %v15 = bitcast i32 5 to i32
  %v16 = bitcast i32 6 to i32
  %v17 = bitcast i32 7 to i32
  %v18 = bitcast i32 12 to i32
  %v19 = bitcast i32 16 to i32
  %v20 = bitcast i32 20 to i32
  %v21 = bitcast i32 24 to i32
  %v22 = bitcast i32 28 to i32
  %v23 = bitcast i32 36 to i32
  %v24 = bitcast i32 40 to i32
  %v25 = bitcast i32 44 to i32
  %v26 = bitcast i32 48 to i32
  %v27 = bitcast i32 52 to i32
  %v28 = bitcast i32 56 to i32
  %v29 = bitcast i32 60 to i32
  %v30 = getelementptr inbounds i8, ptr addrspace(3) @_lds_pointwise_permute_bf16_tiles, i32 0
  %v31 = getelementptr inbounds i8, ptr addrspace(3) @_lds_pointwise_permute_bf16_tiles, i32 512
  %v32 = getelementptr inbounds i8, ptr addrspace(3) @_lds_pointwise_permute_bf16_tiles, i32 1024
  %v33 = udiv i32 %v1, %v0
  %v34 = sext i32 %v2 to i64
  %v35 = and i64 %v34, %v3
  %v36 = ashr i64 %arg.derived, %v4
  %v37 = and i64 %v36, %v3
  %v38 = mul i64 %v35, %v37
  %v39 = and i64 %arg.derived, %v3
  %v40 = mul i64 %v35, %v39
  %v41 = ashr i64 %v40, %v4
  %v42 = and i64 %v41, %v3
  %v43 = add i64 %v38, %v42
  %v44 = ashr i64 %v43, %v5
  %v45 = and i64 %v44, %v3
  %v46 = trunc i64 %v45 to i32
  %v47 = mul i32 %v46, %arg.derived.20
  %v48 = sub i32 %v2, %v47
  %v49 = mul i32 %v48, %v0
  %v50 = mul i32 %v46, %v0
  %v51 = icmp slt i32 %v1, %v6
  br i1 %v51, label %t0.then, label %t0.else
t0.then:
  %v52 = icmp slt i32 %v1, %v0
  %v53 = select i1 %v52, i32 %v7, i32 %v8
  %v54 = sub i32 %v50, %v0
  %v55 = select i1 %v52, i32 %v49, i32 %v54
  %v56 = add i32 %v55, %v1
  %v57 = icmp eq i32 %v53, %arg.derived.21
  br i1 %v57, label %t1.then, label %t1.else
t1.then:
  %v60 = sext i32 %v56 to i64
  %v61 = and i64 %v60, %v3
  %v62 = ashr i64 %arg.derived.22, %v4
  %v63 = and i64 %v62, %v3
  %v64 = mul i64 %v61, %v63
  %v65 = and i64 %arg.derived.22, %v3
  %v66 = mul i64 %v61, %v65
  %v67 = ashr i64 %v66, %v4
  %v68 = and i64 %v67, %v3
  %v69 = add i64 %v64, %v68
  %v70 = ashr i64 %v69, %v5
  %v71 = and i64 %v70, %v3
  %v72 = trunc i64 %v71 to i32
  %v73 = sext i32 %v72 to i64
  %v74 = and i64 %v73, %v3
  %v75 = ashr i64 %arg.derived.23, %v4
  %v76 = and i64 %v75, %v3
  %v77 = mul i64 %v74, %v76
  %v78 = and i64 %arg.derived.23, %v3
  %v79 = mul i64 %v74, %v78
  %v80 = ashr i64 %v79, %v4
  %v81 = and i64 %v80, %v3
  %v82 = add i64 %v77, %v81
  %v83 = ashr i64 %v82, %v5
  %v84 = and i64 %v83, %v3
  %v85 = trunc i64 %v84 to i32
  %v86 = mul i32 %v85, %arg.derived.24
  %v87 = sub i32 %v72, %v86
  %v88 = mul i32 %v87, %arg.stride0
  %v89 = add i32 %v9, %v88
  %v90 = mul i32 %v87, %arg.derived.25
  %v91 = add i32 %v9, %v90
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v58 = phi i32 [%v89, %t1.then.end], [%v9, %t1.else.end]
  %v59 = phi i32 [%v91, %t1.then.end], [%v9, %t1.else.end]
  %v92 = icmp eq i32 %v53, %arg.derived.26
  br i1 %v92, label %t2.then, label %t2.else
t2.then:
  %v95 = sext i32 %v56 to i64
  %v96 = and i64 %v95, %v3
  %v97 = ashr i64 %arg.derived.27, %v4
  %v98 = and i64 %v97, %v3
  %v99 = mul i64 %v96, %v98
  %v100 = and i64 %arg.derived.27, %v3
  %v101 = mul i64 %v96, %v100
  %v102 = ashr i64 %v101, %v4
  %v103 = and i64 %v102, %v3
  %v104 = add i64 %v99, %v103
  %v105 = ashr i64 %v104, %v5
  %v106 = and i64 %v105, %v3
  %v107 = trunc i64 %v106 to i32
  %v108 = sext i32 %v107 to i64
  %v109 = and i64 %v108, %v3
  %v110 = ashr i64 %arg.derived.28, %v4
  %v111 = and i64 %v110, %v3
  %v112 = mul i64 %v109, %v111
  %v113 = and i64 %arg.derived.28, %v3
  %v114 = mul i64 %v109, %v113
  %v115 = ashr i64 %v114, %v4
  %v116 = and i64 %v115, %v3
  %v117 = add i64 %v112, %v116
  %v118 = ashr i64 %v117, %v5
  %v119 = and i64 %v118, %v3
  %v120 = trunc i64 %v119 to i32
  %v121 = mul i32 %v120, %arg.derived.29
  %v122 = sub i32 %v107, %v121
  %v123 = mul i32 %v122, %arg.stride1
  %v124 = add i32 %v58, %v123
  %v125 = mul i32 %v122, %arg.derived.30
  %v126 = add i32 %v59, %v125
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v93 = phi i32 [%v124, %t2.then.end], [%v58, %t2.else.end]
  %v94 = phi i32 [%v126, %t2.then.end], [%v59, %t2.else.end]
  %v127 = icmp eq i32 %v53, %arg.derived.31
  br i1 %v127, label %t3.then, label %t3.else
t3.then:
  %v130 = sext i32 %v56 to i64
  %v131 = and i64 %v130, %v3
  %v132 = ashr i64 %arg.derived.32, %v4
  %v133 = and i64 %v132, %v3
  %v134 = mul i64 %v131, %v133
  %v135 = and i64 %arg.derived.32, %v3
  %v136 = mul i64 %v131, %v135
  %v137 = ashr i64 %v136, %v4
  %v138 = and i64 %v137, %v3
  %v139 = add i64 %v134, %v138
  %v140 = ashr i64 %v139, %v5
  %v141 = and i64 %v140, %v3
  %v142 = trunc i64 %v141 to i32
  %v143 = sext i32 %v142 to i64
  %v144 = and i64 %v143, %v3
  %v145 = ashr i64 %arg.derived.33, %v4
  %v146 = and i64 %v145, %v3
  %v147 = mul i64 %v144, %v146
  %v148 = and i64 %arg.derived.33, %v3
  %v149 = mul i64 %v144, %v148
  %v150 = ashr i64 %v149, %v4
  %v151 = and i64 %v150, %v3
  %v152 = add i64 %v147, %v151
  %v153 = ashr i64 %v152, %v5
  %v154 = and i64 %v153, %v3
  %v155 = trunc i64 %v154 to i32
  %v156 = mul i32 %v155, %arg.derived.34
  %v157 = sub i32 %v142, %v156
  %v158 = mul i32 %v157, %arg.stride2
  %v159 = add i32 %v93, %v158
  %v160 = mul i32 %v157, %arg.derived.35
  %v161 = add i32 %v94, %v160
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v128 = phi i32 [%v159, %t3.then.end], [%v93, %t3.else.end]
  %v129 = phi i32 [%v161, %t3.then.end], [%v94, %t3.else.end]
  %v162 = icmp eq i32 %v53, %arg.derived.36
  br i1 %v162, label %t4.then, label %t4.else
t4.then:
  %v165 = sext i32 %v56 to i64
  %v166 = and i64 %v165, %v3
  %v167 = ashr i64 %arg.derived.37, %v4
  %v168 = and i64 %v167, %v3
  %v169 = mul i64 %v166, %v168
  %v170 = and i64 %arg.derived.37, %v3
  %v171 = mul i64 %v166, %v170
  %v172 = ashr i64 %v171, %v4
  %v173 = and i64 %v172, %v3
  %v174 = add i64 %v169, %v173
  %v175 = ashr i64 %v174, %v5
  %v176 = and i64 %v175, %v3
  %v177 = trunc i64 %v176 to i32
  %v178 = sext i32 %v177 to i64
  %v179 = and i64 %v178, %v3
  %v180 = ashr i64 %arg.derived.38, %v4
  %v181 = and i64 %v180, %v3
  %v182 = mul i64 %v179, %v181
  %v183 = and i64 %arg.derived.38, %v3
  %v184 = mul i64 %v179, %v183
  %v185 = ashr i64 %v184, %v4
  %v186 = and i64 %v185, %v3
  %v187 = add i64 %v182, %v186
  %v188 = ashr i64 %v187, %v5
  %v189 = and i64 %v188, %v3
  %v190 = trunc i64 %v189 to i32
  %v191 = mul i32 %v190, %arg.derived.39
  %v192 = sub i32 %v177, %v191
  %v193 = mul i32 %v192, %arg.stride3
  %v194 = add i32 %v128, %v193
  %v195 = mul i32 %v192, %arg.derived.40
  %v196 = add i32 %v129, %v195
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v163 = phi i32 [%v194, %t4.then.end], [%v128, %t4.else.end]
  %v164 = phi i32 [%v196, %t4.then.end], [%v129, %t4.else.end]
  %v197 = icmp eq i32 %v53, %arg.derived.41
  br i1 %v197, label %t5.then, label %t5.else
t5.then:
  %v200 = sext i32 %v56 to i64
  %v201 = and i64 %v200, %v3
  %v202 = ashr i64 %arg.derived.42, %v4
  %v203 = and i64 %v202, %v3
  %v204 = mul i64 %v201, %v203
  %v205 = and i64 %arg.derived.42, %v3
  %v206 = mul i64 %v201, %v205
  %v207 = ashr i64 %v206, %v4
  %v208 = and i64 %v207, %v3
  %v209 = add i64 %v204, %v208
  %v210 = ashr i64 %v209, %v5
  %v211 = and i64 %v210, %v3
  %v212 = trunc i64 %v211 to i32
  %v213 = sext i32 %v212 to i64
  %v214 = and i64 %v213, %v3
  %v215 = ashr i64 %arg.derived.43, %v4
  %v216 = and i64 %v215, %v3
  %v217 = mul i64 %v214, %v216
  %v218 = and i64 %arg.derived.43, %v3
  %v219 = mul i64 %v214, %v218
  %v220 = ashr i64 %v219, %v4
  %v221 = and i64 %v220, %v3
  %v222 = add i64 %v217, %v221
  %v223 = ashr i64 %v222, %v5
  %v224 = and i64 %v223, %v3
  %v225 = trunc i64 %v224 to i32
  %v226 = mul i32 %v225, %arg.derived.44
  %v227 = sub i32 %v212, %v226
  %v228 = mul i32 %v227, %arg.stride4
  %v229 = add i32 %v163, %v228
  %v230 = mul i32 %v227, %arg.derived.45
  %v231 = add i32 %v164, %v230
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v198 = phi i32 [%v229, %t5.then.end], [%v163, %t5.else.end]
  %v199 = phi i32 [%v231, %t5.then.end], [%v164, %t5.else.end]
  %v232 = icmp eq i32 %v53, %arg.derived.46
  br i1 %v232, label %t6.then, label %t6.else
t6.then:
  %v235 = sext i32 %v56 to i64
  %v236 = and i64 %v235, %v3
  %v237 = ashr i64 %arg.derived.47, %v4
  %v238 = and i64 %v237, %v3
  %v239 = mul i64 %v236, %v238
  %v240 = and i64 %arg.derived.47, %v3
  %v241 = mul i64 %v236, %v240
  %v242 = ashr i64 %v241, %v4
  %v243 = and i64 %v242, %v3
  %v244 = add i64 %v239, %v243
  %v245 = ashr i64 %v244, %v5
  %v246 = and i64 %v245, %v3
  %v247 = trunc i64 %v246 to i32
  %v248 = sext i32 %v247 to i64
  %v249 = and i64 %v248, %v3
  %v250 = ashr i64 %arg.derived.48, %v4
  %v251 = and i64 %v250, %v3
  %v252 = mul i64 %v249, %v251
  %v253 = and i64 %arg.derived.48, %v3
  %v254 = mul i64 %v249, %v253
  %v255 = ashr i64 %v254, %v4
  %v256 = and i64 %v255, %v3
  %v257 = add i64 %v252, %v256
  %v258 = ashr i64 %v257, %v5
  %v259 = and i64 %v258, %v3
  %v260 = trunc i64 %v259 to i32
  %v261 = mul i32 %v260, %arg.derived.49
  %v262 = sub i32 %v247, %v261
  %v263 = mul i32 %v262, %arg.stride5
  %v264 = add i32 %v198, %v263
  %v265 = mul i32 %v262, %arg.derived.50
  %v266 = add i32 %v199, %v265
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v233 = phi i32 [%v264, %t6.then.end], [%v198, %t6.else.end]
  %v234 = phi i32 [%v266, %t6.then.end], [%v199, %t6.else.end]
  %v267 = icmp eq i32 %v53, %arg.derived.51
  br i1 %v267, label %t7.then, label %t7.else
t7.then:
  %v270 = sext i32 %v56 to i64
  %v271 = and i64 %v270, %v3
  %v272 = ashr i64 %arg.derived.52, %v4
  %v273 = and i64 %v272, %v3
  %v274 = mul i64 %v271, %v273
  %v275 = and i64 %arg.derived.52, %v3
  %v276 = mul i64 %v271, %v275
  %v277 = ashr i64 %v276, %v4
  %v278 = and i64 %v277, %v3
  %v279 = add i64 %v274, %v278
  %v280 = ashr i64 %v279, %v5
  %v281 = and i64 %v280, %v3
  %v282 = trunc i64 %v281 to i32
  %v283 = sext i32 %v282 to i64
  %v284 = and i64 %v283, %v3
  %v285 = ashr i64 %arg.derived.53, %v4
  %v286 = and i64 %v285, %v3
  %v287 = mul i64 %v284, %v286
  %v288 = and i64 %arg.derived.53, %v3
  %v289 = mul i64 %v284, %v288
  %v290 = ashr i64 %v289, %v4
  %v291 = and i64 %v290, %v3
  %v292 = add i64 %v287, %v291
  %v293 = ashr i64 %v292, %v5
  %v294 = and i64 %v293, %v3
  %v295 = trunc i64 %v294 to i32
  %v296 = mul i32 %v295, %arg.derived.54
  %v297 = sub i32 %v282, %v296
  %v298 = mul i32 %v297, %arg.stride6
  %v299 = add i32 %v233, %v298
  %v300 = mul i32 %v297, %arg.size7
  %v301 = add i32 %v234, %v300
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v268 = phi i32 [%v299, %t7.then.end], [%v233, %t7.else.end]
  %v269 = phi i32 [%v301, %t7.then.end], [%v234, %t7.else.end]
  %v302 = icmp eq i32 %v53, %arg.derived.55
  br i1 %v302, label %t8.then, label %t8.else
t8.then:
  %v305 = sext i32 %v56 to i64
  %v306 = and i64 %v305, %v3
  %v307 = ashr i64 %arg.derived.56, %v4
  %v308 = and i64 %v307, %v3
  %v309 = mul i64 %v306, %v308
  %v310 = and i64 %arg.derived.56, %v3
  %v311 = mul i64 %v306, %v310
  %v312 = ashr i64 %v311, %v4
  %v313 = and i64 %v312, %v3
  %v314 = add i64 %v309, %v313
  %v315 = ashr i64 %v314, %v5
  %v316 = and i64 %v315, %v3
  %v317 = trunc i64 %v316 to i32
  %v318 = sext i32 %v317 to i64
  %v319 = and i64 %v318, %v3
  %v320 = ashr i64 %arg.derived.57, %v4
  %v321 = and i64 %v320, %v3
  %v322 = mul i64 %v319, %v321
  %v323 = and i64 %arg.derived.57, %v3
  %v324 = mul i64 %v319, %v323
  %v325 = ashr i64 %v324, %v4
  %v326 = and i64 %v325, %v3
  %v327 = add i64 %v322, %v326
  %v328 = ashr i64 %v327, %v5
  %v329 = and i64 %v328, %v3
  %v330 = trunc i64 %v329 to i32
  %v331 = mul i32 %v330, %arg.derived.58
  %v332 = sub i32 %v317, %v331
  %v333 = mul i32 %v332, %arg.stride7
  %v334 = add i32 %v268, %v333
  %v335 = add i32 %v269, %v332
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v303 = phi i32 [%v334, %t8.then.end], [%v268, %t8.else.end]
  %v304 = phi i32 [%v335, %t8.then.end], [%v269, %t8.else.end]
  %v336 = mul i32 %v1, %v10
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v336
  %t9.raw = bitcast i32 %v303 to i32
  store i32 %t9.raw, ptr addrspace(3) %t9.at, align 4
  %t10.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v336
  %t10.raw = bitcast i32 %v304 to i32
  store i32 %t10.raw, ptr addrspace(3) %t10.at, align 4
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v337 = icmp ne i32 %arg.derived.59, %v9
  br i1 %v337, label %t12.then, label %t12.else
t12.then:
  %v338 = udiv i32 %v1, %v11
  %v339 = urem i32 %v1, %v11
  %v340 = mul i32 %v339, %v11
  %v341 = add i32 %v338, %v12
  %v342 = mul i32 %v340, %v10
  %v343.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v342
  %v343.raw = load i32, ptr addrspace(3) %v343.at, align 4
  %v343 = bitcast i32 %v343.raw to i32
  %v344 = add i32 %v0, %v338
  %v345 = mul i32 %v344, %v10
  %v346.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v345
  %v346.raw = load i32, ptr addrspace(3) %v346.at, align 4
  %v346 = bitcast i32 %v346.raw to i32
  %v347 = add i32 %v343, %v346
  %v348 = sext i32 %v347 to i64
  %v349 = mul i64 %v348, %v13
  %v350 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v349
  %v351.raw = load <4 x i32>, ptr addrspace(1) %v350, align 16, !invariant.load !7
  %v351 = bitcast <4 x i32> %v351.raw to <8 x bfloat>
  %v352.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v342
  %v352.raw = load i32, ptr addrspace(3) %v352.at, align 4
  %v352 = bitcast i32 %v352.raw to i32
  %v353 = add i32 %v0, %v341
  %v354 = mul i32 %v353, %v10
  %v355.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v354
  %v355.raw = load i32, ptr addrspace(3) %v355.at, align 4
  %v355 = bitcast i32 %v355.raw to i32
  %v356 = add i32 %v352, %v355
  %v357 = sext i32 %v356 to i64
  %v358 = mul i64 %v357, %v13
  %v359 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v358
  %v360.raw = load <4 x i32>, ptr addrspace(1) %v359, align 16, !invariant.load !7
  %v360 = bitcast <4 x i32> %v360.raw to <8 x bfloat>
  %v361 = extractelement <8 x bfloat> %v351, i32 0
  %v362 = mul i32 %v340, %v0
  %v363 = udiv i32 %v340, %v11
  %v364 = xor i32 %v340, %v363
  %v365 = urem i32 %v364, %v11
  %v366 = mul i32 %v365, %v11
  %v367 = xor i32 %v338, %v366
  %v368 = add i32 %v362, %v367
  %v369 = mul i32 %v368, %v8
  %t13.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v369
  %t13.raw = bitcast bfloat %v361 to i16
  store i16 %t13.raw, ptr addrspace(3) %t13.at, align 2
  %v370 = extractelement <8 x bfloat> %v351, i32 1
  %v371 = add i32 %v340, %v7
  %v372 = mul i32 %v371, %v0
  %v373 = udiv i32 %v371, %v11
  %v374 = xor i32 %v371, %v373
  %v375 = urem i32 %v374, %v11
  %v376 = mul i32 %v375, %v11
  %v377 = xor i32 %v338, %v376
  %v378 = add i32 %v372, %v377
  %v379 = mul i32 %v378, %v8
  %t14.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v379
  %t14.raw = bitcast bfloat %v370 to i16
  store i16 %t14.raw, ptr addrspace(3) %t14.at, align 2
  %v380 = extractelement <8 x bfloat> %v351, i32 2
  %v381 = add i32 %v340, %v8
  %v382 = mul i32 %v381, %v0
  %v383 = udiv i32 %v381, %v11
  %v384 = xor i32 %v381, %v383
  %v385 = urem i32 %v384, %v11
  %v386 = mul i32 %v385, %v11
  %v387 = xor i32 %v338, %v386
  %v388 = add i32 %v382, %v387
  %v389 = mul i32 %v388, %v8
  %t15.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v389
  %t15.raw = bitcast bfloat %v380 to i16
  store i16 %t15.raw, ptr addrspace(3) %t15.at, align 2
  %v390 = extractelement <8 x bfloat> %v351, i32 3
  %v391 = add i32 %v340, %v14
  %v392 = mul i32 %v391, %v0
  %v393 = udiv i32 %v391, %v11
  %v394 = xor i32 %v391, %v393
  %v395 = urem i32 %v394, %v11
  %v396 = mul i32 %v395, %v11
  %v397 = xor i32 %v338, %v396
  %v398 = add i32 %v392, %v397
  %v399 = mul i32 %v398, %v8
  %t16.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v399
  %t16.raw = bitcast bfloat %v390 to i16
  store i16 %t16.raw, ptr addrspace(3) %t16.at, align 2
  %v400 = extractelement <8 x bfloat> %v351, i32 4
  %v401 = add i32 %v340, %v10
  %v402 = mul i32 %v401, %v0
  %v403 = udiv i32 %v401, %v11
  %v404 = xor i32 %v401, %v403
  %v405 = urem i32 %v404, %v11
  %v406 = mul i32 %v405, %v11
  %v407 = xor i32 %v338, %v406
  %v408 = add i32 %v402, %v407
  %v409 = mul i32 %v408, %v8
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v409
  %t17.raw = bitcast bfloat %v400 to i16
  store i16 %t17.raw, ptr addrspace(3) %t17.at, align 2
  %v410 = extractelement <8 x bfloat> %v351, i32 5
  %v411 = add i32 %v340, %v15
  %v412 = mul i32 %v411, %v0
  %v413 = udiv i32 %v411, %v11
  %v414 = xor i32 %v411, %v413
  %v415 = urem i32 %v414, %v11
  %v416 = mul i32 %v415, %v11
  %v417 = xor i32 %v338, %v416
  %v418 = add i32 %v412, %v417
  %v419 = mul i32 %v418, %v8
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v419
  %t18.raw = bitcast bfloat %v410 to i16
  store i16 %t18.raw, ptr addrspace(3) %t18.at, align 2
  %v420 = extractelement <8 x bfloat> %v351, i32 6
  %v421 = add i32 %v340, %v16
  %v422 = mul i32 %v421, %v0
  %v423 = udiv i32 %v421, %v11
  %v424 = xor i32 %v421, %v423
  %v425 = urem i32 %v424, %v11
  %v426 = mul i32 %v425, %v11
  %v427 = xor i32 %v338, %v426
  %v428 = add i32 %v422, %v427
  %v429 = mul i32 %v428, %v8
  %t19.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v429
  %t19.raw = bitcast bfloat %v420 to i16
  store i16 %t19.raw, ptr addrspace(3) %t19.at, align 2
  %v430 = extractelement <8 x bfloat> %v351, i32 7
  %v431 = add i32 %v340, %v17
  %v432 = mul i32 %v431, %v0
  %v433 = udiv i32 %v431, %v11
  %v434 = xor i32 %v431, %v433
  %v435 = urem i32 %v434, %v11
  %v436 = mul i32 %v435, %v11
  %v437 = xor i32 %v338, %v436
  %v438 = add i32 %v432, %v437
  %v439 = mul i32 %v438, %v8
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v439
  %t20.raw = bitcast bfloat %v430 to i16
  store i16 %t20.raw, ptr addrspace(3) %t20.at, align 2
  %v440 = extractelement <8 x bfloat> %v360, i32 0
  %v441 = xor i32 %v341, %v366
  %v442 = add i32 %v362, %v441
  %v443 = mul i32 %v442, %v8
  %t21.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v443
  %t21.raw = bitcast bfloat %v440 to i16
  store i16 %t21.raw, ptr addrspace(3) %t21.at, align 2
  %v444 = extractelement <8 x bfloat> %v360, i32 1
  %v445 = xor i32 %v341, %v376
  %v446 = add i32 %v372, %v445
  %v447 = mul i32 %v446, %v8
  %t22.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v447
  %t22.raw = bitcast bfloat %v444 to i16
  store i16 %t22.raw, ptr addrspace(3) %t22.at, align 2
  %v448 = extractelement <8 x bfloat> %v360, i32 2
  %v449 = xor i32 %v341, %v386
  %v450 = add i32 %v382, %v449
  %v451 = mul i32 %v450, %v8
  %t23.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v451
  %t23.raw = bitcast bfloat %v448 to i16
  store i16 %t23.raw, ptr addrspace(3) %t23.at, align 2
  %v452 = extractelement <8 x bfloat> %v360, i32 3
  %v453 = xor i32 %v341, %v396
  %v454 = add i32 %v392, %v453
  %v455 = mul i32 %v454, %v8
  %t24.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v455
  %t24.raw = bitcast bfloat %v452 to i16
  store i16 %t24.raw, ptr addrspace(3) %t24.at, align 2
  %v456 = extractelement <8 x bfloat> %v360, i32 4
  %v457 = xor i32 %v341, %v406
  %v458 = add i32 %v402, %v457
  %v459 = mul i32 %v458, %v8
  %t25.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v459
  %t25.raw = bitcast bfloat %v456 to i16
  store i16 %t25.raw, ptr addrspace(3) %t25.at, align 2
  %v460 = extractelement <8 x bfloat> %v360, i32 5
  %v461 = xor i32 %v341, %v416
  %v462 = add i32 %v412, %v461
  %v463 = mul i32 %v462, %v8
  %t26.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v463
  %t26.raw = bitcast bfloat %v460 to i16
  store i16 %t26.raw, ptr addrspace(3) %t26.at, align 2
  %v464 = extractelement <8 x bfloat> %v360, i32 6
  %v465 = xor i32 %v341, %v426
  %v466 = add i32 %v422, %v465
  %v467 = mul i32 %v466, %v8
  %t27.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v467
  %t27.raw = bitcast bfloat %v464 to i16
  store i16 %t27.raw, ptr addrspace(3) %t27.at, align 2
  %v468 = extractelement <8 x bfloat> %v360, i32 7
  %v469 = xor i32 %v341, %v436
  %v470 = add i32 %v432, %v469
  %v471 = mul i32 %v470, %v8
  %t28.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v471
  %t28.raw = bitcast bfloat %v468 to i16
  store i16 %t28.raw, ptr addrspace(3) %t28.at, align 2
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  %v472 = urem i32 %v1, %v0
  %v473 = add i32 %v33, %v10
  %v474 = add i32 %v33, %v11
  %v475 = add i32 %v33, %v18
  %v476 = add i32 %v33, %v19
  %v477 = add i32 %v33, %v20
  %v478 = add i32 %v33, %v21
  %v479 = add i32 %v33, %v22
  %v480 = add i32 %v33, %v12
  %v481 = add i32 %v33, %v23
  %v482 = add i32 %v33, %v24
  %v483 = add i32 %v33, %v25
  %v484 = add i32 %v33, %v26
  %v485 = add i32 %v33, %v27
  %v486 = add i32 %v33, %v28
  %v487 = add i32 %v33, %v29
  %v488 = mul i32 %v472, %v10
  %v489.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v489.raw = load i32, ptr addrspace(3) %v489.at, align 4
  %v489 = bitcast i32 %v489.raw to i32
  %v490 = add i32 %v0, %v33
  %v491 = mul i32 %v490, %v10
  %v492.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v491
  %v492.raw = load i32, ptr addrspace(3) %v492.at, align 4
  %v492 = bitcast i32 %v492.raw to i32
  %v493 = add i32 %v489, %v492
  %v494 = sext i32 %v493 to i64
  %v495 = mul i64 %v494, %v13
  %v496 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v495
  %v497.raw = load i16, ptr addrspace(1) %v496, align 2, !invariant.load !7
  %v497 = bitcast i16 %v497.raw to bfloat
  %v498.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v498.raw = load i32, ptr addrspace(3) %v498.at, align 4
  %v498 = bitcast i32 %v498.raw to i32
  %v499 = add i32 %v0, %v473
  %v500 = mul i32 %v499, %v10
  %v501.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v500
  %v501.raw = load i32, ptr addrspace(3) %v501.at, align 4
  %v501 = bitcast i32 %v501.raw to i32
  %v502 = add i32 %v498, %v501
  %v503 = sext i32 %v502 to i64
  %v504 = mul i64 %v503, %v13
  %v505 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v504
  %v506.raw = load i16, ptr addrspace(1) %v505, align 2, !invariant.load !7
  %v506 = bitcast i16 %v506.raw to bfloat
  %v507.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v507.raw = load i32, ptr addrspace(3) %v507.at, align 4
  %v507 = bitcast i32 %v507.raw to i32
  %v508 = add i32 %v0, %v474
  %v509 = mul i32 %v508, %v10
  %v510.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v509
  %v510.raw = load i32, ptr addrspace(3) %v510.at, align 4
  %v510 = bitcast i32 %v510.raw to i32
  %v511 = add i32 %v507, %v510
  %v512 = sext i32 %v511 to i64
  %v513 = mul i64 %v512, %v13
  %v514 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v513
  %v515.raw = load i16, ptr addrspace(1) %v514, align 2, !invariant.load !7
  %v515 = bitcast i16 %v515.raw to bfloat
  %v516.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v516.raw = load i32, ptr addrspace(3) %v516.at, align 4
  %v516 = bitcast i32 %v516.raw to i32
  %v517 = add i32 %v0, %v475
  %v518 = mul i32 %v517, %v10
  %v519.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v518
  %v519.raw = load i32, ptr addrspace(3) %v519.at, align 4
  %v519 = bitcast i32 %v519.raw to i32
  %v520 = add i32 %v516, %v519
  %v521 = sext i32 %v520 to i64
  %v522 = mul i64 %v521, %v13
  %v523 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v522
  %v524.raw = load i16, ptr addrspace(1) %v523, align 2, !invariant.load !7
  %v524 = bitcast i16 %v524.raw to bfloat
  %v525.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v525.raw = load i32, ptr addrspace(3) %v525.at, align 4
  %v525 = bitcast i32 %v525.raw to i32
  %v526 = add i32 %v0, %v476
  %v527 = mul i32 %v526, %v10
  %v528.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v527
  %v528.raw = load i32, ptr addrspace(3) %v528.at, align 4
  %v528 = bitcast i32 %v528.raw to i32
  %v529 = add i32 %v525, %v528
  %v530 = sext i32 %v529 to i64
  %v531 = mul i64 %v530, %v13
  %v532 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v531
  %v533.raw = load i16, ptr addrspace(1) %v532, align 2, !invariant.load !7
  %v533 = bitcast i16 %v533.raw to bfloat
  %v534.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v534.raw = load i32, ptr addrspace(3) %v534.at, align 4
  %v534 = bitcast i32 %v534.raw to i32
  %v535 = add i32 %v0, %v477
  %v536 = mul i32 %v535, %v10
  %v537.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v536
  %v537.raw = load i32, ptr addrspace(3) %v537.at, align 4
  %v537 = bitcast i32 %v537.raw to i32
  %v538 = add i32 %v534, %v537
  %v539 = sext i32 %v538 to i64
  %v540 = mul i64 %v539, %v13
  %v541 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v540
  %v542.raw = load i16, ptr addrspace(1) %v541, align 2, !invariant.load !7
  %v542 = bitcast i16 %v542.raw to bfloat
  %v543.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v543.raw = load i32, ptr addrspace(3) %v543.at, align 4
  %v543 = bitcast i32 %v543.raw to i32
  %v544 = add i32 %v0, %v478
  %v545 = mul i32 %v544, %v10
  %v546.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v545
  %v546.raw = load i32, ptr addrspace(3) %v546.at, align 4
  %v546 = bitcast i32 %v546.raw to i32
  %v547 = add i32 %v543, %v546
  %v548 = sext i32 %v547 to i64
  %v549 = mul i64 %v548, %v13
  %v550 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v549
  %v551.raw = load i16, ptr addrspace(1) %v550, align 2, !invariant.load !7
  %v551 = bitcast i16 %v551.raw to bfloat
  %v552.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v552.raw = load i32, ptr addrspace(3) %v552.at, align 4
  %v552 = bitcast i32 %v552.raw to i32
  %v553 = add i32 %v0, %v479
  %v554 = mul i32 %v553, %v10
  %v555.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v554
  %v555.raw = load i32, ptr addrspace(3) %v555.at, align 4
  %v555 = bitcast i32 %v555.raw to i32
  %v556 = add i32 %v552, %v555
  %v557 = sext i32 %v556 to i64
  %v558 = mul i64 %v557, %v13
  %v559 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v558
  %v560.raw = load i16, ptr addrspace(1) %v559, align 2, !invariant.load !7
  %v560 = bitcast i16 %v560.raw to bfloat
  %v561.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v561.raw = load i32, ptr addrspace(3) %v561.at, align 4
  %v561 = bitcast i32 %v561.raw to i32
  %v562 = add i32 %v0, %v480
  %v563 = mul i32 %v562, %v10
  %v564.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v563
  %v564.raw = load i32, ptr addrspace(3) %v564.at, align 4
  %v564 = bitcast i32 %v564.raw to i32
  %v565 = add i32 %v561, %v564
  %v566 = sext i32 %v565 to i64
  %v567 = mul i64 %v566, %v13
  %v568 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v567
  %v569.raw = load i16, ptr addrspace(1) %v568, align 2, !invariant.load !7
  %v569 = bitcast i16 %v569.raw to bfloat
  %v570.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v570.raw = load i32, ptr addrspace(3) %v570.at, align 4
  %v570 = bitcast i32 %v570.raw to i32
  %v571 = add i32 %v0, %v481
  %v572 = mul i32 %v571, %v10
  %v573.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v572
  %v573.raw = load i32, ptr addrspace(3) %v573.at, align 4
  %v573 = bitcast i32 %v573.raw to i32
  %v574 = add i32 %v570, %v573
  %v575 = sext i32 %v574 to i64
  %v576 = mul i64 %v575, %v13
  %v577 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v576
  %v578.raw = load i16, ptr addrspace(1) %v577, align 2, !invariant.load !7
  %v578 = bitcast i16 %v578.raw to bfloat
  %v579.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v579.raw = load i32, ptr addrspace(3) %v579.at, align 4
  %v579 = bitcast i32 %v579.raw to i32
  %v580 = add i32 %v0, %v482
  %v581 = mul i32 %v580, %v10
  %v582.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v581
  %v582.raw = load i32, ptr addrspace(3) %v582.at, align 4
  %v582 = bitcast i32 %v582.raw to i32
  %v583 = add i32 %v579, %v582
  %v584 = sext i32 %v583 to i64
  %v585 = mul i64 %v584, %v13
  %v586 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v585
  %v587.raw = load i16, ptr addrspace(1) %v586, align 2, !invariant.load !7
  %v587 = bitcast i16 %v587.raw to bfloat
  %v588.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v588.raw = load i32, ptr addrspace(3) %v588.at, align 4
  %v588 = bitcast i32 %v588.raw to i32
  %v589 = add i32 %v0, %v483
  %v590 = mul i32 %v589, %v10
  %v591.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v590
  %v591.raw = load i32, ptr addrspace(3) %v591.at, align 4
  %v591 = bitcast i32 %v591.raw to i32
  %v592 = add i32 %v588, %v591
  %v593 = sext i32 %v592 to i64
  %v594 = mul i64 %v593, %v13
  %v595 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v594
  %v596.raw = load i16, ptr addrspace(1) %v595, align 2, !invariant.load !7
  %v596 = bitcast i16 %v596.raw to bfloat
  %v597.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v597.raw = load i32, ptr addrspace(3) %v597.at, align 4
  %v597 = bitcast i32 %v597.raw to i32
  %v598 = add i32 %v0, %v484
  %v599 = mul i32 %v598, %v10
  %v600.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v599
  %v600.raw = load i32, ptr addrspace(3) %v600.at, align 4
  %v600 = bitcast i32 %v600.raw to i32
  %v601 = add i32 %v597, %v600
  %v602 = sext i32 %v601 to i64
  %v603 = mul i64 %v602, %v13
  %v604 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v603
  %v605.raw = load i16, ptr addrspace(1) %v604, align 2, !invariant.load !7
  %v605 = bitcast i16 %v605.raw to bfloat
  %v606.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v606.raw = load i32, ptr addrspace(3) %v606.at, align 4
  %v606 = bitcast i32 %v606.raw to i32
  %v607 = add i32 %v0, %v485
  %v608 = mul i32 %v607, %v10
  %v609.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v608
  %v609.raw = load i32, ptr addrspace(3) %v609.at, align 4
  %v609 = bitcast i32 %v609.raw to i32
  %v610 = add i32 %v606, %v609
  %v611 = sext i32 %v610 to i64
  %v612 = mul i64 %v611, %v13
  %v613 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v612
  %v614.raw = load i16, ptr addrspace(1) %v613, align 2, !invariant.load !7
  %v614 = bitcast i16 %v614.raw to bfloat
  %v615.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v615.raw = load i32, ptr addrspace(3) %v615.at, align 4
  %v615 = bitcast i32 %v615.raw to i32
  %v616 = add i32 %v0, %v486
  %v617 = mul i32 %v616, %v10
  %v618.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v617
  %v618.raw = load i32, ptr addrspace(3) %v618.at, align 4
  %v618 = bitcast i32 %v618.raw to i32
  %v619 = add i32 %v615, %v618
  %v620 = sext i32 %v619 to i64
  %v621 = mul i64 %v620, %v13
  %v622 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v621
  %v623.raw = load i16, ptr addrspace(1) %v622, align 2, !invariant.load !7
  %v623 = bitcast i16 %v623.raw to bfloat
  %v624.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v488
  %v624.raw = load i32, ptr addrspace(3) %v624.at, align 4
  %v624 = bitcast i32 %v624.raw to i32
  %v625 = add i32 %v0, %v487
  %v626 = mul i32 %v625, %v10
  %v627.at = getelementptr inbounds i8, ptr addrspace(3) %v30, i32 %v626
  %v627.raw = load i32, ptr addrspace(3) %v627.at, align 4
  %v627 = bitcast i32 %v627.raw to i32
  %v628 = add i32 %v624, %v627
  %v629 = sext i32 %v628 to i64
  %v630 = mul i64 %v629, %v13
  %v631 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v630
  %v632.raw = load i16, ptr addrspace(1) %v631, align 2, !invariant.load !7
  %v632 = bitcast i16 %v632.raw to bfloat
  %v633 = mul i32 %v472, %v0
  %v634 = udiv i32 %v472, %v11
  %v635 = xor i32 %v472, %v634
  %v636 = urem i32 %v635, %v11
  %v637 = mul i32 %v636, %v11
  %v638 = xor i32 %v33, %v637
  %v639 = add i32 %v633, %v638
  %v640 = mul i32 %v639, %v8
  %t29.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v640
  %t29.raw = bitcast bfloat %v497 to i16
  store i16 %t29.raw, ptr addrspace(3) %t29.at, align 2
  %v641 = xor i32 %v473, %v637
  %v642 = add i32 %v633, %v641
  %v643 = mul i32 %v642, %v8
  %t30.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v643
  %t30.raw = bitcast bfloat %v506 to i16
  store i16 %t30.raw, ptr addrspace(3) %t30.at, align 2
  %v644 = xor i32 %v474, %v637
  %v645 = add i32 %v633, %v644
  %v646 = mul i32 %v645, %v8
  %t31.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v646
  %t31.raw = bitcast bfloat %v515 to i16
  store i16 %t31.raw, ptr addrspace(3) %t31.at, align 2
  %v647 = xor i32 %v475, %v637
  %v648 = add i32 %v633, %v647
  %v649 = mul i32 %v648, %v8
  %t32.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v649
  %t32.raw = bitcast bfloat %v524 to i16
  store i16 %t32.raw, ptr addrspace(3) %t32.at, align 2
  %v650 = xor i32 %v476, %v637
  %v651 = add i32 %v633, %v650
  %v652 = mul i32 %v651, %v8
  %t33.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v652
  %t33.raw = bitcast bfloat %v533 to i16
  store i16 %t33.raw, ptr addrspace(3) %t33.at, align 2
  %v653 = xor i32 %v477, %v637
  %v654 = add i32 %v633, %v653
  %v655 = mul i32 %v654, %v8
  %t34.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v655
  %t34.raw = bitcast bfloat %v542 to i16
  store i16 %t34.raw, ptr addrspace(3) %t34.at, align 2
  %v656 = xor i32 %v478, %v637
  %v657 = add i32 %v633, %v656
  %v658 = mul i32 %v657, %v8
  %t35.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v658
  %t35.raw = bitcast bfloat %v551 to i16
  store i16 %t35.raw, ptr addrspace(3) %t35.at, align 2
  %v659 = xor i32 %v479, %v637
  %v660 = add i32 %v633, %v659
  %v661 = mul i32 %v660, %v8
  %t36.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v661
  %t36.raw = bitcast bfloat %v560 to i16
  store i16 %t36.raw, ptr addrspace(3) %t36.at, align 2
  %v662 = xor i32 %v480, %v637
  %v663 = add i32 %v633, %v662
  %v664 = mul i32 %v663, %v8
  %t37.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v664
  %t37.raw = bitcast bfloat %v569 to i16
  store i16 %t37.raw, ptr addrspace(3) %t37.at, align 2
  %v665 = xor i32 %v481, %v637
  %v666 = add i32 %v633, %v665
  %v667 = mul i32 %v666, %v8
  %t38.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v667
  %t38.raw = bitcast bfloat %v578 to i16
  store i16 %t38.raw, ptr addrspace(3) %t38.at, align 2
  %v668 = xor i32 %v482, %v637
  %v669 = add i32 %v633, %v668
  %v670 = mul i32 %v669, %v8
  %t39.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v670
  %t39.raw = bitcast bfloat %v587 to i16
  store i16 %t39.raw, ptr addrspace(3) %t39.at, align 2
  %v671 = xor i32 %v483, %v637
  %v672 = add i32 %v633, %v671
  %v673 = mul i32 %v672, %v8
  %t40.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v673
  %t40.raw = bitcast bfloat %v596 to i16
  store i16 %t40.raw, ptr addrspace(3) %t40.at, align 2
  %v674 = xor i32 %v484, %v637
  %v675 = add i32 %v633, %v674
  %v676 = mul i32 %v675, %v8
  %t41.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v676
  %t41.raw = bitcast bfloat %v605 to i16
  store i16 %t41.raw, ptr addrspace(3) %t41.at, align 2
  %v677 = xor i32 %v485, %v637
  %v678 = add i32 %v633, %v677
  %v679 = mul i32 %v678, %v8
  %t42.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v679
  %t42.raw = bitcast bfloat %v614 to i16
  store i16 %t42.raw, ptr addrspace(3) %t42.at, align 2
  %v680 = xor i32 %v486, %v637
  %v681 = add i32 %v633, %v680
  %v682 = mul i32 %v681, %v8
  %t43.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v682
  %t43.raw = bitcast bfloat %v623 to i16
  store i16 %t43.raw, ptr addrspace(3) %t43.at, align 2
  %v683 = xor i32 %v487, %v637
  %v684 = add i32 %v633, %v683
  %v685 = mul i32 %v684, %v8
  %t44.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v685
  %t44.raw = bitcast bfloat %v632 to i16
  store i16 %t44.raw, ptr addrspace(3) %t44.at, align 2
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v686 = icmp ne i32 %arg.derived.60, %v9
  br i1 %v686, label %t46.then, label %t46.else
t46.then:
  %v687 = udiv i32 %v1, %v11
  %v688 = urem i32 %v1, %v11
  %v689 = mul i32 %v688, %v11
  %v690 = add i32 %v687, %v12
  %v691 = mul i32 %v687, %v10
  %v692.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v691
  %v692.raw = load i32, ptr addrspace(3) %v692.at, align 4
  %v692 = bitcast i32 %v692.raw to i32
  %v693 = add i32 %v0, %v689
  %v694 = mul i32 %v693, %v10
  %v695.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v694
  %v695.raw = load i32, ptr addrspace(3) %v695.at, align 4
  %v695 = bitcast i32 %v695.raw to i32
  %v696 = add i32 %v692, %v695
  %v697 = mul i32 %v687, %v0
  %v698 = udiv i32 %v687, %v11
  %v699 = xor i32 %v687, %v698
  %v700 = urem i32 %v699, %v11
  %v701 = mul i32 %v700, %v11
  %v702 = xor i32 %v689, %v701
  %v703 = add i32 %v697, %v702
  %v704 = mul i32 %v703, %v8
  %v705.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v704
  %v705.raw = load <4 x i32>, ptr addrspace(3) %v705.at, align 16
  %v705 = bitcast <4 x i32> %v705.raw to <8 x bfloat>
  %v706 = add i32 %v49, %v687
  %v707 = icmp slt i32 %v706, %arg.derived.61
  %v708 = add i32 %v50, %v689
  %v709 = icmp slt i32 %v708, %arg.derived.62
  %v710 = and i1 %v707, %v709
  br i1 %v710, label %t47.then, label %t47.else
t47.then:
  %v711 = sext i32 %v696 to i64
  %v712 = mul i64 %v711, %v13
  %v713 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v712
  %t48.raw = bitcast <8 x bfloat> %v705 to <4 x i32>
  store <4 x i32> %t48.raw, ptr addrspace(1) %v713, align 16
  br label %t47.then.end
t47.then.end:
  br label %t47.join
t47.else:
  br label %t47.else.end
t47.else.end:
  br label %t47.join
t47.join:
  %v714 = mul i32 %v690, %v10
  %v715.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v714
  %v715.raw = load i32, ptr addrspace(3) %v715.at, align 4
  %v715 = bitcast i32 %v715.raw to i32
  %v716.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v694
  %v716.raw = load i32, ptr addrspace(3) %v716.at, align 4
  %v716 = bitcast i32 %v716.raw to i32
  %v717 = add i32 %v715, %v716
  %v718 = mul i32 %v690, %v0
  %v719 = udiv i32 %v690, %v11
  %v720 = xor i32 %v690, %v719
  %v721 = urem i32 %v720, %v11
  %v722 = mul i32 %v721, %v11
  %v723 = xor i32 %v689, %v722
  %v724 = add i32 %v718, %v723
  %v725 = mul i32 %v724, %v8
  %v726.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v725
  %v726.raw = load <4 x i32>, ptr addrspace(3) %v726.at, align 16
  %v726 = bitcast <4 x i32> %v726.raw to <8 x bfloat>
  %v727 = add i32 %v49, %v690
  %v728 = icmp slt i32 %v727, %arg.derived.61
  %v729 = and i1 %v728, %v709
  br i1 %v729, label %t49.then, label %t49.else
t49.then:
  %v730 = sext i32 %v717 to i64
  %v731 = mul i64 %v730, %v13
  %v732 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v731
  %t50.raw = bitcast <8 x bfloat> %v726 to <4 x i32>
  store <4 x i32> %t50.raw, ptr addrspace(1) %v732, align 16
  br label %t49.then.end
t49.then.end:
  br label %t49.join
t49.else:
  br label %t49.else.end
t49.else.end:
  br label %t49.join
t49.join:
  br label %t46.then.end
t46.then.end:
  br label %t46.join
t46.else:
  %v733 = urem i32 %v1, %v0
  %v734 = add i32 %v33, %v10
  %v735 = add i32 %v33, %v11
  %v736 = add i32 %v33, %v18
  %v737 = add i32 %v33, %v19
  %v738 = add i32 %v33, %v20
  %v739 = add i32 %v33, %v21
  %v740 = add i32 %v33, %v22
  %v741 = add i32 %v33, %v12
  %v742 = add i32 %v33, %v23
  %v743 = add i32 %v33, %v24
  %v744 = add i32 %v33, %v25
  %v745 = add i32 %v33, %v26
  %v746 = add i32 %v33, %v27
  %v747 = add i32 %v33, %v28
  %v748 = add i32 %v33, %v29
  %v749 = mul i32 %v33, %v10
  %v750.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v749
  %v750.raw = load i32, ptr addrspace(3) %v750.at, align 4
  %v750 = bitcast i32 %v750.raw to i32
  %v751 = add i32 %v0, %v733
  %v752 = mul i32 %v751, %v10
  %v753.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v753.raw = load i32, ptr addrspace(3) %v753.at, align 4
  %v753 = bitcast i32 %v753.raw to i32
  %v754 = add i32 %v750, %v753
  %v755 = mul i32 %v33, %v0
  %v756 = udiv i32 %v33, %v11
  %v757 = xor i32 %v33, %v756
  %v758 = urem i32 %v757, %v11
  %v759 = mul i32 %v758, %v11
  %v760 = xor i32 %v733, %v759
  %v761 = add i32 %v755, %v760
  %v762 = mul i32 %v761, %v8
  %v763.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v762
  %v763.raw = load i16, ptr addrspace(3) %v763.at, align 2
  %v763 = bitcast i16 %v763.raw to bfloat
  %v764 = add i32 %v49, %v33
  %v765 = icmp slt i32 %v764, %arg.derived.61
  %v766 = add i32 %v50, %v733
  %v767 = icmp slt i32 %v766, %arg.derived.62
  %v768 = and i1 %v765, %v767
  br i1 %v768, label %t51.then, label %t51.else
t51.then:
  %v769 = sext i32 %v754 to i64
  %v770 = mul i64 %v769, %v13
  %v771 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v770
  %t52.raw = bitcast bfloat %v763 to i16
  store i16 %t52.raw, ptr addrspace(1) %v771, align 2
  br label %t51.then.end
t51.then.end:
  br label %t51.join
t51.else:
  br label %t51.else.end
t51.else.end:
  br label %t51.join
t51.join:
  %v772 = mul i32 %v734, %v10
  %v773.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v772
  %v773.raw = load i32, ptr addrspace(3) %v773.at, align 4
  %v773 = bitcast i32 %v773.raw to i32
  %v774.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v774.raw = load i32, ptr addrspace(3) %v774.at, align 4
  %v774 = bitcast i32 %v774.raw to i32
  %v775 = add i32 %v773, %v774
  %v776 = mul i32 %v734, %v0
  %v777 = udiv i32 %v734, %v11
  %v778 = xor i32 %v734, %v777
  %v779 = urem i32 %v778, %v11
  %v780 = mul i32 %v779, %v11
  %v781 = xor i32 %v733, %v780
  %v782 = add i32 %v776, %v781
  %v783 = mul i32 %v782, %v8
  %v784.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v783
  %v784.raw = load i16, ptr addrspace(3) %v784.at, align 2
  %v784 = bitcast i16 %v784.raw to bfloat
  %v785 = add i32 %v49, %v734
  %v786 = icmp slt i32 %v785, %arg.derived.61
  %v787 = and i1 %v786, %v767
  br i1 %v787, label %t53.then, label %t53.else
t53.then:
  %v788 = sext i32 %v775 to i64
  %v789 = mul i64 %v788, %v13
  %v790 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v789
  %t54.raw = bitcast bfloat %v784 to i16
  store i16 %t54.raw, ptr addrspace(1) %v790, align 2
  br label %t53.then.end
t53.then.end:
  br label %t53.join
t53.else:
  br label %t53.else.end
t53.else.end:
  br label %t53.join
t53.join:
  %v791 = mul i32 %v735, %v10
  %v792.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v791
  %v792.raw = load i32, ptr addrspace(3) %v792.at, align 4
  %v792 = bitcast i32 %v792.raw to i32
  %v793.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v793.raw = load i32, ptr addrspace(3) %v793.at, align 4
  %v793 = bitcast i32 %v793.raw to i32
  %v794 = add i32 %v792, %v793
  %v795 = mul i32 %v735, %v0
  %v796 = udiv i32 %v735, %v11
  %v797 = xor i32 %v735, %v796
  %v798 = urem i32 %v797, %v11
  %v799 = mul i32 %v798, %v11
  %v800 = xor i32 %v733, %v799
  %v801 = add i32 %v795, %v800
  %v802 = mul i32 %v801, %v8
  %v803.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v802
  %v803.raw = load i16, ptr addrspace(3) %v803.at, align 2
  %v803 = bitcast i16 %v803.raw to bfloat
  %v804 = add i32 %v49, %v735
  %v805 = icmp slt i32 %v804, %arg.derived.61
  %v806 = and i1 %v805, %v767
  br i1 %v806, label %t55.then, label %t55.else
t55.then:
  %v807 = sext i32 %v794 to i64
  %v808 = mul i64 %v807, %v13
  %v809 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v808
  %t56.raw = bitcast bfloat %v803 to i16
  store i16 %t56.raw, ptr addrspace(1) %v809, align 2
  br label %t55.then.end
t55.then.end:
  br label %t55.join
t55.else:
  br label %t55.else.end
t55.else.end:
  br label %t55.join
t55.join:
  %v810 = mul i32 %v736, %v10
  %v811.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v810
  %v811.raw = load i32, ptr addrspace(3) %v811.at, align 4
  %v811 = bitcast i32 %v811.raw to i32
  %v812.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v812.raw = load i32, ptr addrspace(3) %v812.at, align 4
  %v812 = bitcast i32 %v812.raw to i32
  %v813 = add i32 %v811, %v812
  %v814 = mul i32 %v736, %v0
  %v815 = udiv i32 %v736, %v11
  %v816 = xor i32 %v736, %v815
  %v817 = urem i32 %v816, %v11
  %v818 = mul i32 %v817, %v11
  %v819 = xor i32 %v733, %v818
  %v820 = add i32 %v814, %v819
  %v821 = mul i32 %v820, %v8
  %v822.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v821
  %v822.raw = load i16, ptr addrspace(3) %v822.at, align 2
  %v822 = bitcast i16 %v822.raw to bfloat
  %v823 = add i32 %v49, %v736
  %v824 = icmp slt i32 %v823, %arg.derived.61
  %v825 = and i1 %v824, %v767
  br i1 %v825, label %t57.then, label %t57.else
t57.then:
  %v826 = sext i32 %v813 to i64
  %v827 = mul i64 %v826, %v13
  %v828 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v827
  %t58.raw = bitcast bfloat %v822 to i16
  store i16 %t58.raw, ptr addrspace(1) %v828, align 2
  br label %t57.then.end
t57.then.end:
  br label %t57.join
t57.else:
  br label %t57.else.end
t57.else.end:
  br label %t57.join
t57.join:
  %v829 = mul i32 %v737, %v10
  %v830.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v829
  %v830.raw = load i32, ptr addrspace(3) %v830.at, align 4
  %v830 = bitcast i32 %v830.raw to i32
  %v831.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v831.raw = load i32, ptr addrspace(3) %v831.at, align 4
  %v831 = bitcast i32 %v831.raw to i32
  %v832 = add i32 %v830, %v831
  %v833 = mul i32 %v737, %v0
  %v834 = udiv i32 %v737, %v11
  %v835 = xor i32 %v737, %v834
  %v836 = urem i32 %v835, %v11
  %v837 = mul i32 %v836, %v11
  %v838 = xor i32 %v733, %v837
  %v839 = add i32 %v833, %v838
  %v840 = mul i32 %v839, %v8
  %v841.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v840
  %v841.raw = load i16, ptr addrspace(3) %v841.at, align 2
  %v841 = bitcast i16 %v841.raw to bfloat
  %v842 = add i32 %v49, %v737
  %v843 = icmp slt i32 %v842, %arg.derived.61
  %v844 = and i1 %v843, %v767
  br i1 %v844, label %t59.then, label %t59.else
t59.then:
  %v845 = sext i32 %v832 to i64
  %v846 = mul i64 %v845, %v13
  %v847 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v846
  %t60.raw = bitcast bfloat %v841 to i16
  store i16 %t60.raw, ptr addrspace(1) %v847, align 2
  br label %t59.then.end
t59.then.end:
  br label %t59.join
t59.else:
  br label %t59.else.end
t59.else.end:
  br label %t59.join
t59.join:
  %v848 = mul i32 %v738, %v10
  %v849.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v848
  %v849.raw = load i32, ptr addrspace(3) %v849.at, align 4
  %v849 = bitcast i32 %v849.raw to i32
  %v850.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v850.raw = load i32, ptr addrspace(3) %v850.at, align 4
  %v850 = bitcast i32 %v850.raw to i32
  %v851 = add i32 %v849, %v850
  %v852 = mul i32 %v738, %v0
  %v853 = udiv i32 %v738, %v11
  %v854 = xor i32 %v738, %v853
  %v855 = urem i32 %v854, %v11
  %v856 = mul i32 %v855, %v11
  %v857 = xor i32 %v733, %v856
  %v858 = add i32 %v852, %v857
  %v859 = mul i32 %v858, %v8
  %v860.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v859
  %v860.raw = load i16, ptr addrspace(3) %v860.at, align 2
  %v860 = bitcast i16 %v860.raw to bfloat
  %v861 = add i32 %v49, %v738
  %v862 = icmp slt i32 %v861, %arg.derived.61
  %v863 = and i1 %v862, %v767
  br i1 %v863, label %t61.then, label %t61.else
t61.then:
  %v864 = sext i32 %v851 to i64
  %v865 = mul i64 %v864, %v13
  %v866 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v865
  %t62.raw = bitcast bfloat %v860 to i16
  store i16 %t62.raw, ptr addrspace(1) %v866, align 2
  br label %t61.then.end
t61.then.end:
  br label %t61.join
t61.else:
  br label %t61.else.end
t61.else.end:
  br label %t61.join
t61.join:
  %v867 = mul i32 %v739, %v10
  %v868.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v867
  %v868.raw = load i32, ptr addrspace(3) %v868.at, align 4
  %v868 = bitcast i32 %v868.raw to i32
  %v869.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v869.raw = load i32, ptr addrspace(3) %v869.at, align 4
  %v869 = bitcast i32 %v869.raw to i32
  %v870 = add i32 %v868, %v869
  %v871 = mul i32 %v739, %v0
  %v872 = udiv i32 %v739, %v11
  %v873 = xor i32 %v739, %v872
  %v874 = urem i32 %v873, %v11
  %v875 = mul i32 %v874, %v11
  %v876 = xor i32 %v733, %v875
  %v877 = add i32 %v871, %v876
  %v878 = mul i32 %v877, %v8
  %v879.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v878
  %v879.raw = load i16, ptr addrspace(3) %v879.at, align 2
  %v879 = bitcast i16 %v879.raw to bfloat
  %v880 = add i32 %v49, %v739
  %v881 = icmp slt i32 %v880, %arg.derived.61
  %v882 = and i1 %v881, %v767
  br i1 %v882, label %t63.then, label %t63.else
t63.then:
  %v883 = sext i32 %v870 to i64
  %v884 = mul i64 %v883, %v13
  %v885 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v884
  %t64.raw = bitcast bfloat %v879 to i16
  store i16 %t64.raw, ptr addrspace(1) %v885, align 2
  br label %t63.then.end
t63.then.end:
  br label %t63.join
t63.else:
  br label %t63.else.end
t63.else.end:
  br label %t63.join
t63.join:
  %v886 = mul i32 %v740, %v10
  %v887.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v886
  %v887.raw = load i32, ptr addrspace(3) %v887.at, align 4
  %v887 = bitcast i32 %v887.raw to i32
  %v888.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v888.raw = load i32, ptr addrspace(3) %v888.at, align 4
  %v888 = bitcast i32 %v888.raw to i32
  %v889 = add i32 %v887, %v888
  %v890 = mul i32 %v740, %v0
  %v891 = udiv i32 %v740, %v11
  %v892 = xor i32 %v740, %v891
  %v893 = urem i32 %v892, %v11
  %v894 = mul i32 %v893, %v11
  %v895 = xor i32 %v733, %v894
  %v896 = add i32 %v890, %v895
  %v897 = mul i32 %v896, %v8
  %v898.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v897
  %v898.raw = load i16, ptr addrspace(3) %v898.at, align 2
  %v898 = bitcast i16 %v898.raw to bfloat
  %v899 = add i32 %v49, %v740
  %v900 = icmp slt i32 %v899, %arg.derived.61
  %v901 = and i1 %v900, %v767
  br i1 %v901, label %t65.then, label %t65.else
t65.then:
  %v902 = sext i32 %v889 to i64
  %v903 = mul i64 %v902, %v13
  %v904 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v903
  %t66.raw = bitcast bfloat %v898 to i16
  store i16 %t66.raw, ptr addrspace(1) %v904, align 2
  br label %t65.then.end
t65.then.end:
  br label %t65.join
t65.else:
  br label %t65.else.end
t65.else.end:
  br label %t65.join
t65.join:
  %v905 = mul i32 %v741, %v10
  %v906.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v905
  %v906.raw = load i32, ptr addrspace(3) %v906.at, align 4
  %v906 = bitcast i32 %v906.raw to i32
  %v907.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v907.raw = load i32, ptr addrspace(3) %v907.at, align 4
  %v907 = bitcast i32 %v907.raw to i32
  %v908 = add i32 %v906, %v907
  %v909 = mul i32 %v741, %v0
  %v910 = udiv i32 %v741, %v11
  %v911 = xor i32 %v741, %v910
  %v912 = urem i32 %v911, %v11
  %v913 = mul i32 %v912, %v11
  %v914 = xor i32 %v733, %v913
  %v915 = add i32 %v909, %v914
  %v916 = mul i32 %v915, %v8
  %v917.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v916
  %v917.raw = load i16, ptr addrspace(3) %v917.at, align 2
  %v917 = bitcast i16 %v917.raw to bfloat
  %v918 = add i32 %v49, %v741
  %v919 = icmp slt i32 %v918, %arg.derived.61
  %v920 = and i1 %v919, %v767
  br i1 %v920, label %t67.then, label %t67.else
t67.then:
  %v921 = sext i32 %v908 to i64
  %v922 = mul i64 %v921, %v13
  %v923 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v922
  %t68.raw = bitcast bfloat %v917 to i16
  store i16 %t68.raw, ptr addrspace(1) %v923, align 2
  br label %t67.then.end
t67.then.end:
  br label %t67.join
t67.else:
  br label %t67.else.end
t67.else.end:
  br label %t67.join
t67.join:
  %v924 = mul i32 %v742, %v10
  %v925.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v924
  %v925.raw = load i32, ptr addrspace(3) %v925.at, align 4
  %v925 = bitcast i32 %v925.raw to i32
  %v926.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v926.raw = load i32, ptr addrspace(3) %v926.at, align 4
  %v926 = bitcast i32 %v926.raw to i32
  %v927 = add i32 %v925, %v926
  %v928 = mul i32 %v742, %v0
  %v929 = udiv i32 %v742, %v11
  %v930 = xor i32 %v742, %v929
  %v931 = urem i32 %v930, %v11
  %v932 = mul i32 %v931, %v11
  %v933 = xor i32 %v733, %v932
  %v934 = add i32 %v928, %v933
  %v935 = mul i32 %v934, %v8
  %v936.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v935
  %v936.raw = load i16, ptr addrspace(3) %v936.at, align 2
  %v936 = bitcast i16 %v936.raw to bfloat
  %v937 = add i32 %v49, %v742
  %v938 = icmp slt i32 %v937, %arg.derived.61
  %v939 = and i1 %v938, %v767
  br i1 %v939, label %t69.then, label %t69.else
t69.then:
  %v940 = sext i32 %v927 to i64
  %v941 = mul i64 %v940, %v13
  %v942 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v941
  %t70.raw = bitcast bfloat %v936 to i16
  store i16 %t70.raw, ptr addrspace(1) %v942, align 2
  br label %t69.then.end
t69.then.end:
  br label %t69.join
t69.else:
  br label %t69.else.end
t69.else.end:
  br label %t69.join
t69.join:
  %v943 = mul i32 %v743, %v10
  %v944.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v943
  %v944.raw = load i32, ptr addrspace(3) %v944.at, align 4
  %v944 = bitcast i32 %v944.raw to i32
  %v945.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v945.raw = load i32, ptr addrspace(3) %v945.at, align 4
  %v945 = bitcast i32 %v945.raw to i32
  %v946 = add i32 %v944, %v945
  %v947 = mul i32 %v743, %v0
  %v948 = udiv i32 %v743, %v11
  %v949 = xor i32 %v743, %v948
  %v950 = urem i32 %v949, %v11
  %v951 = mul i32 %v950, %v11
  %v952 = xor i32 %v733, %v951
  %v953 = add i32 %v947, %v952
  %v954 = mul i32 %v953, %v8
  %v955.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v954
  %v955.raw = load i16, ptr addrspace(3) %v955.at, align 2
  %v955 = bitcast i16 %v955.raw to bfloat
  %v956 = add i32 %v49, %v743
  %v957 = icmp slt i32 %v956, %arg.derived.61
  %v958 = and i1 %v957, %v767
  br i1 %v958, label %t71.then, label %t71.else
t71.then:
  %v959 = sext i32 %v946 to i64
  %v960 = mul i64 %v959, %v13
  %v961 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v960
  %t72.raw = bitcast bfloat %v955 to i16
  store i16 %t72.raw, ptr addrspace(1) %v961, align 2
  br label %t71.then.end
t71.then.end:
  br label %t71.join
t71.else:
  br label %t71.else.end
t71.else.end:
  br label %t71.join
t71.join:
  %v962 = mul i32 %v744, %v10
  %v963.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v962
  %v963.raw = load i32, ptr addrspace(3) %v963.at, align 4
  %v963 = bitcast i32 %v963.raw to i32
  %v964.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v964.raw = load i32, ptr addrspace(3) %v964.at, align 4
  %v964 = bitcast i32 %v964.raw to i32
  %v965 = add i32 %v963, %v964
  %v966 = mul i32 %v744, %v0
  %v967 = udiv i32 %v744, %v11
  %v968 = xor i32 %v744, %v967
  %v969 = urem i32 %v968, %v11
  %v970 = mul i32 %v969, %v11
  %v971 = xor i32 %v733, %v970
  %v972 = add i32 %v966, %v971
  %v973 = mul i32 %v972, %v8
  %v974.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v973
  %v974.raw = load i16, ptr addrspace(3) %v974.at, align 2
  %v974 = bitcast i16 %v974.raw to bfloat
  %v975 = add i32 %v49, %v744
  %v976 = icmp slt i32 %v975, %arg.derived.61
  %v977 = and i1 %v976, %v767
  br i1 %v977, label %t73.then, label %t73.else
t73.then:
  %v978 = sext i32 %v965 to i64
  %v979 = mul i64 %v978, %v13
  %v980 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v979
  %t74.raw = bitcast bfloat %v974 to i16
  store i16 %t74.raw, ptr addrspace(1) %v980, align 2
  br label %t73.then.end
t73.then.end:
  br label %t73.join
t73.else:
  br label %t73.else.end
t73.else.end:
  br label %t73.join
t73.join:
  %v981 = mul i32 %v745, %v10
  %v982.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v981
  %v982.raw = load i32, ptr addrspace(3) %v982.at, align 4
  %v982 = bitcast i32 %v982.raw to i32
  %v983.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v983.raw = load i32, ptr addrspace(3) %v983.at, align 4
  %v983 = bitcast i32 %v983.raw to i32
  %v984 = add i32 %v982, %v983
  %v985 = mul i32 %v745, %v0
  %v986 = udiv i32 %v745, %v11
  %v987 = xor i32 %v745, %v986
  %v988 = urem i32 %v987, %v11
  %v989 = mul i32 %v988, %v11
  %v990 = xor i32 %v733, %v989
  %v991 = add i32 %v985, %v990
  %v992 = mul i32 %v991, %v8
  %v993.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v992
  %v993.raw = load i16, ptr addrspace(3) %v993.at, align 2
  %v993 = bitcast i16 %v993.raw to bfloat
  %v994 = add i32 %v49, %v745
  %v995 = icmp slt i32 %v994, %arg.derived.61
  %v996 = and i1 %v995, %v767
  br i1 %v996, label %t75.then, label %t75.else
t75.then:
  %v997 = sext i32 %v984 to i64
  %v998 = mul i64 %v997, %v13
  %v999 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v998
  %t76.raw = bitcast bfloat %v993 to i16
  store i16 %t76.raw, ptr addrspace(1) %v999, align 2
  br label %t75.then.end
t75.then.end:
  br label %t75.join
t75.else:
  br label %t75.else.end
t75.else.end:
  br label %t75.join
t75.join:
  %v1000 = mul i32 %v746, %v10
  %v1001.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v1000
  %v1001.raw = load i32, ptr addrspace(3) %v1001.at, align 4
  %v1001 = bitcast i32 %v1001.raw to i32
  %v1002.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v1002.raw = load i32, ptr addrspace(3) %v1002.at, align 4
  %v1002 = bitcast i32 %v1002.raw to i32
  %v1003 = add i32 %v1001, %v1002
  %v1004 = mul i32 %v746, %v0
  %v1005 = udiv i32 %v746, %v11
  %v1006 = xor i32 %v746, %v1005
  %v1007 = urem i32 %v1006, %v11
  %v1008 = mul i32 %v1007, %v11
  %v1009 = xor i32 %v733, %v1008
  %v1010 = add i32 %v1004, %v1009
  %v1011 = mul i32 %v1010, %v8
  %v1012.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v1011
  %v1012.raw = load i16, ptr addrspace(3) %v1012.at, align 2
  %v1012 = bitcast i16 %v1012.raw to bfloat
  %v1013 = add i32 %v49, %v746
  %v1014 = icmp slt i32 %v1013, %arg.derived.61
  %v1015 = and i1 %v1014, %v767
  br i1 %v1015, label %t77.then, label %t77.else
t77.then:
  %v1016 = sext i32 %v1003 to i64
  %v1017 = mul i64 %v1016, %v13
  %v1018 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1017
  %t78.raw = bitcast bfloat %v1012 to i16
  store i16 %t78.raw, ptr addrspace(1) %v1018, align 2
  br label %t77.then.end
t77.then.end:
  br label %t77.join
t77.else:
  br label %t77.else.end
t77.else.end:
  br label %t77.join
t77.join:
  %v1019 = mul i32 %v747, %v10
  %v1020.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v1019
  %v1020.raw = load i32, ptr addrspace(3) %v1020.at, align 4
  %v1020 = bitcast i32 %v1020.raw to i32
  %v1021.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v1021.raw = load i32, ptr addrspace(3) %v1021.at, align 4
  %v1021 = bitcast i32 %v1021.raw to i32
  %v1022 = add i32 %v1020, %v1021
  %v1023 = mul i32 %v747, %v0
  %v1024 = udiv i32 %v747, %v11
  %v1025 = xor i32 %v747, %v1024
  %v1026 = urem i32 %v1025, %v11
  %v1027 = mul i32 %v1026, %v11
  %v1028 = xor i32 %v733, %v1027
  %v1029 = add i32 %v1023, %v1028
  %v1030 = mul i32 %v1029, %v8
  %v1031.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v1030
  %v1031.raw = load i16, ptr addrspace(3) %v1031.at, align 2
  %v1031 = bitcast i16 %v1031.raw to bfloat
  %v1032 = add i32 %v49, %v747
  %v1033 = icmp slt i32 %v1032, %arg.derived.61
  %v1034 = and i1 %v1033, %v767
  br i1 %v1034, label %t79.then, label %t79.else
t79.then:
  %v1035 = sext i32 %v1022 to i64
  %v1036 = mul i64 %v1035, %v13
  %v1037 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1036
  %t80.raw = bitcast bfloat %v1031 to i16
  store i16 %t80.raw, ptr addrspace(1) %v1037, align 2
  br label %t79.then.end
t79.then.end:
  br label %t79.join
t79.else:
  br label %t79.else.end
t79.else.end:
  br label %t79.join
t79.join:
  %v1038 = mul i32 %v748, %v10
  %v1039.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v1038
  %v1039.raw = load i32, ptr addrspace(3) %v1039.at, align 4
  %v1039 = bitcast i32 %v1039.raw to i32
  %v1040.at = getelementptr inbounds i8, ptr addrspace(3) %v31, i32 %v752
  %v1040.raw = load i32, ptr addrspace(3) %v1040.at, align 4
  %v1040 = bitcast i32 %v1040.raw to i32
  %v1041 = add i32 %v1039, %v1040
  %v1042 = mul i32 %v748, %v0
  %v1043 = udiv i32 %v748, %v11
  %v1044 = xor i32 %v748, %v1043
  %v1045 = urem i32 %v1044, %v11
  %v1046 = mul i32 %v1045, %v11
  %v1047 = xor i32 %v733, %v1046
  %v1048 = add i32 %v1042, %v1047
  %v1049 = mul i32 %v1048, %v8
  %v1050.at = getelementptr inbounds i8, ptr addrspace(3) %v32, i32 %v1049
  %v1050.raw = load i16, ptr addrspace(3) %v1050.at, align 2
  %v1050 = bitcast i16 %v1050.raw to bfloat
  %v1051 = add i32 %v49, %v748
  %v1052 = icmp slt i32 %v1051, %arg.derived.61
  %v1053 = and i1 %v1052, %v767
  br i1 %v1053, label %t81.then, label %t81.else
t81.then:
  %v1054 = sext i32 %v1041 to i64
  %v1055 = mul i64 %v1054, %v13
  %v1056 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v1055
  %t82.raw = bitcast bfloat %v1050 to i16
  store i16 %t82.raw, ptr addrspace(1) %v1056, align 2
  br label %t81.then.end
t81.then.end:
  br label %t81.join
t81.else:
  br label %t81.else.end
t81.else.end:
  br label %t81.join
t81.join:
  br label %t46.else.end
t46.else.end:
  br label %t46.join
t46.join:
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
