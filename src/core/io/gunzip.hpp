#pragma once

#include "core/io/file.hpp"

#include <cstddef>
#include <memory>
#include <span>

namespace boggle {

/// The bytes of a file, decompressed on the way if it is gzipped.
class Gunzip {
public:
  explicit Gunzip(InputFile file);
  ~Gunzip();
  Gunzip(const Gunzip&) = delete;
  Gunzip& operator=(const Gunzip&) = delete;

  const InputFile& file() const { return file_; }

  /// Waits for at least one byte; 0 is the end.
  std::size_t read(std::span<char> buffer);

private:
  struct Inflater;
  InputFile file_;
  std::unique_ptr<Inflater> inflater_;  ///< Null for a plain file.
};

}  // namespace boggle
