target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @examples_wide_epilogue_wide(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.bias, ptr addrspace(1) %arg.y, float %arg.scale, i32 %arg.m, i32 %arg.n, i64 %arg.x.stride0, i64 %arg.y.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="64,64" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = call i32 @llvm.amdgcn.workgroup.id.y()
  %v4 = bitcast i32 8 to i32
  %v5.own = alloca [32 x i8], align 16, addrspace(5)
  %v5 = addrspacecast ptr addrspace(5) %v5.own to ptr
  %v6 = bitcast i32 0 to i32
  %v7 = bitcast i32 4 to i32
  %v8 = bitcast i64 4 to i64
  %v9 = bitcast i64 2 to i64
  %v10 = mul i32 %v3, %v0
  %v11 = add i32 %v10, %v1
  %v12 = mul i32 %v11, %v4
  %v13 = icmp slt i32 %v12, %arg.n
  br i1 %v13, label %t0.then, label %t0.else
t0.then:
  br label %t1.entry
t1.entry:
  br label %t1.head
t1.head:
  %v14 = phi i32 [%v6, %t1.entry], [%t1.next, %t1.latch]
  %t1.more = icmp slt i32 %v14, %v4
  br i1 %t1.more, label %t1.body, label %t1.exit
t1.body:
  %v15 = add i32 %v12, %v14
  %v16 = sext i32 %v2 to i64
  %v17 = mul i64 %arg.x.stride0, %v8
  %v18 = mul i64 %v16, %v17
  %v19 = sext i32 %v15 to i64
  %v20 = mul i64 %v19, %v8
  %v21 = add i64 %v18, %v20
  %v22 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v21
  %v23.raw = load <4 x i32>, ptr addrspace(1) %v22, align 16, !invariant.load !7
  %v23 = bitcast <4 x i32> %v23.raw to <4 x float>
  %v24.one = insertelement <4 x float> poison, float %arg.scale, i32 0
  %v24 = shufflevector <4 x float> %v24.one, <4 x float> poison, <4 x i32> zeroinitializer
  %v25 = fmul <4 x float> %v23, %v24
  %t2.at = getelementptr inbounds float, ptr %v5, i32 %v14
  store <4 x float> %v25, ptr %t2.at, align 1
  br label %t1.latch
t1.latch:
  %t1.next = add nsw i32 %v14, %v7
  br label %t1.head, !llvm.loop !11
t1.exit:
  br label %t3.entry
t3.entry:
  br label %t3.head
t3.head:
  %v26 = phi i32 [%v6, %t3.entry], [%t3.next, %t3.latch]
  %t3.more = icmp slt i32 %v26, %v4
  br i1 %t3.more, label %t3.body, label %t3.exit
t3.body:
  %v27.at = getelementptr inbounds float, ptr %v5, i32 %v26
  %v27 = load <4 x float>, ptr %v27.at, align 1
  %v28 = add i32 %v12, %v26
  %v29 = sext i32 %v28 to i64
  %v30 = mul i64 %v29, %v8
  %v31 = getelementptr i8, ptr addrspace(1) %arg.bias, i64 %v30
  %v32.raw = load <4 x i32>, ptr addrspace(1) %v31, align 16, !invariant.load !7
  %v32 = bitcast <4 x i32> %v32.raw to <4 x float>
  %v33 = fadd <4 x float> %v27, %v32
  %v34 = bitcast <4 x float> %v33 to <4 x i32>
  %v35.one = insertelement <4 x i32> poison, i32 %v6, i32 0
  %v35 = shufflevector <4 x i32> %v35.one, <4 x i32> poison, <4 x i32> zeroinitializer
  %v36 = call <4 x i32> @llvm.smax(<4 x i32> %v34, <4 x i32> %v35)
  %v37 = bitcast <4 x i32> %v36 to <4 x float>
  %v38 = sext i32 %v2 to i64
  %v39 = mul i64 %arg.y.stride0, %v9
  %v40 = mul i64 %v38, %v39
  %v41 = mul i64 %v29, %v9
  %v42 = add i64 %v40, %v41
  %v43 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v42
  %v44 = fptrunc <4 x float> %v37 to <4 x bfloat>
  %t4.raw = bitcast <4 x bfloat> %v44 to <2 x i32>
  store <2 x i32> %t4.raw, ptr addrspace(1) %v43, align 8
  br label %t3.latch
t3.latch:
  %t3.next = add nsw i32 %v26, %v7
  br label %t3.head, !llvm.loop !12
t3.exit:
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
!11 = distinct !{!11, !9}
!12 = distinct !{!12, !9}
