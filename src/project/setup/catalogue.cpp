#include "project/setup/catalogue.h"

#include <algorithm>

#include "core/error.h"
#include "core/strings.h"
#include "formats/text/column_titles.h"
#include "formats/text/text.h"
#include "project/file/project_file.h"

namespace genelace {

Catalogue::Catalogue(const Path& path) {
  read_sections(path.empty() ? "the built-in catalogue" : path,
                path.empty() ? std::string(builtin_catalogue()) : read_text(path),
                {{"settings", &settings_}, {"template", &template_}}, {{"organism", &organisms_}});
}

const Section& Catalogue::find(const std::string& organism) const {
  std::vector<std::string> known;
  for (const Section& entry : organisms_) {
    Section::Texts names = entry.texts("names");
    if (names.empty()) entry.fail("names", "an organism needs `names`");
    known.push_back(names[0]);
    if (const size_t space = names.back().find(' '); space != std::string::npos) {
      names.push_back(names.back()[0] + names.back().substr(space));
    }
    std::ranges::copy(entry.texts("taxon"), std::back_inserter(names));
    if (std::ranges::find(names, column_key(organism), column_key) != names.end()) return entry;
  }
  throw UsageError("the catalogue has no organism " + in_quotes(organism) + suggestion(organism, known));
}

std::vector<std::string> Catalogue::strains_of(const std::string& taxon) const {
  for (const Section& entry : organisms_) {
    if (Section::Texts taxa = entry.texts("taxon"); std::ranges::count(taxa, taxon) > 0) return taxa;
  }
  return {taxon};
}

std::string Catalogue::project_text(const std::string& organism) const {
  const Section& entry = find(organism);
  std::string text = template_.text("project");
  for (size_t open = 0; (open = text.find('{', open)) != std::string::npos; ++open) {
    const std::string key = text.substr(open + 1, text.find('}', open) - open - 1);
    const Section& holder = entry.has(key) ? entry : settings_;
    if (!holder.has(key)) continue;
    Section::Texts values = holder.texts(key);
    std::string separator = ", ";
    const size_t quote = text.find_last_of("\"\n", open);
    if (quote != std::string::npos && text[quote] == '"') {
      // Inside quotes, a list repeats the whole quoted text.
      const size_t after = open + key.size() + 2;
      separator =
          text.substr(after, text.find('"', after) + 1 - after) + ", " + text.substr(quote, open - quote);
    }
    const std::string value = key == "names" ? values.back() : join(values, separator);
    text.replace(open, key.size() + 2, value);
    open += value.size() - 1;
  }
  return text;
}

}  // namespace genelace
