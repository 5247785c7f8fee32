target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @toy_scale_one(ptr addrspace(1) %arg.x, ptr addrspace(1) %arg.y, i32 %arg.rows, i32 %arg.columns, i64 %arg.x.stride0, i64 %arg.y.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="64,64" {
  %v0 = bitcast i32 64 to i32
  %v1 = call i32 @llvm.amdgcn.workitem.id.x()
  %v2 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v3 = bitcast i64 4 to i64
  %v4 = bitcast i32 1065353216 to float
  br label %t0.entry
t0.entry:
  br label %t0.head
t0.head:
  %v5 = phi i32 [%v1, %t0.entry], [%t0.next, %t0.latch]
  %t0.more = icmp slt i32 %v5, %arg.columns
  br i1 %t0.more, label %t0.body, label %t0.exit
t0.body:
  %v6 = sext i32 %v2 to i64
  %v7 = mul i64 %arg.x.stride0, %v3
  %v8 = mul i64 %v6, %v7
  %v9 = sext i32 %v5 to i64
  %v10 = mul i64 %v9, %v3
  %v11 = add i64 %v8, %v10
  %v12 = getelementptr i8, ptr addrspace(1) %arg.x, i64 %v11
  %v13.raw = load i32, ptr addrspace(1) %v12, align 4, !invariant.load !7
  %v13 = bitcast i32 %v13.raw to float
  %v14 = fmul float %v13, %v4
  %v15 = mul i64 %arg.y.stride0, %v3
  %v16 = mul i64 %v6, %v15
  %v17 = add i64 %v16, %v10
  %v18 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v17
  %t1.raw = bitcast float %v14 to i32
  store i32 %t1.raw, ptr addrspace(1) %v18, align 4
  br label %t0.latch
t0.latch:
  %t0.next = add nsw i32 %v5, %v0
  br label %t0.head, !llvm.loop !11
t0.exit:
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
