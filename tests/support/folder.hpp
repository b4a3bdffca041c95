#pragma once

#include <boggle/error.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace boggle::test {

/// A temporary folder that goes away with its contents.
class Folder {
public:
  Folder();
  ~Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;

  std::string path(std::string_view name = {}) const { return (path_ / name).string(); }
  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;

private:
  std::filesystem::path path_;
};

std::string gzipped(std::string_view bytes);
std::string utf16(std::u16string_view text, bool big_endian = false);

/// The message of the `Error` that `action` throws.
std::string error_of(const std::function<void()>& action);

}  // namespace boggle::test
