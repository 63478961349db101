#include "formats/text/xml_stream.h"

#include <expat.h>

#include "core/error.h"

namespace genelace {
namespace {

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const {
  for (const char** item = list_; *item != nullptr; item += 2) {
    if (local_name(item[0]) == name) return item[1];
  }
  return {};
}

struct XmlStream::State {
  Path path;
  std::function<std::string_view()> source;
  Handlers handlers;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser{XML_ParserCreate("UTF-8"),
                                                                      XML_ParserFree};
  std::exception_ptr failure;
  bool ended = false;

  /// An exception must not pass through C.
  template <typename Call>
  static void guarded(void* data, const Call& call) {
    auto& state = *static_cast<State*>(data);
    try {
      if (!state.failure) call(state.handlers);
    } catch (...) {
      state.failure = std::current_exception();
    }
  }
};

XmlStream::XmlStream(const Path& path, std::function<std::string_view()> source, Handlers handlers)
    : state_(std::make_unique<State>(State{path, std::move(source), std::move(handlers)})) {
  XML_Parser parser = state_->parser.get();
  XML_SetUserData(parser, state_.get());
  XML_SetElementHandler(
      parser,
      [](void* data, const char* name, const char** attributes) {
        State::guarded(data, [&](Handlers& on) { on.open(local_name(name), XmlAttributes(attributes)); });
      },
      [](void* data, const char* name) {
        State::guarded(data, [&](Handlers& on) { on.close(local_name(name)); });
      });
  XML_SetCharacterDataHandler(parser, [](void* data, const char* text, int length) {
    State::guarded(data, [&](Handlers& on) { on.text({text, static_cast<size_t>(length)}); });
  });
}

XmlStream::~XmlStream() = default;

bool XmlStream::parse_more() {
  if (state_->ended) return false;
  XML_Parser parser = state_->parser.get();
  const std::string_view piece = state_->source();
  state_->ended = piece.empty();
  const XML_Status status =
      XML_Parse(parser, piece.data(), std::ssize(piece), piece.empty() ? XML_TRUE : XML_FALSE);
  if (state_->failure) std::rethrow_exception(state_->failure);
  if (status != XML_STATUS_OK) {
    throw Error(state_->path, XML_GetCurrentLineNumber(parser),
                std::string("bad XML: ") + XML_ErrorString(XML_GetErrorCode(parser)));
  }
  return true;
}

}  // namespace genelace
