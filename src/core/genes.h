// The organism's genes as dense integers, and the names that lead to them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/strings.h"

namespace genelace {

using GeneId = uint32_t;
using GeneList = std::vector<GeneId>;

inline constexpr size_t kMaxGenes = 250'000;

struct Gene {
  std::string name;  ///< Systematic: the one that results use.
  std::string symbol;
  std::vector<std::string> aliases;
};

/// The genes of a network, and the real features that it leaves out, such as dubious reading frames.
struct GeneCatalogue {
  std::vector<Gene> genes;
  std::vector<Gene> outside;
};

/// "YAL001C" from STRING's "4932.YAL001C".
std::string_view without_taxon(std::string_view name);

struct NameMatch {
  enum class Kind : uint8_t { kGene, kOutside, kAmbiguous, kUnknown };
  Kind kind = Kind::kUnknown;
  GeneId gene = 0;

  bool found() const { return kind == Kind::kGene; }
};

/// Genes are numbered in the order of their names, so results do not depend on the order of a file's rows.
class GeneIndex {
 public:
  GeneIndex() = default;
  explicit GeneIndex(std::vector<Gene> genes, std::span<const Gene> outside = {});
  /// From bare names; spellings that differ only in case are one gene.
  static GeneIndex from_names(std::vector<std::string> names);

  size_t size() const { return genes_.size(); }
  const Gene& operator[](GeneId gene) const { return genes_[gene]; }
  const std::vector<Gene>& genes() const { return genes_; }
  const std::vector<Gene>& outside() const { return outside_; }

  /// A systematic name beats a symbol, which beats an alias; equal claims are ambiguous. Case is ignored
  /// unless it tells two genes apart, and so is a prefix such as "SGD:" or "4932.", and a version such as
  /// ".2".
  NameMatch find(std::string_view name) const;

 private:
  enum class Rank : uint8_t { kName, kSymbol, kAlias };
  struct Claim {
    Rank rank;
    NameMatch match;
  };

  struct Claims {
    StringPool names;
    std::vector<Claim> winners;  ///< For each name.
  };
  void add_claim(const std::string& name, Claim claim);
  NameMatch find_unprefixed(std::string_view name) const;

  std::vector<Gene> genes_;
  std::vector<Gene> outside_;
  Claims exact_;
  Claims folded_;
};

/// 0, 1, 2 and so on.
GeneList all_genes(size_t gene_count);

/// A mask over all genes that is true for the listed ones.
std::vector<bool> membership(std::span<const GeneId> genes, size_t gene_count);

/// The reverse: the genes for which it is true, ascending.
GeneList members(const std::vector<bool>& mask);

/// The symbol, or the systematic name if there is none.
const std::string& display_name(const Gene& gene);
/// The display names of the first few, with commas between.
std::string display_names(std::span<const GeneId> list, const GeneIndex& genes, size_t shown = 5);

}  // namespace genelace
