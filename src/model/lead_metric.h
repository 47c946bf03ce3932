#pragma once

#include "model/report.h"

/* What ranks files and fills bars: the headline, unless only something else was measured. */
static inline Metric report_lead_metric(const Report *report) {
    for (Metric metric = 0; !report->totals.of[report->headline].total && metric < METRIC_COUNT;
         metric++) {
        if (report->totals.of[metric].total) {
            return metric;
        }
    }
    return report->headline;
}
