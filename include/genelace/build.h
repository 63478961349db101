// Building a network from a study, and saving or loading the result.
#pragma once

#include "network/build/built_result.h"
#include "report/pages.h"
#include "store/folder/layout.h"
#include "store/folder/model_file.h"
#include "store/network/load_result.h"
#include "store/network/network_report.h"
#include "store/network/write_result.h"
