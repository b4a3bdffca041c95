#pragma once

// The search for boards of over 64 cells.
//
// It is wave.hpp's stack of paths, but a set of cells no longer fits a lane. So a path looks only
// at what is around it. It carries the letters of its eight neighbours, a byte each, of which only
// those that continue a word are left; and the tags of its last eight cells, so that it steps on
// none of them again. That is exact for ten tiles. Longer paths are few, and their words are
// confirmed by whoever takes the hits.
//
// Nothing here belongs to one part of the board, so the lanes stay full: when the stack runs low,
// more paths start.
//
// It uses what `Simd` gives spread.hpp, and:
//
//   shuffle(table, indices)     bytes, within each 128 bits

#include "solver/kernels/lanes.hpp"
#include "solver/kernels/target.hpp"

namespace boggle::kernels {

template <class Simd>
class Walk {
public:
  explicit Walk(const WalkJob& job) : job_(job), scratch_(job.scratch) {}

  bool run() {
    std::array<Steps, widest_turn> steps;
    std::size_t started = 0;
    std::size_t taken = 0;
    for (std::size_t turn = 1; top_ > 0 || started < job_.start_places.size(); ++turn) {
      const std::size_t first = top_ - std::min(top_, widest_turn * lane_count);
      const std::size_t end = std::exchange(top_, first);
      std::size_t count = 0;
      for (std::size_t at = first; at < end; at += lane_count)
        pop_paths(at, end - at, steps[count++]);
      for (; count < widest_turn && started < job_.start_places.size(); started += lane_count)
        start_paths(started, steps[count++]);

      for (const Steps& step : std::span(steps.data(), count)) prefetch_nodes(step);
      for (Steps& step : std::span(steps.data(), count)) visit_nodes(step);
      for (const Steps& step : std::span(steps.data(), count)) push_paths(step);

      taken += count * lane_count;
      if (top_ > Scratch::most_paths || taken > job_.most_steps) return false;
      // Whoever takes the hits also watches the deadline, and must be asked though there are none.
      if ((hits_ > WalkScratch::most_hits || turn % 4096 == 0) && !report_hits()) return false;
    }
    return report_hits();
  }

private:
  using Numbers = Lanes<Simd>;
  using Filter = typename Simd::Filter;

  static constexpr std::uint32_t each_byte = 0x01010101;
  /// In the grid, a byte with this is no letter. On the stack, it is a way to try, and the bytes of
  /// the other ways are zero.
  static constexpr std::uint32_t top_bits = 0x80 * each_byte;

  /// Sixteen entries of the stack.
  struct Paths {
    Numbers base;
    Numbers place;
    Numbers ahead, behind;
    std::array<Numbers, 2> tags;  ///< Of the cells before `place`, the latest in the lowest byte.
  };

  /// What the stages of a turn hand to each other.
  struct Steps {
    Numbers nodes;
    Numbers indices;  ///< The places without their tags.
    Paths paths;      ///< Until the visit, the only ways that are marked are the ways back.
  };

  void start_paths(std::size_t first, Steps& steps) const {
    const Numbers place = Numbers::load(&job_.start_places[first]);
    const Numbers tag = tag_in_each_byte(place);
    steps = {
        Numbers::load(&job_.start_nodes[first]), untagged(place), {{}, place, {}, {}, {tag, tag}}};
  }

  /// Takes one way from each of up to sixteen paths, and puts back those that have more.
  void pop_paths(std::size_t first, std::size_t count, Steps& steps) {
    const Numbers is_path = Numbers::first(count);
    const auto load = [&](const Scratch::Column& column) { return Numbers::load(&column[first]); };
    Paths paths{load(scratch_.base) & is_path,
                load(scratch_.place) & is_path,
                load(scratch_.ahead) & is_path,
                load(scratch_.behind) & is_path,
                {load(scratch_.tags[0]), load(scratch_.tags[1])}};

    const Numbers goes_behind = paths.ahead.where_zero();
    const Numbers ways = paths.ahead | (paths.behind & goes_behind);
    const Numbers marks = ways & Numbers::all(top_bits);
    const Numbers up_to_first = marks ^ (marks - Numbers::all(1));
    paths.ahead = paths.ahead.without(up_to_first);
    paths.behind = paths.behind.without(up_to_first & goes_behind);
    push(paths);

    const Numbers mark = marks & up_to_first;
    const Numbers way = (mark.bit_position() >> 2) - Numbers::all(1) - goes_behind;
    const Numbers place = paths.place + Simd::look_up(job_.offsets.data(), way);
    Numbers tile = ways & up_to_first;
    tile = tile | tile >> 16;
    tile = tile | tile >> 8;

    const Numbers tag = tag_in_each_byte(place);
    const Numbers is_unused =
        (tag.where_bytes_match(paths.tags[0]) | tag.where_bytes_match(paths.tags[1])).where_zero();
    steps = {(paths.base + (tile & Numbers::all(Node::narrow_codes - 1))) & is_unused,
             untagged(place),
             {{},
              place,
              mark & goes_behind,
              mark.without(goes_behind),
              {paths.tags[0] << 8 | paths.place >> tag_shift,
               paths.tags[1] << 8 | paths.tags[0] >> 24}}};
    if (const Numbers two = tile & Numbers::all(WalkJob::two_letters); Simd::any(two)) [[unlikely]]
      step_second_letters(steps, two);
  }

  /// Finishes the step onto tiles such as Qu, or sends it to a blank node.
  void step_second_letters(Steps& steps, const Numbers& lanes) const {
    std::array<std::uint32_t, lane_count> numbers{};
    std::array<std::uint32_t, lane_count> nodes{};
    steps.nodes.store(nodes.data());
    const Filter filter(lanes);
    filter.store(numbers.data(), Numbers::counting());
    for (const std::uint32_t lane : std::span(numbers.data(), filter.count()))
      nodes[lane] =
          job_.nodes[nodes[lane]].child_or_blank(job_.second_letters[steps.indices[lane]]);
    steps.nodes = Numbers::load(nodes.data());
  }

  void prefetch_nodes(const Steps& steps) const {
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < lane_count; ++lane)
      __builtin_prefetch(job_.nodes + steps.nodes[lane]);
  }

  /// Leaves the nodes' links in `base`.
  void visit_nodes(Steps& steps) const {
    const auto [letters, links] = Simd::gather(job_.nodes, &steps.nodes);
    const auto [ahead, behind] = Simd::gather(job_.around, &steps.indices);
    steps.paths.base = links;
    steps.paths.ahead = ways_on(ahead | steps.paths.ahead, letters);
    steps.paths.behind = ways_on(behind | steps.paths.behind, letters);
  }

  /// Marks the tiles whose letters are in the lane's set, and clears the others. A letter's high
  /// bits pick a byte of the set, and its low bits a bit of that.
  static Numbers ways_on(const Numbers& tiles, const Numbers& letters) {
    const Numbers own_lane = Numbers::repeating(0, 4 * each_byte, 8 * each_byte, 12 * each_byte);
    const Numbers byte = letters.shuffled((tiles >> 3 & Numbers::all(3 * each_byte)) | own_lane);
    const Numbers bit = Numbers::repeating(0x08040201, 0x80402010, 0, 0)
                            .shuffled(tiles & Numbers::all(0x87 * each_byte));
    return (tiles | Numbers::all(top_bits)).without((byte & bit).where_bytes_are(0));
  }

  /// Keeps the longer paths that can go on, and notes those that spell a word.
  void push_paths(const Steps& steps) {
    Paths paths = steps.paths;
    const Numbers lengths = paths.base & Numbers::all(Node::length_mask);
    paths.base = paths.base >> Node::length_bits;
    push(paths);
    const Filter words(lengths);
    const std::size_t count = hits_;
    words.store(&scratch_.hits[count], steps.nodes << Node::length_bits | lengths);
    words.store(&scratch_.ends[count], paths.place);
    hits_ = count + words.count();
  }

  void push(const Paths& paths) {
    const Filter filter(paths.ahead | paths.behind);
    WalkScratch& scratch = scratch_;
    const std::size_t top = top_;
    filter.store(&scratch.base[top], paths.base);
    filter.store(&scratch.place[top], paths.place);
    filter.store(&scratch.ahead[top], paths.ahead);
    filter.store(&scratch.behind[top], paths.behind);
    filter.store(&scratch.tags[0][top], paths.tags[0]);
    filter.store(&scratch.tags[1][top], paths.tags[1]);
    top_ = top + filter.count();
  }

  bool report_hits() {
    const std::size_t count = std::exchange(hits_, 0);
    Numbers::all(0).store(&scratch_.hits[count]);
    return job_.sink.take({scratch_.hits.data(), count}, {scratch_.ends.data(), count});
  }

  static Numbers untagged(const Numbers& place) {
    return place & Numbers::all((1U << tag_shift) - 1);
  }
  static Numbers tag_in_each_byte(const Numbers& place) {
    return place.shuffled(
        Numbers::repeating(3 * each_byte, 7 * each_byte, 11 * each_byte, 15 * each_byte));
  }

  const WalkJob job_;
  WalkScratch& scratch_;
  std::size_t top_ = 0;
  std::size_t hits_ = 0;
};

template <class Simd>
BOGGLE_KERNEL bool walk_with(const WalkJob& job) {
  return Walk<Simd>(job).run();
}

}  // namespace boggle::kernels
