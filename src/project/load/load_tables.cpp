#include "project/load/load_tables.h"

#include <algorithm>
#include <map>

#include "core/error.h"
#include "formats/annotations/long_tables.h"
#include "formats/expression/matrix_files.h"
#include "network/evidence/interactions.h"
#include "network/evidence/normalise.h"
#include "network/evidence/orthologs.h"

namespace genelace {
namespace {

std::optional<ExpressionScale> stated_scale(const Section& settings) {
  Section::Texts names{"auto"};
  names.insert(names.end(), kScaleNames.begin(), kScaleNames.end());
  const auto index = std::ranges::find(names, settings.choice("scale", names)) - names.begin();
  return index == 0 ? std::nullopt : std::optional(static_cast<ExpressionScale>(index - 1));
}

Direction stated_direction(const Section& settings) {
  using enum Direction;
  const std::map<std::string, Direction> directions{
      {"auto", kUnknown}, {"higher", kHigher}, {"lower", kLower}, {"size", kSize}};
  return directions.at(settings.choice("direction", {"auto", "higher", "lower", "size"}));
}

/// The rows of the matrix as they are, with probes turned into genes and cells into pools.
Matrix read_expression_rows(const EvidenceSource& source, NameResolver& names, Inputs& inputs) {
  const Section& settings = *source.settings;
  if (const auto* held = settings.held_as<HeldMatrix>()) return resolved(*held, names);
  Platform platform;
  CellPools pools;
  MatrixOptions options{source.matrix_columns()};
  if (settings.has("platform")) {
    platform = read_platform(settings.path("platform"));
    inputs.record(settings.path("platform"), FileAccount{"probes and their genes", platform.size()});
    options.platform = &platform;
  }
  if (settings.has("pool")) {
    pools = read_cell_pools(settings.path("pool"), settings.texts("pool_by"));
    inputs.record(settings.path("pool"), FileAccount{"cells and their pools", pools.of_cell.size()});
    options.pools = &pools;
  }
  return read_matrix_file(source.path(), names, options).values;
}

}  // namespace

Scorer load_expression(const EvidenceSource& source, Inputs& inputs) {
  const Section& settings = *source.settings;
  std::vector<std::string> parts{""};
  auto groups = inputs.read_early(source.path(), [&](const Path& path, NameResolver& names) {
    Matrix rows = read_expression_rows(source, names, inputs);
    NormaliseOptions options{stated_scale(settings)};
    if (settings.has("groups")) {
      parts.clear();
      for (auto& [name, columns] : read_column_groups(settings.path("groups"), rows)) {
        parts.push_back(name);
        options.groups.push_back(columns);
      }
      inputs.record(settings.path("groups"));
    }
    Normalised normalised = naming_file(path, [&] { return normalise_expression(std::move(rows), options); });
    FileAccount& account = names.account();
    if (normalised.rare_genes > 0) account.skip("of rarely seen genes", 0, normalised.rare_genes);
    if (normalised.constant_genes > 0) {
      account.skip("that are constant or empty", 0, normalised.constant_genes);
    }
    account.genes_kept = normalised.varying_genes;
    std::ranges::move(normalised.notes, std::back_inserter(account.notes));
    return std::move(normalised.groups);
  });
  EarlyContents<std::vector<GeneList>> own_clusters;
  if (source.settings->has("own_clusters")) {
    own_clusters =
        inputs.read_early(source.settings->path("own_clusters"), [](const Path& path, NameResolver& names) {
          return member_lists(read_memberships(path, {}, names));
        });
  }
  return [source, parts, own_clusters, early = std::move(groups)](const GeneIndex& genes) mutable {
    std::vector<Matrix> matrices = early.take(genes);
    const std::vector<GeneList> clusters = own_clusters.take(genes);
    Evidence evidence;
    for (size_t i = 0; i < parts.size(); ++i) {
      RawSet named = source.raw_set(parts[i], {});
      evidence.arrays.push_back(
          {std::move(named.name), std::move(named.channel), std::move(matrices[i]), clusters});
    }
    return evidence;
  };
}

Scorer load_purifications(const EvidenceSource& source, Inputs& inputs) {
  if (std::filesystem::is_regular_file(containing_file(source.path())) &&
      has_purification_scores(source.path())) {
    return load_scores(source, inputs);
  }
  auto purifications = inputs.read_early(source.path(), [&](const Path& path, NameResolver& names) {
    if (const auto* held = source.settings->held_as<HeldSets>()) return member_lists(resolved(*held, names));
    return read_purifications(path, source.pair_columns(), source.settings->text("purification"), names);
  });
  return [source, purifications = std::move(purifications)](const GeneIndex& genes) mutable {
    return Evidence{{source.raw_set("", score_purifications(purifications.take(genes), genes.size()))}};
  };
}

Scorer load_interactions(const EvidenceSource& source, Inputs& inputs) {
  const bool shared = source.settings->choice("link", {"partners", "shared-partners"}) == "shared-partners";
  auto early = inputs.read_early(source.path(), [&](const Path& path, NameResolver& names) {
    if (const auto* held = source.settings->held_as<HeldPairs>()) {
      ScoredPairs pairs = resolved(*held, names);
      for (ScoredPair& pair : pairs) pair.score = 1;
      sort_by_genes(pairs);
      return EdgeLists{.parts = {{"", std::move(pairs)}}};
    }
    PairColumns columns = source.pair_columns();
    columns.split_by_system = source.splits_by_system && !shared;
    return read_interactions(path, columns, source.settings->texts("observation"), names, !shared);
  });
  return [source, shared, early = std::move(early)](const GeneIndex& genes) mutable {
    const EdgeLists lists = early.take(genes);
    Evidence evidence;
    for (const auto& [part, counts] : lists.parts) {
      evidence.sets.push_back(source.raw_set(
          part,
          shared ? score_shared_partners(counts, genes.size()) : score_interactions(counts, genes.size()),
          lists.own_channels));
      evidence.sets.back().yes_or_no = !shared;
    }
    return evidence;
  };
}

Scorer load_profiles(const EvidenceSource& source, Inputs& inputs) {
  auto profiles = inputs.read_early(source.path(), [&](const Path& path, NameResolver& names) {
    if (const auto* held = source.settings->held_as<HeldMatrix>()) {
      Matrix rows = resolved(*held, names);
      merge_repeated_genes(rows, Repeats::kAveraged);
      return rows;
    }
    return read_profiles(path, source.pair_columns().genes, names, source.matrix_columns());
  });
  return [source, profiles = std::move(profiles)](const GeneIndex& genes) mutable {
    return Evidence{.profiles = {{source.raw_set("", {}), profiles.take(genes)}}};
  };
}

Scorer load_sets(const EvidenceSource& source, Inputs& inputs) {
  auto sets = inputs.read_early(source.path(), [&](const Path& path, NameResolver& names) {
    if (const auto* held = source.settings->held_as<HeldSets>()) return resolved(*held, names);
    return read_memberships(path, {source.pair_columns().genes, source.pair_columns().where}, names);
  });
  return [source, sets = std::move(sets)](const GeneIndex& genes) mutable {
    return Evidence{.groups = {{source.raw_set("", {}), sets.take(genes)}}};
  };
}

Scorer load_orthologs(const EvidenceSource& source, Inputs& inputs) {
  const Section& settings = *source.settings;
  const GeneSets table = inputs.read(settings.path("orthologs"), [&](const Path& path, NameResolver& names) {
    return read_gene_table(path, {source.settings->columns("ortholog_columns", 2)}, names);
  });
  std::vector<std::string> ids(table.size());
  std::ranges::transform(table, ids.begin(), &GeneSet::id);
  const GeneIndex foreign = GeneIndex::from_names(ids);  // In the table's order, since both are sorted.

  NameResolver foreign_names;
  EdgeLists lists =
      read_edge_lists(source.path(), {settings.columns("columns", 2), settings.filters("where")},
                      settings.text("score"), foreign_names);
  inputs.record(source.path());
  std::vector<GeneList> orthologs;
  for (const auto& name : foreign_names.collected()) {
    const NameMatch match = foreign.find(name);
    orthologs.push_back(match.found() ? table[match.gene].genes : GeneList());
  }
  ScoredPairs pairs = transfer_links(lists.take_oriented(), orthologs);
  if (pairs.empty()) {
    settings.fail("orthologs", "no link of the other network has both its genes in this table");
  }
  return
      [source, pairs = std::move(pairs)](const GeneIndex&) { return Evidence{{source.raw_set("", pairs)}}; };
}

Scorer load_scores(const EvidenceSource& source, Inputs& inputs) {
  const Direction direction = stated_direction(*source.settings);
  auto early = inputs.read_early(source.path(), [&](const Path& path, NameResolver& names) {
    if (const auto* held = source.settings->held_as<HeldPairs>()) {
      return EdgeLists{.scored = !held->scores.empty(), .parts = {{"", resolved(*held, names)}}};
    }
    return read_edge_lists(path, source.pair_columns(), source.settings->text("score"), names, true);
  });
  if (!early.contents.own_channels && !source.settings->has("score") &&
      early.contents.score_title == "combined_score") {
    inputs.note(source.path(),
                "unless these are STRING's physical links, combined_score includes curated pathways, which "
                "flatter the stated accuracy; its detailed file lets them be left out");
  }
  if (early.contents.logarithms) {
    inputs.note(source.path(), "some scores are below 1e-38, so all are kept as natural logarithms");
  }
  return [source, direction, early = std::move(early)](const GeneIndex& genes) mutable {
    const EdgeLists lists = early.take(genes);
    Evidence evidence;
    for (const auto& [part, pairs] : lists.parts) {
      evidence.sets.push_back(source.raw_set(part, pairs, lists.own_channels));
      if (lists.scored) {
        evidence.sets.back().direction =
            direction == Direction::kUnknown && lists.lower_is_better ? Direction::kLower : direction;
      }
    }
    return evidence;
  };
}

}  // namespace genelace
