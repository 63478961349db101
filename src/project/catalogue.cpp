#include "project/catalogue.h"

#include <algorithm>

#include "core/error.h"
#include "core/strings.h"
#include "io/column_titles.h"
#include "io/text.h"
#include "project/project_file.h"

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

std::string Catalogue::project_text(const std::string& organism) const {
  const Section& entry = find(organism);
  std::string text = template_.text("project");
  for (size_t open = 0; (open = text.find('{', open)) != std::string::npos; ++open) {
    const std::string key = text.substr(open + 1, text.find('}', open) - open - 1);
    const Section& holder = entry.has(key) ? entry : settings_;
    if (!holder.has(key)) continue;
    const std::string value = key == "names" ? holder.texts(key).back() : join(holder.texts(key), ", ");
    text.replace(open, key.size() + 2, value);
    open += value.size() - 1;
  }
  return text;
}

}  // namespace genelace
