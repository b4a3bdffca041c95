#pragma once

// Files as bytes. Everything here throws an `Error` that names the file.

#include "text/shared_bytes.hpp"

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

struct gzFile_s;  // NOLINT(*-identifier-naming): zlib's

namespace boggle {

/// Owns a file descriptor.
class Descriptor {
public:
  Descriptor() = default;
  explicit Descriptor(int fd) : fd_(fd) {}
  ~Descriptor();
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

private:
  int fd_ = -1;
};

/// A file, or standard input for "-", whose first bytes can be looked at even if it is a pipe.
class InputFile {
public:
  explicit InputFile(const std::string& path);

  /// For messages.
  const std::string& name() const { return name_; }
  /// Known for regular files only.
  std::optional<std::size_t> size() const { return size_; }

  /// Enough of the start to tell the format by. Call it before `read`.
  std::string_view head();

  /// From now on, `read` decompresses a gzipped file. One from a pipe may have `limit` bytes.
  void undo_gzip(std::size_t limit);

  /// Waits for at least one byte; 0 is the end.
  std::size_t read(std::span<char> buffer);

  /// The whole file, mapped if it can be.
  SharedBytes map(std::size_t limit);

private:
  std::size_t read_from_system(std::span<char> buffer);
  std::size_t read_from_gzip(std::span<char> buffer);
  void rewind(std::size_t limit);

  std::string name_;
  Descriptor descriptor_;
  std::optional<std::size_t> size_;
  std::string head_;
  std::shared_ptr<gzFile_s> gzip_;
  bool ended_ = false;
};

/// Writes `bytes` beside `path` and renames the result into place.
void replace_file(const std::string& path, std::string_view bytes);

/// False, with `errno` set, unless all was written.
bool write_all(int fd, std::string_view bytes);

/// What `errno` means.
std::string system_reason();

}  // namespace boggle
