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
  std::string description;
};

/// The genes of a network, and the real features that it leaves out, such as dubious reading frames.
struct GeneCatalogue {
  std::vector<Gene> genes;
  std::vector<Gene> outside;
  std::vector<std::string> taxa;  ///< The organism's NCBI taxon ids, where they are known.
};

struct NameMatch {
  enum class Kind : uint8_t { kGene, kOutside, kAmbiguous, kUnknown };
  /// What the name is to its gene, strongest first.
  enum class Rank : uint8_t { kName, kSymbol, kAlias, kOutsideAlias };
  Kind kind = Kind::kUnknown;
  GeneId gene = 0;
  Rank rank = Rank::kAlias;

  bool found() const { return kind == Kind::kGene; }
  bool is_known() const { return kind != Kind::kUnknown; }
  /// A gene, or a feature that the network leaves out.
  bool is_feature() const { return found() || kind == Kind::kOutside; }
};

/// Genes are numbered in the order of their names, so results do not depend on the order of a file's rows.
class GeneIndex {
 public:
  GeneIndex() = default;
  explicit GeneIndex(std::vector<Gene> genes, std::vector<Gene> outside = {},
                     std::vector<std::string> taxa = {});
  explicit GeneIndex(GeneCatalogue catalogue)
      : GeneIndex(std::move(catalogue.genes), std::move(catalogue.outside), std::move(catalogue.taxa)) {}
  /// One gene for each name.
  static GeneIndex from_names(std::vector<std::string> names);

  size_t size() const { return genes_.size(); }
  const Gene& operator[](GeneId gene) const { return genes_[gene]; }
  const std::vector<Gene>& genes() const { return genes_; }
  const std::vector<Gene>& outside() const { return outside_; }

  const std::vector<std::string>& taxa() const { return taxa_; }
  /// Whether this is an Ensembl id of another species than the genes' own ids are.
  bool is_foreign_id(std::string_view name) const;

  /// A systematic name beats a symbol, which beats an alias; equal claims are ambiguous. Case is ignored
  /// unless it tells two genes apart, and so is a prefix such as "SGD:" or "4932.", and a version such as
  /// ".2". A cell of several names is the gene that they agree on.
  NameMatch find(std::string_view name) const;
  /// The same, but the text is never taken for several names.
  NameMatch find_single(std::string_view name) const;

 private:
  struct Claims {
    StringPool names;
    std::vector<NameMatch> winners;  ///< For each name.

    /// Returns the name's number.
    size_t contest(std::string_view name, NameMatch claim);
    NameMatch find(std::string_view name) const;
  };

  void add_claims();
  NameMatch find_literal(std::string_view name) const;

  std::vector<Gene> genes_;
  std::vector<Gene> outside_;
  std::vector<std::string> taxa_;
  std::string ensembl_species_;
  Claims folded_;
  Claims exact_;  ///< Only the names and symbols that another differs from in case alone.
};

/// 0, 1, 2 and so on.
GeneList all_genes(size_t gene_count);

/// About so many of the genes, chosen by a hash.
GeneList at_most(GeneList genes, size_t count);

/// A mask over all genes that is true for the listed ones.
std::vector<bool> membership(std::span<const GeneId> genes, size_t gene_count);

/// The reverse: the genes for which it is true, ascending.
GeneList members(const std::vector<bool>& mask);

/// The symbol, or the systematic name if there is none.
const std::string& display_name(const Gene& gene);
/// The display names of the first few, with commas between.
std::string display_names(std::span<const GeneId> list, const GeneIndex& genes, size_t shown = 5);

}  // namespace genelace
