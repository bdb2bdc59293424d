cmake_minimum_required(VERSION 3.22)
project(yolo_edge LANGUAGES CXX)

option(YOLO_EDGE_NATIVE_TESTS "Build the C++ tests instead of the Python module" OFF)
option(YOLO_EDGE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# Ninja would start six compilers on a Pi, and need 2 GB. With one at a time, 1 GB is enough.
set_property(GLOBAL PROPERTY JOB_POOLS one_at_a_time=1)
set(CMAKE_JOB_POOL_COMPILE one_at_a_time)

# Without contraction, float results do not depend on whether the target has fused multiply-add.
add_compile_options(-Wall -Wextra -ffp-contract=off)
if(YOLO_EDGE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()

add_library(kernels STATIC
  csrc/assignment.cpp
  csrc/box_motion.cpp
  csrc/change.cpp
  csrc/decode.cpp
  csrc/decode_anchor_free.cpp
  csrc/focus.cpp
  csrc/isa/dispatch.cpp
  csrc/letterbox.cpp
  csrc/nearest_boxes.cpp
  csrc/nms.cpp
  csrc/resize.cpp
  csrc/select.cpp
  csrc/tiles.cpp
  csrc/tracker.cpp)
target_include_directories(kernels PUBLIC csrc)
include(cmake/InstructionSets.cmake)

if(YOLO_EDGE_NATIVE_TESTS)
  add_executable(test_kernels tests/native/test_kernels.cpp)
  target_link_libraries(test_kernels PRIVATE kernels)
  return()
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)
pybind11_add_module(_native NO_EXTRAS
  csrc/bindings/change.cpp
  csrc/bindings/decode.cpp
  csrc/bindings/letterbox.cpp
  csrc/bindings/module.cpp
  csrc/bindings/nms.cpp
  csrc/bindings/tiles.cpp
  csrc/bindings/tracker.cpp
  csrc/sigterm.cpp)
# GCC frees its memory sooner, which matters for the files that include pybind11.
target_compile_options(_native PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-expand=20>)
if(CMAKE_CROSSCOMPILING)
  include(cmake/CrossPython.cmake)
endif()
target_link_libraries(_native PRIVATE kernels)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # JetPack 6 has an older libstdc++ than the systems that build for it.
  target_link_options(_native PRIVATE
    -static-libstdc++ -static-libgcc -s LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()
install(TARGETS _native DESTINATION yolo_edge)
