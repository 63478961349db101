// Work on plain files, which needs no project.
#pragma once

#include "formats/pairs/graph_files.h"
#include "formats/text/numbers.h"
#include "formats/text/table_writer.h"
#include "project/tools/convert.h"
#include "project/tools/correlate.h"
#include "project/tools/evaluation_tables.h"
#include "system/output.h"
