// The interaction databases' own layouts, in which a gene has several names and a row has an organism.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/genes/name_resolver.h"
#include "formats/text/table.h"

namespace genelace {

struct InteractionFormat {
  std::string name;
  std::array<std::vector<size_t>, 2> ids;      ///< For each side, the columns of identifiers, best first.
  std::array<std::vector<size_t>, 2> symbols;  ///< These are shared between organisms, so they come last.
  std::optional<std::array<size_t, 2>> taxa;
  std::optional<size_t> system;
  std::optional<size_t> type;
  std::optional<size_t> throughput;
  std::optional<size_t> publication;
  bool is_mitab = false;

  std::vector<std::string_view> spellings(const Table& row, size_t side, bool with_symbols = true) const;
  /// The one that other files are likeliest to use, for when there is no names file.
  std::string_view usual_name(const Table& row, size_t side) const;
  /// A text that is the same on all rows of one gene.
  std::string identity(const Table& row, size_t side) const;
  std::string_view taxon(const Table& row, size_t side) const;
  std::string_view system_name(const Table& row) const;
  std::string_view publication_id(const Table& row) const;
  bool is_genetic(const Table& row) const;
  bool is_negative(const Table& row) const;
  /// iRefIndex lists a complex as rows that each join it to one member.
  bool is_complex(const Table& row, size_t side) const {
    return is_mitab && row[side].starts_with("complex:");
  }
};

/// BioGRID's tab2 and tab3, PSI-MITAB, or a SAINT list. Reads the header if the table is one of those.
std::optional<InteractionFormat> find_interaction_format(Table& table);

/// The taxa of a file whose identifiers are mostly our genes', or else the one that names most of our genes;
/// and other strains of their species.
std::set<std::string, std::less<>> own_taxa(const Path& path, const NameResolver& names);

}  // namespace genelace
