#include "formats/annotations/evidence_codes.h"

#include <map>

#include "formats/text/numbers.h"

namespace genelace {

std::string_view go_evidence_code(std::string_view eco_id) {
  static const std::map<double, std::string_view> codes{
      {269, "EXP"},  {314, "IDA"},  {353, "IPI"},  {315, "IMP"},  {316, "IGI"}, {270, "IEP"}, {6056, "HTP"},
      {7005, "HDA"}, {7001, "HMP"}, {7003, "HGI"}, {7007, "HEP"}, {318, "IBA"}, {319, "IBD"}, {320, "IKR"},
      {321, "IRD"},  {250, "ISS"},  {31, "ISS"},   {266, "ISO"},  {247, "ISA"}, {255, "ISM"}, {317, "IGC"},
      {245, "RCA"},  {304, "TAS"},  {303, "NAS"},  {305, "IC"},   {307, "ND"},  {501, "IEA"}, {7669, "IEA"},
      {203, "IEA"},  {249, "IEA"},  {256, "IEA"},  {265, "IEA"},  {322, "IEA"}, {323, "IEA"}, {363, "IEA"},
      {364, "IEA"},  {366, "IEA"},  {7322, "IEA"}};
  const auto found = codes.find(parse_number(eco_id.substr(eco_id.find(':') + 1)).value_or(0));
  return found == codes.end() ? eco_id : found->second;
}

}  // namespace genelace
