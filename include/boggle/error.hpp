#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace boggle {

/// The kind of an `Error`. Programs branch on this, since the wording of a message may change.
enum class ErrorCode : std::uint8_t {
  bad_input,
  past_limit,
  cannot_read,
  cannot_write,
  damaged,
  newer_version,
  no_word_list,
  several_boards,
  timed_out,
  no_match,  ///< No board was found that meets the order.
  // Of games.
  round_not_begun,
  round_paused,
  round_over,
  no_room,
  no_seat,
  room_locked,
  room_full,
  name_taken,
  not_host,
  forbidden,
  not_found,
  conflict,
  too_large,
  too_many,
  unavailable,
  fault,
};

/// "bad-input", "past-limit" and so on.
std::string_view name_of(ErrorCode code);

/// The name of a message and then the values in it, for a page that has its own translations. Only
/// the messages that a player can meet have one.
using Phrase = std::vector<std::string>;

/// Bad input or a limit reached. `what()` names the place and the cause, and has no control
/// characters, so it is safe to print.
class Error : public std::runtime_error {
public:
  /// `line` counts from 1; 0 and an empty `file` mean unknown.
  Error(ErrorCode code, std::string_view cause, std::size_t line = 0, std::string_view file = {},
        std::string_view setting = {});
  explicit Error(std::string_view cause, std::size_t line = 0, std::string_view file = {})
      : Error(ErrorCode::bad_input, cause, line, file) {}

  ErrorCode code() const { return code_; }
  const std::string& cause() const { return cause_; }
  const std::string& file() const { return file_; }
  std::size_t line() const { return line_; }
  /// The setting that would help, such as "size", or empty.
  const std::string& setting() const { return setting_; }
  const Phrase& phrase() const { return phrase_; }

  // The same error, but for one field.
  Error as(Phrase phrase) const {
    Error same = *this;
    same.phrase_ = std::move(phrase);
    return same;
  }
  Error in(std::string_view file) const { return {code_, cause_, line_, file, setting_}; }
  Error at(std::size_t line) const { return {code_, cause_, line, file_, setting_}; }
  Error see(std::string_view setting) const { return {code_, cause_, line_, file_, setting}; }
  Error after(const std::string& start) const {
    return {code_, start + cause_, line_, file_, setting_};
  }

private:
  ErrorCode code_;
  std::string cause_;
  std::string file_;
  std::size_t line_;
  std::string setting_;
  Phrase phrase_;
};

/// A sentence for the user to see, on what a reader skipped or assumed.
struct Note : std::string {
  using std::string::string;
  Note(std::string text) : std::string(std::move(text)) {}

  Note see(std::string_view its_setting) && {
    setting = its_setting;
    return std::move(*this);
  }

  Note as(Phrase its_phrase) && {
    phrase = std::move(its_phrase);
    return std::move(*this);
  }

  // As an `Error` has.
  std::string setting;
  Phrase phrase;
};

using Notes = std::vector<Note>;

}  // namespace boggle
