// A libFuzzer target: the first byte chooses a reader, and the rest is its file.
#include "support/readers.h"

#include <cstdlib>
#include <fstream>

#include "core/error.h"
#include "formats/detect/recognise.h"
#include "system/output.h"

namespace genelace {
namespace {

void read_with(const ReaderCase& reader, const Path& path, NameResolver names) {
  try {
    reader.describe(path, names);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
  }
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's own signatures

/// Puts the clean samples into the corpus folder, which is the last argument.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const Path corpus = (*arguments)[*count - 1];
  for (size_t i = 0; i < reader_cases().size() && std::filesystem::is_directory(corpus); ++i) {
    write_file(corpus / reader_cases()[i].file, static_cast<char>(i) + reader_cases()[i].sample);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, size_t size) {
  static const TemporaryFolder folder;
  if (size == 0) return 0;
  const ReaderCase& reader = reader_cases()[static_cast<uint8_t>(bytes[0]) % reader_cases().size()];
  const Path path = folder / reader.file;
  std::ofstream(path, std::ios::binary) << std::string_view(bytes + 1, size - 1);
  read_with(reader, path, NameResolver(sample_genes()));
  read_with(reader, path, NameResolver());
  recognise(path);
  return 0;
}

// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)

}  // namespace genelace
