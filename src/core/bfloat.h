// Numbers in 16 bits, for tables of millions of features.
#pragma once

#include <bit>
#include <cstdint>

namespace genelace {

/// The upper half of a float: the same range, and nearly three significant digits.
class BFloat {
 public:
  BFloat() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a float
  BFloat(float value) : bits_(static_cast<uint16_t>((std::bit_cast<uint32_t>(value) + 0x8000U) >> 16U)) {}
  // NOLINTNEXTLINE(google-explicit-constructor)
  operator float() const { return std::bit_cast<float>(uint32_t{bits_} << 16U); }

 private:
  uint16_t bits_ = 0;
};

}  // namespace genelace
