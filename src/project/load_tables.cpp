#include "project/load_tables.h"

#include "evidence/expression_scale.h"
#include "evidence/interactions.h"
#include "evidence/orthologs.h"
#include "evidence/profiles.h"
#include "evidence/shared_sets.h"
#include "io/long_tables.h"
#include "io/matrix_files.h"

namespace genelace {
namespace {

ExpressionScale stated_scale(const Section& settings, const Matrix& matrix) {
  // In the order of ExpressionScale, after the first.
  const Section::Texts names{"auto", "log-ratios", "log-intensities", "ratios", "intensities", "counts"};
  const auto index = std::ranges::find(names, settings.choice("scale", names)) - names.begin();
  return index == 0 ? detect_scale(matrix) : static_cast<ExpressionScale>(index - 1);
}

Direction stated_direction(const Section& settings) {
  const std::string direction = settings.choice("direction", {"auto", "higher", "lower"});
  if (direction == "auto") return Direction::kUnknown;
  return direction == "higher" ? Direction::kHigher : Direction::kLower;
}

size_t count_flat_rows(const Matrix& matrix) {
  size_t flat = 0;
  for (size_t i = 0; i < matrix.height(); ++i) {
    const auto row = matrix.row(i);
    const auto first = std::ranges::find_if_not(row, is_missing);
    flat += std::all_of(first, row.end(), [&](float value) { return is_missing(value) || value == *first; })
                ? 1
                : 0;
  }
  return flat;
}

}  // namespace

Scorer load_expression(const EvidenceSource& source, Inputs& inputs) {
  std::optional<Platform> platform;
  if (source.settings->has("platform")) {
    platform = inputs.read(source.settings->path("platform"), [](const Path& path, NameResolver& names) {
      Platform probes = read_platform(path);
      names.account() = {"probes and their genes", probes.size()};
      return probes;
    });
  }
  Matrix matrix = inputs.read(source.path(), [&](const Path& path, NameResolver& names) {
    Matrix read = read_matrix_with_p_values(path, names, platform ? &*platform : nullptr).values;
    if (const size_t flat = count_flat_rows(read); flat > 0) {
      names.account().skip("that are constant or empty", 0, flat);
    }
    return read;
  });
  const ExpressionScale scale = stated_scale(*source.settings, matrix);
  if (scale != ExpressionScale::kLogRatios) {
    inputs.note(source.path(), std::string(describe_conversion(scale)));
  }
  std::vector<ColumnGroup> groups;
  if (source.settings->has("groups")) {
    groups = inputs.read(source.settings->path("groups"),
                         [&](const Path& path, NameResolver&) { return read_column_groups(path, matrix); });
  }
  std::vector<GeneList> clusters;
  if (source.settings->has("own_clusters")) {
    clusters = member_lists(
        inputs.read(source.settings->path("own_clusters"),
                    [](const Path& path, NameResolver& names) { return read_memberships(path, {}, names); }));
  }
  return [source, scale, groups, clusters, matrix = std::move(matrix)](const GeneIndex&) {
    Evidence evidence;
    const auto add = [&](const std::string& part, Matrix arrays) {
      RawSet named = source.raw_set(part, {});
      evidence.arrays.push_back({std::move(named.name), std::move(named.channel),
                                 as_log_ratios(std::move(arrays), scale), clusters});
    };
    if (!source.settings->has("groups")) add("", matrix);
    for (const ColumnGroup& group : groups) add(group.name, select_columns(matrix, group.columns));
    return evidence;
  };
}

Scorer load_purifications(const EvidenceSource& source, Inputs& inputs) {
  if (std::filesystem::is_regular_file(containing_file(source.path())) &&
      has_purification_scores(source.path())) {
    return load_scores(source, inputs);
  }
  auto purifications = inputs.read(source.path(), [&](const Path& path, NameResolver& names) {
    return read_purifications(path, source.pair_columns(), source.settings->text("purification"), names);
  });
  return [source, purifications = std::move(purifications)](const GeneIndex& genes) {
    return Evidence{{source.raw_set("", score_purifications(purifications, genes.size()))}};
  };
}

Scorer load_interactions(const EvidenceSource& source, Inputs& inputs) {
  const bool shared = source.settings->choice("link", {"partners", "shared-partners"}) == "shared-partners";
  auto lists = inputs.read(source.path(), [&](const Path& path, NameResolver& names) {
    PairColumns columns = source.pair_columns();
    columns.split_by_system = source.splits_by_system && !shared;
    return read_interactions(path, columns, source.settings->texts("observation"), names, !shared);
  });
  return [source, shared, lists = std::move(lists)](const GeneIndex& genes) {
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
  Matrix profiles = inputs.read(source.path(), [&](const Path& path, NameResolver& names) {
    return read_profiles(path, source.pair_columns().genes, names);
  });
  return [source, profiles = std::move(profiles)](const GeneIndex&) {
    return Evidence{{source.raw_set("", score_profiles(profiles))}};
  };
}

Scorer load_sets(const EvidenceSource& source, Inputs& inputs) {
  GeneSets sets = inputs.read(source.path(), [&](const Path& path, NameResolver& names) {
    return read_memberships(path, source.pair_columns().genes, names);
  });
  return [source, sets = std::move(sets)](const GeneIndex& genes) {
    return Evidence{{source.raw_set("", score_shared_sets(member_lists(sets), genes.size()))}};
  };
}

Scorer load_orthologs(const EvidenceSource& source, Inputs& inputs) {
  const Section& settings = *source.settings;
  const GeneSets table = inputs.read(settings.path("orthologs"), [&](const Path& path, NameResolver& names) {
    return read_gene_table(path, source.settings->columns("ortholog_columns", 2), names);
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
  auto lists = inputs.read(source.path(), [&](const Path& path, NameResolver& names) {
    return read_edge_lists(path, source.pair_columns(), source.settings->text("score"), names, true);
  });
  if (!lists.own_channels && !source.settings->has("score") && lists.score_title == "combined_score") {
    inputs.note(source.path(),
                "unless these are STRING's physical links, combined_score includes curated pathways, which "
                "flatter the stated accuracy; its detailed file lets them be left out");
  }
  if (lists.logarithms) {
    inputs.note(source.path(), "some scores are below 1e-38, so all are kept as natural logarithms");
  }
  return [source, direction, lists = std::move(lists)](const GeneIndex&) {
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
