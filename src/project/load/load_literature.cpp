#include "project/load/load_literature.h"

#include <algorithm>

#include "core/parallel.h"
#include "formats/annotations/literature_files.h"
#include "network/evidence/gene_mentions.h"

namespace genelace {
namespace {

struct Papers {
  StringPool ids;
  std::vector<GeneList> genes;

  GeneList& operator[](std::string_view id) {
    const size_t number = ids.id(id);
    genes.resize(ids.strings().size());
    return genes[number];
  }
};

/// Records in the order of the file, with no genes for one that withdraws an earlier version.
std::vector<std::pair<std::string, GeneList>> read_abstracts(const Path& path, const GeneMentions& mentions,
                                                             Inputs& inputs) {
  NameResolver names;
  FileAccount& account = names.account();
  account.format = "abstracts";
  std::vector<std::pair<std::string, GeneList>> records;
  const auto read =
      literature_format(path) == LiteratureFormat::kPubmedXml ? read_pubmed_xml : read_medline_text;
  read(path, [&](std::string_view id, std::string_view text) {
    GeneList genes = mentions.find(text);
    ++account.rows;
    if (genes.empty()) account.skip("naming no gene", 0);

    if (!genes.empty() || text.empty()) records.emplace_back(id, std::move(genes));
  });
  inputs.record(path, names);
  return records;
}

}  // namespace

Scorer load_literature(const EvidenceSource& source, Inputs& inputs) {
  Papers listed;
  std::vector<Path> abstracts;
  for (const Path& file : source.paths) {
    if (const auto* held = source.settings->held_as<HeldSets>()) {
      for (GeneSet& paper :
           inputs.read(file, [&](const Path&, NameResolver& names) { return resolved(*held, names); })) {
        listed[paper.id] = std::move(paper.genes);
      }
      continue;
    }
    if (literature_format(file) != LiteratureFormat::kGeneTable) {
      abstracts.push_back(file);
      continue;
    }
    listed = inputs.read(file, [&](const Path& path, NameResolver& names) {
      read_gene_papers(path, names,
                       [&](std::string_view paper, GeneId gene) { listed[paper].push_back(gene); });
      return std::move(listed);
    });
  }

  return [source, abstracts, &inputs, listed = std::move(listed)](const GeneIndex& genes) mutable {
    if (!abstracts.empty()) {
      const GeneMentions mentions(genes);
      Papers latest;
      for (auto& records : parallel_map(
               abstracts.size(), [&](size_t i) { return read_abstracts(abstracts[i], mentions, inputs); })) {
        for (auto& [id, named] : records) latest[id] = std::move(named);
      }
      for (size_t i = 0; i < latest.genes.size(); ++i) {
        std::ranges::copy(latest.genes[i], std::back_inserter(listed[latest.ids.strings()[i]]));
      }
    }
    Evidence evidence{.groups = {{source.raw_set("", {}), {}, true}}};
    for (size_t i = 0; i < listed.genes.size(); ++i) {
      sort_unique(listed.genes[i]);
      if (!listed.genes[i].empty()) {
        evidence.groups[0].groups.push_back({listed.ids.strings()[i], "", std::move(listed.genes[i])});
      }
    }
    return evidence;
  };
}

}  // namespace genelace
