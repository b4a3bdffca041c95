#pragma once

// What a page says to its room. web/src/net/protocol.ts has the same shapes.

#include "rooms/model/settings.hpp"
#include "text/json.hpp"

namespace boggle::rooms {

struct Message {
  /// The tests below go by this order.
  enum class Type : std::uint8_t {
    ping,
    word,
    hint,
    leave,
    finish,
    pause,
    resume,
    start,
    settings,
    handicap,
    computer,
    lock,
    unlock,
    remove,
    bring_back,
    allow,
    deny,
    accept,
    take_back,
  };

  Type type;
  std::optional<int> id = {};
  std::optional<int> tag = {};            ///< The same each time that it is sent.
  std::optional<int> round = {};          ///< That the page was showing.
  std::optional<std::string> rules = {};  ///< The same.
  int number = 0;                         ///< Of a seat or a claim.
  std::string word = {};
  std::vector<Cell> path = {};
  const Level* level = nullptr;
  SettingsChange settings = {};
  HandicapChange handicap = {};

  bool is_for_host() const { return type >= Type::finish; }
  bool suits_solo_game() const { return type <= Type::resume; }
};

/// Throws `Error` unless it has all that its type needs.
Message message_in(const Json& json);

}  // namespace boggle::rooms
