// What a server of the explorer needs. Only this header needs nlohmann-json's.
#pragma once

#include "report/pages.h"
#include "store/folder/json.h"
