#include "referee/submissions/archive.hpp"

#include "referee/limits.hpp"
#include "text/format.hpp"

#include <boggle/error.hpp>

#include <archive.h>
#include <archive_entry.h>

#include <memory>

namespace boggle::referee {

std::map<std::string, std::string> java_files_in_archive(const std::filesystem::path& path) {
  const std::unique_ptr<archive, int (*)(archive*)> owner(::archive_read_new(),
                                                          ::archive_read_free);
  archive* const tar = owner.get();
  const auto checked = [tar](auto status) {
    if (status >= 0 || status == ARCHIVE_WARN) return status;
    const char* const cause = ::archive_error_string(tar);
    throw Error(formatted("it cannot be read ({})", cause != nullptr ? cause : "it is damaged"));
  };
  ::archive_read_support_format_tar(tar);
  // Not all filters, since some of the others run a program outside the sandbox.
  for (const int filter :
       {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ, ARCHIVE_FILTER_ZSTD})
    ::archive_read_support_filter_by_code(tar, filter);
  checked(::archive_read_open_filename(tar, path.c_str(), 1 << 16));

  std::map<std::string, std::string> files;
  std::size_t room = limits::archive_bytes;
  const auto take_room = [&room](std::size_t bytes) {
    if (bytes > room) refuse_size({}, limits::archive_bytes);
    room -= bytes;
  };
  for (archive_entry* entry = nullptr;
       checked(::archive_read_next_header(tar, &entry)) != ARCHIVE_EOF;) {
    constexpr std::size_t header_bytes = 512;
    const auto size = static_cast<std::size_t>(::archive_entry_size(entry));
    take_room(header_bytes + size);
    const char* const name = ::archive_entry_pathname(entry);
    if (name == nullptr || !std::string_view(name).ends_with(".java")) continue;

    // A member that was added again replaces the earlier one, or is a hard link to it.
    if (const char* const target = ::archive_entry_hardlink(entry)) {
      if (!files.contains(target)) continue;
      take_room(files[target].size());
      files[name] = files[target];
    } else if (::archive_entry_filetype(entry) == AE_IFREG) {
      std::string& bytes = files[name] = std::string(size, '\0');
      checked(::archive_read_data(tar, bytes.data(), bytes.size()));
    }
  }
  return files;
}

}  // namespace boggle::referee
