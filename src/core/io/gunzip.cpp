#include "core/io/gunzip.hpp"

#include <boggle/error.hpp>

#include <zlib.h>

#include <array>
#include <new>
#include <utility>

namespace boggle {

struct Gunzip::Inflater {
  z_stream stream{};
  bool between_members = false;  ///< `cat a.gz b.gz` is a gzip file too.
  std::array<char, 1 << 16> input{};
};

Gunzip::Gunzip(InputFile file) : file_(std::move(file)) {
  if (!file_.head().starts_with("\x1f\x8b")) return;
  constexpr int gzip_window = 16 + MAX_WBITS;
  inflater_ = std::make_unique<Inflater>();
  if (inflateInit2(&inflater_->stream, gzip_window) != Z_OK) throw std::bad_alloc();
}

Gunzip::~Gunzip() {
  if (inflater_) inflateEnd(&inflater_->stream);
}

std::size_t Gunzip::read(std::span<char> buffer) {
  if (!inflater_) return file_.read(buffer);
  auto& [stream, between_members, input] = *inflater_;
  stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
  stream.avail_out = static_cast<uInt>(buffer.size());
  while (stream.avail_out == buffer.size()) {
    if (stream.avail_in == 0) {
      stream.next_in = reinterpret_cast<Bytef*>(input.data());
      stream.avail_in = static_cast<uInt>(file_.read(input));
      if (stream.avail_in == 0 && between_members) break;
    }
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) throw Error("the gzip data is cut short", 0, file_.name());
    if (status != Z_OK && status != Z_STREAM_END)
      throw Error("the gzip data is damaged", 0, file_.name());
    between_members = status == Z_STREAM_END;
    if (between_members) inflateReset(&stream);
  }
  return buffer.size() - stream.avail_out;
}

}  // namespace boggle
