#include "formats/annotations/ontology_files.h"

#include "core/error.h"
#include "formats/text/text.h"

namespace genelace {
namespace {

struct Stanza {
  Term term;
  std::vector<std::string> parents;
  std::vector<std::string> other_ids;
  std::string replacement;
  bool obsolete = false;
};

void read_tag(Stanza& stanza, std::string_view tag, std::string_view value) {
  const auto first_word = [](std::string_view text) {
    return std::string(text.substr(0, text.find_first_of(" \t")));
  };
  constexpr std::string_view kPartOf = "part_of ";
  if (tag == "id") stanza.term.id = first_word(value);
  if (tag == "name") stanza.term.name = value;
  if (tag == "namespace") stanza.term.aspect = first_word(value);
  if (tag == "alt_id") stanza.other_ids.push_back(first_word(value));
  if (tag == "is_a") stanza.parents.push_back(first_word(value));
  if (tag == "replaced_by") stanza.replacement = first_word(value);
  if (tag == "is_obsolete") stanza.obsolete = equal_ignoring_case(first_word(value), "true");
  if (tag == "relationship" && value.starts_with(kPartOf)) {
    stanza.parents.push_back(first_word(trim(value.substr(kPartOf.size()))));
  }
}

std::vector<Stanza> read_stanzas(const Path& path) {
  LineReader lines(path);
  std::vector<Stanza> stanzas;
  bool in_term = false;
  Stanza blank;
  while (const auto raw = lines.next()) {
    const std::string_view line = trim(*raw);
    if (line.starts_with('[')) {
      in_term = line == "[Term]";
      if (in_term) stanzas.push_back(blank);
    } else if (constexpr std::string_view kDefault = "default-namespace:"; line.starts_with(kDefault)) {
      blank.term.aspect = trim(line.substr(kDefault.size()));
    } else if (in_term && !line.empty() && !line.starts_with('!')) {
      const size_t colon = line.find(':');
      if (colon == std::string_view::npos) lines.fail("expected 'tag: value', found " + in_quotes(line));
      read_tag(stanzas.back(), line.substr(0, colon), trim(line.substr(colon + 1)));
    }
  }
  if (stanzas.empty()) throw Error(path, "found no [Term]; is this an OBO file?");
  return stanzas;
}

/// A replacement may itself have been replaced, so this repeats until no more ids resolve.
void follow_replacements(Ontology& ontology, const std::vector<Stanza>& obsolete) {
  for (size_t before = 0; before != ontology.by_id.size();) {
    before = ontology.by_id.size();
    for (const Stanza& stanza : obsolete) {
      const auto found = ontology.by_id.find(stanza.replacement);
      if (found == ontology.by_id.end()) continue;
      const TermId replacement = found->second;
      ontology.by_id.try_emplace(stanza.term.id, replacement);
      for (const auto& id : stanza.other_ids) ontology.by_id.try_emplace(id, replacement);
    }
  }
}

}  // namespace

Ontology read_obo(const Path& path) {
  std::vector<Stanza> current;
  std::vector<Stanza> obsolete;
  for (Stanza& stanza : read_stanzas(path)) {
    (stanza.obsolete ? obsolete : current).push_back(std::move(stanza));
  }

  Ontology ontology;
  for (Stanza& stanza : current) {
    const TermId id = ontology.terms.size();
    ontology.by_id[stanza.term.id] = id;
    for (const auto& other : stanza.other_ids) ontology.by_id.try_emplace(other, id);
    ontology.terms.push_back(std::move(stanza.term));
  }
  follow_replacements(ontology, obsolete);
  for (TermId id = 0; id < current.size(); ++id) {
    Term& term = ontology.terms[id];
    for (const auto& parent : current[id].parents) {
      const auto found = ontology.by_id.find(parent);
      if (found != ontology.by_id.end() && ontology.terms[found->second].aspect == term.aspect) {
        term.parents.push_back(found->second);
      }
    }
  }
  return ontology;
}

}  // namespace genelace
