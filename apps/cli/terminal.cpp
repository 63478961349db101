#include "cli/terminal.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace genelace {
namespace {

constexpr const char* kClearLine = "\r\x1B[K";

}  // namespace

Terminal::Terminal() : interactive_(isatty(STDERR_FILENO) != 0) {}

Terminal::~Terminal() {
  if (interactive_ && !stage_.empty()) std::fputs(kClearLine, stderr);
}

void Terminal::stage(std::string_view name, size_t steps) {
  const std::scoped_lock lock(mutex_);
  stage_ = name;
  steps_ = steps;
  done_ = 0;
  draw();
}

void Terminal::step() {
  const std::scoped_lock lock(mutex_);
  ++done_;
  draw();
}

void Terminal::note(std::string_view message) {
  std::string line(message);
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
  const std::scoped_lock lock(mutex_);
  fmt::print(stderr, "{}{}\n", interactive_ ? kClearLine : "", line);
  draw();
}

void Terminal::draw() const {
  constexpr size_t kWidth = 24;
  if (!interactive_) return;
  const size_t filled = steps_ == 0 ? 0 : kWidth * std::min(done_, steps_) / steps_;
  const std::string bar = fmt::format(" [{:<{}}] {}/{}", std::string(filled, '#'), kWidth, done_, steps_);
  fmt::print(stderr, "{}{}{}", kClearLine, stage_, steps_ > 0 ? bar : "");
}

}  // namespace genelace
