// The catalogue of organisms and of their public sources.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "project/file/section.h"

namespace genelace {

/// share/catalogue.toml, which is built into the program.
std::string_view builtin_catalogue();

class Catalogue {
 public:
  /// An empty path means the built-in one.
  explicit Catalogue(const Path& path);

  /// The organism goes by any of its names, in any case, or as in "S. cerevisiae", or by a taxon id.
  std::string project_text(const std::string& organism) const;
  /// All the taxon ids of the organism that has this one; itself alone if none has.
  std::vector<std::string> strains_of(const std::string& taxon) const;
  std::string ontology_url() const { return settings_.text("ontology"); }

 private:
  const Section& find(const std::string& organism) const;

  Section settings_;
  Section template_;
  std::vector<Section> organisms_;
};

}  // namespace genelace
