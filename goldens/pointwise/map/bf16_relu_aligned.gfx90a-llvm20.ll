target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @pointwise_map_bf16_relu_aligned(ptr addrspace(1) %arg.a, ptr addrspace(1) %arg.y, i32 %arg.m, i32 %arg.n, i32 %arg.derived, i64 %arg.a.stride0, i64 %arg.y.stride0) nounwind "uniform-work-group-size"="true" "amdgpu-flat-work-group-size"="128,128" {
  %v0 = call i32 @llvm.amdgcn.workitem.id.x()
  %v1 = call i32 @llvm.amdgcn.workgroup.id.x()
  %v2 = bitcast i32 1024 to i32
  %v3 = bitcast i32 127 to i32
  %v4 = bitcast i32 3 to i32
  %v5 = bitcast i32 2 to i32
  %v6 = bitcast i64 2 to i64
  %v7 = bitcast i32 2147483647 to i32
  %v8 = bitcast i32 0 to i32
  %v9 = bitcast i32 -2147483648 to i32
  %v10 = udiv i32 %v1, %arg.derived
  %v11 = urem i32 %v1, %arg.derived
  %v12 = mul i32 %v11, %v2
  %v13 = and i32 %v0, %v3
  %v14 = shl i32 %v13, %v4
  %v15 = icmp slt i32 %v10, %arg.m
  %v16 = mul i32 %v14, %v5
  %v17 = sub i32 %arg.n, %v12
  %v18 = icmp slt i32 %v14, %v17
  %v19 = sext i32 %v10 to i64
  %v20 = mul i64 %arg.a.stride0, %v6
  %v21 = mul i64 %v19, %v20
  %v22 = sext i32 %v12 to i64
  %v23 = mul i64 %v22, %v6
  %v24 = add i64 %v21, %v23
  %v25 = getelementptr i8, ptr addrspace(1) %arg.a, i64 %v24
  %v26 = select i1 %v15, i32 %v7, i32 %v8
  %v27.wide = zext i32 %v26 to i128
  %v27.size = trunc i128 %v27.wide to i32
  %v27 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v25, i16 0, i32 %v27.size, i32 159744)
  %v28 = select i1 %v18, i32 %v16, i32 %v9
  %v29.raw = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %v27, i32 %v28, i32 0, i32 0)
  %v29 = bitcast <4 x i32> %v29.raw to <8 x bfloat>
  %v30 = fpext <8 x bfloat> %v29 to <8 x float>
  %v31 = bitcast <8 x float> %v30 to <8 x i32>
  %v32.one = insertelement <8 x i32> poison, i32 %v8, i32 0
  %v32 = shufflevector <8 x i32> %v32.one, <8 x i32> poison, <8 x i32> zeroinitializer
  %v33 = call <8 x i32> @llvm.smax(<8 x i32> %v31, <8 x i32> %v32)
  %v34 = bitcast <8 x i32> %v33 to <8 x float>
  %v35 = fptrunc <8 x float> %v34 to <8 x bfloat>
  %v36 = mul i64 %arg.y.stride0, %v6
  %v37 = mul i64 %v19, %v36
  %v38 = add i64 %v37, %v23
  %v39 = getelementptr i8, ptr addrspace(1) %arg.y, i64 %v38
  %v40.wide = zext i32 %v26 to i128
  %v40.size = trunc i128 %v40.wide to i32
  %v40 = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %v39, i16 0, i32 %v40.size, i32 159744)
  %t0.raw = bitcast <8 x bfloat> %v35 to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %t0.raw, ptr addrspace(8) %v40, i32 %v28, i32 0, i32 0)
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
