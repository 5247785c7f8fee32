target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_conv_backward_data_bf16_aligned = internal addrspace(3) global [32768 x i8] poison, align 1024
define amdgpu_kernel void @conv_backward_data_bf16_aligned(ptr addrspace(1) %arg.dy, ptr addrspace(1) %arg.w, ptr addrspace(1) %arg.dx, i32 %arg.stride_h, i32 %arg.stride_w, i32 %arg.padding_h, i32 %arg.padding_w, i32 %arg.dilation_h, i32 %arg.dilation_w, i32 %arg.groups, i32 %arg.filter_h, i32 %arg.filter_w, i32 %arg.images, i32 %arg.height, i32 %arg.width, i32 %arg.channels, i32 %arg.filters, i32 %arg.derived, i32 %arg.derived.18, i32 %arg.derived.19, i64 %arg.derived.20, i32 %arg.derived.21, i64 %arg.derived.22, i32 %arg.derived.23, i32 %arg.derived.24, i64 %arg.derived.25, i32 %arg.derived.26, i32 %arg.derived.27, i32 %arg.derived.28, i32 %arg.derived.29, i32 %arg.derived.30, i64 %arg.derived.31, i32 %arg.derived.32, i64 %arg.derived.33, i32 %arg.derived.34, i64 %arg.derived.35, i64 %arg.derived.36, i32 %arg.derived.37, i32 %arg.derived.38, i32 %arg.derived.39, i32 %arg.derived.40, i32 %arg.derived.41, i64 %arg.dy.stride0, i64 %arg.dy.stride1, i64 %arg.dy.stride2, i64 %arg.w.stride0, i64 %arg.w.stride1, i64 %arg.w.stride2, i64 %arg.dx.stride0, i64 %arg.dx.stride1, i64 %arg.dx.stride2) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 8 to i32
  %v4 = bitcast i32 128 to i32
  %v5 = bitcast i64 4294967295 to i64
  %v6 = bitcast i64 32 to i64
  %v7 = bitcast i64 30 to i64
  %v8 = bitcast i32 0 to i32
  %v9 = bitcast i32 1 to i32
  %v10 = bitcast i32 0 to float
  %v11 = bitcast i32 16 to i32
  %v12 = bitcast i32 6 to i32
  %v13 = bitcast i32 3 to i32
  %v14 = bitcast i32 192 to i32
  %v15 = bitcast i32 5 to i32
  %v16 = bitcast i32 15 to i32
  %v17 = bitcast i32 1024 to i32
  %v18 = bitcast i32 7 to i32
  %v19 = bitcast i32 2048 to i32
  %v20 = bitcast i32 3072 to i32
  %v21 = getelementptr inbounds i8, ptr addrspace(3) @_lds_conv_backward_data_bf16_aligned, i32 0
  %v22 = getelementptr inbounds i8, ptr addrspace(3) @_lds_conv_backward_data_bf16_aligned, i32 16384
  %v23 = bitcast i32 8192 to i32
  %v24 = bitcast i32 252 to i32
  %v25 = bitcast i32 2 to i32
  %v26 = bitcast i32 24 to i32
  %v27 = bitcast i64 2 to i64
  %v28 = bitcast i32 64 to i32
  %v29 = bitcast i32 2147483647 to i32
  %v30 = bitcast i32 -2147483648 to i32
  %v31 = bitcast i32 120 to i32
  %v32 = bitcast i32 255 to i32
  %v33 = bitcast i32 4 to i32
  %v34 = bitcast i32 4096 to i32
  %v35 = bitcast i32 48 to i32
  %v36 = udiv i32 %v2, %arg.derived
  %v37 = urem i32 %v2, %arg.derived
  %v38 = udiv i32 %v37, %arg.derived.18
  %v39 = urem i32 %v37, %arg.derived.18
  %v40 = mul i32 %v38, %v3
  %v41 = sub i32 %arg.derived.19, %v40
  %v42 = call i32 @llvm.smin(i32 %v41, i32 %v3)
  %v43 = urem i32 %v39, %v42
  %v44 = add i32 %v40, %v43
  %v45 = udiv i32 %v39, %v42
  %v46 = mul i32 %v44, %v4
  %v47 = mul i32 %v45, %v4
  %v48 = udiv i32 %v47, %v4
  %v49 = sext i32 %v48 to i64
  %v50 = and i64 %v49, %v5
  %v51 = ashr i64 %arg.derived.20, %v6
  %v52 = and i64 %v51, %v5
  %v53 = mul i64 %v50, %v52
  %v54 = and i64 %arg.derived.20, %v5
  %v55 = mul i64 %v50, %v54
  %v56 = ashr i64 %v55, %v6
  %v57 = and i64 %v56, %v5
  %v58 = add i64 %v53, %v57
  %v59 = ashr i64 %v58, %v7
  %v60 = and i64 %v59, %v5
  %v61 = trunc i64 %v60 to i32
  %v62 = mul i32 %v61, %arg.derived.21
  %v63 = sub i32 %v48, %v62
  %v64 = sext i32 %v61 to i64
  %v65 = and i64 %v64, %v5
  %v66 = ashr i64 %arg.derived.22, %v6
  %v67 = and i64 %v66, %v5
  %v68 = mul i64 %v65, %v67
  %v69 = and i64 %arg.derived.22, %v5
  %v70 = mul i64 %v65, %v69
  %v71 = ashr i64 %v70, %v6
  %v72 = and i64 %v71, %v5
  %v73 = add i64 %v68, %v72
  %v74 = ashr i64 %v73, %v7
  %v75 = and i64 %v74, %v5
  %v76 = trunc i64 %v75 to i32
  %v77 = mul i32 %v76, %arg.derived.23
  %v78 = sub i32 %v61, %v77
  %v79 = mul i32 %v63, %v4
  %v80 = add i32 %v76, %arg.padding_h
  %v81 = add i32 %v80, %arg.derived.24
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v85 = phi i32 [%v8, %t0.entry], [%t0.next, %t0.latch]
  %v86 = phi i32 [%v8, %t0.entry], [%v109, %t0.latch]
  %v87 = phi i32 [%v8, %t0.entry], [%v110, %t0.latch]
  %v88 = phi i32 [%v8, %t0.entry], [%v112, %t0.latch]
  %t0.more = icmp slt i32 %v85, %arg.filter_h
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v89 = mul i32 %v85, %arg.dilation_h
  %v90 = sub i32 %v81, %v89
  %v91 = sext i32 %v90 to i64
  %v92 = and i64 %v91, %v5
  %v93 = ashr i64 %arg.derived.25, %v6
  %v94 = and i64 %v93, %v5
  %v95 = mul i64 %v92, %v94
  %v96 = and i64 %arg.derived.25, %v5
  %v97 = mul i64 %v92, %v96
  %v98 = ashr i64 %v97, %v6
  %v99 = and i64 %v98, %v5
  %v100 = add i64 %v95, %v99
  %v101 = ashr i64 %v100, %v7
  %v102 = and i64 %v101, %v5
  %v103 = trunc i64 %v102 to i32
  %v104 = mul i32 %v103, %arg.derived.26
  %v105 = sub i32 %v90, %v104
  %v106 = icmp eq i32 %v105, %v8
  %v107 = icmp eq i32 %v88, %v8
  %v108 = and i1 %v106, %v107
  %v109 = select i1 %v108, i32 %v85, i32 %v86
  %v110 = select i1 %v106, i32 %v85, i32 %v87
  %v111 = add i32 %v88, %v9
  %v112 = select i1 %v106, i32 %v111, i32 %v88
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v85, %v9
  br label %t0.head, !llvm.loop !11
t0.exit:
  %v82 = phi i32 [%v86, %t0.head]
  %v83 = phi i32 [%v87, %t0.head]
  %v84 = phi i32 [%v88, %t0.head]
  %v113 = sub i32 %v83, %v82
  %v114 = sub i32 %v84, %v9
  %v115 = call i32 @llvm.smax(i32 %v114, i32 %v9)
  %v116 = udiv i32 %v113, %v115
  %v117 = add i32 %v78, %arg.padding_w
  %v118 = add i32 %v117, %arg.derived.27
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v122 = phi i32 [%v8, %t1.entry], [%t1.next, %t1.latch]
  %v123 = phi i32 [%v8, %t1.entry], [%v143, %t1.latch]
  %v124 = phi i32 [%v8, %t1.entry], [%v144, %t1.latch]
  %v125 = phi i32 [%v8, %t1.entry], [%v146, %t1.latch]
  %t1.more = icmp slt i32 %v122, %arg.filter_w
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v126 = mul i32 %v122, %arg.dilation_w
  %v127 = sub i32 %v118, %v126
  %v128 = sext i32 %v127 to i64
  %v129 = and i64 %v128, %v5
  %v130 = mul i64 %v129, %v67
  %v131 = mul i64 %v129, %v69
  %v132 = ashr i64 %v131, %v6
  %v133 = and i64 %v132, %v5
  %v134 = add i64 %v130, %v133
  %v135 = ashr i64 %v134, %v7
  %v136 = and i64 %v135, %v5
  %v137 = trunc i64 %v136 to i32
  %v138 = mul i32 %v137, %arg.derived.23
  %v139 = sub i32 %v127, %v138
  %v140 = icmp eq i32 %v139, %v8
  %v141 = icmp eq i32 %v125, %v8
  %v142 = and i1 %v140, %v141
  %v143 = select i1 %v142, i32 %v122, i32 %v123
  %v144 = select i1 %v140, i32 %v122, i32 %v124
  %v145 = add i32 %v125, %v9
  %v146 = select i1 %v140, i32 %v145, i32 %v125
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v122, %v9
  br label %t1.head, !llvm.loop !12
t1.exit:
  %v119 = phi i32 [%v123, %t1.head]
  %v120 = phi i32 [%v124, %t1.head]
  %v121 = phi i32 [%v125, %t1.head]
  %v147 = sub i32 %v120, %v119
  %v148 = sub i32 %v121, %v9
  %v149 = call i32 @llvm.smax(i32 %v148, i32 %v9)
  %v150 = udiv i32 %v147, %v149
  %v151 = mul i32 %v84, %v121
  %v152 = mul i32 %v151, %arg.derived.28
  %v153 = call i32 @llvm.smin(i32 %arg.derived.29, i32 %v152)
  %v154.one = insertelement <8 x float> poison, float %v10, i32 0
  %v154 = shufflevector <8 x float> %v154.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v155 = call i32 @llvm.smax(i32 %v121, i32 %v9)
  %v156 = udiv i32 %v8, %v155
  %v157 = mul i32 %v156, %v155
  %v158 = sub i32 %v8, %v157
  %v159 = call i32 @llvm.smax(i32 %v84, i32 %v9)
  %v160 = udiv i32 %v156, %v159
  %v161 = mul i32 %v160, %v159
  %v162 = sub i32 %v156, %v161
  %v163 = mul i32 %v162, %v116
  %v164 = add i32 %v82, %v163
  %v165 = mul i32 %v164, %arg.dilation_h
  %v166 = sub i32 %v81, %v165
  %v167 = sext i32 %v166 to i64
  %v168 = and i64 %v167, %v5
  %v169 = ashr i64 %arg.derived.25, %v6
  %v170 = and i64 %v169, %v5
  %v171 = mul i64 %v168, %v170
  %v172 = and i64 %arg.derived.25, %v5
  %v173 = mul i64 %v168, %v172
  %v174 = ashr i64 %v173, %v6
  %v175 = and i64 %v174, %v5
  %v176 = add i64 %v171, %v175
  %v177 = ashr i64 %v176, %v7
  %v178 = and i64 %v177, %v5
  %v179 = trunc i64 %v178 to i32
  %v180 = mul i32 %v158, %v150
  %v181 = add i32 %v119, %v180
  %v182 = mul i32 %v181, %arg.dilation_w
  %v183 = sub i32 %v118, %v182
  %v184 = sext i32 %v183 to i64
  %v185 = and i64 %v184, %v5
  %v186 = mul i64 %v185, %v67
  %v187 = mul i64 %v185, %v69
  %v188 = ashr i64 %v187, %v6
  %v189 = and i64 %v188, %v5
  %v190 = add i64 %v186, %v189
  %v191 = ashr i64 %v190, %v7
  %v192 = and i64 %v191, %v5
  %v193 = trunc i64 %v192 to i32
  %v194 = mul i32 %v36, %arg.derived.30
  %v195 = mul i32 %v160, %v0
  %v196 = add i32 %v194, %v195
  %v197 = add i32 %v36, %v9
  %v198 = mul i32 %v197, %arg.derived.30
  %v199 = icmp slt i32 %v8, %v153
  %v200 = and i32 %v1, %v24
  %v201 = ashr i32 %v200, %v25
  %v202 = and i32 %v1, %v26
  %v203 = and i32 %v1, %v13
  %v204 = shl i32 %v203, %v13
  %v205 = xor i32 %v202, %v204
  %v206 = sext i32 %v46 to i64
  %v207 = and i64 %v206, %v5
  %v208 = ashr i64 %arg.derived.35, %v6
  %v209 = and i64 %v208, %v5
  %v210 = mul i64 %v207, %v209
  %v211 = and i64 %arg.derived.35, %v5
  %v212 = mul i64 %v207, %v211
  %v213 = ashr i64 %v212, %v6
  %v214 = and i64 %v213, %v5
  %v215 = add i64 %v210, %v214
  %v216 = ashr i64 %v215, %v7
  %v217 = and i64 %v216, %v5
  %v218 = trunc i64 %v217 to i32
  %v219 = sext i32 %v218 to i64
  %v220 = and i64 %v219, %v5
  %v221 = ashr i64 %arg.derived.36, %v6
  %v222 = and i64 %v221, %v5
  %v223 = mul i64 %v220, %v222
  %v224 = and i64 %arg.derived.36, %v5
  %v225 = mul i64 %v220, %v224
  %v226 = ashr i64 %v225, %v6
  %v227 = and i64 %v226, %v5
  %v228 = add i64 %v223, %v227
  %v229 = ashr i64 %v228, %v7
  %v230 = and i64 %v229, %v5
  %v231 = trunc i64 %v230 to i32
  %v232 = add i32 %v46, %v201
  %v233 = sext i32 %v232 to i64
  %v234 = and i64 %v233, %v5
  %v235 = mul i64 %v234, %v209
  %v236 = mul i64 %v234, %v211
  %v237 = ashr i64 %v236, %v6
  %v238 = and i64 %v237, %v5
  %v239 = add i64 %v235, %v238
  %v240 = ashr i64 %v239, %v7
  %v241 = and i64 %v240, %v5
  %v242 = trunc i64 %v241 to i32
  %v243 = sext i32 %v242 to i64
  %v244 = and i64 %v243, %v5
  %v245 = mul i64 %v244, %v222
  %v246 = mul i64 %v244, %v224
  %v247 = ashr i64 %v246, %v6
  %v248 = and i64 %v247, %v5
  %v249 = add i64 %v245, %v248
  %v250 = ashr i64 %v249, %v7
  %v251 = and i64 %v250, %v5
  %v252 = trunc i64 %v251 to i32
  %v253 = mul i32 %v252, %arg.derived.37
  %v254 = sub i32 %v242, %v253
  %v255 = add i32 %v254, %arg.derived.38
  %v256 = mul i32 %v242, %arg.derived.39
  %v257 = sub i32 %v232, %v256
  %v258 = add i32 %v257, %arg.derived.38
  %v259 = add i32 %v255, %v179
  %v260 = add i32 %v258, %v193
  %v261 = icmp ult i32 %v259, %arg.derived.40
  %v262 = icmp ult i32 %v260, %arg.derived.41
  %v263 = add i32 %v179, %arg.derived.38
  %v264 = add i32 %v193, %arg.derived.38
  %v265 = sext i32 %v231 to i64
  %v266 = mul i64 %arg.dy.stride0, %v27
  %v267 = mul i64 %v265, %v266
  %v268 = sext i32 %v263 to i64
  %v269 = mul i64 %arg.dy.stride1, %v27
  %v270 = mul i64 %v268, %v269
  %v271 = add i64 %v267, %v270
  %v272 = sext i32 %v264 to i64
  %v273 = mul i64 %arg.dy.stride2, %v27
  %v274 = mul i64 %v272, %v273
  %v275 = add i64 %v271, %v274
  %v276 = sext i32 %v196 to i64
  %v277 = mul i64 %v276, %v27
  %v278 = add i64 %v275, %v277
  %v279 = getelementptr i8, ptr addrspace(1) %arg.dy, i64 %v278
  %v280 = sub i32 %v252, %v231
  %v281 = sub i32 %v255, %arg.derived.38
  %v282 = sub i32 %v258, %arg.derived.38
  %v283 = trunc i64 %arg.dy.stride0 to i32
  %v284 = mul i32 %v283, %v25
  %v285 = mul i32 %v280, %v284
  %v286 = trunc i64 %arg.dy.stride1 to i32
  %v287 = mul i32 %v286, %v25
  %v288 = mul i32 %v281, %v287
  %v289 = add i32 %v285, %v288
  %v290 = trunc i64 %arg.dy.stride2 to i32
  %v291 = mul i32 %v290, %v25
  %v292 = mul i32 %v282, %v291
  %v293 = add i32 %v289, %v292
  %v294 = mul i32 %v205, %v25
  %v295 = add i32 %v293, %v294
  %v296 = icmp slt i32 %v252, %arg.images
  %v297 = add i32 %v205, %v196
  %v298 = icmp slt i32 %v297, %v198
  %v299 = and i1 %v296, %v261
  %v300 = and i1 %v299, %v262
  %v301 = and i1 %v300, %v298
  %v302 = add i32 %v232, %v28
  %v303 = sext i32 %v302 to i64
  %v304 = and i64 %v303, %v5
  %v305 = mul i64 %v304, %v209
  %v306 = mul i64 %v304, %v211
  %v307 = ashr i64 %v306, %v6
  %v308 = and i64 %v307, %v5
  %v309 = add i64 %v305, %v308
  %v310 = ashr i64 %v309, %v7
  %v311 = and i64 %v310, %v5
  %v312 = trunc i64 %v311 to i32
  %v313 = sext i32 %v312 to i64
  %v314 = and i64 %v313, %v5
  %v315 = mul i64 %v314, %v222
  %v316 = mul i64 %v314, %v224
  %v317 = ashr i64 %v316, %v6
  %v318 = and i64 %v317, %v5
  %v319 = add i64 %v315, %v318
  %v320 = ashr i64 %v319, %v7
  %v321 = and i64 %v320, %v5
  %v322 = trunc i64 %v321 to i32
  %v323 = mul i32 %v322, %arg.derived.37
  %v324 = sub i32 %v312, %v323
  %v325 = add i32 %v324, %arg.derived.38
  %v326 = mul i32 %v312, %arg.derived.39
  %v327 = sub i32 %v302, %v326
  %v328 = add i32 %v327, %arg.derived.38
  %v329 = add i32 %v325, %v179
  %v330 = add i32 %v328, %v193
  %v331 = icmp ult i32 %v329, %arg.derived.40
  %v332 = icmp ult i32 %v330, %arg.derived.41
  %v333 = sub i32 %v322, %v231
  %v334 = sub i32 %v325, %arg.derived.38
  %v335 = sub i32 %v328, %arg.derived.38
  %v336 = mul i32 %v333, %v284
  %v337 = mul i32 %v334, %v287
  %v338 = add i32 %v336, %v337
  %v339 = mul i32 %v335, %v291
  %v340 = add i32 %v338, %v339
  %v341 = add i32 %v340, %v294
  %v342 = icmp slt i32 %v322, %arg.images
  %v343 = and i1 %v342, %v331
  %v344 = and i1 %v343, %v332
  %v345 = and i1 %v344, %v298
  %v346 = select i1 %v199, i32 %v29, i32 %v8
  %v347.wide = zext i32 %v346 to i128
  %v347.size = trunc i128 %v347.wide to i32
  %v347 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v279, i16 0, i32 %v347.size, i32 822243328)
  %v348 = select i1 %v301, i32 %v295, i32 %v30
  %v349.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v347, i32 %v348, i32 0, i32 0)
  %v349 = bitcast <4 x i32> %v349.raw to <8 x bfloat>
  %v350 = select i1 %v345, i32 %v341, i32 %v30
  %v351.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v347, i32 %v350, i32 0, i32 0)
  %v351 = bitcast <4 x i32> %v351.raw to <8 x bfloat>
  %v352 = and i32 %v1, %v31
  %v353 = and i32 %v1, %v9
  %v354 = shl i32 %v353, %v25
  %v355 = xor i32 %v352, %v354
  %v356 = and i32 %v1, %v4
  %v357 = ashr i32 %v356, %v13
  %v358 = and i32 %v1, %v12
  %v359 = shl i32 %v358, %v9
  %v360 = xor i32 %v357, %v359
  %v361 = trunc i64 %arg.w.stride0 to i32
  %v362 = mul i32 %v361, %v25
  %v363 = mul i32 %v360, %v362
  %v364 = sub i32 %v198, %v196
  %v365 = icmp slt i32 %v360, %v364
  %v366 = icmp slt i32 %v164, %arg.filter_h
  %v367 = icmp slt i32 %v181, %arg.filter_w
  %v368 = mul i32 %v355, %v25
  %v369 = add i32 %v363, %v368
  %v370 = sub i32 %arg.channels, %v79
  %v371 = icmp slt i32 %v355, %v370
  %v372 = mul i64 %arg.w.stride0, %v27
  %v373 = mul i64 %v276, %v372
  %v374 = sext i32 %v164 to i64
  %v375 = mul i64 %arg.w.stride1, %v27
  %v376 = mul i64 %v374, %v375
  %v377 = add i64 %v373, %v376
  %v378 = sext i32 %v181 to i64
  %v379 = mul i64 %arg.w.stride2, %v27
  %v380 = mul i64 %v378, %v379
  %v381 = add i64 %v377, %v380
  %v382 = sext i32 %v79 to i64
  %v383 = mul i64 %v382, %v27
  %v384 = add i64 %v381, %v383
  %v385 = getelementptr i8, ptr addrspace(1) %arg.w, i64 %v384
  %v386 = and i1 %v365, %v371
  %v387 = and i1 %v199, %v366
  %v388 = and i1 %v387, %v367
  %v389 = sub i32 %v364, %v9
  %v390 = icmp slt i32 %v360, %v389
  %v391 = add i32 %v369, %v362
  %v392 = and i1 %v390, %v371
  %v393 = mul i32 %v25, %v362
  %v394 = sub i32 %v364, %v25
  %v395 = icmp slt i32 %v360, %v394
  %v396 = add i32 %v369, %v393
  %v397 = and i1 %v395, %v371
  %v398 = mul i32 %v13, %v362
  %v399 = sub i32 %v364, %v13
  %v400 = icmp slt i32 %v360, %v399
  %v401 = add i32 %v369, %v398
  %v402 = and i1 %v400, %v371
  %v403 = select i1 %v388, i32 %v29, i32 %v8
  %v404.wide = zext i32 %v403 to i128
  %v404.size = trunc i128 %v404.wide to i32
  %v404 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v385, i16 0, i32 %v404.size, i32 822243328)
  %v405 = select i1 %v386, i32 %v369, i32 %v30
  %v406.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v404, i32 %v405, i32 0, i32 0)
  %v406 = bitcast <2 x i32> %v406.raw to <4 x bfloat>
  %v407 = select i1 %v392, i32 %v391, i32 %v30
  %v408.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v404, i32 %v407, i32 0, i32 0)
  %v408 = bitcast <2 x i32> %v408.raw to <4 x bfloat>
  %v409 = select i1 %v397, i32 %v396, i32 %v30
  %v410.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v404, i32 %v409, i32 0, i32 0)
  %v410 = bitcast <2 x i32> %v410.raw to <4 x bfloat>
  %v411 = select i1 %v402, i32 %v401, i32 %v30
  %v412.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v404, i32 %v411, i32 0, i32 0)
  %v412 = bitcast <2 x i32> %v412.raw to <4 x bfloat>
  %v413 = shufflevector <4 x bfloat> %v406, <4 x bfloat> %v408, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v414 = shufflevector <4 x bfloat> %v410, <4 x bfloat> %v412, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  br label %t2.entry
t2.entry:
  br label %t2.head
t2.head:
  %v428 = phi i32 [%v8, %t2.entry], [%t2.next, %t2.latch]
  %v429 = phi i32 [%v8, %t2.entry], [%v637, %t2.latch]
  %v430 = phi <8 x bfloat> [%v349, %t2.entry], [%v556, %t2.latch]
  %v431 = phi <8 x bfloat> [%v351, %t2.entry], [%v558, %t2.latch]
  %v432 = phi <8 x bfloat> [%v413, %t2.entry], [%v580, %t2.latch]
  %v433 = phi <8 x bfloat> [%v414, %t2.entry], [%v581, %t2.latch]
  %v434 = phi <8 x float> [%v154, %t2.entry], [%v629, %t2.latch]
  %v435 = phi <8 x float> [%v154, %t2.entry], [%v630, %t2.latch]
  %v436 = phi <8 x float> [%v154, %t2.entry], [%v631, %t2.latch]
  %v437 = phi <8 x float> [%v154, %t2.entry], [%v632, %t2.latch]
  %v438 = phi <8 x float> [%v154, %t2.entry], [%v633, %t2.latch]
  %v439 = phi <8 x float> [%v154, %t2.entry], [%v634, %t2.latch]
  %v440 = phi <8 x float> [%v154, %t2.entry], [%v635, %t2.latch]
  %v441 = phi <8 x float> [%v154, %t2.entry], [%v636, %t2.latch]
  %t2.more = icmp slt i32 %v428, %v153
  br i1 %t2.more, label %t2.body, label %t2.exit
t2.body:
  %v442 = add nsw i32 %v428, %v9
  %v443 = udiv i32 %v442, %v155
  %v444 = mul i32 %v443, %v155
  %v445 = sub i32 %v442, %v444
  %v446 = udiv i32 %v443, %v159
  %v447 = mul i32 %v446, %v159
  %v448 = sub i32 %v443, %v447
  %v449 = mul i32 %v448, %v116
  %v450 = add i32 %v82, %v449
  %v451 = mul i32 %v450, %arg.dilation_h
  %v452 = sub i32 %v81, %v451
  %v453 = sext i32 %v452 to i64
  %v454 = and i64 %v453, %v5
  %v455 = mul i64 %v454, %v170
  %v456 = mul i64 %v454, %v172
  %v457 = ashr i64 %v456, %v6
  %v458 = and i64 %v457, %v5
  %v459 = add i64 %v455, %v458
  %v460 = ashr i64 %v459, %v7
  %v461 = and i64 %v460, %v5
  %v462 = trunc i64 %v461 to i32
  %v463 = mul i32 %v445, %v150
  %v464 = add i32 %v119, %v463
  %v465 = mul i32 %v464, %arg.dilation_w
  %v466 = sub i32 %v118, %v465
  %v467 = sext i32 %v466 to i64
  %v468 = and i64 %v467, %v5
  %v469 = mul i64 %v468, %v67
  %v470 = mul i64 %v468, %v69
  %v471 = ashr i64 %v470, %v6
  %v472 = and i64 %v471, %v5
  %v473 = add i64 %v469, %v472
  %v474 = ashr i64 %v473, %v7
  %v475 = and i64 %v474, %v5
  %v476 = trunc i64 %v475 to i32
  %v477 = mul i32 %v446, %v0
  %v478 = add i32 %v194, %v477
  %v479 = icmp slt i32 %v442, %v153
  %v480 = and i32 %v1, %v32
  %v481 = shl i32 %v480, %v33
  %v482 = add i32 %v481, %v429
  %v483 = add i32 %v482, %v34
  %v484 = ashr i32 %v356, %v25
  %v485 = shl i32 %v358, %v25
  %v486 = xor i32 %v484, %v485
  %v487 = shl i32 %v353, %v15
  %v488 = xor i32 %v486, %v487
  %v489 = shl i32 %v352, %v12
  %v490 = xor i32 %v488, %v489
  %v491 = shl i32 %v353, %v3
  %v492 = xor i32 %v490, %v491
  %v493 = add i32 %v492, %v429
  %v494 = shufflevector <8 x bfloat> %v432, <8 x bfloat> poison, <2 x i32> <i32 0, i32 4>
  %v495 = shufflevector <8 x bfloat> %v433, <8 x bfloat> poison, <2 x i32> <i32 0, i32 4>
  %v496 = shufflevector <2 x bfloat> %v494, <2 x bfloat> %v495, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v497 = add i32 %v493, %v28
  %v498 = shufflevector <8 x bfloat> %v432, <8 x bfloat> poison, <2 x i32> <i32 1, i32 5>
  %v499 = shufflevector <8 x bfloat> %v433, <8 x bfloat> poison, <2 x i32> <i32 1, i32 5>
  %v500 = shufflevector <2 x bfloat> %v498, <2 x bfloat> %v499, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v501 = xor i32 %v492, %v11
  %v502 = add i32 %v501, %v429
  %v503 = add i32 %v502, %v4
  %v504 = shufflevector <8 x bfloat> %v432, <8 x bfloat> poison, <2 x i32> <i32 2, i32 6>
  %v505 = shufflevector <8 x bfloat> %v433, <8 x bfloat> poison, <2 x i32> <i32 2, i32 6>
  %v506 = shufflevector <2 x bfloat> %v504, <2 x bfloat> %v505, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v507 = add i32 %v502, %v14
  %v508 = shufflevector <8 x bfloat> %v432, <8 x bfloat> poison, <2 x i32> <i32 3, i32 7>
  %v509 = shufflevector <8 x bfloat> %v433, <8 x bfloat> poison, <2 x i32> <i32 3, i32 7>
  %v510 = shufflevector <2 x bfloat> %v508, <2 x bfloat> %v509, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v511 = add i32 %v462, %arg.derived.38
  %v512 = add i32 %v476, %arg.derived.38
  %v513 = sext i32 %v511 to i64
  %v514 = mul i64 %v513, %v269
  %v515 = add i64 %v267, %v514
  %v516 = sext i32 %v512 to i64
  %v517 = mul i64 %v516, %v273
  %v518 = add i64 %v515, %v517
  %v519 = sext i32 %v478 to i64
  %v520 = mul i64 %v519, %v27
  %v521 = add i64 %v518, %v520
  %v522 = getelementptr i8, ptr addrspace(1) %arg.dy, i64 %v521
  %v523 = sub i32 %v198, %v478
  %v524 = icmp slt i32 %v450, %arg.filter_h
  %v525 = icmp slt i32 %v464, %arg.filter_w
  %v526 = mul i64 %v519, %v372
  %v527 = sext i32 %v450 to i64
  %v528 = mul i64 %v527, %v375
  %v529 = add i64 %v526, %v528
  %v530 = sext i32 %v464 to i64
  %v531 = mul i64 %v530, %v379
  %v532 = add i64 %v529, %v531
  %v533 = add i64 %v532, %v383
  %v534 = getelementptr i8, ptr addrspace(1) %arg.w, i64 %v533
  %v535 = and i1 %v479, %v524
  %v536 = and i1 %v535, %v525
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v482
  %t3.raw = bitcast <8 x bfloat> %v430 to <4 x i32>
  store <4 x i32> %t3.raw, ptr addrspace(3) %t3.at, align 16
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v483
  %t4.raw = bitcast <8 x bfloat> %v431 to <4 x i32>
  store <4 x i32> %t4.raw, ptr addrspace(3) %t4.at, align 16
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v493
  %t5.raw = bitcast <4 x bfloat> %v496 to <2 x i32>
  store <2 x i32> %t5.raw, ptr addrspace(3) %t5.at, align 8
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v497
  %t6.raw = bitcast <4 x bfloat> %v500 to <2 x i32>
  store <2 x i32> %t6.raw, ptr addrspace(3) %t6.at, align 8
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v503
  %t7.raw = bitcast <4 x bfloat> %v506 to <2 x i32>
  store <2 x i32> %t7.raw, ptr addrspace(3) %t7.at, align 8
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v507
  %t8.raw = bitcast <4 x bfloat> %v510 to <2 x i32>
  store <2 x i32> %t8.raw, ptr addrspace(3) %t8.at, align 8
  %v537 = add i32 %v255, %v462
  %v538 = add i32 %v258, %v476
  %v539 = icmp ult i32 %v537, %arg.derived.40
  %v540 = icmp ult i32 %v538, %arg.derived.41
  %v541 = add i32 %v205, %v478
  %v542 = icmp slt i32 %v541, %v198
  %v543 = and i1 %v296, %v539
  %v544 = and i1 %v543, %v540
  %v545 = and i1 %v544, %v542
  %v546 = add i32 %v325, %v462
  %v547 = add i32 %v328, %v476
  %v548 = icmp ult i32 %v546, %arg.derived.40
  %v549 = icmp ult i32 %v547, %arg.derived.41
  %v550 = and i1 %v342, %v548
  %v551 = and i1 %v550, %v549
  %v552 = and i1 %v551, %v542
  %v553 = select i1 %v479, i32 %v29, i32 %v8
  %v554.wide = zext i32 %v553 to i128
  %v554.size = trunc i128 %v554.wide to i32
  %v554 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v522, i16 0, i32 %v554.size, i32 822243328)
  %v555 = select i1 %v545, i32 %v295, i32 %v30
  %v556.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v554, i32 %v555, i32 0, i32 0)
  %v556 = bitcast <4 x i32> %v556.raw to <8 x bfloat>
  %v557 = select i1 %v552, i32 %v341, i32 %v30
  %v558.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v554, i32 %v557, i32 0, i32 0)
  %v558 = bitcast <4 x i32> %v558.raw to <8 x bfloat>
  %v559 = icmp slt i32 %v360, %v523
  %v560 = and i1 %v559, %v371
  %v561 = sub i32 %v523, %v9
  %v562 = icmp slt i32 %v360, %v561
  %v563 = and i1 %v562, %v371
  %v564 = sub i32 %v523, %v25
  %v565 = icmp slt i32 %v360, %v564
  %v566 = and i1 %v565, %v371
  %v567 = sub i32 %v523, %v13
  %v568 = icmp slt i32 %v360, %v567
  %v569 = and i1 %v568, %v371
  %v570 = select i1 %v536, i32 %v29, i32 %v8
  %v571.wide = zext i32 %v570 to i128
  %v571.size = trunc i128 %v571.wide to i32
  %v571 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v534, i16 0, i32 %v571.size, i32 822243328)
  %v572 = select i1 %v560, i32 %v369, i32 %v30
  %v573.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v571, i32 %v572, i32 0, i32 0)
  %v573 = bitcast <2 x i32> %v573.raw to <4 x bfloat>
  %v574 = select i1 %v563, i32 %v391, i32 %v30
  %v575.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v571, i32 %v574, i32 0, i32 0)
  %v575 = bitcast <2 x i32> %v575.raw to <4 x bfloat>
  %v576 = select i1 %v566, i32 %v396, i32 %v30
  %v577.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v571, i32 %v576, i32 0, i32 0)
  %v577 = bitcast <2 x i32> %v577.raw to <4 x bfloat>
  %v578 = select i1 %v569, i32 %v401, i32 %v30
  %v579.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v571, i32 %v578, i32 0, i32 0)
  %v579 = bitcast <2 x i32> %v579.raw to <4 x bfloat>
  %v580 = shufflevector <4 x bfloat> %v573, <4 x bfloat> %v575, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v581 = shufflevector <4 x bfloat> %v577, <4 x bfloat> %v579, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v582 = and i32 %v1, %v11
  %v583 = shl i32 %v358, %v13
  %v584 = xor i32 %v582, %v583
  %v585 = and i32 %v1, %v14
  %v586 = shl i32 %v585, %v15
  %v587 = xor i32 %v584, %v586
  %v588 = and i32 %v1, %v16
  %v589 = shl i32 %v588, %v12
  %v590 = xor i32 %v587, %v589
  %v591 = add i32 %v590, %v429
  %v592.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v591
  %v592.raw = load <4 x i32>, ptr addrspace(3) %v592.at, align 16
  %v592 = bitcast <4 x i32> %v592.raw to <8 x bfloat>
  %v593 = add i32 %v591, %v17
  %v594.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v593
  %v594.raw = load <4 x i32>, ptr addrspace(3) %v594.at, align 16
  %v594 = bitcast <4 x i32> %v594.raw to <8 x bfloat>
  %v595 = xor i32 %v584, %v589
  %v596 = and i32 %v1, %v0
  %v597 = shl i32 %v596, %v18
  %v598 = xor i32 %v595, %v597
  %v599 = add i32 %v598, %v429
  %v600.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v599
  %v600.raw = load <4 x i32>, ptr addrspace(3) %v600.at, align 16
  %v600 = bitcast <4 x i32> %v600.raw to <8 x bfloat>
  %v601 = add i32 %v599, %v17
  %v602.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v601
  %v602.raw = load <4 x i32>, ptr addrspace(3) %v602.at, align 16
  %v602 = bitcast <4 x i32> %v602.raw to <8 x bfloat>
  %v603 = add i32 %v599, %v19
  %v604.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v603
  %v604.raw = load <4 x i32>, ptr addrspace(3) %v604.at, align 16
  %v604 = bitcast <4 x i32> %v604.raw to <8 x bfloat>
  %v605 = add i32 %v599, %v20
  %v606.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v605
  %v606.raw = load <4 x i32>, ptr addrspace(3) %v606.at, align 16
  %v606 = bitcast <4 x i32> %v606.raw to <8 x bfloat>
  %v607.a = bitcast <8 x bfloat> %v600 to <8 x i16>
  %v607.b = bitcast <8 x bfloat> %v592 to <8 x i16>
  %v607 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v607.a, <8 x i16> %v607.b, <8 x float> %v434)
  %v608.a = bitcast <8 x bfloat> %v602 to <8 x i16>
  %v608.b = bitcast <8 x bfloat> %v592 to <8 x i16>
  %v608 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v608.a, <8 x i16> %v608.b, <8 x float> %v435)
  %v609.a = bitcast <8 x bfloat> %v604 to <8 x i16>
  %v609.b = bitcast <8 x bfloat> %v592 to <8 x i16>
  %v609 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v609.a, <8 x i16> %v609.b, <8 x float> %v436)
  %v610.a = bitcast <8 x bfloat> %v606 to <8 x i16>
  %v610.b = bitcast <8 x bfloat> %v592 to <8 x i16>
  %v610 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v610.a, <8 x i16> %v610.b, <8 x float> %v437)
  %v611.a = bitcast <8 x bfloat> %v600 to <8 x i16>
  %v611.b = bitcast <8 x bfloat> %v594 to <8 x i16>
  %v611 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v611.a, <8 x i16> %v611.b, <8 x float> %v438)
  %v612.a = bitcast <8 x bfloat> %v602 to <8 x i16>
  %v612.b = bitcast <8 x bfloat> %v594 to <8 x i16>
  %v612 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v612.a, <8 x i16> %v612.b, <8 x float> %v439)
  %v613.a = bitcast <8 x bfloat> %v604 to <8 x i16>
  %v613.b = bitcast <8 x bfloat> %v594 to <8 x i16>
  %v613 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v613.a, <8 x i16> %v613.b, <8 x float> %v440)
  %v614.a = bitcast <8 x bfloat> %v606 to <8 x i16>
  %v614.b = bitcast <8 x bfloat> %v594 to <8 x i16>
  %v614 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v614.a, <8 x i16> %v614.b, <8 x float> %v441)
  %v615 = xor i32 %v590, %v0
  %v616 = add i32 %v615, %v429
  %v617.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v616
  %v617.raw = load <4 x i32>, ptr addrspace(3) %v617.at, align 16
  %v617 = bitcast <4 x i32> %v617.raw to <8 x bfloat>
  %v618 = add i32 %v616, %v17
  %v619.at = getelementptr inbounds i8, ptr addrspace(3) %v21, i32 %v618
  %v619.raw = load <4 x i32>, ptr addrspace(3) %v619.at, align 16
  %v619 = bitcast <4 x i32> %v619.raw to <8 x bfloat>
  %v620 = xor i32 %v598, %v0
  %v621 = add i32 %v620, %v429
  %v622.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v621
  %v622.raw = load <4 x i32>, ptr addrspace(3) %v622.at, align 16
  %v622 = bitcast <4 x i32> %v622.raw to <8 x bfloat>
  %v623 = add i32 %v621, %v17
  %v624.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v623
  %v624.raw = load <4 x i32>, ptr addrspace(3) %v624.at, align 16
  %v624 = bitcast <4 x i32> %v624.raw to <8 x bfloat>
  %v625 = add i32 %v621, %v19
  %v626.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v625
  %v626.raw = load <4 x i32>, ptr addrspace(3) %v626.at, align 16
  %v626 = bitcast <4 x i32> %v626.raw to <8 x bfloat>
  %v627 = add i32 %v621, %v20
  %v628.at = getelementptr inbounds i8, ptr addrspace(3) %v22, i32 %v627
  %v628.raw = load <4 x i32>, ptr addrspace(3) %v628.at, align 16
  %v628 = bitcast <4 x i32> %v628.raw to <8 x bfloat>
  %v629.a = bitcast <8 x bfloat> %v622 to <8 x i16>
  %v629.b = bitcast <8 x bfloat> %v617 to <8 x i16>
  %v629 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v629.a, <8 x i16> %v629.b, <8 x float> %v607)
  %v630.a = bitcast <8 x bfloat> %v624 to <8 x i16>
  %v630.b = bitcast <8 x bfloat> %v617 to <8 x i16>
  %v630 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v630.a, <8 x i16> %v630.b, <8 x float> %v608)
  %v631.a = bitcast <8 x bfloat> %v626 to <8 x i16>
  %v631.b = bitcast <8 x bfloat> %v617 to <8 x i16>
  %v631 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v631.a, <8 x i16> %v631.b, <8 x float> %v609)
  %v632.a = bitcast <8 x bfloat> %v628 to <8 x i16>
  %v632.b = bitcast <8 x bfloat> %v617 to <8 x i16>
  %v632 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v632.a, <8 x i16> %v632.b, <8 x float> %v610)
  %v633.a = bitcast <8 x bfloat> %v622 to <8 x i16>
  %v633.b = bitcast <8 x bfloat> %v619 to <8 x i16>
  %v633 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v633.a, <8 x i16> %v633.b, <8 x float> %v611)
  %v634.a = bitcast <8 x bfloat> %v624 to <8 x i16>
  %v634.b = bitcast <8 x bfloat> %v619 to <8 x i16>
  %v634 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v634.a, <8 x i16> %v634.b, <8 x float> %v612)
  %v635.a = bitcast <8 x bfloat> %v626 to <8 x i16>
  %v635.b = bitcast <8 x bfloat> %v619 to <8 x i16>
  %v635 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v635.a, <8 x i16> %v635.b, <8 x float> %v613)
  %v636.a = bitcast <8 x bfloat> %v628 to <8 x i16>
  %v636.b = bitcast <8 x bfloat> %v619 to <8 x i16>
  %v636 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v636.a, <8 x i16> %v636.b, <8 x float> %v614)
  %v637 = xor i32 %v429, %v23
  br label %t2.latch
t2.latch:
  %t2.next = add nsw i32 %v428, %v9
  br label %t2.head, !llvm.loop !13
t2.exit:
  %v415 = phi i32 [%v429, %t2.head]
  %v416 = phi <8 x bfloat> [%v430, %t2.head]
  %v417 = phi <8 x bfloat> [%v431, %t2.head]
  %v418 = phi <8 x bfloat> [%v432, %t2.head]
  %v419 = phi <8 x bfloat> [%v433, %t2.head]
  %v420 = phi <8 x float> [%v434, %t2.head]
  %v421 = phi <8 x float> [%v435, %t2.head]
  %v422 = phi <8 x float> [%v436, %t2.head]
  %v423 = phi <8 x float> [%v437, %t2.head]
  %v424 = phi <8 x float> [%v438, %t2.head]
  %v425 = phi <8 x float> [%v439, %t2.head]
  %v426 = phi <8 x float> [%v440, %t2.head]
  %v427 = phi <8 x float> [%v441, %t2.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v638 = fptrunc <8 x float> %v420 to <8 x bfloat>
  %v639 = fptrunc <8 x float> %v421 to <8 x bfloat>
  %v640 = fptrunc <8 x float> %v422 to <8 x bfloat>
  %v641 = fptrunc <8 x float> %v423 to <8 x bfloat>
  %v642 = fptrunc <8 x float> %v424 to <8 x bfloat>
  %v643 = fptrunc <8 x float> %v425 to <8 x bfloat>
  %v644 = fptrunc <8 x float> %v426 to <8 x bfloat>
  %v645 = fptrunc <8 x float> %v427 to <8 x bfloat>
  %v646 = and i32 %v1, %v14
  %v647 = ashr i32 %v646, %v9
  %v648 = and i32 %v1, %v16
  %v649 = xor i32 %v647, %v648
  %v650 = and i32 %v1, %v11
  %v651 = ashr i32 %v650, %v9
  %v652 = and i32 %v1, %v0
  %v653 = shl i32 %v652, %v9
  %v654 = xor i32 %v651, %v653
  %v655 = add i32 %v46, %v649
  %v656 = sext i32 %v655 to i64
  %v657 = and i64 %v656, %v5
  %v658 = ashr i64 %arg.derived.31, %v6
  %v659 = and i64 %v658, %v5
  %v660 = mul i64 %v657, %v659
  %v661 = and i64 %arg.derived.31, %v5
  %v662 = mul i64 %v657, %v661
  %v663 = ashr i64 %v662, %v6
  %v664 = and i64 %v663, %v5
  %v665 = add i64 %v660, %v664
  %v666 = ashr i64 %v665, %v7
  %v667 = and i64 %v666, %v5
  %v668 = trunc i64 %v667 to i32
  %v669 = mul i32 %v668, %arg.derived.32
  %v670 = sub i32 %v655, %v669
  %v671 = sext i32 %v668 to i64
  %v672 = and i64 %v671, %v5
  %v673 = ashr i64 %arg.derived.33, %v6
  %v674 = and i64 %v673, %v5
  %v675 = mul i64 %v672, %v674
  %v676 = and i64 %arg.derived.33, %v5
  %v677 = mul i64 %v672, %v676
  %v678 = ashr i64 %v677, %v6
  %v679 = and i64 %v678, %v5
  %v680 = add i64 %v675, %v679
  %v681 = ashr i64 %v680, %v7
  %v682 = and i64 %v681, %v5
  %v683 = trunc i64 %v682 to i32
  %v684 = mul i32 %v683, %arg.derived.34
  %v685 = sub i32 %v668, %v684
  %v686 = mul i32 %v685, %arg.stride_h
  %v687 = add i32 %v686, %v76
  %v688 = mul i32 %v670, %arg.stride_w
  %v689 = add i32 %v688, %v78
  %v690 = add i32 %v79, %v654
  %v691 = icmp slt i32 %v690, %arg.channels
  %v692 = icmp slt i32 %v683, %arg.images
  %v693 = and i1 %v691, %v692
  %v694 = icmp slt i32 %v687, %arg.height
  %v695 = and i1 %v693, %v694
  %v696 = icmp slt i32 %v689, %arg.width
  %v697 = and i1 %v695, %v696
  %v698 = mul i32 %v36, %arg.channels
  %v699 = add i32 %v698, %v690
  %v700 = sext i32 %v683 to i64
  %v701 = mul i64 %arg.dx.stride0, %v27
  %v702 = mul i64 %v700, %v701
  %v703 = sext i32 %v687 to i64
  %v704 = mul i64 %arg.dx.stride1, %v27
  %v705 = mul i64 %v703, %v704
  %v706 = add i64 %v702, %v705
  %v707 = sext i32 %v689 to i64
  %v708 = mul i64 %arg.dx.stride2, %v27
  %v709 = mul i64 %v707, %v708
  %v710 = add i64 %v706, %v709
  %v711 = sext i32 %v699 to i64
  %v712 = mul i64 %v711, %v27
  %v713 = add i64 %v710, %v712
  %v714 = add i32 %v654, %v11
  %v715 = add i32 %v79, %v714
  %v716 = icmp slt i32 %v715, %arg.channels
  %v717 = and i1 %v716, %v692
  %v718 = and i1 %v717, %v694
  %v719 = and i1 %v718, %v696
  %v720 = add i32 %v698, %v715
  %v721 = sext i32 %v720 to i64
  %v722 = mul i64 %v721, %v27
  %v723 = add i64 %v710, %v722
  %v724 = add i32 %v654, %v0
  %v725 = add i32 %v79, %v724
  %v726 = icmp slt i32 %v725, %arg.channels
  %v727 = and i1 %v726, %v692
  %v728 = and i1 %v727, %v694
  %v729 = and i1 %v728, %v696
  %v730 = add i32 %v698, %v725
  %v731 = sext i32 %v730 to i64
  %v732 = mul i64 %v731, %v27
  %v733 = add i64 %v710, %v732
  %v734 = add i32 %v654, %v35
  %v735 = add i32 %v79, %v734
  %v736 = icmp slt i32 %v735, %arg.channels
  %v737 = and i1 %v736, %v692
  %v738 = and i1 %v737, %v694
  %v739 = and i1 %v738, %v696
  %v740 = add i32 %v698, %v735
  %v741 = sext i32 %v740 to i64
  %v742 = mul i64 %v741, %v27
  %v743 = add i64 %v710, %v742
  %v744 = add i32 %v649, %v11
  %v745 = add i32 %v46, %v744
  %v746 = sext i32 %v745 to i64
  %v747 = and i64 %v746, %v5
  %v748 = mul i64 %v747, %v659
  %v749 = mul i64 %v747, %v661
  %v750 = ashr i64 %v749, %v6
  %v751 = and i64 %v750, %v5
  %v752 = add i64 %v748, %v751
  %v753 = ashr i64 %v752, %v7
  %v754 = and i64 %v753, %v5
  %v755 = trunc i64 %v754 to i32
  %v756 = mul i32 %v755, %arg.derived.32
  %v757 = sub i32 %v745, %v756
  %v758 = sext i32 %v755 to i64
  %v759 = and i64 %v758, %v5
  %v760 = mul i64 %v759, %v674
  %v761 = mul i64 %v759, %v676
  %v762 = ashr i64 %v761, %v6
  %v763 = and i64 %v762, %v5
  %v764 = add i64 %v760, %v763
  %v765 = ashr i64 %v764, %v7
  %v766 = and i64 %v765, %v5
  %v767 = trunc i64 %v766 to i32
  %v768 = mul i32 %v767, %arg.derived.34
  %v769 = sub i32 %v755, %v768
  %v770 = mul i32 %v769, %arg.stride_h
  %v771 = add i32 %v770, %v76
  %v772 = mul i32 %v757, %arg.stride_w
  %v773 = add i32 %v772, %v78
  %v774 = icmp slt i32 %v767, %arg.images
  %v775 = and i1 %v691, %v774
  %v776 = icmp slt i32 %v771, %arg.height
  %v777 = and i1 %v775, %v776
  %v778 = icmp slt i32 %v773, %arg.width
  %v779 = and i1 %v777, %v778
  %v780 = sext i32 %v767 to i64
  %v781 = mul i64 %v780, %v701
  %v782 = sext i32 %v771 to i64
  %v783 = mul i64 %v782, %v704
  %v784 = add i64 %v781, %v783
  %v785 = sext i32 %v773 to i64
  %v786 = mul i64 %v785, %v708
  %v787 = add i64 %v784, %v786
  %v788 = add i64 %v787, %v712
  %v789 = and i1 %v716, %v774
  %v790 = and i1 %v789, %v776
  %v791 = and i1 %v790, %v778
  %v792 = add i64 %v787, %v722
  %v793 = and i1 %v726, %v774
  %v794 = and i1 %v793, %v776
  %v795 = and i1 %v794, %v778
  %v796 = add i64 %v787, %v732
  %v797 = and i1 %v736, %v774
  %v798 = and i1 %v797, %v776
  %v799 = and i1 %v798, %v778
  %v800 = add i64 %v787, %v742
  br i1 %v697, label %t12.then, label %t12.else
t12.then:
  %v801 = getelementptr i8, ptr addrspace(1) %arg.dx, i64 %v713
  %t13.raw = bitcast <8 x bfloat> %v638 to <4 x i32>
  store <4 x i32> %t13.raw, ptr addrspace(1) %v801, align 16
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  br i1 %v719, label %t14.then, label %t14.else
t14.then:
  %v802 = getelementptr i8, ptr addrspace(1) %arg.dx, i64 %v723
  %t15.raw = bitcast <8 x bfloat> %v639 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(1) %v802, align 16
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  br i1 %v729, label %t16.then, label %t16.else
t16.then:
  %v803 = getelementptr i8, ptr addrspace(1) %arg.dx, i64 %v733
  %t17.raw = bitcast <8 x bfloat> %v640 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(1) %v803, align 16
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  br i1 %v739, label %t18.then, label %t18.else
t18.then:
  %v804 = getelementptr i8, ptr addrspace(1) %arg.dx, i64 %v743
  %t19.raw = bitcast <8 x bfloat> %v641 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(1) %v804, align 16
  br label %t18.then.end
t18.then.end:
  br label %t18.join
t18.else:
  br label %t18.else.end
t18.else.end:
  br label %t18.join
t18.join:
  br i1 %v779, label %t20.then, label %t20.else
t20.then:
  %v805 = getelementptr i8, ptr addrspace(1) %arg.dx, i64 %v788
  %t21.raw = bitcast <8 x bfloat> %v642 to <4 x i32>
  store <4 x i32> %t21.raw, ptr addrspace(1) %v805, align 16
  br label %t20.then.end
t20.then.end:
  br label %t20.join
t20.else:
  br label %t20.else.end
t20.else.end:
  br label %t20.join
t20.join:
  br i1 %v791, label %t22.then, label %t22.else
t22.then:
  %v806 = getelementptr i8, ptr addrspace(1) %arg.dx, i64 %v792
  %t23.raw = bitcast <8 x bfloat> %v643 to <4 x i32>
  store <4 x i32> %t23.raw, ptr addrspace(1) %v806, align 16
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  br i1 %v795, label %t24.then, label %t24.else
t24.then:
  %v807 = getelementptr i8, ptr addrspace(1) %arg.dx, i64 %v796
  %t25.raw = bitcast <8 x bfloat> %v644 to <4 x i32>
  store <4 x i32> %t25.raw, ptr addrspace(1) %v807, align 16
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
  br i1 %v799, label %t26.then, label %t26.else
t26.then:
  %v808 = getelementptr i8, ptr addrspace(1) %arg.dx, i64 %v800
  %t27.raw = bitcast <8 x bfloat> %v645 to <4 x i32>
  store <4 x i32> %t27.raw, ptr addrspace(1) %v808, align 16
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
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
