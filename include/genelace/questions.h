// The questions that a result answers, and their tables.
#pragma once

#include "formats/genes/gene_arguments.h"
#include "network/query/annotate.h"
#include "network/query/group_rows.h"
#include "network/query/rank.h"
#include "network/query/strong_links.h"
#include "network/query/why.h"
#include "store/network/answer_tables.h"
