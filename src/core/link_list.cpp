#include "core/link_list.h"

#include <memory>

namespace genelace {

LinkList::LinkList(std::vector<Link> links) {
  for (uint32_t i = 0; i < links.size(); ++i) {
    while (block_starts_.size() <= links[i].pair.a / kGenesInBlock) block_starts_.push_back(i);
  }
  block_starts_.push_back(links.size());
  read_ = [held = std::make_shared<const std::vector<Link>>(std::move(links))](size_t first, size_t count) {
    const auto part = std::span(*held).subspan(first, count);
    return std::vector(part.begin(), part.end());
  };
}

std::vector<Link> LinkList::block(size_t index) const {
  const size_t count = index + 1 < block_starts_.size() ? block_starts_[index + 1] - block_starts_[index] : 0;
  return count == 0 ? std::vector<Link>() : read_(block_starts_[index], count);
}

ScoredPairs LinkList::pairs() const {
  ScoredPairs list(size());
  std::ranges::transform(all(), list.begin(), &Link::pair);
  return list;
}

}  // namespace genelace
