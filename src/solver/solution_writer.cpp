#include "solver/solution_writer.hpp"

#include "solver/working_memory.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <cstring>

namespace boggle {

SolutionWriter::SolutionWriter(const Dictionary& dictionary, const Rules& rules)
    : dictionary_(dictionary), rules_(rules) {
  for (int letters = 0; int& points : points_) points = rules.points(letters++);
}

SolutionWriter::Numbered& SolutionWriter::numbered() {
  return numbered_ ? *numbered_ : numbered_.emplace(dictionary_.size());
}

void SolutionWriter::write(const Task& task, const Trie& trie, const SmallSearch::Hits& hits) {
  const WordNumber* const numbers = trie.numbers.data();
  if (task.with_paths) number_cells(task.board.size());
  if (task.board.has_bonuses()) {
    follow_log<true>(task, trie, hits);
  } else if (hits.record.packed != nullptr) {
    choose_packed(trie, hits);
  } else if (task.with_paths) {
    follow_log<false>(task, trie, hits);
  } else {
    std::uint32_t* const places = with_room_for(places_, hits.hits.size());
    for (std::size_t i = 0; i < hits.hits.size(); ++i) {
      places[i] = numbers[hits.hits[i] >> Node::length_bits].place();
      __builtin_prefetch(trie.words.data() + places[i]);
    }
    numbered().found.add_all({places, hits.hits.size()});
  }
  const std::span<const std::uint32_t> words = write_words(task.solution, trie, hits.hits.size());
  if (hits.record.packed != nullptr)
    unpack_paths(task, words);
  else if (task.with_paths)
    attach_paths(task.solution, words);
  if (!task.board.has_bonuses()) {
    add_letter_points(task);
    return;
  }
  std::int64_t total = 0;
  for (std::size_t i = 0; FoundWord & word : task.solution.words_)
    total += word.points =
        word_points(word.points, path_points_[numbered_->path_number[words[i++]]]);
  task.solution.totals_.points = total;
}

void SolutionWriter::add_letter_points(const Task& task) const {
  if (rules_.letter_values.empty()) return;
  std::int64_t total = 0;
  for (FoundWord& word : task.solution.words_) {
    WordBuffer letters;
    std::size_t count = 0;
    for (std::string_view rest = word.text; !rest.empty();)
      letters[count++] = take_code_point(rest);
    total += word.points =
        word_points(word.points, value_of_.points({letters.data(), count}, word.path, task.board));
  }
  task.solution.totals_.points = total;
}

void SolutionWriter::number_cells(Size size) {
  if (std::exchange(cells_size_, size) == size) return;
  for (int number = 0; Cell & cell : cells_) {
    cell = {number / size.cols, number % size.cols};
    ++number;
  }
  for (std::size_t two = 0; two < cell_pairs_.size(); ++two)
    cell_pairs_[two] = {cells_[two % 16], cells_[two / 16]};
}

/// With its last cell highest, the path that `is_better_path` wants is the least number.
void SolutionWriter::choose_packed(const Trie& trie, const SmallSearch::Hits& hits) {
  std::uint64_t* const best = numbered().packed_path.data();
  const WordNumber* const numbers = trie.numbers.data();
  const auto& [low, high] = hits.record.packed->of_hit;
  const std::size_t count = hits.hits.size();
  std::uint32_t* const places = with_room_for(places_, count);
  std::uint64_t* const paths = with_room_for(packed_paths_, count);
  for (std::size_t i = 0; i < count; ++i) {
    const WordNumber number = numbers[hits.hits[i] >> Node::length_bits];
    const std::uint64_t as_walked = std::uint64_t{high[i]} << 32 | low[i];
    constexpr std::uint64_t nibbles = 0x0f0f0f0f0f0f0f0f;
    const std::uint64_t turned =
        __builtin_bswap64((as_walked & nibbles) << 4 | (as_walked >> 4 & nibbles));
    // A word that is held backwards has a tile for each letter.
    const std::uint64_t raised = as_walked << ((0 - 4 * hits.hits[i]) & 63);
    const std::uint64_t if_backwards = 0 - std::uint64_t{number.is_backwards()};
    paths[i] = ~(turned ^ ((turned ^ raised) & if_backwards));
    places[i] = number.place();
    __builtin_prefetch(trie.words.data() + number.place());
    __builtin_prefetch(best + number.place());
  }
  numbered_->found.add_all({places, count});
  in_fours(std::span(places, count), [&](std::uint32_t place, std::size_t i) {
    best[place] = std::max(best[place], paths[i]);
  });
}

void SolutionWriter::unpack_paths(const Task& task, std::span<const std::uint32_t> numbers) {
  constexpr std::size_t most_tiles = kernels::PackedPaths::most_cells;
  const std::span<const Tile> tiles = task.board.tiles();
  std::uint32_t two_letter_cells = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell)
    two_letter_cells |= std::uint32_t{task.board.tile_set().code_points(tiles[cell]).size() > 1}
                        << cell;

  std::uint64_t* const best = numbered_->packed_path.data();
  Cell* room = with_room_for(task.solution.cells_, most_tiles * numbers.size());
  FoundWord* word = task.solution.words_.data();
  for (const std::uint32_t number : numbers) {
    std::uint64_t path = ~std::exchange(best[number], 0);
    auto count = static_cast<unsigned>(word->letters);
    if (two_letter_cells != 0)
      for (unsigned tile = 0; tile < count; ++tile)
        count -= two_letter_cells >> (path << 4 * tile >> 60) & 1;
    path >>= (0 - 4 * count) & 63;
    // Eight cells at a time, whatever the length, so that the loop is seldom mispredicted.
    Cell* to = room;
    do {
      for (int pair = 0; pair < 4; ++pair, to += 2, path >>= 8)
        std::memcpy(to, cell_pairs_[path & 0xff].data(), 2 * sizeof(Cell));
    } while (to < room + count);
    word++->path = {room, count};
    room += count;
  }
}

template <bool HasBonuses>
void SolutionWriter::follow_log(const Task& task, const Trie& trie, const SmallSearch::Hits& hits) {
  using kernels::StepLog;
  const WordNumber* const numbers = trie.numbers.data();
  auto& [found, path_number, packed_path] = numbered();
  std::size_t all_letters = 0;
  for (const kernels::Hit hit : hits.hits) {
    const std::uint32_t word = numbers[hit >> Node::length_bits].place();
    __builtin_prefetch(&trie.words[word]);
    __builtin_prefetch(&path_number[word]);
    all_letters += hit & Node::length_mask;
  }
  Cell* room = with_room_for(task.solution.cells_, all_letters);
  std::span<Cell>* const paths = with_room_for(paths_, hits.hits.size());

  std::array<std::pair<int, Bonus>, kernels::SmallBoard::most_cells> worth_of_cell;
  if constexpr (HasBonuses) {
    with_room_for(path_points_, hits.hits.size());
    for (std::size_t cell = 0; cell < task.board.tiles().size(); ++cell)
      worth_of_cell[cell] = {value_of_(task.board.code_points(cells_[cell])),
                             task.board.bonus(cells_[cell])};
  }

  const std::uint32_t* const steps = hits.record.log->steps.data();
  for (std::uint32_t i = 0; i < hits.hits.size(); ++i) {
    const auto letters = static_cast<int>(hits.hits[i] & Node::length_mask);
    const WordNumber number = numbers[hits.hits[i] >> Node::length_bits];

    // The log leads from the last step back, which for a word that is held backwards is forwards.
    const std::ptrdiff_t stride = number.is_backwards() ? 1 : -1;
    Cell* const start = room + (number.is_backwards() ? 0 : letters - 1);
    std::ptrdiff_t tiles = 0;
    PathPoints points;
    // The count of letters ends the loop long before the chain of loads could.
    for (std::uint32_t step = hits.record.log->of_hit[i]; tiles < letters; ++tiles) {
      if (step == 0) [[unlikely]]
        break;
      const std::size_t cell = steps[step] % cells_.size();
      start[stride * tiles] = cells_[cell];
      if constexpr (HasBonuses)
        points = points.with_tile(worth_of_cell[cell].first, worth_of_cell[cell].second);
      step = steps[step] >> StepLog::cell_bits;
    }
    paths[i] = {number.is_backwards() ? room : room + letters - tiles,
                static_cast<std::size_t>(tiles)};
    room += letters;

    std::uint32_t& kept = path_number[number.place()];
    if constexpr (HasBonuses) path_points_[i] = points.total();
    if (!found.has(number.place()) ||
        is_better_path(points.total(), paths[i], HasBonuses ? path_points_[kept] : 0, paths[kept]))
      kept = i;
    found.add(number.place());
  }
}

void SolutionWriter::write(const Task& task, const Trie& trie, std::span<const Find> finds,
                           bool is_complete) {
  Cell* room = nullptr;
  if (task.with_paths) {
    std::size_t letters = 0;
    for (const Find& find : finds) letters += static_cast<std::size_t>(find.letters);
    room = with_room_for(task.solution.cells_, letters);
    with_room_for(paths_, finds.size());
    tracer_.use(task.board, rules_.diagonals, task.deadline);
  }
  auto& [found, path_number, packed_path] = numbered();
  for (std::uint32_t i = 0; i < finds.size(); ++i) {
    const std::uint32_t word = trie.numbers[finds[i].word].place();
    if (task.with_paths) {
      paths_[i] = trace(task, trie, finds[i], room);
      path_number[word] = i;
    }
    const bool is_whole = !task.with_paths || !paths_[i].empty();
    if (is_whole) found.add(word);
    is_complete = is_complete && is_whole;
  }
  const std::span<const std::uint32_t> words = write_words(task.solution, trie, finds.size());
  if (task.with_paths) attach_paths(task.solution, words);
  task.solution.totals_.complete = is_complete;
  add_letter_points(task);
}

/// Empty if the time is up.
std::span<Cell> SolutionWriter::trace(const Task& task, const Trie& trie, const Find& find,
                                      Cell*& room) {
  WordBuffer buffer;
  // On a small board, a word has the same path whichever search found it.
  const auto end = kernels::SmallBoard::fits(task.board.size()) ? std::nullopt : find.end;
  const bool as_held = end.has_value();
  if (tracer_.trace(trie.spell(find.word, buffer, as_held), end) != Tracer::Outcome::found)
    return {};
  const std::span<Cell> path(room, tracer_.path().size());
  room = std::ranges::copy(tracer_.path(), room).out;
  if (as_held && trie.numbers[find.word].is_backwards()) std::ranges::reverse(path);
  return path;
}

std::span<const std::uint32_t> SolutionWriter::write_words(Solution& solution, const Trie& trie,
                                                           std::size_t most) {
  // Comparing spares two atomic operations for each board.
  if (!solution.dictionary_ || !Lexicon::is_shared(*solution.dictionary_, dictionary_))
    solution.dictionary_ = dictionary_;

  const std::span<const std::uint32_t> numbers = numbered_->found.take_all(most);
  solution.words_.resize(numbers.size());
  FoundWord* to = solution.words_.data();
  const Trie::Word* const words = trie.words.data();
  const char* const text = trie.text.data();
  std::int64_t points = 0;
  for (const std::uint32_t number : numbers) {
    const Trie::Word word = words[number];
    *to++ = {{text + word.start, word.bytes}, {}, word.letters, points_[word.letters], word.rarity};
    points += points_[word.letters];
  }
  solution.totals_ = {std::ssize(numbers), points};
  return numbers;
}

void SolutionWriter::attach_paths(Solution& solution, std::span<const std::uint32_t> numbers) {
  for (std::size_t i = 0; i < numbers.size(); ++i)
    solution.words_[i].path = paths_[numbered_->path_number[numbers[i]]];
}

void SolutionWriter::write(const Task& task, const GraphSearch& search, bool is_complete) {
  Solution& solution = task.solution;
  solution.text_.assign(search.text().begin(), search.text().end());
  std::ranges::copy(search.cells(), with_room_for(solution.cells_, search.cells().size()));
  solution.words_.clear();
  solution.totals_ = {std::ssize(search.words()), 0, is_complete};
  for (const GraphSearch::Word& word : search.words()) {
    const std::span path(solution.cells_.data() + word.first_cell,
                         task.with_paths ? word.tiles : 0);
    const int points = word_points(points_[word.letters], word.path_points);
    solution.words_.push_back(
        {{&solution.text_[word.first_byte], word.bytes}, path, word.letters, points, word.rarity});
    solution.totals_.points += points;
  }
}

}  // namespace boggle
