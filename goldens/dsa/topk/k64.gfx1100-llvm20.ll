target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_lds_dsa_topk_k64 = internal addrspace(3) global [18112 x i8] poison, align 1024
define amdgpu_kernel void @dsa_topk_k64(ptr addrspace(1) %arg.scores, ptr addrspace(1) %arg.indices, ptr addrspace(1) %arg.counts, i32 %arg.rows, i32 %arg.n, i64 %arg.scores.stride0, i32 %arg.derived, i32 %arg.derived.7, i32 %arg.derived.8, i64 %arg.indices.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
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
  %v10 = bitcast i32 16 to i32
  %v11 = bitcast i32 4284592614 to float
  %v12 = bitcast i32 1024 to i32
  %v13 = bitcast i1 1 to i1
  %v14 = bitcast i64 4 to i64
  %v15 = bitcast i64 256 to i64
  %v16 = bitcast i64 512 to i64
  %v17 = bitcast i64 768 to i64
  %v18 = bitcast i32 256 to i32
  %v19 = bitcast i32 512 to i32
  %v20 = bitcast i32 768 to i32
  %v21 = bitcast i32 -2147483648 to i32
  %v22 = bitcast i32 2 to i32
  %v23 = bitcast i32 1 to i32
  %v24 = bitcast i32 -2103554533 to i32
  %v25 = bitcast i32 33554432 to i32
  %v26 = bitcast i32 3 to i32
  %v27 = bitcast i32 66 to i32
  %v28 = bitcast i32 21 to i32
  %v29 = bitcast i32 7 to i32
  %v30 = bitcast i32 6 to i32
  %v31 = bitcast i32 5 to i32
  %v32 = bitcast i32 -1 to i32
  %v33 = bitcast i32 2139095040 to i32
  %v34 = bitcast i32 2139095039 to i32
  %v35 = bitcast i32 65 to i32
  %v36 = bitcast i32 32768 to i32
  %v37 = bitcast i32 31 to i32
  %v38 = bitcast i32 -18763291 to i32
  %v39 = bitcast i32 224 to i32
  %v40 = bitcast i32 128 to i32
  %v41 = bitcast i32 96 to i32
  %v42 = bitcast i32 384 to i32
  %v43 = bitcast i32 160 to i32
  %v44 = bitcast i32 640 to i32
  %v45 = bitcast i32 192 to i32
  %v46 = bitcast i32 896 to i32
  %v47 = bitcast i32 2147483647 to i32
  %v48 = bitcast i32 65535 to i32
  %v49 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 0
  %v50 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8448
  %v51 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8464
  %v52 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8480
  %v53 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8512
  %v54 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9536
  %v55 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 8464
  %v56 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 9568
  %v57 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 13664
  %v58 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 17760
  %v59 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 18016
  %v60 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 18048
  %v61 = getelementptr inbounds i8, ptr addrspace(3) @_lds_dsa_topk_k64, i32 18080
  %v62 = udiv i32 %v1, %v0
  %v63 = call i32 @llvm.amdgcn.readfirstlane(i32 %v62)
  %v64 = sub i32 %v2, %v1
  %v65 = mul i32 %v64, %v3
  %v66 = urem i32 %v1, %v4
  %v67 = add i32 %v5, %v66
  %v68 = icmp eq i32 %v1, %v6
  br i1 %v68, label %t0.then, label %t0.else
t0.then:
  %t1.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v6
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
  %v69 = icmp slt i32 %v1, %v4
  br i1 %v69, label %t2.then, label %t2.else
t2.then:
  %v70 = mul i32 %v67, %v8
  %t3.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v70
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
  %v71.one = insertelement <4 x i32> poison, i32 %v6, i32 0
  %v71 = shufflevector <4 x i32> %v71.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v72 = mul i32 %v65, %v8
  %t4.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v72
  %t4.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t4.raw, ptr addrspace(3) %t4.at, align 16
  %v73 = add i32 %v65, %v8
  %v74 = mul i32 %v73, %v8
  %t5.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v74
  %t5.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t5.raw, ptr addrspace(3) %t5.at, align 16
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v75 = udiv i32 %v1, %v10
  %v76 = mul i32 %v75, %v10
  %v77 = urem i32 %v1, %v10
  %v78 = add i32 %v76, %v77
  br label %t7.entry
t7.entry:
  br label %t7.head
t7.head:
  %v84 = phi i32 [%v6, %t7.entry], [%t7.next, %t7.latch]
  %v85 = phi float [%v11, %t7.entry], [%v92, %t7.latch]
  %v86 = phi float [%v11, %t7.entry], [%v93, %t7.latch]
  %v87 = phi float [%v11, %t7.entry], [%v94, %t7.latch]
  %v88 = phi float [%v11, %t7.entry], [%v95, %t7.latch]
  %v89 = phi float [%v11, %t7.entry], [%v178, %t7.latch]
  %t7.more = icmp slt i32 %v84, %arg.n
  br i1 %t7.more, label %t7.body, label %t7.exit
t7.body:
  %v90 = sub i32 %arg.n, %v84
  %v91 = icmp sge i32 %v90, %v12
  br i1 %v91, label %t8.then, label %t8.else
t8.then:
  %v96 = add i32 %v84, %v78
  %v97 = sext i32 %v96 to i64
  br i1 %v13, label %t9.then, label %t9.else
t9.then:
  %v99 = sext i32 %v9 to i64
  %v100 = mul i64 %arg.scores.stride0, %v14
  %v101 = mul i64 %v99, %v100
  %v102 = mul i64 %v97, %v14
  %v103 = add i64 %v101, %v102
  %v104 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v103
  %v105.raw = load i32, ptr addrspace(1) %v104, align 4, !invariant.load !7
  %v105 = bitcast i32 %v105.raw to float
  br label %t9.then.end
t9.then.end:
  br label %t9.join
t9.else:
  br label %t9.else.end
t9.else.end:
  br label %t9.join
t9.join:
  %v98 = phi float [%v105, %t9.then.end], [%v11, %t9.else.end]
  br i1 %v13, label %t10.then, label %t10.else
t10.then:
  %v107 = add i64 %v97, %v15
  %v108 = sext i32 %v9 to i64
  %v109 = mul i64 %arg.scores.stride0, %v14
  %v110 = mul i64 %v108, %v109
  %v111 = mul i64 %v107, %v14
  %v112 = add i64 %v110, %v111
  %v113 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v112
  %v114.raw = load i32, ptr addrspace(1) %v113, align 4, !invariant.load !7
  %v114 = bitcast i32 %v114.raw to float
  br label %t10.then.end
t10.then.end:
  br label %t10.join
t10.else:
  br label %t10.else.end
t10.else.end:
  br label %t10.join
t10.join:
  %v106 = phi float [%v114, %t10.then.end], [%v11, %t10.else.end]
  br i1 %v13, label %t11.then, label %t11.else
t11.then:
  %v116 = add i64 %v97, %v16
  %v117 = sext i32 %v9 to i64
  %v118 = mul i64 %arg.scores.stride0, %v14
  %v119 = mul i64 %v117, %v118
  %v120 = mul i64 %v116, %v14
  %v121 = add i64 %v119, %v120
  %v122 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v121
  %v123.raw = load i32, ptr addrspace(1) %v122, align 4, !invariant.load !7
  %v123 = bitcast i32 %v123.raw to float
  br label %t11.then.end
t11.then.end:
  br label %t11.join
t11.else:
  br label %t11.else.end
t11.else.end:
  br label %t11.join
t11.join:
  %v115 = phi float [%v123, %t11.then.end], [%v11, %t11.else.end]
  br i1 %v13, label %t12.then, label %t12.else
t12.then:
  %v125 = add i64 %v97, %v17
  %v126 = sext i32 %v9 to i64
  %v127 = mul i64 %arg.scores.stride0, %v14
  %v128 = mul i64 %v126, %v127
  %v129 = mul i64 %v125, %v14
  %v130 = add i64 %v128, %v129
  %v131 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v130
  %v132.raw = load i32, ptr addrspace(1) %v131, align 4, !invariant.load !7
  %v132 = bitcast i32 %v132.raw to float
  br label %t12.then.end
t12.then.end:
  br label %t12.join
t12.else:
  br label %t12.else.end
t12.else.end:
  br label %t12.join
t12.join:
  %v124 = phi float [%v132, %t12.then.end], [%v11, %t12.else.end]
  br label %t8.then.end
t8.then.end:
  br label %t8.join
t8.else:
  %v133 = add i32 %v84, %v78
  %v134 = sext i32 %v133 to i64
  %v135 = sub i32 %v90, %v78
  %v136 = icmp sgt i32 %v135, %v6
  br i1 %v136, label %t13.then, label %t13.else
t13.then:
  %v138 = sext i32 %v9 to i64
  %v139 = mul i64 %arg.scores.stride0, %v14
  %v140 = mul i64 %v138, %v139
  %v141 = mul i64 %v134, %v14
  %v142 = add i64 %v140, %v141
  %v143 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v142
  %v144.raw = load i32, ptr addrspace(1) %v143, align 4, !invariant.load !7
  %v144 = bitcast i32 %v144.raw to float
  br label %t13.then.end
t13.then.end:
  br label %t13.join
t13.else:
  br label %t13.else.end
t13.else.end:
  br label %t13.join
t13.join:
  %v137 = phi float [%v144, %t13.then.end], [%v11, %t13.else.end]
  %v145 = icmp sgt i32 %v135, %v18
  br i1 %v145, label %t14.then, label %t14.else
t14.then:
  %v147 = add i64 %v134, %v15
  %v148 = sext i32 %v9 to i64
  %v149 = mul i64 %arg.scores.stride0, %v14
  %v150 = mul i64 %v148, %v149
  %v151 = mul i64 %v147, %v14
  %v152 = add i64 %v150, %v151
  %v153 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v152
  %v154.raw = load i32, ptr addrspace(1) %v153, align 4, !invariant.load !7
  %v154 = bitcast i32 %v154.raw to float
  br label %t14.then.end
t14.then.end:
  br label %t14.join
t14.else:
  br label %t14.else.end
t14.else.end:
  br label %t14.join
t14.join:
  %v146 = phi float [%v154, %t14.then.end], [%v11, %t14.else.end]
  %v155 = icmp sgt i32 %v135, %v19
  br i1 %v155, label %t15.then, label %t15.else
t15.then:
  %v157 = add i64 %v134, %v16
  %v158 = sext i32 %v9 to i64
  %v159 = mul i64 %arg.scores.stride0, %v14
  %v160 = mul i64 %v158, %v159
  %v161 = mul i64 %v157, %v14
  %v162 = add i64 %v160, %v161
  %v163 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v162
  %v164.raw = load i32, ptr addrspace(1) %v163, align 4, !invariant.load !7
  %v164 = bitcast i32 %v164.raw to float
  br label %t15.then.end
t15.then.end:
  br label %t15.join
t15.else:
  br label %t15.else.end
t15.else.end:
  br label %t15.join
t15.join:
  %v156 = phi float [%v164, %t15.then.end], [%v11, %t15.else.end]
  %v165 = icmp sgt i32 %v135, %v20
  br i1 %v165, label %t16.then, label %t16.else
t16.then:
  %v167 = add i64 %v134, %v17
  %v168 = sext i32 %v9 to i64
  %v169 = mul i64 %arg.scores.stride0, %v14
  %v170 = mul i64 %v168, %v169
  %v171 = mul i64 %v167, %v14
  %v172 = add i64 %v170, %v171
  %v173 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v172
  %v174.raw = load i32, ptr addrspace(1) %v173, align 4, !invariant.load !7
  %v174 = bitcast i32 %v174.raw to float
  br label %t16.then.end
t16.then.end:
  br label %t16.join
t16.else:
  br label %t16.else.end
t16.else.end:
  br label %t16.join
t16.join:
  %v166 = phi float [%v174, %t16.then.end], [%v11, %t16.else.end]
  br label %t8.else.end
t8.else.end:
  br label %t8.join
t8.join:
  %v92 = phi float [%v98, %t8.then.end], [%v137, %t8.else.end]
  %v93 = phi float [%v106, %t8.then.end], [%v146, %t8.else.end]
  %v94 = phi float [%v115, %t8.then.end], [%v156, %t8.else.end]
  %v95 = phi float [%v124, %t8.then.end], [%v166, %t8.else.end]
  %v175 = call float @llvm.maxnum(float %v89, float %v92)
  %v176 = call float @llvm.maxnum(float %v175, float %v93)
  %v177 = call float @llvm.maxnum(float %v176, float %v94)
  %v178 = call float @llvm.maxnum(float %v177, float %v95)
  br label %t7.latch
t7.latch:
  %t7.next = add nsw i32 %v84, %v12
  br label %t7.head, !llvm.loop !11
t7.exit:
  %v79 = phi float [%v85, %t7.head]
  %v80 = phi float [%v86, %t7.head]
  %v81 = phi float [%v87, %t7.head]
  %v82 = phi float [%v88, %t7.head]
  %v83 = phi float [%v89, %t7.head]
  %v179 = bitcast float %v83 to i32
  %v180 = icmp slt i32 %v179, %v6
  %v181 = sub i32 %v21, %v179
  %v182 = select i1 %v180, i32 %v181, i32 %v179
  %v183.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v6
  %v183 = atomicrmw max ptr addrspace(3) %v183.at, i32 %v182 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v184.at = getelementptr inbounds i8, ptr addrspace(3) %v51, i32 %v6
  %v184.raw = load i32, ptr addrspace(3) %v184.at, align 4
  %v184 = bitcast i32 %v184.raw to i32
  br label %t18.entry
t18.entry:
  br label %t18.head
t18.head:
  %v186 = phi i32 [%v6, %t18.entry], [%t18.next, %t18.latch]
  %v187 = phi i32 [%v7, %t18.entry], [%v189, %t18.latch]
  %t18.more = icmp slt i32 %v186, %v22
  br i1 %t18.more, label %t18.body, label %t18.exit
t18.body:
  %v188 = icmp eq i32 %v187, %v7
  br i1 %v188, label %t19.then, label %t19.else
t19.then:
  %v190 = icmp eq i32 %v186, %v6
  %v191 = call i32 @llvm.smax(i32 %v184, i32 %v24)
  %v192 = sub i32 %v191, %v25
  %v193 = select i1 %v190, i32 %v192, i32 %v7
  %v194 = sub i32 %v184, %v193
  br label %t20.entry
t20.entry:
  br label %t20.head
t20.head:
  %v199 = phi i32 [%v6, %t20.entry], [%t20.next, %t20.latch]
  %v200 = phi i32 [%v193, %t20.entry], [%v208, %t20.latch]
  %v201 = phi i32 [%v194, %t20.entry], [%v209, %t20.latch]
  %v202 = phi i32 [%v6, %t20.entry], [%v210, %t20.latch]
  %v203 = phi i32 [%v18, %t20.entry], [%v211, %t20.latch]
  %t20.more = icmp slt i32 %v199, %v26
  br i1 %t20.more, label %t20.body, label %t20.exit
t20.body:
  %v204 = add i32 %v202, %v203
  %v205 = icmp sgt i32 %v204, %v27
  %v206 = icmp ne i32 %v201, %v6
  %v207 = and i1 %v205, %v206
  br i1 %v207, label %t21.then, label %t21.else
t21.then:
  %v212 = call i32 @llvm.ctlz(i32 %v201, i1 false)
  %v213 = sub i32 %v28, %v212
  %v214 = call i32 @llvm.smax(i32 %v213, i32 %v6)
  %v215 = sub i32 %v182, %v200
  %v216 = icmp ule i32 %v215, %v201
  %v217 = lshr i32 %v215, %v214
  %v218 = select i1 %v216, i32 %v217, i32 %v67
  %v219 = mul i32 %v218, %v8
  %v220.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v219
  %v220 = atomicrmw add ptr addrspace(3) %v220.at, i32 %v23 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v221.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v72
  %v221.raw = load <4 x i32>, ptr addrspace(3) %v221.at, align 16
  %v221 = bitcast <4 x i32> %v221.raw to <4 x i32>
  %v222.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v74
  %v222.raw = load <4 x i32>, ptr addrspace(3) %v222.at, align 16
  %v222 = bitcast <4 x i32> %v222.raw to <4 x i32>
  %t23.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v72
  %t23.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t23.raw, ptr addrspace(3) %t23.at, align 16
  %t24.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v74
  %t24.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t24.raw, ptr addrspace(3) %t24.at, align 16
  %v223 = add i32 %v65, %v29
  %v224 = extractelement <4 x i32> %v222, i32 3
  %v225 = add i32 %v65, %v30
  %v226 = extractelement <4 x i32> %v222, i32 2
  %v227 = add i32 %v65, %v31
  %v228 = extractelement <4 x i32> %v222, i32 1
  %v229 = extractelement <4 x i32> %v222, i32 0
  %v230 = add i32 %v65, %v26
  %v231 = extractelement <4 x i32> %v221, i32 3
  %v232 = add i32 %v65, %v22
  %v233 = extractelement <4 x i32> %v221, i32 2
  %v234 = add i32 %v65, %v23
  %v235 = extractelement <4 x i32> %v221, i32 1
  %v236 = extractelement <4 x i32> %v221, i32 0
  %v237 = add i32 %v224, %v226
  %v238 = add i32 %v237, %v228
  %v239 = add i32 %v238, %v229
  %v240 = add i32 %v239, %v231
  %v241 = add i32 %v240, %v233
  %v242 = add i32 %v241, %v235
  %v243 = add i32 %v242, %v236
  %v244 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v243, i32 177, i32 15, i32 15, i1 true)
  %v245 = and i32 %v1, %v23
  %v246 = icmp ne i32 %v245, %v6
  %v247 = select i1 %v246, i32 %v244, i32 %v6
  %v248 = add i32 %v243, %v244
  %v249 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v248, i32 78, i32 15, i32 15, i1 true)
  %v250 = and i32 %v1, %v22
  %v251 = icmp ne i32 %v250, %v6
  %v252 = select i1 %v251, i32 %v249, i32 %v6
  %v253 = add i32 %v247, %v252
  %v254 = add i32 %v248, %v249
  %v255 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v254, i32 356, i32 15, i32 15, i1 true)
  %v256 = and i32 %v1, %v8
  %v257 = icmp ne i32 %v256, %v6
  %v258 = select i1 %v257, i32 %v255, i32 %v6
  %v259 = add i32 %v253, %v258
  %v260 = add i32 %v254, %v255
  %v261 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v260, i32 296, i32 15, i32 15, i1 true)
  %v262 = and i32 %v1, %v3
  %v263 = icmp ne i32 %v262, %v6
  %v264 = select i1 %v263, i32 %v261, i32 %v6
  %v265 = add i32 %v259, %v264
  %v266 = add i32 %v260, %v261
  %v267 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v266, i32 16415)
  %v268 = and i32 %v1, %v10
  %v269 = icmp ne i32 %v268, %v6
  %v270 = select i1 %v269, i32 %v267, i32 %v6
  %v271 = add i32 %v265, %v270
  %v272 = add i32 %v266, %v267
  %v273 = urem i32 %v1, %v0
  %v274 = icmp eq i32 %v273, %v6
  br i1 %v274, label %t25.then, label %t25.else
t25.then:
  %v275 = mul i32 %v63, %v8
  %t26.at = getelementptr inbounds i8, ptr addrspace(3) %v52, i32 %v275
  %t26.raw = bitcast i32 %v272 to i32
  store i32 %t26.raw, ptr addrspace(3) %t26.at, align 4
  br label %t25.then.end
t25.then.end:
  br label %t25.join
t25.else:
  br label %t25.else.end
t25.else.end:
  br label %t25.join
t25.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v276 = urem i32 %v1, %v3
  %v277 = mul i32 %v276, %v8
  %v278.at = getelementptr inbounds i8, ptr addrspace(3) %v52, i32 %v277
  %v278.raw = load i32, ptr addrspace(3) %v278.at, align 4
  %v278 = bitcast i32 %v278.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v279 = icmp slt i32 %v276, %v63
  %v280 = select i1 %v279, i32 %v278, i32 %v6
  %v281 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v280, i32 177, i32 15, i32 15, i1 true)
  %v282 = add i32 %v280, %v281
  %v283 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v278, i32 177, i32 15, i32 15, i1 true)
  %v284 = add i32 %v278, %v283
  %v285 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v282, i32 78, i32 15, i32 15, i1 true)
  %v286 = add i32 %v282, %v285
  %v287 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v284, i32 78, i32 15, i32 15, i1 true)
  %v288 = add i32 %v284, %v287
  %v289 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v286, i32 356, i32 15, i32 15, i1 true)
  %v290 = add i32 %v286, %v289
  %v291 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v288, i32 356, i32 15, i32 15, i1 true)
  %v292 = add i32 %v288, %v291
  %v293 = add i32 %v271, %v290
  %v294 = add i32 %v202, %v293
  %v295 = icmp slt i32 %v294, %v4
  %v296 = add i32 %v294, %v243
  %v297 = icmp sge i32 %v296, %v4
  %v298 = and i1 %v295, %v297
  br i1 %v298, label %t29.then, label %t29.else
t29.then:
  br i1 %v295, label %t30.then, label %t30.else
t30.then:
  %v299 = shl i32 %v223, %v214
  %v300.p0 = insertelement <4 x i32> poison, i32 %v299, i32 0
  %v300.p1 = insertelement <4 x i32> %v300.p0, i32 %v294, i32 1
  %v300.p2 = insertelement <4 x i32> %v300.p1, i32 %v224, i32 2
  %v300 = insertelement <4 x i32> %v300.p2, i32 %v6, i32 3
  %t31.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t31.raw = bitcast <4 x i32> %v300 to <4 x i32>
  store <4 x i32> %t31.raw, ptr addrspace(3) %t31.at, align 16
  br label %t30.then.end
t30.then.end:
  br label %t30.join
t30.else:
  br label %t30.else.end
t30.else.end:
  br label %t30.join
t30.join:
  %v301 = add i32 %v294, %v224
  %v302 = icmp slt i32 %v301, %v4
  br i1 %v302, label %t32.then, label %t32.else
t32.then:
  %v303 = shl i32 %v225, %v214
  %v304.p0 = insertelement <4 x i32> poison, i32 %v303, i32 0
  %v304.p1 = insertelement <4 x i32> %v304.p0, i32 %v301, i32 1
  %v304.p2 = insertelement <4 x i32> %v304.p1, i32 %v226, i32 2
  %v304 = insertelement <4 x i32> %v304.p2, i32 %v6, i32 3
  %t33.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t33.raw = bitcast <4 x i32> %v304 to <4 x i32>
  store <4 x i32> %t33.raw, ptr addrspace(3) %t33.at, align 16
  br label %t32.then.end
t32.then.end:
  br label %t32.join
t32.else:
  br label %t32.else.end
t32.else.end:
  br label %t32.join
t32.join:
  %v305 = add i32 %v301, %v226
  %v306 = icmp slt i32 %v305, %v4
  br i1 %v306, label %t34.then, label %t34.else
t34.then:
  %v307 = shl i32 %v227, %v214
  %v308.p0 = insertelement <4 x i32> poison, i32 %v307, i32 0
  %v308.p1 = insertelement <4 x i32> %v308.p0, i32 %v305, i32 1
  %v308.p2 = insertelement <4 x i32> %v308.p1, i32 %v228, i32 2
  %v308 = insertelement <4 x i32> %v308.p2, i32 %v6, i32 3
  %t35.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t35.raw = bitcast <4 x i32> %v308 to <4 x i32>
  store <4 x i32> %t35.raw, ptr addrspace(3) %t35.at, align 16
  br label %t34.then.end
t34.then.end:
  br label %t34.join
t34.else:
  br label %t34.else.end
t34.else.end:
  br label %t34.join
t34.join:
  %v309 = add i32 %v305, %v228
  %v310 = icmp slt i32 %v309, %v4
  br i1 %v310, label %t36.then, label %t36.else
t36.then:
  %v311 = shl i32 %v73, %v214
  %v312.p0 = insertelement <4 x i32> poison, i32 %v311, i32 0
  %v312.p1 = insertelement <4 x i32> %v312.p0, i32 %v309, i32 1
  %v312.p2 = insertelement <4 x i32> %v312.p1, i32 %v229, i32 2
  %v312 = insertelement <4 x i32> %v312.p2, i32 %v6, i32 3
  %t37.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t37.raw = bitcast <4 x i32> %v312 to <4 x i32>
  store <4 x i32> %t37.raw, ptr addrspace(3) %t37.at, align 16
  br label %t36.then.end
t36.then.end:
  br label %t36.join
t36.else:
  br label %t36.else.end
t36.else.end:
  br label %t36.join
t36.join:
  %v313 = add i32 %v309, %v229
  %v314 = icmp slt i32 %v313, %v4
  br i1 %v314, label %t38.then, label %t38.else
t38.then:
  %v315 = shl i32 %v230, %v214
  %v316.p0 = insertelement <4 x i32> poison, i32 %v315, i32 0
  %v316.p1 = insertelement <4 x i32> %v316.p0, i32 %v313, i32 1
  %v316.p2 = insertelement <4 x i32> %v316.p1, i32 %v231, i32 2
  %v316 = insertelement <4 x i32> %v316.p2, i32 %v6, i32 3
  %t39.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t39.raw = bitcast <4 x i32> %v316 to <4 x i32>
  store <4 x i32> %t39.raw, ptr addrspace(3) %t39.at, align 16
  br label %t38.then.end
t38.then.end:
  br label %t38.join
t38.else:
  br label %t38.else.end
t38.else.end:
  br label %t38.join
t38.join:
  %v317 = add i32 %v313, %v231
  %v318 = icmp slt i32 %v317, %v4
  br i1 %v318, label %t40.then, label %t40.else
t40.then:
  %v319 = shl i32 %v232, %v214
  %v320.p0 = insertelement <4 x i32> poison, i32 %v319, i32 0
  %v320.p1 = insertelement <4 x i32> %v320.p0, i32 %v317, i32 1
  %v320.p2 = insertelement <4 x i32> %v320.p1, i32 %v233, i32 2
  %v320 = insertelement <4 x i32> %v320.p2, i32 %v6, i32 3
  %t41.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t41.raw = bitcast <4 x i32> %v320 to <4 x i32>
  store <4 x i32> %t41.raw, ptr addrspace(3) %t41.at, align 16
  br label %t40.then.end
t40.then.end:
  br label %t40.join
t40.else:
  br label %t40.else.end
t40.else.end:
  br label %t40.join
t40.join:
  %v321 = add i32 %v317, %v233
  %v322 = icmp slt i32 %v321, %v4
  br i1 %v322, label %t42.then, label %t42.else
t42.then:
  %v323 = shl i32 %v234, %v214
  %v324.p0 = insertelement <4 x i32> poison, i32 %v323, i32 0
  %v324.p1 = insertelement <4 x i32> %v324.p0, i32 %v321, i32 1
  %v324.p2 = insertelement <4 x i32> %v324.p1, i32 %v235, i32 2
  %v324 = insertelement <4 x i32> %v324.p2, i32 %v6, i32 3
  %t43.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t43.raw = bitcast <4 x i32> %v324 to <4 x i32>
  store <4 x i32> %t43.raw, ptr addrspace(3) %t43.at, align 16
  br label %t42.then.end
t42.then.end:
  br label %t42.join
t42.else:
  br label %t42.else.end
t42.else.end:
  br label %t42.join
t42.join:
  %v325 = add i32 %v321, %v235
  %v326 = icmp slt i32 %v325, %v4
  br i1 %v326, label %t44.then, label %t44.else
t44.then:
  %v327 = shl i32 %v65, %v214
  %v328.p0 = insertelement <4 x i32> poison, i32 %v327, i32 0
  %v328.p1 = insertelement <4 x i32> %v328.p0, i32 %v325, i32 1
  %v328.p2 = insertelement <4 x i32> %v328.p1, i32 %v236, i32 2
  %v328 = insertelement <4 x i32> %v328.p2, i32 %v6, i32 3
  %t45.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t45.raw = bitcast <4 x i32> %v328 to <4 x i32>
  store <4 x i32> %t45.raw, ptr addrspace(3) %t45.at, align 16
  br label %t44.then.end
t44.then.end:
  br label %t44.join
t44.else:
  br label %t44.else.end
t44.else.end:
  br label %t44.join
t44.join:
  br label %t29.then.end
t29.then.end:
  br label %t29.join
t29.else:
  br label %t29.else.end
t29.else.end:
  br label %t29.join
t29.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v329 = add i32 %v202, %v292
  %v330 = icmp sge i32 %v329, %v4
  br i1 %v330, label %t47.then, label %t47.else
t47.then:
  %v335.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v335.raw = load <4 x i32>, ptr addrspace(3) %v335.at, align 16
  %v335 = bitcast <4 x i32> %v335.raw to <4 x i32>
  %v336 = extractelement <4 x i32> %v335, i32 0
  %v337 = add i32 %v200, %v336
  %v338 = sub i32 %v201, %v336
  %v339 = shl i32 %v23, %v214
  %v340 = sub i32 %v339, %v23
  %v341 = call i32 @llvm.umin(i32 %v338, i32 %v340)
  %v342 = extractelement <4 x i32> %v335, i32 1
  %v343 = extractelement <4 x i32> %v335, i32 2
  br label %t47.then.end
t47.then.end:
  br label %t47.join
t47.else:
  br label %t47.else.end
t47.else.end:
  br label %t47.join
t47.join:
  %v331 = phi i32 [%v337, %t47.then.end], [%v200, %t47.else.end]
  %v332 = phi i32 [%v341, %t47.then.end], [%v201, %t47.else.end]
  %v333 = phi i32 [%v342, %t47.then.end], [%v202, %t47.else.end]
  %v334 = phi i32 [%v343, %t47.then.end], [%v292, %t47.else.end]
  br label %t21.then.end
t21.then.end:
  br label %t21.join
t21.else:
  br label %t21.else.end
t21.else.end:
  br label %t21.join
t21.join:
  %v208 = phi i32 [%v331, %t21.then.end], [%v200, %t21.else.end]
  %v209 = phi i32 [%v332, %t21.then.end], [%v201, %t21.else.end]
  %v210 = phi i32 [%v333, %t21.then.end], [%v202, %t21.else.end]
  %v211 = phi i32 [%v334, %t21.then.end], [%v203, %t21.else.end]
  br label %t20.latch
t20.latch:
  %t20.next = add nsw i32 %v199, %v23
  br label %t20.head, !llvm.loop !12
t20.exit:
  %v195 = phi i32 [%v200, %t20.head]
  %v196 = phi i32 [%v201, %t20.head]
  %v197 = phi i32 [%v202, %t20.head]
  %v198 = phi i32 [%v203, %t20.head]
  %v344 = add i32 %v197, %v198
  %v345 = icmp sge i32 %v344, %v4
  %v346 = select i1 %v345, i32 %v195, i32 %v7
  br label %t19.then.end
t19.then.end:
  br label %t19.join
t19.else:
  br label %t19.else.end
t19.else.end:
  br label %t19.join
t19.join:
  %v189 = phi i32 [%v346, %t19.then.end], [%v187, %t19.else.end]
  br label %t18.latch
t18.latch:
  %t18.next = add nsw i32 %v186, %v23
  br label %t18.head, !llvm.loop !13
t18.exit:
  %v185 = phi i32 [%v187, %t18.head]
  %v347 = icmp slt i32 %v185, %v6
  %v348 = sub i32 %v21, %v185
  %v349 = select i1 %v347, i32 %v348, i32 %v185
  %v350 = bitcast i32 %v349 to float
  br label %t48.entry
t48.entry:
  br label %t48.head
t48.head:
  %v356 = phi i32 [%v6, %t48.entry], [%t48.next, %t48.latch]
  %v357 = phi float [%v79, %t48.entry], [%v364, %t48.latch]
  %v358 = phi float [%v80, %t48.entry], [%v365, %t48.latch]
  %v359 = phi float [%v81, %t48.entry], [%v366, %t48.latch]
  %v360 = phi float [%v82, %t48.entry], [%v367, %t48.latch]
  %v361 = phi i32 [%v6, %t48.entry], [%v471, %t48.latch]
  %t48.more = icmp slt i32 %v356, %arg.n
  br i1 %t48.more, label %t48.body, label %t48.exit
t48.body:
  %v362 = sub i32 %arg.derived, %v356
  %v363 = icmp sgt i32 %v356, %v6
  br i1 %v363, label %t49.then, label %t49.else
t49.then:
  %v368 = add i32 %v362, %v78
  %v369 = sext i32 %v368 to i64
  br i1 %v13, label %t50.then, label %t50.else
t50.then:
  %v371 = sext i32 %v9 to i64
  %v372 = mul i64 %arg.scores.stride0, %v14
  %v373 = mul i64 %v371, %v372
  %v374 = mul i64 %v369, %v14
  %v375 = add i64 %v373, %v374
  %v376 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v375
  %v377.raw = load i32, ptr addrspace(1) %v376, align 4, !invariant.load !7
  %v377 = bitcast i32 %v377.raw to float
  br label %t50.then.end
t50.then.end:
  br label %t50.join
t50.else:
  br label %t50.else.end
t50.else.end:
  br label %t50.join
t50.join:
  %v370 = phi float [%v377, %t50.then.end], [%v11, %t50.else.end]
  br i1 %v13, label %t51.then, label %t51.else
t51.then:
  %v379 = add i64 %v369, %v15
  %v380 = sext i32 %v9 to i64
  %v381 = mul i64 %arg.scores.stride0, %v14
  %v382 = mul i64 %v380, %v381
  %v383 = mul i64 %v379, %v14
  %v384 = add i64 %v382, %v383
  %v385 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v384
  %v386.raw = load i32, ptr addrspace(1) %v385, align 4, !invariant.load !7
  %v386 = bitcast i32 %v386.raw to float
  br label %t51.then.end
t51.then.end:
  br label %t51.join
t51.else:
  br label %t51.else.end
t51.else.end:
  br label %t51.join
t51.join:
  %v378 = phi float [%v386, %t51.then.end], [%v11, %t51.else.end]
  br i1 %v13, label %t52.then, label %t52.else
t52.then:
  %v388 = add i64 %v369, %v16
  %v389 = sext i32 %v9 to i64
  %v390 = mul i64 %arg.scores.stride0, %v14
  %v391 = mul i64 %v389, %v390
  %v392 = mul i64 %v388, %v14
  %v393 = add i64 %v391, %v392
  %v394 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v393
  %v395.raw = load i32, ptr addrspace(1) %v394, align 4, !invariant.load !7
  %v395 = bitcast i32 %v395.raw to float
  br label %t52.then.end
t52.then.end:
  br label %t52.join
t52.else:
  br label %t52.else.end
t52.else.end:
  br label %t52.join
t52.join:
  %v387 = phi float [%v395, %t52.then.end], [%v11, %t52.else.end]
  br i1 %v13, label %t53.then, label %t53.else
t53.then:
  %v397 = add i64 %v369, %v17
  %v398 = sext i32 %v9 to i64
  %v399 = mul i64 %arg.scores.stride0, %v14
  %v400 = mul i64 %v398, %v399
  %v401 = mul i64 %v397, %v14
  %v402 = add i64 %v400, %v401
  %v403 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v402
  %v404.raw = load i32, ptr addrspace(1) %v403, align 4, !invariant.load !7
  %v404 = bitcast i32 %v404.raw to float
  br label %t53.then.end
t53.then.end:
  br label %t53.join
t53.else:
  br label %t53.else.end
t53.else.end:
  br label %t53.join
t53.join:
  %v396 = phi float [%v404, %t53.then.end], [%v11, %t53.else.end]
  br label %t49.then.end
t49.then.end:
  br label %t49.join
t49.else:
  br label %t49.else.end
t49.else.end:
  br label %t49.join
t49.join:
  %v364 = phi float [%v370, %t49.then.end], [%v357, %t49.else.end]
  %v365 = phi float [%v378, %t49.then.end], [%v358, %t49.else.end]
  %v366 = phi float [%v387, %t49.then.end], [%v359, %t49.else.end]
  %v367 = phi float [%v396, %t49.then.end], [%v360, %t49.else.end]
  %v405 = fcmp oge float %v364, %v350
  %v406 = select i1 %v405, i32 %v23, i32 %v6
  %v407 = fcmp oge float %v365, %v350
  %v408 = shl i32 %v23, %v23
  %v409 = select i1 %v407, i32 %v408, i32 %v6
  %v410 = fcmp oge float %v366, %v350
  %v411 = shl i32 %v23, %v22
  %v412 = select i1 %v410, i32 %v411, i32 %v6
  %v413 = fcmp oge float %v367, %v350
  %v414 = shl i32 %v23, %v26
  %v415 = select i1 %v413, i32 %v414, i32 %v6
  %v416 = or i32 %v406, %v409
  %v417 = or i32 %v416, %v412
  %v418 = or i32 %v417, %v415
  %v419 = call i32 @llvm.ctpop(i32 %v418)
  %v420 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v419, i32 177, i32 15, i32 15, i1 true)
  %v421 = and i32 %v1, %v23
  %v422 = icmp ne i32 %v421, %v6
  %v423 = select i1 %v422, i32 %v420, i32 %v6
  %v424 = add i32 %v419, %v420
  %v425 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v424, i32 78, i32 15, i32 15, i1 true)
  %v426 = and i32 %v1, %v22
  %v427 = icmp ne i32 %v426, %v6
  %v428 = select i1 %v427, i32 %v425, i32 %v6
  %v429 = add i32 %v423, %v428
  %v430 = add i32 %v424, %v425
  %v431 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v430, i32 356, i32 15, i32 15, i1 true)
  %v432 = and i32 %v1, %v8
  %v433 = icmp ne i32 %v432, %v6
  %v434 = select i1 %v433, i32 %v431, i32 %v6
  %v435 = add i32 %v429, %v434
  %v436 = add i32 %v430, %v431
  %v437 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v436, i32 296, i32 15, i32 15, i1 true)
  %v438 = and i32 %v1, %v3
  %v439 = icmp ne i32 %v438, %v6
  %v440 = select i1 %v439, i32 %v437, i32 %v6
  %v441 = add i32 %v435, %v440
  %v442 = add i32 %v436, %v437
  %v443 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v442, i32 16415)
  %v444 = and i32 %v1, %v10
  %v445 = icmp ne i32 %v444, %v6
  %v446 = select i1 %v445, i32 %v443, i32 %v6
  %v447 = add i32 %v441, %v446
  %v448 = add i32 %v442, %v443
  %v449 = urem i32 %v1, %v0
  %v450 = icmp eq i32 %v449, %v6
  br i1 %v450, label %t54.then, label %t54.else
t54.then:
  %v451 = mul i32 %v63, %v8
  %t55.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v451
  %t55.raw = bitcast i32 %v448 to i32
  store i32 %t55.raw, ptr addrspace(3) %t55.at, align 4
  br label %t54.then.end
t54.then.end:
  br label %t54.join
t54.else:
  br label %t54.else.end
t54.else.end:
  br label %t54.join
t54.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v452 = urem i32 %v1, %v3
  %v453 = mul i32 %v452, %v8
  %v454.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v453
  %v454.raw = load i32, ptr addrspace(3) %v454.at, align 4
  %v454 = bitcast i32 %v454.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v455 = icmp slt i32 %v452, %v63
  %v456 = select i1 %v455, i32 %v454, i32 %v6
  %v457 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v456, i32 177, i32 15, i32 15, i1 true)
  %v458 = add i32 %v456, %v457
  %v459 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v454, i32 177, i32 15, i32 15, i1 true)
  %v460 = add i32 %v454, %v459
  %v461 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v458, i32 78, i32 15, i32 15, i1 true)
  %v462 = add i32 %v458, %v461
  %v463 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v460, i32 78, i32 15, i32 15, i1 true)
  %v464 = add i32 %v460, %v463
  %v465 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v462, i32 356, i32 15, i32 15, i1 true)
  %v466 = add i32 %v462, %v465
  %v467 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v464, i32 356, i32 15, i32 15, i1 true)
  %v468 = add i32 %v464, %v467
  %v469 = add i32 %v447, %v466
  %v470 = add i32 %v361, %v469
  %v471 = add i32 %v361, %v468
  %v472 = icmp sle i32 %v471, %v18
  br i1 %v472, label %t58.then, label %t58.else
t58.then:
  br label %t59.entry
t59.entry:
  br label %t59.head
t59.head:
  %v475 = phi i32 [%v6, %t59.entry], [%t59.next, %t59.latch]
  %v476 = phi i32 [%v418, %t59.entry], [%v486, %t59.latch]
  %v477 = phi i32 [%v470, %t59.entry], [%v487, %t59.latch]
  %t59.more = icmp slt i32 %v475, %v419
  br i1 %t59.more, label %t59.body, label %t59.exit
t59.body:
  %v478 = add i32 %v362, %v78
  %v479 = xor i32 %v476, %v32
  %v480 = sub i32 %v476, %v23
  %v481 = and i32 %v479, %v480
  %v482 = call i32 @llvm.ctpop(i32 %v481)
  %v483 = mul i32 %v482, %v18
  %v484 = add i32 %v478, %v483
  %v485 = mul i32 %v477, %v8
  %t60.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v485
  %t60.raw = bitcast i32 %v484 to i32
  store i32 %t60.raw, ptr addrspace(3) %t60.at, align 4
  %v486 = and i32 %v476, %v480
  %v487 = add i32 %v477, %v23
  br label %t59.latch
t59.latch:
  %t59.next = add nsw i32 %v475, %v23
  br label %t59.head, !llvm.loop !14
t59.exit:
  %v473 = phi i32 [%v476, %t59.head]
  %v474 = phi i32 [%v477, %t59.head]
  br label %t58.then.end
t58.then.end:
  br label %t58.join
t58.else:
  br label %t58.else.end
t58.else.end:
  br label %t58.join
t58.join:
  br label %t48.latch
t48.latch:
  %t48.next = add nsw i32 %v356, %v12
  br label %t48.head, !llvm.loop !15
t48.exit:
  %v351 = phi float [%v357, %t48.head]
  %v352 = phi float [%v358, %t48.head]
  %v353 = phi float [%v359, %t48.head]
  %v354 = phi float [%v360, %t48.head]
  %v355 = phi i32 [%v361, %t48.head]
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v488 = icmp sgt i32 %v355, %v1
  %v489 = icmp sle i32 %v355, %v18
  %v490 = and i1 %v488, %v489
  br i1 %v490, label %t62.then, label %t62.else
t62.then:
  %v493 = mul i32 %v1, %v8
  %v494.at = getelementptr inbounds i8, ptr addrspace(3) %v53, i32 %v493
  %v494.raw = load i32, ptr addrspace(3) %v494.at, align 4
  %v494 = bitcast i32 %v494.raw to i32
  %v495 = sext i32 %v9 to i64
  %v496 = mul i64 %arg.scores.stride0, %v14
  %v497 = mul i64 %v495, %v496
  %v498 = sext i32 %v494 to i64
  %v499 = mul i64 %v498, %v14
  %v500 = add i64 %v497, %v499
  %v501 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v500
  %v502.raw = load i32, ptr addrspace(1) %v501, align 4, !invariant.load !7
  %v502 = bitcast i32 %v502.raw to float
  br label %t62.then.end
t62.then.end:
  br label %t62.join
t62.else:
  br label %t62.else.end
t62.else.end:
  br label %t62.join
t62.join:
  %v491 = phi float [%v502, %t62.then.end], [%v11, %t62.else.end]
  %v492 = phi i32 [%v494, %t62.then.end], [%v6, %t62.else.end]
  %v503 = icmp sgt i32 %v355, %v18
  %v504 = select i1 %v503, i32 %v33, i32 %v185
  %v505 = bitcast float %v491 to i32
  %v506 = icmp slt i32 %v505, %v6
  %v507 = sub i32 %v21, %v505
  %v508 = select i1 %v506, i32 %v507, i32 %v505
  %v509 = call i32 @llvm.smax(i32 %v184, i32 %v504)
  %v510 = call i32 @llvm.smin(i32 %v509, i32 %v34)
  %v511 = add i32 %v510, %v23
  %v512 = sub i32 %v511, %v504
  br label %t63.entry
t63.entry:
  br label %t63.head
t63.head:
  %v517 = phi i32 [%v6, %t63.entry], [%t63.next, %t63.latch]
  %v518 = phi i32 [%v504, %t63.entry], [%v526, %t63.latch]
  %v519 = phi i32 [%v512, %t63.entry], [%v527, %t63.latch]
  %v520 = phi i32 [%v6, %t63.entry], [%v528, %t63.latch]
  %v521 = phi i32 [%v35, %t63.entry], [%v529, %t63.latch]
  %t63.more = icmp slt i32 %v517, %v26
  br i1 %t63.more, label %t63.body, label %t63.exit
t63.body:
  %v522 = add i32 %v520, %v521
  %v523 = icmp sgt i32 %v522, %v4
  %v524 = icmp ne i32 %v519, %v6
  %v525 = and i1 %v523, %v524
  br i1 %v525, label %t64.then, label %t64.else
t64.then:
  %v530 = call i32 @llvm.ctlz(i32 %v519, i1 false)
  %v531 = sub i32 %v28, %v530
  %v532 = call i32 @llvm.smax(i32 %v531, i32 %v6)
  %v533 = sub i32 %v508, %v518
  %v534 = icmp ule i32 %v533, %v519
  %v535 = lshr i32 %v533, %v532
  %v536 = select i1 %v534, i32 %v535, i32 %v67
  %v537 = mul i32 %v536, %v8
  %v538.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v537
  %v538 = atomicrmw add ptr addrspace(3) %v538.at, i32 %v23 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v539.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v72
  %v539.raw = load <4 x i32>, ptr addrspace(3) %v539.at, align 16
  %v539 = bitcast <4 x i32> %v539.raw to <4 x i32>
  %v540.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v74
  %v540.raw = load <4 x i32>, ptr addrspace(3) %v540.at, align 16
  %v540 = bitcast <4 x i32> %v540.raw to <4 x i32>
  %t66.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v72
  %t66.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t66.raw, ptr addrspace(3) %t66.at, align 16
  %t67.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v74
  %t67.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t67.raw, ptr addrspace(3) %t67.at, align 16
  %v541 = add i32 %v65, %v29
  %v542 = extractelement <4 x i32> %v540, i32 3
  %v543 = add i32 %v65, %v30
  %v544 = extractelement <4 x i32> %v540, i32 2
  %v545 = add i32 %v65, %v31
  %v546 = extractelement <4 x i32> %v540, i32 1
  %v547 = extractelement <4 x i32> %v540, i32 0
  %v548 = add i32 %v65, %v26
  %v549 = extractelement <4 x i32> %v539, i32 3
  %v550 = add i32 %v65, %v22
  %v551 = extractelement <4 x i32> %v539, i32 2
  %v552 = add i32 %v65, %v23
  %v553 = extractelement <4 x i32> %v539, i32 1
  %v554 = extractelement <4 x i32> %v539, i32 0
  %v555 = add i32 %v542, %v544
  %v556 = add i32 %v555, %v546
  %v557 = add i32 %v556, %v547
  %v558 = add i32 %v557, %v549
  %v559 = add i32 %v558, %v551
  %v560 = add i32 %v559, %v553
  %v561 = add i32 %v560, %v554
  %v562 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v561, i32 177, i32 15, i32 15, i1 true)
  %v563 = and i32 %v1, %v23
  %v564 = icmp ne i32 %v563, %v6
  %v565 = select i1 %v564, i32 %v562, i32 %v6
  %v566 = add i32 %v561, %v562
  %v567 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v566, i32 78, i32 15, i32 15, i1 true)
  %v568 = and i32 %v1, %v22
  %v569 = icmp ne i32 %v568, %v6
  %v570 = select i1 %v569, i32 %v567, i32 %v6
  %v571 = add i32 %v565, %v570
  %v572 = add i32 %v566, %v567
  %v573 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v572, i32 356, i32 15, i32 15, i1 true)
  %v574 = and i32 %v1, %v8
  %v575 = icmp ne i32 %v574, %v6
  %v576 = select i1 %v575, i32 %v573, i32 %v6
  %v577 = add i32 %v571, %v576
  %v578 = add i32 %v572, %v573
  %v579 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v578, i32 296, i32 15, i32 15, i1 true)
  %v580 = and i32 %v1, %v3
  %v581 = icmp ne i32 %v580, %v6
  %v582 = select i1 %v581, i32 %v579, i32 %v6
  %v583 = add i32 %v577, %v582
  %v584 = add i32 %v578, %v579
  %v585 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v584, i32 16415)
  %v586 = and i32 %v1, %v10
  %v587 = icmp ne i32 %v586, %v6
  %v588 = select i1 %v587, i32 %v585, i32 %v6
  %v589 = add i32 %v583, %v588
  %v590 = add i32 %v584, %v585
  %v591 = urem i32 %v1, %v0
  %v592 = icmp eq i32 %v591, %v6
  br i1 %v592, label %t68.then, label %t68.else
t68.then:
  %v593 = mul i32 %v63, %v8
  %t69.at = getelementptr inbounds i8, ptr addrspace(3) %v55, i32 %v593
  %t69.raw = bitcast i32 %v590 to i32
  store i32 %t69.raw, ptr addrspace(3) %t69.at, align 4
  br label %t68.then.end
t68.then.end:
  br label %t68.join
t68.else:
  br label %t68.else.end
t68.else.end:
  br label %t68.join
t68.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v594 = urem i32 %v1, %v3
  %v595 = mul i32 %v594, %v8
  %v596.at = getelementptr inbounds i8, ptr addrspace(3) %v55, i32 %v595
  %v596.raw = load i32, ptr addrspace(3) %v596.at, align 4
  %v596 = bitcast i32 %v596.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v597 = icmp slt i32 %v594, %v63
  %v598 = select i1 %v597, i32 %v596, i32 %v6
  %v599 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v598, i32 177, i32 15, i32 15, i1 true)
  %v600 = add i32 %v598, %v599
  %v601 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v596, i32 177, i32 15, i32 15, i1 true)
  %v602 = add i32 %v596, %v601
  %v603 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v600, i32 78, i32 15, i32 15, i1 true)
  %v604 = add i32 %v600, %v603
  %v605 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v602, i32 78, i32 15, i32 15, i1 true)
  %v606 = add i32 %v602, %v605
  %v607 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v604, i32 356, i32 15, i32 15, i1 true)
  %v608 = add i32 %v604, %v607
  %v609 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v606, i32 356, i32 15, i32 15, i1 true)
  %v610 = add i32 %v606, %v609
  %v611 = add i32 %v589, %v608
  %v612 = add i32 %v520, %v611
  %v613 = icmp slt i32 %v612, %v4
  %v614 = add i32 %v612, %v561
  %v615 = icmp sge i32 %v614, %v4
  %v616 = and i1 %v613, %v615
  br i1 %v616, label %t72.then, label %t72.else
t72.then:
  br i1 %v613, label %t73.then, label %t73.else
t73.then:
  %v617 = shl i32 %v541, %v532
  %v618.p0 = insertelement <4 x i32> poison, i32 %v617, i32 0
  %v618.p1 = insertelement <4 x i32> %v618.p0, i32 %v612, i32 1
  %v618.p2 = insertelement <4 x i32> %v618.p1, i32 %v542, i32 2
  %v618 = insertelement <4 x i32> %v618.p2, i32 %v6, i32 3
  %t74.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t74.raw = bitcast <4 x i32> %v618 to <4 x i32>
  store <4 x i32> %t74.raw, ptr addrspace(3) %t74.at, align 16
  br label %t73.then.end
t73.then.end:
  br label %t73.join
t73.else:
  br label %t73.else.end
t73.else.end:
  br label %t73.join
t73.join:
  %v619 = add i32 %v612, %v542
  %v620 = icmp slt i32 %v619, %v4
  br i1 %v620, label %t75.then, label %t75.else
t75.then:
  %v621 = shl i32 %v543, %v532
  %v622.p0 = insertelement <4 x i32> poison, i32 %v621, i32 0
  %v622.p1 = insertelement <4 x i32> %v622.p0, i32 %v619, i32 1
  %v622.p2 = insertelement <4 x i32> %v622.p1, i32 %v544, i32 2
  %v622 = insertelement <4 x i32> %v622.p2, i32 %v6, i32 3
  %t76.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t76.raw = bitcast <4 x i32> %v622 to <4 x i32>
  store <4 x i32> %t76.raw, ptr addrspace(3) %t76.at, align 16
  br label %t75.then.end
t75.then.end:
  br label %t75.join
t75.else:
  br label %t75.else.end
t75.else.end:
  br label %t75.join
t75.join:
  %v623 = add i32 %v619, %v544
  %v624 = icmp slt i32 %v623, %v4
  br i1 %v624, label %t77.then, label %t77.else
t77.then:
  %v625 = shl i32 %v545, %v532
  %v626.p0 = insertelement <4 x i32> poison, i32 %v625, i32 0
  %v626.p1 = insertelement <4 x i32> %v626.p0, i32 %v623, i32 1
  %v626.p2 = insertelement <4 x i32> %v626.p1, i32 %v546, i32 2
  %v626 = insertelement <4 x i32> %v626.p2, i32 %v6, i32 3
  %t78.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t78.raw = bitcast <4 x i32> %v626 to <4 x i32>
  store <4 x i32> %t78.raw, ptr addrspace(3) %t78.at, align 16
  br label %t77.then.end
t77.then.end:
  br label %t77.join
t77.else:
  br label %t77.else.end
t77.else.end:
  br label %t77.join
t77.join:
  %v627 = add i32 %v623, %v546
  %v628 = icmp slt i32 %v627, %v4
  br i1 %v628, label %t79.then, label %t79.else
t79.then:
  %v629 = shl i32 %v73, %v532
  %v630.p0 = insertelement <4 x i32> poison, i32 %v629, i32 0
  %v630.p1 = insertelement <4 x i32> %v630.p0, i32 %v627, i32 1
  %v630.p2 = insertelement <4 x i32> %v630.p1, i32 %v547, i32 2
  %v630 = insertelement <4 x i32> %v630.p2, i32 %v6, i32 3
  %t80.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t80.raw = bitcast <4 x i32> %v630 to <4 x i32>
  store <4 x i32> %t80.raw, ptr addrspace(3) %t80.at, align 16
  br label %t79.then.end
t79.then.end:
  br label %t79.join
t79.else:
  br label %t79.else.end
t79.else.end:
  br label %t79.join
t79.join:
  %v631 = add i32 %v627, %v547
  %v632 = icmp slt i32 %v631, %v4
  br i1 %v632, label %t81.then, label %t81.else
t81.then:
  %v633 = shl i32 %v548, %v532
  %v634.p0 = insertelement <4 x i32> poison, i32 %v633, i32 0
  %v634.p1 = insertelement <4 x i32> %v634.p0, i32 %v631, i32 1
  %v634.p2 = insertelement <4 x i32> %v634.p1, i32 %v549, i32 2
  %v634 = insertelement <4 x i32> %v634.p2, i32 %v6, i32 3
  %t82.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t82.raw = bitcast <4 x i32> %v634 to <4 x i32>
  store <4 x i32> %t82.raw, ptr addrspace(3) %t82.at, align 16
  br label %t81.then.end
t81.then.end:
  br label %t81.join
t81.else:
  br label %t81.else.end
t81.else.end:
  br label %t81.join
t81.join:
  %v635 = add i32 %v631, %v549
  %v636 = icmp slt i32 %v635, %v4
  br i1 %v636, label %t83.then, label %t83.else
t83.then:
  %v637 = shl i32 %v550, %v532
  %v638.p0 = insertelement <4 x i32> poison, i32 %v637, i32 0
  %v638.p1 = insertelement <4 x i32> %v638.p0, i32 %v635, i32 1
  %v638.p2 = insertelement <4 x i32> %v638.p1, i32 %v551, i32 2
  %v638 = insertelement <4 x i32> %v638.p2, i32 %v6, i32 3
  %t84.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t84.raw = bitcast <4 x i32> %v638 to <4 x i32>
  store <4 x i32> %t84.raw, ptr addrspace(3) %t84.at, align 16
  br label %t83.then.end
t83.then.end:
  br label %t83.join
t83.else:
  br label %t83.else.end
t83.else.end:
  br label %t83.join
t83.join:
  %v639 = add i32 %v635, %v551
  %v640 = icmp slt i32 %v639, %v4
  br i1 %v640, label %t85.then, label %t85.else
t85.then:
  %v641 = shl i32 %v552, %v532
  %v642.p0 = insertelement <4 x i32> poison, i32 %v641, i32 0
  %v642.p1 = insertelement <4 x i32> %v642.p0, i32 %v639, i32 1
  %v642.p2 = insertelement <4 x i32> %v642.p1, i32 %v553, i32 2
  %v642 = insertelement <4 x i32> %v642.p2, i32 %v6, i32 3
  %t86.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t86.raw = bitcast <4 x i32> %v642 to <4 x i32>
  store <4 x i32> %t86.raw, ptr addrspace(3) %t86.at, align 16
  br label %t85.then.end
t85.then.end:
  br label %t85.join
t85.else:
  br label %t85.else.end
t85.else.end:
  br label %t85.join
t85.join:
  %v643 = add i32 %v639, %v553
  %v644 = icmp slt i32 %v643, %v4
  br i1 %v644, label %t87.then, label %t87.else
t87.then:
  %v645 = shl i32 %v65, %v532
  %v646.p0 = insertelement <4 x i32> poison, i32 %v645, i32 0
  %v646.p1 = insertelement <4 x i32> %v646.p0, i32 %v643, i32 1
  %v646.p2 = insertelement <4 x i32> %v646.p1, i32 %v554, i32 2
  %v646 = insertelement <4 x i32> %v646.p2, i32 %v6, i32 3
  %t88.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t88.raw = bitcast <4 x i32> %v646 to <4 x i32>
  store <4 x i32> %t88.raw, ptr addrspace(3) %t88.at, align 16
  br label %t87.then.end
t87.then.end:
  br label %t87.join
t87.else:
  br label %t87.else.end
t87.else.end:
  br label %t87.join
t87.join:
  br label %t72.then.end
t72.then.end:
  br label %t72.join
t72.else:
  br label %t72.else.end
t72.else.end:
  br label %t72.join
t72.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v647 = add i32 %v520, %v610
  %v648 = icmp sge i32 %v647, %v4
  br i1 %v648, label %t90.then, label %t90.else
t90.then:
  %v653.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v653.raw = load <4 x i32>, ptr addrspace(3) %v653.at, align 16
  %v653 = bitcast <4 x i32> %v653.raw to <4 x i32>
  %v654 = extractelement <4 x i32> %v653, i32 0
  %v655 = add i32 %v518, %v654
  %v656 = sub i32 %v519, %v654
  %v657 = shl i32 %v23, %v532
  %v658 = sub i32 %v657, %v23
  %v659 = call i32 @llvm.umin(i32 %v656, i32 %v658)
  %v660 = extractelement <4 x i32> %v653, i32 1
  %v661 = extractelement <4 x i32> %v653, i32 2
  br label %t90.then.end
t90.then.end:
  br label %t90.join
t90.else:
  br label %t90.else.end
t90.else.end:
  br label %t90.join
t90.join:
  %v649 = phi i32 [%v655, %t90.then.end], [%v518, %t90.else.end]
  %v650 = phi i32 [%v659, %t90.then.end], [%v519, %t90.else.end]
  %v651 = phi i32 [%v660, %t90.then.end], [%v520, %t90.else.end]
  %v652 = phi i32 [%v661, %t90.then.end], [%v610, %t90.else.end]
  br label %t64.then.end
t64.then.end:
  br label %t64.join
t64.else:
  br label %t64.else.end
t64.else.end:
  br label %t64.join
t64.join:
  %v526 = phi i32 [%v649, %t64.then.end], [%v518, %t64.else.end]
  %v527 = phi i32 [%v650, %t64.then.end], [%v519, %t64.else.end]
  %v528 = phi i32 [%v651, %t64.then.end], [%v520, %t64.else.end]
  %v529 = phi i32 [%v652, %t64.then.end], [%v521, %t64.else.end]
  br label %t63.latch
t63.latch:
  %t63.next = add nsw i32 %v517, %v23
  br label %t63.head, !llvm.loop !16
t63.exit:
  %v513 = phi i32 [%v518, %t63.head]
  %v514 = phi i32 [%v519, %t63.head]
  %v515 = phi i32 [%v520, %t63.head]
  %v516 = phi i32 [%v521, %t63.head]
  %v662 = icmp slt i32 %v504, %v33
  %v663 = add i32 %v515, %v516
  %v664 = icmp sge i32 %v663, %v4
  %v665 = icmp eq i32 %v504, %v7
  %v666 = or i1 %v664, %v665
  %v667 = and i1 %v662, %v666
  br i1 %v667, label %t91.then, label %t91.else
t91.then:
  %v669 = sub i32 %v4, %v515
  br label %t92.entry
t92.entry:
  br label %t92.head
t92.head:
  %v674 = phi i32 [%v6, %t92.entry], [%t92.next, %t92.latch]
  %v675 = phi i32 [%arg.derived.7, %t92.entry], [%v683, %t92.latch]
  %v676 = phi i32 [%arg.derived.8, %t92.entry], [%v684, %t92.latch]
  %v677 = phi i32 [%v6, %t92.entry], [%v685, %t92.latch]
  %v678 = phi i32 [%v516, %t92.entry], [%v686, %t92.latch]
  %t92.more = icmp slt i32 %v674, %v26
  br i1 %t92.more, label %t92.body, label %t92.exit
t92.body:
  %v679 = add i32 %v677, %v678
  %v680 = icmp sgt i32 %v679, %v669
  %v681 = icmp ne i32 %v676, %v6
  %v682 = and i1 %v680, %v681
  br i1 %v682, label %t93.then, label %t93.else
t93.then:
  %v687 = call i32 @llvm.ctlz(i32 %v676, i1 false)
  %v688 = sub i32 %v28, %v687
  %v689 = call i32 @llvm.smax(i32 %v688, i32 %v6)
  %v690 = icmp eq i32 %v513, %v508
  %v691 = sub i32 %v6, %v492
  %v692 = select i1 %v690, i32 %v691, i32 %v23
  %v693 = sub i32 %v692, %v675
  %v694 = icmp ule i32 %v693, %v676
  %v695 = lshr i32 %v693, %v689
  %v696 = select i1 %v694, i32 %v695, i32 %v67
  %v697 = mul i32 %v696, %v8
  %v698.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v697
  %v698 = atomicrmw add ptr addrspace(3) %v698.at, i32 %v23 syncscope("workgroup") monotonic
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v699.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v72
  %v699.raw = load <4 x i32>, ptr addrspace(3) %v699.at, align 16
  %v699 = bitcast <4 x i32> %v699.raw to <4 x i32>
  %v700.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v74
  %v700.raw = load <4 x i32>, ptr addrspace(3) %v700.at, align 16
  %v700 = bitcast <4 x i32> %v700.raw to <4 x i32>
  %t95.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v72
  %t95.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t95.raw, ptr addrspace(3) %t95.at, align 16
  %t96.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v74
  %t96.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t96.raw, ptr addrspace(3) %t96.at, align 16
  %v701 = add i32 %v65, %v29
  %v702 = extractelement <4 x i32> %v700, i32 3
  %v703 = add i32 %v65, %v30
  %v704 = extractelement <4 x i32> %v700, i32 2
  %v705 = add i32 %v65, %v31
  %v706 = extractelement <4 x i32> %v700, i32 1
  %v707 = extractelement <4 x i32> %v700, i32 0
  %v708 = add i32 %v65, %v26
  %v709 = extractelement <4 x i32> %v699, i32 3
  %v710 = add i32 %v65, %v22
  %v711 = extractelement <4 x i32> %v699, i32 2
  %v712 = add i32 %v65, %v23
  %v713 = extractelement <4 x i32> %v699, i32 1
  %v714 = extractelement <4 x i32> %v699, i32 0
  %v715 = add i32 %v702, %v704
  %v716 = add i32 %v715, %v706
  %v717 = add i32 %v716, %v707
  %v718 = add i32 %v717, %v709
  %v719 = add i32 %v718, %v711
  %v720 = add i32 %v719, %v713
  %v721 = add i32 %v720, %v714
  %v722 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v721, i32 177, i32 15, i32 15, i1 true)
  %v723 = and i32 %v1, %v23
  %v724 = icmp ne i32 %v723, %v6
  %v725 = select i1 %v724, i32 %v722, i32 %v6
  %v726 = add i32 %v721, %v722
  %v727 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v726, i32 78, i32 15, i32 15, i1 true)
  %v728 = and i32 %v1, %v22
  %v729 = icmp ne i32 %v728, %v6
  %v730 = select i1 %v729, i32 %v727, i32 %v6
  %v731 = add i32 %v725, %v730
  %v732 = add i32 %v726, %v727
  %v733 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v732, i32 356, i32 15, i32 15, i1 true)
  %v734 = and i32 %v1, %v8
  %v735 = icmp ne i32 %v734, %v6
  %v736 = select i1 %v735, i32 %v733, i32 %v6
  %v737 = add i32 %v731, %v736
  %v738 = add i32 %v732, %v733
  %v739 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v738, i32 296, i32 15, i32 15, i1 true)
  %v740 = and i32 %v1, %v3
  %v741 = icmp ne i32 %v740, %v6
  %v742 = select i1 %v741, i32 %v739, i32 %v6
  %v743 = add i32 %v737, %v742
  %v744 = add i32 %v738, %v739
  %v745 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v744, i32 16415)
  %v746 = and i32 %v1, %v10
  %v747 = icmp ne i32 %v746, %v6
  %v748 = select i1 %v747, i32 %v745, i32 %v6
  %v749 = add i32 %v743, %v748
  %v750 = add i32 %v744, %v745
  %v751 = urem i32 %v1, %v0
  %v752 = icmp eq i32 %v751, %v6
  br i1 %v752, label %t97.then, label %t97.else
t97.then:
  %v753 = mul i32 %v63, %v8
  %t98.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v753
  %t98.raw = bitcast i32 %v750 to i32
  store i32 %t98.raw, ptr addrspace(3) %t98.at, align 4
  br label %t97.then.end
t97.then.end:
  br label %t97.join
t97.else:
  br label %t97.else.end
t97.else.end:
  br label %t97.join
t97.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v754 = urem i32 %v1, %v3
  %v755 = mul i32 %v754, %v8
  %v756.at = getelementptr inbounds i8, ptr addrspace(3) %v54, i32 %v755
  %v756.raw = load i32, ptr addrspace(3) %v756.at, align 4
  %v756 = bitcast i32 %v756.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v757 = icmp slt i32 %v754, %v63
  %v758 = select i1 %v757, i32 %v756, i32 %v6
  %v759 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v758, i32 177, i32 15, i32 15, i1 true)
  %v760 = add i32 %v758, %v759
  %v761 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v756, i32 177, i32 15, i32 15, i1 true)
  %v762 = add i32 %v756, %v761
  %v763 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v760, i32 78, i32 15, i32 15, i1 true)
  %v764 = add i32 %v760, %v763
  %v765 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v762, i32 78, i32 15, i32 15, i1 true)
  %v766 = add i32 %v762, %v765
  %v767 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v764, i32 356, i32 15, i32 15, i1 true)
  %v768 = add i32 %v764, %v767
  %v769 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v766, i32 356, i32 15, i32 15, i1 true)
  %v770 = add i32 %v766, %v769
  %v771 = add i32 %v749, %v768
  %v772 = add i32 %v677, %v771
  %v773 = icmp slt i32 %v772, %v669
  %v774 = add i32 %v772, %v721
  %v775 = icmp sge i32 %v774, %v669
  %v776 = and i1 %v773, %v775
  br i1 %v776, label %t101.then, label %t101.else
t101.then:
  br i1 %v773, label %t102.then, label %t102.else
t102.then:
  %v777 = shl i32 %v701, %v689
  %v778.p0 = insertelement <4 x i32> poison, i32 %v777, i32 0
  %v778.p1 = insertelement <4 x i32> %v778.p0, i32 %v772, i32 1
  %v778.p2 = insertelement <4 x i32> %v778.p1, i32 %v702, i32 2
  %v778 = insertelement <4 x i32> %v778.p2, i32 %v6, i32 3
  %t103.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t103.raw = bitcast <4 x i32> %v778 to <4 x i32>
  store <4 x i32> %t103.raw, ptr addrspace(3) %t103.at, align 16
  br label %t102.then.end
t102.then.end:
  br label %t102.join
t102.else:
  br label %t102.else.end
t102.else.end:
  br label %t102.join
t102.join:
  %v779 = add i32 %v772, %v702
  %v780 = icmp slt i32 %v779, %v669
  br i1 %v780, label %t104.then, label %t104.else
t104.then:
  %v781 = shl i32 %v703, %v689
  %v782.p0 = insertelement <4 x i32> poison, i32 %v781, i32 0
  %v782.p1 = insertelement <4 x i32> %v782.p0, i32 %v779, i32 1
  %v782.p2 = insertelement <4 x i32> %v782.p1, i32 %v704, i32 2
  %v782 = insertelement <4 x i32> %v782.p2, i32 %v6, i32 3
  %t105.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t105.raw = bitcast <4 x i32> %v782 to <4 x i32>
  store <4 x i32> %t105.raw, ptr addrspace(3) %t105.at, align 16
  br label %t104.then.end
t104.then.end:
  br label %t104.join
t104.else:
  br label %t104.else.end
t104.else.end:
  br label %t104.join
t104.join:
  %v783 = add i32 %v779, %v704
  %v784 = icmp slt i32 %v783, %v669
  br i1 %v784, label %t106.then, label %t106.else
t106.then:
  %v785 = shl i32 %v705, %v689
  %v786.p0 = insertelement <4 x i32> poison, i32 %v785, i32 0
  %v786.p1 = insertelement <4 x i32> %v786.p0, i32 %v783, i32 1
  %v786.p2 = insertelement <4 x i32> %v786.p1, i32 %v706, i32 2
  %v786 = insertelement <4 x i32> %v786.p2, i32 %v6, i32 3
  %t107.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t107.raw = bitcast <4 x i32> %v786 to <4 x i32>
  store <4 x i32> %t107.raw, ptr addrspace(3) %t107.at, align 16
  br label %t106.then.end
t106.then.end:
  br label %t106.join
t106.else:
  br label %t106.else.end
t106.else.end:
  br label %t106.join
t106.join:
  %v787 = add i32 %v783, %v706
  %v788 = icmp slt i32 %v787, %v669
  br i1 %v788, label %t108.then, label %t108.else
t108.then:
  %v789 = shl i32 %v73, %v689
  %v790.p0 = insertelement <4 x i32> poison, i32 %v789, i32 0
  %v790.p1 = insertelement <4 x i32> %v790.p0, i32 %v787, i32 1
  %v790.p2 = insertelement <4 x i32> %v790.p1, i32 %v707, i32 2
  %v790 = insertelement <4 x i32> %v790.p2, i32 %v6, i32 3
  %t109.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t109.raw = bitcast <4 x i32> %v790 to <4 x i32>
  store <4 x i32> %t109.raw, ptr addrspace(3) %t109.at, align 16
  br label %t108.then.end
t108.then.end:
  br label %t108.join
t108.else:
  br label %t108.else.end
t108.else.end:
  br label %t108.join
t108.join:
  %v791 = add i32 %v787, %v707
  %v792 = icmp slt i32 %v791, %v669
  br i1 %v792, label %t110.then, label %t110.else
t110.then:
  %v793 = shl i32 %v708, %v689
  %v794.p0 = insertelement <4 x i32> poison, i32 %v793, i32 0
  %v794.p1 = insertelement <4 x i32> %v794.p0, i32 %v791, i32 1
  %v794.p2 = insertelement <4 x i32> %v794.p1, i32 %v709, i32 2
  %v794 = insertelement <4 x i32> %v794.p2, i32 %v6, i32 3
  %t111.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t111.raw = bitcast <4 x i32> %v794 to <4 x i32>
  store <4 x i32> %t111.raw, ptr addrspace(3) %t111.at, align 16
  br label %t110.then.end
t110.then.end:
  br label %t110.join
t110.else:
  br label %t110.else.end
t110.else.end:
  br label %t110.join
t110.join:
  %v795 = add i32 %v791, %v709
  %v796 = icmp slt i32 %v795, %v669
  br i1 %v796, label %t112.then, label %t112.else
t112.then:
  %v797 = shl i32 %v710, %v689
  %v798.p0 = insertelement <4 x i32> poison, i32 %v797, i32 0
  %v798.p1 = insertelement <4 x i32> %v798.p0, i32 %v795, i32 1
  %v798.p2 = insertelement <4 x i32> %v798.p1, i32 %v711, i32 2
  %v798 = insertelement <4 x i32> %v798.p2, i32 %v6, i32 3
  %t113.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t113.raw = bitcast <4 x i32> %v798 to <4 x i32>
  store <4 x i32> %t113.raw, ptr addrspace(3) %t113.at, align 16
  br label %t112.then.end
t112.then.end:
  br label %t112.join
t112.else:
  br label %t112.else.end
t112.else.end:
  br label %t112.join
t112.join:
  %v799 = add i32 %v795, %v711
  %v800 = icmp slt i32 %v799, %v669
  br i1 %v800, label %t114.then, label %t114.else
t114.then:
  %v801 = shl i32 %v712, %v689
  %v802.p0 = insertelement <4 x i32> poison, i32 %v801, i32 0
  %v802.p1 = insertelement <4 x i32> %v802.p0, i32 %v799, i32 1
  %v802.p2 = insertelement <4 x i32> %v802.p1, i32 %v713, i32 2
  %v802 = insertelement <4 x i32> %v802.p2, i32 %v6, i32 3
  %t115.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t115.raw = bitcast <4 x i32> %v802 to <4 x i32>
  store <4 x i32> %t115.raw, ptr addrspace(3) %t115.at, align 16
  br label %t114.then.end
t114.then.end:
  br label %t114.join
t114.else:
  br label %t114.else.end
t114.else.end:
  br label %t114.join
t114.join:
  %v803 = add i32 %v799, %v713
  %v804 = icmp slt i32 %v803, %v669
  br i1 %v804, label %t116.then, label %t116.else
t116.then:
  %v805 = shl i32 %v65, %v689
  %v806.p0 = insertelement <4 x i32> poison, i32 %v805, i32 0
  %v806.p1 = insertelement <4 x i32> %v806.p0, i32 %v803, i32 1
  %v806.p2 = insertelement <4 x i32> %v806.p1, i32 %v714, i32 2
  %v806 = insertelement <4 x i32> %v806.p2, i32 %v6, i32 3
  %t117.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t117.raw = bitcast <4 x i32> %v806 to <4 x i32>
  store <4 x i32> %t117.raw, ptr addrspace(3) %t117.at, align 16
  br label %t116.then.end
t116.then.end:
  br label %t116.join
t116.else:
  br label %t116.else.end
t116.else.end:
  br label %t116.join
t116.join:
  br label %t101.then.end
t101.then.end:
  br label %t101.join
t101.else:
  br label %t101.else.end
t101.else.end:
  br label %t101.join
t101.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v807 = add i32 %v677, %v770
  %v808 = icmp sge i32 %v807, %v669
  br i1 %v808, label %t119.then, label %t119.else
t119.then:
  %v813.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v813.raw = load <4 x i32>, ptr addrspace(3) %v813.at, align 16
  %v813 = bitcast <4 x i32> %v813.raw to <4 x i32>
  %v814 = extractelement <4 x i32> %v813, i32 0
  %v815 = add i32 %v675, %v814
  %v816 = sub i32 %v676, %v814
  %v817 = shl i32 %v23, %v689
  %v818 = sub i32 %v817, %v23
  %v819 = call i32 @llvm.umin(i32 %v816, i32 %v818)
  %v820 = extractelement <4 x i32> %v813, i32 1
  %v821 = extractelement <4 x i32> %v813, i32 2
  br label %t119.then.end
t119.then.end:
  br label %t119.join
t119.else:
  br label %t119.else.end
t119.else.end:
  br label %t119.join
t119.join:
  %v809 = phi i32 [%v815, %t119.then.end], [%v675, %t119.else.end]
  %v810 = phi i32 [%v819, %t119.then.end], [%v676, %t119.else.end]
  %v811 = phi i32 [%v820, %t119.then.end], [%v677, %t119.else.end]
  %v812 = phi i32 [%v821, %t119.then.end], [%v770, %t119.else.end]
  br label %t93.then.end
t93.then.end:
  br label %t93.join
t93.else:
  br label %t93.else.end
t93.else.end:
  br label %t93.join
t93.join:
  %v683 = phi i32 [%v809, %t93.then.end], [%v675, %t93.else.end]
  %v684 = phi i32 [%v810, %t93.then.end], [%v676, %t93.else.end]
  %v685 = phi i32 [%v811, %t93.then.end], [%v677, %t93.else.end]
  %v686 = phi i32 [%v812, %t93.then.end], [%v678, %t93.else.end]
  br label %t92.latch
t92.latch:
  %t92.next = add nsw i32 %v674, %v23
  br label %t92.head, !llvm.loop !17
t92.exit:
  %v670 = phi i32 [%v675, %t92.head]
  %v671 = phi i32 [%v676, %t92.head]
  %v672 = phi i32 [%v677, %t92.head]
  %v673 = phi i32 [%v678, %t92.head]
  %v822 = sub i32 %v6, %v492
  %v823 = icmp sgt i32 %v670, %v822
  %v824 = zext i1 %v823 to i32
  %v825 = add i32 %v513, %v824
  %v826 = icmp sge i32 %v508, %v825
  %v827 = select i1 %v826, i32 %v492, i32 %v32
  %v828 = mul i32 %v8, %v1
  br label %t120.entry
t120.entry:
  br label %t120.head
t120.head:
  %v830 = phi i32 [%v6, %t120.entry], [%t120.next, %t120.latch]
  %v831 = phi i32 [%v6, %t120.entry], [%v904, %t120.latch]
  %t120.more = icmp slt i32 %v830, %arg.n
  br i1 %t120.more, label %t120.body, label %t120.exit
t120.body:
  %v832 = mul i32 %v828, %v8
  %t121.at = getelementptr inbounds i8, ptr addrspace(3) %v56, i32 %v832
  %t121.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t121.raw, ptr addrspace(3) %t121.at, align 16
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v833 = sub i32 %v827, %v830
  %v834 = icmp ult i32 %v833, %v36
  br i1 %v834, label %t123.then, label %t123.else
t123.then:
  %v835 = ashr i32 %v833, %v31
  %v836 = and i32 %v827, %v37
  %v837 = shl i32 %v23, %v836
  %v838 = mul i32 %v835, %v8
  %v839.at = getelementptr inbounds i8, ptr addrspace(3) %v56, i32 %v838
  %v839 = atomicrmw or ptr addrspace(3) %v839.at, i32 %v837 syncscope("workgroup") monotonic
  br label %t123.then.end
t123.then.end:
  br label %t123.join
t123.else:
  br label %t123.else.end
t123.else.end:
  br label %t123.join
t123.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v840.at = getelementptr inbounds i8, ptr addrspace(3) %v56, i32 %v832
  %v840.raw = load <4 x i32>, ptr addrspace(3) %v840.at, align 16
  %v840 = bitcast <4 x i32> %v840.raw to <4 x i32>
  %v841 = call <4 x i32> @llvm.ctpop(<4 x i32> %v840)
  %v842 = extractelement <4 x i32> %v841, i32 0
  %v843 = extractelement <4 x i32> %v841, i32 1
  %v844 = extractelement <4 x i32> %v841, i32 2
  %v845 = extractelement <4 x i32> %v841, i32 3
  %v846 = add i32 %v842, %v843
  %v847 = add i32 %v846, %v844
  %v848 = add i32 %v847, %v845
  %v849 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v848, i32 177, i32 15, i32 15, i1 true)
  %v850 = and i32 %v1, %v23
  %v851 = icmp ne i32 %v850, %v6
  %v852 = select i1 %v851, i32 %v849, i32 %v6
  %v853 = add i32 %v848, %v849
  %v854 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v853, i32 78, i32 15, i32 15, i1 true)
  %v855 = and i32 %v1, %v22
  %v856 = icmp ne i32 %v855, %v6
  %v857 = select i1 %v856, i32 %v854, i32 %v6
  %v858 = add i32 %v852, %v857
  %v859 = add i32 %v853, %v854
  %v860 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v859, i32 356, i32 15, i32 15, i1 true)
  %v861 = and i32 %v1, %v8
  %v862 = icmp ne i32 %v861, %v6
  %v863 = select i1 %v862, i32 %v860, i32 %v6
  %v864 = add i32 %v858, %v863
  %v865 = add i32 %v859, %v860
  %v866 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v865, i32 296, i32 15, i32 15, i1 true)
  %v867 = and i32 %v1, %v3
  %v868 = icmp ne i32 %v867, %v6
  %v869 = select i1 %v868, i32 %v866, i32 %v6
  %v870 = add i32 %v864, %v869
  %v871 = add i32 %v865, %v866
  %v872 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v871, i32 16415)
  %v873 = and i32 %v1, %v10
  %v874 = icmp ne i32 %v873, %v6
  %v875 = select i1 %v874, i32 %v872, i32 %v6
  %v876 = add i32 %v870, %v875
  %v877 = add i32 %v871, %v872
  %v878 = urem i32 %v1, %v0
  %v879 = icmp eq i32 %v878, %v6
  br i1 %v879, label %t125.then, label %t125.else
t125.then:
  %v880 = mul i32 %v63, %v8
  %t126.at = getelementptr inbounds i8, ptr addrspace(3) %v59, i32 %v880
  %t126.raw = bitcast i32 %v877 to i32
  store i32 %t126.raw, ptr addrspace(3) %t126.at, align 4
  br label %t125.then.end
t125.then.end:
  br label %t125.join
t125.else:
  br label %t125.else.end
t125.else.end:
  br label %t125.join
t125.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v881 = urem i32 %v1, %v3
  %v882 = mul i32 %v881, %v8
  %v883.at = getelementptr inbounds i8, ptr addrspace(3) %v59, i32 %v882
  %v883.raw = load i32, ptr addrspace(3) %v883.at, align 4
  %v883 = bitcast i32 %v883.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v884 = icmp slt i32 %v881, %v63
  %v885 = select i1 %v884, i32 %v883, i32 %v6
  %v886 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v885, i32 177, i32 15, i32 15, i1 true)
  %v887 = add i32 %v885, %v886
  %v888 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v883, i32 177, i32 15, i32 15, i1 true)
  %v889 = add i32 %v883, %v888
  %v890 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v887, i32 78, i32 15, i32 15, i1 true)
  %v891 = add i32 %v887, %v890
  %v892 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v889, i32 78, i32 15, i32 15, i1 true)
  %v893 = add i32 %v889, %v892
  %v894 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v891, i32 356, i32 15, i32 15, i1 true)
  %v895 = add i32 %v891, %v894
  %v896 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v893, i32 356, i32 15, i32 15, i1 true)
  %v897 = add i32 %v893, %v896
  %v898 = add i32 %v876, %v895
  %v899 = add i32 %v831, %v898
  %v900 = add i32 %v899, %v842
  %v901 = add i32 %v900, %v843
  %v902 = add i32 %v901, %v844
  %v903.p0 = insertelement <4 x i32> poison, i32 %v899, i32 0
  %v903.p1 = insertelement <4 x i32> %v903.p0, i32 %v900, i32 1
  %v903.p2 = insertelement <4 x i32> %v903.p1, i32 %v901, i32 2
  %v903 = insertelement <4 x i32> %v903.p2, i32 %v902, i32 3
  %t129.at = getelementptr inbounds i8, ptr addrspace(3) %v57, i32 %v832
  %t129.raw = bitcast <4 x i32> %v903 to <4 x i32>
  store <4 x i32> %t129.raw, ptr addrspace(3) %t129.at, align 16
  %v904 = add i32 %v831, %v897
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br i1 %v834, label %t131.then, label %t131.else
t131.then:
  %v905 = ashr i32 %v833, %v31
  %v906 = mul i32 %v905, %v8
  %v907.at = getelementptr inbounds i8, ptr addrspace(3) %v57, i32 %v906
  %v907.raw = load i32, ptr addrspace(3) %v907.at, align 4
  %v907 = bitcast i32 %v907.raw to i32
  %v908.at = getelementptr inbounds i8, ptr addrspace(3) %v56, i32 %v906
  %v908.raw = load i32, ptr addrspace(3) %v908.at, align 4
  %v908 = bitcast i32 %v908.raw to i32
  %v909 = and i32 %v827, %v37
  %v910 = shl i32 %v23, %v909
  %v911 = sub i32 %v910, %v23
  %v912 = and i32 %v908, %v911
  %v913 = call i32 @llvm.ctpop(i32 %v912)
  %v914 = add i32 %v907, %v913
  %v915 = mul i32 %v914, %v8
  %t132.at = getelementptr inbounds i8, ptr addrspace(3) %v58, i32 %v915
  %t132.raw = bitcast i32 %v827 to i32
  store i32 %t132.raw, ptr addrspace(3) %t132.at, align 4
  br label %t131.then.end
t131.then.end:
  br label %t131.join
t131.else:
  br label %t131.else.end
t131.else.end:
  br label %t131.join
t131.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  br label %t120.latch
t120.latch:
  %t120.next = add nsw i32 %v830, %v36
  br label %t120.head, !llvm.loop !18
t120.exit:
  %v829 = phi i32 [%v831, %t120.head]
  %v916 = icmp sgt i32 %v829, %v1
  br i1 %v916, label %t134.then, label %t134.else
t134.then:
  %v917 = mul i32 %v1, %v8
  %v918.at = getelementptr inbounds i8, ptr addrspace(3) %v58, i32 %v917
  %v918.raw = load i32, ptr addrspace(3) %v918.at, align 4
  %v918 = bitcast i32 %v918.raw to i32
  %v919 = sext i32 %v9 to i64
  %v920 = mul i64 %arg.indices.stride0, %v14
  %v921 = mul i64 %v919, %v920
  %v922 = sext i32 %v1 to i64
  %v923 = mul i64 %v922, %v14
  %v924 = add i64 %v921, %v923
  %v925 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v924
  %t135.raw = bitcast i32 %v918 to i32
  store i32 %t135.raw, ptr addrspace(1) %v925, align 4
  br label %t134.then.end
t134.then.end:
  br label %t134.join
t134.else:
  br label %t134.else.end
t134.else.end:
  br label %t134.join
t134.join:
  br label %t91.then.end
t91.then.end:
  br label %t91.join
t91.else:
  br label %t136.entry
t136.entry:
  br label %t136.head
t136.head:
  %v930 = phi i32 [%v6, %t136.entry], [%t136.next, %t136.latch]
  %v931 = phi i32 [%v7, %t136.entry], [%v939, %t136.latch]
  %v932 = phi i32 [%v38, %t136.entry], [%v940, %t136.latch]
  %v933 = phi i32 [%v6, %t136.entry], [%v941, %t136.latch]
  %v934 = phi i32 [%arg.n, %t136.entry], [%v942, %t136.latch]
  %t136.more = icmp slt i32 %v930, %v26
  br i1 %t136.more, label %t136.body, label %t136.exit
t136.body:
  %v935 = add i32 %v933, %v934
  %v936 = icmp sgt i32 %v935, %v4
  %v937 = icmp ne i32 %v932, %v6
  %v938 = and i1 %v936, %v937
  br i1 %v938, label %t137.then, label %t137.else
t137.then:
  %v943 = call i32 @llvm.ctlz(i32 %v932, i1 false)
  %v944 = sub i32 %v28, %v943
  %v945 = call i32 @llvm.smax(i32 %v944, i32 %v6)
  br label %t138.entry
t138.entry:
  br label %t138.head
t138.head:
  %v946 = phi i32 [%v6, %t138.entry], [%t138.next, %t138.latch]
  %t138.more = icmp slt i32 %v946, %arg.n
  br i1 %t138.more, label %t138.body, label %t138.exit
t138.body:
  %v947 = and i32 %v1, %v37
  %v948 = and i32 %v1, %v39
  %v949 = shl i32 %v948, %v26
  %v950 = xor i32 %v947, %v949
  %v951 = icmp slt i32 %v9, %arg.rows
  %v952 = mul i32 %v950, %v8
  %v953 = sub i32 %arg.n, %v946
  %v954 = icmp slt i32 %v950, %v953
  %v955 = sext i32 %v9 to i64
  %v956 = mul i64 %arg.scores.stride0, %v14
  %v957 = mul i64 %v955, %v956
  %v958 = sext i32 %v946 to i64
  %v959 = mul i64 %v958, %v14
  %v960 = add i64 %v957, %v959
  %v961 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v960
  %v962 = sub i32 %v953, %v0
  %v963 = icmp slt i32 %v950, %v962
  %v964 = add i32 %v952, %v40
  %v965 = sub i32 %v953, %v4
  %v966 = icmp slt i32 %v950, %v965
  %v967 = add i32 %v952, %v18
  %v968 = sub i32 %v953, %v41
  %v969 = icmp slt i32 %v950, %v968
  %v970 = add i32 %v952, %v42
  %v971 = sub i32 %v953, %v40
  %v972 = icmp slt i32 %v950, %v971
  %v973 = add i32 %v952, %v19
  %v974 = sub i32 %v953, %v43
  %v975 = icmp slt i32 %v950, %v974
  %v976 = add i32 %v952, %v44
  %v977 = sub i32 %v953, %v45
  %v978 = icmp slt i32 %v950, %v977
  %v979 = add i32 %v952, %v20
  %v980 = sub i32 %v953, %v39
  %v981 = icmp slt i32 %v950, %v980
  %v982 = add i32 %v952, %v46
  %v983 = select i1 %v951, i32 %v47, i32 %v6
  %v984.wide = zext i32 %v983 to i128
  %v984.size = trunc i128 %v984.wide to i32
  %v984 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v961, i16 0, i32 %v984.size, i32 822243328)
  %v985 = select i1 %v954, i32 %v952, i32 %v21
  %v986.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v984, i32 %v985, i32 0, i32 0)
  %v986 = bitcast i32 %v986.raw to float
  %v987 = and i1 %v951, %v954
  %v988 = select i1 %v987, float %v986, float %v11
  %v989 = select i1 %v963, i32 %v964, i32 %v21
  %v990.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v984, i32 %v989, i32 0, i32 0)
  %v990 = bitcast i32 %v990.raw to float
  %v991 = and i1 %v951, %v963
  %v992 = select i1 %v991, float %v990, float %v11
  %v993 = select i1 %v966, i32 %v967, i32 %v21
  %v994.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v984, i32 %v993, i32 0, i32 0)
  %v994 = bitcast i32 %v994.raw to float
  %v995 = and i1 %v951, %v966
  %v996 = select i1 %v995, float %v994, float %v11
  %v997 = select i1 %v969, i32 %v970, i32 %v21
  %v998.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v984, i32 %v997, i32 0, i32 0)
  %v998 = bitcast i32 %v998.raw to float
  %v999 = and i1 %v951, %v969
  %v1000 = select i1 %v999, float %v998, float %v11
  %v1001 = select i1 %v972, i32 %v973, i32 %v21
  %v1002.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v984, i32 %v1001, i32 0, i32 0)
  %v1002 = bitcast i32 %v1002.raw to float
  %v1003 = and i1 %v951, %v972
  %v1004 = select i1 %v1003, float %v1002, float %v11
  %v1005 = select i1 %v975, i32 %v976, i32 %v21
  %v1006.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v984, i32 %v1005, i32 0, i32 0)
  %v1006 = bitcast i32 %v1006.raw to float
  %v1007 = and i1 %v951, %v975
  %v1008 = select i1 %v1007, float %v1006, float %v11
  %v1009 = select i1 %v978, i32 %v979, i32 %v21
  %v1010.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v984, i32 %v1009, i32 0, i32 0)
  %v1010 = bitcast i32 %v1010.raw to float
  %v1011 = and i1 %v951, %v978
  %v1012 = select i1 %v1011, float %v1010, float %v11
  %v1013 = select i1 %v981, i32 %v982, i32 %v21
  %v1014.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v984, i32 %v1013, i32 0, i32 0)
  %v1014 = bitcast i32 %v1014.raw to float
  %v1015 = and i1 %v951, %v981
  %v1016 = select i1 %v1015, float %v1014, float %v11
  %v1017 = bitcast float %v988 to i32
  %v1018 = icmp slt i32 %v1017, %v6
  %v1019 = sub i32 %v21, %v1017
  %v1020 = select i1 %v1018, i32 %v1019, i32 %v1017
  %v1021 = sub i32 %v1020, %v931
  %v1022 = icmp ule i32 %v1021, %v932
  %v1023 = lshr i32 %v1021, %v945
  %v1024 = select i1 %v1022, i32 %v1023, i32 %v67
  %v1025 = mul i32 %v1024, %v8
  %v1026.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1025
  %v1026 = atomicrmw add ptr addrspace(3) %v1026.at, i32 %v23 syncscope("workgroup") monotonic
  %v1027 = bitcast float %v992 to i32
  %v1028 = icmp slt i32 %v1027, %v6
  %v1029 = sub i32 %v21, %v1027
  %v1030 = select i1 %v1028, i32 %v1029, i32 %v1027
  %v1031 = sub i32 %v1030, %v931
  %v1032 = icmp ule i32 %v1031, %v932
  %v1033 = lshr i32 %v1031, %v945
  %v1034 = select i1 %v1032, i32 %v1033, i32 %v67
  %v1035 = mul i32 %v1034, %v8
  %v1036.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1035
  %v1036 = atomicrmw add ptr addrspace(3) %v1036.at, i32 %v23 syncscope("workgroup") monotonic
  %v1037 = bitcast float %v996 to i32
  %v1038 = icmp slt i32 %v1037, %v6
  %v1039 = sub i32 %v21, %v1037
  %v1040 = select i1 %v1038, i32 %v1039, i32 %v1037
  %v1041 = sub i32 %v1040, %v931
  %v1042 = icmp ule i32 %v1041, %v932
  %v1043 = lshr i32 %v1041, %v945
  %v1044 = select i1 %v1042, i32 %v1043, i32 %v67
  %v1045 = mul i32 %v1044, %v8
  %v1046.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1045
  %v1046 = atomicrmw add ptr addrspace(3) %v1046.at, i32 %v23 syncscope("workgroup") monotonic
  %v1047 = bitcast float %v1000 to i32
  %v1048 = icmp slt i32 %v1047, %v6
  %v1049 = sub i32 %v21, %v1047
  %v1050 = select i1 %v1048, i32 %v1049, i32 %v1047
  %v1051 = sub i32 %v1050, %v931
  %v1052 = icmp ule i32 %v1051, %v932
  %v1053 = lshr i32 %v1051, %v945
  %v1054 = select i1 %v1052, i32 %v1053, i32 %v67
  %v1055 = mul i32 %v1054, %v8
  %v1056.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1055
  %v1056 = atomicrmw add ptr addrspace(3) %v1056.at, i32 %v23 syncscope("workgroup") monotonic
  %v1057 = bitcast float %v1004 to i32
  %v1058 = icmp slt i32 %v1057, %v6
  %v1059 = sub i32 %v21, %v1057
  %v1060 = select i1 %v1058, i32 %v1059, i32 %v1057
  %v1061 = sub i32 %v1060, %v931
  %v1062 = icmp ule i32 %v1061, %v932
  %v1063 = lshr i32 %v1061, %v945
  %v1064 = select i1 %v1062, i32 %v1063, i32 %v67
  %v1065 = mul i32 %v1064, %v8
  %v1066.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1065
  %v1066 = atomicrmw add ptr addrspace(3) %v1066.at, i32 %v23 syncscope("workgroup") monotonic
  %v1067 = bitcast float %v1008 to i32
  %v1068 = icmp slt i32 %v1067, %v6
  %v1069 = sub i32 %v21, %v1067
  %v1070 = select i1 %v1068, i32 %v1069, i32 %v1067
  %v1071 = sub i32 %v1070, %v931
  %v1072 = icmp ule i32 %v1071, %v932
  %v1073 = lshr i32 %v1071, %v945
  %v1074 = select i1 %v1072, i32 %v1073, i32 %v67
  %v1075 = mul i32 %v1074, %v8
  %v1076.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1075
  %v1076 = atomicrmw add ptr addrspace(3) %v1076.at, i32 %v23 syncscope("workgroup") monotonic
  %v1077 = bitcast float %v1012 to i32
  %v1078 = icmp slt i32 %v1077, %v6
  %v1079 = sub i32 %v21, %v1077
  %v1080 = select i1 %v1078, i32 %v1079, i32 %v1077
  %v1081 = sub i32 %v1080, %v931
  %v1082 = icmp ule i32 %v1081, %v932
  %v1083 = lshr i32 %v1081, %v945
  %v1084 = select i1 %v1082, i32 %v1083, i32 %v67
  %v1085 = mul i32 %v1084, %v8
  %v1086.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1085
  %v1086 = atomicrmw add ptr addrspace(3) %v1086.at, i32 %v23 syncscope("workgroup") monotonic
  %v1087 = bitcast float %v1016 to i32
  %v1088 = icmp slt i32 %v1087, %v6
  %v1089 = sub i32 %v21, %v1087
  %v1090 = select i1 %v1088, i32 %v1089, i32 %v1087
  %v1091 = sub i32 %v1090, %v931
  %v1092 = icmp ule i32 %v1091, %v932
  %v1093 = lshr i32 %v1091, %v945
  %v1094 = select i1 %v1092, i32 %v1093, i32 %v67
  %v1095 = mul i32 %v1094, %v8
  %v1096.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v1095
  %v1096 = atomicrmw add ptr addrspace(3) %v1096.at, i32 %v23 syncscope("workgroup") monotonic
  br label %t138.latch
t138.latch:
  %t138.next = add nsw i32 %v946, %v5
  br label %t138.head, !llvm.loop !19
t138.exit:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1097.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v72
  %v1097.raw = load <4 x i32>, ptr addrspace(3) %v1097.at, align 16
  %v1097 = bitcast <4 x i32> %v1097.raw to <4 x i32>
  %v1098.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v74
  %v1098.raw = load <4 x i32>, ptr addrspace(3) %v1098.at, align 16
  %v1098 = bitcast <4 x i32> %v1098.raw to <4 x i32>
  %t140.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v72
  %t140.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t140.raw, ptr addrspace(3) %t140.at, align 16
  %t141.at = getelementptr inbounds i8, ptr addrspace(3) %v49, i32 %v74
  %t141.raw = bitcast <4 x i32> %v71 to <4 x i32>
  store <4 x i32> %t141.raw, ptr addrspace(3) %t141.at, align 16
  %v1099 = add i32 %v65, %v29
  %v1100 = extractelement <4 x i32> %v1098, i32 3
  %v1101 = add i32 %v65, %v30
  %v1102 = extractelement <4 x i32> %v1098, i32 2
  %v1103 = add i32 %v65, %v31
  %v1104 = extractelement <4 x i32> %v1098, i32 1
  %v1105 = extractelement <4 x i32> %v1098, i32 0
  %v1106 = add i32 %v65, %v26
  %v1107 = extractelement <4 x i32> %v1097, i32 3
  %v1108 = add i32 %v65, %v22
  %v1109 = extractelement <4 x i32> %v1097, i32 2
  %v1110 = add i32 %v65, %v23
  %v1111 = extractelement <4 x i32> %v1097, i32 1
  %v1112 = extractelement <4 x i32> %v1097, i32 0
  %v1113 = add i32 %v1100, %v1102
  %v1114 = add i32 %v1113, %v1104
  %v1115 = add i32 %v1114, %v1105
  %v1116 = add i32 %v1115, %v1107
  %v1117 = add i32 %v1116, %v1109
  %v1118 = add i32 %v1117, %v1111
  %v1119 = add i32 %v1118, %v1112
  %v1120 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1119, i32 177, i32 15, i32 15, i1 true)
  %v1121 = and i32 %v1, %v23
  %v1122 = icmp ne i32 %v1121, %v6
  %v1123 = select i1 %v1122, i32 %v1120, i32 %v6
  %v1124 = add i32 %v1119, %v1120
  %v1125 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1124, i32 78, i32 15, i32 15, i1 true)
  %v1126 = and i32 %v1, %v22
  %v1127 = icmp ne i32 %v1126, %v6
  %v1128 = select i1 %v1127, i32 %v1125, i32 %v6
  %v1129 = add i32 %v1123, %v1128
  %v1130 = add i32 %v1124, %v1125
  %v1131 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1130, i32 356, i32 15, i32 15, i1 true)
  %v1132 = and i32 %v1, %v8
  %v1133 = icmp ne i32 %v1132, %v6
  %v1134 = select i1 %v1133, i32 %v1131, i32 %v6
  %v1135 = add i32 %v1129, %v1134
  %v1136 = add i32 %v1130, %v1131
  %v1137 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1136, i32 296, i32 15, i32 15, i1 true)
  %v1138 = and i32 %v1, %v3
  %v1139 = icmp ne i32 %v1138, %v6
  %v1140 = select i1 %v1139, i32 %v1137, i32 %v6
  %v1141 = add i32 %v1135, %v1140
  %v1142 = add i32 %v1136, %v1137
  %v1143 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1142, i32 16415)
  %v1144 = and i32 %v1, %v10
  %v1145 = icmp ne i32 %v1144, %v6
  %v1146 = select i1 %v1145, i32 %v1143, i32 %v6
  %v1147 = add i32 %v1141, %v1146
  %v1148 = add i32 %v1142, %v1143
  %v1149 = urem i32 %v1, %v0
  %v1150 = icmp eq i32 %v1149, %v6
  br i1 %v1150, label %t142.then, label %t142.else
t142.then:
  %v1151 = mul i32 %v63, %v8
  %t143.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1151
  %t143.raw = bitcast i32 %v1148 to i32
  store i32 %t143.raw, ptr addrspace(3) %t143.at, align 4
  br label %t142.then.end
t142.then.end:
  br label %t142.join
t142.else:
  br label %t142.else.end
t142.else.end:
  br label %t142.join
t142.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1152 = urem i32 %v1, %v3
  %v1153 = mul i32 %v1152, %v8
  %v1154.at = getelementptr inbounds i8, ptr addrspace(3) %v60, i32 %v1153
  %v1154.raw = load i32, ptr addrspace(3) %v1154.at, align 4
  %v1154 = bitcast i32 %v1154.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1155 = icmp slt i32 %v1152, %v63
  %v1156 = select i1 %v1155, i32 %v1154, i32 %v6
  %v1157 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1156, i32 177, i32 15, i32 15, i1 true)
  %v1158 = add i32 %v1156, %v1157
  %v1159 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1154, i32 177, i32 15, i32 15, i1 true)
  %v1160 = add i32 %v1154, %v1159
  %v1161 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1158, i32 78, i32 15, i32 15, i1 true)
  %v1162 = add i32 %v1158, %v1161
  %v1163 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1160, i32 78, i32 15, i32 15, i1 true)
  %v1164 = add i32 %v1160, %v1163
  %v1165 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1162, i32 356, i32 15, i32 15, i1 true)
  %v1166 = add i32 %v1162, %v1165
  %v1167 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1164, i32 356, i32 15, i32 15, i1 true)
  %v1168 = add i32 %v1164, %v1167
  %v1169 = add i32 %v1147, %v1166
  %v1170 = add i32 %v933, %v1169
  %v1171 = icmp slt i32 %v1170, %v4
  %v1172 = add i32 %v1170, %v1119
  %v1173 = icmp sge i32 %v1172, %v4
  %v1174 = and i1 %v1171, %v1173
  br i1 %v1174, label %t146.then, label %t146.else
t146.then:
  br i1 %v1171, label %t147.then, label %t147.else
t147.then:
  %v1175 = shl i32 %v1099, %v945
  %v1176.p0 = insertelement <4 x i32> poison, i32 %v1175, i32 0
  %v1176.p1 = insertelement <4 x i32> %v1176.p0, i32 %v1170, i32 1
  %v1176.p2 = insertelement <4 x i32> %v1176.p1, i32 %v1100, i32 2
  %v1176 = insertelement <4 x i32> %v1176.p2, i32 %v6, i32 3
  %t148.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t148.raw = bitcast <4 x i32> %v1176 to <4 x i32>
  store <4 x i32> %t148.raw, ptr addrspace(3) %t148.at, align 16
  br label %t147.then.end
t147.then.end:
  br label %t147.join
t147.else:
  br label %t147.else.end
t147.else.end:
  br label %t147.join
t147.join:
  %v1177 = add i32 %v1170, %v1100
  %v1178 = icmp slt i32 %v1177, %v4
  br i1 %v1178, label %t149.then, label %t149.else
t149.then:
  %v1179 = shl i32 %v1101, %v945
  %v1180.p0 = insertelement <4 x i32> poison, i32 %v1179, i32 0
  %v1180.p1 = insertelement <4 x i32> %v1180.p0, i32 %v1177, i32 1
  %v1180.p2 = insertelement <4 x i32> %v1180.p1, i32 %v1102, i32 2
  %v1180 = insertelement <4 x i32> %v1180.p2, i32 %v6, i32 3
  %t150.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t150.raw = bitcast <4 x i32> %v1180 to <4 x i32>
  store <4 x i32> %t150.raw, ptr addrspace(3) %t150.at, align 16
  br label %t149.then.end
t149.then.end:
  br label %t149.join
t149.else:
  br label %t149.else.end
t149.else.end:
  br label %t149.join
t149.join:
  %v1181 = add i32 %v1177, %v1102
  %v1182 = icmp slt i32 %v1181, %v4
  br i1 %v1182, label %t151.then, label %t151.else
t151.then:
  %v1183 = shl i32 %v1103, %v945
  %v1184.p0 = insertelement <4 x i32> poison, i32 %v1183, i32 0
  %v1184.p1 = insertelement <4 x i32> %v1184.p0, i32 %v1181, i32 1
  %v1184.p2 = insertelement <4 x i32> %v1184.p1, i32 %v1104, i32 2
  %v1184 = insertelement <4 x i32> %v1184.p2, i32 %v6, i32 3
  %t152.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t152.raw = bitcast <4 x i32> %v1184 to <4 x i32>
  store <4 x i32> %t152.raw, ptr addrspace(3) %t152.at, align 16
  br label %t151.then.end
t151.then.end:
  br label %t151.join
t151.else:
  br label %t151.else.end
t151.else.end:
  br label %t151.join
t151.join:
  %v1185 = add i32 %v1181, %v1104
  %v1186 = icmp slt i32 %v1185, %v4
  br i1 %v1186, label %t153.then, label %t153.else
t153.then:
  %v1187 = shl i32 %v73, %v945
  %v1188.p0 = insertelement <4 x i32> poison, i32 %v1187, i32 0
  %v1188.p1 = insertelement <4 x i32> %v1188.p0, i32 %v1185, i32 1
  %v1188.p2 = insertelement <4 x i32> %v1188.p1, i32 %v1105, i32 2
  %v1188 = insertelement <4 x i32> %v1188.p2, i32 %v6, i32 3
  %t154.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t154.raw = bitcast <4 x i32> %v1188 to <4 x i32>
  store <4 x i32> %t154.raw, ptr addrspace(3) %t154.at, align 16
  br label %t153.then.end
t153.then.end:
  br label %t153.join
t153.else:
  br label %t153.else.end
t153.else.end:
  br label %t153.join
t153.join:
  %v1189 = add i32 %v1185, %v1105
  %v1190 = icmp slt i32 %v1189, %v4
  br i1 %v1190, label %t155.then, label %t155.else
t155.then:
  %v1191 = shl i32 %v1106, %v945
  %v1192.p0 = insertelement <4 x i32> poison, i32 %v1191, i32 0
  %v1192.p1 = insertelement <4 x i32> %v1192.p0, i32 %v1189, i32 1
  %v1192.p2 = insertelement <4 x i32> %v1192.p1, i32 %v1107, i32 2
  %v1192 = insertelement <4 x i32> %v1192.p2, i32 %v6, i32 3
  %t156.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t156.raw = bitcast <4 x i32> %v1192 to <4 x i32>
  store <4 x i32> %t156.raw, ptr addrspace(3) %t156.at, align 16
  br label %t155.then.end
t155.then.end:
  br label %t155.join
t155.else:
  br label %t155.else.end
t155.else.end:
  br label %t155.join
t155.join:
  %v1193 = add i32 %v1189, %v1107
  %v1194 = icmp slt i32 %v1193, %v4
  br i1 %v1194, label %t157.then, label %t157.else
t157.then:
  %v1195 = shl i32 %v1108, %v945
  %v1196.p0 = insertelement <4 x i32> poison, i32 %v1195, i32 0
  %v1196.p1 = insertelement <4 x i32> %v1196.p0, i32 %v1193, i32 1
  %v1196.p2 = insertelement <4 x i32> %v1196.p1, i32 %v1109, i32 2
  %v1196 = insertelement <4 x i32> %v1196.p2, i32 %v6, i32 3
  %t158.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t158.raw = bitcast <4 x i32> %v1196 to <4 x i32>
  store <4 x i32> %t158.raw, ptr addrspace(3) %t158.at, align 16
  br label %t157.then.end
t157.then.end:
  br label %t157.join
t157.else:
  br label %t157.else.end
t157.else.end:
  br label %t157.join
t157.join:
  %v1197 = add i32 %v1193, %v1109
  %v1198 = icmp slt i32 %v1197, %v4
  br i1 %v1198, label %t159.then, label %t159.else
t159.then:
  %v1199 = shl i32 %v1110, %v945
  %v1200.p0 = insertelement <4 x i32> poison, i32 %v1199, i32 0
  %v1200.p1 = insertelement <4 x i32> %v1200.p0, i32 %v1197, i32 1
  %v1200.p2 = insertelement <4 x i32> %v1200.p1, i32 %v1111, i32 2
  %v1200 = insertelement <4 x i32> %v1200.p2, i32 %v6, i32 3
  %t160.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t160.raw = bitcast <4 x i32> %v1200 to <4 x i32>
  store <4 x i32> %t160.raw, ptr addrspace(3) %t160.at, align 16
  br label %t159.then.end
t159.then.end:
  br label %t159.join
t159.else:
  br label %t159.else.end
t159.else.end:
  br label %t159.join
t159.join:
  %v1201 = add i32 %v1197, %v1111
  %v1202 = icmp slt i32 %v1201, %v4
  br i1 %v1202, label %t161.then, label %t161.else
t161.then:
  %v1203 = shl i32 %v65, %v945
  %v1204.p0 = insertelement <4 x i32> poison, i32 %v1203, i32 0
  %v1204.p1 = insertelement <4 x i32> %v1204.p0, i32 %v1201, i32 1
  %v1204.p2 = insertelement <4 x i32> %v1204.p1, i32 %v1112, i32 2
  %v1204 = insertelement <4 x i32> %v1204.p2, i32 %v6, i32 3
  %t162.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %t162.raw = bitcast <4 x i32> %v1204 to <4 x i32>
  store <4 x i32> %t162.raw, ptr addrspace(3) %t162.at, align 16
  br label %t161.then.end
t161.then.end:
  br label %t161.join
t161.else:
  br label %t161.else.end
t161.else.end:
  br label %t161.join
t161.join:
  br label %t146.then.end
t146.then.end:
  br label %t146.join
t146.else:
  br label %t146.else.end
t146.else.end:
  br label %t146.join
t146.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1205 = add i32 %v933, %v1168
  %v1206 = icmp sge i32 %v1205, %v4
  br i1 %v1206, label %t164.then, label %t164.else
t164.then:
  %v1211.at = getelementptr inbounds i8, ptr addrspace(3) %v50, i32 %v6
  %v1211.raw = load <4 x i32>, ptr addrspace(3) %v1211.at, align 16
  %v1211 = bitcast <4 x i32> %v1211.raw to <4 x i32>
  %v1212 = extractelement <4 x i32> %v1211, i32 0
  %v1213 = add i32 %v931, %v1212
  %v1214 = sub i32 %v932, %v1212
  %v1215 = shl i32 %v23, %v945
  %v1216 = sub i32 %v1215, %v23
  %v1217 = call i32 @llvm.umin(i32 %v1214, i32 %v1216)
  %v1218 = extractelement <4 x i32> %v1211, i32 1
  %v1219 = extractelement <4 x i32> %v1211, i32 2
  br label %t164.then.end
t164.then.end:
  br label %t164.join
t164.else:
  br label %t164.else.end
t164.else.end:
  br label %t164.join
t164.join:
  %v1207 = phi i32 [%v1213, %t164.then.end], [%v931, %t164.else.end]
  %v1208 = phi i32 [%v1217, %t164.then.end], [%v932, %t164.else.end]
  %v1209 = phi i32 [%v1218, %t164.then.end], [%v933, %t164.else.end]
  %v1210 = phi i32 [%v1219, %t164.then.end], [%v1168, %t164.else.end]
  br label %t137.then.end
t137.then.end:
  br label %t137.join
t137.else:
  br label %t137.else.end
t137.else.end:
  br label %t137.join
t137.join:
  %v939 = phi i32 [%v1207, %t137.then.end], [%v931, %t137.else.end]
  %v940 = phi i32 [%v1208, %t137.then.end], [%v932, %t137.else.end]
  %v941 = phi i32 [%v1209, %t137.then.end], [%v933, %t137.else.end]
  %v942 = phi i32 [%v1210, %t137.then.end], [%v934, %t137.else.end]
  br label %t136.latch
t136.latch:
  %t136.next = add nsw i32 %v930, %v23
  br label %t136.head, !llvm.loop !20
t136.exit:
  %v926 = phi i32 [%v931, %t136.head]
  %v927 = phi i32 [%v932, %t136.head]
  %v928 = phi i32 [%v933, %t136.head]
  %v929 = phi i32 [%v934, %t136.head]
  %v1220 = add i32 %v926, %v927
  %v1221 = icmp slt i32 %v926, %v6
  %v1222 = sub i32 %v21, %v926
  %v1223 = select i1 %v1221, i32 %v1222, i32 %v926
  %v1224 = bitcast i32 %v1223 to float
  %v1225 = icmp slt i32 %v1220, %v6
  %v1226 = sub i32 %v21, %v1220
  %v1227 = select i1 %v1225, i32 %v1226, i32 %v1220
  %v1228 = bitcast i32 %v1227 to float
  %v1229 = sub i32 %v4, %v928
  br label %t165.entry
t165.entry:
  br label %t165.head
t165.head:
  %v1232 = phi i32 [%v6, %t165.entry], [%t165.next, %t165.latch]
  %v1233 = phi i32 [%v6, %t165.entry], [%v1478, %t165.latch]
  %v1234 = phi i32 [%v6, %t165.entry], [%v1480, %t165.latch]
  %t165.more = icmp slt i32 %v1232, %arg.n
  br i1 %t165.more, label %t165.body, label %t165.exit
t165.body:
  %v1235 = and i32 %v1, %v37
  %v1236 = and i32 %v1, %v39
  %v1237 = shl i32 %v1236, %v26
  %v1238 = xor i32 %v1235, %v1237
  %v1239 = icmp slt i32 %v9, %arg.rows
  %v1240 = mul i32 %v1238, %v8
  %v1241 = sub i32 %arg.n, %v1232
  %v1242 = icmp slt i32 %v1238, %v1241
  %v1243 = sext i32 %v9 to i64
  %v1244 = mul i64 %arg.scores.stride0, %v14
  %v1245 = mul i64 %v1243, %v1244
  %v1246 = sext i32 %v1232 to i64
  %v1247 = mul i64 %v1246, %v14
  %v1248 = add i64 %v1245, %v1247
  %v1249 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v1248
  %v1250 = sub i32 %v1241, %v0
  %v1251 = icmp slt i32 %v1238, %v1250
  %v1252 = add i32 %v1240, %v40
  %v1253 = sub i32 %v1241, %v4
  %v1254 = icmp slt i32 %v1238, %v1253
  %v1255 = add i32 %v1240, %v18
  %v1256 = sub i32 %v1241, %v41
  %v1257 = icmp slt i32 %v1238, %v1256
  %v1258 = add i32 %v1240, %v42
  %v1259 = sub i32 %v1241, %v40
  %v1260 = icmp slt i32 %v1238, %v1259
  %v1261 = add i32 %v1240, %v19
  %v1262 = sub i32 %v1241, %v43
  %v1263 = icmp slt i32 %v1238, %v1262
  %v1264 = add i32 %v1240, %v44
  %v1265 = sub i32 %v1241, %v45
  %v1266 = icmp slt i32 %v1238, %v1265
  %v1267 = add i32 %v1240, %v20
  %v1268 = sub i32 %v1241, %v39
  %v1269 = icmp slt i32 %v1238, %v1268
  %v1270 = add i32 %v1240, %v46
  %v1271 = select i1 %v1239, i32 %v47, i32 %v6
  %v1272.wide = zext i32 %v1271 to i128
  %v1272.size = trunc i128 %v1272.wide to i32
  %v1272 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v1249, i16 0, i32 %v1272.size, i32 822243328)
  %v1273 = select i1 %v1242, i32 %v1240, i32 %v21
  %v1274.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1272, i32 %v1273, i32 0, i32 0)
  %v1274 = bitcast i32 %v1274.raw to float
  %v1275 = and i1 %v1239, %v1242
  %v1276 = select i1 %v1275, float %v1274, float %v11
  %v1277 = select i1 %v1251, i32 %v1252, i32 %v21
  %v1278.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1272, i32 %v1277, i32 0, i32 0)
  %v1278 = bitcast i32 %v1278.raw to float
  %v1279 = and i1 %v1239, %v1251
  %v1280 = select i1 %v1279, float %v1278, float %v11
  %v1281 = select i1 %v1254, i32 %v1255, i32 %v21
  %v1282.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1272, i32 %v1281, i32 0, i32 0)
  %v1282 = bitcast i32 %v1282.raw to float
  %v1283 = and i1 %v1239, %v1254
  %v1284 = select i1 %v1283, float %v1282, float %v11
  %v1285 = select i1 %v1257, i32 %v1258, i32 %v21
  %v1286.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1272, i32 %v1285, i32 0, i32 0)
  %v1286 = bitcast i32 %v1286.raw to float
  %v1287 = and i1 %v1239, %v1257
  %v1288 = select i1 %v1287, float %v1286, float %v11
  %v1289 = select i1 %v1260, i32 %v1261, i32 %v21
  %v1290.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1272, i32 %v1289, i32 0, i32 0)
  %v1290 = bitcast i32 %v1290.raw to float
  %v1291 = and i1 %v1239, %v1260
  %v1292 = select i1 %v1291, float %v1290, float %v11
  %v1293 = select i1 %v1263, i32 %v1264, i32 %v21
  %v1294.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1272, i32 %v1293, i32 0, i32 0)
  %v1294 = bitcast i32 %v1294.raw to float
  %v1295 = and i1 %v1239, %v1263
  %v1296 = select i1 %v1295, float %v1294, float %v11
  %v1297 = select i1 %v1266, i32 %v1267, i32 %v21
  %v1298.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1272, i32 %v1297, i32 0, i32 0)
  %v1298 = bitcast i32 %v1298.raw to float
  %v1299 = and i1 %v1239, %v1266
  %v1300 = select i1 %v1299, float %v1298, float %v11
  %v1301 = select i1 %v1269, i32 %v1270, i32 %v21
  %v1302.raw = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v1272, i32 %v1301, i32 0, i32 0)
  %v1302 = bitcast i32 %v1302.raw to float
  %v1303 = and i1 %v1239, %v1269
  %v1304 = select i1 %v1303, float %v1302, float %v11
  %v1305.p0 = insertelement <8 x float> poison, float %v1276, i32 0
  %v1305.p1 = insertelement <8 x float> %v1305.p0, float %v1280, i32 1
  %v1305.p2 = insertelement <8 x float> %v1305.p1, float %v1284, i32 2
  %v1305.p3 = insertelement <8 x float> %v1305.p2, float %v1288, i32 3
  %v1305.p4 = insertelement <8 x float> %v1305.p3, float %v1292, i32 4
  %v1305.p5 = insertelement <8 x float> %v1305.p4, float %v1296, i32 5
  %v1305.p6 = insertelement <8 x float> %v1305.p5, float %v1300, i32 6
  %v1305 = insertelement <8 x float> %v1305.p6, float %v1304, i32 7
  %v1306.one = insertelement <8 x float> poison, float %v1228, i32 0
  %v1306 = shufflevector <8 x float> %v1306.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1307 = fcmp ogt <8 x float> %v1305, %v1306
  %v1308 = extractelement <8 x i1> %v1307, i32 0
  %v1309 = extractelement <8 x i1> %v1307, i32 1
  %v1310 = extractelement <8 x i1> %v1307, i32 2
  %v1311 = extractelement <8 x i1> %v1307, i32 3
  %v1312 = extractelement <8 x i1> %v1307, i32 4
  %v1313 = extractelement <8 x i1> %v1307, i32 5
  %v1314 = extractelement <8 x i1> %v1307, i32 6
  %v1315 = extractelement <8 x i1> %v1307, i32 7
  %v1316 = urem i32 %v1, %v0
  %v1317 = mul i32 %v1316, %v3
  %v1318 = udiv i32 %v1317, %v0
  %v1319 = mul i32 %v1, %v3
  %v1320 = urem i32 %v1319, %v0
  %v1321.low = call i32 @llvm.amdgcn.ballot(i1 %v1308)
  %v1321 = zext i32 %v1321.low to i64
  %v1322 = trunc i64 %v1321 to i32
  %v1323 = icmp eq i32 %v1318, %v23
  %v1324.low = call i32 @llvm.amdgcn.ballot(i1 %v1309)
  %v1324 = zext i32 %v1324.low to i64
  %v1325 = trunc i64 %v1324 to i32
  %v1326 = select i1 %v1323, i32 %v1325, i32 %v1322
  %v1327 = icmp eq i32 %v1318, %v22
  %v1328.low = call i32 @llvm.amdgcn.ballot(i1 %v1310)
  %v1328 = zext i32 %v1328.low to i64
  %v1329 = trunc i64 %v1328 to i32
  %v1330 = select i1 %v1327, i32 %v1329, i32 %v1326
  %v1331 = icmp eq i32 %v1318, %v26
  %v1332.low = call i32 @llvm.amdgcn.ballot(i1 %v1311)
  %v1332 = zext i32 %v1332.low to i64
  %v1333 = trunc i64 %v1332 to i32
  %v1334 = select i1 %v1331, i32 %v1333, i32 %v1330
  %v1335 = icmp eq i32 %v1318, %v8
  %v1336.low = call i32 @llvm.amdgcn.ballot(i1 %v1312)
  %v1336 = zext i32 %v1336.low to i64
  %v1337 = trunc i64 %v1336 to i32
  %v1338 = select i1 %v1335, i32 %v1337, i32 %v1334
  %v1339 = icmp eq i32 %v1318, %v31
  %v1340.low = call i32 @llvm.amdgcn.ballot(i1 %v1313)
  %v1340 = zext i32 %v1340.low to i64
  %v1341 = trunc i64 %v1340 to i32
  %v1342 = select i1 %v1339, i32 %v1341, i32 %v1338
  %v1343 = icmp eq i32 %v1318, %v30
  %v1344.low = call i32 @llvm.amdgcn.ballot(i1 %v1314)
  %v1344 = zext i32 %v1344.low to i64
  %v1345 = trunc i64 %v1344 to i32
  %v1346 = select i1 %v1343, i32 %v1345, i32 %v1342
  %v1347 = icmp eq i32 %v1318, %v29
  %v1348.low = call i32 @llvm.amdgcn.ballot(i1 %v1315)
  %v1348 = zext i32 %v1348.low to i64
  %v1349 = trunc i64 %v1348 to i32
  %v1350 = select i1 %v1347, i32 %v1349, i32 %v1346
  %v1351 = ashr i32 %v1350, %v1320
  %v1352 = and i32 %v1351, %v2
  %v1353.one = insertelement <8 x float> poison, float %v1224, i32 0
  %v1353 = shufflevector <8 x float> %v1353.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v1354 = fcmp oge <8 x float> %v1305, %v1353
  %v1355 = extractelement <8 x i1> %v1354, i32 0
  %v1356 = extractelement <8 x i1> %v1354, i32 1
  %v1357 = extractelement <8 x i1> %v1354, i32 2
  %v1358 = extractelement <8 x i1> %v1354, i32 3
  %v1359 = extractelement <8 x i1> %v1354, i32 4
  %v1360 = extractelement <8 x i1> %v1354, i32 5
  %v1361 = extractelement <8 x i1> %v1354, i32 6
  %v1362 = extractelement <8 x i1> %v1354, i32 7
  %v1363.low = call i32 @llvm.amdgcn.ballot(i1 %v1355)
  %v1363 = zext i32 %v1363.low to i64
  %v1364 = trunc i64 %v1363 to i32
  %v1365.low = call i32 @llvm.amdgcn.ballot(i1 %v1356)
  %v1365 = zext i32 %v1365.low to i64
  %v1366 = trunc i64 %v1365 to i32
  %v1367 = select i1 %v1323, i32 %v1366, i32 %v1364
  %v1368.low = call i32 @llvm.amdgcn.ballot(i1 %v1357)
  %v1368 = zext i32 %v1368.low to i64
  %v1369 = trunc i64 %v1368 to i32
  %v1370 = select i1 %v1327, i32 %v1369, i32 %v1367
  %v1371.low = call i32 @llvm.amdgcn.ballot(i1 %v1358)
  %v1371 = zext i32 %v1371.low to i64
  %v1372 = trunc i64 %v1371 to i32
  %v1373 = select i1 %v1331, i32 %v1372, i32 %v1370
  %v1374.low = call i32 @llvm.amdgcn.ballot(i1 %v1359)
  %v1374 = zext i32 %v1374.low to i64
  %v1375 = trunc i64 %v1374 to i32
  %v1376 = select i1 %v1335, i32 %v1375, i32 %v1373
  %v1377.low = call i32 @llvm.amdgcn.ballot(i1 %v1360)
  %v1377 = zext i32 %v1377.low to i64
  %v1378 = trunc i64 %v1377 to i32
  %v1379 = select i1 %v1339, i32 %v1378, i32 %v1376
  %v1380.low = call i32 @llvm.amdgcn.ballot(i1 %v1361)
  %v1380 = zext i32 %v1380.low to i64
  %v1381 = trunc i64 %v1380 to i32
  %v1382 = select i1 %v1343, i32 %v1381, i32 %v1379
  %v1383.low = call i32 @llvm.amdgcn.ballot(i1 %v1362)
  %v1383 = zext i32 %v1383.low to i64
  %v1384 = trunc i64 %v1383 to i32
  %v1385 = select i1 %v1347, i32 %v1384, i32 %v1382
  %v1386 = ashr i32 %v1385, %v1320
  %v1387 = and i32 %v1386, %v2
  %v1388 = call i32 @llvm.ctpop(i32 %v1352)
  %v1389 = call i32 @llvm.ctpop(i32 %v1387)
  %v1390 = shl i32 %v1388, %v10
  %v1391 = sub i32 %v1389, %v1388
  %v1392 = or i32 %v1390, %v1391
  %v1393 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1392, i32 177, i32 15, i32 15, i1 true)
  %v1394 = and i32 %v1, %v23
  %v1395 = icmp ne i32 %v1394, %v6
  %v1396 = select i1 %v1395, i32 %v1393, i32 %v6
  %v1397 = add i32 %v1392, %v1393
  %v1398 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1397, i32 78, i32 15, i32 15, i1 true)
  %v1399 = and i32 %v1, %v22
  %v1400 = icmp ne i32 %v1399, %v6
  %v1401 = select i1 %v1400, i32 %v1398, i32 %v6
  %v1402 = add i32 %v1396, %v1401
  %v1403 = add i32 %v1397, %v1398
  %v1404 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1403, i32 356, i32 15, i32 15, i1 true)
  %v1405 = and i32 %v1, %v8
  %v1406 = icmp ne i32 %v1405, %v6
  %v1407 = select i1 %v1406, i32 %v1404, i32 %v6
  %v1408 = add i32 %v1402, %v1407
  %v1409 = add i32 %v1403, %v1404
  %v1410 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1409, i32 296, i32 15, i32 15, i1 true)
  %v1411 = and i32 %v1, %v3
  %v1412 = icmp ne i32 %v1411, %v6
  %v1413 = select i1 %v1412, i32 %v1410, i32 %v6
  %v1414 = add i32 %v1408, %v1413
  %v1415 = add i32 %v1409, %v1410
  %v1416 = call i32 @llvm.amdgcn.ds.swizzle(i32 %v1415, i32 16415)
  %v1417 = and i32 %v1, %v10
  %v1418 = icmp ne i32 %v1417, %v6
  %v1419 = select i1 %v1418, i32 %v1416, i32 %v6
  %v1420 = add i32 %v1414, %v1419
  %v1421 = add i32 %v1415, %v1416
  %v1422 = icmp eq i32 %v1316, %v6
  br i1 %v1422, label %t166.then, label %t166.else
t166.then:
  %v1423 = mul i32 %v63, %v8
  %t167.at = getelementptr inbounds i8, ptr addrspace(3) %v61, i32 %v1423
  %t167.raw = bitcast i32 %v1421 to i32
  store i32 %t167.raw, ptr addrspace(3) %t167.at, align 4
  br label %t166.then.end
t166.then.end:
  br label %t166.join
t166.else:
  br label %t166.else.end
t166.else.end:
  br label %t166.join
t166.join:
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1424 = urem i32 %v1, %v3
  %v1425 = mul i32 %v1424, %v8
  %v1426.at = getelementptr inbounds i8, ptr addrspace(3) %v61, i32 %v1425
  %v1426.raw = load i32, ptr addrspace(3) %v1426.at, align 4
  %v1426 = bitcast i32 %v1426.raw to i32
  fence syncscope("workgroup") release, !mmra !1
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !1
  %v1427 = icmp slt i32 %v1424, %v63
  %v1428 = select i1 %v1427, i32 %v1426, i32 %v6
  %v1429 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1428, i32 177, i32 15, i32 15, i1 true)
  %v1430 = add i32 %v1428, %v1429
  %v1431 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1426, i32 177, i32 15, i32 15, i1 true)
  %v1432 = add i32 %v1426, %v1431
  %v1433 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1430, i32 78, i32 15, i32 15, i1 true)
  %v1434 = add i32 %v1430, %v1433
  %v1435 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1432, i32 78, i32 15, i32 15, i1 true)
  %v1436 = add i32 %v1432, %v1435
  %v1437 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1434, i32 356, i32 15, i32 15, i1 true)
  %v1438 = add i32 %v1434, %v1437
  %v1439 = call i32 @llvm.amdgcn.update.dpp(i32 poison, i32 %v1436, i32 356, i32 15, i32 15, i1 true)
  %v1440 = add i32 %v1436, %v1439
  %v1441 = add i32 %v1420, %v1438
  %v1442 = and i32 %v1441, %v48
  %v1443 = add i32 %v1234, %v1442
  %v1444 = ashr i32 %v1441, %v10
  %v1445 = add i32 %v1233, %v1444
  %v1446 = call i32 @llvm.smin(i32 %v1443, i32 %v1229)
  %v1447 = add i32 %v1445, %v1446
  br label %t170.entry
t170.entry:
  br label %t170.head
t170.head:
  %v1451 = phi i32 [%v6, %t170.entry], [%t170.next, %t170.latch]
  %v1452 = phi i32 [%v1387, %t170.entry], [%v1457, %t170.latch]
  %v1453 = phi i32 [%v1443, %t170.entry], [%v1476, %t170.latch]
  %v1454 = phi i32 [%v1447, %t170.entry], [%v1462, %t170.latch]
  %t170.more = icmp slt i32 %v1451, %v1389
  br i1 %t170.more, label %t170.body, label %t170.exit
t170.body:
  %v1455 = sub i32 %v6, %v1452
  %v1456 = and i32 %v1452, %v1455
  %v1457 = xor i32 %v1452, %v1456
  %v1458 = and i32 %v1352, %v1456
  %v1459 = icmp ne i32 %v1458, %v6
  %v1460 = icmp slt i32 %v1453, %v1229
  %v1461 = or i1 %v1459, %v1460
  br i1 %v1461, label %t171.then, label %t171.else
t171.then:
  %v1463 = add i32 %v1232, %v1319
  %v1464 = sub i32 %v1456, %v23
  %v1465 = call i32 @llvm.ctpop(i32 %v1464)
  %v1466 = add i32 %v1463, %v1465
  %v1467 = mul i64 %arg.indices.stride0, %v14
  %v1468 = mul i64 %v1243, %v1467
  %v1469 = sext i32 %v1454 to i64
  %v1470 = mul i64 %v1469, %v14
  %v1471 = add i64 %v1468, %v1470
  %v1472 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v1471
  %t172.raw = bitcast i32 %v1466 to i32
  store i32 %t172.raw, ptr addrspace(1) %v1472, align 4
  %v1473 = add i32 %v1454, %v23
  br label %t171.then.end
t171.then.end:
  br label %t171.join
t171.else:
  br label %t171.else.end
t171.else.end:
  br label %t171.join
t171.join:
  %v1462 = phi i32 [%v1473, %t171.then.end], [%v1454, %t171.else.end]
  %v1474 = icmp eq i32 %v1458, %v6
  %v1475 = zext i1 %v1474 to i32
  %v1476 = add i32 %v1453, %v1475
  br label %t170.latch
t170.latch:
  %t170.next = add nsw i32 %v1451, %v23
  br label %t170.head, !llvm.loop !21
t170.exit:
  %v1448 = phi i32 [%v1452, %t170.head]
  %v1449 = phi i32 [%v1453, %t170.head]
  %v1450 = phi i32 [%v1454, %t170.head]
  %v1477 = ashr i32 %v1440, %v10
  %v1478 = add i32 %v1233, %v1477
  %v1479 = and i32 %v1440, %v48
  %v1480 = add i32 %v1234, %v1479
  br label %t165.latch
t165.latch:
  %t165.next = add nsw i32 %v1232, %v5
  br label %t165.head, !llvm.loop !22
t165.exit:
  %v1230 = phi i32 [%v1233, %t165.head]
  %v1231 = phi i32 [%v1234, %t165.head]
  %v1481 = call i32 @llvm.smin(i32 %v1231, i32 %v1229)
  %v1482 = add i32 %v1230, %v1481
  br label %t91.else.end
t91.else.end:
  br label %t91.join
t91.join:
  %v668 = phi i32 [%v829, %t91.then.end], [%v1482, %t91.else.end]
  %v1483 = add i32 %v668, %v1
  br label %t173.entry
t173.entry:
  br label %t173.head
t173.head:
  %v1484 = phi i32 [%v1483, %t173.entry], [%t173.next, %t173.latch]
  %t173.more = icmp slt i32 %v1484, %v4
  br i1 %t173.more, label %t173.body, label %t173.exit
t173.body:
  %v1485 = sext i32 %v9 to i64
  %v1486 = mul i64 %arg.indices.stride0, %v14
  %v1487 = mul i64 %v1485, %v1486
  %v1488 = sext i32 %v1484 to i64
  %v1489 = mul i64 %v1488, %v14
  %v1490 = add i64 %v1487, %v1489
  %v1491 = getelementptr i8, ptr addrspace(1) %arg.indices, i64 %v1490
  %t174.raw = bitcast i32 %v32 to i32
  store i32 %t174.raw, ptr addrspace(1) %v1491, align 4
  br label %t173.latch
t173.latch:
  %t173.next = add nsw i32 %v1484, %v18
  br label %t173.head, !llvm.loop !23
t173.exit:
  br i1 %v68, label %t175.then, label %t175.else
t175.then:
  %v1492 = sext i32 %v9 to i64
  %v1493 = mul i64 %v1492, %v14
  %v1494 = getelementptr i8, ptr addrspace(1) %arg.counts, i64 %v1493
  %t176.raw = bitcast i32 %v668 to i32
  store i32 %t176.raw, ptr addrspace(1) %v1494, align 4
  br label %t175.then.end
t175.then.end:
  br label %t175.join
t175.else:
  br label %t175.else.end
t175.else.end:
  br label %t175.join
t175.join:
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
