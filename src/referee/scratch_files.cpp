#include "referee/scratch_files.hpp"

#include "os/descriptor.hpp"
#include "os/file.hpp"

#include <boggle/error.hpp>

#include <cstdlib>
#include <fstream>

namespace boggle::referee {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder() {
  std::string pattern = fs::absolute(fs::temp_directory_path() / "boggle-XXXXXX");
  if (::mkdtemp(pattern.data()) == nullptr)
    throw Error("cannot make it: " + system_reason(), 0, pattern);
  path = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path, ignored);
}

std::string contents_of(const std::filesystem::path& file) {
  return std::string(InputFile(file).map(SIZE_MAX).bytes);
}

void write_new_file(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  if (!(std::ofstream(file) << bytes << std::flush)) throw write_failure(file.string());
}

}  // namespace boggle::referee
