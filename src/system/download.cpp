#include "system/download.h"

#include <curl/curl.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <thread>
#include <utility>

#include "core/error.h"
#include "core/strings.h"
#include "core/version.h"

namespace genelace {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr std::chrono::minutes kLongestWait{10};

struct Outcome {
  CURLcode code = CURLE_OK;
  long status = 0;
  std::string message;
  std::chrono::seconds retry_after{};  ///< As the server asks.

  bool may_pass() const {
    if (code == CURLE_HTTP_RETURNED_ERROR) return status >= 500 || status == 408 || status == 429;
    const std::array transient{CURLE_COULDNT_CONNECT, CURLE_PARTIAL_FILE, CURLE_OPERATION_TIMEDOUT,
                               CURLE_GOT_NOTHING,     CURLE_SEND_ERROR,   CURLE_RECV_ERROR,
                               CURLE_HTTP2_STREAM};
    return std::ranges::find(transient, code) != transient.end();
  }
};

/// The part that has arrived, and a note of the address and the server's version tag that it came with.
class Partial {
 public:
  Partial(std::string url, const Path& destination, const DownloadOptions& options)
      : url_(std::move(url)),
        path_(destination.parent_path() / ("." + destination.filename().string() + ".partial")),
        note_(path_.string() + "-of"),
        options_(&options) {
    file_.reset(std::fopen(path_.c_str(), "abe"));
    if (!file_) throw Error(destination, "cannot write: " + last_system_error());
    if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw Error(destination, "another fetch is downloading this");
    }
    std::ifstream note(note_);
    std::string noted_url;
    if (std::getline(note, noted_url) && noted_url == url_) std::getline(note, version_);
  }

  const Path& path() const { return path_; }
  size_t size() const { return fs::file_size(path_); }
  void restart() { version_.clear(); }
  void discard() const {
    fs::remove(path_);
    fs::remove(note_);
  }

  Outcome transfer() {
    if (version_.empty()) fs::resize_file(path_, 0);
    offset_ = size();
    started_ = false;
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers(
        offset_ > 0 ? curl_slist_append(nullptr, ("If-Range: " + version_).c_str()) : nullptr,
        curl_slist_free_all);
    std::array<char, CURL_ERROR_SIZE> message{};
    CURL* curl = curl_.get();
    curl_easy_setopt(curl, CURLOPT_URL, url_.c_str());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https,ftp");
    curl_easy_setopt(curl, CURLOPT_USERAGENT, ("genelace/" + program_version()).c_str());
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(curl, CURLOPT_MAXREDIRS, 10L);
    curl_easy_setopt(curl, CURLOPT_FAILONERROR, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 30L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, 60L);
    curl_easy_setopt(curl, CURLOPT_RESUME_FROM_LARGE, static_cast<curl_off_t>(offset_));
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, message.data());
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, this);
    Outcome outcome{curl_easy_perform(curl)};
    if (std::fflush(file_.get()) != 0 || std::ferror(file_.get()) != 0 || fsync(fileno(file_.get())) != 0) {
      throw Error(path_, "cannot write: " + last_system_error());
    }
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &outcome.status);
    curl_off_t seconds = 0;
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &seconds);
    outcome.retry_after = std::chrono::seconds(seconds);
    const char* scheme = nullptr;  // After any redirects.
    curl_easy_getinfo(curl, CURLINFO_SCHEME, &scheme);
    // libcurl takes a whole file of the size that it has already for the rest of that file.
    if (offset_ > 0 && (outcome.status == 200 || outcome.status == 416)) outcome.code = CURLE_RANGE_ERROR;
    const bool is_other_answer = outcome.code == CURLE_OK && scheme != nullptr &&
                                 to_lower(scheme).starts_with("http") && outcome.status != 200 &&
                                 outcome.status != 206;
    if (is_other_answer) {
      fs::resize_file(path_, offset_);
      outcome.code = CURLE_HTTP_RETURNED_ERROR;
      fmt::format_to(message.data(), "the server answered {}, and not with the file", outcome.status);
    }
    outcome.message = message[0] != '\0' ? message.data() : curl_easy_strerror(outcome.code);
    curl_easy_reset(curl);
    return outcome;
  }

 private:
  std::string header(const char* name) const {
    curl_header* found = nullptr;
    return curl_easy_header(curl_.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
  }

  static size_t receive(char* bytes, size_t /*one*/, size_t count, void* self) {
    auto& partial = *static_cast<Partial*>(self);
    if (!std::exchange(partial.started_, true) && partial.offset_ == 0) {
      const std::string tag = partial.header("ETag");
      partial.version_ = tag.empty() || tag.starts_with("W/") ? partial.header("Last-Modified") : tag;
      std::ofstream(partial.note_) << partial.url_ << '\n' << partial.version_ << '\n';
    }
    curl_off_t done = 0;
    curl_off_t total = 0;
    curl_easy_getinfo(partial.curl_.get(), CURLINFO_SIZE_DOWNLOAD_T, &done);
    curl_easy_getinfo(partial.curl_.get(), CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &total);
    partial.options_->report(partial.offset_ + done, total > 0 ? partial.offset_ + total : 0);
    return std::fwrite(bytes, 1, count, partial.file_.get());
  }

  std::string url_;
  Path path_;
  Path note_;
  const DownloadOptions* options_;
  File file_{nullptr, std::fclose};
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl_{curl_easy_init(), curl_easy_cleanup};
  std::string version_;
  size_t offset_ = 0;
  bool started_ = false;
};

}  // namespace

void download(const std::string& url, const Path& destination, const DownloadOptions& options) {
  Partial partial(url, destination, options);
  for (size_t failures = 0, most_bytes = partial.size();;) {
    const Outcome outcome = partial.transfer();
    if (outcome.code == CURLE_OK) break;
    failures = partial.size() > most_bytes ? 1 : failures + 1;
    most_bytes = std::max(most_bytes, partial.size());
    if (outcome.code == CURLE_RANGE_ERROR) {
      partial.restart();
    } else if (outcome.may_pass() && failures < options.attempts && outcome.retry_after <= kLongestWait) {
      std::this_thread::sleep_for(std::max<std::chrono::milliseconds>(
          outcome.retry_after, options.first_pause * (1U << (failures - 1))));
    } else {
      if (partial.size() == 0) partial.discard();
      throw Error(url, outcome.retry_after > kLongestWait
                           ? fmt::format("{}; it asks to be tried again in {} minutes", outcome.message,
                                         outcome.retry_after.count() / 60)
                           : outcome.message);
    }
  }
  try {
    options.accept(partial.path());
  } catch (const Error& error) {
    partial.discard();
    throw Error(url, error.cause());
  }
  fs::rename(partial.path(), destination);
  partial.discard();
}

std::string file_sha256(const Path& path) {
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> state(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  EVP_DigestInit(state.get(), EVP_sha256());
  read_pieces(path,
              [&](std::string_view piece) { EVP_DigestUpdate(state.get(), piece.data(), piece.size()); });
  std::array<unsigned char, 32> digest{};
  EVP_DigestFinal(state.get(), digest.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace genelace
