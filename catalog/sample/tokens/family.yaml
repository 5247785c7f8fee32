doc: Picks each row's next token, greedily or by sampling with temperature, top-k, top-p and min-p.
matrix:
  arch: [amd, sm_90a]
configs:
  bf16_argmax: {align: 8}
  bf16: {sample: true, align: 8}
  # These take any vocabulary, such as GPT-2's 50,257.
  f32_argmax: {dtype: f32}
  f32: {dtype: f32, sample: true}
