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
  fault = 500,
  unavailable = 503,
};

/// An `Error` with an HTTP status of its own; any other is a bad request.
class Refusal : public Error {
public:
  Refusal(Status its_status, std::string_view cause) : Error(cause), status(its_status) {}
  Status status;
};

/// Why the exception that is being handled refuses a request. One that no input should cause is
/// for the owner's `log` alone.
inline Refusal current_refusal(Notes& log) {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const Error& error) {
    return {Status::bad_request, error.what()};
  } catch (const std::exception& fault) {
    log.push_back(std::string("a request failed: ") + fault.what());
    return {Status::fault, "the server failed at this; its log says why"};
  }
}

}  // namespace boggle::rooms
