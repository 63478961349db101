// Progress and notes on standard error. The progress line appears only on a terminal.
#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "genelace/common.h"

namespace genelace {

class Terminal : public Progress {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() override;

  void stage(std::string_view name, size_t steps) override;
  void step() override;
  void note(std::string_view message) override;

 private:
  void draw() const;

  bool interactive_;
  std::mutex mutex_;
  std::string stage_;
  size_t steps_ = 0;
  size_t done_ = 0;
};

}  // namespace genelace
