// The explorer's web server. It never opens a file, so it can serve nothing but the result that it was given.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "serve/loaded_result.h"

namespace genelace {

struct ServerOptions {
  std::string host = "127.0.0.1";
  std::optional<int> port;  ///< By default 8765, or any that is free. 0 is any.
};

/// Calls `announce` with the address once it listens, and does not return.
void serve(const LoadedResult& result, const ServerOptions& options,
           const std::function<void(const std::string&)>& announce);

}  // namespace genelace
