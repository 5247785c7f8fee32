doc: Applies a unary or a binary function to every element.
matrix:
  arch: [amd, sm_90a]
configs:
  bf16_{op}: {each: {op: [add, swiglu]}}
  bf16_{op}_aligned: {each: {op: [add, mul, relu, gelu, silu, sigmoid, tanh, swiglu, geglu, glu]}, align: 8}
  f16_{op}_aligned: {each: {op: [add, mul, gelu, silu, swiglu, geglu]}, dtype: f16, align: 8}
