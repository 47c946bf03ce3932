/* The older names of report_tables.h and model/label.h. */
#pragma once

#include "views/tables/report_tables.h"

#define table_label label_of
