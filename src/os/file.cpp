#include "os/file.hpp"

#include "text/format.hpp"

#include <boggle/error.hpp>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

namespace boggle {

Descriptor::~Descriptor() {
  if (fd_ >= 0) ::close(fd_);
}

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  struct stat status{};
  if (!descriptor_ || ::fstat(descriptor_.get(), &status) != 0)
    throw Error("cannot open it: " + system_reason(), 0, name_.empty() ? "\"\"" : name_);
  if (S_ISDIR(status.st_mode)) throw Error("this is a folder, not a file", 0, name_);
  if (S_ISREG(status.st_mode)) size_ = static_cast<std::size_t>(status.st_size);
}

std::string_view InputFile::head() {
  // A whole line is enough too: whoever typed it is waiting for the answer.
  constexpr std::size_t longest_signature = 8;
  while (!ended_ && head_.size() < longest_signature && !head_.ends_with('\n')) {
    std::array<char, 1024> buffer{};
    head_.append(buffer.data(), read_from_system(buffer));
  }
  return head_;
}

/// A pipe cannot give back what `head` took, so it goes through a temporary file.
void InputFile::rewind(std::size_t limit) {
  if (::lseek(descriptor_.get(), -std::ssize(head_), SEEK_CUR) >= 0) return;
  const SharedBytes all = map(limit);
  std::FILE* const copy = std::tmpfile();
  descriptor_ = Descriptor(copy != nullptr ? ::fcntl(::fileno(copy), F_DUPFD_CLOEXEC, 0) : -1);
  if (copy != nullptr) std::fclose(copy);
  if (!write_all(descriptor_.get(), all.bytes))
    throw Error("cannot keep a temporary copy of it: " + system_reason(), 0, name_);
  ::lseek(descriptor_.get(), 0, SEEK_SET);
}

void InputFile::undo_gzip(std::size_t limit) {
  if (!head().starts_with("\x1f\x8b")) return;
  rewind(limit);
  gzip_.reset(::gzdopen(::fcntl(descriptor_.get(), F_DUPFD_CLOEXEC, 0), "r"), ::gzclose);
}

std::size_t InputFile::read_from_gzip(std::span<char> buffer) {
  const std::size_t count = ::gzfread(buffer.data(), 1, buffer.size(), gzip_.get());
  int status = Z_OK;
  ::gzerror(gzip_.get(), &status);
  if (status == Z_OK) return count;
  throw Error(status == Z_BUF_ERROR ? "the gzip data is cut short" : "the gzip data is damaged", 0,
              name_);
}

std::size_t InputFile::read(std::span<char> buffer) {
  if (gzip_) return read_from_gzip(buffer);
  if (head_.empty()) return read_from_system(buffer);
  const std::size_t count = head_.copy(buffer.data(), buffer.size());
  head_.erase(0, count);
  return count;
}

std::size_t InputFile::read_from_system(std::span<char> buffer) {
  while (!ended_) {
    const ssize_t count = ::read(descriptor_.get(), buffer.data(), buffer.size());
    if (count > 0) return static_cast<std::size_t>(count);
    if (count < 0 && errno != EINTR) throw Error("cannot read it: " + system_reason(), 0, name_);
    ended_ = count == 0;
  }
  return 0;
}

SharedBytes InputFile::map(std::size_t limit) {
  if (const std::size_t size = size_.value_or(0); size > 0) {
    if (size > limit) refuse_size(name_, limit);
    void* const start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor_.get(), 0);
    if (start != MAP_FAILED)
      return {{static_cast<const char*>(start), size},
              std::shared_ptr<void>(start, [size](void* at) { ::munmap(at, size); })};
  }
  const auto copy = std::make_shared<std::string>();
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t count = read(buffer)) {
    if (copy->size() + count > limit) refuse_size(name_, limit);
    copy->append(buffer.data(), count);
  }
  return {*copy, copy};
}

void replace_file(const std::string& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  // A rename would replace a link itself, or a device such as /dev/null.
  const fs::file_status status = fs::status(path, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status))
    throw Error("cannot write it: it is not a regular file", 0, path);
  const std::string target = fs::exists(status) ? fs::canonical(path, ignored).string() : path;

  static std::atomic<unsigned> serial;
  const std::string temporary = formatted("{}.{}-{}.tmp", target, ::getpid(), serial++);
  const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file && write_all(file.get(), bytes) && ::fsync(file.get()) == 0 &&
      std::rename(temporary.c_str(), target.c_str()) == 0)
    return;
  const std::string reason = system_reason();
  if (file) ::unlink(temporary.c_str());
  throw Error("cannot write it: " + reason, 0, path);
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(fd, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

std::string system_reason() { return std::generic_category().message(errno); }

}  // namespace boggle
