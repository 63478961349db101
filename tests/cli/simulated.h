// A small simulated organism for the tests that run the program.
#pragma once

#include "support/testing.h"

namespace genelace {

class Simulated : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(genelace({"simulate", "-o", scratch / "sim", "--genes", "1200", "--datasets", "2"}).status, 0);
  }

  /// Builds into the folder `name` and returns what the program said.
  std::string build(const std::string& name, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"build", scratch / "sim/genelace.toml", "-o", scratch / name});
    const ProcessResult result = genelace(options);
    EXPECT_EQ(result.status, 0) << result.err;
    return result.err;
  }

  /// Against the truth, which the reference knows only in part.
  double accuracy(const std::string& name, std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"evaluate", scratch / name, "--standard", scratch / "sim/truth.gmt",
                                     "--with-training-genes"});
    return figure(table_from(options), "average_precision");
  }

  void edit(const std::string& file, const std::string& from, const std::string& to) const {
    std::string text = contents(scratch / file);
    ASSERT_THAT(text, HasSubstr(from));
    scratch.write(file, text.replace(text.find(from), from.size(), to));
  }

  Scratch scratch;
};

}  // namespace genelace
