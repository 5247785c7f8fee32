target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_attention_mla_h128 = internal addrspace(3) global [55296 x i8] poison, align 1024
define amdgpu_kernel void @attention_mla_h128(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.kv, ptr addrspace(1) %arg.q_starts, ptr addrspace(1) %arg.page_table, ptr addrspace(1) %arg.k_lengths, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.rows, i32 %arg.bounds, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_width, i32 %arg.derived, i32 %arg.derived.13, ptr addrspace(1) %arg.cut, i32 %arg.derived.15, i32 %arg.derived.16, i32 %arg.derived.17, i32 %arg.derived.18, i32 %arg.derived.19, i32 %arg.derived.20, i32 %arg.derived.21, i32 %arg.derived.22, i32 %arg.derived.23, i64 %arg.page_table.stride0, i64 %arg.q.stride1, i64 %arg.q.stride0, i64 %arg.kv.stride0, i64 %arg.kv.stride1, i32 %arg.derived.29, ptr addrspace(1) %arg.totals, ptr addrspace(1) %arg.tops, ptr addrspace(1) %arg.masses, i64 %arg.out.stride1, i64 %arg.out.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = bitcast i32 32 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i32 4 to i32
  %v4 = bitcast i32 0 to i32
  %v5 = bitcast i64 16 to i64
  %v6 = bitcast i32 1073741824 to i32
  %v7 = bitcast i32 1 to i32
  %v8 = bitcast i32 2 to i32
  %v9 = bitcast i64 4 to i64
  %v10 = bitcast i32 15 to i32
  %v11 = bitcast i32 16 to i32
  %v12 = bitcast i32 3 to i32
  %v13 = bitcast i32 8 to i32
  %v14 = bitcast i32 31 to i32
  %v15 = bitcast i1 1 to i1
  %v16 = bitcast i32 228737632 to float
  %v17 = bitcast i32 1069066811 to float
  %v18 = bitcast i32 0 to float
  %v19 = bitcast i32 4286564766 to float
  %v20 = bitcast i32 512 to i32
  %v21 = bitcast i32 135 to i32
  %v22 = bitcast i32 7 to i32
  %v23 = bitcast i32 64 to i32
  %v24 = bitcast i32 96 to i32
  %v25 = bitcast i32 32768 to i32
  %v26 = bitcast i32 4096 to i32
  %v27 = bitcast i32 2048 to i32
  %v28 = bitcast i32 8192 to i32
  %v29 = bitcast i32 12288 to i32
  %v30 = bitcast i32 6144 to i32
  %v31 = bitcast i32 16384 to i32
  %v32 = bitcast i32 20480 to i32
  %v33 = bitcast i32 10240 to i32
  %v34 = bitcast i32 24576 to i32
  %v35 = bitcast i32 28672 to i32
  %v36 = bitcast i32 14336 to i32
  %v37 = bitcast <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7> to <8 x i32>
  %v38 = bitcast i32 4286578688 to float
  %v39 = bitcast i32 1166016512 to float
  %v40 = bitcast i32 6 to i32
  %v41 = bitcast i32 128 to i32
  %v42 = bitcast i32 288 to i32
  %v43 = bitcast i32 416 to i32
  %v44 = bitcast i32 576 to i32
  %v45 = bitcast i32 704 to i32
  %v46 = bitcast i32 864 to i32
  %v47 = bitcast i32 992 to i32
  %v48 = bitcast i32 160 to i32
  %v49 = bitcast i32 256 to i32
  %v50 = bitcast i32 384 to i32
  %v51 = bitcast i32 608 to i32
  %v52 = bitcast i32 736 to i32
  %v53 = bitcast i32 832 to i32
  %v54 = bitcast i32 960 to i32
  %v55 = bitcast i32 192 to i32
  %v56 = bitcast i32 352 to i32
  %v57 = bitcast i32 480 to i32
  %v58 = bitcast i32 640 to i32
  %v59 = bitcast i32 800 to i32
  %v60 = bitcast i32 928 to i32
  %v61 = bitcast i32 224 to i32
  %v62 = bitcast i32 320 to i32
  %v63 = bitcast i32 448 to i32
  %v64 = bitcast i32 544 to i32
  %v65 = bitcast i32 672 to i32
  %v66 = bitcast i32 768 to i32
  %v67 = bitcast i32 896 to i32
  %v68 = bitcast i32 2176 to i32
  %v69 = bitcast i32 2336 to i32
  %v70 = bitcast i32 2464 to i32
  %v71 = bitcast i32 2624 to i32
  %v72 = bitcast i32 2752 to i32
  %v73 = bitcast i32 2912 to i32
  %v74 = bitcast i32 3040 to i32
  %v75 = bitcast i32 2080 to i32
  %v76 = bitcast i32 2208 to i32
  %v77 = bitcast i32 2304 to i32
  %v78 = bitcast i32 2432 to i32
  %v79 = bitcast i32 2656 to i32
  %v80 = bitcast i32 2784 to i32
  %v81 = bitcast i32 2880 to i32
  %v82 = bitcast i32 3008 to i32
  %v83 = bitcast i32 2112 to i32
  %v84 = bitcast i32 2240 to i32
  %v85 = bitcast i32 2400 to i32
  %v86 = bitcast i32 2528 to i32
  %v87 = bitcast i32 2560 to i32
  %v88 = bitcast i32 2688 to i32
  %v89 = bitcast i32 2848 to i32
  %v90 = bitcast i32 2976 to i32
  %v91 = bitcast i32 2144 to i32
  %v92 = bitcast i32 2272 to i32
  %v93 = bitcast i32 2368 to i32
  %v94 = bitcast i32 2496 to i32
  %v95 = bitcast i32 2592 to i32
  %v96 = bitcast i32 2720 to i32
  %v97 = bitcast i32 2816 to i32
  %v98 = bitcast i32 2944 to i32
  %v99 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_mla_h128, i32 0
  %v100 = bitcast i32 248 to i32
  %v101 = bitcast i32 56 to i32
  %v102 = bitcast i64 2 to i64
  %v103 = bitcast i64 1024 to i64
  %v104 = bitcast i32 2147483647 to i32
  %v105 = bitcast i32 255 to i32
  %v106 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_mla_h128, i32 4096
  %v107 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_mla_h128, i32 36864
  %v108 = getelementptr inbounds i8, ptr addrspace(3) @_lds_attention_mla_h128, i32 53248
  %v109 = bitcast i32 120 to i32
  %v110 = bitcast i16 0 to bfloat
  %v111 = bitcast i32 127 to i32
  %v112 = bitcast i64 262144 to i64
  %v113 = bitcast i64 2048 to i64
  %v114 = bitcast i32 80 to i32
  %v115 = bitcast i32 144 to i32
  %v116 = bitcast i32 208 to i32
  %v117 = bitcast i32 272 to i32
  %v118 = bitcast i32 336 to i32
  %v119 = bitcast i32 400 to i32
  %v120 = bitcast i32 464 to i32
  %v121 = bitcast i32 112 to i32
  %v122 = bitcast i64 512 to i64
  %v123 = bitcast i32 -2147483648 to i32
  %v124 = udiv i32 %v2, %v3
  %v125 = urem i32 %v2, %v3
  %v126 = mul i32 %v125, %v0
  %v127 = icmp eq i32 %v126, %v4
  %v128 = icmp eq i32 %v1, %v4
  %v129 = and i1 %v127, %v128
  %v130 = icmp ne i32 %arg.derived, %v4
  %v131 = and i1 %v129, %v130
  %v132 = icmp ne i32 %arg.derived.13, %v4
  %v133 = and i1 %v131, %v132
  br i1 %v133, label %t0.then, label %t0.else
t0.then:
  %v134.one = insertelement <4 x i32> poison, i32 %v4, i32 0
  %v134 = shufflevector <4 x i32> %v134.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v135 = sext i32 %v124 to i64
  %v136 = mul i64 %v135, %v5
  %v137 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v136
  %t1.raw = bitcast <4 x i32> %v134 to <4 x i32>
  store <4 x i32> %t1.raw, ptr addrspace(1) %v137, align 16
  br label %t0.then.end
t0.then.end:
  br label %t0.join
t0.else:
  br label %t0.else.end
t0.else.end:
  br label %t0.join
t0.join:
  br i1 %v130, label %t2.then, label %t2.else
t2.then:
  %v142 = urem i32 %v1, %v0
  %v143 = add i32 %v142, %v7
  %v144 = mul i32 %v143, %arg.derived.15
  %v145 = call i32 @llvm.smin(i32 %v144, i32 %arg.derived.16)
  br label %t3.entry
t3.entry:
  br label %t3.head
t3.head:
  %v147 = phi i32 [%v4, %t3.entry], [%t3.next, %t3.latch]
  %v148 = phi i32 [%v4, %t3.entry], [%v359, %t3.latch]
  %t3.more = icmp slt i32 %v147, %arg.derived.15
  br i1 %t3.more, label %t3.body, label %t3.exit
t3.body:
  %v149 = mul i32 %v142, %arg.derived.15
  %v150 = add i32 %v149, %v147
  %v151 = call i32 @llvm.smin(i32 %v150, i32 %arg.derived.17)
  %v152 = call i32 @llvm.ctlz(i32 %arg.derived.19, i1 false)
  %v153 = sub i32 %v0, %v152
  br label %t4.entry
t4.entry:
  br label %t4.head
t4.head:
  %v156 = phi i32 [%v4, %t4.entry], [%t4.next, %t4.latch]
  %v157 = phi i32 [%v4, %t4.entry], [%v167, %t4.latch]
  %v158 = phi i32 [%arg.derived.18, %t4.entry], [%v168, %t4.latch]
  %t4.more = icmp slt i32 %v156, %v153
  br i1 %t4.more, label %t4.body, label %t4.exit
t4.body:
  %v159 = add i32 %v157, %v158
  %v160 = udiv i32 %v159, %v8
  %v161 = sext i32 %v160 to i64
  %v162 = mul i64 %v161, %v9
  %v163 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v162
  %v164.raw = load i32, ptr addrspace(1) %v163, align 4, !invariant.load !7
  %v164 = bitcast i32 %v164.raw to i32
  %v165 = call i32 @llvm.umin(i32 %v164, i32 %arg.rows)
  %v166 = icmp sle i32 %v165, %v151
  %v167 = select i1 %v166, i32 %v160, i32 %v157
  %v168 = select i1 %v166, i32 %v158, i32 %v160
  br label %t4.latch
t4.latch:
  %t4.next = add nsw i32 %v156, %v7
  br label %t4.head, !llvm.loop !11
t4.exit:
  %v154 = phi i32 [%v157, %t4.head]
  %v155 = phi i32 [%v158, %t4.head]
  %v169 = sext i32 %v154 to i64
  %v170 = mul i64 %v169, %v9
  %v171 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v170
  %v172.raw = load i32, ptr addrspace(1) %v171, align 4, !invariant.load !7
  %v172 = bitcast i32 %v172.raw to i32
  %v173 = call i32 @llvm.smax(i32 %v172, i32 %v4)
  %v174 = call i32 @llvm.smin(i32 %v173, i32 %arg.rows)
  %v175 = add i32 %v154, %v7
  %v176 = sext i32 %v175 to i64
  %v177 = mul i64 %v176, %v9
  %v178 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v177
  %v179.raw = load i32, ptr addrspace(1) %v178, align 4, !invariant.load !7
  %v179 = bitcast i32 %v179.raw to i32
  %v180 = call i32 @llvm.smax(i32 %v179, i32 %v174)
  %v181 = call i32 @llvm.smin(i32 %v180, i32 %arg.rows)
  %v182 = sub i32 %v151, %v174
  %v183 = sub i32 %v181, %v174
  %v184 = icmp ult i32 %v182, %v183
  %v185 = add i32 %v174, %v182
  %v186 = select i1 %v184, i32 %v185, i32 %v181
  %v187 = sub i32 %v181, %v186
  %v188 = sub i32 %v187, %v7
  %v189 = call i32 @llvm.smax(i32 %v188, i32 %v4)
  %v190 = icmp slt i32 %v186, %v181
  %v191 = getelementptr i8, ptr addrspace(1) %arg.k_lengths, i64 %v170
  %v192.raw = load i32, ptr addrspace(1) %v191, align 4, !invariant.load !7
  %v192 = bitcast i32 %v192.raw to i32
  %v193 = call i32 @llvm.smax(i32 %v192, i32 %v4)
  %v194 = call i32 @llvm.smin(i32 %v193, i32 %arg.derived.20)
  %v195 = sub i32 %v194, %v189
  %v196 = call i32 @llvm.smax(i32 %v195, i32 %v4)
  %v197 = select i1 %v190, i32 %v196, i32 %v4
  %v198 = icmp slt i32 %v150, %v145
  %v199 = add i32 %v197, %v10
  %v200 = udiv i32 %v199, %v11
  %v201 = add i32 %v200, %v8
  %v202 = select i1 %v198, i32 %v201, i32 %v4
  %v203 = add i32 %v150, %v7
  %v204 = call i32 @llvm.smin(i32 %v203, i32 %arg.derived.17)
  br label %t5.entry
t5.entry:
  br label %t5.head
t5.head:
  %v207 = phi i32 [%v4, %t5.entry], [%t5.next, %t5.latch]
  %v208 = phi i32 [%v4, %t5.entry], [%v218, %t5.latch]
  %v209 = phi i32 [%arg.derived.18, %t5.entry], [%v219, %t5.latch]
  %t5.more = icmp slt i32 %v207, %v153
  br i1 %t5.more, label %t5.body, label %t5.exit
t5.body:
  %v210 = add i32 %v208, %v209
  %v211 = udiv i32 %v210, %v8
  %v212 = sext i32 %v211 to i64
  %v213 = mul i64 %v212, %v9
  %v214 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v213
  %v215.raw = load i32, ptr addrspace(1) %v214, align 4, !invariant.load !7
  %v215 = bitcast i32 %v215.raw to i32
  %v216 = call i32 @llvm.umin(i32 %v215, i32 %arg.rows)
  %v217 = icmp sle i32 %v216, %v204
  %v218 = select i1 %v217, i32 %v211, i32 %v208
  %v219 = select i1 %v217, i32 %v209, i32 %v211
  br label %t5.latch
t5.latch:
  %t5.next = add nsw i32 %v207, %v7
  br label %t5.head, !llvm.loop !12
t5.exit:
  %v205 = phi i32 [%v208, %t5.head]
  %v206 = phi i32 [%v209, %t5.head]
  %v220 = sext i32 %v205 to i64
  %v221 = mul i64 %v220, %v9
  %v222 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v221
  %v223.raw = load i32, ptr addrspace(1) %v222, align 4, !invariant.load !7
  %v223 = bitcast i32 %v223.raw to i32
  %v224 = call i32 @llvm.smax(i32 %v223, i32 %v4)
  %v225 = call i32 @llvm.smin(i32 %v224, i32 %arg.rows)
  %v226 = add i32 %v205, %v7
  %v227 = sext i32 %v226 to i64
  %v228 = mul i64 %v227, %v9
  %v229 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v228
  %v230.raw = load i32, ptr addrspace(1) %v229, align 4, !invariant.load !7
  %v230 = bitcast i32 %v230.raw to i32
  %v231 = call i32 @llvm.smax(i32 %v230, i32 %v225)
  %v232 = call i32 @llvm.smin(i32 %v231, i32 %arg.rows)
  %v233 = sub i32 %v204, %v225
  %v234 = sub i32 %v232, %v225
  %v235 = icmp ult i32 %v233, %v234
  %v236 = add i32 %v225, %v233
  %v237 = select i1 %v235, i32 %v236, i32 %v232
  %v238 = sub i32 %v232, %v237
  %v239 = sub i32 %v238, %v7
  %v240 = call i32 @llvm.smax(i32 %v239, i32 %v4)
  %v241 = icmp slt i32 %v237, %v232
  %v242 = getelementptr i8, ptr addrspace(1) %arg.k_lengths, i64 %v221
  %v243.raw = load i32, ptr addrspace(1) %v242, align 4, !invariant.load !7
  %v243 = bitcast i32 %v243.raw to i32
  %v244 = call i32 @llvm.smax(i32 %v243, i32 %v4)
  %v245 = call i32 @llvm.smin(i32 %v244, i32 %arg.derived.20)
  %v246 = sub i32 %v245, %v240
  %v247 = call i32 @llvm.smax(i32 %v246, i32 %v4)
  %v248 = select i1 %v241, i32 %v247, i32 %v4
  %v249 = icmp slt i32 %v203, %v145
  %v250 = add i32 %v248, %v10
  %v251 = udiv i32 %v250, %v11
  %v252 = add i32 %v251, %v8
  %v253 = select i1 %v249, i32 %v252, i32 %v4
  %v254 = add i32 %v202, %v253
  %v255 = add i32 %v150, %v8
  %v256 = call i32 @llvm.smin(i32 %v255, i32 %arg.derived.17)
  br label %t6.entry
t6.entry:
  br label %t6.head
t6.head:
  %v259 = phi i32 [%v4, %t6.entry], [%t6.next, %t6.latch]
  %v260 = phi i32 [%v4, %t6.entry], [%v270, %t6.latch]
  %v261 = phi i32 [%arg.derived.18, %t6.entry], [%v271, %t6.latch]
  %t6.more = icmp slt i32 %v259, %v153
  br i1 %t6.more, label %t6.body, label %t6.exit
t6.body:
  %v262 = add i32 %v260, %v261
  %v263 = udiv i32 %v262, %v8
  %v264 = sext i32 %v263 to i64
  %v265 = mul i64 %v264, %v9
  %v266 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v265
  %v267.raw = load i32, ptr addrspace(1) %v266, align 4, !invariant.load !7
  %v267 = bitcast i32 %v267.raw to i32
  %v268 = call i32 @llvm.umin(i32 %v267, i32 %arg.rows)
  %v269 = icmp sle i32 %v268, %v256
  %v270 = select i1 %v269, i32 %v263, i32 %v260
  %v271 = select i1 %v269, i32 %v261, i32 %v263
  br label %t6.latch
t6.latch:
  %t6.next = add nsw i32 %v259, %v7
  br label %t6.head, !llvm.loop !13
t6.exit:
  %v257 = phi i32 [%v260, %t6.head]
  %v258 = phi i32 [%v261, %t6.head]
  %v272 = sext i32 %v257 to i64
  %v273 = mul i64 %v272, %v9
  %v274 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v273
  %v275.raw = load i32, ptr addrspace(1) %v274, align 4, !invariant.load !7
  %v275 = bitcast i32 %v275.raw to i32
  %v276 = call i32 @llvm.smax(i32 %v275, i32 %v4)
  %v277 = call i32 @llvm.smin(i32 %v276, i32 %arg.rows)
  %v278 = add i32 %v257, %v7
  %v279 = sext i32 %v278 to i64
  %v280 = mul i64 %v279, %v9
  %v281 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v280
  %v282.raw = load i32, ptr addrspace(1) %v281, align 4, !invariant.load !7
  %v282 = bitcast i32 %v282.raw to i32
  %v283 = call i32 @llvm.smax(i32 %v282, i32 %v277)
  %v284 = call i32 @llvm.smin(i32 %v283, i32 %arg.rows)
  %v285 = sub i32 %v256, %v277
  %v286 = sub i32 %v284, %v277
  %v287 = icmp ult i32 %v285, %v286
  %v288 = add i32 %v277, %v285
  %v289 = select i1 %v287, i32 %v288, i32 %v284
  %v290 = sub i32 %v284, %v289
  %v291 = sub i32 %v290, %v7
  %v292 = call i32 @llvm.smax(i32 %v291, i32 %v4)
  %v293 = icmp slt i32 %v289, %v284
  %v294 = getelementptr i8, ptr addrspace(1) %arg.k_lengths, i64 %v273
  %v295.raw = load i32, ptr addrspace(1) %v294, align 4, !invariant.load !7
  %v295 = bitcast i32 %v295.raw to i32
  %v296 = call i32 @llvm.smax(i32 %v295, i32 %v4)
  %v297 = call i32 @llvm.smin(i32 %v296, i32 %arg.derived.20)
  %v298 = sub i32 %v297, %v292
  %v299 = call i32 @llvm.smax(i32 %v298, i32 %v4)
  %v300 = select i1 %v293, i32 %v299, i32 %v4
  %v301 = icmp slt i32 %v255, %v145
  %v302 = add i32 %v300, %v10
  %v303 = udiv i32 %v302, %v11
  %v304 = add i32 %v303, %v8
  %v305 = select i1 %v301, i32 %v304, i32 %v4
  %v306 = add i32 %v254, %v305
  %v307 = add i32 %v150, %v12
  %v308 = call i32 @llvm.smin(i32 %v307, i32 %arg.derived.17)
  br label %t7.entry
t7.entry:
  br label %t7.head
t7.head:
  %v311 = phi i32 [%v4, %t7.entry], [%t7.next, %t7.latch]
  %v312 = phi i32 [%v4, %t7.entry], [%v322, %t7.latch]
  %v313 = phi i32 [%arg.derived.18, %t7.entry], [%v323, %t7.latch]
  %t7.more = icmp slt i32 %v311, %v153
  br i1 %t7.more, label %t7.body, label %t7.exit
t7.body:
  %v314 = add i32 %v312, %v313
  %v315 = udiv i32 %v314, %v8
  %v316 = sext i32 %v315 to i64
  %v317 = mul i64 %v316, %v9
  %v318 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v317
  %v319.raw = load i32, ptr addrspace(1) %v318, align 4, !invariant.load !7
  %v319 = bitcast i32 %v319.raw to i32
  %v320 = call i32 @llvm.umin(i32 %v319, i32 %arg.rows)
  %v321 = icmp sle i32 %v320, %v308
  %v322 = select i1 %v321, i32 %v315, i32 %v312
  %v323 = select i1 %v321, i32 %v313, i32 %v315
  br label %t7.latch
t7.latch:
  %t7.next = add nsw i32 %v311, %v7
  br label %t7.head, !llvm.loop !14
t7.exit:
  %v309 = phi i32 [%v312, %t7.head]
  %v310 = phi i32 [%v313, %t7.head]
  %v324 = sext i32 %v309 to i64
  %v325 = mul i64 %v324, %v9
  %v326 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v325
  %v327.raw = load i32, ptr addrspace(1) %v326, align 4, !invariant.load !7
  %v327 = bitcast i32 %v327.raw to i32
  %v328 = call i32 @llvm.smax(i32 %v327, i32 %v4)
  %v329 = call i32 @llvm.smin(i32 %v328, i32 %arg.rows)
  %v330 = add i32 %v309, %v7
  %v331 = sext i32 %v330 to i64
  %v332 = mul i64 %v331, %v9
  %v333 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v332
  %v334.raw = load i32, ptr addrspace(1) %v333, align 4, !invariant.load !7
  %v334 = bitcast i32 %v334.raw to i32
  %v335 = call i32 @llvm.smax(i32 %v334, i32 %v329)
  %v336 = call i32 @llvm.smin(i32 %v335, i32 %arg.rows)
  %v337 = sub i32 %v308, %v329
  %v338 = sub i32 %v336, %v329
  %v339 = icmp ult i32 %v337, %v338
  %v340 = add i32 %v329, %v337
  %v341 = select i1 %v339, i32 %v340, i32 %v336
  %v342 = sub i32 %v336, %v341
  %v343 = sub i32 %v342, %v7
  %v344 = call i32 @llvm.smax(i32 %v343, i32 %v4)
  %v345 = icmp slt i32 %v341, %v336
  %v346 = getelementptr i8, ptr addrspace(1) %arg.k_lengths, i64 %v325
  %v347.raw = load i32, ptr addrspace(1) %v346, align 4, !invariant.load !7
  %v347 = bitcast i32 %v347.raw to i32
  %v348 = call i32 @llvm.smax(i32 %v347, i32 %v4)
  %v349 = call i32 @llvm.smin(i32 %v348, i32 %arg.derived.20)
  %v350 = sub i32 %v349, %v344
  %v351 = call i32 @llvm.smax(i32 %v350, i32 %v4)
  %v352 = select i1 %v345, i32 %v351, i32 %v4
  %v353 = icmp slt i32 %v307, %v145
  %v354 = add i32 %v352, %v10
  %v355 = udiv i32 %v354, %v11
  %v356 = add i32 %v355, %v8
  %v357 = select i1 %v353, i32 %v356, i32 %v4
  %v358 = add i32 %v306, %v357
  %v359 = add i32 %v148, %v358
  br label %t3.latch
t3.latch:
  %t3.next = add nsw i32 %v147, %v3
  br label %t3.head, !llvm.loop !15
t3.exit:
  %v146 = phi i32 [%v148, %t3.head]
  %v360 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v146, i32 177, i32 15, i32 15, i1 true)
  %v361 = and i32 %v1, %v7
  %v362 = icmp ne i32 %v361, %v4
  %v363 = select i1 %v362, i32 %v360, i32 %v4
  %v364 = add i32 %v146, %v360
  %v365 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v364, i32 78, i32 15, i32 15, i1 true)
  %v366 = and i32 %v1, %v8
  %v367 = icmp ne i32 %v366, %v4
  %v368 = select i1 %v367, i32 %v365, i32 %v4
  %v369 = add i32 %v363, %v368
  %v370 = add i32 %v364, %v365
  %v371 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v370, i32 356, i32 15, i32 15, i1 true)
  %v372 = and i32 %v1, %v3
  %v373 = icmp ne i32 %v372, %v4
  %v374 = select i1 %v373, i32 %v371, i32 %v4
  %v375 = add i32 %v369, %v374
  %v376 = add i32 %v370, %v371
  %v377 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v376, i32 296, i32 15, i32 15, i1 true)
  %v378 = and i32 %v1, %v13
  %v379 = icmp ne i32 %v378, %v4
  %v380 = select i1 %v379, i32 %v377, i32 %v4
  %v381 = add i32 %v375, %v380
  %v382 = add i32 %v376, %v377
  %v383 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v382, i32 16415)
  %v384 = and i32 %v1, %v11
  %v385 = icmp ne i32 %v384, %v4
  %v386 = select i1 %v385, i32 %v383, i32 %v4
  %v387 = add i32 %v381, %v386
  %v388 = add i32 %v382, %v383
  %v389 = add i32 %v388, %arg.derived.21
  %v390 = udiv i32 %v389, %arg.derived.22
  %v391 = call i32 @llvm.smax(i32 %v390, i32 %v12)
  %v392 = mul i32 %v124, %v391
  %v393 = add i32 %v387, %v146
  %v394 = icmp sle i32 %v393, %v392
  %v395.low = call i32 @llvm.amdgcn.ballot(i1 %v394)
  %v395 = zext i32 %v395.low to i64
  %v396 = call i64 @llvm.ctpop(i64 %v395)
  %v397 = trunc i64 %v396 to i32
  %v398 = call i32 @llvm.smin(i32 %v397, i32 %v14)
  %v399 = mul i32 %v398, %arg.derived.15
  %v400.at = shl i32 %v398, 2
  %v400 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v400.at, i32 %v387)
  %v401 = add i32 %v399, %arg.derived.15
  %v402 = call i32 @llvm.smin(i32 %v401, i32 %arg.derived.16)
  br label %t8.entry
t8.entry:
  br label %t8.head
t8.head:
  %v406 = phi i32 [%v4, %t8.entry], [%t8.next, %t8.latch]
  %v407 = phi i32 [%v399, %t8.entry], [%v491, %t8.latch]
  %v408 = phi i32 [%v400, %t8.entry], [%v496, %t8.latch]
  %v409 = phi i32 [%v400, %t8.entry], [%v497, %t8.latch]
  %t8.more = icmp slt i32 %v406, %arg.derived.15
  br i1 %t8.more, label %t8.body, label %t8.exit
t8.body:
  %v410 = add i32 %v399, %v406
  %v411 = add i32 %v410, %v142
  %v412 = call i32 @llvm.smin(i32 %v411, i32 %arg.derived.17)
  %v413 = call i32 @llvm.ctlz(i32 %arg.derived.19, i1 false)
  %v414 = sub i32 %v0, %v413
  br label %t9.entry
t9.entry:
  br label %t9.head
t9.head:
  %v417 = phi i32 [%v4, %t9.entry], [%t9.next, %t9.latch]
  %v418 = phi i32 [%v4, %t9.entry], [%v428, %t9.latch]
  %v419 = phi i32 [%arg.derived.18, %t9.entry], [%v429, %t9.latch]
  %t9.more = icmp slt i32 %v417, %v414
  br i1 %t9.more, label %t9.body, label %t9.exit
t9.body:
  %v420 = add i32 %v418, %v419
  %v421 = udiv i32 %v420, %v8
  %v422 = sext i32 %v421 to i64
  %v423 = mul i64 %v422, %v9
  %v424 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v423
  %v425.raw = load i32, ptr addrspace(1) %v424, align 4, !invariant.load !7
  %v425 = bitcast i32 %v425.raw to i32
  %v426 = call i32 @llvm.umin(i32 %v425, i32 %arg.rows)
  %v427 = icmp sle i32 %v426, %v412
  %v428 = select i1 %v427, i32 %v421, i32 %v418
  %v429 = select i1 %v427, i32 %v419, i32 %v421
  br label %t9.latch
t9.latch:
  %t9.next = add nsw i32 %v417, %v7
  br label %t9.head, !llvm.loop !16
t9.exit:
  %v415 = phi i32 [%v418, %t9.head]
  %v416 = phi i32 [%v419, %t9.head]
  %v430 = sext i32 %v415 to i64
  %v431 = mul i64 %v430, %v9
  %v432 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v431
  %v433.raw = load i32, ptr addrspace(1) %v432, align 4, !invariant.load !7
  %v433 = bitcast i32 %v433.raw to i32
  %v434 = call i32 @llvm.smax(i32 %v433, i32 %v4)
  %v435 = call i32 @llvm.smin(i32 %v434, i32 %arg.rows)
  %v436 = add i32 %v415, %v7
  %v437 = sext i32 %v436 to i64
  %v438 = mul i64 %v437, %v9
  %v439 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v438
  %v440.raw = load i32, ptr addrspace(1) %v439, align 4, !invariant.load !7
  %v440 = bitcast i32 %v440.raw to i32
  %v441 = call i32 @llvm.smax(i32 %v440, i32 %v435)
  %v442 = call i32 @llvm.smin(i32 %v441, i32 %arg.rows)
  %v443 = sub i32 %v412, %v435
  %v444 = sub i32 %v442, %v435
  %v445 = icmp ult i32 %v443, %v444
  %v446 = add i32 %v435, %v443
  %v447 = select i1 %v445, i32 %v446, i32 %v442
  %v448 = sub i32 %v442, %v447
  %v449 = sub i32 %v448, %v7
  %v450 = call i32 @llvm.smax(i32 %v449, i32 %v4)
  %v451 = icmp slt i32 %v447, %v442
  %v452 = getelementptr i8, ptr addrspace(1) %arg.k_lengths, i64 %v431
  %v453.raw = load i32, ptr addrspace(1) %v452, align 4, !invariant.load !7
  %v453 = bitcast i32 %v453.raw to i32
  %v454 = call i32 @llvm.smax(i32 %v453, i32 %v4)
  %v455 = call i32 @llvm.smin(i32 %v454, i32 %arg.derived.20)
  %v456 = sub i32 %v455, %v450
  %v457 = call i32 @llvm.smax(i32 %v456, i32 %v4)
  %v458 = select i1 %v451, i32 %v457, i32 %v4
  %v459 = icmp slt i32 %v411, %v402
  %v460 = add i32 %v458, %v10
  %v461 = udiv i32 %v460, %v11
  %v462 = add i32 %v461, %v8
  %v463 = select i1 %v459, i32 %v462, i32 %v4
  %v464 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v463, i32 177, i32 15, i32 15, i1 true)
  %v465 = select i1 %v362, i32 %v464, i32 %v4
  %v466 = add i32 %v463, %v464
  %v467 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v466, i32 78, i32 15, i32 15, i1 true)
  %v468 = select i1 %v367, i32 %v467, i32 %v4
  %v469 = add i32 %v465, %v468
  %v470 = add i32 %v466, %v467
  %v471 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v470, i32 356, i32 15, i32 15, i1 true)
  %v472 = select i1 %v373, i32 %v471, i32 %v4
  %v473 = add i32 %v469, %v472
  %v474 = add i32 %v470, %v471
  %v475 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v474, i32 296, i32 15, i32 15, i1 true)
  %v476 = select i1 %v379, i32 %v475, i32 %v4
  %v477 = add i32 %v473, %v476
  %v478 = add i32 %v474, %v475
  %v479 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v478, i32 16415)
  %v480 = select i1 %v385, i32 %v479, i32 %v4
  %v481 = add i32 %v477, %v480
  %v482 = add i32 %v478, %v479
  %v483 = add i32 %v409, %v481
  %v484 = add i32 %v483, %v463
  %v485 = icmp sle i32 %v484, %v392
  %v486 = icmp sgt i32 %v463, %v4
  %v487 = and i1 %v485, %v486
  %v488.low = call i32 @llvm.amdgcn.ballot(i1 %v487)
  %v488 = zext i32 %v488.low to i64
  %v489 = call i64 @llvm.ctpop(i64 %v488)
  %v490 = trunc i64 %v489 to i32
  %v491 = add i32 %v407, %v490
  %v492 = icmp eq i32 %v490, %v0
  %v493 = urem i32 %v490, %v0
  %v494.at = shl i32 %v493, 2
  %v494 = call i32 @llvm.amdgcn.ds.bpermute(i32 %v494.at, i32 %v481)
  %v495 = select i1 %v492, i32 %v482, i32 %v494
  %v496 = add i32 %v408, %v495
  %v497 = add i32 %v409, %v482
  br label %t8.latch
t8.latch:
  %t8.next = add nsw i32 %v406, %v0
  br label %t8.head, !llvm.loop !17
t8.exit:
  %v403 = phi i32 [%v407, %t8.head]
  %v404 = phi i32 [%v408, %t8.head]
  %v405 = phi i32 [%v409, %t8.head]
  %v498 = call i32 @llvm.amdgcn.readfirstlane(i32 %v403)
  %v499 = call i32 @llvm.amdgcn.readfirstlane(i32 %v404)
  %v500 = call i32 @llvm.amdgcn.readfirstlane(i32 %v392)
  %v501 = call i32 @llvm.amdgcn.readfirstlane(i32 %v391)
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v138 = phi i32 [%v498, %t2.then.end], [%v124, %t2.else.end]
  %v139 = phi i32 [%v499, %t2.then.end], [%v4, %t2.else.end]
  %v140 = phi i32 [%v500, %t2.then.end], [%v4, %t2.else.end]
  %v141 = phi i32 [%v501, %t2.then.end], [%v6, %t2.else.end]
  %v502 = add i32 %v140, %v141
  %v503 = add i32 %v124, %v7
  %v504 = select i1 %v130, i32 %arg.derived.16, i32 %v503
  br label %t10.entry
t10.entry:
  br label %t10.head
t10.head:
  %v508 = phi i1 [%v15, %t10.entry], [%v1506, %t10.latch]
  %v509 = phi i32 [%v138, %t10.entry], [%v1503, %t10.latch]
  %v510 = phi i32 [%v139, %t10.entry], [%v562, %t10.latch]
  br i1 %v508, label %t10.body, label %t10.exit
t10.body:
  %v511 = call i32 @llvm.smin(i32 %v509, i32 %arg.derived.17)
  %v512 = call i32 @llvm.ctlz(i32 %arg.derived.19, i1 false)
  %v513 = sub i32 %v0, %v512
  br label %t11.entry
t11.entry:
  br label %t11.head
t11.head:
  %v516 = phi i32 [%v4, %t11.entry], [%t11.next, %t11.latch]
  %v517 = phi i32 [%v4, %t11.entry], [%v527, %t11.latch]
  %v518 = phi i32 [%arg.derived.18, %t11.entry], [%v528, %t11.latch]
  %t11.more = icmp slt i32 %v516, %v513
  br i1 %t11.more, label %t11.body, label %t11.exit
t11.body:
  %v519 = add i32 %v517, %v518
  %v520 = udiv i32 %v519, %v8
  %v521 = sext i32 %v520 to i64
  %v522 = mul i64 %v521, %v9
  %v523 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v522
  %v524.raw = load i32, ptr addrspace(1) %v523, align 4, !invariant.load !7
  %v524 = bitcast i32 %v524.raw to i32
  %v525 = call i32 @llvm.umin(i32 %v524, i32 %arg.rows)
  %v526 = icmp sle i32 %v525, %v511
  %v527 = select i1 %v526, i32 %v520, i32 %v517
  %v528 = select i1 %v526, i32 %v518, i32 %v520
  br label %t11.latch
t11.latch:
  %t11.next = add nsw i32 %v516, %v7
  br label %t11.head, !llvm.loop !18
t11.exit:
  %v514 = phi i32 [%v517, %t11.head]
  %v515 = phi i32 [%v518, %t11.head]
  %v529 = sext i32 %v514 to i64
  %v530 = mul i64 %v529, %v9
  %v531 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v530
  %v532.raw = load i32, ptr addrspace(1) %v531, align 4, !invariant.load !7
  %v532 = bitcast i32 %v532.raw to i32
  %v533 = call i32 @llvm.smax(i32 %v532, i32 %v4)
  %v534 = call i32 @llvm.smin(i32 %v533, i32 %arg.rows)
  %v535 = add i32 %v514, %v7
  %v536 = sext i32 %v535 to i64
  %v537 = mul i64 %v536, %v9
  %v538 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v537
  %v539.raw = load i32, ptr addrspace(1) %v538, align 4, !invariant.load !7
  %v539 = bitcast i32 %v539.raw to i32
  %v540 = call i32 @llvm.smax(i32 %v539, i32 %v534)
  %v541 = call i32 @llvm.smin(i32 %v540, i32 %arg.rows)
  %v542 = sub i32 %v511, %v534
  %v543 = sub i32 %v541, %v534
  %v544 = icmp ult i32 %v542, %v543
  %v545 = add i32 %v534, %v542
  %v546 = select i1 %v544, i32 %v545, i32 %v541
  %v547 = sub i32 %v541, %v546
  %v548 = sub i32 %v547, %v7
  %v549 = call i32 @llvm.smax(i32 %v548, i32 %v4)
  %v550 = icmp slt i32 %v546, %v541
  %v551 = getelementptr i8, ptr addrspace(1) %arg.k_lengths, i64 %v530
  %v552.raw = load i32, ptr addrspace(1) %v551, align 4, !invariant.load !7
  %v552 = bitcast i32 %v552.raw to i32
  %v553 = call i32 @llvm.smax(i32 %v552, i32 %v4)
  %v554 = call i32 @llvm.smin(i32 %v553, i32 %arg.derived.20)
  %v555 = sub i32 %v554, %v549
  %v556 = call i32 @llvm.smax(i32 %v555, i32 %v4)
  %v557 = select i1 %v550, i32 %v556, i32 %v4
  %v558 = call i32 @llvm.amdgcn.readfirstlane(i32 %v557)
  %v559 = add i32 %v558, %v10
  %v560 = udiv i32 %v559, %v11
  %v561 = add i32 %v510, %v8
  %v562 = add i32 %v561, %v560
  %v563 = call i32 @llvm.smax(i32 %v560, i32 %v7)
  %v564 = sub i32 %v562, %v563
  %v565 = icmp slt i32 %v509, %v504
  %v566 = icmp slt i32 %v564, %v502
  %v567 = and i1 %v565, %v566
  br i1 %v567, label %t12.then, label %t12.else
t12.then:
  %v568 = sub i32 %v140, %v564
  %v569 = call i32 @llvm.smax(i32 %v568, i32 %v4)
  %v570 = mul i32 %v569, %v11
  %v571 = call i32 @llvm.smin(i32 %v502, i32 %v562)
  %v572 = sub i32 %v571, %v564
  %v573 = mul i32 %v572, %v11
  %v574 = call i32 @llvm.smin(i32 %v573, i32 %v558)
  %v575 = udiv i32 %v564, %v141
  %v576 = select i1 %v130, i32 %v575, i32 %v124
  %v577 = sub i32 %v562, %v7
  %v578 = udiv i32 %v577, %v141
  %v579 = sub i32 %v578, %v575
  %v580 = add i32 %v579, %v7
  br label %t13.entry
t13.entry:
  br label %t13.head
t13.head:
  %v583 = phi i32 [%v4, %t13.entry], [%t13.next, %t13.latch]
  %v584 = phi i32 [%v4, %t13.entry], [%v594, %t13.latch]
  %v585 = phi i32 [%arg.derived.18, %t13.entry], [%v595, %t13.latch]
  %t13.more = icmp slt i32 %v583, %v513
  br i1 %t13.more, label %t13.body, label %t13.exit
t13.body:
  %v586 = add i32 %v584, %v585
  %v587 = udiv i32 %v586, %v8
  %v588 = sext i32 %v587 to i64
  %v589 = mul i64 %v588, %v9
  %v590 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v589
  %v591.raw = load i32, ptr addrspace(1) %v590, align 4, !invariant.load !7
  %v591 = bitcast i32 %v591.raw to i32
  %v592 = call i32 @llvm.umin(i32 %v591, i32 %arg.rows)
  %v593 = icmp sle i32 %v592, %v509
  %v594 = select i1 %v593, i32 %v587, i32 %v584
  %v595 = select i1 %v593, i32 %v585, i32 %v587
  br label %t13.latch
t13.latch:
  %t13.next = add nsw i32 %v583, %v7
  br label %t13.head, !llvm.loop !19
t13.exit:
  %v581 = phi i32 [%v584, %t13.head]
  %v582 = phi i32 [%v585, %t13.head]
  %v596 = call i32 @llvm.amdgcn.readfirstlane(i32 %v581)
  %v597 = sext i32 %v596 to i64
  %v598 = mul i64 %v597, %v9
  %v599 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v598
  %v600.raw = load i32, ptr addrspace(1) %v599, align 4, !invariant.load !7
  %v600 = bitcast i32 %v600.raw to i32
  %v601 = call i32 @llvm.amdgcn.readfirstlane(i32 %v600)
  %v602 = call i32 @llvm.smax(i32 %v601, i32 %v4)
  %v603 = call i32 @llvm.smin(i32 %v602, i32 %arg.rows)
  %v604 = add i32 %v596, %v7
  %v605 = sext i32 %v604 to i64
  %v606 = mul i64 %v605, %v9
  %v607 = getelementptr i8, ptr addrspace(1) %arg.q_starts, i64 %v606
  %v608.raw = load i32, ptr addrspace(1) %v607, align 4, !invariant.load !7
  %v608 = bitcast i32 %v608.raw to i32
  %v609 = call i32 @llvm.amdgcn.readfirstlane(i32 %v608)
  %v610 = call i32 @llvm.smax(i32 %v609, i32 %v603)
  %v611 = call i32 @llvm.smin(i32 %v610, i32 %arg.rows)
  %v612 = sub i32 %v509, %v603
  %v613 = sub i32 %v611, %v603
  %v614 = icmp ult i32 %v612, %v613
  %v615 = add i32 %v603, %v612
  %v616 = select i1 %v614, i32 %v615, i32 %v611
  %v617 = add i32 %v124, %v509
  %v618 = getelementptr i8, ptr addrspace(1) %arg.k_lengths, i64 %v598
  %v619.raw = load i32, ptr addrspace(1) %v618, align 4, !invariant.load !7
  %v619 = bitcast i32 %v619.raw to i32
  %v620 = call i32 @llvm.amdgcn.readfirstlane(i32 %v619)
  %v621 = call i32 @llvm.smax(i32 %v620, i32 %v4)
  %v622 = call i32 @llvm.smin(i32 %v621, i32 %arg.derived.20)
  %v623 = sub i32 %v611, %v616
  %v624 = sub i32 %v622, %v623
  %v625 = icmp eq i32 %v576, %v124
  %v626 = and i1 %v131, %v625
  br i1 %v626, label %t14.then, label %t14.else
t14.then:
  %v627 = icmp sgt i32 %v580, %v7
  %v628 = select i1 %v627, i32 %v580, i32 %v4
  %v629.p0 = insertelement <4 x i32> poison, i32 %v616, i32 0
  %v629.p1 = insertelement <4 x i32> %v629.p0, i32 %v611, i32 1
  %v629.p2 = insertelement <4 x i32> %v629.p1, i32 %v617, i32 2
  %v629 = insertelement <4 x i32> %v629.p2, i32 %v628, i32 3
  %v630 = select i1 %v132, i32 %v124, i32 %v509
  %v631 = sext i32 %v630 to i64
  %v632 = mul i64 %v631, %v5
  %v633 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v632
  %t15.raw = bitcast <4 x i32> %v629 to <4 x i32>
  store <4 x i32> %t15.raw, ptr addrspace(1) %v633, align 16
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  %v634 = icmp slt i32 %v616, %v611
  br i1 %v634, label %t16.then, label %t16.else
t16.then:
  %v635 = call float @llvm.fabs(float %arg.scale)
  %v636 = call float @llvm.maxnum(float %v635, float %v16)
  %v637 = fmul float %v636, %v17
  %v638.one = insertelement <8 x float> poison, float %v18, i32 0
  %v638 = shufflevector <8 x float> %v638.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v639.one = insertelement <2 x float> poison, float %v18, i32 0
  %v639 = shufflevector <2 x float> %v639.one, <2 x float> poison, <2 x i32> zeroinitializer
  %v640 = fadd <2 x float> %v639, %v639
  %v641 = fadd <2 x float> %v640, %v639
  %v642 = fadd <2 x float> %v641, %v639
  %v643 = extractelement <2 x float> %v642, i32 0
  %v644 = extractelement <2 x float> %v642, i32 1
  %v645 = fadd float %v643, %v644
  %v646 = icmp slt i32 %v570, %v574
  br i1 %v646, label %t17.then, label %t17.else
t17.then:
  %v657 = and i32 %v1, %v100
  %v658 = ashr i32 %v657, %v12
  %v659 = and i32 %v1, %v101
  %v660 = and i32 %v1, %v22
  %v661 = shl i32 %v660, %v12
  %v662 = xor i32 %v659, %v661
  %v663 = trunc i64 %arg.q.stride1 to i32
  %v664 = mul i32 %v663, %v8
  %v665 = mul i32 %v658, %v664
  %v666 = icmp slt i32 %v126, %v41
  %v667 = mul i32 %v662, %v8
  %v668 = add i32 %v665, %v667
  %v669 = sext i32 %v616 to i64
  %v670 = mul i64 %arg.q.stride0, %v102
  %v671 = mul i64 %v669, %v670
  %v672 = sext i32 %v126 to i64
  %v673 = mul i64 %arg.q.stride1, %v102
  %v674 = mul i64 %v672, %v673
  %v675 = add i64 %v671, %v674
  %v676 = add i64 %v675, %v103
  %v677 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v676
  %v678 = and i1 %v634, %v666
  %v679 = select i1 %v678, i32 %v104, i32 %v4
  %v680.wide = zext i32 %v679 to i128
  %v680.size = trunc i128 %v680.wide to i32
  %v680 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v677, i16 0, i32 %v680.size, i32 822243328)
  %v681.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v680, i32 %v668, i32 0, i32 0)
  %v681 = bitcast <4 x i32> %v681.raw to <8 x bfloat>
  %v682 = and i32 %v1, %v105
  %v683 = shl i32 %v682, %v3
  %t18.at = getelementptr inbounds i8, ptr addrspace(3) %v99, i32 %v683
  %t18.raw = bitcast <8 x bfloat> %v681 to <4 x i32>
  store <4 x i32> %t18.raw, ptr addrspace(3) %t18.at, align 16
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v684 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v675
  %v685 = add i32 %v668, %v41
  %v686 = add i32 %v668, %v49
  %v687 = add i32 %v668, %v50
  %v688 = add i32 %v668, %v20
  %v689 = add i32 %v668, %v58
  %v690 = add i32 %v668, %v66
  %v691 = add i32 %v668, %v67
  %v692.wide = zext i32 %v679 to i128
  %v692.size = trunc i128 %v692.wide to i32
  %v692 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v684, i16 0, i32 %v692.size, i32 822243328)
  %v693.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v692, i32 %v668, i32 0, i32 0)
  %v693 = bitcast <4 x i32> %v693.raw to <8 x bfloat>
  %v694.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v692, i32 %v685, i32 0, i32 0)
  %v694 = bitcast <4 x i32> %v694.raw to <8 x bfloat>
  %v695.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v692, i32 %v686, i32 0, i32 0)
  %v695 = bitcast <4 x i32> %v695.raw to <8 x bfloat>
  %v696.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v692, i32 %v687, i32 0, i32 0)
  %v696 = bitcast <4 x i32> %v696.raw to <8 x bfloat>
  %v697.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v692, i32 %v688, i32 0, i32 0)
  %v697 = bitcast <4 x i32> %v697.raw to <8 x bfloat>
  %v698.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v692, i32 %v689, i32 0, i32 0)
  %v698 = bitcast <4 x i32> %v698.raw to <8 x bfloat>
  %v699.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v692, i32 %v690, i32 0, i32 0)
  %v699 = bitcast <4 x i32> %v699.raw to <8 x bfloat>
  %v700.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v692, i32 %v691, i32 0, i32 0)
  %v700 = bitcast <4 x i32> %v700.raw to <8 x bfloat>
  %t20.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v683
  %t20.raw = bitcast <8 x bfloat> %v693 to <4 x i32>
  store <4 x i32> %t20.raw, ptr addrspace(3) %t20.at, align 16
  %v701 = add i32 %v683, %v26
  %t21.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v701
  %t21.raw = bitcast <8 x bfloat> %v694 to <4 x i32>
  store <4 x i32> %t21.raw, ptr addrspace(3) %t21.at, align 16
  %v702 = add i32 %v683, %v28
  %t22.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v702
  %t22.raw = bitcast <8 x bfloat> %v695 to <4 x i32>
  store <4 x i32> %t22.raw, ptr addrspace(3) %t22.at, align 16
  %v703 = add i32 %v683, %v29
  %t23.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v703
  %t23.raw = bitcast <8 x bfloat> %v696 to <4 x i32>
  store <4 x i32> %t23.raw, ptr addrspace(3) %t23.at, align 16
  %v704 = add i32 %v683, %v31
  %t24.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v704
  %t24.raw = bitcast <8 x bfloat> %v697 to <4 x i32>
  store <4 x i32> %t24.raw, ptr addrspace(3) %t24.at, align 16
  %v705 = add i32 %v683, %v32
  %t25.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v705
  %t25.raw = bitcast <8 x bfloat> %v698 to <4 x i32>
  store <4 x i32> %t25.raw, ptr addrspace(3) %t25.at, align 16
  %v706 = add i32 %v683, %v34
  %t26.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v706
  %t26.raw = bitcast <8 x bfloat> %v699 to <4 x i32>
  store <4 x i32> %t26.raw, ptr addrspace(3) %t26.at, align 16
  %v707 = add i32 %v683, %v35
  %t27.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v707
  %t27.raw = bitcast <8 x bfloat> %v700 to <4 x i32>
  store <4 x i32> %t27.raw, ptr addrspace(3) %t27.at, align 16
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v708 = and i32 %v1, %v109
  %v709 = ashr i32 %v708, %v12
  %v710 = and i32 %v1, %v41
  %v711 = ashr i32 %v710, %v7
  %v712 = xor i32 %v711, %v659
  %v713 = xor i32 %v712, %v661
  %v714 = add i32 %v570, %v709
  %v715 = call i32 @llvm.smin(i32 %v714, i32 %arg.derived.23)
  %v716 = udiv i32 %v715, %arg.page_size
  %v717 = mul i64 %arg.page_table.stride0, %v9
  %v718 = mul i64 %v597, %v717
  %v719 = sext i32 %v716 to i64
  %v720 = mul i64 %v719, %v9
  %v721 = add i64 %v718, %v720
  %v722 = getelementptr i8, ptr addrspace(1) %arg.page_table, i64 %v721
  %v723.raw = load i32, ptr addrspace(1) %v722, align 4, !invariant.load !7
  %v723 = bitcast i32 %v723.raw to i32
  %v724 = urem i32 %v714, %arg.page_size
  %v725 = icmp ult i32 %v723, %arg.pages
  %v726 = icmp slt i32 %v714, %v574
  %v727 = and i1 %v725, %v726
  %v728 = sext i32 %v723 to i64
  %v729 = mul i64 %arg.kv.stride0, %v102
  %v730 = mul i64 %v728, %v729
  %v731 = sext i32 %v724 to i64
  %v732 = mul i64 %arg.kv.stride1, %v102
  %v733 = mul i64 %v731, %v732
  %v734 = add i64 %v730, %v733
  %v735 = sext i32 %v713 to i64
  %v736 = mul i64 %v735, %v102
  %v737 = add i64 %v734, %v736
  %v738 = add i32 %v713, %v41
  %v739.raw = load i32, ptr addrspace(1) %v722, align 4, !invariant.load !7
  %v739 = bitcast i32 %v739.raw to i32
  %v740 = icmp ult i32 %v739, %arg.pages
  %v741 = and i1 %v740, %v726
  %v742 = sext i32 %v739 to i64
  %v743 = mul i64 %v742, %v729
  %v744 = add i64 %v743, %v733
  %v745 = sext i32 %v738 to i64
  %v746 = mul i64 %v745, %v102
  %v747 = add i64 %v744, %v746
  %v748 = add i32 %v713, %v49
  %v749.raw = load i32, ptr addrspace(1) %v722, align 4, !invariant.load !7
  %v749 = bitcast i32 %v749.raw to i32
  %v750 = icmp ult i32 %v749, %arg.pages
  %v751 = and i1 %v750, %v726
  %v752 = sext i32 %v749 to i64
  %v753 = mul i64 %v752, %v729
  %v754 = add i64 %v753, %v733
  %v755 = sext i32 %v748 to i64
  %v756 = mul i64 %v755, %v102
  %v757 = add i64 %v754, %v756
  %v758 = add i32 %v713, %v50
  %v759.raw = load i32, ptr addrspace(1) %v722, align 4, !invariant.load !7
  %v759 = bitcast i32 %v759.raw to i32
  %v760 = icmp ult i32 %v759, %arg.pages
  %v761 = and i1 %v760, %v726
  %v762 = sext i32 %v759 to i64
  %v763 = mul i64 %v762, %v729
  %v764 = add i64 %v763, %v733
  %v765 = sext i32 %v758 to i64
  %v766 = mul i64 %v765, %v102
  %v767 = add i64 %v764, %v766
  %v768 = and i1 %v646, %v727
  %v769.one = insertelement <8 x bfloat> poison, bfloat %v110, i32 0
  %v769 = shufflevector <8 x bfloat> %v769.one, <8 x bfloat> poison, <8 x i32> zeroinitializer
  %v770 = bitcast <8 x bfloat> %v769 to <4 x i32>
  br i1 %v768, label %t29.then, label %t29.else
t29.then:
  %v772 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v737
  %v773.raw = load <4 x i32>, ptr addrspace(1) %v772, align 16
  %v773 = bitcast <4 x i32> %v773.raw to <8 x bfloat>
  %v774 = bitcast <8 x bfloat> %v773 to <4 x i32>
  br label %t29.then.end
t29.then.end:
  br label %t29.join
t29.else:
  br label %t29.else.end
t29.else.end:
  br label %t29.join
t29.join:
  %v771 = phi <4 x i32> [%v774, %t29.then.end], [%v770, %t29.else.end]
  %v775 = bitcast <4 x i32> %v771 to <8 x bfloat>
  %v776 = and i1 %v646, %v741
  br i1 %v776, label %t30.then, label %t30.else
t30.then:
  %v778 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v747
  %v779.raw = load <4 x i32>, ptr addrspace(1) %v778, align 16
  %v779 = bitcast <4 x i32> %v779.raw to <8 x bfloat>
  %v780 = bitcast <8 x bfloat> %v779 to <4 x i32>
  br label %t30.then.end
t30.then.end:
  br label %t30.join
t30.else:
  br label %t30.else.end
t30.else.end:
  br label %t30.join
t30.join:
  %v777 = phi <4 x i32> [%v780, %t30.then.end], [%v770, %t30.else.end]
  %v781 = bitcast <4 x i32> %v777 to <8 x bfloat>
  %v782 = and i1 %v646, %v751
  br i1 %v782, label %t31.then, label %t31.else
t31.then:
  %v784 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v757
  %v785.raw = load <4 x i32>, ptr addrspace(1) %v784, align 16
  %v785 = bitcast <4 x i32> %v785.raw to <8 x bfloat>
  %v786 = bitcast <8 x bfloat> %v785 to <4 x i32>
  br label %t31.then.end
t31.then.end:
  br label %t31.join
t31.else:
  br label %t31.else.end
t31.else.end:
  br label %t31.join
t31.join:
  %v783 = phi <4 x i32> [%v786, %t31.then.end], [%v770, %t31.else.end]
  %v787 = bitcast <4 x i32> %v783 to <8 x bfloat>
  %v788 = and i1 %v646, %v761
  br i1 %v788, label %t32.then, label %t32.else
t32.then:
  %v790 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v767
  %v791.raw = load <4 x i32>, ptr addrspace(1) %v790, align 16
  %v791 = bitcast <4 x i32> %v791.raw to <8 x bfloat>
  %v792 = bitcast <8 x bfloat> %v791 to <4 x i32>
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v789 = phi <4 x i32> [%v792, %t32.then.end], [%v770, %t32.else.end]
  %v793 = bitcast <4 x i32> %v789 to <8 x bfloat>
  %v794.raw = load i32, ptr addrspace(1) %v722, align 4, !invariant.load !7
  %v794 = bitcast i32 %v794.raw to i32
  %v795 = add i32 %v662, %v20
  %v796 = icmp ult i32 %v794, %arg.pages
  %v797 = and i1 %v796, %v726
  %v798 = sext i32 %v794 to i64
  %v799 = mul i64 %v798, %v729
  %v800 = add i64 %v799, %v733
  %v801 = sext i32 %v795 to i64
  %v802 = mul i64 %v801, %v102
  %v803 = add i64 %v800, %v802
  %v804 = and i1 %v646, %v797
  br i1 %v804, label %t33.then, label %t33.else
t33.then:
  %v806 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v803
  %v807.raw = load <4 x i32>, ptr addrspace(1) %v806, align 16
  %v807 = bitcast <4 x i32> %v807.raw to <8 x bfloat>
  %v808 = bitcast <8 x bfloat> %v807 to <4 x i32>
  br label %t33.then.end
t33.then.end:
  br label %t33.join
t33.else:
  br label %t33.else.end
t33.else.end:
  br label %t33.join
t33.join:
  %v805 = phi <4 x i32> [%v808, %t33.then.end], [%v770, %t33.else.end]
  %v809 = bitcast <4 x i32> %v805 to <8 x bfloat>
  %v810 = mul i32 %v11, %v4
  %v811 = add nsw i32 %v570, %v810
  %v812 = add nsw i32 %v570, %v11
  %v813 = icmp slt i32 %v812, %v574
  %v814 = select i1 %v813, i32 %v812, i32 %v811
  %v815 = add i32 %v814, %v709
  %v816 = call i32 @llvm.smin(i32 %v815, i32 %arg.derived.23)
  %v817 = udiv i32 %v816, %arg.page_size
  %v818 = sext i32 %v817 to i64
  %v819 = mul i64 %v818, %v9
  %v820 = add i64 %v718, %v819
  %v821 = getelementptr i8, ptr addrspace(1) %arg.page_table, i64 %v820
  %v822.raw = load i32, ptr addrspace(1) %v821, align 4, !invariant.load !7
  %v822 = bitcast i32 %v822.raw to i32
  %v823.raw = load i32, ptr addrspace(1) %v821, align 4, !invariant.load !7
  %v823 = bitcast i32 %v823.raw to i32
  %v824.raw = load i32, ptr addrspace(1) %v821, align 4, !invariant.load !7
  %v824 = bitcast i32 %v824.raw to i32
  %v825.raw = load i32, ptr addrspace(1) %v821, align 4, !invariant.load !7
  %v825 = bitcast i32 %v825.raw to i32
  %v826.raw = load i32, ptr addrspace(1) %v821, align 4, !invariant.load !7
  %v826 = bitcast i32 %v826.raw to i32
  br label %t34.entry
t34.entry:
  br label %t34.head
t34.head:
  %v847 = phi i32 [%v570, %t34.entry], [%t34.next, %t34.latch]
  %v848 = phi <8 x bfloat> [%v775, %t34.entry], [%v907, %t34.latch]
  %v849 = phi <8 x bfloat> [%v781, %t34.entry], [%v913, %t34.latch]
  %v850 = phi <8 x bfloat> [%v787, %t34.entry], [%v919, %t34.latch]
  %v851 = phi <8 x bfloat> [%v793, %t34.entry], [%v925, %t34.latch]
  %v852 = phi <8 x bfloat> [%v809, %t34.entry], [%v937, %t34.latch]
  %v853 = phi i32 [%v822, %t34.entry], [%v949, %t34.latch]
  %v854 = phi i32 [%v823, %t34.entry], [%v950, %t34.latch]
  %v855 = phi i32 [%v824, %t34.entry], [%v951, %t34.latch]
  %v856 = phi i32 [%v825, %t34.entry], [%v952, %t34.latch]
  %v857 = phi i32 [%v826, %t34.entry], [%v953, %t34.latch]
  %v858 = phi <8 x float> [%v638, %t34.entry], [%v1368, %t34.latch]
  %v859 = phi <8 x float> [%v638, %t34.entry], [%v1369, %t34.latch]
  %v860 = phi <8 x float> [%v638, %t34.entry], [%v1370, %t34.latch]
  %v861 = phi <8 x float> [%v638, %t34.entry], [%v1371, %t34.latch]
  %v862 = phi <8 x float> [%v638, %t34.entry], [%v1372, %t34.latch]
  %v863 = phi <8 x float> [%v638, %t34.entry], [%v1373, %t34.latch]
  %v864 = phi <8 x float> [%v638, %t34.entry], [%v1374, %t34.latch]
  %v865 = phi <8 x float> [%v638, %t34.entry], [%v1375, %t34.latch]
  %v866 = phi float [%v19, %t34.entry], [%v1178, %t34.latch]
  %v867 = phi float [%v645, %t34.entry], [%v1207, %t34.latch]
  %t34.more = icmp slt i32 %v847, %v574
  br i1 %t34.more, label %t34.body, label %t34.exit
t34.body:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v868 = add nsw i32 %v847, %v11
  %v869 = icmp slt i32 %v868, %v574
  %v870 = icmp eq i32 %v710, %v4
  br i1 %v870, label %t36.then, label %t36.else
t36.then:
  %v871 = and i32 %v1, %v111
  %v872 = shl i32 %v871, %v3
  %t37.at = getelementptr inbounds i8, ptr addrspace(3) %v108, i32 %v872
  %t37.raw = bitcast <8 x bfloat> %v852 to <4 x i32>
  store <4 x i32> %t37.raw, ptr addrspace(3) %t37.at, align 16
  br label %t36.then.end
t36.then.end:
  br label %t36.join
t36.else:
  br label %t36.else.end
t36.else.end:
  br label %t36.join
t36.join:
  %t38.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v683
  %t38.raw = bitcast <8 x bfloat> %v848 to <4 x i32>
  store <4 x i32> %t38.raw, ptr addrspace(3) %t38.at, align 16
  %t39.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v701
  %t39.raw = bitcast <8 x bfloat> %v849 to <4 x i32>
  store <4 x i32> %t39.raw, ptr addrspace(3) %t39.at, align 16
  %t40.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v702
  %t40.raw = bitcast <8 x bfloat> %v850 to <4 x i32>
  store <4 x i32> %t40.raw, ptr addrspace(3) %t40.at, align 16
  %t41.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v703
  %t41.raw = bitcast <8 x bfloat> %v851 to <4 x i32>
  store <4 x i32> %t41.raw, ptr addrspace(3) %t41.at, align 16
  %v873 = add i32 %v868, %v709
  %v874 = urem i32 %v873, %arg.page_size
  %v875 = icmp ult i32 %v853, %arg.pages
  %v876 = icmp slt i32 %v873, %v574
  %v877 = and i1 %v875, %v876
  %v878 = sext i32 %v853 to i64
  %v879 = mul i64 %v878, %v729
  %v880 = sext i32 %v874 to i64
  %v881 = mul i64 %v880, %v732
  %v882 = add i64 %v879, %v881
  %v883 = add i64 %v882, %v736
  %v884 = icmp ult i32 %v854, %arg.pages
  %v885 = and i1 %v884, %v876
  %v886 = sext i32 %v854 to i64
  %v887 = mul i64 %v886, %v729
  %v888 = add i64 %v887, %v881
  %v889 = add i64 %v888, %v746
  %v890 = icmp ult i32 %v855, %arg.pages
  %v891 = and i1 %v890, %v876
  %v892 = sext i32 %v855 to i64
  %v893 = mul i64 %v892, %v729
  %v894 = add i64 %v893, %v881
  %v895 = add i64 %v894, %v756
  %v896 = icmp ult i32 %v856, %arg.pages
  %v897 = and i1 %v896, %v876
  %v898 = sext i32 %v856 to i64
  %v899 = mul i64 %v898, %v729
  %v900 = add i64 %v899, %v881
  %v901 = add i64 %v900, %v766
  %v902 = and i1 %v869, %v877
  br i1 %v902, label %t42.then, label %t42.else
t42.then:
  %v904 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v883
  %v905.raw = load <4 x i32>, ptr addrspace(1) %v904, align 16
  %v905 = bitcast <4 x i32> %v905.raw to <8 x bfloat>
  %v906 = bitcast <8 x bfloat> %v905 to <4 x i32>
  br label %t42.then.end
t42.then.end:
  br label %t42.join
t42.else:
  br label %t42.else.end
t42.else.end:
  br label %t42.join
t42.join:
  %v903 = phi <4 x i32> [%v906, %t42.then.end], [%v770, %t42.else.end]
  %v907 = bitcast <4 x i32> %v903 to <8 x bfloat>
  %v908 = and i1 %v869, %v885
  br i1 %v908, label %t43.then, label %t43.else
t43.then:
  %v910 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v889
  %v911.raw = load <4 x i32>, ptr addrspace(1) %v910, align 16
  %v911 = bitcast <4 x i32> %v911.raw to <8 x bfloat>
  %v912 = bitcast <8 x bfloat> %v911 to <4 x i32>
  br label %t43.then.end
t43.then.end:
  br label %t43.join
t43.else:
  br label %t43.else.end
t43.else.end:
  br label %t43.join
t43.join:
  %v909 = phi <4 x i32> [%v912, %t43.then.end], [%v770, %t43.else.end]
  %v913 = bitcast <4 x i32> %v909 to <8 x bfloat>
  %v914 = and i1 %v869, %v891
  br i1 %v914, label %t44.then, label %t44.else
t44.then:
  %v916 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v895
  %v917.raw = load <4 x i32>, ptr addrspace(1) %v916, align 16
  %v917 = bitcast <4 x i32> %v917.raw to <8 x bfloat>
  %v918 = bitcast <8 x bfloat> %v917 to <4 x i32>
  br label %t44.then.end
t44.then.end:
  br label %t44.join
t44.else:
  br label %t44.else.end
t44.else.end:
  br label %t44.join
t44.join:
  %v915 = phi <4 x i32> [%v918, %t44.then.end], [%v770, %t44.else.end]
  %v919 = bitcast <4 x i32> %v915 to <8 x bfloat>
  %v920 = and i1 %v869, %v897
  br i1 %v920, label %t45.then, label %t45.else
t45.then:
  %v922 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v901
  %v923.raw = load <4 x i32>, ptr addrspace(1) %v922, align 16
  %v923 = bitcast <4 x i32> %v923.raw to <8 x bfloat>
  %v924 = bitcast <8 x bfloat> %v923 to <4 x i32>
  br label %t45.then.end
t45.then.end:
  br label %t45.join
t45.else:
  br label %t45.else.end
t45.else.end:
  br label %t45.join
t45.join:
  %v921 = phi <4 x i32> [%v924, %t45.then.end], [%v770, %t45.else.end]
  %v925 = bitcast <4 x i32> %v921 to <8 x bfloat>
  %v926 = icmp ult i32 %v857, %arg.pages
  %v927 = and i1 %v926, %v876
  %v928 = sext i32 %v857 to i64
  %v929 = mul i64 %v928, %v729
  %v930 = add i64 %v929, %v881
  %v931 = add i64 %v930, %v802
  %v932 = and i1 %v869, %v927
  br i1 %v932, label %t46.then, label %t46.else
t46.then:
  %v934 = getelementptr i8, ptr addrspace(1) %arg.kv, i64 %v931
  %v935.raw = load <4 x i32>, ptr addrspace(1) %v934, align 16
  %v935 = bitcast <4 x i32> %v935.raw to <8 x bfloat>
  %v936 = bitcast <8 x bfloat> %v935 to <4 x i32>
  br label %t46.then.end
t46.then.end:
  br label %t46.join
t46.else:
  br label %t46.else.end
t46.else.end:
  br label %t46.join
t46.join:
  %v933 = phi <4 x i32> [%v936, %t46.then.end], [%v770, %t46.else.end]
  %v937 = bitcast <4 x i32> %v933 to <8 x bfloat>
  %v938 = mul i32 %v11, %v8
  %v939 = add nsw i32 %v847, %v938
  %v940 = icmp slt i32 %v939, %v574
  %v941 = select i1 %v940, i32 %v939, i32 %v868
  %v942 = add i32 %v941, %v709
  %v943 = call i32 @llvm.smin(i32 %v942, i32 %arg.derived.23)
  %v944 = udiv i32 %v943, %arg.page_size
  %v945 = sext i32 %v944 to i64
  %v946 = mul i64 %v945, %v9
  %v947 = add i64 %v718, %v946
  %v948 = getelementptr i8, ptr addrspace(1) %arg.page_table, i64 %v947
  %v949.raw = load i32, ptr addrspace(1) %v948, align 4, !invariant.load !7
  %v949 = bitcast i32 %v949.raw to i32
  %v950.raw = load i32, ptr addrspace(1) %v948, align 4, !invariant.load !7
  %v950 = bitcast i32 %v950.raw to i32
  %v951.raw = load i32, ptr addrspace(1) %v948, align 4, !invariant.load !7
  %v951 = bitcast i32 %v951.raw to i32
  %v952.raw = load i32, ptr addrspace(1) %v948, align 4, !invariant.load !7
  %v952 = bitcast i32 %v952.raw to i32
  %v953.raw = load i32, ptr addrspace(1) %v948, align 4, !invariant.load !7
  %v953 = bitcast i32 %v953.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %v954 = and i32 %v1, %v11
  %v955 = and i32 %v1, %v21
  %v956 = shl i32 %v955, %v3
  %v957 = xor i32 %v954, %v956
  %v958 = and i32 %v1, %v10
  %v959 = shl i32 %v958, %v22
  %v960 = xor i32 %v957, %v959
  %v961 = add i32 %v960, %v4
  %v962.at = getelementptr inbounds i8, ptr addrspace(3) %v99, i32 %v961
  %v962.raw = load <4 x i32>, ptr addrspace(3) %v962.at, align 16
  %v962 = bitcast <4 x i32> %v962.raw to <8 x bfloat>
  %v963 = shl i32 %v660, %v3
  %v964 = xor i32 %v954, %v963
  %v965 = xor i32 %v964, %v959
  %v966 = add i32 %v965, %v4
  %v967.at = getelementptr inbounds i8, ptr addrspace(3) %v108, i32 %v966
  %v967.raw = load <4 x i32>, ptr addrspace(3) %v967.at, align 16
  %v967 = bitcast <4 x i32> %v967.raw to <8 x bfloat>
  %v968.a = bitcast <8 x bfloat> %v967 to <8 x i16>
  %v968.b = bitcast <8 x bfloat> %v962 to <8 x i16>
  %v968 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v968.a, <8 x i16> %v968.b, <8 x float> %v638)
  %v969 = xor i32 %v960, %v0
  %v970 = add i32 %v969, %v4
  %v971.at = getelementptr inbounds i8, ptr addrspace(3) %v99, i32 %v970
  %v971.raw = load <4 x i32>, ptr addrspace(3) %v971.at, align 16
  %v971 = bitcast <4 x i32> %v971.raw to <8 x bfloat>
  %v972 = xor i32 %v965, %v0
  %v973 = add i32 %v972, %v4
  %v974.at = getelementptr inbounds i8, ptr addrspace(3) %v108, i32 %v973
  %v974.raw = load <4 x i32>, ptr addrspace(3) %v974.at, align 16
  %v974 = bitcast <4 x i32> %v974.raw to <8 x bfloat>
  %v975.a = bitcast <8 x bfloat> %v974 to <8 x i16>
  %v975.b = bitcast <8 x bfloat> %v971 to <8 x i16>
  %v975 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v975.a, <8 x i16> %v975.b, <8 x float> %v968)
  %v976 = xor i32 %v960, %v23
  %v977 = add i32 %v976, %v4
  %v978.at = getelementptr inbounds i8, ptr addrspace(3) %v99, i32 %v977
  %v978.raw = load <4 x i32>, ptr addrspace(3) %v978.at, align 16
  %v978 = bitcast <4 x i32> %v978.raw to <8 x bfloat>
  %v979 = xor i32 %v965, %v23
  %v980 = add i32 %v979, %v4
  %v981.at = getelementptr inbounds i8, ptr addrspace(3) %v108, i32 %v980
  %v981.raw = load <4 x i32>, ptr addrspace(3) %v981.at, align 16
  %v981 = bitcast <4 x i32> %v981.raw to <8 x bfloat>
  %v982.a = bitcast <8 x bfloat> %v981 to <8 x i16>
  %v982.b = bitcast <8 x bfloat> %v978 to <8 x i16>
  %v982 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v982.a, <8 x i16> %v982.b, <8 x float> %v975)
  %v983 = xor i32 %v960, %v24
  %v984 = add i32 %v983, %v4
  %v985.at = getelementptr inbounds i8, ptr addrspace(3) %v99, i32 %v984
  %v985.raw = load <4 x i32>, ptr addrspace(3) %v985.at, align 16
  %v985 = bitcast <4 x i32> %v985.raw to <8 x bfloat>
  %v986 = xor i32 %v965, %v24
  %v987 = add i32 %v986, %v4
  %v988.at = getelementptr inbounds i8, ptr addrspace(3) %v108, i32 %v987
  %v988.raw = load <4 x i32>, ptr addrspace(3) %v988.at, align 16
  %v988 = bitcast <4 x i32> %v988.raw to <8 x bfloat>
  %v989.a = bitcast <8 x bfloat> %v988 to <8 x i16>
  %v989.b = bitcast <8 x bfloat> %v985 to <8 x i16>
  %v989 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v989.a, <8 x i16> %v989.b, <8 x float> %v982)
  %v990 = ashr i32 %v847, %v14
  %v991 = mul i32 %v990, %v25
  %v992 = add i32 %v960, %v991
  %v993.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v992
  %v993.raw = load <4 x i32>, ptr addrspace(3) %v993.at, align 16
  %v993 = bitcast <4 x i32> %v993.raw to <8 x bfloat>
  %v994.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v966
  %v994.raw = load <4 x i32>, ptr addrspace(3) %v994.at, align 16
  %v994 = bitcast <4 x i32> %v994.raw to <8 x bfloat>
  %v995.a = bitcast <8 x bfloat> %v994 to <8 x i16>
  %v995.b = bitcast <8 x bfloat> %v993 to <8 x i16>
  %v995 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v995.a, <8 x i16> %v995.b, <8 x float> %v989)
  %v996 = add i32 %v969, %v991
  %v997.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v996
  %v997.raw = load <4 x i32>, ptr addrspace(3) %v997.at, align 16
  %v997 = bitcast <4 x i32> %v997.raw to <8 x bfloat>
  %v998.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v973
  %v998.raw = load <4 x i32>, ptr addrspace(3) %v998.at, align 16
  %v998 = bitcast <4 x i32> %v998.raw to <8 x bfloat>
  %v999.a = bitcast <8 x bfloat> %v998 to <8 x i16>
  %v999.b = bitcast <8 x bfloat> %v997 to <8 x i16>
  %v999 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v999.a, <8 x i16> %v999.b, <8 x float> %v995)
  %v1000 = add i32 %v976, %v991
  %v1001.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1000
  %v1001.raw = load <4 x i32>, ptr addrspace(3) %v1001.at, align 16
  %v1001 = bitcast <4 x i32> %v1001.raw to <8 x bfloat>
  %v1002.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v980
  %v1002.raw = load <4 x i32>, ptr addrspace(3) %v1002.at, align 16
  %v1002 = bitcast <4 x i32> %v1002.raw to <8 x bfloat>
  %v1003.a = bitcast <8 x bfloat> %v1002 to <8 x i16>
  %v1003.b = bitcast <8 x bfloat> %v1001 to <8 x i16>
  %v1003 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1003.a, <8 x i16> %v1003.b, <8 x float> %v999)
  %v1004 = add i32 %v983, %v991
  %v1005.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1004
  %v1005.raw = load <4 x i32>, ptr addrspace(3) %v1005.at, align 16
  %v1005 = bitcast <4 x i32> %v1005.raw to <8 x bfloat>
  %v1006.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v987
  %v1006.raw = load <4 x i32>, ptr addrspace(3) %v1006.at, align 16
  %v1006 = bitcast <4 x i32> %v1006.raw to <8 x bfloat>
  %v1007.a = bitcast <8 x bfloat> %v1006 to <8 x i16>
  %v1007.b = bitcast <8 x bfloat> %v1005 to <8 x i16>
  %v1007 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1007.a, <8 x i16> %v1007.b, <8 x float> %v1003)
  %v1008 = add i32 %v992, %v26
  %v1009.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1008
  %v1009.raw = load <4 x i32>, ptr addrspace(3) %v1009.at, align 16
  %v1009 = bitcast <4 x i32> %v1009.raw to <8 x bfloat>
  %v1010 = add i32 %v966, %v27
  %v1011.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1010
  %v1011.raw = load <4 x i32>, ptr addrspace(3) %v1011.at, align 16
  %v1011 = bitcast <4 x i32> %v1011.raw to <8 x bfloat>
  %v1012.a = bitcast <8 x bfloat> %v1011 to <8 x i16>
  %v1012.b = bitcast <8 x bfloat> %v1009 to <8 x i16>
  %v1012 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1012.a, <8 x i16> %v1012.b, <8 x float> %v1007)
  %v1013 = add i32 %v996, %v26
  %v1014.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1013
  %v1014.raw = load <4 x i32>, ptr addrspace(3) %v1014.at, align 16
  %v1014 = bitcast <4 x i32> %v1014.raw to <8 x bfloat>
  %v1015 = add i32 %v973, %v27
  %v1016.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1015
  %v1016.raw = load <4 x i32>, ptr addrspace(3) %v1016.at, align 16
  %v1016 = bitcast <4 x i32> %v1016.raw to <8 x bfloat>
  %v1017.a = bitcast <8 x bfloat> %v1016 to <8 x i16>
  %v1017.b = bitcast <8 x bfloat> %v1014 to <8 x i16>
  %v1017 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1017.a, <8 x i16> %v1017.b, <8 x float> %v1012)
  %v1018 = add i32 %v1000, %v26
  %v1019.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1018
  %v1019.raw = load <4 x i32>, ptr addrspace(3) %v1019.at, align 16
  %v1019 = bitcast <4 x i32> %v1019.raw to <8 x bfloat>
  %v1020 = add i32 %v980, %v27
  %v1021.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1020
  %v1021.raw = load <4 x i32>, ptr addrspace(3) %v1021.at, align 16
  %v1021 = bitcast <4 x i32> %v1021.raw to <8 x bfloat>
  %v1022.a = bitcast <8 x bfloat> %v1021 to <8 x i16>
  %v1022.b = bitcast <8 x bfloat> %v1019 to <8 x i16>
  %v1022 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1022.a, <8 x i16> %v1022.b, <8 x float> %v1017)
  %v1023 = add i32 %v1004, %v26
  %v1024.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1023
  %v1024.raw = load <4 x i32>, ptr addrspace(3) %v1024.at, align 16
  %v1024 = bitcast <4 x i32> %v1024.raw to <8 x bfloat>
  %v1025 = add i32 %v987, %v27
  %v1026.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1025
  %v1026.raw = load <4 x i32>, ptr addrspace(3) %v1026.at, align 16
  %v1026 = bitcast <4 x i32> %v1026.raw to <8 x bfloat>
  %v1027.a = bitcast <8 x bfloat> %v1026 to <8 x i16>
  %v1027.b = bitcast <8 x bfloat> %v1024 to <8 x i16>
  %v1027 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1027.a, <8 x i16> %v1027.b, <8 x float> %v1022)
  %v1028 = add i32 %v992, %v28
  %v1029.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1028
  %v1029.raw = load <4 x i32>, ptr addrspace(3) %v1029.at, align 16
  %v1029 = bitcast <4 x i32> %v1029.raw to <8 x bfloat>
  %v1030 = add i32 %v966, %v26
  %v1031.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1030
  %v1031.raw = load <4 x i32>, ptr addrspace(3) %v1031.at, align 16
  %v1031 = bitcast <4 x i32> %v1031.raw to <8 x bfloat>
  %v1032.a = bitcast <8 x bfloat> %v1031 to <8 x i16>
  %v1032.b = bitcast <8 x bfloat> %v1029 to <8 x i16>
  %v1032 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1032.a, <8 x i16> %v1032.b, <8 x float> %v1027)
  %v1033 = add i32 %v996, %v28
  %v1034.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1033
  %v1034.raw = load <4 x i32>, ptr addrspace(3) %v1034.at, align 16
  %v1034 = bitcast <4 x i32> %v1034.raw to <8 x bfloat>
  %v1035 = add i32 %v973, %v26
  %v1036.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1035
  %v1036.raw = load <4 x i32>, ptr addrspace(3) %v1036.at, align 16
  %v1036 = bitcast <4 x i32> %v1036.raw to <8 x bfloat>
  %v1037.a = bitcast <8 x bfloat> %v1036 to <8 x i16>
  %v1037.b = bitcast <8 x bfloat> %v1034 to <8 x i16>
  %v1037 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1037.a, <8 x i16> %v1037.b, <8 x float> %v1032)
  %v1038 = add i32 %v1000, %v28
  %v1039.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1038
  %v1039.raw = load <4 x i32>, ptr addrspace(3) %v1039.at, align 16
  %v1039 = bitcast <4 x i32> %v1039.raw to <8 x bfloat>
  %v1040 = add i32 %v980, %v26
  %v1041.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1040
  %v1041.raw = load <4 x i32>, ptr addrspace(3) %v1041.at, align 16
  %v1041 = bitcast <4 x i32> %v1041.raw to <8 x bfloat>
  %v1042.a = bitcast <8 x bfloat> %v1041 to <8 x i16>
  %v1042.b = bitcast <8 x bfloat> %v1039 to <8 x i16>
  %v1042 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1042.a, <8 x i16> %v1042.b, <8 x float> %v1037)
  %v1043 = add i32 %v1004, %v28
  %v1044.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1043
  %v1044.raw = load <4 x i32>, ptr addrspace(3) %v1044.at, align 16
  %v1044 = bitcast <4 x i32> %v1044.raw to <8 x bfloat>
  %v1045 = add i32 %v987, %v26
  %v1046.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1045
  %v1046.raw = load <4 x i32>, ptr addrspace(3) %v1046.at, align 16
  %v1046 = bitcast <4 x i32> %v1046.raw to <8 x bfloat>
  %v1047.a = bitcast <8 x bfloat> %v1046 to <8 x i16>
  %v1047.b = bitcast <8 x bfloat> %v1044 to <8 x i16>
  %v1047 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1047.a, <8 x i16> %v1047.b, <8 x float> %v1042)
  %v1048 = add i32 %v992, %v29
  %v1049.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1048
  %v1049.raw = load <4 x i32>, ptr addrspace(3) %v1049.at, align 16
  %v1049 = bitcast <4 x i32> %v1049.raw to <8 x bfloat>
  %v1050 = add i32 %v966, %v30
  %v1051.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1050
  %v1051.raw = load <4 x i32>, ptr addrspace(3) %v1051.at, align 16
  %v1051 = bitcast <4 x i32> %v1051.raw to <8 x bfloat>
  %v1052.a = bitcast <8 x bfloat> %v1051 to <8 x i16>
  %v1052.b = bitcast <8 x bfloat> %v1049 to <8 x i16>
  %v1052 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1052.a, <8 x i16> %v1052.b, <8 x float> %v1047)
  %v1053 = add i32 %v996, %v29
  %v1054.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1053
  %v1054.raw = load <4 x i32>, ptr addrspace(3) %v1054.at, align 16
  %v1054 = bitcast <4 x i32> %v1054.raw to <8 x bfloat>
  %v1055 = add i32 %v973, %v30
  %v1056.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1055
  %v1056.raw = load <4 x i32>, ptr addrspace(3) %v1056.at, align 16
  %v1056 = bitcast <4 x i32> %v1056.raw to <8 x bfloat>
  %v1057.a = bitcast <8 x bfloat> %v1056 to <8 x i16>
  %v1057.b = bitcast <8 x bfloat> %v1054 to <8 x i16>
  %v1057 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1057.a, <8 x i16> %v1057.b, <8 x float> %v1052)
  %v1058 = add i32 %v1000, %v29
  %v1059.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1058
  %v1059.raw = load <4 x i32>, ptr addrspace(3) %v1059.at, align 16
  %v1059 = bitcast <4 x i32> %v1059.raw to <8 x bfloat>
  %v1060 = add i32 %v980, %v30
  %v1061.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1060
  %v1061.raw = load <4 x i32>, ptr addrspace(3) %v1061.at, align 16
  %v1061 = bitcast <4 x i32> %v1061.raw to <8 x bfloat>
  %v1062.a = bitcast <8 x bfloat> %v1061 to <8 x i16>
  %v1062.b = bitcast <8 x bfloat> %v1059 to <8 x i16>
  %v1062 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1062.a, <8 x i16> %v1062.b, <8 x float> %v1057)
  %v1063 = add i32 %v1004, %v29
  %v1064.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1063
  %v1064.raw = load <4 x i32>, ptr addrspace(3) %v1064.at, align 16
  %v1064 = bitcast <4 x i32> %v1064.raw to <8 x bfloat>
  %v1065 = add i32 %v987, %v30
  %v1066.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1065
  %v1066.raw = load <4 x i32>, ptr addrspace(3) %v1066.at, align 16
  %v1066 = bitcast <4 x i32> %v1066.raw to <8 x bfloat>
  %v1067.a = bitcast <8 x bfloat> %v1066 to <8 x i16>
  %v1067.b = bitcast <8 x bfloat> %v1064 to <8 x i16>
  %v1067 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1067.a, <8 x i16> %v1067.b, <8 x float> %v1062)
  %v1068 = add i32 %v992, %v31
  %v1069.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1068
  %v1069.raw = load <4 x i32>, ptr addrspace(3) %v1069.at, align 16
  %v1069 = bitcast <4 x i32> %v1069.raw to <8 x bfloat>
  %v1070 = add i32 %v966, %v28
  %v1071.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1070
  %v1071.raw = load <4 x i32>, ptr addrspace(3) %v1071.at, align 16
  %v1071 = bitcast <4 x i32> %v1071.raw to <8 x bfloat>
  %v1072.a = bitcast <8 x bfloat> %v1071 to <8 x i16>
  %v1072.b = bitcast <8 x bfloat> %v1069 to <8 x i16>
  %v1072 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1072.a, <8 x i16> %v1072.b, <8 x float> %v1067)
  %v1073 = add i32 %v996, %v31
  %v1074.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1073
  %v1074.raw = load <4 x i32>, ptr addrspace(3) %v1074.at, align 16
  %v1074 = bitcast <4 x i32> %v1074.raw to <8 x bfloat>
  %v1075 = add i32 %v973, %v28
  %v1076.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1075
  %v1076.raw = load <4 x i32>, ptr addrspace(3) %v1076.at, align 16
  %v1076 = bitcast <4 x i32> %v1076.raw to <8 x bfloat>
  %v1077.a = bitcast <8 x bfloat> %v1076 to <8 x i16>
  %v1077.b = bitcast <8 x bfloat> %v1074 to <8 x i16>
  %v1077 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1077.a, <8 x i16> %v1077.b, <8 x float> %v1072)
  %v1078 = add i32 %v1000, %v31
  %v1079.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1078
  %v1079.raw = load <4 x i32>, ptr addrspace(3) %v1079.at, align 16
  %v1079 = bitcast <4 x i32> %v1079.raw to <8 x bfloat>
  %v1080 = add i32 %v980, %v28
  %v1081.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1080
  %v1081.raw = load <4 x i32>, ptr addrspace(3) %v1081.at, align 16
  %v1081 = bitcast <4 x i32> %v1081.raw to <8 x bfloat>
  %v1082.a = bitcast <8 x bfloat> %v1081 to <8 x i16>
  %v1082.b = bitcast <8 x bfloat> %v1079 to <8 x i16>
  %v1082 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1082.a, <8 x i16> %v1082.b, <8 x float> %v1077)
  %v1083 = add i32 %v1004, %v31
  %v1084.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1083
  %v1084.raw = load <4 x i32>, ptr addrspace(3) %v1084.at, align 16
  %v1084 = bitcast <4 x i32> %v1084.raw to <8 x bfloat>
  %v1085 = add i32 %v987, %v28
  %v1086.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1085
  %v1086.raw = load <4 x i32>, ptr addrspace(3) %v1086.at, align 16
  %v1086 = bitcast <4 x i32> %v1086.raw to <8 x bfloat>
  %v1087.a = bitcast <8 x bfloat> %v1086 to <8 x i16>
  %v1087.b = bitcast <8 x bfloat> %v1084 to <8 x i16>
  %v1087 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1087.a, <8 x i16> %v1087.b, <8 x float> %v1082)
  %v1088 = add i32 %v992, %v32
  %v1089.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1088
  %v1089.raw = load <4 x i32>, ptr addrspace(3) %v1089.at, align 16
  %v1089 = bitcast <4 x i32> %v1089.raw to <8 x bfloat>
  %v1090 = add i32 %v966, %v33
  %v1091.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1090
  %v1091.raw = load <4 x i32>, ptr addrspace(3) %v1091.at, align 16
  %v1091 = bitcast <4 x i32> %v1091.raw to <8 x bfloat>
  %v1092.a = bitcast <8 x bfloat> %v1091 to <8 x i16>
  %v1092.b = bitcast <8 x bfloat> %v1089 to <8 x i16>
  %v1092 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1092.a, <8 x i16> %v1092.b, <8 x float> %v1087)
  %v1093 = add i32 %v996, %v32
  %v1094.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1093
  %v1094.raw = load <4 x i32>, ptr addrspace(3) %v1094.at, align 16
  %v1094 = bitcast <4 x i32> %v1094.raw to <8 x bfloat>
  %v1095 = add i32 %v973, %v33
  %v1096.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1095
  %v1096.raw = load <4 x i32>, ptr addrspace(3) %v1096.at, align 16
  %v1096 = bitcast <4 x i32> %v1096.raw to <8 x bfloat>
  %v1097.a = bitcast <8 x bfloat> %v1096 to <8 x i16>
  %v1097.b = bitcast <8 x bfloat> %v1094 to <8 x i16>
  %v1097 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1097.a, <8 x i16> %v1097.b, <8 x float> %v1092)
  %v1098 = add i32 %v1000, %v32
  %v1099.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1098
  %v1099.raw = load <4 x i32>, ptr addrspace(3) %v1099.at, align 16
  %v1099 = bitcast <4 x i32> %v1099.raw to <8 x bfloat>
  %v1100 = add i32 %v980, %v33
  %v1101.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1100
  %v1101.raw = load <4 x i32>, ptr addrspace(3) %v1101.at, align 16
  %v1101 = bitcast <4 x i32> %v1101.raw to <8 x bfloat>
  %v1102.a = bitcast <8 x bfloat> %v1101 to <8 x i16>
  %v1102.b = bitcast <8 x bfloat> %v1099 to <8 x i16>
  %v1102 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1102.a, <8 x i16> %v1102.b, <8 x float> %v1097)
  %v1103 = add i32 %v1004, %v32
  %v1104.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1103
  %v1104.raw = load <4 x i32>, ptr addrspace(3) %v1104.at, align 16
  %v1104 = bitcast <4 x i32> %v1104.raw to <8 x bfloat>
  %v1105 = add i32 %v987, %v33
  %v1106.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1105
  %v1106.raw = load <4 x i32>, ptr addrspace(3) %v1106.at, align 16
  %v1106 = bitcast <4 x i32> %v1106.raw to <8 x bfloat>
  %v1107.a = bitcast <8 x bfloat> %v1106 to <8 x i16>
  %v1107.b = bitcast <8 x bfloat> %v1104 to <8 x i16>
  %v1107 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1107.a, <8 x i16> %v1107.b, <8 x float> %v1102)
  %v1108 = add i32 %v992, %v34
  %v1109.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1108
  %v1109.raw = load <4 x i32>, ptr addrspace(3) %v1109.at, align 16
  %v1109 = bitcast <4 x i32> %v1109.raw to <8 x bfloat>
  %v1110 = add i32 %v966, %v29
  %v1111.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1110
  %v1111.raw = load <4 x i32>, ptr addrspace(3) %v1111.at, align 16
  %v1111 = bitcast <4 x i32> %v1111.raw to <8 x bfloat>
  %v1112.a = bitcast <8 x bfloat> %v1111 to <8 x i16>
  %v1112.b = bitcast <8 x bfloat> %v1109 to <8 x i16>
  %v1112 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1112.a, <8 x i16> %v1112.b, <8 x float> %v1107)
  %v1113 = add i32 %v996, %v34
  %v1114.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1113
  %v1114.raw = load <4 x i32>, ptr addrspace(3) %v1114.at, align 16
  %v1114 = bitcast <4 x i32> %v1114.raw to <8 x bfloat>
  %v1115 = add i32 %v973, %v29
  %v1116.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1115
  %v1116.raw = load <4 x i32>, ptr addrspace(3) %v1116.at, align 16
  %v1116 = bitcast <4 x i32> %v1116.raw to <8 x bfloat>
  %v1117.a = bitcast <8 x bfloat> %v1116 to <8 x i16>
  %v1117.b = bitcast <8 x bfloat> %v1114 to <8 x i16>
  %v1117 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1117.a, <8 x i16> %v1117.b, <8 x float> %v1112)
  %v1118 = add i32 %v1000, %v34
  %v1119.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1118
  %v1119.raw = load <4 x i32>, ptr addrspace(3) %v1119.at, align 16
  %v1119 = bitcast <4 x i32> %v1119.raw to <8 x bfloat>
  %v1120 = add i32 %v980, %v29
  %v1121.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1120
  %v1121.raw = load <4 x i32>, ptr addrspace(3) %v1121.at, align 16
  %v1121 = bitcast <4 x i32> %v1121.raw to <8 x bfloat>
  %v1122.a = bitcast <8 x bfloat> %v1121 to <8 x i16>
  %v1122.b = bitcast <8 x bfloat> %v1119 to <8 x i16>
  %v1122 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1122.a, <8 x i16> %v1122.b, <8 x float> %v1117)
  %v1123 = add i32 %v1004, %v34
  %v1124.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1123
  %v1124.raw = load <4 x i32>, ptr addrspace(3) %v1124.at, align 16
  %v1124 = bitcast <4 x i32> %v1124.raw to <8 x bfloat>
  %v1125 = add i32 %v987, %v29
  %v1126.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1125
  %v1126.raw = load <4 x i32>, ptr addrspace(3) %v1126.at, align 16
  %v1126 = bitcast <4 x i32> %v1126.raw to <8 x bfloat>
  %v1127.a = bitcast <8 x bfloat> %v1126 to <8 x i16>
  %v1127.b = bitcast <8 x bfloat> %v1124 to <8 x i16>
  %v1127 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1127.a, <8 x i16> %v1127.b, <8 x float> %v1122)
  %v1128 = add i32 %v992, %v35
  %v1129.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1128
  %v1129.raw = load <4 x i32>, ptr addrspace(3) %v1129.at, align 16
  %v1129 = bitcast <4 x i32> %v1129.raw to <8 x bfloat>
  %v1130 = add i32 %v966, %v36
  %v1131.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1130
  %v1131.raw = load <4 x i32>, ptr addrspace(3) %v1131.at, align 16
  %v1131 = bitcast <4 x i32> %v1131.raw to <8 x bfloat>
  %v1132.a = bitcast <8 x bfloat> %v1131 to <8 x i16>
  %v1132.b = bitcast <8 x bfloat> %v1129 to <8 x i16>
  %v1132 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1132.a, <8 x i16> %v1132.b, <8 x float> %v1127)
  %v1133 = add i32 %v996, %v35
  %v1134.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1133
  %v1134.raw = load <4 x i32>, ptr addrspace(3) %v1134.at, align 16
  %v1134 = bitcast <4 x i32> %v1134.raw to <8 x bfloat>
  %v1135 = add i32 %v973, %v36
  %v1136.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1135
  %v1136.raw = load <4 x i32>, ptr addrspace(3) %v1136.at, align 16
  %v1136 = bitcast <4 x i32> %v1136.raw to <8 x bfloat>
  %v1137.a = bitcast <8 x bfloat> %v1136 to <8 x i16>
  %v1137.b = bitcast <8 x bfloat> %v1134 to <8 x i16>
  %v1137 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1137.a, <8 x i16> %v1137.b, <8 x float> %v1132)
  %v1138 = add i32 %v1000, %v35
  %v1139.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1138
  %v1139.raw = load <4 x i32>, ptr addrspace(3) %v1139.at, align 16
  %v1139 = bitcast <4 x i32> %v1139.raw to <8 x bfloat>
  %v1140 = add i32 %v980, %v36
  %v1141.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1140
  %v1141.raw = load <4 x i32>, ptr addrspace(3) %v1141.at, align 16
  %v1141 = bitcast <4 x i32> %v1141.raw to <8 x bfloat>
  %v1142.a = bitcast <8 x bfloat> %v1141 to <8 x i16>
  %v1142.b = bitcast <8 x bfloat> %v1139 to <8 x i16>
  %v1142 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1142.a, <8 x i16> %v1142.b, <8 x float> %v1137)
  %v1143 = add i32 %v1004, %v35
  %v1144.at = getelementptr inbounds i8, ptr addrspace(3) %v106, i32 %v1143
  %v1144.raw = load <4 x i32>, ptr addrspace(3) %v1144.at, align 16
  %v1144 = bitcast <4 x i32> %v1144.raw to <8 x bfloat>
  %v1145 = add i32 %v987, %v36
  %v1146.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1145
  %v1146.raw = load <4 x i32>, ptr addrspace(3) %v1146.at, align 16
  %v1146 = bitcast <4 x i32> %v1146.raw to <8 x bfloat>
  %v1147.a = bitcast <8 x bfloat> %v1146 to <8 x i16>
  %v1147.b = bitcast <8 x bfloat> %v1144 to <8 x i16>
  %v1147 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1147.a, <8 x i16> %v1147.b, <8 x float> %v1142)
  %v1148 = add i32 %v847, %v11
  %v1149 = add i32 %v624, %v7
  %v1150 = icmp sgt i32 %v1148, %v1149
  %v1151 = fcmp olt float %arg.scale, %v18
  %v1152 = or i1 %v1150, %v1151
  br i1 %v1152, label %t49.then, label %t49.else
t49.then:
  br i1 %v1151, label %t50.then, label %t50.else
t50.then:
  %v1155 = fneg <8 x float> %v1147
  br label %t50.then.end
t50.then.end:
  br label %t50.join
t50.else:
  br label %t50.else.end
t50.else.end:
  br label %t50.join
t50.join:
  %v1154 = phi <8 x float> [%v1155, %t50.then.end], [%v1147, %t50.else.end]
  %v1156 = ashr i32 %v954, %v7
  %v1157 = add i32 %v1156, %v847
  %v1158.one = insertelement <8 x i32> poison, i32 %v1157, i32 0
  %v1158 = shufflevector <8 x i32> %v1158.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v1159 = add <8 x i32> %v1158, %v37
  %v1160.one = insertelement <8 x i32> poison, i32 %v624, i32 0
  %v1160 = shufflevector <8 x i32> %v1160.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v1161 = icmp sle <8 x i32> %v1159, %v1160
  %v1162.one = insertelement <8 x float> poison, float %v38, i32 0
  %v1162 = shufflevector <8 x float> %v1162.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1163 = select <8 x i1> %v1161, <8 x float> %v1154, <8 x float> %v1162
  br label %t49.then.end
t49.then.end:
  br label %t49.join
t49.else:
  br label %t49.else.end
t49.else.end:
  br label %t49.join
t49.join:
  %v1153 = phi <8 x float> [%v1163, %t49.then.end], [%v1147, %t49.else.end]
  %v1164 = shufflevector <8 x float> %v1153, <8 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1165 = shufflevector <8 x float> %v1153, <8 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1166 = call <2 x float> @llvm.maxnum(<2 x float> %v1164, <2 x float> %v1165)
  %v1167 = shufflevector <8 x float> %v1153, <8 x float> poison, <2 x i32> <i32 4, i32 5>
  %v1168 = call <2 x float> @llvm.maxnum(<2 x float> %v1166, <2 x float> %v1167)
  %v1169 = shufflevector <8 x float> %v1153, <8 x float> poison, <2 x i32> <i32 6, i32 7>
  %v1170 = call <2 x float> @llvm.maxnum(<2 x float> %v1168, <2 x float> %v1169)
  %v1171 = extractelement <2 x float> %v1170, i32 0
  %v1172 = extractelement <2 x float> %v1170, i32 1
  %v1173 = call float @llvm.maxnum(float %v1171, float %v1172)
  %v1174 = bitcast float %v1173 to i32
  %v1175 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1174, i32 16415)
  %v1176 = bitcast i32 %v1175 to float
  %v1177 = call float @llvm.maxnum(float %v1173, float %v1176)
  %v1178 = call float @llvm.maxnum(float %v866, float %v1177)
  %v1179 = fsub float %v866, %v1178
  %v1180 = fmul float %v1179, %v637
  %v1181 = call float @llvm.amdgcn.exp2(float %v1180)
  %v1182 = fneg float %v637
  %v1183 = fmul float %v1178, %v1182
  %v1184 = call float @llvm.fabs(float %v1183)
  %v1185 = fcmp ogt float %v1184, %v39
  br i1 %v1185, label %t51.then, label %t51.else
t51.then:
  %v1188 = select i1 %v1185, float %v1178, float %v18
  %v1189.one = insertelement <8 x float> poison, float %v1188, i32 0
  %v1189 = shufflevector <8 x float> %v1189.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1190 = fsub <8 x float> %v1153, %v1189
  %v1191 = select i1 %v1185, float %v18, float %v1183
  br label %t51.then.end
t51.then.end:
  br label %t51.join
t51.else:
  br label %t51.else.end
t51.else.end:
  br label %t51.join
t51.join:
  %v1186 = phi <8 x float> [%v1190, %t51.then.end], [%v1153, %t51.else.end]
  %v1187 = phi float [%v1191, %t51.then.end], [%v1183, %t51.else.end]
  %v1192 = fmul float %v867, %v1181
  %v1193.one = insertelement <8 x float> poison, float %v1187, i32 0
  %v1193 = shufflevector <8 x float> %v1193.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1194.one = insertelement <8 x float> poison, float %v637, i32 0
  %v1194 = shufflevector <8 x float> %v1194.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1195 = call <8 x float> @llvm.fma(<8 x float> %v1186, <8 x float> %v1194, <8 x float> %v1193)
  %v1196.l0.o0 = extractelement <8 x float> %v1195, i32 0
  %v1196.l0 = call float @llvm.amdgcn.exp2(float %v1196.l0.o0)
  %v1196.l1.o0 = extractelement <8 x float> %v1195, i32 1
  %v1196.l1 = call float @llvm.amdgcn.exp2(float %v1196.l1.o0)
  %v1196.l2.o0 = extractelement <8 x float> %v1195, i32 2
  %v1196.l2 = call float @llvm.amdgcn.exp2(float %v1196.l2.o0)
  %v1196.l3.o0 = extractelement <8 x float> %v1195, i32 3
  %v1196.l3 = call float @llvm.amdgcn.exp2(float %v1196.l3.o0)
  %v1196.l4.o0 = extractelement <8 x float> %v1195, i32 4
  %v1196.l4 = call float @llvm.amdgcn.exp2(float %v1196.l4.o0)
  %v1196.l5.o0 = extractelement <8 x float> %v1195, i32 5
  %v1196.l5 = call float @llvm.amdgcn.exp2(float %v1196.l5.o0)
  %v1196.l6.o0 = extractelement <8 x float> %v1195, i32 6
  %v1196.l6 = call float @llvm.amdgcn.exp2(float %v1196.l6.o0)
  %v1196.l7.o0 = extractelement <8 x float> %v1195, i32 7
  %v1196.l7 = call float @llvm.amdgcn.exp2(float %v1196.l7.o0)
  %v1196.p0 = insertelement <8 x float> poison, float %v1196.l0, i32 0
  %v1196.p1 = insertelement <8 x float> %v1196.p0, float %v1196.l1, i32 1
  %v1196.p2 = insertelement <8 x float> %v1196.p1, float %v1196.l2, i32 2
  %v1196.p3 = insertelement <8 x float> %v1196.p2, float %v1196.l3, i32 3
  %v1196.p4 = insertelement <8 x float> %v1196.p3, float %v1196.l4, i32 4
  %v1196.p5 = insertelement <8 x float> %v1196.p4, float %v1196.l5, i32 5
  %v1196.p6 = insertelement <8 x float> %v1196.p5, float %v1196.l6, i32 6
  %v1196 = insertelement <8 x float> %v1196.p6, float %v1196.l7, i32 7
  %v1197 = shufflevector <8 x float> %v1196, <8 x float> poison, <2 x i32> <i32 0, i32 1>
  %v1198 = shufflevector <8 x float> %v1196, <8 x float> poison, <2 x i32> <i32 2, i32 3>
  %v1199 = fadd <2 x float> %v1197, %v1198
  %v1200 = shufflevector <8 x float> %v1196, <8 x float> poison, <2 x i32> <i32 4, i32 5>
  %v1201 = fadd <2 x float> %v1199, %v1200
  %v1202 = shufflevector <8 x float> %v1196, <8 x float> poison, <2 x i32> <i32 6, i32 7>
  %v1203 = fadd <2 x float> %v1201, %v1202
  %v1204 = extractelement <2 x float> %v1203, i32 0
  %v1205 = extractelement <2 x float> %v1203, i32 1
  %v1206 = fadd float %v1204, %v1205
  %v1207 = fadd float %v1192, %v1206
  %v1208.one = insertelement <8 x float> poison, float %v1181, i32 0
  %v1208 = shufflevector <8 x float> %v1208.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1209 = fmul <8 x float> %v858, %v1208
  %v1210 = fmul <8 x float> %v859, %v1208
  %v1211 = fmul <8 x float> %v860, %v1208
  %v1212 = fmul <8 x float> %v861, %v1208
  %v1213 = fmul <8 x float> %v862, %v1208
  %v1214 = fmul <8 x float> %v863, %v1208
  %v1215 = fmul <8 x float> %v864, %v1208
  %v1216 = fmul <8 x float> %v865, %v1208
  %v1217 = bitcast <8 x float> %v1196 to <8 x i32>
  %v1218.one = insertelement <8 x i32> poison, i32 %v25, i32 0
  %v1218 = shufflevector <8 x i32> %v1218.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v1219 = add <8 x i32> %v1217, %v1218
  %v1220.one = insertelement <8 x i32> poison, i32 %v11, i32 0
  %v1220 = shufflevector <8 x i32> %v1220.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v1221 = ashr <8 x i32> %v1219, %v1220
  %v1222 = trunc <8 x i32> %v1221 to <8 x i16>
  %v1223 = bitcast <8 x i16> %v1222 to <8 x bfloat>
  %v1224 = shl i32 %v958, %v7
  %v1225 = shl i32 %v954, %v40
  %v1226 = xor i32 %v1224, %v1225
  %v1227 = and i32 %v1, %v24
  %v1228 = shl i32 %v1227, %v22
  %v1229 = xor i32 %v1226, %v1228
  %v1230 = add i32 %v1229, %v4
  %v1231.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1230
  %v1231.raw = load i16, ptr addrspace(3) %v1231.at, align 2
  %v1231 = bitcast i16 %v1231.raw to bfloat
  %v1232 = xor i32 %v1229, %v11
  %v1233 = add i32 %v1232, %v4
  %v1234 = add i32 %v1233, %v41
  %v1235.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1234
  %v1235.raw = load i16, ptr addrspace(3) %v1235.at, align 2
  %v1235 = bitcast i16 %v1235.raw to bfloat
  %v1236 = add i32 %v1230, %v42
  %v1237.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1236
  %v1237.raw = load i16, ptr addrspace(3) %v1237.at, align 2
  %v1237 = bitcast i16 %v1237.raw to bfloat
  %v1238 = add i32 %v1233, %v43
  %v1239.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1238
  %v1239.raw = load i16, ptr addrspace(3) %v1239.at, align 2
  %v1239 = bitcast i16 %v1239.raw to bfloat
  %v1240 = add i32 %v1230, %v44
  %v1241.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1240
  %v1241.raw = load i16, ptr addrspace(3) %v1241.at, align 2
  %v1241 = bitcast i16 %v1241.raw to bfloat
  %v1242 = add i32 %v1233, %v45
  %v1243.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1242
  %v1243.raw = load i16, ptr addrspace(3) %v1243.at, align 2
  %v1243 = bitcast i16 %v1243.raw to bfloat
  %v1244 = add i32 %v1230, %v46
  %v1245.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1244
  %v1245.raw = load i16, ptr addrspace(3) %v1245.at, align 2
  %v1245 = bitcast i16 %v1245.raw to bfloat
  %v1246 = add i32 %v1233, %v47
  %v1247.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1246
  %v1247.raw = load i16, ptr addrspace(3) %v1247.at, align 2
  %v1247 = bitcast i16 %v1247.raw to bfloat
  %v1248 = add i32 %v1230, %v0
  %v1249.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1248
  %v1249.raw = load i16, ptr addrspace(3) %v1249.at, align 2
  %v1249 = bitcast i16 %v1249.raw to bfloat
  %v1250 = add i32 %v1233, %v48
  %v1251.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1250
  %v1251.raw = load i16, ptr addrspace(3) %v1251.at, align 2
  %v1251 = bitcast i16 %v1251.raw to bfloat
  %v1252 = add i32 %v1230, %v49
  %v1253.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1252
  %v1253.raw = load i16, ptr addrspace(3) %v1253.at, align 2
  %v1253 = bitcast i16 %v1253.raw to bfloat
  %v1254 = add i32 %v1233, %v50
  %v1255.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1254
  %v1255.raw = load i16, ptr addrspace(3) %v1255.at, align 2
  %v1255 = bitcast i16 %v1255.raw to bfloat
  %v1256 = add i32 %v1230, %v51
  %v1257.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1256
  %v1257.raw = load i16, ptr addrspace(3) %v1257.at, align 2
  %v1257 = bitcast i16 %v1257.raw to bfloat
  %v1258 = add i32 %v1233, %v52
  %v1259.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1258
  %v1259.raw = load i16, ptr addrspace(3) %v1259.at, align 2
  %v1259 = bitcast i16 %v1259.raw to bfloat
  %v1260 = add i32 %v1230, %v53
  %v1261.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1260
  %v1261.raw = load i16, ptr addrspace(3) %v1261.at, align 2
  %v1261 = bitcast i16 %v1261.raw to bfloat
  %v1262 = add i32 %v1233, %v54
  %v1263.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1262
  %v1263.raw = load i16, ptr addrspace(3) %v1263.at, align 2
  %v1263 = bitcast i16 %v1263.raw to bfloat
  %v1264 = add i32 %v1230, %v23
  %v1265.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1264
  %v1265.raw = load i16, ptr addrspace(3) %v1265.at, align 2
  %v1265 = bitcast i16 %v1265.raw to bfloat
  %v1266 = add i32 %v1233, %v55
  %v1267.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1266
  %v1267.raw = load i16, ptr addrspace(3) %v1267.at, align 2
  %v1267 = bitcast i16 %v1267.raw to bfloat
  %v1268 = add i32 %v1230, %v56
  %v1269.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1268
  %v1269.raw = load i16, ptr addrspace(3) %v1269.at, align 2
  %v1269 = bitcast i16 %v1269.raw to bfloat
  %v1270 = add i32 %v1233, %v57
  %v1271.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1270
  %v1271.raw = load i16, ptr addrspace(3) %v1271.at, align 2
  %v1271 = bitcast i16 %v1271.raw to bfloat
  %v1272 = add i32 %v1230, %v20
  %v1273.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1272
  %v1273.raw = load i16, ptr addrspace(3) %v1273.at, align 2
  %v1273 = bitcast i16 %v1273.raw to bfloat
  %v1274 = add i32 %v1233, %v58
  %v1275.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1274
  %v1275.raw = load i16, ptr addrspace(3) %v1275.at, align 2
  %v1275 = bitcast i16 %v1275.raw to bfloat
  %v1276 = add i32 %v1230, %v59
  %v1277.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1276
  %v1277.raw = load i16, ptr addrspace(3) %v1277.at, align 2
  %v1277 = bitcast i16 %v1277.raw to bfloat
  %v1278 = add i32 %v1233, %v60
  %v1279.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1278
  %v1279.raw = load i16, ptr addrspace(3) %v1279.at, align 2
  %v1279 = bitcast i16 %v1279.raw to bfloat
  %v1280 = add i32 %v1230, %v24
  %v1281.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1280
  %v1281.raw = load i16, ptr addrspace(3) %v1281.at, align 2
  %v1281 = bitcast i16 %v1281.raw to bfloat
  %v1282 = add i32 %v1233, %v61
  %v1283.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1282
  %v1283.raw = load i16, ptr addrspace(3) %v1283.at, align 2
  %v1283 = bitcast i16 %v1283.raw to bfloat
  %v1284 = add i32 %v1230, %v62
  %v1285.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1284
  %v1285.raw = load i16, ptr addrspace(3) %v1285.at, align 2
  %v1285 = bitcast i16 %v1285.raw to bfloat
  %v1286 = add i32 %v1233, %v63
  %v1287.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1286
  %v1287.raw = load i16, ptr addrspace(3) %v1287.at, align 2
  %v1287 = bitcast i16 %v1287.raw to bfloat
  %v1288 = add i32 %v1230, %v64
  %v1289.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1288
  %v1289.raw = load i16, ptr addrspace(3) %v1289.at, align 2
  %v1289 = bitcast i16 %v1289.raw to bfloat
  %v1290 = add i32 %v1233, %v65
  %v1291.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1290
  %v1291.raw = load i16, ptr addrspace(3) %v1291.at, align 2
  %v1291 = bitcast i16 %v1291.raw to bfloat
  %v1292 = add i32 %v1230, %v66
  %v1293.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1292
  %v1293.raw = load i16, ptr addrspace(3) %v1293.at, align 2
  %v1293 = bitcast i16 %v1293.raw to bfloat
  %v1294 = add i32 %v1233, %v67
  %v1295.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1294
  %v1295.raw = load i16, ptr addrspace(3) %v1295.at, align 2
  %v1295 = bitcast i16 %v1295.raw to bfloat
  %v1296 = add i32 %v1230, %v27
  %v1297.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1296
  %v1297.raw = load i16, ptr addrspace(3) %v1297.at, align 2
  %v1297 = bitcast i16 %v1297.raw to bfloat
  %v1298 = add i32 %v1233, %v68
  %v1299.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1298
  %v1299.raw = load i16, ptr addrspace(3) %v1299.at, align 2
  %v1299 = bitcast i16 %v1299.raw to bfloat
  %v1300 = add i32 %v1230, %v69
  %v1301.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1300
  %v1301.raw = load i16, ptr addrspace(3) %v1301.at, align 2
  %v1301 = bitcast i16 %v1301.raw to bfloat
  %v1302 = add i32 %v1233, %v70
  %v1303.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1302
  %v1303.raw = load i16, ptr addrspace(3) %v1303.at, align 2
  %v1303 = bitcast i16 %v1303.raw to bfloat
  %v1304 = add i32 %v1230, %v71
  %v1305.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1304
  %v1305.raw = load i16, ptr addrspace(3) %v1305.at, align 2
  %v1305 = bitcast i16 %v1305.raw to bfloat
  %v1306 = add i32 %v1233, %v72
  %v1307.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1306
  %v1307.raw = load i16, ptr addrspace(3) %v1307.at, align 2
  %v1307 = bitcast i16 %v1307.raw to bfloat
  %v1308 = add i32 %v1230, %v73
  %v1309.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1308
  %v1309.raw = load i16, ptr addrspace(3) %v1309.at, align 2
  %v1309 = bitcast i16 %v1309.raw to bfloat
  %v1310 = add i32 %v1233, %v74
  %v1311.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1310
  %v1311.raw = load i16, ptr addrspace(3) %v1311.at, align 2
  %v1311 = bitcast i16 %v1311.raw to bfloat
  %v1312 = add i32 %v1230, %v75
  %v1313.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1312
  %v1313.raw = load i16, ptr addrspace(3) %v1313.at, align 2
  %v1313 = bitcast i16 %v1313.raw to bfloat
  %v1314 = add i32 %v1233, %v76
  %v1315.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1314
  %v1315.raw = load i16, ptr addrspace(3) %v1315.at, align 2
  %v1315 = bitcast i16 %v1315.raw to bfloat
  %v1316 = add i32 %v1230, %v77
  %v1317.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1316
  %v1317.raw = load i16, ptr addrspace(3) %v1317.at, align 2
  %v1317 = bitcast i16 %v1317.raw to bfloat
  %v1318 = add i32 %v1233, %v78
  %v1319.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1318
  %v1319.raw = load i16, ptr addrspace(3) %v1319.at, align 2
  %v1319 = bitcast i16 %v1319.raw to bfloat
  %v1320 = add i32 %v1230, %v79
  %v1321.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1320
  %v1321.raw = load i16, ptr addrspace(3) %v1321.at, align 2
  %v1321 = bitcast i16 %v1321.raw to bfloat
  %v1322 = add i32 %v1233, %v80
  %v1323.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1322
  %v1323.raw = load i16, ptr addrspace(3) %v1323.at, align 2
  %v1323 = bitcast i16 %v1323.raw to bfloat
  %v1324 = add i32 %v1230, %v81
  %v1325.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1324
  %v1325.raw = load i16, ptr addrspace(3) %v1325.at, align 2
  %v1325 = bitcast i16 %v1325.raw to bfloat
  %v1326 = add i32 %v1233, %v82
  %v1327.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1326
  %v1327.raw = load i16, ptr addrspace(3) %v1327.at, align 2
  %v1327 = bitcast i16 %v1327.raw to bfloat
  %v1328 = add i32 %v1230, %v83
  %v1329.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1328
  %v1329.raw = load i16, ptr addrspace(3) %v1329.at, align 2
  %v1329 = bitcast i16 %v1329.raw to bfloat
  %v1330 = add i32 %v1233, %v84
  %v1331.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1330
  %v1331.raw = load i16, ptr addrspace(3) %v1331.at, align 2
  %v1331 = bitcast i16 %v1331.raw to bfloat
  %v1332 = add i32 %v1230, %v85
  %v1333.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1332
  %v1333.raw = load i16, ptr addrspace(3) %v1333.at, align 2
  %v1333 = bitcast i16 %v1333.raw to bfloat
  %v1334 = add i32 %v1233, %v86
  %v1335.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1334
  %v1335.raw = load i16, ptr addrspace(3) %v1335.at, align 2
  %v1335 = bitcast i16 %v1335.raw to bfloat
  %v1336 = add i32 %v1230, %v87
  %v1337.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1336
  %v1337.raw = load i16, ptr addrspace(3) %v1337.at, align 2
  %v1337 = bitcast i16 %v1337.raw to bfloat
  %v1338 = add i32 %v1233, %v88
  %v1339.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1338
  %v1339.raw = load i16, ptr addrspace(3) %v1339.at, align 2
  %v1339 = bitcast i16 %v1339.raw to bfloat
  %v1340 = add i32 %v1230, %v89
  %v1341.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1340
  %v1341.raw = load i16, ptr addrspace(3) %v1341.at, align 2
  %v1341 = bitcast i16 %v1341.raw to bfloat
  %v1342 = add i32 %v1233, %v90
  %v1343.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1342
  %v1343.raw = load i16, ptr addrspace(3) %v1343.at, align 2
  %v1343 = bitcast i16 %v1343.raw to bfloat
  %v1344 = add i32 %v1230, %v91
  %v1345.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1344
  %v1345.raw = load i16, ptr addrspace(3) %v1345.at, align 2
  %v1345 = bitcast i16 %v1345.raw to bfloat
  %v1346 = add i32 %v1233, %v92
  %v1347.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1346
  %v1347.raw = load i16, ptr addrspace(3) %v1347.at, align 2
  %v1347 = bitcast i16 %v1347.raw to bfloat
  %v1348 = add i32 %v1230, %v93
  %v1349.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1348
  %v1349.raw = load i16, ptr addrspace(3) %v1349.at, align 2
  %v1349 = bitcast i16 %v1349.raw to bfloat
  %v1350 = add i32 %v1233, %v94
  %v1351.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1350
  %v1351.raw = load i16, ptr addrspace(3) %v1351.at, align 2
  %v1351 = bitcast i16 %v1351.raw to bfloat
  %v1352 = add i32 %v1230, %v95
  %v1353.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1352
  %v1353.raw = load i16, ptr addrspace(3) %v1353.at, align 2
  %v1353 = bitcast i16 %v1353.raw to bfloat
  %v1354 = add i32 %v1233, %v96
  %v1355.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1354
  %v1355.raw = load i16, ptr addrspace(3) %v1355.at, align 2
  %v1355 = bitcast i16 %v1355.raw to bfloat
  %v1356 = add i32 %v1230, %v97
  %v1357.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1356
  %v1357.raw = load i16, ptr addrspace(3) %v1357.at, align 2
  %v1357 = bitcast i16 %v1357.raw to bfloat
  %v1358 = add i32 %v1233, %v98
  %v1359.at = getelementptr inbounds i8, ptr addrspace(3) %v107, i32 %v1358
  %v1359.raw = load i16, ptr addrspace(3) %v1359.at, align 2
  %v1359 = bitcast i16 %v1359.raw to bfloat
  %v1360.p0 = insertelement <8 x bfloat> poison, bfloat %v1231, i32 0
  %v1360.p1 = insertelement <8 x bfloat> %v1360.p0, bfloat %v1235, i32 1
  %v1360.p2 = insertelement <8 x bfloat> %v1360.p1, bfloat %v1237, i32 2
  %v1360.p3 = insertelement <8 x bfloat> %v1360.p2, bfloat %v1239, i32 3
  %v1360.p4 = insertelement <8 x bfloat> %v1360.p3, bfloat %v1241, i32 4
  %v1360.p5 = insertelement <8 x bfloat> %v1360.p4, bfloat %v1243, i32 5
  %v1360.p6 = insertelement <8 x bfloat> %v1360.p5, bfloat %v1245, i32 6
  %v1360 = insertelement <8 x bfloat> %v1360.p6, bfloat %v1247, i32 7
  %v1361.p0 = insertelement <8 x bfloat> poison, bfloat %v1249, i32 0
  %v1361.p1 = insertelement <8 x bfloat> %v1361.p0, bfloat %v1251, i32 1
  %v1361.p2 = insertelement <8 x bfloat> %v1361.p1, bfloat %v1253, i32 2
  %v1361.p3 = insertelement <8 x bfloat> %v1361.p2, bfloat %v1255, i32 3
  %v1361.p4 = insertelement <8 x bfloat> %v1361.p3, bfloat %v1257, i32 4
  %v1361.p5 = insertelement <8 x bfloat> %v1361.p4, bfloat %v1259, i32 5
  %v1361.p6 = insertelement <8 x bfloat> %v1361.p5, bfloat %v1261, i32 6
  %v1361 = insertelement <8 x bfloat> %v1361.p6, bfloat %v1263, i32 7
  %v1362.p0 = insertelement <8 x bfloat> poison, bfloat %v1265, i32 0
  %v1362.p1 = insertelement <8 x bfloat> %v1362.p0, bfloat %v1267, i32 1
  %v1362.p2 = insertelement <8 x bfloat> %v1362.p1, bfloat %v1269, i32 2
  %v1362.p3 = insertelement <8 x bfloat> %v1362.p2, bfloat %v1271, i32 3
  %v1362.p4 = insertelement <8 x bfloat> %v1362.p3, bfloat %v1273, i32 4
  %v1362.p5 = insertelement <8 x bfloat> %v1362.p4, bfloat %v1275, i32 5
  %v1362.p6 = insertelement <8 x bfloat> %v1362.p5, bfloat %v1277, i32 6
  %v1362 = insertelement <8 x bfloat> %v1362.p6, bfloat %v1279, i32 7
  %v1363.p0 = insertelement <8 x bfloat> poison, bfloat %v1281, i32 0
  %v1363.p1 = insertelement <8 x bfloat> %v1363.p0, bfloat %v1283, i32 1
  %v1363.p2 = insertelement <8 x bfloat> %v1363.p1, bfloat %v1285, i32 2
  %v1363.p3 = insertelement <8 x bfloat> %v1363.p2, bfloat %v1287, i32 3
  %v1363.p4 = insertelement <8 x bfloat> %v1363.p3, bfloat %v1289, i32 4
  %v1363.p5 = insertelement <8 x bfloat> %v1363.p4, bfloat %v1291, i32 5
  %v1363.p6 = insertelement <8 x bfloat> %v1363.p5, bfloat %v1293, i32 6
  %v1363 = insertelement <8 x bfloat> %v1363.p6, bfloat %v1295, i32 7
  %v1364.p0 = insertelement <8 x bfloat> poison, bfloat %v1297, i32 0
  %v1364.p1 = insertelement <8 x bfloat> %v1364.p0, bfloat %v1299, i32 1
  %v1364.p2 = insertelement <8 x bfloat> %v1364.p1, bfloat %v1301, i32 2
  %v1364.p3 = insertelement <8 x bfloat> %v1364.p2, bfloat %v1303, i32 3
  %v1364.p4 = insertelement <8 x bfloat> %v1364.p3, bfloat %v1305, i32 4
  %v1364.p5 = insertelement <8 x bfloat> %v1364.p4, bfloat %v1307, i32 5
  %v1364.p6 = insertelement <8 x bfloat> %v1364.p5, bfloat %v1309, i32 6
  %v1364 = insertelement <8 x bfloat> %v1364.p6, bfloat %v1311, i32 7
  %v1365.p0 = insertelement <8 x bfloat> poison, bfloat %v1313, i32 0
  %v1365.p1 = insertelement <8 x bfloat> %v1365.p0, bfloat %v1315, i32 1
  %v1365.p2 = insertelement <8 x bfloat> %v1365.p1, bfloat %v1317, i32 2
  %v1365.p3 = insertelement <8 x bfloat> %v1365.p2, bfloat %v1319, i32 3
  %v1365.p4 = insertelement <8 x bfloat> %v1365.p3, bfloat %v1321, i32 4
  %v1365.p5 = insertelement <8 x bfloat> %v1365.p4, bfloat %v1323, i32 5
  %v1365.p6 = insertelement <8 x bfloat> %v1365.p5, bfloat %v1325, i32 6
  %v1365 = insertelement <8 x bfloat> %v1365.p6, bfloat %v1327, i32 7
  %v1366.p0 = insertelement <8 x bfloat> poison, bfloat %v1329, i32 0
  %v1366.p1 = insertelement <8 x bfloat> %v1366.p0, bfloat %v1331, i32 1
  %v1366.p2 = insertelement <8 x bfloat> %v1366.p1, bfloat %v1333, i32 2
  %v1366.p3 = insertelement <8 x bfloat> %v1366.p2, bfloat %v1335, i32 3
  %v1366.p4 = insertelement <8 x bfloat> %v1366.p3, bfloat %v1337, i32 4
  %v1366.p5 = insertelement <8 x bfloat> %v1366.p4, bfloat %v1339, i32 5
  %v1366.p6 = insertelement <8 x bfloat> %v1366.p5, bfloat %v1341, i32 6
  %v1366 = insertelement <8 x bfloat> %v1366.p6, bfloat %v1343, i32 7
  %v1367.p0 = insertelement <8 x bfloat> poison, bfloat %v1345, i32 0
  %v1367.p1 = insertelement <8 x bfloat> %v1367.p0, bfloat %v1347, i32 1
  %v1367.p2 = insertelement <8 x bfloat> %v1367.p1, bfloat %v1349, i32 2
  %v1367.p3 = insertelement <8 x bfloat> %v1367.p2, bfloat %v1351, i32 3
  %v1367.p4 = insertelement <8 x bfloat> %v1367.p3, bfloat %v1353, i32 4
  %v1367.p5 = insertelement <8 x bfloat> %v1367.p4, bfloat %v1355, i32 5
  %v1367.p6 = insertelement <8 x bfloat> %v1367.p5, bfloat %v1357, i32 6
  %v1367 = insertelement <8 x bfloat> %v1367.p6, bfloat %v1359, i32 7
  %v1368.a = bitcast <8 x bfloat> %v1360 to <8 x i16>
  %v1368.b = bitcast <8 x bfloat> %v1223 to <8 x i16>
  %v1368 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1368.a, <8 x i16> %v1368.b, <8 x float> %v1209)
  %v1369.a = bitcast <8 x bfloat> %v1361 to <8 x i16>
  %v1369.b = bitcast <8 x bfloat> %v1223 to <8 x i16>
  %v1369 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1369.a, <8 x i16> %v1369.b, <8 x float> %v1210)
  %v1370.a = bitcast <8 x bfloat> %v1362 to <8 x i16>
  %v1370.b = bitcast <8 x bfloat> %v1223 to <8 x i16>
  %v1370 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1370.a, <8 x i16> %v1370.b, <8 x float> %v1211)
  %v1371.a = bitcast <8 x bfloat> %v1363 to <8 x i16>
  %v1371.b = bitcast <8 x bfloat> %v1223 to <8 x i16>
  %v1371 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1371.a, <8 x i16> %v1371.b, <8 x float> %v1212)
  %v1372.a = bitcast <8 x bfloat> %v1364 to <8 x i16>
  %v1372.b = bitcast <8 x bfloat> %v1223 to <8 x i16>
  %v1372 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1372.a, <8 x i16> %v1372.b, <8 x float> %v1213)
  %v1373.a = bitcast <8 x bfloat> %v1365 to <8 x i16>
  %v1373.b = bitcast <8 x bfloat> %v1223 to <8 x i16>
  %v1373 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1373.a, <8 x i16> %v1373.b, <8 x float> %v1214)
  %v1374.a = bitcast <8 x bfloat> %v1366 to <8 x i16>
  %v1374.b = bitcast <8 x bfloat> %v1223 to <8 x i16>
  %v1374 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1374.a, <8 x i16> %v1374.b, <8 x float> %v1215)
  %v1375.a = bitcast <8 x bfloat> %v1367 to <8 x i16>
  %v1375.b = bitcast <8 x bfloat> %v1223 to <8 x i16>
  %v1375 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.bf16(<8 x i16> %v1375.a, <8 x i16> %v1375.b, <8 x float> %v1216)
  br label %t34.latch
t34.latch:
  %t34.next = add nsw i32 %v847, %v11
  br label %t34.head, !llvm.loop !20
t34.exit:
  %v827 = phi <8 x bfloat> [%v848, %t34.head]
  %v828 = phi <8 x bfloat> [%v849, %t34.head]
  %v829 = phi <8 x bfloat> [%v850, %t34.head]
  %v830 = phi <8 x bfloat> [%v851, %t34.head]
  %v831 = phi <8 x bfloat> [%v852, %t34.head]
  %v832 = phi i32 [%v853, %t34.head]
  %v833 = phi i32 [%v854, %t34.head]
  %v834 = phi i32 [%v855, %t34.head]
  %v835 = phi i32 [%v856, %t34.head]
  %v836 = phi i32 [%v857, %t34.head]
  %v837 = phi <8 x float> [%v858, %t34.head]
  %v838 = phi <8 x float> [%v859, %t34.head]
  %v839 = phi <8 x float> [%v860, %t34.head]
  %v840 = phi <8 x float> [%v861, %t34.head]
  %v841 = phi <8 x float> [%v862, %t34.head]
  %v842 = phi <8 x float> [%v863, %t34.head]
  %v843 = phi <8 x float> [%v864, %t34.head]
  %v844 = phi <8 x float> [%v865, %t34.head]
  %v845 = phi float [%v866, %t34.head]
  %v846 = phi float [%v867, %t34.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br label %t17.then.end
t17.then.end:
  br label %t17.join
t17.else:
  br label %t17.else.end
t17.else.end:
  br label %t17.join
t17.join:
  %v647 = phi <8 x float> [%v837, %t17.then.end], [%v638, %t17.else.end]
  %v648 = phi <8 x float> [%v838, %t17.then.end], [%v638, %t17.else.end]
  %v649 = phi <8 x float> [%v839, %t17.then.end], [%v638, %t17.else.end]
  %v650 = phi <8 x float> [%v840, %t17.then.end], [%v638, %t17.else.end]
  %v651 = phi <8 x float> [%v841, %t17.then.end], [%v638, %t17.else.end]
  %v652 = phi <8 x float> [%v842, %t17.then.end], [%v638, %t17.else.end]
  %v653 = phi <8 x float> [%v843, %t17.then.end], [%v638, %t17.else.end]
  %v654 = phi <8 x float> [%v844, %t17.then.end], [%v638, %t17.else.end]
  %v655 = phi float [%v845, %t17.then.end], [%v19, %t17.else.end]
  %v656 = phi float [%v846, %t17.then.end], [%v645, %t17.else.end]
  %v1376 = icmp sgt i32 %v580, %v7
  br i1 %v1376, label %t55.then, label %t55.else
t55.then:
  %v1377 = and i32 %v1, %v41
  %v1378 = ashr i32 %v1377, %v12
  %v1379 = and i32 %v1, %v10
  %v1380 = xor i32 %v1378, %v1379
  %v1381 = and i32 %v1, %v11
  %v1382 = ashr i32 %v1381, %v7
  %v1383 = and i32 %v1, %v24
  %v1384 = shl i32 %v1383, %v8
  %v1385 = xor i32 %v1382, %v1384
  %v1386 = icmp slt i32 %v617, %arg.derived.29
  %v1387 = mul i32 %v1380, %v27
  %v1388 = icmp slt i32 %v126, %v41
  %v1389 = mul i32 %v1385, %v3
  %v1390 = add i32 %v1387, %v1389
  %v1391 = sext i32 %v617 to i64
  %v1392 = mul i64 %v1391, %v112
  %v1393 = sext i32 %v126 to i64
  %v1394 = mul i64 %v1393, %v113
  %v1395 = add i64 %v1392, %v1394
  %v1396 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v1395
  %v1397 = and i1 %v1386, %v1388
  %v1398 = add i32 %v1390, %v11
  %v1399 = add i32 %v1390, %v23
  %v1400 = add i32 %v1390, %v114
  %v1401 = add i32 %v1390, %v41
  %v1402 = add i32 %v1390, %v115
  %v1403 = add i32 %v1390, %v55
  %v1404 = add i32 %v1390, %v116
  %v1405 = add i32 %v1390, %v49
  %v1406 = add i32 %v1390, %v117
  %v1407 = add i32 %v1390, %v62
  %v1408 = add i32 %v1390, %v118
  %v1409 = add i32 %v1390, %v50
  %v1410 = add i32 %v1390, %v119
  %v1411 = add i32 %v1390, %v63
  %v1412 = add i32 %v1390, %v120
  %v1413 = shufflevector <8 x float> %v647, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v1414 = select i1 %v1397, i32 %v104, i32 %v4
  %v1415.wide = zext i32 %v1414 to i128
  %v1415.size = trunc i128 %v1415.wide to i32
  %v1415 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1396, i16 0, i32 %v1415.size, i32 822243328)
  %t56.raw = bitcast <4 x float> %v1413 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t56.raw, ptr addrspace(8) %v1415, i32 %v1390, i32 0, i32 0)
  %v1416 = shufflevector <8 x float> %v647, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t57.raw = bitcast <4 x float> %v1416 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t57.raw, ptr addrspace(8) %v1415, i32 %v1398, i32 0, i32 0)
  %v1417 = shufflevector <8 x float> %v648, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t58.raw = bitcast <4 x float> %v1417 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t58.raw, ptr addrspace(8) %v1415, i32 %v1399, i32 0, i32 0)
  %v1418 = shufflevector <8 x float> %v648, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t59.raw = bitcast <4 x float> %v1418 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t59.raw, ptr addrspace(8) %v1415, i32 %v1400, i32 0, i32 0)
  %v1419 = shufflevector <8 x float> %v649, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t60.raw = bitcast <4 x float> %v1419 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t60.raw, ptr addrspace(8) %v1415, i32 %v1401, i32 0, i32 0)
  %v1420 = shufflevector <8 x float> %v649, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t61.raw = bitcast <4 x float> %v1420 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t61.raw, ptr addrspace(8) %v1415, i32 %v1402, i32 0, i32 0)
  %v1421 = shufflevector <8 x float> %v650, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t62.raw = bitcast <4 x float> %v1421 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t62.raw, ptr addrspace(8) %v1415, i32 %v1403, i32 0, i32 0)
  %v1422 = shufflevector <8 x float> %v650, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t63.raw = bitcast <4 x float> %v1422 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t63.raw, ptr addrspace(8) %v1415, i32 %v1404, i32 0, i32 0)
  %v1423 = shufflevector <8 x float> %v651, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t64.raw = bitcast <4 x float> %v1423 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t64.raw, ptr addrspace(8) %v1415, i32 %v1405, i32 0, i32 0)
  %v1424 = shufflevector <8 x float> %v651, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t65.raw = bitcast <4 x float> %v1424 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t65.raw, ptr addrspace(8) %v1415, i32 %v1406, i32 0, i32 0)
  %v1425 = shufflevector <8 x float> %v652, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t66.raw = bitcast <4 x float> %v1425 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t66.raw, ptr addrspace(8) %v1415, i32 %v1407, i32 0, i32 0)
  %v1426 = shufflevector <8 x float> %v652, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t67.raw = bitcast <4 x float> %v1426 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t67.raw, ptr addrspace(8) %v1415, i32 %v1408, i32 0, i32 0)
  %v1427 = shufflevector <8 x float> %v653, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t68.raw = bitcast <4 x float> %v1427 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t68.raw, ptr addrspace(8) %v1415, i32 %v1409, i32 0, i32 0)
  %v1428 = shufflevector <8 x float> %v653, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t69.raw = bitcast <4 x float> %v1428 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t69.raw, ptr addrspace(8) %v1415, i32 %v1410, i32 0, i32 0)
  %v1429 = shufflevector <8 x float> %v654, <8 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %t70.raw = bitcast <4 x float> %v1429 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t70.raw, ptr addrspace(8) %v1415, i32 %v1411, i32 0, i32 0)
  %v1430 = shufflevector <8 x float> %v654, <8 x float> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %t71.raw = bitcast <4 x float> %v1430 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t71.raw, ptr addrspace(8) %v1415, i32 %v1412, i32 0, i32 0)
  %v1431 = and i32 %v1, %v121
  %v1432 = icmp eq i32 %v1431, %v4
  %v1433 = mul i32 %v1380, %v3
  %v1434 = mul i64 %v1391, %v122
  %v1435 = mul i64 %v1393, %v9
  %v1436 = add i64 %v1434, %v1435
  %v1437 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v1436
  %v1438.wide = zext i32 %v1414 to i128
  %v1438.size = trunc i128 %v1438.wide to i32
  %v1438 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1437, i16 0, i32 %v1438.size, i32 822243328)
  %v1439 = select i1 %v1432, i32 %v1433, i32 %v123
  %t72.raw = bitcast float %v655 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t72.raw, ptr addrspace(8) %v1438, i32 %v1439, i32 0, i32 0)
  %v1440 = bitcast float %v656 to i32
  %v1441 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1440, i32 16415)
  %v1442 = bitcast i32 %v1441 to float
  %v1443 = fadd float %v656, %v1442
  %v1444 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v1436
  %v1445.wide = zext i32 %v1414 to i128
  %v1445.size = trunc i128 %v1445.wide to i32
  %v1445 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1444, i16 0, i32 %v1445.size, i32 822243328)
  %t73.raw = bitcast float %v1443 to i32
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %t73.raw, ptr addrspace(8) %v1445, i32 %v1439, i32 0, i32 0)
  br label %t55.then.end
t55.then.end:
  br label %t55.join
t55.else:
  %v1446 = bitcast float %v656 to i32
  %v1447 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1446, i32 16415)
  %v1448 = bitcast i32 %v1447 to float
  %v1449 = fadd float %v656, %v1448
  %v1450 = fcmp ogt float %v1449, %v18
  %v1451 = call float @llvm.amdgcn.rcp(float %v1449)
  %v1452 = select i1 %v1450, float %v1451, float %v18
  %v1453.one = insertelement <8 x float> poison, float %v1452, i32 0
  %v1453 = shufflevector <8 x float> %v1453.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1454 = fmul <8 x float> %v647, %v1453
  %v1455 = fmul <8 x float> %v648, %v1453
  %v1456 = fmul <8 x float> %v649, %v1453
  %v1457 = fmul <8 x float> %v650, %v1453
  %v1458 = fmul <8 x float> %v651, %v1453
  %v1459 = fmul <8 x float> %v652, %v1453
  %v1460 = fmul <8 x float> %v653, %v1453
  %v1461 = fmul <8 x float> %v654, %v1453
  %v1462 = fptrunc <8 x float> %v1454 to <8 x bfloat>
  %v1463 = fptrunc <8 x float> %v1455 to <8 x bfloat>
  %v1464 = fptrunc <8 x float> %v1456 to <8 x bfloat>
  %v1465 = fptrunc <8 x float> %v1457 to <8 x bfloat>
  %v1466 = fptrunc <8 x float> %v1458 to <8 x bfloat>
  %v1467 = fptrunc <8 x float> %v1459 to <8 x bfloat>
  %v1468 = fptrunc <8 x float> %v1460 to <8 x bfloat>
  %v1469 = fptrunc <8 x float> %v1461 to <8 x bfloat>
  %v1470 = and i32 %v1, %v41
  %v1471 = ashr i32 %v1470, %v12
  %v1472 = and i32 %v1, %v10
  %v1473 = xor i32 %v1471, %v1472
  %v1474 = and i32 %v1, %v11
  %v1475 = ashr i32 %v1474, %v7
  %v1476 = and i32 %v1, %v24
  %v1477 = shl i32 %v1476, %v8
  %v1478 = xor i32 %v1475, %v1477
  %v1479 = trunc i64 %arg.out.stride1 to i32
  %v1480 = mul i32 %v1479, %v8
  %v1481 = mul i32 %v1473, %v1480
  %v1482 = icmp slt i32 %v126, %v41
  %v1483 = mul i32 %v1478, %v8
  %v1484 = add i32 %v1481, %v1483
  %v1485 = sext i32 %v616 to i64
  %v1486 = mul i64 %arg.out.stride0, %v102
  %v1487 = mul i64 %v1485, %v1486
  %v1488 = sext i32 %v126 to i64
  %v1489 = mul i64 %arg.out.stride1, %v102
  %v1490 = mul i64 %v1488, %v1489
  %v1491 = add i64 %v1487, %v1490
  %v1492 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v1491
  %v1493 = and i1 %v634, %v1482
  %v1494 = add i32 %v1484, %v0
  %v1495 = add i32 %v1484, %v23
  %v1496 = add i32 %v1484, %v24
  %v1497 = add i32 %v1484, %v41
  %v1498 = add i32 %v1484, %v48
  %v1499 = add i32 %v1484, %v55
  %v1500 = add i32 %v1484, %v61
  %v1501 = select i1 %v1493, i32 %v104, i32 %v4
  %v1502.wide = zext i32 %v1501 to i128
  %v1502.size = trunc i128 %v1502.wide to i32
  %v1502 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1492, i16 0, i32 %v1502.size, i32 822243328)
  %t74.raw = bitcast <8 x bfloat> %v1462 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t74.raw, ptr addrspace(8) %v1502, i32 %v1484, i32 0, i32 0)
  %t75.raw = bitcast <8 x bfloat> %v1463 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t75.raw, ptr addrspace(8) %v1502, i32 %v1494, i32 0, i32 0)
  %t76.raw = bitcast <8 x bfloat> %v1464 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t76.raw, ptr addrspace(8) %v1502, i32 %v1495, i32 0, i32 0)
  %t77.raw = bitcast <8 x bfloat> %v1465 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t77.raw, ptr addrspace(8) %v1502, i32 %v1496, i32 0, i32 0)
  %t78.raw = bitcast <8 x bfloat> %v1466 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t78.raw, ptr addrspace(8) %v1502, i32 %v1497, i32 0, i32 0)
  %t79.raw = bitcast <8 x bfloat> %v1467 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t79.raw, ptr addrspace(8) %v1502, i32 %v1498, i32 0, i32 0)
  %t80.raw = bitcast <8 x bfloat> %v1468 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t80.raw, ptr addrspace(8) %v1502, i32 %v1499, i32 0, i32 0)
  %t81.raw = bitcast <8 x bfloat> %v1469 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t81.raw, ptr addrspace(8) %v1502, i32 %v1500, i32 0, i32 0)
  br label %t55.else.end
t55.else.end:
  br label %t55.join
t55.join:
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v1503 = add i32 %v509, %v7
  %v1504 = icmp slt i32 %v1503, %v504
  %v1505 = icmp slt i32 %v562, %v502
  %v1506 = and i1 %v1504, %v1505
  br label %t10.latch
t10.latch:
  br label %t10.head
t10.exit:
  %v505 = phi i1 [%v508, %t10.head]
  %v506 = phi i32 [%v509, %t10.head]
  %v507 = phi i32 [%v510, %t10.head]
  ret void
}

define amdgpu_kernel void @attention_mla_h128_combine(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.kv, ptr addrspace(1) %arg.q_starts, ptr addrspace(1) %arg.page_table, ptr addrspace(1) %arg.k_lengths, ptr addrspace(1) %arg.out, float %arg.scale, i32 %arg.rows, i32 %arg.bounds, i32 %arg.pages, i32 %arg.page_size, i32 %arg.table_width, i32 %arg.derived, i32 %arg.derived.13, ptr addrspace(1) %arg.cut, i32 %arg.derived.15, ptr addrspace(1) %arg.masses, ptr addrspace(1) %arg.totals, ptr addrspace(1) %arg.tops, i64 %arg.out.stride0, i64 %arg.out.stride1) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = bitcast i32 31 to i32
  %v2 = bitcast i32 1 to i32
  %v3 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v4 = bitcast i32 256 to i32
  %v5 = bitcast i32 64 to i32
  %v6 = bitcast i32 8 to i32
  %v7 = bitcast i32 128 to i32
  %v8 = bitcast i64 16 to i64
  %v9 = bitcast i32 0 to i32
  %v10 = bitcast i32 4286564766 to float
  %v11 = bitcast i32 0 to float
  %v12 = bitcast i32 2 to i32
  %v13 = bitcast i64 512 to i64
  %v14 = bitcast i64 4 to i64
  %v15 = bitcast i64 262144 to i64
  %v16 = bitcast i64 2048 to i64
  %v17 = bitcast i32 4 to i32
  %v18 = bitcast i32 228737632 to float
  %v19 = bitcast i32 1069066811 to float
  %v20 = bitcast i32 3 to i32
  %v21 = bitcast i64 2 to i64
  %v22 = call i32 @llvm.ctlz(i32 %arg.derived, i1 false)
  %v23 = sub i32 %v1, %v22
  %v24 = shl i32 %v2, %v23
  %v25 = mul i32 %v3, %v4
  %v26 = add i32 %v25, %v0
  %v27 = ashr i32 %v26, %v23
  %v28 = call i32 @llvm.smin(i32 %v27, i32 %arg.derived.13)
  %v29 = udiv i32 %v28, %v5
  %v30 = urem i32 %v28, %v5
  %v31 = mul i32 %v30, %v6
  %v32 = urem i32 %v29, %v7
  %v33 = udiv i32 %v29, %v7
  %v34 = sext i32 %v33 to i64
  %v35 = mul i64 %v34, %v8
  %v36 = getelementptr i8, ptr addrspace(1) %arg.cut, i64 %v35
  %v37.raw = load <4 x i32>, ptr addrspace(1) %v36, align 16
  %v37 = bitcast <4 x i32> %v37.raw to <4 x i32>
  %v38 = extractelement <4 x i32> %v37, i32 0
  %v39 = extractelement <4 x i32> %v37, i32 1
  %v40 = extractelement <4 x i32> %v37, i32 2
  %v41 = extractelement <4 x i32> %v37, i32 3
  %v42 = icmp slt i32 %v27, %arg.derived.15
  %v43 = select i1 %v42, i32 %v41, i32 %v9
  %v44.one = insertelement <8 x float> poison, float %v11, i32 0
  %v44 = shufflevector <8 x float> %v44.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v45 = sub i32 %v24, %v2
  %v46 = and i32 %v26, %v45
  %v47 = mul i32 %v24, %v12
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v51 = phi i32 [%v46, %t0.entry], [%t0.next, %t0.latch]
  %v52 = phi float [%v10, %t0.entry], [%v112, %t0.latch]
  %v53 = phi float [%v11, %t0.entry], [%v129, %t0.latch]
  %v54 = phi <8 x float> [%v44, %t0.entry], [%v137, %t0.latch]
  %t0.more = icmp slt i32 %v51, %v43
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v55 = mul i32 %v24, %v9
  %v56 = add i32 %v51, %v55
  %v57 = sub i32 %v43, %v2
  %v58 = call i32 @llvm.smin(i32 %v56, i32 %v57)
  %v59 = add i32 %v40, %v58
  %v60 = sext i32 %v59 to i64
  %v61 = mul i64 %v60, %v13
  %v62 = sext i32 %v32 to i64
  %v63 = mul i64 %v62, %v14
  %v64 = add i64 %v61, %v63
  %v65 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v64
  %v66.raw = load i32, ptr addrspace(1) %v65, align 4
  %v66 = bitcast i32 %v66.raw to float
  %v67 = mul i64 %v60, %v15
  %v68 = mul i64 %v62, %v16
  %v69 = add i64 %v67, %v68
  %v70 = sext i32 %v31 to i64
  %v71 = mul i64 %v70, %v14
  %v72 = add i64 %v69, %v71
  %v73 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v72
  %v74.raw = load <4 x i32>, ptr addrspace(1) %v73, align 16
  %v74 = bitcast <4 x i32> %v74.raw to <4 x float>
  %v75 = add i32 %v31, %v17
  %v76 = sext i32 %v75 to i64
  %v77 = mul i64 %v76, %v14
  %v78 = add i64 %v69, %v77
  %v79 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v78
  %v80.raw = load <4 x i32>, ptr addrspace(1) %v79, align 16
  %v80 = bitcast <4 x i32> %v80.raw to <4 x float>
  %v81 = shufflevector <4 x float> %v74, <4 x float> %v80, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v82 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v64
  %v83.raw = load i32, ptr addrspace(1) %v82, align 4
  %v83 = bitcast i32 %v83.raw to float
  %v84 = icmp slt i32 %v56, %v43
  %v85 = select i1 %v84, float %v66, float %v11
  %v86.one = insertelement <8 x i1> poison, i1 %v84, i32 0
  %v86 = shufflevector <8 x i1> %v86.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v87 = select <8 x i1> %v86, <8 x float> %v81, <8 x float> %v44
  %v88 = add i32 %v51, %v24
  %v89 = call i32 @llvm.smin(i32 %v88, i32 %v57)
  %v90 = add i32 %v40, %v89
  %v91 = sext i32 %v90 to i64
  %v92 = mul i64 %v91, %v13
  %v93 = add i64 %v92, %v63
  %v94 = getelementptr i8, ptr addrspace(1) %arg.masses, i64 %v93
  %v95.raw = load i32, ptr addrspace(1) %v94, align 4
  %v95 = bitcast i32 %v95.raw to float
  %v96 = mul i64 %v91, %v15
  %v97 = add i64 %v96, %v68
  %v98 = add i64 %v97, %v71
  %v99 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v98
  %v100.raw = load <4 x i32>, ptr addrspace(1) %v99, align 16
  %v100 = bitcast <4 x i32> %v100.raw to <4 x float>
  %v101 = add i64 %v97, %v77
  %v102 = getelementptr i8, ptr addrspace(1) %arg.totals, i64 %v101
  %v103.raw = load <4 x i32>, ptr addrspace(1) %v102, align 16
  %v103 = bitcast <4 x i32> %v103.raw to <4 x float>
  %v104 = shufflevector <4 x float> %v100, <4 x float> %v103, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v105 = getelementptr i8, ptr addrspace(1) %arg.tops, i64 %v93
  %v106.raw = load i32, ptr addrspace(1) %v105, align 4
  %v106 = bitcast i32 %v106.raw to float
  %v107 = icmp slt i32 %v88, %v43
  %v108 = select i1 %v107, float %v95, float %v11
  %v109.one = insertelement <8 x i1> poison, i1 %v107, i32 0
  %v109 = shufflevector <8 x i1> %v109.one, <8 x i1> poison, <8 x i32> zeroinitializer
  %v110 = select <8 x i1> %v109, <8 x float> %v104, <8 x float> %v44
  %v111 = call float @llvm.maxnum(float %v52, float %v83)
  %v112 = call float @llvm.maxnum(float %v111, float %v106)
  %v113 = fsub float %v52, %v112
  %v114 = call float @llvm.fabs(float %arg.scale)
  %v115 = call float @llvm.maxnum(float %v114, float %v18)
  %v116 = fmul float %v115, %v19
  %v117 = fmul float %v113, %v116
  %v118 = call float @llvm.amdgcn.exp2(float %v117)
  %v119 = fsub float %v83, %v112
  %v120 = fmul float %v119, %v116
  %v121 = call float @llvm.amdgcn.exp2(float %v120)
  %v122 = fsub float %v106, %v112
  %v123 = fmul float %v122, %v116
  %v124 = call float @llvm.amdgcn.exp2(float %v123)
  %v125 = fmul float %v118, %v53
  %v126 = fmul float %v121, %v85
  %v127 = fadd float %v125, %v126
  %v128 = fmul float %v124, %v108
  %v129 = fadd float %v127, %v128
  %v130.one = insertelement <8 x float> poison, float %v118, i32 0
  %v130 = shufflevector <8 x float> %v130.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v131 = fmul <8 x float> %v54, %v130
  %v132.one = insertelement <8 x float> poison, float %v121, i32 0
  %v132 = shufflevector <8 x float> %v132.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v133 = fmul <8 x float> %v87, %v132
  %v134 = fadd <8 x float> %v131, %v133
  %v135.one = insertelement <8 x float> poison, float %v124, i32 0
  %v135 = shufflevector <8 x float> %v135.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v136 = fmul <8 x float> %v110, %v135
  %v137 = fadd <8 x float> %v134, %v136
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v51, %v47
  br label %t0.head, !llvm.loop !21
t0.exit:
  %v48 = phi float [%v52, %t0.head]
  %v49 = phi float [%v53, %t0.head]
  %v50 = phi <8 x float> [%v54, %t0.head]
  %v138 = icmp sgt i32 %v23, %v9
  br i1 %v138, label %t1.then, label %t1.else
t1.then:
  %v142 = bitcast float %v48 to i32
  %v143 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v142, i32 177, i32 15, i32 15, i1 true)
  %v144 = bitcast i32 %v143 to float
  %v145 = bitcast float %v49 to i32
  %v146 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v145, i32 177, i32 15, i32 15, i1 true)
  %v147 = bitcast i32 %v146 to float
  %v148 = bitcast <8 x float> %v50 to <8 x i32>
  %v149.l0.o0 = extractelement <8 x i32> %v148, i32 0
  %v149.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v149.l0.o0, i32 177, i32 15, i32 15, i1 true)
  %v149.l1.o0 = extractelement <8 x i32> %v148, i32 1
  %v149.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v149.l1.o0, i32 177, i32 15, i32 15, i1 true)
  %v149.l2.o0 = extractelement <8 x i32> %v148, i32 2
  %v149.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v149.l2.o0, i32 177, i32 15, i32 15, i1 true)
  %v149.l3.o0 = extractelement <8 x i32> %v148, i32 3
  %v149.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v149.l3.o0, i32 177, i32 15, i32 15, i1 true)
  %v149.l4.o0 = extractelement <8 x i32> %v148, i32 4
  %v149.l4 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v149.l4.o0, i32 177, i32 15, i32 15, i1 true)
  %v149.l5.o0 = extractelement <8 x i32> %v148, i32 5
  %v149.l5 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v149.l5.o0, i32 177, i32 15, i32 15, i1 true)
  %v149.l6.o0 = extractelement <8 x i32> %v148, i32 6
  %v149.l6 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v149.l6.o0, i32 177, i32 15, i32 15, i1 true)
  %v149.l7.o0 = extractelement <8 x i32> %v148, i32 7
  %v149.l7 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v149.l7.o0, i32 177, i32 15, i32 15, i1 true)
  %v149.p0 = insertelement <8 x i32> poison, i32 %v149.l0, i32 0
  %v149.p1 = insertelement <8 x i32> %v149.p0, i32 %v149.l1, i32 1
  %v149.p2 = insertelement <8 x i32> %v149.p1, i32 %v149.l2, i32 2
  %v149.p3 = insertelement <8 x i32> %v149.p2, i32 %v149.l3, i32 3
  %v149.p4 = insertelement <8 x i32> %v149.p3, i32 %v149.l4, i32 4
  %v149.p5 = insertelement <8 x i32> %v149.p4, i32 %v149.l5, i32 5
  %v149.p6 = insertelement <8 x i32> %v149.p5, i32 %v149.l6, i32 6
  %v149 = insertelement <8 x i32> %v149.p6, i32 %v149.l7, i32 7
  %v150 = bitcast <8 x i32> %v149 to <8 x float>
  %v151 = call float @llvm.maxnum(float %v48, float %v144)
  %v152 = fsub float %v48, %v151
  %v153 = call float @llvm.fabs(float %arg.scale)
  %v154 = call float @llvm.maxnum(float %v153, float %v18)
  %v155 = fmul float %v154, %v19
  %v156 = fmul float %v152, %v155
  %v157 = call float @llvm.amdgcn.exp2(float %v156)
  %v158 = fsub float %v144, %v151
  %v159 = fmul float %v158, %v155
  %v160 = call float @llvm.amdgcn.exp2(float %v159)
  %v161 = fmul float %v157, %v49
  %v162 = fmul float %v160, %v147
  %v163 = fadd float %v161, %v162
  %v164.one = insertelement <8 x float> poison, float %v157, i32 0
  %v164 = shufflevector <8 x float> %v164.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v165 = fmul <8 x float> %v50, %v164
  %v166.one = insertelement <8 x float> poison, float %v160, i32 0
  %v166 = shufflevector <8 x float> %v166.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v167 = fmul <8 x float> %v150, %v166
  %v168 = fadd <8 x float> %v165, %v167
  br label %t1.then.end
t1.then.end:
  br label %t1.join
t1.else:
  br label %t1.else.end
t1.else.end:
  br label %t1.join
t1.join:
  %v139 = phi float [%v151, %t1.then.end], [%v48, %t1.else.end]
  %v140 = phi float [%v163, %t1.then.end], [%v49, %t1.else.end]
  %v141 = phi <8 x float> [%v168, %t1.then.end], [%v50, %t1.else.end]
  %v169 = icmp sgt i32 %v23, %v2
  br i1 %v169, label %t2.then, label %t2.else
t2.then:
  %v173 = bitcast float %v139 to i32
  %v174 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v173, i32 78, i32 15, i32 15, i1 true)
  %v175 = bitcast i32 %v174 to float
  %v176 = bitcast float %v140 to i32
  %v177 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v176, i32 78, i32 15, i32 15, i1 true)
  %v178 = bitcast i32 %v177 to float
  %v179 = bitcast <8 x float> %v141 to <8 x i32>
  %v180.l0.o0 = extractelement <8 x i32> %v179, i32 0
  %v180.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v180.l0.o0, i32 78, i32 15, i32 15, i1 true)
  %v180.l1.o0 = extractelement <8 x i32> %v179, i32 1
  %v180.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v180.l1.o0, i32 78, i32 15, i32 15, i1 true)
  %v180.l2.o0 = extractelement <8 x i32> %v179, i32 2
  %v180.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v180.l2.o0, i32 78, i32 15, i32 15, i1 true)
  %v180.l3.o0 = extractelement <8 x i32> %v179, i32 3
  %v180.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v180.l3.o0, i32 78, i32 15, i32 15, i1 true)
  %v180.l4.o0 = extractelement <8 x i32> %v179, i32 4
  %v180.l4 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v180.l4.o0, i32 78, i32 15, i32 15, i1 true)
  %v180.l5.o0 = extractelement <8 x i32> %v179, i32 5
  %v180.l5 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v180.l5.o0, i32 78, i32 15, i32 15, i1 true)
  %v180.l6.o0 = extractelement <8 x i32> %v179, i32 6
  %v180.l6 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v180.l6.o0, i32 78, i32 15, i32 15, i1 true)
  %v180.l7.o0 = extractelement <8 x i32> %v179, i32 7
  %v180.l7 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v180.l7.o0, i32 78, i32 15, i32 15, i1 true)
  %v180.p0 = insertelement <8 x i32> poison, i32 %v180.l0, i32 0
  %v180.p1 = insertelement <8 x i32> %v180.p0, i32 %v180.l1, i32 1
  %v180.p2 = insertelement <8 x i32> %v180.p1, i32 %v180.l2, i32 2
  %v180.p3 = insertelement <8 x i32> %v180.p2, i32 %v180.l3, i32 3
  %v180.p4 = insertelement <8 x i32> %v180.p3, i32 %v180.l4, i32 4
  %v180.p5 = insertelement <8 x i32> %v180.p4, i32 %v180.l5, i32 5
  %v180.p6 = insertelement <8 x i32> %v180.p5, i32 %v180.l6, i32 6
  %v180 = insertelement <8 x i32> %v180.p6, i32 %v180.l7, i32 7
  %v181 = bitcast <8 x i32> %v180 to <8 x float>
  %v182 = call float @llvm.maxnum(float %v139, float %v175)
  %v183 = fsub float %v139, %v182
  %v184 = call float @llvm.fabs(float %arg.scale)
  %v185 = call float @llvm.maxnum(float %v184, float %v18)
  %v186 = fmul float %v185, %v19
  %v187 = fmul float %v183, %v186
  %v188 = call float @llvm.amdgcn.exp2(float %v187)
  %v189 = fsub float %v175, %v182
  %v190 = fmul float %v189, %v186
  %v191 = call float @llvm.amdgcn.exp2(float %v190)
  %v192 = fmul float %v188, %v140
  %v193 = fmul float %v191, %v178
  %v194 = fadd float %v192, %v193
  %v195.one = insertelement <8 x float> poison, float %v188, i32 0
  %v195 = shufflevector <8 x float> %v195.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v196 = fmul <8 x float> %v141, %v195
  %v197.one = insertelement <8 x float> poison, float %v191, i32 0
  %v197 = shufflevector <8 x float> %v197.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v198 = fmul <8 x float> %v181, %v197
  %v199 = fadd <8 x float> %v196, %v198
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v170 = phi float [%v182, %t2.then.end], [%v139, %t2.else.end]
  %v171 = phi float [%v194, %t2.then.end], [%v140, %t2.else.end]
  %v172 = phi <8 x float> [%v199, %t2.then.end], [%v141, %t2.else.end]
  %v200 = icmp sgt i32 %v23, %v12
  br i1 %v200, label %t3.then, label %t3.else
t3.then:
  %v204 = bitcast float %v170 to i32
  %v205 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v204, i32 356, i32 15, i32 15, i1 true)
  %v206 = bitcast i32 %v205 to float
  %v207 = bitcast float %v171 to i32
  %v208 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v207, i32 356, i32 15, i32 15, i1 true)
  %v209 = bitcast i32 %v208 to float
  %v210 = bitcast <8 x float> %v172 to <8 x i32>
  %v211.l0.o0 = extractelement <8 x i32> %v210, i32 0
  %v211.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v211.l0.o0, i32 356, i32 15, i32 15, i1 true)
  %v211.l1.o0 = extractelement <8 x i32> %v210, i32 1
  %v211.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v211.l1.o0, i32 356, i32 15, i32 15, i1 true)
  %v211.l2.o0 = extractelement <8 x i32> %v210, i32 2
  %v211.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v211.l2.o0, i32 356, i32 15, i32 15, i1 true)
  %v211.l3.o0 = extractelement <8 x i32> %v210, i32 3
  %v211.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v211.l3.o0, i32 356, i32 15, i32 15, i1 true)
  %v211.l4.o0 = extractelement <8 x i32> %v210, i32 4
  %v211.l4 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v211.l4.o0, i32 356, i32 15, i32 15, i1 true)
  %v211.l5.o0 = extractelement <8 x i32> %v210, i32 5
  %v211.l5 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v211.l5.o0, i32 356, i32 15, i32 15, i1 true)
  %v211.l6.o0 = extractelement <8 x i32> %v210, i32 6
  %v211.l6 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v211.l6.o0, i32 356, i32 15, i32 15, i1 true)
  %v211.l7.o0 = extractelement <8 x i32> %v210, i32 7
  %v211.l7 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v211.l7.o0, i32 356, i32 15, i32 15, i1 true)
  %v211.p0 = insertelement <8 x i32> poison, i32 %v211.l0, i32 0
  %v211.p1 = insertelement <8 x i32> %v211.p0, i32 %v211.l1, i32 1
  %v211.p2 = insertelement <8 x i32> %v211.p1, i32 %v211.l2, i32 2
  %v211.p3 = insertelement <8 x i32> %v211.p2, i32 %v211.l3, i32 3
  %v211.p4 = insertelement <8 x i32> %v211.p3, i32 %v211.l4, i32 4
  %v211.p5 = insertelement <8 x i32> %v211.p4, i32 %v211.l5, i32 5
  %v211.p6 = insertelement <8 x i32> %v211.p5, i32 %v211.l6, i32 6
  %v211 = insertelement <8 x i32> %v211.p6, i32 %v211.l7, i32 7
  %v212 = bitcast <8 x i32> %v211 to <8 x float>
  %v213 = call float @llvm.maxnum(float %v170, float %v206)
  %v214 = fsub float %v170, %v213
  %v215 = call float @llvm.fabs(float %arg.scale)
  %v216 = call float @llvm.maxnum(float %v215, float %v18)
  %v217 = fmul float %v216, %v19
  %v218 = fmul float %v214, %v217
  %v219 = call float @llvm.amdgcn.exp2(float %v218)
  %v220 = fsub float %v206, %v213
  %v221 = fmul float %v220, %v217
  %v222 = call float @llvm.amdgcn.exp2(float %v221)
  %v223 = fmul float %v219, %v171
  %v224 = fmul float %v222, %v209
  %v225 = fadd float %v223, %v224
  %v226.one = insertelement <8 x float> poison, float %v219, i32 0
  %v226 = shufflevector <8 x float> %v226.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v227 = fmul <8 x float> %v172, %v226
  %v228.one = insertelement <8 x float> poison, float %v222, i32 0
  %v228 = shufflevector <8 x float> %v228.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v229 = fmul <8 x float> %v212, %v228
  %v230 = fadd <8 x float> %v227, %v229
  br label %t3.then.end
t3.then.end:
  br label %t3.join
t3.else:
  br label %t3.else.end
t3.else.end:
  br label %t3.join
t3.join:
  %v201 = phi float [%v213, %t3.then.end], [%v170, %t3.else.end]
  %v202 = phi float [%v225, %t3.then.end], [%v171, %t3.else.end]
  %v203 = phi <8 x float> [%v230, %t3.then.end], [%v172, %t3.else.end]
  %v231 = icmp sgt i32 %v23, %v20
  br i1 %v231, label %t4.then, label %t4.else
t4.then:
  %v235 = bitcast float %v201 to i32
  %v236 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v235, i32 296, i32 15, i32 15, i1 true)
  %v237 = bitcast i32 %v236 to float
  %v238 = bitcast float %v202 to i32
  %v239 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v238, i32 296, i32 15, i32 15, i1 true)
  %v240 = bitcast i32 %v239 to float
  %v241 = bitcast <8 x float> %v203 to <8 x i32>
  %v242.l0.o0 = extractelement <8 x i32> %v241, i32 0
  %v242.l0 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v242.l0.o0, i32 296, i32 15, i32 15, i1 true)
  %v242.l1.o0 = extractelement <8 x i32> %v241, i32 1
  %v242.l1 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v242.l1.o0, i32 296, i32 15, i32 15, i1 true)
  %v242.l2.o0 = extractelement <8 x i32> %v241, i32 2
  %v242.l2 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v242.l2.o0, i32 296, i32 15, i32 15, i1 true)
  %v242.l3.o0 = extractelement <8 x i32> %v241, i32 3
  %v242.l3 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v242.l3.o0, i32 296, i32 15, i32 15, i1 true)
  %v242.l4.o0 = extractelement <8 x i32> %v241, i32 4
  %v242.l4 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v242.l4.o0, i32 296, i32 15, i32 15, i1 true)
  %v242.l5.o0 = extractelement <8 x i32> %v241, i32 5
  %v242.l5 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v242.l5.o0, i32 296, i32 15, i32 15, i1 true)
  %v242.l6.o0 = extractelement <8 x i32> %v241, i32 6
  %v242.l6 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v242.l6.o0, i32 296, i32 15, i32 15, i1 true)
  %v242.l7.o0 = extractelement <8 x i32> %v241, i32 7
  %v242.l7 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v242.l7.o0, i32 296, i32 15, i32 15, i1 true)
  %v242.p0 = insertelement <8 x i32> poison, i32 %v242.l0, i32 0
  %v242.p1 = insertelement <8 x i32> %v242.p0, i32 %v242.l1, i32 1
  %v242.p2 = insertelement <8 x i32> %v242.p1, i32 %v242.l2, i32 2
  %v242.p3 = insertelement <8 x i32> %v242.p2, i32 %v242.l3, i32 3
  %v242.p4 = insertelement <8 x i32> %v242.p3, i32 %v242.l4, i32 4
  %v242.p5 = insertelement <8 x i32> %v242.p4, i32 %v242.l5, i32 5
  %v242.p6 = insertelement <8 x i32> %v242.p5, i32 %v242.l6, i32 6
  %v242 = insertelement <8 x i32> %v242.p6, i32 %v242.l7, i32 7
  %v243 = bitcast <8 x i32> %v242 to <8 x float>
  %v244 = call float @llvm.maxnum(float %v201, float %v237)
  %v245 = fsub float %v201, %v244
  %v246 = call float @llvm.fabs(float %arg.scale)
  %v247 = call float @llvm.maxnum(float %v246, float %v18)
  %v248 = fmul float %v247, %v19
  %v249 = fmul float %v245, %v248
  %v250 = call float @llvm.amdgcn.exp2(float %v249)
  %v251 = fsub float %v237, %v244
  %v252 = fmul float %v251, %v248
  %v253 = call float @llvm.amdgcn.exp2(float %v252)
  %v254 = fmul float %v250, %v202
  %v255 = fmul float %v253, %v240
  %v256 = fadd float %v254, %v255
  %v257.one = insertelement <8 x float> poison, float %v250, i32 0
  %v257 = shufflevector <8 x float> %v257.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v258 = fmul <8 x float> %v203, %v257
  %v259.one = insertelement <8 x float> poison, float %v253, i32 0
  %v259 = shufflevector <8 x float> %v259.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v260 = fmul <8 x float> %v243, %v259
  %v261 = fadd <8 x float> %v258, %v260
  br label %t4.then.end
t4.then.end:
  br label %t4.join
t4.else:
  br label %t4.else.end
t4.else.end:
  br label %t4.join
t4.join:
  %v232 = phi float [%v244, %t4.then.end], [%v201, %t4.else.end]
  %v233 = phi float [%v256, %t4.then.end], [%v202, %t4.else.end]
  %v234 = phi <8 x float> [%v261, %t4.then.end], [%v203, %t4.else.end]
  %v262 = icmp sgt i32 %v23, %v17
  br i1 %v262, label %t5.then, label %t5.else
t5.then:
  %v265 = bitcast float %v232 to i32
  %v266 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v265, i32 16415)
  %v267 = bitcast i32 %v266 to float
  %v268 = bitcast float %v233 to i32
  %v269 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v268, i32 16415)
  %v270 = bitcast i32 %v269 to float
  %v271 = bitcast <8 x float> %v234 to <8 x i32>
  %v272.l0.o0 = extractelement <8 x i32> %v271, i32 0
  %v272.l0 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v272.l0.o0, i32 16415)
  %v272.l1.o0 = extractelement <8 x i32> %v271, i32 1
  %v272.l1 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v272.l1.o0, i32 16415)
  %v272.l2.o0 = extractelement <8 x i32> %v271, i32 2
  %v272.l2 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v272.l2.o0, i32 16415)
  %v272.l3.o0 = extractelement <8 x i32> %v271, i32 3
  %v272.l3 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v272.l3.o0, i32 16415)
  %v272.l4.o0 = extractelement <8 x i32> %v271, i32 4
  %v272.l4 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v272.l4.o0, i32 16415)
  %v272.l5.o0 = extractelement <8 x i32> %v271, i32 5
  %v272.l5 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v272.l5.o0, i32 16415)
  %v272.l6.o0 = extractelement <8 x i32> %v271, i32 6
  %v272.l6 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v272.l6.o0, i32 16415)
  %v272.l7.o0 = extractelement <8 x i32> %v271, i32 7
  %v272.l7 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v272.l7.o0, i32 16415)
  %v272.p0 = insertelement <8 x i32> poison, i32 %v272.l0, i32 0
  %v272.p1 = insertelement <8 x i32> %v272.p0, i32 %v272.l1, i32 1
  %v272.p2 = insertelement <8 x i32> %v272.p1, i32 %v272.l2, i32 2
  %v272.p3 = insertelement <8 x i32> %v272.p2, i32 %v272.l3, i32 3
  %v272.p4 = insertelement <8 x i32> %v272.p3, i32 %v272.l4, i32 4
  %v272.p5 = insertelement <8 x i32> %v272.p4, i32 %v272.l5, i32 5
  %v272.p6 = insertelement <8 x i32> %v272.p5, i32 %v272.l6, i32 6
  %v272 = insertelement <8 x i32> %v272.p6, i32 %v272.l7, i32 7
  %v273 = bitcast <8 x i32> %v272 to <8 x float>
  %v274 = call float @llvm.maxnum(float %v232, float %v267)
  %v275 = fsub float %v232, %v274
  %v276 = call float @llvm.fabs(float %arg.scale)
  %v277 = call float @llvm.maxnum(float %v276, float %v18)
  %v278 = fmul float %v277, %v19
  %v279 = fmul float %v275, %v278
  %v280 = call float @llvm.amdgcn.exp2(float %v279)
  %v281 = fsub float %v267, %v274
  %v282 = fmul float %v281, %v278
  %v283 = call float @llvm.amdgcn.exp2(float %v282)
  %v284 = fmul float %v280, %v233
  %v285 = fmul float %v283, %v270
  %v286 = fadd float %v284, %v285
  %v287.one = insertelement <8 x float> poison, float %v280, i32 0
  %v287 = shufflevector <8 x float> %v287.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v288 = fmul <8 x float> %v234, %v287
  %v289.one = insertelement <8 x float> poison, float %v283, i32 0
  %v289 = shufflevector <8 x float> %v289.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v290 = fmul <8 x float> %v273, %v289
  %v291 = fadd <8 x float> %v288, %v290
  br label %t5.then.end
t5.then.end:
  br label %t5.join
t5.else:
  br label %t5.else.end
t5.else.end:
  br label %t5.join
t5.join:
  %v263 = phi float [%v286, %t5.then.end], [%v233, %t5.else.end]
  %v264 = phi <8 x float> [%v291, %t5.then.end], [%v234, %t5.else.end]
  %v292 = icmp sgt i32 %v43, %v9
  %v293 = icmp eq i32 %v46, %v9
  %v294 = and i1 %v292, %v293
  br i1 %v294, label %t6.then, label %t6.else
t6.then:
  %v295 = fcmp ogt float %v263, %v11
  %v296 = call float @llvm.amdgcn.rcp(float %v263)
  %v297 = select i1 %v295, float %v296, float %v11
  %v298.one = insertelement <8 x float> poison, float %v297, i32 0
  %v298 = shufflevector <8 x float> %v298.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v299 = fmul <8 x float> %v264, %v298
  %v300 = udiv i32 %v32, %v7
  %v301 = add i32 %v38, %v300
  %v302 = icmp slt i32 %v301, %v39
  br i1 %v302, label %t7.then, label %t7.else
t7.then:
  %v303 = urem i32 %v32, %v7
  %v304 = sext i32 %v301 to i64
  %v305 = mul i64 %arg.out.stride0, %v21
  %v306 = mul i64 %v304, %v305
  %v307 = sext i32 %v303 to i64
  %v308 = mul i64 %arg.out.stride1, %v21
  %v309 = mul i64 %v307, %v308
  %v310 = add i64 %v306, %v309
  %v311 = sext i32 %v31 to i64
  %v312 = mul i64 %v311, %v21
  %v313 = add i64 %v310, %v312
  %v314 = getelementptr i8, ptr addrspace(1) %arg.out, i64 %v313
  %v315 = fptrunc <8 x float> %v299 to <8 x bfloat>
  %t8.raw = bitcast <8 x bfloat> %v315 to <4 x i32>
  store <4 x i32> %t8.raw, ptr addrspace(1) %v314, align 16
  br label %t7.then.end
t7.then.end:
  br label %t7.join
t7.else:
  br label %t7.else.end
t7.else.end:
  br label %t7.join
t7.join:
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
!14 = distinct !{!14, !8}
!15 = distinct !{!15, !8}
!16 = distinct !{!16, !8}
!17 = distinct !{!17, !8}
!18 = distinct !{!18, !8}
!19 = distinct !{!19, !8}
!20 = distinct !{!20, !8}
!21 = distinct !{!21, !8}
