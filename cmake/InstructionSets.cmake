# Compiles csrc/isa/kernels.cpp once for each instruction set. Only these objects get extra flags,
# so the module loads on any processor of its architecture and chooses at run time.
function(add_instruction_set name)
  add_library(kernels_${name} OBJECT csrc/isa/kernels.cpp)
  target_include_directories(kernels_${name} PRIVATE csrc)
  target_compile_definitions(kernels_${name} PRIVATE
    YOLO_EDGE_ISA=${name} YOLO_EDGE_ISA_HEADER="isa/${name}.hpp")
  target_compile_options(kernels_${name} PRIVATE ${ARGN})
  target_sources(kernels PRIVATE $<TARGET_OBJECTS:kernels_${name}>)
  target_compile_definitions(kernels PRIVATE YOLO_EDGE_HAS_${name})
endfunction()

add_instruction_set(scalar -fno-tree-vectorize)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  add_instruction_set(avx2 -mavx2 -mfma)
  # GCC 12 warns about the undefined values in its own AVX-512 headers.
  add_instruction_set(avx512 -mfma -mavx512bw -mavx512vl -mavx512vbmi
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  add_instruction_set(neon)
endif()
