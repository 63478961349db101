#include "formats/pairs/graph_files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "core/error.h"
#include "core/matrix.h"
#include "formats/text/column_titles.h"
#include "formats/text/numbers.h"
#include "formats/text/text.h"

namespace genelace {
namespace {

using Json = nlohmann::ordered_json;
using Document =
    nlohmann::json;  // Unlike the ordered kind it never copies, which would recurse on deep nesting.
constexpr size_t kMaxDocumentBytes = size_t{1} << 30U;
constexpr size_t kMaxAttributes = 256;

/// Gathers a document's edges, whose ends are its own ids for nodes.
class GraphBuilder {
 public:
  GraphBuilder(Path path, NameResolver& names) : path_(std::move(path)), names_(&names) {}

  void add_node(const std::string& id, const std::string& name) {
    nodes_[id] = names_->resolve(name.empty() ? id : name);
  }

  /// False if the edge is skipped.
  bool add_edge(const std::string& source, const std::string& target) {
    if (!nodes_.contains(source) || !nodes_.contains(target)) {
      throw Error(path_, "an edge names a node that is not there: " +
                             in_quotes(nodes_.contains(source) ? target : source));
    }
    const auto a = nodes_[source];
    const auto b = nodes_[target];
    ++names_->account().rows;
    if (!a || !b || a == b) {
      names_->account().skip(a && b ? "of a gene with itself" : kNoSuchGene, 0);
      return false;
    }
    table_.edges.emplace_back(*a, *b);
    return true;
  }

  void set(const std::string& title, double value) {
    const size_t index = titles_.id(title);
    if (index == kMaxAttributes) throw Error(path_, "the edges have more than 256 numeric attributes");
    if (index == table_.columns.size()) table_.columns.push_back({title});
    table_.columns[index].values.resize(table_.edges.size(), kMissing);
    table_.columns[index].values.back() = value;
  }

  void set_relation(std::string relation) {
    table_.relations.resize(table_.edges.size());
    table_.relations.back() = std::move(relation);
  }

  EdgeTable finish(const std::string& score_column) {
    names_->require_most_matched(path_);
    if (table_.edges.empty()) throw Error(path_, "no edge links two genes");
    if (!table_.relations.empty()) table_.relations.resize(table_.edges.size());
    auto& columns = table_.columns;
    for (auto& column : columns) column.values.resize(table_.edges.size(), kMissing);
    if (score_column == "none") columns.clear();
    // Cytoscape numbers every edge.
    std::erase_if(columns,
                  [&](const auto& column) { return column.title == "SUID" && score_column != column.title; });
    const auto put_first = [&](std::string_view title) {
      const auto is_score = [&](const auto& column) { return equal_ignoring_case(column.title, title); };
      return std::ranges::stable_partition(columns, is_score).begin() != columns.begin();
    };
    if (score_column.empty()) {
      if (!std::ranges::any_of(kScoreTitles, put_first) && columns.size() > 1) {
        throw Error(path_, "several attributes could be the score, such as " + in_quotes(columns[0].title) +
                               " and " + in_quotes(columns[1].title) +
                               "; name one as `score`, or give \"none\"");
      }
    } else if (score_column != "none" && !put_first(score_column)) {
      throw Error(path_, "the edges have no numeric attribute " + in_quotes(score_column));
    }
    return std::move(table_);
  }

 private:
  Path path_;
  NameResolver* names_;
  StringMap<std::optional<GeneId>> nodes_;
  StringPool titles_;
  EdgeTable table_;
};

void read_graphml(const Path& path, GraphBuilder& builder) {
  std::string text = read_text(path, kMaxDocumentBytes);
  pugi::xml_document document;
  if (const auto parsed =
          document.load_buffer_inplace(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
      !parsed) {
    throw Error(path, std::string("this is not GraphML: ") + parsed.description());
  }
  const pugi::xml_node root = document.child("graphml");
  StringMap<std::string> titles;
  StringMap<bool> is_text;
  std::vector<std::pair<std::string, double>> defaults;
  for (const pugi::xml_node key : root.children("key")) {
    titles[key.attribute("id").value()] = key.attribute("attr.name").value();
    is_text[key.attribute("id").value()] =
        is_any_of(key.attribute("attr.type").value(), {"string", "boolean"});
    const auto usual = parse_number(trim(key.child_value("default")));
    if (usual && !is_text[key.attribute("id").value()] &&
        is_any_of(key.attribute("for").value(), {"edge", "all", ""})) {
      defaults.emplace_back(key.attribute("attr.name").value(), *usual);
    }
  }
  for (const pugi::xml_node node : root.child("graph").children("node")) {
    const auto titled = [&](std::string_view title) {
      return node.find_child(
          [&](pugi::xml_node data) { return titles[data.attribute("key").value()] == title; });
    };
    pugi::xml_node name = titled("name");
    // yEd keeps the name in the node's drawing.
    if (name.empty()) {
      name = node.find_node(
          [](pugi::xml_node part) { return std::string_view(part.name()).ends_with(":NodeLabel"); });
    }
    builder.add_node(node.attribute("id").value(), std::string(trim(name.child_value())));
  }
  for (const pugi::xml_node edge : root.child("graph").children("edge")) {
    if (!builder.add_edge(edge.attribute("source").value(), edge.attribute("target").value())) continue;
    for (const auto& [title, value] : defaults) builder.set(title, value);
    for (const pugi::xml_node data : edge.children("data")) {
      const std::string key = data.attribute("key").value();
      if (titles[key] == "interaction") builder.set_relation(data.child_value());
      if (const auto value = parse_number(trim(data.child_value())); value && !is_text[key]) {
        builder.set(titles[key], *value);
      }
    }
  }
}

const Document& object_at(const Document& parent, const char* key) {
  static const Document none = Document::object();
  return parent.contains(key) ? parent[key] : none;
}

/// Calls `visit` with each element of an aspect, which may come in several fragments.
template <typename Visit>
void for_each_of(const Document& document, const char* aspect, const Visit& visit) {
  for (const Document& fragment : document) {
    if (fragment.contains(aspect)) std::ranges::for_each(fragment[aspect], visit);
  }
}

void read_cx2(const Path& path, GraphBuilder& builder) try {
  const auto document = Document::parse(read_text(path, kMaxDocumentBytes));
  // Attributes may go by short aliases.
  StringMap<std::string> full_names;
  for_each_of(document, "attributeDeclarations", [&](const Document& declared) {
    for (const std::string aspect : {"nodes", "edges"}) {
      const Document& attributes = object_at(declared, aspect.c_str());
      for (const auto& [name, details] : attributes.items()) {
        full_names[aspect + details.value("a", name)] = name;
      }
    }
  });
  const auto full_name = [&](const std::string& aspect, const std::string& key) {
    return full_names.contains(aspect + key) ? full_names[aspect + key] : key;
  };
  for_each_of(document, "nodes", [&](const Document& node) {
    std::string name;
    const Document& values = object_at(node, "v");
    for (const auto& [key, value] : values.items()) {
      name = full_name("nodes", key) == "name" ? value.get<std::string>() : name;
    }
    builder.add_node(std::to_string(node.at("id").get<int64_t>()), name);
  });
  for_each_of(document, "edges", [&](const Document& edge) {
    if (!builder.add_edge(std::to_string(edge.at("s").get<int64_t>()),
                          std::to_string(edge.at("t").get<int64_t>()))) {
      return;
    }
    const Document& values = object_at(edge, "v");
    for (const auto& [key, value] : values.items()) {
      if (value.is_number()) builder.set(full_name("edges", key), value);
      if (full_name("edges", key) == "interaction") builder.set_relation(value);
    }
  });
} catch (const Document::exception& error) {
  throw Error(path, std::string("this is not CX2: ") + error.what());
}

/// Documents are written an element at a time, so that a large network is never held twice.
std::string xml_of(const pugi::xml_document& element) {
  std::ostringstream text;
  element.save(text, "", pugi::format_raw | pugi::format_no_declaration | pugi::format_skip_control_chars);
  return text.str() + '\n';
}

void add_data(pugi::xml_node element, const std::string& key, const std::string& value) {
  pugi::xml_node data = element.append_child("data");
  data.append_attribute("key") = key.c_str();
  data.text() = valid_utf8(value).c_str();
}

std::string key_declaration(const std::string& id, const char* of, const std::string& title,
                            const char* type) {
  pugi::xml_document document;
  pugi::xml_node key = document.append_child("key");
  key.append_attribute("id") = id.c_str();
  key.append_attribute("for") = of;
  key.append_attribute("attr.name") = valid_utf8(title).c_str();
  key.append_attribute("attr.type") = type;
  return xml_of(document);
}

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

bool is_graph_file(const Path& path) { return is_any_of(file_ending(path), {".graphml", ".cx2"}); }

EdgeTable read_graph_file(const Path& path, const std::string& score_column, NameResolver& names) {
  GraphBuilder builder(path, names);
  (file_ending(path) == ".cx2" ? read_cx2 : read_graphml)(path, builder);
  return builder.finish(score_column);
}

void write_graphml(const EdgeTable& table, const TextSink& write) {
  write(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
      "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
  write(key_declaration("name", "node", "name", "string") +
        key_declaration("symbol", "node", "symbol", "string"));
  if (!table.is_yours.empty()) write(key_declaration("yours", "node", "yours", "boolean"));
  if (!table.relations.empty()) write(key_declaration("interaction", "edge", "interaction", "string"));
  for (size_t i = 0; i < table.columns.size(); ++i) {
    write(key_declaration(fmt::format("d{}", i), "edge", table.columns[i].title, "double"));
  }
  write("<graph edgedefault=\"undirected\">\n");
  for (const Gene& gene : table.nodes) {
    pugi::xml_document document;
    pugi::xml_node node = document.append_child("node");
    node.append_attribute("id") = valid_utf8(gene.name).c_str();
    add_data(node, "name", gene.name);
    add_data(node, "symbol", display_name(gene));
    if (!table.is_yours.empty()) {
      add_data(node, "yours", table.is_yours[&gene - table.nodes.data()] ? "true" : "false");
    }
    write(xml_of(document));
  }
  for (size_t i = 0; i < table.edges.size(); ++i) {
    pugi::xml_document document;
    pugi::xml_node edge = document.append_child("edge");
    edge.append_attribute("source") = valid_utf8(table.nodes[table.edges[i].first].name).c_str();
    edge.append_attribute("target") = valid_utf8(table.nodes[table.edges[i].second].name).c_str();
    if (!table.relations.empty()) add_data(edge, "interaction", table.relations[i]);
    for (size_t column = 0; column < table.columns.size(); ++column) {
      if (const double value = table.columns[column].values[i]; !std::isnan(value)) {
        add_data(edge, fmt::format("d{}", column), fmt::format("{}", value));
      }
    }
    write(xml_of(document));
  }
  write("</graph>\n</graphml>\n");
}

void write_cx2(const EdgeTable& table, const std::string& title, const TextSink& write) {
  const Json text_type{{"d", "string"}};
  Json edge_attributes{{"interaction", text_type}};
  for (const auto& column : table.columns) edge_attributes[column.title] = {{"d", "double"}};
  const auto aspect_of = [](const char* name, size_t count) {
    return Json{{"name", name}, {"elementCount", count}};
  };
  Json declared{{"networkAttributes", {{"name", text_type}}},
                {"nodes", {{"name", text_type}, {"symbol", text_type}}},
                {"edges", edge_attributes}};

  if (!table.is_yours.empty()) declared["nodes"]["yours"] = {{"d", "boolean"}};
  const auto write_aspect = [&](const char* name, size_t count, const auto& element) {
    write(fmt::format("{{\"{}\":[", name));
    for (size_t i = 0; i < count; ++i) write((i == 0 ? "\n" : ",\n") + text_of(element(i)));
    write("]},\n");
  };
  write("[{\"CXVersion\":\"2.0\",\"hasFragments\":false},\n");
  const std::array aspects{aspect_of("attributeDeclarations", 1), aspect_of("networkAttributes", 1),
                           aspect_of("nodes", table.nodes.size()), aspect_of("edges", table.edges.size())};
  write_aspect("metaData", aspects.size(), [&](size_t i) { return aspects[i]; });
  write_aspect("attributeDeclarations", 1, [&](size_t) -> const Json& { return declared; });
  write_aspect("networkAttributes", 1, [&](size_t) { return Json{{"name", title}}; });
  write_aspect("nodes", table.nodes.size(), [&](size_t i) {
    Json values{{"name", table.nodes[i].name}, {"symbol", display_name(table.nodes[i])}};
    if (!table.is_yours.empty()) values["yours"] = table.is_yours[i];
    return Json{{"id", i}, {"v", values}};
  });
  write_aspect("edges", table.edges.size(), [&](size_t i) {
    Json values{{"interaction", table.relation(i)}};
    for (const auto& column : table.columns) {
      if (!std::isnan(column.values[i])) values[column.title] = column.values[i];
    }
    return Json{{"id", i}, {"s", table.edges[i].first}, {"t", table.edges[i].second}, {"v", values}};
  });
  write("{\"status\":[{\"error\":\"\",\"success\":true}]}]\n");
}

}  // namespace genelace
