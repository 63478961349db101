// The files of a result folder.
#pragma once

#include <array>
#include <string_view>

namespace genelace::result_file {

inline constexpr std::string_view kModel = "model.json";
inline constexpr std::string_view kNetwork = "network.tsv";
inline constexpr std::string_view kGenes = "genes.tsv";
inline constexpr std::string_view kEvidence = "evidence.tsv";
inline constexpr std::string_view kExperimentLinks = "experiment_links.tsv";
inline constexpr std::string_view kMaskedTerms = "masked_terms.gmt";
inline constexpr std::string_view kBayesNet = "magic.xdsl";
inline constexpr std::string_view kTerms = "terms.gmt";
inline constexpr std::string_view kInheritedTerms = "inherited_terms.gmt";
inline constexpr std::string_view kSpareParalogues = "spare_paralogues.tsv";

inline constexpr std::string_view kIndex = "index.bin";

inline constexpr std::string_view kProfileIndex = "profiles.bin";
inline constexpr std::string_view kReport = "report.html";
inline constexpr std::array kAll{kReport,          kModel,           kBayesNet,    kNetwork, kGenes,
                                 kEvidence,        kExperimentLinks, kMaskedTerms, kTerms,   kInheritedTerms,
                                 kSpareParalogues, kIndex,           kProfileIndex};
/// Those that answers come from.
inline constexpr std::array kChecked{kNetwork,     kGenes,       kEvidence,       kExperimentLinks,
                                     kMaskedTerms, kTerms,       kInheritedTerms, kSpareParalogues,
                                     kIndex,       kProfileIndex};

}  // namespace genelace::result_file

namespace genelace::pathway_file {

inline constexpr std::string_view kEdges = "edges.tsv";
inline constexpr std::string_view kPaths = "paths.tsv";
inline constexpr std::string_view kModels = "models.tsv";
inline constexpr std::string_view kExperiments = "experiments.tsv";
inline constexpr std::string_view kChanges = "changes.tsv";
inline constexpr std::string_view kProfiles = "profiles.tsv";
inline constexpr std::string_view kEssential = "essential.tsv";
inline constexpr std::string_view kSif = "models.sif";
inline constexpr std::string_view kSifAttributes = "models_attributes.tsv";
inline constexpr std::string_view kDot = "models.dot";
inline constexpr std::array kAll{kEdges,
                                 kPaths,
                                 kModels,
                                 kExperiments,
                                 kChanges,
                                 kProfiles,
                                 kEssential,
                                 kSif,
                                 kSifAttributes,
                                 kDot,
                                 result_file::kGenes,
                                 result_file::kReport,
                                 result_file::kModel};
/// Those that answers come from.
inline constexpr std::array kChecked{kEdges, kPaths, kProfiles, kEssential, result_file::kGenes};

}  // namespace genelace::pathway_file
