target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_dsa_sparse_mla_glm_h64 = internal addrspace(3) global [39936 x i8] poison, align 1024
define amdgpu_kernel void @dsa_sparse_mla_glm_h64(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.kv, ptr addrspace(1) %arg.indices, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.rows, i32 %arg.keys, i32 %arg.k, i32 %arg.derived, i32 %arg.derived.9, i64 %arg.indices.stride0, i64 %arg.q.stride1, i64 %arg.q.stride0, i32 %arg.derived.13, i32 %arg.derived.14, i64 %arg.kv.stride0, i32 %arg.derived.16, ptr addrspace(1) %arg.totals, ptr addrspace(1) %arg.tops, ptr addrspace(1) %arg.masses, i64 %arg.out.stride1, i64 %arg.out.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 2 to i32
  %v4 = bitcast i32 32 to i32
  %v5 = bitcast i32 1 to i32
  %v6 = bitcast i64 4 to i64
  %v7 = bitcast i32 1024 to i32
  %v8 = bitcast i32 128 to i32
  %v9 = bitcast i32 192 to i32
  %v10 = bitcast i32 256 to i32
  %v11 = bitcast i32 320 to i32
  %v12 = bitcast i32 384 to i32
  %v13 = bitcast i32 448 to i32
  %v14 = bitcast i32 512 to i32
  %v15 = bitcast i32 576 to i32
  %v16 = bitcast i32 640 to i32
  %v17 = bitcast i32 704 to i32
  %v18 = bitcast i32 768 to i32
  %v19 = bitcast i32 832 to i32
  %v20 = bitcast i32 896 to i32
  %v21 = bitcast i32 960 to i32
  %v22 = bitcast i32 0 to i32
  %v23 = bitcast i32 228737632 to float
  %v24 = bitcast i32 1069066811 to float
  %v25 = bitcast i32 0 to float
  %v26 = bitcast i32 4286564766 to float
  %v27 = bitcast i32 3 to i32
  %v28 = bitcast i32 15 to i32
  %v29 = bitcast i32 48 to i32
  %v30 = bitcast i64 2 to i64
  %v31 = bitcast i64 1024 to i64
  %v32 = bitcast i32 2147483647 to i32
  %v33 = bitcast i1 1 to i1
  %v34 = bitcast i32 8 to i32
  %v35 = bitcast i32 4 to i32
  %v36 = bitcast i32 66 to i32
  %v37 = bitcast i32 5 to i32
  %v38 = bitcast i32 7 to i32
  %v39 = bitcast i32 4096 to i32
  %v40 = bitcast i32 8192 to i32
  %v41 = bitcast i32 12288 to i32
  %v42 = bitcast i32 16384 to i32
  %v43 = bitcast i32 20480 to i32
  %v44 = bitcast i32 24576 to i32
  %v45 = bitcast i32 28672 to i32
  %v46 = bitcast i64 0 to i64
  %v47 = bitcast i32 112 to i32
  %v48 = bitcast i32 12 to i32
  %v49 = bitcast i32 -2147483648 to i32
  %v50 = bitcast i32 -1 to i32
  %v51 = bitcast i32 4286578688 to float
  %v52 = bitcast i32 1166016512 to float
  %v53 = bitcast i32 6 to i32
  %v54 = bitcast i32 16 to i32
  %v55 = bitcast i32 11 to i32
  %v56 = bitcast i32 96 to i32
  %v57 = bitcast i32 4608 to i32
  %v58 = bitcast i32 8704 to i32
  %v59 = bitcast i32 12800 to i32
  %v60 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64, i32 0
  %v61 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64, i32 32768
  %v62 = bitcast i32 248 to i32
  %v63 = bitcast i16 0 to bfloat
  %v64 = bitcast i32 255 to i32
  %v65 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64, i32 36864
  %v66 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64, i32 37888
  %v67 = bitcast i32 2048 to i32
  %v68 = bitcast i64 131072 to i64
  %v69 = bitcast i64 2048 to i64
  %v70 = bitcast i64 256 to i64
  %v71 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64, i32 0
  %v72 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_sparse_mla_glm_h64, i32 256
  %v73 = bitcast i32 160 to i32
  %v74 = bitcast i32 224 to i32
  %v75 = bitcast i32 288 to i32
  %v76 = bitcast i32 352 to i32
  %v77 = bitcast i32 416 to i32
  %v78 = bitcast i32 480 to i32
  %v79 = udiv i32 %v2, %v3
  %v80 = urem i32 %v2, %v3
  %v81 = mul i32 %v80, %v4
  %v82 = udiv i32 %v79, %arg.derived
  %v83 = urem i32 %v79, %arg.derived
  %v84 = mul i32 %v83, %arg.derived.9
  %v85 = sub i32 %arg.k, %v84
  %v86 = call i32 @llvm.smin(i32 %arg.derived.9, i32 %v85)
  %v87 = add i32 %v84, %v86
  %v88 = icmp slt i32 %v84, %v87
  br i1 %v88, label %t0.then, label %t0.else
t0.then:
  %v90 = sub i32 %v87, %v5
  %v91 = sext i32 %v82 to i64
  %v92 = mul i64 %arg.indices.stride0, %v6
  %v93 = mul i64 %v91, %v92
  %v94 = sext i32 %v90 to i64
  %v95 = mul i64 %v94, %v6
  %v96 = add i64 %v93, %v95
  %v97 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v96
  %v98.raw = load i32, ptr addrspace(1) %v97, align 4, !invariant.load !7
  %v98 = bitcast i32 %v98.raw to i32
  %v99 = icmp ult i32 %v98, %arg.keys
  %v100 = select i1 %v99, i32 %v87, i32 %v84
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  %v89 = phi i32 [%v100, %t0.then.end], [%v84, %t0.else.end]
  %v101 = call i32 @llvm.amdgcn.readfirstlane(i32 %v89)
  %v102 = icmp slt i32 %v101, %v87
  br i1 %v102, label %t1.then, label %t1.else
t1.then:
  br label %t2.entry
t2.entry:
  br label %t2.head
t2.head:
  %v105 = phi i32 [%v84, %t2.entry], [%t2.next, %t2.latch]
  %v106 = phi i32 [%v89, %t2.entry], [%v302, %t2.latch]
  %t2.more = icmp slt i32 %v105, %v87
  br i1 %t2.more, label %t2.body, label %t2.exit
t2.body:
  %v107 = urem i32 %v1, %v0
  %v108 = add i32 %v105, %v107
  %v109 = sub i32 %v87, %v5
  %v110 = call i32 @llvm.smin(i32 %v108, i32 %v109)
  %v111 = add i32 %v105, %v0
  %v112 = add i32 %v111, %v107
  %v113 = call i32 @llvm.smin(i32 %v112, i32 %v109)
  %v114 = add i32 %v105, %v8
  %v115 = add i32 %v114, %v107
  %v116 = call i32 @llvm.smin(i32 %v115, i32 %v109)
  %v117 = add i32 %v105, %v9
  %v118 = add i32 %v117, %v107
  %v119 = call i32 @llvm.smin(i32 %v118, i32 %v109)
  %v120 = add i32 %v105, %v10
  %v121 = add i32 %v120, %v107
  %v122 = call i32 @llvm.smin(i32 %v121, i32 %v109)
  %v123 = add i32 %v105, %v11
  %v124 = add i32 %v123, %v107
  %v125 = call i32 @llvm.smin(i32 %v124, i32 %v109)
  %v126 = add i32 %v105, %v12
  %v127 = add i32 %v126, %v107
  %v128 = call i32 @llvm.smin(i32 %v127, i32 %v109)
  %v129 = add i32 %v105, %v13
  %v130 = add i32 %v129, %v107
  %v131 = call i32 @llvm.smin(i32 %v130, i32 %v109)
  %v132 = add i32 %v105, %v14
  %v133 = add i32 %v132, %v107
  %v134 = call i32 @llvm.smin(i32 %v133, i32 %v109)
  %v135 = add i32 %v105, %v15
  %v136 = add i32 %v135, %v107
  %v137 = call i32 @llvm.smin(i32 %v136, i32 %v109)
  %v138 = add i32 %v105, %v16
  %v139 = add i32 %v138, %v107
  %v140 = call i32 @llvm.smin(i32 %v139, i32 %v109)
  %v141 = add i32 %v105, %v17
  %v142 = add i32 %v141, %v107
  %v143 = call i32 @llvm.smin(i32 %v142, i32 %v109)
  %v144 = add i32 %v105, %v18
  %v145 = add i32 %v144, %v107
  %v146 = call i32 @llvm.smin(i32 %v145, i32 %v109)
  %v147 = add i32 %v105, %v19
  %v148 = add i32 %v147, %v107
  %v149 = call i32 @llvm.smin(i32 %v148, i32 %v109)
  %v150 = add i32 %v105, %v20
  %v151 = add i32 %v150, %v107
  %v152 = call i32 @llvm.smin(i32 %v151, i32 %v109)
  %v153 = add i32 %v105, %v21
  %v154 = add i32 %v153, %v107
  %v155 = call i32 @llvm.smin(i32 %v154, i32 %v109)
  %v156 = sext i32 %v82 to i64
  %v157 = mul i64 %arg.indices.stride0, %v6
  %v158 = mul i64 %v156, %v157
  %v159 = sext i32 %v110 to i64
  %v160 = mul i64 %v159, %v6
  %v161 = add i64 %v158, %v160
  %v162 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v161
  %v163.raw = load i32, ptr addrspace(1) %v162, align 4, !invariant.load !7
  %v163 = bitcast i32 %v163.raw to i32
  %v164 = icmp ult i32 %v163, %arg.keys
  %v165 = add i32 %v110, %v5
  %v166 = select i1 %v164, i32 %v165, i32 %v22
  %v167 = sext i32 %v113 to i64
  %v168 = mul i64 %v167, %v6
  %v169 = add i64 %v158, %v168
  %v170 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v169
  %v171.raw = load i32, ptr addrspace(1) %v170, align 4, !invariant.load !7
  %v171 = bitcast i32 %v171.raw to i32
  %v172 = icmp ult i32 %v171, %arg.keys
  %v173 = add i32 %v113, %v5
  %v174 = select i1 %v172, i32 %v173, i32 %v22
  %v175 = sext i32 %v116 to i64
  %v176 = mul i64 %v175, %v6
  %v177 = add i64 %v158, %v176
  %v178 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v177
  %v179.raw = load i32, ptr addrspace(1) %v178, align 4, !invariant.load !7
  %v179 = bitcast i32 %v179.raw to i32
  %v180 = icmp ult i32 %v179, %arg.keys
  %v181 = add i32 %v116, %v5
  %v182 = select i1 %v180, i32 %v181, i32 %v22
  %v183 = sext i32 %v119 to i64
  %v184 = mul i64 %v183, %v6
  %v185 = add i64 %v158, %v184
  %v186 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v185
  %v187.raw = load i32, ptr addrspace(1) %v186, align 4, !invariant.load !7
  %v187 = bitcast i32 %v187.raw to i32
  %v188 = icmp ult i32 %v187, %arg.keys
  %v189 = add i32 %v119, %v5
  %v190 = select i1 %v188, i32 %v189, i32 %v22
  %v191 = sext i32 %v122 to i64
  %v192 = mul i64 %v191, %v6
  %v193 = add i64 %v158, %v192
  %v194 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v193
  %v195.raw = load i32, ptr addrspace(1) %v194, align 4, !invariant.load !7
  %v195 = bitcast i32 %v195.raw to i32
  %v196 = icmp ult i32 %v195, %arg.keys
  %v197 = add i32 %v122, %v5
  %v198 = select i1 %v196, i32 %v197, i32 %v22
  %v199 = sext i32 %v125 to i64
  %v200 = mul i64 %v199, %v6
  %v201 = add i64 %v158, %v200
  %v202 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v201
  %v203.raw = load i32, ptr addrspace(1) %v202, align 4, !invariant.load !7
  %v203 = bitcast i32 %v203.raw to i32
  %v204 = icmp ult i32 %v203, %arg.keys
  %v205 = add i32 %v125, %v5
  %v206 = select i1 %v204, i32 %v205, i32 %v22
  %v207 = sext i32 %v128 to i64
  %v208 = mul i64 %v207, %v6
  %v209 = add i64 %v158, %v208
  %v210 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v209
  %v211.raw = load i32, ptr addrspace(1) %v210, align 4, !invariant.load !7
  %v211 = bitcast i32 %v211.raw to i32
  %v212 = icmp ult i32 %v211, %arg.keys
  %v213 = add i32 %v128, %v5
  %v214 = select i1 %v212, i32 %v213, i32 %v22
  %v215 = sext i32 %v131 to i64
  %v216 = mul i64 %v215, %v6
  %v217 = add i64 %v158, %v216
  %v218 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v217
  %v219.raw = load i32, ptr addrspace(1) %v218, align 4, !invariant.load !7
  %v219 = bitcast i32 %v219.raw to i32
  %v220 = icmp ult i32 %v219, %arg.keys
  %v221 = add i32 %v131, %v5
  %v222 = select i1 %v220, i32 %v221, i32 %v22
  %v223 = sext i32 %v134 to i64
  %v224 = mul i64 %v223, %v6
  %v225 = add i64 %v158, %v224
  %v226 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v225
  %v227.raw = load i32, ptr addrspace(1) %v226, align 4, !invariant.load !7
  %v227 = bitcast i32 %v227.raw to i32
  %v228 = icmp ult i32 %v227, %arg.keys
  %v229 = add i32 %v134, %v5
  %v230 = select i1 %v228, i32 %v229, i32 %v22
  %v231 = sext i32 %v137 to i64
  %v232 = mul i64 %v231, %v6
  %v233 = add i64 %v158, %v232
  %v234 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v233
  %v235.raw = load i32, ptr addrspace(1) %v234, align 4, !invariant.load !7
  %v235 = bitcast i32 %v235.raw to i32
  %v236 = icmp ult i32 %v235, %arg.keys
  %v237 = add i32 %v137, %v5
  %v238 = select i1 %v236, i32 %v237, i32 %v22
  %v239 = sext i32 %v140 to i64
  %v240 = mul i64 %v239, %v6
  %v241 = add i64 %v158, %v240
  %v242 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v241
  %v243.raw = load i32, ptr addrspace(1) %v242, align 4, !invariant.load !7
  %v243 = bitcast i32 %v243.raw to i32
  %v244 = icmp ult i32 %v243, %arg.keys
  %v245 = add i32 %v140, %v5
  %v246 = select i1 %v244, i32 %v245, i32 %v22
  %v247 = sext i32 %v143 to i64
  %v248 = mul i64 %v247, %v6
  %v249 = add i64 %v158, %v248
  %v250 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v249
  %v251.raw = load i32, ptr addrspace(1) %v250, align 4, !invariant.load !7
  %v251 = bitcast i32 %v251.raw to i32
  %v252 = icmp ult i32 %v251, %arg.keys
  %v253 = add i32 %v143, %v5
  %v254 = select i1 %v252, i32 %v253, i32 %v22
  %v255 = sext i32 %v146 to i64
  %v256 = mul i64 %v255, %v6
  %v257 = add i64 %v158, %v256
  %v258 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v257
  %v259.raw = load i32, ptr addrspace(1) %v258, align 4, !invariant.load !7
  %v259 = bitcast i32 %v259.raw to i32
  %v260 = icmp ult i32 %v259, %arg.keys
  %v261 = add i32 %v146, %v5
  %v262 = select i1 %v260, i32 %v261, i32 %v22
  %v263 = sext i32 %v149 to i64
  %v264 = mul i64 %v263, %v6
  %v265 = add i64 %v158, %v264
  %v266 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v265
  %v267.raw = load i32, ptr addrspace(1) %v266, align 4, !invariant.load !7
  %v267 = bitcast i32 %v267.raw to i32
  %v268 = icmp ult i32 %v267, %arg.keys
  %v269 = add i32 %v149, %v5
  %v270 = select i1 %v268, i32 %v269, i32 %v22
  %v271 = sext i32 %v152 to i64
  %v272 = mul i64 %v271, %v6
  %v273 = add i64 %v158, %v272
  %v274 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v273
  %v275.raw = load i32, ptr addrspace(1) %v274, align 4, !invariant.load !7
  %v275 = bitcast i32 %v275.raw to i32
  %v276 = icmp ult i32 %v275, %arg.keys
  %v277 = add i32 %v152, %v5
  %v278 = select i1 %v276, i32 %v277, i32 %v22
  %v279 = sext i32 %v155 to i64
  %v280 = mul i64 %v279, %v6
  %v281 = add i64 %v158, %v280
  %v282 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v281
  %v283.raw = load i32, ptr addrspace(1) %v282, align 4, !invariant.load !7
  %v283 = bitcast i32 %v283.raw to i32
  %v284 = icmp ult i32 %v283, %arg.keys
  %v285 = add i32 %v155, %v5
  %v286 = select i1 %v284, i32 %v285, i32 %v22
  %v287 = call i32 @llvm.smax(i32 %v106, i32 %v166)
  %v288 = call i32 @llvm.smax(i32 %v287, i32 %v174)
  %v289 = call i32 @llvm.smax(i32 %v288, i32 %v182)
  %v290 = call i32 @llvm.smax(i32 %v289, i32 %v190)
  %v291 = call i32 @llvm.smax(i32 %v290, i32 %v198)
  %v292 = call i32 @llvm.smax(i32 %v291, i32 %v206)
  %v293 = call i32 @llvm.smax(i32 %v292, i32 %v214)
  %v294 = call i32 @llvm.smax(i32 %v293, i32 %v222)
  %v295 = call i32 @llvm.smax(i32 %v294, i32 %v230)
  %v296 = call i32 @llvm.smax(i32 %v295, i32 %v238)
  %v297 = call i32 @llvm.smax(i32 %v296, i32 %v246)
  %v298 = call i32 @llvm.smax(i32 %v297, i32 %v254)
  %v299 = call i32 @llvm.smax(i32 %v298, i32 %v262)
  %v300 = call i32 @llvm.smax(i32 %v299, i32 %v270)
  %v301 = call i32 @llvm.smax(i32 %v300, i32 %v278)
  %v302 = call i32 @llvm.smax(i32 %v301, i32 %v286)
  br label %t2.latch
t2.latch:
  %t2.next = add nsw i32 %v105, %v7
  br label %t2.head, !llvm.loop !11
t2.exit:
  %v104 = phi i32 [%v106, %t2.head]
  %v303 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v104, i32 177, i32 15, i32 15, i1 true)
  %v304 = call i32 @llvm.smax(i32 %v104, i32 %v303)
  %v305 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v304, i32 78, i32 15, i32 15, i1 true)
  %v306 = call i32 @llvm.smax(i32 %v304, i32 %v305)
  %v307 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v306, i32 4127)
  %v308 = call i32 @llvm.smax(i32 %v306, i32 %v307)
  %v309 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v308, i32 296, i32 15, i32 15, i1 true)
  %v310 = call i32 @llvm.smax(i32 %v308, i32 %v309)
  %v311 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v310, i32 16415)
  %v312 = call i32 @llvm.smax(i32 %v310, i32 %v311)
  %v313.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v313.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v313.low)
  %v313.own = shl i32 %v313.lane, 2
  %v313.other = xor i32 %v313.own, 128
  %v313 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v313.other, i32 %v312)
  %v314 = call i32 @llvm.smax(i32 %v312, i32 %v313)
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v103 = phi i32 [%v314, %t1.then.end], [%v89, %t1.else.end]
  %v315 = call i32 @llvm.amdgcn.readfirstlane(i32 %v103)
  %v316 = call float @llvm.fabs(float %arg.scale)
  %v317 = call float @llvm.maxnum(float %v316, float %v23)
  %v318 = fmul float %v317, %v24
  %v319.one = insertelement <4 x float> poison, float %v25, i32 0
  %v319 = shufflevector <4 x float> %v319.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v320.one = insertelement <2 x float> poison, float %v25, i32 0
  %v320 = shufflevector <2 x float> %v320.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v321 = fadd <2 x float> %v320, %v320
  %v322 = extractelement <2 x float> %v321, i32 0
  %v323 = extractelement <2 x float> %v321, i32 1
  %v324 = fadd float %v322, %v323
  %v325 = icmp slt i32 %v84, %v315
  br i1 %v325, label %t3.then, label %t3.else
t3.then:
  %v344 = and i32 %v1, %v8
  %v345 = ashr i32 %v344, %v27
  %v346 = and i32 %v1, %v28
  %v347 = xor i32 %v345, %v346
  %v348 = and i32 %v1, %v29
  %v349 = ashr i32 %v348, %v5
  %v350 = icmp slt i32 %v82, %arg.rows
  %v351 = trunc i64 %arg.q.stride1 to i32
  %v352 = mul i32 %v351, %v3
  %v353 = mul i32 %v347, %v352
  %v354 = icmp slt i32 %v81, %v0
  %v355 = mul i32 %v349, %v3
  %v356 = add i32 %v353, %v355
  %v357 = sext i32 %v82 to i64
  %v358 = mul i64 %arg.q.stride0, %v30
  %v359 = mul i64 %v357, %v358
  %v360 = sext i32 %v81 to i64
  %v361 = mul i64 %arg.q.stride1, %v30
  %v362 = mul i64 %v360, %v361
  %v363 = add i64 %v359, %v362
  %v364 = add i64 %v363, %v31
  %v365 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v364
  %v366 = and i1 %v350, %v354
  %v367 = add i32 %v356, %v0
  %v368 = select i1 %v366, i32 %v32, i32 %v22
  %v369.wide = zext i32 %v368 to i128
  %v369.size = trunc i128 %v369.wide to i32
  %v369 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v365, i16 0, i32 %v369.size, i32 159744)
  %v370.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v369, i32 %v356, i32 0, i32 0)
  %v370 = bitcast <4 x i32> %v370.raw to <8 x bfloat>
  %v371.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v369, i32 %v367, i32 0, i32 0)
  %v371 = bitcast <4 x i32> %v371.raw to <8 x bfloat>
  %v372 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v363
  %v373 = add i32 %v356, %v8
  %v374 = add i32 %v356, %v9
  %v375 = add i32 %v356, %v10
  %v376 = add i32 %v356, %v11
  %v377 = add i32 %v356, %v12
  %v378 = add i32 %v356, %v13
  %v379 = add i32 %v356, %v14
  %v380 = add i32 %v356, %v15
  %v381 = add i32 %v356, %v16
  %v382 = add i32 %v356, %v17
  %v383 = add i32 %v356, %v18
  %v384 = add i32 %v356, %v19
  %v385 = add i32 %v356, %v20
  %v386 = add i32 %v356, %v21
  %v387.wide = zext i32 %v368 to i128
  %v387.size = trunc i128 %v387.wide to i32
  %v387 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v372, i16 0, i32 %v387.size, i32 159744)
  %v388.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v356, i32 0, i32 0)
  %v388 = bitcast <4 x i32> %v388.raw to <8 x bfloat>
  %v389.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v367, i32 0, i32 0)
  %v389 = bitcast <4 x i32> %v389.raw to <8 x bfloat>
  %v390.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v373, i32 0, i32 0)
  %v390 = bitcast <4 x i32> %v390.raw to <8 x bfloat>
  %v391.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v374, i32 0, i32 0)
  %v391 = bitcast <4 x i32> %v391.raw to <8 x bfloat>
  %v392.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v375, i32 0, i32 0)
  %v392 = bitcast <4 x i32> %v392.raw to <8 x bfloat>
  %v393.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v376, i32 0, i32 0)
  %v393 = bitcast <4 x i32> %v393.raw to <8 x bfloat>
  %v394.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v377, i32 0, i32 0)
  %v394 = bitcast <4 x i32> %v394.raw to <8 x bfloat>
  %v395.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v378, i32 0, i32 0)
  %v395 = bitcast <4 x i32> %v395.raw to <8 x bfloat>
  %v396.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v379, i32 0, i32 0)
  %v396 = bitcast <4 x i32> %v396.raw to <8 x bfloat>
  %v397.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v380, i32 0, i32 0)
  %v397 = bitcast <4 x i32> %v397.raw to <8 x bfloat>
  %v398.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v381, i32 0, i32 0)
  %v398 = bitcast <4 x i32> %v398.raw to <8 x bfloat>
  %v399.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v382, i32 0, i32 0)
  %v399 = bitcast <4 x i32> %v399.raw to <8 x bfloat>
  %v400.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v383, i32 0, i32 0)
  %v400 = bitcast <4 x i32> %v400.raw to <8 x bfloat>
  %v401.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v384, i32 0, i32 0)
  %v401 = bitcast <4 x i32> %v401.raw to <8 x bfloat>
  %v402.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v385, i32 0, i32 0)
  %v402 = bitcast <4 x i32> %v402.raw to <8 x bfloat>
  %v403.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v387, i32 %v386, i32 0, i32 0)
  %v403 = bitcast <4 x i32> %v403.raw to <8 x bfloat>
  %v404 = mul i64 %arg.indices.stride0, %v6
  %v405 = mul i64 %v357, %v404
  %v406 = mul i64 %arg.kv.stride0, %v30
  %v407 = and i32 %v1, %v62
  %v408 = ashr i32 %v407, %v27
  %v409 = and i32 %v1, %v0
  %v410 = ashr i32 %v409, %v27
  %v411 = ashr i32 %v409, %v3
  %v412 = xor i32 %v410, %v411
  %v413 = and i32 %v1, %v4
  %v414 = ashr i32 %v413, %v5
  %v415 = xor i32 %v412, %v414
  %v416 = and i32 %v1, %v54
  %v417 = shl i32 %v416, %v5
  %v418 = xor i32 %v415, %v417
  %v419 = and i32 %v1, %v38
  %v420 = shl i32 %v419, %v27
  %v421 = xor i32 %v418, %v420
  %v422 = add i32 %v84, %v408
  %v423 = call i32 @llvm.smin(i32 %v422, i32 %arg.derived.13)
  %v424 = sext i32 %v423 to i64
  %v425 = mul i64 %v424, %v6
  %v426 = add i64 %v405, %v425
  %v427 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v426
  %v428.raw = load i32, ptr addrspace(1) %v427, align 4, !invariant.load !7
  %v428 = bitcast i32 %v428.raw to i32
  %v429 = icmp ult i32 %v428, %arg.keys
  %v430 = icmp slt i32 %v422, %arg.k
  %v431 = and i1 %v429, %v430
  %v432 = sext i32 %v428 to i64
  %v433 = mul i64 %v432, %v406
  %v434 = sext i32 %v421 to i64
  %v435 = mul i64 %v434, %v30
  %v436 = add i64 %v433, %v435
  %v437 = add i32 %v421, %v0
  %v438.raw = load i32, ptr addrspace(1) %v427, align 4, !invariant.load !7
  %v438 = bitcast i32 %v438.raw to i32
  %v439 = icmp ult i32 %v438, %arg.keys
  %v440 = and i1 %v439, %v430
  %v441 = sext i32 %v438 to i64
  %v442 = mul i64 %v441, %v406
  %v443 = sext i32 %v437 to i64
  %v444 = mul i64 %v443, %v30
  %v445 = add i64 %v442, %v444
  %v446 = add i32 %v421, %v8
  %v447.raw = load i32, ptr addrspace(1) %v427, align 4, !invariant.load !7
  %v447 = bitcast i32 %v447.raw to i32
  %v448 = icmp ult i32 %v447, %arg.keys
  %v449 = and i1 %v448, %v430
  %v450 = sext i32 %v447 to i64
  %v451 = mul i64 %v450, %v406
  %v452 = sext i32 %v446 to i64
  %v453 = mul i64 %v452, %v30
  %v454 = add i64 %v451, %v453
  %v455 = add i32 %v421, %v9
  %v456.raw = load i32, ptr addrspace(1) %v427, align 4, !invariant.load !7
  %v456 = bitcast i32 %v456.raw to i32
  %v457 = icmp ult i32 %v456, %arg.keys
  %v458 = and i1 %v457, %v430
  %v459 = sext i32 %v456 to i64
  %v460 = mul i64 %v459, %v406
  %v461 = sext i32 %v455 to i64
  %v462 = mul i64 %v461, %v30
  %v463 = add i64 %v460, %v462
  %v464 = add i32 %v421, %v10
  %v465.raw = load i32, ptr addrspace(1) %v427, align 4, !invariant.load !7
  %v465 = bitcast i32 %v465.raw to i32
  %v466 = icmp ult i32 %v465, %arg.keys
  %v467 = and i1 %v466, %v430
  %v468 = sext i32 %v465 to i64
  %v469 = mul i64 %v468, %v406
  %v470 = sext i32 %v464 to i64
  %v471 = mul i64 %v470, %v30
  %v472 = add i64 %v469, %v471
  %v473 = add i32 %v421, %v11
  %v474.raw = load i32, ptr addrspace(1) %v427, align 4, !invariant.load !7
  %v474 = bitcast i32 %v474.raw to i32
  %v475 = icmp ult i32 %v474, %arg.keys
  %v476 = and i1 %v475, %v430
  %v477 = sext i32 %v474 to i64
  %v478 = mul i64 %v477, %v406
  %v479 = sext i32 %v473 to i64
  %v480 = mul i64 %v479, %v30
  %v481 = add i64 %v478, %v480
  %v482 = add i32 %v421, %v12
  %v483.raw = load i32, ptr addrspace(1) %v427, align 4, !invariant.load !7
  %v483 = bitcast i32 %v483.raw to i32
  %v484 = icmp ult i32 %v483, %arg.keys
  %v485 = and i1 %v484, %v430
  %v486 = sext i32 %v483 to i64
  %v487 = mul i64 %v486, %v406
  %v488 = sext i32 %v482 to i64
  %v489 = mul i64 %v488, %v30
  %v490 = add i64 %v487, %v489
  %v491 = add i32 %v421, %v13
  %v492.raw = load i32, ptr addrspace(1) %v427, align 4, !invariant.load !7
  %v492 = bitcast i32 %v492.raw to i32
  %v493 = icmp ult i32 %v492, %arg.keys
  %v494 = and i1 %v493, %v430
  %v495 = sext i32 %v492 to i64
  %v496 = mul i64 %v495, %v406
  %v497 = sext i32 %v491 to i64
  %v498 = mul i64 %v497, %v30
  %v499 = add i64 %v496, %v498
  %v500 = and i1 %v325, %v431
  %v501.one = insertelement <8 x bfloat> poison, bfloat %v63, i32 0
  %v501 = shufflevector <8 x bfloat> %v501.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v502 = bitcast <8 x bfloat> %v501 to <4 x i32>
  br i1 %v500, label %t4.then, label %t4.else
t4.then:
  %v504 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v436
  %v505.raw = load <4 x i32>, ptr addrspace(1) %v504, align 16
  %v505 = bitcast <4 x i32> %v505.raw to <8 x bfloat>
  %v506 = bitcast <8 x bfloat> %v505 to <4 x i32>
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v503 = phi <4 x i32> [%v506, %t4.then.end], [%v502, %t4.else.end]
  %v507 = bitcast <4 x i32> %v503 to <8 x bfloat>
  %v508 = and i1 %v325, %v440
  br i1 %v508, label %t5.then, label %t5.else
t5.then:
  %v510 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v445
  %v511.raw = load <4 x i32>, ptr addrspace(1) %v510, align 16
  %v511 = bitcast <4 x i32> %v511.raw to <8 x bfloat>
  %v512 = bitcast <8 x bfloat> %v511 to <4 x i32>
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v509 = phi <4 x i32> [%v512, %t5.then.end], [%v502, %t5.else.end]
  %v513 = bitcast <4 x i32> %v509 to <8 x bfloat>
  %v514 = and i1 %v325, %v449
  br i1 %v514, label %t6.then, label %t6.else
t6.then:
  %v516 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v454
  %v517.raw = load <4 x i32>, ptr addrspace(1) %v516, align 16
  %v517 = bitcast <4 x i32> %v517.raw to <8 x bfloat>
  %v518 = bitcast <8 x bfloat> %v517 to <4 x i32>
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
  %v515 = phi <4 x i32> [%v518, %t6.then.end], [%v502, %t6.else.end]
  %v519 = bitcast <4 x i32> %v515 to <8 x bfloat>
  %v520 = and i1 %v325, %v458
  br i1 %v520, label %t7.then, label %t7.else
t7.then:
  %v522 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v463
  %v523.raw = load <4 x i32>, ptr addrspace(1) %v522, align 16
  %v523 = bitcast <4 x i32> %v523.raw to <8 x bfloat>
  %v524 = bitcast <8 x bfloat> %v523 to <4 x i32>
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
  %v521 = phi <4 x i32> [%v524, %t7.then.end], [%v502, %t7.else.end]
  %v525 = bitcast <4 x i32> %v521 to <8 x bfloat>
  %v526 = and i1 %v325, %v467
  br i1 %v526, label %t8.then, label %t8.else
t8.then:
  %v528 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v472
  %v529.raw = load <4 x i32>, ptr addrspace(1) %v528, align 16
  %v529 = bitcast <4 x i32> %v529.raw to <8 x bfloat>
  %v530 = bitcast <8 x bfloat> %v529 to <4 x i32>
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v527 = phi <4 x i32> [%v530, %t8.then.end], [%v502, %t8.else.end]
  %v531 = bitcast <4 x i32> %v527 to <8 x bfloat>
  %v532 = and i1 %v325, %v476
  br i1 %v532, label %t9.then, label %t9.else
t9.then:
  %v534 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v481
  %v535.raw = load <4 x i32>, ptr addrspace(1) %v534, align 16
  %v535 = bitcast <4 x i32> %v535.raw to <8 x bfloat>
  %v536 = bitcast <8 x bfloat> %v535 to <4 x i32>
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v533 = phi <4 x i32> [%v536, %t9.then.end], [%v502, %t9.else.end]
  %v537 = bitcast <4 x i32> %v533 to <8 x bfloat>
  %v538 = and i1 %v325, %v485
  br i1 %v538, label %t10.then, label %t10.else
t10.then:
  %v540 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v490
  %v541.raw = load <4 x i32>, ptr addrspace(1) %v540, align 16
  %v541 = bitcast <4 x i32> %v541.raw to <8 x bfloat>
  %v542 = bitcast <8 x bfloat> %v541 to <4 x i32>
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v539 = phi <4 x i32> [%v542, %t10.then.end], [%v502, %t10.else.end]
  %v543 = bitcast <4 x i32> %v539 to <8 x bfloat>
  %v544 = and i1 %v325, %v494
  br i1 %v544, label %t11.then, label %t11.else
t11.then:
  %v546 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v499
  %v547.raw = load <4 x i32>, ptr addrspace(1) %v546, align 16
  %v547 = bitcast <4 x i32> %v547.raw to <8 x bfloat>
  %v548 = bitcast <8 x bfloat> %v547 to <4 x i32>
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v545 = phi <4 x i32> [%v548, %t11.then.end], [%v502, %t11.else.end]
  %v549 = bitcast <4 x i32> %v545 to <8 x bfloat>
  %v550.raw = load i32, ptr addrspace(1) %v427, align 4, !invariant.load !7
  %v550 = bitcast i32 %v550.raw to i32
  %v551 = add i32 %v421, %v14
  %v552 = icmp ult i32 %v550, %arg.keys
  %v553 = and i1 %v552, %v430
  %v554 = sext i32 %v550 to i64
  %v555 = mul i64 %v554, %v406
  %v556 = sext i32 %v551 to i64
  %v557 = mul i64 %v556, %v30
  %v558 = add i64 %v555, %v557
  %v559 = and i1 %v325, %v553
  br i1 %v559, label %t12.then, label %t12.else
t12.then:
  %v561 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v558
  %v562.raw = load <4 x i32>, ptr addrspace(1) %v561, align 16
  %v562 = bitcast <4 x i32> %v562.raw to <8 x bfloat>
  %v563 = bitcast <8 x bfloat> %v562 to <4 x i32>
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v560 = phi <4 x i32> [%v563, %t12.then.end], [%v502, %t12.else.end]
  %v564 = bitcast <4 x i32> %v560 to <8 x bfloat>
  br label %t13.entry
t13.entry:
  br label %t13.head
t13.head:
  %v592 = phi i32 [%v84, %t13.entry], [%t13.next, %t13.latch]
  %v593 = phi <8 x bfloat> [%v507, %t13.entry], [%v691, %t13.latch]
  %v594 = phi <8 x bfloat> [%v513, %t13.entry], [%v697, %t13.latch]
  %v595 = phi <8 x bfloat> [%v519, %t13.entry], [%v703, %t13.latch]
  %v596 = phi <8 x bfloat> [%v525, %t13.entry], [%v709, %t13.latch]
  %v597 = phi <8 x bfloat> [%v531, %t13.entry], [%v715, %t13.latch]
  %v598 = phi <8 x bfloat> [%v537, %t13.entry], [%v721, %t13.latch]
  %v599 = phi <8 x bfloat> [%v543, %t13.entry], [%v727, %t13.latch]
  %v600 = phi <8 x bfloat> [%v549, %t13.entry], [%v733, %t13.latch]
  %v601 = phi <8 x bfloat> [%v564, %t13.entry], [%v745, %t13.latch]
  %v602 = phi <4 x float> [%v319, %t13.entry], [%v1064, %t13.latch]
  %v603 = phi <4 x float> [%v319, %t13.entry], [%v1065, %t13.latch]
  %v604 = phi <4 x float> [%v319, %t13.entry], [%v1066, %t13.latch]
  %v605 = phi <4 x float> [%v319, %t13.entry], [%v1067, %t13.latch]
  %v606 = phi <4 x float> [%v319, %t13.entry], [%v1068, %t13.latch]
  %v607 = phi <4 x float> [%v319, %t13.entry], [%v1069, %t13.latch]
  %v608 = phi <4 x float> [%v319, %t13.entry], [%v1070, %t13.latch]
  %v609 = phi <4 x float> [%v319, %t13.entry], [%v1071, %t13.latch]
  %v610 = phi <4 x float> [%v319, %t13.entry], [%v1072, %t13.latch]
  %v611 = phi <4 x float> [%v319, %t13.entry], [%v1073, %t13.latch]
  %v612 = phi <4 x float> [%v319, %t13.entry], [%v1074, %t13.latch]
  %v613 = phi <4 x float> [%v319, %t13.entry], [%v1075, %t13.latch]
  %v614 = phi <4 x float> [%v319, %t13.entry], [%v1076, %t13.latch]
  %v615 = phi <4 x float> [%v319, %t13.entry], [%v1077, %t13.latch]
  %v616 = phi <4 x float> [%v319, %t13.entry], [%v1078, %t13.latch]
  %v617 = phi <4 x float> [%v319, %t13.entry], [%v1079, %t13.latch]
  %v618 = phi float [%v26, %t13.entry], [%v898, %t13.latch]
  %v619 = phi float [%v324, %t13.entry], [%v923, %t13.latch]
  %t13.more = icmp slt i32 %v592, %v315
  br i1 %t13.more, label %t13.body, label %t13.exit
t13.body:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v620 = add nsw i32 %v592, %v4
  %v621 = icmp slt i32 %v620, %v315
  %v622 = and i32 %v1, %v64
  %v623 = shl i32 %v622, %v35
  %v624 = add i32 %v623, %v39
  %v625 = add i32 %v623, %v40
  %v626 = add i32 %v623, %v41
  %v627 = add i32 %v623, %v42
  %v628 = add i32 %v623, %v43
  %v629 = add i32 %v623, %v44
  %v630 = add i32 %v623, %v45
  %t15.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v623
  %t15.raw = bitcast <8 x bfloat> %v593 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(3) %t15.at, align 16
  %t16.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v624
  %t16.raw = bitcast <8 x bfloat> %v594 to <4 x i32>
  store <4 x i32> %t16.raw, ptr addrspace(3) %t16.at, align 16
  %t17.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v625
  %t17.raw = bitcast <8 x bfloat> %v595 to <4 x i32>
  store <4 x i32> %t17.raw, ptr addrspace(3) %t17.at, align 16
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v626
  %t18.raw = bitcast <8 x bfloat> %v596 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(3) %t18.at, align 16
  %t19.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v627
  %t19.raw = bitcast <8 x bfloat> %v597 to <4 x i32>
  store <4 x i32> %t19.raw, ptr addrspace(3) %t19.at, align 16
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v628
  %t20.raw = bitcast <8 x bfloat> %v598 to <4 x i32>
  store <4 x i32> %t20.raw, ptr addrspace(3) %t20.at, align 16
  %t21.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v629
  %t21.raw = bitcast <8 x bfloat> %v599 to <4 x i32>
  store <4 x i32> %t21.raw, ptr addrspace(3) %t21.at, align 16
  %t22.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v630
  %t22.raw = bitcast <8 x bfloat> %v600 to <4 x i32>
  store <4 x i32> %t22.raw, ptr addrspace(3) %t22.at, align 16
  %t23.at = getelementptr inbounds i8, ptr addrspace(3) %v61, i32 %v623
  %t23.raw = bitcast <8 x bfloat> %v601 to <4 x i32>
  store <4 x i32> %t23.raw, ptr addrspace(3) %t23.at, align 16
  %v631 = add i32 %v620, %v408
  %v632 = call i32 @llvm.smin(i32 %v631, i32 %arg.derived.13)
  %v633 = sext i32 %v632 to i64
  %v634 = mul i64 %v633, %v6
  %v635 = add i64 %v405, %v634
  %v636 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v635
  %v637.raw = load i32, ptr addrspace(1) %v636, align 4, !invariant.load !7
  %v637 = bitcast i32 %v637.raw to i32
  %v638 = icmp ult i32 %v637, %arg.keys
  %v639 = icmp slt i32 %v631, %arg.k
  %v640 = and i1 %v638, %v639
  %v641 = sext i32 %v637 to i64
  %v642 = mul i64 %v641, %v406
  %v643 = add i64 %v642, %v435
  %v644.raw = load i32, ptr addrspace(1) %v636, align 4, !invariant.load !7
  %v644 = bitcast i32 %v644.raw to i32
  %v645 = icmp ult i32 %v644, %arg.keys
  %v646 = and i1 %v645, %v639
  %v647 = sext i32 %v644 to i64
  %v648 = mul i64 %v647, %v406
  %v649 = add i64 %v648, %v444
  %v650.raw = load i32, ptr addrspace(1) %v636, align 4, !invariant.load !7
  %v650 = bitcast i32 %v650.raw to i32
  %v651 = icmp ult i32 %v650, %arg.keys
  %v652 = and i1 %v651, %v639
  %v653 = sext i32 %v650 to i64
  %v654 = mul i64 %v653, %v406
  %v655 = add i64 %v654, %v453
  %v656.raw = load i32, ptr addrspace(1) %v636, align 4, !invariant.load !7
  %v656 = bitcast i32 %v656.raw to i32
  %v657 = icmp ult i32 %v656, %arg.keys
  %v658 = and i1 %v657, %v639
  %v659 = sext i32 %v656 to i64
  %v660 = mul i64 %v659, %v406
  %v661 = add i64 %v660, %v462
  %v662.raw = load i32, ptr addrspace(1) %v636, align 4, !invariant.load !7
  %v662 = bitcast i32 %v662.raw to i32
  %v663 = icmp ult i32 %v662, %arg.keys
  %v664 = and i1 %v663, %v639
  %v665 = sext i32 %v662 to i64
  %v666 = mul i64 %v665, %v406
  %v667 = add i64 %v666, %v471
  %v668.raw = load i32, ptr addrspace(1) %v636, align 4, !invariant.load !7
  %v668 = bitcast i32 %v668.raw to i32
  %v669 = icmp ult i32 %v668, %arg.keys
  %v670 = and i1 %v669, %v639
  %v671 = sext i32 %v668 to i64
  %v672 = mul i64 %v671, %v406
  %v673 = add i64 %v672, %v480
  %v674.raw = load i32, ptr addrspace(1) %v636, align 4, !invariant.load !7
  %v674 = bitcast i32 %v674.raw to i32
  %v675 = icmp ult i32 %v674, %arg.keys
  %v676 = and i1 %v675, %v639
  %v677 = sext i32 %v674 to i64
  %v678 = mul i64 %v677, %v406
  %v679 = add i64 %v678, %v489
  %v680.raw = load i32, ptr addrspace(1) %v636, align 4, !invariant.load !7
  %v680 = bitcast i32 %v680.raw to i32
  %v681 = icmp ult i32 %v680, %arg.keys
  %v682 = and i1 %v681, %v639
  %v683 = sext i32 %v680 to i64
  %v684 = mul i64 %v683, %v406
  %v685 = add i64 %v684, %v498
  %v686 = and i1 %v621, %v640
  br i1 %v686, label %t24.then, label %t24.else
t24.then:
  %v688 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v643
  %v689.raw = load <4 x i32>, ptr addrspace(1) %v688, align 16
  %v689 = bitcast <4 x i32> %v689.raw to <8 x bfloat>
  %v690 = bitcast <8 x bfloat> %v689 to <4 x i32>
  br label %t24.then.end
t24.then.end:
  br label %t24.join
t24.else:
  br label %t24.else.end
t24.else.end:
  br label %t24.join
t24.join:
  %v687 = phi <4 x i32> [%v690, %t24.then.end], [%v502, %t24.else.end]
  %v691 = bitcast <4 x i32> %v687 to <8 x bfloat>
  %v692 = and i1 %v621, %v646
  br i1 %v692, label %t25.then, label %t25.else
t25.then:
  %v694 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v649
  %v695.raw = load <4 x i32>, ptr addrspace(1) %v694, align 16
  %v695 = bitcast <4 x i32> %v695.raw to <8 x bfloat>
  %v696 = bitcast <8 x bfloat> %v695 to <4 x i32>
  br label %t25.then.end
t25.then.end:
  br label %t25.join
t25.else:
  br label %t25.else.end
t25.else.end:
  br label %t25.join
t25.join:
  %v693 = phi <4 x i32> [%v696, %t25.then.end], [%v502, %t25.else.end]
  %v697 = bitcast <4 x i32> %v693 to <8 x bfloat>
  %v698 = and i1 %v621, %v652
  br i1 %v698, label %t26.then, label %t26.else
t26.then:
  %v700 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v655
  %v701.raw = load <4 x i32>, ptr addrspace(1) %v700, align 16
  %v701 = bitcast <4 x i32> %v701.raw to <8 x bfloat>
  %v702 = bitcast <8 x bfloat> %v701 to <4 x i32>
  br label %t26.then.end
t26.then.end:
  br label %t26.join
t26.else:
  br label %t26.else.end
t26.else.end:
  br label %t26.join
t26.join:
  %v699 = phi <4 x i32> [%v702, %t26.then.end], [%v502, %t26.else.end]
  %v703 = bitcast <4 x i32> %v699 to <8 x bfloat>
  %v704 = and i1 %v621, %v658
  br i1 %v704, label %t27.then, label %t27.else
t27.then:
  %v706 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v661
  %v707.raw = load <4 x i32>, ptr addrspace(1) %v706, align 16
  %v707 = bitcast <4 x i32> %v707.raw to <8 x bfloat>
  %v708 = bitcast <8 x bfloat> %v707 to <4 x i32>
  br label %t27.then.end
t27.then.end:
  br label %t27.join
t27.else:
  br label %t27.else.end
t27.else.end:
  br label %t27.join
t27.join:
  %v705 = phi <4 x i32> [%v708, %t27.then.end], [%v502, %t27.else.end]
  %v709 = bitcast <4 x i32> %v705 to <8 x bfloat>
  %v710 = and i1 %v621, %v664
  br i1 %v710, label %t28.then, label %t28.else
t28.then:
  %v712 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v667
  %v713.raw = load <4 x i32>, ptr addrspace(1) %v712, align 16
  %v713 = bitcast <4 x i32> %v713.raw to <8 x bfloat>
  %v714 = bitcast <8 x bfloat> %v713 to <4 x i32>
  br label %t28.then.end
t28.then.end:
  br label %t28.join
t28.else:
  br label %t28.else.end
t28.else.end:
  br label %t28.join
t28.join:
  %v711 = phi <4 x i32> [%v714, %t28.then.end], [%v502, %t28.else.end]
  %v715 = bitcast <4 x i32> %v711 to <8 x bfloat>
  %v716 = and i1 %v621, %v670
  br i1 %v716, label %t29.then, label %t29.else
t29.then:
  %v718 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v673
  %v719.raw = load <4 x i32>, ptr addrspace(1) %v718, align 16
  %v719 = bitcast <4 x i32> %v719.raw to <8 x bfloat>
  %v720 = bitcast <8 x bfloat> %v719 to <4 x i32>
  br label %t29.then.end
t29.then.end:
  br label %t29.join
t29.else:
  br label %t29.else.end
t29.else.end:
  br label %t29.join
t29.join:
  %v717 = phi <4 x i32> [%v720, %t29.then.end], [%v502, %t29.else.end]
  %v721 = bitcast <4 x i32> %v717 to <8 x bfloat>
  %v722 = and i1 %v621, %v676
  br i1 %v722, label %t30.then, label %t30.else
t30.then:
  %v724 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v679
  %v725.raw = load <4 x i32>, ptr addrspace(1) %v724, align 16
  %v725 = bitcast <4 x i32> %v725.raw to <8 x bfloat>
  %v726 = bitcast <8 x bfloat> %v725 to <4 x i32>
  br label %t30.then.end
t30.then.end:
  br label %t30.join
t30.else:
  br label %t30.else.end
t30.else.end:
  br label %t30.join
t30.join:
  %v723 = phi <4 x i32> [%v726, %t30.then.end], [%v502, %t30.else.end]
  %v727 = bitcast <4 x i32> %v723 to <8 x bfloat>
  %v728 = and i1 %v621, %v682
  br i1 %v728, label %t31.then, label %t31.else
t31.then:
  %v730 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v685
  %v731.raw = load <4 x i32>, ptr addrspace(1) %v730, align 16
  %v731 = bitcast <4 x i32> %v731.raw to <8 x bfloat>
  %v732 = bitcast <8 x bfloat> %v731 to <4 x i32>
  br label %t31.then.end
t31.then.end:
  br label %t31.join
t31.else:
  br label %t31.else.end
t31.else.end:
  br label %t31.join
t31.join:
  %v729 = phi <4 x i32> [%v732, %t31.then.end], [%v502, %t31.else.end]
  %v733 = bitcast <4 x i32> %v729 to <8 x bfloat>
  %v734.raw = load i32, ptr addrspace(1) %v636, align 4, !invariant.load !7
  %v734 = bitcast i32 %v734.raw to i32
  %v735 = icmp ult i32 %v734, %arg.keys
  %v736 = and i1 %v735, %v639
  %v737 = sext i32 %v734 to i64
  %v738 = mul i64 %v737, %v406
  %v739 = add i64 %v738, %v557
  %v740 = and i1 %v621, %v736
  br i1 %v740, label %t32.then, label %t32.else
t32.then:
  %v742 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v739
  %v743.raw = load <4 x i32>, ptr addrspace(1) %v742, align 16
  %v743 = bitcast <4 x i32> %v743.raw to <8 x bfloat>
  %v744 = bitcast <8 x bfloat> %v743 to <4 x i32>
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v741 = phi <4 x i32> [%v744, %t32.then.end], [%v502, %t32.else.end]
  %v745 = bitcast <4 x i32> %v741 to <8 x bfloat>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v746 = urem i32 %v1, %v4
  %v747 = add i32 %v592, %v746
  %v748 = call i32 @llvm.smin(i32 %v747, i32 %arg.derived.13)
  %v749 = sext i32 %v748 to i64
  %v750 = mul i64 %v749, %v6
  %v751 = add i64 %v405, %v750
  %v752 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v751
  %v753.raw = load i32, ptr addrspace(1) %v752, align 4, !invariant.load !7
  %v753 = bitcast i32 %v753.raw to i32
  %v754 = icmp ult i32 %v753, %arg.keys
  %v755 = xor i1 %v754, %v33
  %v756 = and i32 %v1, %v34
  %v757 = shl i32 %v756, %v5
  %v758 = xor i32 %v348, %v757
  %v759 = shl i32 %v756, %v3
  %v760 = xor i32 %v758, %v759
  %v761 = and i32 %v1, %v35
  %v762 = shl i32 %v761, %v27
  %v763 = xor i32 %v760, %v762
  %v764 = and i32 %v1, %v36
  %v765 = shl i32 %v764, %v37
  %v766 = xor i32 %v763, %v765
  %v767 = shl i32 %v346, %v38
  %v768 = xor i32 %v766, %v767
  %v769 = add i32 %v768, %v22
  %v770.at = getelementptr inbounds i8, ptr addrspace(3) %v61, i32 %v769
  %v770.raw = load <4 x i32>, ptr addrspace(3) %v770.at, align 16, !alias.scope !5, !noalias !6
  %v770 = bitcast <4 x i32> %v770.raw to <8 x bfloat>
  %v771.a = bitcast <8 x bfloat> %v770 to <8 x bfloat>
  %v771.b = bitcast <8 x bfloat> %v370 to <8 x bfloat>
  %v771 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v771.a, <8 x bfloat> %v771.b, <4 x float> %v319, i32 0, i32 0, i32 0)
  %v772 = xor i32 %v768, %v0
  %v773 = add i32 %v772, %v22
  %v774.at = getelementptr inbounds i8, ptr addrspace(3) %v61, i32 %v773
  %v774.raw = load <4 x i32>, ptr addrspace(3) %v774.at, align 16, !alias.scope !5, !noalias !6
  %v774 = bitcast <4 x i32> %v774.raw to <8 x bfloat>
  %v775.a = bitcast <8 x bfloat> %v774 to <8 x bfloat>
  %v775.b = bitcast <8 x bfloat> %v371 to <8 x bfloat>
  %v775 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v775.a, <8 x bfloat> %v775.b, <4 x float> %v771, i32 0, i32 0, i32 0)
  %v776.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v769
  %v776.raw = load <4 x i32>, ptr addrspace(3) %v776.at, align 16, !alias.scope !5, !noalias !6
  %v776 = bitcast <4 x i32> %v776.raw to <8 x bfloat>
  %v777.a = bitcast <8 x bfloat> %v776 to <8 x bfloat>
  %v777.b = bitcast <8 x bfloat> %v388 to <8 x bfloat>
  %v777 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v777.a, <8 x bfloat> %v777.b, <4 x float> %v775, i32 0, i32 0, i32 0)
  %v778.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v773
  %v778.raw = load <4 x i32>, ptr addrspace(3) %v778.at, align 16, !alias.scope !5, !noalias !6
  %v778 = bitcast <4 x i32> %v778.raw to <8 x bfloat>
  %v779.a = bitcast <8 x bfloat> %v778 to <8 x bfloat>
  %v779.b = bitcast <8 x bfloat> %v389 to <8 x bfloat>
  %v779 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v779.a, <8 x bfloat> %v779.b, <4 x float> %v777, i32 0, i32 0, i32 0)
  %v780 = add i32 %v769, %v39
  %v781.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v780
  %v781.raw = load <4 x i32>, ptr addrspace(3) %v781.at, align 16, !alias.scope !5, !noalias !6
  %v781 = bitcast <4 x i32> %v781.raw to <8 x bfloat>
  %v782.a = bitcast <8 x bfloat> %v781 to <8 x bfloat>
  %v782.b = bitcast <8 x bfloat> %v390 to <8 x bfloat>
  %v782 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v782.a, <8 x bfloat> %v782.b, <4 x float> %v779, i32 0, i32 0, i32 0)
  %v783 = add i32 %v773, %v39
  %v784.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v783
  %v784.raw = load <4 x i32>, ptr addrspace(3) %v784.at, align 16, !alias.scope !5, !noalias !6
  %v784 = bitcast <4 x i32> %v784.raw to <8 x bfloat>
  %v785.a = bitcast <8 x bfloat> %v784 to <8 x bfloat>
  %v785.b = bitcast <8 x bfloat> %v391 to <8 x bfloat>
  %v785 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v785.a, <8 x bfloat> %v785.b, <4 x float> %v782, i32 0, i32 0, i32 0)
  %v786 = add i32 %v769, %v40
  %v787.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v786
  %v787.raw = load <4 x i32>, ptr addrspace(3) %v787.at, align 16, !alias.scope !5, !noalias !6
  %v787 = bitcast <4 x i32> %v787.raw to <8 x bfloat>
  %v788.a = bitcast <8 x bfloat> %v787 to <8 x bfloat>
  %v788.b = bitcast <8 x bfloat> %v392 to <8 x bfloat>
  %v788 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v788.a, <8 x bfloat> %v788.b, <4 x float> %v785, i32 0, i32 0, i32 0)
  %v789 = add i32 %v773, %v40
  %v790.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v789
  %v790.raw = load <4 x i32>, ptr addrspace(3) %v790.at, align 16, !alias.scope !5, !noalias !6
  %v790 = bitcast <4 x i32> %v790.raw to <8 x bfloat>
  %v791.a = bitcast <8 x bfloat> %v790 to <8 x bfloat>
  %v791.b = bitcast <8 x bfloat> %v393 to <8 x bfloat>
  %v791 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v791.a, <8 x bfloat> %v791.b, <4 x float> %v788, i32 0, i32 0, i32 0)
  %v792 = add i32 %v769, %v41
  %v793.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v792
  %v793.raw = load <4 x i32>, ptr addrspace(3) %v793.at, align 16, !alias.scope !5, !noalias !6
  %v793 = bitcast <4 x i32> %v793.raw to <8 x bfloat>
  %v794.a = bitcast <8 x bfloat> %v793 to <8 x bfloat>
  %v794.b = bitcast <8 x bfloat> %v394 to <8 x bfloat>
  %v794 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v794.a, <8 x bfloat> %v794.b, <4 x float> %v791, i32 0, i32 0, i32 0)
  %v795 = add i32 %v773, %v41
  %v796.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v795
  %v796.raw = load <4 x i32>, ptr addrspace(3) %v796.at, align 16, !alias.scope !5, !noalias !6
  %v796 = bitcast <4 x i32> %v796.raw to <8 x bfloat>
  %v797.a = bitcast <8 x bfloat> %v796 to <8 x bfloat>
  %v797.b = bitcast <8 x bfloat> %v395 to <8 x bfloat>
  %v797 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v797.a, <8 x bfloat> %v797.b, <4 x float> %v794, i32 0, i32 0, i32 0)
  %v798 = add i32 %v769, %v42
  %v799.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v798
  %v799.raw = load <4 x i32>, ptr addrspace(3) %v799.at, align 16, !alias.scope !5, !noalias !6
  %v799 = bitcast <4 x i32> %v799.raw to <8 x bfloat>
  %v800.a = bitcast <8 x bfloat> %v799 to <8 x bfloat>
  %v800.b = bitcast <8 x bfloat> %v396 to <8 x bfloat>
  %v800 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v800.a, <8 x bfloat> %v800.b, <4 x float> %v797, i32 0, i32 0, i32 0)
  %v801 = add i32 %v773, %v42
  %v802.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v801
  %v802.raw = load <4 x i32>, ptr addrspace(3) %v802.at, align 16, !alias.scope !5, !noalias !6
  %v802 = bitcast <4 x i32> %v802.raw to <8 x bfloat>
  %v803.a = bitcast <8 x bfloat> %v802 to <8 x bfloat>
  %v803.b = bitcast <8 x bfloat> %v397 to <8 x bfloat>
  %v803 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v803.a, <8 x bfloat> %v803.b, <4 x float> %v800, i32 0, i32 0, i32 0)
  %v804 = add i32 %v769, %v43
  %v805.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v804
  %v805.raw = load <4 x i32>, ptr addrspace(3) %v805.at, align 16, !alias.scope !5, !noalias !6
  %v805 = bitcast <4 x i32> %v805.raw to <8 x bfloat>
  %v806.a = bitcast <8 x bfloat> %v805 to <8 x bfloat>
  %v806.b = bitcast <8 x bfloat> %v398 to <8 x bfloat>
  %v806 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v806.a, <8 x bfloat> %v806.b, <4 x float> %v803, i32 0, i32 0, i32 0)
  %v807 = add i32 %v773, %v43
  %v808.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v807
  %v808.raw = load <4 x i32>, ptr addrspace(3) %v808.at, align 16, !alias.scope !5, !noalias !6
  %v808 = bitcast <4 x i32> %v808.raw to <8 x bfloat>
  %v809.a = bitcast <8 x bfloat> %v808 to <8 x bfloat>
  %v809.b = bitcast <8 x bfloat> %v399 to <8 x bfloat>
  %v809 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v809.a, <8 x bfloat> %v809.b, <4 x float> %v806, i32 0, i32 0, i32 0)
  %v810 = add i32 %v769, %v44
  %v811.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v810
  %v811.raw = load <4 x i32>, ptr addrspace(3) %v811.at, align 16, !alias.scope !5, !noalias !6
  %v811 = bitcast <4 x i32> %v811.raw to <8 x bfloat>
  %v812.a = bitcast <8 x bfloat> %v811 to <8 x bfloat>
  %v812.b = bitcast <8 x bfloat> %v400 to <8 x bfloat>
  %v812 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v812.a, <8 x bfloat> %v812.b, <4 x float> %v809, i32 0, i32 0, i32 0)
  %v813 = add i32 %v773, %v44
  %v814.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v813
  %v814.raw = load <4 x i32>, ptr addrspace(3) %v814.at, align 16, !alias.scope !5, !noalias !6
  %v814 = bitcast <4 x i32> %v814.raw to <8 x bfloat>
  %v815.a = bitcast <8 x bfloat> %v814 to <8 x bfloat>
  %v815.b = bitcast <8 x bfloat> %v401 to <8 x bfloat>
  %v815 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v815.a, <8 x bfloat> %v815.b, <4 x float> %v812, i32 0, i32 0, i32 0)
  %v816 = add i32 %v769, %v45
  %v817.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v816
  %v817.raw = load <4 x i32>, ptr addrspace(3) %v817.at, align 16, !alias.scope !5, !noalias !6
  %v817 = bitcast <4 x i32> %v817.raw to <8 x bfloat>
  %v818.a = bitcast <8 x bfloat> %v817 to <8 x bfloat>
  %v818.b = bitcast <8 x bfloat> %v402 to <8 x bfloat>
  %v818 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v818.a, <8 x bfloat> %v818.b, <4 x float> %v815, i32 0, i32 0, i32 0)
  %v819 = add i32 %v773, %v45
  %v820.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v819
  %v820.raw = load <4 x i32>, ptr addrspace(3) %v820.at, align 16, !alias.scope !5, !noalias !6
  %v820 = bitcast <4 x i32> %v820.raw to <8 x bfloat>
  %v821.a = bitcast <8 x bfloat> %v820 to <8 x bfloat>
  %v821.b = bitcast <8 x bfloat> %v403 to <8 x bfloat>
  %v821 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v821.a, <8 x bfloat> %v821.b, <4 x float> %v818, i32 0, i32 0, i32 0)
  %v822 = call i64 @llvm.amdgcn.ballot(i1 %v755)
  %v823 = icmp ne i64 %v822, %v46
  %v824 = add i32 %v592, %v4
  %v825 = icmp sgt i32 %v824, %arg.k
  %v826 = or i1 %v823, %v825
  %v827 = fcmp olt float %arg.scale, %v25
  %v828 = or i1 %v826, %v827
  br i1 %v828, label %t35.then, label %t35.else
t35.then:
  br i1 %v827, label %t36.then, label %t36.else
t36.then:
  %v831 = fneg <4 x float> %v821
  br label %t36.then.end
t36.then.end:
  br label %t36.join
t36.else:
  br label %t36.else.end
t36.else.end:
  br label %t36.join
t36.join:
  %v830 = phi <4 x float> [%v831, %t36.then.end], [%v821, %t36.else.end]
  %v832 = and i32 %v1, %v47
  %v833 = ashr i32 %v832, %v3
  %v834 = mul i32 %v833, %v35
  %v835 = sub i32 %arg.k, %v592
  %v836 = icmp slt i32 %v833, %v835
  %v837 = sext i32 %v592 to i64
  %v838 = mul i64 %v837, %v6
  %v839 = add i64 %v405, %v838
  %v840 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v839
  %v841 = sub i32 %v835, %v5
  %v842 = icmp slt i32 %v833, %v841
  %v843 = add i32 %v834, %v35
  %v844 = sub i32 %v835, %v3
  %v845 = icmp slt i32 %v833, %v844
  %v846 = add i32 %v834, %v34
  %v847 = sub i32 %v835, %v27
  %v848 = icmp slt i32 %v833, %v847
  %v849 = add i32 %v834, %v48
  %v850 = select i1 %v350, i32 %v32, i32 %v22
  %v851.wide = zext i32 %v850 to i128
  %v851.size = trunc i128 %v851.wide to i32
  %v851 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v840, i16 0, i32 %v851.size, i32 159744)
  %v852 = select i1 %v836, i32 %v834, i32 %v49
  %v853.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v851, i32 %v852, i32 0, i32 0)
  %v853 = bitcast i32 %v853.raw to i32
  %v854 = and i1 %v350, %v836
  %v855 = select i1 %v854, i32 %v853, i32 %v50
  %v856 = select i1 %v842, i32 %v843, i32 %v49
  %v857.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v851, i32 %v856, i32 0, i32 0)
  %v857 = bitcast i32 %v857.raw to i32
  %v858 = and i1 %v350, %v842
  %v859 = select i1 %v858, i32 %v857, i32 %v50
  %v860 = select i1 %v845, i32 %v846, i32 %v49
  %v861.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v851, i32 %v860, i32 0, i32 0)
  %v861 = bitcast i32 %v861.raw to i32
  %v862 = and i1 %v350, %v845
  %v863 = select i1 %v862, i32 %v861, i32 %v50
  %v864 = select i1 %v848, i32 %v849, i32 %v49
  %v865.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v851, i32 %v864, i32 0, i32 0)
  %v865 = bitcast i32 %v865.raw to i32
  %v866 = and i1 %v350, %v848
  %v867 = select i1 %v866, i32 %v865, i32 %v50
  %v868.p0 = insertelement <4 x i32> poison, i32 %v855, i32 0
  %v868.p1 = insertelement <4 x i32> %v868.p0, i32 %v859, i32 1
  %v868.p2 = insertelement <4 x i32> %v868.p1, i32 %v863, i32 2
  %v868 = insertelement <4 x i32> %v868.p2, i32 %v867, i32 3
  %v869.one = insertelement <4 x i32> poison, i32 %arg.keys, i32 0
  %v869 = shufflevector <4 x i32> %v869.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v870 = icmp ult <4 x i32> %v868, %v869
  %v871.one = insertelement <4 x float> poison, float %v51, i32 0
  %v871 = shufflevector <4 x float> %v871.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v872 = select <4 x i1> %v870, <4 x float> %v830, <4 x float> %v871
  br label %t35.then.end
t35.then.end:
  br label %t35.join
t35.else:
  br label %t35.else.end
t35.else.end:
  br label %t35.join
t35.join:
  %v829 = phi <4 x float> [%v872, %t35.then.end], [%v821, %t35.else.end]
  %v873 = shufflevector <4 x float> %v829, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v874 = shufflevector <4 x float> %v829, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v875 = call <2 x float> @llvm.maxnum(<2 x float> %v873, <2 x float> %v874)
  %v876 = extractelement <2 x float> %v875, i32 0
  %v877 = extractelement <2 x float> %v875, i32 1
  %v878 = call float @llvm.maxnum(float %v876, float %v877)
  %v879 = bitcast float %v878 to i32
  %v880 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v879, i32 16415)
  %v881 = bitcast i32 %v880 to float
  %v882 = call float @llvm.maxnum(float %v878, float %v881)
  %v883 = bitcast float %v882 to i32
  %v884.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v884.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v884.low)
  %v884.own = shl i32 %v884.lane, 2
  %v884.other = xor i32 %v884.own, 128
  %v884 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v884.other, i32 %v883)
  %v885 = bitcast i32 %v884 to float
  %v886 = call float @llvm.maxnum(float %v882, float %v885)
  %v887 = icmp eq i32 %v348, %v22
  br i1 %v887, label %t37.then, label %t37.else
t37.then:
  %v888 = ashr i32 %v409, %v35
  %v889 = xor i32 %v888, %v344
  %v890 = shl i32 %v346, %v27
  %v891 = xor i32 %v889, %v890
  %t38.at = getelementptr inbounds i8, ptr addrspace(3) %v65, i32 %v891
  %t38.raw = bitcast float %v886 to i32
  store i32 %t38.raw, ptr addrspace(3) %t38.at, align 4
  br label %t37.then.end
t37.then.end:
  br label %t37.join
t37.else:
  br label %t37.else.end
t37.else.end:
  br label %t37.join
t37.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v892 = shl i32 %v346, %v27
  %v893 = xor i32 %v344, %v892
  %v894.at = getelementptr inbounds i8, ptr addrspace(3) %v65, i32 %v893
  %v894.raw = load <2 x i32>, ptr addrspace(3) %v894.at, align 8, !alias.scope !5, !noalias !6
  %v894 = bitcast <2 x i32> %v894.raw to <2 x float>
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v895 = extractelement <2 x float> %v894, i32 0
  %v896 = extractelement <2 x float> %v894, i32 1
  %v897 = call float @llvm.maxnum(float %v895, float %v896)
  %v898 = call float @llvm.maxnum(float %v618, float %v897)
  %v899 = fsub float %v618, %v898
  %v900 = fmul float %v899, %v318
  %v901 = call float @llvm.amdgcn.exp2(float %v900)
  %v902 = fneg float %v318
  %v903 = fmul float %v898, %v902
  %v904 = call float @llvm.fabs(float %v903)
  %v905 = fcmp ogt float %v904, %v52
  br i1 %v905, label %t41.then, label %t41.else
t41.then:
  %v908 = select i1 %v905, float %v898, float %v25
  %v909.one = insertelement <4 x float> poison, float %v908, i32 0
  %v909 = shufflevector <4 x float> %v909.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v910 = fsub <4 x float> %v829, %v909
  %v911 = select i1 %v905, float %v25, float %v903
  br label %t41.then.end
t41.then.end:
  br label %t41.join
t41.else:
  br label %t41.else.end
t41.else.end:
  br label %t41.join
t41.join:
  %v906 = phi <4 x float> [%v910, %t41.then.end], [%v829, %t41.else.end]
  %v907 = phi float [%v911, %t41.then.end], [%v903, %t41.else.end]
  %v912 = fmul float %v619, %v901
  %v913.one = insertelement <4 x float> poison, float %v907, i32 0
  %v913 = shufflevector <4 x float> %v913.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v914.one = insertelement <4 x float> poison, float %v318, i32 0
  %v914 = shufflevector <4 x float> %v914.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v915 = call <4 x float> @llvm.fma(<4 x float> %v906, <4 x float> %v914, <4 x float> %v913)
  %v916.l0.o0 = extractelement <4 x float> %v915, i32 0
  %v916.l0 = call float @llvm.amdgcn.exp2(float %v916.l0.o0)
  %v916.l1.o0 = extractelement <4 x float> %v915, i32 1
  %v916.l1 = call float @llvm.amdgcn.exp2(float %v916.l1.o0)
  %v916.l2.o0 = extractelement <4 x float> %v915, i32 2
  %v916.l2 = call float @llvm.amdgcn.exp2(float %v916.l2.o0)
  %v916.l3.o0 = extractelement <4 x float> %v915, i32 3
  %v916.l3 = call float @llvm.amdgcn.exp2(float %v916.l3.o0)
  %v916.p0 = insertelement <4 x float> poison, float %v916.l0, i32 0
  %v916.p1 = insertelement <4 x float> %v916.p0, float %v916.l1, i32 1
  %v916.p2 = insertelement <4 x float> %v916.p1, float %v916.l2, i32 2
  %v916 = insertelement <4 x float> %v916.p2, float %v916.l3, i32 3
  %v917 = shufflevector <4 x float> %v916, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %v918 = shufflevector <4 x float> %v916, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %v919 = fadd <2 x float> %v917, %v918
  %v920 = extractelement <2 x float> %v919, i32 0
  %v921 = extractelement <2 x float> %v919, i32 1
  %v922 = fadd float %v920, %v921
  %v923 = fadd float %v912, %v922
  %v924 = shufflevector <4 x float> %v602, <4 x float> %v603, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v925 = shufflevector <4 x float> %v604, <4 x float> %v605, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v926 = shufflevector <4 x float> %v606, <4 x float> %v607, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v927 = shufflevector <4 x float> %v608, <4 x float> %v609, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v928 = shufflevector <4 x float> %v610, <4 x float> %v611, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v929 = shufflevector <4 x float> %v612, <4 x float> %v613, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v930 = shufflevector <4 x float> %v614, <4 x float> %v615, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v931 = shufflevector <4 x float> %v616, <4 x float> %v617, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v932.one = insertelement <8 x float> poison, float %v901, i32 0
  %v932 = shufflevector <8 x float> %v932.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v933 = fmul <8 x float> %v924, %v932
  %v934 = fmul <8 x float> %v925, %v932
  %v935 = fmul <8 x float> %v926, %v932
  %v936 = fmul <8 x float> %v927, %v932
  %v937 = fmul <8 x float> %v928, %v932
  %v938 = fmul <8 x float> %v929, %v932
  %v939 = fmul <8 x float> %v930, %v932
  %v940 = fmul <8 x float> %v931, %v932
  %v941 = shufflevector <8 x float> %v933, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v942 = shufflevector <8 x float> %v933, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v943 = shufflevector <8 x float> %v934, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v944 = shufflevector <8 x float> %v934, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v945 = shufflevector <8 x float> %v935, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v946 = shufflevector <8 x float> %v935, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v947 = shufflevector <8 x float> %v936, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v948 = shufflevector <8 x float> %v936, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v949 = shufflevector <8 x float> %v937, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v950 = shufflevector <8 x float> %v937, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v951 = shufflevector <8 x float> %v938, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v952 = shufflevector <8 x float> %v938, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v953 = shufflevector <8 x float> %v939, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v954 = shufflevector <8 x float> %v939, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v955 = shufflevector <8 x float> %v940, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v956 = shufflevector <8 x float> %v940, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v957 = fptrunc <4 x float> %v916 to <4 x bfloat>
  %v958 = and i32 %v1, %v47
  %v959 = ashr i32 %v958, %v5
  %v960 = and i32 %v1, %v48
  %v961 = shl i32 %v960, %v3
  %v962 = xor i32 %v959, %v961
  %v963 = shl i32 %v344, %v27
  %v964 = xor i32 %v962, %v963
  %v965 = shl i32 %v346, %v53
  %v966 = xor i32 %v964, %v965
  %t42.at = getelementptr inbounds i8, ptr addrspace(3) %v66, i32 %v966
  %t42.raw = bitcast <4 x bfloat> %v957 to <2 x i32>
  store <2 x i32> %t42.raw, ptr addrspace(3) %t42.at, align 8
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v967 = xor i32 %v348, %v961
  %v968 = xor i32 %v967, %v963
  %v969 = xor i32 %v968, %v965
  %v970.at = getelementptr inbounds i8, ptr addrspace(3) %v66, i32 %v969
  %v970.raw = load <4 x i32>, ptr addrspace(3) %v970.at, align 16, !alias.scope !5, !noalias !6
  %v970 = bitcast <4 x i32> %v970.raw to <8 x bfloat>
  %v971 = xor i32 %v416, %v417
  %v972 = and i32 %v1, %v55
  %v973 = shl i32 %v972, %v27
  %v974 = xor i32 %v971, %v973
  %v975 = shl i32 %v960, %v37
  %v976 = xor i32 %v974, %v975
  %v977 = shl i32 %v348, %v53
  %v978 = xor i32 %v976, %v977
  %v979 = shl i32 %v409, %v34
  %v980 = xor i32 %v978, %v979
  %v981 = add i32 %v980, %v22
  %v982.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v981
  %v982.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v982.at), !alias.scope !5, !noalias !6
  %v982 = bitcast <4 x i16> %v982.raw to <4 x bfloat>
  %v983 = xor i32 %v980, %v4
  %v984 = add i32 %v983, %v22
  %v985 = add i32 %v984, %v14
  %v986.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v985
  %v986.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v986.at), !alias.scope !5, !noalias !6
  %v986 = bitcast <4 x i16> %v986.raw to <4 x bfloat>
  %v987.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v984
  %v987.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v987.at), !alias.scope !5, !noalias !6
  %v987 = bitcast <4 x i16> %v987.raw to <4 x bfloat>
  %v988 = add i32 %v981, %v14
  %v989.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v988
  %v989.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v989.at), !alias.scope !5, !noalias !6
  %v989 = bitcast <4 x i16> %v989.raw to <4 x bfloat>
  %v990 = xor i32 %v980, %v0
  %v991 = add i32 %v990, %v22
  %v992.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v991
  %v992.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v992.at), !alias.scope !5, !noalias !6
  %v992 = bitcast <4 x i16> %v992.raw to <4 x bfloat>
  %v993 = xor i32 %v980, %v56
  %v994 = add i32 %v993, %v22
  %v995 = add i32 %v994, %v14
  %v996.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v995
  %v996.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v996.at), !alias.scope !5, !noalias !6
  %v996 = bitcast <4 x i16> %v996.raw to <4 x bfloat>
  %v997.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v994
  %v997.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v997.at), !alias.scope !5, !noalias !6
  %v997 = bitcast <4 x i16> %v997.raw to <4 x bfloat>
  %v998 = add i32 %v991, %v14
  %v999.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v998
  %v999.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v999.at), !alias.scope !5, !noalias !6
  %v999 = bitcast <4 x i16> %v999.raw to <4 x bfloat>
  %v1000 = add i32 %v981, %v39
  %v1001.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1000
  %v1001.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1001.at), !alias.scope !5, !noalias !6
  %v1001 = bitcast <4 x i16> %v1001.raw to <4 x bfloat>
  %v1002 = add i32 %v984, %v57
  %v1003.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1002
  %v1003.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1003.at), !alias.scope !5, !noalias !6
  %v1003 = bitcast <4 x i16> %v1003.raw to <4 x bfloat>
  %v1004 = add i32 %v984, %v39
  %v1005.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1004
  %v1005.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1005.at), !alias.scope !5, !noalias !6
  %v1005 = bitcast <4 x i16> %v1005.raw to <4 x bfloat>
  %v1006 = add i32 %v981, %v57
  %v1007.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1006
  %v1007.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1007.at), !alias.scope !5, !noalias !6
  %v1007 = bitcast <4 x i16> %v1007.raw to <4 x bfloat>
  %v1008 = add i32 %v991, %v39
  %v1009.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1008
  %v1009.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1009.at), !alias.scope !5, !noalias !6
  %v1009 = bitcast <4 x i16> %v1009.raw to <4 x bfloat>
  %v1010 = add i32 %v994, %v57
  %v1011.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1010
  %v1011.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1011.at), !alias.scope !5, !noalias !6
  %v1011 = bitcast <4 x i16> %v1011.raw to <4 x bfloat>
  %v1012 = add i32 %v994, %v39
  %v1013.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1012
  %v1013.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1013.at), !alias.scope !5, !noalias !6
  %v1013 = bitcast <4 x i16> %v1013.raw to <4 x bfloat>
  %v1014 = add i32 %v991, %v57
  %v1015.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1014
  %v1015.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1015.at), !alias.scope !5, !noalias !6
  %v1015 = bitcast <4 x i16> %v1015.raw to <4 x bfloat>
  %v1016 = add i32 %v981, %v40
  %v1017.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1016
  %v1017.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1017.at), !alias.scope !5, !noalias !6
  %v1017 = bitcast <4 x i16> %v1017.raw to <4 x bfloat>
  %v1018 = add i32 %v984, %v58
  %v1019.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1018
  %v1019.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1019.at), !alias.scope !5, !noalias !6
  %v1019 = bitcast <4 x i16> %v1019.raw to <4 x bfloat>
  %v1020 = add i32 %v984, %v40
  %v1021.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1020
  %v1021.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1021.at), !alias.scope !5, !noalias !6
  %v1021 = bitcast <4 x i16> %v1021.raw to <4 x bfloat>
  %v1022 = add i32 %v981, %v58
  %v1023.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1022
  %v1023.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1023.at), !alias.scope !5, !noalias !6
  %v1023 = bitcast <4 x i16> %v1023.raw to <4 x bfloat>
  %v1024 = add i32 %v991, %v40
  %v1025.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1024
  %v1025.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1025.at), !alias.scope !5, !noalias !6
  %v1025 = bitcast <4 x i16> %v1025.raw to <4 x bfloat>
  %v1026 = add i32 %v994, %v58
  %v1027.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1026
  %v1027.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1027.at), !alias.scope !5, !noalias !6
  %v1027 = bitcast <4 x i16> %v1027.raw to <4 x bfloat>
  %v1028 = add i32 %v994, %v40
  %v1029.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1028
  %v1029.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1029.at), !alias.scope !5, !noalias !6
  %v1029 = bitcast <4 x i16> %v1029.raw to <4 x bfloat>
  %v1030 = add i32 %v991, %v58
  %v1031.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1030
  %v1031.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1031.at), !alias.scope !5, !noalias !6
  %v1031 = bitcast <4 x i16> %v1031.raw to <4 x bfloat>
  %v1032 = add i32 %v981, %v41
  %v1033.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1032
  %v1033.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1033.at), !alias.scope !5, !noalias !6
  %v1033 = bitcast <4 x i16> %v1033.raw to <4 x bfloat>
  %v1034 = add i32 %v984, %v59
  %v1035.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1034
  %v1035.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1035.at), !alias.scope !5, !noalias !6
  %v1035 = bitcast <4 x i16> %v1035.raw to <4 x bfloat>
  %v1036 = add i32 %v984, %v41
  %v1037.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1036
  %v1037.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1037.at), !alias.scope !5, !noalias !6
  %v1037 = bitcast <4 x i16> %v1037.raw to <4 x bfloat>
  %v1038 = add i32 %v981, %v59
  %v1039.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1038
  %v1039.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1039.at), !alias.scope !5, !noalias !6
  %v1039 = bitcast <4 x i16> %v1039.raw to <4 x bfloat>
  %v1040 = add i32 %v991, %v41
  %v1041.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1040
  %v1041.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1041.at), !alias.scope !5, !noalias !6
  %v1041 = bitcast <4 x i16> %v1041.raw to <4 x bfloat>
  %v1042 = add i32 %v994, %v59
  %v1043.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1042
  %v1043.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1043.at), !alias.scope !5, !noalias !6
  %v1043 = bitcast <4 x i16> %v1043.raw to <4 x bfloat>
  %v1044 = add i32 %v994, %v41
  %v1045.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1044
  %v1045.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1045.at), !alias.scope !5, !noalias !6
  %v1045 = bitcast <4 x i16> %v1045.raw to <4 x bfloat>
  %v1046 = add i32 %v991, %v59
  %v1047.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1046
  %v1047.raw = call <4 x i16> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %v1047.at), !alias.scope !5, !noalias !6
  %v1047 = bitcast <4 x i16> %v1047.raw to <4 x bfloat>
  %v1048 = shufflevector <4 x bfloat> %v982, <4 x bfloat> %v986, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1049 = shufflevector <4 x bfloat> %v987, <4 x bfloat> %v989, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1050 = shufflevector <4 x bfloat> %v992, <4 x bfloat> %v996, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1051 = shufflevector <4 x bfloat> %v997, <4 x bfloat> %v999, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1052 = shufflevector <4 x bfloat> %v1001, <4 x bfloat> %v1003, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1053 = shufflevector <4 x bfloat> %v1005, <4 x bfloat> %v1007, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1054 = shufflevector <4 x bfloat> %v1009, <4 x bfloat> %v1011, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1055 = shufflevector <4 x bfloat> %v1013, <4 x bfloat> %v1015, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1056 = shufflevector <4 x bfloat> %v1017, <4 x bfloat> %v1019, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1057 = shufflevector <4 x bfloat> %v1021, <4 x bfloat> %v1023, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1058 = shufflevector <4 x bfloat> %v1025, <4 x bfloat> %v1027, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1059 = shufflevector <4 x bfloat> %v1029, <4 x bfloat> %v1031, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1060 = shufflevector <4 x bfloat> %v1033, <4 x bfloat> %v1035, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1061 = shufflevector <4 x bfloat> %v1037, <4 x bfloat> %v1039, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1062 = shufflevector <4 x bfloat> %v1041, <4 x bfloat> %v1043, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1063 = shufflevector <4 x bfloat> %v1045, <4 x bfloat> %v1047, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1064.a = bitcast <8 x bfloat> %v1048 to <8 x bfloat>
  %v1064.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1064 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1064.a, <8 x bfloat> %v1064.b, <4 x float> %v941, i32 0, i32 0, i32 0)
  %v1065.a = bitcast <8 x bfloat> %v1049 to <8 x bfloat>
  %v1065.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1065 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1065.a, <8 x bfloat> %v1065.b, <4 x float> %v942, i32 0, i32 0, i32 0)
  %v1066.a = bitcast <8 x bfloat> %v1050 to <8 x bfloat>
  %v1066.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1066 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1066.a, <8 x bfloat> %v1066.b, <4 x float> %v943, i32 0, i32 0, i32 0)
  %v1067.a = bitcast <8 x bfloat> %v1051 to <8 x bfloat>
  %v1067.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1067 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1067.a, <8 x bfloat> %v1067.b, <4 x float> %v944, i32 0, i32 0, i32 0)
  %v1068.a = bitcast <8 x bfloat> %v1052 to <8 x bfloat>
  %v1068.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1068 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1068.a, <8 x bfloat> %v1068.b, <4 x float> %v945, i32 0, i32 0, i32 0)
  %v1069.a = bitcast <8 x bfloat> %v1053 to <8 x bfloat>
  %v1069.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1069 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1069.a, <8 x bfloat> %v1069.b, <4 x float> %v946, i32 0, i32 0, i32 0)
  %v1070.a = bitcast <8 x bfloat> %v1054 to <8 x bfloat>
  %v1070.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1070 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1070.a, <8 x bfloat> %v1070.b, <4 x float> %v947, i32 0, i32 0, i32 0)
  %v1071.a = bitcast <8 x bfloat> %v1055 to <8 x bfloat>
  %v1071.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1071 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1071.a, <8 x bfloat> %v1071.b, <4 x float> %v948, i32 0, i32 0, i32 0)
  %v1072.a = bitcast <8 x bfloat> %v1056 to <8 x bfloat>
  %v1072.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1072 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1072.a, <8 x bfloat> %v1072.b, <4 x float> %v949, i32 0, i32 0, i32 0)
  %v1073.a = bitcast <8 x bfloat> %v1057 to <8 x bfloat>
  %v1073.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1073 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1073.a, <8 x bfloat> %v1073.b, <4 x float> %v950, i32 0, i32 0, i32 0)
  %v1074.a = bitcast <8 x bfloat> %v1058 to <8 x bfloat>
  %v1074.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1074 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1074.a, <8 x bfloat> %v1074.b, <4 x float> %v951, i32 0, i32 0, i32 0)
  %v1075.a = bitcast <8 x bfloat> %v1059 to <8 x bfloat>
  %v1075.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1075 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1075.a, <8 x bfloat> %v1075.b, <4 x float> %v952, i32 0, i32 0, i32 0)
  %v1076.a = bitcast <8 x bfloat> %v1060 to <8 x bfloat>
  %v1076.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1076 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1076.a, <8 x bfloat> %v1076.b, <4 x float> %v953, i32 0, i32 0, i32 0)
  %v1077.a = bitcast <8 x bfloat> %v1061 to <8 x bfloat>
  %v1077.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1077 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1077.a, <8 x bfloat> %v1077.b, <4 x float> %v954, i32 0, i32 0, i32 0)
  %v1078.a = bitcast <8 x bfloat> %v1062 to <8 x bfloat>
  %v1078.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1078 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1078.a, <8 x bfloat> %v1078.b, <4 x float> %v955, i32 0, i32 0, i32 0)
  %v1079.a = bitcast <8 x bfloat> %v1063 to <8 x bfloat>
  %v1079.b = bitcast <8 x bfloat> %v970 to <8 x bfloat>
  %v1079 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %v1079.a, <8 x bfloat> %v1079.b, <4 x float> %v956, i32 0, i32 0, i32 0)
  br label %t13.latch
t13.latch:
  %t13.next = add nsw i32 %v592, %v4
  br label %t13.head, !llvm.loop !12
t13.exit:
  %v565 = phi <8 x bfloat> [%v593, %t13.head]
  %v566 = phi <8 x bfloat> [%v594, %t13.head]
  %v567 = phi <8 x bfloat> [%v595, %t13.head]
  %v568 = phi <8 x bfloat> [%v596, %t13.head]
  %v569 = phi <8 x bfloat> [%v597, %t13.head]
  %v570 = phi <8 x bfloat> [%v598, %t13.head]
  %v571 = phi <8 x bfloat> [%v599, %t13.head]
  %v572 = phi <8 x bfloat> [%v600, %t13.head]
  %v573 = phi <8 x bfloat> [%v601, %t13.head]
  %v574 = phi <4 x float> [%v602, %t13.head]
  %v575 = phi <4 x float> [%v603, %t13.head]
  %v576 = phi <4 x float> [%v604, %t13.head]
  %v577 = phi <4 x float> [%v605, %t13.head]
  %v578 = phi <4 x float> [%v606, %t13.head]
  %v579 = phi <4 x float> [%v607, %t13.head]
  %v580 = phi <4 x float> [%v608, %t13.head]
  %v581 = phi <4 x float> [%v609, %t13.head]
  %v582 = phi <4 x float> [%v610, %t13.head]
  %v583 = phi <4 x float> [%v611, %t13.head]
  %v584 = phi <4 x float> [%v612, %t13.head]
  %v585 = phi <4 x float> [%v613, %t13.head]
  %v586 = phi <4 x float> [%v614, %t13.head]
  %v587 = phi <4 x float> [%v615, %t13.head]
  %v588 = phi <4 x float> [%v616, %t13.head]
  %v589 = phi <4 x float> [%v617, %t13.head]
  %v590 = phi float [%v618, %t13.head]
  %v591 = phi float [%v619, %t13.head]
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v326 = phi <4 x float> [%v574, %t3.then.end], [%v319, %t3.else.end]
  %v327 = phi <4 x float> [%v575, %t3.then.end], [%v319, %t3.else.end]
  %v328 = phi <4 x float> [%v576, %t3.then.end], [%v319, %t3.else.end]
  %v329 = phi <4 x float> [%v577, %t3.then.end], [%v319, %t3.else.end]
  %v330 = phi <4 x float> [%v578, %t3.then.end], [%v319, %t3.else.end]
  %v331 = phi <4 x float> [%v579, %t3.then.end], [%v319, %t3.else.end]
  %v332 = phi <4 x float> [%v580, %t3.then.end], [%v319, %t3.else.end]
  %v333 = phi <4 x float> [%v581, %t3.then.end], [%v319, %t3.else.end]
  %v334 = phi <4 x float> [%v582, %t3.then.end], [%v319, %t3.else.end]
  %v335 = phi <4 x float> [%v583, %t3.then.end], [%v319, %t3.else.end]
  %v336 = phi <4 x float> [%v584, %t3.then.end], [%v319, %t3.else.end]
  %v337 = phi <4 x float> [%v585, %t3.then.end], [%v319, %t3.else.end]
  %v338 = phi <4 x float> [%v586, %t3.then.end], [%v319, %t3.else.end]
  %v339 = phi <4 x float> [%v587, %t3.then.end], [%v319, %t3.else.end]
  %v340 = phi <4 x float> [%v588, %t3.then.end], [%v319, %t3.else.end]
  %v341 = phi <4 x float> [%v589, %t3.then.end], [%v319, %t3.else.end]
  %v342 = phi float [%v590, %t3.then.end], [%v26, %t3.else.end]
  %v343 = phi float [%v591, %t3.then.end], [%v324, %t3.else.end]
  %v1080 = icmp ne i32 %arg.derived.14, %v22
  br i1 %v1080, label %t45.then, label %t45.else
t45.then:
  %v1081 = shufflevector <4 x float> %v326, <4 x float> %v327, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1082 = shufflevector <4 x float> %v328, <4 x float> %v329, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1083 = shufflevector <4 x float> %v330, <4 x float> %v331, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1084 = shufflevector <4 x float> %v332, <4 x float> %v333, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1085 = shufflevector <4 x float> %v334, <4 x float> %v335, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1086 = shufflevector <4 x float> %v336, <4 x float> %v337, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1087 = shufflevector <4 x float> %v338, <4 x float> %v339, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1088 = shufflevector <4 x float> %v340, <4 x float> %v341, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1089 = and i32 %v1, %v8
  %v1090 = ashr i32 %v1089, %v27
  %v1091 = and i32 %v1, %v28
  %v1092 = xor i32 %v1090, %v1091
  %v1093 = and i32 %v1, %v29
  %v1094 = ashr i32 %v1093, %v3
  %v1095 = and i32 %v1, %v0
  %v1096 = shl i32 %v1095, %v3
  %v1097 = xor i32 %v1094, %v1096
  %v1098 = icmp slt i32 %v79, %arg.derived.16
  %v1099 = mul i32 %v1092, %v67
  %v1100 = icmp slt i32 %v81, %v0
  %v1101 = mul i32 %v1097, %v35
  %v1102 = add i32 %v1099, %v1101
  %v1103 = sext i32 %v79 to i64
  %v1104 = mul i64 %v1103, %v68
  %v1105 = sext i32 %v81 to i64
  %v1106 = mul i64 %v1105, %v69
  %v1107 = add i64 %v1104, %v1106
  %v1108 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v1107
  %v1109 = and i1 %v1098, %v1100
  %v1110 = add i32 %v1102, %v0
  %v1111 = add i32 %v1102, %v8
  %v1112 = add i32 %v1102, %v9
  %v1113 = add i32 %v1102, %v10
  %v1114 = add i32 %v1102, %v11
  %v1115 = add i32 %v1102, %v12
  %v1116 = add i32 %v1102, %v13
  %v1117 = add i32 %v1102, %v14
  %v1118 = add i32 %v1102, %v15
  %v1119 = add i32 %v1102, %v16
  %v1120 = add i32 %v1102, %v17
  %v1121 = add i32 %v1102, %v18
  %v1122 = add i32 %v1102, %v19
  %v1123 = add i32 %v1102, %v20
  %v1124 = add i32 %v1102, %v21
  %v1125 = shufflevector <8 x float> %v1081, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1126 = select i1 %v1109, i32 %v32, i32 %v22
  %v1127.wide = zext i32 %v1126 to i128
  %v1127.size = trunc i128 %v1127.wide to i32
  %v1127 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1108, i16 0, i32 %v1127.size, i32 159744)
  %t46.raw = bitcast <4 x float> %v1125 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t46.raw, ptr addrspace(8) %v1127, i32 %v1102, i32 0, i32 0)
  %v1128 = shufflevector <8 x float> %v1081, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t47.raw = bitcast <4 x float> %v1128 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t47.raw, ptr addrspace(8) %v1127, i32 %v1110, i32 0, i32 0)
  %v1129 = shufflevector <8 x float> %v1082, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t48.raw = bitcast <4 x float> %v1129 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t48.raw, ptr addrspace(8) %v1127, i32 %v1111, i32 0, i32 0)
  %v1130 = shufflevector <8 x float> %v1082, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t49.raw = bitcast <4 x float> %v1130 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t49.raw, ptr addrspace(8) %v1127, i32 %v1112, i32 0, i32 0)
  %v1131 = shufflevector <8 x float> %v1083, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t50.raw = bitcast <4 x float> %v1131 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t50.raw, ptr addrspace(8) %v1127, i32 %v1113, i32 0, i32 0)
  %v1132 = shufflevector <8 x float> %v1083, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t51.raw = bitcast <4 x float> %v1132 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t51.raw, ptr addrspace(8) %v1127, i32 %v1114, i32 0, i32 0)
  %v1133 = shufflevector <8 x float> %v1084, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t52.raw = bitcast <4 x float> %v1133 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t52.raw, ptr addrspace(8) %v1127, i32 %v1115, i32 0, i32 0)
  %v1134 = shufflevector <8 x float> %v1084, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t53.raw = bitcast <4 x float> %v1134 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t53.raw, ptr addrspace(8) %v1127, i32 %v1116, i32 0, i32 0)
  %v1135 = shufflevector <8 x float> %v1085, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t54.raw = bitcast <4 x float> %v1135 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t54.raw, ptr addrspace(8) %v1127, i32 %v1117, i32 0, i32 0)
  %v1136 = shufflevector <8 x float> %v1085, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t55.raw = bitcast <4 x float> %v1136 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t55.raw, ptr addrspace(8) %v1127, i32 %v1118, i32 0, i32 0)
  %v1137 = shufflevector <8 x float> %v1086, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t56.raw = bitcast <4 x float> %v1137 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t56.raw, ptr addrspace(8) %v1127, i32 %v1119, i32 0, i32 0)
  %v1138 = shufflevector <8 x float> %v1086, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t57.raw = bitcast <4 x float> %v1138 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t57.raw, ptr addrspace(8) %v1127, i32 %v1120, i32 0, i32 0)
  %v1139 = shufflevector <8 x float> %v1087, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t58.raw = bitcast <4 x float> %v1139 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t58.raw, ptr addrspace(8) %v1127, i32 %v1121, i32 0, i32 0)
  %v1140 = shufflevector <8 x float> %v1087, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t59.raw = bitcast <4 x float> %v1140 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t59.raw, ptr addrspace(8) %v1127, i32 %v1122, i32 0, i32 0)
  %v1141 = shufflevector <8 x float> %v1088, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t60.raw = bitcast <4 x float> %v1141 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t60.raw, ptr addrspace(8) %v1127, i32 %v1123, i32 0, i32 0)
  %v1142 = shufflevector <8 x float> %v1088, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t61.raw = bitcast <4 x float> %v1142 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t61.raw, ptr addrspace(8) %v1127, i32 %v1124, i32 0, i32 0)
  %v1143 = and i32 %v1, %v47
  %v1144 = icmp eq i32 %v1143, %v22
  %v1145 = mul i32 %v1092, %v35
  %v1146 = mul i64 %v1103, %v70
  %v1147 = mul i64 %v1105, %v6
  %v1148 = add i64 %v1146, %v1147
  %v1149 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v1148
  %v1150.wide = zext i32 %v1126 to i128
  %v1150.size = trunc i128 %v1150.wide to i32
  %v1150 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1149, i16 0, i32 %v1150.size, i32 159744)
  %v1151 = select i1 %v1144, i32 %v1145, i32 %v49
  %t62.raw = bitcast float %v342 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t62.raw, ptr addrspace(8) %v1150, i32 %v1151, i32 0, i32 0)
  %v1152 = bitcast float %v343 to i32
  %v1153 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1152, i32 16415)
  %v1154 = bitcast i32 %v1153 to float
  %v1155 = fadd float %v343, %v1154
  %v1156 = bitcast float %v1155 to i32
  %v1157.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v1157.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v1157.low)
  %v1157.own = shl i32 %v1157.lane, 2
  %v1157.other = xor i32 %v1157.own, 128
  %v1157 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v1157.other, i32 %v1156)
  %v1158 = bitcast i32 %v1157 to float
  %v1159 = fadd float %v1155, %v1158
  %v1160 = icmp eq i32 %v1093, %v22
  br i1 %v1160, label %t63.then, label %t63.else
t63.then:
  %v1161 = ashr i32 %v1095, %v35
  %v1162 = xor i32 %v1161, %v1089
  %v1163 = shl i32 %v1091, %v27
  %v1164 = xor i32 %v1162, %v1163
  %t64.at = getelementptr inbounds i8, ptr addrspace(3) %v71, i32 %v1164
  %t64.raw = bitcast float %v1159 to i32
  store i32 %t64.raw, ptr addrspace(3) %t64.at, align 4
  br label %t63.then.end
t63.then.end:
  br label %t63.join
t63.else:
  br label %t63.else.end
t63.else.end:
  br label %t63.join
t63.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1165 = shl i32 %v1091, %v27
  %v1166 = xor i32 %v1089, %v1165
  %v1167.at = getelementptr inbounds i8, ptr addrspace(3) %v71, i32 %v1166
  %v1167.raw = load <2 x i32>, ptr addrspace(3) %v1167.at, align 8, !alias.scope !5, !noalias !6
  %v1167 = bitcast <2 x i32> %v1167.raw to <2 x float>
  %v1168 = extractelement <2 x float> %v1167, i32 0
  %v1169 = extractelement <2 x float> %v1167, i32 1
  %v1170 = fadd float %v1168, %v1169
  %v1171 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v1148
  %v1172.wide = zext i32 %v1126 to i128
  %v1172.size = trunc i128 %v1172.wide to i32
  %v1172 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1171, i16 0, i32 %v1172.size, i32 159744)
  %t66.raw = bitcast float %v1170 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t66.raw, ptr addrspace(8) %v1172, i32 %v1151, i32 0, i32 0)
  br label %t45.then.end
t45.then.end:
  br label %t45.join
t45.else:
  %v1173 = bitcast float %v343 to i32
  %v1174 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1173, i32 16415)
  %v1175 = bitcast i32 %v1174 to float
  %v1176 = fadd float %v343, %v1175
  %v1177 = bitcast float %v1176 to i32
  %v1178.low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %v1178.lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %v1178.low)
  %v1178.own = shl i32 %v1178.lane, 2
  %v1178.other = xor i32 %v1178.own, 128
  %v1178 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v1178.other, i32 %v1177)
  %v1179 = bitcast i32 %v1178 to float
  %v1180 = fadd float %v1176, %v1179
  %v1181 = and i32 %v1, %v29
  %v1182 = icmp eq i32 %v1181, %v22
  br i1 %v1182, label %t67.then, label %t67.else
t67.then:
  %v1183 = and i32 %v1, %v0
  %v1184 = ashr i32 %v1183, %v35
  %v1185 = and i32 %v1, %v8
  %v1186 = xor i32 %v1184, %v1185
  %v1187 = and i32 %v1, %v28
  %v1188 = shl i32 %v1187, %v27
  %v1189 = xor i32 %v1186, %v1188
  %t68.at = getelementptr inbounds i8, ptr addrspace(3) %v72, i32 %v1189
  %t68.raw = bitcast float %v1180 to i32
  store i32 %t68.raw, ptr addrspace(3) %t68.at, align 4
  br label %t67.then.end
t67.then.end:
  br label %t67.join
t67.else:
  br label %t67.else.end
t67.else.end:
  br label %t67.join
t67.join:
  fence syncscope("wavefront") release
  call void @llvm.amdgcn.s.waitcnt(i32 49279)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("wavefront") acquire
  %v1190 = and i32 %v1, %v8
  %v1191 = and i32 %v1, %v28
  %v1192 = shl i32 %v1191, %v27
  %v1193 = xor i32 %v1190, %v1192
  %v1194.at = getelementptr inbounds i8, ptr addrspace(3) %v72, i32 %v1193
  %v1194.raw = load <2 x i32>, ptr addrspace(3) %v1194.at, align 8, !alias.scope !5, !noalias !6
  %v1194 = bitcast <2 x i32> %v1194.raw to <2 x float>
  %v1195 = extractelement <2 x float> %v1194, i32 0
  %v1196 = extractelement <2 x float> %v1194, i32 1
  %v1197 = fadd float %v1195, %v1196
  %v1198 = fcmp ogt float %v1197, %v25
  %v1199 = call float @llvm.amdgcn.rcp(float %v1197)
  %v1200 = select i1 %v1198, float %v1199, float %v25
  %v1201 = shufflevector <4 x float> %v326, <4 x float> %v327, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1202 = shufflevector <4 x float> %v328, <4 x float> %v329, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1203 = shufflevector <4 x float> %v330, <4 x float> %v331, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1204 = shufflevector <4 x float> %v332, <4 x float> %v333, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1205 = shufflevector <4 x float> %v334, <4 x float> %v335, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1206 = shufflevector <4 x float> %v336, <4 x float> %v337, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1207 = shufflevector <4 x float> %v338, <4 x float> %v339, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1208 = shufflevector <4 x float> %v340, <4 x float> %v341, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v1209.one = insertelement <8 x float> poison, float %v1200, i32 0
  %v1209 = shufflevector <8 x float> %v1209.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1210 = fmul <8 x float> %v1201, %v1209
  %v1211 = fmul <8 x float> %v1202, %v1209
  %v1212 = fmul <8 x float> %v1203, %v1209
  %v1213 = fmul <8 x float> %v1204, %v1209
  %v1214 = fmul <8 x float> %v1205, %v1209
  %v1215 = fmul <8 x float> %v1206, %v1209
  %v1216 = fmul <8 x float> %v1207, %v1209
  %v1217 = fmul <8 x float> %v1208, %v1209
  %v1218 = fptrunc <8 x float> %v1210 to <8 x bfloat>
  %v1219 = fptrunc <8 x float> %v1211 to <8 x bfloat>
  %v1220 = fptrunc <8 x float> %v1212 to <8 x bfloat>
  %v1221 = fptrunc <8 x float> %v1213 to <8 x bfloat>
  %v1222 = fptrunc <8 x float> %v1214 to <8 x bfloat>
  %v1223 = fptrunc <8 x float> %v1215 to <8 x bfloat>
  %v1224 = fptrunc <8 x float> %v1216 to <8 x bfloat>
  %v1225 = fptrunc <8 x float> %v1217 to <8 x bfloat>
  %v1226 = ashr i32 %v1190, %v27
  %v1227 = xor i32 %v1226, %v1191
  %v1228 = ashr i32 %v1181, %v3
  %v1229 = and i32 %v1, %v0
  %v1230 = shl i32 %v1229, %v3
  %v1231 = xor i32 %v1228, %v1230
  %v1232 = icmp slt i32 %v82, %arg.rows
  %v1233 = trunc i64 %arg.out.stride1 to i32
  %v1234 = mul i32 %v1233, %v3
  %v1235 = mul i32 %v1227, %v1234
  %v1236 = icmp slt i32 %v81, %v0
  %v1237 = mul i32 %v1231, %v3
  %v1238 = add i32 %v1235, %v1237
  %v1239 = sext i32 %v82 to i64
  %v1240 = mul i64 %arg.out.stride0, %v30
  %v1241 = mul i64 %v1239, %v1240
  %v1242 = sext i32 %v81 to i64
  %v1243 = mul i64 %arg.out.stride1, %v30
  %v1244 = mul i64 %v1242, %v1243
  %v1245 = add i64 %v1241, %v1244
  %v1246 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v1245
  %v1247 = and i1 %v1232, %v1236
  %v1248 = add i32 %v1238, %v4
  %v1249 = add i32 %v1238, %v0
  %v1250 = add i32 %v1238, %v56
  %v1251 = add i32 %v1238, %v8
  %v1252 = add i32 %v1238, %v73
  %v1253 = add i32 %v1238, %v9
  %v1254 = add i32 %v1238, %v74
  %v1255 = add i32 %v1238, %v10
  %v1256 = add i32 %v1238, %v75
  %v1257 = add i32 %v1238, %v11
  %v1258 = add i32 %v1238, %v76
  %v1259 = add i32 %v1238, %v12
  %v1260 = add i32 %v1238, %v77
  %v1261 = add i32 %v1238, %v13
  %v1262 = add i32 %v1238, %v78
  %v1263 = shufflevector <8 x bfloat> %v1218, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1264 = select i1 %v1247, i32 %v32, i32 %v22
  %v1265.wide = zext i32 %v1264 to i128
  %v1265.size = trunc i128 %v1265.wide to i32
  %v1265 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1246, i16 0, i32 %v1265.size, i32 159744)
  %t70.raw = bitcast <4 x bfloat> %v1263 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t70.raw, ptr addrspace(8) %v1265, i32 %v1238, i32 0, i32 0)
  %v1266 = shufflevector <8 x bfloat> %v1218, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t71.raw = bitcast <4 x bfloat> %v1266 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t71.raw, ptr addrspace(8) %v1265, i32 %v1248, i32 0, i32 0)
  %v1267 = shufflevector <8 x bfloat> %v1219, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t72.raw = bitcast <4 x bfloat> %v1267 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t72.raw, ptr addrspace(8) %v1265, i32 %v1249, i32 0, i32 0)
  %v1268 = shufflevector <8 x bfloat> %v1219, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t73.raw = bitcast <4 x bfloat> %v1268 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t73.raw, ptr addrspace(8) %v1265, i32 %v1250, i32 0, i32 0)
  %v1269 = shufflevector <8 x bfloat> %v1220, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t74.raw = bitcast <4 x bfloat> %v1269 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t74.raw, ptr addrspace(8) %v1265, i32 %v1251, i32 0, i32 0)
  %v1270 = shufflevector <8 x bfloat> %v1220, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t75.raw = bitcast <4 x bfloat> %v1270 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t75.raw, ptr addrspace(8) %v1265, i32 %v1252, i32 0, i32 0)
  %v1271 = shufflevector <8 x bfloat> %v1221, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t76.raw = bitcast <4 x bfloat> %v1271 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t76.raw, ptr addrspace(8) %v1265, i32 %v1253, i32 0, i32 0)
  %v1272 = shufflevector <8 x bfloat> %v1221, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t77.raw = bitcast <4 x bfloat> %v1272 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t77.raw, ptr addrspace(8) %v1265, i32 %v1254, i32 0, i32 0)
  %v1273 = shufflevector <8 x bfloat> %v1222, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t78.raw = bitcast <4 x bfloat> %v1273 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t78.raw, ptr addrspace(8) %v1265, i32 %v1255, i32 0, i32 0)
  %v1274 = shufflevector <8 x bfloat> %v1222, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t79.raw = bitcast <4 x bfloat> %v1274 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t79.raw, ptr addrspace(8) %v1265, i32 %v1256, i32 0, i32 0)
  %v1275 = shufflevector <8 x bfloat> %v1223, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t80.raw = bitcast <4 x bfloat> %v1275 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t80.raw, ptr addrspace(8) %v1265, i32 %v1257, i32 0, i32 0)
  %v1276 = shufflevector <8 x bfloat> %v1223, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t81.raw = bitcast <4 x bfloat> %v1276 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t81.raw, ptr addrspace(8) %v1265, i32 %v1258, i32 0, i32 0)
  %v1277 = shufflevector <8 x bfloat> %v1224, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t82.raw = bitcast <4 x bfloat> %v1277 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t82.raw, ptr addrspace(8) %v1265, i32 %v1259, i32 0, i32 0)
  %v1278 = shufflevector <8 x bfloat> %v1224, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t83.raw = bitcast <4 x bfloat> %v1278 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t83.raw, ptr addrspace(8) %v1265, i32 %v1260, i32 0, i32 0)
  %v1279 = shufflevector <8 x bfloat> %v1225, <8 x bfloat> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t84.raw = bitcast <4 x bfloat> %v1279 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t84.raw, ptr addrspace(8) %v1265, i32 %v1261, i32 0, i32 0)
  %v1280 = shufflevector <8 x bfloat> %v1225, <8 x bfloat> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t85.raw = bitcast <4 x bfloat> %v1280 to <2 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<2 x i32> %t85.raw, ptr addrspace(8) %v1265, i32 %v1262, i32 0, i32 0)
  br label %t45.else.end
t45.else.end:
  br label %t45.join
t45.join:
  ret void
}

define amdgpu_kernel void @dsa_sparse_mla_glm_h64_combine(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.kv, ptr addrspace(1) %arg.indices, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.rows, i32 %arg.keys, i32 %arg.k, i32 %arg.derived, i32 %arg.derived.9, i32 %arg.derived.10, i32 %arg.derived.11, ptr addrspace(1) %arg.masses, ptr addrspace(1) %arg.totals, ptr addrspace(1) %arg.tops, i64 %arg.out.stride0, i64 %arg.out.stride1) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = bitcast i32 31 to i32
  %v3 = bitcast i32 1 to i32
  %v4 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v5 = bitcast i32 256 to i32
  %v6 = bitcast i32 128 to i32
  %v7 = bitcast i32 4 to i32
  %v8 = bitcast i32 0 to i32
  %v9 = bitcast i32 4286564766 to float
  %v10 = bitcast i32 0 to float
  %v11 = bitcast i64 256 to i64
  %v12 = bitcast i64 4 to i64
  %v13 = bitcast i64 131072 to i64
  %v14 = bitcast i64 2048 to i64
  %v15 = bitcast i32 2 to i32
  %v16 = bitcast i32 3 to i32
  %v17 = bitcast i32 228737632 to float
  %v18 = bitcast i32 1069066811 to float
  %v19 = bitcast i64 2 to i64
  %v20 = call i32 @llvm.ctlz(i32 %arg.derived, i1 false)
  %v21 = sub i32 %v2, %v20
  %v22 = shl i32 %v3, %v21
  %v23 = mul i32 %v4, %v5
  %v24 = add i32 %v23, %v1
  %v25 = ashr i32 %v24, %v21
  %v26 = call i32 @llvm.smin(i32 %v25, i32 %arg.derived.9)
  %v27 = udiv i32 %v26, %v6
  %v28 = urem i32 %v26, %v6
  %v29 = mul i32 %v28, %v7
  %v30 = urem i32 %v27, %v0
  %v31 = udiv i32 %v27, %v0
  %v32 = mul i32 %v31, %arg.derived.10
  %v33 = icmp slt i32 %v25, %arg.derived.11
  %v34 = select i1 %v33, i32 %arg.derived.10, i32 %v8
  %v35.one = insertelement <4 x float> poison, float %v10, i32 0
  %v35 = shufflevector <4 x float> %v35.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v36 = sub i32 %v22, %v3
  %v37 = and i32 %v24, %v36
  %v38 = mul i32 %v22, %v7
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v42 = phi i32 [%v37, %t0.entry], [%t0.next, %t0.latch]
  %v43 = phi float [%v9, %t0.entry], [%v134, %t0.latch]
  %v44 = phi float [%v10, %t0.entry], [%v161, %t0.latch]
  %v45 = phi <4 x float> [%v35, %t0.entry], [%v175, %t0.latch]
  %t0.more = icmp slt i32 %v42, %v34
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v46 = mul i32 %v22, %v8
  %v47 = add i32 %v42, %v46
  %v48 = sub i32 %v34, %v3
  %v49 = call i32 @llvm.smin(i32 %v47, i32 %v48)
  %v50 = add i32 %v32, %v49
  %v51 = sext i32 %v50 to i64
  %v52 = mul i64 %v51, %v11
  %v53 = sext i32 %v30 to i64
  %v54 = mul i64 %v53, %v12
  %v55 = add i64 %v52, %v54
  %v56 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v55
  %v57.raw = load i32, ptr addrspace(1) %v56, align 4
  %v57 = bitcast i32 %v57.raw to float
  %v58 = mul i64 %v51, %v13
  %v59 = mul i64 %v53, %v14
  %v60 = add i64 %v58, %v59
  %v61 = sext i32 %v29 to i64
  %v62 = mul i64 %v61, %v12
  %v63 = add i64 %v60, %v62
  %v64 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v63
  %v65.raw = load <4 x i32>, ptr addrspace(1) %v64, align 16
  %v65 = bitcast <4 x i32> %v65.raw to <4 x float>
  %v66 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v55
  %v67.raw = load i32, ptr addrspace(1) %v66, align 4
  %v67 = bitcast i32 %v67.raw to float
  %v68 = icmp slt i32 %v47, %v34
  %v69 = select i1 %v68, float %v57, float %v10
  %v70.one = insertelement <4 x i1> poison, i1 %v68, i32 0
  %v70 = shufflevector <4 x i1> %v70.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v71 = select <4 x i1> %v70, <4 x float> %v65, <4 x float> %v35
  %v72 = add i32 %v42, %v22
  %v73 = call i32 @llvm.smin(i32 %v72, i32 %v48)
  %v74 = add i32 %v32, %v73
  %v75 = sext i32 %v74 to i64
  %v76 = mul i64 %v75, %v11
  %v77 = add i64 %v76, %v54
  %v78 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v77
  %v79.raw = load i32, ptr addrspace(1) %v78, align 4
  %v79 = bitcast i32 %v79.raw to float
  %v80 = mul i64 %v75, %v13
  %v81 = add i64 %v80, %v59
  %v82 = add i64 %v81, %v62
  %v83 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v82
  %v84.raw = load <4 x i32>, ptr addrspace(1) %v83, align 16
  %v84 = bitcast <4 x i32> %v84.raw to <4 x float>
  %v85 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v77
  %v86.raw = load i32, ptr addrspace(1) %v85, align 4
  %v86 = bitcast i32 %v86.raw to float
  %v87 = icmp slt i32 %v72, %v34
  %v88 = select i1 %v87, float %v79, float %v10
  %v89.one = insertelement <4 x i1> poison, i1 %v87, i32 0
  %v89 = shufflevector <4 x i1> %v89.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v90 = select <4 x i1> %v89, <4 x float> %v84, <4 x float> %v35
  %v91 = mul i32 %v22, %v15
  %v92 = add i32 %v42, %v91
  %v93 = call i32 @llvm.smin(i32 %v92, i32 %v48)
  %v94 = add i32 %v32, %v93
  %v95 = sext i32 %v94 to i64
  %v96 = mul i64 %v95, %v11
  %v97 = add i64 %v96, %v54
  %v98 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v97
  %v99.raw = load i32, ptr addrspace(1) %v98, align 4
  %v99 = bitcast i32 %v99.raw to float
  %v100 = mul i64 %v95, %v13
  %v101 = add i64 %v100, %v59
  %v102 = add i64 %v101, %v62
  %v103 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v102
  %v104.raw = load <4 x i32>, ptr addrspace(1) %v103, align 16
  %v104 = bitcast <4 x i32> %v104.raw to <4 x float>
  %v105 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v97
  %v106.raw = load i32, ptr addrspace(1) %v105, align 4
  %v106 = bitcast i32 %v106.raw to float
  %v107 = icmp slt i32 %v92, %v34
  %v108 = select i1 %v107, float %v99, float %v10
  %v109.one = insertelement <4 x i1> poison, i1 %v107, i32 0
  %v109 = shufflevector <4 x i1> %v109.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v110 = select <4 x i1> %v109, <4 x float> %v104, <4 x float> %v35
  %v111 = mul i32 %v22, %v16
  %v112 = add i32 %v42, %v111
  %v113 = call i32 @llvm.smin(i32 %v112, i32 %v48)
  %v114 = add i32 %v32, %v113
  %v115 = sext i32 %v114 to i64
  %v116 = mul i64 %v115, %v11
  %v117 = add i64 %v116, %v54
  %v118 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v117
  %v119.raw = load i32, ptr addrspace(1) %v118, align 4
  %v119 = bitcast i32 %v119.raw to float
  %v120 = mul i64 %v115, %v13
  %v121 = add i64 %v120, %v59
  %v122 = add i64 %v121, %v62
  %v123 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v122
  %v124.raw = load <4 x i32>, ptr addrspace(1) %v123, align 16
  %v124 = bitcast <4 x i32> %v124.raw to <4 x float>
  %v125 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v117
  %v126.raw = load i32, ptr addrspace(1) %v125, align 4
  %v126 = bitcast i32 %v126.raw to float
  %v127 = icmp slt i32 %v112, %v34
  %v128 = select i1 %v127, float %v119, float %v10
  %v129.one = insertelement <4 x i1> poison, i1 %v127, i32 0
  %v129 = shufflevector <4 x i1> %v129.one, <4 x i1> poison, <4 x i32> zeroinitializer
  %v130 = select <4 x i1> %v129, <4 x float> %v124, <4 x float> %v35
  %v131 = call float @llvm.maxnum(float %v43, float %v67)
  %v132 = call float @llvm.maxnum(float %v131, float %v86)
  %v133 = call float @llvm.maxnum(float %v132, float %v106)
  %v134 = call float @llvm.maxnum(float %v133, float %v126)
  %v135 = fsub float %v43, %v134
  %v136 = call float @llvm.fabs(float %arg.scale)
  %v137 = call float @llvm.maxnum(float %v136, float %v17)
  %v138 = fmul float %v137, %v18
  %v139 = fmul float %v135, %v138
  %v140 = call float @llvm.amdgcn.exp2(float %v139)
  %v141 = fsub float %v67, %v134
  %v142 = fmul float %v141, %v138
  %v143 = call float @llvm.amdgcn.exp2(float %v142)
  %v144 = fsub float %v86, %v134
  %v145 = fmul float %v144, %v138
  %v146 = call float @llvm.amdgcn.exp2(float %v145)
  %v147 = fsub float %v106, %v134
  %v148 = fmul float %v147, %v138
  %v149 = call float @llvm.amdgcn.exp2(float %v148)
  %v150 = fsub float %v126, %v134
  %v151 = fmul float %v150, %v138
  %v152 = call float @llvm.amdgcn.exp2(float %v151)
  %v153 = fmul float %v140, %v44
  %v154 = fmul float %v143, %v69
  %v155 = fadd float %v153, %v154
  %v156 = fmul float %v146, %v88
  %v157 = fadd float %v155, %v156
  %v158 = fmul float %v149, %v108
  %v159 = fadd float %v157, %v158
  %v160 = fmul float %v152, %v128
  %v161 = fadd float %v159, %v160
  %v162.one = insertelement <4 x float> poison, float %v140, i32 0
  %v162 = shufflevector <4 x float> %v162.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v163 = fmul <4 x float> %v45, %v162
  %v164.one = insertelement <4 x float> poison, float %v143, i32 0
  %v164 = shufflevector <4 x float> %v164.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v165 = fmul <4 x float> %v71, %v164
  %v166 = fadd <4 x float> %v163, %v165
  %v167.one = insertelement <4 x float> poison, float %v146, i32 0
  %v167 = shufflevector <4 x float> %v167.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v168 = fmul <4 x float> %v90, %v167
  %v169 = fadd <4 x float> %v166, %v168
  %v170.one = insertelement <4 x float> poison, float %v149, i32 0
  %v170 = shufflevector <4 x float> %v170.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v171 = fmul <4 x float> %v110, %v170
  %v172 = fadd <4 x float> %v169, %v171
  %v173.one = insertelement <4 x float> poison, float %v152, i32 0
  %v173 = shufflevector <4 x float> %v173.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v174 = fmul <4 x float> %v130, %v173
  %v175 = fadd <4 x float> %v172, %v174
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v42, %v38
  br label %t0.head, !llvm.loop !13
t0.exit:
  %v39 = phi float [%v43, %t0.head]
  %v40 = phi float [%v44, %t0.head]
  %v41 = phi <4 x float> [%v45, %t0.head]
  %v176 = icmp sgt i32 %v21, %v8
  br i1 %v176, label %t1.then, label %t1.else
t1.then:
  %v180 = bitcast float %v39 to i32
  %v181 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v180, i32 177, i32 15, i32 15, i1 true)
  %v182 = bitcast i32 %v181 to float
  %v183 = bitcast float %v40 to i32
  %v184 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v183, i32 177, i32 15, i32 15, i1 true)
  %v185 = bitcast i32 %v184 to float
  %v186 = bitcast <4 x float> %v41 to <4 x i32>
  %v187.l0.o0 = extractelement <4 x i32> %v186, i32 0
  %v187.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v187.l0.o0, i32 177, i32 15, i32 15, i1 true)
  %v187.l1.o0 = extractelement <4 x i32> %v186, i32 1
  %v187.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v187.l1.o0, i32 177, i32 15, i32 15, i1 true)
  %v187.l2.o0 = extractelement <4 x i32> %v186, i32 2
  %v187.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v187.l2.o0, i32 177, i32 15, i32 15, i1 true)
  %v187.l3.o0 = extractelement <4 x i32> %v186, i32 3
  %v187.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v187.l3.o0, i32 177, i32 15, i32 15, i1 true)
  %v187.p0 = insertelement <4 x i32> poison, i32 %v187.l0, i32 0
  %v187.p1 = insertelement <4 x i32> %v187.p0, i32 %v187.l1, i32 1
  %v187.p2 = insertelement <4 x i32> %v187.p1, i32 %v187.l2, i32 2
  %v187 = insertelement <4 x i32> %v187.p2, i32 %v187.l3, i32 3
  %v188 = bitcast <4 x i32> %v187 to <4 x float>
  %v189 = call float @llvm.maxnum(float %v39, float %v182)
  %v190 = fsub float %v39, %v189
  %v191 = call float @llvm.fabs(float %arg.scale)
  %v192 = call float @llvm.maxnum(float %v191, float %v17)
  %v193 = fmul float %v192, %v18
  %v194 = fmul float %v190, %v193
  %v195 = call float @llvm.amdgcn.exp2(float %v194)
  %v196 = fsub float %v182, %v189
  %v197 = fmul float %v196, %v193
  %v198 = call float @llvm.amdgcn.exp2(float %v197)
  %v199 = fmul float %v195, %v40
  %v200 = fmul float %v198, %v185
  %v201 = fadd float %v199, %v200
  %v202.one = insertelement <4 x float> poison, float %v195, i32 0
  %v202 = shufflevector <4 x float> %v202.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v203 = fmul <4 x float> %v41, %v202
  %v204.one = insertelement <4 x float> poison, float %v198, i32 0
  %v204 = shufflevector <4 x float> %v204.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v205 = fmul <4 x float> %v188, %v204
  %v206 = fadd <4 x float> %v203, %v205
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v177 = phi float [%v189, %t1.then.end], [%v39, %t1.else.end]
  %v178 = phi float [%v201, %t1.then.end], [%v40, %t1.else.end]
  %v179 = phi <4 x float> [%v206, %t1.then.end], [%v41, %t1.else.end]
  %v207 = icmp sgt i32 %v21, %v3
  br i1 %v207, label %t2.then, label %t2.else
t2.then:
  %v211 = bitcast float %v177 to i32
  %v212 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v211, i32 78, i32 15, i32 15, i1 true)
  %v213 = bitcast i32 %v212 to float
  %v214 = bitcast float %v178 to i32
  %v215 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v214, i32 78, i32 15, i32 15, i1 true)
  %v216 = bitcast i32 %v215 to float
  %v217 = bitcast <4 x float> %v179 to <4 x i32>
  %v218.l0.o0 = extractelement <4 x i32> %v217, i32 0
  %v218.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v218.l0.o0, i32 78, i32 15, i32 15, i1 true)
  %v218.l1.o0 = extractelement <4 x i32> %v217, i32 1
  %v218.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v218.l1.o0, i32 78, i32 15, i32 15, i1 true)
  %v218.l2.o0 = extractelement <4 x i32> %v217, i32 2
  %v218.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v218.l2.o0, i32 78, i32 15, i32 15, i1 true)
  %v218.l3.o0 = extractelement <4 x i32> %v217, i32 3
  %v218.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v218.l3.o0, i32 78, i32 15, i32 15, i1 true)
  %v218.p0 = insertelement <4 x i32> poison, i32 %v218.l0, i32 0
  %v218.p1 = insertelement <4 x i32> %v218.p0, i32 %v218.l1, i32 1
  %v218.p2 = insertelement <4 x i32> %v218.p1, i32 %v218.l2, i32 2
  %v218 = insertelement <4 x i32> %v218.p2, i32 %v218.l3, i32 3
  %v219 = bitcast <4 x i32> %v218 to <4 x float>
  %v220 = call float @llvm.maxnum(float %v177, float %v213)
  %v221 = fsub float %v177, %v220
  %v222 = call float @llvm.fabs(float %arg.scale)
  %v223 = call float @llvm.maxnum(float %v222, float %v17)
  %v224 = fmul float %v223, %v18
  %v225 = fmul float %v221, %v224
  %v226 = call float @llvm.amdgcn.exp2(float %v225)
  %v227 = fsub float %v213, %v220
  %v228 = fmul float %v227, %v224
  %v229 = call float @llvm.amdgcn.exp2(float %v228)
  %v230 = fmul float %v226, %v178
  %v231 = fmul float %v229, %v216
  %v232 = fadd float %v230, %v231
  %v233.one = insertelement <4 x float> poison, float %v226, i32 0
  %v233 = shufflevector <4 x float> %v233.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v234 = fmul <4 x float> %v179, %v233
  %v235.one = insertelement <4 x float> poison, float %v229, i32 0
  %v235 = shufflevector <4 x float> %v235.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v236 = fmul <4 x float> %v219, %v235
  %v237 = fadd <4 x float> %v234, %v236
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v208 = phi float [%v220, %t2.then.end], [%v177, %t2.else.end]
  %v209 = phi float [%v232, %t2.then.end], [%v178, %t2.else.end]
  %v210 = phi <4 x float> [%v237, %t2.then.end], [%v179, %t2.else.end]
  %v238 = icmp sgt i32 %v21, %v15
  br i1 %v238, label %t3.then, label %t3.else
t3.then:
  %v242 = bitcast float %v208 to i32
  %v243 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v242, i32 4127)
  %v244 = bitcast i32 %v243 to float
  %v245 = bitcast float %v209 to i32
  %v246 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v245, i32 4127)
  %v247 = bitcast i32 %v246 to float
  %v248 = bitcast <4 x float> %v210 to <4 x i32>
  %v249.l0.o0 = extractelement <4 x i32> %v248, i32 0
  %v249.l0 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v249.l0.o0, i32 4127)
  %v249.l1.o0 = extractelement <4 x i32> %v248, i32 1
  %v249.l1 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v249.l1.o0, i32 4127)
  %v249.l2.o0 = extractelement <4 x i32> %v248, i32 2
  %v249.l2 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v249.l2.o0, i32 4127)
  %v249.l3.o0 = extractelement <4 x i32> %v248, i32 3
  %v249.l3 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v249.l3.o0, i32 4127)
  %v249.p0 = insertelement <4 x i32> poison, i32 %v249.l0, i32 0
  %v249.p1 = insertelement <4 x i32> %v249.p0, i32 %v249.l1, i32 1
  %v249.p2 = insertelement <4 x i32> %v249.p1, i32 %v249.l2, i32 2
  %v249 = insertelement <4 x i32> %v249.p2, i32 %v249.l3, i32 3
  %v250 = bitcast <4 x i32> %v249 to <4 x float>
  %v251 = call float @llvm.maxnum(float %v208, float %v244)
  %v252 = fsub float %v208, %v251
  %v253 = call float @llvm.fabs(float %arg.scale)
  %v254 = call float @llvm.maxnum(float %v253, float %v17)
  %v255 = fmul float %v254, %v18
  %v256 = fmul float %v252, %v255
  %v257 = call float @llvm.amdgcn.exp2(float %v256)
  %v258 = fsub float %v244, %v251
  %v259 = fmul float %v258, %v255
  %v260 = call float @llvm.amdgcn.exp2(float %v259)
  %v261 = fmul float %v257, %v209
  %v262 = fmul float %v260, %v247
  %v263 = fadd float %v261, %v262
  %v264.one = insertelement <4 x float> poison, float %v257, i32 0
  %v264 = shufflevector <4 x float> %v264.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v265 = fmul <4 x float> %v210, %v264
  %v266.one = insertelement <4 x float> poison, float %v260, i32 0
  %v266 = shufflevector <4 x float> %v266.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v267 = fmul <4 x float> %v250, %v266
  %v268 = fadd <4 x float> %v265, %v267
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v239 = phi float [%v251, %t3.then.end], [%v208, %t3.else.end]
  %v240 = phi float [%v263, %t3.then.end], [%v209, %t3.else.end]
  %v241 = phi <4 x float> [%v268, %t3.then.end], [%v210, %t3.else.end]
  %v269 = icmp sgt i32 %v21, %v16
  br i1 %v269, label %t4.then, label %t4.else
t4.then:
  %v273 = bitcast float %v239 to i32
  %v274 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v273, i32 296, i32 15, i32 15, i1 true)
  %v275 = bitcast i32 %v274 to float
  %v276 = bitcast float %v240 to i32
  %v277 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v276, i32 296, i32 15, i32 15, i1 true)
  %v278 = bitcast i32 %v277 to float
  %v279 = bitcast <4 x float> %v241 to <4 x i32>
  %v280.l0.o0 = extractelement <4 x i32> %v279, i32 0
  %v280.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v280.l0.o0, i32 296, i32 15, i32 15, i1 true)
  %v280.l1.o0 = extractelement <4 x i32> %v279, i32 1
  %v280.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v280.l1.o0, i32 296, i32 15, i32 15, i1 true)
  %v280.l2.o0 = extractelement <4 x i32> %v279, i32 2
  %v280.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v280.l2.o0, i32 296, i32 15, i32 15, i1 true)
  %v280.l3.o0 = extractelement <4 x i32> %v279, i32 3
  %v280.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v280.l3.o0, i32 296, i32 15, i32 15, i1 true)
  %v280.p0 = insertelement <4 x i32> poison, i32 %v280.l0, i32 0
  %v280.p1 = insertelement <4 x i32> %v280.p0, i32 %v280.l1, i32 1
  %v280.p2 = insertelement <4 x i32> %v280.p1, i32 %v280.l2, i32 2
  %v280 = insertelement <4 x i32> %v280.p2, i32 %v280.l3, i32 3
  %v281 = bitcast <4 x i32> %v280 to <4 x float>
  %v282 = call float @llvm.maxnum(float %v239, float %v275)
  %v283 = fsub float %v239, %v282
  %v284 = call float @llvm.fabs(float %arg.scale)
  %v285 = call float @llvm.maxnum(float %v284, float %v17)
  %v286 = fmul float %v285, %v18
  %v287 = fmul float %v283, %v286
  %v288 = call float @llvm.amdgcn.exp2(float %v287)
  %v289 = fsub float %v275, %v282
  %v290 = fmul float %v289, %v286
  %v291 = call float @llvm.amdgcn.exp2(float %v290)
  %v292 = fmul float %v288, %v240
  %v293 = fmul float %v291, %v278
  %v294 = fadd float %v292, %v293
  %v295.one = insertelement <4 x float> poison, float %v288, i32 0
  %v295 = shufflevector <4 x float> %v295.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v296 = fmul <4 x float> %v241, %v295
  %v297.one = insertelement <4 x float> poison, float %v291, i32 0
  %v297 = shufflevector <4 x float> %v297.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v298 = fmul <4 x float> %v281, %v297
  %v299 = fadd <4 x float> %v296, %v298
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v270 = phi float [%v282, %t4.then.end], [%v239, %t4.else.end]
  %v271 = phi float [%v294, %t4.then.end], [%v240, %t4.else.end]
  %v272 = phi <4 x float> [%v299, %t4.then.end], [%v241, %t4.else.end]
  %v300 = icmp sgt i32 %v21, %v7
  br i1 %v300, label %t5.then, label %t5.else
t5.then:
  %v303 = bitcast float %v270 to i32
  %v304 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v303, i32 16415)
  %v305 = bitcast i32 %v304 to float
  %v306 = bitcast float %v271 to i32
  %v307 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v306, i32 16415)
  %v308 = bitcast i32 %v307 to float
  %v309 = bitcast <4 x float> %v272 to <4 x i32>
  %v310.l0.o0 = extractelement <4 x i32> %v309, i32 0
  %v310.l0 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v310.l0.o0, i32 16415)
  %v310.l1.o0 = extractelement <4 x i32> %v309, i32 1
  %v310.l1 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v310.l1.o0, i32 16415)
  %v310.l2.o0 = extractelement <4 x i32> %v309, i32 2
  %v310.l2 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v310.l2.o0, i32 16415)
  %v310.l3.o0 = extractelement <4 x i32> %v309, i32 3
  %v310.l3 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v310.l3.o0, i32 16415)
  %v310.p0 = insertelement <4 x i32> poison, i32 %v310.l0, i32 0
  %v310.p1 = insertelement <4 x i32> %v310.p0, i32 %v310.l1, i32 1
  %v310.p2 = insertelement <4 x i32> %v310.p1, i32 %v310.l2, i32 2
  %v310 = insertelement <4 x i32> %v310.p2, i32 %v310.l3, i32 3
  %v311 = bitcast <4 x i32> %v310 to <4 x float>
  %v312 = call float @llvm.maxnum(float %v270, float %v305)
  %v313 = fsub float %v270, %v312
  %v314 = call float @llvm.fabs(float %arg.scale)
  %v315 = call float @llvm.maxnum(float %v314, float %v17)
  %v316 = fmul float %v315, %v18
  %v317 = fmul float %v313, %v316
  %v318 = call float @llvm.amdgcn.exp2(float %v317)
  %v319 = fsub float %v305, %v312
  %v320 = fmul float %v319, %v316
  %v321 = call float @llvm.amdgcn.exp2(float %v320)
  %v322 = fmul float %v318, %v271
  %v323 = fmul float %v321, %v308
  %v324 = fadd float %v322, %v323
  %v325.one = insertelement <4 x float> poison, float %v318, i32 0
  %v325 = shufflevector <4 x float> %v325.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v326 = fmul <4 x float> %v272, %v325
  %v327.one = insertelement <4 x float> poison, float %v321, i32 0
  %v327 = shufflevector <4 x float> %v327.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v328 = fmul <4 x float> %v311, %v327
  %v329 = fadd <4 x float> %v326, %v328
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v301 = phi float [%v324, %t5.then.end], [%v271, %t5.else.end]
  %v302 = phi <4 x float> [%v329, %t5.then.end], [%v272, %t5.else.end]
  %v330 = icmp sgt i32 %v34, %v8
  %v331 = icmp eq i32 %v37, %v8
  %v332 = and i1 %v330, %v331
  br i1 %v332, label %t6.then, label %t6.else
t6.then:
  %v333 = fcmp ogt float %v301, %v10
  %v334 = call float @llvm.amdgcn.rcp(float %v301)
  %v335 = select i1 %v333, float %v334, float %v10
  %v336.one = insertelement <4 x float> poison, float %v335, i32 0
  %v336 = shufflevector <4 x float> %v336.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v337 = fmul <4 x float> %v302, %v336
  %v338 = sext i32 %v31 to i64
  %v339 = mul i64 %arg.out.stride0, %v19
  %v340 = mul i64 %v338, %v339
  %v341 = sext i32 %v30 to i64
  %v342 = mul i64 %arg.out.stride1, %v19
  %v343 = mul i64 %v341, %v342
  %v344 = add i64 %v340, %v343
  %v345 = sext i32 %v29 to i64
  %v346 = mul i64 %v345, %v19
  %v347 = add i64 %v344, %v346
  %v348 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v347
  %v349 = fptrunc <4 x float> %v337 to <4 x bfloat>
  %t7.raw = bitcast <4 x bfloat> %v349 to <2 x i32>
  store <2 x i32> %t7.raw, ptr addrspace(1) %v348, align 8
  br label %t6.then.end
t6.then.end:
  br label %t6.join
t6.else:
  br label %t6.else.end
t6.else.end:
  br label %t6.join
t6.join:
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
