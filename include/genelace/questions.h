// The questions that a result answers, and their tables.
#pragma once

#include "formats/genes/gene_arguments.h"
#include "network/query/annotate.h"
#include "network/query/enrich.h"
#include "network/query/rank.h"
#include "network/query/vectors.h"
#include "network/query/why.h"
#include "store/network/answer_tables.h"
#include "store/network/answers.h"
#include "store/network/module_tables.h"
#include "store/network/question_inputs.h"
#include "store/network/subnetwork_tables.h"
