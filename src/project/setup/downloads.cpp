#include "project/setup/downloads.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/strings.h"
#include "formats/text/text.h"
#include "system/byte_stream.h"
#include "system/download.h"
#include "system/output.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;

struct Wanted {
  std::string url;
  Path path;  ///< Relative to `folder`.
  std::string sha256;
  Path folder;  ///< That of the project file that asks for it.
};

std::vector<Wanted> wanted_files(const Project& project) {
  std::vector<Wanted> files;
  for (const Section& entry : project.downloads) {
    entry.allow_only({"url", "path", "sha256"});
    if (!entry.has("url") || !entry.has("path")) entry.fail("url", "a download needs a `url` and a `path`");
    const Path path = Path(entry.text("path")).lexically_normal();
    // A project from someone else must not be able to write where it likes.
    if (path.is_absolute() || !path.has_filename() ||
        std::ranges::any_of(path, [](const Path& part) { return part.string().starts_with('.'); })) {
      entry.fail("path", "a download goes to a file inside the project's folder, and not to a hidden one");
    }
    const Path folder = fs::absolute(entry.folder() / ".").lexically_normal();
    if (std::ranges::any_of(
            files, [&](const Wanted& other) { return other.folder / other.path == folder / path; })) {
      entry.fail("path", "another download has this `path`");
    }
    files.push_back({entry.text("url"), path, to_lower(entry.text("sha256")), folder});
  }
  return files;
}

/// In the format of sha256sum, which can check it, with each file's address in a comment above it.
class Checksums {
 public:
  struct Record {
    std::string sum;
    std::string url;
  };

  explicit Checksums(Path file) : file_(std::move(file)) {
    if (!fs::exists(file_)) return;
    for (LineReader lines(file_); const auto line = lines.next();) lines_.emplace_back(*line);
  }

  Record of(const Path& path) const {
    const size_t at = line_of(path);
    if (at == lines_.size()) return {};
    return {lines_[at].substr(0, lines_[at].find(' ')),
            has_address(at) ? lines_[at - 1].substr(kFrom.size()) : ""};
  }

  void record(const Path& path, const Record& record) {
    if (const size_t at = line_of(path); at < lines_.size()) {
      lines_.erase(lines_.begin() + static_cast<ptrdiff_t>(has_address(at) ? at - 1 : at),
                   lines_.begin() + static_cast<ptrdiff_t>(at) + 1);
    }
    lines_.insert(lines_.end(), {std::string(kFrom) + record.url, record.sum + "  " + path.string()});
    write_file(file_, join(lines_, "\n") + '\n');
  }

 private:
  static constexpr std::string_view kFrom = "# from ";

  size_t line_of(const Path& path) const {
    return std::ranges::find_if(
               lines_, [&](const std::string& line) { return line.ends_with("  " + path.string()); }) -
           lines_.begin();
  }
  bool has_address(size_t line) const { return line > 0 && lines_[line - 1].starts_with(kFrom); }

  Path file_;
  std::vector<std::string> lines_;
};

void require_data(const Path& file, const Wanted& wanted) {
  if (fs::is_empty(file)) throw Error("the server sent an empty file");
  const std::string start = read_start(file, 512);
  const bool is_zip = start.starts_with("PK");
  if (!is_zip) refuse_non_data(file, start);
  const std::string ending = to_lower(wanted.path.extension().string());
  if ((is_any_of(ending, {".zip", ".xlsx", ".xlsm"}) && !is_zip) ||
      (is_any_of(ending, {".gz", ".tgz"}) && !start.starts_with("\x1F\x8B"))) {
    throw Error("the server sent something other than a " + ending + " file: " + in_quotes(start));
  }
  if (!is_any_of(ending, {".xlsx", ".xlsm"})) verify_packing(file);
}

std::string fetch_one(const Wanted& wanted, const Path& destination, bool update, Checksums& checksums,
                      Progress& progress) {
  const auto [recorded, recorded_url] = checksums.of(wanted.path);
  if (fs::exists(destination)) {
    const std::string sum = file_sha256(destination);
    const bool is_wanted = wanted.sha256.empty() || sum == wanted.sha256;
    if (sum != recorded && !is_wanted) {
      throw Error(destination, "this does not have the project's `sha256`; move it away to fetch it again");
    }
    if (sum != recorded) {
      return recorded.empty()
                 ? "is there already, and is left alone"
                 : "has changed since it was fetched, and is left alone; delete it to fetch it again";
    }
    if (!update && is_wanted && (recorded_url.empty() || recorded_url == wanted.url)) {
      return "is there already";
    }
  }
  fs::create_directories(destination.parent_path());
  std::string sum;
  size_t megabytes = SIZE_MAX;
  const auto report = [&](size_t done, size_t total) {
    if (std::exchange(megabytes, done >> 20U) == done >> 20U) return;
    progress.stage(fmt::format("{}: {} MiB{}", wanted.path.string(), megabytes,
                               total > 0 ? fmt::format(" of {}", total >> 20U) : ""),
                   0);
  };
  const auto accept = [&](const Path& file) {
    require_data(file, wanted);
    sum = file_sha256(file);
    if (!wanted.sha256.empty() && sum != wanted.sha256) {
      throw Error("its SHA-256 is " + sum + ", which is not the project's `sha256`");
    }
  };
  download(wanted.url, destination, {.report = report, .accept = accept});
  checksums.record(wanted.path, {sum, wanted.url});
  return fmt::format(
      "fetched, {} bytes{}", fs::file_size(destination),
      recorded.empty() || recorded == sum ? "" : "; the source has changed since the last time");
}

}  // namespace

void fetch_downloads(const Project& project, bool update, Progress& progress) {
  const std::vector<Wanted> files = wanted_files(project);

  if (files.empty()) progress.note("the project has no [[download]] entries");

  size_t failures = 0;
  for (const Wanted& wanted : files) {
    Checksums checksums(wanted.folder / "downloads.sha256");
    try {
      progress.note(wanted.path.string() + ": " +
                    fetch_one(wanted, wanted.folder / wanted.path, update, checksums, progress));
    } catch (const Error& error) {
      progress.note(wanted.path.string() + ": failed: " + error.what());
      ++failures;
    }
  }
  if (failures > 0) {
    throw Error(fmt::format("{} of {} downloads failed; running fetch again tries only those", failures,
                            files.size()));
  }
}

void note_missing_downloads(const Project& project, Progress& progress) {
  const auto is_missing = [&](const Wanted& wanted) { return !fs::exists(wanted.folder / wanted.path); };
  if (const auto missing = std::ranges::count_if(wanted_files(project), is_missing); missing > 0) {
    progress.note(
        fmt::format("{} of the project's downloads are not here yet; run `genelace fetch`", missing));
  }
}

}  // namespace genelace
