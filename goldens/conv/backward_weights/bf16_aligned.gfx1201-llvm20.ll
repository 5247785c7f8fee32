target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_conv_backward_weights_bf16_aligned = internal addrspace(3) global [32768 x i8] poison, align 1024
define amdgpu_kernel void @conv_backward_weights_bf16_aligned(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.dy, ptr addrspace(1) %arg.dw, i32 %arg.stride_h, i32 %arg.stride_w, i32 %arg.padding_h, i32 %arg.padding_w, i32 %arg.dilation_h, i32 %arg.dilation_w, i32 %arg.groups, i32 %arg.filter_h, i32 %arg.filter_w, i32 %arg.images, i32 %arg.height, i32 %arg.width, i32 %arg.channels, i32 %arg.filters, i32 %arg.derived, i32 %arg.derived.18, i32 %arg.derived.19, i32 %arg.derived.20, i32 %arg.derived.21, i32 %arg.derived.22, i32 %arg.derived.23, i32 %arg.derived.24, i32 %arg.derived.25, i64 %arg.derived.26, i32 %arg.derived.27, i64 %arg.derived.28, i32 %arg.derived.29, i32 %arg.derived.30, i64 %arg.derived.31, i32 %arg.derived.32, i64 %arg.derived.33, i32 %arg.derived.34, i32 %arg.derived.35, i32 %arg.derived.36, i64 %arg.dy.stride0, i64 %arg.dy.stride1, i64 %arg.dy.stride2, i64 %arg.x.stride0, i64 %arg.x.stride1, i64 %arg.x.stride2, i64 %arg.dw.stride0, i64 %arg.dw.stride1, i64 %arg.dw.stride2, i32 %arg.derived.46, i32 %arg.derived.47, i32 %arg.derived.48, ptr addrspace(1) %arg.parts, i64 %arg.derived.50, i64 %arg.derived.51) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 0 to i32
  %v4 = bitcast i32 8 to i32
  %v5 = bitcast i32 128 to i32
  %v6 = bitcast i32 0 to float
  %v7 = bitcast i32 1 to i32
  %v8 = bitcast i64 4294967295 to i64
  %v9 = bitcast i64 32 to i64
  %v10 = bitcast i64 30 to i64
  %v11 = bitcast i32 2 to i32
  %v12 = bitcast i32 4 to i32
  %v13 = bitcast i32 16 to i32
  %v14 = bitcast i32 6 to i32
  %v15 = bitcast i32 3 to i32
  %v16 = bitcast i32 192 to i32
  %v17 = bitcast i32 5 to i32
  %v18 = bitcast i32 15 to i32
  %v19 = bitcast i32 1024 to i32
  %v20 = bitcast i32 7 to i32
  %v21 = bitcast i32 2048 to i32
  %v22 = bitcast i32 3072 to i32
  %v23 = getelementptr inbounds i8, ptr addrspace(3) @_lds_conv_backward_weights_bf16_aligned, i32 0
  %v24 = getelementptr inbounds i8, ptr addrspace(3) @_lds_conv_backward_weights_bf16_aligned, i32 16384
  %v25 = bitcast i32 8192 to i32
  %v26 = bitcast i32 120 to i32
  %v27 = bitcast i64 2 to i64
  %v28 = bitcast i32 2147483647 to i32
  %v29 = bitcast i32 -2147483648 to i32
  %v30 = bitcast i32 64 to i32
  %v31 = bitcast i32 48 to i32
  %v32 = bitcast i32 512 to i32
  %v33 = bitcast i64 4 to i64
  %v34 = bitcast i32 80 to i32
  %v35 = bitcast i32 144 to i32
  %v36 = bitcast i32 208 to i32
  %v37 = bitcast i32 8208 to i32
  %v38 = bitcast i32 8256 to i32
  %v39 = bitcast i32 8272 to i32
  %v40 = bitcast i32 8320 to i32
  %v41 = bitcast i32 8336 to i32
  %v42 = bitcast i32 8384 to i32
  %v43 = bitcast i32 8400 to i32
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v44 = phi i32 [%v2, %t0.entry], [%t0.next, %t0.latch]
  %t0.more = icmp slt i32 %v44, %arg.derived
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v45 = sub i32 %v44, %arg.derived.19
  %v46 = call i32 @llvm.smax(i32 %v45, i32 %v3)
  %v47 = call i32 @llvm.smin(i32 %v44, i32 %arg.derived.19)
  %v48 = urem i32 %v46, %arg.derived.20
  %v49 = add i32 %v47, %v48
  %v50 = udiv i32 %v46, %arg.derived.20
  %v51 = udiv i32 %v49, %arg.derived.21
  %v52 = urem i32 %v49, %arg.derived.21
  %v53 = udiv i32 %v52, %arg.derived.22
  %v54 = urem i32 %v52, %arg.derived.22
  %v55 = mul i32 %v53, %v4
  %v56 = sub i32 %arg.derived.23, %v55
  %v57 = call i32 @llvm.smin(i32 %v56, i32 %v4)
  %v58 = urem i32 %v54, %v57
  %v59 = add i32 %v55, %v58
  %v60 = udiv i32 %v54, %v57
  %v61 = mul i32 %v59, %v5
  %v62 = mul i32 %v60, %v5
  %v63 = mul i32 %v50, %arg.derived.24
  %v64 = icmp slt i32 %v49, %arg.derived.19
  %v65 = sub i32 %arg.derived.25, %v63
  %v66 = call i32 @llvm.smin(i32 %arg.derived.24, i32 %v65)
  %v67 = add i32 %v63, %v66
  %v68 = select i1 %v64, i32 %arg.derived.25, i32 %v67
  %v69 = udiv i32 %v63, %v0
  %v70 = udiv i32 %v68, %v0
  %v71.one = insertelement <8 x float> poison, float %v6, i32 0
  %v71 = shufflevector <8 x float> %v71.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v72 = sext i32 %v69 to i64
  %v73 = and i64 %v72, %v8
  %v74 = ashr i64 %arg.derived.26, %v9
  %v75 = and i64 %v74, %v8
  %v76 = mul i64 %v73, %v75
  %v77 = and i64 %arg.derived.26, %v8
  %v78 = mul i64 %v73, %v77
  %v79 = ashr i64 %v78, %v9
  %v80 = and i64 %v79, %v8
  %v81 = add i64 %v76, %v80
  %v82 = ashr i64 %v81, %v10
  %v83 = and i64 %v82, %v8
  %v84 = trunc i64 %v83 to i32
  %v85 = mul i32 %v84, %arg.derived.27
  %v86 = sub i32 %v69, %v85
  %v87 = sext i32 %v84 to i64
  %v88 = and i64 %v87, %v8
  %v89 = ashr i64 %arg.derived.28, %v9
  %v90 = and i64 %v89, %v8
  %v91 = mul i64 %v88, %v90
  %v92 = and i64 %arg.derived.28, %v8
  %v93 = mul i64 %v88, %v92
  %v94 = ashr i64 %v93, %v9
  %v95 = and i64 %v94, %v8
  %v96 = add i64 %v91, %v95
  %v97 = ashr i64 %v96, %v10
  %v98 = and i64 %v97, %v8
  %v99 = trunc i64 %v98 to i32
  %v100 = mul i32 %v99, %arg.derived.29
  %v101 = sub i32 %v84, %v100
  %v102 = mul i32 %v99, %v11
  %v103 = mul i32 %v101, %v12
  %v104 = mul i32 %v86, %v12
  %v105 = mul i32 %v103, %arg.stride_h
  %v106 = sub i32 %v105, %arg.padding_h
  %v107 = mul i32 %v104, %arg.stride_w
  %v108 = sub i32 %v107, %arg.padding_w
  %v109 = mul i32 %v51, %arg.channels
  %v110 = mul i32 %v51, %arg.derived.30
  %v111 = add i32 %v110, %v61
  %v112 = add i32 %v51, %v7
  %v113 = mul i32 %v112, %arg.derived.30
  %v114 = icmp slt i32 %v69, %v70
  %v115 = and i32 %v1, %v26
  %v116 = and i32 %v1, %v7
  %v117 = shl i32 %v116, %v11
  %v118 = xor i32 %v115, %v117
  %v119 = and i32 %v1, %v5
  %v120 = ashr i32 %v119, %v15
  %v121 = and i32 %v1, %v14
  %v122 = shl i32 %v121, %v7
  %v123 = xor i32 %v120, %v122
  %v124 = udiv i32 %v123, %v13
  %v125 = udiv i32 %v123, %v12
  %v126 = urem i32 %v125, %v12
  %v127 = urem i32 %v123, %v12
  %v128 = trunc i64 %arg.dy.stride0 to i32
  %v129 = mul i32 %v128, %v11
  %v130 = mul i32 %v124, %v129
  %v131 = sub i32 %arg.images, %v102
  %v132 = icmp slt i32 %v124, %v131
  %v133 = trunc i64 %arg.dy.stride1 to i32
  %v134 = mul i32 %v133, %v11
  %v135 = mul i32 %v126, %v134
  %v136 = add i32 %v130, %v135
  %v137 = sub i32 %arg.derived.35, %v103
  %v138 = icmp slt i32 %v126, %v137
  %v139 = trunc i64 %arg.dy.stride2 to i32
  %v140 = mul i32 %v139, %v11
  %v141 = mul i32 %v127, %v140
  %v142 = add i32 %v136, %v141
  %v143 = sub i32 %arg.derived.36, %v104
  %v144 = icmp slt i32 %v127, %v143
  %v145 = mul i32 %v118, %v11
  %v146 = add i32 %v142, %v145
  %v147 = sub i32 %v113, %v111
  %v148 = icmp slt i32 %v118, %v147
  %v149 = sext i32 %v102 to i64
  %v150 = mul i64 %arg.dy.stride0, %v27
  %v151 = mul i64 %v149, %v150
  %v152 = sext i32 %v103 to i64
  %v153 = mul i64 %arg.dy.stride1, %v27
  %v154 = mul i64 %v152, %v153
  %v155 = add i64 %v151, %v154
  %v156 = sext i32 %v104 to i64
  %v157 = mul i64 %arg.dy.stride2, %v27
  %v158 = mul i64 %v156, %v157
  %v159 = add i64 %v155, %v158
  %v160 = sext i32 %v111 to i64
  %v161 = mul i64 %v160, %v27
  %v162 = add i64 %v159, %v161
  %v163 = getelementptr i8, ptr addrspace(1) %arg.dy, i64 %v162
  %v164 = and i1 %v132, %v138
  %v165 = and i1 %v164, %v144
  %v166 = and i1 %v165, %v148
  %v167 = sub i32 %v143, %v7
  %v168 = icmp slt i32 %v127, %v167
  %v169 = add i32 %v146, %v140
  %v170 = and i1 %v164, %v168
  %v171 = and i1 %v170, %v148
  %v172 = mul i32 %v11, %v140
  %v173 = sub i32 %v143, %v11
  %v174 = icmp slt i32 %v127, %v173
  %v175 = add i32 %v146, %v172
  %v176 = and i1 %v164, %v174
  %v177 = and i1 %v176, %v148
  %v178 = mul i32 %v15, %v140
  %v179 = sub i32 %v143, %v15
  %v180 = icmp slt i32 %v127, %v179
  %v181 = add i32 %v146, %v178
  %v182 = and i1 %v164, %v180
  %v183 = and i1 %v182, %v148
  %v184 = select i1 %v114, i32 %v28, i32 %v3
  %v185.wide = zext i32 %v184 to i128
  %v185.size = trunc i128 %v185.wide to i32
  %v185 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v163, i16 0, i32 %v185.size, i32 822243328)
  %v186 = select i1 %v166, i32 %v146, i32 %v29
  %v187.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v185, i32 %v186, i32 0, i32 0)
  %v187 = bitcast <2 x i32> %v187.raw to <4 x bfloat>
  %v188 = select i1 %v171, i32 %v169, i32 %v29
  %v189.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v185, i32 %v188, i32 0, i32 0)
  %v189 = bitcast <2 x i32> %v189.raw to <4 x bfloat>
  %v190 = select i1 %v177, i32 %v175, i32 %v29
  %v191.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v185, i32 %v190, i32 0, i32 0)
  %v191 = bitcast <2 x i32> %v191.raw to <4 x bfloat>
  %v192 = select i1 %v183, i32 %v181, i32 %v29
  %v193.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v185, i32 %v192, i32 0, i32 0)
  %v193 = bitcast <2 x i32> %v193.raw to <4 x bfloat>
  %v194 = add i32 %v62, %v118
  %v195 = sext i32 %v194 to i64
  %v196 = and i64 %v195, %v8
  %v197 = ashr i64 %arg.derived.31, %v9
  %v198 = and i64 %v197, %v8
  %v199 = mul i64 %v196, %v198
  %v200 = and i64 %arg.derived.31, %v8
  %v201 = mul i64 %v196, %v200
  %v202 = ashr i64 %v201, %v9
  %v203 = and i64 %v202, %v8
  %v204 = add i64 %v199, %v203
  %v205 = ashr i64 %v204, %v10
  %v206 = and i64 %v205, %v8
  %v207 = trunc i64 %v206 to i32
  %v208 = mul i32 %v207, %arg.derived.32
  %v209 = sub i32 %v194, %v208
  %v210 = sext i32 %v207 to i64
  %v211 = and i64 %v210, %v8
  %v212 = ashr i64 %arg.derived.33, %v9
  %v213 = and i64 %v212, %v8
  %v214 = mul i64 %v211, %v213
  %v215 = and i64 %arg.derived.33, %v8
  %v216 = mul i64 %v211, %v215
  %v217 = ashr i64 %v216, %v9
  %v218 = and i64 %v217, %v8
  %v219 = add i64 %v214, %v218
  %v220 = ashr i64 %v219, %v10
  %v221 = and i64 %v220, %v8
  %v222 = trunc i64 %v221 to i32
  %v223 = mul i32 %v222, %arg.derived.34
  %v224 = sub i32 %v207, %v223
  %v225 = mul i32 %v126, %arg.stride_h
  %v226 = mul i32 %v222, %arg.dilation_h
  %v227 = add i32 %v225, %v226
  %v228 = mul i32 %v127, %arg.stride_w
  %v229 = mul i32 %v224, %arg.dilation_w
  %v230 = add i32 %v228, %v229
  %v231 = icmp slt i32 %v222, %arg.filter_h
  %v232 = and i1 %v165, %v231
  %v233 = add i32 %v106, %v227
  %v234 = icmp ult i32 %v233, %arg.height
  %v235 = add i32 %v108, %v230
  %v236 = icmp ult i32 %v235, %arg.width
  %v237 = and i1 %v234, %v236
  %v238 = and i1 %v232, %v237
  %v239 = mul i64 %arg.x.stride0, %v27
  %v240 = mul i64 %v149, %v239
  %v241 = sext i32 %v106 to i64
  %v242 = mul i64 %arg.x.stride1, %v27
  %v243 = mul i64 %v241, %v242
  %v244 = add i64 %v240, %v243
  %v245 = sext i32 %v108 to i64
  %v246 = mul i64 %arg.x.stride2, %v27
  %v247 = mul i64 %v245, %v246
  %v248 = add i64 %v244, %v247
  %v249 = sext i32 %v109 to i64
  %v250 = mul i64 %v249, %v27
  %v251 = add i64 %v248, %v250
  %v252 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v251
  %v253 = trunc i64 %arg.x.stride0 to i32
  %v254 = mul i32 %v253, %v11
  %v255 = mul i32 %v124, %v254
  %v256 = trunc i64 %arg.x.stride1 to i32
  %v257 = mul i32 %v256, %v11
  %v258 = mul i32 %v227, %v257
  %v259 = add i32 %v255, %v258
  %v260 = trunc i64 %arg.x.stride2 to i32
  %v261 = mul i32 %v260, %v11
  %v262 = mul i32 %v230, %v261
  %v263 = add i32 %v259, %v262
  %v264 = mul i32 %v209, %v11
  %v265 = add i32 %v263, %v264
  %v266 = add i32 %v123, %v7
  %v267 = udiv i32 %v266, %v13
  %v268 = udiv i32 %v266, %v12
  %v269 = urem i32 %v268, %v12
  %v270 = urem i32 %v266, %v12
  %v271 = mul i32 %v269, %arg.stride_h
  %v272 = add i32 %v271, %v226
  %v273 = mul i32 %v270, %arg.stride_w
  %v274 = add i32 %v273, %v229
  %v275 = icmp slt i32 %v267, %v131
  %v276 = icmp slt i32 %v269, %v137
  %v277 = and i1 %v275, %v276
  %v278 = icmp slt i32 %v270, %v143
  %v279 = and i1 %v277, %v278
  %v280 = and i1 %v279, %v231
  %v281 = add i32 %v106, %v272
  %v282 = icmp ult i32 %v281, %arg.height
  %v283 = add i32 %v108, %v274
  %v284 = icmp ult i32 %v283, %arg.width
  %v285 = and i1 %v282, %v284
  %v286 = and i1 %v280, %v285
  %v287 = mul i32 %v267, %v254
  %v288 = mul i32 %v272, %v257
  %v289 = add i32 %v287, %v288
  %v290 = mul i32 %v274, %v261
  %v291 = add i32 %v289, %v290
  %v292 = add i32 %v291, %v264
  %v293 = add i32 %v123, %v11
  %v294 = udiv i32 %v293, %v13
  %v295 = udiv i32 %v293, %v12
  %v296 = urem i32 %v295, %v12
  %v297 = urem i32 %v293, %v12
  %v298 = mul i32 %v296, %arg.stride_h
  %v299 = add i32 %v298, %v226
  %v300 = mul i32 %v297, %arg.stride_w
  %v301 = add i32 %v300, %v229
  %v302 = icmp slt i32 %v294, %v131
  %v303 = icmp slt i32 %v296, %v137
  %v304 = and i1 %v302, %v303
  %v305 = icmp slt i32 %v297, %v143
  %v306 = and i1 %v304, %v305
  %v307 = and i1 %v306, %v231
  %v308 = add i32 %v106, %v299
  %v309 = icmp ult i32 %v308, %arg.height
  %v310 = add i32 %v108, %v301
  %v311 = icmp ult i32 %v310, %arg.width
  %v312 = and i1 %v309, %v311
  %v313 = and i1 %v307, %v312
  %v314 = mul i32 %v294, %v254
  %v315 = mul i32 %v299, %v257
  %v316 = add i32 %v314, %v315
  %v317 = mul i32 %v301, %v261
  %v318 = add i32 %v316, %v317
  %v319 = add i32 %v318, %v264
  %v320 = add i32 %v123, %v15
  %v321 = udiv i32 %v320, %v13
  %v322 = udiv i32 %v320, %v12
  %v323 = urem i32 %v322, %v12
  %v324 = urem i32 %v320, %v12
  %v325 = mul i32 %v323, %arg.stride_h
  %v326 = add i32 %v325, %v226
  %v327 = mul i32 %v324, %arg.stride_w
  %v328 = add i32 %v327, %v229
  %v329 = icmp slt i32 %v321, %v131
  %v330 = icmp slt i32 %v323, %v137
  %v331 = and i1 %v329, %v330
  %v332 = icmp slt i32 %v324, %v143
  %v333 = and i1 %v331, %v332
  %v334 = and i1 %v333, %v231
  %v335 = add i32 %v106, %v326
  %v336 = icmp ult i32 %v335, %arg.height
  %v337 = add i32 %v108, %v328
  %v338 = icmp ult i32 %v337, %arg.width
  %v339 = and i1 %v336, %v338
  %v340 = and i1 %v334, %v339
  %v341 = mul i32 %v321, %v254
  %v342 = mul i32 %v326, %v257
  %v343 = add i32 %v341, %v342
  %v344 = mul i32 %v328, %v261
  %v345 = add i32 %v343, %v344
  %v346 = add i32 %v345, %v264
  %v347.wide = zext i32 %v184 to i128
  %v347.size = trunc i128 %v347.wide to i32
  %v347 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v252, i16 0, i32 %v347.size, i32 822243328)
  %v348 = select i1 %v238, i32 %v265, i32 %v29
  %v349.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v347, i32 %v348, i32 0, i32 0)
  %v349 = bitcast <2 x i32> %v349.raw to <4 x bfloat>
  %v350 = select i1 %v286, i32 %v292, i32 %v29
  %v351.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v347, i32 %v350, i32 0, i32 0)
  %v351 = bitcast <2 x i32> %v351.raw to <4 x bfloat>
  %v352 = select i1 %v313, i32 %v319, i32 %v29
  %v353.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v347, i32 %v352, i32 0, i32 0)
  %v353 = bitcast <2 x i32> %v353.raw to <4 x bfloat>
  %v354 = select i1 %v340, i32 %v346, i32 %v29
  %v355.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v347, i32 %v354, i32 0, i32 0)
  %v355 = bitcast <2 x i32> %v355.raw to <4 x bfloat>
  %v356 = shufflevector <4 x bfloat> %v187, <4 x bfloat> %v189, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v357 = shufflevector <4 x bfloat> %v191, <4 x bfloat> %v193, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v358 = shufflevector <4 x bfloat> %v349, <4 x bfloat> %v351, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v359 = shufflevector <4 x bfloat> %v353, <4 x bfloat> %v355, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v373 = phi i32 [%v69, %t1.entry], [%t1.next, %t1.latch]
  %v374 = phi i32 [%v3, %t1.entry], [%v620, %t1.latch]
  %v375 = phi <8 x bfloat> [%v356, %t1.entry], [%v561, %t1.latch]
  %v376 = phi <8 x bfloat> [%v357, %t1.entry], [%v562, %t1.latch]
  %v377 = phi <8 x bfloat> [%v358, %t1.entry], [%v563, %t1.latch]
  %v378 = phi <8 x bfloat> [%v359, %t1.entry], [%v564, %t1.latch]
  %v379 = phi <8 x float> [%v71, %t1.entry], [%v612, %t1.latch]
  %v380 = phi <8 x float> [%v71, %t1.entry], [%v613, %t1.latch]
  %v381 = phi <8 x float> [%v71, %t1.entry], [%v614, %t1.latch]
  %v382 = phi <8 x float> [%v71, %t1.entry], [%v615, %t1.latch]
  %v383 = phi <8 x float> [%v71, %t1.entry], [%v616, %t1.latch]
  %v384 = phi <8 x float> [%v71, %t1.entry], [%v617, %t1.latch]
  %v385 = phi <8 x float> [%v71, %t1.entry], [%v618, %t1.latch]
  %v386 = phi <8 x float> [%v71, %t1.entry], [%v619, %t1.latch]
  %t1.more = icmp slt i32 %v373, %v70
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v387 = add nsw i32 %v373, %v7
  %v388 = sext i32 %v387 to i64
  %v389 = and i64 %v388, %v8
  %v390 = mul i64 %v389, %v75
  %v391 = mul i64 %v389, %v77
  %v392 = ashr i64 %v391, %v9
  %v393 = and i64 %v392, %v8
  %v394 = add i64 %v390, %v393
  %v395 = ashr i64 %v394, %v10
  %v396 = and i64 %v395, %v8
  %v397 = trunc i64 %v396 to i32
  %v398 = mul i32 %v397, %arg.derived.27
  %v399 = sub i32 %v387, %v398
  %v400 = sext i32 %v397 to i64
  %v401 = and i64 %v400, %v8
  %v402 = mul i64 %v401, %v90
  %v403 = mul i64 %v401, %v92
  %v404 = ashr i64 %v403, %v9
  %v405 = and i64 %v404, %v8
  %v406 = add i64 %v402, %v405
  %v407 = ashr i64 %v406, %v10
  %v408 = and i64 %v407, %v8
  %v409 = trunc i64 %v408 to i32
  %v410 = mul i32 %v409, %arg.derived.29
  %v411 = sub i32 %v397, %v410
  %v412 = mul i32 %v409, %v11
  %v413 = mul i32 %v411, %v12
  %v414 = mul i32 %v399, %v12
  %v415 = mul i32 %v413, %arg.stride_h
  %v416 = sub i32 %v415, %arg.padding_h
  %v417 = mul i32 %v414, %arg.stride_w
  %v418 = sub i32 %v417, %arg.padding_w
  %v419 = icmp slt i32 %v387, %v70
  %v420 = ashr i32 %v119, %v11
  %v421 = shl i32 %v121, %v11
  %v422 = xor i32 %v420, %v421
  %v423 = shl i32 %v116, %v17
  %v424 = xor i32 %v422, %v423
  %v425 = shl i32 %v115, %v14
  %v426 = xor i32 %v424, %v425
  %v427 = shl i32 %v116, %v4
  %v428 = xor i32 %v426, %v427
  %v429 = add i32 %v428, %v374
  %v430 = shufflevector <8 x bfloat> %v375, <8 x bfloat> poison, <2 x i32> <i32 0, i32 4>
  %v431 = shufflevector <8 x bfloat> %v376, <8 x bfloat> poison, <2 x i32> <i32 0, i32 4>
  %v432 = shufflevector <2 x bfloat> %v430, <2 x bfloat> %v431, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v433 = add i32 %v429, %v30
  %v434 = shufflevector <8 x bfloat> %v375, <8 x bfloat> poison, <2 x i32> <i32 1, i32 5>
  %v435 = shufflevector <8 x bfloat> %v376, <8 x bfloat> poison, <2 x i32> <i32 1, i32 5>
  %v436 = shufflevector <2 x bfloat> %v434, <2 x bfloat> %v435, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v437 = xor i32 %v428, %v13
  %v438 = add i32 %v437, %v374
  %v439 = add i32 %v438, %v5
  %v440 = shufflevector <8 x bfloat> %v375, <8 x bfloat> poison, <2 x i32> <i32 2, i32 6>
  %v441 = shufflevector <8 x bfloat> %v376, <8 x bfloat> poison, <2 x i32> <i32 2, i32 6>
  %v442 = shufflevector <2 x bfloat> %v440, <2 x bfloat> %v441, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v443 = add i32 %v438, %v16
  %v444 = shufflevector <8 x bfloat> %v375, <8 x bfloat> poison, <2 x i32> <i32 3, i32 7>
  %v445 = shufflevector <8 x bfloat> %v376, <8 x bfloat> poison, <2 x i32> <i32 3, i32 7>
  %v446 = shufflevector <2 x bfloat> %v444, <2 x bfloat> %v445, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v447 = shufflevector <8 x bfloat> %v377, <8 x bfloat> poison, <2 x i32> <i32 0, i32 4>
  %v448 = shufflevector <8 x bfloat> %v378, <8 x bfloat> poison, <2 x i32> <i32 0, i32 4>
  %v449 = shufflevector <2 x bfloat> %v447, <2 x bfloat> %v448, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v450 = shufflevector <8 x bfloat> %v377, <8 x bfloat> poison, <2 x i32> <i32 1, i32 5>
  %v451 = shufflevector <8 x bfloat> %v378, <8 x bfloat> poison, <2 x i32> <i32 1, i32 5>
  %v452 = shufflevector <2 x bfloat> %v450, <2 x bfloat> %v451, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v453 = shufflevector <8 x bfloat> %v377, <8 x bfloat> poison, <2 x i32> <i32 2, i32 6>
  %v454 = shufflevector <8 x bfloat> %v378, <8 x bfloat> poison, <2 x i32> <i32 2, i32 6>
  %v455 = shufflevector <2 x bfloat> %v453, <2 x bfloat> %v454, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v456 = shufflevector <8 x bfloat> %v377, <8 x bfloat> poison, <2 x i32> <i32 3, i32 7>
  %v457 = shufflevector <8 x bfloat> %v378, <8 x bfloat> poison, <2 x i32> <i32 3, i32 7>
  %v458 = shufflevector <2 x bfloat> %v456, <2 x bfloat> %v457, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v459 = sub i32 %arg.images, %v412
  %v460 = sub i32 %arg.derived.35, %v413
  %v461 = sub i32 %arg.derived.36, %v414
  %v462 = sext i32 %v412 to i64
  %v463 = mul i64 %v462, %v150
  %v464 = sext i32 %v413 to i64
  %v465 = mul i64 %v464, %v153
  %v466 = add i64 %v463, %v465
  %v467 = sext i32 %v414 to i64
  %v468 = mul i64 %v467, %v157
  %v469 = add i64 %v466, %v468
  %v470 = add i64 %v469, %v161
  %v471 = getelementptr i8, ptr addrspace(1) %arg.dy, i64 %v470
  %v472 = mul i64 %v462, %v239
  %v473 = sext i32 %v416 to i64
  %v474 = mul i64 %v473, %v242
  %v475 = add i64 %v472, %v474
  %v476 = sext i32 %v418 to i64
  %v477 = mul i64 %v476, %v246
  %v478 = add i64 %v475, %v477
  %v479 = add i64 %v478, %v250
  %v480 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v479
  %t2.at = getelementptr inbounds i8, ptr addrspace(3) %v23, i32 %v429
  %t2.raw = bitcast <4 x bfloat> %v432 to <2 x i32>
  store <2 x i32> %t2.raw, ptr addrspace(3) %t2.at, align 8
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v23, i32 %v433
  %t3.raw = bitcast <4 x bfloat> %v436 to <2 x i32>
  store <2 x i32> %t3.raw, ptr addrspace(3) %t3.at, align 8
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v23, i32 %v439
  %t4.raw = bitcast <4 x bfloat> %v442 to <2 x i32>
  store <2 x i32> %t4.raw, ptr addrspace(3) %t4.at, align 8
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v23, i32 %v443
  %t5.raw = bitcast <4 x bfloat> %v446 to <2 x i32>
  store <2 x i32> %t5.raw, ptr addrspace(3) %t5.at, align 8
  %t6.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v429
  %t6.raw = bitcast <4 x bfloat> %v449 to <2 x i32>
  store <2 x i32> %t6.raw, ptr addrspace(3) %t6.at, align 8
  %t7.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v433
  %t7.raw = bitcast <4 x bfloat> %v452 to <2 x i32>
  store <2 x i32> %t7.raw, ptr addrspace(3) %t7.at, align 8
  %t8.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v439
  %t8.raw = bitcast <4 x bfloat> %v455 to <2 x i32>
  store <2 x i32> %t8.raw, ptr addrspace(3) %t8.at, align 8
  %t9.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v443
  %t9.raw = bitcast <4 x bfloat> %v458 to <2 x i32>
  store <2 x i32> %t9.raw, ptr addrspace(3) %t9.at, align 8
  %v481 = icmp slt i32 %v124, %v459
  %v482 = icmp slt i32 %v126, %v460
  %v483 = icmp slt i32 %v127, %v461
  %v484 = and i1 %v481, %v482
  %v485 = and i1 %v484, %v483
  %v486 = and i1 %v485, %v148
  %v487 = sub i32 %v461, %v7
  %v488 = icmp slt i32 %v127, %v487
  %v489 = and i1 %v484, %v488
  %v490 = and i1 %v489, %v148
  %v491 = sub i32 %v461, %v11
  %v492 = icmp slt i32 %v127, %v491
  %v493 = and i1 %v484, %v492
  %v494 = and i1 %v493, %v148
  %v495 = sub i32 %v461, %v15
  %v496 = icmp slt i32 %v127, %v495
  %v497 = and i1 %v484, %v496
  %v498 = and i1 %v497, %v148
  %v499 = select i1 %v419, i32 %v28, i32 %v3
  %v500.wide = zext i32 %v499 to i128
  %v500.size = trunc i128 %v500.wide to i32
  %v500 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v471, i16 0, i32 %v500.size, i32 822243328)
  %v501 = select i1 %v486, i32 %v146, i32 %v29
  %v502.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v500, i32 %v501, i32 0, i32 0)
  %v502 = bitcast <2 x i32> %v502.raw to <4 x bfloat>
  %v503 = select i1 %v490, i32 %v169, i32 %v29
  %v504.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v500, i32 %v503, i32 0, i32 0)
  %v504 = bitcast <2 x i32> %v504.raw to <4 x bfloat>
  %v505 = select i1 %v494, i32 %v175, i32 %v29
  %v506.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v500, i32 %v505, i32 0, i32 0)
  %v506 = bitcast <2 x i32> %v506.raw to <4 x bfloat>
  %v507 = select i1 %v498, i32 %v181, i32 %v29
  %v508.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v500, i32 %v507, i32 0, i32 0)
  %v508 = bitcast <2 x i32> %v508.raw to <4 x bfloat>
  %v509 = and i1 %v485, %v231
  %v510 = add i32 %v416, %v227
  %v511 = icmp ult i32 %v510, %arg.height
  %v512 = add i32 %v418, %v230
  %v513 = icmp ult i32 %v512, %arg.width
  %v514 = and i1 %v511, %v513
  %v515 = and i1 %v509, %v514
  %v516 = icmp slt i32 %v267, %v459
  %v517 = icmp slt i32 %v269, %v460
  %v518 = and i1 %v516, %v517
  %v519 = icmp slt i32 %v270, %v461
  %v520 = and i1 %v518, %v519
  %v521 = and i1 %v520, %v231
  %v522 = add i32 %v416, %v272
  %v523 = icmp ult i32 %v522, %arg.height
  %v524 = add i32 %v418, %v274
  %v525 = icmp ult i32 %v524, %arg.width
  %v526 = and i1 %v523, %v525
  %v527 = and i1 %v521, %v526
  %v528 = icmp slt i32 %v294, %v459
  %v529 = icmp slt i32 %v296, %v460
  %v530 = and i1 %v528, %v529
  %v531 = icmp slt i32 %v297, %v461
  %v532 = and i1 %v530, %v531
  %v533 = and i1 %v532, %v231
  %v534 = add i32 %v416, %v299
  %v535 = icmp ult i32 %v534, %arg.height
  %v536 = add i32 %v418, %v301
  %v537 = icmp ult i32 %v536, %arg.width
  %v538 = and i1 %v535, %v537
  %v539 = and i1 %v533, %v538
  %v540 = icmp slt i32 %v321, %v459
  %v541 = icmp slt i32 %v323, %v460
  %v542 = and i1 %v540, %v541
  %v543 = icmp slt i32 %v324, %v461
  %v544 = and i1 %v542, %v543
  %v545 = and i1 %v544, %v231
  %v546 = add i32 %v416, %v326
  %v547 = icmp ult i32 %v546, %arg.height
  %v548 = add i32 %v418, %v328
  %v549 = icmp ult i32 %v548, %arg.width
  %v550 = and i1 %v547, %v549
  %v551 = and i1 %v545, %v550
  %v552.wide = zext i32 %v499 to i128
  %v552.size = trunc i128 %v552.wide to i32
  %v552 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v480, i16 0, i32 %v552.size, i32 822243328)
  %v553 = select i1 %v515, i32 %v265, i32 %v29
  %v554.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v552, i32 %v553, i32 0, i32 0)
  %v554 = bitcast <2 x i32> %v554.raw to <4 x bfloat>
  %v555 = select i1 %v527, i32 %v292, i32 %v29
  %v556.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v552, i32 %v555, i32 0, i32 0)
  %v556 = bitcast <2 x i32> %v556.raw to <4 x bfloat>
  %v557 = select i1 %v539, i32 %v319, i32 %v29
  %v558.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v552, i32 %v557, i32 0, i32 0)
  %v558 = bitcast <2 x i32> %v558.raw to <4 x bfloat>
  %v559 = select i1 %v551, i32 %v346, i32 %v29
  %v560.raw = call <2 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v552, i32 %v559, i32 0, i32 0)
  %v560 = bitcast <2 x i32> %v560.raw to <4 x bfloat>
  %v561 = shufflevector <4 x bfloat> %v502, <4 x bfloat> %v504, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v562 = shufflevector <4 x bfloat> %v506, <4 x bfloat> %v508, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v563 = shufflevector <4 x bfloat> %v554, <4 x bfloat> %v556, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v564 = shufflevector <4 x bfloat> %v558, <4 x bfloat> %v560, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v565 = and i32 %v1, %v13
  %v566 = shl i32 %v121, %v15
  %v567 = xor i32 %v565, %v566
  %v568 = and i32 %v1, %v16
  %v569 = shl i32 %v568, %v17
  %v570 = xor i32 %v567, %v569
  %v571 = and i32 %v1, %v18
  %v572 = shl i32 %v571, %v14
  %v573 = xor i32 %v570, %v572
  %v574 = add i32 %v573, %v374
  %v575.at = getelementptr inbounds i8, ptr addrspace(3) %v23, i32 %v574
  %v575.raw = load <4 x i32>, ptr addrspace(3) %v575.at, align 16
  %v575 = bitcast <4 x i32> %v575.raw to <8 x bfloat>
  %v576 = add i32 %v574, %v19
  %v577.at = getelementptr inbounds i8, ptr addrspace(3) %v23, i32 %v576
  %v577.raw = load <4 x i32>, ptr addrspace(3) %v577.at, align 16
  %v577 = bitcast <4 x i32> %v577.raw to <8 x bfloat>
  %v578 = xor i32 %v567, %v572
  %v579 = and i32 %v1, %v0
  %v580 = shl i32 %v579, %v20
  %v581 = xor i32 %v578, %v580
  %v582 = add i32 %v581, %v374
  %v583.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v582
  %v583.raw = load <4 x i32>, ptr addrspace(3) %v583.at, align 16
  %v583 = bitcast <4 x i32> %v583.raw to <8 x bfloat>
  %v584 = add i32 %v582, %v19
  %v585.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v584
  %v585.raw = load <4 x i32>, ptr addrspace(3) %v585.at, align 16
  %v585 = bitcast <4 x i32> %v585.raw to <8 x bfloat>
  %v586 = add i32 %v582, %v21
  %v587.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v586
  %v587.raw = load <4 x i32>, ptr addrspace(3) %v587.at, align 16
  %v587 = bitcast <4 x i32> %v587.raw to <8 x bfloat>
  %v588 = add i32 %v582, %v22
  %v589.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v588
  %v589.raw = load <4 x i32>, ptr addrspace(3) %v589.at, align 16
  %v589 = bitcast <4 x i32> %v589.raw to <8 x bfloat>
  %v590.a = bitcast <8 x bfloat> %v583 to <8 x i16>
  %v590.b = bitcast <8 x bfloat> %v575 to <8 x i16>
  %v590 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v590.a, <8 x i16> %v590.b, <8 x float> %v379)
  %v591.a = bitcast <8 x bfloat> %v585 to <8 x i16>
  %v591.b = bitcast <8 x bfloat> %v575 to <8 x i16>
  %v591 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v591.a, <8 x i16> %v591.b, <8 x float> %v380)
  %v592.a = bitcast <8 x bfloat> %v587 to <8 x i16>
  %v592.b = bitcast <8 x bfloat> %v575 to <8 x i16>
  %v592 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v592.a, <8 x i16> %v592.b, <8 x float> %v381)
  %v593.a = bitcast <8 x bfloat> %v589 to <8 x i16>
  %v593.b = bitcast <8 x bfloat> %v575 to <8 x i16>
  %v593 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v593.a, <8 x i16> %v593.b, <8 x float> %v382)
  %v594.a = bitcast <8 x bfloat> %v583 to <8 x i16>
  %v594.b = bitcast <8 x bfloat> %v577 to <8 x i16>
  %v594 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v594.a, <8 x i16> %v594.b, <8 x float> %v383)
  %v595.a = bitcast <8 x bfloat> %v585 to <8 x i16>
  %v595.b = bitcast <8 x bfloat> %v577 to <8 x i16>
  %v595 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v595.a, <8 x i16> %v595.b, <8 x float> %v384)
  %v596.a = bitcast <8 x bfloat> %v587 to <8 x i16>
  %v596.b = bitcast <8 x bfloat> %v577 to <8 x i16>
  %v596 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v596.a, <8 x i16> %v596.b, <8 x float> %v385)
  %v597.a = bitcast <8 x bfloat> %v589 to <8 x i16>
  %v597.b = bitcast <8 x bfloat> %v577 to <8 x i16>
  %v597 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v597.a, <8 x i16> %v597.b, <8 x float> %v386)
  %v598 = xor i32 %v573, %v0
  %v599 = add i32 %v598, %v374
  %v600.at = getelementptr inbounds i8, ptr addrspace(3) %v23, i32 %v599
  %v600.raw = load <4 x i32>, ptr addrspace(3) %v600.at, align 16
  %v600 = bitcast <4 x i32> %v600.raw to <8 x bfloat>
  %v601 = add i32 %v599, %v19
  %v602.at = getelementptr inbounds i8, ptr addrspace(3) %v23, i32 %v601
  %v602.raw = load <4 x i32>, ptr addrspace(3) %v602.at, align 16
  %v602 = bitcast <4 x i32> %v602.raw to <8 x bfloat>
  %v603 = xor i32 %v581, %v0
  %v604 = add i32 %v603, %v374
  %v605.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v604
  %v605.raw = load <4 x i32>, ptr addrspace(3) %v605.at, align 16
  %v605 = bitcast <4 x i32> %v605.raw to <8 x bfloat>
  %v606 = add i32 %v604, %v19
  %v607.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v606
  %v607.raw = load <4 x i32>, ptr addrspace(3) %v607.at, align 16
  %v607 = bitcast <4 x i32> %v607.raw to <8 x bfloat>
  %v608 = add i32 %v604, %v21
  %v609.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v608
  %v609.raw = load <4 x i32>, ptr addrspace(3) %v609.at, align 16
  %v609 = bitcast <4 x i32> %v609.raw to <8 x bfloat>
  %v610 = add i32 %v604, %v22
  %v611.at = getelementptr inbounds i8, ptr addrspace(3) %v24, i32 %v610
  %v611.raw = load <4 x i32>, ptr addrspace(3) %v611.at, align 16
  %v611 = bitcast <4 x i32> %v611.raw to <8 x bfloat>
  %v612.a = bitcast <8 x bfloat> %v605 to <8 x i16>
  %v612.b = bitcast <8 x bfloat> %v600 to <8 x i16>
  %v612 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v612.a, <8 x i16> %v612.b, <8 x float> %v590)
  %v613.a = bitcast <8 x bfloat> %v607 to <8 x i16>
  %v613.b = bitcast <8 x bfloat> %v600 to <8 x i16>
  %v613 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v613.a, <8 x i16> %v613.b, <8 x float> %v591)
  %v614.a = bitcast <8 x bfloat> %v609 to <8 x i16>
  %v614.b = bitcast <8 x bfloat> %v600 to <8 x i16>
  %v614 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v614.a, <8 x i16> %v614.b, <8 x float> %v592)
  %v615.a = bitcast <8 x bfloat> %v611 to <8 x i16>
  %v615.b = bitcast <8 x bfloat> %v600 to <8 x i16>
  %v615 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v615.a, <8 x i16> %v615.b, <8 x float> %v593)
  %v616.a = bitcast <8 x bfloat> %v605 to <8 x i16>
  %v616.b = bitcast <8 x bfloat> %v602 to <8 x i16>
  %v616 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v616.a, <8 x i16> %v616.b, <8 x float> %v594)
  %v617.a = bitcast <8 x bfloat> %v607 to <8 x i16>
  %v617.b = bitcast <8 x bfloat> %v602 to <8 x i16>
  %v617 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v617.a, <8 x i16> %v617.b, <8 x float> %v595)
  %v618.a = bitcast <8 x bfloat> %v609 to <8 x i16>
  %v618.b = bitcast <8 x bfloat> %v602 to <8 x i16>
  %v618 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v618.a, <8 x i16> %v618.b, <8 x float> %v596)
  %v619.a = bitcast <8 x bfloat> %v611 to <8 x i16>
  %v619.b = bitcast <8 x bfloat> %v602 to <8 x i16>
  %v619 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v619.a, <8 x i16> %v619.b, <8 x float> %v597)
  %v620 = xor i32 %v374, %v25
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v373, %v7
  br label %t1.head, !llvm.loop !11
t1.exit:
  %v360 = phi i32 [%v374, %t1.head]
  %v361 = phi <8 x bfloat> [%v375, %t1.head]
  %v362 = phi <8 x bfloat> [%v376, %t1.head]
  %v363 = phi <8 x bfloat> [%v377, %t1.head]
  %v364 = phi <8 x bfloat> [%v378, %t1.head]
  %v365 = phi <8 x float> [%v379, %t1.head]
  %v366 = phi <8 x float> [%v380, %t1.head]
  %v367 = phi <8 x float> [%v381, %t1.head]
  %v368 = phi <8 x float> [%v382, %t1.head]
  %v369 = phi <8 x float> [%v383, %t1.head]
  %v370 = phi <8 x float> [%v384, %t1.head]
  %v371 = phi <8 x float> [%v385, %t1.head]
  %v372 = phi <8 x float> [%v386, %t1.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br i1 %v64, label %t13.then, label %t13.else
t13.then:
  %v621 = fptrunc <8 x float> %v365 to <8 x bfloat>
  %v622 = fptrunc <8 x float> %v366 to <8 x bfloat>
  %v623 = fptrunc <8 x float> %v367 to <8 x bfloat>
  %v624 = fptrunc <8 x float> %v368 to <8 x bfloat>
  %v625 = fptrunc <8 x float> %v369 to <8 x bfloat>
  %v626 = fptrunc <8 x float> %v370 to <8 x bfloat>
  %v627 = fptrunc <8 x float> %v371 to <8 x bfloat>
  %v628 = fptrunc <8 x float> %v372 to <8 x bfloat>
  %v629 = and i32 %v1, %v16
  %v630 = ashr i32 %v629, %v7
  %v631 = and i32 %v1, %v18
  %v632 = xor i32 %v630, %v631
  %v633 = and i32 %v1, %v13
  %v634 = ashr i32 %v633, %v7
  %v635 = and i32 %v1, %v0
  %v636 = shl i32 %v635, %v7
  %v637 = xor i32 %v634, %v636
  %v638 = add i32 %v62, %v637
  %v639 = sext i32 %v638 to i64
  %v640 = and i64 %v639, %v8
  %v641 = mul i64 %v640, %v198
  %v642 = mul i64 %v640, %v200
  %v643 = ashr i64 %v642, %v9
  %v644 = and i64 %v643, %v8
  %v645 = add i64 %v641, %v644
  %v646 = ashr i64 %v645, %v10
  %v647 = and i64 %v646, %v8
  %v648 = trunc i64 %v647 to i32
  %v649 = mul i32 %v648, %arg.derived.32
  %v650 = sub i32 %v638, %v649
  %v651 = sext i32 %v648 to i64
  %v652 = and i64 %v651, %v8
  %v653 = mul i64 %v652, %v213
  %v654 = mul i64 %v652, %v215
  %v655 = ashr i64 %v654, %v9
  %v656 = and i64 %v655, %v8
  %v657 = add i64 %v653, %v656
  %v658 = ashr i64 %v657, %v10
  %v659 = and i64 %v658, %v8
  %v660 = trunc i64 %v659 to i32
  %v661 = mul i32 %v660, %arg.derived.34
  %v662 = sub i32 %v648, %v661
  %v663 = add i32 %v61, %v632
  %v664 = icmp slt i32 %v663, %arg.derived.30
  %v665 = icmp slt i32 %v660, %arg.filter_h
  %v666 = and i1 %v664, %v665
  %v667 = icmp slt i32 %v650, %arg.channels
  %v668 = and i1 %v666, %v667
  %v669 = add i32 %v111, %v632
  %v670 = sext i32 %v669 to i64
  %v671 = mul i64 %arg.dw.stride0, %v27
  %v672 = mul i64 %v670, %v671
  %v673 = sext i32 %v660 to i64
  %v674 = mul i64 %arg.dw.stride1, %v27
  %v675 = mul i64 %v673, %v674
  %v676 = add i64 %v672, %v675
  %v677 = sext i32 %v662 to i64
  %v678 = mul i64 %arg.dw.stride2, %v27
  %v679 = mul i64 %v677, %v678
  %v680 = add i64 %v676, %v679
  %v681 = sext i32 %v650 to i64
  %v682 = mul i64 %v681, %v27
  %v683 = add i64 %v680, %v682
  %v684 = add i32 %v637, %v13
  %v685 = add i32 %v62, %v684
  %v686 = sext i32 %v685 to i64
  %v687 = and i64 %v686, %v8
  %v688 = mul i64 %v687, %v198
  %v689 = mul i64 %v687, %v200
  %v690 = ashr i64 %v689, %v9
  %v691 = and i64 %v690, %v8
  %v692 = add i64 %v688, %v691
  %v693 = ashr i64 %v692, %v10
  %v694 = and i64 %v693, %v8
  %v695 = trunc i64 %v694 to i32
  %v696 = mul i32 %v695, %arg.derived.32
  %v697 = sub i32 %v685, %v696
  %v698 = sext i32 %v695 to i64
  %v699 = and i64 %v698, %v8
  %v700 = mul i64 %v699, %v213
  %v701 = mul i64 %v699, %v215
  %v702 = ashr i64 %v701, %v9
  %v703 = and i64 %v702, %v8
  %v704 = add i64 %v700, %v703
  %v705 = ashr i64 %v704, %v10
  %v706 = and i64 %v705, %v8
  %v707 = trunc i64 %v706 to i32
  %v708 = mul i32 %v707, %arg.derived.34
  %v709 = sub i32 %v695, %v708
  %v710 = icmp slt i32 %v707, %arg.filter_h
  %v711 = and i1 %v664, %v710
  %v712 = icmp slt i32 %v697, %arg.channels
  %v713 = and i1 %v711, %v712
  %v714 = sext i32 %v707 to i64
  %v715 = mul i64 %v714, %v674
  %v716 = add i64 %v672, %v715
  %v717 = sext i32 %v709 to i64
  %v718 = mul i64 %v717, %v678
  %v719 = add i64 %v716, %v718
  %v720 = sext i32 %v697 to i64
  %v721 = mul i64 %v720, %v27
  %v722 = add i64 %v719, %v721
  %v723 = add i32 %v637, %v0
  %v724 = add i32 %v62, %v723
  %v725 = sext i32 %v724 to i64
  %v726 = and i64 %v725, %v8
  %v727 = mul i64 %v726, %v198
  %v728 = mul i64 %v726, %v200
  %v729 = ashr i64 %v728, %v9
  %v730 = and i64 %v729, %v8
  %v731 = add i64 %v727, %v730
  %v732 = ashr i64 %v731, %v10
  %v733 = and i64 %v732, %v8
  %v734 = trunc i64 %v733 to i32
  %v735 = mul i32 %v734, %arg.derived.32
  %v736 = sub i32 %v724, %v735
  %v737 = sext i32 %v734 to i64
  %v738 = and i64 %v737, %v8
  %v739 = mul i64 %v738, %v213
  %v740 = mul i64 %v738, %v215
  %v741 = ashr i64 %v740, %v9
  %v742 = and i64 %v741, %v8
  %v743 = add i64 %v739, %v742
  %v744 = ashr i64 %v743, %v10
  %v745 = and i64 %v744, %v8
  %v746 = trunc i64 %v745 to i32
  %v747 = mul i32 %v746, %arg.derived.34
  %v748 = sub i32 %v734, %v747
  %v749 = icmp slt i32 %v746, %arg.filter_h
  %v750 = and i1 %v664, %v749
  %v751 = icmp slt i32 %v736, %arg.channels
  %v752 = and i1 %v750, %v751
  %v753 = sext i32 %v746 to i64
  %v754 = mul i64 %v753, %v674
  %v755 = add i64 %v672, %v754
  %v756 = sext i32 %v748 to i64
  %v757 = mul i64 %v756, %v678
  %v758 = add i64 %v755, %v757
  %v759 = sext i32 %v736 to i64
  %v760 = mul i64 %v759, %v27
  %v761 = add i64 %v758, %v760
  %v762 = add i32 %v637, %v31
  %v763 = add i32 %v62, %v762
  %v764 = sext i32 %v763 to i64
  %v765 = and i64 %v764, %v8
  %v766 = mul i64 %v765, %v198
  %v767 = mul i64 %v765, %v200
  %v768 = ashr i64 %v767, %v9
  %v769 = and i64 %v768, %v8
  %v770 = add i64 %v766, %v769
  %v771 = ashr i64 %v770, %v10
  %v772 = and i64 %v771, %v8
  %v773 = trunc i64 %v772 to i32
  %v774 = mul i32 %v773, %arg.derived.32
  %v775 = sub i32 %v763, %v774
  %v776 = sext i32 %v773 to i64
  %v777 = and i64 %v776, %v8
  %v778 = mul i64 %v777, %v213
  %v779 = mul i64 %v777, %v215
  %v780 = ashr i64 %v779, %v9
  %v781 = and i64 %v780, %v8
  %v782 = add i64 %v778, %v781
  %v783 = ashr i64 %v782, %v10
  %v784 = and i64 %v783, %v8
  %v785 = trunc i64 %v784 to i32
  %v786 = mul i32 %v785, %arg.derived.34
  %v787 = sub i32 %v773, %v786
  %v788 = icmp slt i32 %v785, %arg.filter_h
  %v789 = and i1 %v664, %v788
  %v790 = icmp slt i32 %v775, %arg.channels
  %v791 = and i1 %v789, %v790
  %v792 = sext i32 %v785 to i64
  %v793 = mul i64 %v792, %v674
  %v794 = add i64 %v672, %v793
  %v795 = sext i32 %v787 to i64
  %v796 = mul i64 %v795, %v678
  %v797 = add i64 %v794, %v796
  %v798 = sext i32 %v775 to i64
  %v799 = mul i64 %v798, %v27
  %v800 = add i64 %v797, %v799
  %v801 = add i32 %v632, %v13
  %v802 = add i32 %v61, %v801
  %v803 = icmp slt i32 %v802, %arg.derived.30
  %v804 = and i1 %v803, %v665
  %v805 = and i1 %v804, %v667
  %v806 = add i32 %v111, %v801
  %v807 = sext i32 %v806 to i64
  %v808 = mul i64 %v807, %v671
  %v809 = add i64 %v808, %v675
  %v810 = add i64 %v809, %v679
  %v811 = add i64 %v810, %v682
  %v812 = and i1 %v803, %v710
  %v813 = and i1 %v812, %v712
  %v814 = add i64 %v808, %v715
  %v815 = add i64 %v814, %v718
  %v816 = add i64 %v815, %v721
  %v817 = and i1 %v803, %v749
  %v818 = and i1 %v817, %v751
  %v819 = add i64 %v808, %v754
  %v820 = add i64 %v819, %v757
  %v821 = add i64 %v820, %v760
  %v822 = and i1 %v803, %v788
  %v823 = and i1 %v822, %v790
  %v824 = add i64 %v808, %v793
  %v825 = add i64 %v824, %v796
  %v826 = add i64 %v825, %v799
  br i1 %v668, label %t14.then, label %t14.else
t14.then:
  %v827 = getelementptr i8, ptr addrspace(1) %arg.dw, i64 %v683
  %t15.raw = bitcast <8 x bfloat> %v621 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(1) %v827, align 16
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  br i1 %v713, label %t16.then, label %t16.else
t16.then:
  %v828 = getelementptr i8, ptr addrspace(1) %arg.dw, i64 %v722
  %t17.raw = bitcast <8 x bfloat> %v622 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(1) %v828, align 16
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  br i1 %v752, label %t18.then, label %t18.else
t18.then:
  %v829 = getelementptr i8, ptr addrspace(1) %arg.dw, i64 %v761
  %t19.raw = bitcast <8 x bfloat> %v623 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(1) %v829, align 16
  br label %t18.then.end
t18.then.end:
  br label %t18.join
t18.else:
  br label %t18.else.end
t18.else.end:
  br label %t18.join
t18.join:
  br i1 %v791, label %t20.then, label %t20.else
t20.then:
  %v830 = getelementptr i8, ptr addrspace(1) %arg.dw, i64 %v800
  %t21.raw = bitcast <8 x bfloat> %v624 to <4 x i32>
  store <4 x i32> %t21.raw, ptr addrspace(1) %v830, align 16
  br label %t20.then.end
t20.then.end:
  br label %t20.join
t20.else:
  br label %t20.else.end
t20.else.end:
  br label %t20.join
t20.join:
  br i1 %v805, label %t22.then, label %t22.else
t22.then:
  %v831 = getelementptr i8, ptr addrspace(1) %arg.dw, i64 %v811
  %t23.raw = bitcast <8 x bfloat> %v625 to <4 x i32>
  store <4 x i32> %t23.raw, ptr addrspace(1) %v831, align 16
  br label %t22.then.end
t22.then.end:
  br label %t22.join
t22.else:
  br label %t22.else.end
t22.else.end:
  br label %t22.join
t22.join:
  br i1 %v813, label %t24.then, label %t24.else
t24.then:
  %v832 = getelementptr i8, ptr addrspace(1) %arg.dw, i64 %v816
  %t25.raw = bitcast <8 x bfloat> %v626 to <4 x i32>
  store <4 x i32> %t25.raw, ptr addrspace(1) %v832, align 16
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
  br i1 %v818, label %t26.then, label %t26.else
t26.then:
  %v833 = getelementptr i8, ptr addrspace(1) %arg.dw, i64 %v821
  %t27.raw = bitcast <8 x bfloat> %v627 to <4 x i32>
  store <4 x i32> %t27.raw, ptr addrspace(1) %v833, align 16
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  br i1 %v823, label %t28.then, label %t28.else
t28.then:
  %v834 = getelementptr i8, ptr addrspace(1) %arg.dw, i64 %v826
  %t29.raw = bitcast <8 x bfloat> %v628 to <4 x i32>
  store <4 x i32> %t29.raw, ptr addrspace(1) %v834, align 16
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  %v835 = sub i32 %v49, %arg.derived.19
  %v836 = urem i32 %v2, %v7
  %v837 = add i32 %v835, %v836
  %v838 = and i32 %v1, %v16
  %v839 = ashr i32 %v838, %v7
  %v840 = and i32 %v1, %v18
  %v841 = xor i32 %v839, %v840
  %v842 = and i32 %v1, %v13
  %v843 = ashr i32 %v842, %v7
  %v844 = and i32 %v1, %v0
  %v845 = shl i32 %v844, %v7
  %v846 = xor i32 %v843, %v845
  %v847 = icmp slt i32 %v50, %arg.derived.46
  %v848 = icmp slt i32 %v837, %arg.derived.47
  %v849 = mul i32 %v841, %v32
  %v850 = icmp slt i32 %v841, %arg.derived.48
  %v851 = mul i32 %v846, %v12
  %v852 = add i32 %v849, %v851
  %v853 = sext i32 %v50 to i64
  %v854 = mul i64 %arg.derived.50, %v33
  %v855 = mul i64 %v853, %v854
  %v856 = sext i32 %v837 to i64
  %v857 = mul i64 %arg.derived.51, %v33
  %v858 = mul i64 %v856, %v857
  %v859 = add i64 %v855, %v858
  %v860 = getelementptr i8, ptr addrspace(1) %arg.parts, i64 %v859
  %v861 = and i1 %v847, %v848
  %v862 = add i32 %v852, %v13
  %v863 = add i32 %v852, %v30
  %v864 = add i32 %v852, %v34
  %v865 = add i32 %v852, %v5
  %v866 = add i32 %v852, %v35
  %v867 = add i32 %v852, %v16
  %v868 = add i32 %v852, %v36
  %v869 = sub i32 %arg.derived.48, %v13
  %v870 = icmp slt i32 %v841, %v869
  %v871 = add i32 %v852, %v25
  %v872 = add i32 %v852, %v37
  %v873 = add i32 %v852, %v38
  %v874 = add i32 %v852, %v39
  %v875 = add i32 %v852, %v40
  %v876 = add i32 %v852, %v41
  %v877 = add i32 %v852, %v42
  %v878 = add i32 %v852, %v43
  %v879 = shufflevector <8 x float> %v365, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v880 = select i1 %v861, i32 %v28, i32 %v3
  %v881.wide = zext i32 %v880 to i128
  %v881.size = trunc i128 %v881.wide to i32
  %v881 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v860, i16 0, i32 %v881.size, i32 822243328)
  %v882 = select i1 %v850, i32 %v852, i32 %v29
  %t30.raw = bitcast <4 x float> %v879 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t30.raw, ptr addrspace(8) %v881, i32 %v882, i32 0, i32 0)
  %v883 = shufflevector <8 x float> %v365, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v884 = select i1 %v850, i32 %v862, i32 %v29
  %t31.raw = bitcast <4 x float> %v883 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t31.raw, ptr addrspace(8) %v881, i32 %v884, i32 0, i32 0)
  %v885 = shufflevector <8 x float> %v366, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v886 = select i1 %v850, i32 %v863, i32 %v29
  %t32.raw = bitcast <4 x float> %v885 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t32.raw, ptr addrspace(8) %v881, i32 %v886, i32 0, i32 0)
  %v887 = shufflevector <8 x float> %v366, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v888 = select i1 %v850, i32 %v864, i32 %v29
  %t33.raw = bitcast <4 x float> %v887 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t33.raw, ptr addrspace(8) %v881, i32 %v888, i32 0, i32 0)
  %v889 = shufflevector <8 x float> %v367, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v890 = select i1 %v850, i32 %v865, i32 %v29
  %t34.raw = bitcast <4 x float> %v889 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t34.raw, ptr addrspace(8) %v881, i32 %v890, i32 0, i32 0)
  %v891 = shufflevector <8 x float> %v367, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v892 = select i1 %v850, i32 %v866, i32 %v29
  %t35.raw = bitcast <4 x float> %v891 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t35.raw, ptr addrspace(8) %v881, i32 %v892, i32 0, i32 0)
  %v893 = shufflevector <8 x float> %v368, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v894 = select i1 %v850, i32 %v867, i32 %v29
  %t36.raw = bitcast <4 x float> %v893 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t36.raw, ptr addrspace(8) %v881, i32 %v894, i32 0, i32 0)
  %v895 = shufflevector <8 x float> %v368, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v896 = select i1 %v850, i32 %v868, i32 %v29
  %t37.raw = bitcast <4 x float> %v895 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t37.raw, ptr addrspace(8) %v881, i32 %v896, i32 0, i32 0)
  %v897 = shufflevector <8 x float> %v369, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v898 = select i1 %v870, i32 %v871, i32 %v29
  %t38.raw = bitcast <4 x float> %v897 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t38.raw, ptr addrspace(8) %v881, i32 %v898, i32 0, i32 0)
  %v899 = shufflevector <8 x float> %v369, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v900 = select i1 %v870, i32 %v872, i32 %v29
  %t39.raw = bitcast <4 x float> %v899 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t39.raw, ptr addrspace(8) %v881, i32 %v900, i32 0, i32 0)
  %v901 = shufflevector <8 x float> %v370, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v902 = select i1 %v870, i32 %v873, i32 %v29
  %t40.raw = bitcast <4 x float> %v901 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t40.raw, ptr addrspace(8) %v881, i32 %v902, i32 0, i32 0)
  %v903 = shufflevector <8 x float> %v370, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v904 = select i1 %v870, i32 %v874, i32 %v29
  %t41.raw = bitcast <4 x float> %v903 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t41.raw, ptr addrspace(8) %v881, i32 %v904, i32 0, i32 0)
  %v905 = shufflevector <8 x float> %v371, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v906 = select i1 %v870, i32 %v875, i32 %v29
  %t42.raw = bitcast <4 x float> %v905 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t42.raw, ptr addrspace(8) %v881, i32 %v906, i32 0, i32 0)
  %v907 = shufflevector <8 x float> %v371, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v908 = select i1 %v870, i32 %v876, i32 %v29
  %t43.raw = bitcast <4 x float> %v907 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t43.raw, ptr addrspace(8) %v881, i32 %v908, i32 0, i32 0)
  %v909 = shufflevector <8 x float> %v372, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v910 = select i1 %v870, i32 %v877, i32 %v29
  %t44.raw = bitcast <4 x float> %v909 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t44.raw, ptr addrspace(8) %v881, i32 %v910, i32 0, i32 0)
  %v911 = shufflevector <8 x float> %v372, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v912 = select i1 %v870, i32 %v878, i32 %v29
  %t45.raw = bitcast <4 x float> %v911 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t45.raw, ptr addrspace(8) %v881, i32 %v912, i32 0, i32 0)
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v44, %arg.derived.18
  br label %t0.head, !llvm.loop !12
t0.exit:
  ret void
}

define amdgpu_kernel void @conv_backward_weights_bf16_aligned_combine(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.dy, ptr addrspace(1) %arg.dw, i32 %arg.stride_h, i32 %arg.stride_w, i32 %arg.padding_h, i32 %arg.padding_w, i32 %arg.dilation_h, i32 %arg.dilation_w, i32 %arg.groups, i32 %arg.filter_h, i32 %arg.filter_w, i32 %arg.images, i32 %arg.height, i32 %arg.width, i32 %arg.channels, i32 %arg.filters, i32 %arg.derived, i32 %arg.derived.18, ptr addrspace(1) %arg.parts, i64 %arg.derived.21, i64 %arg.derived.22, i32 %arg.derived.23, i32 %arg.derived.24, i32 %arg.derived.25, i32 %arg.derived.26, i32 %arg.derived.27, i32 %arg.derived.28, i64 %arg.derived.29, i32 %arg.derived.30, i64 %arg.derived.31, i32 %arg.derived.32, i32 %arg.derived.33, i64 %arg.dw.stride0, i64 %arg.dw.stride1, i64 %arg.dw.stride2) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 4 to i32
  %v3 = bitcast i32 96 to i32
  %v4 = bitcast i32 5 to i32
  %v5 = bitcast i32 31 to i32
  %v6 = bitcast i32 2 to i32
  %v7 = bitcast i64 4 to i64
  %v8 = bitcast i64 512 to i64
  %v9 = bitcast i32 0 to float
  %v10 = bitcast i32 0 to i32
  %v11 = bitcast i32 8 to i32
  %v12 = bitcast i32 1 to i32
  %v13 = bitcast i32 3 to i32
  %v14 = bitcast i32 6 to i32
  %v15 = bitcast i32 7 to i32
  %v16 = bitcast i32 128 to i32
  %v17 = bitcast i64 4294967295 to i64
  %v18 = bitcast i64 32 to i64
  %v19 = bitcast i64 30 to i64
  %v20 = bitcast i64 2 to i64
  %v21 = udiv i32 %v1, %arg.derived
  %v22 = urem i32 %v1, %arg.derived
  %v23 = mul i32 %v22, %v2
  %v24 = and i32 %v0, %v3
  %v25 = ashr i32 %v24, %v4
  %v26 = and i32 %v0, %v5
  %v27 = shl i32 %v26, %v6
  %v28 = add i32 %v23, %v25
  %v29 = call i32 @llvm.smin(i32 %v28, i32 %arg.derived.18)
  %v30 = mul i64 %arg.derived.21, %v7
  %v31 = sext i32 %v21 to i64
  %v32 = mul i64 %arg.derived.22, %v7
  %v33 = mul i64 %v31, %v32
  %v34 = sext i32 %v29 to i64
  %v35 = mul i64 %v34, %v8
  %v36 = sext i32 %v27 to i64
  %v37 = mul i64 %v36, %v7
  %v38.one = insertelement <4 x float> poison, float %v9, i32 0
  %v38 = shufflevector <4 x float> %v38.one, <4 x float> poison, <4 x i32> zeroinitializer
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v40 = phi i32 [%v10, %t0.entry], [%t0.next, %t0.latch]
  %v41 = phi <4 x float> [%v38, %t0.entry], [%v160, %t0.latch]
  %t0.more = icmp slt i32 %v40, %arg.derived.23
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v42 = call i32 @llvm.smin(i32 %v40, i32 %arg.derived.24)
  %v43 = sext i32 %v42 to i64
  %v44 = mul i64 %v43, %v30
  %v45 = add i64 %v44, %v33
  %v46 = add i64 %v45, %v35
  %v47 = add i64 %v46, %v37
  %v48 = getelementptr i8, ptr addrspace(1) %arg.parts, i64 %v47
  %v49.raw = load <4 x i32>, ptr addrspace(1) %v48, align 16
  %v49 = bitcast <4 x i32> %v49.raw to <4 x float>
  %v50 = bitcast <4 x float> %v49 to <4 x i32>
  %v51 = bitcast <4 x i32> %v50 to <4 x float>
  %v52 = add i32 %v40, %v12
  %v53 = call i32 @llvm.smin(i32 %v52, i32 %arg.derived.24)
  %v54 = sext i32 %v53 to i64
  %v55 = mul i64 %v54, %v30
  %v56 = add i64 %v55, %v33
  %v57 = add i64 %v56, %v35
  %v58 = add i64 %v57, %v37
  %v59 = getelementptr i8, ptr addrspace(1) %arg.parts, i64 %v58
  %v60.raw = load <4 x i32>, ptr addrspace(1) %v59, align 16
  %v60 = bitcast <4 x i32> %v60.raw to <4 x float>
  %v61 = bitcast <4 x float> %v60 to <4 x i32>
  %v62 = bitcast <4 x i32> %v61 to <4 x float>
  %v63 = add i32 %v40, %v6
  %v64 = call i32 @llvm.smin(i32 %v63, i32 %arg.derived.24)
  %v65 = sext i32 %v64 to i64
  %v66 = mul i64 %v65, %v30
  %v67 = add i64 %v66, %v33
  %v68 = add i64 %v67, %v35
  %v69 = add i64 %v68, %v37
  %v70 = getelementptr i8, ptr addrspace(1) %arg.parts, i64 %v69
  %v71.raw = load <4 x i32>, ptr addrspace(1) %v70, align 16
  %v71 = bitcast <4 x i32> %v71.raw to <4 x float>
  %v72 = bitcast <4 x float> %v71 to <4 x i32>
  %v73 = bitcast <4 x i32> %v72 to <4 x float>
  %v74 = add i32 %v40, %v13
  %v75 = call i32 @llvm.smin(i32 %v74, i32 %arg.derived.24)
  %v76 = sext i32 %v75 to i64
  %v77 = mul i64 %v76, %v30
  %v78 = add i64 %v77, %v33
  %v79 = add i64 %v78, %v35
  %v80 = add i64 %v79, %v37
  %v81 = getelementptr i8, ptr addrspace(1) %arg.parts, i64 %v80
  %v82.raw = load <4 x i32>, ptr addrspace(1) %v81, align 16
  %v82 = bitcast <4 x i32> %v82.raw to <4 x float>
  %v83 = bitcast <4 x float> %v82 to <4 x i32>
  %v84 = bitcast <4 x i32> %v83 to <4 x float>
  %v85 = add i32 %v40, %v2
  %v86 = call i32 @llvm.smin(i32 %v85, i32 %arg.derived.24)
  %v87 = sext i32 %v86 to i64
  %v88 = mul i64 %v87, %v30
  %v89 = add i64 %v88, %v33
  %v90 = add i64 %v89, %v35
  %v91 = add i64 %v90, %v37
  %v92 = getelementptr i8, ptr addrspace(1) %arg.parts, i64 %v91
  %v93.raw = load <4 x i32>, ptr addrspace(1) %v92, align 16
  %v93 = bitcast <4 x i32> %v93.raw to <4 x float>
  %v94 = bitcast <4 x float> %v93 to <4 x i32>
  %v95 = bitcast <4 x i32> %v94 to <4 x float>
  %v96 = add i32 %v40, %v4
  %v97 = call i32 @llvm.smin(i32 %v96, i32 %arg.derived.24)
  %v98 = sext i32 %v97 to i64
  %v99 = mul i64 %v98, %v30
  %v100 = add i64 %v99, %v33
  %v101 = add i64 %v100, %v35
  %v102 = add i64 %v101, %v37
  %v103 = getelementptr i8, ptr addrspace(1) %arg.parts, i64 %v102
  %v104.raw = load <4 x i32>, ptr addrspace(1) %v103, align 16
  %v104 = bitcast <4 x i32> %v104.raw to <4 x float>
  %v105 = bitcast <4 x float> %v104 to <4 x i32>
  %v106 = bitcast <4 x i32> %v105 to <4 x float>
  %v107 = add i32 %v40, %v14
  %v108 = call i32 @llvm.smin(i32 %v107, i32 %arg.derived.24)
  %v109 = sext i32 %v108 to i64
  %v110 = mul i64 %v109, %v30
  %v111 = add i64 %v110, %v33
  %v112 = add i64 %v111, %v35
  %v113 = add i64 %v112, %v37
  %v114 = getelementptr i8, ptr addrspace(1) %arg.parts, i64 %v113
  %v115.raw = load <4 x i32>, ptr addrspace(1) %v114, align 16
  %v115 = bitcast <4 x i32> %v115.raw to <4 x float>
  %v116 = bitcast <4 x float> %v115 to <4 x i32>
  %v117 = bitcast <4 x i32> %v116 to <4 x float>
  %v118 = add i32 %v40, %v15
  %v119 = call i32 @llvm.smin(i32 %v118, i32 %arg.derived.24)
  %v120 = sext i32 %v119 to i64
  %v121 = mul i64 %v120, %v30
  %v122 = add i64 %v121, %v33
  %v123 = add i64 %v122, %v35
  %v124 = add i64 %v123, %v37
  %v125 = getelementptr i8, ptr addrspace(1) %arg.parts, i64 %v124
  %v126.raw = load <4 x i32>, ptr addrspace(1) %v125, align 16
  %v126 = bitcast <4 x i32> %v126.raw to <4 x float>
  %v127 = bitcast <4 x float> %v126 to <4 x i32>
  %v128 = bitcast <4 x i32> %v127 to <4 x float>
  %v129 = icmp slt i32 %v40, %arg.derived.23
  %v130.one = insertelement <4 x i1> poison, i1 %v129, i32 0
  %v130 = shufflevector <4 x i1> %v130.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v131 = select <4 x i1> %v130, <4 x float> %v51, <4 x float> %v38
  %v132 = fadd <4 x float> %v41, %v131
  %v133 = icmp slt i32 %v52, %arg.derived.23
  %v134.one = insertelement <4 x i1> poison, i1 %v133, i32 0
  %v134 = shufflevector <4 x i1> %v134.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v135 = select <4 x i1> %v134, <4 x float> %v62, <4 x float> %v38
  %v136 = fadd <4 x float> %v132, %v135
  %v137 = icmp slt i32 %v63, %arg.derived.23
  %v138.one = insertelement <4 x i1> poison, i1 %v137, i32 0
  %v138 = shufflevector <4 x i1> %v138.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v139 = select <4 x i1> %v138, <4 x float> %v73, <4 x float> %v38
  %v140 = fadd <4 x float> %v136, %v139
  %v141 = icmp slt i32 %v74, %arg.derived.23
  %v142.one = insertelement <4 x i1> poison, i1 %v141, i32 0
  %v142 = shufflevector <4 x i1> %v142.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v143 = select <4 x i1> %v142, <4 x float> %v84, <4 x float> %v38
  %v144 = fadd <4 x float> %v140, %v143
  %v145 = icmp slt i32 %v85, %arg.derived.23
  %v146.one = insertelement <4 x i1> poison, i1 %v145, i32 0
  %v146 = shufflevector <4 x i1> %v146.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v147 = select <4 x i1> %v146, <4 x float> %v95, <4 x float> %v38
  %v148 = fadd <4 x float> %v144, %v147
  %v149 = icmp slt i32 %v96, %arg.derived.23
  %v150.one = insertelement <4 x i1> poison, i1 %v149, i32 0
  %v150 = shufflevector <4 x i1> %v150.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v151 = select <4 x i1> %v150, <4 x float> %v106, <4 x float> %v38
  %v152 = fadd <4 x float> %v148, %v151
  %v153 = icmp slt i32 %v107, %arg.derived.23
  %v154.one = insertelement <4 x i1> poison, i1 %v153, i32 0
  %v154 = shufflevector <4 x i1> %v154.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v155 = select <4 x i1> %v154, <4 x float> %v117, <4 x float> %v38
  %v156 = fadd <4 x float> %v152, %v155
  %v157 = icmp slt i32 %v118, %arg.derived.23
  %v158.one = insertelement <4 x i1> poison, i1 %v157, i32 0
  %v158 = shufflevector <4 x i1> %v158.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v159 = select <4 x i1> %v158, <4 x float> %v128, <4 x float> %v38
  %v160 = fadd <4 x float> %v156, %v159
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v40, %v11
  br label %t0.head, !llvm.loop !13
t0.exit:
  %v39 = phi <4 x float> [%v41, %t0.head]
  %v161 = add i32 %arg.derived.25, %v21
  %v162 = udiv i32 %v161, %arg.derived.26
  %v163 = urem i32 %v161, %arg.derived.26
  %v164 = udiv i32 %v163, %arg.derived.27
  %v165 = urem i32 %v163, %arg.derived.27
  %v166 = mul i32 %v164, %v11
  %v167 = sub i32 %arg.derived.28, %v166
  %v168 = call i32 @llvm.smin(i32 %v167, i32 %v11)
  %v169 = urem i32 %v165, %v168
  %v170 = add i32 %v166, %v169
  %v171 = udiv i32 %v165, %v168
  %v172 = mul i32 %v170, %v16
  %v173 = mul i32 %v171, %v16
  %v174 = add i32 %v172, %v23
  %v175 = fptrunc <4 x float> %v39 to <4 x bfloat>
  %v176 = add i32 %v173, %v27
  %v177 = sext i32 %v176 to i64
  %v178 = and i64 %v177, %v17
  %v179 = ashr i64 %arg.derived.29, %v18
  %v180 = and i64 %v179, %v17
  %v181 = mul i64 %v178, %v180
  %v182 = and i64 %arg.derived.29, %v17
  %v183 = mul i64 %v178, %v182
  %v184 = ashr i64 %v183, %v18
  %v185 = and i64 %v184, %v17
  %v186 = add i64 %v181, %v185
  %v187 = ashr i64 %v186, %v19
  %v188 = and i64 %v187, %v17
  %v189 = trunc i64 %v188 to i32
  %v190 = mul i32 %v189, %arg.derived.30
  %v191 = sub i32 %v176, %v190
  %v192 = sext i32 %v189 to i64
  %v193 = and i64 %v192, %v17
  %v194 = ashr i64 %arg.derived.31, %v18
  %v195 = and i64 %v194, %v17
  %v196 = mul i64 %v193, %v195
  %v197 = and i64 %arg.derived.31, %v17
  %v198 = mul i64 %v193, %v197
  %v199 = ashr i64 %v198, %v18
  %v200 = and i64 %v199, %v17
  %v201 = add i64 %v196, %v200
  %v202 = ashr i64 %v201, %v19
  %v203 = and i64 %v202, %v17
  %v204 = trunc i64 %v203 to i32
  %v205 = mul i32 %v204, %arg.derived.32
  %v206 = sub i32 %v189, %v205
  %v207 = add i32 %v174, %v25
  %v208 = icmp slt i32 %v207, %arg.derived.33
  %v209 = icmp slt i32 %v204, %arg.filter_h
  %v210 = and i1 %v208, %v209
  %v211 = icmp slt i32 %v191, %arg.channels
  %v212 = and i1 %v210, %v211
  %v213 = mul i32 %v162, %arg.derived.33
  %v214 = add i32 %v213, %v174
  %v215 = add i32 %v214, %v25
  %v216 = sext i32 %v215 to i64
  %v217 = mul i64 %arg.dw.stride0, %v20
  %v218 = mul i64 %v216, %v217
  %v219 = sext i32 %v204 to i64
  %v220 = mul i64 %arg.dw.stride1, %v20
  %v221 = mul i64 %v219, %v220
  %v222 = add i64 %v218, %v221
  %v223 = sext i32 %v206 to i64
  %v224 = mul i64 %arg.dw.stride2, %v20
  %v225 = mul i64 %v223, %v224
  %v226 = add i64 %v222, %v225
  %v227 = sext i32 %v191 to i64
  %v228 = mul i64 %v227, %v20
  %v229 = add i64 %v226, %v228
  br i1 %v212, label %t1.then, label %t1.else
t1.then:
  %v230 = getelementptr i8, ptr addrspace(1) %arg.dw, i64 %v229
  %t2.raw = bitcast <4 x bfloat> %v175 to <2 x i32>
  store <2 x i32> %t2.raw, ptr addrspace(1) %v230, align 8
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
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
