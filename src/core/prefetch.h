// Fetching memory ahead of its use.
#pragma once

#include <algorithm>
#include <span>

namespace genelace {

/// For a loop over scattered rows. Asking for them all first lets their waits for memory overlap, which
/// matters once a genome outgrows the cache.
template <typename Value>
void prefetch(std::span<const Value> values) {
  constexpr size_t kCacheLine = 64;
  constexpr size_t kMostBytes = 8 * kCacheLine;  // By then the processor has seen the pattern.
  const auto bytes = std::as_bytes(values);
  for (size_t at = 0; at < std::min(bytes.size(), kMostBytes); at += kCacheLine) {
    __builtin_prefetch(&bytes[at]);
  }
}

}  // namespace genelace
