#pragma once

// Files as bytes. Everything here throws an `Error` that names the file.

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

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

/// Bytes that stay in memory as long as `owner` does.
struct SharedBytes {
  std::string_view bytes;
  std::shared_ptr<const void> owner;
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

  /// Waits for at least one byte; 0 is the end.
  std::size_t read(std::span<char> buffer);

  /// The whole file, mapped if it can be.
  SharedBytes map(std::size_t limit);

private:
  std::size_t read_from_system(std::span<char> buffer);

  std::string name_;
  Descriptor descriptor_;
  std::optional<std::size_t> size_;
  std::string head_;
  bool ended_ = false;
};

/// Writes `bytes` beside `path` and renames the result into place.
void replace_file(const std::string& path, std::string_view bytes);

/// False, with `errno` set, unless all was written.
bool write_all(int fd, std::string_view bytes);

/// What `errno` means.
std::string system_reason();

[[noreturn]] void refuse_size(std::string_view file, std::size_t limit);

}  // namespace boggle
