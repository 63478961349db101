// A libFuzzer target: a zip file as it is, or else a workbook's XML parts with a zero byte after each.
#include <algorithm>
#include <array>

#include "formats/text/table.h"
#include "formats/text/workbook.h"
#include "support/testing.h"
#include "system/byte_stream.h"

namespace genelace {
namespace {

constexpr std::array kParts{"xl/_rels/workbook.xml.rels", "xl/workbook.xml", "xl/sharedStrings.xml",
                            "xl/worksheets/s1.xml", "xl/worksheets/s2.xml"};

Path workbook_of(std::string_view bytes, const Scratch& scratch) {
  if (bytes.starts_with("PK")) return scratch.write("book.xlsx", bytes);
  std::map<std::string, std::string> parts;
  for (const char* name : kParts) {
    const std::string& part = parts[name] = bytes.substr(0, bytes.find('\0'));
    bytes.remove_prefix(std::min(bytes.size(), part.size() + 1));
  }
  return scratch.write("book.xlsx", contents(scratch.write_archive("parts.zip", parts)));
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own signatures

/// Puts a clean workbook, in both forms, into the corpus folder, which is the last argument.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const Path corpus = (*arguments)[*count - 1];
  if (!std::filesystem::is_directory(corpus)) return 0;
  const Scratch scratch;
  const Path book = scratch.write_workbook(
      "book.xlsx", {{"Links", "a\tb\tscore\nA\tB\t0.5\n\nB\t\t1e-3\n"}, {"Notes", "Made up\nC\tD\nE\tF\n"}});
  std::string parts;
  for (const char* name : kParts) {
    ByteStream part(book / name);
    for (std::string_view piece = part.read(); !piece.empty(); piece = part.read()) parts += piece;
    parts += '\0';
  }
  write_file(corpus / "parts", parts);
  write_file(corpus / "zipped", contents(book));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  static const Scratch scratch;
  const Path book = workbook_of({bytes, size}, scratch);
  error_of([&] {
    for (const Path& sheet : tables_of_workbook(book)) {
      for (Table table(sheet); table.next();) {
      }
    }
  });
  return 0;
}

// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)

}  // namespace genelace
