doc: An epilogue that rounds its results into a buffer and reads them back, with and without keep_wide.
matrix:
  arch: [amd, sm_90a]
configs:
  rounded: {}
  wide: {keep_wide: true}
