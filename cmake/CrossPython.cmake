# Builds the module for another processor with this machine's Python headers. They serve, because
# 64-bit Linux has the same type sizes on x86 and on ARM.
set(version ${Python_VERSION_MAJOR}.${Python_VERSION_MINOR})
set(triplet ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu)
set_target_properties(_native PROPERTIES
  SUFFIX .cpython-${Python_VERSION_MAJOR}${Python_VERSION_MINOR}-${triplet}.so)

# Debian's pyconfig.h only includes another, from a folder named after the processor.
set(own_config /usr/include/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/python${version}/pyconfig.h)
if(EXISTS ${own_config})
  configure_file(${own_config} include/${triplet}/python${version}/pyconfig.h COPYONLY)
  target_include_directories(_native SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
endif()
