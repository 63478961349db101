#include "formats/models/xdsl.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <numeric>
#include <sstream>

#include "core/error.h"
#include "core/strings.h"
#include "formats/text/numbers.h"
#include "formats/text/text.h"

namespace genelace {
namespace {

constexpr size_t kMaxNodes = 2000;

std::vector<std::string> words_of(const pugi::xml_node& element) {
  std::istringstream text(element.child_value());
  return {std::istream_iterator<std::string>(text), {}};
}

BayesNet parse_nodes(const pugi::xml_node& nodes) {
  StringPool ids;
  for (const pugi::xml_node& element : nodes.children()) {
    const std::string id = element.attribute("id").value();
    const size_t known = ids.strings().size();
    if (std::string_view(element.name()) != "cpt") {
      throw Error("node " + in_quotes(id) + ": only chance nodes with full tables are supported, not " +
                  in_quotes(element.name()));
    }
    if (ids.id(id) < known) throw Error("node " + in_quotes(id) + ": two nodes have this id");
    if (known == kMaxNodes) throw Error(fmt::format("the network has more than {} nodes", kMaxNodes));
  }
  const size_t count = ids.strings().size();
  if (count == 0) throw Error("found no <cpt> under <smile><nodes>; is this an XDSL file?");

  BayesNet net;
  for (const pugi::xml_node& element : nodes.children()) {
    BayesNode& node = net.emplace_back(BayesNode{element.attribute("id").value()});
    for (const pugi::xml_node& state : element.children("state")) {
      node.states.emplace_back(state.attribute("id").value());
    }
    for (const auto& parent : words_of(element.child("parents"))) {
      node.parents.push_back(ids.id(parent));
      if (node.parents.back() >= count) {
        throw Error("node " + in_quotes(node.id) + ": its parent " + in_quotes(parent) + " is not a node");
      }
    }
    for (const auto& word : words_of(element.child("probabilities"))) {
      const auto value = parse_number(word);
      if (!value) throw Error("node " + in_quotes(node.id) + ": " + in_quotes(word) + " is not a number");
      node.table.push_back(*value);
    }
  }
  return net;
}

void normalise_rows(BayesNode& node) {
  for (size_t start = 0; start < node.table.size(); start += node.states.size()) {
    const auto row = std::span(node.table).subspan(start, node.states.size());
    const double sum = std::accumulate(row.begin(), row.end(), 0.0);
    if (std::abs(sum - 1) < 1e-12) continue;  // So that a written model reads back bit for bit.
    for (double& value : row) value /= sum;
  }
}

/// Each node lies one row below its first parent.
void add_layout(const BayesNet& net, pugi::xml_node genie) {
  std::map<size_t, size_t> in_row;
  for (const BayesNode& node : net) {
    size_t depth = 0;
    for (const BayesNode* above = &node; !above->parents.empty(); above = &net[above->parents.front()]) {
      ++depth;
    }
    const size_t left = 20 + 180 * in_row[depth]++;
    const size_t top = 20 + 140 * depth;
    pugi::xml_node drawn = genie.append_child("node");
    drawn.append_attribute("id") = node.id.c_str();
    drawn.append_child("name").text() = node.id.c_str();
    drawn.append_child("interior").append_attribute("color") = "e5f6f7";
    drawn.append_child("outline").append_attribute("color") = "000080";
    pugi::xml_node font = drawn.append_child("font");
    font.append_attribute("color") = "000000";
    font.append_attribute("name") = "Arial";
    font.append_attribute("size") = 8;
    drawn.append_child("position").text() =
        fmt::format("{} {} {} {}", left, top, left + 160, top + 50).c_str();
  }
}

}  // namespace

BayesNet read_xdsl(const Path& path) {
  const std::string text = read_text(path);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_string(text.c_str());
  if (parsed.status != pugi::status_ok) {
    const size_t line = 1 + std::ranges::count(std::string_view(text).substr(0, parsed.offset), '\n');
    throw Error(path, line, std::string("bad XML: ") + parsed.description());
  }
  return naming_file(path, [&] {
    BayesNet net = parse_nodes(document.child("smile").child("nodes"));
    validate(net);
    std::ranges::for_each(net, normalise_rows);
    return net;
  });
}

std::string xdsl_text(const BayesNet& net) {
  pugi::xml_document document;
  pugi::xml_node smile = document.append_child("smile");
  smile.append_attribute("version") = "1.0";
  smile.append_attribute("id") = "MAGIC";
  smile.append_attribute("numsamples") = 1000;
  pugi::xml_node nodes = smile.append_child("nodes");
  for (const size_t index : parents_first(net)) {  // GeNIe needs that order.
    const BayesNode& node = net[index];
    pugi::xml_node cpt = nodes.append_child("cpt");
    cpt.append_attribute("id") = node.id.c_str();
    for (const auto& state : node.states) cpt.append_child("state").append_attribute("id") = state.c_str();
    std::vector<std::string> parents(node.parents.size());
    std::ranges::transform(node.parents, parents.begin(), [&](size_t parent) { return net[parent].id; });
    if (!parents.empty()) cpt.append_child("parents").text() = join(parents, " ").c_str();
    cpt.append_child("probabilities").text() = fmt::format("{}", fmt::join(node.table, " ")).c_str();
  }
  pugi::xml_node genie = smile.append_child("extensions").append_child("genie");
  genie.append_attribute("version") = "1.0";
  genie.append_attribute("app") = "genelace";
  genie.append_attribute("name") = "MAGIC";
  add_layout(net, genie);
  std::ostringstream text;
  document.save(text);
  return text.str();
}

}  // namespace genelace
