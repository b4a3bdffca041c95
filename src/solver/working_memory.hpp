#pragma once

#include <cstddef>
#include <vector>

namespace boggle {

/// The items, which never shrink and so are not filled again for each board.
template <class Item>
Item* with_room_for(std::vector<Item>& items, std::size_t count) {
  if (items.size() < count) items.resize(count + count / 4);
  return items.data();
}

}  // namespace boggle
