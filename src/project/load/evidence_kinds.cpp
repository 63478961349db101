#include "project/load/evidence_kinds.h"

#include <algorithm>
#include <set>

#include "core/error.h"
#include "project/load/load_genomes.h"
#include "project/load/load_literature.h"
#include "project/load/load_tables.h"

namespace genelace {
namespace {

struct Kind {
  std::string name;
  Scorer (*load)(const EvidenceSource&, Inputs&);
  Section::Texts keys;  ///< Beside name, kind, path and channel.
  std::string channel;  ///< By default. If empty, the entry's name.
  bool physical = false;
  bool pools_files = false;  ///< Whether all of an entry's files are one source, and not one each.
};

const std::vector<Kind>& kinds() {
  static const std::vector<Kind> table{
      {"expression",
       load_expression,
       {"gene_column", "samples", "transposed", "where", "groups", "scale", "own_clusters", "platform",
        "pool", "pool_by"},
       "coexpression"},
      {"purifications", load_purifications, {"columns", "where", "purification"}, "purifications", true},
      {"interactions",
       load_interactions,
       {"columns", "where", "split_by", "observation", "link", "physical"},
       "",
       true},
      {"scores", load_scores, {"columns", "where", "split_by", "score", "direction", "physical"}},
      {"structure", load_scores, {"columns", "where", "split_by", "score", "direction"}, "structure", true},
      {"profiles", load_profiles, {"columns", "gene_column", "samples", "transposed", "where"}},
      {"sets", load_sets, {"columns", "where"}},
      {"operons", load_operons, {}, "operons"},
      {"orthologs", load_orthologs, {"columns", "where", "score", "orthologs", "ortholog_columns"}},
      {"genomes",
       load_genomes,
       {"proteins", "hits", "methods", "index", "where", "own_order"},
       "{part}",
       false,
       true},
      {"literature", load_literature, {}, "cocitation", false, true},
  };
  return table;
}

Section::Texts keys_of(std::span<const Kind> some_kinds) {
  Section::Texts keys{"name", "kind", "path", "channel"};
  for (const Kind& kind : some_kinds) keys.insert(keys.end(), kind.keys.begin(), kind.keys.end());
  return keys;
}

const Kind& kind_of(const Section& entry) {
  const Section::Texts names = evidence_kind_names();
  if (!entry.has("kind")) {
    entry.allow_only(keys_of(kinds()));
    entry.fail("kind", "this evidence has no `kind`; choose from " + examples(names, names.size()));
  }
  return *std::ranges::find(kinds(), entry.choice("kind", names), &Kind::name);
}

std::vector<EvidenceSource> sources_of(const Section& entry) {
  const Kind& kind = kind_of(entry);
  entry.allow_only(keys_of({&kind, 1}));

  std::string label = entry.text("name", kind.name) + " (in memory)";
  std::ranges::replace(label, '/', ' ');
  const std::vector<Path> paths = entry.held() != nullptr ? std::vector<Path>{label} : entry.paths("path");
  const bool one_source = kind.pools_files || paths.size() == 1;
  const std::string name =
      entry.text("name", kind.pools_files || !one_source ? kind.name : bare_name(paths[0]));
  const auto channel_of = [&](const std::string& own_name) {
    std::string channel =
        entry.text("channel", kind.channel.empty() ? entry.text("name", own_name) : kind.channel);
    if (is_any_of(channel, {"gene_a", "gene_b", "score", "probability"})) {
      entry.fail("channel", "network.tsv has a column " + in_quotes(channel) +
                                " already; give this evidence another `channel`");
    }
    return channel;
  };
  if (one_source) return {{&entry, name, channel_of(name), paths, kind.physical}};

  std::multiset<std::string> file_names;
  for (const Path& path : paths) file_names.insert(bare_name(path));
  std::vector<EvidenceSource> sources;
  for (const Path& path : paths) {
    std::string own_name = bare_name(path);
    if (file_names.count(own_name) > 1) own_name = path.parent_path().filename() / path.filename();
    sources.push_back({&entry,
                       entry.has("name") ? (Path(name) / own_name).string() : own_name,
                       channel_of(own_name),
                       {path},
                       kind.physical});
  }
  return sources;
}

}  // namespace

Section::Texts evidence_kind_names() {
  Section::Texts names(kinds().size());
  std::ranges::transform(kinds(), names.begin(), &Kind::name);
  return names;
}

std::vector<EvidenceSource> sources_of_entry(const Section& entry, const Project& project,
                                             std::set<std::string>& names_taken) {
  std::vector<EvidenceSource> sources = sources_of(entry);
  for (EvidenceSource& source : sources) {
    source.taxa = project.genes.texts("taxon");
    if (!names_taken.insert(source.name).second) {
      entry.fail("name",
                 "two data sets are named " + in_quotes(source.name) + "; give this one its own `name`");
    }
  }
  return sources;
}

std::vector<EvidenceSource> evidence_sources(const Project& project) {
  if (project.evidence.empty()) throw Error(project.file, "the project has no [[evidence]]");
  std::vector<EvidenceSource> sources;
  std::set<std::string> names;
  for (const Section& entry : project.evidence) {
    std::ranges::move(sources_of_entry(entry, project, names), std::back_inserter(sources));
  }
  return sources;
}

Scorer load_evidence(const EvidenceSource& source, Inputs& inputs) {
  return kind_of(*source.settings).load(source, inputs);
}

}  // namespace genelace
