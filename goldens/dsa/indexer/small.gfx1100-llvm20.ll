target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @dsa_indexer_small(ptr addrspace(1) %arg.q, ptr addrspace(1) %arg.k, ptr addrspace(1) %arg.w, ptr addrspace(1) %arg.scores, i32 %arg.q_pos_base, i32 %arg.Sq, i32 %arg.Sk, i32 %arg.derived, i32 %arg.derived.8, i32 %arg.derived.9, i64 %arg.k.stride0, i64 %arg.q.stride0, i64 %arg.q.stride1, i64 %arg.w.stride0, i64 %arg.scores.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="256,256" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.y()
  %v3 = bitcast i32 256 to i32
  %v4 = bitcast i32 4284592614 to float
  %v5 = bitcast i32 0 to float
  %v6 = bitcast i64 2 to i64
  %v7 = bitcast i64 16 to i64
  %v8 = bitcast i32 0 to i32
  %v9 = bitcast i32 4 to i32
  %v10 = bitcast i32 1 to i32
  %v11 = bitcast i64 4 to i64
  %v12 = sub i32 %arg.derived, %v1
  %v13 = add i32 %v12, %arg.derived.8
  %v14 = icmp slt i32 %v12, %arg.Sq
  br i1 %v14, label %t0.then, label %t0.else
t0.then:
  %v15 = mul i32 %v2, %arg.derived.9
  %v16 = sub i32 %arg.Sk, %v15
  %v17 = call i32 @llvm.smin(i32 %arg.derived.9, i32 %v16)
  %v18 = add i32 %v15, %v17
  %v19 = add i32 %v15, %v0
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v20 = phi i32 [%v19, %t1.entry], [%t1.next, %t1.latch]
  %t1.more = icmp slt i32 %v20, %v18
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v21 = icmp sle i32 %v20, %v13
  br i1 %v21, label %t2.then, label %t2.else
t2.then:
  %v23 = sext i32 %v20 to i64
  %v24 = mul i64 %arg.k.stride0, %v6
  %v25 = mul i64 %v23, %v24
  %v26 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v25
  %v27.raw = load <4 x i32>, ptr addrspace(1) %v26, align 16, !invariant.load !7
  %v27 = bitcast <4 x i32> %v27.raw to <8 x bfloat>
  %v28 = fpext <8 x bfloat> %v27 to <8 x float>
  %v29 = add i64 %v25, %v7
  %v30 = getelementptr i8, ptr addrspace(1) %arg.k, i64 %v29
  %v31.raw = load <4 x i32>, ptr addrspace(1) %v30, align 16, !invariant.load !7
  %v31 = bitcast <4 x i32> %v31.raw to <8 x bfloat>
  %v32 = fpext <8 x bfloat> %v31 to <8 x float>
  br label %t3.entry
t3.entry:
  br label %t3.head
t3.head:
  %v34 = phi i32 [%v8, %t3.entry], [%t3.next, %t3.latch]
  %v35 = phi float [%v5, %t3.entry], [%v77, %t3.latch]
  %t3.more = icmp slt i32 %v34, %v9
  br i1 %t3.more, label %t3.body, label %t3.exit
t3.body:
  %v36.one = insertelement <8 x float> poison, float %v5, i32 0
  %v36 = shufflevector <8 x float> %v36.one, <8 x float> poison, <8 x i32> zeroinitializer
  %v37 = sext i32 %v12 to i64
  %v38 = mul i64 %arg.q.stride0, %v6
  %v39 = mul i64 %v37, %v38
  %v40 = sext i32 %v34 to i64
  %v41 = mul i64 %arg.q.stride1, %v6
  %v42 = mul i64 %v40, %v41
  %v43 = add i64 %v39, %v42
  %v44 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v43
  %v45.raw = load <4 x i32>, ptr addrspace(1) %v44, align 16, !invariant.load !7
  %v45 = bitcast <4 x i32> %v45.raw to <8 x bfloat>
  %v46 = fpext <8 x bfloat> %v45 to <8 x float>
  %v47 = call <8 x float> @llvm.fma(<8 x float> %v46, <8 x float> %v28, <8 x float> %v36)
  %v48 = add i64 %v43, %v7
  %v49 = getelementptr i8, ptr addrspace(1) %arg.q, i64 %v48
  %v50.raw = load <4 x i32>, ptr addrspace(1) %v49, align 16, !invariant.load !7
  %v50 = bitcast <4 x i32> %v50.raw to <8 x bfloat>
  %v51 = fpext <8 x bfloat> %v50 to <8 x float>
  %v52 = call <8 x float> @llvm.fma(<8 x float> %v51, <8 x float> %v32, <8 x float> %v47)
  %v53 = extractelement <8 x float> %v52, i32 0
  %v54 = extractelement <8 x float> %v52, i32 1
  %v55 = fadd float %v53, %v54
  %v56 = extractelement <8 x float> %v52, i32 2
  %v57 = fadd float %v55, %v56
  %v58 = extractelement <8 x float> %v52, i32 3
  %v59 = fadd float %v57, %v58
  %v60 = extractelement <8 x float> %v52, i32 4
  %v61 = fadd float %v59, %v60
  %v62 = extractelement <8 x float> %v52, i32 5
  %v63 = fadd float %v61, %v62
  %v64 = extractelement <8 x float> %v52, i32 6
  %v65 = fadd float %v63, %v64
  %v66 = extractelement <8 x float> %v52, i32 7
  %v67 = fadd float %v65, %v66
  %v68 = mul i64 %arg.w.stride0, %v11
  %v69 = mul i64 %v37, %v68
  %v70 = mul i64 %v40, %v11
  %v71 = add i64 %v69, %v70
  %v72 = getelementptr i8, ptr addrspace(1) %arg.w, i64 %v71
  %v73.raw = load i32, ptr addrspace(1) %v72, align 4, !invariant.load !7
  %v73 = bitcast i32 %v73.raw to float
  %v74 = bitcast float %v67 to i32
  %v75 = call i32 @llvm.smax(i32 %v74, i32 %v8)
  %v76 = bitcast i32 %v75 to float
  %v77 = call float @llvm.fma(float %v73, float %v76, float %v35)
  br label %t3.latch
t3.latch:
  %t3.next = add nsw i32 %v34, %v10
  br label %t3.head, !llvm.loop !11
t3.exit:
  %v33 = phi float [%v35, %t3.head]
  br label %t2.then.end
t2.then.end:
  br label %t2.join
t2.else:
  br label %t2.else.end
t2.else.end:
  br label %t2.join
t2.join:
  %v22 = phi float [%v33, %t2.then.end], [%v4, %t2.else.end]
  %v78 = sext i32 %v12 to i64
  %v79 = mul i64 %arg.scores.stride0, %v11
  %v80 = mul i64 %v78, %v79
  %v81 = sext i32 %v20 to i64
  %v82 = mul i64 %v81, %v11
  %v83 = add i64 %v80, %v82
  %v84 = getelementptr i8, ptr addrspace(1) %arg.scores, i64 %v83
  %t4.raw = bitcast float %v22 to i32
  store i32 %t4.raw, ptr addrspace(1) %v84, align 4
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v20, %v3
  br label %t1.head, !llvm.loop !12
t1.exit:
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
