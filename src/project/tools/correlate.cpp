#include "project/tools/correlate.h"

#include "core/error.h"
#include "math/correlation.h"
#include "network/evidence/normalise.h"

namespace genelace {

namespace {

Correlations correlate_rows(Matrix rows, const Path& path, NameResolver& names,
                            const CorrelateOptions& options, Progress& progress) {
  for (const auto& complaint : names.tally().complaints()) progress.note(complaint);
  for (const auto& note : names.account().notes) progress.note(note);
  const auto scale = options.as_is ? std::optional(ExpressionScale::kLogRatios) : std::nullopt;
  const Normalised normalised =
      naming_file(path, [&] { return normalise_expression(std::move(rows), {scale}); });
  for (const auto& note : normalised.notes) progress.note(note);

  progress.stage("Correlating", 0);
  Correlations found{names.collected(), top_correlations(normalised.groups[0], options.top)};
  progress.stage("", 0);
  if (found.pairs.empty()) progress.note("no two genes vary over five or more shared columns");
  return found;
}

}  // namespace

Correlations correlate_file(const Path& path, const CorrelateOptions& options, Progress& progress) {
  progress.stage("Reading", 0);
  NameResolver names;
  return correlate_rows(read_matrix_file(path, names, {options.columns}).values, path, names, options,
                        progress);
}

Correlations correlate_held(const HeldMatrix& held, const CorrelateOptions& options, Progress& progress) {
  NameResolver names;
  return correlate_rows(resolved(held, names), "the matrix", names, options, progress);
}

void write_correlations(TableWriter& out, const Correlations& found) {
  out.row("gene_a", "gene_b", "r");
  out.expect_rows(found.pairs.size());
  for (const auto& [a, b, r] : found.pairs) {
    out.row(Numbered{found.names[a], a}, Numbered{found.names[b], b}, Fixed{r, 6});
  }
}

}  // namespace genelace
