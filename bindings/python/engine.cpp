// boggle._engine: a `Setup` and what it makes, without the GIL. The modules in boggle/ keep each
// setup to one thread, and give it all Python's style.

#include "batches.hpp"
#include "core/notation/board_lines.hpp"
#include "files/packs.hpp"
#include "json/answers.hpp"
#include "json/options.hpp"
#include "proofs.hpp"
#include "text/format.hpp"

#include <boggle/builtin.hpp>

#include <pybind11/functional.h>
#include <pybind11/stl.h>

namespace boggle::python {
namespace {

using Text = const std::string&;
using Seed = std::uint64_t;

void warn(const Note& note) {
  const py::gil_scoped_acquire held;
  if (PyErr_WarnEx(PyExc_UserWarning, note.c_str(), 2) != 0) throw py::error_already_set();
}

void translate_error(std::exception_ptr thrown) try {  // NOLINT(performance-*)
  if (thrown) std::rethrow_exception(thrown);
} catch (const Error& error) {
  const py::object raised =
      py::module_::import("boggle._checks")
          .attr("exception_for")(error.what(), error.cause(), py::bytes(error.file()), error.line(),
                                 name_of(error.code()));
  PyErr_SetObject(py::type::of(raised).ptr(), raised.ptr());
}

/// `words` are the user's own, or else the language's, already loaded.
Setup make_setup(Text options, const std::optional<Dictionary>& words, bool is_own,
                 const std::optional<Dice>& dice, Text packs) {
  Request request = with_options(
      {.own_dice = dice}, Json::parse(options),
      formatted("size dice letters top no-paths {} {} {} {} {} {} {}", topics::words, topics::rules,
                topics::order, topics::rolls, topics::puzzles, topics::hunts, topics::search));
  if (is_own) request.own_words = words;
  const auto load = [loaded = is_own ? std::nullopt : words, packs](Folding folding) {
    return loaded                 ? *loaded
           : folding == Folding{} ? builtin_dictionary()
                                  : load_installed(folding, packs);
  };
  return {request, {load, warn}};
}

/// Any reader that takes text or a path, how to read it, and somewhere for its notes.
template <class Result, class Source, class Options>
auto reader(Result (*read)(Source, const Options&, Notes*)) {
  return [read](Setup& setup, Text source) {
    const WithoutGil released;
    return setup.noting([&](Notes* notes) {
      if constexpr (std::is_same_v<Options, Notation>)
        return read(source, setup.notation(), notes);
      else
        return read(source, setup.request().list, notes);
    });
  };
}

std::pair<std::int64_t, std::int64_t> pair_of(Totals totals) {
  require_complete(totals.complete);
  return {totals.words, totals.points};
}

void bind_values(py::module_& module) {
  py::class_<Board>(module, "Board")
      .def("size", [](const Board& board) { return std::pair(board.rows(), board.cols()); })
      .def("letter", [](const Board& board, int row, int col) { return board.letter({row, col}); })
      .def("bonus",
           [](const Board& board, int row, int col) { return name_of(board.bonus({row, col})); })
      .def("neighbours",
           [](const Board& board, int row, int col, bool diagonals) {
             return list_of(board.neighbours({row, col}, diagonals));
           })
      .def("text", [](const Board& board) { return to_string(board); })
      .def("canonical", canonical);

  py::class_<Dice>(module, "Dice")
      .def_static("names", Dice::names)
      .def("size", [](const Dice& dice) { return std::pair(dice.size().rows, dice.size().cols); })
      .def("faces",
           [](const Dice& dice, std::size_t die) {
             std::vector<std::string> faces;
             for (const Tile face : dice.faces(die))
               faces.push_back(Board({1, 1}, {face}, dice.tile_set()).letter({}));
             return faces;
           })
      .def("shake", py::overload_cast<Seed, Seed>(&Dice::shake, py::const_), NoGil());

  py::class_<Dictionary>(module, "Dictionary")
      .def("subset", &Dictionary::subset)
      .def("common_words", &Dictionary::common_words, NoGil())
      .def("save", &Dictionary::save, NoGil())
      .def("contains", &Dictionary::contains)
      .def("has_prefix", &Dictionary::has_prefix)
      .def("rarity", &Dictionary::rarity)
      .def("spellings", &Dictionary::spellings)
      .def("size", &Dictionary::size)
      .def("notices", &Dictionary::notices)
      .def("folding",
           [](const Dictionary& words) {
             return std::pair(code_of(words.folding().language), words.folding().keep_accents);
           })
      .def("words", [](const Dictionary& words) {
        py::list all;
        words.for_each([&](std::string_view word, int) { all.append(word); });
        return all;
      });

  py::class_<Solution>(module, "Solution")
      .def("totals", [](const Solution& solution) { return pair_of(solution.totals()); })
      .def("words", [](const Solution& solution) {
        py::list words;
        for (const FoundWord& word : solution.words())
          words.append(py::make_tuple(word.text, word.points, list_of(word.path), word.rarity));
        return words;
      });

  py::class_<Distribution>(module, "Distribution")
      .def(py::init<decltype(Distribution::boards_with)>())
      .def("json", [](const Distribution& figures) { return dump(json_of(figures)); })
      .def("percentile", &Distribution::percentile);
}

void bind_reading(py::class_<Setup>& type) {
  type.def(py::init(&make_setup))
      .def("notation",
           [](Setup& setup) {
             return std::tuple(code_of(setup.folding().language), setup.folding().keep_accents,
                               setup.rules().plain_q);
           })
      .def("min_length", [](Setup& setup) { return setup.rules().min_length; })
      .def("points", [](Setup& setup, int letters) { return setup.rules().points(letters); })
      .def(
          "words", [](Setup& setup) { return setup.words(); }, NoGil())
      .def(
          "words_of",
          [](Setup& setup, const std::vector<std::string>& words) {
            return Dictionary::of(words, setup.folding());
          },
          NoGil())
      .def("load_words", reader(Dictionary::load))
      .def("words_from_bytes", reader(Dictionary::from_bytes))
      .def("dice", [](Setup& setup) { return setup.dice(); })
      .def("parse_dice", reader(Dice::parse))
      .def("read_dice", reader(Dice::read))
      .def("board", &Setup::board, NoGil())
      .def("parse_board", reader(parse_board))
      .def("read_board", reader(read_board))
      .def("tiles",
           [](Setup& setup, const Board& board) { return dump(json_of(board, setup.notation())); })
      .def("refuse_rows_of_one_board", [](Setup& setup, const std::vector<std::string>& boards) {
        refuse_rows_of_one_board(boards, setup.notation());
      });
}

std::string survey(Setup& setup, const std::function<std::vector<Board>()>& next_part) {
  Surveys surveys(setup);
  for (std::vector<Board> boards; !(boards = next_part()).empty();)
    surveys.by_thread[0].add(boards);
  return dump(json_of(std::move(surveys).statistics()));
}

void bind_searches(py::class_<Setup>& type) {
  type.def_static("kernels", Solver::kernels)
      .def("make_solver", [](Setup& setup) { setup.solver(); })
      .def("make_roller", [](Setup& setup) { setup.roller(); })
      .def("make_puzzle_maker", [](Setup& setup) { setup.puzzle_maker(); })
      .def("make_hunter", [](Setup& setup) { setup.hunter(); })
      .def(
          "solve",
          [](Setup& setup, const Board& board, Seconds time) {
            return setup.solver().solve(board, deadline_after(time));
          },
          NoGil())
      .def(
          "score",
          [](Setup& setup, const Board& board, Seconds time) {
            return pair_of(setup.solver().score(board, deadline_after(time)));
          },
          NoGil())
      .def(
          "judge",
          [](Setup& setup, Text word, const Board& board, Seconds time) {
            return dump(json_of(setup.judge(word, board, deadline_after(time))));
          },
          NoGil())
      .def(
          "roll",
          [](Setup& setup, Seed seed, Seed number, Seconds time) {
            return dump(json_of(setup.roll_to_order(seed, number, deadline_after(time))));
          },
          NoGil())
      .def(
          "hunt",
          [](Setup& setup, Seed seed, Seed number, Seconds time) {
            return dump(json_of(setup.hunter().run(seed, number, deadline_after(time)).best));
          },
          NoGil())
      .def(
          "puzzle",
          [](Setup& setup, Seed seed, Seed number, Text plan, Seconds time) {
            return dump(json_of(setup.puzzle(plan_in(Json::parse(plan), setup), seed, number,
                                             deadline_after(time))));
          },
          NoGil())
      .def(
          "survey_rolls",
          [](Setup& setup, Seed seed, std::optional<Seed> count) {
            return dump(json_of(
                survey_rolls(setup, seed, 0, count, {}, [](double) { hear_interrupts(); })));
          },
          NoGil())
      .def("survey", survey, NoGil())
      .def("judge_path",
           [](Setup& setup, Text path, const Board& board) {
             return dump(json_of(setup.judge_path(path_in(Json::parse(path)), board)));
           })
      .def("score_many", score_many)
      .def("solve_many", solve_many)
      .def("shake_into", shake_into);
}

/// Without this, the oldest protocols of pickle abort the interpreter.
void refuse_pickling(py::module_& module) {
  for (const auto& [name, type] : py::dict(module.attr("__dict__"))) {
    if (!py::isinstance<py::type>(type)) continue;
    const auto message =
        formatted("a {} cannot be pickled, nor what holds one; make one in each process",
                  name.cast<std::string>());
    type.attr("__reduce__") = py::cpp_function(
        [message](const py::object&) { throw py::type_error(message); }, py::is_method(type));
  }
}

}  // namespace
}  // namespace boggle::python

PYBIND11_MODULE(_engine, module) {
  using namespace boggle::python;
  module.attr("VERSION") = BOGGLE_VERSION;
  py::register_exception_translator(translate_error);
  bind_values(module);
  py::class_<boggle::Setup> setup(module, "Setup");
  bind_reading(setup);
  bind_searches(setup);
  bind_proofs(module);
  refuse_pickling(module);
}
