// Project files: writing one, fetching and checking its inputs, and building it.
#pragma once

#include "project/file/project_file.h"
#include "project/setup/check.h"
#include "project/setup/downloads.h"
#include "project/setup/start.h"
#include "project/setup/workflow.h"
#include "project/stages/build_result.h"
#include "simulate/write_project.h"
#include "system/cache.h"
