#include "store/folder/model_file.h"

#include <algorithm>
#include <fstream>

#include "core/error.h"
#include "core/parallel.h"
#include "core/version.h"
#include "report/pages.h"
#include "store/folder/json.h"
#include "store/folder/layout.h"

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

/// The keys before the program's version. The record of thousands of data sets is large, and follows them.
Json read_header(const Path& folder) {
  const Path path = folder / result_file::kModel;
  if (!fs::is_regular_file(path)) return {};
  const std::string head = read_start(path, 4096);
  const Json json = Json::parse(head.substr(0, head.find(",\n \"program_version\"")) + '}', nullptr, false);
  return json.is_discarded() ? Json::parse(std::ifstream(path), nullptr, false) : json;
}

void blaming_model(const Path& folder, const std::function<void()>& read) {
  try {
    read();
  } catch (const Json::exception&) {
    throw Error(folder / result_file::kModel, "this is not as it was written; the result is damaged");
  }
}

bool is_intact(const Path& path, const FileRecord& record) {
  return fs::is_regular_file(path) && fs::file_size(path) == record.bytes &&
         file_checksum(path) == record.checksum;
}

}  // namespace

FileRecords record_files(const StagedFolder& staged, std::span<const std::string_view> names) {
  FileRecords files;
  for (const std::string_view name : names) {
    if (const Path path = staged / name; fs::exists(path)) {
      files.push_back({std::string(name), fs::file_size(path), file_checksum(path)});
    }
  }
  return files;
}

void read_model(const Path& folder, const std::function<void(const Json&)>& read) {
  blaming_model(folder, [&] { read(Json::parse(read_bytes(folder / result_file::kModel))); });
}

Json model_header(ResultKind kind, const FileRecords& files) {
  const auto describe_file = [](const FileRecord& file) {
    return Json{{"file", file.name}, {"bytes", file.bytes}, {"xxh3", file.checksum}};
  };
  return {{"format", format_name(kind)},
          {"format_version", kResultFormatVersion},
          {"files", list_of(files, describe_file)},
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
  const Json json = read_header(folder);
  const bool is_ours = json.contains("format") && json["format"] == format_name(kind) &&
                       json.contains("format_version") && json["format_version"].is_number_integer();
  return is_ours ? json["format_version"].get<int>() : 0;
}

FileRecords require_readable(const Path& folder, ResultKind kind) {
  const int version = result_format_version(folder, kind);
  if (version == 0) throw Error(folder, "this is not a result folder of " + maker_of(kind));
  if (version > kResultFormatVersion) {
    throw Error(folder, "a newer genelace wrote this result; upgrade to read it");
  }
  FileRecords files;
  blaming_model(folder, [&] {
    for (const Json& file : read_header(folder).value("files", Json::array())) {
      files.push_back(
          {Path(file.at("file").get<std::string>()).filename(), file.at("bytes"), file.at("xxh3")});
    }
  });
  parallel_for(files.size(), [&](size_t i) {
    if (!is_intact(folder / files[i].name, files[i])) {
      throw Error(folder / files[i].name,
                  "this file is missing, cut short or altered; copy the result again, or make it anew");
    }
  });
  return files;
}

void require_replaceable(const Path& folder, ResultKind kind) {
  if (!fs::exists(folder) || (fs::is_directory(folder) && fs::is_empty(folder))) return;
  const int version = result_format_version(folder, kind);
  if (version == 0) {
    throw Error(folder, "this exists and is not a genelace result as " + maker_of(kind) +
                            " writes them, so it is left alone; choose another folder");
  }
  if (version > kResultFormatVersion) {
    throw Error(folder, "a newer genelace wrote this result; choose another folder");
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

void protect_inputs(std::span<const Path> inputs, const Path& folder, ResultKind kind) {
  if (!fs::exists(folder)) return;
  for (const Path& input : inputs) {
    std::error_code absent;
    const auto is_input = [&](std::string_view name) { return fs::equivalent(input, folder / name, absent); };
    if (kind == ResultKind::kNetwork ? std::ranges::any_of(result_file::kAll, is_input)
                                     : std::ranges::any_of(pathway_file::kAll, is_input)) {
      throw Error(input, "this result would replace its own input; copy that file out of the result folder");
    }
  }
}

}  // namespace genelace
