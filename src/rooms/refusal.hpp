#pragma once

#include <boggle/error.hpp>

#include <cstdint>

namespace boggle::rooms {

enum class Status : std::uint16_t {
  ok = 200,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  conflict = 409,
  too_large = 413,
  too_many = 429,
  full = 503,
};

/// An `Error` with an HTTP status of its own; any other is a bad request.
class Refusal : public Error {
public:
  Refusal(Status its_status, std::string_view cause) : Error(cause), status(its_status) {}
  Status status;
};

}  // namespace boggle::rooms
