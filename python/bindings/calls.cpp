#include "bindings/calls.h"

#include <chrono>
#include <future>
#include <mutex>
#include <stop_token>

namespace genelace {
namespace {

py::module_ python_side() { return py::module_::import("genelace._calls"); }

/// Gathers what the work says, for the calling thread to pass on.
class Relay : public Progress {
 public:
  void stage(std::string_view name, size_t steps) override {
    const std::scoped_lock lock(mutex_);
    said_.stage = name;
    said_.steps = steps;
    said_.done = 0;
  }

  void step() override {
    const std::scoped_lock lock(mutex_);
    ++said_.done;
  }

  void note(std::string_view message) override {
    const std::scoped_lock lock(mutex_);
    said_.notes.emplace_back(message);
  }

  void pass_on(const py::object& reporter, bool is_finished) {
    std::unique_lock lock(mutex_);
    const Said said = said_;
    said_.notes.clear();
    lock.unlock();
    for (const std::string& message : said.notes) reporter.attr("note")(text_of(message));
    reporter.attr("show")(is_finished ? "" : said.stage, said.done, said.steps);
  }

 private:
  struct Said {
    std::string stage;
    size_t steps = 0;
    size_t done = 0;
    std::vector<std::string> notes;
  };

  std::mutex mutex_;
  Said said_;
};

py::object column_of(const FrameColumn& column) {
  py::list texts;
  for (const std::string& text : column.texts.strings()) texts.append(text_of(text));
  const py::array_t<double> numbers(std::ssize(column.numbers), column.numbers.data());
  return python_side().attr("column")(
      numbers, column.has_numbers ? py::object(py::none()) : py::object(texts), !column.has_fractions);
}

}  // namespace

void call(const Work& work) {
  using std::chrono_literals::operator""ms;
  const py::object reporter = python_side().attr("Reporter")();
  const auto threads = reporter.attr("threads").cast<size_t>();
  Relay relay;
  std::stop_source stop;  // NOLINT(misc-const-correctness): in some libraries a stop is not const
  std::future<void> running =
      std::async(std::launch::async, [&] { with_threads(threads, [&] { work(relay); }, stop.get_token()); });
  const auto has_finished = [&] {
    const py::gil_scoped_release released;
    return running.wait_for(100ms) == std::future_status::ready;
  };
  try {
    while (!has_finished()) {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      relay.pass_on(reporter, false);
    }
  } catch (...) {
    stop.request_stop();
    const py::gil_scoped_release released;
    running.wait();
    throw;
  }
  relay.pass_on(reporter, true);
  running.get();
}

py::object frame_of(const std::function<void(TableWriter&, Progress&)>& write) {
  Frame frame;
  call([&](Progress& progress) {
    TableWriter out(frame);
    write(out, progress);
  });
  py::list titles;
  py::list columns;
  for (const FrameColumn& column : frame.columns()) {
    titles.append(text_of(column.title));
    columns.append(column_of(column));
  }
  return python_side().attr("frame")(titles, columns);
}

py::str text_of(std::string_view bytes) {
  return py::reinterpret_steal<py::str>(PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace"));
}

}  // namespace genelace
