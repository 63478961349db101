#include "formats/text/workbook.h"

#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>

#include "core/error.h"
#include "core/strings.h"
#include "formats/text/xml_stream.h"
#include "system/byte_stream.h"

namespace genelace {
namespace {

// Excel's own limits, and one for what a small archive may unpack to.
constexpr size_t kMostRows = 1'048'576;
constexpr size_t kMostColumns = 16'384;
constexpr size_t kMostTextBytes = size_t{1} << 28U;

XmlStream open_part(const Path& workbook, const std::string& part, XmlStream::Handlers handlers) {
  return {workbook, [bytes = std::make_shared<ByteStream>(workbook / part)] { return bytes->read(); },
          std::move(handlers)};
}

/// SIZE_MAX unless the whole text is a number.
size_t whole_number(std::string_view text) {
  size_t number = SIZE_MAX;
  if (all_digits(text)) std::from_chars(text.begin(), text.end(), number);
  return number;
}

/// Gathers the text of a cell or of a shared string, less its phonetic hints and its formula.
struct CellText {
  std::string text;
  bool is_inside = false;
  bool is_hint = false;

  void open(std::string_view element) {
    if (element == "rPh") is_hint = true;
    is_inside = !is_hint && (element == "t" || element == "v");
  }
  void close(std::string_view element) {
    if (element == "rPh") is_hint = false;
    is_inside = false;
  }
  void add(std::string_view piece) {
    for (size_t i = 0; is_inside && i < piece.size(); ++i) {
      text += static_cast<unsigned char>(piece[i]) < ' ' ? ' ' : piece[i];
    }
  }
};

struct Workbook {
  struct Sheet {
    std::string name;
    std::string part;
  };

  Path path;
  std::vector<Sheet> sheets;
  std::vector<std::string> strings;

  explicit Workbook(Path file) : path(std::move(file)) {
    if (!read_start(path, 2).starts_with("PK")) {
      throw Error(
          path,
          "this is no .xlsx workbook, or one with a password; save it again, or give it its true ending");
    }
    StringMap<std::string> sheet_parts;
    std::string strings_part;
    const auto add_part = [&](std::string_view, const XmlAttributes& link) {
      const std::string part = (Path("xl") / link["Target"]).lexically_normal().relative_path();
      if (link["Type"].ends_with("/worksheet")) sheet_parts[std::string(link["Id"])] = part;
      if (link["Type"].ends_with("/sharedStrings")) strings_part = part;
    };
    open_part(path, "xl/_rels/workbook.xml.rels", {.open = add_part}).parse_all();
    const auto add_sheet = [&](std::string_view element, const XmlAttributes& sheet) {
      const auto part = sheet_parts.find(sheet["id"]);
      if (element == "sheet" && part != sheet_parts.end()) {
        sheets.push_back({std::string(sheet["name"]), part->second});
      }
    };
    open_part(path, "xl/workbook.xml", {.open = add_sheet}).parse_all();
    if (!strings_part.empty()) read_strings(strings_part);
  }

  void read_strings(const std::string& part) {
    CellText cell;
    size_t bytes = 0;
    const auto charge = [&](size_t more) {
      bytes += more;
      if (bytes > kMostTextBytes) throw Error(path, "the workbook holds more than 256 MiB of text");
    };
    const auto close = [&](std::string_view element) {
      cell.close(element);
      if (element != "si") return;
      charge(sizeof(std::string));
      strings.push_back(std::exchange(cell.text, {}));
    };
    const auto add = [&](std::string_view piece) {
      charge(piece.size());
      cell.add(piece);
    };
    open_part(path, part,
              {[&](std::string_view element, const XmlAttributes&) { cell.open(element); }, close, add})
        .parse_all();
  }
};

class SheetReader {
 public:
  SheetReader(std::shared_ptr<const Workbook> book, const Workbook::Sheet& sheet)
      : book_(std::move(book)),
        path_(book_->path / sheet.name),
        xml_(open_part(
            book_->path, sheet.part,
            {[this](std::string_view element, const XmlAttributes& attributes) { open(element, attributes); },
             [this](std::string_view element) { close(element); },
             [this](std::string_view piece) { add(piece); }})) {}

  std::string_view read() {
    lines_.clear();
    while (lines_.empty() && xml_.parse_more()) {
    }
    return lines_;
  }

  /// Notes and legends have few rows of two or more cells.
  bool holds_table() {
    while (rows_of_table_ < 2 && !read().empty()) {
    }
    return rows_of_table_ >= 2;
  }

 private:
  void open(std::string_view element, const XmlAttributes& attributes) {
    cell_.open(element);
    if (element == "row") start_row(attributes["r"].empty() ? row_ + 1 : whole_number(attributes["r"]));
    if (element != "c") return;
    cell_.text.clear();
    type_ = attributes["t"];
    size_t column = 0;
    for (const char c : attributes["r"].substr(0, 4)) {
      column = is_letter(c) ? 26 * column + (to_lower(c) - 'a' + 1) : column;
    }
    if (column == 0) column = column_ + 1;
    if (column <= column_ || column > kMostColumns) fail("its cells are out of order");
    column_ = column;
  }

  void start_row(size_t row) {
    if (row <= row_ || row > kMostRows) fail("its rows are out of order");
    lines_.append(row - row_ - 1, '\n');
    row_ = row;
    column_ = filled_ = 0;
    last_written_ = 1;
  }

  void add(std::string_view piece) {
    cell_.add(piece);
    if (cell_.text.size() > kMostTextBytes) fail("a cell is too long");
  }

  void close(std::string_view element) {
    cell_.close(element);
    if (element == "c" && !cell_.text.empty()) write_cell();
    if (element != "row") return;
    // Empty cells at the end of a row are not stored.
    width_ = std::max(width_, last_written_);
    lines_.append(width_ - last_written_, '\t') += '\n';
    rows_of_table_ += filled_ > 1 ? 1 : 0;
  }

  void write_cell() {
    std::string_view text = cell_.text;
    if (type_ == "b") text = text == "1" ? "TRUE" : "FALSE";
    if (type_ == "s") {
      const size_t index = whole_number(text);
      if (index >= book_->strings.size()) fail("a cell's text is missing");
      text = book_->strings[index];
    }
    if (column_ < last_written_ || lines_.size() > kMostTextBytes) {
      fail("its cells are out of order or too long");
    }
    lines_.append(column_ - std::exchange(last_written_, column_), '\t') += text;
    ++filled_;
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw Error(path_, row_, "the sheet is damaged: " + cause);
  }

  std::shared_ptr<const Workbook> book_;
  Path path_;
  XmlStream xml_;
  CellText cell_;
  std::string type_;
  std::string lines_;
  size_t row_ = 0;
  size_t column_ = 0;
  size_t last_written_ = 1;
  size_t filled_ = 0;
  size_t width_ = 1;
  size_t rows_of_table_ = 0;
};

std::vector<Workbook::Sheet> sheets_with_tables(const std::shared_ptr<const Workbook>& book) {
  std::vector<Workbook::Sheet> sheets = book->sheets;
  std::erase_if(sheets,
                [&](const Workbook::Sheet& sheet) { return !SheetReader(book, sheet).holds_table(); });
  return sheets.empty() && !book->sheets.empty() ? std::vector{book->sheets[0]} : sheets;
}

}  // namespace

std::vector<Path> tables_of_workbook(const Path& workbook) {
  std::vector<Path> paths;
  for (const auto& sheet : sheets_with_tables(std::make_shared<const Workbook>(workbook))) {
    paths.push_back(workbook / sheet.name);
  }
  return paths.size() == 1 ? std::vector{workbook} : paths;
}

std::function<std::string_view()> sheet_text(const Path& path) {
  const auto book = std::make_shared<const Workbook>(containing_file(path));
  const bool is_named = book->path != path;
  std::vector<Workbook::Sheet> sheets =
      is_named || book->sheets.size() == 1 ? book->sheets : sheets_with_tables(book);
  std::vector<std::string> names(sheets.size());
  std::ranges::transform(sheets, names.begin(), &Workbook::Sheet::name);
  const std::string wanted = path.filename();
  if (is_named) {
    std::erase_if(sheets, [&](const auto& sheet) { return !equal_ignoring_case(sheet.name, wanted); });
  }
  if (sheets.empty()) {
    throw Error(book->path, "the workbook has no sheet" +
                                (is_named ? ' ' + in_quotes(wanted) + suggestion(wanted, names) : ""));
  }
  if (sheets.size() > 1) {
    throw Error(path, "the workbook has tables on the sheets " + examples(names, 20) + "; name one, as in " +
                          in_quotes(wanted + '/' + names[0], 200));
  }
  return [reader = std::make_shared<SheetReader>(book, sheets[0])] { return reader->read(); };
}

}  // namespace genelace
