#include "proofs.hpp"

#include "json/answers.hpp"
#include "setup/setup.hpp"

#include <pybind11/stl.h>

#include <future>

namespace boggle::python {
namespace {

std::pair<bool, std::string> prove(const Prover& prover, std::uint64_t first, std::uint64_t last,
                                   Seconds time) {
  // A part may take a minute, so this thread only listens for Ctrl-C and watches the clock.
  const Deadline deadline = deadline_after(time);
  std::packaged_task<Proof(std::stop_token)> task(
      [&](std::stop_token stop) { return prover.prove({first, last}, Deadline(std::move(stop))); });
  std::future<Proof> result = task.get_future();
  const std::jthread worker(std::move(task));
  while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    hear_interrupts();
    require_complete(!deadline.has_passed());
  }
  const Proof proof = result.get();
  return {proof.is_complete(), dump(json_list(proof.boards()))};
}

}  // namespace

void bind_proofs(py::module_& module) {
  py::class_<Prover>(module, "Prover")
      .def(py::init([](Setup& setup) {
        const WithoutGil released;
        return Prover(setup.words(), setup.rules(), setup.question(),
                      {setup.request().solver.threads});
      }))
      .def("part_count", [](const Prover& prover) { return prover.begin().part_count(); })
      .def("prove", prove, NoGil());
}

}  // namespace boggle::python
