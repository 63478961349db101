// The pages of web/, which are built into the program.
#pragma once

#include <string>
#include <string_view>

namespace genelace {

std::string_view page_style();
std::string_view report_script();
std::string_view explorer_script();

/// One file that needs nothing else, and may load nothing else.
std::string report_page(std::string_view data_json);

/// The JSON that such a page was made with; empty for any other text.
std::string_view data_of_report(std::string_view page);

/// It loads "explorer.js".
std::string explorer_page();

}  // namespace genelace
