#pragma once

// What the files that answer the calls of `Api` share.

#include "json/fields.hpp"
#include "rooms/limits.hpp"
#include "rooms/protocol/api.hpp"
#include "rooms/protocol/refusal.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

namespace boggle::rooms {

inline constexpr Queue histories{Language::english, Queue::For::histories};

/// As it was typed, or pasted from a message.
inline std::string code_in(const Json& body) {
  return Folding{}(trimmed(text_field(body, "code"), " \t\n/.,;:!?()<>\"'")).value_or("");
}

struct Api::Call {
  const Caller& caller;
  Json body;
  const Reply& reply;

  void answer(const Json& json) const { reply({dump(json)}); }
};

template <class Work, class Finish>
void Api::answer_later(const Call& call, Queue queue, Work work, Finish finish) {
  std::optional<std::multiset<std::string>::iterator> place;
  if (queue.purpose != Queue::For::rolled_boards) {
    if (slow_calls_.count(call.caller.address) == limits::slow_calls_waiting)
      throw Error(ErrorCode::unavailable,
                  formatted("{} boards or histories are waiting their turn; ask again soon",
                            limits::slow_calls_waiting))
          .as({"too-fast"});
    place = slow_calls_.insert(call.caller.address);
  }
  in_background(platform_.background, queue, std::move(work),
                [this, place, finish = std::move(finish), reply = call.reply](const auto& result) {
                  if (place) slow_calls_.erase(*place);
                  try {
                    reply({finish(result())});
                  } catch (const std::exception&) {
                    reply(answer_for(current_refusal(platform_.log)));
                  }
                });
}

}  // namespace boggle::rooms
