#include "store/pathways/pathway_folder.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/error.h"
#include "core/parallel.h"
#include "formats/genes/name_files.h"
#include "formats/text/table_writer.h"
#include "store/folder/layout.h"
#include "store/folder/model_file.h"
#include "store/folder/saved_table.h"
#include "store/pathways/pathway_exports.h"
#include "store/pathways/pathway_json.h"
#include "store/pathways/pathway_report.h"

namespace genelace {
namespace {

using namespace pathway_file;

constexpr std::string_view kUnlistedGenes = "(all others)";
constexpr std::array<std::string_view, 4> kResponses{"unknown", "unchanged", "up", "down"};

void write_edges(const Path& path, const PathwayStudy& study) {
  TableWriter out(path);
  out.row("source", "target", "p_activates", "type", "status", "model", "sign", "directed", "known", "paths",
          "explaining_paths", "log_ratio", "source_symbol", "target_symbol", "edge");
  for (size_t i = 0; i < study.model.edges.size(); ++i) {
    const auto& [edge, sign, p_activates, status, model, paths, explaining] = study.model.edges[i];
    const Gene& source = study.genes[edge.source];
    const Gene& target = study.genes[edge.target];
    out.row(source.name, target.name, Fixed{p_activates}, type_name(edge.type), status_name(status), model,
            Fixed{sign == 0 ? kMissing : sign, 0}, edge.directed ? "yes" : "no",
            edge.known_sign != 0 ? "yes" : "no", paths, explaining, Fixed{edge.log_ratio}, source.symbol,
            target.symbol, i + 1);
  }
  out.commit();
}

void write_paths(const Path& path, const PathwayStudy& study) {
  TableWriter out(path);
  out.row("deleted", "gene", "change", "explains", "model", "path", "log_ratio", "edges");
  for (const ModelPath& route : study.model.paths) {
    std::string text = display_name(study.genes[route.genes[0]]);
    std::vector<size_t> numbers;
    for (const uint32_t edge : route.edges) {
      numbers.push_back(edge + 1);
      text.append(arrow_of(study.model.edges[edge].edge.type)) +=
          display_name(study.genes[route.genes[numbers.size()]]);
    }
    out.row(study.genes[route.effect.deleted].name, study.genes[route.effect.gene].name,
            route.effect.change > 0 ? "up" : "down", route.explains ? "yes" : "no",
            study.model.model_of(route), text, Fixed{route.effect.log_ratio},
            fmt::format("{}", fmt::join(numbers, " ")));
  }
  out.commit();
}

void write_profiles(const Path& path, const PathwayStudy& study) {
  TableWriter out(path);
  out.row("experiment", "deleted", "gene", "response", "log2_ratio", "p_value", "adjusted_p");
  for (const auto& [name, deleted, measurements, lists_only_changes] : study.profiles) {
    out.row(name, study.genes[deleted].name, kUnlistedGenes, kResponses[lists_only_changes ? 1 : 0], "", "",
            "");
    for (const Measurement& m : measurements) {
      out.row(name, study.genes[deleted].name, study.genes[m.gene].name,
              kResponses[static_cast<size_t>(m.response)], Fixed{m.log2_ratio}, Significant{m.p_value},
              Significant{m.adjusted_p});
    }
  }
  out.commit();
}

void write_essential(const Path& path, const PathwayStudy& study) {
  TableWriter out(path);
  out.row("gene", "symbol", "description");
  for (const GeneId gene : study.essential) {
    out.row(study.genes[gene].name, study.genes[gene].symbol, study.genes[gene].description);
  }
  out.commit();
}

void read_edges(const Path& path, PathwayStudy& study) {
  enum Column : uint8_t {
    kSource,
    kTarget,
    kP,
    kType,
    kStatus,
    kModelNumber,
    kSign,
    kDirected,
    kKnown,
    kPathCount,
    kExplaining,
    kLogRatio,
    kNumber = 14
  };
  const std::array statuses{status_name(EdgeStatus::kDetermined), status_name(EdgeStatus::kAmbiguous),
                            status_name(EdgeStatus::kConflicting), status_name(EdgeStatus::kUncertain)};
  std::map<size_t, ModelEdge> by_number;
  for (SavedTable row(path, study.genes); row.next();) {
    const int sign = static_cast<int>(row.number(kSign) > 0) - static_cast<int>(row.number(kSign) < 0);
    by_number[row.whole(row[kNumber])] = {
        {row.gene(kSource), row.gene(kTarget), row[kType] == "pp" ? EdgeType::kProtein : EdgeType::kBinding,
         row.number(kLogRatio), row[kDirected] == "yes", row[kKnown] == "yes" ? sign : 0},
        sign,
        row.number(kP),
        static_cast<EdgeStatus>(row.choice(kStatus, statuses)),
        row[kModelNumber].empty() ? std::nullopt : std::optional(row.whole(row[kModelNumber], kMaxGenes)),
        row.whole(row[kPathCount]),
        row.whole(row[kExplaining])};
  }
  for (const auto& [number, edge] : by_number) {
    study.model.edges.push_back(edge);
    if (number != study.model.edges.size()) throw Error(path, "rows are missing; the result is damaged");
  }
}

void read_paths(const Path& path, PathwayStudy& study) {
  enum Column : uint8_t { kDeleted, kGene, kChange, kExplains, kLogRatio = 6, kNumbers };
  for (SavedTable row(path, study.genes); row.next();) {
    ModelPath route{
        {row.gene(kDeleted), row.gene(kGene), row[kChange] == "up" ? 1 : -1, row.number(kLogRatio)},
        {row.gene(kDeleted)},
        {},
        row[kExplains] == "yes"};
    for (const std::string_view cell : split(row[kNumbers], ' ')) {
      const size_t number = row.whole(cell, study.model.edges.size() + 1);
      if (number == 0) row.damaged();
      const PhysicalEdge& edge = study.model.edges[route.edges.emplace_back(number - 1)].edge;
      route.genes.push_back(edge.source == route.genes.back() ? edge.target : edge.source);
    }
    if (route.genes.back() != route.effect.gene) row.damaged();
    study.model.paths.push_back(std::move(route));
  }
}

void read_profiles(const Path& path, PathwayStudy& study) {
  enum Column : uint8_t { kName, kDeleted, kGene, kResponse, kRatio, kP, kAdjustedP };
  StringPool names;
  for (SavedTable row(path, study.genes); row.next();) {
    const size_t index = names.id(row[kName]);
    if (index == study.profiles.size()) {
      study.profiles.push_back({names.strings().back(), row.gene(kDeleted)});
    }
    DeletionProfile& profile = study.profiles[index];
    const auto response = static_cast<Response>(row.choice(kResponse, kResponses));
    const auto number = [&](size_t column) { return static_cast<float>(row.number(column)); };
    if (row[kGene] == kUnlistedGenes) {
      profile.lists_only_changes = response == Response::kUnchanged;
    } else {
      profile.measurements.push_back(
          {row.gene(kGene), number(kRatio), number(kP), number(kAdjustedP), kMissing, response});
    }
  }
  for (DeletionProfile& profile : study.profiles) {
    std::ranges::sort(profile.measurements, {}, &Measurement::gene);
  }
}

}  // namespace

void write_pathway_folder(const Path& folder, const PathwayInference& inference,
                          const std::optional<std::vector<ChangedEdge>>& changes) {
  const PathwayStudy& study = inference.study;
  require_replaceable(folder, ResultKind::kPathways);
  StagedFolder staged(folder);
  parallel_invoke(
      {[&] { write_profiles(staged / kProfiles, study); }, [&] { write_edges(staged / kEdges, study); },
       [&] { write_paths(staged / kPaths, study); }, [&] { write_models(staged / kModels, inference); },
       [&] {
         constexpr size_t kAdvised = 20;
         const Designer designer = study.designer();
         write_table(staged / kExperiments,
                     [&](TableWriter& out) { write_experiments(out, designer.ranked(), study); });
         write_file(staged / result_file::kReport,
                    pathway_report(inference, designer.batch(kAdvised), pathway_model_json(inference, {})));
       },
       [&] { write_essential(staged / kEssential, study); },
       [&] { write_gene_names(staged / result_file::kGenes, study.genes); },
       [&] { write_pathway_sif(staged / kSif, staged / kSifAttributes, study); },
       [&] { write_file(staged / kDot, pathway_dot(study)); }});
  if (changes) write_changes(staged / kChanges, *changes);
  write_file(staged / result_file::kModel, pathway_model_json(inference, record_files(staged, kChecked)));
  staged.commit(kAll);
}

PathwayStudy read_pathway_folder(const Path& folder) {
  require_readable(folder, ResultKind::kPathways);
  PathwayStudy study{read_saved_genes(folder / result_file::kGenes)};
  study.model.max_length = recorded_max_length(folder);
  read_edges(folder / kEdges, study);
  read_paths(folder / kPaths, study);
  read_profiles(folder / kProfiles, study);
  for (SavedTable row(folder / kEssential, study.genes); row.next();) study.essential.push_back(row.gene(0));
  std::ranges::sort(study.essential);
  return study;
}

}  // namespace genelace
