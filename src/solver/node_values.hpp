#pragma once

#include "dictionary/trie.hpp"

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

namespace boggle {

/// A number for each node of a trie, or each of its words, zero at first. `calloc` leaves the pages
/// untouched until they are used, where a vector would spend a tenth of the program's start-up on
/// filling them.
template <class Value>
class NodeValues {
public:
  explicit NodeValues(const Trie& trie) : NodeValues(trie.nodes.size()) {}
  explicit NodeValues(std::size_t size)
      : size_(size), values_(static_cast<Value*>(std::calloc(size_, sizeof(Value)))) {
    if (!values_) throw std::bad_alloc();
  }

  Value* data() { return values_.get(); }
  Value& operator[](NodeId node) { return data()[node]; }
  void clear() { std::memset(data(), 0, size_ * sizeof(Value)); }

private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::size_t size_;
  std::unique_ptr<Value, Free> values_;
};

/// The words that were found on the board in hand. A word is marked with the board's number, so
/// the next board starts with no clearing, 254 times in 255.
class WordMarks {
public:
  explicit WordMarks(const Trie& trie) : marks_(trie) {}

  /// Small enough to live in registers, where a loop's byte stores cannot be taken to change it.
  struct Current {
    std::uint8_t* marks;
    std::uint8_t number;

    bool has(NodeId word) const { return marks[word] == number; }
    void prefetch(NodeId word) const { __builtin_prefetch(marks + word); }

    /// Marks the word, and says whether it was new.
    bool add(NodeId word) const {
      const bool is_new = marks[word] < number;
      marks[word] = number;
      return is_new;
    }
  };

  Current next_board() {
    if (++number_ == 0) {
      marks_.clear();
      number_ = 1;
    }
    return {marks_.data(), number_};
  }

private:
  NodeValues<std::uint8_t> marks_;
  std::uint8_t number_ = 0;
};

}  // namespace boggle
