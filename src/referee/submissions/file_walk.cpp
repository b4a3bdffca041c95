#include "referee/submissions/file_walk.hpp"

#include "os/encoding.hpp"
#include "os/file.hpp"
#include "os/interrupt.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

#include <boggle/error.hpp>

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <clocale>
#include <map>
#include <memory>
#include <set>

namespace boggle::referee {
namespace {

namespace fs = std::filesystem;
using Kind = WalkedFile::Kind;

bool is_clutter(std::string_view name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "node_modules";
}

/// Empty for what is to be passed over.
std::string tidy_path(const char* raw) {
  const std::string whole = raw == nullptr ? "" : is_utf8(raw) ? raw : as_utf8(raw);
  std::string path;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view name = take_until(rest, '/');
    if (name.empty() || name == "." || name == "..") continue;
    if (is_clutter(name)) return {};
    path.append(path.empty() ? "" : "/").append(name);
  }
  return path;
}

class Archive {
public:
  Archive() {
    use_utf8_names();
    // Only these, since other filters run a program outside the sandbox, and other formats link
    // more.
    for (const auto support :
         {::archive_read_support_format_tar, ::archive_read_support_format_zip,
          ::archive_read_support_format_7zip, ::archive_read_support_format_rar,
          ::archive_read_support_format_rar5, ::archive_read_support_filter_gzip,
          ::archive_read_support_filter_bzip2, ::archive_read_support_filter_xz,
          ::archive_read_support_filter_zstd})
      support(get());
  }

  archive* get() const { return archive_.get(); }

  /// Takes what opening it returned.
  void walk(int status, const FileVisitor& visit) {
    check(status);
    for (archive_entry* entry = nullptr;
         check(::archive_read_next_header(get(), &entry)) != ARCHIVE_EOF;) {
      throw_if_interrupted();
      const std::string path = tidy_path(::archive_entry_pathname(entry));
      const std::string target = tidy_path(::archive_entry_hardlink(entry));
      const auto type = ::archive_entry_filetype(entry);
      const auto size = static_cast<std::size_t>(::archive_entry_size(entry));
      // A file that is added twice is stored the second time as a hard link to itself.
      if (path.empty() || path == target) {
        visit({"", Kind::link, size, {}});
      } else if (const auto known = small_files_.find(target); known != small_files_.end()) {
        visit({path, Kind::file, known->second.size(), [&](std::size_t) { return known->second; }});
      } else {
        const Kind kind = type == AE_IFDIR                     ? Kind::folder
                          : type == AE_IFREG && target.empty() ? Kind::file
                                                               : Kind::link;
        visit({path, kind, size, [&](std::size_t limit) { return read(path, size, limit); }});
      }
    }
  }

private:
  std::int64_t check(std::int64_t status) const {
    if (status >= 0 || status == ARCHIVE_WARN) return status;
    const char* const cause = ::archive_error_string(get());
    throw Error(ErrorCode::cannot_read,
                formatted("it cannot be read ({})", cause != nullptr ? cause : "it is damaged"));
  }

  std::string read(const std::string& path, std::size_t stated_size, std::size_t limit) {
    if (stated_size > limit) refuse_size({}, limit);
    std::string bytes;
    for (std::array<char, 1 << 16> piece{};;) {
      const std::int64_t count = ::archive_read_data(get(), piece.data(), piece.size());
      if (count == 0) break;
      // Here even a warning means that the bytes are wrong.
      bytes.append(piece.data(),
                   static_cast<std::size_t>(check(count < 0 ? ARCHIVE_FATAL : count)));
      if (bytes.size() > limit) refuse_size({}, limit);
    }
    if (bytes.size() < 1 << 20) small_files_[path] = bytes;
    return bytes;
  }

  std::unique_ptr<archive, int (*)(archive*)> archive_{::archive_read_new(), ::archive_read_free};
  std::map<std::string, std::string> small_files_;  ///< For hard links to find.
};

void walk_folder(const fs::path& folder, const std::string& prefix, bool follows_links,
                 const FileVisitor& visit) {
  std::error_code error;
  const std::set<fs::path> entries(fs::directory_iterator(folder, error), {});
  if (error && prefix.empty()) throw Error("it cannot be read: " + error.message());
  for (const fs::path& entry : entries) {
    throw_if_interrupted();
    const std::string name = tidy_path(entry.filename().c_str());
    if (name.empty()) continue;
    const fs::file_status status =
        follows_links ? fs::status(entry, error) : fs::symlink_status(entry, error);
    if (fs::is_regular_file(status)) {
      visit(file_on_disk(entry, prefix + name));
    } else {
      visit({prefix + name, fs::is_directory(status) ? Kind::folder : Kind::link, 0, {}});
      if (fs::is_directory(status)) walk_folder(entry, prefix + name + '/', false, visit);
    }
  }
}

}  // namespace

void use_utf8_names() {
  static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  ::uselocale(utf8);
}

std::string_view archive_stem(std::string_view name) {
  for (const std::string_view ending : {".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst", ".tar",
                                        ".tgz", ".zip", ".jar", ".7z", ".rar"})
    if (name.size() > ending.size() &&
        equal_but_for_case(name.substr(name.size() - ending.size()), ending))
      return name.substr(0, name.size() - ending.size());
  return {};
}

void walk(const fs::path& path, bool follows_top_links, const FileVisitor& visit) {
  if (std::error_code missing; fs::is_directory(path, missing)) {
    walk_folder(path, "", follows_top_links, visit);
    return;
  }
  Archive archive;
  archive.walk(::archive_read_open_filename(archive.get(), path.c_str(), 1 << 16), visit);
}

void walk_archive(std::string_view bytes, const FileVisitor& visit) {
  Archive archive;
  archive.walk(::archive_read_open_memory(archive.get(), bytes.data(), bytes.size()), visit);
}

WalkedFile file_on_disk(const fs::path& file, std::string path) {
  return {std::move(path), Kind::file, 0, [file](std::size_t limit) {
            try {
              return std::string(InputFile(file).map(limit).bytes);
            } catch (const Error& error) {
              throw error.in({}).at(0);  // The student does not know the instructor's path.
            }
          }};
}

std::string as_utf8(std::string bytes) {
  const std::string found = encoding_of(bytes);
  std::string text = Decoder(is_unicode(found) ? found : "cp1252").take(bytes);
  constexpr std::string_view mark = "\ufeff";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

}  // namespace boggle::referee
