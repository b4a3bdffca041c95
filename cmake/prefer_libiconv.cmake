# Where GNU's libiconv lies beside the other libraries, its header hides the C library's.
find_library(BOGGLE_iconv_LIBRARY iconv)
if(BOGGLE_iconv_LIBRARY)
  set(Iconv_IS_BUILT_IN FALSE)
endif()
