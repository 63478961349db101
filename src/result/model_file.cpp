#include "result/model_file.h"

#include <fstream>

#include "core/error.h"
#include "core/version.h"
#include "report/pages.h"
#include "result/json.h"
#include "result/layout.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;

const char* format_name(ResultKind kind) {
  return kind == ResultKind::kNetwork ? "genelace-result" : "genelace-pathways";
}

std::string recorded_bayes_net_checksum(const Path& folder) {
  const Json json = Json::parse(std::ifstream(folder / result_file::kModel), nullptr, false);
  return json.is_object() ? json.value(kBayesNetChecksum, "") : "";
}

std::string maker_of(ResultKind kind) {
  return kind == ResultKind::kNetwork ? "`genelace build`" : "`genelace pathways infer`";
}

}  // namespace

Json model_header(ResultKind kind) {
  return {{"format", format_name(kind)},
          {"format_version", kResultFormatVersion},
          {"program_version", program_version()}};
}

Json describe_input(const InputRecord& input) {
  return {{"file", input.file},
          {"xxh3", input.checksum},
          {"format", input.names.file.format},
          {"rows", input.names.file.rows},
          {"rows_left_out", input.names.file.sentences()},
          {"notes", input.names.file.notes},
          {"genes", input.names.genes()},
          {"names_outside_universe", input.names.outside},
          {"problems", input.names.complaints()}};
}

std::string json_text(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

int result_format_version(const Path& folder, ResultKind kind) {
  if (!fs::is_regular_file(folder / result_file::kModel)) return 0;
  // The record of thousands of data sets is large, and its first lines are enough.
  std::ifstream file(folder / result_file::kModel);
  std::string head(200, '\0');
  file.read(head.data(), std::ssize(head));
  Json json = Json::parse(head.substr(0, head.find(",\n \"program_version\"")) + '}', nullptr, false);
  if (json.is_discarded()) json = Json::parse(std::ifstream(folder / result_file::kModel), nullptr, false);
  const bool is_ours = json.contains("format") && json["format"] == format_name(kind) &&
                       json.contains("format_version") && json["format_version"].is_number_integer();
  return is_ours ? json["format_version"].get<int>() : 0;
}

void require_readable(const Path& folder, ResultKind kind) {
  const int version = result_format_version(folder, kind);
  if (version == 0) throw Error(folder, "this is not a result folder of " + maker_of(kind));
  if (version > kResultFormatVersion) {
    throw Error(folder, "a newer genelace wrote this result; upgrade to read it");
  }
}

void require_replaceable(const Path& folder, ResultKind kind) {
  if (!fs::exists(folder) || (fs::is_directory(folder) && fs::is_empty(folder))) return;
  const int version = result_format_version(folder, kind);
  if (version == 0) {
    throw Error(folder, "this exists and is not a genelace result as " + maker_of(kind) +
                            " writes them, so it is left alone; choose another -o");
  }
  if (version > kResultFormatVersion) {
    throw Error(folder, "a newer genelace wrote this result; choose another -o");
  }
  const Path report = folder / result_file::kReport;
  if (fs::is_regular_file(report) && data_of_report(read_bytes(report)).empty()) {
    throw Error(report, "genelace did not write this, and a build would replace it; give it another name");
  }
  const Path bayes_net = folder / result_file::kBayesNet;
  if (kind == ResultKind::kNetwork && fs::exists(bayes_net) &&
      file_checksum(bayes_net) != recorded_bayes_net_checksum(folder)) {
    throw Error(bayes_net,
                "this was edited, and a build would replace it; move it out of the result folder, and name "
                "it as [magic] `model`");
  }
}

}  // namespace genelace
