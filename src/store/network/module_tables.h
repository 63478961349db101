// A network's modules, as tables. They are numbered from 1.
#pragma once

#include <span>

#include "formats/text/table_writer.h"
#include "network/query/module_activity.h"

namespace genelace {

void write_module_genes(TableWriter& out, std::span<const Module> modules, const GeneIndex& genes);
void write_modules(TableWriter& out, std::span<const Module> modules, const Result& result);
void write_activity(TableWriter& out, const ModuleActivity& activity);
void write_trait_links(TableWriter& out, std::span<const TraitLink> links, std::span<const Module> modules,
                       const Result& result);

}  // namespace genelace
