#pragma once

#include <boggle/error.hpp>

namespace boggle::rooms {

/// The HTTP status that goes with an error.
constexpr unsigned status_of(ErrorCode code) {
  switch (code) {
    using enum ErrorCode;
    case room_locked:
    case not_host:
    case forbidden: return 403;
    case no_room:
    case no_seat:
    case not_found: return 404;
    case room_full:
    case name_taken:
    case conflict: return 409;
    case too_large: return 413;
    case too_many: return 429;
    case fault: return 500;
    case unavailable: return 503;
    default: return 400;
  }
}

/// Why the exception that is being handled refuses a request. One that no input should cause is
/// for the owner's `log` alone.
inline Error current_refusal(Notes& log) {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::exception& fault) {
    log.emplace_back(std::string("a request failed: ") + fault.what());
    return Error(ErrorCode::fault, "the server failed at this; its log says why").as({"fault"});
  }
}

}  // namespace boggle::rooms
