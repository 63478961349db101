#include "report/pages.h"

#include <fmt/format.h>

namespace genelace {
namespace {

constexpr std::string_view kDataStart = R"(<script id="data" type="application/json">)";

std::string page(std::string_view title, std::string_view script_policy, std::string_view body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data: blob:; {}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{}</title>
<style>{}</style>
</head>
<body>
<noscript>This page needs JavaScript.</noscript>
{}
</body>
</html>
)",
                     script_policy, title, page_style(), body);
}

}  // namespace

std::string report_page(std::string_view data_json) {
  std::string data;
  for (const char& c : data_json) {
    data += c == '<' ? "\\u003c" : std::string_view(&c, 1);  // No name can then close the element.
  }
  return page("genelace report", "script-src 'unsafe-inline'",
              fmt::format("{}{}</script>\n<script>{}</script>", kDataStart, data, report_script()));
}

std::string_view data_of_report(std::string_view page) {
  const size_t start = page.find(kDataStart);
  if (start == std::string_view::npos) return {};
  page.remove_prefix(start + kDataStart.size());
  return page.substr(0, page.find('<'));
}

std::string explorer_page() {
  return page("genelace", "script-src 'self'; connect-src 'self'", R"(<script src="explorer.js"></script>)");
}

}  // namespace genelace
