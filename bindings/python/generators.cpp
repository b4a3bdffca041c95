#include "generators.hpp"

#include <boggle/hunter.hpp>
#include <boggle/puzzle.hpp>
#include <boggle/statistics.hpp>

#include <pybind11/stl.h>

namespace boggle::python {
namespace {

py::list tuples_of(const std::vector<PuzzleWord>& words) {
  py::list list;
  for (const auto& [text, points, path] : words)
    list.append(py::make_tuple(text, points, list_of(path)));
  return list;
}

void bind_orders(py::module_& module) {
  using Range = std::pair<std::int64_t, std::int64_t>;
  py::class_<Constraints>(module, "Constraints")
      .def(py::init([](Range words, Range points, int longest,
                       const std::vector<std::string>& include, bool no_dead_tiles, bool common,
                       bool inoffensive) {
        return Constraints{{words.first, words.second},
                           {points.first, points.second},
                           longest,
                           include,
                           no_dead_tiles,
                           common,
                           inoffensive};
      }));

  py::class_<Roller>(module, "Roller")
      .def(py::init<Dice, const Dictionary&, Rules, Constraints>())
      .def(
          "roll",
          [](Roller& roller, std::uint64_t seed, std::uint64_t number, Seconds timeout) {
            const Roll roll = roller.roll(seed, number, deadline_after(timeout));
            return std::tuple(roll.board, roll.totals, roll.shortfall, roll.complete);
          },
          NoGil());

  py::class_<PuzzleMaker>(module, "PuzzleMaker")
      .def(py::init([](const Dictionary& words, const Rules& rules, std::pair<int, int> size,
                       const std::optional<Dice>& dice, int rarity, const Constraints& wanted) {
        return PuzzleMaker(
            words, rules,
            {{size.first, size.second}, dice, false, rarity, wanted, !wanted.inoffensive});
      }))
      .def("make", [](PuzzleMaker& maker, std::uint64_t seed, std::uint64_t number,
                      const std::string& theme, Seconds timeout) {
        const Puzzle puzzle = [&] {
          const WithoutGil released;
          return maker.make(seed, number, theme, deadline_after(timeout));
        }();
        return py::make_tuple(puzzle.board, puzzle.theme, tuples_of(puzzle.required),
                              tuples_of(puzzle.bonus), puzzle.shortfall, puzzle.complete);
      });
}

void bind_statistics(py::module_& module) {
  py::class_<Distribution>(module, "Distribution")
      .def(py::init<decltype(Distribution::boards_with)>())
      .def("mean", &Distribution::mean)
      .def("deviation", &Distribution::deviation)
      .def("error", &Distribution::error)
      .def("percentile", &Distribution::percentile);

  py::class_<Survey>(module, "Survey")
      .def(py::init<const Dictionary&, const Rules&>())
      .def(
          "add", [](Survey& survey, const std::vector<Board>& boards) { survey.add(boards); },
          NoGil())
      .def(
          "add_rolls",
          [](Survey& survey, const Dice& dice, std::uint64_t seed, std::uint64_t first,
             std::size_t count) {
            std::vector<Board> boards;
            while (boards.size() < count) boards.push_back(dice.shake(seed, first + boards.size()));
            survey.add(boards);
          },
          NoGil())
      .def("statistics", [](Survey& survey, std::size_t top) {
        const Statistics all = survey.statistics(top);
        py::list words;
        for (const auto& [word, boards] : all.words) words.append(py::make_tuple(word, boards));
        return py::make_tuple(all.boards, all.points.boards_with, all.count.boards_with, words,
                              all.boards_with_length);
      });
}

}  // namespace

void bind_generators(py::module_& module) {
  bind_orders(module);
  bind_statistics(module);
  py::class_<Hunter>(module, "Hunter")
      .def(py::init([](const Dice& dice, const Dictionary& words, const Rules& rules, bool by_words,
                       const Board* first) {
        Hunter hunter(dice, words, rules, by_words ? Goal::words : Goal::points);
        if (first != nullptr) hunter.start_from(*first);
        return hunter;
      }))
      .def(
          "run",
          [](Hunter& hunter, std::uint64_t seed, std::uint64_t number, Seconds timeout) {
            const Hunt hunt = hunter.run(seed, number, deadline_after(timeout));
            return std::pair(hunt.best.board, hunt.best.totals);
          },
          NoGil());
}

}  // namespace boggle::python
