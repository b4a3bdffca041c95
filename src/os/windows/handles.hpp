#pragma once

#include <io.h>
#include <windows.h>

namespace boggle {

inline HANDLE handle_of(int fd) { return reinterpret_cast<HANDLE>(::_get_osfhandle(fd)); }

}  // namespace boggle
