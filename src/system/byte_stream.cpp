#include "system/byte_stream.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <clocale>
#include <fstream>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "core/error.h"
#include "core/strings.h"
#include "system/output.h"

namespace genelace {
namespace {

using Source = std::function<std::string_view()>;
constexpr size_t kChunkBytes = size_t{1} << 17U;

Source file_source(const Path& path) {
  std::FILE* opened = std::fopen(path.c_str(), "rbe");
  if (!opened) throw Error(path, "cannot open: " + last_system_error());
  return [path, file = std::shared_ptr<std::FILE>(opened, std::fclose),
          buffer = std::string(kChunkBytes, '\0')]() mutable {
    const size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) throw Error(path, "cannot read: " + last_system_error());
    return std::string_view(buffer.data(), count);
  };
}

/// Passes other bytes through. This is zlib's job because libarchive does not check gzip's checksums.
class Gunzip {
 public:
  Gunzip(Path path, Source source)
      : path_(std::move(path)),
        source_(std::move(source)),
        input_(source_()),
        is_gzip_(input_.starts_with("\x1F\x8B")) {
    if (inflateInit2(&stream_, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
  }
  Gunzip(const Gunzip&) = delete;
  Gunzip& operator=(const Gunzip&) = delete;
  ~Gunzip() { inflateEnd(&stream_); }

  std::string_view read() {
    if (!is_gzip_) return input_.empty() ? source_() : std::exchange(input_, {});
    output_.resize(kChunkBytes);
    stream_.next_out = reinterpret_cast<Bytef*>(output_.data());
    stream_.avail_out = output_.size();
    while (stream_.avail_out > 0) {
      if (input_.empty()) input_ = source_();
      if (ended_ && !input_.starts_with('\x1F')) break;  // Another gzip stream may follow.
      if (ended_) inflateReset(&stream_);
      stream_.next_in = reinterpret_cast<const Bytef*>(input_.data());
      stream_.avail_in = input_.size();
      const int status = inflate(&stream_, Z_NO_FLUSH);
      if (status != Z_OK && status != Z_STREAM_END) {
        throw Error(path_, "the gzip data are truncated or corrupt");
      }
      ended_ = status == Z_STREAM_END;
      input_.remove_prefix(input_.size() - stream_.avail_in);
    }
    return {output_.data(), output_.size() - stream_.avail_out};
  }

 private:
  Path path_;
  Source source_;
  std::string_view input_;
  bool is_gzip_;
  bool ended_ = false;
  z_stream stream_{};
  std::string output_;
};

Source gunzipped(const Path& path, Source source) {
  return [gunzip = std::make_shared<Gunzip>(path, std::move(source))] { return gunzip->read(); };
}

bool is_clutter(const Path& member) {
  const std::string name = to_lower(member.filename().string());
  return name.starts_with('.') || name.starts_with("readme") || name.ends_with("readme") ||
         name.starts_with("licen") || member.string().starts_with("__MACOSX");
}

/// libarchive converts members' names to the thread's locale, which by default holds only ASCII.
class Utf8Locale {
 public:
  Utf8Locale() : before_(uselocale(utf8())) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(before_); }

 private:
  static locale_t utf8() {
    static auto* const locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
  }

  locale_t before_;
};

/// A file that is no archive is one nameless member.
class Archive {
 public:
  explicit Archive(const Path& path) : path_(path), source_(gunzipped(path, file_source(path))) {
    for (const auto support :
         {archive_read_support_filter_bzip2, archive_read_support_filter_xz, archive_read_support_filter_zstd,
          archive_read_support_format_zip_streamable, archive_read_support_format_tar,
          archive_read_support_format_raw, archive_read_support_format_empty}) {
      support(archive_.get());
    }
    check(archive_read_open(archive_.get(), this, nullptr, supply, nullptr));
  }

  struct ByDirectory {};

  /// For a zip file, whose directory lets members be passed over unread.
  Archive(Path path, ByDirectory /*unused*/)
      : path_(std::move(path)), source_([] { return std::string_view(); }) {
    archive_read_support_format_zip_seekable(archive_.get());
    check(archive_read_open_filename(archive_.get(), path_.c_str(), kChunkBytes));
  }

  std::optional<std::string> next_member() {
    archive_entry* entry = nullptr;
    const Utf8Locale locale;
    while (check(archive_read_next_header(archive_.get(), &entry)) != ARCHIVE_EOF) {
      if (archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW) return "";
      const char* name = archive_entry_pathname(entry);
      const Path member = Path(name ? name : "?").lexically_normal().relative_path();
      const bool is_of_workbook = member == "[Content_Types].xml" || member == "mimetype" ||
                                  member.string().starts_with("xl/") ||
                                  member.string().starts_with("docProps/");
      if (is_of_workbook && !is_workbook(path_)) {
        throw Error(path_,
                    "this is a workbook; save it under a name that ends in .xlsx, or save its table as text");
      }
      if (archive_entry_filetype(entry) == AE_IFREG && !is_clutter(member)) return member.string();
    }
    // A gzip checksum comes after the end of the archive.
    while (!source_().empty()) {
    }
    return std::nullopt;
  }

  std::string_view read() {
    const la_ssize_t count = archive_read_data(archive_.get(), buffer_.data(), buffer_.size());
    if (count < 0) check(ARCHIVE_FATAL);
    return {buffer_.data(), static_cast<size_t>(count)};
  }

 private:
  static la_ssize_t supply(archive* /*unused*/, void* self, const void** bytes) {
    auto* owner = static_cast<Archive*>(self);
    try {
      const std::string_view piece = owner->source_();
      *bytes = piece.data();
      return std::ssize(piece);
    } catch (...) {
      owner->failure_ = std::current_exception();  // It must not pass through C.
      return ARCHIVE_FATAL;
    }
  }

  int check(int status) {
    if (failure_) std::rethrow_exception(failure_);
    if (status >= ARCHIVE_WARN && status != ARCHIVE_RETRY) return status;
    const char* cause = archive_error_string(archive_.get());
    throw Error(path_,
                std::string("the archive is truncated or corrupt: ") + (cause ? cause : "it ends early"));
  }

  Path path_;
  Source source_;
  std::exception_ptr failure_;
  std::string buffer_ = std::string(kChunkBytes, '\0');
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
};

bool is_zip(const Path& path) { return is_any_of(path.extension().string(), {".zip"}) || is_workbook(path); }

/// Its members are files named by their numbers, so that no name can lead out of the folder.
struct Unpacked {
  TemporaryFolder folder;
  std::vector<std::string> members;

  explicit Unpacked(const Path& path) {
    Archive archive(path);
    while (auto member = archive.next_member()) {
      std::ofstream out(folder / std::to_string(members.size()), std::ios::binary);
      for (std::string_view piece = archive.read(); !piece.empty(); piece = archive.read()) out << piece;
      if (!out.flush()) {
        throw Error(path, "cannot unpack into " + folder.path().string() + ": " + last_system_error());
      }
      members.push_back(std::move(*member));
    }
  }
};

}  // namespace

struct UnpackedArchives::Folders {
  /// Lives as long as some caller holds it.
  static std::shared_ptr<Folders> shared() {
    static std::mutex mutex;
    static std::weak_ptr<Folders> current;
    const std::scoped_lock lock(mutex);
    auto folders = current.lock();
    if (!folders) current = folders = std::make_shared<Folders>();
    return folders;
  }

  const Unpacked& of(const Path& path) {
    const std::scoped_lock lock(mutex);
    return unpacked
        .try_emplace({std::filesystem::absolute(path), std::filesystem::last_write_time(path)}, path)
        .first->second;
  }

  std::mutex mutex;
  std::map<std::pair<Path, std::filesystem::file_time_type>, Unpacked> unpacked;
};

UnpackedArchives::UnpackedArchives() : folders_(Folders::shared()) {}

namespace {

Source member_source(const Path& container, const std::string& wanted) {
  if (is_zip(container)) {
    const auto archive = std::make_shared<Archive>(container, Archive::ByDirectory());
    while (const auto member = archive->next_member()) {
      if (member == wanted) return [archive] { return archive->read(); };
    }
  } else {
    const auto folders = UnpackedArchives::Folders::shared();
    const auto& [folder, members] = folders->of(container);
    const size_t number = std::ranges::find(members, wanted) - members.begin();
    if (number < members.size()) return file_source(folder / std::to_string(number));
  }
  throw Error(container, "the archive has no member " + in_quotes(wanted, 200));
}

Source whole_source(const Path& path) {
  const auto archive = std::make_shared<Archive>(path);
  return [archive, path, done = !archive->next_member()]() mutable {
    const std::string_view piece = done ? std::string_view() : archive->read();
    if (!piece.empty() || std::exchange(done, true)) return piece;
    if (const auto other = archive->next_member()) {
      throw Error(path, "the archive holds several files; name one, as in " +
                            in_quotes((path.filename() / *other).string(), 200));
    }
    return piece;
  };
}

}  // namespace

ByteStream::ByteStream(const Path& path) {
  const Path container = containing_file(path);
  source_ = gunzipped(path, container == path
                                ? whole_source(path)
                                : member_source(container, path.lexically_relative(container).string()));
}

std::vector<std::string> archive_members(const Path& archive) {
  if (!is_zip(archive)) return UnpackedArchives::Folders::shared()->of(archive).members;
  Archive reader(archive);
  std::vector<std::string> members;
  while (auto member = reader.next_member()) members.push_back(std::move(*member));
  return members;
}

void verify_packing(const Path& path) {
  for (Archive reader(path); reader.next_member();) {
    while (!reader.read().empty()) {
    }
  }
}

}  // namespace genelace
