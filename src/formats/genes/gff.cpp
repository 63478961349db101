#include "formats/genes/gff.h"

#include "core/strings.h"
#include "formats/text/cells.h"

namespace genelace {

std::string_view GffRow::attribute(std::string_view key) const {
  for (size_t from = 0, to = 0; to != std::string_view::npos; from = to + 1) {
    to = attributes.find(';', from);
    const std::string_view item = trim(attributes.substr(from, to - from));
    const size_t equals = item.find('=');
    if (equals != std::string_view::npos && equal_ignoring_case(item.substr(0, equals), key)) {
      return item.substr(equals + 1);
    }
  }
  return {};
}

bool is_gff(const Path& path) {
  if (is_any_of(file_ending(path), {".gff", ".gff3", ".gtf"})) return true;
  return std::filesystem::is_regular_file(containing_file(path)) &&
         TextStream(path).read().starts_with("##gff");
}

void read_gff(const Path& path, const std::function<void(const GffRow&, const LineReader&)>& visit) {
  enum Column : uint8_t { kContig, kType = 2, kStart, kEnd, kStrand = 6, kAttributes = 8 };
  LineReader lines(path);
  CellSplitter splitter;
  for (auto line = lines.next(); line && !line->starts_with("##FASTA") && !line->starts_with('>');
       line = lines.next()) {
    if (trim(*line).empty() || line->starts_with('#')) continue;
    splitter.split(*line, '\t');
    const auto& cells = splitter.cells();
    if (cells.size() <= kAttributes) lines.fail("a GFF3 row has 9 cells with tabs between them");
    visit({cells[kContig], cells[kType], cells[kStart], cells[kEnd], cells[kStrand], cells[kAttributes]},
          lines);
  }
}

}  // namespace genelace
