// What a reader made of a file: its format, the rows that it passed over and the names that failed.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace genelace {

inline constexpr std::string_view kNoSuchGene = "naming no gene of the project";
inline constexpr std::string_view kNoncoding = "of non-coding or dubious genes";
inline constexpr std::string_view kPastCapacity = "that are the weakest of over 50 million";

struct FileAccount {
  struct Skipped {
    size_t rows = 0;
    size_t first_line = 0;  ///< 0 if unknown.
  };

  std::string format;
  size_t rows = 0;
  std::map<std::string, Skipped, std::less<>> skipped;  ///< By words that follow "rows".
  std::vector<std::string> notes;                       ///< What else the user should know.
  std::vector<std::string> first_rows;                  ///< A few, as they were understood.
  std::optional<size_t> genes_kept;                     ///< Where that is not the number of names matched.

  void skip(std::string_view cause, size_t line, size_t count = 1);
  bool wants_first_rows() const { return first_rows.size() < 2; }
  size_t rows_used() const;
  std::vector<std::string> sentences() const;
};

/// Distinct names, by what became of them.
struct NameTally {
  size_t matched = 0;
  size_t outside = 0;  ///< Known features that are not in the gene universe.
  std::vector<std::string> unknown;
  std::vector<std::string> ambiguous;
  std::vector<std::string> dates;    ///< Names that a spreadsheet turned into dates.
  std::vector<std::string> numbers;  ///< Those among names that are not numbers.
  FileAccount file;

  size_t genes() const { return file.genes_kept.value_or(matched); }
  /// One sentence for each kind of failure that occurred, with up to `shown` examples.
  std::vector<std::string> complaints(size_t shown = 5) const;
};

}  // namespace genelace
