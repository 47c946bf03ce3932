/* The "totals" object of summary JSON, which snapshots share. */
#pragma once

#include "model/count.h"
#include "syntax/json.h"

/* Reads the current value. A metric that is null or absent is 0/0. */
void summary_read_totals(Json *json, Totals *totals);
